"""Makes a memory item of one record, whatever system it is from."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any

from imports.dates import SLASHED, Dates, is_nothing, is_open_end
from imports.jsonstream import Record
from imports.memory.paths import Found, Locator, tenant_hint
from imports.source import Source
from imports.values import NumberCell, as_list, as_name, as_text, dump_json, fold, storable, trim, yes_or_no
from models.rules.errors import BadInput
from models.rules.intake import MemoryFile, MemoryItem, Problem
from models.rules.times import end_of, start_of

_NAMES = ("id", "tenant", "subject", "source_version", "run_id", "session_id", "policy_id", "policy_version")
_LISTS = ("cites", "mentions", "derived_from", "exception_id")
TIMES = ("created_at", "updated_at", "valid_from", "expires_at", "revoked_at")
_WORDS = {
    name: {fold(word): word for word in words}
    for name, words in {
        "namespace": ("run", "conversation", "user-memory", "team-knowledge"),
        "kind": ("business-state", "run-state", "conversation", "preference", "knowledge"),
        "classification": ("public", "internal", "confidential"),
    }.items()
}
_WORDS["classification"] |= {"oeffentlich": "public", "intern": "internal", "vertraulich": "confidential"}
_EPOCH = re.compile(r"\d{9,14}(?:\.\d+)?")
_HAS_OFFSET = re.compile(r"T.*[+-]")


class ItemMaker:
    """Also keeps the file's `mapping`, `warnings` and `tenant_hint` up to date."""

    def __init__(
        self,
        source: Source,
        file: MemoryFile,
        locator: Locator,
        *,
        zone: tzinfo,
        defaults: Mapping[str, str],
        sample: list[Record],
        reread: Callable[[], Iterable[Record]],
    ) -> None:
        self._source = source
        self._file = file
        self._locator = locator
        self._zone = zone
        self._defaults = defaults
        self._reread = reread
        self._dates = Dates()
        self._dates_observed = False
        self._remarks: dict[str, tuple[int, int]] = {}
        self.used: dict[str, dict[str, None]] = {}
        located = [locator.locate(record.value) for record in sample]
        paths = Counter(found["tenant"][0] for found in located if "tenant" in found)
        self._tenant_path = max(paths, key=paths.__getitem__, default="")
        if not paths and not defaults.get("tenant"):
            file.tenant_hint = storable(next(filter(None, (tenant_hint(record.value) for record in sample)), ""))

    def make(self, row: int, record: Any, *, raw: Any = None, partial: bool = False) -> MemoryItem | Problem:
        if not isinstance(record, dict):
            return Problem(row, "", "A record must be an object with an id and a text.")
        notes: list[str] = []
        values: dict[str, Any] = {}
        for name, value in self._given(row, record).items():
            try:
                values[name] = self._read(row, name, value, notes)
            except BadInput as error:
                if name not in ("created_at", "updated_at"):
                    return Problem(row, name, storable(str(error)))
                notes.append(storable(f"{name} was left out: {error}"))
                self.remark(row, f"{name} could not be read and was left out")
        for name in ("id", "text"):
            if not values.get(name):
                return Problem(row, name, f"The record has no {name}.")
        policy, version = values.pop("policy_id", ""), values.pop("policy_version", "")
        ref = f"{policy}@{version}" if policy and version and "@" not in policy else policy
        if not policy and "@" in version:
            ref = version
        cites = (*values.get("cites", ()), ref, *values.pop("exception_id", ()))
        values["cites"] = tuple(dict.fromkeys(filter(None, cites)))
        if values.get("revoked_at"):
            values["revoked"] = True
        elif values.get("revoked"):
            notes.append("The source does not say when it was deleted, so it counts as revoked at all times.")
        return MemoryItem(row, **values, partial=partial, raw=dump_json(raw or record), assumptions=tuple(notes))

    def remark(self, row: int, text: str) -> None:
        first, count = self._remarks.get(text, (row, 0))
        self._remarks[text] = first, count + 1

    def finish(self) -> None:
        for name, paths in self.used.items():
            self._file.mapping[name] = storable(", ".join(paths))
        for text, (first, count) in self._remarks.items():
            records = f"{count:,} records, first at row {first}" if count > 1 else f"the record at row {first}"
            self._source.warn(f"In {records}, {text}.")

    def _given(self, row: int, record: Mapping[str, Any]) -> dict[str, Any]:
        found: Found = self._locator.locate(record)
        if "tenant" in found:
            path = found["tenant"][0]
            self._tenant_path = self._tenant_path or path
            if fold(path) != fold(self._tenant_path):
                del found["tenant"]
                self.remark(row, f"{path} was not used, because this file's tenant is at {self._tenant_path}")
        if "tenant" not in found and not self._file.tenant_hint and not self._defaults.get("tenant"):
            self._file.tenant_hint = storable(tenant_hint(record))
        for name, (path, _) in found.items():
            paths = self.used.setdefault(name, {})
            if len(paths) < 8:
                paths[path] = None
        return {**self._defaults, **{name: value for name, (_, value) in found.items()}}

    def _read(self, row: int, name: str, value: Any, notes: list[str]) -> Any:
        if name in TIMES:
            return self._time(name, value, notes)
        if name in _LISTS:
            return tuple(dict.fromkeys(part for part in as_list(value) if not is_nothing(part)))
        if name in _NAMES:
            if isinstance(value, NumberCell) and name != "source_version":
                self.remark(row, f"{name} is stored as a number, so zeros may have been lost")
            if name == "policy_version" and isinstance(value, float) and value.is_integer():
                self.remark(row, "policy_version is a number such as 2.0 and was kept so, which is not version 2")
            return as_name(value)
        if name == "namespace" and isinstance(value, list):
            return "/".join(as_list(value))
        text = as_text(value)
        if name == "text" and isinstance(value, str) and text != trim(value):
            notes.append("Characters that cannot be stored were replaced with U+FFFD.")
        if name == "revoked":
            if (answer := yes_or_no(text)) is None:
                raise BadInput(f"“{text}” is neither true nor false.")
            return answer
        if name == "confirmed":
            answer = False if is_nothing(text) else yes_or_no(text)
            return text if answer is None else "true" if answer else ""
        return _WORDS[name].get(fold(text), text) if name in _WORDS else text

    def _time(self, name: str, value: Any, notes: list[str]) -> datetime | None:
        text = as_text(value)
        if is_nothing(text) or value is False or (name == "expires_at" and is_open_end(text)):
            return None
        if _EPOCH.fullmatch(text):
            number = float(text)
            unit, seconds = ("milliseconds", number / 1000) if number >= 1e11 else ("seconds", number)
            notes.append(f"{name} is a number and was read as {unit} since 1970 UTC.")
            return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)
        if not self._dates_observed and SLASHED.fullmatch(text):
            self._observe_dates()
        iso = self._dates.read(name, text)
        moment = end_of(iso, self._zone) if name == "expires_at" else start_of(iso, self._zone)
        if moment and not _HAS_OFFSET.search(iso):
            whole = ", including that whole day" if name == "expires_at" and moment.is_day else ""
            notes.append(f"{name} has no time zone and was read as {self._zone}{whole}.")
        return moment.instant if moment else None

    def _observe_dates(self) -> None:
        """A second pass, paid for only by files that have slashed dates."""
        self._dates_observed = True
        for record in self._reread():
            for name, (_, value) in self._locator.locate(record.value).items():
                if name in TIMES:
                    self._dates.observe(name, value)
