import pytest

from oneclinic.embed.model import decode, embed_texts, find_model
from oneclinic.search.filters import Filters
from oneclinic.settings import Settings
from oneclinic.vocabulary.lay_language import lay_phrases, need_phrases, shipped_vectors
from oneclinic.vocabulary.specialties import load_vocabulary


@pytest.fixture(scope="module")
def texts():
    vocabulary = load_vocabulary()
    return sorted({phrase for phrases in need_phrases(vocabulary).values() for phrase in phrases})


def test_lay_phrases_belong_to_known_specialties():
    assert set(lay_phrases()) <= set(load_vocabulary().specialties)
    assert "my heart skips beats" in lay_phrases()["cardiology"]


def test_every_phrase_has_a_shipped_vector_close_to_the_models(texts):
    model = find_model(Settings().model)
    shipped = shipped_vectors(model.digest)
    assert [text for text in texts if text not in shipped] == [], "run python eval/embed_phrases.py"
    some = texts[::100]
    cosines = (decode(embed_texts(model, some)) * decode([shipped[text] for text in some])).sum(axis=1)
    assert cosines.min() > 0.97  # a quantized model's output differs a little between processors


def test_no_vector_is_shipped_for_another_model():
    assert shipped_vectors("another digest") == {}


def test_a_first_sync_embeds_no_lay_phrase_and_finds_by_them(directory, sync_rows, clinics, sql):
    sync_rows(a=clinics)
    assert "my tooth hurts" not in {text for (text,) in sql(directory, "SELECT text FROM model_cache")}
    assert directory.search("a filling fell out yesterday")[0].name == "Alta Dental Group"


def test_a_narrower_need_finds_the_broader_specialty(directory, sync_rows, clinics):
    clinics[0] |= {"name": "Lakeview Associates", "specialty": "Gastroenterology"}
    clinics[1] |= {"name": "Grant Line Associates", "specialty": "Infectious Disease"}
    sync_rows(a=clinics)
    assert directory.search("cure my hep c")[0].name == "Lakeview Associates"


def test_a_word_of_another_need_is_read_as_part_of_a_name(directory, sync_rows, clinics):
    clinics[0] |= {"name": "Heights Associates", "specialty": "Psychology"}  # whose phrases have a fear of heights
    sync_rows(a=clinics)
    explained = directory.searcher.explain("heights dialysis", Filters())
    assert explained.plan.kind == "name"
