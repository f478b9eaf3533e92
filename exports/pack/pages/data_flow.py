"""The chapter on where copies live: the diagram, the gaps, the matrix and the review's answers."""

from collections.abc import Iterator, Sequence

from reportlab.platypus import Flowable

from exports.pack.pages import style
from exports.pack.pages.blocks import MOST_ROWS, Cell, Styled, fields, grid, heading, line, text, titled, toned
from exports.pack.pages.graph import flow_figure
from exports.pack.tables import PLACE_GAPS_SHEET, PLACES_SHEET
from models.rules.data_flow import QUESTIONS, STAGES
from models.rules.data_flow_review import GAP_LABELS, Reviewed, flow_graph, summary_of
from models.rules.evidence import Evidence
from models.rules.language import tr, tr_later

TITLE = tr_later("Where copies live")
_ABOUT = tr_later(
    "Imports and earlier packs add themselves; all else is as people entered it, and a place that nobody entered is"
    " not shown. This pack is one more copy."
)
_LEGEND = tr_later(
    "An arrow leads from a place to one that gets copies from it. A heavy one has a gap, which is listed below."
)


def data_flow_pages(lines: Sequence[Reviewed], evidence: Evidence) -> Iterator[Flowable]:
    yield line(tr(TITLE), style.TITLE)
    yield from text(f"{summary_of(lines)} {_ABOUT}")
    if evidence.shows("figures") and evidence.shows("places"):
        figure = flow_figure(flow_graph(lines))
        yield from figure
        yield from text(
            tr(_LEGEND) if figure else tr("The places are too many to draw legibly. All are listed."), style.CAPTION
        )
    yield from heading(tr("Gaps"))
    gaps: list[list[Cell]] = [
        [each.place.name, toned((GAP_LABELS[gap.kind], "warn")), gap.text] for each in lines for gap in each.gaps
    ]
    yield from (
        grid([(tr("Place"), 24), (tr("Gap"), 23), (tr("Detail"), 53)], gaps, PLACE_GAPS_SHEET)
        if gaps
        else text(tr("None."))
    )
    if not evidence.shows("places"):
        return
    yield from heading(tr("Places"))
    columns = [
        (tr("Place"), 24),
        (tr("Owner"), 17),
        (tr("Region"), 12),
        (tr("Classification"), 15),
        (tr("Retention"), 13),
        (tr("Review"), 19),
    ]
    yield from grid(columns, [_matrix_row(each) for each in lines], PLACES_SHEET)
    yield from heading(tr("Review"))
    yield from fields((stage.capitalize(), question) for stage, question in QUESTIONS.items())
    for each in lines[:MOST_ROWS]:
        place = each.place
        if not place.retired and (place.answers or place.purpose or place.readers):
            answers = [(stage.capitalize(), place.answers.get(stage, tr("Not answered"))) for stage in STAGES]
            yield from titled(
                place.name, fields([(tr("Purpose"), place.purpose), (tr("Read by"), place.readers), *answers])
            )


def _matrix_row(each: Reviewed) -> list[Cell]:
    place = each.place
    about = each.kind + (tr(", from {fed_by}", fed_by=each.fed_by) if each.origins else "")
    details = (place.owner, place.region, place.classification.capitalize(), place.retention)
    open_stages = [stage for stage in STAGES if stage not in place.answers]
    review = [
        Styled(tr("{count} of {count2} answered", count=len(STAGES) - len(open_stages), count2=len(STAGES)), style.CELL)
    ]
    review += (
        [Styled(tr("Open: {names}", names=", ".join(open_stages)), style.SMALL)]
        if open_stages and place.answers
        else []
    )
    return [
        [Styled(place.name, style.CELL_BOLD), Styled(about, style.SMALL)],
        *(detail or Styled(tr("Not stated"), style.LABEL) for detail in details),
        tr("Retired") if place.retired else review,
    ]
