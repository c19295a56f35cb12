#include "window/reading/candidates.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "render/text.hpp"
#include "session/puzzle.hpp"

namespace mazestep {
namespace {

/// The kind and L are asked for afterwards, so any will do here. Throws InputError.
Candidate readCandidate(std::string_view text, const ReadOptions& options, ReadOptions tried) {
    tried.acceptsNoRobot = true;
    tried.moves = tried.moves.value_or(0);
    Candidate candidate{.options = options};
    try {
        candidate.lines = streamMazes(text, tried, [&](Kind kind, Maze&& maze) {
                              candidate.kind = kind;
                              if (candidate.cases++ == 0) candidate.maze = std::move(maze);
                          }).lines;
    } catch (const InputError& error) {
        if (error.fault().problem != InputProblem::KindNeeded) throw;
        tried.kind = puzzles().front()->traits().kind;
        return readCandidate(text, options, std::move(tried));
    }
    return candidate;
}

}  // namespace

Candidates findCandidates(std::string_view text, const ReadOptions& options, const std::stop_token& stop) {
    // One choice may lead to another, and the fewest assumptions come first.
    constexpr std::size_t mostTries = 24;
    Candidates candidates;
    std::deque<ReadOptions> due{options};
    for (std::size_t tries = 0; !due.empty() && tries < mostTries && !stop.stop_requested();
         due.pop_front(), ++tries) {
        try {
            Candidate candidate = readCandidate(text, due.front(), withStop(due.front(), stop));
            const auto isSame = [&](const Candidate& other) {
                return other.maze == candidate.maze && other.cases == candidate.cases;
            };
            if (candidate.cases > 0 && std::ranges::none_of(candidates.found, isSame))
                candidates.found.push_back(std::move(candidate));
        } catch (const InputError& error) {
            if (!candidates.fault && error.fault().readings.empty()) candidates.fault = error.fault();
            for (const Reading reading : error.fault().readings)
                due.emplace_back(due.front()).readings.push_back(reading);
        }
    }
    return candidates;
}

ReadOptions withStop(ReadOptions options, const std::stop_token& stop) {
    options.stop = stop;
    return options;
}

QString extentText(const Maze& first, std::size_t cases, const LineSpan& lines) {
    const QString size = fill("%1×%2", first.grid.height(), first.grid.width());
    const QString what =
        cases == 1 ? size : fill(Text::tr("%1, the first of %2 cases"), size, countText(cases));
    return lines.first == lines.last ? fill(Text::tr("%1, line %2"), what, lines.first)
                                     : fill(Text::tr("%1, lines %2 to %3"), what, lines.first, lines.last);
}

}  // namespace mazestep
