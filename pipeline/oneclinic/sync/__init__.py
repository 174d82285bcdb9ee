"""Runs. Start at `pipeline`, which lists the stages; each has a module here that loads its input and calls it."""
