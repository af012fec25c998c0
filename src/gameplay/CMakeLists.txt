target_sources(surefoot PRIVATE
    bodies.cpp dents.cpp flight.cpp ground.cpp impacts.cpp latch.cpp movers.cpp origin.cpp panel.cpp
    projectiles.cpp tyres.cpp vehicle.cpp vehicle_checks.cpp)
