target_sources(surefoot PRIVATE
    client/client.cpp
    client/prediction.cpp
    client/remote_bodies.cpp
    client/remote_players.cpp
    encoding.cpp
    names.cpp
    packets/bits.cpp
    packets/input.cpp
    packets/records.cpp
    packets/update.cpp
    server/inbox.cpp
    server/server.cpp
    server/shots.cpp
    simulated_link.cpp
    state.cpp
    timeline.cpp
)
