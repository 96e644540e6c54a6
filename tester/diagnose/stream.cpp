// The mistake of taking each read for one request. It shows as silence, a closed connection, a reply too many or
// another request's id, and so the evidence is how the request arrived.
#include <fmt/format.h>

#include "protocol/header.hpp"
#include "tester/diagnose/diagnose.hpp"
#include "tester/inspect/frames.hpp"

namespace tester {
namespace {

constexpr std::size_t usual_buffer_bytes = 1024;

// The correlation ids of the whole frames that these bytes start with.
std::vector<std::int32_t> ids_of_replies(ByteView bytes) {
  std::vector<std::int32_t> ids;
  while (const auto id = correlation_id_of_response(bytes)) {
    const auto size = protocol::load_big_endian<std::uint32_t>(bytes.data());
    if (size < sizeof(std::int32_t) || size > bytes.size() - protocol::frame_size_bytes) break;
    ids.push_back(*id);
    bytes = bytes.subspan(protocol::frame_size_bytes + size);
  }
  return ids;
}

class Stream {
 public:
  explicit Stream(const Evidence& evidence) : evidence_(evidence), event_(evidence.event()) {
    for (const Event& each : evidence.transcript) {
      if (each.connection != event_.connection) continue;
      if (each.action == Action::connect) before_ = nullptr;
      if (!each.sends()) continue;
      sent_ = &each;
      if (each.request->correlation_id == event_.request->correlation_id) break;
      before_ = &each;
    }
  }

  // What shows that a read was taken for a request. Empty if nothing does.
  std::string proof() const {
    const auto id = correlation_id_of_response(event_.received);
    if (event_.received.empty()) return event_.kafka_reply.empty() ? "" : unanswered();
    if (id && id != event_.request->correlation_id) return another_id(*id);
    const std::string how = how_it_arrived(*sent_);
    if (how.empty()) return "";
    if (!ids_of_replies(event_.surplus).empty())
      return fmt::format("This request {}, and got more than one reply.", how);
    const bool same_was_right = std::ranges::any_of(evidence_.earlier(), [&](const Event& each) {
      return is_answer_to_its_like(each) && each.request->body == event_.request->body;
    });
    // What another API is asked may have changed meanwhile.
    return same_was_right && event_.request->api() == protocol::ApiKey::api_versions &&
                   evidence_.mismatch.path == "ErrorCode"
               ? fmt::format("This request {}, and the same one was answered rightly before.", how)
               : "";
  }

 private:
  // Empty for a request that one read is likely to get whole.
  std::string how_it_arrived(const Event& sent) const {
    const Delivery* delivery = evidence_.step_of(sent).delivery();  // null for an await
    const std::size_t pieces =
        delivery == nullptr ? 1 : 1 + delivery->pieces.size() + (delivery->hold_from > 0 ? 1 : 0);
    if (pieces > 1) return fmt::format("came in {} pieces", pieces);
    const std::size_t size = sent.request->frame.size();
    return size > usual_buffer_bytes ? fmt::format("has {} bytes, which one read may not get", size) : "";
  }

  bool is_answer_to_its_like(const Event& each) const {
    return each.outcome == Outcome::reply && each.request->schema == event_.request->schema &&
           each.request->version == event_.request->version && how_it_arrived(each).empty();
  }

  bool was_answered(std::int32_t id) const {
    return std::ranges::any_of(evidence_.earlier(), [&](const Event& each) {
      return each.outcome == Outcome::reply && each.request->correlation_id == id;
    });
  }

  std::string lost_behind_another() const {
    if (before_ == nullptr) return "";
    if (before_->is_held && was_answered(before_->request->correlation_id))
      return "This request came in one write with the one before it, and only that one was answered.";
    return "";
  }

  std::string unanswered() const {
    if (event_.outcome == Outcome::silent && !lost_behind_another().empty()) return lost_behind_another();
    // Without an answer to its like, it may be the request itself that the broker cannot take.
    if (std::ranges::none_of(evidence_.earlier(), [&](const Event& each) { return is_answer_to_its_like(each); }))
      return "";
    if (const std::string how = how_it_arrived(*sent_); !how.empty())
      return fmt::format("This request {}, and a short one that came whole was answered.", how);
    return after_a_split_one("this one got no reply");
  }

  std::string another_id(std::int32_t id) const {
    const auto owner = std::ranges::find_if(evidence_.transcript, [&](const Event& each) {
      return each.sends() && each.connection == event_.connection && each.request->correlation_id == id;
    });
    if (owner != evidence_.transcript.end() && owner->request->body.value("Acks", Json()) == 0) return "";
    if (owner != evidence_.transcript.end() && &*owner > sent_) {
      const bool is_only_late =
          std::ranges::count(ids_of_replies(event_.following), event_.request->correlation_id) > 0;
      if (is_only_late || before_ == nullptr) return "";
      return "This request was sent right behind another, so one read may get both. It was never answered, and a "
             "later one was.";
    }
    if (const std::string how = how_it_arrived(*sent_); !how.empty() && was_any_id_right())
      return fmt::format("This request {}, and the reply has an id that is not its own.", how);
    return after_a_split_one("a second reply to it came in place of this one's");
  }

  bool was_any_id_right() const { return std::ranges::count(evidence_.earlier(), Outcome::reply, &Event::outcome) > 0; }

  std::string after_a_split_one(std::string_view what_followed) const {
    const std::string how = before_ == nullptr ? "" : how_it_arrived(*before_);
    return how.empty() ? ""
                       : fmt::format("The request of step {} {}. It was answered, but then {}.", before_->step, how,
                                     what_followed);
  }

  const Evidence& evidence_;
  const Event& event_;
  const Event* sent_ = nullptr;    // where the failing request was sent, which for an `await` is earlier
  const Event* before_ = nullptr;  // the request before it on its connection
};

// Whoever has read one large request to its end does not take a read for a request.
std::string over_a_limit(const Evidence& evidence) {
  const Event& event = evidence.event();
  std::size_t largest = 0;
  for (const Event& each : evidence.earlier()) {
    if (each.outcome == Outcome::reply) largest = std::max(largest, each.request->frame.size());
  }
  const std::size_t size = event.request->frame.size();
  if (!event.received.empty() || event.kafka_reply.empty() || largest <= usual_buffer_bytes || size <= 2 * largest)
    return "";
  return fmt::format(
      "This request has {} bytes, and one of {} was answered. Look for a limit on a request's size, or a buffer "
      "between those sizes that you read into only once. Kafka takes up to 100 MiB.",
      size, largest);
}

}  // namespace

std::string diagnose_stream(const Evidence& evidence) {
  if (std::string cause = over_a_limit(evidence); !cause.empty()) return cause;
  const std::string proof = Stream(evidence).proof();
  if (proof.empty()) return "";
  return proof +
         " One read is not one request: TCP is a stream. Read 4 bytes of size, then read until you have that many "
         "more, and keep the rest.";
}

}  // namespace tester
