// The codec follows the schemas, so the handlers are already right for every version. Now they are offered.
#include "protocol/messages/fetch.hpp"
#include "protocol/messages/produce.hpp"
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/broker.hpp"

namespace broker::stages {

void install_older_versions(Broker& broker) {
  auto& apis = broker.get<ApiTable>();
  apis.set_versions(protocol::ApiKey::produce, protocol::ProduceRequest::valid_versions);
  apis.set_versions(protocol::ApiKey::fetch, protocol::FetchRequest::valid_versions);
}

}  // namespace broker::stages
