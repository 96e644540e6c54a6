// What a client may do, as a bit for each operation of Kafka's access control. Without that, it may do everything.
#pragma once

#include <cstdint>

namespace broker {

// Read, write, create, delete, alter, describe (bits 3 to 8), describe and alter configs (10 and 11).
constexpr std::int32_t all_topic_operations = 0b1101'1111'1000;

// Create (bit 5), alter, describe, cluster action, describe and alter configs, idempotent write (7 to 12).
constexpr std::int32_t all_cluster_operations = 0b1'1111'1010'0000;

}  // namespace broker
