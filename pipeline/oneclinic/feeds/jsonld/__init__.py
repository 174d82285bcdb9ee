"""schema.org data in web pages."""
