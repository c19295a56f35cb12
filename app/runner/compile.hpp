// From a source file to the command that runs it.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "platform/failure.hpp"
#include "runner/recipes.hpp"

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
    std::optional<std::uint64_t> memoryMib;
    std::stop_token stop;
};

/// Compiles a copy of the file in a private folder, unless the same source was compiled before.
/// Throws CompileError, also after a stop, or Failure if the file cannot be read.
std::vector<std::string> compileSource(const std::string& path, const Recipe& recipe,
                                       const CompileOptions& options);

}  // namespace mazestep
