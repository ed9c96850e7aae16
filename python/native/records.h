/* The structures of IEEE 1609.2, to and from the named tuples of tauec._records. */
#ifndef TAUEC_PYTHON_RECORDS_H
#define TAUEC_PYTHON_RECORDS_H

#include <deque>
#include <memory>

#include "arguments.h"

/* Those named tuples' types, once import_records has run. */
struct RecordTypes {
    nb::handle permission, range, group, location, position, country, region, linkage_id, fields,
        header, message, verified;
};

extern RecordTypes types;

void import_records();

/* Python's words for each enumeration, in the order of its values. */
inline const char *const ssp_kinds[] = {"bitmap", "opaque", "bitmap", "unknown"};
inline const char *const region_kinds[] = {"",        "circle",    "rectangles",
                                           "polygon", "countries", "unknown"};
inline const char *const units[] = {"microseconds", "milliseconds", "seconds", "minutes",
                                    "hours",        "sixty_hours",  "years"};

constexpr uint64_t SECOND = 1000000;

nb::bytes to_python(tauec_ieee1609_bytes bytes);
nb::object to_python(const tauec_ieee1609_fields &fields);
nb::object to_python(const tauec_ieee1609_message &message);

/* `signer` is the encoding of the signer's certificate, in place of the verdict's own. */
nb::object to_python(const tauec_ieee1609_verdict &verdict, tauec_ieee1609_bytes signer);

/* Owns what the structures that it fills point to. */
class Arena
{
  public:
    tauec_ieee1609_bytes bytes(nb::handle source);

    /* The list of `convert(item, *this)` for each item of a tuple or a list. */
    template <class T>
    tauec_ieee1609_list list(nb::handle source, T (*convert)(nb::handle, Arena &))
    {
        auto items = std::make_shared<std::vector<T>>();

        arrays.push_back(items);
        for (nb::handle item : snapshot(source))
            items->push_back(convert(item, *this));
        return {items->data(), items->size(), {}};
    }

  private:
    std::deque<Bytes> strings;
    std::vector<std::shared_ptr<void>> arrays;
};

tauec_ieee1609_fields fields_of(nb::handle source, Arena &arena);
tauec_ieee1609_header header_of(nb::handle source);

#endif
