"""A first look at a file of memory or decisions, before anything is stored."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any

from gui.importing.remedies import with_controls
from imports import run
from imports.memory.reader import read_memory
from imports.memory.samples import sample_values
from imports.records.reader import Reading
from models.operations.decisions.meanings import LoggedNames, register_actions, stated_meanings
from models.rules.common.errors import BadInput, InforceError
from models.rules.common.import_report import Problem
from models.rules.decisions.imported import DecisionItem
from models.rules.decisions.meanings import Meanings
from models.workspace.across_tenants import list_tenants
from models.workspace.workspace import Workspace

SAMPLE = 5000
_STEPS = 100_000
_ANY_TIME = "2000-01-01T00:00Z"


@dataclass(slots=True)
class Glance:
    known: list[str]
    """The workspace's tenants."""
    samples: dict[str, list[str]] = field(default_factory=dict)
    format: str = ""
    count: int = 0
    tenants: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)
    mapping: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    hint: str = ""
    failure: str = ""
    store: str = ""
    """The store that holds most of its records."""
    remembered: Reading = field(default_factory=Reading)
    """How that store's last file was read."""
    names: LoggedNames = field(default_factory=lambda: LoggedNames({}, {}, Meanings()))
    actions: list[str] = field(default_factory=list)
    lacks_times: bool = False


def glance_at(
    workspace: Workspace, path: Path, read: Callable[..., Any], reading: Reading, source: str, tenant: str
) -> Glance:
    """`tenant` is the one for records that name none, whose earlier answers are offered."""
    workspace.require_other_file(path)
    glance = Glance([each.id for each in list_tenants(workspace)])
    with suppress(InforceError):
        glance.samples = sample_values(path, reading.encoding)
    try:
        if read is read_memory:
            choice = run.recognise_store(workspace, path, reading, source)
            glance.store, glance.remembered = choice.source, choice.reading
            reading = replace(choice.reading, tenant="")
            glance.warnings += filter(None, [choice.notice])
        file, items = _first_items(path, read, replace(reading, most=_STEPS), glance)
    except InforceError as error:
        glance.failure = with_controls(str(error))
        return glance
    decisions = [each.decision for each in items if isinstance(each, DecisionItem)]
    glance.tenants.update(each.tenant for each in (*decisions, *items) if hasattr(each, "tenant"))
    glance.problems = [each for each in items if isinstance(each, Problem) and not _lacks_time(each, file)]
    glance.lacks_times |= any(isinstance(each, Problem) and _lacks_time(each, file) for each in items)
    glance.format, glance.count = file.format, len(items)
    glance.hint = _path_of_known_tenants(glance) or file.tenant_hint
    glance.mapping = file.mapping
    glance.warnings += map(with_controls, file.warnings)
    if decisions:
        meanings, actions = Meanings(), set[str]()
        for name in {each or tenant for each in glance.tenants}.intersection(glance.known):
            meanings |= stated_meanings(workspace.tenant(name))
            actions.update(register_actions(workspace.tenant(name)))
        rules = Counter(each.unclear_rule for each in decisions if each.unclear_rule)
        glance.names, glance.actions = LoggedNames(file.tools, dict(rules), meanings), sorted(actions)
    return glance


def _path_of_known_tenants(glance: Glance) -> str:
    """A field that holds nothing but the workspace's tenants is a better proposal than one with a fitting name."""
    paths = (path for path, values in glance.samples.items() if set(values) <= set(glance.known))
    return next(paths, "") if glance.tenants[""] else ""


def _lacks_time(problem: Problem, file: Any) -> bool:
    return problem.field == "decided_at" and bool(getattr(file, "tools", None))


def _first_items(path: Path, read: Callable[..., Any], reading: Reading, glance: Glance) -> tuple[Any, list[Any]]:
    try:
        file = read(path, reading)
        return file, list(islice(file.items, SAMPLE))
    except BadInput as error:
        if error.field != "decided_at" or glance.lacks_times:
            raise
    # The form asks for the time, and shows the rest meanwhile.
    glance.lacks_times = True
    return _first_items(path, read, replace(reading, defaults={"decided_at": _ANY_TIME}), glance)
