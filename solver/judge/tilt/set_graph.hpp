#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "mazestep/maze.hpp"

namespace mazestep {

/// Every set of balls that the judge's 10 tilts can leave on a board of the judge's size, and the tilts
/// between them. It answers what a search finds if it leaves some tilts out.
class SetGraph {
public:
    struct Move {
        std::optional<Heading> last;  ///< The tilt before, if there is one.
        Heading tilt = {};
        bool leavesFewer = false;  ///< Some ball drops, or joins another.
    };
    using Allows = std::function<bool(const Move&)>;

    explicit SetGraph(const Grid& board);

    /// Whether at most 10 tilts drain the board if each of them must be allowed.
    bool drains(const Allows& allows) const;
    std::size_t size() const { return next_.size(); }

private:
    /// The sets in the order of their discovery. Those that only the last tilt finds lead nowhere.
    std::vector<std::array<std::size_t, 4>> next_;
    std::vector<std::size_t> ballCounts_;
};

}  // namespace mazestep
