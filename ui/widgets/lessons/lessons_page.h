#pragma once

#include "ui/lessons/lesson.h"
#include "ui/widgets/page.h"

namespace matchwork::ui {

/// The ready lessons with what goes with each, and the way to a teacher's own.
class LessonsPage : public Page {
    Q_OBJECT

public:
    LessonsPage();

    QString title() const override { return tr("Lessons"); }

signals:
    void playRequested(const matchwork::ui::Lesson& lesson);
    void editRequested(const matchwork::ui::Lesson& lesson);
    void practiceRequested(const QString& id);

    void editorRequested();

private:
    QWidget* makeRow(const QString& id, const Lesson& lesson);
};

} // namespace matchwork::ui
