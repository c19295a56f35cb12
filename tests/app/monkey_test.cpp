#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QMessageBox>
#include <QTableView>

#include "app/user.hpp"
#include "puzzles/robot/robot_animation.hpp"
#include "puzzles/tilt/tilt_animation.hpp"

namespace mazestep {

/// Random actions, none of which waits for the one before. MAZESTEP_MONKEY_SEEDS makes it run longer.
class MonkeyTest : public QObject {
    Q_OBJECT

    static void answerDialog(User& user, Random& random) {
        if (const auto* box = qobject_cast<QMessageBox*>(User::dialog()))
            user.choose(box->buttons()[static_cast<int>(random.below(box->buttons().size()))]->text());
        else if (!User::dialog()->inherits("QFileDialog"))
            user.press(random.pick(std::array{"Esc", "Return", "3"}));
        else if (random.percent(50))
            user.pickFile(user.scratch.filePath(QString::number(random.next())));
        else
            user.press("Esc");
    }

    static void openSomething(User& user, Random& random) {
        const std::array<std::string, 8> texts{ringMaze, smallBoard, hardBoardFile(), "0 0 0",
                                               "E.\n..", "..",       "1 2 1\nEE",     "2\n1 1\n#\n1 3\nO#."};
        const std::string text = random.pick(texts);
        if (random.percent(50))
            user.paste(text.c_str());
        else if (random.percent(50))
            user.open(text.c_str());
        else
            user.scratch.write("maze.txt", text.c_str());
    }

    static void useMouse(User& user, Random& random) {
        const auto anyCell = [&] {
            const int row = random.between(-1, 5);
            return Cell{row, random.between(-1, 5)};
        };
        const Cell from = anyCell();
        const Cell to = random.percent(50) ? from : anyCell();
        const char* id = random.pick(std::array{"findOptimum", "resume", "hint", "restart", "takeBack",
                                                "stop", "timeline", "sequence", "reveal", "giveUp"});
        if (user.find(id).isVisible())
            user.click(id);
        else if (user.board().isVisible() &&
                 user.board().rect().contains(QRect(user.pointOf(from), user.pointOf(to)).normalized()))
            user.drag(from, to);
    }

    static void fillField(User& user, Random& random) {
        const char* id = random.pick(
            std::array{"maxTilts", "maxTilts", "rows", "columns", "movesField", "myAnswer", "lapField"});
        if (user.find(id).isVisible())
            user.enter(id, random.pick(std::array{"0", "0", "1", "12", "LURD", "XHAE", "1 1 N"}));
    }

    static void act(User& user, Random& random) {
        static const QStringList keys =
            QString(
                "Space Return Backspace Home End + - C F Esc PgUp PgDown Left Right Up Down Shift+Down 1 3 # "
                "O N H Tab F1 F7 F8 F11 Ctrl+4 Ctrl+4 "
                "Ctrl+1 Ctrl+2 Ctrl+2 Ctrl+3 Ctrl+3 Ctrl+H Ctrl+G Ctrl+Z Ctrl+Y Ctrl+T Ctrl+D Ctrl+Del "
                "Ctrl+N Ctrl+Shift+N "
                "4 5 Del F2 Ctrl+] Ctrl+M Ctrl+Shift+L Ctrl+Shift+V Ctrl+Shift+T Ctrl+J Ctrl+P "
                "Ctrl+S Ctrl+E Ctrl+C Ctrl+Shift+C 1 2 3 4 5 6 Ctrl+B Ctrl+5 Ctrl++ Ctrl+-")
                .split(' ');
        const int choice = random.between(0, 199);
        if (User::dialog() != nullptr)
            answerDialog(user, random);
        else if (choice == 0)
            user.press("Ctrl+Q");
        else if (choice < 4)
            user.pickMenuItem(random.pick(std::array{"한국어", "English"}));
        else if (choice < 18)
            openSomething(user, random);
        else if (choice < 50)
            useMouse(user, random);
        else if (choice < 85)
            fillField(user, random);
        else
            user.press(keys[static_cast<int>(random.below(keys.size()))]);
    }

private slots:
    void survives() {
        const int seeds = std::max(qEnvironmentVariableIntValue("MAZESTEP_MONKEY_SEEDS"), 6);
        for (int seed = 0; seed < seeds; ++seed) {
            Random random(seed);
            User user(User::Past::Kept);
            user.waits = false;
            for (int action = 0; action < 300 && user.window->isVisible(); ++action) {
                act(user, random);
                const Session& session = user.session();
                QVERIFY(session.maze() != nullptr || user.session().document().cases().empty());
                const bool showsTilts =
                    dynamic_cast<const TiltAnimation*>(session.animation().get()) != nullptr;
                const bool showsWalk =
                    dynamic_cast<const RobotAnimation*>(session.animation().get()) != nullptr;
                QVERIFY(session.shows(Kind::Tilt) ? !showsWalk : !showsTilts);
            }
        }
    }
};

REGISTER_SUITE(MonkeyTest);

}  // namespace mazestep

#include "monkey_test.moc"
