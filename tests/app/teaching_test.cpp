#include <QTreeWidget>

#include "app/user.hpp"

namespace mazestep {

/// A class's programs and a problem package, in the window.
class TeachingTest : public QObject {
    Q_OBJECT

    static QString writeClass(User& user) {
        QByteArray source = contentsOf(sourcePath("tests/solutions/sources/robot_walk.h")) +
                            "char text[1 << 22];\nint main(void) { fread(text, 1, sizeof text - 1, stdin); "
                            "answer_all(text); }\n";
        user.scratch.write("week/broken.c", "int main(void) { return nothing; }\n");
        user.scratch.write("week/right.c", source);
        user.scratch.write("week/short.c", source.replace("moves = strtoll", "moves = (unsigned)strtoll"));
        return user.scratch.filePath("week");
    }

    static QString columnOf(User& user, const char* id, int column) {
        const auto& table = user.find<QTreeWidget>(id);
        QStringList texts;
        for (int row = 0; row < table.topLevelItemCount(); ++row)
            texts << table.topLevelItem(row)->text(column);
        return texts.join('|');
    }

    static void clickProgram(User& user, int row) {
        const auto& table = user.find<QTreeWidget>("classPrograms");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.topLevelItem(row)).topLeft() + QPoint(5, 5));
        user.settle();
    }

private slots:
    void aDroppedFolderWaitsAndThenFillsTheTable() {
        NEEDS_PROGRAM("gcc");
        User user;
        user.drop(writeClass(user));
        VERIFY_CONTAINS(user.text("judgePrompt"), "your own rights");
        QCOMPARE(columnOf(user, "classPrograms", 2), "||");
        user.scratch.write("tests/a.in", ringMaze);
        user.scratch.write("tests/b.in", "1 2 0\nE.\n0 0 0\n");
        user.click("ownTests");
        user.pickFile(user.scratch.filePath("tests"));
        user.click("judge");
        VERIFY_CONTAINS(columnOf(user, "classTests", 0), "b.in:1:5");
        QCOMPARE(columnOf(user, "classPrograms", 2), "||");

        user.scratch.write("tests/b.in", "1 2 4294967296\nE.\n0 0 0\n");
        user.scratch.write("tests/c.in", ringMaze);
        user.click("judge");
        QCOMPARE(columnOf(user, "classPrograms", 2), "✗ Compile error|✓ Accepted|✗ Wrong answer");
        QCOMPARE(columnOf(user, "classTests", 1), "none|short.c|none|right.c");

        clickProgram(user, 2);
        QCOMPARE(user.text("judgeVerdict"), "Wrong answer");
        QVERIFY(user.text("programAnswer") != user.text("judgeAnswer"));
        QCOMPARE(user.session().maze()->moves, std::uint64_t{1} << 32);
        user.press("F11");
        QCOMPARE(user.text("classSummary"), "(hidden)");
        user.press("F11");
        clickProgram(user, 0);
        VERIFY_CONTAINS(user.text("debugOutput"), "nothing");
        QCOMPARE(user.text("programAnswer"), "(hidden)");

        user.click("saveCsv");
        user.pickFile(user.scratch.filePath("marks.csv"));
        VERIFY_CONTAINS(contentsOf(user.scratch.filePath("marks.csv")),
                        "\"short.c\",\"robot\",\"wrong answer\",\"b.in\"");
    }

    void savesAPackageWithTheUsersTests() {
        User user;
        user.scratch.write("tests/a.in", smallBoard);
        user.pickMenuItem("Tilt");
        user.choose("My own…");
        user.pickFile(user.scratch.filePath("tests"));
        user.pickFile(user.scratch.filePath("tilt"));
        QCOMPARE(contentsOf(user.scratch.filePath("tilt/data/secret/1-a.ans")), "LU\n");
    }
};

REGISTER_SUITE(TeachingTest);

}  // namespace mazestep

#include "teaching_test.moc"
