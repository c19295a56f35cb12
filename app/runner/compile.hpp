// From a source file to the command that runs it.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "platform/failure.hpp"
#include "runner/recipes.hpp"
#include "runner/source.hpp"

namespace mazestep {

/// The source does not compile, or its compiler is missing.
class CompileError : public Failure {
public:
    explicit CompileError(Message message, std::string log = {})
        : Failure(std::move(message)), log_(std::move(log)) {}

    /// The first lines that the compiler printed, safe to show.
    const std::string& log() const { return log_; }

private:
    std::string log_;
};

struct CompileOptions {
    bool sanitize = false;
    /// What {memory} stands for in the compiler's command. 0 is no limit.
    std::uint64_t memoryMib = 0;
    std::stop_token stop;
};

struct CompiledSource {
    /// The recipe's name, or for C++ the standard that worked, such as "C++17".
    std::string language;
    std::string log;  ///< What the compiler printed.
    /// Returns the command that runs the program under a memory limit, where 0 is none.
    std::function<std::vector<std::string>(std::uint64_t memoryMib)> command;
};

/// Compiles the source that was read from `path` in a private folder, unless it was compiled before.
/// Throws CompileError, also after a stop, or Failure if a file cannot be read or written.
CompiledSource compileSource(const std::string& path, const Source& source, const Recipe& recipe,
                             const CompileOptions& options);

}  // namespace mazestep
