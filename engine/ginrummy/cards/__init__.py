"""Cards, decks, and the reading of cards that someone has typed."""
