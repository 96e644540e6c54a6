// ShareAcknowledge, v1-v2: acknowledges records without fetching more. It can continue or close a share session, but
// not open one. v2 adds the renewal of locks.
#pragma once

#include "reference_broker/api/api_table.hpp"
#include "reference_broker/share/share_service.hpp"

namespace broker {

void serve_share_acknowledge(ApiTable& apis, protocol::Versions versions, ShareService& service);

}  // namespace broker
