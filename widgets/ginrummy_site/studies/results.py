"""The figures that `scripts/run_studies.py` wrote, and `{figure NAME}` and `{claim …}`."""

import json
import math
import re
from functools import lru_cache
from itertools import pairwise, product
from pathlib import Path
from typing import Literal, NamedTuple

from ginrummy.errors import GinRummyError, quoted
from ginrummy.language import number, tc
from ginrummy.rules.typed import did_you_mean

RESULTS = Path(__file__).with_name("results.json")

Unit = Literal["points", "%"]
_CLAIM = re.compile(r"(\S+) (?:rising|([<>~]) (-?\d+(?:\.\d+)?))")


class Figure(NamedTuple):
    value: float
    margin: float  # half the width of the 95% interval
    sample: int  # deals, or games
    unit: Unit

    @property
    def text(self) -> str:
        return self._in_its_unit(0 if self.unit == "%" else 1)

    @property
    def with_margin(self) -> str:
        margin = max(self.margin, 0.1)  # "± 0.0" would claim that it is exact
        return f"{self._in_its_unit(1)}\u00a0±\u00a0{number(margin, 1)}"

    def _in_its_unit(self, decimals: int) -> str:
        """With a real minus sign, and none on zero."""
        text = number(round(self.value, decimals) or 0, decimals).replace("-", "−")
        return tc("chance", "{n}%", n=text) if self.unit == "%" else text


def load(path: Path = RESULTS) -> dict[str, Figure]:
    """The file is read each time, so that `serve` follows a new run of the studies."""
    return _parsed(path.read_bytes())


@lru_cache(maxsize=1)
def _parsed(content: bytes) -> dict[str, Figure]:
    studies = json.loads(content).values()
    return {name: Figure(**values) for each in studies for name, values in each["figures"].items()}


def _look_up(name: str) -> Figure:
    if name in (figures := load()):
        return figures[name]
    advice = did_you_mean(name, (each for each in figures if each.count("/") == name.count("/")))
    advice = advice or "If this page is a copy of one of our strategy articles, copy it again."
    raise GinRummyError(f"The studies have no figure called {quoted(name)}. {advice}")


def figure_text(argument: str) -> str:
    """`NAME`, `NAME interval` or `NAME sample`. `-NAME` turns a gain into a cost."""
    written, _, detail = " ".join(argument.split()).partition(" ")
    name = written.removeprefix("-")
    if not name:
        raise GinRummyError("Name a figure, as in {figure worth/take}.")
    found = _look_up(name)
    if name != written:
        found = found._replace(value=-found.value)
    texts = {"": found.text, "interval": found.with_margin, "sample": number(found.sample)}
    if detail not in texts:
        raise GinRummyError(f"After a figure's name put interval or sample, not {quoted(detail)}.")
    return texts[detail]


def check_claim(claim: str) -> None:
    """`NAMES > 0`, `NAMES < 0` or `NAMES rising`, beyond the 95% intervals; or `NAMES ~ 0`.

    `a/b,c` names the figures a/b and a/c.
    """
    if not (parts := _CLAIM.fullmatch(claim)):
        raise GinRummyError(f"Write a claim like {{claim worth/take > 0}}, not {quoted(claim)}.")
    choices = (part.split(",") for part in parts[1].split("/"))
    figures = [_look_up("/".join(name)) for name in product(*choices)]
    if not (_all_compare(figures, parts[2], float(parts[3])) if parts[2] else _rise(figures)):
        found = ", ".join(figure.with_margin for figure in figures)
        raise GinRummyError(f"This claims that {claim}, but the studies found {found}.")


def _all_compare(figures: list[Figure], sign: str, bound: float) -> bool:
    def found(figure: Figure) -> str:
        gap = figure.value - bound
        return "~" if abs(gap) <= figure.margin else ">" if gap > 0 else "<"

    return all(found(figure) == sign for figure in figures)


def _rise(figures: list[Figure]) -> bool:
    return len(figures) > 1 and all(
        high.value - low.value > math.hypot(low.margin, high.margin)
        for low, high in pairwise(figures)
    )
