"""The directory as other programs get it: `tables` says what can be exported, and `files` writes it."""
