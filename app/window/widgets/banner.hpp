#pragma once

#include <QFrame>
#include <QLabel>

#include "window/notices.hpp"

namespace mazestep {

/// Shows errors and notes above the board, without taking the keyboard.
class Banner : public QFrame {
public:
    explicit Banner(const Notices& notices);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void present(bool isError, const QString& text, const QString& excerpt);

    QLabel* text_;
    QLabel* excerpt_;
    bool isError_ = false;
};

}  // namespace mazestep
