#include "session/playback.hpp"

#include <algorithm>
#include <cmath>

#include "mazestep/input.hpp"

namespace mazestep {

Playback::Playback() {
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(16);
    connect(&ticker_, &QTimer::timeout, this, [this] {
        constexpr double longestFrame = 0.25;  // after a stall it goes on rather than jumps
        advance(std::min(static_cast<double>(clock_.restart()) / 1000, longestFrame));
    });
}

void Playback::setTimeline(const Timeline& timeline) {
    timeline_ = timeline;
    emit changed();
}

void Playback::place(std::uint64_t step, double progress, bool playing) {
    const bool isNews = step != wanted_ || playing != isPlaying_;
    wanted_ = step;
    progress_ = progress;
    isPlaying_ = playing;
    if (!playing && progress >= 1) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        clock_.start();
        ticker_.start();
    }
    if (isNews) emit changed();
    emit moved();
}

void Playback::seek(std::uint64_t step) {
    place(std::min(step, timeline_.last()), 1, false);
}

void Playback::glideTo(std::uint64_t step) {
    place(step, step == 0 ? 1 : 0, false);
}

void Playback::stepForward() {
    if (step() < timeline_.last())
        glideTo(step() + 1);
    else
        seek(step());
}

void Playback::stepBack() {
    seek(step() - std::min<std::uint64_t>(step(), 1));
}

void Playback::setPlaying(bool playing) {
    if (!playing || timeline_.last() == 0)
        place(step(), progress_, false);
    else if (step() == timeline_.last())
        place(0, 1, true);
    else
        place(step(), progress_, true);
}

double Playback::topSpeed() const {
    constexpr std::uint64_t leastTop = 16;
    return static_cast<double>(
        std::max(timeline_.isEndless ? timeline_.laps.period : timeline_.goal, leastTop));
}

double Playback::stepsPerSecond() const {
    return std::min(std::exp2(speed_), topSpeed());
}

void Playback::setSpeed(int speed) {
    speed_ = std::clamp(speed, slowest, fastest);
    emit changed();
}

void Playback::changeSpeed(int notches) {
    const auto top = static_cast<int>(std::ceil(std::log2(topSpeed())));
    setSpeed(std::min(std::min(speed_, top) + notches, top));
}

void Playback::advance(double seconds) {
    constexpr double glideSpeedUp = 2;  // a single step should feel prompt
    const double progress = progress_ + seconds * stepsPerSecond() * (isPlaying_ ? 1 : glideSpeedUp);
    if (!isPlaying_ || progress <= 1) {
        place(wanted_, std::min(progress, 1.0), isPlaying_);
        return;
    }
    // Play pauses on reaching the goal or a pause, but goes on if it is started there.
    const bool headsForGoal = step() < timeline_.goal || (step() == timeline_.goal && progress_ < 1);
    std::uint64_t end = headsForGoal ? timeline_.goal : timeline_.last();
    for (const std::vector<std::uint64_t>* pauses : {&timeline_.pauses, &extraPauses_})
        if (const auto pause = std::ranges::lower_bound(*pauses, progress_ < 1 ? step() : step() + 1);
            pause != pauses->end())
            end = std::min(end, *pause);
    const auto steps = static_cast<std::uint64_t>(progress);
    if (steps > end - step())
        place(end, 1, false);
    else
        place(step() + steps, progress - static_cast<double>(steps), true);
}

std::optional<std::uint64_t> parseStep(const QString& text, std::uint64_t current) {
    const QString trimmed = text.trimmed();
    const bool forward = trimmed.startsWith('+');
    const bool back = trimmed.startsWith('-');
    const std::optional<std::uint64_t> count =
        parseCount(trimmed.mid(forward || back ? 1 : 0).trimmed().toStdString());
    if (!count || (!forward && !back)) return count;
    if (*count > (back ? current : ~current)) return std::nullopt;
    return back ? current - *count : current + *count;
}

}  // namespace mazestep
