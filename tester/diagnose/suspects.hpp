// The usual mistakes in writing a reply's body, each with the words that explain it.
#pragma once

#include "tester/diagnose/misreading.hpp"

namespace tester {

struct Suspect {
  Slip slip;
  std::string change;  // reads on from "With"
  std::string lesson;
  std::string next_path;  // of the other field, in a swap
};

// The likelier mistakes come first, and those made everywhere before those made in one field.
std::vector<Suspect> usual_suspects(const protocol::MessageSchema& schema, protocol::Version version);

}  // namespace tester
