// ShareFetch, v1-v2: acknowledges records and acquires more, in a share session. It names no offset, since the broker
// decides which records a member gets. v2 adds record-limit mode, and the fetch that only renews locks.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/net/event_loop.hpp"
#include "reference_broker/share/share_service.hpp"

namespace broker {

void serve_share_fetch(ApiTable& apis, protocol::Versions versions, EventLoop& loop, ShareService& service);

}  // namespace broker
