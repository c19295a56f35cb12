#include "session/document/document.hpp"

#include <exception>
#include <utility>

#include "render/text.hpp"
#include "session/document/undo_steps.hpp"
#include "session/puzzle.hpp"

namespace mazestep {
namespace {

/// An exception that passed through QUndoStack would leave the history out of step with the cases. So a
/// listener's failure, such as a lack of memory, is thrown again from the event queue.
void announceOutsideHistory(QObject* owner, const auto& announce) {
    try {
        announce();
    } catch (const std::exception&) {
        QMetaObject::invokeMethod(
            owner, [error = std::current_exception()] { std::rethrow_exception(error); },
            Qt::QueuedConnection);
    }
}

}  // namespace

Document::Document() {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::statusChanged);
    connect(&history_, &QUndoStack::canUndoChanged, this, &Document::statusChanged);
}

std::optional<std::size_t> Document::firstUnfinished() const {
    for (std::size_t index = 0; index < cases().size(); ++index)
        if (!puzzleOf(kind()).lackOf(cases()[index]).isEmpty()) return index;
    return std::nullopt;
}

void Document::open(MazeFile file, Origin origin) {
    history_.clear();
    origin_ = std::move(origin);
    file_ = std::move(file);
    isOpen_ = true;
    isLostOnDisk_ = false;
    ++revision_;
    emit opened(false);
    emit statusChanged();
}

void Document::reload(MazeFile file, const FileVersion& version) {
    // The format and the notes describe the file on disk, so undo leaves them alone.
    file_.format = file.format;
    file_.notes = std::move(file.notes);
    if (origin_.version != version) origin_.read.readings.clear();
    origin_.version = version;
    isLostOnDisk_ = false;
    if (file.kind != kind() || file.cases != cases())
        history_.push(new Reload(*this, file.kind, std::move(file.cases), version));
    history_.setClean();
    emit statusChanged();
}

void Document::markSaved(const QString& path, const FileVersion& version, std::uint64_t revision) {
    origin_ = {.path = path, .name = shownName(path), .read = {}, .version = version};
    file_.notes.clear();
    file_.format = TextFormat::Judge;
    isLostOnDisk_ = false;
    if (revision == revision_)
        history_.setClean();
    else
        history_.resetClean();
    emit statusChanged();
}

void Document::setLostOnDisk(bool isLost) {
    if (std::exchange(isLostOnDisk_, isLost) != isLost) emit statusChanged();
}

QString Document::commitTyping() {
    QString refusal;
    emit typingWanted(refusal);
    return refusal;
}

void Document::change(std::size_t index, Maze maze, bool inGesture) {
    if (maze != cases()[index])
        history_.push(new CaseEdit(*this, index, std::move(maze), inGesture ? gesture_ : -1));
}

void Document::insert(std::size_t index, Maze maze) {
    insertAll(index, {std::move(maze)});
}

void Document::insertAll(std::size_t index, std::vector<Maze> mazes) {
    if (!mazes.empty()) history_.push(new Splice(*this, index, 0, std::move(mazes)));
}

void Document::remove(std::size_t index) {
    history_.push(new Splice(*this, index, 1, {}));
}

void Document::announceEdit(std::size_t index, std::size_t removed, std::size_t inserted) {
    if (removed > 1 || inserted > 1) {
        announceReload();
        return;
    }
    ++revision_;
    announceOutsideHistory(this, [&] { emit edited(index, removed == 1, inserted == 1); });
}

void Document::announceReload() {
    ++revision_;
    announceOutsideHistory(this, [this] { emit opened(true); });
}

}  // namespace mazestep
