"""What a clinic does, whom it takes, and whether it is licensed."""

import polars as pl

from oneclinic.canonical.survivorship import (
    CANDIDATE,
    CLOSED,
    DATED,
    PREFERENCE,
    Choice,
    gathered,
    group_of,
    most_current,
    most_preferred,
    ranked,
    spread,
    united,
    unless_preferred,
    values_of,
    winners,
    with_group,
    without_outvoted_closed,
)
from oneclinic.model.changes import among, encoded, json_array
from oneclinic.model.listings import unpaired
from oneclinic.vocabulary.specialties import UNSPECIFIED, Vocabulary, owner_rules
from oneclinic.vocabulary.text import per_distinct

# Registries give this type to any community clinic, whatever it does.
_LICENCE_CLASS = "primary_care"
# "Elm Hospital and Clinics" is the whole, and "Elm Hospital Clinic" a part, though their keys are much the same.
_JOINT_NAME = r"(?i)\bhosp\w*\.? ?(?:and\b|&)"


def choose_specialties(listings: pl.DataFrame, vocabulary: Vocabulary) -> Choice:
    """`specialty_ids` and their labels in `specialties`.

    Feeds decide. The name fills in where they give no more than a facility type, and narrows what they give:
    a dentist named "Pediatric Dentistry" is a children's dentist too.
    """
    id_, known = pl.col("id"), vocabulary.specialties
    ids = pl.Enum(list(known))
    stated, implied = (
        with_group(most_current(values_of(listings, column, "id")).cast({"id": ids}), "id").with_columns(
            has_family=id_.is_in([each.id for each in known.values() if each.family]), stated=column == "specialties"
        )
        for column in ("specialties", "name_specialties")
    )
    narrower = pl.DataFrame(
        [(broad, each) for broad in known for each in vocabulary.with_narrower([broad])[1:]],
        schema={"broad": ids, "id": ids},
        orient="row",
    )
    allowed = stated.select("clinic", broad=id_).join(narrower, on="broad").select(group_of("id")).to_series()
    settled = winners(stated.filter(pl.col("has_family") & (id_ != _LICENCE_CLASS) | (PREFERENCE > 0)))
    is_open = spread(settled.select("clinic", "row"), implied["clinic"])["row"].is_null()
    is_owners = _is_of_owner(listings, stated, implied, vocabulary)
    implied = implied.filter((is_open & ~is_owners) | pl.col("group").is_in(allowed.implode()))

    claims = pl.concat([stated, implied.with_columns(PREFERENCE * 0)])
    claims = ranked(claims, id_ != UNSPECIFIED, pl.col("has_family"), pl.col("stated"), pl.col("support"))
    claims = claims.filter((id_ != UNSPECIFIED) | (spread(winners(claims), claims["clinic"])["id"] == UNSPECIFIED))
    labels = pl.Series([each.label for each in known.values()])
    distinct = claims.filter(pl.col("group").is_first_distinct()).with_columns(
        specialty_ids=id_.cast(pl.String), specialties=pl.lit(labels).gather(id_.to_physical())
    )
    rule = unless_preferred(pl.when("stated").then(pl.lit("stated by feeds")).otherwise(pl.lit("implied by the name")))
    first = winners(distinct).select("row", rule=rule)
    return Choice(gathered(distinct, "specialties", "specialty_ids").hstack(first), claims["row"])


def _is_of_owner(
    listings: pl.DataFrame, stated: pl.DataFrame, implied: pl.DataFrame, vocabulary: Vocabulary
) -> pl.Expr:
    """Of the `implied` specialties: whether one tells of whoever owns the site, and not of the site."""
    id_, rules = pl.col("id"), owner_rules()

    def at_clinics_of(rows: pl.DataFrame) -> pl.Expr:
        return among("clinic", rows["clinic"])

    is_outpatient = id_.is_in(rules.outpatient_types)
    is_typed = at_clinics_of(stated.filter(is_outpatient))
    is_institution = id_.is_in([each.id for each in vocabulary.specialties.values() if each.family in rules.families])
    # An emergency department is often licensed as an outpatient part of its hospital.
    is_hospitals_part = at_clinics_of(stated.filter(id_ == "hospital_clinic")) & (id_ == "emergency")

    is_hospital = id_.is_in(vocabulary.with_narrower(["hospital"]))
    names = listings.select("clinic", "name", "name_key").filter(at_clinics_of(implied.filter(is_hospital)))
    parts = names.filter(
        pl.col("name_key").str.contains("|".join(rules.parts)), ~pl.col("name").str.contains(_JOINT_NAME)
    )
    is_named_as_part = at_clinics_of(parts) | at_clinics_of(implied.filter(is_outpatient))
    return (is_typed & is_institution & ~is_hospitals_part) | (is_hospital & is_named_as_part)


def choose_npis(listings: pl.DataFrame) -> Choice:
    return united(most_preferred(values_of(listings, "npi_key", "npis")), "npis")


def choose_plans(listings: pl.DataFrame) -> Choice:
    """`plans`, `plan_ids` and `plan_details`. A plan that one feed gives by its id and another names is one plan."""
    rows = without_outvoted_closed(listings.select(*CANDIDATE, "plans", "plan_ids"))
    rows = most_preferred(rows.filter(pl.col("plans").list.len() > 0))
    plans, pairs = values_of(rows, "plans", "plans"), values_of(rows, "plan_ids", "pair").select("clinic", "pair")
    if pairs.is_empty():
        return united(plans, "plans")
    pairs = ranked(pairs.hstack(per_distinct(pairs["pair"], _with_plans)), pl.col("order"))
    pairs = pairs.filter(group_of("order").ne_missing(group_of("order").shift()))
    if plans["plans"].is_in(pairs["plan_ids"].unique().implode()).any():
        named = pairs.drop_nulls("name").unique(["clinic", "plan_ids"], keep="first", maintain_order=True)
        names = named.select("clinic", "name", plans="plan_ids")
        plans = plans.join(names, on=["clinic", "plans"], how="left", maintain_order="left")
        plans = plans.with_columns(plans=pl.coalesce("name", "plans"))
    # Two payers may use one id for two plans.
    is_repeat = (pl.col("clinic") == pl.col("clinic").shift()) & (pl.col("plan_ids") == pl.col("plan_ids").shift())
    pairs = pairs.with_columns(is_repeat=is_repeat.fill_null(False)).filter(
        ~pl.col("is_repeat") | pl.col("name").is_not_null()
    )
    details = gathered(pairs, "plan_details").with_columns(
        gathered(pairs.filter(~pl.col("is_repeat")), "plan_ids")["plan_ids"],
        plan_details=json_array(pl.col("plan_details")),
    )
    names, supporters = united(plans, "plans")
    return Choice(names.hstack(spread(details, names["clinic"])), supporters)


def _with_plans(pairs: pl.DataFrame) -> pl.DataFrame:
    plan_id, name = unpaired(pl.col("pair"))
    plans = pairs.with_columns(plan_ids=plan_id, name=name.replace("", None)).sort("plan_ids", "name", nulls_last=True)
    return plans.with_columns(
        order=pl.len() - pl.int_range(pl.len()), plan_details=encoded(pl.struct(id="plan_ids", name="name"))
    )


def choose_licence_statuses(listings: pl.DataFrame) -> Choice:
    """One feed's suspension stands although another lists the clinic as open, since few feeds know of suspensions.

    Within a feed, an open listing is the licence that replaced a closed or suspended one.
    """
    is_open = pl.col("licence_status") == "open"
    rows = values_of(listings, "standing", "licence_status").with_columns(group=group_of("licence_status"))
    rows = rows.filter(is_open | ~is_open.any().over("clinic", "feed_number"))
    best = ranked(rows, PREFERENCE, ~CLOSED, ~DATED, ~is_open).with_columns(rule=unless_preferred("stated by feeds"))
    return Choice.of_ranking(rows, best, "licence_status")
