"""Questions that one tap answers. Each works out its own choices from the cards and rules."""
