#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QString>
#include <QTimer>
#include <algorithm>
#include <optional>

#include "render/timeline.hpp"

namespace mazestep {

/// The position in the timeline, and the clock that moves it.
class Playback : public QObject {
    Q_OBJECT
public:
    /// Steps a second, as powers of two.
    static constexpr int slowest = -2;
    static constexpr int usualSpeed = 1;
    static constexpr int fastest = 31;

    Playback();

    const Timeline& timeline() const { return timeline_; }
    /// A step past the end is kept, for a timeline that has yet to arrive.
    void setTimeline(const Timeline& timeline);

    std::uint64_t step() const { return std::min(wanted_, timeline_.last()); }
    std::uint64_t wantedStep() const { return wanted_; }
    Position position() const { return {step(), wanted_ == step() ? progress_ : 1}; }

    /// Each of these four pauses the playing.
    void seek(std::uint64_t step);
    void glideTo(std::uint64_t step);
    void stepForward();
    void stepBack();

    /// Playing also pauses at these steps, which are in order.
    void setExtraPauses(std::vector<std::uint64_t> steps) { extraPauses_ = std::move(steps); }

    bool isPlaying() const { return isPlaying_; }
    void setPlaying(bool playing);

    int speed() const { return speed_; }
    void setSpeed(int speed);
    /// Changes the speed by so many notches, within what this timeline allows.
    void changeSpeed(int notches);
    double stepsPerSecond() const;

    /// Lets time pass. The clock calls it.
    void advance(double seconds);

signals:
    void moved();
    /// The step, the speed, the timeline or whether it plays has changed.
    void changed();

private:
    double topSpeed() const;
    void place(std::uint64_t step, double progress, bool playing);

    Timeline timeline_;
    std::vector<std::uint64_t> extraPauses_;
    std::uint64_t wanted_ = 0;
    double progress_ = 1;
    bool isPlaying_ = false;
    int speed_ = usualSpeed;
    QTimer ticker_;
    QElapsedTimer clock_;
};

/// Reads "1e18", or "+9" and "-9" from the current step.
std::optional<std::uint64_t> parseStep(const QString& text, std::uint64_t current);

}  // namespace mazestep
