#include "judge/symptoms.h"

#include "judge/tokens.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = 4 };

// One part of a result, such as "velocity (3, 4)".
typedef struct {
    const char *words; /* with # for each number */
    double numbers[MOST_NUMBERS];
    size_t count;
} Part;

static List partsOf(const char *text) {
    List parts = {0};
    int depth = 0;
    const char *start = text;
    for (const char *at = text;; at++) {
        depth += (*at == '(') - (*at == ')');
        if (!*at || (*at == ',' && depth == 0)) {
            push(&parts, trimmed(firstBytes(start, (size_t)(at - start))));
            start = at + 1;
        }
        if (!*at) {
            return parts;
        }
    }
}

static Part partIn(const char *text) {
    char *words = format("%s", text);
    Part part = {.words = words};
    while (*text) {
        char *end = NULL;
        if (isdigit((unsigned char)text[*text == '-']) && part.count < MOST_NUMBERS) {
            part.numbers[part.count++] = strtod(text, &end);
        }
        *words++ = (char)(end ? '#' : *text);
        text = end ? end : text + 1;
    }
    *words = '\0';
    return part;
}

static bool isNear(double a, double b) {
    return fabs(a - b) <= 1e-8 * fmax(fabs(a), fabs(b));
}

static bool hasFloat(const char *code) {
    const Token *token = tokenize(code).items;
    while (*token->text && !isToken(token, "float")) {
        token++;
    }
    return *token->text != '\0';
}

// What the wrong numbers of one part have in common, or NULL.
static const char *patternIn(Part right, Part wrong, const char *code) {
    bool negated = true, truncated = true;
    double largest = 0, error = 0;
    size_t fractions = 0;
    for (size_t i = 0; i < right.count; i++) {
        double a = right.numbers[i];
        double b = wrong.numbers[i];
        negated = negated && (isNear(a, b) || isNear(a, -b));
        truncated = truncated && b == trunc(a) && (a == b || fabs(a - round(a)) > 0.05);
        largest = fmax(largest, fabs(a));
        error = fmax(error, fabs(a - b));
        fractions += a != b && b != 0;
    }
    if (error == 0) {
        return NULL;
    }
    if (negated) {
        return "The size is right, but a sign is the opposite.";
    }
    // With a 0 in it, the vector is only on the wrong axis, which has many other causes.
    if (right.count == 2 && right.numbers[0] * right.numbers[1] != 0 &&
        isNear(right.numbers[0], wrong.numbers[1]) && isNear(right.numbers[1], wrong.numbers[0])) {
        return "Your x is the expected y, and your y is the expected x.";
    }
    if (truncated && fractions > 0) {
        return "The fraction is gone, as when a double is stored in an int.";
    }
    if (error >= 1e-6 * largest) {
        return NULL;
    }
    return hasFloat(code) ? "Only the last digits differ. Your file has a float, which keeps only "
                            "about 7 digits. A double keeps 16."
                          : "Only the last digits differ.";
}

// "velocity" for "velocity (#, #)".
static const char *nameOf(Part part) {
    List words = splitWords(firstBytes(part.words, strcspn(part.words, "(#")));
    const char *last = words.count > 0 ? words.items[words.count - 1] : "";
    if (sameText(last, "at")) {
        return "position";
    }
    return hasWord("velocity normal time position gap timeLeft entry exit", last) ? last : NULL;
}

const char *symptomOf(const char *expected, const char *got, const char *code) {
    List right = partsOf(expected);
    List wrong = partsOf(got);
    if (right.count != wrong.count) {
        return NULL;
    }
    const char *symptom = NULL;
    size_t differing = 0;
    for (size_t i = 0; i < right.count; i++) {
        Part a = partIn(right.items[i]);
        Part b = partIn(wrong.items[i]);
        if (sameText(right.items[i], wrong.items[i])) {
            continue;
        }
        if (differing++ > 0 || !sameText(a.words, b.words)) {
            return NULL;
        }
        symptom = patternIn(a, b, code);
        if (right.count > 1 && nameOf(a)) {
            symptom =
                trimmed(format("Only the %s is wrong. %s", nameOf(a), symptom ? symptom : ""));
        }
    }
    return symptom;
}
