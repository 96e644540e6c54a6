"""Getting brokerlab onto a machine: what scripts/run says is missing, and programs that are reached through links."""

import os
import shutil
import subprocess
from pathlib import Path

from classroom import BIN, Classroom

CHECKOUT = Path(__file__).resolve().parents[2]


class Links(Classroom):
    def test_the_broker_is_found_beside_the_file_that_a_link_leads_to(self):
        self.environment["PATH"] = "/usr/bin:/bin"
        (self.root / "brokerlab").symlink_to(BIN / "brokerlab")
        arguments = ["test", "--stage", "api-versions", "--command", "brokerlab-broker", *self.rig]
        self.assertIn("1 passed, 0 failed", self.brokerlab(*arguments, program=self.root / "brokerlab"))


class MissingPackages(Classroom):
    """scripts/run in a copy of scripts/, on a system whose programs are stand-ins. It lacks fmt and ISA-L."""

    def setUp(self):
        super().setUp()
        shutil.copytree(CHECKOUT / "scripts", self.root / "scripts")
        self.environment["PATH"] = f"{self.root}/bin:/usr/bin:/bin"
        lacks = 'case "$*" in *fmt* | *isa*) exit 1; esac'
        self.stand_in("dpkg-query", f"{lacks}; printf installed")
        self.stand_in("rpm", lacks)
        self.stand_in("pacman", lacks)
        self.stand_in("cmake", f'echo "$*" >>{self.root}/cmake.log; mkdir -p build; touch build/CMakeCache.txt; exit 1')
        for refusing in ("apt-get", "sudo"):
            self.stand_in(refusing, "exit 1")

    def stand_in(self, name, script):
        path = self.root / "bin" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def run_on(self, os_release):
        with (self.root / "scripts/packages.sh").open("a") as script:
            script.write(f"os_release() {{ echo '{os_release}'; }}\n")
        return self.brokerlab(program=self.root / "scripts/run", status=2).splitlines()

    def test_each_family_of_linux_is_given_its_command_last(self):
        for os_release, command in (
            ("ID=fedora", "  sudo dnf install fmt-devel isa-l-devel"),
            ('ID="rocky"\nID_LIKE="rhel centos fedora"', "  sudo dnf install fmt-devel isa-l-devel"),
            ("ID=manjaro\nID_LIKE=arch", "  sudo pacman -S --needed fmt isa-l"),
            ("ID=debian", "Could not install them. As root, run: apt-get install libfmt-dev libisal-dev"),
        ):
            self.assertEqual(self.run_on(os_release)[-1], command)
        self.assertIn("  sudo apt-get install libfmt-dev libisal-dev", self.run_on('ID=pop\nID_LIKE="ubuntu debian"'))

    def test_macos_is_given_homebrews_command(self):
        self.stand_in("uname", "echo Darwin")
        self.stand_in("brew", f"echo {self.root}/homebrew")
        names = subprocess.check_output(["bash", "-c", "source scripts/packages.sh; build_packages brew"], cwd=CHECKOUT)
        for name in set(names.decode().split()) - {"fmt", "isa-l"}:
            os.makedirs(self.root / "homebrew/opt" / name)
        self.assertEqual(self.run_on("")[-1], "  brew install fmt isa-l")

    def test_another_system_is_given_debians_names(self):
        self.assertRegex(self.run_on("ID=void")[-1], r"equivalents of these Debian packages: g\+\+ cmake .*libfmt-dev")

    def test_a_configuration_that_failed_is_tried_again(self):
        self.run_on("ID=fedora")
        self.run_on("ID=fedora")
        self.assertEqual([line[:3] for line in (self.root / "cmake.log").read_text().splitlines()], ["-S ", "-S "])
