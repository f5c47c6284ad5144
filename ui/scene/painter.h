#pragma once

#include "ui/scene/scene.h"

#include <QCache>
#include <QImage>
#include <QPen>

namespace matchwork::ui {

/// Keeps the pictures of recent layers, so that a frame's cost does not grow with their content.
class LayerCache {
public:
    void paint(QPainter& painter, const Layer& layer);

private:
    static constexpr int kilobytes = 48 * 1024;
    QCache<QString, QImage> images_{kilobytes};
};

/// The one routine that draws scenes: in the window, in PDF, SVG and PNG. The painter's transform
/// maps logical units to the device. Shapes outside its clip are skipped.
void paintScene(QPainter& painter, const Scene& scene, LayerCache* cache = nullptr);

/// Draws the scene scaled to the width of `area`.
void paintSceneIn(QPainter& painter, const Scene& scene, const QRectF& area,
                  LayerCache* cache = nullptr);

void paintForm(QPainter& painter, const Form& form);

QPen penFor(const Stroke& stroke);

} // namespace matchwork::ui
