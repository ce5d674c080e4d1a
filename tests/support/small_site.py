"""A site of a page or two that uses the plugin, for tests that need a build of their own."""

import yaml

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
