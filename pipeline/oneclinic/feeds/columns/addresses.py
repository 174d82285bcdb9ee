"""An address's columns are chosen as a group: the site's street is never completed from another address."""

from collections.abc import Collection, Sequence

from oneclinic.feeds.columns.headers import WORDS, Candidate, Found, header_words
from oneclinic.feeds.columns.values import Sample, share_like

PARTS = ("house_number", "street2", "city", "state", "zip", "city_state_zip")
ADDRESS = ("street", *PARTS)


def whose(header: str) -> frozenset[str]:
    """The words that say whose address or name a column holds, such as `mailing`; none for a bare `City`."""
    return frozenset(word for word in header_words(header) - WORDS["address"] if not word.isdigit())


def settle_streets(found: Found, sample: Sample, repeated: Collection[str]) -> None:
    """Keep the likeliest streets: the site's before the mailing one, and a sure header before a doubtful one."""
    if any({"city", "2"} <= header_words(header) for header in sample):
        # Beside "City 2", "Address 2" is a second address and not a second line.
        found["street2"] = [each for each in found["street2"] if share_like(sample[each.header], "street") < 0.5]
    found["street"] += [
        Candidate(header, first.fit)
        for first in found["street"]
        for header in repeated
        if header.rpartition(" ")[0] == first.header and share_like(sample[header], "street") >= 0.5
        if header not in [each.header for each in found["street2"]]
    ]
    best = min(map(_standing, found["street"]), default=None)
    found["street"] = [each for each in found["street"] if _standing(each) == best]


def parts_of(street: str, found: Found, sample: Sample) -> dict[str, list[Candidate]]:
    """For each part of an address, the columns that go best with this street's. "" is a table with no street."""
    is_mailing = not header_words(street).isdisjoint(WORDS["mailing"])
    seconds = {each.header for each in found["street2"]}
    streets = [
        header for header in sample if header == street or (header not in seconds and _is_street(header, sample))
    ]
    following = _following(list(sample), streets)

    def has_own(others: Sequence[str], word: str) -> bool:
        """Whether those streets have a column of their own for the city, or for the ZIP."""
        labels = set(map(whose, others)) - {frozenset()}
        return any(word in header_words(header) and whose(header) in labels for header in sample)

    def nearness(part: Candidate) -> int:
        """From 3, named for this street, down to -1, another address's."""
        if label := whose(part.header):
            if label == whose(street):
                return 3
            if part.fit.is_mailing > is_mailing:
                return -1 if street else 0
            return -1 if label in map(whose, streets) else 1
        after = following.get(part.header, ())
        if not after or street in after:
            return 2 if after else 1
        # It may come after another street by chance, as when columns are sorted by name.
        has_bare_city = any(following.get(city.header) == after and not whose(city.header) for city in found["city"])
        return 0 if has_bare_city == has_own(after, "city") or has_own(after, "zip") else -1

    is_doubtful = all(each.fit.is_loose for each in found["street"] if each.header == street)
    parts = {}
    for part in PARTS:
        near = {each: nearness(each) for each in found[part] if each.header != street}
        usable = [each for each in near if near[each] == 3 or (near[each] >= 0 and each.fit.is_loose <= is_doubtful)]
        filled = [each for each in usable if len(sample[each.header])] or usable
        top = max(((near[each], not each.fit.is_loose) for each in filled), default=None)
        parts[part] = [each for each in filled if (near[each], not each.fit.is_loose) == top]
    return parts


def _standing(candidate: Candidate) -> tuple[bool, bool]:
    return candidate.fit.is_mailing, candidate.fit.is_loose


def _is_street(header: str, sample: Sample) -> bool:
    """Anyone's street, also an owner's or a billing one, which is never read."""
    words = header_words(header)
    if not words & {"address", "street"} or words & {"city", "state", "zip", "postal", "web", "email", "type"}:
        return False
    return share_like(sample[header], "street") > 0.3 or bool(
        sample[header].is_empty() and whose(header) and not words & {"2", "3"}
    )


def _following(headers: Sequence[str], streets: Collection[str]) -> dict[str, tuple[str, ...]]:
    """The street that each column comes after; several if no city or ZIP stands between them."""
    following = {}
    run: tuple[str, ...] = ()
    is_closed = False
    for header in headers:
        if header in streets:
            run, is_closed = (header,) if is_closed else (*run, header), False
        else:
            following[header] = run
            is_closed |= bool(run and header_words(header) & {"city", "zip"})
    return following
