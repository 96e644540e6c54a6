// What describing a reply and comparing one both need to know about a field.
#pragma once

#include "tester/course/rules.hpp"

namespace tester {

inline bool is_among(const Json& values, const Json& value) { return std::ranges::count(values, value) > 0; }

// The members that tell an array's entries apart, the most telling first. Empty for scalars, and for structs that
// are told apart by their order alone.
std::vector<std::string> key_fields(const protocol::FieldSchema& array, const Rule& rule);

bool order_matters(const protocol::FieldSchema& array, const Rule& rule);

// Whether a rule's `only` lets this entry go missing.
bool is_optional_entry(const protocol::FieldSchema& array, const Rule& rule, const Json& entry);

// A value for a sentence: an error code with its name, long text cut short.
std::string show_value(const protocol::FieldSchema& field, const Json& value);

}  // namespace tester
