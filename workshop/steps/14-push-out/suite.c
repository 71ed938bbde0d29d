#include "14-push-out/pushOut.h"
#include "kit/shapes/ramps.h"
#include "kit/shapes/randomWorlds.h"
#include "kit/shapes/units.h"

static const Face FREE = {{0, 0}, 0};

/* BODY is 3 deep in the floor, and 1 deep in the wall. */
static World corner(void) {
    static Wall walls[2];
    walls[0] = block(9, -50, 10, 57);
    walls[1] = block(-50, 7, 100, 10);
    return rampWorld(walls, 2);
}

/* The last `movers` of the world's walls become its movers. */
static World withMovers(World world, size_t movers) {
    world.count -= movers;
    world.movers = world.walls + world.count;
    world.moverCount = movers;
    return world;
}

/* The shape of a body that is 1 bigger all round than its box. */
static Face nearestToFatBody(Box body, const Wall *wall) {
    Face face = nearestFace(body, wall);
    return makeFace(face.normal, face.gap - 1);
}

static void showCase(const World *world, Box body) {
    showWorld(world);
    if (world->shape.nearest == nearestToFatBody) {
        calledMore("\nshape.nearest: makes every gap 1 smaller than nearestFace does");
    }
    drawBox(AS_START, body, NULL);
}

static void drawFace(Role role, Box body, Face face) {
    if (face.gap != 0) {
        drawBox(role, shiftBox(body, along(vec(0, 0), face.normal, -face.gap)), NULL);
    }
}

static Face tryDeepest(const World *world, Box body) {
    called("deepestOverlap(body = %b)", body);
    showCase(world, body);
    Face got = deepestOverlap(world, body);
    returned(got.gap == 0 ? "gap %g" : "gap %g, normal %v", got.gap, got.normal);
    drawFace(AS_GOT, body, got);
    return got;
}

static void assertFace(Box body, Face got, Face expected) {
    drawFace(AS_EXPECTED, body, expected);
    if (expected.gap == 0) {
        ck_assert_that(got.gap == 0, "gap 0");
        return;
    }
    ck_assert_that(within(got.gap, expected.gap, TOLERANCE) &&
                       withinVec(got.normal, expected.normal, TOLERANCE),
                   "gap %g, normal %v", expected.gap, expected.normal);
}

static void checkDeepest(World world, Box body, Face expected) {
    FOR_EACH_POSE (pose) {
        Box posed = poseBox(pose, body);
        assertFace(posed, tryDeepest(poseWorld(pose, &world), posed),
                   (Face){poseVec(pose, expected.normal), expected.gap});
    }
}

START_TEST(picks_the_wall_that_the_body_is_deepest_in) {
    checkDeepest(corner(), BODY, (Face){{0, -1}, -3});
}
END_TEST

START_TEST(looks_at_every_wall__wherever_the_deepest_is_in_the_list) {
    Wall walls[] = {block(-18, -50, 20, 100), block(-50, 7, 100, 10), block(9, -50, 10, 57)};
    checkDeepest(rampWorld(walls, 3), BODY, (Face){{0, -1}, -3});
}
END_TEST

START_TEST(gives_a_gap_of_0_when_the_body_is_free__or_only_touching) {
    checkDeepest(corner(), (Box){-20, -20, 10, 10}, FREE);
    checkDeepest(corner(), (Box){-1, -3, 10, 10}, FREE);
    checkDeepest(corner(), (Box){-1.005, -3.005, 10, 10}, FREE);
    checkDeepest(rampWorld(NULL, 0), BODY, FREE);
}
END_TEST

START_TEST(counts_the_movers_too) {
    checkDeepest(withMovers(corner(), 1), BODY, (Face){{0, -1}, -3});
}
END_TEST

START_TEST(skips_one_way_walls) {
    Wall walls[] = {asOneWay(block(-50, 7, 100, 10)), block(9, -50, 10, 57)};
    checkDeepest(rampWorld(walls, 2), BODY, (Face){{-1, 0}, -1});
}
END_TEST

START_TEST(keeps_the_first_of_two_that_are_as_deep) {
    Box body = {2, 0, 10, 10};
    for (size_t movers = 0; movers <= 2; movers++) {
        World world = withMovers(corner(), movers);
        assertFace(body, tryDeepest(&world, body), (Face){{-1, 0}, -3});
    }
}
END_TEST

START_TEST(measures_with_the_world_s_own_shape) {
    World world = corner();
    world.shape.nearest = nearestToFatBody;
    checkDeepest(world, BODY, (Face){{0, -1}, -4});
}
END_TEST

START_TEST(skips_walls_on_layers_that_the_world_does_not_meet) {
    Wall walls[] = {block(-50, 7, 100, 10), block(9, -50, 10, 57)};
    walls[0].layers = LAYER_OFF;
    World world = rampWorld(walls, 2);
    assertFace(BODY, tryDeepest(&world, BODY), (Face){{-1, 0}, -1});
}
END_TEST

START_TEST(does_not_treat_the_seam_between_two_tiles_as_a_way_out) {
    Wall tiles[] = {block(5, -1, 32, 32), block(-27, -1, 32, 32)};
    checkDeepest(rampWorld(tiles, 2), BODY, (Face){{0, -1}, -11});
}
END_TEST

START_TEST(reads_a_long_list_to_its_end) {
    static Wall posts[LONG_LIST];
    for (int i = 0; i < LONG_LIST; i++) {
        posts[LONG_LIST - 1 - i] = block(9 + 4 * i, 0, 2, 10);
    }
    World world = rampWorld(posts, LONG_LIST);
    assertFace(BODY, tryDeepest(&world, BODY), (Face){{-1, 0}, -1});
}
END_TEST

static World anyClutter(void) {
    return anyWorld(corner().shape, WITH_MOVERS | WITH_ONE_WAYS | WITH_LAYERS);
}

START_TEST(gives_the_face_of_a_solid_wall__and_none_is_deeper) {
    World world = anyClutter();
    world.settings.skin = anyMagnitude(-2, 1);
    Units units = anyUnits();
    world = worldIn(units, &world);
    Box body = boxIn(units, anyBox(30, 20));
    Face got = tryDeepest(&world, body);
    bool real = got.gap == 0;
    for (size_t i = 0; i < world.count + world.moverCount; i++) {
        const Wall *wall = wallAt(&world, i);
        Face face = wayOut(&world, body, wall);
        if (!wall->oneWay && face.gap < 0) {
            ck_assert_that(got.gap <= face.gap + TOLERANCE, "a gap as deep as the %g of %s",
                           face.gap, wallName(&world, wall));
            real |= within(got.gap, face.gap, TOLERANCE) &&
                    withinVec(got.normal, face.normal, TOLERANCE);
        }
    }
    ck_assert_that(real, "gap 0, or the wayOut of a solid wall that the body is in");
}
END_TEST

static bool tryPush(const World *world, Box *body) {
    called("pushOut(*body = %b)", *body);
    showCase(world, *body);
    bool got = pushOut(world, body);
    returned("%t, with *body = %b", got, *body);
    drawBox(AS_GOT, *body, NULL);
    return got;
}

static void checkPush(const World *world, Box body, bool freed, Box end) {
    bool got = tryPush(world, &body);
    drawBox(AS_EXPECTED, end, NULL);
    ck_assert_that(got == freed && withinVec(cornerOf(body), cornerOf(end), MOVE_TOLERANCE) &&
                       body.w == end.w && body.h == end.h,
                   "%t, with *body = %b", freed, end);
}

static void checkPushEveryWay(World world, Box body, bool freed, Vec2 end) {
    FOR_EACH_POSE (pose) {
        checkPush(poseWorld(pose, &world), poseBox(pose, body), freed,
                  poseBox(pose, boxAt(body, end)));
    }
}

START_TEST(pushes_out_of_the_floor__then_out_of_the_wall__to_one_skin_from_each) {
    checkPushEveryWay(corner(), BODY, true, vec(-1.01, -3.01));
}
END_TEST

START_TEST(takes_the_skin_from_the_world_s_settings) {
    World world = corner();
    world.settings.skin = 0.5;
    checkPushEveryWay(world, BODY, true, vec(-1.5, -3.5));
}
END_TEST

START_TEST(frees_a_body_of_any_size__from_any_depth) {
    World lesson = corner();
    lesson.settings.skin = 1;
    for (size_t i = 0; i < COUNT_OF(EXTREME_UNITS); i++) {
        Units units = EXTREME_UNITS[i];
        World world = worldIn(units, &lesson);
        checkPush(&world, boxIn(units, (Box){0, 1, 10, 10}), true,
                  boxIn(units, (Box){-2, -4, 10, 10}));
    }
}
END_TEST

START_TEST(leaves_a_free_body_where_it_is__even_one_that_touches) {
    checkPushEveryWay(corner(), (Box){-1, -3.004, 10, 10}, true, vec(-1, -3.004));
    checkPushEveryWay(rampWorld(NULL, 0), BODY, true, vec(0, 0));
}
END_TEST

START_TEST(lifts_a_body_out_of_a_tiled_floor__with_no_sideways_push) {
    Wall tiles[] = {block(9, 7, 16, 16), block(-7, 7, 16, 16)};
    checkPushEveryWay(rampWorld(tiles, 2), BODY, true, vec(0, -3.01));
}
END_TEST

START_TEST(takes_the_shortest_way_out_of_a_thin_wall__and_out_of_the_slightest_overlap) {
    Wall thin = block(2, -20, 2, 50);
    checkPushEveryWay(rampWorld(&thin, 1), BODY, true, vec(4.01, 0));
    checkPushEveryWay(rampWorld(&thin, 1), (Box){4 - 1e-8, 0, 10, 10}, true, vec(4.01, 0));
}
END_TEST

START_TEST(gives_up_where_there_is_no_room__and_leaves_the_body_as_it_was) {
    Wall sides[] = {block(-18, -50, 20, 100), block(9, -50, 20, 100)};
    checkPushEveryWay(rampWorld(sides, 2), BODY, false, vec(0, 0));
}
END_TEST

/* Each pebble pushes the body by 3 onto the next: up, left, up, left and so on. */
START_TEST(makes_up_to_MAX_PUSHES_pushes__and_looks_again_after_the_last) {
    Wall pebbles[MAX_PUSHES + 1];
    Box at = BODY;
    Box end = BODY;
    for (int i = 0; i <= MAX_PUSHES; i++) {
        end = at;
        pebbles[i] = i % 2 ? block(at.x + 9, at.y, 1, 2) : block(at.x, at.y + 9, 2, 1);
        at = shiftBox(at, i % 2 ? vec(-3, 0) : vec(0, -3));
    }
    World world = rampWorld(pebbles, MAX_PUSHES);
    world.settings.skin = 2;
    checkPush(&world, BODY, true, end);
    world.count++;
    checkPush(&world, BODY, false, BODY);
}
END_TEST

START_TEST(leaves_a_corner_of_any_slant_by_the_depth_of_each_side__plus_the_skin) {
    Box body = anyBox(20, 12);
    Vec2 normal = anyUnit();
    Vec2 depths = {anyNumber(1, 10), 0};
    depths.y = anyNumber(1, 10);
    Vec2 corners[2][3];
    Wall walls[] = {rampFacing(body, tangentOf(normal), -depths.x, corners[0]),
                    rampFacing(body, normal, -depths.y, corners[1])};
    World world = rampWorld(walls, 2);
    double skin = anyWhole(1, 100) / 100.0;
    world.settings.skin = skin;
    Box end = shiftBox(body, fromParts(normal, depths.x + skin, depths.y + skin));
    Units units = anyUnits();
    world = worldIn(units, &world);
    checkPush(&world, boxIn(units, body), true, boxIn(units, end));
}
END_TEST

START_TEST(either_frees_the_body_or_leaves_it_alone) {
    World world = anyClutter();
    Box start = anyBox(30, 20);
    Box body = start;
    bool freed = tryPush(&world, &body);
    bool wasFree = true;
    for (size_t i = 0; i < world.count + world.moverCount; i++) {
        const Wall *wall = wallAt(&world, i);
        bool isSolid = !wall->oneWay && meetsWall(&world, wall);
        wasFree &= !isSolid || nearestFace(start, wall).gap >= 0;
        ck_assert_that(!freed || !isSolid || nearestFace(body, wall).gap >= 0,
                       "false, or a place outside %s", wallName(&world, wall));
    }
    bool same = withinVec(cornerOf(body), cornerOf(start), 0);
    ck_assert_that(wasFree ? freed && same : freed || same, "%t, with *body = %b", wasFree, start);
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("14-push-out");
    showCallsTo("deepestOverlap", describeEngine);
    TCase *tests = tcase_create("deepestOverlap");
    tcase_add_test(tests, picks_the_wall_that_the_body_is_deepest_in);
    tcase_add_test(tests, looks_at_every_wall__wherever_the_deepest_is_in_the_list);
    tcase_add_test(tests, gives_a_gap_of_0_when_the_body_is_free__or_only_touching);
    tcase_add_test(tests, counts_the_movers_too);
    tcase_add_test(tests, skips_one_way_walls);
    tcase_add_test(tests, keeps_the_first_of_two_that_are_as_deep);
    tcase_add_test(tests, measures_with_the_world_s_own_shape);
    tcase_add_test(tests, skips_walls_on_layers_that_the_world_does_not_meet);
    tcase_add_test(tests, does_not_treat_the_seam_between_two_tiles_as_a_way_out);
    tcase_add_test(tests, reads_a_long_list_to_its_end);
    tcase_add_property(tests, gives_the_face_of_a_solid_wall__and_none_is_deeper, 300);
    suite_add_tcase(suite, tests);

    tests = tcase_create("pushOut");
    tcase_add_test(tests, pushes_out_of_the_floor__then_out_of_the_wall__to_one_skin_from_each);
    tcase_add_test(tests, takes_the_skin_from_the_world_s_settings);
    tcase_add_test(tests,
                   takes_the_shortest_way_out_of_a_thin_wall__and_out_of_the_slightest_overlap);
    tcase_add_test(tests, frees_a_body_of_any_size__from_any_depth);
    tcase_add_test(tests, leaves_a_free_body_where_it_is__even_one_that_touches);
    tcase_add_test(tests, lifts_a_body_out_of_a_tiled_floor__with_no_sideways_push);
    tcase_add_test(tests, gives_up_where_there_is_no_room__and_leaves_the_body_as_it_was);
    tcase_add_test(tests, makes_up_to_MAX_PUSHES_pushes__and_looks_again_after_the_last);
    tcase_add_property(tests, leaves_a_corner_of_any_slant_by_the_depth_of_each_side__plus_the_skin,
                       300);
    tcase_add_property(tests, either_frees_the_body_or_leaves_it_alone, 150);
    suite_add_tcase(suite, tests);
    return suite;
}
