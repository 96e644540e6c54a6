// What happened on a TCP connection, once retransmission and reordering are undone.
#pragma once

#include <chrono>
#include <functional>

#include "protocol/bytes.hpp"
#include "tester/client/endpoint.hpp"

namespace tester {

using CaptureTime = std::chrono::microseconds;  // since 1970

enum class TcpDirection { to_server, to_client };

struct TcpConnection {
  std::size_t number = 0;  // from 0, in the order of first events. A refused attempt has no events.
  Endpoint client;
  Endpoint server;
  bool saw_handshake = false;  // if not, the server is a guess: the end with the lower port
};

struct TcpEvent {
  enum class Kind {
    opened,  // the server answered the SYN
    data,    // the next bytes of this direction
    gap,     // the next `gap_bytes` were sent, but the capture lacks them
    closed,  // by FIN, which ends this direction, or by RST, which ends both
  };

  Kind kind = Kind::data;
  TcpConnection connection;
  TcpDirection direction = TcpDirection::to_server;
  CaptureTime time{};
  protocol::ByteView data;  // lives only during the call
  std::uint64_t gap_bytes = 0;
  bool reset = false;
};

using TcpListener = std::function<void(const TcpEvent&)>;

}  // namespace tester
