"""Move a club's site to the running release. All is worked out before anything is written."""

import contextlib
import json
import re
from collections.abc import Callable, Iterable, Sequence

from ginrummy.words import listed
from ginrummy_site import BuildError, counted
from ginrummy_site.club.folder import (
    FIRST_RELEASE,
    RECORD,
    Record,
    SiteFolder,
    plugin_options,
    read_settings,
)
from ginrummy_site.club.new_site import support_files
from ginrummy_site.club.wheel import own_wheel
from ginrummy_site.files import read_text, write_files
from ginrummy_site.standard import bundled

_REQUIREMENT = re.compile(r"vendor/ginrummy-\S*\.whl")
_PLUGIN = re.compile(r"^( *(?:- +)?)ginrummy:? *(#.*)?\n(?=(?: *(?:#.*)?\n)*( *))", re.MULTILINE)
_TOP_LEVEL = re.compile(r"^(?=[^\s-])", re.MULTILINE)


class Upgrade:
    """`may_drop` is asked, with their number, about copies of our pages that were never edited."""

    def __init__(self, site: SiteFolder, may_drop: Callable[[int], bool]) -> None:
        self._site, self._record = site, Record.load(site.root)
        self._writes: dict[str, bytes] = {}
        self._removals: list[str] = []
        self.changes: list[str] = []  # in words
        self.notes: list[str] = []
        self._renew_program()
        standard = self._drop_copies(may_drop) or site.has_standard_pages
        for name, content in support_files().items():
            if standard or name != "README.md":  # which describes a site without copies
                self._renew(name, content)

    def apply(self) -> None:
        """Removals go last, so that even an upgrade that is killed leaves a site that builds."""
        root = self._site.root
        files: dict[str, bytes | None] = {**self._writes, **dict.fromkeys(self._removals)}
        if self._read(RECORD) != self._record.content():
            files[RECORD] = self._record.content()
        write_files(root, files)
        for folder in {(root / name).parent for name in self._removals} - {self._site.docs}:
            with contextlib.suppress(OSError):  # a folder that is not empty stays
                folder.rmdir()

    def _read(self, name: str) -> bytes | None:
        path = self._site.root / name
        return path.read_bytes() if path.is_file() else None

    def _write(self, name: str, content: bytes, change: str) -> None:
        if self._read(name) != content:
            self._writes[name] = content
            self.changes.append(change)

    def _renew_program(self) -> None:
        root, old = self._site.root, self._site.wheels
        listing = root / "requirements.txt"
        requirements = read_text(listing) if listing.exists() else ""
        if not _REQUIREMENT.search(requirements):
            raise BuildError(
                f"{root} was not made by `ginrummy new`, so it holds no release to renew. Upgrade "
                "a fork with GitHub's Sync fork, and any other site by installing the release."
            )
        file_name, wheel = own_wheel()
        name = f"vendor/{file_name}"
        newest = max(sorted(old), key=_release, default=name)
        if _release(newest) > _release(name):
            raise BuildError(
                f"This site has ginrummy {_version(newest)}, and you are running the older "
                f"{_version(name)}. Install the newer one."
            )
        self._removals += [other for other in old if other != name]
        was = f"in place of {_version(newest)}" if newest != name else "as you are running it"
        self._write(name, wheel, f"vendor/ has ginrummy {_version(name)}, {was}.")
        if (renewed := _REQUIREMENT.sub(name, requirements)) != requirements:
            self._write(listing.name, renewed.encode(), "requirements.txt names it.")

    def _renew(self, name: str, content: bytes) -> None:
        record, there = self._record, self._read(name)
        if record.matches(name, content) or (there is None and name in record.hashes):
            return  # ours has not changed, or they chose to do without it
        if there in (None, content) or record.matches(name, there or b""):
            record.add(name, content)
            self._write(name, content, f"{name} is {'renewed' if there else 'added'}.")
        else:
            aside = f"vendor/{name}"
            self._write(aside, content, f"{name} has your edits, so the new one is put in {aside}.")

    def _drop_copies(self, may_drop: Callable[[int], bool]) -> bool:
        """Returns whether any go."""
        site, record = self._site, self._record
        if site.docs != site.root / "docs":
            return False
        names = (name for name in record.hashes if re.fullmatch(r"docs/.*\.md", name))
        copies = {name: self._read(name) for name in names}
        unedited = [name for name, text in copies.items() if text and record.matches(name, text)]
        deleted = [name for name, text in copies.items() if text is None]
        self.notes += map(self._about_edited, sorted(copies.keys() - {*unedited, *deleted}))
        pages = f"{counted(len(unedited), 'page')} that you never edited"
        if unedited and not may_drop(len(unedited)):
            self.notes.append(
                f"docs/ keeps {pages}, and so will get no fixes to them. "
                "`ginrummy upgrade --drop-copies` drops them for the standard ones."
            )
            return False
        if unedited and not site.has_standard_pages:
            self._ask_for_standard_pages(_left_out(copies, deleted))
        if unedited:
            self._removals += unedited
            self.changes.append(f"docs/ loses {pages}.")
        if unedited or site.has_standard_pages:
            for name in (*unedited, *deleted):
                del record.hashes[name]
        return bool(unedited)

    def _about_edited(self, name: str) -> str:
        path = bundled.files().get(name.removeprefix("docs/"))
        changed = path and not self._record.matches(name, path.read_bytes())
        since = " The standard page has changed since you copied it." if changed else ""
        return f"{name} has your edits, and stays as it is.{since}"

    def _ask_for_standard_pages(self, leave_out: list[str]) -> None:
        name = self._site.config.name
        without = f", leaving out what you had deleted: {listed(leave_out)}" if leave_out else ""
        self._write(
            name,
            _shortened_config(self._site, leave_out).encode(),
            f"{name} asks for the standard pages and menu{without}. "
            "It keeps every setting that you changed.",
        )


def _version(wheel: str) -> str:
    return wheel.split("-")[1]


def _release(wheel: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", _version(wheel))]


def _left_out(copies: Iterable[str], deleted: list[str]) -> list[str]:
    """Pages that the club deleted must not come back. Nor must new ones in a deleted section."""
    kept = {name.split("/")[1] for name in copies if name not in deleted}
    pages = (name.removeprefix("docs/") for name in deleted)
    names = (
        page if (top := page.partition("/")[0]) in kept or top == page else f"{top}/"
        for page in pages
        if page in bundled.files() and page != "index.md" and not page.startswith(bundled.MANUAL)
    )
    return sorted(set(names))


def _shortened_config(site: SiteFolder, leave_out: Sequence[str]) -> str:
    """The first release's long mkdocs.yml, made into a short one that asks for the standard pages.

    A setting goes only if it is still, letter for letter, what we wrote.
    """
    first = (FIRST_RELEASE / "mkdocs.yml").read_text(encoding="utf-8")
    shorter = {block.strip(): _shorter(block) for block in _TOP_LEVEL.split(first)}
    blocks = _TOP_LEVEL.split(read_text(site.config))
    text = "".join(shorter.get(block.strip(), block) for block in blocks).rstrip() + "\n"

    before = plugin_options(site.settings)
    added = {"standard_pages": "true"}
    if leave_out:
        added["leave_out"] = json.dumps(leave_out)

    def with_options(found: re.Match[str]) -> str:
        start, comment, following = found.groups("")
        indent = following if len(following) > len(start) else " " * (len(start) + 2)
        lines = (f"{indent}{key}: {value}\n" for key, value in added.items())
        return f"{start}ginrummy: {comment}".rstrip() + "\n" + "".join(lines)

    text = _PLUGIN.sub(with_options, text, count=1)
    after = plugin_options(read_settings(text, site.config))
    if before.keys() & added.keys() or after.keys() != before.keys() | added.keys():
        lines = " and ".join(f"“{key}: {value}”" for key, value in added.items())
        raise BuildError(
            f"Nothing was changed, since {site.config} is laid out in a way that this cannot "
            f"edit. Put {lines} among the ginrummy plugin's options, and run this again."
        )
    return text


def _shorter(block: str) -> str:
    key = block.partition(":")[0]
    if key == "theme":
        return "theme: material\n\n"
    return block if key in ("site_name", "plugins") else "\n" * block.startswith("copyright")
