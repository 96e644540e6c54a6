// --settle: Kafka opens its port before its partitions have leaders and its coordinators are loaded.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/play/world.hpp"

namespace tester {

// Waits until ListOffsets succeeds on every partition, and until the coordinators that the stage uses answer.
// Throws BrokerFault if that takes longer than the world's reply timeout allows.
void settle(World& world, const StageCases& stage);

}  // namespace tester
