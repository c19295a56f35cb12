#include "cli/commands/own_tests.hpp"

#include <fmt/core.h>

#include "cli/options/console.hpp"
#include "platform/failure.hpp"

namespace mazestep {

TestFolder readOwnTests(const std::string& folder, std::optional<Kind> kind) {
    TestFolder tests = readTestFolder(folder, kind);
    for (const TestFault& fault : tests.faults)
        printNote(fmt::format("{}: not judge-legal: {}{}", fault.place, fault.cause.text(),
                              fault.isMended ? "; its mazes are used, in the judge's format" : ""));
    if (!tests.isUsable())
        throw Failure("--tests: mend or remove the inputs above, since a right program may fail on them");
    return tests;
}

}  // namespace mazestep
