"""A window that slides over JSON text, decoding one value at a time and counting lines.

Event parsers know no line numbers and cannot go on after an error; both are needed here.
"""

import json
import re
from dataclasses import dataclass
from typing import IO, Any

from imports.encodings import UNDECODED
from imports.limits import MAX_NESTING, MAX_RECORD_CHARS
from imports.values import DECODER, too_deep

LOOKAHEAD = 2**18
_SPACE = re.compile(r"[ \t\n\r\ufeff\x1a\x1e]*")


@dataclass(frozen=True, slots=True)
class Attempt:
    value: Any = None
    end: int = 0
    """Where the value ends, or where the error is."""
    error: str = ""
    cut: bool = False
    """The window ended first, so more text may mend the error."""


class Scanner:
    def __init__(self, stream: IO[str]) -> None:
        self._stream = stream
        self._ended = False
        self.text = ""
        self.at = 0
        self.line = 1

    def _fill(self, ahead: int) -> None:
        if not self._ended and len(self.text) - self.at < ahead:
            more = self._stream.read(2 * ahead)
            self._ended = not more
            # What is kept behind lets `indent` see the start of the line.
            keep = min(self.at, 256)
            self.text, self.at = self.text[self.at - keep :] + more, keep

    def move_to(self, position: int) -> None:
        self.line += self.text.count("\n", self.at, position)
        self.at = position

    def peek(self) -> str:
        """The next character that is not space, or "" at the end."""
        while True:
            self._fill(LOOKAHEAD)
            space = _SPACE.match(self.text, self.at)
            if space and space.end() > self.at:
                self.move_to(space.end())
            else:
                return self.text[self.at : self.at + 1]

    def take(self, character: str) -> bool:
        found = self.peek() == character
        self.at += found
        return found

    def indent(self) -> int | None:
        """None unless the position is the first thing on its line."""
        before = self.text[self.text.rfind("\n", 0, self.at) + 1 : self.at]
        return None if before.strip() else len(before)

    def rest_of_line(self) -> str:
        return self.text[self.at : self.at + 200].partition("\n")[0].strip()

    def next_line(self) -> None:
        while (end := self.text.find("\n", self.at)) < 0:
            self.at = len(self.text)
            if self._ended:
                return
            self._fill(LOOKAHEAD)
        self.move_to(end + 1)

    def glance(self) -> Attempt:
        """Decode what is in the window, without moving."""
        try:
            value, end = DECODER.raw_decode(self.text, self.at)
        except json.JSONDecodeError as error:
            cut = error.msg.startswith("Unterminated") or error.pos > len(self.text) - 16
            line = self.line + self.text.count("\n", self.at, error.pos)
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            if error.msg.startswith("Invalid control") and self.text[error.pos] == "\n":
                cause = "a quotation mark is not closed"
            cause = cause[0].lower() + cause[1:] + (f" at line {line}" if line != self.line else "")
            return Attempt(end=error.pos, error=cause, cut=cut and not self._ended)
        except RecursionError:
            return Attempt(end=self.at, error=f"it is nested more than {MAX_NESTING} deep")
        except ValueError as error:
            return Attempt(end=self.at, error=str(error).partition(";")[0])
        if end - self.at > 2 * MAX_NESTING and self._brackets(end) > MAX_NESTING and too_deep(value):
            return Attempt(end=self.at, error=f"it is nested more than {MAX_NESTING} deep")
        if bad := UNDECODED.search(self.text, self.at, end):
            return Attempt(end=bad.start(), error="it has bytes that are not UTF-8")
        return Attempt(value, end)

    def _brackets(self, end: int) -> int:
        return self.text.count("[", self.at, end) + self.text.count("{", self.at, end)

    def decode(self) -> Attempt:
        """Decode the next value, however long, and move past it if it is sound."""
        self.peek()
        while (attempt := self.glance()).cut:
            size = len(self.text) - self.at
            if size > MAX_RECORD_CHARS:
                return Attempt(end=self.at, error=f"it is longer than {MAX_RECORD_CHARS:,} characters")
            self._fill(size + 1)
        if not attempt.error:
            self.move_to(attempt.end)
        return attempt
