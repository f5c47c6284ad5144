add_library(matchwork_widgets STATIC
    access/accessible_item.cpp
    access/accessible_stage.cpp
    access/item_names.cpp
    access/stage_focus.cpp
    access/stage_items.cpp
    activity/activity_page.cpp
    activity/parameter_bar.cpp
    activity/scrubber.cpp
    activity/stage.cpp
    activity/transport_bar.cpp
    appearance/appearance_actions.cpp
    appearance/preferences.cpp
    controls.cpp
    destinations.cpp
    export_dialogs.cpp
    files/documents.cpp
    files/session.cpp
    help_dialogs.cpp
    lessons/detour_page.cpp
    lessons/lesson_editor.cpp
    lessons/lesson_page.cpp
    lessons/lessons_page.cpp
    main_window.cpp
    manual/manual.cpp
    manual/manual_window.cpp
    manual/typesetting.cpp
    menus.cpp
    page.cpp
    pages_dialog.cpp
    presenting/presentation.cpp
    presenting/speaker_view.cpp
    scene_picture.cpp
    schedule/chart_view.cpp
    schedule/check_form.cpp
    schedule/check_page.cpp
    schedule/dates_dialog.cpp
    schedule/dates_field.cpp
    schedule/day_field.cpp
    schedule/document_page.cpp
    schedule/document_view.cpp
    schedule/fault_list.cpp
    schedule/name_editor.cpp
    schedule/page_preview.cpp
    schedule/reading_notes.cpp
    schedule/recipe_options.cpp
    schedule/schedule_exports.cpp
    schedule/schedule_form.cpp
    schedule/schedule_page.cpp
    schedule/summary_panel.cpp
    sidebar.cpp
    start_page.cpp
    style.cpp
    themed_icon.cpp
    typed_field.cpp
    worksheet_dialog.cpp
)
target_link_libraries(matchwork_widgets PUBLIC matchwork_ui Qt6::Widgets PRIVATE Qt6::PrintSupport)
target_precompile_headers(matchwork_widgets PRIVATE
    <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QPainter> <QPushButton> <QTimer>)
set_target_properties(matchwork_widgets PROPERTIES AUTOMOC ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(matchwork_widgets look
    PREFIX / BASE ${resources} FILES ${resources}/style.qss ${icons})

# A style sheet cannot recolor an image, so the dark theme gets copies with its own ink and paper.
foreach(icon IN LISTS icons)
    file(READ ${icon} drawing)
    string(REPLACE "#1F2937" "#E8EAEE" drawing "${drawing}")
    string(REPLACE "#FFFFFF" "#14171C" drawing "${drawing}")
    cmake_path(GET icon FILENAME name)
    file(CONFIGURE OUTPUT icons/dark/${name} CONTENT "${drawing}" @ONLY)
    list(APPEND dark_icons ${CMAKE_CURRENT_BINARY_DIR}/icons/dark/${name})
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icons})
qt_add_resources(matchwork_widgets dark_icons
    PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${dark_icons})

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(matchwork_widgets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
