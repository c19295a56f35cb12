#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QSignalSpy>

#include "app/user.hpp"
#include "platform/folders.hpp"
#include "render/text.hpp"

namespace mazestep {

/// Nothing replaces or closes the document, or drops an export, without a question.
class GateTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;
    using Way = std::function<void(User&)>;

    static std::vector<std::pair<QString, Way>> waysOut() {
        const auto key = [](const char* keys) {
            return std::pair<QString, Way>(keys, [keys](User& user) { user.press(keys); });
        };
        return {key("F2"),
                key("Ctrl+N"),
                key("Ctrl+Q"),
                {"open", [](User& user) { user.open(smallBoard, "other.txt"); }},
                {"paste", [](User& user) { user.paste(smallBoard); }},
                {"example",
                 [](User& user) { user.pickMenuItem(puzzleOf(Kind::Tilt).words().examples.front().title); }},
                {"failing maze", [](User& user) {
                     emit user.session().checker().foundFailure(Kind::Tilt, {.cases = {mazeOf({"O."})}});
                     user.settle();
                 }}};
    }

    static qsizetype draftCount() {
        return QDir(pathText(dataFolder() + "/recovery")).entryList({"*.json"}).size();
    }

    /// The search goes on until solveAtOnce(), so the user no longer waits for jobs.
    static void openEndlessSearch(User& user) {
        user.waits = false;
        user.session().setLimits({.maxTilts = std::nullopt, .time = std::nullopt, .threads = 1});
        user.open(QByteArray::fromStdString(hardBoardFile()));
        QTRY_VERIFY_WITH_TIMEOUT(user.session().maze() != nullptr, patience);
    }

    static void solveAtOnce(User& user) {
        user.session().setLimits({.maxTilts = 1});
        user.waits = true;
        user.settle();
    }

    static void exportAnswers(User& user, const QString& path) {
        user.press("Ctrl+E");
        qobject_cast<QFileDialog*>(User::dialog())->setOption(QFileDialog::DontConfirmOverwrite);
        user.pickFile(path);
    }

private slots:
    void everyWayOutAsksAboutEditsAndPastedText() {
        for (const bool isPasted : {false, true}) {
            for (const auto& [name, leave] : waysOut()) {
                User user;
                if (isPasted) {
                    user.paste(ringMaze);
                } else {
                    user.open(ringMaze);
                    user.press("Ctrl+D");
                }
                const std::string work = user.documentText();
                leave(user);
                QVERIFY2(User::question().contains("lost otherwise"), qPrintable(name));
                user.choose("Cancel");
                QVERIFY2(user.window->isVisible() && user.documentText() == work, qPrintable(name));
                leave(user);
                user.choose("Discard");
                QVERIFY2(!user.window->isVisible() || user.documentText() != work, qPrintable(name));
            }
        }
    }

    void whatCanBeHadAgainAsksNothing() {
        for (const auto& [name, leave] : waysOut()) {
            User user;
            user.pickMenuItem(puzzleOf(Kind::Robot).words().examples.front().title);
            user.press("F2");
            user.open(ringMaze);
            leave(user);
            QVERIFY2(User::dialog() == nullptr, qPrintable(name));
            QVERIFY2(!user.window->isVisible() || user.documentText() != ringMaze, qPrintable(name));
        }
    }

    void pastedTextIsSavedOnTheWayOut() {
        User user;
        user.paste(ringMaze);
        QTRY_COMPARE_WITH_TIMEOUT(draftCount(), 1, patience);
        user.press("F2");
        user.choose("Save");
        user.pickFile(user.scratch.filePath("kept.txt"));
        QCOMPARE(contentsOf(user.scratch.filePath("kept.txt")), ringMaze);
        QCOMPARE(user.session().mode(), Mode::Try);
        QCOMPARE(draftCount(), 0);
    }

    void reloadAsksAndKeepsTheRecoveryCopy() {
        User user;
        user.open(ringMaze);
        user.pickMenuItem("Reload");
        QCOMPARE(User::question(), "");
        user.press("Ctrl+2");
        user.find("movesField").setFocus();
        user.type("7");
        user.pickMenuItem("Reload");
        user.choose("Keep my edits");
        QVERIFY(user.documentText() != ringMaze);
        QTRY_COMPARE_WITH_TIMEOUT(draftCount(), 1, patience);
        user.pickMenuItem("Reload");
        QCOMPARE(draftCount(), 1);
        user.choose("Reload");
        QCOMPARE(user.documentText(), ringMaze);
    }

    void consentCoversOnlyWhatWasAskedAbout() {
        User user;
        user.paste(ringMaze);
        user.press("Ctrl+Q");
        user.session().document().insert(1, mazeOf({"E."}, 1));
        user.choose("Discard");
        QVERIFY(user.window->isVisible());
        user.choose("Discard");
        QVERIFY(!user.window->isVisible());
    }

    void allWaitingExportsArrive() {
        User user;
        openEndlessSearch(user);
        QApplication::clipboard()->clear();
        exportAnswers(user, user.scratch.filePath("first"));
        user.press("Ctrl+C");
        exportAnswers(user, user.scratch.filePath("second"));
        QCOMPARE(user.scratch.names(), QStringList{"maze.txt"});
        solveAtOnce(user);
        QCOMPARE(contentsOf(user.scratch.filePath("first")), "XHAE\n");
        QCOMPARE(contentsOf(user.scratch.filePath("second")), "XHAE\n");
        QCOMPARE(QApplication::clipboard()->text(), "XHAE\n");
    }

    void everyWayOutAsksAboutAWaitingExport() {
        User user;
        openEndlessSearch(user);
        exportAnswers(user, user.scratch.filePath("answers"));
        for (const auto& [name, leave] : waysOut()) {
            leave(user);
            QTRY_VERIFY2_WITH_TIMEOUT(User::question().contains("export is not finished"), qPrintable(name),
                                      patience);
            user.choose("Keep waiting");
        }
        solveAtOnce(user);
        QCOMPARE(contentsOf(user.scratch.filePath("answers")), "XHAE\n");
    }

    void anExportCanBeAbandoned() {
        User user;
        openEndlessSearch(user);
        exportAnswers(user, user.scratch.filePath("answers"));
        user.press("Ctrl+Q");
        user.waits = true;
        user.choose("Abandon it");
        QVERIFY(!user.window->isVisible());
        QCOMPARE(user.scratch.names(), QStringList{"maze.txt"});
    }

    void aChangedFileIsFollowedOnlyAfterAWaitingExport() {
        User user;
        openEndlessSearch(user);
        exportAnswers(user, user.scratch.filePath("answers"));
        const QSignalSpy changes(&user.window->workbench().watch, &FileWatch::changed);
        user.scratch.write("maze.txt", ringMaze);
        // The change is announced again only if the window has put it off.
        QTRY_VERIFY_WITH_TIMEOUT(changes.count() >= 2, patience);
        solveAtOnce(user);
        QCOMPARE(contentsOf(user.scratch.filePath("answers")), "XHAE\n");
        QTRY_COMPARE_WITH_TIMEOUT(user.documentText(), ringMaze, patience);
    }

    void noSaveOrExportReplacesTheProgram() {
        User user;
        const QString source = user.scratch.write("sol.cpp", "\x23include \"table.in\"\n");
        const QString header = user.scratch.write("table.in", "int table;");
        user.open(ringMaze);
        user.window->start(source);
        user.settle();
        const QString picture = "Export picture or worksheet";
        for (const QString& item : QStringList{"Save as", "Export answers", "Save test set", picture}) {
            for (const QString& path : {source, header}) {
                const QByteArray before = contentsOf(path);
                user.pickMenuItem(item);
                if (item == picture) user.click("exportNow");
                qobject_cast<QFileDialog*>(User::dialog())->setOption(QFileDialog::DontConfirmOverwrite);
                user.pickFile(path);
                VERIFY_CONTAINS(user.text("bannerText"), path + " is part of a program");
                QCOMPARE(contentsOf(path), before);
            }
        }
    }
};

REGISTER_SUITE(GateTest);

}  // namespace mazestep

#include "gate_test.moc"
