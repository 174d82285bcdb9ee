"""A model in ONNX form, on one core a call."""

import platform
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import tokenizers
from numpy.typing import NDArray

from oneclinic.embed.files import TOKENIZER, ModelFiles, network_in, pooling_of
from oneclinic.embed.per_token import batchable

MAX_TOKENS = 256
TOKENS_PER_BATCH = 512

# On ARM the fused kernel is a tenth slower than its parts.
_UNFUSED = ["LayerNormFusionL1", "LayerNormFusionL2"] if platform.machine() in ("aarch64", "arm64") else []


def load_tokenizer(folder: Path) -> Any:
    tokenizer: Any = tokenizers.Tokenizer.from_file(str(folder / TOKENIZER))
    if not hasattr(tokenizer, "compile"):  # before version 1.0
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)
        return tokenizer
    tokenizer.padding = None
    tokenizer.truncation = tokenizers.Truncation(MAX_TOKENS)
    return tokenizer.compile()


class OnnxNetwork:
    def __init__(self, files: ModelFiles) -> None:
        folder = Path(files.folder)
        network = network_in(folder)
        assert network
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        options.add_session_config_entry("optimization.enable_gelu_approximation", "1")
        self._tokenizer = load_tokenizer(folder)
        self._session = onnxruntime.InferenceSession(
            batchable(network), options, ["CPUExecutionProvider"], disabled_optimizers=_UNFUSED
        )
        self._inputs = [argument.name for argument in self._session.get_inputs()]
        self._takes_first_token = pooling_of(folder) == "cls"

    def knows(self, word: str) -> bool:
        return len(self._tokenizer.encode(word, add_special_tokens=False).ids) == 1

    def run(self, texts: list[str]) -> NDArray[np.float32]:
        """Texts of one length go together, so that there is no padding to compute or to mask."""
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        by_length = defaultdict(list)
        for number, ids in enumerate(tokens):
            by_length[len(ids)].append(number)
        order, parts = [], []
        for length, numbers in by_length.items():
            size = max(TOKENS_PER_BATCH // length, 1)
            for start in range(0, len(numbers), size):
                parts.append(self._pooled(np.array([tokens[each] for each in numbers[start : start + size]], np.int64)))
            order += numbers
        return np.concatenate(parts)[np.argsort(order)]

    def _pooled(self, ids: NDArray[np.int64]) -> NDArray[np.float32]:
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        output: NDArray[np.float32] = self._session.run(None, {name: given[name] for name in self._inputs})[0]
        if output.ndim == 2:
            return output
        return output[:, 0] if self._takes_first_token else output.mean(axis=1)
