import configparser
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from exports import desktop
from tests import outside

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")


def command_in(entry):
    parser = configparser.RawConfigParser()
    parser.read(entry, encoding="utf-8")
    return shlex.split(parser["Desktop Entry"]["Exec"])


@on_linux
def test_the_desktop_entry_starts_this_installation_and_can_be_removed(inforce, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    files = list(map(Path, inforce.json("desktop", "install")["files"]))
    *program, verb, placeholder = command_in(files[0])
    assert (verb, placeholder) == ("open", "%f")
    assert subprocess.check_output([*program, "--version"], text=True).startswith("Inforce ")
    assert inforce.json("desktop", "remove")["files"] == list(map(str, files))
    assert not any(each.exists() for each in files)


@on_linux
def test_the_desktop_accepts_the_entry_and_the_file_type(tmp_path):
    validate = outside.require("desktop-file-validate")
    outside.require("update-mime-database")
    entry, *_ = desktop.install(tmp_path, ['/opt/a $b "c" 100%/inforce'])
    assert subprocess.run([validate, entry], capture_output=True, text=True).stdout == ""
    assert "application/x-inforce:*.inforce" in (tmp_path / "mime" / "globs2").read_text()
    assert "application/x-inforce=inforce.desktop" in (tmp_path / "applications" / "mimeinfo.cache").read_text()


def test_the_self_test_fails_where_the_program_does_not_work(tmp_path, monkeypatch):
    from cli import self_test

    monkeypatch.setattr(self_test, "own_command", lambda: [sys.executable, "-c", "raise SystemExit('broken')"])
    assert "broken" in next(self_test.results(tmp_path))[1]
