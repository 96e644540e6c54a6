#include "tests/support/test_broker.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace support {
namespace {

broker::Settings with_log_directory(broker::Properties settings, const std::filesystem::path& directory) {
  settings.try_emplace("log.dirs", directory.string());
  return broker::Settings(std::move(settings));
}

// A restarted broker must not draw the ids that it has already given out.
std::uint32_t unused_seed() {
  static std::uint32_t last = 1'000'000;
  return ++last;
}

protocol::Bytes with_ranges_read_in(protocol::Writer sent) {
  for (auto splice = sent.splices.rbegin(); splice != sent.splices.rend(); ++splice) {
    protocol::Bytes stored(splice->range.size);
    const ssize_t size =
        ::pread(*splice->range.descriptor, stored.data(), stored.size(), static_cast<off_t>(splice->range.position));
    if (size != std::ssize(stored)) throw std::runtime_error("a reply names bytes that its file lacks");
    sent.bytes.insert(sent.bytes.begin() + static_cast<std::ptrdiff_t>(splice->position), stored.begin(), stored.end());
  }
  return std::move(sent.bytes);
}

}  // namespace

TestBroker::TestBroker(broker::Properties settings, std::string_view stage, ManualScheduler* clock,
                       std::optional<std::uint32_t> seed)
    : stage_(stage),
      settings_(with_log_directory(std::move(settings), directory_.path())),
      clock_(clock != nullptr ? *clock : own_clock_),
      node_(settings_, broker::Random({seed ? *seed : unused_seed()}), clock_),
      listener_(std::make_shared<broker::Listener>(broker::configured_listeners(settings_).front())) {
  if (broker::has(broker::Stage::describe_topic)) node_.start();
}

broker::Replica& TestBroker::replica(std::string_view topic, protocol::PartitionIndex index) {
  const broker::LeaderReplica leader = node_.replicas.leader(topic, index);
  if (!leader) throw std::runtime_error(fmt::format("{}-{}: {}", topic, index, protocol::name_of(leader.error)));
  return *leader;
}

std::shared_ptr<Outcome> TestBroker::begin(const protocol::RequestHeader& header, protocol::ByteView body,
                                           std::optional<broker::ConnectionId> connection) {
  Exchange& exchange = exchanges_.emplace_back();
  exchange.context = {header, connection.value_or(++last_connection_), "127.0.0.1", listener_, &reply_memory_};
  if (broker::has(broker::Stage::segments)) node_.logs.files.guard.note_arrival();
  exchange.serving = serve(exchange, body);
  return exchange.outcome;
}

broker::Task<> TestBroker::serve(Exchange& exchange, protocol::ByteView body) {
  Outcome& outcome = *exchange.outcome;
  try {
    broker::Answer answer = co_await apis_.handle(node_, exchange.context, body);
    if (!exchange.context.connected) co_return;
    if (answer) outcome.frame = with_ranges_read_in(std::move(*answer));
    outcome.skipped = !outcome.frame;
  } catch (const std::exception& error) {
    outcome.closed = true;
    outcome.reason = error.what();
  }
}

std::shared_ptr<Outcome> TestBroker::dispatch(const protocol::RequestHeader& header, protocol::ByteView body,
                                              std::optional<broker::ConnectionId> connection) {
  auto outcome = begin(header, body, connection);
  clock_.run_ready();
  return outcome;
}

void TestBroker::await(const Outcome& outcome) {
  const broker::Instant give_up = clock_.now() + std::chrono::seconds{30};
  while (!outcome.settled() && clock_.advance_to_next(give_up)) continue;
}

void TestBroker::disconnect(broker::ConnectionId connection) {
  for (Exchange& exchange : exchanges_) {
    if (exchange.context.connection == connection) exchange.context.connected = false;
  }
  disconnects_.push_back(clock_.soon([this, connection] {
    for (Exchange& exchange : exchanges_) {
      if (exchange.context.connection == connection) exchange.serving = {};
    }
    if (broker::has(broker::Stage::share_close)) node_.share_partition_manager.close_sessions_on(connection);
  }));
}

}  // namespace support
