#include <QTabBar>
#include <QWheelEvent>

#include "app/user.hpp"
#include "puzzles/tilt/explain/search_view.hpp"

namespace mazestep {

/// Explain, through the real window.
class ExplainingTest : public QObject {
    Q_OBJECT

    static QString markedLine(User& user) { return user.find("listing").accessibleDescription(); }

    static QString caption(User& user) {
        return user.find("caption").property("text").toString().simplified();
    }

    static void goTo(User& user, int step) {
        user.session().playback().seek(static_cast<std::uint64_t>(step));
        user.settle();
    }

    static QImage pictureOf(User& user, const char* id) {
        user.session().playback().seek(user.session().playback().step());
        return user.find(id).grab().toImage();
    }

    /// The colour of the main board in the middle of a cell.
    static QColor colourAt(User& user, Cell cell) {
        const QImage picture = pictureOf(user, "board");
        return picture.pixelColor(user.pointOf(cell) * picture.devicePixelRatio());
    }

    static plain::Balls ballsShown(User& user) {
        plain::Balls balls;
        for (const plain::Place place : plain::freeCells(user.rows()))
            if (colourAt(user, {place.row, place.column}) == Theme::light().cycle) balls.insert(place);
        return balls;
    }

private slots:
    void theRobotFillsItsTableAndPlacesL() {
        User user;
        user.open(example("robot.txt"));
        user.press("Ctrl+4 4");
        QCOMPARE(markedLine(user), "path.push_back({row, col, dir});");
        goTo(user, 6);
        VERIFY_CONTAINS(caption(user), "Same cell, another heading: no repeat");
        QCOMPARE(user.text("values").simplified(), "step = 6, row = 2, col = 6, dir = 1");

        user.pickMenuItem("Questions in Explain");
        user.press("Return");
        user.session().playback().advance(1000);
        QVERIFY(!user.session().playback().isPlaying());
        VERIFY_CONTAINS(caption(user), "7 6 W was first seen at step 13, so the period is 39 - 13 = 26");
        user.press("Space");
        VERIFY_CONTAINS(caption(user), "steps 13 to 38 repeat");
        user.click("nextChapter");
        VERIFY_CONTAINS(user.text("chapterText"),
                        "step 12 has 7 7 W, but each lap ends with 7 7 S, first at step 38");
        for (const auto& [line, words] :
             {std::pair("int period = step - tail;",
                        "on the cycle, but its heading is not: step 30 has 3 7 N"),
              {"long long rest = L - tail;", "leaves 999,999,999,999,999,987"},
              {"int offset = rest % period;", "38,461,538,461,538,461 of them leaves 1"},
              {"int folded = tail + offset;", "is step 14"},
              {"return path[folded];", "the answer is 7 5 W"}}) {
            user.press("Space");
            QCOMPARE(markedLine(user), line);
            VERIFY_CONTAINS(caption(user), words);
        }
    }

    void everyRobotEndsOnThePlainAnswer() {
        User user;
        Random random(1);
        for (int round = 0; round < 12; ++round) {
            const Rows rows = round == 0 ? Rows{"E."} : randomRobotMaze(random, 5, 6);
            const std::uint64_t moves = round % 2 == 0 ? random.below(8) : random.next();
            user.open(QString("%1 %2 %3\n").arg(rows.size()).arg(rows[0].size()).arg(moves).toUtf8() +
                      QByteArray::fromStdString(joined(rows)));
            user.press("Ctrl+4 5 End");
            VERIFY_CONTAINS(caption(user),
                            "the answer is " + QString::fromStdString(plain::walkOf(rows)->after(moves)));
        }
    }

    void theTrailGrowsAndShrinksAgain() {
        User user;
        user.open(ringMaze);
        user.press("Ctrl+4 4 Space");
        const QImage early = pictureOf(user, "board");
        QCOMPARE(user.session().frame()->noteOn({2, 2}), "not in the table");
        user.click(Cell{2, 2});
        QCOMPARE(user.session().frame()->noteOn({2, 2}), "first visits: facing S at step 4");
        QVERIFY(pictureOf(user, "board") != early);
        user.press("Home Space Space Backspace");
        QTest::mouseMove(&user.find("caption"));
        QCOMPARE(pictureOf(user, "board"), early);
    }

    void aLongWalkHasAShortCutToItsRepeat() {
        User user;
        user.open(example("robot-long.txt"));
        user.press("Ctrl+4 4");
        user.click("goToRepeat");
        VERIFY_CONTAINS(caption(user), "the period is 475 - 41 = 434");
    }

    void theSearchStepsByTiltSetAndLayer() {
        User user;
        user.open(example("tilt.txt"));
        user.press("Ctrl+4 4 Space");
        user.find<QTabBar>("courseViews").setCurrentIndex(1);
        user.settle();
        QCOMPARE(markedLine(user), "waiting.pop();");
        user.press("Space");
        QCOMPARE(markedLine(user), "waiting.push({after, longer});");
        QVERIFY(ballsShown(user) == plain::afterTilts(user.rows(), plain::freeCells(user.rows()), "L"));
        goTo(user, 8);
        QCOMPARE(markedLine(user), "if (seen.count(after)) continue;");
        VERIFY_CONTAINS(caption(user), "Tilt R leaves a set that the sequence “R” has already reached");
        user.click("bySet");
        VERIFY_CONTAINS(caption(user),
                        "The set of the sequence “L” is tilted each way. New sets: 2. Seen before: 2.");
        user.click("byLayer");
        VERIFY_CONTAINS(caption(user), "makes depth 2. New sets: 9. Seen before: 7.");
        user.press("End");
        VERIFY_CONTAINS(caption(user), "No empty set at depths 0 to 7, so 8 is shortest: “LURDRULU”");
        QVERIFY(ballsShown(user).empty());
        user.press("Backspace");
        VERIFY_CONTAINS(caption(user), "One of them is empty");
    }

    void aClickShowsASetOnTheMainBoard() {
        User user;
        user.open(example("tilt.txt"));
        user.press("Ctrl+4 4 End");
        auto& view = dynamic_cast<SearchView&>(user.find("searchGraph"));
        const SearchLesson& lesson = user.animation<SearchLesson>();
        const GraphLayout::Node node = lesson.graph()->layout().nodeOfSet(lesson.script().winningPath()[7]);
        const QPointF before = view.camera()->rectOf(node).center();
        QWheelEvent wheel(before, view.mapToGlobal(before), {}, {0, 600}, Qt::NoButton, {}, Qt::NoScrollPhase,
                          false);
        const double unit = view.camera()->unit();
        QCoreApplication::sendEvent(&view, &wheel);
        QVERIFY(view.camera()->unit() > 2 * unit);
        QVERIFY(view.camera()->rectOf(node).contains(before));

        QTest::mouseClick(&view, Qt::LeftButton, {}, before.toPoint());
        user.settle();
        VERIFY_CONTAINS(caption(user), "The set of the sequence “LURDRUL”:");
        QVERIFY(ballsShown(user) == plain::afterTilts(user.rows(), plain::freeCells(user.rows()), "LURDRUL"));
        user.click("graphView");
        QCOMPARE(view.camera()->unit(), unit);
        user.press("Backspace Space");
        VERIFY_CONTAINS(caption(user), "8 is shortest");
    }

    void noTwoSmallBoardsOverlap() {
        Random random(2);
        for (int round = 0; round < 30; ++round) {
            const Grid board = mazeOf(drainingBoard(random, random.between(3, 9))).grid;
            const SearchScript script(SetSearch(board), Stride::Set);
            const GraphLayout layout(script, board);
            for (std::size_t depth = 0; depth < layout.columnCount(); ++depth) {
                const auto nodes = layout.column(depth, script.transitionCount());
                for (std::size_t index = 1; index < nodes.size(); ++index)
                    QVERIFY(nodes[index].y - nodes[index - 1].y >=
                            (nodes[index].scale() + nodes[index - 1].scale()) / 2);
            }
        }
    }

    void aLargeSearchShowsCountsForEachLayer() {
        User user;
        Random random(3);
        const Rows rows = drainingBoard(random, SearchGraph::longestSide + 1);
        user.session().setLimits({.maxTilts = 3});
        user.open(QString("1\n%1 %1\n").arg(rows.size()).toUtf8() + QByteArray::fromStdString(joined(rows)));
        user.press("Ctrl+4 4 Space");
        QVERIFY(!user.find("graphView").isVisible() && !user.find("bySet").isEnabled());
        VERIFY_CONTAINS(caption(user), "makes depth 1. New sets: 4.");
        const QImage early = pictureOf(user, "searchGraph");
        user.press("End");
        VERIFY_CONTAINS(caption(user), "No empty set at depths 0 to 3, which is the tilt limit");
        QVERIFY(pictureOf(user, "searchGraph") != early);
    }

    void theHardestBallsCannotBeBeaten() {
        User user;
        user.open(example("tilt.txt"));
        user.click("whyNotShorter");
        VERIFY_CONTAINS(user.text("fewBallsClaim"), "The marked balls alone need 8 tilts");
        const plain::Balls marked = ballsShown(user);
        QCOMPARE(marked.size(), 2U);
        const std::string best = plain::shortest(user.rows(), marked).value();
        QCOMPARE(best.size(), 8U);

        const QMap<char, QString> keys{{'L', "Left"}, {'R', "Right"}, {'U', "Up"}, {'D', "Down"}};
        user.press(keys[best[0]]);
        QCOMPARE(user.text("outlook"), "1 made, and at best 7 more: 8 in all.");
        for (const char tilt : best) user.press(keys[tilt]);
        VERIFY_CONTAINS(caption(user), "All dropped in 9 tilts. That is 1 more than their shortest, 8.");
        user.press("Ctrl+Z");
        VERIFY_CONTAINS(caption(user), "leaves");
        user.click("playBest");
        user.press("End");
        VERIFY_CONTAINS(caption(user), "All dropped in 8 tilts. That is their shortest");
        user.click("searchFew");
        VERIFY_CONTAINS(caption(user), "so 8 is shortest: “" + QString::fromStdString(best));
    }

    void theUserChoosesTheStarts() {
        User user;
        user.open(example("tilt.txt"));
        user.click("whyNotShorter");
        user.click("chooseNone");
        for (const Cell cell : {Cell{3, 3}, {5, 2}, {1, 1}, {3, 3}}) user.click(cell);
        const std::size_t length = plain::shortest(user.rows(), {{5, 2}, {1, 1}}).value().size();
        QCOMPARE(user.text("fewBallsClaim"),
                 QString("The shortest sequence for your 2 balls has %1 tilts.").arg(length));
        user.click("chooseWitness");
        VERIFY_CONTAINS(user.text("fewBallsClaim"), "alone need 8 tilts");
    }

    void bothKindsOfXhaeAreExplained() {
        User user;
        user.open(example("tilt-xhae.txt"));
        QCOMPARE(user.text("whyImpossible"), "(hidden)");
        user.click("whyNotShorter");
        VERIFY_CONTAINS(user.text("fewBallsClaim"), "alone needs more than 10 tilts");
        user.click("chapter4");
        user.press("End");
        VERIFY_CONTAINS(caption(user), "so the answer is XHAE");

        user.press("Ctrl+1 PgDown");
        QCOMPARE(user.text("whyNotShorter"), "(hidden)");
        user.click(Cell{2, 2});
        QCOMPARE(user.session().mode(), Mode::Explain);
        VERIFY_CONTAINS(caption(user), "these 9 places");
        VERIFY_CONTAINS(caption(user), "a closed trap. So no sequence drops the ball from (3, 3).");
        user.press("Home Space");
        VERIFY_CONTAINS(
            caption(user),
            "From (3, 3): L stops at (3, 2), R stops at (3, 9), U stops at (2, 3), D stops at (4, 3).");
    }

    void theOverlayNumbersEachCell() {
        User user;
        user.open(example("tilt.txt"));
        user.press("Ctrl+4 5");
        const QImage bare = pictureOf(user, "board");
        user.click("numberCells");
        QVERIFY(pictureOf(user, "board") != bare);
        for (const plain::Place place : plain::freeCells(user.rows()))
            VERIFY_CONTAINS(
                user.session().frame()->noteOn({place.row, place.column}),
                QString("needs %1 tilt").arg(plain::shortest(user.rows(), {place}).value().size()));
    }

    void hiddenAnswersStayHidden() {
        User user;
        user.open(example("tilt.txt"));
        user.press("Ctrl+4 4 End Ctrl+H End");
        VERIFY_CONTAINS(caption(user), "would give the answer away");
        QVERIFY(!user.find("searchGraph").isVisible() && !user.find("chapterText").isVisible());
        user.press("Ctrl+H End");
        VERIFY_CONTAINS(caption(user), "8 is shortest");
    }

    void everyStepOfTheSmallestCasesCanBeShown() {
        User user;
        for (const char* text : {"1 2 0\nE.\n", "1\n1 2\n#O\n", "1\n1 2\n.O\n", "1\n1 1\n.\n"}) {
            user.open(text);
            for (const char* chapter : {"1", "2", "3", "4", "5", "6"}) {
                user.press(QString("Ctrl+4 ") + chapter);
                QVERIFY(!user.text("chapterText").isEmpty());
                for (std::uint64_t step = 0;
                     step <= std::min<std::uint64_t>(user.session().playback().timeline().goal, 8); ++step) {
                    goTo(user, static_cast<int>(step));
                    QVERIFY(!user.session().frame()->caption().isEmpty());
                    QVERIFY(!user.window->grab().isNull());
                }
            }
        }
    }

    void aNewBoardHasNoHoleYet() {
        User user;
        user.press("Ctrl+Shift+N");
        QCOMPARE(user.text("explanation"), "This board has no hole yet.");
    }
};

REGISTER_SUITE(ExplainingTest);

}  // namespace mazestep

#include "explaining_test.moc"
