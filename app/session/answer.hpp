#pragma once

#include <any>
#include <array>
#include <cstdint>
#include <string>

namespace mazestep {

enum class Outcome : std::uint8_t { Solved, OverLimit, Impossible, Unproved, Stopped, Unfinished };

/// One case's answer, of either puzzle.
struct Answer {
    std::string text;  ///< as `solve` prints it; empty for an unfinished maze
    Outcome outcome = Outcome::Solved;
    std::array<std::uint64_t, 2> measures{};  ///< as PuzzleWords::measures names them
    std::any details;                         ///< only the puzzle reads these

    bool wasStopped() const { return outcome == Outcome::Stopped; }
    bool isUnproved() const { return outcome == Outcome::Unproved || wasStopped(); }
};

}  // namespace mazestep
