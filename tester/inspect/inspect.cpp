#include "tester/inspect/inspect.hpp"

#include <fmt/format.h>
#include <pcap/dlt.h>

#include "tester/capture/capture_file.hpp"
#include "tester/capture/packet.hpp"
#include "tester/errors.hpp"
#include "tester/files.hpp"
#include "tester/inspect/inspect_capture.hpp"
#include "tester/inspect/inspect_frames.hpp"
#include "tester/inspect/inspect_log.hpp"
#include "tester/inspect/pasted_hex.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t capture_magic_bytes = 4;
constexpr std::size_t sniffed_bytes = 64;

std::optional<IndexKind> index_kind_named(const std::string& extension) {
  if (extension == "index") return IndexKind::offsets;
  if (extension == "timeindex") return IndexKind::times;
  if (extension == "txnindex") return IndexKind::transactions;
  return std::nullopt;
}

// Kafka adds to the extension of a file that it is deleting or replacing: 00000000000000000000.index.deleted.
std::string kind_of_file(const InspectOptions& options) {
  if (!options.kind.empty()) return options.kind;
  fs::path path = options.file;
  const std::string last = path.extension().string();
  if (last == ".deleted" || last == ".cleaned" || last == ".swap") path = path.stem();
  return path.has_extension() ? path.extension().string().substr(1) : "";
}

std::optional<protocol::Offset> base_offset_in_name(const fs::path& file) {
  constexpr std::size_t digits = 20;
  const std::string name = file.filename().string();
  const std::string number = name.substr(0, name.find_first_not_of("0123456789"));
  return number.size() == digits ? parse_integer(number) : std::nullopt;
}

// Kafka's bytes soon have a control code, such as the zero that starts a size. So has UTF-16, which counts as text by
// its byte order mark, so that the refusal names the encoding and not a frame's size.
bool starts_like_text(protocol::ByteView start) {
  constexpr std::string_view usual_controls = "\t\n\v\f\r\x1a\x1b";
  const std::string_view text = protocol::as_text(start);
  return text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
         std::ranges::all_of(start, [&](std::uint8_t byte) {
           return byte >= ' ' || usual_controls.find(static_cast<char>(byte)) != std::string_view::npos;
         });
}

protocol::ByteView whole_input(Input& input) {
  const protocol::ByteView bytes = input.peek(max_pasted_bytes + 1);
  if (bytes.size() > max_pasted_bytes) {
    throw RigError(fmt::format("{} is neither a capture nor a log segment, and anything else may have {} MiB at most",
                               input.name(), max_pasted_bytes >> 20U));
  }
  return bytes;
}

// Wireshark and tcpdump -X print a packet with its headers.
protocol::ByteView without_packet_headers(protocol::ByteView block) {
  for (const int link_type : {DLT_EN10MB, DLT_LINUX_SLL, DLT_LINUX_SLL2, DLT_NULL, DLT_RAW}) {
    const auto segment = parse_packet(link_type, block, block.size());
    if (segment && segment->cut_bytes == 0) return segment->payload;
  }
  return block;
}

protocol::Bytes bytes_of_hex(Input& input) {
  const protocol::ByteView text = whole_input(input);
  protocol::Bytes bytes;
  try {
    for (const protocol::Bytes& block : parse_pasted_hex(text)) protocol::append(bytes, without_packet_headers(block));
  } catch (const RigError& error) {
    throw RigError(fmt::format("{} is text, but cannot be read as hex: {}", input.name(), error.what()));
  }
  if (bytes.empty()) throw RigError(fmt::format("the packets in {} carry no data", input.name()));
  return bytes;
}

void refuse_what_is_known_to_be_else(Input& input, const std::string& kind) {
  const std::string_view start = protocol::as_text(input.peek(sniffed_bytes));
  if (start.starts_with("\x1f\x8b")) {
    throw RigError(fmt::format("{} is compressed. Try: gunzip -c FILE | brokerlab inspect -", input.name()));
  }
  if (kind == "snapshot") {
    throw RigError(fmt::format("{} is a snapshot of producers' state, which cannot be inspected", input.name()));
  }
}

void inspect_bytes(Input& input, const InspectOptions& options, Listing& listing) {
  const std::string kind = kind_of_file(options);
  if (starts_like_capture(input.peek(capture_magic_bytes))) {
    return inspect_capture(input.release(), input.name(), options.port, listing);
  }
  if (options.port) listing.warn("--port is for captures, and this is none");
  if (const auto index = index_kind_named(kind)) {
    return inspect_index(input, *index, base_offset_in_name(options.file), listing);
  }
  refuse_what_is_known_to_be_else(input, kind);
  const protocol::ByteView start = input.peek(sniffed_bytes);
  const bool is_named_log = options.kind == "log" || (kind == "log" && base_offset_in_name(options.file));
  // A frame can have a 2 where a batch has its magic, but it cannot start as a batch does, with four zeros.
  const bool is_log = is_named_log || (starts_like_batch(start) && !declared_frame_bytes(start));
  if (is_log && options.reply_to.empty()) {
    const bool has_directory = options.file != "-" && base_offset_in_name(options.file);
    return inspect_segment(input, has_directory ? log_kind_of(options.file) : LogKind::unknown, listing);
  }
  const auto reply_to = options.reply_to.empty() ? std::nullopt : std::optional(parse_reply_to(options.reply_to));
  inspect_frames(whole_input(input), reply_to, listing);
}

Input open_input(const std::string& file) {
  constexpr std::size_t least_hex_letters = 16;
  const bool is_hex =
      file.size() >= least_hex_letters && file.find_first_not_of("0123456789abcdefABCDEFx\\,: \n") == std::string::npos;
  std::error_code ignored;
  if (is_hex && !fs::exists(file, ignored)) return {"the argument", protocol::copy_of(protocol::as_bytes(file))};
  if (fs::is_directory(file, ignored)) {
    throw RigError(
        fmt::format("{} is a directory. Name a file in it, such as a partition's 00000000000000000000.log", file));
  }
  return Input(file);
}

}  // namespace

void inspect(const InspectOptions& options, Listing& listing) {
  if (!options.kind.empty() && options.kind != "log" && !index_kind_named(options.kind)) {
    throw RigError(fmt::format("--as takes log, index, timeindex or txnindex, not {}", options.kind));
  }
  Input input = open_input(options.file);
  if (input.peek(1).empty()) {
    // A partition without records has empty files, and nothing is wrong with them.
    const std::string kind = kind_of_file(options);
    if (kind != "log" && !index_kind_named(kind)) throw RigError(input.name() + " is empty");
    return listing.warn(input.name() + " is empty");
  }
  if (!starts_like_capture(input.peek(capture_magic_bytes)) && starts_like_text(input.peek(sniffed_bytes))) {
    input = Input(input.name(), bytes_of_hex(input));
  }
  inspect_bytes(input, options, listing);
  listing.finish();
}

}  // namespace tester
