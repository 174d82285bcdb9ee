"""Reaching a feed's server: HTTP, signing in, and what may be fetched."""
