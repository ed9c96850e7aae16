/* Running a whole batch in one release of the GIL. */
#ifndef TAUEC_PYTHON_BATCH_H
#define TAUEC_PYTHON_BATCH_H

#include <nanobind/typing.h>

#include "call.h"

DEFINE_KIND(tauec_batch, "batch", tauec_batch_free);
DEFINE_KIND(tauec_secret_batch, "secret batch", tauec_secret_batch_free);

using Statuses = std::vector<tauec_status>;

template <class T> using ListOf = nb::typed<nb::list, T>;

/* The list of `element(i)` for each i below `count`. */
template <class Element> nb::list list_of(size_t count, Element element)
{
    nb::list list;

    for (size_t i = 0; i < count; i++)
        list.append(element(i));
    return list;
}

/* Whether the caller or the machine is at fault, and not an item. */
inline bool is_failure(tauec_status status)
{
    return status != TAUEC_OK && status < TAUEC_ERR_CURVE_UNKNOWN;
}

/* The verdicts on `count` signatures. `add(batch, i)` adds one, with its message. */
template <class Add> ListOf<bool> verify_batch(size_t count, Add add)
{
    Statuses verdicts(count);

    call([&] {
        Made<tauec_batch> batch;
        tauec_status status = tauec_batch_new(ctx, &batch.object);

        for (size_t i = 0; i < count && status == TAUEC_OK; i++)
            status = add(batch.object, i);
        if (status == TAUEC_OK)
            tauec_batch_verify(batch.object, verdicts.data(), count);
        return status;
    });
    return list_of(count, [&](size_t i) {
        if (is_failure(verdicts[i]))
            check(verdicts[i]);
        return verdicts[i] == TAUEC_OK;
    });
}

/* The statuses of `count` operations on secrets. `add(batch, i)` adds one. */
template <class Add> Statuses secret_batch(size_t count, Add add)
{
    Statuses statuses(count);

    call([&] {
        Made<tauec_secret_batch> batch;
        tauec_status status = tauec_secret_batch_new(ctx, &batch.object);

        for (size_t i = 0; i < count && status == TAUEC_OK; i++)
            status = add(batch.object, i);
        if (status == TAUEC_OK)
            tauec_secret_batch_run(batch.object, statuses.data(), count);
        return status;
    });
    return statuses;
}

/* The results of such a batch, or else the error of the first item that failed. `add(batch, result,
 * i)` adds one that writes to `result`. */
template <class Result, class Add> nb::list all_of(std::vector<Result> &results, Add add)
{
    const Statuses statuses =
        secret_batch(results.size(), [&](tauec_secret_batch *batch, size_t i) {
            return add(batch, results[i], i);
        });

    return list_of(results.size(), [&](size_t i) {
        if (statuses[i] != TAUEC_OK) {
            nb::object error = error_of(statuses[i], "item " + std::to_string(i));

            error.attr("index") = i;
            throw_error(error);
        }
        return results[i].to_python();
    });
}

#endif
