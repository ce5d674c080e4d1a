"""Starting a game, from a link or from its panel, and asking before another is ended."""

from collections.abc import Mapping

import htpy
from htpy import Node, div, label, p, small, span

from ginrummy.errors import GinRummyError
from ginrummy.game import Game
from ginrummy.language import msg, t, tc
from ginrummy.rules.rules import RULE_SETS
from ginrummy_widgets.core.links import read_query
from ginrummy_widgets.core.sentences import joined
from ginrummy_widgets.core.widget import Event
from ginrummy_widgets.table.attempts import resume_attempt
from ginrummy_widgets.table.felt import results_text
from ginrummy_widgets.table.links import LINK_KEYS, linked_match
from ginrummy_widgets.table.match import MOST_LETTERS, PERSON, UNNAMED, Match, People
from ginrummy_widgets.table.state import Panel, Parts, State
from ginrummy_widgets.ui.board.options import OPTIONS

_FIELDS = (msg("Player 1's name"), msg("Player 2's name"))
_LEVELS = {
    "easy": msg("Makes a beginner's slips. Start here."),
    "medium": msg("Sound and steady. A fair fight."),
    "hard": msg("Reads your hand from your moves. Expect to lose."),
    PERSON: msg("Two of you play, and pass this device between turns."),
}
_ENDING = {  # the question, how things stand, and the safe answer
    "game": (
        msg("End your game?"),
        msg("You have a game in progress: {score}."),
        msg("Keep my game"),
    ),
    "replay": (
        msg("End your replay?"),
        msg("You are in the middle of a replay."),
        msg("Keep my replay"),
    ),
    "challenge": (
        msg("End your challenge?"),
        msg("You are in the middle of a challenge."),
        msg("Keep my challenge"),
    ),
}


def follow_link(state: State) -> None:
    """Start the game that the address names, or ask first if that would end one in progress.

    Once followed, a link leaves the address and the save stands for it. Otherwise a reload, the
    link followed afresh, and a tab left open on it could not be told apart.
    """
    try:
        if not (values := read_query(state.context.query, LINK_KEYS)):
            return
        match = linked_match(values, state.rules, state.options["level"], state.options["mode"])
    except GinRummyError as error:
        state.panel = BadLink(state, str(error))
        return
    if any(
        (each.link, each.game.rules) == (match.link, match.game.rules)
        for each in state.save.in_play
    ):
        state.effects.query = ""
        return
    match.replay |= state.stats.has_played(match.game.seed)
    want(state, resume_attempt(match, state.store) if match.rival else match)


def want(state: State, match: Match) -> None:
    if losing := state.save.would_lose(match):
        state.open(Question(state, match, losing))
    else:
        state.start(match)


class BadLink(Panel):
    name = "bad-link"

    def __init__(self, state: State, cause: str) -> None:
        super().__init__(state)
        self._cause = cause

    def parts(self) -> Parts:
        content = [
            p(role="alert")[self._cause],
            p[t("It may have been cut short when it was sent. Your own game is untouched.")],
        ]
        onward = self.close_button(t("Go to the table"), primary=True)
        return t("This link does not open"), content, onward

    def on_close(self, _event: Event) -> None:
        self.state.effects.query = ""
        self.state.show_deal()


class Question(Panel):
    """`wanted` waits for a yes, as it would end `losing`, a game in progress."""

    name = "question"

    def __init__(self, state: State, wanted: Match, losing: Match) -> None:
        super().__init__(state)
        self._wanted, self._losing = wanted, losing

    def parts(self) -> Parts:
        wanted, losing, parked = self._wanted, self._losing, self.state.save.parked
        kind = "game" if not losing.borrowed else "challenge" if losing.rival else "replay"
        title, stands, keep = _ENDING[kind]
        if losing is parked and not losing.borrowed:
            stands = msg("Your game against {level} waits behind this deal: {score}.")
            if losing.people:
                stands = msg(
                    "Your game between {first} and {second} waits behind this deal: {score}."
                )
        # A variant's button leads here by a link that nobody sees, so no word speaks of a link.
        ends = t("Starting another ends it for good.")
        safe = wanted.borrowed and parked and t("Your own game is safe.")
        content = p[joined(t(stands, score=losing.score(), **losing.sides), ends, safe)]
        # The safe answer stands where Deal was, for a finger that taps twice.
        buttons = [
            self.button(t("End it and deal"), "yes"),
            self.close_button(t(keep), primary=True),
        ]
        return t(title), content, buttons

    def on_yes(self, _event: Event) -> None:
        self.state.start(self._wanted)

    def on_close(self, _event: Event) -> None:
        if self._wanted.link:
            self.state.effects.query = ""
        self.state.show_deal()


class PeoplePanel(Panel):
    """One on which two people may type their names, and agree to hints."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        names, self._hints = self.match.people or People()
        self._names = ["" if name in UNNAMED else name for name in names]

    def people(self) -> People:
        return People.of(*self._names, hints=self._hints)

    def handle(self, event: Event) -> bool:
        """Every event brings the fields."""
        self._names = [event.fields.get(f"name-{n}", name) for n, name in enumerate(self._names)]
        return super().handle(event)

    def on_allow_hints(self, event: Event) -> None:
        self._hints = event.arg == "on"

    def form(self) -> Node:
        fields = (
            label[
                span(".gin-choice-label")[t(_FIELDS[seat])],
                htpy.input(
                    ".gin-input",
                    id=self.id(f"name-{seat}"),
                    name=f"name-{seat}",
                    type="text",
                    value=name,
                    placeholder=t("Optional"),
                    maxlength=MOST_LETTERS,
                    autocomplete="off",
                    autocapitalize="words",
                ),
            ]
            for seat, name in enumerate(self._names)
        )
        hints = {"off": tc("option", "Off"), "on": t("On: we both agree")}
        chosen = "on" if self._hints else "off"
        return [
            div(".gin-settings.gin-names")[fields],
            self.choice(t("Hints"), "allow-hints", hints, chosen),
        ]


class Players(PeoplePanel):
    """For a game that a link has dealt. After the first move, nobody can change the terms."""

    name = "players"

    def parts(self) -> Parts:
        done = self.button(tc("button", "Done"), "agree", primary=True)
        return t("Names and hints"), self.form(), [self.close_button(), done]

    def on_agree(self, _event: Event) -> None:
        if self.match.people and not self.match.started:
            self.match.people = self.people()
            self.state.write(always=True)
        self.state.show_deal()


class NewGame(PeoplePanel):
    name = "new"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._rules = dict(RULE_SETS)
        for key, rules in (("site", state.context.site_rules), ("own", state.rules)):
            if rules not in self._rules.values():
                self._rules = {key: rules, **self._rules}
        chosen = next(key for key, rules in self._rules.items() if rules == state.rules)
        self._draft = {"level": self.match.level, "mode": state.usual_mode, "rules": chosen}

    def parts(self) -> Parts:
        state, draft = self.state, self._draft

        def row(name: str, heading: str, values: Mapping[str, Node]) -> Node:
            return self.choice(t(heading), f"draft {name}", values, draft[name], name)

        opponents = {**OPTIONS["level"].values, PERSON: msg("Another person")}
        levels = {
            level: span(".gin-level.gin-stack.gin-gap-2")[t(name), " ", small[t(_LEVELS[level])]]
            for level, name in opponents.items()
        }
        target = self._rules[draft["rules"]].target
        lengths = {"hand": t("One hand"), "game": t("Game to {n}", n=target)}
        content = [
            row("level", OPTIONS["level"].label, levels),
            draft["level"] == PERSON and self.form(),
            row("mode", OPTIONS["mode"].label, lengths),
            row("rules", msg("Rules"), {key: rules.title for key, rules in self._rules.items()}),
            p(".gin-soft")[results_text(state.stats, draft["level"], draft["mode"])],
        ]
        buttons = [
            self.close_button(),
            bool(state.save.parked) and self.button(t("Back to my game"), "unpark"),
            self.button(tc("button", "Deal"), "start", primary=True),
        ]
        return t("New game"), content, buttons

    def on_draft(self, event: Event) -> None:
        name, value = event.arg.split()
        self._draft[name] = value

    def on_start(self, _event: Event) -> None:
        draft = self._draft
        game = Game(self._rules[draft["rules"]], mode=draft["mode"])
        people = self.people() if draft["level"] == PERSON else None
        want(self.state, Match(game, draft["level"], people=people))
