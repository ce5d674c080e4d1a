"""Every message of the coach's reasons and figures. `wording` fills them in.

A place is named for one of the fact's values. A suffix, as in `{outs_any}`, names its style.
"""

from typing import NamedTuple

from ginrummy.language import msg, msgc
from ginrummy.moves import Action


class Counted(NamedTuple):
    """A message whose form follows one of the fact's values. `{n}` is that number in words."""

    by: str
    forms: tuple[str, str]
    none: "str | Counted"  # for 0, where that has words of its own


def msgn(one: str, many: str, *, by: str, none: str | Counted = "") -> Counted:
    """It has the name by which the catalogue finds a message with a plural."""
    return Counted(by, (one, many), none)


# Translators, for each: The coach's advice, by itself or as in "Throw the K♦: it has no outs."
ADVICE = {
    "take": msgc("advice", "Take the {card}"),
    "draw": msgc("advice", "Draw from the stock"),
    "pass": msgc("advice", "Pass"),
    "discard": msgc("advice", "Throw the {card}"),
    "knock": msgc("advice", "Knock with the {card}"),
    "gin": msgc("advice", "Go gin with the {card}"),
    "big-gin": msgc("advice", "Declare big gin"),
    "wait": msgc("advice", "Throw the {card} and play on"),
    "let-die": msgc("advice", "Throw the {card} without knocking"),
}

# Translators, for each: A move's name, which opens a sentence: "Throwing the K♦ was better."
NAMES = {
    "take": msgc("a move", "Taking the {card}"),
    "draw": msgc("a move", "Drawing from the stock"),
    "pass": msgc("a move", "Passing"),
    "discard": msgc("a move", "Throwing the {card}"),
    "knock": msgc("a move", "Knocking with the {card}"),
    "gin": msgc("a move", "Going gin with the {card}"),
    "big-gin": msgc("a move", "Declaring big gin"),
    "wait": msgc("a move", "Throwing the {card} and playing on"),
    "let-die": msgc("a move", "Throwing the {card} without knocking"),
}

# Translators, for each: A move's name, later in a sentence: "…2 points more than passing."
RIVALS = {
    Action.TAKE: msgc("a move", "taking the upcard"),
    Action.DRAW: msgc("a move", "drawing from the stock"),
    Action.PASS: msgc("a move", "passing"),
    Action.DISCARD: msgc("a move", "throwing the {card}"),
    Action.KNOCK: msgc("a move", "knocking with the {card}"),
    Action.BIG_GIN: msgc("a move", "declaring big gin"),
}

# Translators, for each: What the reader did: "You threw the K♦, which gave up about 3 points."
DEEDS = {
    "take": msgc("played", "You took the {card}"),
    "draw": msgc("played", "You drew from the stock"),
    "pass": msgc("played", "You passed the {card}"),
    "discard": msgc("played", "You threw the {card}"),
    "knock": msgc("played", "You knocked with the {card}"),
    "gin": msgc("played", "You went gin with the {card}"),
    "big-gin": msgc("played", "You declared big gin"),
}

# Translators, for each: What the reader did, after other words: "In the deal you threw the K♦."
LATER_DEEDS = {
    "take": msgc("played", "you took the {card}"),
    "draw": msgc("played", "you drew from the stock"),
    "pass": msgc("played", "you passed the {card}"),
    "discard": msgc("played", "you threw the {card}"),
    "knock": msgc("played", "you knocked with the {card}"),
    "gin": msgc("played", "you went gin with the {card}"),
    "big-gin": msgc("played", "you declared big gin"),
}

# Translators, for each: A verdict, before the move is played and after. {advice} is "Throw the K♦",
# {move} is "Throwing the K♦", and {reason} is a clause such as "it has no outs".
FRAMES = {
    "advice": (msg("{advice}: {reason}."), msg("{move} was best: {reason}.")),
    "none": (
        msg("{move} is the coach's choice: {reason}."),
        msg("{move} was the coach's choice: {reason}."),
    ),
    "small": (
        msg("{move} is a little better: {reason}."),
        msg("{move} was a little better: {reason}."),
    ),
    "clear": (msg("{move} is better: {reason}."), msg("{move} was better: {reason}.")),
    "close": (msg("{move} is close: {reason}."), msg("{move} was close: {reason}.")),
    "forecast": (
        msg("{move} also has the better forecast: {reason}."),
        msg("{move} also had the better forecast: {reason}."),
    ),
    "bare": (msg("{advice}."), msg("{move} was best.")),
    "level": (msg("{move} is as good: {reason}."), msg("{move} was as good: {reason}.")),
    "equal": (msg("{move} is as good."), msg("{move} was as good.")),
}

# Translators, for each: How a move stands to a rule of the strategy card. "That" is the move that
# the coach has just advised. {rule} is a title in quotes, and {move} is "Throwing the K♦".
CITATIONS = {
    "follows": msg("That follows the rule {rule}."),
    "also-follows": msg("That also follows the rule {rule}."),
    "exception": msg("That is an exception to {rule}."),
    "as-good": msg("{move}, by {rule}, is about as good."),
    "kept": msg("Your move follows the rule {rule}."),
    "kept-exception": msg("You followed {rule}, but this was an exception."),
    "departed": msg("Your move departs from the rule {rule}."),
    "both-depart": msg("Both moves depart from basic strategy, yours from {rule}."),
}
# Why each rule can go against a fact of its own subject: for the best move, and for a played one.
LIMITS = {
    "take": (
        msg("That is an exception: {rule} allows no meld at the cost of another."),
        msg("You followed {rule}, but that rule allows no meld at the cost of another."),
    ),
    "first-upcard": (
        msg("That is an exception: {rule} counts only outs with loose cards."),
        msg("You followed {rule}, but that rule counts only outs with loose cards."),
    ),
    "high": (
        msg("That is an exception: {rule} looks only at loose cards."),
        msg("You followed {rule}, but that rule looks only at loose cards."),
    ),
    "safe": (
        msg("That is an exception: {rule} uses only two of the clues."),
        msg("You followed {rule}, but that rule uses only two of the clues."),
    ),
    "knock": (
        msg("That is an exception: {rule} assumes another discard."),
        msg("You followed {rule}, but that rule assumes another discard."),
    ),
}
LIMITS |= {"outs": LIMITS["first-upcard"], "wait": LIMITS["knock"]}

REASONS: dict[str, str | Counted] = {
    # Translators, for each: Why one discard is better than another, as in "Throw the K♦: it has no
    # outs, and the 5♠ or 5♣ would meld the 5♥." "It" is the K♦, and {keep} is the 5♥. "They" are
    # the opponent. {count} and {other} are numbers, {high}, {low} and {held} are percentages, and
    # {meld_cards} is "4♣ 5♣ 6♣". {many_count} is "three", and {other_count} may also be "one" or
    # "none". Other places are lists that have their articles, as in "the 5♠ and 5♣".
    "breaks-meld": msg("the {keep} would break up {meld_cards} and leave you {other}, not {count}"),
    "lower-count": msg("it leaves you {count} deadwood, and the {keep} would leave {other}"),
    "highest-without-outs": msg("it is your highest loose card, and has no outs"),
    "higher-without-outs": msg("it has no outs, and counts more than the {keep}"),
    "no-outs": msg("it has no outs, and {outs_any} would meld the {keep}"),
    "dead-outs": msgn(
        "with {dead} gone it has no live outs, and {outs_any} would meld the {keep}",
        "with {dead} gone it has no live outs, and {outs_any} would meld the {keep}",
        by="dead",
    ),
    "outs-break-meld": msg(
        "it could meld only by breaking up another meld, and {outs_any} would meld the {keep}"
    ),
    "fewer-outs": msgn(
        "it has only one out, and the {keep} has {outs_count}",
        "it has only {n} outs, and the {keep} has {outs_count}",
        by="own",
    ),
    "spare-card": msg("{meld_cards} can spare it, and {outs_any} would meld the {keep}"),
    "hand-outs": msgn(
        "it leaves you {outs} out, and the {keep} would leave {other}",
        "it leaves you {outs} outs, and the {keep} would leave {other}",
        by="outs",
    ),
    "more-gin-cards": msgn(
        "it leaves one card that would give you gin, and the {keep} would leave {other_count}",
        "it leaves {n} cards that would give you gin, and the {keep} would leave {other_count}",
        by="gins",
    ),
    "more-knock-cards": msgn(
        "it leaves one draw that would let you knock, and the {keep} would leave {other_count}",
        "it leaves {n} draws that would let you knock, and the {keep} would leave {other_count}",
        by="knocks",
    ),
    "fewer-ways": msgn(
        "it has no outs and one way left to meld, and the {keep} has {many_count}",
        "it has no outs and {n} ways left to meld, and the {keep} has {many_count}",
        by="few",
        none=msgn(
            "it has no outs and no ways left to meld, and the {keep} has one way",
            "it has no outs and no ways left to meld, and the {keep} has {n} ways",
            by="many",
        ),
    ),
    "bigger-outs": msg(
        "its outs would save at most {small} deadwood, and those of the {keep} up to {large}"
    ),
    "out-is-held": msg(
        "they hold its out, the {out}, {held} of the time, so the {keep} has more hope"
    ),
    "outs-get-thrown": msg(
        "the {keep} has more hope, as they are likelier to throw a card that melds it"
    ),
    "feeds-meld": msg("they took {taken}, so the {keep} would meld for them"),
    "safe-against-taken": msg(
        "it cannot meld for them, and the {keep} fits {taken} that they took"
    ),
    "cannot-meld": msg("it cannot meld for them, and the {keep} could"),
    "near-taken": msg(
        "they took {taken}, so the {keep} is likelier to meld for them ({high}, against {low})"
    ),
    "near-thrown": msg("they threw {thrown}, so it is safer than the {keep}"),
    "near-left": msg("they did not take {left}, so it is safer than the {keep}"),
    "fewer-ways-for-them": msgn(
        "it is safer, with one way to meld for them against {many_count} for the {keep}",
        "it is safer, with {n} ways to meld for them against {many_count} for the {keep}",
        by="few",
    ),
    "less-wanted": msg(
        "it is less likely to meld for them than the {keep} ({low}, against {high})"
    ),
    "gives-gin": msg("the {keep} is likelier to give them gin ({high}, against {low})"),
    "dead-anyway": msg("the deal is dead whether you throw it or the {keep}"),
    "kills-deal": msg(
        "they cannot knock with it, so the deal is dead, and they might with the {keep}"
    ),
    # Translators, for each: Why to take the top discard, which is "it", as in "Take the 7♠: it
    # makes 7♠ 7♥ 7♦." {count}, {before} and {after} are numbers, {wins} is a percentage,
    # {before_count} is "none", "one" or "two", and {added} is a list such as "the 5♠ and 5♣".
    "gives-you-gin": msg("it gives you gin"),
    "gives-you-big-gin": msg("it gives you big gin"),
    "last-card-wins": msg("it lets you knock on {count}, which should win {wins} of the time"),
    "last-card-is-sure": msg("it lets you knock on {count}, and they cannot undercut that"),
    "makes-meld": msg("it makes {meld_cards}"),
    "lengthens-meld": msg(
        "it adds to {meld_cards}, and cuts your deadwood from {before} to {after}"
    ),
    "lets-you-knock": msg("it lets you knock on {count}"),
    "cuts-count": msgn(
        "it cuts your deadwood from {before} to {after}, "
        "and only {draws} of the {unseen} unseen cards would do as much",
        "it cuts your deadwood from {before} to {after}, "
        "and only {draws} of the {unseen} unseen cards would do as much",
        by="draws",
        none=msg(
            "it cuts your deadwood from {before} to {after}, "
            "and none of the {unseen} unseen cards would do as much"
        ),
    ),
    "adds-gin-cards": msgn(
        "it leaves one card that would give you gin, against {before_count} now",
        "it leaves {n} cards that would give you gin, against {before_count} now",
        by="gins",
    ),
    "adds-outs": msgn(
        "it adds {added} to your outs, which go from {before} to {after} after your discard",
        "it adds {added} to your outs, which go from {before} to {after} after your discard",
        by="added",
    ),
    "spares-stock": msgn(
        "the stock has only one draw left, and taking does not use one up",
        "the stock has only {n} draws left, and taking does not use one up",
        by="draws",
    ),
    # Translators, for each: Why to leave the top discard, {top}, as in "Draw from the stock: the K♥
    # makes no meld and has no outs." {count} and {saved} are points of deadwood, {undercut} is a
    # percentage, and {gins_any} and {cards_any} are lists such as "the 5♠ or 5♣".
    "both-passed": msg("you both passed the {top}"),
    "repeats": msg("the same cards are going round, and only a new one can help"),
    "last-card-loses": msg(
        "a knock on {count} would be undercut {undercut} of the time, and a dead deal costs nothing"
    ),
    "useless": msg("the {top} makes no meld and has no outs"),
    "draws-gin": msg("{gins_any} would give you gin, and the {top} does not"),
    "meld-breaks-meld": msg("the {top} could meld only by breaking up another meld"),
    "draws-lower": msgn(
        "the {top} would save only {saved}, "
        "and {draws} of the {unseen} unseen cards would save more",
        "the {top} would save only {saved}, "
        "and {draws} of the {unseen} unseen cards would save more",
        by="draws",
    ),
    "costs-outs": msg(
        "taking means throwing the {throw}, and your outs fall from {before} to {after}"
    ),
    "draws-meld": msg("the {top} makes no meld, and {cards_any} would"),
    "no-meld-yet": msg("the {top} makes no meld, and taking it shows them what you collect"),
    # Translators, for each: Why to end the deal, as in "Knock with the K♦: a knock on 5 should win
    # 90% of the time." {count} is the knocker's deadwood, {keep} is the card of the other move, and
    # a signed place is "+12". {gins_any} and {cards_or} are lists such as "the 5♠ or 5♣".
    "wins-game": msg("you are sure to win the game, whatever they hold"),
    "gin": msg("gin cannot be undercut"),
    "big-gin": msg("all eleven cards are in melds"),
    "cannot-be-undercut": msg("no hand that they can hold undercuts a knock on {count}"),
    "knock-wins": msg("a knock on {count} should win {wins} of the time"),
    "knock-wins-more": msg(
        "a knock on {count} should win {wins} of the time, "
        "against {other} if you only throw the {keep}"
    ),
    "knock-scores-more": msg(
        "a knock on {count} should score {points_signed} on average, "
        "against {other_signed} if you only throw the {keep}"
    ),
    "knock-ends-game": msg("a knock on {count} should win the game at once {chance} of the time"),
    "last-chance": msg(
        "you will not draw again, and a knock on {count} should win {wins} of the time"
    ),
    "few-gin-cards": msg(
        "a knock on {count} should win {wins} of the time, and only {gins_any} would give you gin"
    ),
    "no-gin": msg(
        "a knock on {count} should win {wins} of the time, and no single draw would give you gin"
    ),
    "larger-bonus": msg("its bonus is {bonus}, not {other}"),
    "lower-knock": msg("it leaves you {count}, and the {keep} would leave {other}"),
    "opens-layoffs": msg("a knock with the {keep} would let them lay off {cards_or}"),
    # Translators, for each: Why not to knock yet, as in "Throw the K♦ and play on: a knock on 9
    # would be undercut 30% of the time." {count} is the reader's deadwood, and a place that ends in
    # "any" is a list such as "the 5♠ or 5♣".
    "big-gin-cards": msg("{cards_any} would give you big gin, for a bonus of {bonus}, not {other}"),
    "always-undercut": msg("every hand that they can hold undercuts a knock on {count}"),
    "undercut-risk": msg("a knock on {count} would be undercut {undercut} of the time"),
    "wait-scores-more": msg("on average that should score more than a knock on {count} does"),
    "undercuts-them": msg("waiting on {count}, you should undercut them {chance} of the time"),
    "gin-cards": msg("{gins_any} would give you gin, and you should get gin {chance} of the time"),
    "outs-for-gin": msgn(
        "you have one out, and gin should follow {chance} of the time",
        "you have {n} outs, and gin should follow {chance} of the time",
        by="outs",
    ),
    # Translators, for each: Why to keep one card and not another, as in "Throw the 9♣: with the K♦
    # and not the 9♣, you have 6 outs, against 5."
    "keeps-outs": msgn(
        "with the {keep} and not the {throw}, you have {more} out, against {fewer}",
        "with the {keep} and not the {throw}, you have {more} outs, against {fewer}",
        by="more",
    ),
    "keeps-melding": msgn(
        "with the {keep} and not the {throw}, {more} unseen card would meld, against {fewer}",
        "with the {keep} and not the {throw}, {more} unseen cards would meld, against {fewer}",
        by="more",
    ),
    "keeps-partners": msgn(
        "with the {keep} and not the {throw}, {more} draw fits a loose card, against {fewer}",
        "with the {keep} and not the {throw}, {more} draws fit a loose card, against {fewer}",
        by="more",
    ),
    # Translators, for each: Why the score, or an estimate, favours any move, as in "Throw the K♦:
    # you should then go gin 20% of the time, and 15% by throwing the 5♥." {rival} is "throwing the
    # 5♥". {target} is the score that wins the game.
    "you-are-near": msgn(
        "you are {need} point from {target}, so a surer win is worth more than a bigger one",
        "you are {need} points from {target}, so a surer win is worth more than a bigger one",
        by="need",
    ),
    "they-are-near": msgn(
        "they are {need} point from {target}, so what matters most is not to lose this deal",
        "they are {need} points from {target}, so what matters most is not to lose this deal",
        by="need",
    ),
    "behind": msg("you are {points} behind, so it pays to play for gin"),
    "wins-more": msg("you should then win the deal {high} of the time, and {low} by {rival}"),
    "goes-gin-more": msg("you should then go gin {high} of the time, and {low} by {rival}"),
    "loses-less": msg("you should then lose the deal {low} of the time, and {high} by {rival}"),
    "scores-more": msgn(
        "it should score about {points} point more than {rival}",
        "it should score about {points} points more than {rival}",
        by="points",
    ),
    "rated-higher": msg("no one card decides it, but the coach rates it a little above {rival}"),
    "level": msg("no out, count or clue sets the two apart"),
}

# Translators, for each: A remark beside a reason or a cost. {melds} is "4♥ 5♥ 6♥ and 4♠ 4♦ 4♣".
# Hard is the strongest computer player.
ASSUMPTION = msg("A knock's cost assumes that you would both play on as well as Hard.")
NOTES: dict[str, str | Counted] = {
    "show": msg("Show {melds}."),
    "show-to-shut": msg("Show {melds}, so that they cannot lay off {cards_or}."),
    "no-more-draws": msg("You will not draw again, so safety matters more than your melds."),
    "few-draws": msgn(
        "With only one draw left, safety matters more than your melds.",
        "With only {n} draws left, safety matters more than your melds.",
        by="draws",
    ),
    "assumes-hard": ASSUMPTION,
    # Translators, for each: A clue that the opponent holds {card}. {taken} is one card after "the",
    # and otherwise "the 8♠ and 8♥". {gone_or} is "the 7♠ or 8♦", and {ways_count} is "three".
    "held-in-meld": msg("They took {taken}, which make a meld with the {card}."),
    "held-by-need": msg(
        "They took the {taken} and cannot have {gone_or}, so any meld for it needs the {card}."
    ),
    "held-by-elimination": msgn(
        "They took the {taken} and cannot have {gone_or}, "
        "so the {card} is in one of the {ways_count} melds left for it.",
        "They took the {taken} and cannot have {gone_or}, "
        "so the {card} is in {n} of the {ways_count} melds left for it.",
        by="needing",
    ),
    "held-near-taken": msgn(
        "They took the {taken}, and the {card} is in one of the {ways_count} melds for it.",
        "They took the {taken}, and the {card} is in {n} of the {ways_count} melds for it.",
        by="needing",
    ),
}

# Translators, for each: A label or its value, in a table of the figures behind a move, as in "Then
# throw | the K♦" and "It wins | 90%, by 12 points on average". "It" is a knock.
FIGURES: dict[str, tuple[str, str | Counted]] = {
    "then-throw": (msgc("figure", "Then throw"), msg("the {card}")),
    "then-knock": (msgc("figure", "Then knock with"), msg("the {card}")),
    "deadwood": (msgc("figure", "Your deadwood"), msgc("figure", "{count}")),
    "outs": (msgc("figure", "Your live outs"), msgc("figure", "{outs_list}")),
    "its-outs": (msgc("figure", "Outs of the {card}"), msgc("figure", "{outs_list}")),
    "gin-draws": (msgc("figure", "Draws that give gin"), msgc("figure", "{gins_list}")),
    "risk": (msgc("figure", "The {card} melds for them"), msgc("figure", "{chance}")),
    "ends": (
        msgc("figure", "How the deal ends"),
        msgc("figure", "you win {wins} ({gin} by gin), and lose {loses}"),
    ),
    "dead": (msgc("figure", "How the deal ends"), msgc("figure", "it is dead")),
    "wins": (
        msgc("figure", "It wins"),
        msgn(
            "{chance}, by {points} point on average",
            "{chance}, by {points} points on average",
            by="points",
        ),
    ),
    "undercut": (
        msgc("figure", "It is undercut"),
        msgn(
            "{chance}, for {points} point on average",
            "{chance}, for {points} points on average",
            by="points",
        ),
    ),
    "never-undercut": (msgc("figure", "It is undercut"), msgc("figure", "never")),
    "undercutting-hands": (
        msgc("figure", "Hands that undercut it"),
        msgc("figure", "{undercutting} of the {hands} possible"),
    ),
    "range": (
        msgc("figure", "Worst and best result"),
        msgc("figure", "{worst_signed} and {best_signed}"),
    ),
    "ends-game": (msgc("figure", "It wins the game at once"), msgc("figure", "{chance}")),
    "points": (msgc("figure", "Points on average"), msgc("figure", "{points_signed}")),
}

# Translators, for each: How a figure was found: a tag beside it, and what the tag means.
BASES = {
    "counted": (msgc("figure", "counted"), msg("Counted figures are exact.")),
    "weighted": (
        msgc("figure", "weighted"),
        msg(
            "Weighted figures try every hand that they can hold, "
            "and give more weight to those that their play suggests."
        ),
    ),
    "estimated": (
        msgc("figure", "estimated"),
        msg("Estimated figures are forecasts, for two players who are as good as Hard."),
    ),
}
