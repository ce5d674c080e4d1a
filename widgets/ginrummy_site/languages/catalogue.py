"""One language's translations: ours, and over them the site's own."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from babel.dates import get_month_names
from babel.messages.plurals import get_plural
from babel.numbers import get_decimal_symbol, get_group_symbol

from ginrummy.errors import quoted
from ginrummy.language import ENGLISH, Language, is_english, msgc
from ginrummy_site import BUNDLED_SITE, BuildError
from ginrummy_site.languages import checks, po
from ginrummy_site.languages.messages import code_messages
from ginrummy_site.languages.po import Entry

FOLDER = "translations"  # beside mkdocs.yml, with a folder of PO files for each language
# Translators: This is no sentence. Give a line for each word that changes before some places in a
# message, such as "el > la: J♠ Q♠". Then "el {card}" becomes "la Q♠". If none does, write "none".
_AGREEMENTS = msgc("agreements", "none")
_AGREEMENT = re.compile(r"\s*(\w+)\s*>\s*([^:]+?)\s*:(.+)")
_IN_BROWSER = ("ginrummy/", "ginrummy_widgets/")


def tidy_code(code: str) -> str:
    return str(po.locale_of(code)).replace("_", "-")


class Catalogue:
    def __init__(self, code: str, site: Path = BUNDLED_SITE) -> None:
        self.locale = po.locale_of(code)
        self.code = tidy_code(code)
        self.is_english = is_english(self.code)
        self.folder = site / FOLDER / self.code  # the site's own
        # A regional language, such as es-MX, starts from the plain one.
        folders = (
            (root / FOLDER / name).resolve()
            for root in (BUNDLED_SITE, site)
            for name in (self.locale.language, self.code)
        )
        layers = {
            folder: {path: po.read(path) for path in sorted(folder.glob("[!.]*.[pP][oO]"))}
            for folder in folders
        }
        self.own_files = layers[self.folder.resolve()]
        stated = (file.plurals for files in layers.values() for file in files.values())
        self.plurals = next(filter(None, stated), get_plural(self.locale).plural_forms)
        self.entries: dict[str, Entry] = {}  # those that are translated and not fuzzy, by key
        for files in layers.values():
            self.entries |= _usable(files, self.plurals)
        self._plural_forms = po.plural_table(self.plurals)

    @cached_property
    def originals(self) -> list[Entry]:
        """Our code's messages. A plain English site has no need to look for them."""
        return code_messages() if self.entries or not self.is_english else []

    def messages(self, *starts: str) -> dict[str, Sequence[str]]:
        """The translations of the messages in the files whose names start like this."""
        found = (each for each in self.originals if each.file.startswith(starts))
        return {each.key: forms for each in found if (forms := self.translation(each))}

    def missing(self, originals: Iterable[Entry]) -> set[str]:
        """The keys of those that stay in English."""
        return {each.key for each in originals if not (self.is_english or self.translation(each))}

    def translation(self, original: Entry) -> Sequence[str]:
        entry = self.entries.get(original.key)
        forms = entry.forms if entry and entry.is_for(original) else ()
        return forms[: int(max(self._plural_forms)) + 1]

    @cached_property
    def language(self) -> Language:
        months = get_month_names("abbreviated", locale=self.locale)
        return Language(
            code=self.code,
            messages=self.messages(""),
            plural_forms=self._plural_forms,
            decimal_mark=get_decimal_symbol(self.locale),
            thousands_mark=get_group_symbol(self.locale),
            months=[months[month] for month in range(1, 13)],
            agreements=self._agreements(),
        )

    def for_browser(self) -> bytes | None:
        """What the browser's Python needs, which for plain English is nothing."""
        if self.code == ENGLISH.code and not self.entries:
            return None
        language = self.language._replace(messages=self.messages(*_IN_BROWSER))
        return json.dumps(language, ensure_ascii=False, separators=(",", ":")).encode()

    def _agreements(self) -> dict[str, dict[str, list[str]]]:
        found: dict[str, dict[str, list[str]]] = {}
        entry = self.entries.get(_AGREEMENTS)
        for line in entry.forms[0].strip().splitlines() if entry else ():
            if rule := _AGREEMENT.fullmatch(line):
                found.setdefault(rule[1].lower(), {})[rule[2]] = rule[3].split()
            elif line != "none":
                raise BuildError(
                    f"In the entry for agreements, {quoted(line)} is not like “el > la: J♠ Q♠”."
                )
        return found


def _usable(files: Mapping[Path, po.File], plurals: str) -> dict[str, Entry]:
    """The finished entries of one folder."""
    found: dict[str, Entry] = {}
    for path, file in files.items():
        try:
            for entry in _checked(file, plurals):
                first = found.setdefault(entry.key, entry)
                if first.forms != entry.forms:
                    raise BuildError(
                        f"line {entry.line}: {first.file} has another translation of "
                        f"{quoted(entry.text, 80)}. Keep only one."
                    )
        except BuildError as error:
            raise BuildError(f"{path}, {error}") from None
    return found


@lru_cache(maxsize=16)
def _checked(file: po.File, plurals: str) -> list[Entry]:
    done = [entry for entry in file.entries.values() if entry.is_done]
    plural_forms = po.plural_table(file.plurals or plurals)
    for entry in done:
        if fault := checks.fault(entry, plural_forms):
            which = f"the translation of {quoted(entry.text, 80)}"
            raise BuildError(f"line {entry.line}: {which} cannot be used, because {fault}.")
    return [file.under(plurals, entry) for entry in done]
