"""Every file that we add to a site, under names that change whenever their content does."""

import json
from dataclasses import dataclass
from typing import Any

from ginrummy_site.notices import third_party_notices
from ginrummy_site.paths import WEB
from ginrummy_site.runtime.cache import fingerprint
from ginrummy_site.runtime.npm import IDIOMORPH
from ginrummy_site.runtime.pack import pack_runtime

FOLDER = "assets/ginrummy"
ENTRY_MODULES = ("main.js", "site.js")


@dataclass(frozen=True)
class Assets:
    """All paths start at the site's root."""

    files: dict[str, bytes]
    build_id: str
    stylesheet: str
    scripts: list[str]  # the modules that a page runs
    imports: list[str]  # the modules that those import, for a page to ask for at once


def collect_assets() -> Assets:
    runtime_files, config = _runtime()
    shell = _shell(config)
    build_id = fingerprint(shell)
    folder = f"{FOLDER}/shell-{build_id}"
    files = {
        **runtime_files,
        **{f"{folder}/{name}": content for name, content in shell.items()},
        **{f"{FOLDER}/{icon.name}": icon.read_bytes() for icon in (WEB / "icons").iterdir()},
        f"{FOLDER}/notices.txt": third_party_notices().encode(),
    }
    imports = {name for name in shell if name.endswith(".js")} - {"worker.js", *ENTRY_MODULES}
    return Assets(
        files,
        build_id,
        stylesheet=f"{folder}/ginrummy.css",
        scripts=[f"{folder}/{name}" for name in ENTRY_MODULES],
        imports=[f"{folder}/{name}" for name in sorted(imports)],
    )


def _runtime() -> tuple[dict[str, bytes], dict[str, Any]]:
    """Python's files, and the description of them that becomes config.js."""
    runtime = pack_runtime()
    # Not every host knows that .mjs is JavaScript.
    parts = {
        "loader": ("pyodide.js", runtime.pyodide / "pyodide.mjs"),
        "glue": ("pyodide.asm.js", runtime.pyodide / "pyodide.asm.mjs"),
        "wasm": ("pyodide.wasm", runtime.pyodide / "pyodide.asm.wasm"),
        "stdlib": ("stdlib.zip", runtime.stdlib),
        "app": ("app.zip", runtime.app),
    }
    lock = json.loads((runtime.pyodide / "pyodide-lock.json").read_bytes())
    files: dict[str, bytes] = {}
    config: dict[str, Any] = {"lockFile": {"info": lock["info"], "packages": {}}}
    for part, (name, source) in parts.items():
        content = source.read_bytes()
        path = f"python/{fingerprint({name: content})}-{name}"
        files[f"{FOLDER}/{path}"] = content
        config[part] = {"path": f"../{path}", "size": len(content)}
    return files, config


def _shell(config: dict[str, Any]) -> dict[str, bytes]:
    modules = {path.relative_to(WEB).as_posix(): path.read_bytes() for path in WEB.rglob("*.js")}
    styles = [path.read_bytes() for path in sorted((WEB / "css").glob("*.css"))]
    idiomorph = (IDIOMORPH.fetch() / "dist/idiomorph.min.js").read_bytes()
    return {
        **modules,
        "ginrummy.css": b"\n".join(styles),
        "vendor/idiomorph.js": idiomorph + b"\nexport { Idiomorph };\n",
        "config.js": f"export const runtime = {json.dumps(config, indent=2)};\n".encode(),
    }
