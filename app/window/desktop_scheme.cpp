#include "window/desktop_scheme.hpp"

#include <QGuiApplication>
#include <QPalette>
#include <QTimer>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusVariant>
#endif

#include "platform/dark_mode.hpp"
#include "render/theme.hpp"

namespace mazestep {

DesktopScheme::DesktopScheme(QObject* parent)
    : QObject(parent),
      startedDark_(&Theme::on(QGuiApplication::palette().color(QPalette::Window)) == &Theme::dark()),
      preference_(systemPrefersDark()) {
    if (!preference_) {
        askPortal();
        return;
    }
    auto* recheck = new QTimer(this);
    connect(recheck, &QTimer::timeout, this, [this] { prefer(systemPrefersDark()); });
    recheck->start(1000);
}

void DesktopScheme::prefer(std::optional<bool> dark) {
    const bool wasDark = isDark();
    preference_ = dark;
    if (isDark() != wasDark) emit changed();
}

#ifdef QT_DBUS_LIB

void DesktopScheme::askPortal() {
    QDBusMessage question =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                       "org.freedesktop.portal.Settings", "Read");
    const QStringList setting{"org.freedesktop.appearance", "color-scheme"};
    question << setting[0] << setting[1];
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(question.service(), question.path(), question.interface(), "SettingChanged", setting, {},
                this, SLOT(takePortalMessage(QDBusMessage)));

    // A short wait spares the user a flash of the wrong colours. A portal that is still starting answers
    // later.
    constexpr int mostMilliseconds = 200;
    const QDBusMessage reply = bus.call(question, QDBus::Block, mostMilliseconds);
    if (reply.type() == QDBusMessage::ReplyMessage)
        takePortalMessage(reply);
    else
        bus.callWithCallback(question, this, SLOT(takePortalMessage(QDBusMessage)));
}

void DesktopScheme::takePortalMessage(const QDBusMessage& message) {
    // The value comes last both in the reply and in the signal, wrapped in one or two variants.
    QVariant value = message.arguments().value(message.arguments().size() - 1);
    while (value.metaType() == QMetaType::fromType<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();
    constexpr unsigned dark = 1;
    constexpr unsigned light = 2;
    const unsigned scheme = value.toUInt();
    prefer(scheme == dark || scheme == light ? std::optional(scheme == dark) : std::nullopt);
}

#else

void DesktopScheme::askPortal() {}

#endif

}  // namespace mazestep
