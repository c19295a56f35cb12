#pragma once

#include <functional>
#include <string>

#include "export/formats.hpp"
#include "window/flows/flow_context.hpp"

namespace mazestep {

/// Answers and pictures, to a file or the clipboard.
class ExportFlow : public QObject {
public:
    explicit ExportFlow(const FlowContext& context);

    void exportAnswers();
    void copyAnswers();
    void exportPicture(PictureFormat format);
    void copyPicture();

private:
    using AnswerTaker = std::function<void(const std::string&)>;
    using Encode = std::function<std::optional<std::string>(const Job::Context&)>;

    /// Waits for the searches, so that the text is what `solve` prints.
    void whenSolved(AnswerTaker take);
    void onAnswers();
    void cancelWaiting();
    void write(Job& job, const QString& path, Encode encode);
    std::optional<Subject> subject() const;

    FlowContext context_;
    AnswerTaker waiting_;
    Job answerJob_;
    Job pictureJob_;
    Job clipboardJob_;
};

}  // namespace mazestep
