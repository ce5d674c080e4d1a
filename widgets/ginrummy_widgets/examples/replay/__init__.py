"""```gin-replay: a whole deal from a fixed deck, move by move."""
