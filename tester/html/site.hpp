// The course as a static site, which works from a folder as well as from a server.
#pragma once

#include <map>

#include "tester/course/course.hpp"

namespace tester {

// By file name. There are no subfolders.
std::map<std::string, std::string> site_files(const Course& course);

// Refuses a directory that holds anything but an earlier site.
void write_site(const Course& course, const fs::path& directory);

}  // namespace tester
