"""A model behind an OpenAI-compatible embeddings URL."""

import os
from urllib.parse import urlsplit

import httpx2
import msgspec
import numpy as np
from numpy.typing import NDArray
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_before_delay

from oneclinic.errors import OneclinicError
from oneclinic.settings import EmbeddingSettings

BUSY = (408, 429, 500, 502, 503, 504)
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 30.0  # seconds
QUERY_PATIENCE = 10  # seconds; someone is waiting
TIMEOUT = 120

_ADVICE = {
    401: "Check the key in the variable that `key_env` names.",
    403: "Check the key in the variable that `key_env` names.",
    404: "Check `url`, which usually ends in /v1/embeddings, and `model`.",
}


class _Item(msgspec.Struct):
    index: int
    embedding: list[float]


class _Answer(msgspec.Struct):
    data: list[_Item]


class _BusyError(Exception):
    def __init__(self, cause: str, retry_after: str = "") -> None:
        super().__init__(cause)
        self.seconds = float(retry_after) if retry_after.replace(".", "", 1).isdecimal() else 0


def _pause(state: RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    asked = error.seconds if isinstance(error, _BusyError) else 0
    return max(asked, min(FIRST_PAUSE * 2.0 ** min(state.attempt_number - 1, 10), LONGEST_PAUSE))


class EmbeddingServer:
    """No message quotes the server's answer or the URL's query, which may hold the key or the texts."""

    def __init__(self, model: str, settings: EmbeddingSettings) -> None:
        assert settings.url
        self._model, self._settings, self._url = model, settings, settings.url
        self._name = f"The embeddings server {urlsplit(settings.url).hostname}"
        self._client = httpx2.Client(timeout=TIMEOUT)

    def knows(self, word: str) -> bool:
        return False

    def run(self, texts: list[str]) -> NDArray[np.float32]:
        size = self._settings.batch_size
        patience = self._settings.max_wait if len(texts) > 1 else min(self._settings.max_wait, QUERY_PATIENCE)
        retrying = Retrying(
            retry=retry_if_exception_type(_BusyError), wait=_pause, stop=stop_before_delay(patience), reraise=True
        )
        try:
            batches = [retrying(self._ask, texts[start : start + size]) for start in range(0, len(texts), size)]
        except _BusyError as error:
            raise OneclinicError(
                f"{self._name} {error}, and waiting up to {patience:g} s did not help. "
                "What it has embedded is kept. Try again, or raise `max_wait` under [embedding]."
            ) from None
        if len({len(vector) for batch in batches for vector in batch}) != 1:
            raise OneclinicError(f"{self._name} gave vectors of different lengths. Check that it serves one model.")
        with np.errstate(over="ignore"):  # the caller refuses what becomes infinite
            return np.array([vector for batch in batches for vector in batch], np.float32)

    def _headers(self) -> dict[str, str]:
        if not (variable := self._settings.key_env):
            return {}
        key = os.environ.get(variable, "").strip()
        if not (key and key.isascii() and key.isprintable()):
            raise OneclinicError(f"The variable {variable} does not hold the embeddings server's key. Set it.")
        return {"Authorization": f"Bearer {key}"}

    def _ask(self, texts: list[str]) -> list[list[float]]:
        body = {"model": self._model, "input": texts, "encoding_format": "float"}
        shorter = {"dimensions": self._settings.dimensions} if self._settings.dimensions else {}
        try:
            response = self._client.post(self._url, json=body | shorter, headers=self._headers())
        except httpx2.RequestError as error:
            raise _BusyError(f"could not be reached ({type(error).__name__})") from None
        status = response.status_code
        if status in BUSY:
            raise _BusyError(f"answered {status}", response.headers.get("Retry-After", ""))
        if status != 200:
            advice = _ADVICE.get(status, "Check `model`, and `url`, `batch_size` and `dimensions` under [embedding].")
            raise OneclinicError(f"{self._name} answered {status}. {advice}")
        try:
            vectors = {item.index: item.embedding for item in msgspec.json.decode(response.content, type=_Answer).data}
        except msgspec.DecodeError:
            vectors = {}
        if sorted(vectors) != list(range(len(texts))) or not all(map(any, vectors.values())):
            raise OneclinicError(f"{self._name} did not give one vector for each text. {_ADVICE[404]}")
        return [vectors[number] for number in range(len(texts))]
