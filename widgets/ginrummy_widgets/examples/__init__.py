"""Worked examples for articles."""
