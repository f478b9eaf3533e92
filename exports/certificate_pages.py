"""Draws an erasure certificate. Long lists and texts are left to its attached data, to keep it short."""

from datetime import tzinfo
from io import BytesIO
from typing import Any

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, CondPageBreak, Flowable, Frame, PageTemplate

from exports import erasure_wording as wording
from exports.certificate_data import CERTIFICATE_NAME, Certificate, StatedCase
from exports.pack.pages import blocks, style
from exports.pack.pages.blocks import Cell, Styled
from exports.pdf.signing import Box
from exports.pdf.typeface import draw_line
from models.rules.data_flow import KINDS
from models.rules.explain import counted
from models.rules.retention import TIERS
from models.rules.times import show_day, show_instant

_RIGHT = style.PAGE_WIDTH - style.MARGIN
SIGNATURE_BOX: Box = (_RIGHT - 170, style.TOP - 52, _RIGHT, style.TOP + 18)
_MOST_HOLDS, _MOST_COPIES = 4, 10


def draw_certificate(certificate: Certificate, zone: tzinfo) -> bytes:
    case = certificate.case

    def footer(canvas: Canvas, _: Any) -> None:
        canvas.setFillColor(style.MUTED)
        draw_line(canvas, style.MARGIN, 38, f"Erasure certificate {case.id} · Page {canvas.getPageNumber()}", 8, False)

    story = [
        *blocks.text("Erasure certificate", style.COVER_TITLE),
        *blocks.fields([("Case", case.id), ("Issued", show_instant(certificate.created_at, zone))], gap=6),
        *_summary(case),
        *blocks.fields(
            [
                ("Request", f"{wording.TARGETS[case.kind]} (tenant {certificate.tenant})"),
                ("Erased", f"{show_instant(case.erased_at, zone)}, by {_short(case.erased_by, 80)}"),
                ("Proved", show_instant(case.proved_at, zone)),
            ]
        ),
        *_erased(case),
        *_kept(case),
        *_copies(case),
        *_remains(case),
        *_verifying(certificate),
    ]
    output = BytesIO()
    frame = Frame(style.MARGIN, style.BOTTOM, style.WIDTH, style.TOP + 18 - style.BOTTOM, 0, 0, 0, 0)
    templates = [PageTemplate("page", [frame], onPageEnd=footer)]
    BaseDocTemplate(output, pagesize=(style.PAGE_WIDTH, style.PAGE_HEIGHT), pageTemplates=templates).build(story)
    return output.getvalue()


def summary_of(case: StatedCase) -> str:
    erased, kept, outstanding = sum(case.erased.values()), sum(case.retained.values()), len(case.outstanding)
    return (
        f"Erased from the Inforce workspace: {counted(erased, 'record')}. Kept under legal hold: {kept:,}."
        f" Outside copies outstanding: {outstanding:,}."
    )


def _summary(case: StatedCase) -> list[Flowable]:
    is_open = bool(case.outstanding or any(case.retained.values()))
    return blocks.callout([Styled(summary_of(case), style.CELL_BOLD), wording.OUTSIDE], "warn" if is_open else "good")


def _erased(case: StatedCase) -> list[Flowable]:
    columns = [("Tier", 1.0), ("Records erased", 1.0), ("Kept under hold", 1.0), ("Erased rows still found", 1.0)]
    counts = (case.erased, case.retained, case.remaining)
    rows = [[tier.capitalize(), *(f"{each[tier]:,}" for each in counts)] for tier in TIERS]
    decisions = "Decisions erased" if case.kind == "tenant" else "Decisions that lost their input"
    note = (
        "The counts include derived records. Every revision was erased, in the tables, the search index, the journal"
        f" and the backups made by upgrades. {decisions}: {case.decisions:,}."
    )
    return [*blocks.heading("What was erased"), *blocks.grid(columns, rows), *blocks.text(note, style.CAPTION)]


def _kept(case: StatedCase) -> list[Flowable]:
    heading = blocks.heading("What was kept, and on what basis")
    if not case.holds:
        return [*heading, *blocks.text("No record was kept under a legal hold.", style.CELL)]
    rows = [[each.id, _short(each.basis, 160), show_day(each.review_on)] for each in case.holds[:_MOST_HOLDS]]
    table = blocks.grid([("Hold", 1.1), ("Basis", 3), ("Review on", 1.2)], rows)
    note = f"The kept records were restricted from use.{_rest(len(case.holds), len(rows))}"
    return [*heading, *table, *blocks.text(note, style.CAPTION)]


def _copies(case: StatedCase) -> list[Flowable]:
    heading = blocks.heading("Copies outside Inforce")
    if not case.copies:
        return [*heading, *blocks.text("The data-flow map showed none. It knows only what was entered.", style.CELL)]
    rows: list[list[Cell]] = [
        [
            _short(each.name, 60),
            KINDS.get(each.kind, each.kind),
            _short(each.owner, 40) or "Not named",
            _short(each.gone, 70) or blocks.toned(("Outstanding", "warn")),
        ]
        for each in sorted(case.copies, key=lambda each: bool(each.gone))[:_MOST_COPIES]
    ]
    table = blocks.grid([("Place", 2), ("Kind", 1), ("Owner", 1.4), ("State", 2.2)], rows)
    note = "Those that the data-flow map showed. A confirmation is the owner's word, which Inforce has not checked."
    return [*heading, *table, *blocks.text(note + _rest(len(case.copies), len(rows)), style.CAPTION)]


def _remains(case: StatedCase) -> list[Flowable]:
    mentions = [f"{wording.MENTIONS}. {'. '.join(wording.mention_lines(case.mentions))}."] if case.mentions else []
    return [*blocks.heading("What remains in the workspace"), *blocks.bullets([*wording.REMAINS, *mentions])]


def _verifying(certificate: Certificate) -> list[Flowable]:
    how = (
        "Drop this file on the Inforce window, or run: inforce verify FILE.pdf --trust CERT.pem. With the workspace,"
        " that also checks the history and the case. The stamp alone proves nothing."
    )
    anchors: list[tuple[str, Cell]] = [
        ("Workspace", Styled(certificate.workspace, style.SMALL)),
        ("Tenant's history", Styled(f"{certificate.tree_size:,} entries, root {certificate.tree_root}", style.SMALL)),
    ]
    section = [*blocks.heading("How to verify"), *blocks.fields(anchors), *blocks.text(how, style.CAPTION)]
    # Kept together, so that no second page holds just its last lines.
    section = [each for each in section if not isinstance(each, CondPageBreak)]
    return [CondPageBreak(blocks.height_of(section)), *section]


def _rest(total: int, shown: int) -> str:
    return f" The attached {CERTIFICATE_NAME} lists {total - shown:,} more." if total > shown else ""


def _short(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[:most]}…"
