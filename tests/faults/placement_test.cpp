// An error stands where each API's reply carries it, and what gets it is not served.
#include <gmock/gmock.h>

#include "protocol/reflect/compose.hpp"
#include "protocol/reflect/dissect.hpp"
#include "reference_broker/faults/request_entries.hpp"
#include "reference_broker/faults/session_mirror.hpp"
#include "tests/support/test_broker.hpp"

namespace broker::faults {
namespace {

using protocol::ApiKey;
using protocol::Json;
using protocol::Version;

// A request in which every list of structs or names has one entry.
Json filled(std::span<const protocol::FieldSchema> fields, Version version) {
  Json value = Json::object();
  for (const protocol::FieldSchema& field : fields) {
    if (!field.layout.present.contains(version)) continue;
    protocol::FieldSchema single = field;
    single.is_array = false;
    single.default_text = {};
    Json entry = field.members.empty() ? protocol::default_value(single, version) : filled(field.members, version);
    if (field.type == protocol::FieldType::string) entry = "name";
    value[std::string(field.name)] = field.is_array ? Json::array({entry}) : entry;
  }
  return value;
}

// The paths at which the reply has the error, once it has been through the wire.
std::vector<std::string> places_of_error(ApiKey api, Version version, bool narrow) {
  constexpr protocol::ErrorCode error{77};
  RequestEntries entries(api, version, filled(protocol::request_schema(api)->fields, version), nullptr);
  entries.refuse({Verdict{.error = error, .narrow = narrow}});
  const protocol::MessageSchema& schema = *protocol::response_schema(api);
  const protocol::Bytes reply = protocol::compose(schema, version, entries.with_errors(nullptr));
  std::vector<std::string> places;
  for (const protocol::Span& span : protocol::dissect(schema, version, reply).spans) {
    if (span.field != nullptr && span.field->name == "ErrorCode" && span.value == 77) places.push_back(span.path);
  }
  return places;
}

TEST(ErrorPlacement, EveryVersionOfEveryServedApiGetsTheErrorOnce) {
  support::TestBroker broker;
  const auto& served = broker.apis().all();
  ASSERT_TRUE(served.contains(ApiKey::delete_groups));
  for (const auto& [api, row] : served) {
    for (Version version = row.versions.first; version <= row.versions.last; ++version) {
      SCOPED_TRACE(fmt::format("{} v{}", protocol::name_of(api), version));
      EXPECT_EQ(places_of_error(api, version, false).size(), 1U);
      EXPECT_EQ(places_of_error(api, version, true).size(), 1U);
    }
  }
}

TEST(ErrorPlacement, FollowsTheVersion) {
  const auto place = [](ApiKey api, Version version, bool narrow) {
    return places_of_error(api, version, narrow).at(0);
  };
  EXPECT_EQ(place(ApiKey::metadata, 13, false), "ErrorCode");
  EXPECT_EQ(place(ApiKey::metadata, 13, true), "Topics[0].ErrorCode");
  EXPECT_EQ(place(ApiKey::metadata, 12, false), "Topics[0].ErrorCode");
  EXPECT_EQ(place(ApiKey::find_coordinator, 3, false), "ErrorCode");
  EXPECT_EQ(place(ApiKey::find_coordinator, 4, false), "Coordinators[0].ErrorCode");
  EXPECT_EQ(place(ApiKey::offset_fetch, 1, false), "Topics[0].Partitions[0].ErrorCode");
  EXPECT_EQ(place(ApiKey::offset_fetch, 7, false), "ErrorCode");
  EXPECT_EQ(place(ApiKey::offset_fetch, 8, false), "Groups[0].ErrorCode");
  EXPECT_EQ(place(ApiKey::offset_fetch, 8, true), "Groups[0].Topics[0].Partitions[0].ErrorCode");
  EXPECT_EQ(place(ApiKey::fetch, 16, false), "ErrorCode");
  EXPECT_EQ(place(ApiKey::produce, 13, false), "Responses[0].PartitionResponses[0].ErrorCode");
}

TEST(ErrorPlacement, TakesOutWhatIsRefusedAndKeepsTheRestOfTheReply) {
  RequestEntries entries(
      ApiKey::list_offsets, 7,
      Json::parse(R"({"Topics": [{"Name": "a", "Partitions": [{"PartitionIndex": 0}, {"PartitionIndex": 1}]},
                                 {"Name": "b", "Partitions": [{"PartitionIndex": 2}]}]})"),
      nullptr);
  const Verdict refused{protocol::ErrorCode::not_leader_or_follower};
  entries.refuse({std::nullopt, refused, refused});
  EXPECT_EQ(entries.remainder(), Json::parse(R"({"Topics": [{"Name": "a", "Partitions": [{"PartitionIndex": 0}]}]})"));
  EXPECT_EQ(entries.with_errors(Json::parse(R"({"Topics": [{"Name": "a", "Partitions": [{"PartitionIndex": 0}]}]})")),
            Json::parse(R"({"Topics": [
              {"Name": "a", "Partitions": [{"PartitionIndex": 0},
                {"PartitionIndex": 1, "ErrorCode": 6, "Timestamp": -1, "Offset": -1, "LeaderEpoch": -1}]},
              {"Name": "b", "Partitions": [
                {"PartitionIndex": 2, "ErrorCode": 6, "Timestamp": -1, "Offset": -1, "LeaderEpoch": -1}]}]})"));
}

TEST(SessionMirror, NamesWhatAShareSessionLeavesUnsaidAtThatNodeOnly) {
  SessionMirror mirror;
  const auto ask = [&](protocol::NodeId node, int epoch, const char* topics, const char* forgotten) {
    const Json request = {{"GroupId", "g"},
                          {"MemberId", "m"},
                          {"ShareSessionEpoch", epoch},
                          {"Topics", Json::parse(topics)},
                          {"ForgottenTopicsData", Json::parse(forgotten)}};
    return mirror.spelled_out(ApiKey::share_fetch, node, request)["Topics"].dump();
  };
  const char* both = R"([{"TopicId":"t","Partitions":[{"PartitionIndex":0},{"PartitionIndex":1}]}])";
  ask(1, 0, both, "[]");
  EXPECT_EQ(ask(1, 1, "[]", "[]"), both);
  EXPECT_EQ(ask(2, 1, "[]", "[]"), "[]");
  EXPECT_EQ(ask(1, 2, "[]", R"([{"TopicId":"t","Partitions":[0]}])"),
            R"([{"TopicId":"t","Partitions":[{"PartitionIndex":1}]}])");
  ask(1, -1, "[]", "[]");
  EXPECT_EQ(ask(1, 3, "[]", "[]"), "[]");
}

}  // namespace
}  // namespace broker::faults
