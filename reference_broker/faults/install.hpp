// Turns a broker into a test double for clients: `--faults FILE`. It belongs to no stage.
#pragma once

#include <filesystem>

namespace broker {

class Broker;

// Call it after every stage's installer. Throws std::runtime_error, naming the line, if the script is wrong.
void install_faults(Broker& broker, const std::filesystem::path& file);

}  // namespace broker
