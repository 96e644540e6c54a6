#include "tests/faulty/proxy/replay.hpp"

#include <algorithm>
#include <map>

#include "protocol/header.hpp"
#include "tester/capture/capture_file.hpp"

namespace faulty {
namespace {

std::size_t equal_bytes(ByteView left, ByteView right) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < std::min(left.size(), right.size()); ++i) count += left[i] == right[i] ? 1 : 0;
  return count;
}

}  // namespace

Replay::Replay(const std::filesystem::path& capture) {
  std::map<std::pair<std::size_t, tester::TcpDirection>, Bytes> streams;
  std::map<std::pair<std::size_t, std::int32_t>, std::size_t> exchange_by_id;
  tester::read_capture(capture, [&](const tester::TcpEvent& event) {
    const std::size_t connection = event.connection.number;
    Bytes& stream = streams[{connection, event.direction}];
    protocol::append(stream, event.data);
    while (auto frame = take_frame(stream)) {
      if (event.direction == tester::TcpDirection::to_server) {
        exchange_by_id[{connection, int32_at(*frame, request_id_position)}] = exchanges_.size();
        exchanges_.push_back({.request = *frame});
      } else {
        exchanges_.at(exchange_by_id.at({connection, int32_at(*frame, reply_id_position)})).reply = *frame;
      }
    }
  });
  if (exchanges_.empty()) throw std::runtime_error(capture.string() + " holds no request");
}

Bytes Replay::answer(ByteView request) {
  const auto likeness = [&](const Exchange& recorded) {
    const auto key_and_version = [](ByteView frame) { return int32_at(frame, protocol::frame_size_bytes); };
    return std::tuple(key_and_version(recorded.request) == key_and_version(request),
                      recorded.request.size() == request.size(), !recorded.used,
                      equal_bytes(recorded.request, request));
  };
  Exchange& best = *std::ranges::max_element(exchanges_, {}, likeness);
  best.used = true;
  Bytes reply = best.reply;
  if (!reply.empty()) protocol::store_big_endian(&reply.at(reply_id_position), int32_at(request, request_id_position));
  return reply;
}

}  // namespace faulty
