"""The score pad: evenings of games played with real cards."""
