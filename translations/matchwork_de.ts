<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Activity</name>
    <message>
        <source>“%1” has no such setting.</source>
        <translation>„%1“ hat keine solche Einstellung.</translation>
    </message>
    <message>
        <source>Try harder</source>
        <translation>Länger suchen</translation>
    </message>
</context>
<context>
    <name>ActivityDialog</name>
    <message>
        <source>Set up the scene</source>
        <translation>Szene einrichten</translation>
    </message>
    <message>
        <source>Choose the settings, make any moves, and go to the step that you want.</source>
        <translation>Wählen Sie die Einstellungen, machen Sie bei Bedarf Züge, und gehen Sie zum gewünschten Schritt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add all steps up to here</source>
        <translation>Alle Schritte bis hier hinzufügen</translation>
    </message>
    <message>
        <source>Add this step</source>
        <translation>Diesen Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Use these settings and moves</source>
        <translation>Diese Einstellungen und Züge verwenden</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>An animation holds at most %L1 steps, and this one would have %L2. Choose fewer.</source>
        <translation>Eine Animation fasst höchstens %L1 Schritte, und diese hätte %L2. Wählen Sie weniger.</translation>
    </message>
    <message>
        <source>A side of an animation has at most %L1 pixels.</source>
        <translation>Eine Seite einer Animation hat höchstens %L1 Pixel.</translation>
    </message>
    <message>
        <source>There is not enough memory for this animation.</source>
        <translation>Für diese Animation reicht der Speicher nicht.</translation>
    </message>
</context>
<context>
    <name>AnswerBar</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key that answers yes, as in a table cell</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>Click an answer, or press its key.</source>
        <translation>Klicken Sie eine Antwort an, oder drücken Sie ihre Taste.</translation>
    </message>
    <message>
        <source>Type or click a number, then press Enter.</source>
        <translation>Tippen oder klicken Sie eine Zahl, dann drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Click a cell, or type its number and press Enter.</source>
        <translation>Klicken Sie eine Zelle an, oder tippen Sie ihre Zahl und drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Click a team, or type its number and press Enter.</source>
        <translation>Klicken Sie ein Team an, oder tippen Sie seine Zahl und drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Click a stone, or type its number and press Enter.</source>
        <translation>Klicken Sie einen Stein an, oder tippen Sie seine Zahl und drücken Sie Eingabe.</translation>
    </message>
    <message>
        <source>Make your move: click or drag, or use Up, Down and Enter.</source>
        <translation>Sie sind dran: Klicken oder ziehen Sie, oder nutzen Sie Auf, Ab und Eingabe.</translation>
    </message>
    <message>
        <source>Click the sticks or a button, or type how many you take.</source>
        <translation>Klicken Sie auf die Hölzchen oder einen Knopf, oder tippen Sie, wie viele Sie nehmen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Click a piece in every group, and all the cells to read. Up, Down and Enter work too.</source>
        <translation>Klicken Sie in jeder Gruppe einen Baustein an, und alle zu lesenden Zellen.</translation>
    </message>
</context>
<context>
    <name>AnswerList</name>
    <message>
        <source>List of answers, set %1. In a list with “or”, each choice is right.</source>
        <translation>Lösungsliste, Satz %1. In einer Liste mit „oder“ ist jede Wahl richtig.</translation>
    </message>
    <message>
        <source>The tasks and their reasons, with the numbers of sheet 1</source>
        <translation>Die Aufgaben und ihre Begründungen, mit den Zahlen von Blatt 1</translation>
    </message>
    <message>
        <source>See the reason on page 1.</source>
        <translation>Siehe die Begründung auf Seite 1.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Blatt %1</translation>
    </message>
</context>
<context>
    <name>AppearanceActions</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Dark When &amp;Presenting</source>
        <translation>&amp;Dunkel beim Präsentieren</translation>
    </message>
    <message>
        <source>Text Si&amp;ze</source>
        <translation>Schrift&amp;größe</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Größer</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>&amp;Kleiner</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>Weniger &amp;Bewegung</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Text size: %1%</source>
        <translation>Schriftgröße: %1 %</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>The language (default: the system’s)</source>
        <translation>Die Sprache (Standard: die des Systems)</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe anzeigen</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version anzeigen</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Siehe --help.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>WERT</translation>
    </message>
    <message>
        <source>“%1” has no such setting.</source>
        <translation>„%1“ hat keine solche Einstellung.</translation>
    </message>
    <message>
        <source>This is given more than once, and it takes only one value.</source>
        <translation>Diese Option ist mehrmals angegeben, nimmt aber nur einen Wert an.</translation>
    </message>
</context>
<context>
    <name>AskingActivity</name>
    <message>
        <source>Step forward to go on.</source>
        <translation>Weiter mit dem nächsten Schritt.</translation>
    </message>
    <message>
        <source>**%1** is not among the answers here.</source>
        <translation>**%1** steht hier nicht zur Wahl.</translation>
    </message>
    <message>
        <source>Up and Down go through the answers, and Enter gives one.</source>
        <translation>Auf und Ab wählen eine Antwort, Eingabe bestätigt sie.</translation>
    </message>
    <message>
        <source>Type the next digit, or press Enter to answer **%1**.</source>
        <translation>Tippen Sie die nächste Ziffer, oder Eingabe für **%1**.</translation>
    </message>
    <message>
        <source>You have typed **%1**. Type the next digit.</source>
        <translation>Bisher getippt: **%1**. Tippen Sie die nächste Ziffer.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Lösung zeigen</translation>
    </message>
</context>
<context>
    <name>BeatGreedy</name>
    <message>
        <source>Beat greedy</source>
        <translation>Besser als gierig</translation>
    </message>
    <message>
        <source>The best step now need not start the best way.</source>
        <translation>Der jetzt beste Schritt beginnt nicht immer den besten Weg.</translation>
    </message>
    <message>
        <source>Greedy always takes the largest coin that fits. **For which amount does it take too many coins?**</source>
        <translation>Wer gierig zahlt, nimmt stets die größte Münze, die passt. **Für welchen Betrag sind das zu viele Münzen?**</translation>
    </message>
    <message>
        <source>Click a cell, or type its number.</source>
        <translation>Klicken Sie eine Zelle an, oder tippen Sie ihre Nummer.</translation>
    </message>
    <message>
        <source>For %1, greedy is as good as the table.</source>
        <translation>Für %1 zahlt man gierig so gut wie die Tabelle.</translation>
    </message>
    <message>
        <source>For %1, greedy takes %2 coins, but %3 will do.</source>
        <translation>Für %1 nimmt man gierig %2 Münzen, aber %3 genügen.</translation>
    </message>
    <message>
        <source>The fewest coins for each amount</source>
        <translation>Die wenigsten Münzen für jeden Betrag</translation>
    </message>
</context>
<context>
    <name>Binary</name>
    <message>
        <source>odd</source>
        <translation>ung.</translation>
    </message>
    <message>
        <source>even</source>
        <translation>ger.</translation>
    </message>
    <message>
        <source>after this move</source>
        <translation>nach diesem Zug</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>BoardLayout</name>
    <message numerus="yes">
        <source>stick(s) left</source>
        <translation>
            <numerusform>Hölzchen übrig</numerusform>
            <numerusform>Hölzchen übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>Add a pile</source>
        <translation>Mehr Haufen</translation>
    </message>
</context>
<context>
    <name>BreaksProof</name>
    <message>
        <source>Claim: for even n, n − 1 rounds have at least n − 2 breaks.</source>
        <translation>Satz: Bei geradem n haben n − 1 Runden mindestens n − 2 Breaks.</translation>
    </message>
    <message>
        <source>Each of these %1 teams has a strip: **H** for a match at home, **A** for one away.</source>
        <translation>Jedes dieser %1 Teams hat einen Streifen: **H** für ein Heimspiel, **A** für auswärts.</translation>
    </message>
    <message>
        <source>The same letter twice running is a **break**. Click two teams to pick them.</source>
        <translation>Zweimal H oder A in Folge ist ein **Break**. Klicken Sie zwei Teams an.</translation>
    </message>
    <message>
        <source>Only two strips have no break.</source>
        <translation>Nur zwei Streifen haben kein Break.</translation>
    </message>
    <message>
        <source>Without a break, the first letter decides all the others. That leaves **two strips**.</source>
        <translation>Ohne Break legt der erste Buchstabe alle anderen fest. Es bleiben **zwei Streifen**.</translation>
    </message>
    <message>
        <source>Two teams with the same strip can never meet.</source>
        <translation>Zwei Teams mit gleichem Streifen treffen sich nie.</translation>
    </message>
    <message>
        <source>Suppose that **%1 and %2** had the same strip. They are always both at home, or both away.</source>
        <translation>Hätten **%1 und %2** denselben Streifen, wären stets beide daheim oder beide auswärts.</translation>
    </message>
    <message>
        <source>But their match needs one of each, so no round could hold it.</source>
        <translation>Das Spiel braucht aber beides, also passt es in keine Runde.</translation>
    </message>
    <message>
        <source>So at most two teams have no break, and the other n − 2 have one or more.</source>
        <translation>Höchstens zwei Teams sind also ohne Break; n − 2 haben Breaks.</translation>
    </message>
    <message>
        <source>Each of the two strips can serve only one team. The other **%1 teams** must have a break.</source>
        <translation>Jeder der zwei Streifen reicht nur für ein Team. Die anderen **%1 Teams** haben ein Break.</translation>
    </message>
    <message>
        <source>The polygon method has exactly n − 2.</source>
        <translation>Die Polygonmethode hat genau n − 2.</translation>
    </message>
    <message>
        <source>This is the polygon’s schedule, with its **%1 breaks** ringed.</source>
        <translation>Das ist der Plan des Polygons; seine **%1 Breaks** sind umrandet.</translation>
    </message>
    <message>
        <source>By the proof, no schedule has fewer.</source>
        <translation>Nach dem Beweis hat kein Plan weniger.</translation>
    </message>
    <message>
        <source>How many strips have no break?</source>
        <translation>Wie viele Streifen haben kein Break?</translation>
    </message>
    <message>
        <source>Can two teams have the same strip?</source>
        <translation>Können zwei Teams denselben Streifen haben?</translation>
    </message>
    <message>
        <source>Rounds 1 to %1</source>
        <translation>Runden 1 bis %1</translation>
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
        <translation>Ein Kalender braucht Termine, und dieser Spielplan hat keine.</translation>
    </message>
    <message>
        <source>A calendar needs dates, and a match in round %1 has none.</source>
        <translation>Ein Kalender braucht Termine, und ein Spiel in Runde %1 hat keinen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>title: team</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, round %2. The home team is named first.</source>
        <translation>%1, Runde %2. Das Heimteam steht zuerst.</translation>
    </message>
    <message>
        <source>Postponed: %1</source>
        <translation>Verlegt: %1</translation>
    </message>
    <message>
        <source>%1, round %2. White is named first.</source>
        <translation>%1, Runde %2. Weiß steht an erster Stelle.</translation>
    </message>
    <message>
        <source>Canceled: %1 – %2</source>
        <translation>Abgesagt: %1 – %2</translation>
    </message>
</context>
<context>
    <name>CallsTask</name>
    <message>
        <source>A move takes %1 sticks. wins(i) calls wins(i − t) for every legal move t.</source>
        <translation>Ein Zug nimmt %1 Hölzchen. wins(i) ruft für jeden erlaubten Zug t wins(i − t) auf.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Make a schedule</source>
        <translation>Spielplan erstellen</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>Y</source>
        <comment>a table cell: yes, this position wins</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>N</source>
        <comment>a table cell: no, this position loses</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>the player to move wins</source>
        <translation>wer am Zug ist, gewinnt</translation>
    </message>
    <message>
        <source>the player to move loses</source>
        <translation>wer am Zug ist, verliert</translation>
    </message>
</context>
<context>
    <name>ChangeEnding</name>
    <message>
        <source>Change the ending</source>
        <translation>Die Endregel ändern</translation>
    </message>
    <message>
        <source>The other ending shifts the pattern by one cell.</source>
        <translation>Die andere Endregel verschiebt das Muster um eine Zelle.</translation>
    </message>
    <message>
        <source>The moves stay, but now the last stick wins. **Fill in the new table.**</source>
        <translation>Die Züge bleiben, aber nun gewinnt das letzte Hölzchen. **Füllen Sie die neue Tabelle.**</translation>
    </message>
    <message>
        <source>The moves stay, but now the last stick loses. **Fill in the new table.**</source>
        <translation>Die Züge bleiben, aber nun verliert das letzte Hölzchen. **Füllen Sie die neue Tabelle.**</translation>
    </message>
    <message>
        <source>Before: the last stick loses</source>
        <translation>Vorher: Das letzte Hölzchen verliert</translation>
    </message>
    <message>
        <source>Before: the last stick wins</source>
        <translation>Vorher: Das letzte Hölzchen gewinnt</translation>
    </message>
    <message>
        <source>Keep the moves, but now whoever takes the last stick **wins**. Fill in the table, and describe how it differs from the one in task 1.</source>
        <translation>Die Züge bleiben, doch wer das letzte Hölzchen nimmt, **gewinnt** nun. Füllen Sie die Tabelle aus und beschreiben Sie den Unterschied zu Aufgabe 1.</translation>
    </message>
    <message>
        <source>Keep the moves, but now whoever takes the last stick **loses**. Fill in the table, and describe how it differs from the one in task 1.</source>
        <translation>Die Züge bleiben, doch wer das letzte Hölzchen nimmt, **verliert** nun. Füllen Sie die Tabelle aus und beschreiben Sie den Unterschied zu Aufgabe 1.</translation>
    </message>
    <message>
        <source>The pattern moves one cell to the left. Y and N do not simply swap.</source>
        <translation>Das Muster rückt eine Zelle nach links. J und N tauschen nicht einfach.</translation>
    </message>
    <message>
        <source>The pattern moves one cell to the right. Y and N do not simply swap.</source>
        <translation>Das Muster rückt eine Zelle nach rechts. J und N tauschen nicht einfach.</translation>
    </message>
    <message>
        <source>One cell to the left</source>
        <translation>Eine Zelle nach links</translation>
    </message>
    <message>
        <source>One cell to the right</source>
        <translation>Eine Zelle nach rechts</translation>
    </message>
</context>
<context>
    <name>ChangeTask</name>
    <message>
        <source>Coins are worth %1. F[i] is the fewest that make i.</source>
        <translation>Münzen sind %1 wert. F[i] ist die kleinste Zahl von Münzen, die genau i zahlt.</translation>
    </message>
    <message>
        <source>Greedy pays %1 as %2, but %3 takes fewer coins.</source>
        <translation>Gierig zahlt man %1 als %2, aber %3 braucht weniger Münzen.</translation>
    </message>
    <message>
        <source>As many of each as you like</source>
        <translation>Von jeder beliebig viele</translation>
    </message>
    <message>
        <source>Greedy pays %1</source>
        <translation>So zahlt man %1 gierig</translation>
    </message>
    <message>
        <source>The table pays %1</source>
        <translation>So zahlt die Tabelle %1</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>%1 has a result, so it stays as it is.</source>
        <translation>%1 hat ein Ergebnis und bleibt daher, wie es ist.</translation>
    </message>
    <message>
        <source>Choose a round from 1 to %L1.</source>
        <translation>Wählen Sie eine Runde von 1 bis %L1.</translation>
    </message>
    <message>
        <source>At least two must stay in the tournament.</source>
        <translation>Mindestens zwei müssen im Turnier bleiben.</translation>
    </message>
    <message>
        <source>Type one name.</source>
        <translation>Geben Sie einen Namen ein.</translation>
    </message>
    <message>
        <source>There are results up to round %1, so those rounds stay as they are.</source>
        <translation>Bis Runde %1 gibt es Ergebnisse; diese Runden bleiben daher, wie sie sind.</translation>
    </message>
</context>
<context>
    <name>ChartPages</name>
    <message>
        <source>Home and away</source>
        <translation>Heim und auswärts</translation>
    </message>
</context>
<context>
    <name>ClaimCheck</name>
    <message>
        <source>Dividing by %1 cannot leave %2: the largest remainder is %3.</source>
        <translation>Beim Teilen durch %1 bleibt nie %2: Der größte Rest ist %3.</translation>
    </message>
    <message>
        <source>Loses when x mod</source>
        <translation>Verliert bei x mod</translation>
    </message>
    <message>
        <source>is</source>
        <comment>x mod 4 is 1</comment>
        <translation>gleich</translation>
    </message>
    <message>
        <source>The remainders that lose, like 1,3. None means that every size wins</source>
        <translation>Die Reste, die verlieren, etwa 1,3. Leer heißt: Jede Größe gewinnt</translation>
    </message>
    <message>
        <source>from x =</source>
        <translation>ab x =</translation>
    </message>
    <message>
        <source>Test a claim</source>
        <translation>These prüfen</translation>
    </message>
    <message>
        <source>From %1 on, **every size wins**</source>
        <translation>Ab %1 **gewinnt jede Größe**</translation>
    </message>
    <message>
        <source>From %1 on, x loses exactly when **x mod %2 = %3**</source>
        <translation>Ab %1 verliert x genau dann, wenn **x mod %2 = %3**</translation>
    </message>
    <message>
        <source>Say in the fields above which sizes lose. List several remainders, like 1,3, or none.</source>
        <translation>Geben Sie oben an, welche Größen verlieren: mehrere Reste, etwa 1,3, oder keinen.</translation>
    </message>
    <message>
        <source>A few cases prove nothing. The next step tests your claim for every size.</source>
        <translation>Ein paar Fälle beweisen nichts. Der nächste Schritt prüft Ihre Behauptung für jede Größe.</translation>
    </message>
    <message>
        <source>Stopped before a verdict.</source>
        <translation>Ohne Ergebnis abgebrochen.</translation>
    </message>
    <message>
        <source>Checking the claim, size by size…</source>
        <translation>Die Behauptung wird Größe für Größe geprüft…</translation>
    </message>
    <message>
        <source>**False.** With **%1** the player to move wins, but you said loses.</source>
        <translation>**Falsch.** Bei **%1** gewinnt, wer am Zug ist. Sie sagten: verliert.</translation>
    </message>
    <message>
        <source>**False.** With **%1** the player to move loses, but you said wins.</source>
        <translation>**Falsch.** Bei **%1** verliert, wer am Zug ist. Sie sagten: gewinnt.</translation>
    </message>
    <message>
        <source>That is the smallest counterexample.</source>
        <translation>Das ist das kleinste Gegenbeispiel.</translation>
    </message>
    <message>
        <source>That is the smallest counterexample, and too large to play on the stage.</source>
        <translation>Das ist das kleinste Gegenbeispiel, und zu groß, um es hier zu spielen.</translation>
    </message>
    <message>
        <source>That is the smallest counterexample. Play it, and try to prove the computer wrong.</source>
        <translation>Das ist das kleinste Gegenbeispiel. Spielen Sie es: Können Sie den Computer widerlegen?</translation>
    </message>
    <message>
        <source>**Proved.** The outcomes have period %1 from %2 on, and your claim repeats as well.</source>
        <translation>**Bewiesen.** Die Ausgänge haben ab %2 die Periode %1, und auch Ihre Behauptung ist periodisch.</translation>
    </message>
    <message>
        <source>They agree up to %L1, and from there both only repeat.</source>
        <translation>Bis %L1 stimmen beide überein, danach wiederholen sie sich nur.</translation>
    </message>
    <message>
        <source>**Undecided.** The outcomes could be worked out only up to %1, which is before your claim begins.</source>
        <translation>**Offen.** Die Ausgänge ließen sich nur bis %1 berechnen, und Ihre Behauptung beginnt erst später.</translation>
    </message>
    <message>
        <source>It **holds as far as checked**, which is up to %1.</source>
        <translation>Sie **gilt, soweit geprüft**, also bis %1.</translation>
    </message>
    <message>
        <source>That is not a proof: no period is known here, so it may still fail later.</source>
        <translation>Das ist kein Beweis: Hier ist keine Periode bekannt, sie kann also noch scheitern.</translation>
    </message>
    <message>
        <source>Play with %1</source>
        <translation>Mit %1 spielen</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>These</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Wahr</translation>
    </message>
    <message>
        <source>Counterexample: x = %L1</source>
        <translation>Gegenbeispiel: x = %L1</translation>
    </message>
    <message>
        <source>Proved for every x from %L1 on</source>
        <translation>Bewiesen für jedes x ab %L1</translation>
    </message>
    <message>
        <source>Neither proved nor refuted</source>
        <translation>Weder bewiesen noch widerlegt</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Test it again</source>
        <translation>Erneut prüfen</translation>
    </message>
</context>
<context>
    <name>ClassesPicture</name>
    <message>
        <source>Classes **combine**</source>
        <translation>Klassen **verknüpfen sich**</translation>
    </message>
    <message>
        <source>Rows of %1 and %2 together **lose**</source>
        <translation>Reihen mit %1 und %2 **verlieren** zusammen</translation>
    </message>
    <message>
        <source>Rows of %1 and %2 together **win**</source>
        <translation>Reihen mit %1 und %2 **gewinnen** zusammen</translation>
    </message>
    <message numerus="yes">
        <source>Of the %1 classes, **%n lose(s)**</source>
        <translation>
            <numerusform>Von den %1 Klassen **verliert %n**</numerusform>
            <numerusform>Von den %1 Klassen **verlieren %n**</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Clip</name>
    <message>
        <source>There is no figure here. Choose another step.</source>
        <translation>Hier gibt es keine Abbildung. Wählen Sie einen anderen Schritt.</translation>
    </message>
</context>
<context>
    <name>Closeup</name>
    <message>
        <source>Close-up, with rounds</source>
        <translation>Ausschnitt mit Runden</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Steps: %1</source>
        <translation>Schritte: %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>CodeSettings</name>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The language of the code</source>
        <translation>Die Sprache des Codes</translation>
    </message>
</context>
<context>
    <name>ColorGraph</name>
    <message>
        <source>Build a round</source>
        <translation>Eine Runde bauen</translation>
    </message>
    <message>
        <source>A full round has each team once, and only new matches.</source>
        <translation>Eine volle Runde hat jedes Team einmal und nur neue Spiele.</translation>
    </message>
    <message>
        <source>Six teams have played two rounds. **Build a third in which every team plays.**</source>
        <translation>Sechs Teams haben zwei Runden gespielt. **Bauen Sie eine dritte, in der alle spielen.**</translation>
    </message>
    <message>
        <source>Every team plays once, and none of these pairs has met before.</source>
        <translation>Jedes Team spielt einmal, und keines dieser Paare hat schon gespielt.</translation>
    </message>
    <message>
        <source>Color the graph</source>
        <translation>Den Graphen färben</translation>
    </message>
    <message>
        <source>Give each edge one of five rounds, so that no team has a round twice. Write the round in the edge’s circle, and list the matches. Round 1 is done.</source>
        <translation>Geben Sie jeder Kante eine von fünf Runden, sodass kein Team eine Runde doppelt hat. Schreiben Sie die Runde in den Kreis der Kante und notieren Sie die Spiele. Runde 1 ist fertig.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Other colorings are right too, if each team has every round once. Edges that only cross do not clash.</source>
        <translation>Auch andere Färbungen stimmen, wenn jedes Team jede Runde einmal hat. Kanten, die sich nur kreuzen, kollidieren nicht.</translation>
    </message>
</context>
<context>
    <name>ColoringActivity</name>
    <message>
        <source>Watch a polygon and its parallels turn into a round-robin schedule.</source>
        <translation>So wird aus einem Polygon und seinen Parallelen ein Spielplan jeder gegen jeden.</translation>
    </message>
    <message>
        <source>Every team meets every other once. A color is a round: no team has one color twice.</source>
        <translation>Jedes Team trifft jedes andere einmal. Eine Farbe ist eine Runde: Kein Team hat sie zweimal.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>All rounds so far</source>
        <translation>Bisherige Runden</translation>
    </message>
    <message>
        <source>The current round</source>
        <translation>Aktuelle Runde</translation>
    </message>
    <message>
        <source>Edge coloring</source>
        <translation>Kantenfärbung</translation>
    </message>
</context>
<context>
    <name>ColoringWords</name>
    <message numerus="yes">
        <source>Each team is a point and each match an edge: %1 teams make **%Ln match(es)**.</source>
        <translation>
            <numerusform>Jedes Team ist ein Punkt, jedes Spiel eine Kante: %1 Teams ergeben **%Ln Spiel**.</numerusform>
            <numerusform>Jedes Team ist ein Punkt, jedes Spiel eine Kante: %1 Teams ergeben **%Ln Spiele**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A round holds at most %1 of them, so it takes at least **%n round(s)**.</source>
        <translation>
            <numerusform>Eine Runde fasst höchstens %1 davon, also braucht es mindestens **%n Runde**.</numerusform>
            <numerusform>Eine Runde fasst höchstens %1 davon, also braucht es mindestens **%n Runden**.</numerusform>
        </translation>
    </message>
    <message>
        <source>**Team 2** steps into the center. With two teams, the polygon is a single corner.</source>
        <translation>**Team 2** rückt in die Mitte. Bei zwei Teams ist das Polygon nur eine Ecke.</translation>
    </message>
    <message>
        <source>Each side will get a color of its own, and share it with the edges parallel to it.</source>
        <translation>Jede Seite bekommt eine eigene Farbe und teilt sie mit den zu ihr parallelen Kanten.</translation>
    </message>
    <message>
        <source>**Team %1** steps into the center, and the other %2 form a regular polygon.</source>
        <translation>**Team %1** rückt in die Mitte, die anderen %2 bilden ein regelmäßiges Polygon.</translation>
    </message>
    <message>
        <source>%1 is odd, so **all the teams form the polygon** and the center stays empty.</source>
        <translation>%1 ist ungerade, also **bilden alle Teams das Polygon**, und die Mitte bleibt leer.</translation>
    </message>
    <message>
        <source>**Round %1** starts with a side that has no color yet: **%2**.</source>
        <translation>**Runde %1** beginnt mit einer noch ungefärbten Seite: **%2**.</translation>
    </message>
    <message>
        <source>Which other edges does the method give this color?</source>
        <translation>Welchen anderen Kanten gibt das Verfahren diese Farbe?</translation>
    </message>
    <message>
        <source>A triangle has no other edge parallel to it.</source>
        <translation>Im Dreieck ist keine andere Kante dazu parallel.</translation>
    </message>
    <message numerus="yes">
        <source>The %n edge(s) parallel to side %1 get its color: **%2**.</source>
        <translation>
            <numerusform>%n Kante ist parallel zur Seite %1 und erhält ihre Farbe: **%2**.</numerusform>
            <numerusform>Die %n Parallelen zur Seite %1 erhalten ihre Farbe: **%2**.</numerusform>
        </translation>
    </message>
    <message>
        <source>They never share a corner. A few are drawn bold, to show their direction.</source>
        <translation>Sie teilen nie eine Ecke. Einige sind fett gezeichnet und zeigen die Richtung.</translation>
    </message>
    <message>
        <source>Parallels never share a corner, so no team plays twice. Who is left?</source>
        <translation>Parallelen teilen nie eine Ecke, also spielt kein Team doppelt. Wer bleibt übrig?</translation>
    </message>
    <message>
        <source>Only **corner %1** has no edge of this color yet.</source>
        <translation>Nur **Ecke %1** hat noch keine Kante dieser Farbe.</translation>
    </message>
    <message>
        <source>It lies opposite side %1, so the parallels all pass it by.</source>
        <translation>Sie liegt der Seite %1 gegenüber, keine Parallele trifft sie.</translation>
    </message>
    <message>
        <source>The center is free as well, so **team %1 plays team %2**.</source>
        <translation>Auch die Mitte ist frei, also **spielt Team %1 gegen Team %2**.</translation>
    </message>
    <message>
        <source>Every team now has one match, and round %1 is complete.</source>
        <translation>Jedes Team hat nun ein Spiel, Runde %1 ist komplett.</translation>
    </message>
    <message>
        <source>Nobody stands in the center, so **team %1 rests**.</source>
        <translation>Die Mitte ist leer, also **hat Team %1 spielfrei**.</translation>
    </message>
    <message>
        <source>Every other team has one match, and round %1 is complete.</source>
        <translation>Jedes andere Team hat ein Spiel, Runde %1 ist komplett.</translation>
    </message>
    <message numerus="yes">
        <source>Every edge has a color: **%n round(s), the fewest possible**.</source>
        <translation>
            <numerusform>Jede Kante ist gefärbt: **%n Runde, weniger geht nicht**.</numerusform>
            <numerusform>Jede Kante ist gefärbt: **%n Runden, weniger geht nicht**.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each diagonal is parallel to exactly one side, and each corner meets the center once.</source>
        <translation>Jede Diagonale ist zu genau einer Seite parallel, und jede Ecke trifft die Mitte einmal.</translation>
    </message>
    <message>
        <source>Each diagonal is parallel to exactly one side, and each team rests exactly once.</source>
        <translation>Jede Diagonale ist zu genau einer Seite parallel, und jedes Team hat genau einmal spielfrei.</translation>
    </message>
    <message>
        <source>Arrows point from **home** to away. Click a round to see its arrows.</source>
        <translation>Pfeile zeigen von **Heim** zu Gast. Ein Klick auf eine Runde zeigt ihre Pfeile.</translation>
    </message>
    <message>
        <source>Arrows point from **home** to away, and alternate from one parallel to the next.</source>
        <translation>Pfeile zeigen von **Heim** zu Gast und wechseln von Parallele zu Parallele die Richtung.</translation>
    </message>
    <message>
        <source>No team is at home twice running, or away twice running.</source>
        <translation>Kein Team spielt zweimal in Folge daheim oder auswärts.</translation>
    </message>
    <message numerus="yes">
        <source>The same venue twice running is a break. The whole schedule has %Ln break(s), the fewest possible.</source>
        <translation>
            <numerusform>Zweimal in Folge daheim oder auswärts ist ein Break. Der Spielplan hat %Ln Break, das Minimum.</numerusform>
            <numerusform>Zweimal in Folge daheim oder auswärts ist ein Break. Der Spielplan hat %Ln Breaks, das Minimum.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Team %1** has %Ln edge(s), one to each opponent.</source>
        <translation>
            <numerusform>**Team %1** hat %Ln Kante, eine zu jedem Gegner.</numerusform>
            <numerusform>**Team %1** hat %Ln Kanten, eine zu jedem Gegner.</numerusform>
        </translation>
    </message>
    <message>
        <source>It can play only once in a round, so no two of them may have the same color.</source>
        <translation>Es spielt nur einmal pro Runde, also dürfen keine zwei dieselbe Farbe haben.</translation>
    </message>
    <message>
        <source>**Round %1**: %2.</source>
        <translation>**Runde %1**: %2.</translation>
    </message>
    <message>
        <source>Edges may cross on the page. Only edges that share a team would clash.</source>
        <translation>Kanten dürfen sich kreuzen. Nur Kanten mit gemeinsamem Team kollidieren.</translation>
    </message>
    <message>
        <source>Team %1 rests.</source>
        <translation>Team %1 hat spielfrei.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2** in round %3, at the home of team %1.</source>
        <translation>**Team %1 spielt gegen Team %2** in Runde %3, Heimrecht hat Team %1.</translation>
    </message>
    <message>
        <source>**Team %1 will play team %2** in round %3.</source>
        <translation>**Team %1 trifft auf Team %2** in Runde %3.</translation>
    </message>
    <message>
        <source>In each round the center meets the corner with that round’s number.</source>
        <translation>In jeder Runde trifft die Mitte die Ecke mit der Nummer der Runde.</translation>
    </message>
    <message>
        <source>Their edge is the side opposite corner %1.</source>
        <translation>Die Kante ist die Seite gegenüber Ecke %1.</translation>
    </message>
    <message>
        <source>Their edge is parallel to side %1.</source>
        <translation>Die Kante ist parallel zur Seite %1.</translation>
    </message>
</context>
<context>
    <name>CombineValues</name>
    <message>
        <source>Combine two values</source>
        <translation>Zwei Werte verknüpfen</translation>
    </message>
    <message>
        <source>Rows side by side have the XOR of their values, not the sum.</source>
        <translation>Mehrere Reihen haben das XOR ihrer Werte, nicht die Summe.</translation>
    </message>
    <message>
        <source>A row of %1 has the Grundy value %2, and a row of %3 has %4. **What is the value of both together?**</source>
        <translation>Eine Reihe aus %1 hat den Grundy-Wert %2, eine aus %3 hat %4. **Welchen Wert haben beide zusammen?**</translation>
    </message>
    <message>
        <source>Values are combined by XOR: **%1 xor %2 = %3**.</source>
        <translation>Werte verknüpft man mit XOR: **%1 xor %2 = %3**.</translation>
    </message>
    <message>
        <source>In binary, a column gives 1 where its two digits differ.</source>
        <translation>Binär ergibt eine Spalte 1, wenn ihre beiden Ziffern verschieden sind.</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>Beide zusammen</translation>
    </message>
    <message>
        <source>A row of %1</source>
        <translation>Eine Reihe aus %1</translation>
    </message>
    <message>
        <source>That is the sum, but XOR does not carry: **%1 xor %2 = %3**.</source>
        <translation>Das ist die Summe, aber XOR hat keinen Übertrag: **%1 xor %2 = %3**.</translation>
    </message>
</context>
<context>
    <name>Completing</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln Runde</numerusform>
            <numerusform>%Ln Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>More rounds than that are given already.</source>
        <translation>Es sind schon mehr Runden vorgegeben.</translation>
    </message>
    <message>
        <source>%1 has %2 to play, with %3 left.</source>
        <translation>%1 hat noch %2, aber nur noch %3.</translation>
    </message>
    <message>
        <source>The teams %1 have %2 to play among themselves. Their number is odd, so one of them always sits out, and only %3 can be fitted into the %4 left.</source>
        <translation>Die Teams %1 haben noch %2 untereinander. Ihre Anzahl ist ungerade, also bleibt stets eines übrig, und in noch %4 passen nur %3.</translation>
    </message>
    <message>
        <source>Every way to fit the %1 into the %2 left was tried.</source>
        <translation>Jeder Weg, %1 auf noch %2 zu verteilen, wurde probiert.</translation>
    </message>
    <message numerus="yes">
        <source>The given rounds have %Ln fault(s) that no further round can mend. %1</source>
        <translation>
            <numerusform>Die gegebenen Runden haben %Ln Fehler, den keine weitere Runde behebt. %1</numerusform>
            <numerusform>Die gegebenen Runden haben %Ln Fehler, die keine weitere Runde behebt. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ends on time, in %Ln round(s).</source>
        <translation>
            <numerusform>Das Turnier endet pünktlich, nach %Ln Runde.</numerusform>
            <numerusform>Das Turnier endet pünktlich, nach %Ln Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the shortest way to finish: %Ln round(s) in all.</source>
        <translation>
            <numerusform>Das ist der kürzeste Abschluss: insgesamt %Ln Runde.</numerusform>
            <numerusform>Das ist der kürzeste Abschluss: insgesamt %Ln Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way to finish has %Ln round(s) in all; a shorter one may exist.</source>
        <translation>
            <numerusform>Dieser Abschluss hat insgesamt %Ln Runde; vielleicht gibt es einen kürzeren.</numerusform>
            <numerusform>Dieser Abschluss hat insgesamt %Ln Runden; vielleicht gibt es einen kürzeren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search ended before it could tell whether %Ln round(s) would do.</source>
        <translation>
            <numerusform>Die Suche endete, bevor klar war, ob %Ln Runde reicht.</numerusform>
            <numerusform>Die Suche endete, bevor klar war, ob %Ln Runden reichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cannot end in %Ln round(s).</source>
        <translation>
            <numerusform>Das Turnier ist nicht in %Ln Runde machbar.</numerusform>
            <numerusform>Das Turnier ist nicht in %Ln Runden machbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>A season of more than %1 legs cannot be completed.</source>
        <translation>Eine Saison mit mehr als %1 Durchgängen lässt sich nicht vervollständigen.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Die Ausgabe ließ sich nicht schreiben: %1.</translation>
    </message>
</context>
<context>
    <name>Cost</name>
    <message numerus="yes">
        <source>%Ln digit(s)</source>
        <translation>
            <numerusform>%Ln Ziffer</numerusform>
            <numerusform>%Ln Ziffern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bit(s)</source>
        <translation>
            <numerusform>%Ln Bit</numerusform>
            <numerusform>%Ln Bit</numerusform>
        </translation>
    </message>
    <message>
        <source>Filling the table</source>
        <translation>Tabelle füllen</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 Schritte</translation>
    </message>
    <message>
        <source>at least %1 steps</source>
        <translation>mind. %1 Schritte</translation>
    </message>
    <message>
        <source>only the start</source>
        <translation>nur der Anfang</translation>
    </message>
    <message>
        <source>One remainder</source>
        <translation>Ein Rest</translation>
    </message>
    <message>
        <source>so x wins: take %1</source>
        <translation>x gewinnt: %1 nehmen</translation>
    </message>
    <message>
        <source>so x loses</source>
        <translation>x verliert</translation>
    </message>
    <message>
        <source>3 comparisons</source>
        <translation>3 Vergleiche</translation>
    </message>
    <message>
        <source>3 assignments</source>
        <translation>3 Zuweisungen</translation>
    </message>
    <message>
        <source>1, and 1 in each pass</source>
        <translation>1, und 1 je Durchlauf</translation>
    </message>
    <message>
        <source>1 assignment,</source>
        <translation>1 Zuweisung,</translation>
    </message>
    <message>
        <source>one or the other</source>
        <translation>eine von beiden</translation>
    </message>
</context>
<context>
    <name>CostActivity</name>
    <message>
        <source>Ten digits, 49 billion steps: why a simple loop is not efficient.</source>
        <translation>Zehn Ziffern, 49 Milliarden Schritte: Eine einfache Schleife ist nicht effizient.</translation>
    </message>
    <message>
        <source>There must be at least 1 stick.</source>
        <translation>Mindestens 1 Hölzchen ist nötig.</translation>
    </message>
    <message>
        <source>The limit here is %L1 digits.</source>
        <translation>Die Grenze liegt hier bei %L1 Ziffern.</translation>
    </message>
    <message>
        <source>Sticks x</source>
        <translation>Hölzchen x</translation>
    </message>
    <message>
        <source>A whole number of up to %L1 digits</source>
        <translation>Eine ganze Zahl mit bis zu %L1 Ziffern</translation>
    </message>
    <message numerus="yes">
        <source>A program is handed digits, not sticks. This input is only **%Ln bit(s)** long.</source>
        <translation>
            <numerusform>Ein Programm erhält Ziffern, keine Hölzchen. Diese Eingabe ist nur **%Ln Bit** lang.</numerusform>
            <numerusform>Ein Programm erhält Ziffern, keine Hölzchen. Diese Eingabe ist nur **%Ln Bit** lang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Running time is judged against that length. How long does the table’s loop take?</source>
        <translation>An dieser Länge misst man die Laufzeit. Wie lange braucht die Schleife der Tabelle?</translation>
    </message>
    <message>
        <source>The start costs 4 steps. Then come x − 3 passes of 5 steps each: **5x − 11** in all.</source>
        <translation>Der Anfang kostet 4 Schritte. Es folgen x − 3 Durchläufe zu je 5: insgesamt **5x − 11**.</translation>
    </message>
    <message>
        <source>The start costs **4 steps**, and for so few sticks the loop makes no pass.</source>
        <translation>Der Anfang kostet **4 Schritte**, und bei so wenigen Hölzchen läuft die Schleife nicht.</translation>
    </message>
    <message>
        <source>This form of the loop writes down the first three cells directly.</source>
        <translation>Diese Form der Schleife trägt die ersten drei Zellen direkt ein.</translation>
    </message>
    <message>
        <source>The table repeats every 4, so **one remainder** gives the same answer.</source>
        <translation>Die Tabelle hat die Periode 4, also liefert **ein Rest** dieselbe Antwort.</translation>
    </message>
    <message>
        <source>Against the **value** of x, the steps make a straight line: the loop is linear in x.</source>
        <translation>Über dem **Wert** von x bilden die Schritte eine Gerade: Die Schleife ist linear in x.</translation>
    </message>
    <message>
        <source>That sounds efficient. Is it?</source>
        <translation>Das klingt effizient. Ist es das?</translation>
    </message>
    <message>
        <source>Against the **length** of x, the same points explode.</source>
        <translation>Über der **Länge** von x explodieren dieselben Punkte.</translation>
    </message>
    <message>
        <source>Polynomial in the value but exponential in the length: that is **pseudo-polynomial**.</source>
        <translation>Polynomiell im Wert, aber exponentiell in der Länge: Das heißt **pseudopolynomiell**.</translation>
    </message>
    <message>
        <source>Running time</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation>Eine Ziffer mehr bedeutet etwa zehnmal so viele Schritte.</translation>
    </message>
    <message>
        <source>On this scale the line is straight: **ten times the steps for each digit**.</source>
        <translation>Auf dieser Skala ist die Linie gerade: **je Ziffer zehnmal so viele Schritte**.</translation>
    </message>
    <message>
        <source>It needs only the last two digits, however long x is.</source>
        <translation>Dafür genügen die letzten zwei Ziffern, wie lang x auch ist.</translation>
    </message>
</context>
<context>
    <name>CostPlot</name>
    <message>
        <source>the loop</source>
        <translation>die Schleife</translation>
    </message>
    <message>
        <source>the remainder</source>
        <translation>der Rest</translation>
    </message>
    <message>
        <source>steps, on a logarithmic scale</source>
        <translation>Schritte, logarithmische Skala</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>value of x</source>
        <translation>Wert von x</translation>
    </message>
    <message>
        <source>digits of x</source>
        <translation>Ziffern von x</translation>
    </message>
</context>
<context>
    <name>CostQuestions</name>
    <message>
        <source>The loop never looks at the digits of x.</source>
        <translation>Die Schleife sieht die Ziffern von x nie an.</translation>
    </message>
    <message>
        <source>A cell reads only the three cells before it.</source>
        <translation>Eine Zelle liest nur die drei Zellen davor.</translation>
    </message>
    <message>
        <source>The loop fills one cell for each stick.</source>
        <translation>Die Schleife füllt eine Zelle je Hölzchen.</translation>
    </message>
    <message>
        <source>Each pile from 4 to x costs 5 steps: **about 5x** in all.</source>
        <translation>Jeder Haufen von 4 bis x kostet 5 Schritte: zusammen **etwa 5x**.</translation>
    </message>
    <message>
        <source>About how many steps?</source>
        <translation>Wie viele Schritte etwa?</translation>
    </message>
    <message>
        <source>5 per digit</source>
        <translation>5 je Ziffer</translation>
    </message>
    <message>
        <source>**About 5x**: five steps for each stick.</source>
        <translation>**Etwa 5x**: fünf Schritte je Hölzchen.</translation>
    </message>
    <message>
        <source>Here x mod 4 = %1, so the player to move **wins**.</source>
        <translation>Hier ist x mod 4 = %1: Wer am Zug ist, **gewinnt**.</translation>
    </message>
    <message>
        <source>Here x mod 4 = %1, so the player to move **loses**.</source>
        <translation>Hier ist x mod 4 = %1: Wer am Zug ist, **verliert**.</translation>
    </message>
    <message>
        <source>The table repeats every 4, with N at 1, 5, 9 and so on.</source>
        <translation>Die Tabelle hat die Periode 4, mit N bei 1, 5, 9 usw.</translation>
    </message>
    <message>
        <source>Without the loop: does the player to move win?</source>
        <translation>Ohne Schleife: Gewinnt, wer am Zug ist?</translation>
    </message>
    <message>
        <source>What counts is the **length** of x, not its value.</source>
        <translation>Es zählt die **Länge** von x, nicht der Wert.</translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation>Eine Ziffer mehr bedeutet etwa zehnmal so viele Schritte.</translation>
    </message>
    <message>
        <source>Is a loop that is linear in x efficient?</source>
        <translation>Ist eine in x lineare Schleife effizient?</translation>
    </message>
    <message>
        <source>**No**: it is exponential in the length of x.</source>
        <translation>**Nein**: Sie ist exponentiell in der Länge von x.</translation>
    </message>
    <message>
        <source>Linear in the value, exponential in the length: **pseudo-polynomial**.</source>
        <translation>Linear im Wert, exponentiell in der Länge: **pseudopolynomiell**.</translation>
    </message>
    <message>
        <source>Each digit means **ten times** the steps, and 10 · 10 · 10 = 1,000.</source>
        <translation>Jede Ziffer **verzehnfacht** die Schritte, und 10 · 10 · 10 = 1.000.</translation>
    </message>
    <message>
        <source>3 more digits: how many times the steps?</source>
        <translation>3 Ziffern mehr: wievielmal so viele Schritte?</translation>
    </message>
    <message>
        <source>**About 1,000**: ten times the steps for each digit.</source>
        <translation>**Etwa 1.000**: Jede Ziffer verzehnfacht die Schritte.</translation>
    </message>
</context>
<context>
    <name>CountGames</name>
    <message>
        <source>Count the games</source>
        <translation>Partien zählen</translation>
    </message>
    <message>
        <source>Each game starts with one of the moves, so the cells add up.</source>
        <translation>Jede Partie beginnt mit einem der Züge, also addieren sich die Zellen.</translation>
    </message>
    <message>
        <source>A move takes %1 sticks. C[i] counts the different games with i sticks.</source>
        <translation>Ein Zug nimmt %1 Hölzchen. C[i] zählt die verschiedenen Partien mit i Hölzchen.</translation>
    </message>
    <message>
        <source>The smaller piles are known. **What is C[%1]?**</source>
        <translation>Die kleineren Haufen sind bekannt. **Was ist C[%1]?**</translation>
    </message>
    <message>
        <source>A move makes a game longer, but adds no game, so there is no plus one.</source>
        <translation>Ein Zug verlängert eine Partie, ergibt aber keine weitere: kein plus eins.</translation>
    </message>
    <message>
        <source>The games for each pile</source>
        <translation>Die Partien für jeden Haufen</translation>
    </message>
    <message>
        <source>The order of the moves matters. Write the recurrence, and fill in the table.</source>
        <translation>Die Reihenfolge der Züge zählt. Stellen Sie die Rekurrenz auf, und füllen Sie die Tabelle aus.</translation>
    </message>
</context>
<context>
    <name>CountMatches</name>
    <message>
        <source>Count the matches</source>
        <translation>Spiele zählen</translation>
    </message>
    <message>
        <source>Teams times opponents counts every match twice.</source>
        <translation>Teams mal Gegner zählt jedes Spiel doppelt.</translation>
    </message>
    <message>
        <source>A league has %1 teams. **How many matches are there in all?**</source>
        <translation>Eine Liga hat %1 Teams. **Wie viele Spiele gibt es insgesamt?**</translation>
    </message>
    <message>
        <source>Each of the %1 teams has %2 opponents.</source>
        <translation>Jedes der %1 Teams hat %2 Gegner.</translation>
    </message>
    <message>
        <source>That counts every match twice, so there are **%1 · %2 / 2 = %3**.</source>
        <translation>So zählt jedes Spiel doppelt, also sind es **%1 · %2 / 2 = %3**.</translation>
    </message>
    <message>
        <source>Opponents of each</source>
        <translation>Gegner je Team</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Count first</source>
        <translation>Erst zählen</translation>
    </message>
    <message>
        <source>How many matches does each league have? How many of them fit into one round, and how many rounds does the league need at least?</source>
        <translation>Wie viele Spiele hat jede Liga? Wie viele davon passen in eine Runde, und wie viele Runden braucht die Liga mindestens?</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Matches in a round</source>
        <translation>Spiele pro Runde</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
</context>
<context>
    <name>CountMemoCalls</name>
    <message>
        <source>Add a memo</source>
        <translation>Mit Memo</translation>
    </message>
    <message>
        <source>With a memo, each pile makes its calls only once.</source>
        <translation>Mit Memo macht jeder Haufen seine Aufrufe nur einmal.</translation>
    </message>
    <message>
        <source>Now there is a memo. **How many calls does wins(%1) take?** Count itself, and those that the memo answers.</source>
        <translation>Jetzt gibt es ein Memo. **Wie viele Aufrufe braucht wins(%1)?** Der erste zählt mit, und alle, die das Memo beantwortet.</translation>
    </message>
    <message>
        <source>That counts the piles, but a call that the memo answers is a call too.</source>
        <translation>Das zählt die Haufen. Auch was das Memo beantwortet, ist aber ein Aufruf.</translation>
    </message>
    <message>
        <source>Each pile calls once for each of its legal moves.</source>
        <translation>Jeder Haufen macht einen Aufruf je erlaubtem Zug.</translation>
    </message>
    <message>
        <source>That makes 1 + %1 = **%2 calls**, and saves %3 of %4.</source>
        <translation>Das macht 1 + %1 = **%2 Aufrufe** und spart %3 von %4.</translation>
    </message>
    <message>
        <source>The calls that each pile makes itself</source>
        <translation>Die Aufrufe, die jeder Haufen selbst macht</translation>
    </message>
    <message>
        <source>Without a memo, wins(%1) takes %2 calls. Now each answer is kept in a memo. Count the first call too, and those that the memo answers.</source>
        <translation>Ohne Memo braucht wins(%1) %2 Aufrufe. Jetzt wird jede Antwort in einem Memo gemerkt. Zählen Sie den ersten Aufruf mit, und alle, die das Memo beantwortet.</translation>
    </message>
    <message>
        <source>How many calls does it take now?</source>
        <translation>Wie viele Aufrufe sind es jetzt?</translation>
    </message>
    <message>
        <source>How many calls does the memo save?</source>
        <translation>Wie viele Aufrufe spart das Memo?</translation>
    </message>
    <message>
        <source>Explain your count.</source>
        <translation>Erklären Sie Ihre Zählung.</translation>
    </message>
    <message>
        <source>Each pile is worked out once, and then calls once for each of its legal moves. The piles up to %1 have %2 legal moves in all. The first call adds 1.</source>
        <translation>Jeder Haufen wird einmal berechnet und macht dabei einen Aufruf je erlaubtem Zug. Die Haufen bis %1 haben zusammen %2 erlaubte Züge. Dazu kommt der erste Aufruf.</translation>
    </message>
</context>
<context>
    <name>CountPlainCalls</name>
    <message>
        <source>Count the calls</source>
        <translation>Aufrufe zählen</translation>
    </message>
    <message>
        <source>A call counts 1, plus all the calls beneath it.</source>
        <translation>Ein Aufruf zählt 1, dazu alle Aufrufe unter ihm.</translation>
    </message>
    <message>
        <source>There is no memo. **How many calls does wins(%1) take, counting itself?**</source>
        <translation>Es gibt kein Memo. **Wie viele Aufrufe braucht wins(%1), den ersten mitgezählt?**</translation>
    </message>
    <message>
        <source>The first call counts too.</source>
        <translation>Der erste Aufruf zählt auch.</translation>
    </message>
    <message>
        <source>Each move starts a whole tree of calls.</source>
        <translation>Jeder Zug beginnt einen ganzen Baum von Aufrufen.</translation>
    </message>
    <message>
        <source>That makes 1 + %1 = **%2 calls**.</source>
        <translation>Das macht 1 + %1 = **%2 Aufrufe**.</translation>
    </message>
    <message>
        <source>The calls for each pile</source>
        <translation>Die Aufrufe für jeden Haufen</translation>
    </message>
    <message>
        <source>Let calls(i) be the number of calls that wins(i) takes without a memo, counting itself. Write its base case and recurrence, and fill in the table.</source>
        <translation>calls(i) sei die Zahl der Aufrufe, die wins(i) ohne Memo braucht, den ersten mitgezählt. Geben Sie Basisfall und Rekurrenz an, und füllen Sie die Tabelle aus.</translation>
    </message>
</context>
<context>
    <name>CountReads</name>
    <message>
        <source>Find the running time</source>
        <translation>Die Laufzeit finden</translation>
    </message>
    <message>
        <source>A table takes cells times moves. The recursion grows exponentially.</source>
        <translation>Die Tabelle kostet Zellen mal Züge. Die Rekursion wächst exponentiell.</translation>
    </message>
    <message>
        <source>A table replaces the recursion. **About how many cells does it read to decide %1 sticks?**</source>
        <translation>Eine Tabelle ersetzt die Rekursion. **Etwa wie viele Zellen liest sie für %1 Hölzchen?**</translation>
    </message>
    <message>
        <source>Each cell is filled once, and reads one cell for each move.</source>
        <translation>Jede Zelle wird einmal gefüllt und liest eine Zelle je Zug.</translation>
    </message>
    <message>
        <source>That makes about **%1 · %2 = %3**, or exactly %4.</source>
        <translation>Das macht etwa **%1 · %2 = %3**, genau sind es %4.</translation>
    </message>
    <message>
        <source>Sticks in the pile</source>
        <translation>Hölzchen im Haufen</translation>
    </message>
    <message>
        <source>Calls of the plain recursion</source>
        <translation>Aufrufe der einfachen Rekursion</translation>
    </message>
    <message>
        <source>Cells that the table reads</source>
        <translation>Zellen, die die Tabelle liest</translation>
    </message>
    <message>
        <source>A table replaces the recursion, and is filled from left to right.</source>
        <translation>Eine Tabelle ersetzt die Rekursion und wird von links nach rechts gefüllt.</translation>
    </message>
    <message>
        <source>About how many cells does it read for %1 sticks?</source>
        <translation>Etwa wie viele Zellen liest sie für %1 Hölzchen?</translation>
    </message>
    <message>
        <source>%1 (exactly %2)</source>
        <translation>%1 (genau %2)</translation>
    </message>
    <message>
        <source>And for x sticks, in a game with k moves?</source>
        <translation>Und für x Hölzchen in einem Spiel mit k Zügen?</translation>
    </message>
    <message>
        <source>Why does the plain recursion take exponentially many calls?</source>
        <translation>Warum braucht die einfache Rekursion exponentiell viele Aufrufe?</translation>
    </message>
    <message>
        <source>It works out the same piles again and again. A call for %1 or more sticks makes at least two calls, each for at most %1 fewer. So the calls at least double with every %1 sticks.</source>
        <translation>Sie berechnet dieselben Haufen immer wieder. Ein Aufruf für %1 oder mehr Hölzchen macht mindestens zwei Aufrufe für höchstens %1 weniger. Alle %1 Hölzchen verdoppeln sich die Aufrufe also mindestens.</translation>
    </message>
</context>
<context>
    <name>CrossPages</name>
    <message>
        <source>Cross table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Cross table, rows %1 to %2 and columns %3 to %4</source>
        <translation>Kreuztabelle, Zeilen %1 bis %2 und Spalten %3 bis %4</translation>
    </message>
    <message>
        <source>A small number is the round. Where a cell is shaded, the team of that row is at home.</source>
        <translation>Die kleine Zahl ist die Runde. In schattierten Feldern hat das Team der Zeile Heimrecht.</translation>
    </message>
    <message>
        <source>A small number is the round in which the team of that row is at home.</source>
        <translation>Die kleine Zahl ist die Runde, in der das Team der Zeile Heimrecht hat.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>A small number is the round.</source>
        <translation>Die kleine Zahl ist die Runde.</translation>
    </message>
    <message>
        <source>A number is the round in which the two meet.</source>
        <translation>Die Zahl ist die Runde, in der die beiden zusammenkommen.</translation>
    </message>
    <message>
        <source>A small number is the round. Where a cell is shaded, the player of that row has White.</source>
        <translation>Die kleine Zahl ist die Runde. In grauen Feldern hat der Spieler der Zeile Weiß.</translation>
    </message>
    <message>
        <source>A small number is the round in which the player of that row has White.</source>
        <translation>Die kleine Zahl ist die Runde, in der der Spieler der Zeile Weiß hat.</translation>
    </message>
</context>
<context>
    <name>CueFields</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Shows the activity at step %L1 of %L2</source>
        <translation>Zeigt die Aktivität bei Schritt %L1 von %L2</translation>
    </message>
    <message>
        <source>Show the pictures on the way here</source>
        <translation>Die Bilder auf dem Weg hierher zeigen</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Hervorheben</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Hide what would tell an answer</source>
        <translation>Verbergen, was eine Antwort verrät</translation>
    </message>
    <message>
        <source>Before a question</source>
        <translation>Vor einer Frage</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>The student picks the case</source>
        <translation>Die Lernenden wählen den Fall</translation>
    </message>
    <message>
        <source>The moves on the way here</source>
        <translation>Die Züge auf dem Weg hierher</translation>
    </message>
    <message>
        <source>Replay the student’s game, if any</source>
        <translation>Spielen die Partie der Lernenden nach, falls es eine gibt</translation>
    </message>
    <message>
        <source>Are the student’s to make</source>
        <translation>Machen die Lernenden selbst</translation>
    </message>
    <message>
        <source>Are those that you prepared</source>
        <translation>Sind die vorbereiteten</translation>
    </message>
    <message>
        <source>In a longer or shorter game, go to</source>
        <translation>In einer längeren oder kürzeren Partie gehen zu</translation>
    </message>
    <message>
        <source>The same move</source>
        <translation>Demselben Zug</translation>
    </message>
    <message>
        <source>Its end</source>
        <translation>Ihrem Ende</translation>
    </message>
    <message>
        <source>Show this step</source>
        <translation>Diesen Schritt zeigen</translation>
    </message>
    <message>
        <source>If the game was won</source>
        <translation>Wenn die Partie gewonnen wurde</translation>
    </message>
    <message>
        <source>If the game was lost</source>
        <translation>Wenn die Partie verloren wurde</translation>
    </message>
    <message>
        <source>If the student played</source>
        <translation>Wenn die Lernenden gespielt haben</translation>
    </message>
    <message>
        <source>If the student played and won</source>
        <translation>Wenn die Lernenden gespielt und gewonnen haben</translation>
    </message>
    <message>
        <source>If the student played and lost</source>
        <translation>Wenn die Lernenden gespielt und verloren haben</translation>
    </message>
    <message>
        <source>Caption or question</source>
        <translation>Erklärung oder Frage</translation>
    </message>
    <message>
        <source>For a student alone</source>
        <translation>Für das Selbststudium</translation>
    </message>
    <message>
        <source>Instead of the caption</source>
        <translation>Statt der Erklärung</translation>
    </message>
    <message>
        <source>What you would say aloud</source>
        <translation>Was Sie laut sagen würden</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Mehr Optionen</translation>
    </message>
</context>
<context>
    <name>CutNimRow</name>
    <message>
        <source>Type a number, or click a stick to take it and all to its right.</source>
        <translation>Tippen Sie eine Zahl. Ein Klick nimmt ein Hölzchen und alle rechts davon.</translation>
    </message>
    <message>
        <source>Even the columns</source>
        <translation>Spalten ausgleichen</translation>
    </message>
    <message>
        <source>Flip the row’s digits in the odd columns. That is what you leave.</source>
        <translation>Kippen Sie die Ziffern in den ungeraden Spalten. So viel bleibt liegen.</translation>
    </message>
    <message>
        <source>The rows have %1 sticks. **How many do you take from row %2 to win?**</source>
        <translation>Die Reihen haben %1 Hölzchen. **Wie viele nehmen Sie aus Reihe %2, um zu gewinnen?**</translation>
    </message>
    <message>
        <source>That makes all columns even.</source>
        <translation>Das macht alle Spalten gerade.</translation>
    </message>
    <message>
        <source>A move takes 1 to %1 sticks from this row.</source>
        <translation>Ein Zug nimmt 1 bis %1 Hölzchen aus dieser Reihe.</translation>
    </message>
    <message>
        <source>That is how many must stay.</source>
        <translation>So viele müssen liegen bleiben.</translation>
    </message>
    <message>
        <source>That leaves a column odd.</source>
        <translation>So bleibt eine Spalte ungerade.</translation>
    </message>
    <message>
        <source>The XOR is %1, and %2 xor %1 = %3 must stay. So you take **%4**.</source>
        <translation>Das XOR ist %1, und bleiben muss %2 xor %1 = %3. Sie nehmen also **%4**.</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>d MMMM</source>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>MMMM d</source>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Mondays</source>
        <translation>Montags</translation>
    </message>
    <message>
        <source>Tuesdays</source>
        <translation>Dienstags</translation>
    </message>
    <message>
        <source>Wednesdays</source>
        <translation>Mittwochs</translation>
    </message>
    <message>
        <source>Thursdays</source>
        <translation>Donnerstags</translation>
    </message>
    <message>
        <source>Fridays</source>
        <translation>Freitags</translation>
    </message>
    <message>
        <source>Saturdays</source>
        <translation>Samstags</translation>
    </message>
    <message>
        <source>Sundays</source>
        <translation>Sonntags</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write the year, month and day, like 2027-01-12.</source>
        <translation>„%1“ ist kein Datum. Schreiben Sie Jahr, Monat und Tag, etwa 2027-01-12.</translation>
    </message>
    <message>
        <source>There is no day %1 in the calendar.</source>
        <translation>Den Tag %1 gibt es im Kalender nicht.</translation>
    </message>
    <message>
        <source>%1 is too early: dates begin in %2.</source>
        <translation>%1 ist zu früh: Termine gibt es ab %2.</translation>
    </message>
    <message>
        <source>“%1” is not a time of day. Write it like 19:00 or 7:00 pm.</source>
        <translation>„%1“ ist keine Uhrzeit. Schreiben Sie etwa 19:00 oder 7:00 pm.</translation>
    </message>
    <message>
        <source>%1 A range is written FROM..TO.</source>
        <translation>%1 Einen Zeitraum schreibt man VON..BIS.</translation>
    </message>
    <message>
        <source>“%1” has more than two ends. Give each range by itself.</source>
        <translation>„%1“ hat mehr als zwei Enden. Geben Sie jeden Zeitraum einzeln an.</translation>
    </message>
    <message>
        <source>The range %1 ends before it begins.</source>
        <translation>Der Zeitraum %1 endet, bevor er beginnt.</translation>
    </message>
    <message>
        <source>“%1” is not a known time zone. Write it like Europe/Berlin or America/New_York.</source>
        <translation>„%1“ ist keine bekannte Zeitzone. Schreiben Sie etwa Europe/Berlin oder America/New_York.</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>ddd d. MMM</translation>
    </message>
    <message>
        <source>ddd, MMM d</source>
        <translation>ddd d. MMM</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>first and last day</comment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>None; choose a first day…</source>
        <translation>Keine; ersten Tag wählen…</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation>
            <numerusform>Jeden %n. Tag</numerusform>
            <numerusform>Alle %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>%1 %2, from %3</source>
        <comment>Tuesdays 19:00, from 12 Jan</comment>
        <translation>%1 %2, ab %3</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <comment>Tuesdays, from 12 Jan</comment>
        <translation>%1, ab %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, every %n min</source>
        <comment>Tue 12 Jan, 14:00, every 10 min</comment>
        <translation>
            <numerusform>%1, im Takt von %n Min.</numerusform>
            <numerusform>%1, alle %n Min.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Deadlines</name>
    <message>
        <source>“%1” is not a day in the calendar. Give the day, month and year, like 2027-01-15 or 15 Jan 2027 18:00.</source>
        <translation>„%1“ ist kein Tag im Kalender. Geben Sie Tag, Monat und Jahr an, etwa 15.1.2027 oder 15. Januar 2027 18:00.</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write it in that way, with the year first.</source>
        <translation>„%1“ könnte %2 oder %3 sein. Schreiben Sie es so, mit dem Jahr zuerst.</translation>
    </message>
</context>
<context>
    <name>Destinations</name>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Meine Lektion</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
</context>
<context>
    <name>Diagrams</name>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>R%1</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Starting Over</source>
        <translation>Neubeginn</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>Removing a Scene</source>
        <translation>Szene entfernen</translation>
    </message>
    <message>
        <source>Moving a Scene</source>
        <translation>Szene verschieben</translation>
    </message>
    <message>
        <source>Completion</source>
        <translation>Ergänzung</translation>
    </message>
    <message>
        <source>New Draw</source>
        <translation>Neue Auslosung</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>FIDE Swap</source>
        <translation>FIDE-Tausch</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Auslosung</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Number of Meetings</source>
        <translation>Zahl der Begegnungen</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Termine</translation>
    </message>
    <message>
        <source>New Rounds</source>
        <translation>Neue Runden</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Number of Teams</source>
        <translation>Zahl der Teams</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Editing the Lesson</source>
        <translation>Lektion bearbeiten</translation>
    </message>
    <message>
        <source>New Step</source>
        <translation>Neuer Schritt</translation>
    </message>
    <message>
        <source>New Question</source>
        <translation>Neue Frage</translation>
    </message>
    <message>
        <source>Removing a Step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Moving a Step</source>
        <translation>Schritt verschieben</translation>
    </message>
    <message>
        <source>Postponement</source>
        <translation>Verlegung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Move of a Match</source>
        <translation>Verschieben eines Spiels</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>Fixing the Rounds</source>
        <translation>Festlegen der Runden</translation>
    </message>
    <message>
        <source>New Plan</source>
        <translation>Neuer Plan</translation>
    </message>
    <message>
        <source>Latecomer</source>
        <translation>Nachzügler</translation>
    </message>
    <message>
        <source>Withdrawal</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Number of Rounds</source>
        <translation>Zahl der Runden</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Wishes</source>
        <translation>Wünsche</translation>
    </message>
</context>
<context>
    <name>EfficiencyProof</name>
    <message>
        <source>Claim: no method takes fewer steps than the polygon method.</source>
        <translation>Satz: Keine Methode braucht weniger Schritte als das Polygon.</translation>
    </message>
    <message>
        <source>Here is a cell for **each pair** of the %1 teams. A schedule gives each its round.</source>
        <translation>Hier ist eine Zelle für **jedes Paar** der %1 Teams. Ein Spielplan gibt jeder ihre Runde.</translation>
    </message>
    <message>
        <source>Any method must write down all n(n − 1)/2 matches.</source>
        <translation>Jede Methode muss alle n(n − 1)/2 Spiele aufschreiben.</translation>
    </message>
    <message>
        <source>There are %1 × %2 ÷ 2 = **%3 cells**, and writing one takes at least a step.</source>
        <translation>Es sind %1 × %2 ÷ 2 = **%3 Zellen**, und jede zu füllen kostet mindestens einen Schritt.</translation>
    </message>
    <message>
        <source>Each step of the polygon method works out one match, and never takes one back.</source>
        <translation>Jeder Schritt der Polygonmethode berechnet ein Spiel und nimmt nie eines zurück.</translation>
    </message>
    <message>
        <source>**Round %1** takes %2 steps, and each fills a new cell.</source>
        <translation>**Runde %1** braucht %2 Schritte, und jeder füllt eine neue Zelle.</translation>
    </message>
    <message>
        <source>Nothing is searched or tried. Click a cell to see its round instead.</source>
        <translation>Nichts wird gesucht oder probiert. Ein Klick auf eine Zelle zeigt ihre Runde.</translation>
    </message>
    <message>
        <source>So it takes n(n − 1)/2 steps, the fewest possible.</source>
        <translation>Also braucht sie n(n − 1)/2 Schritte, so wenige wie möglich.</translation>
    </message>
    <message>
        <source>%1 rounds of %2 steps make **%3 steps**, one for each cell.</source>
        <translation>%1 Runden zu %2 Schritten ergeben **%3 Schritte**, einen je Zelle.</translation>
    </message>
    <message>
        <source>Twice the teams take about four times the steps, as they have four times the matches.</source>
        <translation>Doppelt so viele Teams haben etwa viermal so viele Spiele und Schritte.</translation>
    </message>
    <message>
        <source>How many cells are there?</source>
        <translation>Wie viele Zellen sind es?</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Type a number, or click its digits.</source>
        <translation>Tippen Sie eine Zahl, oder klicken Sie ihre Ziffern an.</translation>
    </message>
    <message>
        <source>Press Y or N for each cell in turn. A click on a cell changes it.</source>
        <translation>Drücken Sie Zelle für Zelle J oder N. Ein Klick auf eine Zelle ändert sie.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Click an answer, or press Y or N.</source>
        <translation>Antwort anklicken oder J bzw. N drücken.</translation>
    </message>
    <message>
        <source>Click two teams for each match, or type their numbers.</source>
        <translation>Klicken Sie für jedes Spiel zwei Teams an, oder tippen Sie ihre Nummern.</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>There is no legal move, so the opponent counts as having moved last and has lost. The position wins without a move.</source>
        <translation>Es gibt keinen erlaubten Zug, also gilt der Gegner als zuletzt am Zug und hat verloren. Die Stellung gewinnt ohne Zug.</translation>
    </message>
    <message>
        <source>There is no legal move, so the opponent counts as having moved last and has won.</source>
        <translation>Es gibt keinen erlaubten Zug, also gilt der Gegner als zuletzt am Zug und hat gewonnen.</translation>
    </message>
    <message>
        <source>The row has the Grundy value %1.</source>
        <translation>Die Reihe hat den Grundy-Wert %1.</translation>
    </message>
    <message>
        <source>The rows have the Grundy values %1, whose XOR is %2.</source>
        <translation>Die Reihen haben die Grundy-Werte %1, deren XOR ist %2.</translation>
    </message>
    <message>
        <source>(The values have period %1 from row %2 on.)</source>
        <translation>(Die Werte haben ab Reihe %2 die Periode %1.)</translation>
    </message>
    <message>
        <source>A position loses exactly when its values XOR to 0.</source>
        <translation>Eine Stellung verliert genau dann, wenn das XOR ihrer Werte 0 ist.</translation>
    </message>
    <message>
        <source>The position is none of Sibert and Conway’s exceptions, so it loses exactly when its values XOR to 0, as when last wins.</source>
        <translation>Die Stellung ist keine der Ausnahmen von Sibert und Conway. Sie verliert also genau dann, wenn das XOR ihrer Werte 0 ist, wie bei „Letzter gewinnt“.</translation>
    </message>
    <message>
        <source>Under the other ending it would lose, but it is one of Sibert and Conway’s exceptions, so the outcome flips.</source>
        <translation>Mit der anderen Endregel würde sie verlieren, doch sie ist eine der Ausnahmen von Sibert und Conway, also kippt der Ausgang.</translation>
    </message>
    <message>
        <source>Under the other ending it would win, but it is one of Sibert and Conway’s exceptions, so the outcome flips.</source>
        <translation>Mit der anderen Endregel würde sie gewinnen, doch sie ist eine der Ausnahmen von Sibert und Conway, also kippt der Ausgang.</translation>
    </message>
    <message>
        <source>%1 mod %2 = %3, and a pile loses exactly when that remainder is %4.</source>
        <translation>%1 mod %2 = %3, und ein Haufen verliert genau dann, wenn dieser Rest %4 ist.</translation>
    </message>
    <message>
        <source>The outcomes have period %1 from pile %2 on, so %3 has the outcome of pile %4, which wins.</source>
        <translation>Die Ausgänge haben ab Haufen %2 die Periode %1, also geht %3 aus wie Haufen %4, und der gewinnt.</translation>
    </message>
    <message>
        <source>The outcomes have period %1 from pile %2 on, so %3 has the outcome of pile %4, which loses.</source>
        <translation>Die Ausgänge haben ab Haufen %2 die Periode %1, also geht %3 aus wie Haufen %4, und der verliert.</translation>
    </message>
    <message>
        <source>In the table of piles up to %1, a move leads from there to a losing pile.</source>
        <translation>In der Tabelle der Haufen bis %1 führt von dort ein Zug zu einem Verlusthaufen.</translation>
    </message>
    <message>
        <source>In the table of piles up to %1, every move leads from there to a winning pile.</source>
        <translation>In der Tabelle der Haufen bis %1 führt von dort jeder Zug zu einem Gewinnhaufen.</translation>
    </message>
    <message>
        <source>The nim-sum, the XOR of the rows, is %1.</source>
        <translation>Die Nim-Summe, das XOR der Reihen, ist %1.</translation>
    </message>
    <message>
        <source>Only one row exceeds 1, so the endgame changes: cut that row to leave an odd number of rows of 1.</source>
        <translation>Nur eine Reihe ist größer als 1, das ändert das Endspiel: Kürzen Sie sie so, dass ungerade viele Einerreihen bleiben.</translation>
    </message>
    <message>
        <source>No row exceeds 1, so the endgame changes: an even number of rows of 1 wins, an odd number loses, and here it is %1.</source>
        <translation>Keine Reihe ist größer als 1, das ändert das Endspiel: Gerade viele Einerreihen gewinnen, ungerade viele verlieren, und hier sind es %1.</translation>
    </message>
    <message>
        <source>A position loses exactly when that is 0.</source>
        <translation>Eine Stellung verliert genau dann, wenn die Nim-Summe 0 ist.</translation>
    </message>
    <message>
        <source>While two or more rows exceed 1, a position loses exactly when that is 0.</source>
        <translation>Solange mindestens zwei Reihen größer als 1 sind, verliert eine Stellung genau dann, wenn die Nim-Summe 0 ist.</translation>
    </message>
    <message>
        <source>When last loses, Grundy values do not decide this rule. Exact search finds a move to a losing position.</source>
        <translation>Bei „Letzter verliert“ entscheiden Grundy-Werte diese Regel nicht. Die exakte Suche findet einen Zug in eine Verluststellung.</translation>
    </message>
    <message>
        <source>When last loses, Grundy values do not decide this rule. Exact search finds that every move lets the opponent win.</source>
        <translation>Bei „Letzter verliert“ entscheiden Grundy-Werte diese Regel nicht. Die exakte Suche zeigt, dass nach jedem Zug der Gegner gewinnen kann.</translation>
    </message>
    <message>
        <source>No value exceeds 1, so when last loses, the position loses exactly when the XOR is 1 (Ferguson, 1974).</source>
        <translation>Kein Wert ist größer als 1; wenn der letzte Zug verliert, verliert die Stellung daher genau bei XOR 1 (Ferguson, 1974).</translation>
    </message>
    <message>
        <source>Some value exceeds 1, so even when last loses, the position loses exactly when the XOR is 0 (Ferguson, 1974).</source>
        <translation>Ein Wert ist größer als 1; auch wenn der letzte Zug verliert, verliert die Stellung daher genau bei XOR 0 (Ferguson, 1974).</translation>
    </message>
    <message>
        <source>The piles have the Grundy values %1, whose XOR is %2.</source>
        <translation>Die Haufen haben die Grundy-Werte %1, deren XOR %2 ist.</translation>
    </message>
    <message>
        <source>When last loses, the classes of the misère quotient decide this rule.</source>
        <translation>Bei „Letzter verliert“ entscheiden für diese Regel die Klassen des Misère-Quotienten.</translation>
    </message>
    <message>
        <source>The row has class %1.</source>
        <translation>Die Reihe hat die Klasse %1.</translation>
    </message>
    <message>
        <source>The rows have the classes %1, which combine to %2.</source>
        <translation>Die Reihen haben die Klassen %1, die zusammen %2 ergeben.</translation>
    </message>
    <message>
        <source>That class loses.</source>
        <translation>Diese Klasse verliert.</translation>
    </message>
    <message>
        <source>That class wins.</source>
        <translation>Diese Klasse gewinnt.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 has no match, so the calendar would be empty.</source>
        <translation>%1 hat kein Spiel, der Kalender wäre also leer.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .pdf, .xlsx, .csv, .ics, .svg or .png.</source>
        <translation>Der Name „%1“ muss auf .pdf, .xlsx, .csv, .ics, .svg oder .png enden.</translation>
    </message>
</context>
<context>
    <name>ExportDialogs</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation>Export fehlgeschlagen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>„%1“ wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>FaultPages</name>
    <message numerus="yes">
        <source>The list ends here, without %Ln more.</source>
        <translation>
            <numerusform>Die Liste endet hier, %Ln weiterer Eintrag fehlt.</numerusform>
            <numerusform>Die Liste endet hier, %Ln weitere Einträge fehlen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>After this list comes the schedule as given.</source>
        <translation>Auf diese Liste folgt der Spielplan, wie er vorliegt.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>It must be an object.</source>
        <translation>Es muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>The entry “%1” is wrong. %2</source>
        <translation>Der Eintrag „%1“ ist falsch. %2</translation>
    </message>
    <message>
        <source>It must be text.</source>
        <translation>Es muss Text sein.</translation>
    </message>
    <message>
        <source>It must be a list of texts.</source>
        <translation>Es muss eine Liste von Texten sein.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Es muss true oder false sein.</translation>
    </message>
    <message>
        <source>It must be a whole number from %L1 to %L2.</source>
        <translation>Es muss eine ganze Zahl von %L1 bis %L2 sein.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Es muss eine Liste sein.</translation>
    </message>
    <message>
        <source>The list is too long: the limit is %L1.</source>
        <translation>Die Liste ist zu lang: Die Grenze liegt bei %L1.</translation>
    </message>
</context>
<context>
    <name>FigureExports</name>
    <message>
        <source>%1, step %2</source>
        <translation>%1, Schritt %2</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Grafik</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>Die Abbildung ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>%1, figure %2</source>
        <translation>%1, Abbildung %2</translation>
    </message>
    <message>
        <source>There is only one step so far. An animation needs more.</source>
        <translation>Bisher gibt es nur einen Schritt. Eine Animation braucht mehr.</translation>
    </message>
    <message>
        <source>%1, steps %2 to %3</source>
        <translation>%1, Schritte %2 bis %3</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Handout</translation>
    </message>
    <message>
        <source>%1, handout</source>
        <translation>%1, Handout</translation>
    </message>
    <message>
        <source>%1, with ink</source>
        <translation>%1, mit Zeichnungen</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The name “%1” must end in .png, .svg or .pdf.</source>
        <translation>Der Name „%1“ muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>Für ein Bild dieser Größe reicht der Speicher nicht.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is damaged near line %L1: %2.</source>
        <translation>Die Datei ist bei Zeile %L1 beschädigt: %2.</translation>
    </message>
    <message>
        <source>It is not a file that Matchwork saved.</source>
        <translation>Die Datei stammt nicht von Matchwork.</translation>
    </message>
    <message>
        <source>A newer Matchwork saved it, in format version %1. This one reads up to version %2. Update Matchwork to open it.</source>
        <translation>Ein neueres Matchwork hat die Datei in Formatversion %1 gespeichert. Dieses liest bis Version %2. Aktualisieren Sie Matchwork, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>It is damaged: its version, its kind or its content is missing.</source>
        <translation>Die Datei ist beschädigt: Version, Art oder Inhalt fehlt.</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>„%1“ lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>The file was not saved, because it would not open again. %1</source>
        <translation>Die Datei wurde nicht gespeichert, weil sie sich nicht wieder öffnen ließe. %1</translation>
    </message>
</context>
<context>
    <name>FillRowTable</name>
    <message>
        <source>Change the ending</source>
        <translation>Die Endregel ändern</translation>
    </message>
    <message>
        <source>A move may split a row, so both parts count.</source>
        <translation>Ein Zug kann eine Reihe teilen, also zählen beide Teile.</translation>
    </message>
    <message>
        <source>Now the last stone loses. Each cell is a row of that length. **Fill in the table.**</source>
        <translation>Nun verliert der letzte Stein. Jede Zelle ist eine Reihe dieser Länge. **Füllen Sie die Tabelle.**</translation>
    </message>
    <message>
        <source>Now the last stone loses. Each cell is a row of that length, and one stone apart. **Fill in the table.**</source>
        <translation>Nun verliert der letzte Stein. Jede Zelle ist eine Reihe dieser Länge und ein einzelner Stein. **Füllen Sie die Tabelle.**</translation>
    </message>
    <message>
        <source>One move to an N makes a Y, also when it splits the row.</source>
        <translation>Ein Zug zu einem N ergibt ein J, auch wenn er die Reihe teilt.</translation>
    </message>
    <message>
        <source>The stones of cell %1</source>
        <translation>Die Steine der Zelle %1</translation>
    </message>
    <message>
        <source>Now whoever takes the last stone **loses**. Fill in the table for a single row of each length. A move may split the row in two.</source>
        <translation>Jetzt **verliert**, wer den letzten Stein nimmt. Füllen Sie die Tabelle für eine einzelne Reihe jeder Länge aus. Ein Zug darf die Reihe teilen.</translation>
    </message>
</context>
<context>
    <name>FillTable</name>
    <message>
        <source>Fill in the table</source>
        <translation>Die Tabelle ausfüllen</translation>
    </message>
    <message>
        <source>One move to an N makes a Y. Without one, the pile is an N.</source>
        <translation>Ein Zug zu einem N ergibt ein J. Ohne ihn ist der Haufen ein N.</translation>
    </message>
    <message>
        <source>Each cell stands for a pile of that many sticks. **Which piles are a Y, and which an N?**</source>
        <translation>Jede Zelle steht für einen Haufen dieser Größe. **Welche sind ein J, welche ein N?**</translation>
    </message>
    <message>
        <source>Each cell stands for a pile of that many sticks. Work from left to right, and ask where each move leads. The empty pile is done for you.</source>
        <translation>Jede Zelle steht für einen Haufen mit so vielen Hölzchen. Gehen Sie von links nach rechts vor und fragen Sie, wohin jeder Zug führt. Der leere Haufen ist schon eingetragen.</translation>
    </message>
    <message>
        <source>A Y is a win for whoever moves next, not for whoever started.</source>
        <translation>Ein J gilt für den, der am Zug ist, nicht für den, der begann.</translation>
    </message>
</context>
<context>
    <name>FindBreaks</name>
    <message>
        <source>Find the breaks</source>
        <translation>Breaks finden</translation>
    </message>
    <message>
        <source>A break is the same venue twice running, at home or away.</source>
        <translation>Ein Break heißt: zweimal in Folge daheim oder auswärts.</translation>
    </message>
    <message>
        <source>Each match is at the home of one of its two teams.</source>
        <translation>In jedem Spiel hat eines der beiden Teams Heimrecht.</translation>
    </message>
    <message>
        <source>Here is where one team plays. **In which rounds does it have a break?**</source>
        <translation>So spielt ein Team. **In welchen Runden hat es ein Break?**</translation>
    </message>
    <message>
        <source>Click each such round, or type its number. Of two in a row, the later one counts.</source>
        <translation>Klicken Sie jede solche Runde an, oder tippen Sie ihre Nummer. Von zweien zählt die spätere.</translation>
    </message>
    <message>
        <source>In rounds **%1**, the team plays where it played the round before.</source>
        <translation>In den Runden **%1** spielt das Team dort, wo es in der Runde davor spielte.</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Zu Hause</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausw.</translation>
    </message>
    <message>
        <source>Of rounds 1 to %1, it plays at home in %2.</source>
        <translation>Von den Runden 1 bis %1 spielt es in %2 zu Hause.</translation>
    </message>
</context>
<context>
    <name>FindMeeting</name>
    <message>
        <source>Find the round</source>
        <translation>Die Runde finden</translation>
    </message>
    <message>
        <source>In round i of the polygon method, team i meets the team in the center.</source>
        <translation>In Runde i der Polygonmethode trifft Team i auf das Team in der Mitte.</translation>
    </message>
    <message>
        <source>The polygon has %1 corners. **In which round do teams %2 and %3 meet?**</source>
        <translation>Das Polygon hat %1 Ecken. **In welcher Runde treffen sich die Teams %2 und %3?**</translation>
    </message>
    <message>
        <source>They meet in **round %1**, since %2.</source>
        <translation>Sie treffen sich in **Runde %1**, denn %2.</translation>
    </message>
    <message>
        <source>Corner %1 is equally far from both, and no other corner is.</source>
        <translation>Ecke %1 ist von beiden gleich weit entfernt, und keine andere.</translation>
    </message>
    <message>
        <source>One match</source>
        <translation>Ein Spiel</translation>
    </message>
    <message>
        <source>Its round</source>
        <translation>Seine Runde</translation>
    </message>
    <message>
        <source>Teams %1 and %2 meet in the round i with %1 + %2 = 2i mod %3. Find i. Why is there only one such round?</source>
        <translation>Die Teams %1 und %2 treffen sich in der Runde i mit %1 + %2 = 2i mod %3. Finden Sie i. Warum gibt es nur eine solche Runde?</translation>
    </message>
    <message>
        <source>Round %1, since %2. A second round j would make 2(i − j) a multiple of %3. As %3 is odd, i − j would be one too, so j = i.</source>
        <translation>Runde %1, denn %2. Mit einer zweiten Runde j wäre 2(i − j) ein Vielfaches von %3. Da %3 ungerade ist, wäre es auch i − j, also j = i.</translation>
    </message>
    <message>
        <source>Corners a and b meet in round i if n − 1 divides a + b − 2i.</source>
        <translation>Die Ecken a und b treffen sich in Runde i, wenn n − 1 die Zahl a + b − 2i teilt.</translation>
    </message>
</context>
<context>
    <name>FindMex</name>
    <message>
        <source>Find the Grundy value</source>
        <translation>Grundy-Wert finden</translation>
    </message>
    <message>
        <source>The value is the mex: the smallest that no move reaches.</source>
        <translation>Der Wert ist der Mex: der kleinste, den kein Zug erreicht.</translation>
    </message>
    <message>
        <source>Each move from a row of %1 leaves a position of known value. **What is the row’s Grundy value?**</source>
        <translation>Jeder Zug in einer Reihe aus %1 führt zu einem bekannten Wert. **Welchen Grundy-Wert hat die Reihe?**</translation>
    </message>
    <message>
        <source>The moves reach the values %1.</source>
        <translation>Die Züge erreichen die Werte %1.</translation>
    </message>
    <message>
        <source>The mex is not the largest value plus one, but the first gap.</source>
        <translation>Der Mex ist nicht der größte Wert plus eins, sondern die erste Lücke.</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is **%1**.</source>
        <translation>Der kleinste Wert, den kein Zug erreicht, ist **%1**.</translation>
    </message>
    <message>
        <source>The rows that a move leaves, and their value</source>
        <translation>Die Reihen nach einem Zug und ihr Wert</translation>
    </message>
    <message>
        <source>%1: value **%2**</source>
        <translation>%1: Wert **%2**</translation>
    </message>
    <message>
        <source>The shorter rows have these Grundy values. Write the value of each position that a move in a row of %1 can leave.</source>
        <translation>Die kürzeren Reihen haben diese Grundy-Werte. Schreiben Sie den Wert jeder Stellung auf, die ein Zug in einer Reihe aus %1 hinterlassen kann.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Restreihen</translation>
    </message>
    <message>
        <source>What is the value of a row of %1?</source>
        <translation>Welchen Wert hat eine Reihe aus %1?</translation>
    </message>
    <message>
        <source>Why is every position of value 0 an N?</source>
        <translation>Warum ist jede Stellung mit dem Wert 0 ein N?</translation>
    </message>
    <message>
        <source>By the mex, no move leads from 0 to 0, and from any other value some move does. So the opponent can always go back to 0, which is also the value when no stone is left.</source>
        <translation>Wegen des Mex führt kein Zug von 0 zu 0, aber von jedem anderen Wert führt einer dorthin. Der Gegner kann also immer zur 0 zurück, und 0 ist auch der Wert ohne Steine.</translation>
    </message>
    <message>
        <source>And of the rows %1 side by side?</source>
        <translation>Und die Reihen %1 nebeneinander?</translation>
    </message>
</context>
<context>
    <name>FindMistake</name>
    <message>
        <source>Click the number of a move, or type it.</source>
        <translation>Klicken Sie die Nummer eines Zugs an, oder tippen Sie sie.</translation>
    </message>
    <message>
        <source>Find the mistake</source>
        <translation>Den Fehler finden</translation>
    </message>
    <message>
        <source>From a Y, only some moves win. The others hand the win over.</source>
        <translation>Von einem J aus gewinnen nur manche Züge.</translation>
    </message>
    <message>
        <source>These are the piles of one game. **Which move threw a win away?**</source>
        <translation>Das sind die Haufen einer Partie. **Welcher Zug hat einen Sieg verschenkt?**</translation>
    </message>
    <message>
        <source>Move %1 is sound: it leaves an N.</source>
        <translation>Zug %1 ist richtig: Er hinterlässt ein N.</translation>
    </message>
    <message>
        <source>Move %1 starts from an N, so there was no win to throw away.</source>
        <translation>Zug %1 beginnt bei einem N, da war kein Sieg zu verschenken.</translation>
    </message>
    <message>
        <source>**Move %1** goes from a Y to a Y.</source>
        <translation>**Zug %1** führt von einem J zu einem J.</translation>
    </message>
    <message>
        <source>These are the piles of one game. Exactly one move threw a win away. Circle its arrow, and say what the player should have done.</source>
        <translation>Das sind die Haufen einer Partie. Genau ein Zug hat den Sieg verschenkt. Kreisen Sie seinen Pfeil ein und nennen Sie den richtigen Zug.</translation>
    </message>
    <message>
        <source>Pile %1 is a Y, but the move to %2 hands the opponent a Y too. Taking %3 would have left an N.</source>
        <translation>Haufen %1 ist ein J, doch der Zug auf %2 gibt auch dem Gegner ein J. Wer %3 nimmt, hinterlässt ein N.</translation>
    </message>
    <message>
        <source>The pile went %1.</source>
        <translation>Der Haufen hatte nacheinander %1.</translation>
    </message>
    <message>
        <source>#%1</source>
        <comment>The number of a move</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 → %2; take %3 instead</source>
        <translation>%1 → %2; stattdessen %3 nehmen</translation>
    </message>
</context>
<context>
    <name>FindOddColumns</name>
    <message>
        <source>Take a step of the proof</source>
        <translation>Ein Schritt des Beweises</translation>
    </message>
    <message>
        <source>A move changes one row, so each digit it flips makes a column odd.</source>
        <translation>Ein Zug ändert eine Reihe. Jede gekippte Ziffer macht ihre Spalte ungerade.</translation>
    </message>
    <message>
        <source>All columns are even. Then row %1 is cut from %2 to %3. **Which columns are odd now?**</source>
        <translation>Alle Spalten sind gerade. Dann wird Reihe %1 von %2 auf %3 gekürzt. **Welche Spalten sind jetzt ungerade?**</translation>
    </message>
    <message>
        <source>The rows have %1 sticks.</source>
        <translation>Die Reihen haben %1 Hölzchen.</translation>
    </message>
    <message>
        <source>Click each such column, or type what it is worth: 8, 4, 2 or 1.</source>
        <translation>Klicken Sie jede solche Spalte an, oder tippen Sie ihren Wert: 8, 4, 2 oder 1.</translation>
    </message>
    <message>
        <source>The columns in which the row’s digit changed are odd: **%1**.</source>
        <translation>Ungerade sind die Spalten, in denen sich die Ziffer geändert hat: **%1**.</translation>
    </message>
    <message>
        <source>Every move changes some digit, so no move keeps all columns even.</source>
        <translation>Jeder Zug ändert eine Ziffer, also lässt keiner alle Spalten gerade.</translation>
    </message>
    <message>
        <source>Prove that even columns lose</source>
        <translation>Beweis: Gerade Spalten verlieren</translation>
    </message>
    <message>
        <source>Rows of %1 have only even columns. Your opponent cuts the row of %2 to %3.</source>
        <translation>Reihen aus %1 haben nur gerade Spalten. Ihr Gegner kürzt die Reihe aus %2 auf %3.</translation>
    </message>
    <message>
        <source>What are the odd columns worth now?</source>
        <translation>Welche Werte haben jetzt die ungeraden Spalten?</translation>
    </message>
    <message>
        <source>Why does every move from even columns make one odd? Suppose you can always even them again: why do you then get the last stick?</source>
        <translation>Warum macht jeder Zug aus geraden Spalten eine ungerade? Angenommen, Sie können stets wieder ausgleichen: Warum erhalten Sie dann das letzte Hölzchen?</translation>
    </message>
    <message>
        <source>A move changes just one row, and at least one of its digits. That column gains or loses a single 1, so it becomes odd. With no sticks left all columns are even, so the opponent never takes the last stick. The sticks run out, so you do.</source>
        <translation>Ein Zug ändert nur eine Reihe, darin mindestens eine Ziffer. Diese Spalte gewinnt oder verliert genau eine 1 und wird ungerade. Ohne Hölzchen sind alle Spalten gerade, also nimmt der Gegner nie das letzte. Da die Hölzchen ausgehen, nehmen Sie es.</translation>
    </message>
</context>
<context>
    <name>FindPeriod</name>
    <message>
        <source>Find the pattern</source>
        <translation>Das Muster finden</translation>
    </message>
    <message>
        <source>The table repeats, so one block of it tells all the rest.</source>
        <translation>Die Tabelle wiederholt sich, also verrät ein Block den Rest.</translation>
    </message>
    <message>
        <source>This table repeats. **How long is the shortest block that repeats?**</source>
        <translation>Diese Tabelle wiederholt sich. **Wie lang ist der kürzeste Block, der sich wiederholt?**</translation>
    </message>
    <message>
        <source>In rows of **%1**, each column has only one letter. No shorter row does that.</source>
        <translation>In Zeilen zu je **%1** hat jede Spalte nur einen Buchstaben. Kürzere Zeilen schaffen das nicht.</translation>
    </message>
    <message>
        <source>Piles %1 and %2 are %3 apart, yet they differ.</source>
        <translation>Die Haufen %1 und %2 liegen %3 auseinander und sind doch verschieden.</translation>
    </message>
    <message>
        <source>That block repeats, but so does a shorter one.</source>
        <translation>Dieser Block wiederholt sich, aber auch ein kürzerer.</translation>
    </message>
</context>
<context>
    <name>FindXor</name>
    <message>
        <source>Find the XOR</source>
        <translation>Das XOR finden</translation>
    </message>
    <message>
        <source>The XOR has a 1 in each odd column. Nothing is carried.</source>
        <translation>Das XOR hat eine 1 in jeder ungeraden Spalte, ohne Übertrag.</translation>
    </message>
    <message>
        <source>The rows have %1 sticks. **What is their XOR, as an ordinary number?**</source>
        <translation>Die Reihen haben %1 Hölzchen. **Was ist ihr XOR als Dezimalzahl?**</translation>
    </message>
    <message>
        <source>That is the sum. XOR does not carry: two 1s in a column give 0.</source>
        <translation>Das ist die Summe. XOR hat keinen Übertrag: Zwei Einsen ergeben 0.</translation>
    </message>
    <message>
        <source>Those are its binary digits. Add up what their columns are worth.</source>
        <translation>Das sind die Binärziffern. Addieren Sie die Werte ihrer Spalten.</translation>
    </message>
    <message>
        <source>%1 xor %2 is %3 in binary, which is **%4**.</source>
        <translation>%1 xor %2 ist binär %3, also **%4**.</translation>
    </message>
    <message>
        <source>Write both numbers in binary. Then give their XOR, in binary and as an ordinary number.</source>
        <translation>Schreiben Sie beide Zahlen binär. Geben Sie dann ihr XOR an, binär und als Dezimalzahl.</translation>
    </message>
    <message>
        <source>%1 in binary</source>
        <translation>%1 binär</translation>
    </message>
</context>
<context>
    <name>FinishSeason</name>
    <message>
        <source>Finish the season</source>
        <translation>Die Saison beenden</translation>
    </message>
    <message>
        <source>A start without a clash can still be a dead end.</source>
        <translation>Auch ein Anfang ohne Konflikt kann eine Sackgasse sein.</translation>
    </message>
    <message>
        <source>Three rounds are played, and two more should finish the season. **Build round 4, if you can.**</source>
        <translation>Drei Runden sind gespielt, zwei weitere sollen die Saison beenden. **Bauen Sie Runde 4, wenn es geht.**</translation>
    </message>
    <message>
        <source>No round fits</source>
        <translation>Keine Runde passt</translation>
    </message>
    <message>
        <source>Click two teams for each match, or type their numbers. Press N if no round fits.</source>
        <translation>Klicken oder tippen Sie für jedes Spiel zwei Teams. Drücken Sie N, wenn keine Runde passt.</translation>
    </message>
    <message>
        <source>The matches that are left form **two triangles**, and a round holds only one side of each.</source>
        <translation>Die übrigen Spiele bilden **zwei Dreiecke**, und eine Runde fasst von jedem nur eine Seite.</translation>
    </message>
    <message>
        <source>The matches that are left form **a ring of six**. Every second one makes a round.</source>
        <translation>Die übrigen Spiele bilden **einen Sechserring**. Jedes zweite davon ergibt eine Runde.</translation>
    </message>
    <message>
        <source>Three leagues have played three rounds each. Draw the matches that are still missing. Then split them into rounds 4 and 5, if you can.</source>
        <translation>Drei Ligen haben je drei Runden gespielt. Zeichnen Sie die fehlenden Spiele ein. Verteilen Sie sie dann auf die Runden 4 und 5, wenn das geht.</translation>
    </message>
    <message>
        <source>Refute a claim</source>
        <translation>Eine Behauptung widerlegen</translation>
    </message>
    <message>
        <source>Use one of the leagues above to show that this claim is false. Explain why that league is stuck.</source>
        <translation>Zeigen Sie an einer der Ligen oben, dass diese Behauptung falsch ist. Erklären Sie, warum die Liga feststeckt.</translation>
    </message>
    <message>
        <source>“Six teams need no plan: after any three full rounds, two more will finish the season.”</source>
        <translation>„Sechs Teams brauchen keinen Plan: Nach drei beliebigen vollen Runden genügen zwei weitere.“</translation>
    </message>
    <message>
        <source>In league %1, teams %2 have three matches left among themselves. A round holds only one of them, and two rounds are left. The other triangle is as good a reason. In the other leagues, rounds 4 and 5 may change places.</source>
        <translation>In Liga %1 haben die Teams %2 noch drei Spiele untereinander. Eine Runde fasst nur eines davon, und es bleiben zwei Runden. Das andere Dreieck ist ein ebenso guter Grund. In den anderen Ligen sind Runde 4 und 5 vertauschbar.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
    <message>
        <source>League %1: teams %2, or the other three</source>
        <translation>Liga %1: Teams %2 oder die anderen drei</translation>
    </message>
</context>
<context>
    <name>Framing</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>GameActivity</name>
    <message>
        <source>**It is your move.** Make it, or step again to have the best one made for you.</source>
        <translation>**Sie sind am Zug.** Ziehen Sie, oder der nächste Schritt macht den besten Zug für Sie.</translation>
    </message>
    <message>
        <source>**%1 is to move.** Make that move, or step again to have the best one made.</source>
        <translation>**%1 ist am Zug.** Ziehen Sie, oder der nächste Schritt macht den besten Zug.</translation>
    </message>
    <message>
        <source>No move is possible, so the game is over before it starts.</source>
        <translation>Kein Zug ist möglich, das Spiel endet also, bevor es beginnt.</translation>
    </message>
    <message>
        <source>**You start.**</source>
        <translation>**Sie beginnen.**</translation>
    </message>
    <message>
        <source>**%1 starts.**</source>
        <translation>**%1 beginnt.**</translation>
    </message>
    <message>
        <source>Your move left your opponent a losing position.</source>
        <translation>Ihr Zug ließ dem Gegner eine Verluststellung.</translation>
    </message>
    <message>
        <source>**No mistake:** you had no winning move.</source>
        <translation>**Kein Fehler:** Sie hatten keinen Gewinnzug.</translation>
    </message>
    <message>
        <source>You left a winning position, **for your opponent**.</source>
        <translation>Nun steht eine Gewinnstellung da, **für Ihren Gegner**.</translation>
    </message>
    <message>
        <source>Instead of yours, the ringed move would have won. Step on, or back.</source>
        <translation>Statt Ihres Zugs hätte der umrandete gewonnen. Weiter oder zurück.</translation>
    </message>
    <message>
        <source>**You win!** The next step reviews the game.</source>
        <translation>**Sie gewinnen!** Der nächste Schritt zeigt die Analyse.</translation>
    </message>
    <message>
        <source>**%1 wins.** The next step reviews the game.</source>
        <translation>**%1 gewinnt.** Der nächste Schritt zeigt die Analyse.</translation>
    </message>
    <message>
        <source>Step forward to see the reply, or back to try another move.</source>
        <translation>Gehen Sie weiter zur Antwort, oder zurück für einen anderen Zug.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Sie sind am Zug.</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>You **threw the win away in move %2**.</source>
        <translation>Sie haben **den Sieg in Zug %2 verschenkt**.</translation>
    </message>
    <message>
        <source>%1 **threw the win away in move %2**.</source>
        <translation>%1 hat **den Sieg in Zug %2 verschenkt**.</translation>
    </message>
    <message>
        <source>Some positions of this game are undecided, so it cannot be said whether a win was thrown away.</source>
        <translation>Einige Stellungen dieser Partie sind ungeklärt. Ob ein Sieg verschenkt wurde, bleibt daher offen.</translation>
    </message>
    <message>
        <source>You **never had a winning move**.</source>
        <translation>Sie **hatten nie einen Gewinnzug**.</translation>
    </message>
    <message>
        <source>%1 **never had a winning move**.</source>
        <translation>%1 **hatte nie einen Gewinnzug**.</translation>
    </message>
    <message>
        <source>You left a losing position every time.</source>
        <translation>Sie hinterließen stets eine Verluststellung.</translation>
    </message>
    <message>
        <source>%1 left a losing position every time. Try changing who starts.</source>
        <translation>%1 hinterließ stets eine Verluststellung. Ändern Sie doch, wer beginnt.</translation>
    </message>
    <message>
        <source>%1 left a losing position every time.</source>
        <translation>%1 hinterließ stets eine Verluststellung.</translation>
    </message>
    <message>
        <source>Go back to move %1</source>
        <translation>Zurück zu Zug %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Spiel analysieren</translation>
    </message>
    <message>
        <source>Move for me</source>
        <translation>Für mich ziehen</translation>
    </message>
</context>
<context>
    <name>GameArguments</name>
    <message>
        <source>Name a game: %1.</source>
        <translation>Nennen Sie ein Spiel: %1.</translation>
    </message>
    <message>
        <source>Nim has no table and no period, since the XOR of its rows decides. Use solve nim, like solve nim 3 4 5.</source>
        <translation>Nim hat weder Tabelle noch Periode, denn das XOR der Reihen entscheidet. Verwenden Sie solve nim, etwa solve nim 3 4 5.</translation>
    </message>
    <message>
        <source>This applies to %1 only, not to %2.</source>
        <translation>Das gilt nur für %1, nicht für %2.</translation>
    </message>
    <message>
        <source>For matchsticks: the moves, like 1,3,4 (default: 1-3)</source>
        <translation>Für matchsticks: die Züge, etwa 1,3,4 (Standard: 1-3)</translation>
    </message>
    <message>
        <source>SET</source>
        <translation>MENGE</translation>
    </message>
    <message>
        <source>For stones: an octal code (default: 0.77, Kayles)</source>
        <translation>Für stones: ein Oktalcode (Standard: 0.77, Kayles)</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CODE</translation>
    </message>
    <message>
        <source>The ending (default: wins for stones, otherwise loses)</source>
        <translation>Die Endregel (Standard: wins für stones, sonst loses)</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
</context>
<context>
    <name>GameControls</name>
    <message>
        <source>winner</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>%1 taken</source>
        <translation>%1 genommen</translation>
    </message>
    <message>
        <source>Could win at move</source>
        <translation>Gewinnbar in Zug</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>You beat the perfect computer</source>
        <translation>Sie haben den perfekten Computer geschlagen</translation>
    </message>
</context>
<context>
    <name>GameRules</name>
    <message>
        <source>Take 1 to %1 sticks. Whoever takes the last stick wins.</source>
        <translation>Nehmen Sie 1 bis %1 Hölzchen. Wer das letzte nimmt, gewinnt.</translation>
    </message>
    <message>
        <source>Take 1 to %1 sticks. Whoever takes the last stick loses.</source>
        <translation>Nehmen Sie 1 bis %1 Hölzchen. Wer das letzte nimmt, verliert.</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Point at one of these words anywhere in the window to see its meaning, or press D for those on the stage.</source>
        <translation>Zeigen Sie irgendwo im Fenster auf eines dieser Wörter, um seine Bedeutung zu sehen, oder drücken Sie D für die Wörter auf der Bühne.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Yes: whoever is to move here can force a win.</source>
        <translation>Ja: Wer hier am Zug ist, kann den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>No: whoever is to move here loses against perfect play.</source>
        <translation>Nein: Wer hier am Zug ist, verliert gegen perfektes Spiel.</translation>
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
        <translation>Die Größe des Problems, etwa die Zahl der Teams oder der Steine.</translation>
    </message>
    <message>
        <source>pile, piles</source>
        <translation>Haufen</translation>
    </message>
    <message>
        <source>The sticks that are still there.</source>
        <translation>Die Hölzchen, die noch daliegen.</translation>
    </message>
    <message>
        <source>position, positions</source>
        <translation>Stellung, Stellungen</translation>
    </message>
    <message>
        <source>All that is left of a game at some point, whoever is to move.</source>
        <translation>Alles, was zu einem Zeitpunkt vom Spiel übrig ist, gleich wer am Zug ist.</translation>
    </message>
    <message>
        <source>perfect computer, perfect play</source>
        <translation>perfektes Spiel, perfekter PC, perfekte Computer</translation>
    </message>
    <message>
        <source>Play that makes a winning move whenever there is one.</source>
        <translation>Ein Spiel, das immer einen Gewinnzug wählt, wenn es einen gibt.</translation>
    </message>
    <message>
        <source>dynamic programming</source>
        <translation>dynamische Programmierung, dynamischen Programmierung</translation>
    </message>
    <message>
        <source>Solving the small cases of a problem first, and keeping their answers in a table to build the larger ones from.</source>
        <translation>Erst die kleinen Fälle eines Problems lösen und ihre Antworten in einer Tabelle aufheben, um die größeren daraus zu bauen.</translation>
    </message>
    <message>
        <source>period, periodic</source>
        <translation>Periode, periodisch</translation>
    </message>
    <message>
        <source>The length of the block that a table repeats forever from some point on.</source>
        <translation>Die Länge des Blocks, den eine Tabelle von einer Stelle an für immer wiederholt.</translation>
    </message>
    <message>
        <source>mod, remainder, remainders</source>
        <translation>mod, Rest, Reste, Resten</translation>
    </message>
    <message>
        <source>What is left over after dividing: 18 mod 4 is 2, because 18 = 4 × 4 + 2.</source>
        <translation>Was beim Teilen übrig bleibt: 18 mod 4 ist 2, denn 18 = 4 × 4 + 2.</translation>
    </message>
    <message>
        <source>counterexample</source>
        <translation>Gegenbeispiel</translation>
    </message>
    <message>
        <source>One case in which a claim is false, which is enough to refute it.</source>
        <translation>Ein Fall, in dem eine Behauptung falsch ist; er genügt, um sie zu widerlegen.</translation>
    </message>
    <message>
        <source>running time</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>How the number of an algorithm’s steps grows with the size of its input.</source>
        <translation>Wie die Zahl der Schritte eines Algorithmus mit der Größe seiner Eingabe wächst.</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear, lineare</translation>
    </message>
    <message>
        <source>Growing in proportion: twice the size takes twice the steps.</source>
        <translation>Proportional wachsend: Die doppelte Größe braucht doppelt so viele Schritte.</translation>
    </message>
    <message>
        <source>exponential</source>
        <translation>exponentiell</translation>
    </message>
    <message>
        <source>Multiplied by a fixed factor each time the size grows by one.</source>
        <translation>Mit einem festen Faktor multipliziert, sooft die Größe um eins wächst.</translation>
    </message>
    <message>
        <source>polynomial</source>
        <translation>polynomiell</translation>
    </message>
    <message>
        <source>Growing no faster than some fixed power of the size, such as its square.</source>
        <translation>Höchstens so schnell wachsend wie eine feste Potenz der Größe, etwa ihr Quadrat.</translation>
    </message>
    <message>
        <source>pseudo-polynomial</source>
        <translation>pseudopolynomiell</translation>
    </message>
    <message>
        <source>Polynomial in the value of a number, but not in the count of its digits.</source>
        <translation>Polynomiell im Wert einer Zahl, aber nicht in der Anzahl ihrer Ziffern.</translation>
    </message>
    <message>
        <source>logarithmic scale</source>
        <translation>logarithmische Skala</translation>
    </message>
    <message>
        <source>An axis on which equal distances mean equal factors, such as 1, 10 and 100.</source>
        <translation>Eine Achse, auf der gleiche Abstände gleiche Faktoren bedeuten, etwa 1, 10 und 100.</translation>
    </message>
    <message>
        <source>binary, bit, bits</source>
        <translation>binär, Bit, Bits</translation>
    </message>
    <message>
        <source>Writing a number with the digits 0 and 1, called bits, whose places are worth 1, 2, 4, 8 and so on.</source>
        <translation>Eine Zahl mit den Ziffern 0 und 1 schreiben, den Bits, deren Stellen 1, 2, 4, 8 und so weiter wert sind.</translation>
    </message>
    <message>
        <source>XOR, nim-sum</source>
        <translation>XOR, Nim-Summe</translation>
    </message>
    <message>
        <source>Adding numbers in binary without carrying: a column gives 1 if it holds an odd number of 1s.</source>
        <translation>Zahlen binär ohne Übertrag addieren: Eine Spalte ergibt 1, wenn sie ungerade viele Einsen enthält.</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>Nim</translation>
    </message>
    <message>
        <source>The game with several rows, in which a move takes any number of sticks from one row.</source>
        <translation>Das Spiel mit mehreren Reihen, bei dem ein Zug beliebig viele Hölzchen aus einer Reihe nimmt.</translation>
    </message>
    <message>
        <source>Grundy value, Grundy values</source>
        <translation>Grundy-Wert, Grundy-Werte, Grundy-Werten</translation>
    </message>
    <message>
        <source>The size of the Nim row that a position acts like: the smallest value that none of its moves reaches.</source>
        <translation>Die Größe der Nim-Reihe, der eine Stellung gleicht: der kleinste Wert, den keiner ihrer Züge erreicht.</translation>
    </message>
    <message>
        <source>Kayles, 0.77</source>
        <translation>Kayles, 0.77</translation>
    </message>
    <message>
        <source>The row of stones in which a move takes one stone or two adjacent ones.</source>
        <translation>Die Steinreihe, bei der ein Zug einen Stein oder zwei benachbarte nimmt.</translation>
    </message>
    <message>
        <source>Dawson’s Kayles, 0.07</source>
        <translation>Dawsons Kayles, 0.07</translation>
    </message>
    <message>
        <source>The row of stones in which a move takes two adjacent stones.</source>
        <translation>Die Steinreihe, bei der ein Zug zwei benachbarte Steine nimmt.</translation>
    </message>
    <message>
        <source>Dawson’s chess, 0.137</source>
        <translation>Dawsons Schach, 0.137</translation>
    </message>
    <message>
        <source>The row of stones in which a move takes a stone and its neighbors.</source>
        <translation>Die Steinreihe, bei der ein Zug einen Stein samt seinen Nachbarn nimmt.</translation>
    </message>
    <message>
        <source>octal code</source>
        <translation>Oktalcode</translation>
    </message>
    <message>
        <source>A rule for a row, whose k-th digit says what may remain after k adjacent stones are taken: the sum of 1 for nothing, 2 for one row and 4 for two.</source>
        <translation>Eine Regel für eine Reihe, deren k-te Ziffer sagt, was nach dem Nehmen von k benachbarten Steinen bleiben darf: die Summe aus 1 für nichts, 2 für eine Reihe und 4 für zwei.</translation>
    </message>
    <message>
        <source>mirror strategy, mirror player</source>
        <translation>Spiegelstrategie, Spiegelspieler</translation>
    </message>
    <message>
        <source>Splitting a row into equal halves, and then answering each move with the same move in the other half.</source>
        <translation>Eine Reihe in gleiche Hälften teilen und dann jeden Zug mit demselben Zug in der anderen Hälfte beantworten.</translation>
    </message>
    <message>
        <source>round robin, round-robin</source>
        <translation>jeder gegen jeden, Rundenturnier</translation>
    </message>
    <message>
        <source>A tournament in which everyone meets everyone else.</source>
        <translation>Ein Turnier, in dem alle gegen alle anderen spielen.</translation>
    </message>
    <message>
        <source>round, rounds</source>
        <translation>Runde, Runden</translation>
    </message>
    <message>
        <source>Matches that can be played at the same time, because nobody is in two of them.</source>
        <translation>Spiele, die gleichzeitig stattfinden können, weil niemand an zweien beteiligt ist.</translation>
    </message>
    <message>
        <source>leg, legs</source>
        <translation>Halbserie, Halbserien, Hinrunde, Rückrunde</translation>
    </message>
    <message>
        <source>A part of a season in which every two teams meet once.</source>
        <translation>Ein Teil der Saison, in dem je zwei Teams einmal aufeinandertreffen.</translation>
    </message>
    <message>
        <source>rest, rests</source>
        <translation>spielfrei</translation>
    </message>
    <message>
        <source>A round in which a team has no match.</source>
        <translation>Eine Runde, in der ein Team kein Spiel hat.</translation>
    </message>
    <message>
        <source>venue, venues</source>
        <translation>Spielort, Heimrecht</translation>
    </message>
    <message>
        <source>Where a team plays a match: at home or away.</source>
        <translation>Wo ein Team ein Spiel bestreitet: zu Hause oder auswärts.</translation>
    </message>
    <message>
        <source>break, breaks</source>
        <translation>Break, Breaks</translation>
    </message>
    <message>
        <source>Two home matches in a row for one team, or two away matches.</source>
        <translation>Zwei Heimspiele oder zwei Auswärtsspiele eines Teams hintereinander.</translation>
    </message>
    <message>
        <source>carry-over</source>
        <translation>Carry-over</translation>
    </message>
    <message>
        <source>A measure of how often one team gets the opponent that a certain other team has just played; lower is fairer.</source>
        <translation>Ein Maß dafür, wie oft ein Team den Gegner bekommt, gegen den ein bestimmtes anderes gerade gespielt hat; kleiner ist fairer.</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>Graph, Graphen</translation>
    </message>
    <message>
        <source>Points joined by lines; here a point is a team and a line is a match.</source>
        <translation>Punkte, die durch Linien verbunden sind; hier ist ein Punkt ein Team und eine Linie ein Spiel.</translation>
    </message>
    <message>
        <source>edge, edges</source>
        <translation>Kante, Kanten</translation>
    </message>
    <message>
        <source>A line between two points of a graph; here, the match between two teams.</source>
        <translation>Eine Linie zwischen zwei Punkten eines Graphen; hier das Spiel zweier Teams.</translation>
    </message>
    <message>
        <source>edge coloring</source>
        <translation>Kantenfärbung</translation>
    </message>
    <message>
        <source>Giving every edge a color so that no two at one point share it; each color is then a round.</source>
        <translation>Jede Kante so färben, dass an keinem Punkt zwei dieselbe Farbe haben; jede Farbe ist dann eine Runde.</translation>
    </message>
    <message>
        <source>polygon method, polygon</source>
        <translation>Polygonmethode, Polygon</translation>
    </message>
    <message>
        <source>Making rounds by putting one team in the middle of the others, and turning one pattern of parallel matches around it.</source>
        <translation>Runden bilden, indem ein Team in die Mitte der anderen kommt und ein Muster paralleler Spiele darum gedreht wird.</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>Rounds that break no rule, but after which the tournament cannot end in the fewest rounds.</source>
        <translation>Runden, die keine Regel verletzen, nach denen das Turnier aber nicht mehr in der kleinsten Rundenzahl enden kann.</translation>
    </message>
    <message>
        <source>Petersen graph</source>
        <translation>Petersen-Graph</translation>
    </message>
    <message>
        <source>A graph of ten points with three edges each, whose edges still need four colors.</source>
        <translation>Ein Graph aus zehn Punkten mit je drei Kanten, dessen Kanten dennoch vier Farben brauchen.</translation>
    </message>
    <message>
        <source>Berger, Berger table, Berger tables</source>
        <translation>Berger, Berger-Tabelle, Berger-Tabellen</translation>
    </message>
    <message>
        <source>The standard order of rounds for a chess tournament.</source>
        <translation>Die übliche Reihenfolge der Runden bei einem Schachturnier.</translation>
    </message>
    <message>
        <source>FIDE swap</source>
        <translation>FIDE-Tausch</translation>
    </message>
    <message>
        <source>Exchanging the first leg’s last two rounds, so that nobody plays three times in a row at one venue.</source>
        <translation>Die letzten beiden Runden der Hinrunde tauschen, damit niemand dreimal hintereinander am selben Ort spielt.</translation>
    </message>
    <message>
        <source>cross table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>A table with a row and a column for each team, and a cell for each match.</source>
        <translation>Eine Tabelle mit einer Zeile und einer Spalte für jedes Team und einer Zelle für jedes Spiel.</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>A number that fixes what chance would choose: the same seed gives the same draw or the same tasks.</source>
        <translation>Eine Zahl, die den Zufall festlegt: Derselbe Startwert ergibt dieselbe Auslosung oder dieselben Aufgaben.</translation>
    </message>
    <message>
        <source>The winning table, from the German for “winning strategy”: GS[i] says whether the player who faces i sticks can force a win.</source>
        <translation>Die Gewinntabelle, kurz für „Gewinnstrategie“: GS[i] sagt, ob man mit i Hölzchen am Zug den Sieg erzwingen kann.</translation>
    </message>
    <message>
        <source>algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>A list of steps that solves every case of a problem, with nothing left to guess.</source>
        <translation>Eine Folge von Schritten, die jeden Fall eines Problems löst, ohne dass etwas zu raten bleibt.</translation>
    </message>
    <message>
        <source>recursion, recursive</source>
        <translation>Rekursion, rekursiv</translation>
    </message>
    <message>
        <source>A function that answers a question by calling itself on smaller ones.</source>
        <translation>Eine Funktion, die eine Frage beantwortet, indem sie sich für kleinere selbst aufruft.</translation>
    </message>
    <message>
        <source>call stack</source>
        <translation>Aufrufstapel</translation>
    </message>
    <message>
        <source>The calls that have begun and still wait for an answer, with the newest on top.</source>
        <translation>Die Aufrufe, die begonnen haben und noch auf eine Antwort warten, der neueste zuoberst.</translation>
    </message>
    <message>
        <source>base case, base cases</source>
        <translation>Basisfall, Basisfälle</translation>
    </message>
    <message>
        <source>A case so small that its answer is given outright.</source>
        <translation>Ein Fall, der so klein ist, dass seine Antwort direkt angegeben wird.</translation>
    </message>
    <message>
        <source>memo, memoization</source>
        <translation>Memo, Memoisierung</translation>
    </message>
    <message>
        <source>A record of the answers that a recursion has found, so that none is worked out twice.</source>
        <translation>Ein Speicher für die Antworten einer Rekursion, damit keine zweimal berechnet wird.</translation>
    </message>
    <message>
        <source>recurrence</source>
        <translation>Rekurrenz</translation>
    </message>
    <message>
        <source>A rule that gives each cell of a table from other cells.</source>
        <translation>Eine Regel, die jede Zelle einer Tabelle aus anderen Zellen bestimmt.</translation>
    </message>
    <message>
        <source>greedy</source>
        <translation>gierig, gierige</translation>
    </message>
    <message>
        <source>Always making the choice that looks best now, without looking ahead.</source>
        <translation>Stets das wählen, was gerade am besten aussieht, ohne vorauszuschauen.</translation>
    </message>
    <message>
        <source>induction</source>
        <translation>Induktion</translation>
    </message>
    <message>
        <source>A proof that shows the first case, and then that each case passes the claim on to the next.</source>
        <translation>Ein Beweis, der den ersten Fall zeigt und dann, dass jeder Fall die Aussage an den nächsten weitergibt.</translation>
    </message>
    <message>
        <source>mex</source>
        <translation>Mex</translation>
    </message>
    <message>
        <source>Minimum excluded: the smallest of 0, 1, 2 and so on that is missing from a list.</source>
        <translation>Minimum excluded: die kleinste der Zahlen 0, 1, 2 und so weiter, die in einer Liste fehlt.</translation>
    </message>
    <message>
        <source>vertex, vertices</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>A point of a graph; here, a team.</source>
        <translation>Ein Punkt eines Graphen; hier ein Team.</translation>
    </message>
    <message>
        <source>complete graph</source>
        <translation>vollständiger Graph, vollständige Graph</translation>
    </message>
    <message>
        <source>A graph with an edge between every two of its points.</source>
        <translation>Ein Graph mit einer Kante zwischen je zwei seiner Punkte.</translation>
    </message>
    <message>
        <source>spoke</source>
        <translation>Speiche</translation>
    </message>
    <message>
        <source>The edge from the center of the polygon to one of its corners.</source>
        <translation>Die Kante von der Mitte des Polygons zu einer seiner Ecken.</translation>
    </message>
    <message>
        <source>misère quotient</source>
        <translation>Misère-Quotient, Misère-Quotienten</translation>
    </message>
    <message>
        <source>The classes of positions when last loses. Two positions are in one class if they win or lose alike, whatever is added to both.</source>
        <translation>Die Klassen der Stellungen bei „Letzter verliert“. Zwei Stellungen gehören zu einer Klasse, wenn sie gleich ausgehen, was man auch zu beiden hinzufügt.</translation>
    </message>
</context>
<context>
    <name>GraphPages</name>
    <message>
        <source>Each pair of teams has a cell, colored by the round in which they first meet.</source>
        <translation>Jede Paarung hat ein Feld in der Farbe der Runde ihres ersten Spiels.</translation>
    </message>
    <message>
        <source>Each line is a pair of teams, colored by the round in which they first meet.</source>
        <translation>Jede Linie ist eine Paarung, in der Farbe der Runde ihres ersten Spiels.</translation>
    </message>
    <message>
        <source>Each pair of teams has a cell, colored by the round in which they meet.</source>
        <translation>Jede Paarung hat ein Feld in der Farbe ihrer Runde.</translation>
    </message>
    <message>
        <source>Each line is a match and each color a round. No team plays twice in one round.</source>
        <translation>Jede Linie ist ein Spiel, jede Farbe eine Runde. Kein Team spielt zweimal in einer Runde.</translation>
    </message>
    <message>
        <source>Each line is a match and each color a round. Teams that never meet have no line.</source>
        <translation>Jede Linie ist ein Spiel, jede Farbe eine Runde. Teams, die sich nie treffen, verbindet keine Linie.</translation>
    </message>
    <message>
        <source>All matches in one picture</source>
        <translation>Alle Spiele in einem Bild</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>R%1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>From round %1 on, the lines are pale.</source>
        <translation>Ab Runde %1 sind die Linien blass.</translation>
    </message>
    <message>
        <source>From round %1 on, these repeat in the same order.</source>
        <translation>Ab Runde %1 wiederholen sie sich in derselben Folge.</translation>
    </message>
</context>
<context>
    <name>GraphView</name>
    <message>
        <source>R%1</source>
        <translation>R%1</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>R%1</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>spielfrei</translation>
    </message>
</context>
<context>
    <name>GrowSteps</name>
    <message>
        <source>Count the steps</source>
        <translation>Schritte zählen</translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation>Eine Ziffer mehr bedeutet etwa zehnmal so viele Schritte.</translation>
    </message>
    <message>
        <source>Filling the table takes about 5 steps for each stick.</source>
        <translation>Das Füllen der Tabelle braucht etwa 5 Schritte je Hölzchen.</translation>
    </message>
    <message>
        <source>The number of sticks gets %1 more digits. **About how many times as many steps does the table take?**</source>
        <translation>Die Zahl der Hölzchen bekommt %1 Ziffern mehr. **Etwa wievielmal so viele Schritte braucht die Tabelle?**</translation>
    </message>
    <message>
        <source>Each digit makes the pile ten times as large, so the table takes about **%1 times** the steps.</source>
        <translation>Jede Ziffer verzehnfacht den Haufen, also braucht die Tabelle etwa **%1-mal** so viele Schritte.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n Ziffer</numerusform>
            <numerusform>%n Ziffern</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sticks</source>
        <translation>%1 Hölzchen</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 Schritte</translation>
    </message>
    <message>
        <source>At first there are %1 sticks.</source>
        <translation>Anfangs sind es %1 Hölzchen.</translation>
    </message>
    <message>
        <source>Linear in the sticks is exponential in the digits.</source>
        <translation>Linear in den Hölzchen ist exponentiell in den Ziffern.</translation>
    </message>
    <message>
        <source>For moves of 1 to 3 sticks, filling the table up to x sticks takes 5x − 11 steps.</source>
        <translation>Bei Zügen von 1 bis 3 Hölzchen braucht das Füllen der Tabelle bis x Hölzchen 5x − 11 Schritte.</translation>
    </message>
    <message>
        <source>How many steps for %1 sticks?</source>
        <translation>Wie viele Schritte für %1 Hölzchen?</translation>
    </message>
    <message>
        <source>The steps are linear in x. Is the table efficient?</source>
        <translation>Die Schritte sind linear in x. Ist die Tabelle effizient?</translation>
    </message>
    <message>
        <source>No. The size of the input is the number of digits of x, and each digit more means about ten times the steps.</source>
        <translation>Nein. Die Größe der Eingabe ist die Zahl der Ziffern von x, und jede weitere Ziffer bedeutet etwa zehnmal so viele Schritte.</translation>
    </message>
</context>
<context>
    <name>HandoutPlan</name>
    <message>
        <source>%1, handout</source>
        <translation>%1, Handout</translation>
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
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>First step, last step</source>
        <translation>Erster, letzter Schritt</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder Pause</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>Langsamer, schneller</translation>
    </message>
    <message>
        <source>Take that many</source>
        <translation>So viele nehmen</translation>
    </message>
    <message>
        <source>Choose a move, and make it</source>
        <translation>Zug wählen und ausführen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>Eine Frage beantworten</translation>
    </message>
    <message>
        <source>Reach anything on the stage, and press it</source>
        <translation>Etwas auf der Bühne ansteuern und drücken</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Rückgängig, wiederholen</translation>
    </message>
    <message>
        <source>Present from this step</source>
        <translation>Ab diesem Schritt präsentieren</translation>
    </message>
    <message>
        <source>While presenting, blank the screen</source>
        <translation>Beim Präsentieren: Bild ausblenden</translation>
    </message>
    <message>
        <source>While presenting, a large pointer</source>
        <translation>Beim Präsentieren: großer Zeiger</translation>
    </message>
    <message>
        <source>In a lesson, try something else</source>
        <translation>In einer Lektion: etwas ausprobieren</translation>
    </message>
    <message>
        <source>Add this step to your lesson</source>
        <translation>Schritt in Ihre Lektion aufnehmen</translation>
    </message>
    <message>
        <source>Open, save, print</source>
        <translation>Öffnen, speichern, drucken</translation>
    </message>
    <message>
        <source>Manual, full screen</source>
        <translation>Handbuch, Vollbild</translation>
    </message>
    <message>
        <source>Stop, clear the selection, or leave full screen</source>
        <translation>Stoppen, Auswahl aufheben oder Vollbild verlassen</translation>
    </message>
    <message>
        <source>Export, copy the figure</source>
        <translation>Exportieren, Abbildung kopieren</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Version %1. Free software under the MIT license, built with Qt %2.</source>
        <translation>Version %1. Freie Software unter der MIT-Lizenz, erstellt mit Qt %2.</translation>
    </message>
    <message>
        <source>The matchstick game and the tournament follow chapters 26 and 27 of “Algorithms Unplugged” (Springer, 2011), by Jochen Könemann and by Sigrid Knust. The row of stones is a puzzle from “The Beauty of Programming”.</source>
        <translation>Das Streichholzspiel und das Turnier folgen den Kapiteln 26 und 27 von „Algorithms Unplugged“ (Springer, 2011), verfasst von Jochen Könemann und von Sigrid Knust. Die Steinreihe ist ein Rätsel aus „The Beauty of Programming“.</translation>
    </message>
    <message>
        <source>Dynamic programming is due to Richard Bellman. Charles Bouton solved Nim, Richard Guy and Cedric Smith the row of stones, and William Sibert and John Conway that game when last loses. The polygon method is attributed to Thomas Kirkman.</source>
        <translation>Die dynamische Programmierung geht auf Richard Bellman zurück. Charles Bouton löste Nim, Richard Guy und Cedric Smith die Steinreihe, William Sibert und John Conway deren Variante „Letzter verliert“. Die Polygonmethode wird Thomas Kirkman zugeschrieben.</translation>
    </message>
    <message>
        <source>About Matchwork</source>
        <translation>Über Matchwork</translation>
    </message>
    <message>
        <source>New game, lesson or tournament</source>
        <translation>Neues Spiel, neue Lektion oder neues Turnier</translation>
    </message>
    <message>
        <source>Next cell, round or turn</source>
        <translation>Nächste Zelle, Runde oder nächster Zug</translation>
    </message>
    <message>
        <source>Define the words on the stage</source>
        <translation>Die Begriffe auf der Bühne erklären</translation>
    </message>
    <message>
        <source>While presenting: pen, highlighter, eraser</source>
        <translation>Beim Präsentieren: Stift, Textmarker, Radierer</translation>
    </message>
    <message>
        <source>Next color, undo a stroke, blank page to draw on</source>
        <translation>Nächste Farbe, Strich zurücknehmen, leere Seite zum Zeichnen</translation>
    </message>
    <message>
        <source>The texts in languages other than English are machine-translated.</source>
        <translation>Die Texte in anderen Sprachen als Englisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>The misère quotient is due to Thane Plambeck and Aaron Siegel.</source>
        <translation>Der Misère-Quotient stammt von Thane Plambeck und Aaron Siegel.</translation>
    </message>
</context>
<context>
    <name>Highlights</name>
    <message>
        <source>Cell %1</source>
        <translation>Zelle %1</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>A match of team %1</source>
        <translation>Ein Spiel von Team %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Schaltfläche %1</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>Der Tipp</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>A schedule needs from %L1 to %L2 teams, and this one has %L3.</source>
        <translation>Ein Spielplan braucht %L1 bis %L2 Teams, dieser hat %L3.</translation>
    </message>
    <message>
        <source>“%1” plays in the schedule but is not among the teams, which are %2.</source>
        <translation>„%1“ steht im Spielplan, gehört aber nicht zu den Teams: %2.</translation>
    </message>
    <message>
        <source>Results that fit no scoring were left out. %1</source>
        <translation>Ergebnisse, die zu keiner Wertung passen, wurden ausgelassen. %1</translation>
    </message>
</context>
<context>
    <name>InductionProof</name>
    <message>
        <source>Claim: x loses exactly when x mod %1 = %2.</source>
        <translation>Satz: x verliert genau bei x mod %1 = %2.</translation>
    </message>
    <message>
        <source>Cut the table into **blocks of %1**. We claim that each begins with its only N.</source>
        <translation>Teilen Sie die Tabelle in **Blöcke zu %1**. Behauptung: Jeder beginnt mit seinem einzigen N.</translation>
    </message>
    <message>
        <source>No table is long enough to show that for every x. Induction does.</source>
        <translation>Keine Tabelle zeigt das für jedes x. Die Induktion schon.</translation>
    </message>
    <message>
        <source>Base: the first block begins with its only N.</source>
        <translation>Anfang: Der erste Block beginnt mit seinem einzigen N.</translation>
    </message>
    <message>
        <source>Pile **%1 loses**, and every other pile of its block can move there.</source>
        <translation>Haufen **%1 verliert**, und jeder andere seines Blocks kann dorthin ziehen.</translation>
    </message>
    <message>
        <source>So the claim is true of the first block.</source>
        <translation>Für den ersten Block stimmt es also.</translation>
    </message>
    <message>
        <source>Step: suppose that some block does too.</source>
        <translation>Schritt: Angenommen, ein Block tut das auch.</translation>
    </message>
    <message>
        <source>Suppose that it is true of the block from **%1 to %2**. What follows for the next?</source>
        <translation>Angenommen, es stimmt für den Block von **%1 bis %2**. Was folgt für den nächsten?</translation>
    </message>
    <message>
        <source>Click any cell to try the argument on its block.</source>
        <translation>Ein Klick auf eine Zelle probiert das Argument an ihrem Block.</translation>
    </message>
    <message>
        <source>The next cell reaches only its Ys, so it is an N.</source>
        <translation>Die nächste Zelle erreicht nur dessen J, ist also ein N.</translation>
    </message>
    <message>
        <source>From **%1**, even taking %2 falls short of the N at %3.</source>
        <translation>Von **%1** aus reicht selbst der Zug %2 nicht bis zum N bei %3.</translation>
    </message>
    <message>
        <source>Every move leaves a Y, so %1 is an **N**.</source>
        <translation>Jeder Zug hinterlässt ein J, also ist %1 ein **N**.</translation>
    </message>
    <message>
        <source>The rest of its block reaches that N, so it is Y.</source>
        <translation>Der Rest ihres Blocks erreicht dieses N, ist also J.</translation>
    </message>
    <message>
        <source>Every other pile up to %1 is at most %2 away from %3, so each is a **Y**.</source>
        <translation>Jeder andere Haufen bis %1 liegt höchstens %2 über %3, ist also ein **J**.</translation>
    </message>
    <message>
        <source>The new block looks just like the one before.</source>
        <translation>Der neue Block sieht aus wie der davor.</translation>
    </message>
    <message>
        <source>So each block passes the claim on, forever.</source>
        <translation>So gibt jeder Block den Satz weiter, für immer.</translation>
    </message>
    <message>
        <source>Nothing depended on where the block stood, so **the same arcs slide on**.</source>
        <translation>Nichts hing davon ab, wo der Block stand, also **gleiten dieselben Bögen weiter**.</translation>
    </message>
    <message>
        <source>The first block proves the second, the second the third, and so on.</source>
        <translation>Der erste Block beweist den zweiten, der zweite den dritten, und so fort.</translation>
    </message>
    <message>
        <source>Does the player to move win from %1?</source>
        <translation>Gewinnt, wer bei %1 am Zug ist?</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>The file “%1” cannot be read (%2).</source>
        <translation>Die Datei „%1“ lässt sich nicht lesen (%2).</translation>
    </message>
    <message>
        <source>The file “%1” does not exist.</source>
        <translation>Die Datei „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>“%1” is a folder. Choose a file.</source>
        <translation>„%1“ ist ein Ordner. Wählen Sie eine Datei.</translation>
    </message>
</context>
<context>
    <name>ItemNames</name>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Stone %1</source>
        <translation>Stein %1</translation>
    </message>
    <message>
        <source>Stick %1 in row %2</source>
        <translation>Hölzchen %1 in Reihe %2</translation>
    </message>
    <message>
        <source>Stick %1</source>
        <translation>Hölzchen %1</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stick(s)</source>
        <translation>
            <numerusform>Nimmt %n Hölzchen</numerusform>
            <numerusform>Nimmt %n Hölzchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell %1, empty</source>
        <translation>Zelle %1, leer</translation>
    </message>
    <message>
        <source>Cell %1, being worked out</source>
        <translation>Zelle %1, in Arbeit</translation>
    </message>
    <message>
        <source>Cell %1: %2</source>
        <translation>Zelle %1: %2</translation>
    </message>
    <message>
        <source>Could win at move %1: %2</source>
        <translation>Sieg möglich in Zug %1: %2</translation>
    </message>
    <message>
        <source>Remove a stick from row %1</source>
        <translation>Ein Hölzchen aus Reihe %1 entfernen</translation>
    </message>
    <message>
        <source>Add a stick to row %1</source>
        <translation>Ein Hölzchen zu Reihe %1 hinzufügen</translation>
    </message>
    <message>
        <source>Team %1 rests in round %2</source>
        <translation>Team %1 hat in Runde %2 spielfrei</translation>
    </message>
    <message>
        <source>Team %1 against team %2 in round %3</source>
        <translation>Team %1 gegen Team %2 in Runde %3</translation>
    </message>
    <message>
        <source>Team %1 against team %2</source>
        <translation>Team %1 gegen Team %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>More matches</source>
        <translation>Weitere Spiele</translation>
    </message>
    <message>
        <source>Take fewer</source>
        <translation>Weniger nehmen</translation>
    </message>
    <message>
        <source>Take more</source>
        <translation>Mehr nehmen</translation>
    </message>
    <message>
        <source>Scroll back</source>
        <translation>Zurückblättern</translation>
    </message>
    <message>
        <source>Scroll ahead</source>
        <translation>Weiterblättern</translation>
    </message>
</context>
<context>
    <name>JsonBounds</name>
    <message>
        <source>A text in it is larger than the limit of %1 MB.</source>
        <translation>Ein Text darin überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>It has more entries than the limit of %L1.</source>
        <translation>Die Datei überschreitet die Grenze von %L1 Einträgen.</translation>
    </message>
</context>
<context>
    <name>JudgeClash</name>
    <message>
        <source>Spot a clash</source>
        <translation>Konflikt erkennen</translation>
    </message>
    <message>
        <source>Edges clash when they share a team. Crossing means nothing.</source>
        <translation>Kanten kollidieren, wenn ein Team beide hat. Kreuzungen sind egal.</translation>
    </message>
    <message>
        <source>Each edge is a match. **Can %1 and %2 be in the same round?**</source>
        <translation>Jede Kante ist ein Spiel. **Können %1 und %2 in derselben Runde sein?**</translation>
    </message>
    <message>
        <source>**Team %1** is in both matches, and cannot play twice in a round.</source>
        <translation>**Team %1** ist in beiden Spielen und kann nicht zweimal in einer Runde spielen.</translation>
    </message>
    <message>
        <source>These are **four different teams**, so nobody plays twice.</source>
        <translation>Das sind **vier verschiedene Teams**, also spielt keines doppelt.</translation>
    </message>
    <message>
        <source>A crossing comes only from how the graph is drawn.</source>
        <translation>Eine Kreuzung entsteht nur durch die Zeichnung.</translation>
    </message>
    <message>
        <source>One match</source>
        <translation>Ein Spiel</translation>
    </message>
    <message>
        <source>Another match</source>
        <translation>Ein anderes Spiel</translation>
    </message>
</context>
<context>
    <name>JudgeLargePile</name>
    <message>
        <source>Use the pattern</source>
        <translation>Das Muster nutzen</translation>
    </message>
    <message>
        <source>A large pile is like the small one with the same remainder.</source>
        <translation>Ein großer Haufen gleicht dem kleinen mit demselben Rest.</translation>
    </message>
    <message>
        <source>The table repeats every %1 cells. **How many of %2 sticks do you take to win?**</source>
        <translation>Die Tabelle wiederholt sich alle %1 Zellen. **Wie viele von %2 Hölzchen nehmen Sie zum Sieg?**</translation>
    </message>
    <message>
        <source>Your pile</source>
        <translation>Ihr Haufen</translation>
    </message>
</context>
<context>
    <name>JudgeNim</name>
    <message>
        <source>Judge the rows</source>
        <translation>Reihen beurteilen</translation>
    </message>
    <message>
        <source>The player to move loses exactly when all columns are even.</source>
        <translation>Wer am Zug ist, verliert genau dann, wenn alle Spalten gerade sind.</translation>
    </message>
    <message>
        <source>The rows have %1 sticks, and it is your move. **Can you force a win?**</source>
        <translation>Die Reihen haben %1 Hölzchen, und Sie sind am Zug. **Können Sie den Sieg erzwingen?**</translation>
    </message>
    <message>
        <source>**All columns are even.** Any move makes one odd, and your opponent evens them again.</source>
        <translation>**Alle Spalten sind gerade.** Jeder Zug macht eine ungerade, und Ihr Gegner gleicht wieder aus.</translation>
    </message>
    <message>
        <source>**A column is odd.** Taking %1 makes them all even, and wins.</source>
        <translation>**Eine Spalte ist ungerade.** %1 zu nehmen macht alle gerade und gewinnt.</translation>
    </message>
    <message>
        <source>Write the rows and their XOR in binary. Can you force a win? If you can, give a winning move.</source>
        <translation>Schreiben Sie die Reihen und ihr XOR binär. Können Sie den Sieg erzwingen? Wenn ja, nennen Sie einen Gewinnzug.</translation>
    </message>
</context>
<context>
    <name>JudgePiles</name>
    <message>
        <source>Find the winning move</source>
        <translation>Den Gewinnzug finden</translation>
    </message>
    <message>
        <source>To win, leave your opponent an N.</source>
        <translation>Zum Sieg hinterlassen Sie dem Gegner ein N.</translation>
    </message>
    <message>
        <source>It is your move, and the pile has %1 sticks. **How many do you take to win?**</source>
        <translation>Sie sind am Zug, der Haufen hat %1 Hölzchen. **Wie viele nehmen Sie zum Sieg?**</translation>
    </message>
    <message>
        <source>Judge the piles</source>
        <translation>Die Haufen beurteilen</translation>
    </message>
    <message>
        <source>It is your move. Can you force a win? If you can, say how many sticks you take.</source>
        <translation>Sie sind am Zug. Können Sie den Sieg erzwingen? Wenn ja: Wie viele Hölzchen nehmen Sie?</translation>
    </message>
</context>
<context>
    <name>JudgePositions</name>
    <message>
        <source>Avoid the last stone</source>
        <translation>Den letzten Stein meiden</translation>
    </message>
    <message>
        <source>When the last stone loses, mirroring can hand it to you.</source>
        <translation>Verliert der letzte Stein, kann Spiegeln ihn Ihnen zuspielen.</translation>
    </message>
    <message>
        <source>Judge two rows</source>
        <translation>Zwei Reihen beurteilen</translation>
    </message>
    <message>
        <source>Judge several rows</source>
        <translation>Mehrere Reihen beurteilen</translation>
    </message>
    <message>
        <source>Two equal rows are an N when the last stone wins.</source>
        <translation>Zwei gleiche Reihen sind ein N, wenn der letzte Stein gewinnt.</translation>
    </message>
    <message>
        <source>Rows in equal pairs are an N when the last stone wins.</source>
        <translation>Paarweise gleiche Reihen sind ein N, wenn der letzte Stein gewinnt.</translation>
    </message>
    <message>
        <source>It is your move, and the last stone wins. Can you force a win? If you can, circle the stones you take and write down their numbers.</source>
        <translation>Sie sind am Zug, der letzte Stein gewinnt. Können Sie den Sieg erzwingen? Wenn ja, kreisen Sie die Steine Ihres Zugs ein und notieren Sie die Nummern.</translation>
    </message>
    <message>
        <source>It is your move, and the last stone loses. Can you force a win? If you can, circle the stones you take and write down their numbers.</source>
        <translation>Sie sind am Zug, der letzte Stein verliert. Können Sie den Sieg erzwingen? Wenn ja, kreisen Sie die Steine Ihres Zugs ein und notieren Sie die Nummern.</translation>
    </message>
    <message>
        <source>Judge the positions</source>
        <translation>Die Stellungen beurteilen</translation>
    </message>
    <message>
        <source>You face rows of %1, and the last stone loses. **Which do you take to win?**</source>
        <translation>Vor Ihnen liegen Reihen aus %1, der letzte Stein verliert. **Welche nehmen Sie, um zu gewinnen?**</translation>
    </message>
    <message>
        <source>You face rows of %1, and the last stone wins. **Which do you take to win?**</source>
        <translation>Vor Ihnen liegen Reihen aus %1, der letzte Stein gewinnt. **Welche nehmen Sie, um zu gewinnen?**</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in it. Add that it is machine-translated, if it is.</comment>
        <translation>Deutsch (maschinell übersetzt)</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Matchwork cannot open its window, because no display can be reached.
The command line needs none: try matchwork-cli --help, or ./run cli --help.</source>
        <translation>Matchwork kann sein Fenster nicht öffnen, da keine Anzeige erreichbar ist.
Die Kommandozeile braucht keine: Versuchen Sie matchwork-cli --help oder ./run cli --help.</translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation>Mit %1 starten</translation>
    </message>
    <message>
        <source>ACTIVITY</source>
        <translation>AKTIVITÄT</translation>
    </message>
    <message>
        <source>Start the lesson %1, or one from a file</source>
        <translation>Die Lektion %1 starten, oder eine aus einer Datei</translation>
    </message>
    <message>
        <source>ID_OR_FILE</source>
        <translation>ID_ODER_DATEI</translation>
    </message>
    <message>
        <source>Start full screen, for a projector</source>
        <translation>Im Vollbild starten, für den Beamer</translation>
    </message>
    <message>
        <source>matchwork [FILE.matchwork] [--open ACTIVITY] [--lesson ID] [--present] [PARAMETERS]</source>
        <translation>matchwork [DATEI.matchwork] [--open AKTIVITÄT] [--lesson ID] [--present] [PARAMETER]</translation>
    </message>
    <message>
        <source>Opens the Matchwork window. A parameter applies to every activity that has it.</source>
        <translation>Öffnet das Matchwork-Fenster. Ein Parameter gilt für jede Aktivität, die ihn hat.</translation>
    </message>
    <message>
        <source>“%1” is not an option. Try --help.</source>
        <translation>„%1“ ist keine Option. Siehe --help.</translation>
    </message>
    <message>
        <source>Give only one of a file, --open and --lesson.</source>
        <translation>Geben Sie nur eines an: eine Datei, --open oder --lesson.</translation>
    </message>
    <message>
        <source>Unsaved work was recovered. It is on the start page.</source>
        <translation>Ungespeicherte Arbeit wurde wiederhergestellt. Sie finden sie auf der Startseite.</translation>
    </message>
</context>
<context>
    <name>Leagues</name>
    <message>
        <source>Every team meets every other team once.</source>
        <translation>Jedes Team trifft jedes andere einmal.</translation>
    </message>
    <message>
        <source>No team plays twice in one round. In a graph, each edge is a match.</source>
        <translation>Kein Team spielt zweimal in einer Runde. Im Graphen ist jede Kante ein Spiel.</translation>
    </message>
    <message>
        <source>Scheduling a league</source>
        <translation>Ein Spielplan für die Liga</translation>
    </message>
    <message>
        <source>Practice: scheduling a league</source>
        <translation>Übung: Ligaspielplan</translation>
    </message>
    <message>
        <source>Every team meets every other once, and no team plays twice in a round.</source>
        <translation>Jedes Team trifft einmal auf jedes andere, keines spielt zweimal in einer Runde.</translation>
    </message>
</context>
<context>
    <name>LessonActivity</name>
    <message>
        <source>My lesson</source>
        <translation>Meine Lektion</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Start the practice</source>
        <translation>Übungen beginnen</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Move for me</source>
        <translation>Für mich ziehen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The answer: **%1**</source>
        <translation>Die Antwort: **%1**</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>The limit is %L1 characters.</source>
        <translation>Die Grenze liegt bei %L1 Zeichen.</translation>
    </message>
    <message>
        <source>It must be text, or an object with a text for each language.</source>
        <translation>Es muss Text sein oder ein Objekt mit einem Text je Sprache.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A scene needs either an activity with steps, or points.</source>
        <translation>Eine Szene braucht entweder eine Aktivität mit Schritten oder Stichpunkte.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Er fehlt.</translation>
    </message>
    <message>
        <source>Scene %1: %2</source>
        <translation>Szene %1: %2</translation>
    </message>
    <message>
        <source>The limit is %L1 characters.</source>
        <translation>Die Grenze liegt bei %L1 Zeichen.</translation>
    </message>
    <message>
        <source>One of them must be right.</source>
        <translation>Eine davon muss richtig sein.</translation>
    </message>
    <message>
        <source>A slide holds %1 lines of up to %2 characters.</source>
        <translation>Eine Folie fasst %1 Zeilen mit bis zu %2 Zeichen.</translation>
    </message>
    <message>
        <source>A lesson can have %L1 scenes.</source>
        <translation>Eine Lektion kann %L1 Szenen haben.</translation>
    </message>
    <message>
        <source>The pictures of a lesson can take %1 MB.</source>
        <translation>Die Bilder einer Lektion dürfen %1 MB belegen.</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>LongWork</name>
    <message>
        <source>The limit of %1 steps of work was reached.</source>
        <translation>Die Grenze von %1 Rechenschritten ist erreicht.</translation>
    </message>
    <message>
        <source>No period was proved within the limit of %1 piles.</source>
        <translation>Bis zur Grenze von %1 Haufen wurde keine Periode bewiesen.</translation>
    </message>
    <message>
        <source>No period was proved within the limit of %1 rows with Grundy values up to 65,535.</source>
        <translation>Bis zur Grenze von %1 Reihen mit Grundy-Werten bis 65.535 wurde keine Periode bewiesen.</translation>
    </message>
    <message>
        <source>Undecided: %1</source>
        <translation>Ungeklärt: %1</translation>
    </message>
    <message>
        <source>That leaves exact search, whose limit is %1 stones in play.</source>
        <translation>Es bleibt die exakte Suche, deren Grenze bei %1 Steinen im Spiel liegt.</translation>
    </message>
    <message>
        <source>That leaves exact search, which reached its limit of about %1 MB of memory.</source>
        <translation>Es bleibt die exakte Suche, die ihre Grenze von etwa %1 MB Speicher erreicht hat.</translation>
    </message>
    <message>
        <source>The search for this rule’s misère quotient outgrew its limits, such as %1 classes.</source>
        <translation>Die Suche nach dem Misère-Quotienten dieser Regel hat ihre Grenzen überschritten, etwa die von %1 Klassen.</translation>
    </message>
    <message>
        <source>To try harder, give --effort %1.</source>
        <translation>Um länger zu suchen, geben Sie --effort %1 an.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>matchwork-cli COMMAND [ARGUMENTS]</source>
        <translation>matchwork-cli BEFEHL [ARGUMENTE]</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Befehle, jeder mit eigenem --help:</translation>
    </message>
    <message>
        <source>A command must come first. Try --help.</source>
        <translation>Zuerst muss ein Befehl stehen. Siehe --help.</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 the verdict of check or complete is no or a wish is not met, 2 bad input or a failed write, 3 undecided within the limits.</source>
        <translation>Exit-Codes: 0 fertig, 1 das Urteil von check oder complete ist Nein oder ein Wunsch ist nicht erfüllt, 2 falsche Eingabe oder Schreibfehler, 3 innerhalb der Grenzen ungeklärt.</translation>
    </message>
</context>
<context>
    <name>MakeFirstMove</name>
    <message>
        <source>Make the first move</source>
        <translation>Den ersten Zug machen</translation>
    </message>
    <message>
        <source>When the last stone wins, leave two equal halves.</source>
        <translation>Gewinnt der letzte Stein, hinterlassen Sie zwei gleiche Hälften.</translation>
    </message>
    <message>
        <source>You start on a row of %1 stones. **Which do you take to win?**</source>
        <translation>Sie beginnen mit einer Reihe aus %1 Steinen. **Welche nehmen Sie zum Sieg?**</translation>
    </message>
    <message>
        <source>You start, and you can win. Circle the stones of a winning move, and write down their numbers.</source>
        <translation>Sie beginnen und können gewinnen. Kreisen Sie die Steine eines Gewinnzugs ein und notieren Sie die Nummern.</translation>
    </message>
</context>
<context>
    <name>MatchCards</name>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>next</source>
        <translation>danach</translation>
    </message>
</context>
<context>
    <name>MatchsticksActivity</name>
    <message>
        <source>Play a friend or the computer. Can you avoid the last stick?</source>
        <translation>Spielen Sie zu zweit oder gegen den Computer. Entgehen Sie dem letzten Hölzchen?</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message numerus="yes">
        <source>You take the last %n stick(s).</source>
        <translation>
            <numerusform>Sie nehmen den Rest: %n Hölzchen.</numerusform>
            <numerusform>Sie nehmen die letzten %n Hölzchen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the last %n stick(s).</source>
        <translation>
            <numerusform>%1 nimmt den Rest: %n Hölzchen.</numerusform>
            <numerusform>%1 nimmt die letzten %n Hölzchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You take **%2** and leave **%3**, too few for any move.</source>
        <translation>Sie nehmen **%2** und lassen **%3** übrig, zu wenig für einen Zug.</translation>
    </message>
    <message>
        <source>%1 takes **%2** and leaves **%3**, too few for any move.</source>
        <translation>%1 nimmt **%2** und lässt **%3** übrig, zu wenig für einen Zug.</translation>
    </message>
    <message>
        <source>You take **%2** and leave **%3**.</source>
        <translation>Sie nehmen **%2** und lassen **%3** übrig.</translation>
    </message>
    <message>
        <source>%1 takes **%2** and leaves **%3**.</source>
        <translation>%1 nimmt **%2** und lässt **%3** übrig.</translation>
    </message>
    <message>
        <source>From %1, **taking %2** would have won, by leaving %3. Taking %4 gave the other player the win.</source>
        <translation>Bei %1 hätte **%2 zu nehmen** gewonnen, mit Rest %3. %4 zu nehmen gab dem Gegner den Sieg.</translation>
    </message>
    <message>
        <source>You left %1, a Y, and **Y is good for whoever moves next**.</source>
        <translation>Sie ließen %1 übrig, ein J, und **J nützt dem, der dann zieht**.</translation>
    </message>
    <message>
        <source>Not every move from a Y wins: **take %1**. Step on, or back to retry.</source>
        <translation>Nicht jeder Zug von einem J gewinnt: **Nehmen Sie %1**. Weiter, oder zurück und neu ziehen.</translation>
    </message>
    <message>
        <source>Type the next digit, or press Enter to take **%1**.</source>
        <translation>Tippen Sie die nächste Ziffer, oder Eingabe, um **%1** zu nehmen.</translation>
    </message>
    <message>
        <source>Press Enter to take **%1**, or Up and Down to change it.</source>
        <translation>Eingabe nimmt **%1**, Auf und Ab ändern die Zahl.</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take **%1**: only %n stick(s) remain.</source>
        <translation>
            <numerusform>Sie können nicht **%1** nehmen: Nur %n Hölzchen ist übrig.</numerusform>
            <numerusform>Sie können nicht **%1** nehmen: Nur %n Hölzchen sind übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules do not allow taking **%1**.</source>
        <translation>Die Regeln erlauben nicht, **%1** zu nehmen.</translation>
    </message>
    <message>
        <source>You may take %1.</source>
        <translation>Sie dürfen %1 nehmen.</translation>
    </message>
    <message>
        <source>**Take %1.** That leaves %2, a losing pile for the player to move.</source>
        <translation>**Nehmen Sie %1.** Das lässt %2 übrig, einen Verlusthaufen für den Gegner.</translation>
    </message>
    <message>
        <source>In the table, a winning move is one that leads to an N.</source>
        <translation>In der Tabelle führt ein Gewinnzug zu einem N.</translation>
    </message>
    <message>
        <source>Show the table to see all the losing piles.</source>
        <translation>Die Tabelle zeigt alle Verlusthaufen.</translation>
    </message>
    <message>
        <source>**No move wins from %1** against perfect play: each one leaves a winning pile.</source>
        <translation>**Bei %1 gewinnt kein Zug** gegen perfektes Spiel: Jeder hinterlässt einen Gewinnhaufen.</translation>
    </message>
    <message>
        <source>Taking %1 holds out longest, in the hope of a mistake.</source>
        <translation>Wer %1 nimmt, hält am längsten durch und hofft auf einen Fehler.</translation>
    </message>
    <message>
        <source>No group is open: whatever **y** is taken now, **%1 − y** completes a group of %1.</source>
        <translation>Keine Gruppe ist offen: Auf jedes **y** macht **%1 − y** eine Gruppe von %1 voll.</translation>
    </message>
    <message>
        <source>That was y = %1, so the answer is **%2 − %1 = %3**, which completes the group.</source>
        <translation>Das war y = %1, also macht die Antwort **%2 − %1 = %3** die Gruppe voll.</translation>
    </message>
    <message>
        <source>The winning plan: **take the %1 left over**, then answer every y with %2 − y.</source>
        <translation>Der Gewinnplan: **den Rest von %1 nehmen**, dann auf jedes y mit %2 − y antworten.</translation>
    </message>
    <message>
        <source>Click the sticks at the right end, use a button, or type how many to take.</source>
        <translation>Klicken Sie rechts auf die Hölzchen oder auf einen Knopf, oder tippen Sie die Anzahl.</translation>
    </message>
    <message>
        <source>Matchsticks</source>
        <translation>Streichhölzer</translation>
    </message>
</context>
<context>
    <name>MatrixView</name>
    <message>
        <source>One cell for each pair of teams</source>
        <translation>Ein Feld für jede Paarung</translation>
    </message>
</context>
<context>
    <name>MeetOnceProof</name>
    <message>
        <source>The center plays corner i in round i, so **%1 meets %2 in round %1**, and in no other.</source>
        <translation>Die Mitte spielt in Runde i gegen Ecke i, also **trifft %1 nur in Runde %1 auf %2**.</translation>
    </message>
    <message>
        <source>The center is empty here, so **team %1 rests in round %1**, and in no other.</source>
        <translation>Die Mitte ist hier leer, also **hat Team %1 in Runde %1 frei**, und nur dort.</translation>
    </message>
    <message>
        <source>Claim: any two teams meet in exactly one round.</source>
        <translation>Satz: Je zwei Teams treffen sich in genau einer Runde.</translation>
    </message>
    <message>
        <source>Take any two teams, such as **%1 and %2**. In which rounds do they meet?</source>
        <translation>Nehmen Sie zwei beliebige Teams, etwa **%1 und %2**. In welchen Runden spielen sie?</translation>
    </message>
    <message>
        <source>Click two teams to try another pair.</source>
        <translation>Klicken Sie zwei Teams an, um ein anderes Paar zu probieren.</translation>
    </message>
    <message>
        <source>The two ways from a to b add up to the odd number m of corners. Just one is even.</source>
        <translation>Beide Wege von a nach b ergeben die ungerade Eckenzahl m. Genau einer ist gerade.</translation>
    </message>
    <message>
        <source>Together they make %1, which is odd. So one way is even and the other is not.</source>
        <translation>Zusammen sind es %1, eine ungerade Zahl. Also ist genau ein Weg gerade.</translation>
    </message>
    <message>
        <source>Only the even way has a corner i in its middle. a and b meet in round i.</source>
        <translation>Nur der gerade Weg hat eine Ecke i in der Mitte. a trifft b in Runde i.</translation>
    </message>
    <message>
        <source>**Corner %1** is halfway: %2 and %3 are equally far from it, so they are mirror images.</source>
        <translation>**Ecke %1** liegt in der Mitte: %2 und %3 sind gleich weit entfernt, also Spiegelbilder.</translation>
    </message>
    <message>
        <source>The middle of the odd way is no corner, so no other round joins them.</source>
        <translation>Die Mitte des ungeraden Wegs ist keine Ecke, also verbindet sie keine andere Runde.</translation>
    </message>
    <message>
        <source>Round i joins i + k and i − k, which add up to 2i.</source>
        <translation>Runde i verbindet i + k und i − k, zusammen 2i.</translation>
    </message>
    <message>
        <source>Here %1 + %2 and 2 × **%3** both leave the remainder %4 when divided by %5.</source>
        <translation>Hier lassen %1 + %2 und 2 × **%3** beim Teilen durch %5 beide den Rest %4.</translation>
    </message>
    <message>
        <source>The center meets a in round a.</source>
        <translation>Die Mitte trifft a in Runde a.</translation>
    </message>
    <message>
        <source>Team a rests in round a.</source>
        <translation>Team a hat in Runde a frei.</translation>
    </message>
    <message>
        <source>That covers every pair.</source>
        <translation>Damit ist jedes Paar erfasst.</translation>
    </message>
    <message>
        <source>This line is about two corners. Click two of them to follow it.</source>
        <translation>Diese Zeile gilt für zwei Ecken. Klicken Sie zwei an, um ihr zu folgen.</translation>
    </message>
    <message>
        <source>Which corner is halfway?</source>
        <translation>Welche Ecke liegt in der Mitte?</translation>
    </message>
    <message>
        <source>Count the sides from %1 to %2: **%3** one way around, and **%4** the other.</source>
        <translation>Zählen Sie die Seiten von %1 bis %2: **%3** in der einen Richtung und **%4** in der anderen.</translation>
    </message>
    <message>
        <source>So (a + b) mod m = 2i mod m, which has one solution i because m is odd.</source>
        <translation>Also ist (a + b) mod m = 2i mod m, mit genau einer Lösung i, da m ungerade ist.</translation>
    </message>
</context>
<context>
    <name>MexActivity</name>
    <message>
        <source>Sort a row’s moves by their values. The first gap is the row’s own value.</source>
        <translation>Die Züge einer Reihe nach Werten ordnen: Die erste Lücke ist ihr eigener Wert.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>That is the largest value plus one.</source>
        <translation>Das ist der größte Wert plus eins.</translation>
    </message>
    <message>
        <source>But **%1** is missing already, and the first gap counts.</source>
        <translation>Aber schon **%1** fehlt, und die erste Lücke zählt.</translation>
    </message>
    <message>
        <source>What is the value of the row?</source>
        <translation>Welchen Wert hat die Reihe?</translation>
    </message>
    <message>
        <source>Play both at once</source>
        <translation>Beide zugleich spielen</translation>
    </message>
    <message numerus="yes">
        <source>These are the moves in a row of **%n** stone(s), with mirror images counted once.</source>
        <translation>
            <numerusform>Das sind die Züge in einer Reihe aus **%n** Stein; Spiegelbilder zählen einmal.</numerusform>
            <numerusform>Das sind die Züge in einer Reihe aus **%n** Steinen; Spiegelbilder zählen einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>G(n) is the value of a shorter row of n, and two rows have the XOR of theirs.</source>
        <translation>G(n) ist der Wert einer kürzeren Reihe aus n; zwei Reihen haben das XOR ihrer Werte.</translation>
    </message>
    <message>
        <source>Put each move on the shelf of **the value that it leaves**.</source>
        <translation>Legen Sie jeden Zug in das Fach **des Werts, den er hinterlässt**.</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is **%1**.</source>
        <translation>Der kleinste Wert, den kein Zug erreicht, ist **%1**.</translation>
    </message>
    <message>
        <source>That is the **mex**, for “minimum excluded”, and the row’s Grundy value.</source>
        <translation>Das ist der **Mex**, von „minimum excluded“, und der Grundy-Wert der Reihe.</translation>
    </message>
    <message>
        <source>A **Nim row of %1** also reaches every value below %1, and never %1 itself.</source>
        <translation>Auch eine **Nim-Reihe aus %1** erreicht jeden Wert unter %1, aber nie %1 selbst.</translation>
    </message>
    <message>
        <source>So in any game, the stones can do whatever those sticks can.</source>
        <translation>In jedem Spiel können die Steine also alles, was diese Hölzchen können.</translation>
    </message>
    <message>
        <source>The stones can also move **up**, past the gap, but that gains nothing.</source>
        <translation>Die Steine können auch über die Lücke **hinauf** ziehen, doch das bringt nichts.</translation>
    </message>
    <message>
        <source>From a higher value every lower one is in reach, so the opponent moves **back to %1**.</source>
        <translation>Von dort ist jeder kleinere Wert erreichbar: Der Gegner zieht **zurück auf %1**.</translation>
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
        <translation>Wert **%1**</translation>
    </message>
    <message>
        <source>the first gap: the mex</source>
        <translation>die erste Lücke: der Mex</translation>
    </message>
</context>
<context>
    <name>MirrorTheMove</name>
    <message>
        <source>Answer the move</source>
        <translation>Den Zug beantworten</translation>
    </message>
    <message>
        <source>With two equal halves, mirror each move in the other half.</source>
        <translation>Spiegeln Sie bei zwei gleichen Hälften jeden Zug in der anderen.</translation>
    </message>
    <message>
        <source>Explain the strategy</source>
        <translation>Die Strategie erklären</translation>
    </message>
    <message>
        <source>Whoever starts can win a single row of any length. Describe the first move and all later ones. Why does this player get the last stone?</source>
        <translation>Wer beginnt, kann jede einzelne Reihe gewinnen, egal wie lang. Beschreiben Sie den ersten Zug und alle weiteren. Warum erhält dieser Spieler den letzten Stein?</translation>
    </message>
    <message>
        <source>Take the middle stone of an odd row, or the middle two of an even one. That leaves two equal rows, or nothing. Then answer each move with its mirror image in the other row. Those stones are always still there, since no move reaches across the gap. So the starter has an answer to every move, and makes the last one.
Any strategy with a sound reason is right.</source>
        <translation>Man nimmt den mittleren Stein einer ungeraden Reihe oder die mittleren zwei einer geraden. Es bleiben zwei gleiche Reihen oder nichts. Dann spiegelt man jeden Zug in der anderen Reihe. Diese Steine sind stets noch da, weil kein Zug über die Lücke reicht. Wer beginnt, hat also auf jeden Zug eine Antwort und zieht zuletzt.
Jede gut begründete Strategie ist richtig.</translation>
    </message>
    <message>
        <source>You left two equal halves. Your opponent moved in the left one, which makes rows of %1. **How do you answer?**</source>
        <translation>Sie ließen zwei gleiche Hälften. Ihr Gegner zog in der linken; es bleiben Reihen aus %1. **Wie antworten Sie?**</translation>
    </message>
</context>
<context>
    <name>MoveCards</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiterer</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>G(%1) xor G(%2)</source>
        <translation>G(%1) xor G(%2)</translation>
    </message>
    <message>
        <source>opponent wins</source>
        <translation>Gegner gewinnt</translation>
    </message>
    <message>
        <source>**opponent loses**</source>
        <translation>**Gegner verliert**</translation>
    </message>
    <message>
        <source>%1 xor %2 = **%3**</source>
        <translation>%1 xor %2 = **%3**</translation>
    </message>
    <message>
        <source>value **%1**</source>
        <translation>Wert **%1**</translation>
    </message>
</context>
<context>
    <name>NameChecks</name>
    <message>
        <source>“%1” appears twice on line %2. Remove one, or add something that tells them apart.</source>
        <translation>„%1“ steht zweimal in Zeile %2. Entfernen Sie einen Eintrag, oder machen Sie beide unterscheidbar.</translation>
    </message>
    <message>
        <source>“%1” appears twice, on lines %2 and %3. Remove one, or add something that tells them apart.</source>
        <translation>„%1“ kommt zweimal vor, in Zeile %2 und %3. Entfernen Sie einen Eintrag, oder machen Sie beide unterscheidbar.</translation>
    </message>
    <message>
        <source>The name “%1” on line %2 is longer than %3 characters. Shorten it, or put each name on a line of its own.</source>
        <translation>Der Name „%1“ in Zeile %2 hat mehr als %3 Zeichen. Kürzen Sie ihn, oder schreiben Sie jeden Namen in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>There are no names. At least two names are needed, each on a line of its own.</source>
        <translation>Es gibt keine Namen. Nötig sind mindestens zwei, jeder in einer eigenen Zeile.</translation>
    </message>
    <message>
        <source>“%1” is the only name. At least two names are needed, each on a line of its own.</source>
        <translation>„%1“ ist der einzige Name. Nötig sind mindestens zwei, jeder in einer eigenen Zeile.</translation>
    </message>
    <message>
        <source>There are more than %1 names, which is the limit. Shorten the list, or split it into groups.</source>
        <translation>Die Grenze von %1 Namen ist überschritten. Kürzen Sie die Liste, oder teilen Sie sie in Gruppen.</translation>
    </message>
    <message>
        <source>“%1” (line %2)</source>
        <translation>„%1“ (Zeile %2)</translation>
    </message>
    <message>
        <source>There are no names. Put each on a line of its own.</source>
        <translation>Es gibt keine Namen. Schreiben Sie jeden in eine eigene Zeile.</translation>
    </message>
</context>
<context>
    <name>NimActivity</name>
    <message>
        <source>Several rows, any number from one. Binary digits give the game away.</source>
        <translation>Mehrere Reihen, beliebig viele aus einer. Binärziffern verraten den Trick.</translation>
    </message>
    <message>
        <source>The stage holds %1 rows at most. The command line solves more.</source>
        <translation>Hier passen höchstens %1 Reihen. Die Kommandozeile löst mehr.</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binär</translation>
    </message>
    <message>
        <source>You take **%2** from row %3.</source>
        <translation>Sie nehmen **%2** aus Reihe %3.</translation>
    </message>
    <message>
        <source>%1 takes **%2** from row %3.</source>
        <translation>%1 nimmt **%2** aus Reihe %3.</translation>
    </message>
    <message>
        <source>**Taking %1 from row %2** would have won. Taking %3 from row %4 did not.</source>
        <translation>**%1 aus Reihe %2 zu nehmen** hätte gewonnen, %3 aus Reihe %4 nicht.</translation>
    </message>
    <message>
        <source>An even number of single sticks remains, so **the player to move wins**.</source>
        <translation>Es bleiben gerade viele einzelne Hölzchen: **Wer am Zug ist, gewinnt**.</translation>
    </message>
    <message>
        <source>An odd number of single sticks remains, so **the player to move loses**.</source>
        <translation>Es bleiben ungerade viele einzelne Hölzchen: **Wer am Zug ist, verliert**.</translation>
    </message>
    <message>
        <source>All columns are even, and any move makes one odd: **the player to move loses**.</source>
        <translation>Alle Spalten sind gerade, jeder Zug macht eine ungerade: **Wer am Zug ist, verliert**.</translation>
    </message>
    <message>
        <source>Endgame: only one row is long, so the player to move should **leave an odd number of 1s**.</source>
        <translation>Endspiel: Nur eine Reihe ist lang. Wer am Zug ist, sollte **ungerade viele Einer übrig lassen**.</translation>
    </message>
    <message>
        <source>A column is odd. The player to move wins by **making all columns even**, time after time.</source>
        <translation>Eine Spalte ist ungerade. Wer am Zug ist, gewinnt, indem er stets **alle Spalten gerade macht**.</translation>
    </message>
    <message>
        <source>Endgame: do not even the columns. **Cut row %1 to %3**, to leave an odd number of 1s.</source>
        <translation>Endspiel: Spalten nicht ausgleichen! **Reihe %1 auf %3 kürzen** lässt ungerade viele Einer übrig.</translation>
    </message>
    <message>
        <source>**Cutting row %1 from %2 to %3** flips just the odd columns, so all become even.</source>
        <translation>**Reihe %1 von %2 auf %3 zu kürzen** kippt genau die ungeraden Spalten: Alle werden gerade.</translation>
    </message>
    <message>
        <source>**Take %1 from row %2.**</source>
        <translation>**Nehmen Sie %1 aus Reihe %2.**</translation>
    </message>
    <message>
        <source>**No move wins** against perfect play. Take little, and hope for a mistake.</source>
        <translation>**Kein Zug gewinnt** gegen perfektes Spiel. Nehmen Sie wenig und hoffen Sie auf Fehler.</translation>
    </message>
    <message>
        <source>Binary shows why.</source>
        <translation>„Binär“ zeigt, warum.</translation>
    </message>
    <message>
        <source>Press Enter to take **%1 from row %2**, or type another number.</source>
        <translation>Eingabe nimmt **%1 aus Reihe %2**. Oder tippen Sie eine andere Zahl.</translation>
    </message>
    <message>
        <source>Up and Down choose the row.</source>
        <translation>Auf und Ab wählen die Reihe.</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take **%1** from row %2: it has %n stick(s), and a move takes at least 1.</source>
        <translation>
            <numerusform>Sie können nicht **%1** aus Reihe %2 nehmen: Sie hat %n Hölzchen, und ein Zug nimmt mindestens 1.</numerusform>
            <numerusform>Sie können nicht **%1** aus Reihe %2 nehmen: Sie hat %n Hölzchen, und ein Zug nimmt mindestens 1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a stick to take it and all to its right. Before the first move, − and + change a row.</source>
        <translation>Ein Klick nimmt ein Hölzchen und alle rechts davon. Vor dem ersten Zug ändern − und + eine Reihe.</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>Nim</translation>
    </message>
    <message>
        <source>The rules do not allow taking **%1**.</source>
        <translation>Die Regeln erlauben nicht, **%1** zu nehmen.</translation>
    </message>
</context>
<context>
    <name>NimFigure</name>
    <message>
        <source>Row %1</source>
        <translation>Reihe %1</translation>
    </message>
    <message>
        <source>Pile %1</source>
        <translation>Haufen %1</translation>
    </message>
    <message>
        <source>Grundy value in binary:</source>
        <translation>Grundy-Wert binär:</translation>
    </message>
</context>
<context>
    <name>NimLayout</name>
    <message>
        <source>Binary</source>
        <translation>Binär</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Neue Reihe</translation>
    </message>
    <message numerus="yes">
        <source>stick(s) left</source>
        <translation>
            <numerusform>Hölzchen übrig</numerusform>
            <numerusform>Hölzchen übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Reihe %1</translation>
    </message>
</context>
<context>
    <name>NimRows</name>
    <message>
        <source>Write Y if the player to move can force a win, and N if not.</source>
        <translation>Schreiben Sie J, wenn der Spieler am Zug den Sieg erzwingen kann, sonst N.</translation>
    </message>
    <message>
        <source>Nim and binary numbers</source>
        <translation>Nim und Binärzahlen</translation>
    </message>
    <message>
        <source>Practice: Nim</source>
        <translation>Übung: Nim</translation>
    </message>
    <message>
        <source>%1 from row %2</source>
        <translation>%1 aus Reihe %2</translation>
    </message>
</context>
<context>
    <name>NoClashProof</name>
    <message>
        <source>Claim: no team plays twice in a round.</source>
        <translation>Satz: Kein Team spielt zweimal in einer Runde.</translation>
    </message>
    <message>
        <source>This is **round %1**. Edges may cross; only two at one team would clash.</source>
        <translation>Das ist **Runde %1**. Kanten dürfen sich kreuzen, nur kein Team teilen.</translation>
    </message>
    <message>
        <source>Click a corner to see its round instead.</source>
        <translation>Ein Klick auf eine Ecke zeigt deren Runde.</translation>
    </message>
    <message>
        <source>Round i joins each corner to its mirror image. Parallel edges share no corner.</source>
        <translation>Runde i verbindet jede Ecke mit ihrem Spiegelbild. Parallelen teilen keine Ecke.</translation>
    </message>
    <message>
        <source>Mirror the polygon in the axis through **corner %1**.</source>
        <translation>Spiegeln Sie das Polygon an der Achse durch **Ecke %1**.</translation>
    </message>
    <message>
        <source>Each corner has only one mirror image, so it is on at most one of these edges.</source>
        <translation>Jede Ecke hat nur ein Spiegelbild, liegt also an höchstens einer dieser Kanten.</translation>
    </message>
    <message>
        <source>The polygon is odd, so only corner i is its own mirror image. It is still free.</source>
        <translation>Das Polygon ist ungerade: Nur Ecke i ist ihr eigenes Spiegelbild, und noch frei.</translation>
    </message>
    <message>
        <source>These edges take %1 of the %2 corners, so **exactly one is left**: corner %3.</source>
        <translation>Diese Kanten belegen %1 der %2 Ecken, also **bleibt genau eine**: Ecke %3.</translation>
    </message>
    <message>
        <source>The other end of the axis is the middle of a side, not a corner.</source>
        <translation>Das andere Ende der Achse ist die Mitte einer Seite, keine Ecke.</translation>
    </message>
    <message>
        <source>The center is free too. The spoke joins these two, and touches nobody else.</source>
        <translation>Auch die Mitte ist frei. Die Speiche verbindet beide und sonst niemanden.</translation>
    </message>
    <message>
        <source>Nobody stands in the center, so team i rests.</source>
        <translation>In der Mitte steht niemand, also hat Team i frei.</translation>
    </message>
    <message>
        <source>The spoke from %1 to %2 is **not one of the parallels**: it runs along the axis.</source>
        <translation>Die Speiche von %1 nach %2 ist **keine der Parallelen**: Sie liegt auf der Achse.</translation>
    </message>
    <message>
        <source>With %1 teams the center is empty, and **team %2 rests**.</source>
        <translation>Bei %1 Teams ist die Mitte leer, und **Team %2 hat frei**.</translation>
    </message>
    <message>
        <source>So no team has two matches, in this round or in any other.</source>
        <translation>Kein Team hat also zwei Spiele, weder in dieser Runde noch in einer anderen.</translation>
    </message>
    <message>
        <source>How many corners are left?</source>
        <translation>Wie viele Ecken bleiben übrig?</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>A number is needed here.</source>
        <translation>Hier ist eine Zahl nötig.</translation>
    </message>
    <message>
        <source>“%1” is negative, and a count cannot be.</source>
        <translation>„%1“ ist negativ und damit keine Anzahl.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>“%1” is not one number: digits go in groups of three.</source>
        <translation>„%1“ ist keine einzelne Zahl: Ziffern stehen in Dreiergruppen.</translation>
    </message>
    <message>
        <source>“%1” is not a number written in digits.</source>
        <translation>„%1“ ist keine Zahl in Ziffern.</translation>
    </message>
    <message>
        <source>“%1” could be a fraction or %2. Write it without the point.</source>
        <translation>„%1“ könnte ein Dezimalbruch oder %2 sein. Schreiben Sie die Zahl ohne Punkt.</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2.</source>
        <translation>%1 ist zu groß: Die Grenze ist %2.</translation>
    </message>
    <message>
        <source>%1 is too small: the least is %2.</source>
        <translation>%1 ist zu klein: Das Minimum ist %2.</translation>
    </message>
    <message>
        <source>“%1” is too long: the limit is %2 digits.</source>
        <translation>„%1“ ist zu lang: Die Grenze liegt bei %2 Ziffern.</translation>
    </message>
    <message numerus="yes">
        <source>%1…%2 (%Ln digit(s))</source>
        <translation>
            <numerusform>%1…%2 (%Ln Ziffer)</numerusform>
            <numerusform>%1…%2 (%Ln Ziffern)</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not known. Use %2.</source>
        <translation>„%1“ ist unbekannt. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
</context>
<context>
    <name>OddPolygonProof</name>
    <message>
        <source>Claim: on an even polygon, the parallels need one round too many.</source>
        <translation>Satz: Auf einem geraden Polygon brauchen die Parallelen eine Runde zu viel.</translation>
    </message>
    <message>
        <source>Why the center? Take an even number, and put **all %1 teams** on the polygon.</source>
        <translation>Wozu die Mitte? Stellen Sie bei gerader Zahl **alle %1 Teams** aufs Polygon.</translation>
    </message>
    <message>
        <source>Click a corner to turn the picture’s axis there.</source>
        <translation>Ein Klick auf eine Ecke dreht die Achse dorthin.</translation>
    </message>
    <message>
        <source>An axis through two sides pairs all n teams.</source>
        <translation>Eine Achse durch zwei Seiten paart alle n Teams.</translation>
    </message>
    <message>
        <source>Across this axis every corner has a mirror image: **%1 parallel edges**.</source>
        <translation>An dieser Achse hat jede Ecke ein Spiegelbild: **%1 parallele Kanten**.</translation>
    </message>
    <message>
        <source>That is a full round.</source>
        <translation>Das ist eine volle Runde.</translation>
    </message>
    <message>
        <source>An axis through a corner meets the opposite corner too. Both are left out.</source>
        <translation>Eine Achse durch eine Ecke trifft auch die Gegenecke. Beide bleiben übrig.</translation>
    </message>
    <message>
        <source>Turn the axis a little, and it runs through **both %1 and %2**.</source>
        <translation>Drehen Sie die Achse ein wenig, und sie läuft **durch %1 und %2**.</translation>
    </message>
    <message>
        <source>Their own edge lies along the axis, so it belongs to another round.</source>
        <translation>Deren eigene Kante liegt auf der Achse, gehört also zu einer anderen Runde.</translation>
    </message>
    <message>
        <source>There are n directions, so n rounds and not n − 1.</source>
        <translation>Es gibt n Richtungen, also n Runden statt n − 1.</translation>
    </message>
    <message>
        <source>Every second round is one match short, which makes **%1 rounds** instead of %2.</source>
        <translation>Jeder zweiten Runde fehlt ein Spiel, das macht **%1 Runden** statt %2.</translation>
    </message>
    <message>
        <source>An odd polygon has one corner on each axis. The center is its partner.</source>
        <translation>Ein ungerades Polygon hat auf jeder Achse eine Ecke. Die Mitte ist ihr Gegner.</translation>
    </message>
    <message>
        <source>With team %1 in the center, every round is full, and **%2 rounds** are enough.</source>
        <translation>Mit Team %1 in der Mitte ist jede Runde voll, und **%2 Runden** genügen.</translation>
    </message>
    <message>
        <source>How many corners lie on an axis through %1?</source>
        <translation>Wie viele Ecken liegen auf einer Achse durch %1?</translation>
    </message>
    <message>
        <source>How many rounds will it take?</source>
        <translation>Wie viele Runden werden es?</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>This needs a first day. Give one with --start.</source>
        <translation>Dafür ist ein erster Tag nötig. Geben Sie ihn mit --start an.</translation>
    </message>
    <message>
        <source>“%1” cannot separate cells. Give a comma, a semicolon or the word tab.</source>
        <translation>„%1“ kann keine Zellen trennen. Geben Sie ein Komma, ein Semikolon oder das Wort tab an.</translation>
    </message>
    <message>
        <source>Give either --csv or --json.</source>
        <translation>Geben Sie entweder --csv oder --json an.</translation>
    </message>
    <message>
        <source>This would replace a file that is being read. Choose another name.</source>
        <translation>Das würde eine Datei ersetzen, die gerade gelesen wird. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This limits a calendar to one team. Write one with -o FILE.ics.</source>
        <translation>Das beschränkt einen Kalender auf ein Team. Schreiben Sie einen mit -o DATEI.ics.</translation>
    </message>
    <message>
        <source>Name the teams 1 to N, up to %1</source>
        <translation>Die Teams 1 bis N nennen, höchstens %1</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>Give either --teams N or --names FILE, not both.</source>
        <translation>Geben Sie entweder --teams N oder --names DATEI an, nicht beides.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>The heading of the schedule</source>
        <translation>Die Überschrift des Spielplans</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>The day of the first round that has no date, like 2027-01-12</source>
        <translation>Der Tag der ersten Runde ohne Termin, etwa 2027-01-12</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>DATUM</translation>
    </message>
    <message>
        <source>The time of day, like 19:00 (default: all day)</source>
        <translation>Die Uhrzeit, etwa 19:00 (Standard: ganztägig)</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
    <message>
        <source>The time zone, like Europe/Berlin (default: the system’s)</source>
        <translation>Die Zeitzone, etwa Europe/Berlin (Standard: die des Systems)</translation>
    </message>
    <message>
        <source>ZONE</source>
        <translation>ZONE</translation>
    </message>
    <message>
        <source>The days from round to round (default: 7)</source>
        <translation>Die Tage von Runde zu Runde (Standard: 7)</translation>
    </message>
    <message>
        <source>DAYS</source>
        <translation>TAGE</translation>
    </message>
    <message>
        <source>Days without play; may be given again</source>
        <translation>Tage ohne Spiele; mehrfach möglich</translation>
    </message>
    <message>
        <source>FROM..TO</source>
        <translation>VON..BIS</translation>
    </message>
    <message>
        <source>Between the cells of CSV (default: a comma)</source>
        <translation>Das Trennzeichen für CSV (Standard: Komma)</translation>
    </message>
    <message>
        <source>Limit a calendar to this team</source>
        <translation>Einen Kalender auf dieses Team beschränken</translation>
    </message>
    <message>
        <source>MINUTES</source>
        <translation>MINUTEN</translation>
    </message>
    <message>
        <source>Print the matches as CSV</source>
        <translation>Die Spiele als CSV ausgeben</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>%1 Give a first day with --start.</source>
        <translation>%1 Geben Sie mit --start einen ersten Tag an.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>It holds an activity or a lesson, not a tournament. The command render draws it.</source>
        <translation>Sie enthält eine Aktivität oder eine Lektion, kein Turnier. Der Befehl render zeichnet sie.</translation>
    </message>
    <message>
        <source>Every round has a date already, so --start, --time, --every and --skip change nothing.</source>
        <translation>Jede Runde hat schon ein Datum, daher ändern --start, --time, --every und --skip nichts.</translation>
    </message>
    <message>
        <source>This needs -o FILE.ics, and no --team.</source>
        <translation>Dafür braucht es -o DATEI.ics und kein --team.</translation>
    </message>
    <message>
        <source>Also write a calendar for each team, beside that file</source>
        <translation>Neben diese Datei auch einen Kalender für jedes Team schreiben</translation>
    </message>
    <message>
        <source>The length of a match or a time slot (default: 90)</source>
        <translation>Die Dauer eines Spiels oder Zeitfensters (Standard: 90)</translation>
    </message>
    <message>
        <source>Time slots follow each other, so --every and --skip change nothing.</source>
        <translation>Zeitfenster folgen direkt aufeinander, daher ändern --every und --skip nichts.</translation>
    </message>
    <message>
        <source>How often each pair meets, up to %1</source>
        <translation>Wie oft sich jedes Paar trifft, bis zu %1</translation>
    </message>
    <message>
        <source>Play on so many courts, in time slots</source>
        <translation>Auf so vielen Plätzen spielen, in Zeitfenstern</translation>
    </message>
    <message>
        <source>Where it is played, for pages and calendars</source>
        <translation>Wo gespielt wird, für Seiten und Kalender</translation>
    </message>
    <message>
        <source>Whom to ask, for pages</source>
        <translation>Wer Auskunft gibt, für die Seiten</translation>
    </message>
    <message>
        <source>The name “%1” must end in .pdf, .xlsx, .csv, .ics, .svg, .png or .matchwork.</source>
        <translation>Der Name „%1“ muss auf .pdf, .xlsx, .csv, .ics, .svg, .png oder .matchwork enden.</translation>
    </message>
    <message>
        <source>A list as text, CSV or .xlsx; - is standard input</source>
        <translation>Eine Liste als Text, CSV oder .xlsx; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>Write .pdf, .xlsx, .csv, .ics, .matchwork, or the graph as .svg or .png</source>
        <translation>.pdf, .xlsx, .csv, .ics, .matchwork oder den Graphen als .svg oder .png schreiben</translation>
    </message>
</context>
<context>
    <name>PageFlags</name>
    <message>
        <source>The paper (default: as the locale suggests)</source>
        <translation>Das Papierformat (Standard: je nach Region)</translation>
    </message>
    <message>
        <source>The sections of a PDF: wall, rounds, standings, cross, teams, graph</source>
        <translation>Die Abschnitte eines PDFs: wall, rounds, standings, cross, teams, graph</translation>
    </message>
    <message>
        <source>LIST</source>
        <translation>LISTE</translation>
    </message>
    <message>
        <source>Turn the pages on their side</source>
        <translation>Die Seiten im Querformat anlegen</translation>
    </message>
    <message>
        <source>Keep the pages upright, even the wall sheet</source>
        <translation>Alle Seiten im Hochformat lassen, auch den Aushang</translation>
    </message>
    <message>
        <source>Leave out the small graphs beside the rounds</source>
        <translation>Die kleinen Graphen neben den Runden weglassen</translation>
    </message>
    <message>
        <source>Give either --landscape or --portrait.</source>
        <translation>Geben Sie entweder --landscape oder --portrait an.</translation>
    </message>
</context>
<context>
    <name>PageFrame</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>PagesDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Seite %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>PairingActivity</name>
    <message>
        <source>Build the rounds by hand, and see how a legal start can get stuck.</source>
        <translation>Bauen Sie die Runden von Hand: Auch ein erlaubter Start kann stecken bleiben.</translation>
    </message>
    <message>
        <source>Every team meets every other once, and nobody plays twice in a round.</source>
        <translation>Jedes Team trifft jedes andere einmal, und keines spielt zweimal pro Runde.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Two triangles</source>
        <translation>Zwei Dreiecke</translation>
    </message>
    <message>
        <source>Petersen graph</source>
        <translation>Petersen-Graph</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Pair them yourself</source>
        <translation>Selbst ansetzen</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Grund zeigen</translation>
    </message>
    <message>
        <source>Finish for me</source>
        <translation>Für mich beenden</translation>
    </message>
</context>
<context>
    <name>PairingRounds</name>
    <message numerus="yes">
        <source>Took %n round(s), not %1</source>
        <translation>
            <numerusform>%n Runde statt %1</numerusform>
            <numerusform>%n Runden statt %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Needs %n round(s), not %1</source>
        <translation>
            <numerusform>Braucht %n Runde statt %1</numerusform>
            <numerusform>Braucht %n Runden statt %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n round(s)</source>
        <translation>
            <numerusform>Fertig in %n Runde</numerusform>
            <numerusform>Fertig in %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>R%1</translation>
    </message>
    <message>
        <source>rest: %1</source>
        <translation>spielfrei: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) still to place</source>
        <translation>
            <numerusform>Noch %n Spiel zu verteilen</numerusform>
            <numerusform>Noch %n Spiele zu verteilen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PairingWords</name>
    <message numerus="yes">
        <source>Can you fit all %1 matches into **%n round(s)**?</source>
        <translation>
            <numerusform>Bringen Sie alle %1 Spiele in **%n Runde** unter?</numerusform>
            <numerusform>Bringen Sie alle %1 Spiele in **%n Runden** unter?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One team rests in each round. Can you fit all %1 matches into **%n round(s)**?</source>
        <translation>
            <numerusform>Pro Runde hat ein Team spielfrei. Bringen Sie alle %1 Spiele in **%n Runde** unter?</numerusform>
            <numerusform>Pro Runde hat ein Team spielfrei. Bringen Sie alle %1 Spiele in **%n Runden** unter?</numerusform>
        </translation>
    </message>
    <message>
        <source>Click two teams, or type their numbers, to put their match in round 1.</source>
        <translation>Klicken Sie zwei Teams an oder tippen Sie ihre Nummern: Sie spielen in Runde 1.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2** in round %3.</source>
        <translation>**Team %1 spielt gegen Team %2** in Runde %3.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2**, and no further match fits into round %3.</source>
        <translation>**Team %1 spielt gegen Team %2**, und in Runde %3 passt kein Spiel mehr.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2**. That fills round %3, in which team %4 rests.</source>
        <translation>**Team %1 spielt gegen Team %2**. Runde %3 ist voll, Team %4 hat spielfrei.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2**, and round %3 is full.</source>
        <translation>**Team %1 spielt gegen Team %2**, und Runde %3 ist voll.</translation>
    </message>
    <message>
        <source>This is a **dead end**. Can you see why?</source>
        <translation>Das ist eine **Sackgasse**. Sehen Sie, warum?</translation>
    </message>
    <message>
        <source>However this round goes on, it **leads to a dead end**. Go on to see why, or go back.</source>
        <translation>Diese Runde **führt in eine Sackgasse**, egal wie. Machen Sie weiter, um zu sehen, warum, oder kehren Sie um.</translation>
    </message>
    <message>
        <source>That **costs another round**: the shortest way now takes %1.</source>
        <translation>Das **kostet eine weitere Runde**: Der kürzeste Weg braucht nun %1.</translation>
    </message>
    <message>
        <source>Edges may cross. Two matches clash only if they share a team.</source>
        <translation>Kanten dürfen sich kreuzen. Nur Spiele mit gemeinsamem Team kollidieren.</translation>
    </message>
    <message numerus="yes">
        <source>Round %1 begins, with %n match(es) still to play.</source>
        <translation>
            <numerusform>Runde %1 beginnt, %n Spiel steht noch aus.</numerusform>
            <numerusform>Runde %1 beginnt, %n Spiele stehen noch aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams %1 have no match in this round yet.</source>
        <translation>Die Teams %1 haben in dieser Runde noch kein Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has met, in **%n round(s) instead of %1**.</source>
        <translation>
            <numerusform>Alle Spiele sind gespielt, in **%n Runde statt %1**.</numerusform>
            <numerusform>Alle Spiele sind gespielt, in **%n Runden statt %1**.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match broke a rule, so a legal start is not enough. “Edge coloring” shows a method that always ends on time.</source>
        <translation>Kein Spiel brach eine Regel: Ein erlaubter Start genügt also nicht. „Kantenfärbung“ zeigt eine Methode, die stets pünktlich endet.</translation>
    </message>
    <message numerus="yes">
        <source>**Everyone has met, in %n round(s)**, and no team has a color twice.</source>
        <translation>
            <numerusform>**Alles gespielt, in %n Runde**, und kein Team hat eine Farbe doppelt.</numerusform>
            <numerusform>**Alles gespielt, in %n Runden**, und kein Team hat eine Farbe doppelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer cannot do: there are %1 matches, and a round holds only %2.</source>
        <translation>Weniger geht nicht: Es sind %1 Spiele, und eine Runde fasst nur %2.</translation>
    </message>
    <message>
        <source>**Teams %1 have already met**, so round %2 stays short.</source>
        <translation>**Die Teams %1 trafen sich schon**, also wird Runde %2 nicht voll.</translation>
    </message>
    <message numerus="yes">
        <source>All matches fit into %n round(s) only if every round is full. The list shows the shortest way to finish.</source>
        <translation>
            <numerusform>In %n Runde passen alle Spiele nur, wenn jede Runde voll ist. Die Liste zeigt den kürzesten Abschluss.</numerusform>
            <numerusform>In %n Runden passen alle Spiele nur, wenn jede Runde voll ist. Die Liste zeigt den kürzesten Abschluss.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Team %1 has rested twice.** It has %n match(es) to play, which is one more than there are rounds left.</source>
        <translation>
            <numerusform>**Team %1 hatte zweimal spielfrei.** Es hat noch %n Spiel, eines mehr, als Runden übrig sind.</numerusform>
            <numerusform>**Team %1 hatte zweimal spielfrei.** Es hat noch %n Spiele, eines mehr, als Runden übrig sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list shows the shortest way to finish.</source>
        <translation>Die Liste zeigt den kürzesten Abschluss.</translation>
    </message>
    <message>
        <source>But **every way was tried**, and each ends in a clash. It takes %1, as in the list.</source>
        <translation>Doch **jeder Weg wurde probiert** und endet im Konflikt. Nötig sind %1, wie in der Liste.</translation>
    </message>
    <message>
        <source>What is left is **two triangles**. Of teams %1, only two can meet in a round.</source>
        <translation>Übrig sind **zwei Dreiecke**. Von den Teams %1 treffen sich pro Runde nur zwei.</translation>
    </message>
    <message>
        <source>Teams %1 form a **triangle**, and only two of them can meet in a round.</source>
        <translation>Die Teams %1 bilden ein **Dreieck**, und pro Runde treffen sich nur zwei davon.</translation>
    </message>
    <message>
        <source>So their three matches **need three rounds**, and only two are left. The list shows the shortest way.</source>
        <translation>Ihre drei Spiele **brauchen also drei Runden**, doch es bleiben nur zwei. Die Liste zeigt den kürzesten Weg.</translation>
    </message>
    <message numerus="yes">
        <source>Teams %1 have **%n match(es) left among themselves**.</source>
        <translation>
            <numerusform>Die Teams %1 haben **noch %n Spiel untereinander**.</numerusform>
            <numerusform>Die Teams %1 haben **noch %n Spiele untereinander**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 teams one is always left over, so a round holds %2 of these, and **%n round(s) hold only %3**.</source>
        <translation>
            <numerusform>Von %1 Teams bleibt stets eines übrig, also fasst eine Runde %2 davon, und **%n Runde fasst nur %3**.</numerusform>
            <numerusform>Von %1 Teams bleibt stets eines übrig, also fasst eine Runde %2 davon, und **%n Runden fassen nur %3**.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press Enter for **team 1**, or type the second digit of a larger number.</source>
        <translation>Eingabe wählt **Team 1**. Oder tippen Sie die zweite Ziffer einer größeren Zahl.</translation>
    </message>
    <message>
        <source>Press Enter to pick **team %1**.</source>
        <translation>Eingabe wählt **Team %1**.</translation>
    </message>
    <message>
        <source>Teams %1 and %2 meet in **round %3**.</source>
        <translation>Die Teams %1 und %2 treffen sich in **Runde %3**.</translation>
    </message>
    <message numerus="yes">
        <source>**Round %1** has %n match(es), and no team plays twice.</source>
        <translation>
            <numerusform>**Runde %1** hat %n Spiel, und kein Team spielt doppelt.</numerusform>
            <numerusform>**Runde %1** hat %n Spiele, und kein Team spielt doppelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>**Team %1** meets every other team, each in a different round.</source>
        <translation>**Team %1** trifft jedes andere Team, jedes in einer anderen Runde.</translation>
    </message>
    <message>
        <source>**Teams %1 and %2 already meet** in round %3.</source>
        <translation>**Die Teams %1 und %2 treffen sich schon** in Runde %3.</translation>
    </message>
    <message>
        <source>Each pair plays only once, so an edge gets only one color.</source>
        <translation>Jedes Paar spielt nur einmal, also erhält eine Kante nur eine Farbe.</translation>
    </message>
    <message>
        <source>**Team %1 already plays team %2** in round %3.</source>
        <translation>**Team %1 spielt schon gegen Team %2** in Runde %3.</translation>
    </message>
    <message>
        <source>Nobody plays twice in a round, so no team can have one color twice.</source>
        <translation>Niemand spielt zweimal pro Runde, also hat kein Team eine Farbe doppelt.</translation>
    </message>
    <message>
        <source>**Team %1 has no opponent** in round %2.</source>
        <translation>**Team %1 hat keinen Gegner** in Runde %2.</translation>
    </message>
    <message>
        <source>It has already met every team that is still free.</source>
        <translation>Es hat schon gegen alle noch freien Teams gespielt.</translation>
    </message>
    <message>
        <source>Only team %1 is free and has not met it.</source>
        <translation>Nur Team %1 ist frei und war noch nicht sein Gegner.</translation>
    </message>
    <message>
        <source>Teams %1 are free and have not met it.</source>
        <translation>Die Teams %1 sind frei und waren noch nicht seine Gegner.</translation>
    </message>
    <message>
        <source>Whom does **team %1** play in round %2?</source>
        <translation>Gegen wen spielt **Team %1** in Runde %2?</translation>
    </message>
    <message numerus="yes">
        <source>It is too late to end on time, but **%1 against %2** keeps it to %n round(s).</source>
        <translation>
            <numerusform>Pünktlich geht es nicht mehr, doch mit **%1 gegen %2** bleibt es bei %n Runde.</numerusform>
            <numerusform>Pünktlich geht es nicht mehr, doch mit **%1 gegen %2** bleibt es bei %n Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After **%1 against %2**, the tournament can still end in %n round(s).</source>
        <translation>
            <numerusform>Nach **%1 gegen %2** ist das Turnier noch in %n Runde machbar.</numerusform>
            <numerusform>Nach **%1 gegen %2** ist das Turnier noch in %n Runden machbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step again to make that match, or choose your own.</source>
        <translation>Der nächste Schritt setzt dieses Spiel an. Oder wählen Sie selbst.</translation>
    </message>
    <message>
        <source>Press Enter to make that match, or choose your own.</source>
        <translation>Eingabe setzt dieses Spiel an. Oder wählen Sie selbst.</translation>
    </message>
    <message numerus="yes">
        <source>What is left is the **Petersen graph**. Its matches seem to fit into %n more round(s).</source>
        <translation>
            <numerusform>Übrig ist der **Petersen-Graph**. Seine Spiele scheinen in %n Runde zu passen.</numerusform>
            <numerusform>Übrig ist der **Petersen-Graph**. Seine Spiele scheinen in %n Runden zu passen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matches that are left seem to fit into %n more round(s).</source>
        <translation>
            <numerusform>Die übrigen Spiele scheinen in %n weitere Runde zu passen.</numerusform>
            <numerusform>Die übrigen Spiele scheinen in %n weitere Runden zu passen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Calls, plain</source>
        <translation>Aufrufe, einfach</translation>
    </message>
    <message>
        <source>Calls, stopping early</source>
        <translation>Aufrufe, Abbruch</translation>
    </message>
    <message>
        <source>Calls with a memo</source>
        <translation>Aufrufe mit Memo</translation>
    </message>
    <message>
        <source>Cells of the table</source>
        <translation>Zellen der Tabelle</translation>
    </message>
    <message>
        <source>Call stack: %1 deep</source>
        <translation>Aufrufstapel: Tiefe %1</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>A whole number from %L1 to %L2</source>
        <translation>Eine ganze Zahl von %L1 bis %L2</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>Find the pattern</source>
        <translation>Das Muster finden</translation>
    </message>
    <message>
        <source>Your table repeats. Turn that into a rule, and use it on a pile that is far too large for the table.</source>
        <translation>Ihre Tabelle wiederholt sich. Machen Sie daraus eine Regel für einen Haufen, der für die Tabelle viel zu groß ist.</translation>
    </message>
    <message>
        <source>How long is the shortest block that repeats?</source>
        <translation>Wie lang ist der kürzeste Block, der sich wiederholt?</translation>
    </message>
    <message>
        <source>Divide the N piles by that. What remainders occur?</source>
        <translation>Teilen Sie die N-Haufen dadurch. Welche Reste treten auf?</translation>
    </message>
    <message>
        <source>Can you force a win from a pile of size **%1**?</source>
        <translation>Können Sie bei **%1** Hölzchen den Sieg erzwingen?</translation>
    </message>
    <message>
        <source>Why must the pattern go on forever?</source>
        <translation>Warum muss das Muster ewig weitergehen?</translation>
    </message>
    <message>
        <source>No move takes more than %1, so a cell depends only on that many cells before it. The first such run of cells comes again from pile %2 on, so all that followed it follows again.</source>
        <translation>Kein Zug nimmt mehr als %1, also hängt eine Zelle nur von so vielen Zellen davor ab. Der erste solche Block kehrt ab Haufen %2 wieder, also auch alles, was auf ihn folgte.</translation>
    </message>
</context>
<context>
    <name>PayFewest</name>
    <message>
        <source>Pay with the fewest coins</source>
        <translation>Wenige Münzen</translation>
    </message>
    <message>
        <source>Try each last coin: F[i] is 1 plus the smallest cell read.</source>
        <translation>Jede letzte Münze prüfen: F[i] ist 1 plus die kleinste gelesene Zelle.</translation>
    </message>
    <message>
        <source>The smaller amounts are known. **What is F[%1]?**</source>
        <translation>Die kleineren Beträge sind bekannt. **Was ist F[%1]?**</translation>
    </message>
    <message>
        <source>Taking the largest coin first is not always best.</source>
        <translation>Zuerst die größte Münze zu nehmen ist nicht immer am besten.</translation>
    </message>
    <message>
        <source>Any coin may be the last, and the table knows the best for the rest.</source>
        <translation>Jede Münze kann die letzte sein, und die Tabelle kennt das Beste für den Rest.</translation>
    </message>
    <message>
        <source>The fewest coins for each amount</source>
        <translation>Die wenigsten Münzen für jeden Betrag</translation>
    </message>
    <message>
        <source>Write the recurrence, and fill in the table. Greedy always takes the largest coin that fits.</source>
        <translation>Stellen Sie die Rekurrenz auf, und füllen Sie die Tabelle aus. Wer gierig zahlt, nimmt stets die größte Münze, die passt.</translation>
    </message>
    <message>
        <source>Show an amount for which greedy takes too many coins.</source>
        <translation>Zeigen Sie einen Betrag, für den man gierig zu viele Münzen nimmt.</translation>
    </message>
    <message>
        <source>Any such amount is right. Those in the table: %1.</source>
        <translation>Jeder solche Betrag ist richtig. In der Tabelle: %1.</translation>
    </message>
    <message>
        <source>Any of: %1</source>
        <translation>Eines von: %1</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>The PDF could not be started.</source>
        <translation>Das PDF ließ sich nicht anlegen.</translation>
    </message>
</context>
<context>
    <name>Periods</name>
    <message>
        <source>Proof: the remainder modulo %1 decides, since any move can be answered so that the two together take %1.</source>
        <translation>Beweis: Der Rest modulo %1 entscheidet, denn jeder Zug lässt sich so beantworten, dass beide zusammen %1 nehmen.</translation>
    </message>
    <message>
        <source>Proof: a pile depends only on the %1 before it, and a run of %1 has appeared a second time.</source>
        <translation>Beweis: Ein Haufen hängt nur von den %1 davor ab, und ein Block der Länge %1 ist zum zweiten Mal aufgetreten.</translation>
    </message>
    <message>
        <source>Proof: the first %1 values repeat like this, which by Guy and Smith’s theorem is enough.</source>
        <translation>Beweis: Die ersten %1 Werte wiederholen sich so, was nach dem Satz von Guy und Smith genügt.</translation>
    </message>
    <message>
        <source>The outcomes have period %1 from size %2 on.</source>
        <translation>Die Ausgänge haben ab Größe %2 die Periode %1.</translation>
    </message>
    <message>
        <source>The Grundy values have period %1 from size %2 on.</source>
        <translation>Die Grundy-Werte haben ab Größe %2 die Periode %1.</translation>
    </message>
    <message>
        <source>The period is undecided.</source>
        <translation>Die Periode ist ungeklärt.</translation>
    </message>
    <message>
        <source>The period of the Grundy values is undecided.</source>
        <translation>Die Periode der Grundy-Werte ist ungeklärt.</translation>
    </message>
    <message>
        <source>A period belongs to the rules and needs no size. Leave out “%1”.</source>
        <translation>Eine Periode gehört zu den Regeln und braucht keine Größe. Lassen Sie „%1“ weg.</translation>
    </message>
    <message>
        <source>Prove from which size a game repeats, and how often</source>
        <translation>Beweisen, ab welcher Größe und wie oft sich ein Spiel wiederholt</translation>
    </message>
    <message>
        <source>matchwork-cli period matchsticks|stones [OPTIONS]</source>
        <translation>matchwork-cli period matchsticks|stones [OPTIONEN]</translation>
    </message>
    <message>
        <source>Proves the smallest period and the first size from which it holds:
of the Grundy values when last wins, and of the outcomes for matchsticks
and, through the misère quotient, for stones when last loses.</source>
        <translation>Beweist die kleinste Periode und die erste Größe, ab der sie gilt:
für die Grundy-Werte bei „Letzter gewinnt“ sowie für die Ausgänge bei
Hölzchen und, per Misère-Quotient, bei Steinen mit „Letzter verliert“.</translation>
    </message>
    <message>
        <source>Proof: the misère quotient has %1 classes, and the rows’ classes have period %2 from row %3 on. That was checked for %4 rows, which by Plambeck and Siegel’s theorem is enough.</source>
        <translation>Beweis: Der Misère-Quotient hat %1 Klassen, und die Klassen der Reihen haben ab Reihe %3 die Periode %2. Das wurde für %4 Reihen geprüft, was nach dem Satz von Plambeck und Siegel genügt.</translation>
    </message>
</context>
<context>
    <name>PickCellsRead</name>
    <message>
        <source>Write the recurrence</source>
        <translation>Rekurrenz aufstellen</translation>
    </message>
    <message>
        <source>A cell reads the cells that its moves lead to.</source>
        <translation>Eine Zelle liest die Zellen, zu denen ihre Züge führen.</translation>
    </message>
    <message>
        <source>GS[i] says whether the player to move wins with i sticks. **Which cells does GS[%1] read?**</source>
        <translation>GS[i] sagt, ob bei i Hölzchen gewinnt, wer am Zug ist. **Welche Zellen liest GS[%1]?**</translation>
    </message>
    <message>
        <source>Click each such cell, or type its number.</source>
        <translation>Klicken Sie jede solche Zelle an, oder tippen Sie ihre Nummer.</translation>
    </message>
    <message>
        <source>Those are the moves. The piles that they leave are **%1**.</source>
        <translation>Das sind die Züge. Sie hinterlassen die Haufen **%1**.</translation>
    </message>
    <message>
        <source>The moves leave the piles **%1**.</source>
        <translation>Die Züge hinterlassen die Haufen **%1**.</translation>
    </message>
    <message>
        <source>In general, %1.</source>
        <translation>Allgemein: %1.</translation>
    </message>
</context>
<context>
    <name>PickNimRow</name>
    <message>
        <source>Choose the row</source>
        <translation>Die Reihe wählen</translation>
    </message>
    <message>
        <source>Move in a row that has a 1 in the highest odd column.</source>
        <translation>Ziehen Sie in einer Reihe mit einer 1 in der höchsten ungeraden Spalte.</translation>
    </message>
    <message>
        <source>The rows have %1 sticks. **In which row is there a winning move?**</source>
        <translation>Die Reihen haben %1 Hölzchen. **In welcher Reihe gibt es einen Gewinnzug?**</translation>
    </message>
    <message>
        <source>Click a row, or type its number.</source>
        <translation>Klicken Sie eine Reihe an, oder tippen Sie ihre Nummer.</translation>
    </message>
    <message>
        <source>The longest row is not always the one.</source>
        <translation>Es ist nicht immer die längste Reihe.</translation>
    </message>
    <message>
        <source>Prove that an odd column wins</source>
        <translation>Beweis: Eine ungerade Spalte gewinnt</translation>
    </message>
    <message>
        <source>The last stick still wins. Find the winning move. Then explain why, whenever a column is odd, some row can be **shortened** so that all columns are even.</source>
        <translation>Das letzte Hölzchen gewinnt weiterhin. Finden Sie den Gewinnzug. Erklären Sie dann, warum sich bei einer ungeraden Spalte stets eine Reihe so **kürzen** lässt, dass alle Spalten gerade sind.</translation>
    </message>
    <message>
        <source>The highest odd column has an odd number of 1s, so some row has a 1 there. Flip that row’s digits in all odd columns, which makes them even. The highest of these goes from 1 to 0, and is worth more than all lower ones together. So the row gets shorter.</source>
        <translation>Die höchste ungerade Spalte hat ungerade viele Einsen, also hat dort eine Reihe eine 1. Man kippt deren Ziffern in allen ungeraden Spalten, die so gerade werden. Die höchste geht von 1 auf 0 und ist mehr wert als alle niedrigeren zusammen. Also wird die Reihe kürzer.</translation>
    </message>
    <message>
        <source>The highest odd column is worth %1, and only **row %2** has a 1 there.</source>
        <translation>Die höchste ungerade Spalte ist %1 wert, und nur **Reihe %2** hat dort eine 1.</translation>
    </message>
</context>
<context>
    <name>PileQuestions</name>
    <message>
        <source>The pile of %1 is a **Y**.</source>
        <translation>Der Haufen %1 ist ein **J**.</translation>
    </message>
    <message>
        <source>Now prove it: which move wins?</source>
        <translation>Beweisen Sie es: Welcher Zug gewinnt?</translation>
    </message>
    <message>
        <source>Does the player to move win from %1?</source>
        <translation>Gewinnt, wer bei %1 am Zug ist?</translation>
    </message>
    <message>
        <source>Take how many to win?</source>
        <translation>Wie viele nehmen zum Sieg?</translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>Kein Zug gewinnt</translation>
    </message>
    <message>
        <source>**No**: every move from %1 leaves a Y.</source>
        <translation>**Nein**: Jeder Zug von %1 führt zu einem J.</translation>
    </message>
    <message>
        <source>**Yes**: take %1.</source>
        <translation>**Ja**: Nehmen Sie %1.</translation>
    </message>
    <message>
        <source>Taking **%1** leaves **%2**, an N for your opponent.</source>
        <translation>Wer **%1** nimmt, lässt **%2** übrig, ein N für den Gegner.</translation>
    </message>
    <message>
        <source>One such move is enough, so %1 is a **Y**.</source>
        <translation>Ein solcher Zug genügt, also ist %1 ein **J**.</translation>
    </message>
    <message>
        <source>Every move from %1 leaves a Y, so %1 is an **N**.</source>
        <translation>Jeder Zug von %1 führt zu einem J, also ist %1 ein **N**.</translation>
    </message>
    <message>
        <source>Y is good for whoever moves next, and that would be your opponent.</source>
        <translation>J nützt dem, der dann zieht, und das wäre Ihr Gegner.</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, **a Y for your opponent**.</source>
        <translation>Wer %1 nimmt, lässt %2 übrig, **ein J für den Gegner**.</translation>
    </message>
    <message>
        <source>No move from %1 reaches an N, so %1 is an **N** itself.</source>
        <translation>Kein Zug von %1 erreicht ein N, also ist %1 selbst ein **N**.</translation>
    </message>
    <message>
        <source>Not every move from a Y wins. **Take %1**, to leave the N at %2.</source>
        <translation>Nicht jeder Zug von einem J gewinnt. **Nehmen Sie %1**, dann bleibt das N bei %2.</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Write Y if the player to move can force a win, and N if not.</source>
        <translation>Schreiben Sie J, wenn der Spieler am Zug den Sieg erzwingen kann, sonst N.</translation>
    </message>
    <message>
        <source>Winning at matchsticks</source>
        <translation>Gewinnen mit Streichhölzern</translation>
    </message>
    <message>
        <source>Practice: matchsticks</source>
        <translation>Übung: Streichhölzer</translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>Kein Zug gewinnt</translation>
    </message>
    <message>
        <source>Click or type how many you take. Press N if no move wins.</source>
        <translation>Klicken oder tippen Sie, wie viele Sie nehmen. Drücken Sie N, wenn kein Zug gewinnt.</translation>
    </message>
    <message>
        <source>That leaves %1, a **Y** for your opponent.</source>
        <translation>Übrig: %1, ein **J** für Ihren Gegner.</translation>
    </message>
    <message>
        <source>That leaves %1, an **N**: your opponent has no winning move.</source>
        <translation>Übrig: %1, ein **N**: Ihr Gegner hat keinen Gewinnzug.</translation>
    </message>
    <message>
        <source>Pile **%1 is an N**: every move leaves a Y.</source>
        <translation>Haufen **%1 ist ein N**: Jeder Zug hinterlässt ein J.</translation>
    </message>
    <message>
        <source>Pile **%1 is a Y**: taking %2 leaves %3, which is an N.</source>
        <translation>Haufen **%1 ist ein J**: Wer %2 nimmt, lässt %3 übrig, ein N.</translation>
    </message>
    <message>
        <source>Up to pile %1, the table has an N at %2.</source>
        <translation>Bis Haufen %1 hat die Tabelle ein N bei %2.</translation>
    </message>
</context>
<context>
    <name>PilesActivity</name>
    <message>
        <source>Matchsticks on several piles. Each acts like a Nim row of its value.</source>
        <translation>Hölzchen auf mehreren Haufen. Jeder wirkt wie eine Nim-Reihe seines Werts.</translation>
    </message>
    <message>
        <source>Each row is a pile. Take %1 from one of them. The last move wins.</source>
        <translation>Jede Reihe ist ein Haufen. Nehmen Sie %1 von einem. Der letzte Zug gewinnt.</translation>
    </message>
    <message>
        <source>Each row is a pile. Take %1 from one of them. The last move loses.</source>
        <translation>Jede Reihe ist ein Haufen. Nehmen Sie %1 von einem. Der letzte Zug verliert.</translation>
    </message>
    <message>
        <source>Endgame, where the XOR misleads: leave **an odd number of values 1**, and none larger.</source>
        <translation>Endspiel, das XOR trügt: Lassen Sie **ungerade viele Werte 1** und keinen größeren.</translation>
    </message>
    <message>
        <source>An odd number of values 1, and none larger: **the player to move loses**.</source>
        <translation>Ungerade viele Werte 1 und kein größerer: **Wer am Zug ist, verliert**.</translation>
    </message>
    <message>
        <source>The piles’ values XOR to 0, and any move changes one: **the player to move loses**.</source>
        <translation>Das XOR der Werte ist 0, und jeder Zug ändert einen: **Wer am Zug ist, verliert**.</translation>
    </message>
    <message>
        <source>The piles’ values XOR to %1. The player to move wins by **bringing that to 0**.</source>
        <translation>Das XOR der Werte ist %1. Wer am Zug ist, gewinnt, indem er es **auf 0 bringt**.</translation>
    </message>
    <message>
        <source>That changes the pile’s value **from %1 to %2**, so all columns become even.</source>
        <translation>Das ändert den Wert des Haufens **von %1 auf %2**, und alle Spalten werden gerade.</translation>
    </message>
    <message>
        <source>Several piles</source>
        <translation>Mehrere Haufen</translation>
    </message>
</context>
<context>
    <name>PlayEndgame</name>
    <message>
        <source>Change the ending</source>
        <translation>Die Endregel ändern</translation>
    </message>
    <message>
        <source>When the last stick loses, leave an odd number of single sticks.</source>
        <translation>Verliert das letzte Hölzchen, lassen Sie ungerade viele einzelne übrig.</translation>
    </message>
    <message>
        <source>Now the last stick loses.</source>
        <translation>Jetzt verliert das letzte.</translation>
    </message>
    <message>
        <source>That evens the columns, and here it leaves you the last stick.</source>
        <translation>Das gleicht die Spalten aus und lässt Ihnen hier das letzte Hölzchen.</translation>
    </message>
    <message>
        <source>Only one row is long, so the endgame has begun.</source>
        <translation>Nur eine Reihe ist lang, also hat das Endspiel begonnen.</translation>
    </message>
    <message>
        <source>Taking **%1** leaves an odd number of single sticks, and your opponent gets the last.</source>
        <translation>Nehmen Sie **%1**, bleiben ungerade viele einzelne: Der Gegner erhält das letzte.</translation>
    </message>
    <message>
        <source>Now the last stick **loses**. Find the winning moves. When does the strategy change, and how?</source>
        <translation>Jetzt **verliert** das letzte Hölzchen. Finden Sie die Gewinnzüge. Wann ändert sich die Strategie, und wie?</translation>
    </message>
    <message>
        <source>Even the columns as before, until only one row has more than one stick. Then cut that row to 0 or 1, so that an odd number of single sticks is left.</source>
        <translation>Man gleicht die Spalten aus wie zuvor, bis nur noch eine Reihe mehr als ein Hölzchen hat. Diese kürzt man so auf 0 oder 1, dass ungerade viele einzelne bleiben.</translation>
    </message>
</context>
<context>
    <name>PlayPiles</name>
    <message>
        <source>Play several piles</source>
        <translation>Mehrere Haufen spielen</translation>
    </message>
    <message>
        <source>Each pile acts like a Nim row of its Grundy value.</source>
        <translation>Jeder Haufen wirkt wie eine Nim-Reihe mit seinem Grundy-Wert.</translation>
    </message>
    <message>
        <source>Take 1, 2 or 3 sticks from one pile. Whoever takes the last stick wins.</source>
        <translation>Nehmen Sie 1, 2 oder 3 Hölzchen von einem Haufen. Wer das letzte nimmt, gewinnt.</translation>
    </message>
    <message>
        <source>The piles have %1 sticks. **How many do you take from pile %2 to win?**</source>
        <translation>Die Haufen haben %1 Hölzchen. **Wie viele nehmen Sie von Haufen %2, um zu gewinnen?**</translation>
    </message>
    <message>
        <source>A pile’s value is its size mod 4. The values %1 have the XOR %2.</source>
        <translation>Der Wert eines Haufens ist seine Größe mod 4. Die Werte %1 haben das XOR %2.</translation>
    </message>
    <message>
        <source>So **no move wins**.</source>
        <translation>Also **gewinnt kein Zug**.</translation>
    </message>
    <message>
        <source>Taking **%1** leaves the value %2, which makes the XOR 0.</source>
        <translation>**%1** zu nehmen hinterlässt den Wert %2, und das XOR wird 0.</translation>
    </message>
    <message>
        <source>**%1** Write each pile’s Grundy value in binary. If you can force a win, say how many you take from pile 1.</source>
        <translation>**%1** Schreiben Sie den Grundy-Wert jedes Haufens binär. Können Sie den Sieg erzwingen? Wie viele nehmen Sie dann von Haufen 1?</translation>
    </message>
</context>
<context>
    <name>PlayText</name>
    <message>
        <source>Postponed, with no new date yet.</source>
        <translation>Verlegt, noch ohne neuen Termin.</translation>
    </message>
    <message>
        <source>Postponed to %1.</source>
        <translation>Verlegt auf %1.</translation>
    </message>
    <message>
        <source>%1 has another match then.</source>
        <translation>%1 hat dann ein anderes Spiel.</translation>
    </message>
    <message>
        <source>%1 plays twice in this round.</source>
        <translation>%1 spielt in dieser Runde zweimal.</translation>
    </message>
    <message>
        <source>The venue should be swapped.</source>
        <translation>Das Heimrecht müsste getauscht sein.</translation>
    </message>
    <message>
        <source>These two meet once too often.</source>
        <translation>Diese beiden treffen sich einmal zu oft.</translation>
    </message>
    <message>
        <source>%1 plays against itself.</source>
        <translation>%1 spielt gegen sich selbst.</translation>
    </message>
    <message>
        <source>There is no room for it in this time slot.</source>
        <translation>In diesem Zeitfenster ist dafür kein Platz frei.</translation>
    </message>
    <message>
        <source>Play it wherever there is room.</source>
        <translation>Dort spielen, wo Platz ist.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Perfect computer</source>
        <translation>Perfekter PC</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Leichter PC</translation>
    </message>
    <message>
        <source>Mirror player</source>
        <translation>Spiegelspieler</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>Andere Person</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>The mirror player</source>
        <translation>Der Spiegelspieler</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Beginnt</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
</context>
<context>
    <name>PointFields</name>
    <message>
        <source>A letter for each cell, from 0: Y, N, ? for open, or _ for empty.</source>
        <translation>Ein Zeichen für jede Zelle, ab 0: Y für ja, N für nein, ? für offen oder _ für leer.</translation>
    </message>
    <message>
        <source>A line for each round, with its matches.</source>
        <translation>Eine Zeile für jede Runde, mit ihren Spielen.</translation>
    </message>
    <message>
        <source>Each line is shown as you type it.</source>
        <translation>Jede Zeile erscheint so, wie Sie sie eingeben.</translation>
    </message>
    <message>
        <source>A line for each row: o is there, ^ is being taken, ! is marked, and a period is gone.</source>
        <translation>Eine Zeile für jede Reihe: o liegt da, ^ wird genommen, ! ist markiert, ein Punkt ist leer.</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>Was sie zeigt</translation>
    </message>
    <message>
        <source>A mirror axis</source>
        <translation>Eine Spiegelachse</translation>
    </message>
    <message>
        <source>Arcs for these moves</source>
        <translation>Bögen für diese Züge</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>The last team in the center</source>
        <translation>Das letzte Team in der Mitte</translation>
    </message>
    <message>
        <source>Highlight this team</source>
        <translation>Dieses Team hervorheben</translation>
    </message>
    <message>
        <source>Under the figure</source>
        <translation>Unter der Abbildung</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Highlight these lines of the code</source>
        <translation>Diese Zeilen des Codes hervorheben</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Hölzchen</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>A winning table</source>
        <translation>Eine Gewinntabelle</translation>
    </message>
    <message>
        <source>A graph of teams</source>
        <translation>Ein Graph von Teams</translation>
    </message>
    <message>
        <source>Lines of text</source>
        <translation>Textzeilen</translation>
    </message>
    <message>
        <source>For a student alone</source>
        <translation>Für das Selbststudium</translation>
    </message>
    <message>
        <source>What you would say aloud</source>
        <translation>Was Sie laut sagen würden</translation>
    </message>
</context>
<context>
    <name>PolygonCode</name>
    <message>
        <source>m ← n−1; team n is the center</source>
        <translation>m ← n−1; Team n in die Mitte</translation>
    </message>
    <message>
        <source>give a–b the color i</source>
        <translation>färbe a–b mit Farbe i</translation>
    </message>
    <message>
        <source>give i–n the color i</source>
        <translation>färbe i–n mit Farbe i</translation>
    </message>
    <message>
        <source>team i rests</source>
        <translation>Team i hat spielfrei</translation>
    </message>
</context>
<context>
    <name>PracticeActivity</name>
    <message>
        <source>A few questions, with a reason for every answer.</source>
        <translation>Ein paar Fragen, mit Begründung zu jeder Antwort.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>The same number gives everyone the same questions.</source>
        <translation>Dieselbe Nummer gibt allen dieselben Fragen.</translation>
    </message>
    <message>
        <source>Your first answer counts. What you miss is asked again.</source>
        <translation>Die erste Antwort zählt. Was Sie verfehlen, wird noch einmal gefragt.</translation>
    </message>
    <message>
        <source>Click a card to see its question again. Report saves your answers as a PDF.</source>
        <translation>Ein Klick auf eine Karte zeigt ihre Frage. „Bericht“ speichert Ihre Antworten als PDF.</translation>
    </message>
    <message>
        <source>Continue leads to a question that is still open.</source>
        <translation>„Weiter“ führt zu einer noch offenen Frage.</translation>
    </message>
    <message>
        <source>A new set asks about the same ideas with other numbers.</source>
        <translation>Ein neuer Satz fragt dieselben Ideen mit anderen Zahlen ab.</translation>
    </message>
    <message>
        <source>**Your answer is not complete yet.**</source>
        <translation>**Ihre Antwort ist noch nicht vollständig.**</translation>
    </message>
    <message>
        <source>You have seen this answer before, so it does not count.</source>
        <translation>Sie haben diese Antwort schon gesehen, daher zählt sie nicht.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Neuer Satz</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>PracticeSet</name>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Nicht beantwortet</translation>
    </message>
    <message>
        <source>Answer shown</source>
        <translation>Antwort gezeigt</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Round by round: H at home, A away, - a rest, * a break.</source>
        <translation>Runde für Runde: H Heim, A auswärts, - spielfrei, * Break.</translation>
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
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1. The home team is named first.</source>
        <translation>%1. Das Heimteam steht zuerst.</translation>
    </message>
    <message>
        <source>(postponed)</source>
        <translation>(verlegt)</translation>
    </message>
    <message>
        <source>%1. White is named first.</source>
        <translation>%1. Weiß steht an erster Stelle.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>Round 3, its date</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>two sentences</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Printing needs the program lp, from the CUPS client package. You can also export a PDF and print that.</source>
        <translation>Zum Drucken wird das Programm lp aus dem Client-Paket von CUPS gebraucht. Sie können auch ein PDF exportieren und dieses drucken.</translation>
    </message>
    <message>
        <source>The print queue does not answer. Look there before you print again.</source>
        <translation>Die Druckwarteschlange antwortet nicht. Sehen Sie dort nach, bevor Sie erneut drucken.</translation>
    </message>
    <message>
        <source>The print queue refused the job: %1</source>
        <translation>Die Druckwarteschlange hat den Auftrag abgelehnt: %1</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>Der Drucker konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message numerus="yes">
        <source>The chosen pages are not among the %Ln page(s) of this schedule.</source>
        <translation>
            <numerusform>Die gewählten Seiten gibt es nicht: Der Spielplan hat %Ln Seite.</numerusform>
            <numerusform>Die gewählten Seiten gibt es nicht: Der Spielplan hat %Ln Seiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Printing was canceled.</source>
        <translation>Der Druck wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Printing failed</source>
        <translation>Drucken fehlgeschlagen</translation>
    </message>
    <message>
        <source>The job is in the queue of “%1”.</source>
        <translation>Der Auftrag ist in der Warteschlange von „%1“.</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Working: %1%</source>
        <translation>In Arbeit: %1 %</translation>
    </message>
    <message>
        <source>Work up to N times as long, 1 to %L1 (default: 1)</source>
        <translation>Bis zu N-mal so lange rechnen, 1 bis %L1 (Standard: 1)</translation>
    </message>
</context>
<context>
    <name>ProofActivity</name>
    <message>
        <source>Six arguments that an exam asks for, for any case that you pick.</source>
        <translation>Sechs Argumente für die Prüfung, für jeden Fall, den Sie wählen.</translation>
    </message>
    <message>
        <source>Every team meets every other once, and no team plays twice in a round.</source>
        <translation>Jedes Team trifft einmal auf jedes andere, keines spielt zweimal in einer Runde.</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Beweis</translation>
    </message>
    <message>
        <source>The pattern of the table</source>
        <translation>Das Muster der Tabelle</translation>
    </message>
    <message>
        <source>Nobody plays twice</source>
        <translation>Niemand spielt zweimal</translation>
    </message>
    <message>
        <source>Every pair meets once</source>
        <translation>Jedes Paar spielt einmal</translation>
    </message>
    <message>
        <source>The polygon must be odd</source>
        <translation>Das ungerade Polygon</translation>
    </message>
    <message>
        <source>At least n − 2 breaks</source>
        <translation>Mindestens n − 2 Breaks</translation>
    </message>
    <message>
        <source>The method is efficient</source>
        <translation>Die Methode ist effizient</translation>
    </message>
    <message>
        <source>This proof is for the moves 1 to K, with K up to %1. For others, the winning table proves its period.</source>
        <translation>Dieser Beweis gilt für die Züge 1 bis K, mit K bis %1. Für andere beweist die Gewinntabelle ihre Periode.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Proofs in pictures</source>
        <translation>Beweise in Bildern</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>**Right.**</source>
        <translation>**Richtig.**</translation>
    </message>
    <message>
        <source>**Not quite.**</source>
        <translation>**Nicht ganz.**</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Mitdenken</translation>
    </message>
    <message>
        <source>Answer first, then see whether you were right and why</source>
        <translation>Erst antworten, dann sehen, ob es stimmt und warum</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Second try</source>
        <translation>Zweiter Versuch</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>Eine richtige Antwort</translation>
    </message>
    <message>
        <source>Your answer, not counted</source>
        <translation>Ihre Antwort, nicht gezählt</translation>
    </message>
</context>
<context>
    <name>QuizFields</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Auswahlfrage</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Zahl eingeben</translation>
    </message>
    <message>
        <source>Click a cell</source>
        <translation>Zelle anklicken</translation>
    </message>
    <message>
        <source>Click a team</source>
        <translation>Team anklicken</translation>
    </message>
    <message>
        <source>Click a stone</source>
        <translation>Stein anklicken</translation>
    </message>
    <message>
        <source>Make a move</source>
        <translation>Einen Zug machen</translation>
    </message>
    <message>
        <source>Write the recurrence</source>
        <translation>Rekurrenz aufstellen</translation>
    </message>
    <message>
        <source>Think, then see the answer</source>
        <translation>Nachdenken, dann die Antwort sehen</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Eine ganze Zahl</translation>
    </message>
    <message>
        <source>The row and how many, like 2 3</source>
        <translation>Die Reihe und wie viele, etwa 2 3</translation>
    </message>
    <message>
        <source>The first stone and how many, like 4 2</source>
        <translation>Der erste Stein und wie viele, etwa 4 2</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Steps between it and its answer</source>
        <translation>Schritte zwischen ihr und ihrer Antwort</translation>
    </message>
    <message>
        <source>After a wrong answer, show the activity at step</source>
        <translation>Nach einer falschen Antwort die Aktivität zeigen bei Schritt</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Demselben</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Antwort hinzufügen</translation>
    </message>
    <message>
        <source>Why any other answer is wrong</source>
        <translation>Warum jede andere Antwort falsch ist</translation>
    </message>
    <message>
        <source>Hint after a wrong answer</source>
        <translation>Tipp nach einer falschen Antwort</translation>
    </message>
    <message>
        <source>Around the question</source>
        <translation>Rund um die Frage</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>%1 years</source>
        <translation>%1 Jahre</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 Stunden</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 Minuten</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>“wins”, after %1</source>
        <translation>„gewinnt“, nach %1</translation>
    </message>
    <message>
        <source>“loses”, after %1</source>
        <translation>„verliert“, nach %1</translation>
    </message>
    <message>
        <source>%1% after %2</source>
        <translation>%1 % nach %2</translation>
    </message>
    <message>
        <source>The loop</source>
        <translation>Die Schleife</translation>
    </message>
    <message>
        <source>The remainder</source>
        <translation>Der Rest</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Neues Rennen</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>Rennen starten</translation>
    </message>
    <message>
        <source>This race cannot be run. At a billion steps a second it would last **%1 years** or more.</source>
        <translation>Dieses Rennen fällt aus. Bei einer Milliarde Schritten pro Sekunde dauerte es **%1 Jahre** oder mehr.</translation>
    </message>
    <message>
        <source>The remainder is already on the screen.</source>
        <translation>Der Rest steht schon auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>Now run both on this computer: the real loop, pass by pass, against the remainder.</source>
        <translation>Nun laufen beide auf diesem Computer: die echte Schleife, Durchlauf für Durchlauf, gegen den Rest.</translation>
    </message>
    <message>
        <source>Both give the same answer. The loop counted **%1 steps**.</source>
        <translation>Beide antworten gleich. Die Schleife zählte **%1 Schritte**.</translation>
    </message>
    <message>
        <source>For so small an x, both are too quick to compare. Try ten digits.</source>
        <translation>Bei so kleinem x sind beide zu schnell zum Vergleichen. Probieren Sie zehn Ziffern.</translation>
    </message>
    <message>
        <source>It took %1 times as long, and each further digit multiplies that by about ten.</source>
        <translation>Sie brauchte %1-mal so lange, und jede weitere Ziffer verzehnfacht das etwa.</translation>
    </message>
    <message>
        <source>The remainder has answered. The loop is still counting…</source>
        <translation>Der Rest hat geantwortet. Die Schleife zählt noch…</translation>
    </message>
    <message>
        <source>Stopped, with no answer from the loop.</source>
        <translation>Gestoppt, ohne Antwort der Schleife.</translation>
    </message>
    <message>
        <source>At this pace it needs **%1** in all.</source>
        <translation>Bei diesem Tempo braucht sie insgesamt **%1**.</translation>
    </message>
    <message>
        <source>How long will each of them take?</source>
        <translation>Wie lange werden die beiden brauchen?</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>**GS[i]** says whether the player to move wins with **i** sticks left.</source>
        <translation>**GS[i]** sagt, ob bei **i** Hölzchen gewinnt, wer am Zug ist.</translation>
    </message>
    <message>
        <source>GS[%1] is a base case</source>
        <translation>GS[%1] ist ein Basisfall</translation>
    </message>
    <message>
        <source>i = %1: all are Yes</source>
        <translation>i = %1: alle sind Ja</translation>
    </message>
    <message>
        <source>i = %1: not all are Yes</source>
        <translation>i = %1: nicht alle sind Ja</translation>
    </message>
    <message>
        <source>Another table begins with %1, and was left out.</source>
        <translation>Mit %1 beginnt eine weitere Tabelle; sie wurde ausgelassen.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) looked like a title, a remark or a total, and not like a name. Left out: %1.</source>
        <translation>
            <numerusform>%n Zeile sah nach Titel, Anmerkung oder Summe aus, nicht nach einem Namen. Ausgelassen: %1.</numerusform>
            <numerusform>%n Zeilen sahen nach Titel, Anmerkung oder Summe aus, nicht nach Namen. Ausgelassen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was taken as the header, not as a name.</source>
        <translation>%1 wurde als Kopfzeile gelesen, nicht als Name.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the names. The columns are %1.</source>
        <translation>Es ist nicht klar, welche Spalte die Namen enthält. Die Spalten sind %1.</translation>
    </message>
    <message>
        <source>This may be a heading or a remark, but was kept among the names: %1.</source>
        <translation>Vielleicht eine Überschrift oder Anmerkung, aber als Name behalten: %1.</translation>
    </message>
    <message>
        <source>Text in quotation marks that spans lines was joined into one name: %1.</source>
        <translation>Mehrzeiliger Text in Anführungszeichen wurde zu einem Namen verbunden: %1.</translation>
    </message>
    <message>
        <source>Letters seem to have been damaged when the list was saved: %1.</source>
        <translation>Beim Speichern der Liste wurden wohl Buchstaben beschädigt: %1.</translation>
    </message>
    <message>
        <source>Each line was read as one name, and not split at its punctuation: %1.</source>
        <translation>Jede Zeile wurde als ein Name gelesen und nicht an Satzzeichen getrennt: %1.</translation>
    </message>
    <message>
        <source>Quotation marks around whole names were removed.</source>
        <translation>Anführungszeichen um ganze Namen wurden entfernt.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header. If a name contains “%2”, put it in double quotation marks; otherwise give each column a heading.</source>
        <translation>Zeile %1 hat mehr Zellen als die Kopfzeile. Enthält ein Name „%2“, setzen Sie ihn in doppelte Anführungszeichen; sonst beschriften Sie jede Spalte.</translation>
    </message>
    <message>
        <source>The names were taken from column %1.</source>
        <translation>Die Namen stammen aus Spalte %1.</translation>
    </message>
    <message>
        <source>Each name was joined from columns %1.</source>
        <translation>Jeder Name wurde aus den Spalten %1 zusammengesetzt.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) had no name in that column. Left out: %1.</source>
        <translation>
            <numerusform>%n Zeile hatte in dieser Spalte keinen Namen. Ausgelassen: %1.</numerusform>
            <numerusform>%n Zeilen hatten in dieser Spalte keinen Namen. Ausgelassen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 was split into %n name(s).</source>
        <translation>
            <numerusform>Zeile %1 wurde in %n Namen zerlegt.</numerusform>
            <numerusform>Zeile %1 wurde in %n Namen zerlegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Numbers or bullets at the start were kept as part of the names, because they do not run through the whole list.</source>
        <translation>Nummern oder Aufzählungszeichen am Anfang blieben Teil der Namen, da sie nicht die ganze Liste durchziehen.</translation>
    </message>
    <message>
        <source>The bullets before the names were removed.</source>
        <translation>Die Aufzählungszeichen vor den Namen wurden entfernt.</translation>
    </message>
    <message>
        <source>The numbering before the names was removed.</source>
        <translation>Die Nummern vor den Namen wurden entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) held no item of the list. Left out: %1.</source>
        <translation>
            <numerusform>%n Zeile enthielt keinen Listeneintrag. Ausgelassen: %1.</numerusform>
            <numerusform>%n Zeilen enthielten keinen Listeneintrag. Ausgelassen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be left out, because it is not in the list.</source>
        <translation>„%1“ steht nicht in der Liste und lässt sich daher nicht auslassen.</translation>
    </message>
    <message>
        <source>Columns %1 and %2 were taken as the score.</source>
        <translation>Die Spalten %1 und %2 wurden als Ergebnis gelesen.</translation>
    </message>
    <message>
        <source>The header does not say who is at home, so the teams in column %1 were taken to be.</source>
        <translation>Die Kopfzeile nennt kein Heimteam, daher gelten die Teams in Spalte %1 als Heimteams.</translation>
    </message>
    <message>
        <source>From %1 on, this looks like a list of names, not a schedule. A schedule has a match in each row, under a header such as “round,home,away”.</source>
        <translation>Ab %1 sieht das nach einer Namensliste aus, nicht nach einem Spielplan. Ein Spielplan hat ein Spiel je Zeile, unter einer Kopfzeile wie „Runde,Heim,Gast“.</translation>
    </message>
    <message>
        <source>%1 was taken as the header, not as a match.</source>
        <translation>%1 wurde als Kopfzeile gelesen, nicht als Spiel.</translation>
    </message>
    <message>
        <source>The courts were numbered in this order: %1.</source>
        <translation>Die Plätze wurden in dieser Reihenfolge nummeriert: %1.</translation>
    </message>
    <message>
        <source>Matches without a date got the one above them, such as %1.</source>
        <translation>Spiele ohne Datum haben das Datum darüber bekommen, etwa %1.</translation>
    </message>
    <message>
        <source>The year was taken from the date before it for %1.</source>
        <translation>Für %1 wurde das Jahr vom Datum davor übernommen.</translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) left out, because the order of day, month and year is not clear: %1. Write dates like 2027-01-31.</source>
        <translation>
            <numerusform>%n Datum ausgelassen, da die Folge von Tag, Monat und Jahr unklar ist: %1. Schreiben Sie etwa 2027-01-31.</numerusform>
            <numerusform>%n Datumsangaben ausgelassen, da die Folge von Tag, Monat und Jahr unklar ist: %1. Schreiben Sie etwa 2027-01-31.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) could not be read: %1. Write dates like 2027-01-31.</source>
        <translation>
            <numerusform>%n Datum war nicht lesbar: %1. Schreiben Sie etwa 2027-01-31.</numerusform>
            <numerusform>%n Datumsangaben waren nicht lesbar: %1. Schreiben Sie etwa 2027-01-31.</numerusform>
        </translation>
    </message>
    <message>
        <source>Times were taken as they are written, without their time zone.</source>
        <translation>Uhrzeiten wurden wie geschrieben übernommen, ohne ihre Zeitzone.</translation>
    </message>
    <message>
        <source>Read as before dawn: %1. For the afternoon, write times like 13:00.</source>
        <translation>Als Uhrzeit vor Tagesanbruch gelesen: %1. Schreiben Sie für den Nachmittag Zeiten wie 13:00.</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) could not be read: %1. Write times like 19:30.</source>
        <translation>
            <numerusform>%n Uhrzeit war nicht lesbar: %1. Schreiben Sie etwa 19:30.</numerusform>
            <numerusform>%n Uhrzeiten waren nicht lesbar: %1. Schreiben Sie etwa 19:30.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matches have no rounds, so they were taken in order of time, or else as listed, and grouped into %n round(s).</source>
        <translation>
            <numerusform>Die Spiele haben keine Runden. Sie wurden daher zeitlich geordnet, sonst wie aufgeführt, und zu %n Runde zusammengefasst.</numerusform>
            <numerusform>Die Spiele haben keine Runden. Sie wurden daher zeitlich geordnet, sonst wie aufgeführt, und zu %n Runden zusammengefasst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Results that could not be read were left out. %1</source>
        <translation>Unlesbare Ergebnisse wurden ausgelassen. %1</translation>
    </message>
    <message>
        <source>Taken as not yet played: %1.</source>
        <translation>Als noch nicht gespielt gewertet: %1.</translation>
    </message>
    <message>
        <source>A column has too many different values. New ones after %1 were left out.</source>
        <translation>Eine Spalte hat zu viele verschiedene Werte. Neue nach %1 wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Times without a date were left out: %1.</source>
        <translation>Uhrzeiten ohne Datum wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>By line %1 more than %L2 rows hold no match, which is the limit.</source>
        <translation>Bis Zeile %1 ist die Grenze von %L2 Zeilen ohne Spiel überschritten.</translation>
    </message>
    <message>
        <source>No match has the chosen value.</source>
        <translation>Kein Spiel hat den gewählten Wert.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) looked like a remark or a total, and not like a match. Left out: %1.</source>
        <translation>
            <numerusform>%n Zeile sah nach Anmerkung oder Summe aus, nicht nach einem Spiel. Ausgelassen: %1.</numerusform>
            <numerusform>%n Zeilen sahen nach Anmerkung oder Summe aus, nicht nach einem Spiel. Ausgelassen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) of a final or play-off left out: %1.</source>
        <translation>
            <numerusform>%n Final- oder Play-off-Spiel ausgelassen: %1.</numerusform>
            <numerusform>%n Final- oder Play-off-Spiele ausgelassen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows without a round, such as %1, were put in the round above them.</source>
        <translation>Zeilen ohne Runde, etwa %1, kamen in die Runde darüber.</translation>
    </message>
    <message>
        <source>Dates were taken from the lines above the matches, such as %1.</source>
        <translation>Die Termine stammen aus den Zeilen über den Spielen, etwa %1.</translation>
    </message>
    <message>
        <source>Numbers beside the teams were read as a result, as in %1.</source>
        <translation>Zahlen neben den Teams wurden als Ergebnis gelesen, etwa in %1.</translation>
    </message>
    <message>
        <source>The file counts rounds from 0, so its round 0 is called round 1 here.</source>
        <translation>Die Datei zählt Runden ab 0, daher heißt ihre Runde 0 hier Runde 1.</translation>
    </message>
    <message>
        <source>%1 has more cells than the table has columns. If a name contains the separator, put it in quotation marks; otherwise head every column.</source>
        <translation>%1 hat mehr Zellen, als die Tabelle Spalten hat. Enthält ein Name das Trennzeichen, setzen Sie ihn in Anführungszeichen; sonst beschriften Sie jede Spalte.</translation>
    </message>
    <message>
        <source>Line %1 is in round %2, but the limit is %L3. Number the rounds from 1.</source>
        <translation>Zeile %1 liegt in Runde %2, die Grenze ist aber %L3. Nummerieren Sie die Runden ab 1.</translation>
    </message>
    <message>
        <source>By line %1 there are more than %L2 matches, which is the limit. Check that the file holds only one schedule.</source>
        <translation>Bis Zeile %1 ist die Grenze von %L2 Spielen überschritten. Prüfen Sie, ob die Datei nur einen Spielplan enthält.</translation>
    </message>
    <message>
        <source>%1 has no round number. Write one, such as 3 or “Round 3”, or remove the row.</source>
        <translation>%1 hat keine Rundennummer. Tragen Sie eine ein, etwa 3 oder „Runde 3“, oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>%1 does not have two teams. Add what is missing, write “BYE” as the opponent of a team that rests, or remove the row.</source>
        <translation>%1 nennt keine zwei Teams. Ergänzen Sie das Fehlende, schreiben Sie „spielfrei“ als Gegner eines Teams ohne Spiel, oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>%1 is not split into cells like the other rows. Use the same separator throughout.</source>
        <translation>%1 ist nicht wie die anderen Zeilen in Zellen geteilt. Verwenden Sie überall dasselbe Trennzeichen.</translation>
    </message>
    <message>
        <source>The matches need more than %L1 rounds, which is the limit.</source>
        <translation>Die Spiele brauchen mehr als %L1 Runden; das ist die Grenze.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 is in round %2, which leaves %n round(s) without a match. Correct it, or number the rounds from 1.</source>
        <translation>
            <numerusform>Zeile %1 liegt in Runde %2, damit bleibt %n Runde ohne Spiel. Korrigieren Sie das, oder nummerieren Sie die Runden ab 1.</numerusform>
            <numerusform>Zeile %1 liegt in Runde %2, damit bleiben %n Runden ohne Spiel. Korrigieren Sie das, oder nummerieren Sie die Runden ab 1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) have no match, starting with round %1.</source>
        <translation>
            <numerusform>%n Runde hat kein Spiel: Runde %1.</numerusform>
            <numerusform>%n Runden haben kein Spiel, zuerst Runde %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams play more than once in a round. If that is meant, the matches can be taken in order of time, without rounds.</source>
        <translation>Teams spielen mehrmals in einer Runde. Wenn das so gemeint ist, lassen sich die Spiele ohne Runden in zeitlicher Folge lesen.</translation>
    </message>
    <message>
        <source>Column %1 was given two roles.</source>
        <translation>Spalte %1 hat zwei Rollen erhalten.</translation>
    </message>
    <message>
        <source>Column %1 has the score of one side only, and was left out.</source>
        <translation>Spalte %1 enthält nur das Ergebnis einer Seite und wurde weggelassen.</translation>
    </message>
    <message>
        <source>Columns %1 could each be “%2”. A schedule has one match in each row.</source>
        <translation>Jede der Spalten %1 könnte „%2“ sein. Ein Spielplan hat ein Spiel je Zeile.</translation>
    </message>
    <message>
        <source>Columns %1 could each be “%2”. The first of them was taken.</source>
        <translation>Jede der Spalten %1 könnte „%2“ sein. Die erste davon wurde genommen.</translation>
    </message>
    <message>
        <source>A schedule has a match in each row, with a column for each of the two teams. The columns are %1.</source>
        <translation>Ein Spielplan hat ein Spiel je Zeile und eine Spalte für jedes der beiden Teams. Die Spalten sind %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) above the table held no match: %1.</source>
        <translation>
            <numerusform>%n Zeile über der Tabelle enthielt kein Spiel: %1.</numerusform>
            <numerusform>%n Zeilen über der Tabelle enthielten kein Spiel: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) left out: %1.</source>
        <translation>
            <numerusform>%n Spalte ausgelassen: %1.</numerusform>
            <numerusform>%n Spalten ausgelassen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no matches. A schedule has a match in each row, under a header such as “round,home,away”.</source>
        <translation>Es gibt keine Spiele. Ein Spielplan hat ein Spiel je Zeile, unter einer Kopfzeile wie „Runde,Heim,Gast“.</translation>
    </message>
    <message>
        <source>The table has no column for the round or the date of a match. The columns are %1.</source>
        <translation>Die Tabelle hat keine Spalte für die Runde oder das Datum eines Spiels. Die Spalten sind %1.</translation>
    </message>
    <message>
        <source>By line %1 the teams are spelled in more than %L2 ways. Write each name the same way throughout.</source>
        <translation>Bis Zeile %1 haben die Teams mehr als %L2 Schreibweisen. Schreiben Sie jeden Namen überall gleich.</translation>
    </message>
    <message>
        <source>With %1 there are more than %2 teams, which is the limit. Check the columns of teams, or split the schedule into groups.</source>
        <translation>Mit %1 ist die Grenze von %2 Teams überschritten. Prüfen Sie die Teamspalten, oder teilen Sie den Spielplan in Gruppen.</translation>
    </message>
    <message>
        <source>Taken as a rest, not as a team: %1. If a team is meant, give it a longer name.</source>
        <translation>Als spielfrei gelesen, nicht als Team: %1. Ist ein Team gemeint, geben Sie ihm einen längeren Namen.</translation>
    </message>
    <message numerus="yes">
        <source>%n spelling(s) differed from an earlier name only in case or spacing, and counted as that team: %1.</source>
        <translation>
            <numerusform>%n Schreibweise wich nur in Großschreibung oder Leerzeichen von einem früheren Namen ab und zählt als dieses Team: %1.</numerusform>
            <numerusform>%n Schreibweisen wichen nur in Großschreibung oder Leerzeichen von einem früheren Namen ab und zählen als dieses Team: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are %2.</source>
        <translation>Es gibt keine Spalte „%1“. Die Spalten sind %2.</translation>
    </message>
    <message>
        <source>Several columns are headed “%1”: %2. Give a number.</source>
        <translation>Mehrere Spalten heißen „%1“: %2. Geben Sie eine Nummer an.</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 („%2“)</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>ein PDF</translation>
    </message>
    <message>
        <source>a rich text (RTF) document</source>
        <translation>ein Rich-Text-Dokument (RTF)</translation>
    </message>
    <message>
        <source>a calendar</source>
        <translation>ein Kalender</translation>
    </message>
    <message>
        <source>an XML document</source>
        <translation>ein XML-Dokument</translation>
    </message>
    <message>
        <source>an OpenDocument spreadsheet</source>
        <translation>eine OpenDocument-Tabelle</translation>
    </message>
    <message>
        <source>an HTML page</source>
        <translation>eine HTML-Seite</translation>
    </message>
    <message>
        <source>a PGN file of chess games</source>
        <translation>eine PGN-Datei mit Schachpartien</translation>
    </message>
    <message>
        <source>a FIDE tournament report (TRF)</source>
        <translation>ein FIDE-Turnierbericht (TRF)</translation>
    </message>
    <message>
        <source>a JSON document</source>
        <translation>ein JSON-Dokument</translation>
    </message>
    <message>
        <source>an archive, a document or a damaged workbook</source>
        <translation>ein Archiv, ein Dokument oder eine beschädigte Arbeitsmappe</translation>
    </message>
    <message>
        <source>This is %1, which cannot be read. Save or export the table as CSV or .xlsx.</source>
        <comment>a calendar</comment>
        <translation>Dies ist %1 und lässt sich nicht lesen. Speichern oder exportieren Sie die Tabelle als CSV oder .xlsx.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB, which is the limit. Check that it is the right one, or save only the columns that are needed.</source>
        <translation>Die Datei ist größer als %1 MB; das ist die Grenze. Prüfen Sie, ob es die richtige ist, oder speichern Sie nur die nötigen Spalten.</translation>
    </message>
    <message>
        <source>This file is not a workbook, so it has no sheets.</source>
        <translation>Diese Datei ist keine Arbeitsmappe und hat daher keine Blätter.</translation>
    </message>
    <message>
        <source>The file has more than %L1 lines, which is the limit.</source>
        <translation>Die Datei überschreitet die Grenze von %L1 Zeilen.</translation>
    </message>
    <message>
        <source>Line %1 has a stray quotation mark. Put the whole cell in quotation marks, and double those within it.</source>
        <translation>Zeile %1 hat ein einzelnes Anführungszeichen. Setzen Sie die ganze Zelle in Anführungszeichen und verdoppeln Sie die darin.</translation>
    </message>
    <message>
        <source>The sheet’s hidden rows were read too.</source>
        <translation>Auch die ausgeblendeten Zeilen des Blatts wurden gelesen.</translation>
    </message>
    <message>
        <source>Some formulas have no saved value, and were read as empty. Open the workbook and save it again.</source>
        <translation>Einige Formeln haben keinen gespeicherten Wert und wurden als leer gelesen. Öffnen Sie die Arbeitsmappe und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than %1 MB, which is the limit. Save the sheet as CSV.</source>
        <translation>Die Arbeitsmappe ist entpackt größer als %1 MB; das ist die Grenze. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it and save it again.</source>
        <translation>Die Arbeitsmappe ist beschädigt. Öffnen und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The first of these sheets was read: %1.</source>
        <translation>Das erste dieser Blätter wurde gelesen: %1.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are %2.</source>
        <translation>Es gibt kein Blatt „%1“. Die Blätter sind %2.</translation>
    </message>
    <message>
        <source>Column %1 may be a part of the names too, or be meant instead.</source>
        <translation>Spalte %1 könnte auch ein Teil der Namen oder stattdessen gemeint sein.</translation>
    </message>
    <message>
        <source>No known header was found, so each column’s role was guessed from its cells, and the first team in each row was taken to be at home.</source>
        <translation>Es wurde keine bekannte Kopfzeile gefunden. Die Rolle jeder Spalte wurde daher aus ihren Zellen erraten, und das erste Team jeder Zeile gilt als Heimteam.</translation>
    </message>
    <message>
        <source>This has another team’s name in it, but was taken as a team of its own: %1.</source>
        <translation>Dies enthält den Namen eines anderen Teams, gilt aber als eigenes Team: %1.</translation>
    </message>
    <message>
        <source>Column %1 has several values, such as “%2” and “%3”. All rows were read.</source>
        <translation>Spalte %1 hat mehrere Werte, etwa „%2“ und „%3“. Alle Zeilen wurden gelesen.</translation>
    </message>
</context>
<context>
    <name>ReadyLessons</name>
    <message>
        <source>There is no lesson “%1”. Give a .matchwork file, or %2.</source>
        <translation>Es gibt keine Lektion „%1“. Geben Sie eine .matchwork-Datei an, oder %2.</translation>
    </message>
    <message>
        <source>It holds a game or a tournament, not a lesson.</source>
        <translation>Die Datei enthält ein Spiel oder ein Turnier, keine Lektion.</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>A schedule needs from %L1 to %L2 teams.</source>
        <translation>Ein Spielplan braucht %L1 bis %L2 Teams.</translation>
    </message>
    <message>
        <source>The fair method takes up to %L1 teams, and there are %L2. Choose the polygon or the Berger method.</source>
        <translation>Die faire Methode erlaubt bis zu %L1 Teams, hier sind es %L2. Wählen Sie die Polygon- oder die Berger-Methode.</translation>
    </message>
    <message>
        <source>That would be %L1 matches, and the limit is %L2. Choose fewer legs.</source>
        <translation>Das wären %L1 Spiele, die Grenze liegt bei %L2. Wählen Sie weniger Durchgänge.</translation>
    </message>
    <message>
        <source>That would be %L1 time slots, and the limit is %L2. Choose more courts.</source>
        <translation>Das wären %L1 Zeitfenster, die Grenze liegt bei %L2. Wählen Sie mehr Plätze.</translation>
    </message>
</context>
<context>
    <name>RecurrenceActivity</name>
    <message>
        <source>Put the rule for a table together, and see where it first goes wrong.</source>
        <translation>Die Regel einer Tabelle zusammensetzen und sehen, wo sie zuerst irrt.</translation>
    </message>
    <message>
        <source>Take %1. How few moves empty the pile? With coins, that is making change.</source>
        <translation>Nehmen Sie %1. Wie wenige Züge leeren den Haufen? Das ist wie Wechselgeld.</translation>
    </message>
    <message>
        <source>Take %1. How many different games are there?</source>
        <translation>Nehmen Sie %1. Wie viele verschiedene Partien gibt es?</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Wer gewinnt?</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>How many games?</source>
        <translation>Wie viele Partien?</translation>
    </message>
    <message>
        <source>A recurrence has room for %1 moves, of up to %2 sticks.</source>
        <translation>Eine Rekurrenz hat Platz für %1 Züge mit bis zu %2 Hölzchen.</translation>
    </message>
    <message>
        <source>What will %1[%2] be?</source>
        <translation>Was wird %1[%2]?</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>**GS[i]** is to say whether the player to move wins with i sticks.</source>
        <translation>**GS[i]** soll sagen, ob bei i Hölzchen gewinnt, wer am Zug ist.</translation>
    </message>
    <message>
        <source>**F[i]** is to be the fewest moves that take exactly i sticks.</source>
        <translation>**F[i]** soll die kleinste Zahl von Zügen sein, die genau i Hölzchen nehmen.</translation>
    </message>
    <message>
        <source>**C[i]** is to be the number of different games with i sticks.</source>
        <translation>**C[i]** soll die Zahl der verschiedenen Partien mit i Hölzchen sein.</translation>
    </message>
    <message>
        <source>Run it, or step through it cell by cell.</source>
        <translation>Führen Sie sie aus, oder gehen Sie Zelle für Zelle vor.</translation>
    </message>
    <message>
        <source>Choose a piece in every group, and all the cells that it reads.</source>
        <translation>Wählen Sie in jeder Gruppe einen Baustein, und alle Zellen, die gelesen werden.</translation>
    </message>
    <message>
        <source>Up and Down go through the pieces, and Enter chooses one.</source>
        <translation>Auf und Ab gehen durch die Bausteine, die Eingabetaste wählt einen.</translation>
    </message>
    <message>
        <source>Write the recurrence</source>
        <translation>Rekurrenz aufstellen</translation>
    </message>
</context>
<context>
    <name>RecurrenceCode</name>
    <message>
        <source>Choose every part first.</source>
        <translation>Erst alle Teile wählen.</translation>
    </message>
    <message>
        <source>for each cell j read</source>
        <translation>for jede gelesene Zelle j</translation>
    </message>
</context>
<context>
    <name>RecurrenceDraft</name>
    <message>
        <source>from small to large</source>
        <translation>von klein nach groß</translation>
    </message>
    <message>
        <source>from large to small</source>
        <translation>von groß nach klein</translation>
    </message>
    <message>
        <source>some</source>
        <translation>eine</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>smallest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>Summe</translation>
    </message>
</context>
<context>
    <name>RecurrenceEditor</name>
    <message>
        <source>%1 if %2 of them are %3</source>
        <comment>Yes or No; some or all; Yes or No</comment>
        <translation>%1 falls %2 davon %3</translation>
    </message>
    <message>
        <source>%1 + the %2 of them</source>
        <comment>0 or 1; smallest, largest or sum</comment>
        <translation>%1 + %2 davon</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>Basisfall</translation>
    </message>
    <message>
        <source>Cells read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
</context>
<context>
    <name>RecurrenceTables</name>
    <message>
        <source>Yours</source>
        <translation>Ihre</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Wahr</translation>
    </message>
</context>
<context>
    <name>RecurrenceWords</name>
    <message>
        <source>%1 reads no cell, and becomes **%2**.</source>
        <translation>%1 liest keine Zelle und wird **%2**.</translation>
    </message>
    <message>
        <source>%1 reads %2, and becomes **%3**.</source>
        <translation>%1 liest %2 und wird **%3**.</translation>
    </message>
    <message>
        <source>The true table agrees. Cells before the start of the table are left out.</source>
        <translation>Die wahre Tabelle stimmt zu. Zellen vor dem Anfang der Tabelle fallen weg.</translation>
    </message>
    <message>
        <source>The true table agrees.</source>
        <translation>Die wahre Tabelle stimmt zu.</translation>
    </message>
    <message>
        <source>%1 reads **%2, which is still empty**.</source>
        <translation>%1 liest **%2, das noch leer ist**.</translation>
    </message>
    <message>
        <source>No move makes a pile larger, so no cell needs one to its right.</source>
        <translation>Kein Zug vergrößert einen Haufen, also braucht keine Zelle eine rechts von ihr.</translation>
    </message>
    <message>
        <source>A cell needs smaller piles, so those have to be filled first.</source>
        <translation>Eine Zelle braucht kleinere Haufen, also müssen diese zuerst gefüllt werden.</translation>
    </message>
    <message>
        <source>Your %1 is **%2**, but the true value is **%3**.</source>
        <translation>Ihr %1 ist **%2**, der wahre Wert ist aber **%3**.</translation>
    </message>
    <message>
        <source>Taking %1 is a move too, but you do not read the cell that it leads to.</source>
        <translation>Auch %1 zu nehmen ist ein Zug, doch Sie lesen die Zelle nicht, zu der er führt.</translation>
    </message>
    <message>
        <source>You read the cell %1 to the left, but no move takes that many.</source>
        <translation>Sie lesen die Zelle %1 weiter links, doch kein Zug nimmt so viele.</translation>
    </message>
    <message>
        <source>No moves add up to this pile, and infinity stands for that.</source>
        <translation>Keine Züge ergeben zusammen diesen Haufen; dafür steht Unendlich.</translation>
    </message>
    <message>
        <source>Taking %1 is **one move**, and is best: the pile that it leaves needs %2 more.</source>
        <translation>%1 zu nehmen ist **ein Zug** und am besten: Der Rest braucht %2 weitere.</translation>
    </message>
    <message>
        <source>Each first move goes on in all the games of the pile that it leaves, and **those add up**.</source>
        <translation>Auf jeden ersten Zug folgen alle Partien des Resthaufens, und **diese addieren sich**.</translation>
    </message>
    <message>
        <source>Every move leaves a Y, and **Y is good for whoever moves next**.</source>
        <translation>Jeder Zug hinterlässt ein J, und **J nützt dem, der dann zieht**.</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, an N. You choose your move, so **one such move is enough**.</source>
        <translation>Wer %1 nimmt, lässt %2 übrig, ein N. Sie wählen, also **genügt ein solcher Zug**.</translation>
    </message>
    <message>
        <source>**Your recurrence is right**: it gives the true table. %1 is **%2**.</source>
        <translation>**Ihre Rekurrenz stimmt**: Sie liefert die wahre Tabelle. %1 ist **%2**.</translation>
    </message>
    <message>
        <source>Always taking the most empties %1 as %2. The table finds **%3**.</source>
        <translation>Stets das meiste zu nehmen teilt %1 in %2. Die Tabelle findet **%3**.</translation>
    </message>
    <message numerus="yes">
        <source>Each cell is filled once, from at most %n other(s).</source>
        <translation>
            <numerusform>Jede Zelle wird einmal gefüllt, aus höchstens %n anderen.</numerusform>
            <numerusform>Jede Zelle wird einmal gefüllt, aus höchstens %n anderen.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty pile needs no move at all.</source>
        <translation>Ein leerer Haufen braucht gar keinen Zug.</translation>
    </message>
    <message>
        <source>With no move left there is exactly one game: the one that is over.</source>
        <translation>Ohne Zug gibt es genau eine Partie: die, die vorbei ist.</translation>
    </message>
    <message>
        <source>With no move left, your opponent has moved last, and has lost.</source>
        <translation>Ist kein Zug mehr möglich, hat Ihr Gegner zuletzt gezogen und verloren.</translation>
    </message>
    <message>
        <source>With no move left, your opponent has moved last, and has won.</source>
        <translation>Ist kein Zug mehr möglich, hat Ihr Gegner zuletzt gezogen und gewonnen.</translation>
    </message>
</context>
<context>
    <name>Recurrences</name>
    <message>
        <source>%1, without the terms below 0</source>
        <translation>%1, ohne Terme unter 0</translation>
    </message>
    <message>
        <source>A move takes %1 sticks.</source>
        <translation>Ein Zug nimmt %1 Hölzchen.</translation>
    </message>
    <message>
        <source>To decide a pile of i sticks, wins(i) calls wins(i − t) for every legal move t.</source>
        <translation>Um einen Haufen aus i Hölzchen zu entscheiden, ruft wins(i) für jeden erlaubten Zug t wins(i − t) auf.</translation>
    </message>
    <message>
        <source>Dynamic programming</source>
        <translation>Dynamische Programmierung</translation>
    </message>
    <message>
        <source>Practice: dynamic programming</source>
        <translation>Übung: Dynamische Programmierung</translation>
    </message>
    <message>
        <source>The table from 0 on: %1.</source>
        <translation>Die Tabelle ab 0: %1.</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>Basisfall</translation>
    </message>
    <message>
        <source>Recurrence</source>
        <translation>Rekurrenz</translation>
    </message>
</context>
<context>
    <name>RecursionActivity</name>
    <message>
        <source>A tree of calls explodes, a memo prunes it, and a table is what remains.</source>
        <translation>Ein Aufrufbaum explodiert, ein Memo stutzt ihn, und übrig bleibt eine Tabelle.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>With a memo</source>
        <translation>Mit Memo</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Als Tabelle</translation>
    </message>
    <message>
        <source>What will wins(%1) return?</source>
        <translation>Was liefert wins(%1)?</translation>
    </message>
    <message>
        <source>Now with a memo</source>
        <translation>Nun mit Memo</translation>
    </message>
    <message>
        <source>Now as a table</source>
        <translation>Nun als Tabelle</translation>
    </message>
    <message>
        <source>Counting the calls…</source>
        <translation>Die Aufrufe werden gezählt…</translation>
    </message>
    <message>
        <source>The calls were not counted. Fewer sticks or moves will be quicker.</source>
        <translation>Die Aufrufe wurden nicht gezählt. Mit weniger Hölzchen oder Zügen geht es schneller.</translation>
    </message>
    <message>
        <source>Recursion, memo, table</source>
        <translation>Rekursion, Memo, Tabelle</translation>
    </message>
</context>
<context>
    <name>RecursionCode</name>
    <message>
        <source>for each move t ≤ i</source>
        <translation>for jeden Zug t ≤ i</translation>
    </message>
</context>
<context>
    <name>RecursionWords</name>
    <message>
        <source>Calls of **wins(%1)** in the whole plain recursion: **%2**.</source>
        <translation>Aufrufe von **wins(%1)** in der ganzen einfachen Rekursion: **%2**.</translation>
    </message>
    <message>
        <source>Every one of them gives the same answer.</source>
        <translation>Jeder davon gibt dieselbe Antwort.</translation>
    </message>
    <message>
        <source>The equal calls slide together, and **one is left for each pile**.</source>
        <translation>Die gleichen Aufrufe gleiten zusammen, und **je Haufen bleibt einer**.</translation>
    </message>
    <message>
        <source>Every arrow is a move, and points to a smaller pile.</source>
        <translation>Jeder Pfeil ist ein Zug und zeigt auf einen kleineren Haufen.</translation>
    </message>
    <message>
        <source>Lay the piles out by size, and they are **the winning table**.</source>
        <translation>Nach Größe aufgereiht sind die Haufen **die Gewinntabelle**.</translation>
    </message>
    <message>
        <source>All arrows point left, so fill it from the left: no call has to wait.</source>
        <translation>Alle Pfeile zeigen nach links: Von links gefüllt muss kein Aufruf warten.</translation>
    </message>
    <message numerus="yes">
        <source>Does the player to move win from **%n** stick(s)? The function wins(i) answers that.</source>
        <translation>
            <numerusform>Gewinnt, wer bei **%n** Hölzchen am Zug ist? Das beantwortet die Funktion wins(i).</numerusform>
            <numerusform>Gewinnt, wer bei **%n** Hölzchen am Zug ist? Das beantwortet die Funktion wins(i).</numerusform>
        </translation>
    </message>
    <message>
        <source>It is recursive: it calls itself for each pile that a move leaves.</source>
        <translation>Sie ist rekursiv: Sie ruft sich für jeden Haufen auf, den ein Zug hinterlässt.</translation>
    </message>
    <message>
        <source>The same calls, but each answer is written into a **memo**.</source>
        <translation>Dieselben Aufrufe, aber jede Antwort kommt in ein **Memo**.</translation>
    </message>
    <message>
        <source>It starts with the base case. Which of the pale calls will still be made?</source>
        <translation>Es beginnt mit dem Basisfall. Welche der blassen Aufrufe finden noch statt?</translation>
    </message>
    <message>
        <source>Here is the plain recursion’s tree, with **one color for each pile**.</source>
        <translation>Das ist der Baum der einfachen Rekursion, mit **einer Farbe je Haufen**.</translation>
    </message>
    <message>
        <source>Calls of one color do the same work. What if they were one call?</source>
        <translation>Aufrufe einer Farbe tun dasselbe. Was, wenn sie ein einziger wären?</translation>
    </message>
    <message>
        <source>**wins(%1)** has to ask about %2, and waits on the call stack.</source>
        <translation>**wins(%1)** fragt nach %2 und wartet auf dem Aufrufstapel.</translation>
    </message>
    <message>
        <source>This pile was answered before, but the function has forgotten it.</source>
        <translation>Dieser Haufen war schon beantwortet, doch die Funktion hat es vergessen.</translation>
    </message>
    <message>
        <source>Pile **%1** allows no move. It is a **base case**, and needs no other pile.</source>
        <translation>Haufen **%1** erlaubt keinen Zug. Er ist ein **Basisfall** und braucht keinen anderen.</translation>
    </message>
    <message>
        <source>The opponent moved last and has lost, so the answer is **Yes**.</source>
        <translation>Der Gegner zog zuletzt und hat verloren, die Antwort ist also **Ja**.</translation>
    </message>
    <message>
        <source>The opponent moved last and has won, so the answer is **No**.</source>
        <translation>Der Gegner zog zuletzt und hat gewonnen, die Antwort ist also **Nein**.</translation>
    </message>
    <message>
        <source>**wins(%1)** is in the memo, which gives **%2** at once.</source>
        <translation>**wins(%1)** steht im Memo, das sofort **%2** liefert.</translation>
    </message>
    <message>
        <source>A square is an answer that came from the memo.</source>
        <translation>Ein Quadrat ist eine Antwort aus dem Memo.</translation>
    </message>
    <message>
        <source>Calls beneath it that are never made: **%1**.</source>
        <translation>Aufrufe darunter, die nie stattfinden: **%1**.</translation>
    </message>
    <message numerus="yes">
        <source>This triangle stands for the **%n** other move(s).</source>
        <translation>
            <numerusform>Dieses Dreieck steht für **%n** weiteren Zug.</numerusform>
            <numerusform>Dieses Dreieck steht für die **%n** weiteren Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>**wins(%1)** returns **%2**. Its tree is too large to draw, so it is a triangle.</source>
        <translation>**wins(%1)** liefert **%2**. Sein Baum ist zu groß zum Zeichnen, daher das Dreieck.</translation>
    </message>
    <message>
        <source>Calls in it: **%1**.</source>
        <translation>Aufrufe darin: **%1**.</translation>
    </message>
    <message>
        <source>Every move from %1 leaves a pile that wins, so the answer is **No**.</source>
        <translation>Jeder Zug von %1 führt zu einem Haufen, der gewinnt: Die Antwort ist **Nein**.</translation>
    </message>
    <message>
        <source>A move from %1 leaves %2, which loses, so the answer is **Yes**.</source>
        <translation>Ein Zug von %1 hinterlässt %2, was verliert: Die Antwort ist **Ja**.</translation>
    </message>
    <message>
        <source>wins(%1) returns that, and leaves the call stack.</source>
        <translation>wins(%1) liefert das zurück und verlässt den Aufrufstapel.</translation>
    </message>
    <message>
        <source>It goes into the memo, and is never worked out again.</source>
        <translation>Sie kommt ins Memo und wird nie wieder berechnet.</translation>
    </message>
    <message>
        <source>The cells that it reads are filled already.</source>
        <translation>Die Zellen, die dafür gelesen werden, sind schon gefüllt.</translation>
    </message>
    <message>
        <source>Plain recursion makes **%1 calls** to answer %2 for pile %3.</source>
        <translation>Einfache Rekursion: **%1 Aufrufe** für das %2 bei Haufen %3.</translation>
    </message>
    <message>
        <source>Stopping each call at its first winning move would make %1.</source>
        <translation>Mit Abbruch beim ersten Gewinnzug wären es %1.</translation>
    </message>
    <message>
        <source>With a memo it is **%1 calls** instead of %2.</source>
        <translation>Mit Memo sind es **%1 Aufrufe** statt %2.</translation>
    </message>
    <message>
        <source>Each pile is worked out once. Calls saved: **%1**.</source>
        <translation>Jeder Haufen wird einmal berechnet. Gespart: **%1**.</translation>
    </message>
    <message>
        <source>The table has **%1 cells**, and needs no call at all.</source>
        <translation>Die Tabelle hat **%1 Zellen** und braucht gar keinen Aufruf.</translation>
    </message>
    <message>
        <source>A memo takes %1 calls, and plain recursion %2.</source>
        <translation>Ein Memo braucht %1 Aufrufe, die Rekursion %2.</translation>
    </message>
</context>
<context>
    <name>RefutePileClaim</name>
    <message>
        <source>Click a cell, or type its number.</source>
        <translation>Klicken Sie eine Zelle an, oder tippen Sie ihre Nummer.</translation>
    </message>
    <message>
        <source>Refute a claim</source>
        <translation>Widerlegen</translation>
    </message>
    <message>
        <source>A few cases do not prove a pattern.</source>
        <translation>Ein paar Fälle beweisen kein Muster.</translation>
    </message>
    <message>
        <source>The claim says the opposite.</source>
        <translation>Die Behauptung sagt das Gegenteil.</translation>
    </message>
    <message>
        <source>A new game: **%1**
Find a pile for which this claim is false, and say why.</source>
        <translation>Ein neues Spiel: **%1**
Finden Sie einen Haufen, für den diese Behauptung falsch ist, und begründen Sie.</translation>
    </message>
    <message>
        <source>The claim calls pile %1 an N, but it is a Y: taking %2 leaves %3, which is an N. A few cases do not prove a pattern.
Any counterexample is right. Those in the table: %4.</source>
        <translation>Laut Behauptung ist Haufen %1 ein N, er ist aber ein J: Nimmt man %2, bleibt Haufen %3, ein N. Ein paar Fälle beweisen kein Muster.
Jedes Gegenbeispiel ist richtig. In der Tabelle: %4.</translation>
    </message>
    <message>
        <source>“I tried every pile up to %1. The N piles are exactly the multiples of %2.”</source>
        <translation>„Ich habe alle Haufen bis %1 probiert. Die N-Haufen sind genau die Vielfachen von %2.“</translation>
    </message>
    <message>
        <source>“I tried every pile up to %1. The N piles are exactly those that are 1 more than a multiple of %2.”</source>
        <translation>„Ich habe alle Haufen bis %1 probiert. Die N-Haufen sind genau die, die um 1 größer sind als ein Vielfaches von %2.“</translation>
    </message>
    <message>
        <source>This claim sounds safe. **For which pile is it false?**</source>
        <translation>Diese Behauptung klingt sicher. **Für welchen Haufen ist sie falsch?**</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>Die Behauptung</translation>
    </message>
    <message>
        <source>It holds for pile %1, but a few cases prove nothing:</source>
        <translation>Für Haufen %1 stimmt sie, doch Einzelfälle beweisen nichts:</translation>
    </message>
    <message>
        <source>Any of: %1</source>
        <translation>Eines von: %1</translation>
    </message>
</context>
<context>
    <name>RefuteStoneClaim</name>
    <message>
        <source>Refute a claim</source>
        <translation>Widerlegen</translation>
    </message>
    <message>
        <source>One counterexample is enough to refute a claim.</source>
        <translation>Ein Gegenbeispiel genügt, um eine Behauptung zu widerlegen.</translation>
    </message>
    <message>
        <source>Click a place to put a stone there, or type its number.</source>
        <translation>Klicken Sie auf einen Platz, um einen Stein zu legen, oder tippen Sie seine Nummer.</translation>
    </message>
    <message>
        <source>The claim says nothing about %1.</source>
        <translation>Über %1 sagt die Behauptung nichts.</translation>
    </message>
    <message>
        <source>For %1 the claim holds.</source>
        <translation>Für %1 stimmt die Behauptung.</translation>
    </message>
    <message>
        <source>The claim says the opposite.</source>
        <translation>Die Behauptung sagt das Gegenteil.</translation>
    </message>
    <message>
        <source>A counterexample</source>
        <translation>Ein Gegenbeispiel</translation>
    </message>
    <message>
        <source>Your stones</source>
        <translation>Ihre Steine</translation>
    </message>
    <message>
        <source>The last stone still loses. Draw a position for which this claim is false, and say why. You can find one with eight stones or fewer.</source>
        <translation>Der letzte Stein verliert weiterhin. Zeichnen Sie eine Stellung, für die diese Behauptung falsch ist, und begründen Sie. Acht Steine oder weniger genügen.</translation>
    </message>
    <message>
        <source>Any counterexample is right. Those with up to eight stones: %1.</source>
        <translation>Jedes Gegenbeispiel ist richtig. Mit bis zu acht Steinen: %1.</translation>
    </message>
    <message>
        <source>“Two rows of the same length are always an N, because the opponent can mirror every move.”</source>
        <translation>„Zwei gleich lange Reihen sind immer ein N, weil der Gegner jeden Zug spiegeln kann.“</translation>
    </message>
    <message>
        <source>“Every position with a row of exactly three stones is a Y, because that row leaves me so much choice.”</source>
        <translation>„Jede Stellung mit einer Reihe aus genau drei Steinen ist ein J, weil mir diese Reihe so viel Auswahl lässt.“</translation>
    </message>
    <message>
        <source>“With two or more rows, an even number of stones is always a Y, because we take turns and my opponent gets the last one.”</source>
        <translation>„Ab zwei Reihen ist eine gerade Zahl von Steinen immer ein J, weil wir abwechselnd ziehen und mein Gegner den letzten bekommt.“</translation>
    </message>
    <message>
        <source>This claim is false. **Lay out stones that refute it.**</source>
        <translation>Diese Behauptung ist falsch. **Legen Sie Steine, die sie widerlegen.**</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>Die Behauptung</translation>
    </message>
    <message>
        <source>The answer lists the places, of 1 to 9, that hold a stone.</source>
        <translation>Die Antwort nennt die Plätze von 1 bis 9 mit Stein.</translation>
    </message>
    <message>
        <source>“I tried the rows up to 6: a single row is an N exactly when its length is 1 more than a multiple of 3.”</source>
        <translation>„Ich habe die Reihen bis 6 geprüft: Eine einzelne Reihe ist genau dann ein N, wenn ihre Länge durch 3 den Rest 1 lässt.“</translation>
    </message>
    <message>
        <source>Any of: %1</source>
        <translation>Eines von: %1</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>“%1” is not a size. Write it like 1920x1080.</source>
        <translation>„%1“ ist keine Größe. Schreiben Sie etwa 1920x1080.</translation>
    </message>
    <message>
        <source>A lesson brings its own activities and parameters.</source>
        <translation>Eine Lektion bringt eigene Aktivitäten und Parameter mit.</translation>
    </message>
    <message>
        <source>Name one activity: %1.</source>
        <translation>Nennen Sie eine Aktivität: %1.</translation>
    </message>
    <message>
        <source>Say where to write the picture, like -o figure.png.</source>
        <translation>Geben Sie die Zieldatei für das Bild an, etwa -o figure.png.</translation>
    </message>
    <message>
        <source>Draw a lesson: %1, or a .matchwork file</source>
        <translation>Eine Lektion zeichnen: %1, oder eine .matchwork-Datei</translation>
    </message>
    <message>
        <source>ID_OR_FILE</source>
        <translation>ID_ODER_DATEI</translation>
    </message>
    <message>
        <source>In pixels (default: 1920x1080)</source>
        <translation>In Pixeln (Standard: 1920x1080)</translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT</source>
        <translation>BREITExHÖHE</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>matchwork-cli render ACTIVITY [PARAMETERS] [--step K] -o FILE</source>
        <translation>matchwork-cli render AKTIVITÄT [PARAMETER] [--step K] -o DATEI</translation>
    </message>
    <message>
        <source>Draws what the window would present. The activities are %1.
A game is played to its end, with perfect moves in place of a person’s.</source>
        <translation>Zeichnet, was das Fenster präsentieren würde. Die Aktivitäten sind %1.
Ein Spiel läuft bis zum Ende, mit perfekten Zügen statt denen einer Person.</translation>
    </message>
    <message>
        <source>It holds a tournament. Use the export command for its pages.</source>
        <translation>Die Datei enthält ein Turnier. Verwenden Sie für dessen Seiten den Befehl export.</translation>
    </message>
    <message>
        <source>A saved file brings its own parameters.</source>
        <translation>Eine gespeicherte Datei bringt ihre eigenen Parameter mit.</translation>
    </message>
    <message>
        <source>In place of an activity, FILE.matchwork draws a saved one at its place, or a lesson.</source>
        <translation>Mit DATEI.matchwork statt einer Aktivität wird der gespeicherte Schritt oder eine Lektion gezeichnet.</translation>
    </message>
    <message>
        <source>“%1” is not a range of steps. Write it like 3..7.</source>
        <translation>„%1“ ist kein Bereich von Schritten. Schreiben Sie ihn wie 3..7.</translation>
    </message>
    <message>
        <source>The first step must not come after the last.</source>
        <translation>Der erste Schritt darf nicht nach dem letzten kommen.</translation>
    </message>
    <message>
        <source>A handout needs a lesson, like --lesson dp.</source>
        <translation>Ein Handout braucht eine Lektion, etwa --lesson dp.</translation>
    </message>
    <message>
        <source>It does not apply to a handout.</source>
        <translation>Das gilt nicht für ein Handout.</translation>
    </message>
    <message>
        <source>For a handout, the name must end in .pdf.</source>
        <translation>Für ein Handout muss der Name auf .pdf enden.</translation>
    </message>
    <message>
        <source>With several steps, the name must end in .pdf or .gif. For one step, use --step.</source>
        <translation>Bei mehreren Schritten muss der Name auf .pdf oder .gif enden. Für einen Schritt verwenden Sie --step.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .png, .svg, .pdf or .gif.</source>
        <translation>Der Name „%1“ muss auf .png, .svg, .pdf oder .gif enden.</translation>
    </message>
    <message>
        <source>It applies only to a GIF.</source>
        <translation>Das gilt nur für ein GIF.</translation>
    </message>
    <message>
        <source>It applies only to a handout.</source>
        <translation>Das gilt nur für ein Handout.</translation>
    </message>
    <message>
        <source>From 0. Several steps need a PDF or a GIF (default: last, or all for a lesson or a GIF)</source>
        <translation>Ab 0. Mehrere Schritte brauchen ein PDF oder ein GIF (Standard: last, oder all bei einer Lektion oder einem GIF)</translation>
    </message>
    <message>
        <source>Only the stage, cropped, on a transparent background</source>
        <translation>Nur die Bühne, zugeschnitten, auf transparentem Hintergrund</translation>
    </message>
    <message>
        <source>How long a GIF stays at each step (default: long enough to read it)</source>
        <translation>Wie lange ein GIF bei jedem Schritt bleibt (Standard: lange genug zum Lesen)</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>SEKUNDEN</translation>
    </message>
    <message>
        <source>Each scene of a lesson with its notes, several to a page</source>
        <translation>Jede Szene einer Lektion mit ihren Notizen, mehrere auf einer Seite</translation>
    </message>
    <message>
        <source>The handout’s paper (default: as the locale suggests)</source>
        <translation>Das Papierformat des Handouts (Standard: je nach Region)</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf or .gif</source>
        <translation>Die Datei, die geschrieben wird: .png, .svg, .pdf oder .gif</translation>
    </message>
    <message>
        <source>Draw figures, slides, animations and handouts</source>
        <translation>Abbildungen, Folien, Animationen und Handouts zeichnen</translation>
    </message>
</context>
<context>
    <name>Replanning</name>
    <message>
        <source>Add a Latecomer</source>
        <translation>Nachzügler aufnehmen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>From round</source>
        <translation>Ab Runde</translation>
    </message>
    <message>
        <source>The plan is made anew from here on: %1. All before stays as it is.</source>
        <translation>Ab hier wird neu geplant: %1. Alles davor bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>They count</source>
        <translation>Sie zählen</translation>
    </message>
    <message>
        <source>They are struck out</source>
        <translation>Sie werden gestrichen</translation>
    </message>
    <message>
        <source>Plan the rest anew, to close the gaps</source>
        <translation>Den Rest neu planen, um die Lücken zu schließen</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln match(es) left, which will be dropped.</source>
        <translation>
            <numerusform>%1 hat noch %Ln Spiel; es entfällt.</numerusform>
            <numerusform>%1 hat noch %Ln Spiele; sie entfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plan Anew</source>
        <translation>Neu planen</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Kürzester Weg wird gesucht…</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>Ändern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) will change, from here on: %1. Results stay as they are. The new plan has %2.</source>
        <translation>
            <numerusform>%Ln Spiel ändert sich, ab hier: %1. Ergebnisse bleiben, wie sie sind. Der neue Plan: %2.</numerusform>
            <numerusform>%Ln Spiele ändern sich, ab hier: %1. Ergebnisse bleiben, wie sie sind. Der neue Plan: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The matches that will change</source>
        <translation>Die Spiele, die sich ändern</translation>
    </message>
    <message>
        <source>From slot</source>
        <translation>Ab Zeitfenster</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Set %1 · %2</source>
        <translation>Satz %1 · %2</translation>
    </message>
    <message>
        <source>Second tries, which do not count</source>
        <translation>Zweite Versuche, die nicht zählen</translation>
    </message>
    <message>
        <source>Matchwork · The score counts first answers that were given before the solution was shown.</source>
        <translation>Matchwork · Es zählen erste Antworten, die gegeben wurden, bevor die Lösung zu sehen war.</translation>
    </message>
    <message>
        <source>%1, set %2</source>
        <translation>%1, Satz %2</translation>
    </message>
    <message>
        <source>%1: **%2**</source>
        <translation>%1: **%2**</translation>
    </message>
    <message>
        <source>Solution: **%1**</source>
        <translation>Lösung: **%1**</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>threw the win away</source>
        <translation>Sieg verschenkt</translation>
    </message>
    <message numerus="yes">
        <source>move(s) played</source>
        <translation>
            <numerusform>Zug gespielt</numerusform>
            <numerusform>Züge gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows above: %1. Below: %2.</source>
        <translation>Pfeile oben: %1. Unten: %2.</translation>
    </message>
    <message>
        <source>Gold: from a Y to a Y, a mistake.</source>
        <translation>Gold: von J zu J, ein Fehler.</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Give one schedule file, or - for standard input.</source>
        <translation>Geben Sie eine Spielplandatei an, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>The schedule and the names cannot both come from standard input.</source>
        <translation>Spielplan und Namen können nicht beide aus der Standardeingabe kommen.</translation>
    </message>
    <message>
        <source>%1 The command check lists every fault.</source>
        <translation>%1 Der Befehl check listet alle Fehler auf.</translation>
    </message>
    <message>
        <source>Find the faults and the figures of a schedule</source>
        <translation>Fehler und Kennzahlen eines Spielplans ermitteln</translation>
    </message>
    <message>
        <source>matchwork-cli check FILE [OPTIONS]</source>
        <translation>matchwork-cli check DATEI [OPTIONEN]</translation>
    </message>
    <message>
        <source>Add the remaining rounds to a started tournament</source>
        <translation>Die restlichen Runden eines begonnenen Turniers ergänzen</translation>
    </message>
    <message>
        <source>matchwork-cli complete FILE [--teams N | --names FILE] [OPTIONS]</source>
        <translation>matchwork-cli complete DATEI [--teams N | --names DATEI] [OPTIONEN]</translation>
    </message>
    <message>
        <source>The given rounds stay as they are, and as few as possible are added. Name all teams if some have not played yet. The exit code is 0 if the tournament ends on time, 1 if it cannot, and 3 if that is undecided.</source>
        <translation>Die gegebenen Runden bleiben, wie sie sind, und möglichst wenige kommen hinzu. Nennen Sie alle Teams, falls manche noch nicht gespielt haben. Der Exit-Code ist 0, wenn das Turnier pünktlich endet, 1, wenn das nicht geht, und 3, wenn es ungeklärt bleibt.</translation>
    </message>
    <message>
        <source>%1 Correct it, or choose another --scoring.</source>
        <translation>%1 Korrigieren Sie es, oder wählen Sie ein anderes --scoring.</translation>
    </message>
    <message>
        <source>No results were found. A table needs the columns home_score and away_score, or result.</source>
        <translation>Es wurden keine Ergebnisse gefunden. Eine Tabelle braucht die Spalten home_score und away_score oder result.</translation>
    </message>
    <message>
        <source>The points and tie-breaks (default: football, or as saved)</source>
        <translation>Punkte und Regeln bei Gleichstand (Standard: football oder wie gespeichert)</translation>
    </message>
    <message>
        <source>For a win, a draw and a loss</source>
        <translation>Für Sieg, Unentschieden und Niederlage</translation>
    </message>
    <message>
        <source>Rank the teams by their results</source>
        <translation>Die Teams nach ihren Ergebnissen ordnen</translation>
    </message>
    <message>
        <source>matchwork-cli standings FILE [OPTIONS]</source>
        <translation>matchwork-cli standings DATEI [OPTIONEN]</translation>
    </message>
    <message>
        <source>The file is a saved tournament, or a schedule with the columns home_score and away_score, or one like 2-1.</source>
        <translation>Die Datei ist ein gespeichertes Turnier oder ein Spielplan mit den Spalten home_score und away_score oder einer wie 2-1.</translation>
    </message>
    <message>
        <source>Add no match for this team; may be given again</source>
        <translation>Für dieses Team kein Spiel ergänzen; mehrfach möglich</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>The standings go into a .pdf, .xlsx, .csv or .matchwork file, and “%1” is none.</source>
        <translation>Die Tabelle passt in eine .pdf-, .xlsx-, .csv- oder .matchwork-Datei, und „%1“ ist keine.</translation>
    </message>
    <message>
        <source>The file is a saved tournament, or CSV or .xlsx with a match in each row: round, home and away. The exit code is 1 if it has faults.</source>
        <translation>Die Datei ist ein gespeichertes Turnier oder CSV oder .xlsx mit einem Spiel je Zeile: Runde, Heim und Gast. Hat sie Fehler, ist der Exit-Code 1.</translation>
    </message>
</context>
<context>
    <name>Roles</name>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Heim</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Home score</source>
        <translation>Punkte Heim</translation>
    </message>
    <message>
        <source>Away score</source>
        <translation>Punkte Gast</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Both teams</source>
        <translation>Beide Teams</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>First part</source>
        <translation>Erster Teil</translation>
    </message>
    <message>
        <source>Last part</source>
        <translation>Letzter Teil</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Home/away</source>
        <translation>Heim/auswärts</translation>
    </message>
</context>
<context>
    <name>RoundList</name>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>rest: %1</source>
        <translation>spielfrei: %1</translation>
    </message>
</context>
<context>
    <name>RoundNotes</name>
    <message>
        <source>Off on %1</source>
        <comment>a holiday</comment>
        <translation>Pause am %1</translation>
    </message>
    <message>
        <source>Off from %1 to %2</source>
        <comment>holidays</comment>
        <translation>Pause von %1 bis %2</translation>
    </message>
    <message>
        <source>%1: postponed</source>
        <translation>%1: verlegt</translation>
    </message>
    <message>
        <source>%1: no date yet</source>
        <translation>%1: noch ohne Termin</translation>
    </message>
    <message>
        <source>%1: postponed to %2</source>
        <translation>%1: verlegt auf %2</translation>
    </message>
    <message>
        <source>%1: on %2</source>
        <comment>a match, its day</comment>
        <translation>%1: am %2</translation>
    </message>
    <message>
        <source>Return leg</source>
        <translation>Rückrunde</translation>
    </message>
    <message>
        <source>Leg %1</source>
        <translation>Durchgang %1</translation>
    </message>
    <message>
        <source>White is on the left.</source>
        <translation>Weiß steht links.</translation>
    </message>
    <message>
        <source>The home team is on the left.</source>
        <translation>Das Heimteam steht links.</translation>
    </message>
    <message>
        <source>Version of %1</source>
        <translation>Stand: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more to be scheduled</source>
        <translation>
            <numerusform>%Ln noch anzusetzen</numerusform>
            <numerusform>%Ln noch anzusetzen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundPages</name>
    <message>
        <source>continued</source>
        <translation>Fortsetzung</translation>
    </message>
</context>
<context>
    <name>RoundQuestions</name>
    <message>
        <source>The edge **%1** gets this color last.</source>
        <translation>Die Kante **%1** erhält diese Farbe zuletzt.</translation>
    </message>
    <message>
        <source>The parallels come first, and leave just that corner for the center.</source>
        <translation>Erst kommen die Parallelen, und genau diese Ecke bleibt für die Mitte.</translation>
    </message>
    <message>
        <source>**%1** is parallel to side %2.</source>
        <translation>**%1** ist parallel zur Seite %2.</translation>
    </message>
    <message>
        <source>Parallels never share a corner, so they all get this color.</source>
        <translation>Parallelen teilen nie eine Ecke, also erhalten alle diese Farbe.</translation>
    </message>
    <message>
        <source>Which edge gets this color too?</source>
        <translation>Welche Kante erhält auch diese Farbe?</translation>
    </message>
    <message>
        <source>This color goes to the edges **parallel to side %1**.</source>
        <translation>Diese Farbe erhalten die Kanten **parallel zur Seite %1**.</translation>
    </message>
    <message>
        <source>With %1, **team %2 would play twice** in this round.</source>
        <translation>Mit %1 **spielte Team %2 zweimal** in dieser Runde.</translation>
    </message>
    <message>
        <source>%1 is already played in round %2.</source>
        <translation>%1 wird schon in Runde %2 gespielt.</translation>
    </message>
    <message>
        <source>%1 would fit now, but round %2 needs it.</source>
        <translation>%1 würde jetzt passen, wird aber in Runde %2 gebraucht.</translation>
    </message>
    <message>
        <source>Only **team %1**, opposite side %2, has no edge of this color.</source>
        <translation>Nur **Team %1**, gegenüber Seite %2, hat keine Kante dieser Farbe.</translation>
    </message>
    <message>
        <source>Every other corner has its match.</source>
        <translation>Jede andere Ecke hat ihr Spiel.</translation>
    </message>
    <message>
        <source>Team %1 **already plays team %2** in this round.</source>
        <translation>Team %1 **spielt schon gegen Team %2** in dieser Runde.</translation>
    </message>
    <message>
        <source>Who is left for the center?</source>
        <translation>Wer bleibt für die Mitte?</translation>
    </message>
    <message>
        <source>Who is left to rest?</source>
        <translation>Wer hat spielfrei?</translation>
    </message>
    <message>
        <source>**Team %1**</source>
        <translation>**Team %1**</translation>
    </message>
</context>
<context>
    <name>RoundTask</name>
    <message>
        <source>Teams **%1 and %2** have already met, in round %3.</source>
        <translation>Die Teams **%1 und %2** haben schon gespielt, in Runde %3.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>Ihre Runde</translation>
    </message>
    <message>
        <source>A right round</source>
        <translation>Richtige Runde</translation>
    </message>
    <message>
        <source>The rounds so far: %1.</source>
        <translation>Die bisherigen Runden: %1.</translation>
    </message>
</context>
<context>
    <name>RowQuestion</name>
    <message>
        <source>Does the player to move win a row of %1?</source>
        <translation>Gewinnt bei Reihenlänge %1, wer am Zug ist?</translation>
    </message>
    <message>
        <source>What is G(%1)?</source>
        <translation>Was ist G(%1)?</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is %2: **G(%1) = %2**.</source>
        <translation>Der kleinste Wert, den kein Zug erreicht, ist %2: **G(%1) = %2**.</translation>
    </message>
    <message>
        <source>No move reaches %1.</source>
        <translation>Kein Zug erreicht %1.</translation>
    </message>
    <message>
        <source>A move reaches %1: it takes %2 and leaves **%3**.</source>
        <translation>Ein Zug erreicht %1: Er nimmt %2 und lässt **%3** übrig.</translation>
    </message>
    <message>
        <source>No move reaches %1, but a smaller value is missing too.</source>
        <translation>Kein Zug erreicht %1, aber auch ein kleinerer Wert fehlt.</translation>
    </message>
    <message>
        <source>Every move leaves a win, so a row of %1 is an **N**.</source>
        <translation>Jeder Zug hinterlässt einen Sieg, also ist eine %1er-Reihe ein **N**.</translation>
    </message>
    <message>
        <source>Those wins go to whoever moves next: your opponent.</source>
        <translation>Diese Siege gehören dem, der dann zieht: Ihrem Gegner.</translation>
    </message>
    <message>
        <source>Take %1 and leave **%2**: your opponent loses.</source>
        <translation>Nehmen Sie %1 und lassen Sie **%2** übrig: Ihr Gegner verliert.</translation>
    </message>
    <message>
        <source>One such move is enough, so a row of %1 is a **Y**.</source>
        <translation>Ein solcher Zug genügt, also ist eine %1er-Reihe ein **J**.</translation>
    </message>
    <message>
        <source>No move is possible in a row of %1.</source>
        <translation>In einer %1er-Reihe ist kein Zug möglich.</translation>
    </message>
    <message>
        <source>Your opponent moved last and loses, so it is a **Y**.</source>
        <translation>Ihr Gegner zog zuletzt und verliert, also ist sie ein **J**.</translation>
    </message>
</context>
<context>
    <name>RowsActivity</name>
    <message>
        <source>Give each row a number, from the rows that it can split into.</source>
        <translation>Jede Reihe erhält eine Zahl, aus den Reihen, in die sie zerfallen kann.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stone(s)</source>
        <translation>
            <numerusform>%Ln Stein</numerusform>
            <numerusform>%Ln Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>Working out the table…</source>
        <translation>Tabelle wird berechnet…</translation>
    </message>
    <message>
        <source>Stopped. Fewer stones will be quicker.</source>
        <translation>Gestoppt. Mit weniger Steinen geht es schneller.</translation>
    </message>
    <message>
        <source>The search reached its limit after row %1. Longer rows are undecided.</source>
        <translation>Die Suche stieß nach Reihe %1 an ihre Grenze. Längere Reihen sind ungeklärt.</translation>
    </message>
    <message>
        <source>Looking for a period…</source>
        <translation>Periode wird gesucht…</translation>
    </message>
    <message>
        <source>Table of rows</source>
        <translation>Reihentabelle</translation>
    </message>
</context>
<context>
    <name>RowsCode</name>
    <message>
        <source>for all rows a, b left</source>
        <translation>for alle Reste a, b</translation>
    </message>
    <message>
        <source>mark G(a) xor G(b)</source>
        <translation>markiere G(a) xor G(b)</translation>
    </message>
    <message>
        <source>G(n) ← least unmarked</source>
        <translation>G(n) ← kleinster freier</translation>
    </message>
    <message>
        <source>solve a and b</source>
        <translation>löse a und b</translation>
    </message>
    <message>
        <source>W(n) ← any of them loses</source>
        <translation>W(n) ← einer davon verliert</translation>
    </message>
    <message>
        <source>marked: %1</source>
        <translation>markiert: %1</translation>
    </message>
</context>
<context>
    <name>RowsLayout</name>
    <message>
        <source>From row %1 on, **G(n + %2) = G(n)**</source>
        <translation>Ab Reihe %1 gilt **G(n + %2) = G(n)**</translation>
    </message>
    <message>
        <source>Values reached</source>
        <translation>Erreichte Werte</translation>
    </message>
    <message>
        <source>smallest missing: **%1**</source>
        <translation>kleinster fehlender: **%1**</translation>
    </message>
</context>
<context>
    <name>RowsWords</name>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>A move can split a row in two, so Y and N are not enough: each row gets a **value**.</source>
        <translation>Ein Zug kann eine Reihe teilen, also reichen J und N nicht: Jede Reihe erhält einen **Wert**.</translation>
    </message>
    <message>
        <source>Several rows lose exactly when the XOR of their values is 0.</source>
        <translation>Mehrere Reihen verlieren genau dann, wenn das XOR ihrer Werte 0 ist.</translation>
    </message>
    <message>
        <source>When last loses, the XOR of values can give the wrong answer.</source>
        <translation>Bei „Letzter verliert“ kann das XOR der Werte täuschen.</translation>
    </message>
    <message>
        <source>This table holds the **true outcome** of each single row.</source>
        <translation>Diese Tabelle zeigt den **wahren Ausgang** jeder einzelnen Reihe.</translation>
    </message>
    <message>
        <source>An empty row allows no move, so it loses: its value G(0) is **0**.</source>
        <translation>Eine leere Reihe erlaubt keinen Zug und verliert: Ihr Wert G(0) ist **0**.</translation>
    </message>
    <message>
        <source>With no stones left, your opponent took the last one: the empty row **wins**.</source>
        <translation>Ist kein Stein mehr da, nahm Ihr Gegner den letzten: Die leere Reihe **gewinnt**.</translation>
    </message>
    <message numerus="yes">
        <source>What is the value of a row of **%n** stone(s)?</source>
        <translation>
            <numerusform>Welchen Wert hat eine Reihe mit **%n** Stein?</numerusform>
            <numerusform>Welchen Wert hat eine Reihe mit **%n** Steinen?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Does a row of **%n** stone(s) win?</source>
        <translation>
            <numerusform>Gewinnt eine Reihe mit **%n** Stein?</numerusform>
            <numerusform>Gewinnt eine Reihe mit **%n** Steinen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at everything that one move can leave of it.</source>
        <translation>Sehen Sie sich alles an, was ein Zug davon übrig lassen kann.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>This rule allows no move in such a row.</source>
        <translation>Diese Regel erlaubt in so einer Reihe keinen Zug.</translation>
    </message>
    <message numerus="yes">
        <source>There are **%n different move(s)**, counting mirror images once.</source>
        <translation>
            <numerusform>Es gibt **%n Zug**, Spiegelbilder einmal gezählt.</numerusform>
            <numerusform>Es gibt **%n verschiedene Züge**, Spiegelbilder einmal gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from Sibert and Conway’s theorem.</source>
        <translation>Den Ausgang einer Reihe zeigt die Tabelle. Für zwei liefert ihn der Satz von Sibert und Conway.</translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from searching every line of play.</source>
        <translation>Den Ausgang einer Reihe zeigt die Tabelle. Für zwei wird jeder Spielverlauf durchsucht.</translation>
    </message>
    <message>
        <source>Each leaves at most one row, whose value is in the table.</source>
        <translation>Jeder lässt höchstens eine Reihe übrig, deren Wert in der Tabelle steht.</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is %2, so **G(%1) = %2**.</source>
        <translation>Der kleinste Wert, den kein Zug erreicht, ist %2, also **G(%1) = %2**.</translation>
    </message>
    <message>
        <source>No move reaches 0, so this row loses.</source>
        <translation>Kein Zug erreicht 0, also verliert diese Reihe.</translation>
    </message>
    <message>
        <source>Some move reaches 0, so this row wins.</source>
        <translation>Ein Zug erreicht 0, also gewinnt diese Reihe.</translation>
    </message>
    <message>
        <source>Nobody can move, so your opponent made the last move: this row **wins**.</source>
        <translation>Niemand kann ziehen, also zog Ihr Gegner zuletzt: Diese Reihe **gewinnt**.</translation>
    </message>
    <message>
        <source>Every move leaves a winning position, so a row of %1 **loses**.</source>
        <translation>Jeder Zug hinterlässt eine Gewinnstellung, also **verliert** eine %1er-Reihe.</translation>
    </message>
    <message>
        <source>Taking %1 can leave **%2**, and from there your opponent loses. So a row of %3 **wins**.</source>
        <translation>Wer %1 nimmt, kann **%2** übrig lassen, und dort verliert der Gegner. Eine %3er-Reihe **gewinnt** also.</translation>
    </message>
    <message>
        <source>Of the rows from 1 to %1, **every one wins**.</source>
        <translation>Von den Reihen 1 bis %1 **gewinnt jede**.</translation>
    </message>
    <message>
        <source>Of the rows from 1 to %1, these lose: **%2**.</source>
        <translation>Von den Reihen 1 bis %1 verlieren diese: **%2**.</translation>
    </message>
    <message>
        <source>No period has been proved here, so this says nothing about longer rows.</source>
        <translation>Hier ist keine Periode bewiesen, über längere Reihen sagt das also nichts.</translation>
    </message>
    <message>
        <source>Computed further, the values provably **repeat every %1 from row %2** on.</source>
        <translation>Weitergerechnet haben die Werte beweisbar **ab Reihe %2 die Periode %1**.</translation>
    </message>
    <message>
        <source>By Sibert and Conway’s theorem, **every row from %1 on wins**.</source>
        <translation>Nach dem Satz von Sibert und Conway **gewinnt jede Reihe ab %1**.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>two rows of stones</comment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>G(n) is the value of a row of n stones:
**the smallest value that no move reaches**</source>
        <translation>G(n) ist der Wert einer Reihe aus n Steinen:
**der kleinste Wert, den kein Zug erreicht**</translation>
    </message>
    <message>
        <source>Two rows count as the XOR of their values. Which value is the smallest that is missing?</source>
        <translation>Zwei Reihen zählen als XOR ihrer Werte. Welcher Wert ist der kleinste, der fehlt?</translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from their classes in the misère quotient.</source>
        <translation>Der Ausgang einer Reihe steht in der Tabelle. Bei zweien folgt er aus ihren Klassen im Misère-Quotienten.</translation>
    </message>
    <message>
        <source>Computed further, the outcomes provably **repeat every %1 from row %2** on.</source>
        <translation>Weitergerechnet haben die Ausgänge beweisbar **ab Reihe %2 die Periode %1**.</translation>
    </message>
    <message>
        <source>These classes are proved only for rows up to %1. Longer ones may need more.</source>
        <translation>Bewiesen sind sie nur für Reihen bis %1. Längere können mehr Klassen brauchen.</translation>
    </message>
    <message>
        <source>The classes provably repeat every %1 from row %2 on, which **solves every position**.</source>
        <translation>Die Klassen haben beweisbar ab Reihe %2 die Periode %1. Das **löst jede Stellung**.</translation>
    </message>
    <message>
        <source>W(n) says whether a row of n stones wins:
**Yes if it has no move, or one to a losing position**</source>
        <translation>W(n) sagt, ob eine Reihe aus n Steinen gewinnt:
**Ja ohne Zug, oder mit einem in eine Verluststellung**</translation>
    </message>
    <message>
        <source>**Each row has a class**; dark ones lose. The misère quotient says how they combine.</source>
        <translation>**Jede Reihe hat eine Klasse**; dunkle verlieren. Der Misère-Quotient verknüpft sie.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Hölzchen</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>How many sticks a move may take, like 1-3 or 1,3,4</source>
        <translation>Wie viele Hölzchen ein Zug nehmen darf, etwa 1-3 oder 1,3,4</translation>
    </message>
    <message>
        <source>Last stick</source>
        <translation>Letztes</translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation>Kayles</translation>
    </message>
    <message>
        <source>Dawson’s Kayles</source>
        <translation>Dawsons Kayles</translation>
    </message>
    <message>
        <source>Dawson’s chess</source>
        <translation>Dawsons Schach</translation>
    </message>
    <message>
        <source>Last stone</source>
        <translation>Letzter</translation>
    </message>
    <message>
        <source>Give at least one row that is not empty, like 3,4,5.</source>
        <translation>Geben Sie mindestens eine nicht leere Reihe an, etwa 3,4,5.</translation>
    </message>
    <message>
        <source>The length of each row, like 3,4,5</source>
        <translation>Die Länge jeder Reihe, etwa 3,4,5</translation>
    </message>
    <message>
        <source>Rule code</source>
        <translation>Regelcode</translation>
    </message>
    <message>
        <source>An octal code: 0.77 allows 1 stone or 2 adjacent ones anywhere. Digit k says what may remain of a row after taking k stones: add 1 for nothing, 2 for one row and 4 for two rows</source>
        <translation>Ein Oktalcode: 0.77 erlaubt überall 1 Stein oder 2 benachbarte. Ziffer k sagt, was nach dem Nehmen von k Steinen von einer Reihe bleiben darf: 1 für nichts, 2 für eine Reihe und 4 für zwei Reihen, addiert</translation>
    </message>
    <message>
        <source>Row lengths</source>
        <translation>Reihenlängen</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>“%1” is not a set of moves. Write it like 1-3 or 1,3,4.</source>
        <translation>„%1“ ist keine Zugmenge. Schreiben Sie etwa 1-3 oder 1,3,4.</translation>
    </message>
    <message>
        <source>A move must take at least 1 stick, so 0 cannot be among the moves.</source>
        <translation>Ein Zug nimmt mindestens 1 Hölzchen, also ist 0 kein Zug.</translation>
    </message>
    <message>
        <source>The range %1-%2 runs backward. Write %2-%1.</source>
        <translation>Der Bereich %1-%2 läuft rückwärts. Schreiben Sie %2-%1.</translation>
    </message>
    <message>
        <source>The set of moves is empty. Give at least one, like 1-3 or 1,3,4.</source>
        <translation>Die Zugmenge ist leer. Geben Sie mindestens einen Zug an, etwa 1-3 oder 1,3,4.</translation>
    </message>
    <message>
        <source>“%1” has too large a move: the limit is %2, except for 1 to K on the command line.</source>
        <translation>„%1“ enthält einen zu großen Zug: Die Grenze ist %2, außer für 1 bis K auf der Kommandozeile.</translation>
    </message>
    <message numerus="yes">
        <source>Take exactly %n stick(s).</source>
        <translation>
            <numerusform>Nehmen Sie genau %n Hölzchen.</numerusform>
            <numerusform>Nehmen Sie genau %n Hölzchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take 1 to %1 sticks.</source>
        <translation>Nehmen Sie 1 bis %1 Hölzchen.</translation>
    </message>
    <message>
        <source>Take %1 sticks.</source>
        <translation>Nehmen Sie %1 Hölzchen.</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>Wer zuletzt zieht, gewinnt.</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>Wer zuletzt zieht, verliert.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick wins.</source>
        <translation>Wer das letzte nimmt, gewinnt.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses.</source>
        <translation>Wer das letzte nimmt, verliert.</translation>
    </message>
    <message>
        <source>“%1” has an 8 or a 9, but an octal code has only the digits 0 to 7.</source>
        <translation>„%1“ enthält eine 8 oder 9, ein Oktalcode hat aber nur die Ziffern 0 bis 7.</translation>
    </message>
    <message>
        <source>“%1” allows no move at all. At least one digit must be above 0.</source>
        <translation>„%1“ erlaubt gar keinen Zug. Mindestens eine Ziffer muss über 0 liegen.</translation>
    </message>
    <message>
        <source>“%1” is too long: the limit is %2 digits.</source>
        <translation>„%1“ ist zu lang: Die Grenze liegt bei %2 Ziffern.</translation>
    </message>
    <message>
        <source>“%1” is not an octal code. It starts with “0.”, like 0.77 or 0.137.</source>
        <translation>„%1“ ist kein Oktalcode. Er beginnt mit „0.“, etwa 0.77 oder 0.137.</translation>
    </message>
    <message>
        <source>Take 1 stone or 2 adjacent ones. Whoever takes the last stone wins.</source>
        <translation>Nehmen Sie 1 Stein oder 2 benachbarte. Wer den letzten nimmt, gewinnt.</translation>
    </message>
    <message>
        <source>Take 1 stone or 2 adjacent ones. Whoever takes the last stone loses.</source>
        <translation>Nehmen Sie 1 Stein oder 2 benachbarte. Wer den letzten nimmt, verliert.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Nehmen Sie %1.</translation>
    </message>
    <message>
        <source>Take adjacent stones as the code %1 allows.</source>
        <translation>Nehmen Sie benachbarte Steine gemäß Code %1.</translation>
    </message>
    <message>
        <source>Dawson’s Kayles: take exactly 2 adjacent stones.</source>
        <translation>Dawsons Kayles: Nehmen Sie genau 2 benachbarte Steine.</translation>
    </message>
    <message>
        <source>Dawson’s chess: take a stone with its neighbors.</source>
        <translation>Dawsons Schach: Nehmen Sie einen Stein samt Nachbarn.</translation>
    </message>
    <message>
        <source>a whole row of %1</source>
        <translation>eine ganze %1er-Reihe</translation>
    </message>
    <message>
        <source>%1 off the end of a longer row</source>
        <translation>%1 vom Ende einer längeren Reihe</translation>
    </message>
    <message>
        <source>%1 off the end of a row</source>
        <translation>%1 vom Ende einer Reihe</translation>
    </message>
    <message>
        <source>%1 from inside a row</source>
        <translation>%1 aus dem Inneren einer Reihe</translation>
    </message>
    <message>
        <source>%1 from inside a row, or as a whole row</source>
        <translation>%1 aus dem Inneren oder als ganze Reihe</translation>
    </message>
    <message>
        <source>%1 from a longer row</source>
        <translation>%1 aus einer längeren Reihe</translation>
    </message>
    <message>
        <source>%1 from anywhere</source>
        <translation>%1 an beliebiger Stelle</translation>
    </message>
    <message>
        <source>Take any number of sticks from one row. Whoever takes the last stick wins.</source>
        <translation>Nehmen Sie beliebig viele Hölzchen aus einer Reihe. Wer das letzte nimmt, gewinnt.</translation>
    </message>
    <message>
        <source>Take any number of sticks from one row. Whoever takes the last stick loses.</source>
        <translation>Nehmen Sie beliebig viele Hölzchen aus einer Reihe. Wer das letzte nimmt, verliert.</translation>
    </message>
    <message>
        <source>Take %1. Or take %2.</source>
        <translation>Nehmen Sie %1. Oder %2.</translation>
    </message>
</context>
<context>
    <name>SafeFile</name>
    <message>
        <source>The file needs a name.</source>
        <translation>Die Datei braucht einen Namen.</translation>
    </message>
    <message>
        <source>“%1” is a folder. Give the name of a file.</source>
        <translation>„%1“ ist ein Ordner. Geben Sie einen Dateinamen an.</translation>
    </message>
    <message>
        <source>“%1” is not a regular file. Choose another name.</source>
        <translation>„%1“ ist keine gewöhnliche Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” is read-only. Choose another name.</source>
        <translation>„%1“ ist schreibgeschützt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” was not saved, because the folder “%2” does not exist.</source>
        <translation>„%1“ wurde nicht gespeichert, da der Ordner „%2“ nicht existiert.</translation>
    </message>
    <message>
        <source>“%1” was not saved, because the folder “%2” cannot be written to. Choose another folder.</source>
        <translation>„%1“ wurde nicht gespeichert, da der Ordner „%2“ nicht beschreibbar ist. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>“%1” could not be created (%2).</source>
        <translation>„%1“ ließ sich nicht anlegen (%2).</translation>
    </message>
    <message>
        <source>“%1” was not saved (%2). The disk may be full, or the file too large for it.</source>
        <translation>„%1“ wurde nicht gespeichert (%2). Vielleicht ist der Datenträger voll oder die Datei zu groß dafür.</translation>
    </message>
    <message>
        <source>“%1” was not saved (%2). If it is open in another program, close it there.</source>
        <translation>„%1“ wurde nicht gespeichert (%2). Ist die Datei in einem anderen Programm geöffnet, schließen Sie sie dort.</translation>
    </message>
    <message>
        <source>Canceled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message>
        <source>“%1” is not a match between two of the teams.</source>
        <translation>„%1“ ist kein Spiel zwischen zwei der Teams.</translation>
    </message>
    <message>
        <source>It does not fit the rounds.</source>
        <translation>Er passt nicht zu den Runden.</translation>
    </message>
    <message>
        <source>The limit is %1 characters.</source>
        <translation>Die Grenze liegt bei %1 Zeichen.</translation>
    </message>
    <message>
        <source>It is damaged: its teams or its rounds are missing.</source>
        <translation>Die Datei ist beschädigt: Teams oder Runden fehlen.</translation>
    </message>
    <message>
        <source>They are not a schedule for these teams.</source>
        <translation>Das ist kein Spielplan für diese Teams.</translation>
    </message>
    <message>
        <source>There are too many matches: the limit is %L1.</source>
        <translation>Es sind zu viele Spiele: Die Grenze liegt bei %L1.</translation>
    </message>
    <message>
        <source>Each team needs one of its own.</source>
        <translation>Jedes Team braucht eine eigene.</translation>
    </message>
    <message>
        <source>It must be a UUID.</source>
        <translation>Es muss eine UUID sein.</translation>
    </message>
</context>
<context>
    <name>SavedPlay</name>
    <message>
        <source>“%1” is not one of the teams.</source>
        <translation>„%1“ gehört nicht zu den Teams.</translation>
    </message>
    <message>
        <source>It needs fixed rounds, which have no recipe.</source>
        <translation>Er braucht feste Runden, und die haben kein „recipe“.</translation>
    </message>
    <message>
        <source>It does not fit the rounds.</source>
        <translation>Er passt nicht zu den Runden.</translation>
    </message>
</context>
<context>
    <name>SceneFields</name>
    <message>
        <source>Beside a point that has no figure</source>
        <translation>Neben einem Stichpunkt ohne Abbildung</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>A button to the tournament page</source>
        <translation>Eine Schaltfläche zur Turnierseite</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Untertitel</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>What the picture shows, for screen readers</source>
        <translation>Was das Bild zeigt, für Bildschirmleser</translation>
    </message>
    <message>
        <source>Another picture…</source>
        <translation>Anderes Bild…</translation>
    </message>
    <message>
        <source>Settings and moves…</source>
        <translation>Einstellungen und Züge…</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>Sprechernotizen</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Only if a chapter begins here</source>
        <translation>Nur wenn hier ein Kapitel beginnt</translation>
    </message>
    <message>
        <source>Scenes with this name replay one game</source>
        <translation>Szenen mit diesem Namen zeigen dieselbe Partie</translation>
    </message>
    <message>
        <source>The lesson’s title</source>
        <translation>Titel der Lektion</translation>
    </message>
    <message>
        <source>What it is about, in a sentence</source>
        <translation>Worum es geht, in einem Satz</translation>
    </message>
    <message>
        <source>Practice offered at its end</source>
        <translation>Übung, die am Ende angeboten wird</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>ScheduleExports</name>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Grafik</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>%1 Choose a first day under When and where.</source>
        <translation>%1 Wählen Sie unter „Wann und wo“ einen ersten Tag.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Everyone, in one file</source>
        <translation>Alle, in einer Datei</translation>
    </message>
    <message>
        <source>Everyone, and a file for each beside it</source>
        <translation>Alle, und daneben für jeden eine Datei</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Export a workbook</source>
        <translation>Arbeitsmappe exportieren</translation>
    </message>
    <message>
        <source>Export CSV anyway</source>
        <translation>Trotzdem CSV exportieren</translation>
    </message>
</context>
<context>
    <name>SchedulePages</name>
    <message numerus="yes">
        <source>The wall sheet takes %Ln page(s). On A3 it fits on one.</source>
        <translation>
            <numerusform>Der Aushang braucht %Ln Seite. In A3 passt er auf eine.</numerusform>
            <numerusform>Der Aushang braucht %Ln Seiten. In A3 passt er auf eine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The wall sheet takes %Ln page(s).</source>
        <translation>
            <numerusform>Der Aushang braucht %Ln Seite.</numerusform>
            <numerusform>Der Aushang braucht %Ln Seiten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scheduling</name>
    <message>
        <source>Give either --teams N or --names FILE.</source>
        <translation>Geben Sie entweder --teams N oder --names DATEI an.</translation>
    </message>
    <message>
        <source>This schedule has no FIDE swap, so --no-swap changes nothing.</source>
        <translation>Dieser Spielplan hat keinen FIDE-Tausch, --no-swap ändert also nichts.</translation>
    </message>
    <message>
        <source>Berger is for chess; fair lowers carry-over, for up to %1 teams (default: polygon)</source>
        <translation>berger ist für Schach; fair senkt den Carry-over, für bis zu %1 Teams (Standard: polygon)</translation>
    </message>
    <message>
        <source>Mirror a Berger table plainly, without the FIDE swap</source>
        <translation>Eine Berger-Tabelle einfach spiegeln, ohne FIDE-Tausch</translation>
    </message>
    <message>
        <source>Draw lots for the team numbers</source>
        <translation>Die Teamnummern auslosen</translation>
    </message>
    <message>
        <source>For the draw and the fair method (default: 1)</source>
        <translation>Für die Auslosung und die faire Methode (Standard: 1)</translation>
    </message>
    <message>
        <source>Make a round-robin schedule</source>
        <translation>Einen Spielplan jeder gegen jeden erstellen</translation>
    </message>
    <message>
        <source>matchwork-cli schedule --teams N | --names FILE [OPTIONS]</source>
        <translation>matchwork-cli schedule --teams N | --names DATEI [OPTIONEN]</translation>
    </message>
    <message>
        <source>Everyone meets everyone, in the fewest rounds and with the fewest breaks.</source>
        <translation>Jeder gegen jeden, mit möglichst wenigen Runden und Breaks.</translation>
    </message>
    <message>
        <source>Give one .matchwork file.</source>
        <translation>Geben Sie eine .matchwork-Datei an.</translation>
    </message>
    <message>
        <source>Print or write a saved tournament</source>
        <translation>Ein gespeichertes Turnier ausgeben oder schreiben</translation>
    </message>
    <message>
        <source>matchwork-cli export FILE.matchwork [OPTIONS]</source>
        <translation>matchwork-cli export DATEI.matchwork [OPTIONEN]</translation>
    </message>
    <message>
        <source>It gives what schedule would. The title, the dates and the pages are those in the file, unless an option changes them.</source>
        <translation>Die Ausgabe ist dieselbe wie bei schedule. Titel, Termine und Seiten stammen aus der Datei, sofern keine Option sie ändert.</translation>
    </message>
    <message>
        <source>Sets the words and the scoring (default: league)</source>
        <translation>Bestimmt Wortwahl und Wertung (Standard: league)</translation>
    </message>
    <message>
        <source>Keep only the first N rounds</source>
        <translation>Nur die ersten N Runden behalten</translation>
    </message>
    <message>
        <source>Like ground,Ann,Bo or home,Ann,3 or away,Ann,1 or meet,Ann,Bo,22; may be given again</source>
        <translation>Etwa ground,Ann,Bo oder home,Ann,3 oder away,Ann,1 oder meet,Ann,Bo,22; mehrfach möglich</translation>
    </message>
    <message>
        <source>WISH</source>
        <translation>WUNSCH</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>“%1” is not a score. Write it like 2:1 or ½:½, or w for the side that wins by a walkover.</source>
        <translation>„%1“ ist kein Ergebnis. Schreiben Sie etwa 2:1 oder ½:½, oder w für die Seite, die kampflos gewinnt.</translation>
    </message>
    <message>
        <source>A game of chess cannot end %1. It ends 1–0, ½–½ or 0–1.</source>
        <translation>Eine Schachpartie kann nicht %1 enden. Sie endet 1–0, ½–½ oder 0–1.</translation>
    </message>
    <message>
        <source>%1 has half points, which only the scoring of chess takes.</source>
        <translation>%1 enthält halbe Punkte, die es nur in der Schachwertung gibt.</translation>
    </message>
    <message>
        <source>A match of table tennis cannot end %1: it needs a winner.</source>
        <translation>Ein Tischtennisspiel kann nicht %1 enden: Es braucht einen Sieger.</translation>
    </message>
    <message>
        <source>“%1” is not the points for a win, a draw and a loss. Write them like 3,1,0 or 1,0.5,0.</source>
        <translation>„%1“ sind nicht die Punkte für Sieg, Unentschieden und Niederlage. Schreiben Sie etwa 3,1,0 oder 1,0.5,0.</translation>
    </message>
    <message>
        <source>A win must give more points than a loss, and no fewer than a draw.</source>
        <translation>Ein Sieg muss mehr Punkte bringen als eine Niederlage und nicht weniger als ein Unentschieden.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Sheet %1</source>
        <translation>Blatt %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>In a list with “or”, each choice is right.</source>
        <translation>In einer Liste mit „oder“ ist jede Wahl richtig.</translation>
    </message>
    <message>
        <source>Matchwork · set %1 · sheet %2</source>
        <translation>Matchwork · Satz %1 · Blatt %2</translation>
    </message>
    <message>
        <source>Y or N?</source>
        <translation>J oder N?</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>no move wins</source>
        <translation>kein Zug gewinnt</translation>
    </message>
    <message>
        <source>Room for your working</source>
        <translation>Platz für Nebenrechnungen</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Due %1</source>
        <translation>Abgabe: %1</translation>
    </message>
    <message>
        <source>N at %1</source>
        <translation>N bei %1</translation>
    </message>
</context>
<context>
    <name>SlidePlan</name>
    <message>
        <source>This lesson has no scenes yet.</source>
        <translation>Diese Lektion hat noch keine Szenen.</translation>
    </message>
    <message>
        <source>The lesson has too many steps: the limit is %L1.</source>
        <translation>Die Lektion hat zu viele Schritte: Die Grenze liegt bei %L1.</translation>
    </message>
</context>
<context>
    <name>SlipPages</name>
    <message>
        <source>Your own score goes in the left box.</source>
        <translation>Das eigene Ergebnis kommt ins linke Kästchen.</translation>
    </message>
    <message>
        <source>Postponed</source>
        <translation>Verlegt</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, Fortsetzung</translation>
    </message>
    <message>
        <source>Rests</source>
        <translation>Spielfrei</translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>The setting “%1” is wrong. %2</source>
        <translation>Die Einstellung „%1“ ist falsch. %2</translation>
    </message>
    <message>
        <source>“%1” has no setting “%2”.</source>
        <translation>„%1“ hat keine Einstellung „%2“.</translation>
    </message>
    <message>
        <source>There is no activity “%1”.</source>
        <translation>Es gibt keine Aktivität „%1“.</translation>
    </message>
    <message>
        <source>Move %1 is against the rules.</source>
        <translation>Zug %1 verstößt gegen die Regeln.</translation>
    </message>
    <message>
        <source>With these settings, “%1” has no place “%2”.</source>
        <translation>Mit diesen Einstellungen hat „%1“ keine Stelle „%2“.</translation>
    </message>
</context>
<context>
    <name>SolutionOutput</name>
    <message>
        <source>With rows of %1, the player to move wins.</source>
        <translation>Bei den Reihen %1 gewinnt, wer am Zug ist.</translation>
    </message>
    <message>
        <source>With rows of %1, the player to move loses.</source>
        <translation>Bei den Reihen %1 verliert, wer am Zug ist.</translation>
    </message>
    <message>
        <source>With a pile of %1, the player to move wins.</source>
        <translation>Bei einem Haufen von %1 gewinnt, wer am Zug ist.</translation>
    </message>
    <message>
        <source>With a pile of %1, the player to move loses.</source>
        <translation>Bei einem Haufen von %1 verliert, wer am Zug ist.</translation>
    </message>
    <message>
        <source>With a row of %1, the player to move wins.</source>
        <translation>Bei einer Reihe der Länge %1 gewinnt, wer am Zug ist.</translation>
    </message>
    <message>
        <source>With a row of %1, the player to move loses.</source>
        <translation>Bei einer Reihe der Länge %1 verliert, wer am Zug ist.</translation>
    </message>
    <message>
        <source>Take %1, leaving nothing.</source>
        <translation>%1 nehmen, übrig: nichts.</translation>
    </message>
    <message>
        <source>Take %1, leaving %2.</source>
        <translation>%1 nehmen, übrig: %2.</translation>
    </message>
    <message>
        <source>Row %1: take %2 of %3, which empties the row.</source>
        <translation>Reihe %1: %2 von %3 nehmen, das leert die Reihe.</translation>
    </message>
    <message>
        <source>Row %1: take %2 of %3, leaving %4.</source>
        <translation>Reihe %1: %2 von %3 nehmen, übrig: %4.</translation>
    </message>
    <message>
        <source>Winning moves, with mirror images listed once:</source>
        <translation>Gewinnzüge, Spiegelbilder nur einmal genannt:</translation>
    </message>
    <message>
        <source>Winning moves:</source>
        <translation>Gewinnzüge:</translation>
    </message>
    <message>
        <source>These are the first %1; there are more.</source>
        <translation>Das sind die ersten %1; es gibt weitere.</translation>
    </message>
    <message>
        <source>Long numbers are shortened here; --json gives every digit.</source>
        <translation>Lange Zahlen sind hier gekürzt; --json liefert alle Ziffern.</translation>
    </message>
    <message>
        <source>With piles of %1, the player to move wins.</source>
        <translation>Bei Haufen mit %1 gewinnt, wer am Zug ist.</translation>
    </message>
    <message>
        <source>With piles of %1, the player to move loses.</source>
        <translation>Bei Haufen mit %1 verliert, wer am Zug ist.</translation>
    </message>
    <message>
        <source>Pile %1: take %2 of %3, leaving %4.</source>
        <translation>Haufen %1: %2 von %3 nehmen, übrig: %4.</translation>
    </message>
</context>
<context>
    <name>Solving</name>
    <message>
        <source>Give the size of each row, like 3 4 5.</source>
        <translation>Geben Sie die Größe jeder Reihe an, etwa 3 4 5.</translation>
    </message>
    <message>
        <source>There are too many rows: the limit is %1.</source>
        <translation>Zu viele Reihen: Die Grenze ist %1.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: a comma could separate rows or group digits. Write rows with spaces, like 3 4 5, and a long row like 1000 or 1_000.</source>
        <translation>„%1“ ist mehrdeutig: Ein Komma kann Reihen trennen oder Ziffern gruppieren. Schreiben Sie Reihen mit Leerzeichen, etwa 3 4 5, und eine lange Reihe als 1000 oder 1_000.</translation>
    </message>
    <message>
        <source>The position is undecided.</source>
        <translation>Die Stellung ist ungeklärt.</translation>
    </message>
    <message>
        <source>Say who wins a position, why, and with which moves</source>
        <translation>Sagen, wer eine Stellung gewinnt, warum und mit welchen Zügen</translation>
    </message>
    <message>
        <source>Says whether the player to move can force a win, and lists up to %1 winning moves.
A pile, a row or the K of --take 1-K may have %2 digits, and a position %3 rows.</source>
        <translation>Sagt, ob der Spieler am Zug den Sieg erzwingen kann, und nennt bis zu %1 Gewinnzüge.
Ein Haufen, eine Reihe oder das K in --take 1-K darf %2 Ziffern haben, eine Stellung %3 Reihen.</translation>
    </message>
    <message>
        <source>Give a pile, like 18, or several, like 5 7 2.</source>
        <translation>Geben Sie einen Haufen an, etwa 18, oder mehrere, etwa 5 7 2.</translation>
    </message>
    <message>
        <source>matchwork-cli solve matchsticks N... | nim N... | stones N... [OPTIONS]</source>
        <translation>matchwork-cli solve matchsticks N... | nim N... | stones N... [OPTIONEN]</translation>
    </message>
</context>
<context>
    <name>StandingsPages</name>
    <message>
        <source>Equal points were decided by the tie-breaks of the scoring.</source>
        <translation>Bei Punktgleichheit entschieden die Kriterien der Wertung.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Results so far: %L1 of %L2</source>
        <translation>Bisherige Ergebnisse: %L1 von %L2</translation>
    </message>
    <message>
        <source>There is no result yet.</source>
        <translation>Es gibt noch kein Ergebnis.</translation>
    </message>
</context>
<context>
    <name>StandingsText</name>
    <message>
        <source>Played</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Nied.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>SB</source>
        <comment>Sonneborn-Berger</comment>
        <translation>SB</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>in table tennis</comment>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>%1 share rank %2.</source>
        <translation>%1 teilen sich Platz %2.</translation>
    </message>
    <message>
        <source>%1 is ahead of %2: %3.</source>
        <comment>the last is a tie-break</comment>
        <translation>%1 liegt vor %2: %3.</translation>
    </message>
    <message>
        <source>difference of games</source>
        <translation>Satzdifferenz</translation>
    </message>
    <message>
        <source>goal difference</source>
        <translation>Tordifferenz</translation>
    </message>
    <message>
        <source>games won</source>
        <translation>gewonnene Sätze</translation>
    </message>
    <message>
        <source>goals scored</source>
        <translation>erzielte Tore</translation>
    </message>
    <message>
        <source>number of wins</source>
        <translation>Zahl der Siege</translation>
    </message>
    <message>
        <source>Sonneborn-Berger</source>
        <translation>Sonneborn-Berger</translation>
    </message>
    <message>
        <source>direct encounter</source>
        <translation>direkter Vergleich</translation>
    </message>
    <message>
        <source>points among the tied</source>
        <translation>Punkte (direkt)</translation>
    </message>
    <message>
        <source>difference among the tied</source>
        <translation>Differenz (direkt)</translation>
    </message>
    <message>
        <source>games among the tied</source>
        <translation>Sätze (direkt)</translation>
    </message>
    <message>
        <source>goals among the tied</source>
        <translation>Tore (direkt)</translation>
    </message>
    <message>
        <source>ratio of games among the tied</source>
        <translation>Satzquote (direkt)</translation>
    </message>
    <message>
        <source>ratio of goals among the tied</source>
        <translation>Torquote (direkt)</translation>
    </message>
    <message>
        <source>ratio of rallies among the tied</source>
        <translation>Ballquote (direkt)</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Fußball</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>Table tennis</source>
        <translation>Tischtennis</translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 hat zurückgezogen.</translation>
    </message>
</context>
<context>
    <name>StartTable</name>
    <message>
        <source>Start from the base cases</source>
        <translation>Mit Basisfällen beginnen</translation>
    </message>
    <message>
        <source>A pile without a move is a base case. The ending decides it.</source>
        <translation>Ein Haufen ohne Zug ist ein Basisfall. Die Endregel entscheidet ihn.</translation>
    </message>
    <message>
        <source>This time no cell is given. **Fill in the table from pile 0 to pile %1.**</source>
        <translation>Diesmal ist keine Zelle gegeben. **Füllen Sie die Tabelle von 0 bis %1 aus.**</translation>
    </message>
    <message>
        <source>Below %1 sticks no move is left. The opponent moved last and lost, so these base cases are **Y**.</source>
        <translation>Unter %1 Hölzchen gibt es keinen Zug. Der Gegner zog zuletzt und verlor, also sind diese Basisfälle **J**.</translation>
    </message>
    <message>
        <source>Below %1 sticks no move is left. The opponent moved last and won, so these base cases are **N**.</source>
        <translation>Unter %1 Hölzchen gibt es keinen Zug. Der Gegner zog zuletzt und gewann, also sind diese Basisfälle **N**.</translation>
    </message>
    <message>
        <source>Write the recurrence</source>
        <translation>Rekurrenz aufstellen</translation>
    </message>
    <message>
        <source>**%1** GS[i] is Y if the player to move wins with i sticks, and N if not. Write the recurrence, and fill in the table.</source>
        <translation>**%1** GS[i] ist J, wenn bei i Hölzchen gewinnt, wer am Zug ist, sonst N. Stellen Sie die Rekurrenz auf, und füllen Sie die Tabelle aus.</translation>
    </message>
    <message>
        <source>GS[i] = %1 for i &lt; %2</source>
        <translation>GS[i] = %1 für i &lt; %2</translation>
    </message>
    <message>
        <source>In which order, and why?</source>
        <translation>In welcher Reihenfolge, warum?</translation>
    </message>
    <message>
        <source>Upward, since a cell reads only smaller piles</source>
        <translation>Aufsteigend, denn eine Zelle liest nur kleinere Haufen</translation>
    </message>
    <message>
        <source>Which cells does GS[%1] read?</source>
        <translation>Welche Zellen liest GS[%1]?</translation>
    </message>
</context>
<context>
    <name>StoneMoveTask</name>
    <message>
        <source>Click the stones you take, or type their numbers. Press N if no move wins.</source>
        <translation>Klicken oder tippen Sie die Steine, die Sie nehmen. Drücken Sie N, wenn kein Zug gewinnt.</translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>Kein Zug gewinnt</translation>
    </message>
    <message>
        <source>That leaves %1, an **N**: your opponent has no winning move.</source>
        <translation>Das hinterlässt %1, ein **N**: Ihr Gegner hat keinen Gewinnzug.</translation>
    </message>
    <message>
        <source>That leaves %1, a **Y** for your opponent.</source>
        <translation>Das hinterlässt %1, ein **J** für Ihren Gegner.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ihr Zug</translation>
    </message>
    <message>
        <source>What you leave</source>
        <translation>Was Sie hinterlassen</translation>
    </message>
    <message>
        <source>Your opponent’s winning reply</source>
        <translation>Der Gewinnzug Ihres Gegners</translation>
    </message>
    <message>
        <source>A move that wins</source>
        <translation>Ein Zug, der gewinnt</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>The stones are numbered from 1 to %1.</source>
        <translation>Die Steine haben die Nummern 1 bis %1.</translation>
    </message>
</context>
<context>
    <name>StonePosition</name>
    <message>
        <source>Facing %1 is an N: every move leaves the opponent a Y.</source>
        <translation>Wer %1 vorfindet, hat ein N: Jeder Zug lässt dem Gegner ein J.</translation>
    </message>
    <message>
        <source>Facing %1 is a Y: one move leaves %2, which is an N.</source>
        <translation>Wer %1 vorfindet, hat ein J: Ein Zug hinterlässt %2, ein N.</translation>
    </message>
    <message>
        <source>no stones</source>
        <translation>keine Steine</translation>
    </message>
    <message>
        <source>a row of %1</source>
        <translation>eine Reihe aus %1</translation>
    </message>
    <message>
        <source>rows of %1</source>
        <translation>Reihen aus %1</translation>
    </message>
</context>
<context>
    <name>StoneTopic</name>
    <message>
        <source>Gaps stay open. Write Y if the player to move can force a win, and N if not.</source>
        <translation>Lücken bleiben offen. Schreiben Sie J, wenn der Spieler am Zug den Sieg erzwingen kann, sonst N.</translation>
    </message>
    <message>
        <source>A row of stones</source>
        <translation>Eine Steinreihe</translation>
    </message>
    <message>
        <source>Practice: a row of stones</source>
        <translation>Übung: Steinreihe</translation>
    </message>
</context>
<context>
    <name>StonesActivity</name>
    <message>
        <source>Take one stone or two neighbors. A mirror wins, until the ending changes.</source>
        <translation>Einen Stein oder zwei Nachbarn nehmen. Spiegeln gewinnt, bis die Endregel wechselt.</translation>
    </message>
    <message>
        <source>The stage holds %1 places, gaps included. The command line solves more.</source>
        <translation>Hier passen %1 Plätze, samt Lücken. Die Kommandozeile löst mehr.</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>Gewinnzüge</translation>
    </message>
    <message>
        <source>Row of stones</source>
        <translation>Steinreihe</translation>
    </message>
    <message>
        <source>stone %1</source>
        <translation>Stein %1</translation>
    </message>
    <message>
        <source>stones %1 and %2</source>
        <translation>Stein %1 und %2</translation>
    </message>
    <message>
        <source>stones %1 to %2</source>
        <translation>Stein %1 bis %2</translation>
    </message>
    <message>
        <source>The mirror player takes the middle, **%1**, and leaves two equal halves.</source>
        <translation>Der Spiegelspieler nimmt die Mitte, **%1**, und lässt zwei gleiche Hälften übrig.</translation>
    </message>
    <message>
        <source>The mirror player takes **%1**, the mirror image of your move.</source>
        <translation>Der Spiegelspieler nimmt **%1**, das Spiegelbild Ihres Zugs.</translation>
    </message>
    <message>
        <source>The mirror player has no mirror image to play, and takes **%1**.</source>
        <translation>Der Spiegelspieler kann nicht spiegeln und nimmt **%1**.</translation>
    </message>
    <message>
        <source>The position is undecided, so the computer takes **%1** with no guarantee.</source>
        <translation>Die Stellung ist ungeklärt, der Computer nimmt daher ohne Gewähr **%1**.</translation>
    </message>
    <message>
        <source>You take **%2**.</source>
        <translation>Sie nehmen **%2**.</translation>
    </message>
    <message>
        <source>%1 takes **%2**.</source>
        <translation>%1 nimmt **%2**.</translation>
    </message>
    <message>
        <source>**Taking %1** would have won. Taking %2 did not.</source>
        <translation>**%1 zu nehmen** hätte gewonnen, %2 nicht.</translation>
    </message>
    <message>
        <source>Mirroring gets you the last stone, and **here that loses**.</source>
        <translation>Spiegeln bringt Ihnen den letzten Stein, und **hier verliert das**.</translation>
    </message>
    <message>
        <source>Instead of yours, the ringed move would have won. Step on, or back.</source>
        <translation>Statt Ihres Zugs hätte der umrandete gewonnen. Weiter oder zurück.</translation>
    </message>
    <message>
        <source>Searching this position…</source>
        <translation>Stellung wird durchsucht…</translation>
    </message>
    <message>
        <source>This position is undecided: the search was stopped, or reached its limit.</source>
        <translation>Diese Stellung ist ungeklärt: Die Suche wurde gestoppt oder stieß an ihre Grenze.</translation>
    </message>
    <message>
        <source>The values XOR to **%1**, so the player to move wins, by bringing that to 0.</source>
        <translation>Das XOR der Werte ist **%1**. Wer am Zug ist, bringt es auf 0 und gewinnt.</translation>
    </message>
    <message>
        <source>The values XOR to **0** and every move changes that, so the player to move loses.</source>
        <translation>Das XOR der Werte ist **0**, und jeder Zug ändert das: Wer am Zug ist, verliert.</translation>
    </message>
    <message>
        <source>A search of every line of play shows that **the player to move wins**.</source>
        <translation>Die Suche durch alle Spielverläufe zeigt: **Wer am Zug ist, gewinnt**.</translation>
    </message>
    <message>
        <source>A search of every line of play shows that **the player to move loses**.</source>
        <translation>Die Suche durch alle Spielverläufe zeigt: **Wer am Zug ist, verliert**.</translation>
    </message>
    <message>
        <source>**The player to move wins**: one of the exceptions to the other ending’s outcome.</source>
        <translation>**Wer am Zug ist, gewinnt**: ausnahmsweise nicht wie bei der anderen Endregel.</translation>
    </message>
    <message>
        <source>**The player to move loses**: one of the exceptions to the other ending’s outcome.</source>
        <translation>**Wer am Zug ist, verliert**: ausnahmsweise nicht wie bei der anderen Endregel.</translation>
    </message>
    <message>
        <source>**The player to move wins**, as under the other ending.</source>
        <translation>**Wer am Zug ist, gewinnt**, wie bei der anderen Endregel.</translation>
    </message>
    <message>
        <source>**The player to move loses**, as under the other ending.</source>
        <translation>**Wer am Zug ist, verliert**, wie bei der anderen Endregel.</translation>
    </message>
    <message>
        <source>**Take %1.**</source>
        <translation>**Nehmen Sie %1.**</translation>
    </message>
    <message>
        <source>**No move wins** against perfect play.</source>
        <translation>**Kein Zug gewinnt** gegen perfektes Spiel.</translation>
    </message>
    <message>
        <source>Press Enter to take **%1**, or Up and Down for another move.</source>
        <translation>Eingabe nimmt **%1**, Auf und Ab wählen einen anderen Zug.</translation>
    </message>
    <message>
        <source>Stones across a gap are not adjacent, so they cannot be taken together.</source>
        <translation>Steine beiderseits einer Lücke sind keine Nachbarn und nicht zusammen zu nehmen.</translation>
    </message>
    <message>
        <source>This rule does not allow taking **%1**.</source>
        <translation>Diese Regel erlaubt nicht, **%1** zu nehmen.</translation>
    </message>
    <message>
        <source>It allows taking %1.</source>
        <translation>Erlaubt ist: %1.</translation>
    </message>
    <message numerus="yes">
        <source>No move here takes %n stone(s).</source>
        <translation>
            <numerusform>Hier nimmt kein Zug %n Stein.</numerusform>
            <numerusform>Hier nimmt kein Zug %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Up and Down go through the moves, and Enter makes one.</source>
        <translation>Auf und Ab wählen einen Zug, Eingabe führt ihn aus.</translation>
    </message>
    <message>
        <source>Click one stone, or drag over two. Up, Down and Enter work as well.</source>
        <translation>Klicken Sie auf einen Stein oder ziehen Sie über zwei. Auch Auf, Ab und Eingabe gehen.</translation>
    </message>
    <message>
        <source>Click a stone, or drag over several. Up, Down and Enter work as well.</source>
        <translation>Klicken Sie auf einen Stein oder ziehen Sie über mehrere. Auch Auf, Ab und Eingabe gehen.</translation>
    </message>
    <message>
        <source>By the rows’ classes in the misère quotient, **the player to move wins**.</source>
        <translation>Die Klassen der Reihen im Misère-Quotienten zeigen: **Wer am Zug ist, gewinnt**.</translation>
    </message>
    <message>
        <source>By the rows’ classes in the misère quotient, **the player to move loses**.</source>
        <translation>Die Klassen der Reihen im Misère-Quotienten zeigen: **Wer am Zug ist, verliert**.</translation>
    </message>
</context>
<context>
    <name>StonesLayout</name>
    <message>
        <source>Winning moves</source>
        <translation>Gewinnzüge</translation>
    </message>
    <message numerus="yes">
        <source>stone(s) left</source>
        <translation>
            <numerusform>Stein übrig</numerusform>
            <numerusform>Steine übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>Kein Zug gewinnt</translation>
    </message>
    <message>
        <source>Each bar is a winning move</source>
        <translation>Jeder Balken ist ein Gewinnzug</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>threw the win away</source>
        <translation>Sieg verschenkt</translation>
    </message>
</context>
<context>
    <name>StoredImage</name>
    <message>
        <source>“%1” is not a picture that Matchwork can read. Save it as PNG, JPEG or SVG.</source>
        <translation>„%1“ ist kein Bild, das Matchwork lesen kann. Speichern Sie es als PNG, JPEG oder SVG.</translation>
    </message>
    <message>
        <source>“%1” is too large. A picture may have %2 MB and %3 megapixels.</source>
        <translation>„%1“ ist zu groß. Ein Bild darf %2 MB und %3 Megapixel haben.</translation>
    </message>
    <message>
        <source>The picture in “%1” is damaged.</source>
        <translation>Das Bild in „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy one first.</source>
        <translation>Es gibt kein Bild zum Einfügen. Kopieren Sie zuerst eines.</translation>
    </message>
    <message>
        <source>It must be a PNG or JPEG picture of at most %L1 pixels a side.</source>
        <translation>Es muss ein PNG- oder JPEG-Bild mit höchstens %L1 Pixeln je Seite sein.</translation>
    </message>
</context>
<context>
    <name>Strategy</name>
    <message>
        <source>last</source>
        <translation>letztes</translation>
    </message>
    <message>
        <source>%1 left over</source>
        <translation>Rest %1</translation>
    </message>
    <message>
        <source>y, then %1 − y</source>
        <translation>y, dann %1 − y</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, dann %2</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>%L1, the fewest possible</source>
        <translation>%L1, das Minimum</translation>
    </message>
    <message>
        <source>%L1; the ideal is %L2</source>
        <translation>%L1; ideal: %L2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%L1 for everyone</source>
        <translation>%L1 für alle</translation>
    </message>
    <message>
        <source>%L1 or %L2 each</source>
        <translation>je %L1 oder %L2</translation>
    </message>
    <message>
        <source>%L1 to %L2 each</source>
        <translation>je %L1 bis %L2</translation>
    </message>
    <message>
        <source>%L1 or %L2, as even as can be</source>
        <translation>%L1 oder %L2, bestens verteilt</translation>
    </message>
    <message>
        <source>%L1 to %L2; at best %L3 each</source>
        <translation>%L1 bis %L2; ideal: je %L3</translation>
    </message>
    <message>
        <source>%L1 to %L2; at best %L3 or %L4</source>
        <translation>%L1 bis %L2; ideal: %L3 oder %L4</translation>
    </message>
    <message>
        <source>%L1, the fewest if mirrored</source>
        <translation>%L1, Minimum bei Spiegelung</translation>
    </message>
    <message>
        <source>%L1; mirrored legs need %L2</source>
        <translation>%L1; gespiegelt mind. %L2</translation>
    </message>
    <message>
        <source>%L1, the least possible</source>
        <translation>%L1, das Minimum</translation>
    </message>
    <message>
        <source>%L1, the price of fewest breaks</source>
        <translation>%L1, Preis für minimale Breaks</translation>
    </message>
    <message>
        <source>%L1, the worst; ideal is %L2</source>
        <translation>%L1, das Maximum; ideal: %L2</translation>
    </message>
    <message>
        <source>%L1; ideal %L2, worst %L3</source>
        <translation>%L1; ideal %L2, maximal %L3</translation>
    </message>
    <message>
        <source>%1 and %2 never meet.</source>
        <translation>%1 und %2 treffen sich nie.</translation>
    </message>
    <message>
        <source>%1 and %2 do not meet twice.</source>
        <translation>%1 und %2 treffen sich nicht zweimal.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 do not meet %n time(s).</source>
        <translation>
            <numerusform>%1 und %2 treffen sich nicht %n-mal.</numerusform>
            <numerusform>%1 und %2 treffen sich nicht %n-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Nobody plays twice in a round.</source>
        <translation>Niemand spielt zweimal in einer Runde.</translation>
    </message>
    <message>
        <source>Rests</source>
        <translation>Spielfrei</translation>
    </message>
    <message>
        <source>With an odd number of teams, one rests in each round.</source>
        <translation>Bei ungerader Teamzahl hat in jeder Runde eines spielfrei.</translation>
    </message>
    <message>
        <source>Home matches</source>
        <translation>Heimspiele</translation>
    </message>
    <message>
        <source>In chess, the home team has White.</source>
        <translation>Im Schach hat das Heimteam Weiß.</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Breaks</translation>
    </message>
    <message>
        <source>A break is two home matches running, or two away matches, for one team. Legs are mirrored if the second repeats the first with venues swapped.</source>
        <translation>Ein Break sind zwei Heim- oder zwei Auswärtsspiele eines Teams in Folge. Eine gespiegelte Rückrunde wiederholt die Hinrunde mit getauschtem Heimrecht.</translation>
    </message>
    <message>
        <source>Same venue</source>
        <translation>Gleicher Ort</translation>
    </message>
    <message>
        <source>never twice running</source>
        <translation>nie zweimal in Folge</translation>
    </message>
    <message numerus="yes">
        <source>up to %Ln time(s) running</source>
        <translation>
            <numerusform>bis zu %Ln-mal in Folge</numerusform>
            <numerusform>bis zu %Ln-mal in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>The most matches that a team plays running at home, or running away.</source>
        <translation>Die längste Serie von Heim- oder Auswärtsspielen eines Teams.</translation>
    </message>
    <message>
        <source>Carry-over</source>
        <translation>Carry-over</translation>
    </message>
    <message>
        <source>A team may profit from always meeting those that a strong team has just worn out. Carry-over is low when that is spread evenly. The fair method lowers it.</source>
        <translation>Ein Team kann profitieren, wenn es stets auf Gegner trifft, die ein starkes Team gerade zermürbt hat. Verteilt sich das gleichmäßig, ist der Carry-over niedrig. Die faire Methode senkt ihn.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s) found.</source>
        <translation>
            <numerusform>%Ln Fehler gefunden.</numerusform>
            <numerusform>%Ln Fehler gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>No faults: everyone meets everyone once.</source>
        <translation>Keine Fehler: Jeder trifft jeden einmal.</translation>
    </message>
    <message>
        <source>No faults: everyone meets everyone at home and away.</source>
        <translation>Keine Fehler: Jeder trifft jeden daheim und auswärts.</translation>
    </message>
    <message numerus="yes">
        <source>No faults: everyone meets everyone %n time(s).</source>
        <translation>
            <numerusform>Keine Fehler: Jeder trifft jeden %n-mal.</numerusform>
            <numerusform>Keine Fehler: Jeder trifft jeden %n-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>A tournament needs from %L1 to %L2 teams.</source>
        <translation>Ein Turnier braucht %L1 bis %L2 Teams.</translation>
    </message>
    <message>
        <source>Round %1: a match names a team that is not in the tournament.</source>
        <translation>Runde %1: Ein Spiel nennt ein Team, das nicht zum Turnier gehört.</translation>
    </message>
    <message>
        <source>Round %1: %2 plays against itself.</source>
        <translation>Runde %1: %2 spielt gegen sich selbst.</translation>
    </message>
    <message>
        <source>Round %1: %2 plays more than once.</source>
        <translation>Runde %1: %2 spielt mehr als einmal.</translation>
    </message>
    <message>
        <source>Round %1: %2 and %3 meet again, once too often.</source>
        <translation>Runde %1: %2 und %3 treffen sich einmal zu oft.</translation>
    </message>
    <message>
        <source>Round %1: %2 hosts %3 again; the venue should be swapped.</source>
        <translation>Runde %1: %2 empfängt erneut %3; das Heimrecht müsste wechseln.</translation>
    </message>
    <message>
        <source>The search was stopped. This is the best that it had found.</source>
        <translation>Die Suche wurde gestoppt. Dies ist ihr bestes Ergebnis.</translation>
    </message>
    <message>
        <source>With an odd number of teams the fair method can gain nothing: no schedule without breaks is known to have a lower carry-over. This is the polygon schedule.</source>
        <translation>Bei ungerader Teamzahl bringt die faire Methode nichts: Kein bekannter Spielplan ohne Breaks hat weniger Carry-over. Dies ist der Polygon-Spielplan.</translation>
    </message>
    <message numerus="yes">
        <source>With %n team(s) the fair method can gain nothing: every schedule has the same carry-over. This is the polygon schedule.</source>
        <translation>
            <numerusform>Bei %n Team bringt die faire Methode nichts: Jeder Spielplan hat denselben Carry-over. Dies ist der Polygon-Spielplan.</numerusform>
            <numerusform>Bei %n Teams bringt die faire Methode nichts: Jeder Spielplan hat denselben Carry-over. Dies ist der Polygon-Spielplan.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is taken for a team. Leave it out if it stands for a rest: rests are planned automatically.</source>
        <translation>„%1“ gilt als Team. Lassen Sie es weg, falls es für spielfrei steht: Das wird automatisch eingeplant.</translation>
    </message>
    <message>
        <source>Time slots</source>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>The matches of a slot are played at the same time.</source>
        <translation>Die Spiele eines Zeitfensters finden gleichzeitig statt.</translation>
    </message>
    <message>
        <source>Without a rest</source>
        <translation>Ohne Pause</translation>
    </message>
    <message>
        <source>How often somebody plays in the slot right after a match.</source>
        <translation>Wie oft jemand direkt nach einem Spiel wieder antritt.</translation>
    </message>
    <message>
        <source>%1 can use only %2 at a time.</source>
        <comment>13 players can use only 6 tables</comment>
        <translation>%1 können nur %2 zugleich nutzen.</translation>
    </message>
    <message>
        <source>Not everybody can play at once, so the order of the matches follows the rests and not the method.</source>
        <translation>Nicht alle können zugleich spielen, daher richtet sich die Reihenfolge nach den Pausen und nicht nach der Methode.</translation>
    </message>
    <message>
        <source>Nobody plays twice running.</source>
        <translation>Niemand spielt zweimal hintereinander.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>15 matches in 5 rounds</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 on %2, ending at %3</source>
        <comment>78 matches on 3 tables, ending at 18:20</comment>
        <translation>%1, %2, Ende um %3</translation>
    </message>
    <message>
        <source>%1 on %2, ending on %3</source>
        <comment>78 matches on 3 tables, ending on a later day</comment>
        <translation>%1, %2, Ende am %3</translation>
    </message>
    <message>
        <source>Everyone has met everyone after %1, so there are no more.</source>
        <comment>after 5 rounds</comment>
        <translation>Mehr als %1 gibt es nicht: Dann hat jeder jeden getroffen.</translation>
    </message>
    <message>
        <source>No faults.</source>
        <translation>Keine Fehler.</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Mit Weiß</translation>
    </message>
    <message>
        <source>Same color</source>
        <translation>Gleiche Farbe</translation>
    </message>
    <message numerus="yes">
        <source>Some play twice running, each up to %n time(s).</source>
        <translation>
            <numerusform>Manche spielen zweimal hintereinander, jeweils höchstens %n-mal.</numerusform>
            <numerusform>Manche spielen zweimal hintereinander, jeweils höchstens %n-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing twice running: %1.</source>
        <translation>Zweimal hintereinander spielen: %1.</translation>
    </message>
</context>
<context>
    <name>SummaryWords</name>
    <message>
        <source>Some questions are still open.</source>
        <translation>Einige Fragen sind noch offen.</translation>
    </message>
    <message numerus="yes">
        <source>%n idea(s) to revisit</source>
        <translation>
            <numerusform>%n Idee zum Wiederholen</numerusform>
            <numerusform>%n Ideen zum Wiederholen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to revisit. Well done!</source>
        <translation>Nichts zu wiederholen. Gut gemacht!</translation>
    </message>
    <message>
        <source>Revisit</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>2nd try</source>
        <translation>2. Versuch</translation>
    </message>
</context>
<context>
    <name>Suspicions</name>
    <message>
        <source>Round %1: is “%2” a misspelling of “%3”?</source>
        <translation>Runde %1: Ist „%2“ ein Tippfehler für „%3“?</translation>
    </message>
    <message>
        <source>%1 plays in both round %2 and round %3 on %4.</source>
        <translation>%1 spielt am %4 sowohl in Runde %2 als auch in Runde %3.</translation>
    </message>
</context>
<context>
    <name>TableActivity</name>
    <message>
        <source>Work out every pile from the smaller ones, and see the pattern appear.</source>
        <translation>Berechnen Sie jeden Haufen aus den kleineren, bis das Muster erscheint.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s)</source>
        <translation>
            <numerusform>%Ln Hölzchen</numerusform>
            <numerusform>%Ln Hölzchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning table</source>
        <translation>Gewinntabelle</translation>
    </message>
</context>
<context>
    <name>TableCode</name>
    <message>
        <source>if GS[i−t] is Yes for every move t ≤ i</source>
        <translation>if GS[i−t] ist Ja für jeden Zug t ≤ i</translation>
    </message>
    <message>
        <source>if GS[i−1], GS[i−2], GS[i−3] are all Yes</source>
        <translation>if GS[i−1], GS[i−2], GS[i−3] alle Ja</translation>
    </message>
</context>
<context>
    <name>TableFlags</name>
    <message>
        <source>Use --encoding to name it.</source>
        <translation>Mit --encoding geben Sie sie an.</translation>
    </message>
    <message>
        <source>Use --sheet with a name or a number.</source>
        <translation>Verwenden Sie --sheet mit einem Namen oder einer Nummer.</translation>
    </message>
    <message>
        <source>Use --column with a name or a number, or join several as in 1+2.</source>
        <translation>Verwenden Sie --column mit einem Namen oder einer Nummer, oder verbinden Sie mehrere wie in 1+2.</translation>
    </message>
    <message>
        <source>Use --map ROLE=COLUMN to give a column its role.</source>
        <translation>Mit --map ROLLE=SPALTE geben Sie einer Spalte ihre Rolle.</translation>
    </message>
    <message>
        <source>Use --map round=COLUMN, or --map round=none.</source>
        <translation>Verwenden Sie --map round=SPALTE oder --map round=none.</translation>
    </message>
    <message>
        <source>Use --where COLUMN=VALUE to read only some rows.</source>
        <translation>Mit --where SPALTE=WERT lesen Sie nur bestimmte Zeilen.</translation>
    </message>
    <message>
        <source>Use --leave-out NAME to drop one.</source>
        <translation>Mit --leave-out NAME lassen Sie einen Eintrag aus.</translation>
    </message>
    <message>
        <source>With --unique, a repeated name counts once.</source>
        <translation>Mit --unique zählt ein wiederholter Name einmal.</translation>
    </message>
    <message>
        <source>Write it like Group=B.</source>
        <translation>Schreiben Sie es wie Gruppe=B.</translation>
    </message>
    <message>
        <source>Give each role one column, like round=Week.</source>
        <translation>Geben Sie jeder Rolle eine Spalte, etwa round=Woche.</translation>
    </message>
    <message>
        <source>NAME_OR_NUMBER</source>
        <translation>NAME_ODER_NUMMER</translation>
    </message>
    <message>
        <source>The column that holds the names; 2+3 joins two</source>
        <translation>Die Spalte mit den Namen; 2+3 verbindet zwei</translation>
    </message>
    <message>
        <source>Not this entry of the list of names; may be given again</source>
        <translation>Diesen Eintrag der Namensliste auslassen; mehrfach möglich</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>A repeated name counts once</source>
        <translation>Ein wiederholter Name zählt einmal</translation>
    </message>
    <message>
        <source>Only these rows; may be given again</source>
        <translation>Nur diese Zeilen; mehrfach möglich</translation>
    </message>
    <message>
        <source>COLUMN=VALUE</source>
        <translation>SPALTE=WERT</translation>
    </message>
    <message>
        <source>The sheet of a workbook (default: the first)</source>
        <translation>Das Blatt einer Arbeitsmappe (Standard: das erste)</translation>
    </message>
    <message>
        <source>The encoding of what is read, like windows-1251</source>
        <translation>Die Kodierung der Eingabe, etwa windows-1251</translation>
    </message>
    <message>
        <source>Give a column one of the roles %1; may be given again</source>
        <translation>Einer Spalte eine der Rollen %1 geben; mehrfach möglich</translation>
    </message>
    <message>
        <source>ROLE=COLUMN</source>
        <translation>ROLLE=SPALTE</translation>
    </message>
    <message>
        <source>Or use --date-order dmy, mdy or ymd.</source>
        <translation>Oder verwenden Sie --date-order dmy, mdy oder ymd.</translation>
    </message>
    <message>
        <source>Whether a date like 4/5/27 has the day, the month or the year first</source>
        <translation>Ob in einem Datum wie 4/5/27 der Tag, der Monat oder das Jahr zuerst steht</translation>
    </message>
</context>
<context>
    <name>TableOutput</name>
    <message>
        <source>No size in this table loses.</source>
        <translation>Keine Größe in dieser Tabelle verliert.</translation>
    </message>
    <message>
        <source>Losing sizes in this table: %1.</source>
        <translation>Verlustgrößen in dieser Tabelle: %1.</translation>
    </message>
    <message>
        <source>Of the sizes in this table, %1 lose. The first are %2.</source>
        <translation>Von den Größen in dieser Tabelle verlieren %1. Die ersten sind %2.</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Haufen</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Wins?</source>
        <translation>Sieg?</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>Grundy-Werte</translation>
    </message>
    <message>
        <source>One letter for each size: Y if the player to move wins, N if not.</source>
        <translation>Ein Buchstabe je Größe: J, wenn der Spieler am Zug gewinnt, sonst N.</translation>
    </message>
</context>
<context>
    <name>TableToFill</name>
    <message>
        <source>Your table</source>
        <translation>Ihre Tabelle</translation>
    </message>
    <message>
        <source>The right table</source>
        <translation>Die richtige Tabelle</translation>
    </message>
    <message>
        <source>The cells to fill are 1 to %1.</source>
        <translation>Auszufüllen sind die Zellen 1 bis %1.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message numerus="yes">
        <source>Can you force a win from **%n** stick(s)? That depends on smaller piles, so start with those.</source>
        <translation>
            <numerusform>Können Sie bei **%n** Hölzchen den Sieg erzwingen? Das hängt von kleineren Haufen ab, also zuerst diese.</numerusform>
            <numerusform>Können Sie bei **%n** Hölzchen den Sieg erzwingen? Das hängt von kleineren Haufen ab, also zuerst diese.</numerusform>
        </translation>
    </message>
    <message>
        <source>For each pile i, the cell GS[i] will say whether the player to move wins.</source>
        <translation>Für jeden Haufen i sagt die Zelle GS[i], ob der Spieler am Zug gewinnt.</translation>
    </message>
    <message numerus="yes">
        <source>It is your move with **%n** stick(s) left.</source>
        <translation>
            <numerusform>Sie sind am Zug, **%n** Hölzchen ist übrig.</numerusform>
            <numerusform>Sie sind am Zug, **%n** Hölzchen sind übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you force a win? Every smaller pile is already known.</source>
        <translation>Können Sie den Sieg erzwingen? Alle kleineren Haufen sind bekannt.</translation>
    </message>
    <message>
        <source>Fold the table into rows of **%1**, and every column holds one answer.</source>
        <translation>In Zeilen zu je **%1** gefaltet, zeigt jede Spalte nur eine Antwort.</translation>
    </message>
    <message>
        <source>The pale piles, below %1, come before the pattern settles.</source>
        <translation>Die blassen Haufen unter %1 liegen vor dem Beginn des Musters.</translation>
    </message>
    <message>
        <source>A pile’s column is its remainder when divided by %1.</source>
        <translation>Die Spalte eines Haufens ist sein Rest beim Teilen durch %1.</translation>
    </message>
    <message>
        <source>With **0** sticks left, your opponent has just taken the last one.</source>
        <translation>Bei **0** Hölzchen hat Ihr Gegner gerade das letzte genommen.</translation>
    </message>
    <message>
        <source>That loses, so you have won: GS[0] is **Yes**.</source>
        <translation>Das verliert, Sie haben also gewonnen: GS[0] ist **Ja**.</translation>
    </message>
    <message>
        <source>That wins, so you have lost: GS[0] is **No**.</source>
        <translation>Das gewinnt, Sie haben also verloren: GS[0] ist **Nein**.</translation>
    </message>
    <message>
        <source>With fewer than **%1** sticks nobody can move, so your opponent made the last move.</source>
        <translation>Bei weniger als **%1** Hölzchen kann niemand ziehen, also zog Ihr Gegner zuletzt.</translation>
    </message>
    <message>
        <source>That loses, so you have won: these piles are **Yes**.</source>
        <translation>Das verliert, Sie haben also gewonnen: Diese Haufen sind **Ja**.</translation>
    </message>
    <message>
        <source>That wins, so you have lost: these piles are **No**.</source>
        <translation>Das gewinnt, Sie haben also verloren: Diese Haufen sind **Nein**.</translation>
    </message>
    <message numerus="yes">
        <source>From **%n** stick(s) your only move leaves %1.</source>
        <translation>
            <numerusform>Bei **%n** Hölzchen lässt Ihr einziger Zug %1 übrig.</numerusform>
            <numerusform>Bei **%n** Hölzchen lässt Ihr einziger Zug %1 übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then your opponent is to move. Does that pile lose?</source>
        <translation>Dann ist Ihr Gegner am Zug. Verliert dieser Haufen?</translation>
    </message>
    <message>
        <source>From **%1** sticks you can leave %2.</source>
        <translation>Von **%1** Hölzchen können Sie %2 übrig lassen.</translation>
    </message>
    <message>
        <source>Then your opponent is to move. Does any of these piles lose?</source>
        <translation>Dann ist Ihr Gegner am Zug. Verliert einer dieser Haufen?</translation>
    </message>
    <message>
        <source>Taking **%1** leaves **%2**, and from there your opponent loses.</source>
        <translation>Wer **%1** nimmt, lässt **%2** übrig, und dort verliert der Gegner.</translation>
    </message>
    <message>
        <source>One such move is enough: GS[%1] is **Yes**.</source>
        <translation>Ein solcher Zug genügt: GS[%1] ist **Ja**.</translation>
    </message>
    <message>
        <source>Your only move leaves **%1**, and from there your opponent wins.</source>
        <translation>Ihr einziger Zug lässt **%1** übrig, und dort gewinnt Ihr Gegner.</translation>
    </message>
    <message>
        <source>You must leave **%1**, and from each of them your opponent wins.</source>
        <translation>Sie müssen **%1** übrig lassen, und jedes Mal gewinnt Ihr Gegner.</translation>
    </message>
    <message>
        <source>No move helps: GS[%1] is **No**.</source>
        <translation>Kein Zug hilft: GS[%1] ist **Nein**.</translation>
    </message>
    <message numerus="yes">
        <source>The table is full. From %n stick(s) the player to move **wins by taking %1**.</source>
        <translation>
            <numerusform>Die Tabelle ist voll. Wer bei %n Hölzchen am Zug ist, **nimmt %1 und gewinnt**.</numerusform>
            <numerusform>Die Tabelle ist voll. Wer bei %n Hölzchen am Zug ist, **nimmt %1 und gewinnt**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. With %n stick(s) nobody can move, which **wins**.</source>
        <translation>
            <numerusform>Die Tabelle ist voll. Bei %n Hölzchen kann niemand ziehen, und das **gewinnt**.</numerusform>
            <numerusform>Die Tabelle ist voll. Bei %n Hölzchen kann niemand ziehen, und das **gewinnt**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. From %n stick(s) the player to move **loses**.</source>
        <translation>
            <numerusform>Die Tabelle ist voll. Wer bei %n Hölzchen am Zug ist, **verliert**.</numerusform>
            <numerusform>Die Tabelle ist voll. Wer bei %n Hölzchen am Zug ist, **verliert**.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do you see a pattern? And can you be sure that it goes on?</source>
        <translation>Sehen Sie ein Muster? Und geht es sicher so weiter?</translation>
    </message>
    <message>
        <source>It is too short to prove a pattern: set Sticks to **%1** or more to see it fold.</source>
        <translation>Für einen Beweis ist sie zu kurz: Ab **%1** Hölzchen lässt sie sich falten.</translation>
    </message>
    <message>
        <source>It repeats in the end, but not within the %L1 sticks that can be shown.</source>
        <translation>Irgendwann wiederholt sie sich, aber nicht in den %L1 darstellbaren Hölzchen.</translation>
    </message>
    <message numerus="yes">
        <source>A cell depends only on the %n cell(s) before it, and the marked stretches are equal.</source>
        <translation>
            <numerusform>Eine Zelle hängt nur von %n Zelle davor ab, und die markierten Blöcke sind gleich.</numerusform>
            <numerusform>Eine Zelle hängt nur von den %n Zellen davor ab, und die markierten Blöcke sind gleich.</numerusform>
        </translation>
    </message>
    <message>
        <source>So what followed once must follow again: the table **repeats every %1**, forever.</source>
        <translation>Was einmal folgte, muss also wieder folgen: Die Tabelle **hat die Periode %1**, für immer.</translation>
    </message>
    <message>
        <source>From %2 on, **x + %1 sticks lose exactly when x sticks do**</source>
        <translation>Ab %2 **verliert x + %1 genau dann, wenn x verliert**</translation>
    </message>
    <message>
        <source>x sticks lose exactly when **x mod %1 = %2**</source>
        <translation>x Hölzchen verlieren genau bei **x mod %1 = %2**</translation>
    </message>
    <message>
        <source>From %3 on, x sticks lose exactly when **x mod %1 = %2**</source>
        <translation>Ab %3 verlieren x Hölzchen genau bei **x mod %1 = %2**</translation>
    </message>
    <message>
        <source>From %1 sticks on, one remainder answers a pile of any size. Below that, use the table.</source>
        <translation>Ab %1 Hölzchen entscheidet ein Rest jeden noch so großen Haufen. Darunter gilt die Tabelle.</translation>
    </message>
    <message>
        <source>To win, **leave a pile marked N**.</source>
        <translation>Zum Sieg **hinterlassen Sie einen N-Haufen**.</translation>
    </message>
    <message>
        <source>One remainder now answers a pile of any size, with no table.</source>
        <translation>Ein Rest entscheidet nun jeden Haufen, ganz ohne Tabelle.</translation>
    </message>
    <message>
        <source>To win, leave an N pile. Whenever your opponent then takes y sticks, **take %1 − y**.</source>
        <translation>Zum Sieg hinterlassen Sie einen N-Haufen. Nimmt der Gegner dann y, **nehmen Sie %1 − y**.</translation>
    </message>
    <message>
        <source>To win, always **leave a pile in an N column**.</source>
        <translation>Zum Sieg **ziehen Sie stets in eine N-Spalte**.</translation>
    </message>
</context>
<context>
    <name>Tabulating</name>
    <message>
        <source>Give one size, the largest in the table, like 18.</source>
        <translation>Geben Sie eine Größe an, die größte der Tabelle, etwa 18.</translation>
    </message>
    <message>
        <source>The table up to %1 is undecided. Try a smaller one.</source>
        <translation>Die Tabelle bis %1 ist ungeklärt. Versuchen Sie eine kleinere.</translation>
    </message>
    <message>
        <source>List which piles or rows win, with their Grundy values</source>
        <translation>Auflisten, welche Haufen oder Reihen gewinnen, mit Grundy-Werten</translation>
    </message>
    <message>
        <source>matchwork-cli table matchsticks|stones N [OPTIONS]</source>
        <translation>matchwork-cli table matchsticks|stones N [OPTIONEN]</translation>
    </message>
    <message>
        <source>Says for each size from 0 to N whether the player to move wins.
When last wins, it also gives the Grundy values. N may be up to %1.</source>
        <translation>Sagt für jede Größe von 0 bis N, ob der Spieler am Zug gewinnt.
Bei „Letzter gewinnt“ kommen die Grundy-Werte hinzu. N darf bis %1 gehen.</translation>
    </message>
</context>
<context>
    <name>TextDecoding</name>
    <message>
        <source>Line %1 is not UTF-8, and the file is not Windows-1252 either. Save it as UTF-8, or choose its encoding.</source>
        <translation>Zeile %1 ist kein UTF-8, und die Datei ist auch kein Windows-1252. Speichern Sie sie als UTF-8, oder wählen Sie ihre Kodierung.</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so Windows-1252 was assumed. If “%1” looks wrong, save the file as UTF-8 or choose its encoding.</source>
        <translation>Die Datei ist kein UTF-8, daher wurde Windows-1252 angenommen. Sieht „%1“ falsch aus, speichern Sie sie als UTF-8 oder wählen Sie ihre Kodierung.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, UTF-16 or Windows-1252.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Versuchen Sie etwa UTF-8, UTF-16 oder Windows-1252.</translation>
    </message>
    <message>
        <source>The file is marked as %1, so it was read that way and not as “%2”.</source>
        <translation>Die Datei ist als %1 markiert und wurde daher so gelesen, nicht als „%2“.</translation>
    </message>
    <message>
        <source>The file has no byte-order mark; UTF-16 was assumed.</source>
        <translation>Die Datei hat keine Byte-Order-Mark; UTF-16 wurde angenommen.</translation>
    </message>
    <message>
        <source>This file holds binary data, not text or an .xlsx workbook. Save the content as one of those.</source>
        <translation>Diese Datei enthält Binärdaten, keinen Text und keine .xlsx-Arbeitsmappe. Speichern Sie den Inhalt als eines von beiden.</translation>
    </message>
    <message>
        <source>libmagic’s database is missing, so the file’s encoding must be chosen.</source>
        <translation>Die Datenbank von libmagic fehlt; daher muss die Kodierung der Datei gewählt werden.</translation>
    </message>
    <message>
        <source>The file is not text in the encoding “%1”, or is cut short. Choose another encoding, or save it as UTF-8.</source>
        <translation>Die Datei ist kein Text in der Kodierung „%1“ oder ist abgeschnitten. Wählen Sie eine andere Kodierung oder speichern Sie sie als UTF-8.</translation>
    </message>
</context>
<context>
    <name>Timetable</name>
    <message>
        <source>The rounds would run past the year 9999. Start earlier, or choose a shorter interval.</source>
        <translation>Die Runden würden über das Jahr 9999 hinausgehen. Beginnen Sie früher, oder wählen Sie einen kürzeren Abstand.</translation>
    </message>
    <message>
        <source>The new dates begin on %1, before the given round on %2.</source>
        <translation>Die neuen Termine beginnen am %1, vor der gegebenen Runde am %2.</translation>
    </message>
    <message>
        <source>On %1 the clocks skip %2, so that round begins at %3.</source>
        <translation>Am %1 überspringen die Uhren %2, daher beginnt diese Runde um %3.</translation>
    </message>
    <message>
        <source>The new dates begin on %1, but a given round is on %2 too.</source>
        <translation>Die neuen Termine beginnen am %1, doch auch eine vorgegebene Runde ist am %2.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>The title is too long: the limit is %1 characters.</source>
        <translation>Der Titel ist zu lang: Die Grenze liegt bei %1 Zeichen.</translation>
    </message>
    <message>
        <source>Round-robin schedule</source>
        <translation>Spielplan jeder gegen jeden</translation>
    </message>
    <message>
        <source>There is no team “%1”. The teams are %2.</source>
        <translation>Es gibt kein Team „%1“. Die Teams sind %2.</translation>
    </message>
    <message>
        <source>Teams %1 rest</source>
        <translation>Spielfrei: Teams %1</translation>
    </message>
    <message>
        <source>%1 rest</source>
        <translation>Spielfrei: %1</translation>
    </message>
    <message>
        <source>%1 rests</source>
        <translation>Spielfrei: %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <comment>a day</comment>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>“%1” is missing from the list, but plays in the given rounds.</source>
        <translation>„%1“ fehlt in der Liste, spielt aber in den vorgegebenen Runden.</translation>
    </message>
    <message>
        <source>That is too much text for a list of names.</source>
        <translation>Das ist zu viel Text für eine Namensliste.</translation>
    </message>
    <message>
        <source>home is White</source>
        <translation>Heim hat Weiß</translation>
    </message>
    <message>
        <source>drawn with seed %1</source>
        <translation>ausgelost mit Startwert %1</translation>
    </message>
    <message>
        <source>The list of names in “%1” has an error. %2</source>
        <translation>Die Namensliste in „%1“ enthält einen Fehler. %2</translation>
    </message>
    <message>
        <source>The tournament in “%1” has an error. %2</source>
        <translation>Das Turnier in „%1“ enthält einen Fehler. %2</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 characters.</source>
        <translation>Der Text ist zu lang: Die Grenze liegt bei %1 Zeichen.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <comment>Round 3, Ann – Bo: what is wrong</comment>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>There are too many wishes: the limit is %L1.</source>
        <translation>Es sind zu viele Wünsche: Die Grenze liegt bei %L1.</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>home and away team</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 rest</source>
        <comment>20 teams rest</comment>
        <translation>%1 haben spielfrei</translation>
    </message>
    <message>
        <source>%1 has no partner</source>
        <translation>%1 bleibt allein</translation>
    </message>
</context>
<context>
    <name>TwinActivity</name>
    <message>
        <source>Play stones and their Nim row at once: whoever moves first loses.</source>
        <translation>Steine und ihre Nim-Reihe zugleich spielen: Wer beginnt, verliert.</translation>
    </message>
    <message>
        <source>Take 1 stone, 2 adjacent stones, or any number of sticks. The last move wins.</source>
        <translation>Nehmen Sie 1 Stein, 2 benachbarte oder beliebig viele Hölzchen. Der letzte Zug gewinnt.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Hölzchen</translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n Hölzchen</numerusform>
            <numerusform>%n Hölzchen</numerusform>
        </translation>
    </message>
    <message>
        <source>stone %1</source>
        <translation>Stein %1</translation>
    </message>
    <message>
        <source>stones %1 and %2</source>
        <translation>Stein %1 und %2</translation>
    </message>
    <message>
        <source>You take **%2**.</source>
        <translation>Sie nehmen **%2**.</translation>
    </message>
    <message>
        <source>%1 takes **%2**.</source>
        <translation>%1 nimmt **%2**.</translation>
    </message>
    <message>
        <source>You take %2, and the stones’ value goes **up to %3**.</source>
        <translation>Sie nehmen %2; der Wert der Steine **steigt auf %3**.</translation>
    </message>
    <message>
        <source>%1 takes %2, and the stones’ value goes **up to %3**.</source>
        <translation>%1 nimmt %2; der Wert der Steine **steigt auf %3**.</translation>
    </message>
    <message>
        <source>You take %2, and the stones’ value goes **down to %3**.</source>
        <translation>Sie nehmen %2; der Wert der Steine **sinkt auf %3**.</translation>
    </message>
    <message>
        <source>%1 takes %2, and the stones’ value goes **down to %3**.</source>
        <translation>%1 nimmt %2; der Wert der Steine **sinkt auf %3**.</translation>
    </message>
    <message>
        <source>**Taking %1** would have won. Taking %2 did not.</source>
        <translation>**%1 zu nehmen** hätte gewonnen, %2 nicht.</translation>
    </message>
    <message>
        <source>The two sides differ. The player to move wins by **bringing the larger down to the other**.</source>
        <translation>Die Seiten sind verschieden. Es gewinnt, wer **die größere auf die andere senkt**.</translation>
    </message>
    <message>
        <source>Both sides have one value, like two equal Nim rows: **the player to move loses**.</source>
        <translation>Beide Seiten sind wertgleich, wie gleiche Nim-Reihen: **Wer am Zug ist, verliert**.</translation>
    </message>
    <message>
        <source>**Take %1.**</source>
        <translation>**Nehmen Sie %1.**</translation>
    </message>
    <message>
        <source>**No move wins** against perfect play.</source>
        <translation>**Kein Zug gewinnt** gegen perfektes Spiel.</translation>
    </message>
    <message>
        <source>Press Enter to take **%1**, or Up and Down for another move.</source>
        <translation>Eingabe nimmt **%1**, Auf und Ab wählen einen anderen Zug.</translation>
    </message>
    <message>
        <source>That is not a move here.</source>
        <translation>Das ist hier kein Zug.</translation>
    </message>
    <message>
        <source>Click a stone or a stick, or drag over two stones. Up, Down and Enter work as well.</source>
        <translation>Klicken Sie Stein oder Hölzchen an, oder ziehen Sie über zwei Steine.</translation>
    </message>
    <message>
        <source>Stones beside Nim</source>
        <translation>Steine neben Nim</translation>
    </message>
</context>
<context>
    <name>TwinLayout</name>
    <message>
        <source>Stones: value **%1**</source>
        <translation>Steine: Wert **%1**</translation>
    </message>
    <message>
        <source>Nim row: **%1**</source>
        <translation>Nim-Reihe: **%1**</translation>
    </message>
    <message>
        <source>No move is left</source>
        <translation>Kein Zug mehr</translation>
    </message>
    <message>
        <source>One move can reach</source>
        <translation>Ein Zug erreicht</translation>
    </message>
</context>
<context>
    <name>UsePolygon</name>
    <message>
        <source>Use the polygon method</source>
        <translation>Polygonmethode</translation>
    </message>
    <message>
        <source>One corner meets the center. The others meet their mirror images.</source>
        <translation>Eine Ecke trifft die Mitte, die anderen ihre Spiegelbilder.</translation>
    </message>
    <message>
        <source>In round %1 of the polygon method, team %1 meets the team in the center. **Build that round.**</source>
        <translation>In Runde %1 der Polygonmethode trifft Team %1 auf das Team in der Mitte. **Bauen Sie diese Runde.**</translation>
    </message>
    <message>
        <source>Mirror the polygon in the edge **%1**: each other team meets its mirror image, so those matches are parallel.</source>
        <translation>Spiegeln Sie das Polygon an der Kante **%1**: Jedes andere Team trifft sein Spiegelbild, diese Spiele sind parallel.</translation>
    </message>
    <message>
        <source>In round %1, team %1 meets the team in the center. Draw the other matches of that round as the polygon method gives them, and list them.</source>
        <translation>In Runde %1 trifft Team %1 auf das Team in der Mitte. Zeichnen Sie die übrigen Spiele dieser Runde nach der Polygonmethode ein und notieren Sie sie.</translation>
    </message>
    <message>
        <source>Team %1 is in the center.</source>
        <translation>Team %1 steht in der Mitte.</translation>
    </message>
</context>
<context>
    <name>VenueChart</name>
    <message>
        <source>H is at home, A is away and a dash is a rest. A ring marks a break: the same venue twice running.</source>
        <translation>H heißt Heim, A auswärts, ein Strich spielfrei. Ein Ring zeigt ein Break: zweimal in Folge H oder A.</translation>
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
            <numerusform>%Ln Spiel steht noch aus.</numerusform>
            <numerusform>%Ln Spiele stehen noch aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>All matches are planned.</source>
        <translation>Alle Spiele sind geplant.</translation>
    </message>
    <message>
        <source>All matches are planned, with extra rounds.</source>
        <translation>Alle Spiele sind geplant, mit zusätzlichen Runden.</translation>
    </message>
    <message>
        <source>That takes %1, no more than planning them all at once.</source>
        <comment>5 rounds</comment>
        <translation>Das braucht %1, nicht mehr als bei einer Planung in einem Zug.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) not yet planned.</source>
        <translation>
            <numerusform>%Ln Spiel ist noch nicht geplant.</numerusform>
            <numerusform>%Ln Spiele sind noch nicht geplant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) with a clash, marked in the list.</source>
        <translation>
            <numerusform>%Ln Spiel mit Konflikt, in der Liste markiert.</numerusform>
            <numerusform>%Ln Spiele mit Konflikt, in der Liste markiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last rounds have no date yet. Set one under “When and where”.</source>
        <translation>Die letzten Runden haben noch kein Datum. Legen Sie eines unter „Wann und wo“ fest.</translation>
    </message>
</context>
<context>
    <name>WaitingDialog</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>WallSheet</name>
    <message>
        <source>%1 to %2</source>
        <comment>times of day</comment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Sheet %1 of %2</source>
        <translation>Blatt %1 von %2</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>Fortsetzung</translation>
    </message>
</context>
<context>
    <name>WinsTask</name>
    <message>
        <source>GS[i] is Y exactly when %1 is N</source>
        <translation>GS[i] ist genau dann J, wenn %1 N ist</translation>
    </message>
</context>
<context>
    <name>WishText</name>
    <message>
        <source>The last round is round %1.</source>
        <translation>Die letzte Runde ist Runde %1.</translation>
    </message>
    <message>
        <source>The rounds are fixed, so only a change to its matches can meet it.</source>
        <translation>Die Runden stehen fest, daher hilft nur eine Änderung der betroffenen Spiele.</translation>
    </message>
    <message>
        <source>The search found no way, though there may be one.</source>
        <translation>Die Suche fand keinen Weg, doch es kann einen geben.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>No schedule can meet it.</source>
        <translation>Kein Spielplan kann ihn erfüllen.</translation>
    </message>
    <message>
        <source>It contradicts %1.</source>
        <translation>Er widerspricht %1.</translation>
    </message>
    <message>
        <source>“%1” is not a wish. Write ground,Ann,Bo or home,Ann,3 or away,Ann,1 or meet,Ann,Bo,22, and put a name with a comma in quotation marks.</source>
        <translation>„%1“ ist kein Wunsch. Schreiben Sie ground,Ann,Bo oder home,Ann,3 oder away,Ann,1 oder meet,Ann,Bo,22, und setzen Sie Namen mit Komma in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This wish needs two different names.</source>
        <translation>Dieser Wunsch braucht zwei verschiedene Namen.</translation>
    </message>
    <message>
        <source>%1 has White in round %2</source>
        <translation>%1 hat in Runde %2 Weiß</translation>
    </message>
    <message>
        <source>%1 is at home in round %2</source>
        <translation>%1 spielt in Runde %2 zu Hause</translation>
    </message>
    <message>
        <source>%1 has Black in round %2</source>
        <translation>%1 hat in Runde %2 Schwarz</translation>
    </message>
    <message>
        <source>%1 is away in round %2</source>
        <translation>%1 spielt in Runde %2 auswärts</translation>
    </message>
    <message>
        <source>%1 and %2 meet in round %3</source>
        <translation>%1 und %2 treffen sich in Runde %3</translation>
    </message>
    <message>
        <source>%1 and %2 share a ground</source>
        <translation>%1 und %2 teilen sich einen Platz</translation>
    </message>
    <message>
        <source>The wish “%1” is not met. %2</source>
        <translation>Der Wunsch „%1“ ist nicht erfüllt. %2</translation>
    </message>
</context>
<context>
    <name>WithdrawTeam</name>
    <message>
        <source>One team fewer</source>
        <translation>Ein Team weniger</translation>
    </message>
    <message>
        <source>In an odd league one team always rests, which costs a round.</source>
        <translation>In einer ungeraden Liga hat immer ein Team frei, das kostet eine Runde.</translation>
    </message>
    <message>
        <source>One of %1 teams withdraws before the start. **How many rounds do the other %2 need?**</source>
        <translation>Eines von %1 Teams zieht vor dem Start zurück. **Wie viele Runden brauchen die übrigen %2?**</translation>
    </message>
    <message>
        <source>Team %1 withdraws before the first round. Can the other five finish in four rounds? Give a reason.</source>
        <translation>Team %1 zieht vor der ersten Runde zurück. Kommen die anderen fünf mit vier Runden aus? Begründen Sie.</translation>
    </message>
    <message>
        <source>No. Five teams have 10 matches, and a round holds only 2, so they still need five rounds. The schedule above will do: whoever would have met team %1 rests.</source>
        <translation>Nein. Fünf Teams haben 10 Spiele, und eine Runde fasst nur 2, also bleibt es bei fünf Runden. Der Plan oben genügt: Wer auf Team %1 getroffen wäre, hat spielfrei.</translation>
    </message>
    <message>
        <source>One team always rests, so a round holds only %1 matches.</source>
        <translation>Ein Team hat stets spielfrei, also fasst eine Runde nur %1 Spiele.</translation>
    </message>
    <message>
        <source>All %1 matches then take **%2 rounds**.</source>
        <translation>Alle %1 Spiele brauchen dann **%2 Runden**.</translation>
    </message>
    <message>
        <source>Matches in a round</source>
        <translation>Spiele pro Runde</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>n − 1 rounds need an even n. Here a round holds only %1 matches.</source>
        <translation>n − 1 Runden gelten nur für gerades n. Hier fasst eine Runde nur %1 Spiele.</translation>
    </message>
    <message>
        <source>No, they need five rounds.</source>
        <translation>Nein, sie brauchen fünf Runden.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Heim</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausw.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln Team</numerusform>
            <numerusform>%Ln Teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s)</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>Nummer %1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <comment>of chess</comment>
        <translation>
            <numerusform>%Ln Partie</numerusform>
            <numerusform>%Ln Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s)</source>
        <translation>
            <numerusform>%Ln Paar</numerusform>
            <numerusform>%Ln Paare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time slot(s)</source>
        <translation>
            <numerusform>%Ln Zeitfenster</numerusform>
            <numerusform>%Ln Zeitfenster</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln Runde</numerusform>
            <numerusform>%Ln Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>Zeitfenster %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln court(s)</source>
        <translation>
            <numerusform>%Ln Platz</numerusform>
            <numerusform>%Ln Plätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <comment>to play at</comment>
        <translation>
            <numerusform>%Ln Tisch</numerusform>
            <numerusform>%Ln Tische</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln Brett</numerusform>
            <numerusform>%Ln Bretter</numerusform>
        </translation>
    </message>
    <message>
        <source>Court %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <comment>to play at</comment>
        <translation>Tisch %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Brett %1</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>to play at</comment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Tables</source>
        <comment>to play at</comment>
        <translation>Tische</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Bretter</translation>
    </message>
</context>
<context>
    <name>Workbooks</name>
    <message>
        <source>Matches</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>A workbook can hold %L1 matches, and this schedule has more. Export it as CSV.</source>
        <translation>Eine Arbeitsmappe fasst %L1 Spiele, und dieser Spielplan hat mehr. Exportieren Sie ihn als CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be put together in the folder for temporary files. Its disk may be full.</source>
        <translation>Die Arbeitsmappe ließ sich im Ordner für temporäre Dateien nicht zusammenstellen. Vielleicht ist der Datenträger voll.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>A spreadsheet that opens and saves this CSV may change %1. A workbook (.xlsx) keeps every name.</source>
        <translation>Eine Tabellenkalkulation, die diese CSV-Datei öffnet und speichert, kann %1 verändern. Eine Arbeitsmappe (.xlsx) ändert keine Namen.</translation>
    </message>
</context>
<context>
    <name>WorksheetCommand</name>
    <message>
        <source>“%1” was not expected. Name a topic like --topic stones, and the file like -o sheets.pdf.</source>
        <translation>„%1“ wurde nicht erwartet. Nennen Sie ein Thema, etwa --topic stones, und die Datei, etwa -o sheets.pdf.</translation>
    </message>
    <message>
        <source>Say where to write the worksheets, like -o sheets.pdf.</source>
        <translation>Geben Sie die Zieldatei für die Arbeitsblätter an, etwa -o sheets.pdf.</translation>
    </message>
    <message>
        <source>Make worksheets and their answer key as PDF</source>
        <translation>Arbeitsblätter und ihre Lösungen als PDF erstellen</translation>
    </message>
    <message>
        <source>matchwork-cli worksheet [OPTIONS] -o FILE.pdf</source>
        <translation>matchwork-cli worksheet [OPTIONEN] -o DATEI.pdf</translation>
    </message>
    <message>
        <source>The lesson (default: matchsticks)</source>
        <translation>Die Lektion (Standard: matchsticks)</translation>
    </message>
    <message>
        <source>How many different sheets, up to %1 (default: 1)</source>
        <translation>Wie viele verschiedene Blätter, bis zu %1 (Standard: 1)</translation>
    </message>
    <message>
        <source>Also write the sheets with their answers to this PDF</source>
        <translation>Die Blätter auch mit Lösungen in dieses PDF schreiben</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>The paper (default: as the locale suggests)</source>
        <translation>Das Papierformat (Standard: je nach Region)</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>Die PDF-Zieldatei</translation>
    </message>
    <message>
        <source>The set number, which picks the tasks (default: 1)</source>
        <translation>Die Nummer des Satzes, die die Aufgaben wählt (Standard: 1)</translation>
    </message>
    <message>
        <source>The task “%1” is named twice.</source>
        <translation>Die Aufgabe „%1“ ist zweimal genannt.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet has %n task(s). Give one whole number for each, or one for all.</source>
        <translation>
            <numerusform>Das Blatt hat %n Aufgabe. Geben Sie eine ganze Zahl dafür an.</numerusform>
            <numerusform>Das Blatt hat %n Aufgaben. Geben Sie für jede eine ganze Zahl an oder eine für alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either --copies N or --names FILE, not both.</source>
        <translation>Geben Sie entweder --copies N oder --names DATEI an, nicht beides.</translation>
    </message>
    <message>
        <source>Each copy has a number and tasks of its own. The same seed gives
the same sheets on any machine. These tasks can be chosen:</source>
        <translation>Jedes Exemplar hat eine Nummer und eigene Aufgaben. Derselbe Startwert ergibt
auf jedem Rechner dieselben Blätter. Diese Aufgaben stehen zur Wahl:</translation>
    </message>
    <message>
        <source>One named sheet for each name in this list; - is standard input</source>
        <translation>Ein Blatt für jeden Namen dieser Liste; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>Only these tasks, by name or by their number on the usual sheet</source>
        <translation>Nur diese Aufgaben, mit Namen oder ihrer Nummer auf dem üblichen Blatt</translation>
    </message>
    <message>
        <source>LIST</source>
        <translation>LISTE</translation>
    </message>
    <message>
        <source>The points of each task, or one number for all; 0 prints none</source>
        <translation>Die Punkte jeder Aufgabe oder eine Zahl für alle; 0 druckt keine</translation>
    </message>
    <message>
        <source>The due date, like 2027-01-15</source>
        <translation>Der Abgabetermin, etwa 2027-01-15</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>DATUM</translation>
    </message>
    <message>
        <source>Write a short list of all answers to this PDF</source>
        <translation>Eine kurze Liste aller Lösungen in dieses PDF schreiben</translation>
    </message>
</context>
<context>
    <name>WorksheetExport</name>
    <message>
        <source>The worksheets were not finished.</source>
        <translation>Die Arbeitsblätter wurden nicht fertiggestellt.</translation>
    </message>
    <message>
        <source>Worksheets are PDF files, so “%1” must end in .pdf.</source>
        <translation>Arbeitsblätter sind PDF-Dateien, „%1“ muss also auf .pdf enden.</translation>
    </message>
    <message>
        <source>Two of the files would be written to “%1”. Give each a name of its own.</source>
        <translation>Zwei der Dateien würden nach „%1“ geschrieben. Geben Sie jeder einen eigenen Namen.</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>%1, answer key, set %2</source>
        <translation>%1, Lösungen, Satz %2</translation>
    </message>
    <message>
        <source>%1, worksheets, set %2</source>
        <translation>%1, Arbeitsblätter, Satz %2</translation>
    </message>
    <message>
        <source>There are %1 names, and the limit is %2. Split the list, and give each part a set number of its own.</source>
        <translation>Es sind %1 Namen, die Grenze liegt bei %2. Teilen Sie die Liste und geben Sie jedem Teil eine eigene Satznummer.</translation>
    </message>
    <message>
        <source>The task “%1” refers to “%2”, so choose that too.</source>
        <translation>Die Aufgabe „%1“ bezieht sich auf „%2“. Wählen Sie auch diese.</translation>
    </message>
    <message>
        <source>Choose at least one task.</source>
        <translation>Wählen Sie mindestens eine Aufgabe.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, list of answers, set %2</source>
        <translation>%1, Lösungsliste, Satz %2</translation>
    </message>
</context>
<context>
    <name>WriteBinary</name>
    <message>
        <source>Type the digits from left to right, or click them.</source>
        <translation>Tippen Sie die Ziffern von links nach rechts, oder klicken Sie sie an.</translation>
    </message>
    <message>
        <source>Write it in binary</source>
        <translation>Binär schreiben</translation>
    </message>
    <message>
        <source>Each number is a sum of different powers of two, in one way.</source>
        <translation>Jede Zahl ist auf genau eine Art Summe verschiedener Zweierpotenzen.</translation>
    </message>
    <message>
        <source>A binary digit is 0 or 1. Each column is worth twice the next.</source>
        <translation>Eine Binärziffer ist 0 oder 1. Jede Spalte ist doppelt so viel wert wie die nächste.</translation>
    </message>
    <message>
        <source>This row has %1 sticks. **How do you write %1 in binary?**</source>
        <translation>Diese Reihe hat %1 Hölzchen. **Wie schreibt man %1 binär?**</translation>
    </message>
    <message>
        <source>Take the largest power of two that fits, and go on with the rest.</source>
        <translation>Nehmen Sie die größte Zweierpotenz, die passt, und so weiter mit dem Rest.</translation>
    </message>
    <message>
        <source>%1 = %2, which is **%3** in binary.</source>
        <translation>%1 = %2, binär also **%3**.</translation>
    </message>
</context>
<context>
    <name>XorActivity</name>
    <message>
        <source>Bundle the sticks, find the odd columns, and make them all even.</source>
        <translation>Hölzchen bündeln, die ungeraden Spalten finden und alle gerade machen.</translation>
    </message>
    <message>
        <source>This picture holds %1 rows at most.</source>
        <translation>Dieses Bild fasst höchstens %1 Reihen.</translation>
    </message>
    <message>
        <source>What is the XOR of the rows?</source>
        <translation>Was ist das XOR der Reihen?</translation>
    </message>
    <message>
        <source>XOR is not addition: two 1s in a column cancel, and **nothing is carried**.</source>
        <translation>XOR ist keine Addition: Zwei Einsen heben sich auf, **ohne Übertrag**.</translation>
    </message>
    <message>
        <source>The odd columns make **%1**.</source>
        <translation>Die ungeraden Spalten ergeben **%1**.</translation>
    </message>
    <message>
        <source>In which row can a move make all columns even?</source>
        <translation>In welcher Reihe macht ein Zug alles gerade?</translation>
    </message>
    <message>
        <source>Row %1 has a 1 in the highest odd column, %2.</source>
        <translation>Reihe %1 hat eine 1 in der höchsten ungeraden Spalte, %2.</translation>
    </message>
    <message>
        <source>Row %1 has a 0 in the odd column %2, and would have to grow.</source>
        <translation>Reihe %1 hat eine 0 in der Spalte %2 und müsste wachsen.</translation>
    </message>
    <message>
        <source>We go on with row %1.</source>
        <translation>Wir machen mit Reihe %1 weiter.</translation>
    </message>
    <message>
        <source>Take how many from row %1?</source>
        <translation>Wie viele aus Reihe %1 nehmen?</translation>
    </message>
    <message>
        <source>The rows have **%1** sticks. Can the player to move win?</source>
        <translation>Die Reihen haben **%1** Hölzchen. Kann gewinnen, wer am Zug ist?</translation>
    </message>
    <message>
        <source>The answer shows once the sticks are tied into bundles.</source>
        <translation>Die Antwort zeigt sich, wenn die Hölzchen gebündelt sind.</translation>
    </message>
    <message>
        <source>Tie each row into bundles of 1, 2, 4, 8 or 16, **the largest first**.</source>
        <translation>Binden Sie jede Reihe zu Bündeln von 1, 2, 4, 8 oder 16, **das größte zuerst**.</translation>
    </message>
    <message>
        <source>No size comes twice in a row of sticks: %1 is %2.</source>
        <translation>Keine Größe kommt in einer Reihe zweimal vor: %1 ist %2.</translation>
    </message>
    <message>
        <source>Write 1 for a bundle and 0 for none. That is **binary**: %1 is %2.</source>
        <translation>Schreiben Sie 1 für ein Bündel und 0 für keines. Das ist **binär**: %1 ist %2.</translation>
    </message>
    <message>
        <source>Now count the 1s in each column.</source>
        <translation>Zählen Sie nun die Einsen jeder Spalte.</translation>
    </message>
    <message>
        <source>The XOR has a 1 in **each column with an odd number of 1s**.</source>
        <translation>Das XOR hat eine 1 in **jeder Spalte mit ungerade vielen Einsen**.</translation>
    </message>
    <message>
        <source>All columns are even here, so it is **0**.</source>
        <translation>Hier sind alle Spalten gerade, also ist es **0**.</translation>
    </message>
    <message>
        <source>The highest odd column is %1, so some row has a 1 there: **row %2**.</source>
        <translation>Die höchste ungerade Spalte ist %1, also hat eine Reihe dort eine 1: **Reihe %2**.</translation>
    </message>
    <message>
        <source>Giving up that bundle frees more sticks than all smaller bundles hold.</source>
        <translation>Dieses Bündel aufzulösen gibt mehr Hölzchen frei, als alle kleineren fassen.</translation>
    </message>
    <message>
        <source>Flip that row’s digits in the odd columns: %1 becomes %2, so **take %3**.</source>
        <translation>Kippen Sie dort die ungeraden Spalten: Aus %1 wird %2, **nehmen Sie %3**.</translation>
    </message>
    <message>
        <source>Now all columns are even, and the XOR is 0.</source>
        <translation>Nun sind alle Spalten gerade, und das XOR ist 0.</translation>
    </message>
    <message>
        <source>Taking %1 from row %2 flips a digit in that row alone, so **a column turns odd**.</source>
        <translation>Wer %1 aus Reihe %2 nimmt, kippt nur dort eine Ziffer: **Eine Spalte wird ungerade**.</translation>
    </message>
    <message>
        <source>So does every move from even columns. Click a row, or press Up, to try others.</source>
        <translation>Das gilt für jeden Zug. Andere zeigt ein Klick auf eine Reihe oder die Taste Auf.</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
</context>
<context>
    <name>XorLayout</name>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>ung.</translation>
    </message>
    <message>
        <source>even</source>
        <translation>ger.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Reihe %1</translation>
    </message>
</context>
<context>
    <name>dp.matchwork</name>
    <message>
        <source>Dynamic programming</source>
        <translation>Dynamische Programmierung</translation>
    </message>
    <message>
        <source>From a recursion that explodes to a table that you write yourself.</source>
        <translation>Von explodierender Rekursion zur eigenen Tabelle.</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>Rekursion</translation>
    </message>
    <message>
        <source>A function that calls itself</source>
        <translation>Eine Funktion, die sich selbst aufruft</translation>
    </message>
    <message>
        <source>Recall the game: take 1, 2 or 3, and the last stick loses. Most would program the rule just as it is spoken, so start there.</source>
        <translation>Erinnern Sie an das Spiel: 1, 2 oder 3 nehmen, das letzte verliert. Die meisten würden die Regel so programmieren, wie man sie spricht; beginnen Sie also dort.</translation>
    </message>
    <message>
        <source>4 wins, because it can leave 1</source>
        <translation>4 gewinnt, weil 1 erreichbar ist</translation>
    </message>
    <message>
        <source>Write that as a function **wins(i)** that calls itself on smaller piles. This is **recursion**.</source>
        <translation>Schreiben Sie das als Funktion **wins(i)**, die sich für kleinere Haufen selbst aufruft. Das ist **Rekursion**.</translation>
    </message>
    <message>
        <source>One call for each move</source>
        <translation>Ein Aufruf je Zug</translation>
    </message>
    <message>
        <source>It must stop somewhere. A pile whose answer is given outright is a **base case**.</source>
        <translation>Irgendwo muss sie anhalten. Ein Haufen, dessen Antwort direkt feststeht, ist ein **Basisfall**.</translation>
    </message>
    <message>
        <source>With 0 sticks, your opponent took the last</source>
        <translation>Bei 0 hat der Gegner das letzte genommen</translation>
    </message>
    <message>
        <source>Five sticks, call by call</source>
        <translation>Fünf Hölzchen, Aufruf für Aufruf</translation>
    </message>
    <message>
        <source>Point at the call stack as it grows and shrinks. Press W to step through every single call.</source>
        <translation>Zeigen Sie auf den Aufrufstapel, wie er wächst und schrumpft. Mit W gehen Sie jeden einzelnen Aufruf durch.</translation>
    </message>
    <message>
        <source>Each circle is one call, and its number is the pile. t is the number of sticks that a move takes.</source>
        <translation>Jeder Kreis ist ein Aufruf, seine Zahl der Haufen. t ist die Zahl der Hölzchen, die ein Zug nimmt.</translation>
    </message>
    <message>
        <source>The base case wins(0) returns Yes. **Does wins(1) return Yes?**</source>
        <translation>Der Basisfall wins(0) liefert Ja. **Liefert wins(1) Ja?**</translation>
    </message>
    <message>
        <source>That Yes is your opponent’s, who moves next.</source>
        <translation>Dieses Ja gehört dem Gegner, der dann zieht.</translation>
    </message>
    <message>
        <source>It needs a call that returns No.</source>
        <translation>Dafür muss ein Aufruf Nein liefern.</translation>
    </message>
    <message>
        <source>The tree is complete. **How many times was wins(1) called?**</source>
        <translation>Der Baum ist fertig. **Wie oft wurde wins(1) aufgerufen?**</translation>
    </message>
    <message>
        <source>Once would do, but the function keeps no answers.</source>
        <translation>Einmal genügte, doch die Funktion merkt sich nichts.</translation>
    </message>
    <message>
        <source>Every circle with a 1 is a call of its own.</source>
        <translation>Jeder Kreis mit einer 1 ist ein eigener Aufruf.</translation>
    </message>
    <message>
        <source>Count them, level by level.</source>
        <translation>Zählen Sie Ebene für Ebene.</translation>
    </message>
    <message>
        <source>**Seven times**, with the same answer each time. Six different piles took **28 calls**.</source>
        <translation>**Siebenmal**, stets mit derselben Antwort. Sechs verschiedene Haufen kosteten **28 Aufrufe**.</translation>
    </message>
    <message>
        <source>It explodes</source>
        <translation>Sie explodiert</translation>
    </message>
    <message>
        <source>One stick more</source>
        <translation>Ein Hölzchen mehr</translation>
    </message>
    <message>
        <source>Let the class add the three trees, and wait for someone to remember the call at the top.</source>
        <translation>Lassen Sie die drei Bäume addieren, und warten Sie, bis jemand an den obersten Aufruf denkt.</translation>
    </message>
    <message>
        <source>Piles of 5, 4 and 3 take 28, 15 and 8 calls. **How many does 6 take?**</source>
        <translation>5, 4 und 3 kosten 28, 15 und 8 Aufrufe. **Wie viele kostet 6?**</translation>
    </message>
    <message>
        <source>The call wins(6) itself counts too.</source>
        <translation>Der Aufruf wins(6) selbst zählt mit.</translation>
    </message>
    <message>
        <source>wins(6) makes all the calls of three whole trees.</source>
        <translation>wins(6) macht alle Aufrufe dreier ganzer Bäume.</translation>
    </message>
    <message>
        <source>Add up the trees beneath it, and its own call.</source>
        <translation>Addieren Sie die Bäume darunter und den eigenen Aufruf.</translation>
    </message>
    <message>
        <source>Forty sticks</source>
        <translation>Vierzig Hölzchen</translation>
    </message>
    <message>
        <source>Stopping at the first winning move is the usual first idea. It helps, but the growth stays exponential.</source>
        <translation>Beim ersten Gewinnzug abzubrechen ist meist die erste Idee. Das hilft, doch das Wachstum bleibt exponentiell.</translation>
    </message>
    <message>
        <source>Each stick nearly doubles the calls: that is **exponential**. Forty take **52 billion**.</source>
        <translation>Jedes Hölzchen verdoppelt die Aufrufe fast: Das ist **exponentiell**. Vierzig kosten **52 Milliarden**.</translation>
    </message>
    <message>
        <source>Stopping early, at the first winning move, still takes 538 million. Yet there are only 41 different piles.</source>
        <translation>Mit Abbruch beim ersten Gewinnzug sind es noch 538 Millionen. Dabei gibt es nur 41 Haufen.</translation>
    </message>
    <message>
        <source>A memo</source>
        <translation>Ein Memo</translation>
    </message>
    <message>
        <source>Write the answers down</source>
        <translation>Die Antworten aufschreiben</translation>
    </message>
    <message>
        <source>The code gains two things: look in the memo first, and write into it last. The pale calls are the plain recursion’s.</source>
        <translation>Der Code bekommt zweierlei dazu: zuerst ins Memo schauen, zuletzt hineinschreiben. Die blassen Aufrufe sind die der einfachen Rekursion.</translation>
    </message>
    <message>
        <source>Keep each answer in a **memo**, and look there before working it out. This is **memoization**.</source>
        <translation>Heben Sie jede Antwort in einem **Memo** auf, und schauen Sie zuerst dort nach: **Memoisierung**.</translation>
    </message>
    <message>
        <source>Next, wins(5) asks about 3. **How many calls does that take now?**</source>
        <translation>Nun fragt wins(5) nach 3. **Wie viele Aufrufe kostet das jetzt?**</translation>
    </message>
    <message>
        <source>That is the whole pale tree, without the memo.</source>
        <translation>Das ist der ganze blasse Baum, ohne Memo.</translation>
    </message>
    <message>
        <source>Looking into the memo is a call too.</source>
        <translation>Auch der Blick ins Memo ist ein Aufruf.</translation>
    </message>
    <message>
        <source>The answer for 3 is known already.</source>
        <translation>Die Antwort für 3 ist schon bekannt.</translation>
    </message>
    <message>
        <source>Look at the memo’s cell for 3.</source>
        <translation>Sehen Sie auf die Zelle 3 im Memo.</translation>
    </message>
    <message>
        <source>Each pile is worked out **once**, with one call for each of its moves.</source>
        <translation>Jeder Haufen wird **einmal** berechnet, mit einem Aufruf je Zug.</translation>
    </message>
    <message>
        <source>The piles 1 to 5 have 1, 2, 3, 3 and 3 moves. With the first call, that makes 13 calls instead of 28.</source>
        <translation>Die Haufen 1 bis 5 haben 1, 2, 3, 3 und 3 Züge. Mit dem ersten Aufruf sind das 13 statt 28.</translation>
    </message>
    <message>
        <source>What the memo saves</source>
        <translation>Was das Memo spart</translation>
    </message>
    <message>
        <source>From two sticks on, x sticks take 3x − 2 calls with a memo. Press W and try 18, 40 or 10,000.</source>
        <translation>Ab zwei Hölzchen kosten x Hölzchen mit Memo 3x − 2 Aufrufe. Drücken Sie W und probieren Sie 18, 40 oder 10.000.</translation>
    </message>
    <message>
        <source>Five sticks took 13 calls with a memo. **How many do ten take?**</source>
        <translation>Fünf Hölzchen kosteten mit Memo 13 Aufrufe. **Wie viele kosten zehn?**</translation>
    </message>
    <message>
        <source>The new piles have three moves each; 1 and 2 had fewer.</source>
        <translation>Die neuen Haufen haben je drei Züge; 1 und 2 hatten weniger.</translation>
    </message>
    <message>
        <source>That counts the piles, but each calls for all its moves.</source>
        <translation>Das zählt die Haufen, doch jeder ruft für alle Züge auf.</translation>
    </message>
    <message>
        <source>Each further pile adds one call for each of its moves.</source>
        <translation>Jeder weitere Haufen bringt einen Aufruf je Zug.</translation>
    </message>
    <message>
        <source>Five more piles, with three moves each.</source>
        <translation>Fünf Haufen mehr, mit je drei Zügen.</translation>
    </message>
    <message>
        <source>13 + 5 × 3 = **28** calls instead of 600, so the memo saves **572**.</source>
        <translation>13 + 5 × 3 = **28** Aufrufe statt 600, das Memo spart also **572**.</translation>
    </message>
    <message>
        <source>Three more calls for each stick is linear growth. Forty sticks take 118 calls instead of 52 billion.</source>
        <translation>Drei Aufrufe mehr je Hölzchen: Das ist linear. Vierzig kosten 118 statt 52 Milliarden.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Die Tabelle</translation>
    </message>
    <message>
        <source>From the tree to the table</source>
        <translation>Vom Baum zur Tabelle</translation>
    </message>
    <message>
        <source>This motion is the point of the lesson. Page Up and Page Down play it again.</source>
        <translation>Diese Bewegung ist der Kern der Lektion. Bild auf und Bild ab spielen sie erneut.</translation>
    </message>
    <message>
        <source>Back to the whole tree for five sticks, with **one color for each pile**.</source>
        <translation>Zurück zum ganzen Baum für fünf Hölzchen, mit **einer Farbe je Haufen**.</translation>
    </message>
    <message>
        <source>A pile needs the answers that its arrows point to. **Which can come first?**</source>
        <translation>Ein Haufen braucht die Antworten an seinen Pfeilen. **Welcher kommt zuerst?**</translation>
    </message>
    <message>
        <source>The recursion starts there, but 5 has to wait for 4, 3 and 2.</source>
        <translation>Dort beginnt die Rekursion, doch 5 wartet auf 4, 3 und 2.</translation>
    </message>
    <message>
        <source>That pile has an arrow to a smaller one.</source>
        <translation>Dieser Haufen hat einen Pfeil zu einem kleineren.</translation>
    </message>
    <message>
        <source>Find the pile from which no arrow leaves.</source>
        <translation>Suchen Sie den Haufen, von dem kein Pfeil ausgeht.</translation>
    </message>
    <message>
        <source>Working out each smaller problem once, and keeping its answer, is **dynamic programming**.</source>
        <translation>Jedes kleinere Problem einmal lösen und die Antwort aufheben: **dynamische Programmierung**.</translation>
    </message>
    <message>
        <source>It pays whenever a recursion asks the same few questions again and again.</source>
        <translation>Sie lohnt sich, wann immer eine Rekursion dieselben wenigen Fragen immer wieder stellt.</translation>
    </message>
    <message>
        <source>The recipe</source>
        <translation>Das Rezept</translation>
    </message>
    <message>
        <source>Four questions</source>
        <translation>Vier Fragen</translation>
    </message>
    <message>
        <source>An exam asks for exactly these four, and for the running time. Leave them on the board.</source>
        <translation>Eine Prüfung fragt nach genau diesen vier und nach der Laufzeit. Lassen Sie sie an der Tafel stehen.</translation>
    </message>
    <message>
        <source>The **state**: what does one cell stand for?</source>
        <translation>Der **Zustand**: Wofür steht eine Zelle?</translation>
    </message>
    <message>
        <source>GS[i]: whether the player to move wins with i sticks</source>
        <translation>GS[i]: ob bei i Hölzchen gewinnt, wer am Zug ist</translation>
    </message>
    <message>
        <source>The **recurrence**: which cells does it read, and how are they combined?</source>
        <translation>Die **Rekurrenz**: Welche Zellen liest sie, und wie verknüpft sie sie?</translation>
    </message>
    <message>
        <source>Think of the first move. Each possible one leads to one smaller cell.</source>
        <translation>Denken Sie an den ersten Zug. Jeder mögliche führt zu einer kleineren Zelle.</translation>
    </message>
    <message>
        <source>GS[i] is Yes if some of GS[i−1], GS[i−2], GS[i−3] is No</source>
        <translation>GS[i] ist Ja, falls eine von GS[i−1], GS[i−2], GS[i−3] Nein ist</translation>
    </message>
    <message>
        <source>The **base case**: which cells need no other?</source>
        <translation>Der **Basisfall**: Welche Zellen brauchen keine andere?</translation>
    </message>
    <message>
        <source>Those are the piles that allow no move.</source>
        <translation>Das sind die Haufen, die keinen Zug erlauben.</translation>
    </message>
    <message>
        <source>GS[0] is Yes when the last stick loses</source>
        <translation>GS[0] ist Ja, wenn das letzte verliert</translation>
    </message>
    <message>
        <source>The **order**: what must be filled first?</source>
        <translation>Die **Reihenfolge**: Was muss zuerst gefüllt sein?</translation>
    </message>
    <message>
        <source>From small to large, since every move leads left</source>
        <translation>Von klein nach groß, da jeder Zug nach links führt</translation>
    </message>
    <message>
        <source>Your turn: take 1, 3 or 4</source>
        <translation>Sie sind dran: 1, 3 oder 4 nehmen</translation>
    </message>
    <message>
        <source>Click the pieces that the class calls out, wrong ones too, and press Enter. “No if all are Yes” is just as right.</source>
        <translation>Klicken Sie an, was die Klasse ruft, auch Falsches, dann Eingabe. „Nein, falls alle Ja“ ist ebenso richtig.</translation>
    </message>
    <message>
        <source>The moves are now 1, 3 and 4. **What is the recurrence for who wins?**</source>
        <translation>Die Züge sind nun 1, 3 und 4. **Wie lautet die Rekurrenz für den Sieg?**</translation>
    </message>
    <message>
        <source>Read one cell for each move.</source>
        <translation>Lesen Sie eine Zelle je Zug.</translation>
    </message>
    <message>
        <source>Only **the cells that are read** have changed: one for each move.</source>
        <translation>Nur **die gelesenen Zellen** haben sich geändert: eine je Zug.</translation>
    </message>
    <message>
        <source>When taking 1 is forbidden</source>
        <translation>Wenn 1 zu nehmen verboten ist</translation>
    </message>
    <message>
        <source>The usual slip is to keep the single base case. Whoever moved last counts as having taken the last stick.</source>
        <translation>Der übliche Fehler ist, beim einen Basisfall zu bleiben. Wer zuletzt zog, gilt als der, der das letzte nahm.</translation>
    </message>
    <message>
        <source>With moves of 3 and 4, **the piles 0, 1 and 2** all allow no move. Each is a base case.</source>
        <translation>Mit Zügen 3 und 4 erlauben **die Haufen 0, 1 und 2** keinen Zug. Jeder ist ein Basisfall.</translation>
    </message>
    <message>
        <source>Your opponent made the last move, so they are Yes if that loses, and No if it wins.</source>
        <translation>Der Gegner zog zuletzt; sie sind also Ja, wenn das verliert, und Nein, wenn es gewinnt.</translation>
    </message>
    <message>
        <source>Other questions</source>
        <translation>Andere Fragen</translation>
    </message>
    <message>
        <source>Making change</source>
        <translation>Wechselgeld</translation>
    </message>
    <message>
        <source>Same row, same arcs, and no game at all. With real coins greedy works, which is why it is so tempting.</source>
        <translation>Dieselbe Reihe, dieselben Bögen, aber kein Spiel. Mit echten Münzen klappt gierig, darum ist es so verlockend.</translation>
    </message>
    <message>
        <source>Forget who wins. **How few moves** of 1, 3 or 4 take all six sticks?</source>
        <translation>Egal, wer gewinnt: **Wie wenige Züge** zu 1, 3 oder 4 reichen für sechs?</translation>
    </message>
    <message>
        <source>4, 1 and 1 is greedy: the most each time. It is not the best.</source>
        <translation>4, 1 und 1 ist gierig: stets das meiste. Es geht besser.</translation>
    </message>
    <message>
        <source>The moves must add up to exactly 6, in as few as can be.</source>
        <translation>Möglichst wenige Züge müssen genau 6 ergeben.</translation>
    </message>
    <message>
        <source>Try a smaller first move.</source>
        <translation>Probieren Sie einen kleineren ersten Zug.</translation>
    </message>
    <message>
        <source>**Two**: 3 and 3. Always taking the most, which is called **greedy**, needs three.</source>
        <translation>**Zwei**: 3 und 3. Stets das meiste zu nehmen, **gierig** genannt, braucht drei.</translation>
    </message>
    <message>
        <source>It is the same as paying 6 with coins of 1, 3 and 4. To be sure, we must try every first coin.</source>
        <translation>Das ist, als zahlte man 6 mit Münzen zu 1, 3 und 4. Sicher ist nur, jede erste Münze zu probieren.</translation>
    </message>
    <message>
        <source>Your turn: the fewest moves</source>
        <translation>Sie sind dran: die wenigsten Züge</translation>
    </message>
    <message>
        <source>The usual slips are the base case 1, and forgetting to count the first move.</source>
        <translation>Übliche Fehler sind der Basisfall 1 und der vergessene erste Zug.</translation>
    </message>
    <message>
        <source>F[i] is the fewest moves that take exactly i sticks. **What is its recurrence?**</source>
        <translation>F[i] ist die kleinste Zahl von Zügen für genau i Hölzchen. **Wie lautet die Rekurrenz?**</translation>
    </message>
    <message>
        <source>Count the first move, and then the best of what is left.</source>
        <translation>Zählen Sie den ersten Zug und dann den besten Rest.</translation>
    </message>
    <message>
        <source>**One** for the first move, plus **the smallest** of what the moves leave. F[6] is 2.</source>
        <translation>**Eins** für den ersten Zug plus **das Minimum** dessen, was bleibt. F[6] ist 2.</translation>
    </message>
    <message>
        <source>Your turn: count the games</source>
        <translation>Sie sind dran: Partien zählen</translation>
    </message>
    <message>
        <source>The base case surprises: with no sticks there is one game, not none. With 0, every cell would be 0.</source>
        <translation>Der Basisfall überrascht: Ohne Hölzchen gibt es eine Partie, nicht keine. Mit 0 wäre jede Zelle 0.</translation>
    </message>
    <message>
        <source>C[i] is the number of different games with i sticks. **What is its recurrence?**</source>
        <translation>C[i] ist die Zahl der Partien mit i Hölzchen. **Wie lautet die Rekurrenz?**</translation>
    </message>
    <message>
        <source>Sort the games by their first move.</source>
        <translation>Ordnen Sie die Partien nach ihrem ersten Zug.</translation>
    </message>
    <message>
        <source>Every game begins with one of the moves, so their numbers **add up**: 24 + 13 + 7 = 44.</source>
        <translation>Jede Partie beginnt mit einem der Züge, also **addieren** sie sich: 24 + 13 + 7 = 44.</translation>
    </message>
    <message>
        <source>There are 35,890 games with 18 sticks. **About how many cells were read?**</source>
        <translation>Mit 18 Hölzchen gibt es 35.890 Partien. **Etwa wie viele Zellen wurden gelesen?**</translation>
    </message>
    <message>
        <source>18</source>
        <translation>18</translation>
    </message>
    <message>
        <source>That is how many were filled. Each read several.</source>
        <translation>So viele wurden gefüllt. Jede las mehrere.</translation>
    </message>
    <message>
        <source>54</source>
        <translation>54</translation>
    </message>
    <message>
        <source>35,890</source>
        <translation>35.890</translation>
    </message>
    <message>
        <source>The table counts the games without listing them.</source>
        <translation>Die Tabelle zählt die Partien, ohne sie aufzulisten.</translation>
    </message>
    <message>
        <source>How many does one cell read?</source>
        <translation>Wie viele liest eine Zelle?</translation>
    </message>
    <message>
        <source>18 cells read at most 3 each. The **running time** is the cells times the work for one.</source>
        <translation>18 Zellen lesen je höchstens 3. Die **Laufzeit** ist Zellen mal Arbeit je Zelle.</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>Zum Mitnehmen</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>Zu dieser Lektion gibt es Übungen und ein Arbeitsblatt.</translation>
    </message>
    <message>
        <source>Plain recursion answers the same question again and again, and grows **exponentially**.</source>
        <translation>Einfache Rekursion beantwortet dieselbe Frage immer wieder und wächst **exponentiell**.</translation>
    </message>
    <message>
        <source>Sticks → calls</source>
        <translation>Hölzchen → Aufrufe</translation>
    </message>
    <message>
        <source>A **memo** or a **table** works out each state once.</source>
        <translation>Ein **Memo** oder eine **Tabelle** berechnet jeden Zustand einmal.</translation>
    </message>
    <message>
        <source>Sticks → calls with a memo</source>
        <translation>Hölzchen → Aufrufe mit Memo</translation>
    </message>
    <message>
        <source>Name the **state, recurrence, base case and order**.</source>
        <translation>Nennen Sie **Zustand, Rekurrenz, Basisfall und Reihenfolge**.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Es folgen die Übungen: ein paar Fragen zu dieser Lektion, jede mit Begründung.</translation>
    </message>
    <message>
        <source>Three questions, and the same cells read</source>
        <translation>Drei Fragen, dieselben gelesenen Zellen</translation>
    </message>
    <message>
        <source>Take 1, 2 or 3 sticks, and the last one loses. A pile **wins** if some move leaves a pile that does not.</source>
        <translation>Nehmen Sie 1, 2 oder 3; das letzte verliert. Ein Haufen **gewinnt**, wenn ein Zug zu einem führt, der verliert.</translation>
    </message>
    <message>
        <source>Y marks a pile that wins, and N one that loses.</source>
        <translation>J steht für einen Haufen, der gewinnt, N für einen, der verliert.</translation>
    </message>
    <message>
        <source>wins(5) calls wins(4), and waits. The **call stack** lists the calls that still wait for an answer, with the newest on top.</source>
        <translation>wins(5) ruft wins(4) auf und wartet. Der **Aufrufstapel** zeigt die Aufrufe, die noch auf eine Antwort warten, den neuesten oben.</translation>
    </message>
    <message>
        <source>This code tries every move. **Stopping early**, at the first move that wins, would still take 22 calls.</source>
        <translation>Dieser Code probiert jeden Zug. Wer beim ersten Gewinnzug **früh abbricht**, braucht immer noch 22 Aufrufe.</translation>
    </message>
    <message>
        <source>1 + 28 + 15 + 8 = **52**: its own call, and those of each pile that it can leave. A triangle stands for a whole tree.</source>
        <translation>1 + 28 + 15 + 8 = **52**: der eigene Aufruf und die jedes erreichbaren Haufens. Ein Dreieck steht für einen ganzen Baum.</translation>
    </message>
    <message>
        <source>Under a triangle is its number of calls.</source>
        <translation>Unter einem Dreieck steht die Zahl seiner Aufrufe.</translation>
    </message>
    <message>
        <source>The memo already has this answer, so nothing is called beneath it. Such a call is drawn as a **square**, and counts as one.</source>
        <translation>Diese Antwort steht schon im Memo, also folgt kein weiterer Aufruf. So ein Aufruf ist ein **Quadrat** und zählt einmal.</translation>
    </message>
    <message>
        <source>**A move larger than the pile is left out.** GS[2] reads only GS[1], since 3 and 4 cannot be taken.</source>
        <translation>**Ein Zug, der größer ist als der Haufen, entfällt.** GS[2] liest nur GS[1], denn 3 und 4 kann man nicht nehmen.</translation>
    </message>
</context>
<context>
    <name>league.matchwork</name>
    <message>
        <source>Scheduling a league</source>
        <translation>Ein Spielplan für die Liga</translation>
    </message>
    <message>
        <source>From a dead end to a season, by coloring a polygon.</source>
        <translation>Von der Sackgasse zur Saison, mit einem gefärbten Polygon.</translation>
    </message>
    <message>
        <source>How many rounds?</source>
        <translation>Wie viele Runden?</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>Ask who has ever drawn up such a plan, and how they did it.</source>
        <translation>Fragen Sie, wer schon einmal so einen Plan aufgestellt hat, und wie.</translation>
    </message>
    <message>
        <source>**Six teams** hold a tournament. Draw each as a point, called a **vertex**.</source>
        <translation>**Sechs Teams** spielen ein Turnier. Jedes ist ein Punkt, **Knoten** genannt.</translation>
    </message>
    <message>
        <source>You are the organizer, and have to say who plays whom, and when.</source>
        <translation>Sie organisieren es und müssen sagen, wer wann gegen wen spielt.</translation>
    </message>
    <message>
        <source>A vertex for each team</source>
        <translation>Ein Knoten je Team</translation>
    </message>
    <message>
        <source>Matches are played in **rounds**, and no team plays twice in a round. We want as few rounds as possible.</source>
        <translation>Gespielt wird in **Runden**, und kein Team spielt zweimal in einer Runde. Wir wollen möglichst wenige Runden.</translation>
    </message>
    <message>
        <source>The matches of one round</source>
        <translation>Die Spiele einer Runde</translation>
    </message>
    <message>
        <source>Counting the matches</source>
        <translation>Die Spiele zählen</translation>
    </message>
    <message>
        <source>Expect the answer 30. The picture is called the complete graph. Lines that cross mean nothing; only the dots at their ends matter.</source>
        <translation>Rechnen Sie mit der Antwort 30. Das Bild heißt vollständiger Graph. Kreuzungen bedeuten nichts; nur die Punkte an den Enden zählen.</translation>
    </message>
    <message>
        <source>This **complete graph** has five edges at each of six vertices. **How many matches?**</source>
        <translation>Dieser **vollständige Graph** hat fünf Kanten an jedem der sechs Knoten. **Wie viele Spiele?**</translation>
    </message>
    <message>
        <source>6 × 5 counts 1 against 2, and then 2 against 1 again.</source>
        <translation>6 × 5 zählt 1 gegen 2 und dann noch einmal 2 gegen 1.</translation>
    </message>
    <message>
        <source>No team plays itself, and each match belongs to two teams.</source>
        <translation>Kein Team spielt gegen sich selbst, und jedes Spiel gehört zwei Teams.</translation>
    </message>
    <message>
        <source>Each vertex has five edges, and each edge has two ends.</source>
        <translation>Jeder Knoten hat fünf Kanten, und jede Kante zwei Enden.</translation>
    </message>
    <message>
        <source>Count the ends of all edges first.</source>
        <translation>Zählen Sie zuerst die Enden aller Kanten.</translation>
    </message>
    <message>
        <source>Team 1 has five edges, but each of them **also belongs to another team**.</source>
        <translation>Team 1 hat fünf Kanten, doch jede **gehört auch zu einem anderen Team**.</translation>
    </message>
    <message>
        <source>6 × 5 counts every match twice. There are **15**, not 30.</source>
        <translation>6 × 5 zählt jedes Spiel doppelt. Es sind **15**, nicht 30.</translation>
    </message>
    <message>
        <source>At most three matches fit into a round. **How many rounds** at least?</source>
        <translation>In eine Runde passen höchstens drei Spiele. **Wie viele Runden** mindestens?</translation>
    </message>
    <message>
        <source>Six rounds have room for 18 matches. Fewer might do.</source>
        <translation>Sechs Runden bieten Platz für 18 Spiele. Weniger könnten reichen.</translation>
    </message>
    <message>
        <source>The rounds need room for all 15 matches, and no more than that.</source>
        <translation>Die Runden brauchen Platz für alle 15 Spiele, und nicht mehr.</translation>
    </message>
    <message>
        <source>Share 15 matches out, three at a time.</source>
        <translation>Verteilen Sie 15 Spiele, immer drei auf einmal.</translation>
    </message>
    <message>
        <source>15 ÷ 3 = **5**, so fewer cannot do. That does not yet show that five are enough.</source>
        <translation>15 : 3 = **5**, weniger geht also nicht. Dass fünf reichen, ist damit noch nicht gezeigt.</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Eine Sackgasse</translation>
    </message>
    <message>
        <source>Three rounds without a plan</source>
        <translation>Drei Runden ohne Plan</translation>
    </message>
    <message>
        <source>Click two teams for each of the class’s own pairings, or press Page Down for prepared ones. Random full rounds run into this dead end one time in four.</source>
        <translation>Klicken Sie für jede Paarung der Klasse zwei Teams an, oder drücken Sie Bild ab für vorbereitete. Zufällige volle Runden enden in einem von vier Fällen in dieser Sackgasse.</translation>
    </message>
    <message>
        <source>Fill three rounds **as you please**: pick two teams for each match.</source>
        <translation>Füllen Sie drei Runden **nach Belieben**: Wählen Sie für jedes Spiel zwei Teams.</translation>
    </message>
    <message>
        <source>Nine matches are placed, and no pair has met twice.</source>
        <translation>Neun Spiele sind verteilt, und kein Paar traf sich doppelt.</translation>
    </message>
    <message>
        <source>Your rounds **can be finished** in five. That was partly luck, as the next start shows.</source>
        <translation>Ihre Runden **lassen sich** zu fünf ergänzen. Das war auch Glück, wie der nächste Anfang zeigt.</translation>
    </message>
    <message>
        <source>In this plan three rounds are full, and six matches are left. **Will two more rounds do?**</source>
        <translation>In diesem Plan sind drei Runden voll, und sechs Spiele fehlen. **Reichen zwei weitere Runden?**</translation>
    </message>
    <message>
        <source>There is room for six matches, but 1, 5 and 6 all still have to meet each other.</source>
        <translation>Platz für sechs Spiele ist da, doch 1, 5 und 6 müssen alle noch gegeneinander spielen.</translation>
    </message>
    <message>
        <source>Follow the thin lines from team 1. Try to fill round 4 with them.</source>
        <translation>Folgen Sie den dünnen Linien ab Team 1. Füllen Sie damit Runde 4.</translation>
    </message>
    <message>
        <source>The matches that are left form **two triangles**, and a round holds only one match of each.</source>
        <translation>Die übrigen Spiele bilden **zwei Dreiecke**, und in eine Runde passt nur ein Spiel von jedem.</translation>
    </message>
    <message>
        <source>A triangle needs **three** rounds. Every step was legal, and still the plan is a round late.</source>
        <translation>Ein Dreieck braucht **drei** Runden. Jeder Schritt war erlaubt, und doch dauert es eine Runde länger.</translation>
    </message>
    <message>
        <source>Full rounds chosen at random run into this dead end one time in four. We need a method.</source>
        <translation>Zufällig gewählte volle Runden enden in einem von vier Fällen in dieser Sackgasse. Wir brauchen eine Methode.</translation>
    </message>
    <message>
        <source>The polygon</source>
        <translation>Das Polygon</translation>
    </message>
    <message>
        <source>Rounds as colors</source>
        <translation>Runden als Farben</translation>
    </message>
    <message>
        <source>Nothing has changed but the words. The gain is that we can now use geometry.</source>
        <translation>Nur die Wörter haben sich geändert. Der Gewinn: Wir können nun Geometrie nutzen.</translation>
    </message>
    <message>
        <source>Give each round a **color**, and color each match by its round.</source>
        <translation>Jede Runde erhält eine **Farbe**, jedes Spiel die seiner Runde.</translation>
    </message>
    <message>
        <source>Only the words change. The gain is that we can now use geometry.</source>
        <translation>Nur die Wörter ändern sich. Der Gewinn: Wir können nun Geometrie nutzen.</translation>
    </message>
    <message>
        <source>Two rounds, two colors</source>
        <translation>Zwei Runden, zwei Farben</translation>
    </message>
    <message>
        <source>No team plays twice in a round: **no color appears twice at a vertex**.</source>
        <translation>Kein Team spielt zweimal in einer Runde: **Keine Farbe kommt an einem Knoten zweimal vor**.</translation>
    </message>
    <message>
        <source>The three colors at team 1 all differ</source>
        <translation>Die drei Farben bei Team 1 sind verschieden</translation>
    </message>
    <message>
        <source>We need an **edge coloring** with five colors, and an **algorithm** that never gets stuck.</source>
        <translation>Wir brauchen eine **Kantenfärbung** mit fünf Farben und einen **Algorithmus**, der nie feststeckt.</translation>
    </message>
    <message>
        <source>An algorithm is a list of steps that works for every case, with nothing left to guess.</source>
        <translation>Ein Algorithmus ist eine Folge von Schritten, die in jedem Fall klappt, ohne dass etwas zu raten bleibt.</translation>
    </message>
    <message>
        <source>Stuck: no color fits 5–6 or 3–4</source>
        <translation>Sackgasse: Keine Farbe passt zu 5–6 oder 3–4</translation>
    </message>
    <message>
        <source>The pentagon</source>
        <translation>Das Fünfeck</translation>
    </message>
    <message>
        <source>Each round is the one before, turned by one corner. The method is attributed to Thomas Kirkman. Let the class name rounds 3 to 5 before you show them.</source>
        <translation>Jede Runde ist die vorige, um eine Ecke gedreht. Die Methode wird Thomas Kirkman zugeschrieben. Lassen Sie die Klasse die Runden 3 bis 5 nennen, bevor Sie sie zeigen.</translation>
    </message>
    <message>
        <source>The trick is to treat one team differently from the others.</source>
        <translation>Der Trick: Ein Team wird anders behandelt als die übrigen.</translation>
    </message>
    <message>
        <source>Round 1 starts with one **side** of the pentagon: 4 plays 3.</source>
        <translation>Runde 1 beginnt mit einer **Seite** des Fünfecks: 4 spielt gegen 3.</translation>
    </message>
    <message>
        <source>The edge parallel to the side gets the same color. **Which corner is left** without a match?</source>
        <translation>Die Parallele zur Seite erhält dieselbe Farbe. **Welche Ecke bleibt** ohne Spiel?</translation>
    </message>
    <message>
        <source>Team 6 is free too, but it is the center, not a corner.</source>
        <translation>Team 6 ist auch frei, doch es ist die Mitte und keine Ecke.</translation>
    </message>
    <message>
        <source>Teams 2, 3, 4 and 5 already have a line in this color.</source>
        <translation>Die Teams 2, 3, 4 und 5 haben schon eine Linie in dieser Farbe.</translation>
    </message>
    <message>
        <source>Look opposite the side that we started with.</source>
        <translation>Sehen Sie gegenüber der Seite nach, mit der wir begonnen haben.</translation>
    </message>
    <message>
        <source>Here is the side for round 2. **Which diagonal** gets the same color?</source>
        <translation>Das ist die Seite für Runde 2. **Welche Diagonale** erhält dieselbe Farbe?</translation>
    </message>
    <message>
        <source>1–2</source>
        <translation>1–2</translation>
    </message>
    <message>
        <source>1–2 is a side, and it is not parallel to 5–4.</source>
        <translation>1–2 ist eine Seite und nicht parallel zu 5–4.</translation>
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
        <translation>Team 4 spielt in dieser Runde schon gegen Team 5.</translation>
    </message>
    <message>
        <source>Slide the side 5–4 across the pentagon without turning it.</source>
        <translation>Schieben Sie die Seite 5–4 über das Fünfeck, ohne sie zu drehen.</translation>
    </message>
    <message>
        <source>**1–3** is parallel to the side 5–4. Parallels share no corner, so no team plays twice.</source>
        <translation>**1–3** ist parallel zur Seite 5–4. Parallelen teilen keine Ecke, also spielt kein Team doppelt.</translation>
    </message>
    <message>
        <source>Each round is the one before, turned by one corner.</source>
        <translation>Jede Runde ist die vorige, um eine Ecke gedreht.</translation>
    </message>
    <message>
        <source>The method is attributed to Thomas Kirkman, a mathematician of the 19th century.</source>
        <translation>Die Methode wird Thomas Kirkman zugeschrieben, einem Mathematiker des 19. Jahrhunderts.</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>Der Algorithmus</translation>
    </message>
    <message>
        <source>The corners are numbered around the polygon, so mod m wraps around it. A remainder of 0 is corner m.</source>
        <translation>Die Ecken sind ringsum nummeriert, also führt mod m um das Polygon herum. Der Rest 0 ist die Ecke m.</translation>
    </message>
    <message>
        <source>The same method for n = 8 teams, as **pseudocode**. The polygon has m = n − 1 corners.</source>
        <translation>Dieselbe Methode für n = 8 Teams, als **Pseudocode**. Das Polygon hat m = n − 1 Ecken.</translation>
    </message>
    <message>
        <source>In round i, the corners **k steps to either side of i** meet: i + k and i − k. “mod m” is the remainder, with 0 read as corner m.</source>
        <translation>In Runde i treffen sich die Ecken **k Schritte links und rechts von i**: i + k und i − k. „mod m“ ist der Rest, und 0 steht für Ecke m.</translation>
    </message>
    <message>
        <source>Taking the remainder when divided by m wraps around the polygon, like the hours on a clock.</source>
        <translation>Der Rest beim Teilen durch m führt um das Polygon herum, wie die Stunden auf einer Uhr.</translation>
    </message>
    <message>
        <source>Corner i itself meets the center. That edge is called the **spoke**.</source>
        <translation>Ecke i selbst trifft auf die Mitte. Diese Kante heißt **Speiche**.</translation>
    </message>
    <message>
        <source>Why it works</source>
        <translation>Warum es klappt</translation>
    </message>
    <message>
        <source>Nobody plays twice</source>
        <translation>Niemand spielt zweimal</translation>
    </message>
    <message>
        <source>Two things need proof: no clash, and no gap. Click a corner to run the argument for its round.</source>
        <translation>Zweierlei ist zu beweisen: kein Konflikt und keine Lücke. Ein Klick auf eine Ecke führt das Argument für ihre Runde.</translation>
    </message>
    <message>
        <source>The polygon has seven corners. **How many do the parallels leave free?**</source>
        <translation>Das Polygon hat sieben Ecken. **Wie viele lassen die Parallelen frei?**</translation>
    </message>
    <message>
        <source>The center is free too, but it is no corner.</source>
        <translation>Auch die Mitte ist frei, aber sie ist keine Ecke.</translation>
    </message>
    <message>
        <source>Each parallel takes two corners.</source>
        <translation>Jede Parallele belegt zwei Ecken.</translation>
    </message>
    <message>
        <source>Which corners lie on the axis?</source>
        <translation>Welche Ecken liegen auf der Achse?</translation>
    </message>
    <message>
        <source>Every pair meets once</source>
        <translation>Jedes Paar spielt einmal</translation>
    </message>
    <message>
        <source>Let the class name any two teams, and click them. Nothing in the lines depends on the number 8.</source>
        <translation>Lassen Sie zwei beliebige Teams nennen, und klicken Sie sie an. Nichts in den Zeilen hängt von der Zahl 8 ab.</translation>
    </message>
    <message>
        <source>No match may be forgotten or repeated either. **Click any two teams**, which we call a and b.</source>
        <translation>Auch darf kein Spiel fehlen oder doppelt sein. **Klicken Sie zwei Teams an**; wir nennen sie a und b.</translation>
    </message>
    <message>
        <source>Your turn: ten teams</source>
        <translation>Sie sind dran: zehn Teams</translation>
    </message>
    <message>
        <source>By the formula: 3 + 8 leaves the remainder 2 when divided by 9, and so does 2 × 1.</source>
        <translation>Nach der Formel: 3 + 8 lässt beim Teilen durch 9 den Rest 2, und 2 × 1 ebenso.</translation>
    </message>
    <message>
        <source>With ten teams, **in which round do 3 and 8 meet?**</source>
        <translation>**In welcher Runde** treffen sich 3 und 8 bei zehn Teams?</translation>
    </message>
    <message>
        <source>That corner is not equally far from both.</source>
        <translation>Diese Ecke ist nicht von beiden gleich weit entfernt.</translation>
    </message>
    <message>
        <source>Find the middle of the even way.</source>
        <translation>Suchen Sie die Mitte des geraden Wegs.</translation>
    </message>
    <message>
        <source>Why the center?</source>
        <translation>Wozu die Mitte?</translation>
    </message>
    <message>
        <source>Both proofs used that the polygon is odd. This shows that it is needed.</source>
        <translation>Beide Beweise nutzten, dass das Polygon ungerade ist. Hier zeigt sich, dass es nötig ist.</translation>
    </message>
    <message>
        <source>Six teams on a hexagon. Turn the axis onto a corner: **how many teams are left out?**</source>
        <translation>Sechs Teams auf einem Sechseck. Die Achse dreht sich auf eine Ecke: **Wie viele Teams bleiben übrig?**</translation>
    </message>
    <message>
        <source>On an even polygon, the axis ends at a second corner.</source>
        <translation>Bei gerader Eckenzahl endet die Achse in einer zweiten Ecke.</translation>
    </message>
    <message>
        <source>A corner off the axis plays its mirror image.</source>
        <translation>Eine Ecke neben der Achse spielt gegen ihr Spiegelbild.</translation>
    </message>
    <message>
        <source>Count the corners on an axis through corner 1.</source>
        <translation>Zählen Sie die Ecken auf einer Achse durch Ecke 1.</translation>
    </message>
    <message>
        <source>Rests and venues</source>
        <translation>Spielfrei und Heimrecht</translation>
    </message>
    <message>
        <source>Seven teams</source>
        <translation>Sieben Teams</translation>
    </message>
    <message>
        <source>It is the schedule for eight teams with an invisible eighth. The rest is not waste: with an odd number someone must sit out.</source>
        <translation>Das ist der Spielplan für acht Teams, mit einem unsichtbaren achten. Spielfrei ist keine Verschwendung: Bei ungerader Anzahl muss jemand aussetzen.</translation>
    </message>
    <message>
        <source>Seven teams have six opponents each. **Are six rounds enough?**</source>
        <translation>Sieben Teams haben je sechs Gegner. **Reichen sechs Runden?**</translation>
    </message>
    <message>
        <source>Then every team would play in every round, but seven teams cannot all pair up.</source>
        <translation>Dann spielte jedes Team in jeder Runde, doch sieben lassen sich nicht paaren.</translation>
    </message>
    <message>
        <source>There are 21 matches. How many fit into one round?</source>
        <translation>Es sind 21 Spiele. Wie viele passen in eine Runde?</translation>
    </message>
    <message>
        <source>Only three matches fit into a round, so the 21 matches need **seven** rounds.</source>
        <translation>In eine Runde passen nur drei Spiele, also brauchen die 21 Spiele **sieben** Runden.</translation>
    </message>
    <message>
        <source>The center stays empty, and whoever would meet it **rests**. Every team rests once.</source>
        <translation>Die Mitte bleibt leer, und wer auf sie träfe, hat **spielfrei**: jedes Team einmal.</translation>
    </message>
    <message>
        <source>It is the schedule for eight teams, with an invisible eighth.</source>
        <translation>Das ist der Spielplan für acht Teams, mit einem unsichtbaren achten.</translation>
    </message>
    <message>
        <source>Home and away</source>
        <translation>Heim und auswärts</translation>
    </message>
    <message>
        <source>Let the class write down a strip without a break, and then another. There is no third.</source>
        <translation>Lassen Sie einen Streifen ohne Break aufschreiben und dann noch einen. Einen dritten gibt es nicht.</translation>
    </message>
    <message>
        <source>Teams like to alternate. **How many different strips have no break?**</source>
        <translation>Teams wechseln gern ab. **Wie viele verschiedene Streifen haben kein Break?**</translation>
    </message>
    <message>
        <source>It may begin at home or away.</source>
        <translation>Er kann daheim oder auswärts beginnen.</translation>
    </message>
    <message>
        <source>After the first letter there is no choice.</source>
        <translation>Nach dem ersten Buchstaben gibt es keine Wahl.</translation>
    </message>
    <message>
        <source>Write one down, letter by letter.</source>
        <translation>Schreiben Sie einen auf, Buchstabe für Buchstabe.</translation>
    </message>
    <message>
        <source>A real league</source>
        <translation>Eine echte Liga</translation>
    </message>
    <message>
        <source>A league of 18</source>
        <translation>Eine Liga mit 18 Teams</translation>
    </message>
    <message>
        <source>Press W and type 100 or 1024 teams: the method does not mind. Real leagues add further wishes, such as a low carry-over, which the schedule maker can search for.</source>
        <translation>Drücken Sie W und geben Sie 100 oder 1024 Teams ein: Der Methode ist das egal. Echte Ligen haben weitere Wünsche, etwa wenig Carry-over; danach kann „Spielplan erstellen“ suchen.</translation>
    </message>
    <message>
        <source>A football league has 18 teams. **How many matches** does it take for all to meet once?</source>
        <translation>Eine Fußballliga hat 18 Teams. **Wie viele Spiele** braucht es, bis sich alle einmal getroffen haben?</translation>
    </message>
    <message>
        <source>18 × 17 counts every match twice, once for each of its teams.</source>
        <translation>18 × 17 zählt jedes Spiel doppelt, einmal je Team.</translation>
    </message>
    <message>
        <source>That is the number of rounds. Each of them has nine matches.</source>
        <translation>Das ist die Zahl der Runden. Jede hat neun Spiele.</translation>
    </message>
    <message>
        <source>Each of the 18 teams has 17 opponents, and a match has two teams.</source>
        <translation>Jedes der 18 Teams hat 17 Gegner, und ein Spiel hat zwei Teams.</translation>
    </message>
    <message>
        <source>For six teams it was 6 × 5 ÷ 2.</source>
        <translation>Bei sechs Teams waren es 6 × 5 : 2.</translation>
    </message>
    <message>
        <source>18 × 17 ÷ 2 = **153** matches, in **17** rounds. The polygon finds them with no trial and error.</source>
        <translation>18 × 17 : 2 = **153** Spiele in **17** Runden. Das Polygon findet sie ohne Probieren.</translation>
    </message>
    <message>
        <source>The method does not mind the size. Try 100 or 1,024 teams with What if.</source>
        <translation>Der Methode ist die Größe egal. Probieren Sie mit W 100 oder 1.024 Teams.</translation>
    </message>
    <message>
        <source>All meeting once is one **leg**. A second leg repeats it with the venues swapped: **34 rounds** in all.</source>
        <translation>Treffen sich alle einmal, ist das die **Hinrunde**. Die Rückrunde tauscht das Heimrecht: zusammen **34 Runden**.</translation>
    </message>
    <message>
        <source>As fast as can be</source>
        <translation>Schneller geht es nicht</translation>
    </message>
    <message>
        <source>Compare the table of the first lesson, whose steps far outnumber the digits that it reads and writes.</source>
        <translation>Vergleichen Sie mit der Tabelle der ersten Lektion, die weit mehr Schritte braucht, als sie Ziffern liest und schreibt.</translation>
    </message>
    <message>
        <source>Your own tournament</source>
        <translation>Ihr eigenes Turnier</translation>
    </message>
    <message>
        <source>Legal steps can lead to a **dead end**. A method with a proof cannot.</source>
        <translation>Erlaubte Schritte können in eine **Sackgasse** führen, eine bewiesene Methode nicht.</translation>
    </message>
    <message>
        <source>Three legal rounds that leave two triangles</source>
        <translation>Drei erlaubte Runden, die zwei Dreiecke lassen</translation>
    </message>
    <message>
        <source>A number n of teams needs **n − 1** rounds if it is even, and **n** if it is odd.</source>
        <translation>Eine Anzahl n von Teams braucht **n − 1** Runden, wenn sie gerade ist, sonst **n**.</translation>
    </message>
    <message>
        <source>Six teams, five rounds</source>
        <translation>Sechs Teams, fünf Runden</translation>
    </message>
    <message>
        <source>Now you can make a schedule with **your own names**, and print it.</source>
        <translation>Nun können Sie einen Spielplan mit **eigenen Namen** erstellen und drucken.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Es folgen die Übungen: ein paar Fragen zu dieser Lektion, jede mit Begründung.</translation>
    </message>
    <message>
        <source>A first round</source>
        <translation>Eine erste Runde</translation>
    </message>
    <message>
        <source>Every team plays **every other once**. Each match is a line, called an **edge**. Vertices and edges make a **graph**.</source>
        <translation>Jedes Team spielt **einmal gegen jedes andere**. Jedes Spiel ist eine Linie, eine **Kante**. Knoten und Kanten bilden einen **Graphen**.</translation>
    </message>
    <message>
        <source>With every possible edge it is a complete graph. Crossings mean nothing.</source>
        <translation>Mit allen möglichen Kanten ist er ein vollständiger Graph. Kreuzungen bedeuten nichts.</translation>
    </message>
    <message>
        <source>A complete graph: every pair has an edge</source>
        <translation>Ein vollständiger Graph: Jedes Paar hat eine Kante</translation>
    </message>
    <message>
        <source>In round i, **i + k** is at home if k is odd, and **i − k** if it is even. Corner i is at home if i is even.</source>
        <translation>In Runde i spielt **i + k** daheim, wenn k ungerade ist, sonst **i − k**. Ecke i spielt daheim, wenn i gerade ist.</translation>
    </message>
    <message>
        <source>Click Make a schedule, and paste the class list. To return, choose Back to the Lesson in the Lesson menu.</source>
        <translation>Klicken Sie auf „Spielplan erstellen“ und fügen Sie die Klassenliste ein. Zurück geht es mit „Zurück zur Lektion“ im Menü „Lektion“.</translation>
    </message>
</context>
<context>
    <name>matchsticks.matchwork</name>
    <message>
        <source>Winning at matchsticks</source>
        <translation>Gewinnen mit Streichhölzern</translation>
    </message>
    <message>
        <source>Lose a game, fill a table, and never lose again.</source>
        <translation>Einmal verlieren, eine Tabelle füllen und nie mehr verlieren.</translation>
    </message>
    <message>
        <source>A lost game</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Say that the class plays against the computer, and that the computer will start. Promise that in twenty minutes they will know why that matters.</source>
        <translation>Sagen Sie, dass die Klasse gegen den Computer spielt und dieser beginnt. Versprechen Sie, dass in zwanzig Minuten alle wissen, warum das wichtig ist.</translation>
    </message>
    <message>
        <source>There are **18 sticks**. Two players take turns.</source>
        <translation>Da liegen **18 Hölzchen**. Zwei Spieler ziehen abwechselnd.</translation>
    </message>
    <message>
        <source>You will play against the computer. It starts, and by the end of this lesson you will know why that matters.</source>
        <translation>Sie spielen gegen den Computer. Er beginnt, und am Ende der Lektion wissen Sie, warum das wichtig ist.</translation>
    </message>
    <message>
        <source>18 sticks</source>
        <translation>18 Hölzchen</translation>
    </message>
    <message>
        <source>A move takes **1, 2 or 3** of them.</source>
        <translation>Ein Zug nimmt **1, 2 oder 3** davon.</translation>
    </message>
    <message>
        <source>You choose how many in each move, but you may not pass.</source>
        <translation>Wie viele, wählen Sie in jedem Zug neu. Aussetzen dürfen Sie nicht.</translation>
    </message>
    <message>
        <source>This move takes 3 and leaves 15</source>
        <translation>Dieser Zug nimmt 3 und lässt 15</translation>
    </message>
    <message>
        <source>Whoever takes the **last stick loses**.</source>
        <translation>Wer das **letzte Hölzchen nimmt, verliert**.</translation>
    </message>
    <message>
        <source>So try to leave exactly one stick for your opponent.</source>
        <translation>Versuchen Sie also, dem Gegner genau ein Hölzchen zu lassen.</translation>
    </message>
    <message>
        <source>Whoever must take this one loses</source>
        <translation>Wer dieses nehmen muss, verliert</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>Sie gegen den Computer</translation>
    </message>
    <message>
        <source>Press 1, 2 or 3 for the class’s move, or Page Down for a prepared one. A later scene replays this game. They lose either way. Do not explain yet: collect guesses.</source>
        <translation>Drücken Sie 1, 2 oder 3 für den Zug der Klasse oder Bild ab für einen vorbereiteten. Eine spätere Szene wiederholt diese Partie. Die Klasse verliert so oder so. Erklären Sie noch nichts: Sammeln Sie Vermutungen.</translation>
    </message>
    <message>
        <source>The computer starts. **Watch what it leaves you** each time.</source>
        <translation>Der Computer beginnt. **Achten Sie darauf, was er Ihnen lässt.**</translation>
    </message>
    <message>
        <source>The computer takes 1 and leaves you **17**. Now it is your move.</source>
        <translation>Der Computer nimmt 1 und lässt Ihnen **17**. Nun sind Sie am Zug.</translation>
    </message>
    <message>
        <source>You had to take the last stick.</source>
        <translation>Sie mussten das letzte Hölzchen nehmen.</translation>
    </message>
    <message>
        <source>Was that bad luck? **Could another move of yours have won?**</source>
        <translation>War das Pech? **Hätte ein anderer Zug von Ihnen gewonnen?**</translation>
    </message>
    <message>
        <source>Whatever you take, the computer makes the two moves add up to 4.</source>
        <translation>Was Sie auch nehmen: Der Computer ergänzt Ihren Zug auf 4.</translation>
    </message>
    <message>
        <source>Go back and play differently. Watch which piles you are left with.</source>
        <translation>Gehen Sie zurück und spielen Sie anders. Welche Haufen bleiben Ihnen?</translation>
    </message>
    <message>
        <source>**No move would have helped.** Whatever you take, you are left 17, 13, 9, 5 and 1.</source>
        <translation>**Kein Zug hätte geholfen.** Was Sie auch nehmen, Ihnen bleiben 17, 13, 9, 5 und 1.</translation>
    </message>
    <message>
        <source>Something is special about these piles. The next chapter finds out what.</source>
        <translation>An diesen Haufen ist etwas besonders. Was, klärt das nächste Kapitel.</translation>
    </message>
    <message>
        <source>Small piles</source>
        <translation>Kleine Haufen</translation>
    </message>
    <message>
        <source>Make the problem smaller</source>
        <translation>Das Problem verkleinern</translation>
    </message>
    <message>
        <source>Stress “the player to move”. Y does not mean that whoever started the game wins. It is about whoever faces this pile now.</source>
        <translation>Betonen Sie „wer am Zug ist“. J heißt nicht, dass gewinnt, wer das Spiel begonnen hat. Es geht um den, der jetzt vor diesem Haufen sitzt.</translation>
    </message>
    <message>
        <source>18 sticks are too many to think through. **Start with the smallest piles.**</source>
        <translation>18 Hölzchen sind zu viele zum Durchdenken. **Beginnen Sie mit den kleinsten Haufen.**</translation>
    </message>
    <message>
        <source>From 18 sticks there are 35,890 different games. From one stick there is only one.</source>
        <translation>Mit 18 Hölzchen gibt es 35.890 verschiedene Partien, mit einem nur eine.</translation>
    </message>
    <message>
        <source>Piles of 1, 2 and 3</source>
        <translation>Haufen mit 1, 2 und 3</translation>
    </message>
    <message>
        <source>For each pile, ask one question: **can the player to move force a win?**</source>
        <translation>Fragen Sie bei jedem Haufen: **Kann der Spieler am Zug den Sieg erzwingen?**</translation>
    </message>
    <message>
        <source>It does not matter who started the game. The question is about whoever faces this pile now.</source>
        <translation>Wer die Partie begonnen hat, ist egal. Es geht um den, der jetzt vor diesem Haufen sitzt.</translation>
    </message>
    <message>
        <source>One question for each pile</source>
        <translation>Eine Frage für jeden Haufen</translation>
    </message>
    <message>
        <source>Write **Y** for yes and **N** for no, and use old answers for new ones.</source>
        <translation>Schreiben Sie **J** für ja und **N** für nein, und nutzen Sie alte Antworten für neue.</translation>
    </message>
    <message>
        <source>The pile of 0 comes first: your opponent has just taken the last stick, so you have won.</source>
        <translation>Zuerst kommt der Haufen 0: Ihr Gegner hat eben das letzte Hölzchen genommen, also haben Sie gewonnen.</translation>
    </message>
    <message>
        <source>The answer for 0 will decide 1</source>
        <translation>Die Antwort für 0 entscheidet über 1</translation>
    </message>
    <message>
        <source>One to four sticks</source>
        <translation>Ein bis vier Hölzchen</translation>
    </message>
    <message>
        <source>The cell for 0 looks odd: if no stick is left, the other player has just taken the last one and lost. Each arc is one move, and the pile it leads to is the opponent’s problem.</source>
        <translation>Die Zelle für 0 wirkt seltsam: Ist kein Hölzchen mehr da, hat der andere gerade das letzte genommen und verloren. Jeder Bogen ist ein Zug, und der Haufen, zu dem er führt, ist das Problem des Gegners.</translation>
    </message>
    <message>
        <source>The table is called **GS**, from the German for “winning strategy”. GS[0] is **Y**: your opponent took the last stick.</source>
        <translation>Die Tabelle heißt **GS**, für „Gewinnstrategie“. GS[0] ist **J**: Ihr Gegner hat das letzte Hölzchen genommen.</translation>
    </message>
    <message>
        <source>**One stick**, and it is your move. Can you force a win?</source>
        <translation>**Ein Hölzchen**, und Sie sind am Zug. Können Sie den Sieg erzwingen?</translation>
    </message>
    <message>
        <source>You may not pass, so you have to take that stick.</source>
        <translation>Aussetzen gilt nicht, Sie müssen dieses Hölzchen nehmen.</translation>
    </message>
    <message>
        <source>What happens to the player who takes the last stick?</source>
        <translation>Was passiert dem, der das letzte Hölzchen nimmt?</translation>
    </message>
    <message>
        <source>Your only move takes the last stick, so one stick is an **N**.</source>
        <translation>Ihr einziger Zug nimmt das letzte Hölzchen, also ist eines ein **N**.</translation>
    </message>
    <message>
        <source>Each arc is one move. The pile that it leads to is your opponent’s problem.</source>
        <translation>Jeder Bogen ist ein Zug. Der Haufen, zu dem er führt, ist das Problem Ihres Gegners.</translation>
    </message>
    <message>
        <source>**Two sticks.** Is there a move that hands your opponent an N?</source>
        <translation>**Zwei Hölzchen.** Gibt es einen Zug, der dem Gegner ein N lässt?</translation>
    </message>
    <message>
        <source>Taking both loses, but that is not your only move.</source>
        <translation>Beide zu nehmen verliert, doch das ist nicht Ihr einziger Zug.</translation>
    </message>
    <message>
        <source>Which pile is an N, and can you leave it?</source>
        <translation>Welcher Haufen ist ein N, und können Sie ihn übrig lassen?</translation>
    </message>
    <message>
        <source>**Four sticks.** Which move wins?</source>
        <translation>**Vier Hölzchen.** Welcher Zug gewinnt?</translation>
    </message>
    <message>
        <source>Take 1</source>
        <translation>1 nehmen</translation>
    </message>
    <message>
        <source>That leaves 3, a Y, and Y is good for whoever moves next.</source>
        <translation>Es bleiben 3, ein J, und J ist gut für den, der dann zieht.</translation>
    </message>
    <message>
        <source>Take 2</source>
        <translation>2 nehmen</translation>
    </message>
    <message>
        <source>That leaves 2, a Y: your opponent takes one, and the last is yours.</source>
        <translation>Es bleiben 2, ein J: Der Gegner nimmt eines, das letzte bleibt Ihnen.</translation>
    </message>
    <message>
        <source>Take 3</source>
        <translation>3 nehmen</translation>
    </message>
    <message>
        <source>Look at the cells that your moves lead to. You need one N.</source>
        <translation>Sehen Sie auf die Zellen, zu denen Ihre Züge führen. Sie brauchen ein N.</translation>
    </message>
    <message>
        <source>Five and six sticks</source>
        <translation>Fünf und sechs Hölzchen</translation>
    </message>
    <message>
        <source>Count the hands before you go on. Someone will want to move to a Y because Y is good. Ask whose turn it is after the move.</source>
        <translation>Zählen Sie die Hände, bevor Sie weitergehen. Jemand wird zu einem J ziehen wollen, weil J gut ist. Fragen Sie, wer nach dem Zug an der Reihe ist.</translation>
    </message>
    <message>
        <source>**Five sticks.** Can you force a win? Hands up: who says yes, who says no?</source>
        <translation>**Fünf Hölzchen.** Können Sie den Sieg erzwingen? Hand hoch: Wer sagt ja, wer nein?</translation>
    </message>
    <message>
        <source>**Five sticks**, and it is your move. Can you force a win?</source>
        <translation>**Fünf Hölzchen**, und Sie sind am Zug. Können Sie den Sieg erzwingen?</translation>
    </message>
    <message>
        <source>You can move to a Y, but then it is your opponent who has that Y.</source>
        <translation>Sie können zu einem J ziehen, doch dann hat Ihr Gegner dieses J.</translation>
    </message>
    <message>
        <source>**N.** You must leave 4, 3 or 2, and all three are Y for your opponent.</source>
        <translation>**N.** Sie müssen 4, 3 oder 2 übrig lassen, und alle drei sind ein J für den Gegner.</translation>
    </message>
    <message>
        <source>**Six sticks.** Which move wins?</source>
        <translation>**Sechs Hölzchen.** Welcher Zug gewinnt?</translation>
    </message>
    <message>
        <source>That leaves 4, a Y: your opponent takes 3 and wins.</source>
        <translation>Es bleiben 4, ein J: Der Gegner nimmt 3 und gewinnt.</translation>
    </message>
    <message>
        <source>That leaves 3, a Y: your opponent takes 2 and wins.</source>
        <translation>Es bleiben 3, ein J: Der Gegner nimmt 2 und gewinnt.</translation>
    </message>
    <message>
        <source>**Taking 1** leaves 5, an N, so six is a Y. Taking 2 or 3 would throw the win away.</source>
        <translation>**1 zu nehmen** lässt 5, ein N, also ist sechs ein J. Wer 2 oder 3 nimmt, verschenkt den Sieg.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Die Tabelle</translation>
    </message>
    <message>
        <source>Some move, or all moves</source>
        <translation>Ein Zug oder alle Züge</translation>
    </message>
    <message>
        <source>This asymmetry is the heart of the lesson. From a Y not every move wins; from an N every move loses. The name of the method is Richard Bellman’s.</source>
        <translation>Diese Asymmetrie ist der Kern der Lektion. Von einem J aus gewinnt nicht jeder Zug; von einem N aus verliert jeder. Der Name der Methode stammt von Richard Bellman.</translation>
    </message>
    <message>
        <source>A pile is **Y** if **some** move leads to an N. One is enough, but you must find it.</source>
        <translation>Ein Haufen ist **J**, wenn **irgendein** Zug zu einem N führt. Einer genügt, doch Sie müssen ihn finden.</translation>
    </message>
    <message>
        <source>From a Y, not every move wins. Of the three moves from 6, two lose.</source>
        <translation>Von einem J aus gewinnt nicht jeder Zug. Von den drei Zügen bei 6 verlieren zwei.</translation>
    </message>
    <message>
        <source>From 6, one move reaches an N</source>
        <translation>Von 6 erreicht ein Zug ein N</translation>
    </message>
    <message>
        <source>A pile is **N** if **all** moves lead to a Y. There is no way out.</source>
        <translation>Ein Haufen ist **N**, wenn **alle** Züge zu einem J führen. Es gibt keinen Ausweg.</translation>
    </message>
    <message>
        <source>From an N, every move loses against an opponent who makes no mistake.</source>
        <translation>Von einem N aus verliert jeder Zug gegen einen Gegner, der keinen Fehler macht.</translation>
    </message>
    <message>
        <source>From 5, all three reach a Y</source>
        <translation>Von 5 erreichen alle drei ein J</translation>
    </message>
    <message>
        <source>Solving small cases first and keeping the answers is **dynamic programming**.</source>
        <translation>Kleine Fälle zuerst lösen und die Antworten merken: Das ist **dynamische Programmierung**.</translation>
    </message>
    <message>
        <source>Richard Bellman chose the name. “Programming” meant planning with tables.</source>
        <translation>Der Name stammt von Richard Bellman. „Programmierung“ hieß damals: Planen mit Tabellen.</translation>
    </message>
    <message>
        <source>7 needs only answers that we already have</source>
        <translation>Für 7 genügen Antworten, die wir schon haben</translation>
    </message>
    <message>
        <source>Fill the table to 18</source>
        <translation>Die Tabelle bis 18 füllen</translation>
    </message>
    <message>
        <source>GS is the table’s name in the textbook. Let the class call out each answer before you press. Point at the highlighted line of the code.</source>
        <translation>GS heißt die Tabelle im Lehrbuch. Lassen Sie die Klasse jede Antwort rufen, bevor Sie drücken. Zeigen Sie auf die hervorgehobene Codezeile.</translation>
    </message>
    <message>
        <source>The same rule as a program, for x sticks. It is given the cells 1 to 3, and its loop fills the rest.</source>
        <translation>Dieselbe Regel als Programm, für x Hölzchen. Die Zellen 1 bis 3 sind vorgegeben, die Schleife füllt den Rest.</translation>
    </message>
    <message>
        <source>The loop always does the same: it looks at three cells. **What is GS[9]?**</source>
        <translation>Die Schleife tut immer dasselbe: Sie liest drei Zellen. **Was ist GS[9]?**</translation>
    </message>
    <message>
        <source>GS[8], GS[7] and GS[6] are all Y, so no move hands over an N.</source>
        <translation>GS[8], GS[7] und GS[6] sind alle J, kein Zug übergibt also ein N.</translation>
    </message>
    <message>
        <source>Think ahead: **where will the next N be?**</source>
        <translation>Denken Sie voraus: **Wo steht das nächste N?**</translation>
    </message>
    <message>
        <source>From 14 you can take 1 and leave 13, an N. So 14 is a Y.</source>
        <translation>Von 14 können Sie 1 nehmen und 13 lassen, ein N. Also ist 14 ein J.</translation>
    </message>
    <message>
        <source>From 15 you can take 2 and leave 13, an N. So 15 is a Y.</source>
        <translation>Von 15 können Sie 2 nehmen und 13 lassen, ein N. Also ist 15 ein J.</translation>
    </message>
    <message>
        <source>From 16 you can take 3 and leave 13, an N. So 16 is a Y.</source>
        <translation>Von 16 können Sie 3 nehmen und 13 lassen, ein N. Also ist 16 ein J.</translation>
    </message>
    <message>
        <source>The next N is the first pile after 13 from which no move reaches 13.</source>
        <translation>Das nächste N ist der erste Haufen nach 13, von dem kein Zug die 13 erreicht.</translation>
    </message>
    <message>
        <source>How far apart are the Ns so far?</source>
        <translation>Wie weit liegen die N bisher auseinander?</translation>
    </message>
    <message>
        <source>At **17**: every move from there leads to a Y. It is the very pile that the computer left you first.</source>
        <translation>Bei **17**: Jeder Zug führt von dort zu einem J. Genau diesen Haufen ließ Ihnen der Computer zuerst.</translation>
    </message>
    <message>
        <source>The lost game, replayed on the table</source>
        <translation>Das verlorene Spiel in der Tabelle</translation>
    </message>
    <message>
        <source>Follow the marker under the table. Ask whether anyone sees what each pair of moves adds up to.</source>
        <translation>Folgen Sie der Marke unter der Tabelle. Fragen Sie, ob jemand sieht, was jedes Zugpaar zusammen ergibt.</translation>
    </message>
    <message>
        <source>The computer starts at 18, a Y. **Which move** keeps its win?</source>
        <translation>Der Computer beginnt bei 18, einem J. **Welcher Zug** sichert ihm den Sieg?</translation>
    </message>
    <message>
        <source>That would leave 16, a Y, and the win would be yours.</source>
        <translation>Es blieben 16, ein J, und der Sieg wäre Ihrer.</translation>
    </message>
    <message>
        <source>That would leave 15, a Y, and the win would be yours.</source>
        <translation>Es blieben 15, ein J, und der Sieg wäre Ihrer.</translation>
    </message>
    <message>
        <source>Find the nearest N to the left of 18.</source>
        <translation>Suchen Sie das nächste N links von 18.</translation>
    </message>
    <message>
        <source>Only **taking 1**. It leaves 17, an N, and it is your move.</source>
        <translation>Nur **1 zu nehmen**. Es bleiben 17, ein N, und Sie sind am Zug.</translation>
    </message>
    <message>
        <source>From an N every move leads to a Y. You took {move 2}.</source>
        <translation>Von einem N führt jeder Zug zu einem J. Sie nahmen {move 2}.</translation>
    </message>
    <message>
        <source>The computer took {move 3} and stepped to the next **N**, 13.</source>
        <translation>Der Computer nahm {move 3} und zog zum nächsten **N**, der 13.</translation>
    </message>
    <message>
        <source>You took {move 4}, it took {move 5}: **N** again, at 9.</source>
        <translation>Sie nahmen {move 4}, er nahm {move 5}: wieder **N**, bei 9.</translation>
    </message>
    <message>
        <source>Notice what each pair of moves adds up to.</source>
        <translation>Achten Sie darauf, was jedes Zugpaar zusammen ergibt.</translation>
    </message>
    <message>
        <source>You took {move 6}, it took {move 7}: **N** again, at 5.</source>
        <translation>Sie nahmen {move 6}, er nahm {move 7}: wieder **N**, bei 5.</translation>
    </message>
    <message>
        <source>You took {move 8}, it took {move 9}, and the last stick was yours. **You never had a winning move.**</source>
        <translation>Sie nahmen {move 8}, er nahm {move 9}, und das letzte blieb Ihnen. **Sie hatten nie einen Gewinnzug.**</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>Eine Regel</translation>
    </message>
    <message>
        <source>The pattern repeats</source>
        <translation>Das Muster wiederholt sich</translation>
    </message>
    <message>
        <source>Seeing a pattern four times is no proof. First state it as a formula; the next scene proves it.</source>
        <translation>Ein Muster viermal zu sehen ist kein Beweis. Fassen Sie es erst als Formel; die nächste Szene beweist sie.</translation>
    </message>
    <message>
        <source>N Y Y Y comes four times. **Does that alone prove that it never stops?**</source>
        <translation>N J J J kommt viermal. **Beweist das allein, dass es nie aufhört?**</translation>
    </message>
    <message>
        <source>A pattern can hold four times and fail the fifth.</source>
        <translation>Ein Muster kann viermal stimmen und beim fünften Mal nicht.</translation>
    </message>
    <message>
        <source>What does the table say about 1,000 sticks?</source>
        <translation>Was sagt die Tabelle über 1.000 Hölzchen?</translation>
    </message>
    <message>
        <source>x is the number of sticks, and “x mod 4” is its remainder when divided by 4.</source>
        <translation>x ist die Zahl der Hölzchen, und „x mod 4“ ist ihr Rest beim Teilen durch 4.</translation>
    </message>
    <message>
        <source>It needs a reason. First **fold the table** into rows of four, to see what is to be proved.</source>
        <translation>Es braucht einen Grund. **Falten Sie die Tabelle** erst in Viererzeilen, um zu sehen, was zu beweisen ist.</translation>
    </message>
    <message>
        <source>A proof by induction</source>
        <translation>Ein Beweis durch Induktion</translation>
    </message>
    <message>
        <source>Click a later block to run the step there. The six lines beneath the table are the proof as an exam wants it.</source>
        <translation>Klicken Sie einen späteren Block an, um den Schritt dort zu führen. Die sechs Zeilen unter der Tabelle sind der Beweis, wie eine Prüfung ihn will.</translation>
    </message>
    <message>
        <source>Induction shows the first case, and then that each case passes the claim on to the next.</source>
        <translation>Induktion zeigt den ersten Fall und dann, dass jeder Fall die Aussage an den nächsten weitergibt.</translation>
    </message>
    <message>
        <source>Suppose that a block is N Y Y Y. **Can the next pile move to an N?**</source>
        <translation>Angenommen, ein Block ist N J J J. **Kann der nächste Haufen zu einem N ziehen?**</translation>
    </message>
    <message>
        <source>The N is four away, and a move takes at most three.</source>
        <translation>Das N liegt vier entfernt, ein Zug nimmt höchstens drei.</translation>
    </message>
    <message>
        <source>Which three cells can it reach?</source>
        <translation>Welche drei Zellen erreicht er?</translation>
    </message>
    <message>
        <source>Click any cell to try the argument on its block.</source>
        <translation>Ein Klick auf eine Zelle probiert das Argument an ihrem Block.</translation>
    </message>
    <message>
        <source>Answer y with 4 − y</source>
        <translation>Auf y mit 4 − y antworten</translation>
    </message>
    <message>
        <source>Now the class starts, and can win. They need no table any more, only the number 4. Let a student call the moves, and press 1, 2 or 3.</source>
        <translation>Nun beginnt die Klasse und kann gewinnen. Sie braucht keine Tabelle mehr, nur die Zahl 4. Lassen Sie jemanden die Züge ansagen, und drücken Sie 1, 2 oder 3.</translation>
    </message>
    <message>
        <source>Now **you** start. Leave an N, then answer each move y so that the two add up to **4**.</source>
        <translation>Nun beginnen **Sie**. Lassen Sie ein N, und ergänzen Sie dann jeden Zug y zu **4**.</translation>
    </message>
    <message>
        <source>**You win.** Each group of four went in two moves, and the last stick was left for the computer.</source>
        <translation>**Sie gewinnen.** Jede Vierergruppe verschwand in zwei Zügen, und das letzte Hölzchen blieb dem Computer.</translation>
    </message>
    <message>
        <source>**The computer wins:** you left it a Y, and it never gave the win back. Go back and leave 17, 13, 9, 5 and 1.</source>
        <translation>**Der Computer gewinnt:** Sie ließen ihm ein J, und das nutzte er. Gehen Sie zurück und lassen Sie 17, 13, 9, 5 und 1.</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Andere Regeln</translation>
    </message>
    <message>
        <source>What if the last stick wins?</source>
        <translation>Und wenn das letzte gewinnt?</translation>
    </message>
    <message>
        <source>Most will expect the opposite table. Only the first cell changes; the rule that fills the others stays the same.</source>
        <translation>Die meisten erwarten die umgekehrte Tabelle. Nur die erste Zelle ändert sich; die Regel, die die übrigen füllt, bleibt gleich.</translation>
    </message>
    <message>
        <source>The ending is reversed. **Do Y and N simply change places?**</source>
        <translation>Die Endregel ist umgekehrt. **Tauschen J und N einfach die Plätze?**</translation>
    </message>
    <message>
        <source>Then three piles in four would lose. But with 1, 2 or 3 you take all and win.</source>
        <translation>Dann verlören drei von vier Haufen. Doch bei 1, 2 oder 3 nehmen Sie alle und gewinnen.</translation>
    </message>
    <message>
        <source>Two sticks were a Y before. What are they now?</source>
        <translation>Zwei Hölzchen waren vorher ein J. Was sind sie jetzt?</translation>
    </message>
    <message>
        <source>They do not. With 1, 2 or 3 sticks you take them all and win, so 2 and 3 are **still Y**.</source>
        <translation>Sie tauschen nicht. Bei 1, 2 oder 3 Hölzchen nehmen Sie alle und gewinnen: 2 und 3 **bleiben J**.</translation>
    </message>
    <message>
        <source>Only the starting value is different. The rule that fills the other cells is the same as before.</source>
        <translation>Nur die Zelle 0 ist anders. Die Regel, die die übrigen Zellen füllt, bleibt dieselbe.</translation>
    </message>
    <message>
        <source>Still only one pile in four is an N. The pattern has **shifted** by one.</source>
        <translation>Wieder ist nur jeder vierte Haufen ein N. Das Muster ist um eins **verschoben**.</translation>
    </message>
    <message>
        <source>What if you may take up to five?</source>
        <translation>Und wenn man bis zu fünf nehmen darf?</translation>
    </message>
    <message>
        <source>Press W and let the class choose K. The larger K is, the rarer the N piles, and the better it is to start.</source>
        <translation>Drücken Sie W und lassen Sie die Klasse K wählen. Je größer K, desto seltener die N-Haufen und desto besser ist es, zu beginnen.</translation>
    </message>
    <message>
        <source>The last stick loses again, and a move takes 1 to 5. One stick is an N. **Which pile is the next?**</source>
        <translation>Das letzte verliert wieder, ein Zug nimmt 1 bis 5. Ein Hölzchen ist ein N. **Welcher Haufen ist das nächste?**</translation>
    </message>
    <message>
        <source>That was true before. Now you can take 4 from 5 and leave one stick.</source>
        <translation>Das galt vorher. Jetzt können Sie von 5 auch 4 nehmen und eines lassen.</translation>
    </message>
    <message>
        <source>From 6 you can take 5 and leave one stick.</source>
        <translation>Von 6 können Sie 5 nehmen und eines lassen.</translation>
    </message>
    <message>
        <source>The next N is the first pile from which no move leaves one stick.</source>
        <translation>Das nächste N ist der erste Haufen, von dem kein Zug ein Hölzchen lässt.</translation>
    </message>
    <message>
        <source>From which piles can one move reach 1?</source>
        <translation>Von welchen Haufen erreicht ein Zug die 1?</translation>
    </message>
    <message>
        <source>With moves from 1 to K, the groups hold **K + 1** sticks: answer y with K + 1 − y.</source>
        <translation>Bei Zügen von 1 bis K haben die Gruppen **K + 1** Hölzchen: Auf y folgt K + 1 − y.</translation>
    </message>
    <message>
        <source>The larger K is, the rarer the Ns, and the better it is to start. Try another K with What if.</source>
        <translation>Je größer K, desto seltener die N und desto besser ist es, zu beginnen. Probieren Sie mit W ein anderes K.</translation>
    </message>
    <message>
        <source>What if you may take 1, 3 or 4?</source>
        <translation>Und wenn man 1, 3 oder 4 nehmen darf?</translation>
    </message>
    <message>
        <source>The trick with groups fails here, and the method does not. That is why the method is worth more than the trick.</source>
        <translation>Der Trick mit den Gruppen versagt hier, die Methode nicht. Darum ist die Methode mehr wert als der Trick.</translation>
    </message>
    <message>
        <source>Taking 2 is forbidden now. **Three sticks:** can you still force a win?</source>
        <translation>2 zu nehmen ist nun verboten. **Drei Hölzchen:** Können Sie den Sieg noch erzwingen?</translation>
    </message>
    <message>
        <source>Leaving one stick would mean taking 2, and that is forbidden.</source>
        <translation>Um eines zu lassen, müssten Sie 2 nehmen, und das ist verboten.</translation>
    </message>
    <message>
        <source>You can take 1 or 3. Which cells do those moves lead to?</source>
        <translation>Sie können 1 oder 3 nehmen. Zu welchen Zellen führt das?</translation>
    </message>
    <message>
        <source>Hardly anyone would guess this pattern. But **the table needs no guess**: the same loop fills it.</source>
        <translation>Dieses Muster errät kaum jemand. Doch **die Tabelle muss nicht raten**: Dieselbe Schleife füllt sie.</translation>
    </message>
    <message>
        <source>The trick with groups fails here, and the method does not. That is why the method is worth more.</source>
        <translation>Der Trick mit den Gruppen versagt hier, die Methode nicht. Darum ist sie mehr wert.</translation>
    </message>
    <message>
        <source>How fast is it?</source>
        <translation>Wie schnell?</translation>
    </message>
    <message>
        <source>Ten digits</source>
        <translation>Zehn Ziffern</translation>
    </message>
    <message>
        <source>Let them estimate first. Linear in x sounds fast, but the input is the ten digits, and each further digit costs ten times the work. Press W and step on to race the real loop against the remainder.</source>
        <translation>Lassen Sie erst schätzen. Linear in x klingt schnell, doch die Eingabe sind die zehn Ziffern, und jede weitere kostet die zehnfache Arbeit. Drücken Sie W und gehen Sie weiter zum Rennen der echten Schleife gegen den Rest.</translation>
    </message>
    <message>
        <source>Here are x = 9,876,543,210 sticks. **About how many steps** does the table’s loop take?</source>
        <translation>Hier sind x = 9.876.543.210 Hölzchen. **Etwa wie viele Schritte** braucht die Schleife?</translation>
    </message>
    <message>
        <source>50</source>
        <translation>50</translation>
    </message>
    <message>
        <source>That is five steps for each digit, but the loop visits each pile.</source>
        <translation>Das wären fünf je Ziffer, doch die Schleife besucht jeden Haufen.</translation>
    </message>
    <message>
        <source>50,000</source>
        <translation>50.000</translation>
    </message>
    <message>
        <source>The loop cannot skip a cell, and there are nearly ten billion.</source>
        <translation>Die Schleife kann keine Zelle auslassen, und es sind fast zehn Milliarden.</translation>
    </message>
    <message>
        <source>50 billion</source>
        <translation>50 Milliarden</translation>
    </message>
    <message>
        <source>Each cell takes a few steps. How many cells are there?</source>
        <translation>Jede Zelle kostet ein paar Schritte. Wie viele Zellen sind es?</translation>
    </message>
    <message>
        <source>The start costs 4 steps, and each of the other x − 3 cells costs 5. That is **5x − 11**: nearly 50 billion.</source>
        <translation>Der Anfang kostet 4 Schritte, jede der übrigen x − 3 Zellen 5. Das sind **5x − 11**: fast 50 Milliarden.</translation>
    </message>
    <message>
        <source>The steps grow in a straight line with x. If x gets **one more digit**, how does the work grow?</source>
        <translation>Die Schritte wachsen geradlinig mit x. Wie wächst die Arbeit, wenn x **eine Ziffer mehr** hat?</translation>
    </message>
    <message>
        <source>By a tenth</source>
        <translation>Um ein Zehntel</translation>
    </message>
    <message>
        <source>The input grows by a tenth, but the loop counts up to its value.</source>
        <translation>Die Eingabe wächst um ein Zehntel, doch die Schleife zählt bis zu ihrem Wert.</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>Aufs Doppelte</translation>
    </message>
    <message>
        <source>That is true of one more bit, a digit in base 2.</source>
        <translation>Das gilt für ein Bit mehr, eine Ziffer zur Basis 2.</translation>
    </message>
    <message>
        <source>Ten times</source>
        <translation>Aufs Zehnfache</translation>
    </message>
    <message>
        <source>Compare 100 sticks with 1,000.</source>
        <translation>Vergleichen Sie 100 Hölzchen mit 1.000.</translation>
    </message>
    <message>
        <source>One more digit makes x ten times as large, and so the work. Against the **length** of x, the same points explode.</source>
        <translation>Eine Ziffer mehr verzehnfacht x und damit die Arbeit. Über der **Länge** von x explodieren dieselben Punkte.</translation>
    </message>
    <message>
        <source>“Linear in x” sounds fast. But what you type is the ten digits, and speed is measured against that.</source>
        <translation>„Linear in x“ klingt schnell. Doch Sie tippen die zehn Ziffern, und daran misst man die Laufzeit.</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>Zum Mitnehmen</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>Zu dieser Lektion gibt es Übungen und ein Arbeitsblatt.</translation>
    </message>
    <message>
        <source>**Y** if some move leads to an N; **N** if all moves lead to a Y.</source>
        <translation>**J**, wenn ein Zug zu einem N führt; **N**, wenn alle zu einem J führen.</translation>
    </message>
    <message>
        <source>6 is a Y, because it reaches the N at 5</source>
        <translation>6 ist ein J, denn es erreicht das N bei 5</translation>
    </message>
    <message>
        <source>A table of small cases solves the large one, and can **prove a pattern**.</source>
        <translation>Eine Tabelle kleiner Fälle löst den großen und kann **ein Muster beweisen**.</translation>
    </message>
    <message>
        <source>Every fourth pile is an N, forever</source>
        <translation>Jeder vierte Haufen ist ein N, für immer</translation>
    </message>
    <message>
        <source>Speed is measured against the **length of the input**, not its value.</source>
        <translation>Laufzeit misst man an der **Länge der Eingabe**, nicht an ihrem Wert.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Es folgen die Übungen: ein paar Fragen zu dieser Lektion, jede mit Begründung.</translation>
    </message>
    <message>
        <source>Sticks → steps: one more digit, ten times the work</source>
        <translation>Hölzchen → Schritte: eine Ziffer mehr, zehnfache Arbeit</translation>
    </message>
    <message>
        <source>Every N has the **remainder 1** when divided by 4, written **x mod 4 = 1**. That is our claim for every x.</source>
        <translation>Jedes N lässt beim Teilen durch 4 den **Rest 1**, kurz **x mod 4 = 1**. Das behaupten wir für jedes x.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ActivityPage</name>
    <message>
        <source>Y</source>
        <comment>the key that answers yes, as in a table cell</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>The whole program is on the clipboard.</source>
        <translation>Das ganze Programm ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>This step as a slide…</source>
        <translation>Diesen Schritt als Folie…</translation>
    </message>
    <message>
        <source>The figure alone…</source>
        <translation>Nur die Abbildung…</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>Die Abbildung kopieren</translation>
    </message>
    <message>
        <source>Some steps as an animation…</source>
        <translation>Einige Schritte als Animation…</translation>
    </message>
    <message>
        <source>All steps as slides…</source>
        <translation>Alle Schritte als Folien…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::AnimationDialog</name>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>Von Schritt</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>Bis Schritt</translation>
    </message>
    <message>
        <source>A GIF that loops, for a web page, a message or your own slides.</source>
        <translation>Ein GIF in Endlosschleife, für eine Webseite, eine Nachricht oder Ihre eigenen Folien.</translation>
    </message>
    <message>
        <source>of %1</source>
        <comment>the last step</comment>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Long enough to read it</source>
        <translation>Lange genug zum Lesen</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>The figure alone, without title and caption</source>
        <translation>Nur die Abbildung, ohne Titel und Erklärung</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>Größe in Pixeln</translation>
    </message>
    <message>
        <source>Stay at each step</source>
        <translation>Pause bei jedem Schritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>The first step must not come after the last.</source>
        <translation>Der erste Schritt darf nicht nach dem letzten kommen.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ChartView</name>
    <message>
        <source>Home and away</source>
        <translation>Heim und auswärts</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ClassList</name>
    <message>
        <source>One on each line, or none for sheets without names</source>
        <translation>Einer je Zeile, oder keiner für Blätter ohne Namen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open a List of Names</source>
        <translation>Namensliste öffnen</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::CrossView</name>
    <message>
        <source>Cross table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>R%1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DatesDialog</name>
    <message>
        <source>Dates</source>
        <translation>Termine</translation>
    </message>
    <message>
        <source>All day, or a time like 19:00</source>
        <translation>Ganztägig, oder etwa 19:00</translation>
    </message>
    <message>
        <source>Skip some days</source>
        <translation>Tage auslassen</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>days from round to round</source>
        <translation>Tage von Runde zu Runde</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>minutes for a match in a calendar</source>
        <translation>Minuten je Spiel im Kalender</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>Ferien</translation>
    </message>
    <message>
        <source>No dates</source>
        <translation>Keine Termine</translation>
    </message>
    <message>
        <source>Set dates</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>First skipped day</source>
        <translation>Erster freier Tag</translation>
    </message>
    <message>
        <source>Last skipped day</source>
        <translation>Letzter freier Tag</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>to</source>
        <comment>between two days</comment>
        <translation>bis</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <comment>5 rounds, 12 January to 9 February 2027</comment>
        <translation>%1, %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln Runde</numerusform>
            <numerusform>%Ln Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>minutes from match to match</source>
        <translation>Minuten von Spiel zu Spiel</translation>
    </message>
    <message>
        <source>The last match ends on %1.</source>
        <translation>Das letzte Spiel endet am %1.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DatesField</name>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message numerus="yes">
        <source>Add dates for %Ln round(s)…</source>
        <translation>
            <numerusform>Termin für %Ln Runde…</numerusform>
            <numerusform>Termine für %Ln Runden…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DayField</name>
    <message>
        <source>Pick a day</source>
        <translation>Tag wählen</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DetourPage</name>
    <message>
        <source>Try anything. The lesson waits where it was.</source>
        <translation>Probieren Sie alles aus. Die Lektion wartet.</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Zurück zur Lektion</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Was wäre, wenn…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>A&amp;lles auswählen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Play the games, and step through each algorithm.</source>
        <translation>Spielen und Algorithmen Schritt für Schritt sehen.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FaultList</name>
    <message>
        <source>Faults</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FileActions</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>„%1“ wird geöffnet…</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>„%1“ wird gespeichert…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>“%1” was changed by another program or window after it was opened here. Overwriting it would lose those changes.</source>
        <translation>„%1“ wurde von einem anderen Programm oder Fenster geändert, nachdem die Datei hier geöffnet wurde. Beim Überschreiben gingen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Matchwork file</source>
        <translation>Matchwork-Datei</translation>
    </message>
    <message>
        <source>Saving failed</source>
        <translation>Speichern fehlgeschlagen</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Save them?</source>
        <translation>„%1“ hat ungespeicherte Änderungen. Speichern?</translation>
    </message>
    <message>
        <source>%1, last changed %2</source>
        <comment>a document&apos;s name, a day and time</comment>
        <translation>%1, zuletzt geändert %2</translation>
    </message>
    <message>
        <source>Discard the recovered work on “%1”? This cannot be undone.</source>
        <translation>Die wiederhergestellte Arbeit an „%1“ verwerfen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 The file was saved as it is, but cannot be exported until that is corrected.</source>
        <translation>%1 Die Datei wurde so gespeichert, lässt sich aber erst nach der Korrektur exportieren.</translation>
    </message>
    <message>
        <source>Matchwork files, lists and tables (*.matchwork *.xlsx *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Matchwork-Dateien, Listen und Tabellen (*.matchwork *.xlsx *.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FloatingInkBar</name>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>End the presentation</source>
        <translation>Präsentation beenden</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::GivenRoundsPanel</name>
    <message>
        <source>Add the remaining rounds</source>
        <translation>Restliche Runden ergänzen</translation>
    </message>
    <message>
        <source>First add to the list any team that has not played yet</source>
        <translation>Tragen Sie zuerst alle Teams in die Liste ein, die noch nicht gespielt haben</translation>
    </message>
    <message>
        <source>Plan the open rounds anew…</source>
        <translation>Offene Runden neu planen…</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>Ja, korrigieren</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ImportDialog</name>
    <message>
        <source>Reading the table…</source>
        <translation>Die Tabelle wird gelesen…</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thai</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>A repeated name counts once</source>
        <translation>Gleiche Namen zählen einmal</translation>
    </message>
    <message>
        <source>No rounds: in order of time</source>
        <translation>Keine Runden: in zeitlicher Folge</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>„%1“ importieren</translation>
    </message>
    <message>
        <source>What will be imported</source>
        <translation>Was importiert wird</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>The value that a row must have</source>
        <translation>Der Wert, den eine Zeile haben muss</translation>
    </message>
    <message>
        <source>Choose a value</source>
        <translation>Wert wählen</translation>
    </message>
    <message>
        <source>%1 Choose the roles above the columns.</source>
        <translation>%1 Wählen Sie die Rollen über den Spalten.</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Nothing to import yet</source>
        <translation>Noch nichts zu importieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln Name</numerusform>
            <numerusform>%Ln Namen</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Order of dates</source>
        <translation>Reihenfolge im Datum</translation>
    </message>
    <message>
        <source>Day/month/year</source>
        <translation>Tag/Monat/Jahr</translation>
    </message>
    <message>
        <source>Month/day/year</source>
        <translation>Monat/Tag/Jahr</translation>
    </message>
    <message>
        <source>Year/month/day</source>
        <translation>Jahr/Monat/Tag</translation>
    </message>
    <message>
        <source>%1 Or choose their order above.</source>
        <translation>%1 Oder wählen Sie oben die Reihenfolge.</translation>
    </message>
    <message>
        <source>%1 The filter or the ticks keep only some.</source>
        <translation>%1 Mit dem Filter oder den Häkchen behalten Sie nur einige.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::InkBar</name>
    <message>
        <source>Pen (I)</source>
        <translation>Stift (I)</translation>
    </message>
    <message>
        <source>Highlighter (M)</source>
        <translation>Textmarker (M)</translation>
    </message>
    <message>
        <source>Eraser (E)</source>
        <translation>Radierer (E)</translation>
    </message>
    <message>
        <source>Next color (C)</source>
        <translation>Nächste Farbe (C)</translation>
    </message>
    <message>
        <source>Undo the last stroke (U)</source>
        <translation>Letzten Strich zurücknehmen (U)</translation>
    </message>
    <message>
        <source>Blank page to draw on (S)</source>
        <translation>Leere Seite zum Zeichnen (S)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Inking</name>
    <message>
        <source>There is no ink here yet. While presenting, press I for the pen.</source>
        <translation>Hier ist noch nichts gezeichnet. Drücken Sie beim Präsentieren I für den Stift.</translation>
    </message>
    <message>
        <source>Erase All Ink</source>
        <translation>Alle Zeichnungen löschen</translation>
    </message>
    <message numerus="yes">
        <source>Erase the ink on %n page(s) of “%1”? This cannot be undone.</source>
        <translation>
            <numerusform>Die Zeichnungen auf %n Seite von „%1“ löschen? Das lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>Die Zeichnungen auf %n Seiten von „%1“ löschen? Das lässt sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Inspector</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonCard</name>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Chapter %1 of %2</source>
        <translation>Kapitel %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Etwa %n Minute</numerusform>
            <numerusform>Etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score: %1 of %2</source>
        <translation>Bestleistung: %1 von %2</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonEditor</name>
    <message>
        <source>My lesson</source>
        <translation>Meine Lektion</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier zeigen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The lesson was not changed. %1</source>
        <translation>Die Lektion wurde nicht geändert. %1</translation>
    </message>
    <message>
        <source>This lesson has no scenes yet.</source>
        <translation>Diese Lektion hat noch keine Szenen.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Add a scene</source>
        <translation>Szene hinzufügen</translation>
    </message>
    <message>
        <source>This scene</source>
        <translation>Diese Szene</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>Frage hinzufügen</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Choose “Add a scene”, or drop a picture here. In any activity, %1 adds the step that you see.</source>
        <translation>Wählen Sie „Szene hinzufügen“, oder ziehen Sie ein Bild hierher. In jeder Aktivität fügt %1 den Schritt hinzu, den Sie sehen.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonFlow</name>
    <message>
        <source>Opening the lesson…</source>
        <translation>Die Lektion wird geöffnet…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Only a step of an activity can be added to a lesson.</source>
        <translation>Nur ein Schritt einer Aktivität lässt sich in eine Lektion aufnehmen.</translation>
    </message>
    <message>
        <source>The lesson was not changed. %1</source>
        <translation>Die Lektion wurde nicht geändert. %1</translation>
    </message>
    <message numerus="yes">
        <source>Added. Your lesson now has %n scene(s); it is under Teach.</source>
        <translation>
            <numerusform>Hinzugefügt. Ihre Lektion hat jetzt %n Szene; sie steht unter „Lehren“.</numerusform>
            <numerusform>Hinzugefügt. Ihre Lektion hat jetzt %n Szenen; sie steht unter „Lehren“.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonPage</name>
    <message>
        <source>Chapter</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>chapter number and title</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Change a rule or play a move. The lesson waits where it is.</source>
        <translation>Ändern Sie eine Regel oder ziehen Sie selbst. Die Lektion wartet.</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>Sprechernotizen</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Was wäre, wenn…</translation>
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
        <translation>Ungespeicherte Arbeit lässt sich nicht gegen Abstürze sichern. %1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ManualWindow</name>
    <message>
        <source>Matchwork Manual</source>
        <translation>Matchwork-Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Back to the manual</source>
        <translation>Zurück zum Handbuch</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::MatchActions</name>
    <message>
        <source>Count the rallies…</source>
        <translation>Bälle zählen…</translation>
    </message>
    <message>
        <source>Take the result back</source>
        <translation>Ergebnis zurücknehmen</translation>
    </message>
    <message>
        <source>Postpone…</source>
        <translation>Verlegen…</translation>
    </message>
    <message>
        <source>Play it as planned</source>
        <translation>Wie geplant spielen</translation>
    </message>
    <message>
        <source>Move to another round…</source>
        <translation>In eine andere Runde verschieben…</translation>
    </message>
    <message>
        <source>Plan anew from this round on…</source>
        <translation>Ab dieser Runde neu planen…</translation>
    </message>
    <message>
        <source>Walkover for %1</source>
        <translation>Kampflos für %1</translation>
    </message>
    <message>
        <source>Swap colors</source>
        <translation>Farben tauschen</translation>
    </message>
    <message>
        <source>Swap home and away</source>
        <translation>Heimrecht tauschen</translation>
    </message>
    <message>
        <source>Rallies</source>
        <translation>Bälle</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>The rallies won in all games together. They decide a tie only if all matches among the tied have them.</source>
        <translation>Die gewonnenen Bälle aller Sätze zusammen. Sie entscheiden einen Gleichstand nur, wenn alle Spiele der Punktgleichen sie haben.</translation>
    </message>
    <message>
        <source>Postpone</source>
        <translation>Verlegen</translation>
    </message>
    <message>
        <source>New day</source>
        <translation>Neuer Tag</translation>
    </message>
    <message>
        <source>Not agreed yet, or like %1</source>
        <translation>Noch offen, oder etwa %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>%1 stays in its round, and no other match changes.</source>
        <translation>%1 bleibt in seiner Runde, und kein anderes Spiel ändert sich.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>To round</source>
        <translation>In Runde</translation>
    </message>
    <message>
        <source>%1 has a match there already.</source>
        <translation>%1 hat dort schon ein Spiel.</translation>
    </message>
    <message>
        <source>That is a new round after the last.</source>
        <translation>Das ist eine neue Runde nach der letzten.</translation>
    </message>
    <message>
        <source>Swap both</source>
        <translation>Beide tauschen</translation>
    </message>
    <message>
        <source>The return match %1 in round %2 is swapped too.</source>
        <translation>Auch das Rückspiel %1 in Runde %2 wird getauscht.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::MatchList</name>
    <message>
        <source>Matches</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Postpone, move or swap this match, or give a walkover</source>
        <translation>Dieses Spiel verlegen, verschieben, tauschen oder kampflos werten</translation>
    </message>
    <message>
        <source>%1: the score of %2</source>
        <translation>%1: das Ergebnis von %2</translation>
    </message>
    <message>
        <source>%1: change it</source>
        <translation>%1: ändern</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export S&amp;lides…</source>
        <translation>F&amp;olien exportieren…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>Abbildung &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lektion</translation>
    </message>
    <message>
        <source>&amp;Ready Lessons</source>
        <translation>&amp;Fertige Lektionen</translation>
    </message>
    <message>
        <source>&amp;Back to the Lesson</source>
        <translation>&amp;Zurück zur Lektion</translation>
    </message>
    <message>
        <source>&amp;My Lesson</source>
        <translation>&amp;Meine Lektion</translation>
    </message>
    <message>
        <source>&amp;New Lesson</source>
        <translation>&amp;Neue Lektion</translation>
    </message>
    <message>
        <source>&amp;Add This Step</source>
        <translation>&amp;Diesen Schritt aufnehmen</translation>
    </message>
    <message>
        <source>Add All &amp;Steps up to Here</source>
        <translation>&amp;Alle Schritte bis hier aufnehmen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>S&amp;piel</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Skip &amp;Ahead</source>
        <translation>&amp;Vorspringen</translation>
    </message>
    <message>
        <source>S&amp;kip Back</source>
        <translation>Zurüc&amp;kspringen</translation>
    </message>
    <message>
        <source>&amp;First</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>&amp;Last</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>Abspielen oder &amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>Fas&amp;ter</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Spea&amp;ker’s View</source>
        <translation>&amp;Referentenansicht</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Spra&amp;che</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Matchwork</source>
        <translation>Über &amp;Matchwork</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Tournament</source>
        <translation>&amp;Turnier</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>K&amp;urs</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>Tournament with These Tea&amp;ms</source>
        <translation>Turnier mit diesen Tea&amp;ms</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>&amp;Abbildung exportieren…</translation>
    </message>
    <message>
        <source>Export Ani&amp;mation…</source>
        <translation>Ani&amp;mation exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Handout…</source>
        <translation>&amp;Handout exportieren…</translation>
    </message>
    <message>
        <source>Export Slides with &amp;Ink…</source>
        <translation>Folien mit &amp;Zeichnungen exportieren…</translation>
    </message>
    <message>
        <source>Erase All &amp;Ink…</source>
        <translation>Alle &amp;Zeichnungen löschen…</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Im Dock ablegen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a Mac’s Window menu</comment>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>Ge&amp;he zu</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::NameDialog</name>
    <message>
        <source>Your report</source>
        <translation>Ihr Bericht</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>One page with your name, the set and your answers, for your teacher.</source>
        <translation>Eine Seite mit Ihrem Namen, dem Satz und Ihren Antworten, für Ihre Lehrkraft.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Navigator</name>
    <message>
        <source>Opening your work from last time…</source>
        <translation>Ihre Arbeit vom letzten Mal wird geöffnet…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::PagePreview</name>
    <message>
        <source>Preview of the pages</source>
        <translation>Seitenvorschau</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::PracticePage</name>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Save your name and your answers as a PDF of one page</source>
        <translation>Ihren Namen und Ihre Antworten als einseitiges PDF speichern</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Undo, or the number %1, brings back your answers to that set.</source>
        <translation>„Rückgängig“ oder die Nummer %1 holt Ihre Antworten zu diesem Satz zurück.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Presentation</name>
    <message>
        <source>Your ink is kept. The File menu can export it with the slides.</source>
        <translation>Ihre Zeichnungen bleiben erhalten. Das Menü „Datei“ exportiert sie mit den Folien.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::QuestionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ReadingNotes</name>
    <message>
        <source>Adjust the import…</source>
        <translation>Import anpassen…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Es wurde nichts eingefügt.</translation>
    </message>
    <message>
        <source>“%1” was not opened.</source>
        <translation>„%1“ wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>Lists and tables (*.xlsx *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Listen und Tabellen (*.xlsx *.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RecipeOptions</name>
    <message>
        <source>FIDE swap</source>
        <translation>FIDE-Tausch</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Auslosen</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>The fewest breaks, at any size.</source>
        <translation>Die wenigsten Breaks, bei jeder Größe.</translation>
    </message>
    <message>
        <source>Berger</source>
        <translation>Berger</translation>
    </message>
    <message>
        <source>The tables of chess. Home is White.</source>
        <translation>Die Schachtabellen. Heim hat Weiß.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Fair</translation>
    </message>
    <message>
        <source>The fewest breaks, and a search for low carry-over.</source>
        <translation>Die wenigsten Breaks, dazu Suche nach wenig Carry-over.</translation>
    </message>
    <message>
        <source>The teams get their numbers by chance</source>
        <translation>Die Teams erhalten ihre Nummern per Zufall</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Neu losen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>The rounds are fixed: they stay when the list changes.</source>
        <translation>Die Runden stehen fest: Sie bleiben, wenn sich die Liste ändert.</translation>
    </message>
    <message>
        <source>Keep these rounds</source>
        <translation>Diese Runden festlegen</translation>
    </message>
    <message>
        <source>Make new rounds</source>
        <translation>Neue Runden erstellen</translation>
    </message>
    <message>
        <source>They then stay when the list changes</source>
        <translation>Sie bleiben dann, wenn sich die Liste ändert</translation>
    </message>
    <message>
        <source>Method, draw, breaks</source>
        <translation>Methode, Los, Breaks</translation>
    </message>
    <message>
        <source>Method, draw, rests</source>
        <translation>Methode, Los, Pausen</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RecoveredWork</name>
    <message>
        <source>Unsaved work was recovered: %1</source>
        <translation>Ungespeicherte Arbeit wiederhergestellt: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RoleGrid</name>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>Role of column %1</source>
        <translation>Rolle von Spalte %1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SceneSources</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Points with a figure</source>
        <translation>Stichpunkte mit Abbildung</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Picture from a file…</source>
        <translation>Bild aus einer Datei…</translation>
    </message>
    <message>
        <source>Picture from the clipboard</source>
        <translation>Bild aus der Zwischenablage</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) showed something that these settings do not have. Choose again under Step.</source>
        <translation>
            <numerusform>%n Schritt zeigte etwas, das es mit diesen Einstellungen nicht gibt. Wählen Sie unter „Schritt“ neu.</numerusform>
            <numerusform>%n Schritte zeigten etwas, das es mit diesen Einstellungen nicht gibt. Wählen Sie unter „Schritt“ neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild auswählen</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Bilder (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Das Bild wird gelesen…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SceneStrip</name>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>%L1.  %2</source>
        <translation>%L1.  %2</translation>
    </message>
    <message>
        <source>Untitled scene</source>
        <translation>Szene ohne Titel</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Anzeigetafel</translation>
    </message>
    <message>
        <source>Esc closes</source>
        <translation>Esc schließt</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>to play</comment>
        <translation>Danach</translation>
    </message>
    <message>
        <source>later</source>
        <translation>später</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ScoringOptions</name>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>For a win, a draw and a loss</source>
        <translation>Für Sieg, Unentschieden und Niederlage</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>If tied</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>the rank is shared</source>
        <translation>der Platz wird geteilt</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SectionsButton</name>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>What the PDF holds, and its paper</source>
        <translation>Inhalt und Papierformat des PDFs</translation>
    </message>
    <message>
        <source>The PDF needs at least one section.</source>
        <translation>Das PDF braucht mindestens einen Abschnitt.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Format A4</translation>
    </message>
    <message>
        <source>Letter paper</source>
        <translation>Format Letter</translation>
    </message>
    <message>
        <source>Wall sheet</source>
        <translation>Aushang</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>A slip for each</source>
        <translation>Laufzettel für alle</translation>
    </message>
    <message>
        <source>Small graphs beside the rounds</source>
        <translation>Kleine Graphen neben den Runden</translation>
    </message>
    <message>
        <source>A3 paper</source>
        <translation>Format A3</translation>
    </message>
    <message>
        <source>Whichever way fits best</source>
        <translation>Ausrichtung automatisch</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SheetPreview</name>
    <message>
        <source>Page preview</source>
        <translation>Seitenvorschau</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Arbeitsblätter</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>List of answers</source>
        <translation>Lösungsliste</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Sidebar</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Organize</source>
        <translation>Planen</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Lehren</translation>
    </message>
    <message>
        <source>Collapse or expand the sidebar</source>
        <translation>Seitenleiste ein- oder ausklappen</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SpeakerView</name>
    <message>
        <source>Speaker’s view – Matchwork</source>
        <translation>Referentenansicht – Matchwork</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>Sprechernotizen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Reset the clock</source>
        <translation>Uhr zurücksetzen</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Anzeigen tauschen</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Schritt %L1 von %L2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>%1:%2 so far · %3</source>
        <comment>minutes:seconds · time of day</comment>
        <translation>bisher %1:%2 · %3</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StandingsView</name>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Ahead of the next by</source>
        <translation>Vor dem Nächsten durch</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <translation>%1 (zurückgezogen)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StartPage</name>
    <message>
        <source>See how an algorithm thinks</source>
        <translation>So denkt ein Algorithmus</translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation>Fortschritt zurücksetzen…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Play the games, and step through each algorithm.</source>
        <translation>Spielen und Algorithmen Schritt für Schritt sehen.</translation>
    </message>
    <message>
        <source>Organize a tournament</source>
        <translation>Ein Turnier planen</translation>
    </message>
    <message>
        <source>Type the names, and print the schedule.</source>
        <translation>Namen eingeben und den Spielplan drucken.</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Lehren</translation>
    </message>
    <message>
        <source>Slides, worksheets and your own lessons.</source>
        <translation>Folien, Arbeitsblätter und eigene Lektionen.</translation>
    </message>
    <message>
        <source>You have finished every lesson</source>
        <translation>Sie haben alle Lektionen abgeschlossen</translation>
    </message>
    <message>
        <source>Where you left off</source>
        <translation>Hier waren Sie zuletzt</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lektion %1 von %2</translation>
    </message>
    <message>
        <source>Chapter %1 of %2: %3</source>
        <translation>Kapitel %1 von %2: %3</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Take it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a lesson</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Reset Progress</source>
        <translation>Fortschritt zurücksetzen</translation>
    </message>
    <message>
        <source>Forget your place in each lesson, and your practice answers and scores? They are kept only on this computer, so this cannot be undone.</source>
        <translation>Ihre Stelle in jeder Lektion sowie Ihre Übungsantworten und Ergebnisse löschen? Sie sind nur auf diesem Computer gespeichert, daher lässt sich das nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Resume: %1</source>
        <translation>Fortsetzen: %1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StepList</name>
    <message>
        <source>%L1.  Question: %2</source>
        <translation>%L1.  Frage: %2</translation>
    </message>
    <message>
        <source>%L1.  %2</source>
        <translation>%L1.  %2</translation>
    </message>
    <message>
        <source>No words yet</source>
        <translation>Noch kein Text</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>This slide takes one press. Add a step for each sentence that should appear beside it.</source>
        <translation>Diese Folie braucht einen Tastendruck. Fügen Sie für jeden Satz, der daneben erscheinen soll, einen Schritt hinzu.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StepPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StyleBar</name>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Tiefgestellt</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>Hochgestellt</translation>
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
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Keep the best that has been found so far (Esc)</source>
        <translation>Das bisher Beste behalten (Esc)</translation>
    </message>
    <message>
        <source>There is a clash, marked in its row.</source>
        <translation>Es gibt einen Konflikt; er ist in seiner Zeile markiert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) in.</source>
        <translation>
            <numerusform>%Ln Ergebnis liegt vor.</numerusform>
            <numerusform>%Ln Ergebnisse liegen vor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TaskChoice</name>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Points for “%1”</source>
        <translation>Punkte für „%1“</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>of a task</comment>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TeachPage</name>
    <message>
        <source>Teach</source>
        <translation>Lehren</translation>
    </message>
    <message>
        <source>Present a ready lesson from a clicker, hand out its worksheets, or make your own.</source>
        <translation>Präsentieren Sie eine fertige Lektion per Presenter, verteilen Sie ihre Arbeitsblätter oder erstellen Sie eine eigene.</translation>
    </message>
    <message>
        <source>My lesson…</source>
        <translation>Meine Lektion…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation>Folien…</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Arbeitsblatt…</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>Handout…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentForm</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>They are the same: merge them</source>
        <translation>Es ist dasselbe Team: zusammenführen</translation>
    </message>
    <message>
        <source>Round-robin schedule</source>
        <translation>Spielplan jeder gegen jeden</translation>
    </message>
    <message>
        <source>One name on each line</source>
        <translation>Ein Name je Zeile</translation>
    </message>
    <message>
        <source>Without names, this many teams are numbered</source>
        <translation>Ohne Namen werden so viele Teams nummeriert</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einfache Runde</translation>
    </message>
    <message>
        <source>Meet</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>To check a schedule, choose Import, or drop or paste a table with a match in each row. It needs the columns round, home and away.</source>
        <translation>Um einen Spielplan zu prüfen, wählen Sie „Importieren“, oder ziehen Sie eine Tabelle mit einem Spiel je Zeile hierher oder fügen Sie sie ein. Sie braucht die Spalten Runde, Heim und Gast.</translation>
    </message>
    <message>
        <source>Home and away</source>
        <comment>each pair meets twice</comment>
        <translation>Mit Rückrunde</translation>
    </message>
    <message>
        <source>Withdraw instead…</source>
        <translation>Stattdessen zurückziehen…</translation>
    </message>
    <message>
        <source>Without names, this many</source>
        <translation>Anzahl ohne Namen</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Afternoon at a few tables</source>
        <translation>Turniernachmittag</translation>
    </message>
    <message>
        <source>Chess tournament</source>
        <translation>Schachturnier</translation>
    </message>
    <message>
        <source>New partners each round</source>
        <translation>Jede Runde neue Partner</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <comment>each pair meets</comment>
        <translation>
            <numerusform>%n-mal</numerusform>
            <numerusform>%n-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>Latecomer…</source>
        <translation>Nachzügler…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Rückzug…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Without “%1”, all rounds are paired anew, the first too. If play has begun, a withdrawal keeps them.</source>
        <translation>Ohne „%1“ werden alle Runden neu gepaart, auch die erste. Läuft das Turnier schon, bewahrt ein Rückzug sie.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln withdrawn</source>
        <translation>
            <numerusform>%1, %Ln raus</numerusform>
            <numerusform>%1, %Ln raus</numerusform>
        </translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Zweimal</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentImports</name>
    <message>
        <source>Names from a file…</source>
        <translation>Namen aus einer Datei…</translation>
    </message>
    <message>
        <source>Open a List of Names</source>
        <translation>Namensliste öffnen</translation>
    </message>
    <message>
        <source>A schedule from a file…</source>
        <translation>Spielplan aus einer Datei…</translation>
    </message>
    <message>
        <source>Open a Schedule</source>
        <translation>Spielplan öffnen</translation>
    </message>
    <message>
        <source>A schedule from the clipboard</source>
        <translation>Spielplan aus der Zwischenablage</translation>
    </message>
    <message>
        <source>An example of a started schedule</source>
        <translation>Beispiel für einen begonnenen Spielplan</translation>
    </message>
    <message>
        <source>Six players who paired off freely</source>
        <translation>Sechs Spieler, die ohne Plan begannen</translation>
    </message>
    <message>
        <source>The given rounds were dropped, since not all of their teams are in this list. Undo brings them back.</source>
        <translation>Die vorgegebenen Runden wurden verworfen, da nicht alle ihre Teams in dieser Liste stehen. „Rückgängig“ holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentPage</name>
    <message>
        <source>Type the names for a new schedule, or import one to check and finish it.</source>
        <translation>Geben Sie Namen für einen neuen Spielplan ein, oder importieren Sie einen zum Prüfen und Ergänzen.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF-Export</translation>
    </message>
    <message>
        <source>Spreadsheet (CSV with commas)…</source>
        <translation>Tabelle (CSV mit Kommas)…</translation>
    </message>
    <message>
        <source>Spreadsheet (CSV with semicolons)…</source>
        <translation>Tabelle (CSV mit Semikolons)…</translation>
    </message>
    <message>
        <source>Calendar (iCalendar)…</source>
        <translation>Kalender (iCalendar)…</translation>
    </message>
    <message>
        <source>Graph as SVG…</source>
        <translation>Graph als SVG…</translation>
    </message>
    <message>
        <source>Graph as PNG…</source>
        <translation>Graph als PNG…</translation>
    </message>
    <message>
        <source>Lowering the carry-over…</source>
        <translation>Carry-over wird gesenkt…</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Kürzester Weg wird gesucht…</translation>
    </message>
    <message>
        <source>Making the rounds…</source>
        <translation>Runden werden erstellt…</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Die Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Project</source>
        <comment>on a screen</comment>
        <translation>Projizieren</translation>
    </message>
    <message>
        <source>The standings, who plays now and who is next, on a whole screen</source>
        <translation>Die Tabelle, wer jetzt spielt und wer danach, auf einem ganzen Bildschirm</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Spreadsheet (Excel workbook)…</source>
        <translation>Tabelle (Excel-Arbeitsmappe)…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentViews</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Venues</source>
        <translation>Heimrecht</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Colors</source>
        <comment>in chess</comment>
        <translation>Farben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TransportBar</name>
    <message>
        <source>Back (Page Up)</source>
        <translation>Zurück (Bild auf)</translation>
    </message>
    <message>
        <source>Play or pause (P)</source>
        <translation>Abspielen oder Pause (P)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed ([ and ])</source>
        <translation>Tempo ([ und ])</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::VenueOptions</name>
    <message>
        <source>When and where</source>
        <translation>Wann und wo</translation>
    </message>
    <message>
        <source>Enough for everybody</source>
        <translation>Genug für alle</translation>
    </message>
    <message>
        <source>With a number here, the matches follow each other in time slots</source>
        <translation>Mit einer Zahl folgen die Spiele in Zeitfenstern aufeinander</translation>
    </message>
    <message>
        <source>Until all have met</source>
        <translation>Bis jeder jeden traf</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Termine</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>No dates</source>
        <translation>Keine Termine</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::WishList</name>
    <message>
        <source>Wishes</source>
        <translation>Wünsche</translation>
    </message>
    <message>
        <source>Add a wish…</source>
        <translation>Wunsch hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Wish</source>
        <translation>Wunsch hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>Wunsch</translation>
    </message>
    <message>
        <source>Two share a ground, so never both at home</source>
        <translation>Zwei teilen einen Platz, also nie beide daheim</translation>
    </message>
    <message>
        <source>White in a round</source>
        <translation>Weiß in einer Runde</translation>
    </message>
    <message>
        <source>At home in a round</source>
        <translation>Heimspiel in einer Runde</translation>
    </message>
    <message>
        <source>Black in a round</source>
        <translation>Schwarz in einer Runde</translation>
    </message>
    <message>
        <source>Away in a round</source>
        <translation>Auswärtsspiel in einer Runde</translation>
    </message>
    <message>
        <source>Two meet in a round</source>
        <translation>Zwei treffen sich in einer Runde</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>The rounds are fixed, so the wish is only checked.</source>
        <translation>Die Runden stehen fest, daher wird der Wunsch nur geprüft.</translation>
    </message>
    <message>
        <source>All rounds are paired anew to meet it. There are %1.</source>
        <translation>Dafür werden alle Runden neu gepaart. Es gibt %1.</translation>
    </message>
    <message>
        <source>This wish needs two different names.</source>
        <translation>Dieser Wunsch braucht zwei verschiedene Namen.</translation>
    </message>
    <message>
        <source>Drop the wish “%1”</source>
        <translation>Den Wunsch „%1“ entfernen</translation>
    </message>
    <message>
        <source>Not met: %1</source>
        <translation>Nicht erfüllt: %1</translation>
    </message>
    <message>
        <source>None</source>
        <comment>wishes</comment>
        <translation>Keine</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wish(es)</source>
        <translation>
            <numerusform>%Ln Wunsch</numerusform>
            <numerusform>%Ln Wünsche</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 met</source>
        <translation>%L1 von %L2 erfüllt</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Arbeitsblätter</translation>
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
        <translation>Thema</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Export the worksheets…</source>
        <translation>Arbeitsblätter exportieren…</translation>
    </message>
    <message>
        <source>Export the answer key…</source>
        <translation>Lösungen exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>Satznummer</translation>
    </message>
    <message>
        <source>Every sheet has numbers of its own. The same set number and order of names make the same sheets and answers again.</source>
        <translation>Jedes Blatt hat eigene Zahlen. Dieselbe Satznummer und Reihenfolge der Namen ergeben wieder dieselben Blätter und Lösungen.</translation>
    </message>
    <message>
        <source>Due date</source>
        <translation>Abgabe</translation>
    </message>
    <message>
        <source>Export the list of answers…</source>
        <translation>Lösungsliste exportieren…</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in all</source>
        <translation>
            <numerusform>Insgesamt %n Punkt</numerusform>
            <numerusform>Insgesamt %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>No due date</source>
        <translation>Kein Termin</translation>
    </message>
</context>
<context>
    <name>nim.matchwork</name>
    <message>
        <source>Nim and binary numbers</source>
        <translation>Nim und Binärzahlen</translation>
    </message>
    <message>
        <source>Several rows, one XOR, and a proof that it always wins.</source>
        <translation>Mehrere Reihen, ein XOR und ein Beweis, dass es immer gewinnt.</translation>
    </message>
    <message>
        <source>Several rows</source>
        <translation>Mehrere Reihen</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>The last stick wins for most of this lesson, which is the cleaner case. The other ending comes near the end.</source>
        <translation>Meist gewinnt in dieser Lektion das letzte Hölzchen; das ist der klarere Fall. Die andere Endregel folgt am Ende.</translation>
    </message>
    <message>
        <source>In **Nim**, sticks lie in several rows.</source>
        <translation>Bei **Nim** liegen die Hölzchen in mehreren Reihen.</translation>
    </message>
    <message>
        <source>Rows of 3, 4 and 5</source>
        <translation>Reihen aus 3, 4 und 5</translation>
    </message>
    <message>
        <source>A move takes **any number from one row**, at least one.</source>
        <translation>Ein Zug nimmt **beliebig viele aus einer Reihe**, mindestens eines.</translation>
    </message>
    <message>
        <source>This move takes 4 from the last row</source>
        <translation>Dieser Zug nimmt 4 aus der letzten Reihe</translation>
    </message>
    <message>
        <source>Whoever takes the **last stick wins**.</source>
        <translation>Wer das **letzte Hölzchen nimmt, gewinnt**.</translation>
    </message>
    <message>
        <source>A table would need a cell for every combination of rows. We will find something far shorter.</source>
        <translation>Eine Tabelle bräuchte eine Zelle für jede Kombination von Reihen. Wir finden etwas viel Kürzeres.</translation>
    </message>
    <message>
        <source>Whoever takes this one wins</source>
        <translation>Wer dieses nimmt, gewinnt</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>Sie gegen den Computer</translation>
    </message>
    <message>
        <source>Click the stick that the class names, or press Page Down for a prepared move. They lose either way.</source>
        <translation>Klicken Sie das Hölzchen an, das die Klasse nennt, oder drücken Sie Bild ab für einen vorbereiteten Zug. Sie verliert so oder so.</translation>
    </message>
    <message>
        <source>The computer starts, and leaves you **1, 4 and 5**. A click takes a stick and all to its right.</source>
        <translation>Der Computer beginnt und lässt Ihnen **1, 4 und 5**. Ein Klick nimmt ein Hölzchen und alle rechts davon.</translation>
    </message>
    <message>
        <source>The computer takes the last stick. **No move of yours** could have stopped it.</source>
        <translation>Der Computer nimmt das letzte. **Kein Zug von Ihnen** hätte das verhindert.</translation>
    </message>
    <message>
        <source>Something is special about 1, 4 and 5. We start with two rows.</source>
        <translation>An 1, 4 und 5 ist etwas besonders. Wir beginnen mit zwei Reihen.</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>Zwei Reihen</translation>
    </message>
    <message>
        <source>Two equal rows lose, by copying. The rest of the lesson finds what “equal” means for three or more.</source>
        <translation>Zwei gleiche Reihen verlieren, durch Nachahmen. Der Rest der Lektion klärt, was „gleich“ bei drei und mehr heißt.</translation>
    </message>
    <message>
        <source>Rows of 3 and 5, and it is your move. **How many do you take from row 2?**</source>
        <translation>Reihen aus 3 und 5, Sie sind am Zug. **Wie viele nehmen Sie aus Reihe 2?**</translation>
    </message>
    <message>
        <source>Then your opponent takes all of row 1, and wins.</source>
        <translation>Dann nimmt der Gegner ganz Reihe 1 und gewinnt.</translation>
    </message>
    <message>
        <source>Then your opponent can make the rows equal, and copy you.</source>
        <translation>Dann kann der Gegner die Reihen gleich machen und Sie nachahmen.</translation>
    </message>
    <message>
        <source>Leave a position in which you can copy every move.</source>
        <translation>Lassen Sie eine Stellung, in der Sie jeden Zug nachahmen können.</translation>
    </message>
    <message>
        <source>Take 2, and the rows are **equal**.</source>
        <translation>Nehmen Sie 2, und die Reihen sind **gleich**.</translation>
    </message>
    <message>
        <source>Whatever is taken from one, **take the same from the other**. So you always have a move, and make the last.</source>
        <translation>Was in der einen fehlt, **nehmen Sie aus der anderen**. So haben Sie stets einen Zug, auch den letzten.</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binär</translation>
    </message>
    <message>
        <source>Bundles</source>
        <translation>Bündel</translation>
    </message>
    <message>
        <source>Binary is only bundling: as large as possible, in sizes that double.</source>
        <translation>Binär heißt nur bündeln: so groß wie möglich, in Größen, die sich verdoppeln.</translation>
    </message>
    <message>
        <source>Tie 13 sticks into bundles of 1, 2, 4 or 8, no size twice. **Which do you use?**</source>
        <translation>Bündeln Sie 13 zu 1, 2, 4 oder 8, keine Größe zweimal. **Welche brauchen Sie?**</translation>
    </message>
    <message>
        <source>8, 2, 1</source>
        <translation>8, 2, 1</translation>
    </message>
    <message>
        <source>Those hold only 11.</source>
        <translation>Das sind nur 11.</translation>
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
        <translation>Das sind 14.</translation>
    </message>
    <message>
        <source>Take the largest bundle that fits, and go on with the rest.</source>
        <translation>Nehmen Sie das größte Bündel, das passt, und so weiter.</translation>
    </message>
    <message>
        <source>Write 1 for a bundle and 0 for none. That is **binary**: 13 is 1101, and 7 is 0111.</source>
        <translation>Schreiben Sie 1 für ein Bündel und 0 für keines. Das ist **binär**: 13 ist 1101, 7 ist 0111.</translation>
    </message>
    <message>
        <source>XOR stands for “exclusive or”. Read as a binary number, the odd columns 8 and 2 are 10.</source>
        <translation>XOR steht für „exklusives Oder“. Als Binärzahl gelesen sind die ungeraden Spalten 8 und 2 die Zahl 10.</translation>
    </message>
    <message>
        <source>Which columns are odd?</source>
        <translation>Welche Spalten sind ungerade?</translation>
    </message>
    <message>
        <source>Expect 8. XOR is addition without the carry.</source>
        <translation>Rechnen Sie mit 8. XOR ist Addition ohne Übertrag.</translation>
    </message>
    <message>
        <source>**What is the XOR of 3 and 5?**</source>
        <translation>**Was ist das XOR von 3 und 5?**</translation>
    </message>
    <message>
        <source>XOR is not addition: the two 1s cancel, and nothing is carried.</source>
        <translation>XOR ist keine Addition: Zwei Einsen heben sich auf, ohne Übertrag.</translation>
    </message>
    <message>
        <source>Those are its binary digits. Give their value.</source>
        <translation>Das sind die Binärziffern. Nennen Sie ihren Wert.</translation>
    </message>
    <message>
        <source>Only the columns with an odd number of 1s count.</source>
        <translation>Nur Spalten mit ungerade vielen Einsen zählen.</translation>
    </message>
    <message>
        <source>Add up the headings of the odd columns.</source>
        <translation>Addieren Sie die Werte der ungeraden Spalten.</translation>
    </message>
    <message>
        <source>The columns 4 and 2 are odd, so it is **6**. Two equal rows would give 0.</source>
        <translation>Die Spalten 4 und 2 sind ungerade, also **6**. Zwei gleiche Reihen ergäben 0.</translation>
    </message>
    <message>
        <source>Bouton’s proof</source>
        <translation>Boutons Beweis</translation>
    </message>
    <message>
        <source>Charles Bouton published this in 1901. Let the class look for a move that keeps all columns even.</source>
        <translation>Charles Bouton veröffentlichte das 1901. Lassen Sie einen Zug suchen, der alle Spalten gerade lässt.</translation>
    </message>
    <message>
        <source>These are the rows that you were left. **All columns are even**, so the XOR is 0.</source>
        <translation>Diese Reihen blieben Ihnen. **Alle Spalten sind gerade**, das XOR ist also 0.</translation>
    </message>
    <message>
        <source>The claim: a position loses exactly when its XOR is 0. Its proof has two halves.</source>
        <translation>Die Behauptung: Eine Stellung verliert genau dann, wenn ihr XOR 0 ist. Der Beweis hat zwei Hälften.</translation>
    </message>
    <message>
        <source>**Is there a move that keeps all columns even?**</source>
        <translation>**Gibt es einen Zug, der alle Spalten gerade lässt?**</translation>
    </message>
    <message>
        <source>A flipped digit would need a partner in another row.</source>
        <translation>Eine gekippte Ziffer bräuchte einen Partner in einer anderen Reihe.</translation>
    </message>
    <message>
        <source>A move changes just one row.</source>
        <translation>Ein Zug ändert nur eine Reihe.</translation>
    </message>
    <message>
        <source>From odd columns, always a way</source>
        <translation>Von ungeraden Spalten stets ein Weg</translation>
    </message>
    <message>
        <source>The row has to get shorter. That is why the highest odd column picks it, and not the longest row.</source>
        <translation>Die Reihe muss kürzer werden. Darum wählt die höchste ungerade Spalte sie aus, nicht die Länge.</translation>
    </message>
    <message>
        <source>Here the XOR is 5. **In which row** can a move make all columns even?</source>
        <translation>Hier ist das XOR 5. **In welcher Reihe** macht ein Zug alle Spalten gerade?</translation>
    </message>
    <message>
        <source>Row 1</source>
        <translation>Reihe 1</translation>
    </message>
    <message>
        <source>It has a 0 in the column 4, and would have to grow.</source>
        <translation>Sie hat in Spalte 4 eine 0 und müsste wachsen.</translation>
    </message>
    <message>
        <source>Row 2</source>
        <translation>Reihe 2</translation>
    </message>
    <message>
        <source>Row 3</source>
        <translation>Reihe 3</translation>
    </message>
    <message>
        <source>It is the longest, but has a 0 in the column 4.</source>
        <translation>Sie ist die längste, hat aber in Spalte 4 eine 0.</translation>
    </message>
    <message>
        <source>Look at the highest odd column.</source>
        <translation>Sehen Sie auf die höchste ungerade Spalte.</translation>
    </message>
    <message>
        <source>Flip its digits in the odd columns, 4 and 1. **How many sticks do you take?**</source>
        <translation>Kippen Sie ihre Ziffern in den Spalten 4 und 1. **Wie viele nehmen Sie?**</translation>
    </message>
    <message>
        <source>That is the XOR. The row loses its 4, but gains a 1.</source>
        <translation>Das ist das XOR. Die Reihe verliert die 4, gewinnt aber eine 1.</translation>
    </message>
    <message>
        <source>That evens the column 4, but not the column 1.</source>
        <translation>Das macht Spalte 4 gerade, aber nicht Spalte 1.</translation>
    </message>
    <message>
        <source>Work out the row’s new length first.</source>
        <translation>Berechnen Sie zuerst die neue Länge der Reihe.</translation>
    </message>
    <message>
        <source>0110 has to become 0011.</source>
        <translation>Aus 0110 muss 0011 werden.</translation>
    </message>
    <message>
        <source>Beat the computer</source>
        <translation>Den Computer schlagen</translation>
    </message>
    <message>
        <source>Let one student call the odd columns, and another the move.</source>
        <translation>Lassen Sie eine Person die ungeraden Spalten nennen und eine andere den Zug.</translation>
    </message>
    <message>
        <source>Now **you** start. Find the odd columns, and leave them all even, move after move.</source>
        <translation>Nun beginnen **Sie**. Finden Sie die ungeraden Spalten, und machen Sie Zug um Zug alle gerade.</translation>
    </message>
    <message>
        <source>**You win.** You left even columns every time.</source>
        <translation>**Sie gewinnen.** Sie haben jedes Mal gerade Spalten gelassen.</translation>
    </message>
    <message>
        <source>**The computer wins:** you left it an odd column, and it never gave the win back.</source>
        <translation>**Der Computer gewinnt:** Sie ließen ihm eine ungerade Spalte, und dabei blieb es.</translation>
    </message>
    <message>
        <source>The other ending</source>
        <translation>Andere Endregel</translation>
    </message>
    <message>
        <source>Now the last stick loses</source>
        <translation>Nun verliert das letzte Hölzchen</translation>
    </message>
    <message>
        <source>The winner of ordinary Nim is always the one who meets the single long row, since that position has an odd column.</source>
        <translation>Wer gewöhnliches Nim gewinnt, trifft stets auch auf die einzige lange Reihe, denn diese Stellung hat eine ungerade Spalte.</translation>
    </message>
    <message>
        <source>The last stick **loses** now. **How many do you take from row 3?**</source>
        <translation>Nun **verliert** das letzte Hölzchen. **Wie viele nehmen Sie aus Reihe 3?**</translation>
    </message>
    <message>
        <source>That evens the columns, and so gets you the last stick.</source>
        <translation>Das macht die Spalten gerade und bringt Ihnen das letzte Hölzchen.</translation>
    </message>
    <message>
        <source>Then your opponent decides how many single sticks remain.</source>
        <translation>Dann bestimmt der Gegner, wie viele einzelne bleiben.</translation>
    </message>
    <message>
        <source>Single sticks go one by one. Who gets the last?</source>
        <translation>Einzelne Hölzchen gehen nacheinander. Wer bekommt das letzte?</translation>
    </message>
    <message>
        <source>Take 3, and leave **an odd number of single sticks**. The last is your opponent’s.</source>
        <translation>Nehmen Sie 3, und lassen Sie **ungerade viele einzelne**. Das letzte gehört dem Gegner.</translation>
    </message>
    <message>
        <source>Only the **endgame** changes. While two rows have more than one stick, leave even columns as before.</source>
        <translation>Nur das **Endspiel** ändert sich. Solange zwei Reihen mehr als eines haben, lassen Sie gerade Spalten.</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Andere Spiele</translation>
    </message>
    <message>
        <source>A pile that acts like a row</source>
        <translation>Ein Haufen, der wie eine Reihe wirkt</translation>
    </message>
    <message>
        <source>This prepares the Grundy values of the next lesson. The last stick wins again.</source>
        <translation>Das bereitet die Grundy-Werte der nächsten Lektion vor. Das letzte Hölzchen gewinnt wieder.</translation>
    </message>
    <message>
        <source>Take only **1, 2 or 3**, from one of several piles. The last stick wins.</source>
        <translation>Nehmen Sie nur **1, 2 oder 3**, von einem von mehreren Haufen. Das letzte gewinnt.</translation>
    </message>
    <message>
        <source>No move takes more than 3</source>
        <translation>Kein Zug nimmt mehr als 3</translation>
    </message>
    <message>
        <source>Four sticks make no difference: **answer y with 4 − y**, and they are gone.</source>
        <translation>Vier Hölzchen ändern nichts: **Beantworten Sie y mit 4 − y**, und sie sind weg.</translation>
    </message>
    <message>
        <source>One taken, and the three that answer it</source>
        <translation>Eines genommen, und die drei als Antwort</translation>
    </message>
    <message>
        <source>So a pile acts like a Nim row of its **remainder** when divided by 4. That is its **Grundy value**.</source>
        <translation>Ein Haufen wirkt also wie eine Nim-Reihe seines **Rests** beim Teilen durch 4: sein **Grundy-Wert**.</translation>
    </message>
    <message>
        <source>A pile of 6 acts like a Nim row of 2</source>
        <translation>Ein Haufen aus 6 wirkt wie eine Nim-Reihe aus 2</translation>
    </message>
    <message>
        <source>Four piles</source>
        <translation>Vier Haufen</translation>
    </message>
    <message>
        <source>Press W to play it out, or to try other moves and the other ending.</source>
        <translation>Drücken Sie W, um zu Ende zu spielen oder andere Züge und Endregeln zu probieren.</translation>
    </message>
    <message>
        <source>Piles of 5, 7, 2 and 5 have the values 1, 3, 2 and 1. **Can you win?**</source>
        <translation>Haufen aus 5, 7, 2 und 5 haben die Werte 1, 3, 2 und 1. **Können Sie gewinnen?**</translation>
    </message>
    <message>
        <source>The column 1 has three 1s, so the XOR is not 0.</source>
        <translation>Spalte 1 hat drei Einsen, das XOR ist also nicht 0.</translation>
    </message>
    <message>
        <source>Treat the values as Nim rows.</source>
        <translation>Behandeln Sie die Werte wie Nim-Reihen.</translation>
    </message>
    <message>
        <source>The values XOR to 1. Taking one from the first pile makes its value 0, and **all columns even**.</source>
        <translation>Das XOR der Werte ist 1. Eines vom ersten Haufen macht dessen Wert 0 und **alle Spalten gerade**.</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>Zum Mitnehmen</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>Zu dieser Lektion gibt es Übungen und ein Arbeitsblatt.</translation>
    </message>
    <message>
        <source>Write the rows in binary. A position **loses exactly when all columns are even**.</source>
        <translation>Schreiben Sie die Reihen binär. Eine Stellung **verliert genau dann, wenn alle Spalten gerade sind**.</translation>
    </message>
    <message>
        <source>The XOR is 0</source>
        <translation>Das XOR ist 0</translation>
    </message>
    <message>
        <source>Otherwise take a row with a 1 in the **highest odd column**, and flip its digits in all odd columns.</source>
        <translation>Sonst nehmen Sie eine Reihe mit einer 1 in der **höchsten ungeraden Spalte** und kippen ihre Ziffern in allen ungeraden.</translation>
    </message>
    <message>
        <source>The computer’s first move cut 3 to 1</source>
        <translation>Der erste Zug des Computers kürzte 3 auf 1</translation>
    </message>
    <message>
        <source>When the last stick loses, only the **endgame** changes.</source>
        <translation>Verliert das letzte Hölzchen, ändert sich nur das **Endspiel**.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Es folgen die Übungen: ein paar Fragen zu dieser Lektion, jede mit Begründung.</translation>
    </message>
    <message>
        <source>Leave an odd number of single sticks</source>
        <translation>Ungerade viele einzelne Hölzchen lassen</translation>
    </message>
    <message>
        <source>13 is **8 + 4 + 1**, and 7 is 4 + 2 + 1. With 16, 32 and so on, every number has exactly one such bundling.</source>
        <translation>13 ist **8 + 4 + 1**, und 7 ist 4 + 2 + 1. Mit 16, 32 und so weiter hat jede Zahl genau eine solche Bündelung.</translation>
    </message>
    <message>
        <source>From even columns</source>
        <translation>Von geraden Spalten aus</translation>
    </message>
    <message>
        <source>So you can leave even columns every time, and your opponent never can. No sticks at all is even too, so **the last move is yours**.</source>
        <translation>Sie können also stets gerade Spalten hinterlassen, Ihr Gegner nie. Auch die leere Stellung ist gerade, also **gehört der letzte Zug Ihnen**.</translation>
    </message>
</context>
<context>
    <name>stones.matchwork</name>
    <message>
        <source>A row of stones</source>
        <translation>Eine Steinreihe</translation>
    </message>
    <message>
        <source>A mirror that always wins, and a pattern that fails.</source>
        <translation>Ein Spiegel, der immer gewinnt, und ein Muster, das versagt.</translation>
    </message>
    <message>
        <source>Short rows</source>
        <translation>Kurze Reihen</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>The game is known as Kayles. Unlike a pile of sticks, a row can fall apart, and two stones with a gap between them do not touch.</source>
        <translation>Das Spiel heißt Kayles. Anders als ein Haufen Hölzchen kann eine Reihe zerfallen, und zwei Steine mit einer Lücke dazwischen berühren sich nicht.</translation>
    </message>
    <message>
        <source>Stones lie in a row and **keep their places**.</source>
        <translation>Steine liegen in einer Reihe und **bleiben an ihrem Platz**.</translation>
    </message>
    <message>
        <source>The game is known as Kayles. Two players take turns.</source>
        <translation>Das Spiel heißt Kayles. Zwei Spieler ziehen abwechselnd.</translation>
    </message>
    <message>
        <source>A row of seven</source>
        <translation>Eine Reihe mit sieben</translation>
    </message>
    <message>
        <source>A move takes **one stone, or two that touch**.</source>
        <translation>Ein Zug nimmt **einen Stein oder zwei, die sich berühren**.</translation>
    </message>
    <message>
        <source>A row can fall apart. Two stones with a gap between them do not touch.</source>
        <translation>Eine Reihe kann zerfallen. Zwei Steine mit einer Lücke dazwischen berühren sich nicht.</translation>
    </message>
    <message>
        <source>This move takes two and splits the row</source>
        <translation>Dieser Zug nimmt zwei und teilt die Reihe</translation>
    </message>
    <message>
        <source>Whoever takes the **last stone wins**.</source>
        <translation>Wer den **letzten Stein nimmt, gewinnt**.</translation>
    </message>
    <message>
        <source>With the matchsticks it was the other way around.</source>
        <translation>Bei den Hölzchen war es umgekehrt.</translation>
    </message>
    <message>
        <source>Whoever takes this one wins</source>
        <translation>Wer diesen nimmt, gewinnt</translation>
    </message>
    <message>
        <source>One stone or two</source>
        <translation>Ein Stein oder zwei</translation>
    </message>
    <message>
        <source>A warm-up that makes sure everyone has the rule. Ask what happens if you take just one.</source>
        <translation>Zum Aufwärmen, damit alle die Regel kennen. Fragen Sie, was passiert, wenn man nur einen nimmt.</translation>
    </message>
    <message>
        <source>**Two stones**, and it is your move. Which move wins?</source>
        <translation>**Zwei Steine**, und Sie sind am Zug. Welcher Zug gewinnt?</translation>
    </message>
    <message>
        <source>Click a stone to take it, or drag over two. Up, Down and Enter work as well.</source>
        <translation>Klicken Sie einen Stein an, oder ziehen Sie über zwei. Auf, Ab und Eingabe gehen auch.</translation>
    </message>
    <message>
        <source>That leaves the last stone for your opponent.</source>
        <translation>Dann bleibt der letzte Stein Ihrem Gegner.</translation>
    </message>
    <message>
        <source>To take two stones, drag from one to the other.</source>
        <translation>Um zwei Steine zu nehmen, ziehen Sie vom einen zum anderen.</translation>
    </message>
    <message>
        <source>**Take both.** They touch, so one move gets the last stone.</source>
        <translation>**Nehmen Sie beide.** Sie berühren sich, ein Zug holt also den letzten Stein.</translation>
    </message>
    <message>
        <source>Three stones</source>
        <translation>Drei Steine</translation>
    </message>
    <message>
        <source>Click the stone that the class suggests. After an end stone, the opponent takes the other two.</source>
        <translation>Klicken Sie den Stein an, den die Klasse vorschlägt. Nach einem Randstein nimmt der Gegner die anderen beiden.</translation>
    </message>
    <message>
        <source>**Three stones.** There are five moves. Which one wins?</source>
        <translation>**Drei Steine.** Es gibt fünf Züge. Welcher gewinnt?</translation>
    </message>
    <message>
        <source>Your opponent can take all that is left in one move.</source>
        <translation>Ihr Gegner kann den ganzen Rest in einem Zug nehmen.</translation>
    </message>
    <message>
        <source>Leave two stones that do not touch.</source>
        <translation>Lassen Sie zwei Steine übrig, die sich nicht berühren.</translation>
    </message>
    <message>
        <source>Take the **middle** one. The two that remain do not touch, so they cannot go in one move.</source>
        <translation>Nehmen Sie den **mittleren**. Die übrigen zwei berühren sich nicht, kein Zug nimmt also beide.</translation>
    </message>
    <message>
        <source>Your opponent takes one, and you take the last.</source>
        <translation>Ihr Gegner nimmt einen, Sie den letzten.</translation>
    </message>
    <message>
        <source>Four stones</source>
        <translation>Vier Steine</translation>
    </message>
    <message>
        <source>Ask what the two winning moves have in common before you say it.</source>
        <translation>Fragen Sie, was die beiden Gewinnzüge gemeinsam haben, bevor Sie es sagen.</translation>
    </message>
    <message>
        <source>**Four stones.** Which move wins?</source>
        <translation>**Vier Steine.** Welcher Zug gewinnt?</translation>
    </message>
    <message>
        <source>That leaves three in a row, and you have just seen how that is won.</source>
        <translation>Es bleiben drei in einer Reihe, und wie man die gewinnt, sahen Sie eben.</translation>
    </message>
    <message>
        <source>Your opponent takes the other two and wins.</source>
        <translation>Ihr Gegner nimmt die anderen beiden und gewinnt.</translation>
    </message>
    <message>
        <source>Your opponent takes one of the pair, and leaves you two that do not touch.</source>
        <translation>Ihr Gegner nimmt einen des Paars und lässt Ihnen zwei getrennte.</translation>
    </message>
    <message>
        <source>Leave the same position as before: two stones that do not touch.</source>
        <translation>Lassen Sie dieselbe Stellung wie eben: zwei getrennte Steine.</translation>
    </message>
    <message>
        <source>Take the **middle two**. Again two separate stones are left.</source>
        <translation>Nehmen Sie die **mittleren zwei**. Wieder bleiben zwei einzelne Steine.</translation>
    </message>
    <message>
        <source>You win again. Both times you left **two equal halves**.</source>
        <translation>Sie gewinnen wieder. Beide Male blieben **zwei gleiche Hälften**.</translation>
    </message>
    <message>
        <source>The mirror</source>
        <translation>Der Spiegel</translation>
    </message>
    <message>
        <source>A long row</source>
        <translation>Eine lange Reihe</translation>
    </message>
    <message>
        <source>Let the class try to outwit the mirror: click the stones that they name, or press Page Down for a prepared game.</source>
        <translation>Lassen Sie die Klasse versuchen, den Spiegel zu überlisten: Klicken Sie die genannten Steine an, oder drücken Sie Bild ab für eine vorbereitete Partie.</translation>
    </message>
    <message>
        <source>Eleven stones, and the computer starts. **Which stone** must it take to leave two equal halves?</source>
        <translation>Elf Steine, der Computer beginnt. **Welchen Stein** muss er nehmen, damit zwei gleiche Hälften bleiben?</translation>
    </message>
    <message>
        <source>That does not leave as many stones on the left as on the right.</source>
        <translation>Dann bleiben links und rechts nicht gleich viele Steine.</translation>
    </message>
    <message>
        <source>Ten stones will be left. How many on each side?</source>
        <translation>Zehn Steine bleiben übrig. Wie viele auf jeder Seite?</translation>
    </message>
    <message>
        <source>**Stone 6** leaves five on each side. Now try to beat the computer, and watch how it answers.</source>
        <translation>**Stein 6** lässt fünf auf jeder Seite. Versuchen Sie nun zu gewinnen, und achten Sie auf die Antworten.</translation>
    </message>
    <message>
        <source>It **mirrored** each of your moves, and took the last stone without ever calculating.</source>
        <translation>Er hat jeden Ihrer Züge **gespiegelt** und nahm den letzten Stein, ohne je zu rechnen.</translation>
    </message>
    <message>
        <source>Why the mirror cannot fail</source>
        <translation>Warum der Spiegel nie versagt</translation>
    </message>
    <message>
        <source>This is a proof for rows of any length, and it needs no table. What it keeps true is the symmetry after each of its moves.</source>
        <translation>Dieser Beweis gilt für Reihen jeder Länge und braucht keine Tabelle. Erhalten bleibt die Symmetrie nach jedem Zug des Spiegels.</translation>
    </message>
    <message>
        <source>Taking the middle one or two leaves **two equal halves** that do not touch.</source>
        <translation>Ohne die mittleren ein oder zwei bleiben **zwei gleiche Hälften**, die sich nicht berühren.</translation>
    </message>
    <message>
        <source>One from an odd row, two from an even one</source>
        <translation>Einer bei ungerader Länge, zwei bei gerader</translation>
    </message>
    <message>
        <source>Whatever you take in one half **is still there in the other**.</source>
        <translation>Was Sie in einer Hälfte nehmen, **liegt in der anderen noch da**.</translation>
    </message>
    <message>
        <source>No move can reach across the gap, so it cannot spoil its own mirror image.</source>
        <translation>Kein Zug reicht über die Lücke, keiner kann also sein eigenes Spiegelbild zerstören.</translation>
    </message>
    <message>
        <source>Your move, and its mirror image</source>
        <translation>Ihr Zug und sein Spiegelbild</translation>
    </message>
    <message>
        <source>So the mirror always has a move, and makes the last. **Every row wins.**</source>
        <translation>Der Spiegel hat also stets einen Zug und macht den letzten. **Jede Reihe gewinnt.**</translation>
    </message>
    <message>
        <source>This proves it for rows of any length, and needs no table.</source>
        <translation>Das beweist es für Reihen jeder Länge, ganz ohne Tabelle.</translation>
    </message>
    <message>
        <source>The last stone is always the mirror’s</source>
        <translation>Der letzte Stein gehört immer dem Spiegel</translation>
    </message>
    <message>
        <source>A new ending</source>
        <translation>Eine neue Endregel</translation>
    </message>
    <message>
        <source>Now the last stone loses</source>
        <translation>Nun verliert der letzte Stein</translation>
    </message>
    <message>
        <source>The proof is still correct. It just proves the wrong thing now. We have to start again from small rows.</source>
        <translation>Der Beweis stimmt noch. Nur beweist er jetzt das Falsche. Wir müssen wieder bei kleinen Reihen anfangen.</translation>
    </message>
    <message>
        <source>One word changes: the last stone **loses**. Is the mirror still a good idea?</source>
        <translation>Ein Wort ändert sich: Der letzte Stein **verliert**. Ist Spiegeln noch eine gute Idee?</translation>
    </message>
    <message>
        <source>The mirror still gets the last stone, and that is no longer a win.</source>
        <translation>Der Spiegel bekommt weiter den letzten Stein, und das ist kein Sieg mehr.</translation>
    </message>
    <message>
        <source>What exactly did the proof promise the mirror?</source>
        <translation>Was genau hat der Beweis dem Spiegel versprochen?</translation>
    </message>
    <message>
        <source>The mirror makes sure of the last stone, and that is now **the way to lose**. Play on and see.</source>
        <translation>Der Spiegel sichert sich den letzten Stein, und **genau so verliert man** nun. Spielen Sie weiter.</translation>
    </message>
    <message>
        <source>**You win.** The proof is still correct, but it proves the wrong thing now. We start again from short rows.</source>
        <translation>**Sie gewinnen.** Der Beweis stimmt noch, beweist aber nun das Falsche. Wir fangen wieder bei kurzen Reihen an.</translation>
    </message>
    <message>
        <source>Rows of one to five</source>
        <translation>Reihen von eins bis fünf</translation>
    </message>
    <message>
        <source>Y means that the player to move can force a win. Let the class state the rule in their own words, and ask how sure they are.</source>
        <translation>J heißt: Wer am Zug ist, kann den Sieg erzwingen. Lassen Sie die Klasse die Regel in eigenen Worten sagen, und fragen Sie, wie sicher sie ist.</translation>
    </message>
    <message>
        <source>W(n) says whether the player to move wins a row of n stones. **One stone**, and the last one loses: can you win?</source>
        <translation>W(n) sagt, ob der Spieler am Zug eine Reihe mit n Steinen gewinnt. **Ein Stein**, der letzte verliert: Gewinnen Sie?</translation>
    </message>
    <message>
        <source>You have to take that stone, and it is the last.</source>
        <translation>Sie müssen diesen Stein nehmen, und es ist der letzte.</translation>
    </message>
    <message>
        <source>The ending has changed: read the rule above again.</source>
        <translation>Die Endregel ist neu: Lesen Sie oben noch einmal nach.</translation>
    </message>
    <message>
        <source>Each card is one move, with the position that it leaves for your opponent.</source>
        <translation>Jede Karte ist ein Zug, mit der Stellung, die er Ihrem Gegner lässt.</translation>
    </message>
    <message>
        <source>**Four stones.** Can you leave your opponent a position that loses?</source>
        <translation>**Vier Steine.** Können Sie dem Gegner eine Verluststellung lassen?</translation>
    </message>
    <message>
        <source>Whatever you take, your opponent can leave you a single stone.</source>
        <translation>Was Sie auch nehmen: Ihr Gegner kann Ihnen einen einzelnen Stein lassen.</translation>
    </message>
    <message>
        <source>You can leave 3, 2, 1 and 2, or 1 and 1. Try each as your opponent.</source>
        <translation>Sie können 3, 2, 1 und 2 oder 1 und 1 lassen. Spielen Sie jedes als Gegner durch.</translation>
    </message>
    <message>
        <source>From each of these four positions your opponent can leave you a single stone. So **four loses**.</source>
        <translation>Aus jeder dieser vier Stellungen kann der Gegner Ihnen einen einzelnen Stein lassen. **Vier verliert** also.</translation>
    </message>
    <message>
        <source>Three wins, four loses, five wins. **Which rows lose**, if we go only by these three?</source>
        <translation>Drei gewinnt, vier verliert, fünf gewinnt. **Welche Reihen verlieren**, wenn man nur danach geht?</translation>
    </message>
    <message>
        <source>Odd rows</source>
        <translation>Ungerade</translation>
    </message>
    <message>
        <source>3 and 5 are odd, and both win.</source>
        <translation>3 und 5 sind ungerade, und beide gewinnen.</translation>
    </message>
    <message>
        <source>Even rows</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>No row</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The row of four loses.</source>
        <translation>Die Reihe mit vier verliert.</translation>
    </message>
    <message>
        <source>Which of 3, 4 and 5 has the N?</source>
        <translation>Wo steht das N: 3, 4 oder 5?</translation>
    </message>
    <message>
        <source>That suggests a claim: from 3 on, **odd rows win and even rows lose**.</source>
        <translation>Das legt eine Behauptung nahe: Ab 3 **gewinnen ungerade Reihen, und gerade verlieren**.</translation>
    </message>
    <message>
        <source>A pattern fails</source>
        <translation>Ein Muster versagt</translation>
    </message>
    <message>
        <source>Test the claim</source>
        <translation>Die Behauptung prüfen</translation>
    </message>
    <message>
        <source>Take a vote first. Press W to let the class repair the claim and test it again.</source>
        <translation>Lassen Sie erst abstimmen. Drücken Sie W, damit die Klasse die Behauptung nachbessern und erneut prüfen kann.</translation>
    </message>
    <message>
        <source>“x mod 2 = 0” says that x is even. The claim fits the rows 3, 4 and 5. **Does that prove it?**</source>
        <translation>„x mod 2 = 0“ heißt: x ist gerade. Die Behauptung passt zu 3, 4 und 5. **Ist sie damit bewiesen?**</translation>
    </message>
    <message>
        <source>Three rows say nothing certain about the fourth.</source>
        <translation>Drei Reihen sagen nichts Sicheres über die vierte.</translation>
    </message>
    <message>
        <source>For the matchsticks we had a reason why the pattern goes on. Do we here?</source>
        <translation>Bei den Hölzchen hatten wir einen Grund, warum das Muster weitergeht. Hier auch?</translation>
    </message>
    <message>
        <source>A few cases prove nothing. This claim fails at the very next row: **six stones win**.</source>
        <translation>Ein paar Fälle beweisen nichts. Diese Behauptung scheitert gleich an der nächsten Reihe: **Sechs Steine gewinnen.**</translation>
    </message>
    <message>
        <source>Six stones</source>
        <translation>Sechs Steine</translation>
    </message>
    <message>
        <source>The refutation was in our own table: 4 is an N, and 6 is one move away from it.</source>
        <translation>Die Widerlegung stand in unserer eigenen Tabelle: 4 ist ein N, und 6 ist einen Zug davon entfernt.</translation>
    </message>
    <message>
        <source>The claim said that **six** stones lose. Which move wins?</source>
        <translation>Laut Behauptung verlieren **sechs** Steine. Welcher Zug gewinnt?</translation>
    </message>
    <message>
        <source>That leaves a row of five, which your opponent wins.</source>
        <translation>Es bleibt eine Fünferreihe, und die gewinnt Ihr Gegner.</translation>
    </message>
    <message>
        <source>Your opponent has a winning reply to that.</source>
        <translation>Darauf hat Ihr Gegner eine Antwort, die gewinnt.</translation>
    </message>
    <message>
        <source>The table had an N at four. Can you leave that row?</source>
        <translation>Die Tabelle hatte bei vier ein N. Können Sie diese Reihe übrig lassen?</translation>
    </message>
    <message>
        <source>**Two from an end** leave a row of four, which loses. The **middle two** leave two pairs, which lose as well.</source>
        <translation>**Zwei vom Rand** lassen eine Viererreihe, die verliert. Die **mittleren zwei** lassen zwei Paare, die auch verlieren.</translation>
    </message>
    <message>
        <source>**One counterexample** refutes a claim. No number of examples proves one.</source>
        <translation>**Ein Gegenbeispiel** widerlegt eine Behauptung. Noch so viele Beispiele beweisen keine.</translation>
    </message>
    <message>
        <source>Three together</source>
        <translation>Drei zusammen</translation>
    </message>
    <message>
        <source>Keep this picture in mind for the next scene.</source>
        <translation>Merken Sie sich dieses Bild für die nächste Szene.</translation>
    </message>
    <message>
        <source>Perhaps the **number** of stones decides. Three in a row, and the last one loses: which move wins?</source>
        <translation>Vielleicht entscheidet die **Anzahl**. Drei in einer Reihe, der letzte verliert: Welcher Zug gewinnt?</translation>
    </message>
    <message>
        <source>Your opponent takes one of the two, and the last is yours.</source>
        <translation>Ihr Gegner nimmt einen der beiden, und der letzte bleibt Ihnen.</translation>
    </message>
    <message>
        <source>Leave exactly one stone.</source>
        <translation>Lassen Sie genau einen Stein übrig.</translation>
    </message>
    <message>
        <source>**Take two**, and the last one is your opponent’s. So these three stones win.</source>
        <translation>**Nehmen Sie zwei**, und der letzte bleibt dem Gegner. Diese drei Steine gewinnen also.</translation>
    </message>
    <message>
        <source>Three apart</source>
        <translation>Drei getrennt</translation>
    </message>
    <message>
        <source>The same number of stones gives the opposite answer. A position is the whole list of its rows, so a table of single rows needs to look at split positions too.</source>
        <translation>Gleich viele Steine, doch die umgekehrte Antwort. Eine Stellung ist die ganze Liste ihrer Reihen, also muss eine Tabelle einzelner Reihen auch geteilte Stellungen betrachten.</translation>
    </message>
    <message>
        <source>Three stones again, but **apart**. Can you win?</source>
        <translation>Wieder drei Steine, aber **getrennt**. Gewinnen Sie?</translation>
    </message>
    <message>
        <source>No two of them touch, so you cannot take two.</source>
        <translation>Keine zwei berühren sich, also können Sie nicht zwei nehmen.</translation>
    </message>
    <message>
        <source>Every move takes one stone. Who takes the third?</source>
        <translation>Jeder Zug nimmt einen Stein. Wer nimmt den dritten?</translation>
    </message>
    <message>
        <source>They can only go **one by one**, so the third is yours. Try it.</source>
        <translation>Sie fallen nur **einzeln**, also bleibt der dritte Ihnen. Probieren Sie es.</translation>
    </message>
    <message>
        <source>As many stones as before, and the opposite outcome. **Counting stones is not enough.**</source>
        <translation>Gleich viele Steine wie eben, doch der umgekehrte Ausgang. **Steine zählen genügt nicht.**</translation>
    </message>
    <message>
        <source>The true table</source>
        <translation>Die wahre Tabelle</translation>
    </message>
    <message>
        <source>Someone will guess the squares after 1, 4 and 9; let 12 refute that too. That the list ends at 20 is a theorem of William Sibert and John Conway.</source>
        <translation>Nach 1, 4 und 9 wird jemand Quadratzahlen vermuten; die 12 widerlegt auch das. Dass die Liste bei 20 endet, ist ein Satz von William Sibert und John Conway.</translation>
    </message>
    <message>
        <source>Six wins. The computer goes on in the same way, and tries **every move** of every row.</source>
        <translation>Sechs gewinnt. Der Computer macht so weiter und probiert **jeden Zug** jeder Reihe.</translation>
    </message>
    <message>
        <source>The rows that lose so far are 1, 4 and 9: the square numbers. **Must 16 be the next?**</source>
        <translation>Bisher verlieren 1, 4 und 9: die Quadratzahlen. **Muss 16 die nächste sein?**</translation>
    </message>
    <message>
        <source>That is again a pattern from three cases, with no reason behind it.</source>
        <translation>Das ist wieder ein Muster aus drei Fällen, ohne Begründung.</translation>
    </message>
    <message>
        <source>Remember what became of “even rows lose”.</source>
        <translation>Denken Sie daran, was aus „gerade Reihen verlieren“ wurde.</translation>
    </message>
    <message>
        <source>Three cases prove nothing here either: the next row to lose is **12**.</source>
        <translation>Auch hier beweisen drei Fälle nichts: Als nächste verliert die Reihe mit **12**.</translation>
    </message>
    <message>
        <source>Rows of **1, 4, 9, 12 and 20** lose. No longer row ever does, but this table cannot show that.</source>
        <translation>Die Reihen **1, 4, 9, 12 und 20** verlieren. Keine längere tut das, doch das kann diese Tabelle nicht zeigen.</translation>
    </message>
    <message>
        <source>That the list ends at 20 is a theorem of William Sibert and John Conway.</source>
        <translation>Dass die Liste bei 20 endet, ist ein Satz von William Sibert und John Conway.</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>Grundy-Werte</translation>
    </message>
    <message>
        <source>Y and N are not enough</source>
        <translation>J und N genügen nicht</translation>
    </message>
    <message>
        <source>Back to the ending in which the last stone wins. This chapter needs XOR from the lesson on Nim.</source>
        <translation>Nun gewinnt wieder der letzte Stein. Dieses Kapitel braucht das XOR aus der Lektion über Nim.</translation>
    </message>
    <message>
        <source>Back to **the last stone wins**. Every single row wins, but two of them may lose.</source>
        <translation>Zurück zu **der letzte Stein gewinnt**. Jede einzelne Reihe gewinnt, doch zwei können verlieren.</translation>
    </message>
    <message>
        <source>2 and 2 lose, but 2 and 1 win</source>
        <translation>2 und 2 verlieren, 2 und 1 gewinnen</translation>
    </message>
    <message>
        <source>Nim has a rule for several rows. So we ask **which Nim row** a row of stones acts like.</source>
        <translation>Nim hat eine Regel für mehrere Reihen. Wir fragen also, **wie welche Nim-Reihe** eine Steinreihe wirkt.</translation>
    </message>
    <message>
        <source>From a Nim row of 3 you can move to 2, 1 or 0, but not to 3.</source>
        <translation>Von einer Nim-Reihe aus 3 kommt man zu 2, 1 oder 0, aber nicht zu 3.</translation>
    </message>
    <message>
        <source>What a Nim row of 3 can become</source>
        <translation>Was aus einer Nim-Reihe aus 3 werden kann</translation>
    </message>
    <message>
        <source>Its size is the row’s **Grundy value** G. Rows side by side have the **XOR** of their values.</source>
        <translation>Ihre Größe ist der **Grundy-Wert** G der Reihe. Reihen nebeneinander haben das **XOR** ihrer Werte.</translation>
    </message>
    <message>
        <source>An empty row has the value 0. One stone can only become that, just like one stick.</source>
        <translation>Eine leere Reihe hat den Wert 0. Aus einem Stein kann nur diese werden, wie aus einem Hölzchen.</translation>
    </message>
    <message>
        <source>The shortest rows; we will see how to go on</source>
        <translation>Die kürzesten Reihen; gleich geht es weiter</translation>
    </message>
    <message>
        <source>The value of four stones</source>
        <translation>Der Wert von vier Steinen</translation>
    </message>
    <message>
        <source>Expect 4, the largest value plus one. But from a Nim row of 4 one could move to 1, and these stones cannot.</source>
        <translation>Rechnen Sie mit 4, dem größten Wert plus eins. Doch eine Nim-Reihe aus 4 erreicht die 1, diese Steine nicht.</translation>
    </message>
    <message>
        <source>A Nim row reaches all smaller values, never its own. **Which is this row like?**</source>
        <translation>Eine Nim-Reihe erreicht alle kleineren Werte, nie den eigenen. **Welcher gleicht diese?**</translation>
    </message>
    <message>
        <source>That is the largest plus one, but a smaller value is missing.</source>
        <translation>Das ist der größte plus eins, doch ein kleinerer Wert fehlt.</translation>
    </message>
    <message>
        <source>It must reach every smaller value, and not that one.</source>
        <translation>Sie muss jeden kleineren Wert erreichen, diesen aber nicht.</translation>
    </message>
    <message>
        <source>Go up from 0 to the first empty shelf.</source>
        <translation>Gehen Sie von 0 bis zum ersten leeren Fach.</translation>
    </message>
    <message>
        <source>Stones beside their Nim row</source>
        <translation>Steine neben ihrer Nim-Reihe</translation>
    </message>
    <message>
        <source>Let the class try to break the tie. Taking an end stone moves up to 4, and the computer moves back down.</source>
        <translation>Lassen Sie versuchen, den Gleichstand zu brechen. Ein Randstein führt hinauf zu 4, und der Computer zieht zurück.</translation>
    </message>
    <message>
        <source>Six stones have the value 3. If they act like three sticks, **whoever starts here loses**. Try it.</source>
        <translation>Sechs Steine haben den Wert 3. Wirken sie wie drei Hölzchen, **verliert hier, wer beginnt**. Probieren Sie es.</translation>
    </message>
    <message>
        <source>After each of your moves, the computer made **both sides equal** again, as with two Nim rows.</source>
        <translation>Nach jedem Ihrer Züge machte der Computer **beide Seiten wieder gleich**, wie bei zwei Nim-Reihen.</translation>
    </message>
    <message>
        <source>A number for each row</source>
        <translation>Eine Zahl für jede Reihe</translation>
    </message>
    <message>
        <source>The values of two rows are combined by XOR: write them in binary and add without carrying. Two equal rows give 0, which is the mirror in numbers.</source>
        <translation>Die Werte zweier Reihen verknüpft man mit XOR: binär schreiben und ohne Übertrag addieren. Zwei gleiche Reihen ergeben 0, das ist der Spiegel in Zahlen.</translation>
    </message>
    <message>
        <source>The table of rows does this for one length after another: **dynamic programming** again.</source>
        <translation>Die Tabelle der Reihen tut das für eine Länge nach der anderen: wieder **dynamische Programmierung**.</translation>
    </message>
    <message>
        <source>The recurrence: G(n) is the mex of G(a) xor G(b), over all rows a and b that a move leaves.</source>
        <translation>Die Rekurrenz: G(n) ist der Mex von G(a) xor G(b) über alle Reihen a und b, die ein Zug lässt.</translation>
    </message>
    <message>
        <source>The rule for every position</source>
        <translation>Die Regel für jede Stellung</translation>
    </message>
    <message>
        <source>The six families consist only of rows of 1, 4, 5, 9, 12, 17, 20 and 25 stones. Press W to try any position under either ending.</source>
        <translation>Die sechs Familien bestehen nur aus Reihen mit 1, 4, 5, 9, 12, 17, 20 und 25 Steinen. Drücken Sie W, um beliebige Stellungen mit beiden Endregeln zu probieren.</translation>
    </message>
    <message>
        <source>A position loses exactly when its values **XOR to 0**. These rows have the values 3, 1 and 4. Can you win?</source>
        <translation>Eine Stellung verliert genau dann, wenn das **XOR ihrer Werte 0** ist. Die Reihen haben die Werte 3, 1 und 4. Gewinnen Sie?</translation>
    </message>
    <message>
        <source>3 + 1 is 4, but XOR is not addition: nothing cancels the 4.</source>
        <translation>3 + 1 ist 4, doch XOR ist keine Addition: Nichts hebt die 4 auf.</translation>
    </message>
    <message>
        <source>In binary they are 011, 001 and 100. Is every column even?</source>
        <translation>Binär sind es 011, 001 und 100. Ist jede Spalte gerade?</translation>
    </message>
    <message>
        <source>3 XOR 1 XOR 4 is 6, not 0. So **you win**, by any move that makes it 0.</source>
        <translation>3 XOR 1 XOR 4 ist 6, nicht 0. Also **gewinnen Sie**, mit jedem Zug, der es zu 0 macht.</translation>
    </message>
    <message>
        <source>Each bar turns the row of five into rows of 1 and 3, whose values XOR to 2. And 3 XOR 1 XOR 2 is 0.</source>
        <translation>Jeder Balken macht aus der Fünferreihe Reihen aus 1 und 3, mit dem XOR 2. Und 3 XOR 1 XOR 2 ist 0.</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>Zum Mitnehmen</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>Zu dieser Lektion gibt es Übungen und ein Arbeitsblatt.</translation>
    </message>
    <message>
        <source>**Symmetry** can prove a win for every size at once.</source>
        <translation>**Symmetrie** kann den Sieg für alle Größen zugleich beweisen.</translation>
    </message>
    <message>
        <source>The mirror always has a reply</source>
        <translation>Der Spiegel hat immer eine Antwort</translation>
    </message>
    <message>
        <source>A small change to the rules can change **everything**.</source>
        <translation>Eine kleine Regeländerung kann **alles** ändern.</translation>
    </message>
    <message>
        <source>Four stones win if the last stone wins, and lose if it loses</source>
        <translation>Vier Steine gewinnen, wenn der letzte gewinnt, und verlieren, wenn er verliert</translation>
    </message>
    <message>
        <source>A few cases only **suggest** a pattern. Test it, then prove it.</source>
        <translation>Ein paar Fälle **legen ein Muster nur nahe**. Erst prüfen, dann beweisen.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Es folgen die Übungen: ein paar Fragen zu dieser Lektion, jede mit Begründung.</translation>
    </message>
    <message>
        <source>Wins, loses, wins, and then six wins too</source>
        <translation>Gewinnt, verliert, gewinnt, und dann gewinnt auch sechs</translation>
    </message>
</context>
</TS>
