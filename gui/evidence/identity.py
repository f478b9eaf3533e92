"""Making a signing identity."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gui.widgets import files
from gui.widgets.fields import Line
from gui.widgets.form import Form
from gui.work import Runner
from models.rules.errors import BadInput


def grouped(fingerprint: str) -> str:
    """For reading aloud."""
    return " ".join(fingerprint[start : start + 8] for start in range(0, len(fingerprint), 8))


class IdentityForm(Form):
    def __init__(
        self, parent: QWidget, runner: Runner, made: Callable[[Path, Path, str, str], object], name: str = ""
    ) -> None:
        """`made` gets the key file, the certificate file, the fingerprint and the passphrase."""
        intro = (
            "This makes a key file, which you keep to yourself, and a certificate, which you give to those who verify"
            " your packs. It is self-made: nobody vouches for the name, so they must get its fingerprint from you."
        )
        super().__init__(parent, "Make a signing identity", "Choose where to keep it…", intro)
        self._runner, self._made = runner, made
        self.add(
            self.field("name", "Name on the signature", Line(), name),
            self.field("passphrase", "Passphrase", Line(secret=True), hint="It cannot be recovered if you lose it."),
            self.field("again", "The passphrase again", Line(secret=True)),
        )

    def submit(self) -> None:
        values = self.values()
        name, passphrase = values["name"].strip(), values["passphrase"]
        for field, value in (("name", name), ("passphrase", passphrase)):
            if not value:
                raise BadInput(f"Give a {field}.", field)
        if passphrase != values["again"]:
            raise BadInput("The two passphrases differ.", "again")
        key = files.choose_target(self, "Keep the key file as", f"{name}.p12", "Key files (*.p12)", replace=False)
        if key is None:
            self.set_busy(False)
            return
        certificate = key.with_suffix(".pem")

        def work() -> str:
            from exports.identity import new_identity

            return new_identity(name, key, certificate, passphrase).fingerprint

        def done(fingerprint: str) -> None:
            self.accept()
            self._made(key, certificate, fingerprint, passphrase)

        self._runner.write(self, work, done, self.refuse)
