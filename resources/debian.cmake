set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME matchwork)
set(CPACK_PACKAGE_CONTACT "The Matchwork contributors" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "learn matchstick games and round-robin scheduling")
set(CPACK_PACKAGE_DESCRIPTION
"Matchwork teaches two algorithms by showing them: the table that solves
matchstick games, and the edge coloring that schedules a round robin.
It has a window and a command line, and prints schedules and worksheets.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# The static library and its headers are of no use to somebody who runs the programs.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} programs /)
# The builder's umask must not decide who can read the installed folders.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# What is loaded at run time, which dpkg-shlibdeps cannot see.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    qt6-qpa-plugins
    # Older packages of the SVG library include its image and icon plugins.
    "qt6-svg-plugins | libqt6svg6 (<< 6.7)"
    qt6-translations-l10n
    fonts-noto-core fonts-noto-cjk fonts-dejavu-core
    hicolor-icon-theme
    tzdata)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-color-emoji, qt6-wayland")

include(CPack)
