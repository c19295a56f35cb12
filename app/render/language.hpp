#pragma once

#include <QString>

namespace mazestep {

/// "en", "ko", or "system" for whichever of them the system prefers.
void useLanguage(const QString& language);

}  // namespace mazestep
