"""Awkward shapes of invented data. Each function takes a count of records, or scales something else in its place."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import accumulate
from random import Random

from tests.builders import TENANT, change_of_reviewers, policy

CITES = {"cites": ["PAY@1"]}
_LETTERS = Random(0)
_WORDS = [
    "".join(_LETTERS.choice("bcdfghklmnprstvw") + _LETTERS.choice("aeiou") for _ in range(_LETTERS.randint(2, 4)))
    for _ in range(6000)
]
_WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(_WORDS) + 1)))


@dataclass
class Shape:
    records: list
    register: list = field(default_factory=change_of_reviewers)
    cited: list | None = None
    """For each decision, the ids of its records. Otherwise one decision cites each record with an id of its own."""
    decision_input: dict = field(default_factory=dict)


def _sentences(count, random):
    """Of sixteen words, which are as unevenly frequent as a language's."""
    return [" ".join(random.choices(_WORDS, cum_weights=_WEIGHTS, k=16)).capitalize() + "." for _ in range(count)]


def _notes(count, texts=()):
    notes = [{"id": f"r{n}", "subject": f"u{n // 20}", **(CITES if n % 3 == 0 else {})} for n in range(count)]
    for note, text in zip(notes, texts, strict=False):
        note["text"] = text
    return notes


def _versions(texts):
    """One version for each text, two days apart."""
    starts = (date(2026, 6, 1) - timedelta(days=2 * n) for n in reversed(range(len(texts))))
    return [
        policy(
            f"PAY@{n}",
            text=text,
            approved_at="2000-01-01",
            effective_from=str(start),
            supersedes=[f"PAY@{n - 1}"] * (n > 1),
        )
        for n, (text, start) in enumerate(zip(texts, starts, strict=True), 1)
    ]


def _revised(sentences, versions, changes):
    """A policy in which each version rewrites some sentences, and records of which a tenth quote it."""
    random = Random(1)
    wording, texts = _sentences(sentences, random), []
    for _ in range(versions):
        texts.append(" ".join(wording))
        for new in _sentences(changes, random):
            wording[random.randrange(sentences)] = new
    said = [random.choice(wording) if n % 10 == 1 else _sentences(1, random)[0] for n in range(200)]
    return Shape(_notes(200, said), _versions(texts))


def flat(count):
    return Shape(_notes(count))


def chain(count):
    """A rolling summary."""
    links = ({"derived_from": [f"r{n - 1}"]} if n else CITES for n in range(count))
    return Shape([{"id": f"r{n}", "subject": "u0", **each} for n, each in enumerate(links)])


def team_chain(count):
    """A team's rolling summary, which takes in one person's note at each step."""
    records = []
    for n in range(0, count, 2):
        records.append({"id": f"r{n}", "subject": f"u{n}", **CITES})
        records.append({"id": f"r{n + 1}", "derived_from": [f"r{n}", *[f"r{n - 1}"] * bool(n)]})
    return Shape(records)


def fan(count):
    """One summary of everything."""
    return Shape([*_notes(count - 1), {"id": "all", "derived_from": [f"r{n}" for n in range(count - 1)]}])


def same_id(count):
    """Every person has a "profile", and a summary of it."""
    pairs = (({"id": "profile", **CITES}, {"id": f"s{n}", "derived_from": ["profile"]}) for n in range(count // 2))
    return Shape([{**record, "subject": f"u{n}"} for n, pair in enumerate(pairs) for record in pair])


def tenants(count):
    """Each has twenty records and two versions of its own."""
    names = [TENANT, *(f"t{n}" for n in range(1, count // 20))]
    register = [(kind, fields | {"tenant": name}) for name in names for kind, fields in change_of_reviewers()]
    return Shape([{**record, "tenant": names[n // 20]} for n, record in enumerate(_notes(20 * len(names)))], register)


def decisions(count):
    """Each cites three records at random."""
    random = Random(1)
    cited = [[f"r{random.randrange(count)}" for _ in range(3)] for _ in range(count)]
    return Shape(_notes(count, _sentences(count, random)), cited=cited)


def template(count):
    """The agent writes one sentence again and again, with small changes."""
    random, start = Random(1), "The customer asked about the status of the order for"
    texts = (f"{start} {' '.join(random.choices(_WORDS, k=3))} and was told it ships soon" for _ in range(count))
    return Shape(_notes(count, texts))


def long_records(count):
    """200 records, each of `count` words."""
    random = Random(1)
    return Shape(_notes(200, (" ".join(_sentences(max(1, count // 16), random)) for _ in range(200))))


def tall(count):
    """One record and one decision's input of many pages. That decision cites every record."""
    random = Random(1)
    records = _notes(count, [" ".join(_sentences(count // 3, random)), "QUJD" * 4 * count])
    prompt = " ".join(_sentences(count // 8, random))
    return Shape(records, cited=[[each["id"] for each in records]], decision_input={"prompt": prompt})


def versions(count):
    """A version of one policy for every twenty of `count`, and 200 records that cite them in turn."""
    texts = [f"A payment needs approval by {n} reviewers before release." for n in range(max(2, count // 20))]
    records = [{**each, "cites": [f"PAY@{n % len(texts) + 1}"]} for n, each in enumerate(_notes(200))]
    return Shape(records, _versions(texts))


def long_policy(count):
    """Two versions of half as many sentences as `count`. One in twenty changes."""
    return _revised(count // 2, 2, count // 40)


def long_versions(count):
    """A version of a policy of ten pages for every 250 of `count`."""
    return _revised(300, max(2, count // 250), 20)


def sweep(count, start="Summary of the conversation so far: "):
    """Half of the records are past their retention, and all open with the same words."""
    notes = _notes(count, (start + each for each in _sentences(count, Random(1))))
    return Shape([{**each, "created_at": "2010-12-01T00:00Z"} if n % 2 else each for n, each in enumerate(notes)])


def varied_sweep(count):
    return sweep(count, "")


SHAPES = {
    each.__name__: each
    for each in (
        *(flat, chain, team_chain, fan, same_id, tenants, decisions, template, long_records, tall),
        *(versions, long_policy, long_versions, sweep, varied_sweep),
    )
}
