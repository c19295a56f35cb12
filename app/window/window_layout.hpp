#pragma once

#include <QObject>
#include <utility>

namespace mazestep {

/// Which parts of the window are on show. It outlives the widgets.
class WindowLayout : public QObject {
    Q_OBJECT

public:
    struct Parts {
        bool hasCases = true;
        bool hasPanel = true;
        bool isPresenting = false;  ///< leaves the question, the board, the caption and the timeline
    };

    const Parts& parts() const { return parts_; }
    bool isPresenting() const { return parts_.isPresenting; }
    void set(bool Parts::* part, bool isOn) {
        if (parts_.*part == isOn) return;
        parts_.*part = isOn;
        emit changed();
    }
    /// Puts the list of cases away when the window becomes crowded, and brings it back afterwards. In
    /// between, the user can still have it.
    void setCrowded(bool isCrowded) {
        if (std::exchange(isCrowded_, isCrowded) == isCrowded) return;
        if (isCrowded) hadCases_ = parts_.hasCases;
        set(&Parts::hasCases, !isCrowded && (hadCases_ || parts_.hasCases));
    }

signals:
    void changed();

private:
    Parts parts_;
    bool isCrowded_ = false;
    bool hadCases_ = true;
};

}  // namespace mazestep
