#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QWidget>

#include "session/job.hpp"

namespace mazestep {

/// What runs in the background, with a button to stop it. Quick work never shows.
class JobIndicator : public QWidget {
public:
    explicit JobIndicator(JobBoard& jobs);

private:
    void refresh();

    JobBoard& jobs_;
    QLabel* text_;
    QProgressBar* bar_;
    QTimer poll_;
};

}  // namespace mazestep
