#!/bin/sh
# The instructor's decisions outlast regrades, new weights and further imports.
. "$(dirname "$0")/../lib/test.sh"
needs grade unzip
. "$(dirname "$0")/../lib/class.sh"

newProject
class=$scratch/class out="$scratch/the marks" site=$scratch/export.csv

for name in ann_11_501 bo_12_502 cy_13_503 di_14_504; do
    writeSlide "$class/${name}_slide.c" "$RIGHT_SLIDE"
done
cp solutions/01-vectors/vectors.c "$class/ann_11_601_vectors.c"

# exportMarks MARK... writes Canvas's gradebook, with these marks out of 100.
exportMarks() {
    printf '%s\n' "Student,ID,Section,Quiz (70),Week 3 (71)" "Ann,11,A,1,$1" "Bo,12,A,2,$2" \
        "Cy,13,A,3,$3" "Di,14,A,4,$4" "Ed,15,A,5,$5" "    Points Possible,,,5,100" >"$site"
}

grade() {
    run make grade out="$out" "$@"
}

# typeInto NAME COLUMN TEXT edits a cell of grades.csv, as a spreadsheet would.
typeInto() {
    tr -d '"' <"$out/grades.csv" |
        awk -F, -v OFS=, -v name="$1" -v column="$2" -v text="$3" \
            '$1 == name { $column = text } 1' >"$scratch/typed.csv"
    mv "$scratch/typed.csv" "$out/grades.csv"
}
TOTAL=3 VECTORS=5 SLIDE=6

adjust() {
    echo "$1" >>"$out/adjustments.csv"
}

rowOf() {
    rowsOf "$out" | grep -i "^$1,"
}

imported() {
    tail -n +2 "$out/import.csv" | tr -d '\r' | xargs
}

exportMarks '' '' '' '' ''
grade class="$class" steps=01,09 roster="$site" column=71
first="Ann,11,A,100 Bo,12,A,50 Cy,13,A,50 Di,14,A,50 Ed,15,A,0"
expectSame "the first import has everyone" "$(imported)" "$first"
grade roster="$site"
expectSame "and still has, if it was not uploaded" "$(imported)" "$first"

exportMarks 90 55 '' 50.00 0
grade student=di class=solutions/01-vectors/vectors.c roster="$site"
expectSame "after an upload, an import has only the mark that changed" "$(imported)" "Di,14,A,100"
expectSame "and only that feedback" "$(unzip -Z1 "$out/feedback.zip")" di_14_504_feedback.txt
expectOutput "marks that were changed or cleared on the site are listed" "Di (14): from 50.00 to 100" \
    "Ann (11): the site has 90 (a total of 18), and the results have 100" "Cy (13): the site has no mark"
typeInto ann $TOTAL 18
grade roster="$site" overwrite=12
expectSame "overwrite= replaces only the mark that it names" "$(imported)" "Bo,12,A,50 Di,14,A,100"
expectNoOutput "a mark that is typed in as the site has it is settled" "Ann (11)"
grade roster="$site" overwrite=21
expectOutput "an id that nobody has is refused" "Nobody has the id 21" "Error 2"

grade student=ann
expectTotal "a typed total outlasts a regrade" ann 18
expectOutput "without a new export, it asks for one" "export the marks from Canvas again"
check "and leaves no old import to upload" test ! -e "$out/import.csv"

typeInto bo $VECTORS 4
typeInto cy $VECTORS 5
typeInto cy $TOTAL 15
adjust 'Di,,total,,-10%,,"Two days late, <b>"'
adjust ',15,9,6,,,Oral exam'
echo "A word from the instructor." >>"$out/feedback/di_14.txt"
grade
expectSame "a typed step counts, and so do a penalty and a mark for someone who sent nothing" \
    "$(rowsOf "$out" | xargs)" \
    "ann,11,18,20,10,10, bo,12,14,20,4,10, cy,13,15,20,5,10, di,14,18,20,10,10, Ed,15,6,20,0,6,"
expectFeedback "the student is told why" di_14 "Total: -2, from 20 to 18. Two days late" "18 of 20" \
    "A word from the instructor."
run cat "$out/report.html"
expectOutput "and the report has each, as text" "Two days late, &#60;b&#62;" "Oral exam" \
    "01-vectors: set by hand, from 0 to 4"
kept=$(cat "$out/adjustments.csv")
grade
expectSame "nothing is kept twice" "$(cat "$out/adjustments.csv")" "$kept"

writeSlide "$scratch/slide.c" 'return (Vec2){0, 0};'
grade student=cy class="$scratch/slide.c"
expectFeedback "feedback has the sum by function, and the rule" cy_13 "0 of 10: slide" "Each function has"
expectSame "a total that was only the sum of the typed steps follows a regrade" "$(rowOf cy)" "cy,13,5,20,5,0,"
typeInto ann $SLIDE 7
typeInto cy $TOTAL ''
grade
expectSame "a later step's mark moves a typed total, and an emptied cell withholds the mark" \
    "$(rowOf ann) $(rowOf cy)" "ann,11,15,20,10,7, cy,13,,20,5,0,"
grep -v '^cy,13,total' "$out/adjustments.csv" >"$scratch/fewer.csv"
cp "$scratch/fewer.csv" "$out/adjustments.csv"
grade
expectTotal "deleting a row takes it back" cy 5

cp "$out/grades.csv" "$out/adjustments.csv" "$scratch/"
refused() {
    grade
    expectOutput "$1" "$2" "Error 2"
    cp "$scratch/grades.csv" "$scratch/adjustments.csv" "$out/"
}
typeInto bo $TOTAL 800 && refused "a total over the maximum is refused" '"800" is not a possible mark'
typeInto bo $SLIDE -1 && refused "so is a mark under 0" "from 0 to 10"
typeInto bo $SLIDE ten && refused "and a word" '"ten" is not'
rowOf bo >>"$out/grades.csv" && refused "and a student with two rows" "two rows for bo"
sed -i '1s/09-slide/Slide/' "$out/grades.csv" && refused "and a step with a new heading" 'heading "09-slide"'
adjust 'bo,12,total,,-21,,' && refused "and a penalty of more than all points" "from -20 to 20"
adjust 'bob,,total,1,,,' && refused "and a name that nobody has" "Did you mean bo?"
adjust 'bo,13,total,1,,,' && refused "and a name with another's id" "both that name and that id"
adjust 'bo,12,05-slab,1,,,' && refused "and a step of another assignment" "01,09"
adjust 'bo,12,total,1,-1,,' && refused "and a row with a mark and a change" "not both"

sed -i 's/^points: 10/points: 30/' workshop/steps/09-slide/step.txt
grade student=bo
expectOutput "new points weight the class again" "09-slide is now worth 30 points, not 10"
expectSame "every mark and adjustment keeps its share" "$(rowsOf "$out" | xargs)" \
    "ann,11,27,40,10,21, bo,12,34,40,4,30, cy,13,5,40,5,0, di,14,36,40,10,30, Ed,15,18,40,0,18,"
sed -i 's/^points: 30/points: 10/' workshop/steps/09-slide/step.txt
grade
check "and the old points give the old marks" cmp "$out/grades.csv" "$scratch/grades.csv"
