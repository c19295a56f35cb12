#include <QBuffer>
#include <new>

#include "export/still.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

std::string encodePng(const Handout& handout, std::span<const HandoutCase> cases,
                      const ExportMonitor& monitor) {
    const DrawableCase drawable = handout.drawableOf(cases.front(), monitor);
    if (monitor.isStopped()) return {};
    QImage image = stillImage(drawable, handout.choices.view, handout.style());
    if (!drawable.limitsNote.isEmpty()) image.setText("Comment", drawable.limitsNote);
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) throw std::bad_alloc();
    return buffer.data().toStdString();
}

}  // namespace

constinit const ExportFormat pngFormat{.extension = "png",
                                       .title = [] { return Text::tr("PNG picture"); },
                                       .hasTransparency = true,
                                       .encode = encodePng};

}  // namespace mazestep
