// A broker inside the test's own process. Requests go through its API table as bytes, with no socket in between.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/net/event_loop.hpp"
#include "tests/support/paths.hpp"

namespace support {

// What has become of one request.
struct Outcome final : broker::Peer {
  std::optional<protocol::Bytes> frame;  // the reply, with its size and with any file ranges read in
  bool skipped = false;
  bool closed = false;
  std::string reason;  // for closing

  bool settled() const { return frame || skipped || closed; }

  bool connected() const override { return !closed; }
  void reply(protocol::Writer sent) override;
  void skip_reply() override { skipped = true; }
  void hang_up(std::string_view why) override;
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

class TestBroker {
 public:
  // Installs the stages through `stage` (all, if empty) and starts. It stores in a scratch directory, unless the
  // settings have log.dirs.
  explicit TestBroker(broker::Properties settings = {}, std::string_view stage = {});

  template <class Part>
  Part& get() {
    return broker_.get<Part>();
  }
  broker::Broker& broker() { return broker_; }

  // Does not wait. Without a `connection`, each request has one of its own.
  template <class Request>
  Pending<typename Request::Response> send(const Request& request,
                                           protocol::Version version = Request::valid_versions.last,
                                           std::optional<broker::ConnectionId> connection = {}) {
    protocol::Writer body;
    if (Request::flexible_versions.contains(version)) body.unsigned_varint(0);
    protocol::encode(body, request, version);
    return {dispatch({Request::api, version, 1, "test"}, body.bytes, connection), version};
  }

  // Runs the event loop until the reply is there. Throws if none comes.
  template <class Request>
  typename Request::Response ask(const Request& request, protocol::Version version = Request::valid_versions.last,
                                 std::optional<broker::ConnectionId> connection = {}) {
    const auto pending = send(request, version, connection);
    await(*pending.outcome);
    return pending.response();
  }

  // Both run whatever the event loop has ready afterwards.
  std::shared_ptr<Outcome> dispatch(const protocol::RequestHeader& header, protocol::ByteView body,
                                    std::optional<broker::ConnectionId> connection = {});
  void await(const Outcome& outcome);

 private:
  ScratchDirectory directory_;
  broker::Broker broker_;
  std::vector<std::shared_ptr<Outcome>> outcomes_;
  broker::ConnectionId last_connection_ = 1'000'000;
};

}  // namespace support
