#include "kit/judged/spans.h"

#include "kit/host.h"

#include <stdint.h>
#include <string.h>

enum { MOST_ITEMS = 1 << 24, FIRST_ADDRESS = 4096 };

Span itemsOf(const Field *field, char *owner) {
    Span span = {field->type, owner + field->offset, field->length};
    if (field->how != FIELD_VALUE) {
        span.start = *(char **)(void *)span.start;
    }
    if (field->count) {
        double count = field->count(owner);
        size_t most = field->how == FIELD_VALUE ? field->length : MOST_ITEMS;
        span.count = count <= 0 ? 0 : count < (double)most ? (size_t)count : most;
    }
    return span;
}

// An unset pointer holds a pattern in its top byte too, where no real address of 64 bits has one.
bool isReadable(Span span) {
    size_t size = span.count * span.type->size;
    return (intptr_t)span.start >= FIRST_ADDRESS && (uint64_t)(uintptr_t)span.start >> 56 == 0 &&
           addressableBytes(span.start, size) == size;
}

// NOLINTNEXTLINE(misc-no-recursion): structs nest.
void eachPointer(Span span, void (*visit)(Span target, const Field *field)) {
    const Field *fields = span.type->fields;
    for (size_t f = 0; span.type->hasPointers && f < span.type->fieldCount; f++) {
        bool isPointer = fields[f].how != FIELD_VALUE;
        for (size_t i = 0; (isPointer || fields[f].type->hasPointers) && i < span.count; i++) {
            Span items = itemsOf(&fields[f], span.start + i * span.type->size);
            if (!isPointer) {
                eachPointer(items, visit);
            } else if (items.start && isReadable(items)) {
                visit(items, &fields[f]);
            }
        }
    }
}

void packArguments(void **arguments, Span parameters) {
    for (size_t i = 0; i < parameters.type->fieldCount; i++) {
        const Field *field = &parameters.type->fields[i];
        memcpy(parameters.start + field->offset, arguments[i],
               field->how == FIELD_VALUE ? field->type->size : sizeof(void *));
    }
}

void unpackArguments(Span parameters, void **arguments) {
    for (size_t i = 0; i < parameters.type->fieldCount; i++) {
        arguments[i] = parameters.start + parameters.type->fields[i].offset;
    }
}
