#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>

#include <cstdio>

/// Prints a line once a program has painted. As a plugin, it needs no hook in that program.
class PaintProbe : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "paint_probe.json")

public:
    QObject* create(const QString& /*name*/, const QString& /*specification*/) override {
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            QCoreApplication::instance()->removeEventFilter(this);
            QTimer::singleShot(0, this, [] {
                std::puts("painted");
                std::fflush(stdout);
            });
        }
        return false;
    }
};

#include "paint_probe.moc"
