#pragma once

#include <QObject>
#include <QString>
#include <QUndoStack>
#include <cstdint>
#include <optional>
#include <vector>

#include "mazestep/input.hpp"
#include "session/document/file_version.hpp"

namespace mazestep {

/// Where a document came from.
struct Origin {
    QString path;  ///< It is empty unless the document came from a regular file.
    QString name;
    ReadOptions read;
    /// The content of the file that the cases are based on. A save asks before it replaces any other.
    std::optional<FileVersion> version = {};
};

/// The open cases and their undo history.
class Document : public QObject {
    Q_OBJECT
public:
    Document();

    bool isOpen() const { return isOpen_; }
    const MazeFile& contents() const { return file_; }
    Kind kind() const { return file_.kind; }
    const std::vector<Maze>& cases() const { return file_.cases; }
    const Origin& origin() const { return origin_; }
    TextFormat format() const { return file_.format; }
    /// Whether there is a file, and of a format that we write.
    bool canSaveInPlace() const { return !origin_.path.isEmpty() && isWritable(file_.format); }
    /// Whether the file holds text that saving would lose.
    bool hasSkippedText() const { return !file_.notes.empty(); }
    bool hasEdits() const { return !history_.isClean(); }
    bool isLostOnDisk() const { return isLostOnDisk_; }
    /// Whether closing the document would lose anything.
    bool isModified() const { return hasEdits() || isLostOnDisk_; }
    /// This number grows with every change of the cases.
    std::uint64_t revision() const { return revision_; }
    std::optional<std::size_t> firstUnfinished() const;
    QUndoStack& history() { return history_; }

    void open(MazeFile file, Origin origin);
    /// Takes a new version of the same file, as a step that can be undone.
    void reload(MazeFile file, const FileVersion& version);
    /// `revision` is the one that was written. Edits made since then stay unsaved.
    void markSaved(const QString& path, const FileVersion& version, std::uint64_t revision);
    void markUnsaved() { history_.resetClean(); }
    /// Says whether the file has been deleted or damaged, so that the cases exist only here.
    void setLostOnDisk(bool isLost);

    /// Makes the fields take what is being typed in them. The result says why one could not, or is empty.
    QString commitTyping();

    /// Changes between two calls of beginGesture() that are marked `inGesture` undo as one.
    void beginGesture() { ++gesture_; }
    void change(std::size_t index, Maze maze, bool inGesture = false);
    void insert(std::size_t index, Maze maze);
    /// The cases undo as one. The case in view may keep its number, so show the one that you want.
    void insertAll(std::size_t index, std::vector<Maze> mazes);
    void remove(std::size_t index);

signals:
    /// With `isReload` it is the same document, but any of its cases may have changed.
    void opened(bool isReload);
    /// The case at `index` went if `removed`, and one came there if `inserted`.
    void edited(std::size_t index, bool removed, bool inserted);
    /// The origin has changed, or whether the document is modified.
    void statusChanged();
    /// A field that holds a typed value applies it now. If it cannot, it puts the reason in `refusal`.
    void typingWanted(QString& refusal);

private:
    class CaseEdit;
    class Splice;
    class Reload;

    void announceEdit(std::size_t index, std::size_t removed, std::size_t inserted);
    void announceReload();

    MazeFile file_;
    Origin origin_;
    bool isOpen_ = false;
    bool isLostOnDisk_ = false;
    std::uint64_t revision_ = 0;
    int gesture_ = 0;
    QUndoStack history_;
};

}  // namespace mazestep
