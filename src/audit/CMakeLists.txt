target_sources(surefoot PRIVATE
    area.cpp brinks.cpp findings.cpp graph.cpp level_check.cpp near_miss.cpp pilot.cpp
    pilot_leap.cpp routes.cpp scout.cpp search.cpp setting.cpp)
