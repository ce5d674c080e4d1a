"""```gin-quiz: rounds of ten questions, generated under the reader's rules."""

from ginrummy_widgets.kinds.quiz.quiz import Quiz

WIDGET = Quiz
