#include "ui/widgets/controls/style.h"

#include "ui/widgets/controls/dialog_style.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>
#include <QRegularExpression>

namespace matchwork::ui {
namespace {

const Theme* applied = nullptr;
qreal zoom = 1;

/// With every length but the thinnest lines and gaps zoomed.
QString zoomedSheet(const QString& sheet) {
    static const QRegularExpression length(R"((\d\d+)px)");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(sheet)) {
        result += sheet.sliced(done, match.capturedStart() - done) +
                  QString::number(zoomed(match.captured(1).toInt()));
        done = match.capturedEnd(1);
    }
    return result + sheet.sliced(done);
}

} // namespace

const Theme& widgetTheme() {
    return applied != nullptr ? *applied : Theme::light();
}

QFont widgetFont() {
    return fontOf(Face::Regular, zoomed(14));
}

int zoomed(int pixels) {
    return qRound(pixels * zoom);
}

QString iconFolder() {
    return applied == &Theme::dark() ? QStringLiteral(":/icons/dark") : QStringLiteral(":/icons");
}

void zoomControls(QSize window) {
    const qreal fitting = window.width() >= 1700 && window.height() >= 950 ? 1.2 : 1;
    if (std::exchange(zoom, fitting) != fitting) {
        applyStyle(widgetTheme(), true);
    }
}

void applyStyle(const Theme& theme, bool again) {
    if (applied == &theme && !again) {
        return;
    }
    if (applied == nullptr) {
        QApplication::setStyle(new DialogStyle);
        QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/matchwork.svg")));
    }
    applied = &theme;

    const QColor disabled = mix(theme.muted, theme.paper, 0.5);
    QPalette palette(theme.panel, theme.paper);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, disabled);
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::Link, theme.roundColor(2));
    palette.setColor(QPalette::Highlight, theme.border);
    palette.setColor(QPalette::HighlightedText, theme.ink);
    palette.setColor(QPalette::PlaceholderText, theme.muted);

    QFile file(QStringLiteral(":/style.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // A name comes before any shorter name that it starts with.
    const std::initializer_list<std::pair<QString, QColor>> colors{
        {"@paper", theme.paper},
        {"@panel", theme.panel},
        {"@desk", theme.desk},
        {"@border", theme.border},
        {"@muted", theme.muted},
        {"@ink", theme.ink},
        {"@alert", theme.alert},
        {"@success", theme.success},
        {"@highlightEdge", theme.highlightEdge},
        {"@onHighlight", theme.onHighlight},
        {"@disabled", disabled},
        {"@highlight", theme.highlight}};
    for (const auto& [name, color] : colors) {
        sheet.replace(name, color.name());
    }
    sheet.replace(QStringLiteral("@icons"), iconFolder());

    // Widgets keep the palette that they had under the old sheet unless that goes first.
    qApp->setStyleSheet({});
    QApplication::setPalette(palette);
    QApplication::setFont(widgetFont());
    qApp->setStyleSheet(zoomedSheet(sheet));
    // A new sheet brings back the fonts that the system has for menus, lists and message boxes.
    if (QApplication::font("QMenuBar") != QApplication::font()) {
        QApplication::setFont(widgetFont());
        qApp->setStyleSheet(qApp->styleSheet()); // Widgets that exist take their fonts only then.
    }
}

} // namespace matchwork::ui
