"""Going back over a finished deal, at the table and under Progress."""
