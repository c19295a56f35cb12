#include <array>

#include "judge/generate.hpp"
#include "judge/tilt/problem.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/tilt.hpp"

namespace mazestep {
namespace {

struct BoardBounds {
    int leastSide;
    int mostSide;
    int leastTilts;
    int mostTilts;
};

constexpr std::array<BoardBounds, 3> boardBounds{{{5, 7, 2, 4}, {6, 7, 5, 7}, {7, 8, 8, 10}}};

/// A board that is mostly wall would give its answer away.
std::optional<Maze> drawnOfShape(std::string_view shape, std::optional<std::size_t> optimum, Random& random,
                                 Size size, const std::stop_token& stop) {
    for (int tries = optimum ? 500 : 5; tries > 0 && !stop.stop_requested(); --tries) {
        std::optional<Maze> maze = shapeNamed(Kind::Tilt, shape).make(random, size, stop);
        if (!maze || (isRoomyBoard(maze->grid) && (!optimum || optimumOf(*maze) == optimum))) return maze;
    }
    return std::nullopt;
}

}  // namespace

Message tiltLevelSummary(Level level) {
    if (level == Level::Hard) return Phrase::tr("8 to 10 tilts, or a reversal, or XHAE");
    const BoardBounds bounds = boardBounds[static_cast<std::size_t>(level)];
    return Phrase::tr("%1 to %2 tilts").with(bounds.leastTilts, bounds.mostTilts);
}

std::optional<Maze> tiltExercise(Random& random, Level level, std::optional<Size> wanted,
                                 const std::stop_token& stop) {
    const BoardBounds bounds = boardBounds[static_cast<std::size_t>(level)];
    const Size size = wanted ? *wanted : drawSize(random, bounds.leastSide, bounds.mostSide);
    const bool isSmall = size.height * size.width <= 64;
    // An impossible board is the only XHAE that a learner can prove by hand.
    if (level == Level::Hard && isSmall && random.percent(45))
        return drawnOfShape(random.percent(50) ? "reversal" : "impossible", std::nullopt, random, size, stop);
    const auto tilts = static_cast<std::size_t>(random.between(bounds.leastTilts, bounds.mostTilts));
    // Large boards that need so few tilts are too rare to draw at random.
    return isSmall ? drawnOfShape("random", tilts, random, size, stop)
                   : boardOfLength(random, size, tilts, stop);
}

}  // namespace mazestep
