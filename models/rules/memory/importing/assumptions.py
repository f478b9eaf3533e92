"""What had to be assumed to read a record. The record keeps it in English, which is translated where it is shown."""

import re
from collections.abc import Iterable
from functools import cache

from models.rules.common.language import Labels, tr, tr_later

IN_CHROMAS_LOG = tr_later("The source deleted it, but its text is still in Chroma's write log.")
IN_MEM0S_LOG = tr_later("The source deleted it, but its text is still in mem0's history.")
UNDATED_DELETION = tr_later("The source does not say when it was deleted, so it counts as revoked at all times.")
IN_DROPPED_COLLECTION = tr_later("The source deleted it, but its text is still in Chroma's file.")
MARKED_AS_ENDED = tr_later("Its store marks it as archived, paused or expired, so it counts as expired.")
DELETED_AS_ABSENT = tr_later("It was absent from an export that was stated to be complete, so it counts as deleted.")
REPLACED_CHARACTERS = tr_later("Characters that cannot be stored were replaced with U+FFFD.")
CLOSED_FACT = tr_later("It has no invalid_at, so it counts as revoked from expired_at, when Graphiti closed it.")
NO_CONTENT = tr_later("Graphiti did not keep this episode's content, so its name stands in for it.")
WHOLE_VALUE = tr_later("Its value has no field that is clearly the text, so all of its fields were taken.")
SINCE_1970 = tr_later("{name} is a number and was read as {unit} since 1970 UTC.")
NO_ZONE = tr_later("{name} has no time zone and was read as {zone}.")
NO_ZONE_WHOLE_DAY = tr_later("{name} has no time zone and was read as {zone}, including that whole day.")
LEFT_OUT = tr_later("{name} was left out: {error}")

UNITS = Labels(
    {
        "nanoseconds": tr_later("nanoseconds"),
        "microseconds": tr_later("microseconds"),
        "milliseconds": tr_later("milliseconds"),
        "seconds": tr_later("seconds"),
    }
)


def log_note_in(assumptions: Iterable[str]) -> str:
    """The one that says that the source deleted the record and still has it in its log, or ""."""
    return next((each for each in assumptions if each in (IN_CHROMAS_LOG, IN_DROPPED_COLLECTION, IN_MEM0S_LOG)), "")


def assumption_in_words(stored: str) -> str:
    for form in (LEFT_OUT, SINCE_1970, NO_ZONE_WHOLE_DAY, NO_ZONE):
        if match := _pattern(form).fullmatch(stored):
            values = match.groupdict()
            if "unit" in values:
                values["unit"] = UNITS.get(values["unit"], values["unit"])
            return tr(form, **values)
    return tr(stored)


@cache
def _pattern(form: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+?)", re.escape(form)), re.DOTALL)
