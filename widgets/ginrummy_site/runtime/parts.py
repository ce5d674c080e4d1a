"""Splits the browser's Python into parts, and finds the parts that a widget needs.

Each folder is cut in two: the modules that the first widget to use it imports at once, and the
"-rest". The table then opens after 13% fewer bytes than with one archive. The weights are 5%.
"""

from collections.abc import Iterable, Mapping

from ginrummy_site.runtime.importer import FIRST
from ginrummy_site.runtime.sources import imports_of, module_name
from ginrummy_widgets.core.kinds import KINDS

_HOST = "ginrummy_widgets.core.host"
_REST = "-rest"
_IN_ORDER = dict.fromkeys(["table", *KINDS])  # readers wait for the table most
# Each of these large files is a part of its own, for the widgets that may reach its reader.
_READER_OF = {"ginrummy/analysis/weights.bin": "ginrummy.analysis.network"}


def split(
    sources: Mapping[str, bytes],
) -> tuple[dict[str, dict[str, bytes]], dict[str, dict[str, list[str]]]]:
    """Each part's files, and the parts that each kind of widget needs: see web/runtime.d.ts."""
    files = {module_name(name): name for name in sources if name.endswith(".py")}
    imports = {module: imports_of(name, sources[name]) for module, name in files.items()}

    def reached(modules: Iterable[str], *, late: bool) -> set[str]:
        """What these import at once, with their packages, or else what they may ever import."""
        found, waiting = set(), list(modules)
        while waiting:
            if (module := waiting.pop()) in files and module not in found:
                found.add(module)
                waiting += (other for other, at_once in imports[module] if at_once or late)
                if not late:  # a package's own functions are called only by those who name it
                    waiting.append(module.rpartition(".")[0])
        return found

    def folder_part(name: str) -> str:
        return FIRST if _folder(name) in hosts else _folder(name).replace("/", ".")

    def parts_of(modules: set[str]) -> set[str]:
        return {part_of[files[module]] for module in modules} - {FIRST}

    hosts = {_folder(files[module]) for module in reached([_HOST], late=False)}
    opening = {kind: reached([_HOST, _module_of(kind)], late=False) for kind in _IN_ORDER}
    cut_for: dict[str, str] = {}  # a kind of widget, by part
    for kind, modules in opening.items():
        cut_for = {folder_part(files[module]): kind for module in modules} | cut_for
    part_of = {name: folder_part(name) for name in sources}
    for module, name in files.items():
        if part_of[name] in cut_for and module not in opening[cut_for[part_of[name]]]:
            part_of[name] += _REST
    data = {name: name.replace("/", ".") for name in _READER_OF if name in sources}

    needs = {}
    for kind in KINDS:
        start = parts_of(opening[kind])
        ever = reached(reached([_module_of(kind)], late=True), late=False)
        needs[kind] = {
            "start": sorted(start),
            "code": sorted(parts_of(ever) - start),
            "data": [part for name, part in data.items() if _READER_OF[name] in ever],
        }
    parts: dict[str, dict[str, bytes]] = {FIRST: {}}
    for name, part in (part_of | data).items():
        parts.setdefault(part, {})[name] = sources[name]
    return parts, needs


def _module_of(kind: str) -> str:
    return f"ginrummy_widgets.{KINDS[kind].partition(':')[0]}"


def _folder(name: str) -> str:
    return name.rpartition("/")[0]
