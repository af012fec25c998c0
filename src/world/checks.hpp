// The checks on what a game hands to a world. Each gives the first fault.
#pragma once

#include "base/checks.hpp"
#include "dynamics/scene.hpp"

namespace surefoot::world {

using base::stale;
Error stale(ColliderId collider);
Error stale(HingeId hinge);

/// The refusal of any change while the world is rewound.
Error rewound();

/// That the world is not rewound, and a body is there.
Result<> check_present(const dynamics::Scene& scene, BodyId body, std::string_view field = "body");

/// And that it is not a character's, which only its character changes.
Result<> check_editable(const dynamics::Scene& scene, BodyId body, std::string_view field = "body");

Result<> check(const WorldParams& params);
Result<> check(const DynamicParams& params);
Result<> check(const BodyParams& params);
Result<> check(const HingeParams& params);
Result<> check(const ColliderParams& params, BodyType type);
Result<> check(const Pose& pose);

Result<> check_type(BodyType type, std::string_view field);

/// That a body of this type can hold the shape.
Result<> check_holds(BodyType type, const Shape& shape, std::string_view field);

/// That the world can take another collider and another body.
Result<> check_room(const dynamics::Scene& scene);

}  // namespace surefoot::world
