// What the checks do beyond the cases that are recorded from Kafka: our own limits, and batches that are rubbish.
#include <random>

#include "protocol/compression.hpp"
#include "reference_broker/log/producers/producers.hpp"
#include "reference_broker/log/time_lookup.hpp"
#include "reference_broker/replica/topic_log_config.hpp"
#include "tests/log/log_fixture.hpp"

namespace broker {
namespace {

using protocol::Codec;
using protocol::ErrorCode;

TEST(Checks, RefuseABatchThatInflatesPastTheCap) {
  LogOnDisk disk;
  const AppendResult result = disk.append({.value_bytes = max_inflated_bytes, .codec = Codec::zstd});
  EXPECT_EQ(result.error, ErrorCode::message_too_large);
  EXPECT_THAT(result.message, testing::HasSubstr("inflates to more than 67108864 bytes"));
}

TEST(Checks, RefuseATransactionalBatchAndSayWhy) {
  LogOnDisk disk;
  protocol::Bytes batch = batch_of({.producer = 1, .sequence = 0});
  batch[22] |= protocol::batch_attribute::transactional;
  protocol::update_batch_crc(batch);
  EXPECT_THAT(disk.log->append(batch, test_now).message, testing::HasSubstr("no transactions"));
  EXPECT_EQ(disk.log->end_offset(), 0);
}

TEST(Checks, BoundTheListOfBadRecords) {
  LogOnDisk disk;
  const AppendResult result = disk.append({.records = 1500, .timestamp = 2 * test_now});
  EXPECT_EQ(result.error, ErrorCode::invalid_timestamp);
  EXPECT_EQ(result.record_errors.size(), 1000);
}

TEST(Checks, StoreInTheTopicsCodec) {
  for (const Codec wanted : {Codec::none, Codec::lz4}) {
    LogOnDisk disk({.codec = wanted});
    for (const Codec sent : {Codec::none, Codec::gzip}) {
      const protocol::Offset offset = disk.append({.records = 3, .codec = sent}).base_offset;
      const protocol::Bytes stored = disk.log->walk_from(offset).next().value().read();
      const protocol::Bytes expected = batch_of({.records = 3, .codec = wanted});
      EXPECT_EQ(protocol::to_hex(std::span(stored).subspan(16)), protocol::to_hex(std::span(expected).subspan(16)));
    }
  }
}

TEST(Checks, LetInOnlyWhatAConsumerCanRead) {
  std::mt19937 random(5);
  LogOnDisk disk;
  int refused = 0;
  for (int round = 0; round < 3000; ++round) {
    protocol::Bytes batch = batch_of({.records = 3, .codec = static_cast<Codec>(round % 5)});
    for (int i = 0; i <= round % 2; ++i)
      batch[21 + random() % (batch.size() - 21)] = static_cast<std::uint8_t>(random());
    protocol::update_batch_crc(batch);
    refused += disk.log->append(batch, test_now).error != ErrorCode::none ? 1 : 0;
  }
  EXPECT_THAT(refused, testing::AllOf(testing::Gt(500), testing::Lt(2500)));
  protocol::Offset next = 0;
  for (BatchWalk walk = disk.log->walk_from(0); const auto batch = walk.next();) {
    const protocol::Bytes bytes = batch->read();
    ASSERT_EQ(protocol::compute_batch_crc(bytes), batch->header.crc);
    const protocol::Bytes plain = inflate(batch->header.codec(), std::span(bytes).subspan(61), max_inflated_bytes);
    for (protocol::Reader in(plain); in.remaining() > 0;) {
      ASSERT_EQ(batch->header.base_offset + protocol::read_record(in).offset_delta, next++);
    }
  }
  EXPECT_EQ(next, disk.log->end_offset());
}

TEST(Producers, AreForgottenWhenIdle) {
  LogOnDisk disk;
  disk.append({.timestamp = test_now - 1, .producer = 1, .sequence = 0});
  disk.append({.producer = 2, .sequence = 0});
  disk.log->producers().forget_idle_since(test_now);
  EXPECT_EQ(disk.append({.producer = 1, .sequence = 7}).error, ErrorCode::none);
  EXPECT_EQ(disk.append({.producer = 2, .sequence = 7}).error, ErrorCode::out_of_order_sequence_number);
}

TEST(LogConfig, NamesASettingThatIsNoNumber) {
  const Settings settings;
  Configs configs(settings);
  configs.set(ConfigResource::topic, "orders", "retention.ms", "soon");
  EXPECT_THAT([&] { log_config_of(configs, "orders"); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("retention.ms")));
}

}  // namespace
}  // namespace broker
