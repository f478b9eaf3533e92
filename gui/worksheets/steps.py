"""What can be done with a worksheet as a whole."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from exports.files import recorded_by
from exports.sheets.worksheet_file import export_worksheet
from gui.widgets import files
from gui.widgets.basics import Text, column, marked
from gui.widgets.comparison import ComparisonDialog
from gui.widgets.fields import Field, Paragraphs, Tick
from gui.widgets.form import SimpleForm
from gui.worksheets.draft import Draft
from gui.worksheets.folded import folded
from gui.worksheets.signed_pdf import SignedPdfDialog
from models.operations.privacy.data_flow import record_export
from models.operations.worksheets import sign_off, worksheets
from models.rules.common.language import ENGLISH, plural, speaking, tr, tr_later
from models.rules.policies.explain import listed
from models.rules.policies.rows import as_text
from models.rules.worksheets.answer import answer_of
from models.rules.worksheets.sections import open_gaps
from models.rules.worksheets.worksheet import field_label


@dataclass(frozen=True, slots=True)
class Steps:
    parent: QWidget
    draft: Draft

    def _form(
        self,
        title: str,
        verb: str,
        intro: str,
        act: Callable[..., None],
        label: str,
        then: Callable[[], object] = lambda: None,
        **more: tuple[str, Field],
    ) -> SimpleForm:
        def submit(form: SimpleForm) -> None:
            values = form.values()

            def done(_: None) -> None:
                form.accept()
                then()

            self.draft.session.write(form, lambda: act(**values), done, form.refuse)

        return SimpleForm(self.parent, title, verb, intro, {"comment": (label, Paragraphs()), **more}, submit)

    def _with_gaps(self, form: SimpleForm) -> SimpleForm:
        if gaps := open_gaps(self.draft.examination):
            one = tr_later("{count:,} open gap, which the signed PDF will show:")
            many = tr_later("{count:,} open gaps, which the signed PDF will show:")
            heading = Text(plural(len(gaps), one, many), "strong")
            form.body.insertLayout(0, column(heading, folded(gaps, lambda gap: marked("warning", gap)), spacing=6))
        return form

    def submit(self) -> None:
        draft, seen = self.draft, self.draft.sheet
        intro = tr("It can then no longer be edited, unless the reviewer returns it.")
        if proposed := [each.title for each in draft.sections.values() if each.proposed]:
            intro += " " + tr("By submitting, you accept what Inforce proposed for: {names}.", names=listed(proposed))
        form = self._form(
            tr("Submit for sign-off"),
            tr("Submit"),
            intro,
            lambda comment: sign_off.submit(draft.tenant, draft.id, comment, seen=seen),
            tr("Comment (optional)"),
        )
        self._with_gaps(form).open()

    def give_back(self) -> None:
        draft = self.draft
        self._form(
            tr("Return with comments"),
            tr("Return"),
            tr("It becomes a draft again, with your comments at the top."),
            lambda comment: sign_off.return_with_comments(draft.tenant, draft.id, comment),
            tr("What should change"),
        ).open()

    def sign_off(self) -> None:
        draft, seen, actor = self.draft, self.draft.sheet, self.draft.tenant.workspace.actor
        more: dict[str, tuple[str, Field]] = {}
        if draft.reviewed.worksheet.is_preparer(actor):
            more["self_attested"] = ("", Tick(tr("I prepared it myself, and no second person confirms it")))
        intro = tr(
            "You sign off as {actor}. This freezes the worksheet with the hashes of what it relies on.", actor=actor
        )
        form = self._form(
            tr("Sign off"),
            tr("Sign off"),
            intro,
            lambda comment, self_attested=False: sign_off.sign_off(
                draft.tenant, draft.id, seen, comment, self_attested=self_attested
            ),
            tr("Comment (optional)"),
            lambda: None,
            **more,
        )
        self._with_gaps(form).open()

    def sign_off_alone(self) -> None:
        draft, seen = self.draft, self.draft.sheet
        intro = tr(
            "You sign off as {actor}, and the worksheet can then no longer be edited. It will say that no second person"
            " confirmed it.",
            actor=draft.tenant.workspace.actor,
        )
        form = self._form(
            tr("Sign off"),
            tr("Sign off"),
            intro,
            lambda comment: sign_off.sign_off_alone(draft.tenant, draft.id, seen, comment),
            tr("Comment (optional)"),
            self.export_pdf,
        )
        self._with_gaps(form).open()

    def export_pdf(self) -> None:
        SignedPdfDialog(self.parent, self.draft).open()

    def revise(self) -> None:
        draft = self.draft
        intro = tr("What was signed off stays as it is. A new revision starts as a draft with the same content.")
        self._form(
            tr("Revise"),
            tr("Start revision"),
            intro,
            lambda comment: sign_off.revise(draft.tenant, draft.id, comment),
            tr("Why (optional)"),
        ).open()

    def duplicate(self) -> None:
        draft, sheet = self.draft, self.draft.sheet
        draft.session.write(
            self.parent,
            lambda: sign_off.duplicate(draft.tenant, sheet),
            lambda new: draft.session.go(tr_later("Worksheets"), "open", new),
        )

    def keep_as_copy(self) -> None:
        """For edits that cannot be saved where they were made."""
        draft, sheet = self.draft, self.draft.sheet

        def kept(new: str) -> None:
            draft.discard_edits()
            draft.session.go(tr_later("Worksheets"), "open", new)

        with speaking(ENGLISH):
            # English: the title is stored.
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
            del fields["proposed"], fields["accepted"]
            relied = [
                tr("{name} (content {content_hash})", name=name, content_hash=each["content_hash"][:12])
                for name, each in answers[number].get("relied_on", {}).items()
            ]
            sides[tr("Revision {number}", number=number)] = {
                field_label(name): as_text(value) for name, value in fields.items()
            } | {tr("Relies on"): as_text(relied)}
        names = list(sides)
        ComparisonDialog(
            self.parent, self.draft.session.runner, tr("Compare revisions"), sides, names[-2:][0], names[-1]
        ).open()

    def export(self) -> None:
        """Edits that could not be saved go into the form, which needs no workspace then."""
        draft, edits, last_read = self.draft, self.draft.sheet if self.draft.unsaved else None, self.draft.last_stored
        if path := files.choose_target(
            self.parent, tr("Export to Excel"), f"{draft.sheet.heading}.xlsx", files.WORKBOOKS
        ):

            def write(_: object) -> None:
                reviewed = last_read if edits else worksheets.review(draft.tenant, draft.id)
                record = partial(record_export, draft.tenant, worksheets=[draft.id])
                with nullcontext() if edits else recorded_by(record):
                    export_worksheet(reviewed, path, tenant=draft.tenant.id, edits=edits)
                if edits:
                    record()

            draft.session.runner.with_progress(
                self.parent,
                tr("Exporting"),
                write,
                lambda _: files.offer_to_open(self.parent, path, tr("The worksheet")),
            )
