#include "tester/identity/draw.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace tester {

Seed fresh_seed() { return 1 + std::random_device()() % 999'999'999; }

Draw::Draw(Seed seed, std::string_view purpose) : state_(seed) {
  for (const char letter : purpose) state_ = next() ^ static_cast<std::uint8_t>(letter);
}

// SplitMix64.
std::uint64_t Draw::next() {
  std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31U);
}

std::string Draw::letters(std::size_t count) {
  std::string text(count, ' ');
  for (char& letter : text) letter = static_cast<char>('a' + next() % 26);
  return text;
}

std::string Draw::name() {
  constexpr std::array adjectives{"amber", "brave", "brisk", "coral", "dusty", "eager", "fancy", "giant",
                                  "happy", "ivory", "jolly", "lucky", "merry", "noble", "olive", "proud",
                                  "quick", "quiet", "rapid", "sunny", "swift", "tawny", "vivid", "witty"};
  constexpr std::array animals{"bison", "camel", "crane", "eagle", "finch", "gecko", "goose", "heron",
                               "horse", "hyena", "koala", "lemur", "llama", "moose", "otter", "panda",
                               "raven", "robin", "shark", "sloth", "tapir", "tiger", "whale", "zebra"};
  const char* adjective = adjectives.at(next() % adjectives.size());
  const char* animal = animals.at(next() % animals.size());
  return fmt::format("{}-{}-{:04x}", adjective, animal, next() % 0x10000);
}

// A version 4 UUID with no zero byte, whose base64 starts with a letter.
protocol::Uuid Draw::uuid() {
  protocol::Uuid id;
  for (std::uint8_t& byte : id.bytes) byte = static_cast<std::uint8_t>(1 + next() % 255);
  id.bytes[0] = static_cast<std::uint8_t>(1 + id.bytes[0] % 200);
  id.bytes[6] = (id.bytes[6] & 0x0fU) | 0x40U;
  id.bytes[8] = (id.bytes[8] & 0x3fU) | 0x80U;
  return id;
}

std::int32_t Draw::correlation_id() {
  // The second and last bytes have their top bit set, which catches a sign extension under every seed.
  protocol::Bytes bytes;
  while (bytes.size() < 4) {
    const auto byte = static_cast<std::uint8_t>((1 + next() % 127) | (bytes.size() % 2 == 1 ? 0x80U : 0U));
    if (std::ranges::count(bytes, byte) == 0) bytes.push_back(byte);
  }
  return protocol::load_big_endian<std::int32_t>(bytes.data());
}

}  // namespace tester
