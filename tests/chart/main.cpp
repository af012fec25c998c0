#include "chart/chart.hpp"

#include <surefoot/io/save_file.hpp>

#include <cstdio>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace {

std::string read_file(const std::filesystem::path& file) {
    constexpr std::uintmax_t most_bytes = 64U << 20U;
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(file, error);
    if (error) throw std::runtime_error(error.message());
    if (bytes > most_bytes) throw std::runtime_error("it is over 64 MiB");
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) throw std::runtime_error("it cannot be read");
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

}  // namespace

int main(int argc, char** argv) {
    using namespace surefoot;
    if (argc != 3) {
        std::fputs("usage: surefoot-chart RESULTS.json PICTURE.svg\n", stderr);
        return 2;
    }
    try {
        if (std::error_code ignored; std::filesystem::equivalent(argv[1], argv[2], ignored))
            throw std::runtime_error("the picture would replace it");
        const auto saved = io::save_file(argv[2], draw(chart::read_results(read_file(argv[1]))));
        if (saved) return 0;
        std::fprintf(stderr, "surefoot-chart: %s\n", saved.error().message().c_str());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "surefoot-chart: %s: %s\n", argv[1], error.what());
    }
    return 1;
}
