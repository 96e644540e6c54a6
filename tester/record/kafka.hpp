// The Kafka that is recorded. scripts/kafka runs it, and this program carries that script, so no checkout is needed.
#pragma once

#include "tester/course/course_files.hpp"

namespace tester {

// One of the two is set.
struct KafkaChoice {
  std::string version;  // of the pinned jars from Maven Central
  fs::path home;        // of an unpacked distribution
};

class Kafka {
 public:
  // Fetches its jars if need be, and asks it for its version. Throws RigError, saying what to install or to pin.
  Kafka(const CourseFiles& course, const KafkaChoice& choice);

  // What it says of itself.
  const std::string& version() const { return version_; }

  // A shell command that keeps the launch contract.
  std::string server_command() const;

 private:
  TemporaryDirectory scripts_;
  std::vector<std::string> words_;
  std::string version_;
};

// Fetches this version's jars, and writes their checksums into the course's folder. Gives that file's path.
fs::path pin_kafka(const CourseFiles& course, const std::string& version);

}  // namespace tester
