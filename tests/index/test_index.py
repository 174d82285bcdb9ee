"""What a sync embeds and writes."""

from pathlib import Path

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from oneclinic.directory import Directory
from oneclinic.embed import model
from oneclinic.errors import OneclinicError
from oneclinic.evaluate.audit import audit
from oneclinic.index import indexer
from oneclinic.index.passages import MAX_CHARACTERS, cut
from oneclinic.index.vectors import SHARES, compose
from oneclinic.settings import Settings
from oneclinic.store import index

VECTORS = "SELECT clinic_id, embedding::text FROM clinic_vector ORDER BY 1"
PASSAGES = "SELECT passage_id, text FROM passage ORDER BY position"
ROW_VERSIONS = "SELECT xmin::text FROM clinic_vector UNION ALL SELECT xmin::text FROM clinic_keywords"


@pytest.fixture
def asked(monkeypatch):
    """The texts that go to the model."""
    texts = []

    def recording(files, batch):
        texts.extend(batch)
        return model.embed_texts(files, batch)

    monkeypatch.setattr(indexer, "embed_texts", recording)
    return texts


def test_only_changed_text_is_embedded(directory, sync_rows, clinics, asked, sql):
    sync_rows(a=clinics)
    asked.clear()
    clinics[0]["plans"] = "Silver"
    clinics[1]["name"] = "Grant Ferry Dialysis"
    assert sync_rows(a=clinics).embedded == 1
    assert asked == ["ferry", "grant ferry dialysis, springfield"]
    assert directory.search(plan="Gold") == []
    assert [hit.name for hit in directory.search(plan="Silver")] == ["Lakeview Pediatrics"]
    assert len(set(sql(directory, ROW_VERSIONS))) == 2, "the third clinic's rows were not written again"
    assert sql(directory, "SELECT term FROM search_term WHERE term = 'name:LINE'") == []
    assert audit(directory.database, directory.settings).ok


def test_a_vector_depends_on_its_text_alone(directory, new_database, sync_rows, clinics, sql):
    sync_rows(a=clinics)
    with new_database() as url, Directory(url, Settings()) as alone:
        sync_rows(alone, a=clinics[1:2])
        [vector] = sql(alone, VECTORS)
    assert vector in sql(directory, VECTORS)


@given(st.lists(st.lists(st.integers(0, 19), min_size=1, max_size=6), min_size=1, max_size=9))
def test_composing_together_equals_composing_apart(words):
    pieces = np.random.default_rng(0).normal(size=(20, 384)).astype(np.float32)
    numbers = pl.DataFrame(dict.fromkeys(SHARES, words)).with_columns(pl.col("services").list.slice(1))
    together = compose(numbers, pieces)
    assert np.allclose(np.linalg.norm(together, axis=1), 1)
    for row in range(len(words)):
        assert np.array_equal(compose(numbers[row], pieces)[0], together[row])


def test_embeddings_survive_a_failed_sync(directory, sync_rows, clinics, asked, sql, monkeypatch):
    def fail(*_, **__):
        raise OneclinicError("no room for vectors")

    with monkeypatch.context() as patch, pytest.raises(OneclinicError, match="no room"):
        patch.setattr(index, "write_vectors", fail)
        sync_rows(a=clinics)
    assert sql(directory, "SELECT count(*) FROM listing") == [(0,)]
    assert "lakeview" in asked
    asked.clear()
    assert sync_rows(a=clinics).vectors == 3
    assert asked == []


def test_a_delisted_clinic_leaves_every_table(directory, sync_rows, clinics, sql):
    for rows in (clinics, clinics[1:], clinics[1:]):
        sync_rows(a=rows)
    assert directory.search("lakeview ear piercing") == []
    assert sql(directory, PASSAGES) == []
    assert sql(directory, "SELECT term FROM search_term WHERE term ~ 'LAKEVIEW|PIERCING|pediatrics'") == []
    assert audit(directory.database, directory.settings).ok


def test_a_new_description_replaces_the_old_passages(directory, sync_rows, clinics, sql):
    sync_rows(a=clinics)
    [(old_id, _)] = sql(directory, PASSAGES)
    clinics[0]["description"] = "Car seats are checked here."
    assert sync_rows(a=clinics).embedded == 0
    [(new_id, text)] = sql(directory, PASSAGES)
    assert (new_id != old_id, text) == (True, "Car seats are checked here.")
    assert directory.search("car seats")[0].passage.passage_id == new_id
    assert not any(hit.passage for hit in directory.search("piercing"))


@given(st.lists(st.sampled_from(["word", "end.", "x" * 500, "\n", "é?", " "]), max_size=300).map(" ".join))
def test_passages_are_bounded_and_lose_nothing(description):
    passages = cut(description)
    assert all(0 < len(passage) <= MAX_CHARACTERS for passage in passages)
    assert "".join("".join(passages).split()) == "".join(description.split())


def test_another_model_embeds_everything_and_keeps_the_ids(directory, db_url, sync_rows, clinics, other_model, sql):
    sync_rows(a=clinics)
    before = sql(directory, PASSAGES), [clinic_id for clinic_id, _ in sql(directory, VECTORS)]
    with Directory(db_url, Settings(model=str(other_model))) as switched:
        assert sync_rows(switched, a=clinics).embedded == 3
    assert (sql(directory, PASSAGES), [clinic_id for clinic_id, _ in sql(directory, VECTORS)]) == before
    assert sql(directory, "SELECT count(DISTINCT model_digest) FROM model_cache") == [(1,)]

    # A search goes by the recorded model, not by its own settings.
    with (other_model / "tokenizer.json").open("a") as tokenizer:
        tokenizer.write("\n")
    model._load.cache_clear()
    with pytest.raises(OneclinicError, match="not the one that embedded this directory"):
        directory.search("dentist")


def test_a_cached_model_needs_no_network(monkeypatch):
    found = model.find_model(Settings().model)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", None)
    assert model.find_model(Settings().model) == found
    assert Path(found.folder).is_dir()


def test_a_model_that_cannot_be_had_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(OneclinicError, match="example/absent is not a folder and could not be downloaded"):
        model.find_model("example/absent")
    with pytest.raises(OneclinicError, match=r"needs tokenizer\.json"):
        model.find_model(str(tmp_path))
    for name in ("tokenizer.json", "model.onnx"):
        (tmp_path / name).write_text("cut short")
    with pytest.raises(OneclinicError, match="cannot be loaded"):
        model.load_embedder(model.find_model(str(tmp_path)))
