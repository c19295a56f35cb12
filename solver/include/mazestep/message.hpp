// Messages as data, so that a front end can translate them.
#pragma once

#include <string>
#include <vector>

namespace mazestep {

struct Message {
    std::string pattern;  ///< English, with %1 to %9 for the arguments
    std::vector<std::string> arguments;

    /// The pattern with its arguments filled in. An argument is never expanded itself.
    std::string text() const;
};

}  // namespace mazestep
