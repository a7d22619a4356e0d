# Cross-compiles the programs that run on the Game Boy Advance. Run it from the project's top folder.
# A program holds no world: the host appends one to make a cartridge.
OUT = build/gba
CROSS = arm-none-eabi-

# How the runtime is compiled, for every ROM and for the benchmark. The last three save 3 KB
# together. Without interworking, only Thumb code may call it.
RUNTIME_FLAGS = -Os -fwhole-program -DTG_WHOLE_PROGRAM \
  -mno-thumb-interwork -fno-tree-forwprop -fno-inline-functions-called-once

TARGET = -mcpu=arm7tdmi -mthumb -ffreestanding -nostdlib
COMPILE = $(CMAKE_C_COMPILER_LAUNCHER) $(CROSS)gcc $(TARGET) -std=c11 -g -MMD -MP -Iinclude \
  -Wall -Wextra -Wconversion -Wshadow -Werror
HERE = ports/gba

objects = $(patsubst %,$(OUT)/objects/%.o,$(sort $(1)))
system = $(call objects,$(wildcard $(HERE)/system/*.[cs]))

.SECONDARY:
.DELETE_ON_ERROR:

$(OUT)/bench.elf: $(call objects,$(HERE)/bench/main.c)
$(OUT)/replay.elf: $(call objects,$(HERE)/replay/main.c)
# The camera is the renderer's own.
$(OUT)/player.elf: $(call objects,$(wildcard $(HERE)/player/*.c) src/render/camera.c)
$(call objects,src/render/camera.c): COMPILE += -Isrc

$(OUT)/tallgrass.c: $(wildcard src/runtime/*/* include/tallgrass/*) cmake/two_files.cmake
	@cmake -DOUTPUT=$(OUT) -P cmake/two_files.cmake
	@touch $@

$(OUT)/tallgrass.o: $(OUT)/tallgrass.c $(HERE)/Makefile
	@$(COMPILE) $(RUNTIME_FLAGS) -c $< -o $@

$(OUT)/objects/%.o: % $(HERE)/Makefile
	@mkdir -p $(@D)
	@$(COMPILE) -O2 -I$(HERE) -c $< -o $@

# The whole runtime, with the compiler's helpers that it calls.
$(OUT)/runtime.o: $(OUT)/tallgrass.o
	@$(CROSS)gcc $(TARGET) -r $^ -lgcc -o $@

$(OUT)/%.elf: $(system) $(OUT)/runtime.o $(HERE)/system/cartridge.ld
	@$(CROSS)gcc $(TARGET) -T $(filter %.ld,$^) -Wl,--no-warn-rwx-segments $(filter %.o,$^) \
	  -lgcc -o $@

$(OUT)/%.bin: $(OUT)/%.elf
	@$(CROSS)objcopy -O binary $< $@

-include $(shell find $(OUT) -name '*.d' 2>/dev/null)
