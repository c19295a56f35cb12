#include "reference/plain.hpp"

#include <deque>
#include <map>

namespace plain {
namespace {

char letterAt(const Rows& rows, Place place) {
    const bool isInside = place.row >= 0 && place.column >= 0 && place.row < std::ssize(rows) &&
                          place.column < std::ssize(rows[0]);
    return isInside ? rows[place.row][place.column] : '#';
}

Place beside(Place place, char way) {
    if (way == 'N' || way == 'U') --place.row;
    if (way == 'S' || way == 'D') ++place.row;
    if (way == 'W' || way == 'L') --place.column;
    if (way == 'E' || way == 'R') ++place.column;
    return place;
}

Balls cellsWith(const Rows& rows, const std::string& letters) {
    Balls cells;
    for (int row = 0; row < std::ssize(rows); ++row)
        for (int column = 0; column < std::ssize(rows[row]); ++column)
            if (letters.find(rows[row][column]) != std::string::npos) cells.insert({row, column});
    return cells;
}

}  // namespace

const std::string& Walk::after(std::uint64_t moves) const {
    return states[moves < tail ? moves : tail + (moves - tail) % period()];
}

std::optional<Walk> walkOf(const Rows& rows) {
    const std::map<char, char> rightOf{{'N', 'E'}, {'E', 'S'}, {'S', 'W'}, {'W', 'N'}};
    Place place = *cellsWith(rows, "NESW").begin();
    char heading = letterAt(rows, place);
    Walk walk;
    std::map<std::pair<Place, char>, std::uint64_t> seenAt;
    while (seenAt.emplace(std::pair(place, heading), walk.states.size()).second) {
        walk.states.push_back(std::to_string(place.row + 1) + ' ' + std::to_string(place.column + 1) + ' ' +
                              heading);
        for (int turns = 0; letterAt(rows, beside(place, heading)) == '#'; ++turns) {
            if (turns == 4) return std::nullopt;
            heading = rightOf.at(heading);
        }
        place = beside(place, heading);
    }
    walk.tail = seenAt.at({place, heading});
    return walk;
}

Balls freeCells(const Rows& rows) {
    return cellsWith(rows, ".");
}

Place roll(const Rows& rows, Place ball, char tilt) {
    while (letterAt(rows, ball) != 'O' && letterAt(rows, beside(ball, tilt)) != '#')
        ball = beside(ball, tilt);
    return ball;
}

Balls afterTilts(const Rows& rows, Balls balls, const std::string& tilts) {
    for (const char tilt : tilts) {
        Balls left;
        for (const Place ball : balls)
            if (const Place end = roll(rows, ball, tilt); letterAt(rows, end) != 'O') left.insert(end);
        balls = left;
    }
    return balls;
}

Balls stuckCells(const Rows& rows) {
    Balls stuck = freeCells(rows);
    for (std::size_t before = 0; before != stuck.size();) {
        before = stuck.size();
        for (const Place ball : Balls(stuck))
            for (const char tilt : {'L', 'R', 'U', 'D'})
                if (!stuck.contains(roll(rows, ball, tilt))) stuck.erase(ball);
    }
    return stuck;
}

std::optional<std::string> shortest(const Rows& rows, const Balls& start) {
    std::set<Balls> seen{start};
    for (std::deque<std::pair<Balls, std::string>> queue{{start, ""}}; !queue.empty(); queue.pop_front()) {
        const auto& [balls, tilts] = queue.front();
        if (balls.empty()) return tilts;
        for (const char* tilt : {"L", "R", "U", "D"})
            if (const Balls left = afterTilts(rows, balls, tilt); seen.insert(left).second)
                queue.emplace_back(left, tilts + tilt);
    }
    return std::nullopt;
}

std::optional<std::string> shortest(const Rows& rows) {
    return shortest(rows, freeCells(rows));
}

}  // namespace plain
