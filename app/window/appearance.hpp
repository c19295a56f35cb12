#pragma once

#include <QString>

namespace mazestep {

/// "light", "dark", or "system" to follow the desktop from now on.
void useTheme(const QString& theme);

}  // namespace mazestep
