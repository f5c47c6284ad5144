add_library(matchwork_arguments STATIC arguments.cpp console.cpp)
target_link_libraries(matchwork_arguments PUBLIC matchwork_ui)

add_subdirectory(cli)
add_subdirectory(gui)
