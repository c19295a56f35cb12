#pragma once

#include <QWidget>

#include "session/playback.hpp"

namespace mazestep {

/// The folded timeline: the tail and one lap, or the tilts of a sequence.
class TimelineBar : public QWidget {
public:
    explicit TimelineBar(Playback& playback);

    double xOf(double foldedStep) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// With the cycle hidden, a robot's steps have no shape to show.
    bool isBlank() const;
    double tailShare() const;
    double trackY() const;
    void paintTrack(QPainter& painter) const;
    void paintHandle(QPainter& painter) const;

    Playback& playback_;
    std::uint64_t draggedLap_ = 1;
};

}  // namespace mazestep
