<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>Activity</name>
    <message>
        <source>“%1” has no such setting.</source>
        <translation>«%1» no tiene ese ajuste.</translation>
    </message>
    <message>
        <source>Try harder</source>
        <translation>Insistir</translation>
    </message>
</context>
<context>
    <name>ActivityDialog</name>
    <message>
        <source>Set up the scene</source>
        <translation>Preparar la escena</translation>
    </message>
    <message>
        <source>Choose the settings, make any moves, and go to the step that you want.</source>
        <translation>Elige los ajustes, haz las jugadas y ve al paso que quieras.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add all steps up to here</source>
        <translation>Añadir pasos hasta aquí</translation>
    </message>
    <message>
        <source>Add this step</source>
        <translation>Añadir este paso</translation>
    </message>
    <message>
        <source>Use these settings and moves</source>
        <translation>Usar estos ajustes y jugadas</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>An animation holds at most %L1 steps, and this one would have %L2. Choose fewer.</source>
        <translation>Una animación admite hasta %L1 pasos, y esta tendría %L2. Elige menos.</translation>
    </message>
    <message>
        <source>A side of an animation has at most %L1 pixels.</source>
        <translation>Una animación admite hasta %L1 píxeles por lado.</translation>
    </message>
    <message>
        <source>There is not enough memory for this animation.</source>
        <translation>No hay memoria suficiente para esta animación.</translation>
    </message>
</context>
<context>
    <name>AnswerBar</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key that answers yes, as in a table cell</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Quita %1</translation>
    </message>
    <message>
        <source>Click an answer, or press its key.</source>
        <translation>Pulsa una respuesta o su tecla.</translation>
    </message>
    <message>
        <source>Type or click a number, then press Enter.</source>
        <translation>Escribe o elige un número y pulsa Intro.</translation>
    </message>
    <message>
        <source>Click a cell, or type its number and press Enter.</source>
        <translation>Elige una celda, o escribe su número y pulsa Intro.</translation>
    </message>
    <message>
        <source>Click a team, or type its number and press Enter.</source>
        <translation>Elige un equipo, o escribe su número y pulsa Intro.</translation>
    </message>
    <message>
        <source>Click a stone, or type its number and press Enter.</source>
        <translation>Elige una piedra, o escribe su número y pulsa Intro.</translation>
    </message>
    <message>
        <source>Click a piece in every group, and all the cells to read. Up, Down and Enter work too.</source>
        <translation>Pulsa una pieza de cada grupo y las celdas que se leen, o usa Arriba, Abajo e Intro.</translation>
    </message>
    <message>
        <source>Make your move: click or drag, or use Up, Down and Enter.</source>
        <translation>Juega: haz clic, arrastra o usa Arriba, Abajo e Intro.</translation>
    </message>
    <message>
        <source>Click the sticks or a button, or type how many you take.</source>
        <translation>Pulsa los palillos o un botón, o escribe cuántos quitas.</translation>
    </message>
</context>
<context>
    <name>AnswerList</name>
    <message>
        <source>List of answers, set %1. In a list with “or”, each choice is right.</source>
        <translation>Lista de respuestas, serie %1. En una lista con «o», vale cada opción.</translation>
    </message>
    <message>
        <source>The tasks and their reasons, with the numbers of sheet 1</source>
        <translation>Los ejercicios y sus razones, con los números de la ficha 1</translation>
    </message>
    <message>
        <source>See the reason on page 1.</source>
        <translation>Mira la razón en la página 1.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Ficha %1</translation>
    </message>
</context>
<context>
    <name>AppearanceActions</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Dark When &amp;Presenting</source>
        <translation>Oscuro al pr&amp;esentar</translation>
    </message>
    <message>
        <source>Text Si&amp;ze</source>
        <translation>Tamaño del te&amp;xto</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Mayor</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>M&amp;enor</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>&amp;Reducir movimiento</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Según el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>Text size: %1%</source>
        <translation>Tamaño del texto: %1%</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>The language (default: the system’s)</source>
        <translation>El idioma (por defecto: el del sistema)</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Muestra esta ayuda</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Muestra la versión</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Prueba --help.</translation>
    </message>
    <message>
        <source>This is given more than once, and it takes only one value.</source>
        <translation>Aparece más de una vez, y solo admite un valor.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Ejemplos:</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>VALOR</translation>
    </message>
    <message>
        <source>“%1” has no such setting.</source>
        <translation>«%1» no tiene ese ajuste.</translation>
    </message>
</context>
<context>
    <name>AskingActivity</name>
    <message>
        <source>Step forward to go on.</source>
        <translation>Avanza para seguir.</translation>
    </message>
    <message>
        <source>**%1** is not among the answers here.</source>
        <translation>**%1** no está entre las respuestas.</translation>
    </message>
    <message>
        <source>Up and Down go through the answers, and Enter gives one.</source>
        <translation>Arriba y Abajo recorren las respuestas; Intro elige una.</translation>
    </message>
    <message>
        <source>Type the next digit, or press Enter to answer **%1**.</source>
        <translation>Escribe otra cifra, o pulsa Intro para responder **%1**.</translation>
    </message>
    <message>
        <source>You have typed **%1**. Type the next digit.</source>
        <translation>Has escrito **%1**. Escribe otra cifra.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>BeatGreedy</name>
    <message>
        <source>Beat greedy</source>
        <translation>Vence al voraz</translation>
    </message>
    <message>
        <source>The best step now need not start the best way.</source>
        <translation>El mejor paso ahora no siempre inicia el mejor camino.</translation>
    </message>
    <message>
        <source>Greedy always takes the largest coin that fits. **For which amount does it take too many coins?**</source>
        <translation>El método voraz toma siempre la mayor moneda que cabe. **¿Con qué importe usa monedas de más?**</translation>
    </message>
    <message>
        <source>Click a cell, or type its number.</source>
        <translation>Pulsa una celda o escribe su número.</translation>
    </message>
    <message>
        <source>For %1, greedy is as good as the table.</source>
        <translation>Con %1, el voraz iguala a la tabla.</translation>
    </message>
    <message>
        <source>For %1, greedy takes %2 coins, but %3 will do.</source>
        <translation>Con %1, el voraz usa %2 monedas, pero bastan %3.</translation>
    </message>
    <message>
        <source>The fewest coins for each amount</source>
        <translation>Mínimo de monedas por importe</translation>
    </message>
</context>
<context>
    <name>Binary</name>
    <message>
        <source>odd</source>
        <translation>imp.</translation>
    </message>
    <message>
        <source>even</source>
        <translation>par</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>after this move</source>
        <translation>tras esta jugada</translation>
    </message>
</context>
<context>
    <name>BoardLayout</name>
    <message numerus="yes">
        <source>stick(s) left</source>
        <translation>
            <numerusform>palillo</numerusform>
            <numerusform>palillos</numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Add a pile</source>
        <translation>Añadir montón</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Quita %1</translation>
    </message>
</context>
<context>
    <name>BreaksProof</name>
    <message>
        <source>Claim: for even n, n − 1 rounds have at least n − 2 breaks.</source>
        <translation>Afirmación: con n par, n − 1 rondas tienen al menos n − 2 rupturas.</translation>
    </message>
    <message>
        <source>Each of these %1 teams has a strip: **H** for a match at home, **A** for one away.</source>
        <translation>Cada uno de estos %1 equipos tiene una tira: **L** si juega de local, **V** de visitante.</translation>
    </message>
    <message>
        <source>The same letter twice running is a **break**. Click two teams to pick them.</source>
        <translation>Dos letras iguales seguidas son una **ruptura**. Pulsa dos equipos para elegirlos.</translation>
    </message>
    <message>
        <source>Only two strips have no break.</source>
        <translation>Solo hay dos tiras sin rupturas.</translation>
    </message>
    <message>
        <source>Without a break, the first letter decides all the others. That leaves **two strips**.</source>
        <translation>Sin rupturas, la primera letra decide las demás. Quedan **dos tiras**.</translation>
    </message>
    <message>
        <source>Two teams with the same strip can never meet.</source>
        <translation>Dos equipos con la misma tira nunca se enfrentan.</translation>
    </message>
    <message>
        <source>Suppose that **%1 and %2** had the same strip. They are always both at home, or both away.</source>
        <translation>Supón que **%1 y %2** tienen la misma tira. Siempre son ambos locales o ambos visitantes.</translation>
    </message>
    <message>
        <source>But their match needs one of each, so no round could hold it.</source>
        <translation>Pero su partido necesita uno de cada: no cabe en ninguna ronda.</translation>
    </message>
    <message>
        <source>So at most two teams have no break, and the other n − 2 have one or more.</source>
        <translation>Así, a lo sumo dos equipos no tienen rupturas, y los otros n − 2 tienen alguna.</translation>
    </message>
    <message>
        <source>Each of the two strips can serve only one team. The other **%1 teams** must have a break.</source>
        <translation>Cada una de las dos tiras sirve a un solo equipo. Los otros **%1 equipos** tienen rupturas.</translation>
    </message>
    <message>
        <source>The polygon method has exactly n − 2.</source>
        <translation>El método del polígono da justo n − 2.</translation>
    </message>
    <message>
        <source>This is the polygon’s schedule, with its **%1 breaks** ringed.</source>
        <translation>Este es el calendario del polígono, con sus **%1 rupturas** marcadas.</translation>
    </message>
    <message>
        <source>By the proof, no schedule has fewer.</source>
        <translation>Como se ha visto, ninguno tiene menos.</translation>
    </message>
    <message>
        <source>How many strips have no break?</source>
        <translation>¿Cuántas tiras hay sin rupturas?</translation>
    </message>
    <message>
        <source>Can two teams have the same strip?</source>
        <translation>¿Pueden dos equipos tener igual tira?</translation>
    </message>
    <message>
        <source>Rounds 1 to %1</source>
        <translation>Rondas 1 a %1</translation>
    </message>
    <message>
        <source>H</source>
        <comment>at home</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>A</source>
        <comment>away</comment>
        <translation>V</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Canceled: %1 – %2</source>
        <translation>Cancelado: %1 – %2</translation>
    </message>
    <message>
        <source>Postponed: %1</source>
        <translation>Aplazado: %1</translation>
    </message>
    <message>
        <source>%1, round %2. White is named first.</source>
        <translation>%1, ronda %2. Las blancas van primero.</translation>
    </message>
    <message>
        <source>%1, round %2. The home team is named first.</source>
        <translation>%1, ronda %2. El local va primero.</translation>
    </message>
    <message>
        <source>A calendar needs dates, and this schedule has none.</source>
        <translation>Una agenda necesita fechas, y este calendario no tiene.</translation>
    </message>
    <message>
        <source>A calendar needs dates, and a match in round %1 has none.</source>
        <translation>Una agenda necesita fechas, y un partido de la ronda %1 no tiene.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>title: team</comment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>CallsTask</name>
    <message>
        <source>A move takes %1 sticks. wins(i) calls wins(i − t) for every legal move t.</source>
        <translation>Una jugada quita %1 palillos. wins(i) llama a wins(i − t) por cada jugada válida t.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Make a schedule</source>
        <translation>Crear calendario</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>Y</source>
        <comment>a table cell: yes, this position wins</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>N</source>
        <comment>a table cell: no, this position loses</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>the player to move wins</source>
        <translation>quien mueve gana</translation>
    </message>
    <message>
        <source>the player to move loses</source>
        <translation>quien mueve pierde</translation>
    </message>
</context>
<context>
    <name>ChangeEnding</name>
    <message>
        <source>Change the ending</source>
        <translation>Cambia el final</translation>
    </message>
    <message>
        <source>The other ending shifts the pattern by one cell.</source>
        <translation>El otro final desplaza el patrón una celda.</translation>
    </message>
    <message>
        <source>The moves stay, but now the last stick wins. **Fill in the new table.**</source>
        <translation>Mismas jugadas, pero ahora el último palillo gana. **Llena la nueva tabla.**</translation>
    </message>
    <message>
        <source>The moves stay, but now the last stick loses. **Fill in the new table.**</source>
        <translation>Mismas jugadas, pero ahora el último palillo pierde. **Llena la nueva tabla.**</translation>
    </message>
    <message>
        <source>Before: the last stick loses</source>
        <translation>Antes: el último palillo pierde</translation>
    </message>
    <message>
        <source>Before: the last stick wins</source>
        <translation>Antes: el último palillo gana</translation>
    </message>
    <message>
        <source>Keep the moves, but now whoever takes the last stick **wins**. Fill in the table, and describe how it differs from the one in task 1.</source>
        <translation>Con las mismas jugadas, ahora quien quita el último palillo **gana**. Llena la tabla y di en qué difiere de la del ejercicio 1.</translation>
    </message>
    <message>
        <source>Keep the moves, but now whoever takes the last stick **loses**. Fill in the table, and describe how it differs from the one in task 1.</source>
        <translation>Con las mismas jugadas, ahora quien quita el último palillo **pierde**. Llena la tabla y di en qué difiere de la del ejercicio 1.</translation>
    </message>
    <message>
        <source>One cell to the left</source>
        <translation>Una celda a la izquierda</translation>
    </message>
    <message>
        <source>One cell to the right</source>
        <translation>Una celda a la derecha</translation>
    </message>
    <message>
        <source>The pattern moves one cell to the left. Y and N do not simply swap.</source>
        <translation>El patrón se desplaza una celda a la izquierda. S y N no se intercambian.</translation>
    </message>
    <message>
        <source>The pattern moves one cell to the right. Y and N do not simply swap.</source>
        <translation>El patrón se desplaza una celda a la derecha. S y N no se intercambian.</translation>
    </message>
</context>
<context>
    <name>ChangeTask</name>
    <message>
        <source>Coins are worth %1. F[i] is the fewest that make i.</source>
        <translation>Hay monedas de %1. F[i] es el mínimo que suma i.</translation>
    </message>
    <message>
        <source>Greedy pays %1 as %2, but %3 takes fewer coins.</source>
        <translation>El voraz paga %1 como %2, pero %3 usa menos monedas.</translation>
    </message>
    <message>
        <source>As many of each as you like</source>
        <translation>Tantas de cada como quieras</translation>
    </message>
    <message>
        <source>Greedy pays %1</source>
        <translation>El voraz paga %1</translation>
    </message>
    <message>
        <source>The table pays %1</source>
        <translation>La tabla paga %1</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>%1 has a result, so it stays as it is.</source>
        <translation>%1 tiene resultado, así que no cambia.</translation>
    </message>
    <message>
        <source>Choose a round from 1 to %L1.</source>
        <translation>Elige una ronda de 1 a %L1.</translation>
    </message>
    <message>
        <source>At least two must stay in the tournament.</source>
        <translation>Deben quedar al menos dos en el torneo.</translation>
    </message>
    <message>
        <source>Type one name.</source>
        <translation>Escribe un nombre.</translation>
    </message>
    <message>
        <source>There are results up to round %1, so those rounds stay as they are.</source>
        <translation>Hay resultados hasta la ronda %1, así que esas rondas no cambian.</translation>
    </message>
</context>
<context>
    <name>ChartPages</name>
    <message>
        <source>Home and away</source>
        <translation>Local y visitante</translation>
    </message>
</context>
<context>
    <name>ClaimCheck</name>
    <message>
        <source>Dividing by %1 cannot leave %2: the largest remainder is %3.</source>
        <translation>Dividir entre %1 no puede dejar %2: el mayor resto es %3.</translation>
    </message>
    <message>
        <source>Loses when x mod</source>
        <translation>Pierde si x mod</translation>
    </message>
    <message>
        <source>is</source>
        <comment>x mod 4 is 1</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>The remainders that lose, like 1,3. None means that every size wins</source>
        <translation>Los restos que pierden, como 1,3. Sin ninguno, todo tamaño gana</translation>
    </message>
    <message>
        <source>from x =</source>
        <translation>desde x =</translation>
    </message>
    <message>
        <source>Test a claim</source>
        <translation>Prueba tu idea</translation>
    </message>
    <message>
        <source>From %1 on, **every size wins**</source>
        <translation>Desde %1, **todo tamaño gana**</translation>
    </message>
    <message>
        <source>From %1 on, x loses exactly when **x mod %2 = %3**</source>
        <translation>Desde %1, x pierde si y solo si **x mod %2 = %3**</translation>
    </message>
    <message>
        <source>Say in the fields above which sizes lose. List several remainders, like 1,3, or none.</source>
        <translation>Indica arriba qué tamaños pierden. Escribe varios restos, como 1,3, o ninguno.</translation>
    </message>
    <message>
        <source>A few cases prove nothing. The next step tests your claim for every size.</source>
        <translation>Unos casos no demuestran nada. El próximo paso comprueba todos los tamaños.</translation>
    </message>
    <message>
        <source>Stopped before a verdict.</source>
        <translation>Detenido sin veredicto.</translation>
    </message>
    <message>
        <source>Checking the claim, size by size…</source>
        <translation>Comprobando, tamaño por tamaño…</translation>
    </message>
    <message>
        <source>**False.** With **%1** the player to move wins, but you said loses.</source>
        <translation>**Falso.** Con **%1** quien mueve gana, pero dijiste que pierde.</translation>
    </message>
    <message>
        <source>**False.** With **%1** the player to move loses, but you said wins.</source>
        <translation>**Falso.** Con **%1** quien mueve pierde, pero dijiste que gana.</translation>
    </message>
    <message>
        <source>That is the smallest counterexample.</source>
        <translation>Es el menor contraejemplo.</translation>
    </message>
    <message>
        <source>That is the smallest counterexample, and too large to play on the stage.</source>
        <translation>Es el menor contraejemplo, demasiado grande para jugarlo aquí.</translation>
    </message>
    <message>
        <source>That is the smallest counterexample. Play it, and try to prove the computer wrong.</source>
        <translation>Es el menor contraejemplo. Juégalo e intenta desmentir a la máquina.</translation>
    </message>
    <message>
        <source>**Proved.** The outcomes have period %1 from %2 on, and your claim repeats as well.</source>
        <translation>**Demostrado.** Los resultados tienen periodo %1 desde %2, y tu afirmación también se repite.</translation>
    </message>
    <message>
        <source>They agree up to %L1, and from there both only repeat.</source>
        <translation>Coinciden hasta %L1, y desde ahí solo se repiten.</translation>
    </message>
    <message>
        <source>**Undecided.** The outcomes could be worked out only up to %1, which is before your claim begins.</source>
        <translation>**Sin decidir.** Solo se pudo calcular hasta %1, antes de donde empieza tu afirmación.</translation>
    </message>
    <message>
        <source>It **holds as far as checked**, which is up to %1.</source>
        <translation>**Se cumple en lo comprobado**, que llega hasta %1.</translation>
    </message>
    <message>
        <source>That is not a proof: no period is known here, so it may still fail later.</source>
        <translation>No está demostrado: aquí no se conoce periodo, así que aún podría fallar.</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Test it again</source>
        <translation>Probar de nuevo</translation>
    </message>
    <message>
        <source>Play with %1</source>
        <translation>Jugar con %1</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Tu idea</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>Counterexample: x = %L1</source>
        <translation>Contraejemplo: x = %L1</translation>
    </message>
    <message>
        <source>Proved for every x from %L1 on</source>
        <translation>Demostrado para todo x desde %L1</translation>
    </message>
    <message>
        <source>Neither proved nor refuted</source>
        <translation>Ni demostrado ni refutado</translation>
    </message>
</context>
<context>
    <name>ClassesPicture</name>
    <message>
        <source>Classes **combine**</source>
        <translation>Las clases **se combinan**</translation>
    </message>
    <message>
        <source>Rows of %1 and %2 together **lose**</source>
        <translation>Filas de %1 y %2 juntas **pierden**</translation>
    </message>
    <message>
        <source>Rows of %1 and %2 together **win**</source>
        <translation>Filas de %1 y %2 juntas **ganan**</translation>
    </message>
    <message numerus="yes">
        <source>Of the %1 classes, **%n lose(s)**</source>
        <translation>
            <numerusform>De las %1 clases, **%n pierde**</numerusform>
            <numerusform>De las %1 clases, **%n pierden**</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Clip</name>
    <message>
        <source>There is no figure here. Choose another step.</source>
        <translation>Aquí no hay figura. Elige otro paso.</translation>
    </message>
</context>
<context>
    <name>Closeup</name>
    <message>
        <source>Close-up, with rounds</source>
        <translation>Detalle, con rondas</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Steps: %1</source>
        <translation>Pasos: %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>CodeSettings</name>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocódigo</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>The language of the code</source>
        <translation>El lenguaje del código</translation>
    </message>
</context>
<context>
    <name>ColorGraph</name>
    <message>
        <source>Build a round</source>
        <translation>Forma una ronda</translation>
    </message>
    <message>
        <source>A full round has each team once, and only new matches.</source>
        <translation>En una ronda llena todos juegan una vez, y solo partidos nuevos.</translation>
    </message>
    <message>
        <source>Six teams have played two rounds. **Build a third in which every team plays.**</source>
        <translation>Seis equipos han jugado dos rondas. **Forma una tercera en la que jueguen todos.**</translation>
    </message>
    <message>
        <source>Every team plays once, and none of these pairs has met before.</source>
        <translation>Cada equipo juega una vez, y ninguna pareja se repite.</translation>
    </message>
    <message>
        <source>Color the graph</source>
        <translation>Colorea el grafo</translation>
    </message>
    <message>
        <source>Give each edge one of five rounds, so that no team has a round twice. Write the round in the edge’s circle, and list the matches. Round 1 is done.</source>
        <translation>Da a cada arista una de cinco rondas, sin que ningún equipo repita ronda. Escríbela en el círculo de la arista y anota los partidos. La ronda 1 ya está.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Other colorings are right too, if each team has every round once. Edges that only cross do not clash.</source>
        <translation>Valen otras coloraciones, si cada equipo tiene cada ronda una vez. Un cruce de aristas no es un conflicto.</translation>
    </message>
</context>
<context>
    <name>ColoringActivity</name>
    <message>
        <source>Watch a polygon and its parallels turn into a round-robin schedule.</source>
        <translation>Mira cómo un polígono y sus paralelas dan el calendario de una liga.</translation>
    </message>
    <message>
        <source>Every team meets every other once. A color is a round: no team has one color twice.</source>
        <translation>Todos contra todos, una vez. Un color es una ronda: ningún equipo repite color.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>All rounds so far</source>
        <translation>Todas hasta ahora</translation>
    </message>
    <message>
        <source>The current round</source>
        <translation>La ronda actual</translation>
    </message>
    <message>
        <source>Edge coloring</source>
        <translation>Colorear aristas</translation>
    </message>
</context>
<context>
    <name>ColoringWords</name>
    <message numerus="yes">
        <source>Each team is a point and each match an edge: %1 teams make **%Ln match(es)**.</source>
        <translation>
            <numerusform>Cada equipo es un punto y cada partido una arista: %1 equipos dan **%Ln partido**.</numerusform>
            <numerusform>Cada equipo es un punto y cada partido una arista: %1 equipos dan **%Ln partidos**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A round holds at most %1 of them, so it takes at least **%n round(s)**.</source>
        <translation>
            <numerusform>En una ronda caben %1, así que hace falta al menos **%n ronda**.</numerusform>
            <numerusform>En una ronda caben %1, así que hacen falta al menos **%n rondas**.</numerusform>
        </translation>
    </message>
    <message>
        <source>**Team 2** steps into the center. With two teams, the polygon is a single corner.</source>
        <translation>El **equipo 2** pasa al centro. Con dos equipos, el polígono es una sola esquina.</translation>
    </message>
    <message>
        <source>Each side will get a color of its own, and share it with the edges parallel to it.</source>
        <translation>Cada lado tendrá su color, y lo compartirá con las aristas paralelas a él.</translation>
    </message>
    <message>
        <source>**Team %1** steps into the center, and the other %2 form a regular polygon.</source>
        <translation>El **equipo %1** pasa al centro, y los otros %2 forman un polígono regular.</translation>
    </message>
    <message>
        <source>%1 is odd, so **all the teams form the polygon** and the center stays empty.</source>
        <translation>%1 es impar: **todos los equipos forman el polígono** y el centro queda vacío.</translation>
    </message>
    <message>
        <source>**Round %1** starts with a side that has no color yet: **%2**.</source>
        <translation>La **ronda %1** empieza con un lado aún sin color: **%2**.</translation>
    </message>
    <message>
        <source>Which other edges does the method give this color?</source>
        <translation>¿A qué otras aristas da el método este color?</translation>
    </message>
    <message>
        <source>A triangle has no other edge parallel to it.</source>
        <translation>En un triángulo no hay otra arista paralela.</translation>
    </message>
    <message numerus="yes">
        <source>The %n edge(s) parallel to side %1 get its color: **%2**.</source>
        <translation>
            <numerusform>%n arista paralela al lado %1 toma su color: **%2**.</numerusform>
            <numerusform>Las %n aristas paralelas al lado %1 toman su color: **%2**.</numerusform>
        </translation>
    </message>
    <message>
        <source>They never share a corner. A few are drawn bold, to show their direction.</source>
        <translation>Nunca comparten esquina. Algunas van resaltadas para mostrar su dirección.</translation>
    </message>
    <message>
        <source>Parallels never share a corner, so no team plays twice. Who is left?</source>
        <translation>Las paralelas no comparten esquina: nadie juega dos veces. ¿Quién queda?</translation>
    </message>
    <message>
        <source>Only **corner %1** has no edge of this color yet.</source>
        <translation>Solo la **esquina %1** sigue sin arista de este color.</translation>
    </message>
    <message>
        <source>It lies opposite side %1, so the parallels all pass it by.</source>
        <translation>Está frente al lado %1, así que ninguna paralela la toca.</translation>
    </message>
    <message>
        <source>The center is free as well, so **team %1 plays team %2**.</source>
        <translation>El centro también está libre: **el equipo %1 juega con el %2**.</translation>
    </message>
    <message>
        <source>Every team now has one match, and round %1 is complete.</source>
        <translation>Cada equipo tiene ya un partido: la ronda %1 está completa.</translation>
    </message>
    <message>
        <source>Nobody stands in the center, so **team %1 rests**.</source>
        <translation>No hay nadie en el centro: **el equipo %1 descansa**.</translation>
    </message>
    <message>
        <source>Every other team has one match, and round %1 is complete.</source>
        <translation>Los demás tienen un partido: la ronda %1 está completa.</translation>
    </message>
    <message numerus="yes">
        <source>Every edge has a color: **%n round(s), the fewest possible**.</source>
        <translation>
            <numerusform>Toda arista tiene color: **%n ronda, el mínimo posible**.</numerusform>
            <numerusform>Toda arista tiene color: **%n rondas, el mínimo posible**.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each diagonal is parallel to exactly one side, and each corner meets the center once.</source>
        <translation>Cada diagonal es paralela a un solo lado, y cada esquina juega una vez con el centro.</translation>
    </message>
    <message>
        <source>Each diagonal is parallel to exactly one side, and each team rests exactly once.</source>
        <translation>Cada diagonal es paralela a un solo lado, y cada equipo descansa una sola vez.</translation>
    </message>
    <message>
        <source>Arrows point from **home** to away. Click a round to see its arrows.</source>
        <translation>Las flechas van del **local** al visitante. Pulsa una ronda para verlas.</translation>
    </message>
    <message>
        <source>Arrows point from **home** to away, and alternate from one parallel to the next.</source>
        <translation>Las flechas van del **local** al visitante, y alternan entre paralelas.</translation>
    </message>
    <message>
        <source>No team is at home twice running, or away twice running.</source>
        <translation>Nadie es local ni visitante dos veces seguidas.</translation>
    </message>
    <message numerus="yes">
        <source>The same venue twice running is a break. The whole schedule has %Ln break(s), the fewest possible.</source>
        <translation>
            <numerusform>Repetir sede es una ruptura. Todo el calendario tiene %Ln ruptura, el mínimo posible.</numerusform>
            <numerusform>Repetir sede es una ruptura. Todo el calendario tiene %Ln rupturas, el mínimo posible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Team %1** has %Ln edge(s), one to each opponent.</source>
        <translation>
            <numerusform>El **equipo %1** tiene %Ln arista, una por rival.</numerusform>
            <numerusform>El **equipo %1** tiene %Ln aristas, una por rival.</numerusform>
        </translation>
    </message>
    <message>
        <source>It can play only once in a round, so no two of them may have the same color.</source>
        <translation>Solo juega una vez por ronda, así que no pueden repetir color.</translation>
    </message>
    <message>
        <source>**Round %1**: %2.</source>
        <translation>**Ronda %1**: %2.</translation>
    </message>
    <message>
        <source>Edges may cross on the page. Only edges that share a team would clash.</source>
        <translation>Las aristas pueden cruzarse. Solo chocan si comparten un equipo.</translation>
    </message>
    <message>
        <source>Team %1 rests.</source>
        <translation>Descansa el %1.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2** in round %3, at the home of team %1.</source>
        <translation>**El equipo %1 juega con el %2** en la ronda %3, en casa del %1.</translation>
    </message>
    <message>
        <source>**Team %1 will play team %2** in round %3.</source>
        <translation>**El equipo %1 jugará con el %2** en la ronda %3.</translation>
    </message>
    <message>
        <source>In each round the center meets the corner with that round’s number.</source>
        <translation>En cada ronda, el centro juega con la esquina de ese número.</translation>
    </message>
    <message>
        <source>Their edge is the side opposite corner %1.</source>
        <translation>Su arista es el lado opuesto a la esquina %1.</translation>
    </message>
    <message>
        <source>Their edge is parallel to side %1.</source>
        <translation>Su arista es paralela al lado %1.</translation>
    </message>
</context>
<context>
    <name>CombineValues</name>
    <message>
        <source>Combine two values</source>
        <translation>Combina dos valores</translation>
    </message>
    <message>
        <source>Rows side by side have the XOR of their values, not the sum.</source>
        <translation>Varias filas valen el XOR de sus valores, no la suma.</translation>
    </message>
    <message>
        <source>A row of %1 has the Grundy value %2, and a row of %3 has %4. **What is the value of both together?**</source>
        <translation>Una fila de %1 tiene valor de Grundy %2, y una de %3 tiene %4. **¿Cuánto valen las dos juntas?**</translation>
    </message>
    <message>
        <source>That is the sum, but XOR does not carry: **%1 xor %2 = %3**.</source>
        <translation>Esa es la suma, pero XOR no acarrea: **%1 xor %2 = %3**.</translation>
    </message>
    <message>
        <source>Values are combined by XOR: **%1 xor %2 = %3**.</source>
        <translation>Los valores se combinan con XOR: **%1 xor %2 = %3**.</translation>
    </message>
    <message>
        <source>In binary, a column gives 1 where its two digits differ.</source>
        <translation>En binario, una columna da 1 si sus dos cifras difieren.</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>Las dos juntas</translation>
    </message>
    <message>
        <source>A row of %1</source>
        <translation>Una fila de %1</translation>
    </message>
</context>
<context>
    <name>Completing</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln partido</numerusform>
            <numerusform>%Ln partidos</numerusform>
        </translation>
    </message>
    <message>
        <source>More rounds than that are given already.</source>
        <translation>Ya hay más rondas dadas.</translation>
    </message>
    <message>
        <source>%1 has %2 to play, with %3 left.</source>
        <translation>%1 tiene %2 por jugar, con solo %3.</translation>
    </message>
    <message>
        <source>The teams %1 have %2 to play among themselves. Their number is odd, so one of them always sits out, and only %3 can be fitted into the %4 left.</source>
        <translation>Los equipos %1 tienen %2 por jugar entre sí. Su número es impar, así que siempre sobra uno, y solo caben %3 en lo que queda: %4.</translation>
    </message>
    <message>
        <source>Every way to fit the %1 into the %2 left was tried.</source>
        <translation>Se probaron todas las formas de encajar %1 en %2.</translation>
    </message>
    <message>
        <source>A season of more than %1 legs cannot be completed.</source>
        <translation>No se puede completar una temporada de más de %1 vueltas.</translation>
    </message>
    <message numerus="yes">
        <source>The given rounds have %Ln fault(s) that no further round can mend. %1</source>
        <translation>
            <numerusform>Las rondas dadas tienen %Ln error que ninguna otra ronda arregla. %1</numerusform>
            <numerusform>Las rondas dadas tienen %Ln errores que ninguna otra ronda arregla. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ends on time, in %Ln round(s).</source>
        <translation>
            <numerusform>Termina a tiempo, en %Ln ronda.</numerusform>
            <numerusform>Termina a tiempo, en %Ln rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the shortest way to finish: %Ln round(s) in all.</source>
        <translation>
            <numerusform>Es la forma más corta de terminar: %Ln ronda en total.</numerusform>
            <numerusform>Es la forma más corta de terminar: %Ln rondas en total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way to finish has %Ln round(s) in all; a shorter one may exist.</source>
        <translation>
            <numerusform>Así termina en %Ln ronda en total; quizá haya algo más corto.</numerusform>
            <numerusform>Así termina en %Ln rondas en total; quizá haya algo más corto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cannot end in %Ln round(s).</source>
        <translation>
            <numerusform>No puede terminar en %Ln ronda.</numerusform>
            <numerusform>No puede terminar en %Ln rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search ended before it could tell whether %Ln round(s) would do.</source>
        <translation>
            <numerusform>La búsqueda terminó sin saber si basta con %Ln ronda.</numerusform>
            <numerusform>La búsqueda terminó sin saber si basta con %Ln rondas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>No se pudo escribir la salida: %1.</translation>
    </message>
</context>
<context>
    <name>Cost</name>
    <message numerus="yes">
        <source>%Ln digit(s)</source>
        <translation>
            <numerusform>%Ln cifra</numerusform>
            <numerusform>%Ln cifras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bit(s)</source>
        <translation>
            <numerusform>%Ln bit</numerusform>
            <numerusform>%Ln bits</numerusform>
        </translation>
    </message>
    <message>
        <source>Filling the table</source>
        <translation>Llenar la tabla</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 pasos</translation>
    </message>
    <message>
        <source>at least %1 steps</source>
        <translation>al menos %1 pasos</translation>
    </message>
    <message>
        <source>only the start</source>
        <translation>solo el inicio</translation>
    </message>
    <message>
        <source>One remainder</source>
        <translation>Un solo resto</translation>
    </message>
    <message>
        <source>so x wins: take %1</source>
        <translation>x gana: quita %1</translation>
    </message>
    <message>
        <source>so x loses</source>
        <translation>x pierde</translation>
    </message>
    <message>
        <source>3 assignments</source>
        <translation>3 asignaciones</translation>
    </message>
    <message>
        <source>1, and 1 in each pass</source>
        <translation>1, y 1 por pasada</translation>
    </message>
    <message>
        <source>3 comparisons</source>
        <translation>3 comparaciones</translation>
    </message>
    <message>
        <source>1 assignment,</source>
        <translation>1 asignación,</translation>
    </message>
    <message>
        <source>one or the other</source>
        <translation>una u otra</translation>
    </message>
</context>
<context>
    <name>CostActivity</name>
    <message>
        <source>Ten digits, 49 billion steps: why a simple loop is not efficient.</source>
        <translation>Diez cifras, 49 mil millones de pasos: un bucle simple no es eficiente.</translation>
    </message>
    <message>
        <source>There must be at least 1 stick.</source>
        <translation>Debe haber al menos 1 palillo.</translation>
    </message>
    <message>
        <source>The limit here is %L1 digits.</source>
        <translation>Aquí el límite es de %L1 cifras.</translation>
    </message>
    <message>
        <source>Sticks x</source>
        <translation>Palillos x</translation>
    </message>
    <message>
        <source>A whole number of up to %L1 digits</source>
        <translation>Un número entero de hasta %L1 cifras</translation>
    </message>
    <message numerus="yes">
        <source>A program is handed digits, not sticks. This input is only **%Ln bit(s)** long.</source>
        <translation>
            <numerusform>Un programa recibe cifras, no palillos. Esta entrada mide solo **%Ln bit**.</numerusform>
            <numerusform>Un programa recibe cifras, no palillos. Esta entrada mide solo **%Ln bits**.</numerusform>
        </translation>
    </message>
    <message>
        <source>Running time is judged against that length. How long does the table’s loop take?</source>
        <translation>El tiempo de ejecución se mide según esa longitud. ¿Cuánto tarda el bucle?</translation>
    </message>
    <message>
        <source>The start costs 4 steps. Then come x − 3 passes of 5 steps each: **5x − 11** in all.</source>
        <translation>El inicio cuesta 4 pasos. Siguen x − 3 pasadas de 5 pasos: **5x − 11** en total.</translation>
    </message>
    <message>
        <source>The start costs **4 steps**, and for so few sticks the loop makes no pass.</source>
        <translation>El inicio cuesta **4 pasos**, y con tan pocos palillos el bucle no se ejecuta.</translation>
    </message>
    <message>
        <source>This form of the loop writes down the first three cells directly.</source>
        <translation>Esta forma del bucle escribe directamente las tres primeras celdas.</translation>
    </message>
    <message>
        <source>The table repeats every 4, so **one remainder** gives the same answer.</source>
        <translation>La tabla se repite cada 4, así que **un resto** da la misma respuesta.</translation>
    </message>
    <message>
        <source>It needs only the last two digits, however long x is.</source>
        <translation>Solo necesita las dos últimas cifras, por largo que sea x.</translation>
    </message>
    <message>
        <source>Against the **value** of x, the steps make a straight line: the loop is linear in x.</source>
        <translation>Frente al **valor** de x, los pasos forman una recta: el bucle es lineal en x.</translation>
    </message>
    <message>
        <source>That sounds efficient. Is it?</source>
        <translation>Parece eficiente. ¿Lo es?</translation>
    </message>
    <message>
        <source>Against the **length** of x, the same points explode.</source>
        <translation>Frente a la **longitud** de x, esos puntos se disparan.</translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation>Una cifra más supone unas diez veces más pasos.</translation>
    </message>
    <message>
        <source>On this scale the line is straight: **ten times the steps for each digit**.</source>
        <translation>En esta escala sale una recta: **diez veces más pasos por cifra**.</translation>
    </message>
    <message>
        <source>Polynomial in the value but exponential in the length: that is **pseudo-polynomial**.</source>
        <translation>Polinómico en el valor pero exponencial en la longitud: es **pseudopolinómico**.</translation>
    </message>
    <message>
        <source>Running time</source>
        <translation>Tiempo de ejecución</translation>
    </message>
</context>
<context>
    <name>CostPlot</name>
    <message>
        <source>the loop</source>
        <translation>el bucle</translation>
    </message>
    <message>
        <source>the remainder</source>
        <translation>el resto</translation>
    </message>
    <message>
        <source>steps, on a logarithmic scale</source>
        <translation>pasos, en escala logarítmica</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>value of x</source>
        <translation>valor de x</translation>
    </message>
    <message>
        <source>digits of x</source>
        <translation>cifras de x</translation>
    </message>
</context>
<context>
    <name>CostQuestions</name>
    <message>
        <source>The loop never looks at the digits of x.</source>
        <translation>El bucle nunca mira las cifras de x.</translation>
    </message>
    <message>
        <source>A cell reads only the three cells before it.</source>
        <translation>Una celda solo lee las tres anteriores.</translation>
    </message>
    <message>
        <source>The loop fills one cell for each stick.</source>
        <translation>El bucle llena una celda por palillo.</translation>
    </message>
    <message>
        <source>Each pile from 4 to x costs 5 steps: **about 5x** in all.</source>
        <translation>Cada montón de 4 a x cuesta 5 pasos: **unos 5x** en total.</translation>
    </message>
    <message>
        <source>About how many steps?</source>
        <translation>¿Cuántos pasos, aprox.?</translation>
    </message>
    <message>
        <source>5 per digit</source>
        <translation>5 por cifra</translation>
    </message>
    <message>
        <source>**About 5x**: five steps for each stick.</source>
        <translation>**Unos 5x**: cinco pasos por palillo.</translation>
    </message>
    <message>
        <source>Here x mod 4 = %1, so the player to move **wins**.</source>
        <translation>Aquí x mod 4 = %1, así que quien mueve **gana**.</translation>
    </message>
    <message>
        <source>Here x mod 4 = %1, so the player to move **loses**.</source>
        <translation>Aquí x mod 4 = %1, así que quien mueve **pierde**.</translation>
    </message>
    <message>
        <source>The table repeats every 4, with N at 1, 5, 9 and so on.</source>
        <translation>La tabla se repite cada 4, con N en 1, 5, 9, etc.</translation>
    </message>
    <message>
        <source>Without the loop: does the player to move win?</source>
        <translation>Sin el bucle: ¿gana quien mueve?</translation>
    </message>
    <message>
        <source>What counts is the **length** of x, not its value.</source>
        <translation>Lo que cuenta es la **longitud** de x, no su valor.</translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation>Una cifra más supone unas diez veces más pasos.</translation>
    </message>
    <message>
        <source>Is a loop that is linear in x efficient?</source>
        <translation>¿Es eficiente un bucle lineal en x?</translation>
    </message>
    <message>
        <source>**No**: it is exponential in the length of x.</source>
        <translation>**No**: es exponencial en la longitud de x.</translation>
    </message>
    <message>
        <source>Each digit means **ten times** the steps, and 10 · 10 · 10 = 1,000.</source>
        <translation>Cada cifra supone **diez veces** más pasos, y 10 · 10 · 10 = 1000.</translation>
    </message>
    <message>
        <source>Linear in the value, exponential in the length: **pseudo-polynomial**.</source>
        <translation>Lineal en el valor, exponencial en la longitud: **pseudopolinómico**.</translation>
    </message>
    <message>
        <source>3 more digits: how many times the steps?</source>
        <translation>3 cifras más: ¿cuántas veces más pasos?</translation>
    </message>
    <message>
        <source>**About 1,000**: ten times the steps for each digit.</source>
        <translation>**Unas 1000**: diez veces más pasos por cifra.</translation>
    </message>
</context>
<context>
    <name>CountGames</name>
    <message>
        <source>Count the games</source>
        <translation>Cuenta las partidas</translation>
    </message>
    <message>
        <source>Each game starts with one of the moves, so the cells add up.</source>
        <translation>Cada partida empieza con una de las jugadas: las celdas se suman.</translation>
    </message>
    <message>
        <source>A move takes %1 sticks. C[i] counts the different games with i sticks.</source>
        <translation>Una jugada quita %1 palillos. C[i] cuenta las partidas distintas con i palillos.</translation>
    </message>
    <message>
        <source>The smaller piles are known. **What is C[%1]?**</source>
        <translation>Ya conoces los montones menores. **¿Cuánto es C[%1]?**</translation>
    </message>
    <message>
        <source>A move makes a game longer, but adds no game, so there is no plus one.</source>
        <translation>Una jugada alarga la partida, pero no añade otra: no se suma uno.</translation>
    </message>
    <message>
        <source>The games for each pile</source>
        <translation>Partidas por montón</translation>
    </message>
    <message>
        <source>The order of the moves matters. Write the recurrence, and fill in the table.</source>
        <translation>El orden de las jugadas importa. Escribe la recurrencia y llena la tabla.</translation>
    </message>
</context>
<context>
    <name>CountMatches</name>
    <message>
        <source>Count the matches</source>
        <translation>Cuenta los partidos</translation>
    </message>
    <message>
        <source>Teams times opponents counts every match twice.</source>
        <translation>Equipos por rivales cuenta cada partido dos veces.</translation>
    </message>
    <message>
        <source>A league has %1 teams. **How many matches are there in all?**</source>
        <translation>Una liga tiene %1 equipos. **¿Cuántos partidos hay en total?**</translation>
    </message>
    <message>
        <source>Each of the %1 teams has %2 opponents.</source>
        <translation>Cada uno de los %1 equipos tiene %2 rivales.</translation>
    </message>
    <message>
        <source>That counts every match twice, so there are **%1 · %2 / 2 = %3**.</source>
        <translation>Así cada partido cuenta dos veces; hay **%1 · %2 / 2 = %3**.</translation>
    </message>
    <message>
        <source>Opponents of each</source>
        <translation>Rivales por equipo</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Count first</source>
        <translation>Primero cuenta</translation>
    </message>
    <message>
        <source>How many matches does each league have? How many of them fit into one round, and how many rounds does the league need at least?</source>
        <translation>¿Cuántos partidos tiene cada liga? ¿Cuántos caben en una ronda, y cuántas rondas necesita la liga como mínimo?</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Matches in a round</source>
        <translation>Partidos por ronda</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
</context>
<context>
    <name>CountMemoCalls</name>
    <message>
        <source>Add a memo</source>
        <translation>Añade un memo</translation>
    </message>
    <message>
        <source>With a memo, each pile makes its calls only once.</source>
        <translation>Con memo, cada montón hace sus llamadas una sola vez.</translation>
    </message>
    <message>
        <source>Now there is a memo. **How many calls does wins(%1) take?** Count itself, and those that the memo answers.</source>
        <translation>Ahora hay un memo. **¿Cuántas llamadas hace wins(%1)?** Cuenta la propia y las que responde el memo.</translation>
    </message>
    <message>
        <source>That counts the piles, but a call that the memo answers is a call too.</source>
        <translation>Eso cuenta los montones, pero las llamadas que responde el memo también cuentan.</translation>
    </message>
    <message>
        <source>Each pile calls once for each of its legal moves.</source>
        <translation>Cada montón llama una vez por jugada válida.</translation>
    </message>
    <message>
        <source>That makes 1 + %1 = **%2 calls**, and saves %3 of %4.</source>
        <translation>Son 1 + %1 = **%2 llamadas**, y se ahorran %3 de %4.</translation>
    </message>
    <message>
        <source>The calls that each pile makes itself</source>
        <translation>Llamadas propias de cada montón</translation>
    </message>
    <message>
        <source>Without a memo, wins(%1) takes %2 calls. Now each answer is kept in a memo. Count the first call too, and those that the memo answers.</source>
        <translation>Sin memo, wins(%1) hace %2 llamadas. Ahora cada respuesta se guarda en un memo. Cuenta también la primera llamada y las que responde el memo.</translation>
    </message>
    <message>
        <source>How many calls does it take now?</source>
        <translation>¿Cuántas llamadas hace ahora?</translation>
    </message>
    <message>
        <source>How many calls does the memo save?</source>
        <translation>¿Cuántas llamadas ahorra el memo?</translation>
    </message>
    <message>
        <source>Explain your count.</source>
        <translation>Explica tu cuenta.</translation>
    </message>
    <message>
        <source>Each pile is worked out once, and then calls once for each of its legal moves. The piles up to %1 have %2 legal moves in all. The first call adds 1.</source>
        <translation>Cada montón se calcula una vez, y llama una vez por jugada válida. Los montones hasta %1 tienen en total %2 jugadas válidas. La primera llamada suma 1.</translation>
    </message>
</context>
<context>
    <name>CountPlainCalls</name>
    <message>
        <source>Count the calls</source>
        <translation>Cuenta las llamadas</translation>
    </message>
    <message>
        <source>A call counts 1, plus all the calls beneath it.</source>
        <translation>Una llamada cuenta 1, más todas las de debajo.</translation>
    </message>
    <message>
        <source>There is no memo. **How many calls does wins(%1) take, counting itself?**</source>
        <translation>No hay memo. **¿Cuántas llamadas hace wins(%1), contando la propia?**</translation>
    </message>
    <message>
        <source>The first call counts too.</source>
        <translation>La primera también cuenta.</translation>
    </message>
    <message>
        <source>Each move starts a whole tree of calls.</source>
        <translation>Cada jugada inicia todo un árbol de llamadas.</translation>
    </message>
    <message>
        <source>That makes 1 + %1 = **%2 calls**.</source>
        <translation>Son 1 + %1 = **%2 llamadas**.</translation>
    </message>
    <message>
        <source>The calls for each pile</source>
        <translation>Llamadas por montón</translation>
    </message>
    <message>
        <source>Let calls(i) be the number of calls that wins(i) takes without a memo, counting itself. Write its base case and recurrence, and fill in the table.</source>
        <translation>Sea calls(i) el número de llamadas que hace wins(i) sin memo, contando la propia. Escribe su caso base y su recurrencia, y llena la tabla.</translation>
    </message>
</context>
<context>
    <name>CountReads</name>
    <message>
        <source>Find the running time</source>
        <translation>Calcula el tiempo</translation>
    </message>
    <message>
        <source>A table takes cells times moves. The recursion grows exponentially.</source>
        <translation>Una tabla cuesta celdas por jugadas. La recursión es exponencial.</translation>
    </message>
    <message>
        <source>A table replaces the recursion. **About how many cells does it read to decide %1 sticks?**</source>
        <translation>Una tabla sustituye a la recursión. **¿Cuántas celdas lee, aprox., para decidir %1 palillos?**</translation>
    </message>
    <message>
        <source>Each cell is filled once, and reads one cell for each move.</source>
        <translation>Cada celda se llena una vez y lee una celda por jugada.</translation>
    </message>
    <message>
        <source>That makes about **%1 · %2 = %3**, or exactly %4.</source>
        <translation>Son unas **%1 · %2 = %3**, o exactamente %4.</translation>
    </message>
    <message>
        <source>Sticks in the pile</source>
        <translation>Palillos del montón</translation>
    </message>
    <message>
        <source>Calls of the plain recursion</source>
        <translation>Llamadas de la recursión simple</translation>
    </message>
    <message>
        <source>Cells that the table reads</source>
        <translation>Celdas que lee la tabla</translation>
    </message>
    <message>
        <source>A table replaces the recursion, and is filled from left to right.</source>
        <translation>Una tabla sustituye a la recursión, y se llena de izquierda a derecha.</translation>
    </message>
    <message>
        <source>About how many cells does it read for %1 sticks?</source>
        <translation>¿Cuántas celdas lee, aprox., para %1 palillos?</translation>
    </message>
    <message>
        <source>%1 (exactly %2)</source>
        <translation>%1 (exacto: %2)</translation>
    </message>
    <message>
        <source>And for x sticks, in a game with k moves?</source>
        <translation>¿Y para x palillos, en un juego con k jugadas?</translation>
    </message>
    <message>
        <source>Why does the plain recursion take exponentially many calls?</source>
        <translation>¿Por qué la recursión simple hace un número exponencial de llamadas?</translation>
    </message>
    <message>
        <source>It works out the same piles again and again. A call for %1 or more sticks makes at least two calls, each for at most %1 fewer. So the calls at least double with every %1 sticks.</source>
        <translation>Calcula los mismos montones una y otra vez. Una llamada con %1 o más palillos hace al menos dos llamadas, cada una con a lo sumo %1 menos. Así, las llamadas al menos se duplican cada %1 palillos.</translation>
    </message>
</context>
<context>
    <name>CrossPages</name>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>A small number is the round.</source>
        <translation>El número pequeño es la ronda.</translation>
    </message>
    <message>
        <source>A number is the round in which the two meet.</source>
        <translation>El número es la ronda en que coinciden.</translation>
    </message>
    <message>
        <source>A small number is the round. Where a cell is shaded, the player of that row has White.</source>
        <translation>El número pequeño es la ronda. En una celda sombreada, el jugador de esa fila lleva blancas.</translation>
    </message>
    <message>
        <source>A small number is the round in which the player of that row has White.</source>
        <translation>El número pequeño es la ronda en que el jugador de esa fila lleva blancas.</translation>
    </message>
    <message>
        <source>A small number is the round. Where a cell is shaded, the team of that row is at home.</source>
        <translation>El número pequeño es la ronda. En una celda sombreada, el equipo de esa fila es local.</translation>
    </message>
    <message>
        <source>A small number is the round in which the team of that row is at home.</source>
        <translation>El número pequeño es la ronda en que el equipo de esa fila es local.</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>Cross table, rows %1 to %2 and columns %3 to %4</source>
        <translation>Tabla cruzada, filas %1 a %2 y columnas %3 a %4</translation>
    </message>
</context>
<context>
    <name>CueFields</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Shows the activity at step %L1 of %L2</source>
        <translation>Muestra la actividad en el paso %L1 de %L2</translation>
    </message>
    <message>
        <source>Show the pictures on the way here</source>
        <translation>Mostrar las imágenes intermedias</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Resaltar</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Hide what would tell an answer</source>
        <translation>Ocultar lo que delate la respuesta</translation>
    </message>
    <message>
        <source>Before a question</source>
        <translation>Antes de preguntar</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>The student picks the case</source>
        <translation>El alumno elige el caso</translation>
    </message>
    <message>
        <source>The moves on the way here</source>
        <translation>Las jugadas hasta aquí</translation>
    </message>
    <message>
        <source>Replay the student’s game, if any</source>
        <translation>Repiten la del alumno, si la hay</translation>
    </message>
    <message>
        <source>Are the student’s to make</source>
        <translation>Las hace el alumno</translation>
    </message>
    <message>
        <source>Are those that you prepared</source>
        <translation>Son las que preparaste</translation>
    </message>
    <message>
        <source>In a longer or shorter game, go to</source>
        <translation>Si la partida dura más o menos, ir a</translation>
    </message>
    <message>
        <source>The same move</source>
        <translation>La misma jugada</translation>
    </message>
    <message>
        <source>Its end</source>
        <translation>Su final</translation>
    </message>
    <message>
        <source>Show this step</source>
        <translation>Mostrar este paso</translation>
    </message>
    <message>
        <source>If the game was won</source>
        <translation>Si se ganó la partida</translation>
    </message>
    <message>
        <source>If the game was lost</source>
        <translation>Si se perdió la partida</translation>
    </message>
    <message>
        <source>If the student played</source>
        <translation>Si el alumno jugó</translation>
    </message>
    <message>
        <source>If the student played and won</source>
        <translation>Si el alumno jugó y ganó</translation>
    </message>
    <message>
        <source>If the student played and lost</source>
        <translation>Si el alumno jugó y perdió</translation>
    </message>
    <message>
        <source>Caption or question</source>
        <translation>Texto o pregunta</translation>
    </message>
    <message>
        <source>For a student alone</source>
        <translation>Para estudiar a solas</translation>
    </message>
    <message>
        <source>Instead of the caption</source>
        <translation>En lugar del texto</translation>
    </message>
    <message>
        <source>What you would say aloud</source>
        <translation>Lo que dirías en voz alta</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
</context>
<context>
    <name>CutNimRow</name>
    <message>
        <source>Type a number, or click a stick to take it and all to its right.</source>
        <translation>Escribe un número, o pulsa un palillo para quitarlo con los de su derecha.</translation>
    </message>
    <message>
        <source>Even the columns</source>
        <translation>Deja columnas pares</translation>
    </message>
    <message>
        <source>Flip the row’s digits in the odd columns. That is what you leave.</source>
        <translation>Invierte las cifras de la fila en las columnas impares. Eso es lo que dejas.</translation>
    </message>
    <message>
        <source>The rows have %1 sticks. **How many do you take from row %2 to win?**</source>
        <translation>Las filas tienen %1 palillos. **¿Cuántos quitas de la fila %2 para ganar?**</translation>
    </message>
    <message>
        <source>That makes all columns even.</source>
        <translation>Así todas las columnas son pares.</translation>
    </message>
    <message>
        <source>A move takes 1 to %1 sticks from this row.</source>
        <translation>De esta fila se quitan de 1 a %1 palillos.</translation>
    </message>
    <message>
        <source>That is how many must stay.</source>
        <translation>Esos son los que deben quedar.</translation>
    </message>
    <message>
        <source>That leaves a column odd.</source>
        <translation>Así queda una columna impar.</translation>
    </message>
    <message>
        <source>The XOR is %1, and %2 xor %1 = %3 must stay. So you take **%4**.</source>
        <translation>El XOR es %1, y deben quedar %2 xor %1 = %3. Así que quitas **%4**.</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>d MMMM</source>
        <translation>d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>MMMM d</source>
        <translation>d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Mondays</source>
        <translation>Lunes</translation>
    </message>
    <message>
        <source>Tuesdays</source>
        <translation>Martes</translation>
    </message>
    <message>
        <source>Wednesdays</source>
        <translation>Miércoles</translation>
    </message>
    <message>
        <source>Thursdays</source>
        <translation>Jueves</translation>
    </message>
    <message>
        <source>Fridays</source>
        <translation>Viernes</translation>
    </message>
    <message>
        <source>Saturdays</source>
        <translation>Sábados</translation>
    </message>
    <message>
        <source>Sundays</source>
        <translation>Domingos</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write the year, month and day, like 2027-01-12.</source>
        <translation>«%1» no es una fecha. Escribe año, mes y día, como 2027-01-12.</translation>
    </message>
    <message>
        <source>There is no day %1 in the calendar.</source>
        <translation>El día %1 no existe.</translation>
    </message>
    <message>
        <source>%1 is too early: dates begin in %2.</source>
        <translation>%1 es muy pronto: las fechas empiezan en %2.</translation>
    </message>
    <message>
        <source>“%1” is not a time of day. Write it like 19:00 or 7:00 pm.</source>
        <translation>«%1» no es una hora. Escríbela como 19:00 o 7:00 pm.</translation>
    </message>
    <message>
        <source>%1 A range is written FROM..TO.</source>
        <translation>%1 Un intervalo se escribe DESDE..HASTA.</translation>
    </message>
    <message>
        <source>“%1” has more than two ends. Give each range by itself.</source>
        <translation>«%1» tiene más de dos extremos. Da cada intervalo por separado.</translation>
    </message>
    <message>
        <source>The range %1 ends before it begins.</source>
        <translation>El intervalo %1 termina antes de empezar.</translation>
    </message>
    <message>
        <source>“%1” is not a known time zone. Write it like Europe/Berlin or America/New_York.</source>
        <translation>«%1» no es una zona horaria conocida. Escríbela como Europe/Madrid o America/Bogota.</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>ddd d MMM</translation>
    </message>
    <message>
        <source>ddd, MMM d</source>
        <translation>ddd d MMM</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>first and last day</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>None; choose a first day…</source>
        <translation>Ninguna; elige el primer día…</translation>
    </message>
    <message numerus="yes">
        <source>%1, every %n min</source>
        <comment>Tue 12 Jan, 14:00, every 10 min</comment>
        <translation>
            <numerusform>%1, cada %n min</numerusform>
            <numerusform>%1, cada %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>A diario</translation>
    </message>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation>
            <numerusform>Cada %n día</numerusform>
            <numerusform>Cada %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>MMM d</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>%1 %2, from %3</source>
        <comment>Tuesdays 19:00, from 12 Jan</comment>
        <translation>%1 %2, desde %3</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <comment>Tuesdays, from 12 Jan</comment>
        <translation>%1, desde %2</translation>
    </message>
</context>
<context>
    <name>Deadlines</name>
    <message>
        <source>“%1” is not a day in the calendar. Give the day, month and year, like 2027-01-15 or 15 Jan 2027 18:00.</source>
        <translation>«%1» no es una fecha válida. Indica día, mes y año, como 2027-01-15 o 15 enero 2027 18:00.</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write it in that way, with the year first.</source>
        <translation>«%1» puede ser %2 o %3. Escríbelo así, con el año primero.</translation>
    </message>
</context>
<context>
    <name>Destinations</name>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Mi lección</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Y si…</translation>
    </message>
</context>
<context>
    <name>Diagrams</name>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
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
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Starting Over</source>
        <translation>Reinicio</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Editing the Lesson</source>
        <translation>Editar la lección</translation>
    </message>
    <message>
        <source>New Step</source>
        <translation>Nuevo paso</translation>
    </message>
    <message>
        <source>New Question</source>
        <translation>Nueva pregunta</translation>
    </message>
    <message>
        <source>Removing a Step</source>
        <translation>Eliminar paso</translation>
    </message>
    <message>
        <source>Moving a Step</source>
        <translation>Mover paso</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>Nueva escena</translation>
    </message>
    <message>
        <source>Removing a Scene</source>
        <translation>Eliminar escena</translation>
    </message>
    <message>
        <source>Moving a Scene</source>
        <translation>Mover escena</translation>
    </message>
    <message>
        <source>Completion</source>
        <translation>Completar</translation>
    </message>
    <message>
        <source>Postponement</source>
        <translation>Aplazamiento</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Move of a Match</source>
        <translation>Mover partido</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>New Draw</source>
        <translation>Nuevo sorteo</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>FIDE Swap</source>
        <translation>Cambio FIDE</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Sorteo</translation>
    </message>
    <message>
        <source>New Rounds</source>
        <translation>Nuevas rondas</translation>
    </message>
    <message>
        <source>Fixing the Rounds</source>
        <translation>Fijar las rondas</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>New Plan</source>
        <translation>Nuevo plan</translation>
    </message>
    <message>
        <source>Latecomer</source>
        <translation>Alta tardía</translation>
    </message>
    <message>
        <source>Withdrawal</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Number of Meetings</source>
        <translation>Número de vueltas</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Number of Teams</source>
        <translation>Número de equipos</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>Canchas</translation>
    </message>
    <message>
        <source>Number of Rounds</source>
        <translation>Número de rondas</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Wishes</source>
        <translation>Peticiones</translation>
    </message>
</context>
<context>
    <name>EfficiencyProof</name>
    <message>
        <source>Claim: no method takes fewer steps than the polygon method.</source>
        <translation>Afirmación: ningún método da menos pasos que el del polígono.</translation>
    </message>
    <message>
        <source>Here is a cell for **each pair** of the %1 teams. A schedule gives each its round.</source>
        <translation>Hay una celda por **cada pareja** de los %1 equipos. El calendario le da su ronda.</translation>
    </message>
    <message>
        <source>Any method must write down all n(n − 1)/2 matches.</source>
        <translation>Todo método debe escribir los n(n − 1)/2 partidos.</translation>
    </message>
    <message>
        <source>There are %1 × %2 ÷ 2 = **%3 cells**, and writing one takes at least a step.</source>
        <translation>Hay %1 × %2 ÷ 2 = **%3 celdas**, y escribir una cuesta al menos un paso.</translation>
    </message>
    <message>
        <source>Each step of the polygon method works out one match, and never takes one back.</source>
        <translation>Cada paso del método del polígono calcula un partido, y nunca deshace uno.</translation>
    </message>
    <message>
        <source>**Round %1** takes %2 steps, and each fills a new cell.</source>
        <translation>La **ronda %1** lleva %2 pasos, y cada uno llena una celda.</translation>
    </message>
    <message>
        <source>Nothing is searched or tried. Click a cell to see its round instead.</source>
        <translation>No se busca ni se tantea. Pulsa una celda para ver su ronda.</translation>
    </message>
    <message>
        <source>So it takes n(n − 1)/2 steps, the fewest possible.</source>
        <translation>Así que da n(n − 1)/2 pasos, el mínimo posible.</translation>
    </message>
    <message>
        <source>%1 rounds of %2 steps make **%3 steps**, one for each cell.</source>
        <translation>%1 rondas de %2 pasos son **%3 pasos**, uno por celda.</translation>
    </message>
    <message>
        <source>Twice the teams take about four times the steps, as they have four times the matches.</source>
        <translation>El doble de equipos lleva unas cuatro veces más pasos, igual que de partidos.</translation>
    </message>
    <message>
        <source>How many cells are there?</source>
        <translation>¿Cuántas celdas hay?</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Type a number, or click its digits.</source>
        <translation>Escribe un número o pulsa sus cifras.</translation>
    </message>
    <message>
        <source>Press Y or N for each cell in turn. A click on a cell changes it.</source>
        <translation>Pulsa S o N para cada celda. Un clic en una celda la cambia.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Click an answer, or press Y or N.</source>
        <translation>Elige una respuesta, o pulsa S o N.</translation>
    </message>
    <message>
        <source>Click two teams for each match, or type their numbers.</source>
        <translation>Pulsa dos equipos por partido, o escribe sus números.</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>There is no legal move, so the opponent counts as having moved last and has lost. The position wins without a move.</source>
        <translation>No hay jugada válida: cuenta como que el rival movió el último y perdió. La posición gana sin mover.</translation>
    </message>
    <message>
        <source>There is no legal move, so the opponent counts as having moved last and has won.</source>
        <translation>No hay jugada válida: cuenta como que el rival movió el último y ganó.</translation>
    </message>
    <message>
        <source>The row has the Grundy value %1.</source>
        <translation>La fila tiene valor de Grundy %1.</translation>
    </message>
    <message>
        <source>The rows have the Grundy values %1, whose XOR is %2.</source>
        <translation>Las filas tienen valores de Grundy %1, cuyo XOR es %2.</translation>
    </message>
    <message>
        <source>(The values have period %1 from row %2 on.)</source>
        <translation>(Los valores tienen periodo %1 desde la fila %2.)</translation>
    </message>
    <message>
        <source>When last loses, the classes of the misère quotient decide this rule.</source>
        <translation>Si el último pierde, las clases del cociente misère deciden esta regla.</translation>
    </message>
    <message>
        <source>The row has class %1.</source>
        <translation>La fila es de clase %1.</translation>
    </message>
    <message>
        <source>The rows have the classes %1, which combine to %2.</source>
        <translation>Las filas son de las clases %1, que juntas dan %2.</translation>
    </message>
    <message>
        <source>That class loses.</source>
        <translation>Esa clase pierde.</translation>
    </message>
    <message>
        <source>That class wins.</source>
        <translation>Esa clase gana.</translation>
    </message>
    <message>
        <source>A position loses exactly when its values XOR to 0.</source>
        <translation>Una posición pierde si y solo si el XOR de sus valores es 0.</translation>
    </message>
    <message>
        <source>The position is none of Sibert and Conway’s exceptions, so it loses exactly when its values XOR to 0, as when last wins.</source>
        <translation>La posición no es una excepción de Sibert y Conway, así que pierde si y solo si el XOR de sus valores es 0, como cuando el último gana.</translation>
    </message>
    <message>
        <source>Under the other ending it would lose, but it is one of Sibert and Conway’s exceptions, so the outcome flips.</source>
        <translation>Con el otro final perdería, pero es una excepción de Sibert y Conway, así que el resultado se invierte.</translation>
    </message>
    <message>
        <source>Under the other ending it would win, but it is one of Sibert and Conway’s exceptions, so the outcome flips.</source>
        <translation>Con el otro final ganaría, pero es una excepción de Sibert y Conway, así que el resultado se invierte.</translation>
    </message>
    <message>
        <source>%1 mod %2 = %3, and a pile loses exactly when that remainder is %4.</source>
        <translation>%1 mod %2 = %3, y un montón pierde si y solo si ese resto es %4.</translation>
    </message>
    <message>
        <source>The outcomes have period %1 from pile %2 on, so %3 has the outcome of pile %4, which wins.</source>
        <translation>Los resultados tienen periodo %1 desde el montón %2, así que %3 es como el montón %4, que gana.</translation>
    </message>
    <message>
        <source>The outcomes have period %1 from pile %2 on, so %3 has the outcome of pile %4, which loses.</source>
        <translation>Los resultados tienen periodo %1 desde el montón %2, así que %3 es como el montón %4, que pierde.</translation>
    </message>
    <message>
        <source>In the table of piles up to %1, a move leads from there to a losing pile.</source>
        <translation>En la tabla de montones hasta %1, una jugada lleva de ahí a un montón perdedor.</translation>
    </message>
    <message>
        <source>In the table of piles up to %1, every move leads from there to a winning pile.</source>
        <translation>En la tabla de montones hasta %1, toda jugada lleva de ahí a un montón ganador.</translation>
    </message>
    <message>
        <source>The nim-sum, the XOR of the rows, is %1.</source>
        <translation>La suma nim, el XOR de las filas, es %1.</translation>
    </message>
    <message>
        <source>Only one row exceeds 1, so the endgame changes: cut that row to leave an odd number of rows of 1.</source>
        <translation>Solo una fila supera 1, y la fase final cambia: recórtala para dejar un número impar de filas de 1.</translation>
    </message>
    <message>
        <source>No row exceeds 1, so the endgame changes: an even number of rows of 1 wins, an odd number loses, and here it is %1.</source>
        <translation>Ninguna fila supera 1, y la fase final cambia: un número par de filas de 1 gana, uno impar pierde, y aquí hay %1.</translation>
    </message>
    <message>
        <source>A position loses exactly when that is 0.</source>
        <translation>Una posición pierde si y solo si eso es 0.</translation>
    </message>
    <message>
        <source>While two or more rows exceed 1, a position loses exactly when that is 0.</source>
        <translation>Mientras dos o más filas superen 1, una posición pierde si y solo si eso es 0.</translation>
    </message>
    <message>
        <source>No value exceeds 1, so when last loses, the position loses exactly when the XOR is 1 (Ferguson, 1974).</source>
        <translation>Ningún valor supera 1: si el último pierde, la posición pierde si y solo si el XOR es 1 (Ferguson, 1974).</translation>
    </message>
    <message>
        <source>Some value exceeds 1, so even when last loses, the position loses exactly when the XOR is 0 (Ferguson, 1974).</source>
        <translation>Algún valor supera 1: aunque el último pierda, la posición pierde si y solo si el XOR es 0 (Ferguson, 1974).</translation>
    </message>
    <message>
        <source>The piles have the Grundy values %1, whose XOR is %2.</source>
        <translation>Los montones tienen valores de Grundy %1, cuyo XOR es %2.</translation>
    </message>
    <message>
        <source>When last loses, Grundy values do not decide this rule. Exact search finds a move to a losing position.</source>
        <translation>Si el último pierde, los valores de Grundy no deciden esta regla. La búsqueda exacta halla una jugada a una posición perdedora.</translation>
    </message>
    <message>
        <source>When last loses, Grundy values do not decide this rule. Exact search finds that every move lets the opponent win.</source>
        <translation>Si el último pierde, los valores de Grundy no deciden esta regla. La búsqueda exacta halla que toda jugada deja ganar al rival.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 has no match, so the calendar would be empty.</source>
        <translation>%1 no tiene partidos: la agenda quedaría vacía.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .pdf, .xlsx, .csv, .ics, .svg or .png.</source>
        <translation>El nombre «%1» debe terminar en .pdf, .xlsx, .csv, .ics, .svg o .png.</translation>
    </message>
</context>
<context>
    <name>ExportDialogs</name>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation>Error al exportar</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>Escribiendo «%1»…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>FaultPages</name>
    <message numerus="yes">
        <source>The list ends here, without %Ln more.</source>
        <translation>
            <numerusform>La lista termina aquí; falta %Ln más.</numerusform>
            <numerusform>La lista termina aquí; faltan %Ln más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errores</numerusform>
        </translation>
    </message>
    <message>
        <source>After this list comes the schedule as given.</source>
        <translation>Tras esta lista va el calendario tal como se dio.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>It must be an object.</source>
        <translation>Debe ser un objeto.</translation>
    </message>
    <message>
        <source>The entry “%1” is wrong. %2</source>
        <translation>La entrada «%1» es incorrecta. %2</translation>
    </message>
    <message>
        <source>It must be text.</source>
        <translation>Debe ser texto.</translation>
    </message>
    <message>
        <source>It must be a list of texts.</source>
        <translation>Debe ser una lista de textos.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Debe ser true o false.</translation>
    </message>
    <message>
        <source>It must be a whole number from %L1 to %L2.</source>
        <translation>Debe ser un número entero de %L1 a %L2.</translation>
    </message>
    <message>
        <source>The list is too long: the limit is %L1.</source>
        <translation>La lista es muy larga: el límite es %L1.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Debe ser una lista.</translation>
    </message>
</context>
<context>
    <name>FigureExports</name>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, paso %2</translation>
    </message>
    <message>
        <source>%1, figure %2</source>
        <translation>%1, figura %2</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>La figura está en el portapapeles.</translation>
    </message>
    <message>
        <source>There is only one step so far. An animation needs more.</source>
        <translation>Por ahora solo hay un paso. Una animación necesita más.</translation>
    </message>
    <message>
        <source>%1, steps %2 to %3</source>
        <translation>%1, pasos %2 a %3</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>%1, with ink</source>
        <translation>%1, con tinta</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Apuntes</translation>
    </message>
    <message>
        <source>%1, handout</source>
        <translation>%1, apuntes</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The name “%1” must end in .png, .svg or .pdf.</source>
        <translation>El nombre «%1» debe terminar en .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>No hay memoria suficiente para una imagen de este tamaño.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It is damaged near line %L1: %2.</source>
        <translation>Está dañado cerca de la línea %L1: %2.</translation>
    </message>
    <message>
        <source>It is not a file that Matchwork saved.</source>
        <translation>No es un archivo guardado por Matchwork.</translation>
    </message>
    <message>
        <source>A newer Matchwork saved it, in format version %1. This one reads up to version %2. Update Matchwork to open it.</source>
        <translation>Lo guardó un Matchwork más nuevo, con la versión %1 del formato. Este lee hasta la %2. Actualiza Matchwork para abrirlo.</translation>
    </message>
    <message>
        <source>It is damaged: its version, its kind or its content is missing.</source>
        <translation>Está dañado: falta su versión, su tipo o su contenido.</translation>
    </message>
    <message>
        <source>The file was not saved, because it would not open again. %1</source>
        <translation>El archivo no se guardó, porque no volvería a abrirse. %1</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
</context>
<context>
    <name>FillRowTable</name>
    <message>
        <source>Change the ending</source>
        <translation>Cambia el final</translation>
    </message>
    <message>
        <source>A move may split a row, so both parts count.</source>
        <translation>Una fila puede partirse: cuentan ambas partes.</translation>
    </message>
    <message>
        <source>Now the last stone loses. Each cell is a row of that length. **Fill in the table.**</source>
        <translation>Ahora la última piedra pierde. Cada celda es una fila de ese largo. **Llena la tabla.**</translation>
    </message>
    <message>
        <source>Now the last stone loses. Each cell is a row of that length, and one stone apart. **Fill in the table.**</source>
        <translation>Ahora la última piedra pierde. Cada celda es una fila de ese largo y una piedra aparte. **Llena la tabla.**</translation>
    </message>
    <message>
        <source>One move to an N makes a Y, also when it splits the row.</source>
        <translation>Una jugada a una N da una S, aunque parta la fila.</translation>
    </message>
    <message>
        <source>The stones of cell %1</source>
        <translation>Las piedras de la celda %1</translation>
    </message>
    <message>
        <source>Now whoever takes the last stone **loses**. Fill in the table for a single row of each length. A move may split the row in two.</source>
        <translation>Ahora quien quita la última piedra **pierde**. Llena la tabla para una sola fila de cada largo. Una jugada puede partir la fila en dos.</translation>
    </message>
</context>
<context>
    <name>FillTable</name>
    <message>
        <source>Fill in the table</source>
        <translation>Llena la tabla</translation>
    </message>
    <message>
        <source>One move to an N makes a Y. Without one, the pile is an N.</source>
        <translation>Una jugada a una N da una S. Si no la hay, el montón es N.</translation>
    </message>
    <message>
        <source>Each cell stands for a pile of that many sticks. **Which piles are a Y, and which an N?**</source>
        <translation>Cada celda es un montón con esos palillos. **¿Qué montones son S y cuáles N?**</translation>
    </message>
    <message>
        <source>A Y is a win for whoever moves next, not for whoever started.</source>
        <translation>Con una S gana quien mueve ahora, no quien empezó.</translation>
    </message>
    <message>
        <source>Each cell stands for a pile of that many sticks. Work from left to right, and ask where each move leads. The empty pile is done for you.</source>
        <translation>Cada celda es un montón con esos palillos. Ve de izquierda a derecha y mira adónde lleva cada jugada. El montón vacío ya está hecho.</translation>
    </message>
</context>
<context>
    <name>FindBreaks</name>
    <message>
        <source>Find the breaks</source>
        <translation>Halla las rupturas</translation>
    </message>
    <message>
        <source>A break is the same venue twice running, at home or away.</source>
        <translation>Una ruptura es repetir sede, como local o como visitante.</translation>
    </message>
    <message>
        <source>Each match is at the home of one of its two teams.</source>
        <translation>Cada partido se juega en casa de uno de los dos.</translation>
    </message>
    <message>
        <source>Here is where one team plays. **In which rounds does it have a break?**</source>
        <translation>Mira dónde juega un equipo. **¿En qué rondas tiene una ruptura?**</translation>
    </message>
    <message>
        <source>Of rounds 1 to %1, it plays at home in %2.</source>
        <translation>De las rondas 1 a %1, es local en %2.</translation>
    </message>
    <message>
        <source>Click each such round, or type its number. Of two in a row, the later one counts.</source>
        <translation>Pulsa cada una o escribe su número. De dos seguidas, cuenta la segunda.</translation>
    </message>
    <message>
        <source>In rounds **%1**, the team plays where it played the round before.</source>
        <translation>En las rondas **%1**, el equipo juega donde jugó la ronda anterior.</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Visitante</translation>
    </message>
</context>
<context>
    <name>FindMeeting</name>
    <message>
        <source>Find the round</source>
        <translation>Halla la ronda</translation>
    </message>
    <message>
        <source>Corners a and b meet in round i if n − 1 divides a + b − 2i.</source>
        <translation>Las esquinas a y b se enfrentan en la ronda i si n − 1 divide a + b − 2i.</translation>
    </message>
    <message>
        <source>In round i of the polygon method, team i meets the team in the center.</source>
        <translation>En la ronda i del método del polígono, el equipo i juega con el del centro.</translation>
    </message>
    <message>
        <source>The polygon has %1 corners. **In which round do teams %2 and %3 meet?**</source>
        <translation>El polígono tiene %1 esquinas. **¿En qué ronda se enfrentan los equipos %2 y %3?**</translation>
    </message>
    <message>
        <source>They meet in **round %1**, since %2.</source>
        <translation>Se enfrentan en la **ronda %1**, pues %2.</translation>
    </message>
    <message>
        <source>Corner %1 is equally far from both, and no other corner is.</source>
        <translation>La esquina %1 es la única que equidista de ambos.</translation>
    </message>
    <message>
        <source>One match</source>
        <translation>Un partido</translation>
    </message>
    <message>
        <source>Its round</source>
        <translation>Su ronda</translation>
    </message>
    <message>
        <source>Teams %1 and %2 meet in the round i with %1 + %2 = 2i mod %3. Find i. Why is there only one such round?</source>
        <translation>Los equipos %1 y %2 se enfrentan en la ronda i con %1 + %2 = 2i mod %3. Halla i. ¿Por qué solo hay una ronda así?</translation>
    </message>
    <message>
        <source>Round %1, since %2. A second round j would make 2(i − j) a multiple of %3. As %3 is odd, i − j would be one too, so j = i.</source>
        <translation>La ronda %1, pues %2. Con otra ronda j, 2(i − j) sería múltiplo de %3. Como %3 es impar, i − j también lo sería, luego j = i.</translation>
    </message>
</context>
<context>
    <name>FindMex</name>
    <message>
        <source>Find the Grundy value</source>
        <translation>Halla el valor de Grundy</translation>
    </message>
    <message>
        <source>The value is the mex: the smallest that no move reaches.</source>
        <translation>El valor es el mex: el menor que ninguna jugada alcanza.</translation>
    </message>
    <message>
        <source>Each move from a row of %1 leaves a position of known value. **What is the row’s Grundy value?**</source>
        <translation>Cada jugada en una fila de %1 deja una posición de valor conocido. **¿Qué valor de Grundy tiene la fila?**</translation>
    </message>
    <message>
        <source>The moves reach the values %1.</source>
        <translation>Las jugadas alcanzan los valores %1.</translation>
    </message>
    <message>
        <source>The mex is not the largest value plus one, but the first gap.</source>
        <translation>El mex no es el mayor valor más uno, sino el primer hueco.</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is **%1**.</source>
        <translation>El menor valor que ninguna jugada alcanza es **%1**.</translation>
    </message>
    <message>
        <source>The rows that a move leaves, and their value</source>
        <translation>Las filas que deja una jugada, y su valor</translation>
    </message>
    <message>
        <source>%1: value **%2**</source>
        <translation>%1: valor **%2**</translation>
    </message>
    <message>
        <source>The shorter rows have these Grundy values. Write the value of each position that a move in a row of %1 can leave.</source>
        <translation>Las filas más cortas tienen estos valores de Grundy. Escribe el valor de cada posición que puede dejar una jugada en una fila de %1.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>What is the value of a row of %1?</source>
        <translation>¿Cuánto vale una fila de %1?</translation>
    </message>
    <message>
        <source>And of the rows %1 side by side?</source>
        <translation>¿Y las filas %1 juntas?</translation>
    </message>
    <message>
        <source>Why is every position of value 0 an N?</source>
        <translation>¿Por qué toda posición de valor 0 es una N?</translation>
    </message>
    <message>
        <source>By the mex, no move leads from 0 to 0, and from any other value some move does. So the opponent can always go back to 0, which is also the value when no stone is left.</source>
        <translation>Por el mex, ninguna jugada lleva de 0 a 0, y desde cualquier otro valor alguna lleva a 0. Así el rival siempre puede volver a 0, que es también el valor cuando no quedan piedras.</translation>
    </message>
</context>
<context>
    <name>FindMistake</name>
    <message>
        <source>Click the number of a move, or type it.</source>
        <translation>Pulsa o escribe el número de una jugada.</translation>
    </message>
    <message>
        <source>Find the mistake</source>
        <translation>Halla el error</translation>
    </message>
    <message>
        <source>From a Y, only some moves win. The others hand the win over.</source>
        <translation>Desde una S solo ganan algunas jugadas. Las otras ceden la victoria.</translation>
    </message>
    <message>
        <source>These are the piles of one game. **Which move threw a win away?**</source>
        <translation>Estos son los montones de una partida. **¿Qué jugada regaló la victoria?**</translation>
    </message>
    <message>
        <source>The pile went %1.</source>
        <translation>El montón pasó por %1.</translation>
    </message>
    <message>
        <source>Move %1 is sound: it leaves an N.</source>
        <translation>La jugada %1 es buena: deja una N.</translation>
    </message>
    <message>
        <source>Move %1 starts from an N, so there was no win to throw away.</source>
        <translation>La jugada %1 parte de una N: no había victoria que regalar.</translation>
    </message>
    <message>
        <source>**Move %1** goes from a Y to a Y.</source>
        <translation>La **jugada %1** va de una S a una S.</translation>
    </message>
    <message>
        <source>#%1</source>
        <comment>The number of a move</comment>
        <translation>%1.ª</translation>
    </message>
    <message>
        <source>These are the piles of one game. Exactly one move threw a win away. Circle its arrow, and say what the player should have done.</source>
        <translation>Estos son los montones de una partida. Una sola jugada regaló la victoria. Rodea su flecha y di qué debió hacer el jugador.</translation>
    </message>
    <message>
        <source>%1 → %2; take %3 instead</source>
        <translation>%1 → %2; mejor quitar %3</translation>
    </message>
    <message>
        <source>Pile %1 is a Y, but the move to %2 hands the opponent a Y too. Taking %3 would have left an N.</source>
        <translation>El montón %1 es una S, pero jugar a %2 da al rival otra S. Quitar %3 habría dejado una N.</translation>
    </message>
</context>
<context>
    <name>FindOddColumns</name>
    <message>
        <source>Take a step of the proof</source>
        <translation>Demuestra un paso</translation>
    </message>
    <message>
        <source>A move changes one row, so each digit it flips makes a column odd.</source>
        <translation>Una jugada cambia una fila: cada cifra que invierte hace impar una columna.</translation>
    </message>
    <message>
        <source>All columns are even. Then row %1 is cut from %2 to %3. **Which columns are odd now?**</source>
        <translation>Todas las columnas son pares. La fila %1 baja de %2 a %3. **¿Qué columnas son impares ahora?**</translation>
    </message>
    <message>
        <source>The rows have %1 sticks.</source>
        <translation>Las filas tienen %1 palillos.</translation>
    </message>
    <message>
        <source>Click each such column, or type what it is worth: 8, 4, 2 or 1.</source>
        <translation>Pulsa cada una, o escribe lo que vale: 8, 4, 2 o 1.</translation>
    </message>
    <message>
        <source>The columns in which the row’s digit changed are odd: **%1**.</source>
        <translation>Son impares las columnas donde cambió la cifra de la fila: **%1**.</translation>
    </message>
    <message>
        <source>Every move changes some digit, so no move keeps all columns even.</source>
        <translation>Toda jugada cambia alguna cifra, así que ninguna las deja todas pares.</translation>
    </message>
    <message>
        <source>Prove that even columns lose</source>
        <translation>Demuestra que las pares pierden</translation>
    </message>
    <message>
        <source>Rows of %1 have only even columns. Your opponent cuts the row of %2 to %3.</source>
        <translation>Las filas de %1 solo tienen columnas pares. Tu rival baja la fila de %2 a %3.</translation>
    </message>
    <message>
        <source>What are the odd columns worth now?</source>
        <translation>¿Cuánto valen ahora las columnas impares?</translation>
    </message>
    <message>
        <source>Why does every move from even columns make one odd? Suppose you can always even them again: why do you then get the last stick?</source>
        <translation>¿Por qué toda jugada desde columnas pares deja una impar? Si siempre puedes volver a dejarlas pares, ¿por qué te llevas el último palillo?</translation>
    </message>
    <message>
        <source>A move changes just one row, and at least one of its digits. That column gains or loses a single 1, so it becomes odd. With no sticks left all columns are even, so the opponent never takes the last stick. The sticks run out, so you do.</source>
        <translation>Una jugada cambia una sola fila, y al menos una de sus cifras. Esa columna gana o pierde un solo 1, y queda impar. Sin palillos todas las columnas son pares, así que el rival nunca quita el último. Como los palillos se acaban, lo quitas tú.</translation>
    </message>
</context>
<context>
    <name>FindPeriod</name>
    <message>
        <source>Find the pattern</source>
        <translation>Halla el patrón</translation>
    </message>
    <message>
        <source>The table repeats, so one block of it tells all the rest.</source>
        <translation>La tabla se repite: un bloque dice todo lo demás.</translation>
    </message>
    <message>
        <source>This table repeats. **How long is the shortest block that repeats?**</source>
        <translation>Esta tabla se repite. **¿Cuánto mide el menor bloque que se repite?**</translation>
    </message>
    <message>
        <source>In rows of **%1**, each column has only one letter. No shorter row does that.</source>
        <translation>En filas de **%1**, cada columna tiene una sola letra. Con filas más cortas, no.</translation>
    </message>
    <message>
        <source>Piles %1 and %2 are %3 apart, yet they differ.</source>
        <translation>Los montones %1 y %2 distan %3, pero difieren.</translation>
    </message>
    <message>
        <source>That block repeats, but so does a shorter one.</source>
        <translation>Ese bloque se repite, pero hay otro más corto.</translation>
    </message>
</context>
<context>
    <name>FindXor</name>
    <message>
        <source>Find the XOR</source>
        <translation>Halla el XOR</translation>
    </message>
    <message>
        <source>The XOR has a 1 in each odd column. Nothing is carried.</source>
        <translation>El XOR tiene un 1 en cada columna impar. No hay acarreo.</translation>
    </message>
    <message>
        <source>The rows have %1 sticks. **What is their XOR, as an ordinary number?**</source>
        <translation>Las filas tienen %1 palillos. **¿Cuál es su XOR, en decimal?**</translation>
    </message>
    <message>
        <source>That is the sum. XOR does not carry: two 1s in a column give 0.</source>
        <translation>Esa es la suma. XOR no acarrea: dos unos en una columna dan 0.</translation>
    </message>
    <message>
        <source>Those are its binary digits. Add up what their columns are worth.</source>
        <translation>Esas son sus cifras binarias. Suma lo que valen sus columnas.</translation>
    </message>
    <message>
        <source>%1 xor %2 is %3 in binary, which is **%4**.</source>
        <translation>%1 xor %2 es %3 en binario, o sea **%4**.</translation>
    </message>
    <message>
        <source>Write both numbers in binary. Then give their XOR, in binary and as an ordinary number.</source>
        <translation>Escribe ambos números en binario. Luego da su XOR, en binario y en decimal.</translation>
    </message>
    <message>
        <source>%1 in binary</source>
        <translation>%1 en binario</translation>
    </message>
</context>
<context>
    <name>FinishSeason</name>
    <message>
        <source>Finish the season</source>
        <translation>Termina la liga</translation>
    </message>
    <message>
        <source>A start without a clash can still be a dead end.</source>
        <translation>Un inicio sin conflictos puede no tener salida.</translation>
    </message>
    <message>
        <source>Three rounds are played, and two more should finish the season. **Build round 4, if you can.**</source>
        <translation>Van tres rondas, y dos más deberían terminar la liga. **Forma la ronda 4, si puedes.**</translation>
    </message>
    <message>
        <source>No round fits</source>
        <translation>Ninguna encaja</translation>
    </message>
    <message>
        <source>Click two teams for each match, or type their numbers. Press N if no round fits.</source>
        <translation>Pulsa dos equipos por partido o escribe sus números. Pulsa N si ninguna ronda encaja.</translation>
    </message>
    <message>
        <source>The matches that are left form **two triangles**, and a round holds only one side of each.</source>
        <translation>Los partidos que faltan forman **dos triángulos**, y en una ronda solo cabe un lado de cada uno.</translation>
    </message>
    <message>
        <source>The matches that are left form **a ring of six**. Every second one makes a round.</source>
        <translation>Los partidos que faltan forman **un anillo de seis**. Uno de cada dos forma una ronda.</translation>
    </message>
    <message>
        <source>Three leagues have played three rounds each. Draw the matches that are still missing. Then split them into rounds 4 and 5, if you can.</source>
        <translation>Tres ligas han jugado tres rondas cada una. Dibuja los partidos que faltan. Luego repártelos en las rondas 4 y 5, si puedes.</translation>
    </message>
    <message>
        <source>Refute a claim</source>
        <translation>Refútalo</translation>
    </message>
    <message>
        <source>Use one of the leagues above to show that this claim is false. Explain why that league is stuck.</source>
        <translation>Usa una de las ligas de arriba para mostrar que esto es falso. Explica por qué esa liga se atasca.</translation>
    </message>
    <message>
        <source>“Six teams need no plan: after any three full rounds, two more will finish the season.”</source>
        <translation>«Seis equipos no necesitan plan: tras tres rondas llenas cualesquiera, dos más terminan la liga».</translation>
    </message>
    <message>
        <source>League %1: teams %2, or the other three</source>
        <translation>Liga %1: equipos %2, o los otros tres</translation>
    </message>
    <message>
        <source>In league %1, teams %2 have three matches left among themselves. A round holds only one of them, and two rounds are left. The other triangle is as good a reason. In the other leagues, rounds 4 and 5 may change places.</source>
        <translation>En la liga %1, a los equipos %2 les faltan tres partidos entre sí. En una ronda solo cabe uno, y quedan dos rondas. El otro triángulo sirve igual. En las otras ligas, las rondas 4 y 5 pueden intercambiarse.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>imposible</translation>
    </message>
</context>
<context>
    <name>Framing</name>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>GameActivity</name>
    <message>
        <source>**It is your move.** Make it, or step again to have the best one made for you.</source>
        <translation>**Te toca.** Juega, o avanza para que se haga la mejor jugada por ti.</translation>
    </message>
    <message>
        <source>**%1 is to move.** Make that move, or step again to have the best one made.</source>
        <translation>**%1 mueve.** Haz esa jugada, o avanza para que se haga la mejor.</translation>
    </message>
    <message>
        <source>No move is possible, so the game is over before it starts.</source>
        <translation>No hay jugada posible: la partida termina antes de empezar.</translation>
    </message>
    <message>
        <source>**You start.**</source>
        <translation>**Empiezas tú.**</translation>
    </message>
    <message>
        <source>**%1 starts.**</source>
        <translation>**%1 empieza.**</translation>
    </message>
    <message>
        <source>Go back to move %1</source>
        <translation>Volver a jugada %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Repasar partida</translation>
    </message>
    <message>
        <source>Move for me</source>
        <translation>Juega por mí</translation>
    </message>
    <message>
        <source>Your move left your opponent a losing position.</source>
        <translation>Tu jugada dejó al rival una posición perdedora.</translation>
    </message>
    <message>
        <source>**No mistake:** you had no winning move.</source>
        <translation>**Sin error:** no tenías jugada ganadora.</translation>
    </message>
    <message>
        <source>You left a winning position, **for your opponent**.</source>
        <translation>Dejaste una posición ganadora, **para tu rival**.</translation>
    </message>
    <message>
        <source>Instead of yours, the ringed move would have won. Step on, or back.</source>
        <translation>La jugada marcada habría ganado; la tuya, no. Avanza o retrocede.</translation>
    </message>
    <message>
        <source>**You win!** The next step reviews the game.</source>
        <translation>**¡Ganas!** El próximo paso repasa la partida.</translation>
    </message>
    <message>
        <source>**%1 wins.** The next step reviews the game.</source>
        <translation>**%1 gana.** El próximo paso repasa la partida.</translation>
    </message>
    <message>
        <source>Step forward to see the reply, or back to try another move.</source>
        <translation>Avanza para ver la réplica, o retrocede y prueba otra jugada.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>%1 mueve.</translation>
    </message>
    <message>
        <source>You **threw the win away in move %2**.</source>
        <translation>**Regalaste la victoria en la jugada %2**.</translation>
    </message>
    <message>
        <source>%1 **threw the win away in move %2**.</source>
        <translation>%1 **regaló la victoria en la jugada %2**.</translation>
    </message>
    <message>
        <source>Some positions of this game are undecided, so it cannot be said whether a win was thrown away.</source>
        <translation>Hay posiciones sin decidir en esta partida, así que no se sabe si se regaló la victoria.</translation>
    </message>
    <message>
        <source>You **never had a winning move**.</source>
        <translation>**Nunca tuviste jugada ganadora**.</translation>
    </message>
    <message>
        <source>%1 **never had a winning move**.</source>
        <translation>%1 **nunca tuvo jugada ganadora**.</translation>
    </message>
    <message>
        <source>You left a losing position every time.</source>
        <translation>Siempre dejaste una posición perdedora.</translation>
    </message>
    <message>
        <source>%1 left a losing position every time. Try changing who starts.</source>
        <translation>%1 siempre dejó una posición perdedora. Cambia quién empieza.</translation>
    </message>
    <message>
        <source>%1 left a losing position every time.</source>
        <translation>%1 siempre dejó una posición perdedora.</translation>
    </message>
</context>
<context>
    <name>GameArguments</name>
    <message>
        <source>Name a game: %1.</source>
        <translation>Indica un juego: %1.</translation>
    </message>
    <message>
        <source>Nim has no table and no period, since the XOR of its rows decides. Use solve nim, like solve nim 3 4 5.</source>
        <translation>Nim no tiene tabla ni periodo, pues decide el XOR de sus filas. Usa solve nim, como solve nim 3 4 5.</translation>
    </message>
    <message>
        <source>This applies to %1 only, not to %2.</source>
        <translation>Esto solo vale para %1, no para %2.</translation>
    </message>
    <message>
        <source>For matchsticks: the moves, like 1,3,4 (default: 1-3)</source>
        <translation>Para matchsticks: las jugadas, como 1,3,4 (por defecto: 1-3)</translation>
    </message>
    <message>
        <source>SET</source>
        <translation>LISTA</translation>
    </message>
    <message>
        <source>For stones: an octal code (default: 0.77, Kayles)</source>
        <translation>Para stones: un código octal (por defecto: 0.77, Kayles)</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CÓDIGO</translation>
    </message>
    <message>
        <source>The ending (default: wins for stones, otherwise loses)</source>
        <translation>El final (por defecto: wins para stones; si no, loses)</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Imprime JSON</translation>
    </message>
</context>
<context>
    <name>GameControls</name>
    <message>
        <source>winner</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>te toca</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>mueve</translation>
    </message>
    <message>
        <source>%1 taken</source>
        <translation>quitó %1</translation>
    </message>
    <message>
        <source>Could win at move</source>
        <translation>Ganable en jugada</translation>
    </message>
    <message>
        <source>You beat the perfect computer</source>
        <translation>Venciste a la máquina perfecta</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
</context>
<context>
    <name>GameRules</name>
    <message>
        <source>Take 1 to %1 sticks. Whoever takes the last stick wins.</source>
        <translation>Quita de 1 a %1 palillos. Quien quita el último gana.</translation>
    </message>
    <message>
        <source>Take 1 to %1 sticks. Whoever takes the last stick loses.</source>
        <translation>Quita de 1 a %1 palillos. Quien quita el último pierde.</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Point at one of these words anywhere in the window to see its meaning, or press D for those on the stage.</source>
        <translation>Señala una de estas palabras en la ventana para ver su significado, o pulsa D para las del escenario.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Yes: whoever is to move here can force a win.</source>
        <translation>Sí: quien mueve aquí puede forzar la victoria.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>No: whoever is to move here loses against perfect play.</source>
        <translation>No: quien mueve aquí pierde ante un juego perfecto.</translation>
    </message>
    <message>
        <source>GS</source>
        <translation>GS</translation>
    </message>
    <message>
        <source>The winning table, from the German for “winning strategy”: GS[i] says whether the player who faces i sticks can force a win.</source>
        <translation>La tabla ganadora, de «estrategia ganadora» en alemán: GS[i] dice si quien tiene ante sí i palillos puede forzar la victoria.</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>The size of the problem, such as the number of teams or of stones.</source>
        <translation>El tamaño del problema, como el número de equipos o de piedras.</translation>
    </message>
    <message>
        <source>pile, piles</source>
        <translation>montón, montones</translation>
    </message>
    <message>
        <source>The sticks that are still there.</source>
        <translation>Los palillos que aún quedan.</translation>
    </message>
    <message>
        <source>position, positions</source>
        <translation>posición, posiciones</translation>
    </message>
    <message>
        <source>All that is left of a game at some point, whoever is to move.</source>
        <translation>Todo lo que queda de una partida en un momento dado, mueva quien mueva.</translation>
    </message>
    <message>
        <source>perfect computer, perfect play</source>
        <translation>máquina perfecta, juego perfecto</translation>
    </message>
    <message>
        <source>Play that makes a winning move whenever there is one.</source>
        <translation>Juego que hace una jugada ganadora siempre que la hay.</translation>
    </message>
    <message>
        <source>dynamic programming</source>
        <translation>programación dinámica</translation>
    </message>
    <message>
        <source>Solving the small cases of a problem first, and keeping their answers in a table to build the larger ones from.</source>
        <translation>Resolver primero los casos pequeños de un problema y guardar sus respuestas en una tabla para construir los mayores.</translation>
    </message>
    <message>
        <source>algorithm</source>
        <translation>algoritmo, algoritmos</translation>
    </message>
    <message>
        <source>A list of steps that solves every case of a problem, with nothing left to guess.</source>
        <translation>Una lista de pasos que resuelve todos los casos de un problema, sin dejar nada que adivinar.</translation>
    </message>
    <message>
        <source>recursion, recursive</source>
        <translation>recursión, recursiva, recursivo</translation>
    </message>
    <message>
        <source>A function that answers a question by calling itself on smaller ones.</source>
        <translation>Una función que responde a una pregunta llamándose a sí misma con otras menores.</translation>
    </message>
    <message>
        <source>call stack</source>
        <translation>pila de llamadas</translation>
    </message>
    <message>
        <source>The calls that have begun and still wait for an answer, with the newest on top.</source>
        <translation>Las llamadas ya iniciadas que aún esperan respuesta, con la más reciente arriba.</translation>
    </message>
    <message>
        <source>base case, base cases</source>
        <translation>caso base, casos base</translation>
    </message>
    <message>
        <source>A case so small that its answer is given outright.</source>
        <translation>Un caso tan pequeño que su respuesta se da directamente.</translation>
    </message>
    <message>
        <source>memo, memoization</source>
        <translation>memo, memoización</translation>
    </message>
    <message>
        <source>A record of the answers that a recursion has found, so that none is worked out twice.</source>
        <translation>Un registro de las respuestas que ha hallado una recursión, para no calcular ninguna dos veces.</translation>
    </message>
    <message>
        <source>recurrence</source>
        <translation>recurrencia</translation>
    </message>
    <message>
        <source>A rule that gives each cell of a table from other cells.</source>
        <translation>Una regla que da cada celda de una tabla a partir de otras.</translation>
    </message>
    <message>
        <source>greedy</source>
        <translation>voraz</translation>
    </message>
    <message>
        <source>Always making the choice that looks best now, without looking ahead.</source>
        <translation>Que siempre elige lo que parece mejor ahora, sin mirar más allá.</translation>
    </message>
    <message>
        <source>induction</source>
        <translation>inducción</translation>
    </message>
    <message>
        <source>A proof that shows the first case, and then that each case passes the claim on to the next.</source>
        <translation>Una demostración que prueba el primer caso, y luego que cada caso transmite la afirmación al siguiente.</translation>
    </message>
    <message>
        <source>period, periodic</source>
        <translation>periodo, periódico, periódica</translation>
    </message>
    <message>
        <source>The length of the block that a table repeats forever from some point on.</source>
        <translation>La longitud del bloque que una tabla repite sin fin desde cierto punto.</translation>
    </message>
    <message>
        <source>mod, remainder, remainders</source>
        <translation>mod, resto, restos</translation>
    </message>
    <message>
        <source>What is left over after dividing: 18 mod 4 is 2, because 18 = 4 × 4 + 2.</source>
        <translation>Lo que sobra al dividir: 18 mod 4 es 2, porque 18 = 4 × 4 + 2.</translation>
    </message>
    <message>
        <source>counterexample</source>
        <translation>contraejemplo, contraejemplos</translation>
    </message>
    <message>
        <source>One case in which a claim is false, which is enough to refute it.</source>
        <translation>Un caso en que una afirmación es falsa, lo que basta para refutarla.</translation>
    </message>
    <message>
        <source>running time</source>
        <translation>tiempo de ejecución</translation>
    </message>
    <message>
        <source>How the number of an algorithm’s steps grows with the size of its input.</source>
        <translation>Cómo crece el número de pasos de un algoritmo con el tamaño de su entrada.</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>lineal, lineales</translation>
    </message>
    <message>
        <source>Growing in proportion: twice the size takes twice the steps.</source>
        <translation>Que crece en proporción: el doble de tamaño lleva el doble de pasos.</translation>
    </message>
    <message>
        <source>exponential</source>
        <translation>exponencial, exponencialmente</translation>
    </message>
    <message>
        <source>Multiplied by a fixed factor each time the size grows by one.</source>
        <translation>Que se multiplica por un factor fijo cada vez que el tamaño crece en uno.</translation>
    </message>
    <message>
        <source>polynomial</source>
        <translation>polinómico</translation>
    </message>
    <message>
        <source>Growing no faster than some fixed power of the size, such as its square.</source>
        <translation>Que no crece más rápido que una potencia fija del tamaño, como su cuadrado.</translation>
    </message>
    <message>
        <source>pseudo-polynomial</source>
        <translation>pseudopolinómico</translation>
    </message>
    <message>
        <source>Polynomial in the value of a number, but not in the count of its digits.</source>
        <translation>Polinómico en el valor de un número, pero no en su cantidad de cifras.</translation>
    </message>
    <message>
        <source>logarithmic scale</source>
        <translation>escala logarítmica</translation>
    </message>
    <message>
        <source>An axis on which equal distances mean equal factors, such as 1, 10 and 100.</source>
        <translation>Un eje en el que distancias iguales son factores iguales, como 1, 10 y 100.</translation>
    </message>
    <message>
        <source>binary, bit, bits</source>
        <translation>binario, binarios, binaria, binarias, bit, bits</translation>
    </message>
    <message>
        <source>Writing a number with the digits 0 and 1, called bits, whose places are worth 1, 2, 4, 8 and so on.</source>
        <translation>Escritura de un número con las cifras 0 y 1, llamadas bits, cuyos lugares valen 1, 2, 4, 8, etc.</translation>
    </message>
    <message>
        <source>XOR, nim-sum</source>
        <translation>XOR, suma nim</translation>
    </message>
    <message>
        <source>Adding numbers in binary without carrying: a column gives 1 if it holds an odd number of 1s.</source>
        <translation>Suma en binario sin acarreo: una columna da 1 si tiene un número impar de unos.</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>Nim</translation>
    </message>
    <message>
        <source>The game with several rows, in which a move takes any number of sticks from one row.</source>
        <translation>El juego de varias filas en que una jugada quita cuantos palillos se quiera de una fila.</translation>
    </message>
    <message>
        <source>misère quotient</source>
        <translation>cociente misère</translation>
    </message>
    <message>
        <source>The classes of positions when last loses. Two positions are in one class if they win or lose alike, whatever is added to both.</source>
        <translation>Las clases de posiciones cuando el último pierde. Dos posiciones son de una clase si ganan o pierden por igual, se añada lo que se añada a ambas.</translation>
    </message>
    <message>
        <source>Grundy value, Grundy values</source>
        <translation>valor de Grundy, valores de Grundy</translation>
    </message>
    <message>
        <source>The size of the Nim row that a position acts like: the smallest value that none of its moves reaches.</source>
        <translation>El tamaño de la fila de Nim a la que equivale una posición: el menor valor que ninguna de sus jugadas alcanza.</translation>
    </message>
    <message>
        <source>mex</source>
        <translation>mex</translation>
    </message>
    <message>
        <source>Minimum excluded: the smallest of 0, 1, 2 and so on that is missing from a list.</source>
        <translation>Mínimo excluido: el menor de 0, 1, 2, etc. que falta en una lista.</translation>
    </message>
    <message>
        <source>Kayles, 0.77</source>
        <translation>Kayles, 0.77</translation>
    </message>
    <message>
        <source>The row of stones in which a move takes one stone or two adjacent ones.</source>
        <translation>La fila de piedras en que una jugada quita una piedra o dos contiguas.</translation>
    </message>
    <message>
        <source>Dawson’s Kayles, 0.07</source>
        <translation>Kayles de Dawson, 0.07</translation>
    </message>
    <message>
        <source>The row of stones in which a move takes two adjacent stones.</source>
        <translation>La fila de piedras en que una jugada quita dos piedras contiguas.</translation>
    </message>
    <message>
        <source>Dawson’s chess, 0.137</source>
        <translation>ajedrez de Dawson, 0.137</translation>
    </message>
    <message>
        <source>The row of stones in which a move takes a stone and its neighbors.</source>
        <translation>La fila de piedras en que una jugada quita una piedra y sus vecinas.</translation>
    </message>
    <message>
        <source>octal code</source>
        <translation>código octal</translation>
    </message>
    <message>
        <source>A rule for a row, whose k-th digit says what may remain after k adjacent stones are taken: the sum of 1 for nothing, 2 for one row and 4 for two.</source>
        <translation>Una regla para una fila, cuya cifra k dice qué puede quedar al quitar k piedras contiguas: la suma de 1 por nada, 2 por una fila y 4 por dos.</translation>
    </message>
    <message>
        <source>mirror strategy, mirror player</source>
        <translation>estrategia del espejo, jugador espejo</translation>
    </message>
    <message>
        <source>Splitting a row into equal halves, and then answering each move with the same move in the other half.</source>
        <translation>Partir una fila en mitades iguales y responder a cada jugada con la misma en la otra mitad.</translation>
    </message>
    <message>
        <source>round robin, round-robin</source>
        <translation>todos contra todos</translation>
    </message>
    <message>
        <source>A tournament in which everyone meets everyone else.</source>
        <translation>Un torneo en que cada uno se enfrenta a todos los demás.</translation>
    </message>
    <message>
        <source>round, rounds</source>
        <translation>ronda, rondas</translation>
    </message>
    <message>
        <source>Matches that can be played at the same time, because nobody is in two of them.</source>
        <translation>Partidos que pueden jugarse a la vez, porque nadie está en dos de ellos.</translation>
    </message>
    <message>
        <source>leg, legs</source>
        <translation>vuelta, vueltas</translation>
    </message>
    <message>
        <source>A part of a season in which every two teams meet once.</source>
        <translation>Parte de una temporada en que cada par de equipos se enfrenta una vez.</translation>
    </message>
    <message>
        <source>rest, rests</source>
        <translation>descanso, descansos, descansa, descansan, descansar, descansado</translation>
    </message>
    <message>
        <source>A round in which a team has no match.</source>
        <translation>Una ronda en que un equipo no tiene partido.</translation>
    </message>
    <message>
        <source>venue, venues</source>
        <translation>sede, sedes</translation>
    </message>
    <message>
        <source>Where a team plays a match: at home or away.</source>
        <translation>Dónde juega un equipo un partido: como local o como visitante.</translation>
    </message>
    <message>
        <source>break, breaks</source>
        <translation>ruptura, rupturas</translation>
    </message>
    <message>
        <source>Two home matches in a row for one team, or two away matches.</source>
        <translation>Dos partidos seguidos de un equipo como local, o dos como visitante (en inglés, «break»).</translation>
    </message>
    <message>
        <source>carry-over</source>
        <translation>arrastre</translation>
    </message>
    <message>
        <source>A measure of how often one team gets the opponent that a certain other team has just played; lower is fairer.</source>
        <translation>Mide cuántas veces un equipo recibe al rival con el que acaba de jugar cierto otro equipo; cuanto menor, más justo.</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>grafo, grafos</translation>
    </message>
    <message>
        <source>Points joined by lines; here a point is a team and a line is a match.</source>
        <translation>Puntos unidos por líneas; aquí un punto es un equipo y una línea, un partido.</translation>
    </message>
    <message>
        <source>vertex, vertices</source>
        <translation>vértice, vértices</translation>
    </message>
    <message>
        <source>A point of a graph; here, a team.</source>
        <translation>Un punto de un grafo; aquí, un equipo.</translation>
    </message>
    <message>
        <source>complete graph</source>
        <translation>grafo completo</translation>
    </message>
    <message>
        <source>A graph with an edge between every two of its points.</source>
        <translation>Un grafo con una arista entre cada par de puntos.</translation>
    </message>
    <message>
        <source>spoke</source>
        <translation>radio</translation>
    </message>
    <message>
        <source>The edge from the center of the polygon to one of its corners.</source>
        <translation>La arista que va del centro del polígono a una de sus esquinas.</translation>
    </message>
    <message>
        <source>edge, edges</source>
        <translation>arista, aristas</translation>
    </message>
    <message>
        <source>A line between two points of a graph; here, the match between two teams.</source>
        <translation>Una línea entre dos puntos de un grafo; aquí, el partido entre dos equipos.</translation>
    </message>
    <message>
        <source>edge coloring</source>
        <translation>coloración de aristas, colorear aristas</translation>
    </message>
    <message>
        <source>Giving every edge a color so that no two at one point share it; each color is then a round.</source>
        <translation>Dar un color a cada arista sin que se repita en un mismo punto; cada color es entonces una ronda.</translation>
    </message>
    <message>
        <source>polygon method, polygon</source>
        <translation>método del polígono, polígono</translation>
    </message>
    <message>
        <source>Making rounds by putting one team in the middle of the others, and turning one pattern of parallel matches around it.</source>
        <translation>Formar rondas poniendo un equipo en medio de los demás y girando a su alrededor un patrón de partidos paralelos.</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>callejón sin salida, sin salida</translation>
    </message>
    <message>
        <source>Rounds that break no rule, but after which the tournament cannot end in the fewest rounds.</source>
        <translation>Rondas que no violan ninguna regla, pero tras las que el torneo no puede terminar en el mínimo de rondas.</translation>
    </message>
    <message>
        <source>Petersen graph</source>
        <translation>grafo de Petersen</translation>
    </message>
    <message>
        <source>A graph of ten points with three edges each, whose edges still need four colors.</source>
        <translation>Un grafo de diez puntos con tres aristas cada uno, cuyas aristas aun así necesitan cuatro colores.</translation>
    </message>
    <message>
        <source>Berger, Berger table, Berger tables</source>
        <translation>Berger, tabla Berger, tablas Berger</translation>
    </message>
    <message>
        <source>The standard order of rounds for a chess tournament.</source>
        <translation>El orden estándar de las rondas en un torneo de ajedrez.</translation>
    </message>
    <message>
        <source>FIDE swap</source>
        <translation>cambio FIDE</translation>
    </message>
    <message>
        <source>Exchanging the first leg’s last two rounds, so that nobody plays three times in a row at one venue.</source>
        <translation>Intercambiar las dos últimas rondas de la primera vuelta, para que nadie juegue tres veces seguidas en una sede.</translation>
    </message>
    <message>
        <source>cross table</source>
        <translation>tabla cruzada</translation>
    </message>
    <message>
        <source>A table with a row and a column for each team, and a cell for each match.</source>
        <translation>Una tabla con una fila y una columna por equipo, y una celda por partido.</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>semilla</translation>
    </message>
    <message>
        <source>A number that fixes what chance would choose: the same seed gives the same draw or the same tasks.</source>
        <translation>Un número que fija lo que elegiría el azar: la misma semilla da el mismo sorteo o los mismos ejercicios.</translation>
    </message>
</context>
<context>
    <name>GraphPages</name>
    <message>
        <source>Each pair of teams has a cell, colored by the round in which they first meet.</source>
        <translation>Cada pareja de equipos tiene una celda, del color de su primera ronda en común.</translation>
    </message>
    <message>
        <source>Each line is a pair of teams, colored by the round in which they first meet.</source>
        <translation>Cada línea es una pareja de equipos, del color de su primera ronda en común.</translation>
    </message>
    <message>
        <source>Each pair of teams has a cell, colored by the round in which they meet.</source>
        <translation>Cada pareja de equipos tiene una celda, del color de la ronda en que juegan.</translation>
    </message>
    <message>
        <source>Each line is a match and each color a round. No team plays twice in one round.</source>
        <translation>Cada línea es un partido y cada color una ronda. Nadie juega dos veces en una ronda.</translation>
    </message>
    <message>
        <source>Each line is a match and each color a round. Teams that never meet have no line.</source>
        <translation>Cada línea es un partido y cada color una ronda. Si dos no se enfrentan, no hay línea.</translation>
    </message>
    <message>
        <source>All matches in one picture</source>
        <translation>Todo en una imagen</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>R%1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>From round %1 on, the lines are pale.</source>
        <translation>Desde la ronda %1, las líneas son tenues.</translation>
    </message>
    <message>
        <source>From round %1 on, these repeat in the same order.</source>
        <translation>Desde la ronda %1, se repiten en el mismo orden.</translation>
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
        <translation>libre</translation>
    </message>
</context>
<context>
    <name>GrowSteps</name>
    <message>
        <source>Count the steps</source>
        <translation>Cuenta los pasos</translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation>Una cifra más supone unas diez veces más pasos.</translation>
    </message>
    <message>
        <source>Filling the table takes about 5 steps for each stick.</source>
        <translation>Llenar la tabla lleva unos 5 pasos por palillo.</translation>
    </message>
    <message>
        <source>The number of sticks gets %1 more digits. **About how many times as many steps does the table take?**</source>
        <translation>El número de palillos tiene %1 cifras más. **¿Cuántas veces más pasos lleva la tabla, aprox.?**</translation>
    </message>
    <message>
        <source>At first there are %1 sticks.</source>
        <translation>Al principio hay %1 palillos.</translation>
    </message>
    <message>
        <source>Each digit makes the pile ten times as large, so the table takes about **%1 times** the steps.</source>
        <translation>Cada cifra multiplica el montón por diez, así que la tabla lleva unas **%1 veces** más pasos.</translation>
    </message>
    <message>
        <source>Linear in the sticks is exponential in the digits.</source>
        <translation>Lineal en los palillos es exponencial en las cifras.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n cifra</numerusform>
            <numerusform>%n cifras</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sticks</source>
        <translation>%1 palillos</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 pasos</translation>
    </message>
    <message>
        <source>For moves of 1 to 3 sticks, filling the table up to x sticks takes 5x − 11 steps.</source>
        <translation>Con jugadas de 1 a 3 palillos, llenar la tabla hasta x lleva 5x − 11 pasos.</translation>
    </message>
    <message>
        <source>How many steps for %1 sticks?</source>
        <translation>¿Cuántos pasos para %1 palillos?</translation>
    </message>
    <message>
        <source>The steps are linear in x. Is the table efficient?</source>
        <translation>Los pasos son lineales en x. ¿Es eficiente la tabla?</translation>
    </message>
    <message>
        <source>No. The size of the input is the number of digits of x, and each digit more means about ten times the steps.</source>
        <translation>No. El tamaño de la entrada es el número de cifras de x, y cada cifra más supone unas diez veces más pasos.</translation>
    </message>
</context>
<context>
    <name>HandoutPlan</name>
    <message>
        <source>%1, handout</source>
        <translation>%1, apuntes</translation>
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
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next cell, round or turn</source>
        <translation>Siguiente celda, ronda o turno</translation>
    </message>
    <message>
        <source>First step, last step</source>
        <translation>Primer paso, último paso</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>Más lento, más rápido</translation>
    </message>
    <message>
        <source>Take that many</source>
        <translation>Quitar esa cantidad</translation>
    </message>
    <message>
        <source>Choose a move, and make it</source>
        <translation>Elegir una jugada y hacerla</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Define the words on the stage</source>
        <translation>Definir las palabras del escenario</translation>
    </message>
    <message>
        <source>Reach anything on the stage, and press it</source>
        <translation>Ir a cualquier parte del escenario y pulsarla</translation>
    </message>
    <message>
        <source>In a lesson, try something else</source>
        <translation>En una lección, probar otra cosa</translation>
    </message>
    <message>
        <source>Present from this step</source>
        <translation>Presentar desde este paso</translation>
    </message>
    <message>
        <source>While presenting, blank the screen</source>
        <translation>Al presentar, ocultar la pantalla</translation>
    </message>
    <message>
        <source>While presenting, a large pointer</source>
        <translation>Al presentar, un puntero grande</translation>
    </message>
    <message>
        <source>While presenting: pen, highlighter, eraser</source>
        <translation>Al presentar: lápiz, marcador, borrador</translation>
    </message>
    <message>
        <source>Next color, undo a stroke, blank page to draw on</source>
        <translation>Otro color, deshacer trazo, página en blanco</translation>
    </message>
    <message>
        <source>Stop, clear the selection, or leave full screen</source>
        <translation>Parar, deseleccionar o salir de pantalla completa</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Deshacer, rehacer</translation>
    </message>
    <message>
        <source>New game, lesson or tournament</source>
        <translation>Nueva partida, lección o torneo</translation>
    </message>
    <message>
        <source>Open, save, print</source>
        <translation>Abrir, guardar, imprimir</translation>
    </message>
    <message>
        <source>Export, copy the figure</source>
        <translation>Exportar, copiar la figura</translation>
    </message>
    <message>
        <source>Add this step to your lesson</source>
        <translation>Añadir este paso a tu lección</translation>
    </message>
    <message>
        <source>Manual, full screen</source>
        <translation>Manual, pantalla completa</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Version %1. Free software under the MIT license, built with Qt %2.</source>
        <translation>Versión %1. Software libre con licencia MIT, hecho con Qt %2.</translation>
    </message>
    <message>
        <source>The matchstick game and the tournament follow chapters 26 and 27 of “Algorithms Unplugged” (Springer, 2011), by Jochen Könemann and by Sigrid Knust. The row of stones is a puzzle from “The Beauty of Programming”.</source>
        <translation>El juego de los palillos y el torneo siguen los capítulos 26 y 27 de «Algorithms Unplugged» (Springer, 2011), de Jochen Könemann y de Sigrid Knust. La fila de piedras es un problema de «The Beauty of Programming».</translation>
    </message>
    <message>
        <source>Dynamic programming is due to Richard Bellman. Charles Bouton solved Nim, Richard Guy and Cedric Smith the row of stones, and William Sibert and John Conway that game when last loses. The polygon method is attributed to Thomas Kirkman.</source>
        <translation>La programación dinámica se debe a Richard Bellman. Charles Bouton resolvió el Nim; Richard Guy y Cedric Smith, la fila de piedras; y William Sibert y John Conway, ese juego cuando el último pierde. El método del polígono se atribuye a Thomas Kirkman.</translation>
    </message>
    <message>
        <source>The misère quotient is due to Thane Plambeck and Aaron Siegel.</source>
        <translation>El cociente misère se debe a Thane Plambeck y Aaron Siegel.</translation>
    </message>
    <message>
        <source>The texts in languages other than English are machine-translated.</source>
        <translation>Los textos que no están en inglés son traducciones automáticas.</translation>
    </message>
    <message>
        <source>About Matchwork</source>
        <translation>Acerca de Matchwork</translation>
    </message>
</context>
<context>
    <name>Highlights</name>
    <message>
        <source>Cell %1</source>
        <translation>Celda %1</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>A match of team %1</source>
        <translation>Un partido del equipo %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Botón %1</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>La pista</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>A schedule needs from %L1 to %L2 teams, and this one has %L3.</source>
        <translation>Un calendario necesita de %L1 a %L2 equipos, y este tiene %L3.</translation>
    </message>
    <message>
        <source>Results that fit no scoring were left out. %1</source>
        <translation>Se omitieron resultados ajenos a toda puntuación. %1</translation>
    </message>
    <message>
        <source>“%1” plays in the schedule but is not among the teams, which are %2.</source>
        <translation>«%1» juega en el calendario pero no está entre los equipos, que son %2.</translation>
    </message>
</context>
<context>
    <name>InductionProof</name>
    <message>
        <source>Claim: x loses exactly when x mod %1 = %2.</source>
        <translation>Afirmación: x pierde si y solo si x mod %1 = %2.</translation>
    </message>
    <message>
        <source>Cut the table into **blocks of %1**. We claim that each begins with its only N.</source>
        <translation>Corta la tabla en **bloques de %1**. Afirmamos que cada uno empieza por su única N.</translation>
    </message>
    <message>
        <source>No table is long enough to show that for every x. Induction does.</source>
        <translation>Ninguna tabla basta para verlo en todo x. La inducción, sí.</translation>
    </message>
    <message>
        <source>Base: the first block begins with its only N.</source>
        <translation>Base: el primer bloque empieza por su única N.</translation>
    </message>
    <message>
        <source>Pile **%1 loses**, and every other pile of its block can move there.</source>
        <translation>El montón **%1 pierde**, y los demás de su bloque pueden ir a él.</translation>
    </message>
    <message>
        <source>So the claim is true of the first block.</source>
        <translation>Así que se cumple en el primer bloque.</translation>
    </message>
    <message>
        <source>Step: suppose that some block does too.</source>
        <translation>Paso: supón que un bloque lo cumple.</translation>
    </message>
    <message>
        <source>Suppose that it is true of the block from **%1 to %2**. What follows for the next?</source>
        <translation>Supón que se cumple en el bloque de **%1 a %2**. ¿Qué pasa en el siguiente?</translation>
    </message>
    <message>
        <source>Click any cell to try the argument on its block.</source>
        <translation>Pulsa una celda para probar el argumento en su bloque.</translation>
    </message>
    <message>
        <source>The next cell reaches only its Ys, so it is an N.</source>
        <translation>La celda siguiente solo alcanza sus S: es una N.</translation>
    </message>
    <message>
        <source>From **%1**, even taking %2 falls short of the N at %3.</source>
        <translation>Desde **%1**, ni quitando %2 se llega a la N de %3.</translation>
    </message>
    <message>
        <source>Every move leaves a Y, so %1 is an **N**.</source>
        <translation>Toda jugada deja una S, así que %1 es una **N**.</translation>
    </message>
    <message>
        <source>The rest of its block reaches that N, so it is Y.</source>
        <translation>Las demás de su bloque alcanzan esa N: son S.</translation>
    </message>
    <message>
        <source>Every other pile up to %1 is at most %2 away from %3, so each is a **Y**.</source>
        <translation>Los demás montones hasta %1 distan a lo sumo %2 de %3: cada uno es una **S**.</translation>
    </message>
    <message>
        <source>The new block looks just like the one before.</source>
        <translation>El nuevo bloque es igual que el anterior.</translation>
    </message>
    <message>
        <source>So each block passes the claim on, forever.</source>
        <translation>Así cada bloque lo transmite, sin fin.</translation>
    </message>
    <message>
        <source>Nothing depended on where the block stood, so **the same arcs slide on**.</source>
        <translation>Nada dependía del lugar del bloque: **los mismos arcos se deslizan**.</translation>
    </message>
    <message>
        <source>The first block proves the second, the second the third, and so on.</source>
        <translation>El primer bloque demuestra el segundo, este el tercero, etc.</translation>
    </message>
    <message>
        <source>Does the player to move win from %1?</source>
        <translation>¿Gana quien mueve con %1?</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>The file “%1” cannot be read (%2).</source>
        <translation>No se puede leer el archivo «%1» (%2).</translation>
    </message>
    <message>
        <source>The file “%1” does not exist.</source>
        <translation>El archivo «%1» no existe.</translation>
    </message>
    <message>
        <source>“%1” is a folder. Choose a file.</source>
        <translation>«%1» es una carpeta. Elige un archivo.</translation>
    </message>
</context>
<context>
    <name>ItemNames</name>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>Stone %1</source>
        <translation>Piedra %1</translation>
    </message>
    <message>
        <source>Stick %1 in row %2</source>
        <translation>Palillo %1 de la fila %2</translation>
    </message>
    <message>
        <source>Stick %1</source>
        <translation>Palillo %1</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stick(s)</source>
        <translation>
            <numerusform>Quita %n palillo</numerusform>
            <numerusform>Quita %n palillos</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell %1, empty</source>
        <translation>Celda %1, vacía</translation>
    </message>
    <message>
        <source>Cell %1, being worked out</source>
        <translation>Celda %1, en cálculo</translation>
    </message>
    <message>
        <source>Cell %1: %2</source>
        <translation>Celda %1: %2</translation>
    </message>
    <message>
        <source>Could win at move %1: %2</source>
        <translation>Ganable en la jugada %1: %2</translation>
    </message>
    <message>
        <source>Remove a stick from row %1</source>
        <translation>Quitar un palillo de la fila %1</translation>
    </message>
    <message>
        <source>Add a stick to row %1</source>
        <translation>Añadir un palillo a la fila %1</translation>
    </message>
    <message>
        <source>Team %1 rests in round %2</source>
        <translation>El equipo %1 descansa en la ronda %2</translation>
    </message>
    <message>
        <source>Team %1 against team %2 in round %3</source>
        <translation>Equipo %1 contra equipo %2 en la ronda %3</translation>
    </message>
    <message>
        <source>Team %1 against team %2</source>
        <translation>Equipo %1 contra equipo %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>More matches</source>
        <translation>Más partidos</translation>
    </message>
    <message>
        <source>Take fewer</source>
        <translation>Quitar menos</translation>
    </message>
    <message>
        <source>Take more</source>
        <translation>Quitar más</translation>
    </message>
    <message>
        <source>Scroll back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Scroll ahead</source>
        <translation>Avanzar</translation>
    </message>
</context>
<context>
    <name>JsonBounds</name>
    <message>
        <source>A text in it is larger than the limit of %1 MB.</source>
        <translation>Uno de sus textos supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>It has more entries than the limit of %L1.</source>
        <translation>Supera el límite de %L1 entradas.</translation>
    </message>
</context>
<context>
    <name>JudgeClash</name>
    <message>
        <source>Spot a clash</source>
        <translation>¿Hay conflicto?</translation>
    </message>
    <message>
        <source>Edges clash when they share a team. Crossing means nothing.</source>
        <translation>Dos aristas chocan si comparten equipo. Cruzarse no importa.</translation>
    </message>
    <message>
        <source>Each edge is a match. **Can %1 and %2 be in the same round?**</source>
        <translation>Cada arista es un partido. **¿Pueden ir %1 y %2 en la misma ronda?**</translation>
    </message>
    <message>
        <source>**Team %1** is in both matches, and cannot play twice in a round.</source>
        <translation>El **equipo %1** está en ambos, y no puede jugar dos veces en una ronda.</translation>
    </message>
    <message>
        <source>These are **four different teams**, so nobody plays twice.</source>
        <translation>Son **cuatro equipos distintos**: nadie juega dos veces.</translation>
    </message>
    <message>
        <source>A crossing comes only from how the graph is drawn.</source>
        <translation>Un cruce solo se debe a cómo se dibuja el grafo.</translation>
    </message>
    <message>
        <source>One match</source>
        <translation>Un partido</translation>
    </message>
    <message>
        <source>Another match</source>
        <translation>Otro partido</translation>
    </message>
</context>
<context>
    <name>JudgeLargePile</name>
    <message>
        <source>Use the pattern</source>
        <translation>Usa el patrón</translation>
    </message>
    <message>
        <source>A large pile is like the small one with the same remainder.</source>
        <translation>Un montón grande es como el pequeño de igual resto.</translation>
    </message>
    <message>
        <source>The table repeats every %1 cells. **How many of %2 sticks do you take to win?**</source>
        <translation>La tabla se repite cada %1 celdas. **De %2 palillos, ¿cuántos quitas para ganar?**</translation>
    </message>
    <message>
        <source>Your pile</source>
        <translation>Tu montón</translation>
    </message>
</context>
<context>
    <name>JudgeNim</name>
    <message>
        <source>Judge the rows</source>
        <translation>Evalúa las filas</translation>
    </message>
    <message>
        <source>The player to move loses exactly when all columns are even.</source>
        <translation>Quien mueve pierde si y solo si todas las columnas son pares.</translation>
    </message>
    <message>
        <source>The rows have %1 sticks, and it is your move. **Can you force a win?**</source>
        <translation>Las filas tienen %1 palillos y te toca. **¿Puedes forzar la victoria?**</translation>
    </message>
    <message>
        <source>**All columns are even.** Any move makes one odd, and your opponent evens them again.</source>
        <translation>**Todas las columnas son pares.** Toda jugada deja una impar, y tu rival lo corrige.</translation>
    </message>
    <message>
        <source>**A column is odd.** Taking %1 makes them all even, and wins.</source>
        <translation>**Hay una columna impar.** Quitar %1 las deja todas pares, y gana.</translation>
    </message>
    <message>
        <source>Write the rows and their XOR in binary. Can you force a win? If you can, give a winning move.</source>
        <translation>Escribe las filas y su XOR en binario. ¿Puedes forzar la victoria? Si es así, da una jugada ganadora.</translation>
    </message>
</context>
<context>
    <name>JudgePiles</name>
    <message>
        <source>Find the winning move</source>
        <translation>Halla cómo ganar</translation>
    </message>
    <message>
        <source>To win, leave your opponent an N.</source>
        <translation>Para ganar, deja una N al rival.</translation>
    </message>
    <message>
        <source>It is your move, and the pile has %1 sticks. **How many do you take to win?**</source>
        <translation>Te toca, y el montón tiene %1 palillos. **¿Cuántos quitas para ganar?**</translation>
    </message>
    <message>
        <source>Judge the piles</source>
        <translation>Evalúa los montones</translation>
    </message>
    <message>
        <source>It is your move. Can you force a win? If you can, say how many sticks you take.</source>
        <translation>Te toca. ¿Puedes forzar la victoria? Si es así, di cuántos palillos quitas.</translation>
    </message>
</context>
<context>
    <name>JudgePositions</name>
    <message>
        <source>Avoid the last stone</source>
        <translation>Evita la última piedra</translation>
    </message>
    <message>
        <source>When the last stone loses, mirroring can hand it to you.</source>
        <translation>Si la última piedra pierde, el espejo puede dejártela a ti.</translation>
    </message>
    <message>
        <source>You face rows of %1, and the last stone loses. **Which do you take to win?**</source>
        <translation>Tienes filas de %1, y la última piedra pierde. **¿Cuáles quitas para ganar?**</translation>
    </message>
    <message>
        <source>Judge two rows</source>
        <translation>Evalúa dos filas</translation>
    </message>
    <message>
        <source>Judge several rows</source>
        <translation>Evalúa varias filas</translation>
    </message>
    <message>
        <source>Two equal rows are an N when the last stone wins.</source>
        <translation>Dos filas iguales son una N si la última piedra gana.</translation>
    </message>
    <message>
        <source>Rows in equal pairs are an N when the last stone wins.</source>
        <translation>Las filas iguales dos a dos son N si la última piedra gana.</translation>
    </message>
    <message>
        <source>You face rows of %1, and the last stone wins. **Which do you take to win?**</source>
        <translation>Tienes filas de %1, y la última piedra gana. **¿Cuáles quitas para ganar?**</translation>
    </message>
    <message>
        <source>It is your move, and the last stone wins. Can you force a win? If you can, circle the stones you take and write down their numbers.</source>
        <translation>Te toca, y la última piedra gana. ¿Puedes forzar la victoria? Si es así, rodea las piedras que quitas y escribe sus números.</translation>
    </message>
    <message>
        <source>It is your move, and the last stone loses. Can you force a win? If you can, circle the stones you take and write down their numbers.</source>
        <translation>Te toca, y la última piedra pierde. ¿Puedes forzar la victoria? Si es así, rodea las piedras que quitas y escribe sus números.</translation>
    </message>
    <message>
        <source>Judge the positions</source>
        <translation>Evalúa las posiciones</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in it. Add that it is machine-translated, if it is.</comment>
        <translation>Español (traducción automática)</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Matchwork cannot open its window, because no display can be reached.
The command line needs none: try matchwork-cli --help, or ./run cli --help.</source>
        <translation>Matchwork no puede abrir su ventana porque no hay pantalla disponible.
La línea de comandos no la necesita: prueba matchwork-cli --help o ./run cli --help.</translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation>Empieza en %1</translation>
    </message>
    <message>
        <source>ACTIVITY</source>
        <translation>ACTIVIDAD</translation>
    </message>
    <message>
        <source>Start the lesson %1, or one from a file</source>
        <translation>Inicia la lección %1, o la de un archivo</translation>
    </message>
    <message>
        <source>ID_OR_FILE</source>
        <translation>ID_O_ARCHIVO</translation>
    </message>
    <message>
        <source>Start full screen, for a projector</source>
        <translation>Inicia a pantalla completa, para proyectar</translation>
    </message>
    <message>
        <source>matchwork [FILE.matchwork] [--open ACTIVITY] [--lesson ID] [--present] [PARAMETERS]</source>
        <translation>matchwork [ARCHIVO.matchwork] [--open ACTIVIDAD] [--lesson ID] [--present] [PARÁMETROS]</translation>
    </message>
    <message>
        <source>Opens the Matchwork window. A parameter applies to every activity that has it.</source>
        <translation>Abre la ventana de Matchwork. Un parámetro vale para toda actividad que lo tenga.</translation>
    </message>
    <message>
        <source>“%1” is not an option. Try --help.</source>
        <translation>«%1» no es una opción. Prueba --help.</translation>
    </message>
    <message>
        <source>Give only one of a file, --open and --lesson.</source>
        <translation>Indica solo uno: un archivo, --open o --lesson.</translation>
    </message>
    <message>
        <source>Unsaved work was recovered. It is on the start page.</source>
        <translation>Se recuperó trabajo sin guardar. Está en la página de inicio.</translation>
    </message>
</context>
<context>
    <name>Leagues</name>
    <message>
        <source>Every team meets every other team once.</source>
        <translation>Juegan todos contra todos, una vez.</translation>
    </message>
    <message>
        <source>No team plays twice in one round. In a graph, each edge is a match.</source>
        <translation>Nadie juega dos veces en una ronda. En un grafo, cada arista es un partido.</translation>
    </message>
    <message>
        <source>Scheduling a league</source>
        <translation>Planificar una liga</translation>
    </message>
    <message>
        <source>Practice: scheduling a league</source>
        <translation>Práctica: planificar una liga</translation>
    </message>
    <message>
        <source>Every team meets every other once, and no team plays twice in a round.</source>
        <translation>Todos contra todos, una vez, y nadie juega dos veces en una ronda.</translation>
    </message>
</context>
<context>
    <name>LessonActivity</name>
    <message>
        <source>My lesson</source>
        <translation>Mi lección</translation>
    </message>
    <message>
        <source>The answer: **%1**</source>
        <translation>Respuesta: **%1**</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Start the practice</source>
        <translation>Empezar la práctica</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Move for me</source>
        <translation>Juega por mí</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>It must be text, or an object with a text for each language.</source>
        <translation>Debe ser texto, o un objeto con un texto por idioma.</translation>
    </message>
    <message>
        <source>The limit is %L1 characters.</source>
        <translation>El límite es de %L1 caracteres.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One of them must be right.</source>
        <translation>Una de ellas debe ser correcta.</translation>
    </message>
    <message>
        <source>The limit is %L1 characters.</source>
        <translation>El límite es de %L1 caracteres.</translation>
    </message>
    <message>
        <source>A slide holds %1 lines of up to %2 characters.</source>
        <translation>Una diapositiva admite %1 líneas de hasta %2 caracteres.</translation>
    </message>
    <message>
        <source>A scene needs either an activity with steps, or points.</source>
        <translation>Una escena necesita una actividad con pasos, o bien puntos.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Falta.</translation>
    </message>
    <message>
        <source>A lesson can have %L1 scenes.</source>
        <translation>Una lección admite %L1 escenas.</translation>
    </message>
    <message>
        <source>The pictures of a lesson can take %1 MB.</source>
        <translation>Las imágenes de una lección pueden ocupar %1 MB.</translation>
    </message>
    <message>
        <source>Scene %1: %2</source>
        <translation>Escena %1: %2</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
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
        <translation>Se alcanzó el límite de %1 pasos de trabajo.</translation>
    </message>
    <message>
        <source>No period was proved within the limit of %1 piles.</source>
        <translation>No se demostró un periodo en el límite de %1 montones.</translation>
    </message>
    <message>
        <source>No period was proved within the limit of %1 rows with Grundy values up to 65,535.</source>
        <translation>No se demostró un periodo en el límite de %1 filas con valores de Grundy hasta 65.535.</translation>
    </message>
    <message>
        <source>That leaves exact search, whose limit is %1 stones in play.</source>
        <translation>Queda la búsqueda exacta, limitada a %1 piedras en juego.</translation>
    </message>
    <message>
        <source>That leaves exact search, which reached its limit of about %1 MB of memory.</source>
        <translation>Queda la búsqueda exacta, que alcanzó su límite de unos %1 MB de memoria.</translation>
    </message>
    <message>
        <source>The search for this rule’s misère quotient outgrew its limits, such as %1 classes.</source>
        <translation>La búsqueda del cociente misère de esta regla superó sus límites, como %1 clases.</translation>
    </message>
    <message>
        <source>Undecided: %1</source>
        <translation>Sin decidir: %1</translation>
    </message>
    <message>
        <source>To try harder, give --effort %1.</source>
        <translation>Para insistir, usa --effort %1.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>matchwork-cli COMMAND [ARGUMENTS]</source>
        <translation>matchwork-cli COMANDO [ARGUMENTOS]</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Comandos, cada uno con su --help:</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 the verdict of check or complete is no or a wish is not met, 2 bad input or a failed write, 3 undecided within the limits.</source>
        <translation>Códigos de salida: 0 hecho, 1 el veredicto de check o complete es no o una petición no se cumple, 2 entrada incorrecta o fallo al escribir, 3 sin decidir dentro de los límites.</translation>
    </message>
    <message>
        <source>A command must come first. Try --help.</source>
        <translation>Primero debe ir un comando. Prueba --help.</translation>
    </message>
</context>
<context>
    <name>MakeFirstMove</name>
    <message>
        <source>Make the first move</source>
        <translation>Haz la primera jugada</translation>
    </message>
    <message>
        <source>When the last stone wins, leave two equal halves.</source>
        <translation>Si la última piedra gana, deja dos mitades iguales.</translation>
    </message>
    <message>
        <source>You start on a row of %1 stones. **Which do you take to win?**</source>
        <translation>Empiezas en una fila de %1 piedras. **¿Cuáles quitas para ganar?**</translation>
    </message>
    <message>
        <source>You start, and you can win. Circle the stones of a winning move, and write down their numbers.</source>
        <translation>Empiezas y puedes ganar. Rodea las piedras de una jugada ganadora y escribe sus números.</translation>
    </message>
</context>
<context>
    <name>MatchCards</name>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>next</source>
        <translation>luego</translation>
    </message>
</context>
<context>
    <name>MatchsticksActivity</name>
    <message>
        <source>Play a friend or the computer. Can you avoid the last stick?</source>
        <translation>Juega con alguien o con la máquina. ¿Evitarás el último palillo?</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message numerus="yes">
        <source>You take the last %n stick(s).</source>
        <translation>
            <numerusform>Quitas %n palillo, el último.</numerusform>
            <numerusform>Quitas los últimos %n palillos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the last %n stick(s).</source>
        <translation>
            <numerusform>%1 quita %n palillo, el último.</numerusform>
            <numerusform>%1 quita los últimos %n palillos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You take **%2** and leave **%3**, too few for any move.</source>
        <translation>Quitas **%2** y dejas **%3**: ya no hay jugada posible.</translation>
    </message>
    <message>
        <source>%1 takes **%2** and leaves **%3**, too few for any move.</source>
        <translation>%1 quita **%2** y deja **%3**: ya no hay jugada posible.</translation>
    </message>
    <message>
        <source>You take **%2** and leave **%3**.</source>
        <translation>Quitas **%2** y dejas **%3**.</translation>
    </message>
    <message>
        <source>%1 takes **%2** and leaves **%3**.</source>
        <translation>%1 quita **%2** y deja **%3**.</translation>
    </message>
    <message>
        <source>From %1, **taking %2** would have won, by leaving %3. Taking %4 gave the other player the win.</source>
        <translation>Con %1, **quitar %2** habría ganado, al dejar %3. Quitar %4 dio la victoria al rival.</translation>
    </message>
    <message>
        <source>You left %1, a Y, and **Y is good for whoever moves next**.</source>
        <translation>Dejaste %1, una S, y **la S favorece a quien mueve**.</translation>
    </message>
    <message>
        <source>Not every move from a Y wins: **take %1**. Step on, or back to retry.</source>
        <translation>Desde una S no todo gana: **quita %1**. Avanza, o vuelve y reintenta.</translation>
    </message>
    <message>
        <source>Type the next digit, or press Enter to take **%1**.</source>
        <translation>Escribe otra cifra, o pulsa Intro para quitar **%1**.</translation>
    </message>
    <message>
        <source>Press Enter to take **%1**, or Up and Down to change it.</source>
        <translation>Pulsa Intro para quitar **%1**, o cámbialo con Arriba y Abajo.</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take **%1**: only %n stick(s) remain.</source>
        <translation>
            <numerusform>No puedes quitar **%1**: solo queda %n palillo.</numerusform>
            <numerusform>No puedes quitar **%1**: solo quedan %n palillos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules do not allow taking **%1**.</source>
        <translation>Las reglas no permiten quitar **%1**.</translation>
    </message>
    <message>
        <source>You may take %1.</source>
        <translation>Puedes quitar %1.</translation>
    </message>
    <message>
        <source>**Take %1.** That leaves %2, a losing pile for the player to move.</source>
        <translation>**Quita %1.** Así dejas %2, un montón perdedor para quien mueve.</translation>
    </message>
    <message>
        <source>In the table, a winning move is one that leads to an N.</source>
        <translation>En la tabla, una jugada gana si lleva a una N.</translation>
    </message>
    <message>
        <source>Show the table to see all the losing piles.</source>
        <translation>Abre la tabla para ver los montones perdedores.</translation>
    </message>
    <message>
        <source>**No move wins from %1** against perfect play: each one leaves a winning pile.</source>
        <translation>**Con %1 ninguna jugada gana** ante un juego perfecto: todas dejan un montón ganador.</translation>
    </message>
    <message>
        <source>Taking %1 holds out longest, in the hope of a mistake.</source>
        <translation>Quitar %1 resiste más, a la espera de un error.</translation>
    </message>
    <message>
        <source>No group is open: whatever **y** is taken now, **%1 − y** completes a group of %1.</source>
        <translation>No hay grupo abierto: si ahora se quita **y**, **%1 − y** completa un grupo de %1.</translation>
    </message>
    <message>
        <source>That was y = %1, so the answer is **%2 − %1 = %3**, which completes the group.</source>
        <translation>Fue y = %1, así que la respuesta es **%2 − %1 = %3**, que completa el grupo.</translation>
    </message>
    <message>
        <source>The winning plan: **take the %1 left over**, then answer every y with %2 − y.</source>
        <translation>El plan ganador: **quita lo que sobra, %1**, y responde a cada y con %2 − y.</translation>
    </message>
    <message>
        <source>Click the sticks at the right end, use a button, or type how many to take.</source>
        <translation>Pulsa los palillos de la derecha, usa un botón o escribe cuántos quitas.</translation>
    </message>
    <message>
        <source>Matchsticks</source>
        <translation>Palillos</translation>
    </message>
</context>
<context>
    <name>MatrixView</name>
    <message>
        <source>One cell for each pair of teams</source>
        <translation>Una celda por pareja de equipos</translation>
    </message>
</context>
<context>
    <name>MeetOnceProof</name>
    <message>
        <source>The center plays corner i in round i, so **%1 meets %2 in round %1**, and in no other.</source>
        <translation>El centro juega con la esquina i en la ronda i: **%1 juega con %2 en la ronda %1**, y solo ahí.</translation>
    </message>
    <message>
        <source>The center is empty here, so **team %1 rests in round %1**, and in no other.</source>
        <translation>Aquí el centro está vacío: **el equipo %1 descansa en la ronda %1**, y solo ahí.</translation>
    </message>
    <message>
        <source>Claim: any two teams meet in exactly one round.</source>
        <translation>Afirmación: dos equipos se enfrentan en una sola ronda.</translation>
    </message>
    <message>
        <source>Take any two teams, such as **%1 and %2**. In which rounds do they meet?</source>
        <translation>Toma dos equipos cualesquiera, como **%1 y %2**. ¿En qué rondas se enfrentan?</translation>
    </message>
    <message>
        <source>Click two teams to try another pair.</source>
        <translation>Pulsa dos equipos para probar otra pareja.</translation>
    </message>
    <message>
        <source>The two ways from a to b add up to the odd number m of corners. Just one is even.</source>
        <translation>Los dos caminos de a a b suman m, el número impar de esquinas. Solo uno es par.</translation>
    </message>
    <message>
        <source>Count the sides from %1 to %2: **%3** one way around, and **%4** the other.</source>
        <translation>Cuenta los lados de %1 a %2: **%3** por un camino y **%4** por el otro.</translation>
    </message>
    <message>
        <source>Together they make %1, which is odd. So one way is even and the other is not.</source>
        <translation>Juntos suman %1, que es impar. Así que un camino es par y el otro no.</translation>
    </message>
    <message>
        <source>Only the even way has a corner i in its middle. a and b meet in round i.</source>
        <translation>Solo el camino par tiene una esquina i en medio. a y b juegan en la ronda i.</translation>
    </message>
    <message>
        <source>**Corner %1** is halfway: %2 and %3 are equally far from it, so they are mirror images.</source>
        <translation>La **esquina %1** está en medio: %2 y %3 equidistan de ella, así que son simétricos.</translation>
    </message>
    <message>
        <source>The middle of the odd way is no corner, so no other round joins them.</source>
        <translation>En medio del camino impar no hay esquina: ninguna otra ronda los une.</translation>
    </message>
    <message>
        <source>So (a + b) mod m = 2i mod m, which has one solution i because m is odd.</source>
        <translation>Así, (a + b) mod m = 2i mod m, con una sola solución i porque m es impar.</translation>
    </message>
    <message>
        <source>Round i joins i + k and i − k, which add up to 2i.</source>
        <translation>La ronda i une i + k con i − k, que suman 2i.</translation>
    </message>
    <message>
        <source>Here %1 + %2 and 2 × **%3** both leave the remainder %4 when divided by %5.</source>
        <translation>Aquí %1 + %2 y 2 × **%3** dan ambos resto %4 al dividir entre %5.</translation>
    </message>
    <message>
        <source>The center meets a in round a.</source>
        <translation>El centro juega con a en la ronda a.</translation>
    </message>
    <message>
        <source>Team a rests in round a.</source>
        <translation>a descansa en la ronda a.</translation>
    </message>
    <message>
        <source>That covers every pair.</source>
        <translation>Eso cubre toda pareja.</translation>
    </message>
    <message>
        <source>This line is about two corners. Click two of them to follow it.</source>
        <translation>Esta línea trata de dos esquinas. Pulsa dos para seguirla.</translation>
    </message>
    <message>
        <source>Which corner is halfway?</source>
        <translation>¿Qué esquina está en medio?</translation>
    </message>
</context>
<context>
    <name>MexActivity</name>
    <message>
        <source>Sort a row’s moves by their values. The first gap is the row’s own value.</source>
        <translation>Ordena las jugadas de una fila por valor. El primer hueco es el de la fila.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>That is the largest value plus one.</source>
        <translation>Ese es el mayor valor más uno.</translation>
    </message>
    <message>
        <source>But **%1** is missing already, and the first gap counts.</source>
        <translation>Pero ya falta el **%1**, y cuenta el primer hueco.</translation>
    </message>
    <message>
        <source>What is the value of the row?</source>
        <translation>¿Cuánto vale la fila?</translation>
    </message>
    <message>
        <source>Play both at once</source>
        <translation>Jugar los dos</translation>
    </message>
    <message numerus="yes">
        <source>These are the moves in a row of **%n** stone(s), with mirror images counted once.</source>
        <translation>
            <numerusform>Estas son las jugadas en una fila de **%n** piedra, sin repetir las simétricas.</numerusform>
            <numerusform>Estas son las jugadas en una fila de **%n** piedras, sin repetir las simétricas.</numerusform>
        </translation>
    </message>
    <message>
        <source>G(n) is the value of a shorter row of n, and two rows have the XOR of theirs.</source>
        <translation>G(n) es el valor de una fila más corta, de n; dos filas valen el XOR de los suyos.</translation>
    </message>
    <message>
        <source>Put each move on the shelf of **the value that it leaves**.</source>
        <translation>Pon cada jugada en el estante del **valor que deja**.</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is **%1**.</source>
        <translation>El menor valor que ninguna jugada alcanza es **%1**.</translation>
    </message>
    <message>
        <source>That is the **mex**, for “minimum excluded”, and the row’s Grundy value.</source>
        <translation>Es el **mex**, o «mínimo excluido», y el valor de Grundy de la fila.</translation>
    </message>
    <message>
        <source>A **Nim row of %1** also reaches every value below %1, and never %1 itself.</source>
        <translation>Una **fila de Nim de %1** también alcanza todo valor menor que %1, y nunca el %1.</translation>
    </message>
    <message>
        <source>So in any game, the stones can do whatever those sticks can.</source>
        <translation>En cualquier juego, las piedras pueden hacer lo que esos palillos.</translation>
    </message>
    <message>
        <source>The stones can also move **up**, past the gap, but that gains nothing.</source>
        <translation>Las piedras también pueden **subir** más allá del hueco, pero no sirve.</translation>
    </message>
    <message>
        <source>From a higher value every lower one is in reach, so the opponent moves **back to %1**.</source>
        <translation>Desde un valor mayor se alcanzan todos los menores: el rival **vuelve a %1**.</translation>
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
        <translation>valor **%1**</translation>
    </message>
    <message>
        <source>the first gap: the mex</source>
        <translation>primer hueco: el mex</translation>
    </message>
</context>
<context>
    <name>MirrorTheMove</name>
    <message>
        <source>Answer the move</source>
        <translation>Responde</translation>
    </message>
    <message>
        <source>With two equal halves, mirror each move in the other half.</source>
        <translation>Con dos mitades iguales, refleja cada jugada en la otra.</translation>
    </message>
    <message>
        <source>You left two equal halves. Your opponent moved in the left one, which makes rows of %1. **How do you answer?**</source>
        <translation>Dejaste dos mitades iguales. Tu rival jugó en la izquierda, y quedan filas de %1. **¿Cómo respondes?**</translation>
    </message>
    <message>
        <source>Explain the strategy</source>
        <translation>Explica la estrategia</translation>
    </message>
    <message>
        <source>Whoever starts can win a single row of any length. Describe the first move and all later ones. Why does this player get the last stone?</source>
        <translation>Quien empieza puede ganar una sola fila de cualquier largo. Describe la primera jugada y las siguientes. ¿Por qué se lleva la última piedra?</translation>
    </message>
    <message>
        <source>Take the middle stone of an odd row, or the middle two of an even one. That leaves two equal rows, or nothing. Then answer each move with its mirror image in the other row. Those stones are always still there, since no move reaches across the gap. So the starter has an answer to every move, and makes the last one.
Any strategy with a sound reason is right.</source>
        <translation>Quita la piedra central de una fila impar, o las dos centrales de una par. Quedan dos filas iguales, o nada. Luego responde a cada jugada con su reflejo en la otra fila. Esas piedras siempre siguen ahí, pues ninguna jugada cruza el hueco. Así, quien empieza tiene respuesta a toda jugada, y hace la última.
Vale cualquier estrategia bien razonada.</translation>
    </message>
</context>
<context>
    <name>MoveCards</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>y %Ln más</numerusform>
            <numerusform>y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>G(%1) xor G(%2)</source>
        <translation>G(%1) xor G(%2)</translation>
    </message>
    <message>
        <source>opponent wins</source>
        <translation>el rival gana</translation>
    </message>
    <message>
        <source>**opponent loses**</source>
        <translation>**el rival pierde**</translation>
    </message>
    <message>
        <source>%1 xor %2 = **%3**</source>
        <translation>%1 xor %2 = **%3**</translation>
    </message>
    <message>
        <source>value **%1**</source>
        <translation>valor **%1**</translation>
    </message>
</context>
<context>
    <name>NameChecks</name>
    <message>
        <source>“%1” appears twice on line %2. Remove one, or add something that tells them apart.</source>
        <translation>«%1» aparece dos veces en la línea %2. Elimina uno, o añade algo que los distinga.</translation>
    </message>
    <message>
        <source>“%1” appears twice, on lines %2 and %3. Remove one, or add something that tells them apart.</source>
        <translation>«%1» aparece dos veces, en las líneas %2 y %3. Elimina uno, o añade algo que los distinga.</translation>
    </message>
    <message>
        <source>The name “%1” on line %2 is longer than %3 characters. Shorten it, or put each name on a line of its own.</source>
        <translation>El nombre «%1» de la línea %2 tiene más de %3 caracteres. Acórtalo, o pon cada nombre en su línea.</translation>
    </message>
    <message>
        <source>There are no names. Put each on a line of its own.</source>
        <translation>No hay nombres. Pon cada uno en su línea.</translation>
    </message>
    <message>
        <source>There are no names. At least two names are needed, each on a line of its own.</source>
        <translation>No hay nombres. Hacen falta al menos dos, cada uno en su línea.</translation>
    </message>
    <message>
        <source>“%1” is the only name. At least two names are needed, each on a line of its own.</source>
        <translation>«%1» es el único nombre. Hacen falta al menos dos, cada uno en su línea.</translation>
    </message>
    <message>
        <source>There are more than %1 names, which is the limit. Shorten the list, or split it into groups.</source>
        <translation>Se supera el límite de %1 nombres. Acorta la lista o divídela en grupos.</translation>
    </message>
    <message>
        <source>“%1” (line %2)</source>
        <translation>«%1» (línea %2)</translation>
    </message>
</context>
<context>
    <name>NimActivity</name>
    <message>
        <source>Several rows, any number from one. Binary digits give the game away.</source>
        <translation>Varias filas; de una, los que quieras. El binario revela el secreto.</translation>
    </message>
    <message>
        <source>The stage holds %1 rows at most. The command line solves more.</source>
        <translation>En el escenario caben %1 filas. La línea de comandos resuelve más.</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binario</translation>
    </message>
    <message>
        <source>You take **%2** from row %3.</source>
        <translation>Quitas **%2** de la fila %3.</translation>
    </message>
    <message>
        <source>%1 takes **%2** from row %3.</source>
        <translation>%1 quita **%2** de la fila %3.</translation>
    </message>
    <message>
        <source>**Taking %1 from row %2** would have won. Taking %3 from row %4 did not.</source>
        <translation>**Quitar %1 de la fila %2** habría ganado. Quitar %3 de la fila %4, no.</translation>
    </message>
    <message>
        <source>An even number of single sticks remains, so **the player to move wins**.</source>
        <translation>Queda un número par de palillos sueltos: **quien mueve gana**.</translation>
    </message>
    <message>
        <source>An odd number of single sticks remains, so **the player to move loses**.</source>
        <translation>Queda un número impar de palillos sueltos: **quien mueve pierde**.</translation>
    </message>
    <message>
        <source>All columns are even, and any move makes one odd: **the player to move loses**.</source>
        <translation>Todas las columnas son pares, y toda jugada deja una impar: **quien mueve pierde**.</translation>
    </message>
    <message>
        <source>Endgame: only one row is long, so the player to move should **leave an odd number of 1s**.</source>
        <translation>Fase final: solo una fila es larga, y quien mueve debe **dejar un número impar de unos**.</translation>
    </message>
    <message>
        <source>A column is odd. The player to move wins by **making all columns even**, time after time.</source>
        <translation>Hay una columna impar. Quien mueve gana **dejándolas todas pares**, una y otra vez.</translation>
    </message>
    <message>
        <source>Endgame: do not even the columns. **Cut row %1 to %3**, to leave an odd number of 1s.</source>
        <translation>Fase final: no dejes columnas pares. **Baja la fila %1 a %3**: queda un número impar de unos.</translation>
    </message>
    <message>
        <source>**Cutting row %1 from %2 to %3** flips just the odd columns, so all become even.</source>
        <translation>**Bajar la fila %1 de %2 a %3** invierte solo las columnas impares: todas quedan pares.</translation>
    </message>
    <message>
        <source>**Take %1 from row %2.**</source>
        <translation>**Quita %1 de la fila %2.**</translation>
    </message>
    <message>
        <source>**No move wins** against perfect play. Take little, and hope for a mistake.</source>
        <translation>**Ninguna jugada gana** ante un juego perfecto. Quita poco y espera un error.</translation>
    </message>
    <message>
        <source>Binary shows why.</source>
        <translation>El binario lo explica.</translation>
    </message>
    <message>
        <source>Press Enter to take **%1 from row %2**, or type another number.</source>
        <translation>Pulsa Intro para quitar **%1 de la fila %2**, o escribe otro número.</translation>
    </message>
    <message>
        <source>Up and Down choose the row.</source>
        <translation>Arriba y Abajo eligen la fila.</translation>
    </message>
    <message>
        <source>The rules do not allow taking **%1**.</source>
        <translation>Las reglas no permiten quitar **%1**.</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take **%1** from row %2: it has %n stick(s), and a move takes at least 1.</source>
        <translation>
            <numerusform>No puedes quitar **%1** de la fila %2: tiene %n palillo, y hay que quitar al menos 1.</numerusform>
            <numerusform>No puedes quitar **%1** de la fila %2: tiene %n palillos, y hay que quitar al menos 1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a stick to take it and all to its right. Before the first move, − and + change a row.</source>
        <translation>Pulsa un palillo para quitarlo con los de su derecha. Antes de jugar, − y + cambian una fila.</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>Nim</translation>
    </message>
</context>
<context>
    <name>NimFigure</name>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Pile %1</source>
        <translation>Montón %1</translation>
    </message>
    <message>
        <source>Grundy value in binary:</source>
        <translation>Valor de Grundy binario:</translation>
    </message>
</context>
<context>
    <name>NimLayout</name>
    <message>
        <source>Binary</source>
        <translation>Binario</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Añadir fila</translation>
    </message>
    <message numerus="yes">
        <source>stick(s) left</source>
        <translation>
            <numerusform>palillo</numerusform>
            <numerusform>palillos</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
</context>
<context>
    <name>NimRows</name>
    <message>
        <source>Write Y if the player to move can force a win, and N if not.</source>
        <translation>Escribe S si quien mueve puede forzar la victoria, y N si no.</translation>
    </message>
    <message>
        <source>Nim and binary numbers</source>
        <translation>Nim y números binarios</translation>
    </message>
    <message>
        <source>Practice: Nim</source>
        <translation>Práctica: Nim</translation>
    </message>
    <message>
        <source>%1 from row %2</source>
        <translation>%1 de la fila %2</translation>
    </message>
</context>
<context>
    <name>NoClashProof</name>
    <message>
        <source>Claim: no team plays twice in a round.</source>
        <translation>Afirmación: nadie juega dos veces por ronda.</translation>
    </message>
    <message>
        <source>This is **round %1**. Edges may cross; only two at one team would clash.</source>
        <translation>Esta es la **ronda %1**. Las aristas pueden cruzarse; solo chocan en un equipo.</translation>
    </message>
    <message>
        <source>Click a corner to see its round instead.</source>
        <translation>Pulsa una esquina para ver su ronda.</translation>
    </message>
    <message>
        <source>Round i joins each corner to its mirror image. Parallel edges share no corner.</source>
        <translation>La ronda i une cada esquina con su reflejo. Las paralelas no comparten esquina.</translation>
    </message>
    <message>
        <source>Mirror the polygon in the axis through **corner %1**.</source>
        <translation>Refleja el polígono en el eje que pasa por la **esquina %1**.</translation>
    </message>
    <message>
        <source>Each corner has only one mirror image, so it is on at most one of these edges.</source>
        <translation>Cada esquina tiene un solo reflejo: está a lo sumo en una de estas aristas.</translation>
    </message>
    <message>
        <source>The polygon is odd, so only corner i is its own mirror image. It is still free.</source>
        <translation>El polígono es impar: solo la esquina i es su propio reflejo. Sigue libre.</translation>
    </message>
    <message>
        <source>These edges take %1 of the %2 corners, so **exactly one is left**: corner %3.</source>
        <translation>Estas aristas ocupan %1 de las %2 esquinas: **queda justo una**, la esquina %3.</translation>
    </message>
    <message>
        <source>The other end of the axis is the middle of a side, not a corner.</source>
        <translation>El otro extremo del eje es el centro de un lado, no una esquina.</translation>
    </message>
    <message>
        <source>The center is free too. The spoke joins these two, and touches nobody else.</source>
        <translation>El centro también está libre. El radio los une, y no toca a nadie más.</translation>
    </message>
    <message>
        <source>Nobody stands in the center, so team i rests.</source>
        <translation>No hay nadie en el centro: el equipo i descansa.</translation>
    </message>
    <message>
        <source>The spoke from %1 to %2 is **not one of the parallels**: it runs along the axis.</source>
        <translation>El radio de %1 a %2 **no es una de las paralelas**: va sobre el eje.</translation>
    </message>
    <message>
        <source>With %1 teams the center is empty, and **team %2 rests**.</source>
        <translation>Con %1 equipos el centro está vacío, y **el equipo %2 descansa**.</translation>
    </message>
    <message>
        <source>So no team has two matches, in this round or in any other.</source>
        <translation>Así nadie tiene dos partidos, ni en esta ronda ni en otra.</translation>
    </message>
    <message>
        <source>How many corners are left?</source>
        <translation>¿Cuántas esquinas quedan?</translation>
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
        <translation>Aquí hace falta un número.</translation>
    </message>
    <message>
        <source>“%1” is negative, and a count cannot be.</source>
        <translation>«%1» es negativo, y una cantidad no puede serlo.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message>
        <source>“%1” is not one number: digits go in groups of three.</source>
        <translation>«%1» no es un solo número: las cifras van de tres en tres.</translation>
    </message>
    <message>
        <source>“%1” is not a number written in digits.</source>
        <translation>«%1» no es un número escrito en cifras.</translation>
    </message>
    <message>
        <source>“%1” could be a fraction or %2. Write it without the point.</source>
        <translation>«%1» puede ser un decimal o %2. Escríbelo sin el punto.</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2.</source>
        <translation>%1 es muy grande: el límite es %2.</translation>
    </message>
    <message>
        <source>%1 is too small: the least is %2.</source>
        <translation>%1 es muy pequeño: el mínimo es %2.</translation>
    </message>
    <message>
        <source>“%1” is too long: the limit is %2 digits.</source>
        <translation>«%1» es muy largo: el límite es de %2 cifras.</translation>
    </message>
    <message numerus="yes">
        <source>%1…%2 (%Ln digit(s))</source>
        <translation>
            <numerusform>%1…%2 (%Ln cifra)</numerusform>
            <numerusform>%1…%2 (%Ln cifras)</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not known. Use %2.</source>
        <translation>No se conoce «%1». Usa %2.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
</context>
<context>
    <name>OddPolygonProof</name>
    <message>
        <source>Claim: on an even polygon, the parallels need one round too many.</source>
        <translation>Afirmación: en un polígono par, las paralelas necesitan una ronda de más.</translation>
    </message>
    <message>
        <source>Why the center? Take an even number, and put **all %1 teams** on the polygon.</source>
        <translation>¿Por qué el centro? Toma un número par y pon **los %1 equipos** en el polígono.</translation>
    </message>
    <message>
        <source>Click a corner to turn the picture’s axis there.</source>
        <translation>Pulsa una esquina para llevar allí el eje.</translation>
    </message>
    <message>
        <source>An axis through two sides pairs all n teams.</source>
        <translation>Un eje por dos lados empareja a los n equipos.</translation>
    </message>
    <message>
        <source>Across this axis every corner has a mirror image: **%1 parallel edges**.</source>
        <translation>Con este eje, toda esquina tiene un reflejo: **%1 aristas paralelas**.</translation>
    </message>
    <message>
        <source>That is a full round.</source>
        <translation>Es una ronda llena.</translation>
    </message>
    <message>
        <source>An axis through a corner meets the opposite corner too. Both are left out.</source>
        <translation>Un eje por una esquina pasa también por la opuesta. Ambas quedan fuera.</translation>
    </message>
    <message>
        <source>Turn the axis a little, and it runs through **both %1 and %2**.</source>
        <translation>Gira un poco el eje, y pasa **por %1 y por %2**.</translation>
    </message>
    <message>
        <source>Their own edge lies along the axis, so it belongs to another round.</source>
        <translation>Su arista va sobre el eje, así que es de otra ronda.</translation>
    </message>
    <message>
        <source>There are n directions, so n rounds and not n − 1.</source>
        <translation>Hay n direcciones: n rondas y no n − 1.</translation>
    </message>
    <message>
        <source>Every second round is one match short, which makes **%1 rounds** instead of %2.</source>
        <translation>A una de cada dos rondas le falta un partido: son **%1 rondas** en vez de %2.</translation>
    </message>
    <message>
        <source>An odd polygon has one corner on each axis. The center is its partner.</source>
        <translation>Un polígono impar tiene una esquina en cada eje. El centro es su pareja.</translation>
    </message>
    <message>
        <source>With team %1 in the center, every round is full, and **%2 rounds** are enough.</source>
        <translation>Con el equipo %1 en el centro, toda ronda se llena, y bastan **%2 rondas**.</translation>
    </message>
    <message>
        <source>How many corners lie on an axis through %1?</source>
        <translation>¿Cuántas esquinas hay en un eje por %1?</translation>
    </message>
    <message>
        <source>How many rounds will it take?</source>
        <translation>¿Cuántas rondas harán falta?</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>This needs a first day. Give one with --start.</source>
        <translation>Hace falta un primer día. Indícalo con --start.</translation>
    </message>
    <message>
        <source>“%1” cannot separate cells. Give a comma, a semicolon or the word tab.</source>
        <translation>«%1» no puede separar celdas. Usa una coma, un punto y coma o la palabra tab.</translation>
    </message>
    <message>
        <source>%1 Give a first day with --start.</source>
        <translation>%1 Indica el primer día con --start.</translation>
    </message>
    <message>
        <source>Give either --csv or --json.</source>
        <translation>Usa --csv o --json, no ambos.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .pdf, .xlsx, .csv, .ics, .svg, .png or .matchwork.</source>
        <translation>El nombre «%1» debe terminar en .pdf, .xlsx, .csv, .ics, .svg, .png o .matchwork.</translation>
    </message>
    <message>
        <source>This would replace a file that is being read. Choose another name.</source>
        <translation>Se reemplazaría un archivo que se está leyendo. Elige otro nombre.</translation>
    </message>
    <message>
        <source>This limits a calendar to one team. Write one with -o FILE.ics.</source>
        <translation>Esto limita una agenda a un equipo. Crea una con -o ARCHIVO.ics.</translation>
    </message>
    <message>
        <source>This needs -o FILE.ics, and no --team.</source>
        <translation>Requiere -o ARCHIVO.ics, sin --team.</translation>
    </message>
    <message>
        <source>Name the teams 1 to N, up to %1</source>
        <translation>Numera los equipos de 1 a N, hasta %1</translation>
    </message>
    <message>
        <source>A list as text, CSV or .xlsx; - is standard input</source>
        <translation>Una lista en texto, CSV o .xlsx; - es la entrada estándar</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Give either --teams N or --names FILE, not both.</source>
        <translation>Usa --teams N o --names ARCHIVO, no ambos.</translation>
    </message>
    <message>
        <source>The heading of the schedule</source>
        <translation>El título del calendario</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTO</translation>
    </message>
    <message>
        <source>Where it is played, for pages and calendars</source>
        <translation>Dónde se juega, para páginas y agendas</translation>
    </message>
    <message>
        <source>Whom to ask, for pages</source>
        <translation>El contacto, para las páginas</translation>
    </message>
    <message>
        <source>The day of the first round that has no date, like 2027-01-12</source>
        <translation>El día de la primera ronda sin fecha, como 2027-01-12</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>FECHA</translation>
    </message>
    <message>
        <source>The time of day, like 19:00 (default: all day)</source>
        <translation>La hora, como 19:00 (por defecto: todo el día)</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>HORA</translation>
    </message>
    <message>
        <source>The time zone, like Europe/Berlin (default: the system’s)</source>
        <translation>La zona horaria, como Europe/Madrid (por defecto: la del sistema)</translation>
    </message>
    <message>
        <source>ZONE</source>
        <translation>ZONA</translation>
    </message>
    <message>
        <source>The days from round to round (default: 7)</source>
        <translation>Los días entre rondas (por defecto: 7)</translation>
    </message>
    <message>
        <source>DAYS</source>
        <translation>DÍAS</translation>
    </message>
    <message>
        <source>Days without play; may be given again</source>
        <translation>Días sin juego; puede repetirse</translation>
    </message>
    <message>
        <source>FROM..TO</source>
        <translation>DESDE..HASTA</translation>
    </message>
    <message>
        <source>Write .pdf, .xlsx, .csv, .ics, .matchwork, or the graph as .svg or .png</source>
        <translation>Escribe .pdf, .xlsx, .csv, .ics, .matchwork, o el grafo en .svg o .png</translation>
    </message>
    <message>
        <source>Between the cells of CSV (default: a comma)</source>
        <translation>El separador del CSV (por defecto: coma)</translation>
    </message>
    <message>
        <source>Limit a calendar to this team</source>
        <translation>Limita la agenda a este equipo</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>Also write a calendar for each team, beside that file</source>
        <translation>Escribe además una agenda por equipo, junto a ese archivo</translation>
    </message>
    <message>
        <source>The length of a match or a time slot (default: 90)</source>
        <translation>La duración de un partido o turno (por defecto: 90)</translation>
    </message>
    <message>
        <source>MINUTES</source>
        <translation>MINUTOS</translation>
    </message>
    <message>
        <source>Print the matches as CSV</source>
        <translation>Imprime los partidos en CSV</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Imprime JSON</translation>
    </message>
    <message>
        <source>Every round has a date already, so --start, --time, --every and --skip change nothing.</source>
        <translation>Toda ronda tiene ya fecha: --start, --time, --every y --skip no cambian nada.</translation>
    </message>
    <message>
        <source>Time slots follow each other, so --every and --skip change nothing.</source>
        <translation>Los turnos van seguidos: --every y --skip no cambian nada.</translation>
    </message>
    <message>
        <source>How often each pair meets, up to %1</source>
        <translation>Veces que juega cada pareja, hasta %1</translation>
    </message>
    <message>
        <source>Play on so many courts, in time slots</source>
        <translation>Juega en tantas canchas, por turnos</translation>
    </message>
    <message>
        <source>It holds an activity or a lesson, not a tournament. The command render draws it.</source>
        <translation>Contiene una actividad o una lección, no un torneo. El comando render la dibuja.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
</context>
<context>
    <name>PageFlags</name>
    <message>
        <source>The sections of a PDF: wall, rounds, standings, cross, teams, graph</source>
        <translation>Las secciones de un PDF: wall, rounds, standings, cross, teams, graph</translation>
    </message>
    <message>
        <source>LIST</source>
        <translation>LISTA</translation>
    </message>
    <message>
        <source>The paper (default: as the locale suggests)</source>
        <translation>El papel (por defecto: el de la región)</translation>
    </message>
    <message>
        <source>Turn the pages on their side</source>
        <translation>Pone las páginas en horizontal</translation>
    </message>
    <message>
        <source>Keep the pages upright, even the wall sheet</source>
        <translation>Deja las páginas en vertical, incluso el cartel</translation>
    </message>
    <message>
        <source>Leave out the small graphs beside the rounds</source>
        <translation>Omite los grafos pequeños junto a las rondas</translation>
    </message>
    <message>
        <source>Give either --landscape or --portrait.</source>
        <translation>Usa --landscape o --portrait, no ambos.</translation>
    </message>
</context>
<context>
    <name>PageFrame</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>PagesDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Página %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>PairingActivity</name>
    <message>
        <source>Build the rounds by hand, and see how a legal start can get stuck.</source>
        <translation>Forma las rondas a mano y mira cómo se atasca un inicio válido.</translation>
    </message>
    <message>
        <source>Every team meets every other once, and nobody plays twice in a round.</source>
        <translation>Todos contra todos, una vez, y nadie juega dos veces en una ronda.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Two triangles</source>
        <translation>Dos triángulos</translation>
    </message>
    <message>
        <source>Petersen graph</source>
        <translation>Grafo de Petersen</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Finish for me</source>
        <translation>Acaba por mí</translation>
    </message>
    <message>
        <source>Pair them yourself</source>
        <translation>Emparéjalos tú</translation>
    </message>
</context>
<context>
    <name>PairingRounds</name>
    <message numerus="yes">
        <source>Took %n round(s), not %1</source>
        <translation>
            <numerusform>Llevó %n ronda, no %1</numerusform>
            <numerusform>Llevó %n rondas, no %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Needs %n round(s), not %1</source>
        <translation>
            <numerusform>Exige %n ronda, no %1</numerusform>
            <numerusform>Exige %n rondas, no %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n round(s)</source>
        <translation>
            <numerusform>Hecho en %n ronda</numerusform>
            <numerusform>Hecho en %n rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) still to place</source>
        <translation>
            <numerusform>%n partido por colocar</numerusform>
            <numerusform>%n partidos por colocar</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>R%1</translation>
    </message>
    <message>
        <source>rest: %1</source>
        <translation>libre: %1</translation>
    </message>
</context>
<context>
    <name>PairingWords</name>
    <message numerus="yes">
        <source>Can you fit all %1 matches into **%n round(s)**?</source>
        <translation>
            <numerusform>¿Puedes encajar los %1 partidos en **%n ronda**?</numerusform>
            <numerusform>¿Puedes encajar los %1 partidos en **%n rondas**?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One team rests in each round. Can you fit all %1 matches into **%n round(s)**?</source>
        <translation>
            <numerusform>En cada ronda descansa un equipo. ¿Puedes encajar los %1 partidos en **%n ronda**?</numerusform>
            <numerusform>En cada ronda descansa un equipo. ¿Puedes encajar los %1 partidos en **%n rondas**?</numerusform>
        </translation>
    </message>
    <message>
        <source>Click two teams, or type their numbers, to put their match in round 1.</source>
        <translation>Pulsa dos equipos, o escribe sus números, para poner su partido en la ronda 1.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2** in round %3.</source>
        <translation>**El equipo %1 juega con el %2** en la ronda %3.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2**, and no further match fits into round %3.</source>
        <translation>**El equipo %1 juega con el %2**, y no cabe otro partido en la ronda %3.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2**. That fills round %3, in which team %4 rests.</source>
        <translation>**El equipo %1 juega con el %2**. Se llena la ronda %3, en la que descansa el %4.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2**, and round %3 is full.</source>
        <translation>**El equipo %1 juega con el %2**, y la ronda %3 se llena.</translation>
    </message>
    <message>
        <source>This is a **dead end**. Can you see why?</source>
        <translation>Es un **callejón sin salida**. ¿Ves por qué?</translation>
    </message>
    <message>
        <source>However this round goes on, it **leads to a dead end**. Go on to see why, or go back.</source>
        <translation>Siga como siga, esta ronda **lleva a un callejón sin salida**. Avanza para verlo, o vuelve.</translation>
    </message>
    <message>
        <source>That **costs another round**: the shortest way now takes %1.</source>
        <translation>Eso **cuesta otra ronda**: ahora el mínimo es %1.</translation>
    </message>
    <message>
        <source>Edges may cross. Two matches clash only if they share a team.</source>
        <translation>Las aristas pueden cruzarse. Solo chocan si comparten equipo.</translation>
    </message>
    <message numerus="yes">
        <source>Round %1 begins, with %n match(es) still to play.</source>
        <translation>
            <numerusform>Empieza la ronda %1, con %n partido por jugar.</numerusform>
            <numerusform>Empieza la ronda %1, con %n partidos por jugar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams %1 have no match in this round yet.</source>
        <translation>Los equipos %1 aún no juegan en esta ronda.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has met, in **%n round(s) instead of %1**.</source>
        <translation>
            <numerusform>Todos se han enfrentado, en **%n ronda en vez de %1**.</numerusform>
            <numerusform>Todos se han enfrentado, en **%n rondas en vez de %1**.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match broke a rule, so a legal start is not enough. “Edge coloring” shows a method that always ends on time.</source>
        <translation>Nada violó una regla: no basta un inicio válido. «Colorear aristas» muestra un método que siempre termina a tiempo.</translation>
    </message>
    <message numerus="yes">
        <source>**Everyone has met, in %n round(s)**, and no team has a color twice.</source>
        <translation>
            <numerusform>**Todos se han enfrentado, en %n ronda**, y nadie repite color.</numerusform>
            <numerusform>**Todos se han enfrentado, en %n rondas**, y nadie repite color.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer cannot do: there are %1 matches, and a round holds only %2.</source>
        <translation>Menos no bastan: hay %1 partidos, y en una ronda solo caben %2.</translation>
    </message>
    <message>
        <source>**Teams %1 have already met**, so round %2 stays short.</source>
        <translation>**Los equipos %1 ya se enfrentaron**: la ronda %2 no se llena.</translation>
    </message>
    <message numerus="yes">
        <source>All matches fit into %n round(s) only if every round is full. The list shows the shortest way to finish.</source>
        <translation>
            <numerusform>Los partidos solo caben en %n ronda si se llena. La lista muestra la forma más corta de terminar.</numerusform>
            <numerusform>Los partidos solo caben en %n rondas si todas se llenan. La lista muestra la forma más corta de terminar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Team %1 has rested twice.** It has %n match(es) to play, which is one more than there are rounds left.</source>
        <translation>
            <numerusform>**El equipo %1 ha descansado dos veces.** Le falta %n partido, uno más que las rondas que quedan.</numerusform>
            <numerusform>**El equipo %1 ha descansado dos veces.** Le faltan %n partidos, uno más que las rondas que quedan.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list shows the shortest way to finish.</source>
        <translation>La lista muestra la forma más corta de terminar.</translation>
    </message>
    <message numerus="yes">
        <source>What is left is the **Petersen graph**. Its matches seem to fit into %n more round(s).</source>
        <translation>
            <numerusform>Queda el **grafo de Petersen**. Sus partidos parecen caber en %n ronda más.</numerusform>
            <numerusform>Queda el **grafo de Petersen**. Sus partidos parecen caber en %n rondas más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matches that are left seem to fit into %n more round(s).</source>
        <translation>
            <numerusform>Los partidos que faltan parecen caber en %n ronda más.</numerusform>
            <numerusform>Los partidos que faltan parecen caber en %n rondas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>But **every way was tried**, and each ends in a clash. It takes %1, as in the list.</source>
        <translation>Pero **se probó todo**, y siempre hay conflicto. Hacen falta %1, como en la lista.</translation>
    </message>
    <message>
        <source>What is left is **two triangles**. Of teams %1, only two can meet in a round.</source>
        <translation>Quedan **dos triángulos**. De los equipos %1, solo dos pueden enfrentarse por ronda.</translation>
    </message>
    <message>
        <source>Teams %1 form a **triangle**, and only two of them can meet in a round.</source>
        <translation>Los equipos %1 forman un **triángulo**, y solo dos pueden enfrentarse por ronda.</translation>
    </message>
    <message>
        <source>So their three matches **need three rounds**, and only two are left. The list shows the shortest way.</source>
        <translation>Sus tres partidos **exigen tres rondas**, y solo quedan dos. La lista muestra la forma más corta.</translation>
    </message>
    <message numerus="yes">
        <source>Teams %1 have **%n match(es) left among themselves**.</source>
        <translation>
            <numerusform>A los equipos %1 les falta **%n partido entre sí**.</numerusform>
            <numerusform>A los equipos %1 les faltan **%n partidos entre sí**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 teams one is always left over, so a round holds %2 of these, and **%n round(s) hold only %3**.</source>
        <translation>
            <numerusform>De %1 equipos siempre sobra uno: en una ronda caben %2 de estos, y **en %n ronda, solo %3**.</numerusform>
            <numerusform>De %1 equipos siempre sobra uno: en una ronda caben %2 de estos, y **en %n rondas, solo %3**.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press Enter for **team 1**, or type the second digit of a larger number.</source>
        <translation>Pulsa Intro para el **equipo 1**, o escribe la segunda cifra de un número mayor.</translation>
    </message>
    <message>
        <source>Press Enter to pick **team %1**.</source>
        <translation>Pulsa Intro para elegir el **equipo %1**.</translation>
    </message>
    <message>
        <source>Teams %1 and %2 meet in **round %3**.</source>
        <translation>Los equipos %1 y %2 juegan en la **ronda %3**.</translation>
    </message>
    <message numerus="yes">
        <source>**Round %1** has %n match(es), and no team plays twice.</source>
        <translation>
            <numerusform>La **ronda %1** tiene %n partido, y nadie juega dos veces.</numerusform>
            <numerusform>La **ronda %1** tiene %n partidos, y nadie juega dos veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>**Team %1** meets every other team, each in a different round.</source>
        <translation>El **equipo %1** juega con todos los demás, en rondas distintas.</translation>
    </message>
    <message>
        <source>**Teams %1 and %2 already meet** in round %3.</source>
        <translation>**Los equipos %1 y %2 ya se enfrentan** en la ronda %3.</translation>
    </message>
    <message>
        <source>Each pair plays only once, so an edge gets only one color.</source>
        <translation>Cada pareja juega una vez, así que una arista lleva un solo color.</translation>
    </message>
    <message>
        <source>**Team %1 already plays team %2** in round %3.</source>
        <translation>**El equipo %1 ya juega con el %2** en la ronda %3.</translation>
    </message>
    <message>
        <source>Nobody plays twice in a round, so no team can have one color twice.</source>
        <translation>Nadie juega dos veces en una ronda: ningún equipo repite color.</translation>
    </message>
    <message>
        <source>**Team %1 has no opponent** in round %2.</source>
        <translation>**El equipo %1 no tiene rival** en la ronda %2.</translation>
    </message>
    <message>
        <source>It has already met every team that is still free.</source>
        <translation>Ya jugó con todos los que siguen libres.</translation>
    </message>
    <message>
        <source>Only team %1 is free and has not met it.</source>
        <translation>Solo el equipo %1 está libre y no jugó con él.</translation>
    </message>
    <message>
        <source>Teams %1 are free and have not met it.</source>
        <translation>Los equipos %1 están libres y no jugaron con él.</translation>
    </message>
    <message>
        <source>Whom does **team %1** play in round %2?</source>
        <translation>¿Con quién juega el **equipo %1** en la ronda %2?</translation>
    </message>
    <message numerus="yes">
        <source>It is too late to end on time, but **%1 against %2** keeps it to %n round(s).</source>
        <translation>
            <numerusform>Ya no se puede terminar a tiempo, pero **%1 contra %2** lo deja en %n ronda.</numerusform>
            <numerusform>Ya no se puede terminar a tiempo, pero **%1 contra %2** lo deja en %n rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After **%1 against %2**, the tournament can still end in %n round(s).</source>
        <translation>
            <numerusform>Tras **%1 contra %2**, el torneo aún puede terminar en %n ronda.</numerusform>
            <numerusform>Tras **%1 contra %2**, el torneo aún puede terminar en %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step again to make that match, or choose your own.</source>
        <translation>Avanza para poner ese partido, o elige otro.</translation>
    </message>
    <message>
        <source>Press Enter to make that match, or choose your own.</source>
        <translation>Pulsa Intro para poner ese partido, o elige otro.</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Calls, plain</source>
        <translation>Llamadas, simple</translation>
    </message>
    <message>
        <source>Calls, stopping early</source>
        <translation>Llamadas, con corte</translation>
    </message>
    <message>
        <source>Calls with a memo</source>
        <translation>Llamadas con memo</translation>
    </message>
    <message>
        <source>Cells of the table</source>
        <translation>Celdas de la tabla</translation>
    </message>
    <message>
        <source>Call stack: %1 deep</source>
        <translation>Pila de llamadas: %1</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>A whole number from %L1 to %L2</source>
        <translation>Un número entero de %L1 a %L2</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>Find the pattern</source>
        <translation>Halla el patrón</translation>
    </message>
    <message>
        <source>Your table repeats. Turn that into a rule, and use it on a pile that is far too large for the table.</source>
        <translation>Tu tabla se repite. Saca de ahí una regla y úsala en un montón demasiado grande para la tabla.</translation>
    </message>
    <message>
        <source>How long is the shortest block that repeats?</source>
        <translation>¿Cuánto mide el menor bloque que se repite?</translation>
    </message>
    <message>
        <source>Divide the N piles by that. What remainders occur?</source>
        <translation>Divide entre eso los montones N. ¿Qué restos salen?</translation>
    </message>
    <message>
        <source>Can you force a win from a pile of size **%1**?</source>
        <translation>¿Puedes forzar la victoria con un montón de **%1**?</translation>
    </message>
    <message>
        <source>Why must the pattern go on forever?</source>
        <translation>¿Por qué el patrón sigue para siempre?</translation>
    </message>
    <message>
        <source>No move takes more than %1, so a cell depends only on that many cells before it. The first such run of cells comes again from pile %2 on, so all that followed it follows again.</source>
        <translation>Ninguna jugada quita más de %1, así que una celda solo depende de otras tantas anteriores. El primer tramo así reaparece desde el montón %2, y todo lo que lo seguía vuelve a seguirlo.</translation>
    </message>
</context>
<context>
    <name>PayFewest</name>
    <message>
        <source>Pay with the fewest coins</source>
        <translation>Paga con menos monedas</translation>
    </message>
    <message>
        <source>Try each last coin: F[i] is 1 plus the smallest cell read.</source>
        <translation>Prueba cada última moneda: F[i] es 1 más la menor celda leída.</translation>
    </message>
    <message>
        <source>The smaller amounts are known. **What is F[%1]?**</source>
        <translation>Ya conoces los importes menores. **¿Cuánto es F[%1]?**</translation>
    </message>
    <message>
        <source>Taking the largest coin first is not always best.</source>
        <translation>Empezar por la mayor moneda no siempre es mejor.</translation>
    </message>
    <message>
        <source>Any coin may be the last, and the table knows the best for the rest.</source>
        <translation>Cualquier moneda puede ser la última, y la tabla sabe lo mejor para lo demás.</translation>
    </message>
    <message>
        <source>The fewest coins for each amount</source>
        <translation>Mínimo de monedas por importe</translation>
    </message>
    <message>
        <source>Write the recurrence, and fill in the table. Greedy always takes the largest coin that fits.</source>
        <translation>Escribe la recurrencia y llena la tabla. El método voraz toma siempre la mayor moneda que cabe.</translation>
    </message>
    <message>
        <source>Show an amount for which greedy takes too many coins.</source>
        <translation>Da un importe con el que el voraz use monedas de más.</translation>
    </message>
    <message>
        <source>Any of: %1</source>
        <translation>Uno de: %1</translation>
    </message>
    <message>
        <source>Any such amount is right. Those in the table: %1.</source>
        <translation>Vale cualquier importe así. Los de la tabla: %1.</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>The PDF could not be started.</source>
        <translation>No se pudo iniciar el PDF.</translation>
    </message>
</context>
<context>
    <name>Periods</name>
    <message>
        <source>Proof: the remainder modulo %1 decides, since any move can be answered so that the two together take %1.</source>
        <translation>Demostración: decide el resto módulo %1, pues a toda jugada se puede responder de modo que ambas quiten %1.</translation>
    </message>
    <message>
        <source>Proof: a pile depends only on the %1 before it, and a run of %1 has appeared a second time.</source>
        <translation>Demostración: un montón solo depende de los %1 anteriores, y un tramo de %1 ha aparecido por segunda vez.</translation>
    </message>
    <message>
        <source>Proof: the first %1 values repeat like this, which by Guy and Smith’s theorem is enough.</source>
        <translation>Demostración: los primeros %1 valores se repiten así, lo que basta por el teorema de Guy y Smith.</translation>
    </message>
    <message>
        <source>The outcomes have period %1 from size %2 on.</source>
        <translation>Los resultados tienen periodo %1 desde el tamaño %2.</translation>
    </message>
    <message>
        <source>The Grundy values have period %1 from size %2 on.</source>
        <translation>Los valores de Grundy tienen periodo %1 desde el tamaño %2.</translation>
    </message>
    <message>
        <source>The period is undecided.</source>
        <translation>El periodo queda sin decidir.</translation>
    </message>
    <message>
        <source>The period of the Grundy values is undecided.</source>
        <translation>El periodo de los valores de Grundy queda sin decidir.</translation>
    </message>
    <message>
        <source>A period belongs to the rules and needs no size. Leave out “%1”.</source>
        <translation>El periodo es de las reglas y no necesita tamaño. Omite «%1».</translation>
    </message>
    <message>
        <source>Prove from which size a game repeats, and how often</source>
        <translation>Demuestra desde qué tamaño se repite un juego, y cada cuánto</translation>
    </message>
    <message>
        <source>matchwork-cli period matchsticks|stones [OPTIONS]</source>
        <translation>matchwork-cli period matchsticks|stones [OPCIONES]</translation>
    </message>
    <message>
        <source>Proves the smallest period and the first size from which it holds:
of the Grundy values when last wins, and of the outcomes for matchsticks
and, through the misère quotient, for stones when last loses.</source>
        <translation>Demuestra el menor periodo y el primer tamaño desde el que se cumple:
de los valores de Grundy si el último gana, y de los resultados para matchsticks
y, mediante el cociente misère, para stones si el último pierde.</translation>
    </message>
    <message>
        <source>Proof: the misère quotient has %1 classes, and the rows’ classes have period %2 from row %3 on. That was checked for %4 rows, which by Plambeck and Siegel’s theorem is enough.</source>
        <translation>Demostración: el cociente misère tiene %1 clases, y las de las filas tienen periodo %2 desde la fila %3. Se comprobó en %4 filas, lo que basta por el teorema de Plambeck y Siegel.</translation>
    </message>
</context>
<context>
    <name>PickCellsRead</name>
    <message>
        <source>Write the recurrence</source>
        <translation>Escribe la recurrencia</translation>
    </message>
    <message>
        <source>A cell reads the cells that its moves lead to.</source>
        <translation>Una celda lee aquellas a las que llevan sus jugadas.</translation>
    </message>
    <message>
        <source>GS[i] says whether the player to move wins with i sticks. **Which cells does GS[%1] read?**</source>
        <translation>GS[i] dice si quien mueve gana con i palillos. **¿Qué celdas lee GS[%1]?**</translation>
    </message>
    <message>
        <source>Click each such cell, or type its number.</source>
        <translation>Pulsa cada una o escribe su número.</translation>
    </message>
    <message>
        <source>Those are the moves. The piles that they leave are **%1**.</source>
        <translation>Esas son las jugadas. Los montones que dejan son **%1**.</translation>
    </message>
    <message>
        <source>The moves leave the piles **%1**.</source>
        <translation>Las jugadas dejan los montones **%1**.</translation>
    </message>
    <message>
        <source>In general, %1.</source>
        <translation>En general, %1.</translation>
    </message>
</context>
<context>
    <name>PickNimRow</name>
    <message>
        <source>Choose the row</source>
        <translation>Elige la fila</translation>
    </message>
    <message>
        <source>Move in a row that has a 1 in the highest odd column.</source>
        <translation>Juega en una fila con un 1 en la mayor columna impar.</translation>
    </message>
    <message>
        <source>The rows have %1 sticks. **In which row is there a winning move?**</source>
        <translation>Las filas tienen %1 palillos. **¿En cuál hay una jugada ganadora?**</translation>
    </message>
    <message>
        <source>Click a row, or type its number.</source>
        <translation>Pulsa una fila o escribe su número.</translation>
    </message>
    <message>
        <source>The longest row is not always the one.</source>
        <translation>No siempre es la fila más larga.</translation>
    </message>
    <message>
        <source>Prove that an odd column wins</source>
        <translation>Demuestra que una impar gana</translation>
    </message>
    <message>
        <source>The last stick still wins. Find the winning move. Then explain why, whenever a column is odd, some row can be **shortened** so that all columns are even.</source>
        <translation>El último palillo sigue ganando. Halla la jugada ganadora. Luego explica por qué, si hay una columna impar, se puede **acortar** alguna fila y dejarlas todas pares.</translation>
    </message>
    <message>
        <source>The highest odd column has an odd number of 1s, so some row has a 1 there. Flip that row’s digits in all odd columns, which makes them even. The highest of these goes from 1 to 0, and is worth more than all lower ones together. So the row gets shorter.</source>
        <translation>La mayor columna impar tiene un número impar de unos, así que alguna fila tiene ahí un 1. Invierte las cifras de esa fila en todas las columnas impares, que quedan pares. La mayor pasa de 1 a 0, y vale más que todas las menores juntas. Así que la fila se acorta.</translation>
    </message>
    <message>
        <source>The highest odd column is worth %1, and only **row %2** has a 1 there.</source>
        <translation>La mayor columna impar vale %1, y solo la **fila %2** tiene ahí un 1.</translation>
    </message>
</context>
<context>
    <name>PileQuestions</name>
    <message>
        <source>The pile of %1 is a **Y**.</source>
        <translation>El montón de %1 es una **S**.</translation>
    </message>
    <message>
        <source>Now prove it: which move wins?</source>
        <translation>Demuéstralo: ¿qué jugada gana?</translation>
    </message>
    <message>
        <source>Does the player to move win from %1?</source>
        <translation>¿Gana quien mueve con %1?</translation>
    </message>
    <message>
        <source>Take how many to win?</source>
        <translation>¿Quitar cuántos gana?</translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>Ninguna gana</translation>
    </message>
    <message>
        <source>**No**: every move from %1 leaves a Y.</source>
        <translation>**No**: toda jugada desde %1 deja una S.</translation>
    </message>
    <message>
        <source>**Yes**: take %1.</source>
        <translation>**Sí**: quita %1.</translation>
    </message>
    <message>
        <source>Taking **%1** leaves **%2**, an N for your opponent.</source>
        <translation>Quitar **%1** deja **%2**, una N para tu rival.</translation>
    </message>
    <message>
        <source>One such move is enough, so %1 is a **Y**.</source>
        <translation>Basta una jugada así: %1 es una **S**.</translation>
    </message>
    <message>
        <source>Every move from %1 leaves a Y, so %1 is an **N**.</source>
        <translation>Toda jugada desde %1 deja una S: %1 es una **N**.</translation>
    </message>
    <message>
        <source>Y is good for whoever moves next, and that would be your opponent.</source>
        <translation>La S favorece a quien mueve, y ese sería tu rival.</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, **a Y for your opponent**.</source>
        <translation>Quitar %1 deja %2, **una S para tu rival**.</translation>
    </message>
    <message>
        <source>No move from %1 reaches an N, so %1 is an **N** itself.</source>
        <translation>Ninguna jugada desde %1 llega a una N: %1 es una **N**.</translation>
    </message>
    <message>
        <source>Not every move from a Y wins. **Take %1**, to leave the N at %2.</source>
        <translation>Desde una S no todo gana. **Quita %1**, para dejar la N de %2.</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Write Y if the player to move can force a win, and N if not.</source>
        <translation>Escribe S si quien mueve puede forzar la victoria, y N si no.</translation>
    </message>
    <message>
        <source>Winning at matchsticks</source>
        <translation>Ganar a los palillos</translation>
    </message>
    <message>
        <source>Practice: matchsticks</source>
        <translation>Práctica: palillos</translation>
    </message>
    <message>
        <source>Up to pile %1, the table has an N at %2.</source>
        <translation>Hasta el montón %1, la tabla tiene N en %2.</translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>Ninguna gana</translation>
    </message>
    <message>
        <source>Click or type how many you take. Press N if no move wins.</source>
        <translation>Elige o escribe cuántos quitas. Pulsa N si ninguna jugada gana.</translation>
    </message>
    <message>
        <source>That leaves %1, a **Y** for your opponent.</source>
        <translation>Eso deja %1, una **S** para tu rival.</translation>
    </message>
    <message>
        <source>That leaves %1, an **N**: your opponent has no winning move.</source>
        <translation>Eso deja %1, una **N**: tu rival no tiene jugada ganadora.</translation>
    </message>
    <message>
        <source>Pile **%1 is an N**: every move leaves a Y.</source>
        <translation>El montón **%1 es una N**: toda jugada deja una S.</translation>
    </message>
    <message>
        <source>Pile **%1 is a Y**: taking %2 leaves %3, which is an N.</source>
        <translation>El montón **%1 es una S**: quitar %2 deja %3, que es una N.</translation>
    </message>
</context>
<context>
    <name>PilesActivity</name>
    <message>
        <source>Matchsticks on several piles. Each acts like a Nim row of its value.</source>
        <translation>Palillos en varios montones. Cada uno es como una fila de Nim de su valor.</translation>
    </message>
    <message>
        <source>Each row is a pile. Take %1 from one of them. The last move wins.</source>
        <translation>Cada fila es un montón. Quita %1 de uno. La última jugada gana.</translation>
    </message>
    <message>
        <source>Each row is a pile. Take %1 from one of them. The last move loses.</source>
        <translation>Cada fila es un montón. Quita %1 de uno. La última jugada pierde.</translation>
    </message>
    <message>
        <source>Endgame, where the XOR misleads: leave **an odd number of values 1**, and none larger.</source>
        <translation>Fase final, donde el XOR engaña: deja **un número impar de valores 1**, y ninguno mayor.</translation>
    </message>
    <message>
        <source>An odd number of values 1, and none larger: **the player to move loses**.</source>
        <translation>Un número impar de valores 1, y ninguno mayor: **quien mueve pierde**.</translation>
    </message>
    <message>
        <source>The piles’ values XOR to 0, and any move changes one: **the player to move loses**.</source>
        <translation>El XOR de los valores es 0, y toda jugada cambia uno: **quien mueve pierde**.</translation>
    </message>
    <message>
        <source>The piles’ values XOR to %1. The player to move wins by **bringing that to 0**.</source>
        <translation>El XOR de los valores es %1. Quien mueve gana **llevándolo a 0**.</translation>
    </message>
    <message>
        <source>That changes the pile’s value **from %1 to %2**, so all columns become even.</source>
        <translation>El valor del montón pasa **de %1 a %2**, y todas las columnas quedan pares.</translation>
    </message>
    <message>
        <source>Several piles</source>
        <translation>Varios montones</translation>
    </message>
</context>
<context>
    <name>PlayEndgame</name>
    <message>
        <source>Change the ending</source>
        <translation>Cambia el final</translation>
    </message>
    <message>
        <source>When the last stick loses, leave an odd number of single sticks.</source>
        <translation>Si el último palillo pierde, deja un número impar de palillos sueltos.</translation>
    </message>
    <message>
        <source>Now the last stick loses.</source>
        <translation>Ahora el último pierde.</translation>
    </message>
    <message>
        <source>That evens the columns, and here it leaves you the last stick.</source>
        <translation>Así dejas columnas pares, y aquí te toca el último palillo.</translation>
    </message>
    <message>
        <source>Only one row is long, so the endgame has begun.</source>
        <translation>Solo una fila es larga: empezó la fase final.</translation>
    </message>
    <message>
        <source>Taking **%1** leaves an odd number of single sticks, and your opponent gets the last.</source>
        <translation>Quitar **%1** deja un número impar de palillos sueltos, y el último es de tu rival.</translation>
    </message>
    <message>
        <source>Now the last stick **loses**. Find the winning moves. When does the strategy change, and how?</source>
        <translation>Ahora el último palillo **pierde**. Halla las jugadas ganadoras. ¿Cuándo cambia la estrategia, y cómo?</translation>
    </message>
    <message>
        <source>Even the columns as before, until only one row has more than one stick. Then cut that row to 0 or 1, so that an odd number of single sticks is left.</source>
        <translation>Deja columnas pares como antes, hasta que solo una fila tenga más de un palillo. Entonces bájala a 0 o 1, para dejar un número impar de palillos sueltos.</translation>
    </message>
</context>
<context>
    <name>PlayPiles</name>
    <message>
        <source>Play several piles</source>
        <translation>Con varios montones</translation>
    </message>
    <message>
        <source>Each pile acts like a Nim row of its Grundy value.</source>
        <translation>Cada montón es como una fila de Nim de su valor de Grundy.</translation>
    </message>
    <message>
        <source>Take 1, 2 or 3 sticks from one pile. Whoever takes the last stick wins.</source>
        <translation>Quita 1, 2 o 3 palillos de un montón. Quien quita el último gana.</translation>
    </message>
    <message>
        <source>The piles have %1 sticks. **How many do you take from pile %2 to win?**</source>
        <translation>Los montones tienen %1 palillos. **¿Cuántos quitas del montón %2 para ganar?**</translation>
    </message>
    <message>
        <source>A pile’s value is its size mod 4. The values %1 have the XOR %2.</source>
        <translation>Un montón vale su tamaño mod 4. Los valores %1 tienen XOR %2.</translation>
    </message>
    <message>
        <source>So **no move wins**.</source>
        <translation>**Ninguna jugada gana**.</translation>
    </message>
    <message>
        <source>Taking **%1** leaves the value %2, which makes the XOR 0.</source>
        <translation>Quitar **%1** deja el valor %2, y el XOR queda en 0.</translation>
    </message>
    <message>
        <source>**%1** Write each pile’s Grundy value in binary. If you can force a win, say how many you take from pile 1.</source>
        <translation>**%1** Escribe en binario el valor de Grundy de cada montón. Si puedes forzar la victoria, di cuántos quitas del montón 1.</translation>
    </message>
</context>
<context>
    <name>PlayText</name>
    <message>
        <source>Postponed, with no new date yet.</source>
        <translation>Aplazado, aún sin nueva fecha.</translation>
    </message>
    <message>
        <source>Postponed to %1.</source>
        <translation>Aplazado al %1.</translation>
    </message>
    <message>
        <source>%1 has another match then.</source>
        <translation>%1 tiene otro partido entonces.</translation>
    </message>
    <message>
        <source>%1 plays twice in this round.</source>
        <translation>%1 juega dos veces en esta ronda.</translation>
    </message>
    <message>
        <source>The venue should be swapped.</source>
        <translation>Habría que invertir la sede.</translation>
    </message>
    <message>
        <source>These two meet once too often.</source>
        <translation>Estos dos juegan una vez de más.</translation>
    </message>
    <message>
        <source>%1 plays against itself.</source>
        <translation>%1 es su propio rival.</translation>
    </message>
    <message>
        <source>There is no room for it in this time slot.</source>
        <translation>No cabe en este turno.</translation>
    </message>
    <message>
        <source>Play it wherever there is room.</source>
        <translation>Jugar donde haya sitio.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Perfect computer</source>
        <translation>Máquina perfecta</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Máquina fácil</translation>
    </message>
    <message>
        <source>Mirror player</source>
        <translation>Jugador espejo</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The mirror player</source>
        <translation>El jugador espejo</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>La máquina</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
</context>
<context>
    <name>PointFields</name>
    <message>
        <source>A letter for each cell, from 0: Y, N, ? for open, or _ for empty.</source>
        <translation>Una letra por celda, desde 0: Y (sí), N (no), ? (abierta) o _ (vacía).</translation>
    </message>
    <message>
        <source>A line for each round, with its matches.</source>
        <translation>Una línea por ronda, con sus partidos.</translation>
    </message>
    <message>
        <source>Each line is shown as you type it.</source>
        <translation>Cada línea se muestra tal cual.</translation>
    </message>
    <message>
        <source>A line for each row: o is there, ^ is being taken, ! is marked, and a period is gone.</source>
        <translation>Una línea por fila: o sigue ahí, ^ se está quitando, ! lleva marca, y un punto es hueco.</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>Qué muestra</translation>
    </message>
    <message>
        <source>A mirror axis</source>
        <translation>Un eje de simetría</translation>
    </message>
    <message>
        <source>Arcs for these moves</source>
        <translation>Arcos de estas jugadas</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>The last team in the center</source>
        <translation>El último equipo en el centro</translation>
    </message>
    <message>
        <source>Highlight this team</source>
        <translation>Resaltar este equipo</translation>
    </message>
    <message>
        <source>Under the figure</source>
        <translation>Bajo la figura</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>Highlight these lines of the code</source>
        <translation>Resaltar estas líneas del código</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Palillos</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>A winning table</source>
        <translation>Tabla ganadora</translation>
    </message>
    <message>
        <source>A graph of teams</source>
        <translation>Grafo de equipos</translation>
    </message>
    <message>
        <source>Lines of text</source>
        <translation>Líneas de texto</translation>
    </message>
    <message>
        <source>For a student alone</source>
        <translation>Para estudiar a solas</translation>
    </message>
    <message>
        <source>What you would say aloud</source>
        <translation>Lo que dirías en voz alta</translation>
    </message>
</context>
<context>
    <name>PolygonCode</name>
    <message>
        <source>m ← n−1; team n is the center</source>
        <translation>m ← n−1; n es el centro</translation>
    </message>
    <message>
        <source>give a–b the color i</source>
        <translation>dar a a–b el color i</translation>
    </message>
    <message>
        <source>give i–n the color i</source>
        <translation>dar a i–n el color i</translation>
    </message>
    <message>
        <source>team i rests</source>
        <translation>i descansa</translation>
    </message>
</context>
<context>
    <name>PracticeActivity</name>
    <message>
        <source>A few questions, with a reason for every answer.</source>
        <translation>Unas preguntas, con la razón de cada respuesta.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>The same number gives everyone the same questions.</source>
        <translation>El mismo número da a todos las mismas preguntas.</translation>
    </message>
    <message>
        <source>Your first answer counts. What you miss is asked again.</source>
        <translation>Cuenta tu primera respuesta. Lo que falles se repite.</translation>
    </message>
    <message>
        <source>Click a card to see its question again. Report saves your answers as a PDF.</source>
        <translation>Pulsa una tarjeta para ver su pregunta. Informe guarda tus respuestas en PDF.</translation>
    </message>
    <message>
        <source>Continue leads to a question that is still open.</source>
        <translation>Continuar lleva a una pregunta pendiente.</translation>
    </message>
    <message>
        <source>A new set asks about the same ideas with other numbers.</source>
        <translation>Otra serie trata las mismas ideas con otros números.</translation>
    </message>
    <message>
        <source>**Your answer is not complete yet.**</source>
        <translation>**Tu respuesta aún no está completa.**</translation>
    </message>
    <message>
        <source>You have seen this answer before, so it does not count.</source>
        <translation>Ya habías visto esta respuesta, así que no cuenta.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Otra serie</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>PracticeSet</name>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 de %2 bien</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>Answer shown</source>
        <translation>Solución vista</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Mal</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>(postponed)</source>
        <translation>(aplazado)</translation>
    </message>
    <message>
        <source>Round by round: H at home, A away, - a rest, * a break.</source>
        <translation>Ronda a ronda: L local, V visitante, - descanso, * ruptura.</translation>
    </message>
    <message>
        <source>H</source>
        <comment>home</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>A</source>
        <comment>away</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1. White is named first.</source>
        <translation>%1. Las blancas van primero.</translation>
    </message>
    <message>
        <source>%1. The home team is named first.</source>
        <translation>%1. El local va primero.</translation>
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
        <translation>Imprimir requiere el programa lp, del paquete cliente de CUPS. También puedes exportar un PDF e imprimirlo.</translation>
    </message>
    <message>
        <source>The print queue does not answer. Look there before you print again.</source>
        <translation>La cola de impresión no responde. Revísala antes de volver a imprimir.</translation>
    </message>
    <message>
        <source>The print queue refused the job: %1</source>
        <translation>La cola de impresión rechazó el trabajo: %1</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>No se pudo iniciar la impresora.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no aceptó las páginas.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message numerus="yes">
        <source>The chosen pages are not among the %Ln page(s) of this schedule.</source>
        <translation>
            <numerusform>Las páginas elegidas no están en este calendario de %Ln página.</numerusform>
            <numerusform>Las páginas elegidas no están en este calendario de %Ln páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Printing was canceled.</source>
        <translation>Se canceló la impresión.</translation>
    </message>
    <message>
        <source>Printing failed</source>
        <translation>Error al imprimir</translation>
    </message>
    <message>
        <source>The job is in the queue of “%1”.</source>
        <translation>El trabajo está en la cola de «%1».</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Work up to N times as long, 1 to %L1 (default: 1)</source>
        <translation>Trabaja hasta N veces más, de 1 a %L1 (por defecto: 1)</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Working: %1%</source>
        <translation>En curso: %1%</translation>
    </message>
</context>
<context>
    <name>ProofActivity</name>
    <message>
        <source>Six arguments that an exam asks for, for any case that you pick.</source>
        <translation>Seis argumentos que pide un examen, para el caso que elijas.</translation>
    </message>
    <message>
        <source>Every team meets every other once, and no team plays twice in a round.</source>
        <translation>Todos contra todos, una vez, y nadie juega dos veces en una ronda.</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>The pattern of the table</source>
        <translation>El patrón de la tabla</translation>
    </message>
    <message>
        <source>Nobody plays twice</source>
        <translation>Nadie juega dos veces</translation>
    </message>
    <message>
        <source>Every pair meets once</source>
        <translation>Cada pareja, una vez</translation>
    </message>
    <message>
        <source>The polygon must be odd</source>
        <translation>El polígono debe ser impar</translation>
    </message>
    <message>
        <source>At least n − 2 breaks</source>
        <translation>Al menos n − 2 rupturas</translation>
    </message>
    <message>
        <source>The method is efficient</source>
        <translation>El método es eficiente</translation>
    </message>
    <message>
        <source>This proof is for the moves 1 to K, with K up to %1. For others, the winning table proves its period.</source>
        <translation>Esta demostración es para jugadas de 1 a K, con K hasta %1. Para otras, la tabla ganadora demuestra su periodo.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Proofs in pictures</source>
        <translation>Pruebas visuales</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>**Right.**</source>
        <translation>**Correcto.**</translation>
    </message>
    <message>
        <source>**Not quite.**</source>
        <translation>**No del todo.**</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>Answer first, then see whether you were right and why</source>
        <translation>Responde primero; luego verás si acertaste y por qué</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Second try</source>
        <translation>2.º intento</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>Una solución</translation>
    </message>
    <message>
        <source>Your answer, not counted</source>
        <translation>Tu respuesta, no cuenta</translation>
    </message>
</context>
<context>
    <name>QuizFields</name>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Sí o no</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Opción múltiple</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Escribir un número</translation>
    </message>
    <message>
        <source>Click a cell</source>
        <translation>Pulsar una celda</translation>
    </message>
    <message>
        <source>Click a team</source>
        <translation>Pulsar un equipo</translation>
    </message>
    <message>
        <source>Click a stone</source>
        <translation>Pulsar una piedra</translation>
    </message>
    <message>
        <source>Make a move</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Write the recurrence</source>
        <translation>Escribir la recurrencia</translation>
    </message>
    <message>
        <source>Think, then see the answer</source>
        <translation>Pensar y ver la respuesta</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Respuesta %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Un número entero</translation>
    </message>
    <message>
        <source>The row and how many, like 2 3</source>
        <translation>La fila y cuántos, como 2 3</translation>
    </message>
    <message>
        <source>The first stone and how many, like 4 2</source>
        <translation>La primera piedra y cuántas, como 4 2</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Razón</translation>
    </message>
    <message>
        <source>Steps between it and its answer</source>
        <translation>Pasos hasta su respuesta</translation>
    </message>
    <message>
        <source>After a wrong answer, show the activity at step</source>
        <translation>Tras un fallo, mostrar la actividad en el paso</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>El mismo</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Añadir respuesta</translation>
    </message>
    <message>
        <source>Why any other answer is wrong</source>
        <translation>Por qué fallan las demás</translation>
    </message>
    <message>
        <source>Hint after a wrong answer</source>
        <translation>Pista tras un fallo</translation>
    </message>
    <message>
        <source>Around the question</source>
        <translation>En torno a la pregunta</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>%1 years</source>
        <translation>%1 años</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 días</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 horas</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 minutos</translation>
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
        <translation>«gana», tras %1</translation>
    </message>
    <message>
        <source>“loses”, after %1</source>
        <translation>«pierde», tras %1</translation>
    </message>
    <message>
        <source>%1% after %2</source>
        <translation>%1% tras %2</translation>
    </message>
    <message>
        <source>The loop</source>
        <translation>El bucle</translation>
    </message>
    <message>
        <source>The remainder</source>
        <translation>El resto</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Otra carrera</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>Iniciar carrera</translation>
    </message>
    <message>
        <source>This race cannot be run. At a billion steps a second it would last **%1 years** or more.</source>
        <translation>Esta carrera es inviable. A mil millones de pasos por segundo duraría **%1 años** o más.</translation>
    </message>
    <message>
        <source>The remainder is already on the screen.</source>
        <translation>El resto ya está en pantalla.</translation>
    </message>
    <message>
        <source>Now run both on this computer: the real loop, pass by pass, against the remainder.</source>
        <translation>Ejecuta ambos en esta máquina: el bucle real, pasada a pasada, contra el resto.</translation>
    </message>
    <message>
        <source>How long will each of them take?</source>
        <translation>¿Cuánto tardará cada uno?</translation>
    </message>
    <message>
        <source>Both give the same answer. The loop counted **%1 steps**.</source>
        <translation>Dan la misma respuesta. El bucle contó **%1 pasos**.</translation>
    </message>
    <message>
        <source>For so small an x, both are too quick to compare. Try ten digits.</source>
        <translation>Con un x tan pequeño no hay tiempo de comparar. Prueba diez cifras.</translation>
    </message>
    <message>
        <source>It took %1 times as long, and each further digit multiplies that by about ten.</source>
        <translation>Tardó %1 veces más, y cada cifra añadida lo multiplica por unos diez.</translation>
    </message>
    <message>
        <source>The remainder has answered. The loop is still counting…</source>
        <translation>El resto ya respondió. El bucle sigue contando…</translation>
    </message>
    <message>
        <source>Stopped, with no answer from the loop.</source>
        <translation>Detenido, sin respuesta del bucle.</translation>
    </message>
    <message>
        <source>At this pace it needs **%1** in all.</source>
        <translation>A este ritmo necesita **%1** en total.</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>**GS[i]** says whether the player to move wins with **i** sticks left.</source>
        <translation>**GS[i]** dice si quien mueve gana cuando quedan **i** palillos.</translation>
    </message>
    <message>
        <source>GS[%1] is a base case</source>
        <translation>GS[%1] es caso base</translation>
    </message>
    <message>
        <source>i = %1: all are Yes</source>
        <translation>i = %1: todas son Sí</translation>
    </message>
    <message>
        <source>i = %1: not all are Yes</source>
        <translation>i = %1: no todas son Sí</translation>
    </message>
    <message>
        <source>Another table begins with %1, and was left out.</source>
        <translation>Otra tabla empieza con %1, y se omitió.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) looked like a title, a remark or a total, and not like a name. Left out: %1.</source>
        <translation>
            <numerusform>%n línea parecía un título, una nota o un total, no un nombre. Se omitió: %1.</numerusform>
            <numerusform>%n líneas parecían títulos, notas o totales, no nombres. Se omitieron: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was taken as the header, not as a name.</source>
        <translation>%1 se tomó como encabezado, no como nombre.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the names. The columns are %1.</source>
        <translation>No está claro qué columna tiene los nombres. Las columnas son %1.</translation>
    </message>
    <message>
        <source>This may be a heading or a remark, but was kept among the names: %1.</source>
        <translation>Puede ser un título o una nota, pero se dejó entre los nombres: %1.</translation>
    </message>
    <message>
        <source>Text in quotation marks that spans lines was joined into one name: %1.</source>
        <translation>Un texto entre comillas de varias líneas se unió en un nombre: %1.</translation>
    </message>
    <message>
        <source>Letters seem to have been damaged when the list was saved: %1.</source>
        <translation>Parece que algunas letras se dañaron al guardar la lista: %1.</translation>
    </message>
    <message>
        <source>Each line was read as one name, and not split at its punctuation: %1.</source>
        <translation>Cada línea se leyó como un nombre, sin dividirla por su puntuación: %1.</translation>
    </message>
    <message>
        <source>Quotation marks around whole names were removed.</source>
        <translation>Se quitaron las comillas que rodeaban los nombres.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header. If a name contains “%2”, put it in double quotation marks; otherwise give each column a heading.</source>
        <translation>La línea %1 tiene más celdas que el encabezado. Si un nombre contiene «%2», ponlo entre comillas dobles; si no, titula todas las columnas.</translation>
    </message>
    <message>
        <source>The names were taken from column %1.</source>
        <translation>Los nombres se tomaron de la columna %1.</translation>
    </message>
    <message>
        <source>Each name was joined from columns %1.</source>
        <translation>Cada nombre une las columnas %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) had no name in that column. Left out: %1.</source>
        <translation>
            <numerusform>%n línea no tenía nombre en esa columna. Se omitió: %1.</numerusform>
            <numerusform>%n líneas no tenían nombre en esa columna. Se omitieron: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 was split into %n name(s).</source>
        <translation>
            <numerusform>La línea %1 se dividió en %n nombre.</numerusform>
            <numerusform>La línea %1 se dividió en %n nombres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Numbers or bullets at the start were kept as part of the names, because they do not run through the whole list.</source>
        <translation>Los números o viñetas iniciales se dejaron en los nombres, porque no recorren toda la lista.</translation>
    </message>
    <message>
        <source>The bullets before the names were removed.</source>
        <translation>Se quitaron las viñetas de los nombres.</translation>
    </message>
    <message>
        <source>The numbering before the names was removed.</source>
        <translation>Se quitó la numeración de los nombres.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) held no item of the list. Left out: %1.</source>
        <translation>
            <numerusform>%n línea no era de la lista. Se omitió: %1.</numerusform>
            <numerusform>%n líneas no eran de la lista. Se omitieron: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be left out, because it is not in the list.</source>
        <translation>No se puede omitir «%1», porque no está en la lista.</translation>
    </message>
    <message>
        <source>Columns %1 and %2 were taken as the score.</source>
        <translation>Las columnas %1 y %2 se tomaron como el resultado.</translation>
    </message>
    <message>
        <source>The header does not say who is at home, so the teams in column %1 were taken to be.</source>
        <translation>El encabezado no dice quién es local, así que se tomaron los equipos de la columna %1.</translation>
    </message>
    <message>
        <source>From %1 on, this looks like a list of names, not a schedule. A schedule has a match in each row, under a header such as “round,home,away”.</source>
        <translation>Desde %1, parece una lista de nombres, no un calendario. Un calendario tiene un partido por fila, bajo un encabezado como «ronda,local,visitante».</translation>
    </message>
    <message>
        <source>%1 was taken as the header, not as a match.</source>
        <translation>%1 se tomó como encabezado, no como partido.</translation>
    </message>
    <message>
        <source>The courts were numbered in this order: %1.</source>
        <translation>Las canchas se numeraron en este orden: %1.</translation>
    </message>
    <message>
        <source>Matches without a date got the one above them, such as %1.</source>
        <translation>Los partidos sin fecha recibieron la de arriba, como %1.</translation>
    </message>
    <message>
        <source>The year was taken from the date before it for %1.</source>
        <translation>Para %1 se tomó el año de la fecha anterior.</translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) left out, because the order of day, month and year is not clear: %1. Write dates like 2027-01-31.</source>
        <translation>
            <numerusform>Se omitió %n fecha porque el orden de día, mes y año no está claro: %1. Escribe fechas como 2027-01-31.</numerusform>
            <numerusform>Se omitieron %n fechas porque el orden de día, mes y año no está claro: %1. Escribe fechas como 2027-01-31.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) could not be read: %1. Write dates like 2027-01-31.</source>
        <translation>
            <numerusform>No se pudo leer %n fecha: %1. Escribe fechas como 2027-01-31.</numerusform>
            <numerusform>No se pudieron leer %n fechas: %1. Escribe fechas como 2027-01-31.</numerusform>
        </translation>
    </message>
    <message>
        <source>Times were taken as they are written, without their time zone.</source>
        <translation>Las horas se tomaron tal cual, sin su zona horaria.</translation>
    </message>
    <message>
        <source>Read as before dawn: %1. For the afternoon, write times like 13:00.</source>
        <translation>Se leyó como de madrugada: %1. Para la tarde, escribe horas como 13:00.</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) could not be read: %1. Write times like 19:30.</source>
        <translation>
            <numerusform>No se pudo leer %n hora: %1. Escribe horas como 19:30.</numerusform>
            <numerusform>No se pudieron leer %n horas: %1. Escribe horas como 19:30.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matches have no rounds, so they were taken in order of time, or else as listed, and grouped into %n round(s).</source>
        <translation>
            <numerusform>Los partidos no tienen ronda: se tomaron en orden cronológico, o en el de la lista, y se agruparon en %n ronda.</numerusform>
            <numerusform>Los partidos no tienen ronda: se tomaron en orden cronológico, o en el de la lista, y se agruparon en %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Results that could not be read were left out. %1</source>
        <translation>Se omitieron los resultados ilegibles. %1</translation>
    </message>
    <message>
        <source>Taken as not yet played: %1.</source>
        <translation>Se toma como no jugado: %1.</translation>
    </message>
    <message>
        <source>A column has too many different values. New ones after %1 were left out.</source>
        <translation>Una columna tiene demasiados valores distintos. Se omitieron los nuevos tras %1.</translation>
    </message>
    <message>
        <source>Times without a date were left out: %1.</source>
        <translation>Se omitieron las horas sin fecha: %1.</translation>
    </message>
    <message>
        <source>By line %1 more than %L2 rows hold no match, which is the limit.</source>
        <translation>En la línea %1 se supera el límite de %L2 filas sin partido.</translation>
    </message>
    <message>
        <source>No match has the chosen value.</source>
        <translation>Ningún partido tiene el valor elegido.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) looked like a remark or a total, and not like a match. Left out: %1.</source>
        <translation>
            <numerusform>%n línea parecía una nota o un total, no un partido. Se omitió: %1.</numerusform>
            <numerusform>%n líneas parecían notas o totales, no partidos. Se omitieron: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) of a final or play-off left out: %1.</source>
        <translation>
            <numerusform>Se omitió %n partido de final o eliminatoria: %1.</numerusform>
            <numerusform>Se omitieron %n partidos de final o eliminatoria: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows without a round, such as %1, were put in the round above them.</source>
        <translation>Las filas sin ronda, como %1, se pusieron en la ronda de arriba.</translation>
    </message>
    <message>
        <source>Dates were taken from the lines above the matches, such as %1.</source>
        <translation>Las fechas se tomaron de las líneas sobre los partidos, como %1.</translation>
    </message>
    <message>
        <source>Numbers beside the teams were read as a result, as in %1.</source>
        <translation>Los números junto a los equipos se leyeron como resultado, como en %1.</translation>
    </message>
    <message>
        <source>The file counts rounds from 0, so its round 0 is called round 1 here.</source>
        <translation>El archivo cuenta las rondas desde 0: su ronda 0 es aquí la ronda 1.</translation>
    </message>
    <message>
        <source>%1 has more cells than the table has columns. If a name contains the separator, put it in quotation marks; otherwise head every column.</source>
        <translation>%1 tiene más celdas que columnas la tabla. Si un nombre contiene el separador, ponlo entre comillas; si no, titula todas las columnas.</translation>
    </message>
    <message>
        <source>Line %1 is in round %2, but the limit is %L3. Number the rounds from 1.</source>
        <translation>La línea %1 es de la ronda %2, pero el límite es %L3. Numera las rondas desde 1.</translation>
    </message>
    <message>
        <source>By line %1 there are more than %L2 matches, which is the limit. Check that the file holds only one schedule.</source>
        <translation>En la línea %1 se supera el límite de %L2 partidos. Comprueba que el archivo tenga un solo calendario.</translation>
    </message>
    <message>
        <source>%1 has no round number. Write one, such as 3 or “Round 3”, or remove the row.</source>
        <translation>%1 no tiene número de ronda. Escribe uno, como 3 o «Ronda 3», o elimina la fila.</translation>
    </message>
    <message>
        <source>%1 does not have two teams. Add what is missing, write “BYE” as the opponent of a team that rests, or remove the row.</source>
        <translation>%1 no tiene dos equipos. Añade lo que falta, escribe «descansa» como rival de quien no juega, o elimina la fila.</translation>
    </message>
    <message>
        <source>%1 is not split into cells like the other rows. Use the same separator throughout.</source>
        <translation>%1 no se divide en celdas como las demás filas. Usa siempre el mismo separador.</translation>
    </message>
    <message>
        <source>The matches need more than %L1 rounds, which is the limit.</source>
        <translation>Los partidos superan el límite de %L1 rondas.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 is in round %2, which leaves %n round(s) without a match. Correct it, or number the rounds from 1.</source>
        <translation>
            <numerusform>La línea %1 es de la ronda %2, lo que deja %n ronda sin partidos. Corrígela, o numera las rondas desde 1.</numerusform>
            <numerusform>La línea %1 es de la ronda %2, lo que deja %n rondas sin partidos. Corrígela, o numera las rondas desde 1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) have no match, starting with round %1.</source>
        <translation>
            <numerusform>%n ronda no tiene partidos: la ronda %1.</numerusform>
            <numerusform>%n rondas no tienen partidos; la primera es la %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams play more than once in a round. If that is meant, the matches can be taken in order of time, without rounds.</source>
        <translation>Hay equipos que juegan más de una vez por ronda. Si es a propósito, los partidos pueden tomarse en orden cronológico, sin rondas.</translation>
    </message>
    <message>
        <source>Column %1 was given two roles.</source>
        <translation>La columna %1 tiene dos funciones.</translation>
    </message>
    <message>
        <source>Column %1 has the score of one side only, and was left out.</source>
        <translation>La columna %1 solo tiene el tanteo de un lado y se omitió.</translation>
    </message>
    <message>
        <source>Columns %1 could each be “%2”. A schedule has one match in each row.</source>
        <translation>Las columnas %1 podrían ser «%2». Un calendario tiene un partido por fila.</translation>
    </message>
    <message>
        <source>Columns %1 could each be “%2”. The first of them was taken.</source>
        <translation>Las columnas %1 podrían ser «%2». Se tomó la primera.</translation>
    </message>
    <message>
        <source>A schedule has a match in each row, with a column for each of the two teams. The columns are %1.</source>
        <translation>Un calendario tiene un partido por fila, con una columna para cada equipo. Las columnas son %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) above the table held no match: %1.</source>
        <translation>
            <numerusform>%n línea sobre la tabla no tenía partido: %1.</numerusform>
            <numerusform>%n líneas sobre la tabla no tenían partido: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) left out: %1.</source>
        <translation>
            <numerusform>%n columna omitida: %1.</numerusform>
            <numerusform>%n columnas omitidas: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no matches. A schedule has a match in each row, under a header such as “round,home,away”.</source>
        <translation>No hay partidos. Un calendario tiene un partido por fila, bajo un encabezado como «ronda,local,visitante».</translation>
    </message>
    <message>
        <source>The table has no column for the round or the date of a match. The columns are %1.</source>
        <translation>La tabla no tiene columna para la ronda ni la fecha del partido. Las columnas son %1.</translation>
    </message>
    <message>
        <source>By line %1 the teams are spelled in more than %L2 ways. Write each name the same way throughout.</source>
        <translation>En la línea %1 ya hay más de %L2 grafías de equipos. Escribe cada nombre siempre igual.</translation>
    </message>
    <message>
        <source>With %1 there are more than %2 teams, which is the limit. Check the columns of teams, or split the schedule into groups.</source>
        <translation>Con %1 se supera el límite de %2 equipos. Revisa las columnas de equipos, o divide el calendario en grupos.</translation>
    </message>
    <message>
        <source>Taken as a rest, not as a team: %1. If a team is meant, give it a longer name.</source>
        <translation>Se tomó como descanso, no como equipo: %1. Si es un equipo, dale un nombre más largo.</translation>
    </message>
    <message numerus="yes">
        <source>%n spelling(s) differed from an earlier name only in case or spacing, and counted as that team: %1.</source>
        <translation>
            <numerusform>%n grafía solo difería de un nombre anterior en mayúsculas o espacios, y contó como ese equipo: %1.</numerusform>
            <numerusform>%n grafías solo diferían de un nombre anterior en mayúsculas o espacios, y contaron como ese equipo: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are %2.</source>
        <translation>No existe la columna «%1». Las columnas son %2.</translation>
    </message>
    <message>
        <source>Several columns are headed “%1”: %2. Give a number.</source>
        <translation>Varias columnas se titulan «%1»: %2. Indica un número.</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 («%2»)</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>un PDF</translation>
    </message>
    <message>
        <source>a rich text (RTF) document</source>
        <translation>un documento RTF</translation>
    </message>
    <message>
        <source>a calendar</source>
        <translation>una agenda</translation>
    </message>
    <message>
        <source>an XML document</source>
        <translation>un documento XML</translation>
    </message>
    <message>
        <source>an OpenDocument spreadsheet</source>
        <translation>una hoja OpenDocument</translation>
    </message>
    <message>
        <source>an HTML page</source>
        <translation>una página HTML</translation>
    </message>
    <message>
        <source>a PGN file of chess games</source>
        <translation>un archivo PGN de ajedrez</translation>
    </message>
    <message>
        <source>a FIDE tournament report (TRF)</source>
        <translation>un informe de torneo FIDE (TRF)</translation>
    </message>
    <message>
        <source>a JSON document</source>
        <translation>un documento JSON</translation>
    </message>
    <message>
        <source>an archive, a document or a damaged workbook</source>
        <translation>un archivo comprimido, un documento o un libro dañado</translation>
    </message>
    <message>
        <source>This is %1, which cannot be read. Save or export the table as CSV or .xlsx.</source>
        <comment>a calendar</comment>
        <translation>Esto es %1, que no se puede leer. Guarda o exporta la tabla como CSV o .xlsx.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB, which is the limit. Check that it is the right one, or save only the columns that are needed.</source>
        <translation>El archivo supera el límite de %1 MB. Comprueba que sea el correcto, o guarda solo las columnas necesarias.</translation>
    </message>
    <message>
        <source>This file is not a workbook, so it has no sheets.</source>
        <translation>Este archivo no es un libro, así que no tiene hojas.</translation>
    </message>
    <message>
        <source>The file has more than %L1 lines, which is the limit.</source>
        <translation>El archivo supera el límite de %L1 líneas.</translation>
    </message>
    <message>
        <source>Line %1 has a stray quotation mark. Put the whole cell in quotation marks, and double those within it.</source>
        <translation>La línea %1 tiene unas comillas sueltas. Pon toda la celda entre comillas y duplica las de dentro.</translation>
    </message>
    <message>
        <source>The sheet’s hidden rows were read too.</source>
        <translation>También se leyeron las filas ocultas.</translation>
    </message>
    <message>
        <source>Some formulas have no saved value, and were read as empty. Open the workbook and save it again.</source>
        <translation>Algunas fórmulas no tienen un valor guardado y se leyeron como vacías. Abre el libro y guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than %1 MB, which is the limit. Save the sheet as CSV.</source>
        <translation>Descomprimido, el libro supera el límite de %1 MB. Guarda la hoja como CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it and save it again.</source>
        <translation>El libro está dañado. Ábrelo y guárdalo de nuevo.</translation>
    </message>
    <message>
        <source>The first of these sheets was read: %1.</source>
        <translation>Se leyó la primera de estas hojas: %1.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are %2.</source>
        <translation>No existe la hoja «%1». Las hojas son %2.</translation>
    </message>
    <message>
        <source>Column %1 may be a part of the names too, or be meant instead.</source>
        <translation>La columna %1 quizá también sea parte de los nombres, o sea la que se busca.</translation>
    </message>
    <message>
        <source>No known header was found, so each column’s role was guessed from its cells, and the first team in each row was taken to be at home.</source>
        <translation>No hay un encabezado conocido: la función de cada columna se dedujo de sus celdas, y el primer equipo de cada fila se tomó como local.</translation>
    </message>
    <message>
        <source>This has another team’s name in it, but was taken as a team of its own: %1.</source>
        <translation>Esto contiene el nombre de otro equipo, pero se tomó como un equipo aparte: %1.</translation>
    </message>
    <message>
        <source>Column %1 has several values, such as “%2” and “%3”. All rows were read.</source>
        <translation>La columna %1 tiene varios valores, como «%2» y «%3». Se leyeron todas las filas.</translation>
    </message>
</context>
<context>
    <name>ReadyLessons</name>
    <message>
        <source>There is no lesson “%1”. Give a .matchwork file, or %2.</source>
        <translation>No existe la lección «%1». Indica un archivo .matchwork, o %2.</translation>
    </message>
    <message>
        <source>It holds a game or a tournament, not a lesson.</source>
        <translation>Contiene un juego o un torneo, no una lección.</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>A schedule needs from %L1 to %L2 teams.</source>
        <translation>Un calendario necesita de %L1 a %L2 equipos.</translation>
    </message>
    <message>
        <source>The fair method takes up to %L1 teams, and there are %L2. Choose the polygon or the Berger method.</source>
        <translation>El método justo admite hasta %L1 equipos, y hay %L2. Elige el del polígono o el Berger.</translation>
    </message>
    <message>
        <source>That would be %L1 matches, and the limit is %L2. Choose fewer legs.</source>
        <translation>Serían %L1 partidos, y el límite es %L2. Elige menos vueltas.</translation>
    </message>
    <message>
        <source>That would be %L1 time slots, and the limit is %L2. Choose more courts.</source>
        <translation>Serían %L1 turnos, y el límite es %L2. Elige más canchas.</translation>
    </message>
</context>
<context>
    <name>RecurrenceActivity</name>
    <message>
        <source>Put the rule for a table together, and see where it first goes wrong.</source>
        <translation>Construye la regla de una tabla y mira dónde falla primero.</translation>
    </message>
    <message>
        <source>Take %1. How few moves empty the pile? With coins, that is making change.</source>
        <translation>Quita %1. ¿Cuántas jugadas bastan para vaciar el montón? Con monedas, es dar cambio.</translation>
    </message>
    <message>
        <source>Take %1. How many different games are there?</source>
        <translation>Quita %1. ¿Cuántas partidas distintas hay?</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>¿Quién gana?</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Menos jugadas</translation>
    </message>
    <message>
        <source>How many games?</source>
        <translation>¿Cuántas partidas?</translation>
    </message>
    <message>
        <source>A recurrence has room for %1 moves, of up to %2 sticks.</source>
        <translation>En una recurrencia caben %1 jugadas, de hasta %2 palillos.</translation>
    </message>
    <message>
        <source>What will %1[%2] be?</source>
        <translation>¿Qué será %1[%2]?</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>**GS[i]** is to say whether the player to move wins with i sticks.</source>
        <translation>**GS[i]** debe decir si quien mueve gana con i palillos.</translation>
    </message>
    <message>
        <source>**F[i]** is to be the fewest moves that take exactly i sticks.</source>
        <translation>**F[i]** debe ser el mínimo de jugadas que quitan justo i palillos.</translation>
    </message>
    <message>
        <source>**C[i]** is to be the number of different games with i sticks.</source>
        <translation>**C[i]** debe ser el número de partidas distintas con i palillos.</translation>
    </message>
    <message>
        <source>Run it, or step through it cell by cell.</source>
        <translation>Ejecútala, o avanza celda a celda.</translation>
    </message>
    <message>
        <source>Choose a piece in every group, and all the cells that it reads.</source>
        <translation>Elige una pieza de cada grupo y todas las celdas que lee.</translation>
    </message>
    <message>
        <source>Up and Down go through the pieces, and Enter chooses one.</source>
        <translation>Arriba y Abajo recorren las piezas; Intro elige una.</translation>
    </message>
    <message>
        <source>Write the recurrence</source>
        <translation>Escribe la recurrencia</translation>
    </message>
</context>
<context>
    <name>RecurrenceCode</name>
    <message>
        <source>Choose every part first.</source>
        <translation>Elige antes cada parte.</translation>
    </message>
    <message>
        <source>for each cell j read</source>
        <translation>for cada celda j leída</translation>
    </message>
</context>
<context>
    <name>RecurrenceDraft</name>
    <message>
        <source>from small to large</source>
        <translation>de menor a mayor</translation>
    </message>
    <message>
        <source>from large to small</source>
        <translation>de mayor a menor</translation>
    </message>
    <message>
        <source>some</source>
        <translation>alguna</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>smallest</source>
        <translation>mínimo</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>máximo</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>suma</translation>
    </message>
</context>
<context>
    <name>RecurrenceEditor</name>
    <message>
        <source>%1 if %2 of them are %3</source>
        <comment>Yes or No; some or all; Yes or No</comment>
        <translation>%1 si en %2 hay %3</translation>
    </message>
    <message>
        <source>%1 + the %2 of them</source>
        <comment>0 or 1; smallest, largest or sum</comment>
        <translation>%1 + su %2</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>Caso base</translation>
    </message>
    <message>
        <source>Cells read</source>
        <translation>Celdas leídas</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
</context>
<context>
    <name>RecurrenceTables</name>
    <message>
        <source>Yours</source>
        <translation>Tuya</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Real</translation>
    </message>
</context>
<context>
    <name>RecurrenceWords</name>
    <message>
        <source>%1 reads no cell, and becomes **%2**.</source>
        <translation>%1 no lee celdas, y da **%2**.</translation>
    </message>
    <message>
        <source>%1 reads %2, and becomes **%3**.</source>
        <translation>%1 lee %2, y da **%3**.</translation>
    </message>
    <message>
        <source>The true table agrees. Cells before the start of the table are left out.</source>
        <translation>La tabla real coincide. Se omiten las celdas anteriores al inicio.</translation>
    </message>
    <message>
        <source>The true table agrees.</source>
        <translation>La tabla real coincide.</translation>
    </message>
    <message>
        <source>%1 reads **%2, which is still empty**.</source>
        <translation>%1 lee **%2, que aún está vacía**.</translation>
    </message>
    <message>
        <source>No move makes a pile larger, so no cell needs one to its right.</source>
        <translation>Ninguna jugada agranda un montón: ninguna celda lee a su derecha.</translation>
    </message>
    <message>
        <source>A cell needs smaller piles, so those have to be filled first.</source>
        <translation>Una celda necesita montones menores: hay que llenarlos antes.</translation>
    </message>
    <message>
        <source>Your %1 is **%2**, but the true value is **%3**.</source>
        <translation>Tu %1 es **%2**, pero el valor real es **%3**.</translation>
    </message>
    <message>
        <source>Taking %1 is a move too, but you do not read the cell that it leads to.</source>
        <translation>Quitar %1 también es una jugada, pero no lees la celda a la que lleva.</translation>
    </message>
    <message>
        <source>You read the cell %1 to the left, but no move takes that many.</source>
        <translation>Lees la celda %1 a la izquierda, pero ninguna jugada quita tantos.</translation>
    </message>
    <message>
        <source>No moves add up to this pile, and infinity stands for that.</source>
        <translation>No hay jugadas que sumen este montón; eso indica el infinito.</translation>
    </message>
    <message>
        <source>Taking %1 is **one move**, and is best: the pile that it leaves needs %2 more.</source>
        <translation>Quitar %1 es **una jugada**, y la mejor: el montón que deja necesita %2 más.</translation>
    </message>
    <message>
        <source>Each first move goes on in all the games of the pile that it leaves, and **those add up**.</source>
        <translation>Cada primera jugada sigue con todas las partidas del montón que deja, y **estas se suman**.</translation>
    </message>
    <message>
        <source>Every move leaves a Y, and **Y is good for whoever moves next**.</source>
        <translation>Toda jugada deja una S, y **la S favorece a quien mueve**.</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, an N. You choose your move, so **one such move is enough**.</source>
        <translation>Quitar %1 deja %2, una N. Tú eliges tu jugada: **basta una así**.</translation>
    </message>
    <message>
        <source>**Your recurrence is right**: it gives the true table. %1 is **%2**.</source>
        <translation>**Tu recurrencia es correcta**: da la tabla real. %1 es **%2**.</translation>
    </message>
    <message>
        <source>Always taking the most empties %1 as %2. The table finds **%3**.</source>
        <translation>Quitar siempre el máximo vacía %1 como %2. La tabla halla **%3**.</translation>
    </message>
    <message numerus="yes">
        <source>Each cell is filled once, from at most %n other(s).</source>
        <translation>
            <numerusform>Cada celda se llena una vez, leyendo a lo sumo %n más.</numerusform>
            <numerusform>Cada celda se llena una vez, leyendo a lo sumo otras %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty pile needs no move at all.</source>
        <translation>Un montón vacío no necesita jugadas.</translation>
    </message>
    <message>
        <source>With no move left there is exactly one game: the one that is over.</source>
        <translation>Sin jugadas hay justo una partida: la que ya terminó.</translation>
    </message>
    <message>
        <source>With no move left, your opponent has moved last, and has lost.</source>
        <translation>Si no hay jugadas, tu rival movió el último, y perdió.</translation>
    </message>
    <message>
        <source>With no move left, your opponent has moved last, and has won.</source>
        <translation>Si no hay jugadas, tu rival movió el último, y ganó.</translation>
    </message>
</context>
<context>
    <name>Recurrences</name>
    <message>
        <source>A move takes %1 sticks.</source>
        <translation>Una jugada quita %1 palillos.</translation>
    </message>
    <message>
        <source>To decide a pile of i sticks, wins(i) calls wins(i − t) for every legal move t.</source>
        <translation>Para decidir un montón de i palillos, wins(i) llama a wins(i − t) por cada jugada válida t.</translation>
    </message>
    <message>
        <source>Dynamic programming</source>
        <translation>Programación dinámica</translation>
    </message>
    <message>
        <source>Practice: dynamic programming</source>
        <translation>Práctica: programación dinámica</translation>
    </message>
    <message>
        <source>The table from 0 on: %1.</source>
        <translation>La tabla desde 0: %1.</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>Caso base</translation>
    </message>
    <message>
        <source>Recurrence</source>
        <translation>Recurrencia</translation>
    </message>
    <message>
        <source>%1, without the terms below 0</source>
        <translation>%1, sin los términos bajo 0</translation>
    </message>
</context>
<context>
    <name>RecursionActivity</name>
    <message>
        <source>A tree of calls explodes, a memo prunes it, and a table is what remains.</source>
        <translation>Un árbol de llamadas se dispara, un memo lo poda y queda una tabla.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>With a memo</source>
        <translation>Con memo</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Como tabla</translation>
    </message>
    <message>
        <source>What will wins(%1) return?</source>
        <translation>¿Qué devolverá wins(%1)?</translation>
    </message>
    <message>
        <source>Now with a memo</source>
        <translation>Ahora con memo</translation>
    </message>
    <message>
        <source>Now as a table</source>
        <translation>Ahora como tabla</translation>
    </message>
    <message>
        <source>Counting the calls…</source>
        <translation>Contando llamadas…</translation>
    </message>
    <message>
        <source>The calls were not counted. Fewer sticks or moves will be quicker.</source>
        <translation>No se contaron las llamadas. Con menos palillos o jugadas irá más rápido.</translation>
    </message>
    <message>
        <source>Recursion, memo, table</source>
        <translation>Recursión, memo, tabla</translation>
    </message>
</context>
<context>
    <name>RecursionCode</name>
    <message>
        <source>for each move t ≤ i</source>
        <translation>for cada jugada t ≤ i</translation>
    </message>
</context>
<context>
    <name>RecursionWords</name>
    <message>
        <source>Calls of **wins(%1)** in the whole plain recursion: **%2**.</source>
        <translation>Llamadas a **wins(%1)** en toda la recursión simple: **%2**.</translation>
    </message>
    <message>
        <source>Every one of them gives the same answer.</source>
        <translation>Todas dan la misma respuesta.</translation>
    </message>
    <message>
        <source>The equal calls slide together, and **one is left for each pile**.</source>
        <translation>Las llamadas iguales se juntan, y **queda una por montón**.</translation>
    </message>
    <message>
        <source>Every arrow is a move, and points to a smaller pile.</source>
        <translation>Cada flecha es una jugada y apunta a un montón menor.</translation>
    </message>
    <message>
        <source>Lay the piles out by size, and they are **the winning table**.</source>
        <translation>Ordena los montones por tamaño, y son **la tabla ganadora**.</translation>
    </message>
    <message>
        <source>All arrows point left, so fill it from the left: no call has to wait.</source>
        <translation>Las flechas van a la izquierda: empieza por ahí y ninguna llamada espera.</translation>
    </message>
    <message numerus="yes">
        <source>Does the player to move win from **%n** stick(s)? The function wins(i) answers that.</source>
        <translation>
            <numerusform>¿Gana quien mueve con **%n** palillo? Lo responde la función wins(i).</numerusform>
            <numerusform>¿Gana quien mueve con **%n** palillos? Lo responde la función wins(i).</numerusform>
        </translation>
    </message>
    <message>
        <source>It is recursive: it calls itself for each pile that a move leaves.</source>
        <translation>Es recursiva: se llama a sí misma por cada montón que deja una jugada.</translation>
    </message>
    <message>
        <source>The same calls, but each answer is written into a **memo**.</source>
        <translation>Las mismas llamadas, pero cada respuesta se anota en un **memo**.</translation>
    </message>
    <message>
        <source>It starts with the base case. Which of the pale calls will still be made?</source>
        <translation>Empieza con el caso base. ¿Cuáles de las llamadas tenues se harán aún?</translation>
    </message>
    <message>
        <source>Here is the plain recursion’s tree, with **one color for each pile**.</source>
        <translation>Este es el árbol de la recursión simple, con **un color por montón**.</translation>
    </message>
    <message>
        <source>Calls of one color do the same work. What if they were one call?</source>
        <translation>Las llamadas de un color hacen lo mismo. ¿Y si fueran una sola?</translation>
    </message>
    <message>
        <source>**wins(%1)** has to ask about %2, and waits on the call stack.</source>
        <translation>**wins(%1)** debe preguntar por %2, y espera en la pila de llamadas.</translation>
    </message>
    <message>
        <source>This pile was answered before, but the function has forgotten it.</source>
        <translation>Este montón ya se resolvió, pero la función lo ha olvidado.</translation>
    </message>
    <message>
        <source>Pile **%1** allows no move. It is a **base case**, and needs no other pile.</source>
        <translation>El montón **%1** no admite jugadas. Es un **caso base**, y no necesita otro.</translation>
    </message>
    <message>
        <source>The opponent moved last and has lost, so the answer is **Yes**.</source>
        <translation>El rival movió el último y perdió: la respuesta es **Sí**.</translation>
    </message>
    <message>
        <source>The opponent moved last and has won, so the answer is **No**.</source>
        <translation>El rival movió el último y ganó: la respuesta es **No**.</translation>
    </message>
    <message>
        <source>**wins(%1)** is in the memo, which gives **%2** at once.</source>
        <translation>**wins(%1)** está en el memo, que da **%2** al instante.</translation>
    </message>
    <message>
        <source>A square is an answer that came from the memo.</source>
        <translation>Un cuadrado es una respuesta salida del memo.</translation>
    </message>
    <message>
        <source>Calls beneath it that are never made: **%1**.</source>
        <translation>Llamadas de debajo que nunca se hacen: **%1**.</translation>
    </message>
    <message numerus="yes">
        <source>This triangle stands for the **%n** other move(s).</source>
        <translation>
            <numerusform>Este triángulo representa **%n** jugada más.</numerusform>
            <numerusform>Este triángulo representa las otras **%n** jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>**wins(%1)** returns **%2**. Its tree is too large to draw, so it is a triangle.</source>
        <translation>**wins(%1)** devuelve **%2**. Su árbol no cabe, así que es un triángulo.</translation>
    </message>
    <message>
        <source>Calls in it: **%1**.</source>
        <translation>Sus llamadas: **%1**.</translation>
    </message>
    <message>
        <source>Every move from %1 leaves a pile that wins, so the answer is **No**.</source>
        <translation>Toda jugada desde %1 deja un montón ganador: la respuesta es **No**.</translation>
    </message>
    <message>
        <source>A move from %1 leaves %2, which loses, so the answer is **Yes**.</source>
        <translation>Una jugada desde %1 deja %2, que pierde: la respuesta es **Sí**.</translation>
    </message>
    <message>
        <source>wins(%1) returns that, and leaves the call stack.</source>
        <translation>wins(%1) lo devuelve y sale de la pila de llamadas.</translation>
    </message>
    <message>
        <source>It goes into the memo, and is never worked out again.</source>
        <translation>Se anota en el memo y no se vuelve a calcular.</translation>
    </message>
    <message>
        <source>The cells that it reads are filled already.</source>
        <translation>Las celdas que lee ya están llenas.</translation>
    </message>
    <message>
        <source>Plain recursion makes **%1 calls** to answer %2 for pile %3.</source>
        <translation>Sin memo, **%1 llamadas** dan %2 para el montón %3.</translation>
    </message>
    <message>
        <source>Stopping each call at its first winning move would make %1.</source>
        <translation>Parando en la primera jugada ganadora, %1.</translation>
    </message>
    <message>
        <source>With a memo it is **%1 calls** instead of %2.</source>
        <translation>Con memo son **%1 llamadas** en vez de %2.</translation>
    </message>
    <message>
        <source>Each pile is worked out once. Calls saved: **%1**.</source>
        <translation>Cada montón se calcula una vez. Llamadas ahorradas: **%1**.</translation>
    </message>
    <message>
        <source>The table has **%1 cells**, and needs no call at all.</source>
        <translation>La tabla tiene **%1 celdas**, y no necesita llamadas.</translation>
    </message>
    <message>
        <source>A memo takes %1 calls, and plain recursion %2.</source>
        <translation>Con memo son %1 llamadas; con recursión simple, %2.</translation>
    </message>
</context>
<context>
    <name>RefutePileClaim</name>
    <message>
        <source>Click a cell, or type its number.</source>
        <translation>Pulsa una celda o escribe su número.</translation>
    </message>
    <message>
        <source>Refute a claim</source>
        <translation>Refútalo</translation>
    </message>
    <message>
        <source>A few cases do not prove a pattern.</source>
        <translation>Unos casos no demuestran un patrón.</translation>
    </message>
    <message>
        <source>This claim sounds safe. **For which pile is it false?**</source>
        <translation>Parece seguro. **¿Para qué montón es falso?**</translation>
    </message>
    <message>
        <source>The claim says the opposite.</source>
        <translation>Se afirma lo contrario.</translation>
    </message>
    <message>
        <source>It holds for pile %1, but a few cases prove nothing:</source>
        <translation>Se cumple con el montón %1, pero unos casos no prueban nada:</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>Afirmación</translation>
    </message>
    <message>
        <source>A new game: **%1**
Find a pile for which this claim is false, and say why.</source>
        <translation>Un juego nuevo: **%1**
Halla un montón para el que esto sea falso, y di por qué.</translation>
    </message>
    <message>
        <source>Any of: %1</source>
        <translation>Uno de: %1</translation>
    </message>
    <message>
        <source>The claim calls pile %1 an N, but it is a Y: taking %2 leaves %3, which is an N. A few cases do not prove a pattern.
Any counterexample is right. Those in the table: %4.</source>
        <translation>Se afirma que el montón %1 es una N, pero es una S: quitar %2 deja %3, que es una N. Unos casos no demuestran un patrón.
Vale cualquier contraejemplo. Los de la tabla: %4.</translation>
    </message>
    <message>
        <source>“I tried every pile up to %1. The N piles are exactly the multiples of %2.”</source>
        <translation>«Probé todos los montones hasta %1. Los N son justo los múltiplos de %2».</translation>
    </message>
    <message>
        <source>“I tried every pile up to %1. The N piles are exactly those that are 1 more than a multiple of %2.”</source>
        <translation>«Probé todos los montones hasta %1. Los N son justo los que superan en 1 a un múltiplo de %2».</translation>
    </message>
</context>
<context>
    <name>RefuteStoneClaim</name>
    <message>
        <source>Refute a claim</source>
        <translation>Refútalo</translation>
    </message>
    <message>
        <source>One counterexample is enough to refute a claim.</source>
        <translation>Un contraejemplo basta para refutar una afirmación.</translation>
    </message>
    <message>
        <source>This claim is false. **Lay out stones that refute it.**</source>
        <translation>Esto es falso. **Coloca piedras que lo refuten.**</translation>
    </message>
    <message>
        <source>The answer lists the places, of 1 to 9, that hold a stone.</source>
        <translation>La respuesta da los lugares, de 1 a 9, que tienen piedra.</translation>
    </message>
    <message>
        <source>Click a place to put a stone there, or type its number.</source>
        <translation>Pulsa un lugar para poner una piedra, o escribe su número.</translation>
    </message>
    <message>
        <source>The claim says nothing about %1.</source>
        <translation>No se afirma nada sobre %1.</translation>
    </message>
    <message>
        <source>For %1 the claim holds.</source>
        <translation>Con %1 se cumple.</translation>
    </message>
    <message>
        <source>The claim says the opposite.</source>
        <translation>Se afirma lo contrario.</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>Afirmación</translation>
    </message>
    <message>
        <source>A counterexample</source>
        <translation>Un contraejemplo</translation>
    </message>
    <message>
        <source>Your stones</source>
        <translation>Tus piedras</translation>
    </message>
    <message>
        <source>The last stone still loses. Draw a position for which this claim is false, and say why. You can find one with eight stones or fewer.</source>
        <translation>La última piedra sigue perdiendo. Dibuja una posición en la que esto sea falso, y di por qué. Hay una con ocho piedras o menos.</translation>
    </message>
    <message>
        <source>Any of: %1</source>
        <translation>Uno de: %1</translation>
    </message>
    <message>
        <source>Any counterexample is right. Those with up to eight stones: %1.</source>
        <translation>Vale cualquier contraejemplo. Los de hasta ocho piedras: %1.</translation>
    </message>
    <message>
        <source>“I tried the rows up to 6: a single row is an N exactly when its length is 1 more than a multiple of 3.”</source>
        <translation>«Probé las filas hasta 6: una sola fila es una N si y solo si su largo supera en 1 a un múltiplo de 3».</translation>
    </message>
    <message>
        <source>“Two rows of the same length are always an N, because the opponent can mirror every move.”</source>
        <translation>«Dos filas del mismo largo son siempre una N, porque el rival puede reflejar cada jugada».</translation>
    </message>
    <message>
        <source>“Every position with a row of exactly three stones is a Y, because that row leaves me so much choice.”</source>
        <translation>«Toda posición con una fila de justo tres piedras es una S, porque esa fila me da muchas opciones».</translation>
    </message>
    <message>
        <source>“With two or more rows, an even number of stones is always a Y, because we take turns and my opponent gets the last one.”</source>
        <translation>«Con dos o más filas, un número par de piedras es siempre una S, porque nos turnamos y la última le toca a mi rival».</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>“%1” is not a size. Write it like 1920x1080.</source>
        <translation>«%1» no es un tamaño. Escríbelo como 1920x1080.</translation>
    </message>
    <message>
        <source>“%1” is not a range of steps. Write it like 3..7.</source>
        <translation>«%1» no es un intervalo de pasos. Escríbelo como 3..7.</translation>
    </message>
    <message>
        <source>The first step must not come after the last.</source>
        <translation>El primer paso no puede ir tras el último.</translation>
    </message>
    <message>
        <source>It holds a tournament. Use the export command for its pages.</source>
        <translation>Contiene un torneo. Usa el comando export para sus páginas.</translation>
    </message>
    <message>
        <source>Name one activity: %1.</source>
        <translation>Indica una actividad: %1.</translation>
    </message>
    <message>
        <source>A lesson brings its own activities and parameters.</source>
        <translation>Una lección trae sus actividades y parámetros.</translation>
    </message>
    <message>
        <source>A saved file brings its own parameters.</source>
        <translation>Un archivo guardado trae sus parámetros.</translation>
    </message>
    <message>
        <source>A handout needs a lesson, like --lesson dp.</source>
        <translation>Los apuntes requieren una lección, como --lesson dp.</translation>
    </message>
    <message>
        <source>It does not apply to a handout.</source>
        <translation>No se aplica a los apuntes.</translation>
    </message>
    <message>
        <source>For a handout, the name must end in .pdf.</source>
        <translation>Para apuntes, el nombre debe terminar en .pdf.</translation>
    </message>
    <message>
        <source>With several steps, the name must end in .pdf or .gif. For one step, use --step.</source>
        <translation>Con varios pasos, el nombre debe terminar en .pdf o .gif. Para uno, usa --step.</translation>
    </message>
    <message>
        <source>Say where to write the picture, like -o figure.png.</source>
        <translation>Indica dónde escribir la imagen, como -o figura.png.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .png, .svg, .pdf or .gif.</source>
        <translation>El nombre «%1» debe terminar en .png, .svg, .pdf o .gif.</translation>
    </message>
    <message>
        <source>It applies only to a GIF.</source>
        <translation>Solo se aplica a un GIF.</translation>
    </message>
    <message>
        <source>It applies only to a handout.</source>
        <translation>Solo se aplica a los apuntes.</translation>
    </message>
    <message>
        <source>Draw a lesson: %1, or a .matchwork file</source>
        <translation>Dibuja una lección: %1, o un archivo .matchwork</translation>
    </message>
    <message>
        <source>ID_OR_FILE</source>
        <translation>ID_O_ARCHIVO</translation>
    </message>
    <message>
        <source>From 0. Several steps need a PDF or a GIF (default: last, or all for a lesson or a GIF)</source>
        <translation>Desde 0. Varios pasos requieren PDF o GIF (por defecto: last, o all para una lección o un GIF)</translation>
    </message>
    <message>
        <source>Only the stage, cropped, on a transparent background</source>
        <translation>Solo el escenario, recortado, con fondo transparente</translation>
    </message>
    <message>
        <source>How long a GIF stays at each step (default: long enough to read it)</source>
        <translation>Cuánto dura cada paso de un GIF (por defecto: lo justo para leerlo)</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>SEGUNDOS</translation>
    </message>
    <message>
        <source>Each scene of a lesson with its notes, several to a page</source>
        <translation>Cada escena de una lección con sus notas, varias por página</translation>
    </message>
    <message>
        <source>The handout’s paper (default: as the locale suggests)</source>
        <translation>El papel de los apuntes (por defecto: el de la región)</translation>
    </message>
    <message>
        <source>In pixels (default: 1920x1080)</source>
        <translation>En píxeles (por defecto: 1920x1080)</translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT</source>
        <translation>ANCHOxALTO</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf or .gif</source>
        <translation>El archivo de salida: .png, .svg, .pdf o .gif</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Draw figures, slides, animations and handouts</source>
        <translation>Dibuja figuras, diapositivas, animaciones y apuntes</translation>
    </message>
    <message>
        <source>matchwork-cli render ACTIVITY [PARAMETERS] [--step K] -o FILE</source>
        <translation>matchwork-cli render ACTIVIDAD [PARÁMETROS] [--step K] -o ARCHIVO</translation>
    </message>
    <message>
        <source>Draws what the window would present. The activities are %1.
A game is played to its end, with perfect moves in place of a person’s.</source>
        <translation>Dibuja lo que presentaría la ventana. Las actividades son %1.
Una partida se juega hasta el final, con jugadas perfectas en vez de las de una persona.</translation>
    </message>
    <message>
        <source>In place of an activity, FILE.matchwork draws a saved one at its place, or a lesson.</source>
        <translation>En vez de una actividad, ARCHIVO.matchwork dibuja una guardada donde quedó, o una lección.</translation>
    </message>
</context>
<context>
    <name>Replanning</name>
    <message>
        <source>Add a Latecomer</source>
        <translation>Alta tardía</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>From round</source>
        <translation>Desde ronda</translation>
    </message>
    <message>
        <source>The plan is made anew from here on: %1. All before stays as it is.</source>
        <translation>El plan se rehace desde aquí: %1. Lo anterior no cambia.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>They count</source>
        <translation>Cuentan</translation>
    </message>
    <message>
        <source>They are struck out</source>
        <translation>Se anulan</translation>
    </message>
    <message>
        <source>Plan the rest anew, to close the gaps</source>
        <translation>Rehacer lo que falta, para cerrar huecos</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln match(es) left, which will be dropped.</source>
        <translation>
            <numerusform>A %1 le queda %Ln partido, que se eliminará.</numerusform>
            <numerusform>A %1 le quedan %Ln partidos, que se eliminarán.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plan Anew</source>
        <translation>Rehacer plan</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Buscando la forma más corta…</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>Cambiarlos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) will change, from here on: %1. Results stay as they are. The new plan has %2.</source>
        <translation>
            <numerusform>Cambiará %Ln partido, desde aquí: %1. Los resultados se mantienen. El nuevo plan tiene %2.</numerusform>
            <numerusform>Cambiarán %Ln partidos, desde aquí: %1. Los resultados se mantienen. El nuevo plan tiene %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The matches that will change</source>
        <translation>Los partidos que cambiarán</translation>
    </message>
    <message>
        <source>From slot</source>
        <translation>Desde turno</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1: **%2**</source>
        <translation>%1: **%2**</translation>
    </message>
    <message>
        <source>Solution: **%1**</source>
        <translation>Solución: **%1**</translation>
    </message>
    <message>
        <source>Second tries, which do not count</source>
        <translation>Segundos intentos, que no cuentan</translation>
    </message>
    <message>
        <source>Set %1 · %2</source>
        <translation>Serie %1 · %2</translation>
    </message>
    <message>
        <source>Matchwork · The score counts first answers that were given before the solution was shown.</source>
        <translation>Matchwork · Puntúan las primeras respuestas dadas antes de ver la solución.</translation>
    </message>
    <message>
        <source>%1, set %2</source>
        <translation>%1, serie %2</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>threw the win away</source>
        <translation>regaló la victoria</translation>
    </message>
    <message numerus="yes">
        <source>move(s) played</source>
        <translation>
            <numerusform>jugada hecha</numerusform>
            <numerusform>jugadas hechas</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows above: %1. Below: %2.</source>
        <translation>Flechas arriba: %1. Abajo: %2.</translation>
    </message>
    <message>
        <source>Gold: from a Y to a Y, a mistake.</source>
        <translation>Dorado: de S a S, un error.</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Give one schedule file, or - for standard input.</source>
        <translation>Indica un archivo de calendario, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>The schedule and the names cannot both come from standard input.</source>
        <translation>El calendario y los nombres no pueden venir ambos de la entrada estándar.</translation>
    </message>
    <message>
        <source>%1 The command check lists every fault.</source>
        <translation>%1 El comando check lista todos los errores.</translation>
    </message>
    <message>
        <source>%1 Correct it, or choose another --scoring.</source>
        <translation>%1 Corrígelo, o elige otro --scoring.</translation>
    </message>
    <message>
        <source>The standings go into a .pdf, .xlsx, .csv or .matchwork file, and “%1” is none.</source>
        <translation>La clasificación va a un archivo .pdf, .xlsx, .csv o .matchwork, y «%1» no lo es.</translation>
    </message>
    <message>
        <source>No results were found. A table needs the columns home_score and away_score, or result.</source>
        <translation>No hay resultados. Una tabla necesita las columnas home_score y away_score, o result.</translation>
    </message>
    <message>
        <source>The points and tie-breaks (default: football, or as saved)</source>
        <translation>Puntos y desempates (por defecto: football, o lo guardado)</translation>
    </message>
    <message>
        <source>For a win, a draw and a loss</source>
        <translation>Por victoria, empate y derrota</translation>
    </message>
    <message>
        <source>Rank the teams by their results</source>
        <translation>Clasifica los equipos por sus resultados</translation>
    </message>
    <message>
        <source>matchwork-cli standings FILE [OPTIONS]</source>
        <translation>matchwork-cli standings ARCHIVO [OPCIONES]</translation>
    </message>
    <message>
        <source>The file is a saved tournament, or a schedule with the columns home_score and away_score, or one like 2-1.</source>
        <translation>El archivo es un torneo guardado, o un calendario con las columnas home_score y away_score, o una como 2-1.</translation>
    </message>
    <message>
        <source>Find the faults and the figures of a schedule</source>
        <translation>Halla los errores y las cifras de un calendario</translation>
    </message>
    <message>
        <source>matchwork-cli check FILE [OPTIONS]</source>
        <translation>matchwork-cli check ARCHIVO [OPCIONES]</translation>
    </message>
    <message>
        <source>The file is a saved tournament, or CSV or .xlsx with a match in each row: round, home and away. The exit code is 1 if it has faults.</source>
        <translation>El archivo es un torneo guardado, o un CSV o .xlsx con un partido por fila: ronda, local y visitante. El código de salida es 1 si tiene errores.</translation>
    </message>
    <message>
        <source>Add no match for this team; may be given again</source>
        <translation>No añade partidos a este equipo; puede repetirse</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>Add the remaining rounds to a started tournament</source>
        <translation>Añade las rondas que faltan a un torneo empezado</translation>
    </message>
    <message>
        <source>matchwork-cli complete FILE [--teams N | --names FILE] [OPTIONS]</source>
        <translation>matchwork-cli complete ARCHIVO [--teams N | --names ARCHIVO] [OPCIONES]</translation>
    </message>
    <message>
        <source>The given rounds stay as they are, and as few as possible are added. Name all teams if some have not played yet. The exit code is 0 if the tournament ends on time, 1 if it cannot, and 3 if that is undecided.</source>
        <translation>Las rondas dadas no cambian, y se añaden las menos posibles. Nombra todos los equipos si alguno aún no ha jugado. El código de salida es 0 si el torneo termina a tiempo, 1 si no puede y 3 si queda sin decidir.</translation>
    </message>
</context>
<context>
    <name>Roles</name>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Home score</source>
        <translation>Tantos local</translation>
    </message>
    <message>
        <source>Away score</source>
        <translation>Tantos visitante</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Cancha</translation>
    </message>
    <message>
        <source>Both teams</source>
        <translation>Ambos equipos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>First part</source>
        <translation>Primera parte</translation>
    </message>
    <message>
        <source>Last part</source>
        <translation>Última parte</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>Home/away</source>
        <translation>Casa/fuera</translation>
    </message>
</context>
<context>
    <name>RoundList</name>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>rest: %1</source>
        <translation>libre: %1</translation>
    </message>
</context>
<context>
    <name>RoundNotes</name>
    <message numerus="yes">
        <source>%Ln more to be scheduled</source>
        <translation>
            <numerusform>%Ln más por programar</numerusform>
            <numerusform>%Ln más por programar</numerusform>
        </translation>
    </message>
    <message>
        <source>Off on %1</source>
        <comment>a holiday</comment>
        <translation>Pausa el %1</translation>
    </message>
    <message>
        <source>Off from %1 to %2</source>
        <comment>holidays</comment>
        <translation>Pausa del %1 al %2</translation>
    </message>
    <message>
        <source>%1: postponed</source>
        <translation>%1: aplazado</translation>
    </message>
    <message>
        <source>%1: no date yet</source>
        <translation>%1: aún sin fecha</translation>
    </message>
    <message>
        <source>%1: postponed to %2</source>
        <translation>%1: aplazado al %2</translation>
    </message>
    <message>
        <source>%1: on %2</source>
        <comment>a match, its day</comment>
        <translation>%1: el %2</translation>
    </message>
    <message>
        <source>Return leg</source>
        <translation>Segunda vuelta</translation>
    </message>
    <message>
        <source>Leg %1</source>
        <translation>Vuelta %1</translation>
    </message>
    <message>
        <source>White is on the left.</source>
        <translation>Blancas a la izquierda.</translation>
    </message>
    <message>
        <source>The home team is on the left.</source>
        <translation>El local va a la izquierda.</translation>
    </message>
    <message>
        <source>Version of %1</source>
        <translation>Versión del %1</translation>
    </message>
</context>
<context>
    <name>RoundPages</name>
    <message>
        <source>continued</source>
        <translation>continuación</translation>
    </message>
</context>
<context>
    <name>RoundQuestions</name>
    <message>
        <source>The edge **%1** gets this color last.</source>
        <translation>La arista **%1** toma este color al final.</translation>
    </message>
    <message>
        <source>The parallels come first, and leave just that corner for the center.</source>
        <translation>Primero van las paralelas, y dejan justo esa esquina para el centro.</translation>
    </message>
    <message>
        <source>**%1** is parallel to side %2.</source>
        <translation>**%1** es paralela al lado %2.</translation>
    </message>
    <message>
        <source>Parallels never share a corner, so they all get this color.</source>
        <translation>Las paralelas no comparten esquina: todas toman este color.</translation>
    </message>
    <message>
        <source>Which edge gets this color too?</source>
        <translation>¿Qué otra arista toma este color?</translation>
    </message>
    <message>
        <source>This color goes to the edges **parallel to side %1**.</source>
        <translation>Este color es para las aristas **paralelas al lado %1**.</translation>
    </message>
    <message>
        <source>With %1, **team %2 would play twice** in this round.</source>
        <translation>Con %1, **el equipo %2 jugaría dos veces** en esta ronda.</translation>
    </message>
    <message>
        <source>%1 is already played in round %2.</source>
        <translation>%1 ya se juega en la ronda %2.</translation>
    </message>
    <message>
        <source>%1 would fit now, but round %2 needs it.</source>
        <translation>%1 cabría ahora, pero hace falta en la ronda %2.</translation>
    </message>
    <message>
        <source>Only **team %1**, opposite side %2, has no edge of this color.</source>
        <translation>Solo el **equipo %1**, frente al lado %2, no tiene arista de este color.</translation>
    </message>
    <message>
        <source>Every other corner has its match.</source>
        <translation>Las demás esquinas tienen partido.</translation>
    </message>
    <message>
        <source>Team %1 **already plays team %2** in this round.</source>
        <translation>El equipo %1 **ya juega con el %2** en esta ronda.</translation>
    </message>
    <message>
        <source>Who is left for the center?</source>
        <translation>¿Quién queda para el centro?</translation>
    </message>
    <message>
        <source>Who is left to rest?</source>
        <translation>¿Quién descansa?</translation>
    </message>
    <message>
        <source>**Team %1**</source>
        <translation>**Equipo %1**</translation>
    </message>
</context>
<context>
    <name>RoundTask</name>
    <message>
        <source>The rounds so far: %1.</source>
        <translation>Rondas hasta ahora: %1.</translation>
    </message>
    <message>
        <source>Teams **%1 and %2** have already met, in round %3.</source>
        <translation>Los equipos **%1 y %2** ya se enfrentaron en la ronda %3.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>Tu ronda</translation>
    </message>
    <message>
        <source>A right round</source>
        <translation>Una ronda válida</translation>
    </message>
</context>
<context>
    <name>RowQuestion</name>
    <message>
        <source>Does the player to move win a row of %1?</source>
        <translation>¿Gana quien mueve en una fila de %1?</translation>
    </message>
    <message>
        <source>What is G(%1)?</source>
        <translation>¿Cuánto es G(%1)?</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is %2: **G(%1) = %2**.</source>
        <translation>El menor valor que ninguna jugada alcanza es %2: **G(%1) = %2**.</translation>
    </message>
    <message>
        <source>No move reaches %1.</source>
        <translation>Ninguna llega a %1.</translation>
    </message>
    <message>
        <source>A move reaches %1: it takes %2 and leaves **%3**.</source>
        <translation>Una jugada alcanza %1: quita %2 y deja **%3**.</translation>
    </message>
    <message>
        <source>No move reaches %1, but a smaller value is missing too.</source>
        <translation>Ninguna jugada alcanza %1, pero falta un valor menor.</translation>
    </message>
    <message>
        <source>Every move leaves a win, so a row of %1 is an **N**.</source>
        <translation>Toda jugada deja una victoria: una fila de %1 es una **N**.</translation>
    </message>
    <message>
        <source>Those wins go to whoever moves next: your opponent.</source>
        <translation>Esas victorias son de quien mueve después: tu rival.</translation>
    </message>
    <message>
        <source>Take %1 and leave **%2**: your opponent loses.</source>
        <translation>Quita %1 y deja **%2**: tu rival pierde.</translation>
    </message>
    <message>
        <source>One such move is enough, so a row of %1 is a **Y**.</source>
        <translation>Basta una jugada así: una fila de %1 es una **S**.</translation>
    </message>
    <message>
        <source>No move is possible in a row of %1.</source>
        <translation>No hay jugadas en una fila de %1.</translation>
    </message>
    <message>
        <source>Your opponent moved last and loses, so it is a **Y**.</source>
        <translation>Tu rival movió el último y pierde: es una **S**.</translation>
    </message>
</context>
<context>
    <name>RowsActivity</name>
    <message>
        <source>Give each row a number, from the rows that it can split into.</source>
        <translation>Da a cada fila un número, según las filas en que puede partirse.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stone(s)</source>
        <translation>
            <numerusform>%Ln piedra</numerusform>
            <numerusform>%Ln piedras</numerusform>
        </translation>
    </message>
    <message>
        <source>Working out the table…</source>
        <translation>Calculando la tabla…</translation>
    </message>
    <message>
        <source>Stopped. Fewer stones will be quicker.</source>
        <translation>Detenido. Con menos piedras irá más rápido.</translation>
    </message>
    <message>
        <source>The search reached its limit after row %1. Longer rows are undecided.</source>
        <translation>La búsqueda llegó a su límite tras la fila %1. Las más largas quedan sin decidir.</translation>
    </message>
    <message>
        <source>Looking for a period…</source>
        <translation>Buscando un periodo…</translation>
    </message>
    <message>
        <source>Table of rows</source>
        <translation>Tabla de filas</translation>
    </message>
</context>
<context>
    <name>RowsCode</name>
    <message>
        <source>for all rows a, b left</source>
        <translation>for toda a, b que quede</translation>
    </message>
    <message>
        <source>mark G(a) xor G(b)</source>
        <translation>marcar G(a) xor G(b)</translation>
    </message>
    <message>
        <source>G(n) ← least unmarked</source>
        <translation>G(n) ← menor sin marca</translation>
    </message>
    <message>
        <source>solve a and b</source>
        <translation>resolver a y b</translation>
    </message>
    <message>
        <source>W(n) ← any of them loses</source>
        <translation>W(n) ← alguna pierde</translation>
    </message>
    <message>
        <source>marked: %1</source>
        <translation>marcados: %1</translation>
    </message>
</context>
<context>
    <name>RowsLayout</name>
    <message>
        <source>From row %1 on, **G(n + %2) = G(n)**</source>
        <translation>Desde la fila %1, **G(n + %2) = G(n)**</translation>
    </message>
    <message>
        <source>Values reached</source>
        <translation>Se alcanzan</translation>
    </message>
    <message>
        <source>smallest missing: **%1**</source>
        <translation>menor ausente: **%1**</translation>
    </message>
</context>
<context>
    <name>RowsWords</name>
    <message>
        <source>%1 and %2</source>
        <comment>two rows of stones</comment>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>A move can split a row in two, so Y and N are not enough: each row gets a **value**.</source>
        <translation>Una jugada puede partir una fila, y no bastan S y N: cada fila recibe un **valor**.</translation>
    </message>
    <message>
        <source>Several rows lose exactly when the XOR of their values is 0.</source>
        <translation>Varias filas pierden si y solo si el XOR de sus valores es 0.</translation>
    </message>
    <message>
        <source>When last loses, the XOR of values can give the wrong answer.</source>
        <translation>Si el último pierde, el XOR de los valores puede fallar.</translation>
    </message>
    <message>
        <source>This table holds the **true outcome** of each single row.</source>
        <translation>Esta tabla tiene el **resultado real** de cada fila sola.</translation>
    </message>
    <message>
        <source>An empty row allows no move, so it loses: its value G(0) is **0**.</source>
        <translation>Una fila vacía no admite jugadas y pierde: su valor G(0) es **0**.</translation>
    </message>
    <message>
        <source>With no stones left, your opponent took the last one: the empty row **wins**.</source>
        <translation>Si no hay piedras, tu rival quitó la última: la fila vacía **gana**.</translation>
    </message>
    <message numerus="yes">
        <source>What is the value of a row of **%n** stone(s)?</source>
        <translation>
            <numerusform>¿Cuánto vale una fila de **%n** piedra?</numerusform>
            <numerusform>¿Cuánto vale una fila de **%n** piedras?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Does a row of **%n** stone(s) win?</source>
        <translation>
            <numerusform>¿Gana una fila de **%n** piedra?</numerusform>
            <numerusform>¿Gana una fila de **%n** piedras?</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at everything that one move can leave of it.</source>
        <translation>Mira todo lo que puede dejar una jugada.</translation>
    </message>
    <message>
        <source>G(n) is the value of a row of n stones:
**the smallest value that no move reaches**</source>
        <translation>G(n) es el valor de una fila de n piedras:
**el menor valor que ninguna jugada alcanza**</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>This rule allows no move in such a row.</source>
        <translation>Esta regla no admite jugadas en una fila así.</translation>
    </message>
    <message numerus="yes">
        <source>There are **%n different move(s)**, counting mirror images once.</source>
        <translation>
            <numerusform>Hay **%n jugada distinta**, sin repetir las simétricas.</numerusform>
            <numerusform>Hay **%n jugadas distintas**, sin repetir las simétricas.</numerusform>
        </translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from their classes in the misère quotient.</source>
        <translation>El resultado de una fila está en la tabla. El de dos sale de sus clases en el cociente misère.</translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from Sibert and Conway’s theorem.</source>
        <translation>El resultado de una fila está en la tabla. El de dos sale del teorema de Sibert y Conway.</translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from searching every line of play.</source>
        <translation>El resultado de una fila está en la tabla. El de dos sale de explorar todas las variantes.</translation>
    </message>
    <message>
        <source>Each leaves at most one row, whose value is in the table.</source>
        <translation>Cada una deja a lo sumo una fila, cuyo valor está en la tabla.</translation>
    </message>
    <message>
        <source>Two rows count as the XOR of their values. Which value is the smallest that is missing?</source>
        <translation>Dos filas valen el XOR de sus valores. ¿Cuál es el menor valor que falta?</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is %2, so **G(%1) = %2**.</source>
        <translation>El menor valor que ninguna jugada alcanza es %2: **G(%1) = %2**.</translation>
    </message>
    <message>
        <source>No move reaches 0, so this row loses.</source>
        <translation>Ninguna jugada alcanza 0: esta fila pierde.</translation>
    </message>
    <message>
        <source>Some move reaches 0, so this row wins.</source>
        <translation>Alguna jugada alcanza 0: esta fila gana.</translation>
    </message>
    <message>
        <source>Nobody can move, so your opponent made the last move: this row **wins**.</source>
        <translation>Nadie puede mover, así que tu rival jugó el último: esta fila **gana**.</translation>
    </message>
    <message>
        <source>Every move leaves a winning position, so a row of %1 **loses**.</source>
        <translation>Toda jugada deja una posición ganadora: una fila de %1 **pierde**.</translation>
    </message>
    <message>
        <source>Taking %1 can leave **%2**, and from there your opponent loses. So a row of %3 **wins**.</source>
        <translation>Quitar %1 puede dejar **%2**, y ahí tu rival pierde. Así que una fila de %3 **gana**.</translation>
    </message>
    <message>
        <source>Of the rows from 1 to %1, **every one wins**.</source>
        <translation>De las filas de 1 a %1, **todas ganan**.</translation>
    </message>
    <message>
        <source>Of the rows from 1 to %1, these lose: **%2**.</source>
        <translation>De las filas de 1 a %1, pierden estas: **%2**.</translation>
    </message>
    <message>
        <source>No period has been proved here, so this says nothing about longer rows.</source>
        <translation>Aquí no se ha demostrado un periodo: esto no dice nada de filas más largas.</translation>
    </message>
    <message>
        <source>Computed further, the values provably **repeat every %1 from row %2** on.</source>
        <translation>Calculando más, se demuestra que los valores **se repiten cada %1 desde la fila %2**.</translation>
    </message>
    <message>
        <source>Computed further, the outcomes provably **repeat every %1 from row %2** on.</source>
        <translation>Calculando más, se demuestra que los resultados **se repiten cada %1 desde la fila %2**.</translation>
    </message>
    <message>
        <source>By Sibert and Conway’s theorem, **every row from %1 on wins**.</source>
        <translation>Por el teorema de Sibert y Conway, **toda fila desde %1 gana**.</translation>
    </message>
    <message>
        <source>These classes are proved only for rows up to %1. Longer ones may need more.</source>
        <translation>Estas clases solo están demostradas para filas de hasta %1. Otras pueden exigir más.</translation>
    </message>
    <message>
        <source>The classes provably repeat every %1 from row %2 on, which **solves every position**.</source>
        <translation>Se demuestra que las clases se repiten cada %1 desde la fila %2: eso **resuelve toda posición**.</translation>
    </message>
    <message>
        <source>W(n) says whether a row of n stones wins:
**Yes if it has no move, or one to a losing position**</source>
        <translation>W(n) dice si una fila de n piedras gana:
**Sí, si no hay jugada o una deja posición perdedora**</translation>
    </message>
    <message>
        <source>**Each row has a class**; dark ones lose. The misère quotient says how they combine.</source>
        <translation>**Cada fila tiene una clase**; las oscuras pierden. El cociente misère las combina.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>loses</source>
        <translation>pierde</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>How many sticks a move may take, like 1-3 or 1,3,4</source>
        <translation>Cuántos palillos puede quitar una jugada, como 1-3 o 1,3,4</translation>
    </message>
    <message>
        <source>Last stick</source>
        <translation>El último</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Palillos</translation>
    </message>
    <message>
        <source>Rule code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation>Kayles</translation>
    </message>
    <message>
        <source>Dawson’s Kayles</source>
        <translation>Kayles de Dawson</translation>
    </message>
    <message>
        <source>Dawson’s chess</source>
        <translation>Ajedrez de Dawson</translation>
    </message>
    <message>
        <source>An octal code: 0.77 allows 1 stone or 2 adjacent ones anywhere. Digit k says what may remain of a row after taking k stones: add 1 for nothing, 2 for one row and 4 for two rows</source>
        <translation>Un código octal: 0.77 permite 1 piedra o 2 contiguas en cualquier lugar. La cifra k dice qué puede quedar de una fila al quitar k piedras: suma 1 por nada, 2 por una fila y 4 por dos filas</translation>
    </message>
    <message>
        <source>Last stone</source>
        <translation>La última</translation>
    </message>
    <message>
        <source>Row lengths</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Give at least one row that is not empty, like 3,4,5.</source>
        <translation>Indica al menos una fila no vacía, como 3,4,5.</translation>
    </message>
    <message>
        <source>The length of each row, like 3,4,5</source>
        <translation>El largo de cada fila, como 3,4,5</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>“%1” is not a set of moves. Write it like 1-3 or 1,3,4.</source>
        <translation>«%1» no es un conjunto de jugadas. Escríbelo como 1-3 o 1,3,4.</translation>
    </message>
    <message>
        <source>A move must take at least 1 stick, so 0 cannot be among the moves.</source>
        <translation>Una jugada quita al menos 1 palillo: 0 no puede estar entre ellas.</translation>
    </message>
    <message>
        <source>The range %1-%2 runs backward. Write %2-%1.</source>
        <translation>El intervalo %1-%2 va al revés. Escribe %2-%1.</translation>
    </message>
    <message>
        <source>The set of moves is empty. Give at least one, like 1-3 or 1,3,4.</source>
        <translation>No hay jugadas. Indica al menos una, como 1-3 o 1,3,4.</translation>
    </message>
    <message>
        <source>“%1” has too large a move: the limit is %2, except for 1 to K on the command line.</source>
        <translation>«%1» tiene una jugada muy grande: el límite es %2, salvo de 1 a K en la línea de comandos.</translation>
    </message>
    <message numerus="yes">
        <source>Take exactly %n stick(s).</source>
        <translation>
            <numerusform>Quita justo %n palillo.</numerusform>
            <numerusform>Quita justo %n palillos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take 1 to %1 sticks.</source>
        <translation>Quita de 1 a %1 palillos.</translation>
    </message>
    <message>
        <source>Take %1 sticks.</source>
        <translation>Quita %1 palillos.</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>Quien hace la última jugada gana.</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>Quien hace la última jugada pierde.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick wins.</source>
        <translation>Quien quita el último palillo gana.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses.</source>
        <translation>Quien quita el último palillo pierde.</translation>
    </message>
    <message>
        <source>“%1” has an 8 or a 9, but an octal code has only the digits 0 to 7.</source>
        <translation>«%1» tiene un 8 o un 9, pero un código octal solo usa cifras de 0 a 7.</translation>
    </message>
    <message>
        <source>“%1” allows no move at all. At least one digit must be above 0.</source>
        <translation>«%1» no permite ninguna jugada. Alguna cifra debe ser mayor que 0.</translation>
    </message>
    <message>
        <source>“%1” is too long: the limit is %2 digits.</source>
        <translation>«%1» es muy largo: el límite es de %2 cifras.</translation>
    </message>
    <message>
        <source>“%1” is not an octal code. It starts with “0.”, like 0.77 or 0.137.</source>
        <translation>«%1» no es un código octal. Debe empezar por «0.», como 0.77 o 0.137.</translation>
    </message>
    <message>
        <source>Take 1 stone or 2 adjacent ones. Whoever takes the last stone wins.</source>
        <translation>Quita 1 piedra o 2 contiguas. Quien quita la última gana.</translation>
    </message>
    <message>
        <source>Take 1 stone or 2 adjacent ones. Whoever takes the last stone loses.</source>
        <translation>Quita 1 piedra o 2 contiguas. Quien quita la última pierde.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Quita %1.</translation>
    </message>
    <message>
        <source>Take adjacent stones as the code %1 allows.</source>
        <translation>Quita piedras contiguas según el código %1.</translation>
    </message>
    <message>
        <source>Dawson’s Kayles: take exactly 2 adjacent stones.</source>
        <translation>Kayles de Dawson: quita justo 2 piedras contiguas.</translation>
    </message>
    <message>
        <source>Dawson’s chess: take a stone with its neighbors.</source>
        <translation>Ajedrez de Dawson: quita una piedra y sus vecinas.</translation>
    </message>
    <message>
        <source>a whole row of %1</source>
        <translation>una fila entera de %1</translation>
    </message>
    <message>
        <source>%1 off the end of a longer row</source>
        <translation>%1 del extremo de una fila mayor</translation>
    </message>
    <message>
        <source>%1 off the end of a row</source>
        <translation>%1 del extremo de una fila</translation>
    </message>
    <message>
        <source>%1 from inside a row</source>
        <translation>%1 del interior de una fila</translation>
    </message>
    <message>
        <source>%1 from inside a row, or as a whole row</source>
        <translation>%1 del interior de una fila, o como fila entera</translation>
    </message>
    <message>
        <source>%1 from a longer row</source>
        <translation>%1 de una fila mayor</translation>
    </message>
    <message>
        <source>%1 from anywhere</source>
        <translation>%1 de cualquier lugar</translation>
    </message>
    <message>
        <source>Take any number of sticks from one row. Whoever takes the last stick wins.</source>
        <translation>Quita los palillos que quieras de una fila. Quien quita el último gana.</translation>
    </message>
    <message>
        <source>Take any number of sticks from one row. Whoever takes the last stick loses.</source>
        <translation>Quita los palillos que quieras de una fila. Quien quita el último pierde.</translation>
    </message>
    <message>
        <source>Take %1. Or take %2.</source>
        <translation>Quita %1. O quita %2.</translation>
    </message>
</context>
<context>
    <name>SafeFile</name>
    <message>
        <source>The file needs a name.</source>
        <translation>El archivo necesita nombre.</translation>
    </message>
    <message>
        <source>“%1” is a folder. Give the name of a file.</source>
        <translation>«%1» es una carpeta. Indica un nombre de archivo.</translation>
    </message>
    <message>
        <source>“%1” is not a regular file. Choose another name.</source>
        <translation>«%1» no es un archivo normal. Elige otro nombre.</translation>
    </message>
    <message>
        <source>“%1” is read-only. Choose another name.</source>
        <translation>«%1» es de solo lectura. Elige otro nombre.</translation>
    </message>
    <message>
        <source>“%1” was not saved, because the folder “%2” does not exist.</source>
        <translation>«%1» no se guardó, porque la carpeta «%2» no existe.</translation>
    </message>
    <message>
        <source>“%1” was not saved, because the folder “%2” cannot be written to. Choose another folder.</source>
        <translation>«%1» no se guardó, porque no se puede escribir en la carpeta «%2». Elige otra.</translation>
    </message>
    <message>
        <source>“%1” could not be created (%2).</source>
        <translation>No se pudo crear «%1» (%2).</translation>
    </message>
    <message>
        <source>“%1” was not saved (%2). The disk may be full, or the file too large for it.</source>
        <translation>«%1» no se guardó (%2). Quizá el disco esté lleno o el archivo no quepa.</translation>
    </message>
    <message>
        <source>“%1” was not saved (%2). If it is open in another program, close it there.</source>
        <translation>«%1» no se guardó (%2). Si está abierto en otro programa, ciérralo allí.</translation>
    </message>
    <message>
        <source>Canceled. Nothing was written.</source>
        <translation>Cancelado. No se escribió nada.</translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message>
        <source>There are too many matches: the limit is %L1.</source>
        <translation>Hay demasiados partidos: el límite es %L1.</translation>
    </message>
    <message>
        <source>“%1” is not a match between two of the teams.</source>
        <translation>«%1» no es un partido entre dos de los equipos.</translation>
    </message>
    <message>
        <source>It does not fit the rounds.</source>
        <translation>No encaja con las rondas.</translation>
    </message>
    <message>
        <source>Each team needs one of its own.</source>
        <translation>Cada equipo necesita el suyo.</translation>
    </message>
    <message>
        <source>They are not a schedule for these teams.</source>
        <translation>No son un calendario para estos equipos.</translation>
    </message>
    <message>
        <source>The limit is %1 characters.</source>
        <translation>El límite es de %1 caracteres.</translation>
    </message>
    <message>
        <source>It must be a UUID.</source>
        <translation>Debe ser un UUID.</translation>
    </message>
    <message>
        <source>It is damaged: its teams or its rounds are missing.</source>
        <translation>Está dañado: faltan sus equipos o sus rondas.</translation>
    </message>
</context>
<context>
    <name>SavedPlay</name>
    <message>
        <source>“%1” is not one of the teams.</source>
        <translation>«%1» no es uno de los equipos.</translation>
    </message>
    <message>
        <source>It needs fixed rounds, which have no recipe.</source>
        <translation>Requiere rondas fijas, que no tienen receta.</translation>
    </message>
    <message>
        <source>It does not fit the rounds.</source>
        <translation>No encaja con las rondas.</translation>
    </message>
</context>
<context>
    <name>SceneFields</name>
    <message>
        <source>Beside a point that has no figure</source>
        <translation>Junto a un punto sin figura</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>A button to the tournament page</source>
        <translation>Un botón a la página del torneo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>What the picture shows, for screen readers</source>
        <translation>Qué muestra la imagen, para lectores de pantalla</translation>
    </message>
    <message>
        <source>Another picture…</source>
        <translation>Otra imagen…</translation>
    </message>
    <message>
        <source>Settings and moves…</source>
        <translation>Ajustes y jugadas…</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>Notas del orador</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Capítulo</translation>
    </message>
    <message>
        <source>Only if a chapter begins here</source>
        <translation>Solo si aquí empieza un capítulo</translation>
    </message>
    <message>
        <source>Scenes with this name replay one game</source>
        <translation>Las escenas con este nombre repiten partida</translation>
    </message>
    <message>
        <source>The lesson’s title</source>
        <translation>Título de la lección</translation>
    </message>
    <message>
        <source>What it is about, in a sentence</source>
        <translation>De qué trata, en una frase</translation>
    </message>
    <message>
        <source>Practice offered at its end</source>
        <translation>Práctica ofrecida al final</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
</context>
<context>
    <name>ScheduleExports</name>
    <message>
        <source>Excel workbook</source>
        <translation>Libro de Excel</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Agenda</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>%1 Choose a first day under When and where.</source>
        <translation>%1 Elige el primer día en Cuándo y dónde.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Everyone, in one file</source>
        <translation>Todos, en un archivo</translation>
    </message>
    <message>
        <source>Everyone, and a file for each beside it</source>
        <translation>Todos, y además un archivo para cada uno</translation>
    </message>
    <message>
        <source>Export a workbook</source>
        <translation>Exportar un libro</translation>
    </message>
    <message>
        <source>Export CSV anyway</source>
        <translation>Exportar CSV igual</translation>
    </message>
</context>
<context>
    <name>SchedulePages</name>
    <message numerus="yes">
        <source>The wall sheet takes %Ln page(s). On A3 it fits on one.</source>
        <translation>
            <numerusform>El cartel ocupa %Ln página. En A3 cabe en una.</numerusform>
            <numerusform>El cartel ocupa %Ln páginas. En A3 cabe en una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The wall sheet takes %Ln page(s).</source>
        <translation>
            <numerusform>El cartel ocupa %Ln página.</numerusform>
            <numerusform>El cartel ocupa %Ln páginas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scheduling</name>
    <message>
        <source>Give either --teams N or --names FILE.</source>
        <translation>Usa --teams N o --names ARCHIVO.</translation>
    </message>
    <message>
        <source>This schedule has no FIDE swap, so --no-swap changes nothing.</source>
        <translation>Este calendario no tiene cambio FIDE: --no-swap no hace nada.</translation>
    </message>
    <message>
        <source>Give one .matchwork file.</source>
        <translation>Indica un archivo .matchwork.</translation>
    </message>
    <message>
        <source>Berger is for chess; fair lowers carry-over, for up to %1 teams (default: polygon)</source>
        <translation>Berger es para ajedrez; fair reduce el arrastre, hasta %1 equipos (por defecto: polygon)</translation>
    </message>
    <message>
        <source>Sets the words and the scoring (default: league)</source>
        <translation>Fija los términos y la puntuación (por defecto: league)</translation>
    </message>
    <message>
        <source>Keep only the first N rounds</source>
        <translation>Deja solo las primeras N rondas</translation>
    </message>
    <message>
        <source>Like ground,Ann,Bo or home,Ann,3 or away,Ann,1 or meet,Ann,Bo,22; may be given again</source>
        <translation>Como ground,Ana,Leo o home,Ana,3 o away,Ana,1 o meet,Ana,Leo,22; puede repetirse</translation>
    </message>
    <message>
        <source>WISH</source>
        <translation>PETICIÓN</translation>
    </message>
    <message>
        <source>Mirror a Berger table plainly, without the FIDE swap</source>
        <translation>Refleja la tabla Berger tal cual, sin el cambio FIDE</translation>
    </message>
    <message>
        <source>Draw lots for the team numbers</source>
        <translation>Sortea los números de los equipos</translation>
    </message>
    <message>
        <source>For the draw and the fair method (default: 1)</source>
        <translation>Para el sorteo y el método justo (por defecto: 1)</translation>
    </message>
    <message>
        <source>Make a round-robin schedule</source>
        <translation>Crea un calendario de liga</translation>
    </message>
    <message>
        <source>matchwork-cli schedule --teams N | --names FILE [OPTIONS]</source>
        <translation>matchwork-cli schedule --teams N | --names ARCHIVO [OPCIONES]</translation>
    </message>
    <message>
        <source>Everyone meets everyone, in the fewest rounds and with the fewest breaks.</source>
        <translation>Todos contra todos, con el mínimo de rondas y de rupturas.</translation>
    </message>
    <message>
        <source>Print or write a saved tournament</source>
        <translation>Imprime o escribe un torneo guardado</translation>
    </message>
    <message>
        <source>matchwork-cli export FILE.matchwork [OPTIONS]</source>
        <translation>matchwork-cli export ARCHIVO.matchwork [OPCIONES]</translation>
    </message>
    <message>
        <source>It gives what schedule would. The title, the dates and the pages are those in the file, unless an option changes them.</source>
        <translation>Da lo mismo que schedule. El título, las fechas y las páginas son los del archivo, salvo que una opción los cambie.</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>“%1” is not a score. Write it like 2:1 or ½:½, or w for the side that wins by a walkover.</source>
        <translation>«%1» no es un resultado. Escríbelo como 2:1 o ½:½, o w para quien gana por incomparecencia.</translation>
    </message>
    <message>
        <source>A game of chess cannot end %1. It ends 1–0, ½–½ or 0–1.</source>
        <translation>Una partida de ajedrez no puede acabar %1. Acaba 1–0, ½–½ o 0–1.</translation>
    </message>
    <message>
        <source>%1 has half points, which only the scoring of chess takes.</source>
        <translation>%1 tiene medios puntos, que solo admite el ajedrez.</translation>
    </message>
    <message>
        <source>A match of table tennis cannot end %1: it needs a winner.</source>
        <translation>Un partido de tenis de mesa no puede acabar %1: alguien debe ganar.</translation>
    </message>
    <message>
        <source>“%1” is not the points for a win, a draw and a loss. Write them like 3,1,0 or 1,0.5,0.</source>
        <translation>«%1» no son los puntos por victoria, empate y derrota. Escríbelos como 3,1,0 o 1,0.5,0.</translation>
    </message>
    <message>
        <source>A win must give more points than a loss, and no fewer than a draw.</source>
        <translation>Una victoria debe dar más puntos que una derrota, y no menos que un empate.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Room for your working</source>
        <translation>Espacio para cálculos</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Ficha %1</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Due %1</source>
        <translation>Entrega: %1</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Matchwork · set %1 · sheet %2</source>
        <translation>Matchwork · serie %1 · ficha %2</translation>
    </message>
    <message>
        <source>In a list with “or”, each choice is right.</source>
        <translation>En una lista con «o», vale cada opción.</translation>
    </message>
    <message>
        <source>Y or N?</source>
        <translation>¿S o N?</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Quita</translation>
    </message>
    <message>
        <source>no move wins</source>
        <translation>ninguna gana</translation>
    </message>
    <message>
        <source>N at %1</source>
        <translation>N en %1</translation>
    </message>
</context>
<context>
    <name>SlidePlan</name>
    <message>
        <source>This lesson has no scenes yet.</source>
        <translation>Esta lección aún no tiene escenas.</translation>
    </message>
    <message>
        <source>The lesson has too many steps: the limit is %L1.</source>
        <translation>La lección tiene demasiados pasos: el límite es %L1.</translation>
    </message>
</context>
<context>
    <name>SlipPages</name>
    <message>
        <source>Your own score goes in the left box.</source>
        <translation>Tu marcador va en la casilla izquierda.</translation>
    </message>
    <message>
        <source>Postponed</source>
        <translation>Aplazado</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, continuación</translation>
    </message>
    <message>
        <source>Rests</source>
        <translation>Descansa</translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>The setting “%1” is wrong. %2</source>
        <translation>El ajuste «%1» es incorrecto. %2</translation>
    </message>
    <message>
        <source>“%1” has no setting “%2”.</source>
        <translation>«%1» no tiene el ajuste «%2».</translation>
    </message>
    <message>
        <source>Move %1 is against the rules.</source>
        <translation>La jugada %1 viola las reglas.</translation>
    </message>
    <message>
        <source>There is no activity “%1”.</source>
        <translation>No existe la actividad «%1».</translation>
    </message>
    <message>
        <source>With these settings, “%1” has no place “%2”.</source>
        <translation>Con estos ajustes, «%1» no tiene el lugar «%2».</translation>
    </message>
</context>
<context>
    <name>SolutionOutput</name>
    <message>
        <source>With rows of %1, the player to move wins.</source>
        <translation>Con filas de %1, quien mueve gana.</translation>
    </message>
    <message>
        <source>With rows of %1, the player to move loses.</source>
        <translation>Con filas de %1, quien mueve pierde.</translation>
    </message>
    <message>
        <source>With piles of %1, the player to move wins.</source>
        <translation>Con montones de %1, quien mueve gana.</translation>
    </message>
    <message>
        <source>With piles of %1, the player to move loses.</source>
        <translation>Con montones de %1, quien mueve pierde.</translation>
    </message>
    <message>
        <source>With a pile of %1, the player to move wins.</source>
        <translation>Con un montón de %1, quien mueve gana.</translation>
    </message>
    <message>
        <source>With a pile of %1, the player to move loses.</source>
        <translation>Con un montón de %1, quien mueve pierde.</translation>
    </message>
    <message>
        <source>With a row of %1, the player to move wins.</source>
        <translation>Con una fila de %1, quien mueve gana.</translation>
    </message>
    <message>
        <source>With a row of %1, the player to move loses.</source>
        <translation>Con una fila de %1, quien mueve pierde.</translation>
    </message>
    <message>
        <source>Take %1, leaving nothing.</source>
        <translation>Quita %1 y no queda nada.</translation>
    </message>
    <message>
        <source>Take %1, leaving %2.</source>
        <translation>Quita %1 y deja %2.</translation>
    </message>
    <message>
        <source>Pile %1: take %2 of %3, leaving %4.</source>
        <translation>Montón %1: quita %2 de %3 y deja %4.</translation>
    </message>
    <message>
        <source>Row %1: take %2 of %3, which empties the row.</source>
        <translation>Fila %1: quita %2 de %3 y queda vacía.</translation>
    </message>
    <message>
        <source>Row %1: take %2 of %3, leaving %4.</source>
        <translation>Fila %1: quita %2 de %3 y deja %4.</translation>
    </message>
    <message>
        <source>Winning moves, with mirror images listed once:</source>
        <translation>Jugadas ganadoras, sin repetir las simétricas:</translation>
    </message>
    <message>
        <source>Winning moves:</source>
        <translation>Jugadas ganadoras:</translation>
    </message>
    <message>
        <source>These are the first %1; there are more.</source>
        <translation>Son las primeras %1; hay más.</translation>
    </message>
    <message>
        <source>Long numbers are shortened here; --json gives every digit.</source>
        <translation>Aquí se abrevian los números largos; --json da todas las cifras.</translation>
    </message>
</context>
<context>
    <name>Solving</name>
    <message>
        <source>Give the size of each row, like 3 4 5.</source>
        <translation>Indica el tamaño de cada fila, como 3 4 5.</translation>
    </message>
    <message>
        <source>There are too many rows: the limit is %1.</source>
        <translation>Hay demasiadas filas: el límite es %1.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: a comma could separate rows or group digits. Write rows with spaces, like 3 4 5, and a long row like 1000 or 1_000.</source>
        <translation>«%1» es ambiguo: una coma puede separar filas o agrupar cifras. Separa las filas con espacios, como 3 4 5, y escribe una larga como 1000 o 1_000.</translation>
    </message>
    <message>
        <source>Give a pile, like 18, or several, like 5 7 2.</source>
        <translation>Indica un montón, como 18, o varios, como 5 7 2.</translation>
    </message>
    <message>
        <source>The position is undecided.</source>
        <translation>La posición queda sin decidir.</translation>
    </message>
    <message>
        <source>Say who wins a position, why, and with which moves</source>
        <translation>Dice quién gana una posición, por qué y con qué jugadas</translation>
    </message>
    <message>
        <source>matchwork-cli solve matchsticks N... | nim N... | stones N... [OPTIONS]</source>
        <translation>matchwork-cli solve matchsticks N... | nim N... | stones N... [OPCIONES]</translation>
    </message>
    <message>
        <source>Says whether the player to move can force a win, and lists up to %1 winning moves.
A pile, a row or the K of --take 1-K may have %2 digits, and a position %3 rows.</source>
        <translation>Dice si quien mueve puede forzar la victoria, y lista hasta %1 jugadas ganadoras.
Un montón, una fila o la K de --take 1-K admiten %2 cifras, y una posición, %3 filas.</translation>
    </message>
</context>
<context>
    <name>StandingsPages</name>
    <message>
        <source>Equal points were decided by the tie-breaks of the scoring.</source>
        <translation>Los empates a puntos se resolvieron con los desempates.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Results so far: %L1 of %L2</source>
        <translation>Resultados: %L1 de %L2</translation>
    </message>
    <message>
        <source>There is no result yet.</source>
        <translation>Aún no hay resultados.</translation>
    </message>
</context>
<context>
    <name>StandingsText</name>
    <message>
        <source>Played</source>
        <translation>PJ</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>PG</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>PE</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>PP</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>SB</source>
        <comment>Sonneborn-Berger</comment>
        <translation>SB</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>in table tennis</comment>
        <translation>Sets</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Goles</translation>
    </message>
    <message>
        <source>%1 share rank %2.</source>
        <translation>%1 comparten el puesto %2.</translation>
    </message>
    <message>
        <source>%1 is ahead of %2: %3.</source>
        <comment>the last is a tie-break</comment>
        <translation>%1 supera a %2: %3.</translation>
    </message>
    <message>
        <source>difference of games</source>
        <translation>diferencia de sets</translation>
    </message>
    <message>
        <source>goal difference</source>
        <translation>diferencia de goles</translation>
    </message>
    <message>
        <source>games won</source>
        <translation>sets ganados</translation>
    </message>
    <message>
        <source>goals scored</source>
        <translation>goles a favor</translation>
    </message>
    <message>
        <source>number of wins</source>
        <translation>más victorias</translation>
    </message>
    <message>
        <source>Sonneborn-Berger</source>
        <translation>Sonneborn-Berger</translation>
    </message>
    <message>
        <source>direct encounter</source>
        <translation>duelo directo</translation>
    </message>
    <message>
        <source>points among the tied</source>
        <translation>puntos entre sí</translation>
    </message>
    <message>
        <source>difference among the tied</source>
        <translation>diferencia entre sí</translation>
    </message>
    <message>
        <source>games among the tied</source>
        <translation>sets entre sí</translation>
    </message>
    <message>
        <source>goals among the tied</source>
        <translation>goles entre sí</translation>
    </message>
    <message>
        <source>ratio of games among the tied</source>
        <translation>ratio sets entre sí</translation>
    </message>
    <message>
        <source>ratio of goals among the tied</source>
        <translation>ratio goles entre sí</translation>
    </message>
    <message>
        <source>ratio of rallies among the tied</source>
        <translation>ratio tantos entre sí</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Fútbol</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Duelo directo</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>Table tennis</source>
        <translation>Tenis de mesa</translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 se retiró.</translation>
    </message>
</context>
<context>
    <name>StartTable</name>
    <message>
        <source>Start from the base cases</source>
        <translation>Parte de los casos base</translation>
    </message>
    <message>
        <source>A pile without a move is a base case. The ending decides it.</source>
        <translation>Un montón sin jugadas es un caso base. Lo decide el final.</translation>
    </message>
    <message>
        <source>This time no cell is given. **Fill in the table from pile 0 to pile %1.**</source>
        <translation>Esta vez no se da ninguna celda. **Llena la tabla del montón 0 al %1.**</translation>
    </message>
    <message>
        <source>Below %1 sticks no move is left. The opponent moved last and lost, so these base cases are **Y**.</source>
        <translation>Con menos de %1 palillos no hay jugada. El rival movió el último y perdió: estos casos base son **S**.</translation>
    </message>
    <message>
        <source>Below %1 sticks no move is left. The opponent moved last and won, so these base cases are **N**.</source>
        <translation>Con menos de %1 palillos no hay jugada. El rival movió el último y ganó: estos casos base son **N**.</translation>
    </message>
    <message>
        <source>Write the recurrence</source>
        <translation>Escribe la recurrencia</translation>
    </message>
    <message>
        <source>**%1** GS[i] is Y if the player to move wins with i sticks, and N if not. Write the recurrence, and fill in the table.</source>
        <translation>**%1** GS[i] es S si quien mueve gana con i palillos, y N si no. Escribe la recurrencia y llena la tabla.</translation>
    </message>
    <message>
        <source>GS[i] = %1 for i &lt; %2</source>
        <translation>GS[i] = %1 para i &lt; %2</translation>
    </message>
    <message>
        <source>In which order, and why?</source>
        <translation>¿En qué orden, y por qué?</translation>
    </message>
    <message>
        <source>Upward, since a cell reads only smaller piles</source>
        <translation>Creciente: una celda solo lee montones menores</translation>
    </message>
    <message>
        <source>Which cells does GS[%1] read?</source>
        <translation>¿Qué celdas lee GS[%1]?</translation>
    </message>
</context>
<context>
    <name>StoneMoveTask</name>
    <message>
        <source>Click the stones you take, or type their numbers. Press N if no move wins.</source>
        <translation>Pulsa las piedras que quitas o escribe sus números. Pulsa N si ninguna jugada gana.</translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>Ninguna gana</translation>
    </message>
    <message>
        <source>The stones are numbered from 1 to %1.</source>
        <translation>Las piedras van numeradas de 1 a %1.</translation>
    </message>
    <message>
        <source>That leaves %1, an **N**: your opponent has no winning move.</source>
        <translation>Eso deja %1, una **N**: tu rival no tiene jugada ganadora.</translation>
    </message>
    <message>
        <source>That leaves %1, a **Y** for your opponent.</source>
        <translation>Eso deja %1, una **S** para tu rival.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Tu jugada</translation>
    </message>
    <message>
        <source>What you leave</source>
        <translation>Lo que dejas</translation>
    </message>
    <message>
        <source>Your opponent’s winning reply</source>
        <translation>La réplica ganadora del rival</translation>
    </message>
    <message>
        <source>A move that wins</source>
        <translation>Jugada ganadora</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Quita</translation>
    </message>
</context>
<context>
    <name>StonePosition</name>
    <message>
        <source>no stones</source>
        <translation>0 piedras</translation>
    </message>
    <message>
        <source>a row of %1</source>
        <translation>una fila de %1</translation>
    </message>
    <message>
        <source>rows of %1</source>
        <translation>filas de %1</translation>
    </message>
    <message>
        <source>Facing %1 is an N: every move leaves the opponent a Y.</source>
        <translation>Tener %1 es una N: toda jugada deja una S al rival.</translation>
    </message>
    <message>
        <source>Facing %1 is a Y: one move leaves %2, which is an N.</source>
        <translation>Tener %1 es una S: una jugada deja %2, que es una N.</translation>
    </message>
</context>
<context>
    <name>StoneTopic</name>
    <message>
        <source>Gaps stay open. Write Y if the player to move can force a win, and N if not.</source>
        <translation>Los huecos no se cierran. Escribe S si quien mueve puede forzar la victoria, y N si no.</translation>
    </message>
    <message>
        <source>A row of stones</source>
        <translation>Una fila de piedras</translation>
    </message>
    <message>
        <source>Practice: a row of stones</source>
        <translation>Práctica: una fila de piedras</translation>
    </message>
</context>
<context>
    <name>StonesActivity</name>
    <message>
        <source>Take one stone or two neighbors. A mirror wins, until the ending changes.</source>
        <translation>Quita una piedra o dos vecinas. El espejo gana, hasta que cambia el final.</translation>
    </message>
    <message>
        <source>The stage holds %1 places, gaps included. The command line solves more.</source>
        <translation>En el escenario caben %1 lugares, con huecos. La línea de comandos resuelve más.</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>Cómo ganar</translation>
    </message>
    <message>
        <source>Row of stones</source>
        <translation>Fila de piedras</translation>
    </message>
    <message>
        <source>stone %1</source>
        <translation>la piedra %1</translation>
    </message>
    <message>
        <source>stones %1 and %2</source>
        <translation>las piedras %1 y %2</translation>
    </message>
    <message>
        <source>stones %1 to %2</source>
        <translation>las piedras %1 a %2</translation>
    </message>
    <message>
        <source>The mirror player takes the middle, **%1**, and leaves two equal halves.</source>
        <translation>El jugador espejo quita el centro, **%1**, y deja dos mitades iguales.</translation>
    </message>
    <message>
        <source>The mirror player takes **%1**, the mirror image of your move.</source>
        <translation>El jugador espejo quita **%1**, el reflejo de tu jugada.</translation>
    </message>
    <message>
        <source>The mirror player has no mirror image to play, and takes **%1**.</source>
        <translation>El jugador espejo no tiene reflejo que jugar, y quita **%1**.</translation>
    </message>
    <message>
        <source>The position is undecided, so the computer takes **%1** with no guarantee.</source>
        <translation>La posición está sin decidir: la máquina quita **%1** sin garantías.</translation>
    </message>
    <message>
        <source>You take **%2**.</source>
        <translation>Quitas **%2**.</translation>
    </message>
    <message>
        <source>%1 takes **%2**.</source>
        <translation>%1 quita **%2**.</translation>
    </message>
    <message>
        <source>**Taking %1** would have won. Taking %2 did not.</source>
        <translation>**Quitar %1** habría ganado. Quitar %2, no.</translation>
    </message>
    <message>
        <source>Mirroring gets you the last stone, and **here that loses**.</source>
        <translation>Reflejar te da la última piedra, y **aquí eso pierde**.</translation>
    </message>
    <message>
        <source>Instead of yours, the ringed move would have won. Step on, or back.</source>
        <translation>La jugada marcada habría ganado; la tuya, no. Avanza o retrocede.</translation>
    </message>
    <message>
        <source>Searching this position…</source>
        <translation>Analizando la posición…</translation>
    </message>
    <message>
        <source>This position is undecided: the search was stopped, or reached its limit.</source>
        <translation>Posición sin decidir: la búsqueda se detuvo o llegó a su límite.</translation>
    </message>
    <message>
        <source>The values XOR to **%1**, so the player to move wins, by bringing that to 0.</source>
        <translation>El XOR de los valores es **%1**: quien mueve gana llevándolo a 0.</translation>
    </message>
    <message>
        <source>The values XOR to **0** and every move changes that, so the player to move loses.</source>
        <translation>El XOR de los valores es **0** y toda jugada lo cambia: quien mueve pierde.</translation>
    </message>
    <message>
        <source>By the rows’ classes in the misère quotient, **the player to move wins**.</source>
        <translation>Por las clases de las filas en el cociente misère, **quien mueve gana**.</translation>
    </message>
    <message>
        <source>By the rows’ classes in the misère quotient, **the player to move loses**.</source>
        <translation>Por las clases de las filas en el cociente misère, **quien mueve pierde**.</translation>
    </message>
    <message>
        <source>A search of every line of play shows that **the player to move wins**.</source>
        <translation>Al explorar todas las variantes se ve que **quien mueve gana**.</translation>
    </message>
    <message>
        <source>A search of every line of play shows that **the player to move loses**.</source>
        <translation>Al explorar todas las variantes se ve que **quien mueve pierde**.</translation>
    </message>
    <message>
        <source>**The player to move wins**: one of the exceptions to the other ending’s outcome.</source>
        <translation>**Quien mueve gana**: es una excepción al resultado del otro final.</translation>
    </message>
    <message>
        <source>**The player to move loses**: one of the exceptions to the other ending’s outcome.</source>
        <translation>**Quien mueve pierde**: es una excepción al resultado del otro final.</translation>
    </message>
    <message>
        <source>**The player to move wins**, as under the other ending.</source>
        <translation>**Quien mueve gana**, como con el otro final.</translation>
    </message>
    <message>
        <source>**The player to move loses**, as under the other ending.</source>
        <translation>**Quien mueve pierde**, como con el otro final.</translation>
    </message>
    <message>
        <source>**Take %1.**</source>
        <translation>**Quita %1.**</translation>
    </message>
    <message>
        <source>**No move wins** against perfect play.</source>
        <translation>**Ninguna jugada gana** ante un juego perfecto.</translation>
    </message>
    <message>
        <source>Press Enter to take **%1**, or Up and Down for another move.</source>
        <translation>Pulsa Intro para quitar **%1**, o Arriba y Abajo para otra jugada.</translation>
    </message>
    <message>
        <source>Stones across a gap are not adjacent, so they cannot be taken together.</source>
        <translation>Con un hueco en medio no son contiguas, y no pueden quitarse juntas.</translation>
    </message>
    <message>
        <source>This rule does not allow taking **%1**.</source>
        <translation>Esta regla no permite quitar **%1**.</translation>
    </message>
    <message>
        <source>It allows taking %1.</source>
        <translation>Permite quitar %1.</translation>
    </message>
    <message numerus="yes">
        <source>No move here takes %n stone(s).</source>
        <translation>
            <numerusform>Aquí no se puede quitar %n piedra.</numerusform>
            <numerusform>Aquí no se pueden quitar %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Up and Down go through the moves, and Enter makes one.</source>
        <translation>Arriba y Abajo recorren las jugadas; Intro hace una.</translation>
    </message>
    <message>
        <source>Click one stone, or drag over two. Up, Down and Enter work as well.</source>
        <translation>Pulsa una piedra o arrastra sobre dos. También sirven Arriba, Abajo e Intro.</translation>
    </message>
    <message>
        <source>Click a stone, or drag over several. Up, Down and Enter work as well.</source>
        <translation>Pulsa una piedra o arrastra sobre varias. También sirven Arriba, Abajo e Intro.</translation>
    </message>
</context>
<context>
    <name>StonesLayout</name>
    <message>
        <source>Winning moves</source>
        <translation>Cómo ganar</translation>
    </message>
    <message numerus="yes">
        <source>stone(s) left</source>
        <translation>
            <numerusform>piedra</numerusform>
            <numerusform>piedras</numerusform>
        </translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>Ninguna gana</translation>
    </message>
    <message>
        <source>Each bar is a winning move</source>
        <translation>Cada barra, jugada ganadora</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>valor %1</translation>
    </message>
    <message>
        <source>threw the win away</source>
        <translation>regaló la victoria</translation>
    </message>
</context>
<context>
    <name>StoredImage</name>
    <message>
        <source>“%1” is not a picture that Matchwork can read. Save it as PNG, JPEG or SVG.</source>
        <translation>Matchwork no puede leer la imagen «%1». Guárdala como PNG, JPEG o SVG.</translation>
    </message>
    <message>
        <source>“%1” is too large. A picture may have %2 MB and %3 megapixels.</source>
        <translation>«%1» es muy grande. Una imagen puede tener %2 MB y %3 megapíxeles.</translation>
    </message>
    <message>
        <source>The picture in “%1” is damaged.</source>
        <translation>La imagen de «%1» está dañada.</translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy one first.</source>
        <translation>No hay imagen que pegar. Copia una antes.</translation>
    </message>
    <message>
        <source>It must be a PNG or JPEG picture of at most %L1 pixels a side.</source>
        <translation>Debe ser una imagen PNG o JPEG de hasta %L1 píxeles por lado.</translation>
    </message>
</context>
<context>
    <name>Strategy</name>
    <message>
        <source>last</source>
        <translation>último</translation>
    </message>
    <message>
        <source>%1 left over</source>
        <translation>sobra: %1</translation>
    </message>
    <message>
        <source>y, then %1 − y</source>
        <translation>y, luego %1 − y</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, luego %2</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>%L1, the fewest possible</source>
        <translation>%L1, el mínimo posible</translation>
    </message>
    <message>
        <source>%L1; the ideal is %L2</source>
        <translation>%L1; lo ideal es %L2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>no hay</translation>
    </message>
    <message>
        <source>%L1 for everyone</source>
        <translation>%L1 para todos</translation>
    </message>
    <message>
        <source>%L1 or %L2 each</source>
        <translation>%L1 o %L2 c/u</translation>
    </message>
    <message>
        <source>%L1 to %L2 each</source>
        <translation>%L1 a %L2 c/u</translation>
    </message>
    <message>
        <source>%L1 or %L2, as even as can be</source>
        <translation>%L1 o %L2, lo más parejo</translation>
    </message>
    <message>
        <source>%L1 to %L2; at best %L3 each</source>
        <translation>%L1 a %L2; óptimo: %L3 c/u</translation>
    </message>
    <message>
        <source>%L1 to %L2; at best %L3 or %L4</source>
        <translation>%L1 a %L2; óptimo: %L3 o %L4</translation>
    </message>
    <message>
        <source>%L1, the fewest if mirrored</source>
        <translation>%L1, el mínimo en espejo</translation>
    </message>
    <message>
        <source>%L1; mirrored legs need %L2</source>
        <translation>%L1; en espejo el mínimo es %L2</translation>
    </message>
    <message>
        <source>%L1, the least possible</source>
        <translation>%L1, el mínimo posible</translation>
    </message>
    <message>
        <source>%L1, the price of fewest breaks</source>
        <translation>%L1, por minimizar rupturas</translation>
    </message>
    <message>
        <source>%L1, the worst; ideal is %L2</source>
        <translation>%L1, el peor; ideal: %L2</translation>
    </message>
    <message>
        <source>%L1; ideal %L2, worst %L3</source>
        <translation>%L1; ideal %L2, peor %L3</translation>
    </message>
    <message>
        <source>%1 and %2 never meet.</source>
        <translation>%1 y %2 no se enfrentan.</translation>
    </message>
    <message>
        <source>%1 and %2 do not meet twice.</source>
        <translation>%1 y %2 no se enfrentan dos veces.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 do not meet %n time(s).</source>
        <translation>
            <numerusform>%1 y %2 no se enfrentan %n vez.</numerusform>
            <numerusform>%1 y %2 no se enfrentan %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time slots</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>The matches of a slot are played at the same time.</source>
        <translation>Los partidos de un turno se juegan a la vez.</translation>
    </message>
    <message>
        <source>Without a rest</source>
        <translation>Sin descanso</translation>
    </message>
    <message>
        <source>How often somebody plays in the slot right after a match.</source>
        <translation>Cuántas veces alguien juega dos turnos seguidos.</translation>
    </message>
    <message>
        <source>%1 can use only %2 at a time.</source>
        <comment>13 players can use only 6 tables</comment>
        <translation>%1 solo pueden usar %2 a la vez.</translation>
    </message>
    <message>
        <source>Not everybody can play at once, so the order of the matches follows the rests and not the method.</source>
        <translation>No todos pueden jugar a la vez, así que el orden de los partidos sigue los descansos y no el método.</translation>
    </message>
    <message>
        <source>Nobody plays twice running.</source>
        <translation>Nadie juega dos seguidos.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>15 matches in 5 rounds</comment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 on %2, ending at %3</source>
        <comment>78 matches on 3 tables, ending at 18:20</comment>
        <translation>%1 en %2, hasta las %3</translation>
    </message>
    <message>
        <source>%1 on %2, ending on %3</source>
        <comment>78 matches on 3 tables, ending on a later day</comment>
        <translation>%1 en %2, hasta el %3</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Nobody plays twice in a round.</source>
        <translation>Nadie juega dos veces por ronda.</translation>
    </message>
    <message>
        <source>Rests</source>
        <translation>Descansos</translation>
    </message>
    <message>
        <source>With an odd number of teams, one rests in each round.</source>
        <translation>Con un número impar de equipos, uno descansa por ronda.</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Con blancas</translation>
    </message>
    <message>
        <source>Home matches</source>
        <translation>Como local</translation>
    </message>
    <message>
        <source>In chess, the home team has White.</source>
        <translation>En ajedrez, el local lleva blancas.</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Rupturas</translation>
    </message>
    <message>
        <source>A break is two home matches running, or two away matches, for one team. Legs are mirrored if the second repeats the first with venues swapped.</source>
        <translation>Una ruptura son dos partidos seguidos de un equipo como local, o como visitante. Las vueltas van en espejo si la segunda repite la primera con las sedes invertidas.</translation>
    </message>
    <message>
        <source>Same color</source>
        <translation>Mismo color</translation>
    </message>
    <message>
        <source>Same venue</source>
        <translation>Misma sede</translation>
    </message>
    <message>
        <source>never twice running</source>
        <translation>nunca dos seguidas</translation>
    </message>
    <message numerus="yes">
        <source>up to %Ln time(s) running</source>
        <translation>
            <numerusform>hasta %Ln vez seguida</numerusform>
            <numerusform>hasta %Ln veces seguidas</numerusform>
        </translation>
    </message>
    <message>
        <source>The most matches that a team plays running at home, or running away.</source>
        <translation>El máximo de partidos seguidos de un equipo como local o como visitante.</translation>
    </message>
    <message>
        <source>Carry-over</source>
        <translation>Arrastre</translation>
    </message>
    <message>
        <source>A team may profit from always meeting those that a strong team has just worn out. Carry-over is low when that is spread evenly. The fair method lowers it.</source>
        <translation>Un equipo puede beneficiarse si siempre juega con quienes acaba de desgastar uno fuerte. El arrastre es bajo si eso se reparte bien. El método justo lo reduce.</translation>
    </message>
    <message>
        <source>The search was stopped. This is the best that it had found.</source>
        <translation>La búsqueda se detuvo. Esto es lo mejor que halló.</translation>
    </message>
    <message>
        <source>Everyone has met everyone after %1, so there are no more.</source>
        <comment>after 5 rounds</comment>
        <translation>Tras %1 ya jugaron todos con todos, así que no hay más.</translation>
    </message>
    <message>
        <source>With an odd number of teams the fair method can gain nothing: no schedule without breaks is known to have a lower carry-over. This is the polygon schedule.</source>
        <translation>Con un número impar de equipos, el método justo no gana nada: no se conoce un calendario sin rupturas con menos arrastre. Este es el del polígono.</translation>
    </message>
    <message numerus="yes">
        <source>With %n team(s) the fair method can gain nothing: every schedule has the same carry-over. This is the polygon schedule.</source>
        <translation>
            <numerusform>Con %n equipo, el método justo no gana nada: todo calendario tiene igual arrastre. Este es el del polígono.</numerusform>
            <numerusform>Con %n equipos, el método justo no gana nada: todo calendario tiene igual arrastre. Este es el del polígono.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is taken for a team. Leave it out if it stands for a rest: rests are planned automatically.</source>
        <translation>«%1» se toma como equipo. Omítelo si indica un descanso: los descansos se planifican solos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s) found.</source>
        <translation>
            <numerusform>Hay %Ln error.</numerusform>
            <numerusform>Hay %Ln errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>No faults.</source>
        <translation>Sin errores.</translation>
    </message>
    <message>
        <source>No faults: everyone meets everyone once.</source>
        <translation>Sin errores: todos contra todos, una vez.</translation>
    </message>
    <message>
        <source>No faults: everyone meets everyone at home and away.</source>
        <translation>Sin errores: todos contra todos, a ida y vuelta.</translation>
    </message>
    <message numerus="yes">
        <source>No faults: everyone meets everyone %n time(s).</source>
        <translation>
            <numerusform>Sin errores: todos contra todos, %n vez.</numerusform>
            <numerusform>Sin errores: todos contra todos, %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>A tournament needs from %L1 to %L2 teams.</source>
        <translation>Un torneo necesita de %L1 a %L2 equipos.</translation>
    </message>
    <message>
        <source>Round %1: a match names a team that is not in the tournament.</source>
        <translation>Ronda %1: un partido nombra a un equipo ajeno al torneo.</translation>
    </message>
    <message>
        <source>Round %1: %2 plays against itself.</source>
        <translation>Ronda %1: %2 es su propio rival.</translation>
    </message>
    <message>
        <source>Round %1: %2 plays more than once.</source>
        <translation>Ronda %1: %2 juega más de una vez.</translation>
    </message>
    <message>
        <source>Round %1: %2 and %3 meet again, once too often.</source>
        <translation>Ronda %1: %2 y %3 se enfrentan una vez de más.</translation>
    </message>
    <message>
        <source>Round %1: %2 hosts %3 again; the venue should be swapped.</source>
        <translation>Ronda %1: %2 vuelve a recibir a %3; habría que invertir la sede.</translation>
    </message>
    <message numerus="yes">
        <source>Some play twice running, each up to %n time(s).</source>
        <translation>
            <numerusform>Algunos juegan dos veces seguidas, como mucho %n vez.</numerusform>
            <numerusform>Algunos juegan dos veces seguidas, como mucho %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing twice running: %1.</source>
        <translation>Juegan dos veces seguidas: %1.</translation>
    </message>
</context>
<context>
    <name>SummaryWords</name>
    <message>
        <source>Some questions are still open.</source>
        <translation>Aún hay preguntas pendientes.</translation>
    </message>
    <message numerus="yes">
        <source>%n idea(s) to revisit</source>
        <translation>
            <numerusform>%n idea que repasar</numerusform>
            <numerusform>%n ideas que repasar</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to revisit. Well done!</source>
        <translation>Nada que repasar. ¡Muy bien!</translation>
    </message>
    <message>
        <source>Revisit</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>2nd try</source>
        <translation>2.ª vez</translation>
    </message>
</context>
<context>
    <name>Suspicions</name>
    <message>
        <source>Round %1: is “%2” a misspelling of “%3”?</source>
        <translation>Ronda %1: ¿es «%2» una errata de «%3»?</translation>
    </message>
    <message>
        <source>%1 plays in both round %2 and round %3 on %4.</source>
        <translation>%1 juega en las rondas %2 y %3 el %4.</translation>
    </message>
</context>
<context>
    <name>TableActivity</name>
    <message>
        <source>Work out every pile from the smaller ones, and see the pattern appear.</source>
        <translation>Calcula cada montón a partir de los menores y mira surgir el patrón.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s)</source>
        <translation>
            <numerusform>%Ln palillo</numerusform>
            <numerusform>%Ln palillos</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning table</source>
        <translation>Tabla ganadora</translation>
    </message>
</context>
<context>
    <name>TableCode</name>
    <message>
        <source>if GS[i−t] is Yes for every move t ≤ i</source>
        <translation>if GS[i−t] es Sí en toda jugada t ≤ i</translation>
    </message>
    <message>
        <source>if GS[i−1], GS[i−2], GS[i−3] are all Yes</source>
        <translation>if GS[i−1], GS[i−2] y GS[i−3] son Sí</translation>
    </message>
</context>
<context>
    <name>TableFlags</name>
    <message>
        <source>Use --encoding to name it.</source>
        <translation>Indícala con --encoding.</translation>
    </message>
    <message>
        <source>Use --sheet with a name or a number.</source>
        <translation>Usa --sheet con un nombre o un número.</translation>
    </message>
    <message>
        <source>Use --column with a name or a number, or join several as in 1+2.</source>
        <translation>Usa --column con un nombre o un número, o une varias como en 1+2.</translation>
    </message>
    <message>
        <source>Use --map ROLE=COLUMN to give a column its role.</source>
        <translation>Usa --map FUNCIÓN=COLUMNA para asignar una columna.</translation>
    </message>
    <message>
        <source>Use --map round=COLUMN, or --map round=none.</source>
        <translation>Usa --map round=COLUMNA, o --map round=none.</translation>
    </message>
    <message>
        <source>Use --where COLUMN=VALUE to read only some rows.</source>
        <translation>Usa --where COLUMNA=VALOR para leer solo algunas filas.</translation>
    </message>
    <message>
        <source>Use --leave-out NAME to drop one.</source>
        <translation>Usa --leave-out NOMBRE para omitir uno.</translation>
    </message>
    <message>
        <source>With --unique, a repeated name counts once.</source>
        <translation>Con --unique, un nombre repetido cuenta una vez.</translation>
    </message>
    <message>
        <source>Write it like Group=B.</source>
        <translation>Escríbelo como Grupo=B.</translation>
    </message>
    <message>
        <source>Give each role one column, like round=Week.</source>
        <translation>Da una columna a cada función, como round=Semana.</translation>
    </message>
    <message>
        <source>NAME_OR_NUMBER</source>
        <translation>NOMBRE_O_NÚMERO</translation>
    </message>
    <message>
        <source>The column that holds the names; 2+3 joins two</source>
        <translation>La columna de los nombres; 2+3 une dos</translation>
    </message>
    <message>
        <source>Not this entry of the list of names; may be given again</source>
        <translation>Omite esta entrada de la lista de nombres; puede repetirse</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>A repeated name counts once</source>
        <translation>Un nombre repetido cuenta una vez</translation>
    </message>
    <message>
        <source>Only these rows; may be given again</source>
        <translation>Solo estas filas; puede repetirse</translation>
    </message>
    <message>
        <source>COLUMN=VALUE</source>
        <translation>COLUMNA=VALOR</translation>
    </message>
    <message>
        <source>The sheet of a workbook (default: the first)</source>
        <translation>La hoja de un libro (por defecto: la primera)</translation>
    </message>
    <message>
        <source>The encoding of what is read, like windows-1251</source>
        <translation>La codificación de lo leído, como windows-1251</translation>
    </message>
    <message>
        <source>Give a column one of the roles %1; may be given again</source>
        <translation>Da a una columna una de las funciones %1; puede repetirse</translation>
    </message>
    <message>
        <source>ROLE=COLUMN</source>
        <translation>FUNCIÓN=COLUMNA</translation>
    </message>
    <message>
        <source>Or use --date-order dmy, mdy or ymd.</source>
        <translation>O usa --date-order dmy, mdy o ymd.</translation>
    </message>
    <message>
        <source>Whether a date like 4/5/27 has the day, the month or the year first</source>
        <translation>Si una fecha como 4/5/27 empieza por el día, el mes o el año</translation>
    </message>
</context>
<context>
    <name>TableOutput</name>
    <message>
        <source>No size in this table loses.</source>
        <translation>En esta tabla no pierde ningún tamaño.</translation>
    </message>
    <message>
        <source>Losing sizes in this table: %1.</source>
        <translation>Tamaños que pierden en esta tabla: %1.</translation>
    </message>
    <message>
        <source>Of the sizes in this table, %1 lose. The first are %2.</source>
        <translation>De los tamaños de esta tabla, pierden %1. Los primeros son %2.</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Montón</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Wins?</source>
        <translation>¿Gana?</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>Valores de Grundy</translation>
    </message>
    <message>
        <source>One letter for each size: Y if the player to move wins, N if not.</source>
        <translation>Una letra por tamaño: S si quien mueve gana, N si no.</translation>
    </message>
</context>
<context>
    <name>TableToFill</name>
    <message>
        <source>Your table</source>
        <translation>Tu tabla</translation>
    </message>
    <message>
        <source>The right table</source>
        <translation>La tabla correcta</translation>
    </message>
    <message>
        <source>The cells to fill are 1 to %1.</source>
        <translation>Hay que llenar las celdas 1 a %1.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message numerus="yes">
        <source>Can you force a win from **%n** stick(s)? That depends on smaller piles, so start with those.</source>
        <translation>
            <numerusform>¿Puedes forzar la victoria con **%n** palillo? Depende de montones menores: empieza por ellos.</numerusform>
            <numerusform>¿Puedes forzar la victoria con **%n** palillos? Depende de montones menores: empieza por ellos.</numerusform>
        </translation>
    </message>
    <message>
        <source>For each pile i, the cell GS[i] will say whether the player to move wins.</source>
        <translation>Para cada montón i, la celda GS[i] dirá si quien mueve gana.</translation>
    </message>
    <message numerus="yes">
        <source>It is your move with **%n** stick(s) left.</source>
        <translation>
            <numerusform>Te toca, y queda **%n** palillo.</numerusform>
            <numerusform>Te toca, y quedan **%n** palillos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you force a win? Every smaller pile is already known.</source>
        <translation>¿Puedes forzar la victoria? Ya conoces los montones menores.</translation>
    </message>
    <message>
        <source>Fold the table into rows of **%1**, and every column holds one answer.</source>
        <translation>Pliega la tabla en filas de **%1**, y cada columna tiene una sola respuesta.</translation>
    </message>
    <message>
        <source>The pale piles, below %1, come before the pattern settles.</source>
        <translation>Los montones tenues, menores que %1, preceden al patrón.</translation>
    </message>
    <message>
        <source>A pile’s column is its remainder when divided by %1.</source>
        <translation>La columna de un montón es su resto al dividir entre %1.</translation>
    </message>
    <message>
        <source>With **0** sticks left, your opponent has just taken the last one.</source>
        <translation>Con **0** palillos, tu rival acaba de quitar el último.</translation>
    </message>
    <message>
        <source>That loses, so you have won: GS[0] is **Yes**.</source>
        <translation>Eso pierde, así que ganaste: GS[0] es **Sí**.</translation>
    </message>
    <message>
        <source>That wins, so you have lost: GS[0] is **No**.</source>
        <translation>Eso gana, así que perdiste: GS[0] es **No**.</translation>
    </message>
    <message>
        <source>With fewer than **%1** sticks nobody can move, so your opponent made the last move.</source>
        <translation>Con menos de **%1** palillos nadie puede mover: tu rival hizo la última jugada.</translation>
    </message>
    <message>
        <source>That loses, so you have won: these piles are **Yes**.</source>
        <translation>Eso pierde, así que ganaste: estos montones son **Sí**.</translation>
    </message>
    <message>
        <source>That wins, so you have lost: these piles are **No**.</source>
        <translation>Eso gana, así que perdiste: estos montones son **No**.</translation>
    </message>
    <message numerus="yes">
        <source>From **%n** stick(s) your only move leaves %1.</source>
        <translation>
            <numerusform>Con **%n** palillo, tu única jugada deja %1.</numerusform>
            <numerusform>Con **%n** palillos, tu única jugada deja %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then your opponent is to move. Does that pile lose?</source>
        <translation>Luego mueve tu rival. ¿Pierde ese montón?</translation>
    </message>
    <message>
        <source>From **%1** sticks you can leave %2.</source>
        <translation>Con **%1** palillos puedes dejar %2.</translation>
    </message>
    <message>
        <source>Then your opponent is to move. Does any of these piles lose?</source>
        <translation>Luego mueve tu rival. ¿Pierde alguno de esos montones?</translation>
    </message>
    <message>
        <source>Taking **%1** leaves **%2**, and from there your opponent loses.</source>
        <translation>Quitar **%1** deja **%2**, y ahí tu rival pierde.</translation>
    </message>
    <message>
        <source>One such move is enough: GS[%1] is **Yes**.</source>
        <translation>Basta una jugada así: GS[%1] es **Sí**.</translation>
    </message>
    <message>
        <source>Your only move leaves **%1**, and from there your opponent wins.</source>
        <translation>Tu única jugada deja **%1**, y ahí tu rival gana.</translation>
    </message>
    <message>
        <source>You must leave **%1**, and from each of them your opponent wins.</source>
        <translation>Debes dejar **%1**, y con todos gana tu rival.</translation>
    </message>
    <message>
        <source>No move helps: GS[%1] is **No**.</source>
        <translation>Ninguna sirve: GS[%1] es **No**.</translation>
    </message>
    <message numerus="yes">
        <source>The table is full. From %n stick(s) the player to move **wins by taking %1**.</source>
        <translation>
            <numerusform>La tabla está llena. Con %n palillo, quien mueve **gana quitando %1**.</numerusform>
            <numerusform>La tabla está llena. Con %n palillos, quien mueve **gana quitando %1**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. With %n stick(s) nobody can move, which **wins**.</source>
        <translation>
            <numerusform>La tabla está llena. Con %n palillo nadie puede mover, y eso **gana**.</numerusform>
            <numerusform>La tabla está llena. Con %n palillos nadie puede mover, y eso **gana**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. From %n stick(s) the player to move **loses**.</source>
        <translation>
            <numerusform>La tabla está llena. Con %n palillo, quien mueve **pierde**.</numerusform>
            <numerusform>La tabla está llena. Con %n palillos, quien mueve **pierde**.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do you see a pattern? And can you be sure that it goes on?</source>
        <translation>¿Ves un patrón? ¿Y puedes asegurar que sigue?</translation>
    </message>
    <message>
        <source>It is too short to prove a pattern: set Sticks to **%1** or more to see it fold.</source>
        <translation>Es muy corta para demostrar un patrón: pon **%1** palillos o más y se plegará.</translation>
    </message>
    <message>
        <source>It repeats in the end, but not within the %L1 sticks that can be shown.</source>
        <translation>Acaba repitiéndose, pero no en los %L1 palillos que se pueden mostrar.</translation>
    </message>
    <message numerus="yes">
        <source>A cell depends only on the %n cell(s) before it, and the marked stretches are equal.</source>
        <translation>
            <numerusform>Una celda solo depende de %n celda anterior, y los tramos marcados son iguales.</numerusform>
            <numerusform>Una celda solo depende de las %n anteriores, y los tramos marcados son iguales.</numerusform>
        </translation>
    </message>
    <message>
        <source>So what followed once must follow again: the table **repeats every %1**, forever.</source>
        <translation>Lo que siguió una vez vuelve a seguir: la tabla **se repite cada %1**, sin fin.</translation>
    </message>
    <message>
        <source>From %2 on, **x + %1 sticks lose exactly when x sticks do**</source>
        <translation>Desde %2, **x + %1 palillos pierden si y solo si x pierden**</translation>
    </message>
    <message>
        <source>x sticks lose exactly when **x mod %1 = %2**</source>
        <translation>x palillos pierden si y solo si **x mod %1 = %2**</translation>
    </message>
    <message>
        <source>From %3 on, x sticks lose exactly when **x mod %1 = %2**</source>
        <translation>Desde %3, x palillos pierden si y solo si **x mod %1 = %2**</translation>
    </message>
    <message>
        <source>From %1 sticks on, one remainder answers a pile of any size. Below that, use the table.</source>
        <translation>Desde %1 palillos, un resto resuelve cualquier montón. Por debajo, usa la tabla.</translation>
    </message>
    <message>
        <source>To win, **leave a pile marked N**.</source>
        <translation>Para ganar, **deja un montón N**.</translation>
    </message>
    <message>
        <source>One remainder now answers a pile of any size, with no table.</source>
        <translation>Ahora un resto resuelve cualquier montón, sin tabla.</translation>
    </message>
    <message>
        <source>To win, leave an N pile. Whenever your opponent then takes y sticks, **take %1 − y**.</source>
        <translation>Para ganar, deja un montón N. Cuando tu rival quite y palillos, **quita %1 − y**.</translation>
    </message>
    <message>
        <source>To win, always **leave a pile in an N column**.</source>
        <translation>Para ganar, **deja siempre un montón de columna N**.</translation>
    </message>
</context>
<context>
    <name>Tabulating</name>
    <message>
        <source>Give one size, the largest in the table, like 18.</source>
        <translation>Indica un tamaño, el mayor de la tabla, como 18.</translation>
    </message>
    <message>
        <source>The table up to %1 is undecided. Try a smaller one.</source>
        <translation>La tabla hasta %1 queda sin decidir. Prueba una menor.</translation>
    </message>
    <message>
        <source>List which piles or rows win, with their Grundy values</source>
        <translation>Lista qué montones o filas ganan, con sus valores de Grundy</translation>
    </message>
    <message>
        <source>matchwork-cli table matchsticks|stones N [OPTIONS]</source>
        <translation>matchwork-cli table matchsticks|stones N [OPCIONES]</translation>
    </message>
    <message>
        <source>Says for each size from 0 to N whether the player to move wins.
When last wins, it also gives the Grundy values. N may be up to %1.</source>
        <translation>Dice para cada tamaño de 0 a N si quien mueve gana.
Si el último gana, da también los valores de Grundy. N puede llegar a %1.</translation>
    </message>
</context>
<context>
    <name>TextDecoding</name>
    <message>
        <source>This file holds binary data, not text or an .xlsx workbook. Save the content as one of those.</source>
        <translation>Este archivo tiene datos binarios, no texto ni un libro .xlsx. Guárdalo en uno de esos formatos.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8, and the file is not Windows-1252 either. Save it as UTF-8, or choose its encoding.</source>
        <translation>La línea %1 no es UTF-8, y el archivo tampoco es Windows-1252. Guárdalo como UTF-8 o elige su codificación.</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so Windows-1252 was assumed. If “%1” looks wrong, save the file as UTF-8 or choose its encoding.</source>
        <translation>El archivo no es UTF-8, así que se supuso Windows-1252. Si «%1» se ve mal, guárdalo como UTF-8 o elige su codificación.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, UTF-16 or Windows-1252.</source>
        <translation>No se conoce la codificación «%1». Prueba con UTF-8, UTF-16 o Windows-1252.</translation>
    </message>
    <message>
        <source>The file is marked as %1, so it was read that way and not as “%2”.</source>
        <translation>El archivo está marcado como %1, así que se leyó así y no como «%2».</translation>
    </message>
    <message>
        <source>libmagic’s database is missing, so the file’s encoding must be chosen.</source>
        <translation>Falta la base de datos de libmagic: hay que elegir la codificación.</translation>
    </message>
    <message>
        <source>The file has no byte-order mark; UTF-16 was assumed.</source>
        <translation>El archivo no tiene marca BOM; se supuso UTF-16.</translation>
    </message>
    <message>
        <source>The file is not text in the encoding “%1”, or is cut short. Choose another encoding, or save it as UTF-8.</source>
        <translation>El archivo no es texto en «%1», o está cortado. Elige otra codificación o guárdalo como UTF-8.</translation>
    </message>
</context>
<context>
    <name>Timetable</name>
    <message>
        <source>The rounds would run past the year 9999. Start earlier, or choose a shorter interval.</source>
        <translation>Las rondas pasarían del año 9999. Empieza antes o acorta el intervalo.</translation>
    </message>
    <message>
        <source>The new dates begin on %1, before the given round on %2.</source>
        <translation>Las nuevas fechas empiezan el %1, antes de la ronda dada del %2.</translation>
    </message>
    <message>
        <source>The new dates begin on %1, but a given round is on %2 too.</source>
        <translation>Las nuevas fechas empiezan el %1, pero ya hay una ronda el %2.</translation>
    </message>
    <message>
        <source>On %1 the clocks skip %2, so that round begins at %3.</source>
        <translation>El %1 el reloj se salta las %2, así que esa ronda empieza a las %3.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>The text is too long: the limit is %1 characters.</source>
        <translation>El texto es muy largo: el límite es de %1 caracteres.</translation>
    </message>
    <message>
        <source>The title is too long: the limit is %1 characters.</source>
        <translation>El título es muy largo: el límite es de %1 caracteres.</translation>
    </message>
    <message>
        <source>“%1” is missing from the list, but plays in the given rounds.</source>
        <translation>«%1» falta en la lista, pero juega en las rondas dadas.</translation>
    </message>
    <message>
        <source>That is too much text for a list of names.</source>
        <translation>Es demasiado texto para una lista de nombres.</translation>
    </message>
    <message>
        <source>There are too many wishes: the limit is %L1.</source>
        <translation>Hay demasiadas peticiones: el límite es %L1.</translation>
    </message>
    <message>
        <source>Round-robin schedule</source>
        <translation>Calendario de liga</translation>
    </message>
    <message>
        <source>The list of names in “%1” has an error. %2</source>
        <translation>La lista de nombres de «%1» tiene un error. %2</translation>
    </message>
    <message>
        <source>The tournament in “%1” has an error. %2</source>
        <translation>El torneo de «%1» tiene un error. %2</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>home and away team</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <comment>Round 3, Ann – Bo: what is wrong</comment>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>There is no team “%1”. The teams are %2.</source>
        <translation>No existe el equipo «%1». Los equipos son %2.</translation>
    </message>
    <message>
        <source>%1 rest</source>
        <comment>20 teams rest</comment>
        <translation>Descansan %1</translation>
    </message>
    <message>
        <source>Teams %1 rest</source>
        <translation>Descansan %1</translation>
    </message>
    <message>
        <source>%1 rest</source>
        <translation>Descansan %1</translation>
    </message>
    <message>
        <source>%1 rests</source>
        <translation>Descansa %1</translation>
    </message>
    <message>
        <source>%1 has no partner</source>
        <translation>%1 no tiene pareja</translation>
    </message>
    <message>
        <source>from %1</source>
        <comment>a day</comment>
        <translation>desde el %1</translation>
    </message>
    <message>
        <source>home is White</source>
        <translation>local = blancas</translation>
    </message>
    <message>
        <source>drawn with seed %1</source>
        <translation>sorteo con semilla %1</translation>
    </message>
</context>
<context>
    <name>TwinActivity</name>
    <message>
        <source>Play stones and their Nim row at once: whoever moves first loses.</source>
        <translation>Juega a la vez con piedras y su fila de Nim: quien empieza pierde.</translation>
    </message>
    <message>
        <source>Take 1 stone, 2 adjacent stones, or any number of sticks. The last move wins.</source>
        <translation>Quita 1 piedra, 2 contiguas o los palillos que quieras. La última jugada gana.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Palillos</translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n palillo</numerusform>
            <numerusform>%n palillos</numerusform>
        </translation>
    </message>
    <message>
        <source>stone %1</source>
        <translation>la piedra %1</translation>
    </message>
    <message>
        <source>stones %1 and %2</source>
        <translation>las piedras %1 y %2</translation>
    </message>
    <message>
        <source>You take **%2**.</source>
        <translation>Quitas **%2**.</translation>
    </message>
    <message>
        <source>%1 takes **%2**.</source>
        <translation>%1 quita **%2**.</translation>
    </message>
    <message>
        <source>You take %2, and the stones’ value goes **up to %3**.</source>
        <translation>Quitas %2, y el valor de las piedras **sube a %3**.</translation>
    </message>
    <message>
        <source>%1 takes %2, and the stones’ value goes **up to %3**.</source>
        <translation>%1 quita %2, y el valor de las piedras **sube a %3**.</translation>
    </message>
    <message>
        <source>You take %2, and the stones’ value goes **down to %3**.</source>
        <translation>Quitas %2, y el valor de las piedras **baja a %3**.</translation>
    </message>
    <message>
        <source>%1 takes %2, and the stones’ value goes **down to %3**.</source>
        <translation>%1 quita %2, y el valor de las piedras **baja a %3**.</translation>
    </message>
    <message>
        <source>**Taking %1** would have won. Taking %2 did not.</source>
        <translation>**Quitar %1** habría ganado. Quitar %2, no.</translation>
    </message>
    <message>
        <source>The two sides differ. The player to move wins by **bringing the larger down to the other**.</source>
        <translation>Los dos lados difieren. Quien mueve gana **bajando el mayor hasta el otro**.</translation>
    </message>
    <message>
        <source>Both sides have one value, like two equal Nim rows: **the player to move loses**.</source>
        <translation>Ambos lados valen igual, como dos filas de Nim iguales: **quien mueve pierde**.</translation>
    </message>
    <message>
        <source>**Take %1.**</source>
        <translation>**Quita %1.**</translation>
    </message>
    <message>
        <source>**No move wins** against perfect play.</source>
        <translation>**Ninguna jugada gana** ante un juego perfecto.</translation>
    </message>
    <message>
        <source>Press Enter to take **%1**, or Up and Down for another move.</source>
        <translation>Pulsa Intro para quitar **%1**, o Arriba y Abajo para otra jugada.</translation>
    </message>
    <message>
        <source>That is not a move here.</source>
        <translation>Esa jugada no vale aquí.</translation>
    </message>
    <message>
        <source>Click a stone or a stick, or drag over two stones. Up, Down and Enter work as well.</source>
        <translation>Pulsa una piedra o un palillo, o arrastra sobre dos piedras, o usa Arriba, Abajo e Intro.</translation>
    </message>
    <message>
        <source>Stones beside Nim</source>
        <translation>Piedras y Nim</translation>
    </message>
</context>
<context>
    <name>TwinLayout</name>
    <message>
        <source>Stones: value **%1**</source>
        <translation>Piedras: valor **%1**</translation>
    </message>
    <message>
        <source>Nim row: **%1**</source>
        <translation>Fila de Nim: **%1**</translation>
    </message>
    <message>
        <source>No move is left</source>
        <translation>No hay jugadas</translation>
    </message>
    <message>
        <source>One move can reach</source>
        <translation>Una jugada alcanza</translation>
    </message>
</context>
<context>
    <name>UsePolygon</name>
    <message>
        <source>Use the polygon method</source>
        <translation>Usa el polígono</translation>
    </message>
    <message>
        <source>One corner meets the center. The others meet their mirror images.</source>
        <translation>Una esquina juega con el centro. Las demás, con su reflejo.</translation>
    </message>
    <message>
        <source>In round %1 of the polygon method, team %1 meets the team in the center. **Build that round.**</source>
        <translation>En la ronda %1 del método del polígono, el equipo %1 juega con el del centro. **Forma esa ronda.**</translation>
    </message>
    <message>
        <source>Team %1 is in the center.</source>
        <translation>El equipo %1 está en el centro.</translation>
    </message>
    <message>
        <source>Mirror the polygon in the edge **%1**: each other team meets its mirror image, so those matches are parallel.</source>
        <translation>Refleja el polígono en la arista **%1**: los demás juegan con su reflejo, así que esos partidos son paralelos.</translation>
    </message>
    <message>
        <source>In round %1, team %1 meets the team in the center. Draw the other matches of that round as the polygon method gives them, and list them.</source>
        <translation>En la ronda %1, el equipo %1 juega con el del centro. Dibuja los demás partidos de esa ronda según el método del polígono, y anótalos.</translation>
    </message>
</context>
<context>
    <name>VenueChart</name>
    <message>
        <source>H is at home, A is away and a dash is a rest. A ring marks a break: the same venue twice running.</source>
        <translation>L es local, V visitante y un guion, descanso. Un círculo marca una ruptura: dos veces seguidas la misma sede.</translation>
    </message>
    <message>
        <source>H</source>
        <comment>home</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>A</source>
        <comment>away</comment>
        <translation>V</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%Ln match(es) still to be played.</source>
        <translation>
            <numerusform>Falta %Ln partido por jugar.</numerusform>
            <numerusform>Faltan %Ln partidos por jugar.</numerusform>
        </translation>
    </message>
    <message>
        <source>All matches are planned.</source>
        <translation>Todos los partidos están planificados.</translation>
    </message>
    <message>
        <source>All matches are planned, with extra rounds.</source>
        <translation>Todos los partidos están planificados, con rondas extra.</translation>
    </message>
    <message>
        <source>That takes %1, no more than planning them all at once.</source>
        <comment>5 rounds</comment>
        <translation>Hacen falta %1, no más que al planificarlos todos de una vez.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) not yet planned.</source>
        <translation>
            <numerusform>%Ln partido sin planificar.</numerusform>
            <numerusform>%Ln partidos sin planificar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) with a clash, marked in the list.</source>
        <translation>
            <numerusform>%Ln partido con un conflicto, marcado en la lista.</numerusform>
            <numerusform>%Ln partidos con un conflicto, marcados en la lista.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last rounds have no date yet. Set one under “When and where”.</source>
        <translation>Las últimas rondas aún no tienen fecha. Pon una en «Cuándo y dónde».</translation>
    </message>
</context>
<context>
    <name>WaitingDialog</name>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>WallSheet</name>
    <message>
        <source>%1 to %2</source>
        <comment>times of day</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Sheet %1 of %2</source>
        <translation>Hoja %1 de %2</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>continuación</translation>
    </message>
</context>
<context>
    <name>WinsTask</name>
    <message>
        <source>GS[i] is Y exactly when %1 is N</source>
        <translation>GS[i] es S si y solo si %1 es N</translation>
    </message>
</context>
<context>
    <name>WishText</name>
    <message>
        <source>The last round is round %1.</source>
        <translation>La última ronda es la %1.</translation>
    </message>
    <message>
        <source>The rounds are fixed, so only a change to its matches can meet it.</source>
        <translation>Las rondas son fijas: solo se cumple cambiando sus partidos.</translation>
    </message>
    <message>
        <source>The search found no way, though there may be one.</source>
        <translation>La búsqueda no halló forma, aunque quizá la haya.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>No schedule can meet it.</source>
        <translation>Ningún calendario la cumple.</translation>
    </message>
    <message>
        <source>It contradicts %1.</source>
        <translation>Contradice %1.</translation>
    </message>
    <message>
        <source>“%1” is not a wish. Write ground,Ann,Bo or home,Ann,3 or away,Ann,1 or meet,Ann,Bo,22, and put a name with a comma in quotation marks.</source>
        <translation>«%1» no es una petición. Escribe ground,Ana,Leo o home,Ana,3 o away,Ana,1 o meet,Ana,Leo,22, y pon entre comillas los nombres con coma.</translation>
    </message>
    <message>
        <source>This wish needs two different names.</source>
        <translation>Esta petición requiere dos nombres distintos.</translation>
    </message>
    <message>
        <source>%1 has White in round %2</source>
        <translation>%1 lleva blancas en la ronda %2</translation>
    </message>
    <message>
        <source>%1 is at home in round %2</source>
        <translation>%1 es local en la ronda %2</translation>
    </message>
    <message>
        <source>%1 has Black in round %2</source>
        <translation>%1 lleva negras en la ronda %2</translation>
    </message>
    <message>
        <source>%1 is away in round %2</source>
        <translation>%1 es visitante en la ronda %2</translation>
    </message>
    <message>
        <source>%1 and %2 meet in round %3</source>
        <translation>%1 contra %2 en la ronda %3</translation>
    </message>
    <message>
        <source>%1 and %2 share a ground</source>
        <translation>%1 y %2 comparten campo</translation>
    </message>
    <message>
        <source>The wish “%1” is not met. %2</source>
        <translation>La petición «%1» no se cumple. %2</translation>
    </message>
</context>
<context>
    <name>WithdrawTeam</name>
    <message>
        <source>One team fewer</source>
        <translation>Un equipo menos</translation>
    </message>
    <message>
        <source>In an odd league one team always rests, which costs a round.</source>
        <translation>En una liga impar siempre descansa uno, y eso cuesta una ronda.</translation>
    </message>
    <message>
        <source>One of %1 teams withdraws before the start. **How many rounds do the other %2 need?**</source>
        <translation>Uno de %1 equipos se retira antes de empezar. **¿Cuántas rondas necesitan los otros %2?**</translation>
    </message>
    <message>
        <source>n − 1 rounds need an even n. Here a round holds only %1 matches.</source>
        <translation>n − 1 rondas exigen n par. Aquí solo caben %1 partidos por ronda.</translation>
    </message>
    <message>
        <source>One team always rests, so a round holds only %1 matches.</source>
        <translation>Siempre descansa uno: en una ronda solo caben %1 partidos.</translation>
    </message>
    <message>
        <source>All %1 matches then take **%2 rounds**.</source>
        <translation>Los %1 partidos llevan **%2 rondas**.</translation>
    </message>
    <message>
        <source>Matches in a round</source>
        <translation>Partidos por ronda</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Team %1 withdraws before the first round. Can the other five finish in four rounds? Give a reason.</source>
        <translation>El equipo %1 se retira antes de la primera ronda. ¿Pueden los otros cinco terminar en cuatro rondas? Razónalo.</translation>
    </message>
    <message>
        <source>No, they need five rounds.</source>
        <translation>No, necesitan cinco rondas.</translation>
    </message>
    <message>
        <source>No. Five teams have 10 matches, and a round holds only 2, so they still need five rounds. The schedule above will do: whoever would have met team %1 rests.</source>
        <translation>No. Cinco equipos tienen 10 partidos, y en una ronda solo caben 2, así que aún necesitan cinco rondas. Sirve el calendario de arriba: descansa quien jugaría con el equipo %1.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Visitante</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln equipo</numerusform>
            <numerusform>%Ln equipos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jugador</numerusform>
            <numerusform>%Ln jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s)</source>
        <translation>
            <numerusform>%Ln persona</numerusform>
            <numerusform>%Ln personas</numerusform>
        </translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>Número %1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <comment>of chess</comment>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln partido</numerusform>
            <numerusform>%Ln partidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s)</source>
        <translation>
            <numerusform>%Ln pareja</numerusform>
            <numerusform>%Ln parejas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time slot(s)</source>
        <translation>
            <numerusform>%Ln turno</numerusform>
            <numerusform>%Ln turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln court(s)</source>
        <translation>
            <numerusform>%Ln cancha</numerusform>
            <numerusform>%Ln canchas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <comment>to play at</comment>
        <translation>
            <numerusform>%Ln mesa</numerusform>
            <numerusform>%Ln mesas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln board(s)</source>
        <translation>
            <numerusform>%Ln tablero</numerusform>
            <numerusform>%Ln tableros</numerusform>
        </translation>
    </message>
    <message>
        <source>Court %1</source>
        <translation>Cancha %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <comment>to play at</comment>
        <translation>Mesa %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Cancha</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>to play at</comment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>Canchas</translation>
    </message>
    <message>
        <source>Tables</source>
        <comment>to play at</comment>
        <translation>Mesas</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
</context>
<context>
    <name>Workbooks</name>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>A workbook can hold %L1 matches, and this schedule has more. Export it as CSV.</source>
        <translation>Un libro admite %L1 partidos, y este calendario tiene más. Expórtalo como CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be put together in the folder for temporary files. Its disk may be full.</source>
        <translation>No se pudo crear el libro en la carpeta de archivos temporales. Quizá el disco esté lleno.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>A spreadsheet that opens and saves this CSV may change %1. A workbook (.xlsx) keeps every name.</source>
        <translation>Una hoja de cálculo que abra y guarde este CSV puede alterar %1. Un libro (.xlsx) conserva los nombres.</translation>
    </message>
</context>
<context>
    <name>WorksheetCommand</name>
    <message>
        <source>The task “%1” is named twice.</source>
        <translation>El ejercicio «%1» está repetido.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet has %n task(s). Give one whole number for each, or one for all.</source>
        <translation>
            <numerusform>La ficha tiene %n ejercicio. Indica un entero para cada uno, o uno para todos.</numerusform>
            <numerusform>La ficha tiene %n ejercicios. Indica un entero para cada uno, o uno para todos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either --copies N or --names FILE, not both.</source>
        <translation>Usa --copies N o --names ARCHIVO, no ambos.</translation>
    </message>
    <message>
        <source>“%1” was not expected. Name a topic like --topic stones, and the file like -o sheets.pdf.</source>
        <translation>No se esperaba «%1». Indica un tema como --topic stones, y el archivo como -o fichas.pdf.</translation>
    </message>
    <message>
        <source>Say where to write the worksheets, like -o sheets.pdf.</source>
        <translation>Indica dónde escribir las fichas, como -o fichas.pdf.</translation>
    </message>
    <message>
        <source>Each copy has a number and tasks of its own. The same seed gives
the same sheets on any machine. These tasks can be chosen:</source>
        <translation>Cada copia tiene su número y sus ejercicios. La misma semilla da
las mismas fichas en cualquier máquina. Se pueden elegir estos ejercicios:</translation>
    </message>
    <message>
        <source>Make worksheets and their answer key as PDF</source>
        <translation>Crea fichas y sus soluciones en PDF</translation>
    </message>
    <message>
        <source>matchwork-cli worksheet [OPTIONS] -o FILE.pdf</source>
        <translation>matchwork-cli worksheet [OPCIONES] -o ARCHIVO.pdf</translation>
    </message>
    <message>
        <source>The lesson (default: matchsticks)</source>
        <translation>La lección (por defecto: matchsticks)</translation>
    </message>
    <message>
        <source>The set number, which picks the tasks (default: 1)</source>
        <translation>El número de serie, que elige los ejercicios (por defecto: 1)</translation>
    </message>
    <message>
        <source>How many different sheets, up to %1 (default: 1)</source>
        <translation>Cuántas fichas distintas, hasta %1 (por defecto: 1)</translation>
    </message>
    <message>
        <source>One named sheet for each name in this list; - is standard input</source>
        <translation>Una ficha por cada nombre de esta lista; - es la entrada estándar</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Only these tasks, by name or by their number on the usual sheet</source>
        <translation>Solo estos ejercicios, por nombre o por su número en la ficha habitual</translation>
    </message>
    <message>
        <source>LIST</source>
        <translation>LISTA</translation>
    </message>
    <message>
        <source>The points of each task, or one number for all; 0 prints none</source>
        <translation>Los puntos de cada ejercicio, o un número para todos; 0 los omite</translation>
    </message>
    <message>
        <source>The due date, like 2027-01-15</source>
        <translation>La fecha de entrega, como 2027-01-15</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>FECHA</translation>
    </message>
    <message>
        <source>Write a short list of all answers to this PDF</source>
        <translation>Escribe una lista breve de respuestas en este PDF</translation>
    </message>
    <message>
        <source>Also write the sheets with their answers to this PDF</source>
        <translation>Escribe además las fichas resueltas en este PDF</translation>
    </message>
    <message>
        <source>The paper (default: as the locale suggests)</source>
        <translation>El papel (por defecto: el de la región)</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>El PDF de salida</translation>
    </message>
</context>
<context>
    <name>WorksheetExport</name>
    <message>
        <source>The worksheets were not finished.</source>
        <translation>Las fichas no se terminaron.</translation>
    </message>
    <message>
        <source>Worksheets are PDF files, so “%1” must end in .pdf.</source>
        <translation>Las fichas son archivos PDF: «%1» debe terminar en .pdf.</translation>
    </message>
    <message>
        <source>Two of the files would be written to “%1”. Give each a name of its own.</source>
        <translation>Dos archivos se escribirían en «%1». Da a cada uno su nombre.</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>There are %1 names, and the limit is %2. Split the list, and give each part a set number of its own.</source>
        <translation>Hay %1 nombres, y el límite es %2. Divide la lista y da a cada parte su número de serie.</translation>
    </message>
    <message>
        <source>The task “%1” refers to “%2”, so choose that too.</source>
        <translation>El ejercicio «%1» remite a «%2»: elígelo también.</translation>
    </message>
    <message>
        <source>Choose at least one task.</source>
        <translation>Elige al menos un ejercicio.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, worksheets, set %2</source>
        <translation>%1, fichas, serie %2</translation>
    </message>
    <message>
        <source>%1, answer key, set %2</source>
        <translation>%1, soluciones, serie %2</translation>
    </message>
    <message>
        <source>%1, list of answers, set %2</source>
        <translation>%1, lista de respuestas, serie %2</translation>
    </message>
</context>
<context>
    <name>WriteBinary</name>
    <message>
        <source>Type the digits from left to right, or click them.</source>
        <translation>Escribe las cifras de izquierda a derecha, o púlsalas.</translation>
    </message>
    <message>
        <source>Write it in binary</source>
        <translation>Pásalo a binario</translation>
    </message>
    <message>
        <source>Each number is a sum of different powers of two, in one way.</source>
        <translation>Todo número es suma de potencias de dos distintas, de un solo modo.</translation>
    </message>
    <message>
        <source>A binary digit is 0 or 1. Each column is worth twice the next.</source>
        <translation>Una cifra binaria es 0 o 1. Cada columna vale el doble que la siguiente.</translation>
    </message>
    <message>
        <source>This row has %1 sticks. **How do you write %1 in binary?**</source>
        <translation>Esta fila tiene %1 palillos. **¿Cómo se escribe %1 en binario?**</translation>
    </message>
    <message>
        <source>Take the largest power of two that fits, and go on with the rest.</source>
        <translation>Toma la mayor potencia de dos que quepa, y sigue con lo que queda.</translation>
    </message>
    <message>
        <source>%1 = %2, which is **%3** in binary.</source>
        <translation>%1 = %2, que es **%3** en binario.</translation>
    </message>
</context>
<context>
    <name>XorActivity</name>
    <message>
        <source>Bundle the sticks, find the odd columns, and make them all even.</source>
        <translation>Agrupa los palillos, halla las columnas impares y déjalas pares.</translation>
    </message>
    <message>
        <source>This picture holds %1 rows at most.</source>
        <translation>En esta imagen caben %1 filas.</translation>
    </message>
    <message>
        <source>What is the XOR of the rows?</source>
        <translation>¿Cuál es el XOR de las filas?</translation>
    </message>
    <message>
        <source>XOR is not addition: two 1s in a column cancel, and **nothing is carried**.</source>
        <translation>XOR no es sumar: dos unos en una columna se anulan, y **no hay acarreo**.</translation>
    </message>
    <message>
        <source>The odd columns make **%1**.</source>
        <translation>Las columnas impares dan **%1**.</translation>
    </message>
    <message>
        <source>In which row can a move make all columns even?</source>
        <translation>¿Qué fila permite dejar todas las columnas pares?</translation>
    </message>
    <message>
        <source>Row %1 has a 1 in the highest odd column, %2.</source>
        <translation>La fila %1 tiene un 1 en la mayor columna impar, %2.</translation>
    </message>
    <message>
        <source>Row %1 has a 0 in the odd column %2, and would have to grow.</source>
        <translation>La fila %1 tiene un 0 en la columna impar %2, y tendría que crecer.</translation>
    </message>
    <message>
        <source>We go on with row %1.</source>
        <translation>Seguimos con la fila %1.</translation>
    </message>
    <message>
        <source>Take how many from row %1?</source>
        <translation>¿Cuántos quitas de la fila %1?</translation>
    </message>
    <message>
        <source>The rows have **%1** sticks. Can the player to move win?</source>
        <translation>Las filas tienen **%1** palillos. ¿Puede ganar quien mueve?</translation>
    </message>
    <message>
        <source>The answer shows once the sticks are tied into bundles.</source>
        <translation>La respuesta se ve al atar los palillos en manojos.</translation>
    </message>
    <message>
        <source>Tie each row into bundles of 1, 2, 4, 8 or 16, **the largest first**.</source>
        <translation>Ata cada fila en manojos de 1, 2, 4, 8 o 16, **el mayor primero**.</translation>
    </message>
    <message>
        <source>No size comes twice in a row of sticks: %1 is %2.</source>
        <translation>Ningún tamaño se repite en una fila: %1 es %2.</translation>
    </message>
    <message>
        <source>Write 1 for a bundle and 0 for none. That is **binary**: %1 is %2.</source>
        <translation>Escribe 1 si hay manojo y 0 si no. Eso es **binario**: %1 es %2.</translation>
    </message>
    <message>
        <source>Now count the 1s in each column.</source>
        <translation>Cuenta los unos de cada columna.</translation>
    </message>
    <message>
        <source>The XOR has a 1 in **each column with an odd number of 1s**.</source>
        <translation>El XOR tiene un 1 en **cada columna con un número impar de unos**.</translation>
    </message>
    <message>
        <source>All columns are even here, so it is **0**.</source>
        <translation>Aquí todas las columnas son pares: es **0**.</translation>
    </message>
    <message>
        <source>The highest odd column is %1, so some row has a 1 there: **row %2**.</source>
        <translation>La mayor columna impar es %1, así que una fila tiene ahí un 1: la **fila %2**.</translation>
    </message>
    <message>
        <source>Giving up that bundle frees more sticks than all smaller bundles hold.</source>
        <translation>Ceder ese manojo libera más palillos que todos los menores juntos.</translation>
    </message>
    <message>
        <source>Flip that row’s digits in the odd columns: %1 becomes %2, so **take %3**.</source>
        <translation>Invierte sus cifras en las columnas impares: %1 pasa a %2, así que **quita %3**.</translation>
    </message>
    <message>
        <source>Now all columns are even, and the XOR is 0.</source>
        <translation>Ya son pares todas las columnas, y el XOR es 0.</translation>
    </message>
    <message>
        <source>Taking %1 from row %2 flips a digit in that row alone, so **a column turns odd**.</source>
        <translation>Quitar %1 de la fila %2 invierte una cifra solo en esa fila: **una columna queda impar**.</translation>
    </message>
    <message>
        <source>So does every move from even columns. Click a row, or press Up, to try others.</source>
        <translation>Pasa con toda jugada desde columnas pares. Pulsa una fila, o Arriba, para ver otras.</translation>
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
        <translation>imp.</translation>
    </message>
    <message>
        <source>even</source>
        <translation>par</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
</context>
<context>
    <name>dp.matchwork</name>
    <message>
        <source>Dynamic programming</source>
        <translation>Programación dinámica</translation>
    </message>
    <message>
        <source>From a recursion that explodes to a table that you write yourself.</source>
        <translation>De una recursión que se dispara a una tabla que escribes tú.</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>Recursión</translation>
    </message>
    <message>
        <source>A function that calls itself</source>
        <translation>Llamarse a sí misma</translation>
    </message>
    <message>
        <source>Recall the game: take 1, 2 or 3, and the last stick loses. Most would program the rule just as it is spoken, so start there.</source>
        <translation>Recuerda el juego: se quita 1, 2 o 3, y el último palillo pierde. Casi todos programarían la regla tal como se dice, así que empieza por ahí.</translation>
    </message>
    <message>
        <source>Take 1, 2 or 3 sticks, and the last one loses. A pile **wins** if some move leaves a pile that does not.</source>
        <translation>Quita 1, 2 o 3 palillos; el último pierde. Un montón **gana** si alguna jugada deja uno que no gana.</translation>
    </message>
    <message>
        <source>Y marks a pile that wins, and N one that loses.</source>
        <translation>S marca un montón que gana, y N uno que pierde.</translation>
    </message>
    <message>
        <source>4 wins, because it can leave 1</source>
        <translation>4 gana, porque puede dejar 1</translation>
    </message>
    <message>
        <source>Write that as a function **wins(i)** that calls itself on smaller piles. This is **recursion**.</source>
        <translation>Escríbelo como una función **wins(i)** que se llama a sí misma con montones menores. Es la **recursión**.</translation>
    </message>
    <message>
        <source>One call for each move</source>
        <translation>Una llamada por jugada</translation>
    </message>
    <message>
        <source>It must stop somewhere. A pile whose answer is given outright is a **base case**.</source>
        <translation>Debe parar en algún punto. Un montón de respuesta directa es un **caso base**.</translation>
    </message>
    <message>
        <source>With 0 sticks, your opponent took the last</source>
        <translation>Con 0 palillos, tu rival quitó el último</translation>
    </message>
    <message>
        <source>Five sticks, call by call</source>
        <translation>Cinco palillos, paso a paso</translation>
    </message>
    <message>
        <source>Point at the call stack as it grows and shrinks. Press W to step through every single call.</source>
        <translation>Señala la pila de llamadas mientras crece y mengua. Pulsa W para recorrer todas las llamadas.</translation>
    </message>
    <message>
        <source>Each circle is one call, and its number is the pile. t is the number of sticks that a move takes.</source>
        <translation>Cada círculo es una llamada, y su número, el montón. t es cuántos palillos quita una jugada.</translation>
    </message>
    <message>
        <source>wins(5) calls wins(4), and waits. The **call stack** lists the calls that still wait for an answer, with the newest on top.</source>
        <translation>wins(5) llama a wins(4) y espera. La **pila de llamadas** lista las que aún esperan respuesta, con la más reciente arriba.</translation>
    </message>
    <message>
        <source>The base case wins(0) returns Yes. **Does wins(1) return Yes?**</source>
        <translation>El caso base wins(0) devuelve Sí. **¿Devuelve Sí wins(1)?**</translation>
    </message>
    <message>
        <source>That Yes is your opponent’s, who moves next.</source>
        <translation>Ese Sí es de tu rival, que mueve después.</translation>
    </message>
    <message>
        <source>It needs a call that returns No.</source>
        <translation>Necesita una llamada que devuelva No.</translation>
    </message>
    <message>
        <source>The tree is complete. **How many times was wins(1) called?**</source>
        <translation>El árbol está completo. **¿Cuántas veces se llamó a wins(1)?**</translation>
    </message>
    <message>
        <source>Once would do, but the function keeps no answers.</source>
        <translation>Bastaría una, pero la función no guarda respuestas.</translation>
    </message>
    <message>
        <source>Every circle with a 1 is a call of its own.</source>
        <translation>Cada círculo con un 1 es otra llamada.</translation>
    </message>
    <message>
        <source>Count them, level by level.</source>
        <translation>Cuéntalas, nivel a nivel.</translation>
    </message>
    <message>
        <source>**Seven times**, with the same answer each time. Six different piles took **28 calls**.</source>
        <translation>**Siete veces**, siempre con igual respuesta. Seis montones distintos costaron **28 llamadas**.</translation>
    </message>
    <message>
        <source>This code tries every move. **Stopping early**, at the first move that wins, would still take 22 calls.</source>
        <translation>Este código prueba toda jugada. **Cortando** en la primera que gana, aún serían 22 llamadas.</translation>
    </message>
    <message>
        <source>It explodes</source>
        <translation>Se dispara</translation>
    </message>
    <message>
        <source>One stick more</source>
        <translation>Un palillo más</translation>
    </message>
    <message>
        <source>Let the class add the three trees, and wait for someone to remember the call at the top.</source>
        <translation>Deja que la clase sume los tres árboles, y espera a que alguien recuerde la llamada de arriba.</translation>
    </message>
    <message>
        <source>Piles of 5, 4 and 3 take 28, 15 and 8 calls. **How many does 6 take?**</source>
        <translation>Los montones de 5, 4 y 3 cuestan 28, 15 y 8 llamadas. **¿Y el de 6?**</translation>
    </message>
    <message>
        <source>The call wins(6) itself counts too.</source>
        <translation>La propia llamada wins(6) también cuenta.</translation>
    </message>
    <message>
        <source>wins(6) makes all the calls of three whole trees.</source>
        <translation>wins(6) hace las llamadas de tres árboles enteros.</translation>
    </message>
    <message>
        <source>Add up the trees beneath it, and its own call.</source>
        <translation>Suma los árboles de debajo y su llamada.</translation>
    </message>
    <message>
        <source>1 + 28 + 15 + 8 = **52**: its own call, and those of each pile that it can leave. A triangle stands for a whole tree.</source>
        <translation>1 + 28 + 15 + 8 = **52**: su llamada y las de cada montón que puede dejar. Un triángulo representa todo un árbol.</translation>
    </message>
    <message>
        <source>Under a triangle is its number of calls.</source>
        <translation>Bajo un triángulo va su número de llamadas.</translation>
    </message>
    <message>
        <source>Forty sticks</source>
        <translation>Cuarenta palillos</translation>
    </message>
    <message>
        <source>Stopping at the first winning move is the usual first idea. It helps, but the growth stays exponential.</source>
        <translation>La primera idea suele ser cortar en la primera jugada ganadora. Ayuda, pero el crecimiento sigue siendo exponencial.</translation>
    </message>
    <message>
        <source>Each stick nearly doubles the calls: that is **exponential**. Forty take **52 billion**.</source>
        <translation>Cada palillo casi duplica las llamadas: es **exponencial**. Con cuarenta, **52 mil millones**.</translation>
    </message>
    <message>
        <source>Stopping early, at the first winning move, still takes 538 million. Yet there are only 41 different piles.</source>
        <translation>Aun cortando en la primera jugada ganadora son 538 millones. Y solo hay 41 montones distintos.</translation>
    </message>
    <message>
        <source>A memo</source>
        <translation>Un memo</translation>
    </message>
    <message>
        <source>Write the answers down</source>
        <translation>Anota las respuestas</translation>
    </message>
    <message>
        <source>The code gains two things: look in the memo first, and write into it last. The pale calls are the plain recursion’s.</source>
        <translation>El código gana dos cosas: mirar el memo al principio y escribir en él al final. Las llamadas tenues son las de la recursión simple.</translation>
    </message>
    <message>
        <source>Keep each answer in a **memo**, and look there before working it out. This is **memoization**.</source>
        <translation>Guarda cada respuesta en un **memo**, y míralo antes de calcularla. Es la **memoización**.</translation>
    </message>
    <message>
        <source>The memo already has this answer, so nothing is called beneath it. Such a call is drawn as a **square**, and counts as one.</source>
        <translation>El memo ya tiene esta respuesta, así que no hay llamadas debajo. Una llamada así se dibuja como un **cuadrado**, y cuenta una vez.</translation>
    </message>
    <message>
        <source>Next, wins(5) asks about 3. **How many calls does that take now?**</source>
        <translation>Luego wins(5) pregunta por 3. **¿Cuántas llamadas cuesta ahora?**</translation>
    </message>
    <message>
        <source>That is the whole pale tree, without the memo.</source>
        <translation>Ese es todo el árbol tenue, sin memo.</translation>
    </message>
    <message>
        <source>Looking into the memo is a call too.</source>
        <translation>Mirar el memo también es una llamada.</translation>
    </message>
    <message>
        <source>The answer for 3 is known already.</source>
        <translation>La respuesta para 3 ya se conoce.</translation>
    </message>
    <message>
        <source>Look at the memo’s cell for 3.</source>
        <translation>Mira la celda del 3 en el memo.</translation>
    </message>
    <message>
        <source>Each pile is worked out **once**, with one call for each of its moves.</source>
        <translation>Cada montón se calcula **una vez**, con una llamada por jugada.</translation>
    </message>
    <message>
        <source>The piles 1 to 5 have 1, 2, 3, 3 and 3 moves. With the first call, that makes 13 calls instead of 28.</source>
        <translation>Los montones 1 a 5 tienen 1, 2, 3, 3 y 3 jugadas. Con la primera llamada, son 13 en vez de 28.</translation>
    </message>
    <message>
        <source>What the memo saves</source>
        <translation>Lo que ahorra el memo</translation>
    </message>
    <message>
        <source>From two sticks on, x sticks take 3x − 2 calls with a memo. Press W and try 18, 40 or 10,000.</source>
        <translation>Desde dos palillos, x palillos cuestan 3x − 2 llamadas con memo. Pulsa W y prueba 18, 40 o 10.000.</translation>
    </message>
    <message>
        <source>Five sticks took 13 calls with a memo. **How many do ten take?**</source>
        <translation>Cinco palillos costaron 13 llamadas con memo. **¿Y diez?**</translation>
    </message>
    <message>
        <source>The new piles have three moves each; 1 and 2 had fewer.</source>
        <translation>Los nuevos montones tienen tres jugadas; 1 y 2 tenían menos.</translation>
    </message>
    <message>
        <source>That counts the piles, but each calls for all its moves.</source>
        <translation>Eso cuenta los montones, pero cada uno llama por cada jugada.</translation>
    </message>
    <message>
        <source>Each further pile adds one call for each of its moves.</source>
        <translation>Cada montón más añade una llamada por jugada.</translation>
    </message>
    <message>
        <source>Five more piles, with three moves each.</source>
        <translation>Cinco montones más, de tres jugadas cada uno.</translation>
    </message>
    <message>
        <source>13 + 5 × 3 = **28** calls instead of 600, so the memo saves **572**.</source>
        <translation>13 + 5 × 3 = **28** llamadas en vez de 600: el memo ahorra **572**.</translation>
    </message>
    <message>
        <source>Three more calls for each stick is linear growth. Forty sticks take 118 calls instead of 52 billion.</source>
        <translation>Tres llamadas más por palillo es crecimiento lineal. Cuarenta cuestan 118 llamadas en vez de 52 mil millones.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>From the tree to the table</source>
        <translation>Del árbol a la tabla</translation>
    </message>
    <message>
        <source>This motion is the point of the lesson. Page Up and Page Down play it again.</source>
        <translation>Esta animación es la clave de la lección. Re Pág y Av Pág la repiten.</translation>
    </message>
    <message>
        <source>Back to the whole tree for five sticks, with **one color for each pile**.</source>
        <translation>Volvamos al árbol entero de cinco palillos, con **un color por montón**.</translation>
    </message>
    <message>
        <source>A pile needs the answers that its arrows point to. **Which can come first?**</source>
        <translation>Un montón necesita las respuestas a las que apunta. **¿Cuál puede ir primero?**</translation>
    </message>
    <message>
        <source>The recursion starts there, but 5 has to wait for 4, 3 and 2.</source>
        <translation>La recursión empieza ahí, pero 5 debe esperar a 4, 3 y 2.</translation>
    </message>
    <message>
        <source>That pile has an arrow to a smaller one.</source>
        <translation>Ese montón apunta a otro menor.</translation>
    </message>
    <message>
        <source>Find the pile from which no arrow leaves.</source>
        <translation>Busca el montón del que no salen flechas.</translation>
    </message>
    <message>
        <source>Working out each smaller problem once, and keeping its answer, is **dynamic programming**.</source>
        <translation>Resolver cada subproblema una vez y guardar su respuesta es la **programación dinámica**.</translation>
    </message>
    <message>
        <source>It pays whenever a recursion asks the same few questions again and again.</source>
        <translation>Conviene siempre que una recursión repite unas pocas preguntas una y otra vez.</translation>
    </message>
    <message>
        <source>The recipe</source>
        <translation>La receta</translation>
    </message>
    <message>
        <source>Four questions</source>
        <translation>Cuatro preguntas</translation>
    </message>
    <message>
        <source>An exam asks for exactly these four, and for the running time. Leave them on the board.</source>
        <translation>Un examen pide justo estas cuatro, y el tiempo de ejecución. Déjalas en la pizarra.</translation>
    </message>
    <message>
        <source>The **state**: what does one cell stand for?</source>
        <translation>El **estado**: ¿qué representa una celda?</translation>
    </message>
    <message>
        <source>GS[i]: whether the player to move wins with i sticks</source>
        <translation>GS[i]: si quien mueve gana con i palillos</translation>
    </message>
    <message>
        <source>The **recurrence**: which cells does it read, and how are they combined?</source>
        <translation>La **recurrencia**: ¿qué celdas lee y cómo las combina?</translation>
    </message>
    <message>
        <source>Think of the first move. Each possible one leads to one smaller cell.</source>
        <translation>Piensa en la primera jugada. Cada opción lleva a una celda menor.</translation>
    </message>
    <message>
        <source>GS[i] is Yes if some of GS[i−1], GS[i−2], GS[i−3] is No</source>
        <translation>GS[i] es Sí si alguna de GS[i−1], GS[i−2], GS[i−3] es No</translation>
    </message>
    <message>
        <source>The **base case**: which cells need no other?</source>
        <translation>El **caso base**: ¿qué celdas no necesitan otras?</translation>
    </message>
    <message>
        <source>Those are the piles that allow no move.</source>
        <translation>Son los montones que no admiten jugadas.</translation>
    </message>
    <message>
        <source>GS[0] is Yes when the last stick loses</source>
        <translation>GS[0] es Sí si el último palillo pierde</translation>
    </message>
    <message>
        <source>The **order**: what must be filled first?</source>
        <translation>El **orden**: ¿qué se llena primero?</translation>
    </message>
    <message>
        <source>From small to large, since every move leads left</source>
        <translation>De menor a mayor: toda jugada va a la izquierda</translation>
    </message>
    <message>
        <source>Your turn: take 1, 3 or 4</source>
        <translation>Te toca: quita 1, 3 o 4</translation>
    </message>
    <message>
        <source>Click the pieces that the class calls out, wrong ones too, and press Enter. “No if all are Yes” is just as right.</source>
        <translation>Elige las piezas que diga la clase, también las erróneas, y pulsa Intro. «No si en todas hay Sí» vale igual.</translation>
    </message>
    <message>
        <source>The moves are now 1, 3 and 4. **What is the recurrence for who wins?**</source>
        <translation>Ahora las jugadas son 1, 3 y 4. **¿Qué recurrencia dice quién gana?**</translation>
    </message>
    <message>
        <source>Read one cell for each move.</source>
        <translation>Lee una celda por jugada.</translation>
    </message>
    <message>
        <source>Only **the cells that are read** have changed: one for each move.</source>
        <translation>Solo cambian **las celdas que se leen**: una por jugada.</translation>
    </message>
    <message>
        <source>**A move larger than the pile is left out.** GS[2] reads only GS[1], since 3 and 4 cannot be taken.</source>
        <translation>**Una jugada mayor que el montón se omite.** GS[2] solo lee GS[1], pues no se pueden quitar 3 ni 4.</translation>
    </message>
    <message>
        <source>When taking 1 is forbidden</source>
        <translation>Si no se puede quitar 1</translation>
    </message>
    <message>
        <source>The usual slip is to keep the single base case. Whoever moved last counts as having taken the last stick.</source>
        <translation>El error típico es dejar un solo caso base. Quien movió el último cuenta como si quitara el último palillo.</translation>
    </message>
    <message>
        <source>With moves of 3 and 4, **the piles 0, 1 and 2** all allow no move. Each is a base case.</source>
        <translation>Con jugadas de 3 y 4, **los montones 0, 1 y 2** no admiten ninguna. Son casos base.</translation>
    </message>
    <message>
        <source>Your opponent made the last move, so they are Yes if that loses, and No if it wins.</source>
        <translation>Tu rival hizo la última jugada: son Sí si eso pierde, y No si gana.</translation>
    </message>
    <message>
        <source>Other questions</source>
        <translation>Otras preguntas</translation>
    </message>
    <message>
        <source>Making change</source>
        <translation>Dar cambio</translation>
    </message>
    <message>
        <source>Same row, same arcs, and no game at all. With real coins greedy works, which is why it is so tempting.</source>
        <translation>La misma fila, los mismos arcos, y ningún juego. Con monedas reales el método voraz funciona, y por eso tienta tanto.</translation>
    </message>
    <message>
        <source>Forget who wins. **How few moves** of 1, 3 or 4 take all six sticks?</source>
        <translation>Olvida quién gana. **¿Cuántas jugadas bastan**, de 1, 3 o 4, para seis palillos?</translation>
    </message>
    <message>
        <source>4, 1 and 1 is greedy: the most each time. It is not the best.</source>
        <translation>4, 1 y 1 es voraz: siempre el máximo. No es lo mejor.</translation>
    </message>
    <message>
        <source>The moves must add up to exactly 6, in as few as can be.</source>
        <translation>Las jugadas deben sumar justo 6, y ser las menos posibles.</translation>
    </message>
    <message>
        <source>Try a smaller first move.</source>
        <translation>Empieza quitando menos.</translation>
    </message>
    <message>
        <source>**Two**: 3 and 3. Always taking the most, which is called **greedy**, needs three.</source>
        <translation>**Dos**: 3 y 3. Quitar siempre el máximo, el método **voraz**, necesita tres.</translation>
    </message>
    <message>
        <source>It is the same as paying 6 with coins of 1, 3 and 4. To be sure, we must try every first coin.</source>
        <translation>Es como pagar 6 con monedas de 1, 3 y 4. Para asegurarse hay que probar cada primera moneda.</translation>
    </message>
    <message>
        <source>Your turn: the fewest moves</source>
        <translation>Te toca: menos jugadas</translation>
    </message>
    <message>
        <source>The usual slips are the base case 1, and forgetting to count the first move.</source>
        <translation>Los errores típicos son poner 1 como caso base y no contar la primera jugada.</translation>
    </message>
    <message>
        <source>F[i] is the fewest moves that take exactly i sticks. **What is its recurrence?**</source>
        <translation>F[i] es el mínimo de jugadas que quitan justo i palillos. **¿Cuál es su recurrencia?**</translation>
    </message>
    <message>
        <source>Count the first move, and then the best of what is left.</source>
        <translation>Cuenta la primera jugada, y luego lo mejor de lo que queda.</translation>
    </message>
    <message>
        <source>**One** for the first move, plus **the smallest** of what the moves leave. F[6] is 2.</source>
        <translation>**Uno** por la primera jugada, más **el mínimo** de lo que dejan las jugadas. F[6] es 2.</translation>
    </message>
    <message>
        <source>Your turn: count the games</source>
        <translation>Te toca: cuenta las partidas</translation>
    </message>
    <message>
        <source>The base case surprises: with no sticks there is one game, not none. With 0, every cell would be 0.</source>
        <translation>El caso base sorprende: sin palillos hay una partida, no ninguna. Con 0, todas las celdas serían 0.</translation>
    </message>
    <message>
        <source>C[i] is the number of different games with i sticks. **What is its recurrence?**</source>
        <translation>C[i] es el número de partidas distintas con i palillos. **¿Cuál es su recurrencia?**</translation>
    </message>
    <message>
        <source>Sort the games by their first move.</source>
        <translation>Agrúpalas por su primera jugada.</translation>
    </message>
    <message>
        <source>Every game begins with one of the moves, so their numbers **add up**: 24 + 13 + 7 = 44.</source>
        <translation>Toda partida empieza con una de las jugadas, así que **se suman**: 24 + 13 + 7 = 44.</translation>
    </message>
    <message>
        <source>There are 35,890 games with 18 sticks. **About how many cells were read?**</source>
        <translation>Hay 35.890 partidas con 18 palillos. **¿Cuántas celdas se leyeron, aprox.?**</translation>
    </message>
    <message>
        <source>18</source>
        <translation>18</translation>
    </message>
    <message>
        <source>That is how many were filled. Each read several.</source>
        <translation>Esas se llenaron. Cada una leyó varias.</translation>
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
        <translation>La tabla cuenta las partidas sin listarlas.</translation>
    </message>
    <message>
        <source>How many does one cell read?</source>
        <translation>¿Cuántas lee una celda?</translation>
    </message>
    <message>
        <source>18 cells read at most 3 each. The **running time** is the cells times the work for one.</source>
        <translation>18 celdas leen hasta 3 cada una. El **tiempo de ejecución** es celdas por trabajo de cada una.</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>Para recordar</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>Esta lección tiene una práctica y una ficha.</translation>
    </message>
    <message>
        <source>Plain recursion answers the same question again and again, and grows **exponentially**.</source>
        <translation>La recursión simple responde lo mismo una y otra vez, y crece **exponencialmente**.</translation>
    </message>
    <message>
        <source>Sticks → calls</source>
        <translation>Palillos → llamadas</translation>
    </message>
    <message>
        <source>A **memo** or a **table** works out each state once.</source>
        <translation>Un **memo** o una **tabla** calcula cada estado una vez.</translation>
    </message>
    <message>
        <source>Sticks → calls with a memo</source>
        <translation>Palillos → llamadas con memo</translation>
    </message>
    <message>
        <source>Name the **state, recurrence, base case and order**.</source>
        <translation>Indica **estado, recurrencia, caso base y orden**.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Sigue la práctica: unas preguntas sobre esta lección, cada una con su razón.</translation>
    </message>
    <message>
        <source>Three questions, and the same cells read</source>
        <translation>Tres preguntas que leen las mismas celdas</translation>
    </message>
</context>
<context>
    <name>league.matchwork</name>
    <message>
        <source>Scheduling a league</source>
        <translation>Planificar una liga</translation>
    </message>
    <message>
        <source>From a dead end to a season, by coloring a polygon.</source>
        <translation>De un atasco a una temporada, coloreando un polígono.</translation>
    </message>
    <message>
        <source>How many rounds?</source>
        <translation>¿Cuántas rondas?</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>La tarea</translation>
    </message>
    <message>
        <source>Ask who has ever drawn up such a plan, and how they did it.</source>
        <translation>Pregunta quién ha hecho alguna vez un plan así, y cómo.</translation>
    </message>
    <message>
        <source>**Six teams** hold a tournament. Draw each as a point, called a **vertex**.</source>
        <translation>**Seis equipos** juegan un torneo. Dibuja cada uno como un punto, o **vértice**.</translation>
    </message>
    <message>
        <source>You are the organizer, and have to say who plays whom, and when.</source>
        <translation>Tú lo organizas, y debes decir quién juega con quién, y cuándo.</translation>
    </message>
    <message>
        <source>A vertex for each team</source>
        <translation>Un vértice por equipo</translation>
    </message>
    <message>
        <source>Every team plays **every other once**. Each match is a line, called an **edge**. Vertices and edges make a **graph**.</source>
        <translation>Juegan **todos contra todos, una vez**. Cada partido es una línea, o **arista**. Vértices y aristas forman un **grafo**.</translation>
    </message>
    <message>
        <source>With every possible edge it is a complete graph. Crossings mean nothing.</source>
        <translation>Con todas las aristas posibles es un grafo completo. Los cruces no importan.</translation>
    </message>
    <message>
        <source>A complete graph: every pair has an edge</source>
        <translation>Grafo completo: una arista por pareja</translation>
    </message>
    <message>
        <source>Matches are played in **rounds**, and no team plays twice in a round. We want as few rounds as possible.</source>
        <translation>Se juega por **rondas**, y nadie juega dos veces en una. Queremos las menos rondas posibles.</translation>
    </message>
    <message>
        <source>The matches of one round</source>
        <translation>Los partidos de una ronda</translation>
    </message>
    <message>
        <source>Counting the matches</source>
        <translation>Contar los partidos</translation>
    </message>
    <message>
        <source>Expect the answer 30. The picture is called the complete graph. Lines that cross mean nothing; only the dots at their ends matter.</source>
        <translation>Espera que respondan 30. El dibujo se llama grafo completo. Los cruces no significan nada; solo importan los puntos de los extremos.</translation>
    </message>
    <message>
        <source>This **complete graph** has five edges at each of six vertices. **How many matches?**</source>
        <translation>Este **grafo completo** tiene seis vértices con cinco aristas cada uno. **¿Cuántos partidos hay?**</translation>
    </message>
    <message>
        <source>6 × 5 counts 1 against 2, and then 2 against 1 again.</source>
        <translation>6 × 5 cuenta 1 contra 2, y otra vez 2 contra 1.</translation>
    </message>
    <message>
        <source>No team plays itself, and each match belongs to two teams.</source>
        <translation>Nadie juega consigo mismo, y cada partido es de dos equipos.</translation>
    </message>
    <message>
        <source>Each vertex has five edges, and each edge has two ends.</source>
        <translation>Cada vértice tiene cinco aristas, y cada arista dos extremos.</translation>
    </message>
    <message>
        <source>Count the ends of all edges first.</source>
        <translation>Cuenta antes todos los extremos.</translation>
    </message>
    <message>
        <source>Team 1 has five edges, but each of them **also belongs to another team**.</source>
        <translation>El equipo 1 tiene cinco aristas, pero cada una **es también de otro equipo**.</translation>
    </message>
    <message>
        <source>6 × 5 counts every match twice. There are **15**, not 30.</source>
        <translation>6 × 5 cuenta cada partido dos veces. Hay **15**, no 30.</translation>
    </message>
    <message>
        <source>At most three matches fit into a round. **How many rounds** at least?</source>
        <translation>En una ronda caben tres partidos. **¿Cuántas rondas** como mínimo?</translation>
    </message>
    <message>
        <source>Six rounds have room for 18 matches. Fewer might do.</source>
        <translation>En seis rondas caben 18 partidos. Quizá basten menos.</translation>
    </message>
    <message>
        <source>The rounds need room for all 15 matches, and no more than that.</source>
        <translation>En las rondas deben caber los 15 partidos, y no más.</translation>
    </message>
    <message>
        <source>Share 15 matches out, three at a time.</source>
        <translation>Reparte 15 partidos de tres en tres.</translation>
    </message>
    <message>
        <source>15 ÷ 3 = **5**, so fewer cannot do. That does not yet show that five are enough.</source>
        <translation>15 ÷ 3 = **5**, así que menos no bastan. Eso aún no demuestra que basten cinco.</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>Three rounds without a plan</source>
        <translation>Tres rondas sin plan</translation>
    </message>
    <message>
        <source>Click two teams for each of the class’s own pairings, or press Page Down for prepared ones. Random full rounds run into this dead end one time in four.</source>
        <translation>Elige dos equipos por cada pareja que proponga la clase, o pulsa Av Pág para usar las preparadas. Con rondas llenas al azar se llega a este callejón sin salida una de cada cuatro veces.</translation>
    </message>
    <message>
        <source>Fill three rounds **as you please**: pick two teams for each match.</source>
        <translation>Llena tres rondas **como quieras**: elige dos equipos por partido.</translation>
    </message>
    <message>
        <source>Nine matches are placed, and no pair has met twice.</source>
        <translation>Hay nueve partidos, y ninguna pareja se repite.</translation>
    </message>
    <message>
        <source>Your rounds **can be finished** in five. That was partly luck, as the next start shows.</source>
        <translation>Tus rondas **pueden completarse** en cinco. En parte fue suerte, como muestra el siguiente inicio.</translation>
    </message>
    <message>
        <source>In this plan three rounds are full, and six matches are left. **Will two more rounds do?**</source>
        <translation>En este plan hay tres rondas llenas y faltan seis partidos. **¿Bastan dos rondas más?**</translation>
    </message>
    <message>
        <source>There is room for six matches, but 1, 5 and 6 all still have to meet each other.</source>
        <translation>Caben seis partidos, pero 1, 5 y 6 aún deben jugar todos entre sí.</translation>
    </message>
    <message>
        <source>Follow the thin lines from team 1. Try to fill round 4 with them.</source>
        <translation>Sigue las líneas finas del equipo 1. Intenta llenar con ellas la ronda 4.</translation>
    </message>
    <message>
        <source>The matches that are left form **two triangles**, and a round holds only one match of each.</source>
        <translation>Los partidos que faltan forman **dos triángulos**, y en una ronda solo cabe uno de cada.</translation>
    </message>
    <message>
        <source>A triangle needs **three** rounds. Every step was legal, and still the plan is a round late.</source>
        <translation>Un triángulo necesita **tres** rondas. Todo paso era válido, y aun así el plan lleva una ronda de más.</translation>
    </message>
    <message>
        <source>Full rounds chosen at random run into this dead end one time in four. We need a method.</source>
        <translation>Con rondas llenas al azar esto pasa una de cada cuatro veces. Necesitamos un método.</translation>
    </message>
    <message>
        <source>The polygon</source>
        <translation>El polígono</translation>
    </message>
    <message>
        <source>Rounds as colors</source>
        <translation>Rondas como colores</translation>
    </message>
    <message>
        <source>Nothing has changed but the words. The gain is that we can now use geometry.</source>
        <translation>Solo han cambiado las palabras. La ventaja es que ahora podemos usar geometría.</translation>
    </message>
    <message>
        <source>Give each round a **color**, and color each match by its round.</source>
        <translation>Da a cada ronda un **color**, y colorea cada partido según su ronda.</translation>
    </message>
    <message>
        <source>Only the words change. The gain is that we can now use geometry.</source>
        <translation>Solo cambian las palabras. La ventaja: ahora podemos usar geometría.</translation>
    </message>
    <message>
        <source>Two rounds, two colors</source>
        <translation>Dos rondas, dos colores</translation>
    </message>
    <message>
        <source>No team plays twice in a round: **no color appears twice at a vertex**.</source>
        <translation>Nadie juega dos veces por ronda: **ningún color se repite en un vértice**.</translation>
    </message>
    <message>
        <source>The three colors at team 1 all differ</source>
        <translation>Los tres colores del equipo 1 difieren</translation>
    </message>
    <message>
        <source>We need an **edge coloring** with five colors, and an **algorithm** that never gets stuck.</source>
        <translation>Buscamos una **coloración de aristas** con cinco colores y un **algoritmo** que no se atasque.</translation>
    </message>
    <message>
        <source>An algorithm is a list of steps that works for every case, with nothing left to guess.</source>
        <translation>Un algoritmo es una lista de pasos que sirve en todo caso, sin nada que adivinar.</translation>
    </message>
    <message>
        <source>Stuck: no color fits 5–6 or 3–4</source>
        <translation>Atasco: no hay color para 5–6 ni 3–4</translation>
    </message>
    <message>
        <source>The pentagon</source>
        <translation>El pentágono</translation>
    </message>
    <message>
        <source>Each round is the one before, turned by one corner. The method is attributed to Thomas Kirkman. Let the class name rounds 3 to 5 before you show them.</source>
        <translation>Cada ronda es la anterior, girada una esquina. El método se atribuye a Thomas Kirkman. Deja que la clase diga las rondas 3 a 5 antes de mostrarlas.</translation>
    </message>
    <message>
        <source>The trick is to treat one team differently from the others.</source>
        <translation>El truco es tratar a un equipo distinto de los demás.</translation>
    </message>
    <message>
        <source>Round 1 starts with one **side** of the pentagon: 4 plays 3.</source>
        <translation>La ronda 1 empieza con un **lado** del pentágono: 4 contra 3.</translation>
    </message>
    <message>
        <source>The edge parallel to the side gets the same color. **Which corner is left** without a match?</source>
        <translation>La arista paralela al lado toma el mismo color. **¿Qué esquina queda** sin partido?</translation>
    </message>
    <message>
        <source>Team 6 is free too, but it is the center, not a corner.</source>
        <translation>El equipo 6 también está libre, pero es el centro, no una esquina.</translation>
    </message>
    <message>
        <source>Teams 2, 3, 4 and 5 already have a line in this color.</source>
        <translation>Los equipos 2, 3, 4 y 5 ya tienen una línea de este color.</translation>
    </message>
    <message>
        <source>Look opposite the side that we started with.</source>
        <translation>Mira frente al lado con que empezamos.</translation>
    </message>
    <message>
        <source>Here is the side for round 2. **Which diagonal** gets the same color?</source>
        <translation>Este es el lado de la ronda 2. **¿Qué diagonal** toma el mismo color?</translation>
    </message>
    <message>
        <source>1–2</source>
        <translation>1–2</translation>
    </message>
    <message>
        <source>1–2 is a side, and it is not parallel to 5–4.</source>
        <translation>1–2 es un lado, y no es paralelo a 5–4.</translation>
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
        <translation>El equipo 4 ya juega con el 5 en esta ronda.</translation>
    </message>
    <message>
        <source>Slide the side 5–4 across the pentagon without turning it.</source>
        <translation>Desliza el lado 5–4 por el pentágono sin girarlo.</translation>
    </message>
    <message>
        <source>**1–3** is parallel to the side 5–4. Parallels share no corner, so no team plays twice.</source>
        <translation>**1–3** es paralela al lado 5–4. Las paralelas no comparten esquina: nadie juega dos veces.</translation>
    </message>
    <message>
        <source>Each round is the one before, turned by one corner.</source>
        <translation>Cada ronda es la anterior, girada una esquina.</translation>
    </message>
    <message>
        <source>The method is attributed to Thomas Kirkman, a mathematician of the 19th century.</source>
        <translation>El método se atribuye a Thomas Kirkman, matemático del siglo XIX.</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>El algoritmo</translation>
    </message>
    <message>
        <source>The corners are numbered around the polygon, so mod m wraps around it. A remainder of 0 is corner m.</source>
        <translation>Las esquinas se numeran alrededor del polígono, así que mod m lo rodea. El resto 0 es la esquina m.</translation>
    </message>
    <message>
        <source>The same method for n = 8 teams, as **pseudocode**. The polygon has m = n − 1 corners.</source>
        <translation>El mismo método para n = 8 equipos, en **pseudocódigo**. El polígono tiene m = n − 1 esquinas.</translation>
    </message>
    <message>
        <source>In round i, the corners **k steps to either side of i** meet: i + k and i − k. “mod m” is the remainder, with 0 read as corner m.</source>
        <translation>En la ronda i juegan las esquinas **a k pasos a cada lado de i**: i + k e i − k. «mod m» es el resto, y 0 es la esquina m.</translation>
    </message>
    <message>
        <source>Taking the remainder when divided by m wraps around the polygon, like the hours on a clock.</source>
        <translation>Tomar el resto al dividir entre m rodea el polígono, como las horas de un reloj.</translation>
    </message>
    <message>
        <source>Corner i itself meets the center. That edge is called the **spoke**.</source>
        <translation>La esquina i juega con el centro. Esa arista se llama **radio**.</translation>
    </message>
    <message>
        <source>Why it works</source>
        <translation>Por qué funciona</translation>
    </message>
    <message>
        <source>Nobody plays twice</source>
        <translation>Nadie juega dos veces</translation>
    </message>
    <message>
        <source>Two things need proof: no clash, and no gap. Click a corner to run the argument for its round.</source>
        <translation>Hay que demostrar dos cosas: ni conflictos ni huecos. Pulsa una esquina para ver el argumento en su ronda.</translation>
    </message>
    <message>
        <source>The polygon has seven corners. **How many do the parallels leave free?**</source>
        <translation>El polígono tiene siete esquinas. **¿Cuántas dejan libres las paralelas?**</translation>
    </message>
    <message>
        <source>The center is free too, but it is no corner.</source>
        <translation>El centro también está libre, pero no es esquina.</translation>
    </message>
    <message>
        <source>Each parallel takes two corners.</source>
        <translation>Cada paralela ocupa dos esquinas.</translation>
    </message>
    <message>
        <source>Which corners lie on the axis?</source>
        <translation>¿Qué esquinas están en el eje?</translation>
    </message>
    <message>
        <source>Every pair meets once</source>
        <translation>Cada pareja, una vez</translation>
    </message>
    <message>
        <source>Let the class name any two teams, and click them. Nothing in the lines depends on the number 8.</source>
        <translation>Deja que la clase diga dos equipos, y púlsalos. Nada en las líneas depende del número 8.</translation>
    </message>
    <message>
        <source>No match may be forgotten or repeated either. **Click any two teams**, which we call a and b.</source>
        <translation>Tampoco puede faltar ni repetirse un partido. **Pulsa dos equipos**, que llamamos a y b.</translation>
    </message>
    <message>
        <source>Your turn: ten teams</source>
        <translation>Te toca: diez equipos</translation>
    </message>
    <message>
        <source>By the formula: 3 + 8 leaves the remainder 2 when divided by 9, and so does 2 × 1.</source>
        <translation>Por la fórmula: 3 + 8 da resto 2 al dividir entre 9, y 2 × 1 también.</translation>
    </message>
    <message>
        <source>With ten teams, **in which round do 3 and 8 meet?**</source>
        <translation>Con diez equipos, **¿en qué ronda se enfrentan 3 y 8?**</translation>
    </message>
    <message>
        <source>That corner is not equally far from both.</source>
        <translation>Esa esquina no equidista de ambos.</translation>
    </message>
    <message>
        <source>Find the middle of the even way.</source>
        <translation>Busca el medio del camino par.</translation>
    </message>
    <message>
        <source>Why the center?</source>
        <translation>¿Por qué el centro?</translation>
    </message>
    <message>
        <source>Both proofs used that the polygon is odd. This shows that it is needed.</source>
        <translation>Ambas demostraciones usaron que el polígono es impar. Aquí se ve que hace falta.</translation>
    </message>
    <message>
        <source>Six teams on a hexagon. Turn the axis onto a corner: **how many teams are left out?**</source>
        <translation>Seis equipos en un hexágono. Lleva el eje a una esquina: **¿cuántos quedan fuera?**</translation>
    </message>
    <message>
        <source>On an even polygon, the axis ends at a second corner.</source>
        <translation>En un polígono par, el eje acaba en otra esquina.</translation>
    </message>
    <message>
        <source>A corner off the axis plays its mirror image.</source>
        <translation>Una esquina fuera del eje juega con su reflejo.</translation>
    </message>
    <message>
        <source>Count the corners on an axis through corner 1.</source>
        <translation>Cuenta las esquinas del eje que pasa por la 1.</translation>
    </message>
    <message>
        <source>Rests and venues</source>
        <translation>Descansos y sedes</translation>
    </message>
    <message>
        <source>Seven teams</source>
        <translation>Siete equipos</translation>
    </message>
    <message>
        <source>It is the schedule for eight teams with an invisible eighth. The rest is not waste: with an odd number someone must sit out.</source>
        <translation>Es el calendario de ocho equipos con un octavo invisible. El descanso no es un derroche: con un número impar, alguien debe quedar fuera.</translation>
    </message>
    <message>
        <source>Seven teams have six opponents each. **Are six rounds enough?**</source>
        <translation>Siete equipos tienen seis rivales cada uno. **¿Bastan seis rondas?**</translation>
    </message>
    <message>
        <source>Then every team would play in every round, but seven teams cannot all pair up.</source>
        <translation>Todos jugarían en todas las rondas, pero siete equipos no pueden emparejarse.</translation>
    </message>
    <message>
        <source>There are 21 matches. How many fit into one round?</source>
        <translation>Hay 21 partidos. ¿Cuántos caben en una ronda?</translation>
    </message>
    <message>
        <source>Only three matches fit into a round, so the 21 matches need **seven** rounds.</source>
        <translation>En una ronda solo caben tres partidos, así que los 21 necesitan **siete** rondas.</translation>
    </message>
    <message>
        <source>The center stays empty, and whoever would meet it **rests**. Every team rests once.</source>
        <translation>El centro queda vacío, y quien jugaría con él **descansa**. Cada equipo descansa una vez.</translation>
    </message>
    <message>
        <source>It is the schedule for eight teams, with an invisible eighth.</source>
        <translation>Es el calendario de ocho equipos, con un octavo invisible.</translation>
    </message>
    <message>
        <source>Home and away</source>
        <translation>Local y visitante</translation>
    </message>
    <message>
        <source>Let the class write down a strip without a break, and then another. There is no third.</source>
        <translation>Deja que la clase escriba una tira sin rupturas, y luego otra. No hay una tercera.</translation>
    </message>
    <message>
        <source>Teams like to alternate. **How many different strips have no break?**</source>
        <translation>Los equipos prefieren alternar. **¿Cuántas tiras distintas hay sin rupturas?**</translation>
    </message>
    <message>
        <source>It may begin at home or away.</source>
        <translation>Puede empezar por L o por V.</translation>
    </message>
    <message>
        <source>After the first letter there is no choice.</source>
        <translation>Tras la primera letra no hay elección.</translation>
    </message>
    <message>
        <source>Write one down, letter by letter.</source>
        <translation>Escribe una, letra a letra.</translation>
    </message>
    <message>
        <source>In round i, **i + k** is at home if k is odd, and **i − k** if it is even. Corner i is at home if i is even.</source>
        <translation>En la ronda i, **i + k** es local si k es impar, e **i − k** si es par. La esquina i es local si i es par.</translation>
    </message>
    <message>
        <source>A real league</source>
        <translation>Una liga real</translation>
    </message>
    <message>
        <source>A league of 18</source>
        <translation>Una liga de 18</translation>
    </message>
    <message>
        <source>Press W and type 100 or 1024 teams: the method does not mind. Real leagues add further wishes, such as a low carry-over, which the schedule maker can search for.</source>
        <translation>Pulsa W y escribe 100 o 1024 equipos: al método le da igual. Las ligas reales piden más cosas, como poco arrastre, que el creador de calendarios puede buscar.</translation>
    </message>
    <message>
        <source>A football league has 18 teams. **How many matches** does it take for all to meet once?</source>
        <translation>Una liga de fútbol tiene 18 equipos. **¿Cuántos partidos** son, todos contra todos una vez?</translation>
    </message>
    <message>
        <source>18 × 17 counts every match twice, once for each of its teams.</source>
        <translation>18 × 17 cuenta cada partido dos veces, una por equipo.</translation>
    </message>
    <message>
        <source>That is the number of rounds. Each of them has nine matches.</source>
        <translation>Ese es el número de rondas. Cada una tiene nueve partidos.</translation>
    </message>
    <message>
        <source>Each of the 18 teams has 17 opponents, and a match has two teams.</source>
        <translation>Cada uno de los 18 tiene 17 rivales, y un partido tiene dos equipos.</translation>
    </message>
    <message>
        <source>For six teams it was 6 × 5 ÷ 2.</source>
        <translation>Con seis equipos era 6 × 5 ÷ 2.</translation>
    </message>
    <message>
        <source>18 × 17 ÷ 2 = **153** matches, in **17** rounds. The polygon finds them with no trial and error.</source>
        <translation>18 × 17 ÷ 2 = **153** partidos, en **17** rondas. El polígono los halla sin ensayo y error.</translation>
    </message>
    <message>
        <source>The method does not mind the size. Try 100 or 1,024 teams with What if.</source>
        <translation>Al método le da igual el tamaño. Prueba 100 o 1024 equipos con «Y si…».</translation>
    </message>
    <message>
        <source>All meeting once is one **leg**. A second leg repeats it with the venues swapped: **34 rounds** in all.</source>
        <translation>Todos contra todos es una **vuelta**. La segunda la repite con las sedes invertidas: **34 rondas** en total.</translation>
    </message>
    <message>
        <source>As fast as can be</source>
        <translation>Lo más rápido posible</translation>
    </message>
    <message>
        <source>Compare the table of the first lesson, whose steps far outnumber the digits that it reads and writes.</source>
        <translation>Compara con la tabla de la primera lección, cuyos pasos superan con mucho las cifras que lee y escribe.</translation>
    </message>
    <message>
        <source>Your own tournament</source>
        <translation>Tu propio torneo</translation>
    </message>
    <message>
        <source>Click Make a schedule, and paste the class list. To return, choose Back to the Lesson in the Lesson menu.</source>
        <translation>Pulsa Crear calendario y pega la lista de la clase. Para regresar, elige Volver a la lección en el menú Lección.</translation>
    </message>
    <message>
        <source>Legal steps can lead to a **dead end**. A method with a proof cannot.</source>
        <translation>Un inicio válido puede quedar **sin salida**. Un método demostrado, no.</translation>
    </message>
    <message>
        <source>Three legal rounds that leave two triangles</source>
        <translation>Tres rondas válidas que dejan dos triángulos</translation>
    </message>
    <message>
        <source>A number n of teams needs **n − 1** rounds if it is even, and **n** if it is odd.</source>
        <translation>n equipos necesitan **n − 1** rondas si n es par, y **n** si es impar.</translation>
    </message>
    <message>
        <source>Six teams, five rounds</source>
        <translation>Seis equipos, cinco rondas</translation>
    </message>
    <message>
        <source>Now you can make a schedule with **your own names**, and print it.</source>
        <translation>Ya puedes crear un calendario con **tus propios nombres** e imprimirlo.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Sigue la práctica: unas preguntas sobre esta lección, cada una con su razón.</translation>
    </message>
    <message>
        <source>A first round</source>
        <translation>Una primera ronda</translation>
    </message>
</context>
<context>
    <name>matchsticks.matchwork</name>
    <message>
        <source>Winning at matchsticks</source>
        <translation>Ganar a los palillos</translation>
    </message>
    <message>
        <source>Lose a game, fill a table, and never lose again.</source>
        <translation>Pierde una partida, llena una tabla y no pierdas más.</translation>
    </message>
    <message>
        <source>A lost game</source>
        <translation>Una derrota</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>Say that the class plays against the computer, and that the computer will start. Promise that in twenty minutes they will know why that matters.</source>
        <translation>Di que la clase juega contra la máquina, y que empieza la máquina. Promete que en veinte minutos sabrán por qué importa.</translation>
    </message>
    <message>
        <source>There are **18 sticks**. Two players take turns.</source>
        <translation>Hay **18 palillos**. Dos jugadores se turnan.</translation>
    </message>
    <message>
        <source>You will play against the computer. It starts, and by the end of this lesson you will know why that matters.</source>
        <translation>Jugarás contra la máquina. Empieza ella, y al final de esta lección sabrás por qué importa.</translation>
    </message>
    <message>
        <source>18 sticks</source>
        <translation>18 palillos</translation>
    </message>
    <message>
        <source>A move takes **1, 2 or 3** of them.</source>
        <translation>Una jugada quita **1, 2 o 3**.</translation>
    </message>
    <message>
        <source>You choose how many in each move, but you may not pass.</source>
        <translation>En cada jugada eliges cuántos, pero no puedes pasar.</translation>
    </message>
    <message>
        <source>This move takes 3 and leaves 15</source>
        <translation>Esta jugada quita 3 y deja 15</translation>
    </message>
    <message>
        <source>Whoever takes the **last stick loses**.</source>
        <translation>Quien quita el **último palillo pierde**.</translation>
    </message>
    <message>
        <source>So try to leave exactly one stick for your opponent.</source>
        <translation>Intenta dejar justo un palillo a tu rival.</translation>
    </message>
    <message>
        <source>Whoever must take this one loses</source>
        <translation>Quien deba quitar este pierde</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>Tú contra la máquina</translation>
    </message>
    <message>
        <source>Press 1, 2 or 3 for the class’s move, or Page Down for a prepared one. A later scene replays this game. They lose either way. Do not explain yet: collect guesses.</source>
        <translation>Pulsa 1, 2 o 3 para la jugada de la clase, o Av Pág para una preparada. Otra escena repetirá esta partida. Pierden igual. No expliques aún: recoge conjeturas.</translation>
    </message>
    <message>
        <source>The computer starts. **Watch what it leaves you** each time.</source>
        <translation>Empieza la máquina. **Mira lo que te deja** cada vez.</translation>
    </message>
    <message>
        <source>The computer takes 1 and leaves you **17**. Now it is your move.</source>
        <translation>La máquina quita 1 y te deja **17**. Ahora te toca.</translation>
    </message>
    <message>
        <source>You had to take the last stick.</source>
        <translation>Tuviste que quitar el último.</translation>
    </message>
    <message>
        <source>Was that bad luck? **Could another move of yours have won?**</source>
        <translation>¿Fue mala suerte? **¿Habrías ganado con otra jugada?**</translation>
    </message>
    <message>
        <source>Whatever you take, the computer makes the two moves add up to 4.</source>
        <translation>Quites lo que quites, la máquina hace que las dos jugadas sumen 4.</translation>
    </message>
    <message>
        <source>Go back and play differently. Watch which piles you are left with.</source>
        <translation>Vuelve y juega distinto. Mira qué montones te quedan.</translation>
    </message>
    <message>
        <source>**No move would have helped.** Whatever you take, you are left 17, 13, 9, 5 and 1.</source>
        <translation>**Ninguna jugada habría servido.** Quites lo que quites, te quedan 17, 13, 9, 5 y 1.</translation>
    </message>
    <message>
        <source>Something is special about these piles. The next chapter finds out what.</source>
        <translation>Estos montones tienen algo especial. El próximo capítulo lo descubre.</translation>
    </message>
    <message>
        <source>Small piles</source>
        <translation>Pocos palillos</translation>
    </message>
    <message>
        <source>Make the problem smaller</source>
        <translation>Reduce el problema</translation>
    </message>
    <message>
        <source>Stress “the player to move”. Y does not mean that whoever started the game wins. It is about whoever faces this pile now.</source>
        <translation>Recalca «quien mueve». S no significa que gane quien empezó la partida. Se refiere a quien tiene ahora este montón.</translation>
    </message>
    <message>
        <source>18 sticks are too many to think through. **Start with the smallest piles.**</source>
        <translation>18 palillos son demasiados para analizarlos. **Empieza por los montones menores.**</translation>
    </message>
    <message>
        <source>From 18 sticks there are 35,890 different games. From one stick there is only one.</source>
        <translation>Con 18 palillos hay 35.890 partidas distintas. Con uno, solo una.</translation>
    </message>
    <message>
        <source>Piles of 1, 2 and 3</source>
        <translation>Montones de 1, 2 y 3</translation>
    </message>
    <message>
        <source>For each pile, ask one question: **can the player to move force a win?**</source>
        <translation>Pregunta en cada montón: **¿puede forzar la victoria quien mueve?**</translation>
    </message>
    <message>
        <source>It does not matter who started the game. The question is about whoever faces this pile now.</source>
        <translation>No importa quién empezó la partida. La pregunta es sobre quien tiene ahora este montón.</translation>
    </message>
    <message>
        <source>One question for each pile</source>
        <translation>Una pregunta por montón</translation>
    </message>
    <message>
        <source>Write **Y** for yes and **N** for no, and use old answers for new ones.</source>
        <translation>Escribe **S** por sí y **N** por no, y usa las respuestas previas en las nuevas.</translation>
    </message>
    <message>
        <source>The pile of 0 comes first: your opponent has just taken the last stick, so you have won.</source>
        <translation>Primero va el montón de 0: tu rival acaba de quitar el último palillo, así que ganaste.</translation>
    </message>
    <message>
        <source>The answer for 0 will decide 1</source>
        <translation>La respuesta de 0 decidirá la de 1</translation>
    </message>
    <message>
        <source>One to four sticks</source>
        <translation>De 1 a 4 palillos</translation>
    </message>
    <message>
        <source>The cell for 0 looks odd: if no stick is left, the other player has just taken the last one and lost. Each arc is one move, and the pile it leads to is the opponent’s problem.</source>
        <translation>La celda del 0 parece rara: si no quedan palillos, el otro jugador acaba de quitar el último y perdió. Cada arco es una jugada, y el montón al que lleva es problema del rival.</translation>
    </message>
    <message>
        <source>The table is called **GS**, from the German for “winning strategy”. GS[0] is **Y**: your opponent took the last stick.</source>
        <translation>La tabla se llama **GS**, de «estrategia ganadora» en alemán. GS[0] es **S**: tu rival quitó el último palillo.</translation>
    </message>
    <message>
        <source>**One stick**, and it is your move. Can you force a win?</source>
        <translation>**Un palillo**, y te toca. ¿Puedes forzar la victoria?</translation>
    </message>
    <message>
        <source>You may not pass, so you have to take that stick.</source>
        <translation>No puedes pasar: tienes que quitar ese palillo.</translation>
    </message>
    <message>
        <source>What happens to the player who takes the last stick?</source>
        <translation>¿Qué le pasa a quien quita el último palillo?</translation>
    </message>
    <message>
        <source>Your only move takes the last stick, so one stick is an **N**.</source>
        <translation>Tu única jugada quita el último, así que un palillo es una **N**.</translation>
    </message>
    <message>
        <source>Each arc is one move. The pile that it leads to is your opponent’s problem.</source>
        <translation>Cada arco es una jugada. El montón al que lleva es problema de tu rival.</translation>
    </message>
    <message>
        <source>**Two sticks.** Is there a move that hands your opponent an N?</source>
        <translation>**Dos palillos.** ¿Hay una jugada que deje una N a tu rival?</translation>
    </message>
    <message>
        <source>Taking both loses, but that is not your only move.</source>
        <translation>Quitar ambos pierde, pero no es tu única jugada.</translation>
    </message>
    <message>
        <source>Which pile is an N, and can you leave it?</source>
        <translation>¿Qué montón es una N? ¿Puedes dejarlo?</translation>
    </message>
    <message>
        <source>**Four sticks.** Which move wins?</source>
        <translation>**Cuatro palillos.** ¿Qué jugada gana?</translation>
    </message>
    <message>
        <source>Take 1</source>
        <translation>Quita 1</translation>
    </message>
    <message>
        <source>That leaves 3, a Y, and Y is good for whoever moves next.</source>
        <translation>Eso deja 3, una S, y la S favorece a quien mueve.</translation>
    </message>
    <message>
        <source>Take 2</source>
        <translation>Quita 2</translation>
    </message>
    <message>
        <source>That leaves 2, a Y: your opponent takes one, and the last is yours.</source>
        <translation>Eso deja 2, una S: tu rival quita uno, y el último es tuyo.</translation>
    </message>
    <message>
        <source>Take 3</source>
        <translation>Quita 3</translation>
    </message>
    <message>
        <source>Look at the cells that your moves lead to. You need one N.</source>
        <translation>Mira las celdas a las que llevan tus jugadas. Necesitas una N.</translation>
    </message>
    <message>
        <source>Five and six sticks</source>
        <translation>Cinco y seis palillos</translation>
    </message>
    <message>
        <source>Count the hands before you go on. Someone will want to move to a Y because Y is good. Ask whose turn it is after the move.</source>
        <translation>Cuenta las manos antes de seguir. Alguien querrá ir a una S porque la S es buena. Pregunta a quién le toca tras la jugada.</translation>
    </message>
    <message>
        <source>**Five sticks.** Can you force a win? Hands up: who says yes, who says no?</source>
        <translation>**Cinco palillos.** ¿Puedes forzar la victoria? A mano alzada: ¿sí o no?</translation>
    </message>
    <message>
        <source>**Five sticks**, and it is your move. Can you force a win?</source>
        <translation>**Cinco palillos**, y te toca. ¿Puedes forzar la victoria?</translation>
    </message>
    <message>
        <source>You can move to a Y, but then it is your opponent who has that Y.</source>
        <translation>Puedes ir a una S, pero entonces esa S es de tu rival.</translation>
    </message>
    <message>
        <source>**N.** You must leave 4, 3 or 2, and all three are Y for your opponent.</source>
        <translation>**N.** Debes dejar 4, 3 o 2, y los tres son S para tu rival.</translation>
    </message>
    <message>
        <source>**Six sticks.** Which move wins?</source>
        <translation>**Seis palillos.** ¿Qué jugada gana?</translation>
    </message>
    <message>
        <source>That leaves 4, a Y: your opponent takes 3 and wins.</source>
        <translation>Eso deja 4, una S: tu rival quita 3 y gana.</translation>
    </message>
    <message>
        <source>That leaves 3, a Y: your opponent takes 2 and wins.</source>
        <translation>Eso deja 3, una S: tu rival quita 2 y gana.</translation>
    </message>
    <message>
        <source>**Taking 1** leaves 5, an N, so six is a Y. Taking 2 or 3 would throw the win away.</source>
        <translation>**Quitar 1** deja 5, una N, así que seis es una S. Quitar 2 o 3 regalaría la victoria.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>Some move, or all moves</source>
        <translation>Alguna jugada, o todas</translation>
    </message>
    <message>
        <source>This asymmetry is the heart of the lesson. From a Y not every move wins; from an N every move loses. The name of the method is Richard Bellman’s.</source>
        <translation>Esta asimetría es el núcleo de la lección. Desde una S no toda jugada gana; desde una N todas pierden. El nombre del método es de Richard Bellman.</translation>
    </message>
    <message>
        <source>A pile is **Y** if **some** move leads to an N. One is enough, but you must find it.</source>
        <translation>Un montón es **S** si **alguna** jugada lleva a una N. Basta una, pero debes hallarla.</translation>
    </message>
    <message>
        <source>From a Y, not every move wins. Of the three moves from 6, two lose.</source>
        <translation>Desde una S no toda jugada gana. De las tres desde 6, dos pierden.</translation>
    </message>
    <message>
        <source>From 6, one move reaches an N</source>
        <translation>Desde 6, una llega a una N</translation>
    </message>
    <message>
        <source>A pile is **N** if **all** moves lead to a Y. There is no way out.</source>
        <translation>Un montón es **N** si **todas** las jugadas llevan a una S. No hay escape.</translation>
    </message>
    <message>
        <source>From an N, every move loses against an opponent who makes no mistake.</source>
        <translation>Desde una N, toda jugada pierde ante un rival que no se equivoca.</translation>
    </message>
    <message>
        <source>From 5, all three reach a Y</source>
        <translation>Desde 5, las tres llegan a una S</translation>
    </message>
    <message>
        <source>Solving small cases first and keeping the answers is **dynamic programming**.</source>
        <translation>Resolver antes los casos pequeños y guardar las respuestas es **programación dinámica**.</translation>
    </message>
    <message>
        <source>Richard Bellman chose the name. “Programming” meant planning with tables.</source>
        <translation>Richard Bellman eligió el nombre. «Programar» era planificar con tablas.</translation>
    </message>
    <message>
        <source>7 needs only answers that we already have</source>
        <translation>7 solo necesita respuestas que ya tenemos</translation>
    </message>
    <message>
        <source>Fill the table to 18</source>
        <translation>Llena la tabla hasta 18</translation>
    </message>
    <message>
        <source>GS is the table’s name in the textbook. Let the class call out each answer before you press. Point at the highlighted line of the code.</source>
        <translation>GS es el nombre de la tabla en el libro. Deja que la clase diga cada respuesta antes de pulsar. Señala la línea resaltada del código.</translation>
    </message>
    <message>
        <source>The same rule as a program, for x sticks. It is given the cells 1 to 3, and its loop fills the rest.</source>
        <translation>La misma regla como programa, para x palillos. Recibe las celdas 1 a 3, y su bucle llena las demás.</translation>
    </message>
    <message>
        <source>The loop always does the same: it looks at three cells. **What is GS[9]?**</source>
        <translation>El bucle siempre hace lo mismo: mira tres celdas. **¿Qué es GS[9]?**</translation>
    </message>
    <message>
        <source>GS[8], GS[7] and GS[6] are all Y, so no move hands over an N.</source>
        <translation>GS[8], GS[7] y GS[6] son S, así que ninguna jugada deja una N.</translation>
    </message>
    <message>
        <source>Think ahead: **where will the next N be?**</source>
        <translation>Anticípate: **¿dónde estará la próxima N?**</translation>
    </message>
    <message>
        <source>From 14 you can take 1 and leave 13, an N. So 14 is a Y.</source>
        <translation>Desde 14 puedes quitar 1 y dejar 13, una N. Luego 14 es una S.</translation>
    </message>
    <message>
        <source>From 15 you can take 2 and leave 13, an N. So 15 is a Y.</source>
        <translation>Desde 15 puedes quitar 2 y dejar 13, una N. Luego 15 es una S.</translation>
    </message>
    <message>
        <source>From 16 you can take 3 and leave 13, an N. So 16 is a Y.</source>
        <translation>Desde 16 puedes quitar 3 y dejar 13, una N. Luego 16 es una S.</translation>
    </message>
    <message>
        <source>The next N is the first pile after 13 from which no move reaches 13.</source>
        <translation>La próxima N es el primer montón tras 13 desde el que no se llega a 13.</translation>
    </message>
    <message>
        <source>How far apart are the Ns so far?</source>
        <translation>¿Cuánto distan las N hasta ahora?</translation>
    </message>
    <message>
        <source>At **17**: every move from there leads to a Y. It is the very pile that the computer left you first.</source>
        <translation>En **17**: desde ahí toda jugada lleva a una S. Es justo el primer montón que te dejó la máquina.</translation>
    </message>
    <message>
        <source>The lost game, replayed on the table</source>
        <translation>La derrota, repetida sobre la tabla</translation>
    </message>
    <message>
        <source>Follow the marker under the table. Ask whether anyone sees what each pair of moves adds up to.</source>
        <translation>Sigue la marca bajo la tabla. Pregunta si alguien ve cuánto suma cada par de jugadas.</translation>
    </message>
    <message>
        <source>The computer starts at 18, a Y. **Which move** keeps its win?</source>
        <translation>La máquina empieza en 18, una S. **¿Qué jugada** mantiene su victoria?</translation>
    </message>
    <message>
        <source>That would leave 16, a Y, and the win would be yours.</source>
        <translation>Eso dejaría 16, una S, y la victoria sería tuya.</translation>
    </message>
    <message>
        <source>That would leave 15, a Y, and the win would be yours.</source>
        <translation>Eso dejaría 15, una S, y la victoria sería tuya.</translation>
    </message>
    <message>
        <source>Find the nearest N to the left of 18.</source>
        <translation>Busca la N más cercana a la izquierda de 18.</translation>
    </message>
    <message>
        <source>Only **taking 1**. It leaves 17, an N, and it is your move.</source>
        <translation>Solo **quitar 1**. Deja 17, una N, y te toca.</translation>
    </message>
    <message>
        <source>From an N every move leads to a Y. You took {move 2}.</source>
        <translation>Desde una N toda jugada lleva a una S. Quitaste {move 2}.</translation>
    </message>
    <message>
        <source>The computer took {move 3} and stepped to the next **N**, 13.</source>
        <translation>La máquina quitó {move 3} y pasó a la siguiente **N**, 13.</translation>
    </message>
    <message>
        <source>You took {move 4}, it took {move 5}: **N** again, at 9.</source>
        <translation>Quitaste {move 4}, y ella {move 5}: otra **N**, en 9.</translation>
    </message>
    <message>
        <source>Notice what each pair of moves adds up to.</source>
        <translation>Mira cuánto suma cada par de jugadas.</translation>
    </message>
    <message>
        <source>You took {move 6}, it took {move 7}: **N** again, at 5.</source>
        <translation>Quitaste {move 6}, y ella {move 7}: otra **N**, en 5.</translation>
    </message>
    <message>
        <source>You took {move 8}, it took {move 9}, and the last stick was yours. **You never had a winning move.**</source>
        <translation>Quitaste {move 8}, y ella {move 9}, y el último fue tuyo. **Nunca tuviste jugada ganadora.**</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>Una regla</translation>
    </message>
    <message>
        <source>The pattern repeats</source>
        <translation>El patrón se repite</translation>
    </message>
    <message>
        <source>Seeing a pattern four times is no proof. First state it as a formula; the next scene proves it.</source>
        <translation>Ver un patrón cuatro veces no lo demuestra. Enúncialo antes como fórmula; la próxima escena lo demuestra.</translation>
    </message>
    <message>
        <source>N Y Y Y comes four times. **Does that alone prove that it never stops?**</source>
        <translation>N S S S sale cuatro veces. **¿Basta eso para demostrar que no acaba?**</translation>
    </message>
    <message>
        <source>A pattern can hold four times and fail the fifth.</source>
        <translation>Un patrón puede valer cuatro veces y fallar la quinta.</translation>
    </message>
    <message>
        <source>What does the table say about 1,000 sticks?</source>
        <translation>¿Qué dice la tabla de 1000 palillos?</translation>
    </message>
    <message>
        <source>x is the number of sticks, and “x mod 4” is its remainder when divided by 4.</source>
        <translation>x es el número de palillos, y «x mod 4», su resto al dividir entre 4.</translation>
    </message>
    <message>
        <source>It needs a reason. First **fold the table** into rows of four, to see what is to be proved.</source>
        <translation>Hace falta una razón. Primero **pliega la tabla** en filas de cuatro, para ver qué demostrar.</translation>
    </message>
    <message>
        <source>Every N has the **remainder 1** when divided by 4, written **x mod 4 = 1**. That is our claim for every x.</source>
        <translation>Toda N da **resto 1** al dividir entre 4; se escribe **x mod 4 = 1**. Eso afirmamos para todo x.</translation>
    </message>
    <message>
        <source>A proof by induction</source>
        <translation>Prueba por inducción</translation>
    </message>
    <message>
        <source>Click a later block to run the step there. The six lines beneath the table are the proof as an exam wants it.</source>
        <translation>Pulsa un bloque posterior para aplicar ahí el paso. Las seis líneas bajo la tabla son la demostración como la pide un examen.</translation>
    </message>
    <message>
        <source>Induction shows the first case, and then that each case passes the claim on to the next.</source>
        <translation>La inducción prueba el primer caso, y luego que cada caso transmite la afirmación al siguiente.</translation>
    </message>
    <message>
        <source>Suppose that a block is N Y Y Y. **Can the next pile move to an N?**</source>
        <translation>Supón que un bloque es N S S S. **¿Puede el siguiente montón ir a una N?**</translation>
    </message>
    <message>
        <source>The N is four away, and a move takes at most three.</source>
        <translation>La N está a cuatro, y una jugada quita a lo sumo tres.</translation>
    </message>
    <message>
        <source>Which three cells can it reach?</source>
        <translation>¿Qué tres celdas alcanza?</translation>
    </message>
    <message>
        <source>Click any cell to try the argument on its block.</source>
        <translation>Pulsa una celda para probar el argumento en su bloque.</translation>
    </message>
    <message>
        <source>Answer y with 4 − y</source>
        <translation>Responde a y con 4 − y</translation>
    </message>
    <message>
        <source>Now the class starts, and can win. They need no table any more, only the number 4. Let a student call the moves, and press 1, 2 or 3.</source>
        <translation>Ahora empieza la clase, y puede ganar. Ya no necesita la tabla, solo el número 4. Deja que alguien diga las jugadas, y pulsa 1, 2 o 3.</translation>
    </message>
    <message>
        <source>Now **you** start. Leave an N, then answer each move y so that the two add up to **4**.</source>
        <translation>Ahora empiezas **tú**. Deja una N, y responde a cada jugada y de modo que ambas sumen **4**.</translation>
    </message>
    <message>
        <source>**You win.** Each group of four went in two moves, and the last stick was left for the computer.</source>
        <translation>**Ganas.** Cada grupo de cuatro se fue en dos jugadas, y el último palillo quedó para la máquina.</translation>
    </message>
    <message>
        <source>**The computer wins:** you left it a Y, and it never gave the win back. Go back and leave 17, 13, 9, 5 and 1.</source>
        <translation>**Gana la máquina:** le dejaste una S, y no devolvió la victoria. Vuelve y deja 17, 13, 9, 5 y 1.</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Otras reglas</translation>
    </message>
    <message>
        <source>What if the last stick wins?</source>
        <translation>¿Y si el último palillo gana?</translation>
    </message>
    <message>
        <source>Most will expect the opposite table. Only the first cell changes; the rule that fills the others stays the same.</source>
        <translation>Casi todos esperarán la tabla opuesta. Solo cambia la primera celda; la regla que llena las demás es la misma.</translation>
    </message>
    <message>
        <source>The ending is reversed. **Do Y and N simply change places?**</source>
        <translation>El final se invierte. **¿Solo se intercambian S y N?**</translation>
    </message>
    <message>
        <source>Then three piles in four would lose. But with 1, 2 or 3 you take all and win.</source>
        <translation>Perderían tres montones de cada cuatro. Pero con 1, 2 o 3 quitas todo y ganas.</translation>
    </message>
    <message>
        <source>Two sticks were a Y before. What are they now?</source>
        <translation>Dos palillos eran una S. ¿Qué son ahora?</translation>
    </message>
    <message>
        <source>They do not. With 1, 2 or 3 sticks you take them all and win, so 2 and 3 are **still Y**.</source>
        <translation>No. Con 1, 2 o 3 palillos los quitas todos y ganas, así que 2 y 3 **siguen siendo S**.</translation>
    </message>
    <message>
        <source>Only the starting value is different. The rule that fills the other cells is the same as before.</source>
        <translation>Solo cambia el valor inicial. La regla que llena las demás celdas es la de antes.</translation>
    </message>
    <message>
        <source>Still only one pile in four is an N. The pattern has **shifted** by one.</source>
        <translation>Sigue habiendo una N cada cuatro montones. El patrón se **desplazó** uno.</translation>
    </message>
    <message>
        <source>What if you may take up to five?</source>
        <translation>¿Y si puedes quitar hasta cinco?</translation>
    </message>
    <message>
        <source>Press W and let the class choose K. The larger K is, the rarer the N piles, and the better it is to start.</source>
        <translation>Pulsa W y deja que la clase elija K. Cuanto mayor es K, más raros son los montones N y más conviene empezar.</translation>
    </message>
    <message>
        <source>The last stick loses again, and a move takes 1 to 5. One stick is an N. **Which pile is the next?**</source>
        <translation>El último vuelve a perder, y se quitan de 1 a 5. Un palillo es una N. **¿Cuál es la siguiente?**</translation>
    </message>
    <message>
        <source>That was true before. Now you can take 4 from 5 and leave one stick.</source>
        <translation>Eso era antes. Ahora puedes quitar 4 de 5 y dejar un palillo.</translation>
    </message>
    <message>
        <source>From 6 you can take 5 and leave one stick.</source>
        <translation>Desde 6 puedes quitar 5 y dejar un palillo.</translation>
    </message>
    <message>
        <source>The next N is the first pile from which no move leaves one stick.</source>
        <translation>La próxima N es el primer montón en que ninguna jugada deja un palillo.</translation>
    </message>
    <message>
        <source>From which piles can one move reach 1?</source>
        <translation>¿Desde qué montones se llega a 1?</translation>
    </message>
    <message>
        <source>With moves from 1 to K, the groups hold **K + 1** sticks: answer y with K + 1 − y.</source>
        <translation>Con jugadas de 1 a K, los grupos son de **K + 1** palillos: responde a y con K + 1 − y.</translation>
    </message>
    <message>
        <source>The larger K is, the rarer the Ns, and the better it is to start. Try another K with What if.</source>
        <translation>Cuanto mayor es K, más raras son las N y más conviene empezar. Prueba otra K con «Y si…».</translation>
    </message>
    <message>
        <source>What if you may take 1, 3 or 4?</source>
        <translation>¿Y si puedes quitar 1, 3 o 4?</translation>
    </message>
    <message>
        <source>The trick with groups fails here, and the method does not. That is why the method is worth more than the trick.</source>
        <translation>Aquí falla el truco de los grupos, y el método no. Por eso el método vale más que el truco.</translation>
    </message>
    <message>
        <source>Taking 2 is forbidden now. **Three sticks:** can you still force a win?</source>
        <translation>Ahora no se pueden quitar 2. **Tres palillos:** ¿aún puedes forzar la victoria?</translation>
    </message>
    <message>
        <source>Leaving one stick would mean taking 2, and that is forbidden.</source>
        <translation>Para dejar uno habría que quitar 2, y está prohibido.</translation>
    </message>
    <message>
        <source>You can take 1 or 3. Which cells do those moves lead to?</source>
        <translation>Puedes quitar 1 o 3. ¿A qué celdas llevan esas jugadas?</translation>
    </message>
    <message>
        <source>Hardly anyone would guess this pattern. But **the table needs no guess**: the same loop fills it.</source>
        <translation>Casi nadie adivinaría este patrón. Pero **la tabla no adivina**: la llena el mismo bucle.</translation>
    </message>
    <message>
        <source>The trick with groups fails here, and the method does not. That is why the method is worth more.</source>
        <translation>Aquí falla el truco de los grupos, y el método no. Por eso el método vale más.</translation>
    </message>
    <message>
        <source>How fast is it?</source>
        <translation>¿Es rápido?</translation>
    </message>
    <message>
        <source>Ten digits</source>
        <translation>Diez cifras</translation>
    </message>
    <message>
        <source>Let them estimate first. Linear in x sounds fast, but the input is the ten digits, and each further digit costs ten times the work. Press W and step on to race the real loop against the remainder.</source>
        <translation>Que estimen primero. Lineal en x parece rápido, pero la entrada son las diez cifras, y cada cifra más cuesta diez veces más. Pulsa W y avanza para ver competir el bucle real con el resto.</translation>
    </message>
    <message>
        <source>Here are x = 9,876,543,210 sticks. **About how many steps** does the table’s loop take?</source>
        <translation>Hay x = 9.876.543.210 palillos. **¿Cuántos pasos**, más o menos, da el bucle de la tabla?</translation>
    </message>
    <message>
        <source>50</source>
        <translation>50</translation>
    </message>
    <message>
        <source>That is five steps for each digit, but the loop visits each pile.</source>
        <translation>Serían cinco pasos por cifra, pero el bucle visita cada montón.</translation>
    </message>
    <message>
        <source>50,000</source>
        <translation>50.000</translation>
    </message>
    <message>
        <source>The loop cannot skip a cell, and there are nearly ten billion.</source>
        <translation>El bucle no puede saltarse celdas, y hay casi diez mil millones.</translation>
    </message>
    <message>
        <source>50 billion</source>
        <translation>50 mil millones</translation>
    </message>
    <message>
        <source>Each cell takes a few steps. How many cells are there?</source>
        <translation>Cada celda lleva unos pasos. ¿Cuántas celdas hay?</translation>
    </message>
    <message>
        <source>The start costs 4 steps, and each of the other x − 3 cells costs 5. That is **5x − 11**: nearly 50 billion.</source>
        <translation>El inicio cuesta 4 pasos, y cada una de las otras x − 3 celdas, 5. Son **5x − 11**: casi 50 mil millones.</translation>
    </message>
    <message>
        <source>The steps grow in a straight line with x. If x gets **one more digit**, how does the work grow?</source>
        <translation>Los pasos crecen en línea recta con x. Si x tiene **una cifra más**, ¿cómo crece el trabajo?</translation>
    </message>
    <message>
        <source>By a tenth</source>
        <translation>Un décimo</translation>
    </message>
    <message>
        <source>The input grows by a tenth, but the loop counts up to its value.</source>
        <translation>La entrada crece un décimo, pero el bucle cuenta hasta su valor.</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>Se duplica</translation>
    </message>
    <message>
        <source>That is true of one more bit, a digit in base 2.</source>
        <translation>Eso pasa con un bit más, una cifra en base 2.</translation>
    </message>
    <message>
        <source>Ten times</source>
        <translation>Diez veces</translation>
    </message>
    <message>
        <source>Compare 100 sticks with 1,000.</source>
        <translation>Compara 100 palillos con 1000.</translation>
    </message>
    <message>
        <source>One more digit makes x ten times as large, and so the work. Against the **length** of x, the same points explode.</source>
        <translation>Una cifra más multiplica x por diez, y también el trabajo. Frente a la **longitud** de x, esos puntos se disparan.</translation>
    </message>
    <message>
        <source>“Linear in x” sounds fast. But what you type is the ten digits, and speed is measured against that.</source>
        <translation>«Lineal en x» parece rápido. Pero lo que escribes son diez cifras, y la rapidez se mide según eso.</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>Para recordar</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>Esta lección tiene una práctica y una ficha.</translation>
    </message>
    <message>
        <source>**Y** if some move leads to an N; **N** if all moves lead to a Y.</source>
        <translation>**S** si alguna jugada lleva a una N; **N** si todas llevan a una S.</translation>
    </message>
    <message>
        <source>6 is a Y, because it reaches the N at 5</source>
        <translation>6 es una S, porque llega a la N de 5</translation>
    </message>
    <message>
        <source>A table of small cases solves the large one, and can **prove a pattern**.</source>
        <translation>Una tabla de casos pequeños resuelve el grande, y puede **demostrar un patrón**.</translation>
    </message>
    <message>
        <source>Every fourth pile is an N, forever</source>
        <translation>Una N cada cuatro montones, sin fin</translation>
    </message>
    <message>
        <source>Speed is measured against the **length of the input**, not its value.</source>
        <translation>La rapidez se mide según la **longitud de la entrada**, no su valor.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Sigue la práctica: unas preguntas sobre esta lección, cada una con su razón.</translation>
    </message>
    <message>
        <source>Sticks → steps: one more digit, ten times the work</source>
        <translation>Palillos → pasos: una cifra más, diez veces más</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ActivityPage</name>
    <message>
        <source>Y</source>
        <comment>the key that answers yes, as in a table cell</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>The whole program is on the clipboard.</source>
        <translation>El programa está en el portapapeles.</translation>
    </message>
    <message>
        <source>This step as a slide…</source>
        <translation>Este paso como diapositiva…</translation>
    </message>
    <message>
        <source>The figure alone…</source>
        <translation>Solo la figura…</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>Copiar la figura</translation>
    </message>
    <message>
        <source>Some steps as an animation…</source>
        <translation>Varios pasos como animación…</translation>
    </message>
    <message>
        <source>All steps as slides…</source>
        <translation>Todo como diapositivas…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::AnimationDialog</name>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>Del paso</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>Al paso</translation>
    </message>
    <message>
        <source>A GIF that loops, for a web page, a message or your own slides.</source>
        <translation>Un GIF en bucle, para una web, un mensaje o tus diapositivas.</translation>
    </message>
    <message>
        <source>of %1</source>
        <comment>the last step</comment>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Long enough to read it</source>
        <translation>Lo justo para leerlo</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>The figure alone, without title and caption</source>
        <translation>Solo la figura, sin título ni texto</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>Tamaño (píxeles)</translation>
    </message>
    <message>
        <source>Stay at each step</source>
        <translation>Tiempo por paso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>The first step must not come after the last.</source>
        <translation>El primer paso no puede ir tras el último.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ChartView</name>
    <message>
        <source>Home and away</source>
        <translation>Local y visitante</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ClassList</name>
    <message>
        <source>One on each line, or none for sheets without names</source>
        <translation>Uno por línea, o ninguno para fichas sin nombre</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open a List of Names</source>
        <translation>Abrir lista de nombres</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::CrossView</name>
    <message>
        <source>Cross table</source>
        <translation>Tabla cruzada</translation>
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
        <translation>Fechas</translation>
    </message>
    <message>
        <source>All day, or a time like 19:00</source>
        <translation>Todo el día, o p. ej. 19:00</translation>
    </message>
    <message>
        <source>Skip some days</source>
        <translation>Saltar días</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zona horaria</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>days from round to round</source>
        <translation>días entre rondas</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>minutes from match to match</source>
        <translation>minutos entre partidos</translation>
    </message>
    <message>
        <source>minutes for a match in a calendar</source>
        <translation>minutos por partido en la agenda</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>Festivos</translation>
    </message>
    <message>
        <source>No dates</source>
        <translation>Sin fechas</translation>
    </message>
    <message>
        <source>Set dates</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>First skipped day</source>
        <translation>Primer día sin juego</translation>
    </message>
    <message>
        <source>Last skipped day</source>
        <translation>Último día sin juego</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>to</source>
        <comment>between two days</comment>
        <translation>a</translation>
    </message>
    <message>
        <source>The last match ends on %1.</source>
        <translation>El último partido acaba el %1.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <comment>5 rounds, 12 January to 9 February 2027</comment>
        <translation>%1, %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DatesField</name>
    <message>
        <source>As in the file</source>
        <translation>Según el archivo</translation>
    </message>
    <message numerus="yes">
        <source>Add dates for %Ln round(s)…</source>
        <translation>
            <numerusform>Poner fecha a %Ln ronda…</numerusform>
            <numerusform>Poner fecha a %Ln rondas…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DayField</name>
    <message>
        <source>Pick a day</source>
        <translation>Elige un día</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DetourPage</name>
    <message>
        <source>Back to the lesson</source>
        <translation>Volver a la lección</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Y si…</translation>
    </message>
    <message>
        <source>Try anything. The lesson waits where it was.</source>
        <translation>Prueba lo que sea. La lección te espera.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Play the games, and step through each algorithm.</source>
        <translation>Juega y recorre cada algoritmo paso a paso.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FaultList</name>
    <message>
        <source>Faults</source>
        <translation>Errores</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FileActions</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Matchwork files, lists and tables (*.matchwork *.xlsx *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Archivos Matchwork, listas y tablas (*.matchwork *.xlsx *.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>Abriendo «%1»…</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>Guardando «%1»…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>“%1” was changed by another program or window after it was opened here. Overwriting it would lose those changes.</source>
        <translation>Otro programa o ventana cambió «%1» después de abrirlo aquí. Si lo sobrescribes, se perderán esos cambios.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>Matchwork file</source>
        <translation>Archivo Matchwork</translation>
    </message>
    <message>
        <source>Saving failed</source>
        <translation>Error al guardar</translation>
    </message>
    <message>
        <source>%1 The file was saved as it is, but cannot be exported until that is corrected.</source>
        <translation>%1 El archivo se guardó tal cual, pero no se podrá exportar hasta corregirlo.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Save them?</source>
        <translation>«%1» tiene cambios sin guardar. ¿Guardarlos?</translation>
    </message>
    <message>
        <source>%1, last changed %2</source>
        <comment>a document&apos;s name, a day and time</comment>
        <translation>%1, último cambio: %2</translation>
    </message>
    <message>
        <source>Discard the recovered work on “%1”? This cannot be undone.</source>
        <translation>¿Descartar el trabajo recuperado de «%1»? No se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FloatingInkBar</name>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>End the presentation</source>
        <translation>Terminar presentación</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::GivenRoundsPanel</name>
    <message>
        <source>Add the remaining rounds</source>
        <translation>Añadir las rondas restantes</translation>
    </message>
    <message>
        <source>Plan the open rounds anew…</source>
        <translation>Rehacer rondas pendientes…</translation>
    </message>
    <message>
        <source>First add to the list any team that has not played yet</source>
        <translation>Añade antes a la lista los equipos que aún no han jugado</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>Sí, corregirlo</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ImportDialog</name>
    <message>
        <source>Reading the table…</source>
        <translation>Leyendo la tabla…</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europeo occidental</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>A repeated name counts once</source>
        <translation>Un nombre repetido cuenta una vez</translation>
    </message>
    <message>
        <source>No rounds: in order of time</source>
        <translation>Sin rondas: orden cronológico</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>Importar «%1»</translation>
    </message>
    <message>
        <source>What will be imported</source>
        <translation>Lo que se importará</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leer como</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>The value that a row must have</source>
        <translation>El valor que debe tener una fila</translation>
    </message>
    <message>
        <source>Choose a value</source>
        <translation>Elige un valor</translation>
    </message>
    <message>
        <source>%1 Choose the roles above the columns.</source>
        <translation>%1 Elige la función sobre cada columna.</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Nothing to import yet</source>
        <translation>Aún nada que importar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln nombre</numerusform>
            <numerusform>%Ln nombres</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Order of dates</source>
        <translation>Orden de las fechas</translation>
    </message>
    <message>
        <source>Day/month/year</source>
        <translation>Día/mes/año</translation>
    </message>
    <message>
        <source>Month/day/year</source>
        <translation>Mes/día/año</translation>
    </message>
    <message>
        <source>Year/month/day</source>
        <translation>Año/mes/día</translation>
    </message>
    <message>
        <source>%1 Or choose their order above.</source>
        <translation>%1 O elige arriba su orden.</translation>
    </message>
    <message>
        <source>%1 The filter or the ticks keep only some.</source>
        <translation>%1 Con el filtro o las casillas puedes quedarte solo con algunas.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::InkBar</name>
    <message>
        <source>Pen (I)</source>
        <translation>Lápiz (I)</translation>
    </message>
    <message>
        <source>Highlighter (M)</source>
        <translation>Marcador (M)</translation>
    </message>
    <message>
        <source>Eraser (E)</source>
        <translation>Borrador (E)</translation>
    </message>
    <message>
        <source>Next color (C)</source>
        <translation>Otro color (C)</translation>
    </message>
    <message>
        <source>Undo the last stroke (U)</source>
        <translation>Deshacer el último trazo (U)</translation>
    </message>
    <message>
        <source>Blank page to draw on (S)</source>
        <translation>Página en blanco (S)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Inking</name>
    <message>
        <source>There is no ink here yet. While presenting, press I for the pen.</source>
        <translation>Aquí aún no hay tinta. Al presentar, pulsa I para el lápiz.</translation>
    </message>
    <message>
        <source>Erase All Ink</source>
        <translation>Borrar la tinta</translation>
    </message>
    <message numerus="yes">
        <source>Erase the ink on %n page(s) of “%1”? This cannot be undone.</source>
        <translation>
            <numerusform>¿Borrar la tinta de %n página de «%1»? No se puede deshacer.</numerusform>
            <numerusform>¿Borrar la tinta de %n páginas de «%1»? No se puede deshacer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Inspector</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonCard</name>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Chapter %1 of %2</source>
        <translation>Capítulo %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Cerca de %n minuto</numerusform>
            <numerusform>Unos %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score: %1 of %2</source>
        <translation>Récord: %1 de %2</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonEditor</name>
    <message>
        <source>The lesson was not changed. %1</source>
        <translation>La lección no se cambió. %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ver desde aquí</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add a scene</source>
        <translation>Añadir escena</translation>
    </message>
    <message>
        <source>This scene</source>
        <translation>Esta escena</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir paso</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>Añadir pregunta</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Quitar el paso</translation>
    </message>
    <message>
        <source>This lesson has no scenes yet.</source>
        <translation>Esta lección aún no tiene escenas.</translation>
    </message>
    <message>
        <source>Choose “Add a scene”, or drop a picture here. In any activity, %1 adds the step that you see.</source>
        <translation>Elige «Añadir escena» o suelta aquí una imagen. En cualquier actividad, %1 añade el paso que ves.</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Mi lección</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonFlow</name>
    <message>
        <source>Opening the lesson…</source>
        <translation>Abriendo la lección…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Only a step of an activity can be added to a lesson.</source>
        <translation>A una lección solo se añaden pasos de una actividad.</translation>
    </message>
    <message>
        <source>The lesson was not changed. %1</source>
        <translation>La lección no se cambió. %1</translation>
    </message>
    <message numerus="yes">
        <source>Added. Your lesson now has %n scene(s); it is under Teach.</source>
        <translation>
            <numerusform>Añadido. Tu lección tiene %n escena; está en Enseñar.</numerusform>
            <numerusform>Añadido. Tu lección tiene %n escenas; está en Enseñar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonPage</name>
    <message>
        <source>What if…</source>
        <translation>Y si…</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>Notas del orador</translation>
    </message>
    <message>
        <source>Change a rule or play a move. The lesson waits where it is.</source>
        <translation>Cambia una regla o haz una jugada. La lección te espera.</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Capítulo</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>chapter number and title</comment>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::MainWindow</name>
    <message>
        <source>Unsaved work cannot be kept safe from a crash. %1</source>
        <translation>El trabajo sin guardar no está protegido ante un fallo. %1</translation>
    </message>
    <message>
        <source>%1 – Matchwork</source>
        <translation>%1 – Matchwork</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ManualWindow</name>
    <message>
        <source>Matchwork Manual</source>
        <translation>Manual de Matchwork</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Back to the manual</source>
        <translation>Volver al manual</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::MatchActions</name>
    <message>
        <source>Count the rallies…</source>
        <translation>Contar los tantos…</translation>
    </message>
    <message>
        <source>Take the result back</source>
        <translation>Anular el resultado</translation>
    </message>
    <message>
        <source>Postpone…</source>
        <translation>Aplazar…</translation>
    </message>
    <message>
        <source>Play it as planned</source>
        <translation>Jugar según el plan</translation>
    </message>
    <message>
        <source>Move to another round…</source>
        <translation>Mover a otra ronda…</translation>
    </message>
    <message>
        <source>Plan anew from this round on…</source>
        <translation>Rehacer desde esta ronda…</translation>
    </message>
    <message>
        <source>Walkover for %1</source>
        <translation>Gana %1 por W.O.</translation>
    </message>
    <message>
        <source>Swap colors</source>
        <translation>Invertir colores</translation>
    </message>
    <message>
        <source>Swap home and away</source>
        <translation>Invertir la sede</translation>
    </message>
    <message>
        <source>Rallies</source>
        <translation>Tantos</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>The rallies won in all games together. They decide a tie only if all matches among the tied have them.</source>
        <translation>Los tantos ganados en todos los sets. Solo desempatan si constan en todos los partidos entre los empatados.</translation>
    </message>
    <message>
        <source>Postpone</source>
        <translation>Aplazar</translation>
    </message>
    <message>
        <source>New day</source>
        <translation>Nuevo día</translation>
    </message>
    <message>
        <source>Not agreed yet, or like %1</source>
        <translation>Por acordar, o como %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>%1 stays in its round, and no other match changes.</source>
        <translation>%1 sigue en su ronda, y no cambia otro partido.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>To round</source>
        <translation>A la ronda</translation>
    </message>
    <message>
        <source>%1 has a match there already.</source>
        <translation>%1 ya tiene un partido ahí.</translation>
    </message>
    <message>
        <source>That is a new round after the last.</source>
        <translation>Es una ronda nueva tras la última.</translation>
    </message>
    <message>
        <source>Swap both</source>
        <translation>Invertir ambos</translation>
    </message>
    <message>
        <source>The return match %1 in round %2 is swapped too.</source>
        <translation>El partido de vuelta %1, de la ronda %2, también se invierte.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::MatchList</name>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Postpone, move or swap this match, or give a walkover</source>
        <translation>Aplazar, mover o invertir este partido, o darlo por W.O.</translation>
    </message>
    <message>
        <source>%1: the score of %2</source>
        <translation>%1: marcador de %2</translation>
    </message>
    <message>
        <source>%1: change it</source>
        <translation>%1: cambiar</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>Exportar &amp;figura…</translation>
    </message>
    <message>
        <source>Export Ani&amp;mation…</source>
        <translation>Exportar ani&amp;mación…</translation>
    </message>
    <message>
        <source>Export S&amp;lides…</source>
        <translation>Exportar &amp;diapositivas…</translation>
    </message>
    <message>
        <source>Export Slides with &amp;Ink…</source>
        <translation>Exportar con &amp;tinta…</translation>
    </message>
    <message>
        <source>Export &amp;Handout…</source>
        <translation>Exportar ap&amp;untes…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>&amp;Copiar figura</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Tournament</source>
        <translation>&amp;Torneo</translation>
    </message>
    <message>
        <source>Tournament with These Tea&amp;ms</source>
        <translation>Torneo con estos &amp;equipos</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lección</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>&amp;Ready Lessons</source>
        <translation>&amp;Lecciones listas</translation>
    </message>
    <message>
        <source>&amp;Back to the Lesson</source>
        <translation>&amp;Volver a la lección</translation>
    </message>
    <message>
        <source>&amp;My Lesson</source>
        <translation>&amp;Mi lección</translation>
    </message>
    <message>
        <source>&amp;New Lesson</source>
        <translation>&amp;Nueva lección</translation>
    </message>
    <message>
        <source>&amp;Add This Step</source>
        <translation>&amp;Añadir este paso</translation>
    </message>
    <message>
        <source>Add All &amp;Steps up to Here</source>
        <translation>Añadir &amp;pasos hasta aquí</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Anterior</translation>
    </message>
    <message>
        <source>Skip &amp;Ahead</source>
        <translation>Saltar a&amp;delante</translation>
    </message>
    <message>
        <source>S&amp;kip Back</source>
        <translation>Saltar a&amp;trás</translation>
    </message>
    <message>
        <source>&amp;First</source>
        <translation>&amp;Primero</translation>
    </message>
    <message>
        <source>&amp;Last</source>
        <translation>Últi&amp;mo</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Reproducir o pausar</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>Fas&amp;ter</source>
        <translation>Más ráp&amp;ido</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Curso</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pantalla c&amp;ompleta</translation>
    </message>
    <message>
        <source>Spea&amp;ker’s View</source>
        <translation>&amp;Vista del orador</translation>
    </message>
    <message>
        <source>Erase All &amp;Ink…</source>
        <translation>&amp;Borrar la tinta…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a Mac’s Window menu</comment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glosario</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Matchwork</source>
        <translation>&amp;Acerca de Matchwork</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>Ir &amp;a</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::NameDialog</name>
    <message>
        <source>Your report</source>
        <translation>Tu informe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>One page with your name, the set and your answers, for your teacher.</source>
        <translation>Una página con tu nombre, la serie y tus respuestas, para tu docente.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Navigator</name>
    <message>
        <source>Opening your work from last time…</source>
        <translation>Abriendo tu último trabajo…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::PagePreview</name>
    <message>
        <source>Preview of the pages</source>
        <translation>Vista previa de páginas</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::PracticePage</name>
    <message>
        <source>Report…</source>
        <translation>Informe…</translation>
    </message>
    <message>
        <source>Save your name and your answers as a PDF of one page</source>
        <translation>Guarda tu nombre y tus respuestas en un PDF de una página</translation>
    </message>
    <message>
        <source>Undo, or the number %1, brings back your answers to that set.</source>
        <translation>Deshacer, o el número %1, recupera tus respuestas de esa serie.</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Presentation</name>
    <message>
        <source>Your ink is kept. The File menu can export it with the slides.</source>
        <translation>Tu tinta se conserva. El menú Archivo la exporta con las diapositivas.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::QuestionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ReadingNotes</name>
    <message>
        <source>Adjust the import…</source>
        <translation>Ajustar importación…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>“%1” was not opened.</source>
        <translation>No se abrió «%1».</translation>
    </message>
    <message>
        <source>Lists and tables (*.xlsx *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Listas y tablas (*.xlsx *.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RecipeOptions</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>FIDE swap</source>
        <translation>Cambio FIDE</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Sortear</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>The fewest breaks, at any size.</source>
        <translation>Mínimo de rupturas, a todo tamaño.</translation>
    </message>
    <message>
        <source>Berger</source>
        <translation>Berger</translation>
    </message>
    <message>
        <source>The tables of chess. Home is White.</source>
        <translation>Tablas de ajedrez. Local = blancas.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Justo</translation>
    </message>
    <message>
        <source>The fewest breaks, and a search for low carry-over.</source>
        <translation>Mínimo de rupturas, y busca poco arrastre.</translation>
    </message>
    <message>
        <source>The teams get their numbers by chance</source>
        <translation>Los equipos reciben su número al azar</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Otro sorteo</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The rounds are fixed: they stay when the list changes.</source>
        <translation>Las rondas son fijas: siguen aunque cambie la lista.</translation>
    </message>
    <message>
        <source>Keep these rounds</source>
        <translation>Fijar estas rondas</translation>
    </message>
    <message>
        <source>Make new rounds</source>
        <translation>Nuevas rondas</translation>
    </message>
    <message>
        <source>They then stay when the list changes</source>
        <translation>Así siguen aunque cambie la lista</translation>
    </message>
    <message>
        <source>Method, draw, breaks</source>
        <translation>Método, sorteo, rupturas</translation>
    </message>
    <message>
        <source>Method, draw, rests</source>
        <translation>Método, sorteo, pausas</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RecoveredWork</name>
    <message>
        <source>Unsaved work was recovered: %1</source>
        <translation>Trabajo recuperado: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RoleGrid</name>
    <message>
        <source>The first rows</source>
        <translation>Primeras filas</translation>
    </message>
    <message>
        <source>Role of column %1</source>
        <translation>Función de columna %1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SceneSources</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Points with a figure</source>
        <translation>Puntos con figura</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Picture from a file…</source>
        <translation>Imagen de un archivo…</translation>
    </message>
    <message>
        <source>Picture from the clipboard</source>
        <translation>Imagen del portapapeles</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) showed something that these settings do not have. Choose again under Step.</source>
        <translation>
            <numerusform>%n paso mostraba algo que estos ajustes no tienen. Vuelve a elegir en Paso.</numerusform>
            <numerusform>%n pasos mostraban algo que estos ajustes no tienen. Vuelve a elegir en Paso.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elige una imagen</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Imágenes (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Leyendo la imagen…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SceneStrip</name>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>%L1.  %2</source>
        <translation>%L1.  %2</translation>
    </message>
    <message>
        <source>Untitled scene</source>
        <translation>Escena sin título</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Esc closes</source>
        <translation>Esc cierra</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>to play</comment>
        <translation>Luego</translation>
    </message>
    <message>
        <source>later</source>
        <translation>después</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ScoringOptions</name>
    <message>
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>For a win, a draw and a loss</source>
        <translation>Por victoria, empate y derrota</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>If tied</source>
        <translation>Si empatan</translation>
    </message>
    <message>
        <source>then</source>
        <translation>luego</translation>
    </message>
    <message>
        <source>the rank is shared</source>
        <translation>comparten puesto</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SectionsButton</name>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>What the PDF holds, and its paper</source>
        <translation>Contenido y papel del PDF</translation>
    </message>
    <message>
        <source>The PDF needs at least one section.</source>
        <translation>El PDF necesita al menos una sección.</translation>
    </message>
    <message>
        <source>Wall sheet</source>
        <translation>Cartel</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>A slip for each</source>
        <translation>Hojas individuales</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>Small graphs beside the rounds</source>
        <translation>Grafos pequeños junto a las rondas</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Papel A4</translation>
    </message>
    <message>
        <source>Letter paper</source>
        <translation>Papel carta</translation>
    </message>
    <message>
        <source>A3 paper</source>
        <translation>Papel A3</translation>
    </message>
    <message>
        <source>Whichever way fits best</source>
        <translation>Como mejor quepa</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Horizontal</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SheetPreview</name>
    <message>
        <source>Page preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>List of answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Sidebar</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Organize</source>
        <translation>Organizar</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Enseñar</translation>
    </message>
    <message>
        <source>Collapse or expand the sidebar</source>
        <translation>Plegar o desplegar la barra lateral</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SpeakerView</name>
    <message>
        <source>Speaker’s view – Matchwork</source>
        <translation>Vista del orador – Matchwork</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>Notas del orador</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Reset the clock</source>
        <translation>Reiniciar reloj</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Cambiar pantalla</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Paso %L1 de %L2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>%1:%2 so far · %3</source>
        <comment>minutes:seconds · time of day</comment>
        <translation>Van %1:%2 · %3</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StandingsView</name>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Ahead of the next by</source>
        <translation>Supera al siguiente por</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <translation>%1 (se retiró)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StartPage</name>
    <message>
        <source>Reset progress…</source>
        <translation>Borrar progreso…</translation>
    </message>
    <message>
        <source>See how an algorithm thinks</source>
        <translation>Mira cómo piensa un algoritmo</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Play the games, and step through each algorithm.</source>
        <translation>Juega y recorre cada algoritmo paso a paso.</translation>
    </message>
    <message>
        <source>Organize a tournament</source>
        <translation>Organizar un torneo</translation>
    </message>
    <message>
        <source>Type the names, and print the schedule.</source>
        <translation>Escribe los nombres e imprime el calendario.</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Enseñar</translation>
    </message>
    <message>
        <source>Slides, worksheets and your own lessons.</source>
        <translation>Diapositivas, fichas y tus lecciones.</translation>
    </message>
    <message>
        <source>Resume: %1</source>
        <translation>Seguir: %1</translation>
    </message>
    <message>
        <source>You have finished every lesson</source>
        <translation>Terminaste todas las lecciones</translation>
    </message>
    <message>
        <source>Where you left off</source>
        <translation>Donde lo dejaste</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lección %1 de %2</translation>
    </message>
    <message>
        <source>Chapter %1 of %2: %3</source>
        <translation>Capítulo %1 de %2: %3</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Take it again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a lesson</comment>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Reset Progress</source>
        <translation>Borrar progreso</translation>
    </message>
    <message>
        <source>Forget your place in each lesson, and your practice answers and scores? They are kept only on this computer, so this cannot be undone.</source>
        <translation>¿Olvidar tu avance en cada lección, y tus respuestas y puntos de práctica? Solo se guardan en esta máquina, así que no se puede deshacer.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StepList</name>
    <message>
        <source>%L1.  Question: %2</source>
        <translation>%L1.  Pregunta: %2</translation>
    </message>
    <message>
        <source>%L1.  %2</source>
        <translation>%L1.  %2</translation>
    </message>
    <message>
        <source>No words yet</source>
        <translation>Aún sin texto</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>This slide takes one press. Add a step for each sentence that should appear beside it.</source>
        <translation>Esta diapositiva dura una pulsación. Añade un paso por cada frase que deba aparecer a su lado.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StepPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StyleBar</name>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Cursiva</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Subíndice</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>Superíndice</translation>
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
        <translation>Parar</translation>
    </message>
    <message>
        <source>Keep the best that has been found so far (Esc)</source>
        <translation>Conservar lo mejor hallado hasta ahora (Esc)</translation>
    </message>
    <message>
        <source>There is a clash, marked in its row.</source>
        <translation>Hay un conflicto, marcado en su fila.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) in.</source>
        <translation>
            <numerusform>%Ln resultado.</numerusform>
            <numerusform>%Ln resultados.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TaskChoice</name>
    <message>
        <source>Tasks</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>of a task</comment>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Points for “%1”</source>
        <translation>Puntos de «%1»</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TeachPage</name>
    <message>
        <source>Teach</source>
        <translation>Enseñar</translation>
    </message>
    <message>
        <source>Present a ready lesson from a clicker, hand out its worksheets, or make your own.</source>
        <translation>Presenta una lección lista con un control remoto, reparte sus fichas o crea la tuya.</translation>
    </message>
    <message>
        <source>My lesson…</source>
        <translation>Mi lección…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation>Diapositivas…</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>Apuntes…</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Ficha…</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentForm</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>They are the same: merge them</source>
        <translation>Son el mismo: unirlos</translation>
    </message>
    <message>
        <source>Withdraw instead…</source>
        <translation>Mejor retirar…</translation>
    </message>
    <message>
        <source>Without names, this many</source>
        <translation>Sin nombres, cantidad</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Afternoon at a few tables</source>
        <translation>Una tarde con pocas mesas</translation>
    </message>
    <message>
        <source>Chess tournament</source>
        <translation>Torneo de ajedrez</translation>
    </message>
    <message>
        <source>New partners each round</source>
        <translation>Nueva pareja cada ronda</translation>
    </message>
    <message>
        <source>Round-robin schedule</source>
        <translation>Calendario de liga</translation>
    </message>
    <message>
        <source>One name on each line</source>
        <translation>Un nombre por línea</translation>
    </message>
    <message>
        <source>Without names, this many teams are numbered</source>
        <translation>Sin nombres, se numeran tantos equipos</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Una</translation>
    </message>
    <message>
        <source>Home and away</source>
        <comment>each pair meets twice</comment>
        <translation>Ida y vuelta</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <comment>each pair meets</comment>
        <translation>
            <numerusform>%n vuelta</numerusform>
            <numerusform>%n vueltas</numerusform>
        </translation>
    </message>
    <message>
        <source>Latecomer…</source>
        <translation>Alta tardía…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Retirar…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Meet</source>
        <translation>Vueltas</translation>
    </message>
    <message>
        <source>Without “%1”, all rounds are paired anew, the first too. If play has begun, a withdrawal keeps them.</source>
        <translation>Sin «%1» se rehacen todas las rondas, también la primera. Si ya se está jugando, una retirada las conserva.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln withdrawn</source>
        <translation>
            <numerusform>%1, %Ln baja</numerusform>
            <numerusform>%1, %Ln bajas</numerusform>
        </translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>To check a schedule, choose Import, or drop or paste a table with a match in each row. It needs the columns round, home and away.</source>
        <translation>Para revisar un calendario, elige Importar, o suelta o pega una tabla con un partido por fila. Necesita las columnas ronda, local y visitante.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentImports</name>
    <message>
        <source>Names from a file…</source>
        <translation>Nombres de un archivo…</translation>
    </message>
    <message>
        <source>Open a List of Names</source>
        <translation>Abrir lista de nombres</translation>
    </message>
    <message>
        <source>A schedule from a file…</source>
        <translation>Calendario de un archivo…</translation>
    </message>
    <message>
        <source>Open a Schedule</source>
        <translation>Abrir calendario</translation>
    </message>
    <message>
        <source>A schedule from the clipboard</source>
        <translation>Calendario del portapapeles</translation>
    </message>
    <message>
        <source>An example of a started schedule</source>
        <translation>Ejemplo de calendario empezado</translation>
    </message>
    <message>
        <source>Six players who paired off freely</source>
        <translation>Seis jugadores emparejados sin plan</translation>
    </message>
    <message>
        <source>The given rounds were dropped, since not all of their teams are in this list. Undo brings them back.</source>
        <translation>Se descartaron las rondas dadas, pues no todos sus equipos están en esta lista. Deshacer las recupera.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentPage</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Project</source>
        <comment>on a screen</comment>
        <translation>Proyectar</translation>
    </message>
    <message>
        <source>The standings, who plays now and who is next, on a whole screen</source>
        <translation>La clasificación, quién juega ahora y quién sigue, a pantalla completa</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Exportar PDF</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Spreadsheet (Excel workbook)…</source>
        <translation>Hoja de cálculo (libro de Excel)…</translation>
    </message>
    <message>
        <source>Spreadsheet (CSV with commas)…</source>
        <translation>Hoja de cálculo (CSV con comas)…</translation>
    </message>
    <message>
        <source>Spreadsheet (CSV with semicolons)…</source>
        <translation>Hoja de cálculo (CSV con punto y coma)…</translation>
    </message>
    <message>
        <source>Calendar (iCalendar)…</source>
        <translation>Agenda (iCalendar)…</translation>
    </message>
    <message>
        <source>Graph as SVG…</source>
        <translation>Grafo en SVG…</translation>
    </message>
    <message>
        <source>Graph as PNG…</source>
        <translation>Grafo en PNG…</translation>
    </message>
    <message>
        <source>Type the names for a new schedule, or import one to check and finish it.</source>
        <translation>Escribe los nombres para un nuevo calendario, o importa uno y complétalo.</translation>
    </message>
    <message>
        <source>Lowering the carry-over…</source>
        <translation>Reduciendo el arrastre…</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Buscando la forma más corta…</translation>
    </message>
    <message>
        <source>Making the rounds…</source>
        <translation>Creando las rondas…</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Componiendo las páginas…</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentViews</name>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidos</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>Venues</source>
        <translation>Sedes</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Colors</source>
        <comment>in chess</comment>
        <translation>Colores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln página</numerusform>
            <numerusform>%Ln páginas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TransportBar</name>
    <message>
        <source>Back (Page Up)</source>
        <translation>Atrás (Re Pág)</translation>
    </message>
    <message>
        <source>Play or pause (P)</source>
        <translation>Reproducir o pausar (P)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Speed ([ and ])</source>
        <translation>Ritmo ([ y ])</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::VenueOptions</name>
    <message>
        <source>When and where</source>
        <translation>Cuándo y dónde</translation>
    </message>
    <message>
        <source>Enough for everybody</source>
        <translation>Hay para todos</translation>
    </message>
    <message>
        <source>With a number here, the matches follow each other in time slots</source>
        <translation>Con un número aquí, los partidos se suceden por turnos</translation>
    </message>
    <message>
        <source>Until all have met</source>
        <translation>Todas las necesarias</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>No dates</source>
        <translation>Sin fechas</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::WishList</name>
    <message>
        <source>Wishes</source>
        <translation>Peticiones</translation>
    </message>
    <message>
        <source>Add a wish…</source>
        <translation>Añadir petición…</translation>
    </message>
    <message>
        <source>Add a Wish</source>
        <translation>Añadir petición</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>Petición</translation>
    </message>
    <message>
        <source>Two share a ground, so never both at home</source>
        <translation>Dos comparten campo: nunca ambos locales</translation>
    </message>
    <message>
        <source>White in a round</source>
        <translation>Blancas en una ronda</translation>
    </message>
    <message>
        <source>At home in a round</source>
        <translation>Local en una ronda</translation>
    </message>
    <message>
        <source>Black in a round</source>
        <translation>Negras en una ronda</translation>
    </message>
    <message>
        <source>Away in a round</source>
        <translation>Visitante en una ronda</translation>
    </message>
    <message>
        <source>Two meet in a round</source>
        <translation>Un cruce en una ronda</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>The rounds are fixed, so the wish is only checked.</source>
        <translation>Las rondas son fijas: la petición solo se comprueba.</translation>
    </message>
    <message>
        <source>All rounds are paired anew to meet it. There are %1.</source>
        <translation>Para cumplirla se rehacen todas las rondas. Hay %1.</translation>
    </message>
    <message>
        <source>This wish needs two different names.</source>
        <translation>Esta petición requiere dos nombres distintos.</translation>
    </message>
    <message>
        <source>Drop the wish “%1”</source>
        <translation>Quitar la petición «%1»</translation>
    </message>
    <message>
        <source>Not met: %1</source>
        <translation>No se cumple: %1</translation>
    </message>
    <message>
        <source>None</source>
        <comment>wishes</comment>
        <translation>Ninguna</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wish(es)</source>
        <translation>
            <numerusform>%Ln petición</numerusform>
            <numerusform>%Ln peticiones</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 met</source>
        <translation>Cumple %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Every sheet has numbers of its own. The same set number and order of names make the same sheets and answers again.</source>
        <translation>Cada ficha tiene sus propios números. La misma serie y el mismo orden de nombres dan otra vez las mismas fichas y respuestas.</translation>
    </message>
    <message>
        <source>No due date</source>
        <translation>Sin fecha</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Due date</source>
        <translation>Entrega</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>N.º de serie</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Export the worksheets…</source>
        <translation>Exportar fichas…</translation>
    </message>
    <message>
        <source>Export the list of answers…</source>
        <translation>Exportar respuestas…</translation>
    </message>
    <message>
        <source>Export the answer key…</source>
        <translation>Exportar soluciones…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in all</source>
        <translation>
            <numerusform>%n punto en total</numerusform>
            <numerusform>%n puntos en total</numerusform>
        </translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
</context>
<context>
    <name>nim.matchwork</name>
    <message>
        <source>Nim and binary numbers</source>
        <translation>Nim y números binarios</translation>
    </message>
    <message>
        <source>Several rows, one XOR, and a proof that it always wins.</source>
        <translation>Varias filas, un XOR y la prueba de que siempre gana.</translation>
    </message>
    <message>
        <source>Several rows</source>
        <translation>Varias filas</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>The last stick wins for most of this lesson, which is the cleaner case. The other ending comes near the end.</source>
        <translation>En casi toda esta lección gana el último palillo, que es el caso más limpio. El otro final llega hacia el cierre.</translation>
    </message>
    <message>
        <source>In **Nim**, sticks lie in several rows.</source>
        <translation>En el **Nim**, los palillos forman varias filas.</translation>
    </message>
    <message>
        <source>Rows of 3, 4 and 5</source>
        <translation>Filas de 3, 4 y 5</translation>
    </message>
    <message>
        <source>A move takes **any number from one row**, at least one.</source>
        <translation>Una jugada quita **los que quieras de una fila**, al menos uno.</translation>
    </message>
    <message>
        <source>This move takes 4 from the last row</source>
        <translation>Esta jugada quita 4 de la última fila</translation>
    </message>
    <message>
        <source>Whoever takes the **last stick wins**.</source>
        <translation>Quien quita el **último palillo gana**.</translation>
    </message>
    <message>
        <source>A table would need a cell for every combination of rows. We will find something far shorter.</source>
        <translation>Una tabla necesitaría una celda por combinación de filas. Hallaremos algo mucho más corto.</translation>
    </message>
    <message>
        <source>Whoever takes this one wins</source>
        <translation>Quien quite este gana</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>Tú contra la máquina</translation>
    </message>
    <message>
        <source>Click the stick that the class names, or press Page Down for a prepared move. They lose either way.</source>
        <translation>Elige el palillo que diga la clase, o pulsa Av Pág para una jugada preparada. Pierden igual.</translation>
    </message>
    <message>
        <source>The computer starts, and leaves you **1, 4 and 5**. A click takes a stick and all to its right.</source>
        <translation>La máquina empieza y te deja **1, 4 y 5**. Un clic quita un palillo y los de su derecha.</translation>
    </message>
    <message>
        <source>The computer takes the last stick. **No move of yours** could have stopped it.</source>
        <translation>La máquina quita el último palillo. **Ninguna jugada tuya** lo habría evitado.</translation>
    </message>
    <message>
        <source>Something is special about 1, 4 and 5. We start with two rows.</source>
        <translation>1, 4 y 5 tienen algo especial. Empecemos con dos filas.</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>Dos filas</translation>
    </message>
    <message>
        <source>Two equal rows lose, by copying. The rest of the lesson finds what “equal” means for three or more.</source>
        <translation>Dos filas iguales pierden, por copia. Lo que sigue descubre qué significa «iguales» con tres o más.</translation>
    </message>
    <message>
        <source>Rows of 3 and 5, and it is your move. **How many do you take from row 2?**</source>
        <translation>Filas de 3 y 5, y te toca. **¿Cuántos quitas de la fila 2?**</translation>
    </message>
    <message>
        <source>Then your opponent takes all of row 1, and wins.</source>
        <translation>Tu rival quita toda la fila 1, y gana.</translation>
    </message>
    <message>
        <source>Then your opponent can make the rows equal, and copy you.</source>
        <translation>Tu rival puede igualar las filas y copiarte.</translation>
    </message>
    <message>
        <source>Leave a position in which you can copy every move.</source>
        <translation>Deja una posición en que puedas copiar cada jugada.</translation>
    </message>
    <message>
        <source>Take 2, and the rows are **equal**.</source>
        <translation>Quita 2, y las filas quedan **iguales**.</translation>
    </message>
    <message>
        <source>Whatever is taken from one, **take the same from the other**. So you always have a move, and make the last.</source>
        <translation>Lo que se quite de una, **quítalo de la otra**. Así siempre tienes jugada, y haces la última.</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binario</translation>
    </message>
    <message>
        <source>Bundles</source>
        <translation>Manojos</translation>
    </message>
    <message>
        <source>Binary is only bundling: as large as possible, in sizes that double.</source>
        <translation>El binario es solo hacer manojos: lo más grandes posible, en tamaños que se duplican.</translation>
    </message>
    <message>
        <source>Tie 13 sticks into bundles of 1, 2, 4 or 8, no size twice. **Which do you use?**</source>
        <translation>Ata 13 palillos en manojos de 1, 2, 4 u 8, sin repetir tamaño. **¿Cuáles usas?**</translation>
    </message>
    <message>
        <source>8, 2, 1</source>
        <translation>8, 2, 1</translation>
    </message>
    <message>
        <source>Those hold only 11.</source>
        <translation>Esos solo suman 11.</translation>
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
        <translation>Esos suman 14.</translation>
    </message>
    <message>
        <source>Take the largest bundle that fits, and go on with the rest.</source>
        <translation>Toma el mayor manojo que quepa, y sigue con lo que queda.</translation>
    </message>
    <message>
        <source>13 is **8 + 4 + 1**, and 7 is 4 + 2 + 1. With 16, 32 and so on, every number has exactly one such bundling.</source>
        <translation>13 es **8 + 4 + 1**, y 7 es 4 + 2 + 1. Con 16, 32, etc., todo número se agrupa así de una sola forma.</translation>
    </message>
    <message>
        <source>Write 1 for a bundle and 0 for none. That is **binary**: 13 is 1101, and 7 is 0111.</source>
        <translation>Escribe 1 si hay manojo y 0 si no. Eso es **binario**: 13 es 1101, y 7 es 0111.</translation>
    </message>
    <message>
        <source>XOR stands for “exclusive or”. Read as a binary number, the odd columns 8 and 2 are 10.</source>
        <translation>XOR significa «o exclusivo». Leídas como número binario, las columnas impares 8 y 2 son 10.</translation>
    </message>
    <message>
        <source>Which columns are odd?</source>
        <translation>¿Qué columnas son impares?</translation>
    </message>
    <message>
        <source>Expect 8. XOR is addition without the carry.</source>
        <translation>Espera que digan 8. XOR es sumar sin acarreo.</translation>
    </message>
    <message>
        <source>**What is the XOR of 3 and 5?**</source>
        <translation>**¿Cuál es el XOR de 3 y 5?**</translation>
    </message>
    <message>
        <source>XOR is not addition: the two 1s cancel, and nothing is carried.</source>
        <translation>XOR no es sumar: los dos unos se anulan, y no hay acarreo.</translation>
    </message>
    <message>
        <source>Those are its binary digits. Give their value.</source>
        <translation>Esas son sus cifras binarias. Da su valor.</translation>
    </message>
    <message>
        <source>Only the columns with an odd number of 1s count.</source>
        <translation>Solo cuentan las columnas con un número impar de unos.</translation>
    </message>
    <message>
        <source>Add up the headings of the odd columns.</source>
        <translation>Suma los encabezados de las columnas impares.</translation>
    </message>
    <message>
        <source>The columns 4 and 2 are odd, so it is **6**. Two equal rows would give 0.</source>
        <translation>Las columnas 4 y 2 son impares: es **6**. Dos filas iguales darían 0.</translation>
    </message>
    <message>
        <source>Bouton’s proof</source>
        <translation>La prueba de Bouton</translation>
    </message>
    <message>
        <source>From even columns</source>
        <translation>Desde columnas pares</translation>
    </message>
    <message>
        <source>Charles Bouton published this in 1901. Let the class look for a move that keeps all columns even.</source>
        <translation>Charles Bouton lo publicó en 1901. Deja que la clase busque una jugada que mantenga pares todas las columnas.</translation>
    </message>
    <message>
        <source>These are the rows that you were left. **All columns are even**, so the XOR is 0.</source>
        <translation>Estas son las filas que te dejó. **Todas las columnas son pares**: el XOR es 0.</translation>
    </message>
    <message>
        <source>The claim: a position loses exactly when its XOR is 0. Its proof has two halves.</source>
        <translation>Afirmación: una posición pierde si y solo si su XOR es 0. Se demuestra en dos partes.</translation>
    </message>
    <message>
        <source>**Is there a move that keeps all columns even?**</source>
        <translation>**¿Alguna jugada deja pares todas las columnas?**</translation>
    </message>
    <message>
        <source>A flipped digit would need a partner in another row.</source>
        <translation>Una cifra invertida necesitaría pareja en otra fila.</translation>
    </message>
    <message>
        <source>A move changes just one row.</source>
        <translation>Una jugada cambia una sola fila.</translation>
    </message>
    <message>
        <source>From odd columns, always a way</source>
        <translation>Con impares, siempre hay salida</translation>
    </message>
    <message>
        <source>The row has to get shorter. That is why the highest odd column picks it, and not the longest row.</source>
        <translation>La fila tiene que acortarse. Por eso la elige la mayor columna impar, y no es la más larga.</translation>
    </message>
    <message>
        <source>Here the XOR is 5. **In which row** can a move make all columns even?</source>
        <translation>Aquí el XOR es 5. **¿Qué fila** permite dejar todas las columnas pares?</translation>
    </message>
    <message>
        <source>Row 1</source>
        <translation>Fila 1</translation>
    </message>
    <message>
        <source>It has a 0 in the column 4, and would have to grow.</source>
        <translation>Tiene un 0 en la columna 4, y tendría que crecer.</translation>
    </message>
    <message>
        <source>Row 2</source>
        <translation>Fila 2</translation>
    </message>
    <message>
        <source>Row 3</source>
        <translation>Fila 3</translation>
    </message>
    <message>
        <source>It is the longest, but has a 0 in the column 4.</source>
        <translation>Es la más larga, pero tiene un 0 en la columna 4.</translation>
    </message>
    <message>
        <source>Look at the highest odd column.</source>
        <translation>Mira la mayor columna impar.</translation>
    </message>
    <message>
        <source>Flip its digits in the odd columns, 4 and 1. **How many sticks do you take?**</source>
        <translation>Invierte sus cifras en las columnas impares, 4 y 1. **¿Cuántos palillos quitas?**</translation>
    </message>
    <message>
        <source>That is the XOR. The row loses its 4, but gains a 1.</source>
        <translation>Ese es el XOR. La fila pierde su 4, pero gana un 1.</translation>
    </message>
    <message>
        <source>That evens the column 4, but not the column 1.</source>
        <translation>Eso deja par la columna 4, pero no la 1.</translation>
    </message>
    <message>
        <source>Work out the row’s new length first.</source>
        <translation>Calcula antes el nuevo largo de la fila.</translation>
    </message>
    <message>
        <source>0110 has to become 0011.</source>
        <translation>0110 debe pasar a 0011.</translation>
    </message>
    <message>
        <source>So you can leave even columns every time, and your opponent never can. No sticks at all is even too, so **the last move is yours**.</source>
        <translation>Así, siempre puedes dejar columnas pares, y tu rival nunca. Sin palillos también son pares: **la última jugada es tuya**.</translation>
    </message>
    <message>
        <source>Beat the computer</source>
        <translation>Vence a la máquina</translation>
    </message>
    <message>
        <source>Let one student call the odd columns, and another the move.</source>
        <translation>Que un alumno diga las columnas impares, y otro la jugada.</translation>
    </message>
    <message>
        <source>Now **you** start. Find the odd columns, and leave them all even, move after move.</source>
        <translation>Ahora empiezas **tú**. Halla las columnas impares y déjalas pares, jugada tras jugada.</translation>
    </message>
    <message>
        <source>**You win.** You left even columns every time.</source>
        <translation>**Ganas.** Siempre dejaste columnas pares.</translation>
    </message>
    <message>
        <source>**The computer wins:** you left it an odd column, and it never gave the win back.</source>
        <translation>**Gana la máquina:** le dejaste una columna impar, y no devolvió la victoria.</translation>
    </message>
    <message>
        <source>The other ending</source>
        <translation>El otro final</translation>
    </message>
    <message>
        <source>Now the last stick loses</source>
        <translation>Ahora el último pierde</translation>
    </message>
    <message>
        <source>The winner of ordinary Nim is always the one who meets the single long row, since that position has an odd column.</source>
        <translation>Quien gana el Nim normal es siempre quien se encuentra la única fila larga, pues esa posición tiene una columna impar.</translation>
    </message>
    <message>
        <source>The last stick **loses** now. **How many do you take from row 3?**</source>
        <translation>Ahora el último palillo **pierde**. **¿Cuántos quitas de la fila 3?**</translation>
    </message>
    <message>
        <source>That evens the columns, and so gets you the last stick.</source>
        <translation>Así dejas columnas pares, y te toca el último palillo.</translation>
    </message>
    <message>
        <source>Then your opponent decides how many single sticks remain.</source>
        <translation>Entonces tu rival decide cuántos palillos sueltos quedan.</translation>
    </message>
    <message>
        <source>Single sticks go one by one. Who gets the last?</source>
        <translation>Los sueltos salen uno a uno. ¿Para quién es el último?</translation>
    </message>
    <message>
        <source>Take 3, and leave **an odd number of single sticks**. The last is your opponent’s.</source>
        <translation>Quita 3 y deja **un número impar de palillos sueltos**. El último es de tu rival.</translation>
    </message>
    <message>
        <source>Only the **endgame** changes. While two rows have more than one stick, leave even columns as before.</source>
        <translation>Solo cambia la **fase final**. Mientras dos filas tengan más de un palillo, deja columnas pares como antes.</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Otros juegos</translation>
    </message>
    <message>
        <source>A pile that acts like a row</source>
        <translation>Un montón como una fila</translation>
    </message>
    <message>
        <source>This prepares the Grundy values of the next lesson. The last stick wins again.</source>
        <translation>Esto prepara los valores de Grundy de la próxima lección. El último palillo vuelve a ganar.</translation>
    </message>
    <message>
        <source>Take only **1, 2 or 3**, from one of several piles. The last stick wins.</source>
        <translation>Quita solo **1, 2 o 3**, de uno de varios montones. El último palillo gana.</translation>
    </message>
    <message>
        <source>No move takes more than 3</source>
        <translation>No se quitan más de 3</translation>
    </message>
    <message>
        <source>Four sticks make no difference: **answer y with 4 − y**, and they are gone.</source>
        <translation>Cuatro palillos no cambian nada: **responde a y con 4 − y**, y desaparecen.</translation>
    </message>
    <message>
        <source>One taken, and the three that answer it</source>
        <translation>Uno quitado, y los tres de respuesta</translation>
    </message>
    <message>
        <source>So a pile acts like a Nim row of its **remainder** when divided by 4. That is its **Grundy value**.</source>
        <translation>Un montón es como una fila de Nim de su **resto** al dividir entre 4. Ese es su **valor de Grundy**.</translation>
    </message>
    <message>
        <source>A pile of 6 acts like a Nim row of 2</source>
        <translation>Un montón de 6 es como una fila de Nim de 2</translation>
    </message>
    <message>
        <source>Four piles</source>
        <translation>Cuatro montones</translation>
    </message>
    <message>
        <source>Press W to play it out, or to try other moves and the other ending.</source>
        <translation>Pulsa W para jugarla, o para probar otras jugadas y el otro final.</translation>
    </message>
    <message>
        <source>Piles of 5, 7, 2 and 5 have the values 1, 3, 2 and 1. **Can you win?**</source>
        <translation>Los montones de 5, 7, 2 y 5 valen 1, 3, 2 y 1. **¿Puedes ganar?**</translation>
    </message>
    <message>
        <source>The column 1 has three 1s, so the XOR is not 0.</source>
        <translation>La columna 1 tiene tres unos: el XOR no es 0.</translation>
    </message>
    <message>
        <source>Treat the values as Nim rows.</source>
        <translation>Trata los valores como filas de Nim.</translation>
    </message>
    <message>
        <source>The values XOR to 1. Taking one from the first pile makes its value 0, and **all columns even**.</source>
        <translation>El XOR de los valores es 1. Quitar uno del primer montón deja su valor en 0 y **todas las columnas pares**.</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>Para recordar</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>Esta lección tiene una práctica y una ficha.</translation>
    </message>
    <message>
        <source>Write the rows in binary. A position **loses exactly when all columns are even**.</source>
        <translation>Escribe las filas en binario. Una posición **pierde si y solo si todas las columnas son pares**.</translation>
    </message>
    <message>
        <source>The XOR is 0</source>
        <translation>El XOR es 0</translation>
    </message>
    <message>
        <source>Otherwise take a row with a 1 in the **highest odd column**, and flip its digits in all odd columns.</source>
        <translation>Si no, toma una fila con un 1 en la **mayor columna impar**, e invierte sus cifras en todas las impares.</translation>
    </message>
    <message>
        <source>The computer’s first move cut 3 to 1</source>
        <translation>La máquina empezó bajando 3 a 1</translation>
    </message>
    <message>
        <source>When the last stick loses, only the **endgame** changes.</source>
        <translation>Si el último palillo pierde, solo cambia la **fase final**.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Sigue la práctica: unas preguntas sobre esta lección, cada una con su razón.</translation>
    </message>
    <message>
        <source>Leave an odd number of single sticks</source>
        <translation>Deja un número impar de palillos sueltos</translation>
    </message>
</context>
<context>
    <name>stones.matchwork</name>
    <message>
        <source>A row of stones</source>
        <translation>Una fila de piedras</translation>
    </message>
    <message>
        <source>A mirror that always wins, and a pattern that fails.</source>
        <translation>Un espejo que siempre gana y un patrón que falla.</translation>
    </message>
    <message>
        <source>Short rows</source>
        <translation>Filas cortas</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>The game is known as Kayles. Unlike a pile of sticks, a row can fall apart, and two stones with a gap between them do not touch.</source>
        <translation>El juego se llama Kayles. A diferencia de un montón de palillos, una fila puede partirse, y dos piedras con un hueco en medio no se tocan.</translation>
    </message>
    <message>
        <source>Stones lie in a row and **keep their places**.</source>
        <translation>Las piedras están en fila y **no cambian de lugar**.</translation>
    </message>
    <message>
        <source>The game is known as Kayles. Two players take turns.</source>
        <translation>El juego se llama Kayles. Dos jugadores se turnan.</translation>
    </message>
    <message>
        <source>A row of seven</source>
        <translation>Una fila de siete</translation>
    </message>
    <message>
        <source>A move takes **one stone, or two that touch**.</source>
        <translation>Se quita **una piedra, o dos que se toquen**.</translation>
    </message>
    <message>
        <source>A row can fall apart. Two stones with a gap between them do not touch.</source>
        <translation>Una fila puede partirse. Dos piedras con un hueco en medio no se tocan.</translation>
    </message>
    <message>
        <source>This move takes two and splits the row</source>
        <translation>Esta jugada quita dos y parte la fila</translation>
    </message>
    <message>
        <source>Whoever takes the **last stone wins**.</source>
        <translation>Quien quita la **última piedra gana**.</translation>
    </message>
    <message>
        <source>With the matchsticks it was the other way around.</source>
        <translation>Con los palillos era al revés.</translation>
    </message>
    <message>
        <source>Whoever takes this one wins</source>
        <translation>Quien quite esta gana</translation>
    </message>
    <message>
        <source>One stone or two</source>
        <translation>Una piedra o dos</translation>
    </message>
    <message>
        <source>A warm-up that makes sure everyone has the rule. Ask what happens if you take just one.</source>
        <translation>Un calentamiento para que todos entiendan la regla. Pregunta qué pasa si se quita solo una.</translation>
    </message>
    <message>
        <source>**Two stones**, and it is your move. Which move wins?</source>
        <translation>**Dos piedras**, y te toca. ¿Qué jugada gana?</translation>
    </message>
    <message>
        <source>Click a stone to take it, or drag over two. Up, Down and Enter work as well.</source>
        <translation>Pulsa una piedra para quitarla, o arrastra sobre dos, o usa Arriba, Abajo e Intro.</translation>
    </message>
    <message>
        <source>That leaves the last stone for your opponent.</source>
        <translation>Eso deja la última piedra a tu rival.</translation>
    </message>
    <message>
        <source>To take two stones, drag from one to the other.</source>
        <translation>Para quitar dos, arrastra de una a la otra.</translation>
    </message>
    <message>
        <source>**Take both.** They touch, so one move gets the last stone.</source>
        <translation>**Quita las dos.** Se tocan, así que una jugada se lleva la última.</translation>
    </message>
    <message>
        <source>Three stones</source>
        <translation>Tres piedras</translation>
    </message>
    <message>
        <source>Click the stone that the class suggests. After an end stone, the opponent takes the other two.</source>
        <translation>Pulsa la piedra que sugiera la clase. Tras una del extremo, el rival quita las otras dos.</translation>
    </message>
    <message>
        <source>**Three stones.** There are five moves. Which one wins?</source>
        <translation>**Tres piedras.** Hay cinco jugadas. ¿Cuál gana?</translation>
    </message>
    <message>
        <source>Your opponent can take all that is left in one move.</source>
        <translation>Tu rival puede quitar lo que queda de una vez.</translation>
    </message>
    <message>
        <source>Leave two stones that do not touch.</source>
        <translation>Deja dos piedras que no se toquen.</translation>
    </message>
    <message>
        <source>Take the **middle** one. The two that remain do not touch, so they cannot go in one move.</source>
        <translation>Quita la **central**. Las dos que quedan no se tocan, y no pueden quitarse de una vez.</translation>
    </message>
    <message>
        <source>Your opponent takes one, and you take the last.</source>
        <translation>Tu rival quita una, y tú la última.</translation>
    </message>
    <message>
        <source>Four stones</source>
        <translation>Cuatro piedras</translation>
    </message>
    <message>
        <source>Ask what the two winning moves have in common before you say it.</source>
        <translation>Antes de decirlo, pregunta qué tienen en común las dos jugadas ganadoras.</translation>
    </message>
    <message>
        <source>**Four stones.** Which move wins?</source>
        <translation>**Cuatro piedras.** ¿Qué jugada gana?</translation>
    </message>
    <message>
        <source>That leaves three in a row, and you have just seen how that is won.</source>
        <translation>Eso deja tres en fila, y acabas de ver cómo se gana eso.</translation>
    </message>
    <message>
        <source>Your opponent takes the other two and wins.</source>
        <translation>Tu rival quita las otras dos y gana.</translation>
    </message>
    <message>
        <source>Your opponent takes one of the pair, and leaves you two that do not touch.</source>
        <translation>Tu rival quita una del par, y te deja dos que no se tocan.</translation>
    </message>
    <message>
        <source>Leave the same position as before: two stones that do not touch.</source>
        <translation>Deja la posición de antes: dos piedras que no se toquen.</translation>
    </message>
    <message>
        <source>Take the **middle two**. Again two separate stones are left.</source>
        <translation>Quita las **dos centrales**. Otra vez quedan dos piedras separadas.</translation>
    </message>
    <message>
        <source>You win again. Both times you left **two equal halves**.</source>
        <translation>Vuelves a ganar. Ambas veces dejaste **dos mitades iguales**.</translation>
    </message>
    <message>
        <source>The mirror</source>
        <translation>El espejo</translation>
    </message>
    <message>
        <source>A long row</source>
        <translation>Una fila larga</translation>
    </message>
    <message>
        <source>Let the class try to outwit the mirror: click the stones that they name, or press Page Down for a prepared game.</source>
        <translation>Deja que la clase intente burlar al espejo: elige las piedras que diga, o pulsa Av Pág para una partida preparada.</translation>
    </message>
    <message>
        <source>Eleven stones, and the computer starts. **Which stone** must it take to leave two equal halves?</source>
        <translation>Once piedras, y empieza la máquina. **¿Qué piedra** debe quitar para dejar dos mitades iguales?</translation>
    </message>
    <message>
        <source>That does not leave as many stones on the left as on the right.</source>
        <translation>Así no quedan tantas piedras a la izquierda como a la derecha.</translation>
    </message>
    <message>
        <source>Ten stones will be left. How many on each side?</source>
        <translation>Quedarán diez piedras. ¿Cuántas a cada lado?</translation>
    </message>
    <message>
        <source>**Stone 6** leaves five on each side. Now try to beat the computer, and watch how it answers.</source>
        <translation>La **piedra 6** deja cinco a cada lado. Intenta vencer a la máquina, y mira cómo responde.</translation>
    </message>
    <message>
        <source>It **mirrored** each of your moves, and took the last stone without ever calculating.</source>
        <translation>**Reflejó** cada jugada tuya, y quitó la última piedra sin calcular nada.</translation>
    </message>
    <message>
        <source>Why the mirror cannot fail</source>
        <translation>Por qué el espejo no falla</translation>
    </message>
    <message>
        <source>This is a proof for rows of any length, and it needs no table. What it keeps true is the symmetry after each of its moves.</source>
        <translation>Esta demostración vale para filas de cualquier largo, y no necesita tabla. Lo que conserva es la simetría tras cada jugada suya.</translation>
    </message>
    <message>
        <source>Taking the middle one or two leaves **two equal halves** that do not touch.</source>
        <translation>Quitar una o dos del centro deja **dos mitades iguales** que no se tocan.</translation>
    </message>
    <message>
        <source>One from an odd row, two from an even one</source>
        <translation>Una si la fila es impar, dos si es par</translation>
    </message>
    <message>
        <source>Whatever you take in one half **is still there in the other**.</source>
        <translation>Lo que quites en una mitad **sigue estando en la otra**.</translation>
    </message>
    <message>
        <source>No move can reach across the gap, so it cannot spoil its own mirror image.</source>
        <translation>Ninguna jugada cruza el hueco, así que no puede estropear su reflejo.</translation>
    </message>
    <message>
        <source>Your move, and its mirror image</source>
        <translation>Tu jugada y su reflejo</translation>
    </message>
    <message>
        <source>So the mirror always has a move, and makes the last. **Every row wins.**</source>
        <translation>El espejo siempre tiene jugada, y hace la última. **Toda fila gana.**</translation>
    </message>
    <message>
        <source>This proves it for rows of any length, and needs no table.</source>
        <translation>Esto lo demuestra para filas de cualquier largo, sin tabla.</translation>
    </message>
    <message>
        <source>The last stone is always the mirror’s</source>
        <translation>La última piedra siempre es del espejo</translation>
    </message>
    <message>
        <source>A new ending</source>
        <translation>Un nuevo final</translation>
    </message>
    <message>
        <source>Now the last stone loses</source>
        <translation>Ahora la última pierde</translation>
    </message>
    <message>
        <source>The proof is still correct. It just proves the wrong thing now. We have to start again from small rows.</source>
        <translation>La demostración sigue siendo correcta, pero ya no demuestra lo que queremos. Hay que volver a las filas pequeñas.</translation>
    </message>
    <message>
        <source>One word changes: the last stone **loses**. Is the mirror still a good idea?</source>
        <translation>Cambia una palabra: la última piedra **pierde**. ¿Sigue siendo buena idea el espejo?</translation>
    </message>
    <message>
        <source>The mirror still gets the last stone, and that is no longer a win.</source>
        <translation>El espejo aún se lleva la última piedra, y eso ya no es ganar.</translation>
    </message>
    <message>
        <source>What exactly did the proof promise the mirror?</source>
        <translation>¿Qué prometía la demostración al espejo?</translation>
    </message>
    <message>
        <source>The mirror makes sure of the last stone, and that is now **the way to lose**. Play on and see.</source>
        <translation>El espejo se asegura la última piedra, y ahora **así se pierde**. Sigue jugando y verás.</translation>
    </message>
    <message>
        <source>**You win.** The proof is still correct, but it proves the wrong thing now. We start again from short rows.</source>
        <translation>**Ganas.** La demostración es correcta, pero ya no demuestra lo que queremos. Volvamos a las filas cortas.</translation>
    </message>
    <message>
        <source>Rows of one to five</source>
        <translation>Filas de una a cinco</translation>
    </message>
    <message>
        <source>Y means that the player to move can force a win. Let the class state the rule in their own words, and ask how sure they are.</source>
        <translation>S significa que quien mueve puede forzar la victoria. Deja que la clase enuncie la regla con sus palabras, y pregunta con qué seguridad.</translation>
    </message>
    <message>
        <source>W(n) says whether the player to move wins a row of n stones. **One stone**, and the last one loses: can you win?</source>
        <translation>W(n) dice si quien mueve gana una fila de n piedras. **Una piedra**, y la última pierde: ¿puedes ganar?</translation>
    </message>
    <message>
        <source>You have to take that stone, and it is the last.</source>
        <translation>Tienes que quitar esa piedra, y es la última.</translation>
    </message>
    <message>
        <source>The ending has changed: read the rule above again.</source>
        <translation>El final cambió: relee la regla de arriba.</translation>
    </message>
    <message>
        <source>Each card is one move, with the position that it leaves for your opponent.</source>
        <translation>Cada tarjeta es una jugada, con la posición que deja a tu rival.</translation>
    </message>
    <message>
        <source>**Four stones.** Can you leave your opponent a position that loses?</source>
        <translation>**Cuatro piedras.** ¿Puedes dejar a tu rival una posición perdedora?</translation>
    </message>
    <message>
        <source>Whatever you take, your opponent can leave you a single stone.</source>
        <translation>Quites lo que quites, tu rival puede dejarte una sola piedra.</translation>
    </message>
    <message>
        <source>You can leave 3, 2, 1 and 2, or 1 and 1. Try each as your opponent.</source>
        <translation>Puedes dejar 3, 2, 1 y 2, o 1 y 1. Prueba cada una como rival.</translation>
    </message>
    <message>
        <source>From each of these four positions your opponent can leave you a single stone. So **four loses**.</source>
        <translation>Desde estas cuatro posiciones tu rival puede dejarte una sola piedra. Así que **cuatro pierde**.</translation>
    </message>
    <message>
        <source>Three wins, four loses, five wins. **Which rows lose**, if we go only by these three?</source>
        <translation>Tres gana, cuatro pierde, cinco gana. **¿Qué filas pierden**, a juzgar solo por estas tres?</translation>
    </message>
    <message>
        <source>Odd rows</source>
        <translation>Las impares</translation>
    </message>
    <message>
        <source>3 and 5 are odd, and both win.</source>
        <translation>3 y 5 son impares, y ambas ganan.</translation>
    </message>
    <message>
        <source>Even rows</source>
        <translation>Las pares</translation>
    </message>
    <message>
        <source>No row</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>The row of four loses.</source>
        <translation>La fila de cuatro pierde.</translation>
    </message>
    <message>
        <source>Which of 3, 4 and 5 has the N?</source>
        <translation>¿Cuál de 3, 4 y 5 tiene la N?</translation>
    </message>
    <message>
        <source>That suggests a claim: from 3 on, **odd rows win and even rows lose**.</source>
        <translation>Eso sugiere que, desde 3, **las filas impares ganan y las pares pierden**.</translation>
    </message>
    <message>
        <source>A pattern fails</source>
        <translation>Un patrón falla</translation>
    </message>
    <message>
        <source>Test the claim</source>
        <translation>Ponlo a prueba</translation>
    </message>
    <message>
        <source>Take a vote first. Press W to let the class repair the claim and test it again.</source>
        <translation>Haz antes una votación. Pulsa W para que la clase corrija la afirmación y vuelva a probarla.</translation>
    </message>
    <message>
        <source>“x mod 2 = 0” says that x is even. The claim fits the rows 3, 4 and 5. **Does that prove it?**</source>
        <translation>«x mod 2 = 0» dice que x es par. Se cumple en las filas 3, 4 y 5. **¿Queda demostrado?**</translation>
    </message>
    <message>
        <source>Three rows say nothing certain about the fourth.</source>
        <translation>Tres filas no aseguran nada sobre la cuarta.</translation>
    </message>
    <message>
        <source>For the matchsticks we had a reason why the pattern goes on. Do we here?</source>
        <translation>Con los palillos había una razón para que el patrón siguiera. ¿Y aquí?</translation>
    </message>
    <message>
        <source>A few cases prove nothing. This claim fails at the very next row: **six stones win**.</source>
        <translation>Unos casos no demuestran nada. Esto falla ya en la fila siguiente: **seis piedras ganan**.</translation>
    </message>
    <message>
        <source>Six stones</source>
        <translation>Seis piedras</translation>
    </message>
    <message>
        <source>The refutation was in our own table: 4 is an N, and 6 is one move away from it.</source>
        <translation>La refutación estaba en nuestra tabla: 4 es una N, y 6 está a una jugada.</translation>
    </message>
    <message>
        <source>The claim said that **six** stones lose. Which move wins?</source>
        <translation>Se afirmaba que **seis** piedras pierden. ¿Qué jugada gana?</translation>
    </message>
    <message>
        <source>That leaves a row of five, which your opponent wins.</source>
        <translation>Eso deja una fila de cinco, que gana tu rival.</translation>
    </message>
    <message>
        <source>Your opponent has a winning reply to that.</source>
        <translation>Tu rival tiene una réplica ganadora.</translation>
    </message>
    <message>
        <source>The table had an N at four. Can you leave that row?</source>
        <translation>La tabla tenía una N en cuatro. ¿Puedes dejar esa fila?</translation>
    </message>
    <message>
        <source>**Two from an end** leave a row of four, which loses. The **middle two** leave two pairs, which lose as well.</source>
        <translation>**Dos de un extremo** dejan una fila de cuatro, que pierde. Las **dos centrales** dejan dos pares, que también pierden.</translation>
    </message>
    <message>
        <source>**One counterexample** refutes a claim. No number of examples proves one.</source>
        <translation>**Un contraejemplo** refuta una afirmación. Mil ejemplos no la demuestran.</translation>
    </message>
    <message>
        <source>Three together</source>
        <translation>Tres juntas</translation>
    </message>
    <message>
        <source>Keep this picture in mind for the next scene.</source>
        <translation>Recuerda esta imagen para la próxima escena.</translation>
    </message>
    <message>
        <source>Perhaps the **number** of stones decides. Three in a row, and the last one loses: which move wins?</source>
        <translation>Quizá decida el **número** de piedras. Tres en fila, y la última pierde: ¿qué jugada gana?</translation>
    </message>
    <message>
        <source>Your opponent takes one of the two, and the last is yours.</source>
        <translation>Tu rival quita una de las dos, y la última es tuya.</translation>
    </message>
    <message>
        <source>Leave exactly one stone.</source>
        <translation>Deja justo una piedra.</translation>
    </message>
    <message>
        <source>**Take two**, and the last one is your opponent’s. So these three stones win.</source>
        <translation>**Quita dos**, y la última es de tu rival. Así que estas tres piedras ganan.</translation>
    </message>
    <message>
        <source>Three apart</source>
        <translation>Tres separadas</translation>
    </message>
    <message>
        <source>The same number of stones gives the opposite answer. A position is the whole list of its rows, so a table of single rows needs to look at split positions too.</source>
        <translation>El mismo número de piedras da la respuesta opuesta. Una posición es la lista entera de sus filas, así que una tabla de filas solas debe mirar también posiciones partidas.</translation>
    </message>
    <message>
        <source>Three stones again, but **apart**. Can you win?</source>
        <translation>Otra vez tres, pero **separadas**. ¿Puedes ganar?</translation>
    </message>
    <message>
        <source>No two of them touch, so you cannot take two.</source>
        <translation>No se tocan, así que no puedes quitar dos.</translation>
    </message>
    <message>
        <source>Every move takes one stone. Who takes the third?</source>
        <translation>Cada jugada quita una piedra. ¿Quién quita la tercera?</translation>
    </message>
    <message>
        <source>They can only go **one by one**, so the third is yours. Try it.</source>
        <translation>Solo salen **una a una**, así que la tercera es tuya. Pruébalo.</translation>
    </message>
    <message>
        <source>As many stones as before, and the opposite outcome. **Counting stones is not enough.**</source>
        <translation>Tantas piedras como antes, y el resultado opuesto. **No basta contar piedras.**</translation>
    </message>
    <message>
        <source>The true table</source>
        <translation>La tabla real</translation>
    </message>
    <message>
        <source>Someone will guess the squares after 1, 4 and 9; let 12 refute that too. That the list ends at 20 is a theorem of William Sibert and John Conway.</source>
        <translation>Tras 1, 4 y 9, alguien dirá que son los cuadrados; deja que 12 lo refute. Que la lista acaba en 20 es un teorema de William Sibert y John Conway.</translation>
    </message>
    <message>
        <source>Six wins. The computer goes on in the same way, and tries **every move** of every row.</source>
        <translation>Seis gana. La máquina sigue igual, y prueba **toda jugada** de cada fila.</translation>
    </message>
    <message>
        <source>The rows that lose so far are 1, 4 and 9: the square numbers. **Must 16 be the next?**</source>
        <translation>Hasta ahora pierden las filas 1, 4 y 9: los cuadrados. **¿Tiene que seguir la 16?**</translation>
    </message>
    <message>
        <source>That is again a pattern from three cases, with no reason behind it.</source>
        <translation>Es otro patrón sacado de tres casos, sin razón detrás.</translation>
    </message>
    <message>
        <source>Remember what became of “even rows lose”.</source>
        <translation>Recuerda qué fue de «las pares pierden».</translation>
    </message>
    <message>
        <source>Three cases prove nothing here either: the next row to lose is **12**.</source>
        <translation>Aquí tampoco bastan tres casos: la siguiente fila que pierde es la de **12**.</translation>
    </message>
    <message>
        <source>Rows of **1, 4, 9, 12 and 20** lose. No longer row ever does, but this table cannot show that.</source>
        <translation>Pierden las filas de **1, 4, 9, 12 y 20**. Ninguna más larga, pero esta tabla no lo demuestra.</translation>
    </message>
    <message>
        <source>That the list ends at 20 is a theorem of William Sibert and John Conway.</source>
        <translation>Que la lista acaba en 20 es un teorema de William Sibert y John Conway.</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>Valores de Grundy</translation>
    </message>
    <message>
        <source>Y and N are not enough</source>
        <translation>No bastan S y N</translation>
    </message>
    <message>
        <source>Back to the ending in which the last stone wins. This chapter needs XOR from the lesson on Nim.</source>
        <translation>Volvemos al final en que la última piedra gana. Este capítulo usa el XOR de la lección de Nim.</translation>
    </message>
    <message>
        <source>Back to **the last stone wins**. Every single row wins, but two of them may lose.</source>
        <translation>De nuevo **la última piedra gana**. Toda fila sola gana, pero dos pueden perder.</translation>
    </message>
    <message>
        <source>2 and 2 lose, but 2 and 1 win</source>
        <translation>2 y 2 pierden, pero 2 y 1 ganan</translation>
    </message>
    <message>
        <source>Nim has a rule for several rows. So we ask **which Nim row** a row of stones acts like.</source>
        <translation>El Nim tiene una regla para varias filas. ¿A **qué fila de Nim** equivale una fila de piedras?</translation>
    </message>
    <message>
        <source>From a Nim row of 3 you can move to 2, 1 or 0, but not to 3.</source>
        <translation>Desde una fila de Nim de 3 puedes ir a 2, 1 o 0, pero no a 3.</translation>
    </message>
    <message>
        <source>What a Nim row of 3 can become</source>
        <translation>Adónde va una fila de Nim de 3</translation>
    </message>
    <message>
        <source>Its size is the row’s **Grundy value** G. Rows side by side have the **XOR** of their values.</source>
        <translation>Su tamaño es el **valor de Grundy** G de la fila. Varias filas valen el **XOR** de sus valores.</translation>
    </message>
    <message>
        <source>An empty row has the value 0. One stone can only become that, just like one stick.</source>
        <translation>Una fila vacía vale 0. Una piedra solo puede quedar en eso, igual que un palillo.</translation>
    </message>
    <message>
        <source>The shortest rows; we will see how to go on</source>
        <translation>Las filas más cortas; veremos cómo seguir</translation>
    </message>
    <message>
        <source>The value of four stones</source>
        <translation>El valor de cuatro piedras</translation>
    </message>
    <message>
        <source>Expect 4, the largest value plus one. But from a Nim row of 4 one could move to 1, and these stones cannot.</source>
        <translation>Espera que digan 4, el mayor valor más uno. Pero desde una fila de Nim de 4 se puede ir a 1, y con estas piedras no.</translation>
    </message>
    <message>
        <source>A Nim row reaches all smaller values, never its own. **Which is this row like?**</source>
        <translation>Una fila de Nim alcanza todo valor menor, nunca el suyo. **¿A cuál equivale esta?**</translation>
    </message>
    <message>
        <source>That is the largest plus one, but a smaller value is missing.</source>
        <translation>Ese es el mayor más uno, pero falta un valor menor.</translation>
    </message>
    <message>
        <source>It must reach every smaller value, and not that one.</source>
        <translation>Debe alcanzar todo valor menor, y no ese.</translation>
    </message>
    <message>
        <source>Go up from 0 to the first empty shelf.</source>
        <translation>Sube desde 0 al primer estante vacío.</translation>
    </message>
    <message>
        <source>Stones beside their Nim row</source>
        <translation>Piedras junto a su fila de Nim</translation>
    </message>
    <message>
        <source>Let the class try to break the tie. Taking an end stone moves up to 4, and the computer moves back down.</source>
        <translation>Deja que la clase intente romper el empate. Quitar una piedra del extremo sube a 4, y la máquina vuelve a bajar.</translation>
    </message>
    <message>
        <source>Six stones have the value 3. If they act like three sticks, **whoever starts here loses**. Try it.</source>
        <translation>Seis piedras valen 3. Si equivalen a tres palillos, **aquí pierde quien empieza**. Pruébalo.</translation>
    </message>
    <message>
        <source>After each of your moves, the computer made **both sides equal** again, as with two Nim rows.</source>
        <translation>Tras cada jugada tuya, la máquina volvió a **igualar ambos lados**, como con dos filas de Nim.</translation>
    </message>
    <message>
        <source>A number for each row</source>
        <translation>Un número por fila</translation>
    </message>
    <message>
        <source>The values of two rows are combined by XOR: write them in binary and add without carrying. Two equal rows give 0, which is the mirror in numbers.</source>
        <translation>Los valores de dos filas se combinan con XOR: escríbelos en binario y suma sin acarreo. Dos filas iguales dan 0: es el espejo en números.</translation>
    </message>
    <message>
        <source>The table of rows does this for one length after another: **dynamic programming** again.</source>
        <translation>La tabla de filas hace esto con un largo tras otro: otra vez **programación dinámica**.</translation>
    </message>
    <message>
        <source>The recurrence: G(n) is the mex of G(a) xor G(b), over all rows a and b that a move leaves.</source>
        <translation>La recurrencia: G(n) es el mex de G(a) xor G(b), sobre todas las filas a y b que deja una jugada.</translation>
    </message>
    <message>
        <source>The rule for every position</source>
        <translation>La regla para toda posición</translation>
    </message>
    <message>
        <source>The six families consist only of rows of 1, 4, 5, 9, 12, 17, 20 and 25 stones. Press W to try any position under either ending.</source>
        <translation>Las seis familias solo tienen filas de 1, 4, 5, 9, 12, 17, 20 y 25 piedras. Pulsa W para probar cualquier posición con ambos finales.</translation>
    </message>
    <message>
        <source>A position loses exactly when its values **XOR to 0**. These rows have the values 3, 1 and 4. Can you win?</source>
        <translation>Una posición pierde si y solo si sus valores dan **XOR 0**. Estas filas valen 3, 1 y 4. ¿Puedes ganar?</translation>
    </message>
    <message>
        <source>3 + 1 is 4, but XOR is not addition: nothing cancels the 4.</source>
        <translation>3 + 1 es 4, pero XOR no es sumar: nada anula el 4.</translation>
    </message>
    <message>
        <source>In binary they are 011, 001 and 100. Is every column even?</source>
        <translation>En binario son 011, 001 y 100. ¿Es par cada columna?</translation>
    </message>
    <message>
        <source>3 XOR 1 XOR 4 is 6, not 0. So **you win**, by any move that makes it 0.</source>
        <translation>3 XOR 1 XOR 4 es 6, no 0. Así que **ganas**, con toda jugada que lo deje en 0.</translation>
    </message>
    <message>
        <source>Each bar turns the row of five into rows of 1 and 3, whose values XOR to 2. And 3 XOR 1 XOR 2 is 0.</source>
        <translation>Cada barra convierte la fila de cinco en filas de 1 y 3, cuyos valores dan XOR 2, y 3 XOR 1 XOR 2 es 0.</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>Para recordar</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>Esta lección tiene una práctica y una ficha.</translation>
    </message>
    <message>
        <source>**Symmetry** can prove a win for every size at once.</source>
        <translation>La **simetría** puede demostrar una victoria para todo tamaño.</translation>
    </message>
    <message>
        <source>The mirror always has a reply</source>
        <translation>El espejo siempre tiene réplica</translation>
    </message>
    <message>
        <source>A small change to the rules can change **everything**.</source>
        <translation>Un pequeño cambio de reglas puede cambiarlo **todo**.</translation>
    </message>
    <message>
        <source>Four stones win if the last stone wins, and lose if it loses</source>
        <translation>Cuatro piedras ganan si la última gana, y pierden si pierde</translation>
    </message>
    <message>
        <source>A few cases only **suggest** a pattern. Test it, then prove it.</source>
        <translation>Unos casos solo **sugieren** un patrón. Pruébalo y luego demuéstralo.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Sigue la práctica: unas preguntas sobre esta lección, cada una con su razón.</translation>
    </message>
    <message>
        <source>Wins, loses, wins, and then six wins too</source>
        <translation>Gana, pierde, gana, y seis también gana</translation>
    </message>
</context>
</TS>
