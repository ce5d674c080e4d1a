"""```gin-quiz: rounds of ten questions, generated under the reader's rules."""
