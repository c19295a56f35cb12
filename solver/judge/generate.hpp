#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "judge/level.hpp"
#include "judge/shape.hpp"

namespace mazestep {

struct GenerateOptions {
    Kind kind = Kind::Robot;
    std::uint64_t seed = 0;
    std::size_t count = 1;
    std::optional<Size> size;
    std::string shape;  ///< If it is empty, all shapes that fit the size take turns.
    std::optional<std::uint64_t> length;
    std::optional<Level> level;  ///< Exercises, no two with the same walls.
    std::stop_token stop;
};

/// Says why no such cases can be made.
class GenerateError : public std::invalid_argument {
public:
    explicit GenerateError(Message message)
        : std::invalid_argument(message.text()), message_(std::move(message)) {}
    const Message& message() const { return message_; }

private:
    Message message_;
};

std::span<const Shape> shapesOf(Kind kind);
/// Throws GenerateError if there is none.
const Shape& shapeNamed(Kind kind, std::string_view name);

/// Throws GenerateError if the options ask for what cannot be made.
void requirePossible(const GenerateOptions& options);

/// One of the cases of generateCases(), for options that requirePossible() accepts. It throws GenerateError,
/// and gives nothing only after a stop.
std::optional<Maze> generateCase(const GenerateOptions& options, std::size_t index);

/// Throws GenerateError. After a stop it returns the cases that were finished.
std::vector<Maze> generateCases(const GenerateOptions& options,
                                const std::function<void(std::size_t finished)>& onCase = {});

/// Draws until it has a maze of this shape, so the size must be one in which the shape is common.
Maze caseOfShape(Kind kind, std::string_view shape, Random& random, Size size);

/// Case `index` of an endless judge-legal series. It starts with the most telling cases, and then goes
/// through all shapes and sizes.
Maze stressCase(Kind kind, std::uint64_t seed, std::uint64_t index);

/// Case `index` of an endless series of all shapes, with no side longer than `longestSide`.
Maze smallCase(Kind kind, std::uint64_t seed, std::uint64_t index, int longestSide);

}  // namespace mazestep
