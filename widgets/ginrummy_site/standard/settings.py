"""Fill in what a club's short mkdocs.yml leaves unsaid."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from ginrummy_site.standard import bundled

_NOT_COPIED = {"site_name", "plugins", "nav", "theme", "markdown_extensions"}


def inherit_settings(config: MkDocsConfig) -> None:
    """Whatever the site says for itself stands. Our pages need our Markdown extensions too."""
    # Once loaded, a setting that was written cannot be told from MkDocs' default for it.
    with Path(config.config_file_path).open("rb") as file:
        written = yaml_load(file, get_yaml_loader(config=config))
    standard = bundled.settings()
    theme = dict(standard["theme"])
    ours = MkDocsConfig(config_file_path=str(bundled.CONFIG))
    ours.load_dict({**standard, "plugins": []})
    ours.validate()

    for key in standard.keys() - written.keys() - _NOT_COPIED:
        config[key] = ours[key]
    if config.theme.name == theme["name"]:
        own = written["theme"] if isinstance(written["theme"], dict) else {}
        config.theme.update({key: value for key, value in theme.items() if key not in own})
    for name in ours.markdown_extensions:
        if name not in config.markdown_extensions:
            config.markdown_extensions.append(name)
    config.mdx_configs = {**ours.mdx_configs, **config.mdx_configs}
