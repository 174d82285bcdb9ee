"""Vectors, terms and passages: the write side of search."""
