// Starting a program inside a job, which is how Windows holds a process and its descendants together.
#pragma once

#include <array>
#include <string>

#include "platform/capture.hpp"
#include "platform/native_file.hpp"
#include "platform/process.hpp"

namespace mazestep {

/// The program and all that it starts end with this object, and also if we are killed.
class LaunchedProgram {
public:
    /// `streams` are its standard input, output and error. Throws std::system_error.
    LaunchedProgram(const std::string& path, const ProcessRequest& request,
                    const std::array<NativeFile, 3>& streams);

    /// Returns whether the program itself has ended.
    bool wait(unsigned milliseconds) const;
    /// The processor time and peak memory so far.
    ProcessUsage usage() const;
    /// Ends what still runs, and returns the program's exit code.
    std::uint32_t finish();

private:
    NativeFile job_;
    NativeFile process_;
};

}  // namespace mazestep
