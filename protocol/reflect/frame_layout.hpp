// Dissects a frame by schemas that the caller has chosen.
#pragma once

#include "protocol/reflect/dissect.hpp"

namespace protocol {

struct FrameLayout {
  const MessageSchema* header = nullptr;
  Version header_version = 0;
  const MessageSchema* body = nullptr;  // if null, the header alone is decoded
  Version body_version = 0;
};

// With the header that goes with this body, which may be null.
FrameLayout request_frame_layout(const MessageSchema* body, Version version);
FrameLayout response_frame_layout(const MessageSchema* body, Version version);

// By the API and version in the frame's own header; without a body if Kafka has no such version.
FrameLayout request_frame_layout(ByteView frame);

Dissection dissect_frame(const FrameLayout& layout, ByteView frame, Economy economy = {});

// The reason of the error with which a dissection stops at Economy::known_bytes.
constexpr const char* past_known_bytes = "reaches past the bytes that are known";

}  // namespace protocol
