#include "character/satchel.hpp"

namespace surefoot::detail {

void Satchel::unpack(Workspace& workspace) const {
    const bool is_usable = stamp != Stamp::none && radius == workspace.gauge.radius;
    workspace.stamp = is_usable ? stamp : Stamp::none;
    workspace.layers = layers;
    workspace.was_plain = was_plain;
    workspace.was_still = false;
    if (is_usable && !workspace.frame.is(origin, up)) workspace.frame = {origin, up};
    workspace.near.neighbourhood.unpack(extent, contents, ++workspace.epoch);
    workspace.upcoming.step();
}

void Satchel::pack(Workspace& workspace) {
    workspace.upcoming.step();
    was_plain = workspace.was_plain;
    character::Neighbourhood& near = workspace.near.neighbourhood;
    if (!near.has_changed()) return;
    stamp = workspace.stamp;
    if (stamp == Stamp::none) return;
    layers = workspace.layers;
    origin = workspace.frame.origin();
    up = workspace.frame.up();
    radius = workspace.gauge.radius;
    size = near.pack(extent, contents);
}

}  // namespace surefoot::detail
