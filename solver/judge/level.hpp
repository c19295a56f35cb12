// The levels of exercises that people solve by hand.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mazestep {

enum class Level : std::uint8_t { Easy, Medium, Hard };

inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard};

/// Returns the level as --level and the settings spell it.
constexpr std::string_view nameOf(Level level) {
    return std::array{"easy", "medium", "hard"}[static_cast<std::size_t>(level)];
}

constexpr std::optional<Level> levelNamed(std::string_view name) {
    for (const Level level : allLevels)
        if (nameOf(level) == name) return level;
    return std::nullopt;
}

}  // namespace mazestep
