/* The memory of scripts/device/machine.py: variables, arguments and the stack, and then flash. */
SECTIONS {
    .bss 0x200 : { *(.bss .bss.* COMMON) }
    .text 0x4000 : { *(.text .text.* .rodata .rodata.* .data .data.*) }
    /DISCARD/ : { *(.ARM.exidx*) }
}
