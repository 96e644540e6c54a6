#include "reference_broker/net/exchange.hpp"

namespace broker {

struct Exchange::State {
  State(std::weak_ptr<Peer> to, RequestContext of) : peer(std::move(to)), context(std::move(of)) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  // Otherwise the client would wait for ever, and so would every request behind this one.
  ~State() {
    const std::shared_ptr<Peer> left = peer.lock();
    if (left && left->connected()) left->hang_up("its request was dropped without an answer");
  }

  std::weak_ptr<Peer> peer;  // empty once settled
  RequestContext context;
};

Exchange::Exchange(std::weak_ptr<Peer> peer, RequestContext context)
    : state_(std::make_shared<State>(std::move(peer), std::move(context))) {}

const RequestContext& Exchange::context() const { return state_->context; }

bool Exchange::waiting() const {
  const std::shared_ptr<Peer> peer = state_->peer.lock();
  return peer && peer->connected();
}

std::size_t Exchange::memory_for_reply() const {
  const std::shared_ptr<Peer> peer = state_->peer.lock();
  return peer ? peer->memory_for_reply() : 0;
}

std::shared_ptr<Peer> Exchange::settle() const {
  std::shared_ptr<Peer> peer = state_->peer.lock();
  state_->peer.reset();
  return peer && peer->connected() ? peer : nullptr;
}

void Exchange::send_frame(protocol::Writer frame) const {
  if (const auto peer = settle()) peer->reply(std::move(frame));
}

void Exchange::send_nothing() const {
  if (const auto peer = settle()) peer->skip_reply();
}

void Exchange::close(std::string_view reason) const {
  if (const auto peer = settle()) peer->hang_up(reason);
}

}  // namespace broker
