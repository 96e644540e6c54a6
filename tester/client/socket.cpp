// The socket is non-blocking: each call tries first, and only then waits for readiness until its deadline.
#include "tester/client/socket.hpp"

#include <fcntl.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <utility>

namespace tester {

struct Socket::State {
  using Tcp = boost::asio::ip::tcp;
  using Error = boost::system::error_code;

  boost::asio::io_context io{1};
  Tcp::socket socket{io};
  std::uint16_t local_port = 0;

  // Runs the operation that `start` begins, and cancels it at the deadline.
  template <typename Start>
  Error finish(Deadline deadline, Start start) {
    std::optional<Error> outcome;
    start([&outcome](const Error& error) { outcome = error; });
    io.restart();
    io.run_until(deadline);
    if (!outcome) io.poll();  // run_until looks at nothing once the deadline has passed
    if (outcome) return *outcome;

    Error ignored;
    socket.cancel(ignored);
    io.run();  // the handler points into this frame, so it must have run before we leave
    return boost::asio::error::timed_out;
  }

  // False at the deadline. A broken socket counts as ready: the next read or write reports it.
  bool wait_until_ready(Tcp::socket::wait_type direction, Deadline deadline) {
    if (std::chrono::steady_clock::now() >= deadline) return false;
    return finish(deadline, [&](auto done) { socket.async_wait(direction, done); }) != boost::asio::error::timed_out;
  }

  Error connect(const Tcp::endpoint& peer, const std::string& source, Deadline deadline) {
    Error error;
    socket.close(error);
    if (socket.open(peer.protocol(), error)) return error;
    // A broker that we start later must not inherit the connection, or closing it here would not end it.
    ::fcntl(socket.native_handle(), F_SETFD, FD_CLOEXEC);
    if (!source.empty() && socket.bind({boost::asio::ip::make_address(source), 0}, error)) return error;
    error = finish(deadline, [&](auto done) { socket.async_connect(peer, done); });
    if (error) return error;

    const Tcp::endpoint local = socket.local_endpoint(error);
    if (error) return error;
    if (local == peer) {
      // While nobody listens, the kernel may pick the very port that we dial as our own, and TCP connects us to
      // ourselves. A reset frees the port at once for the broker that is about to want it.
      reset();
      return boost::asio::error::connection_refused;
    }
    local_port = local.port();
    socket.set_option(Tcp::no_delay(true), error);
    socket.non_blocking(true, error);
    return error;
  }

  void reset() {
    Error ignored;
    socket.set_option(Tcp::socket::linger(true, 0), ignored);
    socket.close(ignored);
  }
};

std::optional<Socket> Socket::connect(const std::string& host, std::uint16_t port, Deadline deadline,
                                      std::string* why_not, const std::string& source) {
  auto state = std::make_unique<State>();
  State::Error error;
  // These flags leave out the default AI_ADDRCONFIG, which finds nothing on a machine that has only loopback.
  const auto addresses =
      State::Tcp::resolver(state->io).resolve(host, std::to_string(port), State::Tcp::resolver::numeric_service, error);
  for (const auto& address : addresses) {
    error = state->connect(address.endpoint(), source, deadline);
    if (!error) return Socket(std::move(state));
  }
  if (why_not != nullptr) *why_not = error.message();
  return std::nullopt;
}

Socket::Socket(std::unique_ptr<State> state) : state_(std::move(state)) {}
Socket::Socket(Socket&& other) noexcept = default;
Socket& Socket::operator=(Socket&& other) noexcept = default;
Socket::~Socket() = default;

Socket::WriteResult Socket::write(protocol::ByteView bytes, Deadline deadline) {
  while (!bytes.empty()) {
    State::Error error;
    bytes = bytes.subspan(state_->socket.write_some(boost::asio::buffer(bytes.data(), bytes.size()), error));
    if (!error) continue;
    if (error != boost::asio::error::would_block) return WriteResult::closed;
    if (!state_->wait_until_ready(State::Tcp::socket::wait_write, deadline)) return WriteResult::timed_out;
  }
  return WriteResult::done;
}

Socket::ReadResult Socket::read_some(protocol::Bytes& append_to, Deadline deadline) {
  std::array<std::uint8_t, 65536> chunk;  // NOLINT(*-member-init): the read fills it
  for (bool in_time = true;;) {
    State::Error error;
    const std::size_t size = state_->socket.read_some(boost::asio::buffer(chunk), error);
    if (!error) {
      protocol::append(append_to, {chunk.data(), size});
      return ReadResult::data;
    }
    if (error != boost::asio::error::would_block) return ReadResult::closed;
    if (!in_time) return ReadResult::timed_out;
    // One more look follows a wait that ran out: if we were not scheduled for a while, that is not the peer's fault.
    in_time = state_->wait_until_ready(State::Tcp::socket::wait_read, deadline);
  }
}

std::uint16_t Socket::local_port() const { return state_->local_port; }

void Socket::close() {
  State::Error ignored;
  state_->socket.close(ignored);
}

void Socket::reset() { state_->reset(); }

}  // namespace tester
