"""The match stage: which listings are one entity. Start at `matcher`. Each kind's keys and features are in `kinds`."""
