// Where each API's request lists its topics, partitions or groups, where its reply lists them, and which node of a
// cluster should get it. With the schemas, this is all that the double knows of any API.
#pragma once

#include <string>
#include <vector>

#include "protocol/codes.hpp"
#include "protocol/types.hpp"

namespace broker::faults {

// A config resource is a topic or a group, or something else, as its ResourceType says.
enum class Names { group, topic, partition, resource };

enum class Home { any_node, leader, coordinator };

// A list in the request, and the list in the reply that answers it.
struct Level {
  Names names;
  std::string asked;
  std::string answered;
};

struct ApiShape {
  protocol::ApiKey api;
  Home home = Home::any_node;
  std::vector<Level> levels;  // each lies within the entries of the one before
  protocol::Versions versions = protocol::since(0);
};

// An API that has no lists, or is not known here, has no levels: its reply has one error code.
const ApiShape& shape_of(protocol::ApiKey api, protocol::Version version);

// Whether a request of some version of the API names such a thing.
bool can_name(protocol::ApiKey api, Names names);

// Whether Kafka gives this error to a topic or partition even where the reply has a wider place for errors.
bool concerns_a_partition(protocol::ErrorCode error);

}  // namespace broker::faults
