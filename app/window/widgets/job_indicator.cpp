#include "window/widgets/job_indicator.hpp"

#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

JobIndicator::JobIndicator(JobBoard& jobs)
    : jobs_(jobs), text_(plainLabel({}, "jobText")), bar_(new QProgressBar) {
    text_->setWordWrap(false);
    bar_->setAccessibleName(Text::tr("Progress"));
    bar_->setTextVisible(false);
    bar_->setFixedSize(140, 10);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(text_);
    layout->addWidget(bar_);
    layout->addWidget(pushButton(Text::tr("Stop (Esc)"), "stop", [this] { jobs_.stopAll(); }));
    QSizePolicy policy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    policy.setRetainSizeWhenHidden(true);  // or the whole window would jump
    setSizePolicy(policy);
    hide();

    poll_.setInterval(150);
    poll_.start();
    connect(&poll_, &QTimer::timeout, this, &JobIndicator::refresh);
    connect(&jobs_, &JobBoard::started, this, [this] {
        if (!poll_.isActive() || isHidden()) poll_.start();
    });
}

void JobIndicator::refresh() {
    constexpr int full = 1000;
    const std::optional<JobStatus> status = jobs_.status();
    setVisible(status.has_value());
    text_->setText(status ? status->text : QString());
    if (!status) {
        poll_.stop();
        return;
    }
    bar_->setRange(0, status->share ? full : 0);
    bar_->setValue(static_cast<int>(status->share.value_or(0) * full));
}

}  // namespace mazestep
