"""Questions about the published directory: what a clinic is made of, and why."""
