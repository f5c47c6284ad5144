#pragma once

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

/// Makes ordinary widgets the way this program uses them. A role selects a look in style.qss.
namespace matchwork::ui {

/// It shows its text as plain text, so a name like "<b>" stays a name.
QLabel* makeLabel(const QString& text, const char* role = nullptr);

/// Clicking it leaves the keyboard with the stage; Tab still reaches it.
QPushButton* makeButton(const QString& text, const char* role = nullptr);
QComboBox* makeComboBox();

/// Rings a field whose content was refused.
void markRefused(QWidget& field, bool refused);

/// Shows a message near the bottom of the widget's window for a few seconds.
void showToast(QWidget& inside, const QString& message);
void hideToast(QWidget& inside);

} // namespace matchwork::ui
