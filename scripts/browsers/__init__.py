"""Browsers and a server, for tests, screenshots and benchmarks."""
