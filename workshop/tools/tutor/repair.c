#include "tutor/repair.h"

#include "base/process.h"
#include "mutation/repairSearch.h"

#include <sys/time.h>

// No batch starts after the first time, and one that is still at work at the second is stopped.
#define LAST_START_SECONDS 3.6
#define MOST_SECONDS 4.4

// A batch's exit status is one of these plus the place of its edit. Lower ones are a process's own.
enum { MENDS_FUNCTION = 10, MENDS_STEP = MENDS_FUNCTION + MOST_IN_BATCH };

typedef struct {
    RepairSearch search;
    double started;
    Repair found;
    size_t foundInBatch;
} TimedSearch;

static void endProcessAfter(double seconds) {
    long microseconds = (long)(seconds * 1e6);
    struct timeval wait = {microseconds / 1000000, (suseconds_t)(microseconds % 1000000)};
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = wait}, NULL);
}

static const Edit *startOfBatch(const TimedSearch *timed, size_t index) {
    return timed->search.edits.items + index * timed->search.batchSize;
}

static int tryBatch(size_t index, void *context) {
    const TimedSearch *timed = context;
    double spent = secondsNow() - timed->started;
    if (timed->found.line > 0 || spent > LAST_START_SECONDS) {
        return 0;
    }
    endProcessAfter(MOST_SECONDS - spent);
    Mending mending = searchBatch(&timed->search, index);
    int kind = mending.mendsTheStep ? MENDS_STEP : MENDS_FUNCTION;
    return mending.edit ? kind + (int)(mending.edit - startOfBatch(timed, index)) : 0;
}

static void noteBatch(size_t index, int status, void *context) {
    TimedSearch *timed = context;
    if (status >= MENDS_FUNCTION && (timed->found.line == 0 || index < timed->foundInBatch)) {
        size_t place = (size_t)(status - MENDS_FUNCTION) % MOST_IN_BATCH;
        timed->found = (Repair){startOfBatch(timed, index)[place].line, status >= MENDS_STEP};
        timed->foundInBatch = index;
    }
}

Repair findRepair(Attempt attempt, const Verdict *verdict, double started) {
    TimedSearch timed = {.search = startRepairSearch(attempt, verdict), .started = started};
    inParallel(timed.search.batchCount, tryBatch, noteBatch, &timed);
    return timed.found;
}
