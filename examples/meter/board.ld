/* The board has far more memory. These sizes show what the meter needs. */
MEMORY {
    flash (rx) : ORIGIN = 0x00000000, LENGTH = 32K
    ram (rw) : ORIGIN = 0x20000000, LENGTH = 5K
}

uart = 0x40004000;

/* The stack comes first, so that it faults if it overflows. No variable has an initial value. */
SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) } > flash
    .stack (NOLOAD) : { . += 4608; stack_top = .; } > ram
    .bss : { variables_start = .; *(.bss .bss.*) variables_end = .; } > ram
    /DISCARD/ : { *(.data .data.* .ARM.exidx*) }
}
