#include "23-queries/asking.h"
#include "kit/shapes/randomWorlds.h"
#include "kit/shapes/units.h"

#define TILE block(64, 32, 16, 16)
#define RAMP_OF_45 POLYGON({20, 40}, {60, 0}, {60, 40})

START_TEST(hits_a_tile_when_it_runs_along_the_tile_s_edge) {
    checkRay(vec(0, 32), vec(200, 0), TILE, hitAt(0.32, -1, 0));
}
END_TEST

START_TEST(hits_the_face_of_a_box__a_polygon_or_a_segment) {
    checkRay(vec(0, 20), vec(128, 32), TILE, hitAt(0.5, -1, 0));
    checkRay(vec(63.5, 40), vec(2, 0), TILE, hitAt(0.25, -1, 0));
    checkRay(vec(0, 15), vec(80, 0), POLYGON({20, 30}, {60, 0}, {60, 30}), hitAt(0.5, -0.6, -0.8));
    checkRay(vec(0, 15), vec(80, 0), POLYGON({20, 30}, {60, 0}), hitAt(0.5, -0.6, -0.8));
}
END_TEST

START_TEST(misses_a_wall_that_it_passes__leaves_or_does_not_reach) {
    checkRay(vec(0, 31), vec(200, 0), TILE, MISS);
    checkRay(vec(0, 40), vec(-200, 0), TILE, MISS);
    checkRay(vec(0, 40), vec(60, 0), TILE, MISS);
    checkRay(vec(0, 10), vec(40, 0), RAMP_OF_45, MISS);
}
END_TEST

START_TEST(reaches_RAY_RADIUS_to_each_side__and_no_further) {
    checkRay(vec(0, 32 - 0.5 * RAY_RADIUS), vec(200, 0), TILE, hitAt(0.32, -1, 0));
    checkRay(vec(0, 32 - 1.5 * RAY_RADIUS), vec(200, 0), TILE, MISS);
    checkRay(vec(70, 32 - RAY_RADIUS), vec(200, 0), TILE, MISS);
}
END_TEST

START_TEST(hits_at_once_from_inside_a_wall__whichever_way_it_points) {
    checkRay(vec(78, 40), vec(200, 0), TILE, hitAt(0, 1, 0));
    checkRay(vec(78, 40), vec(-200, 0), TILE, hitAt(0, 1, 0));
    checkRay(vec(70, 32), vec(200, 0), TILE, hitAt(0, 0, -1));
    checkRay(vec(44, 17), vec(0, -20), POLYGON({20, 30}, {60, 0}, {60, 30}), hitAt(0, -0.6, -0.8));
}
END_TEST

START_TEST(leaves_the_face_that_it_starts_on) {
    checkRay(vec(70, 32), vec(30, -10), TILE, MISS);
    checkRay(vec(64, 32), vec(30, -10), TILE, MISS);
}
END_TEST

START_TEST(is_outside_a_polygon_in_the_empty_corner_of_its_box) {
    Wall ramp = POLYGON({20, 30}, {60, 0}, {60, 30});
    checkRay(vec(40, 5), vec(0, 20), ramp, hitAt(0.5, -0.6, -0.8));
    checkRay(vec(40, 5), vec(0, 5), ramp, MISS);
    checkRay(vec(40, 25), vec(0, -20), POLYGON({20, 30}, {60, 0}), hitAt(0.5, 0.6, 0.8));
}
END_TEST

START_TEST(misses_from_outside_if_the_ray_has_no_length) {
    checkRay(vec(0, 0), vec(0, 0), TILE, MISS);
}
END_TEST

START_TEST(hits_a_wall_of_any_size__from_any_distance) {
    double distance = anyMagnitude(-5, 6);
    double size = anyMagnitude(-5, 6);
    double time = anyWhole(1, 9) / 10.0;
    Vec2 point = {0, size * anyWhole(1, 7) / 8};
    Vec2 move = {distance, distance * anyNumber(-2, 2)};
    Wall wall = block(0, 0, anyMagnitude(-5, 6), size);
    checkRayOnce(along(point, move, -time), move, &wall, hitAt(time, -1, 0));
}
END_TEST

/* `wall` is the place in world.walls of the one that is hit, or past their end for the mover. */
static void checkCast(World world, Vec2 origin, Vec2 move, Hit expected, size_t wall) {
    FOR_EACH_POSE (pose) {
        World shown = *poseWorld(pose, &world);
        World asked = prepared(&shown, pose.shifted ? SIDE : 0);
        Contact got = tryRay(&asked, &shown, posePoint(pose, origin), poseVec(pose, move));
        freeGrid(&asked);
        drawRayHit(AS_EXPECTED, posePoint(pose, origin), poseVec(pose, move),
                   poseHit(pose, expected));
        size_t posed = wall < world.count ? poseIndex(pose, wall, world.count) : asked.count;
        assertContact(&asked, got, poseHit(pose, expected),
                      expected.hit ? wallAt(&asked, posed) : NULL);
    }
}

START_TEST(does_not_pass_through_the_seam_between_two_tiles) {
    World world = LEVEL(block(64, 16, 16, 16), TILE);
    Contact got = tryRay(&world, &world, vec(0, 32), vec(200, 0));
    assertContact(&world, got, hitAt(0.32, -1, 0), &world.walls[got.wall == &world.walls[1]]);
}
END_TEST

START_TEST(finds_the_nearest_wall__whatever_their_order_and_size) {
    World world = LEVEL(block(150, -100, 300, 300), TILE, block(100, 36, 4, 8));
    checkCast(world, vec(0, 40), vec(200, 0), hitAt(0.32, -1, 0), 1);
    checkCast(world, vec(90, 40), vec(100, 0), hitAt(0.1, -1, 0), 2);
    checkCast(world, vec(110, 40), vec(-100, 0), hitAt(0.06, 1, 0), 2);
    checkCast(world, vec(70, 33), vec(200, 0), hitAt(0, 0, -1), 1);
}
END_TEST

START_TEST(goes_on_past_a_wall_that_it_only_comes_near) {
    checkCast(LEVEL(RAMP_OF_45), vec(0, 10), vec(40, 0), MISS, 0);
    checkCast(LEVEL(RAMP_OF_45, block(64, -40, 16, 40)), vec(0, 40), vec(80, -60),
              hitAt(0.8, -1, 0), 1);
    checkCast(LEVEL(POLYGON({16, 16}, {32, 16}, {32, 0}), block(112, -96, 16, 16)), vec(0, 24),
              vec(200, -200), hitAt(0.56, -1, 0), 1);
    checkCast(levelOf(NULL, 0), vec(0, 10), vec(40, 0), MISS, 0);
}
END_TEST

START_TEST(hits_only_what_is_on_the_world_s_layers) {
    World world = LEVEL(onLayers(block(26, 35, 10, 10), COINS), TILE,
                        onLayers(block(100, 32, 16, 16), ENEMIES),
                        onLayers(block(4, 32, 4, 16), LAYER_SOLID | LAYER_OFF));
    checkCast(world, vec(0, 40), vec(200, 0), hitAt(0.32, -1, 0), 1);
    checkCast(withLayers(&world, LAYER_SOLID | COINS), vec(0, 40), vec(200, 0), hitAt(0.13, -1, 0),
              0);
    checkCast(withLayers(&world, ENEMIES), vec(0, 40), vec(200, 0), hitAt(0.5, -1, 0), 2);
}
END_TEST

START_TEST(hits_movers__and_one_way_walls_from_every_side) {
    const Wall mover = movingAt(block(40, 32, 16, 16), vec(0, 500));
    checkCast(withMovers(LEVEL(TILE), &mover, 1), vec(0, 40), vec(200, 0), hitAt(0.2, -1, 0), 1);
    checkCast(LEVEL(asOneWay(TILE)), vec(0, 40), vec(200, 0), hitAt(0.32, -1, 0), 0);
}
END_TEST

START_TEST(tells_a_floor_from_a_wall_by_the_world_s_limit) {
    World world = LEVEL(RAMP_OF_45);
    for (int limit = 50; limit >= 40; limit -= 10) {
        world.settings.maxSlopeAngle = limit;
        Contact got = tryRay(&world, &world, vec(40, 0), vec(0, 40));
        Surface expected = limit > 45 ? SURFACE_FLOOR : SURFACE_WALL;
        returnedMore(", %s", surfaceName(got.surface));
        ck_assert_that(got.hit && got.surface == expected, "a hit with %s", surfaceName(expected));
    }
    world = LEVEL(TILE);
    Contact got = tryRay(&world, &world, vec(70, 33), vec(200, 0));
    returnedMore(", %s", surfaceName(got.surface));
    ck_assert_that(got.hit && got.surface == SURFACE_FLOOR, "a hit with SURFACE_FLOOR");
}
END_TEST

/* A ray meets a field of tiles at its edge. Another tile is then slipped in front of that one. */
static void checkNeverSees(size_t tile, const char *where) {
    Wall *walls = fieldOfTiles(FIELD);
    World world = withGrid(levelOf(walls, FIELD), SIDE);
    called("castRay(origin = (-40, 8), move = (1000, 0))\nat a field of %d tiles, in a grid",
           FIELD);
    moveUnfiled(&world, walls, tile, (Box){-20, 0, SIDE, SIDE});
    Contact got = castRay(&world, vec(-40, 8), vec(1000, 0));
    freeGrid(&world);
    returned("a search that looked %s", where);
    ck_assert_that(got.wall != &walls[tile], "a search that ends at the first tile");
    assertContact(&world, returnedContact(&world, got), hitAt(0.04, -1, 0), &walls[0]);
}

START_TEST(looks_neither_far_from_the_ray_nor_far_past_its_first_hit) {
    checkNeverSees(FIELD / 2, "250 away from the ray");
    checkNeverSees(20, "320 past the hit");
}
END_TEST

/* Two long walls share a cell, and the ray hits one near its start and the other near its end. */
START_TEST(does_not_search_on_to_a_later_hit_that_it_does_not_keep) {
    Wall near = block(10, 0, 900, 900), far = POLYGON({10, 900}, {910, 0});
    for (int order = 0; order < 2; order++) {
        World shown = LEVEL(order ? near : far, order ? far : near, block(320, 0, SIDE, SIDE));
        World world = prepared(&shown, SIDE);
        moveUnfiled(&world, (Wall *)world.walls, 2, (Box){-20, 0, SIDE, SIDE});
        Contact got = tryRay(&world, &shown, vec(-40, 8), vec(1000, 0));
        freeGrid(&world);
        calledMore(
            "\nthe test has moved walls[2] to x -20 without telling the grid. So only a\nsearch that goes on to its old place can find it");
        returned("a search that looked at walls[2], 310 past the first hit");
        ck_assert_that(got.wall != &world.walls[2], "a search that ends at the first hit");
    }
}
END_TEST

/* It stands for the shape of a round body, which does not fill the corners of its box. */
static Face nearestToCentre(Box body, const Wall *wall) {
    return nearestFace(boxAt((Box){0}, centreOf(body)), wall);
}

static World anyLevel(void) {
    return anyWorld(polygonShape(), WITH_MOVERS | WITH_ONE_WAYS | WITH_LAYERS);
}

START_TEST(hits_nothing_earlier_than_the_wall_that_it_names__at_any_scale) {
    World level = anyLevel();
    Box start = boxAt((Box){0}, anyVec(80));
    Vec2 aim = anyMoveIn(&level, start);
    double unit = anyMagnitude(-7, 4);
    World shown = worldIn((Units){unit, unit}, &level);
    Vec2 origin = vecTimes(cornerOf(start), unit);
    Vec2 move = vecTimes(aim, unit * anyMagnitude(0, 2));
    World asked = prepared(&shown, unit * anyWhole(0, 30));
    Contact got = tryRay(&asked, &shown, origin, move);
    freeGrid(&asked);
    bool isRight = !got.hit;
    for (size_t i = 0; i < shown.count + shown.moverCount; i++) {
        const Wall *wall = i < shown.count ? &asked.walls[i] : &asked.movers[i - shown.count];
        if (!meetsWall(&asked, wall)) {
            continue;
        }
        /* A ray with no width never hits sooner than the real one. */
        Hit thin = sweptPolygon(boxAt((Box){0}, origin), move, wall);
        ck_assert_that(!thin.hit || (got.hit && got.time <= thin.time + TOLERANCE),
                       "a hit by time %g, when the ray reaches %s", thin.time,
                       wallName(&asked, wall));
        Hit hit = rayAgainstWall(origin, move, wall);
        ck_assert_that(!hit.hit || (got.hit && got.time <= hit.time + TOLERANCE), "%h, on %s", hit,
                       wallName(&asked, wall));
        isRight |= got.wall == wall && hit.hit && within(got.time, hit.time, TOLERANCE) &&
                   withinVec(got.normal, hit.normal, TOLERANCE);
    }
    ck_assert_that(isRight, "a miss, or the rayAgainstWall of a wall that the world meets");
}
END_TEST

static void castAcross(const World *world) {
    castRay(world, vec(0, 40), vec(200, 0));
}

START_TEST(casts_a_ray_and_leaves_nothing_allocated) {
    called("castRay(origin = (0, 40), move = (200, 0)), twice");
    checkAllocatesNothing(withCrowd(LEVEL(TILE), SIDE), castAcross);
}
END_TEST

START_TEST(finds_only_a_wall_that_it_starts_in__if_it_has_no_length) {
    checkCast(LEVEL(TILE), vec(0, 0), vec(0, 0), MISS, 0);
    checkCast(LEVEL(TILE), vec(70, 33), vec(0, 0), hitAt(0, 0, -1), 0);
}
END_TEST

/* `expected` has a letter for each wall and then each mover: y if the box overlaps it. */
static void checkOverlaps(World world, double cellSize, Box box, const char *expected) {
    World asked = prepared(&world, cellSize);
    const Overlaps *got = tryOverlaps(&asked, &world, box, MOST_WALLS);
    freeGrid(&asked);
    size_t count = 0;
    for (size_t i = 0; expected[i]; i++) {
        size_t number = i < world.count ? i : asked.count + i - world.count;
        count += expected[i] == 'y';
        ck_assert_that(got->isListed[number] == (expected[i] == 'y'), "%s %s",
                       wallName(&asked, wallAt(&asked, number)),
                       expected[i] == 'y' ? "among them" : "left out");
    }
    ck_assert_that(got->count == count, "a count of %d", (int)count);
}

static void checkOverlapsBothWays(World world, Box box, const char *expected) {
    checkOverlaps(world, 0, box, expected);
    checkOverlaps(world, SIDE, box, expected);
}

START_TEST(counts_every_overlap__and_lists_as_many_as_there_is_room_for) {
    World world =
        LEVEL(block(40, 0, 4, 4), block(2, 2, 4, 4), block(8, 2, 4, 4), block(2, 8, 4, 4));
    const size_t capacities[] = {2, 3, 4, 1, 0};
    for (size_t i = 0; i < COUNT_OF(capacities); i++) {
        const Overlaps *got = tryOverlaps(&world, &world, BODY, capacities[i]);
        ck_assert_that(got->count == 3 && !got->isListed[0],
                       "a count of 3, for walls[1], [2] and [3]");
    }
}
END_TEST

START_TEST(leaves_out_a_wall_that_is_only_touched_or_near) {
    checkOverlapsBothWays(LEVEL(block(10, 0, 8, 8), block(0, 9.999, 8, 8)), BODY, "ny");
    checkOverlapsBothWays(LEVEL(RAMP_OF_45), (Box){25, 5, 10, 10}, "n");
    checkOverlapsBothWays(LEVEL(RAMP_OF_45), (Box){50, 30, 0, 0}, "y");
}
END_TEST

START_TEST(tests_the_whole_box__even_in_a_world_for_round_bodies) {
    World world = LEVEL(block(9, 9, 5, 5));
    world.shape.nearest = nearestToCentre;
    checkOverlapsBothWays(world, BODY, "y");
}
END_TEST

START_TEST(finds_movers_and_one_way_walls__but_only_on_the_world_s_layers) {
    const Wall mover = block(2, 2, 4, 4);
    World world = LEVEL(asOneWay(block(0, 8, 16, 4)), onLayers(block(2, 2, 4, 4), COINS),
                        onLayers(block(4, 4, 4, 4), COINS | LAYER_OFF));
    world = withMovers(world, &mover, 1);
    checkOverlapsBothWays(world, BODY, "ynny");
    checkOverlapsBothWays(withLayers(&world, COINS), BODY, "nynn");
}
END_TEST

START_TEST(finds_thousands_of_walls__and_looks_only_near_the_box) {
    Wall *walls = fieldOfTiles(BIG_FIELD);
    World world = withGrid(levelOf(walls, BIG_FIELD), SIDE);
    const Overlaps *got = tryOverlaps(&world, &world, (Box){1, 1, 478, 1118}, BIG_FIELD);
    ck_assert_that(got->count == 2100, "a count of 2100");
    moveUnfiled(&world, walls, FIELD / 2, (Box){1, 1, 4, 4});
    got = tryOverlaps(&world, &world, BODY, 2);
    freeGrid(&world);
    returned("%g, from a search that looked 250 away from the box", (double)got->count);
    ck_assert_that(!got->isListed[FIELD / 2], "a search of the cells near the box");
}
END_TEST

START_TEST(finds_exactly_the_walls_that_a_box_is_inside__at_any_scale) {
    double unit = anyMagnitude(-7, 5);
    World level = anyLevel();
    World world = worldIn((Units){unit, unit}, &level);
    Box box = zoomBox(anyBox(30, 40), unit);
    char expected[MOST_WALLS] = "";
    for (size_t i = 0; i < world.count + world.moverCount; i++) {
        const Wall *wall = wallAt(&world, i);
        expected[i] = meetsWall(&world, wall) && nearestFace(box, wall).gap < 0 ? 'y' : 'n';
    }
    checkOverlaps(world, anyBool() ? unit * anyWhole(1, 30) : 0, box, expected);
}
END_TEST

static void lookAround(const World *world) {
    size_t found[1];
    findOverlaps(world, (Box){60, 30, 10, 10}, found, 1);
}

START_TEST(finds_overlaps_and_leaves_nothing_allocated) {
    called("findOverlaps(box = (60, 30, 10, 10), capacity = 1), twice");
    checkAllocatesNothing(withCrowd(LEVEL(TILE), SIDE), lookAround);
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("23-queries");
    showCallsTo("rayAgainstWall", NULL);
    layerNames[1] = "COINS";
    layerNames[2] = "ENEMIES";
    TCase *tests = tcase_create("rayAgainstWall");
    tcase_add_test(tests, hits_a_tile_when_it_runs_along_the_tile_s_edge);
    tcase_add_test(tests, hits_the_face_of_a_box__a_polygon_or_a_segment);
    tcase_add_test(tests, misses_a_wall_that_it_passes__leaves_or_does_not_reach);
    tcase_add_test(tests, reaches_RAY_RADIUS_to_each_side__and_no_further);
    tcase_add_test(tests, hits_at_once_from_inside_a_wall__whichever_way_it_points);
    tcase_add_test(tests, leaves_the_face_that_it_starts_on);
    tcase_add_test(tests, is_outside_a_polygon_in_the_empty_corner_of_its_box);
    tcase_add_test(tests, misses_from_outside_if_the_ray_has_no_length);
    tcase_add_property(tests, hits_a_wall_of_any_size__from_any_distance, 200);
    suite_add_tcase(suite, tests);

    tests = tcase_create("castRay");
    tcase_add_test(tests, does_not_pass_through_the_seam_between_two_tiles);
    tcase_add_test(tests, finds_the_nearest_wall__whatever_their_order_and_size);
    tcase_add_test(tests, goes_on_past_a_wall_that_it_only_comes_near);
    tcase_add_test(tests, hits_only_what_is_on_the_world_s_layers);
    tcase_add_test(tests, hits_movers__and_one_way_walls_from_every_side);
    tcase_add_test(tests, tells_a_floor_from_a_wall_by_the_world_s_limit);
    tcase_add_test(tests, looks_neither_far_from_the_ray_nor_far_past_its_first_hit);
    tcase_add_test(tests, does_not_search_on_to_a_later_hit_that_it_does_not_keep);
    tcase_add_property(tests, hits_nothing_earlier_than_the_wall_that_it_names__at_any_scale, 100);
    tcase_add_test(tests, casts_a_ray_and_leaves_nothing_allocated);
    tcase_add_test(tests, finds_only_a_wall_that_it_starts_in__if_it_has_no_length);
    suite_add_tcase(suite, tests);

    tests = tcase_create("findOverlaps");
    tcase_add_test(tests, counts_every_overlap__and_lists_as_many_as_there_is_room_for);
    tcase_add_test(tests, leaves_out_a_wall_that_is_only_touched_or_near);
    tcase_add_test(tests, tests_the_whole_box__even_in_a_world_for_round_bodies);
    tcase_add_test(tests, finds_movers_and_one_way_walls__but_only_on_the_world_s_layers);
    tcase_add_test(tests, finds_thousands_of_walls__and_looks_only_near_the_box);
    tcase_add_property(tests, finds_exactly_the_walls_that_a_box_is_inside__at_any_scale, 70);
    tcase_add_test(tests, finds_overlaps_and_leaves_nothing_allocated);
    suite_add_tcase(suite, tests);
    return suite;
}
