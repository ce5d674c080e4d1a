"""How Hard sees a position: three small networks, their inputs, and the worth of their outputs.

`scripts/train_hard.py` compiles `stakes`, `reading`, `features` and `shortlist` with Numba, so
that training and play share one definition. Those modules keep to the Python that Numba
understands, and any change to what they compute needs new weights.
"""
