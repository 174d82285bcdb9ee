"""An address as usaddress labels it, word by word."""

from functools import lru_cache
from threading import Lock
from typing import NamedTuple

import usaddress

_TAGGER = Lock()  # usaddress keeps one tagger for the process


def labelled(text: str) -> list[tuple[str, str]]:
    """Each word with its punctuation, and its label."""
    with _TAGGER:
        return list(usaddress.parse(text))


@lru_cache(maxsize=64)
def _line_labels(line: str) -> list[str]:
    """usaddress was trained on whole addresses, so a street line is given a town to stand in."""
    return [label for _, label in labelled(f"{line}, Springfield, IL")]


class Token(NamedTuple):
    word: str
    after_break: bool  # it starts the line, or follows a comma or bracket
    line: str
    place: int

    @property
    def label(self) -> str:
        """Labelling costs more than all the rest of reading a line, so ask only when the answer decides something."""
        return _line_labels(self.line)[self.place]


def line_tokens(line: str) -> list[Token]:
    tokens, after_break = [], True
    for place, written in enumerate(usaddress.tokenize(f"{line},")):
        if word := written.strip('(),;:-/*"\n'):
            tokens.append(Token(word, after_break or written[0] == "(", line, place))
        after_break = written[-1] in ",;)"
    return tokens
