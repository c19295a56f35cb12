#include "window/cases/limits_box.hpp"

#include <QFormLayout>

#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

LimitsBox::LimitsBox(Session& session, QWidget* board) {
    constexpr int most = 99'999;
    auto* form = new QFormLayout(this);
    form->addRow(headingLabel(Text::tr("Limits for the answers")));
    const auto addLimit = [&](const QString& name, const char* id, int value) {
        QSpinBox* box = numberBox(name, id, 0, most, board);
        box->setSpecialValueText(Text::tr("none"));
        box->setToolTip(Text::tr("0 is no limit"));
        box->setValue(value);
        form->addRow(name, box);
        return box;
    };
    const TiltLimits& current = session.answers().limits();
    QSpinBox* tilts = addLimit(Text::tr("Tilts"), "maxTilts",
                               static_cast<int>(std::min<std::uint64_t>(current.maxTilts.value_or(0), most)));
    QSpinBox* seconds =
        addLimit(Text::tr("Seconds"), "timeLimit",
                 current.time ? static_cast<int>(std::clamp<double>(current.time->count(), 1, most)) : 0);

    const auto apply = [&session, tilts, seconds] {
        TiltLimits limits = session.answers().limits();
        limits.maxTilts.reset();
        limits.time.reset();
        if (tilts->value() > 0) limits.maxTilts = tilts->value();
        if (seconds->value() > 0) limits.time = std::chrono::seconds(seconds->value());
        session.setLimits(limits);
    };
    connect(tilts, &QSpinBox::valueChanged, this, apply);
    connect(seconds, &QSpinBox::valueChanged, this, apply);
    follow(session, this, Change::Case, [this, &session] {
        setVisible(session.maze() != nullptr && session.puzzle().traits().isSearched);
    });
}

}  // namespace mazestep
