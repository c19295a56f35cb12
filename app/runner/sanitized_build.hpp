#pragma once

#include <functional>
#include <future>
#include <optional>

#include "runner/compile.hpp"

namespace mazestep {

/// A second build of a C or C++ source, with sanitizers. It is made only when a failure calls for it.
class SanitizedBuild {
public:
    struct Result {
        CompiledSource compiled;
        /// Whether the variables that the source leaves unset are filled with known garbage.
        bool isFilled = false;
    };
    using Compile = std::function<CompiledSource(const Recipe&)>;

    SanitizedBuild(Recipe recipe, Compile compile)
        : recipe_(std::move(recipe)), compile_(std::move(compile)) {}

    /// Starts the compiler on another thread, unless it was started before.
    void start();
    /// Waits for the compiler. There is no result if it cannot make such a build.
    const std::optional<Result>& result();

private:
    Recipe recipe_;
    Compile compile_;
    std::shared_future<std::optional<Result>> result_;
};

}  // namespace mazestep
