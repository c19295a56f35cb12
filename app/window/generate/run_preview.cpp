#include "window/generate/run_preview.hpp"

#include <QPainter>
#include <utility>

#include "render/rulers.hpp"
#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

RunPreview::RunPreview() {
    setObjectName("generatePreview");
    setAccessibleName(Text::tr("Preview"));
    setMinimumSize(240, 180);
}

void RunPreview::showRun(std::shared_ptr<const Run> run) {
    frame_ = run->frameAt(0);
    run_ = std::move(run);
    setAccessibleDescription(run_->summary().join('\n'));
    update();
}

void RunPreview::showSentence(const QString& sentence) {
    frame_.reset();
    run_.reset();
    setAccessibleDescription(sentence);
    update();
}

void RunPreview::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeOf(this);
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    if (!run_) {
        painter.setPen(theme.ink);
        painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         accessibleDescription());
        return;
    }
    const QRectF area = QRectF(rect()).marginsRemoved(rulerMargins(QFontMetricsF(font()), run_->size()));
    const Viewport viewport(run_->size(), area, devicePixelRatioF());
    painter_.paint(painter, *run_, *frame_, {.viewport = viewport, .theme = theme});
}

}  // namespace mazestep
