#include <QRegularExpression>
#include <mazestep/input.hpp>
#include <mazestep/output.hpp>

#include "harness/suite.hpp"
#include "maze_forms.hpp"
#include "read_back.hpp"

namespace mazestep {

/// Random mazes in every form are read as themselves or refused, and never as another maze.
class OwnAnswerTest : public QObject {
    Q_OBJECT

    static int rounds(int usual) {
        return usual * std::max(1, qEnvironmentVariableIntValue("MAZESTEP_ROUNDS"));
    }

    /// Blanks outside a border are wall, so an open maze that happens to have one is another maze's clean
    /// text.
    static Specimen specimenOf(Random& random) {
        for (;;)
            if (Specimen specimen = Specimen::random(random);
                specimen.isWalled || !specimen.hasBlankFloor || !specimen.hasSealedFloor())
                return specimen;
    }

    /// Returns whether the text was read.
    static bool verifyOwnOrRefused(const Specimen& specimen, const QByteArray& text, bool isClear,
                                   std::size_t copies = 1) {
        const std::vector own(copies,
                              mazeOf(specimen.rows, specimen.kind == Kind::Robot ? Specimen::moves : 0));
        const ReadOptions options{.moves =
                                      specimen.hasHeader ? std::nullopt : std::optional(Specimen::moves)};
        const std::string read = readBack(text.toStdString(), options);
        const bool isRefused = read.find(": ") != std::string::npos;
        if (isRefused ? isClear : read != fileText(specimen.kind, own))
            QTest::qFail(("\n" + QByteArray(text).replace('\n', "$\n") + "\n=> " + read.c_str()).constData(),
                         __FILE__, __LINE__);
        return !isRefused;
    }

    static QByteArray textOf(const QStringList& lines, Random& random) {
        const QString end = random.percent(25) ? "\r\n" : "\n";
        return (lines.join(end) + (random.percent(80) ? end : "")).toUtf8();
    }

    static bool hasBareLines(const Specimen& specimen) { return specimen.syntax <= Syntax::Tabs; }

    /// With no header, the first row and the last are the ones that a reader can lose unnoticed.
    static QStringList& anyRow(std::vector<QStringList>& fields, const Specimen& specimen, Random& random) {
        const std::size_t first = specimen.hasHeader ? 1 : 0;
        return fields[random.pick(
            std::array{first, fields.size() - 1, first + random.below(fields.size() - first)})];
    }

    template <typename Spoil>
    static void verifySpoilt(std::uint64_t seed, const Spoil& spoil) {
        Random random(seed);
        int refused = 0;
        for (int round = 0; round < rounds(3000) && !QTest::currentTestFailed(); ++round) {
            const Specimen specimen = specimenOf(random);
            if (!specimen.isClear()) continue;
            if (const QByteArray text = spoil(specimen, random); !text.isEmpty())
                refused += verifyOwnOrRefused(specimen, text, false) ? 0 : 1;
        }
        QVERIFY(refused > 0);
    }

private slots:
    void clearFormsAreRead() {
        Random random(1);
        int unclear = 0;
        for (int round = 0; round < rounds(6000) && !QTest::currentTestFailed(); ++round) {
            const Specimen specimen = specimenOf(random);
            const QStringList lines = specimen.lines(specimen.fields(), random);
            unclear += verifyOwnOrRefused(specimen, textOf(lines, random), specimen.isClear()) ? 0 : 1;
        }
        QVERIFY(unclear > 0);
    }

    void textAroundAMazeIsSkipped() {
        Random random(2);
        for (int round = 0; round < rounds(6000) && !QTest::currentTestFailed(); ++round) {
            const Specimen specimen = specimenOf(random);
            QStringList lines = specimen.lines(specimen.fields(), random);
            const bool isSheet = specimen.isTable() && hasBareLines(specimen);
            const QString padding =
                isSheet ? QString(lines.back()).remove(QRegularExpression("[^,;\t]")) : "";
            const QString title = random.pick(std::array{"Maze", "My first maze", "예제 입력 1",
                                                         "Sample input:", "Level 12", "## The board"});
            const bool isApart = !isSheet && random.percent(50);
            lines.prepend(title + padding + (isApart ? "\n" : ""));
            const bool hasFooter = random.percent(50);
            if (hasFooter)
                lines << (isApart ? "\n" : "") +
                             QString(random.pick(std::array{"Answer: LUR", "1 3 E", "What is wrong?"})) +
                             padding;
            // A title that touches an open grid may be one of its rows, and a sheet's footer may follow a
            // gap.
            const bool mayEndInGap = specimen.isTable() && hasFooter && !specimen.isWalled;
            const bool isBounded = specimen.hasHeader || (specimen.isWalled && title[0] != '#') ||
                                   (!mayEndInGap && (isApart || (isSheet && title[0] != '#')));
            verifyOwnOrRefused(specimen, textOf(lines, random), specimen.isClear() && isBounded);
        }
    }

    void marginsAndTrimmingLeaveTheMaze() {
        Random random(3);
        for (int round = 0; round < rounds(6000) && !QTest::currentTestFailed(); ++round) {
            const Specimen specimen = specimenOf(random);
            std::vector<QStringList> fields = specimen.fields();
            if (specimen.isTable()) {
                // The maze starts at cell B2.
                for (QStringList& row : fields) row.prepend("");
                Specimen shifted = specimen;
                shifted.hasHeader = false;
                fields.insert(fields.begin(), QStringList(fields.back().size(), ""));
                const bool isClear = specimen.hasHeader || specimen.isWalled || !specimen.hasBlankFloor;
                verifyOwnOrRefused(specimen, textOf(shifted.lines(fields, random), random),
                                   isClear && specimen.isClear());
                continue;
            }
            QStringList lines = specimen.lines(fields, random);
            const QString indent = specimen.syntax == Syntax::HtmlPre || specimen.syntax == Syntax::LongString
                                       ? ""
                                       : random.pick(std::array{" ", "    ", "\t"});
            // Trimmed, an open grid with no header may be the clean text of a narrower one.
            const bool isTrimmed =
                (specimen.isWalled || (specimen.hasHeader && specimen.syntax == Syntax::Plain)) &&
                random.percent(50);
            for (QString& line : lines)
                line = line.prepend(indent).remove(QRegularExpression(isTrimmed ? "\\s+$" : "$^"));
            const bool isClear =
                specimen.isWalled || !specimen.hasBlankFloor || (specimen.hasHeader && !isTrimmed);
            verifyOwnOrRefused(specimen, textOf(lines, random), isClear && specimen.isClear());
        }
    }

    void aStrayCharacterIsNeverDropped() {
        verifySpoilt(4, [](const Specimen& specimen, Random& random) {
            std::vector<QStringList> fields = specimen.fields();
            QStringList& row = anyRow(fields, specimen, random);
            const QString stray =
                random.pick(std::array{"x", "-", "?", "1", "X", "_", "⋯", "·", "한", "+", "=", "%", "a"});
            const auto at = static_cast<qsizetype>(random.below(row.size()));
            row[at] = random.percent(50) ? stray : row[at] + stray;
            return textOf(specimen.lines(fields, random), random);
        });
    }

    void aLostOrDoubledCellIsNeverMadeUp() {
        verifySpoilt(5, [](const Specimen& specimen, Random& random) {
            std::vector<QStringList> fields = specimen.fields();
            QStringList& row = anyRow(fields, specimen, random);
            const auto at = static_cast<qsizetype>(random.below(row.size()));
            if (random.percent(50))
                row.removeAt(at);
            else
                row.insert(at, QString(row[at]));
            // Under a header, an open row of blanks may have been trimmed or padded, and is then another's
            // clean text.
            const bool isExempt = (specimen.hasHeader && specimen.hasBlankFloor && !specimen.isWalled) ||
                                  row == QStringList(" ");
            return isExempt ? QByteArray() : textOf(specimen.lines(fields, random), random);
        });
    }

    void notesAndLabelsAreNeverCells() {
        verifySpoilt(6, [](const Specimen& specimen, Random& random) {
            std::vector<QStringList> fields = specimen.fields();
            if (specimen.isTable()) {
                for (QStringList& row : fields) row << "" << "";
                anyRow(fields, specimen, random).back() =
                    random.pick(std::array{"top wall", "start", "시작", "row 1"});
            } else if (random.percent(50)) {
                anyRow(fields, specimen, random) << random.pick(std::array{" <- here", " top", " (start)"});
            } else {
                // A label before a row of blanks is all that such a line shows.
                QStringList& row = anyRow(fields, specimen, random);
                if (row.join("").trimmed().isEmpty()) return QByteArray();
                row.prepend(random.pick(std::array{"Row 1: ", "[Kim] [3:14 PM] ", "1: ", "top "}));
            }
            return textOf(specimen.lines(fields, random), random);
        });
    }

    void marksAndGapsAreNeverCells() {
        verifySpoilt(7, [](const Specimen& specimen, Random& random) {
            if (!specimen.isWalled || (!hasBareLines(specimen) && specimen.syntax != Syntax::MarkdownFence))
                return QByteArray();
            QStringList lines = specimen.lines(specimen.fields(), random);
            const int spoiling = random.between(0, 3);
            if (spoiling == 0) lines.insert(random.between(1, static_cast<int>(lines.size()) - 1), "");
            // A gap between two rows of wall and holes leaves the clean text of two boards.
            const auto isSolid = [](const std::string& row) {
                return row.find_first_not_of("#O") == std::string::npos;
            };
            if (spoiling == 0 && std::ranges::count_if(specimen.rows, isSolid) > 3) return QByteArray();
            if (spoiling == 1) lines << random.pick(std::array{"...", "\n...", "…", "⋯", "(more)"});
            if (spoiling == 2 && specimen.syntax != Syntax::Spaced)
                for (QString& line : lines) line.prepend("# ");
            if (spoiling < 3) return textOf(lines, random);
            lines[random.percent(50) ? 0 : lines.size() - 1] = "@";
            // The full-width forms of CP949.
            return specimen.hasHeader ? QByteArray() : textOf(lines, random).replace("@", "\xA3\xA3\xA3\xAE");
        });
    }

    void codeThatTouchesTheRowsIsNeverTheGrid() {
        Random random(8);
        for (int round = 0; round < rounds(2000); ++round) {
            Specimen specimen = specimenOf(random);
            specimen.hasHeader = false;
            QStringList rows;
            for (const QStringList& row : specimen.fields()) rows << '"' + row.join("") + '"';
            QString& row = rows[static_cast<qsizetype>(random.below(rows.size()))];
            const int touch = random.between(0, 8);
            const std::array<QString, 9> inside{row + "[::-1]",
                                                row + " * 2",
                                                "/* " + row + ", */ " + row,
                                                "top, " + row,
                                                row + ".replace('#', '.')",
                                                row,
                                                row,
                                                row,
                                                row};
            const std::array<const char*, 9> after{
                "", "", "", "", "", " * 2", "[1:]", "\ngrid[0][1] = '#'", "\ngrid.reverse()"};
            if (touch == 2 && row.count(' ') + 3 >= row.size()) continue;
            row = inside[touch];
            const std::string text =
                ("grid = [\n" + rows.join(",\n") + "\n]" + after[touch] + "\n").toStdString();
            QVERIFY2(faultOf(text, {.moves = 1}).line > 0, text.c_str());
        }
    }

    void boardsSideBySideAreOfferedAsSeveral() {
        Random random(9);
        for (int round = 0; round < rounds(1000) && !QTest::currentTestFailed(); ++round) {
            const Specimen specimen = specimenOf(random);
            if (!specimen.isWalled || specimen.hasHeader || !specimen.isClear()) continue;
            std::vector<QStringList> fields = specimen.fields();
            for (QStringList& row : fields) row += QStringList(2, " ") + row;
            const QByteArray text = textOf(specimen.lines(fields, random), random);
            if (verifyOwnOrRefused(specimen, text, false, 2) || specimen.syntax == Syntax::Spaced) continue;
            const std::string parts =
                readBack(text.toStdString(), {.moves = 0, .readings = {Reading::PartsAreSeparate}});
            QVERIFY2(parts == fileText(specimen.kind, std::vector(2, mazeOf(specimen.rows))),
                     (text.toStdString() + parts).c_str());
        }
    }
};

REGISTER_SUITE(OwnAnswerTest);

}  // namespace mazestep

#include "own_answer_test.moc"
