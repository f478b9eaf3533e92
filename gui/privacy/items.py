"""A list of a footprint's items, each with whose it is, above the whole text of the chosen one."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from gui.session import Session
from gui.theme import Tone
from gui.widgets.basics import column
from gui.widgets.fields import Paragraphs
from gui.widgets.tables.table import Column, Table
from models.rules.common.language import tr
from models.rules.erasure.wording import ITEM_KINDS, WHY, item_name
from models.rules.privacy.footprint import Item

Fate = Callable[[Item], tuple[str, Tone]]
"""What happens to an item, in a word or two."""
_LONGEST_OPENING = 200


class ItemList(QWidget):
    def __init__(
        self, session: Session, fate: Fate | None = None, text: Callable[[Item], str] | None = None, lines: int = 3
    ) -> None:
        super().__init__()
        columns: list[Column[Item]] = [
            *(
                [Column[Item](tr("What happens"), lambda each: fate(each)[0], 17, lambda each: fate(each)[1])]
                if fate
                else []
            ),
            Column(tr("Kind"), lambda each: ITEM_KINDS[each.kind], 16),
            Column(tr("Name"), item_name, 14, is_id=True),
            Column(tr("Text"), lambda each: each.text.partition("\n")[0][:_LONGEST_OPENING]),
            Column(tr("Also about"), lambda each: each.whose, 14),
            Column(tr("Why it was found"), lambda each: WHY[each.why]),
        ]
        self.table = Table(tr("Items"), session.runner, columns, lambda each: each.key, many=True)
        self.table.setFixedHeight(190)
        self._text_of, self.text = text or (lambda each: each.text), Paragraphs(lines=lines)
        self.text.setReadOnly(True)
        self.text.setAccessibleName(tr("Text"))
        self.setLayout(column(self.table, self.text, grow=self.table))
        self.table.chosen.connect(self.show_text)

    def show_items(self, items: Sequence[Item]) -> None:
        self.table.show_rows(items, tr("Nothing was found."), select_first=True)
        self.show_text()

    def show_text(self) -> None:
        item = self.table.current
        self.text.set_value(self._text_of(item) if item else "")
