// The broker's settings: Kafka's server.properties keys, read as the type that their user needs.
#pragma once

#include <concepts>
#include <stdexcept>
#include <utility>
#include <vector>

#include "reference_broker/common/clock.hpp"
#include "reference_broker/config/properties.hpp"

namespace broker {

// Each getter takes the value to use if the key is not set, and throws an error that names the key for a bad one.
// Read settings while starting, so that a mistake stops the broker before it serves anyone.
class Settings {
 public:
  Settings() = default;
  explicit Settings(Properties values) : values_(std::move(values)) {}

  void set(const std::string& key, const std::string& value) { values_[key] = value; }
  bool has(std::string_view key) const { return values_.contains(key); }
  const Properties& all() const { return values_; }

  std::string text(std::string_view key, std::string_view usual = {}) const;
  bool flag(std::string_view key, bool usual) const;
  std::vector<std::string> list(std::string_view key, std::string_view usual = {}) const;  // separated by commas

  template <std::integral Int>
  Int integer(std::string_view key, Int usual, std::type_identity_t<Int> least = std::numeric_limits<Int>::min(),
              std::type_identity_t<Int> most = std::numeric_limits<Int>::max()) const {
    const bool fits = std::cmp_less(most, widest);
    if (!has(key)) return usual;
    return static_cast<Int>(
        number(key, static_cast<std::int64_t>(least), fits ? static_cast<std::int64_t>(most) : widest));
  }

  // At most 2^31-1 ms unless `most` says more, since a clock that counts nanoseconds cannot add just any span.
  Millis millis(std::string_view key, Millis usual, Millis least = Millis{0},
                Millis most = Millis{std::numeric_limits<std::int32_t>::max()}) const {
    return Millis{integer<std::int64_t>(key, usual.count(), least.count(), most.count())};
  }

  std::int32_t node_id() const;
  std::filesystem::path log_directory() const;

  // For a value that its user finds wrong: `throw settings.invalid("key", "must be a power of two")`.
  std::runtime_error invalid(std::string_view key, std::string_view reason) const;

 private:
  static constexpr std::int64_t widest = std::numeric_limits<std::int64_t>::max();

  std::int64_t number(std::string_view key, std::int64_t least, std::int64_t most) const;

  Properties values_;
};

}  // namespace broker
