"""Melds: deadwood, arrangements and layoffs."""
