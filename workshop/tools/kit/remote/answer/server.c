#include "kit/remote/answer/server.h"

#include "kit/judged/calls.h"
#include "kit/judged/limits.h"
#include "kit/native/backstop.h"
#include "kit/native/loader.h"
#include "kit/native/memory.h"
#include "kit/remote/answer/copies.h"
#include "kit/remote/callbacks.h"
#include "kit/remote/messages.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// NOLINTBEGIN(misc-no-recursion): the suite may call the answer from inside a callback.

// Those of the innermost call.
static Copies *copies;

void endTest(Ending ending) {
    record->ending = ending;
    _exit(EXIT_FAILURE);
}

void failTest(void) {
    endTest(ENDING_WRONG);
}

void beforeCall(void) {
}

void onPipeClosed(void) {
    _exit(EXIT_SUCCESS);
}

// The suite's messages are valid, so a result was too long to send.
void onBadMessage(void) {
    endTest(ENDING_MEMORY);
}

// Runs a step's function, or else `callback`.
static void serveCall(const Type *type, const StepFunction *function, AnyFunction callback) {
    bool isOutermost = takeSize();
    size_t length = takeSize();
    char listed[length + 1];
    takeBytes(listed, length);
    listed[length] = '\0';
    Copies own = {0}, *outerCopies = copies;
    SPAN_ON_STACK(parameters, type->parameters);
    SPAN_ON_STACK(result, type->result);
    void *arguments[type->parameters->fieldCount + 1];
    takeWithBlocks(&own, parameters);
    unpackArguments(parameters, arguments);

    const char *outerListed = shownCalls;
    int outerDepth = record->depth;
    copies = &own;
    shownCalls = listed;
    record->depth = 1;
    if (isOutermost) {
        record->innerCallCount = 0;
        record->listsFromCall = length > 0;
        startCallFuel();
    }
    isCopying = false;
    if (function) {
        callLoaded(function, arguments, result.start);
    } else {
        callbackTypes[type->number].invoke(callback, arguments, result.start);
    }
    isCopying = true;
    if (isOutermost) {
        endCallFuel();
    }
    record->depth = outerDepth;
    shownCalls = outerListed;
    copies = outerCopies;

    startMessage(MESSAGE_RETURN);
    putChangesAndResult(&own, result);
    free(own.items);
}

static void startTest(void) {
    record->afterFailure = takeSize();
    record->afterRunaway = takeSize();
    bool isUsable = !needsFreshProcess();
    if (isUsable) {
        forgetSentFunctions();
        startBackstop();
        loadAnswer();
    }
    isCopying = true;
    startMessage(MESSAGE_START);
    putSize(isUsable);
}

// Serves the suite until a callback returns. A callback in which an assertion fails never returns,
// and all later messages are then served from inside it.
static void serve(void) {
    for (size_t kind = receiveMessage(); kind != MESSAGE_RETURN; kind = receiveMessage()) {
        if (kind == MESSAGE_CALL) {
            const StepFunction *function = &stepFunctions[takeSize()];
            serveCall(function->layout, function, NULL);
        } else if (kind == MESSAGE_CALLBACK) {
            const Type *type = TYPES[takeSize()];
            serveCall(type, NULL, callbackTypes[type->number].sent[takeSize()]);
        } else if (kind == MESSAGE_START) {
            startTest();
        } else {
            startMessage(MESSAGE_HEAP);
            putSize(heapOfProcess());
        }
        sendMessage();
    }
}

static void putPacked(const Type *type, void **arguments) {
    SPAN_ON_STACK(parameters, type->parameters);
    packArguments(arguments, parameters);
    putArguments(copies, parameters);
}

void callProxied(const Type *type, size_t proxy, void **arguments, void *result) {
    isCopying = true;
    startMessage(MESSAGE_CALLBACK);
    putSize(type->number);
    putSize(proxy);
    putPacked(type, arguments);
    sendMessage();
    serve();
    if (result) {
        takeWithBlocks(copies, (Span){type->result, result, 1});
    }
    isCopying = false;
}

static void sendInnerCall(const StepFunction *function, void **arguments, void *result) {
    record->innerCallCount++;
    startMessage(MESSAGE_INNER_CALL);
    putSize(function->index);
    putPacked(function->layout, arguments);
    putArguments(copies, (Span){function->layout->result, result, result != NULL});
    sendMessage();
    serve();
}

// NOLINTEND(misc-no-recursion)

void serveWorker(int calls, int replies) {
    // The suite's own record describes the outermost call. Every call here is inside that.
    record->depth = 1;
    record->calls = 1;
    record->isInOwnCall = true;
    listInnerCall = sendInnerCall;
    usePipes(calls, replies);
    serve();
    onPipeClosed();
}
