"""What became of each trial, and the files of those that failed."""

import shutil
import traceback
from collections import Counter, defaultdict
from contextlib import contextmanager


class Tally:
    def __init__(self, scratch, keep):
        self.scratch, self._keep = scratch, keep
        self.outcomes, self.faults = defaultdict(Counter), 0

    def count(self, subject, outcome):
        self.outcomes[subject][outcome] += 1

    def fault(self, subject, label, words, folder):
        self.count(subject, "FAULT")
        self.faults += 1
        kept = shutil.copytree(folder, self._keep / f"fault-{self.faults}", dirs_exist_ok=True)
        print(f"FAULT in {subject}, {label}. Its files are in {kept}\n{words}", flush=True)

    @contextmanager
    def trial(self, subject, label):
        """An empty folder. Any error within is a fault."""
        folder = self.scratch / "trial"
        folder.mkdir()
        try:
            yield folder
        except Exception:
            self.fault(subject, label, traceback.format_exc(), folder)
        finally:
            shutil.rmtree(folder)

    def show(self):
        """Those counted since the last time."""
        for subject, outcomes in self.outcomes.items():
            print(f"{subject}: {', '.join(f'{count} {each}' for each, count in sorted(outcomes.items()))}", flush=True)
        self.outcomes.clear()
