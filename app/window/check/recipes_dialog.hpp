#pragma once

#include <QWidget>

namespace mazestep {

/// Shows the built-in recipes, and lets the user edit their own changes to them.
void editRecipes(QWidget* parent);

}  // namespace mazestep
