"""A right broker gets its points however it was packed, and what is unclear gets none."""

import os
import shutil
import sys
from pathlib import Path

from classroom import SERVE
from deliveries import BROKER, RIGHT, WRONG, Deliveries, tarred, under, zipped


class Packing(Deliveries):
    def test_every_way_gets_the_points(self):
        crlf = {name: b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n") for name, content in RIGHT.items()}
        finder = under("__MACOSX/p/", {"your_program.sh": b""}) | {"p/._broker.py": b"\0\5", "p/.DS_Store": b""}
        picky = {".codecrafters/compile.sh": b"#!/bin/sh\n! ls ._* && ! find . -newermt now | grep . && ./tool\n"}
        picky["tool"] = b"#!/bin/sh\r\n[ ! -e stale.o ]\r\n"
        picky["stale.o"] = b"\xcf\xfa\xed\xfe, as compiled on a Mac"
        self.deliver(
            under("crlf/", crlf)
            | under("nested/week 1/my-broker/", RIGHT)
            | {"inside/submission.zip": zipped(RIGHT), "inside/report.pdf": b"%PDF"}
            | {"bare.ZIP": zipped(under("my-broker/", crlf)), "bare.pdf": b"%PDF"}
            | {"finder.zip": zipped(under("p/", RIGHT | picky) | finder)}
            | {"powershell.zip": zipped({"p\\": b""} | under("p\\", RIGHT))}
            | {"李 é.zip": zipped(under("课程 é/", RIGHT))}
            | {"twice.zip": zipped({"again.tar.gz": tarred(under("./", RIGHT))}), "xz.tar.xz": tarred(RIGHT, "xz")}
            | {"linked.tgz": tarred(RIGHT | {"broker.py": Path("real.py"), "real.py": BROKER})}
            | under("unpacked/", RIGHT)
            | {"unpacked.zip": zipped(RIGHT), ".DS_Store": b""}
        )
        self.grade("--no-isolate")
        names = ["bare", "crlf", "finder", "inside", "linked", "nested", "powershell", "twice", "unpacked", "xz"]
        self.assertEqual(self.points(), dict.fromkeys([*names, "李 é"], 3.5))
        self.assertIn("found in 李 é.zip/课程 é.", self.report("李 é", "output.txt"))
        self.assertEqual((self.root / "class/crlf/your_program.sh").read_bytes(), crlf["your_program.sh"])
        self.assertEqual(self.grade("--no-isolate").count("graded before"), 11)
        self.assertEqual(os.listdir(self.root / "tmp"), [])

    def test_what_is_unclear_has_no_points_and_is_listed(self):
        locked = bytearray(zipped(RIGHT))
        locked[6] |= 1
        locked[locked.index(b"PK\1\2") + 8] |= 1
        flipped = bytearray(zipped(RIGHT))
        flipped[14] ^= 1  # the checksum, in both places
        flipped[flipped.index(b"PK\1\2") + 16] ^= 1
        self.deliver(
            under("two/old/", WRONG)
            | under("two/new/", RIGHT)
            | under("beside/", WRONG)
            | {
                "beside.zip": zipped(RIGHT),
                "cut.zip": zipped(RIGHT)[:200],
                "locked.zip": locked,
                "flipped.zip": flipped,
            }
            | {"page.zip": b"<html>Sign in</html>", "essay.pdf": b"%PDF", "sound.zip": zipped(RIGHT)}
        )
        said = self.grade("--no-isolate", status=2)
        notes = {
            "beside": "2 projects that differ: beside, beside.zip",
            "cut": "cut.zip cannot be unpacked",
            "essay": "essay.pdf is neither a folder nor an archive",
            "flipped": "CRC",
            "locked": "it has a password",
            "page": "page.zip cannot be unpacked",
            "two": "2 projects that differ: two/new, two/old",
        }
        self.assertEqual(self.all_points(), dict.fromkeys(notes, "") | {"sound": "3.5"})
        for name, note in notes.items():
            self.assertIn(note, self.rows()[name]["note"])
            self.assertIn(note, said.split("7 rows need")[1])
        shutil.rmtree(self.root / "class/two/old")
        self.grade("--no-isolate", status=2)
        self.assertEqual(self.all_points()["two"], "3.5")

    def test_work_inside_a_project_that_fails_is_not_a_zero(self):
        self.deliver({"ada/your_program.sh": b"#!/bin/sh\n"} | under("ada/my-broker/", RIGHT))
        self.deliver(under("bob/", RIGHT) | under("bob/caught-up/", WRONG))
        self.assertIn("and not my-broker in it", self.grade("--no-isolate", status=2))
        self.assertEqual(self.all_points(), {"ada": "", "bob": "3.5"})

    def test_an_archive_that_a_pattern_has_missed_is_named(self):
        self.deliver({"bob.zip": zipped(RIGHT), "ada.zip": zipped(RIGHT)} | under("ada/", RIGHT))
        self.assertRegex(self.grade_these("class/ada/"), r"Not graded.*named: \S*class/bob.zip\. ")
        os.utime(self.root / "class/ada", (1e9, 1e9))
        self.assertRegex(self.grade_these("class/ada/"), "Not graded.*ada.zip")
        self.deliver(under("cyd/", RIGHT))
        self.assertNotIn("Not graded", self.grade_these("class/ada/"))


class Bounds(Deliveries):
    def test_nothing_is_written_outside_the_copy(self):
        outside = self.root / "outside"
        outside.mkdir()
        climb = "../" * 8 + str(outside)
        self.deliver(
            {
                "climbs.zip": zipped(RIGHT | {f"{climb}/a": b"a"}),
                "absolute.tgz": tarred(RIGHT | {f"{outside}/b": b"b"}),
                "through.tgz": tarred(RIGHT | {"out": outside, "out/c": b"c"}),
                "chained.tgz": tarred(RIGHT | {"out": outside, "out/d": Path("d")}),
                "hidden.tgz": tarred(
                    {".codecrafters": outside / "e", "your_program.sh": b".codecrafters/", "a.py": b"1"}
                ),
            }
        )
        self.grade("--no-isolate", status=2)
        self.assertEqual(os.listdir(outside), [])
        self.assertEqual(
            self.all_points(), {"absolute": "3.5", "chained": "", "climbs": "", "hidden": "0", "through": ""}
        )

    def test_an_archive_has_the_limits_of_a_folder(self):
        deep = zipped(RIGHT)
        for _ in range(3):
            deep = zipped({"more.zip": deep})
        halves = {f"{name}.zip": zipped({"zeros": bytes(3 << 20)}) for name in "ab"}
        self.deliver({"big.zip": zipped(RIGHT | {"zeros": bytes(64 << 20)}), "halves.zip": zipped(halves)})
        self.deliver({"deep.zip": deep, "history.tgz": tarred(RIGHT | {".git/pack": bytes(8 << 20)})})
        self.grade("--no-isolate", "--disk-limit", "8", status=2)
        self.assertEqual(self.all_points(), {"big": "0", "deep": "", "halves": "0", "history": "3.5"})
        self.assertIn("more than 4 MB", self.rows()["big"]["note"])


class WholeClass(Deliveries):
    def names_in(self, files):
        (self.root / "download.zip").write_bytes(zipped(files))
        shutil.rmtree(self.root / "grades", ignore_errors=True)
        self.grade_these("--class", "download.zip")
        self.assertEqual(set(self.points().values()), {3.5})
        return list(self.points())

    def test_each_platform_gives_one_row_a_student(self):
        right = zipped(RIGHT)
        canvas = {"aada_1001_55501_my broker.zip": right, "aada_1001_55502_report.pdf": b""}
        self.assertEqual(self.names_in(canvas | {"bbob_LATE_77_55503_b-1.zip": right}), ["aada_1001", "bbob_LATE_77"])
        attempt = "Lab 1_ada_attempt_2026-03-01-10-00-00"
        self.assertEqual(self.names_in({f"{attempt}.txt": b"", f"{attempt}_broker.zip": right}), [attempt])
        dropped = "12345-67890 - Ada A - Mar 1, 2026 1000 AM"
        self.assertEqual(
            self.names_in(
                {f"{dropped} - a - final.zip": right, f"{dropped} - CS 4410 - a.pdf": b"", "index.html": b""}
            ),
            [dropped],
        )
        moodle = "Zoë Z_42_assignsubmission_"
        files = {f"{moodle}file/broker.zip": right, f"{moodle}onlinetext/onlinetext.html": b""}
        self.assertEqual(self.names_in(files), [f"{moodle}file"])
        self.assertEqual(self.names_in({f"{moodle}file_broker.zip": right}), [f"{moodle}file"])
        own = ["lab_26_20231_ada", "lab_26_20232_bob"]
        self.assertEqual(self.names_in({f"{name}.zip": right for name in own}), own)
        self.assertEqual(self.names_in(under("ada/broker/", RIGHT) | {f"ada/docs/{'报' * 90}.docx": b""}), ["ada"])
        self.assertEqual(self.names_in(under("week 1/ada/", RIGHT) | {"week 1/bob.zip": right}), ["ada", "bob"])
        self.assertEqual(self.grade_these("--class", "download.zip").count("graded before"), 2)

    def test_a_folder_beside_the_class_settles_a_row(self):
        (self.root / "download.zip").write_bytes(
            zipped(under("ada/1/", WRONG) | under("ada/2/", RIGHT) | under("bob/", WRONG))
        )
        self.assertIn("name that beside --class", self.grade_these("--class", "download.zip", status=2))
        self.deliver(under("ada/", RIGHT))
        self.assertIn("is graded in place of", self.grade_these("--class", "download.zip", "class/ada"))
        self.assertEqual(self.points(), {"ada": 3.5, "bob": 1})
        self.assertIn("This replaces the grade of", self.grade_these("--class", "download.zip", status=2))

    def test_a_class_and_a_project_are_not_taken_for_each_other(self):
        self.deliver({"all.zip": zipped(under("ada/", RIGHT) | under("bob/", WRONG)), "ada.zip": zipped(RIGHT)})
        self.assertIn("name it with --class", self.grade_these("class/all.zip", status=2))
        self.assertIn("one project and not a class", self.grade_these("--class", "class/ada.zip", status=2))


class LostScripts(Deliveries):
    def starter(self, name, language, code=None):
        self.brokerlab("init", language, f"class/{name}")
        shutil.rmtree(self.root / "class" / name / ".codecrafters")
        if code:
            (self.root / "class" / name / "app/main.py").write_bytes(code)

    def test_the_starters_take_their_place(self):
        self.starter("right", "python", BROKER)
        self.starter("failing", "python", b"")
        self.starter("blank", "blank")
        self.grade("--no-isolate", status=2)
        self.assertEqual(self.all_points(), {"blank": "", "failing": "", "right": "3.5"})
        self.assertIn("that of the python starter was used", self.rows()["right"]["note"])
        self.assertIn("no starter is in its language", self.rows()["blank"]["note"])

    def test_codecrafters_script_builds_once(self):
        script = f"#!/bin/sh\n# Copied from .codecrafters/compile.sh\necho built >>{self.root}/builds\n"
        script += f"# Copied from .codecrafters/run.sh\n{SERVE}\n"
        self.deliver(under("ada/", RIGHT | {"your_program.sh": script.encode()}))
        self.grade("--no-isolate")
        self.assertEqual((self.points(), (self.root / "builds").read_text()), ({"ada": 3.5}, "built\n"))


class MissingToolchain(Deliveries):
    def test_it_is_nobodys_zero(self):
        tools = self.root / "tools"
        tools.mkdir()
        for name in ("env", "dirname", "sed"):
            (tools / name).symlink_to(shutil.which(name))
        (tools / "python3").symlink_to(os.path.realpath(sys.executable))
        self.brokerlab("init", "rust", "class/rust")
        self.brokerlab("init", "python", "class/untouched")
        self.submit("sound")
        self.environment["PATH"] = str(tools)
        self.assertIn("cargo is not on the PATH", self.grade("--no-isolate", status=2).split("row needs")[1])
        self.assertEqual(self.all_points(), {"rust": "", "sound": "3.5", "untouched": "0"})
        (tools / "cargo").write_text("#!/bin/sh\necho no default toolchain; exit 1\n")
        (tools / "cargo").chmod(0o755)
        self.assertIn("too old or incomplete", self.grade("--no-isolate", status=2))
        (tools / "cargo").write_text('#!/bin/sh\n[ "$1" = --version ] || { echo mismatched types; exit 1; }\n')
        self.grade("--no-isolate")
        self.assertEqual(self.all_points()["rust"], "0")

    def test_one_that_the_sandbox_cannot_see_is_missing_too(self):
        self.need_sandbox()
        (self.root / "zig").write_text("#!/bin/sh\necho 0.17.0\n")
        (self.root / "zig").chmod(0o755)
        self.environment["PATH"] = f"{self.root}:/usr/bin:/bin"
        self.brokerlab("init", "zig", "class/ada")
        self.assertRegex(self.grade(status=2), "zig is not on the PATH.*--expose")
