// The inbox and the outbox: whatever the pieces in which bytes come and go, the stream is the same.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include <random>

#include "reference_broker/net/inbox.hpp"
#include "reference_broker/net/outbox.hpp"
#include "reference_broker/net/send_file.hpp"
#include "tests/support/paths.hpp"

namespace broker {
namespace {

using protocol::Bytes;
using protocol::ByteView;

// As likely to be tiny as to be large.
std::size_t any_size(std::mt19937& random, unsigned most_bits) {
  return 1 + random() % (1U << random() % (most_bits + 1));
}

Bytes noise(std::mt19937& random, std::size_t size) {
  Bytes bytes(size);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random());
  return bytes;
}

std::size_t feed(Inbox& inbox, ByteView bytes) {
  const std::span<std::uint8_t> room = inbox.room();
  const std::size_t size = std::min(room.size(), bytes.size());
  std::copy_n(bytes.begin(), size, room.begin());
  inbox.received(size);
  return size;
}

TEST(Inbox, GivesBackTheFramesHoweverTheyAreCut) {
  std::mt19937 random(1);
  std::vector<Bytes> frames;
  protocol::Writer stream;
  for (int count = 0; count < 200; ++count) {
    stream.sized(protocol::LengthKind::int32, frames.emplace_back(noise(random, any_size(random, 18))));
  }
  Inbox inbox(1 << 20);
  std::vector<Bytes> taken;
  for (ByteView rest = stream.bytes; !rest.empty(); inbox.shrink()) {
    rest = rest.subspan(feed(inbox, rest.first(std::min(rest.size(), any_size(random, 18)))));
    while (const auto frame = inbox.take_frame()) taken.push_back(protocol::copy_of(*frame));
  }
  EXPECT_TRUE(taken == frames);
  EXPECT_EQ(inbox.capacity(), 0);
}

TEST(Inbox, GrowsWithWhatHasComeNotWithWhatIsClaimed) {
  Inbox inbox(usual_max_frame_bytes);
  feed(inbox, *protocol::from_hex("06400000"));
  for (std::size_t arrived = 4; arrived < 1'000'000; arrived += feed(inbox, Bytes(1000))) {
    ASSERT_LE(inbox.capacity(), 17 * arrived + (64 << 10));
  }
  EXPECT_FALSE(inbox.take_frame());
}

TEST(Inbox, RefusesASizeOutsideItsLimitAtOnce) {
  for (const char* size : {"00000000", "ffffffff", "00000065", "7fffffff"}) {
    Inbox inbox(100);
    feed(inbox, *protocol::from_hex(size));
    EXPECT_THROW(inbox.take_frame(), std::runtime_error) << size;
  }
}

struct Sending : testing::Test {
  std::mt19937 random{2};
  support::ScratchDirectory scratch;
  Bytes stored = noise(random, 1 << 19);
  std::shared_ptr<const int> file;
  boost::asio::io_context io;
  std::vector<Tcp::socket> ends;
  Bytes arrived;

  Sending() {
    tester::write_file(scratch / "log", protocol::as_text(stored));
    std::array<int, 2> pair{};
    ::socketpair(AF_UNIX, SOCK_STREAM, 0, pair.data());
    for (const int end : pair) ends.emplace_back(io, Tcp::v4(), end).non_blocking(true);
    file = std::make_shared<int>(::open((scratch / "log").c_str(), O_RDONLY));
  }
  ~Sending() override { ::close(*file); }

  bool read_some() {
    Bytes piece(any_size(random, 18));
    const ssize_t size = ::read(ends[1].native_handle(), piece.data(), piece.size());
    if (size > 0) protocol::append(arrived, ByteView(piece).first(static_cast<std::size_t>(size)));
    return size > 0;
  }
};

TEST_F(Sending, RepliesArriveInOrderWithTheirFileRangesInPlace) {
  Outbox outbox;
  Bytes expected;
  for (int count = 0; count < 150; ++count) {
    protocol::Writer frame;
    for (std::size_t parts = any_size(random, 2); parts > 0; --parts) {
      const Bytes own = noise(random, any_size(random, 12) - 1);
      frame.raw(own);
      protocol::append(expected, own);
      if (random() % 2 == 0) continue;
      const protocol::FileRange range{file, any_size(random, 18), any_size(random, 18)};
      frame.splices.push_back({frame.bytes.size(), range});
      protocol::append(expected, ByteView(stored).subspan(range.position, range.size));
    }
    outbox.push(std::move(frame));
    if (random() % 3 == 0) outbox.send_to(ends[0]);
    if (random() % 2 == 0) read_some();
  }
  EXPECT_TRUE(outbox.full());
  while (read_some() || !outbox.empty()) outbox.send_to(ends[0]);
  EXPECT_TRUE(arrived == expected);
  EXPECT_FALSE(outbox.full());
  EXPECT_EQ(file.use_count(), 1);
}

TEST_F(Sending, AFileThatHasShrunkIsAnError) {
  Outbox outbox;
  outbox.push({.splices = {{0, {file, stored.size() - 10, 20}}}});
  EXPECT_EQ(outbox.send_to(ends[0]), boost::system::errc::io_error);
}

TEST_F(Sending, TheFallbackSendsTheSameBytes) {
  protocol::FileRange range{file, 7, 100};
  boost::system::error_code error;
  ASSERT_EQ(send_file_by_copying(ends[0], range, error), 100);
  while (read_some()) continue;
  EXPECT_EQ(arrived, protocol::copy_of(ByteView(stored).subspan(7, 100)));
}

}  // namespace
}  // namespace broker
