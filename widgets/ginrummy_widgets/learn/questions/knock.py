"""Is this knock legal?"""

from htpy import Node, div

from ginrummy.cards.card import Card, Cards
from ginrummy.knocks import knock_counts
from ginrummy.melds.arrangements import arrange
from ginrummy.rules.rules import Rules
from ginrummy_widgets.learn.questions.lures import lure_in
from ginrummy_widgets.learn.questions.pictures import addition, face, held, worked_out
from ginrummy_widgets.learn.questions.question import Choice, Question
from ginrummy_widgets.ui.cards import card_group

_LURE_RULE = "how-to-play/#melds"


class KnockQuestion(Question):
    """The reader keeps ten cards, and would put `card` face down."""

    def __init__(
        self, kept: Cards, card: Card, taken: Card | None, rules: Rules, upcard: Card | None
    ) -> None:
        self.kept, self.card, self.taken = kept, card, taken
        self.upcard = upcard if rules.upcard_sets_limit else None
        self.limit = rules.limit(upcard)
        self.lure = lure_in(kept)
        self.best = arrange(kept)
        legal = card in knock_counts(kept | card, self.limit, taken)
        self.choices = [Choice("yes", "Yes", legal), Choice("no", "No", not legal)]

        start = f"You just took the {taken.label}." if taken else "You drew from the stock."
        self.prompt = f"{start} May you knock, with the {card.label} face down?"
        if self.upcard:
            self.given = "The first upcard sets the knock limit."
        else:
            self.given = f"Knock on {self.limit} or less." if self.limit else "Only gin may knock."
        self.explanation, self.rule = self._reasons(legal)
        self.nudge = self.explanation  # with two choices, there is nothing to keep back

    def _reasons(self, legal: bool) -> tuple[str, str]:
        if self.card == self.taken:
            why = f"The count is fine, but you cannot knock with the {self.card.label}"
            return (
                f"{why}: a card just taken from the pile stays in your hand.",
                "how-to-play/#turn",
            )
        count, limit, rule = self.best.count, self.limit, "how-to-play/#knocking"
        if not count:
            return "Every card you keep is in a meld. That is gin, so you may.", rule
        counts = f"You count {addition(self.best.loose)}"
        if not limit:
            ace = "an ace as first upcard means gin only" if self.upcard else "only gin will do"
            verdict = f"{counts}, and {ace}."
        elif count == limit:
            verdict = f"{counts}. Exactly the limit is allowed."
        else:
            verdict = f"{counts}, {'within' if legal else 'over'} the limit of {limit}."
        if self.lure and (legal or self.lure.count <= limit):
            return f"{self.lure.why} {verdict}", rule if legal else _LURE_RULE
        return verdict, rule

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        def draw(card: Card) -> Node:
            refused = chosen and card == self.card == self.taken
            return face(card, "bad" if refused else "", "taken" if card == self.taken else "")

        return [
            div(".gin-spread.gin-apart")[
                self.upcard and card_group([face(self.upcard)], "first upcard"),
                card_group([draw(self.card)], "goes face down"),
            ],
            worked_out(self.best, self.lure) if chosen else held(self.kept, self.lure, draw),
        ]
