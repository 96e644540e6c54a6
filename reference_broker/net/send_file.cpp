// sendfile(2) where Linux has it, and otherwise a read and a write.
#include "reference_broker/net/send_file.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>

#ifdef __linux__
#include <sys/sendfile.h>
#endif

namespace broker {
namespace {

// A call on the file that gives no bytes has found it too short.
std::size_t bytes_or_error(ssize_t result, boost::system::error_code& error) {
  if (result <= 0) error.assign(result < 0 ? errno : EIO, boost::system::system_category());
  return result > 0 ? static_cast<std::size_t>(result) : 0;
}

std::size_t take_off(protocol::FileRange& range, std::size_t sent) {
  range.position += sent;
  range.size -= sent;
  return sent;
}

}  // namespace

std::size_t send_file_by_copying(Tcp::socket& socket, protocol::FileRange& range, boost::system::error_code& error) {
  static std::array<std::uint8_t, std::size_t{128} << 10U> piece;
  const std::size_t wanted = std::min(piece.size(), range.size);
  const std::size_t size =
      bytes_or_error(::pread(*range.descriptor, piece.data(), wanted, static_cast<off_t>(range.position)), error);
  return size == 0 ? 0 : take_off(range, socket.send(boost::asio::buffer(piece, size), 0, error));
}

std::size_t send_file(Tcp::socket& socket, protocol::FileRange& range, boost::system::error_code& error) {
#ifdef __linux__
  auto position = static_cast<off_t>(range.position);
  const ssize_t sent = ::sendfile(socket.native_handle(), *range.descriptor, &position, range.size);
  const bool file_system_cannot = sent < 0 && (errno == EINVAL || errno == ENOSYS);
  if (!file_system_cannot) return take_off(range, bytes_or_error(sent, error));
#endif
  return send_file_by_copying(socket, range, error);
}

}  // namespace broker
