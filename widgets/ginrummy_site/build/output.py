"""Move a finished site into its folder, removing only files that an earlier build put there."""

import contextlib
import json
import shutil
from pathlib import Path

from ginrummy_site import BuildError
from ginrummy_site.files import UNFINISHED, files_in, read_text, write_file, write_files

RECORD = ".ginrummy-build.json"


def files_built_before(out: Path) -> set[str]:
    """What the last build wrote to `out`. Refuses a folder that is someone else's."""
    if not out.exists():
        return set()
    if not out.is_dir():
        raise BuildError(f"{out} is a file. Give --out a new or empty folder.")
    if not (out / RECORD).exists():
        if all(entry.name.startswith(".") for entry in out.iterdir()):
            return set()
        raise BuildError(
            f"{out} holds files that `ginrummy build` did not make, so it was left alone. "
            "Move them away, or give --out a new or empty folder."
        )
    text = read_text(out / RECORD)
    try:
        names = json.loads(text)["files"]
        return {name for name in names if out.resolve() in (out / name).resolve().parents}
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise BuildError(f"{out / RECORD} is damaged. Give --out a new or empty folder.") from error


def install(site: Path, out: Path) -> None:
    old = files_built_before(out)
    pages_last = sorted(files_in(site), key=lambda name: name.endswith(".html"))
    new = {name: (site / name).read_bytes() for name in pages_last}
    for name in sorted(new.keys() - old):
        if (out / name).is_file() and (out / name).read_bytes() != new[name]:
            raise BuildError(
                f"The site has a file called {name}, and {out} holds another that `ginrummy build` "
                "did not make, so the folder was left alone. Move that file away."
            )
    for left in list(out.rglob(f"{UNFINISHED}*")):  # by a build that was killed
        if left.is_dir():
            shutil.rmtree(left)
        else:
            left.unlink()
    stale = old - new.keys()
    # The record names both sites' files meanwhile, in case this build is killed.
    write_files(out, {RECORD: _record(old | new.keys()), **dict.fromkeys(stale), **new})
    write_file(out / RECORD, _record(set(new)))
    for name in stale:
        with contextlib.suppress(OSError):  # raised by the first folder that is not empty
            for folder in (out / name).parents:
                folder.rmdir()


def _record(names: set[str]) -> str:
    return json.dumps({"format": 1, "files": sorted(names)}, indent=0)
