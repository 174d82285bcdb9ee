"""What is measured over all people, and then frozen. It is stored as JSON."""

from typing import Any

PeopleStatistics = dict[str, Any]
NO_PEOPLE: PeopleStatistics = {}
