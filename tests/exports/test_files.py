import errno
import os

import pytest

from exports.files import recorded_by, replacing, safe_names, write_whole
from models.rules.common.errors import UnusableFile


def test_a_file_is_replaced_whole(tmp_path):
    path = tmp_path / ("n" * 240 + ".pdf")
    write_whole(path, b"first and longer")
    write_whole(path, b"second")
    assert path.read_bytes() == b"second"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("links", [True, False])
def test_a_file_that_appears_while_writing_is_kept(tmp_path, monkeypatch, links):
    def no_links(*_):
        raise PermissionError

    if not links:
        monkeypatch.setattr(os, "link", no_links)
    mine, theirs = tmp_path / "mine", tmp_path / "theirs"
    with replacing(False):
        write_whole(mine, b"mine")
        monkeypatch.setattr(os, "fsync", lambda _: theirs.write_bytes(b"theirs"))
        with pytest.raises(UnusableFile, match="theirs already exists"):
            write_whole(theirs, b"mine")
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == {"mine": b"mine", "theirs": b"theirs"}


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "pack.pdf"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UnusableFile, match=r"pack\.pdf: No space left"):
        write_whole(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("name", "cause"), [("absent/pack.pdf", "does not exist"), (".", "is a folder")])
def test_an_unwritable_target_is_named(tmp_path, name, cause):
    with pytest.raises(UnusableFile, match=cause) as caught:
        write_whole(tmp_path / name, b"")
    assert str(tmp_path / name) in str(caught.value)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and pipes")
def test_links_and_pipes_are_not_replaced_by_files(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_whole(tmp_path / "link", b"data")
    assert (tmp_path / "real").read_bytes() == b"data"
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(UnusableFile, match="not an ordinary file"):
        write_whole(tmp_path / "pipe", b"data")


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("../../minutes.pdf", "minutes.pdf"),
        ("C:\\Users\\owner\\minutes.pdf", "minutes.pdf"),
        ("Pra\u0308sidium 审计.pdf", "Präsidium 审计.pdf"),
        ("con.tar.gz", "_con.tar.gz"),
        ("LPT1", "_LPT1"),
        ("contract.pdf", "contract.pdf"),
        ('a:b?"c".txt. ', "a_b__c_.txt"),
        ("a\n\u202efdp.exe", "a__fdp.exe"),
        ("", "document"),
        ("..", "document"),
        ("审" * 300 + ".pdf", "审" * 40 + ".pdf"),
    ],
)
def test_names_become_portable(name, safe):
    assert safe_names([name]) == [safe]


def test_names_differ_even_where_case_does_not_count():
    names = ["a.pdf", "x/A.PDF", "a (2).pdf", "Evidence.json", "", ""]
    expected = ["a.pdf", "A (2).PDF", "a (2) (2).pdf", "Evidence (2).json", "document", "document (2)"]
    assert safe_names(names, reserved=["evidence.json"]) == expected


def test_an_export_that_cannot_be_recorded_leaves_the_old_file_and_nothing_else(tmp_path):
    def full():
        raise UnusableFile("The disk is full.")

    (path := tmp_path / "list.csv").write_bytes(b"old")
    with pytest.raises(UnusableFile, match="is full"), recorded_by(full):
        write_whole(path, b"personal")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_an_export_is_recorded_once_before_it_has_its_name_and_not_if_it_is_refused(tmp_path):
    path, seen = tmp_path / "list.csv", []
    with recorded_by(lambda: seen.append(path.exists())):
        write_whole(path, b"personal")
    with pytest.raises(UnusableFile, match="already exists"), replacing(False), recorded_by(lambda: seen.append("no")):
        write_whole(path, b"other")
    with recorded_by(lambda: seen.append("printed")):
        pass
    assert seen == [False, "printed"]
