"""The order of the stages, and the summary of a run."""
