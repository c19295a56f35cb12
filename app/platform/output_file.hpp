#pragma once

#include <string>
#include <string_view>

namespace mazestep {

/// Writes all of it or leaves an existing file as it was. "-" is standard output.
/// A FIFO or a device is written in place. Throws Failure.
void writeFile(const std::string& path, std::string_view bytes);

/// Throws Failure if writing `output` would replace the regular file `input`.
void refuseToOverwrite(const std::string& input, const std::string& output);

}  // namespace mazestep
