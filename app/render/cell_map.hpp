#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "mazestep/robot.hpp"

namespace mazestep {

enum class Lane : std::uint8_t { None, Tail, Cycle };

/// One cell: two bits a heading for the Lane on which the robot enters it, or one of the codes below.
using CellCode = std::uint8_t;
inline constexpr CellCode wallCode = 0xFF;
inline constexpr CellCode holeCode = 0xFE;
inline constexpr CellCode stuckCode = 0xFD;
inline constexpr CellCode undrainedCode = 0xFC;

constexpr Lane laneIn(CellCode code, Heading heading) {
    return code >= undrainedCode ? Lane::None
                                 : static_cast<Lane>((code >> (2 * static_cast<int>(heading))) & 3);
}

constexpr CellCode laneCode(Lane lane, Heading heading) {
    return static_cast<CellCode>(static_cast<int>(lane) << (2 * static_cast<int>(heading)));
}

/// All that one cell's picture depends on.
struct CellLook {
    CellCode code = 0;
    CellCode exits = 0;  ///< the lanes that leave it
};

/// What a block of cells shows from afar. The later outranks the earlier.
enum class Accent : std::uint8_t { None, Tail, Cycle, Fault, Hole };

/// A block of cells as a byte: its Accent, and how much of it is wall.
struct Shade {
    static constexpr int allWall = 31;
    std::uint8_t bits = 0;

    static constexpr Shade of(Accent accent, int wall) {
        return {static_cast<std::uint8_t>((static_cast<int>(accent) << 5) | wall)};
    }
    static Shade ofCell(CellCode code);
    constexpr Accent accent() const { return static_cast<Accent>(bits >> 5); }
    constexpr int wall() const { return bits & allWall; }
};

/// The still part of a scene, at every scale, so that drawing reads about one byte a visible pixel.
class CellMap {
public:
    /// Level 0 holds a CellCode a cell; level k holds a Shade for each 2^k x 2^k block.
    struct Level {
        int height;
        int width;
        std::vector<std::uint8_t> bytes;

        const std::uint8_t* row(int index) const {
            return bytes.data() + static_cast<std::size_t>(index) * width;
        }
    };

    /// `walk` may be null. The `marked` cells get the code `mark`.
    CellMap(const Grid& grid, const RobotWalk* walk, std::span<const Cell> marked, CellCode mark);

    const std::vector<Level>& levels() const { return levels_; }
    CellLook lookAt(Cell cell) const;

private:
    CellCode& codeAt(Cell cell);
    void addLanes(const RobotWalk& walk);

    std::vector<Level> levels_;
    bool hasLanes_;
};

}  // namespace mazestep
