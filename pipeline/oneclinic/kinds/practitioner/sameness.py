"""Whether a listing describes the person that another did on an earlier day."""

import polars as pl

from oneclinic.kinds.practitioner.profiles import professions
from oneclinic.model.listings import PERSON_FORMS, unpacked
from oneclinic.model.sameness import (
    IN_OTHER_TOWN,
    SAME_DOOR,
    SAME_NPI,
    SAME_PHONE,
    SAME_STREET,
    SAME_ZIP,
    are_alike,
    same_value,
)


def likeness(pairs: pl.DataFrame) -> pl.Series:
    """Colleagues share a door and a phone, and a family its surname, so only an identifier outweighs another name.

    Feeds do give a person a relative's NPI. So at one door, another given name under the same NPI is no more than
    an even chance, and neither is the same name under another NPI or in another town: a hint must decide.
    """
    now, was = (unpacked(pl.col(side), PERSON_FORMS).struct for side in ("person_key", "person_key_was"))

    def same(form: str) -> pl.Expr:
        return now.field(form) == was.field(form)

    def alike(form: str) -> pl.Expr:
        one, other = now.field(form), was.field(form)
        is_initial = (one.str.head(1) == other) | (other.str.head(1) == one)
        return is_initial | pl.struct(one=one, other=other).map_batches(are_alike, pl.Boolean)

    identified = pl.when(SAME_NPI.is_not_null()).then(SAME_NPI).when(same("licence")).then(True)
    # People change workplaces, so another place tells only against those whom no identifier ties.
    is_tied = identified.fill_null(False)
    # Daniel is spelled much like Daniela.
    given_fits = same("given") | (alike("given") & same("gender").fill_null(True))
    same_initial = now.field("middle").str.head(1) == was.field("middle").str.head(1)
    work, work_was = (side.field("credentials").map_batches(professions, pl.UInt16) for side in (now, was))
    other_licence = (now.field("licence").str.head(2) == was.field("licence").str.head(2)) & ~same("licence")
    may_be_namesake = pl.any_horizontal(
        ~same_initial, ~same("gender"), other_licence, (work != 0) & (work_was != 0) & (work & work_was == 0)
    )
    all_else_fits = pl.all_horizontal(
        same_value("name_key"),
        (SAME_STREET | SAME_ZIP | SAME_PHONE | same("licence")).fill_null(False),
        same_initial.fill_null(True),
        *(same(form).fill_null(True) for form in ("licence", "gender")),
    )
    facts = (
        (given_fits, 0.75, -4.25),
        (alike("surname"), 0.75, -3),
        (identified, 3, -2),
        (SAME_NPI | all_else_fits, 0, -3),
        (same("generation"), 0, -5),
        (SAME_DOOR, 0.5, 0),
        (SAME_DOOR | is_tied, 0, -1),
        (~IN_OTHER_TOWN | is_tied, 0, -0.5),
        (~may_be_namesake | SAME_DOOR | is_tied, 0, -0.75),
    )
    points = (pl.when(fact).then(agreeing).when(~fact).then(differing) for fact, agreeing, differing in facts)
    return pairs.select(pl.sum_horizontal(points)).to_series()


def given_name_is_damaged() -> pl.Expr:
    """What is left of the whole name is still like it, so this part is judged alone."""
    now, was = (unpacked(pl.col(side), PERSON_FORMS).struct.field("given") for side in ("person_key", "person_key_was"))
    is_alike = pl.struct(now=now, was=was).map_batches(are_alike, pl.Boolean)
    is_spelled_out = now.str.head(1).eq_missing(was)
    return was.is_not_null() & ~is_alike & ~is_spelled_out
