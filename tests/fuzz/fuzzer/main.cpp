// libFuzzer's entry. FUZZ_TARGET names the target.
#include <cstdlib>

#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("FUZZ_TARGET");
  static const fuzz::Target target = fuzz::targets().at(name == nullptr ? "" : name);
  target({data, size});
  return 0;
}

// A target may load all the recordings at its first input, which must not count against an input's time limit.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) { return LLVMFuzzerTestOneInput(nullptr, 0); }
