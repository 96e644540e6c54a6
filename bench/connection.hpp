// A client that costs as little as it can, so that the broker is what is measured.
#pragma once

#include "protocol/decoder.hpp"
#include "protocol/encoder.hpp"
#include "protocol/header.hpp"

namespace bench {

using protocol::Bytes;
using protocol::ByteView;

// A request, encoded once to be sent many times.
template <class Request>
Bytes frame_of(const Request& request, protocol::Version version) {
  protocol::Writer out;
  protocol::start_request(out, {Request::api, version, 1, "bench"}, Request::flexible_versions.contains(version));
  protocol::encode(out, request, version);
  protocol::finish_frame(out);
  return std::move(out.bytes);
}

// Every failure is a std::runtime_error: a figure from a run with errors would mean nothing.
void require(bool holds, std::string_view what);
void require_no_error(protocol::ErrorCode error, std::string_view what);

class Connection {
 public:
  // To 127.0.0.1.
  explicit Connection(std::uint16_t port);
  ~Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  int descriptor() const { return socket_; }

  void send(ByteView bytes) const;

  // Returns when a reply has begun to arrive, or the broker has closed the connection. It reads nothing.
  void await_reply() const;

  // Without its size. It is valid until the next call.
  ByteView receive_frame();

  template <class Response>
  Response receive(protocol::Version version) {
    protocol::Reader in(receive_frame());
    in.take(sizeof(std::int32_t));
    if (Response::flexible_versions.contains(version)) protocol::skip_tagged_fields(in);
    return protocol::decode<Response>(in, version);
  }

  template <class Request>
  typename Request::Response call(const Request& request, protocol::Version version) {
    send(frame_of(request, version));
    return receive<typename Request::Response>(version);
  }

 private:
  void fill(std::size_t wanted);

  int socket_;
  Bytes buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

}  // namespace bench
