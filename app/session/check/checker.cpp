#include "session/check/checker.hpp"

#include <random>
#include <utility>

#include "mazestep/output.hpp"
#include "platform/input_file.hpp"
#include "render/text.hpp"
#include "runner/run_program.hpp"
#include "session/session.hpp"

namespace mazestep {

Checker::Checker(Session& session) : session_(session), job_(session.jobs()) {
    connect(&session_.document(), &Document::opened, this,
            [this] { options_.kind = session_.document().kind(); });
    connect(&session_, &Session::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Mazes)) clear();
        if (changes.testFlag(Change::Case))
            QMetaObject::invokeMethod(this, &Checker::showGivenAnswer, Qt::QueuedConnection);
    });
    connect(&session_.jobs(), &JobBoard::failed, this, &Checker::changed);
}

void Checker::clear() {
    if (!isSearching_) job_.drop();  // a search does not depend on the open cases
    trial_.reset();
    note_.clear();
    emit changed();
}

void Checker::run() {
    judge(Text::tr("Running your program"),
          [options = options_](const std::string& input, const std::stop_token& stop) {
              return runProgram(options.command, input, options.timeoutSeconds, stop);
          });
}

void Checker::checkText(std::string output) {
    judge(Text::tr("Checking the output"),
          [output = std::move(output)](const std::string&, const std::stop_token&) {
              return ProgramRun{.output = output};
          });
}

void Checker::checkFile(const QString& path) {
    judge(Text::tr("Checking the output"), [path](const std::string&, const std::stop_token& stop) {
        return ProgramRun{
            .output = std::string(InputFile(nativePath(path), InputFile::Access::Copy, stop).bytes())};
    });
}

void Checker::judge(const QString& label, Produce produce) {
    isSearching_ = false;
    clear();
    const Document& document = session_.document();
    if (const std::optional<std::size_t> index = document.firstUnfinished()) {
        note_ = fill(Text::tr("Case %1 is unfinished."), *index + 1);
    } else if (document.isOpen()) {
        job_.start(label, [this, kind = document.kind(), cases = document.cases(),
                           limits = session_.answers().limits(), shortest = options_.shortest,
                           produce = std::move(produce)](const Job::Context& context) {
            Trial trial = judgeRun(kind, cases, produce(fileText(kind, cases), context.stop),
                                   {limits, shortest, context.stop});
            return [this, trial = std::move(trial), wasStopped = context.stop.stop_requested()] {
                if (!wasStopped) adopt(trial);
                if (wasStopped) note_ = Text::tr("Stopped.");
                emit changed();
            };
        });
    }
    emit changed();
}

void Checker::findFailure() {
    isSearching_ = true;
    clear();
    const std::uint64_t seed = std::random_device()() % 1'000'000;
    job_.start(Text::tr("Looking for a failing maze"), [this, kind = options_.kind, options = options_,
                                                        seed](const Job::Context& context) {
        const auto onProgress = [&](const StressProgress& progress) {
            context.report({progress.shrinking ? Text::tr("Shrinking the failing maze")
                                               : fill(Text::tr("Cases passed: %1"), progress.casesPassed),
                            {}});
        };
        StressResult result = stressProgram(
            [&](const std::string& input, double seconds) {
                return runProgram(options.command, input, seconds, context.stop);
            },
            {kind, seed, std::nullopt, options.timeoutSeconds, options.shortest, context.stop, onProgress});
        return [this, kind, seed, result = std::move(result), wasStopped = context.stop.stop_requested()] {
            if (result.failure) emit foundFailure(kind, *result.failure);
            if (result.failure)
                note_ = fill(Text::tr("Found with seed %1."), seed);
            else
                note_ = fill(wasStopped ? Text::tr("Stopped. Cases passed: %1.")
                                        : Text::tr("No failing maze found. Cases passed: %1."),
                             result.done.casesPassed);
            emit changed();
        };
    });
    emit changed();
}

void Checker::adopt(Trial trial) {
    const std::optional<std::size_t> rejected = trial.report.firstRejected();
    trial_ = std::move(trial);
    if (rejected) session_.showCase(*rejected);
    showGivenAnswer();
    if (rejected && !session_.coach().attempt().answer.empty()) session_.setMode(Mode::Try);
    emit changed();
}

void Checker::showGivenAnswer() {
    if (!trial_ || session_.caseIndex() >= trial_->report.cases.size()) return;
    session_.coach().setAttempt(
        {.answer = trial_->report.cases[session_.caseIndex()].given, .isClaim = true});
    session_.coach().reveal();
}

}  // namespace mazestep
