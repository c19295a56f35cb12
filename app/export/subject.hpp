#pragma once

#include <QString>
#include <memory>

#include "render/run.hpp"

namespace mazestep {

/// One case, ready to be drawn.
struct Subject {
    std::shared_ptr<const Run> run;
    Position position;
    QString title;
    QString limitsNote;  ///< empty under the judge's limits
    QString answer;      ///< empty while it is hidden
};

}  // namespace mazestep
