#include "kit/phrase.h"

#include "base/hash.h"
#include "base/text.h"
#include "kit/kit.h"

#include <string.h>

#define NUMBER_MARK '\1'

// Two numbers this close, for their size, differ by rounding alone.
#define ROUNDING_NOISE 1e-14

enum { BOXES_SHOWN = 8, BOXES_TO_A_LINE = 2, LEAST_DIGITS = 10, MOST_DIGITS = 17, HASH_DIGITS = 6 };

void clearPhrase(Phrase *phrase) {
    phrase->size = 0;
    phrase->count = 0;
    phrase->cut = false;
}

static void addLetter(Phrase *phrase, char letter) {
    phrase->cut = phrase->cut || phrase->size >= PHRASE_MAX_TEXT;
    if (!phrase->cut) {
        phrase->text[phrase->size++] = letter;
    }
}

static void addNumber(Phrase *phrase, double number) {
    phrase->cut = phrase->cut || phrase->count >= PHRASE_MAX_NUMBERS;
    addLetter(phrase, NUMBER_MARK);
    if (!phrase->cut) {
        phrase->numbers[phrase->count++] = number;
    }
}

void addFields(Phrase *phrase, const char *pattern, ...) {
    va_list values;
    va_start(values, pattern);
    extendPhrase(phrase, pattern, values);
    va_end(values);
}

static void addText(Phrase *phrase, const char *text) {
    for (; *text; text++) {
        addLetter(phrase, *text);
    }
}

static void addBoxes(Phrase *phrase, const Box *boxes, size_t count) {
    addText(phrase, "{");
    for (size_t i = 0; i < count && i < BOXES_SHOWN; i++) {
        const char *gap = i % BOXES_TO_A_LINE == 0 ? ",\n    " : ", ";
        addFields(phrase, "%s%b", i == 0 ? "" : gap, boxes[i]);
    }
    if (count > BOXES_SHOWN) {
        addFields(phrase, " and %d more", (int)(count - BOXES_SHOWN));
    }
    addText(phrase, "}");
}

void extendPhrase(Phrase *phrase, const char *pattern, va_list values) {
    for (const char *at = pattern; *at; at++) {
        if (*at != '%' || *++at == '%') {
            addLetter(phrase, *at);
        } else if (*at == 'g') {
            addNumber(phrase, va_arg(values, double));
        } else if (*at == 'd') {
            int whole = va_arg(values, int);
            addNumber(phrase, whole);
        } else if (*at == 't') {
            addText(phrase, va_arg(values, int) ? "true" : "false");
        } else if (*at == 's') {
            addText(phrase, va_arg(values, const char *));
        } else if (*at == 'v') {
            Vec2 v = va_arg(values, Vec2);
            addFields(phrase, "(%g, %g)", v.x, v.y);
        } else if (*at == 'b') {
            Box box = va_arg(values, Box);
            addFields(phrase, "(%g, %g, %g, %g)", box.x, box.y, box.w, box.h);
        } else if (*at == 'h') {
            Hit hit = va_arg(values, Hit);
            addFields(phrase, hit.hit ? "a hit at time %g, normal %v" : "a miss", hit.time,
                      hit.normal);
        } else if (*at == 'B') {
            const Box *boxes = va_arg(values, const Box *);
            addBoxes(phrase, boxes, va_arg(values, size_t));
        } else {
            die("The suite's pattern \"%s\" has a field that the kit does not know.", pattern);
        }
    }
}

static const char *numberText(double number, int digits) {
    if (isnan(number)) {
        return "NaN";
    }
    if (isinf(number)) {
        return number > 0 ? "INFINITY" : "-INFINITY";
    }
    return number == 0 ? "0" : format("%.*g", digits, number);
}

char *phraseText(const Phrase *phrase, int digits) {
    Draft draft;
    FILE *out = startDraft(&draft);
    size_t next = 0;
    for (size_t i = 0; i < phrase->size && i < PHRASE_MAX_TEXT; i++) {
        if (phrase->text[i] == NUMBER_MARK && next < PHRASE_MAX_NUMBERS) {
            fputs(numberText(phrase->numbers[next++], digits), out);
        } else {
            fputc(phrase->text[i], out);
        }
    }
    fputs(phrase->cut ? " ..." : "", out);
    return finishDraft(&draft);
}

int digitsToTellApart(const Phrase *a, const Phrase *b) {
    int digits = LEAST_DIGITS;
    // A small number is often what is left of larger ones, and then has their rounding errors.
    double largest = 0;
    for (size_t i = 0; i < a->count && i < PHRASE_MAX_NUMBERS; i++) {
        largest = isfinite(a->numbers[i]) ? fmax(largest, fabs(a->numbers[i])) : largest;
    }
    for (size_t i = 0; i < a->count && i < PHRASE_MAX_NUMBERS; i++) {
        for (size_t j = 0; j < b->count && j < PHRASE_MAX_NUMBERS; j++) {
            double x = a->numbers[i];
            double y = b->numbers[j];
            while (fabs(x - y) > ROUNDING_NOISE * largest && digits < MOST_DIGITS &&
                   sameText(numberText(x, digits), numberText(y, digits))) {
                digits++;
            }
        }
    }
    return digits;
}

static Phrase roundedTo(double unit, Phrase phrase) {
    for (size_t i = 0; i < phrase.count && i < PHRASE_MAX_NUMBERS; i++) {
        // The nudge keeps a result such as 0.0625 off the edge between two roundings.
        phrase.numbers[i] = round(phrase.numbers[i] / unit) * unit * (1 + 1e-9);
    }
    return phrase;
}

uint64_t hashPhrase(uint64_t hash, const Phrase *phrase) {
    Phrase rounded = roundedTo(1e-8, *phrase);
    return hashText(hash, phraseText(&rounded, HASH_DIGITS));
}

const char *labelled(const char *pattern, ...) {
    Phrase phrase = {0};
    va_list values;
    va_start(values, pattern);
    extendPhrase(&phrase, pattern, values);
    va_end(values);

    // Printed without the heap, which belongs to the learner while a test runs.
    enum { KEPT = 16 };
    static char labels[KEPT][SHAPE_MAX_LABEL];
    static size_t turn;
    char *label = labels[turn++ % KEPT];
    size_t size = 0;
    size_t next = 0;
    for (size_t i = 0; i < phrase.size && size < SHAPE_MAX_LABEL - 1; i++) {
        if (phrase.text[i] == NUMBER_MARK) {
            double number = round(phrase.numbers[next++] * 1000) / 1000 + 0.0; // -0 + 0 is 0
            snprintf(label + size, SHAPE_MAX_LABEL - size, "%.10g", isnan(number) ? NAN : number);
            size += strlen(label + size);
        } else {
            label[size++] = phrase.text[i];
        }
    }
    label[size] = '\0';
    return label;
}
