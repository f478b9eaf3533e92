"""Draws the random sample by which a review measures what it missed."""

from dataclasses import replace
from secrets import SystemRandom

from models.operations.matching.review import draws_in
from models.rules.audits.review_sample import CONFIDENCE, USUAL_SIZE
from models.rules.audits.sampling import LARGEST_SAMPLE
from models.rules.common.errors import BadInput
from models.rules.common.language import tr, tr_later
from models.rules.matching.review.review import SAMPLE_RECEIPT, Review
from models.store.tables import RECORDS
from models.workspace import receipts
from models.workspace.workspace import Tenant


def draw_sample(tenant: Tenant, review: Review, size: int = USUAL_SIZE) -> Review:
    """Draws from all the records that nobody read. Every draw is kept, so nobody can draw until one looks good."""
    if not 1 <= size <= LARGEST_SAMPLE:
        raise BadInput(
            tr("A sample has from 1 to {most:,} items, not {size:,}.", most=LARGEST_SAMPLE, size=size), "size"
        )
    if not (unread := review.unread):
        raise BadInput(tr("No record is unread, so there is nothing to draw from."))
    body = {
        "sources": list(review.scope.sources),
        "start": review.scope.start,
        "until": review.scope.until,
        "population": len(unread),
        "records": [[each.number, each.revision] for each in SystemRandom().sample(unread, min(size, len(unread)))],
        "confidence": CONFIDENCE,
        "rules": review.rulebook.fingerprint,
    }
    with tenant.write(tr_later("draw a sample of unread records")) as (writer, view):
        if view.own.highest(RECORDS, "entry") != review.records_entry:
            raise BadInput(tr("The memory has changed since this review began. Review again."))
        receipts.write(writer, tenant.id, SAMPLE_RECEIPT, body)
    with tenant.view() as view:
        return replace(
            review, draws=draws_in(view, review.scope), earlier_groups=review.groups, known_summary=review.summary
        )
