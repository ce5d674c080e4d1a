"""The simulations behind the strategy articles. `scripts/run_studies.py` runs them."""
