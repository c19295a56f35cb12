#include "puzzles/robot/robot_words.hpp"

#include "mazestep/compass.hpp"
#include "render/text.hpp"

namespace mazestep {

QString moveText(RobotState before, RobotState after) {
    const QString cell = fill("%1 %2", after.cell.row + 1, after.cell.column + 1);
    const auto faced = [&](std::size_t turns) { return headingLetter(turnedRight(before.heading, turns)); };
    switch (turnsBetween(before.heading, after.heading)) {
        case 0: return fill(Text::tr("moved %1 to %2"), faced(0), cell);
        case 1: return fill(Text::tr("blocked %1, turned %2, moved to %3"), faced(0), faced(1), cell);
        case 2:
            return fill(Text::tr("blocked %1 and %2, turned %3, moved to %4"), faced(0), faced(1), faced(2),
                        cell);
        default:
            return fill(Text::tr("blocked %1, %2 and %3, turned %4, moved to %5"), faced(0), faced(1),
                        faced(2), faced(3), cell);
    }
}

QString stateText(RobotState state) {
    const QStringList headings{Text::tr("north"), Text::tr("east"), Text::tr("south"), Text::tr("west")};
    return fill(Text::tr("row %1, column %2, facing %3"), state.cell.row + 1, state.cell.column + 1,
                headings[static_cast<int>(state.heading)]);
}

QString placingText(Laps laps, std::uint64_t moves) {
    if (moves < laps.tail) return Text::tr("L falls within the tail, before the cycle starts.");
    constexpr int longestSpelledOut = 11;
    const QString spelled = countText(moves);
    return fill("%1 + (%2 - %1) mod %3 = %4", countText(laps.tail),
                spelled.size() > longestSpelledOut ? QString("L") : spelled, countText(laps.period),
                countText(laps.fold(moves)));
}

QString robotLack(const Maze& maze) {
    if (canWalk(maze)) return {};
    return maze.robot ? Text::tr("The robot is walled in: free a cell next to it.")
                      : Text::tr("This maze has no robot yet.");
}

}  // namespace mazestep
