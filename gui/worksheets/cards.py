"""What each of the nine sections holds."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from gui.decisions.check import CheckForm
from gui.decisions.describe import OUTCOME_TONES, input_lines, reason_lines
from gui.policies import describe
from gui.policies.actions import Actions
from gui.widgets.basics import STRETCH, Chip, Item, Text, add, button, column, facts, panel, row
from gui.widgets.fields import Choice, DateLine, Field, Line, Paragraphs, Radios, Tick, Ticks
from gui.widgets.form import SimpleForm, labelled, side_by_side
from gui.worksheets.draft import Draft
from gui.worksheets.section import SectionCard
from models.rules.explain import OUTCOME_LABELS, REASON_LABELS, counted, listed, scope_in_words, term, why_not
from models.rules.language import tr
from models.rules.listing import names_in_use
from models.rules.provisions import Provision, key_of
from models.rules.resolve import Verdict
from models.rules.standing import standing_label
from models.rules.times import show_instant


class _Card(SectionCard):
    def register_actions(self) -> Actions:
        return Actions(self, self.draft.session, self.draft.tenant, self.draft.examination.register)

    def verdict(self, provision: Provision) -> Verdict[Provision] | None:
        resolution = self.draft.examination.resolution
        return resolution.verdict_on(provision.key) if resolution else None

    def choose(self, field: str, verdicts: list[Verdict[Provision]], everything: list[Provision]) -> None:
        """Those that cover the question come first, but the owner may state any."""
        states = {
            each.provision.key: REASON_LABELS[each.reason].lower() if each.reason else tr("in force")
            for each in verdicts
        }
        options = {
            each.name: f"{each.name}   {describe.title_of(each)[:60]} ({states.get(each.key, 'outside this scope')})"
            for each in sorted(everything, key=lambda each: each.key not in states)
        }
        stated = getattr(self.draft.sheet, field)
        known = {key_of(name): name for name in options}
        options = {
            name: tr("{name} (not in the register)", name=name) for name in stated if key_of(name) not in known
        } | options
        ticks = Ticks(options, lines=10)
        ticks.set_value([known.get(key_of(name), name) for name in stated])

        def state(form: SimpleForm) -> None:
            self.draft.state(**{field: ticks.value()}, **({"no_policy": False} if field == "policies" else {}))
            form.accept()

        intro = tr("Tick what you say applies. Where the register says otherwise, both are shown.")
        fields: dict[str, tuple[str, Field]] = {field: ("", ticks)}
        SimpleForm(
            self,
            tr("Choose {field}", field=field),
            tr("State these"),
            intro if options else tr("The register has none yet."),
            fields,
            state,
        ).open()


class PurposeCard(_Card):
    def __init__(self, draft: Draft) -> None:
        super().__init__("purpose", draft)
        purposes = Radios(
            {
                "history": tr("History: what applied"),
                "execution": tr("Execution: what applies"),
                "planning": tr("Planning: what will apply"),
            }
        )
        times = side_by_side(
            self.field("at", DateLine(tr("Now"))),
            self.field("as_of", DateLine(tr("The decision time"))),
            self.field("known_at", DateLine(tr("Now"))),
        )
        add(self.inputs, self.field("purpose", purposes, ""), times)

    def changed(self, name: str) -> None:
        if name == "purpose" and self.fields[name].value() == "execution":
            self.draft.edit({"purpose": "execution", "as_of": ""})
        else:
            super().changed(name)


class ScopeCard(_Card):
    def __init__(self, draft: Draft) -> None:
        super().__init__("scope", draft)
        tenant, self._resource, self._action = Line(), Line(tr("such as ledger")), Line(tr("such as payment.release"))
        tenant.set_value(draft.tenant.id)
        tenant.setEnabled(False)
        add(
            self.inputs,
            side_by_side(
                labelled(tr("Tenant"), tenant),
                self.field("resource", self._resource),
                self.field("action", self._action),
            ),
        )

    def derived(self) -> list[Item]:
        resources, actions = names_in_use(self.draft.examination.register)
        self._resource.suggest(resources)
        self._action.suggest(actions)
        return []


class PolicyCard(_Card):
    def __init__(self, draft: Draft) -> None:
        super().__init__("policy", draft)
        self._none = self.field("no_policy", Tick(tr("I state that no policy applies")), "")
        self._use = button(tr("Use the register's answer"), draft.adopt_answer)
        add(self.inputs, self._none)
        self.add_buttons(button(tr("New policy…"), self._new, "plus"), button(tr("Choose…"), self._choose), self._use)

    def changed(self, name: str) -> None:
        if name == "no_policy":
            self.draft.state(no_policy=self.fields[name].value())
        else:
            super().changed(name)

    def show_sheet(self) -> None:
        super().show_sheet()
        self._none.setHidden(bool(self.draft.sheet.policies))
        self._use.setHidden(not self.draft.editable or self.name in self.draft.sheet.not_applicable)

    def _new(self) -> None:
        sheet = self.draft.sheet
        form = self.register_actions().new_policy({"resource": sheet.resource, "action": sheet.action})
        form.saved.connect(lambda: self.draft.follow_register(form.name))

    def _choose(self) -> None:
        examination = self.draft.examination
        verdicts = examination.resolution.verdicts if examination.resolution else ()
        self.choose("policies", list(verdicts), list(examination.register.versions()))

    def basis(self) -> object:
        return self.draft.examination.policies, self.draft.sheet.proposed

    def derived(self) -> Iterator[Item]:
        versions = self.draft.examination.policies
        for version in versions:
            name = Text(f"{version.name}   {version.title}", "strong")
            show = button(tr("Show"), partial(self.draft.session.go, tr("Policies"), "entry", version.name))
            yield column(row(name, show, grow=name), *([Text(version.text)] if version.text else []), spacing=2)
        if versions and self.draft.sheet.proposed and self.draft.editable:
            yield Text(tr("Proposed from the register when the question was typed."), "muted")


class AuthorityCard(_Card):
    def basis(self) -> object:
        return self.draft.examination.policies

    def derived(self) -> Iterator[Item]:
        versions, zone = self.draft.examination.policies, self.draft.session.zone
        for version in versions:
            yield facts(
                (tr("Version"), version.name if len(versions) > 1 else ""), *describe.authority_facts(version, zone)
            )
            if self.draft.editable and version.approval is None:
                yield row(button(tr("Record approval…"), partial(self._approve, version), "plus"), STRETCH)
            elif self.draft.editable and version.approval and not version.approval.evidence:
                yield row(
                    button(tr("Add the evidence…"), partial(self.register_actions().correct_approval, version)), STRETCH
                )

    def _approve(self, version: Provision) -> None:
        self.register_actions().approve(version).saved.connect(self.draft.follow_register)


class EffectCard(_Card):
    def basis(self) -> object:
        return [(each, self.verdict(each)) for each in self.draft.examination.policies]

    def derived(self) -> Iterator[Item]:
        versions, zone = self.draft.examination.policies, self.draft.session.zone
        for version in versions:
            verdict = self.verdict(version)
            state = (
                ""
                if verdict is None
                else why_not(verdict, zone)
                if verdict.reason
                else tr("in force, neither withdrawn nor superseded")
            )
            yield facts(
                (tr("Version"), version.name if len(versions) > 1 else ""),
                *describe.effect_facts(version, zone),
                (tr("On that date"), describe.sentence(state)),
            )


class ExceptionsCard(_Card):
    def __init__(self, draft: Draft) -> None:
        super().__init__("exceptions", draft)
        self._new_button = button(tr("New exception…"), self._new, "plus")
        self.add_buttons(self._new_button, button(tr("Choose…"), self._choose))

    def _verdicts(self) -> list[Verdict[Provision]]:
        resolution = self.draft.examination.resolution
        return list(resolution.exception_verdicts) if resolution else []

    def _new(self) -> None:
        sheet = self.draft.sheet
        form = self.register_actions().new_exception(
            {"policy": sheet.policies[0], "resource": sheet.resource, "action": sheet.action}
        )
        form.saved.connect(lambda: self.draft.follow_register(form.name))

    def _choose(self) -> None:
        provisions = self.draft.examination.register.provisions()
        self.choose("exceptions", self._verdicts(), [each for each in provisions if "@" not in each.key])

    def show_sheet(self) -> None:
        super().show_sheet()
        self._new_button.setEnabled(bool(self.draft.sheet.policies))

    def basis(self) -> object:
        return self.draft.examination.exceptions, self._verdicts(), bool(self.draft.sheet.policies)

    def derived(self) -> Iterator[Item]:
        stated, zone = self.draft.examination.exceptions, self.draft.session.zone
        for each in stated:
            yield Text(tr("{name}, an exception to {policy}", name=each.name, policy=each.policy), "strong")
            yield facts(
                (tr("Reason"), each.reason),
                (tr("Scope"), scope_in_words(each.scope)),
                (tr("Term"), describe.sentence(term(each, zone))),
                *describe.authority_facts(each, zone)[1:3],
            )
            if each.approval is None and self.draft.editable:
                yield row(button(tr("Record approval…"), partial(self._approve, each), "plus"), STRETCH)
        if not stated and self.draft.sheet.policies:
            yield Text(tr("No exception is stated."))
        for verdict in [each for each in self._verdicts() if each.reason and each.provision not in stated][:10]:
            words = Text(f"{verdict.provision.name}: {why_not(verdict, zone)}.", "muted")
            waiting = verdict.provision.approval is None and self.draft.editable
            yield row(
                words,
                *([button(tr("Record approval…"), partial(self._approve, verdict.provision))] if waiting else []),
                grow=words,
            )

    def _approve(self, exception: Provision) -> None:
        self.register_actions().approve(exception).saved.connect(lambda: self.draft.follow_register(exception.name))


class SourcesCard(_Card):
    def __init__(self, draft: Draft) -> None:
        super().__init__("sources", draft)
        self.add_buttons(button(tr("Attach a document…"), self._attach, "paperclip"))

    def _attach(self) -> None:
        actions, examination = self.register_actions(), self.draft.examination
        targets = {
            each.name: actions.attachment_label(each) for each in (*examination.policies, *examination.exceptions)
        }

        def attached(document: str, target: str) -> None:
            if not target:
                self.draft.edit({"documents": [*self.draft.sheet.documents, document]})

        actions.attach({"": tr("This worksheet only"), **targets}, attached)

    def _counts(self) -> Counter[str]:
        return self.draft.examination.sources.counts

    def basis(self) -> object:
        return self.draft.examination.documents, self.draft.sheet.documents, self._counts()

    def derived(self) -> Iterator[Item]:
        draft, counts = self.draft, self._counts()
        for document in draft.examination.documents:
            entries = [(tr("Save a copy…"), partial(self.register_actions().save_document, document))]
            if draft.editable and document.id in draft.sheet.documents:
                rest = [each for each in draft.sheet.documents if each != document.id]
                entries.append((tr("Remove from this worksheet"), partial(draft.edit, {"documents": rest})))
            yield describe.document_line(document, *entries)
        if counts:
            kinds = listed(f"{count:,} {standing_label(standing).lower()}" for standing, count in counts.items())
            words = Text(
                tr(
                    "{record} in all: {kinds}.",
                    record=counted(counts.total(), tr("memory record"), tr("memory records")),
                    kinds=kinds,
                )
            )
            yield row(
                words, button(tr("Trace"), partial(draft.session.go, tr("Memory"), "worksheet", draft.id)), grow=words
            )
        elif draft.examination.resolution:
            yield Text(tr("No memory record refers to these versions."), "muted")


class ConflictsCard(_Card):
    def __init__(self, draft: Draft) -> None:
        super().__init__("conflicts", draft)
        found = Radios({"none": tr("Nothing contradicts the answer"), "found": tr("Something contradicts it")})
        answer = self.field("conflicts", found, "")
        self._details = panel(
            column(
                self.field("conflict_evidence", Paragraphs(tr("A memory record, a document, another policy"), 2)),
                self.field("conflict_settlement", Paragraphs(tr("Leave empty while it is open"), 2)),
                self.field("conflict_owner", Line()),
            )
        )
        add(self.inputs, answer, self._details)
        self.add_buttons(button(tr("Declare two versions in conflict…"), self._declare))

    def _declare(self) -> None:
        first, second, *_ = [*(each.name for each in self.draft.examination.policies), "", ""]
        self.register_actions().declare_conflict(first, second)

    def show_sheet(self) -> None:
        super().show_sheet()
        self._details.setHidden(self.draft.sheet.conflicts != "found")


class ExecutionCard(_Card):
    def __init__(self, draft: Draft) -> None:
        super().__init__("execution", draft)
        system = side_by_side(
            self.field("check_system", Line(tr("such as the payment gateway"))),
            self.field("check_reference", Line(tr("Its id for the check"))),
        )
        result = side_by_side(
            self.field("check_time", DateLine(tr("YYYY-MM-DD HH:MM"))),
            self.field("check_outcome", Choice({"": tr("Not recorded"), **OUTCOME_LABELS})),
        )
        self._elsewhere = panel(
            column(Text(tr("Run the check here, or record one that another system made.")), system, result)
        )
        self._run = button(tr("Run check…"), self._check, "scale")
        self._unbind = button(tr("Record another system's check instead"), partial(draft.edit, {"decision": ""}))
        add(self.inputs, self._elsewhere)
        self.add_buttons(self._run, self._unbind)

    def _check(self) -> None:
        draft = self.draft
        CheckForm(
            self,
            draft.session,
            draft.tenant,
            lambda status: draft.edit({"decision": status.decision.id}),
            draft.sheet.asked,
        ).open()

    def show_sheet(self) -> None:
        super().show_sheet()
        sheet = self.draft.sheet
        self._elsewhere.setHidden(bool(sheet.decision))
        self._unbind.setHidden(self._run.isHidden() or not sheet.decision)
        self._run.setEnabled(bool(sheet.resource.strip() and sheet.action.strip()))

    def basis(self) -> object:
        return self.draft.examination.decision

    def derived(self) -> Iterator[Item]:
        if decision := self.draft.examination.decision:
            asked = show_instant(decision.decided_at, self.draft.session.zone)
            words = Text(
                tr("{id}, asked by {requester} on {asked}", id=decision.id, requester=decision.requester, asked=asked)
            )
            show = button(tr("Show"), partial(self.draft.session.go, tr("Decisions"), "decision", decision.id))
            yield row(Chip(OUTCOME_LABELS[decision.outcome], OUTCOME_TONES[decision.outcome]), words, show, grow=words)
            yield from reason_lines(decision)
            yield input_lines(decision)


def make_cards(draft: Draft) -> list[SectionCard]:
    return [
        PurposeCard(draft),
        ScopeCard(draft),
        PolicyCard(draft),
        AuthorityCard("authority", draft),
        EffectCard("effect", draft),
        ExceptionsCard(draft),
        SourcesCard(draft),
        ConflictsCard(draft),
        ExecutionCard(draft),
    ]
