"""Embed the phrases of every built-in specialty with the default model, and store the vectors in the package.

    python eval/embed_phrases.py

Run it after changing a label, a synonym, a service line or a lay phrase.
"""

from oneclinic.embed.model import decode, embed_texts, find_model
from oneclinic.settings import Settings
from oneclinic.vocabulary.lay_language import need_phrases, ship_vectors
from oneclinic.vocabulary.specialties import load_vocabulary


def main() -> None:
    vocabulary, model = load_vocabulary(), find_model(Settings().model)
    texts = sorted({phrase for phrases in need_phrases(vocabulary).values() for phrase in phrases})
    ship_vectors(model.digest, texts, decode(embed_texts(model, texts)))
    print(f"Stored the vectors of {len(texts):,} phrases.")


if __name__ == "__main__":
    main()
