"""The package as a stranger gets it: installed outside the checkout, and run in an empty folder."""

import shutil
import socket
import subprocess
import sys
import sysconfig
import urllib.request
import venv
from pathlib import Path

import pytest

from support.paths import ROOT


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    copy = tmp_path / "repository"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *command, cwd=copy)
    return copy


def install(source, folder):
    """Install into a new environment, and return its `ginrummy` command.

    It borrows our dependencies to save time. A borrowed folder's .pth files are not read, so the
    checkout itself is out of its sight.
    """
    venv.create(folder)
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = shutil.which("python", path=paths["scripts"])
    flags = ["--no-deps", "--no-build-isolation", "--no-index", "--ignore-installed"]
    run(python, "-m", "pip", "install", *flags, source)
    found = run(python, "-c", "import ginrummy_site; print(ginrummy_site.__file__)", cwd=folder)
    assert Path(found.strip()).is_relative_to(folder)
    return shutil.which("ginrummy", path=paths["scripts"])


def test_from_a_wheel_the_whole_site_builds_strictly(repository, tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", repository)
    ginrummy = install(next((tmp_path / "dist").glob("*.whl")), tmp_path / "environment")
    (tmp_path / "empty").mkdir()
    run(ginrummy, "build", "--out", "site", cwd=tmp_path / "empty")
    assert [path.name for path in (tmp_path / "empty").iterdir()] == ["site"]
    assert b'data-kind="table"' in (tmp_path / "empty/site/play/index.html").read_bytes()


def test_from_a_git_address_the_site_is_served(repository, tmp_path):
    ginrummy = install(f"git+{repository.as_uri()}", tmp_path / "environment")
    (tmp_path / "empty").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    command = [ginrummy, "serve", "--port", port]
    with subprocess.Popen(command, cwd=tmp_path / "empty", stderr=subprocess.PIPE) as server:
        try:
            assert any(f"127.0.0.1:{port}".encode() in line for line in server.stderr)
            with urllib.request.urlopen(f"http://127.0.0.1:{port}/play/") as response:
                assert b'data-kind="table"' in response.read()
        finally:
            server.terminate()


def test_a_clubs_site_installs_from_its_own_folder_and_builds_under_its_rules(tmp_path):
    club = tmp_path / "club"
    run(sys.executable, "-m", "ginrummy_site", "new", club)
    wheel = club / (club / "requirements.txt").read_text().strip()
    ginrummy = install(wheel, tmp_path / "environment")
    with (club / "house-rules.toml").open("a") as rules:
        rules.write("target = 263\n")
    run(ginrummy, "copy", "faq", cwd=club)
    with (club / "docs/faq.md").open("a") as page:
        page.write("\nOn Tuesdays, {rule target} wins the cake.\n")
    run(ginrummy, "build", "--out", "site", "--site-url", "https://example.org/club", cwd=club)
    assert b">263</gin-rule> wins the cake" in (club / "site/faq/index.html").read_bytes()

    # The installed copy can start further sites, and passes itself on unchanged.
    run(ginrummy, "new", tmp_path / "next")
    assert (tmp_path / "next/vendor" / wheel.name).read_bytes() == wheel.read_bytes()
