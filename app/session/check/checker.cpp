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

ProgramRequest Checker::Options::appliedTo(ProgramRequest request) const {
    request.sanitize = sanitize;
    request.timeoutSeconds = timeoutSeconds;
    request.memoryMib = memoryMib;
    return request;
}

void Checker::showJudged(const JudgedProgram& judged) {
    reset();
    if (judged.error)
        return show({.notes = {toText(judged.error->message())},
                     .compileLog = toText(judged.error->log()).trimmed()});
    const TestResult& testResult = judged.result;
    judgement_ = {.kind = testResult.kind,
                  .language = toText(judged.language),
                  .testCount = testResult.tests.size(),
                  .tests = testResult.tests};
    if (testResult.kind) judgement_.limits = judged.limits.limitsFor(*testResult.kind);
    Result result{.check = {.testResult = testResult}, .wasRun = true};
    for (const Message& caution : judged.cautions) result.notes << toText(caution);
    show(result);
    if (!testResult.hasFailingInput() || testResult.isTooSlowAsAWhole) return;
    // Another program's failures are not this one's to keep.
    kept_.clear();
    result.check.judged = testResult.failure;
    found_ = std::move(result);
    emit foundFailure(*testResult.kind, *testResult.failure);
}

std::optional<Verdict> Checker::verdict() const {
    const std::vector<TestRecord>& tests = judgement_.tests;
    for (const TestRecord& test : tests)
        if (test.verdict != Verdict::Passed) return test.verdict;
    if (!tests.empty() && tests.size() == judgement_.testCount) return Verdict::Passed;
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
