/* A session and its picture on a page: page/playground/viewer.ts is the other half. None of
 * the learner's code runs here. Plans and frames come from simulation.c, in a worker, as bytes.
 */
#include "playground/session/keys.h"
#include "playground/view/view.h"
#include "playground/world/pixelWalk.h"
#include "site/host/page.h"

#include <stdlib.h>

/* A pointer steers along an axis once it is this far off, and by this share of its distance. */
#define DEAD_ZONE 12
#define LEAST_SHARE 0.38

FROM_PAGE(addPoint) void addPoint(double x, double y);
FROM_PAGE(addRoundedBox) void addRoundedBox(double x, double y, double w, double h, double radius);
FROM_PAGE(fillPath) void fillPath(unsigned colour, double opacity);
FROM_PAGE(strokePath) void strokePath(unsigned colour, double width, double dash, double gap);
FROM_PAGE(endPath) void endPath(void);
FROM_PAGE(measureText) double measureText(const char *text, double size, Typeface face);
FROM_PAGE(fillText) void fillText(const char *text, double x, double y, unsigned colour);
FROM_PAGE(clipToBox) void clipToBox(double x, double y, double w, double h);
FROM_PAGE(tell) void tell(const char *kind, const char *key, const char *text, bool isOn);

static Session session;
static bool isDark;
static PicturePoint anchor;

/* The page reads and writes these. */
static Plan plan;
static Exchange exchange;
static char inbox[4096];

static void finishPath(Pen pen) {
    if (pen.opacity > 0) {
        fillPath(colourOf(pen.fill, isDark), pen.opacity);
    }
    if (pen.width > 0) {
        strokePath(colourOf(pen.line, isDark), pen.width, pen.dash, pen.gap);
    }
    endPath();
}

static void drawPath(Canvas *canvas, const PicturePoint *points, size_t count, Pen pen) {
    (void)canvas;
    for (size_t i = 0; i < count + (count > 2); i++) {
        addPoint(points[i % count].x, points[i % count].y);
    }
    finishPath(pen);
}

static void drawBox(Canvas *canvas, Bounds box, double radius, Pen pen) {
    (void)canvas;
    addRoundedBox(box.left, box.top, box.right - box.left, box.bottom - box.top, radius);
    finishPath(pen);
}

static void drawCircle(Canvas *canvas, PicturePoint centre, double radius, Pen pen) {
    drawBox(canvas, boundsAround(centre, radius, radius), radius, pen);
}

static double widthOfText(Canvas *canvas, Font font, const char *text) {
    (void)canvas;
    return measureText(text, font.size, font.face);
}

static void drawText(Canvas *canvas, PicturePoint at, Font font, const char *text) {
    fillText(text, at.x - font.anchor * widthOfText(canvas, font, text), at.y,
             colourOf(font.tone, isDark));
}

static void clipToPage(Canvas *canvas) {
    Bounds page = canvas->page;
    clipToBox(page.left, page.top, page.right - page.left, page.bottom - page.top);
}

EXPORTED(paint) void paintPage(double width, double height, bool onDark, double seconds);
void paintPage(double width, double height, bool onDark, double seconds) {
    Canvas canvas = {{0, 0, width, height}, NULL,      drawPath, drawCircle, drawBox, drawText,
                     widthOfText,           clipToPage};
    isDark = onDark;
    session.seconds = seconds;
    anchor = paintSession(&canvas, &session, canvas.page);
}

/* Tells the page all that it shows around the picture. */
EXPORTED(describe) void describe(void);
void describe(void) {
    static const char *const groups[] = {"scene", "stop", "mistake", "action"};
    Button buttons[MAX_BUTTONS];
    for (size_t i = 0, count = listButtons(&session, buttons); i < count; i++) {
        tell(groups[buttons[i].group], buttons[i].key, buttons[i].label, buttons[i].isOn);
    }
    const Scene *scene = sceneAt(session.controls.scene);
    for (const KeyHelp *help = scene->keys; help->keys; help++) {
        tell("help", help->keys, help->meaning, false);
    }
    for (const KeyHelp *button = scene->touch; button->keys; button++) {
        tell("touch", button->keys, button->meaning, false);
    }
    tell("sideOn", "", "", scene->isSideOn);
    if (scene->stepThatRunsUnchanged) {
        tell("file", "", scene->stepThatRunsUnchanged, false);
    }
    for (Owner owner = OWNER_LEARNER; owner <= OWNER_NOBODY; owner++) {
        tell("owner", ownerName(owner), ownedBy(&session, owner).text, owner == OWNER_LEARNER);
    }
    tell("advice", "", adviceFor(&session), false);
    tell("problem", "", currentProblem(&session) ? currentProblem(&session)->title : "", false);
    Draft report;
    printReport(startDraft(&report), &session);
    tell("report", "", finishDraft(&report), false);
    free(report.text);
}

EXPORTED(place) void *placeOf(int which);
void *placeOf(int which) {
    return (void *[]){&plan, &exchange, inbox}[which];
}

EXPORTED(size) size_t sizeOfPlace(int which);
size_t sizeOfPlace(int which) {
    return (size_t[]){sizeof plan, sizeof exchange, sizeof inbox}[which];
}

/* The key's name is in the inbox. */
EXPORTED(key) bool takeKey(bool isDown, bool isRepeat);
bool takeKey(bool isDown, bool isRepeat) {
    if (!isDown) {
        releaseKey(&session, inbox);
    }
    return isDown && pressKey(&session, inbox, isRepeat);
}

static unsigned heldToward(double offset, double distance, Held negative, Held positive) {
    return fabs(offset) < fmax(DEAD_ZONE, LEAST_SHARE * distance) ? 0
           : offset < 0                                           ? negative
                                                                  : positive;
}

/* Holds the arrow keys that lead to this point of the picture, or else none. */
EXPORTED(steer) void steer(bool isHeld, double x, double y);
void steer(bool isHeld, double x, double y) {
    Point way = isHeld ? pointAt(x - anchor.x, y - anchor.y) : (Point){0};
    unsigned others = session.keysDown & ~(unsigned)(HELD_LEFT | HELD_RIGHT | HELD_UP | HELD_DOWN);
    holdKeys(&session, others | heldToward(way.x, sizeOf(way), HELD_LEFT, HELD_RIGHT) |
                           heldToward(way.y, sizeOf(way), HELD_UP, HELD_DOWN));
}

EXPORTED(takePlan) void takePlanFromPage(void);
void takePlanFromPage(void) {
    takePlan(&session, &plan);
}

/* If one is due, the exchange is now a request for it. */
EXPORTED(askForFrame) bool askIfDue(void);
bool askIfDue(void) {
    if (wantsFrame(&session)) {
        askForFrame(&session, &exchange);
    }
    return wantsFrame(&session);
}

/* The inbox has what was printed, or else why the worker gave no answer. */
EXPORTED(takeFrame) void takeFrameFromPage(bool wasAnswered);
void takeFrameFromPage(bool wasAnswered) {
    if (!wasAnswered) {
        SET_TEXT(exchange.problem.title, "The code was stopped");
        SET_TEXT(exchange.problem.detail, "%.1500s", inbox);
    }
    takeFrame(&session, &exchange, wasAnswered ? inbox : "");
}

EXPORTED(walkFrontRoom) void walkFrontRoom(void);
void walkFrontRoom(void) {
    SET_TEXT(session.plan.simulation, "none is needed");
    askForFrame(&session, &exchange);
    Frame *frame = &exchange.frame;
    frame->after = frame->before;
    Box pad = levelAt(SCENE_ROOM)->pad;
    frame->pressed = unit(heldDirection(exchange.controls.held));
    frame->after.centre =
        walkByPixels(frame, times(frame->pressed, roomScene.speed * FRAME_SECONDS),
                     exchange.controls.isOn[SWITCH_STOP]);
    frame->after.onPad = sizeOf(minus(frame->after.centre, centreOf(pad))) < 0.8 * pad.w;
    takeFrame(&session, &exchange, "");
}
