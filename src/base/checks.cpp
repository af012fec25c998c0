// What a failed check does. It is kept apart, so that a check is a comparison and a call.
#include "base/checks.hpp"

namespace surefoot::base {

void Checks::fail(const Error& error) {
    if (!error_) error_ = error;
}

void Checks::refuse(const char* field, std::size_t field_size, double value, const char* rule,
                    std::size_t rule_size, ErrorCode code) {
    fail({{field, field_size}, value, {rule, rule_size}, {}, code});
}

}  // namespace surefoot::base
