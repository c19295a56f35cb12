#include "platform/process.hpp"

#include <QDir>
#include <QProcess>
#include <algorithm>
#include <future>
#include <vector>

#include "harness/files.hpp"
#include "harness/process.hpp"
#include "harness/suite.hpp"
#include "platform/capture.hpp"
#include "platform/failure.hpp"
#include "platform/file_lock.hpp"

namespace mazestep {

class ProcessTest : public QObject {
    Q_OBJECT

    using End = ProcessResult::End;
    static constexpr std::uint64_t mebibyte = 1 << 20;
    static constexpr int patience = 120'000;

    static std::string puppet() { return solutionPath("puppet").toStdString(); }
    static std::string crasher() { return solutionPath("crasher").toStdString(); }
    static bool isHeld(const QString& lock) { return !FileLock::tryToTake(lock.toStdString()); }

    /// A run that lasts until it is stopped, and holds a lock meanwhile.
    struct Holder {
        explicit Holder(const std::vector<std::string>& command)
            : result(std::async(std::launch::async, [command, token = stop.get_token()] {
                  return runProcess({.command = command}, token);
              })) {}
        ~Holder() { stop.request_stop(); }

        End finish() {
            stop.request_stop();
            return result.get().end;
        }

        std::stop_source stop;
        std::future<ProcessResult> result;
    };

private slots:
    void theProgramGetsWhatIsDescribed() {
        const Scratch scratch;
        scratch.write("한글 폴더/file", "");
        const ProcessResult result = runProcess({.command = {puppet(), "describe", "", "a b", "\"q\"",
                                                             "end\\", "a b\\", "\\\"", "*", "%PATH%", "미로"},
                                                 .folder = scratch.filePath("한글 폴더").toStdString(),
                                                 .environment = {{"PUPPET_VALUE", "값"}},
                                                 .input = "1\r\n2\n"});
        QCOMPARE(result.output, "file|1\r\n2\n|값|한글 폴더||a b|\"q\"|end\\|a b\\|\\\"|*|%PATH%|미로");
        QCOMPARE(result.end, End::Exited);
        QCOMPARE(result.code, 0);
    }

    void tellsWhetherTheInputWasRead() {
        QVERIFY(runProcess({.command = {puppet(), "narrate"}, .input = "1 2 1\nE.\n"}).hasReadInput);
        QVERIFY(!runProcess({.command = {puppet(), "exit", "0"}, .input = "1 2 1\nE.\n"}).hasReadInput);
    }

    void anExitCodeIsNoCrash() {
        const ProcessResult result = runProcess({.command = {puppet(), "exit", "7"}});
        QCOMPARE(result.end, End::Exited);
        QCOMPARE(result.code, 7);
    }

    void aCrashIsNamed() {
        const ProcessResult result =
            runProcess({.command = {crasher()}, .limits = {.stackBytes = 64 * mebibyte}});
        QCOMPARE(result.end, End::Crashed);
        QCOMPARE(result.crash, CrashKind::BadAccess);
        QCOMPARE(result.crashName, isWindows ? "0xC0000005 ACCESS_VIOLATION" : "SIGSEGV");
    }

    void theStackIsRaised() {
        NEEDS_POSIX("a stack limit that is set when a program starts");
        const ProcessLimits limits{.stackBytes = 64 * mebibyte};
        QCOMPARE(runProcess({.command = {crasher(), "30000"}, .limits = limits}).end, End::Exited);
    }

    void aStackOverflowIsTold() {
        const ProcessLimits limits{.stackBytes = 64 * mebibyte};
        QCOMPARE(runProcess({.command = {crasher(), "300000"}, .limits = limits}).crash,
                 CrashKind::StackOverflow);
    }

    void aProgramThatWaitsForABusyProcessorIsNotTimedOut() {
        const ProcessLimits limits{.wallSeconds = 3, .processorSeconds = 2, .wallPerProcessorSecond = 10};
        QVERIFY(!exceededLimit({.wallSeconds = 19, .processorSeconds = 1.9}, limits));
        QVERIFY(exceededLimit({.wallSeconds = 3.2, .processorSeconds = 0.01}, limits) == End::TimedOut);
        QVERIFY(exceededLimit({.wallSeconds = 2.1, .processorSeconds = 2.1}, limits) == End::TimedOut);
    }

    void eachLimitEndsTheProgram() {
        const Scratch scratch;
        const std::string lock = scratch.filePath("lock").toStdString();
        QCOMPARE(runProcess({.command = {puppet(), "hold", lock}, .limits = {.wallSeconds = 0.1}}).end,
                 End::TimedOut);
        const ProcessResult spin =
            runProcess({.command = {puppet(), "spin"}, .limits = {.processorSeconds = 0.2}});
        QCOMPARE(spin.end, End::TimedOut);
        QVERIFY(spin.processorSeconds > 0.2);
        QCOMPARE(
            runProcess({.command = {puppet(), "fill", "150"}, .limits = {.memoryBytes = 100 * mebibyte}}).end,
            End::OutOfMemory);
        const ProcessResult flood =
            runProcess({.command = {puppet(), "flood"}, .limits = {.outputBytes = 10'000}});
        QCOMPARE(flood.end, End::Flooded);
        QCOMPARE(flood.output, std::string(10'000, 'x'));
    }

    void peakMemoryIsTheProgramsAndNotOurs() {
        const std::string ours(300 * mebibyte, 'x');
        // The second run needs a new keeper, which is started while we are large.
        const Scratch scratch;
        const Holder other({puppet(), "hold", scratch.filePath("lock").toStdString()});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(scratch.filePath("lock.taken")), patience);
        const ProcessResult result = runProcess({.command = {puppet(), "fill", "60"},
                                                 .input = std::string_view(ours).substr(ours.size() - 1),
                                                 .limits = {.memoryBytes = 200 * mebibyte}});
        QCOMPARE(result.end, End::Exited);
        QVERIFY2(result.peakMemoryBytes > 60 * mebibyte, std::to_string(result.peakMemoryBytes).c_str());
    }

    void longErrorsKeepWholeLinesAtBothEnds() {
        const ProcessResult result =
            runProcess({.command = {puppet(), "chatter"}, .limits = {.keptErrorBytes = 50}});
        QCOMPARE(result.errors, "line 1\nline 2\nline 3\n[...]\nline 4999\nline 5000\n");
        QVERIFY(result.isErrorsCut);
        QCOMPARE(std::ranges::count(runProcess({.command = {puppet(), "chatter"}}).errors, '\n'), 5000);
    }

    void aStopEndsItsOwnDescendantsAndNoOthers() {
        const Scratch scratch;
        const QString first = scratch.filePath("first");
        const QString second = scratch.filePath("second");
        Holder nested({puppet(), "run", puppet(), "hold", first.toStdString()});
        Holder other({puppet(), "hold", second.toStdString()});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(first + ".taken") && QFile::exists(second + ".taken"),
                                 patience);
        QCOMPARE(nested.finish(), End::Stopped);
        QVERIFY(!isHeld(first));
        QVERIFY(isHeld(second));
        QCOMPARE(other.finish(), End::Stopped);
        QVERIFY(!isHeld(second));
    }

    void aRunsOwnStopEndsIt() {
        const Scratch scratch;
        std::stop_source own;
        own.request_stop();
        const std::string lock = scratch.filePath("lock").toStdString();
        QCOMPARE(runProcess({.command = {puppet(), "hold", lock}, .ownStop = own.get_token()}).end,
                 End::Stopped);
    }

    void anOrphanInItsOwnSessionIsEnded() {
        NEEDS_POSIX("sessions");
        if (!findProgram("setsid")) QSKIP("this system has no setsid");
        const Scratch scratch;
        const QString lock = scratch.filePath("lock");
        const std::string script = R"(setsid "$0" hold "$1" & until [ -e "$1.taken" ]; do sleep 0.01; done)";
        QCOMPARE(runProcess({.command = {"sh", "-c", script, puppet(), lock.toStdString()}}).code, 0);
        QVERIFY(!isHeld(lock));
    }

    void nothingOutlivesAKillOfUs() {
        const Scratch scratch;
        const QString lock = scratch.filePath("lock");
        QProcess parent;
        parent.start(solutionPath("puppet"), {"run", solutionPath("puppet"), "hold", lock});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(lock + ".taken"), patience);
        QVERIFY(isHeld(lock));
        parent.kill();
        parent.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(!isHeld(lock), patience);
    }

    void ctrlCLetsACommandFinishAndThenEndsIt() {
        const Scratch scratch;
        const QString state = scratch.filePath("state");
        const auto isWaiting = [&] { return QFile::exists(state); };
        QCOMPARE(runAndInterrupt(solutionPath("puppet"), {"finish", state}, isWaiting).code, endedByCtrlC);
        QCOMPARE(contentsOf(state), "finished");
    }

    void otherSignalsToEndDoTheSame() {
        NEEDS_POSIX("signals");
        for (const auto& [name, code] : {std::pair("QUIT", "131"), {"TERM", "143"}}) {
            const Scratch scratch;
            const Finished run = runShell(R"("$1" finish "$2" & until [ -s "$2" ]; do sleep 0.01; done
                                             kill -$3 $!; wait $!; echo $? $(<"$2"))",
                                          {solutionPath("puppet"), scratch.filePath("state"), name});
            QCOMPARE(run.output, QString(code) + " finished\n");
        }
    }

    void programsAreFoundByName() {
        const QByteArray path = qgetenv("PATH");
        QVERIFY(!findProgram("puppet"));
        QVERIFY_THROWS_EXCEPTION(Failure, runProcess({.command = {"puppet", "exit", "0"}}));
        qputenv("PATH", path + QString(QDir::listSeparator()).toUtf8() + QFile::encodeName(solutionPath("")));
        const std::string found = findProgram("puppet").value_or("");
        const int code = runProcess({.command = {"puppet", "exit", "3"}}).code;
        qputenv("PATH", path);
        QCOMPARE(QFileInfo(QString::fromStdString(found)), QFileInfo(solutionPath("puppet")));
        QCOMPARE(code, 3);
    }
};

REGISTER_SUITE(ProcessTest);

}  // namespace mazestep

#include "process_test.moc"
