"""What can be done with a worksheet as a whole."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from gui.widgets import files
from gui.widgets.comparison import ComparisonDialog
from gui.widgets.fields import Field, Paragraphs, Tick
from gui.widgets.form import SimpleForm
from gui.worksheets.draft import Draft
from models.rules.answer import answer_of
from models.rules.rows import as_text
from models.rules.sections import open_gaps
from models.rules.worksheet import Sheet, field_label
from models.workspace import sign_off, worksheets


@dataclass(frozen=True, slots=True)
class Steps:
    parent: QWidget
    draft: Draft

    def _ask(
        self,
        title: str,
        verb: str,
        intro: str,
        act: Callable[..., None],
        label: str = "Comment (optional)",
        **more: tuple[str, Field],
    ) -> None:
        def submit(form: SimpleForm) -> None:
            values = form.values()
            self.draft.session.write(form, lambda: act(**values), lambda _: form.accept(), form.refuse)

        SimpleForm(self.parent, title, verb, intro, {"comment": (label, Paragraphs()), **more}, submit).open()

    def _gaps(self) -> str:
        gaps = open_gaps(self.draft.examination)
        return "\n\nOpen gaps, which a pack will show:\n" + "\n".join(f"– {gap}" for gap in gaps[:10]) if gaps else ""

    def submit(self) -> None:
        draft = self.draft
        intro = f"It can then no longer be edited, unless the reviewer returns it.{self._gaps()}"
        self._ask(
            "Submit for sign-off", "Submit", intro, lambda comment: sign_off.submit(draft.tenant, draft.id, comment)
        )

    def give_back(self) -> None:
        draft = self.draft
        self._ask(
            "Return with comments",
            "Return",
            "It becomes a draft again, with your comments at the top.",
            lambda comment: sign_off.return_with_comments(draft.tenant, draft.id, comment),
            "What should change",
        )

    def sign_off(self) -> None:
        draft, seen, actor = self.draft, self.draft.sheet, self.draft.tenant.workspace.actor
        more: dict[str, tuple[str, Field]] = {}
        if draft.reviewed.worksheet.is_preparer(actor):
            more["self_attested"] = ("", Tick("I prepared it myself: mark it as self-attested"))
        intro = (
            f"You sign off as {actor}. This freezes the worksheet with the hashes of what it relies on.{self._gaps()}"
        )
        self._ask(
            "Sign off",
            "Sign off",
            intro,
            lambda comment, self_attested=False: sign_off.sign_off(
                draft.tenant, draft.id, seen, comment, self_attested=self_attested
            ),
            "Comment (optional)",
            **more,
        )

    def revise(self) -> None:
        draft = self.draft
        intro = "What was signed off stays as it is. A new revision starts as a draft with the same content."
        self._ask(
            "Revise",
            "Start revision",
            intro,
            lambda comment: sign_off.revise(draft.tenant, draft.id, comment),
            "Why (optional)",
        )

    def duplicate(self, sheet: Sheet | None = None) -> None:
        draft, sheet = self.draft, sheet or self.draft.sheet
        draft.session.write(
            self.parent,
            lambda: sign_off.duplicate(draft.tenant, sheet),
            lambda new: draft.session.go("Worksheets", "open", new),
        )

    def keep_as_copy(self) -> None:
        """For edits that cannot be saved where they were made."""
        draft, sheet = self.draft, self.draft.sheet

        def kept(new: str) -> None:
            draft.discard_edits()
            draft.session.go("Worksheets", "open", new)

        copy = sheet.with_field("title", f"{sheet.heading} (my edits)").with_field("proposed", False)
        draft.session.write(self.parent, lambda: worksheets.start_worksheet(draft.tenant, copy), kept)

    def set_archived(self, archived: bool) -> None:
        draft = self.draft
        draft.session.write(self.parent, lambda: sign_off.set_archived(draft.tenant, draft.id, archived))

    def compare(self) -> None:
        worksheet, register = self.draft.reviewed.worksheet, self.draft.examination.register
        answers = {event.revision: event.answer for event in worksheet.events if event.answer}
        answers[worksheet.revision] = worksheet.frozen_answer or answer_of(self.draft.examination)
        sides = {}
        for number, sheet in (worksheet.revisions() | {worksheet.revision: self.draft.sheet}).items():
            fields = sheet.to_fields()
            fields["documents"] = [
                register.documents[each].name for each in sheet.documents if each in register.documents
            ]
            del fields["proposed"]
            relied = [
                f"{name} (content {each['content_hash'][:12]})"
                for name, each in answers[number].get("relied_on", {}).items()
            ]
            sides[f"Revision {number}"] = {field_label(name): as_text(value) for name, value in fields.items()} | {
                "Relies on": as_text(relied)
            }
        names = list(sides)
        ComparisonDialog(
            self.parent, self.draft.session.runner, "Compare revisions", sides, names[-2:][0], names[-1]
        ).open()

    def export(self) -> None:
        draft = self.draft
        if path := files.choose_target(self.parent, "Export to Excel", f"{draft.sheet.heading}.xlsx", files.WORKBOOKS):

            def write(_: object) -> None:
                from exports.worksheet_file import export_worksheet

                export_worksheet(worksheets.review(draft.tenant, draft.id), path, tenant=draft.tenant.id)

            draft.session.runner.with_progress(
                self.parent, "Exporting", write, lambda _: files.offer_to_open(self.parent, path, "The worksheet")
            )
