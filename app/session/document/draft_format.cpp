#include "session/document/draft_format.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <utility>

#include "mazestep/compass.hpp"
#include "render/text.hpp"
#include "session/document/draft_journal.hpp"
#include "session/puzzle.hpp"

namespace mazestep {
namespace {

std::optional<Maze> decodeVersion1Case(Kind kind, const QJsonObject& object) {
    constexpr std::string_view tileLetters = ".#O";
    const int height = object["height"].toInt();
    const int width = object["width"].toInt();
    const std::string cells = object["cells"].toString().toStdString();
    if (height < 1 || width < 1 || std::int64_t{height} * width != std::ssize(cells) ||
        std::ssize(cells) > maxCells(kind) || cells.find_first_not_of(tileLetters) != std::string::npos)
        return std::nullopt;
    const auto tileAt = [&](Cell cell) {
        return static_cast<Tile>(tileLetters.find(cells[cell.row * width + cell.column]));
    };
    Maze maze{.grid = Grid(height, width, tileAt), .moves = object["moves"].toString().toULongLong()};
    if (puzzleOf(kind).traits().hasMoves && object.contains("robot")) {
        const QJsonArray robot = object["robot"].toArray();
        const Cell cell{std::max(robot.at(0).toInt(), 0) - 1, std::max(robot.at(1).toInt(), 0) - 1};
        const std::optional<Heading> heading =
            headingOfLetter(robot.at(2).toString().toStdString().c_str()[0]);
        if (!heading) return std::nullopt;
        maze.robot = {cell, *heading};
    }
    return isEditable(kind, maze) ? std::optional(maze) : std::nullopt;
}

std::optional<Draft> decodeVersion1(const QJsonObject& object) {
    const std::optional<Kind> kind = kindWithId(object["kind"].toString());
    if (!kind) return std::nullopt;
    Draft draft{.file = {.kind = *kind}, .origin = {.path = object["path"].toString()}};
    for (const auto& value : object["cases"].toArray()) {
        const std::optional<Maze> maze = decodeVersion1Case(*kind, value.toObject());
        if (!maze) return std::nullopt;
        draft.file.cases.push_back(*maze);
    }
    return draft;
}

QJsonObject encodeReadOptions(const ReadOptions& read) {
    QJsonObject object{{"wall", toText(read.legend.wall)},
                       {"free", toText(read.legend.free)},
                       {"hole", toText(read.legend.hole)},
                       {"accepts_no_robot", read.acceptsNoRobot}};
    if (read.kind) object["kind"] = puzzleOf(*read.kind).traits().id;
    if (read.moves) object["moves"] = toText(*read.moves);
    return object;
}

ReadOptions decodeReadOptions(const QJsonObject& object) {
    const auto text = [&](const char* key) { return object[QLatin1String(key)].toString().toStdString(); };
    return {.kind = kindWithId(object["kind"].toString()),
            .moves = parseCount(text("moves")),
            .legend = {.wall = text("wall"), .free = text("free"), .hole = text("hole")},
            .acceptsNoRobot = object["accepts_no_robot"].toBool()};
}

std::optional<Draft> decodeVersion2(const QJsonObject& object, const QByteArray& journal) {
    std::optional<MazeFile> file = replayJournal(journal);
    if (!file) return std::nullopt;
    file->format = static_cast<TextFormat>(object["format"].toInt());
    Origin origin{
        .path = pathText(QByteArray::fromPercentEncoding(object["path"].toString().toUtf8()).toStdString()),
        .read = decodeReadOptions(object["read"].toObject())};
    if (object.contains("file_digest"))
        origin.version = FileVersion{.size = object["file_size"].toString().toULongLong(),
                                     .digest = object["file_digest"].toString().toULongLong()};
    return Draft{.file = std::move(*file), .origin = std::move(origin)};
}

}  // namespace

QByteArray encodeDraftHeader(const Draft& draft) {
    const Origin& origin = draft.origin;
    const QByteArray path = QByteArray::fromStdString(nativePath(origin.path)).toPercentEncoding("/: ");
    QJsonObject object{{"version", 2},
                       {"path", QString::fromLatin1(path)},
                       {"name", origin.name},
                       {"skipped_text", !draft.file.notes.empty()},
                       {"format", static_cast<int>(draft.file.format)},
                       {"read", encodeReadOptions(origin.read)}};
    if (origin.version) {
        object["file_size"] = toText(origin.version->size);
        object["file_digest"] = toText(origin.version->digest);
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

std::optional<Draft> decodeDraft(const QByteArray& header, const std::function<QByteArray()>& readJournal) {
    const QJsonObject object = QJsonDocument::fromJson(header).object();
    std::optional<Draft> draft;
    if (object["version"].toInt() == 1) draft = decodeVersion1(object);
    if (object["version"].toInt() == 2) draft = decodeVersion2(object, readJournal());
    if (!draft) return std::nullopt;
    draft->origin.name = object["name"].toString();
    if (object["skipped_text"].toBool()) draft->file.notes.emplace_back();
    return draft;
}

}  // namespace mazestep
