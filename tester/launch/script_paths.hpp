// Reads from a shell script where it believes itself to lie.
//
// CodeCrafters copies .codecrafters/run.sh to the project's root before it runs it, so its scripts take `dirname $0` to
// be the root. Other scripts take it to be the folder that they lie in. The paths that a script builds from $0 tell
// which kind it is.
#pragma once

#include "tester/files.hpp"

namespace tester {

// True if the script uses its own folder, and neither climbs out of it nor names what only that folder holds. In doubt
// it is false, since a script that is wrongly moved to the root would climb out of the project.
bool takes_its_folder_for_root(std::string_view script, const fs::path& folder);

}  // namespace tester
