"""The least cost that earns each grade, as `scripts/calibrate.py` supports them.

They are in points under the default rules. Multiply them by `Analysis.scale`.
"""

THRESHOLDS = {"best": 0.0, "good": 0.25, "doubtful": 1.5, "mistake": 3.0, "blunder": 6.0}
