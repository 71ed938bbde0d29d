#!/bin/sh
# The rule for partial credit, at home and in grading.
. "$(dirname "$0")/../lib/test.sh"
needs grade
# shellcheck source=scripts/lib/class.sh
. "$TEST_TEMPLATE/scripts/lib/class.sh"
# shellcheck source=scripts/lib/answers.sh
. "$TEST_TEMPLATE/scripts/lib/answers.sh"

newProject

lettersOf() {
    tr -cd 'A-Za-z'
}
expectSame "the manual has the judge's own words" "$(grep '^>' workshop/docs/credit.md | lettersOf)" \
    "$(sed -n '/define CREDIT_RULE/,/^$/p' workshop/tools/judge/credit.h | sed 1d | lettersOf)"

answer "return (Vec2){0, 5};"
fails "a constant earns 0, even the first test's" " 0 of 10 points" "no better than a trivial answer"
answer "return add(v, normal);"
fails "junk earns 0, and is told why" " 0 of 10 points" "no slip that the judge knows"
answer "return sub(v, normal);"
fails "so does junk that the step knows" " 0 of 10 points" "no better than a trivial answer"
answer "for (int i = 0; i < 12; i++) { if (fabs(dot(v, v) - seen[i]) <= 1e-9 * seen[i]) { $rightReturn } } return v;" \
    "static double seen[] = {125, 50, 49, 36, 101, 1e10, 100, 100.0225, 10000.25, 5e-16, 0, 1e24};"
fails "a table of the examples earns 0" "found among random cases" " 0 of 10 points"
answer "return add(v, scale(normal, dot(v, normal)));"
fails "a wrong sign earns half, though it fails most tests" " 5 of 10 points" "a common slip"
answer "if (v.x > 9 && v.y > 4) { return normal; } $rightReturn"
fails "a slip that nobody foresaw earns half" " 5 of 10 points" "random cases right"
sum=${output#*of 10 points}
judgeSlide env seed=77
expectOutput "and the same with another seed" "${sum%%Edit*}"

spoil 06-ray-box 's/Vec2 normal = {0, 0}/Vec2 normal/'
expectOutput "a forgotten initializer earns half" " 5 of 10 points" "declared with no value"
spoil 08-leftover 's/Hit first = {.hit = false};/& double least;/
    s/(!first.hit || hit.time < first.time)/hit.time < least/; s/first = hit;/& least = hit.time;/'
expectOutput "also where 0 is not the value that it needs" "7.5 of 10 points" "is close: it reads a variable"
spoil 08-leftover 's/i < count/i <= count/'
expectOutput "so does a loop that runs past the end" "7.5 of 10 points" "once too often"
spoil 08-leftover 's/Hit first = {.hit = false}/Hit first/'
expectOutput "a right caller of a wrong function earns its share" "7.5 of 10 points" \
    "5 of 5: moveAndStop is right, and fails only because it depends on firstWallHit"
mkdir -p "$scratch/class/right" "$scratch/class/wrong" "$scratch/class/broken"
cp "$stub" "$scratch/class/right/"
spoil 08-leftover 's/Hit first = {.hit = false}/Hit first/; s/double time = .*/double time = first.hit;/'
expectOutput "a wrong caller does not" "2.5 of 10 points" "tested with a finished firstWallHit"
cp "$stub" "$scratch/class/wrong/"
spoil 08-leftover 's/first = hit;/first = hit/'
expectOutput "a function that does not compile costs only its own share" "does not build" " 5 of 10 points" \
    "0 of 5: firstWallHit"
cp "$stub" "$scratch/class/broken/"
out=$scratch/marks
run make grade class="$scratch/class" out="$out" steps=08
expectTotal "grading gives the same for the right caller" right 7.5
expectTotal "and for the wrong one" wrong 2.5
expectTotal "and for the file that does not compile" broken 5
expectFeedback "feedback shows the sum" right "2.5 of 5: firstWallHit" "5 of 5: moveAndStop"

solve 11-skin 15-swept-polygon
spoil 22-broad-phase 's/^Cell cellFor(.*{$/& wall.w = wall.h = 0;/'
expectOutput "nor does a function pay for one that only its tests call" "sweepGrid is right"

spoil 01-vectors 's/^Vec2 add(.*{$/& for (;;) {}/'
expectOutput "an endless loop costs only its own function" "0 of 3.33: add" "3.33 of 3.33: sub" "3.34 of 3.34: scale"
spoil 01-vectors 's/^Vec2 add(.*{$/& return sub(a, scale(b, -1));/; s/^Vec2 sub(.*{$/& return add(a, scale(b, -1));/'
expectOutput "two functions that only call each other earn nothing" "3.34 of 10 points"

solve 12-moving-bodies 16-creases 17-slopes
spoil 18-platforms 's/contact.wall).gap >= 0/contact.wall).gap >= world->settings.skin/'
expectOutput "a function that reaches a wrong one through its world earns its share" \
    "ride is right, and fails only because it depends on stopsAtOneWay"

spoil 11-skin 's/^double safeFraction(.*{$/& return 1;/'
expectOutput "the heading has no count that could contradict the points" "11-skin safeFraction fails" "7.5 of 10 points"
rm -r solutions
judgeStep 11-skin
expectOutput "with no finished copy at hand, the points are a lower bound" "At least 5 of 10 points" \
    "moveBody cannot be marked here"
