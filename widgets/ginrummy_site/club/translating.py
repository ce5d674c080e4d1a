"""Writes the PO files that a site needs for one language, and loses nothing that they hold."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import get_files
from mkdocs.utils import nest_paths

from ginrummy.errors import quoted
from ginrummy.language import ENGLISH
from ginrummy_site import BuildError, counted
from ginrummy_site.build.options import GinRummyConfig
from ginrummy_site.files import write_files
from ginrummy_site.languages import po
from ginrummy_site.languages.catalogue import Catalogue, tidy_code
from ginrummy_site.languages.checks import words_of
from ginrummy_site.languages.messages import code_messages
from ginrummy_site.languages.po import Entry
from ginrummy_site.markdown.passages import site_originals
from ginrummy_site.markdown.translator import Translator
from ginrummy_site.markdown.yaml_text import whole_settings
from ginrummy_site.standard.bundled import inherit_settings
from ginrummy_site.standard.pages import SitePages


def write_translations(
    config: MkDocsConfig, options: GinRummyConfig, code: str, containing: str | None
) -> list[str]:
    """Returns what to tell the user."""
    catalogue = Catalogue(code, Path(config.config_file_path).parent)
    languages = list(map(tidy_code, options.languages)) or [ENGLISH.code]
    translator = Translator(catalogue, languages[0])
    messages, passages = code_messages(), _passages(config, options)
    for each in passages:
        translator.wording(each.file, each.text)
    missing = catalogue.missing(messages) | translator.missing
    # A site's own text is changed where it is written.
    ours = [*messages, *(each for each in passages if translator.is_ours(each.file, each.text))]
    to_change = {} if containing is None else _containing(containing, ours, catalogue)
    files = renewed(catalogue, [*messages, *passages], missing, to_change)
    is_first = bool(files) and not catalogue.folder.parent.exists()
    write_files(catalogue.folder, {name: file.content for name, file in files.items()})
    said = [
        f"{catalogue.folder / name}: {file.left:,} of {file.entries:,} left to translate or check"
        if file.left
        else f"{catalogue.folder / name} has {counted(file.entries, 'translation')}."
        for name, file in files.items()
    ] or ["Nothing needs translating. To change a term, add --containing and the word."]
    if to_change:
        said.append(f"Change {quoted(containing or '')} in the msgstr lines, and leave each msgid.")
    if catalogue.code not in languages:
        name = Path(config.config_file_path).name
        said.append(f"To publish it, add {catalogue.code} to languages in {name}.")
    if is_first:
        said.append("If `ginrummy serve` is running, start it again, so that it follows these.")
    return said


def _passages(config: MkDocsConfig, options: GinRummyConfig) -> list[Entry]:
    """Of the pages and the menu that a build would have."""
    config.update(whole_settings(Path(config.config_file_path)))
    if options.standard_pages:
        inherit_settings(config)
    files = get_files(config)
    SitePages(files, config, standard_pages=options.standard_pages, leave_out=options.leave_out)
    pages = {file.src_uri: file.content_string for file in files.documentation_pages()}
    nav = config.nav or nest_paths(pages)  # type: ignore[no-untyped-call]
    return site_originals({**config, "nav": nav}, pages)


def _containing(
    word: str, originals: list[Entry], catalogue: Catalogue
) -> dict[str, Sequence[str]]:
    """The wordings in which a word starts like this, so that "meld" finds "Melded" too."""
    word = unicodedata.normalize("NFC", word.strip())
    start = re.compile(rf"(?<!\w){re.escape(word)}", re.IGNORECASE)
    wordings = {each.key: catalogue.translation(each) or each.english for each in originals}
    found = {key: forms for key, forms in wordings.items() if start.search(words_of(*forms))}
    if not found or not word:
        raise BuildError(f"No sentence of ours in {catalogue.code} has {quoted(word)} in it.")
    return found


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
