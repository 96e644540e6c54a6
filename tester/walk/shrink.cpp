#include "tester/walk/shrink.hpp"

#include <bit>

namespace tester::walk {
namespace {

class Shrinker {
 public:
  Shrinker(FailedPlan failed, const Syllabus& syllabus, const Trial& trial, const std::function<bool()>& may_go_on)
      : best_(std::move(failed)), syllabus_(syllabus), trial_(trial), may_go_on_(may_go_on) {
    const WrittenWalk written = write_walk(best_.plan, syllabus_);
    adopt(best_.plan, written, best_.step);
  }

  // One simplification often makes room for another, so the passes are repeated until none finds any.
  FailedPlan run() {
    for (std::size_t before = 0; std::exchange(before, adopted_) != adopted_;) {
      drop_kinds_of_move();
      drop_runs_of_moves();
      if (before != adopted_ && moves().size() > few_moves) continue;
      for (std::size_t at = moves().size(); at-- > 0;) {
        if (at < moves().size())
          simplify([at](Plan& plan) { return at < plan.moves.size() ? &plan.moves[at].choices : nullptr; });
      }
    }
    return best_;
  }

 private:
  static constexpr std::size_t few_moves = 12;

  // Finds one move's choices, or an entry's among them, in a copy of the best plan. Null once they are gone.
  using Place = std::function<Choices*(Plan&)>;

  const std::vector<Move>& moves() const { return best_.plan.moves; }

  // Most moves are beside the point, and so are all others of their kind.
  void drop_kinds_of_move() {
    std::vector<MoveFunction> kinds;
    for (const Move& move : moves()) {
      if (std::ranges::count(kinds, move.make) == 0) kinds.push_back(move.make);
    }
    for (const MoveFunction kind : kinds) {
      Plan plan = best_.plan;
      const auto rest =
          std::remove_if(plan.moves.begin(), plan.moves.end() - 1, [&](const Move& move) { return move.make == kind; });
      if (rest == plan.moves.end() - 1) continue;
      plan.moves.erase(rest, plan.moves.end() - 1);
      try_plan(plan);
    }
  }

  // The last move is the one that fails, and stays.
  void drop_runs_of_moves() {
    for (std::size_t length = std::bit_floor(moves().size() / 2); length > 0; length /= 2) {
      for (std::size_t end = moves().size() - 1; end > 0;
           end = std::min(end - std::min(end, length), moves().size() - 1)) {
        Plan plan = best_.plan;
        const auto last = plan.moves.begin() + static_cast<std::ptrdiff_t>(end);
        plan.moves.erase(last - static_cast<std::ptrdiff_t>(std::min(end, length)), last);
        try_plan(plan);
      }
    }
  }

  bool try_edit(const Place& place, const std::function<void(Choices&)>& edit) {
    Plan plan = best_.plan;
    Choices* choices = place(plan);
    if (choices == nullptr) return false;
    edit(*choices);
    return try_plan(plan);
  }

  Choices choices_at(const Place& place) {
    const Choices* found = place(best_.plan);
    return found == nullptr ? Choices() : *found;
  }

  void simplify(const Place& place) {
    for (std::size_t list = 0; list < choices_at(place).lists.size(); ++list) simplify_list(place, list);
    const auto is_plain = [&] { return std::ranges::all_of(choices_at(place).numbers, std::logical_not()); };
    if (is_plain() || try_edit(place, [](Choices& choices) { choices.numbers.clear(); })) return;
    for (std::size_t at = 0; at < choices_at(place).numbers.size(); ++at) {
      if (choices_at(place).numbers[at] != 0) try_edit(place, [&](Choices& choices) { choices.numbers[at] = 0; });
    }
  }

  void simplify_list(const Place& place, std::size_t list) {
    const auto size = [&] {
      const Choices choices = choices_at(place);
      return list < choices.lists.size() ? choices.lists[list].size() : 0;
    };
    for (std::size_t at = size(); at-- > 0 && size() > 1;) {
      try_edit(place, [&](Choices& choices) {
        choices.lists[list].erase(choices.lists[list].begin() + static_cast<std::ptrdiff_t>(at));
      });
    }
    for (std::size_t at = 0; at < size(); ++at) {
      simplify([&, at](Plan& plan) {
        Choices* choices = place(plan);
        return choices == nullptr ? nullptr : &choices->lists[list][at];
      });
    }
  }

  // Many edits change nothing that is sent, and need no launch.
  bool try_plan(const Plan& plan) {
    if (!may_go_on_()) return false;
    const WrittenWalk written = write_walk(plan, syllabus_);
    if (written.steps() == 0) return false;
    const auto [known, is_new] = verdicts_.try_emplace(to_text(written.file));
    if (is_new) known->second = trial_(written);
    if (!known->second || *known->second > best_.step) return false;
    adopt(plan, written, *known->second);
    return true;
  }

  // The moves after the one that fails were never played.
  void adopt(Plan plan, const WrittenWalk& written, std::size_t step) {
    const auto failing = std::ranges::lower_bound(written.last_step_of, step);
    plan.moves.resize(failing - written.last_step_of.begin() + 1);
    verdicts_[to_text(write_walk(plan, syllabus_).file)] = step;
    best_ = {std::move(plan), step};
    ++adopted_;
  }

  FailedPlan best_;
  const Syllabus& syllabus_;
  const Trial& trial_;
  const std::function<bool()>& may_go_on_;
  std::map<std::string, std::optional<std::size_t>> verdicts_;  // by the text of the case
  std::size_t adopted_ = 0;
};

}  // namespace

FailedPlan shrink(FailedPlan failed, const Syllabus& syllabus, const Trial& trial,
                  const std::function<bool()>& may_go_on) {
  return Shrinker(std::move(failed), syllabus, trial, may_go_on).run();
}

}  // namespace tester::walk
