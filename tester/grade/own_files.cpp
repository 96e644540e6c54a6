#include "tester/grade/own_files.hpp"

#include <fmt/format.h>

#include "tester/move_aside.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

std::string checksum_of(std::string_view content) {
  return fmt::format("{} {}", content.size(), checksum_text(content));
}

}  // namespace

OwnFiles::OwnFiles(fs::path folder) : folder_(std::move(folder)) {
  if (!is_plain_file(folder_ / record_file)) return;
  if (Json stored = parse_json(read_file(folder_ / record_file)); stored.is_object()) checksums_ = std::move(stored);
}

void OwnFiles::recognise(const std::string& name, std::string_view content) {
  if (is_plain_file(folder_ / name) && read_file(folder_ / name) == content) checksums_[name] = checksum_of(content);
}

void OwnFiles::move_aside_unless_own(const std::string& name) {
  const fs::path path = folder_ / name;
  if (!fs::exists(fs::symlink_status(path))) return;
  if (is_plain_file(path) && checksums_.value(name, Json()) == checksum_of(read_file(path))) return;
  move_aside(path, checksums_.contains(name) ? "it has changed since brokerlab wrote it"
                                             : "brokerlab has no record of writing it");
}

void OwnFiles::write(const std::string& name, std::string_view content) {
  recognise(name, content);
  move_aside_unless_own(name);
  checksums_[name] = checksum_of(content);
  replace_file(folder_ / record_file, readable_json(checksums_));
  replace_file(folder_ / name, content);
}

void OwnFiles::remove(const std::string& name) {
  move_aside_unless_own(name);
  fs::remove(folder_ / name);
}

void make_way_for_folder(const fs::path& path) {
  const fs::file_status status = fs::symlink_status(path);
  if (fs::exists(status) && !fs::is_directory(status)) move_aside(path, "a folder of reports goes there");
}

}  // namespace tester
