#include "base/files.h"
#include "judge/native/suite.h"
#include "tutor/tutor.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The debugger shows this once it has stopped, so that its own chatter does not push it off the
// screen.
#define BRIEFING "build/debug.txt"

typedef struct {
    const char *start, *beforeCommand, *beforeProgram;
    const char *settings, *setVariable, *deleteBreakpoints, *shell, *showPlace;
} Debugger;

static const Debugger GDB = {
    .start = "gdb -q",
    .beforeCommand = "-ex",
    .beforeProgram = "--args",
    // The unused places of a list, such as a Move's contacts, are then printed once.
    .settings = "set confirm off\nset pagination off\nset print repeats 2",
    .setVariable = "set environment",
    .deleteBreakpoints = "delete",
    .shell = "shell",
    .showPlace = "frame",
};

static const Debugger LLDB = {
    .start = "lldb --source-quietly",
    .beforeCommand = "-o",
    .beforeProgram = "--",
    .settings = "settings set auto-confirm true",
    .setVariable = "env",
    .deleteBreakpoints = "breakpoint delete",
    .shell = "platform shell",
    .showPlace = "frame select",
};

// The sanitizers are set as the judge sets them, but abort, which a debugger stops at.
static List debuggedEnvironment(void) {
    List judged = suiteEnvironment();
    List settings = {0};
    for (size_t i = 0; i < judged.count; i++) {
        if (startsWith(judged.items[i], "ASAN_") || startsWith(judged.items[i], "UBSAN_")) {
            push(&settings, format("%s:abort_on_error=1:detect_leaks=0", judged.items[i]));
        }
    }
    return settings;
}

// A breakpoint on the function itself would fall in gcc's sanitizer prologue, where the parameters
// still hold rubbish. So it goes on the line after the brace, unless the code begins before that.
static const char *breakpointIn(const Verdict *verdict, const char *function) {
    const char *code = readFile(verdict->source, NULL);
    List lines = splitLines(code ? code : "");
    size_t line = lineDefining(verdict->source, function);
    for (; line > 0 && line <= lines.count; line++) {
        const char *brace = strchr(lines.items[line - 1], '{');
        if (brace && strchr(brace, ';')) {
            break;
        }
        if (brace) {
            return format("%s:%zu", verdict->step->file, line + 1);
        }
    }
    return format("%s:%s", verdict->step->file, function);
}

// Runs to the mark that the suite passes just before the failing call, then on to whichever of the
// step's functions is entered first.
static List commandLine(const Debugger *debugger, const Verdict *verdict) {
    List script = splitLines(debugger->settings);
    List environment = debuggedEnvironment();
    for (size_t i = 0; i < environment.count; i++) {
        push(&script, format("%s %s", debugger->setVariable, environment.items[i]));
    }
    pushAll(&script, splitLines("b beforeFailingCall\nrun"));
    List functions = verdict->step->functions;
    for (size_t i = 0; i < functions.count; i++) {
        push(&script, format("b %s", breakpointIn(verdict, functions.items[i])));
    }
    push(&script, "continue");
    push(&script, debugger->deleteBreakpoints);
    push(&script, format("%s cat " BRIEFING, debugger->shell));
    push(&script, debugger->showPlace);

    List words = splitWords(debugger->start);
    for (size_t i = 0; i < script.count; i++) {
        push(&words, debugger->beforeCommand);
        push(&words, script.items[i]);
    }
    push(&words, debugger->beforeProgram);
    pushAll(&words, debugCommand(verdict));
    return words;
}

static bool runs(const char *program) {
    return runJob(&(Job){.words = splitWords(format("%s --version", program))}).ok;
}

static const Debugger *chooseDebugger(void) {
    const char *chosen = option("debugger");
    if (!chosen) {
        return runs("gdb") ? &GDB : &LLDB;
    }
    if (!sameText(chosen, "gdb") && !sameText(chosen, "lldb")) {
        die("debugger= takes gdb or lldb, not '%s'.", chosen);
    }
    return sameText(chosen, "gdb") ? &GDB : &LLDB;
}

static void writeBriefing(const Verdict *verdict) {
    const TestResult *failure = verdict->firstFailure;
    const char *results = failure->ending == ENDING_WRONG ? format("expected %s\ngot      %s\n",
                                                                   failure->expected, failure->got)
                                                          : "";
    writeText(BRIEFING,
              format("\n%s  ✗ %s\n\n%s\n%s\n"
                     "You are in that call. Try: next, step, p NAME, bt, finish, quit\n\n",
                     verdict->step->name, failure->claim, failure->call, results));
}

int debugStep(Attempt attempt) {
    const Debugger *debugger = chooseDebugger();
    attempt.evenIfUntouched = attempt.withoutPoints = true;
    Verdict verdict = judge(attempt);
    if (verdict.state == STATE_PASSED) {
        printf("%s passes, so there is no failing call to stop at.\n", attempt.step->name);
        return 0;
    }
    const TestResult *failure = verdict.firstFailure;
    if (!failure || failure->ending == ENDING_MISSING) {
        showVerdict(&verdict);
        puts("\nThere is no call to stop at until that is put right.");
        return verdict.state == STATE_FAULT ? EXIT_TROUBLE : 1;
    }

    writeBriefing(&verdict);
    List words = commandLine(debugger, &verdict);
    execvp(words.items[0], (char **)words.items);
    die("Cannot run %s: %s.", words.items[0], strerror(errno));
}
