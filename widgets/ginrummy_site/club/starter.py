"""A club's site: a copy of ours, with its own rules and all that it needs to publish itself."""

from pathlib import Path

import yaml

from ginrummy import Rules
from ginrummy.rules.writing import rules_toml
from ginrummy_site.club.wheel import WORKFLOW, own_wheel, site_files
from ginrummy_site.errors import BuildError

_IGNORED = "/site/\n.venv/\n.cache/\n"


def write_site(folder: Path, rules: Rules) -> None:
    """Nothing that is already there is ever replaced. A fresh clone's `.git` may be there."""
    files = _files(rules)
    try:
        if folder.exists():
            _check_empty(folder, files)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise BuildError(f"The site could not be written to {folder}: {error.strerror}.") from error


def _check_empty(folder: Path, files: dict[str, bytes]) -> None:
    if not folder.is_dir():
        raise BuildError(f"{folder} is a file. Give a new or empty folder.")
    present = [entry.name for entry in folder.iterdir() if not entry.name.startswith(".")]
    present += [name for name in files if (folder / name).exists()]
    if present:
        raise BuildError(
            f"{folder} already holds {min(present)}, so it was left alone. "
            "Give a new or empty folder."
        )


def _files(rules: Rules) -> dict[str, bytes]:
    ours = site_files()
    # The package is on no registry, so the site carries the very copy that made it.
    wheel_name, wheel = own_wheel()
    return {
        **ours,
        "house-rules.toml": rules_toml(rules).encode(),
        WORKFLOW: _publishing_only(ours[WORKFLOW]).encode(),
        f"vendor/{wheel_name}": wheel,
        "requirements.txt": f"./vendor/{wheel_name}\n".encode(),
        "README.md": Path(__file__).with_name("site-readme.md").read_bytes(),
        ".gitignore": _IGNORED.encode(),
    }


def _publishing_only(our_workflow: bytes) -> str:
    """Our own workflow, less the project's tests, and installing the wheel."""
    ours = yaml.safe_load(our_workflow)
    publish = ours["jobs"]["publish"]
    del publish["needs"], publish["if"]
    (install,) = (step for step in publish["steps"] if "pip install" in step.get("run", ""))
    install["run"] = install["run"].removesuffix(" .") + " -r requirements.txt"
    workflow = {
        "name": "Publish",
        "on": {"push": {"branches": ["main", "master"]}, "workflow_dispatch": {}},
        "concurrency": {"group": "pages"},
        "jobs": {"publish": publish},
    }
    return yaml.safe_dump(workflow, sort_keys=False, width=100)
