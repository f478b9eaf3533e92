"""A note's id is made from its text. An edited note keeps its old id, so that no edit shakes off a finding."""

from collections import defaultdict
from collections.abc import Mapping

from rapidfuzz import fuzz, process

_ALIKE = 80
_MOST_PAIRS = 25_000_000
"""Beyond this, a file was rewritten and not edited."""


def lasting_ids(stored: Mapping[str, str], read: Mapping[str, str]) -> dict[str, str]:
    """The id under which each note that was `read` is to be stored. Both map ids, as `file#hash`, to texts."""
    ids = {name: name for name, text in read.items() if stored.get(name) == text}
    free: dict[str, dict[str, str]] = defaultdict(dict)
    for name, text in stored.items():
        if name not in ids:
            free[name.rpartition("#")[0]][name] = text
    new = [name for name in read if name not in ids]
    pairs: list[tuple[float, str, str]] = []
    for name in new:
        old = free[name.rpartition("#")[0]]
        if len(old) * len(new) <= _MOST_PAIRS:
            found = process.extract(read[name], old, scorer=fuzz.token_set_ratio, score_cutoff=_ALIKE, limit=5)
            pairs += [(-fuzz.ratio(read[name], text), name, other) for text, _, other in found]
    taken = set(ids)
    for distance, name, other in sorted(pairs):
        # Sharing a few words is not enough, unless all of the old text is still there.
        if name not in ids and other not in taken and (-distance >= _ALIKE or stored[other].rstrip(".") in read[name]):
            ids[name] = other
            taken.add(other)
    for name in new:
        if name not in ids:
            ids[name] = name
            while ids[name] in taken or (ids[name] != name and ids[name] in read):
                ids[name] += "+"
            taken.add(ids[name])
    return ids
