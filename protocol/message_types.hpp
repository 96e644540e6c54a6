// All that the generated structs in protocol/messages/ are made of.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/codes.hpp"
#include "protocol/records.hpp"
#include "protocol/types.hpp"
#include "protocol/uuid.hpp"
