#include "app/cli/schedules/table_arguments.h"

#include "app/cli/schedules/schedule_arguments.h"
#include "ui/text/numbers.h"
#include "ui/tournament/import/names/name_list.h"

namespace matchwork::app {
namespace {

using namespace ui;

struct TableFlags {
    Q_DECLARE_TR_FUNCTIONS(TableFlags)
};

QString withFlag(const Note& note) {
    const QMap<Remedy, QString> hints{
        {Remedy::Encoding, TableFlags::tr("Use --encoding to name it.")},
        {Remedy::Sheet, TableFlags::tr("Use --sheet with a name or a number.")},
        {Remedy::DateOrder, TableFlags::tr("Or use --date-order dmy, mdy or ymd.")},
        {Remedy::Column,
         TableFlags::tr("Use --column with a name or a number, or join several as in 1+2.")},
        {Remedy::Map, TableFlags::tr("Use --map ROLE=COLUMN to give a column its role.")},
        {Remedy::NoRounds, TableFlags::tr("Use --map round=COLUMN, or --map round=none.")},
        {Remedy::Where, TableFlags::tr("Use --where COLUMN=VALUE to read only some rows.")},
        {Remedy::LeaveOut, TableFlags::tr("Use --leave-out NAME to drop one.")},
        {Remedy::Unique, TableFlags::tr("With --unique, a repeated name counts once.")}};
    return (note.message + u' ' + hints.value(note.remedy)).trimmed();
}

Checked<TableChoices> choicesIn(const Arguments& arguments, Purpose purpose) {
    TableChoices choices{.encoding = arguments.value("encoding"),
                         .sheet = arguments.value("sheet")};
    for (const QString& text : arguments.values("where")) {
        if (text.indexOf(u'=') < 1) {
            return Arguments::about("where", {TableFlags::tr("Write it like Group=B.")});
        }
        choices.where.append({text.section(u'=', 0, 0).trimmed(), text.section(u'=', 1)});
    }
    if (purpose == Purpose::Names) {
        choices.column = arguments.value("column");
        choices.leaveOut = arguments.values("leave-out");
        choices.unique = arguments.has("unique");
        return choices;
    }
    if (arguments.has("date-order")) {
        const Checked<int> order = readChoice(arguments.value("date-order"), {"dmy", "mdy", "ymd"});
        if (!order) {
            return Arguments::about("date-order", order.error());
        }
        choices.dateOrder = *order;
    }
    for (const QString& text : arguments.values("map")) {
        const Checked<int> role = readChoice(text.section(u'=', 0, 0), roleNames());
        const QString column = text.section(u'=', 1).trimmed();
        if (!role) {
            return Arguments::about("map", role.error());
        }
        if (column.isEmpty() || choices.map.contains(static_cast<Role>(*role))) {
            return Arguments::about(
                "map", {TableFlags::tr("Give each role one column, like round=Week.")});
        }
        choices.map.insert(static_cast<Role>(*role), column);
    }
    return choices;
}

template <typename Value>
Checked<Value> reported(Value read, const Reading& reading) {
    for (const Note& note : reading.notes) {
        // The wrong sheet or encoding may be why it was refused.
        if (!reading.refusal || note.remedy == Remedy::Sheet || note.remedy == Remedy::Encoding) {
            noteAll({withFlag(note)});
        }
    }
    if (reading.refusal) {
        return Problem{withFlag(*reading.refusal)};
    }
    return read;
}

} // namespace

QList<QCommandLineOption> tableOptions(bool ofSchedule) {
    const QString which = TableFlags::tr("NAME_OR_NUMBER");
    QList<QCommandLineOption> options{
        {"column", TableFlags::tr("The column that holds the names; 2+3 joins two"), which},
        {"leave-out", TableFlags::tr("Not this entry of the list of names; may be given again"),
         TableFlags::tr("NAME")},
        {"unique", TableFlags::tr("A repeated name counts once")},
        {"where", TableFlags::tr("Only these rows; may be given again"),
         TableFlags::tr("COLUMN=VALUE")},
        {"sheet", TableFlags::tr("The sheet of a workbook (default: the first)"), which},
        {"encoding", TableFlags::tr("The encoding of what is read, like windows-1251"),
         TableFlags::tr("NAME")}};
    if (ofSchedule) {
        options.append(
            {"date-order",
             TableFlags::tr("Whether a date like 4/5/27 has the day, the month or the year first"),
             "dmy|mdy|ymd"});
        options.append({"map",
                        TableFlags::tr("Give a column one of the roles %1; may be given again")
                            .arg(roleNames().join(u", ")),
                        TableFlags::tr("ROLE=COLUMN")});
    }
    return options;
}

Checked<QStringList> readNamesOption(const Arguments& arguments, bool oneIsEnough,
                                     bool besideSchedule) {
    const Checked<TableChoices> given = choicesIn(arguments, Purpose::Names);
    if (!given) {
        return given.error();
    }
    TableChoices choices = *given;
    choices.oneIsEnough = oneIsEnough;
    if (besideSchedule) {
        choices.sheet.clear();
        choices.where.clear();
    }
    Table table({arguments.value("names")}, choices, Purpose::Names);
    return reported(readNames(table), table);
}

Checked<ScheduleFile> readScheduleArgument(const Arguments& arguments) {
    const Checked<TableChoices> choices = choicesIn(arguments, Purpose::Schedule);
    if (!choices) {
        return choices.error();
    }
    Table table({arguments.positional().front()}, *choices, Purpose::Schedule);
    return reported(readSchedule(table), table);
}

} // namespace matchwork::app
