#pragma once

#include <functional>

#include "window/flows/flow_context.hpp"

namespace mazestep {

/// Saves the document, and stands between unsaved work and whatever would replace it.
class SaveFlow {
public:
    using Then = std::function<void()>;

    explicit SaveFlow(const FlowContext& context) : context_(context) {}

    /// `then` runs only after a successful write.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    /// Runs `then` once there is no unsaved work, or the user has let it go.
    void whenSafe(const Then& then);

private:
    void writeUnlessTextIsLost(const QString& path, const Then& then);
    void write(const QString& path, const Then& then);

    FlowContext context_;
};

/// If a maze is unfinished, this shows it, says what it lacks, and returns true.
bool reportUnfinished(const FlowContext& context);

}  // namespace mazestep
