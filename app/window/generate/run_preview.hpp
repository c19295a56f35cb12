#pragma once

#include <QString>
#include <QWidget>
#include <memory>

#include "render/board_painter.hpp"

namespace mazestep {

/// The start of a run, fitted and still, or a sentence in its place.
class RunPreview : public QWidget {
public:
    RunPreview();

    void showRun(std::shared_ptr<const Run> run);
    void showSentence(const QString& sentence);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const Run> run_;
    std::unique_ptr<const Frame> frame_;
    BoardPainter painter_;
};

}  // namespace mazestep
