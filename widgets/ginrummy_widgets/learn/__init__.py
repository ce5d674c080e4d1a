"""Lessons, quizzes and positions to decide."""
