#include <QAbstractItemModelTester>
#include <QApplication>
#include <QMenu>
#include <QTableView>
#include <algorithm>
#include <mazestep/output.hpp>
#include <mazestep/robot.hpp>
#include <numeric>

#include "app/user.hpp"
#include "judge/generate.hpp"
#include "window/cases/case_model.hpp"

namespace mazestep {

class ListingTest : public QObject {
    Q_OBJECT

    /// The answers are LU, XHAE (impossible), U, XHAE (over the limit) and LU.
    static QByteArray mixedBoards() {
        const Maze twoTilts = mazeOf({"#O##", "#..#", "#..#", "####"});
        const Maze overLimit = generateCases({.kind = Kind::Tilt, .size = Size{8, 8}, .length = 11}).front();
        return QByteArray::fromStdString(
            fileText(Kind::Tilt, std::array{twoTilts, mazeOf({"#O###", "#.#.#", "#####"}),
                                            mazeOf({"#O#", "#.#", "###"}), overLimit, twoTilts}));
    }

    /// The numbers of the cases, from the top of the list.
    static QString listed(User& user) {
        QStringList numbers;
        for (int row = 0; row < user.find<QTableView>("cases").model()->rowCount(); ++row)
            numbers << user.caseText(row, CaseModel::TitleRole).section(' ', -1);
        return numbers.join(' ');
    }

    static QString selected(User& user) {
        return user.find<QTableView>("cases").currentIndex().data(CaseModel::TitleRole).toString();
    }

    static QString summary(User& user) { return user.text("caseSummary").replace(QChar::Nbsp, ' '); }

    /// Opens a button's menu and clicks the item, if it is on offer. The result lists all that were.
    static QString useMenu(User& user, const char* button, const QString& item = {}) {
        QTest::mouseClick(&user.find(button), Qt::LeftButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QStringList offered;
        QAction* chosen = nullptr;
        for (QAction* action : menu->actions()) {
            if (action->isSeparator() || !action->isEnabled()) continue;
            offered << action->text().replace('\t', ' ');
            if (action->text().section('\t', 0, 0) == item) chosen = action;
        }
        if (chosen != nullptr)
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(chosen).center());
        else
            menu->close();
        user.settle();
        return offered.join(", ");
    }

private slots:
    void sumsUpAndTellsTheTwoKindsOfXhaeApart() {
        User user;
        user.open(mixedBoards());
        QCOMPARE(user.text("caseCount"), "5 cases");
        QCOMPARE(summary(user), "3 solved, 1 over the limit, 1 impossible");
        QCOMPARE(user.caseText(1, Qt::AccessibleTextRole), "Case 2: XHAE impossible");
        QCOMPARE(user.caseText(3, Qt::AccessibleTextRole), "Case 4: XHAE over the limit");
        user.enter("maxTilts", "11");
        QCOMPARE(summary(user), "4 solved, 1 impossible");
        user.open(smallBoard, "one.txt");
        QCOMPARE(user.text("caseCount"), "(hidden)");
    }

    void previousAndNextFollowTheList() {
        User user;
        user.open(mixedBoards());
        const QAbstractItemModelTester tester(user.find<QTableView>("cases").model());
        useMenu(user, "sortCases", "Length");
        QCOMPARE(listed(user), "4 1 5 3 2");
        QCOMPARE(user.caseText(0, CaseModel::FigureRole), "≥ 11");
        user.press("PgDown");
        QCOMPARE(selected(user), "Case 5");
        user.press("Up Up Up");
        QCOMPARE(selected(user), "Case 4");
        useMenu(user, "sortCases", "Smallest first");
        QCOMPARE(listed(user), "3 1 5 4 2");

        QCOMPARE(useMenu(user, "filterCases", "Solved"),
                 "All cases 5, Solved 3, Over the limit 1, Impossible 1");
        QCOMPARE(listed(user), "3 1 5");
        QCOMPARE(user.text("caseCount"), "3 of 5");
        QCOMPARE(selected(user), "Case 3");
        auto& table = user.find<QTableView>("cases");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(2, 0)).center());
        QCOMPARE(user.session().caseIndex(), 4U);
    }

    void anEditedCaseStaysOnTheBoardWhenItLeavesTheFilter() {
        User user;
        user.open(mixedBoards());
        useMenu(user, "filterCases", "Solved");
        user.press("PgDown Ctrl+2 Right #");
        QCOMPARE(listed(user), "1 5");
        QCOMPARE(user.rows()[0], "###");
        QCOMPARE(selected(user), "");
        user.press("PgDown");
        QCOMPARE(selected(user), "Case 5");
    }

    void sortsRobotMazesAsAPlainSortDoes() {
        const std::vector<Maze> mazes =
            generateCases({.kind = Kind::Robot, .count = 150, .size = Size{5, 6}});
        std::vector<Maze> cases;
        cases.reserve(mazes.size());
        for (std::size_t index = 0; index < mazes.size(); ++index)
            cases.push_back(index % 2 == 0 ? mazes[index] : smallCase(Kind::Robot, 1, index, 9));
        User user;
        user.open(fileText(Kind::Robot, cases).c_str());
        using Measure = std::uint64_t (*)(const Maze&);
        const std::array<std::pair<const char*, Measure>, 3> measures{
            {{"Size",
              [](const Maze& maze) -> std::uint64_t { return maze.grid.height() * maze.grid.width(); }},
             {"Tail", [](const Maze& maze) -> std::uint64_t { return RobotWalk(maze).tail(); }},
             {"Period", [](const Maze& maze) -> std::uint64_t { return RobotWalk(maze).period(); }}}};
        for (const auto& measure : measures) {
            std::vector<std::size_t> indexes(cases.size());
            std::iota(indexes.begin(), indexes.end(), std::size_t{0});
            std::ranges::stable_sort(indexes, std::greater(),
                                     [&](std::size_t index) { return measure.second(cases[index]); });
            QStringList numbers;
            for (const std::size_t index : indexes) numbers << QString::number(index + 1);
            useMenu(user, "sortCases", measure.first);
            QCOMPARE(listed(user), numbers.join(' '));
        }
    }

    void filtersByVerdict() {
        User user;
        user.open(mixedBoards());
        user.session().checker().checkText("LU\nXHAE\nD\nXHAE\nR\n");
        user.settle();
        VERIFY_CONTAINS(summary(user), "3 judged right, 2 judged wrong");
        useMenu(user, "filterCases", "Judged wrong");
        QCOMPARE(listed(user), "3 5");
        QCOMPARE(user.caseText(1, Qt::AccessibleDescriptionRole), "✗ wrong");
        user.press("Ctrl+]");
        QCOMPARE(listed(user), "1 2 3 4 5");
        VERIFY_CONTAINS(summary(user), "pauses");
    }

    void goesToACaseByItsNumber() {
        User user;
        user.open(mixedBoards());
        useMenu(user, "filterCases", "Impossible");
        user.press("Ctrl+J");
        for (const char* outside : {"0", "6"}) {
            user.enter("askedText", outside);
            QVERIFY(User::dialog() != nullptr);
        }
        user.enter("askedText", "4");
        QCOMPARE(selected(user), "Case 4");
        QCOMPARE(listed(user), "1 2 3 4 5");
        user.click("goToCase");
        user.enter("askedText", "5");
        QCOMPARE(selected(user), "Case 5");
    }

    void givesNothingAwayWhileAnswersAreHidden() {
        User user;
        user.open(mixedBoards());
        useMenu(user, "sortCases", "Length");
        useMenu(user, "filterCases", "Over the limit");
        for (const auto& [hide, reveal] : {std::pair{"Ctrl+H", "Ctrl+H"}, {"Ctrl+3", "Ctrl+1"}}) {
            user.press(hide);
            QCOMPARE(listed(user), "1 2 3 4 5");
            QCOMPARE(user.caseText(3, Qt::AccessibleTextRole), "Case 4: hidden");
            QCOMPARE(user.caseText(3, CaseModel::FigureRole), "8×8");
            QCOMPARE(summary(user), "Sorting and filtering by answer pause while answers are hidden.");
            QCOMPARE(useMenu(user, "filterCases"), "All cases 5, Over the limit");
            QCOMPARE(useMenu(user, "sortCases"), "Number, Size, Smallest first, Largest first");
            user.press(reveal);
            QCOMPARE(listed(user), "4");
        }
    }

    void keepsItsChoicesInAnotherLanguageButNotForAnotherFile() {
        User user;
        user.open(mixedBoards());
        useMenu(user, "sortCases", "Size");
        useMenu(user, "filterCases", "Solved");
        user.pickMenuItem("한국어");
        const QString inKorean = listed(user);
        user.pickMenuItem("English");
        QCOMPARE(inKorean, "1 5 3");
        QCOMPARE(listed(user), "1 5 3");
        user.open(mixedBoards(), "other.txt");
        QCOMPARE(listed(user), "1 2 3 4 5");
    }
};

REGISTER_SUITE(ListingTest);

}  // namespace mazestep

#include "listing_test.moc"
