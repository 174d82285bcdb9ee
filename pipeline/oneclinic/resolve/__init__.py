"""Which listings are one clinic, and which id that clinic has."""
