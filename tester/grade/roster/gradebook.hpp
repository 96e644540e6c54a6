// gradebook.csv: the roster with each student's points, in the form that its platform imports and Excel opens.
#pragma once

#include "tester/grade/class_table.hpp"

namespace tester {

// The table must have a roster.
std::string gradebook_csv(const ClassTable& table);

// A sentence, if the roster says that the assignment is out of other points than those that were graded.
std::string other_maximum_warning(const ClassTable& table);

}  // namespace tester
