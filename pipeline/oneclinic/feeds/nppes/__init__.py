"""NPPES: its downloads and its API."""
