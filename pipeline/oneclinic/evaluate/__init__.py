"""Quality measures and the index audit."""
