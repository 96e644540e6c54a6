// Encodes a message from JSON that somebody typed or pasted. It may be in the form of protocol/reflect/value.hpp, or
// in that of `inspect --json`, or mix the two.
#pragma once

#include "tester/json.hpp"

namespace tester {

// The field is spelt right, and another version has it.
struct VersionLacksField : RigError {
  using RigError::RigError;
};

// Nothing that is given is passed over: it is sent, or refused with a RigError that names its path.
Bytes typed_message(const protocol::MessageSchema& schema, protocol::Version version, const Json& value);

}  // namespace tester
