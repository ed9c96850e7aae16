#include "ossl/keys/text.h"

#include <stdbool.h>
#include <string.h>

/* Sets the form from the first bytes, and returns the length of the byte-order mark. */
static size_t detect(tauec_text *text, const uint8_t *data, size_t len)
{
    text->form = TAUEC_TEXT_BYTES;
    if (len < 4)
        return 0;
    if (memcmp(data, "\xef\xbb\xbf", 3) == 0)
        return 3;

    bool little_mark = data[0] == 0xff && data[1] == 0xfe;
    bool big_mark = data[0] == 0xfe && data[1] == 0xff;

    if (little_mark || (data[1] == 0 && data[3] == 0))
        text->form = TAUEC_TEXT_UTF16LE;
    else if (big_mark || (data[0] == 0 && data[2] == 0))
        text->form = TAUEC_TEXT_UTF16BE;
    return little_mark || big_mark ? 2 : 0;
}

size_t tauec_text_to_ascii(tauec_text *text, uint8_t *data, size_t len)
{
    size_t at = text->form == TAUEC_TEXT_UNKNOWN ? detect(text, data, len) : 0;
    size_t low = text->form == TAUEC_TEXT_UTF16BE, count = 0;

    if (text->form == TAUEC_TEXT_BYTES) {
        memmove(data, data + at, len - at);
        return len - at;
    }
    for (; at + 1 < len; at += 2)
        data[count++] = data[at + 1 - low] == 0 && data[at + low] < 0x80 ? data[at + low] : '?';
    if (at < len)
        data[count++] = '?';
    return count;
}
