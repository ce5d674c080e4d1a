"""What the table says of a game as a whole."""

from ginrummy.game import Game
from ginrummy_widgets.table.match import COMPUTER, NAMES, Match
from ginrummy_widgets.ui.board.play import Play
from ginrummy_widgets.ui.board.prompts import prompt
from ginrummy_widgets.ui.showdown import details, does, headline, sum_text


def spoken_state(match: Match, play: Play) -> str:
    """For the live region: what has just happened, and what comes next."""
    result = match.game.deal.result
    if result is None:
        return prompt(match.view, play, NAMES[COMPUTER])
    parts = [headline(result, NAMES), details(result, NAMES)]
    if result.winner is not None:
        parts.append(f"{sum_text(result)}.")
    if match.game.sheet.winner is not None and match.game.mode == "game":
        parts.append(outcome(match.game))
    return " ".join(parts)


def outcome(game: Game) -> str:
    if game.winner is None or game.totals is None:
        return ""
    won, lost = game.totals[game.winner], game.totals[1 - game.winner]
    return f"{does(NAMES[game.winner], 'win')} the game: {won} to {lost}."
