#include "tester/diagnose/checksums.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include "protocol/crc32c.hpp"
#include "protocol/record_batch.hpp"

namespace tester {
namespace {

std::vector<std::pair<std::uint32_t, std::string>> wrong_checksums(protocol::ByteView batch) {
  namespace layout = protocol::batch_layout;
  const protocol::ByteView covered = batch.subspan(layout::attributes);
  const std::uint32_t right = protocol::crc32c(covered);
  protocol::Bytes zeroed = protocol::copy_of(batch);
  protocol::store_big_endian<std::uint32_t>(&zeroed[layout::crc], 0);
  std::vector<std::pair<std::uint32_t, std::string>> ways{
      {::crc32(0, covered.data(), static_cast<uInt>(covered.size())), "the wrong polynomial: plain CRC-32, as in zlib"},
      {__builtin_bswap32(right), "the right CRC in little-endian"},
      {~right, "CRC-32C without its final inversion"}};
  for (const std::size_t start :
       {layout::base_offset, layout::leader_epoch, layout::magic, layout::crc, layout::header_bytes}) {
    const std::string way = fmt::format("CRC-32C over the wrong range: from byte {}", start);
    ways.emplace_back(protocol::crc32c(protocol::ByteView(zeroed).subspan(start)),
                      way + (start <= layout::crc ? ", with the CRC zeroed" : ""));
    if (start <= layout::crc) ways.emplace_back(protocol::crc32c(batch.subspan(start)), way);
  }
  return ways;
}

}  // namespace

std::string how_crc_was_made(protocol::ByteView batch) {
  for (const auto& [crc, way] : wrong_checksums(batch)) {
    if (crc == protocol::read_batch_header(batch).crc) return way;
  }
  return "";
}

std::string list_wrong_checksums(protocol::ByteView batch) {
  std::string lines;
  for (const auto& [crc, way] : wrong_checksums(batch)) {
    if (!way.ends_with("zeroed")) lines += fmt::format("\n{:08x}  {}", crc, way);
  }
  return lines;
}

}  // namespace tester
