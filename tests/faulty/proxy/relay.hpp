// Carries one client's connection to the real broker and back, as badly as the fault asks.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <deque>

#include "tester/client/endpoint.hpp"
#include "tests/faulty/fault.hpp"
#include "tests/faulty/proxy/editor.hpp"

namespace faulty {

using Tcp = boost::asio::ip::tcp;

// A peer that has gone is noticed by the next read.
void send_all(Tcp::socket& socket, ByteView bytes);

// Waits for at least one byte. The error is `eof` if the peer has closed, and another if it has reset.
boost::system::error_code receive(Tcp::socket& socket, Bytes& append_to, std::size_t max_bytes = 1 << 16);

// Each runs on a thread of its own, so that a delay or a client that does not read holds up only one connection.
class Relay {
 public:
  // Waits for the next client.
  Relay(const Fault& fault, Editor& editor, Tcp::acceptor& listener);

  // Returns when the connection is over.
  void run(tester::Port broker_port);

 private:
  void read_whenever_ready(Tcp::socket& socket, bool (Relay::*read)());

  // Each returns whether the connection goes on.
  bool read_requests();
  bool read_replies();
  bool pass_on(Message message);

  const Fault& fault_;
  Editor& editor_;
  boost::asio::io_context loop_{1};
  Tcp::socket client_{loop_};
  Tcp::socket broker_{loop_};
  Tcp::endpoint client_address_;
  Bytes from_client_;
  Bytes from_broker_;
  std::deque<Message> unanswered_;  // as the client sent them
  Bytes postponed_request_;
  Bytes postponed_reply_;
};

}  // namespace faulty
