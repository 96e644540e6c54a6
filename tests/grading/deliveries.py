"""Submissions as files and archives, for the tests of what `grade` takes in."""

import io
import tarfile
import time
import zipfile
from pathlib import Path

from classroom import HERE, SERVE, Classroom

BROKER = (HERE / "tiny_broker.py").read_bytes()
RIGHT = {"your_program.sh": f"#!/bin/sh\n{SERVE}\n".encode(), "broker.py": BROKER}
WRONG = RIGHT | {"your_program.sh": f"#!/bin/sh\nexport ECHO=no; {SERVE}\n".encode()}


def under(folder, files):
    return {folder + name: content for name, content in files.items()}


def zipped(files):
    """As Windows makes it: no file has a run bit."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name, time.localtime(time.time() + 13 * 3600)[:6])
            entry.create_system = 0
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def tarred(files, compression="gz"):
    """A Path stands for a link to it."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=f"w:{compression}") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            if isinstance(content, Path):
                entry.type, entry.linkname = tarfile.SYMTYPE, str(content)
                archive.addfile(entry)
            else:
                entry.size = len(content)
                archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


class Deliveries(Classroom):
    def deliver(self, files):
        for name, content in files.items():
            (self.root / "class" / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / "class" / name).write_bytes(content)

    def grade_these(self, *arguments, status=0):
        return self.brokerlab("grade", *arguments, "--points", "points.yml", "--no-isolate", *self.rig, status=status)

    def all_points(self):
        return {name: row["points"] for name, row in self.rows().items()}
