from python_calamine import CalamineWorkbook

from models.workspace.register import read_register

SHEET = (
    "Nr;Fassung;Kunde X;Beginnt;Status;Aussteller;Genehmigt von;Genehmigt am\n"
    "TRV-1;1;m-0001;03/01/2026;approved;Board;Board;01/01/2026\n"
    "TRV-1;2;m-0001;03/06/2026;approved;Board;Board;01/01/2026\n"
    "TRV-1;3;m-0001;soon;draft;;;\n"
)


def test_the_wizard_maps_remembers_links_and_leaves_out(example, tmp_path):
    path = tmp_path / "own-words.csv"
    path.write_text(SHEET)
    example.go("Policies")
    example.drop(path)
    wizard = example.dialog
    assert not wizard.confirm.isEnabled()
    example.tab("Columns")
    for heading, field in (("Nr", "Policy id"), ("Kunde X", "Tenant"), ("Beginnt", "First day")):
        example.type(wizard.columns.choices[heading], field)
    assert {cells[1] for cells in example.cells(wizard.table)} == {"Wrong"}
    example.type(wizard.columns.order, "Day first")
    example.tab("Preview")
    first = example.cells(wizard.table)[0]
    assert (first[0], first[1], first[4]) == ("4", "Wrong", "First day")
    example.shot("wizard-problems")
    example.tab("Effects")
    assert "TRV-1@1 and TRV-1@2 are in conflict" in example.text()
    example.press("Show them")
    example.press("Tick all")
    example.tab("Effects")
    assert "TRV-1@1 and TRV-1@2 are in conflict" not in example.text()
    example.press("Leave out the rejected rows, and import the rest")
    example.press("Import 2 rows")
    second = read_register(example.desk.tenant).find("TRV-1@2")
    assert (second.start.typed, second.supersedes) == ("2026-06-03", ("TRV-1@1",))

    example.drop(path)
    example.type(example.dialog.columns.order, "Day first")
    assert [cells[1] for cells in example.cells(example.dialog.table)] == ["Wrong", "Unchanged", "Unchanged"]


def test_a_lint_finding_leads_to_its_fix(example):
    example.press("Lint findings")
    example.press("Link the versions…")
    assert example.dialog.values()["supersedes"] == ["REF-007@1"]
    example.fill(approved=True, approved_by="Board", approved_at="2026-10-01", approval_evidence="Resolution 9")
    example.fill(change_reason="The link was forgotten.")
    example.press("Save correction")
    assert "1 record from conflicted to stale: refund-500" in example.text()
    example.shot("preview")
    example.press("Save correction")
    assert [cells[0] for cells in example.cells(example.page.lint.table)] == ["Self-attested"]


def test_removing_an_authority_shows_who_loses_it_and_can_be_abandoned(example):
    example.go("Policies")
    example.tab("Authorities")
    example.pick(example.page.authorities.table, "Risk committee")
    example.press("Correct…")
    example.fill(effective_until="2026-01-01", reason="Dissolved")
    example.press("Save correction")
    assert "No longer counts: " in example.text()
    assert "PAY-001@2" in example.text()
    example.press("Cancel")
    assert all(each.end is None for each in read_register(example.desk.tenant).authorities)


def test_a_conflict_is_declared_and_settled_and_an_exception_extended(example):
    example.go("Policies")
    example.pick(example.page.table, "EX-7")
    example.press("Extend…")
    assert example.dialog.values()["effective_from"] == "2026-07-04"
    example.fill(effective_until="2026-07-31")
    example.press("Save exception")
    assert (example.page.table.current.provision.name, example.page.table.current.waits_for) == (
        "EX-7-extension-1",
        "approval",
    )
    example.tab("Conflicts")
    example.press("Declare a conflict…")
    example.fill(first="REF-007@1", parties="REF-007@2", description="500 or 200", owner="Controller")
    example.press("Declare")
    example.press("Settle…")
    example.fill(reason="The lower limit binds.")
    example.press("Settle")
    assert example.cells(example.page.conflicts.table)[0][0] == "Settled"


def test_any_table_exports_as_it_is_filtered(example, tmp_path):
    example.press("In conflict")
    example.files.append(tmp_path / "table.xlsx")
    example.choose("File", "Export the table in view…")
    rows = CalamineWorkbook.from_path(tmp_path / "table.xlsx").get_sheet_by_index(0).to_python()
    assert [row[:2] for row in rows] == [
        ["Version", "State"],
        ["REF-007@1", "In conflict"],
        ["REF-007@2", "In conflict"],
    ]
