"""The site generator: Markdown extension, MkDocs plugin, runtime packing and command line."""
