#pragma once

#include <QObject>
#include <QString>
#include <QUndoStack>
#include <optional>
#include <vector>

#include "mazestep/input.hpp"

namespace mazestep {

/// Where a document came from.
struct Origin {
    QString path;  ///< empty unless it is a file that can be saved to
    QString name;
    ReadOptions read;
};

/// The open cases and their undo history.
class Document : public QObject {
    Q_OBJECT
public:
    Document();

    bool isOpen() const { return isOpen_; }
    Kind kind() const { return file_.kind; }
    const std::vector<Maze>& cases() const { return file_.cases; }
    const Origin& origin() const { return origin_; }
    /// Whether the file holds text that saving would lose.
    bool hasSkippedText() const { return !file_.notes.empty(); }
    bool isModified() const { return !history_.isClean(); }
    std::optional<std::size_t> firstUnfinished() const;
    QUndoStack& history() { return history_; }

    void open(MazeFile file, Origin origin);
    /// Like open, for a new version of the same file.
    void reload(MazeFile file);
    void markSaved(const QString& path);
    void markUnsaved() { history_.resetClean(); }

    /// Changes between two calls of beginGesture() that are marked `inGesture` undo as one.
    void beginGesture() { ++gesture_; }
    void change(std::size_t index, Maze maze, bool inGesture = false);
    void insert(std::size_t index, Maze maze);
    void remove(std::size_t index);

signals:
    void opened(bool isReload);
    /// The case at `index` went if `removed`, and one came there if `inserted`.
    void edited(std::size_t index, bool removed, bool inserted);
    /// The name, or whether it is modified.
    void statusChanged();

private:
    class Edit;

    void replace(MazeFile file, bool isReload);
    void splice(std::size_t index, bool remove, const std::optional<Maze>& maze);

    MazeFile file_;
    Origin origin_;
    bool isOpen_ = false;
    int gesture_ = 0;
    QUndoStack history_;
};

}  // namespace mazestep
