#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tilt/depth_search.hpp"

namespace mazestep {

/// Decides on all threads whether the board drains in so many tilts.
/// The tree is cut into branches in dictionary order, and the earliest that drains wins,
/// so the result does not depend on timing.
class ExactSearch {
public:
    ExactSearch(const SegmentGraph& graph, SearchTables& tables, Budget& budget, unsigned threads);

    /// Starts a new question.
    void ask(int tilts);
    /// Works on the question for about `seconds`. If there is an `errand`, the calling thread runs that
    /// instead, and the others work until it is done. It must not change the tables.
    DepthSearch::Outcome work(double seconds, const std::function<void()>& errand = {});
    /// After Drains, this is the first sequence in dictionary order that fits.
    const std::string& sequence() const { return sequence_; }
    /// No shorter sequence works.
    int lowerBound() const;

private:
    struct Branch {
        std::string prefix;
        Axis axis;
        History history;
        std::pmr::vector<Segment> balls;
        int failsIn = -1;  ///< the most tilts, with the prefix, that are proved too few
    };
    struct Shift;

    void splitBranches();
    void prepare(double seconds);
    void workOnBranches(Shift& shift);

    const SegmentGraph& graph_;
    SearchTables& tables_;
    Budget& budget_;
    unsigned threads_;
    std::vector<Branch> branches_;
    int tilts_ = 0;
    std::size_t firstDraining_ = 0;
    std::string sequence_;
    std::size_t visits_ = 0;
    std::size_t boundsWorthKeeping_ = 0;
    double secondsWorked_ = 0;
};

}  // namespace mazestep
