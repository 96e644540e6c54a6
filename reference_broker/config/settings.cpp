#include "reference_broker/config/settings.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>

#include "reference_broker/common/text.hpp"

namespace broker {

std::string Settings::text(std::string_view key, std::string_view usual) const {
  const auto found = values_.find(key);
  return std::string(found == values_.end() ? usual : trimmed(found->second));
}

bool Settings::flag(std::string_view key, bool usual) const {
  if (!has(key)) return usual;
  const std::string value = text(key);
  if (::strcasecmp(value.c_str(), "true") == 0) return true;
  if (::strcasecmp(value.c_str(), "false") == 0) return false;
  throw invalid(key, "must be true or false");
}

std::vector<std::string> Settings::list(std::string_view key, std::string_view usual) const {
  const std::string value = text(key, usual);
  std::vector<std::string> entries;
  for (std::size_t start = 0; start < value.size();) {
    const std::size_t end = std::min(value.find(',', start), value.size());
    const std::string_view entry = trimmed(std::string_view(value).substr(start, end - start));
    if (!entry.empty()) entries.emplace_back(entry);
    start = end + 1;
  }
  return entries;
}

std::int64_t Settings::number(std::string_view key, std::int64_t least, std::int64_t most) const {
  const std::optional<std::int64_t> parsed = parse_config_number(text(key));
  if (!parsed || *parsed < least || *parsed > most) {
    throw invalid(key, fmt::format("must be a whole number from {} to {}", least, most));
  }
  return *parsed;
}

std::int32_t Settings::node_id() const { return integer<std::int32_t>(has("node.id") ? "node.id" : "broker.id", 1, 0); }

std::filesystem::path Settings::log_directory() const {
  const std::string_view key = has("log.dirs") ? "log.dirs" : "log.dir";
  const std::vector<std::string> directories = list(key, "/tmp/kafka-logs");
  if (directories.size() != 1) throw invalid(key, "must name exactly one directory");
  return directories.front();
}

std::runtime_error Settings::invalid(std::string_view key, std::string_view reason) const {
  return std::runtime_error(fmt::format("the setting {} is {}, but {}", key, in_quotes(text(key)), reason));
}

}  // namespace broker
