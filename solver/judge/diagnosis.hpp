#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazestep/maze.hpp"
#include "mazestep/message.hpp"

namespace mazestep {

/// A likely mistake that an experiment supports.
struct Diagnosis {
    std::string_view name;  ///< As it appears in JSON.
    Message text;           ///< Says what the experiment showed, and what to look for.
};

/// One line that a program printed about its own progress, beside what it should have printed.
struct TraceStep {
    std::uint64_t step = 0;
    Cell cell;
    std::string given;
    std::string right;

    bool isWrong() const { return given != right; }
};

using Trace = std::vector<TraceStep>;

inline std::optional<std::size_t> firstWrongIn(const Trace& trace) {
    for (std::size_t index = 0; index < trace.size(); ++index)
        if (trace[index].isWrong()) return index;
    return std::nullopt;
}

}  // namespace mazestep
