// Runs the tester on a faulty broker, as a user would.
#pragma once

#include <set>

#include "tester/identity/draw.hpp"
#include "tests/faulty/fault.hpp"

namespace faulty {

struct Verdict {
  int exit_code;
  std::string output;
  std::string diagnoses;                  // each on one line, whereas `output` wraps them
  std::set<std::size_t> effective_edits;  // those that changed a field or a message's handling, from 1
};

// Writes a file of one entry, which has these keys and names no case.
Fault write_fault(const tester::fs::path& file, Json keys);

// Throws RigError if the proxy itself broke down, which must not be taken for a fault that was caught.
Verdict run_tester(const Fault& fault, const std::string& stage, const std::string& cases = "*", tester::Seed seed = 1);

}  // namespace faulty
