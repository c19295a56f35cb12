#include "judge/generate.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "judge/problem.hpp"
#include "mazestep/input.hpp"
#include "mazestep/output.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"

namespace mazestep {
namespace {

constexpr int sizeDraws = 50;
constexpr std::size_t mostExercises = 1000;

bool fits(const Shape& shape, Size size) {
    const Size fitted = shape.fit(size);
    return fitted.height == size.height && fitted.width == size.width;
}

/// The sides to draw from. A shape may lengthen a side up to `most`.
struct Sides {
    int least;
    int most;
};

std::optional<Maze> makeWithin(const Shape& shape, Random& random, Sides sides, const std::stop_token& stop) {
    for (int draws = 0; draws < sizeDraws && !stop.stop_requested(); ++draws) {
        const Size size = shape.fit(drawSize(random, sides.least, sides.most));
        if (std::max(size.height, size.width) > sides.most) break;
        if (std::optional<Maze> maze = shape.make(random, size, stop)) return maze;
    }
    return std::nullopt;
}

/// The shapes take turns, and one that cannot be made passes its turn to the next.
template <typename Make>
std::optional<Maze> mixedCase(Kind kind, std::uint64_t index, const std::stop_token& stop, const Make& make) {
    for (const std::span<const Shape> shapes = shapesOf(kind); !stop.stop_requested(); ++index)
        if (std::optional<Maze> maze = make(shapes[index % shapes.size()])) return maze;
    return std::nullopt;
}

Maze seriesCase(Kind kind, std::uint64_t seed, std::uint64_t index, Sides sides) {
    Random random(seed, index);
    return *mixedCase(kind, index, {},
                      [&](const Shape& shape) { return makeWithin(shape, random, sides, {}); });
}

/// `taken` has the grids of the earlier exercises, and gains that of this one.
std::optional<Maze> newExercise(const GenerateOptions& options, std::set<std::string>& taken) {
    constexpr int mostDraws = 60;
    Random random(options.seed, taken.size());
    for (int draws = 0; draws < mostDraws; ++draws) {
        std::optional<Maze> maze =
            problemOf(options.kind).exercise(random, *options.level, options.size, options.stop);
        if (options.stop.stop_requested()) return std::nullopt;
        if (maze && taken.insert(fileText(options.kind, std::array{Maze{maze->grid}})).second) return maze;
    }
    throw GenerateError(
        Phrase::tr("found %1 different mazes of this level and size, not %2; try a larger size")
            .with(taken.size(), options.count));
}

}  // namespace

std::span<const Shape> shapesOf(Kind kind) {
    return problemOf(kind).shapes();
}

const Shape& shapeNamed(Kind kind, std::string_view name) {
    std::string names;
    for (const Shape& shape : shapesOf(kind)) {
        if (shape.name == name) return shape;
        names.append(names.empty() ? "" : ", ").append(shape.name);
    }
    throw GenerateError(
        Phrase::tr("no shape is called '%1'; this kind has %2").with(printable(name, 40), names));
}

void requirePossible(const GenerateOptions& options) {
    const Problem& problem = problemOf(options.kind);
    if (const std::optional<Size> size = options.size) {
        problem.requireRoom(*size);
        if (std::int64_t{size->height} * size->width > maxCells(options.kind))
            throw GenerateError(Phrase::tr("%1x%2 is over the limit of %3 cells")
                                    .with(size->height, size->width, maxCells(options.kind)));
    }
    const Size largest = options.size.value_or(Size{problem.maxSide, problem.maxSide});
    if ((largest.width + 1.0) * largest.height * static_cast<double>(options.count) >
        static_cast<double>(maxFileBytes))
        throw GenerateError(Phrase::tr("so many cases of this size could pass the file size limit of 1 GiB"));
    if (options.length && (problem.caseOfLength == nullptr || !options.shape.empty()))
        throw GenerateError(Phrase::tr("a length is for tilt boards, and takes the place of a shape"));
    if (options.level && (options.length || !options.shape.empty()))
        throw GenerateError(Phrase::tr("a level takes the place of a shape or a length"));
    if (options.level && options.count > mostExercises)
        throw GenerateError(Phrase::tr("a level gives at most %1 exercises at a time").with(mostExercises));
}

std::optional<Maze> generateCase(const GenerateOptions& options, std::size_t index) {
    if (options.level) {
        // Each exercise differs from all before it, so those must be made too.
        GenerateOptions upToIt = options;
        upToIt.count = index + 1;
        const std::vector<Maze> cases = generateCases(upToIt);
        return cases.size() > index ? std::optional(cases.back()) : std::nullopt;
    }
    const Problem& problem = problemOf(options.kind);
    const Size size = options.size.value_or(Size{problem.maxSide, problem.maxSide});
    Random random(options.seed, index);
    if (options.length) return problem.caseOfLength(random, size, *options.length, options.stop);
    const auto make = [&](const Shape& shape) -> std::optional<Maze> {
        if (!options.size) return makeWithin(shape, random, {problem.minSide, problem.maxSide}, options.stop);
        return fits(shape, size) ? shape.make(random, size, options.stop) : std::nullopt;
    };
    if (options.shape.empty())
        return mixedCase(options.kind, Random(options.seed).below(1 << 20) + index, options.stop, make);
    const Shape& shape = shapeNamed(options.kind, options.shape);
    for (int tries = 0; tries < 3; ++tries)
        if (std::optional<Maze> maze = make(shape); maze || options.stop.stop_requested()) return maze;
    throw GenerateError(Phrase::tr("found no maze of the shape %1 in the size %2x%3")
                            .with(shape.name, size.height, size.width));
}

std::vector<Maze> generateCases(const GenerateOptions& options,
                                const std::function<void(std::size_t finished)>& onCase) {
    requirePossible(options);
    std::vector<Maze> cases;
    std::set<std::string> taken;
    while (cases.size() < options.count) {
        std::optional<Maze> maze =
            options.level ? newExercise(options, taken) : generateCase(options, cases.size());
        if (options.stop.stop_requested()) break;
        cases.push_back(std::move(*maze));
        if (onCase) onCase(cases.size());
    }
    return cases;
}

Maze caseOfShape(Kind kind, std::string_view shape, Random& random, Size size) {
    for (;;)
        if (std::optional<Maze> maze = shapeNamed(kind, shape).make(random, size, {}))
            return std::move(*maze);
}

Maze smallCase(Kind kind, std::uint64_t seed, std::uint64_t index, int longestSide) {
    const int least = problemOf(kind).minSide;
    return seriesCase(kind, seed, index, {least, std::max(longestSide, least + 1)});
}

Maze stressCase(Kind kind, std::uint64_t seed, std::uint64_t index) {
    constexpr std::uint64_t tellingCases = 36;
    if (index < tellingCases) {
        Random random(seed, index);
        return problemOf(kind).tellingCase(random, index);
    }
    // Each round goes through all shapes. The rounds are small, small, of any size, and the judge's largest.
    const Problem& problem = problemOf(kind);
    const std::uint64_t round = index / shapesOf(kind).size() % 4;
    if (round < 2) return smallCase(kind, seed, index, smallSide);
    return seriesCase(kind, seed, index, {round == 3 ? problem.maxSide : problem.minSide, problem.maxSide});
}

}  // namespace mazestep
