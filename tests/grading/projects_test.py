"""Projects as people bring them start: CodeCrafters', our starters, and those of an earlier brokerlab."""

import json
import os
import shutil
import signal
import subprocess

from classroom import BIN, HERE, Classroom, why_no_sandbox

SH, BASH = "#!/bin/sh\n", "#!/usr/bin/env bash\n"

# Each sets $root to the project's root, in its own way.
FROM_THE_ROOT = [
    SH + "root=$(dirname $0)",
    SH + "root=`dirname $0`",
    "root=${0%/*}",
    '#!/bin/sh -e\n# Not ../.., as it\'s "$0" that counts.\necho Starting...\nroot=$(dirname -- "$0")',
    SH + 'root=$(CDPATH= cd -- "$(dirname -- "$0")" >/dev/null 2>&1 && pwd -P)',
    SH + 'cd "$(dirname "$0")/app" && cd .. && root=$PWD',
    SH + 'cd "$(dirname "$0")"\n(cd app && ls ..) && root=.',
    SH + 'root=$(dirname "$(realpath -e "$0")")',
    '#!/bin/bash\nset -euo pipefail\nroot="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"',
    BASH + 'find() { root=$(dirname "$(readlink -f "$BASH_SOURCE")"); }\n[[ ${BASH_SOURCE[0]} == "$0" ]] && find',
    '#!/usr/bin/env -S bash -eu\nroot=$(dirname "${BASH_SOURCE[0]:-$0}")\n. "$root/.codecrafters/settings.sh"',
    SH + "cat <<END\nIt's starting\nEND\nroot=$(dirname $0)",
    SH + 'cd "$(dirname "$0")"; echo "Starting .."; root=.',
    SH + 'root=$(echo "$0" | xargs dirname)',
]
FROM_THEIR_FOLDER = [
    SH + 'root=$(dirname "$0")/..',
    SH + 'here=$(dirname "$0")\nroot="${here}/../"',
    SH + "root=${0%/*}/..",
    SH + "root=${0%/*/*}",
    SH + 'root=$(cd "$(dirname "$0")" && pwd)\nroot=${root%/.codecrafters}',
    SH + 'root=$(dirname "$(dirname "$(realpath "$0")")")',
    SH + 'cd "$(dirname "$0")"\ncd ..\nroot=.',
    SH + 'cd "$(dirname "$0")"\nroot=$(dirname "$(pwd)")',
    SH + 'climb() { root=$here/..; }\nhere=$(dirname "$0")\nclimb',
    SH + 'root=$(sh -c "cd $(dirname "$0")/.. && pwd")',
    SH + '. "$(dirname "$0")/settings.sh"\nroot=.',
    SH + "cat <<END\nIt's starting\nEND\nroot=$(dirname $0)/..",
    SH + 'up() { dirname "$1"; }\nroot=$(up "$(dirname "$(realpath "$0")")")',
    SH + 'up=..\nroot=$(dirname "$0")/$up',
    SH + "root=$(dirname $0 | xargs dirname)",
    SH + 'root=.\nenv -C "$(dirname "$0")" test -d ../app || exit',
    BASH + 'pushd "$(dirname "${BASH_SOURCE[0]}")" >/dev/null\nroot=$(realpath ..)',
]


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and ".brokerlab" not in path.parts)
    return {path: path.read_bytes() for path in files}


def write_script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text + "\n")
    path.chmod(0o755)


class Projects(Classroom):
    """Each is in a folder whose name has spaces."""

    def copy(self, source):
        return shutil.copytree(source, self.root / "class" / "my own broker")

    def with_scripts(self, start, name="my own broker"):
        project = self.root / "class" / name
        write_script(project / ".codecrafters/settings.sh", "")
        write_script(project / ".codecrafters/compile.sh", start + '\ntest -f "$root/app/broker.py"')
        write_script(project / ".codecrafters/run.sh", start + '\nexec python3 -IS "$root/app/broker.py" "$@"')
        write_script(project / "app/broker.py", (HERE / "tiny_broker.py").read_text())
        return project

    def check(self, project, *more, **options):
        return self.brokerlab("test", project, "--stage", "bind-port", *self.rig, *more, **options)


class Conventions(Projects):
    def test_a_script_finds_the_root_whichever_folder_it_expects_to_lie_in(self):
        for start in FROM_THE_ROOT + FROM_THEIR_FOLDER:
            with self.subTest(start):
                project = self.with_scripts(start)
                before = files_in(project)
                self.check(project)
                self.assertEqual(files_in(project), before)

    def test_your_program_is_neither_run_nor_overwritten(self):
        project = self.with_scripts(FROM_THE_ROOT[7])
        write_script(project / "your_program.sh", SH + "exit 1")
        before = files_in(project)
        self.check(project, "--wrapper", "nice")
        self.assertEqual(files_in(project), before)
        (project / "your_program.sh").unlink()
        (project / "your_program.sh").symlink_to(".codecrafters/run.sh")
        self.check(project)

    def test_the_command_that_repeats_a_failure_has_the_wrapper(self):
        failed = self.check(self.with_scripts(SH + "exit 1"), "--wrapper", "nice -n 1", status=1)
        self.assertRegex(failed, "again: .* --wrapper 'nice -n 1' ")

    def test_an_absurd_script_is_only_a_failure(self):
        for start in ("$(" * 30000, '"${' * 20000, "a=$0\n" + "a=$a$a; a=${a%/*}; exit 1\n" * 200):
            self.check(self.with_scripts(SH + start), status=1)

    def test_watch(self):
        watcher = self.start("watch", self.with_scripts(FROM_THE_ROOT[0]), *self.rig)
        self.assertIn("✓", next(line for line in watcher.stdout if "bind-port" in line))
        watcher.send_signal(signal.SIGINT)
        watcher.wait()

    def test_a_missing_tool_is_named(self):
        for shell in (SH, BASH):
            project = self.with_scripts(shell + "no-such-compiler main.c || exit")
            self.assertIn("It needs no-such-compiler. Install that", self.check(project, status=1))
        self.assertIn("#!/no/such/shell", self.check(self.with_scripts("#!/no/such/shell"), status=1))
        project = self.with_scripts(FROM_THE_ROOT[0])
        write_script(project / ".codecrafters/run.sh", SH + "exec no-such-interpreter $(dirname $0)/app")
        self.assertRegex(
            " ".join(self.check(project, status=1).split()),
            "a command was not found.*run.sh. It needs no-such-interpreter",
        )

    def test_a_tool_that_macos_only_has_a_stand_in_for_is_named(self):
        for said, tool in (
            ("The operation couldn’t be completed. Unable to locate a Java Runtime.", "a JDK"),
            ("xcode-select: note: No developer tools were found, requesting install.", "Apple's command-line tools"),
        ):
            project = self.with_scripts(f"{SH}echo '{said}' >&2; exit 1")
            self.assertIn(f"It needs {tool}", " ".join(self.check(project, status=1).split()))

    def test_a_script_that_is_left_in_its_folder_is_told_so(self):
        project = self.with_scripts(FROM_THE_ROOT[0])
        write_script(project / ".codecrafters/run.sh", SH + "d=$(dirname $0); test -f $d/../.env; exec $d/broker")
        self.assertIn("`dirname $0` is .codecrafters/ and not", " ".join(self.check(project, status=1).split()))


class ConventionsInIsolation(Projects):
    def test_isolate_and_grade(self):
        self.need_sandbox()
        for name, start in (("root", FROM_THE_ROOT[8]), ("folder", FROM_THEIR_FOLDER[0])):
            self.check(self.with_scripts(start, f"from {name}"), "--isolate")
        self.grade()
        self.assertEqual(self.points(), {"from root": 3.5, "from folder": 3.5})

    def test_a_project_that_knows_only_the_usual_port(self):
        self.need_sandbox()
        project = self.copy(HERE / "projects/root-relative")
        self.brokerlab("test", project, "--stage", "bind-port", "--isolate", *self.rig[2:])

    def test_a_relative_log_directory_is_the_one_that_the_broker_is_told(self):
        self.need_sandbox()
        folder = self.submit("a", f'test -f {self.root}/near/meta.properties && exec python3 broker.py "$@"')
        self.brokerlab("test", folder, "--stage", "bind-port", "--isolate", "--log-dir", "near", *self.rig[4:])


class Starters(Projects):
    def test_an_earlier_workspace_goes_on(self):
        project = self.copy(HERE / "samples/workspace-1")
        self.assertIn("Clients will look for this broker", self.check(project, status=1))
        shutil.copy(HERE / "tiny_broker.py", project / "app/main.py")
        self.check(project)
        seeds = [
            json.loads((place / ".brokerlab/progress.json").read_text())["seed"]
            for place in (project, HERE / "samples/workspace-1")
        ]
        self.assertEqual(*seeds)

    def test_earlier_and_present_exports_find_their_build(self):
        self.brokerlab("solution", "bind-port", "--export", "new export")
        write_script(self.root / "cmake", f"{SH}mkdir -p build/bin && ln -sf {BIN}/brokerlab-broker build/bin")
        self.environment["PATH"] = f"{self.root}:{self.environment['PATH']}"
        for project in (self.root / "new export", self.copy(HERE / "samples/export-1")):
            self.check(project)
            self.assertTrue((project / "build/bin").is_dir())

    def test_a_starter_runs_by_hand_and_as_codecrafters_runs_it(self):
        self.brokerlab("init", "python", "new one")
        project = self.root / "new one"
        (project / "app/main.py").write_text("import sys; print(sys.argv[1:])")
        self.assertEqual(self.brokerlab("a b", program=project / "your_program.sh"), "['a b']\n")
        shutil.copy(project / ".codecrafters/run.sh", project / "your_program.sh")
        self.assertEqual(self.brokerlab("a b", program=project / "your_program.sh"), "['a b']\n")

    def test_nothing_is_overwritten_by_way_of_a_folder_that_is_not_there_yet(self):
        write_script(self.root / "mine/README.md", "my words")
        for command in (["init", "python"], ["solution", "bind-port", "--export"]):
            self.assertIn("exists already", self.brokerlab(*command, "new/../mine", status=2))
        self.assertEqual(list(files_in(self.root / "mine").values()), [b"my words\n"])


class Vcpkg(Projects):
    def setUp(self):
        super().setUp()
        self.project = self.with_scripts(FROM_THE_ROOT[0])
        for name in (".codecrafters/compile.sh", "vcpkg.json"):
            shutil.copy(HERE / "projects/cpp" / name, self.project / name)
        self.set_languages("NONE")

    def set_languages(self, languages):
        (self.project / "CMakeLists.txt").write_text(f"cmake_minimum_required(VERSION 3.13)\nproject(a {languages})\n")

    def install_vcpkg(self):
        toolchain = self.root / "shown/vcpkg/scripts/buildsystems/vcpkg.cmake"
        write_script(toolchain, 'file(TOUCH "${CMAKE_SOURCE_DIR}/used vcpkg")')
        self.environment["VCPKG_ROOT"] = str(toolchain.parents[2])

    def ask_for_packages(self):
        manifest = {"dependencies": ["asio", {"name": "fmt", "version>=": "9"}]}
        (self.project / "vcpkg.json").write_text(json.dumps(manifest), encoding="utf-8-sig")

    def test_packages_are_named_and_build_once_it_is_installed(self):
        self.check(self.project)
        self.ask_for_packages()
        self.install_vcpkg()
        self.check(self.project)
        self.assertTrue((self.project / "used vcpkg").exists())
        shutil.rmtree(self.project / "build")
        self.environment["VCPKG_ROOT"] = "/not/there"
        self.assertIn("vcpkg.json asks for asio, fmt, which needs vcpkg", self.check(self.project, status=1))

    def test_a_real_one_is_used_even_without_packages(self):
        self.install_vcpkg()
        self.check(self.project)
        self.assertTrue((self.project / "used vcpkg").exists())
        self.assertEqual(os.listdir(self.project / ".brokerlab"), ["progress.json"])

    def test_a_real_one_reaches_the_sandbox(self):
        self.need_sandbox()
        self.ask_for_packages()
        self.install_vcpkg()
        self.grade("--expose", self.root / "shown")
        self.assertEqual(self.points(), {"my own broker": 3.5})

    def test_no_manifest_lists_no_package(self):
        (self.project / "vcpkg.json").unlink()
        self.check(self.project.rename(self.root / "plain"))

    def test_a_build_directory_that_failed_for_want_of_it_is_no_obstacle(self):
        failed = subprocess.run(
            [".codecrafters/compile.sh"], cwd=self.project, env=self.environment, capture_output=True
        )
        self.assertIn(b"vcpkg.cmake", failed.stderr)
        self.check(self.project)

    def test_a_missing_compiler_is_not_blamed_on_it(self):
        self.set_languages("CXX")
        self.environment["CXX"] = "no-such-compiler"
        self.assertIn("It needs a C++ compiler", self.check(self.project, status=1))


class CompiledProject(Projects):
    def test_a_cpp_project_in_codecrafters_layout_passes_under_test_and_grade(self):
        project = self.copy(HERE / "projects/cpp")
        for _ in ("built afresh", "with its build directory"):
            self.assertIn("8 passed, 0 failed", self.brokerlab("test", project, "--extension", "base", *self.rig))
        (self.root / "points.yml").write_text("base: 1\n")
        self.grade(*(["--no-isolate"] if why_no_sandbox() else []))
        self.assertEqual(self.points(), {"my own broker": 8})


class PrivateTemporaryFolder(Projects):
    """As libpam-tmpdir arranges it: each user's TMPDIR is theirs alone, in a folder of /tmp that is root's."""

    def move_in(self, user):
        self.need_root()
        self.need_sandbox()
        self.with_scripts(FROM_THEIR_FOLDER[0] + '\ntouch "$root/written" "$(mktemp)" || exit')
        self.home = self.root / "user" / str(user)
        shutil.copytree(self.root / "class", self.home)
        self.home.parent.chmod(0o711)
        self.home.chmod(0o700)
        for path in (self.home, *self.home.rglob("*")):
            os.chown(path, user, user)
        self.environment["TMPDIR"] = str(self.home)
        self.rig[3] = str(self.home / "logs")
        self.user = {
            "user": user,
            "group": user,
            "extra_groups": [],
            "program": shutil.copy(BIN / "brokerlab", self.root),
        }
        self.project = self.home / "my own broker"

    def grade_there(self):
        output = self.home / "grades"
        self.brokerlab("grade", self.project, "--points", "points.yml", "--output", output, *self.rig, **self.user)
        self.assertEqual(self.points(output), {"my own broker": 3.5})

    def test_a_user(self):
        self.move_in(54321)
        self.check(self.project, "--isolate", **self.user)
        self.grade_there()

    def test_a_project_there_with_everything_else_elsewhere(self):
        self.move_in(54321)
        del self.environment["TMPDIR"]
        (self.root / "logs").mkdir()
        self.rig[3] = str(self.root / "logs")
        self.check(self.project, "--isolate", **self.user)

    def test_root_whose_sandbox_is_another_user(self):
        self.move_in(0)
        self.grade_there()
