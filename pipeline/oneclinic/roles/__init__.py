"""Which clinic each role is at."""
