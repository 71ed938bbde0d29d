/* Runs the compiler only when what it would read has changed. */
#ifndef CACHE_H
#define CACHE_H

#include "base/process.h"
#include "judge/machine.h"

/* Where the grader confines a student's code, and whatever reads it. */
struct Sandbox {
    /* An empty folder for the output. Nothing that is built there is cached. */
    const char *scratch;
    /* Runs the job in place of runJob. Apart from the system, the scratch folder and the headers of
     * given/ and the steps, it needs only the files in `reads`. */
    JobResult (*run)(const struct Sandbox *sandbox, Job job, List reads);
    /* Takes the place of machine.h's. */
    SuiteResult (*runSuite)(SuiteJob job);
    void *context;
};

typedef struct {
    List words;          /* the whole command, without its output and dependency options */
    const char *output;  /* the name of the file that it makes */
    const char *source;  /* the one C file in it; NULL if it only links */
    const char *prelude; /* a header that is forced in with -include; or NULL */
    const char *linked;  /* an input whose name does not have a hash of its content; or NULL */
    Task meanwhile;
} Recipe;

/* With a sandbox, it always compiles, and keeps nothing outside the scratch folder. */
Built compile(Recipe recipe, const Sandbox *sandbox);

/* Folds the contents of these files into a hash. */
uint64_t hashFiles(uint64_t hash, List paths);

/* Where the cache keeps what has this hash. */
const char *cachePath(uint64_t hash, const char *suffix);

/* Files are read once and remembered. A long-running process calls this to see changes. */
void forgetFiles(void);

#endif
