"""Records as the JSON that commands print and the API answers with.

Users import this module from here, but it knows every kind, so nothing below `kinds` may use it.
"""

import re

import msgspec

from oneclinic.kinds import KINDS, kind_of
from oneclinic.records.review import DecisionPreview, Why

# Within a JSON string a quotation mark is escaped, so these find only members.
_ID_MEMBERS = {
    re.compile(rf'"clinic_id":(?="{kind.id_prefix}[0-9a-f]{{23}}")'.encode()): f'"{kind.id_column}":'.encode()
    for kind in KINDS
    if kind.id_prefix
}


def as_json_text(result: object) -> bytes:
    """All kinds share the records of listings, events and decisions. In JSON, members are named for their kind."""
    text = msgspec.json.encode(result)
    for member, renamed in _ID_MEMBERS.items():
        text = member.sub(renamed, text)
    if isinstance(result, Why):
        return text.replace(b',"same_clinic":', f',"same_{kind_of(result.a.clinic_id)}":'.encode())
    if isinstance(result, DecisionPreview):
        kind = kind_of(result.kept_id)
        text = text.replace(b',"clinics":', f',"{kind.plural}":'.encode())
        return text.replace(b'{"clinic_id":', f'{{"{kind.id_column}":'.encode())
    return text
