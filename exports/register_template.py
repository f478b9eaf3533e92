"""A blank register workbook, with drop-downs and hints."""

from pathlib import Path

from exports.files import write_whole
from exports.spreadsheet import HEADER, MAX_ROWS, TEXT, Book, Table
from imports.tables.conventions import HINTS_TITLE
from models.rules.errors import BadInput
from models.rules.provisions import OUTCOMES

_SCOPE = {
    "tenant": "Required. The tenant's id, or * for all tenants.",
    "resource": "What is acted on. Empty or * means any; a * may also end a name.",
    "action": "What is done, such as payment.release or payment.*. Empty means any.",
}
_APPROVAL = {
    "approved_by": "The person or body that approved it.",
    "approved_at": "The day of the approval, as 2026-08-20.",
    "approval_evidence": "Where the approval is recorded, such as the minutes and their item.",
}
_START = "Required. The first day, as 2026-09-01."
_WITHDRAWN = "The day from which it is withdrawn, if it is."
_SHEETS = {
    "Policies": {
        "policy_id": "Required. The same for all versions of a policy, such as PAY-001.",
        "version": "Required. Kept as typed, so 1.10 is not 1.1.",
        "title": "A short name.",
        "text": "What the policy says.",
        **_SCOPE,
        "owner": "Who is responsible for it.",
        "issuer": "The body that issued it.",
        "approval_status": "Empty means draft. An approved version needs issuer, approved_by and approved_at.",
        **_APPROVAL,
        "effective_from": _START,
        "effective_until": "The last day. Empty means no end.",
        "withdrawn_at": _WITHDRAWN,
        "supersedes": "The versions that it replaces, as PAY-001@1. Separate several with |.",
        "inputs": 'What the rules read, as {"amount": "number"}. Types: number, text, boolean, list, people.',
        "rules": 'As [{"id": "ceiling", "when": "amount > 1000000", "outcome": "block"}].',
        "examples": 'Must pass before approval. As [{"name": "large", "input": {"amount": 5e6}, "outcome": "block"}].',
        "default": "The outcome where no rule allows the action. Empty means require_approval.",
        "advisory": "Yes if it only advises. Empty means no.",
    },
    "Exceptions": {
        "exception_id": "Required. Such as EX-7.",
        "policy": "Required. The version that it is an exception to, as PAY-001@2.",
        **_SCOPE,
        "reason": "Why it is needed.",
        "issuer": "The body that granted it. Empty means approved_by.",
        **_APPROVAL,
        "approved_by": "Who approved it. Without this and approved_at it is a request, and never holds.",
        "effective_from": _START,
        "effective_until": "Required. The last day: every exception ends.",
        "withdrawn_at": _WITHDRAWN,
        "when": "A condition on the policy's inputs, such as amount < 500. Empty means always.",
        "outcome": "What it gives in place of what it waives. Empty means warn.",
        "waives": "The ids of the rules that it waives, or default. Separate several with |.",
    },
    "Authorities": {
        "issuer": "Required. A body that may issue policies for this scope.",
        **_SCOPE,
        "effective_from": "The first day of its term. Empty means always.",
        "effective_until": "The last day of its term. Empty means no end.",
    },
}
_CHOICES = {
    "approval_status": ("approved", "draft"),
    "default": ("require_approval", "block"),
    "advisory": ("yes", "no"),
    "outcome": OUTCOMES,
}
_WIDE = ("title", "text", "reason", "approval_evidence", "inputs", "rules", "examples", "when")


def write_template(out: Path) -> None:
    if out.suffix.lower() != ".xlsx":
        raise BadInput(f"The template is a workbook, so end the name {out.name} with .xlsx.", "out")
    book = Book()
    for name, hints in _SHEETS.items():
        sheet = book.add_table(Table(name, list(hints), []))
        for column, (field, hint) in enumerate(hints.items()):
            sheet.set_column(column, column, 40 if field in _WIDE else 20, book.format(TEXT))
            rule = {"validate": "list", "source": list(_CHOICES[field])} if field in _CHOICES else {"validate": "any"}
            sheet.data_validation(
                1, column, MAX_ROWS - 1, column, {**rule, "input_title": field, "input_message": hint}
            )
    sheet = book.add_sheet("Hints")
    sheet.set_column(0, 1, 20)
    sheet.set_column(2, 2, 100)
    book.write(sheet, 0, 0, HINTS_TITLE, {**TEXT, "bold": True, "font_size": 13})
    book.write(sheet, 1, 0, "Give each version, exception and authority one row. A sheet may stay empty.")
    rows = [(name, field, hint) for name, hints in _SHEETS.items() for field, hint in hints.items()]
    for row, cells in enumerate([("Sheet", "Column", "What to write"), *rows], 3):
        for column, cell in enumerate(cells):
            book.write(sheet, row, column, cell, HEADER if row == 3 else TEXT)
    write_whole(out, book.finish())
