#pragma once

#include <optional>

#include "tilt/bound_table.hpp"
#include "tilt/failing_sets.hpp"
#include "tilt/pair_distances.hpp"
#include "tilt/triple_distances.hpp"

namespace mazestep {

/// All the threads of a search share these. Tables may be added while no search runs.
struct SearchTables {
    explicit SearchTables(Budget& budget) : bounds(budget) {}

    PairDistances pairs;
    TripleDistances triples;
    BoundTable bounds;
    std::optional<FailingSets> failingSets;
};

}  // namespace mazestep
