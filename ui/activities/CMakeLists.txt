target_sources(matchwork_ui PRIVATE
    catalog.cpp
    game_parameters.cpp
)

# Every folder here is built, so a new activity needs only its entry in catalog.cpp.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
