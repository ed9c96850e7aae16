/* The tracer for a program that runs under qemu-user, with qemu_plugin.c. */
#include "qemu.h"

#include <fcntl.h>
#include <unistd.h>

#include "../check.h"
#include "tracer.h"

static int answers[2];

void tracer_open(void)
{
    REQUIRE(pipe2(answers, O_NONBLOCK) == 0);
}

void tracer_send(trace_command command)
{
    syscall(TRACE_SYSCALL, command, answers[1]);
}

trace_result tracer_call(trace_command command, void (*function)(void))
{
    trace_result result;

    tracer_send(command);
    function();
    tracer_send(TRACE_END);

    const bool plugin_answered = read(answers[0], &result, sizeof result) == sizeof result;

    REQUIRE(plugin_answered);
    return result;
}
