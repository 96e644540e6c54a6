// While the tester waits on one socket, or for time to pass, its other sockets go on.
#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <future>

#include "tester/client/relay.hpp"
#include "tester/client/socket.hpp"
#include "tester/files.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/launch/ports.hpp"

namespace tester {
namespace {

using namespace std::chrono_literals;

Deadline within(std::chrono::milliseconds time) { return std::chrono::steady_clock::now() + time; }

// The peer uses the system's blocking calls, so that it owes nothing to the loop under test.
class EventLoop : public testing::Test {
 protected:
  // Far more than the system's buffers hold.
  static constexpr std::size_t large_bytes = 32U << 20U;

  void SetUp() override {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    ASSERT_EQ(::bind(listener.get(), generic, size), 0);
    ASSERT_EQ(::getsockname(listener.get(), generic, &size), 0);
    ASSERT_EQ(::listen(listener.get(), 5), 0);
    port = ntohs(address.sin_port);
  }

  static Socket connect_to(Port target) { return Socket::connect("127.0.0.1", target, within(10s)).value(); }

  // A read of it gives up after a while, so that a test fails rather than hangs.
  Descriptor accept_peer() const {
    Descriptor peer(::accept(listener.get(), nullptr, nullptr));
    const timeval limit{.tv_sec = 10};
    ::setsockopt(peer.get(), SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
    return peer;
  }

  static std::string receive(const Descriptor& peer, std::size_t size) {
    std::string text(size, '\0');
    text.resize(std::max<ssize_t>(::recv(peer.get(), text.data(), size, MSG_WAITALL), 0));
    return text;
  }

  static void send_byte(const Descriptor& peer) { EXPECT_EQ(::write(peer.get(), "!", 1), 1); }

  Descriptor listener{::socket(AF_INET, SOCK_STREAM, 0)};
  Port port = 0;
  protocol::Bytes received;
};

TEST_F(EventLoop, ALargeWriteGoesOnWhileAReadWaitsOnAnotherConnection) {
  Socket writer = connect_to(port);
  const Descriptor writers_peer = accept_peer();
  Socket reader = connect_to(port);
  const Descriptor readers_peer = accept_peer();
  const auto peer = std::async(std::launch::async, [&] {
    if (receive(writers_peer, large_bytes + 3).ends_with("end")) send_byte(readers_peer);
  });

  writer.start_write(protocol::Bytes(large_bytes));
  writer.start_write(protocol::as_bytes("end"));
  EXPECT_EQ(reader.read_some(received, within(10s)), Socket::ReadResult::data);
}

TEST_F(EventLoop, EveryWriteToAPeerThatHasClosedEndsAsClosed) {
  Socket socket = connect_to(port);
  accept_peer();
  ASSERT_EQ(socket.read_some(received, within(10s)), Socket::ReadResult::closed);
  socket.write(protocol::as_bytes("this brings the reset"), within(10s));
  for (int count = 0; count < 4; ++count) {
    run_event_loop_until(within(5ms));
    EXPECT_NE(socket.write(protocol::as_bytes("more"), within(2s)), Socket::WriteResult::timed_out);
  }
  EXPECT_EQ(socket.write(protocol::as_bytes("more"), within(2s)), Socket::WriteResult::closed);
}

TEST_F(EventLoop, AReadThatTimesOutDoesNotCancelAWrite) {
  Socket socket = connect_to(port);
  const Descriptor its_peer = accept_peer();
  EXPECT_EQ(socket.write(protocol::Bytes(large_bytes), within(20ms)), Socket::WriteResult::timed_out);
  EXPECT_EQ(socket.read_some(received, within(20ms)), Socket::ReadResult::timed_out);

  auto peer = std::async(std::launch::async, [&] { return receive(its_peer, large_bytes + 3); });
  EXPECT_EQ(socket.write(protocol::as_bytes("end"), within(10s)), Socket::WriteResult::done);
  EXPECT_TRUE(peer.get().ends_with("end"));
}

TEST_F(EventLoop, AHandlerAnswersItsPeerDuringAPause) {
  Socket socket = connect_to(port);
  const Descriptor its_peer = accept_peer();
  socket.when_readable([&] {
    socket.read_some(received, {});
    socket.start_write(received);
  });
  send_byte(its_peer);
  interruptible_sleep(500ms);
  EXPECT_EQ(receive(its_peer, 1), "!");
}

TEST_F(EventLoop, ASocketThatHasGoneIsClosedAndCallsNoHandler) {
  std::optional<Socket> socket = connect_to(port);
  const Descriptor its_peer = accept_peer();
  socket->when_readable([] { ADD_FAILURE() << "the handler was called"; });
  socket.reset();
  char byte = 0;
  EXPECT_EQ(::read(its_peer.get(), &byte, 1), 0);
  interruptible_sleep(20ms);
}

TEST_F(EventLoop, TheRelayWorksWhileItsClientWaitsAndEndsItsConnectionsWithIt) {
  struct NoFilter : ReplyFilter {
    void note_request(protocol::ByteView /*bytes*/) override {}
    protocol::Bytes filter_reply(protocol::ByteView bytes) override { return protocol::copy_of(bytes); }
  };
  const Port relay_port = free_port();
  auto relay = std::make_unique<Relay>(
      relay_port, port, [](const TcpEvent& /*event*/) {}, [] { return std::make_unique<NoFilter>(); });
  Socket client = connect_to(relay_port);
  auto peer = std::async(std::launch::async, [&] {
    Descriptor accepted = accept_peer();
    send_byte(accepted);
    return accepted;
  });
  EXPECT_EQ(client.read_some(received, within(10s)), Socket::ReadResult::data);
  ::shutdown(listener.get(), SHUT_RDWR);  // ends the peer's wait, if the relay never came

  relay.reset();
  EXPECT_EQ(client.read_some(received, within(10s)), Socket::ReadResult::closed);
}

}  // namespace
}  // namespace tester
