#pragma once

#include <QObject>
#include <optional>

#ifdef QT_DBUS_LIB
#include <QDBusMessage>
#endif

namespace mazestep {

/// Whether the desktop is in dark mode, which Qt 6.4 cannot tell. Linux desktops say it through their
/// settings portal, and Windows in its registry. Make it before the application's palette is changed.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    explicit DesktopScheme(QObject* parent);

    /// Where the desktop does not say, the palette that Qt started with stands for it.
    bool isDark() const { return preference_.value_or(startedDark_); }

signals:
    void changed();

#ifdef QT_DBUS_LIB
    // Qt's D-Bus calls a receiver only by the name of its slot.
private slots:
    void takePortalMessage(const QDBusMessage& message);
#endif

private:
    void askPortal();
    void prefer(std::optional<bool> dark);

    bool startedDark_;
    std::optional<bool> preference_;
};

}  // namespace mazestep
