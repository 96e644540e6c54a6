// libFuzzer's entry. FUZZ_TARGET names the target.
#include <cstdlib>

#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("FUZZ_TARGET");
  static const fuzz::Target target = fuzz::targets().at(name == nullptr ? "" : name);
  target({data, size});
  return 0;
}
