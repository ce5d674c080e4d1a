"""One deal a day, the same for everyone."""
