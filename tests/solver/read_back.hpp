#pragma once

#include <mazestep/input.hpp>
#include <mazestep/output.hpp>
#include <string>
#include <string_view>

namespace mazestep {

/// The clean file that the text reads as, or the reader's error message.
inline std::string readBack(std::string_view text, const ReadOptions& options = {}) {
    try {
        const MazeFile file = readMazes(text, options);
        return fileText(file.kind, file.cases);
    } catch (const InputError& error) {
        return error.what();
    }
}

/// The reader's fault. Its line is 0 if the text has none.
inline InputFault faultOf(std::string_view text, const ReadOptions& options = {}) {
    try {
        readMazes(text, options);
    } catch (const InputError& error) {
        return error.fault();
    }
    return {.line = 0};
}

}  // namespace mazestep
