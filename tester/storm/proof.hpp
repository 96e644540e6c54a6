// Puts a breach into words and times that outlive its history.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/storm/history.hpp"

namespace tester::storms {

BrokenPromise show_breach(const Breach& breach, const History& history, const Symbols& symbols);

}  // namespace tester::storms
