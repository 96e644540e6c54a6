// One client's connection. It takes requests one at a time, so its replies are in their order:
//
//   socket -> inbox -> handler -> outbox -> socket
//
// While the outbox is full it takes no request, and reads nothing. TCP then makes the client wait.
#pragma once

#include "reference_broker/api/request.hpp"
#include "reference_broker/common/scheduler.hpp"
#include "reference_broker/net/completion.hpp"
#include "reference_broker/net/inbox.hpp"
#include "reference_broker/net/outbox.hpp"

namespace broker {

class SocketServer;

class Connection {
 public:
  Connection(SocketServer& server, Tcp::socket socket, RequestContext context);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  // At once, dropping whatever is unsent. The server destroys the connection in a later turn.
  void close();

  const Listener& listener() const { return *context_.listener; }

  // Whether nothing has come or gone since `then`. A client that waits for a parked reply is not idle.
  bool idle_since(Instant then) const { return !is_parked_ && last_active_ < then; }

  // Since when the client has taken nothing of its replies. Empty if none is waiting.
  std::optional<Instant> unread_since() const { return outbox_.empty() ? std::nullopt : std::optional(last_sent_); }

 private:
  Task<> serve();
  Task<> answer_requests();
  Task<Answer> once_answered(Task<Answer> parked);
  Task<> read_ahead();
  bool receive();
  Completion when_ready(Tcp::socket::wait_type event);
  Task<>& send();
  Task<> send_when_read();
  void send_some();
  void count_memory();
  void log_closing(std::string_view reason) const;

  SocketServer& server_;
  Tcp::socket socket_;
  RequestContext context_;
  Inbox inbox_;
  Outbox outbox_;
  std::size_t request_share_ = 0;  // its part of the server's request_bytes
  std::size_t reply_share_ = 0;    // and of its reply_memory
  Instant last_active_;
  Instant last_sent_;  // or when the outbox stopped being empty
  bool is_parked_ = false;
  Timer end_;
  Task<> sending_;
  Task<> serving_;
};

}  // namespace broker
