/* How the judge compiles and runs code. With project.h, this is all that it asks of its platform.
 * native/ supplies both for an operating system, and site/host/judge/ for a browser. */
#ifndef MACHINE_H
#define MACHINE_H

#include "base/task.h"
#include "judge/project.h"
#include "judge/steps.h"

/* Every answer is compiled with these, wherever it is judged or used.
 *
 * gnu11 has M_PI. With no fused multiply-add, results are the same on every machine. A plain
 * `inline` helper gets a body of its own. What new compilers refuse is an error on old ones too. */
#define LANGUAGE_FLAGS                                                                             \
    "-std=gnu11 -ffp-contract=off -fgnu89-inline -Werror=return-type -Werror=implicit-int "        \
    "-Werror=implicit-function-declaration -Werror=incompatible-pointer-types "                    \
    "-Werror=int-conversion"

/* A header of given/ is included by its name alone, whichever part it is in. */
#define INCLUDE_FLAGS "-Igiven -Igiven/engine -Igiven/internal -Iworkshop/steps"

/* Unlike gcc, clang stops at 20 errors, accepts a no-break space, takes a const variable for a
 * constant, refuses to drop a const, and checks the type of a function that a pointer calls. */
#define CLANG_FLAGS                                                                                \
    "-ferror-limit=0 -Werror=unicode-whitespace -Werror=gnu-folding-constant "                     \
    "-Wno-error=incompatible-pointer-types-discards-qualifiers -fno-sanitize=function"

/* An unused parameter is what a half-written function looks like. */
#define WARNING_FLAGS "-Wall -Wextra -Wno-unused-parameter"

/* Where the grader confines a student's code. The judge only passes it on. */
typedef struct Sandbox Sandbox;

typedef struct {
    bool ok;
    const char *path;     /* it has a hash of the inputs, so it changes when they do */
    const char *messages; /* the compiler's errors or warnings, uncut */
    List includes;        /* apart from the system's headers, and spelt as in given/given.h */
    bool overLimit;       /* the compiler ran out of time or memory */
    bool toolsFailed;     /* no fault of the file; the messages say why */
} Built;

/* One file of this step as a library, with the prelude of standIns.h. Its calls to the steps and to
 * given/ are bound when it is loaded. sandbox may be NULL, and has room for one library only.
 * `meanwhile` is run only if there is a compiler to wait for, and a spare core. */
Built buildLibraryWhile(const Step *step, const char *source, const Sandbox *sandbox,
                        Task meanwhile);

static inline Built buildLibrary(const Step *step, const char *source, const Sandbox *sandbox) {
    return buildLibraryWhile(step, source, sandbox, (Task){0});
}

/* Saves a changed copy of a step's file where buildLibrary can read it, and returns its path. */
const char *saveSource(const Step *step, const char *text, const Sandbox *sandbox);

/* The names that the library uses, and that neither it nor the C library defines. */
List namesWantedBy(const char *library, const Sandbox *sandbox);

typedef struct {
    Steps steps;      /* the step under test is the last of these */
    List support;     /* the files of given/ that the step may call */
    const char *mode; /* this and the next two are those of kit/protocol.h */
    uint64_t seed;
    List bindings;
    const Sandbox *sandbox;
} SuiteJob;

typedef struct {
    const char *report;
    const char *fault; /* why there is no report to trust, or NULL */
    List command;      /* the program that ran, and its arguments */
    bool isUnsanitized;
} SuiteResult;

SuiteResult runSuite(SuiteJob job);

#endif
