include("${CMAKE_CURRENT_LIST_DIR}/MatchworkTargets.cmake")
