"""The provenance graph, and the same as a tree for the keyboard."""

from collections import defaultdict
from functools import reduce
from itertools import chain, pairwise, product

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QTreeWidget, QTreeWidgetItem

from gui import theme
from gui.widgets.basics import tip
from models.rules.common.language import tr
from models.rules.provenance.graph import Edge, Graph, Node, essentials
from models.rules.provenance.layout import Layout, Place

_READABLE, _SMALLEST = 0.7, 0.05
_MOST_LABELS = 80
"""With more edges than this, only the deciding path is labelled. The tree has the rest."""


def _tone(node: Node) -> theme.Tone:
    return theme.STANDING_TONES.get(node.standing, "neutral")


def _link_in_words(edge: Edge) -> str:
    return ", ".join(filter(None, (edge.in_words, tr("decides the standing") if edge.highlighted else "")))


class GraphView(QGraphicsView):
    followed = Signal(Node)

    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.setAccessibleName(tr("Provenance graph"))
        self.setAccessibleDescription(tr("The tab Tree has the same as a list."))
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.graph, self._layout, self._focus = Graph(), Layout(), ""
        self.boxes: dict[str, QRectF] = {}
        self.labels: list[QRectF] = []
        self._pressed, self._framing = QPointF(), "essentials"

    def show_graph(self, graph: Graph, layout: Layout, focus: str) -> None:
        self.graph, self._layout, self._focus, self._framing = graph, layout, focus, "essentials"
        self.scene().clear()
        metrics = self.fontMetrics()
        self._width, self._height = metrics.horizontalAdvance("0") * 26, metrics.height() * 3 + 12
        self.boxes, self.labels = {}, []
        for key, place in layout.places.items():
            self.boxes[key] = QRectF(0, 0, self._width, self._height)
            self.boxes[key].moveCenter(self._point(place))
        edges = sorted((each for each in graph.edges if each.origin != each.reliant), key=lambda each: each.highlighted)
        paths = [(edge, self._draw_edge(edge)) for edge in edges]
        # A short edge has the fewest places for its label, so it chooses first.
        for edge, path in sorted(paths, key=lambda each: each[1].length()):
            if edge.label and (edge.highlighted or len(edges) <= _MOST_LABELS):
                self._label(edge, path)
        for node in graph.nodes.values():
            self._draw_node(node)
        self.setSceneRect(self.scene().itemsBoundingRect().adjusted(-10, -10, 10, 10))
        self._frame()

    def _point(self, place: Place) -> QPointF:
        return QPointF(place.position * (self._width + 14), place.layer * (self._height + 36))

    def _write(self, text: str, font: QFont, left: float, top: float, width: float, tone: theme.Tone | None) -> None:
        shown = QFontMetrics(font).elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, int(width))
        item = self.scene().addSimpleText(shown, font)
        item.setBrush(theme.colour(tone) if tone else self.palette().text().color())
        item.setPos(left, top)

    def _draw_node(self, node: Node) -> None:
        box, tone, path = self.boxes[node.key], _tone(node), QPainterPath()
        radius = 10 if node.kind in ("record", "fold", "decision") else 2
        path.addRoundedRect(box, radius, radius)
        pen = QPen(theme.colour(tone), 2.5 if node.key == self._focus else 1)
        pen.setStyle(Qt.PenStyle.DashLine if node.kind in ("gap", "fold") else Qt.PenStyle.SolidLine)
        shape = self.scene().addPath(path, pen, self.palette().base() if node.kind == "gap" else theme.wash(tone))
        shape.setToolTip(tip("\n".join(filter(None, (node.title, node.state, node.text)))))
        bold, line = QFont(self.font()), self.fontMetrics().height()
        bold.setWeight(QFont.Weight.DemiBold)
        # Ids often differ only at their ends.
        title = QFontMetrics(bold).elidedText(node.title, Qt.TextElideMode.ElideMiddle, int(box.width() - 18))
        self._write(title, bold, box.left() + 9, box.top() + 6, box.width() - 18, None)
        if node.text:
            self._write(node.text[:200], self.font(), box.left() + 9, box.top() + 6 + line, box.width() - 18, None)
        indent, top = 18 if node.standing else 0, box.top() + 6 + line * (2 if node.text else 1)
        self._write(node.state, self.font(), box.left() + 9 + indent, top, box.width() - 18 - indent, tone)
        if node.standing:
            mark = self.scene().addPixmap(theme.tone_icon(tone).pixmap(QSize(14, 14), 2.0))
            mark.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            mark.setPos(box.left() + 9, top + (line - 14) / 2)

    def _draw_edge(self, edge: Edge) -> QPainterPath:
        origin, reliant = self.boxes[edge.origin], self.boxes[edge.reliant]
        down = 1 if origin.center().y() <= reliant.center().y() else -1
        half = QPointF(0, down * self._height / 2)
        # In a cycle, the way back runs beside the way down.
        aside = QPointF(0 if down == 1 else self._width / 3, 0)
        bends = [self._point(place) for place in self._layout.bends.get((edge.origin, edge.reliant), ())]
        end = reliant.center() - half + aside
        points = [
            origin.center() + half + aside,
            *(each for bend in bends for each in (bend - half, bend + half)),
            end - QPointF(0, 7 * down),
        ]
        path = QPainterPath(points[0])
        for start, stop in pairwise(points):
            middle = (start.y() + stop.y()) / 2
            path.cubicTo(QPointF(start.x(), middle), QPointF(stop.x(), middle), stop)
        tone = (
            _tone(self.graph.nodes[self._focus]) if edge.highlighted and self._focus in self.graph.nodes else "neutral"
        )
        ink = theme.colour(tone) if edge.highlighted else theme.blend(theme.colour(tone), 0.7)
        pen = QPen(ink, 2.5 if edge.highlighted else 1.1, Qt.PenStyle.SolidLine if edge.binds else Qt.PenStyle.DotLine)
        self.scene().addPath(path, pen)
        self.scene().addPolygon(
            QPolygonF([end, end + QPointF(-4.5, -8 * down), end + QPointF(4.5, -8 * down)]),
            QPen(Qt.PenStyle.NoPen),
            ink,
        )
        return path

    def _label(self, edge: Edge, path: QPainterPath) -> None:
        """On its edge and over every line, at the first place that no box or other label has."""
        small, words = QFont(self.font()), edge.in_one_word
        small.setPointSizeF(small.pointSizeF() * 0.88)
        metrics = QFontMetrics(small)
        area = QRectF(0, 0, metrics.horizontalAdvance(words) + 8, metrics.height())
        for aside, share in product((0, 0.4, -0.4), (0.5, 0.65, 0.35, 0.8, 0.2, 0.9, 0.1)):
            area.moveCenter(path.pointAtPercent(path.percentAtLength(share * path.length())))
            area.translate(aside * area.width(), 0)
            if not any(map(area.intersects, chain(self.labels, self.boxes.values()))):
                self.labels.append(area)
                self.scene().addRect(area, QPen(Qt.PenStyle.NoPen), self.palette().base())
                self._write(words, small, area.left() + 4, area.top(), area.width(), "neutral")
                return

    def fit(self) -> None:
        """All of it, however small that makes it."""
        self._framing = "all"
        self._frame()

    def _scale_for(self, area: QRectF) -> float:
        room, bar = self.maximumViewportSize(), 4 if area == self.sceneRect() else 18
        return max(_SMALLEST, min(1.0, (room.width() - bar) / area.width(), (room.height() - bar) / area.height()))

    def _frame(self) -> None:
        if not self.boxes or not self._framing:
            return
        area = self.sceneRect()
        scale = self._scale_for(area)
        if self._framing == "essentials" and scale < _READABLE and (keys := essentials(self.graph, self._focus)):
            area = reduce(QRectF.united, (self.boxes[key] for key in keys)).adjusted(-4, -4, 4, 4)
            scale = min(_READABLE, self._scale_for(area))
        self.setTransform(QTransform.fromScale(scale, scale))
        self.centerOn(area.center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._frame()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and getattr(self, "boxes", None):
            self.show_graph(self.graph, self._layout, self._focus)

    def zoom(self, factor: float) -> None:
        if _SMALLEST <= self.transform().m11() * factor < 3:
            # A scroll bar that appears resizes the view, which must not undo the zoom.
            self._framing = ""
            self.scale(factor, factor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("+", "=", "-"):
            self.zoom(1 / 1.25 if event.text() == "-" else 1.25)
        elif event.text() == "0":
            self.fit()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1.15 ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if (event.position() - self._pressed).manhattanLength() < 5:
            point = self.mapToScene(event.position().toPoint())
            if key := next((key for key, box in self.boxes.items() if box.contains(point)), None):
                self.followed.emit(self.graph.nodes[key])


class TreeView(QTreeWidget):
    followed = Signal(Node)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Provenance tree"))
        self.setHeaderLabels([tr("Item"), tr("State"), tr("Link", "noun")])
        self._graph = Graph()
        self.itemActivated.connect(self._follow)

    def _follow(self, item: QTreeWidgetItem) -> None:
        if node := self._graph.nodes.get(item.data(0, Qt.ItemDataRole.UserRole)):
            self.followed.emit(node)

    def show_graph(self, graph: Graph, focus: str) -> None:
        self._graph = graph
        self.clear()
        for title, upwards in ((tr("Comes from"), True), (tr("Relied on by"), False)):
            onward: dict[str, list[tuple[str, Edge]]] = defaultdict(list)
            for edge in graph.edges:
                onward[edge.reliant if upwards else edge.origin].append(
                    (edge.origin if upwards else edge.reliant, edge)
                )
            root = QTreeWidgetItem(self, [title if onward[focus] else tr("{title}: nothing", title=title)])
            self._branch(root, focus, onward, {focus})
        self.expandAll()
        for column in range(self.columnCount()):
            self.resizeColumnToContents(column)
        self.setColumnWidth(0, min(self.columnWidth(0), self.fontMetrics().horizontalAdvance("0") * 32))

    def _branch(
        self, parent: QTreeWidgetItem, key: str, onward: dict[str, list[tuple[str, Edge]]], seen: set[str]
    ) -> None:
        for other, edge in onward.get(key, ()):
            node = self._graph.nodes[other]
            item = QTreeWidgetItem(
                parent,
                [node.title, node.state, _link_in_words(edge)],
            )
            item.setData(0, Qt.ItemDataRole.UserRole, other)
            item.setToolTip(0, tip(f"{node.title}\n{node.text}"))
            item.setToolTip(2, tip(item.text(2)))
            if node.standing:
                item.setIcon(1, theme.tone_icon(_tone(node)))
            if other not in seen:
                seen.add(other)
                self._branch(item, other, onward, seen)
