"""How well the reader plays, and every deal that they have finished."""
