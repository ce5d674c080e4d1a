"""The forms in braces: cards, values, and passages that apply under some rules only."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from htpy import Element, span
from markdown.util import ETX, STX

from ginrummy.errors import GinRummyError, quoted
from ginrummy.rules.declarations import RULES
from ginrummy.rules.rules import RULE_SETS, Rules
from ginrummy.rules.typed import did_you_mean
from ginrummy_site.markdown.fences import misspelt
from ginrummy_site.markdown.yaml_text import LineError, at_line
from ginrummy_site.studies.results import check_claim, figure_text
from ginrummy_widgets.core.prose import BRACES, answer, branch_question, form_in, value_of
from ginrummy_widgets.ui.cards import with_cards

BLOCK_TAG = "gin-passage"
# These stand in the text until the whole page's forms have been replaced.
OPTIONAL_START, OPTIONAL_END = f"{STX}optional{ETX}", f"{STX}end{ETX}"
CHECKED_CLAIM = f"{STX}claim{ETX}"
# Each form, with a sample argument and what it gives. The manual's table is made from this.
FORMS = {
    "cards": ("4c 5c 6c", "those cards, in the order written"),
    "deadwood": ("As 2d Kh", "their lowest count"),
    "rule": ("gin_bonus", "a rule's value"),
    "if": ("knocking", "a passage for some rules only"),
    "elif": ("target > 100", "its next branch"),
    "else": ("", "its last branch"),
    "optional": ("", "a passage that goes when a page is left out"),
    "end": ("", "the end of a passage"),
    "figure": ("worth/take", "a result of the strategy studies"),
    "claim": ("worth/take > 0", "nothing, but the build checks it against the studies"),
}
_PASSAGE_FORMS = ("if", "elif", "else", "optional", "end")
_WITH_ARGUMENT = [form for form in FORMS if form not in _PASSAGE_FORMS]

_TOKEN = re.compile(
    r"""
      \\[a-zA-Z]*[^a-zA-Z\n]                                    # an escape, or TeX's \text{if}
    | (?P<ticks>`+)(?!`)(?:(?!\n\n).)+?(?<!`)(?P=ticks)(?!`)    # code
    | <!--.*?--> | <(?P<raw>script|style|pre|code)\b.*?</(?P=raw)>
    | """
    + BRACES,
    re.VERBOSE | re.DOTALL,
)
_STOP = re.compile(r"[.,;:?]+")
_HEADING = re.compile(r"^[ >]*#{1,6} ", re.MULTILINE)
_NEW_BLOCK = re.compile(r"\n *(\n|[-*+:] |\d+\. )|(?<!\\)\|")


@dataclass
class _Passage:
    start: int  # in the page's text
    indent: str | None  # None within a paragraph
    conditions: list[str] = field(default_factory=list)  # "" for {else}; none in an {optional}

    @property
    def tag(self) -> str:
        return "gin-phrase" if self.indent is None else BLOCK_TAG


class InlineForms:
    """Finds the forms in `text`, a page with its code blanked out. `stash` shields our HTML."""

    def __init__(self, text: str, rules: Rules, stash: Callable[[str], str]) -> None:
        self.text, self.rules, self.stash = text, rules, stash
        self._open: list[_Passage] = []

    def replacements(self) -> list[tuple[int, int, str]]:
        """Where each form starts and ends, and what takes its place."""
        found = []
        for token in _TOKEN.finditer(self.text):
            with at_line(self._line_number(token.start())):
                if token["name"] and _is_ours(token):
                    end = token.end() + len(self._stop(token))
                    found.append((token.start(), end, self._replace(token)))
        if self._open:
            passage = self._open[-1]
            form = "if" if passage.conditions else "optional"
            cause = f"This {{{form}}} is never closed: finish the passage with {{end}}."
            raise LineError(self._line_number(passage.start), cause)
        return found

    def _replace(self, token: re.Match[str]) -> str:
        form, argument = form_in(token)
        if form == "figure":
            return figure_text(argument)
        if form == "claim":
            check_claim(argument)
            return CHECKED_CLAIM
        if form == "deadwood":
            return value_of(form, argument, self.rules)
        if form == "cards":
            cards = with_cards(value_of(form, argument, self.rules))
            return self.stash(str(span(".gin-chips")[cards, self._stop(token)]))
        line = self.text[self.text.rfind("\n", 0, token.start()) + 1 :].partition("\n")[0]
        if _HEADING.match(line):
            raise GinRummyError(
                f"A heading is the same under all rules, so {{{form}}} cannot be in it."
            )
        if form == "rule":
            question = f"rule {argument}"
            element = Element("gin-rule")(self._asking(question))
            return self.stash(str(element[str(answer(question, self.rules))]))
        indent = line[: line.index("{")] if line.strip() == token[0] else None
        return self._branch(form, argument, token.start(), indent)

    def _branch(self, form: str, condition: str, place: int, indent: str | None) -> str:
        if bool(condition) != (form in ("if", "elif")):
            wants = "takes no condition" if condition else "needs a condition"
            raise GinRummyError(f"{{{form}}} {wants}.")
        in_optional = self._open and not self._open[-1].conditions
        if form == "optional" or (form == "end" and in_optional):
            return self._optional(form, place)
        if form == "if":
            self._open.append(_Passage(place, indent))
        else:
            self._check_continues(form, indent, place)
        passage = self._open.pop() if form == "end" else self._open[-1]
        html = "" if form == "if" else f"</{passage.tag}>"
        if form != "end":
            question = branch_question(condition, passage.conditions)
            passage.conditions.append(condition)
            hidden = not answer(question, self.rules)
            element = Element(passage.tag)(
                self._asking(question), hidden=hidden, data_search_exclude=hidden
            )
            html = f"{html}{element}".removesuffix(f"</{passage.tag}>")
        return self.stash(html) if passage.indent is None else f"\n{indent}{self.stash(html)}\n"

    def _optional(self, form: str, place: int) -> str:
        if form == "end":
            self._open.pop()
            return OPTIONAL_END
        if not all(passage.conditions for passage in self._open):
            raise GinRummyError("An {optional} passage cannot be within another.")
        self._open.append(_Passage(place, None))
        return OPTIONAL_START

    def _check_continues(self, form: str, indent: str | None, place: int) -> None:
        if not self._open or not self._open[-1].conditions:
            raise GinRummyError(f"This {{{form}}} has no {{if}} before it.")
        passage = self._open[-1]
        inside = self.text[passage.start : place]
        opened = "The {if} before this"
        if form != "end" and not passage.conditions[-1]:
            raise GinRummyError(f"{{{form}}} cannot follow {{else}}, which is the last branch.")
        if _HEADING.search(inside):
            raise GinRummyError(
                f"{opened} holds a heading. Put it outside, so that links to it always work."
            )
        if passage.indent is None and _NEW_BLOCK.search(inside):
            raise GinRummyError(
                f"{opened} is within a paragraph, list item or table cell, and must end there. "
                "For a longer passage, give {if} and {end} each a line of its own."
            )
        if passage.indent not in (None, indent):
            raise GinRummyError(
                f"{opened} has a line of its own, so {{{form}}} needs one too, indented alike."
            )

    def _asking(self, question: str) -> dict[str, str]:
        """The question, and its answer under each rule set where that is not the site's."""
        here = answer(question, self.rules)
        answers = {name: answer(question, rules) for name, rules in RULE_SETS.items()}
        others = {name: other for name, other in answers.items() if other != here}
        return {"data-ask": question, "data-answers": json.dumps(others, separators=(",", ":"))}

    def _stop(self, token: re.Match[str]) -> str:
        """The punctuation after some cards. It goes in their box, or it could start a line."""
        found = form_in(token)[0] == "cards" and _STOP.match(self.text, token.end())
        return found[0] if found else ""

    def _line_number(self, place: int) -> int:
        return self.text.count("\n", 0, place)


def with_figures(text: str) -> str:
    """Plain text, from a fence or front matter, whose forms are checked. A widget fills in the
    values, but browsers have no figures."""

    def replace(braces: re.Match[str]) -> str:
        form, argument = form_in(braces)
        if form in (*_PASSAGE_FORMS, "claim"):
            raise GinRummyError(f"{{{form}}} works only in a page's prose, or around a fence.")
        return figure_text(argument) if _is_ours(braces) and form == "figure" else braces[0]

    return re.sub(BRACES, replace, text)


def _is_ours(braces: re.Match[str]) -> bool:
    """Other braces are the author's own, but a slip in one of ours must not reach readers."""
    form, argument = form_in(braces)
    if form in FORMS:
        if not braces["shut"]:
            raise GinRummyError(f"This {{{form} is never closed: end it with }}.")
        return True
    if not braces["shut"]:
        return False
    if form in RULES:
        raise GinRummyError(f"Write a rule's value as {{rule {form}}}.")
    names = _WITH_ARGUMENT if argument else ["optional"]
    if advice := did_you_mean(form, (), {"endif": "end"}) or misspelt(form, names):
        raise GinRummyError(f"There is no form called {quoted(form)}. {advice}")
    return False
