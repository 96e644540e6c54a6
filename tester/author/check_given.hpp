// Checks what a case starts with: settings, topics, configs and batches.
#pragma once

#include "tester/author/check_symbols.hpp"

namespace tester {

// Of a stage or a case.
void check_settings(const YamlNode& owner, const Where& where);

// The topics and group configs, before any step has bound a value.
void check_seeded(const YamlNode& owner, SymbolCheck& symbols, const Where& where);

// After the steps, which have bound what a batch may use.
void check_batches(const YamlNode& owner, SymbolCheck& symbols, const Where& where);

}  // namespace tester
