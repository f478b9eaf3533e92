"""The ways in which one telephone number is written: from abroad or at home, and with any spacing."""

import re

_CODE = re.compile(r"[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|3[578]\d|42\d")
"""The country codes of one and two digits, and Europe's of three. All the others have three too."""
_CODES = [each for each in map(str, range(1000)) if _CODE.fullmatch(each)]
_TELEPHONE = re.compile(r"\(?(\+|00)?([\d ()./-]{7,24})")
_SHORTEST_ALONE = 9
"""With so many digits, a number is the same one without anything before it."""
GAP = "[ ()./-]{0,3}"


class Telephone:
    """A number without its country code and its leading zero, and what may stand before it."""

    def __init__(self, code: str, number: str, *, has_zero: bool = True) -> None:
        self._code, self.number = code, number
        self._before = {"0"} if has_zero else set()
        if code:
            self._before |= {f"{abroad}{code}{zero}" for abroad in ("", "00") for zero in ("", "0")}
        if code == "7":
            self._before.add("8")
        if len(number) >= _SHORTEST_ALONE or not has_zero:
            self._before.add("")
        self._anywhere = not code and "" in self._before and len(number) >= _SHORTEST_ALONE

    @property
    def pattern(self) -> str:
        forms = [GAP.join(each) for each in sorted(self._before, key=len, reverse=True) if each]
        forms += [rf"\+(?:{_CODE.pattern})"] * self._anywhere
        return rf"(?:\+?(?:{'|'.join(forms) or '(?!)'}){GAP}){'?' * ('' in self._before)}{GAP.join(self.number)}"

    @property
    def openings(self) -> set[str]:
        """The digits of each form."""
        return {each + self.number for each in (*self._before, *(_CODES if self._anywhere else ()))}


def telephone_from(text: str) -> Telephone | None:
    """None unless the text is nothing but a number."""
    found = _TELEPHONE.fullmatch(text)
    if not found or len(digits := re.sub(r"\D", "", found[2]).lstrip("0")) < 6:
        return None
    if not found[1]:
        return Telephone("", digits, has_zero=found[2].startswith("0"))
    code = known[0] if (known := _CODE.match(digits)) else digits[:3]
    return Telephone(code, digits.removeprefix(code).removeprefix("0"))
