#include "session/explainer.hpp"

#include "mazestep/input.hpp"
#include "render/text.hpp"
#include "session/session.hpp"

namespace mazestep {
namespace {

struct RemarkSpec {
    AnimationPlan bare;
    Remark remark;

    std::shared_ptr<const Animation> build(const std::stop_token& stop) const {
        return withRemark(bare.build(stop), remark);
    }
    friend bool operator==(const RemarkSpec&, const RemarkSpec&) = default;
};

}  // namespace

Explainer::Explainer(Session& session)
    : CaseController(session), quiz_(session, [this] { return questions(); }) {
    connect(&session, &Session::changed, this, [this, &session](Changes changes) {
        if (changes.testFlag(Change::Mode) && session.mode() != Mode::Explain && borrowed_) forgetResults();
    });
    connect(&session.document(), &Document::opened, this, [this](bool isReload) {
        if (!isReload) chapter_ = 0;
    });
}

void Explainer::forgetResults() {
    borrowed_.reset();
    quiz_.forget();
}

const Maze& Explainer::maze() const {
    return borrowed_ ? *borrowed_ : *session().maze();
}

void Explainer::turnTo(std::size_t index) {
    chapter_ = index;
    quiz_.forget();
}

void Explainer::showChapter(std::size_t index) {
    chapter_ = index;
    begin(std::nullopt);
}

void Explainer::setBorrowing(bool borrows) {
    begin(borrows ? std::optional(mazeToBorrow()) : std::nullopt);
}

void Explainer::begin(std::optional<Maze> borrowed) {
    if (borrowed || borrowed_) forgetResults();
    borrowed_ = std::move(borrowed);
    quiz_.forget();
    const std::uint64_t step = enterChapter();
    session().setMode(Mode::Explain);
    // The old chapter's picture must not stand under the new one's words.
    session().dropAnimation();
    session().playback().glideTo(step);
    session().refresh(Change::Controller);
}

Maze Explainer::exampleMaze(const char* file, std::size_t index) {
    return readMazes(Example{.file = file}.text().toStdString()).cases.at(index);
}

AnimationPlan Explainer::plan() const {
    if (!session().hidesAnswers()) return lessonPlan();
    return remarkPlan(
        [] { return Text::tr("The explanation would give the answer away. Reveal the answers to see it."); });
}

QString Explainer::jobLabel() const {
    return Text::tr("Explaining");
}

AnimationPlan Explainer::remarkPlan(Remark remark) const {
    return AnimationPlan::of(RemarkSpec{
        .bare = session().puzzle().watchPlan({.maze = maze(), .hidesAnswer = true}), .remark = remark});
}

}  // namespace mazestep
