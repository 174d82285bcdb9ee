"""Merge clinic listings from many feeds into one searchable record per clinic."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from oneclinic.directory import Directory
    from oneclinic.errors import OneclinicError
    from oneclinic.sync.resolve import resolve_frames

__all__ = ["Directory", "OneclinicError", "resolve_frames"]

# Imported on first use, so that a command pays only for what it runs.
_HOMES = {"Directory": "directory", "OneclinicError": "errors", "resolve_frames": "sync.resolve"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'oneclinic' has no attribute {name!r}")
    return getattr(import_module(f"oneclinic.{_HOMES[name]}"), name)
