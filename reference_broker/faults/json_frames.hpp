// A request of any API as a JSON value, and the frames that the double makes of such values.
#pragma once

#include "protocol/reflect/value.hpp"
#include "reference_broker/api/request.hpp"
#include "reference_broker/faults/request_entries.hpp"

namespace broker::faults {

// `body` is as a RequestHandler takes it. Null if Kafka has no such API or version, or if it does not decode.
protocol::Json request_as_json(const protocol::RequestHeader& header, protocol::ByteView body);
protocol::Bytes request_as_bytes(const protocol::RequestHeader& header, const protocol::Json& request);

// The broker's reply frame, which is empty if nothing was served, with the entries' errors put in.
protocol::Bytes reply_with_errors(const protocol::RequestHeader& header, const protocol::Bytes& served,
                                  const RequestEntries& entries);

// Of a Fetch reply from v7, read without decoding its records.
std::int32_t fetch_session_id(const protocol::RequestHeader& header, const protocol::Bytes& reply);

}  // namespace broker::faults
