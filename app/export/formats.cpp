#include "export/formats.hpp"

#include <QBuffer>
#include <QSvgGenerator>
#include <algorithm>
#include <new>
#include <vector>

#include "export/gif_writer.hpp"

namespace mazestep {
namespace {

constexpr int stillRatio = 2;  // sharp on a slide

Picture stillOf(const Subject& subject) {
    return {subject, largestStillBoard / stillRatio, stillRatio};
}

std::string pngBytes(const Subject& subject) {
    QBuffer buffer;
    if (!stillImage(subject).save(&buffer, "PNG")) throw std::bad_alloc();
    return buffer.data().toStdString();
}

std::string svgBytes(const Subject& subject) {
    Picture picture = stillOf(subject);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(picture.size());
    generator.setViewBox(QRect(QPoint(), picture.size()));
    generator.setTitle("mazestep");  // Qt 6.4 does not escape it, so no user text goes here
    generator.setDescription({});
    QPainter painter(&generator);
    picture.paint(painter, subject.position);
    painter.end();
    // Smoothed edges would show as seams between the cells.
    return QByteArray(buffer.data()).replace("<rect ", "<rect shape-rendering=\"crispEdges\" ").toStdString();
}

struct GifFrame {
    Position position;
    int centiseconds;
};

/// A short run glides, a longer one has a frame a step, and a very long one is sampled evenly.
std::vector<GifFrame> framesOf(const Timeline& timeline) {
    constexpr int pause = 120;
    constexpr std::uint64_t room = mostGifFrames - 1;
    const bool hidesCycle = timeline.isEndless && !timeline.hasCycle();
    const std::uint64_t steps = hidesCycle ? std::min(timeline.goal, room) : timeline.span();
    const std::uint64_t shown = std::min(steps, room);
    const std::uint64_t parts =
        std::min<std::uint64_t>(room / std::max<std::uint64_t>(shown, 1), timeline.restsAfterSteps ? 10 : 6);
    std::vector<GifFrame> frames{{{0, 1}, pause}};
    for (std::uint64_t index = 1; index <= shown; ++index) {
        for (std::uint64_t part = 1; part <= parts; ++part)
            frames.push_back({{steps * index / shown, static_cast<double>(part) / static_cast<double>(parts)},
                              parts > 1 ? 5 : 8});
        if (timeline.restsAfterSteps && parts > 1) frames.back().centiseconds = 35;
    }
    frames.back().centiseconds = pause;
    return frames;
}

std::optional<std::string> gifBytes(const Subject& subject, const std::stop_token& stop,
                                    const std::function<void(double)>& onProgress) {
    Picture picture(subject, largestGifBoard, 1);
    GifWriter writer(picture.size(), *subject.theme);
    const std::vector<GifFrame> frames = framesOf(subject.run->timeline());
    for (std::size_t index = 0; index < frames.size(); ++index) {
        writer.add(picture.image(frames[index].position), frames[index].centiseconds);
        onProgress(static_cast<double>(index + 1) / static_cast<double>(frames.size()));
        if (stop.stop_requested()) return std::nullopt;
    }
    return std::move(writer).finish();
}

}  // namespace

std::optional<PictureFormat> formatOf(const QString& path) {
    if (path.endsWith(".png", Qt::CaseInsensitive)) return PictureFormat::Png;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) return PictureFormat::Svg;
    if (path.endsWith(".gif", Qt::CaseInsensitive)) return PictureFormat::Gif;
    return std::nullopt;
}

QImage stillImage(const Subject& subject) {
    return stillOf(subject).image(subject.position);
}

std::optional<std::string> encodePicture(const Subject& subject, PictureFormat format,
                                         const std::stop_token& stop,
                                         const std::function<void(double)>& onProgress) {
    if (format == PictureFormat::Gif) return gifBytes(subject, stop, onProgress);
    std::string bytes = format == PictureFormat::Png ? pngBytes(subject) : svgBytes(subject);
    if (stop.stop_requested()) return std::nullopt;
    return bytes;
}

}  // namespace mazestep
