#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "cli/options/solve_options.hpp"

namespace mazestep {

/// The cases of an input that has been read without error. However many there are, few are in memory at once.
class CaseSource {
public:
    /// Gets a case and its number, from 1. It returns false if it wants no more.
    using Visitor = std::function<bool(Kind, const Maze&, std::size_t)>;

    /// Reads the whole input and prints its notes. Throws Failure or ReportedFailure.
    /// Cases are offered to `early` while they are still in the cache, up to the first that it declines.
    CaseSource(const std::string& path, const SolveOptions& options, const Visitor& early = {});

    Kind kind() const { return kind_; }
    std::size_t count() const { return count_; }

    /// Visits, in order, the cases that `early` did not take.
    void forEach(const Visitor& visit) const;

private:
    ReadOptions read_;
    Kind kind_{};
    std::size_t count_ = 0;
    std::size_t takenEarly_ = 0;
    std::vector<Maze> kept_;
    std::string text_;  ///< It is read again for the cases that were too many to keep.
};

}  // namespace mazestep
