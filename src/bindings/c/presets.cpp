// The functions that fill a struct with its defaults, or with another ready set of values.
#include "bindings/c/call.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

template <Sized C>
SfErrorCode fill(const Site& site, C* place, std::uint32_t size, const CppOf<C>& value) {
    if (place == nullptr) return refuse(site, null_error(this_argument));
    if (!is_known_size<C>(size))
        return refuse(site, size_error({"size", Fields<C>::sizing.least}, size, sizeof(C)));
    write<C>(place, value, size);
    return SF_OK;
}

constexpr auto scale = [](const auto& params, float units_per_metre, auto scaled) {
    base::Checks checks;
    checks.positive("units_per_metre", units_per_metre);
    return checks.failed() ? checks.error() : scaled.put(params.scaled(units_per_metre));
};

}  // namespace

#define SF_PRESET(function, Struct, name, value)                                                   \
    SfErrorCode function(std::add_pointer_t<Struct>(name), uint32_t size) {                        \
        return fill({#function, #name}, name, size, value);                                        \
    }
#define SF_DEFAULT(function, Struct, name) SF_PRESET(function, Struct, name, {})

SF_EACH_DEFAULT(SF_DEFAULT)
SF_PRESET(sf_dash_params_roll, SfDashParams, params, DashParams::roll())
SF_PRESET(sf_fly_params_jet_pack, SfFlyParams, params, FlyParams::jet_pack())

#define SF_FEEL(name)                                                                              \
    SF_PRESET(sf_locomotion_params_##name, SfLocomotionParams, params, LocomotionParams::name())

SF_FEEL(shooter)
SF_FEEL(third_person)
SF_FEEL(platformer)
SF_FEEL(quake)
SF_FEEL(every_move)

SfErrorCode sf_world_params_scaled(const SfWorldParams* params, float units_per_metre,
                                   SfWorldParams* scaled) {
    return SF_CALL(params, units_per_metre, scaled)(scale);
}

SfErrorCode sf_character_params_scaled(const SfCharacterParams* params, float units_per_metre,
                                       SfCharacterParams* scaled) {
    return SF_CALL(params, units_per_metre, scaled)(scale);
}

SfErrorCode sf_locomotion_params_scaled(const SfLocomotionParams* params, float units_per_metre,
                                        SfLocomotionParams* scaled) {
    return SF_CALL(params, units_per_metre, scaled)(scale);
}
