"""Brings a site's own PO files up to date with what there is to translate, and loses nothing."""

from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from ginrummy_site.languages import po
from ginrummy_site.languages.catalogue import Catalogue
from ginrummy_site.languages.po import Entry


class Renewed(NamedTuple):
    content: bytes
    entries: int
    left: int  # to translate or to check


def renewed(
    catalogue: Catalogue,
    originals: Sequence[Entry],
    missing: Collection[str],
    to_change: Mapping[str, Sequence[str]],
) -> dict[str, Renewed]:
    """Each file by its name. An entry stays in its file, and only these are added.

    `missing` has the keys that need a translation, and `to_change` has wordings to start from.
    Any other entry would hide the corrections that later releases make to it.
    """
    by_key, plurals = {each.key: each for each in originals}, catalogue.plurals
    files = catalogue.own_files.values()
    present = (file.under(plurals, entry) for file in files for entry in file.entries.values())
    worked_on = [entry for entry in present if any(entry.forms) or entry.comments]
    worked_on.sort(key=lambda entry: not entry.is_done)
    held = {entry.key: entry for entry in reversed(worked_on) if entry.key in by_key}
    obsolete = []
    for entry in (file.under(plurals, entry) for file in files for entry in file.deleted()):
        if entry.key in by_key and entry.key not in held:  # its English has come back
            held[entry.key] = entry
        else:
            obsolete.append(entry)
    for entry in (entry for entry in worked_on if entry.key not in by_key):
        if successor := _successor(entry, [each for each in originals if each.key not in held]):
            held[successor.key] = entry
        else:
            obsolete.append(entry)
    for key, each in by_key.items():
        if key in missing:
            name = "pages.po" if each.is_passage else "messages.po"
            held.setdefault(key, each._replace(file=name))
        elif key in to_change:
            held.setdefault(key, each._replace(file="terms.po", forms=to_change[key]))
    headers = {file.name: file.header for file in files}

    def written(name: str) -> Renewed:
        own = {key: entry for key, entry in held.items() if entry.file == name}
        entries = [_carried_over(own[each.key], each) for each in originals if each.key in own]
        gone = (entry for entry in obsolete if entry.file == name)
        content = po.written(entries, catalogue.code, plurals, gone, headers.get(name))
        return Renewed(content, len(own), len({each.key for each in entries if not each.is_done}))

    names = {*headers, *(entry.file for entry in held.values())}
    return {name: written(name) for name in sorted(names)}


def _successor(entry: Entry, originals: Sequence[Entry]) -> Entry | None:
    """What its English has become: the same text in another place, or a like one in the same."""
    near = {each.text: each for each in originals if each.context == entry.context}
    moved = {each.text: each for each in originals if each.text == entry.text}
    found = moved | near
    return next((found[match] for match in get_close_matches(entry.text, found, n=1)), None)


def _carried_over(old: Entry, original: Entry) -> Entry:
    """An edited sentence keeps its old translation, marked fuzzy, for the translator to mend."""
    entry = original._replace(forms=old.forms, comments=old.comments)
    if any(old.forms) and not old.is_for(original):
        was = po.WAS_FOR + " ".join(old.text.split())
        return entry._replace(fuzzy=True, comments=[*old.comments, was])
    return entry._replace(fuzzy=old.fuzzy and any(old.forms))
