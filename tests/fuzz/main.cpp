// libFuzzer's entry points. scripts/fuzz sets the two variables.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "tests/fuzz/targets.hpp"

namespace {

const bankshot::FuzzTarget* target = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* name = std::getenv("FUZZ_TARGET");
    for (const bankshot::FuzzTarget& each : bankshot::fuzz_targets()) {
        if (name == nullptr) std::cout << each.name << '\n';
        if (name != nullptr && each.name == name) target = &each;
    }
    if (name == nullptr) std::exit(0);
    if (target == nullptr) {
        std::cerr << "There is no fuzz target called " << name << ".\n";
        std::exit(2);
    }
    if (const char* corpus = std::getenv("FUZZ_CORPUS")) {
        int number = 0;
        for (const bankshot::Bytes& seed : target->seeds()) {
            std::ofstream{std::filesystem::path{corpus} / ("seed-" + std::to_string(++number)),
                          std::ios::binary}
                .write(reinterpret_cast<const char*>(seed.data()), std::ssize(seed));
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    target->run({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
