#include "dev/author/lesson.h"

#include "dev/author/mistakes.h"

#include <string.h>

enum { HINT_COUNT = 3 };

static const char *titlesOf(List lines, const char *level) {
    List titles = {0};
    for (size_t i = 0; i < lines.count; i++) {
        if (startsWith(lines.items[i], level)) {
            push(&titles, lines.items[i] + strlen(level));
        }
    }
    return joined(titles, ", ");
}

static const char *faultInHintsOf(List lines, const char *function) {
    List hints = sectionOf(lines, "## ", function);
    if (!sameText(titlesOf(hints, "### "), "Hint 1, Hint 2, Hint 3")) {
        return format("%s needs \"### Hint 1\" to \"### Hint 3\", and no more.", function);
    }
    const char *text = "";
    for (int number = 1; number <= HINT_COUNT; number++) {
        text = joined(sectionOf(hints, "### ", format("Hint %d", number)), "");
        if (!*text) {
            return format("Hint %d of %s is empty.", number, function);
        }
    }
    return strstr(text, "___") || strstr(text, "order")
               ? NULL
               : format("Hint 3 of %s needs gaps (___), or lines to put in order.", function);
}

const char *faultInHints(const Step *step) {
    List lines = linesOfFile(step->hints);
    const char *functions = joined(step->functions, ", ");
    const char *fault = sameText(titlesOf(lines, "## "), functions)
                            ? NULL
                            : format("The \"## \" headings must be: %s.", functions);
    for (size_t i = 0; i < step->functions.count && !fault; i++) {
        fault = faultInHintsOf(lines, step->functions.items[i]);
    }
    return fault ? format("%s: %s", step->hints, fault) : NULL;
}

const char *faultInPrediction(const Step *step) {
    const char *text = joined(sectionOf(linesOfFile(step->lesson), "## ", "Predict"), "\n");
    const char *answer = strstr(text, "<summary>Show the answer</summary>");
    if (!answer || !strstr(text, "<details>") || !strstr(answer, "</details>")) {
        return format("%s needs \"## Predict\", with the answer folded in "
                      "<details><summary>Show the answer</summary> ... </details>.",
                      step->lesson);
    }
    const char *question = firstBytes(text, (size_t)(answer - text));
    const char *bold = strstr(answer, "**");
    char letter = 'A';
    bool isAnswered = false;
    for (; strstr(question, format("\n- %c. ", letter)); letter++) {
        isAnswered = isAnswered || (bold && startsWith(bold, format("**%c.**", letter)));
    }
    return letter > 'B' && isAnswered
               ? NULL
               : format("%s: Predict needs the choices \"- A. \", \"- B. \" and so on, and an "
                        "answer that starts with one of their letters, as in \"**B.**\".",
                        step->lesson);
}
