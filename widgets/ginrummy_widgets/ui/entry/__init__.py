"""Entering cards, by typing or by tapping."""
