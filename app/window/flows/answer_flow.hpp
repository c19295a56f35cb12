#pragma once

#include <functional>
#include <string>

#include "window/flows/flow_context.hpp"

namespace mazestep {

/// Sends the answers to a file or to the clipboard.
class AnswerFlow : public QObject {
public:
    explicit AnswerFlow(const FlowContext& context);

    void exportAnswers();
    void copyAnswers();

private:
    using AnswerTaker = std::function<void(const std::string&)>;

    /// Waits for the searches, so that the text is what `solve` prints.
    void whenSolved(AnswerTaker take);
    void onAnswers();
    void cancelWaiting();

    FlowContext context_;
    AnswerTaker waiting_;
    Job answerJob_;
};

}  // namespace mazestep
