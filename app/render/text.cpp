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
