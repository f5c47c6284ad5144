#pragma once

#include "ui/playback/activity.h"
#include "ui/print/pdf_file.h"

#include <QImage>

/// Steps of an activity as pictures, drawn by the code that draws the window.
namespace matchwork::ui {

inline constexpr QSize defaultFigureSize{1920, 1080};

enum class FigureFormat { Png, Svg, Pdf };

/// By the path's ending.
Checked<FigureFormat> figureFormatOf(const QString& path);

struct Figure {
    QString title;
    Scene scene;
    QSize pixels;
};

Figure figureOf(const Activity& activity, const View& view, QSize pixels);

QImage imageOf(const Figure& figure);

/// In the format that the path's ending names.
Failure writeFigure(const QString& path, const Figure& figure);

/// A page for each step. The activity must outlive the result.
PdfPages slidesOf(const Activity& activity, QSize pixels);

} // namespace matchwork::ui
