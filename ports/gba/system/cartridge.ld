/* Code and constants stay in ROM. Variables are in the fast RAM, unless they are GBA_SLOW. */
MEMORY {
  rom  : ORIGIN = 0x08000000, LENGTH = 32M
  slow : ORIGIN = 0x02000000, LENGTH = 256K
  /* Above this are 8 KB of stack, and 256 bytes that the BIOS uses. */
  fast : ORIGIN = 0x03000000, LENGTH = 32K - 8K - 256
}

ENTRY(_start)

SECTIONS {
  .text : {
    KEEP(*(.start))
    *(.text .text.* .glue_7 .glue_7t .v4_bx .rodata .rodata.*)
    . = ALIGN(8);
  } > rom

  .data : {
    gba_data = .;
    *(.iwram .data .data.*)
    . = ALIGN(8);
    gba_data_end = .;
  } > fast AT> rom

  .bss (NOLOAD) : {
    *(.bss .bss.* COMMON)
    . = ALIGN(8);
    gba_fast_free = .;
  } > fast

  .ewram (NOLOAD) : {
    gba_slow = .;
    *(.ewram.mailbox)
    *(.ewram)
    . = ALIGN(8);
    gba_slow_free = .;
  } > slow

  gba_data_source = LOADADDR(.data);
  gba_payload = gba_data_source + SIZEOF(.data);
  gba_fast_end = ORIGIN(fast) + LENGTH(fast);
  gba_slow_end = ORIGIN(slow) + LENGTH(slow);
  gba_stack_top = gba_fast_end + 8K;

  /DISCARD/ : { *(.ARM.exidx*) }
}
