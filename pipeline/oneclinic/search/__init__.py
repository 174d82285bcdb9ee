"""The read side: `engine` parses a `query`, makes a `plan` of what it asks for, and runs that plan's `ranking`."""
