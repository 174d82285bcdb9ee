"""Opening a source's bytes: files, archives and JSON streams."""
