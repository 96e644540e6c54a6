// Works out what kind of thing a file is, and lists it.
#pragma once

#include "tester/inspect/listing.hpp"
#include "tester/launch/ports.hpp"

namespace tester {

struct InspectOptions {
  std::string file;  // a path, "-" for the standard input, or hex itself
  std::optional<Port> port;
  std::string reply_to;  // "Fetch:16"
  std::string kind;      // an extension, in place of the file's own: "log", "index", "timeindex" or "txnindex"
};

// Throws RigError if nothing can be read.
void inspect(const InspectOptions& options, Listing& listing);

}  // namespace tester
