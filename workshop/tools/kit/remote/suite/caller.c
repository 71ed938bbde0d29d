/* The test's side of a call to an answer in another process. It checks all that it receives. */
#include "kit/judged/calls.h"
#include "kit/native/answer.h"
#include "kit/native/backstop.h"
#include "kit/native/loader.h"
#include "kit/remote/callbacks.h"
#include "kit/remote/messages.h"
#include "kit/remote/suite/control.h"
#include "kit/remote/suite/sentBlocks.h"

#include <stdlib.h>
#include <string.h>

void onPipeClosed(void) {
    endAsAnswerDid();
}

void onBadMessage(void) {
    endWith(ENDING_CRASH, "It sent the tests something that is no result");
}

static size_t askFor(Message kind) {
    sendMessage();
    if (receiveMessage() != kind) {
        onBadMessage();
    }
    return takeSize();
}

static bool startsTest(void) {
    startMessage(MESSAGE_START);
    putSize(record->afterFailure || record->isRepeat);
    putSize(record->afterRunaway);
    return askFor(MESSAGE_START);
}

void openAnswer(void) {
    static bool hasAnswer;
    if (!hasAnswer) {
        findNamedFunctions();
    }
    forgetSentFunctions();
    if (!hasAnswer || !startsTest()) {
        hasAnswer = true;
        askForAnswer();
        startsTest();
    }
}

// The answer can call only a function that it was sent, and only with that function's signature.
static void serveCallback(SentBlocks *blocks) {
    const Type *type = TYPES[takeBelow(TYPE_COUNT)];
    AnyFunction code = callbackTypes[type->number].sent[takeBelow(PROXIES)];
    if (!code) {
        onBadMessage();
    }
    SPAN_ON_STACK(parameters, type->parameters);
    SPAN_ON_STACK(result, type->result);
    void *arguments[type->parameters->fieldCount + 1];
    size_t sent = blocks->count, received = blocks->received.count;
    takeValues(blocks, parameters);
    unpackArguments(parameters, arguments);
    isCopying = false;
    callbackTypes[type->number].invoke(code, arguments, result.start);
    isCopying = true;
    startMessage(MESSAGE_RETURN);
    putWithBlocks(blocks, result);
    if (blocks->count == sent) { // otherwise the result may point into what was received
        freeReceived(blocks, received);
    }
}

static void takeInnerCall(SentBlocks *blocks) {
    const StepFunction *function = &stepFunctions[takeBelow(stepFunctionCount)];
    if (!function->layout) {
        onBadMessage();
    }
    SPAN_ON_STACK(parameters, function->layout->parameters);
    SPAN_ON_STACK(result, function->layout->result);
    void *arguments[function->parameterCount + 1];
    size_t received = blocks->received.count;
    takeValues(blocks, parameters);
    takeValues(blocks, result);
    unpackArguments(parameters, arguments);
    if (isListingInnerCalls()) {
        listInnerCall(function, arguments, function->result.size > 0 ? result.start : NULL);
    }
    freeReceived(blocks, received);
    startMessage(MESSAGE_RETURN);
}

// Adds the arguments to the message that is started, and serves the answer until it returns.
static void finishCall(const Type *type, void **arguments, void *result) {
    isCopying = true;
    const char *listed = isListingInnerCalls() ? shownCalls : "";
    putSize(record->depth == 1);
    putSize(strlen(listed));
    putBytes(listed, strlen(listed));
    SentBlocks blocks = {0};
    SPAN_ON_STACK(parameters, type->parameters);
    packArguments(arguments, parameters);
    putWithBlocks(&blocks, parameters);
    sendMessage();
    for (size_t kind = receiveMessage(); kind != MESSAGE_RETURN; kind = receiveMessage()) {
        if (kind == MESSAGE_CALLBACK) {
            serveCallback(&blocks);
        } else if (kind == MESSAGE_INNER_CALL && *listed) {
            takeInnerCall(&blocks);
        } else {
            onBadMessage();
        }
        sendMessage();
    }
    takeChanges(&blocks);
    if (result) {
        takeValues(&blocks, (Span){type->result, result, 1});
    }
    // The copies in a result are the suite's now. It may keep them, or free them as it does a Grid.
    free(blocks.received.items);
    free(blocks.items);
    isCopying = false;
}

void callProxied(const Type *type, size_t proxy, void **arguments, void *result) {
    startMessage(MESSAGE_CALLBACK);
    putSize(type->number);
    putSize(proxy);
    finishCall(type, arguments, result);
}

void answerCall(const StepFunction *function, void **arguments, void *result) {
    if (!isOwn(function)) {
        callLoaded(function, arguments, result);
        return;
    }
    startMessage(MESSAGE_CALL);
    putSize(function->index);
    finishCall(function->layout, arguments, result);
}

size_t heapInUse(void) {
    startMessage(MESSAGE_HEAP);
    return askFor(MESSAGE_HEAP);
}
