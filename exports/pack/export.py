"""Makes a signed evidence pack for one tenant, or a preview of one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from exports.files import delivery
from exports.pack.assembly import assemble, evidence_of, expected_signer, self_check, unsound
from exports.pack.drawing.style import PAPERS
from exports.pack.kinds.kind import Kind
from exports.pack.kinds.registry import kind_named
from exports.pack.look import Look, read_logo
from exports.pack.page_check import drawing_hash
from exports.pack.pages.cover import signature_boxes
from exports.pack.pages.document import draw_pages
from exports.pack.target import check_target, what_is_replaced
from exports.pdf.archive import archive
from exports.signing.identity import Identity
from exports.signing.signatory import Signatory, check_signatory
from exports.signing.signing import sign
from models.operations.evidence.pack_recipients import checked_recipient
from models.operations.evidence.packs import record_pack
from models.rules.common.errors import BadInput
from models.rules.common.language import ENGLISH, language, plural, speaking, tenant_term, tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.evidence.evidence import Presentation
from models.rules.evidence.request import PackRequest, ReviewRequest
from models.rules.evidence.signatures import PREPARED, AwaitedSignature, checked_awaited
from models.workspace.across_tenants import check_workspace
from models.workspace.freed_memory import give_back_memory
from models.workspace.workspace import Tenant

_PLAIN, _WHOLE = Look(), ReviewRequest()
_GATHERING = tr_later("Gathering evidence")


@dataclass(frozen=True, slots=True)
class PackResult:
    pack_id: str
    path: Path
    pages: int
    worksheets: tuple[str, ...]
    sha256: str
    kind: str
    conclusion: str
    warnings: tuple[str, ...]


def export_pack(
    tenant: Tenant,
    out: Path,
    identity: Identity | Signatory,
    *,
    kind: str = "worksheets",
    ids: Sequence[str] = (),
    record_text: bool = False,
    inputs: Sequence[str] = (),
    review: ReviewRequest = _WHOLE,
    look: Look = _PLAIN,
    awaited: Sequence[AwaitedSignature] = (),
    recipients: Sequence[str] = (),
    progress: Progress = no_progress,
) -> PackResult:
    """Makes, signs and records a pack.

    Without ids, all the tenant's worksheets. Either the pack is written and in the ledger, or neither.
    """
    workspace = tenant.workspace
    request = PackRequest(ids, record_text, inputs, review)
    chosen, presentation, logo = _checked(tenant, kind, request, look)
    recipients = list(dict.fromkeys(map(checked_recipient, recipients)))
    workspace.require_writable()
    check_target(workspace, out)
    signatory = check_signatory(identity)
    signer = expected_signer(signatory.identity)
    awaited = checked_awaited(awaited, signer.fingerprint)
    # The self-check sees a changed row, but only this sees a lost one, such as a withdrawal.
    if problems := check_workspace(workspace, progress, tenant.id):
        raise unsound(problems[0])
    give_back_memory()
    progress = _in_this_language(progress)
    with speaking(ENGLISH):
        progress(_GATHERING, 0, 0)
        disclosure = chosen.gather(tenant, request, progress)
        stated = {"signers": [signer], "awaited": awaited, "presentation": presentation}
        evidence = evidence_of(tenant, kind, disclosure, record_text, stated)
    # From here on only the evidence is read, and a large tenant's graph takes as much room again.
    workspace.cache.clear()
    give_back_memory()
    progress(tr_later("Checking the evidence"), 0, 0)
    with speaking(language(), presentation.tenant_term):
        evidence, found = self_check(evidence)
    conclusion, relied_on = chosen.summary(evidence, found).conclusion, list(chosen.relied_on(evidence, found))
    # What was found holds sentences, so it serves only the language in which it was reached.
    translated = presentation.language != language()
    with speaking(presentation.language, presentation.tenant_term):
        found = chosen.reperform(evidence) if translated else found
        progress(tr_later("Writing the tables"), 0, 0)
        pack = assemble(evidence, found, disclosure)
        evidence = pack.evidence
        pages, count = draw_pages(chosen, evidence, found, pack.evidence_sha256, progress, logo)
        title = tr(
            "{title} {pack_id}, tenant {tenant}",
            title=tr(chosen.title),
            pack_id=evidence.pack_id,
            tenant=evidence.tenant,
        )
        pages = archive(pages, title=title, created=evidence.created_at, attachments=pack.attachments)
    progress(tr_later("Signing"), 0, 0)
    boxes = signature_boxes(PAPERS[presentation.paper])
    signed = sign(
        pages,
        signatory,
        meaning=PREPARED,
        when=datetime.now(UTC),
        zone=workspace.zone,
        box=boxes.pop(PREPARED),
        spare_fields=boxes,
    )
    digest = sha256(signed).hexdigest()
    progress(tr_later("Saving"), 0, 0)
    warnings = what_is_replaced(tenant, out) + _naming_subjects(disclosure.named_subjects)
    with delivery(out, signed, lambda: check_target(workspace, out)) as deliver:
        path = str(out.absolute())
        record_pack(tenant, evidence, path, digest, deliver, about=ids, relied_on=relied_on, recipients=recipients)
    worksheets = tuple(each.id for each in evidence.worksheets)
    return PackResult(evidence.pack_id, out, count, worksheets, digest, kind, conclusion, warnings)


def preview_pack(
    tenant: Tenant,
    *,
    kind: str = "worksheets",
    ids: Sequence[str] = (),
    record_text: bool = False,
    inputs: Sequence[str] = (),
    review: ReviewRequest = _WHOLE,
    look: Look = _PLAIN,
    awaited: Sequence[AwaitedSignature] = (),
    progress: Progress = no_progress,
) -> bytes:
    """The pages alone, each marked as a preview. Nothing is signed, attached or written to the workspace."""
    request = PackRequest(ids, record_text, inputs, review)
    chosen, presentation, logo = _checked(tenant, kind, request, look)
    progress = _in_this_language(progress)
    with speaking(ENGLISH):
        progress(_GATHERING, 0, 0)
        disclosure = chosen.gather_for_preview(tenant, request, progress)
    with speaking(presentation.language, presentation.tenant_term):
        stated = {"pack_id": tr("Preview"), "signers": [], "awaited": list(awaited), "presentation": presentation}
        evidence = evidence_of(tenant, kind, disclosure, record_text, stated)
        return draw_pages(chosen, evidence, chosen.reperform(evidence), "", progress, logo)[0]


def _in_this_language(progress: Progress) -> Progress:
    """Takes the steps in English, and tells them to whoever makes the pack, whatever the pack speaks."""
    own = language(), tenant_term()

    def tell(step: str, done: int, total: int) -> None:
        with speaking(*own):
            progress(tr(step), done, total)

    return tell


def _checked(tenant: Tenant, kind: str, request: PackRequest, look: Look) -> tuple[Kind[Any], Presentation, bytes]:
    chosen = kind_named(kind)
    if not chosen.several and len(request.ids) != 1:
        raise BadInput(tr("Choose exactly one thing for a pack of the kind “{label}”.", label=tr(chosen.label)), "ids")
    if (request.record_text or request.inputs) and not chosen.can_hold_text:
        raise BadInput(
            tr("A pack of the kind “{label}” never holds the text of records.", label=tr(chosen.label)), "record_text"
        )
    if look.logo:
        tenant.workspace.require_other_file(look.logo)
    presentation, logo = look.presentation(chosen.sections), read_logo(look.logo) if look.logo else b""
    drawn = {"logo": list(Image.open(BytesIO(logo)).size) if logo else None, "drawn_by": drawing_hash()}
    return (
        chosen,
        presentation.model_copy(update=drawn | {"tenant_term": tenant.workspace.settings().tenant_term}),
        logo,
    )


def _naming_subjects(rows: int) -> tuple[str, ...]:
    words = plural(
        rows,
        tr_later(
            "{count:,} row names a subject in a policy, a place, a source or a resource, where no stand-in is possible."
        ),
        tr_later(
            "{count:,} rows name a subject in a policy, a place, a source or a resource, where no stand-in is possible."
        ),
    )
    return (words,) if rows else ()
