#include "window/generate/generate_flow.hpp"

#include <QRandomGenerator>
#include <algorithm>

#include "render/text.hpp"
#include "window/flows/dialogs.hpp"
#include "window/generate/generate_dialog.hpp"

namespace mazestep {
namespace {

/// After a stop it returns the cases that were finished.
std::vector<Maze> generateWithProgress(GenerateOptions options, const Job::Context& context) {
    options.stop = context.stop;
    return generateCases(options, [&](std::size_t finished) {
        context.report({.text = fill(Text::tr("Generating case %1"), std::min(finished + 1, options.count)),
                        .share = static_cast<double>(finished) / static_cast<double>(options.count)});
    });
}

}  // namespace

GenerateFlow::GenerateFlow(const FlowContext& context, OpenFlow& opening)
    : context_(context),
      opening_(opening),
      previewJob_(context.session.jobs()),
      job_(context.session.jobs()) {
    options_.seed = freshSeed();
    // What the user opens in the meantime is neither replaced nor added to.
    connect(&context_.session.document(), &Document::opened, this, [this](bool isReload) {
        if (!isReload) job_.drop();
    });
}

Kind GenerateFlow::likelyKind() const {
    const Document& document = context_.session.document();
    return document.isOpen() ? document.kind() : options_.kind;
}

void GenerateFlow::ask() {
    if (likelyKind() != options_.kind)
        options_ = {.kind = likelyKind(), .seed = options_.seed, .count = options_.count};
    auto* dialog = new GenerateDialog(context_.window, context_.session.document(), previewJob_, options_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        options_ = dialog->options();
        generate(options_, dialog->adds());
    });
    openOnce(dialog);
}

void GenerateFlow::generate(const GenerateOptions& options, bool adds) {
    job_.start(
        Text::tr("Generating…"),
        [options](const Job::Context& context) { return generateWithProgress(options, context); },
        [this, options, adds](const std::vector<Maze>& cases) {
            if (job_.wasStopped())
                emit context_.notices.done(Text::tr("Stopped."));
            else
                take(options, cases, adds);
        },
        [this](const std::exception& error) { emit context_.notices.error(refusalOf(error)); });
}

void GenerateFlow::take(const GenerateOptions& options, const std::vector<Maze>& cases, bool adds) {
    Document& document = context_.session.document();
    if (!adds || document.kind() != options.kind) {
        opening_.openCases({.name = fill(Text::tr("Generated with seed %1"), options.seed),
                            .kind = options.kind,
                            .cases = cases});
        return;
    }
    const std::size_t first = document.cases().size();
    document.insertAll(first, cases);
    context_.session.order().goTo(first);
    emit context_.notices.done(fill(Text::tr("Cases added: %1"), countText(cases.size())));
}

void GenerateFlow::openPuzzle() {
    const Kind kind = likelyKind();
    job_.start(
        Text::tr("Generating…"),
        [kind, level = context_.settings.puzzleLevel(),
         seed = QRandomGenerator::global()->generate64()](const Job::Context& context) {
            return generateCase({.kind = kind, .seed = seed, .level = level, .stop = context.stop}, 0);
        },
        [this, kind](const std::optional<Maze>& maze) {
            if (maze)
                opening_.openCases(
                    {.name = Text::tr("Puzzle"), .kind = kind, .cases = {*maze}, .mode = Mode::Try});
        },
        Job::onlyTellUser);
}

}  // namespace mazestep
