"""How our code uses messages, and what a message does with its places."""

import ast
import re
import subprocess
import sys

import pytest
from htpy import a, fragment, strong

from ginrummy.language import ENGLISH_START, Language, number, t, tc, tn
from ginrummy_site.languages.messages import KEYWORDS, code_messages, source_files
from ginrummy_site.runtime.sources import module_name
from ginrummy_widgets.core.sentences import t_html, with_english_marked
from support.languages import speaking

MARKED = re.compile(r"msg\w?\(.*?'\)")
TRANSLATING = {name for name in KEYWORDS if name.startswith("t")}


def calls(node, at_import=True):
    for child in ast.iter_child_nodes(node):
        in_body = isinstance(node, ast.Lambda) and child is node.body
        in_body |= isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and child in node.body
        if isinstance(child, ast.Call) and getattr(child.func, "id", "") in KEYWORDS:
            yield child, at_import and not in_body
        yield from calls(child, at_import and not in_body)


def faults(tree):
    for call, at_import in calls(tree):
        name, texts = call.func.id, call.args[: len(KEYWORDS[call.func.id])]
        if at_import and name in TRANSLATING:
            yield call.lineno, "translated at import, before the language is known"
        parts = [part for text in texts for part in ast.walk(text)]
        if not all(isinstance(text, ast.Constant) for text in texts):
            if any(isinstance(part, ast.JoinedStr) for part in parts) or any(
                isinstance(text, ast.BinOp | ast.IfExp) and "'" in MARKED.sub("", ast.unparse(text))
                for text in texts
            ):
                yield call.lineno, "put together, so that Babel cannot find it"
        elif name in TRANSLATING and all(keyword.arg for keyword in call.keywords):
            wanted = set(re.findall(r"[{<](\w+)", " ".join(text.value for text in texts)))
            given = {keyword.arg for keyword in call.keywords}
            if (wanted ^ given) - ({"n"} if name.startswith("tn") else set()):
                yield call.lineno, "its places are not those that it is given"


def test_every_message_can_be_found_and_filled():
    sources = {name: path for name, path in source_files().items() if name.endswith(".py")}
    trees = {name: ast.parse(path.read_bytes()) for name, path in sources.items()}
    found = {name: list(faults(tree)) for name, tree in trees.items()}
    assert {name: each for name, each in found.items() if each} == {}
    written = {
        (name, text.value)
        for name, tree in trees.items()
        for call, _ in calls(tree)
        for text in call.args[: len(KEYWORDS[call.func.id])][-1:]
        if isinstance(text, ast.Constant)
    }
    extracted = {(each.file, each.english[-1]) for each in code_messages() if each.file in trees}
    assert extracted == written


def test_a_message_has_one_plural_wherever_it_is_used():
    plurals = {each.key: each.plural for each in code_messages()}
    assert [each for each in code_messages() if each.plural != plurals[each.key]] == []


@pytest.mark.parametrize(
    "source",
    [
        'TITLE = t("Knock")',
        'def f(x=t("Knock")): ...',
        'def f(x): t(f"Take {x}")',
        'def f(x): t("Take" if x else "Draw")',
        'def f(x): t("Take {card}", cards=x)',
    ],
)
def test_each_misuse_is_seen(source):
    assert len(list(faults(ast.parse(source)))) == 1


THREE_FORMS = "".join(
    "0" if n % 10 == 1 and n % 100 != 11 else "1" if 2 <= n % 10 <= 4 else "2" for n in range(200)
)
OTHER = Language(
    code="xx",
    messages={
        "{n} card": ["{n} a", "{n} b", "{n} c"],
        "Take the {card}": ["El {card} y el {card}"],
        "verb\x04Deal": ["Dar"],
    },
    plural_forms=THREE_FORMS,
    decimal_mark=",",
    thousands_mark=".",
    agreements={"el": {"la": ["Q♠"]}},
)


def test_a_language_has_its_own_plurals_numbers_and_agreements():
    with speaking(OTHER):
        said = [tn("{n} card", "{n} cards", count) for count in (1, 3, 11, 1021, 1011)]
        assert said == ["1 a", "3 b", "11 c", "1.021 a", "1.011 c"]
        assert number(1234.56, 1) == "1.234,6"
        assert t("Take the {card}", card="Q♠") == "La Q♠ y la Q♠"
        assert t("Take the {card}", card="7♠") == "El 7♠ y el 7♠"
        assert tc("verb", "Deal") == "Dar"
    assert (tc("verb", "Deal"), tn("{n} card", "{n} cards", 1000)) == ("Deal", "1,000 cards")


def test_what_is_not_translated_is_marked_as_english():
    with speaking(OTHER):
        said = t("Deal")
    html = with_english_marked(f'<p title="{said}">{said}</p><svg><text>{said}</text></svg>')
    assert html == '<p title="Deal"><span lang="en">Deal</span></p><svg><text>Deal</text></svg>'
    assert ENGLISH_START not in t("Deal")


def test_a_readers_text_stays_text_in_a_message_with_markup():
    name = "<link>{name}</link>"
    said = t_html("<link>Ask <b>{name}</b></link>.", link=a(href="x"), b=strong, name=name)
    escaped = "&lt;link&gt;{name}&lt;/link&gt;"
    assert str(fragment[said]) == f'<a href="x">Ask <strong>{escaped}</strong></a>.'


IMPORT_ALL = """
import importlib, sys
from ginrummy.language import Language, use

class Watched(dict):
    def get(self, message):
        print(message)

use(Language(messages=Watched()))
for name in sys.argv[1:]:
    importlib.import_module(name)
"""


def test_importing_our_modules_words_nothing():
    """Not through another function either. The text would stay in the language of that moment."""
    names = [module_name(name) for name in source_files() if re.search(r"(?<!__main__)\.py$", name)]
    asked = subprocess.check_output([sys.executable, "-c", IMPORT_ALL, *names], text=True)
    assert asked == ""
