"""The site that a command is run in, and the record of what we wrote into it."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import yaml

from ginrummy_site import BuildError
from ginrummy_site.files import read_text, site_here
from ginrummy_site.standard import bundled

RECORD = ".ginrummy-site.json"
FORMAT = 1
# What the first release wrote, since it left no record.
FIRST_RELEASE = Path(__file__).with_name("first-release")


def config_here() -> Path:
    if config := site_here():
        return config
    raise BuildError("There is no mkdocs.yml here. Run this in your site's folder.")


class SiteFolder:
    """The one that the current folder is in."""

    def __init__(self) -> None:
        self.config = config_here()
        self.root = self.config.parent
        self.settings = read_settings(read_text(self.config), self.config)
        self.docs = self.root / str(self.settings.get("docs_dir", "docs"))
        asked = str(plugin_options(self.settings).get("standard_pages"))
        self.has_standard_pages = asked.lower() in ("true", "yes", "on")
        # Only a site made by `ginrummy new` has one.
        self.wheels = [f"vendor/{path.name}" for path in self.root.glob("vendor/ginrummy-*.whl")]


@dataclass
class Record:
    """A hash of each file that we wrote, which tells whether the club has edited it."""

    hashes: dict[str, str] = field(default_factory=dict)

    @classmethod
    def load(cls, folder: Path) -> Self:
        path = folder / RECORD if (folder / RECORD).exists() else FIRST_RELEASE / "record.json"
        text = read_text(path)
        try:
            values = json.loads(text)
            if values["format"] <= FORMAT:
                return cls(dict(values["files"]))
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise BuildError(f"{path} is damaged. Restore it from git, or delete it.") from error
        raise BuildError(f"{path} is from a newer release of ginrummy. Install that one.")

    def add(self, name: str, content: bytes) -> None:
        self.hashes[name] = bundled.text_hash(content)

    def matches(self, name: str, content: bytes) -> bool:
        return self.hashes.get(name) == bundled.text_hash(content)

    def content(self) -> bytes:
        values = {"format": FORMAT, "files": self.hashes}
        return f"{json.dumps(values, indent=1, sort_keys=True)}\n".encode()


def read_settings(text: str, path: Path) -> dict[str, Any]:
    """Every value is text, and no tag is run."""
    try:
        settings = yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise BuildError(f"{path} cannot be read: {error}") from error
    except RecursionError:
        raise BuildError(f"{path} cannot be read: it is nested too deeply.") from None
    if not isinstance(settings, dict):
        raise BuildError(f"{path} cannot be read: it needs lines such as “site_name: Our club”.")
    return settings


def plugin_options(settings: dict[str, Any]) -> dict[str, Any]:
    plugins = settings.get("plugins") or []
    for entry in plugins if isinstance(plugins, list) else [plugins]:
        if isinstance(entry, dict) and isinstance(entry.get("ginrummy"), dict):
            return dict(entry["ginrummy"])
    return {}
