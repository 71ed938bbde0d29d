#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#endif

enum { OUTPUT_LIMIT = 1 << 20, POLL_MILLISECONDS = 100 };

extern char **environ;

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
enum { STOP_SIGNAL_COUNT = sizeof STOP_SIGNALS / sizeof *STOP_SIGNALS };

static volatile sig_atomic_t caughtSignal;
static bool isOneOfSeveral;

const char *option(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

double secondsNow(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void endWithParent(int signal) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, signal);
#else
    (void)signal;
#endif
}

void setLimit(int resource, size_t most) {
    struct rlimit limit = {most, most};
    if (most > 0) {
        setrlimit(resource, &limit);
    }
}

static void runTask(Task task) {
    if (task.run) {
        task.run(task.context);
    }
}

static _Noreturn void becomeJob(const Job *job, int output) {
    setsid();
    endWithParent(SIGKILL);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    setLimit(RLIMIT_CPU, job->cpuSeconds);
    setLimit(RLIMIT_AS, job->memoryBytes);
    setLimit(RLIMIT_FSIZE, job->fileBytes);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifdef __linux__
    // Older sanitizers crash at random under the wide address randomisation of newer kernels.
    personality(ADDR_NO_RANDOMIZE);
#endif
    if (job->environment.count > 0) {
        environ = (char **)job->environment.items;
    }
    runTask(job->beforeExec);
    execvp(job->words.items[0], (char **)job->words.items);
    fprintf(stderr, "Cannot run %s: %s.\n", job->words.items[0], strerror(errno));
    _exit(CANNOT_START);
}

static void noteSignal(int signal) {
    caughtSignal = signal;
}

// The job has left the terminal's process group, so Ctrl-C reaches only us: end the job first.
static void holdStopSignals(struct sigaction *before) {
    for (int i = 0; i < STOP_SIGNAL_COUNT; i++) {
        sigaction(STOP_SIGNALS[i], NULL, &before[i]);
        if (before[i].sa_handler != SIG_IGN) {
            sigaction(STOP_SIGNALS[i], &(struct sigaction){.sa_handler = noteSignal}, NULL);
        }
    }
}

static void releaseStopSignals(const struct sigaction *before) {
    for (int i = 0; i < STOP_SIGNAL_COUNT; i++) {
        sigaction(STOP_SIGNALS[i], &before[i], NULL);
    }
    // If this job ran while another one did, that one now catches the signal in turn.
    int caught = caughtSignal;
    caughtSignal = 0;
    if (caught) {
        raise(caught);
    }
}

bool hasEnded(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

// Returns false if the job outlasted its wall-clock limit.
static bool collectOutput(const Job *job, pid_t child, int from, FILE *into) {
    double deadline = secondsNow() + job->wallSeconds;
    struct pollfd watched = {.fd = from, .events = POLLIN};
    while (!caughtSignal) {
        bool ended = hasEnded(child);
        if (ended) {
            kill(-child, SIGKILL);
        }
        // With its output closed, the job is about to end: look again soon.
        int timeout = watched.fd < 0 ? 1 : POLL_MILLISECONDS;
        if (poll(&watched, 1, ended ? 0 : timeout) > 0) {
            char bytes[1 << 14];
            ssize_t count = read(from, bytes, sizeof bytes);
            if (count == 0) {
                watched.fd = -1;
            } else if (count > 0 && ftell(into) < OUTPUT_LIMIT) {
                fwrite(bytes, 1, (size_t)count, into);
            }
        } else if (ended) {
            break;
        }
        if (job->wallSeconds > 0 && secondsNow() > deadline) {
            return false;
        }
    }
    return true;
}

pid_t forkChild(void) {
    fflush(NULL);
    pid_t child = fork();
    if (child < 0) {
        die("Cannot start a process: %s.", strerror(errno));
    }
    return child;
}

static void openPipe(int ends[2]) {
    if (pipe(ends) != 0) {
        die("Cannot make a pipe: %s.", strerror(errno));
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

JobResult runJob(const Job *job) {
    int ends[2], started[2];
    openPipe(ends);
    openPipe(started);
    struct sigaction before[STOP_SIGNAL_COUNT];
    holdStopSignals(before);
    pid_t child = forkChild();
    if (child == 0) {
        becomeJob(job, ends[1]);
    }
    close(ends[1]);
    close(started[1]);
    // The child's exec closes this pipe. Until then it often shares our core, and would have to
    // wait.
    if (job->meanwhile.run && read(started[0], &(char){0}, 1) == 0) {
        runTask(job->meanwhile);
    }
    close(started[0]);

    Draft output;
    JobResult result = {.stalled = !collectOutput(job, child, ends[0], startDraft(&output))};
    result.output = finishDraft(&output);
    close(ends[0]);
    kill(child, SIGKILL);
    kill(-child, SIGKILL);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    releaseStopSignals(before);

    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result.ok = result.status == 0 && !result.stalled;
    return result;
}

size_t coreCount(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (size_t)cores : 1;
}

bool hasSpareCore(void) {
    return coreCount() > 1 && !isOneOfSeveral;
}

bool inParallel(size_t count, int (*work)(size_t index, void *context),
                void (*done)(size_t index, int status, void *context), void *context) {
    pid_t *children = allocate(count, sizeof *children);
    size_t cores = coreCount();
    size_t started = 0;
    bool allSucceeded = true;
    for (size_t ended = 0; ended < count;) {
        for (; started < count && started - ended < cores; started++) {
            children[started] = forkChild();
            if (children[started] == 0) {
                endWithParent(SIGTERM);
                isOneOfSeveral |= count > 1;
                int status = work(started, context);
                fflush(NULL);
                _exit(status);
            }
        }
        int status = 0;
        pid_t child = wait(&status);
        if (child < 0 && errno != EINTR) {
            die("Lost track of a child process: %s.", strerror(errno));
        }
        for (size_t i = 0; i < started; i++) {
            if (children[i] == child) {
                children[i] = 0;
                ended++;
                allSucceeded = allSucceeded && status == 0;
                if (done) {
                    done(i, WIFEXITED(status) ? WEXITSTATUS(status) : -1, context);
                }
            }
        }
    }
    free(children);
    return allSucceeded;
}
