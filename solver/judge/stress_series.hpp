#pragma once

#include <cstdint>
#include <future>
#include <stop_token>
#include <vector>

#include "mazestep/maze.hpp"

namespace mazestep {

/// Hands out a stress test's cases in order. Making one costs more than a quick program needs to answer it.
class StressSeries {
public:
    StressSeries(Kind kind, std::uint64_t seed, std::stop_token stop);

    /// Gives fewer only after a stop.
    std::vector<Maze> take(std::size_t count);
    /// Starts to make the next cases on another thread. take() must come between two calls.
    void makeAhead(std::size_t count);

private:
    void makeUpTo(std::size_t count);

    Kind kind_;
    std::uint64_t seed_;
    std::stop_token stop_;
    std::uint64_t made_ = 0;
    std::vector<Maze> ready_;
    std::future<void> making_;  ///< last, so that it ends before what it uses
};

}  // namespace mazestep
