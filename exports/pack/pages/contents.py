"""The contents: every worksheet with its state and answer, and how to read one."""

from collections.abc import Sequence

from reportlab.platypus import Flowable, Table

from exports.pack.pages import data_flow, style
from exports.pack.pages.blocks import FLUSH, fields, heading, line
from exports.pack.pages.navigation import PageLink
from exports.pack.wording import answer_sentence, gaps_of, marks_of, question_sentence, shortened
from exports.pdf.typeface import elide
from models.rules.explain import counted
from models.rules.reperform import Reviewed

_WIDTHS = (style.WIDTH - 116 - PageLink.WIDTH, 116, PageLink.WIDTH)
_WORDS = (
    ("Register", "The policy versions, their approvals and exceptions, and who may issue them."),
    ("Version", "One wording of a policy, written as its id, an @ and the version."),
    ("Tenant", "The customer or unit that the question is about. A pack holds one tenant's data."),
    ("Worksheet", "One question and its evidence. Its owner states an answer, and the register checks it."),
    ("Open gap", "Something unanswered, unconfirmed or contradictory, for a reviewer to weigh."),
    ("Out of date", "The answer or its evidence has changed since submission or sign-off."),
    ("Self-attested", "No second person confirmed it."),
    ("Memory record", "Something an AI agent remembers. It may repeat a policy, but is no authority."),
    ("Standing", "Whether a record may be relied on. It is current only if all that it cites applies."),
    ("Decision", "One check of a proposed action, made by Inforce's gate or logged by another system."),
    ("Finding", "On a decision: a test that it failed. A test that could not be made is never a pass."),
    ("Ledger", "The history of every change in the workspace, to which entries can only be added."),
)


def contents(reviewed: Sequence[Reviewed], places_summary: str) -> list[Flowable]:
    rows = [
        _part("cover", "Summary and signatures", "Each question with its answer, on one page."),
        *map(_worksheet, reviewed),
        _part("places", data_flow.TITLE, places_summary),
        _part("method", "Method", "What was selected, what was left out, and what this pack does not prove."),
        _part("verify", "How to verify", "With and without Inforce; the attachments and the ledger."),
    ]
    commands = [
        *FLUSH,
        ("LINEBELOW", (0, 0), (-1, -1), 0.4, style.HAIRLINE),
        ("TOPPADDING", (0, 0), (-1, -1), 6),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 7),
        ("RIGHTPADDING", (0, 0), (0, -1), 14),
    ]
    table = Table(rows, _WIDTHS, style=commands)
    return [line("Contents", style.TITLE), table, *heading("Words used in this pack"), *fields(_WORDS)]


def _part(key: str, title: str, summary: str) -> list[list[Flowable]]:
    return [[line(title, style.CELL_BOLD), line(summary, style.SMALL)], [], [PageLink(key)]]


def _worksheet(reviewed: Reviewed) -> list[list[Flowable]]:
    def brief(words: str) -> str:
        return elide(shortened(words, 500), 3 * _WIDTHS[0], 9)

    worksheet, gaps = reviewed.worksheet, len(gaps_of(reviewed))
    return [
        [
            line(brief(worksheet.sheet.heading), style.CELL_BOLD),
            line(brief(question_sentence(reviewed)), style.SMALL),
            line(brief(answer_sentence(reviewed)), style.CELL),
        ],
        [
            *(line(words, style.TONED[tone]) for words, tone in marks_of(reviewed)),
            line(f"{counted(gaps, 'open gap') if gaps else 'No open gaps'}\n{worksheet.id}", style.SMALL),
        ],
        [PageLink(worksheet.id)],
    ]
