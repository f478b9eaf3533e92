"""The rows of the worksheet form. They are found again by their labels, so rows may move."""

from dataclasses import dataclass
from typing import Any, Literal

from models.rules.provisions import OUTCOMES
from models.rules.question import PURPOSES
from models.rules.worksheet import ALWAYS_APPLICABLE, SECTIONS

HEADINGS = ("Question", "Answer", "Hint")
TENANT, WORKSHEET_ID, STATE = "Tenant", "Worksheet id", "State"
FROM_REGISTER = "Inforce says"
"""The label of rows that are only shown."""
BASE_TITLE = "The worksheet as it was exported. Inforce compares with this to see what was changed."


@dataclass(frozen=True, slots=True)
class Question:
    field: str
    """As `Sheet.to_fields` names it."""
    label: str
    hint: str = ""
    kind: Literal["line", "text", "time", "list", "yes_no"] = "line"
    choices: tuple[str, ...] = ()


TITLE = Question("title", "Title", "A name by which to find this worksheet.")
DOCUMENTS = Question("documents", "Attached documents", "Their ids. Documents are attached in Inforce.", "list")
DECISION = Question("decision", "Check run in Inforce", "The id of its decision. Checks are run in Inforce.")
"""Only shown, and never read back."""
_OWN = {
    "purpose": (
        Question("purpose", "Purpose", "history (the past), planning (the future) or execution.", choices=PURPOSES),
        Question("at", "Decision time", "As 2026-09-01 14:30. Empty means now.", "time"),
        Question("as_of", "Date asked about", "As 2026-09-01. Empty means the decision time.", "time"),
        Question("known_at", "As known at", "Only to see the register as it stood at an earlier time.", "time"),
    ),
    "scope": (
        Question("resource", "Resource", "What is acted on, such as ledger."),
        Question("action", "Action", "What is done, such as payment.release."),
    ),
    "policy": (
        Question("policies", "Versions that apply", "As PAY-001@2. Separate several with |.", "list"),
        Question("no_policy", "No policy applies", "Yes, to state that none does.", "yes_no", ("yes", "no")),
    ),
    "exceptions": (Question("exceptions", "Exceptions that hold", "Their ids. Separate several with |.", "list"),),
    "sources": (DOCUMENTS,),
    "conflicts": (
        Question("conflicts", "Contradicting evidence", "none, or found.", choices=("none", "found")),
        Question("conflict_evidence", "What contradicts the answer", kind="text"),
        Question("conflict_settlement", "How it was settled", kind="text"),
        Question("conflict_owner", "Responsible owner"),
    ),
    "execution": (
        DECISION,
        Question("check_system", "System that checked"),
        Question("check_reference", "Reference of the check", "Its id in that system."),
        Question("check_time", "Time of the check", "As 2026-09-01 14:30.", "time"),
        Question("check_outcome", "Result of the check", choices=OUTCOMES),
    ),
}


def heading_of(section: str) -> str:
    return f"{list(SECTIONS).index(section) + 1}. {section.capitalize()}"


def questions_of(section: str) -> list[Question]:
    questions = [*_OWN.get(section, ()), Question(f"notes.{section}", f"Note on {section}", kind="text")]
    if section not in ALWAYS_APPLICABLE:
        label = f"{section.capitalize()}: not applicable because"
        questions.append(Question(f"not_applicable.{section}", label, "Leave empty if the section applies.", "text"))
    return questions


QUESTIONS = (TITLE, *(each for section in SECTIONS for each in questions_of(section) if each is not DECISION))


def shown(value: Any) -> str:
    """A field's value as its cell holds it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " | ".join(value) if isinstance(value, list) else value or ""
