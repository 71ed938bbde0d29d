#!/bin/sh
# Every failure leads towards its fix, and says only what is known.
. "$(dirname "$0")/../lib/test.sh"
# shellcheck source=scripts/lib/answers.sh
. "$TEST_TEMPLATE/scripts/lib/answers.sh"

newProject
rm -r solutions/*/mistakes.txt solutions/*/alternative

answer "if (v.y > 6 || v.y < -6) { return normal; } return add(v, scale(normal, dot(v, normal)));"
fails "a failure that is only like a known mistake's gets the rule" "got (20, 5)" "Sliding"
expectNoOutput "and no question" "Was it added where"
answer "Vec2 s = ${rightReturn#return} return (Vec2){s.x, -s.y};"
fails "a symptom is named" "a sign is the opposite"
spoil 03-motion 's/return scale(velocity, seconds);/return scale((Vec2){velocity.y, velocity.x}, seconds);/'
expectOutput "and so are x and y in each other's place" "Your x is the expected y"

spoil 10-move-and-slide 's/slide(v, \(.*\));/scale(slide(v, \1), 0.9);/'
expectOutput "a loop's calls are listed" "calls" ") gave a hit at time"

answer "return scale(sub(v, scale(normal, dot(v, normal))), 1 + 1e-7);"
fails "a tiny error is named" "Only the last digits differ."
expectNoOutput "and not blamed on a float that is not there" float

spoil 11-skin 's/timeLeft \*= /timeLeft = /'
expectOutput "the first call that goes wrong is named" \
    "not in your list: firstContact from (4.99, 4.99) by (5.01, 0)"

# These were once taken for other mistakes.
mkdir given/released
cp solutions/1[1-8]-*/*.c given/released/
spoil 19-stairs 's/snapDown(&level, (Move){.body = body}, skin).onFloor/move.onFloor/'
expectOutput "walking, read after the move" "or from move.onFloor after it?"
spoil 19-stairs 's/\.x - body.box.x)/.x)/g'
expectOutput "fabs of a position" "or of its position?"
spoil 22-broad-phase 's/reach.x + reach.w, reach.y + reach.h/body.x + move.x + body.w, body.y + move.y + body.h/'
expectOutput "the last cell of a move to the left" "the last cell"
expectNoOutput "is not blamed on the buckets" bucket
spoil 24-jump 's/if (startsJump(jumper, onFloor, held, dt) &&/bool starts = startsJump(jumper, onFloor, held, dt);\
    pull \/= starts \&\& velocityY <= launch ? 2 : 1; if (starts \&\&/'
expectOutput "gravity halved with no jump" "Is gravity halved"

spoil 02-dot 's/b.x + a.y/b.x - a.y/'
expectOutput "the failure that is shown is the callee's" "02-dot dot fails" "✓ 3.33 of 3.33: length"
expectNoOutput "and its callers' failures stay quiet" "✗ length"

answer "double into = dot(v, normal);
    Vec2 part = scale(normal, into);
    return sub(part, v);"
cp "$slideFile" "$scratch/before"
mv solutions "$scratch/solutions"
run make hint step=09
expectOutput "make hint points at the line first, with no solution at hand" "Look at $slideFile:11"
expectNoOutput "it does not say what to write" "sub(v, part)"
check "and leaves the file alone" cmp "$slideFile" "$scratch/before"
answer "return sub(v, part(v, normal));" "static Vec2 part(Vec2 v, Vec2 n) { return scale(n, -dot(v, n)); }"
run make hint step=09
expectOutput "it looks in helpers too" "Look at $slideFile:7"
answer "Vec2 part = normal;
    v = sub(v, part);
    part = scale(part, dot(v, normal));
    return v;"
run make hint step=09
expectOutput "and finds two statements in the wrong order" "Look at" "v = sub(v, part);"
answer "return (Vec2){v.y * v.y, 3};"
run make hint step=09
expectNoOutput "where no one change would do, it points nowhere" "Look at"
