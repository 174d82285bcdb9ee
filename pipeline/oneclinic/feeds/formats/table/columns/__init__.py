"""Which of a table's columns holds which field."""
