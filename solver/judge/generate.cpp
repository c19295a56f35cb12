#include "judge/generate.hpp"

#include <algorithm>
#include <stdexcept>

#include "judge/guarantees.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

constexpr int sizeDraws = 50;

std::string spelled(Size size) {
    return std::to_string(size.height) + "x" + std::to_string(size.width);
}

Size drawSize(Random& random, int least, int most) {
    const int height = random.between(least, most);
    return {height, random.between(least, most)};
}

bool fits(const Shape& shape, Size size) {
    const Size fitted = shape.fit(size);
    return fitted.height == size.height && fitted.width == size.width;
}

const Shape& shapeNamed(Kind kind, const std::string& name) {
    std::string names;
    for (const Shape& shape : shapesOf(kind)) {
        if (shape.name == name) return shape;
        names.append(names.empty() ? "" : ", ").append(shape.name);
    }
    throw std::invalid_argument("no shape is called '" + printable(name, 40) + "'; this kind has " + names);
}

void requirePossibleSize(Kind kind, Size size) {
    const std::int64_t cells = std::int64_t{size.height} * size.width;
    if (std::min(size.height, size.width) < judgeMinSide(kind) || cells < 2)
        throw std::invalid_argument(kind == Kind::Robot ? "a robot maze needs at least two cells"
                                                        : "a board with a border is at least 3x3");
    if (cells > maxCells(kind))
        throw std::invalid_argument(spelled(size) + " is over the limit of " +
                                    std::to_string(maxCells(kind)) + " cells");
}

/// Draws sizes with sides from `least` to `most`, which the shape may adapt up to `ceiling`.
std::optional<Maze> makeWithin(const Shape& shape, Random& random, int least, int most, int ceiling) {
    for (int draws = 0; draws < sizeDraws; ++draws) {
        const Size size = shape.fit(drawSize(random, least, most));
        if (std::max(size.height, size.width) > ceiling) break;
        if (std::optional<Maze> maze = shape.make(random, size)) return maze;
    }
    return std::nullopt;
}

/// The shapes take turns, and one that cannot be made passes its turn to the next.
template <typename Make>
Maze mixedCase(Kind kind, std::uint64_t index, const Make& make) {
    for (const std::span<const Shape> shapes = shapesOf(kind);; ++index)
        if (std::optional<Maze> maze = make(shapes[index % shapes.size()])) return std::move(*maze);
}

Maze caseOfLength(const GenerateOptions& options, std::uint64_t length, Random& random) {
    constexpr int patience = 10;
    constexpr int fullSide = judgeMaxSide(Kind::Tilt);
    const Size size = options.size.value_or(Size{fullSide, fullSide});
    // Dropping the nearest ball each time takes at most 1 + 2 + ... tilts.
    const double inside = (size.height - 2.0) * (size.width - 2.0);
    if (static_cast<double>(length) > inside * (inside + 1) / 2)
        throw std::invalid_argument("no " + spelled(size) + " board needs " + std::to_string(length) +
                                    " tilts");
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(patience);
    if (std::optional<Maze> maze = boardOfLength(random, size, length, deadline)) return std::move(*maze);
    throw std::invalid_argument("found no " + spelled(size) + " board whose optimum is " +
                                std::to_string(length) + " in " + std::to_string(patience) +
                                " s; try a larger size or a smaller length");
}

Maze generateCase(const GenerateOptions& options, std::size_t index) {
    Random random(options.seed, index);
    if (options.length) return caseOfLength(options, *options.length, random);
    const int most = judgeMaxSide(options.kind);
    const auto make = [&](const Shape& shape) -> std::optional<Maze> {
        if (!options.size) return makeWithin(shape, random, judgeMinSide(options.kind), most, most);
        return fits(shape, *options.size) ? shape.make(random, *options.size) : std::nullopt;
    };
    if (options.shape.empty())
        return mixedCase(options.kind, Random(options.seed).below(1 << 20) + index, make);
    const Shape& shape = shapeNamed(options.kind, options.shape);
    for (int tries = 0; tries < 3; ++tries)
        if (std::optional<Maze> maze = make(shape)) return std::move(*maze);
    throw std::invalid_argument("found no maze of the shape " + options.shape + " (" +
                                std::string(shape.summary) + ") in the size " +
                                spelled(options.size.value_or(Size{most, most})));
}

}  // namespace

std::span<const Shape> shapesOf(Kind kind) {
    return kind == Kind::Robot ? robotShapes() : tiltShapes();
}

std::vector<Maze> generateCases(const GenerateOptions& options) {
    if (options.size) requirePossibleSize(options.kind, *options.size);
    if (options.length && (options.kind != Kind::Tilt || !options.shape.empty()))
        throw std::invalid_argument("a length is for tilt boards, and takes the place of a shape");
    if (options.length == 0U) throw std::invalid_argument("a board with a free cell needs at least one tilt");
    std::vector<Maze> cases;
    while (cases.size() < options.count) cases.push_back(generateCase(options, cases.size()));
    return cases;
}

Maze smallCase(Kind kind, std::uint64_t seed, std::uint64_t index, int longestSide) {
    Random random(seed, index);
    const int most = std::max(longestSide, judgeMinSide(kind) + 1);
    return mixedCase(kind, index, [&](const Shape& shape) {
        return makeWithin(shape, random, judgeMinSide(kind), most, most);
    });
}

Maze stressCase(Kind kind, std::uint64_t seed, std::uint64_t index) {
    // Rounds of all shapes: small, small, any size, the judge's largest, and so on.
    const std::uint64_t round = index / shapesOf(kind).size() % 4;
    if (round < 2) return smallCase(kind, seed, index, 6);
    Random random(seed, index);
    const int most = judgeMaxSide(kind);
    const int least = round == 3 ? most : judgeMinSide(kind);
    return mixedCase(kind, index,
                     [&](const Shape& shape) { return makeWithin(shape, random, least, most, most); });
}

}  // namespace mazestep
