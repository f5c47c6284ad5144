#pragma once

#include "ui/tournament/import/table/reading.h"

#include <QIODevice>

namespace matchwork::ui {

/// A file, or bytes that are at hand.
struct TableSource {
    QString path; ///< "-" is standard input.
    std::optional<QByteArray> bytes;

    static TableSource pasted(const QString& text) { return {{}, "\xEF\xBB\xBF" + text.toUtf8()}; }
};

/// The rows of a text file or a sheet, for either reader. A large file is never in memory at once.
class Table : public Reading {
public:
    /// Finds the kind of file, its encoding, its separator and its first rows, or refuses it.
    Table(const TableSource& source, const TableChoices& chosen, Purpose purpose);

    /// Goes through all rows, once, until `visit` returns false or the table is refused.
    void forEachRow(const std::function<bool(const Row&)>& visit);

    void setHeader(const Row& row);
    /// Whether the choices let the row in. One that is not `usual` has to be asked for.
    bool lets(const Row& row, bool usual = true) const;
    void collectCategory(const Row& row, int column);
    /// Notes each such column that has several values, unless rows were chosen by it.
    void noteCategories();

    QChar separator = noSeparator;

private:
    bool open(const TableSource& source);
    bool refuseSize();
    /// Closes the file at its end.
    QByteArray read(qsizetype most);
    bool chooseEncoding(const QByteArray& start);
    bool takeLines(const QByteArray& bytes);

    int megabytes_;
    qint64 room_;                       ///< The bytes that may still be read.
    std::unique_ptr<QIODevice> device_; ///< Null once all is read.
    std::optional<TextDecoder> decoder_;
    QString text_;       ///< The lines that come next.
    QString unfinished_; ///< The start of a line that ends in the next piece.
    QMap<int, QStringList> filter_;
};

} // namespace matchwork::ui
