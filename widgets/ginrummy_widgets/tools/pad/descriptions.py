"""What the pad says of a game and its deals."""

from ginrummy.language import msgn, t, tc, tn
from ginrummy.rules.rules import Rules
from ginrummy.showdown import Kind, reward
from ginrummy.words import listed
from ginrummy_widgets.tools.pad.pad import PadGame
from ginrummy_widgets.ui.showdown import kind_name

# Translators: the plural is for partners, whose {side} is as in "Ann & Bob".
_WINS = msgn("{side} wins, {won} to {lost}.", "{side} win, {won} to {lost}.")
_WINS_TWO = msgn("{side} wins, by taking two games.", "{side} win, by taking two games.")
_WINS_FIRST = msgn(
    "{side} wins, by reaching {target} first.", "{side} win, by reaching {target} first."
)
_NEEDS = msgn("{side} needs {points} more.", "{side} need {points} more.")
_NEEDS_FOR = msgn(
    "{side} needs {points} more for game {game}.", "{side} need {points} more for game {game}."
)
_DEALS = msgn("{side} deals.", "{side} deal.")


def game_title(game: PadGame) -> str:
    """Hollywood's sheet has three games of its own."""
    n = game.place + 1
    return t("Match {n}", n=n) if game.rules.hollywood else t("Game {n}", n=n)


def versus(first: str, second: str) -> str:
    return t("{first} v {second}", first=first, second=second)


def fixture(game: PadGame) -> str:
    """As in "Game 2: Ann v Bob"."""
    return f"{game_title(game)}: {versus(*game.names)}"


def standing(game: PadGame) -> str:
    """Who has won, or who needs how much."""
    sheet, hollywood = game.sheet, game.rules.hollywood
    places = {"target": game.rules.target, "game": sheet.current + 1}

    def of(seat: int, message: tuple[str, str], **more: int) -> str:
        return tn(*message, len(game.sides[seat]), side=game.names[seat], **places, **more)

    if sheet.winner is not None and sheet.totals:
        won, lost = sheet.totals[sheet.winner], sheet.totals[1 - sheet.winner]
        how = _WINS if won > lost else _WINS_TWO if hollywood else _WINS_FIRST
        return of(sheet.winner, how, won=won, lost=lost)
    if sheet.scores[0] != sheet.scores[1]:
        leader = sheet.scores.index(most := max(sheet.scores))
        text = of(leader, _NEEDS_FOR if hollywood else _NEEDS, points=game.rules.target - most)
    elif hollywood:
        text = t("First to {target} wins game {game}.", **places)
    else:
        text = t("First to {target} wins.", **places)
    dealer = game.next_dealer
    return text if dealer is None else f"{text} {of(dealer, _DEALS)}"


def outcome(game: PadGame) -> str:
    """A game in a line, as in "Ann 245, Bob 32"."""
    if not game.deals:
        return versus(*game.names)
    sheet = game.sheet
    sides = zip(game.names, sheet.totals or sheet.scores, strict=True)
    scores = ", ".join(tc("score", "{name} {n}", name=name, n=points) for name, points in sides)
    return scores if sheet.totals else t("{scores} (not finished)", scores=scores)


def deal_text(game: PadGame, place: int) -> str:
    n, winner, (points, boxes) = place + 1, game.deals[place].winner, game.deals[place].scored
    if winner is None:
        return t("Deal {n}: dead.", n=n)
    earned = [tn("{n} point", "{n} points", points)]
    earned += [tn("{n} extra box", "{n} extra boxes", boxes)] * bool(boxes)
    # Translators: {earned} is as in "46 points and 2 extra boxes".
    return t("Deal {n}: {earned} to {name}.", n=n, earned=listed(earned), name=game.names[winner])


def doublings(game: PadGame) -> list[str]:
    """A sentence for each deal and game that was doubled by hand."""

    def reason(why: str) -> str:
        return f" ({why.strip()})" if why.strip() else ""

    told = [
        # Translators: {why} is nothing, or a space and the players' own reason in brackets.
        t("Deal {n} is doubled from {points}{why}.", n=n, points=points, why=reason(why))
        for n, (_, points, _, why) in enumerate(game.deals, 1)
        if why is not None
    ]
    return told + [
        t("Game {n} has its totals doubled{why}.", n=part + 1, why=reason(game.doubled[part]))
        if game.rules.hollywood
        else t("This game has its totals doubled{why}.", why=reason(game.doubled[part]))
        for part in sorted(game.doubled.keys() & game.parts)
    ]


def box_choices(rules: Rules) -> dict[int, str]:
    """Each number of extra boxes that a deal can earn, with what earns it. Empty if none can."""
    earned: dict[int, list[str]] = {}
    for kind in (Kind.GIN, Kind.UNDERCUT) if rules.allows_knocking else (Kind.GIN,):
        if rules.box_bonus and (boxes := reward(kind, rules)[1]):
            earned.setdefault(boxes, []).append(kind_name(kind))
    return {boxes: f"{boxes}: {listed(earned[boxes], 'or')}" for boxes in sorted(earned)}
