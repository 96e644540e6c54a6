// Lists Fetch in ApiVersions. The next stage gives it a handler.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_advertise_fetch(Broker& broker) { broker.get<ApiTable>().set_versions(protocol::ApiKey::fetch, {4, 16}); }

}  // namespace broker::stages
