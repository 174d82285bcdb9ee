"""The commands that the manual tells a newcomer to type, and its links."""

import re
import shlex
import shutil
import subprocess

import pytest

from oneclinic.store.embedded import EmbeddedServer
from places import ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]


def commands_of(page):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    return [shlex.split(line, comments=True) for block in blocks for line in block.splitlines()]


@pytest.fixture
def clone(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    (tmp_path / "eval").mkdir()
    shutil.copy(ROOT / "eval" / "queries.csv", tmp_path / "eval")
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    for folder in (".oneclinic", ".oneclinic/demo"):
        EmbeddedServer(tmp_path / folder).stop()


@pytest.mark.parametrize("pages", [("README.md", "docs/troubleshooting.md"), ("docs/quickstart.md",)], ids=" ".join)
def test_the_commands_run(pages, clone, run_cli, monkeypatch):
    served = []
    monkeypatch.setattr("uvicorn.Server.run", lambda server, sockets=None: served.append(server))
    commands = [words for page in pages for words in commands_of(page)]
    assert len(commands) > 10
    for program, *arguments in commands:
        if program == "make":
            # This run is inside `make test` already, so the recipe is read, and the demo's own command is run.
            recipe = subprocess.run(["make", "--dry-run", *arguments], cwd=ROOT, capture_output=True, check=True)
            program, *arguments = shlex.split(re.findall(r"(?m)python -m (.*)$", recipe.stdout.decode())[-1])
        if program == "oneclinic":
            if arguments == ["serve"]:
                arguments += ["--port", "0"]
            result = run_cli(*arguments)
            assert result.exit_code == 0, (arguments, result.output)
        else:
            assert program in ("source", "pytest")
        if arguments == ["db", "stop"]:  # the page that follows is about the demo
            shutil.rmtree(clone / ".oneclinic" / "pg")
    assert bool(served) == ("README.md" in pages)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], anchor
