#include "tester/client/socket.hpp"

#include <fcntl.h>

#include <array>
#include <boost/asio/ip/tcp.hpp>
#include <deque>
#include <utility>

#include "tester/client/io_context.hpp"

namespace tester {

struct Socket::State : std::enable_shared_from_this<State> {
  using Tcp = boost::asio::ip::tcp;
  using Error = boost::system::error_code;

  Tcp::socket socket{event_loop()};
  Port local_port = 0;
  std::optional<Error> connect_outcome;
  std::deque<protocol::Bytes> unsent;  // the first is being sent
  bool has_write_failed = false;
  std::function<void()> on_readable;
  bool is_watched = false;  // the loop waits for it to be readable

  Error connect(const Tcp::endpoint& peer, const std::string& source, Deadline deadline) {
    Error error;
    if (socket.open(peer.protocol(), error)) return error;
    // A broker that we start later must not inherit the connection, or closing it here would not end it.
    ::fcntl(socket.native_handle(), F_SETFD, FD_CLOEXEC);
    if (!source.empty() && socket.bind({boost::asio::ip::make_address(source), 0}, error)) return error;
    socket.async_connect(peer, [self = shared_from_this()](Error outcome) { self->connect_outcome = outcome; });
    run_event_loop_until([this] { return connect_outcome.has_value(); }, deadline);
    error = connect_outcome.value_or(boost::asio::error::timed_out);
    if (error) return error;

    const Tcp::endpoint local = socket.local_endpoint(error);
    if (error) return error;
    if (local == peer) {
      // While nobody listens, the kernel may pick the very port that we call as our own, and TCP connects us to
      // ourselves. A reset frees the port at once for the broker that is about to want it.
      reset();
      return boost::asio::error::connection_refused;
    }
    local_port = local.port();
    socket.set_option(Tcp::no_delay(true), error);
    socket.non_blocking(true, error);
    return error;
  }

  // Asio's async_write would cut a large request into writes of 64 KiB, but how a request is cut is the case's choice.
  void send_from(std::size_t position) {
    socket.async_write_some(boost::asio::buffer(unsent.front()) + position,
                            [this, position, self = shared_from_this()](Error error, std::size_t size) {
                              if (error) {
                                has_write_failed = true;
                                return unsent.clear();
                              }
                              if (position + size < unsent.front().size()) return send_from(position + size);
                              unsent.pop_front();
                              if (!unsent.empty()) send_from(0);
                            });
  }

  // A wait that nobody wants any more is left standing, since to cancel it would cancel the writes too.
  // A broken socket counts as readable: the next read reports it.
  void watch() {
    if (std::exchange(is_watched, true)) return;
    socket.async_wait(Tcp::socket::wait_read, [this, self = shared_from_this()](Error /*error*/) {
      is_watched = false;
      if (const auto handler = std::exchange(on_readable, nullptr)) handler();
    });
  }

  // False at the deadline.
  bool wait_until_readable(Deadline deadline) {
    if (std::chrono::steady_clock::now() >= deadline) return false;
    on_readable = nullptr;
    watch();
    return run_event_loop_until([this] { return !is_watched; }, deadline);
  }

  void close() {
    on_readable = nullptr;
    Error ignored;
    socket.close(ignored);
  }

  void reset() {
    Error ignored;
    socket.set_option(Tcp::socket::linger(true, 0), ignored);
    close();
  }
};

std::optional<Socket> Socket::connect(const std::string& host, Port port, Deadline deadline, std::string* why_not,
                                      const std::string& source) {
  using Resolver = State::Tcp::resolver;
  State::Error error;
  // These flags leave out the default AI_ADDRCONFIG, which finds nothing on a machine that has only loopback.
  const auto addresses = Resolver(event_loop()).resolve(host, std::to_string(port), Resolver::numeric_service, error);
  for (const auto& address : addresses) {
    Socket attempt(std::make_shared<State>());
    error = attempt.state_->connect(address.endpoint(), source, deadline);
    if (!error) return attempt;
  }
  if (why_not != nullptr) *why_not = error.message();
  return std::nullopt;
}

Socket& Socket::operator=(Socket&& other) noexcept {
  if (state_ && this != &other) state_->close();
  state_ = std::move(other.state_);
  return *this;
}

Socket::~Socket() {
  if (state_) state_->close();
}

void Socket::start_write(protocol::ByteView bytes) {
  // After a write has failed, Asio would wait for room in the socket, and none would ever come.
  if (bytes.empty() || state_->has_write_failed) return;
  state_->unsent.push_back(protocol::copy_of(bytes));
  if (state_->unsent.size() == 1) state_->send_from(0);
}

Socket::WriteResult Socket::write(protocol::ByteView bytes, Deadline deadline) {
  start_write(bytes);
  if (!run_event_loop_until([this] { return state_->unsent.empty(); }, deadline)) return WriteResult::timed_out;
  return state_->has_write_failed ? WriteResult::closed : WriteResult::done;
}

void Socket::when_readable(std::function<void()> handler) {
  state_->on_readable = std::move(handler);
  state_->watch();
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
    // One more read follows a wait that ran out, in case we were not scheduled just before it.
    in_time = state_->wait_until_readable(deadline);
  }
}

Port Socket::local_port() const { return state_->local_port; }

void Socket::reset() { state_->reset(); }

}  // namespace tester
