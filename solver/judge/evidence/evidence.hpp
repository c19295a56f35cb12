// What is said about a failure beyond its verdict.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazestep/maze.hpp"
#include "mazestep/message.hpp"

namespace mazestep {

/// One thing that was observed.
struct Fact {
    Message message;
    /// These fill the places that follow the message's own arguments. Each is translated by itself.
    std::vector<Message> clauses;

    std::string text(const std::function<std::string(const Message&)>& spell = &Message::text) const {
        Message whole = message;
        for (const Message& clause : clauses) whole.arguments.push_back(spell(clause));
        return spell(whole);
    }
};

/// A likely mistake. An experiment could have refuted it, and did not.
struct Diagnosis {
    std::string_view name;  ///< As it appears in JSON.
    Message text;           ///< Says what to check.
};

/// What to do with the failing input when no mistake can be named.
struct NextStep {
    Message text;
    std::string listing;    ///< Lines to copy or to compare, which follow the text.
    bool isReplay = false;  ///< The listing is the replay of the right answer.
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

inline constexpr std::size_t mostFacts = 5;

struct Evidence {
    std::vector<Fact> facts;  ///< Those that say most come first.
    /// A failure has one of these two, unless the work was stopped.
    std::optional<Diagnosis> diagnosis;
    std::optional<NextStep> nextStep;
    Trace trace;  ///< The program's own trace of the case that is blamed.
};

}  // namespace mazestep
