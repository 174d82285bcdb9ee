"""The templates and their filters. Every value is escaped. Nothing here needs a server."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from oneclinic.kinds import ID_START, KINDS, kind_of
from oneclinic.model.fields import PLAIN_FIELDS
from oneclinic.model.phrases import counted, some_of
from oneclinic.records import as_text

STATIC = Path(__file__).with_name("static")


def _signed(value: float) -> str:
    return f"{value:+.2f}".replace("-", "−")


def _phone(number: str) -> str:
    return re.sub(r"^\+1(\d{3})(\d{3})(\d{4})$", r"(\1) \2-\3", number)


def _moment(when: datetime) -> str:
    return f"{when.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _value(value: str | bool | list[str] | None) -> str:
    return as_text(value).capitalize() if isinstance(value, bool) else as_text(value)


def _with_code(message: str) -> Markup:
    """A message, with what it has between backticks set as code."""
    parts = enumerate(re.split(r"`([^`]*)`", message))
    return Markup().join(Markup("<code>{}</code>").format(part) if odd % 2 else part for odd, part in parts)


def page_of(entity_id: str) -> str:
    return f"/{kind_of(entity_id).plural}/{entity_id}"


def _with_links(text: str) -> Markup:
    """A text in which each id leads to its page."""
    whole_id = rf"\b{ID_START}[0-9a-f]{{23}}\b"
    return Markup(re.sub(whole_id, lambda found: f'<a href="{page_of(found[0])}">{found[0]}</a>', escape(text)))


templates = Environment(
    loader=PackageLoader("oneclinic.web"),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=lambda value: "" if value is None else value,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters.update(
    number="{:,}".format,
    counted=counted,
    signed=_signed,
    phone=_phone,
    moment=_moment,
    sentence=_sentence,
    value=_value,
    with_code=_with_code,
    page=page_of,
    kind=kind_of,
    some=some_of,
    with_links=_with_links,
)
templates.globals.update(kinds=KINDS, plain_fields=PLAIN_FIELDS)


def render(template: str, **values: Any) -> str:
    return templates.get_template(template).render(values)
