"""What the reader has played: every finished deal, its grades, and the results of games."""
