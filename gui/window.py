"""The main window: which workspace is open, and files that are opened or dropped."""

from collections.abc import Callable
from pathlib import Path

from platformdirs import user_data_path
from PySide6.QtCore import QByteArray, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from gui import dialogs
from gui.desk import Desk
from gui.evidence.compare import compare_packs
from gui.evidence.countersign import countersign_pack
from gui.evidence.verify import VerifyDialog
from gui.menus import Menus
from gui.passphrase import UnlockForm
from gui.session import Session
from gui.welcome import Welcome
from gui.widgets import files
from gui.widgets.basics import Notice, button, column, panel, without_mnemonic
from gui.widgets.messages import show_error, tell
from gui.work import Runner
from models.rules.errors import Cancelled, NeedsPassphrase
from models.rules.intake import Progress
from models.rules.language import tr
from models.workspace.passphrases import open_unasked
from models.workspace.workspace import Workspace

MAX_RECENT = 8
_FRAME = QSize(8, 48)
"""Room for the title bar and borders, which are not part of a window's size."""


class Window(QMainWindow):
    def __init__(self, actor: str, settings: QSettings) -> None:
        super().__init__()
        self.actor, self.settings = actor, settings
        self.runner = Runner(self)
        self.runner.failed.connect(self._report)
        self.desk: Desk | None = None
        self._closing = False
        self.welcome = Welcome(
            [
                (
                    "file-plus",
                    tr("New workspace"),
                    tr("One file that holds your register, worksheets and evidence."),
                    self.new_workspace,
                ),
                (
                    "folder-open",
                    tr("Open a workspace"),
                    tr("Continue in a file that you or a colleague made."),
                    self.choose_workspace,
                ),
                (
                    "book-open",
                    tr("Open the worked example"),
                    tr("An invented payment policy goes from one reviewer to two."),
                    self.open_example,
                ),
                (
                    "shield-check",
                    tr("Verify a pack"),
                    tr("Check an evidence pack that you were sent."),
                    self.verify_pack,
                ),
            ],
            self.open_workspace,
        )
        self._stack = QStackedWidget()
        self._stack.addWidget(self.welcome)
        self.banner = Notice(tone="info")
        self.setCentralWidget(panel(column(self.banner, self._stack, spacing=0, grow=self._stack)))
        self._person = button("", self.ask_name)
        self._person.setFlat(True)
        self._person.setToolTip(tr("The name under which your changes are recorded"))
        self.statusBar().addPermanentWidget(self._person)
        self.menus = Menus(self)
        self.setAcceptDrops(True)
        self.resize((self.screen().availableSize() - _FRAME).boundedTo(QSize(1366, 860)))
        if isinstance(geometry := settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self.act_as(actor)
        self._show(None)
        application = QApplication.instance()
        if isinstance(application, QApplication):
            application.applicationStateChanged.connect(self._catch_up)

    def _catch_up(self, state: Qt.ApplicationState) -> None:
        """A command or a colleague may have changed the workspace meanwhile."""
        if state == Qt.ApplicationState.ApplicationActive and self.desk and not QApplication.activeModalWidget():
            self.desk.refresh()

    def _report(self, error: Exception) -> None:
        if isinstance(error, Cancelled):
            self.announce(str(error))
        else:
            show_error(self, error)

    def announce(self, message: str) -> None:
        self.statusBar().showMessage(message, 8000)

    def ask_name(self) -> None:
        dialogs.ask_name(self, self.actor, self.act_as)

    def act_as(self, name: str) -> None:
        def change() -> None:
            self.actor = name
            self._person.setText(tr("Acting as {without_mnemonic}", without_mnemonic=without_mnemonic(name)))
            if self.desk:
                self.desk.session.workspace.act_as(name)
                self.desk.refresh()

        # Edits that are still unsaved belong to the person who made them.
        self._when_saved(change)

    def recent(self) -> list[Path]:
        return [Path(each) for each in str(self.settings.value("recent", "")).split("\n") if each]

    def new_workspace(self) -> None:
        if path := files.choose_target(
            self, tr("New workspace"), "Policies.inforce", tr(files.WORKSPACES), replace=False
        ):
            dialogs.NewWorkspaceForm(self, self.runner, path, self.actor, self._created).open()

    def _created(self, workspace: Workspace) -> None:
        self.act_as(workspace.actor)
        self._take(workspace)

    def choose_workspace(self) -> None:
        if path := files.choose_file(self, tr("Open a workspace"), tr(files.WORKSPACES)):
            self.open_workspace(path)

    def open_workspace(self, path: Path) -> None:
        def failed(error: Exception) -> None:
            if isinstance(error, NeedsPassphrase):
                UnlockForm(self, path, self._take).open()
            else:
                self.runner.failed.emit(error)

        self.runner.with_progress(self, tr("Opening"), lambda _: open_unasked(path, self.actor), self._take, failed)

    def replace_file(self, title: str, work: Callable[[Progress], tuple[Workspace, list[str]]]) -> None:
        """Closes the workspace for work that gives another, with what to tell. If that fails, it is opened again."""
        closed = self.desk.session.workspace if self.desk else None

        def done(result: tuple[Workspace, list[str]]) -> None:
            self._take(result[0])
            tell(self, tr("Inforce"), "\n\n".join(result[1]))

        def failed(error: Exception) -> None:
            self._report(error)
            if closed:
                self.runner.write(self, closed.reopened, self._take)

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

    def open_example(self) -> None:
        def build(progress: Progress) -> Workspace:
            from exports.demo import write_demo

            folder = user_data_path("inforce", appauthor=False) / "example"
            return Workspace.open(write_demo(folder, progress).workspace, self.actor)

        self.runner.with_progress(self, tr("Building the example"), build, self._take)

    def _take(self, workspace: Workspace) -> None:
        path = workspace.path.absolute()
        recent = [path, *(each for each in self.recent() if each != path)][:MAX_RECENT]
        self.settings.setValue("recent", "\n".join(map(str, recent)))
        self._when_saved(lambda: self._show(workspace), workspace.close)

    def close_workspace(self) -> None:
        self._when_saved(lambda: self._show(None))

    def _when_saved(self, then: Callable[[], object], stay: Callable[[], object] = lambda: None) -> None:
        if self.desk:
            self.desk.leave(then, stay)
        else:
            then()

    def _show(self, workspace: Workspace | None) -> None:
        if self.desk:
            self._stack.removeWidget(self.desk)
            self.desk.dismantle()
            self.runner.write(self, self.desk.session.workspace.close, lambda _: None)
        self.desk = None
        if workspace:
            self.desk = Desk(Session(self, workspace, self.runner, self.settings))
            self.desk.session.setParent(self.desk)
            self.desk.session.announced.connect(self.announce)
            self._stack.addWidget(self.desk)
        self.welcome.show_recent(self.recent())
        self._stack.setCurrentWidget(self.desk or self.welcome)
        self.setWindowTitle(f"{workspace.path.name} – Inforce" if workspace else tr("Inforce"))
        if workspace and (warning := workspace.location_warning()):
            self.banner.say(warning, "warning")
        else:
            self.banner.say(workspace.snapshot_in_words() if workspace else "", "info")
        self.menus.follow(self.desk)

    def verify_pack(self, path: Path | None = None) -> None:
        if path := path or files.choose_file(self, tr("Verify a pack"), tr(files.PACKS)):
            VerifyDialog(self, self.runner, path, self._open_workspace, self.countersign_pack).open()

    def countersign_pack(self, path: Path | None = None) -> None:
        countersign_pack(self, self.runner, self.settings, self.actor, path, self._open_workspace)

    def compare_packs(self) -> None:
        compare_packs(self, self.runner, None, self._open_workspace)

    @property
    def _open_workspace(self) -> Workspace | None:
        return self.desk.session.workspace if self.desk else None

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if len(paths) != 1:
            tell(self, tr("One at a time"), tr("Drop one file at a time."))
        elif paths[0].suffix.lower() == ".pdf":
            self.verify_pack(paths[0])
        elif paths[0].suffix.lower() == ".inforce" or self.desk is None:
            self.open_workspace(paths[0])
        else:
            self.desk.take_file(paths[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.desk and self.desk.has_unsaved_work and not self._closing:
            event.ignore()
            self.desk.leave(self._close_now, lambda: None)
            return
        self.settings.setValue("geometry", self.saveGeometry())
        self.runner.stop()
        if self.desk:
            self.desk.session.workspace.close()
            self.desk.dismantle()
            self.desk = None
        event.accept()

    def _close_now(self) -> None:
        self._closing = True
        QTimer.singleShot(0, self.close)
