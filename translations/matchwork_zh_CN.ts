<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Activity</name>
    <message>
        <source>“%1” has no such setting.</source>
        <translation>“%1”没有这项设置。</translation>
    </message>
    <message>
        <source>Try harder</source>
        <translation>加大力度</translation>
    </message>
</context>
<context>
    <name>ActivityDialog</name>
    <message>
        <source>Set up the scene</source>
        <translation>设置场景</translation>
    </message>
    <message>
        <source>Choose the settings, make any moves, and go to the step that you want.</source>
        <translation>选好设置，按需走几步，然后转到想要的步骤。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add all steps up to here</source>
        <translation>添加到此为止的所有步骤</translation>
    </message>
    <message>
        <source>Add this step</source>
        <translation>添加这一步</translation>
    </message>
    <message>
        <source>Use these settings and moves</source>
        <translation>使用这些设置和走法</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>An animation holds at most %L1 steps, and this one would have %L2. Choose fewer.</source>
        <translation>一个动画最多包含 %L1 步，而这个动画有 %L2 步。请少选一些。</translation>
    </message>
    <message>
        <source>A side of an animation has at most %L1 pixels.</source>
        <translation>动画的边长最多为 %L1 像素。</translation>
    </message>
    <message>
        <source>There is not enough memory for this animation.</source>
        <translation>内存不足，无法生成这个动画。</translation>
    </message>
</context>
<context>
    <name>AnswerBar</name>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key that answers yes, as in a table cell</comment>
        <translation>Y</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>取 %1 根</translation>
    </message>
    <message>
        <source>Click an answer, or press its key.</source>
        <translation>点击一个答案，或按它对应的键。</translation>
    </message>
    <message>
        <source>Type or click a number, then press Enter.</source>
        <translation>输入或点击数字，然后按 Enter。</translation>
    </message>
    <message>
        <source>Click a cell, or type its number and press Enter.</source>
        <translation>点击一格，或输入它的编号后按 Enter。</translation>
    </message>
    <message>
        <source>Click a team, or type its number and press Enter.</source>
        <translation>点击一个队，或输入它的编号后按 Enter。</translation>
    </message>
    <message>
        <source>Click a stone, or type its number and press Enter.</source>
        <translation>点击一颗石子，或输入它的编号后按 Enter。</translation>
    </message>
    <message>
        <source>Make your move: click or drag, or use Up, Down and Enter.</source>
        <translation>轮到你：点击或拖动，也可以用上、下方向键和 Enter。</translation>
    </message>
    <message>
        <source>Click the sticks or a button, or type how many you take.</source>
        <translation>点击火柴或按钮，或直接输入要取几根。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Click a piece in every group, and all the cells to read. Up, Down and Enter work too.</source>
        <translation>每组点击一块，并点击要读取的所有格子。也可以用上下键和回车键。</translation>
    </message>
</context>
<context>
    <name>AnswerList</name>
    <message>
        <source>List of answers, set %1. In a list with “or”, each choice is right.</source>
        <translation>答案一览，第 %1 套。用“或”连接的答案任选其一即可。</translation>
    </message>
    <message>
        <source>The tasks and their reasons, with the numbers of sheet 1</source>
        <translation>各题及其理由（数字取自第 1 份）</translation>
    </message>
    <message>
        <source>See the reason on page 1.</source>
        <translation>见第 1 页的理由。</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>第 %1 份</translation>
    </message>
</context>
<context>
    <name>AppearanceActions</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Dark When &amp;Presenting</source>
        <translation>演示时用深色(&amp;P)</translation>
    </message>
    <message>
        <source>Text Si&amp;ze</source>
        <translation>文字大小(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>放大(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>缩小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>正常(&amp;N)</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>减少动画(&amp;M)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Text size: %1%</source>
        <translation>文字大小：%1%</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>The language (default: the system’s)</source>
        <translation>语言（默认：系统语言）</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示本帮助</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1请参阅 --help。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>用于 %1</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>值</translation>
    </message>
    <message>
        <source>“%1” has no such setting.</source>
        <translation>“%1”没有这项设置。</translation>
    </message>
    <message>
        <source>This is given more than once, and it takes only one value.</source>
        <translation>此选项给出了不止一次，但它只接受一个值。</translation>
    </message>
</context>
<context>
    <name>AskingActivity</name>
    <message>
        <source>Step forward to go on.</source>
        <translation>前进一步以继续。</translation>
    </message>
    <message>
        <source>**%1** is not among the answers here.</source>
        <translation>**%1** 不在可选答案中。</translation>
    </message>
    <message>
        <source>Up and Down go through the answers, and Enter gives one.</source>
        <translation>用上下方向键选择答案，按 Enter 作答。</translation>
    </message>
    <message>
        <source>Type the next digit, or press Enter to answer **%1**.</source>
        <translation>输入下一位数字，或按 Enter 回答 **%1**。</translation>
    </message>
    <message>
        <source>You have typed **%1**. Type the next digit.</source>
        <translation>已输入 **%1**。请输入下一位数字。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
</context>
<context>
    <name>BeatGreedy</name>
    <message>
        <source>Beat greedy</source>
        <translation>胜过贪心法</translation>
    </message>
    <message>
        <source>The best step now need not start the best way.</source>
        <translation>眼前最好的一步未必通向最好的方案。</translation>
    </message>
    <message>
        <source>Greedy always takes the largest coin that fits. **For which amount does it take too many coins?**</source>
        <translation>贪心法总是取不超过余额的最大硬币。**对哪个金额它会多用硬币？**</translation>
    </message>
    <message>
        <source>Click a cell, or type its number.</source>
        <translation>点击一格，或输入它的编号。</translation>
    </message>
    <message>
        <source>For %1, greedy is as good as the table.</source>
        <translation>对 %1，贪心法和表一样好。</translation>
    </message>
    <message>
        <source>For %1, greedy takes %2 coins, but %3 will do.</source>
        <translation>对 %1，贪心法用 %2 枚硬币，但 %3 枚就够了。</translation>
    </message>
    <message>
        <source>The fewest coins for each amount</source>
        <translation>每个金额所需的最少硬币数</translation>
    </message>
</context>
<context>
    <name>Binary</name>
    <message>
        <source>odd</source>
        <translation>奇</translation>
    </message>
    <message>
        <source>even</source>
        <translation>偶</translation>
    </message>
    <message>
        <source>after this move</source>
        <translation>走这一步后</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>BoardLayout</name>
    <message numerus="yes">
        <source>stick(s) left</source>
        <translation>
            <numerusform>根火柴</numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation>胜负表</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>取 %1 根</translation>
    </message>
    <message>
        <source>Add a pile</source>
        <translation>加一堆</translation>
    </message>
</context>
<context>
    <name>BreaksProof</name>
    <message>
        <source>Claim: for even n, n − 1 rounds have at least n − 2 breaks.</source>
        <translation>命题：n 为偶数时，n − 1 轮中至少有 n − 2 次连续主客场。</translation>
    </message>
    <message>
        <source>Each of these %1 teams has a strip: **H** for a match at home, **A** for one away.</source>
        <translation>这 %1 支队伍各有一条记录：**H** 为主场，**A** 为客场。</translation>
    </message>
    <message>
        <source>The same letter twice running is a **break**. Click two teams to pick them.</source>
        <translation>连续两次相同就是一次**连续主客场**。点击两支队伍来选择。</translation>
    </message>
    <message>
        <source>Only two strips have no break.</source>
        <translation>只有两种记录没有连续主客场。</translation>
    </message>
    <message>
        <source>Without a break, the first letter decides all the others. That leaves **two strips**.</source>
        <translation>没有连续主客场时，第一格决定其余所有格，所以只有**两种记录**。</translation>
    </message>
    <message>
        <source>Two teams with the same strip can never meet.</source>
        <translation>记录相同的两支队伍永远无法交手。</translation>
    </message>
    <message>
        <source>Suppose that **%1 and %2** had the same strip. They are always both at home, or both away.</source>
        <translation>假设 **%1 和 %2** 的记录相同，它们总是同在主场或同在客场。</translation>
    </message>
    <message>
        <source>But their match needs one of each, so no round could hold it.</source>
        <translation>可它们的比赛需要一主一客，所以哪一轮都排不下。</translation>
    </message>
    <message>
        <source>So at most two teams have no break, and the other n − 2 have one or more.</source>
        <translation>所以至多两队没有连续主客场，其余 n − 2 队至少各有一次。</translation>
    </message>
    <message>
        <source>Each of the two strips can serve only one team. The other **%1 teams** must have a break.</source>
        <translation>两种记录各自只能给一支队伍。其余 **%1 支队伍**必有连续主客场。</translation>
    </message>
    <message>
        <source>The polygon method has exactly n − 2.</source>
        <translation>多边形法恰好有 n − 2 次。</translation>
    </message>
    <message>
        <source>This is the polygon’s schedule, with its **%1 breaks** ringed.</source>
        <translation>这是多边形法的赛程，圈出的是它的 **%1 次连续主客场**。</translation>
    </message>
    <message>
        <source>By the proof, no schedule has fewer.</source>
        <translation>根据证明，没有赛程能更少。</translation>
    </message>
    <message>
        <source>How many strips have no break?</source>
        <translation>有几种记录没有连续主客场？</translation>
    </message>
    <message>
        <source>Can two teams have the same strip?</source>
        <translation>两支队伍的记录能相同吗？</translation>
    </message>
    <message>
        <source>Rounds 1 to %1</source>
        <translation>第 1 至 %1 轮</translation>
    </message>
    <message>
        <source>H</source>
        <comment>at home</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>A</source>
        <comment>away</comment>
        <translation>A</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>A calendar needs dates, and this schedule has none.</source>
        <translation>日历需要日期，但这份赛程没有日期。</translation>
    </message>
    <message>
        <source>A calendar needs dates, and a match in round %1 has none.</source>
        <translation>日历需要日期，但第 %1 轮有一场比赛没有日期。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>title: team</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, round %2. The home team is named first.</source>
        <translation>%1，第 %2 轮。主队在前。</translation>
    </message>
    <message>
        <source>Postponed: %1</source>
        <translation>已延期：%1</translation>
    </message>
    <message>
        <source>%1, round %2. White is named first.</source>
        <translation>%1，第 %2 轮。白方写在前面。</translation>
    </message>
    <message>
        <source>Canceled: %1 – %2</source>
        <translation>已取消：%1 – %2</translation>
    </message>
</context>
<context>
    <name>CallsTask</name>
    <message>
        <source>A move takes %1 sticks. wins(i) calls wins(i − t) for every legal move t.</source>
        <translation>每步取 %1 根。wins(i) 对每个合法走法 t 调用 wins(i − t)。</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Make a schedule</source>
        <translation>编排赛程</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>Y</source>
        <comment>a table cell: yes, this position wins</comment>
        <translation>Y</translation>
    </message>
    <message>
        <source>N</source>
        <comment>a table cell: no, this position loses</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>the player to move wins</source>
        <translation>轮到的一方必胜</translation>
    </message>
    <message>
        <source>the player to move loses</source>
        <translation>轮到的一方必败</translation>
    </message>
</context>
<context>
    <name>ChangeEnding</name>
    <message>
        <source>Change the ending</source>
        <translation>改变胜负规则</translation>
    </message>
    <message>
        <source>The other ending shifts the pattern by one cell.</source>
        <translation>换胜负规则，规律就平移一格。</translation>
    </message>
    <message>
        <source>The moves stay, but now the last stick wins. **Fill in the new table.**</source>
        <translation>走法不变，但现在取最后一根者胜。**请填写新表。**</translation>
    </message>
    <message>
        <source>The moves stay, but now the last stick loses. **Fill in the new table.**</source>
        <translation>走法不变，但现在取最后一根者负。**请填写新表。**</translation>
    </message>
    <message>
        <source>Before: the last stick loses</source>
        <translation>之前：取最后一根者负</translation>
    </message>
    <message>
        <source>Before: the last stick wins</source>
        <translation>之前：取最后一根者胜</translation>
    </message>
    <message>
        <source>Keep the moves, but now whoever takes the last stick **wins**. Fill in the table, and describe how it differs from the one in task 1.</source>
        <translation>走法不变，但现在取最后一根者**胜**。填写胜负表，并说说它与第 1 题的表有何不同。</translation>
    </message>
    <message>
        <source>Keep the moves, but now whoever takes the last stick **loses**. Fill in the table, and describe how it differs from the one in task 1.</source>
        <translation>走法不变，但现在取最后一根者**负**。填写胜负表，并说说它与第 1 题的表有何不同。</translation>
    </message>
    <message>
        <source>The pattern moves one cell to the left. Y and N do not simply swap.</source>
        <translation>规律向左平移一格，而不是 Y 和 N 简单互换。</translation>
    </message>
    <message>
        <source>The pattern moves one cell to the right. Y and N do not simply swap.</source>
        <translation>规律向右平移一格，而不是 Y 和 N 简单互换。</translation>
    </message>
    <message>
        <source>One cell to the left</source>
        <translation>左移一格</translation>
    </message>
    <message>
        <source>One cell to the right</source>
        <translation>右移一格</translation>
    </message>
</context>
<context>
    <name>ChangeTask</name>
    <message>
        <source>Coins are worth %1. F[i] is the fewest that make i.</source>
        <translation>硬币面值为 %1。F[i] 是恰好付出 i 所需的最少硬币数。</translation>
    </message>
    <message>
        <source>Greedy pays %1 as %2, but %3 takes fewer coins.</source>
        <translation>贪心法把 %1 付成 %2，但 %3 用的硬币更少。</translation>
    </message>
    <message>
        <source>As many of each as you like</source>
        <translation>每种硬币数量不限</translation>
    </message>
    <message>
        <source>Greedy pays %1</source>
        <translation>贪心法付 %1</translation>
    </message>
    <message>
        <source>The table pays %1</source>
        <translation>按表付 %1</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>%1 has a result, so it stays as it is.</source>
        <translation>%1 已有赛果，因此保持不变。</translation>
    </message>
    <message>
        <source>Choose a round from 1 to %L1.</source>
        <translation>请选择第 1 到第 %L1 轮。</translation>
    </message>
    <message>
        <source>At least two must stay in the tournament.</source>
        <translation>赛事至少要留下两名参赛者。</translation>
    </message>
    <message>
        <source>Type one name.</source>
        <translation>请输入一个名字。</translation>
    </message>
    <message>
        <source>There are results up to round %1, so those rounds stay as they are.</source>
        <translation>到第 %1 轮为止已有赛果，这些轮次保持不变。</translation>
    </message>
</context>
<context>
    <name>ChartPages</name>
    <message>
        <source>Home and away</source>
        <translation>主客场</translation>
    </message>
</context>
<context>
    <name>ClaimCheck</name>
    <message>
        <source>Dividing by %1 cannot leave %2: the largest remainder is %3.</source>
        <translation>除以 %1 不可能余 %2：余数最大是 %3。</translation>
    </message>
    <message>
        <source>Loses when x mod</source>
        <translation>必败条件：x mod</translation>
    </message>
    <message>
        <source>is</source>
        <comment>x mod 4 is 1</comment>
        <translation>等于</translation>
    </message>
    <message>
        <source>The remainders that lose, like 1,3. None means that every size wins</source>
        <translation>必败的余数，如 1,3。不填表示任何数量都必胜</translation>
    </message>
    <message>
        <source>from x =</source>
        <translation>起始 x =</translation>
    </message>
    <message>
        <source>Test a claim</source>
        <translation>检验猜想</translation>
    </message>
    <message>
        <source>From %1 on, **every size wins**</source>
        <translation>从 %1 起，**任何数量都必胜**</translation>
    </message>
    <message>
        <source>From %1 on, x loses exactly when **x mod %2 = %3**</source>
        <translation>从 %1 起，x 必败当且仅当 **x mod %2 = %3**</translation>
    </message>
    <message>
        <source>Say in the fields above which sizes lose. List several remainders, like 1,3, or none.</source>
        <translation>在上方填写哪些数量必败。可以列出多个余数，如 1,3，也可以不填。</translation>
    </message>
    <message>
        <source>A few cases prove nothing. The next step tests your claim for every size.</source>
        <translation>几个例子证明不了什么。下一步将对所有数量检验你的猜想。</translation>
    </message>
    <message>
        <source>Stopped before a verdict.</source>
        <translation>已停止，尚无结论。</translation>
    </message>
    <message>
        <source>Checking the claim, size by size…</source>
        <translation>正在逐个检验猜想…</translation>
    </message>
    <message>
        <source>**False.** With **%1** the player to move wins, but you said loses.</source>
        <translation>**不成立。**数量为 **%1** 时轮到的一方必胜，你却说必败。</translation>
    </message>
    <message>
        <source>**False.** With **%1** the player to move loses, but you said wins.</source>
        <translation>**不成立。**数量为 **%1** 时轮到的一方必败，你却说必胜。</translation>
    </message>
    <message>
        <source>That is the smallest counterexample.</source>
        <translation>这是最小的反例。</translation>
    </message>
    <message>
        <source>That is the smallest counterexample, and too large to play on the stage.</source>
        <translation>这是最小的反例，但它太大，无法在这里对局。</translation>
    </message>
    <message>
        <source>That is the smallest counterexample. Play it, and try to prove the computer wrong.</source>
        <translation>这是最小的反例。来玩一局，看能否证明电脑错了。</translation>
    </message>
    <message>
        <source>**Proved.** The outcomes have period %1 from %2 on, and your claim repeats as well.</source>
        <translation>**得证。**胜负从 %2 起以 %1 为周期，你的猜想也是循环的。</translation>
    </message>
    <message>
        <source>They agree up to %L1, and from there both only repeat.</source>
        <translation>两者直到 %L1 都一致，此后都只是重复。</translation>
    </message>
    <message>
        <source>**Undecided.** The outcomes could be worked out only up to %1, which is before your claim begins.</source>
        <translation>**未判定。**胜负只能算到 %1，还没到猜想的起点。</translation>
    </message>
    <message>
        <source>It **holds as far as checked**, which is up to %1.</source>
        <translation>已检验到 %1，**在此范围内成立**。</translation>
    </message>
    <message>
        <source>That is not a proof: no period is known here, so it may still fail later.</source>
        <translation>这不是证明：这里没有已知的周期，往后仍可能出现反例。</translation>
    </message>
    <message>
        <source>Play with %1</source>
        <translation>从 %1 开始玩</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>猜想</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>Counterexample: x = %L1</source>
        <translation>反例：x = %L1</translation>
    </message>
    <message>
        <source>Proved for every x from %L1 on</source>
        <translation>已证明对 %L1 起的所有 x 成立</translation>
    </message>
    <message>
        <source>Neither proved nor refuted</source>
        <translation>既未证明，也未推翻</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Test it again</source>
        <translation>再次检验</translation>
    </message>
</context>
<context>
    <name>ClassesPicture</name>
    <message>
        <source>Classes **combine**</source>
        <translation>类可以**组合**</translation>
    </message>
    <message>
        <source>Rows of %1 and %2 together **lose**</source>
        <translation>%1 颗和 %2 颗的两排合起来**必败**</translation>
    </message>
    <message>
        <source>Rows of %1 and %2 together **win**</source>
        <translation>%1 颗和 %2 颗的两排合起来**必胜**</translation>
    </message>
    <message numerus="yes">
        <source>Of the %1 classes, **%n lose(s)**</source>
        <translation>
            <numerusform>%1 个类中有 **%n 个必败**</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Clip</name>
    <message>
        <source>There is no figure here. Choose another step.</source>
        <translation>这里没有图形。请选择其他步骤。</translation>
    </message>
</context>
<context>
    <name>Closeup</name>
    <message>
        <source>Close-up, with rounds</source>
        <translation>局部放大（标有轮次）</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Steps: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>CodeSettings</name>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>The language of the code</source>
        <translation>代码所用的语言</translation>
    </message>
</context>
<context>
    <name>ColorGraph</name>
    <message>
        <source>Build a round</source>
        <translation>排出一轮</translation>
    </message>
    <message>
        <source>A full round has each team once, and only new matches.</source>
        <translation>完整的一轮中每队出场一次，且都是新的对阵。</translation>
    </message>
    <message>
        <source>Six teams have played two rounds. **Build a third in which every team plays.**</source>
        <translation>六支队伍已赛两轮。**请排出每队都出场的第三轮。**</translation>
    </message>
    <message>
        <source>Every team plays once, and none of these pairs has met before.</source>
        <translation>每队出场一次，这些对阵以前都没有出现过。</translation>
    </message>
    <message>
        <source>Color the graph</source>
        <translation>给图着色</translation>
    </message>
    <message>
        <source>Give each edge one of five rounds, so that no team has a round twice. Write the round in the edge’s circle, and list the matches. Round 1 is done.</source>
        <translation>把每条边排进五轮中的一轮，使每队的轮次都不重复。把轮次写在边上的圆圈里，并列出各轮比赛。第 1 轮已排好。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Other colorings are right too, if each team has every round once. Edges that only cross do not clash.</source>
        <translation>只要每队在每轮恰好出现一次，其他着色也正确。仅仅交叉的边并不冲突。</translation>
    </message>
</context>
<context>
    <name>ColoringActivity</name>
    <message>
        <source>Watch a polygon and its parallels turn into a round-robin schedule.</source>
        <translation>看多边形和它的平行线如何变成循环赛赛程。</translation>
    </message>
    <message>
        <source>Every team meets every other once. A color is a round: no team has one color twice.</source>
        <translation>每两队交手一次。一种颜色代表一轮：每队的边颜色各不相同。</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>队数</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>All rounds so far</source>
        <translation>已排的各轮</translation>
    </message>
    <message>
        <source>The current round</source>
        <translation>当前一轮</translation>
    </message>
    <message>
        <source>Edge coloring</source>
        <translation>边着色</translation>
    </message>
</context>
<context>
    <name>ColoringWords</name>
    <message numerus="yes">
        <source>Each team is a point and each match an edge: %1 teams make **%Ln match(es)**.</source>
        <translation>
            <numerusform>每队是一个点，每场比赛是一条边：%1 个队共有 **%Ln 场比赛**。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A round holds at most %1 of them, so it takes at least **%n round(s)**.</source>
        <translation>
            <numerusform>一轮最多排 %1 场，所以至少需要 **%n 轮**。</numerusform>
        </translation>
    </message>
    <message>
        <source>**Team 2** steps into the center. With two teams, the polygon is a single corner.</source>
        <translation>**2 队**站到中心。只有两队时，多边形只剩一个顶点。</translation>
    </message>
    <message>
        <source>Each side will get a color of its own, and share it with the edges parallel to it.</source>
        <translation>多边形的每条边各用一种颜色，与它平行的边也用这种颜色。</translation>
    </message>
    <message>
        <source>**Team %1** steps into the center, and the other %2 form a regular polygon.</source>
        <translation>**%1 队**站到中心，其余 %2 个队围成正多边形。</translation>
    </message>
    <message>
        <source>%1 is odd, so **all the teams form the polygon** and the center stays empty.</source>
        <translation>%1 是奇数，所以**所有队围成多边形**，中心空着。</translation>
    </message>
    <message>
        <source>**Round %1** starts with a side that has no color yet: **%2**.</source>
        <translation>**第 %1 轮**从多边形上一条未着色的边开始：**%2**。</translation>
    </message>
    <message>
        <source>Which other edges does the method give this color?</source>
        <translation>按这个方法，还有哪些边涂这种颜色？</translation>
    </message>
    <message>
        <source>A triangle has no other edge parallel to it.</source>
        <translation>三角形中没有别的边与它平行。</translation>
    </message>
    <message numerus="yes">
        <source>The %n edge(s) parallel to side %1 get its color: **%2**.</source>
        <translation>
            <numerusform>与边 %1 平行的 %n 条边着同一种颜色：**%2**。</numerusform>
        </translation>
    </message>
    <message>
        <source>They never share a corner. A few are drawn bold, to show their direction.</source>
        <translation>它们没有公共顶点。其中几条加粗，以示方向。</translation>
    </message>
    <message>
        <source>Parallels never share a corner, so no team plays twice. Who is left?</source>
        <translation>平行线没有公共顶点，所以没有队会赛两场。还剩下谁？</translation>
    </message>
    <message>
        <source>Only **corner %1** has no edge of this color yet.</source>
        <translation>只有**顶点 %1** 还没有这种颜色的边。</translation>
    </message>
    <message>
        <source>It lies opposite side %1, so the parallels all pass it by.</source>
        <translation>它正对着边 %1，所以平行线都不经过它。</translation>
    </message>
    <message>
        <source>The center is free as well, so **team %1 plays team %2**.</source>
        <translation>中心也空闲，所以 **%1 队对阵 %2 队**。</translation>
    </message>
    <message>
        <source>Every team now has one match, and round %1 is complete.</source>
        <translation>现在每队都有一场比赛，第 %1 轮排好了。</translation>
    </message>
    <message>
        <source>Nobody stands in the center, so **team %1 rests**.</source>
        <translation>中心没有队，所以 **%1 队轮空**。</translation>
    </message>
    <message>
        <source>Every other team has one match, and round %1 is complete.</source>
        <translation>其余每队都有一场比赛，第 %1 轮排好了。</translation>
    </message>
    <message numerus="yes">
        <source>Every edge has a color: **%n round(s), the fewest possible**.</source>
        <translation>
            <numerusform>每条边都已着色：**共 %n 轮，已是最少**。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each diagonal is parallel to exactly one side, and each corner meets the center once.</source>
        <translation>每条对角线恰好平行于多边形的一条边，每个顶点与中心相遇一次。</translation>
    </message>
    <message>
        <source>Each diagonal is parallel to exactly one side, and each team rests exactly once.</source>
        <translation>每条对角线恰好平行于多边形的一条边，每队恰好轮空一次。</translation>
    </message>
    <message>
        <source>Arrows point from **home** to away. Click a round to see its arrows.</source>
        <translation>箭头从**主队**指向客队。点击某一轮可查看它的箭头。</translation>
    </message>
    <message>
        <source>Arrows point from **home** to away, and alternate from one parallel to the next.</source>
        <translation>箭头从**主队**指向客队，相邻的平行线方向相反。</translation>
    </message>
    <message>
        <source>No team is at home twice running, or away twice running.</source>
        <translation>没有队连续两个主场，也没有队连续两个客场。</translation>
    </message>
    <message numerus="yes">
        <source>The same venue twice running is a break. The whole schedule has %Ln break(s), the fewest possible.</source>
        <translation>
            <numerusform>接连两场同为主场或客场，叫作连续主客场。整个赛程有 %Ln 次，已是最少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Team %1** has %Ln edge(s), one to each opponent.</source>
        <translation>
            <numerusform>**%1 队**有 %Ln 条边，每个对手一条。</numerusform>
        </translation>
    </message>
    <message>
        <source>It can play only once in a round, so no two of them may have the same color.</source>
        <translation>它每轮只能赛一场，所以这些边的颜色必须各不相同。</translation>
    </message>
    <message>
        <source>**Round %1**: %2.</source>
        <translation>**第 %1 轮**：%2。</translation>
    </message>
    <message>
        <source>Edges may cross on the page. Only edges that share a team would clash.</source>
        <translation>边在图上可以交叉。只有连着同一个队的边才会冲突。</translation>
    </message>
    <message>
        <source>Team %1 rests.</source>
        <translation>%1 队轮空。</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2** in round %3, at the home of team %1.</source>
        <translation>第 %3 轮 **%1 队对阵 %2 队**，%1 队是主队。</translation>
    </message>
    <message>
        <source>**Team %1 will play team %2** in round %3.</source>
        <translation>第 %3 轮 **%1 队将对阵 %2 队**。</translation>
    </message>
    <message>
        <source>In each round the center meets the corner with that round’s number.</source>
        <translation>每一轮，中心都与编号等于轮次的顶点相遇。</translation>
    </message>
    <message>
        <source>Their edge is the side opposite corner %1.</source>
        <translation>它们的连线是顶点 %1 的对边。</translation>
    </message>
    <message>
        <source>Their edge is parallel to side %1.</source>
        <translation>它们的连线与边 %1 平行。</translation>
    </message>
</context>
<context>
    <name>CombineValues</name>
    <message>
        <source>Combine two values</source>
        <translation>合并两个值</translation>
    </message>
    <message>
        <source>Rows side by side have the XOR of their values, not the sum.</source>
        <translation>几排合起来的 SG 值是各排 SG 值的异或，而不是和。</translation>
    </message>
    <message>
        <source>A row of %1 has the Grundy value %2, and a row of %3 has %4. **What is the value of both together?**</source>
        <translation>%1 颗的一排 SG 值为 %2，%3 颗的一排为 %4。**两排合起来的值是多少？**</translation>
    </message>
    <message>
        <source>Values are combined by XOR: **%1 xor %2 = %3**.</source>
        <translation>SG 值用异或合并：**%1 xor %2 = %3**。</translation>
    </message>
    <message>
        <source>In binary, a column gives 1 where its two digits differ.</source>
        <translation>在二进制中，一列的两个数字不同时结果为 1。</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>两排合起来</translation>
    </message>
    <message>
        <source>A row of %1</source>
        <translation>%1 颗的一排</translation>
    </message>
    <message>
        <source>That is the sum, but XOR does not carry: **%1 xor %2 = %3**.</source>
        <translation>这是和，但异或不进位：**%1 xor %2 = %3**。</translation>
    </message>
</context>
<context>
    <name>Completing</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln 轮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln 场比赛</numerusform>
        </translation>
    </message>
    <message>
        <source>More rounds than that are given already.</source>
        <translation>已给出的轮数就超过了这个数。</translation>
    </message>
    <message>
        <source>%1 has %2 to play, with %3 left.</source>
        <translation>%1 还有 %2，却只剩 %3。</translation>
    </message>
    <message>
        <source>The teams %1 have %2 to play among themselves. Their number is odd, so one of them always sits out, and only %3 can be fitted into the %4 left.</source>
        <translation>%1 这些队之间还有 %2。它们的队数是奇数，总有一队落单，所以剩下的 %4只能排下 %3 场。</translation>
    </message>
    <message>
        <source>Every way to fit the %1 into the %2 left was tried.</source>
        <translation>把这 %1排进剩下 %2的所有排法都试过了。</translation>
    </message>
    <message numerus="yes">
        <source>The given rounds have %Ln fault(s) that no further round can mend. %1</source>
        <translation>
            <numerusform>已给出的轮次有 %Ln 处错误，无法靠增加轮次弥补。%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ends on time, in %Ln round(s).</source>
        <translation>
            <numerusform>可以按时结束，共 %Ln 轮。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the shortest way to finish: %Ln round(s) in all.</source>
        <translation>
            <numerusform>这是最短的排法：共 %Ln 轮。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way to finish has %Ln round(s) in all; a shorter one may exist.</source>
        <translation>
            <numerusform>这种排法共 %Ln 轮；可能还有更短的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search ended before it could tell whether %Ln round(s) would do.</source>
        <translation>
            <numerusform>搜索结束时，仍无法判定 %Ln 轮是否够用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cannot end in %Ln round(s).</source>
        <translation>
            <numerusform>无法在 %Ln 轮内结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>A season of more than %1 legs cannot be completed.</source>
        <translation>无法补全超过 %1 个循环的赛季。</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
</context>
<context>
    <name>Cost</name>
    <message numerus="yes">
        <source>%Ln digit(s)</source>
        <translation>
            <numerusform>%Ln 位数字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bit(s)</source>
        <translation>
            <numerusform>%Ln 比特</numerusform>
        </translation>
    </message>
    <message>
        <source>Filling the table</source>
        <translation>填表</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>at least %1 steps</source>
        <translation>至少 %1 步</translation>
    </message>
    <message>
        <source>only the start</source>
        <translation>只有初始化</translation>
    </message>
    <message>
        <source>One remainder</source>
        <translation>求一次余数</translation>
    </message>
    <message>
        <source>so x wins: take %1</source>
        <translation>所以 x 必胜：取 %1 根</translation>
    </message>
    <message>
        <source>so x loses</source>
        <translation>所以 x 必败</translation>
    </message>
    <message>
        <source>3 comparisons</source>
        <translation>3 次比较</translation>
    </message>
    <message>
        <source>3 assignments</source>
        <translation>3 次赋值</translation>
    </message>
    <message>
        <source>1, and 1 in each pass</source>
        <translation>1 次，每遍再 1 次</translation>
    </message>
    <message>
        <source>1 assignment,</source>
        <translation>1 次赋值，</translation>
    </message>
    <message>
        <source>one or the other</source>
        <translation>两者之一</translation>
    </message>
</context>
<context>
    <name>CostActivity</name>
    <message>
        <source>Ten digits, 49 billion steps: why a simple loop is not efficient.</source>
        <translation>十位数字，490 亿步：简单的循环为何并不高效。</translation>
    </message>
    <message>
        <source>There must be at least 1 stick.</source>
        <translation>至少要有 1 根火柴。</translation>
    </message>
    <message>
        <source>The limit here is %L1 digits.</source>
        <translation>这里最多 %L1 位数字。</translation>
    </message>
    <message>
        <source>Sticks x</source>
        <translation>火柴数 x</translation>
    </message>
    <message>
        <source>A whole number of up to %L1 digits</source>
        <translation>不超过 %L1 位的整数</translation>
    </message>
    <message numerus="yes">
        <source>A program is handed digits, not sticks. This input is only **%Ln bit(s)** long.</source>
        <translation>
            <numerusform>程序拿到的是数字，不是火柴。这个输入只有 **%Ln 比特**长。</numerusform>
        </translation>
    </message>
    <message>
        <source>Running time is judged against that length. How long does the table’s loop take?</source>
        <translation>运行时间要按这个长度来衡量。填表的循环要多久？</translation>
    </message>
    <message>
        <source>The start costs 4 steps. Then come x − 3 passes of 5 steps each: **5x − 11** in all.</source>
        <translation>初始化用 4 步，再循环 x − 3 次，每次 5 步：共 **5x − 11** 步。</translation>
    </message>
    <message>
        <source>The start costs **4 steps**, and for so few sticks the loop makes no pass.</source>
        <translation>初始化用 **4 步**；火柴这么少，循环一次也不执行。</translation>
    </message>
    <message>
        <source>This form of the loop writes down the first three cells directly.</source>
        <translation>这种写法直接填好前三格。</translation>
    </message>
    <message>
        <source>The table repeats every 4, so **one remainder** gives the same answer.</source>
        <translation>表每 4 格重复一次，所以**求一次余数**就能得到同样的答案。</translation>
    </message>
    <message>
        <source>Against the **value** of x, the steps make a straight line: the loop is linear in x.</source>
        <translation>以 x 的**数值**为横轴，步数是一条直线：循环的耗时与 x 成线性关系。</translation>
    </message>
    <message>
        <source>That sounds efficient. Is it?</source>
        <translation>听起来很高效。真是这样吗？</translation>
    </message>
    <message>
        <source>Against the **length** of x, the same points explode.</source>
        <translation>以 x 的**长度**为横轴，同样的点却呈爆炸式增长。</translation>
    </message>
    <message>
        <source>Polynomial in the value but exponential in the length: that is **pseudo-polynomial**.</source>
        <translation>按 x 的大小算是多项式级，按 x 的长度算却是指数级：这叫**伪多项式**。</translation>
    </message>
    <message>
        <source>Running time</source>
        <translation>运行时间</translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation>每多一位数字，步数约为原来的十倍。</translation>
    </message>
    <message>
        <source>On this scale the line is straight: **ten times the steps for each digit**.</source>
        <translation>在这种刻度下它是一条直线：**每多一位数字，步数乘以十**。</translation>
    </message>
    <message>
        <source>It needs only the last two digits, however long x is.</source>
        <translation>无论 x 多长，只需看最后两位数字。</translation>
    </message>
</context>
<context>
    <name>CostPlot</name>
    <message>
        <source>the loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>the remainder</source>
        <translation>求余数</translation>
    </message>
    <message>
        <source>steps, on a logarithmic scale</source>
        <translation>步数（对数刻度）</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>value of x</source>
        <translation>x 的数值</translation>
    </message>
    <message>
        <source>digits of x</source>
        <translation>x 的位数</translation>
    </message>
</context>
<context>
    <name>CostQuestions</name>
    <message>
        <source>The loop never looks at the digits of x.</source>
        <translation>循环从不看 x 的各位数字。</translation>
    </message>
    <message>
        <source>A cell reads only the three cells before it.</source>
        <translation>每一格只读取它前面的三格。</translation>
    </message>
    <message>
        <source>The loop fills one cell for each stick.</source>
        <translation>每有一根火柴，循环就填一格。</translation>
    </message>
    <message>
        <source>Each pile from 4 to x costs 5 steps: **about 5x** in all.</source>
        <translation>从 4 到 x，每堆用 5 步：总共**约 5x** 步。</translation>
    </message>
    <message>
        <source>About how many steps?</source>
        <translation>大约要多少步？</translation>
    </message>
    <message>
        <source>5 per digit</source>
        <translation>每位数字 5 步</translation>
    </message>
    <message>
        <source>**About 5x**: five steps for each stick.</source>
        <translation>**约 5x**：每根火柴五步。</translation>
    </message>
    <message>
        <source>Here x mod 4 = %1, so the player to move **wins**.</source>
        <translation>这里 x mod 4 = %1，所以轮到的一方**必胜**。</translation>
    </message>
    <message>
        <source>Here x mod 4 = %1, so the player to move **loses**.</source>
        <translation>这里 x mod 4 = %1，所以轮到的一方**必败**。</translation>
    </message>
    <message>
        <source>The table repeats every 4, with N at 1, 5, 9 and so on.</source>
        <translation>表每 4 格重复一次，N 出现在 1、5、9 等处。</translation>
    </message>
    <message>
        <source>Without the loop: does the player to move win?</source>
        <translation>不用循环：轮到的一方能赢吗？</translation>
    </message>
    <message>
        <source>What counts is the **length** of x, not its value.</source>
        <translation>关键是 x 的**长度**，不是数值。</translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation>每多一位数字，步数约为原来的十倍。</translation>
    </message>
    <message>
        <source>Is a loop that is linear in x efficient?</source>
        <translation>耗时与 x 成线性关系的循环高效吗？</translation>
    </message>
    <message>
        <source>**No**: it is exponential in the length of x.</source>
        <translation>**否**：它随 x 的长度呈指数增长。</translation>
    </message>
    <message>
        <source>Linear in the value, exponential in the length: **pseudo-polynomial**.</source>
        <translation>按 x 的大小算是线性的，按 x 的长度算是指数级的：**伪多项式**。</translation>
    </message>
    <message>
        <source>Each digit means **ten times** the steps, and 10 · 10 · 10 = 1,000.</source>
        <translation>每多一位数字，步数**乘以十**，而 10 · 10 · 10 = 1,000。</translation>
    </message>
    <message>
        <source>3 more digits: how many times the steps?</source>
        <translation>多 3 位数字，步数变为几倍？</translation>
    </message>
    <message>
        <source>**About 1,000**: ten times the steps for each digit.</source>
        <translation>**约 1,000 倍**：每多一位数字，步数乘以十。</translation>
    </message>
</context>
<context>
    <name>CountGames</name>
    <message>
        <source>Count the games</source>
        <translation>数对局</translation>
    </message>
    <message>
        <source>Each game starts with one of the moves, so the cells add up.</source>
        <translation>每局都以某种走法开始，所以各格相加。</translation>
    </message>
    <message>
        <source>A move takes %1 sticks. C[i] counts the different games with i sticks.</source>
        <translation>每步取 %1 根。C[i] 是 i 根火柴的不同对局数。</translation>
    </message>
    <message>
        <source>The smaller piles are known. **What is C[%1]?**</source>
        <translation>更小的堆都已知。**C[%1] 是多少？**</translation>
    </message>
    <message>
        <source>A move makes a game longer, but adds no game, so there is no plus one.</source>
        <translation>多走一步只让对局变长，不会多出一局，所以不用加一。</translation>
    </message>
    <message>
        <source>The games for each pile</source>
        <translation>每一堆的对局数</translation>
    </message>
    <message>
        <source>The order of the moves matters. Write the recurrence, and fill in the table.</source>
        <translation>走法顺序不同算不同对局。写出递推式，并填表。</translation>
    </message>
</context>
<context>
    <name>CountMatches</name>
    <message>
        <source>Count the matches</source>
        <translation>数比赛</translation>
    </message>
    <message>
        <source>Teams times opponents counts every match twice.</source>
        <translation>队数乘对手数，会把每场比赛数两次。</translation>
    </message>
    <message>
        <source>A league has %1 teams. **How many matches are there in all?**</source>
        <translation>联赛有 %1 支队伍。**一共有多少场比赛？**</translation>
    </message>
    <message>
        <source>Each of the %1 teams has %2 opponents.</source>
        <translation>%1 个队各有 %2 个对手。</translation>
    </message>
    <message>
        <source>That counts every match twice, so there are **%1 · %2 / 2 = %3**.</source>
        <translation>这样每场比赛算了两次，所以共有 **%1 · %2 / 2 = %3** 场。</translation>
    </message>
    <message>
        <source>Opponents of each</source>
        <translation>每队的对手</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>场数</translation>
    </message>
    <message>
        <source>Count first</source>
        <translation>先数一数</translation>
    </message>
    <message>
        <source>How many matches does each league have? How many of them fit into one round, and how many rounds does the league need at least?</source>
        <translation>每个联赛有多少场比赛？一轮能排几场？至少需要几轮？</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>队数</translation>
    </message>
    <message>
        <source>Matches in a round</source>
        <translation>每轮场数</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
</context>
<context>
    <name>CountMemoCalls</name>
    <message>
        <source>Add a memo</source>
        <translation>加上备忘录</translation>
    </message>
    <message>
        <source>With a memo, each pile makes its calls only once.</source>
        <translation>有了备忘录，每一堆只发出一遍调用。</translation>
    </message>
    <message>
        <source>Now there is a memo. **How many calls does wins(%1) take?** Count itself, and those that the memo answers.</source>
        <translation>现在有了备忘录。**wins(%1) 共需多少次调用？**自身和由备忘录回答的调用都要算上。</translation>
    </message>
    <message>
        <source>That counts the piles, but a call that the memo answers is a call too.</source>
        <translation>这数的是堆数，但由备忘录回答的调用也是调用。</translation>
    </message>
    <message>
        <source>Each pile calls once for each of its legal moves.</source>
        <translation>每一堆对每个合法走法各调用一次。</translation>
    </message>
    <message>
        <source>That makes 1 + %1 = **%2 calls**, and saves %3 of %4.</source>
        <translation>共 1 + %1 = **%2 次调用**，省去了 %4 次中的 %3 次。</translation>
    </message>
    <message>
        <source>The calls that each pile makes itself</source>
        <translation>每一堆自己发出的调用</translation>
    </message>
    <message>
        <source>Without a memo, wins(%1) takes %2 calls. Now each answer is kept in a memo. Count the first call too, and those that the memo answers.</source>
        <translation>没有备忘录时，wins(%1) 需要 %2 次调用。现在把每个答案记入备忘录。第一次调用和由备忘录回答的调用都要算上。</translation>
    </message>
    <message>
        <source>How many calls does it take now?</source>
        <translation>现在需要多少次调用？</translation>
    </message>
    <message>
        <source>How many calls does the memo save?</source>
        <translation>备忘录省去了多少次调用？</translation>
    </message>
    <message>
        <source>Explain your count.</source>
        <translation>说明你是怎么数的。</translation>
    </message>
    <message>
        <source>Each pile is worked out once, and then calls once for each of its legal moves. The piles up to %1 have %2 legal moves in all. The first call adds 1.</source>
        <translation>每一堆只计算一次，计算时对每个合法走法各调用一次。不超过 %1 根的各堆共有 %2 个合法走法，再加上第一次调用。</translation>
    </message>
</context>
<context>
    <name>CountPlainCalls</name>
    <message>
        <source>Count the calls</source>
        <translation>数调用次数</translation>
    </message>
    <message>
        <source>A call counts 1, plus all the calls beneath it.</source>
        <translation>一次调用算 1，再加上它下面的所有调用。</translation>
    </message>
    <message>
        <source>There is no memo. **How many calls does wins(%1) take, counting itself?**</source>
        <translation>没有备忘录。**连同自身，wins(%1) 共需多少次调用？**</translation>
    </message>
    <message>
        <source>The first call counts too.</source>
        <translation>第一次调用也要算上。</translation>
    </message>
    <message>
        <source>Each move starts a whole tree of calls.</source>
        <translation>每种走法都引出一整棵调用树。</translation>
    </message>
    <message>
        <source>That makes 1 + %1 = **%2 calls**.</source>
        <translation>共 1 + %1 = **%2 次调用**。</translation>
    </message>
    <message>
        <source>The calls for each pile</source>
        <translation>每一堆所需的调用次数</translation>
    </message>
    <message>
        <source>Let calls(i) be the number of calls that wins(i) takes without a memo, counting itself. Write its base case and recurrence, and fill in the table.</source>
        <translation>设 calls(i) 为没有备忘录时 wins(i) 所需的调用次数（含自身）。写出基本情形和递推式，并填表。</translation>
    </message>
</context>
<context>
    <name>CountReads</name>
    <message>
        <source>Find the running time</source>
        <translation>求运行时间</translation>
    </message>
    <message>
        <source>A table takes cells times moves. The recursion grows exponentially.</source>
        <translation>填表的代价是格数乘走法数，递归则呈指数增长。</translation>
    </message>
    <message>
        <source>A table replaces the recursion. **About how many cells does it read to decide %1 sticks?**</source>
        <translation>用表代替递归。**判定 %1 根火柴大约要读多少次格子？**</translation>
    </message>
    <message>
        <source>Each cell is filled once, and reads one cell for each move.</source>
        <translation>每格只填一次，每种走法读一格。</translation>
    </message>
    <message>
        <source>That makes about **%1 · %2 = %3**, or exactly %4.</source>
        <translation>大约是 **%1 · %2 = %3**，准确值为 %4。</translation>
    </message>
    <message>
        <source>Sticks in the pile</source>
        <translation>这一堆的火柴数</translation>
    </message>
    <message>
        <source>Calls of the plain recursion</source>
        <translation>朴素递归的调用次数</translation>
    </message>
    <message>
        <source>Cells that the table reads</source>
        <translation>填表时读格子的次数</translation>
    </message>
    <message>
        <source>A table replaces the recursion, and is filled from left to right.</source>
        <translation>用一张表代替递归，从左到右填写。</translation>
    </message>
    <message>
        <source>About how many cells does it read for %1 sticks?</source>
        <translation>%1 根火柴大约要读多少次格子？</translation>
    </message>
    <message>
        <source>%1 (exactly %2)</source>
        <translation>%1（准确值 %2）</translation>
    </message>
    <message>
        <source>And for x sticks, in a game with k moves?</source>
        <translation>若有 x 根火柴、k 种走法呢？</translation>
    </message>
    <message>
        <source>Why does the plain recursion take exponentially many calls?</source>
        <translation>为什么朴素递归的调用次数呈指数增长？</translation>
    </message>
    <message>
        <source>It works out the same piles again and again. A call for %1 or more sticks makes at least two calls, each for at most %1 fewer. So the calls at least double with every %1 sticks.</source>
        <translation>它反复计算同样的堆。不少于 %1 根的调用至少发出两次调用，且各自至多少 %1 根。所以每多 %1 根，调用次数至少翻倍。</translation>
    </message>
</context>
<context>
    <name>CrossPages</name>
    <message>
        <source>Cross table</source>
        <translation>交叉表</translation>
    </message>
    <message>
        <source>Cross table, rows %1 to %2 and columns %3 to %4</source>
        <translation>交叉表，第 %1 至 %2 行，第 %3 至 %4 列</translation>
    </message>
    <message>
        <source>A small number is the round. Where a cell is shaded, the team of that row is at home.</source>
        <translation>小号数字是轮次。有底色的格表示该行的队是主队。</translation>
    </message>
    <message>
        <source>A small number is the round in which the team of that row is at home.</source>
        <translation>小号数字是该行的队打主场的轮次。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>A small number is the round.</source>
        <translation>小号数字是轮次。</translation>
    </message>
    <message>
        <source>A number is the round in which the two meet.</source>
        <translation>数字是两人搭档的轮次。</translation>
    </message>
    <message>
        <source>A small number is the round. Where a cell is shaded, the player of that row has White.</source>
        <translation>小号数字是轮次。灰底表示该行的选手执白。</translation>
    </message>
    <message>
        <source>A small number is the round in which the player of that row has White.</source>
        <translation>小号数字是该行的选手执白的轮次。</translation>
    </message>
</context>
<context>
    <name>CueFields</name>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Shows the activity at step %L1 of %L2</source>
        <translation>显示活动的第 %L1 步（共 %L2 步）</translation>
    </message>
    <message>
        <source>Show the pictures on the way here</source>
        <translation>显示途中的画面</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>突出显示</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Hide what would tell an answer</source>
        <translation>隐藏会泄露答案的内容</translation>
    </message>
    <message>
        <source>Before a question</source>
        <translation>在提问之前</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>总是</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>The student picks the case</source>
        <translation>由学生选择情形</translation>
    </message>
    <message>
        <source>The moves on the way here</source>
        <translation>途中的走法</translation>
    </message>
    <message>
        <source>Replay the student’s game, if any</source>
        <translation>重放学生的对局（如果有）</translation>
    </message>
    <message>
        <source>Are the student’s to make</source>
        <translation>由学生自己走</translation>
    </message>
    <message>
        <source>Are those that you prepared</source>
        <translation>使用你准备的走法</translation>
    </message>
    <message>
        <source>In a longer or shorter game, go to</source>
        <translation>对局更长或更短时，转到</translation>
    </message>
    <message>
        <source>The same move</source>
        <translation>同一步</translation>
    </message>
    <message>
        <source>Its end</source>
        <translation>对局结尾</translation>
    </message>
    <message>
        <source>Show this step</source>
        <translation>显示这一步</translation>
    </message>
    <message>
        <source>If the game was won</source>
        <translation>如果对局赢了</translation>
    </message>
    <message>
        <source>If the game was lost</source>
        <translation>如果对局输了</translation>
    </message>
    <message>
        <source>If the student played</source>
        <translation>如果学生玩过</translation>
    </message>
    <message>
        <source>If the student played and won</source>
        <translation>如果学生玩过并且赢了</translation>
    </message>
    <message>
        <source>If the student played and lost</source>
        <translation>如果学生玩过并且输了</translation>
    </message>
    <message>
        <source>Caption or question</source>
        <translation>说明文字或问题</translation>
    </message>
    <message>
        <source>For a student alone</source>
        <translation>供学生自学</translation>
    </message>
    <message>
        <source>Instead of the caption</source>
        <translation>代替说明文字</translation>
    </message>
    <message>
        <source>What you would say aloud</source>
        <translation>你会口头讲的话</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
</context>
<context>
    <name>CutNimRow</name>
    <message>
        <source>Type a number, or click a stick to take it and all to its right.</source>
        <translation>输入一个数，或点击一根火柴，取走它和它右边的全部。</translation>
    </message>
    <message>
        <source>Even the columns</source>
        <translation>把各列变成偶数</translation>
    </message>
    <message>
        <source>Flip the row’s digits in the odd columns. That is what you leave.</source>
        <translation>翻转这一排在奇数列的数字，得到的就是要留下的根数。</translation>
    </message>
    <message>
        <source>The rows have %1 sticks. **How many do you take from row %2 to win?**</source>
        <translation>各排有 %1 根。**从第 %2 排取几根才能获胜？**</translation>
    </message>
    <message>
        <source>That makes all columns even.</source>
        <translation>这样各列都成了偶数。</translation>
    </message>
    <message>
        <source>A move takes 1 to %1 sticks from this row.</source>
        <translation>从这一排一步可取 1 至 %1 根。</translation>
    </message>
    <message>
        <source>That is how many must stay.</source>
        <translation>这是应当留下的根数。</translation>
    </message>
    <message>
        <source>That leaves a column odd.</source>
        <translation>这样仍有一列是奇数。</translation>
    </message>
    <message>
        <source>The XOR is %1, and %2 xor %1 = %3 must stay. So you take **%4**.</source>
        <translation>异或是 %1，应留下 %2 xor %1 = %3 根，所以取 **%4** 根。</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>d MMMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>MMMM d</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Mondays</source>
        <translation>每周一</translation>
    </message>
    <message>
        <source>Tuesdays</source>
        <translation>每周二</translation>
    </message>
    <message>
        <source>Wednesdays</source>
        <translation>每周三</translation>
    </message>
    <message>
        <source>Thursdays</source>
        <translation>每周四</translation>
    </message>
    <message>
        <source>Fridays</source>
        <translation>每周五</translation>
    </message>
    <message>
        <source>Saturdays</source>
        <translation>每周六</translation>
    </message>
    <message>
        <source>Sundays</source>
        <translation>每周日</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write the year, month and day, like 2027-01-12.</source>
        <translation>“%1”不是日期。请写出年、月、日，如 2027-01-12。</translation>
    </message>
    <message>
        <source>There is no day %1 in the calendar.</source>
        <translation>日历上没有 %1 这一天。</translation>
    </message>
    <message>
        <source>%1 is too early: dates begin in %2.</source>
        <translation>%1 太早了：日期从 %2 年开始。</translation>
    </message>
    <message>
        <source>“%1” is not a time of day. Write it like 19:00 or 7:00 pm.</source>
        <translation>“%1”不是时刻。请写成 19:00 或 7:00 pm 这样的形式。</translation>
    </message>
    <message>
        <source>%1 A range is written FROM..TO.</source>
        <translation>%1范围的写法是“开始..结束”。</translation>
    </message>
    <message>
        <source>“%1” has more than two ends. Give each range by itself.</source>
        <translation>“%1”的端点多于两个。请分别给出每个范围。</translation>
    </message>
    <message>
        <source>The range %1 ends before it begins.</source>
        <translation>范围 %1 的结束早于开始。</translation>
    </message>
    <message>
        <source>“%1” is not a known time zone. Write it like Europe/Berlin or America/New_York.</source>
        <translation>“%1”不是已知的时区。请写成 Europe/Berlin 或 America/New_York 这样的形式。</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>ddd, MMM d</source>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>first and last day</comment>
        <translation>%1至%2</translation>
    </message>
    <message>
        <source>None; choose a first day…</source>
        <translation>无；选择首个比赛日…</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每天</translation>
    </message>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation>
            <numerusform>每 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>%1 %2, from %3</source>
        <comment>Tuesdays 19:00, from 12 Jan</comment>
        <translation>%1 %2，%3起</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <comment>Tuesdays, from 12 Jan</comment>
        <translation>%1，%2起</translation>
    </message>
    <message numerus="yes">
        <source>%1, every %n min</source>
        <comment>Tue 12 Jan, 14:00, every 10 min</comment>
        <translation>
            <numerusform>%1，每 %n 分钟</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Deadlines</name>
    <message>
        <source>“%1” is not a day in the calendar. Give the day, month and year, like 2027-01-15 or 15 Jan 2027 18:00.</source>
        <translation>“%1”不是日历上的某一天。请写出年、月、日，如 2027-01-15 或 2027年1月15日 18:00。</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write it in that way, with the year first.</source>
        <translation>“%1”可能是 %2，也可能是 %3。请照这样把年份写在最前面。</translation>
    </message>
</context>
<context>
    <name>Destinations</name>
    <message>
        <source>Tournament</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假如</translation>
    </message>
</context>
<context>
    <name>Diagrams</name>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>轮 %1</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Starting Over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>新场景</translation>
    </message>
    <message>
        <source>Removing a Scene</source>
        <translation>删除场景</translation>
    </message>
    <message>
        <source>Moving a Scene</source>
        <translation>移动场景</translation>
    </message>
    <message>
        <source>Completion</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>New Draw</source>
        <translation>重新抽签</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>FIDE Swap</source>
        <translation>FIDE 对调</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>抽签</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Number of Meetings</source>
        <translation>交手次数</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>New Rounds</source>
        <translation>新的轮次</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名单</translation>
    </message>
    <message>
        <source>Number of Teams</source>
        <translation>队伍数</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Editing the Lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>New Step</source>
        <translation>新步骤</translation>
    </message>
    <message>
        <source>New Question</source>
        <translation>新问题</translation>
    </message>
    <message>
        <source>Removing a Step</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>Moving a Step</source>
        <translation>移动步骤</translation>
    </message>
    <message>
        <source>Postponement</source>
        <translation>延期</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>赛果</translation>
    </message>
    <message>
        <source>Move of a Match</source>
        <translation>移动比赛</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Fixing the Rounds</source>
        <translation>固定轮次</translation>
    </message>
    <message>
        <source>New Plan</source>
        <translation>重新安排</translation>
    </message>
    <message>
        <source>Latecomer</source>
        <translation>补报名</translation>
    </message>
    <message>
        <source>Withdrawal</source>
        <translation>退赛</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>计分</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Number of Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>联系人</translation>
    </message>
    <message>
        <source>Wishes</source>
        <translation>要求</translation>
    </message>
</context>
<context>
    <name>EfficiencyProof</name>
    <message>
        <source>Claim: no method takes fewer steps than the polygon method.</source>
        <translation>命题：没有方法比多边形法步数更少。</translation>
    </message>
    <message>
        <source>Here is a cell for **each pair** of the %1 teams. A schedule gives each its round.</source>
        <translation>%1 支队伍的**每一对**各有一格。赛程要为每格写上轮次。</translation>
    </message>
    <message>
        <source>Any method must write down all n(n − 1)/2 matches.</source>
        <translation>任何方法都得写下全部 n(n − 1)/2 场比赛。</translation>
    </message>
    <message>
        <source>There are %1 × %2 ÷ 2 = **%3 cells**, and writing one takes at least a step.</source>
        <translation>共有 %1 × %2 ÷ 2 = **%3 格**，每写一格至少要一步。</translation>
    </message>
    <message>
        <source>Each step of the polygon method works out one match, and never takes one back.</source>
        <translation>多边形法每一步算出一场比赛，从不回退。</translation>
    </message>
    <message>
        <source>**Round %1** takes %2 steps, and each fills a new cell.</source>
        <translation>**第 %1 轮**用 %2 步，每步填一个新格。</translation>
    </message>
    <message>
        <source>Nothing is searched or tried. Click a cell to see its round instead.</source>
        <translation>不需要搜索或尝试。点击一格可查看它所在的轮次。</translation>
    </message>
    <message>
        <source>So it takes n(n − 1)/2 steps, the fewest possible.</source>
        <translation>所以它用 n(n − 1)/2 步，不可能更少。</translation>
    </message>
    <message>
        <source>%1 rounds of %2 steps make **%3 steps**, one for each cell.</source>
        <translation>%1 轮、每轮 %2 步，共 **%3 步**，每格一步。</translation>
    </message>
    <message>
        <source>Twice the teams take about four times the steps, as they have four times the matches.</source>
        <translation>队数加倍，比赛场数和步数都约为四倍。</translation>
    </message>
    <message>
        <source>How many cells are there?</source>
        <translation>一共有多少格？</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Type a number, or click its digits.</source>
        <translation>输入一个数，或点击它的各位数字。</translation>
    </message>
    <message>
        <source>Press Y or N for each cell in turn. A click on a cell changes it.</source>
        <translation>依次为每格按 Y 或 N。点击一格可以改变它。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Click an answer, or press Y or N.</source>
        <translation>点击答案，或按 Y 或 N。</translation>
    </message>
    <message>
        <source>Click two teams for each match, or type their numbers.</source>
        <translation>每场比赛点击两支队伍，或输入它们的编号。</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>There is no legal move, so the opponent counts as having moved last and has lost. The position wins without a move.</source>
        <translation>没有合法走法，因此算对手走了最后一步，对手输。这个局面不用走就赢了。</translation>
    </message>
    <message>
        <source>There is no legal move, so the opponent counts as having moved last and has won.</source>
        <translation>没有合法走法，因此算对手走了最后一步，对手赢。</translation>
    </message>
    <message>
        <source>The row has the Grundy value %1.</source>
        <translation>这一排的 SG 值是 %1。</translation>
    </message>
    <message>
        <source>The rows have the Grundy values %1, whose XOR is %2.</source>
        <translation>各排的 SG 值是 %1，异或结果为 %2。</translation>
    </message>
    <message>
        <source>(The values have period %1 from row %2 on.)</source>
        <translation>（从长度 %2 起，SG 值以 %1 为周期。）</translation>
    </message>
    <message>
        <source>A position loses exactly when its values XOR to 0.</source>
        <translation>局面必败，当且仅当各 SG 值的异或为 0。</translation>
    </message>
    <message>
        <source>The position is none of Sibert and Conway’s exceptions, so it loses exactly when its values XOR to 0, as when last wins.</source>
        <translation>这个局面不属于 Sibert 和 Conway 列出的例外，所以与取最后者胜时一样，必败当且仅当各 SG 值的异或为 0。</translation>
    </message>
    <message>
        <source>Under the other ending it would lose, but it is one of Sibert and Conway’s exceptions, so the outcome flips.</source>
        <translation>按另一种胜负规则它是必败的，但它属于 Sibert 和 Conway 列出的例外，所以胜负反转。</translation>
    </message>
    <message>
        <source>Under the other ending it would win, but it is one of Sibert and Conway’s exceptions, so the outcome flips.</source>
        <translation>按另一种胜负规则它是必胜的，但它属于 Sibert 和 Conway 列出的例外，所以胜负反转。</translation>
    </message>
    <message>
        <source>%1 mod %2 = %3, and a pile loses exactly when that remainder is %4.</source>
        <translation>%1 mod %2 = %3，而一堆必败当且仅当这个余数是 %4。</translation>
    </message>
    <message>
        <source>The outcomes have period %1 from pile %2 on, so %3 has the outcome of pile %4, which wins.</source>
        <translation>从 %2 根起，胜负以 %1 为周期，所以 %3 根与 %4 根结果相同，是必胜的。</translation>
    </message>
    <message>
        <source>The outcomes have period %1 from pile %2 on, so %3 has the outcome of pile %4, which loses.</source>
        <translation>从 %2 根起，胜负以 %1 为周期，所以 %3 根与 %4 根结果相同，是必败的。</translation>
    </message>
    <message>
        <source>In the table of piles up to %1, a move leads from there to a losing pile.</source>
        <translation>在算到 %1 根的胜负表中，从这里有一种走法通向必败的堆。</translation>
    </message>
    <message>
        <source>In the table of piles up to %1, every move leads from there to a winning pile.</source>
        <translation>在算到 %1 根的胜负表中，从这里的每种走法都通向必胜的堆。</translation>
    </message>
    <message>
        <source>The nim-sum, the XOR of the rows, is %1.</source>
        <translation>尼姆和（各排的异或）是 %1。</translation>
    </message>
    <message>
        <source>Only one row exceeds 1, so the endgame changes: cut that row to leave an odd number of rows of 1.</source>
        <translation>只有一排多于 1 根，残局策略随之改变：从这一排取，使只有 1 根的排剩下奇数个。</translation>
    </message>
    <message>
        <source>No row exceeds 1, so the endgame changes: an even number of rows of 1 wins, an odd number loses, and here it is %1.</source>
        <translation>没有一排多于 1 根，残局策略随之改变：只有 1 根的排有偶数个则必胜，奇数个则必败，这里有 %1 个。</translation>
    </message>
    <message>
        <source>A position loses exactly when that is 0.</source>
        <translation>局面必败，当且仅当它为 0。</translation>
    </message>
    <message>
        <source>While two or more rows exceed 1, a position loses exactly when that is 0.</source>
        <translation>只要至少有两排多于 1 根，局面必败当且仅当它为 0。</translation>
    </message>
    <message>
        <source>When last loses, Grundy values do not decide this rule. Exact search finds a move to a losing position.</source>
        <translation>取最后者负时，SG 值无法判定这种规则的胜负。精确搜索找到了一种通向必败局面的走法。</translation>
    </message>
    <message>
        <source>When last loses, Grundy values do not decide this rule. Exact search finds that every move lets the opponent win.</source>
        <translation>取最后者负时，SG 值无法判定这种规则的胜负。精确搜索表明，每种走法都会让对手获胜。</translation>
    </message>
    <message>
        <source>No value exceeds 1, so when last loses, the position loses exactly when the XOR is 1 (Ferguson, 1974).</source>
        <translation>没有大于 1 的值，所以走最后一步者负时，局面必败当且仅当异或为 1（Ferguson，1974）。</translation>
    </message>
    <message>
        <source>Some value exceeds 1, so even when last loses, the position loses exactly when the XOR is 0 (Ferguson, 1974).</source>
        <translation>有大于 1 的值，所以即使走最后一步者负，局面必败也当且仅当异或为 0（Ferguson，1974）。</translation>
    </message>
    <message>
        <source>The piles have the Grundy values %1, whose XOR is %2.</source>
        <translation>各堆的 SG 值为 %1，异或为 %2。</translation>
    </message>
    <message>
        <source>When last loses, the classes of the misère quotient decide this rule.</source>
        <translation>取最后者负时，这条规则由反常商的类判定。</translation>
    </message>
    <message>
        <source>The row has class %1.</source>
        <translation>这一排属于类 %1。</translation>
    </message>
    <message>
        <source>The rows have the classes %1, which combine to %2.</source>
        <translation>各排的类是 %1，组合起来是 %2。</translation>
    </message>
    <message>
        <source>That class loses.</source>
        <translation>这个类必败。</translation>
    </message>
    <message>
        <source>That class wins.</source>
        <translation>这个类必胜。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 has no match, so the calendar would be empty.</source>
        <translation>%1 没有比赛，日历会是空的。</translation>
    </message>
    <message>
        <source>The name “%1” must end in .pdf, .xlsx, .csv, .ics, .svg or .png.</source>
        <translation>文件名“%1”必须以 .pdf、.xlsx、.csv、.ics、.svg 或 .png 结尾。</translation>
    </message>
</context>
<context>
    <name>ExportDialogs</name>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation>导出失败</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>正在写入“%1”…</translation>
    </message>
</context>
<context>
    <name>FaultPages</name>
    <message numerus="yes">
        <source>The list ends here, without %Ln more.</source>
        <translation>
            <numerusform>列表到此为止，另有 %Ln 项未列出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s)</source>
        <translation>
            <numerusform>%Ln 处错误</numerusform>
        </translation>
    </message>
    <message>
        <source>After this list comes the schedule as given.</source>
        <translation>此列表之后是原样的赛程。</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>It must be an object.</source>
        <translation>必须是对象。</translation>
    </message>
    <message>
        <source>The entry “%1” is wrong. %2</source>
        <translation>条目“%1”有误。%2</translation>
    </message>
    <message>
        <source>It must be text.</source>
        <translation>必须是文本。</translation>
    </message>
    <message>
        <source>It must be a list of texts.</source>
        <translation>必须是文本列表。</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>必须是 true 或 false。</translation>
    </message>
    <message>
        <source>It must be a whole number from %L1 to %L2.</source>
        <translation>必须是 %L1 到 %L2 之间的整数。</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>必须是列表。</translation>
    </message>
    <message>
        <source>The list is too long: the limit is %L1.</source>
        <translation>列表太长：最多 %L1 项。</translation>
    </message>
</context>
<context>
    <name>FigureExports</name>
    <message>
        <source>%1, step %2</source>
        <translation>%1，第 %2 步</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>图形已复制到剪贴板。</translation>
    </message>
    <message>
        <source>%1, figure %2</source>
        <translation>%1，图 %2</translation>
    </message>
    <message>
        <source>There is only one step so far. An animation needs more.</source>
        <translation>目前只有一步。动画需要更多步骤。</translation>
    </message>
    <message>
        <source>%1, steps %2 to %3</source>
        <translation>%1，第 %2 至 %3 步</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>%1, handout</source>
        <translation>%1，讲义</translation>
    </message>
    <message>
        <source>%1, with ink</source>
        <translation>%1（含墨迹）</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The name “%1” must end in .png, .svg or .pdf.</source>
        <translation>文件名“%1”必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>内存不足，无法生成这么大的图片。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>文件超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>It is damaged near line %L1: %2.</source>
        <translation>文件在第 %L1 行附近已损坏：%2。</translation>
    </message>
    <message>
        <source>It is not a file that Matchwork saved.</source>
        <translation>这不是 Matchwork 保存的文件。</translation>
    </message>
    <message>
        <source>A newer Matchwork saved it, in format version %1. This one reads up to version %2. Update Matchwork to open it.</source>
        <translation>文件由较新的 Matchwork 保存，格式版本为 %1，而本程序最高支持版本 %2。请更新 Matchwork 后再打开。</translation>
    </message>
    <message>
        <source>It is damaged: its version, its kind or its content is missing.</source>
        <translation>文件已损坏：缺少版本、类型或内容。</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>无法打开“%1”。%2</translation>
    </message>
    <message>
        <source>The file was not saved, because it would not open again. %1</source>
        <translation>文件未保存，因为保存后将无法再次打开。%1</translation>
    </message>
</context>
<context>
    <name>FillRowTable</name>
    <message>
        <source>Change the ending</source>
        <translation>改变胜负规则</translation>
    </message>
    <message>
        <source>A move may split a row, so both parts count.</source>
        <translation>一步可能把一排分开，所以两部分都要算。</translation>
    </message>
    <message>
        <source>Now the last stone loses. Each cell is a row of that length. **Fill in the table.**</source>
        <translation>现在取最后一颗者负。每格是该长度的一排。**请填表。**</translation>
    </message>
    <message>
        <source>Now the last stone loses. Each cell is a row of that length, and one stone apart. **Fill in the table.**</source>
        <translation>现在取最后一颗者负。每格是该长度的一排，外加单独一颗。**请填表。**</translation>
    </message>
    <message>
        <source>One move to an N makes a Y, also when it splits the row.</source>
        <translation>有一步通向 N 就是 Y，把一排分开的走法也算。</translation>
    </message>
    <message>
        <source>The stones of cell %1</source>
        <translation>第 %1 格的石子</translation>
    </message>
    <message>
        <source>Now whoever takes the last stone **loses**. Fill in the table for a single row of each length. A move may split the row in two.</source>
        <translation>现在取最后一颗者**负**。为各种长度的单独一排填写胜负表。一步可能把一排分成两排。</translation>
    </message>
</context>
<context>
    <name>FillTable</name>
    <message>
        <source>Fill in the table</source>
        <translation>填写胜负表</translation>
    </message>
    <message>
        <source>One move to an N makes a Y. Without one, the pile is an N.</source>
        <translation>有一步通向 N 就是 Y，否则这一堆是 N。</translation>
    </message>
    <message>
        <source>Each cell stands for a pile of that many sticks. **Which piles are a Y, and which an N?**</source>
        <translation>每格代表这么多根的一堆。**哪些是 Y，哪些是 N？**</translation>
    </message>
    <message>
        <source>Each cell stands for a pile of that many sticks. Work from left to right, and ask where each move leads. The empty pile is done for you.</source>
        <translation>每一格代表相应根数的一堆火柴。从左往右填，想想每种走法通向哪里。空堆已经填好。</translation>
    </message>
    <message>
        <source>A Y is a win for whoever moves next, not for whoever started.</source>
        <translation>Y 表示轮到走的一方获胜，而不是开局先走的一方。</translation>
    </message>
</context>
<context>
    <name>FindBreaks</name>
    <message>
        <source>Find the breaks</source>
        <translation>找出连续主客场</translation>
    </message>
    <message>
        <source>A break is the same venue twice running, at home or away.</source>
        <translation>连续主客场指接连两个主场，或接连两个客场。</translation>
    </message>
    <message>
        <source>Each match is at the home of one of its two teams.</source>
        <translation>每场比赛都在其中一队的主场进行。</translation>
    </message>
    <message>
        <source>Here is where one team plays. **In which rounds does it have a break?**</source>
        <translation>这是一支队伍的比赛地点。**它在哪几轮出现连续主客场？**</translation>
    </message>
    <message>
        <source>Click each such round, or type its number. Of two in a row, the later one counts.</source>
        <translation>点击每个这样的轮次，或输入其编号。连续的两轮中算后一轮。</translation>
    </message>
    <message>
        <source>In rounds **%1**, the team plays where it played the round before.</source>
        <translation>在第 **%1** 轮，这支队伍的比赛地点与上一轮相同。</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>主场</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>客场</translation>
    </message>
    <message>
        <source>Of rounds 1 to %1, it plays at home in %2.</source>
        <translation>在第 1 至 %1 轮中，它在第 %2 轮打主场。</translation>
    </message>
</context>
<context>
    <name>FindMeeting</name>
    <message>
        <source>Find the round</source>
        <translation>找出轮次</translation>
    </message>
    <message>
        <source>In round i of the polygon method, team i meets the team in the center.</source>
        <translation>在多边形法的第 i 轮，i 队对阵中心的队伍。</translation>
    </message>
    <message>
        <source>The polygon has %1 corners. **In which round do teams %2 and %3 meet?**</source>
        <translation>多边形有 %1 个顶点。**%2 队和 %3 队在第几轮相遇？**</translation>
    </message>
    <message>
        <source>They meet in **round %1**, since %2.</source>
        <translation>它们在**第 %1 轮**相遇，因为 %2。</translation>
    </message>
    <message>
        <source>Corner %1 is equally far from both, and no other corner is.</source>
        <translation>只有顶点 %1 到两者的距离相等。</translation>
    </message>
    <message>
        <source>One match</source>
        <translation>一场比赛</translation>
    </message>
    <message>
        <source>Its round</source>
        <translation>所在轮次</translation>
    </message>
    <message>
        <source>Teams %1 and %2 meet in the round i with %1 + %2 = 2i mod %3. Find i. Why is there only one such round?</source>
        <translation>%1 队和 %2 队在满足 %1 + %2 = 2i mod %3 的第 i 轮相遇。求 i。为什么这样的轮次只有一个？</translation>
    </message>
    <message>
        <source>Round %1, since %2. A second round j would make 2(i − j) a multiple of %3. As %3 is odd, i − j would be one too, so j = i.</source>
        <translation>第 %1 轮，因为 %2。若还有第 j 轮，则 2(i − j) 是 %3 的倍数。%3 是奇数，所以 i − j 也是它的倍数，即 j = i。</translation>
    </message>
    <message>
        <source>Corners a and b meet in round i if n − 1 divides a + b − 2i.</source>
        <translation>若 n − 1 整除 a + b − 2i，则顶点 a 和 b 在第 i 轮相遇。</translation>
    </message>
</context>
<context>
    <name>FindMex</name>
    <message>
        <source>Find the Grundy value</source>
        <translation>求 SG 值</translation>
    </message>
    <message>
        <source>The value is the mex: the smallest that no move reaches.</source>
        <translation>SG 值就是 mex：所有走法都到不了的最小值。</translation>
    </message>
    <message>
        <source>Each move from a row of %1 leaves a position of known value. **What is the row’s Grundy value?**</source>
        <translation>从 %1 颗的一排出发，每种走法留下的局面的值都已知。**这一排的 SG 值是多少？**</translation>
    </message>
    <message>
        <source>The moves reach the values %1.</source>
        <translation>各走法到达的值是 %1。</translation>
    </message>
    <message>
        <source>The mex is not the largest value plus one, but the first gap.</source>
        <translation>mex 不是最大值加一，而是第一个空缺。</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is **%1**.</source>
        <translation>所有走法都到不了的最小值是 **%1**。</translation>
    </message>
    <message>
        <source>The rows that a move leaves, and their value</source>
        <translation>走一步后留下的各排及其值</translation>
    </message>
    <message>
        <source>%1: value **%2**</source>
        <translation>%1：值为 **%2**</translation>
    </message>
    <message>
        <source>The shorter rows have these Grundy values. Write the value of each position that a move in a row of %1 can leave.</source>
        <translation>较短各排的 SG 值如下。在 %1 颗的一排中走一步，写出可能留下的每个局面的值。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>排</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>剩下的排</translation>
    </message>
    <message>
        <source>What is the value of a row of %1?</source>
        <translation>%1 颗的一排的值是多少？</translation>
    </message>
    <message>
        <source>Why is every position of value 0 an N?</source>
        <translation>为什么值为 0 的局面都是 N？</translation>
    </message>
    <message>
        <source>By the mex, no move leads from 0 to 0, and from any other value some move does. So the opponent can always go back to 0, which is also the value when no stone is left.</source>
        <translation>由 mex 的定义，从 0 走不到 0，而从其他值总有一步能走到 0。所以对手总能回到 0，而没有石子时的值也是 0。</translation>
    </message>
    <message>
        <source>And of the rows %1 side by side?</source>
        <translation>%1 颗的几排合起来呢？</translation>
    </message>
</context>
<context>
    <name>FindMistake</name>
    <message>
        <source>Click the number of a move, or type it.</source>
        <translation>点击或输入一步的编号。</translation>
    </message>
    <message>
        <source>Find the mistake</source>
        <translation>找出失误</translation>
    </message>
    <message>
        <source>From a Y, only some moves win. The others hand the win over.</source>
        <translation>从 Y 出发只有部分走法能赢，其余会把胜局让给对手。</translation>
    </message>
    <message>
        <source>These are the piles of one game. **Which move threw a win away?**</source>
        <translation>这是一局中的各堆。**哪一步错失了胜局？**</translation>
    </message>
    <message>
        <source>Move %1 is sound: it leaves an N.</source>
        <translation>第 %1 步没错：它留下的是 N。</translation>
    </message>
    <message>
        <source>Move %1 starts from an N, so there was no win to throw away.</source>
        <translation>第 %1 步从 N 出发，本来就没有胜局可丢。</translation>
    </message>
    <message>
        <source>**Move %1** goes from a Y to a Y.</source>
        <translation>**第 %1 步**从 Y 走到了 Y。</translation>
    </message>
    <message>
        <source>These are the piles of one game. Exactly one move threw a win away. Circle its arrow, and say what the player should have done.</source>
        <translation>这是一局游戏中依次剩下的根数。恰有一步错失了胜局。圈出它的箭头，并写出应该怎么走。</translation>
    </message>
    <message>
        <source>Pile %1 is a Y, but the move to %2 hands the opponent a Y too. Taking %3 would have left an N.</source>
        <translation>%1 根是 Y，但取到剩 %2 根，留给对手的也是 Y。取 %3 根才能留下 N。</translation>
    </message>
    <message>
        <source>The pile went %1.</source>
        <translation>这一堆依次为 %1。</translation>
    </message>
    <message>
        <source>#%1</source>
        <comment>The number of a move</comment>
        <translation>#%1</translation>
    </message>
    <message>
        <source>%1 → %2; take %3 instead</source>
        <translation>%1 → %2；应取 %3</translation>
    </message>
</context>
<context>
    <name>FindOddColumns</name>
    <message>
        <source>Take a step of the proof</source>
        <translation>证明中的一步</translation>
    </message>
    <message>
        <source>A move changes one row, so each digit it flips makes a column odd.</source>
        <translation>一步只改变一排，每翻转一位就让一列变成奇数。</translation>
    </message>
    <message>
        <source>All columns are even. Then row %1 is cut from %2 to %3. **Which columns are odd now?**</source>
        <translation>各列都是偶数。接着第 %1 排从 %2 根被取到剩 %3 根。**现在哪些列是奇数？**</translation>
    </message>
    <message>
        <source>The rows have %1 sticks.</source>
        <translation>各排有 %1 根。</translation>
    </message>
    <message>
        <source>Click each such column, or type what it is worth: 8, 4, 2 or 1.</source>
        <translation>点击每个这样的列，或输入其位值：8、4、2 或 1。</translation>
    </message>
    <message>
        <source>The columns in which the row’s digit changed are odd: **%1**.</source>
        <translation>这一排数字改变了的列是奇数：**%1**。</translation>
    </message>
    <message>
        <source>Every move changes some digit, so no move keeps all columns even.</source>
        <translation>每一步都会改变某一位，所以没有哪步能让各列保持偶数。</translation>
    </message>
    <message>
        <source>Prove that even columns lose</source>
        <translation>证明各列皆偶则必败</translation>
    </message>
    <message>
        <source>Rows of %1 have only even columns. Your opponent cuts the row of %2 to %3.</source>
        <translation>各排有 %1 根时，各列都是偶数。对手把 %2 根的那排取到剩 %3 根。</translation>
    </message>
    <message>
        <source>What are the odd columns worth now?</source>
        <translation>现在奇数列的位值是多少？</translation>
    </message>
    <message>
        <source>Why does every move from even columns make one odd? Suppose you can always even them again: why do you then get the last stick?</source>
        <translation>为什么各列皆偶时，每一步都会让某列变成奇数？假设你总能把它们变回偶数，为什么最后一根一定归你？</translation>
    </message>
    <message>
        <source>A move changes just one row, and at least one of its digits. That column gains or loses a single 1, so it becomes odd. With no sticks left all columns are even, so the opponent never takes the last stick. The sticks run out, so you do.</source>
        <translation>一步只改变一排，且至少改变其中一位。该列恰好多出或少掉一个 1，于是变成奇数。火柴取完时各列都是偶数，所以对手不可能取到最后一根。火柴终会取完，所以最后一根归你。</translation>
    </message>
</context>
<context>
    <name>FindPeriod</name>
    <message>
        <source>Find the pattern</source>
        <translation>寻找规律</translation>
    </message>
    <message>
        <source>The table repeats, so one block of it tells all the rest.</source>
        <translation>表格是重复的，一段就能说明全部。</translation>
    </message>
    <message>
        <source>This table repeats. **How long is the shortest block that repeats?**</source>
        <translation>这张表是重复的。**最短的重复段有多长？**</translation>
    </message>
    <message>
        <source>In rows of **%1**, each column has only one letter. No shorter row does that.</source>
        <translation>每行 **%1** 格时，每列只有一个字母。更短的行做不到。</translation>
    </message>
    <message>
        <source>Piles %1 and %2 are %3 apart, yet they differ.</source>
        <translation>%1 和 %2 相差 %3，结果却不同。</translation>
    </message>
    <message>
        <source>That block repeats, but so does a shorter one.</source>
        <translation>这一段确实重复，但更短的一段也重复。</translation>
    </message>
</context>
<context>
    <name>FindXor</name>
    <message>
        <source>Find the XOR</source>
        <translation>求异或</translation>
    </message>
    <message>
        <source>The XOR has a 1 in each odd column. Nothing is carried.</source>
        <translation>异或在每个奇数列为 1，不进位。</translation>
    </message>
    <message>
        <source>The rows have %1 sticks. **What is their XOR, as an ordinary number?**</source>
        <translation>两排是 %1 根。**其的异或用十进制写是多少？**</translation>
    </message>
    <message>
        <source>That is the sum. XOR does not carry: two 1s in a column give 0.</source>
        <translation>这是和。异或不进位：一列中的两个 1 得 0。</translation>
    </message>
    <message>
        <source>Those are its binary digits. Add up what their columns are worth.</source>
        <translation>这是它的二进制写法。请把各列的位值加起来。</translation>
    </message>
    <message>
        <source>%1 xor %2 is %3 in binary, which is **%4**.</source>
        <translation>%1 xor %2 的二进制是 %3，即 **%4**。</translation>
    </message>
    <message>
        <source>Write both numbers in binary. Then give their XOR, in binary and as an ordinary number.</source>
        <translation>把两个数写成二进制，再用二进制和十进制写出它们的异或。</translation>
    </message>
    <message>
        <source>%1 in binary</source>
        <translation>%1 的二进制</translation>
    </message>
</context>
<context>
    <name>FinishSeason</name>
    <message>
        <source>Finish the season</source>
        <translation>排完赛季</translation>
    </message>
    <message>
        <source>A start without a clash can still be a dead end.</source>
        <translation>开头没有冲突，也可能是死胡同。</translation>
    </message>
    <message>
        <source>Three rounds are played, and two more should finish the season. **Build round 4, if you can.**</source>
        <translation>已赛三轮，再赛两轮应结束赛季。**如果可以，请排出第 4 轮。**</translation>
    </message>
    <message>
        <source>No round fits</source>
        <translation>排不出一轮</translation>
    </message>
    <message>
        <source>Click two teams for each match, or type their numbers. Press N if no round fits.</source>
        <translation>每场比赛点击两支队伍，或输入编号。排不出就按 N。</translation>
    </message>
    <message>
        <source>The matches that are left form **two triangles**, and a round holds only one side of each.</source>
        <translation>剩下的比赛构成**两个三角形**，一轮只能容纳各自的一条边。</translation>
    </message>
    <message>
        <source>The matches that are left form **a ring of six**. Every second one makes a round.</source>
        <translation>剩下的比赛构成**一个六边形的环**。隔一条取一条就是一轮。</translation>
    </message>
    <message>
        <source>Three leagues have played three rounds each. Draw the matches that are still missing. Then split them into rounds 4 and 5, if you can.</source>
        <translation>三个联赛各赛了三轮。画出还缺的比赛，再尽可能把它们分到第 4 轮和第 5 轮。</translation>
    </message>
    <message>
        <source>Refute a claim</source>
        <translation>推翻猜想</translation>
    </message>
    <message>
        <source>Use one of the leagues above to show that this claim is false. Explain why that league is stuck.</source>
        <translation>用上面的一个联赛说明这个猜想不成立，并解释它为什么排不下去。</translation>
    </message>
    <message>
        <source>“Six teams need no plan: after any three full rounds, two more will finish the season.”</source>
        <translation>“六个队不用计划：任意赛完完整的三轮后，再用两轮就能结束赛季。”</translation>
    </message>
    <message>
        <source>In league %1, teams %2 have three matches left among themselves. A round holds only one of them, and two rounds are left. The other triangle is as good a reason. In the other leagues, rounds 4 and 5 may change places.</source>
        <translation>在联赛 %1 中，%2 这三队之间还剩三场比赛。一轮只能排其中一场，而只剩两轮。用另一个三角形说明也可以。在其他联赛中，第 4 轮和第 5 轮可以互换。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>League %1: teams %2, or the other three</source>
        <translation>联赛 %1：队伍 %2，或另外三队</translation>
    </message>
</context>
<context>
    <name>Framing</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>GameActivity</name>
    <message>
        <source>**It is your move.** Make it, or step again to have the best one made for you.</source>
        <translation>**轮到你了。**请走一步，或再前进一步，让程序替你走出最佳一步。</translation>
    </message>
    <message>
        <source>**%1 is to move.** Make that move, or step again to have the best one made.</source>
        <translation>**轮到%1。**请走这一步，或再前进一步，让程序走出最佳一步。</translation>
    </message>
    <message>
        <source>No move is possible, so the game is over before it starts.</source>
        <translation>无步可走，游戏还没开始就结束了。</translation>
    </message>
    <message>
        <source>**You start.**</source>
        <translation>**你先走。**</translation>
    </message>
    <message>
        <source>**%1 starts.**</source>
        <translation>**%1先走。**</translation>
    </message>
    <message>
        <source>Your move left your opponent a losing position.</source>
        <translation>你这一步给对手留下了必败局面。</translation>
    </message>
    <message>
        <source>**No mistake:** you had no winning move.</source>
        <translation>**没有走错：**你本来就没有必胜走法。</translation>
    </message>
    <message>
        <source>You left a winning position, **for your opponent**.</source>
        <translation>你把必胜局面**留给了对手**。</translation>
    </message>
    <message>
        <source>Instead of yours, the ringed move would have won. Step on, or back.</source>
        <translation>若改走圈出的那一步，本可获胜。请继续或后退。</translation>
    </message>
    <message>
        <source>**You win!** The next step reviews the game.</source>
        <translation>**你赢了！**下一步是复盘。</translation>
    </message>
    <message>
        <source>**%1 wins.** The next step reviews the game.</source>
        <translation>**%1获胜。**下一步是复盘。</translation>
    </message>
    <message>
        <source>Step forward to see the reply, or back to try another move.</source>
        <translation>前进可看对方的应对，后退可换一种走法。</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>轮到%1。</translation>
    </message>
    <message>
        <source>You **threw the win away in move %2**.</source>
        <translation>你**在第 %2 步错失了胜局**。</translation>
    </message>
    <message>
        <source>%1 **threw the win away in move %2**.</source>
        <translation>%1**在第 %2 步错失了胜局**。</translation>
    </message>
    <message>
        <source>Some positions of this game are undecided, so it cannot be said whether a win was thrown away.</source>
        <translation>本局有些局面尚未判定，无法断定是否有人错失胜局。</translation>
    </message>
    <message>
        <source>You **never had a winning move**.</source>
        <translation>你**始终没有必胜走法**。</translation>
    </message>
    <message>
        <source>%1 **never had a winning move**.</source>
        <translation>%1**始终没有必胜走法**。</translation>
    </message>
    <message>
        <source>You left a losing position every time.</source>
        <translation>你每次都给对手留下了必败局面。</translation>
    </message>
    <message>
        <source>%1 left a losing position every time. Try changing who starts.</source>
        <translation>%1每次都留下必败局面。试试换一方先走。</translation>
    </message>
    <message>
        <source>%1 left a losing position every time.</source>
        <translation>%1每次都留下必败局面。</translation>
    </message>
    <message>
        <source>Go back to move %1</source>
        <translation>回到第 %1 步</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Move for me</source>
        <translation>替我走</translation>
    </message>
</context>
<context>
    <name>GameArguments</name>
    <message>
        <source>Name a game: %1.</source>
        <translation>请指定游戏：%1。</translation>
    </message>
    <message>
        <source>Nim has no table and no period, since the XOR of its rows decides. Use solve nim, like solve nim 3 4 5.</source>
        <translation>尼姆游戏的胜负由各排的异或决定，没有胜负表和周期。请使用 solve nim，如 solve nim 3 4 5。</translation>
    </message>
    <message>
        <source>This applies to %1 only, not to %2.</source>
        <translation>此项只适用于 %1，不适用于 %2。</translation>
    </message>
    <message>
        <source>For matchsticks: the moves, like 1,3,4 (default: 1-3)</source>
        <translation>用于 matchsticks：可取的根数，如 1,3,4（默认：1-3）</translation>
    </message>
    <message>
        <source>SET</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>For stones: an octal code (default: 0.77, Kayles)</source>
        <translation>用于 stones：八进制代码（默认：0.77，即 Kayles）</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>The ending (default: wins for stones, otherwise loses)</source>
        <translation>胜负规则（默认：stones 为 wins，其他为 loses）</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
</context>
<context>
    <name>GameControls</name>
    <message>
        <source>winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>轮到你</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>该走了</translation>
    </message>
    <message>
        <source>%1 taken</source>
        <translation>已取 %1</translation>
    </message>
    <message>
        <source>Could win at move</source>
        <translation>各步能否获胜</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>You beat the perfect computer</source>
        <translation>你战胜了完美的电脑</translation>
    </message>
</context>
<context>
    <name>GameRules</name>
    <message>
        <source>Take 1 to %1 sticks. Whoever takes the last stick wins.</source>
        <translation>每次取 1 至 %1 根火柴。取最后一根者胜。</translation>
    </message>
    <message>
        <source>Take 1 to %1 sticks. Whoever takes the last stick loses.</source>
        <translation>每次取 1 至 %1 根火柴。取最后一根者负。</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Point at one of these words anywhere in the window to see its meaning, or press D for those on the stage.</source>
        <translation>把指针移到窗口中的这些词上即可查看含义，或按 D 查看舞台上的术语。</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Yes: whoever is to move here can force a win.</source>
        <translation>是：轮到走的一方一定能获胜。</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>No: whoever is to move here loses against perfect play.</source>
        <translation>否：对手不出错时，轮到走的一方必败。</translation>
    </message>
    <message>
        <source>GS</source>
        <translation>GS</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>The size of the problem, such as the number of teams or of stones.</source>
        <translation>问题的规模，例如队伍数或石子数。</translation>
    </message>
    <message>
        <source>pile, piles</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>The sticks that are still there.</source>
        <translation>还剩下的那些火柴。</translation>
    </message>
    <message>
        <source>position, positions</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>All that is left of a game at some point, whoever is to move.</source>
        <translation>某一时刻游戏所剩的全部状态，不论轮到谁。</translation>
    </message>
    <message>
        <source>perfect computer, perfect play</source>
        <translation>完美电脑</translation>
    </message>
    <message>
        <source>Play that makes a winning move whenever there is one.</source>
        <translation>只要有必胜的走法就一定会走的对手。</translation>
    </message>
    <message>
        <source>dynamic programming</source>
        <translation>动态规划</translation>
    </message>
    <message>
        <source>Solving the small cases of a problem first, and keeping their answers in a table to build the larger ones from.</source>
        <translation>先解决问题的小规模情形，把答案记在表里，再用它们求更大的情形。</translation>
    </message>
    <message>
        <source>period, periodic</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The length of the block that a table repeats forever from some point on.</source>
        <translation>表格从某处起永远重复的那一段的长度。</translation>
    </message>
    <message>
        <source>mod, remainder, remainders</source>
        <translation>mod, 余数</translation>
    </message>
    <message>
        <source>What is left over after dividing: 18 mod 4 is 2, because 18 = 4 × 4 + 2.</source>
        <translation>除法剩下的数：18 mod 4 等于 2，因为 18 = 4 × 4 + 2。</translation>
    </message>
    <message>
        <source>counterexample</source>
        <translation>反例</translation>
    </message>
    <message>
        <source>One case in which a claim is false, which is enough to refute it.</source>
        <translation>使命题不成立的一个例子，有一个就足以推翻命题。</translation>
    </message>
    <message>
        <source>running time</source>
        <translation>运行时间</translation>
    </message>
    <message>
        <source>How the number of an algorithm’s steps grows with the size of its input.</source>
        <translation>算法的步数随输入规模增长的情况。</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Growing in proportion: twice the size takes twice the steps.</source>
        <translation>按比例增长：规模加倍，步数也加倍。</translation>
    </message>
    <message>
        <source>exponential</source>
        <translation>指数级, 指数增长</translation>
    </message>
    <message>
        <source>Multiplied by a fixed factor each time the size grows by one.</source>
        <translation>规模每增加一，就乘以一个固定的倍数。</translation>
    </message>
    <message>
        <source>polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>Growing no faster than some fixed power of the size, such as its square.</source>
        <translation>增长不快于规模的某个固定次幂，例如平方。</translation>
    </message>
    <message>
        <source>pseudo-polynomial</source>
        <translation>伪多项式</translation>
    </message>
    <message>
        <source>Polynomial in the value of a number, but not in the count of its digits.</source>
        <translation>按一个数的大小算是多项式的，按它的位数算却不是。</translation>
    </message>
    <message>
        <source>logarithmic scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>An axis on which equal distances mean equal factors, such as 1, 10 and 100.</source>
        <translation>相等的距离表示相等倍数的坐标轴，例如 1、10、100。</translation>
    </message>
    <message>
        <source>binary, bit, bits</source>
        <translation>二进制, 比特</translation>
    </message>
    <message>
        <source>Writing a number with the digits 0 and 1, called bits, whose places are worth 1, 2, 4, 8 and so on.</source>
        <translation>只用 0 和 1（称为比特）写数，各位依次代表 1、2、4、8 等。</translation>
    </message>
    <message>
        <source>XOR, nim-sum</source>
        <translation>异或, 尼姆和, XOR</translation>
    </message>
    <message>
        <source>Adding numbers in binary without carrying: a column gives 1 if it holds an odd number of 1s.</source>
        <translation>不进位的二进制加法：某一列有奇数个 1 时，结果就是 1。</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>尼姆游戏</translation>
    </message>
    <message>
        <source>The game with several rows, in which a move takes any number of sticks from one row.</source>
        <translation>有若干排火柴的游戏，每步从一排中取走任意多根。</translation>
    </message>
    <message>
        <source>Grundy value, Grundy values</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>The size of the Nim row that a position acts like: the smallest value that none of its moves reaches.</source>
        <translation>与某局面等价的尼姆排的大小，即它的所有走法都到不了的最小值。</translation>
    </message>
    <message>
        <source>Kayles, 0.77</source>
        <translation>Kayles, 0.77</translation>
    </message>
    <message>
        <source>The row of stones in which a move takes one stone or two adjacent ones.</source>
        <translation>每步取走一颗或相邻两颗石子的游戏。</translation>
    </message>
    <message>
        <source>Dawson’s Kayles, 0.07</source>
        <translation>道森 Kayles, 0.07</translation>
    </message>
    <message>
        <source>The row of stones in which a move takes two adjacent stones.</source>
        <translation>每步取走相邻两颗石子的游戏。</translation>
    </message>
    <message>
        <source>Dawson’s chess, 0.137</source>
        <translation>道森棋, 0.137</translation>
    </message>
    <message>
        <source>The row of stones in which a move takes a stone and its neighbors.</source>
        <translation>每步取走一颗石子及其相邻石子的游戏。</translation>
    </message>
    <message>
        <source>octal code</source>
        <translation>八进制代码</translation>
    </message>
    <message>
        <source>A rule for a row, whose k-th digit says what may remain after k adjacent stones are taken: the sum of 1 for nothing, 2 for one row and 4 for two.</source>
        <translation>一排石子的规则，第 k 位表示取走相邻 k 颗后可以剩下什么：什么都不剩记 1，剩一排记 2，剩两排记 4，再相加。</translation>
    </message>
    <message>
        <source>mirror strategy, mirror player</source>
        <translation>镜像策略, 镜像玩家</translation>
    </message>
    <message>
        <source>Splitting a row into equal halves, and then answering each move with the same move in the other half.</source>
        <translation>先把一排分成相等的两半，然后对手怎么走，就在另一半照着走。</translation>
    </message>
    <message>
        <source>round robin, round-robin</source>
        <translation>循环赛</translation>
    </message>
    <message>
        <source>A tournament in which everyone meets everyone else.</source>
        <translation>每两支队伍都要交手的比赛。</translation>
    </message>
    <message>
        <source>round, rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Matches that can be played at the same time, because nobody is in two of them.</source>
        <translation>可以同时进行的一组比赛，其中没有谁要打两场。</translation>
    </message>
    <message>
        <source>leg, legs</source>
        <translation>单循环, 半程</translation>
    </message>
    <message>
        <source>A part of a season in which every two teams meet once.</source>
        <translation>赛季中每两支队伍各交手一次的那一段。</translation>
    </message>
    <message>
        <source>rest, rests</source>
        <translation>轮空</translation>
    </message>
    <message>
        <source>A round in which a team has no match.</source>
        <translation>某支队伍没有比赛的一轮。</translation>
    </message>
    <message>
        <source>venue, venues</source>
        <translation>主客场</translation>
    </message>
    <message>
        <source>Where a team plays a match: at home or away.</source>
        <translation>一支队伍在哪里比赛：主场或客场。</translation>
    </message>
    <message>
        <source>break, breaks</source>
        <translation>连续主客场</translation>
    </message>
    <message>
        <source>Two home matches in a row for one team, or two away matches.</source>
        <translation>一支队伍连续两场主场，或连续两场客场。</translation>
    </message>
    <message>
        <source>carry-over</source>
        <translation>延续效应</translation>
    </message>
    <message>
        <source>A measure of how often one team gets the opponent that a certain other team has just played; lower is fairer.</source>
        <translation>衡量某队是否总是接着迎战另一队刚打过的对手；越小越公平。</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>图论</translation>
    </message>
    <message>
        <source>Points joined by lines; here a point is a team and a line is a match.</source>
        <translation>由线连接的点；这里点是队伍，线是比赛。</translation>
    </message>
    <message>
        <source>edge, edges</source>
        <translation>条边</translation>
    </message>
    <message>
        <source>A line between two points of a graph; here, the match between two teams.</source>
        <translation>图中连接两点的线；这里是两支队伍之间的比赛。</translation>
    </message>
    <message>
        <source>edge coloring</source>
        <translation>边着色</translation>
    </message>
    <message>
        <source>Giving every edge a color so that no two at one point share it; each color is then a round.</source>
        <translation>给每条边涂色，使同一点上的边颜色各不相同；每种颜色就是一轮。</translation>
    </message>
    <message>
        <source>polygon method, polygon</source>
        <translation>多边形法</translation>
    </message>
    <message>
        <source>Making rounds by putting one team in the middle of the others, and turning one pattern of parallel matches around it.</source>
        <translation>把一支队伍放在其余队伍的中央，再把一组平行的比赛绕它旋转，得到各轮。</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Rounds that break no rule, but after which the tournament cannot end in the fewest rounds.</source>
        <translation>已排的轮次并不违规，却使赛事无法再以最少的轮数结束。</translation>
    </message>
    <message>
        <source>Petersen graph</source>
        <translation>彼得森图</translation>
    </message>
    <message>
        <source>A graph of ten points with three edges each, whose edges still need four colors.</source>
        <translation>有十个点、每点三条边的图，给它的边着色却需要四种颜色。</translation>
    </message>
    <message>
        <source>Berger, Berger table, Berger tables</source>
        <translation>贝格尔法, 贝格尔表</translation>
    </message>
    <message>
        <source>The standard order of rounds for a chess tournament.</source>
        <translation>国际象棋循环赛的标准轮次安排。</translation>
    </message>
    <message>
        <source>FIDE swap</source>
        <translation>FIDE 对调</translation>
    </message>
    <message>
        <source>Exchanging the first leg’s last two rounds, so that nobody plays three times in a row at one venue.</source>
        <translation>对调第一循环的最后两轮，使没有谁连续三场都在主场或客场。</translation>
    </message>
    <message>
        <source>cross table</source>
        <translation>交叉表</translation>
    </message>
    <message>
        <source>A table with a row and a column for each team, and a cell for each match.</source>
        <translation>每支队伍各占一行一列、每场比赛占一格的表。</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>A number that fixes what chance would choose: the same seed gives the same draw or the same tasks.</source>
        <translation>用来固定随机结果的数：种子相同，抽签或题目就相同。</translation>
    </message>
    <message>
        <source>The winning table, from the German for “winning strategy”: GS[i] says whether the player who faces i sticks can force a win.</source>
        <translation>胜负表，名称来自德语的“必胜策略”：GS[i] 表示面对 i 根火柴的一方是否必胜。</translation>
    </message>
    <message>
        <source>algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>A list of steps that solves every case of a problem, with nothing left to guess.</source>
        <translation>能解决某个问题所有情形的一系列步骤，其中没有需要猜的地方。</translation>
    </message>
    <message>
        <source>recursion, recursive</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>A function that answers a question by calling itself on smaller ones.</source>
        <translation>函数通过对更小的问题调用自己来求出答案。</translation>
    </message>
    <message>
        <source>call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>The calls that have begun and still wait for an answer, with the newest on top.</source>
        <translation>已经开始、仍在等待答案的调用，最新的在最上面。</translation>
    </message>
    <message>
        <source>base case, base cases</source>
        <translation>基本情形</translation>
    </message>
    <message>
        <source>A case so small that its answer is given outright.</source>
        <translation>小到可以直接给出答案的情形。</translation>
    </message>
    <message>
        <source>memo, memoization</source>
        <translation>备忘录, 记忆化</translation>
    </message>
    <message>
        <source>A record of the answers that a recursion has found, so that none is worked out twice.</source>
        <translation>记下递归已求出的答案，使同一个答案不必算两次。</translation>
    </message>
    <message>
        <source>recurrence</source>
        <translation>递推式</translation>
    </message>
    <message>
        <source>A rule that gives each cell of a table from other cells.</source>
        <translation>由其他格子算出表中每一格的规则。</translation>
    </message>
    <message>
        <source>greedy</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>Always making the choice that looks best now, without looking ahead.</source>
        <translation>每次都选眼前看起来最好的，不往后看。</translation>
    </message>
    <message>
        <source>induction</source>
        <translation>归纳法</translation>
    </message>
    <message>
        <source>A proof that shows the first case, and then that each case passes the claim on to the next.</source>
        <translation>先证明第一种情形，再证明每种情形都能推出下一种的证明方法。</translation>
    </message>
    <message>
        <source>mex</source>
        <translation>mex</translation>
    </message>
    <message>
        <source>Minimum excluded: the smallest of 0, 1, 2 and so on that is missing from a list.</source>
        <translation>最小未出现值：0、1、2 等数中没有出现在列表里的最小的一个。</translation>
    </message>
    <message>
        <source>vertex, vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>A point of a graph; here, a team.</source>
        <translation>图中的一个点；这里是一支队伍。</translation>
    </message>
    <message>
        <source>complete graph</source>
        <translation>完全图</translation>
    </message>
    <message>
        <source>A graph with an edge between every two of its points.</source>
        <translation>每两个点之间都有一条边的图。</translation>
    </message>
    <message>
        <source>spoke</source>
        <translation>辐条</translation>
    </message>
    <message>
        <source>The edge from the center of the polygon to one of its corners.</source>
        <translation>从多边形中心到一个顶点的边。</translation>
    </message>
    <message>
        <source>misère quotient</source>
        <translation>反常商</translation>
    </message>
    <message>
        <source>The classes of positions when last loses. Two positions are in one class if they win or lose alike, whatever is added to both.</source>
        <translation>取最后者负时局面的分类。两个局面若无论同时添上什么，胜负都相同，就属于同一类。</translation>
    </message>
</context>
<context>
    <name>GraphPages</name>
    <message>
        <source>Each pair of teams has a cell, colored by the round in which they first meet.</source>
        <translation>每两队对应一格，颜色表示首次交手的轮次。</translation>
    </message>
    <message>
        <source>Each line is a pair of teams, colored by the round in which they first meet.</source>
        <translation>每条线连接两队，颜色表示首次交手的轮次。</translation>
    </message>
    <message>
        <source>Each pair of teams has a cell, colored by the round in which they meet.</source>
        <translation>每两队对应一格，颜色表示交手的轮次。</translation>
    </message>
    <message>
        <source>Each line is a match and each color a round. No team plays twice in one round.</source>
        <translation>每条线是一场比赛，每种颜色是一轮。没有队在一轮中赛两场。</translation>
    </message>
    <message>
        <source>Each line is a match and each color a round. Teams that never meet have no line.</source>
        <translation>每条线是一场比赛，每种颜色是一轮。不交手的队之间没有连线。</translation>
    </message>
    <message>
        <source>All matches in one picture</source>
        <translation>一图看全部比赛</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>轮 %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>From round %1 on, the lines are pale.</source>
        <translation>从第 %1 轮起，线条为浅色。</translation>
    </message>
    <message>
        <source>From round %1 on, these repeat in the same order.</source>
        <translation>从第 %1 轮起，按同样的顺序重复。</translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>R%1</source>
        <translation>轮 %1</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>轮 %1</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>轮空</translation>
    </message>
</context>
<context>
    <name>GrowSteps</name>
    <message>
        <source>Count the steps</source>
        <translation>数步数</translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation>每多一位数字，步数约为原来的十倍。</translation>
    </message>
    <message>
        <source>Filling the table takes about 5 steps for each stick.</source>
        <translation>填表时每根火柴大约需要 5 步。</translation>
    </message>
    <message>
        <source>The number of sticks gets %1 more digits. **About how many times as many steps does the table take?**</source>
        <translation>火柴数增加 %1 位数字。**填表的步数大约变为几倍？**</translation>
    </message>
    <message>
        <source>Each digit makes the pile ten times as large, so the table takes about **%1 times** the steps.</source>
        <translation>每多一位，堆就乘以十，所以步数约为 **%1 倍**。</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n 位数字</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sticks</source>
        <translation>%1 根火柴</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>At first there are %1 sticks.</source>
        <translation>起初有 %1 根火柴。</translation>
    </message>
    <message>
        <source>Linear in the sticks is exponential in the digits.</source>
        <translation>对火柴数是线性的，对位数就是指数级的。</translation>
    </message>
    <message>
        <source>For moves of 1 to 3 sticks, filling the table up to x sticks takes 5x − 11 steps.</source>
        <translation>每次取 1 到 3 根时，把表填到 x 根需要 5x − 11 步。</translation>
    </message>
    <message>
        <source>How many steps for %1 sticks?</source>
        <translation>%1 根火柴需要多少步？</translation>
    </message>
    <message>
        <source>The steps are linear in x. Is the table efficient?</source>
        <translation>步数对 x 是线性的。填表算高效吗？</translation>
    </message>
    <message>
        <source>No. The size of the input is the number of digits of x, and each digit more means about ten times the steps.</source>
        <translation>不算。输入的规模是 x 的位数，每多一位，步数约变为十倍。</translation>
    </message>
</context>
<context>
    <name>HandoutPlan</name>
    <message>
        <source>%1, handout</source>
        <translation>%1，讲义</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>scene number and title</comment>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>First step, last step</source>
        <translation>第一步、最后一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>减速、加速</translation>
    </message>
    <message>
        <source>Take that many</source>
        <translation>取相应的数量</translation>
    </message>
    <message>
        <source>Choose a move, and make it</source>
        <translation>选择走法并走出</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>回答问题</translation>
    </message>
    <message>
        <source>Reach anything on the stage, and press it</source>
        <translation>选中画面上的对象并按下</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>撤销、重做</translation>
    </message>
    <message>
        <source>Present from this step</source>
        <translation>从这一步开始演示</translation>
    </message>
    <message>
        <source>While presenting, blank the screen</source>
        <translation>演示时黑屏</translation>
    </message>
    <message>
        <source>While presenting, a large pointer</source>
        <translation>演示时显示大指针</translation>
    </message>
    <message>
        <source>In a lesson, try something else</source>
        <translation>在课程中自由尝试</translation>
    </message>
    <message>
        <source>Add this step to your lesson</source>
        <translation>把这一步加入你的课程</translation>
    </message>
    <message>
        <source>Open, save, print</source>
        <translation>打开、保存、打印</translation>
    </message>
    <message>
        <source>Manual, full screen</source>
        <translation>手册、全屏</translation>
    </message>
    <message>
        <source>Stop, clear the selection, or leave full screen</source>
        <translation>停止、取消选择或退出全屏</translation>
    </message>
    <message>
        <source>Export, copy the figure</source>
        <translation>导出、复制图形</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Version %1. Free software under the MIT license, built with Qt %2.</source>
        <translation>版本 %1。采用 MIT 许可证的自由软件，基于 Qt %2 构建。</translation>
    </message>
    <message>
        <source>The matchstick game and the tournament follow chapters 26 and 27 of “Algorithms Unplugged” (Springer, 2011), by Jochen Könemann and by Sigrid Knust. The row of stones is a puzzle from “The Beauty of Programming”.</source>
        <translation>火柴游戏和循环赛取材于《Algorithms Unplugged》（Springer，2011）第 26 章和第 27 章，作者分别是 Jochen Könemann 和 Sigrid Knust。一排石子是《编程之美》中的一道题。</translation>
    </message>
    <message>
        <source>Dynamic programming is due to Richard Bellman. Charles Bouton solved Nim, Richard Guy and Cedric Smith the row of stones, and William Sibert and John Conway that game when last loses. The polygon method is attributed to Thomas Kirkman.</source>
        <translation>动态规划由 Richard Bellman 提出。Charles Bouton 解决了尼姆游戏，Richard Guy 和 Cedric Smith 解决了一排石子的游戏，William Sibert 和 John Conway 解决了它取最后者负的情形。多边形法一般认为出自 Thomas Kirkman。</translation>
    </message>
    <message>
        <source>About Matchwork</source>
        <translation>关于 Matchwork</translation>
    </message>
    <message>
        <source>New game, lesson or tournament</source>
        <translation>新游戏、新课程或新赛事</translation>
    </message>
    <message>
        <source>Next cell, round or turn</source>
        <translation>下一格、下一轮或下一回合</translation>
    </message>
    <message>
        <source>Define the words on the stage</source>
        <translation>解释舞台上的术语</translation>
    </message>
    <message>
        <source>While presenting: pen, highlighter, eraser</source>
        <translation>演示时：笔、荧光笔、橡皮</translation>
    </message>
    <message>
        <source>Next color, undo a stroke, blank page to draw on</source>
        <translation>下一种颜色、撤销一笔、用于书写的空白页</translation>
    </message>
    <message>
        <source>The texts in languages other than English are machine-translated.</source>
        <translation>英语以外的文本均为机器翻译。</translation>
    </message>
    <message>
        <source>The misère quotient is due to Thane Plambeck and Aaron Siegel.</source>
        <translation>反常商由 Thane Plambeck 和 Aaron Siegel 提出。</translation>
    </message>
</context>
<context>
    <name>Highlights</name>
    <message>
        <source>Cell %1</source>
        <translation>第 %1 格</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>%1 队</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>A match of team %1</source>
        <translation>%1 队的一场比赛</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>走法 %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>按钮 %1</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>A schedule needs from %L1 to %L2 teams, and this one has %L3.</source>
        <translation>赛程需要 %L1 至 %L2 个队，而这份赛程有 %L3 个。</translation>
    </message>
    <message>
        <source>“%1” plays in the schedule but is not among the teams, which are %2.</source>
        <translation>“%1”出现在赛程中，却不在参赛队之列。参赛队为 %2。</translation>
    </message>
    <message>
        <source>Results that fit no scoring were left out. %1</source>
        <translation>不符合任何计分法的赛果已略去。%1</translation>
    </message>
</context>
<context>
    <name>InductionProof</name>
    <message>
        <source>Claim: x loses exactly when x mod %1 = %2.</source>
        <translation>命题：x 必败当且仅当 x mod %1 = %2。</translation>
    </message>
    <message>
        <source>Cut the table into **blocks of %1**. We claim that each begins with its only N.</source>
        <translation>把表切成**每段 %1 格**。我们断言每段都以唯一的 N 开头。</translation>
    </message>
    <message>
        <source>No table is long enough to show that for every x. Induction does.</source>
        <translation>再长的表也不能对所有 x 说明这一点，归纳法可以。</translation>
    </message>
    <message>
        <source>Base: the first block begins with its only N.</source>
        <translation>基础：第一段以唯一的 N 开头。</translation>
    </message>
    <message>
        <source>Pile **%1 loses**, and every other pile of its block can move there.</source>
        <translation>**%1 根必败**，同一段的其他堆都能走到它。</translation>
    </message>
    <message>
        <source>So the claim is true of the first block.</source>
        <translation>所以命题对第一段成立。</translation>
    </message>
    <message>
        <source>Step: suppose that some block does too.</source>
        <translation>递推：假设某一段也是如此。</translation>
    </message>
    <message>
        <source>Suppose that it is true of the block from **%1 to %2**. What follows for the next?</source>
        <translation>假设它对 **%1 到 %2** 这一段成立。下一段会怎样？</translation>
    </message>
    <message>
        <source>Click any cell to try the argument on its block.</source>
        <translation>点击任意一格，在它所在的段上试试这个论证。</translation>
    </message>
    <message>
        <source>The next cell reaches only its Ys, so it is an N.</source>
        <translation>下一格只能走到该段的 Y，所以是 N。</translation>
    </message>
    <message>
        <source>From **%1**, even taking %2 falls short of the N at %3.</source>
        <translation>从 **%1** 出发，即使取 %2 根也到不了 %3 处的 N。</translation>
    </message>
    <message>
        <source>Every move leaves a Y, so %1 is an **N**.</source>
        <translation>怎么走都留下 Y，所以 %1 是 **N**。</translation>
    </message>
    <message>
        <source>The rest of its block reaches that N, so it is Y.</source>
        <translation>同一段的其余各格都能走到这个 N，所以是 Y。</translation>
    </message>
    <message>
        <source>Every other pile up to %1 is at most %2 away from %3, so each is a **Y**.</source>
        <translation>直到 %1 的其他各堆与 %3 至多相差 %2，所以都是 **Y**。</translation>
    </message>
    <message>
        <source>The new block looks just like the one before.</source>
        <translation>新的一段与前一段完全一样。</translation>
    </message>
    <message>
        <source>So each block passes the claim on, forever.</source>
        <translation>于是每一段都把命题传给下一段，永不中断。</translation>
    </message>
    <message>
        <source>Nothing depended on where the block stood, so **the same arcs slide on**.</source>
        <translation>论证与这一段的位置无关，所以**同样的弧线可以继续平移**。</translation>
    </message>
    <message>
        <source>The first block proves the second, the second the third, and so on.</source>
        <translation>第一段证明第二段，第二段证明第三段，依此类推。</translation>
    </message>
    <message>
        <source>Does the player to move win from %1?</source>
        <translation>有 %1 根时，轮到的一方能赢吗？</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>The file “%1” cannot be read (%2).</source>
        <translation>无法读取文件“%1”（%2）。</translation>
    </message>
    <message>
        <source>The file “%1” does not exist.</source>
        <translation>文件“%1”不存在。</translation>
    </message>
    <message>
        <source>“%1” is a folder. Choose a file.</source>
        <translation>“%1”是文件夹。请选择文件。</translation>
    </message>
</context>
<context>
    <name>ItemNames</name>
    <message>
        <source>Team %1</source>
        <translation>%1 队</translation>
    </message>
    <message>
        <source>Stone %1</source>
        <translation>第 %1 颗石子</translation>
    </message>
    <message>
        <source>Stick %1 in row %2</source>
        <translation>第 %2 排第 %1 根火柴</translation>
    </message>
    <message>
        <source>Stick %1</source>
        <translation>第 %1 根火柴</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stick(s)</source>
        <translation>
            <numerusform>取 %n 根火柴</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell %1, empty</source>
        <translation>第 %1 格，空</translation>
    </message>
    <message>
        <source>Cell %1, being worked out</source>
        <translation>第 %1 格，正在计算</translation>
    </message>
    <message>
        <source>Cell %1: %2</source>
        <translation>第 %1 格：%2</translation>
    </message>
    <message>
        <source>Could win at move %1: %2</source>
        <translation>第 %1 步能否获胜：%2</translation>
    </message>
    <message>
        <source>Remove a stick from row %1</source>
        <translation>从第 %1 排移除一根火柴</translation>
    </message>
    <message>
        <source>Add a stick to row %1</source>
        <translation>给第 %1 排添加一根火柴</translation>
    </message>
    <message>
        <source>Team %1 rests in round %2</source>
        <translation>%1 队在第 %2 轮轮空</translation>
    </message>
    <message>
        <source>Team %1 against team %2 in round %3</source>
        <translation>第 %3 轮 %1 队对阵 %2 队</translation>
    </message>
    <message>
        <source>Team %1 against team %2</source>
        <translation>%1 队对阵 %2 队</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>More matches</source>
        <translation>更多比赛</translation>
    </message>
    <message>
        <source>Take fewer</source>
        <translation>少取一些</translation>
    </message>
    <message>
        <source>Take more</source>
        <translation>多取一些</translation>
    </message>
    <message>
        <source>Scroll back</source>
        <translation>往回滚动</translation>
    </message>
    <message>
        <source>Scroll ahead</source>
        <translation>往前滚动</translation>
    </message>
</context>
<context>
    <name>JsonBounds</name>
    <message>
        <source>A text in it is larger than the limit of %1 MB.</source>
        <translation>其中一段文本超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>It has more entries than the limit of %L1.</source>
        <translation>文件的条目数超过了 %L1 的上限。</translation>
    </message>
</context>
<context>
    <name>JudgeClash</name>
    <message>
        <source>Spot a clash</source>
        <translation>找出冲突</translation>
    </message>
    <message>
        <source>Edges clash when they share a team. Crossing means nothing.</source>
        <translation>两条边连着同一个队才冲突，交叉无关紧要。</translation>
    </message>
    <message>
        <source>Each edge is a match. **Can %1 and %2 be in the same round?**</source>
        <translation>每条边是一场比赛。**%1 和 %2 能在同一轮吗？**</translation>
    </message>
    <message>
        <source>**Team %1** is in both matches, and cannot play twice in a round.</source>
        <translation>**%1 队**在两场比赛中都有，而一轮不能赛两场。</translation>
    </message>
    <message>
        <source>These are **four different teams**, so nobody plays twice.</source>
        <translation>这是**四个不同的队**，所以没有队赛两场。</translation>
    </message>
    <message>
        <source>A crossing comes only from how the graph is drawn.</source>
        <translation>交叉只是图的画法造成的。</translation>
    </message>
    <message>
        <source>One match</source>
        <translation>一场比赛</translation>
    </message>
    <message>
        <source>Another match</source>
        <translation>另一场比赛</translation>
    </message>
</context>
<context>
    <name>JudgeLargePile</name>
    <message>
        <source>Use the pattern</source>
        <translation>运用规律</translation>
    </message>
    <message>
        <source>A large pile is like the small one with the same remainder.</source>
        <translation>大堆与余数相同的小堆结果一样。</translation>
    </message>
    <message>
        <source>The table repeats every %1 cells. **How many of %2 sticks do you take to win?**</source>
        <translation>这张表每 %1 格重复一次。**有 %2 根时取几根能赢？**</translation>
    </message>
    <message>
        <source>Your pile</source>
        <translation>你的堆</translation>
    </message>
</context>
<context>
    <name>JudgeNim</name>
    <message>
        <source>Judge the rows</source>
        <translation>判断局面</translation>
    </message>
    <message>
        <source>The player to move loses exactly when all columns are even.</source>
        <translation>轮到的一方必败，当且仅当各列都是偶数。</translation>
    </message>
    <message>
        <source>The rows have %1 sticks, and it is your move. **Can you force a win?**</source>
        <translation>各排有 %1 根，轮到你走。**你能保证获胜吗？**</translation>
    </message>
    <message>
        <source>**All columns are even.** Any move makes one odd, and your opponent evens them again.</source>
        <translation>**各列都是偶数。**怎么走都会让某列变成奇数，对手又会把它们变回偶数。</translation>
    </message>
    <message>
        <source>**A column is odd.** Taking %1 makes them all even, and wins.</source>
        <translation>**有一列是奇数。**取走%1，各列就都成了偶数，从而获胜。</translation>
    </message>
    <message>
        <source>Write the rows and their XOR in binary. Can you force a win? If you can, give a winning move.</source>
        <translation>用二进制写出各排及其异或。你能保证获胜吗？如果能，给出一步必胜走法。</translation>
    </message>
</context>
<context>
    <name>JudgePiles</name>
    <message>
        <source>Find the winning move</source>
        <translation>找出必胜走法</translation>
    </message>
    <message>
        <source>To win, leave your opponent an N.</source>
        <translation>要赢，就给对手留下 N。</translation>
    </message>
    <message>
        <source>It is your move, and the pile has %1 sticks. **How many do you take to win?**</source>
        <translation>轮到你了，这堆有 %1 根。**取几根能赢？**</translation>
    </message>
    <message>
        <source>Judge the piles</source>
        <translation>判断胜负</translation>
    </message>
    <message>
        <source>It is your move. Can you force a win? If you can, say how many sticks you take.</source>
        <translation>轮到你了。你能确保获胜吗？如果能，写出要取几根。</translation>
    </message>
</context>
<context>
    <name>JudgePositions</name>
    <message>
        <source>Avoid the last stone</source>
        <translation>避开最后一颗</translation>
    </message>
    <message>
        <source>When the last stone loses, mirroring can hand it to you.</source>
        <translation>取最后一颗者负时，镜像可能把它留给你。</translation>
    </message>
    <message>
        <source>Judge two rows</source>
        <translation>判断两排</translation>
    </message>
    <message>
        <source>Judge several rows</source>
        <translation>判断多排</translation>
    </message>
    <message>
        <source>Two equal rows are an N when the last stone wins.</source>
        <translation>取最后一颗者胜时，相等的两排是 N。</translation>
    </message>
    <message>
        <source>Rows in equal pairs are an N when the last stone wins.</source>
        <translation>取最后一颗者胜时，两两相等的各排是 N。</translation>
    </message>
    <message>
        <source>It is your move, and the last stone wins. Can you force a win? If you can, circle the stones you take and write down their numbers.</source>
        <translation>轮到你了，取最后一颗者胜。你能确保获胜吗？如果能，圈出要取的石子，并写下编号。</translation>
    </message>
    <message>
        <source>It is your move, and the last stone loses. Can you force a win? If you can, circle the stones you take and write down their numbers.</source>
        <translation>轮到你了，取最后一颗者负。你能确保获胜吗？如果能，圈出要取的石子，并写下编号。</translation>
    </message>
    <message>
        <source>Judge the positions</source>
        <translation>判断局面</translation>
    </message>
    <message>
        <source>You face rows of %1, and the last stone loses. **Which do you take to win?**</source>
        <translation>各排有 %1 颗，取最后一颗者负。**取哪些才能获胜？**</translation>
    </message>
    <message>
        <source>You face rows of %1, and the last stone wins. **Which do you take to win?**</source>
        <translation>各排有 %1 颗，取最后一颗者胜。**取哪些才能获胜？**</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in it. Add that it is machine-translated, if it is.</comment>
        <translation>简体中文（机器翻译）</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Matchwork cannot open its window, because no display can be reached.
The command line needs none: try matchwork-cli --help, or ./run cli --help.</source>
        <translation>无法连接显示器，Matchwork 不能打开窗口。
命令行不需要显示器：请试试 matchwork-cli --help 或 ./run cli --help。</translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation>启动后进入 %1</translation>
    </message>
    <message>
        <source>ACTIVITY</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Start the lesson %1, or one from a file</source>
        <translation>开始课程 %1，或文件中的课程</translation>
    </message>
    <message>
        <source>ID_OR_FILE</source>
        <translation>ID或文件</translation>
    </message>
    <message>
        <source>Start full screen, for a projector</source>
        <translation>全屏启动，便于投影</translation>
    </message>
    <message>
        <source>matchwork [FILE.matchwork] [--open ACTIVITY] [--lesson ID] [--present] [PARAMETERS]</source>
        <translation>matchwork [文件.matchwork] [--open 活动] [--lesson ID] [--present] [参数]</translation>
    </message>
    <message>
        <source>Opens the Matchwork window. A parameter applies to every activity that has it.</source>
        <translation>打开 Matchwork 窗口。参数对所有具有该参数的活动生效。</translation>
    </message>
    <message>
        <source>“%1” is not an option. Try --help.</source>
        <translation>“%1”不是有效选项。请参阅 --help。</translation>
    </message>
    <message>
        <source>Give only one of a file, --open and --lesson.</source>
        <translation>文件、--open 和 --lesson 只能指定其中一个。</translation>
    </message>
    <message>
        <source>Unsaved work was recovered. It is on the start page.</source>
        <translation>已恢复未保存的内容，可在起始页找到。</translation>
    </message>
</context>
<context>
    <name>Leagues</name>
    <message>
        <source>Every team meets every other team once.</source>
        <translation>每两队交手一次。</translation>
    </message>
    <message>
        <source>No team plays twice in one round. In a graph, each edge is a match.</source>
        <translation>每队每轮最多赛一场。在图中，每条边是一场比赛。</translation>
    </message>
    <message>
        <source>Scheduling a league</source>
        <translation>编排联赛</translation>
    </message>
    <message>
        <source>Practice: scheduling a league</source>
        <translation>练习：编排联赛</translation>
    </message>
    <message>
        <source>Every team meets every other once, and no team plays twice in a round.</source>
        <translation>每两队交手一次，一轮中没有队伍赛两场。</translation>
    </message>
</context>
<context>
    <name>LessonActivity</name>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选定</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Start the practice</source>
        <translation>开始练习</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Move for me</source>
        <translation>替我走</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The answer: **%1**</source>
        <translation>答案：**%1**</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>The limit is %L1 characters.</source>
        <translation>最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>It must be text, or an object with a text for each language.</source>
        <translation>必须是文本，或为每种语言各给出一段文本的对象。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A scene needs either an activity with steps, or points.</source>
        <translation>场景需要包含带步骤的活动，或者要点。</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>缺少此项。</translation>
    </message>
    <message>
        <source>Scene %1: %2</source>
        <translation>场景 %1：%2</translation>
    </message>
    <message>
        <source>The limit is %L1 characters.</source>
        <translation>最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>One of them must be right.</source>
        <translation>其中必须有一个是正确的。</translation>
    </message>
    <message>
        <source>A slide holds %1 lines of up to %2 characters.</source>
        <translation>一张幻灯片可容纳 %1 行，每行最多 %2 个字符。</translation>
    </message>
    <message>
        <source>A lesson can have %L1 scenes.</source>
        <translation>一节课最多可有 %L1 个场景。</translation>
    </message>
    <message>
        <source>The pictures of a lesson can take %1 MB.</source>
        <translation>一节课的图片最多可占 %1 MB。</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Yes</source>
        <translation>Yes</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>LongWork</name>
    <message>
        <source>The limit of %1 steps of work was reached.</source>
        <translation>已达到 %1 步的计算上限。</translation>
    </message>
    <message>
        <source>No period was proved within the limit of %1 piles.</source>
        <translation>在 %1 堆的上限内未能证明周期。</translation>
    </message>
    <message>
        <source>No period was proved within the limit of %1 rows with Grundy values up to 65,535.</source>
        <translation>在 %1 排、SG 值不超过 65,535 的上限内未能证明周期。</translation>
    </message>
    <message>
        <source>Undecided: %1</source>
        <translation>未判定：%1</translation>
    </message>
    <message>
        <source>That leaves exact search, whose limit is %1 stones in play.</source>
        <translation>只能使用精确搜索，其上限是场上 %1 颗石子。</translation>
    </message>
    <message>
        <source>That leaves exact search, which reached its limit of about %1 MB of memory.</source>
        <translation>只能使用精确搜索，而它已达到约 %1 MB 的内存上限。</translation>
    </message>
    <message>
        <source>The search for this rule’s misère quotient outgrew its limits, such as %1 classes.</source>
        <translation>寻找这条规则的反常商时超出了上限，例如 %1 个类。</translation>
    </message>
    <message>
        <source>To try harder, give --effort %1.</source>
        <translation>若要加大力度，请使用 --effort %1。</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>matchwork-cli COMMAND [ARGUMENTS]</source>
        <translation>matchwork-cli 命令 [参数]</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>命令（各有自己的 --help）：</translation>
    </message>
    <message>
        <source>A command must come first. Try --help.</source>
        <translation>必须先给出命令。请参阅 --help。</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 the verdict of check or complete is no or a wish is not met, 2 bad input or a failed write, 3 undecided within the limits.</source>
        <translation>退出码：0 完成，1 check 或 complete 的结论为否，或有要求未满足，2 输入有误或写入失败，3 在限度内无法判定。</translation>
    </message>
</context>
<context>
    <name>MakeFirstMove</name>
    <message>
        <source>Make the first move</source>
        <translation>走出第一步</translation>
    </message>
    <message>
        <source>When the last stone wins, leave two equal halves.</source>
        <translation>取最后一颗者胜时，留下相等的两半。</translation>
    </message>
    <message>
        <source>You start on a row of %1 stones. **Which do you take to win?**</source>
        <translation>一排 %1 颗石子，你先走。**取哪些能赢？**</translation>
    </message>
    <message>
        <source>You start, and you can win. Circle the stones of a winning move, and write down their numbers.</source>
        <translation>你先走，而且能赢。圈出一种必胜走法要取的石子，并写下编号。</translation>
    </message>
</context>
<context>
    <name>MatchCards</name>
    <message>
        <source>now</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一组</translation>
    </message>
</context>
<context>
    <name>MatchsticksActivity</name>
    <message>
        <source>Play a friend or the computer. Can you avoid the last stick?</source>
        <translation>与朋友或电脑对局。你能避开最后一根火柴吗？</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>胜负表</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message numerus="yes">
        <source>You take the last %n stick(s).</source>
        <translation>
            <numerusform>你取走最后 %n 根火柴。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the last %n stick(s).</source>
        <translation>
            <numerusform>%1取走最后 %n 根火柴。</numerusform>
        </translation>
    </message>
    <message>
        <source>You take **%2** and leave **%3**, too few for any move.</source>
        <translation>你取 **%2** 根，剩 **%3** 根，已不够再走一步。</translation>
    </message>
    <message>
        <source>%1 takes **%2** and leaves **%3**, too few for any move.</source>
        <translation>%1取 **%2** 根，剩 **%3** 根，已不够再走一步。</translation>
    </message>
    <message>
        <source>You take **%2** and leave **%3**.</source>
        <translation>你取 **%2** 根，剩 **%3** 根。</translation>
    </message>
    <message>
        <source>%1 takes **%2** and leaves **%3**.</source>
        <translation>%1取 **%2** 根，剩 **%3** 根。</translation>
    </message>
    <message>
        <source>From %1, **taking %2** would have won, by leaving %3. Taking %4 gave the other player the win.</source>
        <translation>有 %1 根时，**取 %2 根**、留下 %3 根本可获胜。取 %4 根却把胜局让给了对方。</translation>
    </message>
    <message>
        <source>You left %1, a Y, and **Y is good for whoever moves next**.</source>
        <translation>你留下 %1 根，这是 Y，而 **Y 对接着走的一方有利**。</translation>
    </message>
    <message>
        <source>Not every move from a Y wins: **take %1**. Step on, or back to retry.</source>
        <translation>从 Y 出发并非怎么走都赢：应**取 %1 根**。继续前进，或后退重试。</translation>
    </message>
    <message>
        <source>Type the next digit, or press Enter to take **%1**.</source>
        <translation>输入下一位数字，或按 Enter 取 **%1** 根。</translation>
    </message>
    <message>
        <source>Press Enter to take **%1**, or Up and Down to change it.</source>
        <translation>按 Enter 取 **%1** 根，或用上下方向键更改。</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take **%1**: only %n stick(s) remain.</source>
        <translation>
            <numerusform>不能取 **%1** 根：只剩 %n 根火柴了。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules do not allow taking **%1**.</source>
        <translation>规则不允许取 **%1** 根。</translation>
    </message>
    <message>
        <source>You may take %1.</source>
        <translation>你可以取 %1 根。</translation>
    </message>
    <message>
        <source>**Take %1.** That leaves %2, a losing pile for the player to move.</source>
        <translation>**取 %1 根。**这样剩 %2 根，轮到的一方必败。</translation>
    </message>
    <message>
        <source>In the table, a winning move is one that leads to an N.</source>
        <translation>在胜负表中，通向 N 的走法就是必胜走法。</translation>
    </message>
    <message>
        <source>Show the table to see all the losing piles.</source>
        <translation>显示胜负表，可看到所有必败的堆。</translation>
    </message>
    <message>
        <source>**No move wins from %1** against perfect play: each one leaves a winning pile.</source>
        <translation>对手不失误的话，**%1 根时怎么走都赢不了**：每种走法都会留下必胜的堆。</translation>
    </message>
    <message>
        <source>Taking %1 holds out longest, in the hope of a mistake.</source>
        <translation>取 %1 根能坚持最久，等待对手失误。</translation>
    </message>
    <message>
        <source>No group is open: whatever **y** is taken now, **%1 − y** completes a group of %1.</source>
        <translation>各组都是完整的：无论现在取的 **y** 是几，再取 **%1 − y** 根就凑成一组 %1 根。</translation>
    </message>
    <message>
        <source>That was y = %1, so the answer is **%2 − %1 = %3**, which completes the group.</source>
        <translation>刚才 y = %1，所以应取 **%2 − %1 = %3** 根，凑满这一组。</translation>
    </message>
    <message>
        <source>The winning plan: **take the %1 left over**, then answer every y with %2 − y.</source>
        <translation>必胜策略：**先取走多出的 %1 根**，之后对方取 y 根，就取 %2 − y 根。</translation>
    </message>
    <message>
        <source>Click the sticks at the right end, use a button, or type how many to take.</source>
        <translation>点击右端的火柴、使用按钮，或输入要取的根数。</translation>
    </message>
    <message>
        <source>Matchsticks</source>
        <translation>火柴游戏</translation>
    </message>
</context>
<context>
    <name>MatrixView</name>
    <message>
        <source>One cell for each pair of teams</source>
        <translation>每两队对应一格</translation>
    </message>
</context>
<context>
    <name>MeetOnceProof</name>
    <message>
        <source>The center plays corner i in round i, so **%1 meets %2 in round %1**, and in no other.</source>
        <translation>中心在第 i 轮对阵顶点 i，所以 **%1 只在第 %1 轮与 %2 交手**。</translation>
    </message>
    <message>
        <source>The center is empty here, so **team %1 rests in round %1**, and in no other.</source>
        <translation>这里中心是空的，所以 **%1 队只在第 %1 轮轮空**。</translation>
    </message>
    <message>
        <source>Claim: any two teams meet in exactly one round.</source>
        <translation>命题：任意两队恰好在一轮中交手。</translation>
    </message>
    <message>
        <source>Take any two teams, such as **%1 and %2**. In which rounds do they meet?</source>
        <translation>任取两支队伍，例如 **%1 和 %2**。它们在哪些轮次交手？</translation>
    </message>
    <message>
        <source>Click two teams to try another pair.</source>
        <translation>点击两支队伍可以换一对试试。</translation>
    </message>
    <message>
        <source>The two ways from a to b add up to the odd number m of corners. Just one is even.</source>
        <translation>从 a 到 b 的两条路，长度之和是顶点数 m，为奇数。恰有一条是偶数。</translation>
    </message>
    <message>
        <source>Together they make %1, which is odd. So one way is even and the other is not.</source>
        <translation>合起来是 %1，为奇数。所以一条是偶数，另一条不是。</translation>
    </message>
    <message>
        <source>Only the even way has a corner i in its middle. a and b meet in round i.</source>
        <translation>只有偶数的那条路正中是顶点 i。a 和 b 在第 i 轮交手。</translation>
    </message>
    <message>
        <source>**Corner %1** is halfway: %2 and %3 are equally far from it, so they are mirror images.</source>
        <translation>**顶点 %1** 在正中：%2 和 %3 与它等距，所以互为镜像。</translation>
    </message>
    <message>
        <source>The middle of the odd way is no corner, so no other round joins them.</source>
        <translation>奇数那条路的正中不是顶点，所以别的轮次不会连接它们。</translation>
    </message>
    <message>
        <source>Round i joins i + k and i − k, which add up to 2i.</source>
        <translation>第 i 轮连接 i + k 和 i − k，两者之和是 2i。</translation>
    </message>
    <message>
        <source>Here %1 + %2 and 2 × **%3** both leave the remainder %4 when divided by %5.</source>
        <translation>这里 %1 + %2 和 2 × **%3** 除以 %5 的余数都是 %4。</translation>
    </message>
    <message>
        <source>The center meets a in round a.</source>
        <translation>中心在第 a 轮与 a 交手。</translation>
    </message>
    <message>
        <source>Team a rests in round a.</source>
        <translation>a 队在第 a 轮轮空。</translation>
    </message>
    <message>
        <source>That covers every pair.</source>
        <translation>这样每一对都考虑到了。</translation>
    </message>
    <message>
        <source>This line is about two corners. Click two of them to follow it.</source>
        <translation>这一行讲的是两个顶点。点击两个顶点来查看。</translation>
    </message>
    <message>
        <source>Which corner is halfway?</source>
        <translation>哪个顶点在正中？</translation>
    </message>
    <message>
        <source>Count the sides from %1 to %2: **%3** one way around, and **%4** the other.</source>
        <translation>数一数从 %1 到 %2 的边：一个方向是 **%3** 条，另一个方向是 **%4** 条。</translation>
    </message>
    <message>
        <source>So (a + b) mod m = 2i mod m, which has one solution i because m is odd.</source>
        <translation>所以 (a + b) mod m = 2i mod m；m 是奇数，故 i 有唯一解。</translation>
    </message>
</context>
<context>
    <name>MexActivity</name>
    <message>
        <source>Sort a row’s moves by their values. The first gap is the row’s own value.</source>
        <translation>把一排的走法按值分类，第一个空缺就是这一排的值。</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石子数</translation>
    </message>
    <message>
        <source>That is the largest value plus one.</source>
        <translation>那是最大值加一。</translation>
    </message>
    <message>
        <source>But **%1** is missing already, and the first gap counts.</source>
        <translation>但 **%1** 已经空缺，要看的是第一个空缺。</translation>
    </message>
    <message>
        <source>What is the value of the row?</source>
        <translation>这一排的值是多少？</translation>
    </message>
    <message>
        <source>Play both at once</source>
        <translation>两边一起下</translation>
    </message>
    <message numerus="yes">
        <source>These are the moves in a row of **%n** stone(s), with mirror images counted once.</source>
        <translation>
            <numerusform>这是一排 **%n** 颗石子的各种走法，互为镜像的只算一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>G(n) is the value of a shorter row of n, and two rows have the XOR of theirs.</source>
        <translation>G(n) 是较短的 n 颗一排的值，两排的值是各自值的异或。</translation>
    </message>
    <message>
        <source>Put each move on the shelf of **the value that it leaves**.</source>
        <translation>把每种走法放到**它留下的值**所在的那一层。</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is **%1**.</source>
        <translation>所有走法都到不了的最小值是 **%1**。</translation>
    </message>
    <message>
        <source>That is the **mex**, for “minimum excluded”, and the row’s Grundy value.</source>
        <translation>这就是 **mex**（最小未出现值），也就是这一排的 SG 值。</translation>
    </message>
    <message>
        <source>A **Nim row of %1** also reaches every value below %1, and never %1 itself.</source>
        <translation>**%1 根的尼姆排**同样能到达小于 %1 的每个值，却到不了 %1 本身。</translation>
    </message>
    <message>
        <source>So in any game, the stones can do whatever those sticks can.</source>
        <translation>所以在任何对局中，这些火柴能做到的，石子都能做到。</translation>
    </message>
    <message>
        <source>The stones can also move **up**, past the gap, but that gains nothing.</source>
        <translation>石子还能越过空缺**向上**走，但这没有好处。</translation>
    </message>
    <message>
        <source>From a higher value every lower one is in reach, so the opponent moves **back to %1**.</source>
        <translation>从较大的值能到达每个较小的值，所以对手会**走回 %1**。</translation>
    </message>
    <message>
        <source>Mex</source>
        <translation>Mex</translation>
    </message>
</context>
<context>
    <name>MexLayout</name>
    <message>
        <source>value **%1**</source>
        <translation>SG 值 **%1**</translation>
    </message>
    <message>
        <source>the first gap: the mex</source>
        <translation>第一个空缺：mex</translation>
    </message>
</context>
<context>
    <name>MirrorTheMove</name>
    <message>
        <source>Answer the move</source>
        <translation>应对这一步</translation>
    </message>
    <message>
        <source>With two equal halves, mirror each move in the other half.</source>
        <translation>两半相等时，每一步都在另一半照着走。</translation>
    </message>
    <message>
        <source>Explain the strategy</source>
        <translation>解释策略</translation>
    </message>
    <message>
        <source>Whoever starts can win a single row of any length. Describe the first move and all later ones. Why does this player get the last stone?</source>
        <translation>单独一排无论多长，先手都能赢。说明第一步和之后各步怎么走。为什么先手能取到最后一颗？</translation>
    </message>
    <message>
        <source>Take the middle stone of an odd row, or the middle two of an even one. That leaves two equal rows, or nothing. Then answer each move with its mirror image in the other row. Those stones are always still there, since no move reaches across the gap. So the starter has an answer to every move, and makes the last one.
Any strategy with a sound reason is right.</source>
        <translation>奇数颗时取正中间的一颗，偶数颗时取正中间的两颗。这样会留下等长的两排，或者正好取光。之后对手每走一步，就在另一排走它的镜像。因为任何走法都不能跨过空位，那些石子一定还在。所以先手总有应对，并会走最后一步。
其他策略只要理由充分也算对。</translation>
    </message>
    <message>
        <source>You left two equal halves. Your opponent moved in the left one, which makes rows of %1. **How do you answer?**</source>
        <translation>你留下了相等的两半。对手在左半取子后，各排有 %1 颗。**你如何应对？**</translation>
    </message>
</context>
<context>
    <name>MoveCards</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 种</numerusform>
        </translation>
    </message>
    <message>
        <source>G(%1) xor G(%2)</source>
        <translation>G(%1) xor G(%2)</translation>
    </message>
    <message>
        <source>opponent wins</source>
        <translation>对手必胜</translation>
    </message>
    <message>
        <source>**opponent loses**</source>
        <translation>**对手必败**</translation>
    </message>
    <message>
        <source>%1 xor %2 = **%3**</source>
        <translation>%1 xor %2 = **%3**</translation>
    </message>
    <message>
        <source>value **%1**</source>
        <translation>SG 值 **%1**</translation>
    </message>
</context>
<context>
    <name>NameChecks</name>
    <message>
        <source>“%1” appears twice on line %2. Remove one, or add something that tells them apart.</source>
        <translation>“%1”在第 %2 行出现了两次。请删除一个，或加以区分。</translation>
    </message>
    <message>
        <source>“%1” appears twice, on lines %2 and %3. Remove one, or add something that tells them apart.</source>
        <translation>“%1”出现了两次，分别在第 %2 行和第 %3 行。请删除一个，或加以区分。</translation>
    </message>
    <message>
        <source>The name “%1” on line %2 is longer than %3 characters. Shorten it, or put each name on a line of its own.</source>
        <translation>第 %2 行的名称“%1”超过 %3 个字符。请缩短，或每行只写一个名称。</translation>
    </message>
    <message>
        <source>There are no names. At least two names are needed, each on a line of its own.</source>
        <translation>没有名称。至少需要两个名称，每行一个。</translation>
    </message>
    <message>
        <source>“%1” is the only name. At least two names are needed, each on a line of its own.</source>
        <translation>只有“%1”这一个名称。至少需要两个名称，每行一个。</translation>
    </message>
    <message>
        <source>There are more than %1 names, which is the limit. Shorten the list, or split it into groups.</source>
        <translation>名称超过了 %1 个的上限。请缩短名单，或分成几组。</translation>
    </message>
    <message>
        <source>“%1” (line %2)</source>
        <translation>“%1”（第 %2 行）</translation>
    </message>
    <message>
        <source>There are no names. Put each on a line of its own.</source>
        <translation>没有名字。请每行写一个。</translation>
    </message>
</context>
<context>
    <name>NimActivity</name>
    <message>
        <source>Several rows, any number from one. Binary digits give the game away.</source>
        <translation>火柴摆成几排，每次从一排中任取。二进制道破胜负的秘密。</translation>
    </message>
    <message>
        <source>The stage holds %1 rows at most. The command line solves more.</source>
        <translation>这里最多显示 %1 排。更多的排可用命令行求解。</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>You take **%2** from row %3.</source>
        <translation>你从第 %3 排取 **%2** 根。</translation>
    </message>
    <message>
        <source>%1 takes **%2** from row %3.</source>
        <translation>%1从第 %3 排取 **%2** 根。</translation>
    </message>
    <message>
        <source>**Taking %1 from row %2** would have won. Taking %3 from row %4 did not.</source>
        <translation>**从第 %2 排取 %1 根**本可获胜，从第 %4 排取 %3 根则不行。</translation>
    </message>
    <message>
        <source>An even number of single sticks remains, so **the player to move wins**.</source>
        <translation>剩下偶数个单根，所以**轮到的一方必胜**。</translation>
    </message>
    <message>
        <source>An odd number of single sticks remains, so **the player to move loses**.</source>
        <translation>剩下奇数个单根，所以**轮到的一方必败**。</translation>
    </message>
    <message>
        <source>All columns are even, and any move makes one odd: **the player to move loses**.</source>
        <translation>各列都是偶数，怎么走都会让某列变成奇数：**轮到的一方必败**。</translation>
    </message>
    <message>
        <source>Endgame: only one row is long, so the player to move should **leave an odd number of 1s**.</source>
        <translation>残局：只有一排多于一根，轮到的一方应**留下奇数个单根**。</translation>
    </message>
    <message>
        <source>A column is odd. The player to move wins by **making all columns even**, time after time.</source>
        <translation>有一列是奇数。轮到的一方只要每次都**让各列变成偶数**，就能获胜。</translation>
    </message>
    <message>
        <source>Endgame: do not even the columns. **Cut row %1 to %3**, to leave an odd number of 1s.</source>
        <translation>残局：不要把各列凑成偶数。**把第 %1 排取到剩 %3 根**，留下奇数个单根。</translation>
    </message>
    <message>
        <source>**Cutting row %1 from %2 to %3** flips just the odd columns, so all become even.</source>
        <translation>**把第 %1 排从 %2 根取到剩 %3 根**，恰好翻转奇数列，各列就都成了偶数。</translation>
    </message>
    <message>
        <source>**Take %1 from row %2.**</source>
        <translation>**从第 %2 排取 %1 根。**</translation>
    </message>
    <message>
        <source>**No move wins** against perfect play. Take little, and hope for a mistake.</source>
        <translation>对手不失误的话，**怎么走都赢不了**。少取一些，等待对手失误。</translation>
    </message>
    <message>
        <source>Binary shows why.</source>
        <translation>打开“二进制”可看到原因。</translation>
    </message>
    <message>
        <source>Press Enter to take **%1 from row %2**, or type another number.</source>
        <translation>按 Enter **从第 %2 排取 %1 根**，或输入别的数。</translation>
    </message>
    <message>
        <source>Up and Down choose the row.</source>
        <translation>用上下方向键选择一排。</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take **%1** from row %2: it has %n stick(s), and a move takes at least 1.</source>
        <translation>
            <numerusform>不能从第 %2 排取 **%1** 根：这一排有 %n 根，且每步至少取 1 根。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a stick to take it and all to its right. Before the first move, − and + change a row.</source>
        <translation>点击一根火柴，取走它和它右边的全部。走第一步之前，可用 − 和 + 调整各排。</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>尼姆游戏</translation>
    </message>
    <message>
        <source>The rules do not allow taking **%1**.</source>
        <translation>规则不允许取 **%1** 根。</translation>
    </message>
</context>
<context>
    <name>NimFigure</name>
    <message>
        <source>Row %1</source>
        <translation>第 %1 排</translation>
    </message>
    <message>
        <source>Pile %1</source>
        <translation>第 %1 堆</translation>
    </message>
    <message>
        <source>Grundy value in binary:</source>
        <translation>SG 值的二进制：</translation>
    </message>
</context>
<context>
    <name>NimLayout</name>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加一排</translation>
    </message>
    <message numerus="yes">
        <source>stick(s) left</source>
        <translation>
            <numerusform>根火柴</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 排</translation>
    </message>
</context>
<context>
    <name>NimRows</name>
    <message>
        <source>Write Y if the player to move can force a win, and N if not.</source>
        <translation>轮到的一方能确保获胜就写 Y，否则写 N。</translation>
    </message>
    <message>
        <source>Nim and binary numbers</source>
        <translation>尼姆游戏与二进制</translation>
    </message>
    <message>
        <source>Practice: Nim</source>
        <translation>练习：尼姆游戏</translation>
    </message>
    <message>
        <source>%1 from row %2</source>
        <translation>第 %2 排的 %1 根</translation>
    </message>
</context>
<context>
    <name>NoClashProof</name>
    <message>
        <source>Claim: no team plays twice in a round.</source>
        <translation>命题：一轮中没有队伍赛两场。</translation>
    </message>
    <message>
        <source>This is **round %1**. Edges may cross; only two at one team would clash.</source>
        <translation>这是**第 %1 轮**。边可以交叉；只有两条边连着同一队才算冲突。</translation>
    </message>
    <message>
        <source>Click a corner to see its round instead.</source>
        <translation>点击一个顶点可查看它的轮次。</translation>
    </message>
    <message>
        <source>Round i joins each corner to its mirror image. Parallel edges share no corner.</source>
        <translation>第 i 轮把每个顶点与它的镜像相连。平行的边没有公共顶点。</translation>
    </message>
    <message>
        <source>Mirror the polygon in the axis through **corner %1**.</source>
        <translation>沿经过**顶点 %1** 的轴翻折多边形。</translation>
    </message>
    <message>
        <source>Each corner has only one mirror image, so it is on at most one of these edges.</source>
        <translation>每个顶点只有一个镜像，所以至多在其中一条边上。</translation>
    </message>
    <message>
        <source>The polygon is odd, so only corner i is its own mirror image. It is still free.</source>
        <translation>顶点数是奇数，只有顶点 i 的镜像是它自己。它还空着。</translation>
    </message>
    <message>
        <source>These edges take %1 of the %2 corners, so **exactly one is left**: corner %3.</source>
        <translation>这些边占了 %2 个顶点中的 %1 个，**恰好剩下一个**：顶点 %3。</translation>
    </message>
    <message>
        <source>The other end of the axis is the middle of a side, not a corner.</source>
        <translation>轴的另一端是一条边的中点，不是顶点。</translation>
    </message>
    <message>
        <source>The center is free too. The spoke joins these two, and touches nobody else.</source>
        <translation>中心也空着。辐条连接这两者，不涉及其他队伍。</translation>
    </message>
    <message>
        <source>Nobody stands in the center, so team i rests.</source>
        <translation>中心没有队伍，所以 i 队轮空。</translation>
    </message>
    <message>
        <source>The spoke from %1 to %2 is **not one of the parallels**: it runs along the axis.</source>
        <translation>从 %1 到 %2 的辐条**不是那些平行线之一**：它沿着轴。</translation>
    </message>
    <message>
        <source>With %1 teams the center is empty, and **team %2 rests**.</source>
        <translation>%1 支队伍时中心是空的，**%2 队轮空**。</translation>
    </message>
    <message>
        <source>So no team has two matches, in this round or in any other.</source>
        <translation>所以无论哪一轮，都没有队伍赛两场。</translation>
    </message>
    <message>
        <source>How many corners are left?</source>
        <translation>还剩几个顶点？</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>A number is needed here.</source>
        <translation>这里需要一个数。</translation>
    </message>
    <message>
        <source>“%1” is negative, and a count cannot be.</source>
        <translation>“%1”是负数，而数量不能为负。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>“%1” is not one number: digits go in groups of three.</source>
        <translation>“%1”不是一个数：数字应每三位一组。</translation>
    </message>
    <message>
        <source>“%1” is not a number written in digits.</source>
        <translation>“%1”不是用阿拉伯数字写的数。</translation>
    </message>
    <message>
        <source>“%1” could be a fraction or %2. Write it without the point.</source>
        <translation>“%1”可能是小数，也可能是 %2。请去掉小数点。</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2.</source>
        <translation>%1 太大：上限是 %2。</translation>
    </message>
    <message>
        <source>%1 is too small: the least is %2.</source>
        <translation>%1 太小：下限是 %2。</translation>
    </message>
    <message>
        <source>“%1” is too long: the limit is %2 digits.</source>
        <translation>“%1”太长：最多 %2 位数字。</translation>
    </message>
    <message numerus="yes">
        <source>%1…%2 (%Ln digit(s))</source>
        <translation>
            <numerusform>%1…%2（%Ln 位）</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not known. Use %2.</source>
        <translation>无法识别“%1”。请使用 %2。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
</context>
<context>
    <name>OddPolygonProof</name>
    <message>
        <source>Claim: on an even polygon, the parallels need one round too many.</source>
        <translation>命题：顶点数为偶数时，平行线要多用一轮。</translation>
    </message>
    <message>
        <source>Why the center? Take an even number, and put **all %1 teams** on the polygon.</source>
        <translation>为什么要有中心？取一个偶数，把**全部 %1 支队伍**放在多边形上。</translation>
    </message>
    <message>
        <source>Click a corner to turn the picture’s axis there.</source>
        <translation>点击一个顶点，把轴转到那里。</translation>
    </message>
    <message>
        <source>An axis through two sides pairs all n teams.</source>
        <translation>穿过两条边的轴让 n 支队伍全部配对。</translation>
    </message>
    <message>
        <source>Across this axis every corner has a mirror image: **%1 parallel edges**.</source>
        <translation>关于这条轴，每个顶点都有镜像：**%1 条平行的边**。</translation>
    </message>
    <message>
        <source>That is a full round.</source>
        <translation>这是完整的一轮。</translation>
    </message>
    <message>
        <source>An axis through a corner meets the opposite corner too. Both are left out.</source>
        <translation>穿过顶点的轴也穿过对面的顶点，两者都落空。</translation>
    </message>
    <message>
        <source>Turn the axis a little, and it runs through **both %1 and %2**.</source>
        <translation>把轴稍微一转，它就**同时穿过 %1 和 %2**。</translation>
    </message>
    <message>
        <source>Their own edge lies along the axis, so it belongs to another round.</source>
        <translation>它们之间的边沿着轴，所以属于另一轮。</translation>
    </message>
    <message>
        <source>There are n directions, so n rounds and not n − 1.</source>
        <translation>方向有 n 个，所以是 n 轮，而不是 n − 1 轮。</translation>
    </message>
    <message>
        <source>Every second round is one match short, which makes **%1 rounds** instead of %2.</source>
        <translation>每隔一轮就少一场，于是要 **%1 轮**，而不是 %2 轮。</translation>
    </message>
    <message>
        <source>An odd polygon has one corner on each axis. The center is its partner.</source>
        <translation>顶点数为奇数时，每条轴上有一个顶点，由中心与它配对。</translation>
    </message>
    <message>
        <source>With team %1 in the center, every round is full, and **%2 rounds** are enough.</source>
        <translation>把 %1 队放在中心，每轮都排满，**%2 轮**就够了。</translation>
    </message>
    <message>
        <source>How many corners lie on an axis through %1?</source>
        <translation>经过 %1 的轴上有几个顶点？</translation>
    </message>
    <message>
        <source>How many rounds will it take?</source>
        <translation>一共需要几轮？</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>This needs a first day. Give one with --start.</source>
        <translation>此项需要首个比赛日。请用 --start 指定。</translation>
    </message>
    <message>
        <source>“%1” cannot separate cells. Give a comma, a semicolon or the word tab.</source>
        <translation>“%1”不能用来分隔单元格。请指定逗号、分号或单词 tab。</translation>
    </message>
    <message>
        <source>Give either --csv or --json.</source>
        <translation>--csv 和 --json 只能指定一个。</translation>
    </message>
    <message>
        <source>This would replace a file that is being read. Choose another name.</source>
        <translation>这会覆盖正在读取的文件。请换一个文件名。</translation>
    </message>
    <message>
        <source>This limits a calendar to one team. Write one with -o FILE.ics.</source>
        <translation>此项使日历只包含一个队。请用 -o FILE.ics 输出日历。</translation>
    </message>
    <message>
        <source>Name the teams 1 to N, up to %1</source>
        <translation>以 1 至 N 为队名，最多 %1 个队</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Give either --teams N or --names FILE, not both.</source>
        <translation>--teams N 和 --names FILE 只能指定一个。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The heading of the schedule</source>
        <translation>赛程的标题</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The day of the first round that has no date, like 2027-01-12</source>
        <translation>尚无日期的第一轮的比赛日，如 2027-01-12</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The time of day, like 19:00 (default: all day)</source>
        <translation>比赛时间，如 19:00（默认：全天）</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The time zone, like Europe/Berlin (default: the system’s)</source>
        <translation>时区，如 Europe/Berlin（默认：系统时区）</translation>
    </message>
    <message>
        <source>ZONE</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>The days from round to round (default: 7)</source>
        <translation>相邻两轮间隔的天数（默认：7）</translation>
    </message>
    <message>
        <source>DAYS</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Days without play; may be given again</source>
        <translation>休赛日；可多次指定</translation>
    </message>
    <message>
        <source>FROM..TO</source>
        <translation>开始..结束</translation>
    </message>
    <message>
        <source>Between the cells of CSV (default: a comma)</source>
        <translation>CSV 的单元格分隔符（默认：逗号）</translation>
    </message>
    <message>
        <source>Limit a calendar to this team</source>
        <translation>日历只包含这个队</translation>
    </message>
    <message>
        <source>MINUTES</source>
        <translation>分钟数</translation>
    </message>
    <message>
        <source>Print the matches as CSV</source>
        <translation>以 CSV 格式输出比赛</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>%1 Give a first day with --start.</source>
        <translation>%1请用 --start 指定首个比赛日。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>It holds an activity or a lesson, not a tournament. The command render draws it.</source>
        <translation>其中是活动或课程，不是赛事。请用 render 命令绘制。</translation>
    </message>
    <message>
        <source>Every round has a date already, so --start, --time, --every and --skip change nothing.</source>
        <translation>每一轮都已有日期，因此 --start、--time、--every 和 --skip 不起作用。</translation>
    </message>
    <message>
        <source>This needs -o FILE.ics, and no --team.</source>
        <translation>这需要 -o 文件.ics，且不能有 --team。</translation>
    </message>
    <message>
        <source>Also write a calendar for each team, beside that file</source>
        <translation>在该文件旁再为每支队伍写一份日历</translation>
    </message>
    <message>
        <source>The length of a match or a time slot (default: 90)</source>
        <translation>一场比赛或一个时段的长度（默认：90）</translation>
    </message>
    <message>
        <source>Time slots follow each other, so --every and --skip change nothing.</source>
        <translation>时段首尾相接，所以 --every 和 --skip 不起作用。</translation>
    </message>
    <message>
        <source>How often each pair meets, up to %1</source>
        <translation>每两队相遇的次数，最多 %1</translation>
    </message>
    <message>
        <source>Play on so many courts, in time slots</source>
        <translation>在这么多块场地上分时段比赛</translation>
    </message>
    <message>
        <source>Where it is played, for pages and calendars</source>
        <translation>比赛地点，用于页面和日历</translation>
    </message>
    <message>
        <source>Whom to ask, for pages</source>
        <translation>联系人，用于页面</translation>
    </message>
    <message>
        <source>The name “%1” must end in .pdf, .xlsx, .csv, .ics, .svg, .png or .matchwork.</source>
        <translation>文件名“%1”必须以 .pdf、.xlsx、.csv、.ics、.svg、.png 或 .matchwork 结尾。</translation>
    </message>
    <message>
        <source>A list as text, CSV or .xlsx; - is standard input</source>
        <translation>文本、CSV 或 .xlsx 格式的名单；- 表示标准输入</translation>
    </message>
    <message>
        <source>Write .pdf, .xlsx, .csv, .ics, .matchwork, or the graph as .svg or .png</source>
        <translation>写入 .pdf、.xlsx、.csv、.ics、.matchwork，或把图写入 .svg 或 .png</translation>
    </message>
</context>
<context>
    <name>PageFlags</name>
    <message>
        <source>The paper (default: as the locale suggests)</source>
        <translation>纸张（默认：按区域设置）</translation>
    </message>
    <message>
        <source>The sections of a PDF: wall, rounds, standings, cross, teams, graph</source>
        <translation>PDF 包含的部分：wall、rounds、standings、cross、teams、graph</translation>
    </message>
    <message>
        <source>LIST</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Turn the pages on their side</source>
        <translation>页面横向排版</translation>
    </message>
    <message>
        <source>Keep the pages upright, even the wall sheet</source>
        <translation>所有页面纵向排版，包括张贴页</translation>
    </message>
    <message>
        <source>Leave out the small graphs beside the rounds</source>
        <translation>不在各轮旁边画小图</translation>
    </message>
    <message>
        <source>Give either --landscape or --portrait.</source>
        <translation>--landscape 和 --portrait 只能用一个。</translation>
    </message>
</context>
<context>
    <name>PageFrame</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
</context>
<context>
    <name>PagesDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>第 %L1 页，共 %L2 页</translation>
    </message>
</context>
<context>
    <name>PairingActivity</name>
    <message>
        <source>Build the rounds by hand, and see how a legal start can get stuck.</source>
        <translation>亲手编排各轮，看看合规的开头如何走进死胡同。</translation>
    </message>
    <message>
        <source>Every team meets every other once, and nobody plays twice in a round.</source>
        <translation>每两队交手一次，每队每轮最多赛一场。</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>队数</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Two triangles</source>
        <translation>两个三角形</translation>
    </message>
    <message>
        <source>Petersen graph</source>
        <translation>彼得森图</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Pair them yourself</source>
        <translation>动手排对阵</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>显示原因</translation>
    </message>
    <message>
        <source>Finish for me</source>
        <translation>替我排完</translation>
    </message>
</context>
<context>
    <name>PairingRounds</name>
    <message numerus="yes">
        <source>Took %n round(s), not %1</source>
        <translation>
            <numerusform>用了 %n 轮，而非 %1 轮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Needs %n round(s), not %1</source>
        <translation>
            <numerusform>需要 %n 轮，而非 %1 轮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n round(s)</source>
        <translation>
            <numerusform>%n 轮排完</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>轮 %1</translation>
    </message>
    <message>
        <source>rest: %1</source>
        <translation>轮空：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) still to place</source>
        <translation>
            <numerusform>还有 %n 场比赛待安排</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PairingWords</name>
    <message numerus="yes">
        <source>Can you fit all %1 matches into **%n round(s)**?</source>
        <translation>
            <numerusform>你能把全部 %1 场比赛排进 **%n 轮**吗？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One team rests in each round. Can you fit all %1 matches into **%n round(s)**?</source>
        <translation>
            <numerusform>每轮有一队轮空。你能把全部 %1 场比赛排进 **%n 轮**吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Click two teams, or type their numbers, to put their match in round 1.</source>
        <translation>点击两个队或输入它们的编号，把这场比赛排进第 1 轮。</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2** in round %3.</source>
        <translation>第 %3 轮 **%1 队对阵 %2 队**。</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2**, and no further match fits into round %3.</source>
        <translation>**%1 队对阵 %2 队**，第 %3 轮再也排不进别的比赛了。</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2**. That fills round %3, in which team %4 rests.</source>
        <translation>**%1 队对阵 %2 队**。第 %3 轮排满了，%4 队轮空。</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2**, and round %3 is full.</source>
        <translation>**%1 队对阵 %2 队**，第 %3 轮排满了。</translation>
    </message>
    <message>
        <source>This is a **dead end**. Can you see why?</source>
        <translation>这是一条**死胡同**。你能看出原因吗？</translation>
    </message>
    <message>
        <source>However this round goes on, it **leads to a dead end**. Go on to see why, or go back.</source>
        <translation>这一轮无论怎么排，都会**走进死胡同**。继续看看原因，或者退回。</translation>
    </message>
    <message>
        <source>That **costs another round**: the shortest way now takes %1.</source>
        <translation>这样要**多用一轮**：现在最少需要 %1 轮。</translation>
    </message>
    <message>
        <source>Edges may cross. Two matches clash only if they share a team.</source>
        <translation>边可以交叉。两场比赛只有涉及同一个队才会冲突。</translation>
    </message>
    <message numerus="yes">
        <source>Round %1 begins, with %n match(es) still to play.</source>
        <translation>
            <numerusform>第 %1 轮开始，还有 %n 场比赛要排。</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams %1 have no match in this round yet.</source>
        <translation>%1 队在本轮还没有比赛。</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has met, in **%n round(s) instead of %1**.</source>
        <translation>
            <numerusform>各队都已交手，但**用了 %n 轮，而不是 %1 轮**。</numerusform>
        </translation>
    </message>
    <message>
        <source>No match broke a rule, so a legal start is not enough. “Edge coloring” shows a method that always ends on time.</source>
        <translation>每场比赛都合规，可见仅有合规的开头还不够。“边着色”介绍了一种总能按时排完的方法。</translation>
    </message>
    <message numerus="yes">
        <source>**Everyone has met, in %n round(s)**, and no team has a color twice.</source>
        <translation>
            <numerusform>**各队都已交手，共 %n 轮**，每队的颜色都不重复。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer cannot do: there are %1 matches, and a round holds only %2.</source>
        <translation>不可能更少了：共有 %1 场比赛，而一轮只能排 %2 场。</translation>
    </message>
    <message>
        <source>**Teams %1 have already met**, so round %2 stays short.</source>
        <translation>**%1 队已经交过手**，所以第 %2 轮排不满。</translation>
    </message>
    <message numerus="yes">
        <source>All matches fit into %n round(s) only if every round is full. The list shows the shortest way to finish.</source>
        <translation>
            <numerusform>只有每轮都排满，才能把全部比赛排进 %n 轮。列表给出了最短的排法。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Team %1 has rested twice.** It has %n match(es) to play, which is one more than there are rounds left.</source>
        <translation>
            <numerusform>**%1 队已轮空两次。**它还有 %n 场比赛，比剩余轮数多一。</numerusform>
        </translation>
    </message>
    <message>
        <source>The list shows the shortest way to finish.</source>
        <translation>列表给出了最短的排法。</translation>
    </message>
    <message>
        <source>But **every way was tried**, and each ends in a clash. It takes %1, as in the list.</source>
        <translation>但**所有排法都试过了**，每一种都有冲突。需要 %1 轮，如列表所示。</translation>
    </message>
    <message>
        <source>What is left is **two triangles**. Of teams %1, only two can meet in a round.</source>
        <translation>剩下的是**两个三角形**。%1 队中，每轮只能有两队交手。</translation>
    </message>
    <message>
        <source>Teams %1 form a **triangle**, and only two of them can meet in a round.</source>
        <translation>%1 队构成**三角形**，每轮只能有其中两队交手。</translation>
    </message>
    <message>
        <source>So their three matches **need three rounds**, and only two are left. The list shows the shortest way.</source>
        <translation>所以这三场比赛**需要三轮**，而只剩两轮。列表给出了最短的排法。</translation>
    </message>
    <message numerus="yes">
        <source>Teams %1 have **%n match(es) left among themselves**.</source>
        <translation>
            <numerusform>%1 队**之间还剩 %n 场比赛**。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 teams one is always left over, so a round holds %2 of these, and **%n round(s) hold only %3**.</source>
        <translation>
            <numerusform>%1 个队中总有一队落单，所以一轮只能排其中 %2 场，**%n 轮只能排 %3 场**。</numerusform>
        </translation>
    </message>
    <message>
        <source>Press Enter for **team 1**, or type the second digit of a larger number.</source>
        <translation>按 Enter 选择 **1 队**，或输入编号的第二位数字。</translation>
    </message>
    <message>
        <source>Press Enter to pick **team %1**.</source>
        <translation>按 Enter 选择 **%1 队**。</translation>
    </message>
    <message>
        <source>Teams %1 and %2 meet in **round %3**.</source>
        <translation>%1 队和 %2 队在**第 %3 轮**交手。</translation>
    </message>
    <message numerus="yes">
        <source>**Round %1** has %n match(es), and no team plays twice.</source>
        <translation>
            <numerusform>**第 %1 轮**有 %n 场比赛，没有队赛两场。</numerusform>
        </translation>
    </message>
    <message>
        <source>**Team %1** meets every other team, each in a different round.</source>
        <translation>**%1 队**与其他各队都交手，每场在不同的轮次。</translation>
    </message>
    <message>
        <source>**Teams %1 and %2 already meet** in round %3.</source>
        <translation>**%1 队和 %2 队已经**在第 %3 轮交手。</translation>
    </message>
    <message>
        <source>Each pair plays only once, so an edge gets only one color.</source>
        <translation>每两队只赛一场，所以一条边只有一种颜色。</translation>
    </message>
    <message>
        <source>**Team %1 already plays team %2** in round %3.</source>
        <translation>第 %3 轮 **%1 队已经对阵 %2 队**。</translation>
    </message>
    <message>
        <source>Nobody plays twice in a round, so no team can have one color twice.</source>
        <translation>每队每轮最多赛一场，所以同一个队的颜色不能重复。</translation>
    </message>
    <message>
        <source>**Team %1 has no opponent** in round %2.</source>
        <translation>第 %2 轮 **%1 队没有对手**。</translation>
    </message>
    <message>
        <source>It has already met every team that is still free.</source>
        <translation>还空闲的队都已与它交过手。</translation>
    </message>
    <message>
        <source>Only team %1 is free and has not met it.</source>
        <translation>只有 %1 队空闲且未与它交手。</translation>
    </message>
    <message>
        <source>Teams %1 are free and have not met it.</source>
        <translation>%1 队空闲且未与它交手。</translation>
    </message>
    <message>
        <source>Whom does **team %1** play in round %2?</source>
        <translation>第 %2 轮 **%1 队**对阵谁？</translation>
    </message>
    <message numerus="yes">
        <source>It is too late to end on time, but **%1 against %2** keeps it to %n round(s).</source>
        <translation>
            <numerusform>已经无法按时排完，但排 **%1 对 %2** 可以控制在 %n 轮。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After **%1 against %2**, the tournament can still end in %n round(s).</source>
        <translation>
            <numerusform>排了 **%1 对 %2** 之后，仍可在 %n 轮内排完。</numerusform>
        </translation>
    </message>
    <message>
        <source>Step again to make that match, or choose your own.</source>
        <translation>再前进一步就排上这场比赛，也可以自己选。</translation>
    </message>
    <message>
        <source>Press Enter to make that match, or choose your own.</source>
        <translation>按 Enter 排上这场比赛，也可以自己选。</translation>
    </message>
    <message numerus="yes">
        <source>What is left is the **Petersen graph**. Its matches seem to fit into %n more round(s).</source>
        <translation>
            <numerusform>剩下的是**彼得森图**。这些比赛看起来再用 %n 轮就能排完。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matches that are left seem to fit into %n more round(s).</source>
        <translation>
            <numerusform>剩下的比赛看起来再用 %n 轮就能排完。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Calls, plain</source>
        <translation>朴素调用</translation>
    </message>
    <message>
        <source>Calls, stopping early</source>
        <translation>提前停止的调用</translation>
    </message>
    <message>
        <source>Calls with a memo</source>
        <translation>带备忘录的调用</translation>
    </message>
    <message>
        <source>Cells of the table</source>
        <translation>表的格数</translation>
    </message>
    <message>
        <source>Call stack: %1 deep</source>
        <translation>调用栈：深度 %1</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>A whole number from %L1 to %L2</source>
        <translation>%L1 到 %L2 之间的整数</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>Find the pattern</source>
        <translation>寻找规律</translation>
    </message>
    <message>
        <source>Your table repeats. Turn that into a rule, and use it on a pile that is far too large for the table.</source>
        <translation>你的表是循环的。把它总结成规律，再用于大得无法列表的一堆。</translation>
    </message>
    <message>
        <source>How long is the shortest block that repeats?</source>
        <translation>最短的循环节有多长？</translation>
    </message>
    <message>
        <source>Divide the N piles by that. What remainders occur?</source>
        <translation>用各个 N 的根数除以这个长度，会出现哪些余数？</translation>
    </message>
    <message>
        <source>Can you force a win from a pile of size **%1**?</source>
        <translation>面对 **%1** 根的一堆，你能确保获胜吗？</translation>
    </message>
    <message>
        <source>Why must the pattern go on forever?</source>
        <translation>为什么这个规律会一直持续下去？</translation>
    </message>
    <message>
        <source>No move takes more than %1, so a cell depends only on that many cells before it. The first such run of cells comes again from pile %2 on, so all that followed it follows again.</source>
        <translation>每步最多取 %1 根，所以一格只取决于它前面的这么多格。开头的这样一段从 %2 根起再次出现，因此其后的内容也都会重现。</translation>
    </message>
</context>
<context>
    <name>PayFewest</name>
    <message>
        <source>Pay with the fewest coins</source>
        <translation>用最少的硬币付款</translation>
    </message>
    <message>
        <source>Try each last coin: F[i] is 1 plus the smallest cell read.</source>
        <translation>逐一尝试最后一枚硬币：F[i] 是所读各格的最小值加 1。</translation>
    </message>
    <message>
        <source>The smaller amounts are known. **What is F[%1]?**</source>
        <translation>更小的金额都已知。**F[%1] 是多少？**</translation>
    </message>
    <message>
        <source>Taking the largest coin first is not always best.</source>
        <translation>先取最大的硬币并不总是最好。</translation>
    </message>
    <message>
        <source>Any coin may be the last, and the table knows the best for the rest.</source>
        <translation>任何一种硬币都可能是最后一枚，余额的最优解已在表中。</translation>
    </message>
    <message>
        <source>The fewest coins for each amount</source>
        <translation>每个金额所需的最少硬币数</translation>
    </message>
    <message>
        <source>Write the recurrence, and fill in the table. Greedy always takes the largest coin that fits.</source>
        <translation>写出递推式，并填表。贪心法总是取不超过余额的最大硬币。</translation>
    </message>
    <message>
        <source>Show an amount for which greedy takes too many coins.</source>
        <translation>举出一个贪心法多用了硬币的金额。</translation>
    </message>
    <message>
        <source>Any such amount is right. Those in the table: %1.</source>
        <translation>任何这样的金额都对。表中有：%1。</translation>
    </message>
    <message>
        <source>Any of: %1</source>
        <translation>任选其一：%1</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>The PDF could not be started.</source>
        <translation>无法开始生成 PDF。</translation>
    </message>
</context>
<context>
    <name>Periods</name>
    <message>
        <source>Proof: the remainder modulo %1 decides, since any move can be answered so that the two together take %1.</source>
        <translation>证明：胜负由除以 %1 的余数决定，因为无论对方怎么走，都能应一步，使两步共取 %1 根。</translation>
    </message>
    <message>
        <source>Proof: a pile depends only on the %1 before it, and a run of %1 has appeared a second time.</source>
        <translation>证明：一堆的胜负只取决于它前面的 %1 堆，而一段连续 %1 个结果已再次出现。</translation>
    </message>
    <message>
        <source>Proof: the first %1 values repeat like this, which by Guy and Smith’s theorem is enough.</source>
        <translation>证明：前 %1 个值都这样重复，根据 Guy–Smith 定理，这就足够了。</translation>
    </message>
    <message>
        <source>The outcomes have period %1 from size %2 on.</source>
        <translation>从数量 %2 起，胜负以 %1 为周期。</translation>
    </message>
    <message>
        <source>The Grundy values have period %1 from size %2 on.</source>
        <translation>从数量 %2 起，SG 值以 %1 为周期。</translation>
    </message>
    <message>
        <source>The period is undecided.</source>
        <translation>周期未能判定。</translation>
    </message>
    <message>
        <source>The period of the Grundy values is undecided.</source>
        <translation>SG 值的周期未能判定。</translation>
    </message>
    <message>
        <source>A period belongs to the rules and needs no size. Leave out “%1”.</source>
        <translation>周期由规则决定，不需要数量。请去掉“%1”。</translation>
    </message>
    <message>
        <source>Prove from which size a game repeats, and how often</source>
        <translation>证明游戏从多大的数量起循环，以及周期多长</translation>
    </message>
    <message>
        <source>matchwork-cli period matchsticks|stones [OPTIONS]</source>
        <translation>matchwork-cli period matchsticks|stones [选项]</translation>
    </message>
    <message>
        <source>Proves the smallest period and the first size from which it holds:
of the Grundy values when last wins, and of the outcomes for matchsticks
and, through the misère quotient, for stones when last loses.</source>
        <translation>证明最小周期及其起点：
取最后者胜时，求 SG 值的周期；对火柴游戏求胜负的周期；
取最后者负时，借助反常商求石子游戏的胜负周期。</translation>
    </message>
    <message>
        <source>Proof: the misère quotient has %1 classes, and the rows’ classes have period %2 from row %3 on. That was checked for %4 rows, which by Plambeck and Siegel’s theorem is enough.</source>
        <translation>证明：反常商有 %1 个类，各排的类从长度 %3 起以 %2 为周期。这已对 %4 排验证，根据 Plambeck 和 Siegel 的定理，这就足够了。</translation>
    </message>
</context>
<context>
    <name>PickCellsRead</name>
    <message>
        <source>Write the recurrence</source>
        <translation>写出递推式</translation>
    </message>
    <message>
        <source>A cell reads the cells that its moves lead to.</source>
        <translation>一格读取的是它的各走法所到达的格子。</translation>
    </message>
    <message>
        <source>GS[i] says whether the player to move wins with i sticks. **Which cells does GS[%1] read?**</source>
        <translation>GS[i] 表示有 i 根时轮到的一方是否必胜。**GS[%1] 要读哪些格子？**</translation>
    </message>
    <message>
        <source>Click each such cell, or type its number.</source>
        <translation>点击每个这样的格子，或输入其编号。</translation>
    </message>
    <message>
        <source>Those are the moves. The piles that they leave are **%1**.</source>
        <translation>这些是走法。它们留下的堆是 **%1**。</translation>
    </message>
    <message>
        <source>The moves leave the piles **%1**.</source>
        <translation>各走法留下的堆是 **%1**。</translation>
    </message>
    <message>
        <source>In general, %1.</source>
        <translation>一般地，%1。</translation>
    </message>
</context>
<context>
    <name>PickNimRow</name>
    <message>
        <source>Choose the row</source>
        <translation>选择一排</translation>
    </message>
    <message>
        <source>Move in a row that has a 1 in the highest odd column.</source>
        <translation>在最高奇数列为 1 的那一排走。</translation>
    </message>
    <message>
        <source>The rows have %1 sticks. **In which row is there a winning move?**</source>
        <translation>各排有 %1 根。**哪一排有必胜走法？**</translation>
    </message>
    <message>
        <source>Click a row, or type its number.</source>
        <translation>点击一排，或输入其编号。</translation>
    </message>
    <message>
        <source>The longest row is not always the one.</source>
        <translation>不一定是最长的那一排。</translation>
    </message>
    <message>
        <source>Prove that an odd column wins</source>
        <translation>证明有奇数列则必胜</translation>
    </message>
    <message>
        <source>The last stick still wins. Find the winning move. Then explain why, whenever a column is odd, some row can be **shortened** so that all columns are even.</source>
        <translation>仍是取最后一根者胜。找出必胜走法，再说明为什么只要有奇数列，就总能**缩短**某一排，使各列都成为偶数。</translation>
    </message>
    <message>
        <source>The highest odd column has an odd number of 1s, so some row has a 1 there. Flip that row’s digits in all odd columns, which makes them even. The highest of these goes from 1 to 0, and is worth more than all lower ones together. So the row gets shorter.</source>
        <translation>最高的奇数列有奇数个 1，所以某一排在该列为 1。翻转这一排在所有奇数列的数字，各列就都成了偶数。其中最高位由 1 变 0，而它的位值大于所有低位之和，所以这一排变短了。</translation>
    </message>
    <message>
        <source>The highest odd column is worth %1, and only **row %2** has a 1 there.</source>
        <translation>最高奇数列的位值是 %1，只有**第 %2 排**在该列为 1。</translation>
    </message>
</context>
<context>
    <name>PileQuestions</name>
    <message>
        <source>The pile of %1 is a **Y**.</source>
        <translation>%1 根的堆是 **Y**。</translation>
    </message>
    <message>
        <source>Now prove it: which move wins?</source>
        <translation>现在来证明：怎么走能赢？</translation>
    </message>
    <message>
        <source>Does the player to move win from %1?</source>
        <translation>有 %1 根时，轮到的一方能赢吗？</translation>
    </message>
    <message>
        <source>Take how many to win?</source>
        <translation>取几根能赢？</translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>没有必胜走法</translation>
    </message>
    <message>
        <source>**No**: every move from %1 leaves a Y.</source>
        <translation>**否**：从 %1 根出发，怎么走都留下 Y。</translation>
    </message>
    <message>
        <source>**Yes**: take %1.</source>
        <translation>**是**：取 %1 根。</translation>
    </message>
    <message>
        <source>Taking **%1** leaves **%2**, an N for your opponent.</source>
        <translation>取 **%1** 根剩 **%2** 根，留给对手的是 N。</translation>
    </message>
    <message>
        <source>One such move is enough, so %1 is a **Y**.</source>
        <translation>有一种这样的走法就够了，所以 %1 是 **Y**。</translation>
    </message>
    <message>
        <source>Every move from %1 leaves a Y, so %1 is an **N**.</source>
        <translation>从 %1 根出发，怎么走都留下 Y，所以 %1 是 **N**。</translation>
    </message>
    <message>
        <source>Y is good for whoever moves next, and that would be your opponent.</source>
        <translation>Y 对接着走的一方有利，而接着走的是你的对手。</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, **a Y for your opponent**.</source>
        <translation>取 %1 根剩 %2 根，**留给对手的是 Y**。</translation>
    </message>
    <message>
        <source>No move from %1 reaches an N, so %1 is an **N** itself.</source>
        <translation>从 %1 根出发，怎么走都到不了 N，所以 %1 本身是 **N**。</translation>
    </message>
    <message>
        <source>Not every move from a Y wins. **Take %1**, to leave the N at %2.</source>
        <translation>从 Y 出发并非怎么走都赢。应**取 %1 根**，留下 %2 这个 N。</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Write Y if the player to move can force a win, and N if not.</source>
        <translation>轮到的一方能确保获胜就写 Y，否则写 N。</translation>
    </message>
    <message>
        <source>Winning at matchsticks</source>
        <translation>火柴游戏的必胜之道</translation>
    </message>
    <message>
        <source>Practice: matchsticks</source>
        <translation>练习：火柴游戏</translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>没有必胜走法</translation>
    </message>
    <message>
        <source>Click or type how many you take. Press N if no move wins.</source>
        <translation>点击或输入你取的根数。没有必胜走法就按 N。</translation>
    </message>
    <message>
        <source>That leaves %1, a **Y** for your opponent.</source>
        <translation>剩下 %1，留给对手的是 **Y**。</translation>
    </message>
    <message>
        <source>That leaves %1, an **N**: your opponent has no winning move.</source>
        <translation>剩下 %1，是 **N**：对手没有必胜走法。</translation>
    </message>
    <message>
        <source>Pile **%1 is an N**: every move leaves a Y.</source>
        <translation>**%1 根是 N**：怎么走都留下 Y。</translation>
    </message>
    <message>
        <source>Pile **%1 is a Y**: taking %2 leaves %3, which is an N.</source>
        <translation>**%1 根是 Y**：取 %2 根剩 %3 根，是 N。</translation>
    </message>
    <message>
        <source>Up to pile %1, the table has an N at %2.</source>
        <translation>到 %1 根为止，表中的 N 在 %2。</translation>
    </message>
</context>
<context>
    <name>PilesActivity</name>
    <message>
        <source>Matchsticks on several piles. Each acts like a Nim row of its value.</source>
        <translation>多堆火柴。每一堆都相当于一条与其值等长的尼姆排。</translation>
    </message>
    <message>
        <source>Each row is a pile. Take %1 from one of them. The last move wins.</source>
        <translation>每排是一堆。从其中一堆取 %1 根。走最后一步者胜。</translation>
    </message>
    <message>
        <source>Each row is a pile. Take %1 from one of them. The last move loses.</source>
        <translation>每排是一堆。从其中一堆取 %1 根。走最后一步者负。</translation>
    </message>
    <message>
        <source>Endgame, where the XOR misleads: leave **an odd number of values 1**, and none larger.</source>
        <translation>残局中异或会误导人：要留下**奇数个值 1**，且没有更大的值。</translation>
    </message>
    <message>
        <source>An odd number of values 1, and none larger: **the player to move loses**.</source>
        <translation>有奇数个值 1，且没有更大的值：**轮到的一方必败**。</translation>
    </message>
    <message>
        <source>The piles’ values XOR to 0, and any move changes one: **the player to move loses**.</source>
        <translation>各堆值的异或为 0，怎么走都会改变一个值：**轮到的一方必败**。</translation>
    </message>
    <message>
        <source>The piles’ values XOR to %1. The player to move wins by **bringing that to 0**.</source>
        <translation>各堆值的异或为 %1。轮到的一方**把它变成 0** 就能赢。</translation>
    </message>
    <message>
        <source>That changes the pile’s value **from %1 to %2**, so all columns become even.</source>
        <translation>这使该堆的值**从 %1 变为 %2**，各列都成为偶数。</translation>
    </message>
    <message>
        <source>Several piles</source>
        <translation>多堆火柴</translation>
    </message>
</context>
<context>
    <name>PlayEndgame</name>
    <message>
        <source>Change the ending</source>
        <translation>改变胜负规则</translation>
    </message>
    <message>
        <source>When the last stick loses, leave an odd number of single sticks.</source>
        <translation>取最后一根者负时，留下奇数个单根。</translation>
    </message>
    <message>
        <source>Now the last stick loses.</source>
        <translation>现在取最后一根者负。</translation>
    </message>
    <message>
        <source>That evens the columns, and here it leaves you the last stick.</source>
        <translation>这样各列成了偶数，但在这里最后一根会留给你。</translation>
    </message>
    <message>
        <source>Only one row is long, so the endgame has begun.</source>
        <translation>只有一排多于一根，残局已经开始。</translation>
    </message>
    <message>
        <source>Taking **%1** leaves an odd number of single sticks, and your opponent gets the last.</source>
        <translation>取 **%1** 根后留下奇数个单根，最后一根归对手。</translation>
    </message>
    <message>
        <source>Now the last stick **loses**. Find the winning moves. When does the strategy change, and how?</source>
        <translation>现在取最后一根者**负**。找出必胜走法。策略何时改变？如何改变？</translation>
    </message>
    <message>
        <source>Even the columns as before, until only one row has more than one stick. Then cut that row to 0 or 1, so that an odd number of single sticks is left.</source>
        <translation>照旧把各列变成偶数，直到只剩一排多于一根。这时把它取到剩 0 或 1 根，使留下的单根为奇数个。</translation>
    </message>
</context>
<context>
    <name>PlayPiles</name>
    <message>
        <source>Play several piles</source>
        <translation>多堆火柴</translation>
    </message>
    <message>
        <source>Each pile acts like a Nim row of its Grundy value.</source>
        <translation>每一堆都相当于长度为其 SG 值的尼姆排。</translation>
    </message>
    <message>
        <source>Take 1, 2 or 3 sticks from one pile. Whoever takes the last stick wins.</source>
        <translation>从一堆中取 1、2 或 3 根。取最后一根者胜。</translation>
    </message>
    <message>
        <source>The piles have %1 sticks. **How many do you take from pile %2 to win?**</source>
        <translation>各堆有 %1 根。**从第 %2 堆取几根才能获胜？**</translation>
    </message>
    <message>
        <source>A pile’s value is its size mod 4. The values %1 have the XOR %2.</source>
        <translation>一堆的值是其根数 mod 4。各值 %1 的异或是 %2。</translation>
    </message>
    <message>
        <source>So **no move wins**.</source>
        <translation>所以**怎么走都赢不了**。</translation>
    </message>
    <message>
        <source>Taking **%1** leaves the value %2, which makes the XOR 0.</source>
        <translation>取 **%1** 根后该堆的值为 %2，异或变成 0。</translation>
    </message>
    <message>
        <source>**%1** Write each pile’s Grundy value in binary. If you can force a win, say how many you take from pile 1.</source>
        <translation>**%1**用二进制写出每一堆的 SG 值。如果能保证获胜，写出从第 1 堆取几根。</translation>
    </message>
</context>
<context>
    <name>PlayText</name>
    <message>
        <source>Postponed, with no new date yet.</source>
        <translation>已延期，日期待定。</translation>
    </message>
    <message>
        <source>Postponed to %1.</source>
        <translation>延期至 %1。</translation>
    </message>
    <message>
        <source>%1 has another match then.</source>
        <translation>%1 那时另有比赛。</translation>
    </message>
    <message>
        <source>%1 plays twice in this round.</source>
        <translation>%1 在本轮出场两次。</translation>
    </message>
    <message>
        <source>The venue should be swapped.</source>
        <translation>主客场应当对调。</translation>
    </message>
    <message>
        <source>These two meet once too often.</source>
        <translation>这两队多相遇了一次。</translation>
    </message>
    <message>
        <source>%1 plays against itself.</source>
        <translation>%1 与自己比赛。</translation>
    </message>
    <message>
        <source>There is no room for it in this time slot.</source>
        <translation>这个时段没有空场地。</translation>
    </message>
    <message>
        <source>Play it wherever there is room.</source>
        <translation>哪里有空位就在哪里进行。</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Perfect computer</source>
        <translation>完美电脑</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>简单电脑</translation>
    </message>
    <message>
        <source>Mirror player</source>
        <translation>镜像玩家</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>另一个人</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>%1 号玩家</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>The mirror player</source>
        <translation>镜像玩家</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
</context>
<context>
    <name>PointFields</name>
    <message>
        <source>A letter for each cell, from 0: Y, N, ? for open, or _ for empty.</source>
        <translation>从 0 起每格一个字符：Y 为必胜，N 为必败，? 为待定，_ 为空。</translation>
    </message>
    <message>
        <source>A line for each round, with its matches.</source>
        <translation>每轮一行，写出该轮的比赛。</translation>
    </message>
    <message>
        <source>Each line is shown as you type it.</source>
        <translation>每一行都按输入的原样显示。</translation>
    </message>
    <message>
        <source>A line for each row: o is there, ^ is being taken, ! is marked, and a period is gone.</source>
        <translation>每排一行：o 表示还在，^ 表示正被取走，! 表示已标记，句点表示已取走。</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>显示的内容</translation>
    </message>
    <message>
        <source>A mirror axis</source>
        <translation>对称轴</translation>
    </message>
    <message>
        <source>Arcs for these moves</source>
        <translation>为这些走法画弧线</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>队数</translation>
    </message>
    <message>
        <source>The last team in the center</source>
        <translation>最后一队放在中心</translation>
    </message>
    <message>
        <source>Highlight this team</source>
        <translation>突出显示这支队伍</translation>
    </message>
    <message>
        <source>Under the figure</source>
        <translation>图下方的文字</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Highlight these lines of the code</source>
        <translation>突出显示代码的这些行</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>火柴</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石子数</translation>
    </message>
    <message>
        <source>A winning table</source>
        <translation>胜负表</translation>
    </message>
    <message>
        <source>A graph of teams</source>
        <translation>队伍的图</translation>
    </message>
    <message>
        <source>Lines of text</source>
        <translation>几行文字</translation>
    </message>
    <message>
        <source>For a student alone</source>
        <translation>供学生自学</translation>
    </message>
    <message>
        <source>What you would say aloud</source>
        <translation>你会口头讲的话</translation>
    </message>
</context>
<context>
    <name>PolygonCode</name>
    <message>
        <source>m ← n−1; team n is the center</source>
        <translation>m ← n−1；n 队在中心</translation>
    </message>
    <message>
        <source>give a–b the color i</source>
        <translation>把 a–b 涂成颜色 i</translation>
    </message>
    <message>
        <source>give i–n the color i</source>
        <translation>把 i–n 涂成颜色 i</translation>
    </message>
    <message>
        <source>team i rests</source>
        <translation>i 队轮空</translation>
    </message>
</context>
<context>
    <name>PracticeActivity</name>
    <message>
        <source>A few questions, with a reason for every answer.</source>
        <translation>几道小题，每个答案都有讲解。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>套号</translation>
    </message>
    <message>
        <source>The same number gives everyone the same questions.</source>
        <translation>编号相同，大家的题目就相同。</translation>
    </message>
    <message>
        <source>Your first answer counts. What you miss is asked again.</source>
        <translation>以第一次回答为准。答错的内容会再问一次。</translation>
    </message>
    <message>
        <source>Click a card to see its question again. Report saves your answers as a PDF.</source>
        <translation>点击卡片可重看题目。“报告”把你的答案存为 PDF。</translation>
    </message>
    <message>
        <source>Continue leads to a question that is still open.</source>
        <translation>“继续”会转到尚未回答的题目。</translation>
    </message>
    <message>
        <source>A new set asks about the same ideas with other numbers.</source>
        <translation>新的一套题用别的数考查同样的内容。</translation>
    </message>
    <message>
        <source>**Your answer is not complete yet.**</source>
        <translation>**你的答案还不完整。**</translation>
    </message>
    <message>
        <source>You have seen this answer before, so it does not count.</source>
        <translation>你已经看过这个答案，所以不计分。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>换一套</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>PracticeSet</name>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 题答对 %1 题</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未回答</translation>
    </message>
    <message>
        <source>Answer shown</source>
        <translation>已看答案</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Round by round: H at home, A away, - a rest, * a break.</source>
        <translation>逐轮列出：H 为主场，A 为客场，- 为轮空，* 为连续主客场。</translation>
    </message>
    <message>
        <source>H</source>
        <comment>home</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>A</source>
        <comment>away</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1. The home team is named first.</source>
        <translation>%1。主队在前。</translation>
    </message>
    <message>
        <source>(postponed)</source>
        <translation>（已延期）</translation>
    </message>
    <message>
        <source>%1. White is named first.</source>
        <translation>%1。白方写在前面。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>Round 3, its date</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>two sentences</comment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Printing needs the program lp, from the CUPS client package. You can also export a PDF and print that.</source>
        <translation>打印需要 CUPS 客户端软件包中的 lp 程序。也可以导出 PDF 后再打印。</translation>
    </message>
    <message>
        <source>The print queue does not answer. Look there before you print again.</source>
        <translation>打印队列没有响应。再次打印前请先查看队列。</translation>
    </message>
    <message>
        <source>The print queue refused the job: %1</source>
        <translation>打印队列拒绝了该任务：%1</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>无法启动打印机。</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机未接收这些页面。</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message numerus="yes">
        <source>The chosen pages are not among the %Ln page(s) of this schedule.</source>
        <translation>
            <numerusform>这份赛程共 %Ln 页，所选页码不在其中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Printing was canceled.</source>
        <translation>打印已取消。</translation>
    </message>
    <message>
        <source>Printing failed</source>
        <translation>打印失败</translation>
    </message>
    <message>
        <source>The job is in the queue of “%1”.</source>
        <translation>任务已进入“%1”的队列。</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Working: %1%</source>
        <translation>正在处理：%1%</translation>
    </message>
    <message>
        <source>Work up to N times as long, 1 to %L1 (default: 1)</source>
        <translation>最多计算 N 倍的时间，1 到 %L1（默认：1）</translation>
    </message>
</context>
<context>
    <name>ProofActivity</name>
    <message>
        <source>Six arguments that an exam asks for, for any case that you pick.</source>
        <translation>考试会考的六个论证，具体情形由你来选。</translation>
    </message>
    <message>
        <source>Every team meets every other once, and no team plays twice in a round.</source>
        <translation>每两队交手一次，一轮中没有队伍赛两场。</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>The pattern of the table</source>
        <translation>表的规律</translation>
    </message>
    <message>
        <source>Nobody plays twice</source>
        <translation>没有谁赛两场</translation>
    </message>
    <message>
        <source>Every pair meets once</source>
        <translation>每一对交手一次</translation>
    </message>
    <message>
        <source>The polygon must be odd</source>
        <translation>顶点数必须是奇数</translation>
    </message>
    <message>
        <source>At least n − 2 breaks</source>
        <translation>至少 n − 2 次连续主客场</translation>
    </message>
    <message>
        <source>The method is efficient</source>
        <translation>方法是高效的</translation>
    </message>
    <message>
        <source>This proof is for the moves 1 to K, with K up to %1. For others, the winning table proves its period.</source>
        <translation>这个证明针对取 1 到 K 根的规则，K 最大为 %1。其他规则可由胜负表证明其周期。</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>队数</translation>
    </message>
    <message>
        <source>Proofs in pictures</source>
        <translation>图解证明</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>**Right.**</source>
        <translation>**答对了。**</translation>
    </message>
    <message>
        <source>**Not quite.**</source>
        <translation>**不太对。**</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>先猜一猜</translation>
    </message>
    <message>
        <source>Answer first, then see whether you were right and why</source>
        <translation>先作答，再看对错和原因</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Second try</source>
        <translation>第二次尝试</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>一个正确答案</translation>
    </message>
    <message>
        <source>Your answer, not counted</source>
        <translation>你的答案（不计分）</translation>
    </message>
</context>
<context>
    <name>QuizFields</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>输入数字</translation>
    </message>
    <message>
        <source>Click a cell</source>
        <translation>点击格子</translation>
    </message>
    <message>
        <source>Click a team</source>
        <translation>点击队伍</translation>
    </message>
    <message>
        <source>Click a stone</source>
        <translation>点击石子</translation>
    </message>
    <message>
        <source>Make a move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Write the recurrence</source>
        <translation>写出递推式</translation>
    </message>
    <message>
        <source>Think, then see the answer</source>
        <translation>先思考，再看答案</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>答案 %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>一个整数</translation>
    </message>
    <message>
        <source>The row and how many, like 2 3</source>
        <translation>哪一排和取几个，如 2 3</translation>
    </message>
    <message>
        <source>The first stone and how many, like 4 2</source>
        <translation>第一颗石子和取几颗，如 4 2</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Steps between it and its answer</source>
        <translation>问题与答案之间的步数</translation>
    </message>
    <message>
        <source>After a wrong answer, show the activity at step</source>
        <translation>答错后，显示活动的哪一步</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>同一步</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>添加答案</translation>
    </message>
    <message>
        <source>Why any other answer is wrong</source>
        <translation>其他答案为什么不对</translation>
    </message>
    <message>
        <source>Hint after a wrong answer</source>
        <translation>答错后的提示</translation>
    </message>
    <message>
        <source>Around the question</source>
        <translation>问题的前后</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>%1 years</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 微秒</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 纳秒</translation>
    </message>
    <message>
        <source>“wins”, after %1</source>
        <translation>“必胜”，用时 %1</translation>
    </message>
    <message>
        <source>“loses”, after %1</source>
        <translation>“必败”，用时 %1</translation>
    </message>
    <message>
        <source>%1% after %2</source>
        <translation>%1%，已用 %2</translation>
    </message>
    <message>
        <source>The loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>The remainder</source>
        <translation>求余数</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>再比一次</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>开始赛跑</translation>
    </message>
    <message>
        <source>This race cannot be run. At a billion steps a second it would last **%1 years** or more.</source>
        <translation>这场赛跑没法进行。即使每秒十亿步，也至少要 **%1 年**。</translation>
    </message>
    <message>
        <source>The remainder is already on the screen.</source>
        <translation>余数却已经在屏幕上了。</translation>
    </message>
    <message>
        <source>Now run both on this computer: the real loop, pass by pass, against the remainder.</source>
        <translation>现在让两者在这台电脑上比一比：一边逐次执行循环，一边求余数。</translation>
    </message>
    <message>
        <source>Both give the same answer. The loop counted **%1 steps**.</source>
        <translation>两者答案相同。循环用了 **%1 步**。</translation>
    </message>
    <message>
        <source>For so small an x, both are too quick to compare. Try ten digits.</source>
        <translation>x 这么小，两者都快得无法比较。试试十位数。</translation>
    </message>
    <message>
        <source>It took %1 times as long, and each further digit multiplies that by about ten.</source>
        <translation>它的耗时是求余数的 %1 倍，每多一位数字，还要再乘以约十。</translation>
    </message>
    <message>
        <source>The remainder has answered. The loop is still counting…</source>
        <translation>求余数已给出答案，循环还在算…</translation>
    </message>
    <message>
        <source>Stopped, with no answer from the loop.</source>
        <translation>已停止，循环没有给出答案。</translation>
    </message>
    <message>
        <source>At this pace it needs **%1** in all.</source>
        <translation>照这个速度，它总共需要 **%1**。</translation>
    </message>
    <message>
        <source>How long will each of them take?</source>
        <translation>它们各需要多长时间？</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>**GS[i]** says whether the player to move wins with **i** sticks left.</source>
        <translation>**GS[i]** 表示剩 **i** 根火柴时，轮到的一方是否必胜。</translation>
    </message>
    <message>
        <source>GS[%1] is a base case</source>
        <translation>GS[%1] 是基本情形</translation>
    </message>
    <message>
        <source>i = %1: all are Yes</source>
        <translation>i = %1：全为 Yes</translation>
    </message>
    <message>
        <source>i = %1: not all are Yes</source>
        <translation>i = %1：不全为 Yes</translation>
    </message>
    <message>
        <source>Another table begins with %1, and was left out.</source>
        <translation>从 %1 起是另一张表格，已略去。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) looked like a title, a remark or a total, and not like a name. Left out: %1.</source>
        <translation>
            <numerusform>有 %n 行像是标题、备注或合计，不像名称。已略去：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was taken as the header, not as a name.</source>
        <translation>已将%1视为表头，而不是名称。</translation>
    </message>
    <message>
        <source>It is not clear which column holds the names. The columns are %1.</source>
        <translation>不清楚名称在哪一列。现有的列是 %1。</translation>
    </message>
    <message>
        <source>This may be a heading or a remark, but was kept among the names: %1.</source>
        <translation>这可能是标题或备注，但仍保留为名称：%1。</translation>
    </message>
    <message>
        <source>Text in quotation marks that spans lines was joined into one name: %1.</source>
        <translation>引号内跨行的文本已合并为一个名称：%1。</translation>
    </message>
    <message>
        <source>Letters seem to have been damaged when the list was saved: %1.</source>
        <translation>保存名单时，有些字符似乎已损坏：%1。</translation>
    </message>
    <message>
        <source>Each line was read as one name, and not split at its punctuation: %1.</source>
        <translation>每行按一个名称读取，未按标点拆分：%1。</translation>
    </message>
    <message>
        <source>Quotation marks around whole names were removed.</source>
        <translation>已去掉名称两端的引号。</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header. If a name contains “%2”, put it in double quotation marks; otherwise give each column a heading.</source>
        <translation>第 %1 行的单元格比表头多。如果名称含有“%2”，请加上英文双引号；否则请给每一列加上标题。</translation>
    </message>
    <message>
        <source>The names were taken from column %1.</source>
        <translation>名称取自列 %1。</translation>
    </message>
    <message>
        <source>Each name was joined from columns %1.</source>
        <translation>每个名称由列 %1 合并而成。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) had no name in that column. Left out: %1.</source>
        <translation>
            <numerusform>有 %n 行在该列没有名称。已略去：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 was split into %n name(s).</source>
        <translation>
            <numerusform>第 %1 行已拆分为 %n 个名称。</numerusform>
        </translation>
    </message>
    <message>
        <source>Numbers or bullets at the start were kept as part of the names, because they do not run through the whole list.</source>
        <translation>开头的编号或项目符号并非每项都有，因此保留为名称的一部分。</translation>
    </message>
    <message>
        <source>The bullets before the names were removed.</source>
        <translation>已去掉名称前的项目符号。</translation>
    </message>
    <message>
        <source>The numbering before the names was removed.</source>
        <translation>已去掉名称前的编号。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) held no item of the list. Left out: %1.</source>
        <translation>
            <numerusform>有 %n 行不含列表项。已略去：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be left out, because it is not in the list.</source>
        <translation>“%1”不在名单中，因此无法略去。</translation>
    </message>
    <message>
        <source>Columns %1 and %2 were taken as the score.</source>
        <translation>第 %1 列和第 %2 列被当作比分。</translation>
    </message>
    <message>
        <source>The header does not say who is at home, so the teams in column %1 were taken to be.</source>
        <translation>表头未说明谁是主队，已将第 %1 列的队视为主队。</translation>
    </message>
    <message>
        <source>From %1 on, this looks like a list of names, not a schedule. A schedule has a match in each row, under a header such as “round,home,away”.</source>
        <translation>从%1起，内容像是名单而不是赛程。赛程应每行一场比赛，并有“round,home,away”这样的表头。</translation>
    </message>
    <message>
        <source>%1 was taken as the header, not as a match.</source>
        <translation>已将%1视为表头，而不是比赛。</translation>
    </message>
    <message>
        <source>The courts were numbered in this order: %1.</source>
        <translation>场地已按此顺序编号：%1。</translation>
    </message>
    <message>
        <source>Matches without a date got the one above them, such as %1.</source>
        <translation>没有日期的比赛沿用了上方的日期，例如 %1。</translation>
    </message>
    <message>
        <source>The year was taken from the date before it for %1.</source>
        <translation>%1 的年份取自前一个日期。</translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) left out, because the order of day, month and year is not clear: %1. Write dates like 2027-01-31.</source>
        <translation>
            <numerusform>有 %n 个日期因年、月、日的顺序不明而略去：%1。请把日期写成 2027-01-31 这样的形式。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) could not be read: %1. Write dates like 2027-01-31.</source>
        <translation>
            <numerusform>有 %n 个日期无法识别：%1。请把日期写成 2027-01-31 这样的形式。</numerusform>
        </translation>
    </message>
    <message>
        <source>Times were taken as they are written, without their time zone.</source>
        <translation>时间按字面读取，未考虑时区。</translation>
    </message>
    <message>
        <source>Read as before dawn: %1. For the afternoon, write times like 13:00.</source>
        <translation>以下时间被当作凌晨：%1。如指下午，请写成 13:00 这样的形式。</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) could not be read: %1. Write times like 19:30.</source>
        <translation>
            <numerusform>有 %n 个时间无法识别：%1。请把时间写成 19:30 这样的形式。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matches have no rounds, so they were taken in order of time, or else as listed, and grouped into %n round(s).</source>
        <translation>
            <numerusform>比赛没有轮次，因此按时间顺序（没有时间则按列出的顺序）分成了 %n 轮。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Results that could not be read were left out. %1</source>
        <translation>无法读取的赛果已略去。%1</translation>
    </message>
    <message>
        <source>Taken as not yet played: %1.</source>
        <translation>已视为尚未比赛：%1。</translation>
    </message>
    <message>
        <source>A column has too many different values. New ones after %1 were left out.</source>
        <translation>某一列的不同取值过多。%1 之后出现的新值已略去。</translation>
    </message>
    <message>
        <source>Times without a date were left out: %1.</source>
        <translation>已略去没有日期的时间：%1。</translation>
    </message>
    <message>
        <source>By line %1 more than %L2 rows hold no match, which is the limit.</source>
        <translation>到第 %1 行为止，不含比赛的行已超过 %L2 行的上限。</translation>
    </message>
    <message>
        <source>No match has the chosen value.</source>
        <translation>没有比赛具有所选的值。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) looked like a remark or a total, and not like a match. Left out: %1.</source>
        <translation>
            <numerusform>有 %n 行像是备注或合计，不像比赛。已略去：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) of a final or play-off left out: %1.</source>
        <translation>
            <numerusform>已略去 %n 场决赛或附加赛：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows without a round, such as %1, were put in the round above them.</source>
        <translation>没有轮次的行（如 %1）已归入其上方的轮次。</translation>
    </message>
    <message>
        <source>Dates were taken from the lines above the matches, such as %1.</source>
        <translation>日期取自比赛上方的行，如 %1。</translation>
    </message>
    <message>
        <source>Numbers beside the teams were read as a result, as in %1.</source>
        <translation>队名旁的数字已读作赛果，如 %1。</translation>
    </message>
    <message>
        <source>The file counts rounds from 0, so its round 0 is called round 1 here.</source>
        <translation>文件的轮次从 0 算起，因此其中的第 0 轮在这里称为第 1 轮。</translation>
    </message>
    <message>
        <source>%1 has more cells than the table has columns. If a name contains the separator, put it in quotation marks; otherwise head every column.</source>
        <translation>%1的单元格多于表格的列数。如果名称含有分隔符，请加上引号；否则请给每一列加上标题。</translation>
    </message>
    <message>
        <source>Line %1 is in round %2, but the limit is %L3. Number the rounds from 1.</source>
        <translation>第 %1 行属于第 %2 轮，但上限是 %L3。请从 1 开始给各轮编号。</translation>
    </message>
    <message>
        <source>By line %1 there are more than %L2 matches, which is the limit. Check that the file holds only one schedule.</source>
        <translation>到第 %1 行，比赛已超过 %L2 场的上限。请确认文件中只有一份赛程。</translation>
    </message>
    <message>
        <source>%1 has no round number. Write one, such as 3 or “Round 3”, or remove the row.</source>
        <translation>%1没有轮次。请补上，如 3 或“Round 3”，或删除该行。</translation>
    </message>
    <message>
        <source>%1 does not have two teams. Add what is missing, write “BYE” as the opponent of a team that rests, or remove the row.</source>
        <translation>%1不足两个队。请补全，或把轮空队的对手写成“BYE”，或删除该行。</translation>
    </message>
    <message>
        <source>%1 is not split into cells like the other rows. Use the same separator throughout.</source>
        <translation>%1没有像其他行那样分成单元格。请统一使用同一种分隔符。</translation>
    </message>
    <message>
        <source>The matches need more than %L1 rounds, which is the limit.</source>
        <translation>这些比赛需要的轮数超过了 %L1 轮的上限。</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 is in round %2, which leaves %n round(s) without a match. Correct it, or number the rounds from 1.</source>
        <translation>
            <numerusform>第 %1 行属于第 %2 轮，这样会有 %n 轮没有比赛。请更正，或从 1 开始给各轮编号。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) have no match, starting with round %1.</source>
        <translation>
            <numerusform>有 %n 轮没有比赛，最早的是第 %1 轮。</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams play more than once in a round. If that is meant, the matches can be taken in order of time, without rounds.</source>
        <translation>有队伍在一轮中出场多次。若确实如此，可以不分轮次，按时间顺序读取比赛。</translation>
    </message>
    <message>
        <source>Column %1 was given two roles.</source>
        <translation>列 %1 被指定了两种用途。</translation>
    </message>
    <message>
        <source>Column %1 has the score of one side only, and was left out.</source>
        <translation>第 %1 列只有一方的得分，已略去。</translation>
    </message>
    <message>
        <source>Columns %1 could each be “%2”. A schedule has one match in each row.</source>
        <translation>列 %1 都可能是“%2”。赛程的每一行应是一场比赛。</translation>
    </message>
    <message>
        <source>Columns %1 could each be “%2”. The first of them was taken.</source>
        <translation>列 %1 都可能是“%2”。已采用其中第一个。</translation>
    </message>
    <message>
        <source>A schedule has a match in each row, with a column for each of the two teams. The columns are %1.</source>
        <translation>赛程的每一行应是一场比赛，两支队伍各占一列。现有的列是 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) above the table held no match: %1.</source>
        <translation>
            <numerusform>表格上方有 %n 行不含比赛：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) left out: %1.</source>
        <translation>
            <numerusform>已略去 %n 列：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no matches. A schedule has a match in each row, under a header such as “round,home,away”.</source>
        <translation>没有比赛。赛程应每行一场比赛，并有“round,home,away”这样的表头。</translation>
    </message>
    <message>
        <source>The table has no column for the round or the date of a match. The columns are %1.</source>
        <translation>表格中没有比赛的轮次列或日期列。现有的列是 %1。</translation>
    </message>
    <message>
        <source>By line %1 the teams are spelled in more than %L2 ways. Write each name the same way throughout.</source>
        <translation>到第 %1 行，队名的写法已超过 %L2 种。请统一每个队名的写法。</translation>
    </message>
    <message>
        <source>With %1 there are more than %2 teams, which is the limit. Check the columns of teams, or split the schedule into groups.</source>
        <translation>算上%1，队数超过了 %2 的上限。请检查队名所在的列，或把赛程分成几组。</translation>
    </message>
    <message>
        <source>Taken as a rest, not as a team: %1. If a team is meant, give it a longer name.</source>
        <translation>已视为轮空，而不是队名：%1。如果确实是队名，请改用长一些的名称。</translation>
    </message>
    <message numerus="yes">
        <source>%n spelling(s) differed from an earlier name only in case or spacing, and counted as that team: %1.</source>
        <translation>
            <numerusform>有 %n 种写法与前面的队名只差大小写或空格，已算作同一个队：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are %2.</source>
        <translation>没有“%1”这一列。现有的列是 %2。</translation>
    </message>
    <message>
        <source>Several columns are headed “%1”: %2. Give a number.</source>
        <translation>有多列的标题都是“%1”：%2。请给出列号。</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1（“%2”）</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>一个 PDF 文件</translation>
    </message>
    <message>
        <source>a rich text (RTF) document</source>
        <translation>一个富文本（RTF）文档</translation>
    </message>
    <message>
        <source>a calendar</source>
        <translation>一个日历文件</translation>
    </message>
    <message>
        <source>an XML document</source>
        <translation>一个 XML 文档</translation>
    </message>
    <message>
        <source>an OpenDocument spreadsheet</source>
        <translation>一个 OpenDocument 电子表格</translation>
    </message>
    <message>
        <source>an HTML page</source>
        <translation>一个 HTML 网页</translation>
    </message>
    <message>
        <source>a PGN file of chess games</source>
        <translation>一个 PGN 棋谱文件</translation>
    </message>
    <message>
        <source>a FIDE tournament report (TRF)</source>
        <translation>一份国际棋联赛事报告（TRF）</translation>
    </message>
    <message>
        <source>a JSON document</source>
        <translation>一个 JSON 文档</translation>
    </message>
    <message>
        <source>an archive, a document or a damaged workbook</source>
        <translation>一个压缩包、文档或已损坏的工作簿</translation>
    </message>
    <message>
        <source>This is %1, which cannot be read. Save or export the table as CSV or .xlsx.</source>
        <comment>a calendar</comment>
        <translation>这是%1，无法读取。请把表格保存或导出为 CSV 或 .xlsx。</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB, which is the limit. Check that it is the right one, or save only the columns that are needed.</source>
        <translation>文件超过了 %1 MB 的上限。请确认文件无误，或只保存需要的列。</translation>
    </message>
    <message>
        <source>This file is not a workbook, so it has no sheets.</source>
        <translation>此文件不是工作簿，因此没有工作表。</translation>
    </message>
    <message>
        <source>The file has more than %L1 lines, which is the limit.</source>
        <translation>文件超过了 %L1 行的上限。</translation>
    </message>
    <message>
        <source>Line %1 has a stray quotation mark. Put the whole cell in quotation marks, and double those within it.</source>
        <translation>第 %1 行有多余的引号。请给整个单元格加上引号，并把其中的引号写两次。</translation>
    </message>
    <message>
        <source>The sheet’s hidden rows were read too.</source>
        <translation>工作表中隐藏的行也已读取。</translation>
    </message>
    <message>
        <source>Some formulas have no saved value, and were read as empty. Open the workbook and save it again.</source>
        <translation>有些公式没有保存结果，已按空白读取。请打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than %1 MB, which is the limit. Save the sheet as CSV.</source>
        <translation>工作簿解压后超过了 %1 MB 的上限。请把工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it and save it again.</source>
        <translation>工作簿已损坏。请打开后重新保存。</translation>
    </message>
    <message>
        <source>The first of these sheets was read: %1.</source>
        <translation>已读取这些工作表中的第一张：%1。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are %2.</source>
        <translation>没有工作表“%1”。现有的工作表是 %2。</translation>
    </message>
    <message>
        <source>Column %1 may be a part of the names too, or be meant instead.</source>
        <translation>列 %1 也可能是名称的一部分，或者才是要用的那一列。</translation>
    </message>
    <message>
        <source>No known header was found, so each column’s role was guessed from its cells, and the first team in each row was taken to be at home.</source>
        <translation>没有找到已知的表头，因此按单元格内容推测各列的用途，并把每行的第一支队伍当作主队。</translation>
    </message>
    <message>
        <source>This has another team’s name in it, but was taken as a team of its own: %1.</source>
        <translation>以下名称包含另一支队伍的名称，但已当作单独的队伍：%1。</translation>
    </message>
    <message>
        <source>Column %1 has several values, such as “%2” and “%3”. All rows were read.</source>
        <translation>列 %1 有多个取值，如“%2”和“%3”。已读取所有行。</translation>
    </message>
</context>
<context>
    <name>ReadyLessons</name>
    <message>
        <source>There is no lesson “%1”. Give a .matchwork file, or %2.</source>
        <translation>没有课程“%1”。请指定 .matchwork 文件，或 %2。</translation>
    </message>
    <message>
        <source>It holds a game or a tournament, not a lesson.</source>
        <translation>文件中是游戏或赛事，不是课程。</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>A schedule needs from %L1 to %L2 teams.</source>
        <translation>赛程需要 %L1 至 %L2 个队。</translation>
    </message>
    <message>
        <source>The fair method takes up to %L1 teams, and there are %L2. Choose the polygon or the Berger method.</source>
        <translation>公平法最多支持 %L1 个队，现在有 %L2 个。请选择多边形法或贝格尔法。</translation>
    </message>
    <message>
        <source>That would be %L1 matches, and the limit is %L2. Choose fewer legs.</source>
        <translation>这将有 %L1 场比赛，上限是 %L2。请减少循环数。</translation>
    </message>
    <message>
        <source>That would be %L1 time slots, and the limit is %L2. Choose more courts.</source>
        <translation>这将有 %L1 个时段，上限是 %L2。请增加场地。</translation>
    </message>
</context>
<context>
    <name>RecurrenceActivity</name>
    <message>
        <source>Put the rule for a table together, and see where it first goes wrong.</source>
        <translation>拼出填表的规则，看它最先错在哪里。</translation>
    </message>
    <message>
        <source>Take %1. How few moves empty the pile? With coins, that is making change.</source>
        <translation>每次取 %1 根。最少几步能取完？换成硬币，就是找零钱。</translation>
    </message>
    <message>
        <source>Take %1. How many different games are there?</source>
        <translation>每次取 %1 根。共有多少种不同的对局？</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁赢？</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>How many games?</source>
        <translation>多少种对局？</translation>
    </message>
    <message>
        <source>A recurrence has room for %1 moves, of up to %2 sticks.</source>
        <translation>递推式最多容纳 %1 种走法，每种至多 %2 根。</translation>
    </message>
    <message>
        <source>What will %1[%2] be?</source>
        <translation>%1[%2] 会是多少？</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>**GS[i]** is to say whether the player to move wins with i sticks.</source>
        <translation>**GS[i]** 要表示有 i 根时轮到的一方是否必胜。</translation>
    </message>
    <message>
        <source>**F[i]** is to be the fewest moves that take exactly i sticks.</source>
        <translation>**F[i]** 要表示恰好取完 i 根所需的最少步数。</translation>
    </message>
    <message>
        <source>**C[i]** is to be the number of different games with i sticks.</source>
        <translation>**C[i]** 要表示 i 根火柴的不同对局数。</translation>
    </message>
    <message>
        <source>Run it, or step through it cell by cell.</source>
        <translation>运行它，或者一格一格地单步执行。</translation>
    </message>
    <message>
        <source>Choose a piece in every group, and all the cells that it reads.</source>
        <translation>每组选一块，并选出要读取的所有格子。</translation>
    </message>
    <message>
        <source>Up and Down go through the pieces, and Enter chooses one.</source>
        <translation>上下键在各块之间移动，回车键选择。</translation>
    </message>
    <message>
        <source>Write the recurrence</source>
        <translation>写出递推式</translation>
    </message>
</context>
<context>
    <name>RecurrenceCode</name>
    <message>
        <source>Choose every part first.</source>
        <translation>请先选好每一部分。</translation>
    </message>
    <message>
        <source>for each cell j read</source>
        <translation>for 每个读取的格 j</translation>
    </message>
</context>
<context>
    <name>RecurrenceDraft</name>
    <message>
        <source>from small to large</source>
        <translation>从小到大</translation>
    </message>
    <message>
        <source>from large to small</source>
        <translation>从大到小</translation>
    </message>
    <message>
        <source>some</source>
        <translation>有的</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>smallest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>和</translation>
    </message>
</context>
<context>
    <name>RecurrenceEditor</name>
    <message>
        <source>%1 if %2 of them are %3</source>
        <comment>Yes or No; some or all; Yes or No</comment>
        <translation>%1 当其中 %2 是 %3</translation>
    </message>
    <message>
        <source>%1 + the %2 of them</source>
        <comment>0 or 1; smallest, largest or sum</comment>
        <translation>%1 + 它们的 %2</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>基本情形</translation>
    </message>
    <message>
        <source>Cells read</source>
        <translation>读取的格</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
</context>
<context>
    <name>RecurrenceTables</name>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>True</source>
        <translation>正确</translation>
    </message>
</context>
<context>
    <name>RecurrenceWords</name>
    <message>
        <source>%1 reads no cell, and becomes **%2**.</source>
        <translation>%1 不读取任何格，结果是 **%2**。</translation>
    </message>
    <message>
        <source>%1 reads %2, and becomes **%3**.</source>
        <translation>%1 读到 %2，结果是 **%3**。</translation>
    </message>
    <message>
        <source>The true table agrees. Cells before the start of the table are left out.</source>
        <translation>与正确的表一致。表外的格子不计。</translation>
    </message>
    <message>
        <source>The true table agrees.</source>
        <translation>与正确的表一致。</translation>
    </message>
    <message>
        <source>%1 reads **%2, which is still empty**.</source>
        <translation>%1 要读取**还空着的 %2**。</translation>
    </message>
    <message>
        <source>No move makes a pile larger, so no cell needs one to its right.</source>
        <translation>没有走法会让堆变大，所以用不到右边的格子。</translation>
    </message>
    <message>
        <source>A cell needs smaller piles, so those have to be filled first.</source>
        <translation>每格都要用到更小的堆，所以得先填它们。</translation>
    </message>
    <message>
        <source>Your %1 is **%2**, but the true value is **%3**.</source>
        <translation>你的 %1 是 **%2**，而正确的值是 **%3**。</translation>
    </message>
    <message>
        <source>Taking %1 is a move too, but you do not read the cell that it leads to.</source>
        <translation>取 %1 根也是一种走法，但你没有读取它通向的格子。</translation>
    </message>
    <message>
        <source>You read the cell %1 to the left, but no move takes that many.</source>
        <translation>你读取了左边第 %1 格，但没有走法取这么多。</translation>
    </message>
    <message>
        <source>No moves add up to this pile, and infinity stands for that.</source>
        <translation>没有哪些走法加起来等于这一堆，用无穷大表示。</translation>
    </message>
    <message>
        <source>Taking %1 is **one move**, and is best: the pile that it leaves needs %2 more.</source>
        <translation>取 %1 根算**一步**，而且最好：剩下的堆还需 %2 步。</translation>
    </message>
    <message>
        <source>Each first move goes on in all the games of the pile that it leaves, and **those add up**.</source>
        <translation>每种第一步之后都可以接剩余那堆的所有对局，**这些数要相加**。</translation>
    </message>
    <message>
        <source>Every move leaves a Y, and **Y is good for whoever moves next**.</source>
        <translation>怎么走都留下 Y，而 **Y 对接着走的一方有利**。</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, an N. You choose your move, so **one such move is enough**.</source>
        <translation>取 %1 根剩 %2 根，是 N。走法由你选，所以**有一种就够了**。</translation>
    </message>
    <message>
        <source>**Your recurrence is right**: it gives the true table. %1 is **%2**.</source>
        <translation>**你的递推式是对的**：它给出了正确的表。%1 是 **%2**。</translation>
    </message>
    <message>
        <source>Always taking the most empties %1 as %2. The table finds **%3**.</source>
        <translation>每次都取最多，%1 根要分成 %2。填表得到的是 **%3**。</translation>
    </message>
    <message numerus="yes">
        <source>Each cell is filled once, from at most %n other(s).</source>
        <translation>
            <numerusform>每格只填一次，至多用到 %n 个其他格。</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty pile needs no move at all.</source>
        <translation>空堆一步也不需要。</translation>
    </message>
    <message>
        <source>With no move left there is exactly one game: the one that is over.</source>
        <translation>无步可走时恰有一种对局：已经结束的那一局。</translation>
    </message>
    <message>
        <source>With no move left, your opponent has moved last, and has lost.</source>
        <translation>无步可走，说明对手走了最后一步，他输了。</translation>
    </message>
    <message>
        <source>With no move left, your opponent has moved last, and has won.</source>
        <translation>无步可走，说明对手走了最后一步，他赢了。</translation>
    </message>
</context>
<context>
    <name>Recurrences</name>
    <message>
        <source>%1, without the terms below 0</source>
        <translation>%1，略去下标小于 0 的项</translation>
    </message>
    <message>
        <source>A move takes %1 sticks.</source>
        <translation>每步取 %1 根火柴。</translation>
    </message>
    <message>
        <source>To decide a pile of i sticks, wins(i) calls wins(i − t) for every legal move t.</source>
        <translation>为判定 i 根的一堆，wins(i) 对每个合法走法 t 调用 wins(i − t)。</translation>
    </message>
    <message>
        <source>Dynamic programming</source>
        <translation>动态规划</translation>
    </message>
    <message>
        <source>Practice: dynamic programming</source>
        <translation>练习：动态规划</translation>
    </message>
    <message>
        <source>The table from 0 on: %1.</source>
        <translation>表从 0 起为：%1。</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>基本情形</translation>
    </message>
    <message>
        <source>Recurrence</source>
        <translation>递推式</translation>
    </message>
</context>
<context>
    <name>RecursionActivity</name>
    <message>
        <source>A tree of calls explodes, a memo prunes it, and a table is what remains.</source>
        <translation>调用树急剧膨胀，备忘录为它剪枝，最后剩下一张表。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>朴素</translation>
    </message>
    <message>
        <source>With a memo</source>
        <translation>带备忘录</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>填表</translation>
    </message>
    <message>
        <source>What will wins(%1) return?</source>
        <translation>wins(%1) 会返回什么？</translation>
    </message>
    <message>
        <source>Now with a memo</source>
        <translation>改用备忘录</translation>
    </message>
    <message>
        <source>Now as a table</source>
        <translation>改用表格</translation>
    </message>
    <message>
        <source>Counting the calls…</source>
        <translation>正在统计调用次数…</translation>
    </message>
    <message>
        <source>The calls were not counted. Fewer sticks or moves will be quicker.</source>
        <translation>调用次数没有统计完。火柴或走法少一些会更快。</translation>
    </message>
    <message>
        <source>Recursion, memo, table</source>
        <translation>递归、备忘录、表</translation>
    </message>
</context>
<context>
    <name>RecursionCode</name>
    <message>
        <source>for each move t ≤ i</source>
        <translation>for 每种走法 t ≤ i</translation>
    </message>
</context>
<context>
    <name>RecursionWords</name>
    <message>
        <source>Calls of **wins(%1)** in the whole plain recursion: **%2**.</source>
        <translation>整个朴素递归中 **wins(%1)** 的调用次数：**%2**。</translation>
    </message>
    <message>
        <source>Every one of them gives the same answer.</source>
        <translation>每一次的答案都相同。</translation>
    </message>
    <message>
        <source>The equal calls slide together, and **one is left for each pile**.</source>
        <translation>相同的调用合到一起，**每一堆只剩一个**。</translation>
    </message>
    <message>
        <source>Every arrow is a move, and points to a smaller pile.</source>
        <translation>每个箭头是一种走法，指向更小的堆。</translation>
    </message>
    <message>
        <source>Lay the piles out by size, and they are **the winning table**.</source>
        <translation>把各堆按大小排开，就是**胜负表**。</translation>
    </message>
    <message>
        <source>All arrows point left, so fill it from the left: no call has to wait.</source>
        <translation>箭头都指向左边，所以从左往右填，就没有调用需要等待。</translation>
    </message>
    <message numerus="yes">
        <source>Does the player to move win from **%n** stick(s)? The function wins(i) answers that.</source>
        <translation>
            <numerusform>有 **%n** 根时轮到的一方必胜吗？函数 wins(i) 回答这个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is recursive: it calls itself for each pile that a move leaves.</source>
        <translation>它是递归的：对每种走法留下的堆，它都调用自己。</translation>
    </message>
    <message>
        <source>The same calls, but each answer is written into a **memo**.</source>
        <translation>调用不变，但每个答案都记入**备忘录**。</translation>
    </message>
    <message>
        <source>It starts with the base case. Which of the pale calls will still be made?</source>
        <translation>起初里面只有基本情形。浅色的调用中哪些还会发生？</translation>
    </message>
    <message>
        <source>Here is the plain recursion’s tree, with **one color for each pile**.</source>
        <translation>这是朴素递归的调用树，**每一堆一种颜色**。</translation>
    </message>
    <message>
        <source>Calls of one color do the same work. What if they were one call?</source>
        <translation>同色的调用做的是同样的事。把它们合成一个会怎样？</translation>
    </message>
    <message>
        <source>**wins(%1)** has to ask about %2, and waits on the call stack.</source>
        <translation>**wins(%1)** 需要询问 %2，于是在调用栈上等待。</translation>
    </message>
    <message>
        <source>This pile was answered before, but the function has forgotten it.</source>
        <translation>这一堆之前已经算过，但函数不记得了。</translation>
    </message>
    <message>
        <source>Pile **%1** allows no move. It is a **base case**, and needs no other pile.</source>
        <translation>**%1** 根时无步可走。这是**基本情形**，用不到别的堆。</translation>
    </message>
    <message>
        <source>The opponent moved last and has lost, so the answer is **Yes**.</source>
        <translation>对手走了最后一步，他输了，所以答案是 **Yes**。</translation>
    </message>
    <message>
        <source>The opponent moved last and has won, so the answer is **No**.</source>
        <translation>对手走了最后一步，他赢了，所以答案是 **No**。</translation>
    </message>
    <message>
        <source>**wins(%1)** is in the memo, which gives **%2** at once.</source>
        <translation>备忘录里有 **wins(%1)**，立刻得到 **%2**。</translation>
    </message>
    <message>
        <source>A square is an answer that came from the memo.</source>
        <translation>方块表示来自备忘录的答案。</translation>
    </message>
    <message>
        <source>Calls beneath it that are never made: **%1**.</source>
        <translation>它下面不再发生的调用次数：**%1**。</translation>
    </message>
    <message numerus="yes">
        <source>This triangle stands for the **%n** other move(s).</source>
        <translation>
            <numerusform>这个三角形代表其余 **%n** 种走法。</numerusform>
        </translation>
    </message>
    <message>
        <source>**wins(%1)** returns **%2**. Its tree is too large to draw, so it is a triangle.</source>
        <translation>**wins(%1)** 返回 **%2**。它的树太大画不下，用三角形表示。</translation>
    </message>
    <message>
        <source>Calls in it: **%1**.</source>
        <translation>其中的调用次数：**%1**。</translation>
    </message>
    <message>
        <source>Every move from %1 leaves a pile that wins, so the answer is **No**.</source>
        <translation>从 %1 出发怎么走都留下必胜的堆，所以答案是 **No**。</translation>
    </message>
    <message>
        <source>A move from %1 leaves %2, which loses, so the answer is **Yes**.</source>
        <translation>从 %1 出发有一步留下必败的 %2，所以答案是 **Yes**。</translation>
    </message>
    <message>
        <source>wins(%1) returns that, and leaves the call stack.</source>
        <translation>wins(%1) 返回这个答案，并离开调用栈。</translation>
    </message>
    <message>
        <source>It goes into the memo, and is never worked out again.</source>
        <translation>它被记入备忘录，以后不必再算。</translation>
    </message>
    <message>
        <source>The cells that it reads are filled already.</source>
        <translation>它要读取的格子都已填好。</translation>
    </message>
    <message>
        <source>Plain recursion makes **%1 calls** to answer %2 for pile %3.</source>
        <translation>朴素递归用 **%1 次调用**得出 %3 根的答案 %2。</translation>
    </message>
    <message>
        <source>Stopping each call at its first winning move would make %1.</source>
        <translation>如果每次调用找到第一个必胜走法就停止，则是 %1 次。</translation>
    </message>
    <message>
        <source>With a memo it is **%1 calls** instead of %2.</source>
        <translation>带备忘录只需 **%1 次调用**，而不是 %2 次。</translation>
    </message>
    <message>
        <source>Each pile is worked out once. Calls saved: **%1**.</source>
        <translation>每一堆只算一次。省下的调用次数：**%1**。</translation>
    </message>
    <message>
        <source>The table has **%1 cells**, and needs no call at all.</source>
        <translation>这张表有 **%1 格**，完全不需要调用。</translation>
    </message>
    <message>
        <source>A memo takes %1 calls, and plain recursion %2.</source>
        <translation>带备忘录要 %1 次调用，朴素递归要 %2 次。</translation>
    </message>
</context>
<context>
    <name>RefutePileClaim</name>
    <message>
        <source>Click a cell, or type its number.</source>
        <translation>点击一格，或输入它的编号。</translation>
    </message>
    <message>
        <source>Refute a claim</source>
        <translation>推翻猜想</translation>
    </message>
    <message>
        <source>A few cases do not prove a pattern.</source>
        <translation>几个例子证明不了规律。</translation>
    </message>
    <message>
        <source>The claim says the opposite.</source>
        <translation>猜想的说法正好相反。</translation>
    </message>
    <message>
        <source>A new game: **%1**
Find a pile for which this claim is false, and say why.</source>
        <translation>新游戏：**%1**
找出使这个猜想不成立的一堆，并说明理由。</translation>
    </message>
    <message>
        <source>The claim calls pile %1 an N, but it is a Y: taking %2 leaves %3, which is an N. A few cases do not prove a pattern.
Any counterexample is right. Those in the table: %4.</source>
        <translation>猜想说 %1 根是 N，其实是 Y：取 %2 根后剩 %3 根，是 N。几个例子不能证明规律。
任何反例都算对。表中的反例有：%4。</translation>
    </message>
    <message>
        <source>“I tried every pile up to %1. The N piles are exactly the multiples of %2.”</source>
        <translation>“我把 %1 根以内的堆都试过了。N 恰好是 %2 的倍数。”</translation>
    </message>
    <message>
        <source>“I tried every pile up to %1. The N piles are exactly those that are 1 more than a multiple of %2.”</source>
        <translation>“我把 %1 根以内的堆都试过了。N 恰好是比 %2 的倍数多 1 的数。”</translation>
    </message>
    <message>
        <source>This claim sounds safe. **For which pile is it false?**</source>
        <translation>这个猜想听起来可靠。**它对哪一堆不成立？**</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>猜想</translation>
    </message>
    <message>
        <source>It holds for pile %1, but a few cases prove nothing:</source>
        <translation>对 %1 根的堆成立，但几个例子证明不了什么：</translation>
    </message>
    <message>
        <source>Any of: %1</source>
        <translation>任选其一：%1</translation>
    </message>
</context>
<context>
    <name>RefuteStoneClaim</name>
    <message>
        <source>Refute a claim</source>
        <translation>推翻猜想</translation>
    </message>
    <message>
        <source>One counterexample is enough to refute a claim.</source>
        <translation>一个反例就足以推翻猜想。</translation>
    </message>
    <message>
        <source>Click a place to put a stone there, or type its number.</source>
        <translation>点击一个位置放上石子，或输入它的编号。</translation>
    </message>
    <message>
        <source>The claim says nothing about %1.</source>
        <translation>猜想没有涉及 %1。</translation>
    </message>
    <message>
        <source>For %1 the claim holds.</source>
        <translation>猜想对 %1 成立。</translation>
    </message>
    <message>
        <source>The claim says the opposite.</source>
        <translation>猜想的说法正好相反。</translation>
    </message>
    <message>
        <source>A counterexample</source>
        <translation>一个反例</translation>
    </message>
    <message>
        <source>Your stones</source>
        <translation>你的石子</translation>
    </message>
    <message>
        <source>The last stone still loses. Draw a position for which this claim is false, and say why. You can find one with eight stones or fewer.</source>
        <translation>仍是取最后一颗者负。画出使这个猜想不成立的一个局面，并说明理由。不超过八颗石子就能找到。</translation>
    </message>
    <message>
        <source>Any counterexample is right. Those with up to eight stones: %1.</source>
        <translation>任何反例都算对。不超过八颗石子的反例有：%1。</translation>
    </message>
    <message>
        <source>“Two rows of the same length are always an N, because the opponent can mirror every move.”</source>
        <translation>“等长的两排总是 N，因为对手可以镜像模仿每一步。”</translation>
    </message>
    <message>
        <source>“Every position with a row of exactly three stones is a Y, because that row leaves me so much choice.”</source>
        <translation>“只要有一排恰好是三颗，局面就是 Y，因为这一排给了我很多选择。”</translation>
    </message>
    <message>
        <source>“With two or more rows, an even number of stones is always a Y, because we take turns and my opponent gets the last one.”</source>
        <translation>“至少有两排时，石子总数为偶数就一定是 Y，因为双方轮流取，最后一颗会落到对手手里。”</translation>
    </message>
    <message>
        <source>This claim is false. **Lay out stones that refute it.**</source>
        <translation>这个猜想是错的。**请摆出能推翻它的石子。**</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>猜想</translation>
    </message>
    <message>
        <source>The answer lists the places, of 1 to 9, that hold a stone.</source>
        <translation>答案列出 1 至 9 号位置中放了石子的位置。</translation>
    </message>
    <message>
        <source>“I tried the rows up to 6: a single row is an N exactly when its length is 1 more than a multiple of 3.”</source>
        <translation>“我试过长度不超过 6 的排：单独一排是 N，当且仅当其长度除以 3 余 1。”</translation>
    </message>
    <message>
        <source>Any of: %1</source>
        <translation>任选其一：%1</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>“%1” is not a size. Write it like 1920x1080.</source>
        <translation>“%1”不是尺寸。请写成 1920x1080 这样的形式。</translation>
    </message>
    <message>
        <source>A lesson brings its own activities and parameters.</source>
        <translation>课程自带活动和参数。</translation>
    </message>
    <message>
        <source>Name one activity: %1.</source>
        <translation>请指定一个活动：%1。</translation>
    </message>
    <message>
        <source>Say where to write the picture, like -o figure.png.</source>
        <translation>请指定图片的保存位置，如 -o figure.png。</translation>
    </message>
    <message>
        <source>Draw a lesson: %1, or a .matchwork file</source>
        <translation>绘制课程：%1，或 .matchwork 文件</translation>
    </message>
    <message>
        <source>ID_OR_FILE</source>
        <translation>ID或文件</translation>
    </message>
    <message>
        <source>In pixels (default: 1920x1080)</source>
        <translation>以像素为单位（默认：1920x1080）</translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT</source>
        <translation>宽x高</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>matchwork-cli render ACTIVITY [PARAMETERS] [--step K] -o FILE</source>
        <translation>matchwork-cli render 活动 [参数] [--step K] -o 文件</translation>
    </message>
    <message>
        <source>Draws what the window would present. The activities are %1.
A game is played to its end, with perfect moves in place of a person’s.</source>
        <translation>绘制窗口在演示时显示的内容。活动有 %1。
游戏会一直走到终局，本该由人走的步用最佳走法代替。</translation>
    </message>
    <message>
        <source>It holds a tournament. Use the export command for its pages.</source>
        <translation>文件中是赛事。请用 export 命令导出它的页面。</translation>
    </message>
    <message>
        <source>A saved file brings its own parameters.</source>
        <translation>已保存的文件自带参数。</translation>
    </message>
    <message>
        <source>In place of an activity, FILE.matchwork draws a saved one at its place, or a lesson.</source>
        <translation>用 文件.matchwork 代替活动名，可绘制已保存活动所在的那一步，或一节课程。</translation>
    </message>
    <message>
        <source>“%1” is not a range of steps. Write it like 3..7.</source>
        <translation>“%1”不是步骤范围。请写成 3..7 这样的形式。</translation>
    </message>
    <message>
        <source>The first step must not come after the last.</source>
        <translation>起始步骤不能在结束步骤之后。</translation>
    </message>
    <message>
        <source>A handout needs a lesson, like --lesson dp.</source>
        <translation>讲义需要一门课程，例如 --lesson dp。</translation>
    </message>
    <message>
        <source>It does not apply to a handout.</source>
        <translation>它不适用于讲义。</translation>
    </message>
    <message>
        <source>For a handout, the name must end in .pdf.</source>
        <translation>讲义的文件名必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>With several steps, the name must end in .pdf or .gif. For one step, use --step.</source>
        <translation>有多个步骤时，文件名必须以 .pdf 或 .gif 结尾。只要一步，请使用 --step。</translation>
    </message>
    <message>
        <source>The name “%1” must end in .png, .svg, .pdf or .gif.</source>
        <translation>文件名“%1”必须以 .png、.svg、.pdf 或 .gif 结尾。</translation>
    </message>
    <message>
        <source>It applies only to a GIF.</source>
        <translation>它只适用于 GIF。</translation>
    </message>
    <message>
        <source>It applies only to a handout.</source>
        <translation>它只适用于讲义。</translation>
    </message>
    <message>
        <source>From 0. Several steps need a PDF or a GIF (default: last, or all for a lesson or a GIF)</source>
        <translation>从 0 开始。多个步骤需要 PDF 或 GIF（默认：last；课程或 GIF 则为 all）</translation>
    </message>
    <message>
        <source>Only the stage, cropped, on a transparent background</source>
        <translation>只画舞台，裁去空白，背景透明</translation>
    </message>
    <message>
        <source>How long a GIF stays at each step (default: long enough to read it)</source>
        <translation>GIF 在每一步停留多久（默认：足够读完）</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Each scene of a lesson with its notes, several to a page</source>
        <translation>课程的每个场景及其备注，每页多个</translation>
    </message>
    <message>
        <source>The handout’s paper (default: as the locale suggests)</source>
        <translation>讲义的纸张（默认：按区域设置）</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf or .gif</source>
        <translation>要写入的文件：.png、.svg、.pdf 或 .gif</translation>
    </message>
    <message>
        <source>Draw figures, slides, animations and handouts</source>
        <translation>绘制图形、幻灯片、动画和讲义</translation>
    </message>
</context>
<context>
    <name>Replanning</name>
    <message>
        <source>Add a Latecomer</source>
        <translation>补报名</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>From round</source>
        <translation>起始轮次</translation>
    </message>
    <message>
        <source>The plan is made anew from here on: %1. All before stays as it is.</source>
        <translation>从这里起重新安排：%1。之前的都保持不变。</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>退赛</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>谁</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>赛果</translation>
    </message>
    <message>
        <source>They count</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>They are struck out</source>
        <translation>作废</translation>
    </message>
    <message>
        <source>Plan the rest anew, to close the gaps</source>
        <translation>重新安排其余比赛，以填补空档</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln match(es) left, which will be dropped.</source>
        <translation>
            <numerusform>%1 还剩 %Ln 场比赛，将被取消。</numerusform>
        </translation>
    </message>
    <message>
        <source>Plan Anew</source>
        <translation>重新安排</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>正在寻找最短的排法…</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>更改</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) will change, from here on: %1. Results stay as they are. The new plan has %2.</source>
        <translation>
            <numerusform>从这里起将有 %Ln 场比赛变动：%1。赛果保持不变。新的安排：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The matches that will change</source>
        <translation>将要变动的比赛</translation>
    </message>
    <message>
        <source>From slot</source>
        <translation>起始时段</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Set %1 · %2</source>
        <translation>第 %1 套 · %2</translation>
    </message>
    <message>
        <source>Second tries, which do not count</source>
        <translation>第二次尝试（不计分）</translation>
    </message>
    <message>
        <source>Matchwork · The score counts first answers that were given before the solution was shown.</source>
        <translation>Matchwork · 只有在显示答案之前给出的第一次回答才计分。</translation>
    </message>
    <message>
        <source>%1, set %2</source>
        <translation>%1，第 %2 套</translation>
    </message>
    <message>
        <source>%1: **%2**</source>
        <translation>%1：**%2**</translation>
    </message>
    <message>
        <source>Solution: **%1**</source>
        <translation>解答：**%1**</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>threw the win away</source>
        <translation>错失胜局</translation>
    </message>
    <message numerus="yes">
        <source>move(s) played</source>
        <translation>
            <numerusform>步已走</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows above: %1. Below: %2.</source>
        <translation>上方箭头：%1。下方：%2。</translation>
    </message>
    <message>
        <source>Gold: from a Y to a Y, a mistake.</source>
        <translation>金色：从 Y 走到 Y，是失误。</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Give one schedule file, or - for standard input.</source>
        <translation>请指定一个赛程文件，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>The schedule and the names cannot both come from standard input.</source>
        <translation>赛程和名单不能都来自标准输入。</translation>
    </message>
    <message>
        <source>%1 The command check lists every fault.</source>
        <translation>%1check 命令会列出所有错误。</translation>
    </message>
    <message>
        <source>Find the faults and the figures of a schedule</source>
        <translation>找出赛程的错误并计算各项指标</translation>
    </message>
    <message>
        <source>matchwork-cli check FILE [OPTIONS]</source>
        <translation>matchwork-cli check 文件 [选项]</translation>
    </message>
    <message>
        <source>Add the remaining rounds to a started tournament</source>
        <translation>为已开始的循环赛补全剩余轮次</translation>
    </message>
    <message>
        <source>matchwork-cli complete FILE [--teams N | --names FILE] [OPTIONS]</source>
        <translation>matchwork-cli complete 文件 [--teams N | --names 文件] [选项]</translation>
    </message>
    <message>
        <source>The given rounds stay as they are, and as few as possible are added. Name all teams if some have not played yet. The exit code is 0 if the tournament ends on time, 1 if it cannot, and 3 if that is undecided.</source>
        <translation>已给出的轮次保持不变，并添加尽可能少的轮次。如果有队尚未出场，请列出所有队。能按时结束时退出码为 0，不能则为 1，未能判定则为 3。</translation>
    </message>
    <message>
        <source>%1 Correct it, or choose another --scoring.</source>
        <translation>%1 请改正，或另选 --scoring。</translation>
    </message>
    <message>
        <source>No results were found. A table needs the columns home_score and away_score, or result.</source>
        <translation>没有找到赛果。表格需要 home_score 和 away_score 两列，或 result 一列。</translation>
    </message>
    <message>
        <source>The points and tie-breaks (default: football, or as saved)</source>
        <translation>积分和同分规则（默认：football，或按保存的设置）</translation>
    </message>
    <message>
        <source>For a win, a draw and a loss</source>
        <translation>胜、平、负各得多少分</translation>
    </message>
    <message>
        <source>Rank the teams by their results</source>
        <translation>按赛果给队伍排名</translation>
    </message>
    <message>
        <source>matchwork-cli standings FILE [OPTIONS]</source>
        <translation>matchwork-cli standings 文件 [选项]</translation>
    </message>
    <message>
        <source>The file is a saved tournament, or a schedule with the columns home_score and away_score, or one like 2-1.</source>
        <translation>文件是保存的赛事，或带有 home_score 和 away_score 两列（或形如 2-1 的一列）的赛程。</translation>
    </message>
    <message>
        <source>Add no match for this team; may be given again</source>
        <translation>不再为该队添加比赛；可多次给出</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The standings go into a .pdf, .xlsx, .csv or .matchwork file, and “%1” is none.</source>
        <translation>积分榜只能写入 .pdf、.xlsx、.csv 或 .matchwork 文件，而“%1”不是。</translation>
    </message>
    <message>
        <source>The file is a saved tournament, or CSV or .xlsx with a match in each row: round, home and away. The exit code is 1 if it has faults.</source>
        <translation>文件可以是已保存的赛事，也可以是每行一场比赛（轮次、主队、客队）的 CSV 或 .xlsx。若有错误，退出码为 1。</translation>
    </message>
</context>
<context>
    <name>Roles</name>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主队</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>客队</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>赛果</translation>
    </message>
    <message>
        <source>Home score</source>
        <translation>主队得分</translation>
    </message>
    <message>
        <source>Away score</source>
        <translation>客队得分</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Both teams</source>
        <translation>双方队伍</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>First part</source>
        <translation>前一部分</translation>
    </message>
    <message>
        <source>Last part</source>
        <translation>后一部分</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Home/away</source>
        <translation>主/客</translation>
    </message>
</context>
<context>
    <name>RoundList</name>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>rest: %1</source>
        <translation>轮空：%1</translation>
    </message>
</context>
<context>
    <name>RoundNotes</name>
    <message>
        <source>Off on %1</source>
        <comment>a holiday</comment>
        <translation>%1 休息</translation>
    </message>
    <message>
        <source>Off from %1 to %2</source>
        <comment>holidays</comment>
        <translation>%1 至 %2 休息</translation>
    </message>
    <message>
        <source>%1: postponed</source>
        <translation>%1：延期</translation>
    </message>
    <message>
        <source>%1: no date yet</source>
        <translation>%1：日期待定</translation>
    </message>
    <message>
        <source>%1: postponed to %2</source>
        <translation>%1：延期至 %2</translation>
    </message>
    <message>
        <source>%1: on %2</source>
        <comment>a match, its day</comment>
        <translation>%1：%2 进行</translation>
    </message>
    <message>
        <source>Return leg</source>
        <translation>第二循环</translation>
    </message>
    <message>
        <source>Leg %1</source>
        <translation>第 %1 循环</translation>
    </message>
    <message>
        <source>White is on the left.</source>
        <translation>白方在左。</translation>
    </message>
    <message>
        <source>The home team is on the left.</source>
        <translation>主队在左。</translation>
    </message>
    <message>
        <source>Version of %1</source>
        <translation>%1版</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more to be scheduled</source>
        <translation>
            <numerusform>还有 %Ln 场待安排</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundPages</name>
    <message>
        <source>continued</source>
        <translation>续</translation>
    </message>
</context>
<context>
    <name>RoundQuestions</name>
    <message>
        <source>The edge **%1** gets this color last.</source>
        <translation>边 **%1** 最后才着这种颜色。</translation>
    </message>
    <message>
        <source>The parallels come first, and leave just that corner for the center.</source>
        <translation>先给平行线着色，恰好剩下那个顶点与中心相连。</translation>
    </message>
    <message>
        <source>**%1** is parallel to side %2.</source>
        <translation>**%1** 与边 %2 平行。</translation>
    </message>
    <message>
        <source>Parallels never share a corner, so they all get this color.</source>
        <translation>平行线没有公共顶点，所以都着这种颜色。</translation>
    </message>
    <message>
        <source>Which edge gets this color too?</source>
        <translation>还有哪条边着这种颜色？</translation>
    </message>
    <message>
        <source>This color goes to the edges **parallel to side %1**.</source>
        <translation>这种颜色属于**与边 %1 平行**的边。</translation>
    </message>
    <message>
        <source>With %1, **team %2 would play twice** in this round.</source>
        <translation>如果选 %1，**%2 队在这一轮就要赛两场**。</translation>
    </message>
    <message>
        <source>%1 is already played in round %2.</source>
        <translation>%1 已排在第 %2 轮。</translation>
    </message>
    <message>
        <source>%1 would fit now, but round %2 needs it.</source>
        <translation>%1 现在排得下，但第 %2 轮需要它。</translation>
    </message>
    <message>
        <source>Only **team %1**, opposite side %2, has no edge of this color.</source>
        <translation>只有正对着边 %2 的 **%1 队**还没有这种颜色的边。</translation>
    </message>
    <message>
        <source>Every other corner has its match.</source>
        <translation>其他顶点都有比赛了。</translation>
    </message>
    <message>
        <source>Team %1 **already plays team %2** in this round.</source>
        <translation>%1 队在这一轮**已经对阵 %2 队**。</translation>
    </message>
    <message>
        <source>Who is left for the center?</source>
        <translation>剩下谁与中心比赛？</translation>
    </message>
    <message>
        <source>Who is left to rest?</source>
        <translation>剩下谁轮空？</translation>
    </message>
    <message>
        <source>**Team %1**</source>
        <translation>**%1 队**</translation>
    </message>
</context>
<context>
    <name>RoundTask</name>
    <message>
        <source>Teams **%1 and %2** have already met, in round %3.</source>
        <translation>**%1 队和 %2 队**已在第 %3 轮交手。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>你的一轮</translation>
    </message>
    <message>
        <source>A right round</source>
        <translation>正确的一轮</translation>
    </message>
    <message>
        <source>The rounds so far: %1.</source>
        <translation>已赛各轮：%1。</translation>
    </message>
</context>
<context>
    <name>RowQuestion</name>
    <message>
        <source>Does the player to move win a row of %1?</source>
        <translation>一排 %1 颗时，轮到的一方能赢吗？</translation>
    </message>
    <message>
        <source>What is G(%1)?</source>
        <translation>G(%1) 是多少？</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is %2: **G(%1) = %2**.</source>
        <translation>任何走法都到不了的最小值是 %2：**G(%1) = %2**。</translation>
    </message>
    <message>
        <source>No move reaches %1.</source>
        <translation>没有走法能到达 %1。</translation>
    </message>
    <message>
        <source>A move reaches %1: it takes %2 and leaves **%3**.</source>
        <translation>有一种走法能到达 %1：取 %2 颗，留下 **%3**。</translation>
    </message>
    <message>
        <source>No move reaches %1, but a smaller value is missing too.</source>
        <translation>没有走法能到达 %1，但还缺一个更小的值。</translation>
    </message>
    <message>
        <source>Every move leaves a win, so a row of %1 is an **N**.</source>
        <translation>每种走法都留下必胜局面，所以一排 %1 颗是 **N**。</translation>
    </message>
    <message>
        <source>Those wins go to whoever moves next: your opponent.</source>
        <translation>这些胜局属于接着走的一方，也就是你的对手。</translation>
    </message>
    <message>
        <source>Take %1 and leave **%2**: your opponent loses.</source>
        <translation>取 %1 颗，留下 **%2**：对手必败。</translation>
    </message>
    <message>
        <source>One such move is enough, so a row of %1 is a **Y**.</source>
        <translation>有一种这样的走法就够了，所以一排 %1 颗是 **Y**。</translation>
    </message>
    <message>
        <source>No move is possible in a row of %1.</source>
        <translation>一排 %1 颗时无步可走。</translation>
    </message>
    <message>
        <source>Your opponent moved last and loses, so it is a **Y**.</source>
        <translation>对手走了最后一步而输掉，所以这是 **Y**。</translation>
    </message>
</context>
<context>
    <name>RowsActivity</name>
    <message>
        <source>Give each row a number, from the rows that it can split into.</source>
        <translation>根据一排能分成哪些更短的排，给它算出一个数。</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石子数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stone(s)</source>
        <translation>
            <numerusform>%Ln 颗石子</numerusform>
        </translation>
    </message>
    <message>
        <source>Working out the table…</source>
        <translation>正在计算表格…</translation>
    </message>
    <message>
        <source>Stopped. Fewer stones will be quicker.</source>
        <translation>已停止。石子少一些会更快。</translation>
    </message>
    <message>
        <source>The search reached its limit after row %1. Longer rows are undecided.</source>
        <translation>搜索算完长度 %1 后达到上限。更长的排未能判定。</translation>
    </message>
    <message>
        <source>Looking for a period…</source>
        <translation>正在寻找周期…</translation>
    </message>
    <message>
        <source>Table of rows</source>
        <translation>石子排表</translation>
    </message>
</context>
<context>
    <name>RowsCode</name>
    <message>
        <source>for all rows a, b left</source>
        <translation>for 每种剩余 a、b</translation>
    </message>
    <message>
        <source>mark G(a) xor G(b)</source>
        <translation>标记 G(a) xor G(b)</translation>
    </message>
    <message>
        <source>G(n) ← least unmarked</source>
        <translation>G(n) ← 未标记的最小值</translation>
    </message>
    <message>
        <source>solve a and b</source>
        <translation>求解 a 和 b</translation>
    </message>
    <message>
        <source>W(n) ← any of them loses</source>
        <translation>W(n) ← 其中是否有必败的</translation>
    </message>
    <message>
        <source>marked: %1</source>
        <translation>已标记：%1</translation>
    </message>
</context>
<context>
    <name>RowsLayout</name>
    <message>
        <source>From row %1 on, **G(n + %2) = G(n)**</source>
        <translation>从长度 %1 起，**G(n + %2) = G(n)**</translation>
    </message>
    <message>
        <source>Values reached</source>
        <translation>能到达的值</translation>
    </message>
    <message>
        <source>smallest missing: **%1**</source>
        <translation>缺少的最小值：**%1**</translation>
    </message>
</context>
<context>
    <name>RowsWords</name>
    <message>
        <source>nothing</source>
        <translation>空局面</translation>
    </message>
    <message>
        <source>A move can split a row in two, so Y and N are not enough: each row gets a **value**.</source>
        <translation>一步可能把一排分成两排，只用 Y 和 N 就不够了：每排要有一个 **SG 值**。</translation>
    </message>
    <message>
        <source>Several rows lose exactly when the XOR of their values is 0.</source>
        <translation>几排合起来必败，当且仅当它们的 SG 值异或为 0。</translation>
    </message>
    <message>
        <source>When last loses, the XOR of values can give the wrong answer.</source>
        <translation>取最后者负时，SG 值的异或可能给出错误答案。</translation>
    </message>
    <message>
        <source>This table holds the **true outcome** of each single row.</source>
        <translation>这张表记录单独一排的**真实胜负**。</translation>
    </message>
    <message>
        <source>An empty row allows no move, so it loses: its value G(0) is **0**.</source>
        <translation>空排无步可走，所以必败：它的 SG 值 G(0) 是 **0**。</translation>
    </message>
    <message>
        <source>With no stones left, your opponent took the last one: the empty row **wins**.</source>
        <translation>没有石子了，说明对手取了最后一颗：空排**必胜**。</translation>
    </message>
    <message numerus="yes">
        <source>What is the value of a row of **%n** stone(s)?</source>
        <translation>
            <numerusform>一排 **%n** 颗石子的 SG 值是多少？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Does a row of **%n** stone(s) win?</source>
        <translation>
            <numerusform>一排 **%n** 颗石子是必胜的吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at everything that one move can leave of it.</source>
        <translation>看看走一步能留下的所有局面。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Yes</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>This rule allows no move in such a row.</source>
        <translation>按这种规则，这样的一排无步可走。</translation>
    </message>
    <message numerus="yes">
        <source>There are **%n different move(s)**, counting mirror images once.</source>
        <translation>
            <numerusform>共有 **%n 种不同的走法**，互为镜像的只算一种。</numerusform>
        </translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from Sibert and Conway’s theorem.</source>
        <translation>一排的胜负可以查表，两排的胜负由 Sibert–Conway 定理给出。</translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from searching every line of play.</source>
        <translation>一排的胜负可以查表，两排的胜负靠搜索所有走法得出。</translation>
    </message>
    <message>
        <source>Each leaves at most one row, whose value is in the table.</source>
        <translation>每种走法最多留下一排，它的 SG 值可以查表。</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is %2, so **G(%1) = %2**.</source>
        <translation>任何走法都到不了的最小值是 %2，所以 **G(%1) = %2**。</translation>
    </message>
    <message>
        <source>No move reaches 0, so this row loses.</source>
        <translation>没有走法能到达 0，所以这一排必败。</translation>
    </message>
    <message>
        <source>Some move reaches 0, so this row wins.</source>
        <translation>有走法能到达 0，所以这一排必胜。</translation>
    </message>
    <message>
        <source>Nobody can move, so your opponent made the last move: this row **wins**.</source>
        <translation>无步可走，说明对手走了最后一步：这一排**必胜**。</translation>
    </message>
    <message>
        <source>Every move leaves a winning position, so a row of %1 **loses**.</source>
        <translation>每种走法都留下必胜局面，所以一排 %1 颗**必败**。</translation>
    </message>
    <message>
        <source>Taking %1 can leave **%2**, and from there your opponent loses. So a row of %3 **wins**.</source>
        <translation>取 %1 颗可以留下 **%2**，此时对手必败。所以一排 %3 颗**必胜**。</translation>
    </message>
    <message>
        <source>Of the rows from 1 to %1, **every one wins**.</source>
        <translation>长度从 1 到 %1 的排**全都必胜**。</translation>
    </message>
    <message>
        <source>Of the rows from 1 to %1, these lose: **%2**.</source>
        <translation>长度从 1 到 %1 的排中，必败的有：**%2**。</translation>
    </message>
    <message>
        <source>No period has been proved here, so this says nothing about longer rows.</source>
        <translation>这里尚未证明周期，所以不能据此推断更长的排。</translation>
    </message>
    <message>
        <source>Computed further, the values provably **repeat every %1 from row %2** on.</source>
        <translation>继续算下去可以证明，SG 值**从长度 %2 起以 %1 为周期**。</translation>
    </message>
    <message>
        <source>By Sibert and Conway’s theorem, **every row from %1 on wins**.</source>
        <translation>根据 Sibert–Conway 定理，**从长度 %1 起每一排都必胜**。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>two rows of stones</comment>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>G(n) is the value of a row of n stones:
**the smallest value that no move reaches**</source>
        <translation>G(n) 是一排 n 颗石子的值：
**任何一步都到不了的最小值**</translation>
    </message>
    <message>
        <source>Two rows count as the XOR of their values. Which value is the smallest that is missing?</source>
        <translation>两排的值是各自值的异或。没有出现的最小值是多少？</translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from their classes in the misère quotient.</source>
        <translation>一排的胜负在表中。两排的胜负来自它们在反常商中的类。</translation>
    </message>
    <message>
        <source>Computed further, the outcomes provably **repeat every %1 from row %2** on.</source>
        <translation>继续算下去可以证明，胜负**从长度 %2 起以 %1 为周期**。</translation>
    </message>
    <message>
        <source>These classes are proved only for rows up to %1. Longer ones may need more.</source>
        <translation>这些类只对长度不超过 %1 的排得到了证明。更长的排可能需要更多的类。</translation>
    </message>
    <message>
        <source>The classes provably repeat every %1 from row %2 on, which **solves every position**.</source>
        <translation>可以证明，类从长度 %2 起以 %1 为周期，这就**解决了所有局面**。</translation>
    </message>
    <message>
        <source>W(n) says whether a row of n stones wins:
**Yes if it has no move, or one to a losing position**</source>
        <translation>W(n) 表示一排 n 颗石子是否必胜：
**无步可走，或有一步能留下必败局面，就是必胜**</translation>
    </message>
    <message>
        <source>**Each row has a class**; dark ones lose. The misère quotient says how they combine.</source>
        <translation>**每一排都属于一个类**，深色的必败。反常商给出它们如何组合。</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>loses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>火柴数</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>可取</translation>
    </message>
    <message>
        <source>How many sticks a move may take, like 1-3 or 1,3,4</source>
        <translation>每步可取的火柴根数，如 1-3 或 1,3,4</translation>
    </message>
    <message>
        <source>Last stick</source>
        <translation>取最后一根</translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation>Kayles</translation>
    </message>
    <message>
        <source>Dawson’s Kayles</source>
        <translation>道森 Kayles</translation>
    </message>
    <message>
        <source>Dawson’s chess</source>
        <translation>道森棋</translation>
    </message>
    <message>
        <source>Last stone</source>
        <translation>取最后一颗</translation>
    </message>
    <message>
        <source>Give at least one row that is not empty, like 3,4,5.</source>
        <translation>请至少给出一个非空的排，如 3,4,5。</translation>
    </message>
    <message>
        <source>The length of each row, like 3,4,5</source>
        <translation>每排的长度，如 3,4,5</translation>
    </message>
    <message>
        <source>Rule code</source>
        <translation>规则代码</translation>
    </message>
    <message>
        <source>An octal code: 0.77 allows 1 stone or 2 adjacent ones anywhere. Digit k says what may remain of a row after taking k stones: add 1 for nothing, 2 for one row and 4 for two rows</source>
        <translation>八进制代码：0.77 表示可在任意位置取 1 颗或相邻的 2 颗石子。第 k 位表示取走 k 颗后一排可以剩下什么：不剩加 1，剩一排加 2，剩两排加 4</translation>
    </message>
    <message>
        <source>Row lengths</source>
        <translation>各排长度</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>“%1” is not a set of moves. Write it like 1-3 or 1,3,4.</source>
        <translation>“%1”不是走法集合。请写成 1-3 或 1,3,4 这样的形式。</translation>
    </message>
    <message>
        <source>A move must take at least 1 stick, so 0 cannot be among the moves.</source>
        <translation>每步至少要取 1 根，所以走法中不能有 0。</translation>
    </message>
    <message>
        <source>The range %1-%2 runs backward. Write %2-%1.</source>
        <translation>范围 %1-%2 写反了。请写成 %2-%1。</translation>
    </message>
    <message>
        <source>The set of moves is empty. Give at least one, like 1-3 or 1,3,4.</source>
        <translation>走法集合为空。请至少给出一种，如 1-3 或 1,3,4。</translation>
    </message>
    <message>
        <source>“%1” has too large a move: the limit is %2, except for 1 to K on the command line.</source>
        <translation>“%1”中有的走法取得太多：上限是 %2，命令行中的 1 至 K 除外。</translation>
    </message>
    <message numerus="yes">
        <source>Take exactly %n stick(s).</source>
        <translation>
            <numerusform>每次恰好取 %n 根火柴。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take 1 to %1 sticks.</source>
        <translation>每次取 1 至 %1 根火柴。</translation>
    </message>
    <message>
        <source>Take %1 sticks.</source>
        <translation>每次取 %1 根火柴。</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>走最后一步者胜。</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>走最后一步者负。</translation>
    </message>
    <message>
        <source>Whoever takes the last stick wins.</source>
        <translation>取最后一根者胜。</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses.</source>
        <translation>取最后一根者负。</translation>
    </message>
    <message>
        <source>“%1” has an 8 or a 9, but an octal code has only the digits 0 to 7.</source>
        <translation>“%1”含有 8 或 9，而八进制代码只能用数字 0 至 7。</translation>
    </message>
    <message>
        <source>“%1” allows no move at all. At least one digit must be above 0.</source>
        <translation>“%1”不允许任何走法。至少要有一位大于 0。</translation>
    </message>
    <message>
        <source>“%1” is too long: the limit is %2 digits.</source>
        <translation>“%1”太长：最多 %2 位数字。</translation>
    </message>
    <message>
        <source>“%1” is not an octal code. It starts with “0.”, like 0.77 or 0.137.</source>
        <translation>“%1”不是八进制代码。代码以“0.”开头，如 0.77 或 0.137。</translation>
    </message>
    <message>
        <source>Take 1 stone or 2 adjacent ones. Whoever takes the last stone wins.</source>
        <translation>每次取 1 颗或相邻的 2 颗石子。取最后一颗者胜。</translation>
    </message>
    <message>
        <source>Take 1 stone or 2 adjacent ones. Whoever takes the last stone loses.</source>
        <translation>每次取 1 颗或相邻的 2 颗石子。取最后一颗者负。</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>每次取%1。</translation>
    </message>
    <message>
        <source>Take adjacent stones as the code %1 allows.</source>
        <translation>按代码 %1 的规定取相邻的石子。</translation>
    </message>
    <message>
        <source>Dawson’s Kayles: take exactly 2 adjacent stones.</source>
        <translation>道森 Kayles：每次恰好取相邻的 2 颗石子。</translation>
    </message>
    <message>
        <source>Dawson’s chess: take a stone with its neighbors.</source>
        <translation>道森棋：每次取一颗石子，连同与它相邻的石子。</translation>
    </message>
    <message>
        <source>a whole row of %1</source>
        <translation>恰为一整排的 %1 颗</translation>
    </message>
    <message>
        <source>%1 off the end of a longer row</source>
        <translation>较长一排末端的 %1 颗</translation>
    </message>
    <message>
        <source>%1 off the end of a row</source>
        <translation>一排末端的 %1 颗</translation>
    </message>
    <message>
        <source>%1 from inside a row</source>
        <translation>一排内部的 %1 颗</translation>
    </message>
    <message>
        <source>%1 from inside a row, or as a whole row</source>
        <translation>一排内部或恰为一整排的 %1 颗</translation>
    </message>
    <message>
        <source>%1 from a longer row</source>
        <translation>较长一排中的 %1 颗</translation>
    </message>
    <message>
        <source>%1 from anywhere</source>
        <translation>任意位置的 %1 颗</translation>
    </message>
    <message>
        <source>Take any number of sticks from one row. Whoever takes the last stick wins.</source>
        <translation>每次从一排中取任意根火柴。取最后一根者胜。</translation>
    </message>
    <message>
        <source>Take any number of sticks from one row. Whoever takes the last stick loses.</source>
        <translation>每次从一排中取任意根火柴。取最后一根者负。</translation>
    </message>
    <message>
        <source>Take %1. Or take %2.</source>
        <translation>每次取%1；或者取%2。</translation>
    </message>
</context>
<context>
    <name>SafeFile</name>
    <message>
        <source>The file needs a name.</source>
        <translation>需要文件名。</translation>
    </message>
    <message>
        <source>“%1” is a folder. Give the name of a file.</source>
        <translation>“%1”是文件夹。请指定文件名。</translation>
    </message>
    <message>
        <source>“%1” is not a regular file. Choose another name.</source>
        <translation>“%1”不是普通文件。请换一个文件名。</translation>
    </message>
    <message>
        <source>“%1” is read-only. Choose another name.</source>
        <translation>“%1”是只读文件。请换一个文件名。</translation>
    </message>
    <message>
        <source>“%1” was not saved, because the folder “%2” does not exist.</source>
        <translation>“%1”未保存，因为文件夹“%2”不存在。</translation>
    </message>
    <message>
        <source>“%1” was not saved, because the folder “%2” cannot be written to. Choose another folder.</source>
        <translation>“%1”未保存，因为无法写入文件夹“%2”。请换一个文件夹。</translation>
    </message>
    <message>
        <source>“%1” could not be created (%2).</source>
        <translation>无法创建“%1”（%2）。</translation>
    </message>
    <message>
        <source>“%1” was not saved (%2). The disk may be full, or the file too large for it.</source>
        <translation>“%1”未保存（%2）。可能是磁盘已满，或文件太大。</translation>
    </message>
    <message>
        <source>“%1” was not saved (%2). If it is open in another program, close it there.</source>
        <translation>“%1”未保存（%2）。如果它已在其他程序中打开，请先关闭。</translation>
    </message>
    <message>
        <source>Canceled. Nothing was written.</source>
        <translation>已取消，未写入任何内容。</translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message>
        <source>“%1” is not a match between two of the teams.</source>
        <translation>“%1”不是两个参赛队之间的比赛。</translation>
    </message>
    <message>
        <source>It does not fit the rounds.</source>
        <translation>它与各轮不符。</translation>
    </message>
    <message>
        <source>The limit is %1 characters.</source>
        <translation>最多 %1 个字符。</translation>
    </message>
    <message>
        <source>It is damaged: its teams or its rounds are missing.</source>
        <translation>文件已损坏：缺少参赛队或轮次。</translation>
    </message>
    <message>
        <source>They are not a schedule for these teams.</source>
        <translation>它们不是这些队的赛程。</translation>
    </message>
    <message>
        <source>There are too many matches: the limit is %L1.</source>
        <translation>比赛太多：最多 %L1 场。</translation>
    </message>
    <message>
        <source>Each team needs one of its own.</source>
        <translation>每支队伍都需要一个不同的值。</translation>
    </message>
    <message>
        <source>It must be a UUID.</source>
        <translation>必须是 UUID。</translation>
    </message>
</context>
<context>
    <name>SavedPlay</name>
    <message>
        <source>“%1” is not one of the teams.</source>
        <translation>“%1”不是参赛队之一。</translation>
    </message>
    <message>
        <source>It needs fixed rounds, which have no recipe.</source>
        <translation>它需要固定的轮次，而固定的轮次没有“recipe”。</translation>
    </message>
    <message>
        <source>It does not fit the rounds.</source>
        <translation>它与各轮不符。</translation>
    </message>
</context>
<context>
    <name>SceneFields</name>
    <message>
        <source>Beside a point that has no figure</source>
        <translation>没有插图的要点旁边显示</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A button to the tournament page</source>
        <translation>通往赛事页面的按钮</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>副标题</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>What the picture shows, for screen readers</source>
        <translation>图片的内容，供屏幕阅读器使用</translation>
    </message>
    <message>
        <source>Another picture…</source>
        <translation>换一张图片…</translation>
    </message>
    <message>
        <source>Settings and moves…</source>
        <translation>设置和走法…</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Only if a chapter begins here</source>
        <translation>仅在新章节由此开始时填写</translation>
    </message>
    <message>
        <source>Scenes with this name replay one game</source>
        <translation>使用此名称的场景重放同一局</translation>
    </message>
    <message>
        <source>The lesson’s title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>What it is about, in a sentence</source>
        <translation>用一句话说明内容</translation>
    </message>
    <message>
        <source>Practice offered at its end</source>
        <translation>结束时提供的练习</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>ScheduleExports</name>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>%1 Choose a first day under When and where.</source>
        <translation>%1 请在“时间和地点”中选择第一天。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>For</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Everyone, in one file</source>
        <translation>所有人，一个文件</translation>
    </message>
    <message>
        <source>Everyone, and a file for each beside it</source>
        <translation>所有人，另加每人一个文件</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>Export a workbook</source>
        <translation>导出工作簿</translation>
    </message>
    <message>
        <source>Export CSV anyway</source>
        <translation>仍然导出 CSV</translation>
    </message>
</context>
<context>
    <name>SchedulePages</name>
    <message numerus="yes">
        <source>The wall sheet takes %Ln page(s). On A3 it fits on one.</source>
        <translation>
            <numerusform>张贴页需要 %Ln 页。用 A3 纸一页即可。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The wall sheet takes %Ln page(s).</source>
        <translation>
            <numerusform>张贴页需要 %Ln 页。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scheduling</name>
    <message>
        <source>Give either --teams N or --names FILE.</source>
        <translation>请指定 --teams N 或 --names FILE。</translation>
    </message>
    <message>
        <source>This schedule has no FIDE swap, so --no-swap changes nothing.</source>
        <translation>这份赛程没有 FIDE 对调，所以 --no-swap 不起作用。</translation>
    </message>
    <message>
        <source>Berger is for chess; fair lowers carry-over, for up to %1 teams (default: polygon)</source>
        <translation>berger 用于国际象棋；fair 可降低延续效应，最多 %1 个队（默认：polygon）</translation>
    </message>
    <message>
        <source>Mirror a Berger table plainly, without the FIDE swap</source>
        <translation>直接镜像贝格尔表，不做 FIDE 对调</translation>
    </message>
    <message>
        <source>Draw lots for the team numbers</source>
        <translation>抽签决定各队编号</translation>
    </message>
    <message>
        <source>For the draw and the fair method (default: 1)</source>
        <translation>用于抽签和公平法（默认：1）</translation>
    </message>
    <message>
        <source>Make a round-robin schedule</source>
        <translation>编排循环赛赛程</translation>
    </message>
    <message>
        <source>matchwork-cli schedule --teams N | --names FILE [OPTIONS]</source>
        <translation>matchwork-cli schedule --teams N | --names 文件 [选项]</translation>
    </message>
    <message>
        <source>Everyone meets everyone, in the fewest rounds and with the fewest breaks.</source>
        <translation>每两队都交手，轮数最少，连续主客场也最少。</translation>
    </message>
    <message>
        <source>Give one .matchwork file.</source>
        <translation>请给出一个 .matchwork 文件。</translation>
    </message>
    <message>
        <source>Print or write a saved tournament</source>
        <translation>输出或写出已保存的赛事</translation>
    </message>
    <message>
        <source>matchwork-cli export FILE.matchwork [OPTIONS]</source>
        <translation>matchwork-cli export 文件.matchwork [选项]</translation>
    </message>
    <message>
        <source>It gives what schedule would. The title, the dates and the pages are those in the file, unless an option changes them.</source>
        <translation>输出与 schedule 相同。标题、日期和页面取自文件，除非用选项更改。</translation>
    </message>
    <message>
        <source>Sets the words and the scoring (default: league)</source>
        <translation>决定用词和计分法（默认：league）</translation>
    </message>
    <message>
        <source>Keep only the first N rounds</source>
        <translation>只保留前 N 轮</translation>
    </message>
    <message>
        <source>Like ground,Ann,Bo or home,Ann,3 or away,Ann,1 or meet,Ann,Bo,22; may be given again</source>
        <translation>如 ground,Ann,Bo、home,Ann,3、away,Ann,1 或 meet,Ann,Bo,22；可多次给出</translation>
    </message>
    <message>
        <source>WISH</source>
        <translation>要求</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>“%1” is not a score. Write it like 2:1 or ½:½, or w for the side that wins by a walkover.</source>
        <translation>“%1”不是比分。请写成 2:1 或 ½:½，或为不战而胜的一方写 w。</translation>
    </message>
    <message>
        <source>A game of chess cannot end %1. It ends 1–0, ½–½ or 0–1.</source>
        <translation>一盘棋不可能以 %1 结束，只能是 1–0、½–½ 或 0–1。</translation>
    </message>
    <message>
        <source>%1 has half points, which only the scoring of chess takes.</source>
        <translation>%1 含有半分，只有国际象棋计分法才允许。</translation>
    </message>
    <message>
        <source>A match of table tennis cannot end %1: it needs a winner.</source>
        <translation>乒乓球比赛不可能以 %1 结束：必须分出胜负。</translation>
    </message>
    <message>
        <source>“%1” is not the points for a win, a draw and a loss. Write them like 3,1,0 or 1,0.5,0.</source>
        <translation>“%1”不是胜、平、负的积分。请写成 3,1,0 或 1,0.5,0。</translation>
    </message>
    <message>
        <source>A win must give more points than a loss, and no fewer than a draw.</source>
        <translation>胜场积分必须高于负场，且不低于平局。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Sheet %1</source>
        <translation>第 %1 份</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>In a list with “or”, each choice is right.</source>
        <translation>用“或”列出的答案，任选一个都对。</translation>
    </message>
    <message>
        <source>Matchwork · set %1 · sheet %2</source>
        <translation>Matchwork · 第 %1 套 · 第 %2 份</translation>
    </message>
    <message>
        <source>Y or N?</source>
        <translation>Y 还是 N？</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>取法</translation>
    </message>
    <message>
        <source>no move wins</source>
        <translation>没有必胜走法</translation>
    </message>
    <message>
        <source>Room for your working</source>
        <translation>草稿区</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Due %1</source>
        <translation>截止：%1</translation>
    </message>
    <message>
        <source>N at %1</source>
        <translation>N 位于 %1</translation>
    </message>
</context>
<context>
    <name>SlidePlan</name>
    <message>
        <source>This lesson has no scenes yet.</source>
        <translation>这个课程还没有场景。</translation>
    </message>
    <message>
        <source>The lesson has too many steps: the limit is %L1.</source>
        <translation>课程的步骤太多：最多 %L1 步。</translation>
    </message>
</context>
<context>
    <name>SlipPages</name>
    <message>
        <source>Your own score goes in the left box.</source>
        <translation>自己的得分填在左边的格子里。</translation>
    </message>
    <message>
        <source>Postponed</source>
        <translation>延期</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>Rests</source>
        <translation>轮空</translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>The setting “%1” is wrong. %2</source>
        <translation>设置“%1”有误。%2</translation>
    </message>
    <message>
        <source>“%1” has no setting “%2”.</source>
        <translation>“%1”没有设置“%2”。</translation>
    </message>
    <message>
        <source>There is no activity “%1”.</source>
        <translation>没有活动“%1”。</translation>
    </message>
    <message>
        <source>Move %1 is against the rules.</source>
        <translation>第 %1 步不合规则。</translation>
    </message>
    <message>
        <source>With these settings, “%1” has no place “%2”.</source>
        <translation>在这些设置下，“%1”没有位置“%2”。</translation>
    </message>
</context>
<context>
    <name>SolutionOutput</name>
    <message>
        <source>With rows of %1, the player to move wins.</source>
        <translation>各排为 %1 时，轮到的一方必胜。</translation>
    </message>
    <message>
        <source>With rows of %1, the player to move loses.</source>
        <translation>各排为 %1 时，轮到的一方必败。</translation>
    </message>
    <message>
        <source>With a pile of %1, the player to move wins.</source>
        <translation>一堆 %1 根时，轮到的一方必胜。</translation>
    </message>
    <message>
        <source>With a pile of %1, the player to move loses.</source>
        <translation>一堆 %1 根时，轮到的一方必败。</translation>
    </message>
    <message>
        <source>With a row of %1, the player to move wins.</source>
        <translation>一排的长度为 %1 时，轮到的一方必胜。</translation>
    </message>
    <message>
        <source>With a row of %1, the player to move loses.</source>
        <translation>一排的长度为 %1 时，轮到的一方必败。</translation>
    </message>
    <message>
        <source>Take %1, leaving nothing.</source>
        <translation>取 %1，全部取光。</translation>
    </message>
    <message>
        <source>Take %1, leaving %2.</source>
        <translation>取 %1，剩 %2。</translation>
    </message>
    <message>
        <source>Row %1: take %2 of %3, which empties the row.</source>
        <translation>第 %1 排：从 %3 中取 %2，取光这一排。</translation>
    </message>
    <message>
        <source>Row %1: take %2 of %3, leaving %4.</source>
        <translation>第 %1 排：从 %3 中取 %2，剩 %4。</translation>
    </message>
    <message>
        <source>Winning moves, with mirror images listed once:</source>
        <translation>必胜走法（互为镜像的只列一种）：</translation>
    </message>
    <message>
        <source>Winning moves:</source>
        <translation>必胜走法：</translation>
    </message>
    <message>
        <source>These are the first %1; there are more.</source>
        <translation>这只是前 %1 种，还有更多。</translation>
    </message>
    <message>
        <source>Long numbers are shortened here; --json gives every digit.</source>
        <translation>较长的数在这里已缩写；--json 会给出全部数位。</translation>
    </message>
    <message>
        <source>With piles of %1, the player to move wins.</source>
        <translation>各堆为 %1 时，轮到的一方必胜。</translation>
    </message>
    <message>
        <source>With piles of %1, the player to move loses.</source>
        <translation>各堆为 %1 时，轮到的一方必败。</translation>
    </message>
    <message>
        <source>Pile %1: take %2 of %3, leaving %4.</source>
        <translation>第 %1 堆：从 %3 根中取 %2 根，剩 %4 根。</translation>
    </message>
</context>
<context>
    <name>Solving</name>
    <message>
        <source>Give the size of each row, like 3 4 5.</source>
        <translation>请给出每排的长度，如 3 4 5。</translation>
    </message>
    <message>
        <source>There are too many rows: the limit is %1.</source>
        <translation>排数太多：上限是 %1。</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: a comma could separate rows or group digits. Write rows with spaces, like 3 4 5, and a long row like 1000 or 1_000.</source>
        <translation>“%1”有歧义：逗号既可能分隔各排，也可能是千位分隔符。各排请用空格分隔，如 3 4 5；较长的一排请写成 1000 或 1_000。</translation>
    </message>
    <message>
        <source>The position is undecided.</source>
        <translation>这个局面未能判定。</translation>
    </message>
    <message>
        <source>Say who wins a position, why, and with which moves</source>
        <translation>判断局面的胜负，并给出理由和走法</translation>
    </message>
    <message>
        <source>Says whether the player to move can force a win, and lists up to %1 winning moves.
A pile, a row or the K of --take 1-K may have %2 digits, and a position %3 rows.</source>
        <translation>判断轮到的一方能否确保获胜，并列出最多 %1 种必胜走法。
一堆、一排的数量或 --take 1-K 中的 K 最多可有 %2 位，一个局面最多可有 %3 排。</translation>
    </message>
    <message>
        <source>Give a pile, like 18, or several, like 5 7 2.</source>
        <translation>请给出一堆，如 18，或多堆，如 5 7 2。</translation>
    </message>
    <message>
        <source>matchwork-cli solve matchsticks N... | nim N... | stones N... [OPTIONS]</source>
        <translation>matchwork-cli solve matchsticks N... | nim N... | stones N... [选项]</translation>
    </message>
</context>
<context>
    <name>StandingsPages</name>
    <message>
        <source>Equal points were decided by the tie-breaks of the scoring.</source>
        <translation>积分相同时，按计分方式的规则决定名次。</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>积分榜</translation>
    </message>
    <message>
        <source>Results so far: %L1 of %L2</source>
        <translation>已有结果：%L1 场，共 %L2 场</translation>
    </message>
    <message>
        <source>There is no result yet.</source>
        <translation>还没有比赛结果。</translation>
    </message>
</context>
<context>
    <name>StandingsText</name>
    <message>
        <source>Played</source>
        <translation>场次</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>SB</source>
        <comment>Sonneborn-Berger</comment>
        <translation>索伯分</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>in table tennis</comment>
        <translation>局数</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>进失球</translation>
    </message>
    <message>
        <source>%1 share rank %2.</source>
        <translation>%1 并列第 %2 名。</translation>
    </message>
    <message>
        <source>%1 is ahead of %2: %3.</source>
        <comment>the last is a tie-break</comment>
        <translation>%1 排在 %2 之前：%3。</translation>
    </message>
    <message>
        <source>difference of games</source>
        <translation>净胜局</translation>
    </message>
    <message>
        <source>goal difference</source>
        <translation>净胜球</translation>
    </message>
    <message>
        <source>games won</source>
        <translation>胜局数</translation>
    </message>
    <message>
        <source>goals scored</source>
        <translation>进球数</translation>
    </message>
    <message>
        <source>number of wins</source>
        <translation>胜场数</translation>
    </message>
    <message>
        <source>Sonneborn-Berger</source>
        <translation>索伯分</translation>
    </message>
    <message>
        <source>direct encounter</source>
        <translation>直胜</translation>
    </message>
    <message>
        <source>points among the tied</source>
        <translation>相互间积分</translation>
    </message>
    <message>
        <source>difference among the tied</source>
        <translation>相互间净胜数</translation>
    </message>
    <message>
        <source>games among the tied</source>
        <translation>相互间胜局数</translation>
    </message>
    <message>
        <source>goals among the tied</source>
        <translation>相互间进球数</translation>
    </message>
    <message>
        <source>ratio of games among the tied</source>
        <translation>相互间胜负局比率</translation>
    </message>
    <message>
        <source>ratio of goals among the tied</source>
        <translation>相互间进失球比率</translation>
    </message>
    <message>
        <source>ratio of rallies among the tied</source>
        <translation>相互间得失分比率</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>足球</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>相互战绩优先</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>国际象棋</translation>
    </message>
    <message>
        <source>Table tennis</source>
        <translation>乒乓球</translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 已退出。</translation>
    </message>
</context>
<context>
    <name>StartTable</name>
    <message>
        <source>Start from the base cases</source>
        <translation>从基本情形开始</translation>
    </message>
    <message>
        <source>A pile without a move is a base case. The ending decides it.</source>
        <translation>无步可走的堆是基本情形，由胜负规则决定。</translation>
    </message>
    <message>
        <source>This time no cell is given. **Fill in the table from pile 0 to pile %1.**</source>
        <translation>这次没有给出任何一格。**请填写 0 到 %1 根的表。**</translation>
    </message>
    <message>
        <source>Below %1 sticks no move is left. The opponent moved last and lost, so these base cases are **Y**.</source>
        <translation>少于 %1 根时无步可走。对手走了最后一步而输，所以这些基本情形是 **Y**。</translation>
    </message>
    <message>
        <source>Below %1 sticks no move is left. The opponent moved last and won, so these base cases are **N**.</source>
        <translation>少于 %1 根时无步可走。对手走了最后一步而赢，所以这些基本情形是 **N**。</translation>
    </message>
    <message>
        <source>Write the recurrence</source>
        <translation>写出递推式</translation>
    </message>
    <message>
        <source>**%1** GS[i] is Y if the player to move wins with i sticks, and N if not. Write the recurrence, and fill in the table.</source>
        <translation>**%1**有 i 根时若轮到的一方必胜，GS[i] 为 Y，否则为 N。写出递推式，并填表。</translation>
    </message>
    <message>
        <source>GS[i] = %1 for i &lt; %2</source>
        <translation>i &lt; %2 时 GS[i] = %1</translation>
    </message>
    <message>
        <source>In which order, and why?</source>
        <translation>按什么顺序填？为什么？</translation>
    </message>
    <message>
        <source>Upward, since a cell reads only smaller piles</source>
        <translation>从小到大，因为每格只读更小的堆</translation>
    </message>
    <message>
        <source>Which cells does GS[%1] read?</source>
        <translation>GS[%1] 要读哪些格子？</translation>
    </message>
</context>
<context>
    <name>StoneMoveTask</name>
    <message>
        <source>Click the stones you take, or type their numbers. Press N if no move wins.</source>
        <translation>点击要取的石子，或输入编号。没有必胜走法就按 N。</translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>没有必胜走法</translation>
    </message>
    <message>
        <source>That leaves %1, an **N**: your opponent has no winning move.</source>
        <translation>剩下 %1，是 **N**：对手没有必胜走法。</translation>
    </message>
    <message>
        <source>That leaves %1, a **Y** for your opponent.</source>
        <translation>剩下 %1，留给对手的是 **Y**。</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>你的走法</translation>
    </message>
    <message>
        <source>What you leave</source>
        <translation>你留下的局面</translation>
    </message>
    <message>
        <source>Your opponent’s winning reply</source>
        <translation>对手的必胜应对</translation>
    </message>
    <message>
        <source>A move that wins</source>
        <translation>一种必胜走法</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>取法</translation>
    </message>
    <message>
        <source>The stones are numbered from 1 to %1.</source>
        <translation>石子编号为 1 至 %1。</translation>
    </message>
</context>
<context>
    <name>StonePosition</name>
    <message>
        <source>Facing %1 is an N: every move leaves the opponent a Y.</source>
        <translation>面对 %1 是 N：怎么走都给对手留下 Y。</translation>
    </message>
    <message>
        <source>Facing %1 is a Y: one move leaves %2, which is an N.</source>
        <translation>面对 %1 是 Y：有一步留下 %2，那是 N。</translation>
    </message>
    <message>
        <source>no stones</source>
        <translation>没有石子</translation>
    </message>
    <message>
        <source>a row of %1</source>
        <translation>%1 颗的一排</translation>
    </message>
    <message>
        <source>rows of %1</source>
        <translation>各有 %1 颗的几排</translation>
    </message>
</context>
<context>
    <name>StoneTopic</name>
    <message>
        <source>Gaps stay open. Write Y if the player to move can force a win, and N if not.</source>
        <translation>空位不会合拢。轮到的一方能确保获胜就写 Y，否则写 N。</translation>
    </message>
    <message>
        <source>A row of stones</source>
        <translation>一排石子</translation>
    </message>
    <message>
        <source>Practice: a row of stones</source>
        <translation>练习：一排石子</translation>
    </message>
</context>
<context>
    <name>StonesActivity</name>
    <message>
        <source>Take one stone or two neighbors. A mirror wins, until the ending changes.</source>
        <translation>取一颗或相邻的两颗石子。镜像策略能赢，除非改变胜负规则。</translation>
    </message>
    <message>
        <source>The stage holds %1 places, gaps included. The command line solves more.</source>
        <translation>这里最多显示 %1 个位置（含空位）。更大的局面可用命令行求解。</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>Row of stones</source>
        <translation>一排石子</translation>
    </message>
    <message>
        <source>stone %1</source>
        <translation>第 %1 颗</translation>
    </message>
    <message>
        <source>stones %1 and %2</source>
        <translation>第 %1、%2 颗</translation>
    </message>
    <message>
        <source>stones %1 to %2</source>
        <translation>第 %1 至 %2 颗</translation>
    </message>
    <message>
        <source>The mirror player takes the middle, **%1**, and leaves two equal halves.</source>
        <translation>镜像玩家取走正中间的**%1**，留下相等的两半。</translation>
    </message>
    <message>
        <source>The mirror player takes **%1**, the mirror image of your move.</source>
        <translation>镜像玩家取**%1**，正是你那一步的镜像。</translation>
    </message>
    <message>
        <source>The mirror player has no mirror image to play, and takes **%1**.</source>
        <translation>镜像玩家没有镜像可走，取了**%1**。</translation>
    </message>
    <message>
        <source>The position is undecided, so the computer takes **%1** with no guarantee.</source>
        <translation>局面未能判定，电脑取**%1**，但没有把握。</translation>
    </message>
    <message>
        <source>You take **%2**.</source>
        <translation>你取**%2**。</translation>
    </message>
    <message>
        <source>%1 takes **%2**.</source>
        <translation>%1取**%2**。</translation>
    </message>
    <message>
        <source>**Taking %1** would have won. Taking %2 did not.</source>
        <translation>**取%1**本可获胜，取%2则不行。</translation>
    </message>
    <message>
        <source>Mirroring gets you the last stone, and **here that loses**.</source>
        <translation>镜像策略会让你取到最后一颗，而**在这里这就输了**。</translation>
    </message>
    <message>
        <source>Instead of yours, the ringed move would have won. Step on, or back.</source>
        <translation>若改走圈出的那一步，本可获胜。请继续或后退。</translation>
    </message>
    <message>
        <source>Searching this position…</source>
        <translation>正在搜索这个局面…</translation>
    </message>
    <message>
        <source>This position is undecided: the search was stopped, or reached its limit.</source>
        <translation>这个局面未能判定：搜索已停止，或达到了上限。</translation>
    </message>
    <message>
        <source>The values XOR to **%1**, so the player to move wins, by bringing that to 0.</source>
        <translation>SG 值的异或为 **%1**，轮到的一方把它变成 0 就能获胜。</translation>
    </message>
    <message>
        <source>The values XOR to **0** and every move changes that, so the player to move loses.</source>
        <translation>SG 值的异或为 **0**，怎么走都会改变它，所以轮到的一方必败。</translation>
    </message>
    <message>
        <source>A search of every line of play shows that **the player to move wins**.</source>
        <translation>搜索所有走法可知，**轮到的一方必胜**。</translation>
    </message>
    <message>
        <source>A search of every line of play shows that **the player to move loses**.</source>
        <translation>搜索所有走法可知，**轮到的一方必败**。</translation>
    </message>
    <message>
        <source>**The player to move wins**: one of the exceptions to the other ending’s outcome.</source>
        <translation>**轮到的一方必胜**：这是例外，与另一种胜负规则下的结果相反。</translation>
    </message>
    <message>
        <source>**The player to move loses**: one of the exceptions to the other ending’s outcome.</source>
        <translation>**轮到的一方必败**：这是例外，与另一种胜负规则下的结果相反。</translation>
    </message>
    <message>
        <source>**The player to move wins**, as under the other ending.</source>
        <translation>**轮到的一方必胜**，与另一种胜负规则下相同。</translation>
    </message>
    <message>
        <source>**The player to move loses**, as under the other ending.</source>
        <translation>**轮到的一方必败**，与另一种胜负规则下相同。</translation>
    </message>
    <message>
        <source>**Take %1.**</source>
        <translation>**取%1。**</translation>
    </message>
    <message>
        <source>**No move wins** against perfect play.</source>
        <translation>对手不失误的话，**怎么走都赢不了**。</translation>
    </message>
    <message>
        <source>Press Enter to take **%1**, or Up and Down for another move.</source>
        <translation>按 Enter 取**%1**，或用上下方向键换一种走法。</translation>
    </message>
    <message>
        <source>Stones across a gap are not adjacent, so they cannot be taken together.</source>
        <translation>隔着空位的石子不相邻，不能一起取。</translation>
    </message>
    <message>
        <source>This rule does not allow taking **%1**.</source>
        <translation>这种规则不允许取**%1**。</translation>
    </message>
    <message>
        <source>It allows taking %1.</source>
        <translation>可以取%1。</translation>
    </message>
    <message numerus="yes">
        <source>No move here takes %n stone(s).</source>
        <translation>
            <numerusform>这里没有取 %n 颗石子的走法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Up and Down go through the moves, and Enter makes one.</source>
        <translation>用上下方向键选择走法，按 Enter 走出。</translation>
    </message>
    <message>
        <source>Click one stone, or drag over two. Up, Down and Enter work as well.</source>
        <translation>点击一颗石子，或拖过两颗。也可以用上下方向键和 Enter。</translation>
    </message>
    <message>
        <source>Click a stone, or drag over several. Up, Down and Enter work as well.</source>
        <translation>点击一颗石子，或拖过几颗。也可以用上下方向键和 Enter。</translation>
    </message>
    <message>
        <source>By the rows’ classes in the misère quotient, **the player to move wins**.</source>
        <translation>由各排在反常商中的类可知，**轮到的一方必胜**。</translation>
    </message>
    <message>
        <source>By the rows’ classes in the misère quotient, **the player to move loses**.</source>
        <translation>由各排在反常商中的类可知，**轮到的一方必败**。</translation>
    </message>
</context>
<context>
    <name>StonesLayout</name>
    <message>
        <source>Winning moves</source>
        <translation>必胜走法</translation>
    </message>
    <message numerus="yes">
        <source>stone(s) left</source>
        <translation>
            <numerusform>颗石子</numerusform>
        </translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>没有必胜走法</translation>
    </message>
    <message>
        <source>Each bar is a winning move</source>
        <translation>每条横线是一种必胜走法</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>SG 值 %1</translation>
    </message>
    <message>
        <source>threw the win away</source>
        <translation>错失胜局</translation>
    </message>
</context>
<context>
    <name>StoredImage</name>
    <message>
        <source>“%1” is not a picture that Matchwork can read. Save it as PNG, JPEG or SVG.</source>
        <translation>“%1”不是 Matchwork 能读取的图片。请将它存为 PNG、JPEG 或 SVG。</translation>
    </message>
    <message>
        <source>“%1” is too large. A picture may have %2 MB and %3 megapixels.</source>
        <translation>“%1”太大。图片最多可有 %2 MB、%3 百万像素。</translation>
    </message>
    <message>
        <source>The picture in “%1” is damaged.</source>
        <translation>“%1”中的图片已损坏。</translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy one first.</source>
        <translation>没有可粘贴的图片。请先复制一张。</translation>
    </message>
    <message>
        <source>It must be a PNG or JPEG picture of at most %L1 pixels a side.</source>
        <translation>它必须是每边最多 %L1 像素的 PNG 或 JPEG 图片。</translation>
    </message>
</context>
<context>
    <name>Strategy</name>
    <message>
        <source>last</source>
        <translation>最后</translation>
    </message>
    <message>
        <source>%1 left over</source>
        <translation>多出 %1 根</translation>
    </message>
    <message>
        <source>y, then %1 − y</source>
        <translation>先 y，后 %1 − y</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>先 %1，后 %2</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>%L1, the fewest possible</source>
        <translation>%L1，已是最少</translation>
    </message>
    <message>
        <source>%L1; the ideal is %L2</source>
        <translation>%L1；理想值为 %L2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%L1 for everyone</source>
        <translation>每队均为 %L1</translation>
    </message>
    <message>
        <source>%L1 or %L2 each</source>
        <translation>每队 %L1 或 %L2</translation>
    </message>
    <message>
        <source>%L1 to %L2 each</source>
        <translation>每队 %L1 至 %L2</translation>
    </message>
    <message>
        <source>%L1 or %L2, as even as can be</source>
        <translation>%L1 或 %L2，已最均衡</translation>
    </message>
    <message>
        <source>%L1 to %L2; at best %L3 each</source>
        <translation>%L1 至 %L2；最佳为每队 %L3</translation>
    </message>
    <message>
        <source>%L1 to %L2; at best %L3 or %L4</source>
        <translation>%L1 至 %L2；最佳为 %L3 或 %L4</translation>
    </message>
    <message>
        <source>%L1, the fewest if mirrored</source>
        <translation>%L1，镜像赛程中最少</translation>
    </message>
    <message>
        <source>%L1; mirrored legs need %L2</source>
        <translation>%L1；镜像赛程需要 %L2</translation>
    </message>
    <message>
        <source>%L1, the least possible</source>
        <translation>%L1，已是最低</translation>
    </message>
    <message>
        <source>%L1, the price of fewest breaks</source>
        <translation>%L1，连续主客场最少的代价</translation>
    </message>
    <message>
        <source>%L1, the worst; ideal is %L2</source>
        <translation>%L1，最差；理想值为 %L2</translation>
    </message>
    <message>
        <source>%L1; ideal %L2, worst %L3</source>
        <translation>%L1；理想 %L2，最差 %L3</translation>
    </message>
    <message>
        <source>%1 and %2 never meet.</source>
        <translation>%1 与 %2 从未交手。</translation>
    </message>
    <message>
        <source>%1 and %2 do not meet twice.</source>
        <translation>%1 与 %2 未交手两次。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 do not meet %n time(s).</source>
        <translation>
            <numerusform>%1 与 %2 未交手 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Nobody plays twice in a round.</source>
        <translation>每队每轮最多赛一场。</translation>
    </message>
    <message>
        <source>Rests</source>
        <translation>轮空</translation>
    </message>
    <message>
        <source>With an odd number of teams, one rests in each round.</source>
        <translation>队数为奇数时，每轮有一队轮空。</translation>
    </message>
    <message>
        <source>Home matches</source>
        <translation>主场数</translation>
    </message>
    <message>
        <source>In chess, the home team has White.</source>
        <translation>在国际象棋中，主队执白。</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>连续主客场</translation>
    </message>
    <message>
        <source>A break is two home matches running, or two away matches, for one team. Legs are mirrored if the second repeats the first with venues swapped.</source>
        <translation>连续主客场指一个队接连两个主场或接连两个客场。第二循环重复第一循环、只交换主客场的赛程，叫作镜像赛程。</translation>
    </message>
    <message>
        <source>Same venue</source>
        <translation>主客场连场</translation>
    </message>
    <message>
        <source>never twice running</source>
        <translation>从不连续两场</translation>
    </message>
    <message numerus="yes">
        <source>up to %Ln time(s) running</source>
        <translation>
            <numerusform>最多连续 %Ln 场</numerusform>
        </translation>
    </message>
    <message>
        <source>The most matches that a team plays running at home, or running away.</source>
        <translation>一个队连续打主场或连续打客场的最多场数。</translation>
    </message>
    <message>
        <source>Carry-over</source>
        <translation>延续效应</translation>
    </message>
    <message>
        <source>A team may profit from always meeting those that a strong team has just worn out. Carry-over is low when that is spread evenly. The fair method lowers it.</source>
        <translation>如果一个队总是遇上刚被强队消耗过的对手，就可能占到便宜。这种情况分布得越均匀，延续效应越低。公平法可以降低它。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s) found.</source>
        <translation>
            <numerusform>发现 %Ln 处错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>No faults: everyone meets everyone once.</source>
        <translation>没有错误：每两队交手一次。</translation>
    </message>
    <message>
        <source>No faults: everyone meets everyone at home and away.</source>
        <translation>没有错误：每两队主客场各交手一次。</translation>
    </message>
    <message numerus="yes">
        <source>No faults: everyone meets everyone %n time(s).</source>
        <translation>
            <numerusform>没有错误：每两队交手 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>A tournament needs from %L1 to %L2 teams.</source>
        <translation>循环赛需要 %L1 至 %L2 个队。</translation>
    </message>
    <message>
        <source>Round %1: a match names a team that is not in the tournament.</source>
        <translation>第 %1 轮：有一场比赛涉及未参赛的队。</translation>
    </message>
    <message>
        <source>Round %1: %2 plays against itself.</source>
        <translation>第 %1 轮：%2 与自己比赛。</translation>
    </message>
    <message>
        <source>Round %1: %2 plays more than once.</source>
        <translation>第 %1 轮：%2 赛了不止一场。</translation>
    </message>
    <message>
        <source>Round %1: %2 and %3 meet again, once too often.</source>
        <translation>第 %1 轮：%2 与 %3 再次交手，多了一次。</translation>
    </message>
    <message>
        <source>Round %1: %2 hosts %3 again; the venue should be swapped.</source>
        <translation>第 %1 轮：%2 再次主场对阵 %3；应交换主客场。</translation>
    </message>
    <message>
        <source>The search was stopped. This is the best that it had found.</source>
        <translation>搜索已停止。这是已找到的最佳结果。</translation>
    </message>
    <message>
        <source>With an odd number of teams the fair method can gain nothing: no schedule without breaks is known to have a lower carry-over. This is the polygon schedule.</source>
        <translation>队数为奇数时，公平法无法改进：已知的无连续主客场的赛程中，没有延续效应更低的。这里给出的是多边形法的赛程。</translation>
    </message>
    <message numerus="yes">
        <source>With %n team(s) the fair method can gain nothing: every schedule has the same carry-over. This is the polygon schedule.</source>
        <translation>
            <numerusform>只有 %n 个队时，公平法无法改进：所有赛程的延续效应都相同。这里给出的是多边形法的赛程。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is taken for a team. Leave it out if it stands for a rest: rests are planned automatically.</source>
        <translation>“%1”被视为一个队。如果它表示轮空，请删掉：轮空会自动安排。</translation>
    </message>
    <message>
        <source>Time slots</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>The matches of a slot are played at the same time.</source>
        <translation>同一时段的比赛同时进行。</translation>
    </message>
    <message>
        <source>Without a rest</source>
        <translation>连场</translation>
    </message>
    <message>
        <source>How often somebody plays in the slot right after a match.</source>
        <translation>一场比赛后紧接着又上场的次数。</translation>
    </message>
    <message>
        <source>%1 can use only %2 at a time.</source>
        <comment>13 players can use only 6 tables</comment>
        <translation>%1同时只能使用 %2。</translation>
    </message>
    <message>
        <source>Not everybody can play at once, so the order of the matches follows the rests and not the method.</source>
        <translation>不能所有人同时比赛，所以比赛顺序按休息安排，而不按所选方法。</translation>
    </message>
    <message>
        <source>Nobody plays twice running.</source>
        <translation>没有人连续上场。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>15 matches in 5 rounds</comment>
        <translation>%2，共 %1</translation>
    </message>
    <message>
        <source>%1 on %2, ending at %3</source>
        <comment>78 matches on 3 tables, ending at 18:20</comment>
        <translation>%1，%2，%3 结束</translation>
    </message>
    <message>
        <source>%1 on %2, ending on %3</source>
        <comment>78 matches on 3 tables, ending on a later day</comment>
        <translation>%1，%2，于 %3 结束</translation>
    </message>
    <message>
        <source>Everyone has met everyone after %1, so there are no more.</source>
        <comment>after 5 rounds</comment>
        <translation>%1之后所有人都已相遇，所以没有更多轮次。</translation>
    </message>
    <message>
        <source>No faults.</source>
        <translation>没有错误。</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>Same color</source>
        <translation>同色连续</translation>
    </message>
    <message numerus="yes">
        <source>Some play twice running, each up to %n time(s).</source>
        <translation>
            <numerusform>有人连续比赛，每人最多 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing twice running: %1.</source>
        <translation>连续比赛：%1。</translation>
    </message>
</context>
<context>
    <name>SummaryWords</name>
    <message>
        <source>Some questions are still open.</source>
        <translation>还有题目没有回答。</translation>
    </message>
    <message numerus="yes">
        <source>%n idea(s) to revisit</source>
        <translation>
            <numerusform>有 %n 个要点需要复习</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to revisit. Well done!</source>
        <translation>没有需要复习的。真棒！</translation>
    </message>
    <message>
        <source>Revisit</source>
        <translation>复习</translation>
    </message>
    <message>
        <source>2nd try</source>
        <translation>第二次</translation>
    </message>
</context>
<context>
    <name>Suspicions</name>
    <message>
        <source>Round %1: is “%2” a misspelling of “%3”?</source>
        <translation>第 %1 轮：“%2”是否为“%3”的笔误？</translation>
    </message>
    <message>
        <source>%1 plays in both round %2 and round %3 on %4.</source>
        <translation>%1 在 %4 既有第 %2 轮又有第 %3 轮的比赛。</translation>
    </message>
</context>
<context>
    <name>TableActivity</name>
    <message>
        <source>Work out every pile from the smaller ones, and see the pattern appear.</source>
        <translation>由小堆推出大堆的胜负，看规律逐渐浮现。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s)</source>
        <translation>
            <numerusform>%Ln 根火柴</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning table</source>
        <translation>胜负表</translation>
    </message>
</context>
<context>
    <name>TableCode</name>
    <message>
        <source>if GS[i−t] is Yes for every move t ≤ i</source>
        <translation>if 对每种走法 t ≤ i，GS[i−t] 为 Yes</translation>
    </message>
    <message>
        <source>if GS[i−1], GS[i−2], GS[i−3] are all Yes</source>
        <translation>if GS[i−1], GS[i−2], GS[i−3] 全为 Yes</translation>
    </message>
</context>
<context>
    <name>TableFlags</name>
    <message>
        <source>Use --encoding to name it.</source>
        <translation>可用 --encoding 指定编码。</translation>
    </message>
    <message>
        <source>Use --sheet with a name or a number.</source>
        <translation>可用 --sheet 给出名称或序号。</translation>
    </message>
    <message>
        <source>Use --column with a name or a number, or join several as in 1+2.</source>
        <translation>可用 --column 给出列名或列号，或像 1+2 那样合并几列。</translation>
    </message>
    <message>
        <source>Use --map ROLE=COLUMN to give a column its role.</source>
        <translation>可用 --map 用途=列 指定一列的用途。</translation>
    </message>
    <message>
        <source>Use --map round=COLUMN, or --map round=none.</source>
        <translation>可用 --map round=列 或 --map round=none。</translation>
    </message>
    <message>
        <source>Use --where COLUMN=VALUE to read only some rows.</source>
        <translation>可用 --where 列=值 只读取部分行。</translation>
    </message>
    <message>
        <source>Use --leave-out NAME to drop one.</source>
        <translation>可用 --leave-out 名称 略去一项。</translation>
    </message>
    <message>
        <source>With --unique, a repeated name counts once.</source>
        <translation>加上 --unique，重复的名称只算一次。</translation>
    </message>
    <message>
        <source>Write it like Group=B.</source>
        <translation>请写成 Group=B 的形式。</translation>
    </message>
    <message>
        <source>Give each role one column, like round=Week.</source>
        <translation>请给每种用途指定一列，如 round=Week。</translation>
    </message>
    <message>
        <source>NAME_OR_NUMBER</source>
        <translation>列名或列号</translation>
    </message>
    <message>
        <source>The column that holds the names; 2+3 joins two</source>
        <translation>名称所在的列；2+3 表示合并两列</translation>
    </message>
    <message>
        <source>Not this entry of the list of names; may be given again</source>
        <translation>略去名单中的这一项；可多次给出</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A repeated name counts once</source>
        <translation>重复的名称只算一次</translation>
    </message>
    <message>
        <source>Only these rows; may be given again</source>
        <translation>只读取这些行；可多次给出</translation>
    </message>
    <message>
        <source>COLUMN=VALUE</source>
        <translation>列=值</translation>
    </message>
    <message>
        <source>The sheet of a workbook (default: the first)</source>
        <translation>工作簿中的工作表（默认：第一张）</translation>
    </message>
    <message>
        <source>The encoding of what is read, like windows-1251</source>
        <translation>输入内容的编码，如 windows-1251</translation>
    </message>
    <message>
        <source>Give a column one of the roles %1; may be given again</source>
        <translation>给一列指定用途（%1）；可多次给出</translation>
    </message>
    <message>
        <source>ROLE=COLUMN</source>
        <translation>用途=列</translation>
    </message>
    <message>
        <source>Or use --date-order dmy, mdy or ymd.</source>
        <translation>或使用 --date-order dmy、mdy 或 ymd。</translation>
    </message>
    <message>
        <source>Whether a date like 4/5/27 has the day, the month or the year first</source>
        <translation>像 4/5/27 这样的日期是日、月还是年在前</translation>
    </message>
</context>
<context>
    <name>TableOutput</name>
    <message>
        <source>No size in this table loses.</source>
        <translation>表中没有必败的数量。</translation>
    </message>
    <message>
        <source>Losing sizes in this table: %1.</source>
        <translation>表中必败的数量：%1。</translation>
    </message>
    <message>
        <source>Of the sizes in this table, %1 lose. The first are %2.</source>
        <translation>表中有 %1 个数量必败，前几个是 %2。</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>排</translation>
    </message>
    <message>
        <source>Wins?</source>
        <translation>必胜？</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>One letter for each size: Y if the player to move wins, N if not.</source>
        <translation>每个数量对应一个字母：轮到的一方必胜为 Y，否则为 N。</translation>
    </message>
</context>
<context>
    <name>TableToFill</name>
    <message>
        <source>Your table</source>
        <translation>你的表</translation>
    </message>
    <message>
        <source>The right table</source>
        <translation>正确的表</translation>
    </message>
    <message>
        <source>The cells to fill are 1 to %1.</source>
        <translation>要填的是第 1 至 %1 格。</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message numerus="yes">
        <source>Can you force a win from **%n** stick(s)? That depends on smaller piles, so start with those.</source>
        <translation>
            <numerusform>面对 **%n** 根火柴，你能确保获胜吗？这取决于更小的堆，所以先从它们算起。</numerusform>
        </translation>
    </message>
    <message>
        <source>For each pile i, the cell GS[i] will say whether the player to move wins.</source>
        <translation>对于 i 根的一堆，GS[i] 这一格将记录轮到的一方是否必胜。</translation>
    </message>
    <message numerus="yes">
        <source>It is your move with **%n** stick(s) left.</source>
        <translation>
            <numerusform>轮到你了，还剩 **%n** 根火柴。</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you force a win? Every smaller pile is already known.</source>
        <translation>你能确保获胜吗？更小的堆都已知。</translation>
    </message>
    <message>
        <source>Fold the table into rows of **%1**, and every column holds one answer.</source>
        <translation>把表折成每行 **%1** 格，每一列的答案就都相同。</translation>
    </message>
    <message>
        <source>The pale piles, below %1, come before the pattern settles.</source>
        <translation>少于 %1 根的浅色堆出现在规律稳定之前。</translation>
    </message>
    <message>
        <source>A pile’s column is its remainder when divided by %1.</source>
        <translation>一堆所在的列，就是根数除以 %1 的余数。</translation>
    </message>
    <message>
        <source>With **0** sticks left, your opponent has just taken the last one.</source>
        <translation>剩 **0** 根火柴，说明对手刚取走最后一根。</translation>
    </message>
    <message>
        <source>That loses, so you have won: GS[0] is **Yes**.</source>
        <translation>对手因此输了，你赢了：GS[0] 是 **Yes**。</translation>
    </message>
    <message>
        <source>That wins, so you have lost: GS[0] is **No**.</source>
        <translation>对手因此赢了，你输了：GS[0] 是 **No**。</translation>
    </message>
    <message>
        <source>With fewer than **%1** sticks nobody can move, so your opponent made the last move.</source>
        <translation>少于 **%1** 根火柴时无步可走，说明对手走了最后一步。</translation>
    </message>
    <message>
        <source>That loses, so you have won: these piles are **Yes**.</source>
        <translation>对手因此输了，你赢了：这些堆是 **Yes**。</translation>
    </message>
    <message>
        <source>That wins, so you have lost: these piles are **No**.</source>
        <translation>对手因此赢了，你输了：这些堆是 **No**。</translation>
    </message>
    <message numerus="yes">
        <source>From **%n** stick(s) your only move leaves %1.</source>
        <translation>
            <numerusform>有 **%n** 根火柴时，你唯一的走法会留下 %1 根。</numerusform>
        </translation>
    </message>
    <message>
        <source>Then your opponent is to move. Does that pile lose?</source>
        <translation>接着轮到对手。这一堆是必败的吗？</translation>
    </message>
    <message>
        <source>From **%1** sticks you can leave %2.</source>
        <translation>有 **%1** 根火柴时，你可以留下 %2 根。</translation>
    </message>
    <message>
        <source>Then your opponent is to move. Does any of these piles lose?</source>
        <translation>接着轮到对手。这些堆中有必败的吗？</translation>
    </message>
    <message>
        <source>Taking **%1** leaves **%2**, and from there your opponent loses.</source>
        <translation>取 **%1** 根剩 **%2** 根，此时对手必败。</translation>
    </message>
    <message>
        <source>One such move is enough: GS[%1] is **Yes**.</source>
        <translation>有一种这样的走法就够了：GS[%1] 是 **Yes**。</translation>
    </message>
    <message>
        <source>Your only move leaves **%1**, and from there your opponent wins.</source>
        <translation>你唯一的走法会留下 **%1** 根，此时对手必胜。</translation>
    </message>
    <message>
        <source>You must leave **%1**, and from each of them your opponent wins.</source>
        <translation>你只能留下 **%1** 根，无论哪种，对手都必胜。</translation>
    </message>
    <message>
        <source>No move helps: GS[%1] is **No**.</source>
        <translation>怎么走都没用：GS[%1] 是 **No**。</translation>
    </message>
    <message numerus="yes">
        <source>The table is full. From %n stick(s) the player to move **wins by taking %1**.</source>
        <translation>
            <numerusform>表填完了。有 %n 根火柴时，轮到的一方**取 %1 根就能获胜**。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. With %n stick(s) nobody can move, which **wins**.</source>
        <translation>
            <numerusform>表填完了。有 %n 根火柴时无步可走，轮到的一方**获胜**。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. From %n stick(s) the player to move **loses**.</source>
        <translation>
            <numerusform>表填完了。有 %n 根火柴时，轮到的一方**必败**。</numerusform>
        </translation>
    </message>
    <message>
        <source>Do you see a pattern? And can you be sure that it goes on?</source>
        <translation>看出规律了吗？你能确定它会一直持续吗？</translation>
    </message>
    <message>
        <source>It is too short to prove a pattern: set Sticks to **%1** or more to see it fold.</source>
        <translation>表太短，还不能证明规律：把“火柴数”设为 **%1** 或更大，就能看到它折叠起来。</translation>
    </message>
    <message>
        <source>It repeats in the end, but not within the %L1 sticks that can be shown.</source>
        <translation>它终究会循环，但不在可显示的 %L1 根之内。</translation>
    </message>
    <message numerus="yes">
        <source>A cell depends only on the %n cell(s) before it, and the marked stretches are equal.</source>
        <translation>
            <numerusform>一格只取决于它前面的 %n 格，而标出的两段完全相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>So what followed once must follow again: the table **repeats every %1**, forever.</source>
        <translation>所以之后的内容必然重现：这张表永远**每 %1 格重复一次**。</translation>
    </message>
    <message>
        <source>From %2 on, **x + %1 sticks lose exactly when x sticks do**</source>
        <translation>从 %2 起，**x + %1 根必败当且仅当 x 根必败**</translation>
    </message>
    <message>
        <source>x sticks lose exactly when **x mod %1 = %2**</source>
        <translation>x 根必败当且仅当 **x mod %1 = %2**</translation>
    </message>
    <message>
        <source>From %3 on, x sticks lose exactly when **x mod %1 = %2**</source>
        <translation>从 %3 起，x 根必败当且仅当 **x mod %1 = %2**</translation>
    </message>
    <message>
        <source>From %1 sticks on, one remainder answers a pile of any size. Below that, use the table.</source>
        <translation>从 %1 根起，求一次余数就能判断任意大的堆。更小的堆请查表。</translation>
    </message>
    <message>
        <source>To win, **leave a pile marked N**.</source>
        <translation>要赢，就**留下标着 N 的堆**。</translation>
    </message>
    <message>
        <source>One remainder now answers a pile of any size, with no table.</source>
        <translation>现在不用查表，求一次余数就能判断任意大的堆。</translation>
    </message>
    <message>
        <source>To win, leave an N pile. Whenever your opponent then takes y sticks, **take %1 − y**.</source>
        <translation>要赢，就留下 N 堆。之后对手每取 y 根，你就**取 %1 − y 根**。</translation>
    </message>
    <message>
        <source>To win, always **leave a pile in an N column**.</source>
        <translation>要赢，就每次都**留下 N 列中的堆**。</translation>
    </message>
</context>
<context>
    <name>Tabulating</name>
    <message>
        <source>Give one size, the largest in the table, like 18.</source>
        <translation>请给出表中最大的数量，如 18。</translation>
    </message>
    <message>
        <source>The table up to %1 is undecided. Try a smaller one.</source>
        <translation>算到 %1 的表未能判定。请试试小一些的。</translation>
    </message>
    <message>
        <source>List which piles or rows win, with their Grundy values</source>
        <translation>列出哪些堆或排必胜，以及它们的 SG 值</translation>
    </message>
    <message>
        <source>matchwork-cli table matchsticks|stones N [OPTIONS]</source>
        <translation>matchwork-cli table matchsticks|stones N [选项]</translation>
    </message>
    <message>
        <source>Says for each size from 0 to N whether the player to move wins.
When last wins, it also gives the Grundy values. N may be up to %1.</source>
        <translation>对 0 至 N 的每个数量，判断轮到的一方是否必胜。
取最后者胜时，还会给出 SG 值。N 最大为 %1。</translation>
    </message>
</context>
<context>
    <name>TextDecoding</name>
    <message>
        <source>Line %1 is not UTF-8, and the file is not Windows-1252 either. Save it as UTF-8, or choose its encoding.</source>
        <translation>第 %1 行不是 UTF-8，文件也不是 Windows-1252。请存为 UTF-8，或选择它的编码。</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so Windows-1252 was assumed. If “%1” looks wrong, save the file as UTF-8 or choose its encoding.</source>
        <translation>文件不是 UTF-8，已按 Windows-1252 读取。如果“%1”显示有误，请把文件存为 UTF-8，或选择它的编码。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, UTF-16 or Windows-1252.</source>
        <translation>无法识别编码“%1”。请试试 UTF-8、UTF-16 或 Windows-1252 等名称。</translation>
    </message>
    <message>
        <source>The file is marked as %1, so it was read that way and not as “%2”.</source>
        <translation>文件标记为 %1，因此按此读取，而未按“%2”读取。</translation>
    </message>
    <message>
        <source>The file has no byte-order mark; UTF-16 was assumed.</source>
        <translation>文件没有字节顺序标记，已按 UTF-16 读取。</translation>
    </message>
    <message>
        <source>This file holds binary data, not text or an .xlsx workbook. Save the content as one of those.</source>
        <translation>此文件是二进制数据，不是文本或 .xlsx 工作簿。请把内容另存为其中一种。</translation>
    </message>
    <message>
        <source>libmagic’s database is missing, so the file’s encoding must be chosen.</source>
        <translation>缺少 libmagic 的数据库，因此必须指定文件的编码。</translation>
    </message>
    <message>
        <source>The file is not text in the encoding “%1”, or is cut short. Choose another encoding, or save it as UTF-8.</source>
        <translation>文件不是“%1”编码的文本，或者不完整。请选择其他编码，或另存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>Timetable</name>
    <message>
        <source>The rounds would run past the year 9999. Start earlier, or choose a shorter interval.</source>
        <translation>赛程会排到 9999 年之后。请提早开始，或缩短间隔。</translation>
    </message>
    <message>
        <source>The new dates begin on %1, before the given round on %2.</source>
        <translation>新日期从 %1 开始，早于已给出的 %2 那一轮。</translation>
    </message>
    <message>
        <source>On %1 the clocks skip %2, so that round begins at %3.</source>
        <translation>%1 因时钟调整跳过了 %2，所以那一轮在 %3 开始。</translation>
    </message>
    <message>
        <source>The new dates begin on %1, but a given round is on %2 too.</source>
        <translation>新的日期从 %1 开始，但已有一轮也在 %2。</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>The title is too long: the limit is %1 characters.</source>
        <translation>标题太长：最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Round-robin schedule</source>
        <translation>循环赛赛程</translation>
    </message>
    <message>
        <source>There is no team “%1”. The teams are %2.</source>
        <translation>没有“%1”这个队。参赛队为 %2。</translation>
    </message>
    <message>
        <source>Teams %1 rest</source>
        <translation>%1 队轮空</translation>
    </message>
    <message>
        <source>%1 rest</source>
        <translation>%1 轮空</translation>
    </message>
    <message>
        <source>%1 rests</source>
        <translation>%1 轮空</translation>
    </message>
    <message>
        <source>from %1</source>
        <comment>a day</comment>
        <translation>%1起</translation>
    </message>
    <message>
        <source>“%1” is missing from the list, but plays in the given rounds.</source>
        <translation>名单中缺少“%1”，但它在已有的轮次中有比赛。</translation>
    </message>
    <message>
        <source>That is too much text for a list of names.</source>
        <translation>对于名单来说，文字太多了。</translation>
    </message>
    <message>
        <source>home is White</source>
        <translation>主队执白</translation>
    </message>
    <message>
        <source>drawn with seed %1</source>
        <translation>抽签种子为 %1</translation>
    </message>
    <message>
        <source>The list of names in “%1” has an error. %2</source>
        <translation>“%1”中的名单有错误。%2</translation>
    </message>
    <message>
        <source>The tournament in “%1” has an error. %2</source>
        <translation>“%1”中的赛事有错误。%2</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 characters.</source>
        <translation>文字太长：上限是 %1 个字符。</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <comment>Round 3, Ann – Bo: what is wrong</comment>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>There are too many wishes: the limit is %L1.</source>
        <translation>要求太多：上限是 %L1 条。</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>home and away team</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 rest</source>
        <comment>20 teams rest</comment>
        <translation>%1轮空</translation>
    </message>
    <message>
        <source>%1 has no partner</source>
        <translation>%1 没有搭档</translation>
    </message>
</context>
<context>
    <name>TwinActivity</name>
    <message>
        <source>Play stones and their Nim row at once: whoever moves first loses.</source>
        <translation>石子和它的尼姆排一起下：先走的一方必败。</translation>
    </message>
    <message>
        <source>Take 1 stone, 2 adjacent stones, or any number of sticks. The last move wins.</source>
        <translation>取 1 颗或相邻 2 颗石子，或任意多根火柴。走最后一步者胜。</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石子数</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>火柴数</translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n 根火柴</numerusform>
        </translation>
    </message>
    <message>
        <source>stone %1</source>
        <translation>第 %1 颗</translation>
    </message>
    <message>
        <source>stones %1 and %2</source>
        <translation>第 %1、%2 颗</translation>
    </message>
    <message>
        <source>You take **%2**.</source>
        <translation>你取**%2**。</translation>
    </message>
    <message>
        <source>%1 takes **%2**.</source>
        <translation>%1取**%2**。</translation>
    </message>
    <message>
        <source>You take %2, and the stones’ value goes **up to %3**.</source>
        <translation>你取走%2，石子的值**升到 %3**。</translation>
    </message>
    <message>
        <source>%1 takes %2, and the stones’ value goes **up to %3**.</source>
        <translation>%1取走%2，石子的值**升到 %3**。</translation>
    </message>
    <message>
        <source>You take %2, and the stones’ value goes **down to %3**.</source>
        <translation>你取走%2，石子的值**降到 %3**。</translation>
    </message>
    <message>
        <source>%1 takes %2, and the stones’ value goes **down to %3**.</source>
        <translation>%1取走%2，石子的值**降到 %3**。</translation>
    </message>
    <message>
        <source>**Taking %1** would have won. Taking %2 did not.</source>
        <translation>**取%1**本可获胜，取%2则不行。</translation>
    </message>
    <message>
        <source>The two sides differ. The player to move wins by **bringing the larger down to the other**.</source>
        <translation>两边不相等。轮到的一方**把较大的一边降到与另一边相等**就能赢。</translation>
    </message>
    <message>
        <source>Both sides have one value, like two equal Nim rows: **the player to move loses**.</source>
        <translation>两边的值相同，就像两条相等的尼姆排：**轮到的一方必败**。</translation>
    </message>
    <message>
        <source>**Take %1.**</source>
        <translation>**取%1。**</translation>
    </message>
    <message>
        <source>**No move wins** against perfect play.</source>
        <translation>对手不失误的话，**怎么走都赢不了**。</translation>
    </message>
    <message>
        <source>Press Enter to take **%1**, or Up and Down for another move.</source>
        <translation>按 Enter 取**%1**，或用上下方向键换一种走法。</translation>
    </message>
    <message>
        <source>That is not a move here.</source>
        <translation>这里不能这样走。</translation>
    </message>
    <message>
        <source>Click a stone or a stick, or drag over two stones. Up, Down and Enter work as well.</source>
        <translation>点击石子或火柴，或拖过两颗石子。也可以用上下键和回车键。</translation>
    </message>
    <message>
        <source>Stones beside Nim</source>
        <translation>石子与尼姆</translation>
    </message>
</context>
<context>
    <name>TwinLayout</name>
    <message>
        <source>Stones: value **%1**</source>
        <translation>石子：值 **%1**</translation>
    </message>
    <message>
        <source>Nim row: **%1**</source>
        <translation>尼姆排：**%1**</translation>
    </message>
    <message>
        <source>No move is left</source>
        <translation>无步可走</translation>
    </message>
    <message>
        <source>One move can reach</source>
        <translation>一步可以到达</translation>
    </message>
</context>
<context>
    <name>UsePolygon</name>
    <message>
        <source>Use the polygon method</source>
        <translation>运用多边形法</translation>
    </message>
    <message>
        <source>One corner meets the center. The others meet their mirror images.</source>
        <translation>一个顶点对阵中心，其余对阵各自的镜像。</translation>
    </message>
    <message>
        <source>In round %1 of the polygon method, team %1 meets the team in the center. **Build that round.**</source>
        <translation>多边形法的第 %1 轮中，%1 队对阵中心的队伍。**请排出这一轮。**</translation>
    </message>
    <message>
        <source>Mirror the polygon in the edge **%1**: each other team meets its mirror image, so those matches are parallel.</source>
        <translation>沿边 **%1** 翻折多边形：其余每队都对阵自己的镜像，所以这些比赛互相平行。</translation>
    </message>
    <message>
        <source>In round %1, team %1 meets the team in the center. Draw the other matches of that round as the polygon method gives them, and list them.</source>
        <translation>第 %1 轮，%1 队对阵中心的队。按多边形法画出这一轮的其他比赛，并列出来。</translation>
    </message>
    <message>
        <source>Team %1 is in the center.</source>
        <translation>%1 队位于中心。</translation>
    </message>
</context>
<context>
    <name>VenueChart</name>
    <message>
        <source>H is at home, A is away and a dash is a rest. A ring marks a break: the same venue twice running.</source>
        <translation>H 为主场，A 为客场，短横线为轮空。圆圈标出连续主客场：接连两个主场或两个客场。</translation>
    </message>
    <message>
        <source>H</source>
        <comment>home</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>A</source>
        <comment>away</comment>
        <translation>A</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%Ln match(es) still to be played.</source>
        <translation>
            <numerusform>还有 %Ln 场比赛待进行。</numerusform>
        </translation>
    </message>
    <message>
        <source>All matches are planned.</source>
        <translation>所有比赛均已排定。</translation>
    </message>
    <message>
        <source>All matches are planned, with extra rounds.</source>
        <translation>所有比赛均已排定，但增加了轮次。</translation>
    </message>
    <message>
        <source>That takes %1, no more than planning them all at once.</source>
        <comment>5 rounds</comment>
        <translation>共需 %1，不多于一次性编排所需。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) not yet planned.</source>
        <translation>
            <numerusform>还有 %Ln 场比赛尚未排定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) with a clash, marked in the list.</source>
        <translation>
            <numerusform>%Ln 场比赛有冲突，已在列表中标出。</numerusform>
        </translation>
    </message>
    <message>
        <source>The last rounds have no date yet. Set one under “When and where”.</source>
        <translation>最后几轮还没有日期。请在“时间和地点”中设置。</translation>
    </message>
</context>
<context>
    <name>WaitingDialog</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>WallSheet</name>
    <message>
        <source>%1 to %2</source>
        <comment>times of day</comment>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Sheet %1 of %2</source>
        <translation>第 %1 张，共 %2 张</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>续</translation>
    </message>
</context>
<context>
    <name>WinsTask</name>
    <message>
        <source>GS[i] is Y exactly when %1 is N</source>
        <translation>GS[i] 为 Y，当且仅当 %1 为 N</translation>
    </message>
</context>
<context>
    <name>WishText</name>
    <message>
        <source>The last round is round %1.</source>
        <translation>最后一轮是第 %1 轮。</translation>
    </message>
    <message>
        <source>The rounds are fixed, so only a change to its matches can meet it.</source>
        <translation>轮次已固定，只有修改相关比赛才能满足它。</translation>
    </message>
    <message>
        <source>The search found no way, though there may be one.</source>
        <translation>搜索没有找到办法，但办法可能存在。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>No schedule can meet it.</source>
        <translation>任何赛程都无法满足它。</translation>
    </message>
    <message>
        <source>It contradicts %1.</source>
        <translation>它与%1矛盾。</translation>
    </message>
    <message>
        <source>“%1” is not a wish. Write ground,Ann,Bo or home,Ann,3 or away,Ann,1 or meet,Ann,Bo,22, and put a name with a comma in quotation marks.</source>
        <translation>“%1”不是一条要求。请写成 ground,Ann,Bo、home,Ann,3、away,Ann,1 或 meet,Ann,Bo,22，含逗号的名字要加引号。</translation>
    </message>
    <message>
        <source>This wish needs two different names.</source>
        <translation>这条要求需要两个不同的名字。</translation>
    </message>
    <message>
        <source>%1 has White in round %2</source>
        <translation>%1 第 %2 轮执白</translation>
    </message>
    <message>
        <source>%1 is at home in round %2</source>
        <translation>%1 第 %2 轮打主场</translation>
    </message>
    <message>
        <source>%1 has Black in round %2</source>
        <translation>%1 第 %2 轮执黑</translation>
    </message>
    <message>
        <source>%1 is away in round %2</source>
        <translation>%1 第 %2 轮打客场</translation>
    </message>
    <message>
        <source>%1 and %2 meet in round %3</source>
        <translation>%1 与 %2 在第 %3 轮相遇</translation>
    </message>
    <message>
        <source>%1 and %2 share a ground</source>
        <translation>%1 与 %2 共用主场</translation>
    </message>
    <message>
        <source>The wish “%1” is not met. %2</source>
        <translation>要求“%1”未能满足。%2</translation>
    </message>
</context>
<context>
    <name>WithdrawTeam</name>
    <message>
        <source>One team fewer</source>
        <translation>少一个队</translation>
    </message>
    <message>
        <source>In an odd league one team always rests, which costs a round.</source>
        <translation>队数为奇数时总有一队轮空，因此要多一轮。</translation>
    </message>
    <message>
        <source>One of %1 teams withdraws before the start. **How many rounds do the other %2 need?**</source>
        <translation>%1 支队伍中有一支赛前退出。**其余 %2 支需要几轮？**</translation>
    </message>
    <message>
        <source>Team %1 withdraws before the first round. Can the other five finish in four rounds? Give a reason.</source>
        <translation>%1 队在第一轮之前退赛。其余五队能用四轮赛完吗？请说明理由。</translation>
    </message>
    <message>
        <source>No. Five teams have 10 matches, and a round holds only 2, so they still need five rounds. The schedule above will do: whoever would have met team %1 rests.</source>
        <translation>不能。五个队有 10 场比赛，一轮只能排 2 场，所以仍需五轮。沿用上面的赛程即可：原本对阵 %1 队的队轮空。</translation>
    </message>
    <message>
        <source>One team always rests, so a round holds only %1 matches.</source>
        <translation>总有一队轮空，所以一轮只有 %1 场比赛。</translation>
    </message>
    <message>
        <source>All %1 matches then take **%2 rounds**.</source>
        <translation>全部 %1 场比赛就需要 **%2 轮**。</translation>
    </message>
    <message>
        <source>Matches in a round</source>
        <translation>每轮场数</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>n − 1 rounds need an even n. Here a round holds only %1 matches.</source>
        <translation>n − 1 轮只适用于偶数 n。这里一轮只能容纳 %1 场比赛。</translation>
    </message>
    <message>
        <source>No, they need five rounds.</source>
        <translation>不能，需要五轮。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主场</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>客场</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln 个队</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln 名选手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s)</source>
        <translation>
            <numerusform>%Ln 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>%1 队</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>%1 号玩家</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>%1 号</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>选手</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <comment>of chess</comment>
        <translation>
            <numerusform>%Ln 盘棋</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln 场比赛</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s)</source>
        <translation>
            <numerusform>%Ln 对搭档</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time slot(s)</source>
        <translation>
            <numerusform>%Ln 个时段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>时段 %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message numerus="yes">
        <source>%Ln court(s)</source>
        <translation>
            <numerusform>%Ln 块场地</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <comment>to play at</comment>
        <translation>
            <numerusform>%Ln 张球台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln 个台次</numerusform>
        </translation>
    </message>
    <message>
        <source>Court %1</source>
        <translation>%1 号场</translation>
    </message>
    <message>
        <source>Table %1</source>
        <comment>to play at</comment>
        <translation>%1 号台</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第 %1 台</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>to play at</comment>
        <translation>球台</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>台次</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Tables</source>
        <comment>to play at</comment>
        <translation>球台</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>台次</translation>
    </message>
</context>
<context>
    <name>Workbooks</name>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>交叉表</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>积分榜</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>A workbook can hold %L1 matches, and this schedule has more. Export it as CSV.</source>
        <translation>工作簿最多容纳 %L1 场比赛，而此赛程更多。请导出为 CSV。</translation>
    </message>
    <message>
        <source>The workbook could not be put together in the folder for temporary files. Its disk may be full.</source>
        <translation>无法在临时文件夹中生成工作簿。该磁盘可能已满。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>A spreadsheet that opens and saves this CSV may change %1. A workbook (.xlsx) keeps every name.</source>
        <translation>用电子表格软件打开并保存此 CSV 时，%1 可能被改动。工作簿（.xlsx）会原样保留每个名称。</translation>
    </message>
</context>
<context>
    <name>WorksheetCommand</name>
    <message>
        <source>“%1” was not expected. Name a topic like --topic stones, and the file like -o sheets.pdf.</source>
        <translation>“%1”是多余的参数。请指定主题（如 --topic stones）和文件（如 -o sheets.pdf）。</translation>
    </message>
    <message>
        <source>Say where to write the worksheets, like -o sheets.pdf.</source>
        <translation>请指定练习卷的保存位置，如 -o sheets.pdf。</translation>
    </message>
    <message>
        <source>Make worksheets and their answer key as PDF</source>
        <translation>生成 PDF 格式的练习卷及参考答案</translation>
    </message>
    <message>
        <source>matchwork-cli worksheet [OPTIONS] -o FILE.pdf</source>
        <translation>matchwork-cli worksheet [选项] -o 文件.pdf</translation>
    </message>
    <message>
        <source>The lesson (default: matchsticks)</source>
        <translation>课程（默认：matchsticks）</translation>
    </message>
    <message>
        <source>How many different sheets, up to %1 (default: 1)</source>
        <translation>不同练习卷的份数，最多 %1（默认：1）</translation>
    </message>
    <message>
        <source>Also write the sheets with their answers to this PDF</source>
        <translation>同时把带答案的练习卷写入这个 PDF</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The paper (default: as the locale suggests)</source>
        <translation>纸张（默认：按区域设置）</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>要写入的 PDF</translation>
    </message>
    <message>
        <source>The set number, which picks the tasks (default: 1)</source>
        <translation>决定题目的套号（默认：1）</translation>
    </message>
    <message>
        <source>The task “%1” is named twice.</source>
        <translation>题目“%1”出现了两次。</translation>
    </message>
    <message numerus="yes">
        <source>The sheet has %n task(s). Give one whole number for each, or one for all.</source>
        <translation>
            <numerusform>练习卷有 %n 道题。请为每题各给一个整数，或只给一个通用的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either --copies N or --names FILE, not both.</source>
        <translation>--copies N 和 --names 文件 只能二选一。</translation>
    </message>
    <message>
        <source>Each copy has a number and tasks of its own. The same seed gives
the same sheets on any machine. These tasks can be chosen:</source>
        <translation>每份有各自的编号和题目。同一种子在任何机器上
都生成同样的练习卷。可选的题目：</translation>
    </message>
    <message>
        <source>One named sheet for each name in this list; - is standard input</source>
        <translation>为名单中的每人生成一份署名练习卷；- 表示标准输入</translation>
    </message>
    <message>
        <source>Only these tasks, by name or by their number on the usual sheet</source>
        <translation>只要这些题目，写名称或其在默认练习卷上的题号</translation>
    </message>
    <message>
        <source>LIST</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>The points of each task, or one number for all; 0 prints none</source>
        <translation>每题的分值，或一个通用的分值；0 表示不印分值</translation>
    </message>
    <message>
        <source>The due date, like 2027-01-15</source>
        <translation>截止日期，如 2027-01-15</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Write a short list of all answers to this PDF</source>
        <translation>把所有答案的简表写入此 PDF</translation>
    </message>
</context>
<context>
    <name>WorksheetExport</name>
    <message>
        <source>The worksheets were not finished.</source>
        <translation>练习卷未能生成完毕。</translation>
    </message>
    <message>
        <source>Worksheets are PDF files, so “%1” must end in .pdf.</source>
        <translation>练习卷是 PDF 文件，所以“%1”必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Two of the files would be written to “%1”. Give each a name of its own.</source>
        <translation>有两个文件都会写入“%1”。请各取一个文件名。</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>%1, answer key, set %2</source>
        <translation>%1，答案，第 %2 套</translation>
    </message>
    <message>
        <source>%1, worksheets, set %2</source>
        <translation>%1，练习卷，第 %2 套</translation>
    </message>
    <message>
        <source>There are %1 names, and the limit is %2. Split the list, and give each part a set number of its own.</source>
        <translation>共有 %1 个名字，上限是 %2。请拆分名单，并为每部分另选一个套号。</translation>
    </message>
    <message>
        <source>The task “%1” refers to “%2”, so choose that too.</source>
        <translation>题目“%1”要用到“%2”，请一并选上。</translation>
    </message>
    <message>
        <source>Choose at least one task.</source>
        <translation>请至少选择一道题。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, list of answers, set %2</source>
        <translation>%1，答案一览，第 %2 套</translation>
    </message>
</context>
<context>
    <name>WriteBinary</name>
    <message>
        <source>Type the digits from left to right, or click them.</source>
        <translation>从左到右输入或点击各位数字。</translation>
    </message>
    <message>
        <source>Write it in binary</source>
        <translation>写成二进制</translation>
    </message>
    <message>
        <source>Each number is a sum of different powers of two, in one way.</source>
        <translation>每个数都能唯一地写成不同的 2 的幂之和。</translation>
    </message>
    <message>
        <source>A binary digit is 0 or 1. Each column is worth twice the next.</source>
        <translation>二进制的每一位是 0 或 1，每列的位值是右边一列的两倍。</translation>
    </message>
    <message>
        <source>This row has %1 sticks. **How do you write %1 in binary?**</source>
        <translation>这一排有 %1 根。**%1 的二进制怎么写？**</translation>
    </message>
    <message>
        <source>Take the largest power of two that fits, and go on with the rest.</source>
        <translation>取不超过它的最大的 2 的幂，再对余下的数照做。</translation>
    </message>
    <message>
        <source>%1 = %2, which is **%3** in binary.</source>
        <translation>%1 = %2，二进制为 **%3**。</translation>
    </message>
</context>
<context>
    <name>XorActivity</name>
    <message>
        <source>Bundle the sticks, find the odd columns, and make them all even.</source>
        <translation>把火柴扎成捆，找出奇数列，再把它们都变成偶数。</translation>
    </message>
    <message>
        <source>This picture holds %1 rows at most.</source>
        <translation>这幅图最多容纳 %1 排。</translation>
    </message>
    <message>
        <source>What is the XOR of the rows?</source>
        <translation>各排的异或是多少？</translation>
    </message>
    <message>
        <source>XOR is not addition: two 1s in a column cancel, and **nothing is carried**.</source>
        <translation>异或不是加法：一列中的两个 1 相互抵消，**不进位**。</translation>
    </message>
    <message>
        <source>The odd columns make **%1**.</source>
        <translation>奇数列合起来是 **%1**。</translation>
    </message>
    <message>
        <source>In which row can a move make all columns even?</source>
        <translation>在哪一排走一步能让各列都成为偶数？</translation>
    </message>
    <message>
        <source>Row %1 has a 1 in the highest odd column, %2.</source>
        <translation>第 %1 排在最高的奇数列（%2）上有 1。</translation>
    </message>
    <message>
        <source>Row %1 has a 0 in the odd column %2, and would have to grow.</source>
        <translation>第 %1 排在奇数列 %2 上是 0，得变长才行。</translation>
    </message>
    <message>
        <source>We go on with row %1.</source>
        <translation>我们接着用第 %1 排。</translation>
    </message>
    <message>
        <source>Take how many from row %1?</source>
        <translation>从第 %1 排取几根？</translation>
    </message>
    <message>
        <source>The rows have **%1** sticks. Can the player to move win?</source>
        <translation>各排有 **%1** 根火柴。轮到的一方能赢吗？</translation>
    </message>
    <message>
        <source>The answer shows once the sticks are tied into bundles.</source>
        <translation>把火柴扎成捆，答案就显现出来了。</translation>
    </message>
    <message>
        <source>Tie each row into bundles of 1, 2, 4, 8 or 16, **the largest first**.</source>
        <translation>把每排扎成 1、2、4、8 或 16 根的捆，**先扎最大的**。</translation>
    </message>
    <message>
        <source>No size comes twice in a row of sticks: %1 is %2.</source>
        <translation>一排中同样大小的捆不会出现两次：%1 是 %2。</translation>
    </message>
    <message>
        <source>Write 1 for a bundle and 0 for none. That is **binary**: %1 is %2.</source>
        <translation>有捆写 1，没有写 0。这就是**二进制**：%1 是 %2。</translation>
    </message>
    <message>
        <source>Now count the 1s in each column.</source>
        <translation>现在数一数每列有几个 1。</translation>
    </message>
    <message>
        <source>The XOR has a 1 in **each column with an odd number of 1s**.</source>
        <translation>异或在**每个有奇数个 1 的列**上是 1。</translation>
    </message>
    <message>
        <source>All columns are even here, so it is **0**.</source>
        <translation>这里各列都是偶数，所以它是 **0**。</translation>
    </message>
    <message>
        <source>The highest odd column is %1, so some row has a 1 there: **row %2**.</source>
        <translation>最高的奇数列是 %1，所以必有一排在那里是 1：**第 %2 排**。</translation>
    </message>
    <message>
        <source>Giving up that bundle frees more sticks than all smaller bundles hold.</source>
        <translation>拆开这一捆得到的火柴，比所有更小的捆加起来还多。</translation>
    </message>
    <message>
        <source>Flip that row’s digits in the odd columns: %1 becomes %2, so **take %3**.</source>
        <translation>把这一排在奇数列上的数字翻转：%1 变成 %2，所以**取 %3 根**。</translation>
    </message>
    <message>
        <source>Now all columns are even, and the XOR is 0.</source>
        <translation>现在各列都是偶数，异或为 0。</translation>
    </message>
    <message>
        <source>Taking %1 from row %2 flips a digit in that row alone, so **a column turns odd**.</source>
        <translation>从第 %2 排取 %1 根，只翻转这一排的数字，所以**有一列变成奇数**。</translation>
    </message>
    <message>
        <source>So does every move from even columns. Click a row, or press Up, to try others.</source>
        <translation>各列为偶数时，怎么走都是如此。点击一排或按上键试试别的走法。</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
</context>
<context>
    <name>XorLayout</name>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>奇</translation>
    </message>
    <message>
        <source>even</source>
        <translation>偶</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 排</translation>
    </message>
</context>
<context>
    <name>dp.matchwork</name>
    <message>
        <source>Dynamic programming</source>
        <translation>动态规划</translation>
    </message>
    <message>
        <source>From a recursion that explodes to a table that you write yourself.</source>
        <translation>从急剧膨胀的递归，到你自己写出的表。</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>A function that calls itself</source>
        <translation>调用自己的函数</translation>
    </message>
    <message>
        <source>Recall the game: take 1, 2 or 3, and the last stick loses. Most would program the rule just as it is spoken, so start there.</source>
        <translation>先回顾游戏：每次取 1、2 或 3 根，取最后一根者负。多数人会照着规则的说法直接编程，就从这里开始。</translation>
    </message>
    <message>
        <source>4 wins, because it can leave 1</source>
        <translation>4 必胜，因为能留下 1</translation>
    </message>
    <message>
        <source>Write that as a function **wins(i)** that calls itself on smaller piles. This is **recursion**.</source>
        <translation>把它写成函数 **wins(i)**，让它对更小的堆调用自己。这就是**递归**。</translation>
    </message>
    <message>
        <source>One call for each move</source>
        <translation>每种走法调用一次</translation>
    </message>
    <message>
        <source>It must stop somewhere. A pile whose answer is given outright is a **base case**.</source>
        <translation>它总得在某处停下。答案可以直接给出的堆叫做**基本情形**。</translation>
    </message>
    <message>
        <source>With 0 sticks, your opponent took the last</source>
        <translation>剩 0 根，说明对手取了最后一根</translation>
    </message>
    <message>
        <source>Five sticks, call by call</source>
        <translation>五根火柴，逐次调用</translation>
    </message>
    <message>
        <source>Point at the call stack as it grows and shrinks. Press W to step through every single call.</source>
        <translation>指着调用栈，看它如何增长和缩短。按 W 可以逐个查看每次调用。</translation>
    </message>
    <message>
        <source>Each circle is one call, and its number is the pile. t is the number of sticks that a move takes.</source>
        <translation>每个圆圈是一次调用，数字是堆的大小。t 是一步取走的根数。</translation>
    </message>
    <message>
        <source>The base case wins(0) returns Yes. **Does wins(1) return Yes?**</source>
        <translation>基本情形 wins(0) 返回 Yes。**wins(1) 返回 Yes 吗？**</translation>
    </message>
    <message>
        <source>That Yes is your opponent’s, who moves next.</source>
        <translation>那个 Yes 属于接着走的对手。</translation>
    </message>
    <message>
        <source>It needs a call that returns No.</source>
        <translation>它需要有一次调用返回 No。</translation>
    </message>
    <message>
        <source>The tree is complete. **How many times was wins(1) called?**</source>
        <translation>调用树完成了。**wins(1) 被调用了几次？**</translation>
    </message>
    <message>
        <source>Once would do, but the function keeps no answers.</source>
        <translation>一次就够了，但函数不保存答案。</translation>
    </message>
    <message>
        <source>Every circle with a 1 is a call of its own.</source>
        <translation>每个写着 1 的圆圈都是一次调用。</translation>
    </message>
    <message>
        <source>Count them, level by level.</source>
        <translation>一层一层地数。</translation>
    </message>
    <message>
        <source>**Seven times**, with the same answer each time. Six different piles took **28 calls**.</source>
        <translation>**七次**，每次答案都一样。六个不同的堆用了 **28 次调用**。</translation>
    </message>
    <message>
        <source>It explodes</source>
        <translation>急剧膨胀</translation>
    </message>
    <message>
        <source>One stick more</source>
        <translation>多一根火柴</translation>
    </message>
    <message>
        <source>Let the class add the three trees, and wait for someone to remember the call at the top.</source>
        <translation>让学生把三棵树加起来，等有人想起最上面的那次调用。</translation>
    </message>
    <message>
        <source>Piles of 5, 4 and 3 take 28, 15 and 8 calls. **How many does 6 take?**</source>
        <translation>5、4、3 根分别要 28、15、8 次调用。**6 根要几次？**</translation>
    </message>
    <message>
        <source>The call wins(6) itself counts too.</source>
        <translation>wins(6) 本身也算一次。</translation>
    </message>
    <message>
        <source>wins(6) makes all the calls of three whole trees.</source>
        <translation>wins(6) 包含三整棵树的全部调用。</translation>
    </message>
    <message>
        <source>Add up the trees beneath it, and its own call.</source>
        <translation>把下面的树加起来，再加上它自己。</translation>
    </message>
    <message>
        <source>Forty sticks</source>
        <translation>四十根火柴</translation>
    </message>
    <message>
        <source>Stopping at the first winning move is the usual first idea. It helps, but the growth stays exponential.</source>
        <translation>找到第一个必胜走法就停止，通常是最先想到的办法。它有帮助，但增长仍是指数级的。</translation>
    </message>
    <message>
        <source>Each stick nearly doubles the calls: that is **exponential**. Forty take **52 billion**.</source>
        <translation>每多一根，调用次数几乎翻倍，这是**指数级**增长。四十根要 **522 亿次**。</translation>
    </message>
    <message>
        <source>Stopping early, at the first winning move, still takes 538 million. Yet there are only 41 different piles.</source>
        <translation>找到第一个必胜走法就提前停止，也还要 5.38 亿次。可不同的堆只有 41 个。</translation>
    </message>
    <message>
        <source>A memo</source>
        <translation>备忘录</translation>
    </message>
    <message>
        <source>Write the answers down</source>
        <translation>把答案记下来</translation>
    </message>
    <message>
        <source>The code gains two things: look in the memo first, and write into it last. The pale calls are the plain recursion’s.</source>
        <translation>代码只多了两件事：先查备忘录，最后写入。浅色的调用是朴素递归中的。</translation>
    </message>
    <message>
        <source>Keep each answer in a **memo**, and look there before working it out. This is **memoization**.</source>
        <translation>把每个答案记入**备忘录**，计算之前先查一查。这叫**记忆化**。</translation>
    </message>
    <message>
        <source>Next, wins(5) asks about 3. **How many calls does that take now?**</source>
        <translation>接下来 wins(5) 询问 3。**现在这需要几次调用？**</translation>
    </message>
    <message>
        <source>That is the whole pale tree, without the memo.</source>
        <translation>那是没有备忘录时的整棵浅色树。</translation>
    </message>
    <message>
        <source>Looking into the memo is a call too.</source>
        <translation>查备忘录也是一次调用。</translation>
    </message>
    <message>
        <source>The answer for 3 is known already.</source>
        <translation>3 的答案已经知道了。</translation>
    </message>
    <message>
        <source>Look at the memo’s cell for 3.</source>
        <translation>看看备忘录中 3 的那一格。</translation>
    </message>
    <message>
        <source>Each pile is worked out **once**, with one call for each of its moves.</source>
        <translation>每一堆只算**一次**，每种走法调用一次。</translation>
    </message>
    <message>
        <source>The piles 1 to 5 have 1, 2, 3, 3 and 3 moves. With the first call, that makes 13 calls instead of 28.</source>
        <translation>1 到 5 根分别有 1、2、3、3、3 种走法。加上第一次调用，共 13 次，而不是 28 次。</translation>
    </message>
    <message>
        <source>What the memo saves</source>
        <translation>备忘录省了多少</translation>
    </message>
    <message>
        <source>From two sticks on, x sticks take 3x − 2 calls with a memo. Press W and try 18, 40 or 10,000.</source>
        <translation>从两根起，带备忘录时 x 根需要 3x − 2 次调用。按 W 试试 18、40 或 10,000。</translation>
    </message>
    <message>
        <source>Five sticks took 13 calls with a memo. **How many do ten take?**</source>
        <translation>带备忘录时五根用了 13 次调用。**十根要几次？**</translation>
    </message>
    <message>
        <source>The new piles have three moves each; 1 and 2 had fewer.</source>
        <translation>新增的堆各有三种走法，而 1 和 2 的走法较少。</translation>
    </message>
    <message>
        <source>That counts the piles, but each calls for all its moves.</source>
        <translation>那是堆的个数，但每堆的每种走法都要调用。</translation>
    </message>
    <message>
        <source>Each further pile adds one call for each of its moves.</source>
        <translation>每多一堆，它的每种走法就多一次调用。</translation>
    </message>
    <message>
        <source>Five more piles, with three moves each.</source>
        <translation>多了五堆，每堆三种走法。</translation>
    </message>
    <message>
        <source>13 + 5 × 3 = **28** calls instead of 600, so the memo saves **572**.</source>
        <translation>13 + 5 × 3 = **28** 次，而不是 600 次，备忘录省下了 **572** 次。</translation>
    </message>
    <message>
        <source>Three more calls for each stick is linear growth. Forty sticks take 118 calls instead of 52 billion.</source>
        <translation>每多一根只多三次调用，这是线性增长。四十根只要 118 次，而不是 522 亿次。</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>From the tree to the table</source>
        <translation>从树到表</translation>
    </message>
    <message>
        <source>This motion is the point of the lesson. Page Up and Page Down play it again.</source>
        <translation>这段动画是本课的核心。用上翻页和下翻页键可以重放。</translation>
    </message>
    <message>
        <source>Back to the whole tree for five sticks, with **one color for each pile**.</source>
        <translation>回到五根火柴的整棵树，**每一堆一种颜色**。</translation>
    </message>
    <message>
        <source>A pile needs the answers that its arrows point to. **Which can come first?**</source>
        <translation>每一堆都需要箭头所指的答案。**哪一堆可以最先算？**</translation>
    </message>
    <message>
        <source>The recursion starts there, but 5 has to wait for 4, 3 and 2.</source>
        <translation>递归从那里开始，但 5 得等 4、3、2。</translation>
    </message>
    <message>
        <source>That pile has an arrow to a smaller one.</source>
        <translation>这一堆有指向更小的堆的箭头。</translation>
    </message>
    <message>
        <source>Find the pile from which no arrow leaves.</source>
        <translation>找出没有箭头从它出发的那一堆。</translation>
    </message>
    <message>
        <source>Working out each smaller problem once, and keeping its answer, is **dynamic programming**.</source>
        <translation>每个较小的问题只算一次并保存答案，这就是**动态规划**。</translation>
    </message>
    <message>
        <source>It pays whenever a recursion asks the same few questions again and again.</source>
        <translation>只要递归在反复询问少数几个相同的问题，它就值得一用。</translation>
    </message>
    <message>
        <source>The recipe</source>
        <translation>四个步骤</translation>
    </message>
    <message>
        <source>Four questions</source>
        <translation>四个问题</translation>
    </message>
    <message>
        <source>An exam asks for exactly these four, and for the running time. Leave them on the board.</source>
        <translation>考试问的正是这四点，外加运行时间。把它们留在黑板上。</translation>
    </message>
    <message>
        <source>The **state**: what does one cell stand for?</source>
        <translation>**状态**：一格表示什么？</translation>
    </message>
    <message>
        <source>GS[i]: whether the player to move wins with i sticks</source>
        <translation>GS[i]：有 i 根时轮到的一方是否必胜</translation>
    </message>
    <message>
        <source>The **recurrence**: which cells does it read, and how are they combined?</source>
        <translation>**递推式**：它读取哪些格，怎样合并？</translation>
    </message>
    <message>
        <source>Think of the first move. Each possible one leads to one smaller cell.</source>
        <translation>想一想第一步。每种可能的走法都通向一个更小的格子。</translation>
    </message>
    <message>
        <source>GS[i] is Yes if some of GS[i−1], GS[i−2], GS[i−3] is No</source>
        <translation>GS[i−1]、GS[i−2]、GS[i−3] 中有 No，GS[i] 就是 Yes</translation>
    </message>
    <message>
        <source>The **base case**: which cells need no other?</source>
        <translation>**基本情形**：哪些格不需要别的格？</translation>
    </message>
    <message>
        <source>Those are the piles that allow no move.</source>
        <translation>就是那些无步可走的堆。</translation>
    </message>
    <message>
        <source>GS[0] is Yes when the last stick loses</source>
        <translation>取最后一根者负时，GS[0] 是 Yes</translation>
    </message>
    <message>
        <source>The **order**: what must be filled first?</source>
        <translation>**顺序**：哪些必须先填？</translation>
    </message>
    <message>
        <source>From small to large, since every move leads left</source>
        <translation>从小到大，因为每一步都通向左边</translation>
    </message>
    <message>
        <source>Your turn: take 1, 3 or 4</source>
        <translation>轮到你：取 1、3 或 4 根</translation>
    </message>
    <message>
        <source>Click the pieces that the class calls out, wrong ones too, and press Enter. “No if all are Yes” is just as right.</source>
        <translation>学生说哪块就点哪块，错的也点，然后按回车。“全部是 Yes 则为 No”同样正确。</translation>
    </message>
    <message>
        <source>The moves are now 1, 3 and 4. **What is the recurrence for who wins?**</source>
        <translation>现在可以取 1、3 或 4 根。**判断胜负的递推式是什么？**</translation>
    </message>
    <message>
        <source>Read one cell for each move.</source>
        <translation>每种走法读取一格。</translation>
    </message>
    <message>
        <source>Only **the cells that are read** have changed: one for each move.</source>
        <translation>只有**读取的格子**变了：每种走法一格。</translation>
    </message>
    <message>
        <source>When taking 1 is forbidden</source>
        <translation>不许取 1 根时</translation>
    </message>
    <message>
        <source>The usual slip is to keep the single base case. Whoever moved last counts as having taken the last stick.</source>
        <translation>常见的疏忽是只保留一个基本情形。最后走的人算作取了最后一根。</translation>
    </message>
    <message>
        <source>With moves of 3 and 4, **the piles 0, 1 and 2** all allow no move. Each is a base case.</source>
        <translation>只能取 3 或 4 根时，**0、1、2 根**都无步可走，都是基本情形。</translation>
    </message>
    <message>
        <source>Your opponent made the last move, so they are Yes if that loses, and No if it wins.</source>
        <translation>最后一步是对手走的：若这样算输，它们就是 Yes；若算赢，就是 No。</translation>
    </message>
    <message>
        <source>Other questions</source>
        <translation>别的问题</translation>
    </message>
    <message>
        <source>Making change</source>
        <translation>找零钱</translation>
    </message>
    <message>
        <source>Same row, same arcs, and no game at all. With real coins greedy works, which is why it is so tempting.</source>
        <translation>同样的一行格子、同样的弧线，却不再是游戏。真实的硬币用贪心就行，所以它才那么诱人。</translation>
    </message>
    <message>
        <source>Forget who wins. **How few moves** of 1, 3 or 4 take all six sticks?</source>
        <translation>先不管谁赢。每次取 1、3 或 4 根，**最少几步**能取完六根？</translation>
    </message>
    <message>
        <source>4, 1 and 1 is greedy: the most each time. It is not the best.</source>
        <translation>4、1、1 是贪心：每次取最多。但这不是最好的。</translation>
    </message>
    <message>
        <source>The moves must add up to exactly 6, in as few as can be.</source>
        <translation>各步之和必须恰好是 6，步数越少越好。</translation>
    </message>
    <message>
        <source>Try a smaller first move.</source>
        <translation>试试第一步少取一些。</translation>
    </message>
    <message>
        <source>**Two**: 3 and 3. Always taking the most, which is called **greedy**, needs three.</source>
        <translation>**两步**：3 和 3。每次都取最多叫做**贪心**，那样要三步。</translation>
    </message>
    <message>
        <source>It is the same as paying 6 with coins of 1, 3 and 4. To be sure, we must try every first coin.</source>
        <translation>这和用面值 1、3、4 的硬币付 6 元一样。要有把握，就得试遍第一枚硬币的每种选法。</translation>
    </message>
    <message>
        <source>Your turn: the fewest moves</source>
        <translation>轮到你：最少步数</translation>
    </message>
    <message>
        <source>The usual slips are the base case 1, and forgetting to count the first move.</source>
        <translation>常见的错误是把基本情形写成 1，以及忘了算上第一步。</translation>
    </message>
    <message>
        <source>F[i] is the fewest moves that take exactly i sticks. **What is its recurrence?**</source>
        <translation>F[i] 是恰好取完 i 根的最少步数。**它的递推式是什么？**</translation>
    </message>
    <message>
        <source>Count the first move, and then the best of what is left.</source>
        <translation>先算上第一步，再加上剩余部分的最优解。</translation>
    </message>
    <message>
        <source>**One** for the first move, plus **the smallest** of what the moves leave. F[6] is 2.</source>
        <translation>第一步算 **1**，再加上各种剩余情形的**最小值**。F[6] 是 2。</translation>
    </message>
    <message>
        <source>Your turn: count the games</source>
        <translation>轮到你：数对局</translation>
    </message>
    <message>
        <source>The base case surprises: with no sticks there is one game, not none. With 0, every cell would be 0.</source>
        <translation>基本情形出人意料：没有火柴时有一种对局，而不是零种。若写 0，每格都会是 0。</translation>
    </message>
    <message>
        <source>C[i] is the number of different games with i sticks. **What is its recurrence?**</source>
        <translation>C[i] 是 i 根火柴的不同对局数。**它的递推式是什么？**</translation>
    </message>
    <message>
        <source>Sort the games by their first move.</source>
        <translation>按第一步给对局分类。</translation>
    </message>
    <message>
        <source>Every game begins with one of the moves, so their numbers **add up**: 24 + 13 + 7 = 44.</source>
        <translation>每一局都从某种走法开始，所以各数要**相加**：24 + 13 + 7 = 44。</translation>
    </message>
    <message>
        <source>There are 35,890 games with 18 sticks. **About how many cells were read?**</source>
        <translation>18 根火柴有 35,890 种对局。**大约读取了多少次格子？**</translation>
    </message>
    <message>
        <source>18</source>
        <translation>18</translation>
    </message>
    <message>
        <source>That is how many were filled. Each read several.</source>
        <translation>那是填写的格数，而每格要读好几格。</translation>
    </message>
    <message>
        <source>54</source>
        <translation>54</translation>
    </message>
    <message>
        <source>35,890</source>
        <translation>35,890</translation>
    </message>
    <message>
        <source>The table counts the games without listing them.</source>
        <translation>表格只是计数，并不列出每一局。</translation>
    </message>
    <message>
        <source>How many does one cell read?</source>
        <translation>一格要读取几格？</translation>
    </message>
    <message>
        <source>18 cells read at most 3 each. The **running time** is the cells times the work for one.</source>
        <translation>18 格，每格至多读 3 格。**运行时间**等于格数乘以每格的工作量。</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>本课小结</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>本课配有练习和练习卷。</translation>
    </message>
    <message>
        <source>Plain recursion answers the same question again and again, and grows **exponentially**.</source>
        <translation>朴素递归反复回答同一个问题，呈**指数级**增长。</translation>
    </message>
    <message>
        <source>Sticks → calls</source>
        <translation>根数 → 调用次数</translation>
    </message>
    <message>
        <source>A **memo** or a **table** works out each state once.</source>
        <translation>**备忘录**或**表**让每个状态只算一次。</translation>
    </message>
    <message>
        <source>Sticks → calls with a memo</source>
        <translation>根数 → 带备忘录的调用次数</translation>
    </message>
    <message>
        <source>Name the **state, recurrence, base case and order**.</source>
        <translation>说清**状态、递推式、基本情形和顺序**。</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>接下来是练习：几道关于本课的题目，每题都有讲解。</translation>
    </message>
    <message>
        <source>Three questions, and the same cells read</source>
        <translation>三个问题，读取的格子相同</translation>
    </message>
    <message>
        <source>Take 1, 2 or 3 sticks, and the last one loses. A pile **wins** if some move leaves a pile that does not.</source>
        <translation>每次取 1、2 或 3 根，取最后一根者负。只要有一步能留下必败的堆，这一堆就**必胜**。</translation>
    </message>
    <message>
        <source>Y marks a pile that wins, and N one that loses.</source>
        <translation>Y 表示必胜，N 表示必败。</translation>
    </message>
    <message>
        <source>wins(5) calls wins(4), and waits. The **call stack** lists the calls that still wait for an answer, with the newest on top.</source>
        <translation>wins(5) 调用 wins(4)，然后等待。**调用栈**列出仍在等待答案的调用，最新的在最上面。</translation>
    </message>
    <message>
        <source>This code tries every move. **Stopping early**, at the first move that wins, would still take 22 calls.</source>
        <translation>这段代码会尝试每一种走法。即使遇到第一个必胜走法就**提前停止**，仍需 22 次调用。</translation>
    </message>
    <message>
        <source>1 + 28 + 15 + 8 = **52**: its own call, and those of each pile that it can leave. A triangle stands for a whole tree.</source>
        <translation>1 + 28 + 15 + 8 = **52**：自己的一次调用，加上它能留下的各堆的调用。三角形代表一整棵树。</translation>
    </message>
    <message>
        <source>Under a triangle is its number of calls.</source>
        <translation>三角形下方是它的调用次数。</translation>
    </message>
    <message>
        <source>The memo already has this answer, so nothing is called beneath it. Such a call is drawn as a **square**, and counts as one.</source>
        <translation>备忘录里已有这个答案，所以不再往下调用。这样的调用画成**方块**，算作一次。</translation>
    </message>
    <message>
        <source>**A move larger than the pile is left out.** GS[2] reads only GS[1], since 3 and 4 cannot be taken.</source>
        <translation>**比这一堆还大的走法不予考虑。**GS[2] 只读取 GS[1]，因为取不了 3 根或 4 根。</translation>
    </message>
</context>
<context>
    <name>league.matchwork</name>
    <message>
        <source>Scheduling a league</source>
        <translation>编排联赛</translation>
    </message>
    <message>
        <source>From a dead end to a season, by coloring a polygon.</source>
        <translation>给多边形着色，从死胡同走向完整的赛季。</translation>
    </message>
    <message>
        <source>How many rounds?</source>
        <translation>要几轮？</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Ask who has ever drawn up such a plan, and how they did it.</source>
        <translation>问问谁排过这样的赛程，是怎么排的。</translation>
    </message>
    <message>
        <source>**Six teams** hold a tournament. Draw each as a point, called a **vertex**.</source>
        <translation>**六支队伍**进行比赛。把每支队伍画成一个点，叫做**顶点**。</translation>
    </message>
    <message>
        <source>You are the organizer, and have to say who plays whom, and when.</source>
        <translation>你是组织者，要决定谁在什么时候和谁比赛。</translation>
    </message>
    <message>
        <source>A vertex for each team</source>
        <translation>每支队伍一个顶点</translation>
    </message>
    <message>
        <source>Matches are played in **rounds**, and no team plays twice in a round. We want as few rounds as possible.</source>
        <translation>比赛按**轮**进行，每队每轮最多赛一场。我们希望轮数越少越好。</translation>
    </message>
    <message>
        <source>The matches of one round</source>
        <translation>一轮中的比赛</translation>
    </message>
    <message>
        <source>Counting the matches</source>
        <translation>数一数比赛</translation>
    </message>
    <message>
        <source>Expect the answer 30. The picture is called the complete graph. Lines that cross mean nothing; only the dots at their ends matter.</source>
        <translation>多半会有人答 30。这种图叫完全图。线的交叉无关紧要，要紧的只是两端的点。</translation>
    </message>
    <message>
        <source>This **complete graph** has five edges at each of six vertices. **How many matches?**</source>
        <translation>这个**完全图**的六个顶点各有五条边。**共有多少场比赛？**</translation>
    </message>
    <message>
        <source>6 × 5 counts 1 against 2, and then 2 against 1 again.</source>
        <translation>6 × 5 算了 1 对 2，又算了一遍 2 对 1。</translation>
    </message>
    <message>
        <source>No team plays itself, and each match belongs to two teams.</source>
        <translation>没有队和自己比赛，而且每场比赛属于两个队。</translation>
    </message>
    <message>
        <source>Each vertex has five edges, and each edge has two ends.</source>
        <translation>每个顶点有五条边，每条边有两端。</translation>
    </message>
    <message>
        <source>Count the ends of all edges first.</source>
        <translation>先数一数所有边的端点。</translation>
    </message>
    <message>
        <source>Team 1 has five edges, but each of them **also belongs to another team**.</source>
        <translation>1 队有五条边，但每条边**同时也属于另一支队伍**。</translation>
    </message>
    <message>
        <source>6 × 5 counts every match twice. There are **15**, not 30.</source>
        <translation>6 × 5 把每场比赛算了两次。共有 **15** 场，不是 30 场。</translation>
    </message>
    <message>
        <source>At most three matches fit into a round. **How many rounds** at least?</source>
        <translation>一轮最多排三场。至少要**几轮**？</translation>
    </message>
    <message>
        <source>Six rounds have room for 18 matches. Fewer might do.</source>
        <translation>六轮能排 18 场，也许更少就够了。</translation>
    </message>
    <message>
        <source>The rounds need room for all 15 matches, and no more than that.</source>
        <translation>各轮合起来要恰好容纳 15 场比赛。</translation>
    </message>
    <message>
        <source>Share 15 matches out, three at a time.</source>
        <translation>把 15 场比赛每三场分成一组。</translation>
    </message>
    <message>
        <source>15 ÷ 3 = **5**, so fewer cannot do. That does not yet show that five are enough.</source>
        <translation>15 ÷ 3 = **5**，所以不能更少。但这还不能说明五轮就够。</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Three rounds without a plan</source>
        <translation>随意排三轮</translation>
    </message>
    <message>
        <source>Click two teams for each of the class’s own pairings, or press Page Down for prepared ones. Random full rounds run into this dead end one time in four.</source>
        <translation>点击两个队，排出学生提出的对阵；或按 Page Down 使用预设的对阵。随机排满各轮，四次中有一次会走进这条死胡同。</translation>
    </message>
    <message>
        <source>Fill three rounds **as you please**: pick two teams for each match.</source>
        <translation>**随意**排满三轮：每场比赛选两个队。</translation>
    </message>
    <message>
        <source>Nine matches are placed, and no pair has met twice.</source>
        <translation>已排好九场，没有两队重复交手。</translation>
    </message>
    <message>
        <source>Your rounds **can be finished** in five. That was partly luck, as the next start shows.</source>
        <translation>你排的这几轮**可以**在五轮内完成。这有运气的成分，看看另一种开头就知道了。</translation>
    </message>
    <message>
        <source>In this plan three rounds are full, and six matches are left. **Will two more rounds do?**</source>
        <translation>这份赛程排满了三轮，还剩六场。**再用两轮够吗？**</translation>
    </message>
    <message>
        <source>There is room for six matches, but 1, 5 and 6 all still have to meet each other.</source>
        <translation>位置够排六场，但 1、5、6 三队彼此都还没赛过。</translation>
    </message>
    <message>
        <source>Follow the thin lines from team 1. Try to fill round 4 with them.</source>
        <translation>沿着 1 队的细线看，试着用它们排满第 4 轮。</translation>
    </message>
    <message>
        <source>The matches that are left form **two triangles**, and a round holds only one match of each.</source>
        <translation>剩下的比赛构成**两个三角形**，每轮只能各排一场。</translation>
    </message>
    <message>
        <source>A triangle needs **three** rounds. Every step was legal, and still the plan is a round late.</source>
        <translation>一个三角形需要**三**轮。每一步都合规，结果还是多了一轮。</translation>
    </message>
    <message>
        <source>Full rounds chosen at random run into this dead end one time in four. We need a method.</source>
        <translation>随机排满各轮，四次中有一次会走进这条死胡同。我们需要一种方法。</translation>
    </message>
    <message>
        <source>The polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Rounds as colors</source>
        <translation>用颜色表示轮次</translation>
    </message>
    <message>
        <source>Nothing has changed but the words. The gain is that we can now use geometry.</source>
        <translation>只是换了说法，好处是现在可以用几何了。</translation>
    </message>
    <message>
        <source>Give each round a **color**, and color each match by its round.</source>
        <translation>给每一轮一种**颜色**，每场比赛涂上所在轮的颜色。</translation>
    </message>
    <message>
        <source>Only the words change. The gain is that we can now use geometry.</source>
        <translation>只是换了说法，好处是现在可以用几何了。</translation>
    </message>
    <message>
        <source>Two rounds, two colors</source>
        <translation>两轮，两种颜色</translation>
    </message>
    <message>
        <source>No team plays twice in a round: **no color appears twice at a vertex**.</source>
        <translation>一轮中没有队伍赛两场：**同一顶点上没有重复的颜色**。</translation>
    </message>
    <message>
        <source>The three colors at team 1 all differ</source>
        <translation>1 队的三种颜色各不相同</translation>
    </message>
    <message>
        <source>We need an **edge coloring** with five colors, and an **algorithm** that never gets stuck.</source>
        <translation>我们需要五种颜色的**边着色**，以及一个永远不会卡住的**算法**。</translation>
    </message>
    <message>
        <source>An algorithm is a list of steps that works for every case, with nothing left to guess.</source>
        <translation>算法是对每种情形都适用的一系列步骤，其中没有需要猜的地方。</translation>
    </message>
    <message>
        <source>Stuck: no color fits 5–6 or 3–4</source>
        <translation>卡住了：5–6 和 3–4 无色可用</translation>
    </message>
    <message>
        <source>The pentagon</source>
        <translation>五边形</translation>
    </message>
    <message>
        <source>Each round is the one before, turned by one corner. The method is attributed to Thomas Kirkman. Let the class name rounds 3 to 5 before you show them.</source>
        <translation>把上一轮转过一个顶点，就得到下一轮。这个方法一般认为出自 Thomas Kirkman。展示第 3 至 5 轮之前，先让学生说一说。</translation>
    </message>
    <message>
        <source>The trick is to treat one team differently from the others.</source>
        <translation>诀窍是把一个队与其他队区别对待。</translation>
    </message>
    <message>
        <source>Round 1 starts with one **side** of the pentagon: 4 plays 3.</source>
        <translation>第 1 轮从五边形的一条**边**开始：4 队对 3 队。</translation>
    </message>
    <message>
        <source>The edge parallel to the side gets the same color. **Which corner is left** without a match?</source>
        <translation>与这条边平行的线着同一种颜色。**哪个顶点**还没有比赛？</translation>
    </message>
    <message>
        <source>Team 6 is free too, but it is the center, not a corner.</source>
        <translation>6 队也空着，但它在中心，不是顶点。</translation>
    </message>
    <message>
        <source>Teams 2, 3, 4 and 5 already have a line in this color.</source>
        <translation>2、3、4、5 队都已经有这种颜色的线了。</translation>
    </message>
    <message>
        <source>Look opposite the side that we started with.</source>
        <translation>看看起始那条边的对面。</translation>
    </message>
    <message>
        <source>Here is the side for round 2. **Which diagonal** gets the same color?</source>
        <translation>这是第 2 轮的边。**哪条对角线**着同一种颜色？</translation>
    </message>
    <message>
        <source>1–2</source>
        <translation>1–2</translation>
    </message>
    <message>
        <source>1–2 is a side, and it is not parallel to 5–4.</source>
        <translation>1–2 是五边形的边，而且不平行于 5–4。</translation>
    </message>
    <message>
        <source>1–3</source>
        <translation>1–3</translation>
    </message>
    <message>
        <source>2–4</source>
        <translation>2–4</translation>
    </message>
    <message>
        <source>Team 4 already plays team 5 in this round.</source>
        <translation>4 队这一轮已经要和 5 队比赛了。</translation>
    </message>
    <message>
        <source>Slide the side 5–4 across the pentagon without turning it.</source>
        <translation>把边 5–4 平移过五边形，不要转动。</translation>
    </message>
    <message>
        <source>**1–3** is parallel to the side 5–4. Parallels share no corner, so no team plays twice.</source>
        <translation>**1–3** 平行于边 5–4。平行线没有公共顶点，所以没有队赛两场。</translation>
    </message>
    <message>
        <source>Each round is the one before, turned by one corner.</source>
        <translation>把上一轮转过一个顶点，就得到下一轮。</translation>
    </message>
    <message>
        <source>The method is attributed to Thomas Kirkman, a mathematician of the 19th century.</source>
        <translation>这个方法一般认为出自 19 世纪的数学家 Thomas Kirkman。</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>The corners are numbered around the polygon, so mod m wraps around it. A remainder of 0 is corner m.</source>
        <translation>顶点沿多边形编号，所以 mod m 就是绕多边形循环。余数 0 表示顶点 m。</translation>
    </message>
    <message>
        <source>The same method for n = 8 teams, as **pseudocode**. The polygon has m = n − 1 corners.</source>
        <translation>同样的方法用于 n = 8 支队伍，写成**伪代码**。多边形有 m = n − 1 个顶点。</translation>
    </message>
    <message>
        <source>In round i, the corners **k steps to either side of i** meet: i + k and i − k. “mod m” is the remainder, with 0 read as corner m.</source>
        <translation>第 i 轮中，**位于 i 两侧各 k 步**的顶点相遇：i + k 和 i − k。“mod m”表示余数，余数 0 即顶点 m。</translation>
    </message>
    <message>
        <source>Taking the remainder when divided by m wraps around the polygon, like the hours on a clock.</source>
        <translation>取除以 m 的余数，就像钟面上的钟点一样绕多边形转圈。</translation>
    </message>
    <message>
        <source>Corner i itself meets the center. That edge is called the **spoke**.</source>
        <translation>顶点 i 自己对阵中心。这条边叫做**辐条**。</translation>
    </message>
    <message>
        <source>Why it works</source>
        <translation>为什么可行</translation>
    </message>
    <message>
        <source>Nobody plays twice</source>
        <translation>没有谁赛两场</translation>
    </message>
    <message>
        <source>Two things need proof: no clash, and no gap. Click a corner to run the argument for its round.</source>
        <translation>需要证明两点：没有冲突，没有遗漏。点击一个顶点，可对它的轮次做同样的论证。</translation>
    </message>
    <message>
        <source>The polygon has seven corners. **How many do the parallels leave free?**</source>
        <translation>多边形有七个顶点。**平行线之外还剩几个？**</translation>
    </message>
    <message>
        <source>The center is free too, but it is no corner.</source>
        <translation>中心也空着，但它不在多边形上。</translation>
    </message>
    <message>
        <source>Each parallel takes two corners.</source>
        <translation>每条平行线占两个顶点。</translation>
    </message>
    <message>
        <source>Which corners lie on the axis?</source>
        <translation>哪些顶点在轴上？</translation>
    </message>
    <message>
        <source>Every pair meets once</source>
        <translation>每一对交手一次</translation>
    </message>
    <message>
        <source>Let the class name any two teams, and click them. Nothing in the lines depends on the number 8.</source>
        <translation>让学生任意说两支队伍，然后点击它们。这几行证明与数字 8 无关。</translation>
    </message>
    <message>
        <source>No match may be forgotten or repeated either. **Click any two teams**, which we call a and b.</source>
        <translation>比赛也不能遗漏或重复。**任意点击两支队伍**，称它们为 a 和 b。</translation>
    </message>
    <message>
        <source>Your turn: ten teams</source>
        <translation>轮到你：十支队伍</translation>
    </message>
    <message>
        <source>By the formula: 3 + 8 leaves the remainder 2 when divided by 9, and so does 2 × 1.</source>
        <translation>按公式：3 + 8 除以 9 余 2，2 × 1 也是。</translation>
    </message>
    <message>
        <source>With ten teams, **in which round do 3 and 8 meet?**</source>
        <translation>十支队伍时，**3 和 8 在第几轮交手？**</translation>
    </message>
    <message>
        <source>That corner is not equally far from both.</source>
        <translation>这个顶点到两者的距离不相等。</translation>
    </message>
    <message>
        <source>Find the middle of the even way.</source>
        <translation>找出偶数那条路的正中。</translation>
    </message>
    <message>
        <source>Why the center?</source>
        <translation>为什么要有中心？</translation>
    </message>
    <message>
        <source>Both proofs used that the polygon is odd. This shows that it is needed.</source>
        <translation>两个证明都用到了顶点数是奇数。这里说明它确实必要。</translation>
    </message>
    <message>
        <source>Six teams on a hexagon. Turn the axis onto a corner: **how many teams are left out?**</source>
        <translation>六支队伍站在六边形上。把轴转到一个顶点上：**有几支队伍落单？**</translation>
    </message>
    <message>
        <source>On an even polygon, the axis ends at a second corner.</source>
        <translation>顶点数为偶数时，轴的另一端也是顶点。</translation>
    </message>
    <message>
        <source>A corner off the axis plays its mirror image.</source>
        <translation>不在轴上的顶点与它的镜像比赛。</translation>
    </message>
    <message>
        <source>Count the corners on an axis through corner 1.</source>
        <translation>数一数过顶点 1 的轴上有几个顶点。</translation>
    </message>
    <message>
        <source>Rests and venues</source>
        <translation>轮空与主客场</translation>
    </message>
    <message>
        <source>Seven teams</source>
        <translation>七个队</translation>
    </message>
    <message>
        <source>It is the schedule for eight teams with an invisible eighth. The rest is not waste: with an odd number someone must sit out.</source>
        <translation>这就是八个队的赛程，只是第八个队看不见。轮空不是浪费：队数为奇数时，总得有一队休息。</translation>
    </message>
    <message>
        <source>Seven teams have six opponents each. **Are six rounds enough?**</source>
        <translation>七个队各有六个对手。**六轮够吗？**</translation>
    </message>
    <message>
        <source>Then every team would play in every round, but seven teams cannot all pair up.</source>
        <translation>那样每队每轮都得比赛，可七个队无法全部配对。</translation>
    </message>
    <message>
        <source>There are 21 matches. How many fit into one round?</source>
        <translation>共有 21 场比赛。一轮能排几场？</translation>
    </message>
    <message>
        <source>Only three matches fit into a round, so the 21 matches need **seven** rounds.</source>
        <translation>一轮只能排三场，所以 21 场比赛需要**七**轮。</translation>
    </message>
    <message>
        <source>The center stays empty, and whoever would meet it **rests**. Every team rests once.</source>
        <translation>中心空着，轮到与中心比赛的队就**轮空**。每队轮空一次。</translation>
    </message>
    <message>
        <source>It is the schedule for eight teams, with an invisible eighth.</source>
        <translation>这就是八个队的赛程，只是第八个队看不见。</translation>
    </message>
    <message>
        <source>Home and away</source>
        <translation>主客场</translation>
    </message>
    <message>
        <source>Let the class write down a strip without a break, and then another. There is no third.</source>
        <translation>让学生写出一条没有连续主客场的记录，再写一条。没有第三条了。</translation>
    </message>
    <message>
        <source>Teams like to alternate. **How many different strips have no break?**</source>
        <translation>各队都希望主客交替。**有几种不同的记录没有连续主客场？**</translation>
    </message>
    <message>
        <source>It may begin at home or away.</source>
        <translation>它可以从主场开始，也可以从客场开始。</translation>
    </message>
    <message>
        <source>After the first letter there is no choice.</source>
        <translation>第一格之后就没有选择了。</translation>
    </message>
    <message>
        <source>Write one down, letter by letter.</source>
        <translation>一格一格地写出一条试试。</translation>
    </message>
    <message>
        <source>A real league</source>
        <translation>真实的联赛</translation>
    </message>
    <message>
        <source>A league of 18</source>
        <translation>18 个队的联赛</translation>
    </message>
    <message>
        <source>Press W and type 100 or 1024 teams: the method does not mind. Real leagues add further wishes, such as a low carry-over, which the schedule maker can search for.</source>
        <translation>按 W，输入 100 或 1024 个队：这个方法照样管用。真实的联赛还有别的要求，比如较低的延续效应，“编排赛程”可以搜索这样的赛程。</translation>
    </message>
    <message>
        <source>A football league has 18 teams. **How many matches** does it take for all to meet once?</source>
        <translation>一个足球联赛有 18 个队。每两队赛一场，共要**多少场**？</translation>
    </message>
    <message>
        <source>18 × 17 counts every match twice, once for each of its teams.</source>
        <translation>18 × 17 把每场比赛算了两次，每队一次。</translation>
    </message>
    <message>
        <source>That is the number of rounds. Each of them has nine matches.</source>
        <translation>这是轮数，每轮有九场比赛。</translation>
    </message>
    <message>
        <source>Each of the 18 teams has 17 opponents, and a match has two teams.</source>
        <translation>18 个队各有 17 个对手，而一场比赛有两个队。</translation>
    </message>
    <message>
        <source>For six teams it was 6 × 5 ÷ 2.</source>
        <translation>六个队时是 6 × 5 ÷ 2。</translation>
    </message>
    <message>
        <source>18 × 17 ÷ 2 = **153** matches, in **17** rounds. The polygon finds them with no trial and error.</source>
        <translation>18 × 17 ÷ 2 = **153** 场，共 **17** 轮。用多边形排，完全不用试。</translation>
    </message>
    <message>
        <source>The method does not mind the size. Try 100 or 1,024 teams with What if.</source>
        <translation>这个方法不怕规模大。按 W 试试 100 或 1,024 个队。</translation>
    </message>
    <message>
        <source>All meeting once is one **leg**. A second leg repeats it with the venues swapped: **34 rounds** in all.</source>
        <translation>每两队赛一场叫作一个**循环**。第二循环交换主客场再赛一遍：总共 **34 轮**。</translation>
    </message>
    <message>
        <source>As fast as can be</source>
        <translation>快得不能再快</translation>
    </message>
    <message>
        <source>Compare the table of the first lesson, whose steps far outnumber the digits that it reads and writes.</source>
        <translation>与第一课的表比较：那里的步数远多于它读写的数字位数。</translation>
    </message>
    <message>
        <source>Your own tournament</source>
        <translation>你自己的循环赛</translation>
    </message>
    <message>
        <source>Legal steps can lead to a **dead end**. A method with a proof cannot.</source>
        <translation>步步合规也可能走进**死胡同**，经过证明的方法则不会。</translation>
    </message>
    <message>
        <source>Three legal rounds that leave two triangles</source>
        <translation>合规的三轮，却剩下两个三角形</translation>
    </message>
    <message>
        <source>A number n of teams needs **n − 1** rounds if it is even, and **n** if it is odd.</source>
        <translation>队数 n 为偶数时需要 **n − 1** 轮，为奇数时需要 **n** 轮。</translation>
    </message>
    <message>
        <source>Six teams, five rounds</source>
        <translation>六个队，五轮</translation>
    </message>
    <message>
        <source>Now you can make a schedule with **your own names**, and print it.</source>
        <translation>现在你可以用**自己的名单**编排赛程并打印出来。</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>接下来是练习：几道关于本课的题目，每题都有讲解。</translation>
    </message>
    <message>
        <source>A first round</source>
        <translation>第一轮</translation>
    </message>
    <message>
        <source>Every team plays **every other once**. Each match is a line, called an **edge**. Vertices and edges make a **graph**.</source>
        <translation>每支队伍都**与其他每队赛一场**。每场比赛是一条线，称为**边**。顶点和边构成一个**图**。</translation>
    </message>
    <message>
        <source>With every possible edge it is a complete graph. Crossings mean nothing.</source>
        <translation>包含所有可能的边时，它就是完全图。线的交叉没有任何含义。</translation>
    </message>
    <message>
        <source>A complete graph: every pair has an edge</source>
        <translation>完全图：每一对之间都有一条边</translation>
    </message>
    <message>
        <source>In round i, **i + k** is at home if k is odd, and **i − k** if it is even. Corner i is at home if i is even.</source>
        <translation>在第 i 轮，k 为奇数时 **i + k** 是主队，k 为偶数时 **i − k** 是主队。i 为偶数时，顶点 i 是主队。</translation>
    </message>
    <message>
        <source>Click Make a schedule, and paste the class list. To return, choose Back to the Lesson in the Lesson menu.</source>
        <translation>点击“编排赛程”，粘贴班级名单。之后在“课程”菜单中选择“返回课程”。</translation>
    </message>
</context>
<context>
    <name>matchsticks.matchwork</name>
    <message>
        <source>Winning at matchsticks</source>
        <translation>火柴游戏的必胜之道</translation>
    </message>
    <message>
        <source>Lose a game, fill a table, and never lose again.</source>
        <translation>输一局，填一张表，从此不再输。</translation>
    </message>
    <message>
        <source>A lost game</source>
        <translation>输掉的一局</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Say that the class plays against the computer, and that the computer will start. Promise that in twenty minutes they will know why that matters.</source>
        <translation>告诉学生：全班与电脑对局，电脑先走。并保证二十分钟后，他们就会明白谁先走为什么重要。</translation>
    </message>
    <message>
        <source>There are **18 sticks**. Two players take turns.</source>
        <translation>有 **18 根火柴**，两人轮流取。</translation>
    </message>
    <message>
        <source>You will play against the computer. It starts, and by the end of this lesson you will know why that matters.</source>
        <translation>你将与电脑对局。电脑先走；学完本课，你就会明白这为什么重要。</translation>
    </message>
    <message>
        <source>18 sticks</source>
        <translation>18 根火柴</translation>
    </message>
    <message>
        <source>A move takes **1, 2 or 3** of them.</source>
        <translation>每次取 **1、2 或 3** 根。</translation>
    </message>
    <message>
        <source>You choose how many in each move, but you may not pass.</source>
        <translation>每次取几根由你决定，但不能不取。</translation>
    </message>
    <message>
        <source>This move takes 3 and leaves 15</source>
        <translation>这一步取 3 根，剩下 15 根</translation>
    </message>
    <message>
        <source>Whoever takes the **last stick loses**.</source>
        <translation>**取最后一根者负**。</translation>
    </message>
    <message>
        <source>So try to leave exactly one stick for your opponent.</source>
        <translation>所以要设法给对手恰好留下一根。</translation>
    </message>
    <message>
        <source>Whoever must take this one loses</source>
        <translation>谁不得不取这一根，谁就输</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>你对战电脑</translation>
    </message>
    <message>
        <source>Press 1, 2 or 3 for the class’s move, or Page Down for a prepared one. A later scene replays this game. They lose either way. Do not explain yet: collect guesses.</source>
        <translation>按 1、2 或 3 走学生选的一步，或按 Page Down 走预设的一步。后面的场景会重演这一局。怎么走他们都会输。先别解释，听听大家的猜测。</translation>
    </message>
    <message>
        <source>The computer starts. **Watch what it leaves you** each time.</source>
        <translation>电脑先走。**注意它每次给你留下几根。**</translation>
    </message>
    <message>
        <source>The computer takes 1 and leaves you **17**. Now it is your move.</source>
        <translation>电脑取 1 根，给你留下 **17** 根。现在轮到你。</translation>
    </message>
    <message>
        <source>You had to take the last stick.</source>
        <translation>你只好取走最后一根。</translation>
    </message>
    <message>
        <source>Was that bad luck? **Could another move of yours have won?**</source>
        <translation>是运气不好吗？**换一种走法，你能赢吗？**</translation>
    </message>
    <message>
        <source>Whatever you take, the computer makes the two moves add up to 4.</source>
        <translation>无论你取几根，电脑都会把两步凑成 4 根。</translation>
    </message>
    <message>
        <source>Go back and play differently. Watch which piles you are left with.</source>
        <translation>退回去换个走法，看看留给你的是哪些数。</translation>
    </message>
    <message>
        <source>**No move would have helped.** Whatever you take, you are left 17, 13, 9, 5 and 1.</source>
        <translation>**怎么走都没用。**无论你取几根，留给你的都是 17、13、9、5 和 1 根。</translation>
    </message>
    <message>
        <source>Something is special about these piles. The next chapter finds out what.</source>
        <translation>这几个数有特别之处，下一章就来弄清楚。</translation>
    </message>
    <message>
        <source>Small piles</source>
        <translation>小堆</translation>
    </message>
    <message>
        <source>Make the problem smaller</source>
        <translation>把问题变小</translation>
    </message>
    <message>
        <source>Stress “the player to move”. Y does not mean that whoever started the game wins. It is about whoever faces this pile now.</source>
        <translation>强调“轮到的一方”。Y 不是说开局先走的人会赢，而是针对此刻面对这一堆的人。</translation>
    </message>
    <message>
        <source>18 sticks are too many to think through. **Start with the smallest piles.**</source>
        <translation>18 根太多，想不清楚。**先从最小的堆开始。**</translation>
    </message>
    <message>
        <source>From 18 sticks there are 35,890 different games. From one stick there is only one.</source>
        <translation>18 根火柴有 35,890 种不同的对局，一根火柴只有一种。</translation>
    </message>
    <message>
        <source>Piles of 1, 2 and 3</source>
        <translation>1 根、2 根和 3 根的堆</translation>
    </message>
    <message>
        <source>For each pile, ask one question: **can the player to move force a win?**</source>
        <translation>对每一堆只问一个问题：**轮到的一方能确保获胜吗？**</translation>
    </message>
    <message>
        <source>It does not matter who started the game. The question is about whoever faces this pile now.</source>
        <translation>谁先开局并不重要，问的是此刻面对这一堆的人。</translation>
    </message>
    <message>
        <source>One question for each pile</source>
        <translation>每一堆问一个问题</translation>
    </message>
    <message>
        <source>Write **Y** for yes and **N** for no, and use old answers for new ones.</source>
        <translation>能就写 **Y**，不能就写 **N**，并用已有的答案推出新的答案。</translation>
    </message>
    <message>
        <source>The pile of 0 comes first: your opponent has just taken the last stick, so you have won.</source>
        <translation>先看 0 根：对手刚取走最后一根，所以你已经赢了。</translation>
    </message>
    <message>
        <source>The answer for 0 will decide 1</source>
        <translation>0 的答案将决定 1 的答案</translation>
    </message>
    <message>
        <source>One to four sticks</source>
        <translation>一至四根火柴</translation>
    </message>
    <message>
        <source>The cell for 0 looks odd: if no stick is left, the other player has just taken the last one and lost. Each arc is one move, and the pile it leads to is the opponent’s problem.</source>
        <translation>0 这一格看起来有点怪：没有火柴了，说明对方刚取走最后一根，已经输了。每条弧线是一种走法，它指向的那一堆就是对手要面对的问题。</translation>
    </message>
    <message>
        <source>The table is called **GS**, from the German for “winning strategy”. GS[0] is **Y**: your opponent took the last stick.</source>
        <translation>这张表叫 **GS**，来自德语的“必胜策略”。GS[0] 是 **Y**：对手取走了最后一根。</translation>
    </message>
    <message>
        <source>**One stick**, and it is your move. Can you force a win?</source>
        <translation>**一根火柴**，轮到你。你能确保获胜吗？</translation>
    </message>
    <message>
        <source>You may not pass, so you have to take that stick.</source>
        <translation>不能不取，所以你只能取走这一根。</translation>
    </message>
    <message>
        <source>What happens to the player who takes the last stick?</source>
        <translation>取最后一根的人会怎样？</translation>
    </message>
    <message>
        <source>Your only move takes the last stick, so one stick is an **N**.</source>
        <translation>你唯一的走法就是取走最后一根，所以一根是 **N**。</translation>
    </message>
    <message>
        <source>Each arc is one move. The pile that it leads to is your opponent’s problem.</source>
        <translation>每条弧线是一种走法，它指向的那一堆由对手面对。</translation>
    </message>
    <message>
        <source>**Two sticks.** Is there a move that hands your opponent an N?</source>
        <translation>**两根火柴。**有没有走法能给对手留下 N？</translation>
    </message>
    <message>
        <source>Taking both loses, but that is not your only move.</source>
        <translation>两根都取会输，但你还有别的走法。</translation>
    </message>
    <message>
        <source>Which pile is an N, and can you leave it?</source>
        <translation>哪一堆是 N？你能留下它吗？</translation>
    </message>
    <message>
        <source>**Four sticks.** Which move wins?</source>
        <translation>**四根火柴。**怎么走能赢？</translation>
    </message>
    <message>
        <source>Take 1</source>
        <translation>取 1 根</translation>
    </message>
    <message>
        <source>That leaves 3, a Y, and Y is good for whoever moves next.</source>
        <translation>剩下 3 根，是 Y，而 Y 对接下来走的人有利。</translation>
    </message>
    <message>
        <source>Take 2</source>
        <translation>取 2 根</translation>
    </message>
    <message>
        <source>That leaves 2, a Y: your opponent takes one, and the last is yours.</source>
        <translation>剩下 2 根，是 Y：对手取一根，最后一根归你。</translation>
    </message>
    <message>
        <source>Take 3</source>
        <translation>取 3 根</translation>
    </message>
    <message>
        <source>Look at the cells that your moves lead to. You need one N.</source>
        <translation>看看你的走法通向哪些格。你需要一个 N。</translation>
    </message>
    <message>
        <source>Five and six sticks</source>
        <translation>五根和六根火柴</translation>
    </message>
    <message>
        <source>Count the hands before you go on. Someone will want to move to a Y because Y is good. Ask whose turn it is after the move.</source>
        <translation>继续之前先数一数举手的人。会有人觉得 Y 是好的，想走到 Y。问问他们走完之后轮到谁。</translation>
    </message>
    <message>
        <source>**Five sticks.** Can you force a win? Hands up: who says yes, who says no?</source>
        <translation>**五根火柴。**你能确保获胜吗？请举手：谁说能？谁说不能？</translation>
    </message>
    <message>
        <source>**Five sticks**, and it is your move. Can you force a win?</source>
        <translation>**五根火柴**，轮到你。你能确保获胜吗？</translation>
    </message>
    <message>
        <source>You can move to a Y, but then it is your opponent who has that Y.</source>
        <translation>你能走到 Y，但那个 Y 是对手的。</translation>
    </message>
    <message>
        <source>**N.** You must leave 4, 3 or 2, and all three are Y for your opponent.</source>
        <translation>**N。**你只能留下 4、3 或 2 根，对对手来说全都是 Y。</translation>
    </message>
    <message>
        <source>**Six sticks.** Which move wins?</source>
        <translation>**六根火柴。**怎么走能赢？</translation>
    </message>
    <message>
        <source>That leaves 4, a Y: your opponent takes 3 and wins.</source>
        <translation>剩下 4 根，是 Y：对手取 3 根就赢了。</translation>
    </message>
    <message>
        <source>That leaves 3, a Y: your opponent takes 2 and wins.</source>
        <translation>剩下 3 根，是 Y：对手取 2 根就赢了。</translation>
    </message>
    <message>
        <source>**Taking 1** leaves 5, an N, so six is a Y. Taking 2 or 3 would throw the win away.</source>
        <translation>**取 1 根**剩下 5 根，是 N，所以六根是 Y。取 2 根或 3 根就会错失胜局。</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>胜负表</translation>
    </message>
    <message>
        <source>Some move, or all moves</source>
        <translation>某种走法，还是所有走法</translation>
    </message>
    <message>
        <source>This asymmetry is the heart of the lesson. From a Y not every move wins; from an N every move loses. The name of the method is Richard Bellman’s.</source>
        <translation>这种不对称是本课的核心：从 Y 出发，并非怎么走都赢；从 N 出发，怎么走都输。这个方法的名字是 Richard Bellman 起的。</translation>
    </message>
    <message>
        <source>A pile is **Y** if **some** move leads to an N. One is enough, but you must find it.</source>
        <translation>若有**某种**走法通向 N，这一堆就是 **Y**。一种就够，但你得找到它。</translation>
    </message>
    <message>
        <source>From a Y, not every move wins. Of the three moves from 6, two lose.</source>
        <translation>从 Y 出发并非怎么走都赢。6 根时的三种走法中有两种会输。</translation>
    </message>
    <message>
        <source>From 6, one move reaches an N</source>
        <translation>从 6 出发，有一种走法到达 N</translation>
    </message>
    <message>
        <source>A pile is **N** if **all** moves lead to a Y. There is no way out.</source>
        <translation>若**所有**走法都通向 Y，这一堆就是 **N**。无路可逃。</translation>
    </message>
    <message>
        <source>From an N, every move loses against an opponent who makes no mistake.</source>
        <translation>从 N 出发，只要对手不出错，怎么走都输。</translation>
    </message>
    <message>
        <source>From 5, all three reach a Y</source>
        <translation>从 5 出发，三种走法都到达 Y</translation>
    </message>
    <message>
        <source>Solving small cases first and keeping the answers is **dynamic programming**.</source>
        <translation>先解决小问题并记下答案，这就是**动态规划**。</translation>
    </message>
    <message>
        <source>Richard Bellman chose the name. “Programming” meant planning with tables.</source>
        <translation>这个名字是 Richard Bellman 起的，“规划”指的是用表格做计划。</translation>
    </message>
    <message>
        <source>7 needs only answers that we already have</source>
        <translation>求 7 只需要已有的答案</translation>
    </message>
    <message>
        <source>Fill the table to 18</source>
        <translation>把表填到 18</translation>
    </message>
    <message>
        <source>GS is the table’s name in the textbook. Let the class call out each answer before you press. Point at the highlighted line of the code.</source>
        <translation>GS 是原书中这张表的名字。每次按键之前，先让学生说出答案。指一指代码中高亮的那一行。</translation>
    </message>
    <message>
        <source>The same rule as a program, for x sticks. It is given the cells 1 to 3, and its loop fills the rest.</source>
        <translation>同样的规则写成程序，用于 x 根火柴。第 1 到 3 格直接给出，其余由循环填写。</translation>
    </message>
    <message>
        <source>The loop always does the same: it looks at three cells. **What is GS[9]?**</source>
        <translation>循环每次做的事都一样：查看三格。**GS[9] 是什么？**</translation>
    </message>
    <message>
        <source>GS[8], GS[7] and GS[6] are all Y, so no move hands over an N.</source>
        <translation>GS[8]、GS[7] 和 GS[6] 都是 Y，没有走法能留下 N。</translation>
    </message>
    <message>
        <source>Think ahead: **where will the next N be?**</source>
        <translation>往后想一想：**下一个 N 在哪里？**</translation>
    </message>
    <message>
        <source>From 14 you can take 1 and leave 13, an N. So 14 is a Y.</source>
        <translation>从 14 可以取 1 根，留下 13，是 N。所以 14 是 Y。</translation>
    </message>
    <message>
        <source>From 15 you can take 2 and leave 13, an N. So 15 is a Y.</source>
        <translation>从 15 可以取 2 根，留下 13，是 N。所以 15 是 Y。</translation>
    </message>
    <message>
        <source>From 16 you can take 3 and leave 13, an N. So 16 is a Y.</source>
        <translation>从 16 可以取 3 根，留下 13，是 N。所以 16 是 Y。</translation>
    </message>
    <message>
        <source>The next N is the first pile after 13 from which no move reaches 13.</source>
        <translation>下一个 N 是 13 之后第一个走不到 13 的堆。</translation>
    </message>
    <message>
        <source>How far apart are the Ns so far?</source>
        <translation>到目前为止，相邻的 N 相隔多远？</translation>
    </message>
    <message>
        <source>At **17**: every move from there leads to a Y. It is the very pile that the computer left you first.</source>
        <translation>在 **17**：从那里怎么走都通向 Y。这正是电脑第一次留给你的那一堆。</translation>
    </message>
    <message>
        <source>The lost game, replayed on the table</source>
        <translation>在表上重演输掉的那一局</translation>
    </message>
    <message>
        <source>Follow the marker under the table. Ask whether anyone sees what each pair of moves adds up to.</source>
        <translation>留意表下方的标记。问问有没有人看出每两步加起来是几根。</translation>
    </message>
    <message>
        <source>The computer starts at 18, a Y. **Which move** keeps its win?</source>
        <translation>电脑从 18 开始，这是 Y。它**怎么走**才能保住胜局？</translation>
    </message>
    <message>
        <source>That would leave 16, a Y, and the win would be yours.</source>
        <translation>那会剩下 16 根，是 Y，胜局就归你了。</translation>
    </message>
    <message>
        <source>That would leave 15, a Y, and the win would be yours.</source>
        <translation>那会剩下 15 根，是 Y，胜局就归你了。</translation>
    </message>
    <message>
        <source>Find the nearest N to the left of 18.</source>
        <translation>找出 18 左边最近的 N。</translation>
    </message>
    <message>
        <source>Only **taking 1**. It leaves 17, an N, and it is your move.</source>
        <translation>只有**取 1 根**。剩下 17 根，是 N，而现在轮到你。</translation>
    </message>
    <message>
        <source>From an N every move leads to a Y. You took {move 2}.</source>
        <translation>从 N 出发，怎么走都通向 Y。你取了 {move 2} 根。</translation>
    </message>
    <message>
        <source>The computer took {move 3} and stepped to the next **N**, 13.</source>
        <translation>电脑取了 {move 3} 根，走到下一个 **N**，也就是 13。</translation>
    </message>
    <message>
        <source>You took {move 4}, it took {move 5}: **N** again, at 9.</source>
        <translation>你取了 {move 4} 根，它取了 {move 5} 根：又是 **N**，剩 9 根。</translation>
    </message>
    <message>
        <source>Notice what each pair of moves adds up to.</source>
        <translation>留意每两步加起来是几根。</translation>
    </message>
    <message>
        <source>You took {move 6}, it took {move 7}: **N** again, at 5.</source>
        <translation>你取了 {move 6} 根，它取了 {move 7} 根：又是 **N**，剩 5 根。</translation>
    </message>
    <message>
        <source>You took {move 8}, it took {move 9}, and the last stick was yours. **You never had a winning move.**</source>
        <translation>你取了 {move 8} 根，它取了 {move 9} 根，最后一根归你。**你始终没有必胜走法。**</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>The pattern repeats</source>
        <translation>规律不断重复</translation>
    </message>
    <message>
        <source>Seeing a pattern four times is no proof. First state it as a formula; the next scene proves it.</source>
        <translation>一个规律出现四次并不是证明。先把它写成公式，下一幕再证明。</translation>
    </message>
    <message>
        <source>N Y Y Y comes four times. **Does that alone prove that it never stops?**</source>
        <translation>N Y Y Y 出现了四次。**单凭这一点能证明它永不停止吗？**</translation>
    </message>
    <message>
        <source>A pattern can hold four times and fail the fifth.</source>
        <translation>一个规律可能对四次，第五次就错了。</translation>
    </message>
    <message>
        <source>What does the table say about 1,000 sticks?</source>
        <translation>这张表对 1,000 根火柴说了什么？</translation>
    </message>
    <message>
        <source>x is the number of sticks, and “x mod 4” is its remainder when divided by 4.</source>
        <translation>x 是火柴的根数，“x mod 4”是它除以 4 的余数。</translation>
    </message>
    <message>
        <source>It needs a reason. First **fold the table** into rows of four, to see what is to be proved.</source>
        <translation>还需要理由。先**把表折成**每行四格，看清要证明什么。</translation>
    </message>
    <message>
        <source>A proof by induction</source>
        <translation>用归纳法证明</translation>
    </message>
    <message>
        <source>Click a later block to run the step there. The six lines beneath the table are the proof as an exam wants it.</source>
        <translation>点击后面的一段，在那里再做一遍递推。表下面的六行就是考试要求的证明。</translation>
    </message>
    <message>
        <source>Induction shows the first case, and then that each case passes the claim on to the next.</source>
        <translation>归纳法先证明第一种情形，再证明每种情形都能推出下一种。</translation>
    </message>
    <message>
        <source>Suppose that a block is N Y Y Y. **Can the next pile move to an N?**</source>
        <translation>假设某一段是 N Y Y Y。**下一堆能走到 N 吗？**</translation>
    </message>
    <message>
        <source>The N is four away, and a move takes at most three.</source>
        <translation>N 相距四格，而一步最多取三根。</translation>
    </message>
    <message>
        <source>Which three cells can it reach?</source>
        <translation>它能走到哪三格？</translation>
    </message>
    <message>
        <source>Click any cell to try the argument on its block.</source>
        <translation>点击任意一格，在它所在的段上试试这个论证。</translation>
    </message>
    <message>
        <source>Answer y with 4 − y</source>
        <translation>对方取 y，就取 4 − y</translation>
    </message>
    <message>
        <source>Now the class starts, and can win. They need no table any more, only the number 4. Let a student call the moves, and press 1, 2 or 3.</source>
        <translation>这次学生先走，而且能赢。他们不再需要表，只要记住 4 这个数。请一名学生报出走法，你来按 1、2 或 3。</translation>
    </message>
    <message>
        <source>Now **you** start. Leave an N, then answer each move y so that the two add up to **4**.</source>
        <translation>现在**你**先走。先留下一个 N，之后对手取 y，你就把两步凑成 **4**。</translation>
    </message>
    <message>
        <source>**You win.** Each group of four went in two moves, and the last stick was left for the computer.</source>
        <translation>**你赢了。**每两步取完一组四根，最后一根留给了电脑。</translation>
    </message>
    <message>
        <source>**The computer wins:** you left it a Y, and it never gave the win back. Go back and leave 17, 13, 9, 5 and 1.</source>
        <translation>**电脑赢了：**你给它留下了 Y，它就再没有放手。退回去，依次留下 17、13、9、5 和 1 根。</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>其他规则</translation>
    </message>
    <message>
        <source>What if the last stick wins?</source>
        <translation>假如取最后一根者胜呢？</translation>
    </message>
    <message>
        <source>Most will expect the opposite table. Only the first cell changes; the rule that fills the others stays the same.</source>
        <translation>多数人会以为整张表正好相反。其实变的只是第一格，填其他格的规则不变。</translation>
    </message>
    <message>
        <source>The ending is reversed. **Do Y and N simply change places?**</source>
        <translation>胜负规则反过来了。**Y 和 N 只是互换吗？**</translation>
    </message>
    <message>
        <source>Then three piles in four would lose. But with 1, 2 or 3 you take all and win.</source>
        <translation>那样每四堆就有三堆必败。可是有 1、2 或 3 根时，全部取走就赢了。</translation>
    </message>
    <message>
        <source>Two sticks were a Y before. What are they now?</source>
        <translation>两根原来是 Y，现在呢？</translation>
    </message>
    <message>
        <source>They do not. With 1, 2 or 3 sticks you take them all and win, so 2 and 3 are **still Y**.</source>
        <translation>并非互换。有 1、2 或 3 根时，全部取走就赢了，所以 2 和 3 **仍然是 Y**。</translation>
    </message>
    <message>
        <source>Only the starting value is different. The rule that fills the other cells is the same as before.</source>
        <translation>不同的只有起始值。填写其他格子的规则和以前一样。</translation>
    </message>
    <message>
        <source>Still only one pile in four is an N. The pattern has **shifted** by one.</source>
        <translation>每四堆中仍然只有一个 N。规律**平移**了一格。</translation>
    </message>
    <message>
        <source>What if you may take up to five?</source>
        <translation>假如最多能取五根呢？</translation>
    </message>
    <message>
        <source>Press W and let the class choose K. The larger K is, the rarer the N piles, and the better it is to start.</source>
        <translation>按 W，让学生来选 K。K 越大，N 越少，先走就越有利。</translation>
    </message>
    <message>
        <source>The last stick loses again, and a move takes 1 to 5. One stick is an N. **Which pile is the next?**</source>
        <translation>恢复为取最后一根者负，每次取 1 至 5 根。一根是 N。**下一个 N 是几根？**</translation>
    </message>
    <message>
        <source>That was true before. Now you can take 4 from 5 and leave one stick.</source>
        <translation>以前是这样。现在可以从 5 根中取 4 根，只留一根。</translation>
    </message>
    <message>
        <source>From 6 you can take 5 and leave one stick.</source>
        <translation>从 6 根中可以取 5 根，只留一根。</translation>
    </message>
    <message>
        <source>The next N is the first pile from which no move leaves one stick.</source>
        <translation>下一个 N 是第一个无法只留一根的堆。</translation>
    </message>
    <message>
        <source>From which piles can one move reach 1?</source>
        <translation>从哪些堆一步就能走到 1？</translation>
    </message>
    <message>
        <source>With moves from 1 to K, the groups hold **K + 1** sticks: answer y with K + 1 − y.</source>
        <translation>每次可取 1 至 K 根时，每组有 **K + 1** 根：对方取 y，就取 K + 1 − y。</translation>
    </message>
    <message>
        <source>The larger K is, the rarer the Ns, and the better it is to start. Try another K with What if.</source>
        <translation>K 越大，N 越少，先走就越有利。按 W 试试别的 K。</translation>
    </message>
    <message>
        <source>What if you may take 1, 3 or 4?</source>
        <translation>假如能取 1、3 或 4 根呢？</translation>
    </message>
    <message>
        <source>The trick with groups fails here, and the method does not. That is why the method is worth more than the trick.</source>
        <translation>分组的诀窍在这里失灵了，方法却依然有效。所以方法比诀窍更有价值。</translation>
    </message>
    <message>
        <source>Taking 2 is forbidden now. **Three sticks:** can you still force a win?</source>
        <translation>现在不许取 2 根。**三根火柴：**你还能确保获胜吗？</translation>
    </message>
    <message>
        <source>Leaving one stick would mean taking 2, and that is forbidden.</source>
        <translation>要只留一根就得取 2 根，而这是不允许的。</translation>
    </message>
    <message>
        <source>You can take 1 or 3. Which cells do those moves lead to?</source>
        <translation>你可以取 1 根或 3 根，它们通向哪些格？</translation>
    </message>
    <message>
        <source>Hardly anyone would guess this pattern. But **the table needs no guess**: the same loop fills it.</source>
        <translation>几乎没人猜得出这个规律。但**填表不用猜**：同一个循环就能填好。</translation>
    </message>
    <message>
        <source>The trick with groups fails here, and the method does not. That is why the method is worth more.</source>
        <translation>分组的诀窍在这里失灵了，方法却依然有效。所以方法更有价值。</translation>
    </message>
    <message>
        <source>How fast is it?</source>
        <translation>它有多快？</translation>
    </message>
    <message>
        <source>Ten digits</source>
        <translation>十位数字</translation>
    </message>
    <message>
        <source>Let them estimate first. Linear in x sounds fast, but the input is the ten digits, and each further digit costs ten times the work. Press W and step on to race the real loop against the remainder.</source>
        <translation>先让学生估计一下。与 x 成线性关系听起来很快，但输入是这十位数字，每多一位，工作量就变为十倍。按 W 并继续前进，让真正的循环与求余数赛跑。</translation>
    </message>
    <message>
        <source>Here are x = 9,876,543,210 sticks. **About how many steps** does the table’s loop take?</source>
        <translation>这里有 x = 9,876,543,210 根火柴。填表的循环**大约需要多少步**？</translation>
    </message>
    <message>
        <source>50</source>
        <translation>50</translation>
    </message>
    <message>
        <source>That is five steps for each digit, but the loop visits each pile.</source>
        <translation>那是每位数字五步，但循环要处理每一堆。</translation>
    </message>
    <message>
        <source>50,000</source>
        <translation>5 万</translation>
    </message>
    <message>
        <source>The loop cannot skip a cell, and there are nearly ten billion.</source>
        <translation>循环不能跳过任何一格，而一共有近一百亿格。</translation>
    </message>
    <message>
        <source>50 billion</source>
        <translation>500 亿</translation>
    </message>
    <message>
        <source>Each cell takes a few steps. How many cells are there?</source>
        <translation>每格需要几步。一共有多少格？</translation>
    </message>
    <message>
        <source>The start costs 4 steps, and each of the other x − 3 cells costs 5. That is **5x − 11**: nearly 50 billion.</source>
        <translation>开头需要 4 步，其余 x − 3 格各需 5 步，共 **5x − 11** 步：将近 500 亿。</translation>
    </message>
    <message>
        <source>The steps grow in a straight line with x. If x gets **one more digit**, how does the work grow?</source>
        <translation>步数随 x 直线增长。如果 x **多一位数字**，工作量会怎样？</translation>
    </message>
    <message>
        <source>By a tenth</source>
        <translation>增加十分之一</translation>
    </message>
    <message>
        <source>The input grows by a tenth, but the loop counts up to its value.</source>
        <translation>输入只长了十分之一，但循环要一直数到它的数值。</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>变为两倍</translation>
    </message>
    <message>
        <source>That is true of one more bit, a digit in base 2.</source>
        <translation>多一个二进制位才是两倍。</translation>
    </message>
    <message>
        <source>Ten times</source>
        <translation>变为十倍</translation>
    </message>
    <message>
        <source>Compare 100 sticks with 1,000.</source>
        <translation>比较一下 100 根和 1,000 根。</translation>
    </message>
    <message>
        <source>One more digit makes x ten times as large, and so the work. Against the **length** of x, the same points explode.</source>
        <translation>多一位数字，x 就变为十倍，工作量也一样。按 x 的**长度**来画，同样的点急剧上升。</translation>
    </message>
    <message>
        <source>“Linear in x” sounds fast. But what you type is the ten digits, and speed is measured against that.</source>
        <translation>“与 x 成线性关系”听起来很快，但你输入的是这十位数字，快慢要按它来衡量。</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>本课小结</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>本课配有练习和练习卷。</translation>
    </message>
    <message>
        <source>**Y** if some move leads to an N; **N** if all moves lead to a Y.</source>
        <translation>有走法通向 N，就是 **Y**；所有走法都通向 Y，就是 **N**。</translation>
    </message>
    <message>
        <source>6 is a Y, because it reaches the N at 5</source>
        <translation>6 是 Y，因为它能到达 5 这个 N</translation>
    </message>
    <message>
        <source>A table of small cases solves the large one, and can **prove a pattern**.</source>
        <translation>把小问题列成表，既能解决大问题，也能**证明规律**。</translation>
    </message>
    <message>
        <source>Every fourth pile is an N, forever</source>
        <translation>每四堆就有一个 N，永远如此</translation>
    </message>
    <message>
        <source>Speed is measured against the **length of the input**, not its value.</source>
        <translation>快慢要按**输入的长度**衡量，而不是按数值。</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>接下来是练习：几道关于本课的题目，每题都有讲解。</translation>
    </message>
    <message>
        <source>Sticks → steps: one more digit, ten times the work</source>
        <translation>火柴数 → 步数：多一位数字，工作量变为十倍</translation>
    </message>
    <message>
        <source>Every N has the **remainder 1** when divided by 4, written **x mod 4 = 1**. That is our claim for every x.</source>
        <translation>每个 N 除以 4 都**余 1**，记作 **x mod 4 = 1**。我们猜想这对每个 x 都成立。</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ActivityPage</name>
    <message>
        <source>Y</source>
        <comment>the key that answers yes, as in a table cell</comment>
        <translation>Y</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>The whole program is on the clipboard.</source>
        <translation>完整的程序已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>This step as a slide…</source>
        <translation>这一步，作为幻灯片…</translation>
    </message>
    <message>
        <source>The figure alone…</source>
        <translation>仅图形…</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>复制图形</translation>
    </message>
    <message>
        <source>Some steps as an animation…</source>
        <translation>若干步骤，作为动画…</translation>
    </message>
    <message>
        <source>All steps as slides…</source>
        <translation>全部步骤，作为幻灯片…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::AnimationDialog</name>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>起始步骤</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>结束步骤</translation>
    </message>
    <message>
        <source>A GIF that loops, for a web page, a message or your own slides.</source>
        <translation>循环播放的 GIF，可用于网页、消息或你自己的幻灯片。</translation>
    </message>
    <message>
        <source>of %1</source>
        <comment>the last step</comment>
        <translation>共 %1 步</translation>
    </message>
    <message>
        <source>Long enough to read it</source>
        <translation>足够读完</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>The figure alone, without title and caption</source>
        <translation>仅图形，不含标题和说明</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>像素尺寸</translation>
    </message>
    <message>
        <source>Stay at each step</source>
        <translation>每一步停留</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>The first step must not come after the last.</source>
        <translation>起始步骤不能在结束步骤之后。</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ChartView</name>
    <message>
        <source>Home and away</source>
        <translation>主客场</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ClassList</name>
    <message>
        <source>One on each line, or none for sheets without names</source>
        <translation>每行一个；留空则练习卷不署名</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a List of Names</source>
        <translation>打开名单</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名单</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::CrossView</name>
    <message>
        <source>Cross table</source>
        <translation>交叉表</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>轮 %1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DatesDialog</name>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>All day, or a time like 19:00</source>
        <translation>全天，或 19:00 这样的时间</translation>
    </message>
    <message>
        <source>Skip some days</source>
        <translation>跳过一些日子</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>首个比赛日</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>days from round to round</source>
        <translation>天一轮</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>minutes for a match in a calendar</source>
        <translation>分钟（日历中的每场比赛）</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>休赛日</translation>
    </message>
    <message>
        <source>No dates</source>
        <translation>不设日期</translation>
    </message>
    <message>
        <source>Set dates</source>
        <translation>设置日期</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>First skipped day</source>
        <translation>跳过的第一天</translation>
    </message>
    <message>
        <source>Last skipped day</source>
        <translation>跳过的最后一天</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>to</source>
        <comment>between two days</comment>
        <translation>至</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <comment>5 rounds, 12 January to 9 February 2027</comment>
        <translation>%1，%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>minutes from match to match</source>
        <translation>分钟一场</translation>
    </message>
    <message>
        <source>The last match ends on %1.</source>
        <translation>最后一场于 %1 结束。</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DatesField</name>
    <message>
        <source>As in the file</source>
        <translation>与文件一致</translation>
    </message>
    <message numerus="yes">
        <source>Add dates for %Ln round(s)…</source>
        <translation>
            <numerusform>为 %Ln 轮添加日期…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DayField</name>
    <message>
        <source>Pick a day</source>
        <translation>选择日期</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DetourPage</name>
    <message>
        <source>Try anything. The lesson waits where it was.</source>
        <translation>随意尝试，课程会停在原处等你。</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>返回课程</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>假如…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Play the games, and step through each algorithm.</source>
        <translation>玩游戏，逐步查看每个算法。</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FaultList</name>
    <message>
        <source>Faults</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FileActions</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>正在打开“%1”…</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>正在保存“%1”…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>“%1” was changed by another program or window after it was opened here. Overwriting it would lose those changes.</source>
        <translation>“%1”在这里打开之后，已被其他程序或窗口修改。覆盖它会丢失那些修改。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Matchwork file</source>
        <translation>Matchwork 文件</translation>
    </message>
    <message>
        <source>Saving failed</source>
        <translation>保存失败</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Save them?</source>
        <translation>“%1”有未保存的更改。要保存吗？</translation>
    </message>
    <message>
        <source>%1, last changed %2</source>
        <comment>a document&apos;s name, a day and time</comment>
        <translation>%1，最后修改于 %2</translation>
    </message>
    <message>
        <source>Discard the recovered work on “%1”? This cannot be undone.</source>
        <translation>要丢弃已恢复的“%1”吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>%1 The file was saved as it is, but cannot be exported until that is corrected.</source>
        <translation>%1 文件已按原样保存，但更正之后才能导出。</translation>
    </message>
    <message>
        <source>Matchwork files, lists and tables (*.matchwork *.xlsx *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Matchwork 文件、名单和表格 (*.matchwork *.xlsx *.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FloatingInkBar</name>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>End the presentation</source>
        <translation>结束演示</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::GivenRoundsPanel</name>
    <message>
        <source>Add the remaining rounds</source>
        <translation>补全剩余轮次</translation>
    </message>
    <message>
        <source>First add to the list any team that has not played yet</source>
        <translation>请先把尚未参赛的队伍加入名单</translation>
    </message>
    <message>
        <source>Plan the open rounds anew…</source>
        <translation>重新安排未赛轮次…</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>是的，更正</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ImportDialog</name>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南文</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>A repeated name counts once</source>
        <translation>重复的名称只算一次</translation>
    </message>
    <message>
        <source>No rounds: in order of time</source>
        <translation>不分轮次：按时间顺序</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>导入“%1”</translation>
    </message>
    <message>
        <source>What will be imported</source>
        <translation>将要导入的内容</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名单</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取为</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>The value that a row must have</source>
        <translation>行必须具有的值</translation>
    </message>
    <message>
        <source>Choose a value</source>
        <translation>选择一个值</translation>
    </message>
    <message>
        <source>%1 Choose the roles above the columns.</source>
        <translation>%1 请在各列上方选择用途。</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Nothing to import yet</source>
        <translation>尚无可导入的内容</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln 个名称</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Order of dates</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Day/month/year</source>
        <translation>日/月/年</translation>
    </message>
    <message>
        <source>Month/day/year</source>
        <translation>月/日/年</translation>
    </message>
    <message>
        <source>Year/month/day</source>
        <translation>年/月/日</translation>
    </message>
    <message>
        <source>%1 Or choose their order above.</source>
        <translation>%1也可以在上方选择日期顺序。</translation>
    </message>
    <message>
        <source>%1 The filter or the ticks keep only some.</source>
        <translation>%1可用筛选或勾选只保留一部分。</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::InkBar</name>
    <message>
        <source>Pen (I)</source>
        <translation>笔 (I)</translation>
    </message>
    <message>
        <source>Highlighter (M)</source>
        <translation>荧光笔 (M)</translation>
    </message>
    <message>
        <source>Eraser (E)</source>
        <translation>橡皮 (E)</translation>
    </message>
    <message>
        <source>Next color (C)</source>
        <translation>下一种颜色 (C)</translation>
    </message>
    <message>
        <source>Undo the last stroke (U)</source>
        <translation>撤销上一笔 (U)</translation>
    </message>
    <message>
        <source>Blank page to draw on (S)</source>
        <translation>用于书写的空白页 (S)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Inking</name>
    <message>
        <source>There is no ink here yet. While presenting, press I for the pen.</source>
        <translation>这里还没有墨迹。演示时按 I 可使用笔。</translation>
    </message>
    <message>
        <source>Erase All Ink</source>
        <translation>擦除全部墨迹</translation>
    </message>
    <message numerus="yes">
        <source>Erase the ink on %n page(s) of “%1”? This cannot be undone.</source>
        <translation>
            <numerusform>要擦除“%1”中 %n 页上的墨迹吗？此操作无法撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Inspector</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonCard</name>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Chapter %1 of %2</source>
        <translation>第 %1 章，共 %2 章</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>约 %n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score: %1 of %2</source>
        <translation>最好成绩：%1/%2</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonEditor</name>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里播放</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The lesson was not changed. %1</source>
        <translation>课程未被更改。%1</translation>
    </message>
    <message>
        <source>This lesson has no scenes yet.</source>
        <translation>这个课程还没有场景。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制一份</translation>
    </message>
    <message>
        <source>Add a scene</source>
        <translation>添加场景</translation>
    </message>
    <message>
        <source>This scene</source>
        <translation>此场景</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>添加问题</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>删除此步骤</translation>
    </message>
    <message>
        <source>Choose “Add a scene”, or drop a picture here. In any activity, %1 adds the step that you see.</source>
        <translation>选择“添加场景”，或把图片拖到这里。在任何活动中，按 %1 可添加当前看到的步骤。</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonFlow</name>
    <message>
        <source>Opening the lesson…</source>
        <translation>正在打开课程…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Only a step of an activity can be added to a lesson.</source>
        <translation>只有活动中的步骤才能加入课程。</translation>
    </message>
    <message>
        <source>The lesson was not changed. %1</source>
        <translation>课程未被更改。%1</translation>
    </message>
    <message numerus="yes">
        <source>Added. Your lesson now has %n scene(s); it is under Teach.</source>
        <translation>
            <numerusform>已添加。你的课程现在有 %n 个场景，位于“教学”下。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonPage</name>
    <message>
        <source>Chapter</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>chapter number and title</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Change a rule or play a move. The lesson waits where it is.</source>
        <translation>改条规则或走一步试试，课程会停在原处等你。</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>假如…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::MainWindow</name>
    <message>
        <source>%1 – Matchwork</source>
        <translation>%1 – Matchwork</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash. %1</source>
        <translation>无法备份未保存的内容，程序崩溃时可能丢失。%1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ManualWindow</name>
    <message>
        <source>Matchwork Manual</source>
        <translation>Matchwork 手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Back to the manual</source>
        <translation>返回手册</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::MatchActions</name>
    <message>
        <source>Count the rallies…</source>
        <translation>记录小分…</translation>
    </message>
    <message>
        <source>Take the result back</source>
        <translation>撤回赛果</translation>
    </message>
    <message>
        <source>Postpone…</source>
        <translation>延期…</translation>
    </message>
    <message>
        <source>Play it as planned</source>
        <translation>按原计划比赛</translation>
    </message>
    <message>
        <source>Move to another round…</source>
        <translation>移到另一轮…</translation>
    </message>
    <message>
        <source>Plan anew from this round on…</source>
        <translation>从本轮起重新安排…</translation>
    </message>
    <message>
        <source>Walkover for %1</source>
        <translation>%1 不战而胜</translation>
    </message>
    <message>
        <source>Swap colors</source>
        <translation>交换先后手</translation>
    </message>
    <message>
        <source>Swap home and away</source>
        <translation>交换主客场</translation>
    </message>
    <message>
        <source>Rallies</source>
        <translation>小分</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The rallies won in all games together. They decide a tie only if all matches among the tied have them.</source>
        <translation>各局所得小分之和。只有同分者之间的所有比赛都有小分时，才用它决定名次。</translation>
    </message>
    <message>
        <source>Postpone</source>
        <translation>延期</translation>
    </message>
    <message>
        <source>New day</source>
        <translation>新日期</translation>
    </message>
    <message>
        <source>Not agreed yet, or like %1</source>
        <translation>待定，或如 %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1 stays in its round, and no other match changes.</source>
        <translation>%1 仍属原轮次，其他比赛都不变。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>To round</source>
        <translation>目标轮次</translation>
    </message>
    <message>
        <source>%1 has a match there already.</source>
        <translation>%1 在那一轮已有比赛。</translation>
    </message>
    <message>
        <source>That is a new round after the last.</source>
        <translation>这是最后一轮之后新增的一轮。</translation>
    </message>
    <message>
        <source>Swap both</source>
        <translation>两场都交换</translation>
    </message>
    <message>
        <source>The return match %1 in round %2 is swapped too.</source>
        <translation>第 %2 轮的另一回合 %1 也会交换。</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::MatchList</name>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Postpone, move or swap this match, or give a walkover</source>
        <translation>延期、移动或交换这场比赛，或判不战而胜</translation>
    </message>
    <message>
        <source>%1: the score of %2</source>
        <translation>%1：%2 的得分</translation>
    </message>
    <message>
        <source>%1: change it</source>
        <translation>%1：更改</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export S&amp;lides…</source>
        <translation>导出幻灯片(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>复制图形(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Ready Lessons</source>
        <translation>内置课程(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Back to the Lesson</source>
        <translation>返回课程(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;My Lesson</source>
        <translation>我的课程(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Lesson</source>
        <translation>新建课程(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Add This Step</source>
        <translation>添加这一步(&amp;A)</translation>
    </message>
    <message>
        <source>Add All &amp;Steps up to Here</source>
        <translation>添加到这里为止的所有步骤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>步骤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>Skip &amp;Ahead</source>
        <translation>跳到下一段(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;kip Back</source>
        <translation>跳到上一段(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;First</source>
        <translation>第一步(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Last</source>
        <translation>最后一步(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>减速(&amp;S)</translation>
    </message>
    <message>
        <source>Fas&amp;ter</source>
        <translation>加速(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Spea&amp;ker’s View</source>
        <translation>演讲者视图(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Matchwork</source>
        <translation>关于 Matchwork(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Tournament</source>
        <translation>赛事(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>课程(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Tournament with These Tea&amp;ms</source>
        <translation>用这些队伍新建赛事(&amp;M)</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>导出图形(&amp;F)…</translation>
    </message>
    <message>
        <source>Export Ani&amp;mation…</source>
        <translation>导出动画(&amp;M)…</translation>
    </message>
    <message>
        <source>Export &amp;Handout…</source>
        <translation>导出讲义(&amp;H)…</translation>
    </message>
    <message>
        <source>Export Slides with &amp;Ink…</source>
        <translation>导出含墨迹的幻灯片(&amp;K)…</translation>
    </message>
    <message>
        <source>Erase All &amp;Ink…</source>
        <translation>擦除全部墨迹(&amp;I)…</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a Mac’s Window menu</comment>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>转到(&amp;G)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::NameDialog</name>
    <message>
        <source>Your report</source>
        <translation>你的报告</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>One page with your name, the set and your answers, for your teacher.</source>
        <translation>一页纸，写有你的姓名、套号和答案，可交给老师。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Navigator</name>
    <message>
        <source>Opening your work from last time…</source>
        <translation>正在打开上次的内容…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::PagePreview</name>
    <message>
        <source>Preview of the pages</source>
        <translation>页面预览</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::PracticePage</name>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Save your name and your answers as a PDF of one page</source>
        <translation>把你的姓名和答案存为一页 PDF</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Undo, or the number %1, brings back your answers to that set.</source>
        <translation>撤销或重新输入 %1，即可找回你对那一套题的作答。</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Presentation</name>
    <message>
        <source>Your ink is kept. The File menu can export it with the slides.</source>
        <translation>墨迹已保留。可在“文件”菜单中把它和幻灯片一起导出。</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::QuestionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ReadingNotes</name>
    <message>
        <source>Adjust the import…</source>
        <translation>调整导入…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>未粘贴任何内容。</translation>
    </message>
    <message>
        <source>“%1” was not opened.</source>
        <translation>未能打开“%1”。</translation>
    </message>
    <message>
        <source>Lists and tables (*.xlsx *.csv *.tsv *.txt);;All files (*)</source>
        <translation>名单和表格 (*.xlsx *.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RecipeOptions</name>
    <message>
        <source>FIDE swap</source>
        <translation>FIDE 对调</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>抽签</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形法</translation>
    </message>
    <message>
        <source>The fewest breaks, at any size.</source>
        <translation>连续主客场最少，队数不限。</translation>
    </message>
    <message>
        <source>Berger</source>
        <translation>贝格尔法</translation>
    </message>
    <message>
        <source>The tables of chess. Home is White.</source>
        <translation>国际象棋的对阵表。主队执白。</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>公平法</translation>
    </message>
    <message>
        <source>The fewest breaks, and a search for low carry-over.</source>
        <translation>连续主客场最少，并搜索较低的延续效应。</translation>
    </message>
    <message>
        <source>The teams get their numbers by chance</source>
        <translation>随机决定各队的编号</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>重新抽签</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>The rounds are fixed: they stay when the list changes.</source>
        <translation>轮次已固定：名单变动时它们保持不变。</translation>
    </message>
    <message>
        <source>Keep these rounds</source>
        <translation>固定这些轮次</translation>
    </message>
    <message>
        <source>Make new rounds</source>
        <translation>生成新的轮次</translation>
    </message>
    <message>
        <source>They then stay when the list changes</source>
        <translation>此后名单变动时它们保持不变</translation>
    </message>
    <message>
        <source>Method, draw, breaks</source>
        <translation>方法、抽签、连续主客场</translation>
    </message>
    <message>
        <source>Method, draw, rests</source>
        <translation>方法、抽签、休息</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RecoveredWork</name>
    <message>
        <source>Unsaved work was recovered: %1</source>
        <translation>已恢复未保存的内容：%1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>丢弃…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RoleGrid</name>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Role of column %1</source>
        <translation>第 %1 列的用途</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SceneSources</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Points with a figure</source>
        <translation>带插图的要点</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Picture from a file…</source>
        <translation>来自文件的图片…</translation>
    </message>
    <message>
        <source>Picture from the clipboard</source>
        <translation>来自剪贴板的图片</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) showed something that these settings do not have. Choose again under Step.</source>
        <translation>
            <numerusform>有 %n 个步骤显示的内容在这些设置下不存在。请在“步骤”下重新选择。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>图片 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>正在读取图片…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SceneStrip</name>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>%L1.  %2</source>
        <translation>%L1.  %2</translation>
    </message>
    <message>
        <source>Untitled scene</source>
        <translation>无标题场景</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>记分牌</translation>
    </message>
    <message>
        <source>Esc closes</source>
        <translation>按 Esc 关闭</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>正在进行</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>to play</comment>
        <translation>接下来</translation>
    </message>
    <message>
        <source>later</source>
        <translation>延期</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ScoringOptions</name>
    <message>
        <source>Scoring</source>
        <translation>计分</translation>
    </message>
    <message>
        <source>For a win, a draw and a loss</source>
        <translation>胜、平、负各得多少分</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>If tied</source>
        <translation>同分时</translation>
    </message>
    <message>
        <source>then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>the rank is shared</source>
        <translation>名次并列</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SectionsButton</name>
    <message>
        <source>Sections</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>What the PDF holds, and its paper</source>
        <translation>PDF 包含的内容和纸张</translation>
    </message>
    <message>
        <source>The PDF needs at least one section.</source>
        <translation>PDF 至少要包含一项内容。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>交叉表</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>对阵图</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>A4 纸</translation>
    </message>
    <message>
        <source>Letter paper</source>
        <translation>Letter 纸</translation>
    </message>
    <message>
        <source>Wall sheet</source>
        <translation>张贴页</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>积分榜</translation>
    </message>
    <message>
        <source>A slip for each</source>
        <translation>各自的赛程条</translation>
    </message>
    <message>
        <source>Small graphs beside the rounds</source>
        <translation>各轮旁边的小图</translation>
    </message>
    <message>
        <source>A3 paper</source>
        <translation>A3 纸</translation>
    </message>
    <message>
        <source>Whichever way fits best</source>
        <translation>自动选择方向</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SheetPreview</name>
    <message>
        <source>Page preview</source>
        <translation>页面预览</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>List of answers</source>
        <translation>答案一览</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Sidebar</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Organize</source>
        <translation>组织</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>教学</translation>
    </message>
    <message>
        <source>Collapse or expand the sidebar</source>
        <translation>收起或展开侧边栏</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SpeakerView</name>
    <message>
        <source>Speaker’s view – Matchwork</source>
        <translation>演讲者视图 – Matchwork</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Reset the clock</source>
        <translation>重新计时</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>交换屏幕</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>第 %L1 步，共 %L2 步</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>%1:%2 so far · %3</source>
        <comment>minutes:seconds · time of day</comment>
        <translation>已用 %1:%2 · %3</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StandingsView</name>
    <message>
        <source>Standings</source>
        <translation>积分榜</translation>
    </message>
    <message>
        <source>Ahead of the next by</source>
        <translation>领先下一名的依据</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <translation>%1（已退赛）</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StartPage</name>
    <message>
        <source>See how an algorithm thinks</source>
        <translation>看看算法如何思考</translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation>重置进度…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Play the games, and step through each algorithm.</source>
        <translation>玩游戏，逐步查看每个算法。</translation>
    </message>
    <message>
        <source>Organize a tournament</source>
        <translation>组织赛事</translation>
    </message>
    <message>
        <source>Type the names, and print the schedule.</source>
        <translation>输入名单，打印赛程。</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>教学</translation>
    </message>
    <message>
        <source>Slides, worksheets and your own lessons.</source>
        <translation>幻灯片、练习卷和自己的课程。</translation>
    </message>
    <message>
        <source>You have finished every lesson</source>
        <translation>你已完成全部课程</translation>
    </message>
    <message>
        <source>Where you left off</source>
        <translation>上次学到这里</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>第 %1 课，共 %2 课</translation>
    </message>
    <message>
        <source>Chapter %1 of %2: %3</source>
        <translation>第 %1 章（共 %2 章）：%3</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Take it again</source>
        <translation>再学一遍</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a lesson</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Reset Progress</source>
        <translation>重置进度</translation>
    </message>
    <message>
        <source>Forget your place in each lesson, and your practice answers and scores? They are kept only on this computer, so this cannot be undone.</source>
        <translation>要清除每节课的进度以及练习的答案和成绩吗？它们只保存在这台电脑上，因此无法撤销。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Resume: %1</source>
        <translation>继续：%1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StepList</name>
    <message>
        <source>%L1.  Question: %2</source>
        <translation>%L1.  问题：%2</translation>
    </message>
    <message>
        <source>%L1.  %2</source>
        <translation>%L1.  %2</translation>
    </message>
    <message>
        <source>No words yet</source>
        <translation>还没有文字</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>This slide takes one press. Add a step for each sentence that should appear beside it.</source>
        <translation>这张幻灯片只需按一次。每有一句话要在旁边出现，就添加一个步骤。</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StepPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StyleBar</name>
    <message>
        <source>Bold</source>
        <translation>加粗</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>下标</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>上标</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a command and its keys</comment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SummaryPanel</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Keep the best that has been found so far (Esc)</source>
        <translation>保留目前找到的最佳结果（Esc）</translation>
    </message>
    <message>
        <source>There is a clash, marked in its row.</source>
        <translation>有冲突，已在所在行标出。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) in.</source>
        <translation>
            <numerusform>已有 %Ln 场赛果。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TaskChoice</name>
    <message>
        <source>Tasks</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Points for “%1”</source>
        <translation>“%1”的分值</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>of a task</comment>
        <translation>分值</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TeachPage</name>
    <message>
        <source>Teach</source>
        <translation>教学</translation>
    </message>
    <message>
        <source>Present a ready lesson from a clicker, hand out its worksheets, or make your own.</source>
        <translation>用翻页笔演示现成的课程，分发练习卷，或制作自己的课程。</translation>
    </message>
    <message>
        <source>My lesson…</source>
        <translation>我的课程…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation>幻灯片…</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>练习卷…</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>讲义…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentForm</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>They are the same: merge them</source>
        <translation>它们是同一支队伍：合并</translation>
    </message>
    <message>
        <source>Round-robin schedule</source>
        <translation>循环赛赛程</translation>
    </message>
    <message>
        <source>One name on each line</source>
        <translation>每行一个名称</translation>
    </message>
    <message>
        <source>Without names, this many teams are numbered</source>
        <translation>不填名称时，按这个队数自动编号</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>单循环</translation>
    </message>
    <message>
        <source>Meet</source>
        <translation>赛制</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To check a schedule, choose Import, or drop or paste a table with a match in each row. It needs the columns round, home and away.</source>
        <translation>要检查赛程，请选择“导入”，或拖入、粘贴每行一场比赛的表格。表格需要 round、home 和 away 三列。</translation>
    </message>
    <message>
        <source>Home and away</source>
        <comment>each pair meets twice</comment>
        <translation>双循环</translation>
    </message>
    <message>
        <source>Withdraw instead…</source>
        <translation>改为退赛…</translation>
    </message>
    <message>
        <source>Without names, this many</source>
        <translation>不填名字时的数量</translation>
    </message>
    <message>
        <source>League</source>
        <translation>联赛</translation>
    </message>
    <message>
        <source>Afternoon at a few tables</source>
        <translation>几张球台的半日赛</translation>
    </message>
    <message>
        <source>Chess tournament</source>
        <translation>国际象棋比赛</translation>
    </message>
    <message>
        <source>New partners each round</source>
        <translation>每轮换搭档</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <comment>each pair meets</comment>
        <translation>
            <numerusform>%n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Latecomer…</source>
        <translation>补报名…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>退赛…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Without “%1”, all rounds are paired anew, the first too. If play has begun, a withdrawal keeps them.</source>
        <translation>去掉“%1”后，所有轮次都会重新配对，包括第一轮。如果已经开赛，改为退赛可以保留它们。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名单</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln withdrawn</source>
        <translation>
            <numerusform>%1，%Ln 退赛</numerusform>
        </translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>两次</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentImports</name>
    <message>
        <source>Names from a file…</source>
        <translation>文件中的名单…</translation>
    </message>
    <message>
        <source>Open a List of Names</source>
        <translation>打开名单</translation>
    </message>
    <message>
        <source>A schedule from a file…</source>
        <translation>文件中的赛程…</translation>
    </message>
    <message>
        <source>Open a Schedule</source>
        <translation>打开赛程</translation>
    </message>
    <message>
        <source>A schedule from the clipboard</source>
        <translation>剪贴板中的赛程</translation>
    </message>
    <message>
        <source>An example of a started schedule</source>
        <translation>已开始的赛程示例</translation>
    </message>
    <message>
        <source>Six players who paired off freely</source>
        <translation>六名自由配对的选手</translation>
    </message>
    <message>
        <source>The given rounds were dropped, since not all of their teams are in this list. Undo brings them back.</source>
        <translation>已给定的轮次被舍弃，因为其中有队伍不在此名单中。撤销可将其恢复。</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentPage</name>
    <message>
        <source>Type the names for a new schedule, or import one to check and finish it.</source>
        <translation>输入名单以生成新赛程，或导入赛程来检查和补全。</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>导出 PDF</translation>
    </message>
    <message>
        <source>Spreadsheet (CSV with commas)…</source>
        <translation>电子表格（逗号分隔的 CSV）…</translation>
    </message>
    <message>
        <source>Spreadsheet (CSV with semicolons)…</source>
        <translation>电子表格（分号分隔的 CSV）…</translation>
    </message>
    <message>
        <source>Calendar (iCalendar)…</source>
        <translation>日历（iCalendar）…</translation>
    </message>
    <message>
        <source>Graph as SVG…</source>
        <translation>对阵图（SVG）…</translation>
    </message>
    <message>
        <source>Graph as PNG…</source>
        <translation>对阵图（PNG）…</translation>
    </message>
    <message>
        <source>Lowering the carry-over…</source>
        <translation>正在降低延续效应…</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>正在寻找最短的排法…</translation>
    </message>
    <message>
        <source>Making the rounds…</source>
        <translation>正在编排各轮…</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>正在排版…</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Project</source>
        <comment>on a screen</comment>
        <translation>投影</translation>
    </message>
    <message>
        <source>The standings, who plays now and who is next, on a whole screen</source>
        <translation>全屏显示积分榜、正在进行和接下来的比赛</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Spreadsheet (Excel workbook)…</source>
        <translation>电子表格（Excel 工作簿）…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentViews</name>
    <message>
        <source>Graph</source>
        <translation>对阵图</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>积分榜</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>交叉表</translation>
    </message>
    <message>
        <source>Venues</source>
        <translation>主客场</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>搭档</translation>
    </message>
    <message>
        <source>Colors</source>
        <comment>in chess</comment>
        <translation>先后手</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln 页</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TransportBar</name>
    <message>
        <source>Back (Page Up)</source>
        <translation>上一步（Page Up）</translation>
    </message>
    <message>
        <source>Play or pause (P)</source>
        <translation>播放或暂停（P）</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed ([ and ])</source>
        <translation>速度（[ 和 ]）</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::VenueOptions</name>
    <message>
        <source>When and where</source>
        <translation>时间和地点</translation>
    </message>
    <message>
        <source>Enough for everybody</source>
        <translation>足够所有人</translation>
    </message>
    <message>
        <source>With a number here, the matches follow each other in time slots</source>
        <translation>填入数字后，比赛按时段依次进行</translation>
    </message>
    <message>
        <source>Until all have met</source>
        <translation>直到全部相遇</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>联系人</translation>
    </message>
    <message>
        <source>No dates</source>
        <translation>不设日期</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::WishList</name>
    <message>
        <source>Wishes</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Add a wish…</source>
        <translation>添加要求…</translation>
    </message>
    <message>
        <source>Add a Wish</source>
        <translation>添加要求</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Two share a ground, so never both at home</source>
        <translation>两队共用主场，不能同时打主场</translation>
    </message>
    <message>
        <source>White in a round</source>
        <translation>某轮执白</translation>
    </message>
    <message>
        <source>At home in a round</source>
        <translation>某轮打主场</translation>
    </message>
    <message>
        <source>Black in a round</source>
        <translation>某轮执黑</translation>
    </message>
    <message>
        <source>Away in a round</source>
        <translation>某轮打客场</translation>
    </message>
    <message>
        <source>Two meet in a round</source>
        <translation>两队在某轮相遇</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>谁</translation>
    </message>
    <message>
        <source>With</source>
        <translation>与</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>The rounds are fixed, so the wish is only checked.</source>
        <translation>轮次已固定，所以只检查这条要求。</translation>
    </message>
    <message>
        <source>All rounds are paired anew to meet it. There are %1.</source>
        <translation>为满足它，所有轮次都会重新配对。共 %1。</translation>
    </message>
    <message>
        <source>This wish needs two different names.</source>
        <translation>这条要求需要两个不同的名字。</translation>
    </message>
    <message>
        <source>Drop the wish “%1”</source>
        <translation>删除要求“%1”</translation>
    </message>
    <message>
        <source>Not met: %1</source>
        <translation>未满足：%1</translation>
    </message>
    <message>
        <source>None</source>
        <comment>wishes</comment>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wish(es)</source>
        <translation>
            <numerusform>%Ln 条要求</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 met</source>
        <translation>%L2 条中满足 %L1 条</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Export the worksheets…</source>
        <translation>导出练习卷…</translation>
    </message>
    <message>
        <source>Export the answer key…</source>
        <translation>导出参考答案…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>套号</translation>
    </message>
    <message>
        <source>Every sheet has numbers of its own. The same set number and order of names make the same sheets and answers again.</source>
        <translation>每份练习卷的数字各不相同。套号和名单顺序不变，就能再次生成同样的练习卷和答案。</translation>
    </message>
    <message>
        <source>Due date</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Export the list of answers…</source>
        <translation>导出答案一览…</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in all</source>
        <translation>
            <numerusform>共 %n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>No due date</source>
        <translation>不设截止日期</translation>
    </message>
</context>
<context>
    <name>nim.matchwork</name>
    <message>
        <source>Nim and binary numbers</source>
        <translation>尼姆游戏与二进制</translation>
    </message>
    <message>
        <source>Several rows, one XOR, and a proof that it always wins.</source>
        <translation>几排火柴，一次异或，以及它为何必胜的证明。</translation>
    </message>
    <message>
        <source>Several rows</source>
        <translation>多排火柴</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The last stick wins for most of this lesson, which is the cleaner case. The other ending comes near the end.</source>
        <translation>本课大部分时间是取最后一根者胜，这种情形更简洁。另一种规则放在后面。</translation>
    </message>
    <message>
        <source>In **Nim**, sticks lie in several rows.</source>
        <translation>在**尼姆游戏**中，火柴摆成几排。</translation>
    </message>
    <message>
        <source>Rows of 3, 4 and 5</source>
        <translation>3、4、5 根的三排</translation>
    </message>
    <message>
        <source>A move takes **any number from one row**, at least one.</source>
        <translation>每步**从一排中取任意多根**，至少一根。</translation>
    </message>
    <message>
        <source>This move takes 4 from the last row</source>
        <translation>这一步从最后一排取 4 根</translation>
    </message>
    <message>
        <source>Whoever takes the **last stick wins**.</source>
        <translation>取到**最后一根的人获胜**。</translation>
    </message>
    <message>
        <source>A table would need a cell for every combination of rows. We will find something far shorter.</source>
        <translation>若用表，各排的每种组合都要占一格。我们会找到简短得多的办法。</translation>
    </message>
    <message>
        <source>Whoever takes this one wins</source>
        <translation>取到这一根的人获胜</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>你对战电脑</translation>
    </message>
    <message>
        <source>Click the stick that the class names, or press Page Down for a prepared move. They lose either way.</source>
        <translation>点击学生说的那根火柴，或按下翻页键走预设的一步。无论如何他们都会输。</translation>
    </message>
    <message>
        <source>The computer starts, and leaves you **1, 4 and 5**. A click takes a stick and all to its right.</source>
        <translation>电脑先走，给你留下 **1、4、5**。点击一根火柴，就取走它和它右边的全部。</translation>
    </message>
    <message>
        <source>The computer takes the last stick. **No move of yours** could have stopped it.</source>
        <translation>电脑取走了最后一根。**你怎么走**都阻止不了。</translation>
    </message>
    <message>
        <source>Something is special about 1, 4 and 5. We start with two rows.</source>
        <translation>1、4、5 有些特别。我们先从两排看起。</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>两排</translation>
    </message>
    <message>
        <source>Two equal rows lose, by copying. The rest of the lesson finds what “equal” means for three or more.</source>
        <translation>相等的两排必败，靠的是模仿。本课余下的内容就是弄清三排以上时“相等”指什么。</translation>
    </message>
    <message>
        <source>Rows of 3 and 5, and it is your move. **How many do you take from row 2?**</source>
        <translation>两排是 3 根和 5 根，轮到你。**从第 2 排取几根？**</translation>
    </message>
    <message>
        <source>Then your opponent takes all of row 1, and wins.</source>
        <translation>那样对手取光第 1 排就赢了。</translation>
    </message>
    <message>
        <source>Then your opponent can make the rows equal, and copy you.</source>
        <translation>那样对手就能让两排相等，然后模仿你。</translation>
    </message>
    <message>
        <source>Leave a position in which you can copy every move.</source>
        <translation>留下一个你能模仿对手每一步的局面。</translation>
    </message>
    <message>
        <source>Take 2, and the rows are **equal**.</source>
        <translation>取 2 根，两排就**相等**了。</translation>
    </message>
    <message>
        <source>Whatever is taken from one, **take the same from the other**. So you always have a move, and make the last.</source>
        <translation>对手从一排取多少，你就**从另一排取多少**。你总有步可走，最后一步也是你的。</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Bundles</source>
        <translation>扎成捆</translation>
    </message>
    <message>
        <source>Binary is only bundling: as large as possible, in sizes that double.</source>
        <translation>二进制不过是扎捆：尽量扎大的，捆的大小逐级加倍。</translation>
    </message>
    <message>
        <source>Tie 13 sticks into bundles of 1, 2, 4 or 8, no size twice. **Which do you use?**</source>
        <translation>把 13 根扎成 1、2、4 或 8 根的捆，大小不重复。**要用哪几种？**</translation>
    </message>
    <message>
        <source>8, 2, 1</source>
        <translation>8, 2, 1</translation>
    </message>
    <message>
        <source>Those hold only 11.</source>
        <translation>那只有 11 根。</translation>
    </message>
    <message>
        <source>8, 4, 1</source>
        <translation>8, 4, 1</translation>
    </message>
    <message>
        <source>8, 4, 2</source>
        <translation>8, 4, 2</translation>
    </message>
    <message>
        <source>Those hold 14.</source>
        <translation>那是 14 根。</translation>
    </message>
    <message>
        <source>Take the largest bundle that fits, and go on with the rest.</source>
        <translation>先取能扎的最大一捆，再处理剩下的。</translation>
    </message>
    <message>
        <source>Write 1 for a bundle and 0 for none. That is **binary**: 13 is 1101, and 7 is 0111.</source>
        <translation>有捆写 1，没有写 0。这就是**二进制**：13 是 1101，7 是 0111。</translation>
    </message>
    <message>
        <source>XOR stands for “exclusive or”. Read as a binary number, the odd columns 8 and 2 are 10.</source>
        <translation>XOR 即“异或”。按二进制来读，奇数列 8 和 2 合起来是 10。</translation>
    </message>
    <message>
        <source>Which columns are odd?</source>
        <translation>哪些列是奇数？</translation>
    </message>
    <message>
        <source>Expect 8. XOR is addition without the carry.</source>
        <translation>可能有人答 8。异或是不进位的加法。</translation>
    </message>
    <message>
        <source>**What is the XOR of 3 and 5?**</source>
        <translation>**3 和 5 的异或是多少？**</translation>
    </message>
    <message>
        <source>XOR is not addition: the two 1s cancel, and nothing is carried.</source>
        <translation>异或不是加法：两个 1 相互抵消，不进位。</translation>
    </message>
    <message>
        <source>Those are its binary digits. Give their value.</source>
        <translation>那是它的二进制数字，请给出它的值。</translation>
    </message>
    <message>
        <source>Only the columns with an odd number of 1s count.</source>
        <translation>只有含奇数个 1 的列才算。</translation>
    </message>
    <message>
        <source>Add up the headings of the odd columns.</source>
        <translation>把奇数列的列头加起来。</translation>
    </message>
    <message>
        <source>The columns 4 and 2 are odd, so it is **6**. Two equal rows would give 0.</source>
        <translation>4 和 2 两列是奇数，所以是 **6**。相等的两排会得到 0。</translation>
    </message>
    <message>
        <source>Bouton’s proof</source>
        <translation>布顿的证明</translation>
    </message>
    <message>
        <source>Charles Bouton published this in 1901. Let the class look for a move that keeps all columns even.</source>
        <translation>查尔斯·布顿于 1901 年发表了这个结果。让学生找一找能保持各列为偶数的走法。</translation>
    </message>
    <message>
        <source>These are the rows that you were left. **All columns are even**, so the XOR is 0.</source>
        <translation>这就是电脑留给你的三排。**各列都是偶数**，所以异或为 0。</translation>
    </message>
    <message>
        <source>The claim: a position loses exactly when its XOR is 0. Its proof has two halves.</source>
        <translation>命题：局面必败当且仅当异或为 0。证明分两半。</translation>
    </message>
    <message>
        <source>**Is there a move that keeps all columns even?**</source>
        <translation>**有没有一步能让各列仍是偶数？**</translation>
    </message>
    <message>
        <source>A flipped digit would need a partner in another row.</source>
        <translation>翻转一个数字，得有另一排与它配合才行。</translation>
    </message>
    <message>
        <source>A move changes just one row.</source>
        <translation>一步只能改变一排。</translation>
    </message>
    <message>
        <source>From odd columns, always a way</source>
        <translation>有奇数列时</translation>
    </message>
    <message>
        <source>The row has to get shorter. That is why the highest odd column picks it, and not the longest row.</source>
        <translation>这一排必须变短，所以由最高的奇数列来决定选哪一排，而不是看哪排最长。</translation>
    </message>
    <message>
        <source>Here the XOR is 5. **In which row** can a move make all columns even?</source>
        <translation>这里异或为 5。**在哪一排**走一步能让各列都成为偶数？</translation>
    </message>
    <message>
        <source>Row 1</source>
        <translation>第 1 排</translation>
    </message>
    <message>
        <source>It has a 0 in the column 4, and would have to grow.</source>
        <translation>它在 4 这一列是 0，得变长才行。</translation>
    </message>
    <message>
        <source>Row 2</source>
        <translation>第 2 排</translation>
    </message>
    <message>
        <source>Row 3</source>
        <translation>第 3 排</translation>
    </message>
    <message>
        <source>It is the longest, but has a 0 in the column 4.</source>
        <translation>它最长，但在 4 这一列是 0。</translation>
    </message>
    <message>
        <source>Look at the highest odd column.</source>
        <translation>看最高的奇数列。</translation>
    </message>
    <message>
        <source>Flip its digits in the odd columns, 4 and 1. **How many sticks do you take?**</source>
        <translation>把它在奇数列 4 和 1 上的数字翻转。**要取几根？**</translation>
    </message>
    <message>
        <source>That is the XOR. The row loses its 4, but gains a 1.</source>
        <translation>那是异或的值。这一排少了 4，却多了 1。</translation>
    </message>
    <message>
        <source>That evens the column 4, but not the column 1.</source>
        <translation>这样 4 这一列成了偶数，1 那一列却没有。</translation>
    </message>
    <message>
        <source>Work out the row’s new length first.</source>
        <translation>先算出这一排的新长度。</translation>
    </message>
    <message>
        <source>0110 has to become 0011.</source>
        <translation>0110 要变成 0011。</translation>
    </message>
    <message>
        <source>Beat the computer</source>
        <translation>战胜电脑</translation>
    </message>
    <message>
        <source>Let one student call the odd columns, and another the move.</source>
        <translation>请一位学生说出奇数列，另一位说出走法。</translation>
    </message>
    <message>
        <source>Now **you** start. Find the odd columns, and leave them all even, move after move.</source>
        <translation>现在**你**先走。找出奇数列，每一步都让各列成为偶数。</translation>
    </message>
    <message>
        <source>**You win.** You left even columns every time.</source>
        <translation>**你赢了。**你每次都留下了偶数列。</translation>
    </message>
    <message>
        <source>**The computer wins:** you left it an odd column, and it never gave the win back.</source>
        <translation>**电脑赢了：**你给它留下了奇数列，它再没有让出胜局。</translation>
    </message>
    <message>
        <source>The other ending</source>
        <translation>另一种规则</translation>
    </message>
    <message>
        <source>Now the last stick loses</source>
        <translation>现在取最后一根者负</translation>
    </message>
    <message>
        <source>The winner of ordinary Nim is always the one who meets the single long row, since that position has an odd column.</source>
        <translation>普通尼姆的胜方总是面对“只剩一条长排”的那一方，因为这种局面必有奇数列。</translation>
    </message>
    <message>
        <source>The last stick **loses** now. **How many do you take from row 3?**</source>
        <translation>现在取最后一根者**负**。**从第 3 排取几根？**</translation>
    </message>
    <message>
        <source>That evens the columns, and so gets you the last stick.</source>
        <translation>这样各列是偶数，最后一根就落到你手里。</translation>
    </message>
    <message>
        <source>Then your opponent decides how many single sticks remain.</source>
        <translation>那样就由对手来决定剩下几根单独的火柴。</translation>
    </message>
    <message>
        <source>Single sticks go one by one. Who gets the last?</source>
        <translation>单独的火柴只能一根一根取。最后一根归谁？</translation>
    </message>
    <message>
        <source>Take 3, and leave **an odd number of single sticks**. The last is your opponent’s.</source>
        <translation>取 3 根，留下**奇数根单独的火柴**。最后一根是对手的。</translation>
    </message>
    <message>
        <source>Only the **endgame** changes. While two rows have more than one stick, leave even columns as before.</source>
        <translation>改变的只有**残局**。只要还有两排多于一根，就照旧留下偶数列。</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>别的游戏</translation>
    </message>
    <message>
        <source>A pile that acts like a row</source>
        <translation>相当于一排的一堆</translation>
    </message>
    <message>
        <source>This prepares the Grundy values of the next lesson. The last stick wins again.</source>
        <translation>这为下一课的 SG 值做准备。现在又是取最后一根者胜。</translation>
    </message>
    <message>
        <source>Take only **1, 2 or 3**, from one of several piles. The last stick wins.</source>
        <translation>有好几堆，每次只能从一堆取 **1、2 或 3** 根。取最后一根者胜。</translation>
    </message>
    <message>
        <source>No move takes more than 3</source>
        <translation>一步最多取 3 根</translation>
    </message>
    <message>
        <source>Four sticks make no difference: **answer y with 4 − y**, and they are gone.</source>
        <translation>四根火柴不影响结果：**对手取 y，你取 4 − y**，它们就没了。</translation>
    </message>
    <message>
        <source>One taken, and the three that answer it</source>
        <translation>对手取一根，你取三根应对</translation>
    </message>
    <message>
        <source>So a pile acts like a Nim row of its **remainder** when divided by 4. That is its **Grundy value**.</source>
        <translation>所以一堆相当于一条尼姆排，长度是它除以 4 的**余数**。这就是它的 **SG 值**。</translation>
    </message>
    <message>
        <source>A pile of 6 acts like a Nim row of 2</source>
        <translation>6 根的一堆相当于 2 根的尼姆排</translation>
    </message>
    <message>
        <source>Four piles</source>
        <translation>四堆</translation>
    </message>
    <message>
        <source>Press W to play it out, or to try other moves and the other ending.</source>
        <translation>按 W 可以下完这一局，或试试别的走法和另一种规则。</translation>
    </message>
    <message>
        <source>Piles of 5, 7, 2 and 5 have the values 1, 3, 2 and 1. **Can you win?**</source>
        <translation>5、7、2、5 根的四堆，值分别是 1、3、2、1。**你能赢吗？**</translation>
    </message>
    <message>
        <source>The column 1 has three 1s, so the XOR is not 0.</source>
        <translation>1 这一列有三个 1，所以异或不是 0。</translation>
    </message>
    <message>
        <source>Treat the values as Nim rows.</source>
        <translation>把这些值当作尼姆排。</translation>
    </message>
    <message>
        <source>The values XOR to 1. Taking one from the first pile makes its value 0, and **all columns even**.</source>
        <translation>各值的异或为 1。从第一堆取一根，它的值变成 0，**各列都是偶数**。</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>本课小结</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>本课配有练习和练习卷。</translation>
    </message>
    <message>
        <source>Write the rows in binary. A position **loses exactly when all columns are even**.</source>
        <translation>把各排写成二进制。局面**必败当且仅当各列都是偶数**。</translation>
    </message>
    <message>
        <source>The XOR is 0</source>
        <translation>异或为 0</translation>
    </message>
    <message>
        <source>Otherwise take a row with a 1 in the **highest odd column**, and flip its digits in all odd columns.</source>
        <translation>否则选一排在**最高奇数列**上是 1 的，把它在所有奇数列上的数字翻转。</translation>
    </message>
    <message>
        <source>The computer’s first move cut 3 to 1</source>
        <translation>电脑的第一步把 3 变成了 1</translation>
    </message>
    <message>
        <source>When the last stick loses, only the **endgame** changes.</source>
        <translation>取最后一根者负时，只有**残局**不同。</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>接下来是练习：几道关于本课的题目，每题都有讲解。</translation>
    </message>
    <message>
        <source>Leave an odd number of single sticks</source>
        <translation>留下奇数根单独的火柴</translation>
    </message>
    <message>
        <source>13 is **8 + 4 + 1**, and 7 is 4 + 2 + 1. With 16, 32 and so on, every number has exactly one such bundling.</source>
        <translation>13 是 **8 + 4 + 1**，7 是 4 + 2 + 1。再加上 16、32 等等，每个数都恰有一种这样的捆法。</translation>
    </message>
    <message>
        <source>From even columns</source>
        <translation>从各列均为偶数出发</translation>
    </message>
    <message>
        <source>So you can leave even columns every time, and your opponent never can. No sticks at all is even too, so **the last move is yours**.</source>
        <translation>所以你每次都能让各列为偶数，而对手永远做不到。一根不剩时各列也是偶数，因此**最后一步是你的**。</translation>
    </message>
</context>
<context>
    <name>stones.matchwork</name>
    <message>
        <source>A row of stones</source>
        <translation>一排石子</translation>
    </message>
    <message>
        <source>A mirror that always wins, and a pattern that fails.</source>
        <translation>总能获胜的镜像策略，和一条靠不住的规律。</translation>
    </message>
    <message>
        <source>Short rows</source>
        <translation>较短的排</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The game is known as Kayles. Unlike a pile of sticks, a row can fall apart, and two stones with a gap between them do not touch.</source>
        <translation>这个游戏叫 Kayles。与一堆火柴不同，一排石子会断开，隔着空位的两颗石子不算相邻。</translation>
    </message>
    <message>
        <source>Stones lie in a row and **keep their places**.</source>
        <translation>石子摆成一排，**位置固定不动**。</translation>
    </message>
    <message>
        <source>The game is known as Kayles. Two players take turns.</source>
        <translation>这个游戏叫 Kayles，两人轮流取。</translation>
    </message>
    <message>
        <source>A row of seven</source>
        <translation>一排七颗</translation>
    </message>
    <message>
        <source>A move takes **one stone, or two that touch**.</source>
        <translation>每次取**一颗，或相邻的两颗**。</translation>
    </message>
    <message>
        <source>A row can fall apart. Two stones with a gap between them do not touch.</source>
        <translation>一排石子会断开，隔着空位的两颗石子不算相邻。</translation>
    </message>
    <message>
        <source>This move takes two and splits the row</source>
        <translation>这一步取两颗，把一排分成两段</translation>
    </message>
    <message>
        <source>Whoever takes the **last stone wins**.</source>
        <translation>**取最后一颗者胜**。</translation>
    </message>
    <message>
        <source>With the matchsticks it was the other way around.</source>
        <translation>这和火柴游戏正好相反。</translation>
    </message>
    <message>
        <source>Whoever takes this one wins</source>
        <translation>谁取这一颗，谁就赢</translation>
    </message>
    <message>
        <source>One stone or two</source>
        <translation>一颗或两颗石子</translation>
    </message>
    <message>
        <source>A warm-up that makes sure everyone has the rule. Ask what happens if you take just one.</source>
        <translation>这是热身，确保人人都懂规则。问问只取一颗会怎样。</translation>
    </message>
    <message>
        <source>**Two stones**, and it is your move. Which move wins?</source>
        <translation>**两颗石子**，轮到你。怎么走能赢？</translation>
    </message>
    <message>
        <source>Click a stone to take it, or drag over two. Up, Down and Enter work as well.</source>
        <translation>点击可取一颗，拖过两颗可取两颗。也可以用上、下方向键和 Enter。</translation>
    </message>
    <message>
        <source>That leaves the last stone for your opponent.</source>
        <translation>这样最后一颗就留给对手了。</translation>
    </message>
    <message>
        <source>To take two stones, drag from one to the other.</source>
        <translation>要取两颗，就从一颗拖到另一颗。</translation>
    </message>
    <message>
        <source>**Take both.** They touch, so one move gets the last stone.</source>
        <translation>**两颗都取走。**它们相邻，一步就能取到最后一颗。</translation>
    </message>
    <message>
        <source>Three stones</source>
        <translation>三颗石子</translation>
    </message>
    <message>
        <source>Click the stone that the class suggests. After an end stone, the opponent takes the other two.</source>
        <translation>点击学生提议的石子。如果取一端的石子，对手会取走另外两颗。</translation>
    </message>
    <message>
        <source>**Three stones.** There are five moves. Which one wins?</source>
        <translation>**三颗石子。**共有五种走法，哪一种能赢？</translation>
    </message>
    <message>
        <source>Your opponent can take all that is left in one move.</source>
        <translation>对手一步就能把剩下的全部取走。</translation>
    </message>
    <message>
        <source>Leave two stones that do not touch.</source>
        <translation>留下两颗不相邻的石子。</translation>
    </message>
    <message>
        <source>Take the **middle** one. The two that remain do not touch, so they cannot go in one move.</source>
        <translation>取**中间**那颗。剩下的两颗不相邻，不能一次取完。</translation>
    </message>
    <message>
        <source>Your opponent takes one, and you take the last.</source>
        <translation>对手取一颗，你取最后一颗。</translation>
    </message>
    <message>
        <source>Four stones</source>
        <translation>四颗石子</translation>
    </message>
    <message>
        <source>Ask what the two winning moves have in common before you say it.</source>
        <translation>揭晓之前，先问问这两种必胜走法有什么共同点。</translation>
    </message>
    <message>
        <source>**Four stones.** Which move wins?</source>
        <translation>**四颗石子。**怎么走能赢？</translation>
    </message>
    <message>
        <source>That leaves three in a row, and you have just seen how that is won.</source>
        <translation>剩下三颗相连，你刚看到这种局面怎么赢。</translation>
    </message>
    <message>
        <source>Your opponent takes the other two and wins.</source>
        <translation>对手取走另外两颗就赢了。</translation>
    </message>
    <message>
        <source>Your opponent takes one of the pair, and leaves you two that do not touch.</source>
        <translation>对手从相邻的两颗中取一颗，给你留下两颗不相邻的。</translation>
    </message>
    <message>
        <source>Leave the same position as before: two stones that do not touch.</source>
        <translation>留下和刚才一样的局面：两颗不相邻的石子。</translation>
    </message>
    <message>
        <source>Take the **middle two**. Again two separate stones are left.</source>
        <translation>取**中间两颗**。又剩下两颗分开的石子。</translation>
    </message>
    <message>
        <source>You win again. Both times you left **two equal halves**.</source>
        <translation>你又赢了。两次你都留下了**相等的两半**。</translation>
    </message>
    <message>
        <source>The mirror</source>
        <translation>镜像策略</translation>
    </message>
    <message>
        <source>A long row</source>
        <translation>长长的一排</translation>
    </message>
    <message>
        <source>Let the class try to outwit the mirror: click the stones that they name, or press Page Down for a prepared game.</source>
        <translation>让学生试着打败镜像策略：点击他们说的石子，或按 Page Down 播放预设的对局。</translation>
    </message>
    <message>
        <source>Eleven stones, and the computer starts. **Which stone** must it take to leave two equal halves?</source>
        <translation>十一颗石子，电脑先走。它要取**哪一颗**才能留下相等的两半？</translation>
    </message>
    <message>
        <source>That does not leave as many stones on the left as on the right.</source>
        <translation>这样左右两边的石子数不相等。</translation>
    </message>
    <message>
        <source>Ten stones will be left. How many on each side?</source>
        <translation>会剩下十颗。每边应有几颗？</translation>
    </message>
    <message>
        <source>**Stone 6** leaves five on each side. Now try to beat the computer, and watch how it answers.</source>
        <translation>取**第 6 颗**，两边各剩五颗。现在试着打败电脑，留意它怎么应对。</translation>
    </message>
    <message>
        <source>It **mirrored** each of your moves, and took the last stone without ever calculating.</source>
        <translation>它每一步都走你的**镜像**，完全不用计算就取到了最后一颗。</translation>
    </message>
    <message>
        <source>Why the mirror cannot fail</source>
        <translation>镜像策略为什么不会失手</translation>
    </message>
    <message>
        <source>This is a proof for rows of any length, and it needs no table. What it keeps true is the symmetry after each of its moves.</source>
        <translation>这个证明适用于任意长度的一排，而且不用填表。其中的不变量是：镜像一方每走完一步，局面都是对称的。</translation>
    </message>
    <message>
        <source>Taking the middle one or two leaves **two equal halves** that do not touch.</source>
        <translation>取走正中间的一颗或两颗，留下互不相邻、**相等的两半**。</translation>
    </message>
    <message>
        <source>One from an odd row, two from an even one</source>
        <translation>奇数颗取一颗，偶数颗取两颗</translation>
    </message>
    <message>
        <source>Whatever you take in one half **is still there in the other**.</source>
        <translation>无论你在一半里取什么，**另一半里对应的石子都还在**。</translation>
    </message>
    <message>
        <source>No move can reach across the gap, so it cannot spoil its own mirror image.</source>
        <translation>任何一步都跨不过空位，所以破坏不了自己的镜像。</translation>
    </message>
    <message>
        <source>Your move, and its mirror image</source>
        <translation>你的一步和它的镜像</translation>
    </message>
    <message>
        <source>So the mirror always has a move, and makes the last. **Every row wins.**</source>
        <translation>所以镜像一方总有步可走，并会走最后一步。**任何一排都必胜。**</translation>
    </message>
    <message>
        <source>This proves it for rows of any length, and needs no table.</source>
        <translation>这个证明适用于任意长度的一排，而且不用填表。</translation>
    </message>
    <message>
        <source>The last stone is always the mirror’s</source>
        <translation>最后一颗总归镜像一方</translation>
    </message>
    <message>
        <source>A new ending</source>
        <translation>新的胜负规则</translation>
    </message>
    <message>
        <source>Now the last stone loses</source>
        <translation>现在取最后一颗者负</translation>
    </message>
    <message>
        <source>The proof is still correct. It just proves the wrong thing now. We have to start again from small rows.</source>
        <translation>证明依然正确，只是它证明的已不是我们想要的了。只好再从较短的排开始。</translation>
    </message>
    <message>
        <source>One word changes: the last stone **loses**. Is the mirror still a good idea?</source>
        <translation>只改一个字：取最后一颗者**负**。镜像策略还好用吗？</translation>
    </message>
    <message>
        <source>The mirror still gets the last stone, and that is no longer a win.</source>
        <translation>镜像一方仍会取到最后一颗，而这不再是胜利。</translation>
    </message>
    <message>
        <source>What exactly did the proof promise the mirror?</source>
        <translation>刚才的证明究竟向镜像一方保证了什么？</translation>
    </message>
    <message>
        <source>The mirror makes sure of the last stone, and that is now **the way to lose**. Play on and see.</source>
        <translation>镜像策略保证取到最后一颗，而现在这**正是输的办法**。接着走走看。</translation>
    </message>
    <message>
        <source>**You win.** The proof is still correct, but it proves the wrong thing now. We start again from short rows.</source>
        <translation>**你赢了。**证明依然正确，只是它证明的已不是我们想要的了。我们再从较短的排开始。</translation>
    </message>
    <message>
        <source>Rows of one to five</source>
        <translation>一至五颗的排</translation>
    </message>
    <message>
        <source>Y means that the player to move can force a win. Let the class state the rule in their own words, and ask how sure they are.</source>
        <translation>Y 表示轮到的一方能确保获胜。让学生用自己的话说出规律，并问问他们有多大把握。</translation>
    </message>
    <message>
        <source>W(n) says whether the player to move wins a row of n stones. **One stone**, and the last one loses: can you win?</source>
        <translation>W(n) 表示轮到的一方能否赢下 n 颗的一排。**一颗石子**，取最后一颗者负：你能赢吗？</translation>
    </message>
    <message>
        <source>You have to take that stone, and it is the last.</source>
        <translation>你只能取走这一颗，而它就是最后一颗。</translation>
    </message>
    <message>
        <source>The ending has changed: read the rule above again.</source>
        <translation>胜负规则变了，再读一遍上面的规则。</translation>
    </message>
    <message>
        <source>Each card is one move, with the position that it leaves for your opponent.</source>
        <translation>每张卡片是一种走法，以及它留给对手的局面。</translation>
    </message>
    <message>
        <source>**Four stones.** Can you leave your opponent a position that loses?</source>
        <translation>**四颗石子。**你能给对手留下必败局面吗？</translation>
    </message>
    <message>
        <source>Whatever you take, your opponent can leave you a single stone.</source>
        <translation>无论你怎么取，对手都能只给你留一颗。</translation>
    </message>
    <message>
        <source>You can leave 3, 2, 1 and 2, or 1 and 1. Try each as your opponent.</source>
        <translation>你能留下 3、2、1 和 2，或 1 和 1。站在对手一方逐个试试。</translation>
    </message>
    <message>
        <source>From each of these four positions your opponent can leave you a single stone. So **four loses**.</source>
        <translation>在这四种局面下，对手都能只给你留一颗。所以**四颗必败**。</translation>
    </message>
    <message>
        <source>Three wins, four loses, five wins. **Which rows lose**, if we go only by these three?</source>
        <translation>三颗必胜，四颗必败，五颗必胜。只看这三排，**哪些排必败**？</translation>
    </message>
    <message>
        <source>Odd rows</source>
        <translation>奇数颗</translation>
    </message>
    <message>
        <source>3 and 5 are odd, and both win.</source>
        <translation>3 和 5 都是奇数，而它们都必胜。</translation>
    </message>
    <message>
        <source>Even rows</source>
        <translation>偶数颗</translation>
    </message>
    <message>
        <source>No row</source>
        <translation>都不必败</translation>
    </message>
    <message>
        <source>The row of four loses.</source>
        <translation>四颗的一排就必败。</translation>
    </message>
    <message>
        <source>Which of 3, 4 and 5 has the N?</source>
        <translation>3、4、5 中哪一个是 N？</translation>
    </message>
    <message>
        <source>That suggests a claim: from 3 on, **odd rows win and even rows lose**.</source>
        <translation>由此可以猜想：从 3 起，**奇数颗必胜，偶数颗必败**。</translation>
    </message>
    <message>
        <source>A pattern fails</source>
        <translation>规律失灵</translation>
    </message>
    <message>
        <source>Test the claim</source>
        <translation>检验猜想</translation>
    </message>
    <message>
        <source>Take a vote first. Press W to let the class repair the claim and test it again.</source>
        <translation>先举手表决。按 W，让学生修改猜想后再检验。</translation>
    </message>
    <message>
        <source>“x mod 2 = 0” says that x is even. The claim fits the rows 3, 4 and 5. **Does that prove it?**</source>
        <translation>“x mod 2 = 0”表示 x 是偶数。猜想符合 3、4、5 颗的排。**这样就证明了吗？**</translation>
    </message>
    <message>
        <source>Three rows say nothing certain about the fourth.</source>
        <translation>三排的结果不能确定第四排。</translation>
    </message>
    <message>
        <source>For the matchsticks we had a reason why the pattern goes on. Do we here?</source>
        <translation>火柴游戏中，我们有理由说明规律会延续。这里有吗？</translation>
    </message>
    <message>
        <source>A few cases prove nothing. This claim fails at the very next row: **six stones win**.</source>
        <translation>几个例子什么也证明不了。这个猜想在下一排就失灵了：**六颗必胜**。</translation>
    </message>
    <message>
        <source>Six stones</source>
        <translation>六颗石子</translation>
    </message>
    <message>
        <source>The refutation was in our own table: 4 is an N, and 6 is one move away from it.</source>
        <translation>反驳的依据就在我们自己的表里：4 是 N，而 6 一步就能走到 4。</translation>
    </message>
    <message>
        <source>The claim said that **six** stones lose. Which move wins?</source>
        <translation>猜想说**六**颗石子必败。怎么走能赢？</translation>
    </message>
    <message>
        <source>That leaves a row of five, which your opponent wins.</source>
        <translation>剩下一排五颗，对手必胜。</translation>
    </message>
    <message>
        <source>Your opponent has a winning reply to that.</source>
        <translation>对这一步，对手有必胜的应法。</translation>
    </message>
    <message>
        <source>The table had an N at four. Can you leave that row?</source>
        <translation>表中四颗是 N。你能留下这样一排吗？</translation>
    </message>
    <message>
        <source>**Two from an end** leave a row of four, which loses. The **middle two** leave two pairs, which lose as well.</source>
        <translation>**从一端取两颗**，剩下必败的一排四颗。取**中间两颗**，剩下两对，同样必败。</translation>
    </message>
    <message>
        <source>**One counterexample** refutes a claim. No number of examples proves one.</source>
        <translation>**一个反例**就能推翻猜想，再多的例子也不能证明它。</translation>
    </message>
    <message>
        <source>Three together</source>
        <translation>三颗相连</translation>
    </message>
    <message>
        <source>Keep this picture in mind for the next scene.</source>
        <translation>记住这幅图，下一个场景会用到。</translation>
    </message>
    <message>
        <source>Perhaps the **number** of stones decides. Three in a row, and the last one loses: which move wins?</source>
        <translation>也许胜负取决于石子的**数量**。三颗连成一排，取最后一颗者负：怎么走能赢？</translation>
    </message>
    <message>
        <source>Your opponent takes one of the two, and the last is yours.</source>
        <translation>对手从两颗中取一颗，最后一颗归你。</translation>
    </message>
    <message>
        <source>Leave exactly one stone.</source>
        <translation>恰好留下一颗。</translation>
    </message>
    <message>
        <source>**Take two**, and the last one is your opponent’s. So these three stones win.</source>
        <translation>**取两颗**，最后一颗就归对手了。所以这三颗必胜。</translation>
    </message>
    <message>
        <source>Three apart</source>
        <translation>三颗分开</translation>
    </message>
    <message>
        <source>The same number of stones gives the opposite answer. A position is the whole list of its rows, so a table of single rows needs to look at split positions too.</source>
        <translation>石子数相同，答案却相反。局面由它所有的排共同决定，所以即使只为单独一排列表，也得考察断开的局面。</translation>
    </message>
    <message>
        <source>Three stones again, but **apart**. Can you win?</source>
        <translation>还是三颗，但彼此**分开**。你能赢吗？</translation>
    </message>
    <message>
        <source>No two of them touch, so you cannot take two.</source>
        <translation>它们互不相邻，所以不能一次取两颗。</translation>
    </message>
    <message>
        <source>Every move takes one stone. Who takes the third?</source>
        <translation>每步只能取一颗。谁取第三颗？</translation>
    </message>
    <message>
        <source>They can only go **one by one**, so the third is yours. Try it.</source>
        <translation>只能**一颗一颗**地取，所以第三颗归你。试试看。</translation>
    </message>
    <message>
        <source>As many stones as before, and the opposite outcome. **Counting stones is not enough.**</source>
        <translation>石子数和刚才一样，结果却相反。**光数石子是不够的。**</translation>
    </message>
    <message>
        <source>The true table</source>
        <translation>真正的胜负表</translation>
    </message>
    <message>
        <source>Someone will guess the squares after 1, 4 and 9; let 12 refute that too. That the list ends at 20 is a theorem of William Sibert and John Conway.</source>
        <translation>看到 1、4、9，会有人猜是平方数；让 12 把这个猜想也推翻。这串数到 20 为止，是 William Sibert 和 John Conway 的定理。</translation>
    </message>
    <message>
        <source>Six wins. The computer goes on in the same way, and tries **every move** of every row.</source>
        <translation>六颗必胜。电脑照此继续，尝试每一排的**每种走法**。</translation>
    </message>
    <message>
        <source>The rows that lose so far are 1, 4 and 9: the square numbers. **Must 16 be the next?**</source>
        <translation>目前必败的是 1、4、9，都是平方数。**下一个一定是 16 吗？**</translation>
    </message>
    <message>
        <source>That is again a pattern from three cases, with no reason behind it.</source>
        <translation>这又是从三个例子得出的规律，背后没有理由。</translation>
    </message>
    <message>
        <source>Remember what became of “even rows lose”.</source>
        <translation>想想“偶数颗必败”的下场。</translation>
    </message>
    <message>
        <source>Three cases prove nothing here either: the next row to lose is **12**.</source>
        <translation>三个例子在这里同样不算证明：下一个必败的是 **12** 颗。</translation>
    </message>
    <message>
        <source>Rows of **1, 4, 9, 12 and 20** lose. No longer row ever does, but this table cannot show that.</source>
        <translation>**1、4、9、12 和 20** 颗的排必败。更长的排都不会必败，但这张表证明不了这一点。</translation>
    </message>
    <message>
        <source>That the list ends at 20 is a theorem of William Sibert and John Conway.</source>
        <translation>这串数到 20 为止，是 William Sibert 和 John Conway 的定理。</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>Y and N are not enough</source>
        <translation>光有 Y 和 N 不够</translation>
    </message>
    <message>
        <source>Back to the ending in which the last stone wins. This chapter needs XOR from the lesson on Nim.</source>
        <translation>回到取最后一颗者胜的规则。本章要用到尼姆一课中的异或。</translation>
    </message>
    <message>
        <source>Back to **the last stone wins**. Every single row wins, but two of them may lose.</source>
        <translation>回到**取最后一颗者胜**。单独一排总是必胜，两排却可能必败。</translation>
    </message>
    <message>
        <source>2 and 2 lose, but 2 and 1 win</source>
        <translation>2 和 2 必败，2 和 1 却必胜</translation>
    </message>
    <message>
        <source>Nim has a rule for several rows. So we ask **which Nim row** a row of stones acts like.</source>
        <translation>尼姆游戏有处理多排的法则。所以我们问：一排石子相当于**哪一条尼姆排**？</translation>
    </message>
    <message>
        <source>From a Nim row of 3 you can move to 2, 1 or 0, but not to 3.</source>
        <translation>从 3 根的尼姆排可以走到 2、1 或 0，但到不了 3。</translation>
    </message>
    <message>
        <source>What a Nim row of 3 can become</source>
        <translation>3 根的尼姆排能变成的样子</translation>
    </message>
    <message>
        <source>Its size is the row’s **Grundy value** G. Rows side by side have the **XOR** of their values.</source>
        <translation>它的长度就是这一排的 **SG 值** G。并列的几排，值是各自值的**异或**。</translation>
    </message>
    <message>
        <source>An empty row has the value 0. One stone can only become that, just like one stick.</source>
        <translation>空排的值是 0。一颗石子只能变成空排，和一根火柴一样。</translation>
    </message>
    <message>
        <source>The shortest rows; we will see how to go on</source>
        <translation>最短的几排；下面看怎样继续</translation>
    </message>
    <message>
        <source>The value of four stones</source>
        <translation>四颗石子的值</translation>
    </message>
    <message>
        <source>Expect 4, the largest value plus one. But from a Nim row of 4 one could move to 1, and these stones cannot.</source>
        <translation>可能有人答 4，即最大值加一。但 4 根的尼姆排能走到 1，这些石子却不能。</translation>
    </message>
    <message>
        <source>A Nim row reaches all smaller values, never its own. **Which is this row like?**</source>
        <translation>尼姆排能到达所有更小的值，却到不了自己。**这一排像哪一条？**</translation>
    </message>
    <message>
        <source>That is the largest plus one, but a smaller value is missing.</source>
        <translation>那是最大值加一，但有更小的值空缺。</translation>
    </message>
    <message>
        <source>It must reach every smaller value, and not that one.</source>
        <translation>它必须能到达每个更小的值，而到不了这个值。</translation>
    </message>
    <message>
        <source>Go up from 0 to the first empty shelf.</source>
        <translation>从 0 往上，找到第一个空着的层。</translation>
    </message>
    <message>
        <source>Stones beside their Nim row</source>
        <translation>石子和它的尼姆排</translation>
    </message>
    <message>
        <source>Let the class try to break the tie. Taking an end stone moves up to 4, and the computer moves back down.</source>
        <translation>让学生试着打破平衡。取走一端的石子会升到 4，电脑会再走回来。</translation>
    </message>
    <message>
        <source>Six stones have the value 3. If they act like three sticks, **whoever starts here loses**. Try it.</source>
        <translation>六颗石子的值是 3。若它们相当于三根火柴，**这里先走的一方就必败**。试试看。</translation>
    </message>
    <message>
        <source>After each of your moves, the computer made **both sides equal** again, as with two Nim rows.</source>
        <translation>你每走一步，电脑都让**两边重新相等**，就像两条尼姆排一样。</translation>
    </message>
    <message>
        <source>A number for each row</source>
        <translation>给每排一个数</translation>
    </message>
    <message>
        <source>The values of two rows are combined by XOR: write them in binary and add without carrying. Two equal rows give 0, which is the mirror in numbers.</source>
        <translation>两排的 SG 值用异或合并：写成二进制，做不进位的加法。等长的两排得 0，这就是用数表达的镜像策略。</translation>
    </message>
    <message>
        <source>The table of rows does this for one length after another: **dynamic programming** again.</source>
        <translation>这张表对每种长度依次这样做：又是**动态规划**。</translation>
    </message>
    <message>
        <source>The recurrence: G(n) is the mex of G(a) xor G(b), over all rows a and b that a move leaves.</source>
        <translation>递推式：G(n) 是一步能留下的各对 a、b 的 G(a) xor G(b) 的 mex。</translation>
    </message>
    <message>
        <source>The rule for every position</source>
        <translation>适用于所有局面的规律</translation>
    </message>
    <message>
        <source>The six families consist only of rows of 1, 4, 5, 9, 12, 17, 20 and 25 stones. Press W to try any position under either ending.</source>
        <translation>这六类局面只由 1、4、5、9、12、17、20 和 25 颗的排组成。按 W，可在两种胜负规则下尝试任意局面。</translation>
    </message>
    <message>
        <source>A position loses exactly when its values **XOR to 0**. These rows have the values 3, 1 and 4. Can you win?</source>
        <translation>局面必败，当且仅当各 SG 值的**异或为 0**。这几排的值是 3、1、4。你能赢吗？</translation>
    </message>
    <message>
        <source>3 + 1 is 4, but XOR is not addition: nothing cancels the 4.</source>
        <translation>3 + 1 是 4，但异或不是加法：没有什么能抵消这个 4。</translation>
    </message>
    <message>
        <source>In binary they are 011, 001 and 100. Is every column even?</source>
        <translation>写成二进制是 011、001 和 100。每一列都是偶数吗？</translation>
    </message>
    <message>
        <source>3 XOR 1 XOR 4 is 6, not 0. So **you win**, by any move that makes it 0.</source>
        <translation>3 XOR 1 XOR 4 是 6，不是 0。所以**你能赢**，任何使它变成 0 的走法都行。</translation>
    </message>
    <message>
        <source>Each bar turns the row of five into rows of 1 and 3, whose values XOR to 2. And 3 XOR 1 XOR 2 is 0.</source>
        <translation>每条横线都把五颗的一排变成 1 颗和 3 颗两排，它们的值异或为 2。而 3 XOR 1 XOR 2 是 0。</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>本课小结</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>本课配有练习和练习卷。</translation>
    </message>
    <message>
        <source>**Symmetry** can prove a win for every size at once.</source>
        <translation>**对称性**能一举证明任何长度都必胜。</translation>
    </message>
    <message>
        <source>The mirror always has a reply</source>
        <translation>镜像一方总有应法</translation>
    </message>
    <message>
        <source>A small change to the rules can change **everything**.</source>
        <translation>规则的小小改动可能改变**一切**。</translation>
    </message>
    <message>
        <source>Four stones win if the last stone wins, and lose if it loses</source>
        <translation>取最后者胜时四颗必胜，取最后者负时四颗必败</translation>
    </message>
    <message>
        <source>A few cases only **suggest** a pattern. Test it, then prove it.</source>
        <translation>几个例子只能**提示**规律。先检验，再证明。</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>接下来是练习：几道关于本课的题目，每题都有讲解。</translation>
    </message>
    <message>
        <source>Wins, loses, wins, and then six wins too</source>
        <translation>胜、负、胜，接着六颗竟然也胜</translation>
    </message>
</context>
</TS>
