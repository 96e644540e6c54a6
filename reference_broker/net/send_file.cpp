#include "reference_broker/net/send_file.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#ifdef __linux__
#include <sys/sendfile.h>
#endif

namespace broker {

ssize_t send_file_by_copying(int socket, const protocol::FileRange& range) {
  static std::array<std::uint8_t, std::size_t{128} << 10U> piece;
  const ssize_t size =
      ::pread(*range.descriptor, piece.data(), std::min(piece.size(), range.size), static_cast<off_t>(range.position));
  return size <= 0 ? size : ::write(socket, piece.data(), static_cast<std::size_t>(size));
}

#ifdef __linux__

ssize_t send_file(int socket, const protocol::FileRange& range) {
  auto position = static_cast<off_t>(range.position);
  const ssize_t sent = ::sendfile(socket, *range.descriptor, &position, range.size);
  const bool file_system_cannot = sent < 0 && (errno == EINVAL || errno == ENOSYS);
  return file_system_cannot ? send_file_by_copying(socket, range) : sent;
}

ssize_t send_with_more_to_come(int socket, protocol::ByteView bytes) {
  return ::send(socket, bytes.data(), bytes.size(), MSG_MORE);
}

#else

ssize_t send_file(int socket, const protocol::FileRange& range) { return send_file_by_copying(socket, range); }

ssize_t send_with_more_to_come(int socket, protocol::ByteView bytes) {
  return ::write(socket, bytes.data(), bytes.size());
}

#endif

}  // namespace broker
