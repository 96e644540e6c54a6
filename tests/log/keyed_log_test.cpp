// A keyed log gives back the map that was written to it, and stays about as small.
#include "reference_broker/coordinator/keyed_log.hpp"

#include <random>

#include "tests/log/log_fixture.hpp"

namespace broker {
namespace {

using TextMap = std::map<std::string, std::string>;

protocol::Bytes bytes_of_text(std::string_view text) { return protocol::copy_of(protocol::as_bytes(text)); }

// A keyed log with what it writes through.
struct Keyed {
  explicit Keyed(Log& on, Position min_compaction_bytes = KeyedLog::default_min_compaction_bytes)
      : replica({}, on, /*is_internal=*/true), log(replica, pending, min_compaction_bytes) {}

  void write(const KeyedRecord& record) { log.write({&record, 1}, test_now); }

  Replica replica;
  PendingCommits pending;
  KeyedLog log;
};

TextMap replayed_map(Log& log) {
  TextMap map;
  Keyed(log).log.replay([&](protocol::ByteView key, std::optional<protocol::ByteView> value) {
    map.erase(std::string(protocol::as_text(key)));
    if (value) map.emplace(protocol::as_text(key), protocol::as_text(*value));
  });
  return map;
}

TEST(KeyedLog, KeepsTheMapAndNotItsHistory) {
  std::mt19937 random(3);
  LogOnDisk disk;
  TextMap expected;
  for (int life = 0; life < 5; ++life) {
    Keyed keyed(*disk.log, 8000);
    for (int i = 0; i < 300; ++i) {
      const std::string key = std::to_string(random() % 30);
      if (random() % 4 == 0) {
        expected.erase(key);
        keyed.write({bytes_of_text(key), std::nullopt});
      } else {
        keyed.write({bytes_of_text(key), bytes_of_text(expected[key] = std::to_string(random()))});
      }
      ASSERT_LT(disk.log->size_bytes(), 8000);
    }
    disk.kill();
    disk.start();
    ASSERT_EQ(replayed_map(*disk.log), expected);
  }
}

TEST(KeyedLog, CountsATransactionOnlyIfItCommitted) {
  LogOnDisk disk;
  const auto write = [&](std::int64_t producer, std::uint16_t control, std::string_view key) {
    const std::string value = control != 0 ? std::string(6, '\0') : "v";  // a marker has a version and an epoch
    const protocol::Record record{.key = protocol::as_bytes(key), .value = protocol::as_bytes(value)};
    const auto attributes = static_cast<std::uint16_t>(protocol::batch_attribute::transactional | control);
    disk.log->append_own(protocol::build_batch({.attributes = attributes, .producer_id = producer}, {&record, 1}));
  };
  write(1, 0, "committed");
  write(2, 0, "aborted");
  write(3, 0, "open");
  write(2, protocol::batch_attribute::control, {"\0\0\0\0", 4});
  write(1, protocol::batch_attribute::control, {"\0\0\0\1", 4});
  EXPECT_EQ(replayed_map(*disk.log), (TextMap{{"committed", "v"}}));
}

TEST(KeyedLog, NamesADamagedBatch) {
  LogOnDisk disk;
  Keyed(*disk.log).write({bytes_of_text("key"), bytes_of_text("value")});
  disk.overwrite(disk.file(0, ".log"), 70, "x");
  EXPECT_THAT([&] { replayed_map(*disk.log); }, testing::ThrowsMessage<StorageError>(testing::HasSubstr("byte 0 of")));
}

TEST(KeyedLog, HashesAKeyAsJavaDoes) {
  EXPECT_EQ(coordinator_partition("hello", 1 << 30), 99'162'322);
  EXPECT_EQ(coordinator_partition("polygenelubricants", 50), 0);  // the hash is -2^31
  EXPECT_EQ(coordinator_partition("é", 1 << 30), 0xe9);
  EXPECT_EQ(coordinator_partition("\U0001f600", 1 << 30), 31 * 0xd83d + 0xde00);
}

}  // namespace
}  // namespace broker
