"""A loopback server that behaves like GitHub Pages, for tests, screenshots and benchmarks."""

import contextlib
import functools
import gzip
import hashlib
import mimetypes
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

from ginrummy_site import BUNDLED_SITE
from ginrummy_site.commands.building import build_site

# Build with this address. The port is known only later, so the server puts it in the sitemap.
SITE_URL = "http://127.0.0.1/gin/"

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
_GZIPPED = {".html", ".css", ".js", ".mjs", ".json", ".xml", ".svg", ".txt", ".wasm"}
_CHUNK = 16_384


@functools.cache
def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class PagesServer(ThreadingHTTPServer):
    """Serves a folder at /gin/, with gzip, ETags and `max-age=600`. Use it in a `with`."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Request)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/gin/"
        self.sites = {"/gin/": folder}
        self.max_age = 600
        self.bits_per_second: float | None = None  # shared by all connections, like one line
        self.sent: list[tuple[str, int]] = []  # each response's path and bytes of body
        # May answer a request in the server's place, and returns whether it did.
        self.fault: Callable[[Request], bool] = lambda request: False
        self._line = threading.Lock()
        self._line_free_at = 0.0

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.shutdown()
        self.server_close()

    def wait_for_line(self, size: int) -> None:
        if self.bits_per_second is None:
            return
        with self._line:
            # A little slack keeps late wake-ups from lowering the rate.
            start = max(self._line_free_at, time.monotonic() - 0.01)
            self._line_free_at = due = start + 8 * size / self.bits_per_second
        time.sleep(max(0, due - time.monotonic()))


@contextlib.contextmanager
def serving(site: Path | None = None) -> Iterator[PagesServer]:
    """Serves a site that is already built, or else builds ours."""
    with tempfile.TemporaryDirectory() as scratch, PagesServer(site or Path(scratch)) as server:
        if site is None:
            config = BUNDLED_SITE / "mkdocs.yml"
            build_site(Path(scratch), site_url=SITE_URL, config_file=config, strict=False)
        yield server


class Request(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: PagesServer

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # browsers hang up as they please
            super().handle()

    def do_GET(self) -> None:
        if not self.server.fault(self):
            self.write_body(self.write_head())

    def write_head(self) -> bytes:
        """Send the status and headers, and return the body that should follow."""
        status, file = self._find()
        body = file.read_bytes() if file.is_file() else b""
        if file.name == "sitemap.xml":
            body = body.replace(b"http://127.0.0.1/", f"{self.server.origin}/".encode())
        headers = {
            "Content-Type": _TYPES.get(file.suffix)
            or mimetypes.guess_type(file.name)[0]
            or "application/octet-stream",
            "Cache-Control": f"max-age={self.server.max_age}",
            "ETag": f'"{hashlib.sha1(body).hexdigest()}"',
        }
        if status == 301:
            headers["Location"] = urlsplit(self.path).path + "/"
        elif status == 200 and self.headers["If-None-Match"] == headers["ETag"]:
            status, body = 304, b""
        elif file.suffix in _GZIPPED and "gzip" in self.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = _gzip(body), "gzip"
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def write_body(self, body: bytes) -> None:
        for start in range(0, len(body), _CHUNK):
            chunk = body[start : start + _CHUNK]
            self.server.wait_for_line(len(chunk))
            self.wfile.write(chunk)
        self.server.sent.append((self.path, len(body)))

    def _find(self) -> tuple[int, Path]:
        path = unquote(urlsplit(self.path).path)
        for prefix, folder in self.server.sites.items():
            if path.startswith(prefix) and ".." not in path.split("/"):
                file = folder / path.removeprefix(prefix).lstrip("/")
                if file.is_dir() and not path.endswith("/"):
                    return 301, file
                file = file / "index.html" if file.is_dir() else file
                return (200, file) if file.is_file() else (404, folder / "404.html")
        return 404, Path()

    def log_message(self, *arguments: object) -> None:
        pass
