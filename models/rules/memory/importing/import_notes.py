"""What an import of memory says about some of its records."""

from collections import Counter, defaultdict

from models.rules.common.language import tr
from models.rules.policies.explain import counted, listed


class ImportNotes:
    """Counts the records of each kind, and keeps a few ids as examples."""

    def __init__(self) -> None:
        self._noted: Counter[str] = Counter()
        self._examples: dict[str, list[str]] = defaultdict(list)

    def add(self, what: str, record_id: str) -> None:
        self._noted[what] += 1
        if len(self._examples[what]) < 3:
            self._examples[what].append(record_id)

    def in_words(self) -> list[str]:
        sentences = {
            "elsewhere": tr("The same id exists under another tenant, and was stored as a separate record"),
            "outdated": tr("This file is older than what the workspace holds, so the newer state was kept"),
            "absent": tr("No longer in this source's file, but kept, since absent is not deleted"),
            "deleted": tr("Absent from this complete export, and so recorded as deleted"),
            "carried": tr("Edited, but still counted as outdated or contradicted until a person looks again"),
            "only_in_log": tr("Deleted by the source, which still holds the text in its log"),
            "declassified": tr("Classified lower than before, so more callers can recall it"),
            "repeated": tr("The file states the same record twice, differently, and the later statement stands"),
            "ambiguous": tr("Several tenants hold a record with this id, so the log's entry waits in quarantine"),
            "attributed": tr(
                "This log names no tenant, so it was applied to the one tenant that holds the same record"
            ),
        }
        return [
            tr(
                "{what}: {records}, such as {names}.",
                what=sentences[what],
                records=counted(count, tr("record"), tr("records")),
                names=listed(self._examples[what]),
            )
            for what, count in self._noted.items()
        ]
