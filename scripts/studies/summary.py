"""From the decks that were played to the results that the articles read."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from ginrummy.bots.arena import play_pair
from ginrummy_site.studies.results import RESULTS, Results
from studies.decks import play_decks
from studies.estimates import estimate
from studies.forks import KEEP_TURNS, Finding, play_forks
from studies.knocking import knocking_figures
from studies.layouts import charts
from studies.questions import QUESTIONS
from studies.setting import RULES, UNDERCUT_BONUSES
from studies.timelines import Chance, play_timeline

SEEDS = {"timelines": 1, "forks": 2, "games": 3}
OPPONENTS = {
    "take/, throw/, show/, melds/, over-by/": "Eager, one of the yardsticks",
    "other figures": "the yardstick in the second part of the name",
}
CHECKED_DECKS = 48
DECKS_A_PAIR_OF_GAMES = 80


class Pair(NamedTuple):
    share: float


def play_simple(seed: int, number: int) -> list[Pair]:
    """Eager's share of two games against Simple, who minds only its count."""
    tallies, _ = play_pair(("eager", "simple"), RULES, seed << 32 | number)
    return [Pair(tallies[0].games / 2)]


def study(decks: int, folder: Path) -> Results:
    timelines = play_decks(play_timeline, Chance, SEEDS["timelines"], decks, folder)
    forks = play_decks(play_forks, Finding, SEEDS["forks"], decks, folder)
    pairs = play_decks(play_simple, Pair, SEEDS["games"], decks // DECKS_A_PAIR_OF_GAMES, folder)
    figures = (
        knocking_figures(timelines)
        | estimate((_choices(deck) for deck in forks), "points")
        | estimate((_clues(deck) for deck in forks), "%")
        | estimate(([("wins/simple/small/eager", pair.share)] for (pair,) in pairs), "%")
    )
    numbers = {f"{size}-bonus": bonus for size, bonus in UNDERCUT_BONUSES.items()}
    return Results(
        setting={
            "rules": RULES.to_dict(),
            "opponents": OPPONENTS,
            "interval": "95%",
            "seeds": SEEDS,
            "first_decks": fingerprint(timelines, forks),
        },
        numbers=numbers | {"decks": decks, "keep-turns": KEEP_TURNS},
        figures=dict(sorted(figures.items())),
        charts=charts(),
    )


def fingerprint(timelines: Sequence[object], forks: Sequence[object]) -> str:
    """Of the first few decks. A test replays them, to notice results that have gone stale."""
    played = json.dumps([timelines[:CHECKED_DECKS], forks[:CHECKED_DECKS]])
    return f"{zlib.crc32(played.encode()):08x}"


def _choices(findings: Sequence[Finding]) -> list[tuple[str, int]]:
    asked = (finding for finding in findings if finding.name in QUESTIONS)
    return [(f"{QUESTIONS[name].verb}/{name}", lead) for name, _, lead in asked]


def _clues(findings: Sequence[Finding]) -> list[tuple[str, int]]:
    return [(f"melds/{name}", melds) for name, _, melds in findings if name not in QUESTIONS]


def write_results(results: Results, folder: Path) -> None:
    """One entry a line, so that a new run shows as a readable change."""
    stored = asdict(results) | {
        "figures": {name: figure._asdict() for name, figure in results.figures.items()}
    }
    sections = (
        f' "{section}": {{\n'
        + ",\n".join(
            f'  "{name}": {json.dumps(entry, ensure_ascii=False)}'
            for name, entry in entries.items()
        )
        + "\n }"
        for section, entries in stored.items()
    )
    (folder / RESULTS).write_bytes(("{\n" + ",\n".join(sections) + "\n}\n").encode())
