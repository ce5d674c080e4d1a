"""What several features show: cards, controls, the board, showdowns and score sheets."""
