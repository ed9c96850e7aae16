/* A traced program speaks to the plugin by a system call that no kernel has. The arguments are a
 * trace_command and a file descriptor, to which the plugin answers TRACE_END with a trace_result.
 */
#ifndef TAUEC_TESTS_TRACE_QEMU_H
#define TAUEC_TESTS_TRACE_QEMU_H

#define TRACE_SYSCALL 4000

#endif
