#include "tester/client/relay.hpp"

#include <fmt/format.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <utility>

#include "tester/client/io_context.hpp"
#include "tester/errors.hpp"

namespace tester {
namespace {

using boost::asio::ip::tcp;
using boost::system::error_code;

tcp::endpoint on_loopback(Port port) { return {boost::asio::ip::address_v4::loopback(), port}; }

// Each direction reads, writes that, and only then reads again, so a slow reader holds its sender back as it would
// without a relay. The handlers own the connection, which ends with the last of them.
class RelayedConnection : public std::enable_shared_from_this<RelayedConnection> {
 public:
  RelayedConnection(tcp::socket client, const TcpConnection& connection, const TcpListener& listener,
                    std::unique_ptr<ReplyFilter> filter)
      : client_(std::move(client)),
        server_(client_.get_executor()),
        connection_(connection),
        listener_(listener),
        filter_(std::move(filter)) {}

  void connect(Port server_port) {
    server_.async_connect(on_loopback(server_port), [this, self = shared_from_this()](error_code error) {
      if (!client_.is_open()) return;
      tell({.kind = TcpEvent::Kind::opened});
      if (error) return reset(TcpDirection::to_client);
      for (tcp::socket* socket : {&client_, &server_}) socket->set_option(tcp::no_delay(true), error);
      read(to_server_);
      read(to_client_);
    });
  }

  // The handlers that are still due then do nothing.
  void close() {
    error_code ignored;
    for (tcp::socket* socket : {&client_, &server_}) socket->close(ignored);
  }

 private:
  struct Flow {
    TcpDirection direction;
    tcp::socket& from;
    tcp::socket& to;
    protocol::Bytes bytes;
  };

  void read(Flow& flow) {
    constexpr std::size_t chunk_bytes = 65'536;
    flow.bytes.resize(chunk_bytes);
    flow.from.async_read_some(boost::asio::buffer(flow.bytes),
                              [this, &flow, self = shared_from_this()](error_code error, std::size_t size) {
                                if (!flow.from.is_open()) return;
                                flow.bytes.resize(size);
                                if (!error) tell({.direction = flow.direction, .data = flow.bytes});
                                if (flow.direction == TcpDirection::to_server) {
                                  filter_->note_request(flow.bytes);
                                } else {
                                  flow.bytes = filter_->filter_reply(flow.bytes);
                                }
                                write(flow, error);
                              });
  }

  void write(Flow& flow, error_code ending) {
    boost::asio::async_write(flow.to, boost::asio::buffer(flow.bytes),
                             [this, &flow, ending, self = shared_from_this()](error_code error, std::size_t /*size*/) {
                               if (!flow.from.is_open()) return;
                               if (!ending && !error) return read(flow);
                               if (ending && ending != boost::asio::error::eof) return reset(flow.direction);
                               if (ending) {
                                 tell({.kind = TcpEvent::Kind::closed, .direction = flow.direction});
                                 flow.to.shutdown(tcp::socket::shutdown_send, error);
                               } else {
                                 // The receiver has gone, but the other direction must first deliver what it wrote
                                 // before it went.
                                 reset_due_ = (&flow == &to_server_ ? to_client_ : to_server_).direction;
                               }
                               if (++ended_flows_ == 2 && reset_due_) reset(*reset_due_);
                             });
  }

  void reset(TcpDirection direction) {
    tell({.kind = TcpEvent::Kind::closed, .direction = direction, .reset = true});
    error_code ignored;
    for (tcp::socket* socket : {&client_, &server_}) socket->set_option(tcp::socket::linger(true, 0), ignored);
    close();
  }

  void tell(TcpEvent event) {
    event.connection = connection_;
    event.time = std::chrono::floor<CaptureTime>(std::chrono::system_clock::now().time_since_epoch());
    listener_(event);
  }

  tcp::socket client_;
  tcp::socket server_;
  TcpConnection connection_;
  const TcpListener& listener_;
  std::unique_ptr<ReplyFilter> filter_;
  int ended_flows_ = 0;
  std::optional<TcpDirection> reset_due_;
  Flow to_server_{TcpDirection::to_server, client_, server_};
  Flow to_client_{TcpDirection::to_client, server_, client_};
};

}  // namespace

struct Relay::State : std::enable_shared_from_this<State> {
  Port server_port = 0;
  TcpListener listener;
  MakeFilter make_filter;
  tcp::acceptor acceptor{event_loop()};
  boost::asio::steady_timer retry_timer{event_loop()};
  tcp::endpoint peer;
  std::size_t accepted = 0;
  std::vector<std::weak_ptr<RelayedConnection>> connections;

  void accept() {
    acceptor.async_accept(peer, [this, self = shared_from_this()](error_code error, tcp::socket client) {
      if (!acceptor.is_open()) return;
      if (error) return accept_later();
      relay(std::move(client));
      accept();
    });
  }

  // We are out of descriptors, say, and to try again at once would spin.
  void accept_later() {
    retry_timer.expires_after(std::chrono::milliseconds(20));
    retry_timer.async_wait([self = shared_from_this()](error_code /*error*/) { self->accept(); });
  }

  void relay(tcp::socket client) {
    const TcpConnection ends{
        accepted++, {{127, 0, 0, 1}, false, peer.port()}, {{127, 0, 0, 1}, false, server_port}, true};
    const auto connection = std::make_shared<RelayedConnection>(std::move(client), ends, listener, make_filter());
    std::erase_if(connections, [](const auto& each) { return each.expired(); });
    connections.push_back(connection);
    connection->connect(server_port);
  }
};

Relay::Relay(Port port, Port server_port, TcpListener listener, MakeFilter make_filter)
    : state_(std::make_shared<State>()) {
  state_->server_port = server_port;
  state_->listener = std::move(listener);
  state_->make_filter = std::move(make_filter);
  try {
    state_->acceptor = tcp::acceptor(event_loop(), on_loopback(port));
  } catch (const boost::system::system_error& error) {
    throw RigError(fmt::format("the relay cannot listen on port {}: {}", port, error.code().message()));
  }
  state_->accept();
}

Relay::~Relay() {
  error_code ignored;
  state_->acceptor.close(ignored);
  for (const auto& each : state_->connections) {
    if (const auto connection = each.lock()) connection->close();
  }
}

}  // namespace tester
