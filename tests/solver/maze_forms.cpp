#include "maze_forms.hpp"

#include <algorithm>
#include <array>

namespace mazestep {
namespace {

void wallIn(Specimen& specimen, Random& random) {
    Rows& rows = specimen.rows;
    for (std::string& row : rows) row.insert(0, "#").append("#");
    rows.insert(rows.begin(), std::string(rows[0].size(), '#'));
    rows.push_back(rows[0]);
    if (specimen.kind == Kind::Tilt && random.percent(70))
        rows[random.percent(50) ? 0 : rows.size() - 1][1] = 'O';
}

QString quoted(const QString& text, const QString& quote = "\"") {
    return quote + text + quote;
}

QStringList inList(const QStringList& items, Random& random, bool areLists) {
    using Ends = std::pair<const char*, const char*>;
    const auto [opening, closing] =
        areLists ? random.pick(std::array<Ends, 3>{
                       {{"grid = [", "]"}, {"g = np.array([", "])"}, {"{\"grid\": [", "]}"}}})
                 : random.pick(std::array<Ends, 7>{{{"grid = [", "]"},
                                                    {"var g = List.of(", ");"},
                                                    {"let g = vec![", "];"},
                                                    {"const char *g[] = {", "};"},
                                                    {"vector<string> g{", "};"},
                                                    {"String[] g = new String[] {", "};"},
                                                    {"{\"name\": \"one\", \"rows\": [", "]}"}}});
    if (random.percent(30)) return {opening + items.join(", ") + closing};
    QStringList lines{opening};
    for (const QString& item : items)
        lines << "    " + item + "," + (random.percent(20) ? " // a \"row\"" : "");
    return lines << closing;
}

}  // namespace

Specimen Specimen::random(Random& random) {
    Specimen specimen{.kind = random.percent(50) ? Kind::Robot : Kind::Tilt, .isWalled = random.percent(50)};
    const int height = random.between(specimen.isWalled ? 1 : 2, 6);
    const int width = random.between(2, 7);
    const auto isSolvable = [&] {
        const std::string cells = joined(specimen.rows);
        return cells.find('.') != std::string::npos &&
               (specimen.kind == Kind::Robot || cells.find('O') != std::string::npos);
    };
    while (!isSolvable()) {
        specimen.rows = specimen.kind == Kind::Robot ? randomRobotMaze(random, height, width)
                                                     : randomBoard(random, height, width);
        if (specimen.isWalled) wallIn(specimen, random);
    }
    specimen.syntax = static_cast<Syntax>(random.below(static_cast<std::uint64_t>(Syntax::Count)));
    specimen.hasHeader = random.percent(40) && specimen.syntax != Syntax::CellLists &&
                         specimen.syntax != Syntax::MarkdownTable;
    specimen.hasBlankFloor = random.percent(50);
    return specimen;
}

bool Specimen::isTable() const {
    return (syntax >= Syntax::Commas && syntax <= Syntax::Tabs) || syntax == Syntax::HtmlTable ||
           syntax == Syntax::MarkdownTable;
}

bool Specimen::isClear() const {
    if (!hasBlankFloor) return hasHeader || rows.back() != "...";
    if (hasHeader) return true;
    if (syntax == Syntax::Spaced) return false;
    if (isWalled || syntax == Syntax::CellLists) return true;
    std::array<bool, 2> hasParity{};
    for (const std::string& row : rows)
        for (std::size_t column = 0; column < row.size(); ++column)
            hasParity[column % 2] |= row[column] != '.';
    if (!isTable() && !(hasParity[0] && hasParity[1])) return false;
    if (syntax == Syntax::StringList || syntax == Syntax::JoinedStrings) return true;
    const auto endOf = [](const std::string& row) { return row.find_last_not_of('.') + 1; };
    const auto endsAsFirst = [&](const std::string& row) {
        return endOf(row) == 0 || endOf(row) == endOf(rows[0]);
    };
    if (std::ranges::all_of(rows, endsAsFirst) && endOf(rows[0]) + 1 < rows[0].size()) return false;
    return rows[0].find_first_not_of('.') != std::string::npos &&
           std::ranges::any_of(rows, [](const std::string& row) { return row[0] != '.'; });
}

bool Specimen::hasSealedFloor() const {
    Rows reached = rows;
    const auto isOpen = [&](int row, int column) {
        return row < 0 || column < 0 || row >= std::ssize(rows) || column >= std::ssize(rows[0]) ||
               reached[row][column] == '+';
    };
    for (std::size_t round = 0; round < rows.size() * rows[0].size(); ++round)
        for (int row = 0; row < std::ssize(rows); ++row)
            for (int column = 0; column < std::ssize(rows[0]); ++column)
                for (int step = 0; step < 9; ++step)
                    if (rows[row][column] != '#' && rows[row][column] != 'O' &&
                        isOpen(row + step / 3 - 1, column + step % 3 - 1))
                        reached[row][column] = '+';
    return joined(reached).find_first_not_of("#O+\n") != std::string::npos;
}

std::vector<QStringList> Specimen::fields() const {
    std::vector<QStringList> fields;
    if (hasHeader) fields.push_back({QString::number(rows.size()), QString::number(rows[0].size())});
    if (hasHeader && kind == Kind::Robot) fields[0] << QString::number(moves);
    for (const std::string& row : rows) {
        fields.emplace_back();
        for (const char cell : row) fields.back() << QString(cell == '.' && hasBlankFloor ? ' ' : cell);
    }
    return fields;
}

QStringList Specimen::lines(const std::vector<QStringList>& fields, Random& random) const {
    const bool quotesCells = random.percent(20);
    QStringList lines;
    for (const QStringList& written : fields) {
        const bool isHeader = hasHeader && &written == fields.data();
        const QString text = written.join(isHeader || syntax == Syntax::Spaced ? " " : "");
        QStringList cells;
        for (const QString& cell : written)
            cells << (syntax == Syntax::CellLists ? quoted(cell, "'") : cell.trimmed());
        if (quotesCells && (syntax == Syntax::Commas || syntax == Syntax::Semicolons))
            for (QString& cell : cells) cell = quoted(cell);
        switch (syntax) {
            case Syntax::Commas: lines << cells.join(','); break;
            case Syntax::Semicolons: lines << cells.join(';'); break;
            case Syntax::Tabs: lines << cells.join('\t'); break;
            case Syntax::StringList: lines << quoted(text); break;
            case Syntax::CellLists: lines << '[' + cells.join(", ") + ']'; break;
            case Syntax::JoinedStrings:
                lines << "    " + quoted(text + "\\n") + (&written == &fields.back() ? ";" : " +");
                break;
            case Syntax::HtmlBreaks: lines << text.toHtmlEscaped().replace(" ", "&nbsp;") + "<br>"; break;
            case Syntax::HtmlTable: lines << "  <tr><td>" + cells.join("</td><td>") + "</td></tr>"; break;
            case Syntax::MarkdownTable: lines << "| " + cells.join(" | ") + " |"; break;
            case Syntax::MarkdownQuote: lines << "> " + text; break;
            default: lines << text;
        }
    }
    switch (syntax) {
        case Syntax::StringList:
        case Syntax::CellLists: return inList(lines, random, syntax == Syntax::CellLists);
        case Syntax::LongString:
            return (R"(text = """)" + QString(random.percent(50) ? "\n" : "") + lines.join('\n') +
                    (random.percent(50) ? "\n" : "") + R"(""".splitlines())")
                .split('\n');
        case Syntax::JoinedStrings: return QStringList("String text =") + lines;
        case Syntax::HtmlPre: return ("<pre><code>" + lines.join('\n') + "</code></pre>").split('\n');
        case Syntax::HtmlTable: return QStringList("<table>") + lines << "</table>";
        case Syntax::MarkdownTable:
            lines.insert(1, QString("|---").repeated(fields[0].size()) + "|");
            return lines;
        case Syntax::MarkdownFence: return QStringList("```text") + lines << "```";
        default: return lines;
    }
}

}  // namespace mazestep
