#include "tester/capture/live_capture.hpp"

#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <thread>

#include "tester/capture/capture_file.hpp"
#include "tester/errors.hpp"
#include "tests/support/paths.hpp"

namespace tester {
namespace {

class LoopbackSocket {
 public:
  explicit LoopbackSocket(Port port = 0) : socket_(::socket(AF_INET, SOCK_STREAM, 0)) {
    sockaddr_in address = address_of(port);
    socklen_t size = sizeof address;
    EXPECT_EQ(::bind(get(), reinterpret_cast<sockaddr*>(&address), size), 0);
    ::getsockname(get(), reinterpret_cast<sockaddr*>(&address), &size);
    port_ = ntohs(address.sin_port);
  }

  bool connect(Port port) const {
    const sockaddr_in address = address_of(port);
    return ::connect(get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  }

  // Without a TIME_WAIT, so that its port is free at once.
  void reset_on_close() const {
    const linger at_once{.l_onoff = 1, .l_linger = 0};
    ::setsockopt(get(), SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
  }

  OpenedConnection opened() const { return {port_, std::chrono::system_clock::now()}; }
  int get() const { return socket_.get(); }
  Port port() const { return port_; }

 private:
  static sockaddr_in address_of(Port port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address;
  }

  Descriptor socket_;
  Port port_ = 0;
};

class Capturing : public testing::Test {
 protected:
  void SetUp() override {
    try {
      capture.emplace(server.port());
    } catch (const RigError& error) {
      ASSERT_THAT(error.what(), testing::HasSubstr("sudo setcap"));
      GTEST_SKIP() << error.what();
    }
  }

  const LoopbackSocket server;
  std::optional<LiveCapture> capture;
  const support::ScratchDirectory scratch;
};

TEST_F(Capturing, TellsApartConnectionsThatHadTheSamePort) {
  ::listen(server.get(), 4);
  std::vector<OpenedConnection> listed;
  Port port = 0;
  for (const std::string_view text : {"probe", "first", "probe", "second", "probe"}) {
    const LoopbackSocket client(port);
    port = client.port();
    client.reset_on_close();
    ASSERT_TRUE(client.connect(server.port()));
    if (text != "probe") listed.push_back(client.opened());
    ::send(client.get(), text.data(), text.size(), 0);
  }

  capture->finish(scratch / "live.pcap", listed);
  std::vector<std::string> sent;
  read_capture(scratch / "live.pcap", [&](const TcpEvent& event) {
    if (event.kind == TcpEvent::Kind::opened) sent.emplace_back();
    sent.at(event.connection.number) += protocol::as_text(event.data);
  });
  EXPECT_THAT(sent, testing::ElementsAre("first", "second"));
}

TEST_F(Capturing, KeepsEveryByteOfTheListedConnectionsAndNothingElse) {
  const LoopbackSocket refused;
  ASSERT_FALSE(refused.connect(server.port()));
  ::listen(server.get(), 4);
  const LoopbackSocket listed;
  const LoopbackSocket stranger;
  ASSERT_TRUE(listed.connect(server.port()));
  const Descriptor accepted(::accept(server.get(), nullptr, nullptr));
  ASSERT_TRUE(stranger.connect(server.port()));
  ::send(stranger.get(), "other", 5, 0);

  std::string sent;
  for (int i = 0; sent.size() < 4'000'000; ++i) sent += std::to_string(i);
  std::string received(sent.size(), '\0');
  std::thread reader([&] { ::recv(accepted.get(), received.data(), received.size(), MSG_WAITALL); });
  ::send(listed.get(), sent.data(), sent.size(), 0);
  reader.join();
  ::send(accepted.get(), "last", 4, 0);

  capture->finish(scratch / "new/live.pcap", {refused.opened(), listed.opened()});
  std::map<TcpDirection, std::string> streams;
  read_capture(scratch / "new/live.pcap", [&](const TcpEvent& event) {
    EXPECT_EQ(event.connection.client.port, listed.port());
    EXPECT_NE(event.kind, TcpEvent::Kind::gap);
    streams[event.direction] += protocol::as_text(event.data);
  });
  EXPECT_TRUE(streams[TcpDirection::to_server] == sent);
  EXPECT_EQ(streams[TcpDirection::to_client], "last");
}

}  // namespace
}  // namespace tester
