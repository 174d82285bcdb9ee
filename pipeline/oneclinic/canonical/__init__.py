"""One record per clinic, with the listing and rule behind each value."""
