#include "window/appearance.hpp"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOptionButton>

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

/// Fusion marks check boxes and selected buttons with a darker shade of the window, which cannot be seen on a
/// dark one.
class FusionWithClearMarks : public QProxyStyle {
public:
    FusionWithClearMarks() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_PanelButtonTool && option->state.testFlag(State_On))
            return drawSelected(*option, *painter);
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const bool isBox = element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton;
        if (!isBox || button == nullptr ||
            &Theme::on(button->palette.color(QPalette::Window)) != &Theme::dark())
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        QStyleOptionButton lighter = *button;
        lighter.palette.setColor(QPalette::Window, button->palette.color(QPalette::Text));
        QProxyStyle::drawPrimitive(element, &lighter, painter, widget);
    }

private:
    static void drawSelected(const QStyleOption& option, QPainter& painter) {
        const QColor accent = option.palette.color(QPalette::Highlight);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(accent);
        painter.setBrush(blend(option.palette.color(QPalette::Window), accent, 0.25));
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.restore();
    }
};

void useDark(bool isDark) {
    QApplication::setPalette(paletteFor(isDark ? Theme::dark() : Theme::light()));
}

}  // namespace

void useTheme(const QString& theme) {
    static auto* const desktop = new DesktopScheme(QApplication::instance());
    QObject::disconnect(desktop, &DesktopScheme::changed, nullptr, nullptr);
    if (theme == "system")
        QObject::connect(desktop, &DesktopScheme::changed, desktop, [] { useDark(desktop->isDark()); });
    if (dynamic_cast<FusionWithClearMarks*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new FusionWithClearMarks);
    useDark(theme == "system" ? desktop->isDark() : theme == "dark");
}

}  // namespace mazestep
