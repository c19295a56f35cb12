#pragma once

#include <QAction>
#include <QMenu>
#include <QObject>
#include <cstdint>
#include <functional>
#include <map>
#include <vector>

namespace mazestep {

/// The actions that also have a button.
enum class Act : std::uint8_t {
    None,
    Open,
    NewPuzzle,
    ExportAnswers,
    Undo,
    Redo,
    AddCase,
    DuplicateCase,
    DeleteCase,
    HideAnswers,
    ZoomIn,
    ZoomOut,
    Fit,
    Play,
    Step,
    StepBack,
    First,
    Last,
    CycleEntry,
    Slower,
    Faster,
    Judge
};

using Condition = std::function<bool()>;

struct ActionSpec {
    QString text;
    QList<QKeySequence> keys;
    std::function<void()> run;
    Condition isEnabled;  ///< always, if empty
    Act id = Act::None;
    const char* glyph = nullptr;
    Condition isChecked;  ///< not checkable, if empty
};

/// Owns the menus' actions, and keeps their state in step with the session.
class Actions : public QObject {
public:
    using QObject::QObject;

    QAction* add(QMenu* menu, ActionSpec spec);
    QAction* operator[](Act id) const { return byId_.at(id); }
    void refresh();
    /// Makes every shortcut work in this window, even while its menu bar is hidden.
    void attachTo(QWidget* window) const;

    /// One action for each puzzle, and one for each mode.
    QList<QAction*> newMazes;
    QList<QAction*> modes;

private:
    std::vector<std::pair<QAction*, ActionSpec>> all_;
    std::map<Act, QAction*> byId_;
};

/// Reads a list such as "Ctrl+Y; F4". The first is the one that menus show.
inline QList<QKeySequence> keys(const char* list) {
    return QKeySequence::listFromString(list);
}

/// The text without its mnemonic and ellipsis.
QString bareText(QString menuText);

}  // namespace mazestep
