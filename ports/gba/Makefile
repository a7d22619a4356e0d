# Cross-compiles the programs that run on the Game Boy Advance. Run it from the project's top folder.
# A program holds no world: the host appends one to make a cartridge.
OUT = build/gba
CROSS = arm-none-eabi-

# How the runtime is compiled, for every ROM and for the benchmark.
RUNTIME_FLAGS = -O2

TARGET = -mcpu=arm7tdmi -mthumb -ffreestanding -nostdlib
COMPILE = $(CMAKE_C_COMPILER_LAUNCHER) $(CROSS)gcc $(TARGET) -std=c11 -g -MMD -MP -Iinclude \
  -Wall -Wextra -Wconversion -Wshadow -Werror
HERE = ports/gba

objects = $(patsubst %,$(OUT)/objects/%.o,$(sort $(1)))
runtime = $(call objects,$(shell find src/runtime -name '*.c'))
system = $(call objects,$(wildcard $(HERE)/system/*.[cs]))

.SECONDARY:
.DELETE_ON_ERROR:

$(OUT)/bench.elf: $(call objects,$(HERE)/bench/main.c)
$(OUT)/replay.elf: $(call objects,$(HERE)/replay/main.c)

$(OUT)/objects/src/%.o: src/% $(HERE)/Makefile
	@mkdir -p $(@D)
	@$(COMPILE) $(RUNTIME_FLAGS) -Isrc -c $< -o $@

$(OUT)/objects/%.o: % $(HERE)/Makefile
	@mkdir -p $(@D)
	@$(COMPILE) -O2 -I$(HERE) -c $< -o $@

# The whole runtime, with the compiler's helpers that it calls.
$(OUT)/runtime.o: $(runtime)
	@$(CROSS)gcc $(TARGET) $(RUNTIME_FLAGS) -r $^ -lgcc -o $@

$(OUT)/%.elf: $(system) $(OUT)/runtime.o $(HERE)/system/cartridge.ld
	@$(CROSS)gcc $(TARGET) -T $(filter %.ld,$^) -Wl,--no-warn-rwx-segments $(filter %.o,$^) \
	  -lgcc -o $@

$(OUT)/%.bin: $(OUT)/%.elf
	@$(CROSS)objcopy -O binary $< $@

-include $(shell find $(OUT) -name '*.d' 2>/dev/null)
