target_sources(surefoot PRIVATE broad_phase.cpp colliders.cpp gather.cpp)
