import pytest

from imports import run
from imports.kinds import kinds_of
from imports.memory.reader import read_memory
from imports.records.reader import Reading
from models.rules.memory.importing.edited_notes import lasting_ids
from tests.paths import DATA

NOTES = """---
cites: [LIB@1#2]
---
# Lending
Teachers may borrow
3 books a month.

1. Check the card first.
   - Ask for the name.

   Then scan it.
2. Check the card first.

| Who | Books |
|---|---|
| Pupils | 2 |
"""


def texts(path):
    return {each.id: each.text for each in read_memory(path).items}


@pytest.mark.parametrize(("name", "encoding", "end"), [("MEMORY.md", "utf-8", "\n"), ("notes.txt", "utf-16", "\r\n")])
def test_each_item_paragraph_and_row_is_a_record(write, name, encoding, end):
    items = list(read_memory(write(NOTES.replace("\n", end), name, encoding)).items)
    assert [(each.row, each.text) for each in items] == [
        (5, "Teachers may borrow 3 books a month."),
        (8, "Check the card first.\n\nThen scan it."),
        (9, "Ask for the name."),
        (12, "Check the card first."),
        (16, "Who: Pupils; Books: 2"),
    ]
    assert {each.cites for each in items} == {("LIB@1#2",)}


def test_ids_survive_edits_elsewhere(write):
    before = texts(write("- One.\n- Two.\n- Two.", "a.md"))
    after = texts(write("# New\n\nFirst.\n\n• Two.\n• One.\n• Two.", "a.md"))
    assert (len(before), before.items() <= after.items()) == (3, True)


def test_an_edited_note_keeps_its_id_and_another_file_makes_none_absent(workspace, write):
    def take(text, name="a.md"):
        report = run.import_memory(workspace, write(text, name), Reading(tenant="acme")).report
        return report.new, report.changed, report.absent

    take("- Teachers may borrow 3 books.\n- Check the card first.")
    assert take("- Something else.", "b.md") == (1, 0, 0)
    assert take("- Teachers may borrow 3 books. Thanks.\n- The desk closes at five.") == (1, 1, 1)
    assert take("- Teachers may borrow 3 books. Thanks.\n- The desk closes at five.") == (0, 0, 1)


def test_no_two_notes_get_one_id():
    stored = {"a#1": "Borrow 3 books. Thanks."}
    ids = lasting_ids(stored, {"a#1": "Borrow 3 books.", "a#2": "Borrow 3 books. Thanks."})
    assert ids == {"a#2": "a#1", "a#1": "a#1+"}


def test_a_folder(write, tmp_path):
    for folder in ("topics", ".git"):
        (tmp_path / folder).mkdir()
    for name, text in {
        "a.md": "One.",
        "topics/a.md": "One.",
        "empty.md": "",
        ".git/x.txt": "No.",
        "p.png": "x",
    }.items():
        write(text, name)
    file = read_memory(tmp_path)
    assert [each.id.partition("#")[0] for each in file.items] == ["a.md", "topics/a.md"]
    assert (["p.png" in each for each in file.warnings], kinds_of(tmp_path)) == ([True], ("memory",))


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("register", "register.csv register-de.csv cases/00-setup-register.yaml"),
        ("memory", "mem0/history.db cases/16-near-tenant-a.csv cases/agent-framework-file-history.jsonl"),
        ("memory", "letta/payments-m-0001.af letta/payments-m-0001_legacy.af chroma/collection_get.json"),
        ("decisions", "opa/console.log cases/10-kibana-time-a.csv traces/anthropic/messages-a.json traces/langsmith"),
        ("pack", "releases/format-1/demo-pack.pdf"),
        ("workspace", "releases/format-1/demo.inforce"),
    ],
)
def test_the_kind_of_a_dropped_file(kind, names):
    assert {name: kinds_of(DATA / name) for name in names.split()} == dict.fromkeys(names.split(), (kind,))


def test_prose_may_be_a_policy_or_notes(write):
    assert kinds_of(write(NOTES, "MEMORY.md")) == ("memory", "policy")
    assert kinds_of(write(NOTES, "lending.md")) == ("policy", "memory")
    assert kinds_of(write(b"\x89PNG\0\0\1", "p.png")) == ()
