#include "tester/inspect/recognition.hpp"

#include <algorithm>

#include "tester/inspect/partial_frame.hpp"

namespace tester {
namespace {

using protocol::ApiKey;
using protocol::ByteView;

// Any two letters of a text are a greater length.
constexpr int max_likely_client_id_bytes = 1024;
constexpr protocol::Version max_likely_version = 99;
// A Produce request with one partition is no shorter.
constexpr std::size_t least_telling_bytes = 39;

bool has_known_version(const AskedFor& asked) { return known_api(asked.api).versions.contains(asked.version); }

bool has_likely_version(const AskedFor& asked) { return asked.version >= 0 && asked.version <= max_likely_version; }

std::optional<int> client_id_length(ByteView start) {
  if (start.size() < request_start_bytes) return std::nullopt;
  return protocol::load_big_endian<std::int16_t>(&start[request_start_bytes - 2]);
}

bool has_client_name(ByteView start) {
  const int length = client_id_length(start).value_or(0);
  if (length <= 0 || length > max_likely_client_id_bytes) return false;
  if (request_start_bytes + length > declared_frame_bytes(start).value_or(0)) return false;
  return std::ranges::none_of(protocol::as_text(start).substr(request_start_bytes, length),
                              [](unsigned char letter) { return letter < ' '; });
}

// Its protocol version, 3, stands where the key does, and the name of a parameter where the correlation id does.
bool starts_like_postgresql(const AskedFor& asked, ByteView start) {
  return asked.api == ApiKey::metadata &&
         std::ranges::all_of(start.subspan(8, 4), [](std::uint8_t byte) { return byte >= 'A' && byte <= 'z'; });
}

// Whether nothing is wrong with the bytes that are known.
bool fits_so_far(const SeenFrame& frame) {
  const protocol::FrameLayout layout = frame.layout();
  if (layout.body == nullptr) return false;
  const auto error =
      protocol::dissect_frame(layout, frame.bytes, {.leaves_out_records = true, .known_bytes = frame.known_bytes})
          .error;
  return !error || error->reason == protocol::past_known_bytes;
}

}  // namespace

RequestLikeness request_likeness(ByteView start) {
  const auto asked = asked_by(start);
  if (!asked || declared_frame_bytes(start).value_or(0) < request_start_bytes - 2) return RequestLikeness::none;
  const bool has_known_key = !known_api(asked->api).name.empty();
  const std::optional<int> length = client_id_length(start);
  const bool has_client = length == -1 || has_client_name(start);
  if (!has_known_key)
    return has_client && asked->api > ApiKey::produce ? RequestLikeness::plausible : RequestLikeness::none;
  if (starts_like_postgresql(*asked, start)) return RequestLikeness::vague;
  if (has_client_name(start)) return RequestLikeness::named;
  const bool is_telling = asked->api != ApiKey::produce && (length == 0 || has_known_version(*asked));
  return is_telling || length == -1 ? RequestLikeness::plausible : RequestLikeness::vague;
}

bool is_exact(const SeenFrame& frame) { return frame.known_bytes == frame.bytes.size() && fits_so_far(frame); }

bool is_surely_a_request(const SeenFrame& frame) {
  const bool is_telling = request_likeness(frame.known()) == RequestLikeness::named;
  return (is_telling || frame.known_bytes >= least_telling_bytes) && is_exact(frame);
}

bool starts_like_request(ByteView start) {
  const RequestLikeness likeness = request_likeness(start);
  const AskedFor asked = asked_by(start).value_or(AskedFor{});
  if (likeness == RequestLikeness::named) return has_likely_version(asked);
  if (likeness == RequestLikeness::none || !has_known_version(asked)) return false;
  std::size_t held_bytes = 0;
  PartialFrame frame(declared_frame_bytes(start).value_or(0), held_bytes);
  frame.add(start);
  return fits_so_far({true, asked, frame.bytes(), frame.known_bytes()});
}

bool is_likely_an_opening_request(const SeenFrame& frame) {
  const RequestLikeness likeness = request_likeness(frame.known());
  if (likeness != RequestLikeness::named) return likeness == RequestLikeness::plausible && is_exact(frame);
  const bool has_whole_name = request_start_bytes + client_id_length(frame.known()).value_or(0) <= frame.known_bytes;
  return has_whole_name && has_likely_version(frame.asked) &&
         (frame.asked.api != ApiKey::produce || fits_so_far(frame));
}

bool is_named_and_sound(const SeenFrame& frame) {
  return request_likeness(frame.known()) == RequestLikeness::named && fits_so_far(frame);
}

bool is_likely_an_exchange(const SeenFrame& request, const SeenFrame& response) {
  const RequestLikeness likeness = request_likeness(request.known());
  if (likeness < RequestLikeness::plausible) return fits_so_far(request) && fits_so_far(response);
  // Zeros are everywhere, so as a key or a correlation id they say nothing.
  const bool is_telling = request.asked.api != ApiKey::produce && request.asked.correlation_id != 0;
  return is_telling || fits_so_far(request) || fits_so_far(response);
}

// A token can look like a header with a version that no API has: PLAIN's is a zero, a name, a zero and a password.
bool SaslTokens::is_token(ByteView frame) const {
  if (state_ == State::over) return false;
  if (const auto asked = asked_by(frame); asked && has_known_version(*asked)) return false;
  return state_ == State::before_first || request_likeness(frame) < RequestLikeness::plausible;
}

void SaslTokens::follow(const SeenFrame& frame) {
  const bool is_handshake = frame.asked.api == ApiKey::sasl_handshake && frame.asked.version == 0;
  if (frame.is_request) {
    state_ = frame.asked.is_sasl_token ? State::after_first : is_handshake ? State::before_first : State::over;
  } else if (is_handshake && frame.known_bytes >= response_start_bytes + 2) {
    const protocol::ErrorCode error{protocol::load_big_endian<std::int16_t>(&frame.bytes[response_start_bytes])};
    if (error != protocol::ErrorCode::none) state_ = State::over;
  }
}

}  // namespace tester
