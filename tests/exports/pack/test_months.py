import pytest

from exports.pack.consistency import compare_packs
from models.operations.findings.handling import handle_findings
from models.operations.findings.reviews import list_points
from models.rules.evidence.findings import findings_problems
from models.rules.evidence.request import ReviewRequest
from models.rules.findings.handling import Answer
from tests.builders import item
from tests.exports.pack.test_review import evidence_in, exported, page_texts, signer
from tests.months import books, corrected, export, fee, library, listed


def test_three_monthly_exports_give_three_reports_whose_figures_add_up(workspace, tmp_path):
    desk, chat = library(workspace), item("chat", "The weather was fine.")
    edited = books("edited", "Teachers may borrow 3 books a visit. Thanks.")
    months = (
        [books("relapses"), books("fixed"), books("edited"), books("deleted"), fee("stays"), chat],
        [corrected("relapses"), corrected("fixed"), edited, fee("stays"), fee("new"), chat],
        [books("relapses"), corrected("fixed"), edited, fee("new"), chat],
    )
    reports = [tmp_path / f"{month}.pdf" for month in range(3)]
    for records, path in zip(months, reports, strict=True):
        export(desk, *records)
        answer = Answer(owner="Desk team", due="2026-01-31", response="We rewrite them")
        handle_findings(desk, listed(desk).with_ids(["edited"]), answer)
        path.write_bytes(exported(desk, kind="review", review=ReviewRequest(by_meaning=False)))

    stated = [evidence_in(path.read_bytes()).review.findings for path in reports]
    assert [list(each.change.values()) for each in stated] == [[0, 5, 0, 0, 5], [5, 1, 0, 3, 3], [3, 0, 1, 1, 3]]
    assert [each.open["high"] for each in list_points(desk)] == [5, 3, 3]
    assert "first report on this memory. Findings not closed: 5. Overdue: 1." in page_texts(reports[0].read_bytes())[0]
    pages = page_texts(reports[2].read_bytes())
    assert "3. Since then: 0 new, 1 reopened, 1 closed. Not closed now: 3. Overdue: 1." in pages[0]
    for words in ("A rule of Lending, v1 changed", "High", "Delete it, or write", "Desk team", "We rewrite them"):
        assert words in " ".join(pages[1:])

    compared = compare_packs(reports[2], reports[0], [signer().certificate])
    assert compared.findings == {"before": 5, "new": 1, "reopened": 0, "closed": 3, "now": 3, "overdue": 1}

    evidence = evidence_in(reports[2].read_bytes())
    receipt = evidence.rows[stated[2].earlier.row].known["body"]
    flattering = stated[2].model_copy(update={"change": {**stated[2].change, "reopened": 0, "closed": 0}})
    assert not list(findings_problems(stated[2], receipt)) and list(findings_problems(flattering, receipt))
    with pytest.raises(ValueError, match="Expecting value"):
        list(findings_problems(stated[2], None))


def test_page_one_counts_the_findings_that_were_accepted_or_only_marked_fixed(workspace):
    export(desk := library(workspace), books("one"), books("two"), books("three"))
    handle_findings(desk, listed(desk).with_ids(["one", "two"]), Answer(state="accepted"), "It ends in May")
    handle_findings(desk, listed(desk).with_ids(["three"]), Answer(state="fixed"))
    first = page_texts(exported(desk, kind="review", review=ReviewRequest(by_meaning=False)))[0]
    assert "2 findings were accepted, and have not been put right. 1 finding is marked fixed, which" in first
    assert "Findings not closed: 3." in first
