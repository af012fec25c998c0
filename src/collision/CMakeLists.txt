target_sources(surefoot PRIVATE broad_phase.cpp closest_point.cpp colliders.cpp gather.cpp gather_characters.cpp hits.cpp
                                overlap.cpp ray_cast.cpp shape_cast.cpp speeds.cpp volume.cpp)
