// The parts of the judge, on a small course made for the purpose.
#include <gmock/gmock.h>

#include "tester/course/loops.hpp"
#include "tester/course/yaml.hpp"
#include "tester/judge/compare.hpp"
#include "tester/judge/normal_form.hpp"
#include "tester/judge/records.hpp"
#include "tester/text.hpp"
#include "tests/support/paths.hpp"

namespace tester {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class SmallCourse : public testing::Test {
 protected:
  void define(const std::string& stages) {
    write_file(root / "course-definition.yml",
               "kafka_version: 4.4.0\nextensions: [{slug: e, name: E, description_markdown: E}]\nstages:\n" + stages);
    course.emplace(CourseFiles(root.path()));
  }

  static std::string stage_entry(const std::string& slug, const std::string& more = "") {
    return "  - {slug: " + slug + ", name: S, primary_extension_slug: e, difficulty: easy, marketing_md: S" + more +
           "}\n";
  }

  void load(const std::string& one_case) {
    write_file(root / "rules/common.yml", read_file(support::checkout() / "rules/common.yml"));
    write_file(root / "stages/s/cases.yml", "cases:\n  - {name: c, shows: S, " + one_case + "}\n");
    define(stage_entry("s"));
    cases = load_cases(*course, course->stages()[0]);
    symbols.emplace(symbols_under(7));
  }

  Symbols symbols_under(Seed seed) const { return {cases, cases.cases[0], seed, {}}; }

  // What is wrong with the reply to the case's first step; empty if nothing.
  std::string judged(const std::string& kafkas, const std::string& actual) {
    const Step& step = cases.cases[0].steps[0];
    const auto mismatch = compare_body(*protocol::response_schema(step.api()->key()), parse_yaml(kafkas, ""),
                                       symbols->resolve(parse_yaml(actual, "")),
                                       cases.rules_for(cases.cases[0], step, step.api()->key()), *symbols);
    return mismatch ? mismatch->message : "";
  }

  support::ScratchDirectory root;
  std::optional<Course> course;
  StageCases cases;
  std::optional<Symbols> symbols;
};

TEST_F(SmallCourse, ARepeatedSlugOrAForwardRequirementIsRefused) {
  EXPECT_THAT([&] { define(stage_entry("a") + stage_entry("a")); },
              ThrowsMessage<RigError>(HasSubstr("\"a\" stands twice")));
  EXPECT_THAT([&] { define(stage_entry("a", ", requires: [b]") + stage_entry("b")); },
              ThrowsMessage<RigError>(HasSubstr("does not come before")));
}

TEST_F(SmallCourse, AMistakeInACaseIsNamedWithItsStep) {
  EXPECT_THAT([&] { load("steps: [{send: Fetch v16, bdoy: {}}]"); },
              ThrowsMessage<RigError>(HasSubstr("case c, step 1: unknown key \"bdoy\". Did you mean \"body\"?")));
  EXPECT_THAT([&] { load("steps: [{send: Produce v11, retry_on: [3]}]"); },
              ThrowsMessage<RigError>(HasSubstr("never repeated")));
  EXPECT_THAT([&] { load("steps: [{send: Fetch v16, until: {EroorCode: 0}}]"); },
              ThrowsMessage<RigError>(HasSubstr("no field EroorCode")));
}

TEST_F(SmallCourse, IdentitiesChangeWithTheSeedButKeepLengthAndRank) {
  load("topics: {a: {}, b: {name_length: 60}, c: {}}, batches: {x: 3}, steps: [{connect: main}]");
  Symbols recorded = symbols_under(recording_seed);
  for (Seed seed = 1; seed <= 200; ++seed) {
    Symbols fresh = symbols_under(seed);
    EXPECT_NE(fresh.topic_name("a"), recorded.topic_name("a"));
    EXPECT_LT(fresh.topic_name("a"), fresh.topic_name("b"));
    EXPECT_LT(fresh.topic_name("b"), fresh.topic_name("c"));
    EXPECT_EQ(fresh.topic_name("b").size(), 60);
    EXPECT_NE(fresh.batch("x"), recorded.batch("x"));
    EXPECT_EQ(fresh.batch("x").size(), recorded.batch("x").size());
    EXPECT_GT(fresh.correlation_id(1, 0), 0);
  }
}

TEST_F(SmallCourse, KeyedEntriesComeInAnyOrderButNoneMayBeMissingOrExtra) {
  load("topics: {a: {}, b: {}}, steps: [{send: Metadata v12}]");
  const std::string kafkas = "Topics: [{Name: $topic.a, ErrorCode: 0}, {Name: $topic.b, ErrorCode: 3}]";
  EXPECT_EQ(judged(kafkas, "Topics: [{Name: $topic.b, ErrorCode: 3}, {Name: $topic.a, ErrorCode: 0}]"), "");
  EXPECT_THAT(judged(kafkas, "Topics: [{Name: $topic.b, ErrorCode: 0}, {Name: $topic.a, ErrorCode: 0}]"),
              testing::EndsWith("\"].ErrorCode is 0 (NONE); Kafka sends 3 (UNKNOWN_TOPIC_OR_PARTITION)"));
  EXPECT_THAT(judged(kafkas, "Topics: [{Name: $topic.a, ErrorCode: 0}]"), HasSubstr("lacks Kafka's entry for"));
  EXPECT_THAT(judged("Topics: []", "Topics: [{Name: x, ErrorCode: 0}]"), HasSubstr("is too many"));
}

TEST_F(SmallCourse, AnOrderedArrayMustKeepItsOrder) {
  load("topics: {a: {}, b: {}}, steps: [{send: Metadata v12, rules: [{field: Topics, is: ordered, reason: R}]}]");
  EXPECT_THAT(judged("Topics: [{Name: $topic.a}, {Name: $topic.b}]", "Topics: [{Name: $topic.b}, {Name: $topic.a}]"),
              HasSubstr("wrong order"));
}

TEST_F(SmallCourse, ABoundValueIsFreeOnceAndThenKeptTo) {
  load("steps: [{send: Fetch v16}]");
  EXPECT_THAT(judged("SessionId: $chosen.session_id_1", "SessionId: 0"), HasSubstr("which means none"));
  EXPECT_EQ(judged("SessionId: $chosen.session_id_1", "SessionId: 41"), "");
  EXPECT_THAT(judged("SessionId: $chosen.session_id_1", "SessionId: 42"), HasSubstr("it should be 41"));
  EXPECT_THAT(judged("SessionId: $chosen.session_id_2", "SessionId: 41"),
              HasSubstr("a session id that you have given before"));
}

TEST_F(SmallCourse, EveryByteOfAnAppendedBatchCountsButItsLeaderEpoch) {
  load("batches: {x: 2}, steps: [{send: Produce v11, body: {TopicData: [{PartitionData: [{Records: $batch.x}]}]}}]");
  const Bytes stored = symbols->batch("x");
  const Json described = describe_records(stored, *symbols);
  for (std::size_t at = 0; at < stored.size(); ++at) {
    Bytes wrong = stored;
    wrong[at] ^= 1U;
    EXPECT_EQ(compare_records(described, wrong, Comparison::exact, *symbols).has_value(), at < 12 || at > 15)
        << "byte " << at;
  }
}

TEST_F(SmallCourse, APartialLastBatchMayBeLeftOutButNotCompleted) {
  load("batches: {x: 2}, steps: [{connect: main}]");
  const Bytes whole = symbols->batch("x");
  const Json described = describe_records(ByteView(whole).first(70), *symbols);
  EXPECT_FALSE(compare_records(described, {}, Comparison::exact, *symbols));
  EXPECT_FALSE(compare_records(described, ByteView(whole).first(30), Comparison::exact, *symbols));
  EXPECT_TRUE(compare_records(described, whole, Comparison::exact, *symbols));
}

TEST_F(SmallCourse, BatchesThatAreOnlyTooManyHaveNoWrongByte) {
  load("batches: {x: 2}, steps: [{connect: main}]");
  const Bytes whole = symbols->batch("x");
  const Json partial = describe_records(ByteView(whole).first(70), *symbols);
  EXPECT_EQ(compare_records(partial, whole, Comparison::exact, *symbols).value().position, std::nullopt);
  Bytes moved = whole;
  moved[7] = 9;
  EXPECT_EQ(compare_records(partial, moved, Comparison::exact, *symbols).value().position, 7);
}

TEST_F(SmallCourse, ASharedBatchBeforeTheFirstAcquiredRecordIsNotCompared) {
  load("batches: {x: 2}, steps: [{connect: main}]");
  const auto batch_at = [&](int offset) {
    return protocol::to_hex(rebuild_records(Json::array({{{"batch", "x"}, {"BaseOffset", offset}}}), *symbols));
  };
  const std::vector<Rule> rules{{.normal_form = "share_batches_trimmed"}};
  const auto kept_from = [&](int first_acquired) {
    const Json partition{{"Records", batch_at(0) + batch_at(2)},
                         {"AcquiredRecords", Json::array({{{"FirstOffset", first_acquired}}})}};
    const Json reply{{"Responses", Json::array({{{"Partitions", Json::array({partition})}}})}};
    return normalised({"ShareFetch", {&rules}}, {}, reply)["Responses"][0]["Partitions"][0]["Records"];
  };
  EXPECT_EQ(kept_from(1), batch_at(0) + batch_at(2));
  EXPECT_EQ(kept_from(2), batch_at(2));
  EXPECT_EQ(kept_from(3), batch_at(2));
}

TEST(Yaml, LoopsAreSplicedIntoListsAndMappings) {
  Mistakes mistakes;
  const Where where{&mistakes, ""};
  const YamlNode value =
      read_yaml("{list: [0, {each: {v: 1..2}, do: [<v>, v<v>]}], map: {each: {k: [a, b]}, do: {<k>: 1}}}", where);
  EXPECT_EQ(expand_loops(value, where).text(), R"({"list":[0,1,"v1",2,"v2"],"map":{"a":1,"b":1}})");
}

TEST(Text, OnlyHarmlessCharactersArePrinted) {
  EXPECT_EQ(printable("é\t\x1b[2J\r\xff\xc2\x9b"), "é\t\\x1b[2J\\x0d\\xff\\xc2\\x9b");
  EXPECT_EQ(shell_quote("it's $HOME"), R"('it'\''s $HOME')");
}

}  // namespace
}  // namespace tester
