"""Other models, and applications that read the vectors."""

import json
import re
import zlib

import numpy as np
import psycopg
import pytest

from loopback import in_turn, reply, serving
from oneclinic.directory import Directory
from oneclinic.embed import files, server
from oneclinic.embed.model import embed_texts, find_model, load_embedder
from oneclinic.errors import OneclinicError, UsageError
from oneclinic.settings import EmbeddingSettings, Settings, load_settings
from places import ROOT

KEY = "not-a-real-key"
DIMENSIONS = 32
COLUMN_TYPE = "SELECT format_type(atttypid, atttypmod) FROM pg_attribute WHERE attrelid = %s::regclass AND attname = %s"


def word_counts(handler):
    """A stand-in for a model: it answers out of order, as the format allows."""
    handler.server.asked.append(texts := json.loads(handler.body)["input"])
    buckets = ([zlib.crc32(word.encode()) % DIMENSIONS for word in text.split()] for text in texts)
    vectors = [np.bincount(each, minlength=DIMENSIONS).tolist() for each in buckets]
    reply({"data": [{"index": n, "embedding": vector} for n, vector in enumerate(vectors)][::-1]})(handler)


@pytest.fixture
def mock(monkeypatch):
    monkeypatch.setenv("EMBEDDINGS_KEY", KEY)
    monkeypatch.setattr(server, "FIRST_PAUSE", 0.001)
    with serving() as mock:
        mock.asked, mock.routes["/v1/embeddings"] = [], word_counts
        yield mock


def served(mock, **more):
    options = {"url": f"{mock.url}/v1/embeddings", "key_env": "EMBEDDINGS_KEY", "batch_size": 500} | more
    return Settings(model="e5-small-mock", embedding=EmbeddingSettings(**options))


def embed(settings, texts):
    return load_embedder(find_model(settings.model, settings.embedding)).embed_all(texts)


def test_a_vector_is_the_same_to_the_bit_in_any_batch():
    model = find_model(Settings().model)
    texts = [f"{first} {second} clinic, peoria" for first in ("oak", "zyx", "st. ann's") for second in ("eye", "7", "")]
    assert embed_texts(model, texts) == [vector for text in texts for vector in embed_texts(model, [text])]


def test_the_rewritten_network_agrees_with_the_published_one():
    from search_quality import plain_embedding

    for text in ("kidney treatment", "lakeview pediatrics, springfield"):
        published = np.array(json.loads(plain_embedding(text)))
        assert load_embedder(find_model(Settings().model)).embed(text) @ published > 0.98 * np.linalg.norm(published)


def test_a_server_is_asked_in_batches_with_its_key_and_again_after_429(mock):
    mock.routes["/v1/embeddings"] = in_turn(reply(status=429, Retry_After=0.01), reply(status=503), word_counts)
    texts = [f"clinic {number}" for number in range(5)]
    vectors = embed(served(mock, batch_size=2), texts)
    assert mock.asked == [texts[:2], texts[2:4], texts[4:]] and len(mock.seen) == 5
    assert {seen.headers["Authorization"] for seen in mock.seen} == {f"Bearer {KEY}"}
    assert all(np.array_equal(embed(served(mock), [text])[0], row) for text, row in zip(texts, vectors, strict=True))


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (reply(f"bad key {KEY}", 401), "answered 401. Check the key"),
        (reply(status=429, Retry_After=900), "answered 429, and waiting up to 300 s"),
        (reply(f"<html>{KEY}"), "one vector for each text"),
        (reply({"data": [{"index": 0, "embedding": [1]}]}), "one vector for each text"),
        (reply({"data": [{"index": n, "embedding": [1] * (n + 1)} for n in (0, 1)]}), "different lengths"),
        (reply({"data": [{"index": n, "embedding": [1] * 4096} for n in (0, 1)]}), "the limit is 3,072"),
    ],
)
def test_a_servers_fault_is_named_without_the_key(mock, answer, message):
    mock.routes["/v1/embeddings"] = answer
    with pytest.raises(OneclinicError, match=message) as raised:
        embed(served(mock), ["a", "b"])
    assert KEY not in str(raised.value)


def test_a_missing_key_is_named_before_any_request(mock, monkeypatch):
    monkeypatch.delenv("EMBEDDINGS_KEY")
    with pytest.raises(OneclinicError, match="EMBEDDINGS_KEY does not hold"):
        embed(served(mock), ["a"])
    assert mock.seen == []


@pytest.mark.parametrize("line", ['url = "ftp://x"', 'url = "https://me:secret@x/v1"', 'key_env = "sk-secret"'])
def test_bad_embedding_settings_are_refused_without_quoting_them(tmp_path, line):
    (tmp_path / "s.toml").write_text(f"[embedding]\n{line}")
    with pytest.raises(UsageError, match="must be") as raised:
        load_settings(tmp_path / "s.toml")
    assert "secret" not in str(raised.value).replace(str(tmp_path), "")


def test_a_switch_to_a_server_resumes_after_an_outage_and_changes_the_dimension(
    mock, directory, db_url, sync_rows, clinics, sql
):
    sync_rows(a=clinics)
    sql(directory, "GRANT SELECT ON clinic_document TO PUBLIC")
    sql(directory, "CREATE INDEX ON clinic_vector USING hnsw (embedding halfvec_cosine_ops)")
    switched = Directory(db_url, served(mock))
    mock.routes["/v1/embeddings"] = in_turn(*[word_counts] * 8, reply(status=400))
    with pytest.raises(OneclinicError, match="answered 400"):
        sync_rows(switched, a=clinics)
    assert directory.search("kidney treatment")[0].name == "Grant Line Dialysis"

    mock.routes["/v1/embeddings"] = word_counts
    assert sync_rows(switched, a=clinics).embedded == 3
    asked = [text for batch in mock.asked for text in batch if text.startswith(("query: ", "passage: "))]
    assert len(mock.asked[1]) > 400 and len(asked) == len(set(asked)), "nothing was paid for twice"
    assert {"query: my tooth hurts", "passage: alta dental group, springfield"} <= set(asked)
    assert switched.search("alta dental")[0].name == "Alta Dental Group" and mock.asked[-1] == ["query: alta dental"]
    assert switched.check().ok
    assert sql(switched, COLUMN_TYPE, "clinic_document", "embedding") == [(f"halfvec({DIMENSIONS})",)]
    assert sql(switched, "SELECT has_table_privilege('public', 'clinic_document', 'SELECT')") == [(True,)]
    with pytest.raises(UsageError, match="--config"):
        directory.search("dentist")


def filled(value, dimensions=DIMENSIONS):
    def answer(handler):
        numbers = range(len(json.loads(handler.body)["input"]))
        reply({"data": [{"index": n, "embedding": [value * (n + 1)] * dimensions} for n in numbers]})(handler)

    return answer


def test_a_server_that_gives_every_text_one_vector_is_refused(mock):
    mock.routes["/v1/embeddings"] = reply({"data": [{"index": n, "embedding": [1, 2]} for n in range(20)]})
    with pytest.raises(OneclinicError, match="all the same"):
        embed(served(mock), [f"clinic {number}" for number in range(20)])


def test_one_bad_answer_fails_only_its_own_sync_or_search(mock, db_url, sync_rows, clinics, sql):
    def once(answer):
        mock.routes["/v1/embeddings"] = in_turn(answer, word_counts)

    directory = Directory(db_url, served(mock))
    once(filled(1, 48))
    with pytest.raises(OneclinicError, match="dimensions"):
        sync_rows(directory, a=clinics[:2])
    sync_rows(directory, a=clinics[:2])
    cached = sql(directory, "SELECT count(*) FROM model_cache")
    for answer in (filled(1, 48), filled(1e39), filled(1e-30)):
        once(answer)
        with pytest.raises(OneclinicError, match="were not kept"):
            sync_rows(directory, a=clinics)
        assert sql(directory, "SELECT count(*) FROM model_cache") == cached
    assert sync_rows(directory, a=clinics).embedded == 1
    once(filled(1, 48))
    with pytest.raises(OneclinicError, match="48 dimensions"):
        directory.search("alta dental")
    assert directory.search("alta dental")[0].name == "Alta Dental Group"


def test_faulty_vectors_in_the_cache_are_asked_for_again(mock, db_url, sync_rows, clinics, sql):
    directory = Directory(db_url, served(mock))
    sync_rows(directory, a=clinics[:1])
    faulty = {"alta dental group": np.full(48, 48**-0.5), "grant line dialysis": np.full(DIMENSIONS, np.nan)}
    for name, vector in faulty.items():
        plant = "INSERT INTO model_cache SELECT model_digest, %s, %s FROM model_cache LIMIT 1"
        sql(directory, plant, f"passage: {name}, springfield", vector.astype("<f2").tobytes())
    assert sync_rows(directory, a=clinics).embedded == 2
    assert {f"passage: {name}, springfield" for name in faulty} <= set(mock.asked[-1]) and directory.check().ok


def test_a_model_with_no_onnx_file_says_what_to_install(tmp_path, monkeypatch):
    def download(name, file, **_):
        (tmp_path / file).write_text("{}")
        return str(tmp_path / file)

    monkeypatch.setattr("huggingface_hub.list_repo_files", lambda _: ["tokenizer.json", "model.safetensors"])
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    monkeypatch.setattr(files, "find_spec", lambda _: None)
    with pytest.raises(OneclinicError, match=r'no ONNX file.*pip install "\.\[sentence-transformers\]"'):
        find_model("example/e5-small-v2")
    assert not (tmp_path / "model.safetensors").exists()

    monkeypatch.setattr(files, "find_spec", lambda _: True)
    found = find_model("example/e5-small-v2")
    assert (found.query_prefix, found.passage_prefix) == ("query: ", "passage: ")
    assert find_model("example/e5-small-v2", EmbeddingSettings(query_prefix="")).query_prefix == ""


def test_the_documented_application_finds_names_and_needs_by_the_vector_alone(sample_copy_url):
    page = (ROOT / "docs" / "vectors.md").read_text("utf-8")
    [index], [program, _] = (re.findall(rf"(?s)```{kind}\n(.*?)```", page) for kind in ("sql", "python"))
    with psycopg.connect(sample_copy_url, autocommit=True) as conn:
        conn.execute(index)
    exec(program, scope := {"URL": sample_copy_url})
    assert scope["nearest"]("prairie rail dialysis springfield")[0][2]["name"] == "Prairie Rail Dialysis"
    assert "Dermatology" in scope["nearest"]("an itchy rash on my arm")[0][1]


def test_an_applications_hnsw_index_does_not_make_a_search_lose_clinics(sample_copy_url, sql):
    with Directory(sample_copy_url, Settings()) as copy:
        before = copy.search("dentist", state="MO", limit=99)
        sql(copy, "CREATE INDEX ON clinic_vector USING hnsw (embedding halfvec_ip_ops)")
        found = """SELECT count(*) FROM search_clinics('{}', (SELECT embedding FROM clinic_vector LIMIT 1),
                   page_size => 999)"""
        with copy.database.connection() as conn:
            conn.execute("SET enable_seqscan = off; SET enable_sort = off")
            assert conn.execute(found).fetchall() == sql(copy, "SELECT count(*) FROM clinic_document")
        assert before and copy.search("dentist", state="MO", limit=99) == before
