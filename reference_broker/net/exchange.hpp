// One request's claim to an answer. Replies carry no order of their own, so a connection takes up its next request
// only when this one is settled: with a reply, with silence or by closing.
#pragma once

#include <functional>
#include <limits>
#include <memory>

#include "protocol/header.hpp"
#include "reference_broker/net/listener.hpp"

namespace broker {

// Never used twice while the broker runs.
using ConnectionId = std::uint64_t;

struct RequestContext {
  protocol::RequestHeader header;
  ConnectionId connection = 0;
  std::string client_host;                   // 127.0.0.1
  std::shared_ptr<const Listener> listener;  // the one that the request came in on

  protocol::Version version() const { return header.version; }
};

// The end of a connection that an exchange needs. None of these runs a handler or a hook before it returns.
class Peer {
 public:
  virtual ~Peer() = default;

  virtual bool connected() const = 0;
  virtual void reply(protocol::Writer frame) = 0;
  virtual void skip_reply() = 0;
  virtual void hang_up(std::string_view reason) = 0;  // after sending the earlier replies

  // How much memory a reply should take at most, if its handler has a choice.
  virtual std::size_t memory_for_reply() const { return std::numeric_limits<std::size_t>::max(); }
};

// A cheap handle, whose copies are the same exchange. Keep one to answer later. Only the first answer counts, and
// one to a client that has gone is dropped. If the last copy goes unanswered, the connection is closed.
class Exchange {
 public:
  Exchange(std::weak_ptr<Peer> peer, RequestContext context);

  const RequestContext& context() const;

  // Not yet settled, and the client is still there.
  bool waiting() const;

  // As the peer says; 0 if nobody waits.
  std::size_t memory_for_reply() const;

  void send_frame(protocol::Writer frame) const;
  void send_nothing() const;
  void close(std::string_view reason) const;  // the reason is logged, unless it is empty

 private:
  struct State;

  std::shared_ptr<Peer> settle() const;

  std::shared_ptr<State> state_;
};

// `body` is what follows the header's client id, and lives only as long as the call.
using FrameHandler = std::function<void(protocol::ByteView body, const Exchange& exchange)>;

}  // namespace broker
