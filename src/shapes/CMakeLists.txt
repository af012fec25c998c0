target_sources(surefoot PRIVATE checks.cpp compound.cpp enclosure.cpp hash.cpp heightfield.cpp hull.cpp mass.cpp mesh.cpp
                                piece.cpp quickhull.cpp shape.cpp)
