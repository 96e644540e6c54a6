#include "reference_broker/share/share_state_check.hpp"

#include "protocol/decoder.hpp"
#include "protocol/messages/share_snapshot_record.hpp"
#include "protocol/messages/share_update_record.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/log/keyed_log.hpp"
#include "reference_broker/stored_partitions.hpp"

namespace broker {
namespace {

template <class Key, class Value>
void check_decodes_as(protocol::Reader key, std::optional<protocol::ByteView> value) {
  if (key.integer<std::int16_t>() != Key::record_type) return;
  protocol::decode<Key>(key, 0);
  if (!value) return;
  protocol::Reader in(*value);
  if (in.integer<protocol::Version>() != 0) throw std::runtime_error("only a newer Kafka can read its version");
  protocol::decode<Value>(in, 0);
}

}  // namespace

void check_share_state(const Broker& broker) {
  const Topic* topic = broker.get<Topics>().find(share_state_topic);
  if (topic == nullptr) return;
  look_at_logs(broker, *topic, [](protocol::PartitionIndex /*index*/, const StoredLog& log) {
    KeyedLog::replay(
        log.walk_from(log.start_offset), [](protocol::ByteView key, std::optional<protocol::ByteView> value) {
          check_decodes_as<protocol::ShareSnapshotKey, protocol::ShareSnapshotValue>(protocol::Reader(key), value);
          check_decodes_as<protocol::ShareUpdateKey, protocol::ShareUpdateValue>(protocol::Reader(key), value);
        });
  });
}

}  // namespace broker
