#include "session/document/draft_format.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>

#include "mazestep/compass.hpp"
#include "session/puzzle.hpp"

namespace mazestep {
namespace {

constexpr int draftVersion = 1;
constexpr std::string_view tileLetters = ".#O";

QJsonObject encodeCase(const Maze& maze) {
    QByteArray cells;
    for (int row = 0; row < maze.grid.height(); ++row)
        for (int column = 0; column < maze.grid.width(); ++column)
            cells += tileLetters[static_cast<std::size_t>(maze.grid.at({row, column}))];
    QJsonObject object{{"height", maze.grid.height()},
                       {"width", maze.grid.width()},
                       {"moves", QString::number(maze.moves)},
                       {"cells", QLatin1String(cells)}};
    if (maze.robot)
        object["robot"] = QJsonArray{maze.robot->cell.row + 1, maze.robot->cell.column + 1,
                                     QString(headingLetter(maze.robot->heading))};
    return object;
}

std::optional<Maze> decodeCase(Kind kind, const QJsonObject& object) {
    const int height = object["height"].toInt();
    const int width = object["width"].toInt();
    const std::string cells = object["cells"].toString().toStdString();
    const bool hasRobot = puzzleOf(kind).traits().hasMoves;
    const std::string_view allowed = tileLetters.substr(0, hasRobot ? 2 : 3);
    if (height < 1 || width < 1 || std::int64_t{height} * width != std::ssize(cells) ||
        std::ssize(cells) > maxCells(kind) || cells.find_first_not_of(allowed) != std::string::npos)
        return std::nullopt;
    Maze maze{Grid(height, width,
                   [&](Cell cell) {
                       return static_cast<Tile>(tileLetters.find(cells[cell.row * width + cell.column]));
                   }),
              std::nullopt, object["moves"].toString().toULongLong()};
    if (!hasRobot || !object.contains("robot")) return maze;

    const QJsonArray robot = object["robot"].toArray();
    const Cell cell{std::max(robot.at(0).toInt(), 0) - 1, std::max(robot.at(1).toInt(), 0) - 1};
    const std::optional<Heading> heading = headingOfLetter(robot.at(2).toString().toStdString().c_str()[0]);
    if (!heading || maze.grid.at(cell) != Tile::Free) return std::nullopt;
    maze.robot = {cell, *heading};
    return maze;
}

}  // namespace

QByteArray encodeDraft(const Draft& draft) {
    QJsonArray cases;
    for (const Maze& maze : draft.file.cases) cases.append(encodeCase(maze));
    return QJsonDocument(QJsonObject{{"version", draftVersion},
                                     {"kind", puzzleOf(draft.file.kind).traits().id},
                                     {"path", draft.origin.path},
                                     {"name", draft.origin.name},
                                     {"skipped_text", !draft.file.notes.empty()},
                                     {"cases", cases}})
        .toJson(QJsonDocument::Compact);
}

std::optional<Draft> decodeDraft(const QByteArray& bytes) {
    const QJsonObject object = QJsonDocument::fromJson(bytes).object();
    const QString kind = object["kind"].toString();
    const auto puzzle =
        std::ranges::find_if(puzzles(), [&](const Puzzle* one) { return kind == one->traits().id; });
    if (object["version"].toInt() != draftVersion || puzzle == puzzles().end()) return std::nullopt;
    Draft draft{{.kind = (*puzzle)->traits().kind},
                {object["path"].toString(), object["name"].toString(), {}}};
    if (object["skipped_text"].toBool()) draft.file.notes.emplace_back();
    for (const auto& value : object["cases"].toArray()) {
        const std::optional<Maze> maze = decodeCase(draft.file.kind, value.toObject());
        if (!maze) return std::nullopt;
        draft.file.cases.push_back(*maze);
    }
    return draft;
}

}  // namespace mazestep
