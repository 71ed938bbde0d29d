#include "15-swept-polygon/sweptPolygon.h"
#include "22-broad-phase/broadPhase.h"
#include "22-broad-phase/work.h"
#include "kit/shapes/randomWorlds.h"

#include <stdlib.h>

static void checkCell(double cellSize, Box wall, Cell expected) {
    Grid *grid = newGrid(0, cellSize);
    called("cellFor(wall = %b)\ngrid->sides = %g, %g, %g ...", wall, grid->sides[0], grid->sides[1],
           grid->sides[2]);
    drawBox(AS_WALL, wall, NULL);
    Cell got = cellFor(grid, wall);
    returned("level %d, column %g, row %g", got.level, (double)got.column, (double)got.row);
    drawCell(AS_GOT, grid, got, NULL);
    drawCell(AS_EXPECTED, grid, expected, NULL);
    free(grid);
    ck_assert_that(got.level == expected.level && got.column == expected.column &&
                       got.row == expected.row,
                   "level %d, column %g, row %g", expected.level, (double)expected.column,
                   (double)expected.row);
}

START_TEST(files_a_wall_by_its_top_left_corner__on_the_lowest_level_that_it_fits) {
    checkCell(SIDE, (Box){56, 20, 24, 8}, (Cell){1, 1, 0});
    checkCell(SIDE, (Box){56, 20, 8, 24}, (Cell){1, 1, 0});
    checkCell(SIDE, (Box){56, 20, 8, 8}, (Cell){0, 3, 1});
}
END_TEST

START_TEST(keeps_a_wall_that_fits_exactly_on_that_level) {
    checkCell(SIDE, (Box){32, 16, 16, 16}, (Cell){0, 2, 1});
    checkCell(SIDE, (Box){32, 16, 16.5, 16}, (Cell){1, 1, 0});
    checkCell(SIDE, (Box){32, 16, 16, 16 + 1e-8}, (Cell){1, 1, 0});
}
END_TEST

START_TEST(works_at_negative_places__and_on_walls_of_no_size_or_of_any_size) {
    checkCell(SIDE, (Box){-2, -20, 8, 8}, (Cell){0, -1, -2});
    checkCell(SIDE, (Box){56, 20, 0, 0}, (Cell){0, 3, 1});
    checkCell(SIDE, (Box){-500, 20, 1000, 8}, (Cell){6, -1, 0});
    checkCell(SIDE, (Box){56, 20, 1e100, 8}, (Cell){GRID_LEVELS - 1, 0, 0});
    checkCell(SIDE, (Box){1e11, -1e11, 8, 8}, (Cell){0, 6250000000, -6250000000});
}
END_TEST

START_TEST(finds_the_cell_of_any_wall__with_any_size_of_cell) {
    double cellSize = anyWhole(1, 20);
    cellSize = ldexp(cellSize, anyWhole(-20, 20));
    Cell cell = {.level = anyWhole(0, GRID_LEVELS - 2)};
    long long furthest = (long long)anyMagnitude(0, 10);
    cell.column = furthest * anyWhole(-5, 5);
    cell.row = furthest * anyWhole(-5, 5);
    double side = ldexp(cellSize, cell.level);
    Box wall = {.x = side * ((double)cell.column + anyWhole(0, 7) / 8.0)};
    wall.y = side * ((double)cell.row + anyWhole(0, 7) / 8.0);
    wall.w = side * anyWhole(5, 8) / 8;
    wall.h = side * anyWhole(0, 8) / 8;
    checkCell(cellSize, anyBool() ? wall : (Box){wall.x, wall.y, wall.h, wall.w}, cell);
}
END_TEST

static World worldOf(const Wall *walls, size_t count) {
    return makeWorld(walls, count, polygonShape());
}

/* One wall more than a 16-bit counter reaches. All but the last are dots at (0, 0). */
static World bigWorld(void) {
    static Wall walls[UINT16_MAX + 2];
    walls[UINT16_MAX + 1] = block(120, 0, 8, 8);
    return worldOf(walls, COUNT_OF(walls));
}

/* How often wall i is in the cell's bucket. A list longer than the world has a loop in it. */
static int timesFiled(const World *world, Cell cell, size_t wall) {
    const Grid *grid = world->broadPhase;
    int times = 0;
    size_t seen = 0;
    for (size_t i = firstInBucket(grid, cell); i != NO_WALL; i = grid->next[i]) {
        ck_assert_that(i < world->count && seen++ < world->count,
                       "each wall filed once, and no mover");
        times += i == wall;
    }
    return times;
}

static bool tryUse(World *world, double cellSize) {
    called("useGrid(cellSize = %g)", cellSize);
    showWorld(world);
    bool got = useGrid(world, cellSize);
    returned("%t", got);
    return got;
}

static void checkFiled(World world, double cellSize) {
    const World before = world;
    ck_assert_bool_eq(tryUse(&world, cellSize), true);
    ck_assert_that(world.walls == before.walls && world.count == before.count,
                   "the world's walls left as they were");
    const Grid *grid = world.broadPhase;
    if (!grid || grid->sides[0] != cellSize) {
        ck_assert_that(false, "a grid of that size in world->broadPhase");
        return;
    }
    ck_assert_that(world.sweep == sweepGrid, "sweepGrid in world->sweep");
    for (size_t i = 0; i < world.count; i++) {
        Cell cell = cellFor(grid, world.walls[i].box);
        if (timesFiled(&world, cell, i) != 1) {
            returned("true, but walls[%d] is not in that cell", (int)i);
            drawCell(AS_EXPECTED, grid, cell, NULL);
            ck_assert_that(false, "walls[%d] filed on level %d, column %g, row %g", (int)i,
                           cell.level, (double)cell.column, (double)cell.row);
        }
        Box box = world.walls[i].box;
        double side = grid->sides[cell.level];
        double overhang = fmax(box.x + box.w - side * (double)(cell.column + 1),
                               box.y + box.h - side * (double)(cell.row + 1));
        ck_assert_that(grid->overhang[cell.level] >= overhang - TOLERANCE,
                       "walls[%d] filed with its own box, which sticks out by %g", (int)i,
                       overhang);
    }
    freeGrid(&world);
}

START_TEST(files_every_wall_in_its_cell__and_leaves_the_movers_out) {
    const Wall walls[] = {block(56, 20, 24, 8), asOneWay(block(0, 0, 16, 16)),
                          POLYGON({4, 30}, {40, 60})};
    World world = worldOf(walls, COUNT_OF(walls));
    checkFiled(world, SIDE);
    world.movers = (Wall[]){movingAt(block(4, 4, 8, 8), vec(1, 0))};
    world.moverCount = 1;
    checkFiled(world, SIDE);
    checkFiled(worldOf(NULL, 0), SIDE);
}
END_TEST

START_TEST(leaves_the_world_as_it_was_if_the_grid_cannot_be_made) {
    for (size_t count = 0; count <= 1; count++) {
        World world = worldOf((Wall[]){block(0, 0, 16, 16)}, count);
        ck_assert_bool_eq(tryUse(&world, 0), false);
        ck_assert_that(world.broadPhase == NULL && world.sweep == sweepWalls,
                       "false, and the world unchanged");
    }
}
END_TEST

START_TEST(files_walls_of_any_size) {
    Wall walls[MOST_WALLS];
    size_t count = (size_t)anyWhole(1, MOST_WALLS);
    for (size_t i = 0; i < count; i++) {
        double unit = anyMagnitude(-7, 5);
        walls[i] = boxWall(zoomBox(anyBox(50, 50), unit));
    }
    checkFiled(worldOf(walls, count), anyMagnitude(-6, 6));
}
END_TEST

/* `shown` is the world without its crowd. */
static void checkSameAsSweepWalls(World world, const World *shown, double cellSize, Box body,
                                  Vec2 move) {
    called("useGrid(cellSize = %g), then\nsweepGrid(body = %b, move = %v)", cellSize, body, move);
    showWorld(shown);
    if (world.count > shown->count) {
        calledMore("\nand %d walls far away", CROWD);
    }
    drawMove(body, move, NULL, 0);
    Contact expected = sweepWalls(&world, body, move);
    world = withGrid(world, cellSize);
    Contact got = returnedContact(&world, sweepGrid(&world, body, move));
    freeGrid(&world);
    drawHit(AS_GOT, body, move, hitOf(got));
    drawHit(AS_EXPECTED, body, move, hitOf(expected));
    assertContact(&world, got, hitOf(expected), expected.hit ? expected.wall : NULL);
    ck_assert_that(!got.hit || got.surface == expected.surface, "a contact with %s",
                   surfaceName(expected.surface));
}

static void checkSweep(const Wall *walls, size_t count, Box body, Vec2 move) {
    World world = worldOf(walls, count);
    FOR_EACH_POSE (pose) {
        /* Four poses, in which the move goes each of the four ways. */
        if (pose.mirrorX == pose.mirrorY && pose.shifted == pose.mirrorX &&
            pose.reversed == pose.transposed) {
            const World *few = poseWorld(pose, &world);
            checkSameAsSweepWalls(withCrowd(*few, SIDE), few, SIDE, poseBox(pose, body),
                                  poseVec(pose, move));
        }
    }
}

START_TEST(finds_a_wall_in_the_last_cell_of_the_move__on_its_own_level) {
    const Box walls[] = {{20, 20, 8, 8}, {84, 20, 8, 8}, {340, 340, 8, 32}};
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        World world = worldOf((Wall[]){boxWall(walls[i])}, 1);
        Box body = {walls[i].x - 16, walls[i].y - 2, 10, 10};
        checkSameAsSweepWalls(withCrowd(world, SIDE), &world, SIDE, body, vec(10, 0));
    }
}
END_TEST

START_TEST(finds_a_wall_near_either_end_of_a_move__whichever_way_it_goes) {
    checkSweep((Wall[]){block(20, 4, 8, 8)}, 1, (Box){4, 4, 8, 8}, vec(96, 0));
    checkSweep((Wall[]){block(100, 4, 8, 8)}, 1, (Box){4, 4, 8, 8}, vec(96, 0));
    checkSweep((Wall[]){block(12, 4, 8, 8)}, 1, (Box){4, 4, 8, 8}, vec(0, 0));
}
END_TEST

START_TEST(finds_a_wall_that_sticks_out_of_the_cell_it_is_filed_in) {
    checkSweep((Wall[]){block(56, 20, 24, 8)}, 1, (Box){68, 4, 10, 10}, vec(0, 10));
    checkSweep((Wall[]){block(14, 14, 16, 16)}, 1, (Box){18, 34, 4, 4}, vec(0, -8));
    checkSweep((Wall[]){block(-20, 20, 200, 8)}, 1, (Box){68, 4, 10, 10}, vec(0, 10));
}
END_TEST

START_TEST(finds_the_very_end_of_a_wall_that_sticks_out_by_a_fraction) {
    checkSweep((Wall[]){block(0.7, 16, 16, 8)}, 1, (Box){16.7 - 5e-9, 0, 10, 10}, vec(0, 10));
}
END_TEST

START_TEST(tries_every_wall_of_a_crowded_cell) {
    static Wall posts[LONG_LIST];
    for (int i = 0; i < LONG_LIST; i++) {
        posts[i] = block(33 + i / 100.0, 1, 1, 8);
    }
    World world = worldOf(posts, LONG_LIST);
    /* The nearest post was filed first, so it is the last of its bucket. */
    checkSameAsSweepWalls(world, &world, SIDE, BODY, vec(40, 0));
}
END_TEST

/* A grid this big is slow to make, so one test stands for both useGrid and sweepGrid. */
START_TEST(finds_the_last_of_65537_walls) {
    World world = bigWorld();
    called("useGrid(cellSize = 16), then\nsweepGrid(body = (100, 0, 10, 10), move = (20, 0))");
    calledMore("\nwalls[65536] = box (120, 0, 8, 8), and all the others are far from it");
    world = withGrid(world, SIDE);
    Contact got = sweepGrid(&world, (Box){100, 0, 10, 10}, vec(20, 0));
    freeGrid(&world);
    returned("%h", hitOf(got));
    ck_assert_that(got.hit && got.wall == &world.walls[UINT16_MAX + 1], "a hit on walls[65536]");
}
END_TEST

START_TEST(searches_a_cell_that_the_reach_only_touches) {
    checkSweep((Wall[]){POLYGON({32, 28}, {40, 28}, {40, 20})}, 1, (Box){22, 8, 10, 10},
               vec(0, 10));
}
END_TEST

START_TEST(finds_the_nearest_wall_of_the_whole_move__on_whichever_level_it_is) {
    const Wall walls[] = {block(60, 0, 8, 8), block(40, -30, 4, 60), block(90, -200, 300, 400)};
    checkSweep(walls, 1, BODY, vec(100, 0));
    checkSweep(walls, 3, BODY, vec(100, 0));
    checkSweep(walls, 3, BODY, vec(20, 0));
    checkSweep((Wall[]){walls[0], block(80, -30, 4, 60)}, 2, BODY, vec(100, 0));
}
END_TEST

START_TEST(finds_a_wall_in_the_next_cell_that_the_move_ends_within_a_skin_of) {
    checkSweep((Wall[]){block(32, 0, 16, 16)}, 1, BODY, vec(21.995, 0));
}
END_TEST

START_TEST(gives_a_tie_to_the_same_wall_as_sweepWalls_does) {
    checkSweep((Wall[]){block(0, 16, 16, 16), block(16, 16, 16, 16)}, 2, (Box){11, 0, 10, 10},
               vec(0, 12));
}
END_TEST

START_TEST(works_so_far_out_that_a_column_or_a_row_does_not_fit_an_int) {
    checkSweep((Wall[]){block(1e11 + 20, 1e11, 8, 8)}, 1, (Box){1e11, 1e11, 10, 10}, vec(20, 0));
}
END_TEST

START_TEST(does_not_walk_through_the_cells_of_a_huge_move) {
    checkSweep((Wall[]){block(40, 30, 16, 30)}, 1, BODY, vec(1e9, 1e9));
    checkSweep((Wall[]){block(40, 30, 16, 30)}, 1, BODY, vec(-1e18, 1e18));
}
END_TEST

START_TEST(gives_the_answer_of_sweepWalls_among_walls_of_every_size) {
    double unit = anyMagnitude(-7, 5);
    Box body = anyBox(40, 30);
    Vec2 move = along(vec(0, 0), anyVec(30), unit);
    Wall walls[4];
    size_t count = (size_t)anyWhole(1, COUNT_OF(walls));
    for (size_t i = 0; i < count; i++) {
        int highestLevel = anyBool() ? 12 : 3;
        Box wall = anyBox(30, ldexp(SIDE, anyWhole(0, highestLevel)));
        wall = shiftBox(wall, along(centreOf(body), vec(wall.w, wall.h), -anyWhole(0, 2) / 2.0));
        walls[i] = boxWall(zoomBox(wall, unit));
        walls[i].oneWay = anyWhole(0, 9) == 9;
    }
    World world = worldOf(walls, count);
    world.settings.skin = unit * anyWhole(1, 200) / 100.0;
    checkSameAsSweepWalls(withCrowd(world, SIDE * unit), &world, SIDE * unit, zoomBox(body, unit),
                          move);
}
END_TEST

START_TEST(tries_only_the_few_walls_near_the_move) {
    checkWork(SIDE, (Box){250, 250, 12, 12}, vec(4, 0));
    checkWork(SIDE, (Box){250, 250, 12, 12}, vec(-100, 75));
}
END_TEST

START_TEST(does_not_search_behind_a_move_that_goes_left_or_up) {
    checkNotTried((Box){210, 66, 8, 8}, (Box){160, 64, 10, 10}, vec(-48, 0));
    checkNotTried((Box){162, 114, 8, 8}, (Box){160, 80, 10, 10}, vec(0, -30));
}
END_TEST

START_TEST(asks_sweepWalls_only_once_there_are_more_cells_than_walls) {
    checkWork(SIDE, (Box){100, 100, 12, 12}, vec(250, 250));
    countWork(SIDE, (Box){-3000, -3000, 12, 12}, vec(550, 550));
    ck_assert_that(wallsTried >= FIELD, "all %d tried by sweepWalls, since there are more cells",
                   FIELD);
}
END_TEST

START_TEST(judges_each_level_by_its_own_number_of_cells) {
    countWork(SIDE, (Box){-3000, -3000, 12, 12}, vec(420, 420));
    ck_assert_that(wallsTried < FIELD, "fewer than %d tried, since no level has that many cells",
                   FIELD);
}
END_TEST

START_TEST(does_not_search_the_levels_that_have_no_walls) {
    checkWork(1, (Box){250, 250, 12, 12}, vec(70, 70));
}
END_TEST

START_TEST(tries_few_walls_wherever_the_move_is) {
    Box body = shiftBox(anyBox(200, 30), vec(250, 250));
    checkWork(SIDE, body, anyVec(60));
}
END_TEST

static void sweepDown(const World *world) {
    sweepGrid(world, BODY, vec(0, 8));
}

START_TEST(leaves_nothing_allocated) {
    called("sweepGrid(body = %b, move = (0, 8)), twice", BODY);
    checkAllocatesNothing(withCrowd(worldOf((Wall[]){block(0, 16, 16, 16)}, 1), SIDE), sweepDown);
}
END_TEST

START_TEST(gives_the_answer_of_sweepWalls_among_walls_of_every_shape) {
    World world = anyWorld(polygonShape(), WITH_MOVERS | WITH_LAYERS);
    Box body = anyFreeBox(&world);
    Vec2 move = anyMoveIn(&world, body);
    double cellSize = anyWhole(8, 32);
    checkSameAsSweepWalls(withCrowd(world, cellSize), &world, cellSize, body, move);
}
END_TEST

Suite *stepSuite(void) {
    Suite *suite = suite_create("22-broad-phase");
    TCase *tests = tcase_create("cellFor");
    tcase_add_test(tests, files_a_wall_by_its_top_left_corner__on_the_lowest_level_that_it_fits);
    tcase_add_test(tests, keeps_a_wall_that_fits_exactly_on_that_level);
    tcase_add_test(tests, works_at_negative_places__and_on_walls_of_no_size_or_of_any_size);
    tcase_add_property(tests, finds_the_cell_of_any_wall__with_any_size_of_cell, 100);
    suite_add_tcase(suite, tests);

    tests = tcase_create("useGrid");
    tcase_add_test(tests, files_every_wall_in_its_cell__and_leaves_the_movers_out);
    tcase_add_test(tests, leaves_the_world_as_it_was_if_the_grid_cannot_be_made);
    tcase_add_property(tests, files_walls_of_any_size, 30);
    suite_add_tcase(suite, tests);

    tests = tcase_create("sweepGrid");
    tcase_add_test(tests, finds_a_wall_in_the_last_cell_of_the_move__on_its_own_level);
    tcase_add_test(tests, finds_a_wall_near_either_end_of_a_move__whichever_way_it_goes);
    tcase_add_test(tests, finds_a_wall_that_sticks_out_of_the_cell_it_is_filed_in);
    tcase_add_test(tests, finds_the_very_end_of_a_wall_that_sticks_out_by_a_fraction);
    tcase_add_test(tests, tries_every_wall_of_a_crowded_cell);
    tcase_add_test(tests, searches_a_cell_that_the_reach_only_touches);
    tcase_add_test(tests, finds_the_nearest_wall_of_the_whole_move__on_whichever_level_it_is);
    tcase_add_test(tests, finds_a_wall_in_the_next_cell_that_the_move_ends_within_a_skin_of);
    tcase_add_test(tests, gives_a_tie_to_the_same_wall_as_sweepWalls_does);
    tcase_add_test(tests, works_so_far_out_that_a_column_or_a_row_does_not_fit_an_int);
    tcase_add_test(tests, does_not_walk_through_the_cells_of_a_huge_move);
    tcase_add_property(tests, gives_the_answer_of_sweepWalls_among_walls_of_every_size, 70);
    tcase_add_property(tests, gives_the_answer_of_sweepWalls_among_walls_of_every_shape, 30);
    tcase_add_test(tests, tries_only_the_few_walls_near_the_move);
    tcase_add_test(tests, does_not_search_behind_a_move_that_goes_left_or_up);
    tcase_add_test(tests, asks_sweepWalls_only_once_there_are_more_cells_than_walls);
    tcase_add_test(tests, judges_each_level_by_its_own_number_of_cells);
    tcase_add_test(tests, does_not_search_the_levels_that_have_no_walls);
    tcase_add_property(tests, tries_few_walls_wherever_the_move_is, 2);
    tcase_add_test(tests, leaves_nothing_allocated);
    tcase_add_test(tests, finds_the_last_of_65537_walls);
    suite_add_tcase(suite, tests);
    return suite;
}
