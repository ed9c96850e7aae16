/* A boot sector that runs a static Linux program on a bare x86-64 machine.
 *
 * The program's file is the first disk, of SECTORS sectors. It runs in ring 0 with all memory mapped to itself, and with the
 * registers that XCR0 names. Its output goes to Bochs's port 0xe9. Of the system calls, only those
 * work that a C library cannot do without. ARGUMENTS is a list of strings. */
#define IMAGE 0x4000000
#define HEAP 0x6000000
#define STACK 0x3ff0000

        .code16
        .globl  _start
_start: cli
        xor     %ax, %ax
        mov     %ax, %ds
        mov     %ax, %es
        mov     $0x1000, %di            /* three levels of page tables, with pages of 2 MiB */
        mov     $0x1800, %cx
        rep stosw
        movw    $0x2003, 0x1000
        movw    $0x3003, 0x2000
        mov     $0x3000, %di
        mov     $0x83, %eax
0:      mov     %eax, (%di)
        add     $0x200000, %eax
        add     $8, %di
        cmp     $0x4000, %di
        jb      0b
        mov     $0x1000, %eax
        mov     %eax, %cr3
        mov     $0x50620, %eax          /* PAE, SSE, FSGSBASE and XSAVE */
        mov     %eax, %cr4
        mov     $0xc0000080, %ecx       /* long mode and SYSCALL */
        rdmsr
        or      $0x101, %ax
        wrmsr
        lgdt    gdt
        mov     $0x80000023, %eax
        mov     %eax, %cr0
        ljmp    $8, $long_mode

        .code64
long_mode:
        xor     %edx, %edx
        xor     %ecx, %ecx
        mov     $XCR0, %eax
        xsetbv
        mov     $0xc0000082, %ecx       /* where SYSCALL jumps, and with which segment */
        mov     $system_call, %eax
        wrmsr
        dec     %ecx
        mov     $8, %dl
        wrmsr

        mov     $IMAGE, %edi            /* reads the disk, a sector at a time */
        xor     %ebx, %ebx
6:      mov     $0x1f2, %dx
        lea     -0x20000000(%rbx), %eax
        shl     $8, %rax
        inc     %rax
        mov     $5, %cl
7:      out     %al, %dx                /* the count, and the address */
        shr     $8, %rax
        inc     %edx
        dec     %cl
        jnz     7b
        mov     $0x20, %al
        out     %al, %dx
8:      in      %dx, %al
        and     $0x88, %al
        cmp     $0x08, %al
        jne     8b
        mov     $0xf0, %dl
        mov     $256, %ecx
        rep insw
        inc     %ebx
        cmp     $SECTORS, %ebx
        jb      6b

        mov     $IMAGE, %ebx            /* copies the segments */
        mov     32(%rbx), %edx
        movzwl  56(%rbx), %eax
1:      cmpl    $1, (%rbx, %rdx)
        jne     2f
        mov     8(%rbx, %rdx), %esi
        add     %ebx, %esi
        mov     16(%rbx, %rdx), %edi
        mov     32(%rbx, %rdx), %ecx
        rep movsb
2:      add     $56, %edx
        dec     %eax
        jnz     1b

        mov     $STACK, %esp            /* the auxiliary vector, no environment, and argv */
        push    $IMAGE
        push    $25                     /* AT_RANDOM */
        push    $4096
        push    $6                      /* AT_PAGESZ */
        push    $0
        push    $0
        mov     $arguments_end - 2, %esi
        xor     %ecx, %ecx
3:      cmpb    $0, -1(%rsi)
        jne     4f
        push    %rsi
        inc     %ecx
4:      dec     %esi
        cmp     $arguments, %esi
        jae     3b
        push    %rcx
        xor     %edx, %edx
        jmp     *24(%rbx)

/* It may not use the stack, and returns to %rcx. */
system_call:
        mov     %rcx, %r11
        cmp     $1, %eax
        je      write
        cmp     $12, %eax
        je      brk
        cmp     $158, %eax
        je      arch_prctl
        cmp     $231, %eax
        je      exit_group
        cmp     $10, %eax               /* mprotect */
        je      succeed
        mov     $-38, %rax              /* ENOSYS */
        jmp     *%r11

write:  xor     %ecx, %ecx
5:      mov     (%rsi, %rcx), %al
        out     %al, $0xe9
        inc     %ecx
        cmp     %edx, %ecx
        jb      5b
        mov     %edx, %eax
        jmp     *%r11

brk:    mov     heap_end, %eax
        test    %edi, %edi
        cmovnz  %edi, %eax
        mov     %eax, heap_end
        jmp     *%r11

arch_prctl:
        wrfsbase %rsi
succeed:
        xor     %eax, %eax
        jmp     *%r11

exit_group:
        mov     $shutdown, %esi
        mov     $0x8900, %dx
        mov     $8, %ecx
        rep outsb

        .balign 8
gdt:    .word   15
        .long   gdt
        .word   0
        .quad   0x00209a0000000000
heap_end:
        .long   HEAP
shutdown:
        .asciz  "Shutdown"
arguments:
        .asciz  "program", ARGUMENTS
arguments_end:
        .org    510
        .word   0xaa55
