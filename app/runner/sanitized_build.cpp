#include "runner/sanitized_build.hpp"

namespace mazestep {
namespace {

std::optional<SanitizedBuild::Result> buildWithSanitizers(Recipe recipe,
                                                          const SanitizedBuild::Compile& compile) {
    // With no optimisation it compiles quickly, and each report has its exact line.
    recipe.sanitize.insert(recipe.sanitize.end(), {"-O0", "-g1", "-ftrivial-auto-var-init=pattern"});
    for (const bool isFilled : {true, false}) {
        try {
            return {{compile(recipe), isFilled}};
        } catch (const Failure&) {
            // Compilers before GCC 12 cannot fill variables, and the sanitizers may not be installed at all.
            recipe.sanitize.pop_back();
        }
    }
    return std::nullopt;
}

}  // namespace

void SanitizedBuild::start() {
    if (!result_.valid()) result_ = std::async(std::launch::async, buildWithSanitizers, recipe_, compile_);
}

const std::optional<SanitizedBuild::Result>& SanitizedBuild::result() {
    start();
    return result_.get();
}

}  // namespace mazestep
