"""What a table opens on: the saved game, a new one, or the one that the page's link names."""

from dataclasses import replace

from ginrummy.errors import GinRummyError
from ginrummy.game import Game
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy_widgets.core.context import Context
from ginrummy_widgets.core.widget import Spec
from ginrummy_widgets.table.links import read_link
from ginrummy_widgets.table.match import Match, random_seed
from ginrummy_widgets.table.save import Save
from ginrummy_widgets.table.state import State
from ginrummy_widgets.table.stats import Stats
from ginrummy_widgets.ui.board.options import Options


def resume(context: Context, key: str, spec: Spec, rules: Rules, *, main: bool) -> State:
    """The save under `key`. Until its first move, a game follows the reader's `rules`."""
    store = context.store
    options, save = Options(store), Save.load(store, key)
    if save is None:
        mode, level = (spec.get(name, options[name]) for name in ("mode", "level"))
        save = Save(Match(Game(rules, seed=random_seed(), mode=mode), level))
    match = save.match
    if not (match.started or match.link or match.borrowed):
        if match.game.rules != rules:
            game = Game(rules, seed=match.game.seed, mode=match.game.mode)
            save.match = replace(match, game=game)
        save.write(store, key)
    choices = _rule_choices(context.site_rules, rules)
    return State(context, main, save, options, Stats.load(store), rules, choices)


def follow_link(state: State, query: str, rules: Rules) -> None:
    """Start the game that `query` names, or ask first if that would end one in progress."""
    save = state.save
    try:
        link = read_link(query)
        if link is None or str(link) in (save.match.link, save.parked and save.parked.link):
            return
        match = link.match(rules, state.options["level"], state.options["mode"])
    except GinRummyError as error:
        state.panel, state.bad_link = "bad-link", str(error)
        return
    match.replay |= state.stats.has_seen(match)
    if save.would_lose(match):
        state.panel, state.wanted = "question", match
    else:
        save.start(match)


def _rule_choices(site: Rules, reader: Rules) -> dict[str, Rules]:
    choices = dict(RULE_SETS)
    for key, rules in (("site", site), ("own", reader)):
        if rules not in choices.values():
            choices = {key: rules, **choices}
    return choices
