#include <atomic>
#include <condition_variable>
#include <mazestep/input.hpp>
#include <mutex>

#include "harness/suite.hpp"
#include "judge/generate.hpp"
#include "judge/judge.hpp"
#include "judge/stress_series.hpp"

namespace mazestep {

/// Slow programs, without the wait: the runner only reports how long each run would have taken.
class StressPaceTest : public QObject {
    Q_OBJECT

    using Cost = std::function<double(const MazeFile&)>;

    static ProgramRunner runnerCosting(const Cost& secondsFor, double& now) {
        return [secondsFor, &now](const std::string& input, const RunLimits& limits) {
            const double timeout = limits.seconds;
            MazeFile file;
            try {
                file = readMazes(input);
            } catch (const InputError&) {
                return ProgramRun{.end = ProgramRun::End::Crashed};
            }
            now += std::min(secondsFor(file), timeout);
            if (secondsFor(file) > timeout)
                return ProgramRun{.end = ProgramRun::End::TimedOut, .seconds = timeout};
            ProgramRun finished{.seconds = secondsFor(file)};
            for (const Maze& maze : file.cases) finished.output += rightAnswer(file.kind, maze, {}) + '\n';
            return finished;
        };
    }

    static TestResult stress(std::uint64_t rounds, const Cost& secondsFor) {
        double now = 0;
        return stressProgram(runnerCosting(secondsFor, now),
                             {.kind = Kind::Robot, .rounds = rounds, .test = {.clock = [&] { return now; }}});
    }

    static TestResult judge(const Cost& secondsFor) {
        double now = 0;
        return judgeProgram(runnerCosting(secondsFor, now),
                            {.kind = Kind::Robot, .test = {.clock = [&] { return now; }}});
    }

    /// A program that may be run twice at once. A slow run with the whole limit ends only once `isReleased`
    /// says so, which shows what went on meanwhile.
    struct Overlapped {
        std::function<bool(const MazeFile&)> isSlow;
        std::function<bool()> isReleased;
        bool endsInTime = false;
        std::mutex mutex;
        std::condition_variable changed;
        int wholeRuns = 0;
        int stoppedRuns = 0;
        bool isDiagnosing = false;
        std::atomic<double> now = 0;

        ProgramRun run(const std::string& input, const RunLimits& limits) {
            const bool isWhole = limits.seconds >= 2;
            double cost = 0;
            ProgramRun result = runnerCosting(
                [&](const MazeFile& file) { return isSlow(file) ? 1e9 : 0.002; }, cost)(input, limits);
            if (!isWhole) now = now + cost;
            if (!isWhole || result.end != ProgramRun::End::TimedOut) return result;
            std::unique_lock lock(mutex);
            const bool isFirst = ++wholeRuns == 1;
            changed.notify_all();
            const auto mayEnd = [&] { return isReleased() && (isFirst || !endsInTime || wholeRuns > 2); };
            // A stop is polled, since MinGW's GCC 12 can miss the wake-up of a std::stop_callback.
            for (int polls = 0; !changed.wait_for(lock, std::chrono::milliseconds(5), mayEnd); ++polls) {
                if (!limits.stop.stop_requested() && polls < 24'000) continue;
                stoppedRuns += limits.stop.stop_requested() ? 1 : 0;
                return {.end = ProgramRun::End::Stopped};
            }
            return endsInTime ? runnerCosting([](const MazeFile&) { return 1.0; }, cost)(input, limits)
                              : result;
        }
        ProgramRunner runner() { return std::bind_front(&Overlapped::run, this); }
        TestOptions options() {
            const auto onProgress = [this](const TestProgress& progress) {
                const std::scoped_lock lock(mutex);
                isDiagnosing = isDiagnosing || progress.phase == TestProgress::Phase::Diagnosing;
                changed.notify_all();
            };
            return {.onProgress = onProgress, .hasSpareCore = true, .clock = [this] { return now.load(); }};
        }
    };

    static bool hasLongWalk(const MazeFile& file) {
        return std::ranges::any_of(file.cases, [](const Maze& maze) { return maze.moves > 100'000'000; });
    }

    static double countWiderThan(int width, const MazeFile& file) {
        return static_cast<double>(
            std::ranges::count_if(file.cases, [&](const Maze& maze) { return maze.grid.width() > width; }));
    }

private slots:
    void aSlowStarterGetsManyCasesARun() {
        const TestResult result = stress(
            8, [](const MazeFile& file) { return 0.8 + 0.001 * static_cast<double>(file.cases.size()); });
        QVERIFY(!result.failure);
        QVERIFY(result.done.casesPassed > 400);
    }

    void casesMadeAheadComeInTheOrderOfTheSeries() {
        for (const Kind kind : {Kind::Robot, Kind::Tilt}) {
            StressSeries series(kind, 7, {});
            std::uint64_t index = 0;
            for (const std::size_t count : {2U, 8U, 32U, 1U, 5U, 60U}) {
                const std::vector<Maze> cases = series.take(count);
                series.makeAhead(count);
                QCOMPARE(cases.size(), count);
                for (const Maze& maze : cases) QCOMPARE(maze, stressCase(kind, 7, index++));
            }
        }
    }

    void aStoppedSeriesMakesNoMoreCases() {
        std::stop_source stop;
        StressSeries series(Kind::Robot, 7, stop.get_token());
        QCOMPARE(series.take(3).size(), 3U);
        stop.request_stop();
        series.makeAhead(3);
        QVERIFY(series.take(3).empty());
    }

    void aRightBruteForceIsNotFailed() {
        const TestResult result = stress(20, [](const MazeFile& file) {
            double seconds = 0;
            for (const Maze& maze : file.cases) seconds += maze.grid.width() > 6 ? 3 : 0.001;
            return seconds;
        });
        QVERIFY(!result.failure);
        QVERIFY(result.done.casesPassed >= 20);
    }

    void slowCasesExplainTheirTimeOutTogether() {
        const TestResult result = stress(6, [](const MazeFile& file) {
            return 6.0 * static_cast<double>(std::ranges::count_if(
                             file.cases, [](const Maze& maze) { return maze.grid.width() > 4; }));
        });
        QVERIFY(!result.failure);
        QVERIFY(isThinPass(result));
    }

    void aFixedCostForEachCaseIsNotTakenForTheStart() {
        QVERIFY(!stress(3, [](const MazeFile& file) {
                     return 6.0 * static_cast<double>(file.cases.size());
                 }).failure);
    }

    void aSlowStartDoesNotExplainAHang() {
        QVERIFY(stress(6, [](const MazeFile& file) { return file.cases.size() >= 5 ? 1e9 : 1.0; }).failure);
    }

    void aHangThatNoCaseExplainsIsAFailure() {
        const TestResult result =
            stress(6, [](const MazeFile& file) { return file.cases.size() >= 5 ? 1e9 : 0.01; });
        QCOMPARE(result.failure.value().verdict, Verdict::TimeOut);
        QCOMPARE(result.failure->cases.size(), 5U);
        QCOMPARE(result.evidence.diagnosis.value().name, "state_between_cases");
    }

    void aShortSearchEndsOnTime() {
        for (const double secondsEach : {0.01, 0.1, 0.4, 0.9, 1.5}) {
            double now = 0;
            const auto cost = [&](const MazeFile& file) {
                return 0.002 + secondsEach * countWiderThan(6, file);
            };
            QVERIFY(
                !stressProgram(runnerCosting(cost, now),
                               {.kind = Kind::Robot, .seconds = 5, .test = {.clock = [&] { return now; }}})
                     .failure);
            QVERIFY2(now >= 5 && now < 9, qPrintable(QString::number(now)));
        }
    }

    void aShortSearchStillFindsAHang() {
        double now = 0;
        const auto cost = [](const MazeFile& file) { return countWiderThan(99, file) > 0 ? 1e9 : 0.05; };
        QVERIFY(stressProgram(runnerCosting(cost, now),
                              {.kind = Kind::Robot, .seconds = 0.5, .test = {.clock = [&] { return now; }}})
                    .failure);
    }

    void theJudgeNamesAFileThatIsOnlyTooSlowAsAWhole() {
        const TestResult result =
            judge([](const MazeFile& file) { return 0.01 + 0.3 * countWiderThan(99, file); });
        QVERIFY(result.isTooSlowAsAWhole && !result.evidence.diagnosis && result.evidence.nextStep);
        VERIFY_CONTAINS(QString::fromStdString(result.evidence.facts.at(0).text()),
                        "pass when the file is split up");
        VERIFY_CONTAINS(QString::fromStdString(result.evidence.facts.at(1).text()),
                        "whose width is at least 100");
        QCOMPARE(result.tests.back().name, "14-corners");
        QCOMPARE(result.failure.value().cases, builtInTest(Kind::Robot, 13).cases);
    }

    void theJudgeShrinksACaseThatHangs() {
        // It makes every move, so the cases before the first that hangs are slow too.
        const TestResult result = judge([](const MazeFile& file) {
            double seconds = 0.01;
            for (const Maze& maze : file.cases) seconds += static_cast<double>(maze.moves) / 4e8;
            return seconds;
        });
        QVERIFY(!result.isTooSlowAsAWhole);
        QCOMPARE(result.failure.value().cases.size(), 1U);
        QCOMPARE(result.failure->cases[0].grid.height() * result.failure->cases[0].grid.width(), 2);
        QCOMPARE(result.evidence.diagnosis.value().name, "large_moves");
    }

    void stressSpendsTheWholeLimitOnceAndDiagnosesMeanwhile() {
        Overlapped program{.isSlow = hasLongWalk};
        program.isReleased = [&] { return program.isDiagnosing; };
        const TestResult result =
            stressProgram(program.runner(), {.kind = Kind::Robot, .test = program.options()});
        QCOMPARE(program.wholeRuns, 1);
        QCOMPARE(result.failure.value().run.seconds, 8.0);
        QCOMPARE(result.failure->cases.at(0).grid.height() * result.failure->cases[0].grid.width(), 2);
        QCOMPARE(result.evidence.diagnosis.value().name, "large_moves");
    }

    void theJudgeProvesTheShrunkCaseBesideTheTest() {
        Overlapped program{.isSlow = hasLongWalk};
        program.isReleased = [&] { return program.wholeRuns == 2; };
        const TestResult result =
            judgeProgram(program.runner(), {.kind = Kind::Robot, .test = program.options()});
        QCOMPARE(program.wholeRuns, 2);
        QCOMPARE(result.tests.back().verdict, Verdict::TimeOut);
        QCOMPARE(result.failure.value().run.seconds, 8.0);
        QCOMPARE(result.failure->cases.size(), 1U);
        QCOMPARE(result.evidence.diagnosis.value().name, "large_moves");
    }

    void aSlowTestThatPassesCallsOffTheHunt() {
        Overlapped program{.isSlow = hasLongWalk, .endsInTime = true};
        program.isReleased = [&] { return program.wholeRuns >= 2; };
        const TestResult result =
            judgeProgram(program.runner(), {.kind = Kind::Robot, .test = program.options()});
        QVERIFY(!result.failure);
        QCOMPARE(result.tests.size(), builtInTestCount(Kind::Robot));
        QCOMPARE(program.stoppedRuns, 1);
    }

    void aHangOnEverythingIsReportedByItsWholeRun() {
        Overlapped program{.isSlow = [](const MazeFile&) { return true; }};
        program.isReleased = [&] { return program.wholeRuns == 2; };
        const TestResult result = judgeProgram(program.runner(), {.test = program.options()});
        QVERIFY(result.failsOnEverything);
        QCOMPARE(result.failure.value().run.seconds, 8.0);
    }

    void theEasyCasesRunBesideAFirstTestThatHangs() {
        Overlapped program{.isSlow = [](const MazeFile&) { return true; }};
        program.isReleased = [&] { return program.wholeRuns >= 2; };
        const TestResult result =
            judgeProgram(program.runner(), {.kind = Kind::Robot, .test = program.options()});
        QVERIFY(result.failsOnEverything);
        QCOMPARE(result.tests.at(0).verdict, Verdict::TimeOut);
        QCOMPARE(result.failure.value().cases, builtInTest(Kind::Robot, 0).cases);
    }

    void aSlowAndUnsteadyStartHidesNoHang() {
        int runs = 0;
        const TestResult result = judge([&](const MazeFile& file) {
            return hasLongWalk(file) ? 1e9 : ++runs % 7 == 0 ? 0.055 : 0.008;
        });
        QCOMPARE(result.evidence.diagnosis.value().name, "large_moves");
    }

    void aTimeOutIsShrunkToItsCause() {
        const JudgedRun failure =
            stress(20, [](const MazeFile& file) {
                return std::ranges::max(file.cases, {}, &Maze::moves).moves > 1'000'000 ? 1e9 : 0.01;
            }).failure.value();
        QCOMPARE(failure.verdict, Verdict::TimeOut);
        QCOMPARE(failure.cases.size(), 1U);
        QCOMPARE(failure.cases[0].grid.height() * failure.cases[0].grid.width(), 2);
        QVERIFY(failure.cases[0].moves > 1'000'000 && failure.cases[0].moves < 2'000'000);
    }
};

REGISTER_SUITE(StressPaceTest);

}  // namespace mazestep

#include "stress_pace_test.moc"
