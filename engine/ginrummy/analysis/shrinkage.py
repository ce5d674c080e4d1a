"""How much of a gap between two estimates is real.

The move that looks best is often one that the networks overrate, so a small gap is largely their
error. `scripts/calibrate.py` checks these against play-outs.
"""

# For each kind of move that is not the best: the gap, in points, of which half is real.
HALF_REAL_PICK_UP = 1.8
HALF_REAL_EARLY_KNOCK = 7.0  # where waiting is best; it hangs on how the other seat plays
HALF_REAL_OTHER = 0.5


def real_share(gap: float, half_real: float) -> float:
    return gap / (gap + half_real)
