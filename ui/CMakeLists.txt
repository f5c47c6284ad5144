# Everything that the window and the command line share. It does not link Qt Widgets.
add_library(matchwork_ui STATIC application.cpp language.cpp)
target_link_libraries(matchwork_ui PUBLIC Matchwork::core Qt6::Core Qt6::Gui Qt6::Svg Threads::Threads)
target_include_directories(matchwork_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_precompile_headers(matchwork_ui PRIVATE
    <QCoreApplication> <QPainter> <algorithm> <cmath> <functional> <memory> <span> <vector>)
set_target_properties(matchwork_ui PROPERTIES AUTOMOC ON)
set_source_files_properties(application.cpp PROPERTIES
    COMPILE_DEFINITIONS MATCHWORK_VERSION="${PROJECT_VERSION}"
    SKIP_PRECOMPILE_HEADERS ON)

# English has a translation too, for its plurals.
foreach(language IN ITEMS en de zh_CN)
    set(source ${PROJECT_SOURCE_DIR}/translations/matchwork_${language}.ts)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/matchwork_${language}.qm)
    add_custom_command(OUTPUT ${output} DEPENDS ${source}
        COMMAND Qt6::lrelease -silent ${source} -qm ${output} VERBATIM)
    list(APPEND compiled ${output})
endforeach()
qt_add_resources(matchwork_ui translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(matchwork_ui lessons PREFIX / BASE ${resources} FILES
    ${resources}/lessons/league.matchwork
    ${resources}/lessons/matchsticks.matchwork
    ${resources}/lessons/stones.matchwork)

add_subdirectory(formats)
add_subdirectory(tournament)
add_subdirectory(scene)
add_subdirectory(playback)
add_subdirectory(drawing)
add_subdirectory(activities)
add_subdirectory(practice)
add_subdirectory(print)
add_subdirectory(files)
add_subdirectory(lessons)
add_subdirectory(worksheets)
add_subdirectory(widgets)
