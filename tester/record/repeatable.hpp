// A fixture is good only if Kafka itself meets it again.
#pragma once

#include "tester/record/recorder.hpp"

namespace tester {

// Plays the stage against Kafka once more, on another seed. Throws RigError, naming each field that varies.
void require_repeatable(const Kafka& kafka, const Recording& recording);

}  // namespace tester
