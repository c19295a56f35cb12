#include "session/document/document.hpp"

#include <utility>

#include "render/text.hpp"
#include "session/puzzle.hpp"

namespace mazestep {

/// Holds whole mazes: at a bit a cell, and shared with their neighbours in the history, they are small.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, std::size_t index, std::optional<Maze> before, std::optional<Maze> after,
         int gesture = -1)
        : document_(document),
          index_(index),
          before_(std::move(before)),
          after_(std::move(after)),
          gesture_(gesture) {}

    void undo() override { document_.splice(index_, after_.has_value(), before_); }
    void redo() override { document_.splice(index_, before_.has_value(), after_); }
    int id() const override { return gesture_; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = dynamic_cast<const Edit*>(other);
        if (next->index_ != index_) return false;
        after_ = next->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    std::size_t index_;
    std::optional<Maze> before_;
    std::optional<Maze> after_;
    int gesture_;
};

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
    origin_ = std::move(origin);
    replace(std::move(file), false);
}

void Document::reload(MazeFile file) {
    replace(std::move(file), true);
}

void Document::replace(MazeFile file, bool isReload) {
    history_.clear();
    file_ = std::move(file);
    isOpen_ = true;
    emit opened(isReload);
    emit statusChanged();
}

void Document::markSaved(const QString& path) {
    origin_ = {path, shownName(path), {}};
    file_.notes.clear();
    history_.setClean();
    emit statusChanged();
}

void Document::change(std::size_t index, Maze maze, bool inGesture) {
    if (maze != cases()[index])
        history_.push(new Edit(*this, index, cases()[index], std::move(maze), inGesture ? gesture_ : -1));
}

void Document::insert(std::size_t index, Maze maze) {
    history_.push(new Edit(*this, index, std::nullopt, std::move(maze)));
}

void Document::remove(std::size_t index) {
    history_.push(new Edit(*this, index, cases()[index], std::nullopt));
}

void Document::splice(std::size_t index, bool remove, const std::optional<Maze>& maze) {
    const auto at = file_.cases.begin() + static_cast<std::ptrdiff_t>(index);
    if (!maze)
        file_.cases.erase(at);
    else if (remove)
        *at = *maze;
    else
        file_.cases.insert(at, *maze);
    emit edited(index, remove, maze.has_value());
}

}  // namespace mazestep
