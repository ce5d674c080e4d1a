"""The panels that only show or set something: options, the score sheet, the deck."""

from htpy import div, p

from ginrummy.cards.card import HAND_SIZE, Cards
from ginrummy.moves import Action
from ginrummy_widgets.table.aside import results_text, score_sheet
from ginrummy_widgets.table.match import COMPUTER, READER
from ginrummy_widgets.table.panel import Panel, Parts
from ginrummy_widgets.table.starting import again_button
from ginrummy_widgets.table.words import outcome
from ginrummy_widgets.ui.board.options import OPTIONS
from ginrummy_widgets.ui.cards import card_face, card_group
from ginrummy_widgets.ui.controls import action, choice


class Settings(Panel):
    name = "options"

    def parts(self) -> Parts:
        state = self.state
        rows = [
            choice(label, f"set {name}", state.id(name), values, state.options[name])
            for name, (label, values) in OPTIONS.items()
            if name not in ("level", "mode")
        ]
        return "Options", div(".gin-settings")[rows], self.close_button("Done", primary=True)


class Sheet(Panel):
    name = "sheet"

    def parts(self) -> Parts:
        state = self.state
        match, game = state.match, state.match.game
        if not (game.over and game.mode == "game"):
            return "Score sheet", score_sheet(game), self.close_button(primary=True)
        record = results_text(state.stats, match.level, game.mode)
        note = "A replay does not count in your results." if match.replay else record
        return (
            outcome(game),
            [p(".gin-soft")[note], score_sheet(game)],
            [self.close_button(), again_button(state)],
        )


class Deck(Panel):
    name = "deck"

    def parts(self) -> Parts:
        state = self.state
        deal = state.match.game.deal
        if deal.result is None:
            return (
                "The deck",
                p["You can see the whole deck when this deal ends."],
                self.close_button(),
            )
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
            "The first upcard": [card_face(deal.deck[20])],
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
            self.close_button(),
            state.link_page is not None and action("Copy a link", "copy", state.id("copy")),
            action("Play the other seat", "other-seat", state.id("other-seat"), primary=True),
        ]
        return "The deck", content, buttons
