// The checker's state. checker_jobs.cpp has what starts a job.
#include "session/check/checker.hpp"

#include <utility>

#include "judge/evidence/gather.hpp"
#include "mazestep/output.hpp"
#include "render/text.hpp"
#include "session/check/typed_program.hpp"
#include "session/session.hpp"

namespace mazestep {

Checker::Checker(Session& session) : session_(session), job_(session.jobs()) {
    connect(&session_, &Session::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Mazes)) onMazesChanged();
        if (!changes.testFlag(Change::Case)) return;
        shownTrace_.clear();
        QMetaObject::invokeMethod(this, &Checker::showCurrentCase, Qt::QueuedConnection);
    });
    // The board shows the program's answer. This is queued, since a change may come from within a refresh.
    connect(
        this, &Checker::changed, this,
        [this] {
            if (session_.mode() == Mode::Judge) session_.refresh(Change::Controller);
        },
        Qt::QueuedConnection);
    connect(&sourceWatch_, &FileWatch::changed, this, [this] {
        hasSourceChanged_ = true;
        emit changed();
    });
    connect(&session_.document(), &Document::opened, this,
            [this](bool isReload) { showsKept_ = showsKept_ && isReload; });
    connect(&session_.document(), &Document::edited, this, [this] {
        if (showsKept_) kept_ = session_.document().cases();
    });
}

std::optional<Verdict> Checker::verdict() const {
    const std::vector<TestRecord>& tests = judgement_.tests;
    if (!tests.empty() && (tests.back().verdict != Verdict::Passed || tests.size() == judgement_.testCount))
        return tests.back().verdict;
    if (result_.check.testResult.failure) return result_.check.testResult.failure->verdict;
    return isRunning() ? judgement_.earlyVerdict : std::nullopt;
}

std::string Checker::shownAnswer() const {
    const std::size_t index = session_.caseIndex();
    return judgedRun() && index < judgedRun()->report.cases.size() ? judgedRun()->report.cases[index].given
                                                                   : "";
}

void Checker::reset() {
    isPastOpenCases_ = false;
    judgement_ = {};
    hasSourceChanged_ = false;
    sourceWatch_.watch({}, {});
    onMazesChanged();
}

void Checker::onMazesChanged() {
    if (!isPastOpenCases_) job_.drop();
    result_ = {};
    shownTrace_.clear();
    emit changed();
}

const JudgedRun* Checker::shownRun() const {
    const std::vector<JudgedRun>& runs = result_.check.ownRuns;
    return session_.caseIndex() < runs.size() ? &runs[session_.caseIndex()] : nullptr;
}

std::string Checker::failingInput() const {
    const TestResult& testResult = result_.check.testResult;
    return testResult.hasFailingInput() ? fileText(*testResult.kind, testResult.failure->cases) : "";
}

void Checker::adopt(const JudgedRun& judged) {
    if (!found_.check.judged || found_.check.judged->cases != judged.cases) return;
    showsKept_ = true;
    show(std::exchange(found_, {}));
}

void Checker::show(Result result) {
    result_ = std::move(result);
    const std::optional<std::size_t> rejected =
        judgedRun() ? judgedRun()->report.firstRejected() : std::nullopt;
    if (rejected) session_.showCase(*rejected);
    showCurrentCase();
}

void Checker::showCurrentCase() {
    shownTrace_.clear();
    const std::size_t index = session_.caseIndex();
    if (judgedRun() && index < judgedRun()->report.cases.size()) {
        const Kind kind = session_.document().kind();
        shownTrace_ = traceOf(kind, *judgedRun(), index);
        if (shownTrace_.empty() && shownRun() != nullptr) shownTrace_ = traceOf(kind, *shownRun(), 0);
    }
    emit changed();
}

}  // namespace mazestep
