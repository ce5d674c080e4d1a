"""The table, where the reader plays the computer."""
