"""What the review report says, so that page one, the chapters and the verifier say it alike."""

from collections.abc import Iterator, Sequence

from exports.pack.wording import Mark, Tone, shortened
from models.rules.common.language import Labels, number, plural, tr, tr_later
from models.rules.common.times import read_time, show_day, show_instant
from models.rules.documents.wording import place_in_words
from models.rules.evidence.review import actions, coming
from models.rules.evidence.review.reperform import UNCONFIRMED, RuleFinding, ShownReview
from models.rules.evidence.review.stated import WRONG, StatedPolicy, StatedReview
from models.rules.findings.reviews import change_in_words
from models.rules.matching.review.verdicts import BY_THE_READER
from models.rules.policies.explain import counted, listed

BASES = Labels(
    {
        "person": tr_later("Confirmed by a person"),
        "unread": tr_later("Accepted unread"),
        "link": tr_later("From what it cites"),
        "matching": tr_later("Suggested by matching"),
    }
)
METHODS = Labels(
    {
        "meaning": tr_later("By meaning, with a local language model, and by words and numbers."),
        "words": tr_later("By words and numbers only, with no model. That often misses other wording."),
    }
)
# English: the names of formats, which an import gives to a source that nobody named.
FORMAT_NAMES = frozenset(
    [
        "inforce",
        "mapped",
        "markdown",
        "openmemory",
        "mem0",
        "zep",
        "graphiti",
        "langgraph",
        "letta",
        "chroma",
        "mcp-memory",
        "agent-framework",
        "azure-foundry",
        "agentcore",
        "vertex-memory-bank",
        "crewai",
        "opa",
        "openinference",
        "otel-genai",
        "langsmith",
        "langfuse",
        "openai-chat",
        "openai-responses",
        "anthropic",
    ]
)
_MOST_NAMED = 3


def some(names: Sequence[str], most: int = _MOST_NAMED) -> str:
    """A list that names the first few and counts the rest."""
    if len(names) <= most:
        return listed(names)
    return tr("{names} and {count} more", names=", ".join(names[:most]), count=len(names) - most)


def policy_name(policy: StatedPolicy) -> str:
    return f"{policy.title} ({policy.ref})" if policy.title else policy.ref


def agent(found: ShownReview) -> str:
    """Inforce knows an agent by the names of its stores and logs. The name of a file format is not an agent's."""
    stated = found.stated
    sources = stated.sources or sorted({*(each.source for each in stated.records), *filter(None, stated.actions.logs)})
    names = [each for each in sources if each not in FORMAT_NAMES]
    if not (formats := [each for each in sources if each in FORMAT_NAMES]):
        return some(names)
    if names:
        return tr("{names}, with unnamed data (file format: {formats})", names=some(names), formats=some(formats))
    return tr("Not named (file format: {formats})", formats=some(formats))


def period(found: ShownReview) -> str:
    stated = found.stated
    first, last = (each and show_day(read_time(each)) for each in (stated.start, stated.until))
    last = last or show_day(stated.as_of.astimezone(found.zone))
    return tr("{first} to {last}", first=first, last=last) if first else tr("Up to {time}", time=last)


def conclusion(found: ShownReview) -> str:
    """What was confirmed and what is only suspected, in separate sentences."""
    total, confirmed = len(found.stated.records), found.count(WRONG, ["person"])
    first = (
        plural(
            confirmed,
            tr_later("{count:,} of {total:,} memory records is confirmed to be outdated or to contradict a rule."),
            tr_later("{count:,} of {total:,} memory records are confirmed to be outdated or to contradict a rule."),
            total=total,
        )
        if confirmed
        else plural(
            total,
            tr_later("The one memory record is not confirmed to be outdated."),
            tr_later("None of the {count:,} memory records is confirmed to be outdated."),
        )
    )
    others = {
        (
            tr_later("{count:,} was accepted as outdated or contradicting without being read."),
            tr_later("{count:,} were accepted as outdated or contradicting without being read."),
        ): found.count(WRONG, ["unread"]),
        (
            tr_later("{count:,} is suspected, and nobody has read it."),
            tr_later("{count:,} are suspected, and nobody has read them."),
        ): found.count(WRONG, UNCONFIRMED),
    }
    nothing_read = total and not any(each.basis == "person" for each in found.stated.records)
    memory = [
        plural(
            total,
            tr_later("Nobody has read the one memory record yet."),
            tr_later("Nobody has read any of the {count:,} memory records yet."),
        )
        if nothing_read
        else first
    ]
    if nothing_read and (suspected := found.count(WRONG, UNCONFIRMED)):
        others.popitem()
        memory.append(
            plural(
                suspected,
                tr_later("{count:,} is suspected to be outdated or to contradict a rule."),
                tr_later("{count:,} are suspected to be outdated or to contradict a rule."),
            )
        )
    memory += [plural(count, *words) for words, count in others.items() if count]
    memory += [words for each in found.stated.coming[:1] for words in coming.in_words(each, found.zone)]
    return " ".join([*actions.headlines(found.stated.actions)[:2], *(memory if total else ())]) or on_actions(found)[0]


def unresolved(found: ShownReview) -> str:
    """The findings that people no longer list as open, although the data still shows them."""
    counts = {
        (
            tr_later("{count:,} finding was accepted, and has not been put right."),
            tr_later("{count:,} findings were accepted, and have not been put right."),
        ): found.stated.findings.count("accepted"),
        (
            tr_later("{count:,} finding is marked fixed, which the data does not show yet."),
            tr_later("{count:,} findings are marked fixed, which the data does not show yet."),
        ): found.stated.findings.count("fixed"),
    }
    return " ".join(plural(count, *words) for words, count in counts.items() if count)


def tone(found: ShownReview) -> Tone:
    """Never green: a review bounds what was missed, and does not rule it out."""
    if found.count(WRONG, ["person"]) or actions.headlines(found.stated.actions):
        return "bad"
    has_findings = found.findings or found.stated.findings.causes
    return "warn" if has_findings or found.measure.most is None or cautions(found) else "note"


def on_actions(found: ShownReview) -> list[str]:
    """How far the actions were tested. Their findings are in `conclusion`."""
    stated = found.stated.actions
    if not stated.total:
        return [tr("No actions of this period were imported, so none was tested.")]
    with_version = sum(each.count for each in stated.groups if each.used)
    extent = tr(
        "{total:,} in all. The version used is known for {versions:,}, and the outcome was tested for {outcomes:,}.",
        total=stated.total,
        versions=with_version,
        outcomes=sum(each.outcome_compared for each in stated.groups),
    )
    on_word = sum(each.count for each in stated.groups if each.used_stated)
    word = plural(
        on_word,
        tr_later("For {count:,}, a person stated which version the agent was given."),
        tr_later("For {count:,}, a person stated which versions the agent was given."),
    )
    return [extent, *[word] * bool(on_word), *actions.stated_times(stated)]


def method(stated: StatedReview) -> str:
    """How the records were compared, and by which second readers."""
    lines = [METHODS[stated.method]]
    lines += (
        tr(
            "A second reader, the language model {model} at {address}, was given up to {count:,} of the records.",
            model=each.model,
            address=each.address,
            count=each.records,
        )
        for each in stated.second_readers
    )
    if stated.second_readers:
        count = sum(each.why == BY_THE_READER and each.basis == "matching" for each in stated.records)
        lines.append(
            tr("Unconfirmed suspicions that rest on its word alone: {count:,}. It cleared no record.", count=count)
        )
    return " ".join(lines)


def cautions(found: ShownReview) -> list[str]:
    """What the verdicts could not take into account."""
    stated, lines = found.stated, []
    compared = [each for each in stated.policies if each.state != "not_compared"]
    if stated.records and not any(each.clauses for each in compared if each.state == "in_force"):
        lines.append(tr("No policy in force has any wording, so no record could be compared with one."))
    elif stated.records and (wordless := [each.ref for each in compared if not each.clauses]):
        lines.append(tr("These versions have no wording to compare records with: {names}.", names=some(wordless)))
    if unready := [each.ref for each in stated.policies if each.state == "not_compared"]:
        lines.append(tr("Not approved or not yet in force, and so not compared: {names}.", names=some(unready)))
    if count := stated.left_out.get("restricted"):
        lines.append(tr("Records whose use is restricted were not reviewed: {count:,}.", count=count))
    return lines


def since_last(found: ShownReview) -> str:
    stated = found.stated.findings
    if stated.earlier is None:
        first = tr("This is the first report on this memory.")
        return f"{first} {change_in_words(stated.change, stated.overdue, '')}" if stated.causes else first
    return change_in_words(stated.change, stated.overdue, show_instant(stated.earlier.time, found.zone))


def finding_title(finding: RuleFinding) -> str:
    if (rule := finding.rule) is None:
        return tr("Records that name no single clause")
    clause = rule.change.old[0] if rule.change else rule.clause
    place = place_in_words(clause) or next(reversed(clause.headings), "") or clause.id
    return f"{shortened(rule.version.title or rule.version.policy_id, 70)}, {shortened(place, 50)}"


def finding_marks(finding: RuleFinding) -> list[Mark]:
    confirmed, accepted, suspected, unsure = finding.counts
    marks: list[tuple[str, int, Tone]] = [
        (tr_later("{count:,} confirmed"), confirmed, "bad"),
        (tr_later("{count:,} accepted unread"), accepted, "warn"),
        (tr_later("{count:,} suspected"), suspected, "warn"),
        (tr_later("{count:,} unsure"), unsure, "plain"),
    ]
    return [(tr(words, count=count), shade) for words, count, shade in marks if count]


def next_steps(found: ShownReview) -> Iterator[str]:
    """What the committee should have done, most urgent first."""
    stated, waiting = found.stated, found.count((*WRONG, "unsure"), UNCONFIRMED)
    for each in stated.actions.superseded[:2]:
        yield tr(
            "Give the agent {new} in place of {old}, and look again at the actions that it took under the old one.",
            new=listed(each.replaced_by),
            old=each.ref,
        )
    if len(actions.headlines(stated.actions)) > len(stated.actions.superseded):
        yield tr("Have the agent's owner explain the findings in the chapter “Actions”.")
    for version in stated.coming[:2]:
        if version.contradicting:
            yield tr("Compare the contradicting records with {name} before anyone corrects them.", name=version.ref)
        day = coming.first_day(version, found.zone)
        yield tr("Give the agent {name} from {day}, and review its memory again then.", name=version.ref, day=day)
    if wrong := found.count(WRONG, ["person", "unread"]):
        yield tr(
            "Have {records} corrected or deleted in the agent's store. The attached workbook lists them.",
            records=counted(wrong, tr("record"), tr("records")),
        )
    if waiting:
        yield tr("Have the suspected and unsure records read: {count}.", count=number(waiting))
    if found.measure.most is None:
        yield tr("Have a random sample of the unread records read, to measure what was missed.")
