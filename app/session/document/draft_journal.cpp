#include "session/document/draft_journal.hpp"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>
#include <algorithm>
#include <new>
#include <stdexcept>
#include <utility>

#include "session/document/draft.hpp"
#include "session/document/maze_delta.hpp"
#include "session/puzzle.hpp"

namespace mazestep {
namespace {

constexpr int journalWordBytes = 8;
constexpr quint8 journalNoRobot = 4;

/// A changed case is stored as a delta from the one that was in its place, if there was one.
Maze journalBaseOf(std::span<const Maze> replaced, std::size_t index) {
    return index < replaced.size() ? replaced[index] : Maze();
}

void writeJournalCase(QDataStream& stream, MazeDelta delta) {
    const RobotState robot = delta.robot.value_or(RobotState());
    stream << quint64{delta.moves} << qint32{robot.cell.row} << qint32{robot.cell.column}
           << (delta.robot ? static_cast<quint8>(robot.heading) : journalNoRobot)
           << static_cast<quint32>(delta.grid.size());
    qToLittleEndian<quint64>(delta.grid.data(), std::ssize(delta.grid), delta.grid.data());
    stream.writeRawData(reinterpret_cast<const char*>(delta.grid.data()),
                        static_cast<int>(delta.grid.size()) * journalWordBytes);
}

std::optional<Maze> readJournalCase(QDataStream& stream, const Maze& base) {
    quint64 moves = 0;
    Cell cell;
    quint8 heading = 0;
    qint32 words = 0;
    stream >> moves >> cell.row >> cell.column >> heading >> words;
    if (stream.status() != QDataStream::Ok || heading > journalNoRobot || words < 1 ||
        words > std::min<qint64>(stream.device()->bytesAvailable(), maxFileBytes) / journalWordBytes)
        return std::nullopt;
    MazeDelta delta{.grid = GridDelta(static_cast<std::size_t>(words)), .moves = moves};
    if (heading != journalNoRobot) delta.robot = RobotState{cell, static_cast<Heading>(heading)};
    stream.readRawData(reinterpret_cast<char*>(delta.grid.data()), words * journalWordBytes);
    qFromLittleEndian<quint64>(delta.grid.data(), words, delta.grid.data());
    try {
        return delta.appliedTo(base);
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

std::optional<MazeFile> readJournalRecord(QDataStream& stream, std::span<const Maze> before) {
    QByteArray id;
    quint32 front = 0;
    quint32 back = 0;
    quint32 count = 0;
    stream >> id >> front >> back >> count;
    const std::optional<Kind> kind = kindWithId(QString::fromLatin1(id));
    if (stream.status() != QDataStream::Ok || !kind || quint64{front} + back > before.size())
        return std::nullopt;

    const std::span<const Maze> replaced = before.subspan(front, before.size() - front - back);
    MazeFile file{.kind = *kind};
    file.cases.assign(before.begin(), before.begin() + front);
    for (std::size_t index = 0; index < count; ++index) {
        std::optional<Maze> maze = readJournalCase(stream, journalBaseOf(replaced, index));
        if (!maze || !isEditable(*kind, *maze)) return std::nullopt;
        file.cases.push_back(std::move(*maze));
    }
    file.cases.insert(file.cases.end(), before.end() - back, before.end());
    return file;
}

}  // namespace

QByteArray journalRecord(std::span<const Maze> before, const MazeFile& after) {
    const std::vector<Maze>& cases = after.cases;
    const std::size_t shared = std::min(before.size(), cases.size());
    std::size_t front = 0;
    std::size_t back = 0;
    while (front < shared && before[front] == cases[front]) ++front;
    while (front + back < shared && before[before.size() - 1 - back] == cases[cases.size() - 1 - back])
        ++back;
    const std::span<const Maze> replaced = before.subspan(front, before.size() - front - back);
    const std::size_t count = cases.size() - front - back;

    QByteArray record;
    QDataStream stream(&record, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << QByteArray(puzzleOf(after.kind).traits().id) << static_cast<quint32>(front)
           << static_cast<quint32>(back) << static_cast<quint32>(count);
    for (std::size_t index = 0; index < count; ++index)
        writeJournalCase(stream, MazeDelta::between(journalBaseOf(replaced, index), cases[front + index]));
    if (stream.status() != QDataStream::Ok) throw std::bad_alloc();
    return record;
}

std::optional<MazeFile> replayJournal(const QByteArray& journal) {
    QDataStream stream(journal);
    stream.setByteOrder(QDataStream::LittleEndian);
    std::optional<MazeFile> state = readJournalRecord(stream, {});
    while (state) {
        std::optional<MazeFile> next = readJournalRecord(stream, state->cases);
        if (!next) break;
        state = std::move(next);
    }
    return state;
}

}  // namespace mazestep
