"""Where things are in the checkout."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"


def fixture(name):
    """The text of something that a release stored."""
    return (FIXTURES / name).read_text(encoding="utf-8")
