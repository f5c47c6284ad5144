# What is installed with the programs. Lessons, translations and the manual are compiled into them.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(programs matchwork matchwork-cli)

# Everything that cmake --install needs, without the tests.
add_custom_target(installable ALL)
add_dependencies(installable ${programs})

# A Qt outside the system's folders must still be found after installing.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs})

set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/matchwork)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_folder} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${doc_folder} PATTERN images EXCLUDE)

# The manual pages come from running the programs.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    foreach(program IN LISTS programs)
        set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.1)
        add_custom_command(OUTPUT ${page}
            COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DPAGE=${page}
                -DVERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_SOURCE_DIR}/man/from_help.cmake
            DEPENDS ${program} man/${program}.1.in man/from_help.cmake
            VERBATIM)
        target_sources(installable PRIVATE ${page})
        install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()
endif()

if(UNIX AND NOT APPLE)
    set(data ${CMAKE_INSTALL_DATADIR})
    install(FILES icons/matchwork.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    install(FILES desktop/matchwork.desktop DESTINATION ${data}/applications)
    install(FILES desktop/local.matchwork.matchwork.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES desktop/matchwork.xml DESTINATION ${data}/mime/packages)
    if(PROJECT_IS_TOP_LEVEL)
        include(debian.cmake)
    endif()
endif()
