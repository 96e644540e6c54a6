// The two ways in which a run goes wrong. They decide the exit code.
#pragma once

#include <stdexcept>

namespace tester {

constexpr int exit_passed = 0;
constexpr int exit_failed = 1;
constexpr int exit_rig_fault = 2;

// A wrong call, or a fault of the rig (a taken port, an unreadable fixture). It says nothing about the broker.
struct RigError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The broker under test did something that ends the case.
struct BrokerFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace tester
