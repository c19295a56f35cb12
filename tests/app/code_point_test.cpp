#include <QRegularExpression>
#include <mazestep/input.hpp>
#include <mazestep/output.hpp>

#include "harness/files.hpp"
#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "judge/generate.hpp"
#include "judge/problem.hpp"
#include "puzzles/robot/explain/visit_script.hpp"
#include "puzzles/tilt/explain/search_point.hpp"
#include "runner/program.hpp"

namespace mazestep {

/// The values that Explain shows, against those that the model solutions really have.
class CodePointTest : public QObject {
    Q_OBJECT

    /// Stepping by tilt shows every moment that the other strides show.
    static std::vector<CodePoint> pointsOf(Kind kind, const Maze& maze) {
        std::vector<CodePoint> points;
        if (kind == Kind::Robot) {
            const VisitScript script(maze, FirstVisits::of(maze).value());
            for (std::uint64_t step = 0; step <= script.lastStep(); ++step)
                points.push_back(script.codePoint(step));
        } else {
            const SearchScript script(SetSearch(maze.grid), Stride::Tilt);
            for (std::uint64_t step = 0; step <= script.lastStep(); ++step)
                points.push_back(searchPoint(script, script.searchStepAt(step)));
        }
        return points;
    }

    static std::string lineOf(const CodePoint& point) {
        std::string line(point.anchor);
        for (const CodePoint::Value& value : point.values) line += ' ' + value.text;
        std::erase(line, '"');
        return line;
    }

    /// Returns a statement that prints what lineOf() gives.
    static std::string probeFor(const CodePoint& point, Language language) {
        std::string values;
        for (const CodePoint::Value& value : point.values) {
            std::string name(value.name);
            if (value.isSize) name += language == Language::Python ? ".__len__()" : ".size()";
            values += (language == Language::Cpp    ? " << ' ' << "
                       : language == Language::Java ? " + \" \" + "
                                                    : ", ") +
                      name;
        }
        const std::string words = '"' + std::string(point.anchor) + '"' + values;
        if (language == Language::Cpp) return "cout << " + words + " << '\\n';";
        return language == Language::Java ? "System.out.println(" + words + ");" : "print(" + words + ")";
    }

    static std::string probed(Kind kind, Language language,
                              const std::map<std::string_view, CodePoint>& points) {
        const ModelSolution& solution = modelSolution(kind, language);
        std::vector<std::string> lines = solution.lines;
        for (const auto& [anchor, index] : solution.anchors) {
            const std::string probe = lines[index].substr(0, lines[index].find_first_not_of(' ')) +
                                      probeFor(points.at(anchor), language);
            const bool leaves =
                QString::fromStdString(lines[index]).contains(QRegularExpression("return|continue"));
            lines[index] = leaves ? probe + '\n' + lines[index] : lines[index] + '\n' + probe;
        }
        return programText(lines);
    }

private slots:
    void theProgramPassesEachPointWithThoseValues_data() {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<Language>("language");
        for (const Kind kind : allKinds)
            for (const LanguageNames& names : languages)
                QTest::addRow("%s.%s", std::string(problemOf(kind).name).c_str(),
                              std::string(names.extension).c_str())
                    << kind << names.language;
    }
    void theProgramPassesEachPointWithThoseValues() {
        QFETCH(const Kind, kind);
        QFETCH(const Language, language);
        NEEDS_PROGRAM(language == Language::Cpp    ? "g++"
                      : language == Language::Java ? "javac"
                                                   : pythonCommand());
        std::vector<Maze> cases;
        std::vector<std::string> shown;
        std::map<std::string_view, CodePoint> byAnchor;
        for (std::uint64_t index = 0; index < 40; ++index) {
            cases.push_back(smallCase(kind, 1, index, 7));
            for (const CodePoint& point : pointsOf(kind, cases.back())) {
                byAnchor[point.anchor] = point;
                if (shown.empty() || shown.back() != lineOf(point)) shown.push_back(lineOf(point));
            }
            shown.push_back(rightAnswer(kind, cases.back(), {}));
        }
        QCOMPARE(byAnchor.size(), modelSolution(kind, language).anchors.size());

        const Scratch scratch;
        const QString source = scratch.write(QTest::currentDataTag(),
                                             QByteArray::fromStdString(probed(kind, language, byAnchor)));
        const Program program({.source = source.toStdString()}, {});
        const QStringList printed =
            QString::fromStdString(program.runner()(fileText(kind, cases), {.seconds = 120}).output)
                .remove('\r')
                .split('\n');
        qsizetype at = -1;
        for (const std::string& line : shown) {
            at = printed.indexOf(QString::fromStdString(line), at + 1);
            QVERIFY2(at >= 0, line.c_str());
        }
    }
};

REGISTER_SUITE(CodePointTest);

}  // namespace mazestep

#include "code_point_test.moc"
