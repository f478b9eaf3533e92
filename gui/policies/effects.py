"""What a change would do, in words."""

from collections.abc import Iterator
from datetime import datetime, time, tzinfo

from gui.widgets.basics import Item, Text, marked
from models.rules.explain import counted, listed, names, scope_in_words
from models.rules.language import tr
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
                yield Text(tr("And up to {rest:,} more.", rest=rest), "muted")

    answers = [
        tr("{scope_in_words}, from {when}", scope_in_words=scope_in_words(each.scope), when=_when(each.start, zone))
        + (tr(" to the start of {when}", when=_when(each.end, zone)) if each.end else " onwards")
        + tr("\nBefore: {before}\nAfter: {after}", before=each.before, after=each.after)
        for each in effects.answers
    ]
    yield from group(tr("Answers that change"), answers, effects.scopes_left_out)
    authority = [tr("No longer counts: {names}", names=names(effects.lose_authority))] if effects.lose_authority else []
    authority += [tr("Now counts: {names}", names=names(effects.gain_authority))] if effects.gain_authority else []
    yield from group(tr("Authority of versions and exceptions"), authority)
    for title, drafts in ((tr("Worksheets that go out of date"), False), (tr("Drafts whose answer changes"), True)):
        changed = [(each, how) for each, how in effects.worksheets if (each.state == "draft") == drafts]
        yield from group(title, [f"{each.sheet.heading}: {' '.join(how)}" for each, how in changed])
    lapsing = tr(
        "{request}, waiting or approved, must be asked again.",
        request=counted(preview.lapsing, tr("request"), tr("requests")),
    )
    yield from group(tr("Approvals that lapse"), [lapsing] if preview.lapsing else [])
    yield from group(
        tr("Memory records, as of {when}", when=_when(effects.records_as_of, zone)),
        [
            tr(
                "{record} from {standing_label} to {standing_label2}: {names}",
                record=counted(count, tr("record"), tr("records")),
                standing_label=standing_label(before).lower(),
                standing_label2=standing_label(after).lower(),
                names=listed([*ids, *([tr("{count:,} more", count=count - len(ids))] if count > len(ids) else [])]),
            )
            for (before, after), (count, ids) in effects.moves.items()
        ],
    )
    if (others := preview.elsewhere) and others.tenants:
        line = tr(
            "It also affects {tenant}, with {worksheet} and {record}.",
            tenant=counted(others.tenants, tr("other tenant"), tr("other tenants")),
            worksheet=counted(others.worksheets, tr("worksheet"), tr("worksheets")),
            record=counted(others.records, tr("record"), tr("records")),
        )
        yield from group(tr("This entry is for all tenants"), [line])
