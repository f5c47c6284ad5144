#pragma once

#include "ui/formats/names/name_list.h"
#include "ui/print/schedule_document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/schedule/name_editor.h"
#include "ui/widgets/typed_field.h"

namespace matchwork::ui {

/// Title, names and paper. With no names, the teams are numbered.
class ScheduleForm : public QWidget {
    Q_OBJECT

public:
    ScheduleForm();

    /// What the form says now. If that is refused, the reason is shown beneath the names.
    Checked<Tournament> read();
    PageOptions pageOptions() const;

    Failure setTeamCount(const QString& text);

signals:
    void edited();

private:
    using NameReader = std::function<Result<NameList, NameProblem>(const NameOptions&)>;

    void openNames();

    /// Reads names, asking which column holds them if that is not clear.
    std::optional<NameList> importNames(const NameReader& reader);
    void say(const QString& message, bool isProblem);

    QLineEdit* title_;
    NameEditor* names_;
    TypedField* count_;
    QComboBox* paper_;
    QLabel* note_;
    QLabel* problem_;
    int numberedTeams_ = 6;
};

} // namespace matchwork::ui
