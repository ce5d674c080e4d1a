"""What makes a built site work with no network, and lets a phone install it."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from mkdocs.config.defaults import MkDocsConfig

from ginrummy.language import unmarked
from ginrummy_site import WEB
from ginrummy_site.build.assets import FOLDER, PREVIEWS, SERVICE_WORKER_SOURCE
from ginrummy_site.build.languages import Languages
from ginrummy_site.files import files_in
from ginrummy_site.runtime.cache import fingerprint
from ginrummy_site.runtime.npm import WORKBOX

SERVICE_WORKER = "ginrummy-sw.js"
MANIFEST = "ginrummy.webmanifest"

_LARGEST_FILE = 5_000_000  # of a host's own: a video should not land on every reader's phone
# Source maps, hidden files, what only hosts read, and search's word lists for other languages.
_NOT_KEPT = re.compile(
    rf"\.map$|(^|/)[._]|^CNAME$|^sitemap\.xml\.gz$|^{PREVIEWS}/|^assets/javascripts/lunr/"
)
_NAMED_BY_CONTENT = (f"{FOLDER}/python/", f"{FOLDER}/shell-")


def write_manifest(config: MkDocsConfig, languages: Languages, colour: str) -> None:
    icons = [
        {"src": f"{FOLDER}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": unmarked(config.site_name),
        "description": unmarked(config.site_description or config.site_name),
        **({"lang": languages.code} if languages.stated else {}),
        "start_url": "./",
        "scope": languages.up or "./",
        "display": "standalone",
        "theme_color": colour,
        "background_color": colour,
        "icons": icons,
    }
    Path(config.site_dir, MANIFEST).write_text(json.dumps(manifest, indent=2))


def write_service_worker(
    site: Path, languages: Languages, build_id: str, borrowed: Iterable[str]
) -> None:
    """Call this last: it lists every file of this language's site, and those that it borrows."""
    files: list[dict[str, str | None]] = [{"url": name, "revision": None} for name in borrowed]
    for name, path in files_in(site).items():
        if _NOT_KEPT.search(name) or name == SERVICE_WORKER:
            continue
        if name.startswith(_NAMED_BY_CONTENT):
            # With no revision, Workbox reuses the copy that the page has just downloaded.
            files.append({"url": name, "revision": None})
        elif path.stat().st_size <= _LARGEST_FILE:
            content = path.read_bytes()
            files.append({"url": quote(name), "revision": fingerprint({name: content})})
            if name.endswith(".json"):  # search's index quotes the rules, and carries no build id
                digest = base64.b64encode(hashlib.sha256(content).digest()).decode()
                files[-1]["integrity"] = f"sha256-{digest}"
    folders = {"top": languages.up or "./", "others": languages.within}
    deployment = json.dumps({"build": build_id, "files": files, **folders}, indent=0)
    parts = [
        *(re.sub(rb"//# sourceMappingURL=.*", b"", package.script()) for package in WORKBOX),
        f"const deployment = {deployment};".encode(),
        (WEB / SERVICE_WORKER_SOURCE).read_bytes(),
    ]
    (site / SERVICE_WORKER).write_bytes(b"\n".join(parts))
