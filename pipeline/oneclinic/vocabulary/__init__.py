"""The built-in specialties, as data, and the finding of their wordings in a text."""
