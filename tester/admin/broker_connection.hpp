// A connection to one broker that takes typed requests and gives typed replies, each in the newest version that both
// sides know. Requests may be pipelined: replies come in the order in which they were sent.
#pragma once

#include <deque>
#include <map>

#include "protocol/decoder.hpp"
#include "protocol/encoder.hpp"
#include "protocol/header.hpp"
#include "tester/admin/network.hpp"

namespace tester {

// The broker is not the one that the client meant to reach (error 129).
struct WrongBroker : ConnectionLost {
  using ConnectionLost::ConnectionLost;
};

// The broker has no version of an API in common with us. The connection is still good.
struct ApiNotServed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// "NOT_COORDINATOR (16)"
std::string error_with_code(protocol::ErrorCode error);

class BrokerConnection {
 public:
  // Whom the client expects at the address. From ApiVersions v5 the broker checks it (KIP-1242).
  struct Identity {
    std::string cluster_id;
    protocol::NodeId node_id;
  };

  // Connects and asks for the broker's versions. This and every call with a deadline throw ConnectionLost.
  BrokerConnection(Network& network, const BrokerAddress& address, std::string client_id, Network::Time deadline,
                   const std::optional<Identity>& expected = std::nullopt);

  // Throws ApiNotServed.
  template <class Request>
  protocol::Version version_of(protocol::Versions wanted = Request::valid_versions) const {
    return newest_shared_version(Request::api, wanted);
  }

  template <class Request>
  void send(const Request& request, protocol::Version version, Network::Time deadline) {
    protocol::Writer out = start(Request::api, version, Request::flexible_versions.contains(version));
    protocol::encode(out, request, version);
    protocol::finish_frame(out);
    channel_->send(out.bytes, deadline);
  }

  // The reply to the oldest request not yet answered. Records in it are valid until the next reply is received.
  template <class Request>
  typename Request::Response receive(Network::Time deadline) {
    try {
      ReplyBody body = receive_body(Request::api, deadline);
      return protocol::decode<typename Request::Response>(body.in, body.version);
    } catch (const protocol::DecodeError& error) {
      throw_malformed(Request::api, error);
    }
  }

  template <class Request>
  typename Request::Response call(const Request& request, Network::Time deadline) {
    send(request, version_of<Request>(), deadline);
    return receive<Request>(deadline);
  }

 private:
  struct Unanswered {
    protocol::RequestHeader header;
    bool flexible;
  };
  struct ReplyBody {
    protocol::Reader in;
    protocol::Version version;  // in which it is written
  };

  void negotiate(const std::optional<Identity>& expected, Network::Time deadline);
  protocol::Version newest_shared_version(protocol::ApiKey api, protocol::Versions wanted) const;
  protocol::Writer start(protocol::ApiKey api, protocol::Version version, bool flexible);
  ReplyBody receive_body(protocol::ApiKey api, Network::Time deadline);
  [[noreturn]] static void throw_malformed(protocol::ApiKey api, const protocol::DecodeError& error);

  std::unique_ptr<Network::Channel> channel_;
  std::string client_id_;
  std::map<protocol::ApiKey, protocol::Versions> served_;
  std::int32_t next_correlation_id_ = 1;
  std::deque<Unanswered> unanswered_;
  protocol::Bytes last_reply_;
};

}  // namespace tester
