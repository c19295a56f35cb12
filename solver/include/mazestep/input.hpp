// Bytes to cases.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "mazestep/maze.hpp"
#include "mazestep/message.hpp"

namespace mazestep {

inline constexpr std::size_t maxFileBytes = std::size_t{1} << 30;

struct ReadOptions {
    std::optional<Kind> kind;            ///< needed only when nothing in the text shows it
    std::optional<std::uint64_t> moves;  ///< replaces every L; needed for a robot's bare grid
};

struct MazeFile {
    Kind kind = Kind::Robot;
    std::vector<Maze> cases;
    std::vector<Message> notes;  ///< one for each stretch of prose that was skipped
};

enum class InputProblem : std::uint8_t { Malformed, NotText, TooLarge, KindNeeded, MovesNeeded };

struct InputFault {
    InputProblem problem = InputProblem::Malformed;
    std::size_t line = 1;    ///< from 1
    std::size_t column = 1;  ///< from 1, in characters
    Message cause;
    std::string excerpt;            ///< the offending line near the column, as printable UTF-8
    std::size_t excerptColumn = 1;  ///< where the column falls in the excerpt
};

/// what() is "LINE:COLUMN: cause".
class InputError : public std::runtime_error {
public:
    explicit InputError(InputFault fault);
    const InputFault& fault() const { return fault_; }

private:
    InputFault fault_;
};

/// Reads a file of either kind, with the tolerances of docs/formats.md. Throws InputError.
MazeFile readMazes(std::string_view bytes, const ReadOptions& options = {});

using RobotTaker = std::function<void(const Maze&)>;

/// Like readMazes, but if there is a `take`, robot mazes go to it as they are read and are not kept.
/// Walking a maze while it is still in the cache is quicker than storing it.
MazeFile streamMazes(std::string_view bytes, const ReadOptions& options, const RobotTaker& take);

/// Whether a file that starts with these bytes is certain not to be text.
bool looksBinary(std::string_view start);

/// Reads 0 to 2^64 - 1, spelled like 1000000, 1,000,000, 1e6 or 10^6.
std::optional<std::uint64_t> parseCount(std::string_view text);

}  // namespace mazestep
