// The typed codec and the schema walker are written apart, so each checks the other.
#include <gmock/gmock.h>

#include "protocol/decoder.hpp"
#include "protocol/encoder.hpp"
#include "protocol/header.hpp"
#include "protocol/messages/consumer_group_member_metadata_record.hpp"
#include "protocol/messages/describe_topic_partitions.hpp"
#include "protocol/messages/fetch.hpp"
#include "protocol/messages/metadata.hpp"
#include "protocol/reflect/compose.hpp"
#include "protocol/reflect/dissect.hpp"

namespace protocol {
namespace {

using testing::HasSubstr;

template <class Message>
Bytes encoded(const Message& message, Version version) {
  Writer out;
  encode(out, message, version);
  return out.bytes;
}

template <class Message>
Message decoded(const Bytes& bytes, Version version) {
  Reader in(bytes);
  return decode<Message>(in, version);
}

TEST(Codec, BothCodecsAgreeOnEveryVersionOfFetch) {
  const Json value = Json::parse(R"({"ClusterId": "c", "MaxWaitMs": 500, "SessionEpoch": 3, "RackId": "r", "Topics": [
      {"Topic": "t", "TopicId": "00000000-0000-4000-8000-000000000091",
       "Partitions": [{"Partition": 2, "FetchOffset": 300, "HighWatermark": 9}]}]})");
  for (Version version = FetchRequest::valid_versions.first; version <= FetchRequest::valid_versions.last; ++version) {
    const Bytes bytes = compose(*find_schema("FetchRequest"), version, value);
    const auto request = decoded<FetchRequest>(bytes, version);
    EXPECT_EQ(request.topics.at(0).partitions.at(0).fetch_offset, 300);
    EXPECT_EQ(request.cluster_id.has_value(), version >= 12);
    EXPECT_EQ(encoded(request, version), bytes) << "version " << version;
  }
}

TEST(Codec, ANullStructIsOneByte) {
  DescribeTopicPartitionsResponse response;
  EXPECT_EQ(to_hex(encoded(response, 0), " "), "00 00 00 00 01 ff 00");
  response.next_cursor = {.topic_name = "a", .partition_index = 1};
  EXPECT_EQ(decoded<DescribeTopicPartitionsResponse>(encoded(response, 0), 0), response);
}

TEST(Codec, ATaggedNullStructIsAZero) {
  Bytes bytes = encoded(ConsumerGroupMemberMetadataValue{}, 0);
  bytes.pop_back();
  append(bytes, *from_hex("01 00 01 00"));  // one tag, number 0, of one byte
  EXPECT_FALSE(decoded<ConsumerGroupMemberMetadataValue>(bytes, 0).classic_member_metadata);
  EXPECT_FALSE(dissect(*find_schema("ConsumerGroupMemberMetadataValue"), 0, bytes).error);
}

TEST(Codec, UnknownTagsArePassedOver) {
  const Json value = Json::parse(R"({"Topics": [{"Name": "t", "_tags": {"200": "beef"}}], "_tags": {"5": ""}})");
  const Bytes bytes = compose(*find_schema("MetadataRequest"), 12, value);
  EXPECT_EQ(decoded<MetadataRequest>(bytes, 12).topics->at(0).name, "t");
  EXPECT_EQ(dissect(*find_schema("MetadataRequest"), 12, bytes).body["Topics"][0]["_tags"]["200"], "beef");
}

TEST(Codec, ALengthPastTheEndIsRefusedBeforeAllocating) {
  EXPECT_THROW(decoded<MetadataRequest>(*from_hex("7fffffff"), 1), DecodeError);
}

TEST(Codec, AMessageOfTooManyEntriesIsRefused) {
  Writer out;
  out.length(LengthKind::int32, max_entries_per_message + 1);
  out.bytes.resize(out.bytes.size() + 2 * (max_entries_per_message + 1));
  EXPECT_THROW(decoded<MetadataRequest>(out.bytes, 1), DecodeError);
}

TEST(Codec, AFileRangeIsCountedButNotCopied) {
  Writer out;
  start_response(out, {.api = ApiKey::fetch}, false);
  out.records(LengthKind::int32, FileRange{.size = 1000});
  finish_frame(out);
  EXPECT_EQ(to_hex(out.bytes), "000003f000000000000003e8");
  EXPECT_EQ(out.splices.at(0).position, 12);
}

TEST(Dissect, EverySchemasDefaultsRoundTripAndEveryByteHasASpan) {
  for (const MessageSchema& schema : all_schemas()) {
    for (Version version = schema.versions.first; version <= schema.versions.last; ++version) {
      const Bytes bytes = compose(schema, version, Json::object());
      const Dissection result = dissect(schema, version, bytes);
      ASSERT_FALSE(result.error) << schema.name << " v" << version;
      EXPECT_EQ(compose(schema, version, result.body), bytes);
      std::size_t covered = 0;
      for (const Span& span : result.spans) EXPECT_EQ(std::exchange(covered, span.end), span.begin);
      EXPECT_EQ(covered, bytes.size());
    }
  }
}

TEST(Dissect, AMalformedReplyDecodesAsFarAsItGoes) {
  const auto result =
      dissect_response(ApiKey::describe_topic_partitions, 0, *from_hex("0000000a 00000007 00 00000005 00"));
  EXPECT_EQ(result.header["CorrelationId"], 7);
  EXPECT_EQ(result.body["ThrottleTimeMs"], 5);
  EXPECT_EQ(result.error->describe(), "Topics has a length of -1 (null), which it may not (byte 13)");
}

TEST(Dissect, TheZerosThatStandInForUnknownBytesAreNotDecoded) {
  Bytes frame = *from_hex("00100000 00000001 00010000");  // a Metadata v0 reply that claims 65,536 brokers
  const std::size_t known = frame.size();
  frame.resize(1 << 20);
  const Dissection read = dissect_response(ApiKey::metadata, 0, frame, {.known_bytes = known});
  EXPECT_EQ(read.spans.back().end, known);
  EXPECT_EQ(read.error.value().position, known);
}

TEST(Dissect, BytesAfterTheLastFieldAreAnError) {
  const auto result = dissect_response(ApiKey::api_versions, 0, *from_hex("0000000b 00000007 0000 00000000 00"));
  EXPECT_EQ(result.error->describe(), "1 byte follows the last field (byte 14)");
}

TEST(Compose, NamesAFieldThatTheSchemaLacks) {
  EXPECT_THAT([] { compose(*find_schema("FetchRequest"), 16, Json::parse(R"({"Topics": [{"Nmae": 1}]})")); },
              testing::ThrowsMessage<ComposeError>(HasSubstr("FetchRequest.Topics has no field Nmae")));
}

}  // namespace
}  // namespace protocol
