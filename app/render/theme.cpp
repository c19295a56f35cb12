#include "render/theme.hpp"

#include <cmath>

namespace mazestep {

const Theme& Theme::light() {
    static const Theme theme{.paper = 0xF3F4F7,
                             .ink = 0x1C2230,
                             .faintInk = 0x5F6878,
                             .floor = 0xFFFFFF,
                             .gridLine = 0xDFE3EA,
                             .wall = 0x434C5E,
                             .pit = 0x0C0F14,
                             .tail = 0xE69F00,
                             .cycle = 0x0072B2,
                             .robot = 0x9C2F6F,
                             .good = 0x00865F,
                             .bad = 0xC44E00};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.paper = 0x171A20,
                             .ink = 0xE8EBF0,
                             .faintInk = 0x9CA5B4,
                             .floor = 0x252A33,
                             .gridLine = 0x333A46,
                             .wall = 0x7A8498,
                             .pit = 0x050608,
                             .tail = 0xC98700,
                             .cycle = 0x74C4F0,
                             .robot = 0xF0A3CD,
                             .good = 0x35CFA2,
                             .bad = 0xFF8A47};
    return theme;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto channel = [share](int start, int end) {
        return static_cast<int>(std::lround(start + (end - start) * share));
    };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

}  // namespace mazestep
