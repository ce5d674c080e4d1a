"""```gin-lesson: a few steps, each learned by doing it on the cards."""

from ginrummy_widgets.kinds.lesson.lesson import Lesson

WIDGET = Lesson
