# Builds the programs behind the commands; scripts/build runs it. A folder under workshop/tools adds its
# own rules in a part.mk. Steps are not built here: workshop/tools/judge does that.

MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:

# B is this compiler's build folder, set by scripts/build.
INCLUDES := -Igiven -Igiven/engine -Igiven/internal -Iworkshop/tools -Iworkshop/steps
PROJECT_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -O1 -g \
	-ffp-contract=off -fvisibility=hidden $(INCLUDES)

objectsOf = $(patsubst %.c,$(B)/obj/%.o,$(filter-out %/main.c,$(wildcard $(1:%=workshop/tools/%/*.c))))
# execTutor, in scripts/lib/build.sh, lists these folders too.
JUDGE := $(call objectsOf,base draw judge judge/native)
LINK = mkdir -p $(@D) && $(CC) -o $@.$$$$ $(filter %.o,$^) $(PART_LIBS) -lm && mv $@.$$$$ $@

# PART_FLAGS and PART_LIBS are for a part to set on its own targets.
$(B)/obj/%.o: %.c workshop/tools/build.mk
	mkdir -p $(@D)
	$(CC) $(PROJECT_FLAGS) $(PART_FLAGS) -MMD -MP -MT $@ -MF $(@:.o=.d) -c $< -o $@.$$$$ && mv $@.$$$$ $@

# See hashForStandIns.
$(B)/obj/workshop/tools/judge/native/build.o: $(wildcard workshop/tools/judge/*.[ch])

PARTS := $(wildcard workshop/tools/*/part.mk workshop/tools/*/*/part.mk)
include $(PARTS)
-include $(wildcard $(B)/obj/*/*.d $(B)/obj/*/*/*.d $(B)/obj/*/*/*/*.d $(B)/obj/*/*/*/*/*.d)

# For scripts/lint.
.PHONY: flags
flags: ; @echo $(PROJECT_FLAGS)

# Every program that a part.mk has a rule for, for scripts/test.
.PHONY: programs
programs: $(addprefix $(B)/,$(sort $(shell grep -ho 'bin/[a-z-]*' /dev/null $(PARTS))))
