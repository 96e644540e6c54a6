// Keeps clients on the relay. A client uses its first address only to ask where the brokers are, so wherever a reply
// names the broker's own port, the client is given the relay's. No other byte changes, and no size.
#pragma once

#include <deque>

#include "tester/client/relay.hpp"
#include "tester/inspect/frames.hpp"

namespace tester {

// Follows the frames of a stream that comes in pieces, and holds the start of the current one.
class FrameFollower {
 public:
  // Takes bytes off `rest`, up to the end of a frame at most. It keeps `most_kept` bytes of the frame.
  protocol::ByteView take(protocol::ByteView& rest, std::size_t most_kept);

  const protocol::Bytes& kept() const { return kept_; }
  std::size_t passed() const { return passed_; }
  bool has_ended() const { return passed_ == size(); }

 private:
  std::size_t size() const;

  protocol::Bytes kept_;
  std::size_t passed_ = 0;
};

class PortRewriter : public ReplyFilter {
 public:
  PortRewriter(Port broker_port, Port relay_port) : broker_port_(broker_port), relay_port_(relay_port) {}

  void note_request(protocol::ByteView bytes) override;
  protocol::Bytes filter_reply(protocol::ByteView bytes) override;

 private:
  void find_request();
  std::size_t rewrite(protocol::Bytes& out) const;

  Port broker_port_;
  Port relay_port_;
  FrameFollower requests_;
  FrameFollower replies_;
  std::deque<AskedFor> open_requests_;
  std::optional<AskedFor> names_brokers_;  // the request that the current reply answers, if it is of such an API
  protocol::Bytes held_;                   // the first bytes of a port, until the rest shows whether it is the broker's
};

}  // namespace tester
