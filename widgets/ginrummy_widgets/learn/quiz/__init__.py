"""```gin-quiz: rounds of questions, dealt under the reader's rules or written by an author."""
