"""What changed between two versions, as a PDF that a committee can read."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, tzinfo
from io import BytesIO
from typing import Any

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import CondPageBreak, Flowable, SimpleDocTemplate, Spacer

from exports.documents.marked_text import marked_lines
from exports.pack.drawing import style
from exports.pack.drawing.blocks import text, toned
from exports.pack.drawing.rows import Layout, Lines, Rows, Styled, wrapped
from exports.pack.wording import Tone
from exports.pdf.archive import archive
from exports.pdf.pen import draw_line
from models.rules.common.comparison import Piece
from models.rules.common.language import tr
from models.rules.common.times import show, show_day
from models.rules.documents.comparing import ClauseChange, VersionComparison
from models.rules.documents.wording import counts_in_words, marks_in_words, place_in_words, wording_status
from models.rules.policies.clauses.clause import PAIRING_LABELS, Clause
from models.rules.policies.provisions import Version

_TONES: dict[str, Tone] = {"changed": "warn", "overridden": "warn", "removed": "bad", "added": "good"}
_LABEL_WIDTH = 88.0
_WIDTHS = (_LABEL_WIDTH, *[(style.WIDTH - _LABEL_WIDTH) / 2] * 2)
_GUTTER = 9.0
_COLUMNS = Layout(lefts=[0, _WIDTHS[0], sum(_WIDTHS[:2])], padding=3, ruled=True)


def comparison_pdf(comparison: VersionComparison, made: datetime, paper: str = "a4") -> bytes:
    """Every clause that did not stay the same, old beside new, in the order of the new version.

    Times are shown in the zone of `made`.
    """
    old, new, page = comparison.old, comparison.new, style.PAPERS[paper]
    title = tr("What changed from {old} to {new}", old=old.name, new=new.name)

    def frame(canvas: Canvas, _: Any) -> None:
        canvas.setFillColor(style.MUTED)
        draw_line(canvas, page.margin, 36, title, 8, max_width=style.WIDTH - 70)
        number = tr("page {page}", page=canvas.getPageNumber())
        draw_line(canvas, page.margin + style.WIDTH, 36, number, 8, align="right")
        if canvas.getPageNumber() > 1:
            for version, left in ((old, _WIDTHS[0]), (new, sum(_WIDTHS[:2]))):
                draw_line(canvas, page.margin + left, page.top + 6, version.name, 8, True, max_width=_WIDTHS[1] - 12)

    output = BytesIO()
    margins: dict[str, Any] = {
        "leftMargin": page.margin - 6,
        "rightMargin": page.margin - 6,
        "topMargin": 66,
        "bottomMargin": 54,
    }
    document = SimpleDocTemplate(output, pagesize=page, initialFontName=style.BODY.fontName, **margins)
    document.build([*_summary(comparison, title, made), *_changes(comparison)], frame, frame)
    return archive(output.getvalue(), title=title, created=made)


def _summary(comparison: VersionComparison, title: str, made: datetime) -> Iterator[Flowable]:
    old, new, zone = comparison.old, comparison.new, made.tzinfo or UTC
    yield from text(new.title or new.policy_id, style.TITLE)
    yield from text(title, style.HEADING)
    yield Spacer(0, 8)
    is_same = set(comparison.counts) == {"same"}
    yield from text(tr("No clause changed.") if is_same else counts_in_words(comparison), style.BODY)
    labels = (tr("Version"), tr("In force from"), tr("Approval"), tr("Owner"), tr("Wording"))
    for label, *texts in zip(labels, _facts(old, zone), _facts(new, zone), strict=True):
        if any(texts):
            yield _row([Styled(label, style.LABEL)], *(_lines([("same", each)]) for each in texts))
    legend = tr(
        "Removed words are struck through, and added words are underlined. Clauses with the same wording are left out."
        " Headings, numbering and pictures were not compared. Made with Inforce on {day}, and not signed.",
        day=show_day(made.date()),
    )
    yield from text(legend, style.CAPTION)


def _facts(version: Version, zone: tzinfo) -> tuple[str, ...]:
    wording = tr("Document with SHA-256 {hash}…", hash=version.document[:16]) if version.document else tr("Typed in")
    return version.name, show(version.start, zone), wording_status(version, zone), version.owner, wording


def _changes(comparison: VersionComparison) -> Iterator[Flowable]:
    section: tuple[str, ...] = ()
    for change in comparison.changes:
        if change.kind == "same" and not change.waiting:
            continue
        if change.lead.headings != section:
            section = change.lead.headings
            yield CondPageBreak(110)
            yield from text(" › ".join(section), style.SUBHEADING)
        yield _change(change)


def _change(change: ClauseChange) -> Flowable:
    label = [toned((PAIRING_LABELS[change.kind], _TONES.get(change.kind, "plain")))]
    label += [Styled(each, style.SMALL) for each in marks_in_words(change)]
    marked = change.pieces()
    return _row(label, _side(change.old, marked, "added"), _side(change.new, marked, "removed"))


def _side(clauses: Sequence[Clause], marked: Sequence[Piece], left_out: str) -> Lines:
    """One version's wording, below its place in the document."""
    if not clauses:
        return []
    place = wrapped(place_in_words(clauses[0])[:80], style.SMALL, _WIDTHS[1] - _GUTTER)
    return [*place, *_lines([each for each in marked if each[0] != left_out])]


def _lines(pieces: Sequence[Piece]) -> Lines:
    return list(marked_lines(pieces, style.CELL, _WIDTHS[1] - _GUTTER))


def _row(label: Sequence[Styled], old: Lines, new: Lines) -> Flowable:
    beside = [line for each in label for line in wrapped(each.text, each.style, _LABEL_WIDTH - _GUTTER)]
    return Rows([[beside, old, new]], _COLUMNS)
