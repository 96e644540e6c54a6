// An exchange that knows its response's type, and so can encode it in the request's version.
#pragma once

#include "protocol/encoder.hpp"
#include "reference_broker/net/exchange.hpp"

namespace broker {

template <class Response>
protocol::Writer response_frame(const protocol::RequestHeader& request, const Response& response) {
  constexpr std::size_t usual_bytes = 128;
  protocol::Writer frame;
  frame.bytes.reserve(usual_bytes);
  protocol::start_response(frame, request, Response::flexible_versions.contains(request.version));
  protocol::encode(frame, response, request.version);
  protocol::finish_frame(frame);
  return frame;
}

template <class Response>
class Reply : public Exchange {
 public:
  using Edit = std::function<void(Response&)>;

  explicit Reply(Exchange exchange) : Exchange(std::move(exchange)) {}

  void send(Response response) const {
    if (!waiting()) return;
    if (edit_) edit_(response);
    send_frame(response_frame(context().header, response));
  }

  // The same reply, whose response `edit` may change just before it is sent, be that now or later.
  // An edit that settles the exchange itself keeps the response from being sent.
  Reply edited(Edit edit) const {
    Reply copy = *this;
    copy.edit_ = [inner = std::move(edit), outer = edit_](Response& response) {
      inner(response);
      if (outer) outer(response);
    };
    return copy;
  }

 private:
  Edit edit_;
};

template <class Request>
using ReplyTo = Reply<typename Request::Response>;

}  // namespace broker
