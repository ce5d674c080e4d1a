"""The commands besides `serve` and `build`, one to a module."""
