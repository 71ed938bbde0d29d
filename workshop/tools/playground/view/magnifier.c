/* The paused frame, close up. It draws only what the running code was seen to ask and to get. */
#include "painter.h"

#define CAPTION_HEIGHT 144
#define PADDING 96
#define NORMAL_LENGTH 60

/* The least that is shown, in the scene's units. */
#define SMALLEST_VIEW 1.5

typedef struct {
    Point across, down; /* the plane of the picture */
    Point tip;          /* the point of the body that is followed, from its centre */
    Viewport viewport;
} Projection;

static Point inPlane(const Projection *projection, Point point) {
    return pointAt(along(point, projection->across), along(point, projection->down));
}

/* Where the followed point is drawn at this time of an iteration's sweep. */
static Point pointOnSweep(const Projection *projection, const Iteration *iteration, double time) {
    Point centre = plus(iteration->from, times(iteration->move, time));
    return seenThrough(projection->viewport, inPlane(projection, plus(centre, projection->tip)));
}

/* The contact that this iteration makes, or else the last before it, or else the next. */
static const Iteration *nearestContact(const Frame *frame, size_t index) {
    const Iteration *found = NULL;
    for (size_t i = 0; i < frame->iterationCount && !(found && i > index); i++) {
        found = frame->iterations[i].hit ? &frame->iterations[i] : found;
    }
    return found;
}

/* In 3D a wall is best seen from above, and a floor from the side. */
static void choosePlane(Projection *projection, Point normal, Point move) {
    Point level = hypot(normal.x, normal.z) > 0 ? times(normal, -1) : move;
    if (fabs(sizeOf(normal) > 0 ? normal.y : move.y) < 1e-6) {
        projection->down = (Point){0, 0, 1};
    } else if (hypot(level.x, level.z) > 0) {
        projection->across = unit((Point){level.x, 0, level.z});
    }
}

/* The corner that touches; where a whole side does, the corner that leads. */
static Point tipOf(const Scene *scene, const Frame *frame, Point normal) {
    Point way = times(normal, -1);
    for (size_t i = 0; i < frame->iterationCount; i++) {
        bool counts = scene->body == BODY_BOX || sizeOf(way) == 0;
        way = plus(way, times(unit(frame->iterations[i].move), counts ? 1e-3 : 0));
    }
    Vec2 half = {frame->after.size.x / 2, frame->after.size.y / 2};
    return scene->body == BODY_BOX
               ? pointAt(copysign(half.x, way.x + 1e-6), copysign(half.y, way.y + 1e-6))
               : times(unit(way), half.x);
}

static Viewport viewportFor(const Projection *projection, const Frame *frame, size_t index,
                            Bounds page) {
    const Iteration *first = &frame->iterations[0], *shown = &frame->iterations[index];
    Point places[] = {first->from, plus(first->from, first->move), shown->from,
                      plus(shown->from, shown->move), frame->after.centre};
    Bounds seen = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Point place = inPlane(projection, plus(places[i], projection->tip));
        seen = joinedBounds(seen, boundsAround(onPicture(place), 0, 0));
    }
    Bounds least = boundsAround(boundsCentre(seen), SMALLEST_VIEW / 2, SMALLEST_VIEW / 2);
    return viewportFitting(joinedBounds(seen, least), grownBounds(page, -PADDING));
}

/* A 3D wall is drawn as the plane through its contact. */
static void paintContactPlane(Canvas *canvas, const Projection *projection,
                              const Iteration *contact) {
    Point at = pointOnSweep(projection, contact, contact->time);
    Point in = times(unit(inPlane(projection, contact->normal)), -2000),
          side = pointAt(in.y, -in.x);
    PicturePoint corners[] = {onPicture(plus(at, side)), onPicture(minus(at, side)),
                              onPicture(plus(at, in))};
    paintPolygon(canvas, corners, 3, solidPen(TONE_SOLID, AS_WALL, 2));
}

static void addLeftover(Painter painter, View *diagram, const Projection *projection,
                        size_t index) {
    const Iteration *shown = &painter.frame->iterations[index], *next = shown + 1;
    Point end = pointOnSweep(projection, shown, 1);
    if (shown->time < 1) {
        addStroke(painter.canvas, diagram, SHAPE_ARROW, AS_GOT,
                  pointOnSweep(projection, shown, shown->time), end);
        addLabel(diagram, AS_GOT, end, "leftover");
    }
    /* The room has one loop, which may slide without a call. Elsewhere the next sweep may belong
     * to another move. */
    if (index + 1 < painter.frame->iterationCount &&
        (shown->clip[0] || painter.scene == &roomScene) && sameText(next->caller, shown->caller) &&
        sizeOf(next->move) > 1e-6) {
        Point slid = pointOnSweep(projection, next, 1);
        addStroke(painter.canvas, diagram, SHAPE_LINE, AS_GUIDE, end, slid);
        addStroke(painter.canvas, diagram, SHAPE_ARROW, AS_EXPECTED,
                  pointOnSweep(projection, next, 0), slid);
        addLabel(diagram, AS_EXPECTED, slid, "next sweep");
    }
}

static void paintIteration(Painter painter, const Projection *projection, size_t index) {
    Canvas *canvas = painter.canvas;
    const Iteration *all = painter.frame->iterations, *shown = &all[index];
    View diagram;
    diagram.count = 0;
    for (size_t i = 0; i < index; i++) {
        addStroke(canvas, &diagram, SHAPE_ARROW, AS_GUIDE, pointOnSweep(projection, &all[i], 0),
                  pointOnSweep(projection, &all[i + 1], 0));
    }
    Point start = pointOnSweep(projection, shown, 0),
          stop = pointOnSweep(projection, shown, shown->time);
    addStroke(canvas, &diagram, SHAPE_ARROW, AS_MOVE, start, stop);
    addLabel(&diagram, AS_MOVE, between(start, stop, 0.4),
             sizeOf(minus(stop, start)) > 20 ? "sweep" : "");
    if (shown->hit) {
        Point normal = plus(stop, times(inPlane(projection, shown->normal), NORMAL_LENGTH));
        addLeftover(painter, &diagram, projection, index);
        addStroke(canvas, &diagram, SHAPE_ARROW, AS_NORMAL, stop, normal);
        addLabel(&diagram, AS_NORMAL, normal, "normal");
        addLabel(&diagram, AS_NORMAL, stop, "contact");
        paintCircle(canvas, onPicture(stop), 6, solidPen(TONE_PAPER, AS_NORMAL, 3));
    }
    finishDiagram(canvas, &diagram);
}

static void paintCloseUp(Painter painter, Bounds area) {
    Canvas *canvas = painter.canvas;
    const Frame *frame = painter.frame;
    size_t index = painter.session->iteration;
    const Iteration *contact = nearestContact(frame, index);
    Point normal = contact ? contact->normal : (Point){0};
    bool isFlat = painter.scene->body != BODY_BALL;
    Projection projection = {
        .across = {1, 0, 0}, .down = {0, 1, 0}, .tip = tipOf(painter.scene, frame, normal)};
    if (!isFlat) {
        choosePlane(&projection, normal, frame->iterations[0].move);
    }
    projection.viewport = viewportFor(&projection, frame, index, area);

    Bounds card = clipTo(canvas, area);
    if (isFlat) {
        paintWalls(painter, projection.viewport);
    } else if (contact) {
        paintContactPlane(canvas, &projection, contact);
    }
    Point centre =
        seenThrough(projection.viewport, inPlane(&projection, frame->iterations[index].from));
    paintBodyAt(painter, onPicture(centre), projection.viewport.scale,
                (Pen){TONE_BODY, 0.35, TONE_FAINT, 1.5, 0, 0});
    paintIteration(painter, &projection, index);
    const char *side = projection.down.z > 0 ? ", from above" : ", side on";
    paintText(
        canvas, (PicturePoint){area.right - 10, area.bottom - 16},
        (Font){14, TONE_QUIET, FONT_PLAIN, 1},
        say("magnified %g times%s", round(projection.viewport.scale), isFlat ? "" : side).text);
    clipTo(canvas, card);
    paintBox(canvas, area, 0, linePen(TONE_FAINT, 1));
}

static void paintFact(Canvas *canvas, Bounds *area, Tone tone, const char *name, Words fact) {
    paintText(canvas, (PicturePoint){area->left, area->top + 11}, (Font){16, tone, FONT_BOLD, 0},
              name);
    Bounds words = {area->left + 112, area->top, area->right, area->bottom};
    area->top +=
        4 + paintParagraph(canvas, words, (Font){16, TONE_INK, FONT_PLAIN, 0}, 22, fact.text);
}

static void paintFacts(Canvas *canvas, const Session *session, Bounds area) {
    const Iteration *shown = &session->frame.iterations[session->iteration];
    bool isRoom = session->controls.scene == SCENE_ROOM;
    paintFact(canvas, &area, AS_MOVE, "sweep", pointWords(session, shown->move));
    if (!shown->hit) {
        paintFact(canvas, &area, AS_NORMAL, "contact", say("none: nothing is in the way"));
        return;
    }
    paintFact(canvas, &area, AS_NORMAL, "contact",
              say("time %.3g, normal %s", shown->time, pointWords(session, shown->normal).text));
    paintFact(canvas, &area, AS_GOT, "leftover",
              pointWords(session, times(shown->move, fmax(0, 1 - shown->time))));
    if (shown->clip[0]) {
        paintFact(canvas, &area, AS_EXPECTED, shown->clip,
                  say(isRoom ? "%s to %s" : "velocity %s\nto %s",
                      pointWords(session, shown->beforeClip).text,
                      pointWords(session, shown->afterClip).text));
    } else if (isRoom) {
        paintFact(canvas, &area, AS_EXPECTED, "slide", say("was not called"));
    }
}

void paintMagnifier(Painter painter) {
    Canvas *canvas = painter.canvas;
    const Frame *frame = painter.frame;
    size_t index = painter.session->iteration;
    Bounds inside = grownBounds(canvas->page, -16);
    PicturePoint corner = {inside.left, inside.top + 10};
    Font heading = {18, TONE_INK, FONT_BOLD, 0};
    paintBox(canvas, grownBounds(canvas->page, -2), 10, solidPen(TONE_PAPER, TONE_INK, 2));
    inside.top += 30;
    if (frame->iterationCount == 0) {
        paintText(canvas, corner, heading, "No sweep in this frame");
        paintParagraph(
            canvas, inside, (Font){16, TONE_INK, FONT_PLAIN, 0}, 22,
            "The code looked for no contact. Press a direction, and go to the next iteration.");
        return;
    }
    paintText(canvas, corner, heading,
              say("Iteration %zu of %zu", index + 1, frame->iterationCount).text);
    paintText(canvas, (PicturePoint){inside.right, corner.y}, (Font){15, TONE_QUIET, FONT_PLAIN, 1},
              say("%s, frame %ld", frame->iterations[index].caller, frame->after.frame).text);
    double split = canvas->page.bottom - CAPTION_HEIGHT;
    paintCloseUp(painter, (Bounds){inside.left, inside.top, inside.right, split});
    paintFacts(canvas, painter.session,
               (Bounds){inside.left, split + 12, inside.right, canvas->page.bottom});
}
