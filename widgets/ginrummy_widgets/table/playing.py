"""The screens of a deal: in play, face down between two people's turns, and finished."""

import os
from functools import partial

from htpy import Node, div, p, span

from ginrummy.cards.card import Card
from ginrummy.errors import GinRummyError
from ginrummy.language import msg, t, tc
from ginrummy.melds.arrangements import arrange
from ginrummy.moves import PASS, Move
from ginrummy_widgets.core.context import COMPUTER, READER
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.history.deals import deal_records, note_change
from ginrummy_widgets.history.results import Row
from ginrummy_widgets.history.summary import summary_of
from ginrummy_widgets.table.announcements import (
    games_closed,
    hand_over_words,
    prompt_for,
    spoken_state,
)
from ginrummy_widgets.table.attempts import computers_reply, note_attempt
from ginrummy_widgets.table.moments import DEALING, moment_of
from ginrummy_widgets.table.state import Screen
from ginrummy_widgets.ui.board.board import board_view, face_down_board
from ginrummy_widgets.ui.board.options import PAUSES
from ginrummy_widgets.ui.board.play import EVENTS
from ginrummy_widgets.ui.cards import spread, with_cards
from ginrummy_widgets.ui.players import says
from ginrummy_widgets.ui.showdown import showdown_view, verdict
from ginrummy_widgets.ui.strategy_rules import with_rules

_BEFORE_HAND_OVER = 1100  # milliseconds in which a player sees their card land


class Playing(Screen):
    """The near seat's moves, the wait for the other's, and hints."""

    shows_hand = True

    @property
    def revision(self) -> str:
        return "doubt" if self.state.doubted else self.state.play.question

    def after(self) -> tuple[int, str] | None:
        if self.match.game.deal.turn == self.match.seat:
            return None
        if self.match.people:
            return _BEFORE_HAND_OVER, "conceal"
        return PAUSES[self.state.options["pace"]], "computer"

    def render(self) -> Node:
        state, match, view = self.state, self.match, self.match.view
        hinting = state.advice and not state.doubted
        label, event = (t("Why?"), "why") if hinting else (tc("button", "Hint"), "hint")
        off = view.turn != view.seat
        hint = self.button(label, event, "hint", disabled=off, data_key="h", aria_keyshortcuts="H")
        answers = state.doubted is not None and [
            hint,
            self.button(t("Think again"), "cancel", "think", primary=True),
            self.button(t("Play it"), "insist"),
        ]
        message = state.problem or state.advice
        linked = partial(with_rules, rules=view.rules, context=state.context)
        return board_view(
            view,
            state.play,
            self.prefix,
            message or f"{self._greeting()} {prompt_for(match, state.play)}".lstrip(),
            tone="problem" if state.problem else message and "hint",
            first_button=hint if match.allows_hints else span,
            draw=linked if hinting else with_cards,
            beside_count=self._shift_buttons(),
            sort=state.options["sort"],
            order=match.order,
            buttons=answers,
            deal_name=f"{match.id}.{len(match.game.deals)}",
        )

    def _greeting(self) -> str:
        """What stands before the first prompt."""
        if self.match.started or self.match.people:
            return ""
        if self.match.contest and self.state.options["tutor"] == "on":
            return t("Others play these cards too, so the tutor is off. Hint still works.")
        if self.match.rival:
            return t("Can you do better than your friend with these cards?")
        if self.match.day:
            return t("Everyone gets these cards, and only your first try counts.")
        newcomer = not self.state.stats.played
        return t("Make sets and runs to cut your deadwood; Hint will help.") if newcomer else ""

    def _shift_buttons(self) -> Node:
        """Ordering by hand, for those who cannot drag."""
        card = self.state.play.selected
        if card is None or self.state.options["sort"] != "hand":
            return None

        def shift(side: str, arrow: str, spoken: str) -> Node:
            event, label = f"shift {card} {side}", t(spoken, card=card.name)
            return self.button(arrow, event, f"shift-{side}", small=True, aria_label=label)

        return div(".gin-buttons")[
            shift("left", "←", msg("Move the {card} left")),
            shift("right", "→", msg("Move the {card} right")),
        ]

    def handle(self, event: Event) -> bool:
        if event.name not in EVENTS:
            return super().handle(event)
        state = self.state
        state.advice = ""
        if state.doubted or event.name == "cancel":  # turning back to the cards is thinking again
            state.fresh_turn()
        if move := state.play.handle(event, self.match.view):
            if move == PASS and event.keyboard:  # its button has become a Discard that is off
                state.focus("stock")
            self._offer(move, confirmed=event.name == "give-up")
        else:
            state.effects.announce = prompt_for(self.match, state.play)
        return True

    def on_computer(self, _event: Event) -> None:
        if not self.match.is_person(self.match.game.deal.turn):
            self._play(computers_reply(self.match))
            if self.match.game.deal.turn == COMPUTER:
                self.state.effects.announce = ""  # its turn is told once, whole

    def on_hint(self, _event: Event) -> None:
        from ginrummy_widgets.table.hints import hint_for, in_brief

        state, view = self.state, self.match.view
        if view.turn != view.seat:
            raise GinRummyError(t("A hint comes on your turn."))
        if not self.match.allows_hints:
            raise GinRummyError(t("Hints are off in this game."))
        hint = hint_for(view)
        state.fresh_turn()
        state.play.marked, state.play.suggested = hint.cards, hint.move
        self._advise(in_brief(hint.why))
        state.hinted.add(view.phase)

    def on_why(self, _event: Event) -> None:
        from ginrummy_widgets.table.hints import Why

        if self.state.advice and not self.state.doubted:
            self.state.open(Why(self.state))

    def on_insist(self, _event: Event) -> None:
        if self.state.doubted:
            self._play(self.state.doubted)

    def on_place(self, event: Event) -> None:
        """Put a dragged card where another is."""
        target, card = map(Card.parse, event.arg.split())
        self._reorder(card, self.state.hand_order.index(target))

    def on_shift(self, event: Event) -> None:
        text, side = event.arg.split()
        card = Card.parse(text)
        self._reorder(card, self.state.hand_order.index(card) + (1 if side == "right" else -1))

    def _reorder(self, card: Card, place: int) -> None:
        order = [other for other in self.state.hand_order if other != card]
        order.insert(max(place, 0), card)
        self.match.put_in_order(order)
        self.state.effects.announce = t(
            "{card}, place {n} of {all}.", card=card.label, n=order.index(card) + 1, all=len(order)
        )
        self.state.write()

    def _advise(self, advice: str) -> None:
        """The next move is then not the reader's own."""
        game = self.match.game
        self.state.advice = self.state.effects.announce = advice
        self.match.helped.add((len(game.deals) - 1, len(game.deal.moves)))
        self.state.write()

    def _offer(self, move: Move, *, confirmed: bool) -> None:
        """Play the reader's move, unless the tutor stops it. Nobody is asked twice."""
        state, match = self.state, self.match
        if state.options["tutor"] == "on" and not (match.people or match.contest):
            from ginrummy_widgets.table.hints import doubt_about

            match.tutored = True
            if not confirmed and (question := doubt_about(match.view, move)):
                state.doubted = move
                state.focus("think")
                self._advise(question)
                return
        self._play(move)

    def _play(self, move: Move) -> None:
        state, match = self.state, self.match
        match.game.play(move)
        state.fresh_turn()
        state.write()
        state.effects.announce = spoken_state(match, state.play)
        state.mark(moment_of(match))
        if match.contest and match.started:
            note_attempt(match, state.context)
        if "seed=" in match.link and match.started and not match.replay:
            state.stats.note_seed(match.game.seed)
        if match.game.deal.result:
            state.just_won = match.is_person(match.game.winner)
            state.focus("result")
            if not match.people:  # theirs are no part of the owner's history
                self._keep_deal()
                self._count_game()

    def _keep_deal(self) -> None:
        match, context = self.match, self.state.context
        deal, number = match.game.deal, len(match.game.deals) - 1
        # `date` and not `today`, as what the table shows does not depend on it.
        summary = summary_of(deal, f"{match.id}.{number}", context.now, context.date, match.level)
        summary = summary._replace(
            unaided=not (match.replay or match.tutored), helped=sorted(match.helped_moves(number))
        )
        self.state.effects.archive |= deal_records(summary.id, deal) | summary.record
        note_change(context.store)
        self.state.grader.add(summary, deal)

    def _count_game(self) -> None:
        """A dead single hand is neither won nor lost, and is not counted."""
        match, game, now = self.match, self.match.game, int(self.state.context.now)
        if game.winner is None or game.totals is None or match.uncounted:
            return
        # A date's game has the same id in every browser, but each browser's is a game of its own.
        game_id = f"{match.id}+{os.urandom(3).hex()}" if match.day else match.id
        won, seconds = game.winner == READER, max(int(match.seconds), 1)
        row = Row(now, match.level, game.mode, won, seconds, game.totals[READER])
        self.state.stats.add(game_id, row)


class HandOver(Screen):
    """Both hands are face down. It is drawn only from what both players have seen."""

    name = "hand-over"

    def render(self) -> Node:
        match = self.match
        title, news = hand_over_words(match)
        words = div(
            ".gin-hand-over.gin-stack.gin-gap-4.gin-centred", id=self.id("hand-over"), tabindex="-1"
        )[p(".gin-title")[title], p[with_cards(news)]]
        # It stands where the message did, which is the one place that no move is made from.
        label = t("Show {name}'s cards", name=match.names[match.game.deal.turn or 0])
        show = self.button(label, "show-cards", data_handover=True, primary=True)
        names = self.button(t("Names and hints"), "open players")
        note = t("Hints are on for both of you.") if match.allows_hints else ""
        return face_down_board(show, words, note, not match.started and names)

    def on_show_cards(self, _event: Event) -> None:
        self.state.show_deal(holder=self.match.game.deal.turn)


class Ending(Screen):
    def render(self) -> Node:
        game = self.match.game
        if not game.over:
            onward = self.button(t("Next deal"), "next-deal", "onward", primary=True)
        elif self.match.contest:
            onward = self.button(t("How I did"), "open result", "onward", primary=True)
        elif game.mode == "game":
            onward = self.button(t("Final score"), "open sheet", "onward", primary=True)
        else:
            onward = self.again_button()
        return div(".gin-ending.gin-over-buttons", id=self.id("ending"))[
            div(id=self.id("result"), tabindex="0", role="group", aria_label=t("Showdown"))[
                self._hands()
            ],
            div(".gin-actions.gin-columns")[
                self.button(tc("button", "Review"), "review", "open-review"),
                self.button(t("Deck & share"), "open deck"),
                onward,
            ],
        ]

    def on_next_deal(self, _event: Event) -> None:
        self.match.game.next_deal()
        self.match.order = []
        self.state.show_deal()
        self.state.sound(DEALING)
        self.state.write()

    def _hands(self) -> Node:
        game, names = self.match.game, self.match.players
        deal, result, single = game.deal, game.deal.result, game.mode == "hand"
        if result is None:
            return None
        if result.knocker is not None:
            return showdown_view(result, names, moving=True, single=single, note=games_closed(game))

        def side(seat: int) -> Node:
            held = says(names[seat], msg("You held"), msg("{name} held"))
            return div(".gin-side")[
                p(".gin-side-name")[held], spread(arrange(deal.view(seat).hand))
            ]

        return div(".gin-showdown.gin-stack", data_result=str(result.kind))[
            side(COMPUTER), verdict(result, names, single=single), side(READER)
        ]
