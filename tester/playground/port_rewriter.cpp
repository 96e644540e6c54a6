#include "tester/playground/port_rewriter.hpp"

#include <algorithm>
#include <utility>

#include "tester/inspect/captured_connection.hpp"

namespace tester {
namespace {

// The brokers come first in a reply that lists them, so this is room for thousands.
constexpr std::size_t max_rewritten_bytes = 64 * 1024;

bool lists_brokers(protocol::ApiKey api) {
  using enum protocol::ApiKey;
  return api == metadata || api == find_coordinator || api == describe_cluster;
}

}  // namespace

// Until the size is known, it is all that is wanted.
std::size_t FrameFollower::size() const {
  return protocol::frame_size_bytes +
         (kept_.size() < protocol::frame_size_bytes ? 0 : protocol::load_big_endian<std::uint32_t>(kept_.data()));
}

protocol::ByteView FrameFollower::take(protocol::ByteView& rest, std::size_t most_kept) {
  if (has_ended()) *this = {};
  // It stops after a reply's correlation id, so that the caller can tell how much of the rest to keep.
  const std::size_t stop = passed_ < response_start_bytes ? std::min(size(), response_start_bytes) : size();
  const protocol::ByteView taken = rest.first(std::min(rest.size(), stop - passed_));
  if (kept_.size() < most_kept) protocol::append(kept_, taken.first(std::min(taken.size(), most_kept - kept_.size())));
  passed_ += taken.size();
  rest = rest.subspan(taken.size());
  return taken;
}

void PortRewriter::note_request(protocol::ByteView bytes) {
  while (!bytes.empty()) {
    requests_.take(bytes, request_start_bytes);
    const auto asked = asked_by(requests_.kept());
    if (!requests_.has_ended() || !asked) continue;
    open_requests_.push_back(*asked);
    if (open_requests_.size() > CapturedConnection::max_open_requests) open_requests_.pop_front();
  }
}

protocol::Bytes PortRewriter::filter_reply(protocol::ByteView bytes) {
  protocol::Bytes out = std::exchange(held_, {});
  std::size_t undecided = 0;
  while (!bytes.empty()) {
    protocol::append(out, replies_.take(bytes, names_brokers_ ? max_rewritten_bytes : response_start_bytes));
    if (replies_.passed() == response_start_bytes) find_request();
    undecided = names_brokers_ ? rewrite(out) : 0;
    if (replies_.has_ended() || replies_.passed() >= max_rewritten_bytes) {
      names_brokers_.reset();
      undecided = 0;
    }
  }
  held_ = protocol::copy_of(std::span(out).last(undecided));
  out.resize(out.size() - undecided);
  return out;
}

// A broker answers in order, so the requests before this one will get no answer.
void PortRewriter::find_request() {
  const auto found =
      std::ranges::find(open_requests_, *correlation_id_of_response(replies_.kept()), &AskedFor::correlation_id);
  if (found == open_requests_.end()) return;
  if (lists_brokers(found->api)) names_brokers_ = *found;
  open_requests_.erase(open_requests_.begin(), std::next(found));
}

// `out` ends with the reply as far as it has come. Gives the number of its last bytes that are a part of a port.
std::size_t PortRewriter::rewrite(protocol::Bytes& out) const {
  const protocol::Bytes& reply = replies_.kept();
  const protocol::Dissection so_far =
      protocol::dissect_frame(layout_of_response(names_brokers_->api, names_brokers_->version, reply), reply);
  for (const protocol::Span& span : so_far.spans) {
    const std::size_t from_end = replies_.passed() - span.begin;
    if (span.path.ends_with("Port") && span.value == broker_port_ && from_end <= out.size())
      protocol::store_big_endian<std::int32_t>(&out[out.size() - from_end], relay_port_);
  }
  return so_far.error && so_far.error->path.ends_with("Port") ? reply.size() - so_far.spans.back().end : 0;
}

}  // namespace tester
