// What brokerlab did not write it never removes. Where such a thing is in the way, it gets another name.
#pragma once

#include "tester/files.hpp"

namespace tester {

// The first of PATH.saved, PATH.saved-2 and so on that is not taken.
fs::path free_name_beside(const fs::path& path);

// Renames a file or a folder to that, and says so on standard error. `because` ends the sentence "Moved A to B,
// because …". Throws RigError if it cannot.
void move_aside(const fs::path& path, std::string_view because);

}  // namespace tester
