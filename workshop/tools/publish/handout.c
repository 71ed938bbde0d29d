/* make handout: an edition for students, with no answer to the steps that they are to write. */
#include "base/files.h"
#include "judge/native/choice.h"
#include "publish/commands.h"
#include "publish/edition.h"

static void requireFinishable(Steps all, Steps chosen) {
    Step *items = allocate(all.count, sizeof *items);
    Steps enough = {.items = items};
    List reasons = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Step *step = &all.items[i], *caller = NULL;
        bool absent = !isAmong(chosen, step) && !fileExists(step->given);
        for (size_t j = 0; absent && !caller && j < chosen.count; j++) {
            caller = listHas(withNeeds(all, chosen.items[j].needs), step->name) ? &chosen.items[j]
                                                                                : NULL;
        }
        if (caller) {
            push(&reasons, format("  %s needs %s", caller->name, step->name));
        }
        if (caller || isAmong(chosen, step)) {
            items[enough.count++] = *step;
        }
    }
    if (reasons.count > 0) {
        die("Nobody could finish steps=%s, because given/ does not hold all that they call:\n%s\n"
            "The nearest that works: make handout steps=%s",
            rangesOf(chosen), joined(reasons, "\n"), rangesOf(enough));
    }
}

/* A step that is left out has no step.txt, so the chosen steps take over its two lists. `needs:`
 * also gets the steps that are called indirectly. `given:` also gets the files of the steps that
 * were left out just before this one. */
static const char *stepTxtFor(Steps all, Steps chosen, const Step *step) {
    List needed = withNeeds(all, step->needs);
    List needs = splitWords("needs:"), given = splitWords("given:"), lines = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (listHas(needed, all.items[i].name)) {
            push(&needs, format("%02d", all.items[i].number));
        }
    }
    for (size_t i = (size_t)(step - all.items) + 1; i-- > 0;) {
        const Step *one = &all.items[i];
        if (one != step && isAmong(chosen, one)) {
            break;
        }
        for (size_t j = 0; j < one->support.count; j++) {
            push(&given, replaced(one->support.items[j], "given/", ""));
        }
        if (one != step && fileExists(one->given)) {
            push(&given, one->file);
        }
    }
    List before = splitLines(trimmed(mustRead(format("%s/step.txt", step->folder), NULL)));
    for (size_t i = 0; i < before.count; i++) {
        if (!startsWith(before.items[i], "needs:") && !startsWith(before.items[i], "given:")) {
            push(&lines, before.items[i]);
        }
    }
    return format("%s\n%s\n%s\n", joined(lines, "\n"), joined(needs, " "), joined(given, " "));
}

static void addSteps(Bundle *bundle, Steps all, Steps chosen) {
    const Step *last = stepNumbered(all, chosen.items[chosen.count - 1].number);
    for (const Step *step = all.items; step <= last; step++) {
        if (isAmong(chosen, step)) {
            addStep(bundle, step);
            addText(bundle, format("%s/step.txt", step->folder), stepTxtFor(all, chosen, step));
            addCopy(bundle, step->lesson, step->lesson);
            addCopy(bundle, step->hints, step->hints);
        } else if (fileExists(step->given)) {
            addCopy(bundle, step->given, step->given);
            addCopy(bundle, step->header, step->header);
        }
    }
}

int handoutCommand(const char *typedIn) {
    Steps all = loadSteps(), chosen = chosenSteps(all);
    Steps released = option("released") ? stepsInOption(all, "released") : (Steps){0};
    const char *out = outputPath(typedIn, format("handout-%s", rangesOf(chosen)));
    requireFinishable(all, chosen);
    Bundle bundle = {0};
    addSteps(&bundle, all, chosen);
    completeEdition(&bundle, "handout", all, chosen);
    addOriginals(&bundle);
    addReleased(&bundle, released);
    addHandoutDocs(&bundle, all, chosen);
    writeBundle(&bundle, out, "move-and-slide/");

    Steps answers = answersIn(&bundle, all);
    printf("The students' edition of steps %s: %s\n", rangesOf(chosen), out);
    if (answers.count > 0) {
        printf("It holds the answers to steps %s, in given/, and to no others.\n",
               rangesOf(answers));
    } else {
        puts("It holds no answers.");
    }
    return 0;
}
