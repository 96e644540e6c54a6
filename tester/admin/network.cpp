#include "tester/admin/network.hpp"

#include <fmt/format.h>

#include "protocol/header.hpp"
#include "tester/client/socket.hpp"

namespace tester {
namespace {

// Another protocol's first four bytes, such as "HTTP", read as a huge size. This refuses them at once.
constexpr std::uint32_t max_admin_reply_bytes = 256U << 20U;

class TcpChannel : public Network::Channel {
 public:
  explicit TcpChannel(Socket socket) : socket_(std::move(socket)) {}

  void send(protocol::ByteView frame, Network::Time deadline) override {
    const Socket::WriteResult result = socket_.write(frame, deadline);
    if (result == Socket::WriteResult::closed) throw ConnectionLost("it closed the connection");
    if (result == Socket::WriteResult::timed_out) throw ReplyOverdue("it did not read the request in time");
  }

  protocol::Bytes receive(Network::Time deadline) override {
    fill(protocol::frame_size_bytes, deadline);
    const auto size = protocol::load_big_endian<std::uint32_t>(received_.data());
    if (size > max_admin_reply_bytes) {
      throw ConnectionLost(fmt::format("its reply claims {} bytes, over the limit of {}. Is it a plaintext Kafka port?",
                                       size, max_admin_reply_bytes));
    }
    const std::size_t frame_bytes = protocol::frame_size_bytes + size;
    fill(frame_bytes, deadline);
    protocol::Bytes frame = std::move(received_);
    received_ = protocol::copy_of(protocol::ByteView(frame).subspan(frame_bytes));
    frame.resize(frame_bytes);
    return frame;
  }

 private:
  void fill(std::size_t wanted, Network::Time deadline) {
    while (received_.size() < wanted) {
      const Socket::ReadResult result = socket_.read_some(received_, deadline);
      if (result == Socket::ReadResult::closed) throw ConnectionLost("it closed the connection");
      if (result == Socket::ReadResult::timed_out) throw ReplyOverdue("it did not reply in time");
    }
  }

  Socket socket_;
  protocol::Bytes received_;
};

class TcpNetwork : public Network {
 public:
  Time now() override { return std::chrono::steady_clock::now(); }
  void sleep_until(Time time) override { run_event_loop_until(time); }

  std::unique_ptr<Channel> connect(const BrokerAddress& address, Time deadline) override {
    std::string why_not;
    std::optional<Socket> socket = Socket::connect(address.host, address.port, deadline, &why_not);
    if (!socket) throw ConnectionLost(why_not);
    return std::make_unique<TcpChannel>(std::move(*socket));
  }
};

}  // namespace

Network& real_network() {
  static TcpNetwork network;
  return network;
}

}  // namespace tester
