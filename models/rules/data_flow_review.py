"""What the data-flow map leaves open, and the map as a matrix and as a graph."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from models.rules.data_flow import KINDS, STAGES, WORKSPACE, Place, days_of
from models.rules.explain import counted, listed
from models.rules.language import Labels, tr, tr_later
from models.rules.memory import CLASSIFICATIONS
from models.rules.provenance import Edge, Graph, Node
from models.rules.scope import fold

GAP_LABELS = Labels(
    {
        "region": tr_later("Another region"),
        "classification": tr_later("Lower classification"),
        "retention": tr_later("Longer retention"),
        "missing": tr_later("Details missing"),
        "unanswered": tr_later("Not answered"),
    }
)
_NEEDED = ("owner", "region", "purpose", "classification", "retention")
MOST_PACKS_DRAWN = 3


@dataclass(frozen=True, slots=True)
class Gap:
    kind: str
    place: str
    text: str
    origin: str = ""
    """If it is about a flow, the place from which the copies come."""


@dataclass(frozen=True, slots=True)
class Reviewed:
    """One line of the matrix."""

    place: Place
    origins: tuple[Place, ...]
    gaps: tuple[Gap, ...]

    @property
    def fed_by(self) -> str:
        return ", ".join(each.name for each in self.origins)

    @property
    def kind(self) -> str:
        if self.place.pack_id:
            return tr("Pack {value} record text", value="with" if self.place.holds_text else "without")
        if self.place.is_snapshot:
            return tr("Snapshot")
        return tr("Subject report") if self.place.is_report else KINDS[self.place.kind]

    @property
    def standing(self) -> str:
        return "retired" if self.place.retired else "gaps" if self.gaps else "no_gaps"

    @property
    def state(self) -> str:
        return (
            tr("Retired")
            if self.place.retired
            else counted(len(self.gaps), tr("gap"), tr("gaps"))
            if self.gaps
            else tr("No gaps")
        )


def review_places(places: Sequence[Place]) -> list[Reviewed]:
    """A retired place holds nothing, so it has no gaps. What it once passed on is still compared with it."""
    by_id, lines = {each.id: each for each in places}, []
    for place in places:
        origins = tuple(by_id[key] for key in place.fed_by)
        gaps = [*(gap for origin in origins for gap in _of_flow(origin, place)), *_of_place(place)]
        lines.append(Reviewed(place, origins, () if place.retired else tuple(gaps)))
    return lines


def _of_place(place: Place) -> Iterator[Gap]:
    if missing := [name for name in _NEEDED if not getattr(place, name)]:
        yield Gap(
            "missing",
            place.id,
            tr("Its {names} {value} not stated.", names=listed(missing), value="is" if len(missing) == 1 else "are"),
        )
    if stages := [stage for stage in STAGES if not place.answers.get(stage)]:
        words = tr("question on {} has") if len(stages) == 1 else tr("questions on {} have")
        yield Gap("unanswered", place.id, tr("The {words} no answer.", words=words.format(listed(stages))))


def _of_flow(origin: Place, place: Place) -> Iterator[Gap]:
    """What either end leaves unstated is a gap of that end, and is not compared."""
    found = {}
    if origin.region and place.region and fold(origin.region) != fold(place.region):
        found["region"] = tr("go from {region} to {region2}", region=origin.region, region2=place.region)
    if origin.classification and place.classification:
        theirs, ours = origin.classification, place.classification
        if CLASSIFICATIONS.index(ours) < CLASSIFICATIONS.index(theirs):
            found["classification"] = tr("are {theirs} there, but {ours} here", theirs=theirs, ours=ours)
    there, here = days_of(origin.retention), days_of(place.retention)
    if there is not None and here is not None and here > there:
        kept = "indefinitely" if here == float("inf") else tr("for {retention}", retention=place.retention)
        found["retention"] = tr(
            "are kept for {retention} there, but {kept} here", retention=origin.retention, kept=kept
        )
    return (
        Gap(kind, place.id, tr("Copies from {name} {words}.", name=origin.name, words=words), origin.id)
        for kind, words in found.items()
    )


def summary_of(lines: Sequence[Reviewed]) -> str:
    in_use, gaps = sum(not each.place.retired for each in lines), sum(len(each.gaps) for each in lines)
    retired = tr(" and {count:,} retired", count=len(lines) - in_use) if in_use < len(lines) else ""
    return tr(
        "{place} in use{retired}, with {value}.",
        place=counted(in_use, tr("place"), tr("places")),
        retired=retired,
        value=counted(gaps, tr("gap"), tr("gaps")) if gaps else tr("no gaps"),
    )


def flow_graph(lines: Sequence[Reviewed]) -> Graph:
    """A retired place is drawn only if it fed another. Many packs and reports fold into a count."""
    feeding = {key for each in lines for key in each.place.fed_by}
    shown = [each for each in lines if not each.place.retired or each.place.id in feeding]
    packs = {each.place.id: each for each in shown if each.place.is_issued and each.place.id not in feeding}
    folded = packs if len(packs) > MOST_PACKS_DRAWN else {}
    graph = Graph()
    for line in (each for each in shown if each.place.id not in folded):
        place = line.place
        about = " · ".join(filter(None, (tr("Pack") if place.pack_id else line.kind, place.region)))
        graph.nodes[place.id] = Node(place.id, place.kind, place.name, line.state, line.standing, text=about)
        for origin in place.fed_by:
            labels = [GAP_LABELS[gap.kind].lower() for gap in line.gaps if gap.origin == origin]
            graph.edges.append(Edge(origin, place.id, ", ".join(labels), highlighted=bool(labels)))
    if folded:
        gaps = Counter(gap.origin for each in folded.values() for gap in each.gaps)
        state, standing = (counted(gaps.total(), tr("gap"), tr("gaps")), "gaps") if gaps else (tr("No gaps"), "no_gaps")
        noun = "pack" if all(each.place.pack_id for each in folded.values()) else "export"
        graph.nodes["fold:packs"] = Node(
            "fold:packs", "fold", counted(len(folded), noun), state, standing, text=tr("Export")
        )
        graph.edges.append(Edge(WORKSPACE, "fold:packs", "", highlighted=WORKSPACE in gaps))
    return graph
