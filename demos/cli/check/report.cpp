#include "report.hpp"

#include "../svg.hpp"
#include "map.hpp"
#include "scenes/findings.hpp"
#include "scenes/session.hpp"

#include <algorithm>

namespace surefoot::cli {
namespace {

// The page runs no script and loads nothing, and its policy holds the browser to that.
constexpr const char* head = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 15px/1.45 sans-serif; color: #1d2430; max-width: 62em; margin: 2em auto; padding: 0 1em }
h1 { overflow-wrap: anywhere }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; padding: .3em .8em .3em 0; border-bottom: 1px solid #dde2e8 }
td:nth-child(-n+4) { white-space: nowrap }
tr:target { background: #fff3c4 }
.accepted { color: #77808c }
i { display: inline-block; width: .9em; height: .9em; margin-right: .35em; vertical-align: -.1em }
.key span { margin-right: 1.2em; white-space: nowrap }
svg { max-width: 100%; height: auto }
</style>
)";

std::string swatch(std::string_view colour) {
    return "<i style=\"background:" + std::string(colour) + "\"></i>";
}

std::string key() {
    std::string text = "<p class=\"key\">";
    const auto add = [&](std::string_view colour, std::string_view meaning) {
        text.append("<span>").append(swatch(colour)).append(meaning).append("</span> ");
    };
    add(ground_colours.front(), "reached, low");
    add(ground_colours.back(), "reached, high");
    add(trapped_colour, "no way back");
    add(other_floors_colour, "other floors");
    add(wall_colour, "walls");
    for (const FindingKind kind :
         {FindingKind::fall, FindingKind::trap, FindingKind::unreachable, FindingKind::near_miss})
        add(colour_text(kind), name_of(kind));
    return text + "</p>\n";
}

std::string table(const std::vector<Entry>& entries, const Floors& floors) {
    if (entries.empty()) return {};
    std::string text = "<table><tr><th>No.<th>Kind<th>At x, y, z<th>Floor<th>What<th>Replay</tr>\n";
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const auto& [finding, accepted, scene] = entries[i];
        const std::string number = std::to_string(i + 1);
        const std::string floor = std::to_string(floors.index_of(finding.at.y) + 1);
        text.append("<tr id=\"finding-")
            .append(number)
            .append(accepted ? R"(" class="accepted">)" : "\">");
        text.append("<td>").append(number).append("<td>").append(swatch(colour_text(finding.kind)));
        text.append(name_of(finding.kind)).append("<td>").append(scenes::point_text(finding.at));
        text.append("<td><a href=\"#floor-")
            .append(floor)
            .append("\">")
            .append(floor)
            .append("</a>");
        text.append("<td>").append(scenes::describe(finding)).append(accepted ? " (accepted)" : "");
        text.append("<td>").append(escaped(scene.string())).append("</tr>\n");
    }
    return text + "</table>\n";
}

}  // namespace

std::string summary(const CheckReport& report, const std::vector<Entry>& entries) {
    const auto accepted = std::count_if(entries.begin(), entries.end(),
                                        [](const Entry& entry) { return entry.accepted; });
    return (entries.empty() ? "No" : std::to_string(entries.size())) +
           (entries.size() == 1 ? " finding" : " findings") +
           (accepted > 0 ? " (" + std::to_string(accepted) + " accepted)" : "") + " in the " +
           scenes::fixed(report.explored.area, 0) + " square metres that can be reached from " +
           scenes::point_text(report.start) + ".";
}

std::string report_page(const Subject& subject, const CheckReport& report,
                        const std::vector<Entry>& entries) {
    const std::string name = escaped(subject.file.filename().string());
    const Floors floors(report.reached, subject.tuning.character);
    std::string page = head + ("<title>Check of " + name + "</title></head><body>\n<h1>Check of " +
                               name + "</h1>\n<p>");
    page += summary(report, entries) + "</p>\n" + table(entries, floors);
    for (std::size_t i = 0; i < floors.count(); ++i) {
        const std::string number = std::to_string(i + 1);
        const auto [low, high] = floors.heights(i);
        page.append("<h2 id=\"floor-").append(number).append("\">Floor ").append(number);
        page.append(": y from ")
            .append(scenes::fixed(low, 1))
            .append(" to ")
            .append(scenes::fixed(high, 1));
        page.append(" m</h2>\n").append(key());
        page += draw_floor(floors, i, report, entries, subject);
    }
    return page + "</body></html>\n";
}

}  // namespace surefoot::cli
