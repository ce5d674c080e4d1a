"""What is kept when a deal ends."""

from ginrummy_widgets.table.state import State


def deal_finished(state: State) -> None:
    """Called once for each deal, straight after its last move, whoever made it."""
    state.stats.note(state.match, state.context.store)
