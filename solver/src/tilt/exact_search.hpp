#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tilt/depth_search.hpp"

namespace mazestep {

/// Decides on all threads whether the board drains in so many tilts.
/// The tree is cut into branches in dictionary order, and the earliest that drains wins,
/// so the result does not depend on timing.
class ExactSearch {
public:
    ExactSearch(const SearchSpace& space, unsigned threads);

    /// Starts a new question.
    void ask(int tilts);
    /// Works on the question for about so long.
    DepthSearch::Outcome work(double seconds);
    /// After Drains: the first sequence in dictionary order that fits.
    const std::string& sequence() const { return sequence_; }

private:
    struct Branch {
        std::string prefix;
        Axis axis;
        std::pmr::vector<Segment> balls;
        bool fails = false;
    };
    struct Shift;

    void splitBranches();
    void workOnBranches(Shift& shift);

    SearchSpace space_;
    unsigned threads_;
    std::vector<Branch> branches_;
    int tilts_ = 0;
    std::size_t firstDraining_ = 0;
    std::string sequence_;
    std::size_t visits_ = 0;
    double secondsWorked_ = 0;
};

}  // namespace mazestep
