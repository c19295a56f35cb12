// What the checker runs as a job. The functions that get a job's context may touch only their arguments.
#include <random>
#include <utility>

#include "judge/easy_cases.hpp"
#include "judge/guarantees.hpp"
#include "judge/judge.hpp"
#include "platform/input_file.hpp"
#include "render/text.hpp"
#include "runner/compile.hpp"
#include "session/check/checker.hpp"
#include "session/check/typed_program.hpp"
#include "session/session.hpp"

namespace mazestep {

struct Checker::Plan {
    Options options;

    Kind openKind = {};
    std::optional<std::vector<Maze>> openCases;  ///< It is empty if they are not to be run.
    TiltLimits limits;

    Sequel sequel = Sequel::None;
    std::optional<double> seconds;
    std::optional<Kind> keptKind;
    std::vector<Maze> kept;
    std::vector<Maze> failing;  ///< The open cases that failed last time, for the search to shrink.
};

struct Checker::Outcome {
    Result result;
    bool isFromSequel = false;
};

namespace {

Checker::Result resultOf(ProgramCheck check, const Program& program) {
    Checker::Result result{.check = std::move(check), .wasRun = true};
    for (const Message& caution : program.cautionsAbout(result.check.testResult))
        result.notes << toText(caution);
    return result;
}

}  // namespace

void Checker::judge() {
    start(showsKept_ && session_.maze() != nullptr, Sequel::Judge, std::nullopt);
}

void Checker::run() {
    const bool isOpen = session_.maze() != nullptr;
    const bool judges = !isOpen || showsKept_ || !sourceNamedBy(options_.program).isEmpty();
    start(isOpen, judges ? Sequel::Judge : Sequel::None, std::nullopt);
}

void Checker::findFailure() {
    start(showsKept_ && session_.maze() != nullptr, Sequel::Search, std::nullopt);
}

void Checker::searchLonger() {
    start(showsKept_ && session_.maze() != nullptr, Sequel::Search,
          searchSeconds_ ? 3 * *searchSeconds_ : 120);
}

bool Checker::requireFinishedCases() {
    QString problem = session_.document().commitTyping();
    if (const std::optional<std::size_t> index = session_.document().firstUnfinished();
        index && problem.isEmpty())
        problem = fill(Text::tr("Case %1 is unfinished."), *index + 1);
    if (!problem.isEmpty()) show({.notes = {problem}});
    return problem.isEmpty();
}

void Checker::start(bool runsOpenCases, Sequel sequel, std::optional<double> seconds) {
    const TestResult& last = result_.check.testResult;
    Plan plan{.options = options_,
              .openKind = session_.document().kind(),
              // Earlier failures belong to the judge's problem, whatever tilt limit the window has.
              .limits = showsKept_ ? TiltLimits() : session_.answers().limits(),
              .sequel = sequel,
              .seconds = seconds,
              .keptKind = keptKind_};
    if (!runsOpenCases && judgedRun() && last.failure) plan.failing = last.failure->cases;
    reset();
    if (runsOpenCases && !requireFinishedCases()) return;
    if (runsOpenCases) plan.openCases = session_.document().cases();
    plan.kept = kept_;
    isPastOpenCases_ = !runsOpenCases;
    searchSeconds_ = seconds;
    const QString source = sourceNamedBy(options_.program);
    sourceWatch_.watch(source, stampOf(nativePath(source)));
    job_.start(
        source.isEmpty() ? Text::tr("Running your program")
                         : fill(Text::tr("Compiling %1"), shownName(source)),
        [this, plan](const Job::Context& context) { return carryOut(plan, context); },
        [this](const Outcome& outcome) { take(outcome); },
        [this](const std::exception& error) { onFailure(error); });
    emit changed();
}

Checker::Outcome Checker::carryOut(const Plan& plan, const Job::Context& context) {
    const Program program(plan.options.appliedTo(programNamedBy(plan.options.program)), context.stop);
    if (!plan.openCases) return runSequel(plan, program, context);
    postStart(program, plan.openKind, 0, context);

    TestOptions options = testOptionsFor(program, plan.options, Text::tr("Running your program"), context);
    options.check.limits = plan.limits;
    const Result result = resultOf(checkCases(program, plan.openKind, *plan.openCases, options), program);
    const TestResult& testResult = result.check.testResult;
    if (!testResult.kind) return {.result = {.notes = {Text::tr("Stopped.")}}};
    // The open file may just happen to be of the other problem.
    const bool isForOther =
        plan.sequel != Sequel::None && testResult.failsOnEverything &&
        testResult.failure->verdict != Verdict::TimeOut &&
        detectKind(program.runner(), options).kind.value_or(plan.openKind) != plan.openKind;
    if (plan.sequel == Sequel::None || (testResult.failure && !isForOther)) return {.result = result};
    context.post([this, result, isForOther] {
        isPastOpenCases_ = true;
        if (!isForOther) show(result);
    });
    return runSequel(plan, program, context);
}

TestOptions Checker::testOptionsFor(const Program& program, const Options& options, const QString& firstPhase,
                                    const Job::Context& context) {
    TestOptions test = program.testOptions();
    test.check.shortest = options.shortest;
    test.onProgress = [&context, firstPhase](const TestProgress& progress) {
        QString text =
            progress.casesPassed == 0 ? firstPhase : fill(Text::tr("Cases passed: %1"), progress.casesPassed);
        if (progress.phase == TestProgress::Phase::Suspecting) text = Text::tr("Looking into a slow run");
        if (progress.phase == TestProgress::Phase::Shrinking) text = Text::tr("Shrinking the failing maze");
        if (progress.phase == TestProgress::Phase::Diagnosing) text = Text::tr("Looking for the mistake");
        context.report({.text = text});
    };
    test.onVerdict = [this, &context](Verdict verdict) {
        context.post([this, verdict] {
            judgement_.earlyVerdict = verdict;
            emit changed();
        });
    };
    return test;
}

void Checker::postStart(const Program& program, Kind kind, std::size_t testCount,
                        const Job::Context& context) {
    context.post([this, judgement = Judgement{.kind = kind,
                                              .language = toText(program.language()),
                                              .limits = program.limits().limitsFor(kind),
                                              .testCount = testCount}] {
        judgement_ = judgement;
        emit changed();
    });
}

Checker::Outcome Checker::runSequel(const Plan& plan, const Program& program, const Job::Context& context) {
    if (plan.sequel == Sequel::Judge)
        return {.result = judgeOnTests(plan, program, context), .isFromSequel = true};
    Result result = search(plan, program, context);
    if (const std::optional<Kind> kind = result.check.testResult.kind) postStart(program, *kind, 0, context);
    return {.result = std::move(result), .isFromSequel = true};
}

Checker::Result Checker::judgeOnTests(const Plan& plan, const Program& program, const Job::Context& context) {
    const auto onTest = [&](const TestRecord& test) {
        context.post([this, test] {
            judgement_.tests.push_back(test);
            emit changed();
        });
    };
    const JudgeOptions options{
        .kind = plan.options.kind,
        .test = testOptionsFor(program, plan.options, Text::tr("Running your program"), context),
        .onStart = [&](Kind kind, std::size_t count) { postStart(program, kind, count, context); },
        .onTest = onTest};
    Result result = resultOf(withKeptCases(judgeProgram(program.runner(), options), program, options.test,
                                           plan.keptKind, plan.kept),
                             program);
    if (!result.check.testResult.failure && context.stop.stop_requested())
        result.notes << Text::tr("Stopped.");
    return result;
}

Checker::Result Checker::search(const Plan& plan, const Program& program, const Job::Context& context) {
    const auto earlierFailures = [&](Kind kind) {
        std::vector<Maze> cases;
        if (kind == plan.openKind) cases = plan.failing;
        if (kind == plan.keptKind) cases.insert(cases.end(), plan.kept.begin(), plan.kept.end());
        std::erase_if(cases, [&](const Maze& maze) { return brokenGuarantee(kind, maze).has_value(); });
        return cases;
    };
    const StressOptions options{
        .kind = plan.options.kind,
        .seed = plan.options.seed.value_or(std::random_device()() % 1'000'000),
        .seconds = plan.seconds,
        .earlierFailures = earlierFailures,
        .test = testOptionsFor(program, plan.options, Text::tr("Looking for a failing maze"), context)};
    Result result = resultOf(withKeptCases(stressProgram(program.runner(), options), program, options.test,
                                           plan.keptKind, plan.kept),
                             program);
    const TestResult& testResult = result.check.testResult;
    if (result.check.judged) result.notes << fill(Text::tr("Found with seed %1."), options.seed);
    if (!testResult.failure) {
        const bool wasStopped = context.stop.stop_requested();
        result.notes << fill(wasStopped ? Text::tr("Stopped. Cases passed: %1.")
                                        : Text::tr("No failing maze found. Cases passed: %1."),
                             testResult.done.casesPassed);
        if (!wasStopped && isThinPass(testResult))
            result.notes << Text::tr(
                "This pass is thin: so few cases can miss a rare mistake. Search longer to be surer.");
    }
    result.canSearchLonger = !testResult.failure;
    return result;
}

void Checker::take(const Outcome& outcome) {
    const Result& result = outcome.result;
    if (outcome.isFromSequel && result.check.judged) {
        found_ = result;
        kept_ = result.check.judged->cases;
        keptKind_ = result.check.testResult.kind;
        showsKept_ = false;
        // The marks belong to other cases than the open ones, until the user has let those go.
        show({.check = {.testResult = result.check.testResult}, .notes = result.notes, .wasRun = true});
        emit foundFailure(*keptKind_, *result.check.judged);
    } else if (outcome.isFromSequel && !result.check.testResult.failure) {
        // The open cases keep the marks that they got first.
        result_.check.testResult = result.check.testResult;
        result_.notes = result.notes;
        result_.wasRun = true;
        result_.canSearchLonger = result.canSearchLonger;
        emit changed();
    } else {
        show(result);
    }
}

void Checker::onFailure(const std::exception& error) {
    const auto* compileError = dynamic_cast<const CompileError*>(&error);
    if (compileError == nullptr) {
        job_.tellUser(error);
        emit changed();
    } else if (job_.wasStopped()) {
        show({.notes = {Text::tr("Stopped.")}});
    } else {
        show({.notes = {toText(compileError->message())},
              .compileLog = toText(compileError->log()).trimmed()});
    }
}

void Checker::checkText(std::string output) {
    judgeOutput([output = std::move(output)](const std::stop_token&) { return output; });
}

void Checker::checkFile(const QString& path) {
    judgeOutput([path](const std::stop_token& stop) {
        return std::string(InputFile(nativePath(path), InputFile::Access::Copy, stop).bytes());
    });
}

void Checker::judgeOutput(std::function<std::string(const std::stop_token&)> read) {
    reset();
    const Document& document = session_.document();
    if (!document.isOpen() || !requireFinishedCases()) return;
    job_.start(
        Text::tr("Checking the output"),
        [kind = document.kind(), cases = document.cases(), limits = session_.answers().limits(),
         shortest = options_.shortest, read = std::move(read)](const Job::Context& context) {
            JudgedRun judged = judgeRun(
                kind, cases, {.output = read(context.stop)},
                {.limits = limits, .shortest = shortest, .toleratesEncoding = true, .stop = context.stop});
            Result result{.check = {.testResult = {.kind = kind}}};
            if (judged.verdict != Verdict::Passed) result.check.testResult.failure = judged;
            if (context.stop.stop_requested())
                result.notes << Text::tr("Stopped.");
            else
                result.check.judged = std::move(judged);
            return result;
        },
        [this](const Result& result) { show(result); },
        [this](const std::exception& error) { onFailure(error); });
    emit changed();
}

}  // namespace mazestep
