#include "window/transport/caption.hpp"

#include <QResizeEvent>
#include <algorithm>

#include "render/figures.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

Caption::Caption(Session& session) : session_(session) {
    setObjectName("caption");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    followSteps(session_, this, {}, [this] { refresh(); });
    follow(session_, this, Change::Mode, [this] {
        refresh();
        fit(true);
    });
}

void Caption::setLarge(bool isLarge) {
    isLarge_ = isLarge;
    fit(true);
}

void Caption::refresh() {
    const Frame* frame = session_.frame();
    setText(frame != nullptr ? frame->title(session_.playback().step()) + ": " + frame->caption()
                             : QString());
    fit(false);
}

void Caption::fit(bool mayShrink) {
    constexpr int mostLines = 4;
    if (parentWidget() == nullptr) return;
    const double room = width() / static_cast<double>(parentWidget()->fontMetrics().height());
    // In Explain the caption is the main text, so it is a little larger where there is room.
    const double usual = session_.mode() == Mode::Explain && room > 80 ? 1.17 : 1;
    const double scale = isLarge_ ? std::clamp(room / 48, 1.4, 2.6) : usual;
    if (mayShrink) setFont(scaledFont(parentWidget()->font(), scale));
    const QFontMetrics metrics = fontMetrics();
    const int pitch = std::max(metrics.lineSpacing(), metrics.height());
    const int needed = metrics.boundingRect(QRect(0, 0, width(), 0), Qt::TextWordWrap, text()).height();
    lines_ = std::clamp((needed + pitch / 2) / pitch, mayShrink ? 1 : lines_, mostLines);
    setFixedHeight(std::max(
        {lines_ * pitch + 2, std::min(needed, mostLines * pitch), mayShrink || lines_ == 1 ? 0 : height()}));
}

void Caption::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) fit(true);
}

}  // namespace mazestep
