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

}  // namespace mazestep
