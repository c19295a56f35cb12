#include "judge/generate.hpp"

#include <fmt/core.h>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/options/solve_options.hpp"
#include "judge/problem.hpp"
#include "mazestep/output.hpp"
#include "mazestep/printable.hpp"
#include "platform/failure.hpp"
#include "platform/output_file.hpp"

namespace mazestep {
namespace {

Size sizeArgument(const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string::npos)
        throw Failure(fmt::format("'{}' is not a size like 10x12", printable(text, 40)));
    const auto side = [](const std::string& digits) {
        return static_cast<int>(countArgument(digits, 1, maxCells(Kind::Robot)));
    };
    return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

Level levelArgument(const std::string& text) {
    if (const std::optional<Level> level = levelNamed(text)) return *level;
    throw Failure(fmt::format("'{}' is not easy, medium or hard", printable(text, 40)));
}

std::string shapeLists() {
    std::string text;
    for (const Kind kind : allKinds) {
        text += fmt::format("The {} levels:\n", problemOf(kind).name);
        for (const Level level : allLevels)
            text += fmt::format("  {:<12} {}\n", nameOf(level), problemOf(kind).levelSummary(level).text());
        text += fmt::format("The {} shapes:\n", problemOf(kind).name);
        for (const Shape& shape : shapesOf(kind))
            text += fmt::format("  {:<12} {}\n", shape.name, shape.summary.text());
        text += '\n';
    }
    return text;
}

int runGenerate(const GenerateOptions& options) {
    writeFile("-", fileText(options.kind, generateCases(options)));
    return codeOf(ExitCode::Done);
}

}  // namespace

Command generateCommand() {
    using Text = const std::string&;
    const auto options = std::make_shared<GenerateOptions>();
    return {"generate",
            "Write exercises, or mazes that break solutions",
            shapeLists() + R"(Examples:
  mazestep-cli generate --kind robot --seed 1 --count 6 --level easy > week1.txt
  mazestep-cli generate --kind robot --seed 1 --count 20 > mazes.txt
  mazestep-cli generate --kind tilt --seed 7 --size 8x8 --length 12)",
            {{"--kind", kindNames("|"), "The kind of maze",
              [options](Text text) { options->kind = kindArgument(text); }, Argument::Count::Required},
             {"--seed", "S", "One seed always gives the same file",
              [options](Text text) { options->seed = countArgument(text); }, Argument::Count::Required},
             {"--count", "C", "The number of cases (default 1)",
              [options](Text text) { options->count = countArgument(text, 1); }},
             {"--size", "HxW", "Rows and columns (default: any that the judge allows)",
              [options](Text text) { options->size = sizeArgument(text); }},
             {"--level", "easy|medium|hard", "Different exercises to solve by hand, in sizes to suit",
              [options](Text text) { options->level = levelArgument(text); }},
             {"--shape", "NAME", "One of the shapes below (default: all in turn)", into(options->shape)},
             {"--length", "K", "Tilt boards whose shortest sequence has exactly K tilts",
              [options](Text text) { options->length = countArgument(text); }}},
            [options] { return runGenerate(*options); }};
}

}  // namespace mazestep
