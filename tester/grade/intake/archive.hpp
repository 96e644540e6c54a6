// Zip files and their like, read by libarchive.
#pragma once

#include <optional>

#include "tester/grade/intake/copy.hpp"

namespace tester {

// "ada" of "ada.tar.gz". Empty unless the name ends as an archive's does.
std::optional<std::string> archive_stem(const fs::path& file);

// Makes the folder `to`, and writes nothing outside it. Throws TooLarge, or Unclear if the archive is damaged, has a
// password, or names a place outside.
void unpack(const fs::path& archive, const fs::path& to, Allowance& allowance);

}  // namespace tester
