#pragma once

#include <QObject>
#include <QStringList>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runner/class_judge.hpp"
#include "session/check/program_check.hpp"
#include "session/document/file_watch.hpp"
#include "session/job.hpp"

namespace mazestep {

class Session;

/// Tests the user's program on the built-in tests, the open cases or generated ones. Only judge(), run(),
/// findFailure() and searchLonger() start the program.
class Checker : public QObject {
    Q_OBJECT
public:
    struct Options {
        QString program;  ///< The path of a source file, or a command line.
        /// The user's limits in place of the judge's, as in LimitChoice.
        std::optional<double> timeoutSeconds;
        std::optional<std::uint64_t> memoryMib;
        bool sanitize = false;
        bool shortest = false;
        std::optional<Kind> kind;           ///< If it is empty, a search finds it out.
        std::optional<std::uint64_t> seed;  ///< If it is empty, each search draws one.

        ProgramRequest appliedTo(ProgramRequest request) const;
    };

    /// The result of the last run or search.
    struct Result {
        ProgramCheck check;
        QStringList notes;
        bool wasRun = false;  ///< It is false for output that was pasted or opened.
        bool canSearchLonger = false;
        /// It is set if the source did not compile, and may be empty if the compiler is missing.
        std::optional<QString> compileLog;
    };

    /// The course of the last run. It does not depend on the open cases, so an edit leaves it.
    struct Judgement {
        std::optional<Kind> kind;
        QString language;
        RunLimits limits;
        std::size_t testCount = 0;  ///< It is 0 unless the built-in tests were started.
        std::vector<TestRecord> tests;
        std::optional<Verdict> earlyVerdict;  ///< A failure that is still being examined.
    };

    explicit Checker(Session& session);

    Options& options() { return options_; }

    /// Runs the earlier failures if they are open, and then the built-in tests.
    void judge();
    /// Runs the open cases. If they all pass, the built-in tests follow for a source or for earlier failures.
    void run();
    void findFailure();
    void searchLonger();
    void checkText(std::string output);
    void checkFile(const QString& path);
    /// Shows a verdict that was reached elsewhere, and opens its failing maze.
    void showJudged(const JudgedProgram& judged);
    /// Forgets the result, and drops any work in progress.
    void reset();

    bool isRunning() const { return job_.isRunning(); }

    const Result& result() const { return result_; }
    const Judgement& judgement() const { return judgement_; }
    /// Returns the verdict once there is one. Only the whole set of built-in tests can give Passed.
    std::optional<Verdict> verdict() const;
    /// Whether the source has been saved since it was last run.
    bool hasSourceChanged() const { return hasSourceChanged_; }
    /// Returns the run that the open cases were marked by. Any edit clears it.
    const std::optional<JudgedRun>& judgedRun() const { return result_.check.judged; }
    /// Returns the run of the current case alone, or null if there was none.
    const JudgedRun* shownRun() const;
    /// Returns the program's answer to the current case, or an empty string if it gave none.
    std::string shownAnswer() const;
    /// The program's own trace of the current case.
    const Trace& shownTrace() const { return shownTrace_; }
    /// The input on which the program failed, in the judge's format. It is empty if there is none.
    std::string failingInput() const;

    /// Shows the result of the search that found this failure. Call it once the failing cases are open.
    void adopt(const JudgedRun& judged);

signals:
    void changed();
    /// A search has found a failure. The receiver should open `judged.cases`, then call adopt().
    void foundFailure(mazestep::Kind kind, const mazestep::JudgedRun& judged);

private:
    /// What follows the open cases.
    enum class Sequel : std::uint8_t { None, Judge, Search };
    struct Plan;
    struct Outcome;

    void start(bool runsOpenCases, Sequel sequel, std::optional<double> seconds);
    Outcome carryOut(const Plan& plan, const Job::Context& context);
    Outcome runSequel(const Plan& plan, const Program& program, const Job::Context& context);
    Result judgeOnTests(const Plan& plan, const Program& program, const Job::Context& context);
    Result search(const Plan& plan, const Program& program, const Job::Context& context);
    TestOptions testOptionsFor(const Program& program, const Options& options, const QString& firstPhase,
                               const Job::Context& context);
    void postStart(const Program& program, Kind kind, std::size_t testCount, const Job::Context& context);
    void take(const Outcome& outcome);
    void onFailure(const std::exception& error);
    void judgeOutput(std::function<std::string(const std::stop_token&)> read);
    /// If a case is unfinished, tells the user and returns false.
    bool requireFinishedCases();
    void onMazesChanged();
    void show(Result result);
    void showCurrentCase();

    Session& session_;
    Options options_;
    Result result_;
    Judgement judgement_;
    FileWatch sourceWatch_;
    bool hasSourceChanged_ = false;
    Result found_;  ///< A search's result, held while the user is asked about unsaved work.
    Trace shownTrace_;

    /// The failures found so far. While they are the open document, edits to it change them too.
    std::vector<Maze> kept_;
    std::optional<Kind> keptKind_;
    bool showsKept_ = false;

    /// The running job no longer depends on the open cases.
    bool isPastOpenCases_ = false;
    std::optional<double> searchSeconds_;
    Job job_;
};

}  // namespace mazestep
