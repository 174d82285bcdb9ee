"""Records as the JSON that commands print and the API answers with."""

import re

import msgspec

from oneclinic.model.person import ID_PREFIX, is_person_id
from oneclinic.records.review import DecisionPreview, Why

# Within a JSON string a quotation mark is escaped, so this finds only members.
_OF_A_PERSON = re.compile(rf'"clinic_id":(?="{ID_PREFIX}[0-9a-f]{{23}}")'.encode())


def as_json_text(result: object) -> bytes:
    """Listings, events and decisions are the same records for both kinds, but a person's say "practitioner"."""
    text = _OF_A_PERSON.sub(b'"practitioner_id":', msgspec.json.encode(result))
    if isinstance(result, Why) and is_person_id(result.a.clinic_id):
        return text.replace(b',"same_clinic":', b',"same_practitioner":')
    if isinstance(result, DecisionPreview) and result.kind == "practitioner":
        return text.replace(b',"clinics":', b',"practitioners":').replace(b'{"clinic_id":', b'{"practitioner_id":')
    return text
