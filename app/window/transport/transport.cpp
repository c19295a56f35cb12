#include "window/transport/transport.hpp"

#include <QApplication>

#include "render/text.hpp"
#include "window/transport/caption.hpp"
#include "window/transport/timeline_bar.hpp"
#include "window/widgets/icons.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

Transport::Transport(Session& session, const Modes& modes, const WindowLayout& windowLayout,
                     const Actions& actions, QWidget* board)
    : session_(session),
      modes_(modes),
      play_(actions[Act::Play]),
      speed_(plainLabel({}, "speed")),
      lap_(textField(Text::tr("Lap"), "lapField")),
      lapCounter_(buildLapCounter(board)) {
    speed_->setWordWrap(false);
    speed_->setAlignment(Qt::AlignCenter);
    speed_->setMinimumWidth(fontMetrics().horizontalAdvance(fill(Text::tr("%1 steps/s"), 1024)));
    speed_->setFixedHeight(fontMetrics().height());

    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    for (const Act id : {Act::First, Act::StepBack, Act::Play, Act::Step, Act::Last}) {
        QToolButton* button = actionButton(actions[id]);
        if (id == Act::Play) button->setIconSize({30, 30});
        row->addWidget(button);
    }
    row->addStretch();
    row->addWidget(lapCounter_, 1);
    row->addStretch();
    row->addWidget(actionButton(actions[Act::Slower]));
    row->addWidget(speed_);
    row->addWidget(actionButton(actions[Act::Faster]));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 0);
    layout->setSpacing(2);
    auto* caption = new Caption(session_);
    layout->addWidget(caption);
    layout->addWidget(new TimelineBar(session_.playback()));
    layout->addWidget(buttons);

    const auto arrange = [&windowLayout, buttons, caption] {
        buttons->setVisible(!windowLayout.isPresenting());
        caption->setLarge(windowLayout.isPresenting());
    };
    connect(&windowLayout, &WindowLayout::changed, this, arrange);
    arrange();
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* from, const QWidget* to) {
        if (from == lap_ || to == lap_) refresh();
    });

    followSteps(session_, this, Change::Mode, [this] { refresh(); });
}

QWidget* Transport::buildLapCounter(QWidget* board) {
    auto* counter = new QWidget;
    const auto lapButton = [&](const char* glyph, const QString& text, int laps) {
        auto* action = new QAction(glyphIcon(glyph), text, this);
        connect(action, &QAction::triggered, this, [this, laps] {
            const std::uint64_t lap = session_.playback().timeline().laps.lapOf(session_.playback().step());
            if (lap > 0 || laps > 0) goToLap(lap + laps);
        });
        return actionButton(action);
    };
    lap_->setAlignment(Qt::AlignCenter);
    lap_->setPlaceholderText(Text::tr("tail"));
    lap_->setMinimumWidth(fontMetrics().horizontalAdvance(QString(4, '8')));
    lap_->setMaximumWidth(fontMetrics().horizontalAdvance(QString(25, '8')));
    connect(lap_, &QLineEdit::returnPressed, this, [this, board] {
        const std::uint64_t current = session_.playback().timeline().laps.lapOf(session_.playback().step());
        const std::optional<std::uint64_t> lap = parseStep(lap_->text(), current);
        if (lap) goToLap(*lap);
        board->setFocus();
        refresh();
    });
    auto* layout = new QHBoxLayout(counter);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(plainLabel(Text::tr("Lap")));
    layout->addWidget(lapButton("previous", Text::tr("Previous lap"), -1));
    layout->addWidget(lap_);
    layout->addWidget(lapButton("next", Text::tr("Next lap"), 1));
    counter->setMaximumWidth(counter->sizeHint().width() - lap_->sizeHint().width() + lap_->maximumWidth());
    return counter;
}

void Transport::goToLap(std::uint64_t lap) {
    Playback& playback = session_.playback();
    playback.seek(playback.timeline().laps.inLap(lap, playback.step()));
}

void Transport::refresh() {
    const Playback& playback = session_.playback();
    const Timeline& timeline = playback.timeline();
    setVisible(modes_.current().plays() && session_.document().isOpen());
    if (std::exchange(showsPause_, playback.isPlaying()) != playback.isPlaying())
        play_->setIcon(glyphIcon(showsPause_ ? "pause" : "play"));
    const double speed = playback.stepsPerSecond();
    const bool isLapSpeed = speed == static_cast<double>(timeline.laps.period) && speed > 16;
    speed_->setText(isLapSpeed ? Text::tr("1 lap/s")
                               : fill(Text::tr("%1 steps/s"), QString::number(speed, 'g', 10)));
    const std::uint64_t lap = timeline.laps.lapOf(playback.step());
    lapCounter_->setVisible(timeline.hasCycle());
    // With the focus it holds plain digits, to edit or to copy.
    showUnlessTyping(lap_, lap == 0 ? QString() : lap_->hasFocus() ? toText(lap) : countText(lap));
}

}  // namespace mazestep
