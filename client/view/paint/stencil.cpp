#include "client/view/paint/stencil.hpp"

#include <array>

namespace bankshot {
namespace {

// Strokes on a grid 4 wide and 8 high, as pairs of digits: x, then y downwards.
std::string_view strokes_of(char letter) {
    switch (letter) {
        case '0':
        case 'O': return "20304147381807011020";
        case '1': return "112028";
        case '2': return "0110304143060848";
        case '3': return "01103041433414 344547381807";
        case '4': return "38300646";
        case '5': return "400004344547381807";
        case '6': return "4130100107183847453404";
        case '7': return "00404118";
        case '8': return "14030110304143341405071838474534";
        case '9': return "0718384741301001031444";
        case 'A': return "080210304248 0545";
        case 'B': return "040030414334040838474534";
        case 'H': return "0008 4048 0444";
        case 'K': return "0008 401448 0414";
        case 'N': return "08004840";
        case 'S': return "413010010314344547381807";
        case 'T': return "0040 2028";
        default: return "";
    }
}

}  // namespace

void stencil(const Pen& pen, std::string_view letters, double weight, Color color, double slant) {
    constexpr double width = 0.54;
    const double pitch = width + weight + 0.12;
    double middle = -pitch * static_cast<double>(letters.size() - 1) / 2;
    for (const char letter : letters) {
        std::string_view strokes = strokes_of(letter);
        while (!strokes.empty()) {
            std::array<Vec2, 16> points;
            std::size_t count = 0;
            for (; !strokes.empty() && strokes[0] != ' '; strokes.remove_prefix(2)) {
                const double down = (strokes[1] - '4') / 8.0;
                points[count++] = {middle + (strokes[0] - '2') * width / 4 - down * slant, down};
            }
            if (!strokes.empty()) strokes.remove_prefix(1);
            // Free ends reach as far out as the sides of a bend do.
            points[0] += unit(points[0] - points[1]) * (weight / 2);
            points[count - 1] += unit(points[count - 1] - points[count - 2]) * (weight / 2);
            pen.path({points.data(), count}, weight, color);
        }
        middle += pitch;
    }
}

}  // namespace bankshot
