#include "session/quiz.hpp"

#include <algorithm>

#include "mazestep/input.hpp"
#include "session/session.hpp"

namespace mazestep {
namespace {

QString tidied(const Question& question, const QString& typed) {
    if (question.form == Question::Form::OnBoard) return question.tidy(typed);
    if (question.form == Question::Form::YesOrNo) return typed;
    const std::optional<std::uint64_t> number =
        parseCount(QString(typed).remove(',').trimmed().toStdString());
    return number ? toText(*number) : QString();
}

}  // namespace

std::vector<Question> Quiz::questions() const {
    const CourseChoices& choices = session_.course();
    const bool asks = choices.asksQuestions && !choices.isPresenting && session_.mode() == Mode::Explain &&
                      !session_.hidesAnswers() && session_.animation();
    return asks ? questions_() : std::vector<Question>();
}

std::optional<std::size_t> Quiz::openAmong(const std::vector<Question>& questions) const {
    for (std::size_t index = 0; index < questions.size(); ++index)
        if (questions[index].step == session_.playback().step() && !given_.contains(index)) return index;
    return std::nullopt;
}

std::optional<Question> Quiz::open() const {
    const std::vector<Question> all = questions();
    const std::optional<std::size_t> index = session_.playback().isPlaying() ? std::nullopt : openAmong(all);
    return index ? std::optional(all[*index]) : std::nullopt;
}

std::optional<Quiz::Answered> Quiz::answered() const {
    if (!last_) return std::nullopt;
    const std::vector<Question> all = questions();
    if (*last_ >= all.size() || session_.playback().step() - all[*last_].step > 1) return std::nullopt;
    return {{all[*last_], given_.at(*last_).value()}};
}

std::vector<std::uint64_t> Quiz::stepsLeft() const {
    const std::vector<Question> all = questions();
    std::vector<std::uint64_t> steps;
    for (std::size_t index = 0; index < all.size(); ++index)
        if (!given_.contains(index)) steps.push_back(all[index].step);
    return steps;
}

QString Quiz::draft() const {
    return draftStep_ == session_.playback().step() ? draft_ : QString();
}

void Quiz::setDraft(const QString& draft) {
    draft_ = draft;
    draftStep_ = session_.playback().step();
    last_.reset();
    session_.refresh(Change::Controller);
}

bool Quiz::canSubmit() const {
    const std::optional<Question> question = open();
    return question && !tidied(*question, draft()).isEmpty();
}

void Quiz::submit() {
    if (canSubmit()) close(tidied(*open(), draft()));
}

void Quiz::skip() {
    close(std::nullopt);
}

void Quiz::close(std::optional<QString> given) {
    const std::vector<Question> all = questions();
    const std::optional<std::size_t> index = openAmong(all);
    if (!index) return;
    last_ = given ? index : std::nullopt;
    given_[*index] = std::move(given);
    draft_.clear();
    if (!openAmong(all)) session_.playback().stepForward();
    session_.refresh(Change::Controller);
}

void Quiz::goToNext() {
    const std::vector<std::uint64_t> steps = stepsLeft();
    if (steps.empty()) return;
    const auto next = std::ranges::lower_bound(steps, session_.playback().step());
    last_.reset();
    session_.playback().seek(next != steps.end() ? *next : steps.front());
    session_.refresh(Change::Controller);
}

void Quiz::forget() {
    given_.clear();
    last_.reset();
    draft_.clear();
}

void Quiz::paint(QPainter& painter, const PaintContext& context) const {
    using Marks = Question::Marks;
    if (const std::optional<Answered> last = answered(); last && last->question.paint && !last->isRight()) {
        last->question.paint(painter, context, Marks::Right, last->question.right);
        last->question.paint(painter, context, Marks::Given, last->given);
    } else if (const std::optional<Question> question = open(); question && question->paint) {
        question->paint(painter, context, Marks::Question, {});
        question->paint(painter, context, Marks::Given, tidied(*question, draft()));
    }
}

}  // namespace mazestep
