/* Runs a suite as Check's manual does, with no judge. writing-steps.md has the command. */
#include "base/text.h"
#include "kit/host.h"

#include <stdlib.h>

void beforeCall(void) {
}

void failTest(void) {
    int digits = digitsToTellApart(&record->expected, &record->got);
    const char *call = phraseText(&record->call, CALL_DIGITS);
    const char *results = format("expected %s, got %s", phraseText(&record->expected, digits),
                                 phraseText(&record->got, digits));
    // Check cannot pass on a message of more than 4,000 bytes or so.
    _ck_assert_failed(record->place.file, record->place.line, "", "%.2000s%s%.1500s", call,
                      *call ? ": " : "", *record->detail ? record->detail : results);
    die("Check went on after a failed assertion.");
}

int main(void) {
    record->seed = DEFAULT_SEED;
    SRunner *runner = srunner_create(stepSuite());
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
