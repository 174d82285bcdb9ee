"""The columns and values that pass between stages, each declared once."""
