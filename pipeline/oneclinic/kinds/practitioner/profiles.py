"""What each person's listing says by itself, as a profile. Nothing here depends on another listing."""

from functools import cache
from string import ascii_uppercase

import numpy as np
import polars as pl

from oneclinic.kinds.practitioner.names import ENDINGS, initial, letters, nickname_pairs
from oneclinic.match.arrays import Array, coded, combined, is_among
from oneclinic.match.families import shipped_families
from oneclinic.match.profiles import Profiles
from oneclinic.model.listings import KEY, PERSON_FORMS, TOLL_FREE, unpacked
from oneclinic.vocabulary.text import any_of, per_distinct
from oneclinic.vocabulary.words import PARTICLES, PROFESSIONS

# All that the matcher reads of a normalized listing.
PEOPLE_COLUMNS = (
    *KEY, "name_key", "person_key", "npi_key", "house", "road", "zip5", "city_key", "state_code",
    "phones", "specialties",
)  # fmt: skip
WOMAN, MAN = 1, 2

# A second of the name is often written either way.
_GENERATIONS = {"SR": 1, "JR": 2, "II": 2, "III": 3, "IV": 4, "V": 5}
# What forms say where a person has a single name, as in "first name unknown".
_NO_GIVEN_NAME = ["FNU", "NFN", "UNK", "UNKNOWN", "NONE"]
_BITS = {profession: 1 << place for place, profession in enumerate(sorted(set(PROFESSIONS.values())))}
_PARTICLES = rf"(?-u:\b)(?:{any_of(PARTICLES)} )+"


def short_code(text: pl.Expr) -> pl.Expr:
    return coded(text).cast(pl.UInt32, wrap_numerical=True)


def _joined(words: pl.Expr) -> pl.Expr:
    return words.str.replace_all(" ", "", literal=True)


def _sound(name: pl.Expr) -> pl.Expr:
    """One key for MICHELE and MICHELLE, or ERIC and ERIK. A short name keeps its vowels, having too few consonants."""
    name = name.str.replace("^CH([AEIOU])", "X${1}").str.replace_many({"PH": "F", "K": "C", "Z": "S"})
    consonants = name.str.slice(1).str.replace("[AEIOUY]H?$", "_").str.replace_all("[AEIOUYH]", "")
    rest = pl.when(name.str.len_bytes() > 4).then(consonants).otherwise(name.str.slice(1))
    return name.str.head(1) + rest.str.replace_many([letter * 2 for letter in ascii_uppercase], list(ascii_uppercase))


_NAME = pl.first()
_SPELLING = {
    "sound": short_code(_sound(_NAME)),
    "ending": _NAME.str.extract("(IE|EE|[AOEIY])H?$").replace_strict(ENDINGS, default=0, return_dtype=pl.UInt8),
    "length": _NAME.str.len_chars().cast(pl.UInt16),
    "anagram": short_code(_NAME.str.split("").list.sort().list.join("")),
}


def _spelling(names: pl.Series, *wanted: str) -> dict[str, Array]:
    found = per_distinct(names, lambda some: some.with_columns(_SPELLING[each].alias(each) for each in wanted))
    return {f"{names.name}_{each}": found[each].fill_null(0).to_numpy() for each in wanted}


_SURNAME, _MIDDLE, _PARTS = pl.col("surname"), pl.col("middle"), pl.col("parts").list
_SHARED = {
    "given": pl.when(~pl.col("given").is_in(_NO_GIVEN_NAME)).then("given"),
    "surname": _joined(_SURNAME),
    # BERG of VAN DER BERG; GARCIA and LOPEZ of GARCIA LOPEZ.
    "parts": pl.when(_SURNAME.str.contains(" ", literal=True))
    .then(_SURNAME)
    .str.replace_all(_PARTICLES, "")
    .str.split(" "),
    "middles": _MIDDLE.str.split(" "),
    "phone": pl.col("phones").list.first(),
}
_LAST_MIDDLE = pl.col("middles").list.last()
_SHORT_CODES = {
    "feed": pl.col("feed"),
    "given": pl.col("given"),
    "surname": _SURNAME,
    "first_part": _PARTS.first(),
    "last_part": _PARTS.last(),
    "former": _joined(pl.col("former_surname")),
    "maiden": pl.when(_LAST_MIDDLE.str.len_bytes() > 2).then(_LAST_MIDDLE),
    "licence_state": pl.col("licence").str.head(2),
    "organization": pl.col("organization"),
    "phone": pl.when(~pl.col("phone").str.contains(TOLL_FREE)).then("phone"),
    "house": pl.col("house"),
    "road": _joined(pl.col("road")),
    "road_start": pl.col("road").str.head(2),
    "specialty": pl.col("specialties").list.first(),
    "city": pl.col("city_key"),
    "state": pl.col("state_code"),
}
_NPI, _GROUP_NPI = (pl.col(name).cast(pl.UInt32).fill_null(0) for name in ("npi_key", "organization_npi"))
_COLUMNS = {
    **{name: short_code(text) for name, text in _SHORT_CODES.items()},
    "name": coded(pl.concat_str(pl.col("given").fill_null(""), _SURNAME, separator=" ")),
    "own": coded(pl.concat_str(KEY, separator=":")),
    "given_letters": letters(pl.col("given")),
    "run_on_letters": letters(pl.col("given") + pl.col("middles").list.first()),
    "middle_letters": letters(pl.col("middles").list.first()),
    "last_middle_initial": (letters(_LAST_MIDDLE) // 2**56).cast(pl.UInt8),
    "surname_letters": letters(_SURNAME),
    "generation": pl.col("generation").replace_strict(_GENERATIONS, default=0, return_dtype=pl.UInt8),
    "gender": pl.col("gender").replace_strict({"F": WOMAN, "M": MAN}, default=0, return_dtype=pl.UInt8),
    # A row that gives its organization's NPI in both places does not give the person's.
    "npi": _NPI * (_NPI != _GROUP_NPI),
    "organization_npi": _GROUP_NPI,
    "licence": coded(pl.col("licence")),
    "zip": pl.col("zip5").cast(pl.UInt32).fill_null(0),
}


@cache
def _given_name_codes() -> Array:
    return nickname_pairs().unpivot().select(short_code(pl.col("value")).unique()).to_series().to_numpy()


def professions(credentials: pl.Series) -> pl.Series:
    """As bit masks."""
    masks = {
        text: sum({_BITS[PROFESSIONS[word]] for word in text.split() if word in PROFESSIONS})
        for text in credentials.drop_nulls().unique()
    }
    return credentials.replace_strict(masks, default=0, return_dtype=pl.UInt16)


def profile(people: pl.DataFrame) -> Profiles:
    """In the same order."""
    forms = people.select(PEOPLE_COLUMNS).with_columns(unpacked(pl.col("person_key"), PERSON_FORMS))
    forms = forms.unnest("person_key").with_columns(**_SHARED)
    columns = {each.name: each.to_numpy() for each in forms.select(**_COLUMNS)}
    columns |= {
        **_spelling(forms["given"], *_SPELLING),
        **_spelling(forms["middle"], "sound"),
        "surname_initial": initial(columns["surname_letters"]),
        "given_is_listed": is_among(columns["given"], _given_name_codes()),
        # A middle name that is no known given name may be a surname.
        "maiden": columns["maiden"] * ~is_among(columns["maiden"], _given_name_codes()),
        "professions": professions(forms["credentials"]).to_numpy(),
        "families": shipped_families(people["specialties"]),
        "other_names": np.zeros(len(people), np.uint8),
    }
    # Rows of one form are alike to every test of their names.
    form = (
        "name",
        "middle_sound",
        "middle_letters",
        "maiden",
        "last_middle_initial",
        "first_part",
        "last_part",
        "former",
        "families",
    )
    columns["form"] = combined([columns[name] for name in form])
    return Profiles(columns, texts=forms.select("given", "surname").to_dict())


def in_name_order(profiles: Profiles) -> pl.Series:
    """By name and then by place. Whatever depends on the order of two listings is then the same in any part."""
    keys = pl.DataFrame({name: profiles[name] for name in ("name", "state", "zip", "house", "own")})
    return keys.select(pl.arg_sort_by(keys.columns)).to_series()
