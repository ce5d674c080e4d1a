"""Drills of the strategy card: played positions that one rule decides, and the coach agrees."""

from dataclasses import replace

from ginrummy.bots.basic import Advice, Basic, StrategyCard, strategy_card
from ginrummy.coach.decision import Decision
from ginrummy.coach.facts import Citation
from ginrummy.coach.grades import noise
from ginrummy.knocks import discard_counts
from ginrummy.language import t
from ginrummy.melds.shapes import neighbours, sort_out
from ginrummy.moves import DRAW, PASS, TAKE, Action, Move
from ginrummy.rules.rules import Rules
from ginrummy.view import Phase, View
from ginrummy_widgets.learn.questions.positions import DecideQuestion
from ginrummy_widgets.learn.questions.question import MOST_CHOICES, READ_THE_RULE
from ginrummy_widgets.learn.quiz.dealer import Dealer, Misdeal, Ticket, require
from ginrummy_widgets.learn.quiz.played import played, two_moves
from ginrummy_widgets.ui.strategy_rules import ARTICLES, score_told, standing_alone

MARGIN = 0.5  # the least that a wrong answer gives up, as a share of the coach's noise
_MOST_MOVES = 40  # after that the pile is too long to take in
_MOST_WEIGHED = 2  # in one deal


def drill(dealer: Dealer, rules: Rules, ticket: Ticket) -> DecideQuestion:
    """Half of the pick-ups and knocks fall just outside the rule, so both answers come up."""
    card = strategy_card(rules)
    (advice,) = (each for each in card.advice if each.name == ticket.trap)
    most = 1 if advice.name == "first-upcard" else _MOST_MOVES
    found = [
        (view, move, wrong)
        for view, move in played(dealer, rules, Basic().choose, most, scores=(0, 0))
        if (wrong := _tempting(card, advice, view, move, applies=ticket.yes))
    ]
    for view, move, wrong in dealer.shuffled(found)[:_MOST_WEIGHED]:
        decision = Decision(view)
        ruling = card.judge(view, move)
        if ruling and move == decision.best.move and _is_worse(decision, wrong):
            if advice.score:
                question = _discard(decision, advice, move, wrong)
            else:
                cited = Citation(ruling.advice, "follows", move)
                reason = replace(decision.compare(move, wrong), citation=cited)
                question = two_moves(reason, move, wrong)
            # The last rule on knocking has both answers in it.
            question.reminder = standing_alone(card.advice[-1] if advice.knocks else advice)
            question.setting = "" if advice.knocks else advice.title
            question.rule_label = READ_THE_RULE
            return question
    raise Misdeal


def _tempting(
    card: StrategyCard, advice: Advice, view: View, move: Move, *, applies: bool
) -> Move | None:
    """What one who misjudged this rule would play here, in place of the card's `move`."""
    if advice.takes:
        return _other_pick_up(card, advice, view, applies=applies)
    if view.phase is not Phase.DISCARD or not move.card:
        return None
    knock = card.knocking_rule(view)
    if advice.score:
        if knock or len(card.discards(view)) > 1:
            return None
        wrong = Move(Action.DISCARD, card.without(advice.name).discards(view)[-1])
        return wrong if card.judge(view, wrong) == (advice, False) else None
    alone = sum(bool(each.knocks) for each in card.advice) == 1
    if not knock or (knock[0] == advice) != (applies or alone):
        return None
    counts = discard_counts(view.hand, view.taken)
    if not knock[1]:
        return Move(Action.KNOCK, min(counts, key=counts.__getitem__))
    wait = Move(Action.DISCARD, card.discards(view)[0])
    return wait if wait in view.legal_moves() and (alone or counts[knock[1]]) else None


def _other_pick_up(card: StrategyCard, advice: Advice, view: View, *, applies: bool) -> Move | None:
    if view.phase not in (Phase.OFFER, Phase.DRAW) or view.repeats:
        return None
    top = view.pile[-1]
    taking = card.taking_rule(view, top)
    if applies:
        leave = PASS if view.phase is Phase.OFFER else DRAW
        return leave if taking == advice else None
    return TAKE if not taking and neighbours(view.hand.bits) & top.bit else None


def _is_worse(decision: Decision, move: Move) -> bool:
    return decision.option(move).cost > MARGIN * noise(decision.view)


def _discard(decision: Decision, advice: Advice, move: Move, wrong: Move) -> DecideQuestion:
    """The other choices are the loose cards that come nearest, of those that are worse."""
    view = decision.view
    loose = sort_out(view.hand.bits)[1]
    worse = (
        option.move
        for option in decision.options
        if option.move.card and option.move.card.bit & loose and _is_worse(decision, option.move)
    )
    moves = list(dict.fromkeys([move, wrong, *worse]))[:MOST_CHOICES]
    cards = {each: each.card for each in moves if each.card}
    sums = {each: score_told(view, card) for each, card in cards.items()}
    why = f"{sums.pop(move)} " + t("That is the highest score, so throw it.")
    scores = [sum(strategy_card(view.rules).scores(view, card).values()) for card in cards.values()]
    require(scores.count(max(scores)) == 1)  # a tie would turn on the ranks, not on this rule
    moves.sort(key=lambda each: (cards[each].rank, cards[each].suit))
    question = DecideQuestion(view, moves, move, why, sums)
    question.choices = [  # the cards alone fit one row, which leaves room for the rule
        choice._replace(label=cards[each].label)
        for each, choice in zip(moves, question.choices, strict=True)
    ]
    question.rule = ARTICLES[advice.name]
    return question
