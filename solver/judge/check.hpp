#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazestep/message.hpp"
#include "mazestep/tilt.hpp"

namespace mazestep {

/// Undecided: a limit struck before the answer could be judged.
enum class Mark : std::uint8_t { Right, Wrong, Malformed, Undecided };

struct CaseCheck {
    Mark mark = Mark::Right;
    std::string given;  ///< the case's tokens, joined by spaces
    Message reason;     ///< unless Right
};

struct CheckOptions {
    TiltLimits limits;
    bool shortest = false;
    std::stop_token stop;
};

struct CheckReport {
    std::vector<CaseCheck> cases;
    std::optional<Message> surplus;  ///< output after the last case

    /// That of the first rejected case; else Malformed for a surplus; else Undecided if any case is.
    Mark mark() const;
    std::optional<std::size_t> firstRejected() const;
};

/// Judges one case's answer, given as the judge wants it.
CaseCheck checkAnswer(Kind kind, const Maze& maze, std::string_view answer, const CheckOptions& options);

/// Judges a program's whole output. Any bytes may be passed.
CheckReport checkOutput(Kind kind, std::span<const Maze> cases, std::string_view output,
                        const CheckOptions& options);

/// The answer that `solve` prints for the case.
std::string rightAnswer(Kind kind, const Maze& maze, const TiltLimits& limits);

}  // namespace mazestep
