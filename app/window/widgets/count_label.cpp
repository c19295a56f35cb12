#include "window/widgets/count_label.hpp"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QToolTip>

#include "render/text.hpp"

namespace mazestep {

CountLabel::CountLabel(const char* id) {
    setObjectName(id);
    setTextFormat(Qt::PlainText);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(Text::tr("Copy the digits"), this, &CountLabel::copy);
}

void CountLabel::setCount(std::uint64_t count) {
    digits_ = toText(count);
    setText(countText(count));
    setToolTip(fill(Text::tr("%1 (double-click to copy)"), digits_));
}

void CountLabel::setWords(const QString& words) {
    digits_.clear();
    setText(words);
    setToolTip({});
}

void CountLabel::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    copy();
}

void CountLabel::copy() {
    if (digits_.isEmpty()) return;
    QApplication::clipboard()->setText(digits_);
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), fill(Text::tr("Copied %1"), digits_), this);
}

}  // namespace mazestep
