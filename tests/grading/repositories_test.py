"""Submissions that come by git."""

import subprocess
from datetime import datetime, timezone

from deliveries import RIGHT, WRONG, Deliveries, under


class Repositories(Deliveries):
    def git(self, *arguments, folder="class/work"):
        identity = ["-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "init.defaultBranch=main"]
        environment = self.environment | {"GIT_COMMITTER_DATE": "2001-01-01T00:00:00Z"}
        words = ["git", *identity, *arguments]
        return subprocess.check_output(words, cwd=self.root / folder, env=environment, text=True).strip()

    def commit(self, files):
        self.deliver(under("work/", files))
        self.git("init", "--quiet")
        self.git("add", "--all")
        self.git("commit", "--quiet", "--message", "work")
        return self.git("rev-parse", "HEAD")

    def source(self, name):
        return self.report(name, "grade.json")["source"]

    def test_a_url_is_fetched_once_unless_asked(self):
        first = self.commit(WRONG | {".gitattributes": b"broker.py export-ignore\n"})
        self.git("tag", "deadline")
        url = f"file://{self.root}/class/work"
        before = datetime.now(timezone.utc).strftime("%FT%TZ")
        urls = [f"{url}\r", f"tagged={url}#deadline"]
        self.grade_these(*urls)
        source = self.source("work")
        self.assertEqual((self.points(), source["commit"]), ({"tagged": 1, "work": 1}, first))
        self.assertGreaterEqual(source["fetched"], before)
        self.assertIn(first, self.report("work", "report.html"))
        second = self.commit(RIGHT)
        self.assertEqual(self.grade_these(*urls).count("graded before"), 2)
        self.assertEqual(self.source("work"), source)
        self.grade_these(*urls, "--fetch-again")
        self.assertEqual((self.points(), self.source("work")["commit"]), ({"tagged": 1, "work": 3.5}, second))

    def test_a_clone_a_bare_repository_and_a_bundle(self):
        commit = self.commit(RIGHT)
        self.git("init", "--quiet", "--bare", "--initial-branch=master", "../bare.git")
        self.git("push", "--quiet", "../bare.git", "main")
        self.git("bundle", "create", "--quiet", "../sent.bundle", "main")
        self.git("clone", "--quiet", ".", "../edited/project")
        self.deliver(under("edited/project/", WRONG))
        self.git("config", "core.fsmonitor", f"touch {self.root}/ran", folder="class/edited/project")
        self.grade("--no-isolate")
        self.assertEqual(self.points(), {"bare": 3.5, "edited": 1, "sent": 3.5, "work": 3.5})
        self.assertEqual({self.source(name)["commit"] for name in self.points()}, {commit})
        self.assertEqual([name for name in self.points() if "changed" in self.source(name)], ["edited"])
        self.assertFalse((self.root / "ran").exists())

    def test_one_that_cannot_be_fetched_has_no_points_and_no_token_is_kept(self):
        self.commit(RIGHT)
        self.git("init", "--quiet", "--bare", "../empty.git")
        closed = f"http://teacher:s3cret@127.0.0.1:{self.port}/ada.git"
        said = self.grade_these(closed, f"file://{self.root}/class/empty.git", "class/work", status=2)
        self.assertEqual(self.all_points(), {"ada": "", "empty": "", "work": "3.5"})
        self.assertIn("Git cannot fetch it", self.rows()["ada"]["note"])
        self.assertIn("has no commit", self.rows()["empty"]["note"])
        written = [path.read_bytes() for path in (self.root / "grades").rglob("*") if path.is_file()]
        self.assertNotIn(b"s3cret", b"".join(written) + said.encode())

    def test_one_inside_a_folder_is_not_a_zero(self):
        self.commit(RIGHT)
        self.git("clone", "--quiet", "--bare", ".", "../ada/broker.git")
        self.assertIn("the git repository ada/broker.git", self.grade_these("class/ada", status=2))

    def test_two_of_one_name_are_refused(self):
        self.assertIn("NAME=URL", self.grade_these("file:///a/broker.git", "file:///b/broker.git", status=2))
