#include "judge/stress_series.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "judge/generate.hpp"

namespace mazestep {

StressSeries::StressSeries(Kind kind, std::uint64_t seed, std::stop_token stop)
    : kind_(kind), seed_(seed), stop_(std::move(stop)) {}

std::vector<Maze> StressSeries::take(std::size_t count) {
    if (making_.valid()) making_.get();
    makeUpTo(count);
    const auto end = ready_.begin() + static_cast<std::ptrdiff_t>(std::min(count, ready_.size()));
    std::vector<Maze> cases(std::make_move_iterator(ready_.begin()), std::make_move_iterator(end));
    ready_.erase(ready_.begin(), end);
    return cases;
}

void StressSeries::makeAhead(std::size_t count) {
    making_ = std::async(std::launch::async, [this, count] { makeUpTo(count); });
}

void StressSeries::makeUpTo(std::size_t count) {
    while (ready_.size() < count && !stop_.stop_requested())
        ready_.push_back(stressCase(kind_, seed_, made_++));
}

}  // namespace mazestep
