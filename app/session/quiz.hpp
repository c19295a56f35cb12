#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "session/course.hpp"

namespace mazestep {

class Session;

/// The learner's answers to the questions of one chapter. A question never holds the playback up: going on
/// skips it.
class Quiz {
public:
    struct Answered {
        Question question;
        QString given;

        bool isRight() const { return given == question.right; }
    };

    /// `questions` gives those of the chapter on show, in the order of their steps.
    Quiz(Session& session, std::function<std::vector<Question>()> questions)
        : session_(session), questions_(std::move(questions)) {}

    /// The question of the current step that still waits for an answer.
    std::optional<Question> open() const;
    /// The last answer, for as long as its step or the one after it is on show.
    std::optional<Answered> answered() const;
    /// The steps of the questions that are left.
    std::vector<std::uint64_t> stepsLeft() const;

    QString draft() const;
    void setDraft(const QString& draft);
    /// Whether the draft has the form of an answer to the open question.
    bool canSubmit() const;
    void submit();
    void skip();
    void goToNext();
    void forget();

    void paint(QPainter& painter, const PaintContext& context) const;

private:
    std::vector<Question> questions() const;
    std::optional<std::size_t> openAmong(const std::vector<Question>& questions) const;
    /// Moves on to the step that shows the answer, unless this step has another question.
    void close(std::optional<QString> given);

    Session& session_;
    std::function<std::vector<Question>()> questions_;
    std::map<std::size_t, std::optional<QString>> given_;  ///< A question that was skipped has no answer.
    std::optional<std::size_t> last_;
    QString draft_;
    std::uint64_t draftStep_ = 0;
};

}  // namespace mazestep
