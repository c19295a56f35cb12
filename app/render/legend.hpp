#pragma once

#include <QFontMetricsF>
#include <QPainter>
#include <functional>
#include <vector>

#include "render/scene.hpp"
#include "render/theme.hpp"

namespace mazestep {

/// Names what a scene shows, in centred lines of a given width.
class Legend {
public:
    Legend(const Scene& scene, const QFontMetricsF& metrics, double width);

    double height() const { return height_; }
    void paint(QPainter& painter, QPointF topLeft, const Theme& theme) const;

private:
    using Symbol = std::function<void(QPainter&, const QRectF&, const Theme&)>;
    struct Item {
        QString text;
        Symbol symbol;  ///< may be empty
        QRectF rect;
    };

    void addRobotItems(const Scene& scene);
    void addTiltItems(const Scene& scene);
    void add(const QString& text, Symbol symbol) { items_.push_back({text, std::move(symbol), {}}); }
    void layOut(const QFontMetricsF& metrics, double width);

    std::vector<Item> items_;
    double height_ = 0;
};

}  // namespace mazestep
