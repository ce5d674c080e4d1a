"""Measure the site's speed. docs/manual/performance.md explains each command."""

import typer

from benchmarks import building, deadwood, history, loading, playing, serving

app = typer.Typer(help=__doc__, no_args_is_help=True, add_completion=False)
app.command()(loading.start)
app.command()(loading.python_start)
app.command()(loading.articles)
app.command()(playing.taps)
app.command()(playing.endurance)
app.command()(history.history)
app.command()(building.build)
app.command()(serving.serve)
app.command()(deadwood.deadwood)

if __name__ == "__main__":
    app()
