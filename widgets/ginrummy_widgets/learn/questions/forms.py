"""Questions as an author writes them, in a lesson or a quiz. One key names each one's kind."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ginrummy.cards.card import DECK, HAND_SIZE, Card, Cards
from ginrummy.cards.deck import neutral_upcard
from ginrummy.errors import CardError, GinRummyError, quoted
from ginrummy.language import t
from ginrummy.melds.arrangements import arrange
from ginrummy.melds.deadwood import deadwood
from ginrummy.melds.shapes import neighbours
from ginrummy.moves import Move
from ginrummy.position import Position
from ginrummy.rules.rules import Rules
from ginrummy.showdown import show
from ginrummy.view import DEAD_STOCK, FULL_STOCK, View
from ginrummy_widgets.core.fences import apart, fence_rules
from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.core.prose import fill
from ginrummy_widgets.learn.questions import authored
from ginrummy_widgets.learn.questions.hands import CountQuestion, KnockQuestion
from ginrummy_widgets.learn.questions.positions import DecideQuestion, ReadQuestion
from ginrummy_widgets.learn.questions.question import MOST_CHOICES, Question
from ginrummy_widgets.learn.questions.showdowns import LayoffQuestion, ScoreQuestion

if TYPE_CHECKING:
    from ginrummy.bots.basic import Advice

_COUNTS = ("limit", "limit + 1")
_PILE = ("they_threw", "they_took", "you_threw")
_TURNS = range(1, (FULL_STOCK - DEAD_STOCK) // 2 + 1)
_STOCKS = range(DEAD_STOCK, FULL_STOCK + 1)


def _count(fields: Fields, _rules: Rules) -> Question:
    return CountQuestion(fields.cards("count", *range(1, HAND_SIZE + 1)))


def _knock(fields: Fields, rules: Rules) -> Question:
    kept, card = fields.cards("knock", HAND_SIZE), fields.card("with")
    upcard = neutral_upcard(apart(kept, [card]))
    if "counting" in fields:
        count = rules.limit(upcard) + _COUNTS.index(fields.one_of("counting", _COUNTS))
        kept = _recounted(kept, count, Cards([card, upcard]))
    taken = fields.any_card("taken")
    if taken and taken not in kept | card:
        raise CardError(f"The {taken.label} was taken, so it must be one of these cards.")
    return KnockQuestion(kept, card, taken, rules, upcard)


def _recounted(hand: Cards, count: int, elsewhere: Cards) -> Cards:
    """`hand` with loose cards raised or lowered, a point at a time, until it counts `count`."""
    while (now := deadwood(hand)) != count:
        step = 1 if now < count else -1
        swaps = (
            (hand - card) | other
            for card in reversed(arrange(hand).loose.by_rank())
            for other in sorted(Cards(DECK) - hand - elsewhere, key=lambda c: c.suit != card.suit)
            if other.value == card.value + step
        )
        nearer = next((swap for swap in swaps if deadwood(swap) == now + step), None)
        if nearer is None:
            raise GinRummyError(f"No change of its loose cards makes this hand count {count}.")
        hand = nearer
    return hand


def read_layoffs(fields: Fields, rules: Rules, hand_key: str = "layoffs") -> LayoffQuestion:
    hand, knocker = fields.cards(hand_key, HAND_SIZE), fields.cards("opponent", HAND_SIZE)
    return LayoffQuestion(show(knocker, rules, neutral_upcard(apart(hand, knocker))), hand, rules)


def _score(fields: Fields, rules: Rules) -> Question:
    knocker = fields.cards("score", HAND_SIZE, HAND_SIZE + 1)
    defender = fields.cards("opponent", HAND_SIZE)
    return ScoreQuestion(knocker, defender, rules, neutral_upcard(knocker | defender))


def read_decision(fields: Fields, rules: Rules, hand_key: str = "decide") -> DecideQuestion:
    view = _view(fields, hand_key, rules)
    moves = [Move.parse(text) for text in fields.needed("moves").split(",")]

    def worded(text: str) -> str:
        if "teaches" in fields or "exception" in fields:
            from ginrummy_widgets.learn.questions.card_counts import with_counts

            text = with_counts(text, view)
        return fill(text, rules)

    mistakes = {Move.parse(move): worded(why) for move, why in fields.table("mistakes").items()}
    best, why = Move.parse(fields.needed("best")), worded(fields.needed("why"))
    for move in moves:
        view.check(move)
    if not 2 <= len(set(moves)) == len(moves):
        raise GinRummyError("“moves” needs two or more different moves, with commas between.")
    if best not in moves:
        raise GinRummyError(f"“best” must be one of “moves”, not {quoted(str(best))}.")
    for move in mistakes.keys() - ({*moves} - {best}):
        raise GinRummyError(f"The mistake “{move}” is not one of the wrong “moves”.")
    question = DecideQuestion(view, moves, best, why, mistakes)
    if "exception" in fields:
        broken = _advice(fields, "exception", rules)
        question.explanation += " " + t("That is an exception to “{rule}”.", rule=broken.title)
    _set_scene(question, fields, rules)
    return question


def _reading(fields: Fields, rules: Rules) -> Question:
    safest = "safest" in fields
    view = _view(fields, "safest" if safest else "holds", rules)
    cards = fields.in_order("from", *range(2, MOST_CHOICES + 1))
    why, best = fill(fields.needed("why"), rules), fields.card("best")
    if stray := Cards(cards) - (view.hand if safest else view.unseen):
        where = "in the hand" if safest else "cards that the reader has not seen"
        raise CardError(f"The cards of “from” must be {where}, unlike {stray.label}.")
    if best not in cards:
        raise CardError(f"“best” must be one of “from”, not the {best.label}.")
    question = ReadQuestion(view, cards, best, why, safest=safest)
    _set_scene(question, fields, rules)
    return question


def _set_scene(question: Question, fields: Fields, rules: Rules) -> None:
    question.setting = t("{name} rules", name=rules.title)
    if "turn" in fields:
        question.setting = t("Turn {n}", n=fields.text("turn")) + f" · {question.setting}"
    question.names_answer = False
    if "teaches" in fields:
        advice = _advice(fields, "teaches", rules)
        question.reminder = f"{advice.title}. {advice.sentence}"


def _advice(fields: Fields, key: str, rules: Rules) -> "Advice":
    from ginrummy.bots.basic import strategy_card  # most lessons open without it

    named = {advice.name: advice for advice in strategy_card(rules).advice}
    return named[fields.one_of(key, named)]


def _view(fields: Fields, hand_key: str, rules: Rules) -> View:
    """A position in the middle of a deal. Ten cards face an upcard, and eleven end the turn."""
    upcard = fields.any_card("upcard")
    hand = fields.cards(hand_key, HAND_SIZE + (not upcard))
    threw, took, mine = (tuple(fields.in_order(key) if key in fields else ()) for key in _PILE)
    apart(hand, Cards(took) - Cards(threw))
    first = fields.any_card("first_upcard")
    if first not in (None, upcard) and not rules.needs_upcard:  # the upcard itself is the offer
        raise GinRummyError(f"“first_upcard” has no effect under {rules.title} rules.")
    if "turn" in fields and "stock" in fields:
        raise GinRummyError("Give “turn” or “stock”, since each settles the other.")
    position = Position(
        rules,
        hand,
        upcard,
        they_threw=threw,
        they_took=took,
        you_threw=mine,
        first_upcard=first,
        stock=fields.within("stock", _STOCKS) if "stock" in fields else None,
        scores=_scores(fields),
    )
    if rules.needs_upcard and not position.first_upcard:
        position = replace(position, first_upcard=_idle_card(position))
    view = position.view()
    if "turn" not in fields:
        return view
    stock = FULL_STOCK - 2 * fields.within("turn", _TURNS) + bool(upcard)  # if every turn drew
    return replace(position, stock=stock).view() if stock < view.stock else view


def _idle_card(position: Position) -> Card:
    """A high card that doubles no deal and, if there is one, goes with nothing in the hand."""
    if len(position.in_play) == len(DECK):
        raise GinRummyError("That names every card, and leaves none for the stock.")
    plain = neutral_upcard(position.in_play)
    useful = position.in_play | Cards.from_bits(neighbours(position.hand.bits))
    idle = neutral_upcard(useful) if len(useful) < len(DECK) else plain
    return idle if idle.value == plain.value and idle.suit else plain


def _scores(fields: Fields) -> tuple[int, int]:
    text = fields.text("scores") or "0 to 0"
    found = re.fullmatch(r"([0-9]{1,4}) ?(?:to|[-–,: ]) ?([0-9]{1,4})", text)
    if not found:
        raise GinRummyError(f"“scores” is yours, then theirs, like “85 to 40”, not {quoted(text)}.")
    return int(found[1]), int(found[2])


class Form(NamedTuple):
    read: Callable[[Fields, Rules], Question]
    keys: tuple[str, ...]  # besides its own and "then"


_COMPUTED = ("say", "expect")
_POSITION = ("upcard", *_PILE, "turn", "stock", "scores", "first_upcard")
_JUDGED = (*_POSITION, "rules", "best", "why", "overrule")
DECISION_KEYS = (*_JUDGED, "moves", "mistakes", "exception")
FORMS = {
    "complete": Form(authored.CompleteQuestion, (*_COMPUTED, "from")),
    "count": Form(_count, _COMPUTED),
    "knock": Form(_knock, (*_COMPUTED, "with", "taken", "counting")),
    "layoffs": Form(read_layoffs, (*_COMPUTED, "opponent")),
    "score": Form(_score, (*_COMPUTED, "opponent")),
    "game": Form(authored.GameQuestion, _COMPUTED),
    "outs": Form(authored.OutsQuestion, (*_COMPUTED, "gone")),
    "choose": Form(authored.ChooseQuestion, ("choices", "answer", "cards")),
    "decide": Form(read_decision, ("say", "teaches", *DECISION_KEYS)),
    "safest": Form(_reading, ("say", "teaches", *_JUDGED, "from")),
    "holds": Form(_reading, ("say", *_JUDGED, "from")),
}


def rules_for(kind: str, fields: Fields, reader: Rules, site: Rules) -> Rules:
    """A position keeps the rules that its answer was checked under. All else is the reader's."""
    if kind in FORMS and "rules" in FORMS[kind].keys:
        return fence_rules(fields.values.get("rules", {}), site, site)
    return reader


def read_question(kind: str, fields: Fields, rules: Rules) -> Question:
    """Refuses one that cannot happen under `rules`."""
    question = FORMS[kind].read(fields, rules)
    question.prompt = fill(fields.text("say"), rules) or question.prompt
    question.afterword = fill(fields.text("then"), rules)
    return question
