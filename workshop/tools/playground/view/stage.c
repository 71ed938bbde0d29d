/* A flat scene: its walls and the body. */
#include "painter.h"

#define TRAIL_SPACING 5

static void paintPiece(Canvas *canvas, Viewport viewport, const Piece *piece, Pen pen) {
    PicturePoint corners[MAX_CORNERS];
    for (size_t i = 0; i < piece->cornerCount; i++) {
        corners[i] = onPicture(seenThrough(viewport, pointOf(piece->corners[i])));
    }
    paintPolygon(canvas, corners, piece->cornerCount, pen);
}

static void paintBoxThrough(Canvas *canvas, Viewport viewport, Box box, Pen pen) {
    Piece piece = boxPiece(box);
    paintPiece(canvas, viewport, &piece, pen);
}

/* Solid on top only, as it behaves. */
static void paintOneWay(Canvas *canvas, Viewport viewport, Box box, Tone fill, Tone top) {
    paintBoxThrough(canvas, viewport, box, fillPen(fill, 1));
    paintBoxThrough(canvas, viewport, (Box){box.x, box.y, box.w, 2 / viewport.scale},
                    fillPen(top, 1));
}

void paintWalls(Painter painter, Viewport viewport) {
    Canvas *canvas = painter.canvas;
    const Level *level = painter.level;
    /* In 3D the first piece is the ground. */
    const Piece *first = level->pieces + (painter.scene->body == BODY_BALL);
    const Piece *end = level->pieces + level->pieceCount;
    /* All outlines first and all insides over them, so that walls which touch look like one. */
    for (const Piece *piece = first; piece < end; piece++) {
        if (piece->kind <= PIECE_BORDER) {
            paintPiece(canvas, viewport, piece, linePen(AS_WALL, piece->cornerCount == 2 ? 5 : 4));
        }
    }
    for (const Piece *piece = first; piece < end; piece++) {
        Tone tone = piece->kind == PIECE_SHADED ? TONE_SHADE : TONE_SOLID;
        if (isGone(&painter.frame->after, (size_t)(piece - level->pieces))) {
            paintPiece(canvas, viewport, piece, (Pen){TONE_NONE, 0, TONE_FAINT, 1, 2, 4});
        } else if (piece->kind == PIECE_ONE_WAY) {
            paintOneWay(canvas, viewport, piece->box, tone, AS_WALL);
        } else if (piece->kind == PIECE_COIN) {
            paintCircle(canvas, onPicture(seenThrough(viewport, centreOf(piece->box))),
                        piece->box.w * viewport.scale / 2, solidPen(TONE_BODY, AS_GOT, 2));
        } else if (piece->kind == PIECE_BRICK) {
            paintPiece(canvas, viewport, piece, solidPen(TONE_ALERT, AS_GOT, 2));
        } else if (piece->cornerCount != 2) {
            paintPiece(canvas, viewport, piece,
                       solidPen(tone, level->cells ? TONE_SHADE : tone, 1));
        }
    }
    for (size_t i = 0; i < level->platformCount; i++) {
        Box box = level->platforms[i].box;
        box.x += painter.frame->after.moverShifts[i].x;
        box.y += painter.frame->after.moverShifts[i].y;
        if (level->platforms[i].oneWay) {
            paintOneWay(canvas, viewport, box, TONE_MOVER, AS_OTHER);
        } else {
            paintBoxThrough(canvas, viewport, box, solidPen(TONE_MOVER, AS_OTHER, 2));
        }
    }
}

static void paintTrail(Painter painter, Viewport viewport) {
    long now = painter.frame->after.frame;
    for (long frame = now - now % TRAIL_SPACING; frame > 0 && now - frame < TRAIL_LENGTH;
         frame -= TRAIL_SPACING) {
        Point at = seenThrough(viewport, painter.session->trail[frame % TRAIL_LENGTH]);
        double opacity = 0.6 * (1 - (double)(now - frame) / TRAIL_LENGTH);
        paintCircle(painter.canvas, onPicture(at), 3, fillPen(TONE_QUIET, opacity));
    }
}

void paintBodyAt(Painter painter, PicturePoint centre, double scale, Pen pen) {
    Vec2 size = painter.frame->after.size, half = {size.x * scale / 2, size.y * scale / 2};
    if (painter.scene->body == BODY_BOX) {
        Bounds box = boundsAround(centre, half.x, half.y);
        paintBox(painter.canvas, grownBounds(box, -pen.width / 2), 0, pen);
    } else {
        paintCircle(painter.canvas, centre, half.x, pen);
    }
}

static void paintCar(Painter painter, Viewport viewport) {
    static const struct {
        Box box;
        Tone tone;
    } parts[] = {{{-12, -12, 7, 24}, TONE_INK},
                 {{5, -12, 7, 24}, TONE_INK},
                 {{-16, -8, 33, 16}, TONE_BODY},
                 {{3, -5, 5, 10}, TONE_INK}};
    const SceneState *now = &painter.frame->after;
    double c = cos(now->heading), s = sin(now->heading);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        Piece piece = boxPiece(parts[i].box);
        for (Vec2 *at = piece.corners; at < piece.corners + 4; at++) {
            *at = flat(plus(now->centre, pointAt(at->x * c - at->y * s, at->x * s + at->y * c)));
        }
        paintPiece(painter.canvas, viewport, &piece, solidPen(parts[i].tone, TONE_INK, 1.5));
    }
}

static void paintRay(Canvas *canvas, Viewport viewport, const SceneState *now) {
    Point end = seenThrough(viewport, now->rayEnd);
    paintLine(canvas, (Edge){onPicture(seenThrough(viewport, now->centre)), onPicture(end)},
              (Pen){TONE_NONE, 0, AS_OTHER, 2, 6, 4});
    if (sizeOf(now->rayNormal) > 0) {
        PictureShape normal = {
            SHAPE_ARROW, AS_NORMAL,
            2,           {onPicture(end), onPicture(plus(end, times(now->rayNormal, 36)))},
            0,           ""};
        paintShape(canvas, &normal, 1.5);
        paintCircle(canvas, onPicture(end), 5, fillPen(AS_OTHER, 1));
    }
}

static void paintSpeed(Painter painter) {
    const SceneState *now = &painter.frame->after;
    double speed = sizeOf(minus(now->centre, painter.frame->before.centre)) * FRAMES_PER_SECOND;
    Words coins = coinWords(painter.session);
    Words words = say("speed %g%s%s", round(speed), *coins.text ? "    " : "", coins.text);
    if (painter.scene->isSideOn && painter.scene != &coinsScene) {
        words = say("%s    stored velocity %s%s", words.text,
                    pointWords(painter.session, now->velocity).text,
                    now->onFloor ? "    on the floor" : "");
    }
    Bounds page = painter.canvas->page;
    PicturePoint at = {page.left + 16, isNarrow(page) ? page.top + 30 : page.bottom - 20};
    Font font = {17, TONE_INK, FONT_PLAIN, 0};

    // A wall's outline may be behind the words.
    Bounds label = {at.x - 6, at.y - 13, at.x + textWidth(painter.canvas, font, words.text) + 6,
                    at.y + 13};
    paintBox(painter.canvas, label, 6, (Pen){.fill = TONE_PAPER, .opacity = 0.9});
    paintText(painter.canvas, at, font, words.text);
}

/* All of the level. A narrow page shows its whole height, and follows the body across. */
static Viewport stageViewport(Painter painter) {
    Bounds level = boundsOf(painter.level->bounds), page = painter.canvas->page;
    Viewport viewport = viewportFitting(level, page);
    if (isNarrow(page)) {
        viewport.scale = (page.bottom - page.top) / (level.bottom - level.top);
        double spare =
            fmax(0, level.right - level.left - (page.right - page.left) / viewport.scale) / 2;
        double away = painter.frame->after.centre.x - viewport.centre.x;
        viewport.centre.x += fmax(-spare, fmin(away, spare));
    }
    return viewport;
}

PicturePoint paintStage(Painter painter) {
    Canvas *canvas = painter.canvas;
    const Level *level = painter.level;
    bool isCar = painter.scene->body == BODY_CAR;
    Viewport viewport = stageViewport(painter);
    paintBox(canvas, viewport.page, 0, fillPen(isCar ? TONE_PAPER : TONE_SOLID, 1));

    /* The outside of the border goes on to the edge of the stage, with no line. */
    PicturePoint middle = onPicture(seenThrough(viewport, centreOf(level->bounds)));
    Bounds inside = boundsAround(middle, level->bounds.w * viewport.scale / 2 - 3,
                                 level->bounds.h * viewport.scale / 2 - 3);
    clipTo(canvas, overlapOf(inside, viewport.page));
    paintBox(canvas, canvas->page, 0, fillPen(TONE_PAPER, 1));
    if (level->pad.w > 0) {
        Pen pen = {AS_OTHER, painter.frame->after.onPad ? 0.7 : 0.1, AS_OTHER, 2, 4, 6};
        paintBoxThrough(canvas, viewport, level->pad, pen);
    }
    paintWalls(painter, viewport);
    clipTo(canvas, viewport.page);

    for (size_t i = 0; i < level->signCount; i++) {
        paintText(canvas, onPicture(seenThrough(viewport, level->signs[i].at)),
                  (Font){16, TONE_QUIET, FONT_PLAIN, 0.5}, level->signs[i].text);
    }
    paintTrail(painter, viewport);
    paintSpeed(painter);
    Point at = seenThrough(viewport, painter.frame->after.centre);
    paintBodyAt(painter, onPicture(at), viewport.scale,
                solidPen(isCar ? TONE_PAPER : TONE_BODY, TONE_INK, 2));
    if (sizeOf(painter.frame->after.rayEnd) > 0) {
        paintRay(canvas, viewport, &painter.frame->after);
    } else {
        paintThreeArrows(painter, at, viewport.scale);
    }
    if (isCar) {
        paintCar(painter, viewport); /* last, or the arrows would hide which way it faces */
    }
    return onPicture(at);
}
