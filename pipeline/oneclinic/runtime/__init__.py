"""Logs, metrics, progress, workers and output files."""
