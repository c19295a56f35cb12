#include <QPlainTextEdit>

#include "app/user.hpp"
#include "judge/validate.hpp"
#include "puzzles/robot/robot_run.hpp"

namespace mazestep {

/// The "Find my bug" dock.
class CheckingTest : public QObject {
    Q_OBJECT

    static QString inQuotes(const QString& solution) { return '"' + solutionPath(solution) + '"'; }

    /// robot_entry_heading gets only the second wrong.
    static constexpr const char* twoMazes = "1 2 1\nE.\n1 2 5\nN.\n";

private slots:
    void runsMyProgramAndMarksEachCase() {
        User user;
        user.open(twoMazes);
        QVERIFY(!user.find("checkDock").isVisible());
        user.press("Ctrl+R");
        user.type(inQuotes("robot_entry_heading"));
        user.press("Return");
        QCOMPARE(user.caseText(0, Qt::AccessibleDescriptionRole), "✓ right");
        QCOMPARE(user.caseText(1, Qt::AccessibleDescriptionRole), "✗ wrong");
        QCOMPARE(user.text("myAnswer"), "1 2 N");
        user.press("Ctrl+D");
        QCOMPARE(user.caseText(1, Qt::AccessibleDescriptionRole), "");
    }

    void checksPastedOrOpenedOutput() {
        User user;
        user.open(twoMazes);
        user.press("Ctrl+B");
        user.find("programOutput").setFocus();
        user.paste("1 2 E\n1 1 W\n");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("report").startsWith("Right: 1 of 2."), 30'000);
        user.click("openOutput");
        user.pickFile(user.scratch.write("output", "1 2 E 1 2 E"));
        VERIFY_CONTAINS(user.text("report"), "Right: 2 of 2.");
    }

    void findsAndOpensAFailingMaze() {
        User user;
        user.press("Ctrl+Shift+R");
        user.type(inQuotes("robot_turns_count"));
        user.press("Return");
        QCOMPARE(validateFile(user.documentText()).cases, 1U);
        const auto& run = user.run<RobotRun>();
        QVERIFY(run.spec().claimed && run.answer() && run.spec().claimed != run.answer());
        VERIFY_CONTAINS(user.text("report"), "Found with seed");
    }

    void aRunCanBeCancelledAndAFailureToStartIsExplained() {
        User user;
        user.open(twoMazes);
        user.press("Ctrl+B");
        user.enter("timeout", "3600");
        user.waits = false;
        user.enter("command", "sleep 3600");
        user.waits = true;
        user.press("Esc");
        QCOMPARE(user.text("report"), "Stopped.");
        user.enter("command", "./missing");
        VERIFY_CONTAINS(user.text("bannerText"), "cannot start ./missing");
    }

    void theCommandIsRememberedButRunsOnlyWhenAsked() {
        const Scratch scratch;
        {
            User user;
            user.press("Ctrl+R Ctrl+Shift+R");
            user.type("touch \"" + scratch.filePath("$it ran") + '"');
        }
        User user(User::Past::Kept);
        user.open(twoMazes);
        user.press("Ctrl+B");
        QCOMPARE(scratch.names(), QStringList());
        user.press("Ctrl+R");
        QCOMPARE(scratch.names(), QStringList{"$it ran"});
    }
};

REGISTER_SUITE(CheckingTest);

}  // namespace mazestep

#include "checking_test.moc"
