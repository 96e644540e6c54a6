// index.html: the class by stage, as a page.
#pragma once

#include "tester/course/course_files.hpp"
#include "tester/grade/class_table.hpp"

namespace tester {

std::string class_page(const ClassTable& table, const CourseFiles& course);

// The id of a submission's row. It needs no escaping in an address or an attribute.
std::string row_anchor(std::string_view submission);

}  // namespace tester
