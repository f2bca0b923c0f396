#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace bankshot {

struct QrCode {
    std::size_t side = 0;    // zero: the text cannot be encoded
    std::vector<bool> dark;  // row by row, with no border
};

[[nodiscard]] QrCode qr_code_of(const std::string& text);

}  // namespace bankshot
