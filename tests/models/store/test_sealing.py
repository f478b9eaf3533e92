import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.rules.ledger.seals import canonical, canonical_rows, entry_body, reason_seal, seal_hash
from models.store.ledger import digest_of, seals_and_digests, seals_of
from models.store.tables import COVERED

VALUES = st.none() | st.integers(-(2**53) + 1, 2**53 - 1) | st.text() | st.sampled_from(["%s", '"\\\x00\u2028'])


@given(st.lists(st.dictionaries(st.sampled_from(["b", "a", "a_b"]), VALUES), min_size=1))
def test_rows_by_column_are_rfc_8785(rows):
    columns = {name: [row.get(name) for row in rows] for name in ("b", "a", "a_b")}
    expected = [canonical({name: value for name, value in row.items() if value is not None}) for row in rows]
    assert list(canonical_rows(columns, len(rows))) == expected


@pytest.mark.parametrize("covered", COVERED.values(), ids=COVERED)
@given(data=st.data())
def test_many_rows_hash_as_each_does_alone(covered, data):
    names = [*covered.clear, *covered.erasable]
    rows = data.draw(st.lists(st.dictionaries(st.sampled_from(names), VALUES), min_size=1, max_size=3))
    salts = [bytes([n]) * 16 for n in range(len(rows))]
    seals = [seals_of(covered, row, salt) for row, salt in zip(rows, salts, strict=True)]
    digests = [digest_of(covered, row, each) for row, each in zip(rows, seals, strict=True)]
    columns = {name: [row.get(name) for row in rows] for name in names}
    assert seals_and_digests(covered, columns, salts) == (seals, digests)


@given(text=st.text(), count=st.integers(0, 2**53 - 1), previous=st.none() | st.binary(min_size=32, max_size=32))
def test_an_entry_is_rfc_8785(text, count, previous):
    seal = reason_seal(b"s" * 16, text)
    assert seal == seal_hash(b"s" * 16, {"reason": text})
    named = {name: name + text for name in ("workspace", "tree", "time", "actor", "action")}
    named |= {"index": count, "shared_size": count // 2}
    hashes = {"reason": seal.hex(), "previous": previous and previous.hex(), "rows": {"count": count, "root": "ff"}}
    made = entry_body(reason_seal=seal, previous=previous, row_count=count, row_root=b"\xff", **named)
    assert made == canonical(named | hashes)
