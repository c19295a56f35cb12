#pragma once

#include <QLabel>

#include "session/session.hpp"

namespace mazestep {

/// Says what happens in the current step. It grows to hold a long caption and then keeps that height, so that
/// the board does not jump from step to step.
class Caption : public QLabel {
public:
    explicit Caption(Session& session);

    /// A large caption can be read from the back of a room.
    void setLarge(bool isLarge);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fit(bool mayShrink);

    Session& session_;
    bool isLarge_ = false;
    int lines_ = 1;
};

}  // namespace mazestep
