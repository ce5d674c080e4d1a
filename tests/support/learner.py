"""What the tests of lessons and quizzes share."""

from ginrummy_widgets.learn.quiz.topics import TOPICS


def words(tab):
    """A tab's text, with its unbreakable spaces made plain."""
    return " ".join(tab.text.split())


def question_for(topic, ticket, rules):
    return TOPICS[topic].question(ticket, rules)
