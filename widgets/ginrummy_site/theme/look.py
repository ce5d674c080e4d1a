"""Put a club's logo and colour, and the ground for other themes, into its settings and files."""

from pathlib import Path

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from ginrummy_site import BuildError, log
from ginrummy_site.build.assets import FOLDER, Assets
from ginrummy_site.runtime.cache import fingerprint
from ginrummy_site.theme import colours
from ginrummy_site.theme.colours import Colour
from ginrummy_site.theme.icons import OUR_COLOUR, icons
from ginrummy_site.theme.previews import Previews

_OTHER_THEMES = Path(__file__).with_name("other_themes")
_THEMES_FAVICON = "img/favicon.ico"  # where MkDocs' own two themes look
_STOCK_PICTURES = (None, f"{FOLDER}/icon.svg", "assets/images/favicon.png")


class Look:
    """Making one changes `config`. What a site sets under `theme` itself still stands."""

    def __init__(self, config: MkDocsConfig, assets: Assets, logo: str, colour: str) -> None:
        self.colour = Colour.parse(colour or OUR_COLOUR)
        self.logo = _find(logo, config) if logo else None
        self.files = dict(assets.files)
        if colour:
            self._add_colour(config)
        if logo or colour:
            self._add_icons(config)
        self.previews = Previews(
            config.site_name, self.colour, self.files.get(f"{FOLDER}/logo.png")
        )
        config.extra_css.insert(0, assets.stylesheet)  # first, so that a site's own styles win
        if not material_folder(config):
            self._add_ground(config)
        script = ExtraScriptValue(assets.script)
        script.type = "module"
        config.extra_javascript.append(script)

    def add_files(self, files: Files, config: MkDocsConfig) -> None:
        for path, content in self.files.items():
            there = files.get_file_from_path(path)
            if there and there.src_dir == config.docs_dir:  # a site may bring its own icons
                continue
            if there:
                files.remove(there)
            files.append(File.generated(config, path, content=content))

    def _add_ground(self, config: MkDocsConfig) -> None:
        """What widgets need under a theme that is not Material."""
        files = {path.name: path.read_bytes() for path in _OTHER_THEMES.glob("ground.*")}
        folder = f"{FOLDER}/{fingerprint(files)}"
        config.extra_css.insert(0, f"{folder}/ground.css")
        config.extra_javascript.append(f"{folder}/ground.js")
        self.files |= {f"{folder}/{name}": content for name, content in files.items()}

    def _add_colour(self, config: MkDocsConfig) -> None:
        css = colours.stylesheet(self.colour).encode()
        path = f"{FOLDER}/colour-{fingerprint({'css': css})}.css"
        self.files[path] = css
        config.extra_css.insert(0, path)
        if (shade := colours.header(self.colour)[0]) != self.colour:
            log.info("Text is hard to read on %s, so the header is %s", self.colour, shade)

    def _add_icons(self, config: MkDocsConfig) -> None:
        made = icons(self.logo, self.colour)
        favicon = made.pop("favicon.ico")
        self.files |= {f"{FOLDER}/{name}": content for name, content in made.items()}
        if not material_folder(config):
            self.files[_THEMES_FAVICON] = favicon
            return
        for key in ("logo", "favicon"):
            if config.theme.get(key) in _STOCK_PICTURES:
                config.theme[key] = f"{FOLDER}/logo.png"


def material_folder(config: MkDocsConfig) -> Path | None:
    """Where Material's templates are, if the site's theme is Material or extends it."""
    folders = map(Path, config.theme.dirs)
    return next((path for path in folders if path.parts[-2:] == ("material", "templates")), None)


def _find(logo: str, config: MkDocsConfig) -> Path:
    places = (Path(config.docs_dir, logo), Path(config.config_file_path).parent / logo)
    found = next((path for path in places if path.is_file()), None)
    if found is None:
        raise BuildError(f"logo: there is no {logo} in {config.docs_dir}, or beside mkdocs.yml.")
    return found
