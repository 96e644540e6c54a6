// Turns a broker into a test double for clients: `--faults FILE`. It belongs to no stage.
#pragma once

#include <filesystem>

namespace broker {

class Broker;
class Settings;

// Installers claim and format the log directory, so call this before them. It throws as install_faults does, for
// whatever is wrong with the script on any broker.
void check_faults(const Settings& settings, const std::filesystem::path& file);

// Call it after every stage's installer. Throws std::runtime_error, naming the line, if the script is wrong.
void install_faults(Broker& broker, const std::filesystem::path& file);

}  // namespace broker
