#include "window/widgets/notes_view.hpp"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QRegularExpression>
#include <QScrollArea>
#include <cmath>
#include <utility>

#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

QScrollArea* scrollerOf(QWidget* widget) {
    while (widget != nullptr && qobject_cast<QScrollArea*>(widget) == nullptr)
        widget = widget->parentWidget();
    return qobject_cast<QScrollArea*>(widget);
}

}  // namespace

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
    fitPanel(shown);
    update();
}

void NotesView::fitPanel(Notes shown) {
    const QScrollArea* scroller = scrollerOf(this);
    if (scroller == nullptr) return;
    // The idea is the first thing to read, so the first step always has it.
    const int height = scroller->height() - mapTo(scroller->widget(), QPoint()).y();
    const QSize room(width(), session_.playback().step() == 0 ? QWIDGETSIZE_MAX : height);
    if (std::exchange(fittedRoom_, room) == room && shown.code == fittedCode_) return;
    fittedCode_ = shown.code;
    showsIdea_ = notesHeight(shown, font(), width()) <= room.height();
    if (!showsIdea_) shown.idea.clear();
    setToolTip(showsIdea_ ? QString() : notes().idea);
    setFixedHeight(static_cast<int>(std::ceil(notesHeight(shown, font(), width()))));
}

bool NotesView::eventFilter(QObject* /*target*/, QEvent* event) {
    if (event->type() == QEvent::Resize) refresh();
    return false;
}

void NotesView::showEvent(QShowEvent* /*event*/) {
    if (QScrollArea* scroller = scrollerOf(this)) scroller->installEventFilter(this);
    refresh();
}

void NotesView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void NotesView::paintEvent(QPaintEvent* /*event*/) {
    Notes shown = notes();
    if (!showsIdea_) shown.idea.clear();
    QPainter painter(this);
    paintNotes(painter, rect(), shown, themeOf(this), session_.playback().position().progress);
}

}  // namespace mazestep
