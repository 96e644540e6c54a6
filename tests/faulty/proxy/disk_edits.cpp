// Edits of the log directory, made behind the real broker's back.
#include <fnmatch.h>
#include <zlib.h>

#include <algorithm>
#include <fstream>

#include "protocol/crc32c.hpp"
#include "protocol/record_batch.hpp"
#include "tester/files.hpp"
#include "tests/faulty/proxy/edits.hpp"

namespace faulty {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> files_matching(const std::string& glob, const fs::path& log_directory) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(log_directory)) {
    const std::string name = entry.path().lexically_relative(log_directory).string();
    const bool is_meant = name.starts_with("__") == glob.starts_with("__");
    if (is_meant && entry.is_regular_file() && fnmatch(glob.c_str(), name.c_str(), 0) == 0)
      files.push_back(entry.path());
  }
  return files;
}

// `way` is "zlib", or the byte from which a CRC-32C is taken.
void miscompute_crc(const Json& way, std::span<std::uint8_t> batch) {
  const ByteView covered = batch.subspan(way == "zlib" ? protocol::batch_layout::attributes : way.get<std::size_t>());
  const std::uint32_t crc =
      way == "zlib" ? crc32(0, covered.data(), static_cast<uInt>(covered.size())) : protocol::crc32c(covered);
  protocol::store_big_endian(&batch[protocol::batch_layout::crc], crc);
}

void edit_content(const Json& edit, std::span<std::uint8_t> bytes) {
  const auto from = [&](const Json& position) {
    const auto at = position.get<std::ptrdiff_t>();
    const auto start = static_cast<std::size_t>(at < 0 ? std::ssize(bytes) + at : at);
    return bytes.subspan(std::min(start, bytes.size()));
  };
  if (edit.contains("flip") && !from(edit["flip"]).empty()) from(edit["flip"]).front() ^= 0xffU;
  if (edit.contains("crc") && bytes.size() > protocol::batch_layout::header_bytes) miscompute_crc(edit["crc"], bytes);
  if (edit.contains("write")) {
    const Bytes written = hex_bytes(edit["write"]);
    const auto target = from(edit.at("at"));
    std::copy_n(written.begin(), std::min(written.size(), target.size()), target.begin());
  }
}

void edit_file(const Json& edit, const fs::path& file) {
  Bytes bytes = protocol::copy_of(protocol::as_bytes(tester::read_file(file)));
  if (edit.value("last_batch_only", false)) {
    ByteView last;
    for (ByteView rest = bytes; const auto batch = protocol::take_batch(rest);) last = *batch;
    bytes = protocol::copy_of(last);
  }
  if (edit.value("each_batch", false)) {
    ByteView rest = bytes;
    while (const auto batch = protocol::take_batch(rest))
      edit_content(edit,
                   std::span(bytes).subspan(static_cast<std::size_t>(batch->data() - bytes.data()), batch->size()));
  } else {
    edit_content(edit, bytes);
  }
  bytes.resize(edit.value("empty", false) ? 0
                                          : bytes.size() - std::min(bytes.size(), edit.value("cut", std::size_t{0})));
  if (edit.contains("append")) protocol::append(bytes, hex_bytes(edit["append"]));

  // In place, because the broker has the file open.
  std::ofstream(file, std::ios::binary) << protocol::as_text(bytes);
  if (edit.contains("rename")) fs::rename(file, file.parent_path() / edit["rename"].get<std::string>());
  if (edit.value("remove", false)) fs::remove(file);
}

}  // namespace

void edit_disk(const Json& edit, const fs::path& log_directory) {
  for (const fs::path& file : files_matching(edit.at("files").get<std::string>(), log_directory)) edit_file(edit, file);
}

}  // namespace faulty
