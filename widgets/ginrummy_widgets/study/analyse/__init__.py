"""The analysis board: any position, with every move ranked and a map of the deck."""
