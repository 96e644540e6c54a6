// The configs that the lessons teach, and values to give them.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

constexpr int topic_resource = 2;
constexpr int group_resource = 32;

struct ConfigKey {
  std::string name;
  std::vector<std::string> valid;
  std::vector<std::string> invalid;
  bool is_obeyed_by_logs = false;  // at some of these values
};

// With these values, they change no reply but those about configs.
std::vector<ConfigKey> keys_without_effect();

// Those that have been taught.
std::vector<ConfigKey> topic_keys(const Walk& walk);
std::vector<ConfigKey> group_keys();

// The two spellings of a cleanup.policy with both items.
Json both_policies();

// The rule that allows either, for a theme that describes configs.
void allow_policies_in_any_order(Walk& walk);

}  // namespace tester::walk
