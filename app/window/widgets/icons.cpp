#include "window/widgets/icons.hpp"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace mazestep {
namespace {

QPixmap rendered(QSvgRenderer& svg, QSize size, const QString& element = {}) {
    QPixmap pixmap(size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    if (element.isEmpty()) {
        svg.render(&painter);
    } else {
        painter.scale(size.width() / svg.viewBoxF().width(), size.height() / svg.viewBoxF().height());
        svg.render(&painter, element, svg.boundsOnElement(element));
    }
    return pixmap;
}

/// Draws at each request, so the icon is sharp at any scale and follows a change of theme.
class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new GlyphEngine(name_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        static auto* const glyphs = new QSvgRenderer(QString(":/icons/glyphs.svg"));
        QPixmap glyph = rendered(*glyphs, size, name_);
        QPainter painter(&glyph);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(glyph.rect(), QGuiApplication::palette().color(
                                           mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                           QPalette::ButtonText));
        return glyph;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString name_;
};

}  // namespace

QIcon glyphIcon(const QString& name) {
    return QIcon(new GlyphEngine(name));
}

QIcon programIcon() {
    QSvgRenderer svg(QString(":/icons/mazestep.svg"));
    QIcon icon;
    for (const int side : {32, 64, 128}) icon.addPixmap(rendered(svg, {side, side}));
    return icon;
}

}  // namespace mazestep
