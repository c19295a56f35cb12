#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTreeWidget>

#include "app/user.hpp"
#include "harness/process.hpp"
#include "judge/test_set.hpp"
#include "judge/validate.hpp"
#include "puzzles/robot/robot_animation.hpp"
#include "runner/recipes.hpp"

namespace mazestep {

/// Judge mode.
class CheckingTest : public QObject {
    Q_OBJECT

    static QString inQuotes(const QString& solution) { return '"' + solutionPath(solution) + '"'; }

    /// robot_entry_heading gets only the second wrong.
    static constexpr const char* twoMazes = "1 2 1\nE.\n1 2 5\nN.\n";

    /// The C solution, with one piece of its text replaced.
    static QByteArray solutionWith(const char* right, const char* wrong) {
        return contentsOf(sourcePath("tests/solutions/sources/robot_walk.h")).replace(right, wrong) +
               "char text[1 << 22];\nint main(void) { fread(text, 1, sizeof text - 1, stdin); "
               "answer_all(text); }\n";
    }

    static QString factsShownTo(User& user) {
        QString facts;
        for (const QLabel* label : user.window->findChildren<QLabel*>("fact"))
            if (label->isVisible()) facts += label->text();
        return facts;
    }

    static void runOnOpenCases(User& user, const QString& command) {
        user.press("Ctrl+5 Ctrl+A");
        user.type(command);
        user.press("Ctrl+R");
    }

private slots:
    void goesFromADroppedSourceToItsBugAndSeesTheFixHold() {
        NEEDS_PROGRAM("gcc");
        User user;
        const QString source = user.scratch.write("my sol.c", "int main(void) { oops }\n");
        user.drop(source);
        VERIFY_CONTAINS(user.text("judgePrompt"), "Press Enter to compile my sol.c");
        QCOMPARE(user.text("timeout"), "(hidden)");
        QVERIFY(user.find("command").hasFocus());
        user.press("Return");
        QCOMPARE(user.text("judgeVerdict"), "Compile error");
        VERIFY_CONTAINS(user.text("debugOutput"), "my sol.c:1:");

        user.scratch.write("my sol.c", solutionWith("step <= moves", "step < moves"));
        QTRY_COMPARE_WITH_TIMEOUT(user.text("judge"), "Judge again", 60'000);
        user.click("judge");
        QCOMPARE(user.text("judge"), "Judge");
        QCOMPARE(user.text("judgeVerdict"), "Wrong answer");
        QCOMPARE(user.find<QTreeWidget>("tests").topLevelItem(0)->text(0), "✗ 01-one-maze");
        VERIFY_CONTAINS(factsShownTo(user), "one move too early");
        VERIFY_CONTAINS(user.text("diagnosis"), "off by one");
        QCOMPARE(user.text("nextStep"), "(hidden)");
        QCOMPARE(user.session().mode(), Mode::Judge);
        user.press("F9");
        const std::string firstFailure = user.documentText();
        QCOMPARE(QGuiApplication::clipboard()->text().toStdString(), firstFailure);

        user.scratch.write("my sol.c",
                           solutionWith("long long moves = strtoll", "long long moves = (unsigned)strtoll"));
        user.press("Ctrl+R");
        VERIFY_CONTAINS(user.text("diagnosis"), "only a large L breaks it");
        QCOMPARE(user.caseText(0, Qt::AccessibleDescriptionRole), "✗ wrong");
        QCOMPARE(user.caseText(1, Qt::AccessibleDescriptionRole), "✓ right");
        QVERIFY(user.documentText().ends_with(firstFailure));

        user.scratch.write("my sol.c", solutionWith("moves", "moves"));
        user.press("Ctrl+R");
        QCOMPARE(user.text("report"), "Right: 2 of 2.");
        QCOMPARE(user.text("judgeVerdict"), "Accepted");
        QCOMPARE(user.find<QTreeWidget>("tests").topLevelItemCount(),
                 static_cast<int>(builtInTestCount(Kind::Robot)));
        VERIFY_CONTAINS(user.text("judgeLimits"), "8 s of this machine's processor time, and 512\u00A0MiB");
    }

    void withNoDiagnosisItOffersTheMissedSequence() {
        User user;
        user.open("2\n3 3\n###\n#.O\n###\n4 4\n####\n#..#\n#..#\n#O##\n");
        runOnOpenCases(user, inQuotes("tilt_never_down"));
        VERIFY_CONTAINS(factsShownTo(user), "has the letter D");
        QCOMPARE(user.text("diagnosis"), "(hidden)");
        VERIFY_CONTAINS(user.text("nextStep"), "It missed LD");
        user.press("PgUp");
        user.click("replayMissed");
        QCOMPARE(user.session().mode(), Mode::Watch);
        QCOMPARE(user.session().caseIndex(), 1U);
    }

    void aVerdictIsNotKeptForAnotherProgram() {
        User user;
        user.open("1 2 0\nE.\n1 2 18446744073709551615\nE.\n");
        runOnOpenCases(user, inQuotes("robot_late_remainder"));
        QCOMPARE(user.text("judgeVerdict"), "Wrong answer");
        VERIFY_CONTAINS(user.text("report"), "The judge never gives a case like case 1");
        user.press("Ctrl+5");
        user.type("x");
        QCOMPARE(user.text("judgeVerdict"), "(hidden)");
    }

    void anAnswerOfAnEarlierRunIsNotShownAsYours() {
        User user;
        user.open("1 2 5\nN.\n");
        runOnOpenCases(user, inQuotes("robot_entry_heading"));
        QCOMPARE(user.text("programAnswer"), "1 2 N");
        QVERIFY(user.animation<RobotAnimation>().spec().claimed);
        for (const QString& command :
             {inQuotes("puppet") + " narrate", inQuotes("crasher"), QString("./missing")}) {
            runOnOpenCases(user, command);
            QVERIFY(user.text("programAnswer") != "1 2 N");
            QVERIFY(!user.animation<RobotAnimation>().spec().claimed);
        }
    }

    void showsEachCasesOwnCrashAndDebugOutput() {
        User user;
        user.open(twoMazes);
        user.press("Ctrl+B");
        QVERIFY(user.find("command").hasFocus());
        user.type(inQuotes("puppet") + " narrate");
        user.press("Ctrl+R");
        QCOMPARE(user.text("judgeVerdict"), "Crash");
        VERIFY_CONTAINS(user.text("report"), "The program ended with exit status 3");
        QCOMPARE(user.caseText(0, Qt::AccessibleDescriptionRole), "✓ right");
        QCOMPARE(user.caseText(1, Qt::AccessibleDescriptionRole), "✗ failed");
        QCOMPARE(user.text("debugOutput").section('\n', 1), "L is 5\n");
        user.press("PgUp");
        QCOMPARE(user.text("debugOutput").section('\n', 1), "L is 1\n");
    }

    void drawsTheProgramsTraceBesideTheRightPath() {
        NEEDS_PROGRAM(pythonCommand());
        User user;
        user.open("3 3 4\n...\n.#.\n.E.\n");
        runOnOpenCases(user, QString::fromStdString(pythonCommand()) + " '" +
                                 sourcePath("tests/solutions/sources/traced_left_turn.py") + "' ");
        VERIFY_CONTAINS(user.text("report"),
                        "first goes wrong at step 2: it has 2 3 N, and the robot is at 3 2 W");
        const int withTrace = user.pixelsOf(Theme::light().bad);
        user.click("judgeOptions");
        const QString output = user.text("programOutput");
        user.click("openOutput");
        user.pickFile(user.scratch.write("output", output.toUtf8()));
        QVERIFY(user.pixelsOf(Theme::light().bad) < withTrace - 100);
    }

    void blamesNoMazeIfTheProgramFailsOnEverything() {
        User user;
        user.open(twoMazes);
        runOnOpenCases(user, inQuotes("tilt_right"));
        VERIFY_CONTAINS(user.text("diagnosis"), "the other problem");
        QCOMPARE(user.caseText(0, Qt::AccessibleDescriptionRole), "");
        QVERIFY(!user.find("copyFailingInput").isVisible());
    }

    void aRecipeIsSavedOnlyIfItIsValid() {
        User user;
        user.pickMenuItem("Recipes");
        user.find<QPlainTextEdit>("ownRecipes").setPlainText(R"({"Lua": {"extensions": ".lua"}})");
        user.click("saveRecipes");
        VERIFY_CONTAINS(user.text("recipesProblem"), "needs the fields extensions and run");
        user.find<QPlainTextEdit>("ownRecipes")
            .setPlainText(R"({"Lua": {"extensions": ".lua", "run": "lua {source}"}})");
        user.click("saveRecipes");
        user.drop(user.scratch.write("sol.lua", "print(1)"));
        VERIFY_CONTAINS(user.text("judgePrompt"), "to compile sol.lua");
    }

    void runsMyProgramAndMarksEachCase() {
        User user;
        user.open(twoMazes);
        user.press("Ctrl+R");
        user.type(inQuotes("robot_entry_heading"));
        user.press("Return");
        QCOMPARE(user.caseText(0, Qt::AccessibleDescriptionRole), "✓ right");
        QCOMPARE(user.caseText(1, Qt::AccessibleDescriptionRole), "✗ wrong");
        QCOMPARE(user.text("programAnswer"), "1 2 N");
        QCOMPARE(user.text("judgeAnswer"), "1 2 E");
        user.press("Ctrl+D");
        QCOMPARE(user.caseText(1, Qt::AccessibleDescriptionRole), "");
    }

    void checksPastedOrOpenedOutput() {
        User user;
        user.open(twoMazes);
        user.press("Ctrl+B");
        user.click("judgeOptions");
        user.find("programOutput").setFocus();
        user.paste("1 2 E\n1 1 W\n");
        QTRY_VERIFY_WITH_TIMEOUT(user.text("report").startsWith("Right: 1 of 2."), 30'000);
        user.click("openOutput");
        user.pickFile(user.scratch.write("cut short", "1 2 E"));
        QCOMPARE(user.caseText(1, Qt::AccessibleDescriptionRole), "✗ failed");
        user.click("openOutput");
        user.pickFile(user.scratch.write("output", "1 2 E 1 2 E"));
        VERIFY_CONTAINS(user.text("report"), "Right: 2 of 2.");
    }

    void findsAndOpensAFailingMaze() {
        User user;
        user.press("Ctrl+5");
        user.click("judgeOptions");
        user.enter("stressSeed", "77");
        user.press("Ctrl+Shift+R");
        user.type(inQuotes("robot_turns_count"));
        user.press("Return");
        QCOMPARE(validateFile(user.documentText()).cases, 1U);
        const auto& run = user.animation<RobotAnimation>();
        QVERIFY(run.spec().claimed && run.answer() && run.spec().claimed != run.answer());
        VERIFY_CONTAINS(user.text("report"), "Found with seed 77");
    }

    void aRunCanBeCancelledAndAFailureToStartIsExplained() {
        User user;
        user.open(twoMazes);
        user.press("Ctrl+B");
        user.click("judgeOptions");
        user.enter("timeout", "soon");
        user.enter("command", "'" + solutionPath("puppet") + "' sleep");
        VERIFY_CONTAINS(user.text("bannerText"), "The time limit is a number");
        user.enter("timeout", "3600");
        user.waits = false;
        user.click("judge");
        user.waits = true;
        user.press("Esc");
        QCOMPARE(user.text("report"), "Stopped.");
        QCOMPARE(user.text("judgeVerdict"), "(hidden)");
        user.enter("command", "./missing");
        VERIFY_CONTAINS(user.text("bannerText"), "cannot start ./missing");
        const Scratch empty;
        user.enter("command", empty.path());
        VERIFY_CONTAINS(user.text("bannerText"), "holds no source");
    }

    void theCommandIsRememberedButRunsOnlyWhenAsked() {
        const Scratch scratch;
        {
            User user;
            user.press("Ctrl+R Ctrl+Shift+R");
            user.type("'" + solutionPath("puppet") + "' touch \"" + scratch.filePath("$it ran") + '"');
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
