// Carries one client's connection to the real broker and back, as badly as the fault asks.
#pragma once

#include <deque>

#include "tests/faulty/fault.hpp"
#include "tests/faulty/proxy/editor.hpp"
#include "tests/faulty/proxy/sockets.hpp"

namespace faulty {

class Relay {
 public:
  Relay(const Fault& fault, Editor& editor, Descriptor client, Descriptor broker)
      : fault_(fault), editor_(editor), client_(std::move(client)), broker_(std::move(broker)) {}

  // Returns when the connection is over.
  void run();

 private:
  // Each returns whether the connection goes on.
  bool read_requests();
  bool read_replies();
  bool pass_on(Message message);

  const Fault& fault_;
  Editor& editor_;
  Descriptor client_;
  Descriptor broker_;
  Bytes from_client_;
  Bytes from_broker_;
  std::deque<Message> unanswered_;  // as the client sent them
  Bytes postponed_request_;
  Bytes postponed_reply_;
};

}  // namespace faulty
