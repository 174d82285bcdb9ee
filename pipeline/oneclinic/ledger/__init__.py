"""A run's rows against the stored listings.

A feed's snapshot (`readings`) is paired with what the feed listed before (`succession`) and judged (`guards`).
`intake` gives the listings that the run leaves, and `changes` what must be written for them.
"""
