// The broker starts to write the metadata log. Topics have configs from now on, since a new one may come with some.
#include "reference_broker/api/api_table.hpp"
#include "reference_broker/api/create_topics.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/log/storage.hpp"
#include "reference_broker/metadata/log_settings.hpp"
#include "reference_broker/metadata/metadata_writer.hpp"
#include "reference_broker/partition_logs.hpp"

namespace broker::stages {

void install_create_topics(Broker& broker) {
  auto& cluster = broker.get<Cluster>();
  auto& configs = broker.add<Configs>(cluster.records, broker.settings());
  broker.get<LogConfigSource>().of = [&configs](const Topic& topic) { return log_config_of(configs, topic.name); };
  keep_logs_configured(cluster.topics, configs);

  auto& writer = broker.add<MetadataWriter>(broker.get<MetadataLogEnd>());
  const auto append = [&writer, &storage = broker.get<Storage>()](const MetadataChange& change) {
    storage.files.check_directory();
    writer.append(change, wall_clock_ms());
  };
  auto& controller = broker.add<Controller>(cluster, configs, append);
  broker.on_start([&cluster, &controller] { bootstrap_metadata_log(cluster, controller); });

  auto& creation = broker.add<TopicCreation>(cluster.topics, configs, controller, broker.settings());
  auto& apis = broker.get<ApiTable>();
  apis.serve<protocol::CreateTopicsRequest>(
      [&creation](const protocol::CreateTopicsRequest& request) { return creation.answer(request); });
  apis.wrap<protocol::MetadataRequest>([&creation](auto& request, const auto& reply, const auto& next) {
    if (!request.allow_auto_topic_creation) return next(request, reply);
    next(request, reply.edited([&creation](auto& response) { creation.create_missing(response); }));
  });
}

}  // namespace broker::stages
