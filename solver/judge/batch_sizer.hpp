#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

namespace mazestep {

/// Learns the program's speed from its runs, and sizes the next file to suit it.
class BatchSizer {
public:
    explicit BatchSizer(double timeoutSeconds) : timeout_(timeoutSeconds) {}

    std::size_t casesPerRun() const { return cases_; }

    /// A quick program gets more of the very smallest cases, or starting it would take most of the time.
    std::size_t tinyCasesPerRun() const {
        const double spare = target() / std::max(latest_, 1e-4);
        return cases_ < mostCases ? cases_ : cases_ * static_cast<std::size_t>(std::clamp(spare, 1.0, 16.0));
    }

    /// The quickest run so far is taken for the time that the program needs to start.
    double startSeconds() const { return quickest_.value_or(0); }

    /// More than a file of the usual size should need, even if its cases are harder than the last ones.
    double ampleSeconds() const { return 4 * std::min(target(), 4 * latest_); }

    /// When to suspect that a file of the usual size hangs. Only the whole timeout proves it.
    double patience() const { return std::min(timeout_, quickest_ ? 0.5 + ampleSeconds() : 3); }

    void record(std::size_t cases, double seconds) {
        quickest_ = std::min(quickest_.value_or(seconds), seconds);
        // A small file that was quick says nothing about a full one.
        if (std::max<std::size_t>(cases, 2) < cases_ && seconds < target()) return;
        const double scale = std::min(target() / std::max(seconds, 1e-4), 4.0);
        const auto scaled =
            static_cast<std::size_t>(static_cast<double>(std::max<std::size_t>(cases, 2)) * scale);
        cases_ = std::clamp<std::size_t>(scaled, 2, mostCases);
        latest_ = seconds;
    }

    void slowDown() { cases_ = std::max<std::size_t>(cases_ / 2, 1); }

private:
    static constexpr std::size_t mostCases = 256;

    /// A run should be long enough for the start not to dominate it, and stay far from the timeout.
    double target() const {
        return std::min(std::max(0.5, 3 * startSeconds()), std::max(timeout_ / 3, 1.2 * startSeconds()));
    }

    double timeout_;
    std::optional<double> quickest_;
    double latest_ = 0;
    std::size_t cases_ = 2;
};

}  // namespace mazestep
