#include "session/document/undo_steps.hpp"

#include <new>
#include <utility>

namespace mazestep {

Document::CaseEdit::CaseEdit(Document& document, std::size_t index, Maze edited, int gesture)
    : document_(document),
      index_(index),
      toOtherSide_(MazeDelta::between(edited, document.cases()[index])),
      edited_(std::move(edited)),
      gesture_(gesture) {}

void Document::CaseEdit::undo() {
    const Maze& current = document_.cases()[index_];
    Maze other = toOtherSide_.appliedTo(current);
    toOtherSide_ = MazeDelta::between(other, current);
    put(std::move(other));
}

void Document::CaseEdit::redo() {
    if (edited_)
        put(*std::exchange(edited_, std::nullopt));
    else
        undo();
}

void Document::CaseEdit::put(Maze maze) {
    document_.file_.cases[index_] = std::move(maze);
    document_.announceEdit(index_, 1, 1);
}

bool Document::CaseEdit::mergeWith(const QUndoCommand* other) {
    const auto* next = dynamic_cast<const CaseEdit*>(other);
    if (next == nullptr || next->index_ != index_) return false;
    try {
        const Maze& current = document_.cases()[index_];
        const Maze start = toOtherSide_.appliedTo(next->toOtherSide_.appliedTo(current));
        toOtherSide_ = MazeDelta::between(current, start);
        setObsolete(current == start);
        return true;
    } catch (const std::bad_alloc&) {
        return false;  // The two steps then stay apart, which loses nothing.
    }
}

Document::Splice::Splice(Document& document, std::size_t index, std::size_t count, std::vector<Maze> cases)
    : document_(document), index_(index), count_(count), otherSide_(std::move(cases)) {}

void Document::Splice::redo() {
    std::vector<Maze>& cases = document_.file_.cases;
    cases.reserve(cases.size() + otherSide_.size());
    const auto first = cases.begin() + static_cast<std::ptrdiff_t>(index_);
    const auto last = first + static_cast<std::ptrdiff_t>(count_);
    std::vector<Maze> removed(first, last);
    cases.insert(cases.erase(first, last), otherSide_.begin(), otherSide_.end());
    count_ = otherSide_.size();
    otherSide_ = std::move(removed);
    document_.announceEdit(index_, otherSide_.size(), count_);
}

Document::Reload::Reload(Document& document, Kind kind, std::vector<Maze> cases, const FileVersion& version)
    : document_(document), otherKind_(kind), otherSide_(std::move(cases)), version_(version) {}

void Document::Reload::undo() {
    // The older cases are not based on the newer file, so saving them over it has to ask.
    if (document_.origin_.version == version_) document_.origin_.version.reset();
    swapCases();
}

void Document::Reload::redo() {
    if (!document_.origin_.version) document_.origin_.version = version_;
    swapCases();
}

void Document::Reload::swapCases() {
    std::swap(document_.file_.kind, otherKind_);
    document_.file_.cases.swap(otherSide_);
    document_.announceReload();
}

}  // namespace mazestep
