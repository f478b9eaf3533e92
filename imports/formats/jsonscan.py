"""A window that slides over JSON text, decoding one value at a time and counting lines.

Event parsers know no line numbers and cannot go on after an error; both are needed here.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any

from imports.formats.encodings import UNDECODED
from imports.formats.limits import MAX_NESTING, MAX_RECORD_CHARS
from imports.formats.values import DECODER, STRICT_DECODER, too_deep
from models.rules.common.language import Labels, tr, tr_later

LOOKAHEAD = 2**18
_SPACE = re.compile(r"[ \t\n\r\ufeff\x1a\x1e]+")
_UNSTORABLE_ESCAPE = re.compile(r"\\u(?:0000|[dD][89a-fA-F])")
_CAUSES = Labels(
    {
        "Expecting value": tr_later("expecting value"),
        "Expecting ',' delimiter": tr_later("expecting ',' delimiter"),
        "Expecting ':' delimiter": tr_later("expecting ':' delimiter"),
        "Expecting property name enclosed in double quotes": tr_later(
            "expecting property name enclosed in double quotes"
        ),
        "Unterminated string": tr_later("unterminated string"),
        "Invalid control character": tr_later("invalid control character"),
    }
)
"""By the decoder's own words. Rarer ones are shown as it gives them."""


@dataclass(slots=True)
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

    def _fill(self, ahead: int, *, always: bool = False) -> None:
        if not self._ended and (always or len(self.text) - self.at < ahead):
            more = self._stream.read(2 * max(ahead, 1))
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
            if len(self.text) - self.at < LOOKAHEAD:
                self._fill(LOOKAHEAD)
            if space := _SPACE.match(self.text, self.at):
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

    def object_lines(self, marks: frozenset[str]) -> Iterator[tuple[int, dict[str, Any], str]]:
        """The line, value and text of objects that have a line each and one of `marks`, while nothing is amiss."""
        decode = STRICT_DECODER.raw_decode
        while True:
            self._fill(LOOKAHEAD)
            text, at = self.text, self.at
            end = text.find("\n", at)
            if end < 0 or text[at] != "{":
                return
            line = text[at:end]
            try:
                value, length = decode(line)
                if not line.isascii():
                    line.encode()
            except (ValueError, RecursionError):
                return
            if length < len(line) or marks.isdisjoint(value):
                return
            if length > 2 * MAX_NESTING and self._brackets(end) > MAX_NESTING:
                return
            self.at = end + 1
            self.line += 1
            yield self.line - 1, value, "" if "\\" in line and _UNSTORABLE_ESCAPE.search(line) else line

    def listed_objects(self, marks: frozenset[str]) -> Iterator[tuple[int, dict[str, Any]]]:
        """The line and value of a list's next objects that have one of `marks` and a comma, while nothing is amiss."""
        while self.peek() == "{":
            attempt, line = self.glance(), self.line
            if attempt.error or marks.isdisjoint(attempt.value) or not self.text.startswith(",", attempt.end):
                return
            self.move_to(attempt.end + 1)
            yield line, attempt.value

    def glance(self) -> Attempt:
        """Decode what is in the window, without moving."""
        try:
            value, end = DECODER.raw_decode(self.text, self.at)
        except json.JSONDecodeError as error:
            cut = error.msg.startswith("Unterminated") or error.pos > len(self.text) - 16
            line = self.line + self.text.count("\n", self.at, error.pos)
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            cause = _CAUSES.get(cause) or cause[0].lower() + cause[1:]
            if error.msg.startswith("Invalid control") and self.text[error.pos] == "\n":
                cause = tr("a quotation mark is not closed")
            if line != self.line:
                cause = tr("{cause} at line {line}", cause=cause, line=line)
            return Attempt(end=error.pos, error=cause, cut=cut and not self._ended)
        except RecursionError:
            return Attempt(end=self.at, error=tr("it is nested more than {most} deep", most=MAX_NESTING))
        except ValueError as error:
            return Attempt(end=self.at, error=str(error).partition(";")[0])
        if end - self.at > 2 * MAX_NESTING and self._brackets(end) > MAX_NESTING and too_deep(value):
            return Attempt(end=self.at, error=tr("it is nested more than {most} deep", most=MAX_NESTING))
        if bad := UNDECODED.search(self.text, self.at, end):
            return Attempt(end=bad.start(), error=tr("it has bytes that are not UTF-8"))
        return Attempt(value, end)

    def _brackets(self, end: int) -> int:
        return self.text.count("[", self.at, end) + self.text.count("{", self.at, end)

    def decode(self) -> Attempt:
        """Decode the next value, however long, and move past it if it is sound."""
        self.peek()
        while (attempt := self.glance()).cut and (size := len(self.text) - self.at) <= MAX_RECORD_CHARS:
            self._fill(min(size, (MAX_RECORD_CHARS - size) // 2 + 16), always=True)
        if attempt.cut or attempt.end - self.at > MAX_RECORD_CHARS:
            return Attempt(
                end=self.at,
                error=tr("it is longer than {most:,} characters", most=MAX_RECORD_CHARS),
            )
        if not attempt.error:
            self.move_to(attempt.end)
        return attempt
