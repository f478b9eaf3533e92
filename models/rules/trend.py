"""How many records have each standing, at a series of instants."""

from collections import Counter
from datetime import UTC, datetime, timedelta

from models.rules.columns import NEVER, instant_of, mask_of, masked, shelves, ticks_of
from models.rules.intake import Progress
from models.rules.memory import Memory
from models.rules.provisions import PolicyException, Provision, Version, key_of
from models.rules.question import When
from models.rules.register import Register
from models.rules.scope import Scope
from models.rules.standing import Standings
from models.rules.times import Moment, moment_at

_LEAST_PAST, _LEAST_AHEAD = timedelta(days=30), timedelta(days=7)
_FIRST, _LAST = datetime(1, 1, 4, tzinfo=UTC), datetime(9999, 12, 28, tzinfo=UTC)


def counts_over_time(
    memory: Memory, register: Register, scope: Scope | None, now: Moment, points: int, progress: Progress
) -> list[tuple[datetime, Counter[str]]]:
    """As known `now`, of the records that were created by each instant or have no date."""
    table, found, apart = memory.lineage.records, [], shelves(2)
    instants = _instants(memory, register, now.instant, points) if any(table.unerased) else []
    for done, instant in enumerate(instants):

        def report(*_: object, done: int = done) -> None:
            progress("Judging records over time", done, len(instants))

        purpose = "history" if instant <= now.instant else "planning"
        when = When(purpose=purpose, at=now, as_of=moment_at(instant, register.zone))
        existing = masked(table.unerased, mask_of(ticks_of(instant).__ge__, table.created_at))
        found.append(
            (instant, Standings(memory, register, scope, when, progress=report, shelves=apart).counts(existing))
        )
    return found


def _instants(memory: Memory, register: Register, now: datetime, points: int) -> list[datetime]:
    """At most `points`, but no fewer than the two ends and now."""
    turns = _turns(memory, register, now)
    table = memory.lineage.records
    # Before the first record there is nothing to count, unless some have no date.
    dates = (ticks for ticks, counts in zip(table.created_at, table.unerased, strict=True) if counts)
    first, undated = ticks_of(now), False
    for ticks in dates:
        undated |= ticks == NEVER
        first = ticks if NEVER < ticks < first else first
    start = min([instant_of(first) or now, *(turns if undated else ())])
    start = max(_FIRST, start if start < now else now - min(_LEAST_PAST, now - _FIRST))
    end = now + min(max((now - start) / 8, _LEAST_AHEAD), max(_LAST - now, timedelta()))
    within = {turn for turn in turns if start < turn < end}
    fixed = {start, now, end} | (within if len(within) <= (points - 3) // 2 else set())
    gaps = max(0, points - len(fixed)) + 1
    gap = (end - start) / gaps
    even = (start + gap * step for step in range(1, gaps))
    return sorted(fixed | {each for each in even if all(abs(each - other) > gap / 8 for other in fixed)})


def _turns(memory: Memory, register: Register, now: datetime) -> set[datetime]:
    """When something that is cited starts or ends, or gives way to a successor."""
    names = memory.lineage.links.labels.listed
    cited: list[Provision] = [each for label in memory.lineage.cited if (each := register.find(names[label], now))]
    cited += [up for each in cited if isinstance(each, PolicyException) and (up := register.find(each.policy, now))]
    keys = {each.key for each in cited if isinstance(each, Version)}
    moments = [moment for each in cited for moment in (each.start, each.end, each.withdrawn)]
    moments += [each.start for each in register.versions() if not keys.isdisjoint(map(key_of, each.supersedes))]
    return {moment.instant for moment in moments if moment}
