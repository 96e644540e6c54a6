#include "tester/judge/invariant.hpp"

#include <fmt/format.h>

namespace tester {

namespace invariants {
#define ENTRY(invariant) Violation invariant(const Transcript& transcript, const Symbols& symbols);
#include "invariants.inc"
#undef ENTRY
}  // namespace invariants

Violation check_invariant(const std::string& name, [[maybe_unused]] const Transcript& transcript,
                          [[maybe_unused]] const Symbols& symbols) {
#define ENTRY(invariant) \
  if (name == #invariant) return invariants::invariant(transcript, symbols);
#include "invariants.inc"
#undef ENTRY
  throw RigError(fmt::format("a rule names the invariant \"{}\", which this program does not have", name));
}

}  // namespace tester
