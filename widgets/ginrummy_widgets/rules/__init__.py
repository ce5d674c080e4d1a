"""Comparing, choosing and editing rules."""
