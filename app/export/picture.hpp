#pragma once

#include <QFont>
#include <QImage>
#include <QSize>
#include <QString>
#include <memory>

#include "render/board_painter.hpp"
#include "render/legend.hpp"

namespace mazestep {

/// What to export. It can go to another thread.
struct Subject {
    std::shared_ptr<const Run> run;
    Position position;
    QString title;
    const Theme* theme = &Theme::light();
    QFont font;
};

/// The whole board with all that explains it: title, answer, step, caption and legend.
class Picture {
public:
    /// The board takes at most `longestSide` logical pixels each way.
    Picture(Subject subject, int longestSide, double ratio);

    QSize size() const { return size_; }
    void paint(QPainter& painter, Position position);
    QImage image(Position position);

private:
    void paintLine(QPainter& painter, double top, const QString& text, const QColor& colour,
                   bool bold = false) const;
    void paintSequence(QPainter& painter, double top, std::size_t step) const;

    Subject subject_;
    double lineHeight_ = 0;
    QSize size_;
    Viewport viewport_;
    std::unique_ptr<Legend> legend_;
    BoardPainter board_;
    std::unique_ptr<const Frame> frame_;
    std::uint64_t frameStep_ = 0;
};

}  // namespace mazestep
