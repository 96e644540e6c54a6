"""`grade --roster`: reading the roster, whose grade each submission is, and the table to import."""

import unicodedata

from classroom import SERVE
from grade_test import read_page
from roster_room import RosterRoom

PLAIN = "name,id,email\nAda Lovelace,0012345,ada@example.edu\nJosé García,0067890,jose@example.edu\n王小明,s003,\n"
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Lab 1 (8),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,5.00,10.00,(read only)
"Lovelace, Ada",1001,0012345,alovelace,A,4,,80
"García, José",1002,0067890,jgarcia,A,3,,60
"Lovelace, Ada",1003,0099999,alovela2,B,,EX,
"""
WORKSHEET = """Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 11","Ada Lovelace",ada@example.edu,Submitted,,10.00,Yes,"Sunday, 1 March 2026, 10:00 AM",-,"Two
lines"
"Participant 12","Ada Lovelace",ada2@example.edu,Submitted,,10.00,Yes,-,-,
"""
BLACKBOARD = """\
"Last Name","First Name","Username","Student ID","Last Access","Availability","Lab 1 [Total Pts: 10 Score] |77"
"Lovelace","Ada","a_smith","0012345","2026-03-01 10:00:00","Yes","Needs Grading"
"Smith","Bo","smith","0067890","","Yes",""
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,Email,Quiz Points Grade <Numeric MaxPoints:5>,End-of-Line Indicator
#0012345,#alovelace,Lovelace,Ada,ada@example.edu,4,#
#0067890,#jgarcia,García,José,jose@example.edu,3,#
"""
CLASSROOM = """"identifier","github_username","github_id","name"
"Ada Lovelace","ada-lovelace","101",""
"Bo Lovelace","Lovelace","102",""
"Cy Young","cy","103",""
"""


class Platforms(RosterRoom):
    def test_canvas_tells_namesakes_apart_by_number_and_gets_no_other_assignment_back(self):
        output = self.merge(CANVAS, ["lovelaceada_LATE_1001", "garcajos_1002"])
        self.assertEqual(
            self.gradebook(),
            "Student,ID,SIS User ID,SIS Login ID,Section,brokerlab\n    Points Possible,,,,,10\n"
            '"Lovelace, Ada",1001,0012345,alovelace,A,1.5\n"García, José",1002,0067890,jgarcia,A,2.5\n'
            '"Lovelace, Ada",1003,0099999,alovela2,B,\n',
        )
        self.assertIn("Nothing came from: Lovelace, Ada (1003).", output)

    def test_canvas_gets_its_columns_back_in_the_order_that_it_wants(self):
        self.merge('Section,ID,Student\n,,Points Possible\nA,1001,"Lovelace, Ada"\n', ["lovelaceada_1001"])
        self.assertEqual(
            self.gradebook(), 'Student,ID,Section,brokerlab\n    Points Possible,,,10\n"Lovelace, Ada",1001,A,1.5\n'
        )

    def test_an_assignment_that_is_named_gets_the_points_and_keeps_an_excuse(self):
        self.merge(CANVAS, ["lovelaceada_1001"], "--roster-column", "lab 1")
        self.brokerlab("grade", "--merge", "shard")
        self.assertIn("Section,Lab 1 (8)\n", self.gradebook())
        self.assertEqual(self.given(), ["10", "1.5", "", "EX"])
        self.assertIn("Quiz (7); Lab 1 (8)", self.merge(CANVAS, ["a"], "--roster-column", "Lab", status=2))
        self.assertIn("no column", self.merge(CANVAS, ["a"], "--roster-column", "ID", status=2))

    def test_moodles_worksheet_goes_by_the_participants_number(self):
        names = ["Ada Lovelace_12_assignsubmission_file_", "Ada Lovelace_11_assignsubmission_file"]
        self.assertNotIn("warning", self.merge(WORKSHEET, names))
        self.assertEqual(
            self.gradebook(),
            "Identifier,Full name,Email address,Maximum Grade,Last modified (grade),Grade\n"
            "Participant 11,Ada Lovelace,ada@example.edu,10.00,-,2.5\n"
            "Participant 12,Ada Lovelace,ada2@example.edu,10.00,-,1.5\n",
        )
        self.assertIn("out of 100 points", self.merge(WORKSHEET.replace("10.00", "100.00"), names))

    def test_moodles_number_is_not_taken_for_an_id(self):
        roster = '"First name","Last name","ID number","Course total (Real)"\nAda,Lovelace,7,-\nBo,Smith,123456,-\n'
        self.merge(roster, ["Ada Lovelace_123456_assignsubmission_file"])
        self.assertEqual(self.given(), ["1.5", ""])

    def test_blackboard_has_underscores_in_titles_and_logins(self):
        names = [f"Lab_1_{login}_attempt_2026-03-01-10-00-00" for login in ("a_smith", "smith")]
        self.merge(BLACKBOARD, names, "--roster-column", "Lab 1")
        self.assertEqual(
            self.gradebook(),
            "Last Name,First Name,Username,Student ID,Lab 1 [Total Pts: 10 Score] |77\n"
            "Lovelace,Ada,a_smith,0012345,1.5\nSmith,Bo,smith,0067890,2.5\n",
        )
        self.merge(BLACKBOARD, names[1:])
        self.assertEqual(self.given(), ["", "1.5"])

    def test_brightspace_keeps_its_marks(self):
        self.merge(BRIGHTSPACE, ["12345-67890 - Ada Lovelace - Mar 1, 2026 1000 AM", "0067890"])
        self.assertEqual(
            self.gradebook(),
            "OrgDefinedId,Username,Last Name,First Name,brokerlab Points Grade,End-of-Line Indicator\n"
            "#0012345,#alovelace,Lovelace,Ada,1.5,#\n#0067890,#jgarcia,García,José,2.5,#\n",
        )

    def test_gradescopes_teams_share_a_submission(self):
        roster = "First Name,Last Name,SID,Submission ID\nAda,Lovelace,1,77\nBo,Smith,2,77\nCy,Young,77,78\n"
        self.merge(roster, ["submission_77"])
        self.assertEqual(self.given(), ["1.5", "1.5", ""])

    def test_github_logins_may_have_hyphens(self):
        self.merge(CLASSROOM, ["kafka-lab-ada-lovelace", "kafka-lab-lovelace", "kafka-lab-cy"])
        self.assertEqual(self.given(), ["1.5", "2.5", "3.5"])
        self.merge(CLASSROOM, ["kafka-lab-cy"])
        self.assertEqual(self.given(), ["", "", "1.5"])


class Matching(RosterRoom):
    def test_a_student_is_known_by_any_id_and_any_spelling(self):
        for names in (
            ["ada", "JOSE@example.edu", "S003"],
            ["0012345", unicodedata.normalize("NFD", "JOSÉ GARCÍA"), "王 小明"],
            ["Lovelace, Ada", "jose_garcia", "s003_王小明"],
            ["lovelaceada_1001", "José García (0067890)", "王小明_5_assignsubmission_file"],
            ["lab1-ada", "lab1-0067890", "lab1-s003"],
        ):
            with self.subTest(names):
                self.merge(PLAIN, names)
                self.assertEqual(self.given(), ["1.5", "2.5", "3.5"])
        names = ["김민준", "Nguyễn Việt", "Søren Łoś", "ΣΟΦΟΣ Weiß"]
        self.merge("\n".join(["name", *names]), [unicodedata.normalize("NFD", name) for name in names])
        self.assertEqual(self.given(), ["1.5", "2.5", "3.5", "4.5"])
        self.merge("\n".join(["name", *names[1:]]), ["Nguyê\u0303n Viê\u0323t", "soren-los", "σοφος weiss"])
        self.assertEqual(self.given(), ["1.5", "2.5", "3.5"])

    def test_a_near_miss_gives_nobody_a_grade(self):
        for roster, name in (
            (PLAIN, "Lovelace"),
            (PLAIN, "ada@elsewhere.example"),
            (PLAIN, "not-ada"),
            (PLAIN, "Ada Lovelace Jr"),
            (PLAIN, "lovelaceada_0067890"),
            (PLAIN, "12345"),
            ("name\nLê Anh\n", "Lệ Anh"),
            ("name\nLê Anh\nLe Anh\n", "Le Anh"),
            ("name,email\nAda A,ada@a.example\nAda B,ada@b.example\n", "ada"),
            (CANVAS, "garciajose_4242"),
            (CANVAS, "team_1002"),
            (WORKSHEET, "Ada Lovelace_13_assignsubmission_file"),
            (BLACKBOARD, "Lab 1_a_smith_attempt_2026-03-01-10-00-00"),
            (CLASSROOM, "kafka-lab-ada-lovelace"),
        ):
            with self.subTest(name):
                self.assertRegex(self.merge(roster, [name], status=2), f"\n  {name}: It (fits no|could be from)")
                self.assertNotIn("1.5", self.gradebook())
                self.assertEqual(self.rows()[name]["points"], "1.5")

    def test_a_login_that_ends_anothers_does_not_get_its_grade(self):
        self.merge(CLASSROOM, ["kafka-lab-cy", "kafka-lab-eve-lovelace"], status=2)
        self.assertEqual(self.given(), ["", "", "1.5"])

    def test_a_shared_family_name_is_not_an_assignment(self):
        roster = "name,email\nAnna Smith,anna@x.edu\nJonathan Smith,js@x.edu\nJohn Doe,john@x.edu\n"
        self.merge(roster, ["smith_anna", "smith_john"], status=2)
        self.assertEqual(self.given(), ["1.5", "", ""])

    def test_one_whose_submission_the_roster_gives_away_is_not_just_missing(self):
        said = self.merge("name,id,submission\nAda L,ada,\nBob M,bob,ada\n", ["ada"], status=2)
        self.assertIn("name it in every member's row", said)

    def test_a_teams_number_is_not_an_id(self):
        self.merge("name,id\nAda,1\nBo,2\n", ["team-1", "team-2"], status=2)
        self.assertEqual(self.given(), ["", ""])

    def test_lost_zeros_are_named(self):
        self.assertIn("dropped the leading zeros", self.merge("id\n12345\n", ["0012345"], status=2))

    def test_two_submissions_of_one_student_wait_for_the_roster_to_name_one(self):
        names = ["ada", "0012345", "jose"]
        self.assertIn("Ada Lovelace (0012345) has 2 submissions", self.merge(PLAIN, names, status=2))
        self.assertEqual(self.given(), ["", "3.5", ""])
        settled = PLAIN.replace("email", "email,Submission").replace("ada@example.edu", "ada@example.edu,{}")
        for cell in ("0012345", "0012345.zip", "submissions/0012345/"):
            self.merge(settled.format(cell), names)
            self.assertEqual(self.given(), ["2.5", "3.5", ""])
        self.assertIn("does not count", self.rows()["ada"]["note"])
        self.assertIn("names the submission adda", self.merge(settled.format("adda"), names, status=2))
        self.assertEqual(self.given(), ["", "3.5", ""])

    def test_a_submission_that_fits_two_holds_back_both(self):
        roster = "name,id,submission\nLi Wei,s1,\nWei Li,s2,\n"
        output = self.merge(roster, ["s1", "Li Wei"], status=2)
        self.assertEqual(self.given(), ["", ""])
        self.assertNotIn("Nothing came", output)
        self.assertIn("may have handed in Li Wei", self.rows()["Wei Li (s2)"]["note"])
        self.merge(roster.replace("s1,", "s1,s1"), ["s1", "Li Wei"], status=2)
        self.assertEqual(self.given(), ["1.5", ""])
        self.merge(roster.replace("s2,", "s2,Li Wei"), ["s1", "Li Wei"])
        self.assertEqual(self.given(), ["1.5", "2.5"])

    def test_a_submission_without_a_grade_gives_no_zero(self):
        self.merge(PLAIN, ["ada"])
        self.store_grade("ada", None, "It holds two projects.")
        self.assertIn("  ada: It holds two projects.", self.brokerlab("grade", "--merge", "shard", status=2))
        self.assertEqual(self.given(), ["", "", ""])


class RosterFile(RosterRoom):
    def test_it_reads_the_same_however_it_is_saved(self):
        names = ["ada", "0067890", "王小明"]
        self.merge(PLAIN, names)
        expected = self.gradebook()
        lines = PLAIN.splitlines()
        for form in (
            "\ufeff" + PLAIN.replace("\n", "\r\n"),
            PLAIN.replace("\n", "\r").rstrip(),
            PLAIN.replace(",", "\t"),
            PLAIN.replace(",", " , "),
            "sep=|\n" + PLAIN.replace(",", "|"),
            'Name:,Kafka 101\n"Printed; on ""Monday"",\nat noon"\n,,\n' + PLAIN + ",,\n\n",
            "".join('"' + line.replace(",", '","') + '"\n' for line in lines),
            PLAIN + f"{lines[0]}\n{lines[1]}\n",
        ):
            with self.subTest(form):
                self.merge(form, names)
                self.assertEqual(self.gradebook(), expected)

    def test_semicolons_come_back_with_a_decimal_comma(self):
        self.merge("sep=;\nName;Vorname;Matrikelnummer\nMüller;Jörg;007\n", ["Jörg Müller"])
        self.assertEqual(self.gradebook(), "Name;Vorname;Matrikelnummer;brokerlab\nMüller;Jörg;007;1,5\n")

    def test_a_fault_is_named_before_anything_runs(self):
        self.submit("ada", f"touch {self.root}/ran")
        for content, message in (
            ("name\nAda\nJosé\n".encode("cp1252"), 'roster.csv:3: this is not text in UTF-8.*"CSV UTF-8"'),
            (PLAIN.encode("utf-16"), "not text in UTF-8"),
            (b"n\0a\0m\0e\0", "not text in UTF-8"),
            (b"", "no row of headings"),
            (b"Ada Lovelace,1\n", "no row of headings"),
            (b"name,id\n", "no student"),
            (b"name,id\nLovelace, Ada,1\n", "roster.csv:2: this row has 3 cells under 2 headings"),
            (b'name,id\n"Ada,1\n"Bo",2\n', "roster.csv:2: .*quotation mark"),
            (b'name,id\n"Ada\nLovelace",1\nBo,1\n', "roster.csv:4: the id 1 is on line 2 too"),
            (b"name,id\nAda,1.23457E+11\n", "roster.csv:2: a spreadsheet has rounded"),
            (b"name\n" + b"a\n" * 20_000, "over 20000 rows"),
        ):
            with self.subTest(message):
                (self.root / "roster.csv").write_bytes(content)
                self.assertRegex(self.grade("--no-isolate", "--roster", "roster.csv", status=2), message)
        self.assertIn("nowhere.csv", self.grade("--no-isolate", "--roster", "nowhere.csv", status=2))
        self.assertFalse((self.root / "ran").exists() or (self.root / "grades").exists())

    def test_a_students_name_stays_text(self):
        output = self.merge("name,id\n=1+2<b>\x1b[2J,s1\n@<i>,s2\n", ["s1"])
        self.assertEqual(self.gradebook(), "name,id,brokerlab\n'=1+2<b>\\x1b[2J,s1,1.5\n'@<i>,s2,\n")
        self.assertIn("'@<i> (s2)", self.rows())
        self.assertNotIn("\x1b", output)
        tags, texts = read_page(self.root / "grades/index.html")
        self.assertIn("=1+2<b>\\x1b[2J", texts)
        self.assertNotIn("i", [tag for tag, _ in tags])


class KeptRoster(RosterRoom):
    def setUp(self):
        super().setUp()
        (self.root / "roster.csv").write_text(PLAIN)
        self.submit("ada")
        self.submit("jose", f"export ECHO=no; {SERVE}")

    def test_a_later_run_keeps_it_and_a_late_student_gets_her_row(self):
        self.assertIn("Nothing came from: 王小明 (s003).", self.grade("--no-isolate", "--roster", "roster.csv"))
        self.assertEqual(
            (self.root / "grades/grades.csv").read_bytes().decode().splitlines()[::3],
            [
                "submission,points,possible,seed,note,bind-port,correlation-id",
                "王小明 (s003),,3.5,,Nothing came from this student.,,",
            ],
        )
        tags, _ = read_page(self.root / "grades/index.html")
        links = [attributes["href"] for tag, attributes in tags if tag == "a"]
        self.assertIn("submissions/jose/report.html#correlation-id", links)
        (self.root / "roster.csv").unlink()
        self.submit("s003")
        self.assertNotIn("Nothing came", self.grade("--no-isolate"))
        self.assertEqual(self.given(), ["3.5", "1", "3.5"])
        self.assertEqual(list(self.root.rglob("*.saved")), [])

    def test_only_the_merge_says_who_is_missing(self):
        def grade_shard(index):
            return self.grade(
                "--no-isolate", "--roster", "roster.csv", "--shard", f"{index}/2", "--output", f"s{index}"
            )

        for index in (1, 2):
            self.assertNotIn("Nothing came", grade_shard(index))
        self.assertEqual(list(self.rows("s1")), ["ada"])
        self.assertFalse((self.root / "s1/gradebook.csv").exists())
        self.assertIn("Nothing came from: 王小明 (s003).", self.brokerlab("grade", "--merge", "s1", "s2"))
        self.assertEqual(self.given(), ["3.5", "1", ""])
        (self.root / "roster.csv").write_text(PLAIN + "Bo,s004,\n")
        grade_shard(2)
        self.assertIn("keeps its own roster", self.brokerlab("grade", "--merge", "s1", "s2"))
        self.assertIn("different rosters", self.brokerlab("grade", "--merge", "s1", "s2", "--output", "new", status=2))
