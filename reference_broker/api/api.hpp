// Turns a handler, a function from a request to its response, into a row of the table of APIs. A handler is one of:
//
//   Response                      handler(Node&, const Request&, const RequestContext&)
//   Task<Response>                handler(...)     which may wait
//   Task<std::optional<Response>> handler(...)     which may also not reply
//
// A request's records are views of the connection's buffer, and last only until its handler first waits.
// If a handler throws, its connection is closed.
#pragma once

#include "protocol/decoder.hpp"
#include "protocol/encoder.hpp"
#include "reference_broker/api/request.hpp"

namespace broker {

struct Node;

struct Api {
  protocol::ApiKey key;
  protocol::Versions versions;
  // One of the `serve_` templates below, around the handler. It is null while an API is only advertised.
  Task<Answer> (*serve)(Node& node, const RequestContext& context, protocol::ByteView body) = nullptr;
  // Whether the reply waits for the commits of what the coordinators have written.
  bool awaits_coordinators = false;  // stage: durable-groups
};

// Throws what is being handled, with the request's name before its text: "Produce v13 failed: …".
[[noreturn]] void rethrow_for(const protocol::RequestHeader& header);

template <class Request>
Request decode_request(protocol::ByteView body, protocol::Version version) {
  protocol::Reader in(body);
  if (Request::flexible_versions.contains(version)) protocol::skip_tagged_fields(in);  // the end of the header
  return protocol::decode<Request>(in, version);
}

// In the version of the request.
template <class Response>
Answer encode_response(const protocol::RequestHeader& request, const Response& response) {
  constexpr std::size_t usual_bytes = 128;
  protocol::Writer frame;
  frame.bytes.reserve(usual_bytes);
  protocol::start_response(frame, request, Response::flexible_versions.contains(request.version));
  protocol::encode(frame, response, request.version);
  protocol::finish_frame(frame);
  return frame;
}

// stage: produce-append
template <class Response>
Answer encode_response(const protocol::RequestHeader& request, const std::optional<Response>& response) {
  return response ? encode_response(request, *response) : std::nullopt;
}

// A handler that never waits is only called, and so pays nothing for those that do.
template <class Request, auto handler>
Task<Answer> serve_at_once(Node& node, const RequestContext& context, protocol::ByteView body) {
  const auto request = decode_request<Request>(body, context.version());
  return Task<Answer>({encode_response(context.header, handler(node, request, context))});
}

// stage: produce-append
template <class Request, auto handler>
Task<Answer> serve_in_time(Node& node, const RequestContext& context, protocol::ByteView body) {
  try {
    const auto request = decode_request<Request>(body, context.version());
    const auto response = co_await handler(node, request, context);
    co_return encode_response(context.header, response);
  } catch (const std::exception&) {
    rethrow_for(context.header);
  }
}

// In every version that Kafka has.
template <class Request, typename Request::Response (*handler)(Node&, const Request&, const RequestContext&)>
Api api_of() {
  return {Request::api, Request::valid_versions, serve_at_once<Request, handler>};
}

// stage: produce-append
template <class Request, auto handler>
Api waiting_api_of() {
  return {Request::api, Request::valid_versions, serve_in_time<Request, handler>};
}

}  // namespace broker
