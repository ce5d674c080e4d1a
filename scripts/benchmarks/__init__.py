"""The measurements behind docs/manual/performance.md. Run them with scripts/benchmark.py."""
