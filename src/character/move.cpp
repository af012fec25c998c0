// A whole move, as an outline. Start reading here: each line leads to the file of its name in
// phases/. The phases resolve collisions with solve/, which learns of geometry through query/.
#include "character/move.hpp"

#include "character/phases/phases.hpp"

namespace surefoot::character {

MoveReport move(Character& who, const Surroundings& world, const Move& request,
                Workspace& workspace) {
    MoveReport result;
    if (const base::Checks checks = check(who, request, workspace); checks.failed()) [[unlikely]] {
        result.status = MoveStatus::refused;
        result.error = checks.error();
        return result;
    }
    Nearby nearby{world, who, request.filter, workspace};
    Report report(result, nearby);
    const bool among_bodies = nearby.status.has_moving_bodies;

    Mover mover = begin(who.state, request, nearby, report);
    ride(mover, request, nearby, report);
    take_knock(mover, request, nearby, report);
    if (among_bodies) meet_bodies(mover, request, nearby, report);
    keep_to_plane(mover, request.plane, nearby, report);
    if (among_bodies) separate(mover, request, nearby, report);
    depenetrate(mover, request, nearby, report);
    resize(mover, request.height, request.anchor, nearby, report);
    steer(mover, request, nearby, report);
    travel(mover, request, nearby, report);  // In substeps: see walk.cpp and fall.cpp.
    if (among_bodies) push_bodies(mover, request, nearby, report);
    finish(mover, request, nearby, report, who.state);
    return result;
}

}  // namespace surefoot::character
