#pragma once

#include "app/arguments.h"
#include "app/cli/games/rules.h"

/// What `solve`, `table` and `period` read alike: the game, named first, and its flags.
namespace matchwork::app {

QList<QCommandLineOption> gameOptions();

/// `games` are those of "matchsticks", "nim" and "stones" that the command knows.
ui::Checked<Rules> readRules(const Arguments& arguments, const QStringList& games);

/// The arguments after the game's name.
QStringList typedSizes(const Arguments& arguments);

} // namespace matchwork::app
