/* The environment, and child processes with limits. */
#ifndef PROCESS_H
#define PROCESS_H

#include "base/list.h"
#include "base/task.h"

#include <sys/types.h>

/* An environment variable, which is how make passes an option. NULL if it is unset or empty. */
const char *option(const char *name);

/* On a monotonic clock. */
double secondsNow(void);

/* fork, with output flushed first. Failure ends the command. */
pid_t forkChild(void);

/* Does not wait, and leaves its status to be collected. */
bool hasEnded(pid_t child);

enum { CANNOT_START = 127 };

/* A limit left at 0 is no limit. */
typedef struct {
    List words;       /* the program, looked up in PATH, and its arguments */
    List environment; /* NAME=value; when empty, the caller's environment is kept */
    unsigned cpuSeconds;
    unsigned wallSeconds;
    size_t memoryBytes; /* address space, so not for a program built with AddressSanitizer */
    size_t fileBytes;
    Task beforeExec; /* run in the job's process */
    Task meanwhile;  /* run in the caller's process, once the job has started */
} Job;

typedef struct {
    bool ok;            /* it exited with status 0 */
    int status;         /* its exit status; CANNOT_START, or -1 if a signal ended it */
    int signal;         /* that signal, or 0 */
    bool stalled;       /* it was stopped at wallSeconds */
    const char *output; /* the first megabyte of stdout and stderr together */
} JobResult;

/* Runs a job with no input, in a process group of its own that is gone on return. */
JobResult runJob(const Job *job);

/* For a child process: the signal to get when its parent ends. Only Linux offers this. */
void endWithParent(int signal);

/* Sets both the soft and the hard limit. 0 sets none. */
void setLimit(int resource, size_t most);

size_t coreCount(void);

/* Whether this command has a second core to itself: it does not inside inParallel. */
bool hasSpareCore(void);

/* Calls work(0) to work(count - 1), each in a child process, one to a core at a time. work returns
 * the child's exit status. done, unless NULL, gets it in this process (-1 after a signal) as each
 * child ends. Returns whether all gave 0. */
bool inParallel(size_t count, int (*work)(size_t index, void *context),
                void (*done)(size_t index, int status, void *context), void *context);

#endif
