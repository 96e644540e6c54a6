#include "tester/inspect/inspect_frames.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "tester/errors.hpp"
#include "tester/inspect/partial_frame.hpp"
#include "tester/inspect/recognition.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using protocol::ByteView;

bool is_exactly_a_request(ByteView frame) {
  const SeenFrame seen{true, asked_by(frame).value_or(AskedFor{}), frame, frame.size()};
  return is_surely_a_request(seen) || (request_likeness(frame) == RequestLikeness::plausible && is_exact(seen));
}

bool is_exactly_a_response(const AskedFor& asked, ByteView frame) {
  return is_exact({false, asked, frame, frame.size()});
}

// For each API whose response these bytes can be, the newest version that fits.
std::vector<AskedFor> fitting_responses(ByteView frame) {
  std::vector<AskedFor> fitting;
  for (const KnownApi& api : known_apis()) {
    for (protocol::Version version = api.versions.last; version >= api.versions.first; --version) {
      if (!is_exactly_a_response({api.key, version}, frame)) continue;
      fitting.push_back({api.key, protocol::response_layout(api.key, version, frame)});
      break;
    }
  }
  return fitting;
}

std::string as_reply_option(const AskedFor& asked) {
  return fmt::format("{}:{}", known_api(asked.api).name, asked.version);
}

class FrameSequence {
 public:
  FrameSequence(std::optional<AskedFor> reply_to, Listing& listing) : reply_to_(reply_to), listing_(listing) {}

  // Gives the number of bytes that it has shown. Throws RigError if it can make nothing of them.
  std::size_t show_next(ByteView rest) {
    if (const std::size_t size = show_if_sasl_token(rest); size > 0) return size;
    const auto declared = declared_frame_bytes(rest);
    if (declared && *declared <= rest.size() && show_if_exact(rest.first(*declared))) return *declared;
    // The commonest faults of a message that is written or copied by hand are a wrong size and none at all.
    if (declared != rest.size() && rest.size() >= response_start_bytes && show_if_exact(rest)) {
      listing_.warn(fmt::format("the size says {}, but {} bytes follow it",
                                protocol::load_big_endian<std::int32_t>(rest.data()),
                                rest.size() - protocol::frame_size_bytes));
      return rest.size();
    }
    protocol::Bytes sized(protocol::frame_size_bytes);
    protocol::store_big_endian(sized.data(), static_cast<std::int32_t>(rest.size()));
    protocol::append(sized, rest);
    if (declared != rest.size() && show_if_exact(sized)) {
      listing_.warn("the message lacks the four bytes of its size, which are added here");
      return rest.size();
    }
    if (!declared) {
      throw RigError(fmt::format("{} is not the start of a request, a response or a record batch",
                                 protocol::to_hex(rest.first(std::min(rest.size(), response_start_bytes)), " ")));
    }
    show_as_far_as_it_goes(rest.first(std::min(*declared, rest.size())), *declared);
    return std::min(*declared, rest.size());
  }

 private:
  std::optional<AskedFor> request_of(ByteView response) const {
    if (reply_to_) return reply_to_;
    const auto found = unanswered_.find(correlation_id_of_response(response));
    return found == unanswered_.end() ? std::nullopt : std::optional(found->second);
  }

  // Where the handshake's response was pasted too, the two ends take turns.
  std::size_t show_if_sasl_token(ByteView rest) {
    const std::size_t size = declared_frame_bytes(rest, true).value_or(SIZE_MAX);
    if (size > rest.size()) return 0;
    const ByteView frame = rest.first(size);
    if (request_of(frame) || !sasl_tokens_.is_token(frame)) return 0;
    show({!(has_responses_ && last_was_request_), {.is_sasl_token = true}, frame, size});
    return size;
  }

  bool show_if_exact(ByteView frame) {
    if (const auto asked = request_of(frame); asked && is_exactly_a_response(*asked, frame)) {
      show_response(*asked, frame, frame.size());
      return true;
    }
    if (reply_to_ || !is_exactly_a_request(frame)) return false;
    show_request(frame, frame.size());
    return true;
  }

  void show_as_far_as_it_goes(ByteView known, std::size_t size) {
    std::size_t held_bytes = 0;
    PartialFrame frame(size, held_bytes);
    frame.add(known);
    if (const auto asked = request_of(known)) {
      show_response(*asked, frame.bytes(), frame.known_bytes());
    } else if (const RequestLikeness likeness = request_likeness(known); likeness == RequestLikeness::named) {
      show_request(frame.bytes(), frame.known_bytes());
    } else if (const auto fitting = fitting_responses(known); fitting.size() == 1) {
      listing_.warn(fmt::format("a response does not name its API. This one fits only {}; other versions may fit too",
                                api_and_version(fitting.front())));
      show_response(fitting.front(), known, known.size());
    } else if (fitting.empty() && (likeness == RequestLikeness::plausible || starts_like_request(known))) {
      show_request(frame.bytes(), frame.known_bytes());
    } else {
      refuse_to_guess(fitting);
    }
    if (known.size() < size)
      listing_.warn(fmt::format("the message is cut short: {} of its {} bytes are here", known.size(), size));
  }

  [[noreturn]] static void refuse_to_guess(const std::vector<AskedFor>& fitting) {
    std::vector<std::string> options(fitting.size());
    std::ranges::transform(fitting, options.begin(), as_reply_option);
    throw RigError(fmt::format(
        "this is no request, and a response does not name its API. Paste its request before it, or name that with "
        "--reply-to API:VERSION. {}",
        options.empty() ? "It fits no response exactly, and may not be Kafka's protocol."
                        : fmt::format("It fits {}.", fmt::join(options, ", "))));
  }

  void show_request(ByteView frame, std::size_t known_bytes) {
    const AskedFor asked = asked_by(frame).value_or(AskedFor{});
    unanswered_[asked.correlation_id] = asked;
    show({true, asked, frame, known_bytes});
  }

  void show_response(AskedFor asked, ByteView frame, std::size_t known_bytes) {
    asked.correlation_id = correlation_id_of_response(frame).value_or(0);
    unanswered_.erase(asked.correlation_id);
    has_responses_ = true;
    show({false, asked, frame, known_bytes});
  }

  void show(const SeenFrame& frame) {
    sasl_tokens_.follow(frame);
    last_was_request_ = frame.is_request;
    listing_.show(frame_item(frame));
  }

  std::optional<AskedFor> reply_to_;
  Listing& listing_;
  std::map<std::optional<std::int32_t>, AskedFor> unanswered_;
  SaslTokens sasl_tokens_;
  bool has_responses_ = false;
  bool last_was_request_ = false;
};

}  // namespace

void inspect_frames(ByteView bytes, std::optional<AskedFor> reply_to, Listing& listing) {
  FrameSequence sequence(reply_to, listing);
  for (std::size_t position = 0; position < bytes.size();) {
    try {
      position += sequence.show_next(bytes.subspan(position));
    } catch (const RigError& error) {
      if (position == 0) throw;
      return listing.warn(fmt::format("from byte {} on, {} left out: {}", position,
                                      counted(bytes.size() - position, "byte is", "bytes are"), error.what()));
    }
  }
}

AskedFor parse_reply_to(const std::string& text) {
  const std::vector<std::string> parts = split(text, ':');
  if (parts.size() != 2)
    throw RigError(fmt::format("--reply-to takes an API and a version, such as Fetch:16, not {}", text));
  const auto api = std::ranges::find(known_apis(), parts[0], &KnownApi::name);
  if (api == known_apis().end()) {
    std::vector<std::string> names;
    for (const KnownApi& known : known_apis()) names.emplace_back(known.name);
    throw RigError(fmt::format("Kafka has no API \"{}\".{}", parts[0], suggestion(parts[0], names)));
  }
  const std::string_view digits = std::string_view(parts[1]).substr(parts[1].starts_with('v') ? 1 : 0);
  const auto version = parse_integer(digits, api->versions.first, api->versions.last);
  if (!version) {
    throw RigError(fmt::format("{} has versions {} to {}, not \"{}\"", parts[0], api->versions.first,
                               api->versions.last, parts[1]));
  }
  return {api->key, static_cast<protocol::Version>(*version)};
}

}  // namespace tester
