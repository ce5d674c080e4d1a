"""```gin-lesson: a few steps, each learned by doing it on the cards."""
