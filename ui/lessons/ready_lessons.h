#pragma once

#include "ui/lessons/lesson.h"

namespace matchwork::ui {

/// The lessons that come with the program.
QStringList readyLessonIds();

/// `name` is one of those ids, or the path of a file.
Checked<Lesson> loadLesson(const QString& name);

} // namespace matchwork::ui
