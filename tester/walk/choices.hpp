// The random choices of one move, kept so that they can be made again, or made simpler.
#pragma once

#include <vector>

#include "tester/identity/draw.hpp"

namespace tester::walk {

struct Choices {
  std::vector<std::uint32_t> numbers;       // a missing one counts as 0
  std::vector<std::vector<Choices>> lists;  // the entries of each list that the move makes
};

// Every choice is laid out so that 0 gives the plainest request. That is all that shrinking needs to know of a move.
class Chooser {
 public:
  // With a `fresh` source it draws each choice and notes it. Without one it reads what was noted.
  Chooser(Choices& noted, Draw* fresh) : noted_(&noted), fresh_(fresh) {}

  std::int32_t below(std::size_t count);
  std::int32_t between(std::int32_t least, std::int32_t most) { return least + below(most - least + 1); }
  bool one_in(std::int32_t count) { return below(count) == count - 1; }

  // The plainest value goes first. Repeat one to make it likelier.
  template <class Value>
  Value among(const std::vector<Value>& values) {
    return values[below(values.size())];
  }
  template <class Value>
  Value among(std::initializer_list<Value> values) {
    return values.begin()[below(values.size())];
  }

  // One for each entry of a list with 1 to `most` entries, so that shrinking can drop an entry and leave the others.
  std::vector<Chooser> some(std::int32_t most);

 private:
  Choices* noted_;
  Draw* fresh_;
  std::size_t next_number_ = 0;
  std::size_t next_list_ = 0;
};

}  // namespace tester::walk
