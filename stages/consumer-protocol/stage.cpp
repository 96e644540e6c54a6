// Members join consumer groups, and the broker assigns.
#include "reference_broker/api/consumer_group_heartbeat.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/metadata/configs.hpp"
#include "reference_broker/net/event_loop.hpp"

namespace broker::stages {

void install_consumer_protocol(Broker& broker) {
  const auto timing_of = [&configs = broker.get<Configs>()](const std::string& group_id) {
    return ConsumerTiming{configs.millis(ConfigResource::group, group_id, "consumer.session.timeout.ms"),
                          configs.millis(ConfigResource::group, group_id, "consumer.heartbeat.interval.ms")};
  };
  auto& coordinator =
      broker.add<ConsumerCoordinator>(broker.get<GroupRegistry>(), broker.get<Topics>(), broker.settings(), timing_of);
  serve_consumer_group_heartbeat(broker.get<ApiTable>(), coordinator);
  broker.get<EventLoop>().every(group_check_period, [&] { coordinator.expire_members(Clock::now()); }).detach();
}

}  // namespace broker::stages
