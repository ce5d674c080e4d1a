"""The rules that tables disagree on: their declarations, the named sets and the rules file."""
