// The fuzz targets in an ordinary build: on what once broke them, and on seeded damage to a real log and capture.
#include <gmock/gmock.h>

#include <random>

#include "tests/fuzz/targets.hpp"
#include "tests/support/paths.hpp"

namespace {

// found/<target>-<what> is an input that once broke that target.
TEST(Fuzz, NoTargetIsBrokenByDamagedOrOnceHarmfulInput) {
  std::multimap<std::string, std::string> inputs;
  std::error_code none_yet;
  for (const auto& file : std::filesystem::directory_iterator(support::checkout() / "tests/fuzz/found", none_yet)) {
    const std::string name = file.path().filename();
    inputs.emplace(name.substr(0, name.find('-')), tester::read_file(file.path()));
  }
  std::mt19937 random(1);
  for (const auto& [target, sample] : {std::pair{"capture", "tests/captures/kcat-produce-consume.pcap"},
                                       {"recovery", "tests/log/samples/1/orders-1/00000000000000000012.log"}}) {
    for (int round = 0; round < 10; ++round) {
      std::string damaged = tester::read_file(support::checkout() / sample);
      damaged[random() % damaged.size()] ^= '\xff';
      if (target == std::string("recovery")) damaged.insert(0, 1, static_cast<char>(random()));  // any file
      inputs.emplace(target, damaged.substr(0, damaged.size() - random() % 50));
    }
  }
  for (const auto& [target, input] : inputs) {
    EXPECT_NO_THROW(fuzz::targets().at(target)(protocol::as_bytes(input))) << target;
  }
}

TEST(Fuzz, EveryDamagedReplyGetsAVerdict) {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    protocol::Bytes input(3 + 4 * (1 + random() % 3));
    for (std::uint8_t& byte : input) byte = static_cast<std::uint8_t>(random());
    ASSERT_NO_THROW(fuzz::reach_verdict(input)) << protocol::to_hex(input);
  }
}

TEST(Fuzz, AReplyThatEndsWithinItsHeaderGetsAVerdict) {
  constexpr std::uint8_t cut_here = 5;
  for (std::uint8_t each_case = 0; each_case < 30; ++each_case) {
    for (std::uint8_t size = 0; size <= 9; ++size) {
      const protocol::Bytes input{0, each_case, 0, 0, size, cut_here, 0};
      ASSERT_NO_THROW(fuzz::reach_verdict(input)) << protocol::to_hex(input);
    }
  }
}

}  // namespace
