"""Time Hard, hints and reviews, in this Python and in Pyodide under Node."""

import lzma
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.bot_timings import time_bots
from ginrummy_site.runtime.npm import OLDEST_NODE, PYODIDE, find_node
from ginrummy_site.runtime.pack import pack_runtime


def main(deals: Annotated[int, typer.Option(min=2)] = 300) -> None:
    """Play Easy against Hard, with a hint for each of Easy's moves and a review of each deal."""
    node = find_node()
    if node is None:
        sys.exit(f"Pyodide needs Node {OLDEST_NODE} or later.")
    time_bots(deals, time.process_time)
    sys.stdout.flush()
    runtime = pack_runtime()
    with tempfile.TemporaryDirectory() as folder:
        for part, (name, content) in (runtime.files | runtime.parts).items():
            if name.endswith(".zip.xz"):
                Path(folder, f"{part}.zip").write_bytes(lzma.decompress(content))
        runner = Path(__file__).parent / "benchmarks" / "bot_timings.mjs"
        subprocess.run([node, runner, PYODIDE.fetch(), folder, str(deals)], check=True)


if __name__ == "__main__":
    typer.run(main)
