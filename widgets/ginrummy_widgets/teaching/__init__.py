"""What lessons and quizzes share: questions about cards, and the frame that they stand in."""
