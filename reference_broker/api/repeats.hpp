// A request that names one thing twice is ambiguous. Kafka acts on neither mention, and in most APIs answers once.
#pragma once

#include <map>
#include <utility>

namespace broker {

template <class Key>
class Repeats {
 public:
  void count(const Key& key) { ++mentions_[key].count; }

  // For after all are counted.
  bool repeated(const Key& key) const { return mentions_.at(key).count > 1; }
  bool first_visit(const Key& key) { return !std::exchange(mentions_.at(key).visited, true); }

 private:
  struct Mentions {
    int count = 0;
    bool visited = false;
  };

  std::map<Key, Mentions> mentions_;
};

}  // namespace broker
