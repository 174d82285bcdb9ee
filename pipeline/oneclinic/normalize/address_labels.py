"""An address as usaddress labels it, word by word."""

from threading import Lock
from typing import NamedTuple

import usaddress

_TAGGER = Lock()  # usaddress keeps one tagger for the process


class Token(NamedTuple):
    word: str
    label: str
    after_break: bool  # it starts the line, or follows a comma or bracket


def labelled(text: str) -> list[tuple[str, str]]:
    """Each word with its punctuation, and its label."""
    with _TAGGER:
        return list(usaddress.parse(text))


def line_tokens(line: str) -> list[Token]:
    """usaddress was trained on whole addresses, so a street line is given a town to stand in."""
    tokens, after_break = [], True
    for written, label in labelled(f"{line}, Springfield, IL")[:-2]:
        if word := written.strip('(),;:-/*"\n'):
            tokens.append(Token(word, label, after_break or written.startswith("(")))
        after_break = written[-1] in ",;)"
    return tokens
