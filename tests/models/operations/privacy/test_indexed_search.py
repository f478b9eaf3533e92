"""Through the indexes, a question about one person or record gives what reading everything gives, and reads less."""

import json
import zlib
from random import Random

import pytest
from sqlalchemy import select, update

from models.operations.decisions.reperform import decisions_citing
from models.operations.erasure.erasure import erase
from models.operations.erasure.plan import preview_erasure
from models.operations.memory.listing import list_memory
from models.operations.policies.questions import recall
from models.operations.privacy import footprint
from models.operations.privacy.restrictions import restrict, restricted_for
from models.operations.privacy.subject_report import gather_report
from models.operations.provenance.graphs import graph_of_record, provenance_of
from models.rules.erasure.plan import Target
from models.rules.privacy.scrubbing import words_of
from models.store import row_search, saved_memory, word_index
from models.store.tables import SAVED_MEMORY
from models.workspace import view as views
from models.workspace.across_tenants import check_workspace
from tests.builders import asked, change_of_reviewers, item, load_decisions, load_memory, load_register, logged

PEOPLE = ("cust-anna", "cust-anna-b", "bert.weiss@example.org", "730417", "Kunde-7Q41", "客户甲")
ANNA = "Anna Müller of Hauptstraße 5 prefers to be called before seven on weekdays"


@pytest.fixture
def tenant(workspace, monkeypatch):
    monkeypatch.setattr(saved_memory, "WORTH_SAVING", 20)
    monkeypatch.setattr(word_index, "_PART", 1500)
    monkeypatch.setattr(word_index, "_PORTION", 1000)
    monkeypatch.setattr(row_search, "_LETTERS_FOR_A_ROW", 10**6)
    return load_register(workspace, *change_of_reviewers())


def fill(workspace, random):
    """People who share ids and phrases, quote and derive from each other, and whose records are edited later."""
    words = [f"w{random.getrandbits(24):x}" for _ in range(400)] + ["付款", "Größe"] * 20
    texts, records, decisions = [ANNA], {}, []

    def text():
        quoted = random.choice(texts)[random.choice((0, 5)) :]
        others = ("Frau MUELLER rang", "at Hauptstr. 5", f"see {random.choice(PEOPLE).upper()}", quoted, quoted)
        own = " ".join(random.choices(words, k=7))
        texts.append(random.choice((own, f"The customer has asked us to note that {own}")))
        return random.choice(others) if random.random() < 0.15 else texts[-1]

    records["m0", "cust-anna"] = item("m0", ANNA, subject="cust-anna")
    for step in range(3):
        for number in range(60 if step < 2 else 6):
            name = random.choice((f"m{step * 40 + number + 1}", f"x/k{number}", "note"))
            subject = random.choice((*PEOPLE, "", *(f"p-{each}" for each in range(20))))
            parents = [each.rpartition("/")[2] for each, _ in random.sample(sorted(records), random.randint(0, 1))]
            links = {"derived_from": tuple(parents), "cites": (random.choice(("PAY@1", "PAY@2")),)}
            records[name, subject] = item(name, text(), subject=subject, **links)
        for name, subject in random.sample(sorted(records.keys() - {("m0", "cust-anna")}), 4):
            records[name, subject] = item(name, text(), subject=subject)
        load_memory(workspace, *records.values(), *(item(f"q{step}-{n}", text(), tenant="") for n in range(12)))
        for _ in range(25 if step < 2 else 3):
            fields = json.dumps({"customer": random.choice((*PEOPLE, "p-1", "p-2", "p-3")), "why": text()})
            cited = tuple(name for name, _ in random.sample(sorted(records), random.randint(0, 1)))
            decisions.append(logged(f"d{len(decisions)}", input=fields, memory_ids=cited))
        load_decisions(workspace, *decisions)


def answers(tenant):
    def fresh():
        tenant.workspace.cache.clear()
        return tenant

    found = [restricted_for(fresh())]
    for person in PEOPLE:
        plan, report = preview_erasure(fresh(), Target(subject=person)), gather_report(fresh(), [person])
        found += [set(plan.erased), set(plan.to_review), plan.mentions, report.others, report.others_words]
        found += [{(each.item.key, each.standing) for each in report.entries}]
        found += [recall(fresh(), asked(), subjects=[person])]
        listing = list_memory(fresh(), asked(), person)
        found += [listing.total, [(each, listing.standings.because(each.number)) for each in listing.every_row()]]
    found += [graph_of_record(tenant, *provenance_of(fresh(), asked(), "m0")), decisions_citing(tenant, ["note"])]
    return [*found, set(preview_erasure(fresh(), Target(records=[2, 3, 70])).to_review)]


@pytest.mark.file_only
@pytest.mark.parametrize(("workspace", "seed"), [("file", 1), ("file", 2), ("server", 3)], indirect=["workspace"])
def test_the_answers_are_those_of_reading_everything(workspace, tenant, seed, monkeypatch):
    fill(workspace, Random(seed))
    restrict(tenant, "Disputed", records=[5])
    erase(tenant, Target(records=[9]), "Wrong")
    load_memory(workspace, item("late", ANNA[12:], subject="p-1", derived_from=("m0",)))
    monkeypatch.setattr(views, "_CHEAP", 10**9)
    indexed = answers(tenant)
    assert any(each.why == "address" for each in indexed[2]) and check_workspace(workspace) == []
    monkeypatch.setattr(views, "_CHEAP", 0)
    monkeypatch.setattr(row_search, "_LETTERS_FOR_A_ROW", 0)
    assert indexed == answers(tenant)


@pytest.fixture
def crowded(workspace, tenant, monkeypatch):
    monkeypatch.setattr(word_index, "_PART", 20_000)
    texts = (f"The customer has asked us to note that order {number * 7919} is late" for number in range(1, 1500))
    others = (item(f"r{number}", text, subject=f"p-{number}") for number, text in enumerate(texts))
    own = item("own", f"The customer has asked us to note that {ANNA}", subject="cust-anna")
    load_memory(workspace, own, *others, item("quote", f"She {ANNA[-46:]}", subject="p-1"))
    return tenant


def listed(tenant):
    return [each.id for each in preview_erasure(tenant, Target(subject="cust-anna")).to_review]


def pieces(workspace):
    with workspace.store.read() as connection:
        query = select(SAVED_MEMORY.c.piece, SAVED_MEMORY.c.data).where(SAVED_MEMORY.c.name == "words")
        return dict(connection.execute(query).all())


@pytest.mark.file_only
def test_a_phrase_that_everybody_uses_does_not_have_everybodys_records_read(crowded, monkeypatch):
    read, text_of = [], footprint.record_text
    monkeypatch.setattr(footprint, "record_text", lambda *fields: read.append(fields) or text_of(*fields))
    assert listed(crowded) == ["quote"]
    assert 0 < len(read) < 300


@pytest.mark.file_only
def test_a_report_knows_the_long_and_short_texts_of_others_that_their_decision_quotes(workspace, crowded):
    texts = "Is on sick leave!", "The customer has asked us to note that order 7919 is late"
    load_memory(workspace, *(item(f"s{n}", texts[0] if n == 3 else "Other", subject="p-2") for n in range(20)))
    why = f"Her colleague {texts[0].lower()} {texts[1]}."
    load_decisions(workspace, logged("d", input=json.dumps({"customer": "cust-anna", "why": why})))
    assert gather_report(crowded, ["cust-anna"]).others_words == set(map(words_of, texts))


@pytest.mark.file_only
def test_damage_is_passed_over_and_an_edit_is_found_by_the_check(workspace, crowded):
    entries = [piece for piece in pieces(workspace) if piece % word_index._SLOTS > 1]
    for checksum, problems in ((0, 1), (zlib.crc32(bytes(8)), 1)):
        with workspace.store.change() as connection:
            changed = update(SAVED_MEMORY).where(SAVED_MEMORY.c.piece.in_(entries))
            connection.execute(changed.values(data=bytes(8), checksum=checksum))
        assert ["word index" in each for each in check_workspace(workspace)] == [True] * problems
        assert listed(crowded) == ([] if checksum else ["quote"])


@pytest.mark.file_only
def test_an_erasure_makes_it_again_without_the_erased_words(workspace, crowded):
    before = pieces(workspace)
    erase(crowded, Target(subject="cust-anna"), "Request")
    assert pieces(workspace) not in ({}, before) and check_workspace(workspace) == []
