"""Build or serve a site: the one in the current folder, or else the one in this package."""

import contextlib
import errno
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.commands.build import build
from mkdocs.commands.serve import serve
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException

from ginrummy import Rules
from ginrummy.errors import quoted
from ginrummy_site import BuildError, log
from ginrummy_site.build import output
from ginrummy_site.build.options import GinRummyConfig
from ginrummy_site.files import site_here
from ginrummy_site.markdown.yaml_text import whole_settings
from ginrummy_site.plugin import GinRummyPlugin
from ginrummy_site.standard import bundled


def find_config() -> Path:
    return site_here() or bundled.CONFIG


def build_site(
    out: Path | None = None,
    *,
    site_url: str | None = None,
    rules: str | None = None,
    language: str | None = None,
    config_file: Path | None = None,
    strict: bool = True,
) -> Path:
    """Build in a scratch folder, and touch `out` only once all has gone well. Returns `out`."""
    if site_url:
        _check_address(site_url)
    config_file = config_file or site_here()
    if out is None and config_file is None:
        out = Path("site")  # the built-in site's own would be inside the package
    with _running_mkdocs(rules, language), tempfile.TemporaryDirectory() as scratch:
        config = _load(
            config_file or bundled.CONFIG,
            site_dir=scratch if out else None,
            site_url=site_url or None,
            strict=strict,
        )
        out, config.site_dir = out or Path(config.site_dir), scratch
        output.files_built_before(out)
        if out.resolve().is_relative_to(Path(config.docs_dir).resolve()):
            raise BuildError(f"{out} is among the site's sources. Give --out a folder elsewhere.")
        _check_plugin(config, rules)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
        output.install(Path(scratch), out)
    return out


def serve_site(
    *, port: int | None = None, rules: str | None = None, language: str | None = None
) -> None:
    address = None if port is None else f"127.0.0.1:{port}"
    with _running_mkdocs(rules, language):
        config_file = find_config()
        _check_plugin(_load(config_file), rules)
        serve(str(config_file), dev_addr=address)


def load_site(config_file: Path) -> tuple[MkDocsConfig, GinRummyConfig]:
    """Its settings, and our plugin's."""
    with _running_mkdocs(None, None):
        config = _load(config_file)
    for plugin in config.plugins.values():
        if isinstance(plugin, GinRummyPlugin):
            return config, plugin.config
    raise BuildError(f"{config_file} does not list ginrummy under plugins. Add it there.")


def _load(config_file: Path, **overrides: Any) -> MkDocsConfig:
    whole_settings(config_file)  # MkDocs would guess at its encoding, or not say how to mend a #
    try:
        return load_config(str(config_file), **overrides)
    except RecursionError:
        raise BuildError(f"{config_file} cannot be read: it is nested too deeply.") from None


def _check_plugin(config: MkDocsConfig, rules: str | None) -> None:
    """Without the plugin, MkDocs would ignore the rules, and publish our fences as raw text."""
    if any(isinstance(each, GinRummyPlugin) for each in config.plugins.values()):
        return
    pages = (path.read_bytes() for path in Path(config.docs_dir).rglob("*.md"))
    read_anyway = "ginrummy_site.extension" in config.markdown_extensions
    lack = f"{config.config_file_path} does not list ginrummy under plugins"
    if rules is not None:
        raise BuildError(f"{lack}, so --rules would do nothing. Add it there.")
    if not read_anyway and any(re.search(rb"(```|~~~)gin-", page) for page in pages):
        raise BuildError(f"{lack}, so its gin- fences would not be read. Add it there.")
    log.info("Building %s as a plain MkDocs site: %s", quoted(config.site_name, 200), lack)


def _check_address(site_url: str) -> None:
    with contextlib.suppress(ValueError):
        parts = urlsplit(site_url)
        if parts.scheme in ("http", "https") and parts.hostname and not parts.query:
            return
    raise BuildError(
        f"--site-url needs a whole address, such as https://example.org/gin/, not {site_url!r}."
    )


@contextlib.contextmanager
def _running_mkdocs(rules: str | None, language: str | None) -> Iterator[None]:
    """Put the options in force, and turn each way that MkDocs stops into our refusal."""
    if rules is not None:
        Rules.load(rules)  # refuses bad rules before MkDocs starts
    GinRummyPlugin.rules_override = rules  # read again for each build, as `serve` needs
    GinRummyPlugin.language_override = language
    try:
        yield
    except Abort as error:
        # MkDocs hides a plugin's message behind "Aborted with a BuildError!".
        cause = error.__context__
        if "configuration" in str(error):
            raise BuildError("Mend the setting in mkdocs.yml that is named above.") from error
        if "strict mode" in str(error):
            raise BuildError("The build is strict, so mend what is listed above.") from error
        raise BuildError(str(cause if isinstance(cause, MkDocsException) else error)) from error
    except (MkDocsException, UnicodeDecodeError) as error:
        raise BuildError(str(error)) from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BuildError("That port is in use. Choose another with --port.") from error
        raise BuildError(str(error)) from error
    finally:
        GinRummyPlugin.rules_override = GinRummyPlugin.language_override = None
