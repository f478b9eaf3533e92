"""Reads the records or decisions that may hold some texts: through the word index, or without one, all of them."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

import numpy as np

from models.rules.common.language import tr
from models.rules.common.progress import Progress, no_progress
from models.rules.privacy.word_index import Hits
from models.store.erasing import batches
from models.store.reader import TreeReader
from models.store.tables import Covered
from models.store.word_index import WordIndex

Row = Mapping[Any, Any]
_STEP = 5000
_FIRST_HITS, _MORE_HITS = 16, 4
_LETTERS_FOR_A_ROW = 20
"""Looking up so many letters costs about as much as reading a row."""


def rows_of(
    tree: TreeReader,
    covered: Covered,
    columns: Sequence[str],
    numbers: Collection[int] | None,
    progress: Progress = no_progress,
) -> Iterator[Row]:
    """Every row of these numbers, or of all. Those of one number come in ledger order."""
    if numbers is not None:
        done = 0
        for batch in batches(numbers):
            progress(tr("Searching"), done, len(numbers))
            done += len(batch)
            placed = sorted(tree.tuples_with(covered, ("entry", "ordinal", *columns), "number", batch))
            yield from (dict(zip(columns, each[2:], strict=True)) for each in placed)
        return
    rows, done, total = tree.tuples(covered, columns), 0, max(0, tree.highest(covered, "number"))
    while some := list(islice(rows, _STEP)):
        progress(tr("Searching"), min(done, total), total)
        done += len(some)
        yield from (dict(zip(columns, each, strict=True)) for each in some)


def rows_with(
    tree: TreeReader,
    covered: Covered,
    columns: Sequence[str],
    texts: Sequence[str],
    progress: Progress = no_progress,
    still_wanted: Callable[[int], bool] = lambda _: True,
) -> Iterator[Row]:
    """At least every row of each record or decision that holds one of the texts, from a word's start on.

    The hits come in rounds. A text for whose place `still_wanted` turns false is followed no further, so that a phrase
    which everybody uses does not have everybody's rows read.
    """
    if not texts:
        return
    is_worth_it = sum(map(len, texts)) < _LETTERS_FOR_A_ROW * tree.highest(covered, "number")
    index = WordIndex(tree.connection, tree.tenant, covered) if is_worth_it else None
    if index is None or (hits := index.find(texts)) is None:
        yield from rows_of(tree, covered, columns, None, progress)
        return
    yield from rows_of(tree, covered, columns, seen := index.later_numbers(), progress)
    for numbers in _rounds(hits, still_wanted):
        yield from rows_of(tree, covered, columns, new := numbers - seen, progress)
        seen |= new


def _rounds(hits: Hits, still_wanted: Callable[[int], bool]) -> Iterator[set[int]]:
    search, number, most = hits.search, hits.number, _FIRST_HITS
    while len(search):
        now = np.arange(len(search)) - search.searchsorted(search) < most
        yield set(number[now].tolist())
        unfinished = np.flatnonzero(np.isin(hits.search_of, search[~now])).tolist()
        later = ~now & np.isin(search, hits.search_of[list(filter(still_wanted, unfinished))])
        search, number, most = search[later], number[later], most * _MORE_HITS
