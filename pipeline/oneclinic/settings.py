"""The contents of `oneclinic.toml`."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal, Protocol

import msgspec

from oneclinic.errors import UsageError
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.vocabulary.words import state_code

SETTINGS_FILE = Path("oneclinic.toml")
SAMPLE_SETTINGS = (Path(__file__).parent / "samples" / SETTINGS_FILE).resolve()

Format = Literal["table", "nppes", "nppes-api", "qhp", "fhir", "jsonld", "postgres"]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
Seconds = Annotated[float, msgspec.Meta(ge=0, le=86_400)]
Count = Annotated[int, msgspec.Meta(ge=1)]
Preferences = Mapping[str, Sequence[str]]  # a field of the record -> feeds, the most trusted first

# The fields of the record for which a feed can be preferred, as its lineage names them, and their other spellings.
PREFERABLE = (
    "name", "address", "unit", "phone", "specialties", "plans", "npis", "licence_status",
    "location", *PLAIN_FIELDS, "extra",
)  # fmt: skip
_FIELD_SPELLINGS = {"specialty": "specialties", "npi": "npis", "display_name": "name"}
_FIELD_SPELLINGS |= dict.fromkeys(("street", "city", "state", "zip", "display_address"), "address")
_FIELD_SPELLINGS |= dict.fromkeys(("latitude", "longitude", "coordinates"), "location")
_LONGEST_VALUE = 1_000


class Section(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelled key is an error, not a setting that does nothing."""


class OAuth2Settings(Section, frozen=True, kw_only=True):
    """The client credentials grant."""

    token_url: str
    client_id: str
    client_secret: str  # `${VARIABLE}`
    scope: str | None = None

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\$\{\w+\}", self.client_secret):
            raise ValueError('`client_secret` must name an environment variable, as in "${PAYER_SECRET}"')


class FeedValues(Section, frozen=True, kw_only=True):
    """For the rows of a feed that lack the field."""

    specialty: str | list[str] | None = None
    city: str | None = None
    state: str | None = None
    plans: str | list[str] | None = None
    website: str | None = None
    hours: str | None = None
    languages: str | list[str] | None = None
    accepting_patients: bool | None = None

    def __post_init__(self) -> None:
        if self.state is not None and not state_code(self.state):
            raise ValueError(f'"{self.state}" in `values` is not a US state')
        for field, value in msgspec.structs.asdict(self).items():
            if value is not None and not 0 < len(str(value or value is False or "").strip()) <= _LONGEST_VALUE:
                raise ValueError(f"`{field}` in `values` must have 1 to {_LONGEST_VALUE:,} characters")


class FeedSettings(Section, frozen=True, kw_only=True):
    source: str  # a file, folder or URL
    format: Format | None = None  # detected when absent
    columns: dict[str, str | list[str]] = {}  # listing field -> header or headers; "" ignores the field
    values: FeedValues = FeedValues()
    keep: list[str] = []  # the headers of a table's columns to carry in `extra`
    sheet: str | None = None  # a workbook's sheet, an archive's file, or the key of a JSON object
    encoding: str | None = None
    query: str | None = None  # SQL, for a PostgreSQL source
    states: list[str] = []
    taxonomies: list[str] = []  # code prefixes
    practitioners: bool | None = None  # whether people are read; by default they are, except from NPPES
    plan_year: int | None = None  # for QHP files; by default the year of the sync
    delta: bool = False
    token_env: str | None = None  # the variable that holds a bearer token
    headers: dict[str, str] = {}  # values may hold `${VARIABLE}`
    oauth2: OAuth2Settings | None = None
    allow_hosts: list[str] = []
    timeout: Annotated[float, msgspec.Meta(gt=0, le=86_400)] = 120  # seconds that a server may be silent
    request_interval: Seconds = 0  # between the starts of two requests
    max_wait: Seconds = 900  # for a server that is busy or out of reach
    max_age: Count = 45  # days
    repeat_rate: Share | None = None  # overrides the matcher's estimate
    closes: Literal["always", "never"] | None = None  # whether its closures act, whatever other feeds say

    def __post_init__(self) -> None:
        if bool(self.token_env) + bool(self.oauth2) + ("authorization" in map(str.lower, self.headers)) > 1:
            raise ValueError("use only one of `token_env`, `oauth2` and an Authorization header")
        for header in self.headers:
            if not re.fullmatch(r"[A-Za-z0-9_.-]+", header):
                raise ValueError("a name in `headers` may hold only letters, digits and dashes, as in X-API-Key")
        for state in self.states:
            if not state_code(state):
                raise ValueError(f'"{state}" in `states` is not a US state')
        try:
            "".encode(self.encoding or "utf-8")
        except LookupError:
            raise ValueError(f'"{self.encoding}" is not a known `encoding`') from None


class SpecialtySettings(Section, frozen=True, kw_only=True):
    """Extends a known specialty, or adds a new one."""

    label: str | None = None
    family: str | None = None
    synonyms: list[str] = []
    name_words: list[str] = []  # imply it in a clinic's name
    codes: list[str] = []
    excludes: list[str] = []  # families
    service_line: str | None = None


class GuardSettings(Section, frozen=True, kw_only=True):
    """When a snapshot is held."""

    listings: Annotated[int, msgspec.Meta(ge=0)] = 10  # harm to no more than this many is let through
    feed_share: Share = 0.1
    directory_share: Share = 0.05
    days: Count = 30  # over which a feed's shrinking adds up


class EmbeddingSettings(Section, frozen=True, kw_only=True):
    """How `model` is called."""

    query_prefix: str | None = None  # by default, the model's own
    passage_prefix: str | None = None
    url: str | None = None  # an OpenAI-compatible embeddings endpoint; the rest are for that
    key_env: str | None = None  # the variable that holds its key
    batch_size: Annotated[int, msgspec.Meta(ge=1, le=2048)] = 128  # texts in a request
    dimensions: Count | None = None
    max_wait: Seconds = 300

    def __post_init__(self) -> None:
        if self.url is not None and not re.fullmatch(
            r"https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(/[!-~]*)?", self.url
        ):
            raise ValueError("`url` must be like https://host/v1/embeddings, with no password in it")
        if self.key_env is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", self.key_env):
            raise ValueError("`key_env` must be the name of a variable, such as OPENAI_API_KEY, and not the key")
        if not self.url and (self.key_env or self.dimensions):
            raise ValueError("`key_env` and `dimensions` are for a server, so give its `url` too")


class MatchModels(Section, frozen=True, kw_only=True):
    """Files that `fit_matcher.py` wrote, to score pairs with instead of the shipped models."""

    clinics: str | None = None
    practitioners: str | None = None


class Settings(Section, frozen=True, kw_only=True):
    db: str | None = None
    model: str = "Xenova/all-MiniLM-L6-v2"  # a Hugging Face name or a folder
    embedding: EmbeddingSettings = EmbeddingSettings()
    match_models: MatchModels = MatchModels()
    feeds: dict[str, FeedSettings] = {}
    specialties: dict[str, SpecialtySettings] = {}
    prefer: dict[str, list[str]] = {}
    guards: GuardSettings = GuardSettings()

    def __post_init__(self) -> None:
        preferred_feeds(self.prefer)


def preferred_feeds(prefer: Preferences) -> dict[str, list[str]]:
    """Under each field's name in `PREFERABLE`. Raises ValueError for a field that is unknown or has two orders."""
    orders: dict[str, list[str]] = {}
    for written, feeds in prefer.items():
        field = _FIELD_SPELLINGS.get(written, written)
        if field not in PREFERABLE:
            raise ValueError(f'"{written}" under [prefer] is not a field. The fields are {", ".join(PREFERABLE)}')
        if orders.setdefault(field, list(dict.fromkeys(feeds))) != list(dict.fromkeys(feeds)):
            raise ValueError(f"[prefer] gives two orders for the {field}, whose parts come from one listing")
    return orders


def is_plain_name(name: str) -> bool:
    return 0 < len(name) <= 100 and ":" not in name and name.isprintable() and name == name.strip()


def check_feed_name(name: str) -> None:
    """A listing is named `feed:source_id`, and a feed's name is printed in many places."""
    if not is_plain_name(name):
        raise UsageError(
            f"{name[:100]!r} cannot name a feed: use up to 100 printable characters and no colon, as in payer_a=FILE."
        )


class HasRepeatRate(Protocol):
    @property
    def repeat_rate(self) -> float | None: ...


def repeat_rates(feeds: Mapping[str, HasRepeatRate]) -> dict[str, float]:
    """The rates that override the matcher's estimates, from feeds' settings or from their stored states."""
    return {name: feed.repeat_rate for name, feed in feeds.items() if feed.repeat_rate is not None}


def load_settings(path: Path | None = None) -> Settings:
    """Read `path`, or `oneclinic.toml` if there is one. Relative paths in it start at its folder."""
    if path is None and not SETTINGS_FILE.exists():
        return Settings()
    path = path or SETTINGS_FILE
    try:
        settings = msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), Settings)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise UsageError(f"{path}: {error}. Correct the file and run again.") from None
    for name in settings.feeds:
        check_feed_name(name)

    def anchored(location: str) -> str:
        return location if "://" in location else str(path.parent / Path(location).expanduser())

    models = msgspec.structs.asdict(settings.match_models)
    return msgspec.structs.replace(
        settings,
        match_models=MatchModels(**{kind: file and anchored(file) for kind, file in models.items()}),
        db=settings.db and anchored(settings.db),
        model=anchored(settings.model) if Path(anchored(settings.model)).is_dir() else settings.model,
        feeds={
            name: msgspec.structs.replace(feed, source=anchored(feed.source)) for name, feed in settings.feeds.items()
        },
    )
