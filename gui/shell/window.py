"""The main window: which workspace is open, and files that are opened or dropped."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from exports.example.names import COMPANY, READER
from gui import theme
from gui.background import Runner
from gui.shell import deferred
from gui.shell.languages import use_language
from gui.shell.person import Person
from gui.shell.recent import Recent
from gui.shell.welcome import Welcome
from gui.widgets import files
from gui.widgets.basics import Notice, column, panel
from gui.widgets.messages import ask, show_error, tell
from gui.widgets.rights import KnowsRights
from models.rules.common.errors import Cancelled
from models.rules.common.language import language, speak, tenant_term, tr, tr_later
from models.rules.common.plain_words import USUAL_TERM
from models.rules.team.address import Address

if TYPE_CHECKING:
    from gui.session import Session
    from gui.shell.workspace_view import WorkspaceView
    from models.rules.common.progress import Progress
    from models.workspace.workspace import Workspace

_FRAME = QSize(8, 48)
"""Room for the title bar and borders, which are not part of a window's size."""


class Window(QMainWindow, KnowsRights):
    language_chosen = Signal()
    """The language or its word for a tenant was changed, or the change was called off."""
    rights_changed = Signal()

    def __init__(self, actor: str, settings: QSettings) -> None:
        super().__init__()
        theme.restyle(self)
        self.actor, self.settings = actor, settings
        """The name for files. On a server, the login acts."""
        self.recent, self.runner = Recent(settings), Runner(self)
        self.runner.failed.connect(self._report)
        self.workspace_view: WorkspaceView | None = None
        self._closing = False
        self._stack = QStackedWidget()
        self.banner = Notice(tone="info")
        self.setCentralWidget(panel(column(self.banner, self._stack, spacing=0, grow=self._stack)))
        self._person = Person()
        self._person.clicked.connect(
            lambda: (
                self.workspace_view.show_grants()
                if self.workspace_view and self.workspace_view.server_sync
                else self.ask_name()
            )
        )
        self.statusBar().addPermanentWidget(self._person)
        self._build_welcome()
        self.setAcceptDrops(True)
        self.resize((self.screen().availableSize() - _FRAME).boundedTo(QSize(1366, 860)))
        if isinstance(geometry := settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self._show(None)
        application = QApplication.instance()
        if isinstance(application, QApplication):
            application.applicationStateChanged.connect(self._catch_up)

    def _build_welcome(self) -> None:
        others: list[tuple[str, str, Callable[[], object]]] = [
            ("folder-open", tr("Open a workspace"), self.choose_workspace),
            ("file-plus", tr("New workspace"), self.new_workspace),
            ("network", tr("Open a shared workspace"), self.connect_to),
            ("book-open", tr("Open the worked example"), self.open_example),
            ("shield-check", tr("Verify a pack"), self.verify_pack),
        ]
        self.welcome = Welcome(
            lambda job: self.new_workspace(lambda view: view.start_job(job)), others, self.open_workspace
        )
        self._stack.addWidget(self.welcome)

    def change_language(self, code: str) -> None:
        def change() -> None:
            self.settings.setValue("language", code)
            if isinstance(application := QApplication.instance(), QApplication):
                use_language(application, code)
            self._stack.removeWidget(self.welcome)
            self.welcome.deleteLater()
            self._build_welcome()
            self.language_chosen.emit()
            self.announce("")
            self._show(self._open_workspace, tenant_term())

        if code != language():
            self._when_saved(change, self.language_chosen.emit)

    def _change_term(self, term: str) -> None:
        if term != tenant_term():
            self._when_saved(lambda: self._show(self._open_workspace, term))

    def _catch_up(self, state: Qt.ApplicationState) -> None:
        """A command or a colleague may have changed the workspace meanwhile."""
        if (
            state == Qt.ApplicationState.ApplicationActive
            and self.workspace_view
            and not QApplication.activeModalWidget()
        ):
            self.workspace_view.catch_up()

    def _report(self, error: Exception) -> None:
        if isinstance(error, Cancelled):
            self.announce(str(error))
        elif not (
            self.runner.reading
            and self.workspace_view
            and self.workspace_view.server_sync
            and self.workspace_view.server_sync.absorbs(error)
        ):
            show_error(self, error)

    def announce(self, message: str) -> None:
        self.statusBar().showMessage(message, 8000)

    def ask_name(self) -> None:
        deferred.dialogs.ask_name(self, self.actor, self.act_as)

    def act_as(self, name: str) -> None:
        def change() -> None:
            self.actor = name
            if self.workspace_view and not self.workspace_view.session.workspace.shared:
                self.workspace_view.session.workspace.act_as(name)
                self.workspace_view.refresh()
            self._person.show_for(name, self.workspace_view)

        # Edits that are still unsaved belong to the person who made them.
        self._when_saved(change)

    def new_workspace(self, then: Callable[[WorkspaceView], object] = lambda _: None) -> None:
        def created(workspace: Workspace) -> None:
            self.act_as(workspace.actor)
            self.take(workspace)
            if self.workspace_view and self.workspace_view.session.workspace is workspace:
                then(self.workspace_view)

        title = tr("Choose where to keep the new workspace")
        if path := files.choose_target(self, title, tr("Policies.inforce"), files.WORKSPACES, replace=False):
            deferred.dialogs.NewWorkspaceForm(self, self.runner, path, self.actor, created).open()

    def choose_workspace(self) -> None:
        if path := files.choose_file(self, tr("Open a workspace"), tr(files.WORKSPACES)):
            self.open_workspace(path)

    def open_workspace(self, place: Path | Address) -> None:
        deferred.opening.open_workspace(self, self.runner, place, self.actor, self.take)

    def connect_to(self, *, new: bool = False) -> None:
        deferred.connecting.ConnectForm(self, self.runner, self.take, new=new).open()

    def restore_backup(self) -> None:
        deferred.backups.restore(self, self.runner, self.actor, self._open_workspace, self.replace_file)

    def move_workspace(self, session: Session) -> None:
        def arrive(workspace: Workspace | None) -> None:
            self.recent.drop(session.workspace.place)
            if workspace:
                self.take(workspace)
            else:
                self.close_workspace()

        self._when_saved(lambda: deferred.moving.MoveForm(self, session, self.actor, arrive).open())

    def replace_file(self, title: str, work: Callable[[Progress], tuple[Workspace, list[str]]]) -> None:
        """Closes the workspace for work that gives another, with what to tell. If that fails, it is opened again."""
        closed = self.workspace_view.session.workspace if self.workspace_view else None

        def done(result: tuple[Workspace, list[str]]) -> None:
            self.take(result[0])
            tell(self, tr("Inforce"), "\n\n".join(result[1]))

        def failed(error: Exception) -> None:
            self._report(error)
            if closed:
                self.runner.write(self, closed.reopened, self.take)

        def begin_when_idle() -> None:
            # A page's last read may still hold a connection, which would look like another program's.
            if not self.runner.idle:
                QTimer.singleShot(20, self, begin_when_idle)
                return
            self.setEnabled(True)
            self.runner.with_progress(self, title, work, done, failed)

        def close() -> None:
            self._show(None)
            self.setEnabled(False)
            begin_when_idle()

        self._when_saved(close)

    def open_example(self, built: Path | None = None, actor: str = READER) -> None:
        def opened(workspace: Workspace) -> None:
            self.take(workspace)
            if self.workspace_view and self.workspace_view.session.workspace is workspace:
                self.workspace_view.begin_with(COMPANY, tr_later("Check memory"))

        deferred.example.open_example(self, self.runner, opened, built, actor)

    def take(self, workspace: Workspace) -> None:
        self.recent.add(workspace.place)
        self._when_saved(lambda: self._show(workspace), workspace.close)

    def close_workspace(self) -> None:
        self._when_saved(lambda: self._show(None))

    def _when_saved(self, then: Callable[[], object], stay: Callable[[], object] = lambda: None) -> None:
        if self.workspace_view:
            self.workspace_view.leave(then, stay)
        else:
            then()

    def _show(self, workspace: Workspace | None, term: str = "") -> None:
        """Given the open workspace again, it builds its workspace view anew."""
        page = ""
        if earlier := self.workspace_view:
            self._stack.removeWidget(earlier)
            earlier.dismantle()
            if earlier.session.workspace is workspace:
                page = earlier.page_name
                # What was worked out may hold words.
                workspace.cache.clear()
            else:
                self.runner.write(self, earlier.session.workspace.close, lambda _: None)
        self.workspace_view = None
        term = term or (workspace.settings_at_opening.tenant_term if workspace else USUAL_TERM)
        if term != tenant_term():
            speak(language(), term)
            # Later, since this replaces the menu that may be calling.
            QTimer.singleShot(0, self, self.language_chosen.emit)
        self.runner.remote = bool(workspace and workspace.shared)
        if workspace:
            # It needs the store, which the start screen appears without.
            from gui.shell.workspace_view import WorkspaceView

            self.workspace_view = WorkspaceView(workspace, self.runner, self.settings, page)
            self.workspace_view.session.announced.connect(self.announce)
            self.workspace_view.session.term_chosen.connect(self._change_term, Qt.ConnectionType.QueuedConnection)
            self.workspace_view.rights_changed.connect(self._show_rights)
            self._stack.addWidget(self.workspace_view)
        self.welcome.show_recent(self.recent.places())
        self._stack.setCurrentWidget(self.workspace_view or self.welcome)
        (self.workspace_view or self.welcome).setFocus()
        self.setWindowTitle(f"{workspace.place.name} – Inforce" if workspace else tr("Inforce"))
        if workspace and (warning := workspace.location_warning()):
            self.banner.say(warning, "warning")
        else:
            self.banner.say(workspace.snapshot_in_words() if workspace else "", "info")
        self._show_rights()

    def _show_rights(self) -> None:
        self.rights_changed.emit()
        self._person.show_for(self.actor, self.workspace_view)

    def why_not(self, right: str) -> str:
        return self.workspace_view.why_not(right) if self.workspace_view else ""

    def verify_pack(self, path: Path | None = None) -> None:
        if path := path or files.choose_file(self, tr("Verify a pack"), tr(files.PACKS)):
            deferred.verify.VerifyDialog(self, self.runner, path, self._open_workspace, self.countersign_pack).open()

    def countersign_pack(self, path: Path | None = None) -> None:
        workspace = self._open_workspace
        deferred.countersign.countersign_pack(
            self, self.runner, self.settings, workspace.actor if workspace else self.actor, path, workspace
        )

    def compare_packs(self) -> None:
        deferred.compare.compare_packs(self, self.runner, None, self._open_workspace)

    @property
    def _open_workspace(self) -> Workspace | None:
        return self.workspace_view.session.workspace if self.workspace_view else None

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        view = self.workspace_view
        if paths:
            sort = partial(deferred.dropped.sort_files, paths, view.expected_kinds if view else ())
            self.runner.read(view or self, sort, self._take_files, key="files")

    def _take_files(self, found: dict[str, list[Path]]) -> None:
        (kind, (first, *more)), *others = found.items()
        if kind in ("workspace", "pack") and not (more or others):
            (self.verify_pack if kind == "pack" else self.open_workspace)(first)
        elif view := self.workspace_view:
            view.incoming.take(found, view.page_name)
        else:
            ask(
                self,
                tr("Import", "title"),
                tr(
                    "Inforce keeps your files in a workspace, and none is open. Make a new one for {name}?",
                    name=first.name,
                ),
                (tr("New workspace"), lambda: self.new_workspace(lambda view: view.incoming.take(found, ""))),
                (tr("Cancel"), lambda: None),
            )

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.workspace_view and self.workspace_view.has_unsaved_work and not self._closing:
            event.ignore()
            self.workspace_view.leave(self._close_now, lambda: None)
            return
        self.settings.setValue("geometry", self.saveGeometry())
        self.runner.stop()
        if self.workspace_view:
            self.workspace_view.dismantle()
            self.workspace_view.session.workspace.close()
            self.workspace_view = None
        event.accept()

    def _close_now(self) -> None:
        self._closing = True
        QTimer.singleShot(0, self.close)
