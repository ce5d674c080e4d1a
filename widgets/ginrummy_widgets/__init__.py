"""The site's widgets. Each runs at build time, and again in the browser's worker."""
