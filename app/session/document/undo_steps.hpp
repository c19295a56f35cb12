// The steps of a document's history. Each holds only the side of its change that the document does not.
// Each takes all the memory that it needs before it changes anything, so a failure leaves the document whole.
#pragma once

#include <QUndoCommand>
#include <optional>
#include <vector>

#include "session/document/document.hpp"
#include "session/document/maze_delta.hpp"

namespace mazestep {

/// A change within one case.
class Document::CaseEdit : public QUndoCommand {
public:
    /// Neighbouring steps of one gesture merge. A gesture of -1 never does.
    CaseEdit(Document& document, std::size_t index, Maze edited, int gesture);

    void undo() override;
    void redo() override;
    int id() const override { return gesture_; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    void put(Maze maze);

    Document& document_;
    std::size_t index_;
    MazeDelta toOtherSide_;
    std::optional<Maze> edited_;  ///< It is held only until the step is first done.
    int gesture_;
};

/// Puts `cases` in the place of `count` cases.
class Document::Splice : public QUndoCommand {
public:
    Splice(Document& document, std::size_t index, std::size_t count, std::vector<Maze> cases);

    void undo() override { redo(); }
    void redo() override;

private:
    Document& document_;
    std::size_t index_;
    std::size_t count_;
    std::vector<Maze> otherSide_;
};

/// Takes the cases of a new version of the file.
class Document::Reload : public QUndoCommand {
public:
    Reload(Document& document, Kind kind, std::vector<Maze> cases, const FileVersion& version);

    void undo() override;
    void redo() override;

private:
    void swapCases();

    Document& document_;
    Kind otherKind_;
    std::vector<Maze> otherSide_;
    FileVersion version_;
};

}  // namespace mazestep
