// All that the judge tools need to know about one problem. The folders robot and tilt each fill in this
// table.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "judge/check.hpp"
#include "judge/evidence/examiner.hpp"
#include "judge/guarantees.hpp"
#include "judge/level.hpp"
#include "judge/shape.hpp"
#include "judge/test_set.hpp"

namespace mazestep {

/// One number of a case's header line, and the values that the judge allows.
struct HeaderField {
    std::string_view name;
    std::uint64_t least = 0;
    std::uint64_t most = 0;
};

struct Problem {
    std::string_view name;  ///< The value of --kind.

    // The judge's input.
    int minSide = 0;
    int maxSide = 0;
    std::span<const HeaderField> header;
    std::string_view cellLetters;
    /// The line that ends a file. It is empty if the file starts with the number of cases instead.
    std::string_view lastLine;
    /// The first guarantee that the case breaks, apart from its size.
    std::optional<BrokenGuarantee> (*brokenGuarantee)(const Maze& maze) = nullptr;

    // The judge's limits for one file, in C++.
    int seconds = 0;
    int memoryMib = 0;
    /// Whether slower languages get more time. They always get more memory.
    bool allowsExtraTime = false;

    // The judge's output.
    int (*answerTokens)(const Maze& maze) = nullptr;
    /// Judges one answer, and gives the mark and the reason.
    CaseCheck (*checkAnswer)(const Maze& maze, std::string_view answer,
                             const CheckOptions& options) = nullptr;
    std::string (*rightAnswer)(const Maze& maze, const TiltLimits& limits) = nullptr;
    /// Whether some part of a program's output has the form of an answer, right or wrong.
    bool (*looksLikeAnswer)(std::string_view output) = nullptr;

    // Generating. The functions throw GenerateError.
    std::span<const Shape> (*shapes)() = nullptr;
    void (*requireRoom)(Size size) = nullptr;
    /// A case whose answer has exactly this length. It is null if answers have no length.
    std::optional<Maze> (*caseOfLength)(Random& random, Size size, std::uint64_t length,
                                        const std::stop_token& stop) = nullptr;
    Message (*levelSummary)(Level level) = nullptr;
    /// A case to solve by hand, by default of a size that suits the level. A bounded effort may find none.
    std::optional<Maze> (*exercise)(Random& random, Level level, std::optional<Size> size,
                                    const std::stop_token& stop) = nullptr;
    /// A file of cases that any attempt at the problem gets through. The plainest is first, and the smallest
    /// last.
    std::string_view easyFile;
    /// Case `index` of a short series, repeated with other draws, on which most wrong programs fail.
    Maze (*tellingCase)(Random& random, std::uint64_t index) = nullptr;

    /// The built-in tests, in the order in which they are run.
    std::span<const TestPlan> (*testSet)() = nullptr;

    // Shrinking.
    /// The number of rows and columns on each side that must stay as they are.
    int frame = 0;
    /// Given `changed`, which is `original` with fewer cells or walls, returns the variants of it that may
    /// fail in the same way.
    std::vector<Maze> (*adapted)(const Maze& original, Maze changed) = nullptr;
    /// Returns the same grid with easier questions, such as a smaller L. It is null if a case is only its
    /// grid.
    std::vector<Maze> (*easierQuestions)(const Maze& maze) = nullptr;
    /// Every case with no side over `smallSide`. It is null if there are too many.
    std::vector<Maze> (*everySmallCase)(const std::stop_token& stop) = nullptr;
    /// The length of the shortest answer. It is null if answers have no length.
    std::size_t (*answerLength)(const Maze& maze) = nullptr;

    // Diagnosing.
    Examiner examiner;
    /// Finds one case's trace in a program's standard error. It is null if the problem has no traces.
    Trace (*readTrace)(std::span<const Maze> cases, std::size_t index, std::string_view errors) = nullptr;
};

inline constexpr int smallSide = 6;

inline constexpr std::array allKinds{Kind::Robot, Kind::Tilt};
static_assert(maxCells(static_cast<Kind>(allKinds.size())) == 0, "allKinds lacks a Kind");

/// Reads a cell of the judge's format. The robot's letter stands on a free cell.
constexpr Tile tileOfLetter(char letter) {
    return letter == 'O' ? Tile::Hole : letter == '#' ? Tile::Wall : Tile::Free;
}

const Problem& problemOf(Kind kind);

std::vector<Maze> easyCasesOf(Kind kind);

}  // namespace mazestep
