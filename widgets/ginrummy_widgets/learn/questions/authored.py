"""Questions that no quiz deals, so each reads itself from what an author wrote."""

from htpy import Node, div, p, span

from ginrummy.cards.card import DECK, HAND_SIZE, Card, Cards
from ginrummy.cards.names import rank_name
from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import msg, msgn, t, tc, tn, unmarked
from ginrummy.melds.arrangements import why_not_a_meld
from ginrummy.melds.deadwood import is_meld
from ginrummy.rules.rules import Rules
from ginrummy.scoresheet import Scoresheet, Tally
from ginrummy.showdown import Kind, reward
from ginrummy.words import listed, spelt
from ginrummy_widgets.core.fences import apart
from ginrummy_widgets.core.fields import Fields
from ginrummy_widgets.core.prose import fill
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.learn.questions.hands import held, meld_said
from ginrummy_widgets.learn.questions.question import (
    MOST_CHOICES,
    Choice,
    Question,
    face,
    in_rows,
    nearby,
    numbers,
)
from ginrummy_widgets.ui.cards import card_button, card_group, meld_name
from ginrummy_widgets.ui.players import YOU_AND_OPPONENT
from ginrummy_widgets.ui.rule_words import USUAL
from ginrummy_widgets.ui.sheet import sheet_view
from ginrummy_widgets.ui.showdown import kind_name

_PLAYERS = ("you", "opponent")
_WINS = {"": Kind.KNOCK, "gin": Kind.GIN, "undercut": Kind.UNDERCUT}
_MOST_DEALS = 5  # more would not fit a phone
_STRETCH = range(50, 301)  # targets to which real deals' points can be scaled
_LATER = msg("That is what you need in game 2.")
_EXTRA = {Kind.GIN: msg("{n} for gin"), Kind.UNDERCUT: msg("{n} for undercut")}
# Each says what is wrong with leaving the boxes out, and with counting one too many.
_DEALS = (
    msgn("You won {n} deal, and each adds {bonus}.", "You won {n} deals, and each adds {bonus}."),
    msgn("You won {n} deal, and no more.", "You won {n} deals, and no more."),
)
_BOXES = (
    msgn("You have {n} box, and each adds {bonus}.", "You have {n} boxes, and each adds {bonus}."),
    msgn("You have {n} box, and no more.", "You have {n} boxes, and no more."),
)


class ChooseQuestion(Question):
    """The question, its answers and the reasons for them are all the author's."""

    names_answer = False

    def __init__(self, fields: Fields, rules: Rules) -> None:
        noted = fields.noted("choices", MOST_CHOICES, "an answer, or “answer: why it is wrong”")
        choices = [(fill(label, rules), fill(why, rules)) for label, why in noted]
        cards = fields.in_order("cards", *range(1, HAND_SIZE + 2)) if "cards" in fields else []
        self.prompt, answer = (fill(fields.needed(key), rules) for key in ("choose", "answer"))
        labels = [unmarked(label).casefold() for label, _ in choices]
        if not 2 <= len(set(labels)) == len(labels) or not all(labels):
            raise GinRummyError("“choices” needs two or more answers, all different.")
        if (right := unmarked(answer).casefold()) not in labels:
            offered = listed((quoted(label) for label, _ in choices), "or")
            raise GinRummyError(f"“answer” must be {offered}, not {quoted(answer)}.")
        self.choices = [
            Choice(str(number), label, labels[number - 1] == right, why)
            for number, (label, why) in enumerate(choices, 1)
        ]
        self.explanation, self.cards = self.answer.why, cards

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        rows = [card_group(map(face, row)) for row in in_rows(self.cards)]
        return rows and div(".gin-spread")[rows]


class CompleteQuestion(Question):
    rule = "how-to-play/#melds"

    def __init__(self, fields: Fields, _rules: Rules) -> None:
        self.cards = fields.cards("complete", *range(2, 6))
        offered = fields.in_order("from", *range(2, 6))
        apart(self.cards, offered)
        self.prompt = t("Which card makes these a meld?")
        self.choices = [self._choice(card) for card in offered]
        if not any(choice.right for choice in self.choices):
            raise GinRummyError(f"None of these cards makes {self.cards.label} a meld.")

    def _choice(self, card: Card) -> Choice:
        """The reader may know only one kind of meld yet, so a reason speaks of the kind begun."""
        first, second, *_ = self.cards
        if is_meld((self.cards | card).bits):
            return Choice(str(card), card.label, right=True)
        if first.rank == second.rank:
            rank = rank_name(first.rank)
            why = t("A set is all one rank, so this one needs another {rank}.", rank=rank)
        elif card.suit != first.suit:
            why = t("The {card} is the wrong suit. A run is all one suit.", card=card.label)
        else:
            why = why_not_a_meld(self.cards | card)
        return Choice(str(card), card.label, why=why)

    def feedback(self, chosen: Choice) -> str:
        return chosen.why or meld_said(self.cards | Card.parse(chosen.key))

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        if chosen:
            meld = self.cards | Card.parse(chosen.key)
            return div(".gin-spread")[card_group(map(face, meld), meld_name(meld), melded=True)]
        gap = span(".gin-card.gin-no-card", aria_hidden="true")["?"]
        return div(".gin-spread")[card_group([*map(face, self.cards), gap])]

    def buttons(self, prefix: str, tried: Choice | None = None) -> Node:
        def offer(choice: Choice) -> Node:
            marks = {"data-fly": choice.key, "data-mark": choice == tried and "bad"}
            return card_button(Card.parse(choice.key), {**choice.attributes(prefix), **marks})

        return div(".gin-offered.gin-middle", role="group", aria_label=t("Answers"))[
            map(offer, self.choices)
        ]


class OutsQuestion(Question):
    def __init__(self, fields: Fields, _rules: Rules) -> None:
        from ginrummy.coach.counts import outs  # most lessons open without the coach

        self.hand = hand = fields.cards("outs", *range(2, HAND_SIZE + 1))
        self.gone = fields.any_cards("gone")
        apart(hand, self.gone)
        fitting = outs(hand, Cards(DECK) - hand)
        self.live, self.dead = fitting - self.gone, fitting & self.gone
        self.prompt = t(
            "How many cards that you could still draw would put a loose card in a meld?"
        )
        self.nudge = t("Look for sets and for runs, and leave out any card that has gone.")
        count, live, dead = len(self.live), _named(self.live), _named(self.dead)
        why = t("You counted the {cards}, and what has gone cannot come.", cards=dead)
        self.choices = numbers(count, [(len(fitting), why)], nearby(count, hand.bits))
        some = msgn("There is one out: the {cards}.", "There are {n} outs: the {cards}.")
        told = tn(*some, count, n=spelt(count), cards=live)
        self.explanation = told if count else t("There is none.")

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        dead = self.dead if chosen else ()
        gone = [face(card, "bad" if card in dead else "") for card in self.gone.by_rank()]
        shown = [p(".gin-setting")[tc("cards", "Gone")], div(".gin-spread")[card_group(gone)]]
        hand = div[p(".gin-setting")[t("You hold")], held(self.hand)]
        return [gone and div(".gin-gone")[shown], hand]


def _named(cards: Cards) -> str:
    return listed(card.label for card in cards.by_rank())


class GameQuestion(Question):
    """A score sheet: how far is there to go, or what is the final total?

    Its deals are written for the usual target, and scaled to that of `rules`. Of Hollywood's three
    games it asks about the first, which takes every deal.
    """

    rule = "scoring/#game"

    def __init__(self, fields: Fields, rules: Rules) -> None:
        deals = [_won(line) for line in fields.items("game", _MOST_DEALS)]
        self.rules, self.sheet = rules, _sheet(deals, rules)
        self.game = self.sheet.games[0]
        if rules.target not in _STRETCH or self.game.winner != _sheet(deals, USUAL).winner:
            raise GinRummyError(f"These deals do not suit a target of {rules.target:,}.")
        self._extra_boxes = [(kind, reward(kind, rules)[1]) for _, _, kind in deals]
        self._won = len(self.game.won_by(0))
        tallies = self.game.tallies
        right, mistakes = self._ask_for_total(tallies[0]) if tallies else self._ask_how_far()
        tens = nearby(right // 10, sum(self.game.scores))
        self.choices = numbers(right, mistakes, [ten * 10 + right % 10 for ten in tens])
        self.nudge = self.reminder

    def _ask_how_far(self) -> tuple[int, list[tuple[int, str]]]:
        rules, (mine, theirs) = self.rules, self.game.scores
        needed, boxes = rules.target - mine, rules.box_bonus * self._won
        self.prompt = (
            t("How many more points do you need to win game 1?")
            if rules.hollywood
            else t("How many more points do you need to win?")
        )
        self.reminder = t("The first to {target} wins.", target=rules.target)
        self.explanation = t("You need {sum}.", sum=f"{rules.target} − {mine} = {needed}")
        return needed, [
            *((rules.target - later.scores[0], t(_LATER)) for later in self.sheet.games[1:2]),
            (rules.target - theirs, t("That is what your opponent needs.")),
            (needed - boxes, t("Only the points from deals count toward the target.")),
        ]

    def _ask_for_total(self, tally: Tally) -> tuple[int, list[tuple[int, str]]]:
        rules, total, extra = self.rules, tally.total, tally.boxes - self._won
        self.prompt = (
            t("Game 1 is over. What is your total for it?")
            if rules.hollywood
            else t("The game is over. What is your final total?")
        )
        more = listed(t(_EXTRA[kind], n=n) for kind, n in dict(self._extra_boxes).items() if n)
        self.reminder = joined(
            rules.box_bonus and t("Each deal won is a box, worth {n}.", n=rules.box_bonus),
            rules.box_bonus and more and t("Extra boxes: {list}.", list=more),
            rules.game_bonus and t("The winner adds {n}.", n=rules.game_bonus),
            tally.shutout_bonus and t("A shutout doubles {what}.", what=rules.in_words("shutout")),
        ) or t("These rules add nothing for boxes or the win.")
        parts = [tally.points, tally.box_points, tally.game_bonus, tally.shutout_bonus]
        added = " + ".join(str(part) for part in parts if part)
        added = f"{added} = {total}" if total > tally.points else added
        self.explanation = t("You end on {sum}.", sum=added)
        unadded, too_many = (
            tn(*each, tally.boxes, bonus=rules.box_bonus) for each in (_BOXES if extra else _DEALS)
        )
        earned = tn("You also earned {n} extra box.", "You also earned {n} extra boxes.", extra)
        return total, [
            (total - tally.shutout_bonus, t("They scored nothing, and a shutout earns more.")),
            (total - extra * rules.box_bonus, earned),
            (total - tally.box_points, unadded),
            (total - tally.game_bonus, t("The winner also adds {n}.", n=rules.game_bonus)),
            (tally.points, t("The bonuses count now.")),
            (total + rules.box_bonus, too_many),
        ]

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        notes = [kind_name(kind) if boxes else None for kind, boxes in self._extra_boxes]
        return sheet_view(self.sheet, YOU_AND_OPPONENT, notes, final=bool(chosen))


def _won(line: object) -> tuple[int, int, Kind]:
    """A deal's winner, points and kind."""
    name, points, how = [*str(line).lower().split(maxsplit=2), "", "", ""][:3]
    if name not in _PLAYERS or not points.isdecimal() or len(points) > 4 or how not in _WINS:
        raise GinRummyError(
            f"{quoted(line)} is not a deal. Write “You 30”, “Opponent 12” or “You 41 gin”."
        )
    return _PLAYERS.index(name), int(points), _WINS[how]


def _sheet(deals: list[tuple[int, int, Kind]], rules: Rules) -> Scoresheet:
    sheet = Scoresheet(rules)
    for seat, points, kind in deals:
        sheet.record(seat, round(points * rules.target / USUAL.target), reward(kind, rules)[1])
    return sheet
