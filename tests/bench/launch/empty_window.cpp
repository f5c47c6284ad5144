#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>

/// What any Qt Widgets program of this size costs to launch.
int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.menuBar()->addMenu(QStringLiteral("File"))->addAction(QStringLiteral("Quit"));
    window.resize(QSize(1440, 900).boundedTo(window.screen()->availableSize() * 0.92));
    window.show();
    return QApplication::exec();
}
