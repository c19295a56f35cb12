#include "window/appearance.hpp"

#include <QApplication>
#include <QPalette>
#include <QStyle>

#include "render/theme.hpp"
#include "window/desktop_scheme.hpp"

namespace mazestep {
namespace {

QPalette paletteFor(const Theme& theme) {
    const bool isDark = &theme == &Theme::dark();
    const QColor window = isDark ? QColor(0x20242C) : QColor(0xFAFBFC);
    QPalette palette(isDark ? QColor(0x303642) : QColor(0xF1F3F6), window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, blend(window, theme.ink, 0.38));
    }
    palette.setColor(QPalette::Base, isDark ? theme.paper : theme.floor);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, theme.faintInk);
    palette.setColor(QPalette::Highlight, theme.cycle);
    palette.setColor(QPalette::HighlightedText, isDark ? theme.pit : theme.floor);
    palette.setColor(QPalette::Link, theme.cycle);
    palette.setColor(QPalette::Mid, theme.gridLine);
    return palette;
}

void useDark(bool isDark) {
    QApplication::setPalette(paletteFor(isDark ? Theme::dark() : Theme::light()));
}

}  // namespace

void useTheme(const QString& theme) {
    static auto* const desktop = new DesktopScheme(QApplication::instance());
    QObject::disconnect(desktop, &DesktopScheme::changed, nullptr, nullptr);
    if (theme == "system")
        QObject::connect(desktop, &DesktopScheme::changed, desktop, [] { useDark(desktop->isDark()); });
    if (QApplication::style()->name() != "fusion") QApplication::setStyle("fusion");
    useDark(theme == "system" ? desktop->isDark() : theme == "dark");
}

}  // namespace mazestep
