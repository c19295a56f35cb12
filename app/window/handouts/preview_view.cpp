#include "window/handouts/preview_view.hpp"

#include <QPainter>

#include "render/text.hpp"

namespace mazestep {
namespace {

QBrush chequerboard() {
    constexpr int square = 6;
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(Qt::white);
    QPainter painter(&tile);
    for (const int at : {0, square}) painter.fillRect(at, at, square, square, Qt::lightGray);
    painter.end();
    return tile;
}

}  // namespace

PreviewView::PreviewView() {
    setObjectName("exportPreview");
    setAccessibleName(Text::tr("Preview"));
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PreviewView::showImage(const QImage& image) {
    image_ = image;
    fitted_ = {};
    showWords({});
}

void PreviewView::showWords(const QString& words) {
    words_ = words;
    setAccessibleDescription(words);
    update();
}

void PreviewView::paintEvent(QPaintEvent* /*event*/) {
    constexpr int margin = 8;
    QPainter painter(this);
    painter.fillRect(rect(), palette().mid());
    if (!image_.isNull()) {
        const double ratio = devicePixelRatioF();
        const QSize room = size().shrunkBy({margin, margin, margin, margin}) * ratio;
        const QSize wanted =
            image_.size().scaled(room.boundedTo(image_.size()), Qt::KeepAspectRatio).expandedTo({1, 1});
        if (fitted_.size() != wanted)
            fitted_ = image_.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        const QSizeF shown = QSizeF(wanted) / ratio;
        const QRectF place(QPointF((width() - shown.width()) / 2, (height() - shown.height()) / 2).toPoint(),
                           shown);
        if (image_.hasAlphaChannel()) painter.fillRect(place, chequerboard());
        painter.drawImage(place, fitted_);
    }
    if (words_.isEmpty()) return;
    QColor veil = palette().color(QPalette::Window);
    veil.setAlpha(220);
    painter.fillRect(rect(), veil);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, words_);
}

}  // namespace mazestep
