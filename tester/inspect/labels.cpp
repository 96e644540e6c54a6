#include "tester/inspect/labels.hpp"

#include <algorithm>

#include "protocol/header.hpp"
#include "tester/inspect/batch_labels.hpp"
#include "tester/inspect/message_labels.hpp"

namespace tester {
namespace {

LabelSink collecting_into(std::vector<Label>& labels) {
  return [&labels](Label label) {
    if (!label.inflated) labels.push_back(std::move(label));
  };
}

protocol::Dialect dialect_or_oldest(const protocol::MessageSchema* schema, protocol::Version version) {
  return schema == nullptr ? protocol::Dialect{0, false} : schema->dialect(version);
}

}  // namespace

std::string Label::name() const {
  return path + (role == LabelRole::length ? " length" : role == LabelRole::tag ? " tag" : "");
}

LogKind log_kind_of(const std::filesystem::path& file) {
  const std::string directory = std::filesystem::absolute(file).lexically_normal().parent_path().filename().string();
  if (directory.starts_with("__cluster_metadata-")) return LogKind::metadata;
  if (directory.starts_with("__consumer_offsets-")) return LogKind::groups;
  if (directory.starts_with("__share_group_state-")) return LogKind::share_state;
  const std::size_t last_letter = directory.find_last_not_of("0123456789");
  const bool is_partition = last_letter < directory.size() - 1 && directory[last_letter] == '-';
  return is_partition ? LogKind::plain : LogKind::unknown;
}

void walk_request(protocol::ByteView frame, std::size_t known_bytes, const LabelSink& sink) {
  const protocol::Dissection dissection =
      protocol::dissect_request(frame, {.leaves_out_records = true, .known_bytes = known_bytes});
  protocol::Dialect dialect{0, false};
  if (frame.size() >= protocol::frame_size_bytes + 4) {
    protocol::Reader header(frame.subspan(protocol::frame_size_bytes));
    const protocol::ApiKey api{header.integer<std::int16_t>()};
    dialect = dialect_or_oldest(protocol::request_schema(api), header.integer<protocol::Version>());
  }
  walk_message({.dissection = dissection,
                .dialect = dialect,
                .bytes = frame.first(known_bytes),
                .is_cut = known_bytes < frame.size()},
               sink);
}

void walk_response(protocol::ApiKey api, protocol::Version version, protocol::ByteView frame, std::size_t known_bytes,
                   const LabelSink& sink) {
  const protocol::Version layout = protocol::response_layout(api, version, frame);
  const protocol::Dissection dissection =
      protocol::dissect_response(api, layout, frame, {.leaves_out_records = true, .known_bytes = known_bytes});
  walk_message({.dissection = dissection,
                .dialect = dialect_or_oldest(protocol::response_schema(api), layout),
                .bytes = frame.first(known_bytes),
                .is_cut = known_bytes < frame.size()},
               sink);
}

std::vector<Label> label_request(protocol::ByteView frame) {
  std::vector<Label> labels;
  walk_request(frame, frame.size(), collecting_into(labels));
  return labels;
}

std::vector<Label> label_response(protocol::ApiKey api, protocol::Version version, protocol::ByteView frame) {
  std::vector<Label> labels;
  walk_response(api, version, frame, frame.size(), collecting_into(labels));
  return labels;
}

std::vector<Label> label_log(protocol::ByteView segment, LogKind kind) {
  std::vector<Label> labels;
  walk_batches(protocol::Reader(segment), "", kind, collecting_into(labels));
  return labels;
}

const Label* label_at(const std::vector<Label>& labels, std::size_t position) {
  const auto found = std::ranges::upper_bound(labels, position, {}, &Label::end);
  return found == labels.end() ? nullptr : &*found;
}

}  // namespace tester
