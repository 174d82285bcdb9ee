"""A listing's columns, from what a feed said to what is stored. An empty value is null, and an empty list is `[]`.

A person's listing is one person at one place. People share the ledger, ids, decisions and history with clinics, and in
those stages `clinic_id` is the id of either.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import polars as pl

from oneclinic.model.feeds import FeedTrust
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.records.clinics import BETWEEN, Person

# What a feed said of the person, beside `name`, which is the whole name as written. Any of them may be missing.
PERSON = Person.__struct_fields__
TEXT = pl.String()
TEXTS = pl.List(pl.String)
PLAIN_COLUMNS = pl.Schema({name: plain.type for name, plain in PLAIN_FIELDS.items()})

# What a feed said, in its own words.
FIELDS = pl.Schema(
    {
        "name": TEXT,
        "other_names": TEXTS,
        "street": TEXT,
        "street2": TEXT,
        "city": TEXT,
        "state": TEXT,
        "zip": TEXT,
        "phone": TEXT,
        "specialty": TEXT,  # several are joined by "; "
        "npi": TEXT,
        "plans": TEXTS,
        "status": TEXT,  # of the site; or a bare word such as "active", which in a feed with plans is about those
        "description": TEXT,
        "network_status": TEXT,  # what is known to be about the feed's plans, and not about the site
        "latitude": pl.Float64(),  # with `longitude`, or neither
        "longitude": pl.Float64(),
        **PLAIN_COLUMNS,
        "extra": TEXTS,  # column=value, for the columns that the feed keeps
        "plan_ids": TEXTS,  # id=name, for those of `plans` that have an id; the name may be empty
        "person": TEXT,  # see `packed`; null for a clinic
    }
)
# These only describe a clinic: nothing is matched or embedded by them.
DETAILS = ("latitude", "longitude", *PLAIN_FIELDS, "extra", "plan_ids")

# Digests are stored, so a field that came after the first release counts only in the rows that have it.
LATER_FIELDS = ("network_status", *DETAILS, "person")

# Readers leave `source_id` null where the feed has no id; `normalize.source_ids` makes it unique within the feed.
LISTING = pl.Schema({"feed": TEXT, "source_id": TEXT, **FIELDS})
KEY = ["feed", "source_id"]

# `line` counts lines in a table and records elsewhere. `reason` quotes no listing text.
REJECT = pl.Schema({"file": TEXT, "line": pl.Int64(), "source_id": TEXT, "reason": TEXT})

# What `normalize.listings.normalize` adds. A `_key` is for comparing and a `_shown` is for display.
NORMALIZED = pl.Schema(
    {
        "name_key": TEXT,  # LAKEVIEW PEDIATRIC CENTER: no accents, no legal form; never null
        "name_is_legal": pl.Boolean(),  # it carries a legal form such as LLC
        "other_name_keys": TEXTS,  # of its other names, and of the name before "DBA"; never `name_key` itself
        "store_number": TEXT,  # 417 of BRAND STORE #0417
        "street_key": TEXT,  # 40 N EXAMPLE AVE: no unit; null for a PO box
        "street_shown": TEXT,  # the postal form without the unit, or the PO box
        "house": TEXT,  # on a rural route the box, and on a highway the kilometre
        "house_range": TEXT,  # 214-216
        "urbanization": TEXT,  # in Puerto Rico one ZIP may have the same house and road in several
        "direction": TEXT,
        "road": TEXT,  # EXAMPLE: no number, direction or type
        "unit": TEXT,  # 210
        "city_key": TEXT,
        "city_shown": TEXT,
        "state_code": TEXT,
        "zip5": TEXT,
        "phones": TEXTS,  # E.164
        "local_phone": TEXT,  # seven digits, where the cell has no area code
        "npi_key": TEXT,  # only if it passes the check digit
        "specialties": TEXTS,  # vocabulary ids, facility types included, that the specialty field names
        "name_specialties": TEXTS,  # vocabulary ids that the name implies
        "standing": TEXT,  # open, suspended or closed; null where the feed does not say
        "kind": TEXT,  # the name of the kind of entity that it describes
        "person_key": TEXT,  # PERSON_FORMS, packed; null for a clinic. A person's `name_key` is GIVEN SURNAME.
    }
)


def _no_texts() -> pl.Series:
    return pl.Series([], dtype=pl.String)


# `owner` is a listing's name or id, or empty for anyone. A value `is_sure` if it is plainly a home's or a cell phone.
LEFT_OUT = pl.Schema({"owner": pl.String(), "value": pl.String(), "is_sure": pl.Boolean()})


@dataclass(frozen=True, repr=False)
class Withheld:
    """What one reading left out. It exists only in memory."""

    numbers: pl.Series = field(default_factory=_no_texts)  # tax ids and DEA numbers
    places: pl.DataFrame = field(default_factory=LEFT_OUT.to_frame)  # by `private.PLACE_KEY`
    phones: pl.DataFrame = field(default_factory=LEFT_OUT.to_frame)  # by `private.phone_key`
    headers: frozenset[str] = frozenset()  # of columns that the feed's `keep` names
    # The places, phones and ids that the same reading gives as public. Noted only if it left something out.
    public: pl.Series = field(default_factory=_no_texts)

    def __bool__(self) -> bool:
        return bool(len(self.numbers) or len(self.places) or len(self.phones) or self.headers)


@dataclass(frozen=True)
class Snapshot:
    """One reading of one feed. `attempted` is listings + rejects + `skipped`."""

    feed: str
    listings: pl.DataFrame  # LISTING; every row has a name
    rejects: pl.DataFrame = field(default_factory=REJECT.to_frame)
    skipped: int = 0  # rows that the feed's settings leave out
    bad_coordinates: int = 0  # listings whose point was impossible or far from their ZIP, and was dropped
    partial: bool = False  # by its nature (a delta, a capped query): it adds and updates, and counts no miss
    deactivated_npis: frozenset[str] = frozenset()
    columns: dict[str, str] = field(default_factory=dict)  # listing field -> a table's header
    unused_columns: tuple[str, ...] = ()  # a table's other headers
    notes: tuple[str, ...] = ()  # for the summary; they quote no listing text
    lines: pl.Series | None = None  # where each listing stood in its file, as it was read
    deleted: frozenset[str] = frozenset()  # FHIR keys, such as Location/7, that a delta says are gone
    withheld: Withheld = field(default_factory=Withheld)

    def deletes(self, source_id: pl.Expr) -> pl.Expr:
        """Whether a stored listing is of a deleted resource, whose ids make up its own.

        A clinic's is `organization/location`. A role's is `PractitionerRole/role/practitioner/organization/location`,
        and that of a person with no role is `Practitioner/practitioner`.
        """
        parts = source_id.str.split("/").list
        role = source_id.str.extract_groups(r"^(PractitionerRole/[^/]*)/([^/]*)/([^/]*)/").struct
        keys = (
            "Organization/" + pl.coalesce(role[2], parts.first()),
            pl.when(parts.first() == "Practitioner").then(source_id).otherwise("Location/" + parts.last()),
            role[0].fill_null(""),
            "Practitioner/" + role[1].fill_null(""),
        )
        return pl.any_horizontal(key.is_in(list(self.deleted)) for key in keys) if self.deleted else pl.lit(False)

    @property
    def attempted(self) -> int:
        return len(self.listings) + len(self.rejects) + self.skipped


# What the ledger keeps of a listing, beyond what the feed said. The migrations describe each column.
LIFE = pl.Schema(
    {
        **dict.fromkeys(("listing_key", "first_run", "changed_run", "closed_run", "gone_run"), pl.Int64()),
        "gone_reason": TEXT,
        "missing_since": pl.Date(),
        "unreadable": pl.Boolean(),
        "carried": TEXTS,
    }
)
# What the later stages keep. The ledger hands it on unread.
MEMBERSHIP = pl.Schema(
    {
        "clinic_id": TEXT,
        "former_ids": TEXTS,
        "id_runs": pl.List(pl.Int64),
        "closing": pl.Boolean(),
        "hidden": pl.Boolean(),
    }
)
HASHED_LISTING = pl.Schema({**LISTING, "content_hash": TEXT})
STORED_LISTING = pl.Schema({**HASHED_LISTING, "zip5": TEXT, **LIFE, **MEMBERSHIP})
# A run reads this of every listing, and the text only of those that it needs.
LEDGER = pl.Schema({name: STORED_LISTING[name] for name in (*KEY, "content_hash", "npi", "zip5", *LIFE, *MEMBERSHIP)})

HARMED = pl.Schema({"listing_key": pl.Int64(), "source_id": TEXT, "harm": TEXT, "reason": TEXT})
DEACTIVATED = pl.Schema({"feed": TEXT, "npi": TEXT, "closed_run": pl.Int64()})
EXTERNAL_ID = pl.Schema({"system": TEXT, "id": TEXT, "listing_key": pl.Int64()})

SITE_SUFFIX = "~[0-9a-f]{16}"  # sets apart the sites that a feed lists under one id
TOLL_FREE = r"^\+18(?:00|33|44|55|66|77|88)"
IS_LIVE = pl.col("gone_run").is_null()
IS_CLOSED = pl.col("standing").eq_missing("closed")


def feed_is(trust: Mapping[str, FeedTrust], column: str = "feed", **traits: object) -> pl.Expr:
    """Whether a listing's feed has those traits, such as `age="stale"`."""
    feeds = [name for name, each in trust.items() if all(getattr(each, key) == traits[key] for key in traits)]
    return pl.col(column).is_in(pl.Series(feeds, dtype=pl.String).implode())


def paired(key: pl.Expr, value: pl.Expr) -> pl.Expr:
    """An item of `extra` or `plan_ids`. Its first equals sign ends the key."""
    return key.str.replace_all("=", "-", literal=True) + "=" + value


def unpaired(item: pl.Expr) -> tuple[pl.Expr, pl.Expr]:
    parts = item.str.splitn("=", 2).struct
    return parts.field("field_0"), parts.field("field_1")


def plan_pair(plan_id: str, name: str) -> str:
    """`paired`, for one plan."""
    return f"{plan_id.replace('=', '-')}={name}"


def is_blank(column: pl.Series) -> bool:
    return not (column.list.len().sum() if isinstance(column.dtype, pl.List) else column.count())


def as_one_text(name: str) -> pl.Expr:
    """One of the FIELDS, whatever its type."""
    return pl.col(name).list.join("\x1f") if FIELDS[name] == TEXTS else pl.col(name).cast(TEXT)


def content_cells(listings: pl.DataFrame) -> list[pl.Expr]:
    """What a digest of each listing's content is made of."""
    texts = {name: as_one_text(name) for name in FIELDS if name not in LATER_FIELDS or not is_blank(listings[name])}
    later = [f"\0{name}=" + texts.pop(name).replace("", None) for name in LATER_FIELDS if name in texts]
    *cells, last = texts.values()
    return [*cells, pl.concat_str(last, *later, ignore_nulls=True)]


# PERSON in comparable forms. `generation` is JR, SR, II and so on; `gender` is F or M; `licence` includes its state.
PERSON_FORMS = (
    "given", "middle", "surname", "generation", "credentials", "gender", "former_surname",
    "licence", "organization", "organization_npi",
)  # fmt: skip
IS_PERSON = pl.col("person").is_not_null()


def packed(values: Mapping[str, pl.Expr], names: Sequence[str] = PERSON) -> pl.Expr:
    """The column `person`, or with PERSON_FORMS `person_key`."""
    return pl.concat_str((values.get(name, pl.lit("")).fill_null("") for name in names), separator=BETWEEN)


def unpacked(column: pl.Expr, names: Sequence[str] = PERSON) -> pl.Expr:
    """A struct of what `packed` was given."""
    parts = column.str.split_exact(BETWEEN, len(names) - 1).struct.rename_fields(list(names))
    return parts.struct.with_fields(pl.when(pl.field(name) != "").then(pl.field(name)) for name in names)
