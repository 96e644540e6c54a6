// Groups store offsets. An offset goes with its group, with its topic, or with age.
#include "reference_broker/api/offset_commit.hpp"
#include "reference_broker/api/offset_delete.hpp"
#include "reference_broker/api/offset_fetch.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/group/offset_retention.hpp"
#include "reference_broker/net/event_loop.hpp"

namespace broker::stages {

void install_commit_offsets(Broker& broker) {
  const Settings& settings = broker.settings();
  auto& apis = broker.get<ApiTable>();
  auto& topics = broker.get<Topics>();
  auto& groups = broker.get<GroupRegistry>();
  auto& offsets = broker.add<OffsetStore>();

  serve_offset_commit(apis, groups, offsets, topics, settings.integer<std::size_t>("offset.metadata.max.bytes", 4096));
  serve_offset_fetch(apis, groups, offsets, topics);
  serve_offset_delete(apis, groups, offsets, topics);

  groups.before_removal([&](const std::string& id) { offsets.erase_if(id, [](const auto&...) { return true; }); });
  topics.on_deleted.emplace_back([&](const Topic& topic) {
    offsets.erase_everywhere_if([&](const OffsetKey&, const CommittedOffset& one) { return one.topic_id == topic.id; });
  });

  const Millis retention = std::chrono::minutes{settings.integer("offsets.retention.minutes", 7 * 24 * 60, 1)};
  const Millis period = settings.millis("offsets.retention.check.interval.ms", std::chrono::minutes{10}, Millis{1});
  const auto expire = [&, retention] { expire_offsets(groups, offsets, retention, Clock::now(), wall_clock_ms()); };
  broker.get<EventLoop>().every(period, expire).detach();
}

}  // namespace broker::stages
