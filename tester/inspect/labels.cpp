#include "tester/inspect/labels.hpp"

#include <algorithm>

#include "tester/inspect/batch_labels.hpp"
#include "tester/inspect/message_labels.hpp"

namespace tester {
namespace {

LabelSink collecting_into(std::vector<Label>& labels) {
  return [&labels](Label label) {
    if (!label.inflated) labels.push_back(std::move(label));
  };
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

std::vector<Label> label_request(protocol::ByteView frame) {
  std::vector<Label> labels;
  walk_frame(protocol::request_frame_layout(frame), frame, frame.size(), collecting_into(labels));
  return labels;
}

std::vector<Label> label_response(protocol::ApiKey api, protocol::Version version, protocol::ByteView frame) {
  std::vector<Label> labels;
  const protocol::Version layout = protocol::response_layout(api, version, frame);
  walk_frame(protocol::response_frame_layout(protocol::response_schema(api), layout), frame, frame.size(),
             collecting_into(labels));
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
