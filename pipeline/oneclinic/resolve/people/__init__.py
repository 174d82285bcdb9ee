"""Matching practitioners: keys, evidence and weights of their own."""
