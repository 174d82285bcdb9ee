"""One reader per format: a source goes in, a snapshot of listings and rejects comes out."""
