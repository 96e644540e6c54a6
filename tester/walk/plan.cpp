#include "tester/walk/plan.hpp"

namespace tester::walk {
namespace {

// Some moves seldom make sense, but none of a theme's should fail this often in a row.
constexpr int most_idle_moves = 1'000;

bool is_taught(const MoveKind& kind, const Syllabus& syllabus) {
  return kind.needs.empty() || syllabus.teaches(kind.needs);
}

// Each walk leaves some moves out and favours others. An even mix would keep undoing what it has built, and would
// seldom make one move several times in a row.
std::vector<MoveFunction> draw_mix(const Theme& theme, const Syllabus& syllabus, Draw& draw) {
  constexpr std::array factors{0, 1, 1, 1, 2, 4};
  std::vector<MoveFunction> mix;
  for (const MoveKind& kind : theme.moves) {
    // The first is never left out, since the others need it to have something to work on.
    const int factor = std::max(factors.at(draw.next() % factors.size()), mix.empty() ? 1 : 0);
    if (is_taught(kind, syllabus)) mix.insert(mix.end(), kind.weight * factor, kind.make);
  }
  return mix;
}

}  // namespace

Plan draw_plan(const Theme& theme, const Syllabus& syllabus, Seed seed, std::size_t steps) {
  Draw draw(seed, theme.name);
  Walk walk(syllabus);
  if (theme.prepare != nullptr) theme.prepare(walk);
  Plan plan{&theme};
  const auto make = [&](MoveFunction function) {
    Chooser choose(plan.moves.emplace_back(Move{function}).choices, &draw);
    function(walk, choose);
  };
  const auto make_all = [&](const std::vector<MoveKind>& kinds) {
    for (const MoveKind& kind : kinds) {
      for (int made = 0; made < kind.weight && is_taught(kind, syllabus); ++made) make(kind.make);
    }
  };

  make_all(theme.opening);
  const std::vector<MoveFunction> mix = draw_mix(theme, syllabus, draw);
  for (int idle = 0; !mix.empty() && walk.script.size() < steps && idle < most_idle_moves;) {
    const std::size_t before = walk.script.size();
    make(mix[draw.next() % mix.size()]);
    idle = walk.script.size() == before ? idle + 1 : 0;
  }
  make_all(theme.closing);
  return plan;
}

WrittenWalk write_walk(Plan plan, const Syllabus& syllabus, std::size_t most_steps) {
  Walk walk(syllabus);
  if (plan.theme->prepare != nullptr) plan.theme->prepare(walk);
  WrittenWalk written{Json::object()};
  for (Move& move : plan.moves) {
    Chooser choose(move.choices, nullptr);
    move.make(walk, choose);
    written.last_step_of.push_back(walk.script.size());
  }
  walk.script.keep_first(most_steps);
  for (const Topic& topic : walk.topics.all()) {
    Json& declared = walk.script.topics[topic.symbol];
    if (declared.is_null()) declared = {{"seeded", false}};
    if (!topic.pinned_name.empty()) declared["name"] = topic.pinned_name;
  }
  if (!walk.script.features.empty()) written.file["features"] = walk.script.features;
  written.file["cases"] = just(walk.script.as_case(plan.theme->name, plan.theme->shows));
  return written;
}

}  // namespace tester::walk
