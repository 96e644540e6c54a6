// Sends part of a file to a socket. A log holds batches exactly as consumers receive them, so that the kernel can do
// this without the bytes ever entering the broker.
#pragma once

#include <sys/types.h>

#include "protocol/records.hpp"

namespace broker {

// Each is like write(2): it returns how many bytes went, or -1 and sets errno. It returns 0 if the file is too short.
ssize_t send_file(int socket, const protocol::FileRange& range);
ssize_t send_file_by_copying(int socket, const protocol::FileRange& range);  // what works on every system

// Like write(2), and lets the system hold the bytes back to share a packet with what is sent next.
ssize_t send_with_more_to_come(int socket, protocol::ByteView bytes);

}  // namespace broker
