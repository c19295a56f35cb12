#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSplitter>

#include "app/user.hpp"
#include "harness/process.hpp"
#include "puzzles/tilt/explain/trial_lesson.hpp"

namespace mazestep {

/// The chapters and questions of Explain, and the window around them.
class CourseTest : public QObject {
    Q_OBJECT

    static QString outcome(User& user) { return user.text("questionOutcome").simplified(); }

    static int pixelsOf(const QColor& colour, User& user) {
        user.session().playback().seek(user.session().playback().step());
        return user.pixelsOf(colour);
    }

    static QString countsShown(User& user) {
        QStringList texts;
        for (const QLabel* label : user.find("counts").findChildren<QLabel*>())
            if (label->isVisible()) texts << label->text();
        return texts.join('|');
    }

private slots:
    void aWrongPredictionIsDrawnBesideTheRightOne() {
        User user;
        user.open(ringMaze);
        user.press("Ctrl+4");
        VERIFY_CONTAINS(user.text("chapterText"), "starts at row 1, column 1, facing east");
        user.click(Cell{0, 1});
        user.click("checkPrediction");
        VERIFY_CONTAINS(outcome(user), "✓ Right: 1 2 E.");
        QCOMPARE(pixelsOf(Theme::light().bad, user), 0);

        user.press("Return");
        user.session().playback().advance(1000);
        QCOMPARE(user.session().playback().step(), 2U);
        user.enter("prediction", "nonsense");
        QCOMPARE(user.session().playback().step(), 2U);
        user.enter("prediction", "1, 2, w");
        VERIFY_CONTAINS(outcome(user), "✗ Yours: 1 2 W. Right: 2 3 S. It turns right only while");
        QVERIFY(pixelsOf(Theme::light().bad, user) > 50 && pixelsOf(Theme::light().good, user) > 50);
        user.press("Ctrl+Shift+C");
        const QImage exported = QApplication::clipboard()->image();
        for (int y = 0; y < exported.height(); ++y)
            for (int x = 0; x < exported.width(); ++x)
                QVERIFY(exported.pixel(x, y) != Theme::light().bad.rgb());
    }

    void theRobotsQuestionsLeadToTheAnswer() {
        User user;
        user.open(example("robot.txt"));
        user.press("Ctrl+4 4");
        user.click("nextQuestion");
        user.click("answerNo");
        VERIFY_CONTAINS(outcome(user), "Right: Yes. The robot was on that cell at step 2");
        user.click("nextQuestion");
        VERIFY_CONTAINS(user.text("questionText"), "leads to 7 6 W");
        user.click("answerNo");
        user.enter("prediction", "26");
        VERIFY_CONTAINS(outcome(user), "✓ Right: 26.");
        user.press("5");
        user.click("nextQuestion");
        user.enter("prediction", "1");
        VERIFY_CONTAINS(outcome(user), "Right: 14. The cycle starts at step 13, and 1 more");
    }

    void theBoardsQuestionsHaveThePlainAnswers() {
        User user;
        user.open(smallBoard);
        user.press("Ctrl+4");
        for (const plain::Place ball : plain::afterTilts(user.rows(), plain::freeCells(user.rows()), "L"))
            user.click(Cell{ball.row, ball.column});
        user.click("checkPrediction");
        VERIFY_CONTAINS(outcome(user), "✓ Right: 2,2 3,2.");

        user.open(example("tilt.txt"));
        user.press("Ctrl+4 4");
        QCOMPARE(countsShown(user), "1,048,576|all sequences|78,732|with no tilt repeated|53|sets here");
        user.click("nextQuestion");
        VERIFY_CONTAINS(user.text("questionText"), "“LR”");
        user.click("answerYes");
        VERIFY_CONTAINS(outcome(user), "Right: No. The sequence “R” has already left");
        user.click("skipQuestion");
        QCOMPARE(user.text("questionText"), "(hidden)");
    }

    void theChoicesAreRemembered() {
        {
            User user;
            user.open(ringMaze);
            user.press("Ctrl+4 4");
            user.click("stopAsking");
            emit user.find<QComboBox>("codeLanguage").activated(2);
        }
        User user(User::Past::Kept);
        user.open(ringMaze);
        user.press("Ctrl+4");
        QVERIFY(!user.find("questionBox").isVisible());
        user.press("6");
        QCOMPARE(user.find<QPlainTextEdit>("listing").toPlainText() + '\n',
                 runCli({"solution", "--kind", "robot", "--language", "python"}).output.remove('\r'));
    }

    void aChapterBorrowsAMazeThatShowsItsPoint() {
        User user;
        user.open(smallBoard);
        const std::string own = user.documentText();
        for (const auto& [chapter, shown] :
             {std::pair("3", "has “DU” in it"), {"5", "never reaches the hole"}}) {
            user.press(QString("Ctrl+4 ") + chapter);
            user.click("offer");
            VERIFY_CONTAINS(user.text("chapterText"), shown);
            VERIFY_CONTAINS(user.text("caseQuestion"), "An example.");
            user.click(Cell{4, 5});
            user.click("offer");
            QVERIFY(user.session().animation()->grid() == user.session().maze()->grid);
        }
        user.click("offer");
        user.press("Ctrl+1");
        QCOMPARE(user.text("whyImpossible"), "(hidden)");
        QCOMPARE(user.documentText(), own);

        // A borrowed maze must not lack the point too.
        for (const auto& [text, chapters] :
             {std::pair("1 2 1\nE.\n", "25"), {"2 2 9\n..\nW.\n", "25"}, {smallBoard, "234"}}) {
            user.open(text);
            for (const QChar chapter : QString(chapters)) {
                user.press(QString("Ctrl+4 ") + chapter);
                user.click("offer");
                QCOMPARE(
                    user.session().controllers().explainer(user.session().document().kind()).chapter().offer,
                    "");
            }
        }
    }

    void tryingEverySequenceEndsAtTheFirstThatWorks() {
        Random random(5);
        for (int round = 0; round < 20; ++round) {
            const Rows rows = drainingBoard(random, 3 + round % 3);
            const auto lesson = TrialLessonSpec{{.grid = mazeOf(rows).grid}}.build({});
            const std::uint64_t last = lesson->timeline().goal;
            const auto drains = [&](std::uint64_t number) {
                std::string sequence;
                for (int place = 9; place >= 0; --place) sequence += "LRUD"[number >> 2 * place & 3];
                return plain::afterTilts(rows, plain::freeCells(rows), sequence).empty();
            };
            QVERIFY(drains(last - 1) || last == allSequenceCount);
            for (std::uint64_t number = last - std::min<std::uint64_t>(last, 300); number + 1 < last;
                 ++number)
                QVERIFY(!drains(number));
            for (int draw = 0; draw < 100 && last > 1; ++draw) QVERIFY(!drains(random.below(last - 1)));
        }
    }

    void theStarterOpensInJudgeAndReplacesNothingUnasked() {
        User user;
        const QString mazes = user.open(smallBoard);
        const QString mine = user.scratch.write("mine.cpp", "my work");
        user.press("Ctrl+4 6");
        user.click("saveStarter");
        QVERIFY(!qobject_cast<QFileDialog*>(User::dialog())->testOption(QFileDialog::DontConfirmOverwrite));
        qobject_cast<QFileDialog*>(User::dialog())->setOption(QFileDialog::DontConfirmOverwrite);
        user.pickFile(mazes);
        QCOMPARE(contentsOf(mazes), smallBoard);

        user.click("saveStarter");
        user.pickFile(user.scratch.filePath("start"));
        QCOMPARE(
            QString(contentsOf(user.scratch.filePath("start.cpp"))),
            runCli({"solution", "--kind", "tilt", "--language", "cpp", "--starter"}).output.remove('\r'));
        VERIFY_CONTAINS(user.text("judgePrompt"), "to compile start.cpp");
        QCOMPARE(contentsOf(mine), "my work");
    }

    void anotherFileStartsAtTheFirstChapter() {
        User user;
        user.open(example("tilt.txt"));
        user.click("whyNotShorter");
        user.press("PgDown");
        QCOMPARE(user.text("chapterTitle"), "Why not shorter?");
        user.open(smallBoard, "other.txt");
        user.press("Ctrl+4");
        QCOMPARE(user.text("chapterTitle"), "The question");
    }

    void theFirstScreenStatesTheQuestionAndSpellsTheAnswerOut() {
        User user;
        user.open(example("robot.txt"));
        QCOMPARE(user.text("caseQuestion"), "Case 1 of 3. Where is the robot after move L = 10^18?");
        QCOMPARE(user.text("answerMeaning"), "row 7, column 5, facing west");
    }

    void presentingKeepsTheQuestionAndTheAnswerButNoControls() {
        User user;
        user.open(example("tilt.txt"));
        user.press("Space Space F11");
        VERIFY_CONTAINS(user.text("caseQuestion"), "Case 1 of 3.");
        QCOMPARE(user.text("presentedAnswer"), "Answer: LURDRULU");
        QCOMPARE(user.text("presentedSequence"), "Tilts: L [U] R D R U L U");
        user.press("Ctrl+4 4");
        QVERIFY(user.find("searchGraph").isVisible());
        for (const char* control :
             {"chapter1", "questionBox", "bySet", "graphView", "nextChapter", "courseViews"})
            QVERIFY2(!user.find(control).isVisible(), control);
        user.press("Ctrl+1 Ctrl+H");
        QCOMPARE(user.text("presentedAnswer"), "(hidden)");
        QCOMPARE(user.text("presentedSequence"), "(hidden)");
    }

    void tryGivesNoAnswerAway() {
        User user;
        user.open(example("robot.txt"));
        user.press("Ctrl+3 Ctrl+G");
        QVERIFY(User::dialog() == nullptr);
        QVERIFY(!user.caseText(1, Qt::AccessibleTextRole).contains("4 6 E"));
        user.press("Ctrl+1");
        VERIFY_CONTAINS(user.caseText(1, Qt::AccessibleTextRole), "4 6 E");
    }

    void theBoardIsTheLargestThingInEveryMode() {
        for (const char* file : {"robot.txt", "tilt.txt"}) {
            User user;
            user.open(example(file));
            for (const QSize size : {QSize(760, 560), QSize(1366, 700), QSize(1920, 1000)}) {
                user.window->resize(size);
                for (const char* keys : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4 1", "4", "5", "6", "Ctrl+5"}) {
                    user.press(keys);
                    const auto* columns = user.window->findChild<QSplitter*>();
                    const QList<int> widths = columns->sizes();
                    QVERIFY2(widths[1] > widths[0] && widths[1] > widths[2], keys);
                    for (int column = 0; column < 3; ++column) {
                        const QWidget* pane = columns->widget(column);
                        QVERIFY2(pane->isHidden() || (pane->width() >= pane->minimumSizeHint().width() &&
                                                      pane->geometry().right() < size.width()),
                                 keys);
                    }
                }
            }
        }
    }
};

REGISTER_SUITE(CourseTest);

}  // namespace mazestep

#include "course_test.moc"
