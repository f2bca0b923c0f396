#include "common/physics/maths.hpp"

namespace bankshot {

Vec2 direction(double angle) {
    // Taylor series converge fast on the half angle; doubling it back costs three products.
    const double half = wrap_angle(angle) / 2;
    const double h = half * half;
    const double sine =
        half *
        (1 + h * (-1. / 6 + h * (1. / 120 + h * (-1. / 5040 + h * (1. / 362880 + h * (-1. / 39916800))))));
    const double cosine =
        1 +
        h * (-1. / 2 +
             h * (1. / 24 + h * (-1. / 720 + h * (1. / 40320 + h * (-1. / 3628800 + h * (1. / 479001600))))));
    return {cosine * cosine - sine * sine, 2 * sine * cosine};
}

Vec2 rotated(Vec2 vector, double angle) {
    const Vec2 turn = direction(angle);
    return vector * turn.x + quarter_turn(vector) * turn.y;
}

}  // namespace bankshot
