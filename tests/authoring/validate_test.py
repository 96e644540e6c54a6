"""`record --validate`. A line of a file here that ends in `# WORDS` must get a mistake with them, and no other may."""

import re
from textwrap import dedent

from own_course import CASES, CHECKOUT, OwnCourse

SOUND = """\
cases:
  - name: asks
    shows: It costs $5, or $x.y, in a café.
    topics: {orders: {}}
    steps:
      - {send: Metadata v12, note: $not.read, body: {Topics: [{Name: $topic.orders}, {Name: $topic.ghost}, {Name: a$}]}}
"""


class Marked(OwnCourse):
    def assert_marked(self, files):
        expected = {}
        for path, text in files.items():
            self.write(path, dedent(text))
            for number, line in enumerate(dedent(text).splitlines(), 1):
                if "  # " in line:
                    expected[path, number] = line.partition("  # ")[2]
        output = self.record("--validate", status=2)
        found = [(path, int(line), said) for path, line, said in re.findall(r"^(\S+):(\d+): (.*)", output, re.M)]
        self.assertEqual(sorted(place[:2] for place in found), sorted(expected), output)
        for path, line, said in found:
            self.assertIn(expected[path, line], said)

    def assert_steps(self, steps):
        head = "cases:\n- name: c\n  shows: S\n  topics: {orders: {}}\n  batches: {first: 1}\n  steps:\n"
        self.assert_marked({CASES: head + "".join(f"  {line}\n" for line in dedent(steps).splitlines())})


class Mistakes(Marked):
    def test_a_storm_and_its_parameters(self):
        self.assert_steps("""\
            - {storm: racing-apends}  # Did you mean "racing-appends"?
            - {pause_ms: 1}  # no step may follow a storm
            - {pause_ms: 1, with: {rounds: 1}}  # only a storm has "with"
            - storm: racing-appends
              with:
                producers: 1  # needs a number from 2 to 200
                laps: 3  # no parameter "laps". It has: producers, rounds
            """)

    def test_a_topic_that_would_not_reach_the_broker(self):
        self.assert_steps("""\
            - {send: Fetch v16, body: {Topics: [{Topic: $topic.orders}]}}  # Did you mean "TopicId"?
            - {send: Fetch v12, body: {Topics: [{TopicId: $id.orders}]}}  # Did you mean "Topic"?
            - {send: Fetch v16, body: {Topics: [{Topic: $topic.orders, TopicId: $id.orders}]}}
            - {send: Metadata v12, body: {Topics: [{Name: orders}]}}  # Did you mean "$topic.orders"?
            - {send: Metadata v12, body: {Topics: [{Name: unknown}]}}
            """)

    def test_symbols(self):
        self.assert_steps("""\
            - send: DeleteTopics v4
              body:
                TopicNames:
                  - $topics.orders  # Did you mean "$topic.orders"?
                  - "old-${topc.orders}"  # Did you mean "$topic.orders"?
                  - $orders  # is no symbol
                  - "${topic.orders"  # lacks the }
                  - $topic.ordres  # Did you mean "orders"?
                  - $topic.my-orders  # has no dashes
                  - $id.orders  # Did you mean "$topic.orders"?
                  - $broker.hots  # Did you mean "host"?
                  - $letters.many  # needs a count
                  - $bound.nam  # Did you mean "name"?
                  - $bound.name  # is used before line 23 binds it
              bind:
                code: Responses.ErrorCode
                name: Responses.Name
            - {send: DeleteTopics v4, body: {TopicNames: [$bound.name], TimeoutMs: $bound.code+1}}
            - {send: DeleteTopics v4, body: {TopicNames: [$bound.name+1]}}  # is no number
            - {send: DeleteTopics v4, body: {TimeoutMs: $bound.name}}  # must be an integer
            - {send: Fetch v4, bind: {session: SessionId}}
            - {send: Fetch v7, body: {SessionId: $bound.session}}  # the reply to Fetch v4 has no SessionId
            - {send: Produce v9, body: {TopicData: [{PartitionData: [{Records: $batch.frist}]}]}}  # mean "first"?
            """)

    def test_requests(self):
        self.assert_steps("""\
            - send: Fecth v16  # Did you mean "Fetch"?
            - send: Fetch  # such as Fetch v18
            - send: Fetch v3  # Fetch has the versions 4 to 18
            - {send: Fetch v4, header: {RequestApiVersion: 3}}
            - send: Fetch v16
              header: {ClientID: x}  # Did you mean "ClientId"?
              body:
                MaxWait: 1  # Did you mean "MaxWaitMs"?
                MinBytes: some  # must be an integer of 32 bits
                IsolationLevel: 128  # must be an integer of 8 bits
                RackId: 7  # Put it in quotes
                ForgottenTopicsData: {}  # must be a list
                SessionId:  # cannot be null
                _tags: {seven: beef}  # a tag is a number
                Topics:
                  - TopicId: $topic.orders  # Did you mean "$id.orders"?
                    Partitions: [{Ofset: 1, Partition: 0}]  # Partitions has no field Ofset
            - {send: Produce v9, body: {TopicData: [{PartitionData: [{Records: first}]}]}}  # mean "$batch.first"?
            - raw: abc  # pairs of hex digits
            """)

    def test_steps_and_their_order(self):
        self.assert_steps("""\
            - sned: Metadata v12  # Did you mean "send"?
            - Metadata v12  # expected keys and values
            - {send: Metadata v12, pause_ms: 1}  # exactly one thing
            - {send: Metadata v12, as: asked}
            - await: askd  # Did you mean "asked"?
            - {await: asked, until: {Brokers: {count: 1}}}  # only a send has "until"
            - {send: Metadata v12, pieces: [9, 2]}  # positions that rise
            - {send: Metadata v12, retry_on: [NOT_COORDINATOR]}  # needs a whole number
            - pause_ms: -5  # from 0 to
            - disconnect: mian  # Did you mean "main"?
            - disk: {topic: order}  # Did you mean "orders"?
            - stop: clean
            - damage: {topic: orders, cut: all}  # needs a whole number
            - connect: main  # the broker is stopped here
            - await: asked  # has been closed
            """)

    def test_paths_and_rules(self):
        self.assert_steps("""\
            - send: Metadata v9
              bind:
                a: Topic.Name  # Did you mean "Topics"?
                b: Topics[Nme=x].Name  # Did you mean "Name"?
                c: ClusterId[0]  # is no array
              until:
                Topics.ErrorCod: 0  # Did you mean "ErrorCode"?
                Topics.ErrorCode: {one_of: [NONE]}  # must be an integer
                Topics.Partitions: {cuont: 1}  # Did you mean "count"?
                Topics.TopicId: $id.orders  # the reply to Metadata v9 has no TopicId
              synthetic:
                reason: R
                patch:
                  ClustrId: x  # Did you mean "ClusterId"?
                  ControllerId: x  # must be an integer
              rules:
                - {field: Partitions.LeaderId, is: ignored, reason: R}  # mean "Topics.Partitions.LeaderId"?
                - {field: "*.Rck", is: ignored, reason: R}  # Did you mean "*.Rack"?
                - {field: Topics, is: ignore, reason: R}  # Did you mean "ignored"?
                - {field: Topics, key: [Nam], reason: R}  # Did you mean "Name"?
                - {field: Topics.Name, when: {Error: 0}, is: ignored, reason: R}  # Did you mean "ErrorCode"?
                - {field: Topics, is: ordered, raeson: R}  # Did you mean "reason"?
                - {field: Topics, is: ordered, from: metdata, reason: R}  # Did you mean "metadata"?
                - {api: Metdata, field: Topics, reason: R}  # Did you mean "Metadata"?
                - {invariant: share_delivery, reason: R}  # Did you mean "share_deliveries"?
                - {normal_form: share_idle_droped, reason: R}  # Did you mean "share_idle_dropped"?
            """)

    def test_what_a_case_starts_with(self):
        cases = """\
            ladder: frist  # Did you mean "first"?
            setings: {}  # Did you mean "settings"?
            features: {share.version: one}  # needs a whole number
            cases:
              - name: first
                shows: S
                alon: true  # Did you mean "alone"?
                settings: {listeners: $broker.host}  # takes no symbols
                group_configs: {readers: earliest}  # needs configs and their values
                topics:
                  a: {partition: 2}  # Did you mean "partitions"?
                  b: {partitions: 0}  # from 1 to
                  c: {log: {1: [old]}}  # it has no partition 1
                  d: {log: {0: [odl]}}  # Did you mean "old"?
                  e: {name_length: 3}  # from 16 to
                  f: {log: {0: [early]}}
                batches:
                  old: -1  # from 0 to
                  a: {recods: 2}  # Did you mean "records"?
                  b: {codec: gzp}  # Did you mean "gzip"?
                  c: {producer_epoch: 70000}  # to 32767
                  d: {flip: 900}  # is outside its
                  e: {records: 1000, value_bytes: 10000000}  # at most 100 MiB
                  early: {producer_id: $bound.id}  # is used before
                steps: [{send: InitProducerId v4, bind: {id: ProducerId}}]
              - {name: first, shows: S, steps: [{connect: main}]}  # two cases are named first
              - {name: Second, shows: S, steps: [{connect: main}]}  # small letters
              - {name: third, shows: S}  # needs steps
              - {name: fourth, shows: S, prepared: true, steps: [{connect: main}]}  # needs "prepare"
            """
        self.assert_marked({CASES: cases})

    def test_what_is_repeated_is_named_once_where_it_is_written(self):
        cases = """\
            shared:
              produce: &produce
                Acks: -1
                Timeout: 5  # case a, step 1: ProduceRequest has no field Timeout
              overridden: &overridden {Acks: all}
              beat: &beat {send: Heartbeat v4, body: {MemberId: $bound.member}}  # case b, step 1: no step binds
            cases:
              - name: a
                shows: S
                steps:
                  - each: {v: 3..9}
                    do: {send: Produce v<v>, body: {<<: [*produce, *overridden]}}
                  - each:
                      wait:
                        - 1
                        - never  # step 9: MaxWaitMs must be an integer
                    do: {send: Fetch v16, body: {MaxWaitMs: <wait>}}
                  - {each: {v: 9..3}, do: {connect: a}}  # a rising range
                  - {each: {v: 1..2}, do: {connect: a}, on: b}  # stands beside a loop
                  - {send: JoinGroup v9, bind: {member: MemberId}}
                  - *beat
              - {name: b, shows: S, steps: [*beat]}
            """
        self.assert_marked({CASES: cases})

    def test_yaml_in_several_files(self):
        stages = {
            "own": 'cases:\n- {name: a, shows: S, shows: T, steps: [{connect: a}]}  # "shows" stands twice\n',
            "metadata": "cases:\n- steps: [{bind: {x: Topics[0].Name}}]  # quote a path\n",
            "configs": 'shared: {a: &join {}}\ncases: [*jion]  # Did you mean "join"?\n',
            "retention": "cases:\n\t- name: a  # not tabs\n",
            "fetch-offsets": "```yaml  # Markdown's fence\ncases:\u00a0[]  # no-break space\n",
            "framing": SOUND + "---\ncases: []  # would not be read\n",
            "restart": "cases: [{each: {n: 1..9999999999}, do: {}}]  # more than 200000 values\n",
            "produce-append": "settings: {}  # unknown key\n" + SOUND,
        }
        files = {f"stages/{slug}/cases.yml": text for slug, text in stages.items()}
        files["rules/DescribeLogDirs.yml"] = '- {field: Result, is: ignored, reason: R}  # Did you mean "Results"?\n'
        self.assert_marked(files)

    def test_the_definition(self):
        definition = """\
            extends: brokerlab
            stages:
              - {slug: a, name: A, primary_extension_slug: prodce}  # Did you mean "produce"?
              - {slug: metadata, name: B, primary_extension_slug: produce}  # stands twice
              - slug: c
                nmae: C  # Did you mean "name"?
                primary_extension_slug: produce
                requires: [fetch-ofsets]  # Did you mean "fetch-offsets"?
                hidden: yes  # true or false
            """
        self.assert_marked({"course-definition.yml": definition})


class Validating(OwnCourse):
    def test_every_case_of_our_course_is_valid(self):
        fixtures, stages = (len(list(CHECKOUT.glob(files))) for files in ("fixtures/*/*.json", "stages/*/cases.yml"))
        output = self.record("--validate", "--course", CHECKOUT)
        self.assertEqual(output, f"No mistakes in {fixtures} cases of {stages} stages.\n")

    def test_a_file_reads_the_same_however_it_was_saved(self):
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            with self.subTest(encoding):
                self.write(CASES, SOUND.replace("\n", "\r\n").encode(encoding))
                self.assertEqual(self.record("--validate"), "No mistakes in 1 case of 1 stage.\n")
                self.write(CASES, SOUND.replace("\n", "\r\n").replace("$topic.g", "$topics.g").encode(encoding))
                self.assertIn(f"\n{CASES}:6: ", self.record("--validate", status=2))

    def test_record_validates_before_it_needs_kafka(self):
        self.write(CASES, SOUND.replace("$topic.", "$topics."))
        self.assertEqual(self.record(status=2), self.record("--validate", status=2))
        self.assertFalse((self.root / "fixtures").exists())

    def test_a_files_text_cannot_steer_the_terminal(self):
        self.write(CASES, SOUND + '"\\e[2J\\nx": 1\n')
        self.assertIn('unknown key "\\x1b[2J\\nx"', self.record("--validate", status=2))
