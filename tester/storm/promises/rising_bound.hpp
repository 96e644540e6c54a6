#pragma once

#include "tester/storm/history.hpp"

namespace tester::storms {

// An offset that only grows with time, and the operation that shows each of its values.
class RisingBound {
 public:
  struct Point {
    Micros time{};
    protocol::Offset value = 0;
    const Operation* witness = nullptr;  // null for what held from the start
  };

  // The greatest value so far, or with `adds_up` the sum of them.
  RisingBound(protocol::Offset initial, std::vector<Point> points, bool adds_up) {
    std::ranges::stable_sort(points, {}, &Point::time);
    points_.push_back({Micros::min(), initial});
    for (Point& point : points) {
      if (adds_up) point.value += points_.back().value;
      if (point.value > points_.back().value) points_.push_back(point);
    }
  }

  const Point& before(Micros time) const {
    return *std::prev(std::ranges::lower_bound(points_, time, {}, &Point::time));
  }

 private:
  std::vector<Point> points_;
};

}  // namespace tester::storms
