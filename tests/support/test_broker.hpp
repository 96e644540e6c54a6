// A broker inside the test's own process. Requests go through its API table as bytes, with no socket in between,
// and its clock moves only when the test waits for something.
#pragma once

#include <deque>

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/common/stage.hpp"
#include "reference_broker/node/node.hpp"
#include "tests/support/manual_scheduler.hpp"
#include "tests/support/paths.hpp"

namespace support {

// What has become of one request.
struct Outcome {
  std::optional<protocol::Bytes> frame;  // the reply, with its size and with any file ranges read in
  bool skipped = false;
  bool closed = false;
  std::string reason;  // for closing

  bool settled() const { return frame || skipped || closed; }
};

template <class Response>
struct Pending {
  std::shared_ptr<Outcome> outcome;
  protocol::Version version;

  bool answered() const { return outcome->frame.has_value(); }

  // Throws if there is none. Its records are views, which live as long as the TestBroker does.
  Response response() const {
    if (!answered()) throw std::runtime_error(outcome->closed ? "closed: " + outcome->reason : "there is no reply");
    protocol::Reader in(*outcome->frame);
    in.take(protocol::frame_size_bytes + sizeof(std::int32_t));
    if (protocol::response_header_has_tags(Response::api, Response::flexible_versions.contains(version))) {
      protocol::skip_tagged_fields(in);
    }
    return protocol::decode<Response>(in, version);
  }
};

// Sets what the broker's guards answer, for as long as it lives. No slug means all stages.
class AtStage {
 public:
  explicit AtStage(std::string_view slug)
      : before_(
            std::exchange(broker::last_stage, slug.empty() ? broker::Stage::all : broker::stage_named(slug).value())) {}
  ~AtStage() { broker::last_stage = before_; }
  AtStage(const AtStage&) = delete;
  AtStage& operator=(const AtStage&) = delete;

 private:
  broker::Stage before_;
};

class TestBroker {
 public:
  // Starts a node that has the stages through `stage` (all, if empty). It stores in a scratch directory, unless the
  // settings have log.dirs. Without a `clock` it has its own, and without a `seed` one that no other has had.
  explicit TestBroker(broker::Properties settings = {}, std::string_view stage = {}, ManualScheduler* clock = nullptr,
                      std::optional<std::uint32_t> seed = {});

  broker::Node& node() { return node_; }
  const broker::ApiTable& apis() const { return apis_; }
  ManualScheduler& clock() { return clock_; }
  // Throws unless the node leads it.
  broker::Replica& replica(std::string_view topic, protocol::PartitionIndex index = 0);

  // Hands the request in, and gives the scheduler no turn. Without a `connection`, each request has one of its own.
  template <class Request>
  Pending<typename Request::Response> hand_in(const Request& request,
                                              protocol::Version version = Request::valid_versions.last,
                                              std::optional<broker::ConnectionId> connection = {}) {
    protocol::Writer body;
    if (Request::flexible_versions.contains(version)) body.unsigned_varint(0);
    protocol::encode(body, request, version);
    return {begin({Request::api, version, 1, "test"}, body.bytes, connection), version};
  }

  // Also runs whatever is ready afterwards, but no time passes.
  template <class Request>
  Pending<typename Request::Response> send(const Request& request,
                                           protocol::Version version = Request::valid_versions.last,
                                           std::optional<broker::ConnectionId> connection = {}) {
    auto pending = hand_in(request, version, connection);
    clock_.run_ready();
    return pending;
  }

  // Lets time pass until the reply is there. Throws if none comes.
  template <class Request>
  typename Request::Response ask(const Request& request, protocol::Version version = Request::valid_versions.last,
                                 std::optional<broker::ConnectionId> connection = {}) {
    const auto pending = send(request, version, connection);
    await(*pending.outcome);
    return pending.response();
  }

  // As `send`, for any bytes.
  std::shared_ptr<Outcome> dispatch(const protocol::RequestHeader& header, protocol::ByteView body,
                                    std::optional<broker::ConnectionId> connection = {});
  // For 30 seconds of the node's time at most.
  void await(const Outcome& outcome);
  // As the server does it: the connection is marked at once, and its parked requests are dropped a turn later.
  void disconnect(broker::ConnectionId connection);

 private:
  struct Exchange {
    broker::RequestContext context;
    std::shared_ptr<Outcome> outcome = std::make_shared<Outcome>();
    broker::Task<> serving;
  };

  std::shared_ptr<Outcome> begin(const protocol::RequestHeader& header, protocol::ByteView body,
                                 std::optional<broker::ConnectionId> connection);
  broker::Task<> serve(Exchange& exchange, protocol::ByteView body);

  AtStage stage_;
  ScratchDirectory directory_;
  broker::Settings settings_;
  ManualScheduler own_clock_;
  ManualScheduler& clock_;
  broker::Node node_;
  broker::ApiTable apis_;
  std::shared_ptr<const broker::Listener> listener_;
  broker::ReplyMemory reply_memory_{std::size_t{128} << 20U};
  std::deque<Exchange> exchanges_;
  std::vector<broker::Timer> disconnects_;
  broker::ConnectionId last_connection_ = 1'000'000;
};

}  // namespace support
