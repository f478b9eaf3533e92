"""Which people a pack must not name, and which words it must not repeat."""

from collections.abc import Iterator

from models.operations.privacy.restrictions import Restricted, restricted_ids
from models.rules.evidence.stand_ins import StandIns
from models.rules.privacy.fields import fields_of, people_in
from models.rules.privacy.scrubbing import is_distinctive
from models.store.tables import DECISIONS, RECORDS
from models.workspace.view import View


def stand_ins_for(view: View, restricted: Restricted, *, everyone: bool) -> StandIns:
    """For everyone, or only for those whose data is restricted. Restricted text is withheld either way."""
    rows = view.own.tuples(RECORDS, ("number", "subject")) if everyone or restricted.records else ()
    first: dict[str, int] = {}
    for number, each in rows:
        if each and each != view.tenant and (everyone or number in restricted.records):
            first[each] = min(number, first.get(each, number))
    subjects = [(number, each) for each, number in first.items()]
    others = restricted_ids(view).union(_named_by_decisions(view) if everyone else ())
    others -= {view.tenant, *(each for _, each in subjects)}
    unused = max(0, view.own.highest(RECORDS, "number")) + 1
    return StandIns([*subjects, *enumerate(sorted(others), unused)], restricted.withhold)


def _named_by_decisions(view: View) -> Iterator[str]:
    """Without plain words and numbers: a field such as `user` can also hold a role."""
    for (document,) in view.own.tuples(DECISIONS, ("input",)):
        names = people_in(fields_of(document))
        yield from (each for each in names if is_distinctive(each, view.tenant) and not each.isalpha())
