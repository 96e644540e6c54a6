#include "tester/author/captured.hpp"

#include <fmt/format.h>

#include <sstream>

#include "protocol/compression.hpp"
#include "protocol/reflect/dissect.hpp"
#include "tester/course/paths.hpp"
#include "tester/inspect/inspect_capture.hpp"
#include "tester/inspect/traffic.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t max_inflated_bytes = std::size_t{64} << 20U;

// The records of a case's batch are all alike, so they get the mean of the real ones' sizes.
void add_record_sizes(Json& shape, ByteView records) {
  std::int64_t count = 0;
  std::size_t headers = 0;
  std::optional<std::int64_t> key_bytes, value_bytes;
  for (protocol::Reader in(records); in.remaining() > 0; ++count) {
    const protocol::Record record = protocol::read_record(in);
    if (record.key) key_bytes = key_bytes.value_or(0) + std::ssize(*record.key);
    if (record.value) value_bytes = value_bytes.value_or(0) + std::ssize(*record.value);
    headers += record.headers.size();
  }
  shape["records"] = count;
  shape["key_bytes"] = key_bytes ? *key_bytes / count : -1;
  shape["value_bytes"] = value_bytes ? *value_bytes / count : -1;
  if (headers > 0) shape["headers"] = (headers + count - 1) / count;
}

Json describe_batch(ByteView batch) {
  const protocol::BatchHeader header = protocol::read_batch_header(batch);
  const ByteView payload = batch.subspan(protocol::batch_layout::header_bytes);
  Json shape = Json::object();
  if (header.codec() == protocol::Codec::none) {
    add_record_sizes(shape, payload);
  } else {
    add_record_sizes(shape, protocol::inflate(header.codec(), payload, max_inflated_bytes));
    const bool is_framed = protocol::as_text(payload).starts_with("\x82SNAPPY");
    shape["codec"] = is_framed ? "framed-snappy" : protocol::name_of(header.codec());
  }
  return {{"BaseOffset", header.base_offset},
          {"Crc", header.crc},
          {"ProducerId", header.producer_id},
          {"BaseSequence", header.base_sequence},
          {"IsPlain", header.magic == protocol::batch_magic && !header.has(protocol::batch_attribute::control)},
          {"Shape", shape}};
}

// Up to the first that cannot be read: a fetch may end in part of one.
Json describe_batches(ByteView records) {
  Json batches = Json::array();
  try {
    while (const auto batch = protocol::take_batch(records)) batches.push_back(describe_batch(*batch));
  } catch (const std::runtime_error&) {
    return batches;
  }
  return batches;
}

Json captured_body(const SeenFrame& frame) {
  const protocol::MessageSchema* schema = protocol::request_schema(frame.asked.api);
  if (schema == nullptr || !schema->versions.contains(frame.asked.version) || frame.known_bytes < frame.bytes.size())
    return nullptr;
  const protocol::Economy economy{.leaves_out_records = true};
  protocol::Dissection message =
      frame.is_request
          ? protocol::dissect_request(frame.bytes, economy)
          : protocol::dissect_response(frame.asked.api,
                                       protocol::response_layout(frame.asked.api, frame.asked.version, frame.bytes),
                                       frame.bytes, economy);
  if (message.error) return nullptr;
  for (const protocol::Span& span : message.spans) {
    if (span.role != protocol::SpanRole::value || span.field == nullptr ||
        span.field->type != protocol::FieldType::records)
      continue;
    for (Json* records : select(message.body, span.path))
      *records = describe_batches(frame.bytes.subspan(span.begin, span.end - span.begin));
  }
  return std::move(message.body);
}

class Pairing {
 public:
  void add(const SeenFrame& frame, std::size_t connection) {
    if (frame.asked.is_sasl_token) return;
    const std::pair key{connection, frame.asked.correlation_id};
    if (frame.is_request) {
      if (traffic.exchanges.size() == max_captured_requests) {
        throw RigError(
            fmt::format("the capture has more than {} requests. Cut out the part that you want, as with "
                        "Wireshark's `editcap -r FILE part.pcap 1-500`",
                        max_captured_requests));
      }
      open_[key] = traffic.exchanges.size();
      traffic.exchanges.push_back(
          {connection, frame.asked.api, frame.asked.version, captured_body(frame), {}, ++place_});
    } else if (const auto asked = open_.extract(key)) {
      traffic.exchanges[asked.mapped()].reply = captured_body(frame);
      traffic.exchanges[asked.mapped()].answered = ++place_;
    }
  }

  void close(std::size_t connection) { traffic.closed.emplace(connection, ++place_); }

  CapturedTraffic traffic;

 private:
  std::map<std::pair<std::size_t, std::int32_t>, std::size_t> open_;
  std::size_t place_ = 0;
};

// The inspector's own warnings.
std::vector<std::string> loss_sentences(const CaptureSummary& summary, const TrafficLosses& losses) {
  std::ostringstream warnings;
  Listing listing(json_printer(warnings), warnings);
  warn_of_losses(summary, losses, listing);
  if (summary.mixes_interfaces) listing.warn("the file is read only in part, since its interfaces differ in kind");
  std::vector<std::string> sentences = split(warnings.str(), '\n');
  std::erase(sentences, "");
  return sentences;
}

}  // namespace

CapturedTraffic read_traffic(const fs::path& capture) {
  Pairing pairing;
  Traffic traffic(std::nullopt, [&](const SeenFrame& frame, const TcpConnection& connection, CaptureTime /*time*/) {
    pairing.add(frame, connection.number);
  });
  const CaptureSummary summary = read_capture(capture, [&](const TcpEvent& event) {
    traffic.add(event);
    if (event.kind == TcpEvent::Kind::closed && event.direction == TcpDirection::to_server)
      pairing.close(event.connection.number);
  });
  const TrafficLosses losses = traffic.finish();
  if (pairing.traffic.exchanges.empty()) {
    throw RigError(fmt::format("{} holds no Kafka requests{}", capture.string(),
                               losses.tls_connections > 0
                                   ? ": its traffic is encrypted with TLS. Capture a PLAINTEXT listener"
                                   : ". `brokerlab inspect` says what it does hold"));
  }
  pairing.traffic.losses = loss_sentences(summary, losses);
  return std::move(pairing.traffic);
}

}  // namespace tester
