#include "reference_broker/net/blocking_peer.hpp"

#include <spdlog/spdlog.h>

namespace broker {
namespace {

struct BlockingPeer final : Peer {
  protocol::Bytes answer;
  bool open = true;

  bool connected() const override { return open; }
  void reply(protocol::Writer frame) override { answer = std::move(frame.bytes); }
  void skip_reply() override {}
  void hang_up(std::string_view reason) override {
    spdlog::warn("closing a connection: {}", reason);
    open = false;
  }
};

}  // namespace

bool answer_next_request(const Socket& client, const FrameHandler& handler) {
  const std::optional<protocol::Bytes> frame = receive_frame(client);
  if (!frame) return false;
  protocol::Reader in(*frame);
  const auto peer = std::make_shared<BlockingPeer>();
  const Exchange exchange(peer, {.header = protocol::read_request_header(in)});
  handler(in.rest(), exchange);
  send_all(client, peer->answer);
  return peer->open;
}

}  // namespace broker
