// ApiVersions, v0-v5: a client's first request. For each API it then uses the highest version that both sides have.
#pragma once

#include "protocol/messages/api_versions.hpp"
#include "reference_broker/api/api_table.hpp"

namespace broker {

// Answers from the table as it stands at each request, so that an API which is added later is listed too.
void serve_api_versions(ApiTable& apis, protocol::Versions versions);

}  // namespace broker
