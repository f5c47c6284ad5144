target_sources(matchwork_ui PRIVATE
    catalog.cpp
    game_parameters.cpp
)

# What several activities build on.
add_subdirectory(claim)
add_subdirectory(game)
add_subdirectory(predict)

add_subdirectory(coloring)
add_subdirectory(cost)
add_subdirectory(matchsticks)
add_subdirectory(nim)
add_subdirectory(pairing)
add_subdirectory(rows)
add_subdirectory(stones)
add_subdirectory(table)
