add_library(matchwork_widgets STATIC)
matchwork_add_folders(matchwork_widgets controls manual teaching tournament window)
matchwork_optimize(matchwork_widgets 1)
target_link_libraries(matchwork_widgets PUBLIC matchwork_ui Qt6::Widgets PRIVATE Qt6::PrintSupport)
target_precompile_headers(matchwork_widgets PRIVATE
    <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QPainter> <QPushButton> <QTimer>
    <QJsonObject> <future>)
set_target_properties(matchwork_widgets PROPERTIES AUTOMOC ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(matchwork_widgets look
    PREFIX / BASE ${resources} FILES ${resources}/style.qss ${icons})

# A style sheet cannot recolor an image, so the dark theme gets copies in its own colors.
foreach(icon IN LISTS icons)
    file(READ ${icon} drawing)
    string(REPLACE "#1F2937" "#E8EAEE" drawing "${drawing}")
    string(REPLACE "#FFFFFF" "#14171C" drawing "${drawing}")
    string(REPLACE "#127A55" "#4CD0A0" drawing "${drawing}")
    cmake_path(GET icon FILENAME name)
    file(CONFIGURE OUTPUT icons/dark/${name} CONTENT "${drawing}" @ONLY)
    list(APPEND dark_icons ${CMAKE_CURRENT_BINARY_DIR}/icons/dark/${name})
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icons})
qt_add_resources(matchwork_widgets dark_icons
    PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${dark_icons})

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(picture IN ITEMS lesson speaker schedule)
    list(APPEND pages ${PROJECT_SOURCE_DIR}/docs/images/${picture}.png)
endforeach()
qt_add_resources(matchwork_widgets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
