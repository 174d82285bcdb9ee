"""An NPI names a record on the command line, in Python, in the API and on the pages. Everyone here is invented."""

from datetime import timedelta

import pytest

from nightly import FIRST_DAY, clinic, npi, person
from oneclinic.errors import ConflictError, NotFoundError

HERS, CHAIN = npi(500), npi(70)
ROWS = [person(0, "Odalys", "Fernwick"), clinic(1), clinic(2, npi=CHAIN), clinic(13, npi=CHAIN, name="Tern <b> Clinic")]


def test_an_npi_finds_its_record_or_lists_those_that_share_it(nights, db_url, serve, run_cli):
    nights.sync(0, payer=ROWS)
    directory, url = nights.directory, db_url
    her, one, *chain = (directory.show(f"payer:{row['id']}").id for row in ROWS)
    site = serve(url)
    for number, id_ in ((HERS, her), (npi(1), one)):
        assert directory.show(number).id == id_
        assert id_ in run_cli("show", number, "--db", url).stdout
        assert id_ in site.get(f"/api/clinics/{number}", follow_redirects=True).json().values()
        assert site.get(f"/practitioners/{number}").headers["location"].endswith(id_)

    command, api = run_cli("show", CHAIN, "--db", url), site.get(f"/api/clinics/{CHAIN}")
    page = site.get(f"/clinics/{CHAIN}").text
    assert (command.exit_code, api.status_code, "Tern &lt;b&gt; Clinic" in page) == (1, 409, True)
    for id_ in chain:
        assert id_ in command.stderr and id_ in api.json()["detail"] and f'href="/clinics/{id_}"' in page
    with pytest.raises(NotFoundError, match=f"No record has the NPI {npi(999)}"):
        directory.show(npi(999))


def test_an_npi_finds_the_record_that_had_it_on_that_day(nights):
    nights.sync(0, payer=ROWS)
    directory = nights.directory
    directory.correct(HERS, {"npi": npi(900)})
    directory.correct("payer:c1", close=True)
    directory.correct("payer:c2", close=True)
    nights.sync(1, payer=ROWS)
    assert directory.show(HERS, as_of=FIRST_DAY).id == directory.show(npi(900)).id == directory.show("payer:p0").id
    for number, day in ((HERS, None), (HERS, FIRST_DAY + timedelta(1)), (npi(900), FIRST_DAY)):
        with pytest.raises(NotFoundError):
            directory.show(number, as_of=day)
    assert (directory.show(npi(1)).status, directory.show(CHAIN).id) == ("retired", directory.show("payer:c13").id)
    with pytest.raises(ConflictError, match="fits 2 records"):
        directory.show(CHAIN, as_of=FIRST_DAY)


def test_ten_digits_may_be_the_start_of_an_id(nights):
    nights.sync(0, payer=ROWS)
    directory = nights.directory
    for key, digits in (("payer:c1", HERS), ("payer:c2", npi(999))):
        nights.rows(
            "UPDATE clinic SET clinic_id = %s WHERE clinic_id = %s RETURNING 1",
            digits + "a" * 14,
            directory.show(key).id,
        )
    assert directory.show(npi(999)).id == npi(999) + "a" * 14
    with pytest.raises(ConflictError, match=f"(?s){HERS}a+  its id starts.*Odalys Fernwick"):
        directory.show(HERS)
