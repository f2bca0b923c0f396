#include "client/screens/invite/qr_code.hpp"

#include <memory>

#include <qrencode.h>

namespace bankshot {

QrCode qr_code_of(const std::string& text) {
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> symbol{
        QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M), QRcode_free};
    QrCode code{symbol ? static_cast<std::size_t>(symbol->width) : 0};
    for (std::size_t index = 0; index < code.side * code.side; ++index)
        code.dark.push_back((symbol->data[index] & 1U) != 0);
    return code;
}

}  // namespace bankshot
