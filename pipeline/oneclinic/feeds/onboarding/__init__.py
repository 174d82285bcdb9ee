"""Adding a feed: a first look at it, and writing its settings."""
