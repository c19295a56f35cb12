#include <QStringEncoder>
#include <mazestep/input.hpp>
#include <mazestep/output.hpp>
#include <utility>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "read_back.hpp"

namespace mazestep {

/// Properties of the reader over random files.
class RespellingTest : public QObject {
    Q_OBJECT

    static MazeFile randomFile(Random& random) {
        MazeFile file{random.percent(50) ? Kind::Robot : Kind::Tilt};
        for (int count = random.between(1, 4); count > 0; --count) {
            const int height = random.between(1, 7);
            const int width = random.between(2, random.percent(20) ? 140 : 8);
            const std::uint64_t moves =
                random.pick(std::array{0ULL, 7ULL, 1'000'000ULL, 1'000'000'000'000'000'000ULL});
            file.cases.push_back(file.kind == Kind::Robot
                                     ? mazeOf(randomRobotMaze(random, height, width), moves)
                                     : mazeOf(randomBoard(random, height, width)));
        }
        return file;
    }

    static QString gap(Random& random) { return random.pick(std::array{" ", "\t", "\u00A0", "  "}); }

    static QString respellRow(Random& random, const std::string& row) {
        const QMap<char, QString> spellings{{'.', "."},   {'#', "#*"},  {'O', "Oo0"}, {'N', "Nn^"},
                                            {'E', "Ee>"}, {'S', "Ssv"}, {'W', "Ww<"}};
        const QString between = random.percent(30) ? gap(random) : "";
        QString text;
        for (const char cell : row) text += random.pick(spellings[cell].toStdString()) + between;
        return text;
    }

    static QString respellMoves(Random& random, std::uint64_t moves) {
        const QString digits = QString::number(moves);
        const QString zeros = QString::number(digits.size() - 1);
        if (moves < 10) return random.percent(50) ? digits : "00" + digits;
        return random.pick(std::array<QString, 4>{digits, "1e" + zeros, "10^" + zeros,
                                                  QLocale("en").toString(quint64{moves})});
    }

    static QStringList respellLines(Random& random, const MazeFile& file) {
        QStringList lines;
        if (random.percent(30)) lines << "예제 입력 1" << "```text";
        if (file.kind == Kind::Tilt && random.percent(60)) lines << QString::number(file.cases.size());
        for (const Maze& maze : file.cases) {
            lines << QString::number(maze.grid.height()) + gap(random) + QString::number(maze.grid.width());
            if (file.kind == Kind::Robot) lines.back() += " " + respellMoves(random, maze.moves);
            for (const std::string& row : rowsOf(maze)) lines << respellRow(random, row);
        }
        if (file.kind == Kind::Robot && random.percent(60)) lines << "0 0 0";
        if (random.percent(30)) lines << "```" << "Output:" << (file.kind == Kind::Robot ? "1 3 E" : "LUR");
        return lines;
    }

    static QByteArray respell(Random& random, const MazeFile& file) {
        const QString end = random.pick(std::array{"\n", "\r\n", "\r"});
        QString text;
        for (const QString& line : respellLines(random, file)) {
            if (random.percent(10)) text += gap(random) + end;
            if (random.percent(20)) text += gap(random);
            text += line + end;
        }
        if (random.percent(30)) text.chop(end.size());
        if (random.percent(20)) text += '\x1A';
        if (random.percent(50)) return text.toUtf8();
        const auto encoding =
            random.pick(std::array{QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE});
        return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
    }

    static void damage(Random& random, std::string& row) {
        const std::size_t at = random.below(row.size());
        const char stray = random.pick(std::string_view(".#ONx1?-"));
        switch (random.between(0, 2)) {
            case 0: row.erase(at, 1); break;
            case 1: row.insert(at, 1, stray); break;
            default: row[at] = stray;
        }
    }

    /// Either an error, or exactly the rows that were written.
    static void verifyNothingIsDropped(Kind kind, const std::vector<Rows>& written, bool isBare,
                                       int& refused) {
        std::string text;
        for (const Rows& rows : written) {
            const std::size_t width = rows[rows.size() / 2].size();
            if (!isBare)
                text += std::to_string(rows.size()) + " " + std::to_string(width) +
                        (kind == Kind::Robot ? " 5" : "");
            text += "\n" + joined(rows);
        }
        try {
            std::vector<Rows> read;
            for (const Maze& maze : readMazes(text, {.moves = 5}).cases) read.push_back(rowsOf(maze));
            QVERIFY2(read == written, text.c_str());
        } catch (const InputError&) {
            ++refused;
        }
    }

    /// The lines of a clean file, in one of the wrappings that keep every cell.
    static QString wrap(Random& random, QStringList lines) {
        const int wrapping = random.between(0, 5);
        const QString separator = random.pick(std::array{",", ";", "\t"});
        const bool floorIsBlank = random.percent(50);
        for (QString& line : lines) {
            QStringList fields = line.contains(' ') || line[0].isDigit() ? line.split(' ')
                                                                         : line.split("", Qt::SkipEmptyParts);
            if (floorIsBlank) fields.replaceInStrings(".", "");
            if (wrapping == 0) line = fields.join(separator);
            if (wrapping == 1) line = "<tr><td>" + fields.join("</td><td>") + "</td></tr>";
            if (wrapping == 2) line = "  \"" + line + "\", // a \"row\"";
            if (wrapping == 3) line = line.replace("...", "…").replace(" ", "&nbsp;") + "<br>";
            if (wrapping == 4) line.replace('.', ' ');
        }
        if (wrapping == 2) return "const char* lines[] = {\n" + lines.join('\n') + "\n};";
        return wrapping == 5 ? "text = '''" + lines.join('\n') + "'''" : lines.join('\n');
    }

private slots:
    void anyWrappingReadsAsTheCleanFile() {
        Random random(4);
        for (int round = 0; round < 1500; ++round) {
            const MazeFile file = randomFile(random);
            const std::string clean = fileText(file.kind, file.cases);
            const std::string text =
                wrap(random, QString::fromStdString(clean).trimmed().split('\n')).toStdString();
            QVERIFY2(readBack(text) == clean, (text + "\n" + readBack(text)).c_str());
        }
    }

    void aBareGridKeepsItsDamagedEdgeRow() {
        Random random(5);
        for (int round = 0; round < 3000; ++round) {
            Rows rows = randomBoard(random, random.between(3, 6), random.between(3, 9));
            std::string& row = random.percent(50) ? rows.front() : rows.back();
            row.replace(random.below(row.size()), random.below(2), 1,
                        static_cast<char>(random.between('!', '~')));
            try {
                const MazeFile file = readMazes(joined(rows), {.kind = Kind::Tilt});
                QVERIFY2(std::cmp_equal(file.cases.at(0).grid.height(), rows.size()), joined(rows).c_str());
            } catch (const InputError& error) {
                QVERIFY(error.fault().line <= rows.size());
            }
        }
    }

    void aCleanFileReadsBack() {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const MazeFile file = randomFile(random);
            QCOMPARE(readMazes(fileText(file.kind, file.cases)).cases, file.cases);
        }
    }

    void anyRespellingReadsAsTheCleanFile() {
        Random random(2);
        for (int round = 0; round < 2000; ++round) {
            const MazeFile file = randomFile(random);
            const MazeFile read = readMazes(respell(random, file).toStdString());
            QCOMPARE(fileText(read.kind, read.cases), fileText(file.kind, file.cases));
        }
    }

    void aDamagedRowIsNeverDropped() {
        Random random(3);
        int refused = 0;
        constexpr int rounds = 6000;
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            const MazeFile file = randomFile(random);
            std::vector<Rows> written(file.cases.size());
            std::ranges::transform(file.cases, written.begin(), rowsOf);
            Rows& rows = written[random.below(written.size())];
            damage(random, rows[random.below(rows.size())]);
            // A lone row with no header has nothing to be measured against.
            verifyNothingIsDropped(file.kind, written, rows.size() > 1 && random.percent(50), refused);
        }
        QVERIFY(refused > rounds / 2 && refused < rounds);
    }
};

REGISTER_SUITE(RespellingTest);

}  // namespace mazestep

#include "respelling_test.moc"
