#pragma once

#include <QDialog>

#include "harness/files.hpp"
#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "window/board/board_view.hpp"
#include "window/main_window.hpp"

namespace mazestep {

/// The text of a file in resources/examples.
inline QByteArray example(const char* name) {
    return contentsOf(sourcePath(QString("resources/examples/") + name));
}

/// Drives the real window by key and mouse events. Each action waits for the background work that it starts.
class User {
public:
    enum class Past : std::uint8_t { Forgotten, Kept };

    /// With Kept, the settings and drafts of earlier windows are still there.
    explicit User(Past past = Past::Forgotten);

    /// Writes a file and opens it as the command line does. Returns its path.
    QString open(const QByteArray& text, const QString& name = "maze.txt");
    void drop(const QString& path);
    void paste(const QString& text);

    /// Keys as Qt spells them, between spaces: "Ctrl+G Return".
    void press(const QString& keys);
    void type(const QString& text);
    /// Replaces the text of a field, and presses Enter.
    void enter(const char* id, const QString& text);
    void click(const char* id);
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton);
    void drag(Cell from, Cell to);
    void pickMenuItem(const QString& text);
    /// Clicks a button of the open message box.
    void choose(const QString& button);
    void pickFile(const QString& path);

    void settle();
    /// While false, actions return at once.
    bool waits = true;

    /// The text of a label or field. It is "(hidden)" if the widget is not on screen.
    QString text(const char* id);
    /// The text of the open message box, if there is one.
    static QString question();
    /// What a double click on a count puts on the clipboard.
    QString copied(const char* id);
    static QDialog* dialog();
    QString caseText(int row, int role = Qt::DisplayRole);
    /// Counts the pixels of the board that have just this colour.
    int pixelsOf(const QColor& colour);
    Rows rows() { return rowsOf(*session().maze()); }
    std::string documentText();
    QPoint pointOf(Cell cell) { return board().viewport().centreOf(cell).toPoint(); }

    template <typename Widget = QWidget>
    Widget& find(const char* id) {
        auto* widget = window->findChild<Widget*>(id);
        if (widget == nullptr) qFatal("there is no widget %s", id);
        return *widget;
    }
    /// Returns the animation on the board, which must be of this type.
    template <typename Shown>
    const Shown& animation() {
        return dynamic_cast<const Shown&>(*session().animation());
    }
    BoardView& board() { return find<BoardView>("board"); }
    Session& session() { return window->session(); }

    Scratch scratch;
    std::unique_ptr<MainWindow> window;

private:
    QWidget* keyboardTarget();
};

}  // namespace mazestep
