# Everything that the window and the command line share. It does not link Qt Widgets.
add_library(matchwork_ui STATIC)
target_link_libraries(matchwork_ui PUBLIC Matchwork::core Qt6::Core Qt6::Gui Qt6::Svg)
target_include_directories(matchwork_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_precompile_headers(matchwork_ui PRIVATE <QCoreApplication> <QPainter> <algorithm> <vector>)

add_subdirectory(formats)
