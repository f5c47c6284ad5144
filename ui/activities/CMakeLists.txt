target_sources(matchwork_ui PRIVATE
    catalog.cpp
    matchstick_parameters.cpp
)

add_subdirectory(coloring)
add_subdirectory(game)
add_subdirectory(matchsticks)
add_subdirectory(table)
