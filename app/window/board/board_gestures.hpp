// What a click and an arrow key do in Watch and Try mode.
#pragma once

#include "session/session.hpp"

namespace mazestep {

void clickCell(Session& session, Cell cell);
void pressArrow(Session& session, Heading heading);

}  // namespace mazestep
