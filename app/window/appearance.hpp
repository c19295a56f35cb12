#pragma once

#include <QString>

namespace mazestep {

/// "light", "dark", or "system" for whichever of them is nearer to the desktop's colours.
void useTheme(const QString& theme);

}  // namespace mazestep
