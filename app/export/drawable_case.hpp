#pragma once

#include <QString>
#include <memory>

#include "render/animation.hpp"

namespace mazestep {

/// A case with its animation and its texts, as an export draws it.
struct DrawableCase {
    std::shared_ptr<const Animation> animation;
    Position position;
    QString title;
    QString limitsNote;  ///< empty under the judge's limits
    QString answer;      ///< empty while it is hidden
    QString working;     ///< only for an answer key
};

}  // namespace mazestep
