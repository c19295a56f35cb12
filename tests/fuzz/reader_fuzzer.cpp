// The first byte picks the options; the rest is the file.
#include <mazestep/input.hpp>
#include <mazestep/output.hpp>
#include <mazestep/robot.hpp>

#include "judge/validate.hpp"
#include "require.hpp"

namespace mazestep {
namespace {

std::optional<MazeFile> readOrExplain(std::string_view bytes, const ReadOptions& options) {
    try {
        return readMazes(bytes, options);
    } catch (const InputError& error) {
        require(error.fault().line >= 1 && error.fault().line <= bytes.size() + 1, "the line exists");
        require(error.fault().column >= 1 && error.fault().column <= bytes.size() + 1, "the column exists");
        requireShowable(error.what());
        requireShowable(error.fault().excerpt);
        return std::nullopt;
    }
}

/// A fault's readings may lead to other faults, but never to one that offers them again.
void tryReadings(std::string_view bytes, ReadOptions options, unsigned choice) {
    for (int tries = 0;; ++tries, choice /= 2) {
        try {
            readMazes(bytes, options);
            return;
        } catch (const InputError& error) {
            const std::vector<Reading>& readings = error.fault().readings;
            if (readings.empty()) return;
            require(tries < 8, "the questions end");
            options.readings.push_back(readings[choice % readings.size()]);
        }
    }
}

/// A lone CR keeps the reader off its fastest path, and CRLF has a way of its own there.
void compareWithSlowPath(std::string_view bytes, const ReadOptions& options,
                         const std::optional<MazeFile>& file) {
    if (bytes.find('\r') != std::string_view::npos || bytes.starts_with('\xFF') || bytes.starts_with('\xFE'))
        return;
    for (const char* lineEnd : {"\r", "\r\n"}) {
        std::string respelled;
        for (const char byte : bytes) respelled += byte == '\n' ? lineEnd : std::string(1, byte);
        const std::optional<MazeFile> slow = readOrExplain(respelled, options);
        require(slow.has_value() == file.has_value() && (!file || slow->cases == file->cases),
                "line ends do not matter");
    }
}

bool isJudgeLegalText(std::string_view bytes) {
    try {
        validateFile(bytes);
        return true;
    } catch (const InputError& error) {
        requireShowable(error.what());
        return false;
    }
}

void fuzzReader(unsigned choice, std::string_view bytes) {
    ReadOptions options;
    if ((choice & 1) != 0) options.moves = 5;
    if ((choice & 2) != 0) options.kind = (choice & 4) != 0 ? Kind::Robot : Kind::Tilt;
    if ((choice & 24) == 8) options.legend = {.wall = "1■", .free = "0", .hole = "2"};
    if ((choice & 24) == 16) options.legend.free = " ";
    const std::optional<MazeFile> file = readOrExplain(bytes, options);
    if (!file) tryReadings(bytes, options, choice / 32);
    compareWithSlowPath(bytes, options, file);
    if (isJudgeLegalText(bytes)) {
        const MazeFile legal = readMazes(bytes);
        require(fileText(legal.kind, legal.cases) == bytes, "a judge-legal file is written back as it was");
    }
    if (!file) return;

    require(readMazes(fileText(file->kind, file->cases)).cases == file->cases, "a saved file reads back");
    for (const Maze& maze : file->cases) {
        if (file->kind == Kind::Robot)
            require(maze.grid.at(RobotWalk(maze).stateAt(maze.moves).cell) == Tile::Free,
                    "the robot ends on a free cell");
        else if (const auto tilts = solveTilt(maze.grid, {{.maxTilts = 5, .threads = 1}}).sequence)
            require(undrainedStarts(maze.grid, *tilts).empty(), "the sequence drains the board");
    }
}

}  // namespace
}  // namespace mazestep

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (size > 0) mazestep::fuzzReader(static_cast<unsigned char>(data[0]), {data + 1, size - 1});
    return 0;
}
