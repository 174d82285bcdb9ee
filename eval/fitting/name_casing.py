"""Learn the case of words from names in mixed case, or measure how many such names come back from their capitals.

    python eval/fitting/name_casing.py learn FILE...
    python eval/fitting/name_casing.py measure FILE... [--apart-from FILE...] [--show N]

`learn` writes vocabulary/casing_learned.toml: the words that the rules get wrong, and on which several names agree.
`measure` counts each distinct name once, legal forms aside, and leaves out the names that were learned from.
"""

import argparse
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

import polars as pl

from oneclinic import vocabulary
from oneclinic.feeds.read import read_feed
from oneclinic.kinds.clinic.record import display_names
from oneclinic.settings import FeedSettings
from oneclinic.vocabulary.names import WORD, unlisted, without_any_legal_form

LEARNED = Path(vocabulary.__file__).with_name("casing_learned.toml")
FEWEST_NAMES = 2
FEWEST_FOR_INITIALS = 6  # of a word that can be said, which elsewhere may be a plain one
AGREEMENT = 0.7


def mixed_names(files: list[Path]) -> pl.Series:
    read = (read_feed(file.stem, FeedSettings(source=str(file))).listings["name"] for file in files)
    names = pl.concat([pl.Series("name", [], pl.String), *read]).unique().sort()
    return names.filter(names.str.contains(r"\p{Lu}") & names.str.contains(r"\p{Ll}"))


def learn(files: list[Path]) -> None:
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for name in mixed_names(files):
        # Where much of a name is in capitals, those say nothing of its words.
        if 2 * sum(map(str.islower, name)) > sum(map(str.isalpha, name)):
            for word in set(WORD.findall(name)):
                spellings[word.upper()][word] += 1
    words = []
    for capitals, counts in sorted(spellings.items()):
        word, count = max(sorted(counts.items()), key=lambda each: each[1])
        is_settled = (
            count >= (FEWEST_FOR_INITIALS if word.isupper() else FEWEST_NAMES) and count >= AGREEMENT * counts.total()
        )
        if is_settled and word != unlisted(capitals) and word.isalpha() and len(word) > 1 and word[0].isupper():
            words.append(word)
    sources = textwrap.fill(
        f"Written by eval/fitting/name_casing.py from {', '.join(file.stem for file in files)}.", 118
    )
    lines = textwrap.fill(" ".join(words), 120)
    LEARNED.write_text(f'{textwrap.indent(sources, "# ")}\n\nlearned = """\n{lines}\n"""\n', "utf-8")
    print(f"{len(words):,} words")


def measure(files: list[Path], learned_from: list[Path], show: int) -> None:
    seen = mixed_names(learned_from).str.to_uppercase().implode()
    for label, chosen in (*((file.stem, [file]) for file in files), ("all", files)):
        names = mixed_names(chosen)
        names = names.filter(~names.str.to_uppercase().is_in(seen))
        both = pl.DataFrame({"was": without_any_legal_form(names), "now": display_names(names.str.to_uppercase())})
        wrong = both.filter(pl.col("was") != pl.col("now"))
        print(f"{label}: {1 - len(wrong) / max(len(both), 1):.1%} of {len(both):,} names")
    for was, now in wrong.sample(min(show, len(wrong)), seed=0).iter_rows():
        print(f"  {was}  ->  {now}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("action", choices=["learn", "measure"])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--apart-from", nargs="+", type=Path, default=[])
    parser.add_argument("--show", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.action == "learn":
        learn(arguments.files)
    else:
        measure(arguments.files, arguments.apart_from, arguments.show)
