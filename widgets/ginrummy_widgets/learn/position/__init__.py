"""```gin-position: one position to decide, standing in an article."""
