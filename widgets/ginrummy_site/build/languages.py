"""A site in several languages. The first is at the root, and each other is a site in a folder."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, InclusionLevel

from ginrummy.language import ENGLISH
from ginrummy_site import BuildError
from ginrummy_site.languages.catalogue import tidy_code

_UNPUBLISHED = (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)
_FURTHER = "ginrummy_language"  # in `extra`: tells a further build which language it makes


class Languages(NamedTuple):
    codes: list[str]  # of all that are published together
    code: str  # of the one that is being built
    first: str  # of the one that the site's own pages are written in
    stated: bool  # or else English is assumed, and the theme's language is the site's own affair

    @classmethod
    def of(
        cls, config: MkDocsConfig, listed: Sequence[str], only: str | None, *, serving: bool
    ) -> "Languages":
        codes = [tidy_code(code) for code in listed]
        if doubled := next((code for code in codes if codes.count(code) > 1), None):
            raise BuildError(f"languages: {doubled} is listed twice.")
        first, *others = codes or [ENGLISH.code]
        built = [tidy_code(only)] if only else [first] if serving else [first, *others]
        return cls(built, config.extra.get(_FURTHER, built[0]), first, bool(only or codes))

    def folder(self, code: str) -> str:
        return "" if code == self.codes[0] else f"{code}/"

    @property
    def up(self) -> str:
        """From this language's root to the whole site's."""
        return "../" if self.folder(self.code) else ""

    @property
    def within(self) -> list[str]:
        """The other languages' folders that lie in this one's."""
        return [] if self.up else [self.folder(code) for code in self.codes[1:]]

    def check_folders(self, files: Files) -> None:
        for file in files:
            top = f"{file.dest_uri.partition('/')[0]}/".lower()
            if top in map(str.lower, self.within) and file.inclusion not in _UNPUBLISHED:
                raise BuildError(
                    f"{file.src_uri} would be published in {top}, which is the folder of one of "
                    "the site's languages. Rename it, or take that code out of “languages”."
                )

    def build_others(self, config: MkDocsConfig) -> None:
        """Call this last, since MkDocs gives these builds the same instances of the plugins."""
        for folder in self.within:
            further = load_config(
                config.config_file_path,
                site_dir=str(Path(config.site_dir, folder)),
                site_url=config.site_url and config.site_url + folder,
                use_directory_urls=config.use_directory_urls,
                strict=False,  # the first build is still counting the warnings
            )
            further.extra[_FURTHER] = folder.rstrip("/")
            build(further)
