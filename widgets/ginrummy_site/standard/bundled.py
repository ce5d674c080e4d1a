"""The standard site's sources. Its mkdocs.yml is the one place that holds its menu and settings."""

import hashlib
from pathlib import Path
from typing import Any

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from ginrummy.language import is_english
from ginrummy_site import BUNDLED_SITE
from ginrummy_site.files import files_in

CONFIG = BUNDLED_SITE / "mkdocs.yml"
DOCS = BUNDLED_SITE / "docs"
MANUAL = "manual/"  # about this program, so a club's site never gets it
# The `text_hash` of each released page that quotes figures which the studies no longer have.
# A club's unedited copy of one is built from today's page.
OUTDATED = {
    "manual/studies.md": ["87ee24e7707d360b", "f67e8f463c23d188"],
    "strategy/index.md": ["195cf63a14cf3197"],
    "strategy/drawing-and-discarding.md": ["50365c3a3af0f17b", "38b9059234455aa3"],
    "strategy/reading-the-opponent.md": ["a8decceef8889f06"],
    "strategy/when-to-knock.md": ["37e08231e9c82d41", "3caea0fec274df15"],
}
_NOT_COPIED = {"site_name", "plugins", "nav", "theme", "markdown_extensions"}


def settings() -> dict[str, Any]:
    return dict(yaml.safe_load(CONFIG.read_bytes()))


def files() -> dict[str, Path]:
    """Each by its name within docs/."""
    return files_in(DOCS, hidden=False)


def pages() -> dict[str, str]:
    found = files().items()
    return {name: path.read_text(encoding="utf-8") for name, path in found if path.suffix == ".md"}


def in_manual(name: str) -> bool:
    """Our manual is only in English. A site's own pages in that folder are no part of it."""
    return name.startswith(MANUAL) and (DOCS / name).is_file()


def has_page(code: str, name: str) -> bool:
    """Whether a site's page is published in that language."""
    return is_english(code) or not in_manual(name)


def keep_to_language(files: Files, code: str) -> None:
    for file in [file for file in files if not has_page(code, file.src_uri)]:
        files.remove(file)


def text_hash(content: bytes) -> str:
    # Git on Windows changes line ends, which is no edit.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def inherit_settings(config: MkDocsConfig) -> None:
    """Fill in what a club's short mkdocs.yml leaves unsaid, and add our Markdown extensions."""
    # Once loaded, a setting that was written cannot be told from MkDocs' default for it.
    with Path(config.config_file_path).open("rb") as file:
        written = yaml_load(file, get_yaml_loader(config=config))
    standard = settings()
    theme = dict(standard["theme"])
    ours = MkDocsConfig(config_file_path=str(CONFIG))
    ours.load_dict({**standard, "plugins": []})
    ours.validate()

    for key in standard.keys() - written.keys() - _NOT_COPIED:
        config[key] = ours[key]
    if config.theme.name == theme["name"]:
        own = written["theme"] if isinstance(written["theme"], dict) else {}
        config.theme.update({key: value for key, value in theme.items() if key not in own})
    for name in ours.markdown_extensions:
        if name not in config.markdown_extensions:
            config.markdown_extensions.append(name)
    config.mdx_configs = {**ours.mdx_configs, **config.mdx_configs}
