"""What a change would do, in words."""

from collections.abc import Iterator
from datetime import datetime, time, tzinfo

from gui.widgets.basics import Item, Text, marked
from models.rules.explain import counted, listed, names, scope_in_words
from models.rules.standing import standing_label
from models.rules.times import show_day, show_instant
from models.workspace.review import Preview

_SHOWN = 12


def _when(instant: datetime, zone: tzinfo) -> str:
    local = instant.astimezone(zone)
    return show_day(local) if local.time() == time() else show_instant(instant, zone)


def describe_effects(preview: Preview, zone: tzinfo) -> Iterator[Item]:
    effects = preview.effects

    def group(title: str, lines: list[str], more: int = 0) -> Iterator[Item]:
        if lines:
            heading = Text(title, "strong")
            heading.setContentsMargins(0, 8, 0, 0)
            yield heading
            yield from (marked("warning", line) for line in lines[:_SHOWN])
            if rest := max(0, len(lines) - _SHOWN) + more:
                yield Text(f"And up to {rest:,} more.", "muted")

    answers = [
        f"{scope_in_words(each.scope)}, from {_when(each.start, zone)}"
        + (f" to the start of {_when(each.end, zone)}" if each.end else " onwards")
        + f"\nBefore: {each.before}\nAfter: {each.after}"
        for each in effects.answers
    ]
    yield from group("Answers that change", answers, effects.scopes_left_out)
    authority = [f"No longer counts: {names(effects.lose_authority)}"] if effects.lose_authority else []
    authority += [f"Now counts: {names(effects.gain_authority)}"] if effects.gain_authority else []
    yield from group("Authority of versions and exceptions", authority)
    for title, drafts in (("Worksheets that go out of date", False), ("Drafts whose answer changes", True)):
        changed = [(each, how) for each, how in effects.worksheets if (each.state == "draft") == drafts]
        yield from group(title, [f"{each.sheet.heading}: {' '.join(how)}" for each, how in changed])
    lapsing = f"{counted(preview.lapsing, 'request')}, waiting or approved, must be asked again."
    yield from group("Approvals that lapse", [lapsing] if preview.lapsing else [])
    yield from group(
        f"Memory records, as of {_when(effects.records_as_of, zone)}",
        [
            f"{counted(count, 'record')} from {standing_label(before).lower()} to {standing_label(after).lower()}:"
            f" {listed([*ids, *([f'{count - len(ids):,} more'] if count > len(ids) else [])])}"
            for (before, after), (count, ids) in effects.moves.items()
        ],
    )
    if (others := preview.elsewhere) and others.tenants:
        line = (
            f"It also affects {counted(others.tenants, 'other tenant')}, with {counted(others.worksheets, 'worksheet')}"
            f" and {counted(others.records, 'record')}."
        )
        yield from group("This entry is for all tenants", [line])
