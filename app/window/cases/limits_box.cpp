#include "window/cases/limits_box.hpp"

#include <QFormLayout>
#include <algorithm>

#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

namespace {

constexpr int mostTypedLimit = 99'999;

void showLimit(QSpinBox* box, double limit) {
    const QSignalBlocker quiet(box);
    const auto value = static_cast<int>(std::min<double>(limit, mostTypedLimit));
    if (box->value() != value) box->setValue(value);
}

}  // namespace

LimitsBox::LimitsBox(Session& session, QWidget* board) {
    auto* form = new QFormLayout(this);
    form->addRow(headingLabel(Text::tr("Limits for the answers")));
    const auto addLimit = [&](const QString& name, const char* id, const auto& apply) {
        QSpinBox* box = numberBox(name, id, 0, mostTypedLimit, board);
        box->setSpecialValueText(Text::tr("none"));
        box->setToolTip(Text::tr("0 is no limit"));
        form->addRow(name, box);
        connect(box, &QSpinBox::valueChanged, this, [&session, apply](int value) {
            TiltLimits limits = session.answers().limits();
            apply(limits, value > 0 ? std::optional(value) : std::nullopt);
            session.setLimits(limits);
        });
        connect(&session.document(), &Document::typingWanted, box, [box] {
            if (box->window()->focusWidget() == box) box->interpretText();
        });
        return box;
    };
    QSpinBox* tilts = addLimit(Text::tr("Tilts"), "maxTilts",
                               [](TiltLimits& limits, std::optional<int> value) { limits.maxTilts = value; });
    QSpinBox* seconds =
        addLimit(Text::tr("Seconds"), "timeLimit", [](TiltLimits& limits, std::optional<int> value) {
            limits.time.reset();
            if (value) limits.time = std::chrono::seconds(*value);
        });
    follow(session, this, Change::Limits | Change::Mazes, [this, &session, tilts, seconds] {
        const TiltLimits& limits = session.answers().limits();
        showLimit(tilts, static_cast<double>(limits.maxTilts.value_or(0)));
        showLimit(seconds, limits.time ? std::max(limits.time->count(), 1.0) : 0);
        setVisible(session.maze() != nullptr && session.puzzle().traits().isSearched);
    });
}

}  // namespace mazestep
