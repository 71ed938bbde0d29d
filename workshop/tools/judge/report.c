#include "judge/report.h"

#include "base/escape.h"
#include "base/grow.h"

#include <stdlib.h>
#include <string.h>

// Also replaces control characters, so that a learner's output cannot drive the terminal.
static const char *unescaped(const char *value) {
    char *text = format("%s", value);
    char *end = text;
    bool isPlain = true;
    for (; *value; value++) {
        bool escapes = *value == '\\' && value[1];
        value += escapes;
        isPlain = isPlain && *value >= ' ' && *value <= '~';
        *end++ = (char)(escapes && *value == 'n' ? '\n' : *value);
    }
    *end = '\0';
    return isPlain ? text : printable(text, "\n\t");
}

static PictureShape readShape(const char *value) {
    PictureShape shape = {0};
    char *rest = NULL;
    shape.kind = (ShapeKind)(strtoul(value, &rest, 10) % (SHAPE_TEXT + 1));
    shape.role = (Role)(strtoul(rest, &rest, 10) % (AS_GOT + 1));
    shape.radius = strtod(rest, &rest);
    for (; *rest == ' ' && shape.count < SHAPE_MAX_POINTS; shape.count++) {
        shape.points[shape.count].x = strtod(rest, &rest);
        shape.points[shape.count].y = strtod(rest, &rest);
    }
    snprintf(shape.label, sizeof shape.label, "%s", *rest == '|' ? rest + 1 : "");
    return shape;
}

static void addShape(Picture *picture, PictureShape shape) {
    if (picture->count == 0) {
        picture->shapes = allocate(PICTURE_MAX_SHAPES, sizeof shape);
    }
    if (picture->count < PICTURE_MAX_SHAPES) {
        ((PictureShape *)picture->shapes)[picture->count++] = shape;
    }
}

static void readField(TestResult *test, const char *key, const char *value) {
    const struct {
        const char *key;
        const char **text;
    } texts[] = {
        {"@sample", &test->sample},     {"@passes", &test->innerCalls}, {"@name", &test->name},
        {"@claim", &test->claim},       {"@function", &test->function}, {"@call", &test->call},
        {"@expected", &test->expected}, {"@got", &test->got},           {"@detail", &test->detail},
        {"@printed", &test->printed},   {"@uses", &test->uses}};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        if (sameText(key, texts[i].key)) {
            *texts[i].text = value;
        }
    }
    if (sameText(key, "@seed")) {
        test->seed = strtoull(value, NULL, 10);
    } else if (sameText(key, "@ending")) {
        unsigned long ending = strtoul(value, NULL, 10);
        test->ending = ending < ENDING_COUNT ? (Ending)ending : ENDING_CRASH;
    } else if (sameText(key, "@outcome")) {
        test->outcome = strtoull(value, NULL, 16);
    } else if (sameText(key, "@results")) {
        test->onlyResult = strtoull(value, NULL, 16);
    } else if (sameText(key, "@calls")) {
        test->calls = strtoul(value, NULL, 10);
    } else if (sameText(key, "@shape")) {
        addShape(&test->picture, readShape(value));
    }
}

typedef struct {
    bool isWhole;
    TestResult *tests;
    size_t count;
} SuiteReport;

static SuiteReport readReport(const char *text) {
    List lines = splitLines(text);
    SuiteReport report = {0};
    TestResult *test = NULL;
    for (size_t i = 0; i < lines.count; i++) {
        const char *space = strchr(lines.items[i], ' ');
        if (!space) {
            continue;
        }
        const char *key = firstBytes(lines.items[i], (size_t)(space - lines.items[i]));
        const char *value = unescaped(space + 1);
        size_t index = strtoul(value, NULL, 10);
        if (sameText(key, "@test") && index <= report.count) {
            if (index == report.count) {
                report.tests = withRoomForOneMore(report.tests, report.count++, sizeof *test);
            }
            test = &report.tests[index];
            *test = (TestResult){.ending = ENDING_CRASH};
            test->sample = test->innerCalls = test->name = test->claim = test->function =
                test->call = "";
            test->expected = test->got = test->detail = test->printed = test->uses = "";
        } else if (sameText(key, "@end")) {
            report.isWhole = index == report.count;
        } else if (test) {
            readField(test, key, value);
        }
    }
    return report;
}

Verdict withReport(Verdict verdict, SuiteResult result) {
    SuiteReport report = readReport(result.fault ? "" : result.report);
    if (!report.isWhole) {
        return endedAs(verdict, STATE_FAULT,
                       result.fault ? result.fault : "The suite stopped before its end.");
    }
    verdict.command = result.command;
    verdict.isUnsanitized = result.isUnsanitized;
    verdict.tests = report.tests;
    verdict.testCount = report.count;
    verdict.heldCount = 0;
    verdict.firstFailure = NULL;
    for (size_t i = 0; i < report.count; i++) {
        if (report.tests[i].ending == ENDING_HELD) {
            verdict.heldCount++;
        } else if (!verdict.firstFailure) {
            verdict.firstFailure = &report.tests[i];
        }
    }
    verdict.state = verdict.firstFailure ? STATE_FAILED : STATE_PASSED;
    return verdict;
}
