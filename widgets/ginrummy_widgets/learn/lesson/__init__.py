"""```gin-lesson and ```gin-course: steps learned by doing them on the cards, and their list."""
