#include <QDir>
#include <QDirIterator>
#include <QImage>
#include <QRegularExpression>
#include <mazestep/input.hpp>
#include <mazestep/output.hpp>

#include "harness/files.hpp"
#include "harness/mazes.hpp"
#include "harness/process.hpp"
#include "harness/suite.hpp"
#include "judge/generate.hpp"
#include "judge/problem.hpp"
#include "judge/validate.hpp"

namespace mazestep {

/// mazestep-cli package, and the standalone validators that it writes.
class PackageTest : public QObject {
    Q_OBJECT

    static QString nameOf(Kind kind) { return std::string(problemOf(kind).name).c_str(); }

    static QMap<QString, QByteArray> filesUnder(const QString& folder) {
        QMap<QString, QByteArray> files;
        for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             entry.hasNext();) {
            const QString path = entry.next();
            files[QDir(folder).relativeFilePath(path)] = contentsOf(path);
        }
        return files;
    }

    /// Makes up to two small changes.
    static std::string damaged(std::string text, std::string_view letters, Random& random) {
        for (int changes = random.between(0, 2); changes > 0; --changes) {
            const std::size_t at = random.below(text.size() + 1);
            const auto removed = static_cast<std::size_t>(random.between(0, 1));
            const auto added = static_cast<std::size_t>(random.between(0, 1));
            text.replace(at, removed, added, random.pick(letters));
        }
        return text;
    }

    static bool isLegal(const std::string& text, Kind kind) {
        try {
            return validateFile(text, kind).kind == kind;
        } catch (const InputError&) {
            return false;
        }
    }

private slots:
    void theInputValidatorsAgreeWithValidate() {
        NEEDS_POSIX("a judge's reading of line ends");
        Random random(1);
        for (const Kind kind : allKinds) {
            std::vector<std::string> texts{
                "",
                "0\n",
                "0 0 0\n",
                "0 0 0",
                "00\n",
                "1 2 0\nE.\n0 0 0\n",
                "1 1 1\nE\n0 0 0\n",
                "1 2 1000000000000000000\nE.\n0 0 0\n",
                "1 2 1000000000000000001\nE.\n0 0 0\n",
                "1 101 1\nE" + std::string(100, '.') + "\n0 0 0\n",
                "1\n3 3\nO##\n#.#\n###\n",
                "1\n3 3\n#O#\n###\n###\n",
                "1\n3 11\n#O#########\n#.........#\n###########\n",
                fileText(kind, builtInTest(kind, builtInTestCount(kind) - 2).cases)};
            for (std::uint64_t index = 0; index < 500; ++index)
                texts.push_back(damaged(fileText(kind, std::array{smallCase(kind, 1, index, 5)}),
                                        "..##ONW0019 \n\r\xFF", random));
            std::size_t legal = 0;
            for (const std::string& text : texts) {
                const int code = runProcess(solutionPath("validate_" + nameOf(kind)), {}, text.c_str()).code;
                QVERIFY2(code == (isLegal(text, kind) ? 42 : 43), text.c_str());
                legal += code == 42 ? 1 : 0;
            }
            QVERIFY(legal > 100 && legal < 400);
        }
    }

    void theOutputValidatorsAgreeWithCheck() {
        NEEDS_POSIX("a judge's reading of line ends");
        const Scratch scratch;
        Random random(2);
        for (const Kind kind : allKinds) {
            int accepted = 0;
            for (std::uint64_t index = 0; index < 400; ++index) {
                const std::array cases{smallCase(kind, 2, index, 5), smallCase(kind, 3, index, 5)};
                const std::string second = rightAnswer(kind, cases[1], {}) + '\n';
                const std::string right = rightAnswer(kind, cases[0], {}) + '\n' + second;
                const std::string other =
                    index % 3 == 0 ? "XHAE\n" : randomTilts(random, random.between(9, 11)) + '\n';
                const std::string given =
                    damaged(index % 4 == 0 ? other + second : right, "LRUDNe012 \n\r\t\x1A\xA0", random);
                const QStringList files{scratch.write("a.in", fileText(kind, cases).c_str()),
                                        scratch.write("a.ans", right.c_str()), scratch.path()};
                const int code = runProcess(solutionPath("check_" + nameOf(kind)), files, given.c_str()).code;
                QVERIFY2(code == (checkOutput(kind, cases, given, {}).mark() == Mark::Right ? 42 : 43),
                         (right + given).c_str());
                QCOMPARE(contentsOf(scratch.filePath("judgemessage.txt")).isEmpty(), code == 42);
                accepted += code == 42 ? 1 : 0;
            }
            QVERIFY(accepted > 80 && accepted < 320);
        }
    }

    void aPackageHasLegalTestsAndItsSamplesCatchItsWrongSubmissions() {
        NEEDS_PROGRAM("g++");
        const Scratch scratch;
        for (const Kind kind : allKinds) {
            const QString folder = scratch.filePath(nameOf(kind));
            QCOMPARE(runCli({"package", "--kind", nameOf(kind), "-o", folder, "--seed", "99"}).code, 0);
            const QMap<QString, QByteArray> files = filesUnder(folder);
            const QStringList inputs = files.keys().filter(QRegularExpression("\\.in$"));
            QCOMPARE(static_cast<std::size_t>(inputs.size()), builtInTestCount(kind) + 2);
            for (const QString& input : inputs) {
                QVERIFY2(isLegal(files[input].toStdString(), kind), qPrintable(input));
                QCOMPARE(files[input.chopped(2) + "ans"], runCli({"solve"}, files[input]).output.toUtf8());
            }
            QVERIFY(files[inputs[5]].toStdString() != fileText(kind, builtInTest(kind, 3).cases));
            QVERIFY(!QImage::fromData(files["problem_statement/sample.png"]).isNull());
            VERIFY_CONTAINS(files["problem.yaml"], kind == Kind::Robot ? "memory: 512\n" : "memory: 256\n");
            const auto table = [&](const char* submissions) {
                return runCli({"judge", "--tests", folder + "/data/sample",
                               folder + "/submissions/" + submissions})
                    .output;
            };
            VERIFY_CONTAINS(table("accepted"), "1 of 1 accepted");
            QCOMPARE(table("wrong_answer").count("wrong answer"), 3);
        }
    }

    void ownTestsGetNamesThatTheFormatAllows() {
        const Scratch scratch;
        scratch.write("tests/큰 판.in", QByteArray(smallBoard).replace("\n", "\r\n"));
        scratch.write("tests/a/b c.in", smallBoard);
        const QStringList package{"package", "--kind", "tilt", "--tests", scratch.filePath("tests"), "-o"};
        QCOMPARE(runCli(package + QStringList{scratch.filePath("one")}).code, 0);
        const QMap<QString, QByteArray> secret = filesUnder(scratch.filePath("one/data/secret"));
        QCOMPARE(secret.keys().join(' '), "1-a-b-c.ans 1-a-b-c.in 2.ans 2.in");
        QCOMPARE(secret["2.in"], smallBoard);

        scratch.write("tests/open.in", "1\n3 3\n#O#\n#..\n###\n");
        const Finished refused = runCli(package + QStringList{scratch.filePath("two")});
        QCOMPARE(refused.code, 2);
        VERIFY_CONTAINS(refused.errors, "open.in:4:3: not judge-legal");
        QCOMPARE(scratch.names(), QStringList({"one", "tests"}));
    }

    void neverWritesOverOtherContent() {
        const Scratch scratch;
        scratch.write("tests/a.in", ringMaze);
        const auto package = [&](const QString& name) {
            return runCli({"package", "--kind", "robot", "--tests", scratch.filePath("tests"), "-o",
                           scratch.filePath(name)})
                .code;
        };
        QVERIFY(QDir(scratch.path()).mkdir("robot"));
        QCOMPARE(package("robot"), 0);
        QCOMPARE(package("robot/"), 0);
        scratch.write("robot/problem.yaml", "name: mine\n");
        const QMap<QString, QByteArray> before = filesUnder(scratch.path());
        for (const char* name : {"robot", "tests", "tests/a.in", "missing/robot"}) QCOMPARE(package(name), 2);
        QCOMPARE(filesUnder(scratch.path()), before);
    }

    void aFailedWriteLeavesNothing() {
        NEEDS_POSIX("a limit on the size of files");
        const Scratch scratch;
        const Finished run =
            runShell("trap '' XFSZ; ulimit -f 40; mazestep-cli package --kind robot -o \"$1\"",
                     {scratch.filePath("robot")});
        QCOMPARE(run.code, 2);
        VERIFY_CONTAINS(run.errors, "cannot write");
        QCOMPARE(scratch.names(), QStringList());
    }
};

REGISTER_SUITE(PackageTest);

}  // namespace mazestep

#include "package_test.moc"
