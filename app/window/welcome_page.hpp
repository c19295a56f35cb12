#pragma once

#include <QWidget>

#include "window/flows/open_flow.hpp"
#include "window/menus/actions.hpp"

namespace mazestep {

/// Shown until there is a document.
class WelcomePage : public QWidget {
public:
    WelcomePage(OpenFlow& opening, const Actions& actions);
};

}  // namespace mazestep
