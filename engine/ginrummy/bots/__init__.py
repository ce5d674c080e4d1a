"""Computer players. Each sees only its seat's view, and remembers nothing between moves."""

from ginrummy.bots.bot import Bot
from ginrummy.bots.levels import Easy, Hard, Medium
from ginrummy.errors import GinRummyError, quoted

__all__ = ["LEVELS", "Bot", "make_bot"]

_BOTS: dict[str, type[Bot]] = {"easy": Easy, "medium": Medium, "hard": Hard}
LEVELS = tuple(_BOTS)


def make_bot(level: str, seed: int = 0) -> Bot:
    """A player whose move depends on nothing but `seed` and the view that it is shown."""
    name = level.strip().lower() if isinstance(level, str) else ""
    if name not in LEVELS:
        raise GinRummyError(f"The level is easy, medium or hard, not {quoted(level)}.")
    return _BOTS[name](seed)
