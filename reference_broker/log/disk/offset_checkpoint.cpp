// The file is replaced whole, so its reader never sees half of a change.
#include "reference_broker/log/disk/offset_checkpoint.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <sstream>

#include "reference_broker/log/disk/file.hpp"

namespace broker {

OffsetCheckpoint::OffsetCheckpoint(std::string path) : path_(std::move(path)) {
  const std::string content = read_small_file(path_).value_or("");
  if (content.empty()) return;
  std::istringstream in(content);
  int version = -1;
  std::size_t count = 0;
  in >> version >> count;
  std::string topic;
  protocol::PartitionIndex partition = 0;
  for (protocol::Offset offset = 0; in >> topic >> partition >> offset;) {
    offsets_[fmt::format("{}-{}", topic, partition)] = offset;
  }
  if (version == 0 && offsets_.size() == count) return;
  spdlog::warn("{} is damaged, and is ignored", path_);
  offsets_.clear();
  changed_ = true;
}

protocol::Offset OffsetCheckpoint::get(std::string_view log_name) const {
  const auto found = offsets_.find(log_name);
  return found == offsets_.end() ? 0 : found->second;
}

void OffsetCheckpoint::set(std::string_view log_name, protocol::Offset offset) {
  if (offset == get(log_name)) return;
  offsets_[std::string(log_name)] = offset;
  changed_ = true;
}

void OffsetCheckpoint::save() {
  if (!changed_) return;
  std::erase_if(offsets_, [](const auto& entry) { return entry.second == 0; });
  std::string content = fmt::format("0\n{}\n", offsets_.size());
  for (const auto& [name, offset] : offsets_) {
    const std::size_t dash = name.rfind('-');
    content += fmt::format("{} {} {}\n", name.substr(0, dash), name.substr(dash + 1), offset);
  }
  replace_file(path_, content, Survives::power_cut);
  changed_ = false;
}

void OffsetCheckpoint::fit_to(std::string_view log_name, protocol::Offset end_offset) {
  set(log_name, std::min(get(log_name), end_offset));
  save();
}

}  // namespace broker
