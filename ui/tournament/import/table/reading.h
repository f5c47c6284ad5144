#pragma once

#include "ui/text/text_decoding.h"
#include "ui/tournament/import/table/words.h"

#include <QCoreApplication>
#include <QMap>
#include <QSet>

namespace matchwork::ui {

/// What the user has decided. Whatever is empty is worked out. A column is given by its heading or
/// by its number from 1.
struct TableChoices {
    QString column; ///< Of the names. Several are joined, as in "2+3".
    QString encoding;
    QString sheet;
    std::optional<int>
        dateOrder;           ///< Of dates like 4/5/27: the day (0), month (1) or year (2) first.
    QMap<Role, QString> map; ///< A column, or "none".
    QList<std::pair<QString, QString>> where; ///< A column and a value that it may have.
    QStringList leaveOut;                     ///< Names.
    QMap<int, bool> lines;                    ///< Whether a line is used.
    bool unique = false;                      ///< A repeated name counts once.
    bool oneIsEnough = false;                 ///< As for a class, but not for a tournament.
};

/// The choice that would change a reading.
enum class Remedy {
    None,
    Encoding,
    Sheet,
    DateOrder,
    Column,
    Map,
    NoRounds,
    Where,
    LeaveOut,
    Unique
};

/// A translated sentence on what was assumed or left out, or on why a table was refused.
struct Note {
    QString message;
    Remedy remedy = Remedy::None;
    bool isDoubt = false; ///< The user should look before going on.
};

/// What a reader saw and decided, as far as it came.
struct Reading {
    TableChoices choices;
    QStringList sheets;
    int sheet = 0;
    Encoding encoding;     ///< A workbook has none.
    Rows rows;             ///< The first ones.
    Row header;            ///< On line 0 if there is none.
    QMap<int, Role> roles; ///< By column, from 0.
    QSet<int> usedLines;   ///< Among the first rows.
    QSet<int> doubtfulLines;
    QMap<int, QStringList> categories; ///< The values in columns like "Division", in all rows.
    QList<Note> notes;
    std::optional<Note> refusal; ///< Once there is one, nothing else that was read counts.

    bool hasHeader() const { return header.line > 0; }
    int width() const;
    QStringList messages() const;
    bool hasDoubts() const;

    void note(const QString& message, Remedy remedy = {}) { notes << Note{message, remedy}; }
    void doubt(const QString& message, Remedy remedy) { notes << Note{message, remedy, true}; }
    /// These do nothing without entries, which take the place of %1.
    void note(const Entries& entries, const QString& message);
    void doubt(const Entries& entries, const QString& message, Remedy remedy = {});
    /// The first refusal stands. Returns false, which stops a reader.
    bool refuse(const QString& message, Remedy remedy = {});

    /// Refuses the table and gives -1 unless there is exactly one.
    int columnCalled(const QString& wanted, Remedy remedy);
    QList<int> columnsCalled(const QString& wanted) const;
    /// "2 (“Name”), 3 (“Club”)"; all columns if there are none.
    QString describe(QList<int> columns = {}) const;

    Q_DECLARE_TR_FUNCTIONS(Reading)
};

} // namespace matchwork::ui
