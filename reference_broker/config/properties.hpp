// Java's .properties format, in which Kafka keeps server.properties and meta.properties.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace broker {

using Properties = std::map<std::string, std::string, std::less<>>;

// Both throw std::runtime_error, naming the file (`origin`) and the line. Of two equal keys, the later wins.
Properties parse_properties(std::string_view text, std::string_view origin);
Properties read_properties(const std::filesystem::path& file);

}  // namespace broker
