# These libraries do not link Qt Widgets. The rule
# between folders is checked by tests/layers_test.cpp.
function(matchwork_add_library target)
    add_library(${target} STATIC)
    matchwork_add_folders(${target} ${ARGN})
    matchwork_optimize(${target} 1)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
endfunction()

# Text, documents, pictures and tournaments, which know nothing of teaching.
matchwork_add_library(matchwork_base text documents picture tournament/import tournament/model
    tournament)
target_precompile_headers(matchwork_base PRIVATE
    <QCoreApplication> <QJsonObject> <QPainter> <QRegularExpression>
    <algorithm> <cmath> <functional> <future> <memory> <span> <vector>)
target_link_libraries(matchwork_base PUBLIC
    Matchwork::core Qt6::Core Qt6::Gui Qt6::Svg Threads::Threads
    PRIVATE GIF::GIF Iconv::Iconv matchwork_tables)
target_include_directories(matchwork_base PUBLIC ${PROJECT_SOURCE_DIR})

# Everything that the window and the command line share. Four activities stand alone, since each
# has a line of pseudocode called Done.
matchwork_add_library(matchwork_ui
    teaching/activities/coloring teaching/activities/recursion teaching/activities/rows
    teaching/activities/table teaching/activities teaching/exercises teaching/lessons teaching)
target_precompile_headers(matchwork_ui REUSE_FROM matchwork_base)
target_link_libraries(matchwork_ui PUBLIC matchwork_base)
target_sources(matchwork_ui PRIVATE application.cpp kinds.cpp)
set_source_files_properties(application.cpp PROPERTIES
    COMPILE_DEFINITIONS MATCHWORK_VERSION="${PROJECT_VERSION}"
    SKIP_PRECOMPILE_HEADERS ON)

# English has a translation too, for its plurals.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/matchwork_*.ts)
foreach(source IN LISTS translations)
    cmake_path(GET source STEM name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${output} DEPENDS ${source}
        COMMAND ${MATCHWORK_LRELEASE} -silent ${source} -qm ${output} VERBATIM)
    list(APPEND compiled ${output})
endforeach()
# Unpacking them for the names of the languages would slow every launch.
qt_add_resources(matchwork_ui translations OPTIONS --no-compress
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(matchwork_base patterns PREFIX / BASE ${resources} FILES
    ${resources}/table_patterns.txt)
qt_add_resources(matchwork_ui lessons PREFIX / BASE ${resources} FILES
    ${resources}/lessons/dp.matchwork
    ${resources}/lessons/league.matchwork
    ${resources}/lessons/matchsticks.matchwork
    ${resources}/lessons/nim.matchwork
    ${resources}/lessons/stones.matchwork)

add_subdirectory(widgets)
