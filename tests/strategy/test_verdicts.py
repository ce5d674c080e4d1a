"""Each conclusion in the articles, held to the data. One that fails is a sentence to rewrite."""

import re
from itertools import pairwise, product

import pytest

from ginrummy import Cards, deadwood
from ginrummy.cards.card import DECK
from ginrummy.melds.shapes import melders
from ginrummy_site.studies.results import load
from studies.bands import COUNTS, TAKEN
from support.pages import source

FIGURES = load().figures
BOTH = "eager,patient"


def each(pattern):
    """The figures that `a/b,c` names: a/b and a/c."""
    parts = (part.split(",") for part in pattern.split("/"))
    return [FIGURES["/".join(name)] for name in product(*parts)]


def above(pattern, bound=0):
    return all(figure.value - figure.margin > bound for figure in each(pattern))


def below(pattern, bound=0):
    return all(figure.value + figure.margin < bound for figure in each(pattern))


def within(pattern, bound):
    return above(pattern, -bound) and below(pattern, bound)


def too_close(name):
    """For want of a difference, not of deals."""
    return not FIGURES[name].is_clear and within(name, 2)


def rising(pattern):
    """Each is clearly more than the one before."""
    return all(
        high.value - low.value > (low.margin**2 + high.margin**2) ** 0.5
        for low, high in pairwise(each(pattern))
    )


def value(name):
    return FIGURES[name].value


def counts(*names):
    return ",".join(f"count-{name}" for name in names)


ANY, FOUR_UP, SEVEN_UP = counts(*COUNTS), counts("4-6", "7-8", "9-10"), counts("7-8", "9-10")
TOOK = ",".join(f"took-{name}" for name in TAKEN)
SLIGHT = 1  # points; less than this is no reason to choose

KNOCK_EARLY = above(f"lead/{BOTH}/small/{FOUR_UP}/turn-1-3,turn-4-5,turn-6-7")
WAIT_LOW = below(f"lead/{BOTH}/small,large/count-1-3/turn-4-5,turn-6-7,turn-8-10,turn-11+") and (
    not any(f.is_clear and f.value > 0 for f in each(f"lead/{BOTH}/small/count-1-3/turn-1-3"))
)
KNOCK_HIGH_AT_ONCE = above(f"lead/{BOTH}/large/{SEVEN_UP}/turn-1-3")
BE_PATIENT = (
    below(f"lead/eager/large/{ANY}/turn-4-5,turn-6-7,turn-8-10,turn-11+", SLIGHT)
    and below(f"lead/eager/large/{counts('1-3', '4-6')}/turn-1-3", SLIGHT)
    and above("wins/eager/large/large-advice", 55)
)
RUSH_A_WAITER = above(f"lead/patient/small,large/{FOUR_UP}/turn-1-3,turn-4-5")
SITTING_PAYS = below(f"lead/{BOTH}/small,large/sitting")
WAITERS_UNDERCUT = above("undercut/patient/exposed", 50) and below("knock/patient/small/exposed")
STILL_SCORES = above("knock/eager/small,large/exposed") and below("undercut/eager/exposed", 20)
LAST_KNOCK_SLIGHT = above("knock/eager/small/last-turn") and below("knock/eager/small/last-turn", 5)
LAST_KNOCK_LOSES = below(f"knock/patient/small,large/{ANY}/last-turn")
TAKE_MELDS = above("take/meld,lengthen")
NOT_FOR_A_KNOCK = too_close("take/knock") and below("take/near")
DRAW_OTHERWISE = below("take/near,low,low-pair,high-pair")
LONE_COURT = above("throw/lone-court")
COURT_PAIR = below("throw/early-court-pair") and above("throw/late-court-pair")
TOOK_IS_DANGER = rising("melds/no-clue,took-neighbour") and rising("melds/no-clue,took-rank")
THREW_IS_SAFEST = rising("melds/threw-rank,threw-neighbour,no-clue")
TELL_IS_SLIGHT = within("show/tell", SLIGHT) and below("take/high-pair", -SLIGHT)
PICK_UPS_TELL = rising(f"undercut/patient/same-turn/{TOOK}") and rising(
    "undercut/eager/same-turn/took-0,took-2"
)

VERDICTS = {
    "index": {
        "Take the upcard when it makes a meld, or adds to one.": TAKE_MELDS,
        "Otherwise draw": DRAW_OTHERWISE,
        "Throw lone court cards first.": LONE_COURT,
        "Give a pair of court cards a few turns,": COURT_PAIR,
        "Watch what they take and throw.": TOOK_IS_DANGER,
        "A rank that they threw is your safest discard.": THREW_IS_SAFEST,
        "Be slow to knock.": BE_PATIENT and KNOCK_HIGH_AT_ONCE,
        "Knock early.": KNOCK_EARLY and WAIT_LOW,
        "True of a lone one. A pair is worth keeping at first.": LONE_COURT and COURT_PAIR,
        "True of a meld. Taking it to knock at once is a toss-up": TAKE_MELDS and NOT_FOR_A_KNOCK,
        "It hardly matters.": TELL_IS_SLIGHT,
        "Not so. Waiting did a little better, and much better with a large": SITTING_PAYS
        and above("lead/eager/small/sitting", -5)
        and below("lead/eager/large/sitting", -10),
        "True against a player who waits for gin.": WAITERS_UNDERCUT,
        "the knock still scores.": STILL_SCORES,
        "Barely, against a player who knocks at once.": LAST_KNOCK_SLIGHT,
        "Against one who waits, it loses.": LAST_KNOCK_LOSES,
        "A deal is short": above("over-by/turn-6", 50),
        "So each discard counts.": above("wins/simple/small/eager", 55),
    },
    "when-to-knock": {
        "In your first three turns, knock on 7 or more.": KNOCK_HIGH_AT_ONCE,
        "Lower or later, wait.": BE_PATIENT,
        "Up to your seventh turn, knock.": KNOCK_EARLY,
        "The sooner you do, the more it scores.": all(
            rising(f"knock/eager/small/count-{count}/turn-6-7,turn-4-5,turn-1-3")
            for count in COUNTS
        ),
        "The exception: on 3 or less, wait.": WAIT_LOW,
        "From turn 8, waiting is as good or better.": below(
            f"lead/{BOTH}/small/{ANY}/turn-8-10,turn-11+", SLIGHT
        ),
        "Why does a larger bonus make you wait? Because you collect it.": rising(
            "lead/eager/large,small/sitting"
        )
        and above("wait-undercut/eager/sitting", 50),
        "knock on 4 or more up to turn 5, even with the large bonus": RUSH_A_WAITER,
        "If they like to wait too, knock more:": RUSH_A_WAITER,
        "A late knock on a high count loses more than it does against Eager.": all(
            rising(f"lead/patient,eager/{size}/count-{count}/turn-11+")
            for size, count in product(("small", "large"), ("7-8", "9-10"))
        ),
        "Our results disagree.": SITTING_PAYS,
        "More often, in": rising("wait-gin,wait-undercut/eager/sitting"),
        "It does, if they are the waiting kind.": WAITERS_UNDERCUT,
        "That knock still scored": STILL_SCORES,
        "it does change the price": rising("knock/patient/large,small/exposed"),
        "Against Eager, slightly.": LAST_KNOCK_SLIGHT,
        "next to nothing with the large one": within("knock/eager/large/last-turn", 2),
        "Holding back did no worse": below("lead/eager/small,large/last-turn", SLIGHT),
        "Against Patient, no.": LAST_KNOCK_LOSES,
        "The bonus decides whether patience pays.": above("wins/eager/large/gin-only", 50)
        and below("wins/eager/small/gin-only", 50),
        "simply knocking at once is not far behind": above(f"wins/{BOTH}/small/small-advice", 50)
        and below("wins/eager/small/small-advice", 55),
    },
    "drawing-and-discarding": {
        "Take the upcard when it makes a meld, or adds to one.": TAKE_MELDS,
        "Otherwise draw.": DRAW_OTHERWISE,
        "Throw lone court cards first:": LONE_COURT,
        "Keep a pair of court cards for your first few turns.": COURT_PAIR,
        "Take it for a meld.": TAKE_MELDS,
        "Do not take it to get near a knock.": NOT_FOR_A_KNOCK,
        "If it lets you knock at once, either move is fine.": too_close("take/knock"),
        "rather than passing, was too close to call": too_close("take/first-low"),
        "Do not take it for a pair.": below("take/low-pair,high-pair"),
        "so did low cards that go with nothing": below("take/low"),
        "true of a lone one.": LONE_COURT,
        "A pair is another matter.": COURT_PAIR,
    },
    "reading-the-opponent": {
        "Remember what they take.": TOOK_IS_DANGER,
        "Follow what they throw.": THREW_IS_SAFEST,
        "Use that to choose between similar cards.": above("throw/safer,risky"),
        "Count their pick-ups.": PICK_UPS_TELL,
        "A card that they took is the loudest clue.": TOOK_IS_DANGER
        and value("melds/took-rank") - value("melds/no-clue")
        > value("melds/no-clue") - value("melds/threw-rank"),
        "they threw makes its rank about twice as safe": round(
            value("melds/no-clue") / value("melds/threw-rank")
        )
        == 2,
        "It says much less about its neighbours": above(
            "melds/threw-neighbour", (value("melds/no-clue") + value("melds/threw-rank")) / 2
        ),
        "Between two similar cards, throw the safer one.": above("throw/safer"),
        "Do not sit on a risky card for long.": above("throw/risky"),
        "next to nothing.": TELL_IS_SLIGHT,
        "The clue says most about a player who waits.": above(
            "undercut/patient/same-turn/took-3+", 50
        )
        and below(f"undercut/eager/same-turn/{TOOK}", 20),
    },
}
UNMEASURED = {"Keep the cards with the most ways to meld."}  # for rules that no study played
CLAIMS = [(page, sentence) for page in VERDICTS for sentence in VERDICTS[page]]


def article(page):
    return source(f"strategy/{page}.md")


@pytest.mark.parametrize(("page", "sentence"), CLAIMS)
def test_a_conclusion_is_true_of_the_data(page, sentence):
    assert sentence in article(page).replace("*", "")
    assert VERDICTS[page][sentence]


@pytest.mark.parametrize("page", VERDICTS)
def test_whatever_is_in_bold_is_held_to_the_data(page):
    known = [*VERDICTS[page], *UNMEASURED]
    bold = re.findall(r"\*\*(.+?)\*\*", article(page))
    assert [text for text in bold if not any(text in sentence for sentence in known)] == []


@pytest.mark.parametrize("page", VERDICTS)
def test_a_figure_that_was_gained_or_lost_has_that_sign_beyond_doubt(page):
    quoted = re.findall(r"(?<!too close to call: )\{figure (-?)(\S+/[^\s}]+)", article(page))
    assert quoted
    doubtful = {name for minus, name in quoted if not (below if minus else above)(name)}
    assert doubtful == set()


def test_the_outs_are_the_engines():
    table = article("drawing-and-discarding")
    rows = re.findall(r"\| \{cards (.*?)\} \| \{cards (.*?)\} \|", table)
    assert rows
    for held, outs in rows:
        assert melders(Cards.parse(held).bits) == Cards.parse(outs).bits


def test_the_cards_said_to_give_gin_are_all_that_do():
    pattern = r"hand: ([^\n]*) Kd\n[^`]*Any of \{cards (.*?)\} gives you gin"
    hand, named = map(Cards.parse, re.search(pattern, article("when-to-knock")).groups())
    draws = (card for card in DECK if card not in hand)
    gin = [card for card in draws if any(not deadwood((hand | card) - out) for out in hand)]
    assert Cards(gin) == named
