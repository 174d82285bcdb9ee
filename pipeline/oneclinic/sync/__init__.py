"""The nightly job: stage order, feed health and the run summary."""
