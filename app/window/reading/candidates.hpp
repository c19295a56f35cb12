// The mazes that an unclear text may stand for.
#pragma once

#include <QString>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mazestep/input.hpp"

namespace mazestep {

/// A text that could not be read with these options.
struct ReadQuestion {
    QString name;
    std::shared_ptr<const std::string> text;
    ReadOptions read;
    InputFault fault;
};

/// One reading that succeeds, by its first case.
struct Candidate {
    ReadOptions options;
    Kind kind = {};
    Maze maze;
    std::size_t cases = 0;
    LineSpan lines;
};

struct Candidates {
    std::vector<Candidate> found;
    std::optional<InputFault> fault;  ///< why the first reading that failed did
};

/// Tries the readings that the faults offer, and leaves out those that give the same mazes as an earlier one.
Candidates findCandidates(std::string_view text, const ReadOptions& options, const std::stop_token& stop);

ReadOptions withStop(ReadOptions options, const std::stop_token& stop);

/// Such as "4×5, lines 2 to 5".
QString extentText(const Maze& first, std::size_t cases, const LineSpan& lines);

}  // namespace mazestep
