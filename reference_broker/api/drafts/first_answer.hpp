// A first draft of answering: the reply is written by hand, field by field.
#pragma once

#include "protocol/bytes.hpp"

namespace broker {

// Takes a request without its size, and returns the reply with its own.
protocol::Bytes first_answer(protocol::ByteView frame);

}  // namespace broker
