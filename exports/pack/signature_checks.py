"""Whether a pack has the signatures that it asks for, and what is known of their time."""

from collections.abc import Sequence
from datetime import UTC, timedelta
from typing import Literal

from exports.pdf.signers import Signer
from models.rules.language import tr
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
            problems.append(
                tr("The signature {in_words} is missing: it was not given yet, or was cut off.", in_words=each.in_words)
            )
        elif not each.accepts(signer.name, signer.fingerprint):
            problems.append(
                tr(
                    "The pack expects the signature {in_words}, but “{name}” gave it (fingerprint {fingerprint}).",
                    in_words=each.in_words,
                    name=signer.name,
                    fingerprint=signer.fingerprint,
                )
            )
        elif any(other is not signer and other.fingerprint == signer.fingerprint for other in signers):
            problems.append(
                tr(
                    "The signature “{meaning}” must be someone else's: “{name}” signed twice.",
                    meaning=each.meaning,
                    name=signer.name,
                )
            )
    return problems


def judge_expected(awaited: Sequence[AwaitedSignature], signers: Sequence[Signer]) -> tuple[Result, str]:
    if problems := unmet(awaited, signers):
        return "failed", " ".join(problems)
    given = "; ".join(
        tr("{role_of} by “{name}”", role_of=role_of(each).lower() or "signed", name=each.name) for each in signers
    )
    if awaited:
        return "passed", tr("The pack has every signature that it expects: {given}.", given=given)
    return "passed", tr(
        "The pack expects no countersignature, so one that was cut off would not show. It was {given}.", given=given
    )


def judge_time(signers: Sequence[Signer]) -> tuple[Result, str]:
    """Only a void timestamp fails. Without a trusted one, the time is the signer's word."""
    if void := [each for each in signers if each.time_problem]:
        return "failed", " ".join(
            tr("The timestamp on the signature of “{name}” {time_problem}.", name=e.name, time_problem=e.time_problem)
            for e in void
        )
    proven = all(each.timestamp and each.timestamp.trusted for each in signers)
    return "passed" if proven else "not_checked", " ".join(map(_time_of, signers))


def _time_of(signer: Signer) -> str:
    claimed = show_instant(signer.claimed_time, UTC) if signer.claimed_time else tr("an unstated time")
    stamp = signer.timestamp
    if stamp is None:
        return tr(
            "“{name}” signed at {claimed} by their own clock, with no timestamp to confirm it.",
            name=signer.name,
            claimed=claimed,
        )
    words = tr(
        "“{name}” had signed by {time}, says the authority “{authority}”",
        name=signer.name,
        time=show_instant(stamp.time, UTC),
        authority=stamp.authority,
    )
    words += (
        tr(", which you trust.")
        if stamp.trusted
        else tr(", which is not trusted (fingerprint {fingerprint}).", fingerprint=stamp.fingerprint)
    )
    if signer.claimed_time and abs(signer.claimed_time - stamp.time) > _CLOCKS_DIFFER:
        words += tr(" The signer's own clock said {claimed}.", claimed=claimed)
    return words
