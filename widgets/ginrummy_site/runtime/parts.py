"""Splits the browser's Python into parts, one a folder, and finds the parts that a widget needs."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ginrummy_site.runtime.sources import module_name, syntax_of
from ginrummy_widgets.core.kinds import KINDS
from ginrummy_widgets.core.parts import FIRST

_HOST = "ginrummy_widgets.core.host"
_LARGE_DATA = 20_000  # bytes, from which a data file is a part of its own


@dataclass(frozen=True)
class Plan:
    part_of: dict[str, str]  # by file
    # For each kind of widget, the parts that it needs to start, and those that it may need later.
    needs: dict[str, dict[str, list[str]]]


def plan_parts(sources: Mapping[str, bytes]) -> Plan:
    files = {module_name(name): name for name in sources if name.endswith(".py")}
    imports = {module: list(_imports(module, name, sources)) for module, name in files.items()}

    def folders(module: str, *, late: bool) -> set[str]:
        reached, waiting = set(), [module]
        while waiting:
            if (module := waiting.pop()) in files and module not in reached:
                reached.add(module)
                waiting.append(module.rpartition(".")[0])
                waiting += (other for other, at_once in imports[module] if at_once or late)
        return {_folder(files[module]) for module in reached}

    def part(name: str) -> str:
        if not name.endswith(".py") and len(sources[name]) >= _LARGE_DATA:
            return name.replace("/", ".")
        return FIRST if _folder(name) in first else _folder(name).replace("/", ".")

    def parts_in(wanted: set[str]) -> set[str]:
        return {part_of[name] for name in sources if _folder(name) in wanted} - {FIRST}

    first = folders(_HOST, late=False)
    part_of = {name: part(name) for name in sources}
    data = {part_of[name] for name in sources} - {part_of[name] for name in files.values()}
    needs = {}
    for kind, place in KINDS.items():
        module = f"ginrummy_widgets.{place.partition(':')[0]}"
        start, ever = (parts_in(folders(module, late=late)) for late in (False, True))
        start -= data
        later = ever - start
        needs[kind] = {
            "start": sorted(start),
            "code": sorted(later - data),
            "data": sorted(later & data),
        }
    return Plan(part_of, needs)


def _folder(name: str) -> str:
    return name.rpartition("/")[0]


def _imports(module: str, name: str, sources: Mapping[str, bytes]) -> Iterator[tuple[str, bool]]:
    """What may be a module, and whether it is imported at once or only inside a function."""
    package = module if name.endswith("/__init__.py") else module.rpartition(".")[0]

    def within(nodes: Iterable[ast.AST], at_once: bool) -> Iterator[tuple[str, bool]]:
        for node in nodes:
            if isinstance(node, ast.Import):
                yield from ((alias.name, at_once) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = ".".join(filter(None, [package if node.level else "", node.module]))
                yield from ((f"{base}.{alias.name}", at_once) for alias in node.names)
                yield base, at_once
            elif isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test):
                yield from within(node.orelse, at_once)
            elif not isinstance(node, ast.expr):
                in_function = isinstance(node, ast.FunctionDef)
                yield from within(ast.iter_child_nodes(node), at_once and not in_function)

    return within(syntax_of(sources[name]).body, True)
