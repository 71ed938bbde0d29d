#include "base/list.h"

#include <string.h>

void push(List *list, const char *item) {
    if (list->count + 2 > list->capacity) {
        // The old array stays, since a copy of the list may still point at it.
        list->capacity = 2 * list->count + 8;
        const char **items = allocate(list->capacity, sizeof *items);
        for (size_t i = 0; i < list->count; i++) {
            items[i] = list->items[i];
        }
        list->items = items;
    }
    list->items[list->count++] = item;
    list->items[list->count] = NULL;
}

void pushOnce(List *list, const char *item) {
    if (item && !listHas(*list, item)) {
        push(list, item);
    }
}

void pushAll(List *list, List more) {
    for (size_t i = 0; i < more.count; i++) {
        push(list, more.items[i]);
    }
}

bool listHas(List list, const char *item) {
    for (size_t i = 0; i < list.count; i++) {
        if (sameText(list.items[i], item)) {
            return true;
        }
    }
    return false;
}

List splitLines(const char *text) {
    List lines = {0};
    while (*text) {
        size_t size = strcspn(text, "\n");
        push(&lines, firstBytes(text, size > 0 && text[size - 1] == '\r' ? size - 1 : size));
        text += text[size] ? size + 1 : size;
    }
    return lines;
}

List splitWords(const char *text) {
    const char *spaces = " \t\r\n";
    List words = {0};
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        size_t size = strcspn(text, spaces);
        push(&words, firstBytes(text, size));
        text += size;
    }
    return words;
}

char *joined(List list, const char *separator) {
    size_t size = 1;
    for (size_t i = 0; i < list.count; i++) {
        size += strlen(separator) + strlen(list.items[i]);
    }
    char *text = allocate(size, 1);
    char *end = text;
    for (size_t i = 0; i < list.count; i++) {
        end = stpcpy(stpcpy(end, i > 0 ? separator : ""), list.items[i]);
    }
    return text;
}

List sectionOf(List lines, const char *level, const char *title) {
    List section = {0};
    bool isInside = false;
    for (size_t i = 0; i < lines.count; i++) {
        if (startsWith(lines.items[i], level)) {
            isInside = sameText(trimmed(lines.items[i] + strlen(level)), title);
        } else if (isInside) {
            push(&section, lines.items[i]);
        }
    }
    return section;
}

const char *fieldOf(const char *text, const char *key) {
    List lines = splitLines(withoutBom(text));
    const char *start = format("%s:", key);
    for (size_t i = 0; i < lines.count; i++) {
        if (startsWith(lines.items[i], start)) {
            return trimmed(lines.items[i] + strlen(start));
        }
    }
    return NULL;
}
