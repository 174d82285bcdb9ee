"""The public way to the specialty vocabulary."""

from oneclinic.vocabulary.specialties import load_vocabulary

__all__ = ["load_vocabulary"]
