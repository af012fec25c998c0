target_sources(surefoot PRIVATE
    bodies.cpp
    origin.cpp
    camera/view_smoother.cpp
    damage/dents.cpp
    damage/impacts.cpp
    damage/latch.cpp
    damage/panel.cpp
    locomotion/locomotion.cpp
    projectiles/flight.cpp
    projectiles/movers.cpp
    projectiles/projectiles.cpp
    vehicles/ground.cpp
    vehicles/tyres.cpp
    vehicles/vehicle.cpp
    vehicles/vehicle_checks.cpp
)
