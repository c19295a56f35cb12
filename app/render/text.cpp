#include "render/text.hpp"

#include <QFile>
#include <QFileInfo>
#include <new>

#include "mazestep/printable.hpp"
#include "platform/failure.hpp"

namespace mazestep {

QString toText(const Message& message) {
    const QString pattern = QCoreApplication::translate("Phrase", message.pattern.c_str());
    return toText(Message{pattern.toStdString(), message.arguments}.text());
}

QString countText(std::uint64_t count) {
    constexpr std::uint64_t leastGrouped = 10'000;
    std::uint64_t power = 1'000'000'000;
    for (int exponent = 9; exponent <= 19 && count >= power; ++exponent, power *= 10) {
        if (count == power) return fill("10^%1", exponent);
        if (count - power < 1000) return fill("10^%1 + %2", exponent, count - power);
    }
    QString digits = toText(count);
    for (qsizetype at = digits.size() - 3; at > 0 && count >= leastGrouped; at -= 3) digits.insert(at, ',');
    return digits;
}

QString describeError(const std::exception& error) {
    if (const auto* failure = dynamic_cast<const Failure*>(&error)) return toText(failure->message());
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return Text::tr("out of memory");
    return toText(printable(error.what()));
}

QString shownName(const QString& path) {
    return toText(printable(QFileInfo(path).fileName().toStdString()));
}

std::string nativePath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

}  // namespace mazestep
