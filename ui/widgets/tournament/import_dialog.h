#pragma once

#include "ui/tournament/import/importing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>

namespace matchwork::ui {

class RoleGrid;

/// Reads on another thread. Gives nothing if the user stops that.
std::optional<Import> importInBackground(QWidget& parent, const TableSource& source,
                                         std::optional<Purpose> purpose,
                                         const TableChoices& choices);

/// Shows how a table is read, lets the user correct that, and shows the result as it will be.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget& parent, TableSource source, Import first, bool allowsSchedule);

    const Import& import() const { return import_; }

private:
    static QString withScript(const QString& encoding);
    QLayout* makeFileRow(bool allowsSchedule);
    QLayout* makeFilterRow();
    void chooseRole(int column, Role before, Role role);
    /// Reads again with the choices as they are now, once the control that changed them is done.
    void readAs(std::optional<Purpose> purpose);
    void readAgain() { readAs(import_.purpose); }
    /// The same after a change that makes columns and lines mean something else.
    void startOver(std::optional<Purpose> purpose);
    void showImport();
    void showFilter();
    void showResult();

    TableSource source_;
    Import import_;
    QComboBox* purpose_;
    QComboBox* sheet_;
    QComboBox* encoding_;
    QComboBox* dateOrder_;
    QComboBox* filterColumn_;
    QComboBox* filterValue_;
    QCheckBox* unique_;
    QCheckBox* noRounds_;
    RoleGrid* grid_;
    QLabel* headline_;
    QListWidget* result_;
    QLabel* problem_;
    QLabel* doubts_;
    QLabel* notes_;
    QPushButton* confirm_;
};

} // namespace matchwork::ui
