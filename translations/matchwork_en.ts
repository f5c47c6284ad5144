<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>BoardLayout</name>
    <message numerus="yes">
        <source>stick(s) left</source>
        <translation>
            <numerusform>stick left</numerusform>
            <numerusform>sticks left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassesPicture</name>
    <message numerus="yes">
        <source>Of the %1 classes, **%n lose(s)**</source>
        <translation>
            <numerusform>Of the %1 classes, **%n loses**</numerusform>
            <numerusform>Of the %1 classes, **%n lose**</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ColoringWords</name>
    <message numerus="yes">
        <source>Each team is a point and each match an edge: %1 teams make **%Ln match(es)**.</source>
        <translation>
            <numerusform>Each team is a point and each match an edge: %1 teams make **%Ln match**.</numerusform>
            <numerusform>Each team is a point and each match an edge: %1 teams make **%Ln matches**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A round holds at most %1 of them, so it takes at least **%n round(s)**.</source>
        <translation>
            <numerusform>A round holds at most %1 of them, so it takes at least **%n round**.</numerusform>
            <numerusform>A round holds at most %1 of them, so it takes at least **%n rounds**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n edge(s) parallel to side %1 get its color: **%2**.</source>
        <translation>
            <numerusform>The edge parallel to side %1 gets its color: **%2**.</numerusform>
            <numerusform>The %n edges parallel to side %1 get its color: **%2**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every edge has a color: **%n round(s), the fewest possible**.</source>
        <translation>
            <numerusform>Every edge has a color: **%n round, the fewest possible**.</numerusform>
            <numerusform>Every edge has a color: **%n rounds, the fewest possible**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Team %1** has %Ln edge(s), one to each opponent.</source>
        <translation>
            <numerusform>**Team %1** has %Ln edge, one to each opponent.</numerusform>
            <numerusform>**Team %1** has %Ln edges, one to each opponent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same venue twice running is a break. The whole schedule has %Ln break(s), the fewest possible.</source>
        <translation>
            <numerusform>The same venue twice running is a break. The whole schedule has %Ln break, the fewest possible.</numerusform>
            <numerusform>The same venue twice running is a break. The whole schedule has %Ln breaks, the fewest possible.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Completing</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The given rounds have %Ln fault(s) that no further round can mend. %1</source>
        <translation>
            <numerusform>The given rounds have %Ln fault that no further round can mend. %1</numerusform>
            <numerusform>The given rounds have %Ln faults that no further round can mend. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ends on time, in %Ln round(s).</source>
        <translation>
            <numerusform>It ends on time, in %Ln round.</numerusform>
            <numerusform>It ends on time, in %Ln rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the shortest way to finish: %Ln round(s) in all.</source>
        <translation>
            <numerusform>This is the shortest way to finish: %Ln round in all.</numerusform>
            <numerusform>This is the shortest way to finish: %Ln rounds in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way to finish has %Ln round(s) in all; a shorter one may exist.</source>
        <translation>
            <numerusform>This way to finish has %Ln round in all; a shorter one may exist.</numerusform>
            <numerusform>This way to finish has %Ln rounds in all; a shorter one may exist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search ended before it could tell whether %Ln round(s) would do.</source>
        <translation>
            <numerusform>The search ended before it could tell whether %Ln round would do.</numerusform>
            <numerusform>The search ended before it could tell whether %Ln rounds would do.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cannot end in %Ln round(s).</source>
        <translation>
            <numerusform>It cannot end in %Ln round.</numerusform>
            <numerusform>It cannot end in %Ln rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cost</name>
    <message numerus="yes">
        <source>%Ln digit(s)</source>
        <translation>
            <numerusform>%Ln digit</numerusform>
            <numerusform>%Ln digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bit(s)</source>
        <translation>
            <numerusform>%Ln bit</numerusform>
            <numerusform>%Ln bits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CostActivity</name>
    <message numerus="yes">
        <source>A program is handed digits, not sticks. This input is only **%Ln bit(s)** long.</source>
        <translation>
            <numerusform>A program is handed digits, not sticks. This input is only **%Ln bit** long.</numerusform>
            <numerusform>A program is handed digits, not sticks. This input is only **%Ln bits** long.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation>
            <numerusform>Every %n day</numerusform>
            <numerusform>Every %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, every %n min</source>
        <comment>Tue 12 Jan, 14:00, every 10 min</comment>
        <translation>
            <numerusform>%1, every %n min</numerusform>
            <numerusform>%1, every %n min</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FaultPages</name>
    <message numerus="yes">
        <source>The list ends here, without %Ln more.</source>
        <translation>
            <numerusform>The list ends here, without %Ln more.</numerusform>
            <numerusform>The list ends here, without %Ln more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s)</source>
        <translation>
            <numerusform>%Ln fault</numerusform>
            <numerusform>%Ln faults</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GrowSteps</name>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n digit</numerusform>
            <numerusform>%n digits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ItemNames</name>
    <message numerus="yes">
        <source>Takes %n stick(s)</source>
        <translation>
            <numerusform>Takes %n stick</numerusform>
            <numerusform>Takes %n sticks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchsticksActivity</name>
    <message numerus="yes">
        <source>You take the last %n stick(s).</source>
        <translation>
            <numerusform>You take the last stick.</numerusform>
            <numerusform>You take the last %n sticks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the last %n stick(s).</source>
        <translation>
            <numerusform>%1 takes the last stick.</numerusform>
            <numerusform>%1 takes the last %n sticks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cannot take **%1**: only %n stick(s) remain.</source>
        <translation>
            <numerusform>You cannot take **%1**: only %n stick remains.</numerusform>
            <numerusform>You cannot take **%1**: only %n sticks remain.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MexActivity</name>
    <message numerus="yes">
        <source>These are the moves in a row of **%n** stone(s), with mirror images counted once.</source>
        <translation>
            <numerusform>These are the moves in a row of **%n** stone, with mirror images counted once.</numerusform>
            <numerusform>These are the moves in a row of **%n** stones, with mirror images counted once.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveCards</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NimActivity</name>
    <message numerus="yes">
        <source>You cannot take **%1** from row %2: it has %n stick(s), and a move takes at least 1.</source>
        <translation>
            <numerusform>You cannot take **%1** from row %2: it has %n stick, and a move takes at least 1.</numerusform>
            <numerusform>You cannot take **%1** from row %2: it has %n sticks, and a move takes at least 1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NimLayout</name>
    <message numerus="yes">
        <source>stick(s) left</source>
        <translation>
            <numerusform>stick left</numerusform>
            <numerusform>sticks left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message numerus="yes">
        <source>%1…%2 (%Ln digit(s))</source>
        <translation>
            <numerusform>%1…%2 (%Ln digit)</numerusform>
            <numerusform>%1…%2 (%Ln digits)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PairingRounds</name>
    <message numerus="yes">
        <source>Took %n round(s), not %1</source>
        <translation>
            <numerusform>Took %n round, not %1</numerusform>
            <numerusform>Took %n rounds, not %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Needs %n round(s), not %1</source>
        <translation>
            <numerusform>Needs %n round, not %1</numerusform>
            <numerusform>Needs %n rounds, not %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n round(s)</source>
        <translation>
            <numerusform>Done in %n round</numerusform>
            <numerusform>Done in %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) still to place</source>
        <translation>
            <numerusform>%n match still to place</numerusform>
            <numerusform>%n matches still to place</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PairingWords</name>
    <message numerus="yes">
        <source>Can you fit all %1 matches into **%n round(s)**?</source>
        <translation>
            <numerusform>Can you fit all %1 matches into **%n round**?</numerusform>
            <numerusform>Can you fit all %1 matches into **%n rounds**?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One team rests in each round. Can you fit all %1 matches into **%n round(s)**?</source>
        <translation>
            <numerusform>One team rests in each round. Can you fit all %1 matches into **%n round**?</numerusform>
            <numerusform>One team rests in each round. Can you fit all %1 matches into **%n rounds**?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 begins, with %n match(es) still to play.</source>
        <translation>
            <numerusform>Round %1 begins, with %n match still to play.</numerusform>
            <numerusform>Round %1 begins, with %n matches still to play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone has met, in **%n round(s) instead of %1**.</source>
        <translation>
            <numerusform>Everyone has met, in **%n round instead of %1**.</numerusform>
            <numerusform>Everyone has met, in **%n rounds instead of %1**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Everyone has met, in %n round(s)**, and no team has a color twice.</source>
        <translation>
            <numerusform>**Everyone has met, in %n round**, and no team has a color twice.</numerusform>
            <numerusform>**Everyone has met, in %n rounds**, and no team has a color twice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All matches fit into %n round(s) only if every round is full. The list shows the shortest way to finish.</source>
        <translation>
            <numerusform>All matches fit into %n round only if every round is full. The list shows the shortest way to finish.</numerusform>
            <numerusform>All matches fit into %n rounds only if every round is full. The list shows the shortest way to finish.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Team %1 has rested twice.** It has %n match(es) to play, which is one more than there are rounds left.</source>
        <translation>
            <numerusform>**Team %1 has rested twice.** It has %n match to play, which is one more than there are rounds left.</numerusform>
            <numerusform>**Team %1 has rested twice.** It has %n matches to play, which is one more than there are rounds left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Teams %1 have **%n match(es) left among themselves**.</source>
        <translation>
            <numerusform>Teams %1 have **%n match left among themselves**.</numerusform>
            <numerusform>Teams %1 have **%n matches left among themselves**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 teams one is always left over, so a round holds %2 of these, and **%n round(s) hold only %3**.</source>
        <translation>
            <numerusform>Of %1 teams one is always left over, so a round holds %2 of these, and **%n round holds only %3**.</numerusform>
            <numerusform>Of %1 teams one is always left over, so a round holds %2 of these, and **%n rounds hold only %3**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Round %1** has %n match(es), and no team plays twice.</source>
        <translation>
            <numerusform>**Round %1** has %n match, and no team plays twice.</numerusform>
            <numerusform>**Round %1** has %n matches, and no team plays twice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is too late to end on time, but **%1 against %2** keeps it to %n round(s).</source>
        <translation>
            <numerusform>It is too late to end on time, but **%1 against %2** keeps it to %n round.</numerusform>
            <numerusform>It is too late to end on time, but **%1 against %2** keeps it to %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After **%1 against %2**, the tournament can still end in %n round(s).</source>
        <translation>
            <numerusform>After **%1 against %2**, the tournament can still end in %n round.</numerusform>
            <numerusform>After **%1 against %2**, the tournament can still end in %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is left is the **Petersen graph**. Its matches seem to fit into %n more round(s).</source>
        <translation>
            <numerusform>What is left is the **Petersen graph**. Its matches seem to fit into %n more round.</numerusform>
            <numerusform>What is left is the **Petersen graph**. Its matches seem to fit into %n more rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matches that are left seem to fit into %n more round(s).</source>
        <translation>
            <numerusform>The matches that are left seem to fit into %n more round.</numerusform>
            <numerusform>The matches that are left seem to fit into %n more rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message numerus="yes">
        <source>The chosen pages are not among the %Ln page(s) of this schedule.</source>
        <translation>
            <numerusform>The chosen pages are not among the %Ln page of this schedule.</numerusform>
            <numerusform>The chosen pages are not among the %Ln pages of this schedule.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message numerus="yes">
        <source>%n line(s) looked like a title, a remark or a total, and not like a name. Left out: %1.</source>
        <translation>
            <numerusform>%n line looked like a title, a remark or a total, and not like a name. Left out: %1.</numerusform>
            <numerusform>%n lines looked like a title, a remark or a total, and not like a name. Left out: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) had no name in that column. Left out: %1.</source>
        <translation>
            <numerusform>%n line had no name in that column. Left out: %1.</numerusform>
            <numerusform>%n lines had no name in that column. Left out: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 was split into %n name(s).</source>
        <translation>
            <numerusform>Line %1 was split into %n name.</numerusform>
            <numerusform>Line %1 was split into %n names.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) held no item of the list. Left out: %1.</source>
        <translation>
            <numerusform>%n line held no item of the list. Left out: %1.</numerusform>
            <numerusform>%n lines held no item of the list. Left out: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) left out, because the order of day, month and year is not clear: %1. Write dates like 2027-01-31.</source>
        <translation>
            <numerusform>%n date left out, because the order of day, month and year is not clear: %1. Write dates like 2027-01-31.</numerusform>
            <numerusform>%n dates left out, because the order of day, month and year is not clear: %1. Write dates like 2027-01-31.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) could not be read: %1. Write dates like 2027-01-31.</source>
        <translation>
            <numerusform>%n date could not be read: %1. Write dates like 2027-01-31.</numerusform>
            <numerusform>%n dates could not be read: %1. Write dates like 2027-01-31.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) could not be read: %1. Write times like 19:30.</source>
        <translation>
            <numerusform>%n time could not be read: %1. Write times like 19:30.</numerusform>
            <numerusform>%n times could not be read: %1. Write times like 19:30.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matches have no rounds, so they were taken in order of time, or else as listed, and grouped into %n round(s).</source>
        <translation>
            <numerusform>The matches have no rounds, so they were taken in order of time, or else as listed, and grouped into %n round.</numerusform>
            <numerusform>The matches have no rounds, so they were taken in order of time, or else as listed, and grouped into %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) looked like a remark or a total, and not like a match. Left out: %1.</source>
        <translation>
            <numerusform>%n line looked like a remark or a total, and not like a match. Left out: %1.</numerusform>
            <numerusform>%n lines looked like remarks or totals, and not like matches. Left out: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) of a final or play-off left out: %1.</source>
        <translation>
            <numerusform>%n match of a final or play-off left out: %1.</numerusform>
            <numerusform>%n matches of a final or play-off left out: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 is in round %2, which leaves %n round(s) without a match. Correct it, or number the rounds from 1.</source>
        <translation>
            <numerusform>Line %1 is in round %2, which leaves %n round without a match. Correct it, or number the rounds from 1.</numerusform>
            <numerusform>Line %1 is in round %2, which leaves %n rounds without a match. Correct it, or number the rounds from 1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) have no match, starting with round %1.</source>
        <translation>
            <numerusform>%n round has no match: round %1.</numerusform>
            <numerusform>%n rounds have no match, starting with round %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) above the table held no match: %1.</source>
        <translation>
            <numerusform>%n line above the table held no match: %1.</numerusform>
            <numerusform>%n lines above the table held no match: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) left out: %1.</source>
        <translation>
            <numerusform>%n column left out: %1.</numerusform>
            <numerusform>%n columns left out: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spelling(s) differed from an earlier name only in case or spacing, and counted as that team: %1.</source>
        <translation>
            <numerusform>%n spelling differed from an earlier name only in case or spacing, and counted as that team: %1.</numerusform>
            <numerusform>%n spellings differed from earlier names only in case or spacing, and counted as those teams: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecurrenceWords</name>
    <message numerus="yes">
        <source>Each cell is filled once, from at most %n other(s).</source>
        <translation>
            <numerusform>Each cell is filled once, from at most %n other.</numerusform>
            <numerusform>Each cell is filled once, from at most %n others.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecursionWords</name>
    <message numerus="yes">
        <source>Does the player to move win from **%n** stick(s)? The function wins(i) answers that.</source>
        <translation>
            <numerusform>Does the player to move win from **%n** stick? The function wins(i) answers that.</numerusform>
            <numerusform>Does the player to move win from **%n** sticks? The function wins(i) answers that.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This triangle stands for the **%n** other move(s).</source>
        <translation>
            <numerusform>This triangle stands for the **%n** other move.</numerusform>
            <numerusform>This triangle stands for the **%n** other moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Replanning</name>
    <message numerus="yes">
        <source>%1 has %Ln match(es) left, which will be dropped.</source>
        <translation>
            <numerusform>%1 has %Ln match left, which will be dropped.</numerusform>
            <numerusform>%1 has %Ln matches left, which will be dropped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) will change, from here on: %1. Results stay as they are. The new plan has %2.</source>
        <translation>
            <numerusform>%Ln match will change, from here on: %1. Results stay as they are. The new plan has %2.</numerusform>
            <numerusform>%Ln matches will change, from here on: %1. Results stay as they are. The new plan has %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>move(s) played</source>
        <translation>
            <numerusform>move played</numerusform>
            <numerusform>moves played</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundNotes</name>
    <message numerus="yes">
        <source>%Ln more to be scheduled</source>
        <translation>
            <numerusform>%Ln more to be scheduled</numerusform>
            <numerusform>%Ln more to be scheduled</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowsActivity</name>
    <message numerus="yes">
        <source>%Ln stone(s)</source>
        <translation>
            <numerusform>%Ln stone</numerusform>
            <numerusform>%Ln stones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowsWords</name>
    <message numerus="yes">
        <source>What is the value of a row of **%n** stone(s)?</source>
        <translation>
            <numerusform>What is the value of a row of **%n** stone?</numerusform>
            <numerusform>What is the value of a row of **%n** stones?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Does a row of **%n** stone(s) win?</source>
        <translation>
            <numerusform>Does a row of **%n** stone win?</numerusform>
            <numerusform>Does a row of **%n** stones win?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are **%n different move(s)**, counting mirror images once.</source>
        <translation>
            <numerusform>There is only **%n move**, counting mirror images once.</numerusform>
            <numerusform>There are **%n different moves**, counting mirror images once.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message numerus="yes">
        <source>Take exactly %n stick(s).</source>
        <translation>
            <numerusform>Take exactly %n stick.</numerusform>
            <numerusform>Take exactly %n sticks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SchedulePages</name>
    <message numerus="yes">
        <source>The wall sheet takes %Ln page(s). On A3 it fits on one.</source>
        <translation>
            <numerusform>The wall sheet takes %Ln page. On A3 it fits on one.</numerusform>
            <numerusform>The wall sheet takes %Ln pages. On A3 it fits on one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The wall sheet takes %Ln page(s).</source>
        <translation>
            <numerusform>The wall sheet takes %Ln page.</numerusform>
            <numerusform>The wall sheet takes %Ln pages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StonesActivity</name>
    <message numerus="yes">
        <source>No move here takes %n stone(s).</source>
        <translation>
            <numerusform>No move here takes %n stone.</numerusform>
            <numerusform>No move here takes %n stones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StonesLayout</name>
    <message numerus="yes">
        <source>stone(s) left</source>
        <translation>
            <numerusform>stone left</numerusform>
            <numerusform>stones left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message numerus="yes">
        <source>%1 and %2 do not meet %n time(s).</source>
        <translation>
            <numerusform>%1 and %2 do not meet %n time.</numerusform>
            <numerusform>%1 and %2 do not meet %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s) found.</source>
        <translation>
            <numerusform>%Ln fault found.</numerusform>
            <numerusform>%Ln faults found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No faults: everyone meets everyone %n time(s).</source>
        <translation>
            <numerusform>No faults: everyone meets everyone %n time.</numerusform>
            <numerusform>No faults: everyone meets everyone %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>up to %Ln time(s) running</source>
        <translation>
            <numerusform>up to %Ln time running</numerusform>
            <numerusform>up to %Ln times running</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n team(s) the fair method can gain nothing: every schedule has the same carry-over. This is the polygon schedule.</source>
        <translation>
            <numerusform>With %n team the fair method can gain nothing: every schedule has the same carry-over. This is the polygon schedule.</numerusform>
            <numerusform>With %n teams the fair method can gain nothing: every schedule has the same carry-over. This is the polygon schedule.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some play twice running, each up to %n time(s).</source>
        <translation>
            <numerusform>Some play twice running, each just once.</numerusform>
            <numerusform>Some play twice running, each up to %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummaryWords</name>
    <message numerus="yes">
        <source>%n idea(s) to revisit</source>
        <translation>
            <numerusform>%n idea to revisit</numerusform>
            <numerusform>%n ideas to revisit</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableActivity</name>
    <message numerus="yes">
        <source>%Ln stick(s)</source>
        <translation>
            <numerusform>%Ln stick</numerusform>
            <numerusform>%Ln sticks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message numerus="yes">
        <source>Can you force a win from **%n** stick(s)? That depends on smaller piles, so start with those.</source>
        <translation>
            <numerusform>Can you force a win from **%n** stick? That depends on smaller piles, so start with those.</numerusform>
            <numerusform>Can you force a win from **%n** sticks? That depends on smaller piles, so start with those.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is your move with **%n** stick(s) left.</source>
        <translation>
            <numerusform>It is your move with **%n** stick left.</numerusform>
            <numerusform>It is your move with **%n** sticks left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From **%n** stick(s) your only move leaves %1.</source>
        <translation>
            <numerusform>From **%n** stick your only move leaves %1.</numerusform>
            <numerusform>From **%n** sticks your only move leaves %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. From %n stick(s) the player to move **wins by taking %1**.</source>
        <translation>
            <numerusform>The table is full. From %n stick the player to move **wins by taking %1**.</numerusform>
            <numerusform>The table is full. From %n sticks the player to move **wins by taking %1**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. With %n stick(s) nobody can move, which **wins**.</source>
        <translation>
            <numerusform>The table is full. With %n stick nobody can move, which **wins**.</numerusform>
            <numerusform>The table is full. With %n sticks nobody can move, which **wins**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. From %n stick(s) the player to move **loses**.</source>
        <translation>
            <numerusform>The table is full. From %n stick the player to move **loses**.</numerusform>
            <numerusform>The table is full. From %n sticks the player to move **loses**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A cell depends only on the %n cell(s) before it, and the marked stretches are equal.</source>
        <translation>
            <numerusform>A cell depends only on the cell before it, and the marked stretches are equal.</numerusform>
            <numerusform>A cell depends only on the %n cells before it, and the marked stretches are equal.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TwinActivity</name>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n stick</numerusform>
            <numerusform>%n sticks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%Ln match(es) still to be played.</source>
        <translation>
            <numerusform>%Ln match still to be played.</numerusform>
            <numerusform>%Ln matches still to be played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) not yet planned.</source>
        <translation>
            <numerusform>%Ln match not yet planned.</numerusform>
            <numerusform>%Ln matches not yet planned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) with a clash, marked in the list.</source>
        <translation>
            <numerusform>%Ln match with a clash, marked in the list.</numerusform>
            <numerusform>%Ln matches with a clash, marked in the list.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln team</numerusform>
            <numerusform>%Ln teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s)</source>
        <translation>
            <numerusform>%Ln person</numerusform>
            <numerusform>%Ln people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <comment>of chess</comment>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s)</source>
        <translation>
            <numerusform>%Ln pair</numerusform>
            <numerusform>%Ln pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time slot(s)</source>
        <translation>
            <numerusform>%Ln time slot</numerusform>
            <numerusform>%Ln time slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln court(s)</source>
        <translation>
            <numerusform>%Ln court</numerusform>
            <numerusform>%Ln courts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <comment>to play at</comment>
        <translation>
            <numerusform>%Ln table</numerusform>
            <numerusform>%Ln tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln board</numerusform>
            <numerusform>%Ln boards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorksheetCommand</name>
    <message numerus="yes">
        <source>The sheet has %n task(s). Give one whole number for each, or one for all.</source>
        <translation>
            <numerusform>The sheet has %n task. Give one whole number for it.</numerusform>
            <numerusform>The sheet has %n tasks. Give one whole number for each, or one for all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::AnimationDialog</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DatesDialog</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DatesField</name>
    <message numerus="yes">
        <source>Add dates for %Ln round(s)…</source>
        <translation>
            <numerusform>Add dates for %Ln round…</numerusform>
            <numerusform>Add dates for %Ln rounds…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln name</numerusform>
            <numerusform>%Ln names</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Inking</name>
    <message numerus="yes">
        <source>Erase the ink on %n page(s) of “%1”? This cannot be undone.</source>
        <translation>
            <numerusform>Erase the ink on %n page of “%1”? This cannot be undone.</numerusform>
            <numerusform>Erase the ink on %n pages of “%1”? This cannot be undone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonCard</name>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>About %n minute</numerusform>
            <numerusform>About %n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonFlow</name>
    <message numerus="yes">
        <source>Added. Your lesson now has %n scene(s); it is under Teach.</source>
        <translation>
            <numerusform>Added. Your lesson now has %n scene; it is under Teach.</numerusform>
            <numerusform>Added. Your lesson now has %n scenes; it is under Teach.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SceneSources</name>
    <message numerus="yes">
        <source>%n step(s) showed something that these settings do not have. Choose again under Step.</source>
        <translation>
            <numerusform>%n step showed something that these settings do not have. Choose again under Step.</numerusform>
            <numerusform>%n steps showed something that these settings do not have. Choose again under Step.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SummaryPanel</name>
    <message numerus="yes">
        <source>%Ln result(s) in.</source>
        <translation>
            <numerusform>%Ln result is in.</numerusform>
            <numerusform>%Ln results are in.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentForm</name>
    <message numerus="yes">
        <source>%n time(s)</source>
        <comment>each pair meets</comment>
        <translation>
            <numerusform>%n time</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln withdrawn</source>
        <translation>
            <numerusform>%1, %Ln withdrawn</numerusform>
            <numerusform>%1, %Ln withdrawn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentViews</name>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::WishList</name>
    <message numerus="yes">
        <source>%Ln wish(es)</source>
        <translation>
            <numerusform>%Ln wish</numerusform>
            <numerusform>%Ln wishes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::WorksheetDialog</name>
    <message numerus="yes">
        <source>%n point(s) in all</source>
        <translation>
            <numerusform>%n point in all</numerusform>
            <numerusform>%n points in all</numerusform>
        </translation>
    </message>
</context>
</TS>
