"""The reader's own mistakes, as puzzles."""
