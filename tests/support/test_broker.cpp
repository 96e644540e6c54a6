#include "tests/support/test_broker.hpp"

#include <unistd.h>

#include <thread>

#include "reference_broker/installers.hpp"

namespace support {
namespace {

broker::Settings with_log_directory(broker::Properties settings, const std::filesystem::path& directory) {
  settings.try_emplace("log.dirs", directory.string());
  return broker::Settings(std::move(settings));
}

}  // namespace

void Outcome::reply(protocol::Writer sent) {
  for (auto splice = sent.splices.rbegin(); splice != sent.splices.rend(); ++splice) {
    protocol::Bytes stored(splice->range.size);
    const ssize_t size =
        ::pread(*splice->range.descriptor, stored.data(), stored.size(), static_cast<off_t>(splice->range.position));
    if (size != std::ssize(stored)) throw std::runtime_error("a reply names bytes that its file lacks");
    sent.bytes.insert(sent.bytes.begin() + static_cast<std::ptrdiff_t>(splice->position), stored.begin(), stored.end());
  }
  frame = std::move(sent.bytes);
}

void Outcome::hang_up(std::string_view why) {
  closed = true;
  reason = why;
}

TestBroker::TestBroker(broker::Properties settings, std::string_view stage)
    : broker_(with_log_directory(std::move(settings), directory_.path())) {
  broker::install_through(broker_, stage);
  broker_.start();
}

std::shared_ptr<Outcome> TestBroker::dispatch(const protocol::RequestHeader& header, protocol::ByteView body,
                                              std::optional<broker::ConnectionId> connection) {
  auto outcome = outcomes_.emplace_back(std::make_shared<Outcome>());
  const auto listener = std::make_shared<broker::Listener>(broker::configured_listeners(broker_.settings()).front());
  const broker::RequestContext context{header, connection.value_or(++last_connection_), "127.0.0.1", listener};
  get<broker::ApiTable>().dispatch(body, broker::Exchange(outcome, context));
  get<broker::EventLoop>().poll();
  return outcome;
}

void TestBroker::await(const Outcome& outcome) {
  const broker::Instant give_up = broker::Clock::now() + std::chrono::seconds{30};
  while (!outcome.settled() && broker::Clock::now() < give_up) {
    std::this_thread::sleep_for(broker::Millis{1});
    get<broker::EventLoop>().poll();
  }
}

}  // namespace support
