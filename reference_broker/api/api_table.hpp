// The one table of APIs. It drives both dispatch and ApiVersions, so the broker serves what it advertises.
#pragma once

#include <map>

#include "protocol/decoder.hpp"
#include "reference_broker/api/reply.hpp"

namespace broker {

// A request's records are views of the connection's buffer: copy them to keep them past the call.
template <class Request>
using Handler = std::function<void(Request& request, const ReplyTo<Request>& reply)>;

// Stands before a handler. It may change the request, answer by itself, or pass on `reply.edited(…)`.
template <class Request>
using Wrapper = std::function<void(Request& request, const ReplyTo<Request>& reply, const Handler<Request>& next)>;

// Stands before the whole table, and sees every request undecoded. `next` lives as long as the table does, so
// it may be called later with a copy of the body.
using Interceptor = std::function<void(protocol::ByteView body, const Exchange& exchange, const FrameHandler& next)>;

// Throws protocol::DecodeError.
template <class Request>
Request decode_request(protocol::ByteView body, protocol::Version version) {
  protocol::Reader in(body);
  if (Request::flexible_versions.contains(version)) protocol::skip_tagged_fields(in);  // the end of the header
  return protocol::decode<Request>(in, version);
}

class ApiTable {
 public:
  ApiTable();
  ApiTable(const ApiTable&) = delete;
  ApiTable& operator=(const ApiTable&) = delete;

  // Sets the API's handler, or replaces it and keeps its wrappers. `function` has one of three forms:
  //   Response (const Request&)
  //   Response (const Request&, const RequestContext&)
  //   void     (const Request&, const Reply<Response>&)     which may keep the reply, and answer later
  // If it throws, the connection is closed.
  template <class Request, class Function>
  void serve(protocol::Versions versions, Function function) {
    set_versions(Request::api, versions);
    route<Request>().handler = as_handler<Request>(std::move(function));
  }

  // In every version that Kafka has.
  template <class Request, class Function>
  void serve(Function function) {
    serve<Request>(Request::valid_versions, std::move(function));
  }

  // The wrapper that is added last runs first.
  template <class Request>
  void wrap(Wrapper<Request> wrapper) {
    Handler<Request>& first = route<Request>().first;
    first = [outer = std::move(wrapper), next = std::move(first)](Request& request, const ReplyTo<Request>& reply) {
      outer(request, reply, next);
    };
  }

  void intercept(Interceptor interceptor);

  // Changes the versions in which an API is served. An API that has no handler yet is only advertised.
  void set_versions(protocol::ApiKey api, protocol::Versions versions) { versions_[api] = versions; }
  const std::map<protocol::ApiKey, protocol::Versions>& versions() const { return versions_; }
  bool offers(protocol::ApiKey api, protocol::Version version) const;

  // As in Kafka, a request that is not offered or does not decode closes its connection.
  void dispatch(protocol::ByteView body, const Exchange& exchange) const;
  FrameHandler dispatcher() const { return std::bind_front(&ApiTable::dispatch, this); }

 private:
  struct AnyRoute {
    virtual ~AnyRoute() = default;
    virtual void take(protocol::ByteView body, const Exchange& exchange) const = 0;
  };

  template <class Request>
  struct Route final : AnyRoute {
    Handler<Request> handler;
    Handler<Request> first = [this](Request& request, const ReplyTo<Request>& reply) { handler(request, reply); };

    void take(protocol::ByteView body, const Exchange& exchange) const override {
      auto request = decode_request<Request>(body, exchange.context().version());
      first(request, ReplyTo<Request>(exchange));
    }
  };

  template <class Request>
  Route<Request>& route() {
    std::unique_ptr<AnyRoute>& found = routes_[Request::api];
    if (!found) found = std::make_unique<Route<Request>>();
    return static_cast<Route<Request>&>(*found);
  }

  template <class Request, class Function>
  static Handler<Request> as_handler(Function function) {
    return [call = std::move(function)](Request& request, const ReplyTo<Request>& reply) mutable {
      if constexpr (std::is_invocable_v<Function&, Request&>) {
        reply.send(call(request));
      } else if constexpr (std::is_invocable_v<Function&, Request&, const RequestContext&>) {
        reply.send(call(request, reply.context()));
      } else {
        call(request, reply);
      }
    };
  }

  void take(protocol::ByteView body, const Exchange& exchange) const;

  std::map<protocol::ApiKey, protocol::Versions> versions_;
  std::map<protocol::ApiKey, std::unique_ptr<AnyRoute>> routes_;
  std::shared_ptr<const FrameHandler> entrance_;
};

}  // namespace broker
