"""What can cover the board: a new game, options, the score sheet, the deck, a question."""

from collections.abc import Callable

from htpy import Node, button, div, p

from ginrummy.cards.card import HAND_SIZE, Cards
from ginrummy.game import Game
from ginrummy.moves import Action
from ginrummy_widgets.table.aside import results_text, score_sheet
from ginrummy_widgets.table.match import COMPUTER, NAMES, READER
from ginrummy_widgets.table.state import State
from ginrummy_widgets.ui.board.options import OPTIONS
from ginrummy_widgets.ui.cards import card_face, card_group
from ginrummy_widgets.ui.controls import action, choice
from ginrummy_widgets.ui.showdown import does

Panel = tuple[str, Node, Node]  # title, content, buttons


def panel_view(state: State) -> Node:
    title, content, buttons = PANELS[state.panel](state)
    result = state.match.game.deal.result
    return div(
        ".gin-cover",
        id=state.id("panel"),
        tabindex="-1",
        role="group",
        aria_labelledby=state.id("panel-title"),
        data_panel=state.panel,
        data_result=str(result.kind) if result else None,
    )[
        div(".gin-cover-content", tabindex="0", role="group", aria_label=f"{title} details")[
            p(".gin-title", id=state.id("panel-title"))[title], content
        ],
        div(".gin-actions")[buttons],
        button(hidden=True, type="button", data_key="Escape", data_event="close"),
    ]


def again_button(state: State) -> Node:
    if state.save.parked:
        return action("Back to my game", "unpark", state.id("onward"), primary=True)
    return action("Play again", "again", state.id("onward"), primary=True)


def outcome(game: Game) -> str:
    if game.winner is None or game.totals is None:
        return ""
    won, lost = game.totals[game.winner], game.totals[1 - game.winner]
    return f"{does(NAMES[game.winner], 'win')} the game: {won} to {lost}."


def _close(state: State, label: str = "Back", *, primary: bool = False) -> Node:
    return action(label, "close", state.id("close"), primary=primary)


def _new(state: State) -> Panel:
    target = state.rule_choices[state.draft["rules"]].target
    titles = {key: rules.title for key, rules in state.rule_choices.items()}
    rows = {
        "level": OPTIONS["level"],
        "mode": (OPTIONS["mode"][0], {**OPTIONS["mode"][1], "game": f"Game to {target}"}),
        "rules": ("Rules", titles | ({"own": "My own"} if "own" in titles else {})),
    }
    content: Node = [
        [
            choice(label, f"draft {name}", state.id(name), values, state.draft[name])
            for name, (label, values) in rows.items()
        ],
        p(".gin-soft")[results_text(state.stats, state.draft["level"], state.draft["mode"])],
    ]
    buttons = [
        _close(state),
        action("Back to my game", "unpark", state.id("unpark")) if state.save.parked else None,
        action("Deal", "start", state.id("start"), primary=True),
    ]
    return "New game", content, buttons


def _options(state: State) -> Panel:
    rows = [
        choice(label, f"set {name}", state.id(name), values, state.options[name])
        for name, (label, values) in OPTIONS.items()
        if name not in ("level", "mode")
    ]
    return "Options", div(".gin-settings")[rows], _close(state, "Done", primary=True)


def _sheet(state: State) -> Panel:
    match, game = state.match, state.match.game
    if not (game.over and game.mode == "game"):
        return "Score sheet", score_sheet(game), _close(state, primary=True)
    record = results_text(state.stats, match.level, game.mode)
    note = "A replay does not count in your results." if match.replay else record
    return (
        outcome(game),
        [p(".gin-soft")[note], score_sheet(game)],
        [_close(state), again_button(state)],
    )


def _deck(state: State) -> Panel:
    deal = state.match.game.deal
    if deal.result is None:
        return "The deck", p["You can see the whole deck when this deal ends."], _close(state)
    first, second = ("Your ten", "The computer's ten")[:: 1 if deal.dealer == COMPUTER else -1]
    stock = deal.deck[2 * HAND_SIZE + 1 :]
    drawers = [step.seat for step in deal.view(READER).history if step.action is Action.DRAW]
    tags = {
        card: "you" if seat == READER else "comp"
        for card, seat in zip(stock, drawers, strict=False)
    }
    notes = {"you": "drawn by you", "comp": "drawn by the computer", "": ""}
    groups = {
        first: map(card_face, Cards(deal.deck[:HAND_SIZE]).by_rank()),
        second: map(card_face, Cards(deal.deck[HAND_SIZE : 2 * HAND_SIZE]).by_rank()),
        "The first upcard": [card_face(deal.upcard)],
        "The stock from the top, and who drew each card": (
            card_face(card, {"data-tag": tags.get(card)}, notes[tags.get(card, "")])
            for card in stock
        ),
    }
    content = [
        p(".gin-soft")["This order was fixed before the first move."],
        div(".gin-deck")[(card_group(cards, caption) for caption, cards in groups.items())],
    ]
    buttons = [
        _close(state),
        state.link_page is not None and action("Copy a link", "copy", state.id("copy")),
        action("Play the other seat", "other-seat", state.id("other-seat"), primary=True),
    ]
    return "The deck", content, buttons


def _review(state: State) -> Panel:
    from ginrummy_widgets.table.review_view import steps_view

    content, buttons = steps_view(state.review, state.prefix) if state.review else (None, None)
    return "Review", content, [_close(state), buttons]


def _question(state: State) -> Panel:
    losing = state.wanted and state.save.would_lose(state.wanted)
    mine, theirs = (losing or state.match).game.sheet.scores
    by_link = bool(state.wanted and state.wanted.link)
    content = p[
        f"You have a game in progress: you {mine}, the computer {theirs}. ",
        f"{'Opening this link' if by_link else 'Starting another'} ends it for good.",
    ]
    # The safe answer stands where Deal was, for a finger that taps twice.
    buttons = [
        action("Open the link" if by_link else "End it and deal", "yes", state.id("yes")),
        _close(state, "Keep my game", primary=True),
    ]
    return "End your game?", content, buttons


def _bad_link(state: State) -> Panel:
    content = [
        p(role="alert")[state.bad_link],
        p["It may have been cut short when it was sent. Your own game is untouched."],
    ]
    return "This link does not open", content, _close(state, "Go to the table", primary=True)


PANELS: dict[str, Callable[[State], Panel]] = {
    "new": _new,
    "options": _options,
    "sheet": _sheet,
    "deck": _deck,
    "review": _review,
    "question": _question,
    "bad-link": _bad_link,
}
