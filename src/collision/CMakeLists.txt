target_sources(surefoot PRIVATE broad_phase.cpp closest_point.cpp colliders.cpp gather.cpp hits.cpp
                                overlap.cpp ray_cast.cpp shape_cast.cpp volume.cpp)
