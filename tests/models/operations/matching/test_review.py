import pytest
from sqlalchemy import select

from imports.documents.reading import read_document
from imports.documents.settings import read_settings
from models.embeddings.encoder import Encoder
from models.operations.documents.importing import import_policy
from models.operations.matching.review import review_memory
from models.operations.matching.sample import draw_sample
from models.operations.matching.suggestions import answer_suggestions, find_suggestions, link_coverage, undo_answers
from models.operations.matching.verdicts import give_verdicts, undo_verdicts
from models.operations.privacy.restrictions import restrict
from models.rules.audits.review_sample import measure
from models.rules.common.errors import BadInput, Cancelled
from models.rules.matching.review import order
from models.rules.matching.review.review import ReviewScope
from models.rules.matching.scoring.matcher import ClauseMatcher
from models.store.tables import DERIVED
from tests import paths
from tests.benchmarks import review_accuracy
from tests.builders import OTHER, item, load_memory, load_register, policy, standings_of, utc

CARDS = "Lost cards are replaced at the front desk without charge."
OLD = f"{CARDS} Teachers may borrow 3 books a visit. Late fees are 2 euros a day."
NEW = f"{CARDS} Teachers may borrow 4 books a visit. Late fees are 1 euro a day."
TEXTS = {
    "books": "Teachers can borrow three books per visit.",
    "fees": "Late fees: 2 euros a day.",
    "copy": "Note: teachers can borrow three books per visit.",
    "cards": CARDS,
    "wrong": "Teachers may borrow 9 books a visit.",
    "tea": "User prefers tea.",
}


@pytest.fixture
def tenant(workspace):
    tenant = load_register(
        workspace,
        policy("LIB@1", text=OLD),
        policy("LIB@2", text=NEW, effective_from="2026-09-01", supersedes=["LIB@1"]),
        policy("SECRET@1", tenant=OTHER, text="Users who prefer tea get none."),
    )
    load_memory(workspace, *(item(name, text, subject=name) for name, text in TEXTS.items()))
    return tenant


def by_id(review):
    return {each.id: each for each in review.records.values()}


def give(tenant, review, names, verdict="", **options):
    return give_verdicts(tenant, review, [by_id(review)[name] for name in names.split()], verdict, **options)


def test_a_verdict_changes_a_standing_only_once_a_person_gives_it(tenant):
    review = review_memory(tenant)
    assert review.counts == {"outdated": 3, "contradicts": 1, "unsure": 0, "in_force": 1, "unrelated": 1}
    assert (review.method, by_id(review)["books"].now) == ("words", "Teachers may borrow 4 books a visit.")
    batches = {group.key: [{e.id for e in batch} for batch in group.batches] for group in review.groups}
    assert batches == {"LIB@1#2": [{"books", "copy"}], "LIB@1#3": [{"fees"}], "contradictions": [{"wrong"}]}
    assert set(standings_of(tenant).values()) == {"unverified"}
    for names, verdict in (("books copy", "outdated"), ("wrong", "contradicts"), ("cards", "in_force")):
        review = give(tenant, review, names, verdict)
    review = give(tenant, review, "fees", "unrelated")
    assert list(standings_of(tenant).values()).count("stale") == 2
    assert (standings_of(tenant)["wrong"], standings_of(tenant)["cards"]) == ("contradicted", "current")
    for each in (review, review_memory(tenant)):
        assert ([one.id for one in each.unread], each.count("unrelated", "person")) == (["tea"], 1)
        assert not any(group.waiting for group in each.groups)


@pytest.mark.file_only
def test_a_second_verdict_replaces_the_first_and_can_be_undone(tenant):
    review = give(tenant, give(tenant, review_memory(tenant), "books", "outdated"), "books", "in_force")
    assert (by_id(review)["books"].cited, standings_of(tenant)["books"]) == ("LIB@2#2", "current")
    for standing, confirmed in (("stale", True), ("unverified", False)):
        review = undo_verdicts(tenant, review, [by_id(review)["books"]])
        assert (standings_of(tenant)["books"], by_id(review)["books"].confirmed) == (standing, confirmed)


@pytest.mark.file_only
def test_verdicts_that_cannot_be_right_are_refused(workspace, tenant):
    review = review_memory(tenant)
    for verdict, clause in (
        ("unsure", ""),
        ("outdated", "LIB@2#2"),
        ("in_force", "LIB@1#2"),
        ("in_force", "SECRET@1#1"),
    ):
        with pytest.raises(BadInput):
            give(tenant, review, "books", verdict, clause=clause)
    load_memory(workspace, item("books", "Something else.", subject="books"))
    with pytest.raises(BadInput, match="has changed"):
        give(tenant, review, "fees books", "outdated")
    assert set(standings_of(tenant).values()) == {"unverified"}


def test_the_sample_covers_bulk_verdicts_and_keeps_every_draw(workspace, tenant):
    load_memory(workspace, *(item(f"n{n}", f"Has {n} cats.") for n in range(195)))
    review = give(tenant, review_memory(tenant), "books", "outdated")
    review = give(tenant, review, "books fees cards", unread=True)
    assert [by_id(review)[each].basis for each in ("books", "fees", "cards")] == ["person", "unread", "unread"]
    assert (len(review.unread), measure(review).most) == (200, None)
    review = draw_sample(tenant, draw_sample(tenant, review, 5))
    waiting = measure(review).waiting
    review = give_verdicts(tenant, review, waiting[1:], "unrelated")
    assert measure(review).most is None
    give_verdicts(tenant, review, waiting[:1], "outdated", clause="LIB@1#2")
    found = measure(review_memory(tenant))
    # One in 59 gives an upper limit of 7.8%, which is 16 of 200, and one of those has been found.
    assert (found.most, [each.size for each in found.draws]) == (15, [5, 59])
    load_memory(workspace, item("late", "Written after the draw."))
    assert measure(review_memory(tenant)).most == 16
    load_register(workspace, policy("NEW@1", text="Food is not allowed."))
    assert measure(review_memory(tenant)).most is None


def test_restricted_records_and_other_tenants_stay_out(workspace, tenant):
    load_memory(workspace, item("theirs", TEXTS["books"], tenant=OTHER))
    give(tenant, review_memory(tenant), "books", "outdated")
    restrict(tenant, "Request", subject="books")
    review = review_memory(tenant)
    assert (set(by_id(review)), review.left_out) == (set(TEXTS) - {"books"}, {"restricted": 1})
    assert {each.version.policy_id for each in review.rulebook.rules} == {"LIB"}


@pytest.mark.file_only
def test_the_scope(workspace, tenant):
    dated = (item(name, created_at=utc(day)) for name, day in (("in", "2026-03-31T20:00"), ("after", "2026-04-01")))
    load_memory(workspace, *dated, item("gone", revoked=True), source="desk")
    review = review_memory(tenant, ReviewScope(("desk",), "2026-01-01", "2026-03-31"))
    assert (list(by_id(review)), review.left_out) == (["in"], {"later": 1, "revoked": 1})
    for scope in (ReviewScope(("nowhere",)), ReviewScope((), "2026-02-01", "2026-01-01")):
        with pytest.raises(BadInput):
            review_memory(tenant, scope)


@pytest.mark.file_only
def test_a_citation_of_a_version_does_not_vouch_for_the_words(workspace, tenant):
    load_memory(
        workspace,
        item("new", TEXTS["books"], cites=("LIB@2",)),
        item("old", CARDS, cites=("LIB@1",)),
        item("clause", "See the lending rule.", cites=("LIB@1#2",)),
        item("derived", "As noted.", derived_from=("clause",)),
    )
    found = by_id(review_memory(tenant))
    verdicts = [found[each].verdict for each in ("new", "old", "clause", "derived")]
    assert (verdicts, any(each.confirmed for each in found.values())) == (
        ["outdated", "unsure", *["outdated"] * 2],
        False,
    )


@pytest.mark.file_only
def test_links_by_meaning_must_be_asked_for_and_count_as_unread(workspace, tenant):
    load_memory(workspace, item("mixed", f"{CARDS} {TEXTS['books']}"))
    quoted = {each.record.id: each.relation for each in find_suggestions(tenant).suggestions if not each.source}
    assert (quoted["cards"], quoted["mixed"]) == ("cites", "mentions")
    found = find_suggestions(tenant, kind="meaning").suggestions
    made = answer_suggestions(tenant, found, "accept", unread=True)
    standings = standings_of(tenant)
    assert [standings[each] for each in ("books", "cards", "wrong")] == ["stale", "current", "contradicted"]
    assert {each.basis for each in review_memory(tenant).records.values() if each.id != "tea"} == {"unread"}
    assert (find_suggestions(tenant, kind="meaning").suggestions, link_coverage(tenant).direct) == ([], 5)
    undo_answers(tenant, found, made)
    assert {each.basis for each in review_memory(tenant).records.values()} == {"matching"}


@pytest.mark.file_only
def test_a_verdict_moves_records_with_like_words_in_other_groups(workspace, tenant):
    quiz = ("Quiz answer: teachers borrow 3 books a visit.", "Quiz answer: late fees are 2 euros a day.")
    load_memory(workspace, item("quiz1", quiz[0]), item("quiz2", quiz[1]))
    review = review_memory(tenant)
    review = review.with_records(each._replace(likelihood=0.9) for each in review.records.values())
    orders = []
    for verdict in ("outdated", "unrelated"):
        first = by_id(review)["quiz1"]
        after = review.with_records([first._replace(verdict=verdict, basis="person")])
        orders.append([each.id for each in after.in_reading_order() if each.id in ("fees", "quiz2")])
    assert orders == [["quiz2", "fees"], ["fees", "quiz2"]]


def test_a_later_review_matches_only_new_texts_while_the_rules_stay(workspace, tenant, monkeypatch):
    monkeypatch.setattr("models.operations.matching.matches.WORTH_KEEPING", 1)
    earlier, match, seen = review_memory(tenant), ClauseMatcher.match, []
    monkeypatch.setattr(ClauseMatcher, "match", lambda own, texts, more: seen.extend(texts) or match(own, texts, more))
    load_memory(workspace, item("more", "Teachers may borrow 3 books."))
    later = review_memory(tenant)
    assert (later.count("outdated"), seen) == (4, ["Teachers may borrow 3 books."])

    def told(review):
        return [(e.verdict, e.reason, e.likelihood, [rule.id for rule in e.rules]) for e in review.records.values()]

    assert told(later)[:-1] == told(earlier)
    load_register(workspace, policy("LIB@3", text=OLD, effective_from="2026-10-01", supersedes=["LIB@2"]))
    assert by_id(review_memory(tenant))["books"].verdict == "in_force"
    with workspace.store.read() as connection:
        assert list(connection.scalars(select(DERIVED.c.tenant))) == [tenant.id] * 7


@pytest.mark.file_only
def test_a_table_is_read_cell_by_cell(workspace, tenant):
    for version in (1, 2):
        dates = read_settings(dict.fromkeys(("approved_at", "effective_from"), f"2026-0{version}-01"))
        import_policy(tenant, read_document(paths.DATA / "documents" / f"payment-policy-v{version}.docx"), dates)
    wanted = {
        "A team lead's daily limit is 500,000 euros.": "outdated",
        "A team lead can approve up to 100,000 per payment.": "in_force",
        "The Head of Payments has a single limit of EUR 2,000,000.": "contradicts",
    }
    load_memory(workspace, *(item(text, text) for text in wanted))
    assert {text: by_id(review_memory(tenant))[text].verdict for text in wanted} == wanted


def test_by_meaning_each_text_is_embedded_once_even_if_cancelled(workspace, tenant, model, monkeypatch):
    load_memory(workspace, item("german", "Lehrkräfte dürfen pro Besuch drei Bücher ausleihen."))
    restrict(tenant, "Request", subject="tea")
    encode, seen = Encoder.encode, []
    monkeypatch.setattr(Encoder, "encode", lambda own, texts: seen.extend(texts) or encode(own, texts))

    def cancel(step, done, total):
        if seen:
            raise Cancelled

    with pytest.raises(Cancelled):
        review_memory(tenant, progress=cancel)
    first, second = review_memory(tenant), review_memory(tenant)
    assert (first.method, by_id(first)["german"].verdict, first.counts) == ("meaning", "outdated", second.counts)
    with workspace.store.read() as connection:
        assert list(connection.scalars(select(DERIVED.c.tenant))) == [tenant.id] * len(seen)
    assert (len(set(seen)), TEXTS["tea"] in seen) == (len(seen), False)


@pytest.mark.skipif(not review_accuracy.PUBLIC.is_dir(), reason="the public policy pairs are not beside the project")
def test_the_targets_hold_on_a_public_pair(model):
    folder = review_accuracy.PUBLIC / "k8s-elections"
    review = review_accuracy.reviewed(folder, labels := review_accuracy.labelled(folder), by_meaning=True)
    found = {name: a / b for name, (a, b) in review_accuracy.figures(review_accuracy.tally(review, labels)).items()}
    least = {"clause in three": 0.75, "stale found": 0.6, "precision": 0.6, "stale to read": 0.8}
    assert [name for name, target in least.items() if found[name] < target] == []
    assert (found["others to read"] <= 0.5, found["stale in force"] <= 0.1) == (True, True)


@pytest.mark.file_only
def test_a_large_memory_is_settled_by_the_same_links(tenant, monkeypatch):
    review = give(tenant, give(tenant, review_memory(tenant), "books", "outdated"), "wrong", "contradicts")
    monkeypatch.setattr("models.rules.matching.review.settling._FEW", 0)
    told = [[(e.verdict, e.basis, e.standing) for e in one.records.values()] for one in (review, review_memory(tenant))]
    assert told[0] == told[1]


def test_after_verdicts_a_large_group_has_what_a_new_review_finds(workspace, tenant, monkeypatch):
    def state(review):
        waiting = {group.key: sorted(e.number for batch in group.batches for e in batch) for group in review.groups}
        return review.counts, review.count_unread(), waiting, sum(each.waiting for each in review.groups)

    monkeypatch.setattr(order, "_RANKED", 1)
    review = first = review_memory(tenant, by_meaning=False)
    judged = [each for each in review.in_reading_order() if each.to_read][:2]
    for record in judged:
        review = give_verdicts(tenant, review, [record], "unrelated")
        assert state(review) == state(review_memory(tenant, by_meaning=False)) != state(first)
    assert state(undo_verdicts(tenant, review, judged)) == state(first)
