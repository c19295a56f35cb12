#include <QWheelEvent>

#include "app/user.hpp"
#include "puzzles/tilt/sequence_strip.hpp"
#include "puzzles/tilt/tilt_run.hpp"
#include "window/transport/timeline_bar.hpp"

namespace mazestep {

class WatchingTest : public QObject {
    Q_OBJECT

private slots:
    void theRobotPanelPlacesL() {
        User user;
        user.open(ringMaze);
        QCOMPARE(user.text("robotAnswer"), "1 1 N");
        QCOMPARE(user.text("tail"), "1");
        QCOMPARE(user.text("period"), "8");
        QCOMPARE(user.text("placing"), "1 + (16 - 1) mod 8 = 8");
        user.paste("1 2 0\nE.");
        VERIFY_CONTAINS(user.text("placing"), "within the tail");
    }

    void theTransportKeys() {
        User user;
        user.open("1 4 7\n..N.\n1 2 1\nE.\n");
        user.press("Space Space");
        QCOMPARE(user.text("caption"), "Step 2: blocked E and S, turned W, moved to 1 3");
        for (const auto& [key, step] : {std::pair("Backspace", "1"),
                                        {"End", "7"},
                                        {"Space", "8"},
                                        {"C", "1"},
                                        {"Home", "0"},
                                        {"Backspace", "0"}}) {
            user.press(key);
            QCOMPARE(user.text("step"), step);
        }
        user.press("+ + -");
        QCOMPARE(user.text("speed"), "4 steps/s");
        user.press("PgDown");
        QCOMPARE(user.text("robotAnswer"), "1 2 E");
        user.press("PgUp");
        QCOMPARE(user.text("robotAnswer"), "1 4 E");
    }

    void anyStepIsInReach() {
        User user;
        user.open(ringMaze);
        for (const auto& [typed, step] : {std::pair("1e18", "1000000000000000000"),
                                          {"+9", "1000000000000000009"},
                                          {"18446744073709551615", "18446744073709551615"}}) {
            user.press("Ctrl+G");
            user.type(typed);
            user.press("Return");
            QCOMPARE(user.text("step"), step);
        }
        user.press("Space");
        QCOMPARE(user.text("state"), "2 1 N");

        user.enter("lapField", "1,000");
        auto& timeline = dynamic_cast<TimelineBar&>(user.find("timeline"));
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, QPoint(qRound(timeline.xOf(3)), 20));
        QCOMPARE(user.text("step"), QString::number(999 * 8 + 3));
        user.click({2, 2});
        QCOMPARE(user.text("step"), QString::number(999 * 8 + 4));
    }

    void playPausesAtLAndThenGoesOn() {
        User user;
        user.open(ringMaze);
        Playback& playback = user.session().playback();
        user.press("Return");
        playback.advance(100);
        QCOMPARE(user.text("step"), "16");
        QVERIFY(!playback.isPlaying());
        user.press("Return");
        QTRY_VERIFY_WITH_TIMEOUT(playback.step() > 16, 30'000);
        user.press("Return");
        QVERIFY(!playback.isPlaying());
    }

    void aTextFieldKeepsItsKeys() {
        User user;
        user.open(ringMaze);
        user.press("Space Space");
        user.find("lapField").setFocus();
        user.press("End Backspace Space Home");
        QCOMPARE(user.text("step"), "2");
    }

    void theBallsDrop() {
        User user;
        user.open(smallBoard);
        QCOMPARE(user.text("ballsLeft"), "4");
        user.press("Space");
        QCOMPARE(user.text("caption"), "Step 1: tilted L: 0 dropped, 2 merged, 2 left");
        auto& strip = dynamic_cast<SequenceStrip&>(user.find("sequence"));
        QTest::mouseClick(&strip, Qt::LeftButton, {}, strip.rectOf(1).center());
        QCOMPARE(user.text("ballsLeft"), "0");
    }

    void xhaeExplainsItself() {
        User user;
        user.open(contentsOf(sourcePath("resources/examples/tilt-xhae.txt")));
        VERIFY_CONTAINS(user.text("explanation"), "needs more than 10 tilts");
        user.click("findOptimum");
        QCOMPARE(user.run<TiltRun>().spec().sequence, plain::shortest(user.rows()).value());
        QCOMPARE(user.session().answers().text().value(), "XHAE\nXHAE\n");

        user.press("PgDown");
        VERIFY_CONTAINS(user.text("explanation"), "Impossible");
        QCOMPARE(user.run<TiltRun>().stuckCount(), plain::stuckCells(user.rows()).size());
        QCOMPARE(user.text("findOptimum"), "(hidden)");
    }

    void zoomPanFitAndHover() {
        User user;
        Random random(1);
        user.open(("60 60 1\n" + joined(randomRobotMaze(random, 60, 60))).c_str());
        const QPoint fitted = user.pointOf({30, 40});
        QTest::mouseMove(user.window->windowHandle(), user.board().mapTo(user.window.get(), fitted));
        VERIFY_CONTAINS(user.text("pointedAt"), "row 31, column 41");

        const double cell = user.board().viewport().cellSize();
        QWheelEvent wheel(fitted, fitted, {}, {0, 600}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&user.board(), &wheel);
        QVERIFY(user.board().viewport().cellSize() > 2 * cell);
        QCOMPARE(user.board().viewport().cellAt(fitted), (Cell{30, 40}));
        user.drag({30, 40}, {27, 38});
        QCOMPARE(user.board().viewport().cellAt(fitted), (Cell{33, 42}));
        user.press("F");
        QCOMPARE(user.pointOf({30, 40}), fitted);
    }

    void helpStatesTheRulesAndKeys() {
        User user;
        for (const auto& [key, part] :
             {std::pair("F1", "turns right"), {"F1", "XHAE"}, {"Ctrl+/", "Ctrl+G"}}) {
            user.press(key);
            VERIFY_CONTAINS(
                User::dialog()->findChild<QAbstractScrollArea*>()->property("plainText").toString(), part);
            user.press("Esc");
        }
    }
};

REGISTER_SUITE(WatchingTest);

}  // namespace mazestep

#include "watching_test.moc"
