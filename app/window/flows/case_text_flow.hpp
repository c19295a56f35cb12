#pragma once

#include <QObject>
#include <memory>
#include <string>

#include "window/flows/flow_context.hpp"

namespace mazestep {

/// Carries cases to and from the clipboard, while the document stays open.
class CaseTextFlow : public QObject {
public:
    explicit CaseTextFlow(const FlowContext& context);

    /// Copies the current case as a whole file in the judge's format.
    void copy();
    /// Inserts all the clipboard's cases after the current one, as one undo step.
    void paste();

private:
    using SharedText = std::shared_ptr<const std::string>;

    void read(const SharedText& text, ReadOptions options);
    void onFault(const SharedText& text, const ReadOptions& options, const InputFault& fault);
    void insert(const MazeFile& file);
    void refuseKind();

    FlowContext context_;
    Job copyJob_;
    Job pasteJob_;
};

}  // namespace mazestep
