import pickle
import re

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from oneclinic.errors import UsageError
from oneclinic.normalize.names import normalize_names
from oneclinic.normalize.specialties import from_names, from_wording
from oneclinic.settings import SpecialtySettings, load_settings
from oneclinic.vocabulary.specialties import load_vocabulary
from places import ROOT

VOCABULARY = load_vocabulary()
SPECIALTIES = VOCABULARY.specialties.values()


def implied(*names, vocabulary=VOCABULARY):
    return from_names(normalize_names(pl.Series(names))["name_key"], vocabulary).to_list()


def families(wording):
    return {VOCABULARY.specialties[id_].family for id_ in VOCABULARY.classify(wording)}


def extended(**entries):
    return load_vocabulary({id_: SpecialtySettings(**entry) for id_, entry in entries.items()})


@pytest.mark.parametrize(
    ("wording", "ids"),
    [
        ("CHRONIC DIALYSIS CLINIC", "dialysis"),
        ("End-Stage Renal Disease", "dialysis"),
        ("Physician/Cardiovascular Disease (Cardiology)", "cardiology"),
        ("cardiologists", "cardiology"),
        ("Cardiología", "cardiology"),
        ("Medicina Familiar", "family_medicine"),
        ("Obstetrics &amp; Gynecology", "obstetrics_gynecology"),
        ("OB/GYN", "obstetrics_gynecology"),
        ("https://schema.org/PrimaryCare", "primary_care"),
        ("SpeechPathology", "speech_therapy"),
        ("Ear, Nose & Throat", "ent"),
        ("Behavioral Hlth Ctr", "mental_health"),
        ("Pediatric", "pediatrics"),
        ("Pediatric Cardiology", "cardiology"),
        ("Pediatric Dentistry", "pediatric_dentistry"),
        ("Orthopaedic Surgery", "orthopedics"),
        ("Rehabilitation Hospital", "rehabilitation_hospital"),
        ("Rehabilitation, Substance Use Disorder", "addiction"),
        ("Dentist, General Practice", "dental"),
        ("Pediatrics, Pediatric Cardiology", "pediatrics cardiology"),
        ("Family", "family_medicine"),
        ("Family Planning Providers", "family_planning"),
        ("Hospitals (other than children's hospitals)", "hospital"),
        ("Dental Providers, Rural Health Clinics", "dental rural_health_clinic"),
        ("Urology; Podiatry | urologist", "urology podiatry"),
        ("Clinic/Center, Urgent Care", "urgent_care"),
        ("Other", "clinic"),
        ("Other; Hospice", "hospice"),
        ("207R00000X", "internal_medicine"),
        ("207RN0300X", "nephrology"),
        ("207rc0000x, 261QF0400X", "cardiology fqhc"),
        ("193400000X; 1223X0400X", "orthodontics"),
        ("Dialysis (261QE0700X)", "dialysis"),
        ("Family Support Services", ""),
        ("cardiolgy clinic", ""),
        ("Animal Hospital", ""),
        ("399Z00000X", ""),
        ("", ""),
    ],
)
def test_a_wording_names_its_specialties(wording, ids):
    assert VOCABULARY.classify(wording) == tuple(ids.split())


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("Elm Kidney Ctr", "dialysis"),
        ("Bright Smiles", "dental"),
        ("Elm Family Dental", "dental"),
        ("Elm Pediatric Dentistry", "pediatric_dentistry"),
        ("Elm Pediatric Clinic", "pediatrics"),
        ("Elm Pediatric Cardiology", "cardiology"),
        ("Elm Hospital", "hospital"),
        ("Elm Hospital Dialysis Unit", "dialysis"),
        ("Elm Home Care & Hospice", "home_care hospice"),
        ("Elm Ear, Nose and Throat", "ent"),
        ("Clínica de Medicina Familiar", "family_medicine"),
        ("Sacred Heart Center", ""),
        ("Elm Medical Center", ""),
        ("Elm Family Services", ""),
        ("Incidental Parents LLC", ""),
        ("健康诊所", ""),
    ],
)
def test_a_name_implies_only_what_it_says(name, ids):
    assert implied(name) == [ids.split()]


@given(st.lists(st.sampled_from(["ELM", "CENTER", *sorted(VOCABULARY.name_phrases.meanings)]), min_size=1, max_size=6))
def test_names_are_read_column_wise_as_they_are_one_by_one(phrases):
    key, book = " ".join(phrases), VOCABULARY.name_phrases
    assert from_names(pl.Series([key]), VOCABULARY).to_list() == [list(dict.fromkeys(book.meaning(book.find(key))))]


@pytest.mark.parametrize(
    ("code", "family"),
    [
        *[(code, "pharmacy") for code in ("332100000X", "332000000X")],
        *[(code, "developmental") for code in ("320600000X", "320900000X")],
        ("320700000X", "rehabilitation"),
        ("320800000X", "behavioral"),
        ("310500000X", "residential"),
        ("2471R0002X", "cancer"),
        ("2080P0204X", "hospital"),
        ("246XS1301X", "imaging"),
        ("204R00000X", "nerves"),
        ("163WH1000X", "hospice"),
        ("163WX0200X", "cancer"),
        ("163WD1100X", "kidney"),
        ("163WX0003X", "womens_health"),
        ("364SN0800X", "nerves"),
    ],
)
def test_a_taxonomy_code_has_its_family(code, family):
    assert family in families(code) and "primary_care" not in families(code)


def test_columns_keep_their_order_and_have_no_nulls():
    wordings = pl.Series(["Dentist", None, "?", "Hospice", "Dentist"])
    assert from_wording(wordings, VOCABULARY).to_list() == [["dental"], [], [], ["hospice"], ["dental"]]
    assert from_wording(wordings[:0], VOCABULARY).dtype == from_names(wordings[:0], VOCABULARY).dtype == pl.List(str)


@pytest.mark.parametrize(
    "wordings",
    [
        ["Family Practice", "Internal Medicine", "PRIMARY CARE CLINIC", "208000000X", "Urgent Care"],
        ["General Acute Care", "Critical Access Hospitals", "Children's Hospital", "Psychiatric Hospital"],
        ["Nephrology", "ESRD"],
        ["Optometry", "Eye Care", "Ophthalmology"],
        ["Counselor", "Psychiatry", "Substance Abuse", "MH"],
    ],
)
def test_wordings_for_one_clinic_share_a_family(wordings):
    assert set.intersection(*map(families, wordings)) - {None}


@pytest.mark.parametrize("wording", ["Community Clinic", "Diagnostic and Treatment Center", "FQHC", "193200000X"])
def test_a_licence_category_has_no_family(wording):
    assert families(wording) == {None}


def test_only_families_that_are_never_one_service_exclude_each_other():
    assert {"hospice", "home_health"} in VOCABULARY.exclusions
    assert {"dental", "kidney"} in VOCABULARY.exclusions
    assert not any("primary_care" in pair or "hospital" in pair for pair in VOCABULARY.exclusions)
    assert set().union(*VOCABULARY.exclusions) <= {each.family for each in SPECIALTIES}


def test_every_entry_leads_to_its_own_specialty():
    strays = [
        (each.id, wording)
        for each in SPECIALTIES
        for wording in (each.id, each.label, *each.synonyms, *(code.ljust(9, "0") + "X" for code in each.codes))
        if each.id not in VOCABULARY.classify(wording)
    ]
    strays += [
        (each.id, word)
        for each in SPECIALTIES
        for word, ids in zip(each.name_words, implied(*each.name_words) if each.name_words else [], strict=True)
        if each.id not in ids
    ]
    assert strays == []


def test_a_broad_specialty_includes_narrower_ones_of_its_family():
    assert "orthodontics" in VOCABULARY.with_narrower(["dental"])
    assert VOCABULARY.with_narrower(["orthodontics"]) == ("orthodontics",)
    assert all(VOCABULARY.specialties[id_].family == each.family for each in SPECIALTIES for id_ in each.includes)


def test_a_vocabulary_can_be_sent_to_a_worker():
    copy = pickle.loads(pickle.dumps(VOCABULARY))
    assert (copy.revision, copy.classify("ESRD")) == (VOCABULARY.revision, ("dialysis",))


def test_settings_extend_and_add_specialties(tmp_path):
    path = tmp_path / "oneclinic.toml"
    path.write_text("""
        [specialties.dialysis]
        synonyms = ["RDU"]

        [specialties.hyperbaric]
        label = "Hyperbaric medicine"
        codes = ["2083p0011"]
        name_words = ["oxygen chamber"]
        excludes = ["dental"]
    """)
    vocabulary = load_vocabulary(load_settings(path).specialties)
    assert vocabulary.classify("rdu") == vocabulary.classify("ESRD") == ("dialysis",)
    assert vocabulary.classify("Hyperbaric Medicine") == vocabulary.classify("2083P0011X") == ("hyperbaric",)
    assert implied("Elm Oxygen Chamber", vocabulary=vocabulary) == [["hyperbaric"]]
    assert vocabulary.exclusions - VOCABULARY.exclusions == {frozenset({"hyperbaric", "dental"})}
    assert vocabulary.revision != VOCABULARY.revision
    assert load_vocabulary().classify("rdu") == ()


def test_a_users_wording_overrides_the_built_in_one():
    assert extended(orthodontics={"synonyms": ["Ortho"]}).classify("ortho") == ("orthodontics",)
    assert extended(travel={"label": "Travel medicine"}).classify("travel medicine") == ("travel",)


def test_a_family_can_be_changed_or_taken_away():
    specialties = extended(urgent_care={"family": "urgent"}, primary_care={"family": ""}).specialties
    assert (specialties["urgent_care"].family, specialties["primary_care"].family) == ("urgent", None)


def test_the_order_of_settings_does_not_change_the_revision():
    one, two = {"label": "One"}, {"label": "Two"}
    assert extended(one=one, two=two).revision == extended(two=two, one=one).revision


@pytest.mark.parametrize(
    ("id_", "entry", "problem"),
    [
        ("cardiolgy", {"synonyms": ["CV"]}, 'closest: "cardiology"'),
        ("My Kind", {"label": "Mine"}, "lower-case letters"),
        ("dental", {"family": "Dental"}, 'closest: "dental"'),
        ("dental", {"codes": ["12"]}, "'12' is not a taxonomy code"),
        ("dental", {"synonyms": ["--"]}, "no word to match"),
        ("dental", {"excludes": ["kidneys"]}, 'closest: "kidney"'),
        ("dental", {"excludes": ["dental"]}, "its own family"),
        ("fqhc", {"excludes": ["dental"]}, "Give it a family"),
    ],
)
def test_a_wrong_setting_is_refused_by_name(id_, entry, problem):
    with pytest.raises(UsageError, match=rf"\[specialties\.{id_}\].*{re.escape(problem)}"):
        extended(**{id_: entry})


def test_the_docs_list_every_family_with_its_specialties_and_exclusions():
    table = (ROOT / "docs" / "specialties.md").read_text("utf-8").partition("## Families")[2]
    for family in {each.family for each in SPECIALTIES}:
        ids = ", ".join(each.id for each in SPECIALTIES if each.family == family)
        excluded = sorted(other for pair in VOCABULARY.exclusions if family in pair for other in pair - {family})
        assert f"| {family or '(facility types)'} | {ids} | {', '.join(excluded)} |" in table
