// Bytes to cases.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "mazestep/maze.hpp"
#include "mazestep/message.hpp"

namespace mazestep {

inline constexpr std::size_t maxFileBytes = std::size_t{1} << 30;

/// The characters, of any script and in UTF-8, that stand for each cell. They win over the usual meanings.
struct CellLegend {
    std::string wall;
    std::string free;
    std::string hole;

    bool empty() const { return wall.empty() && free.empty() && hole.empty(); }
    friend bool operator==(const CellLegend&, const CellLegend&) = default;
};

/// One way to read text that the rules leave ambiguous.
enum class Reading : std::uint8_t {
    BlanksAreFloor,
    BlanksAreSpacing,
    EdgesAreMargins,    ///< Blank rows and columns around the grid are not floor.
    TopIsGap,           ///< Blank rows above the grid are not floor, and all other blanks are.
    PartsAreSeparate,   ///< Each part with a robot or a hole is a maze, and the other parts are dropped.
    GapsAreInside,      ///< All the rows are one maze.
    LabelsAreDropped,   ///< A label or a note beside a row comes off.
    OtherLinesAreText,  ///< The lines that may be rows, but are not clean ones, are skipped.
    LiteralsAsWritten   ///< Code that touches the rows is ignored.
};

struct ReadOptions {
    std::optional<Kind> kind;            ///< needed only when nothing in the text shows it
    std::optional<std::uint64_t> moves;  ///< replaces every L; needed for a robot's bare grid
    CellLegend legend = {};
    bool acceptsNoRobot = false;         ///< lets an editor open a robot's maze before the robot is placed
    std::vector<Reading> readings = {};  ///< the user's choices among the readings that a fault offered
    std::stop_token stop = {};           ///< ends the reading with InputProblem::Stopped
};

enum class TextFormat : std::uint8_t {
    Judge,        ///< headers and rows, as fileText() writes them
    BareGrid,     ///< rows with no header
    Wrapped,      ///< rows inside source code, HTML or Markdown, or with spaces as floor
    Spreadsheet,  ///< cells separated by commas, semicolons or tabs
    OwnLegend,    ///< cells in the characters of a CellLegend
    MovingAi      ///< a .map file of the Moving AI pathfinding benchmarks
};

/// Whether fileText() may replace a file of this format. The other formats are only read.
constexpr bool isWritable(TextFormat format) {
    return format == TextFormat::Judge;
}

/// Lines of a text, counted from 1, with both ends included. Both are 0 if there is no such line.
struct LineSpan {
    std::size_t first = 0;
    std::size_t last = 0;
    friend bool operator==(const LineSpan&, const LineSpan&) = default;
};

struct MazeFile {
    Kind kind = Kind::Robot;
    std::vector<Maze> cases;
    std::vector<Message> notes;  ///< one for each stretch of prose that was skipped
    TextFormat format = TextFormat::Judge;
    std::vector<Message> warnings = {};  ///< about cases that were read, but may not be what was meant
    Message formatName = {};             ///< such as "a spreadsheet"
    LineSpan lines = {};                 ///< the lines that the cases were read from
};

enum class InputProblem : std::uint8_t {
    Malformed,
    NotText,
    TooLarge,
    KindNeeded,
    MovesNeeded,
    LegendNeeded,
    Ambiguous,   ///< The text can be read in several ways, which InputFault::readings lists.
    SourceCode,  ///< The text has no maze, but a program.
    Stopped
};

struct InputFault {
    InputProblem problem = InputProblem::Malformed;
    std::size_t line = 1;    ///< from 1
    std::size_t column = 1;  ///< from 1, in characters
    Message cause;
    std::string excerpt;                    ///< the offending line near the column, as printable UTF-8
    std::size_t excerptColumn = 1;          ///< where the column falls in the excerpt
    std::vector<std::string> foreign = {};  ///< the characters that stand where cells do, but have no meaning
    /// Each may be added to ReadOptions::readings for another try, which can fail in its turn.
    std::vector<Reading> readings = {};
    LineSpan listing = {};  ///< the lines of a program, if the text has one and no header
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

using CaseTaker = std::function<void(Kind, Maze&&)>;

/// Like readMazes, but if there is a `take`, the cases go to it as they are read and are not kept.
/// A fault later in the text is thrown after the cases before it were taken.
MazeFile streamMazes(std::string_view bytes, const ReadOptions& options, const CaseTaker& take);

/// Whether a file that starts with these bytes is certain not to be text.
bool looksBinary(std::string_view start);

/// Reads 0 to 2^64 - 1, spelled like 1000000, 1,000,000, 1e6 or 10^6.
std::optional<std::uint64_t> parseCount(std::string_view text);

}  // namespace mazestep
