#include "call.h"

#include <openssl/err.h>
#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <cstring>

tauec_ctx *ctx;

/* The calls that are in the library. Only a thread that holds the GIL can add to them. */
static std::atomic<int> running;

Unlocked::Unlocked()
{
    running++;
    thread = PyEval_SaveThread();
}

Unlocked::~Unlocked()
{
    running--;
    try {
        PyEval_RestoreThread(thread);
    } catch (...) {
        /* The interpreter is exiting, and has called pthread_exit for this daemon thread. Unwinding
         * further would drop references without the GIL. Python 3.14 parks the thread as well. */
        for (;;)
            pause();
    }
}

static void wait_for_calls()
{
    while (running > 0)
        usleep(100);
}

/* Python forks with the GIL held, so no call can start. The child then inherits no lock that one
 * had taken, and no receiver that is half updated. */
static void before_fork()
{
    if (PyGILState_Check())
        wait_for_calls();
}

static void in_child()
{
    running = 0;
}

/* The exception's class for each status. */
static nb::handle classes[256];

static const char *code_of(tauec_status status)
{
    return tauec_status_name(status) + std::strlen("TAUEC_ERR_");
}

nb::object error_of(tauec_status status, const std::string &detail)
{
    ERR_clear_error(); /* ssl and hashlib read the same queue */
    if (status == TAUEC_ERR_MEMORY)
        throw std::bad_alloc();

    const std::string message = tauec_status_string(status) + (detail.empty() ? "" : ": " + detail);
    nb::object error = classes[status](nb::str(message.c_str()));

    error.attr("code") = code_of(status);
    return error;
}

void throw_error(nb::handle error)
{
    PyErr_SetObject(error.type().ptr(), error.ptr());
    nb::raise_python_error();
}

void start_library()
{
    /* The classes of exceptions and records are kept in statics. */
    static const int64_t first = PyInterpreterState_GetID(PyInterpreterState_Get());

    if (PyInterpreterState_GetID(PyInterpreterState_Get()) != first)
        throw nb::import_error("tauec serves only one interpreter in a process");

    const nb::object class_of = nb::module_::import_("tauec._errors").attr("class_of");

    for (size_t status = 1; status < std::size(classes); status++)
        classes[status] = class_of(code_of(static_cast<tauec_status>(status))).release();
    if (ctx != nullptr)
        return;
    check(tauec_ctx_new(&ctx, nullptr, nullptr));

    /* libcrypto frees its state when the process exits, so daemon threads must have left it. */
    if (Py_AtExit(wait_for_calls) != 0 || pthread_atfork(before_fork, nullptr, in_child) != 0)
        throw std::bad_alloc();
}
