// The three standard streams.
#pragma once

#include <string_view>

#include "platform/native_file.hpp"

namespace mazestep {

/// Call this first. It makes a closed pipe or a file size limit a failed write, and a mapped file that
/// shrinks a message. On Windows it also lets the window's program write to the console that started it.
void prepareProcess();

/// Whether a person is at the other end, on a terminal that knows the usual escape sequences.
bool isTerminal(StandardStream stream);

/// Writes UTF-8 text to standard error. There is nowhere to report a failure of that.
void writeToErrors(std::string_view text);

}  // namespace mazestep
