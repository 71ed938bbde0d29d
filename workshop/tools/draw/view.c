#include "draw/view.h"

#include <math.h>

/* Squares of numbers up to this still fit in a double. */
#define LARGEST 1e100

/* A result this many times the size of the action away would shrink the rest to nothing. */
#define GOT_REACH 3

/* A wall up to this many times the size of the action is never cropped. */
#define SHORT_WALL 1.25

/* To follow a shape, the view zooms out until it is this many times its size on each side. */
#define FOLLOW_REACH 3

/* Page units that stay free around a shape that the view follows. */
#define FOLLOW_MARGIN 14

static const Bounds NOWHERE = {INFINITY, INFINITY, -INFINITY, -INFINITY};

bool isDrawable(const PictureShape *shape) {
    for (size_t i = 0; i < edgeCount(shape); i++) {
        Edge edge = shapeEdge(shape, i);
        if (!(fabs(edge.from.x) + fabs(edge.from.y) + fabs(edge.to.x) + fabs(edge.to.y) <
              LARGEST)) {
            return false;
        }
    }
    return edgeCount(shape) > 0;
}

bool isScenery(const PictureShape *shape) {
    bool isMark = shape->kind == SHAPE_TEXT || shape->kind == SHAPE_POINT;
    bool isLabelledArrow = shape->kind == SHAPE_ARROW && shape->label[0];
    return shape->role <= AS_GUIDE && !isMark && !isLabelledArrow;
}

static bool isResult(const PictureShape *shape) {
    return shape->role == AS_GOT;
}

static bool isAction(const PictureShape *shape) {
    return !isScenery(shape) && !isResult(shape);
}

static double sizeOf(Bounds bounds) {
    return fmax(bounds.right - bounds.left, bounds.bottom - bounds.top);
}

static Bounds widenedBy(Bounds bounds, Picture picture, bool (*wanted)(const PictureShape *)) {
    for (size_t i = 0; i < picture.count; i++) {
        const PictureShape *shape = &picture.shapes[i];
        if (isDrawable(shape) && wanted(shape)) {
            bounds = joinedBounds(bounds, shapeBounds(shape));
        }
    }
    return bounds;
}

/* Each side of a wall that is within reach, and in place of the others a little of its near face.
 */
static Bounds partToShow(const PictureShape *wall, Bounds action, double reach) {
    double size = sizeOf(action), depth = size / 8;
    Bounds whole = shapeBounds(wall), limit = grownBounds(action, reach * size);
    PicturePoint near = nearestOnShape(wall, boundsCentre(action));
    if (!wall->label[0] && !boundsHold(limit, (Bounds){near.x, near.y, near.x, near.y})) {
        return NOWHERE;
    }
    if (sizeOf(whole) <= fmax(SHORT_WALL, wall->label[0] ? 2 * reach : 0) * size) {
        return whole;
    }
    return (Bounds){whole.left >= limit.left ? whole.left : fmax(whole.left, near.x - depth),
                    whole.top >= limit.top ? whole.top : fmax(whole.top, near.y - depth),
                    whole.right <= limit.right ? whole.right : fmin(whole.right, near.x + depth),
                    whole.bottom <= limit.bottom ? whole.bottom
                                                 : fmin(whole.bottom, near.y + depth)};
}

static Bounds actionOf(Picture picture) {
    Bounds action = widenedBy(NOWHERE, picture, isAction);
    if (!(sizeOf(action) > 0)) {
        action = widenedBy(action, picture, isScenery);
    }
    if (!(sizeOf(action) > 0)) {
        action = widenedBy(action, picture, isResult);
    }
    Bounds limit = grownBounds(action, GOT_REACH * sizeOf(action));
    for (size_t i = 0; i < picture.count; i++) {
        const PictureShape *shape = &picture.shapes[i];
        if (isDrawable(shape) && isResult(shape) &&
            (shape->label[0] || boundsHold(limit, shapeBounds(shape))) &&
            boundsHold(grownBounds(limit, 4 * sizeOf(limit)), shapeBounds(shape))) {
            action = joinedBounds(action, shapeBounds(shape));
        }
    }
    return action;
}

Bounds frameOf(Picture picture, double reach) {
    Bounds action = actionOf(picture);
    if (action.left > action.right) {
        return (Bounds){-1, -1, 1, 1};
    }
    if (sizeOf(action) < 1 / LARGEST) {
        return grownBounds(action, 1 + (fabs(action.left) + fabs(action.top)) / 1e9);
    }
    Bounds frame = action;
    for (size_t i = 0; i < picture.count; i++) {
        const PictureShape *shape = &picture.shapes[i];
        if (isDrawable(shape) && isScenery(shape)) {
            frame = joinedBounds(frame, partToShow(shape, action, reach));
        }
    }
    return frame;
}

double scaleToFit(Bounds frame, double width, double height) {
    return 1 / fmax((frame.right - frame.left) / width, (frame.bottom - frame.top) / height);
}

enum { TOP_LAYER = 2 * ROLE_COUNT };

/* Areas go behind arrows and dots. A normal is short, so it goes in front of those too. */
static int layerOf(const PictureShape *shape) {
    if (shape->kind != SHAPE_ARROW && shape->kind != SHAPE_POINT) {
        return (int)shape->role;
    }
    return shape->role == AS_NORMAL ? TOP_LAYER : ROLE_COUNT + (int)shape->role;
}

PicturePoint onViewport(Viewport viewport, PicturePoint point) {
    PicturePoint middle = boundsCentre(viewport.page);
    return (PicturePoint){middle.x + (point.x - viewport.centre.x) * viewport.scale,
                          middle.y + (point.y - viewport.centre.y) * viewport.scale};
}

Bounds worldShown(Viewport viewport, double margin) {
    return boundsAround(viewport.centre,
                        ((viewport.page.right - viewport.page.left) / 2 - margin) / viewport.scale,
                        ((viewport.page.bottom - viewport.page.top) / 2 - margin) / viewport.scale);
}

/* All of a shape, but of a wall only enough to put its label on. */
static Bounds partToFollow(const PictureShape *shape, PicturePoint centre) {
    if (!isScenery(shape)) {
        return shapeBounds(shape);
    }
    return boundsAround(shape->label[0] ? nearestOnShape(shape, centre) : centre, 0, 0);
}

Viewport viewportFollowing(Viewport viewport, Picture picture) {
    Bounds shown = worldShown(viewport, FOLLOW_MARGIN), wanted = shown;
    Bounds limit = grownBounds(shown, FOLLOW_REACH * sizeOf(shown));
    for (size_t i = 0; i < picture.count; i++) {
        Bounds part = partToFollow(&picture.shapes[i], viewport.centre);
        if (isDrawable(&picture.shapes[i]) && boundsHold(limit, part)) {
            wanted = joinedBounds(wanted, part);
        }
    }
    if (boundsHold(shown, wanted)) {
        return viewport;
    }
    double zoom = scaleToFit(wanted, shown.right - shown.left, shown.bottom - shown.top);
    return (Viewport){boundsCentre(wanted), viewport.scale * zoom, viewport.page};
}

static bool hasNaN(const PictureShape *shape) {
    bool found = false;
    for (size_t i = 0; i < edgeCount(shape); i++) {
        Edge edge = shapeEdge(shape, i);
        found |= isnan(edge.from.x) || isnan(edge.from.y) || isnan(edge.to.x) || isnan(edge.to.y);
    }
    return found;
}

static PictureShape onPage(PictureShape shape, Viewport viewport) {
    for (size_t i = 0; i < SHAPE_MAX_POINTS; i++) {
        shape.points[i] = onViewport(viewport, shape.points[i]);
    }
    shape.radius = fabs(shape.radius) * viewport.scale;
    shape.label[SHAPE_MAX_LABEL - 1] = '\0';
    return shape;
}

static const char *whereOff(Bounds bounds, Bounds page) {
    double left = page.left - bounds.left, right = bounds.right - page.right;
    double above = page.top - bounds.top, below = bounds.bottom - page.bottom;
    if (fmax(left, right) > fmax(above, below)) {
        return left > right ? "got is far off to the left" : "got is far off to the right";
    }
    return above > below ? "got is far above" : "got is far below";
}

static void addToView(View *view, const PictureShape *shape, Bounds page) {
    if (!isDrawable(shape)) {
        view->gotNote = isResult(shape) ? "got is too far off to draw" : view->gotNote;
        return;
    }
    Bounds bounds = shapeBounds(shape);
    if (isResult(shape) && !boundsHold(page, bounds)) {
        view->gotNote = whereOff(bounds, page);
    }
    if (boundsMeet(bounds, page) && view->count < PICTURE_MAX_SHAPES) {
        view->shapes[view->count++] = *shape;
    }
}

void fillView(View *view, Picture picture, Viewport viewport) {
    view->count = 0;
    view->gotNote = NULL;
    view->hasBackdrop = false;
    for (int layer = 0; layer <= TOP_LAYER; layer++) {
        for (size_t i = 0; i < picture.count; i++) {
            const PictureShape *shape = &picture.shapes[i];
            if (layerOf(shape) != layer) {
                continue;
            }
            if (isDrawable(shape)) {
                PictureShape placed = onPage(*shape, viewport);
                addToView(view, &placed, viewport.page);
            } else if (isResult(shape)) {
                view->gotNote =
                    hasNaN(shape) ? "got is NaN: not a number" : "got is too far off to draw";
            }
        }
    }
}

const char *roleName(Role role) {
    static const char *const names[ROLE_COUNT] = {
        [AS_WALL] = "wall",         [AS_OTHER] = "moving or one-way",
        [AS_GUIDE] = "guide",       [AS_START] = "start",
        [AS_MOVE] = "move",         [AS_NORMAL] = "normal",
        [AS_EXPECTED] = "expected", [AS_GOT] = "got"};
    return names[role];
}

size_t characterCount(const char *text) {
    size_t count = 0;
    for (; characterSize(text); text += characterSize(text)) {
        count++;
    }
    return count;
}
