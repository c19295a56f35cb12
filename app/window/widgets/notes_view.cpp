#include "window/widgets/notes_view.hpp"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QRegularExpression>
#include <cmath>

#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

NotesView::NotesView(Session& session, const char* id) : session_(session) {
    setObjectName(id);
    setAccessibleName(Text::tr("Pseudocode"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(Text::tr("Copy"), this, [this] {
        static const QRegularExpression groupSeparator(R"((?<=\d),(?=\d{3}))");
        QApplication::clipboard()->setText(plainTextOf(notes()).remove(groupSeparator));
    });
    followSteps(session_, this, {}, [this] { refresh(); });
    connect(&session_.playback(), &Playback::moved, this, [this] {
        if (isVisible() && notes().diagram) update();
    });
}

Notes NotesView::notes() const {
    const auto* frame = dynamic_cast<const NotedFrame*>(session_.frame());
    return frame != nullptr ? frame->notes() : Notes();
}

void NotesView::refresh() {
    if (session_.mode() != Mode::Explain) return;
    const Notes shown = notes();
    setAccessibleDescription(plainTextOf(shown));
    setFixedHeight(static_cast<int>(std::ceil(notesHeight(shown, font(), width()))));
    update();
}

void NotesView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void NotesView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintNotes(painter, rect(), notes(), themeOf(this), session_.playback().position().progress);
}

}  // namespace mazestep
