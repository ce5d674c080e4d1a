"""Writes the PO files that a site needs for one language."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import get_files
from mkdocs.utils import nest_paths

from ginrummy.errors import quoted
from ginrummy.language import ENGLISH
from ginrummy_site import BuildError, counted
from ginrummy_site.build.options import GinRummyConfig
from ginrummy_site.files import write_files
from ginrummy_site.languages.catalogue import Catalogue, tidy_code
from ginrummy_site.languages.checks import words_of
from ginrummy_site.languages.messages import code_messages
from ginrummy_site.languages.po import Entry
from ginrummy_site.languages.renewing import renewed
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
