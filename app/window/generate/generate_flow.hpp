#pragma once

#include <QObject>
#include <vector>

#include "judge/generate.hpp"
#include "window/flows/open_flow.hpp"

namespace mazestep {

/// Makes mazes as `mazestep-cli generate` does, and puzzles for Try.
class GenerateFlow : public QObject {
public:
    GenerateFlow(const FlowContext& context, OpenFlow& opening);

    /// Opens the dialog, with the options that were last used.
    void ask();
    /// Opens a new maze in Try, of the kind that is open. It counts as saved, so the next one asks nothing.
    void openPuzzle();

private:
    Kind likelyKind() const;
    void generate(const GenerateOptions& options, bool adds);
    void take(const GenerateOptions& options, const std::vector<Maze>& cases, bool adds);

    FlowContext context_;
    OpenFlow& opening_;
    GenerateOptions options_;
    Job previewJob_;  ///< It outlives the dialog, so that closing that never waits for a thread.
    Job job_;
};

}  // namespace mazestep
