#include "api/settings.h"

#include <string.h>

bool tauec_parse_size(size_t *size, const char *text)
{
    static const char units[] = "KkMmGg";
    const size_t digits = strspn(text, "0123456789");
    const char *unit = text[digits] != '\0' ? strchr(units, text[digits]) : NULL;
    size_t value = 0;

    if (digits == 0 || text[digits + (unit != NULL)] != '\0')
        return false;
    for (size_t i = 0; i < digits; i++)
        if (__builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, text[i] - '0', &value))
            return false;
    if (unit != NULL && __builtin_mul_overflow(value, 1024 << 10 * ((unit - units) / 2), &value))
        return false;
    *size = value;
    return true;
}
