"""What is kept when a deal ends."""

from ginrummy_widgets.table.state import State


def deal_finished(state: State) -> None:
    """Called once for each deal, straight after its last move, whoever made it."""
    match = state.match
    state.stats.note(match, state.context.store)
    state.keeper.keep(
        state.widget,
        match.game.deal,
        level=match.level,
        unaided=not (match.replay or match.tutored),
        helped=match.helped_moves(len(match.game.deals) - 1),
    )
