"""A site's menu: its own entries, and then every page that those leave out, each in its section."""

import posixpath
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from mkdocs.utils import dirname_to_title


@dataclass
class Entry:
    """A page or a link, or with no `target`, a section. The whole menu is a section too."""

    title: str | None = None
    target: str | None = None
    children: list["Entry"] = field(default_factory=list)

    @classmethod
    def read(cls, nav: Any, title: str | None = None) -> "Entry":
        """From `nav` as mkdocs.yml has it."""
        if isinstance(nav, str):
            return cls(title, nav)
        children = []
        for item in nav if isinstance(nav, list) else [nav or {}]:
            pairs = item.items() if isinstance(item, dict) else [(None, item)]
            children += [cls.read(value, key and str(key)) for key, value in pairs]
        return cls(title, children=children)

    def nav(self) -> list[Any]:
        values = ((child.title, child.target or child.nav()) for child in self.children)
        return [{title: value} if title else value for title, value in values]

    def entries(self) -> Iterator["Entry"]:
        yield self
        for child in self.children:
            yield from child.entries()

    def targets(self) -> list[str]:
        return [entry.target for entry in self.entries() if entry.target]

    def mapped(self, new_target: Callable[[str], str | None]) -> "Entry":
        """An entry goes if its new target is None, and a section if it is left empty."""
        children = (child.mapped(new_target) for child in self.children)
        kept = [child for child in children if child.targets()]
        return Entry(self.title, self.target and new_target(self.target), kept)


def hold_places(own: Entry, standard: Entry) -> None:
    """Make a bare title, such as `Learn`, an empty section that the standard entry will fill."""
    titles = {entry.title for entry in standard.children}
    own.children = [
        Entry(entry.target) if not entry.title and entry.target in titles else entry
        for entry in own.children
    ]


def joined(own: Entry, standard: Entry, pages: Iterable[str]) -> Entry:
    """`own`, with the standard entries that it lacks and then the rest of `pages`."""
    _join_standard(own, standard, set(own.targets()))
    listed = set(own.targets())
    for page in sorted(pages, key=_index_first):
        if page not in listed:
            _section_for(posixpath.dirname(page), own).children.append(Entry(target=page))
    own.children.sort(key=lambda entry: entry.target not in ("index.md", "README.md"))
    return own.mapped(lambda target: target)


def _join_standard(own: Entry, standard: Entry, listed: set[str]) -> None:
    for entry in standard.children:
        missing = set(entry.targets()) - listed
        if not missing:
            continue
        place = _counterpart(entry, own)
        if place is None:
            place = Entry(entry.title)
            own.children.append(place)
        if entry.target:
            place.target = entry.target
        else:
            _join_standard(place, entry, listed)


def _counterpart(entry: Entry, own: Entry) -> Entry | None:
    """The section that has its title, or that the site renamed but left its pages in."""
    sections = [child for child in own.children if not child.target]
    if entry.target:
        sections = [section for section in sections if not section.children]
    titled = (section for section in sections if entry.title and section.title == entry.title)
    renamed = (section for section in sections if set(section.targets()) & set(entry.targets()))
    return next(titled, None) or next(renamed, None)


def _section_for(folder: str, menu: Entry) -> Entry:
    """Where most of that folder's pages are, or else a new section in the folder above's."""
    if not folder:
        return menu

    def share(section: Entry) -> int:
        return sum(posixpath.dirname(child.target or "") == folder for child in section.children)

    if sections := [entry for entry in menu.entries() if entry is not menu and share(entry)]:
        return max(sections, key=share)
    section = Entry(dirname_to_title(posixpath.basename(folder)))
    _section_for(posixpath.dirname(folder), menu).children.append(section)
    return section


def _index_first(page: str) -> tuple[str, bool, str]:
    folder, name = posixpath.split(page)
    return folder, name not in ("index.md", "README.md"), name
