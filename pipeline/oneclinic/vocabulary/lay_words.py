"""The word lists with which a search reads a query."""

import tomllib
from importlib.resources import files

_LISTS = tomllib.loads((files("oneclinic.vocabulary") / "lay_words.toml").read_text("utf-8"))

FILLER_WORDS: str = _LISTS["fillers"]
GENERIC_WORDS: str = _LISTS["generic"]
AMBIGUOUS_STATES: str = _LISTS["ambiguous_states"]
BRAND_WORDS: str = _LISTS["brands"]
PASSING_WORDS: str = _LISTS["passing"]
COMPLAINT_WORDS: str = _LISTS["complaints"]
NO_HOSPITAL_WORDS: str = _LISTS["no_hospital"]
WISH_WORDS: str = _LISTS["wishes"]
PLAN_CUES: str = _LISTS["plan_cues"]
PUBLIC_PLANS: list[str] = _LISTS["public_plans"]
COMPANIES: list[list[str]] = _LISTS["companies"]
SHORT_FORMS: dict[str, str] = _LISTS["short_forms"]
CITY_NICKNAMES: dict[str, list[str]] = _LISTS["cities"]
MET_BY: dict[str, list[str]] = _LISTS["met_by"]
WEAKLY_MET_BY: dict[str, list[str]] = _LISTS["weakly_met_by"]
NOT_MET_BY: dict[str, list[str]] = _LISTS["not_met_by"]
