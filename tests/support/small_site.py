"""A site of a page or two that uses the plugin, for tests that need a build of their own."""

import re
import shutil

import yaml

from support.paths import FIXTURES

TABLE = "# Play\n\n```gin-table\n```\n"


def write_site(folder, pages=None, **config):
    """Write the pages and a mkdocs.yml with these settings, and return the latter's path."""
    for name, text in (pages or {"index.md": "# Home\n"}).items():
        (folder / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "docs" / name).write_text(text, encoding="utf-8")
    theme = {"name": "material", "font": False, "features": ["navigation.instant"]}
    settings = {"site_name": "Club", "theme": theme, "plugins": ["ginrummy"], **config}
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(settings), encoding="utf-8")
    return folder / "mkdocs.yml"


def files_of(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def first_release_site(folder):
    """What `ginrummy new` wrote in release 1.0, but that its wheel is an empty file."""
    shutil.unpack_archive(FIXTURES / "site-1.zip", folder)
    return folder


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def tabs(html):
    """The titles across the top of a Material page."""
    return [title.strip() for title in re.findall(r'class="md-tabs__link">([^<]*)', html)]
