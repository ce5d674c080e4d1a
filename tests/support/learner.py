"""What the tests of lessons and quizzes share."""


def words(tab):
    """A tab's text, with its unbreakable spaces made plain."""
    return " ".join(tab.text.split())
