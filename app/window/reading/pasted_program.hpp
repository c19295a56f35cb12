// A program that arrives as text, with no file name to show its language.
#pragma once

#include <QString>
#include <QStringList>
#include <vector>

#include "runner/recipes.hpp"

namespace mazestep {

/// The index of the recipe that a telling word in the source points to, or -1.
int likelyRecipe(const QStringList& source, const std::vector<Recipe>& recipes);

/// Keeps the source in the user's private cache, and returns its path. Throws Failure.
QString keepSource(const QStringList& source, const Recipe& recipe);

}  // namespace mazestep
