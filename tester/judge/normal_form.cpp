#include "tester/judge/normal_form.hpp"

#include <fmt/format.h>

namespace tester {

namespace normal_forms {
#define ENTRY(form) void form(const Json& request, Json& reply);
#include "normal_forms.inc"
#undef ENTRY
}  // namespace normal_forms

namespace {

void apply_normal_form(const std::string& name, [[maybe_unused]] const Json& request, [[maybe_unused]] Json& reply) {
#define ENTRY(form) \
  if (name == #form) return normal_forms::form(request, reply);
#include "normal_forms.inc"
#undef ENTRY
  throw RigError(fmt::format("a rule names the normal form \"{}\", which this program does not have", name));
}

}  // namespace

Json normalised(const RuleBook& rules, const Json& request, Json reply) {
  for (const Rule* rule : rules.rules()) {
    if (!rule->normal_form.empty()) apply_normal_form(rule->normal_form, request, reply);
  }
  return reply;
}

}  // namespace tester
