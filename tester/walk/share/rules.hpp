// Rules for the steps whose replies leave a broker a choice.
#pragma once

#include "tester/json.hpp"

namespace tester::walk::share {

inline Json ignoring(const std::string& field, const std::string& reason) {
  return {{"field", field}, {"is", "ignored"}, {"varies", true}, {"reason", reason}};
}

inline Json any_assignment(const std::string& field) {
  return ignoring(field, "Which member gets which partition is the broker's choice.");
}

}  // namespace tester::walk::share
