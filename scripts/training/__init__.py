"""The parts of `scripts/train_hard.py`."""
