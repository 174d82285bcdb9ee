"""What every command owes its user: help, an example that works, a page in the docs, and no traceback."""

import json
import os
import pty
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress

import click
import pytest

import oneclinic
from oneclinic.cli.main import COMMANDS, main
from oneclinic.directory import Directory
from oneclinic.errors import OneclinicError
from places import ROOT
from small_directory import write_feeds

# These start or replace a process, and have tests of their own.
NOT_RUN_HERE = ("demo", "db", "serve")


def commands_under(name):
    command = main.get_command(click.Context(main), name)
    below = command.commands if isinstance(command, click.Group) else {}
    return {name: command} | {f"{name} {word}": each for word, each in below.items()}


def examples(command):
    lines = command.help.partition("Example")[2].replace("\\\n", " ").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.strip().startswith("oneclinic ")]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_documented(name):
    reference = (ROOT / "docs" / "commands.md").read_text("utf-8")
    for words, command in commands_under(name).items():
        assert f"`{words}" in reference, f"docs/commands.md does not list `{words}`"
        assert examples(command), f"`{words} --help` has no example"
        assert not [option.name for option in command.params if isinstance(option, click.Option) and not option.help]


@pytest.mark.parametrize("name", [name for name in COMMANDS if name not in NOT_RUN_HERE])
def test_the_examples_work_on_the_samples(name, sample_copy_url, tmp_path, monkeypatch, run_cli):
    for folder in ("data", "eval"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ONECLINIC_DB", sample_copy_url)
    for command in commands_under(name).values():
        for example in examples(command):
            result = run_cli(*example)
            assert result.exit_code == 0, f"{shlex.join(example)}: {result.output}"


@pytest.mark.parametrize(
    "arguments",
    [("show", "0" * 24), ("search", "dentist"), ("status",), ("export", "clinics"), ("review", "list"), ("check",)],
)
def test_reading_an_empty_folder_creates_no_database(arguments, tmp_path, monkeypatch, run_cli):
    monkeypatch.chdir(tmp_path)
    result = run_cli(*arguments)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "no directory in .oneclinic" in result.stderr


def test_an_unforeseen_fault_gives_no_traceback(db_url, run_cli, monkeypatch):
    monkeypatch.setattr(Directory, "status", lambda *_, **__: 1 / 0)
    result = run_cli("status", "--db", db_url)
    assert (result.exit_code, type(result.exception)) == (1, SystemExit)
    assert "ONECLINIC_TRACEBACK" in result.stderr


def test_the_option_beats_the_variable_which_beats_the_settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert Directory().database.name == ".oneclinic"
    (tmp_path / "oneclinic.toml").write_text('db = "from_settings"')
    assert Directory().database.name == "from_settings"
    monkeypatch.setenv("ONECLINIC_DB", "from_variable")
    assert (Directory().database.name, Directory("from_option").database.name) == ("from_variable", "from_option")


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [(["--help"], {"psycopg", "msgspec", "rich", "numpy"}), (["show", "registry:r1"], {"numpy", "rich"})],
)
def test_quick_commands_import_little(arguments, unwanted, small_url):
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "oneclinic", *arguments],
        env=os.environ | {"ONECLINIC_DB": small_url},
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"polars", "pandas", "recordlinkage", *unwanted}


def test_a_terminal_gets_progress_bars_and_the_results_stay_clean(tmp_path):
    screen, terminal = pty.openpty()
    command = [
        sys.executable,
        "-m",
        "oneclinic",
        "resolve",
        *write_feeds(tmp_path),
        "--out",
        tmp_path / "ids",
        "--json",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"}
    ) as child:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # Linux reports the end of a terminal as an error
            while part := os.read(screen, 4096):
                shown += part
        os.close(screen)
        assert json.load(child.stdout)["clinics"] == 7
    assert b"Matching" in shown


def test_the_package_exports_the_api():
    assert all(callable(getattr(oneclinic, name)) for name in oneclinic.__all__)
    assert oneclinic.Directory is Directory


def test_the_demo_has_its_own_database_which_other_commands_find(tmp_path, monkeypatch, run_cli):
    monkeypatch.chdir(tmp_path)
    try:
        result = run_cli("demo")
        assert result.exit_code == 0, result.output
        assert "Lineage" in result.stdout
        assert "dialysis" in result.stdout.partition("3. Search")[2].lower()
        assert re.search(r"Thistlewood, MD +Willow Bend Pediatrics", result.stdout)
        assert not Directory().database.server.exists()
        for line in result.stdout.partition("Next\n")[2].splitlines()[:4]:
            assert run_cli(*shlex.split(line)[1:]).exit_code == 0, line
        status = run_cli("status")
        assert ("payer_a" in status.stdout, "invented" in status.stderr) == (True, True)
    finally:
        stopped = run_cli("db", "stop")
    assert "Stopped" in stopped.stdout


def test_the_demo_refuses_a_real_directory(small, small_url, run_cli):
    before = small.status()
    result = run_cli("demo", env={"ONECLINIC_DB": small_url})
    assert (result.exit_code, small.status()) == (1, before)
    assert "your own feeds" in result.stderr


def test_a_database_that_the_demo_filled_refuses_real_feeds(directory, db_url, tmp_path, run_cli):
    first, second = (json.loads(run_cli("demo", "--db", db_url, "--json").stdout) for _ in range(2))
    assert first["sync"]["embedded"] > second["sync"]["embedded"] == 0
    with pytest.raises(OneclinicError, match="invented"):
        directory.sync(write_feeds(tmp_path))


def test_the_python_examples_run(sample_copy_url, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("ONECLINIC_DB", sample_copy_url)
    for block in (ROOT / "docs" / "python.md").read_text("utf-8").split("```python")[1:]:
        exec(block.partition("```")[0], {})
    printed = capsys.readouterr().out
    assert "dialysis" in printed.lower()
    assert printed.endswith("1 clinic\n")


def test_a_command_that_fails_while_the_matcher_still_loads_prints_only_its_message(tmp_path):
    arguments = ["resolve", str(tmp_path / "absent.csv"), "--out", str(tmp_path / "out.csv")]
    result = subprocess.run([sys.executable, "-m", "oneclinic", *arguments], capture_output=True, text=True)
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
