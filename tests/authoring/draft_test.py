"""`record --from-capture`. That Kafka and the reference broker pass the drafts is in tests/conformance/drafts.sh."""

import re

from made_capture import MadeCapture, batch_at
from own_course import CASES, CHECKOUT, OwnCourse

CAPTURES = CHECKOUT / "tests/captures"


class Drafting(OwnCourse):
    def draft(self, capture):
        """It must be valid. Its line breaks are taken out, since they depend on what fits."""
        if isinstance(capture, MadeCapture):
            self.write("made.pcap", bytes(capture.content))
        text = self.record("--from-capture", "made.pcap" if isinstance(capture, MadeCapture) else CAPTURES / capture)
        self.write(CASES, text)
        self.record("--validate")
        return " ".join(text.replace("\n#", "\n").split())

    def assert_in_order(self, text, *parts):
        self.assertRegex(text, ".*".join(map(re.escape, parts)))


class RealClients(Drafting):
    def test_every_draft_is_valid_and_has_no_captured_id_or_address(self):
        for capture in sorted(set(CAPTURES.glob("*.pcap*")) - {CAPTURES / "snaplen-96.pcap"}):
            with self.subTest(capture.name):
                self.assertNotRegex(self.draft(capture.name), r"[0-9a-f]{8}-[0-9a-f]{4}|127\.0|MkU3OEVB|fTuw_|alice")

    def test_kcat_produces_joins_and_consumes(self):
        self.assert_in_order(
            self.draft("port-19092.pcap"),
            "topics: {other: {}} batches: {new_1: {records: 3, key_bytes: -1, value_bytes: 1}}",
            "Name: $topic.other, PartitionData: [{Index: 0, Records: $batch.new_1}]",
            "{disconnect: producer}",
            "bind: {member: MemberId}",
            "bind: {generation: GenerationId}",
            "{GroupId: $group.readers, GenerationId: $bound.generation, MemberId: $bound.member}",
        )

    def test_the_java_consumer_finds_seeded_records_and_its_polls_are_folded(self):
        draft = self.draft("java-consumer-delete-group.pcapng")
        self.assertEqual(draft.count("send: Fetch"), 4)
        self.assert_in_order(
            draft,
            "topics: {clicks: {partitions: 2, log: {0: [old_1], 1: [old_2]}}}",
            "MemberId: $member.client",
            "TopicId: $id.clicks",
            "CurrentLeaderEpoch: $bound.leader_epoch_clicks_0",
            "bind: {session: SessionId}",
            "note: the client sent this 11 times",
            "SessionId: $bound.session, SessionEpoch: 2}",
            "GenerationIdOrMemberEpoch: $bound.epoch",
        )

    def test_codecs_and_producer_ids_are_kept(self):
        draft = self.draft("compressed.pcap")
        self.assertEqual(re.findall(r"codec: ([\w-]+)", draft), ["gzip", "snappy", "lz4", "zstd", "framed-snappy"])
        self.assert_in_order(draft, "producer_id: $bound.producer", "bind: {producer: ProducerId")

    def test_kafkas_calls_to_itself_are_named_and_left_out(self):
        remarks, _, case = self.draft("java-share-consumer-any.pcap").partition("cases:")
        self.assertIn("InitializeShareGroupState v0, ReadShareGroupState v0, WriteShareGroupState v1", remarks)
        self.assertEqual((case.count("ShareGroupState"), case.count("send: ApiVersions")), (0, 3))

    def test_what_gives_no_case_is_refused_with_the_cause(self):
        self.assertIn("Capture with -s 0", self.record("--from-capture", CAPTURES / "snaplen-96.pcap", status=2))
        self.assertIn("course-definition.yml", self.record("--from-capture", "course-definition.yml", status=2))
        self.write("empty.pcap", bytes(MadeCapture().content))
        self.assertIn("holds no Kafka requests", self.record("--from-capture", "empty.pcap", status=2))


def fetch(capture, offset, records=b"", topic="orders", **session):
    wanted = [{"Topic": topic, "Partitions": [{"FetchOffset": offset}]}]
    answer = capture.send(1, "Fetch", 11, ReplicaId=-1, MaxWaitMs=30000, Topics=wanted, **session)
    found = [{"Topic": topic, "Partitions": [{"Records": records}]}]
    return lambda: answer(SessionId=session.get("SessionId", 77 if session else 0), Responses=found)


def produce(capture, offset, *values):
    data = [{"Name": "orders", "PartitionData": [{"Records": batch_at(0, *values)}]}]
    answer = capture.send(0, "Produce", 7, Acks=1, TopicData=data)
    answer(Responses=[{"Name": "orders", "PartitionResponses": [{"BaseOffset": offset}]}])


class MadeUpClients(Drafting):
    def test_no_secret_is_drafted(self):
        capture = MadeCapture(b"HUSH-laptop")
        capture.send(0, "SaslHandshake", 1, Mechanism="PLAIN")()
        capture.send(0, "SaslAuthenticate", 1, AuthBytes=b"\0HUSH\0HUSH")()
        configs = [{"Name": "ssl.key.password", "Value": "HUSH"}]
        capture.send(0, "AlterConfigs", 1, Resources=[{"ResourceType": 4, "ResourceName": "1", "Configs": configs}])()
        capture.send(0, "InitProducerId", 1, TransactionalId="HUSH")()
        produce(capture, 1, b"HUSH")
        fetch(capture, 0, batch_at(0, b"HUSH"))()
        protocols = [{"Name": "range", "Metadata": b"HUSH"}]
        capture.send(0, "JoinGroup", 5, GroupId="g", GroupInstanceId="HUSH", Protocols=protocols)(MemberId="HUSH")
        committed = [{"Name": "orders", "Partitions": [{"CommittedMetadata": "HUSH"}]}]
        capture.send(0, "OffsetCommit", 7, GroupId="g", MemberId="HUSH", Topics=committed)()
        draft = self.draft(capture)
        self.assertNotRegex(draft, f"(?i)HUSH|{b'HUSH'.hex()}")
        self.assert_in_order(draft, "SaslAuthenticate v1", "send: Produce", "send: JoinGroup", "send: OffsetCommit")

    def test_a_name_stays_a_name(self):
        capture = MadeCapture()
        for topic in ("a.b", "a-b", "null", "x}\n- $bound.y \x1b", "007"):
            fetch(capture, 0, topic=topic)()
        self.assertEqual(
            re.findall(r"Topic: \$topic.(\w+)", self.draft(capture)), ["a_b", "a_b_2", "null", "x_____bound_y__", "007"]
        )

    def test_offsets_start_at_zero_and_a_fetch_follows_the_produce_that_woke_it(self):
        capture = MadeCapture()
        fetch(capture, 5_000_000, batch_at(5_000_000, b"a", b"b"))()
        answer = fetch(capture, 5_000_002, batch_at(5_000_002, b"c"))
        produce(capture, 5_000_002, b"c")
        answer()
        draft = self.draft(capture)
        self.assert_in_order(draft, "{log: {0: [old_1]}}", "FetchOffset: 0", "send: Produce", "FetchOffset: 2")

    def test_a_session_counts_on_after_folded_polls_and_an_older_one_is_left_out(self):
        capture = MadeCapture()
        fetch(capture, 0, SessionId=5, SessionEpoch=90)()
        fetch(capture, 0, SessionEpoch=0)()
        for epoch in range(1, 50):
            fetch(capture, 0, SessionId=77, SessionEpoch=epoch)()
        fetch(capture, 0, batch_at(0, b"a"), SessionId=77, SessionEpoch=50)()
        draft = self.draft(capture)
        self.assertEqual(re.findall(r"SessionEpoch: (\d+)", draft), ["0", "1", "2"])
        self.assertIn("its member or session began before the draft does: Fetch v11.", draft)

    def test_a_join_that_waits_for_another_member_is_awaited_later(self):
        capture = MadeCapture()
        capture.send(0, "JoinGroup", 3, GroupId="g")(MemberId="a", GenerationId=1)
        answer = capture.send(1, "JoinGroup", 3, GroupId="g")
        capture.send(0, "Heartbeat", 2, GroupId="g", MemberId="a", GenerationId=1)(ErrorCode=27)
        capture.send(0, "JoinGroup", 3, GroupId="g", MemberId="a")(MemberId="a", GenerationId=2)
        answer(MemberId="b", GenerationId=2)
        capture.send(1, "LeaveGroup", 2, GroupId="g", MemberId="b")()
        self.assert_in_order(
            self.draft(capture),
            "send: FindCoordinator",
            "as: join",
            "until: {ErrorCode: 27}",
            "{await: join, bind: {member_2: MemberId}}",
            "MemberId: $bound.member_2",
        )

    def test_members_that_start_together_wait_for_the_initial_delay(self):
        capture = MadeCapture()
        first, second = (capture.send(connection, "JoinGroup", 3, GroupId="g") for connection in (0, 1))
        first(MemberId="a", GenerationId=1, Members=[{"MemberId": "a"}, {"MemberId": "b"}])
        second(MemberId="b", GenerationId=1)
        self.assert_in_order(self.draft(capture), "rebalance.delay.ms: 1500", "as: join", "await: join, timed_ms: 500")

    def test_too_long_a_case_is_refused(self):
        capture = MadeCapture()
        for offset in range(1001):
            produce(capture, offset, b"a")
        self.write("long.pcap", bytes(capture.content))
        self.assertIn("more than 1000", self.record("--from-capture", "long.pcap", status=2))
