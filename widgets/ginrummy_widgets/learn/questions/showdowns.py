"""Questions about two hands: the layoffs, why a card cannot be laid off, and the score."""

from collections.abc import Iterable, Iterator, Sequence

from htpy import Node, div, strong

from ginrummy.cards.card import DECK, Card, Cards, compact
from ginrummy.cards.names import rank_name
from ginrummy.language import msg, msgc, msgn, t, tc, tn
from ginrummy.melds.arrangements import NO_CARDS, Arrangement, arrange
from ginrummy.melds.deadwood import deadwood, is_set
from ginrummy.melds.layoffs import Layoff, best_layoffs, laid_off_on, possible_layoffs
from ginrummy.rules.rules import Rules
from ginrummy.showdown import Kind, settle
from ginrummy.words import listed
from ginrummy_widgets.core.sentences import joined, t_html
from ginrummy_widgets.learn.questions.question import Choice, Question, face, nearby, shortlist
from ginrummy_widgets.ui.cards import card_group
from ginrummy_widgets.ui.rule_words import bonuses
from ginrummy_widgets.ui.showdown import side_view, sum_text

NOT_ON_GIN = msg("Nobody lays off against gin.")
FALLS = msg("Your count falls from {before} to {count}.")
_YOU_COUNT = msgc("showdown", "You count {count}")
_WHO = ("you", "they")
_ANSWERS = (msg("You score {points}"), msg("They score {points}"))
_SUMS = (msg("You score {sum}."), msg("They score {sum}."))
_SUMS_WITH_BOXES = (
    msgn("You score {sum}, and {n} extra box.", "You score {sum}, and {n} extra boxes."),
    msgn("They score {sum}, and {n} extra box.", "They score {sum}, and {n} extra boxes."),
)
_OPENINGS = {Kind.GIN: msg("You have gin."), Kind.BIG_GIN: msg("All eleven cards meld: big gin.")}
_COUNTS = {
    Kind.KNOCK: msg("They count {theirs}, more than your {mine}."),
    Kind.UNDERCUT: msg("They count {theirs}, under your {mine}: an undercut."),
}
_TIES = {
    Kind.KNOCK: msg("They count {theirs}, the same as you. A tie goes to the knocker."),
    Kind.UNDERCUT: msg("They count {theirs}, the same as you. A tie is an undercut."),
}


def cards_of(layoffs: Iterable[Layoff]) -> Cards:
    return Cards(layoff.card for layoff in layoffs)


def _side(name: Node, melds: Iterable[Cards], loose: Cards, laid: Cards = NO_CARDS) -> Node:
    """One player's cards, small enough for both hands to fit a phone."""

    def draw(card: Card) -> Node:
        return face(card, "hint" if card in laid else "")

    groups = [card_group(map(draw, meld), melded=True) for meld in melds]
    return side_view(name, [groups, bool(loose) and card_group(map(draw, loose.by_rank()))])


class LayoffQuestion(Question):
    """The opponent has laid down `shown`, and the reader holds `hand`."""

    rule = "how-to-play/#layoffs"

    def __init__(self, shown: Arrangement, hand: Cards, rules: Rules) -> None:
        self.shown, self.hand = shown, hand
        self.allowed = rules.allows_layoffs(shown.count)
        self.layoffs = best_layoffs(shown.melds, hand) if self.allowed else ()
        self.laid = cards_of(self.layoffs)
        self.count = deadwood(hand - self.laid)
        self._grown = [meld | laid_off_on(meld, self.layoffs) for meld in shown.melds]
        self.prompt = t("They have ended the deal. What do you lay off, to get your lowest count?")
        # Another way to the same count is not offered.
        legal = possible_layoffs([meld.bits for meld in shown.melds if self.allowed], hand.bits)
        wrong = (
            _laying_off(cards, why=why)
            for cards, why in self._wrong_answers()
            if cards.bits not in legal or deadwood(hand - cards) > self.count
        )
        choices = shortlist(_laying_off(self.laid, right=True), wrong)
        self.choices = sorted(choices, key=lambda one: (one.key == "none", len(one.key), one.key))
        self.explanation = self._reasons()

    def _wrong_answers(self) -> Iterator[tuple[Cards, str]]:
        laid, direct = self.laid, self.shown.openings & self.hand
        if not self.allowed:
            yield direct, ""
        else:
            yield direct & laid, ""
            for card in direct - laid:
                yield laid | card, t("The {card} does more in your own meld.", card=card.label)
        rest = (arrange(self.hand - laid).loose - direct).by_rank()
        misses = {card: near_miss(card, self._grown, self.shown.loose) for card in rest}
        tempting = [(card, why) for card, why in misses.items() if why]
        for card, why in tempting:
            yield laid | card, why
        yield NO_CARDS, ""
        yield from ((Cards([card]), why) for card, why in tempting)
        for card in reversed(rest):
            yield laid | card, t("The {card} fits none of their melds.", card=card.label)
        for card in self.hand.by_rank():
            yield Cards([card]), ""

    def _reasons(self) -> str:
        if not self.allowed:
            counted = t("You count {count}.", count=self.count)
            return joined(t("They have no deadwood."), t(NOT_ON_GIN), counted)
        if not self.layoffs:
            return t("No layoff helps here, so you count {count}.", count=self.count)
        chained = self.laid - self.shown.openings
        first = listed(card.label for card in self.laid - chained)
        return joined(
            t("Lay off {cards}, which lets {more} follow.", cards=first, more=chained.label)
            if chained
            else t("Lay off {cards}.", cards=first),
            t(FALLS, before=deadwood(self.hand), count=self.count),
        )

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        laid = self.laid if chosen else NO_CARDS
        mine = arrange(self.hand - laid)
        melds = self._grown if chosen else self.shown.melds
        name = t_html(_YOU_COUNT, count=strong[mine.count]) if chosen else t("You hold")
        theirs = _side(t("They show"), melds, self.shown.loose, laid)
        return div(".gin-sides.gin-stack.gin-gap-2")[theirs, _side(name, mine.melds, mine.loose)]


def _laying_off(cards: Cards, *, right: bool = False, why: str = "") -> Choice:
    if not cards:
        return Choice("none", tc("to lay off", "Nothing"), right, why, english="Nothing")
    return Choice(compact(cards), cards.label, right, why)


def why_not_on(card: Card, meld: Cards) -> str:
    """For a card that does not extend `meld`."""
    first, *_, last = meld
    if is_set(meld.bits):
        if len(meld) == 4:
            return t("That set has all four cards already.")
        return t("That set takes only another {rank}.", rank=rank_name(first.rank))
    gap = DECK[card + 1 : first] if card < first else DECK[last + 1 : card]
    if card.suit != first.suit:
        why = msg("The {card} is the wrong suit for {meld}.")
    elif _turns_the_corner(card, meld):
        why = msg("The {card} cannot go on: the ace is low, so not next to the king.")
    elif len(gap) > 2:
        why = msg("The {card} is too far from {meld}: only the next card fits.")
    else:
        why = msg("The {card} cannot reach {meld} without the {missing}.")
    return t(why, card=card.label, meld=meld.label, missing=listed(each.label for each in gap))


def near_miss(card: Card, melds: Sequence[Cards], loose: Cards) -> str:
    """Why `card` cannot be laid off although it looks as if it could; "" if it does not."""
    runs = (meld for meld in melds if not is_set(meld.bits))
    for run in sorted(runs, key=lambda run: min(run).suit != card.suit):
        first, *_, last = run
        beyond = max(first.rank - card.rank, card.rank - last.rank)
        if card.suit != first.suit:
            close = beyond == 1
        else:
            close = beyond == 2 or _turns_the_corner(card, run)
        if close:
            return why_not_on(card, run)
    if any(other.rank == card.rank for other in loose):
        return t("The {card} matches only deadwood, and nothing goes on deadwood.", card=card.label)
    return ""


def _turns_the_corner(card: Card, run: Cards) -> bool:
    first, *_, last = run
    return (last.rank, card.rank) == (12, 0) or (card.rank, first.rank) == (12, 0)


class ScoreQuestion(Question):
    """The reader has knocked with `knocker`."""

    def __init__(self, knocker: Cards, defender: Cards, rules: Rules, upcard: Card | None) -> None:
        self.knocker, self.defender, self.rules, self.upcard = knocker, defender, rules, upcard
        self.result = result = settle(knocker, defender, rules, upcard=upcard)
        self.laid = cards_of(result.layoffs)
        self.winner = result.winner or 0
        self._tied = result.knocker_count == result.defender_count > 0
        self.prompt = t("You have ended the deal. Who scores, and how much?")
        self.reminder = _reminder(rules, upcard)
        self.nudge = joined(
            t("You count {count}.", count=result.knocker_count),
            t("After layoffs they count {theirs}.", theirs=result.defender_count)
            if self.laid
            else t("They count {theirs}.", theirs=result.defender_count),
        )
        choices = shortlist(_scoring(self.winner, result.points, right=True), self._wrong_answers())
        self.choices = sorted(choices, key=lambda one: (one.key[0] != "y", len(one.key), one.key))
        self.explanation = self._reasons()
        self.rule = f"scoring/#{'tie' if self._tied else result.kind}"

    def _wrong_answers(self) -> Iterator[Choice]:
        result, rules, winner = self.result, self.rules, self.winner
        mine, theirs, times = result.knocker_count, result.defender_count, result.multiplier
        if self.laid:
            before = deadwood(self.defender)
            if before > mine:
                bonus = 0 if mine else result.bonus
                yield _scoring(0, (before - mine + bonus) * times)
        elif not mine and (tempting := best_layoffs(result.knocker_melds, self.defender)):
            after = deadwood(self.defender - cards_of(tempting))
            yield _scoring(0, (after + result.bonus) * times, why=t(NOT_ON_GIN))
        if times > 1:
            yield _scoring(winner, result.points // times)
        if result.kind is Kind.BIG_GIN:
            yield _scoring(0, (theirs + rules.gin_bonus) * times)
        difference = abs(theirs - mine)
        if result.kind is Kind.KNOCK:
            yield _scoring(1, (difference + rules.undercut_bonus) * times)
            yield _scoring(0, theirs * times, why=t("Your own count comes off."))
        else:
            yield _scoring(winner, difference * times, why=t("The bonus counts too."))
        if result.kind is Kind.UNDERCUT:
            yield _scoring(0, difference * times)
        for points in nearby(result.points // times, self.defender.bits):
            yield _scoring(winner, points * times)

    def _reasons(self) -> str:
        result, points = self.result, sum_text(self.result)
        counts = (_TIES if self._tied else _COUNTS).get(result.kind, msg("They count {theirs}."))
        return joined(
            result.kind in _OPENINGS and t(_OPENINGS[result.kind]),
            self.laid and t("They lay off {cards}.", cards=self.laid.label),
            t(counts, mine=result.knocker_count, theirs=result.defender_count),
            result.multiplier > 1 and t("A spade doubles it."),
            tn(*_SUMS_WITH_BOXES[self.winner], result.extra_boxes, sum=points)
            if result.extra_boxes
            else t(_SUMS[self.winner], sum=points),
        )

    def picture(self, chosen: Choice | None, prefix: str) -> Node:
        result = self.result
        if not chosen:
            theirs = arrange(self.defender)
            return div(".gin-sides.gin-stack.gin-gap-2")[
                _side(t("They hold"), theirs.melds, theirs.loose),
                _side(t("You show"), result.knocker_melds, result.knocker_loose),
            ]
        they = t_html("They count {count}", count=strong[result.defender_count])
        you = t_html(_YOU_COUNT, count=strong[result.knocker_count])
        grown = (meld | laid_off_on(meld, result.layoffs) for meld in result.knocker_melds)
        return div(".gin-sides.gin-stack.gin-gap-2")[
            _side(they, result.defender_melds, result.defender_loose),
            _side(you, grown, result.knocker_loose, self.laid),
        ]


def _scoring(seat: int, points: int, *, right: bool = False, why: str = "") -> Choice:
    who, label = _WHO[seat], t(_ANSWERS[seat], points=points)
    return Choice(f"{who}-{points}", label, right, why, english=f"{who} score {points}")


def _reminder(rules: Rules, upcard: Card | None) -> str:
    # Translators: {name} is "knock card" or "first upcard".
    spades = msg("The {name} was the {card}; spades double.")
    return joined(
        bonuses(rules),
        rules.allows_knocking and not rules.undercut_on_tie and t("A tie goes to the knocker."),
        rules.layoff_on_gin and t("Layoffs on gin are allowed."),
        upcard and rules.spades_double and t(spades, name=rules.upcard_name, card=upcard.label),
    )
