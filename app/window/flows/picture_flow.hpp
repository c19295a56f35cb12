#pragma once

#include <QPointer>
#include <optional>

#include "export/handout.hpp"
#include "window/flows/flow_context.hpp"

namespace mazestep {

class ExportDialog;

/// Sends pictures and worksheets to files, or a picture to the clipboard.
class PictureFlow : public QObject {
public:
    explicit PictureFlow(const FlowContext& context);

    void openDialog();
    /// Takes the case as the window shows it.
    void copyPicture();

private:
    ExportChoices choicesInView() const;
    /// Both return nothing if there is no case.
    std::optional<Handout> handoutOf(const ExportChoices& choices) const;
    std::optional<Handout> handoutInView() const;
    void showCaseAsInWindow(Handout& handout) const;

    void preview(const QPointer<ExportDialog>& dialog);
    void askWhere(const std::optional<Handout>& handout);
    void confirmPaths(const Handout& handout, const QString& path);
    void write(const Handout& handout, const QString& path);

    FlowContext context_;
    ExportChoices choices_{.format = &pdfFormat, .takesAllCases = true};  ///< last made in the dialog
    Job previewJob_;
    Job clipboardJob_;
};

}  // namespace mazestep
