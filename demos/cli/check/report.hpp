#pragma once

#include "subject.hpp"

namespace surefoot::cli {

/// One sentence: how many findings there are, and how much was explored.
std::string summary(const CheckReport& report, const std::vector<Entry>& entries);

/// One HTML page that needs no other file: the findings, and a map of each floor.
std::string report_page(const Subject& subject, const CheckReport& report,
                        const std::vector<Entry>& entries);

}  // namespace surefoot::cli
