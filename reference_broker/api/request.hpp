// What a handler knows of a request besides its fields, and what the connection gets back.
#pragma once

#include "protocol/header.hpp"
#include "reference_broker/api/reply_memory.hpp"
#include "reference_broker/common/task.hpp"
#include "reference_broker/config/listener.hpp"

namespace broker {

// Never used twice while the broker runs.
using ConnectionId = std::uint64_t;

// It lives as long as its connection.
struct RequestContext {
  protocol::RequestHeader header;
  ConnectionId connection = 0;
  std::string client_host;                   // 127.0.0.1
  std::shared_ptr<const Listener> listener;  // the one that the request came in on
  const ReplyMemory* reply_memory = nullptr;
  bool connected = true;  // a parked request may find that its client has just left
  // A parked request is dropped when its client leaves, unless its handler has set this.
  mutable bool outlasts_client = false;

  protocol::Version version() const { return header.version; }
};

// The reply's frame. It is empty for the one request that gets none: a Produce with acks=0.
using Answer = std::optional<protocol::Writer>;

// not exported
// `body` is what follows the header's client id. To throw is to close the connection, for the reason given, if any.
using RequestHandler = std::function<Task<Answer>(const RequestContext& context, protocol::ByteView body)>;

}  // namespace broker
