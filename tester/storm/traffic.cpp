// Connecting, sending, and what is done to the broker's process. traffic_replies.cpp has the rest.
#include "tester/storm/traffic.hpp"

#include <fmt/format.h>

#include "protocol/reflect/compose.hpp"
#include "tester/transcript/timers.hpp"

namespace tester::storms {
namespace {

// Whatever is thrown meanwhile, the broker runs again afterwards.
class Suspension {
 public:
  explicit Suspension(SocketWorld& world) : world_(world), holds_(world.suspend_broker()) {}
  ~Suspension() { world_.resume_broker(); }
  Suspension(const Suspension&) = delete;
  Suspension& operator=(const Suspension&) = delete;

  bool holds() const { return holds_; }

 private:
  SocketWorld& world_;
  bool holds_;
};

}  // namespace

Micros Traffic::now() {
  const auto reading = std::chrono::duration_cast<Micros>(std::chrono::steady_clock::now() - start_);
  return last_reading_ = std::max(reading, last_reading_ + Micros(1));
}

std::shared_ptr<Traffic::Connection> Traffic::connect(const std::string& client) {
  auto connection = std::make_shared<Connection>();
  connection->link = world_.connect();
  connection->number = ++connections_made_;
  connection->client = client;
  // The wait for the broker to start is no part of the storm.
  if (history_.operations.empty()) start_ = std::chrono::steady_clock::now() - last_reading_;
  connections_.push_back(connection);
  watch(connection);
  Bytes frame;
  const Operation& greeting = note(*connection, {protocol::find_schema("ApiVersionsRequest"), 4},
                                   {{"ClientSoftwareName", "brokerlab"}, {"ClientSoftwareVersion", "1.0"}}, frame);
  world_.socket(connection->link)->start_write(frame);
  while (!greeting.is_answered()) wait([&] { return greeting.is_answered(); }, never);
  return connection;
}

void Traffic::disconnect(Connection& connection, bool with_reset) {
  if (!connection.is_open) return;
  if (!connection.held.empty()) release();
  stop_waiting(connection);
  world_.close(connection.link, with_reset);
  std::erase(connections_, connection.shared_from_this());
}

Operation& Traffic::note(Connection& connection, const VersionedApi& api, const Json& body, Bytes& frames) {
  const std::size_t number = history_.operations.size() + 1;
  const Json header{{"RequestApiKey", api.request->key},
                    {"RequestApiVersion", api.version},
                    {"CorrelationId", number},
                    {"ClientId", "brokerlab"}};
  Request request;
  try {
    request = request_in(protocol::compose_request(*api.request, api.version, header, body));
  } catch (const protocol::ComposeError& error) {
    throw RigError(fmt::format("a storm's {} cannot be sent: {}", api.request->name, error.what()));
  }
  protocol::append(frames, request.frame);
  Operation& operation = history_.operations.emplace_back();
  operation.number = number;
  operation.client = connection.client;
  operation.connection = connection.number;
  operation.api = api;
  operation.may_wait = millis_in(request, "MaxWaitMs");
  if (operation.is(protocol::ApiKey::join_group)) operation.may_wait = millis_in(request, "RebalanceTimeoutMs");
  operation.request = std::move(request.body);
  operation.sent = now();
  if (operation.expects_reply()) {
    connection.awaited.push_back(&operation);
  } else {
    operation.ended = operation.sent;
  }
  connection.last_sent = &operation;
  return operation;
}

Operation& Traffic::send(Connection& connection, const VersionedApi& api, const Json& body) {
  const bool is_first = connection.held.empty();
  Operation& operation = note(connection, api, body, connection.held);
  if (!is_holding_) {
    world_.socket(connection.link)->start_write(std::exchange(connection.held, {}));
  } else if (is_first) {
    connection.first_end = connection.held.size();
    holding_.push_back(connection.shared_from_this());
  }
  return operation;
}

// A stopped broker finds all the requests waiting when it wakes. One that cannot be stopped gets each connection's
// first frame without its last byte, and then all that is left in a few small writes.
void Traffic::release() {
  is_holding_ = false;
  if (holding_.empty()) return;
  const Micros from = now();
  const Suspension suspension(world_);
  if (!suspension.holds()) {
    for (const auto& connection : holding_) {
      const auto last_byte = connection->held.begin() + static_cast<std::ptrdiff_t>(connection->first_end) - 1;
      world_.socket(connection->link)->start_write(Bytes(connection->held.begin(), last_byte));
      connection->held.erase(connection->held.begin(), last_byte);
    }
    world_.pause(Millis(1));
  }
  for (const auto& connection : std::exchange(holding_, {}))
    world_.socket(connection->link)->start_write(std::exchange(connection->held, {}));
  history_.marks.push_back({StormMark::Kind::burst, from, now()});
}

void Traffic::pause_broker(Millis length) {
  release();
  const Micros from = now();
  const Suspension suspension(world_);
  world_.pause(length);
  const Micros to = now();
  if (suspension.holds()) history_.marks.push_back({StormMark::Kind::pause, from, to});
  for (const auto& connection : connections_) {
    for (Operation* operation : connection->awaited) operation->may_wait += to - from;
  }
}

void Traffic::restart_broker(bool kill) {
  release();
  const Micros from = now();
  {
    // The replies of a broker's last moment are the likeliest to promise too much, so all of them are read first.
    std::optional<Suspension> suspension;
    if (kill) suspension.emplace(world_);
    for (const auto& connection : connections_) read(*connection);
    if (fault_) throw StormBrokenOff{*fault_};
    is_stopping_ = true;
    world_.stop_broker(kill);
  }
  is_stopping_ = false;
  end();
  world_.start_broker();
  history_.marks.push_back({kill ? StormMark::Kind::kill : StormMark::Kind::stop, from, now()});
}

void Traffic::end() {
  for (const auto& connection : std::exchange(connections_, {})) stop_waiting(*connection);
}

void Traffic::stop_waiting(Connection& connection) {
  connection.is_open = false;
  for (Operation* operation : std::exchange(connection.awaited, {})) operation->ended = now();
}

}  // namespace tester::storms
