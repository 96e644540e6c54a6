// One `run`: builds and starts a broker as a test would, and stays with it until it ends or Ctrl-C is pressed.
#pragma once

#include "tester/playground/scene.hpp"
#include "tester/run/live_world.hpp"

namespace tester {

struct SessionOptions {
  LaunchOptions launch;
  Seed seed = 1;
  bool keep = false;  // start on the files that the log directory holds, and seed none
  bool trace = false;
  fs::path capture;  // empty for none

  bool needs_relay() const { return trace || !capture.empty(); }
};

// Gives the exit code. Throws RigError.
int run_session(const CourseFiles& course, const Scene& scene, SessionOptions options);

}  // namespace tester
