#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "export/picture.hpp"

namespace mazestep {

enum class PictureFormat : std::uint8_t { Png, Svg, Gif };

inline constexpr int mostGifFrames = 300;
/// The most pixels along a board's longer side.
inline constexpr int largestGifBoard = 800;
inline constexpr int largestStillBoard = 4000;

/// By the name's ending.
std::optional<PictureFormat> formatOf(const QString& path);

QImage stillImage(const Subject& subject);

/// The file's bytes, or nothing after a stop. `onProgress` gets the share that is done.
std::optional<std::string> encodePicture(const Subject& subject, PictureFormat format,
                                         const std::stop_token& stop,
                                         const std::function<void(double)>& onProgress);

}  // namespace mazestep
