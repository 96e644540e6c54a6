// One client's connection. It takes requests one at a time, in order, and never waits for the client:
//
//   socket -> inbox -> handler -> outbox -> socket
//
// A full outbox stops the handler, and a full inbox stops the reading. TCP then makes the client wait.
#pragma once

#include "reference_broker/net/event_loop.hpp"
#include "reference_broker/net/exchange.hpp"
#include "reference_broker/net/inbox.hpp"
#include "reference_broker/net/outbox.hpp"
#include "reference_broker/net/reply_memory.hpp"
#include "reference_broker/net/socket.hpp"

namespace broker {

class Connection final : public Peer, public std::enable_shared_from_this<Connection> {
 public:
  // What all of a server's connections have in common.
  struct Service {
    EventLoop& loop;
    FrameHandler handler;
    std::size_t max_frame_bytes;
    std::size_t max_buffered_bytes;  // of all inboxes together
    ReplyMemory reply_memory;
    std::function<void()> free_reply_memory;  // closes connections until that is within its limit
    std::function<void(ConnectionId)> closed;
    std::size_t buffered_bytes = 0;
    std::uint64_t reads = 0;
  };

  Connection(Service& service, Socket socket, ConnectionId id, std::shared_ptr<const Listener> listener);

  void start() { wait_for_socket(); }

  // At once, dropping whatever is unsent.
  void close();

  const Listener& listener() const { return *origin_.listener; }

  // Whether nothing has come or gone since `then`. A client that waits for a parked reply is not idle.
  bool idle_since(Instant then) const { return !answer_due_ && last_active_ < then; }

  // Since when the client has taken nothing of its replies. Empty if none is waiting.
  std::optional<Instant> unread_since() const { return outbox_.empty() ? std::nullopt : std::optional(last_sent_); }

  bool connected() const override { return watch_.has_value() && !hanging_up_; }
  void reply(protocol::Writer frame) override;
  void skip_reply() override;
  void hang_up(std::string_view reason) override;
  std::size_t memory_for_reply() const override { return service_.reply_memory.allowance(); }

 private:
  void receive();
  void count_buffer(std::size_t bytes);
  void count_replies() { service_.reply_memory.count(reply_share_, outbox_.memory_bytes()); }
  void advance();
  void advance_soon();
  bool may_take_request() const { return connected() && !answer_due_ && !outbox_.full(); }
  bool take_request();
  void send();
  void wait_for_socket();

  Service& service_;
  Socket socket_;
  std::optional<Watch> watch_;  // empty once closed
  RequestContext origin_;       // of every request, but for its header
  Inbox inbox_;
  std::size_t counted_bytes_ = 0;  // its part of the service's buffered_bytes
  Outbox outbox_;
  std::size_t reply_share_ = 0;  // its part of the service's reply_memory
  Instant last_sent_;            // or when the outbox stopped being empty
  Instant last_active_ = Clock::now();

  bool answer_due_ = false;   // a handler has a request, and has not settled it
  bool hanging_up_ = false;   // we close once the outbox is sent
  bool input_ended_ = false;  // the client has closed its side, and may still be reading
  bool advancing_ = false;    // advance() is running, or about to
  bool awaiting_input_ = false;
  bool awaiting_room_ = false;
};

}  // namespace broker
