"""A model that has no ONNX file, through sentence-transformers."""

import threading

import numpy as np
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer
from transformers.utils.logging import disable_progress_bar

from oneclinic.embed.files import ModelFiles

TEXTS_PER_BATCH = 64


class TorchNetwork:
    def __init__(self, files: ModelFiles) -> None:
        disable_progress_bar()
        self._model = SentenceTransformer(files.folder, local_files_only=True)
        self._turn = threading.Lock()  # PyTorch spreads one call over every core

    def knows(self, word: str) -> bool:
        with self._turn:
            return len(self._model.tokenizer.tokenize(word)) == 1

    def run(self, texts: list[str]) -> NDArray[np.float32]:
        with self._turn:
            # The texts have their prefix already, so the model's default prompt must not be added.
            vectors = self._model.encode(texts, prompt="", batch_size=TEXTS_PER_BATCH, show_progress_bar=False)
        return np.asarray(vectors, np.float32)
