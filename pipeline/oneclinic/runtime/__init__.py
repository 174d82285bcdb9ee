"""Logs, metrics, progress, memory and workers."""
