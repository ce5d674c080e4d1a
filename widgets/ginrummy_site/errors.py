"""The generator's own refusal."""

from ginrummy import GinRummyError


class BuildError(GinRummyError):
    """The site cannot be built or written as asked."""
