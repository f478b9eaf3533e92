"""Whether a pack has the signatures that it asks for, and what is known of their time."""

from collections.abc import Sequence
from datetime import UTC, timedelta
from typing import Literal

from exports.pdf.signers import Signer
from models.rules.signatures import LATER_MEANINGS, AwaitedSignature
from models.rules.times import show_instant

Result = Literal["passed", "failed", "not_checked"]
_CLOCKS_DIFFER = timedelta(minutes=15)


def role_of(signer: Signer) -> str:
    """A countersignature means what its box says, whatever reason another program put into it."""
    return signer.box if signer.box in LATER_MEANINGS else signer.meaning


def unmet(awaited: Sequence[AwaitedSignature], signers: Sequence[Signer]) -> list[str]:
    problems = []
    for each in awaited:
        signer = next((signer for signer in signers[1:] if signer.box == each.meaning), None)
        if signer is None:
            problems.append(f"The signature {each.in_words} is missing: it was not given yet, or was cut off.")
        elif not each.accepts(signer.name, signer.fingerprint):
            problems.append(
                f"The pack expects the signature {each.in_words}, but “{signer.name}” gave it"
                f" (fingerprint {signer.fingerprint})."
            )
        elif any(other is not signer and other.fingerprint == signer.fingerprint for other in signers):
            problems.append(f"The signature “{each.meaning}” must be someone else's: “{signer.name}” signed twice.")
    return problems


def judge_expected(awaited: Sequence[AwaitedSignature], signers: Sequence[Signer]) -> tuple[Result, str]:
    if problems := unmet(awaited, signers):
        return "failed", " ".join(problems)
    given = "; ".join(f"{role_of(each).lower() or 'signed'} by “{each.name}”" for each in signers)
    if awaited:
        return "passed", f"The pack has every signature that it expects: {given}."
    return "passed", f"The pack expects no countersignature, so one that was cut off would not show. It was {given}."


def judge_time(signers: Sequence[Signer]) -> tuple[Result, str]:
    """Only a void timestamp fails. Without a trusted one, the time is the signer's word."""
    if void := [each for each in signers if each.time_problem]:
        return "failed", " ".join(f"The timestamp on the signature of “{e.name}” {e.time_problem}." for e in void)
    proven = all(each.timestamp and each.timestamp.trusted for each in signers)
    return "passed" if proven else "not_checked", " ".join(map(_time_of, signers))


def _time_of(signer: Signer) -> str:
    claimed = show_instant(signer.claimed_time, UTC) if signer.claimed_time else "an unstated time"
    stamp = signer.timestamp
    if stamp is None:
        return f"“{signer.name}” signed at {claimed} by their own clock, with no timestamp to confirm it."
    words = f"“{signer.name}” had signed by {show_instant(stamp.time, UTC)}, says the authority “{stamp.authority}”"
    words += ", which you trust." if stamp.trusted else f", which is not trusted (fingerprint {stamp.fingerprint})."
    if signer.claimed_time and abs(signer.claimed_time - stamp.time) > _CLOCKS_DIFFER:
        words += f" The signer's own clock said {claimed}."
    return words
