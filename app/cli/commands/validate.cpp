#include "judge/validate.hpp"

#include <fmt/core.h>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/options/console.hpp"
#include "platform/input_file.hpp"
#include "platform/output_file.hpp"

namespace mazestep {
namespace {

int runValidate(const std::string& path) {
    try {
        const ValidFile file = validateFile(InputFile(path, InputFile::Access::Map).bytes());
        writeFile("-", fmt::format("{}: judge-legal, {} {} case{}\n", displayName(path), file.cases,
                                   file.kind == Kind::Robot ? "robot" : "tilt", file.cases == 1 ? "" : "s"));
        return codeOf(ExitCode::Done);
    } catch (const InputError& error) {
        printNote(describeFault(path, error.fault()));
    } catch (const InputTooLarge& failure) {
        printNote(failure.what());
    }
    return codeOf(ExitCode::Rejected);
}

}  // namespace

Command validateCommand() {
    const auto path = std::make_shared<std::string>();
    return {"validate",
            "Hold a file to the judge's exact format and guarantees",
            "Example:\n  mazestep-cli validate tests/01.in",
            {{"FILE", "", "The mazes, or - for standard input", into(*path), Argument::Count::Required}},
            [path] { return runValidate(*path); }};
}

}  // namespace mazestep
