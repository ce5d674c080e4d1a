"""Getting stronger: the analysis board, progress, and practice on mistakes."""
