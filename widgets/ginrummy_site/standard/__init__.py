"""The standard site that travels inside this package, and how a club's site draws on it."""
