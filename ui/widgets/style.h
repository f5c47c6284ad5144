#pragma once

#include "ui/scene/theme.h"

namespace matchwork::ui {

/// Gives all widgets the theme's look, the same on every desktop.
void applyStyle(const Theme& theme);

} // namespace matchwork::ui
