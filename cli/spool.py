"""Results that are too many to hold, kept until all are known so that an error leaves nothing half printed."""

import json
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Any

_IN_MEMORY = 2**21


class Spool:
    """Can be read once."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115
        self.count = 0

    def add(self, value: Any) -> None:
        self._file.write(f"{json.dumps(value)}\n".encode())
        self.count += 1

    def close(self) -> None:
        self._file.close()

    def read(self) -> Iterator[Any]:
        with self._file as file:
            file.seek(0)
            yield from map(json.loads, file)
