"""Puts the parts of a pack in order, and lays them out."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, NextPageTemplate, PageBreak, PageTemplate

from exports.pack.pages import appendix, contents, cover, data_flow, style
from exports.pack.pages.navigation import Navigation, Part
from exports.pack.pages.worksheet import worksheet_pages
from exports.pack.wording import marks_of
from models.rules.data_flow_evidence import map_in
from models.rules.data_flow_review import summary_of
from models.rules.evidence import Evidence
from models.rules.intake import Progress
from models.rules.reperform import Reviewed


def draw_pages(
    evidence: Evidence, reviewed: Sequence[Reviewed], evidence_sha256: str, progress: Progress
) -> tuple[bytes, int]:
    """The PDF and its number of pages. `reviewed` must be what `reperform` makes of `evidence`."""
    navigation = Navigation(f"{evidence.pack_id} · {evidence.classification.capitalize()} · Tenant {evidence.tenant}")
    places = map_in(evidence)
    story: list[Flowable] = [
        Part(navigation, "cover", "Summary and signatures"),
        *cover.cover(evidence, reviewed),
        NextPageTemplate("body"),
        PageBreak(),
        Part(navigation, "contents", "Contents"),
        *contents.contents(reviewed, summary_of(places)),
    ]
    for done, each in enumerate(reviewed):
        progress("Drawing the worksheets", done, len(reviewed))
        worksheet = each.worksheet
        part = Part(navigation, worksheet.id, f"{worksheet.id} · {worksheet.sheet.heading}", marks_of(each))
        story += [PageBreak(), part, *worksheet_pages(each, evidence)]
    story += [PageBreak(), Part(navigation, "places", data_flow.TITLE), *data_flow.data_flow_pages(places)]
    story += [PageBreak(), Part(navigation, "method", "Method"), *appendix.method(evidence, reviewed)]
    story += [PageBreak(), Part(navigation, "verify", "How to verify"), *appendix.verifying(evidence, evidence_sha256)]
    return _lay_out(story, navigation, progress), navigation.pages


def _lay_out(story: list[Flowable], navigation: Navigation, progress: Progress) -> bytes:
    class NumberedCanvas(Canvas):
        def save(self) -> None:
            navigation.fill_in(self)
            super().save()

    def finish_page(canvas: Canvas, _: Any) -> None:
        navigation.finish_page(canvas)
        progress("Laying out the pages", navigation.pages, 0)

    def frame(bottom: float, top: float) -> list[Frame]:
        return [Frame(style.MARGIN, bottom, style.WIDTH, top - bottom, 0, 0, 0, 0)]

    output = BytesIO()
    templates = [
        PageTemplate("cover", frame(cover.BOTTOM, cover.TOP), onPage=cover.decorate, onPageEnd=finish_page),
        PageTemplate("body", frame(style.BOTTOM, style.TOP), onPageEnd=finish_page),
    ]
    document = BaseDocTemplate(output, pagesize=(style.PAGE_WIDTH, style.PAGE_HEIGHT), pageTemplates=templates)
    document.build(story, canvasmaker=NumberedCanvas)
    return output.getvalue()
