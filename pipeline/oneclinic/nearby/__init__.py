"""Matching a few listings against a stored directory, in time that follows their neighbours and not its size."""
