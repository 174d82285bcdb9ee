"""Whether a listing describes the clinic, or the person, that another did on an earlier day.

The matcher weighs listings of one night against their rivals. This is the one rule across nights: it continues
listings, recalls ids, bounds closures and wakes decisions. Both sides are normalized, in a frame from `side_by_side`.
"""

import polars as pl
from rapidfuzz import fuzz, process

from oneclinic.model.kinds import Kind
from oneclinic.model.listings import DETAILS, IS_CLOSED
from oneclinic.model.people import PERSON_FORMS, unpacked

COMPARED = (
    "name_key", "street_key", "house", "unit", "city_key", "zip5", "phones", "npi_key", "standing", "person_key",
)  # fmt: skip

_ALIKE = 85
_ALIKE_BUT_FOR_TYPOS = 75
_BANNER_NAMES = 10
_OTHER_KIND = -9.0
_NAME, _STREET, _ZIP, _NPI = map(pl.col, ("name_key", "street_key", "zip5", "npi_key"))
_PHONE = pl.col("phones").list.first()
_UNIT = pl.col("unit").fill_null("")
_OF_PERSON = pl.col("person_key").is_not_null()


def _same(column: str) -> pl.Expr:
    """Null if either is unknown."""
    return pl.col(column) == pl.col(f"{column}_was")


def _names_agree(now: str, was: str) -> bool | None:
    """Oak Family Health is like Elm Family Health, but neither is the other with a word or a typo more."""
    words, words_was = now.split(), was.split()
    only_now, only_was = (" ".join(w for w in a if w not in b) for a, b in ((words, words_was), (words_was, words)))
    if not (only_now and only_was) or fuzz.ratio(only_now, only_was) >= _ALIKE_BUT_FOR_TYPOS:
        return True
    return None if fuzz.token_set_ratio(now, was) >= _ALIKE else False


def _name_agreements(sides: pl.Series) -> pl.Series:
    now, was = sides.struct.unnest()
    others = (now != was).arg_true()
    agreements = pl.Series(map(_names_agree, now.gather(others), was.gather(others)), dtype=pl.Boolean)
    return (now == was).scatter(others, agreements)


def _are_alike(sides: pl.Series) -> pl.Series:
    now, was = (side.fill_null("").to_list() for side in sides.struct.unnest())
    return pl.Series(process.cpdist(now, was, scorer=fuzz.token_set_ratio) >= _ALIKE)


def _overlaps(sides: pl.Series) -> pl.Series:
    # Not by set_intersection, which panics on a column that has an empty chunk.
    now, was = (pl.DataFrame({"item": side}).with_row_index().explode("item") for side in sides.struct.unnest())
    return pl.int_range(len(sides), dtype=pl.UInt32, eager=True).is_in(now.join(was, on=now.columns)["index"].implode())


def _shares(column: str) -> pl.Expr:
    has_both = (pl.col(column).list.len() > 0) & (pl.col(f"{column}_was").list.len() > 0)
    return pl.when(has_both).then(pl.struct(column, f"{column}_was").map_batches(_overlaps, pl.Boolean))


# Each fact is true where the two agree, false where they differ, and null where that cannot be told.
SAME_NAME = pl.struct("name_key", "name_key_was").map_batches(_name_agreements, pl.Boolean)
SAME_NPI = _same("npi_key")
SAME_PHONE = _shares("phones")
SAME_ZIP = _same("zip5")
_IN_OTHER_TOWN = (~SAME_ZIP & ~_same("city_key").fill_null(False)).fill_null(False)
# One house number in one ZIP is more often a road that is spelled two ways than a move.
SAME_STREET = (
    pl.when(_same("street_key"))
    .then(~_IN_OTHER_TOWN)
    .when(_same("house") & SAME_ZIP)
    .then(None)
    .otherwise(_same("street_key"))
)
_SAME_DOOR = pl.when(SAME_STREET).then(_same("unit").fill_null(True)).otherwise(SAME_STREET)


def likeness(pairs: pl.DataFrame, everyone: pl.DataFrame | None = None) -> pl.Series:
    """What agrees less what differs. A rename, a move or a new number alone leaves it above zero."""
    of_clinics = _clinics_likeness(pairs, everyone)
    if not (pairs["person_key"].count() or pairs["person_key_was"].count()):
        return of_clinics
    people = pl.sum_horizontal(pl.col("person_key", "person_key_was").is_not_null())
    return pairs.select(
        pl.when(people == 0).then(of_clinics).when(people == 2).then(_people_likeness()).otherwise(_OTHER_KIND)
    ).to_series()


def _people_likeness() -> pl.Expr:
    """Colleagues share a door and a phone, and a family its surname, so only an identifier outweighs another name.

    Feeds do give a person a relative's NPI. So at one door, another given name under the same NPI is no more than
    an even chance, and neither is the same name under another NPI: a hint must decide.
    """
    now, was = (unpacked(pl.col(side), PERSON_FORMS).struct for side in ("person_key", "person_key_was"))

    def same(form: str) -> pl.Expr:
        return now.field(form) == was.field(form)

    def alike(form: str) -> pl.Expr:
        one, other = now.field(form), was.field(form)
        is_initial = (one.str.head(1) == other) | (other.str.head(1) == one)
        return is_initial | pl.struct(one=one, other=other).map_batches(_are_alike, pl.Boolean)

    identified = pl.when(SAME_NPI.is_not_null()).then(SAME_NPI).when(same("licence")).then(True)
    # People change workplaces, so another place tells only against those whom no identifier ties.
    is_tied = identified.fill_null(False)
    # Daniel is spelled much like Daniela.
    given_fits = same("given") | (alike("given") & same("gender").fill_null(True))
    all_else_fits = pl.all_horizontal(
        _same("name_key"),
        (SAME_STREET | SAME_ZIP | SAME_PHONE | same("licence")).fill_null(False),
        (now.field("middle").str.head(1) == was.field("middle").str.head(1)).fill_null(True),
        *(same(form).fill_null(True) for form in ("licence", "gender")),
    )
    facts = (
        (given_fits, 0.75, -4.25),
        (alike("surname"), 0.75, -3),
        (identified, 3, -2),
        (SAME_NPI | all_else_fits, 0, -3),
        (same("generation"), 0, -5),
        (_SAME_DOOR, 0.5, 0),
        (_SAME_DOOR | is_tied, 0, -1),
        (~_IN_OTHER_TOWN | is_tied, 0, -1),
    )
    return pl.sum_horizontal(
        pl.when(fact).then(agreeing).when(~fact).then(differing) for fact, agreeing, differing in facts
    )


def _clinics_likeness(pairs: pl.DataFrame, everyone: pl.DataFrame | None) -> pl.Series:
    """What several sites among `everyone` have, as a chain has its name, does not show that a clinic has moved."""

    def points(
        fact: str, agreeing: pl.Expr | float, differing: pl.Expr | float, value: pl.Expr | None = None
    ) -> pl.Expr:
        counts = pl.col(fact)
        if value is not None and everyone is not None:
            counts = counts & ~(value.is_in(_of_chains(value, pairs, everyone)) & ~pl.col("door")).fill_null(False)
        return pl.when(counts).then(agreeing).when(~pl.col(fact)).then(-differing).otherwise(0.0)

    pairs = pairs.with_columns(name=SAME_NAME, door=_SAME_DOOR, phone=SAME_PHONE, npi=SAME_NPI)
    # Whoever opens under another name where a clinic has closed is its successor.
    succeeds = pl.col("standing_was").eq_missing("closed") & ~IS_CLOSED & pl.col("npi").ne_missing(True)
    return pairs.select(
        points("name", 1 + _same("name_key") / 2, 1 + 2.0 * succeeds, _NAME)
        + points("door", 1, 1)
        + points("phone", 1, 1, _PHONE)
        + points("npi", 1, 2, _NPI)
        # Where a chain's site has left and one has come in the same ZIP, an id that lasts tips the scale.
        + (_same("name_key") & SAME_ZIP & ~SAME_STREET).fill_null(False) / 4
        - 2 * (_IN_OTHER_TOWN & ~pl.col("phone").fill_null(False) & ~pl.col("door").fill_null(True))
    ).to_series()


def _of_chains(value: pl.Expr, pairs: pl.DataFrame, everyone: pl.DataFrame) -> pl.Series:
    asked = pairs.filter(~pl.col("door")).select(value).to_series()
    if asked.is_empty():
        return asked.implode()
    sites = (
        everyone.select(value=value, site=_STREET).filter(pl.col("value").is_in(asked.implode())).drop_nulls().unique()
    )
    return sites.filter(pl.col("value").is_duplicated())["value"].implode()


def _emptied(column: str) -> pl.Expr:
    return pl.col(column).is_null() & pl.col(f"{column}_was").is_not_null()


def _emptied_list(column: str) -> pl.Expr:
    return (pl.col(column).list.len() == 0) & (pl.col(f"{column}_was").list.len() > 0)


def _replaced(column: str) -> pl.Expr:
    return ~_same(column) & ~pl.struct(column, f"{column}_was").map_batches(_are_alike, pl.Boolean)


def _given_name_is_damaged() -> pl.Expr:
    """What is left of the whole name is still like it, so this part is judged alone."""
    now, was = (unpacked(pl.col(side), PERSON_FORMS).struct.field("given") for side in ("person_key", "person_key_was"))
    is_alike = pl.struct(now=now, was=was).map_batches(_are_alike, pl.Boolean)
    is_spelled_out = now.str.head(1).eq_missing(was)
    return was.is_not_null() & ~is_alike & ~is_spelled_out


ENTITIES = Kind(
    compared=COMPARED,
    likeness=likeness,
    own_key=(_NAME, _STREET.fill_null(""), _UNIT, _ZIP.fill_null("")),
    # A chain shares its name, phone and NPI, and an office park its street and switchboard,
    # so each of these counts only where nobody else has it. A clinic's own people are not rivals for its door.
    keys=[
        (_NPI, _STREET, _UNIT),
        (_NAME, _STREET, _ZIP),
        (_PHONE, _STREET, _UNIT, _OF_PERSON),
        (_NPI, _NAME),
        (_NPI, _PHONE),
        (_NAME, _PHONE),
        (_NAME, _ZIP),
        (pl.when(_OF_PERSON).then(_NPI),),
    ],
    weak_keys=[(_STREET, _UNIT, _ZIP, _OF_PERSON)],
    identifier="npi_key",
    neighbours={"zip5": "zip5", "npi": "npi_key"},
    trace=pl.coalesce(pl.concat_str("street", pl.col("zip").fill_null(""), separator="\0"), "npi", "phone"),
    placed=pl.col("street").is_not_null(),
    lost_place=_emptied("street") & ~_IN_OTHER_TOWN,
    place_fields=("street", "street2", "city", "state", "zip", "phone", "npi", "specialty"),
    other_fields=("other_names", "plans", "description", *DETAILS),
    closed=IS_CLOSED,
    ended=~pl.col("in_network"),
    # A few of these a night are renames and moves. Many are a redesigned page or a shifted column.
    garbled={
        # A banner such as a chain's own name is like each name that it replaces.
        "its name is replaced": _replaced("name_key")
        | (pl.col("name_key_was").n_unique().over("name_key") > _BANNER_NAMES),
        "its first name is lost or replaced": _given_name_is_damaged(),
        "its street is lost or replaced": _emptied("street_key") | _replaced("street_key"),
        "its city, state or ZIP is lost or replaced": pl.any_horizontal(
            *map(_emptied, ("city_key", "state_code", "zip5")), _replaced("city_key"), ~_same("state_code"), ~SAME_ZIP
        ),
        "its phone is lost or replaced": _emptied_list("phones") | ~SAME_PHONE,
        "its NPI is lost or replaced": _emptied("npi_key") | ~SAME_NPI,
        "its specialty is lost": _emptied("specialty") | _emptied_list("specialties"),
        "its plans are lost": pl.col("in_network")
        & (_emptied_list("plans") | (~_shares("plans") & (pl.col("plans").list.join("; ") == pl.col("specialty_was")))),
    },
)
