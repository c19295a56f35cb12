#pragma once

#include <QObject>

namespace mazestep {

/// Which parts of the window are on show. It outlives the widgets.
class WindowLayout : public QObject {
    Q_OBJECT

public:
    struct Parts {
        bool hasCases = true;
        bool hasPanel = true;
        bool isPresenting = false;  ///< leaves only the board, the caption and the timeline
    };

    const Parts& parts() const { return parts_; }
    bool isPresenting() const { return parts_.isPresenting; }
    void set(bool Parts::* part, bool isOn) {
        if (parts_.*part == isOn) return;
        parts_.*part = isOn;
        emit changed();
    }

signals:
    void changed();

private:
    Parts parts_;
};

}  // namespace mazestep
