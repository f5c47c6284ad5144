<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Activity</name>
    <message>
        <source>“%1” has no such setting.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AppearanceActions</name>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark When &amp;Presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text Si&amp;ze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size: %1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>The language (default: the system’s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no such setting.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AskingActivity</name>
    <message>
        <source>Step forward to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; is not among the answers here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up and Down go through the answers, and Enter gives one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the next digit, or press Enter to answer &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have typed &lt;b&gt;%1&lt;/b&gt;. Type the next digit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Binary</name>
    <message>
        <source>odd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after this move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardLayout</name>
    <message numerus="yes">
        <source>stick(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>A calendar needs dates, and this schedule has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A calendar needs dates, and a match in round %1 has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>title: team</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>home and away team</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, round %2. The home team is named first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Make a schedule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>Y</source>
        <comment>a table cell: yes, this position wins</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <comment>a table cell: no, this position loses</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player to move wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player to move loses</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChartPages</name>
    <message>
        <source>Home and away</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClaimCheck</name>
    <message>
        <source>Dividing by %1 cannot leave %2: the largest remainder is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loses when x mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <comment>x mod 4 is 1</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remainders that lose, like 1,3. None means that every size wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from x =</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test a claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 on, &lt;b&gt;every size wins&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 on, x loses exactly when &lt;b&gt;x mod %2 = %3&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say in the fields above which sizes lose. List several remainders, like 1,3, or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few cases prove nothing. The next step tests your claim for every size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the claim, size by size…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;False.&lt;/b&gt; With &lt;b&gt;%1&lt;/b&gt; the player to move wins, but you said loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;False.&lt;/b&gt; With &lt;b&gt;%1&lt;/b&gt; the player to move loses, but you said wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the smallest counterexample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the smallest counterexample, and too large to play on the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the smallest counterexample. Play it, and try to prove the computer wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Proved.&lt;/b&gt; The outcomes have period %1 from %2 on, and your claim repeats as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They agree up to %L1, and from there both only repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Undecided.&lt;/b&gt; The outcomes could be worked out only up to %1, which is before your claim begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It &lt;b&gt;holds as far as checked&lt;/b&gt;, which is up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a proof: no period is known here, so it may still fail later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counterexample: x = %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved for every x from %L1 on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither proved nor refuted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test it again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Closeup</name>
    <message>
        <source>Close-up, with rounds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ColoringActivity</name>
    <message>
        <source>Watch a polygon and its parallels turn into a round-robin schedule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every team meets every other once. A color is a round: no team has one color twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rounds so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge coloring</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ColoringWords</name>
    <message numerus="yes">
        <source>Each team is a point and each match an edge: %1 teams make &lt;b&gt;%Ln match(es)&lt;/b&gt;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A round holds at most %1 of them, so it takes at least &lt;b&gt;%n round(s)&lt;/b&gt;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;b&gt;Team 2&lt;/b&gt; steps into the center. With two teams, the polygon is a single corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side will get a color of its own, and share it with the edges parallel to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Team %1&lt;/b&gt; steps into the center, and the other %2 form a regular polygon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is odd, so &lt;b&gt;all the teams form the polygon&lt;/b&gt; and the center stays empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Round %1&lt;/b&gt; starts with a side that has no color yet: &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which other edges can be played at the same time?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triangle has no other edge parallel to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The %n edge(s) parallel to side %1 get its color: &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>They never share a corner. A few are drawn bold, to show their direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallels never share a corner, so no team plays twice. Who is left?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only &lt;b&gt;corner %1&lt;/b&gt; has no edge of this color yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies opposite side %1, so the parallels all pass it by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The center is free as well, so &lt;b&gt;team %1 plays team %2&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every team now has one match, and round %1 is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody stands in the center, so &lt;b&gt;team %1 rests&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every other team has one match, and round %1 is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every edge has a color: &lt;b&gt;%n round(s), the fewest possible&lt;/b&gt;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each diagonal is parallel to exactly one side, and each corner meets the center once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each diagonal is parallel to exactly one side, and each team rests exactly once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows point from &lt;b&gt;home&lt;/b&gt; to away. Click a round to see its arrows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows point from &lt;b&gt;home&lt;/b&gt; to away, and alternate from one parallel to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No team is at home twice running, or away twice running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The same venue twice running is a break. The whole schedule has %Ln break(s), the fewest possible.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&lt;b&gt;Team %1&lt;/b&gt; has %Ln edge(s), one to each opponent.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It can play only once in a round, so no two of them may have the same color.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Round %1&lt;/b&gt;: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges may cross on the page. Only edges that share a team would clash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1 rests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Team %1 plays team %2&lt;/b&gt; in round %3, at the home of team %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Team %1 will play team %2&lt;/b&gt; in round %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each round the center meets the corner with that round’s number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their edge is the side opposite corner %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their edge is parallel to side %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put team n in the center</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put all teams on a polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for i ← 1 to n−1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for i ← 1 to n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for k ← n/2−1 down to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for k ← (n−1)/2 down to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>color [i+k, i−k], wrapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>color [i, n]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>team i rests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose home and away</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cost</name>
    <message numerus="yes">
        <source>%Ln digit(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bit(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Filling the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One remainder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>so x wins: take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>so x loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GS[1], GS[2], GS[3], i ← No, Yes, Yes, 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeat x − 3 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if GS[i−1], GS[i−2], GS[i−3] are all Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GS[i] ← No, else GS[i] ← Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>i ← i + 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 assignments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3 comparisons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 assignment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CostActivity</name>
    <message>
        <source>Ten digits, 49 billion steps: why a simple loop is not efficient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be at least 1 stick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit here is %L1 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticks x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number of up to %L1 digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A program is handed digits, not sticks. This input is only &lt;b&gt;%Ln bit(s)&lt;/b&gt; long.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Running time is judged against that length. How long does the table’s loop take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start costs 4 steps. Then come x − 3 passes of 5 steps each: &lt;b&gt;5x − 11&lt;/b&gt; in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start costs &lt;b&gt;4 steps&lt;/b&gt;, and for so few sticks the loop makes no pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This form of the loop writes down the first three cells directly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table repeats every 4, so &lt;b&gt;one remainder&lt;/b&gt; gives the same answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs only the last two bits, however long x is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the &lt;b&gt;value&lt;/b&gt; of x, the steps make a straight line: the loop is linear in x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That sounds efficient. Is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the &lt;b&gt;length&lt;/b&gt; of x, the same points explode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps, and one more bit about twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With k + 1 bits the loop needs at least 5 · 2ᵏ − 11 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polynomial in the value but exponential in the length: that is &lt;b&gt;pseudo-polynomial&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CostPlot</name>
    <message>
        <source>the loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the remainder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps, on a logarithmic scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value of x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>digits of x</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CostQuestions</name>
    <message>
        <source>The loop never looks at the digits of x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell reads only the three cells before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop fills one cell for each stick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pile from 4 to x costs 5 steps: &lt;b&gt;about 5x&lt;/b&gt; in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About how many steps?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 per digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;About 5x&lt;/b&gt;: five steps for each stick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here x mod 4 = %1, so the player to move &lt;b&gt;wins&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here x mod 4 = %1, so the player to move &lt;b&gt;loses&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table repeats every 4, with N at 1, 5, 9 and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the loop: does the player to move win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What counts is the &lt;b&gt;length&lt;/b&gt; of x, not its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is a loop that is linear in x efficient?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;No&lt;/b&gt;: it is exponential in the length of x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bit &lt;b&gt;doubles&lt;/b&gt; the steps, and 2¹⁰ is about 1,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear in the value, exponential in the length: &lt;b&gt;pseudo-polynomial&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 more bits: how many times the steps?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;About 1,000&lt;/b&gt;: each bit doubles the steps.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CrossPages</name>
    <message>
        <source>Cross table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross table, rows %1 to %2 and columns %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small number is the round. Where a cell is shaded, the team of that row is at home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small number is the round in which the team of that row is at home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>d MMMM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMMM d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mondays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuesdays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wednesdays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thursdays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fridays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saturdays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sundays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a date. Write the year, month and day, like 2027-01-12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no day %1 in the calendar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too early: dates begin in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a time of day. Write it like 19:00 or 7:00 pm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 A range is written FROM..TO.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has more than two ends. Give each range by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range %1 ends before it begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a known time zone. Write it like Europe/Berlin or America/New_York.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ddd, MMM d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>first and last day</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None; choose a first day…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2, from %3</source>
        <comment>Tuesdays 19:00, from 12 Jan</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <comment>Tuesdays, from 12 Jan</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Destinations</name>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>There is no legal move, so the opponent counts as having moved last and has lost. The position wins without a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no legal move, so the opponent counts as having moved last and has won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has the Grundy value %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows have the Grundy values %1, whose XOR is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(The values have period %1 from row %2 on.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position loses exactly when its values XOR to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is none of Sibert and Conway’s exceptions, so it loses exactly when its values XOR to 0, as when last wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under the other ending it would lose, but it is one of Sibert and Conway’s exceptions, so the outcome flips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under the other ending it would win, but it is one of Sibert and Conway’s exceptions, so the outcome flips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mod %2 = %3, and a pile loses exactly when that remainder is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outcomes have period %1 from pile %2 on, so %3 has the outcome of pile %4, which wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outcomes have period %1 from pile %2 on, so %3 has the outcome of pile %4, which loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the table of piles up to %1, a move leads from there to a losing pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the table of piles up to %1, every move leads from there to a winning pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nim-sum, the XOR of the rows, is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one row exceeds 1, so the endgame changes: cut that row to leave an odd number of rows of 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row exceeds 1, so the endgame changes: an even number of rows of 1 wins, an odd number loses, and here it is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position loses exactly when that is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While two or more rows exceed 1, a position loses exactly when that is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When last loses, Grundy values do not decide this rule. Exact search finds a move to a losing position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When last loses, Grundy values do not decide this rule. Exact search finds that every move lets the opponent win.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The name “%1” must end in .pdf, .csv, .ics, .svg or .png.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportDialogs</name>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FaultPages</name>
    <message numerus="yes">
        <source>The list ends here, without %Ln more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A match that is still to be played counts as one. After this list comes the schedule as given.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>It must be an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry “%1” is wrong. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a list of texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a whole number from %L1 to %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The name “%1” must end in .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged near line %L1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a file that Matchwork saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Matchwork saved it, in format version %1. This one reads up to version %2. Update Matchwork to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged: its version, its kind or its content is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Framing</name>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameActivity</name>
    <message>
        <source>&lt;b&gt;It is your move.&lt;/b&gt; Make it, or step again to have the best one made for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;%1 is to move.&lt;/b&gt; Make that move, or step again to have the best one made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move is possible, so the game is over before it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;You start.&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;%1 starts.&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move left your opponent a losing position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;No mistake:&lt;/b&gt; you had no winning move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You left a winning position, &lt;b&gt;for your opponent&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only some moves win, like the ringed one. Step on, or back to retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;You win!&lt;/b&gt; The next step reviews the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;%1 wins.&lt;/b&gt; The next step reviews the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward to see the reply, or back to try another move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You &lt;b&gt;threw the win away in move %2&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 &lt;b&gt;threw the win away in move %2&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some positions of this game are undecided, so it cannot be said whether a win was thrown away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You &lt;b&gt;never had a winning move&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 &lt;b&gt;never had a winning move&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You left a losing position every time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left a losing position every time. Try changing who starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left a losing position every time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameArguments</name>
    <message>
        <source>Name a game: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nim has no table and no period, since the XOR of its rows decides. Use solve nim, like solve nim 3 4 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This applies to %1 only, not to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For matchsticks: the moves, like 1,3,4 (default: 1-3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SET</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For stones: an octal code (default: 0.77, Kayles)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CODE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ending (default: wins for stones, otherwise loses)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameControls</name>
    <message>
        <source>winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could win at move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameRules</name>
    <message>
        <source>Take 1 to %1 sticks. Whoever takes the last stick wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take 1 to %1 sticks. Whoever takes the last stick loses.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GraphPages</name>
    <message>
        <source>Each pair of teams has a cell, colored by the round in which they first meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line is a pair of teams, colored by the round in which they first meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pair of teams has a cell, colored by the round in which they meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line is a match and each color a round. No team plays twice in one round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line is a match and each color a round. Teams that never meet have no line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All matches in one picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From round %1 on, the lines are pale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From round %1 on, these repeat in the same order.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>R%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GuessedColumns</name>
    <message>
        <source>It is not clear which cells of %1 are the round and the two teams. Add a header above it that calls them “round”, “home” and “away”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 on, this looks like a list of names, not a schedule. A schedule has a match in each row, under a header such as “round,home,away”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No known header was found, so the first team in each row was taken to be at home.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down, Right, Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Up, Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift with those</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next or previous cell, round or turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step, last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[ and ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take that many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, Down, Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a move, and make it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Z, Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present from this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B, period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While presenting, blank the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While presenting, a large pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a lesson, try something else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this step to your lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+O, Ctrl+S, Ctrl+P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open, save, print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F11</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop, clear the selection, or leave full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E, Ctrl+Shift+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export, copy the figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1. Free software under the MIT license, built with Qt %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matchstick game and the tournament follow chapters 26 and 27 of “Algorithms Unplugged” (Springer, 2011), by Jochen Könemann and by Sigrid Knust. The row of stones is a puzzle from “The Beauty of Programming”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic programming is due to Richard Bellman. Charles Bouton solved Nim, Richard Guy and Cedric Smith the row of stones, and William Sibert and John Conway that game when last loses. The polygon method is attributed to Thomas Kirkman.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Matchwork</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>The file “%1” cannot be read (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file “%1” does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a folder. Choose a file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ItemNames</name>
    <message>
        <source>Team %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick %1 in row %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stick(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cell %1, empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1, being worked out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could win at move %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a stick from row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a stick to row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1 rests in round %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1 against team %2 in round %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1 against team %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll ahead</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Matchwork cannot open its window, because no display can be reached.
The command line needs none: try matchwork-cli --help, or ./run cli --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ACTIVITY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the lesson %1, or one from a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID_OR_FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start full screen, for a projector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matchwork [FILE.matchwork] [--open ACTIVITY] [--lesson ID] [--present] [PARAMETERS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the Matchwork window. A parameter applies to every activity that has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an option. Try --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give only one of a file, --open and --lesson.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LeagueExercises</name>
    <message>
        <source>Each of the %1 teams has %2 opponents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That counts every match twice, so there are &lt;b&gt;%1 · %2 / 2 = %3&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each match belongs to two teams, so n teams play n(n − 1)/2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many matches are there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One team always rests, so a round holds only %1 matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every team plays in every round, which makes %1 matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 matches then take &lt;b&gt;%2 rounds&lt;/b&gt;, one for each color.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An odd number n of teams needs n rounds, because one always rests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An even number n of teams needs n − 1 rounds, one for each opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the fewest number of rounds?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are &lt;b&gt;four different teams&lt;/b&gt;, so nobody plays twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crossing comes only from how the graph is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges clash when they share a team. Crossing means nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edges &lt;b&gt;%1&lt;/b&gt; and &lt;b&gt;%2&lt;/b&gt; cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can they be in the same round?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matches that are left form &lt;b&gt;two triangles&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any two sides of a triangle share a team, so it takes three more rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A start without a clash can still be a dead end. Look at what is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six teams have played &lt;b&gt;three full rounds&lt;/b&gt; without a clash. Each has two matches left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can they finish in two more rounds?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round is a side, its parallels, and the corner left over with the center.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the polygon method, side &lt;b&gt;%1&lt;/b&gt; and its parallels have their color.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The polygon method starts a round with the side &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This team has &lt;b&gt;%n break(s)&lt;/b&gt;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each round at the same venue as the round before is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A break is the same venue twice running, at home or away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each match is at the home of one of its two teams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is where one team plays in each of its &lt;b&gt;seven rounds&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many breaks does it have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A league has &lt;b&gt;%1 teams&lt;/b&gt;, and each meets every other once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge is a match and a color is a round. No team plays twice in a round.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LeagueSheet</name>
    <message>
        <source>Every team meets every other team once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No team plays twice in one round. In a graph, each edge is a match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many matches does each league have? How many of them fit into one round, and how many rounds does the league need at least?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches in a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Color the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each edge one of five rounds, so that no team has a round twice. Write the round in the edge’s circle, and list the matches. Round 1 is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other colorings are right too, if each team has every round once. Edges that only cross do not clash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One team fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1 withdraws before the first round. Can the other five finish in four rounds? Give a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. Five teams have 10 matches, and a round holds only 2, so they still need five rounds. The schedule above will do: whoever would have met team %1 rests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the polygon method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In round %1, team %1 meets the team in the center. Draw the other matches of that round as the polygon method gives them, and list them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the season</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three leagues have played three rounds each. Draw the matches that are still missing. Then split them into rounds 4 and 5, if you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>impossible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refute a claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of the leagues above to show that this claim is false. Explain why that league is stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Six teams need no plan: after any three full rounds, two more will finish the season.”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In league %1, teams %2 have three matches left among themselves. A round holds only one of them, and two rounds are left. The other triangle is as good a reason. In the other leagues, rounds 4 and 5 may change places.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonActivity</name>
    <message>
        <source>This lesson has no scenes yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A scene needs either an activity with steps, or points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be text, or an object with a text for each language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ListMarkers</name>
    <message>
        <source>Numbers or bullets at the start were kept as part of the names, because they do not run through the whole list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bullets before the names were removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbering before the names was removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) held no item of the list. Left out: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LongWork</name>
    <message>
        <source>The limit of %1 steps of work was reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No period was proved within the limit of %1 piles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No period was proved within the limit of %1 rows with Grundy values up to 65,535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When last loses, this rule needs exact search, whose limit is %1 stones in play and about 64 MB of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When last loses, this rule needs exact search, which reached its limit of about 64 MB of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>matchwork-cli COMMAND [ARGUMENTS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 the verdict of check or complete is no, 2 bad input or a failed write, 3 undecided within the limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command must come first. Try --help.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MatchCollector</name>
    <message>
        <source>%1 has more cells than the table has columns. If a name contains the separator, put it in quotation marks; otherwise head every column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is in round %2, but the limit is %L3. Number the rounds from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By line %1 there are more than %L2 matches, which is the limit. Check that the file holds only one schedule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no round number. Write one, such as 3 or “Round 3”, or remove the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not have two teams. Add what is missing, write “BYE” as the opponent of a team that rests, or remove the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not split into cells like the other rows. Use the same separator throughout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than %L1 lines hold no match, starting with %2. Remove what is not part of the schedule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Line %1 is in round %2, which leaves %n round(s) without a match. Correct it, or number the rounds from 1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) have no match, starting with round %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) looked like a remark or a total, and not like a match. Left out: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rows without a round, such as line %1, were put in the round above them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file counts rounds from 0, so its round 0 is called round 1 here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MatchTimes</name>
    <message numerus="yes">
        <source>%n date(s) left out, because the order of day, month and year is not clear: %1. Write dates like 2027-01-31.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) could not be read: %1. Write dates like 2027-01-31.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Times were taken as they are written, without their time zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) could not be read: %1. Write times like 19:30.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The dates were left out, because there are more than %L1 different ones.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MatchstickExercises</name>
    <message>
        <source>One move to an N makes a Y. For an N, every move must lead to a Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller piles are known. What belongs in the cell for &lt;b&gt;%1&lt;/b&gt;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y speaks of &lt;b&gt;the player to move&lt;/b&gt;, whoever started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is Ben, and he wins by taking %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y means that the player to move wins, not the one who started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ada started the game. Now &lt;b&gt;Ben is to move&lt;/b&gt; with %1 sticks left, and the table says Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who can force a win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ada</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ben</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To win, leave an N. A Y is good for your opponent, who moves next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is your move with &lt;b&gt;%1&lt;/b&gt; sticks left. Mind the rule, and use the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a Y, only some moves win. The others hand the win over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pile of %1 is a Y and it is your move. You &lt;b&gt;take %2&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can you still force a win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other ending shifts the pattern by one. It does not swap Y and N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the last stick loses, %1 is a Y. Now &lt;b&gt;the last stick wins&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every N has remainder 1 by 5, and %1 mod 5 = %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So &lt;b&gt;take %1&lt;/b&gt;, and leave the N at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the moves 1 to K, the remainder by K + 1 decides any pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may now &lt;b&gt;take up to 4&lt;/b&gt;, and the first N piles are 1, 6 and 11. It is your move with &lt;b&gt;%1&lt;/b&gt; sticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running time is measured against the length of the input, not its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filling the table for x sticks takes &lt;b&gt;5x − 11 steps&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MatchstickSheet</name>
    <message>
        <source>Write Y if the player to move can force a win, and N if not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell stands for a pile of that many sticks. Work from left to right, and ask where each move leads. The empty pile is done for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge the piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is your move. Can you force a win? If you can, say how many sticks you take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y or N?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no move wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your table repeats. Turn that into a rule, and use it on a pile that is far too large for the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long is the shortest block that repeats?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide the N piles by that. What remainders occur?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can you force a win from a pile of size &lt;b&gt;%1&lt;/b&gt;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why must the pattern go on forever?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move takes more than %1, so a cell depends only on that many cells before it. The first such run of cells comes again from pile %2 on, so all that followed it follows again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the piles of one game. Exactly one move threw a win away. Circle its arrow, and say what the player should have done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pile %1 is a Y, but the move to %2 hands the opponent a Y too. Taking %3 would have left an N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the moves, but now whoever takes the last stick &lt;b&gt;wins&lt;/b&gt;. Fill in the table, and describe how it differs from the one in task 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the moves, but now whoever takes the last stick &lt;b&gt;loses&lt;/b&gt;. Fill in the table, and describe how it differs from the one in task 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern moves one cell to the left. Y and N do not simply swap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern moves one cell to the right. Y and N do not simply swap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refute a claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new game: &lt;b&gt;%1&lt;/b&gt;
Find a pile for which this claim is false, and say why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“I tried every pile up to %1. The N piles are exactly the multiples of %2.”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“I tried every pile up to %1. The N piles are exactly those that are 1 more than a multiple of %2.”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The claim calls pile %1 an N, but it is a Y: taking %2 leaves %3, which is an N. A few cases do not prove a pattern.
Any counterexample is right. Those in the table: %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MatchsticksActivity</name>
    <message>
        <source>Play a friend or the computer. Can you avoid the last stick?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You take the last %n stick(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the last %n stick(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You take &lt;b&gt;%2&lt;/b&gt; and leave &lt;b&gt;%3&lt;/b&gt;, too few for any move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes &lt;b&gt;%2&lt;/b&gt; and leaves &lt;b&gt;%3&lt;/b&gt;, too few for any move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take &lt;b&gt;%2&lt;/b&gt; and leave &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes &lt;b&gt;%2&lt;/b&gt; and leaves &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1, &lt;b&gt;taking %2&lt;/b&gt; would have won, by leaving %3. Taking %4 gave the other player the win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You left %1, a Y, and &lt;b&gt;Y is good for whoever moves next&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every move from a Y wins: &lt;b&gt;take %1&lt;/b&gt;. Step on, or back to retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the next digit, or press Enter to take &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to take &lt;b&gt;%1&lt;/b&gt;, or Up and Down to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You cannot take &lt;b&gt;%1&lt;/b&gt;: only %n stick(s) remain.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The rules do not allow taking &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may take %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Take %1.&lt;/b&gt; That leaves %2, a losing pile for the player to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the table, a winning move is one that leads to an N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the table to see all the losing piles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;No move wins from %1&lt;/b&gt; against perfect play: each one leaves a winning pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking %1 holds out longest, in the hope of a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No group is open: whatever &lt;b&gt;y&lt;/b&gt; is taken now, &lt;b&gt;%1 − y&lt;/b&gt; completes a group of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was y = %1, so the answer is &lt;b&gt;%2 − %1 = %3&lt;/b&gt;, which completes the group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winning plan: &lt;b&gt;take the %1 left over&lt;/b&gt;, then answer every y with %2 − y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the sticks at the right end, use a button, or type how many to take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matchsticks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MatrixView</name>
    <message>
        <source>One cell for each pair of teams</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameChecks</name>
    <message>
        <source>“%1” appears twice on line %2. Remove one, or add something that tells them apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” appears twice, on lines %2 and %3. Remove one, or add something that tells them apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” on line %2 is longer than %3 characters. Shorten it, or put each name on a line of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no names. At least two names are needed, each on a line of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is the only name. At least two names are needed, each on a line of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 names, which is the limit. Shorten the list, or split it into groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” (line %2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameColumns</name>
    <message>
        <source>(empty)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which column holds the names. The columns are %1. Choose one, or put each name on a line of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are %2. Choose one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header. If a name contains “%2”, put it in double quotation marks; otherwise give each column a heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) had no name in that column. Left out: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The names were taken from column %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each name was joined from columns %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameDoubts</name>
    <message>
        <source>This may be a heading or a remark, but was kept among the names: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text in quotation marks that spans lines was joined into one name: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters seem to have been damaged when the list was saved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line was read as one name, and not split at its punctuation: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quotation marks around whole names were removed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameReader</name>
    <message>
        <source>The list is larger than %1 MB, which is the limit. Check that it is the right one, or save only the column of names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is HTML, XML or JSON, not a list of names. Save the names as CSV, or as text with one on each line.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameTable</name>
    <message numerus="yes">
        <source>%n line(s) looked like a title, a remark or a total, and not like a name. Left out: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was taken as the header, not as a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Line %1 was split into %n name(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NimActivity</name>
    <message>
        <source>Several rows, any number from one. Binary digits give the game away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage holds %1 rows at most. The command line solves more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take &lt;b&gt;%2&lt;/b&gt; from row %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes &lt;b&gt;%2&lt;/b&gt; from row %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Taking %1 from row %2&lt;/b&gt; would have won. Taking %3 from row %4 did not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An even number of single sticks remains, so &lt;b&gt;the player to move wins&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An odd number of single sticks remains, so &lt;b&gt;the player to move loses&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All columns are even, and any move makes one odd: &lt;b&gt;the player to move loses&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endgame: only one row is long, so the player to move should &lt;b&gt;leave an odd number of 1s&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column is odd. The player to move wins by &lt;b&gt;making all columns even&lt;/b&gt;, time after time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endgame: do not even the columns. &lt;b&gt;Cut row %1 to %3&lt;/b&gt;, to leave an odd number of 1s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Cutting row %1 from %2 to %3&lt;/b&gt; flips just the odd columns, so all become even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Take %1 from row %2.&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;No move wins&lt;/b&gt; against perfect play. Take little, and hope for a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary shows why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to take &lt;b&gt;%1 from row %2&lt;/b&gt;, or type another number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up and Down choose the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You cannot take &lt;b&gt;%1&lt;/b&gt; from row %2: it has %n stick(s), and a move takes at least 1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Click a stick to take it and all to its right. Before the first move, − and + change a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nim</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NimLayout</name>
    <message>
        <source>Binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>stick(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is needed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is negative, and a count cannot be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one number: digits go in groups of three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number written in digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could be a fraction or %2. Write it without the point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too small: the least is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is too long: the limit is %2 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1…%2 (%Ln digit(s))</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not known. Use %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>This needs a first day. Give one with --start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot separate cells. Give a comma, a semicolon or the word tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --csv or --json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” must end in .pdf, .csv, .ics, .svg, .png or .matchwork.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This would replace a file that is being read. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This limits a calendar to one team. Write one with -o FILE.ics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the teams 1 to N, up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list as text, CSV or TSV; - is standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column that holds the names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME_OR_NUMBER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --teams N or --names FILE, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Use --column with its name or number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding of what is read, like windows-1251</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heading of the schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The day of the first round that has no date, like 2027-01-12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DATE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time of day, like 19:00 (default: all day)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TIME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time zone, like Europe/Berlin (default: the system’s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ZONE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The days from round to round (default: 7)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DAYS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days without play; may be given again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FROM..TO</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write .pdf, .csv, .ics, .matchwork, or the graph as .svg or .png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sections of a PDF (default: rounds,graph)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper (default: as the locale suggests)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between the cells of CSV (default: a comma)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit a calendar to this team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a match in a calendar (default: 90)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MINUTES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the matches as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Give a first day with --start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PageFrame</name>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PagesDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PairingActivity</name>
    <message>
        <source>Build the rounds by hand, and see how a legal start can get stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every team meets every other once, and nobody plays twice in a round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Petersen graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair them yourself</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PairingRounds</name>
    <message numerus="yes">
        <source>Took %n round(s), not %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Needs %n round(s), not %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can end in %n round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rest: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PairingWords</name>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Can you fit all %1 matches into &lt;b&gt;%n round(s)&lt;/b&gt;?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One team rests in each round. Can you fit all %1 matches into &lt;b&gt;%n round(s)&lt;/b&gt;?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Click two teams, or type their numbers, to put their match in round 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Team %1 plays team %2&lt;/b&gt; in round %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Team %1 plays team %2&lt;/b&gt;, and no further match fits into round %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Team %1 plays team %2&lt;/b&gt;. That fills round %3, in which team %4 rests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Team %1 plays team %2&lt;/b&gt;, and round %3 is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a &lt;b&gt;dead end&lt;/b&gt;. Can you see why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>However this round goes on, it &lt;b&gt;leads to a dead end&lt;/b&gt;. Go on to see why, or go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That &lt;b&gt;costs another round&lt;/b&gt;: the shortest way now takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges may cross. Two matches clash only if they share a team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Round %1 begins, with %n match(es) still to play.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Teams %1 have no match in this round yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Everyone has met, in &lt;b&gt;%n round(s) instead of %1&lt;/b&gt;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No match broke a rule, so a legal start is not enough. “Edge coloring” shows a method that always ends on time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>&lt;b&gt;Everyone has met, in %n round(s)&lt;/b&gt;, and no team has a color twice.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer cannot do: there are %1 matches, and a round holds only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Teams %1 have already met&lt;/b&gt;, so round %2 stays short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>All matches fit into %n round(s) only if every round is full. The list shows the shortest way to finish.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&lt;b&gt;Team %1 has rested twice.&lt;/b&gt; It has %n match(es) to play, which is one more than there are rounds left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The list shows the shortest way to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>What is left is the &lt;b&gt;Petersen graph&lt;/b&gt;. No count rules out %n more round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No count rules out playing what is left in %n more round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>But &lt;b&gt;every way was tried&lt;/b&gt;, and each ends in a clash. It takes %1, as in the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left is &lt;b&gt;two triangles&lt;/b&gt;. Of teams %1, only two can meet in a round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams %1 form a &lt;b&gt;triangle&lt;/b&gt;, and only two of them can meet in a round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So their three matches &lt;b&gt;need three rounds&lt;/b&gt;, and only two are left. The list shows the shortest way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Teams %1 have &lt;b&gt;%n match(es) left among themselves&lt;/b&gt;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 teams one is always left over, so a round holds %2 of these, and &lt;b&gt;%n round(s) hold only %3&lt;/b&gt;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Press Enter for &lt;b&gt;team 1&lt;/b&gt;, or type the second digit of a larger number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to pick &lt;b&gt;team %1&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams %1 and %2 meet in &lt;b&gt;round %3&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>&lt;b&gt;Round %1&lt;/b&gt; has %n match(es), and no team plays twice.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;b&gt;Team %1&lt;/b&gt; meets every other team, each in a different round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Teams %1 and %2 already meet&lt;/b&gt; in round %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pair plays only once, so an edge gets only one color.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Team %1 already plays team %2&lt;/b&gt; in round %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody plays twice in a round, so no team can have one color twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Team %1 has no opponent&lt;/b&gt; in round %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has already met every team that is still free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only team %1 is free and has not met it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams %1 are free and have not met it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whom does &lt;b&gt;team %1&lt;/b&gt; play in round %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It is too late to end on time, but &lt;b&gt;%1 against %2&lt;/b&gt; keeps it to %n round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After &lt;b&gt;%1 against %2&lt;/b&gt;, the tournament can still end in %n round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Step again to make that match, or choose your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to make that match, or choose your own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>A whole number from %L1 to %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>The PDF could not be started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export was canceled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Periods</name>
    <message>
        <source>Proof: the remainder modulo %1 decides, since any move can be answered so that the two together take %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof: a pile depends only on the %1 before it, and a run of %1 has appeared a second time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When last loses, periods are limited to Kayles (0.77). Other rules need exact search, which proves no period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof: the first %1 values repeat like this, which by Guy and Smith’s theorem is enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof: no row has the value 0, and none this long is among Sibert and Conway’s exceptions. So all these rows win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outcomes have period %1 from size %2 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Grundy values have period %1 from size %2 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period is undecided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period of the Grundy values is undecided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A period belongs to the rules and needs no size. Leave out “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prove from which size a game repeats, and how often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matchwork-cli period matchsticks|stones [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proves the smallest period and the first size from which it holds:
of the Grundy values when last wins, and of the outcomes for matchsticks
and for Kayles when last loses.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PileFigure</name>
    <message>
        <source>%1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PileQuestions</name>
    <message>
        <source>The pile of %1 is a &lt;b&gt;Y&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now prove it: which move wins?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the player to move win from %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take how many to win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;No&lt;/b&gt;: every move from %1 leaves a Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Yes&lt;/b&gt;: take %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking &lt;b&gt;%1&lt;/b&gt; leaves &lt;b&gt;%2&lt;/b&gt;, an N for your opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One such move is enough, so %1 is a &lt;b&gt;Y&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move from %1 leaves a Y, so %1 is an &lt;b&gt;N&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y is good for whoever moves next, and that would be your opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, &lt;b&gt;a Y for your opponent&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move from %1 reaches an N, so %1 is an &lt;b&gt;N&lt;/b&gt; itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every move from a Y wins. &lt;b&gt;Take %1&lt;/b&gt;, to leave the N at %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Perfect computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mirror player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>A few questions, with a reason for every answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1. Your first answer to each question counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty circle marks what you skipped. Click a number to go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a number to see that question again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new set asks about the same ideas with other numbers. Enter starts one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepping forward shows the answer without scoring it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have not answered this one. Step back to try it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an answer, or press Y or N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a stone, drag over two, or type their numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an answer, or choose with Up, Down and Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an answer, type it, or choose with Up, Down and Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice: matchsticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice: a row of stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice: scheduling a league</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PracticeLayout</name>
    <message>
        <source>Question %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to revisit. Well done!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to revisit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Round by round: H at home, A away, - a rest, * a break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H</source>
        <comment>home</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <comment>away</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The home team is named first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working: %1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Right.&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Not quite.&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer first, then see whether you were right and why</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>%1 years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“wins”, after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“loses”, after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remainder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This race cannot be run. At a billion steps a second it would last &lt;b&gt;%1 years&lt;/b&gt; or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remainder is already on the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now run both on this computer: the real loop, pass by pass, against the remainder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next step, or Enter, starts the race.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both give the same answer. The loop counted &lt;b&gt;%1 steps&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For so small an x, both are too quick to compare. Try ten digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It took %1 times as long, and each further digit multiplies that by about ten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remainder has answered. The loop is still counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped, with no answer from the loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this pace it needs &lt;b&gt;%1&lt;/b&gt; in all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReadyLessons</name>
    <message>
        <source>There is no lesson “%1”. Give a .matchwork file, or %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a game or a tournament, not a lesson.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>A schedule needs from %L1 to %L2 teams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fair method takes up to %L1 teams, and there are %L2. Choose the polygon or the Berger method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped. This is the best that it had found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With an odd number of teams the fair method can gain nothing: no schedule without breaks is known to have a lower carry-over. This is the polygon schedule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>With %n team(s) the fair method can gain nothing: every schedule has the same carry-over. This is the polygon schedule.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is taken for a team. Leave it out if it stands for a rest: rests are planned automatically.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>home is White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawn with seed %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>“%1” is not a size. Write it like 1920x1080.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson brings its own activities and parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one activity: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where to write the picture, like -o figure.png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a page for each step, the name must end in .pdf. For one step, use --step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a lesson: %1, or a .matchwork file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID_OR_FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0; all gives a PDF with a page for each (default: last, or all for a lesson)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In pixels (default: 1920x1080)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write: .png, .svg or .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a step of an activity as PNG, SVG or PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matchwork-cli render ACTIVITY [PARAMETERS] [--step K] -o FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws what the window would present. The activities are %1.
A game is played to its end, with perfect moves in place of a person’s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>threw the win away</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>move(s) played</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows above: %1. Below: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold: from a Y to a Y, a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” plays in the schedule but is not among the teams, which are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>More rounds than that are given already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 to play, with %3 left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teams %1 have %2 to play among themselves. Their number is odd, so one of them always sits out, and only %3 can be fitted into the %4 left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way to fit the %1 into the %2 left was tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It ends on time, in %Ln round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the shortest way to finish: %Ln round(s) in all.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way to finish has %Ln round(s) in all; a shorter one may exist.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search ended before it could tell whether %Ln round(s) would do.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cannot end in %Ln round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A schedule needs from %L1 to %L2 teams, and this one has %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a single leg can be completed, and this schedule has return matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The given rounds have %Ln fault(s) that no further round can mend. %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Give one schedule file, or - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The schedule and the names cannot both come from standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The command check lists every fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the faults and the figures of a schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matchwork-cli check FILE [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is CSV or TSV with a match in each row: round, home and away. The exit code is 1 if it has faults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the remaining rounds to a started tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matchwork-cli complete FILE [--teams N | --names FILE] [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The given rounds stay as they are, and as few as possible are added. Name all teams if some have not played yet. The exit code is 0 if the tournament ends on time, 1 if it cannot, and 3 if that is undecided.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundList</name>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rest: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundPages</name>
    <message>
        <source>The home team is on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>continued</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundQuestions</name>
    <message>
        <source>The edge &lt;b&gt;%1&lt;/b&gt; gets this color last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parallels come first, and leave just that corner for the center.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; is parallel to side %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallels never share a corner, so they all get this color.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which edge gets this color too?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This color goes to the edges &lt;b&gt;parallel to side %1&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, &lt;b&gt;team %2 would play twice&lt;/b&gt; in this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already played in round %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would fit now, but round %2 needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only &lt;b&gt;team %1&lt;/b&gt;, opposite side %2, has no edge of this color.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every other corner has its match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1 &lt;b&gt;already plays team %2&lt;/b&gt; in this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is left for the center?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is left to rest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Team %1&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RowQuestion</name>
    <message>
        <source>Does the player to move win a row of %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is G(%1)?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is %2: &lt;b&gt;G(%1) = %2&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move reaches %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move reaches %1: it takes %2 and leaves &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move reaches %1, but a smaller value is missing too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move leaves a win, so a row of %1 is an &lt;b&gt;N&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those wins go to whoever moves next: your opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 and leave &lt;b&gt;%2&lt;/b&gt;: your opponent loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One such move is enough, so a row of %1 is a &lt;b&gt;Y&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move is possible in a row of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opponent moved last and loses, so it is a &lt;b&gt;Y&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RowsActivity</name>
    <message>
        <source>Give each row a number, from the rows that it can split into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln stone(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Working out the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. Fewer stones will be quicker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search reached its limit after row %1. Longer rows are undecided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a period…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of rows</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RowsLayout</name>
    <message>
        <source>From row %1 on, &lt;b&gt;G(n + %2) = G(n)&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>G(%1) xor G(%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opponent wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;opponent loses&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 xor %2 = &lt;b&gt;%3&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value &lt;b&gt;%1&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>smallest missing: &lt;b&gt;%1&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RowsWords</name>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move can split a row in two, so Y and N are not enough: each row gets a &lt;b&gt;value&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several rows lose exactly when the XOR of their values is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When last loses, the XOR of values can give the wrong answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table holds the &lt;b&gt;true outcome&lt;/b&gt; of each single row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty row allows no move, so it loses: its value G(0) is &lt;b&gt;0&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no stones left, your opponent took the last one: the empty row &lt;b&gt;wins&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>What is the value of a row of &lt;b&gt;%n&lt;/b&gt; stone(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Does a row of &lt;b&gt;%n&lt;/b&gt; stone(s) win?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Look at everything that one move can leave of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G(n) is the &lt;b&gt;smallest value that no move reaches&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W(n) is Yes if &lt;b&gt;some move leaves a losing position&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule allows no move in such a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are &lt;b&gt;%n different move(s)&lt;/b&gt;, counting mirror images once.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from Sibert and Conway’s theorem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from searching every line of play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each leaves at most one row, whose value is in the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rows count as the XOR of their values: %1 + %2 gives G(%1) xor G(%2) = &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is %2, so &lt;b&gt;G(%1) = %2&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move reaches 0, so this row loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some move reaches 0, so this row wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can move, so your opponent made the last move: this row &lt;b&gt;wins&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move leaves a winning position, so a row of %1 &lt;b&gt;loses&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking %1 can leave &lt;b&gt;%2&lt;/b&gt;, and from there your opponent loses. So a row of %3 &lt;b&gt;wins&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the rows from 1 to %1, &lt;b&gt;every one wins&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the rows from 1 to %1, these lose: &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No period has been proved here, so this says nothing about longer rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computed further, the values provably &lt;b&gt;repeat every %1 from row %2&lt;/b&gt; on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By Sibert and Conway’s theorem, &lt;b&gt;every row from %1 on wins&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for n ← 1 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G(0) ← 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each a + b left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark G(a) xor G(b)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G(n) ← least unmarked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W(0) ← Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solve a + b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W(n) ← any of them loses</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many sticks a move may take, like 1-3 or 1,3,4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dawson’s Kayles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dawson’s chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An octal code. Digit k says what may remain of a row after taking k stones: add 1 for nothing, 2 for one row and 4 for two rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least one row that is not empty, like 3,4,5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of each row, like 3,4,5</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>“%1” is not a set of moves. Write it like 1-3 or 1,3,4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move must take at least 1 stick, so 0 cannot be among the moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range %1-%2 runs backward. Write %2-%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set of moves is empty. Give at least one, like 1-3 or 1,3,4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has too large a move: the limit is %2, except for 1 to K on the command line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Take exactly %n stick(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Take 1 to %1 sticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 sticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever takes the last stick wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has an 8 or a 9, but an octal code has only the digits 0 to 7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” allows no move at all. At least one digit must be above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is too long: the limit is %2 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an octal code. It starts with “0.”, like 0.77 or 0.137.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take 1 stone or 2 adjacent ones. Whoever takes the last stone wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take 1 stone or 2 adjacent ones. Whoever takes the last stone loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take adjacent stones as the code %1 allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dawson’s Kayles: take exactly 2 adjacent stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dawson’s chess: take a stone with its neighbors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole row of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 off the end of a longer row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 off the end of a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from inside a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from inside a row, or as a whole row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from a longer row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take any number of sticks from one row. Whoever takes the last stick wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take any number of sticks from one row. Whoever takes the last stick loses.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SafeFile</name>
    <message>
        <source>The file needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a folder. Give the name of a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a regular file. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is read-only. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not saved, because the folder “%2” does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not saved, because the folder “%2” cannot be written to. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be created (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not saved (%2). The disk may be full, or the file too large for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not saved (%2). If it is open in another program, close it there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message>
        <source>“%1” is not a match between two of the teams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not fit the rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit is %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged: its teams or its rounds are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are not a schedule for these teams.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScheduleColumns</name>
    <message>
        <source>On line %1, column %2 (“%3”) and column %4 (“%5”) announce the same thing. Remove or rename one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) left out: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The header on line %1 does not have a column for each of the two teams. Head them “home” and “away”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header does not say who is at home, so the teams in column %1 were taken to be.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScheduleExports</name>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Choose a first day under Dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose matches go into the calendar?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printing failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The chosen pages are not among the %Ln page(s) of this schedule.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The printer could not be started, or its file could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printing was canceled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) sent.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScheduleLayout</name>
    <message>
        <source>%1 was taken as the header, not as a match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header on line %1 has no column for the round. Add one headed “round”, with a number for each match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) above the table held no match: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There are no matches. A schedule has a match in each row, under a header such as “round,home,away”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScheduleReader</name>
    <message>
        <source>This is HTML, XML or JSON, not a table of matches. Save the schedule as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a calendar, not a table of matches. Save the schedule as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Scheduling</name>
    <message>
        <source>Give either --teams N or --names FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This schedule has no FIDE swap, so --no-swap changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Berger is for chess; fair lowers carry-over, for up to %1 teams (default: polygon)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meet once, or at home and away (default: 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror a Berger table plainly, without the FIDE swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw lots for the team numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the draw and the fair method (default: 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a round-robin schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matchwork-cli schedule --teams N | --names FILE [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone meets everyone, in the fewest rounds and with the fewest breaks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Sheet %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matchwork · seed %1 · sheet %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a list with “or”, each choice is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <comment>a table cell: yes, this position wins</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <comment>a table cell: no, this position loses</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>The setting “%1” is wrong. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no setting “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no activity “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is against the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these settings, “%1” has no place “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SolutionOutput</name>
    <message>
        <source>With rows of %1, the player to move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With rows of %1, the player to move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a pile of %1, the player to move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a pile of %1, the player to move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a row of %1, the player to move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a row of %1, the player to move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1, leaving nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1, leaving %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: take %2 of %3, which empties the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: take %2 of %3, leaving %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning moves, with mirror images listed once:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning moves:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the first %1; there are more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long numbers are shortened here; --json gives every digit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Solving</name>
    <message>
        <source>Give the size of each row, like 3 4 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many rows: the limit is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is ambiguous: a comma could separate rows or group digits. Write rows with spaces, like 3 4 5, and a long row like 1000 or 1_000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one pile, like 18. A number with spaces needs quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is undecided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say who wins a position, why, and with which moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matchwork-cli solve matchsticks N | nim N... | stones N... [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says whether the player to move can force a win, and lists up to %1 winning moves.
A pile, a row or the K of --take 1-K may have %2 digits, and a position %3 rows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StoneExercises</name>
    <message>
        <source>You start on a row of &lt;b&gt;%1&lt;/b&gt; stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You took the middle stone, and your opponent answered with &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two equal rows lose when last wins: every move can be copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are &lt;b&gt;two rows of %1&lt;/b&gt;, and it is your move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are combined by XOR: &lt;b&gt;%1 xor %2 = %3&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value of 0 means that the player to move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not 0, so the player to move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows side by side have the XOR of their values, not the sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table gives a row of %1 the value &lt;b&gt;%2&lt;/b&gt;, and a row of %3 the value &lt;b&gt;%4&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the value of both together?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the stones lie matters, not only how many there are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now &lt;b&gt;the last stone loses&lt;/b&gt;, and a row of %1 wins. These %1 stones lie apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of 3 and 5 win and a row of 4 loses, so Ada expects even rows to lose. Here is a row of &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When last loses, mirroring can hand you the last stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is your move, and &lt;b&gt;the last stone loses&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of &lt;b&gt;%1 loses&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases can suggest a rule, but only an argument proves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ben has checked the rows from %1 to %2, and &lt;b&gt;every one wins&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must all longer rows win too?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When last wins, make two equal halves and mirror every move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few cases do not prove a pattern. Test the claim on longer rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stone %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking &lt;b&gt;%1&lt;/b&gt; leaves %2, a loss for your opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That takes the last stone, which loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opponent then wins by taking %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take &lt;b&gt;%1&lt;/b&gt; instead, and leave %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take which stones to win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;No move wins&lt;/b&gt; here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opponent copies each move in the other row, and so moves last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each move takes one stone, so the last one falls to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One such move is enough, so &lt;b&gt;you win&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are to move. Can you force a win?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StoneLayout</name>
    <message>
        <source>Each bar marks a winning move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opponent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StoneSheet</name>
    <message>
        <source>Gaps stay open. Write Y if the player to move can force a win, and N if not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge the positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is your move, and the last stone wins. Can you force a win? If you can, circle the stones you take and write down their numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is your move, and the last stone loses. Can you force a win? If you can, circle the stones you take and write down their numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the first move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You start, and you can win. Circle the stones of a winning move, and write down their numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y or N?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no move wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain the strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever starts can win a single row of any length. Describe the first move and all later ones. Why does this player get the last stone?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the middle stone of an odd row, or the middle two of an even one. That leaves two equal rows, or nothing. Then answer each move with its mirror image in the other row. Those stones are always still there, since no move reaches across the gap. So the starter has an answer to every move, and makes the last one.
Any strategy with a sound reason is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this page, whoever takes the last stone &lt;b&gt;loses&lt;/b&gt;. Fill in the table for a single row of each length. A move may split the row in two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“The table shows it: a single row is an N exactly when its length is 1 more than a multiple of 3.”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Two rows of the same length are always an N, because the opponent can mirror every move.”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Every position with a row of exactly three stones is a Y, because that row leaves me so much choice.”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“With two or more rows, an even number of stones is always a Y, because we take turns and my opponent gets the last one.”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refute a claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last stone still loses. Draw a position for which this claim is false, and say why. You can find one with eight stones or fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any counterexample is right. Those with up to eight stones: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position %1 is an N: every move leaves the opponent a Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position %1 is a Y: one move leaves %2, which is an N.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StonesActivity</name>
    <message>
        <source>Take one stone or two neighbors. A mirror wins, until the ending changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage holds %1 places, gaps included. The command line solves more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row of stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stone %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mirror player takes the middle, &lt;b&gt;%1&lt;/b&gt;, and leaves two equal halves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mirror player takes &lt;b&gt;%1&lt;/b&gt;, the mirror image of your move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mirror player has no mirror image to play, and takes &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is undecided, so the computer takes &lt;b&gt;%1&lt;/b&gt; with no guarantee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Taking %1&lt;/b&gt; would have won. Taking %2 did not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirroring gets you the last stone, and &lt;b&gt;here that loses&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ringed move wins. Step on, or back to retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching this position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This position is undecided: the search was stopped, or reached its limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values XOR to &lt;b&gt;%1&lt;/b&gt;, so the player to move wins, by bringing that to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values XOR to &lt;b&gt;0&lt;/b&gt; and every move changes that, so the player to move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search of every line of play shows that &lt;b&gt;the player to move wins&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search of every line of play shows that &lt;b&gt;the player to move loses&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;The player to move wins&lt;/b&gt;: one of the exceptions to the other ending’s outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;The player to move loses&lt;/b&gt;: one of the exceptions to the other ending’s outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;The player to move wins&lt;/b&gt;, as under the other ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;The player to move loses&lt;/b&gt;, as under the other ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Take %1.&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;No move wins&lt;/b&gt; against perfect play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to take &lt;b&gt;%1&lt;/b&gt;, or Up and Down for another move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones across a gap are not adjacent, so they cannot be taken together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule does not allow taking &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It allows taking %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No move here takes %n stone(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Up and Down go through the moves, and Enter makes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click one stone, or drag over two. Up, Down and Enter work as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a stone, or drag over several. Up, Down and Enter work as well.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StonesLayout</name>
    <message>
        <source>Winning moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>stone(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bar is a winning move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>threw the win away</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Strategy</name>
    <message>
        <source>last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y, then %1 − y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>%L1, the fewest possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1; the ideal is %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 for everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 or %L2 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 to %L2 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 or %L2, as even as can be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 to %L2; at best %L3 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 to %L2; at best %L3 or %L4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1, the fewest if mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1; mirrored legs need %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1, the least possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1, the price of fewest breaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1, the worst; ideal is %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1; ideal %L2, worst %L3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 never meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 do not meet twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 do not meet %n time(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody plays twice in a round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With an odd number of teams, one rests in each round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In chess, the home team has White.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A break is two home matches running, or two away matches, for one team. Legs are mirrored if the second repeats the first with venues swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same venue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never twice running</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>up to %Ln time(s) running</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The most matches that a team plays running at home, or running away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry-over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A team may profit from always meeting those that a strong team has just worn out. Carry-over is low when that is spread evenly. The fair method lowers it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s) found.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No faults: everyone meets everyone once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No faults: everyone meets everyone at home and away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No faults: everyone meets everyone %n time(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A tournament needs from %L1 to %L2 teams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: a match names a team that is not in the tournament.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: %2 plays against itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: %2 plays more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: %2 and %3 meet again, once too often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: %2 hosts %3 again; the venue should be swapped.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableActivity</name>
    <message>
        <source>Work out every pile from the smaller ones, and see the pattern appear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Winning table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableLayout</name>
    <message>
        <source>take %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableOutput</name>
    <message>
        <source>No size in this table loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losing sizes in this table: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the sizes in this table, %1 lose. The first are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One letter for each size: Y if the player to move wins, N if not.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message numerus="yes">
        <source>Can you force a win from &lt;b&gt;%n&lt;/b&gt; stick(s)? That depends on smaller piles, so start with those.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>For each pile i, the cell GS[i] will say whether the player to move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It is your move with &lt;b&gt;%n&lt;/b&gt; stick(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Can you force a win? Every smaller pile is already known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold the table into rows of &lt;b&gt;%1&lt;/b&gt;, and every column holds one answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pale piles, below %1, come before the pattern settles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pile’s column is its remainder when divided by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With &lt;b&gt;0&lt;/b&gt; sticks left, your opponent has just taken the last one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That loses, so you have won: GS[0] is &lt;b&gt;Yes&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That wins, so you have lost: GS[0] is &lt;b&gt;No&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With fewer than &lt;b&gt;%1&lt;/b&gt; sticks nobody can move, so your opponent made the last move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That loses, so you have won: these piles are &lt;b&gt;Yes&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That wins, so you have lost: these piles are &lt;b&gt;No&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>From &lt;b&gt;%n&lt;/b&gt; stick(s) your only move leaves %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Then your opponent is to move. Does that pile lose?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From &lt;b&gt;%1&lt;/b&gt; sticks you can leave %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then your opponent is to move. Does any of these piles lose?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking &lt;b&gt;%1&lt;/b&gt; leaves &lt;b&gt;%2&lt;/b&gt;, and from there your opponent loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One such move is enough: GS[%1] is &lt;b&gt;Yes&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your only move leaves &lt;b&gt;%1&lt;/b&gt;, and from there your opponent wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must leave &lt;b&gt;%1&lt;/b&gt;, and from each of them your opponent wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move helps: GS[%1] is &lt;b&gt;No&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The table is full. From %n stick(s) the player to move &lt;b&gt;wins by taking %1&lt;/b&gt;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. With %n stick(s) nobody can move, which &lt;b&gt;wins&lt;/b&gt;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. From %n stick(s) the player to move &lt;b&gt;loses&lt;/b&gt;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Do you see a pattern? And can you be sure that it goes on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too short to prove a pattern: set Sticks to &lt;b&gt;%1&lt;/b&gt; or more to see it fold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It repeats in the end, but not within the %L1 sticks that can be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A cell depends only on the %n cell(s) before it, and the marked stretches are equal.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>So what followed once must follow again: the table &lt;b&gt;repeats every %1&lt;/b&gt;, forever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %2 on, &lt;b&gt;x + %1 sticks lose exactly when x sticks do&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x sticks lose exactly when &lt;b&gt;x mod %1 = %2&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %3 on, x sticks lose exactly when &lt;b&gt;x mod %1 = %2&lt;/b&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 sticks on, one remainder answers a pile of any size. Below that, use the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To win, &lt;b&gt;leave a pile marked N&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One remainder now answers a pile of any size, with no table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To win, leave an N pile. Whenever your opponent then takes y sticks, &lt;b&gt;take %1 − y&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To win, always &lt;b&gt;leave a pile in an N column&lt;/b&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if %1 is Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if %1 are all Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if %1 … %2 are all Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if GS[i−m] is Yes for every move m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GS[0] ← %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GS[0] … GS[%1] ← %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for i ← %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GS[i] ← No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GS[i] ← Yes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tabulating</name>
    <message>
        <source>Give one size, the largest in the table, like 18.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table up to %1 is undecided. Try a smaller one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List which piles or rows win, with their Grundy values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matchwork-cli table matchsticks|stones N [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says for each size from 0 to N whether the player to move wins.
When last wins, it also gives the Grundy values. N may be up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TeamPages</name>
    <message>
        <source>Each team’s matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round by round, with the venue and the opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TeamRoster</name>
    <message>
        <source>By line %1 the teams are spelled in more than %L2 ways. Write each name the same way throughout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 there are more than %2 teams, which is the limit. Check the columns of teams, or split the schedule into groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken as a rest, not as a team: %1. If a team is meant, give it a longer name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n spelling(s) differed from an earlier name only in case or spacing, and counted as that team: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TextBlocks</name>
    <message>
        <source>The schedule is larger than %1 MB, which is the limit. Check that it is the right file, or save only the columns for round, home and away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of this size cannot be read as “%1”. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not plain text in the expected encoding, and above %1 MB no other is tried. Save it as CSV in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a line that is far too long for a match. Check that it is the right file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextDecoding</name>
    <message>
        <source>This file holds binary data, not plain text. Save the content as CSV or as text in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8, and the file is not Windows-1252 either. Save it as UTF-8, or choose its encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8, so Windows-1252 was assumed. If “%1” looks wrong, save the file as UTF-8 or choose its encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, UTF-16 or Windows-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not text in the encoding “%1”. Choose another encoding, or save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is marked as %1, but is damaged or cut short. Open it and save it again as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is marked as %1, so it was read that way and not as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no byte-order mark; UTF-16 was assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a workbook, a document or an archive, not plain text. Open it and save it as CSV or as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a PDF, not plain text. Copy its content into a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a rich text (RTF) document. Open it and save it as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timetable</name>
    <message>
        <source>The rounds would run past the year 9999. Start earlier, or choose a shorter interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new dates begin on %1, before the given round on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1 the clocks skip %2, so that round begins at %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>The title is too long: the limit is %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round-robin schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no team “%1”. The teams are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s) rest</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Teams %1 rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1 rests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rests</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>from %1</source>
        <comment>a day</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VenueChart</name>
    <message>
        <source>H is at home, A is away and a dash is a rest. A ring marks a break: the same venue twice running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H</source>
        <comment>home</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <comment>away</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VenueWords</name>
    <message>
        <source>home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>break</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorksheetCommand</name>
    <message>
        <source>“%1” was not expected. Name a topic like --topic stones, and the file like -o sheets.pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where to write the worksheets, like -o sheets.pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make worksheets and their answer key as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matchwork-cli worksheet [OPTIONS] -o FILE.pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each copy has two pages, a number and tasks of its own.
The same seed gives the same sheets on any machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson (default: matchsticks)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks the tasks (default: 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many different sheets, up to %1 (default: 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the sheets with their answers to this PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper (default: as the locale suggests)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorksheetExport</name>
    <message>
        <source>The worksheets were not finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheets are PDF files, so “%1” must end in .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key would replace the worksheets in “%1”. Give it a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>A row of stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduling a league</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning at matchsticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, answer key, seed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, worksheets, seed %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ActivityPage</name>
    <message>
        <source>Y</source>
        <comment>the key that answers yes, as in a table cell</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this step as PNG, SVG or PDF (Ctrl+E)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present  F5</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ChartView</name>
    <message>
        <source>Home and away</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::CheckForm</name>
    <message>
        <source>Teams that have not played yet, if any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells copied from a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six players who paired off freely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the given rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the remaining rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) still to be played.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Completed on time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Completed, but late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Completed, perhaps late.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::CheckPage</name>
    <message>
        <source>Check a schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find every fault in a schedule, or finish one that has started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find its faults, or add the rounds that are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open, drop or paste a table with a match in each row. It needs the columns round, home and away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DatesDialog</name>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All day, or a time like 19:00</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip some days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>days from round to round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minutes for a match in a calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First skipped day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last skipped day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <comment>between two days</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <comment>5 rounds, 12 January to 9 February 2027</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DatesField</name>
    <message>
        <source>As in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Add dates for %Ln round(s)…</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DetourPage</name>
    <message>
        <source>Back to the lesson  Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try anything. The lesson waits where it was.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DocumentPage</name>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other formats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet (CSV with commas)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet (CSV with semicolons)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calendar (iCalendar)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph as SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DocumentView</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home and away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the PDF holds, and its paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF needs at least one section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each team’s matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Documents</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matchwork files (*.matchwork);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matchwork file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Save them?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FaultList</name>
    <message>
        <source>Faults</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonEditor</name>
    <message>
        <source>My lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In any activity, Ctrl+L adds the step that you see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson’s title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if a chapter begins here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an activity, set it up, and press Ctrl+L to add the step that you see, or Ctrl+Shift+L to add all steps up to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One on each line. **Two asterisks** make bold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the caption of the last step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonPage</name>
    <message>
        <source>What if…  W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>chapter number and title</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a rule or play a move. The lesson waits where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonsPage</name>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each takes about twenty minutes and runs on Page Down alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a lesson</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::MainWindow</name>
    <message>
        <source>My lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a step of an activity can be added to a lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added. Your lesson now has %n scene(s); it is under Lessons.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 – Matchwork</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ManualWindow</name>
    <message>
        <source>Matchwork Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the manual</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export S&amp;lides…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ready Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to the Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;My Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add This Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add All &amp;Steps up to Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip &amp;Ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;kip Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fas&amp;ter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spea&amp;ker’s View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Matchwork</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::PagePreview</name>
    <message>
        <source>Preview of the pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ReadingNotes</name>
    <message>
        <source>Central European</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Western European</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thai</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Korean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it in another encoding</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RecipeOptions</name>
    <message>
        <source>FIDE swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fewest breaks, at any size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Berger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables of chess. Home is White.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fewest breaks, and a search for low carry-over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;qt&gt;The last two rounds of the first leg change places, so that nobody plays three times running at home or away.&lt;/qt&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teams get their numbers by chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same draw and the same fair schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ScheduleForm</name>
    <message>
        <source>Teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round-robin schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One name on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without names, this many teams are numbered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home and away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players or teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players or teams (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a List of Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists (*.txt *.csv *.tsv);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells were not pasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which column holds the names?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SchedulePage</name>
    <message>
        <source>Make a schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the names and get a PDF in which everyone meets everyone once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type, paste or drop the names. The preview is the PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowering the carry-over…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the rounds…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Session</name>
    <message>
        <source>Unsaved work was recovered: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Sidebar</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SpeakerView</name>
    <message>
        <source>Speaker’s view – Matchwork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2 so far · %3</source>
        <comment>minutes:seconds · time of day</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StartPage</name>
    <message>
        <source>Lesson: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a game, step through the method that solves it, or make a schedule for your club.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See how an algorithm thinks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SummaryPanel</name>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the best that has been found so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TransportBar</name>
    <message>
        <source>First step (Home)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause (P)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next (Page Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step (End)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed ([ and ])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>matchwork::ui::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the first page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each copy has two pages, a number and tasks of its own. The same seed gives the same sheets and the same key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview the answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the worksheets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the answer key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the pages…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
