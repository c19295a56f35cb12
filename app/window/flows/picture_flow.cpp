#include "window/flows/picture_flow.hpp"

#include <QApplication>
#include <QClipboard>
#include <array>

#include "render/text.hpp"
#include "window/flows/dialogs.hpp"
#include "window/flows/export_job.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

PictureFlow::PictureFlow(const FlowContext& context)
    : context_(context), pictureJob_(context.session.jobs()), clipboardJob_(context.session.jobs()) {}

std::optional<Subject> PictureFlow::subject() const {
    Session& session = context_.session;
    if (!session.run()) return std::nullopt;
    return Subject{session.run(), session.playback().position(),
                   fill(Text::tr("%1, case %2"), session.document().origin().name, session.caseIndex() + 1),
                   &themeOf(context_.window), context_.window->font()};
}

void PictureFlow::exportPicture(PictureFormat format) {
    const std::optional<Subject> shown = subject();
    if (!shown) return;
    if (pictureJob_.isRunning()) {
        emit context_.notices.note(Text::tr("Another picture is still being exported."));
        return;
    }
    const QString suffix = std::array{"png", "svg", "gif"}[static_cast<std::size_t>(format)];
    askFileToSave(
        context_.window, fill(Text::tr("Export as %1"), suffix.toUpper()), context_.suggestion("." + suffix),
        suffix, [this, shown = *shown, format](const QString& path) {
            startExport(context_, pictureJob_, path,
                        [shown, path, chosen = formatOf(path).value_or(format)](const Job::Context& context) {
                            return encodePicture(shown, chosen, context.stop, [&](double share) {
                                context.report({fill(Text::tr("Exporting %1"), shownName(path)), share});
                            });
                        });
        });
}

void PictureFlow::copyPicture() {
    const std::optional<Subject> shown = subject();
    if (!shown) return;
    clipboardJob_.start({}, [this, shown = *shown](const Job::Context&) {
        return [this, image = stillImage(shown)] {
            QApplication::clipboard()->setImage(image);
            emit context_.notices.done(Text::tr("Copied the picture"));
        };
    });
}

}  // namespace mazestep
