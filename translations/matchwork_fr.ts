<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>Activity</name>
    <message>
        <source>“%1” has no such setting.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas ce réglage.</translation>
    </message>
    <message>
        <source>Try harder</source>
        <translation>Chercher plus</translation>
    </message>
</context>
<context>
    <name>ActivityDialog</name>
    <message>
        <source>Set up the scene</source>
        <translation>Préparer la scène</translation>
    </message>
    <message>
        <source>Choose the settings, make any moves, and go to the step that you want.</source>
        <translation>Choisissez les réglages, jouez au besoin, et allez à l’étape voulue.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add all steps up to here</source>
        <translation>Ajouter tout jusqu’ici</translation>
    </message>
    <message>
        <source>Add this step</source>
        <translation>Ajouter l’étape</translation>
    </message>
    <message>
        <source>Use these settings and moves</source>
        <translation>Garder ces réglages et coups</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>An animation holds at most %L1 steps, and this one would have %L2. Choose fewer.</source>
        <translation>Une animation compte au plus %L1 étapes, et celle-ci en aurait %L2. Choisissez-en moins.</translation>
    </message>
    <message>
        <source>A side of an animation has at most %L1 pixels.</source>
        <translation>Le côté d’une animation fait au plus %L1 pixels.</translation>
    </message>
    <message>
        <source>There is not enough memory for this animation.</source>
        <translation>La mémoire ne suffit pas pour cette animation.</translation>
    </message>
</context>
<context>
    <name>AnswerBar</name>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key that answers yes, as in a table cell</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Prendre %1</translation>
    </message>
    <message>
        <source>Click an answer, or press its key.</source>
        <translation>Cliquez une réponse, ou tapez sa touche.</translation>
    </message>
    <message>
        <source>Type or click a number, then press Enter.</source>
        <translation>Tapez ou cliquez un nombre, puis Entrée.</translation>
    </message>
    <message>
        <source>Click a cell, or type its number and press Enter.</source>
        <translation>Cliquez une case, ou tapez son numéro puis Entrée.</translation>
    </message>
    <message>
        <source>Click a team, or type its number and press Enter.</source>
        <translation>Cliquez une équipe, ou tapez son numéro puis Entrée.</translation>
    </message>
    <message>
        <source>Click a stone, or type its number and press Enter.</source>
        <translation>Cliquez une pierre, ou tapez son numéro puis Entrée.</translation>
    </message>
    <message>
        <source>Click a piece in every group, and all the cells to read. Up, Down and Enter work too.</source>
        <translation>Cliquez une pièce par groupe et toutes les cases à lire, ou utilisez Haut, Bas et Entrée.</translation>
    </message>
    <message>
        <source>Make your move: click or drag, or use Up, Down and Enter.</source>
        <translation>Jouez&#xa0;: cliquez, glissez, ou utilisez Haut, Bas et Entrée.</translation>
    </message>
    <message>
        <source>Click the sticks or a button, or type how many you take.</source>
        <translation>Cliquez les allumettes, un bouton, ou tapez votre prise.</translation>
    </message>
</context>
<context>
    <name>AnswerList</name>
    <message>
        <source>List of answers, set %1. In a list with “or”, each choice is right.</source>
        <translation>Liste des réponses, série %1. Dans une liste avec «&#xa0;ou&#xa0;», tout choix est juste.</translation>
    </message>
    <message>
        <source>The tasks and their reasons, with the numbers of sheet 1</source>
        <translation>Les exercices expliqués, avec les nombres de la fiche 1</translation>
    </message>
    <message>
        <source>See the reason on page 1.</source>
        <translation>Voir l’explication page 1.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Fiche %1</translation>
    </message>
</context>
<context>
    <name>AppearanceActions</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>Dark When &amp;Presenting</source>
        <translation>Sombre en &amp;présentation</translation>
    </message>
    <message>
        <source>Text Si&amp;ze</source>
        <translation>Taille du te&amp;xte</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>&amp;Agrandir</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>&amp;Réduire</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normale</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>Mouvement &amp;réduit</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Selon le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>Text size: %1%</source>
        <translation>Taille du texte&#xa0;: %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>The language (default: the system’s)</source>
        <translation>La langue (défaut&#xa0;: celle du système)</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Essayez --help.</translation>
    </message>
    <message>
        <source>This is given more than once, and it takes only one value.</source>
        <translation>Donné plusieurs fois, alors qu’une seule valeur est admise.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Usage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Exemples&#xa0;:</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Pour %1</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>VALEUR</translation>
    </message>
    <message>
        <source>“%1” has no such setting.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas ce réglage.</translation>
    </message>
</context>
<context>
    <name>AskingActivity</name>
    <message>
        <source>Step forward to go on.</source>
        <translation>Avancez pour continuer.</translation>
    </message>
    <message>
        <source>**%1** is not among the answers here.</source>
        <translation>**%1** n’est pas parmi les réponses.</translation>
    </message>
    <message>
        <source>Up and Down go through the answers, and Enter gives one.</source>
        <translation>Haut et Bas parcourent les réponses, Entrée en valide une.</translation>
    </message>
    <message>
        <source>Type the next digit, or press Enter to answer **%1**.</source>
        <translation>Tapez le chiffre suivant, ou Entrée pour répondre **%1**.</translation>
    </message>
    <message>
        <source>You have typed **%1**. Type the next digit.</source>
        <translation>Vous avez tapé **%1**. Tapez le chiffre suivant.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
</context>
<context>
    <name>BeatGreedy</name>
    <message>
        <source>Beat greedy</source>
        <translation>Battre le glouton</translation>
    </message>
    <message>
        <source>The best step now need not start the best way.</source>
        <translation>Le meilleur pas immédiat peut être un mauvais départ.</translation>
    </message>
    <message>
        <source>Greedy always takes the largest coin that fits. **For which amount does it take too many coins?**</source>
        <translation>Le glouton prend toujours la plus grosse pièce possible. **Pour quel montant en prend-il trop&#xa0;?**</translation>
    </message>
    <message>
        <source>Click a cell, or type its number.</source>
        <translation>Cliquez une case, ou tapez son numéro.</translation>
    </message>
    <message>
        <source>For %1, greedy is as good as the table.</source>
        <translation>Pour %1, le glouton vaut la table.</translation>
    </message>
    <message>
        <source>For %1, greedy takes %2 coins, but %3 will do.</source>
        <translation>Pour %1, le glouton prend %2 pièces, mais %3 suffisent.</translation>
    </message>
    <message>
        <source>The fewest coins for each amount</source>
        <translation>Le minimum de pièces par montant</translation>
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
        <translation>pair</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valeur</translation>
    </message>
    <message>
        <source>after this move</source>
        <translation>après ce coup</translation>
    </message>
</context>
<context>
    <name>BoardLayout</name>
    <message numerus="yes">
        <source>stick(s) left</source>
        <translation>
            <numerusform>restante</numerusform>
            <numerusform>restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Add a pile</source>
        <translation>Ajouter un tas</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Prendre %1</translation>
    </message>
</context>
<context>
    <name>BreaksProof</name>
    <message>
        <source>Claim: for even n, n − 1 rounds have at least n − 2 breaks.</source>
        <translation>Énoncé&#xa0;: si n est pair, n − 1 rondes ont au moins n − 2 breaks.</translation>
    </message>
    <message>
        <source>Each of these %1 teams has a strip: **H** for a match at home, **A** for one away.</source>
        <translation>Chacune des %1 équipes a une bande&#xa0;: **D** à domicile, **E** à l’extérieur.</translation>
    </message>
    <message>
        <source>The same letter twice running is a **break**. Click two teams to pick them.</source>
        <translation>Deux fois de suite la même lettre, c’est un **break**. Cliquez deux équipes.</translation>
    </message>
    <message>
        <source>Only two strips have no break.</source>
        <translation>Seules deux bandes sont sans break.</translation>
    </message>
    <message>
        <source>Without a break, the first letter decides all the others. That leaves **two strips**.</source>
        <translation>Sans break, la première lettre fixe toutes les autres. Cela fait **deux bandes**.</translation>
    </message>
    <message>
        <source>Two teams with the same strip can never meet.</source>
        <translation>Deux équipes de même bande ne se rencontrent jamais.</translation>
    </message>
    <message>
        <source>Suppose that **%1 and %2** had the same strip. They are always both at home, or both away.</source>
        <translation>Supposons que **%1 et %2** aient la même bande&#xa0;: elles reçoivent ou se déplacent toujours ensemble.</translation>
    </message>
    <message>
        <source>But their match needs one of each, so no round could hold it.</source>
        <translation>Or leur match exige un D et un E&#xa0;: aucune ronde ne convient.</translation>
    </message>
    <message>
        <source>So at most two teams have no break, and the other n − 2 have one or more.</source>
        <translation>Donc au plus deux équipes sont sans break, et les n − 2 autres en ont.</translation>
    </message>
    <message>
        <source>Each of the two strips can serve only one team. The other **%1 teams** must have a break.</source>
        <translation>Chacune des deux bandes ne sert qu’à une équipe. Les **%1 autres** ont un break.</translation>
    </message>
    <message>
        <source>The polygon method has exactly n − 2.</source>
        <translation>La méthode du polygone en a juste n − 2.</translation>
    </message>
    <message>
        <source>This is the polygon’s schedule, with its **%1 breaks** ringed.</source>
        <translation>Voici le calendrier du polygone, ses **%1 breaks** entourés.</translation>
    </message>
    <message>
        <source>By the proof, no schedule has fewer.</source>
        <translation>D’après la preuve, aucun n’en a moins.</translation>
    </message>
    <message>
        <source>How many strips have no break?</source>
        <translation>Combien de bandes sans break&#xa0;?</translation>
    </message>
    <message>
        <source>Can two teams have the same strip?</source>
        <translation>Deux équipes de même bande&#xa0;: possible&#xa0;?</translation>
    </message>
    <message>
        <source>Rounds 1 to %1</source>
        <translation>Rondes 1 à %1</translation>
    </message>
    <message>
        <source>H</source>
        <comment>at home</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>A</source>
        <comment>away</comment>
        <translation>E</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Canceled: %1 – %2</source>
        <translation>Annulé&#xa0;: %1 – %2</translation>
    </message>
    <message>
        <source>Postponed: %1</source>
        <translation>Reporté&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, round %2. White is named first.</source>
        <translation>%1, ronde %2. Les Blancs sont en premier.</translation>
    </message>
    <message>
        <source>%1, round %2. The home team is named first.</source>
        <translation>%1, ronde %2. La première équipe nommée reçoit.</translation>
    </message>
    <message>
        <source>A calendar needs dates, and this schedule has none.</source>
        <translation>Un agenda exige des dates, et ce calendrier n’en a pas.</translation>
    </message>
    <message>
        <source>A calendar needs dates, and a match in round %1 has none.</source>
        <translation>Un agenda exige des dates, et un match de la ronde %1 n’en a pas.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>title: team</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>CallsTask</name>
    <message>
        <source>A move takes %1 sticks. wins(i) calls wins(i − t) for every legal move t.</source>
        <translation>Un coup prend %1 allumettes. wins(i) appelle wins(i − t) pour tout coup permis t.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Make a schedule</source>
        <translation>Créer un calendrier</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>Y</source>
        <comment>a table cell: yes, this position wins</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>N</source>
        <comment>a table cell: no, this position loses</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>the player to move wins</source>
        <translation>le joueur au trait gagne</translation>
    </message>
    <message>
        <source>the player to move loses</source>
        <translation>le joueur au trait perd</translation>
    </message>
</context>
<context>
    <name>ChangeEnding</name>
    <message>
        <source>Change the ending</source>
        <translation>Changer la fin</translation>
    </message>
    <message>
        <source>The other ending shifts the pattern by one cell.</source>
        <translation>L’autre fin décale le motif d’une case.</translation>
    </message>
    <message>
        <source>The moves stay, but now the last stick wins. **Fill in the new table.**</source>
        <translation>Mêmes coups, mais la dernière allumette gagne. **Remplissez la nouvelle table.**</translation>
    </message>
    <message>
        <source>The moves stay, but now the last stick loses. **Fill in the new table.**</source>
        <translation>Mêmes coups, mais la dernière allumette perd. **Remplissez la nouvelle table.**</translation>
    </message>
    <message>
        <source>Before: the last stick loses</source>
        <translation>Avant&#xa0;: la dernière perd</translation>
    </message>
    <message>
        <source>Before: the last stick wins</source>
        <translation>Avant&#xa0;: la dernière gagne</translation>
    </message>
    <message>
        <source>Keep the moves, but now whoever takes the last stick **wins**. Fill in the table, and describe how it differs from the one in task 1.</source>
        <translation>Mêmes coups, mais qui prend la dernière allumette **gagne**. Remplissez la table, et dites en quoi elle diffère de celle de l’exercice 1.</translation>
    </message>
    <message>
        <source>Keep the moves, but now whoever takes the last stick **loses**. Fill in the table, and describe how it differs from the one in task 1.</source>
        <translation>Mêmes coups, mais qui prend la dernière allumette **perd**. Remplissez la table, et dites en quoi elle diffère de celle de l’exercice 1.</translation>
    </message>
    <message>
        <source>One cell to the left</source>
        <translation>Une case à gauche</translation>
    </message>
    <message>
        <source>One cell to the right</source>
        <translation>Une case à droite</translation>
    </message>
    <message>
        <source>The pattern moves one cell to the left. Y and N do not simply swap.</source>
        <translation>Le motif glisse d’une case à gauche. O et N ne sont pas juste échangés.</translation>
    </message>
    <message>
        <source>The pattern moves one cell to the right. Y and N do not simply swap.</source>
        <translation>Le motif glisse d’une case à droite. O et N ne sont pas juste échangés.</translation>
    </message>
</context>
<context>
    <name>ChangeTask</name>
    <message>
        <source>Coins are worth %1. F[i] is the fewest that make i.</source>
        <translation>Les pièces valent %1. F[i] en est le minimum pour payer i.</translation>
    </message>
    <message>
        <source>Greedy pays %1 as %2, but %3 takes fewer coins.</source>
        <translation>Le glouton paie %1 avec %2, mais %3 fait moins de pièces.</translation>
    </message>
    <message>
        <source>As many of each as you like</source>
        <translation>Chaque pièce à volonté</translation>
    </message>
    <message>
        <source>Greedy pays %1</source>
        <translation>Le glouton paie %1</translation>
    </message>
    <message>
        <source>The table pays %1</source>
        <translation>La table paie %1</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>%1 has a result, so it stays as it is.</source>
        <translation>%1 a un résultat, et ne change donc pas.</translation>
    </message>
    <message>
        <source>Choose a round from 1 to %L1.</source>
        <translation>Choisissez une ronde de 1 à %L1.</translation>
    </message>
    <message>
        <source>At least two must stay in the tournament.</source>
        <translation>Le tournoi doit garder au moins deux inscrits.</translation>
    </message>
    <message>
        <source>Type one name.</source>
        <translation>Tapez un seul nom.</translation>
    </message>
    <message>
        <source>There are results up to round %1, so those rounds stay as they are.</source>
        <translation>Il y a des résultats jusqu’à la ronde %1&#xa0;: ces rondes ne changent pas.</translation>
    </message>
</context>
<context>
    <name>ChartPages</name>
    <message>
        <source>Home and away</source>
        <translation>Domicile/extérieur</translation>
    </message>
</context>
<context>
    <name>ClaimCheck</name>
    <message>
        <source>Dividing by %1 cannot leave %2: the largest remainder is %3.</source>
        <translation>Diviser par %1 ne peut laisser %2&#xa0;: le reste est au plus %3.</translation>
    </message>
    <message>
        <source>Loses when x mod</source>
        <translation>Perd si x mod</translation>
    </message>
    <message>
        <source>is</source>
        <comment>x mod 4 is 1</comment>
        <translation>vaut</translation>
    </message>
    <message>
        <source>The remainders that lose, like 1,3. None means that every size wins</source>
        <translation>Les restes perdants, comme 1,3. Aucun&#xa0;: toute taille gagne</translation>
    </message>
    <message>
        <source>from x =</source>
        <translation>dès x =</translation>
    </message>
    <message>
        <source>Test a claim</source>
        <translation>Conjecture</translation>
    </message>
    <message>
        <source>From %1 on, **every size wins**</source>
        <translation>Dès %1, **toute taille gagne**</translation>
    </message>
    <message>
        <source>From %1 on, x loses exactly when **x mod %2 = %3**</source>
        <translation>Dès %1, x perd si et seulement si **x mod %2 = %3**</translation>
    </message>
    <message>
        <source>Say in the fields above which sizes lose. List several remainders, like 1,3, or none.</source>
        <translation>Indiquez ci-dessus quelles tailles perdent. Donnez plusieurs restes, comme 1,3, ou aucun.</translation>
    </message>
    <message>
        <source>A few cases prove nothing. The next step tests your claim for every size.</source>
        <translation>Quelques cas ne prouvent rien. L’étape suivante teste votre conjecture pour toute taille.</translation>
    </message>
    <message>
        <source>Stopped before a verdict.</source>
        <translation>Arrêt avant le verdict.</translation>
    </message>
    <message>
        <source>Checking the claim, size by size…</source>
        <translation>Vérification, taille par taille…</translation>
    </message>
    <message>
        <source>**False.** With **%1** the player to move wins, but you said loses.</source>
        <translation>**Faux.** Avec **%1**, le joueur au trait gagne&#xa0;; vous disiez qu’il perd.</translation>
    </message>
    <message>
        <source>**False.** With **%1** the player to move loses, but you said wins.</source>
        <translation>**Faux.** Avec **%1**, le joueur au trait perd&#xa0;; vous disiez qu’il gagne.</translation>
    </message>
    <message>
        <source>That is the smallest counterexample.</source>
        <translation>C’est le plus petit contre-exemple.</translation>
    </message>
    <message>
        <source>That is the smallest counterexample, and too large to play on the stage.</source>
        <translation>C’est le plus petit contre-exemple, trop grand pour être joué sur le plateau.</translation>
    </message>
    <message>
        <source>That is the smallest counterexample. Play it, and try to prove the computer wrong.</source>
        <translation>C’est le plus petit contre-exemple. Jouez-le, et tentez de donner tort à l’ordinateur.</translation>
    </message>
    <message>
        <source>**Proved.** The outcomes have period %1 from %2 on, and your claim repeats as well.</source>
        <translation>**Prouvé.** Les issues sont de période %1 dès %2, et votre conjecture se répète aussi.</translation>
    </message>
    <message>
        <source>They agree up to %L1, and from there both only repeat.</source>
        <translation>Elles concordent jusqu’à %L1, puis ne font que se répéter.</translation>
    </message>
    <message>
        <source>**Undecided.** The outcomes could be worked out only up to %1, which is before your claim begins.</source>
        <translation>**Indéterminé.** Les issues n’ont pu être calculées que jusqu’à %1, avant le début de votre conjecture.</translation>
    </message>
    <message>
        <source>It **holds as far as checked**, which is up to %1.</source>
        <translation>Elle est **vraie aussi loin que vérifié**, soit jusqu’à %1.</translation>
    </message>
    <message>
        <source>That is not a proof: no period is known here, so it may still fail later.</source>
        <translation>Ce n’est pas une preuve&#xa0;: sans période connue, elle peut échouer plus loin.</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Test it again</source>
        <translation>Retester</translation>
    </message>
    <message>
        <source>Play with %1</source>
        <translation>Jouer avec %1</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Prédit</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Réel</translation>
    </message>
    <message>
        <source>Counterexample: x = %L1</source>
        <translation>Contre-exemple&#xa0;: x = %L1</translation>
    </message>
    <message>
        <source>Proved for every x from %L1 on</source>
        <translation>Prouvé pour tout x dès %L1</translation>
    </message>
    <message>
        <source>Neither proved nor refuted</source>
        <translation>Ni prouvé ni réfuté</translation>
    </message>
</context>
<context>
    <name>ClassesPicture</name>
    <message>
        <source>Classes **combine**</source>
        <translation>Classes **combinées**</translation>
    </message>
    <message>
        <source>Rows of %1 and %2 together **lose**</source>
        <translation>Rangées de %1 et %2 réunies&#xa0;: **perte**</translation>
    </message>
    <message>
        <source>Rows of %1 and %2 together **win**</source>
        <translation>Rangées de %1 et %2 réunies&#xa0;: **gain**</translation>
    </message>
    <message numerus="yes">
        <source>Of the %1 classes, **%n lose(s)**</source>
        <translation>
            <numerusform>Sur %1 classes, **%n perd**</numerusform>
            <numerusform>Sur %1 classes, **%n perdent**</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Clip</name>
    <message>
        <source>There is no figure here. Choose another step.</source>
        <translation>Pas de figure ici. Choisissez une autre étape.</translation>
    </message>
</context>
<context>
    <name>Closeup</name>
    <message>
        <source>Close-up, with rounds</source>
        <translation>Gros plan, avec rondes</translation>
    </message>
</context>
<context>
    <name>CodePanel</name>
    <message>
        <source>Steps: %1</source>
        <translation>Étapes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
</context>
<context>
    <name>CodeSettings</name>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudo-code</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The language of the code</source>
        <translation>Le langage du code</translation>
    </message>
</context>
<context>
    <name>ColorGraph</name>
    <message>
        <source>Build a round</source>
        <translation>Former une ronde</translation>
    </message>
    <message>
        <source>A full round has each team once, and only new matches.</source>
        <translation>Ronde complète&#xa0;: chaque équipe une fois, aucun match répété.</translation>
    </message>
    <message>
        <source>Six teams have played two rounds. **Build a third in which every team plays.**</source>
        <translation>Six équipes ont joué deux rondes. **Formez-en une troisième où toutes jouent.**</translation>
    </message>
    <message>
        <source>Every team plays once, and none of these pairs has met before.</source>
        <translation>Chaque équipe joue une fois, et tous ces matchs sont inédits.</translation>
    </message>
    <message>
        <source>Color the graph</source>
        <translation>Colorer le graphe</translation>
    </message>
    <message>
        <source>Give each edge one of five rounds, so that no team has a round twice. Write the round in the edge’s circle, and list the matches. Round 1 is done.</source>
        <translation>Donnez à chaque arête l’une des cinq rondes, sans qu’une équipe ait deux fois la même. Notez la ronde dans le cercle de l’arête, et listez les matchs. La ronde 1 est faite.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Other colorings are right too, if each team has every round once. Edges that only cross do not clash.</source>
        <translation>Toute coloration où chaque équipe a chaque ronde une fois est juste. Un simple croisement n’est pas un conflit.</translation>
    </message>
</context>
<context>
    <name>ColoringActivity</name>
    <message>
        <source>Watch a polygon and its parallels turn into a round-robin schedule.</source>
        <translation>Voyez un polygone et ses parallèles devenir un tournoi toutes rondes.</translation>
    </message>
    <message>
        <source>Every team meets every other once. A color is a round: no team has one color twice.</source>
        <translation>Toutes se rencontrent une fois. Une couleur par ronde, jamais deux fois par équipe.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>All rounds so far</source>
        <translation>Les rondes faites</translation>
    </message>
    <message>
        <source>The current round</source>
        <translation>La ronde en cours</translation>
    </message>
    <message>
        <source>Edge coloring</source>
        <translation>Coloration d’arêtes</translation>
    </message>
</context>
<context>
    <name>ColoringWords</name>
    <message numerus="yes">
        <source>Each team is a point and each match an edge: %1 teams make **%Ln match(es)**.</source>
        <translation>
            <numerusform>Une équipe est un point, un match une arête&#xa0;: %1 équipes font **%Ln match**.</numerusform>
            <numerusform>Une équipe est un point, un match une arête&#xa0;: %1 équipes font **%Ln matchs**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A round holds at most %1 of them, so it takes at least **%n round(s)**.</source>
        <translation>
            <numerusform>Une ronde en contient au plus %1&#xa0;: il faut au moins **%n ronde**.</numerusform>
            <numerusform>Une ronde en contient au plus %1&#xa0;: il faut au moins **%n rondes**.</numerusform>
        </translation>
    </message>
    <message>
        <source>**Team 2** steps into the center. With two teams, the polygon is a single corner.</source>
        <translation>**L’équipe 2** va au centre. À deux équipes, le polygone n’a qu’un coin.</translation>
    </message>
    <message>
        <source>Each side will get a color of its own, and share it with the edges parallel to it.</source>
        <translation>Chaque côté aura sa couleur, et la partagera avec les arêtes qui lui sont parallèles.</translation>
    </message>
    <message>
        <source>**Team %1** steps into the center, and the other %2 form a regular polygon.</source>
        <translation>**L’équipe %1** va au centre, et les %2 autres forment un polygone régulier.</translation>
    </message>
    <message>
        <source>%1 is odd, so **all the teams form the polygon** and the center stays empty.</source>
        <translation>%1 est impair&#xa0;: **toutes les équipes forment le polygone**, et le centre reste vide.</translation>
    </message>
    <message>
        <source>**Round %1** starts with a side that has no color yet: **%2**.</source>
        <translation>**La ronde %1** part d’un côté encore sans couleur&#xa0;: **%2**.</translation>
    </message>
    <message>
        <source>Which other edges does the method give this color?</source>
        <translation>Quelles autres arêtes reçoivent cette couleur&#xa0;?</translation>
    </message>
    <message>
        <source>A triangle has no other edge parallel to it.</source>
        <translation>Dans un triangle, aucune arête ne lui est parallèle.</translation>
    </message>
    <message numerus="yes">
        <source>The %n edge(s) parallel to side %1 get its color: **%2**.</source>
        <translation>
            <numerusform>%n arête parallèle au côté %1 prend sa couleur&#xa0;: **%2**.</numerusform>
            <numerusform>Les %n arêtes parallèles au côté %1 prennent sa couleur&#xa0;: **%2**.</numerusform>
        </translation>
    </message>
    <message>
        <source>They never share a corner. A few are drawn bold, to show their direction.</source>
        <translation>Elles n’ont aucun coin commun. Quelques-unes, en gras, montrent leur direction.</translation>
    </message>
    <message>
        <source>Parallels never share a corner, so no team plays twice. Who is left?</source>
        <translation>Les parallèles n’ont aucun coin commun&#xa0;: nul ne joue deux fois. Qui reste&#xa0;?</translation>
    </message>
    <message>
        <source>Only **corner %1** has no edge of this color yet.</source>
        <translation>Seul **le coin %1** n’a pas d’arête de cette couleur.</translation>
    </message>
    <message>
        <source>It lies opposite side %1, so the parallels all pass it by.</source>
        <translation>Il est opposé au côté %1&#xa0;: aucune parallèle ne le touche.</translation>
    </message>
    <message>
        <source>The center is free as well, so **team %1 plays team %2**.</source>
        <translation>Le centre est libre aussi&#xa0;: **l’équipe %1 affronte l’équipe %2**.</translation>
    </message>
    <message>
        <source>Every team now has one match, and round %1 is complete.</source>
        <translation>Chaque équipe a son match&#xa0;: la ronde %1 est complète.</translation>
    </message>
    <message>
        <source>Nobody stands in the center, so **team %1 rests**.</source>
        <translation>Le centre est vide&#xa0;: **l’équipe %1 est au repos**.</translation>
    </message>
    <message>
        <source>Every other team has one match, and round %1 is complete.</source>
        <translation>Chaque autre équipe a son match&#xa0;: la ronde %1 est complète.</translation>
    </message>
    <message numerus="yes">
        <source>Every edge has a color: **%n round(s), the fewest possible**.</source>
        <translation>
            <numerusform>Chaque arête a une couleur&#xa0;: **%n ronde, le minimum**.</numerusform>
            <numerusform>Chaque arête a une couleur&#xa0;: **%n rondes, le minimum**.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each diagonal is parallel to exactly one side, and each corner meets the center once.</source>
        <translation>Chaque diagonale est parallèle à un seul côté, et chaque coin affronte le centre une fois.</translation>
    </message>
    <message>
        <source>Each diagonal is parallel to exactly one side, and each team rests exactly once.</source>
        <translation>Chaque diagonale est parallèle à un seul côté, et chaque équipe a un seul repos.</translation>
    </message>
    <message>
        <source>Arrows point from **home** to away. Click a round to see its arrows.</source>
        <translation>Les flèches partent de qui **reçoit**. Cliquez une ronde pour voir les siennes.</translation>
    </message>
    <message>
        <source>Arrows point from **home** to away, and alternate from one parallel to the next.</source>
        <translation>Les flèches partent de qui **reçoit**, et alternent d’une parallèle à l’autre.</translation>
    </message>
    <message>
        <source>No team is at home twice running, or away twice running.</source>
        <translation>Aucune équipe ne reçoit ni ne se déplace deux fois de suite.</translation>
    </message>
    <message numerus="yes">
        <source>The same venue twice running is a break. The whole schedule has %Ln break(s), the fewest possible.</source>
        <translation>
            <numerusform>Deux fois de suite le même lieu, c’est un break. Le calendrier a %Ln break, le minimum.</numerusform>
            <numerusform>Deux fois de suite le même lieu, c’est un break. Le calendrier a %Ln breaks, le minimum.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Team %1** has %Ln edge(s), one to each opponent.</source>
        <translation>
            <numerusform>**L’équipe %1** a %Ln arête, une par adversaire.</numerusform>
            <numerusform>**L’équipe %1** a %Ln arêtes, une par adversaire.</numerusform>
        </translation>
    </message>
    <message>
        <source>It can play only once in a round, so no two of them may have the same color.</source>
        <translation>Elle ne joue qu’une fois par ronde&#xa0;: leurs couleurs doivent toutes différer.</translation>
    </message>
    <message>
        <source>**Round %1**: %2.</source>
        <translation>**Ronde %1**&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Edges may cross on the page. Only edges that share a team would clash.</source>
        <translation>Les arêtes peuvent se croiser. Seule une équipe commune ferait un conflit.</translation>
    </message>
    <message>
        <source>Team %1 rests.</source>
        <translation>Équipe %1 au repos.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2** in round %3, at the home of team %1.</source>
        <translation>**L’équipe %1 reçoit l’équipe %2** à la ronde %3.</translation>
    </message>
    <message>
        <source>**Team %1 will play team %2** in round %3.</source>
        <translation>**Équipe %1 contre équipe %2**&#xa0;: ce sera ronde %3.</translation>
    </message>
    <message>
        <source>In each round the center meets the corner with that round’s number.</source>
        <translation>À chaque ronde, le centre affronte le coin de même numéro.</translation>
    </message>
    <message>
        <source>Their edge is the side opposite corner %1.</source>
        <translation>Leur arête est le côté opposé au coin %1.</translation>
    </message>
    <message>
        <source>Their edge is parallel to side %1.</source>
        <translation>Leur arête est parallèle au côté %1.</translation>
    </message>
</context>
<context>
    <name>CombineValues</name>
    <message>
        <source>Combine two values</source>
        <translation>Combiner deux valeurs</translation>
    </message>
    <message>
        <source>Rows side by side have the XOR of their values, not the sum.</source>
        <translation>Des rangées côte à côte valent le XOR de leurs valeurs, pas la somme.</translation>
    </message>
    <message>
        <source>A row of %1 has the Grundy value %2, and a row of %3 has %4. **What is the value of both together?**</source>
        <translation>Une rangée de %1 a la valeur de Grundy %2, une de %3 a %4. **Que valent les deux ensemble&#xa0;?**</translation>
    </message>
    <message>
        <source>That is the sum, but XOR does not carry: **%1 xor %2 = %3**.</source>
        <translation>C’est la somme, mais XOR est sans retenue&#xa0;: **%1 xor %2 = %3**.</translation>
    </message>
    <message>
        <source>Values are combined by XOR: **%1 xor %2 = %3**.</source>
        <translation>On combine les valeurs par XOR&#xa0;: **%1 xor %2 = %3**.</translation>
    </message>
    <message>
        <source>In binary, a column gives 1 where its two digits differ.</source>
        <translation>En binaire, une colonne donne 1 si ses deux chiffres diffèrent.</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>A row of %1</source>
        <translation>Rangée de %1</translation>
    </message>
</context>
<context>
    <name>Completing</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronde</numerusform>
            <numerusform>%Ln rondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matchs</numerusform>
        </translation>
    </message>
    <message>
        <source>More rounds than that are given already.</source>
        <translation>Il y a déjà plus de rondes que cela.</translation>
    </message>
    <message>
        <source>%1 has %2 to play, with %3 left.</source>
        <translation>%1 doit encore jouer %2 en %3.</translation>
    </message>
    <message>
        <source>The teams %1 have %2 to play among themselves. Their number is odd, so one of them always sits out, and only %3 can be fitted into the %4 left.</source>
        <translation>Les équipes %1 ont %2 à jouer entre elles. Leur nombre étant impair, l’une reste toujours de côté&#xa0;: il reste %4, où l’on ne peut placer que %3.</translation>
    </message>
    <message>
        <source>Every way to fit the %1 into the %2 left was tried.</source>
        <translation>Toutes les façons de placer %1 en %2 ont été essayées.</translation>
    </message>
    <message>
        <source>A season of more than %1 legs cannot be completed.</source>
        <translation>Une saison de plus de %1 phases ne peut être complétée.</translation>
    </message>
    <message numerus="yes">
        <source>The given rounds have %Ln fault(s) that no further round can mend. %1</source>
        <translation>
            <numerusform>Les rondes données ont %Ln erreur qu’aucune autre ronde ne peut réparer. %1</numerusform>
            <numerusform>Les rondes données ont %Ln erreurs qu’aucune autre ronde ne peut réparer. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ends on time, in %Ln round(s).</source>
        <translation>
            <numerusform>Il finit à temps, en %Ln ronde.</numerusform>
            <numerusform>Il finit à temps, en %Ln rondes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the shortest way to finish: %Ln round(s) in all.</source>
        <translation>
            <numerusform>C’est la fin la plus courte&#xa0;: %Ln ronde en tout.</numerusform>
            <numerusform>C’est la fin la plus courte&#xa0;: %Ln rondes en tout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way to finish has %Ln round(s) in all; a shorter one may exist.</source>
        <translation>
            <numerusform>Cette fin compte %Ln ronde en tout&#xa0;; il y a peut-être plus court.</numerusform>
            <numerusform>Cette fin compte %Ln rondes en tout&#xa0;; il y a peut-être plus court.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cannot end in %Ln round(s).</source>
        <translation>
            <numerusform>Il ne peut finir en %Ln ronde.</numerusform>
            <numerusform>Il ne peut finir en %Ln rondes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search ended before it could tell whether %Ln round(s) would do.</source>
        <translation>
            <numerusform>La recherche a pris fin sans établir si %Ln ronde suffit.</numerusform>
            <numerusform>La recherche a pris fin sans établir si %Ln rondes suffisent.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Error: %1</source>
        <translation>Erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Impossible d’écrire la sortie&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>Cost</name>
    <message numerus="yes">
        <source>%Ln digit(s)</source>
        <translation>
            <numerusform>%Ln chiffre</numerusform>
            <numerusform>%Ln chiffres</numerusform>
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
        <translation>Remplir la table</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 étapes</translation>
    </message>
    <message>
        <source>at least %1 steps</source>
        <translation>au moins %1 étapes</translation>
    </message>
    <message>
        <source>only the start</source>
        <translation>le début seul</translation>
    </message>
    <message>
        <source>One remainder</source>
        <translation>Un reste</translation>
    </message>
    <message>
        <source>so x wins: take %1</source>
        <translation>x gagne&#xa0;: prendre %1</translation>
    </message>
    <message>
        <source>so x loses</source>
        <translation>donc x perd</translation>
    </message>
    <message>
        <source>3 assignments</source>
        <translation>3 affectations</translation>
    </message>
    <message>
        <source>1, and 1 in each pass</source>
        <translation>1, puis 1 par tour</translation>
    </message>
    <message>
        <source>3 comparisons</source>
        <translation>3 comparaisons</translation>
    </message>
    <message>
        <source>1 assignment,</source>
        <translation>1 affectation,</translation>
    </message>
    <message>
        <source>one or the other</source>
        <translation>l’une ou l’autre</translation>
    </message>
</context>
<context>
    <name>CostActivity</name>
    <message>
        <source>Ten digits, 49 billion steps: why a simple loop is not efficient.</source>
        <translation>Dix chiffres, 49 milliards d’étapes&#xa0;: une simple boucle est inefficace.</translation>
    </message>
    <message>
        <source>There must be at least 1 stick.</source>
        <translation>Il faut au moins 1 allumette.</translation>
    </message>
    <message>
        <source>The limit here is %L1 digits.</source>
        <translation>La limite est ici de %L1 chiffres.</translation>
    </message>
    <message>
        <source>Sticks x</source>
        <translation>Taille x</translation>
    </message>
    <message>
        <source>A whole number of up to %L1 digits</source>
        <translation>Un entier d’au plus %L1 chiffres</translation>
    </message>
    <message numerus="yes">
        <source>A program is handed digits, not sticks. This input is only **%Ln bit(s)** long.</source>
        <translation>
            <numerusform>Un programme reçoit des chiffres, pas des allumettes. Cette entrée ne fait que **%Ln bit**.</numerusform>
            <numerusform>Un programme reçoit des chiffres, pas des allumettes. Cette entrée ne fait que **%Ln bits**.</numerusform>
        </translation>
    </message>
    <message>
        <source>Running time is judged against that length. How long does the table’s loop take?</source>
        <translation>Le temps de calcul se juge sur cette longueur. Combien dure la boucle de la table&#xa0;?</translation>
    </message>
    <message>
        <source>The start costs 4 steps. Then come x − 3 passes of 5 steps each: **5x − 11** in all.</source>
        <translation>Le début coûte 4 étapes. Suivent x − 3 tours de 5 étapes&#xa0;: **5x − 11** en tout.</translation>
    </message>
    <message>
        <source>The start costs **4 steps**, and for so few sticks the loop makes no pass.</source>
        <translation>Le début coûte **4 étapes**, et pour un si petit tas la boucle ne tourne pas.</translation>
    </message>
    <message>
        <source>This form of the loop writes down the first three cells directly.</source>
        <translation>Cette forme de la boucle écrit d’emblée les trois premières cases.</translation>
    </message>
    <message>
        <source>The table repeats every 4, so **one remainder** gives the same answer.</source>
        <translation>La table est de période 4&#xa0;: **un reste** donne la même réponse.</translation>
    </message>
    <message>
        <source>It needs only the last two digits, however long x is.</source>
        <translation>Les deux derniers chiffres lui suffisent, quel que soit x.</translation>
    </message>
    <message>
        <source>Against the **value** of x, the steps make a straight line: the loop is linear in x.</source>
        <translation>Selon la **valeur** de x, les étapes forment une droite&#xa0;: la boucle est linéaire en x.</translation>
    </message>
    <message>
        <source>That sounds efficient. Is it?</source>
        <translation>Cela semble efficace. Vraiment&#xa0;?</translation>
    </message>
    <message>
        <source>Against the **length** of x, the same points explode.</source>
        <translation>Selon la **longueur** de x, les mêmes points explosent.</translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation>Un chiffre de plus, environ dix fois plus d’étapes.</translation>
    </message>
    <message>
        <source>On this scale the line is straight: **ten times the steps for each digit**.</source>
        <translation>À cette échelle, c’est une droite&#xa0;: **dix fois plus d’étapes par chiffre**.</translation>
    </message>
    <message>
        <source>Polynomial in the value but exponential in the length: that is **pseudo-polynomial**.</source>
        <translation>Polynomial en la valeur, mais exponentiel en la longueur&#xa0;: c’est **pseudo-polynomial**.</translation>
    </message>
    <message>
        <source>Running time</source>
        <translation>Temps de calcul</translation>
    </message>
</context>
<context>
    <name>CostPlot</name>
    <message>
        <source>the loop</source>
        <translation>la boucle</translation>
    </message>
    <message>
        <source>the remainder</source>
        <translation>le reste</translation>
    </message>
    <message>
        <source>steps, on a logarithmic scale</source>
        <translation>étapes, échelle logarithmique</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>étapes</translation>
    </message>
    <message>
        <source>value of x</source>
        <translation>valeur de x</translation>
    </message>
    <message>
        <source>digits of x</source>
        <translation>chiffres de x</translation>
    </message>
</context>
<context>
    <name>CostQuestions</name>
    <message>
        <source>The loop never looks at the digits of x.</source>
        <translation>La boucle ne lit jamais les chiffres de x.</translation>
    </message>
    <message>
        <source>A cell reads only the three cells before it.</source>
        <translation>Une case ne lit que les trois précédentes.</translation>
    </message>
    <message>
        <source>The loop fills one cell for each stick.</source>
        <translation>La boucle remplit une case par allumette.</translation>
    </message>
    <message>
        <source>Each pile from 4 to x costs 5 steps: **about 5x** in all.</source>
        <translation>Chaque tas de 4 à x coûte 5 étapes&#xa0;: **environ 5x** en tout.</translation>
    </message>
    <message>
        <source>About how many steps?</source>
        <translation>Combien d’étapes environ&#xa0;?</translation>
    </message>
    <message>
        <source>5 per digit</source>
        <translation>5 par chiffre</translation>
    </message>
    <message>
        <source>**About 5x**: five steps for each stick.</source>
        <translation>**Environ 5x**&#xa0;: cinq étapes par allumette.</translation>
    </message>
    <message>
        <source>Here x mod 4 = %1, so the player to move **wins**.</source>
        <translation>Ici x mod 4 = %1&#xa0;: le joueur au trait **gagne**.</translation>
    </message>
    <message>
        <source>Here x mod 4 = %1, so the player to move **loses**.</source>
        <translation>Ici x mod 4 = %1&#xa0;: le joueur au trait **perd**.</translation>
    </message>
    <message>
        <source>The table repeats every 4, with N at 1, 5, 9 and so on.</source>
        <translation>La table est de période 4, avec N en 1, 5, 9, etc.</translation>
    </message>
    <message>
        <source>Without the loop: does the player to move win?</source>
        <translation>Sans la boucle&#xa0;: le joueur au trait gagne-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>What counts is the **length** of x, not its value.</source>
        <translation>C’est la **longueur** de x qui compte, pas sa valeur.</translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation>Un chiffre de plus, environ dix fois plus d’étapes.</translation>
    </message>
    <message>
        <source>Is a loop that is linear in x efficient?</source>
        <translation>Une boucle linéaire en x est-elle efficace&#xa0;?</translation>
    </message>
    <message>
        <source>**No**: it is exponential in the length of x.</source>
        <translation>**Non**&#xa0;: elle est exponentielle en la longueur de x.</translation>
    </message>
    <message>
        <source>Each digit means **ten times** the steps, and 10 · 10 · 10 = 1,000.</source>
        <translation>Par chiffre, **dix fois** plus d’étapes, et 10 · 10 · 10 = 1&#xa0;000.</translation>
    </message>
    <message>
        <source>Linear in the value, exponential in the length: **pseudo-polynomial**.</source>
        <translation>Linéaire en la valeur, exponentiel en la longueur&#xa0;: **pseudo-polynomial**.</translation>
    </message>
    <message>
        <source>3 more digits: how many times the steps?</source>
        <translation>3 chiffres de plus&#xa0;: étapes fois combien&#xa0;?</translation>
    </message>
    <message>
        <source>**About 1,000**: ten times the steps for each digit.</source>
        <translation>**Environ 1&#xa0;000**&#xa0;: dix fois plus d’étapes par chiffre.</translation>
    </message>
</context>
<context>
    <name>CountGames</name>
    <message>
        <source>Count the games</source>
        <translation>Compter les parties</translation>
    </message>
    <message>
        <source>Each game starts with one of the moves, so the cells add up.</source>
        <translation>Toute partie débute par l’un des coups&#xa0;: les cases s’additionnent.</translation>
    </message>
    <message>
        <source>A move takes %1 sticks. C[i] counts the different games with i sticks.</source>
        <translation>Un coup prend %1 allumettes. C[i] compte les parties distinctes sur un tas de i.</translation>
    </message>
    <message>
        <source>The smaller piles are known. **What is C[%1]?**</source>
        <translation>Les tas plus petits sont connus. **Que vaut C[%1]&#xa0;?**</translation>
    </message>
    <message>
        <source>A move makes a game longer, but adds no game, so there is no plus one.</source>
        <translation>Un coup allonge une partie sans en ajouter&#xa0;: il n’y a pas de «&#xa0;plus un&#xa0;».</translation>
    </message>
    <message>
        <source>The games for each pile</source>
        <translation>Les parties par tas</translation>
    </message>
    <message>
        <source>The order of the moves matters. Write the recurrence, and fill in the table.</source>
        <translation>L’ordre des coups compte. Écrivez la récurrence, et remplissez la table.</translation>
    </message>
</context>
<context>
    <name>CountMatches</name>
    <message>
        <source>Count the matches</source>
        <translation>Compter les matchs</translation>
    </message>
    <message>
        <source>Teams times opponents counts every match twice.</source>
        <translation>Équipes fois adversaires&#xa0;: chaque match compte double.</translation>
    </message>
    <message>
        <source>A league has %1 teams. **How many matches are there in all?**</source>
        <translation>Un championnat a %1 équipes. **Combien de matchs en tout&#xa0;?**</translation>
    </message>
    <message>
        <source>Each of the %1 teams has %2 opponents.</source>
        <translation>Chacune des %1 équipes a %2 adversaires.</translation>
    </message>
    <message>
        <source>That counts every match twice, so there are **%1 · %2 / 2 = %3**.</source>
        <translation>Chaque match est compté deux fois&#xa0;: il y en a **%1 · %2 / 2 = %3**.</translation>
    </message>
    <message>
        <source>Opponents of each</source>
        <translation>Adversaires de chacune</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>Count first</source>
        <translation>Compter d’abord</translation>
    </message>
    <message>
        <source>How many matches does each league have? How many of them fit into one round, and how many rounds does the league need at least?</source>
        <translation>Combien de matchs a chaque championnat&#xa0;? Combien en tient-il dans une ronde, et combien de rondes faut-il au moins&#xa0;?</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Matches in a round</source>
        <translation>Matchs par ronde</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
</context>
<context>
    <name>CountMemoCalls</name>
    <message>
        <source>Add a memo</source>
        <translation>Ajouter un mémo</translation>
    </message>
    <message>
        <source>With a memo, each pile makes its calls only once.</source>
        <translation>Avec un mémo, chaque tas ne fait ses appels qu’une fois.</translation>
    </message>
    <message>
        <source>Now there is a memo. **How many calls does wins(%1) take?** Count itself, and those that the memo answers.</source>
        <translation>Voici un mémo. **Combien d’appels coûte wins(%1)&#xa0;?** Comptez le sien, et ceux auxquels répond le mémo.</translation>
    </message>
    <message>
        <source>That counts the piles, but a call that the memo answers is a call too.</source>
        <translation>C’est le nombre de tas, mais un appel auquel répond le mémo compte aussi.</translation>
    </message>
    <message>
        <source>Each pile calls once for each of its legal moves.</source>
        <translation>Chaque tas fait un appel par coup permis.</translation>
    </message>
    <message>
        <source>That makes 1 + %1 = **%2 calls**, and saves %3 of %4.</source>
        <translation>Cela fait 1 + %1 = **%2 appels**, et en évite %3 sur %4.</translation>
    </message>
    <message>
        <source>The calls that each pile makes itself</source>
        <translation>Les appels que fait chaque tas</translation>
    </message>
    <message>
        <source>Without a memo, wins(%1) takes %2 calls. Now each answer is kept in a memo. Count the first call too, and those that the memo answers.</source>
        <translation>Sans mémo, wins(%1) coûte %2 appels. Chaque réponse est maintenant gardée dans un mémo. Comptez aussi le premier appel, et ceux auxquels répond le mémo.</translation>
    </message>
    <message>
        <source>How many calls does it take now?</source>
        <translation>Combien d’appels faut-il à présent&#xa0;?</translation>
    </message>
    <message>
        <source>How many calls does the memo save?</source>
        <translation>Combien d’appels le mémo évite-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Explain your count.</source>
        <translation>Expliquez votre calcul.</translation>
    </message>
    <message>
        <source>Each pile is worked out once, and then calls once for each of its legal moves. The piles up to %1 have %2 legal moves in all. The first call adds 1.</source>
        <translation>Chaque tas est calculé une fois, et fait alors un appel par coup permis. Les tas jusqu’à %1 ont en tout %2 coups permis. Le premier appel ajoute 1.</translation>
    </message>
</context>
<context>
    <name>CountPlainCalls</name>
    <message>
        <source>Count the calls</source>
        <translation>Compter les appels</translation>
    </message>
    <message>
        <source>A call counts 1, plus all the calls beneath it.</source>
        <translation>Un appel compte 1, plus tous les appels sous lui.</translation>
    </message>
    <message>
        <source>There is no memo. **How many calls does wins(%1) take, counting itself?**</source>
        <translation>Pas de mémo. **Combien d’appels coûte wins(%1), le sien compris&#xa0;?**</translation>
    </message>
    <message>
        <source>The first call counts too.</source>
        <translation>Le premier appel compte aussi.</translation>
    </message>
    <message>
        <source>Each move starts a whole tree of calls.</source>
        <translation>Chaque coup lance tout un arbre d’appels.</translation>
    </message>
    <message>
        <source>That makes 1 + %1 = **%2 calls**.</source>
        <translation>Cela fait 1 + %1 = **%2 appels**.</translation>
    </message>
    <message>
        <source>The calls for each pile</source>
        <translation>Les appels par tas</translation>
    </message>
    <message>
        <source>Let calls(i) be the number of calls that wins(i) takes without a memo, counting itself. Write its base case and recurrence, and fill in the table.</source>
        <translation>Soit calls(i) le nombre d’appels que coûte wins(i) sans mémo, le sien compris. Écrivez son cas de base et sa récurrence, et remplissez la table.</translation>
    </message>
</context>
<context>
    <name>CountReads</name>
    <message>
        <source>Find the running time</source>
        <translation>Trouver le temps de calcul</translation>
    </message>
    <message>
        <source>A table takes cells times moves. The recursion grows exponentially.</source>
        <translation>Une table coûte cases fois coups. La récursion est exponentielle.</translation>
    </message>
    <message>
        <source>A table replaces the recursion. **About how many cells does it read to decide %1 sticks?**</source>
        <translation>Une table remplace la récursion. **Combien de cases lit-elle environ pour %1 allumettes&#xa0;?**</translation>
    </message>
    <message>
        <source>Each cell is filled once, and reads one cell for each move.</source>
        <translation>Chaque case est remplie une fois, et lit une case par coup.</translation>
    </message>
    <message>
        <source>That makes about **%1 · %2 = %3**, or exactly %4.</source>
        <translation>Cela fait environ **%1 · %2 = %3**, exactement %4.</translation>
    </message>
    <message>
        <source>Sticks in the pile</source>
        <translation>Taille du tas</translation>
    </message>
    <message>
        <source>Calls of the plain recursion</source>
        <translation>Appels de la récursion naïve</translation>
    </message>
    <message>
        <source>Cells that the table reads</source>
        <translation>Cases lues par la table</translation>
    </message>
    <message>
        <source>A table replaces the recursion, and is filled from left to right.</source>
        <translation>Une table, remplie de gauche à droite, remplace la récursion.</translation>
    </message>
    <message>
        <source>About how many cells does it read for %1 sticks?</source>
        <translation>Combien de cases lit-elle environ pour un tas de %1&#xa0;?</translation>
    </message>
    <message>
        <source>%1 (exactly %2)</source>
        <translation>%1 (exactement %2)</translation>
    </message>
    <message>
        <source>And for x sticks, in a game with k moves?</source>
        <translation>Et pour un tas de x, dans un jeu à k coups&#xa0;?</translation>
    </message>
    <message>
        <source>Why does the plain recursion take exponentially many calls?</source>
        <translation>Pourquoi la récursion naïve fait-elle un nombre exponentiel d’appels&#xa0;?</translation>
    </message>
    <message>
        <source>It works out the same piles again and again. A call for %1 or more sticks makes at least two calls, each for at most %1 fewer. So the calls at least double with every %1 sticks.</source>
        <translation>Elle recalcule sans cesse les mêmes tas. Un appel pour %1 allumettes ou plus en fait au moins deux, chacun pour au plus %1 de moins. Les appels doublent donc au moins toutes les %1 allumettes.</translation>
    </message>
</context>
<context>
    <name>CrossPages</name>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>A small number is the round.</source>
        <translation>Le petit nombre est la ronde.</translation>
    </message>
    <message>
        <source>A number is the round in which the two meet.</source>
        <translation>Le nombre est la ronde de leur rencontre.</translation>
    </message>
    <message>
        <source>A small number is the round. Where a cell is shaded, the player of that row has White.</source>
        <translation>Le petit nombre est la ronde. Si la case est grisée, le joueur de la ligne a les Blancs.</translation>
    </message>
    <message>
        <source>A small number is the round in which the player of that row has White.</source>
        <translation>Le petit nombre est la ronde où le joueur de la ligne a les Blancs.</translation>
    </message>
    <message>
        <source>A small number is the round. Where a cell is shaded, the team of that row is at home.</source>
        <translation>Le petit nombre est la ronde. Si la case est grisée, l’équipe de la ligne reçoit.</translation>
    </message>
    <message>
        <source>A small number is the round in which the team of that row is at home.</source>
        <translation>Le petit nombre est la ronde où l’équipe de la ligne reçoit.</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Cross table, rows %1 to %2 and columns %3 to %4</source>
        <translation>Grille, lignes %1 à %2 et colonnes %3 à %4</translation>
    </message>
</context>
<context>
    <name>CueFields</name>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Shows the activity at step %L1 of %L2</source>
        <translation>Montre l’activité à l’étape %L1 sur %L2</translation>
    </message>
    <message>
        <source>Show the pictures on the way here</source>
        <translation>Montrer les images intermédiaires</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Surligner</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Hide what would tell an answer</source>
        <translation>Masquer ce qui trahit la réponse</translation>
    </message>
    <message>
        <source>Before a question</source>
        <translation>Avant une question</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>The student picks the case</source>
        <translation>L’élève choisit le cas</translation>
    </message>
    <message>
        <source>The moves on the way here</source>
        <translation>Les coups jusqu’ici</translation>
    </message>
    <message>
        <source>Replay the student’s game, if any</source>
        <translation>Rejouent l’éventuelle partie de l’élève</translation>
    </message>
    <message>
        <source>Are the student’s to make</source>
        <translation>Sont joués par l’élève</translation>
    </message>
    <message>
        <source>Are those that you prepared</source>
        <translation>Sont ceux que vous avez prévus</translation>
    </message>
    <message>
        <source>In a longer or shorter game, go to</source>
        <translation>Si la partie a une autre durée, aller</translation>
    </message>
    <message>
        <source>The same move</source>
        <translation>Au même coup</translation>
    </message>
    <message>
        <source>Its end</source>
        <translation>À sa fin</translation>
    </message>
    <message>
        <source>Show this step</source>
        <translation>Montrer l’étape</translation>
    </message>
    <message>
        <source>If the game was won</source>
        <translation>Si la partie est gagnée</translation>
    </message>
    <message>
        <source>If the game was lost</source>
        <translation>Si la partie est perdue</translation>
    </message>
    <message>
        <source>If the student played</source>
        <translation>Si l’élève a joué</translation>
    </message>
    <message>
        <source>If the student played and won</source>
        <translation>Si l’élève a joué et gagné</translation>
    </message>
    <message>
        <source>If the student played and lost</source>
        <translation>Si l’élève a joué et perdu</translation>
    </message>
    <message>
        <source>Caption or question</source>
        <translation>Légende ou question</translation>
    </message>
    <message>
        <source>For a student alone</source>
        <translation>Pour un élève seul</translation>
    </message>
    <message>
        <source>Instead of the caption</source>
        <translation>À la place de la légende</translation>
    </message>
    <message>
        <source>What you would say aloud</source>
        <translation>Ce que vous diriez</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Plus d’options</translation>
    </message>
</context>
<context>
    <name>CutNimRow</name>
    <message>
        <source>Type a number, or click a stick to take it and all to its right.</source>
        <translation>Tapez un nombre, ou cliquez la première allumette à prendre, à gauche.</translation>
    </message>
    <message>
        <source>Even the columns</source>
        <translation>Tout rendre pair</translation>
    </message>
    <message>
        <source>Flip the row’s digits in the odd columns. That is what you leave.</source>
        <translation>Inversez ses chiffres dans les colonnes impaires&#xa0;: c’est ce que vous laissez.</translation>
    </message>
    <message>
        <source>The rows have %1 sticks. **How many do you take from row %2 to win?**</source>
        <translation>Les rangées ont %1 allumettes. **Combien en prendre rangée %2 pour gagner&#xa0;?**</translation>
    </message>
    <message>
        <source>That makes all columns even.</source>
        <translation>Tout est alors pair.</translation>
    </message>
    <message>
        <source>A move takes 1 to %1 sticks from this row.</source>
        <translation>Un coup prend 1 à %1 allumettes de cette rangée.</translation>
    </message>
    <message>
        <source>That is how many must stay.</source>
        <translation>C’est ce qui doit rester.</translation>
    </message>
    <message>
        <source>That leaves a column odd.</source>
        <translation>Une colonne reste impaire.</translation>
    </message>
    <message>
        <source>The XOR is %1, and %2 xor %1 = %3 must stay. So you take **%4**.</source>
        <translation>Le XOR est %1, et il doit rester %2 xor %1 = %3. Vous prenez donc **%4**.</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>d MMMM</source>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>MMMM d</source>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Mondays</source>
        <translation>Le lundi</translation>
    </message>
    <message>
        <source>Tuesdays</source>
        <translation>Le mardi</translation>
    </message>
    <message>
        <source>Wednesdays</source>
        <translation>Le mercredi</translation>
    </message>
    <message>
        <source>Thursdays</source>
        <translation>Le jeudi</translation>
    </message>
    <message>
        <source>Fridays</source>
        <translation>Le vendredi</translation>
    </message>
    <message>
        <source>Saturdays</source>
        <translation>Le samedi</translation>
    </message>
    <message>
        <source>Sundays</source>
        <translation>Le dimanche</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write the year, month and day, like 2027-01-12.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Écrivez l’année, le mois et le jour, comme 2027-01-12.</translation>
    </message>
    <message>
        <source>There is no day %1 in the calendar.</source>
        <translation>Le jour %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 is too early: dates begin in %2.</source>
        <translation>%1 est trop tôt&#xa0;: les dates commencent en %2.</translation>
    </message>
    <message>
        <source>“%1” is not a time of day. Write it like 19:00 or 7:00 pm.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une heure. Écrivez par exemple 19:00.</translation>
    </message>
    <message>
        <source>%1 A range is written FROM..TO.</source>
        <translation>%1 Une plage s’écrit DÉBUT..FIN.</translation>
    </message>
    <message>
        <source>“%1” has more than two ends. Give each range by itself.</source>
        <translation>«&#xa0;%1&#xa0;» a plus de deux bornes. Donnez chaque plage à part.</translation>
    </message>
    <message>
        <source>The range %1 ends before it begins.</source>
        <translation>La plage %1 finit avant de commencer.</translation>
    </message>
    <message>
        <source>“%1” is not a known time zone. Write it like Europe/Berlin or America/New_York.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un fuseau horaire connu. Écrivez par exemple Europe/Paris ou America/New_York.</translation>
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
        <translation>Aucune&#xa0;; choisir un début…</translation>
    </message>
    <message numerus="yes">
        <source>%1, every %n min</source>
        <comment>Tue 12 Jan, 14:00, every 10 min</comment>
        <translation>
            <numerusform>%1, toutes les %n min</numerusform>
            <numerusform>%1, toutes les %n min</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Quotidien</translation>
    </message>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation>
            <numerusform>Chaque jour (%n)</numerusform>
            <numerusform>Tous les %n jours</numerusform>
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
        <translation>%1 %2, dès le %3</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <comment>Tuesdays, from 12 Jan</comment>
        <translation>%1, dès le %2</translation>
    </message>
</context>
<context>
    <name>Deadlines</name>
    <message>
        <source>“%1” is not a day in the calendar. Give the day, month and year, like 2027-01-15 or 15 Jan 2027 18:00.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date valide. Donnez le jour, le mois et l’année, comme 2027-01-15 ou 2027-01-15 18:00.</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write it in that way, with the year first.</source>
        <translation>«&#xa0;%1&#xa0;» peut être %2 ou %3. Écrivez la date ainsi, l’année d’abord.</translation>
    </message>
</context>
<context>
    <name>Destinations</name>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Ma leçon</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Et si</translation>
    </message>
</context>
<context>
    <name>Diagrams</name>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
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
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Starting Over</source>
        <translation>Remise à zéro</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Réglage</translation>
    </message>
    <message>
        <source>Editing the Lesson</source>
        <translation>Édition de la leçon</translation>
    </message>
    <message>
        <source>New Step</source>
        <translation>Nouvelle étape</translation>
    </message>
    <message>
        <source>New Question</source>
        <translation>Nouvelle question</translation>
    </message>
    <message>
        <source>Removing a Step</source>
        <translation>Retrait d’étape</translation>
    </message>
    <message>
        <source>Moving a Step</source>
        <translation>Déplacement d’étape</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>Nouvelle scène</translation>
    </message>
    <message>
        <source>Removing a Scene</source>
        <translation>Retrait de scène</translation>
    </message>
    <message>
        <source>Moving a Scene</source>
        <translation>Déplacement de scène</translation>
    </message>
    <message>
        <source>Completion</source>
        <translation>Complément</translation>
    </message>
    <message>
        <source>Postponement</source>
        <translation>Report</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Move of a Match</source>
        <translation>Déplacement de match</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Inversion</translation>
    </message>
    <message>
        <source>New Draw</source>
        <translation>Nouveau tirage</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>FIDE Swap</source>
        <translation>Inversion FIDE</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>New Rounds</source>
        <translation>Nouvelles rondes</translation>
    </message>
    <message>
        <source>Fixing the Rounds</source>
        <translation>Rondes figées</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>New Plan</source>
        <translation>Nouveau plan</translation>
    </message>
    <message>
        <source>Latecomer</source>
        <translation>Retardataire</translation>
    </message>
    <message>
        <source>Withdrawal</source>
        <translation>Retrait</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Barème</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Number of Meetings</source>
        <translation>Nombre de rencontres</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Number of Teams</source>
        <translation>Nombre d’équipes</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>Number of Rounds</source>
        <translation>Nombre de rondes</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Wishes</source>
        <translation>Vœux</translation>
    </message>
</context>
<context>
    <name>EfficiencyProof</name>
    <message>
        <source>Claim: no method takes fewer steps than the polygon method.</source>
        <translation>Énoncé&#xa0;: nulle méthode ne prend moins d’étapes que celle du polygone.</translation>
    </message>
    <message>
        <source>Here is a cell for **each pair** of the %1 teams. A schedule gives each its round.</source>
        <translation>Voici une case **par paire** des %1 équipes. Un calendrier donne à chacune sa ronde.</translation>
    </message>
    <message>
        <source>Any method must write down all n(n − 1)/2 matches.</source>
        <translation>Toute méthode doit écrire les n(n − 1)/2 matchs.</translation>
    </message>
    <message>
        <source>There are %1 × %2 ÷ 2 = **%3 cells**, and writing one takes at least a step.</source>
        <translation>Il y a %1 × %2 ÷ 2 = **%3 cases**, et en écrire une prend au moins une étape.</translation>
    </message>
    <message>
        <source>Each step of the polygon method works out one match, and never takes one back.</source>
        <translation>Chaque étape de la méthode du polygone fixe un match, sans jamais y revenir.</translation>
    </message>
    <message>
        <source>**Round %1** takes %2 steps, and each fills a new cell.</source>
        <translation>**La ronde %1** prend %2 étapes, qui remplissent chacune une case.</translation>
    </message>
    <message>
        <source>Nothing is searched or tried. Click a cell to see its round instead.</source>
        <translation>Ni recherche ni essai. Cliquez une case pour voir sa ronde.</translation>
    </message>
    <message>
        <source>So it takes n(n − 1)/2 steps, the fewest possible.</source>
        <translation>Elle prend donc n(n − 1)/2 étapes, le minimum.</translation>
    </message>
    <message>
        <source>%1 rounds of %2 steps make **%3 steps**, one for each cell.</source>
        <translation>%1 rondes de %2 étapes font **%3 étapes**, une par case.</translation>
    </message>
    <message>
        <source>Twice the teams take about four times the steps, as they have four times the matches.</source>
        <translation>Deux fois plus d’équipes&#xa0;: environ quatre fois plus de matchs, et donc d’étapes.</translation>
    </message>
    <message>
        <source>How many cells are there?</source>
        <translation>Combien y a-t-il de cases&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>Type a number, or click its digits.</source>
        <translation>Tapez un nombre, ou cliquez ses chiffres.</translation>
    </message>
    <message>
        <source>Press Y or N for each cell in turn. A click on a cell changes it.</source>
        <translation>Tapez O ou N pour chaque case. Un clic sur une case la change.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Click an answer, or press Y or N.</source>
        <translation>Cliquez une réponse, ou tapez O ou N.</translation>
    </message>
    <message>
        <source>Click two teams for each match, or type their numbers.</source>
        <translation>Cliquez deux équipes par match, ou tapez leurs numéros.</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>There is no legal move, so the opponent counts as having moved last and has lost. The position wins without a move.</source>
        <translation>Aucun coup n’est permis&#xa0;: l’adversaire est réputé avoir joué en dernier, et a perdu. La position gagne sans jouer.</translation>
    </message>
    <message>
        <source>There is no legal move, so the opponent counts as having moved last and has won.</source>
        <translation>Aucun coup n’est permis&#xa0;: l’adversaire est réputé avoir joué en dernier, et a gagné.</translation>
    </message>
    <message>
        <source>The row has the Grundy value %1.</source>
        <translation>La rangée a la valeur de Grundy %1.</translation>
    </message>
    <message>
        <source>The rows have the Grundy values %1, whose XOR is %2.</source>
        <translation>Les rangées ont les valeurs de Grundy %1, dont le XOR est %2.</translation>
    </message>
    <message>
        <source>(The values have period %1 from row %2 on.)</source>
        <translation>(Les valeurs sont de période %1 dès la rangée %2.)</translation>
    </message>
    <message>
        <source>When last loses, the classes of the misère quotient decide this rule.</source>
        <translation>Si le dernier perd, les classes du quotient misère tranchent cette règle.</translation>
    </message>
    <message>
        <source>The row has class %1.</source>
        <translation>La rangée est de classe %1.</translation>
    </message>
    <message>
        <source>The rows have the classes %1, which combine to %2.</source>
        <translation>Les rangées ont les classes %1, qui se combinent en %2.</translation>
    </message>
    <message>
        <source>That class loses.</source>
        <translation>Cette classe perd.</translation>
    </message>
    <message>
        <source>That class wins.</source>
        <translation>Cette classe gagne.</translation>
    </message>
    <message>
        <source>A position loses exactly when its values XOR to 0.</source>
        <translation>Une position perd si et seulement si le XOR de ses valeurs est 0.</translation>
    </message>
    <message>
        <source>The position is none of Sibert and Conway’s exceptions, so it loses exactly when its values XOR to 0, as when last wins.</source>
        <translation>La position n’est pas une exception de Sibert et Conway&#xa0;: elle perd si et seulement si le XOR de ses valeurs est 0, comme si le dernier gagnait.</translation>
    </message>
    <message>
        <source>Under the other ending it would lose, but it is one of Sibert and Conway’s exceptions, so the outcome flips.</source>
        <translation>Avec l’autre fin elle perdrait, mais c’est une exception de Sibert et Conway&#xa0;: l’issue s’inverse.</translation>
    </message>
    <message>
        <source>Under the other ending it would win, but it is one of Sibert and Conway’s exceptions, so the outcome flips.</source>
        <translation>Avec l’autre fin elle gagnerait, mais c’est une exception de Sibert et Conway&#xa0;: l’issue s’inverse.</translation>
    </message>
    <message>
        <source>%1 mod %2 = %3, and a pile loses exactly when that remainder is %4.</source>
        <translation>%1 mod %2 = %3, et un tas perd si et seulement si le reste est %4.</translation>
    </message>
    <message>
        <source>The outcomes have period %1 from pile %2 on, so %3 has the outcome of pile %4, which wins.</source>
        <translation>Les issues sont de période %1 dès le tas %2&#xa0;: %3 a donc l’issue du tas %4, qui gagne.</translation>
    </message>
    <message>
        <source>The outcomes have period %1 from pile %2 on, so %3 has the outcome of pile %4, which loses.</source>
        <translation>Les issues sont de période %1 dès le tas %2&#xa0;: %3 a donc l’issue du tas %4, qui perd.</translation>
    </message>
    <message>
        <source>In the table of piles up to %1, a move leads from there to a losing pile.</source>
        <translation>Dans la table des tas jusqu’à %1, un coup mène de là à un tas perdant.</translation>
    </message>
    <message>
        <source>In the table of piles up to %1, every move leads from there to a winning pile.</source>
        <translation>Dans la table des tas jusqu’à %1, tout coup mène de là à un tas gagnant.</translation>
    </message>
    <message>
        <source>The nim-sum, the XOR of the rows, is %1.</source>
        <translation>La somme de Nim, le XOR des rangées, est %1.</translation>
    </message>
    <message>
        <source>Only one row exceeds 1, so the endgame changes: cut that row to leave an odd number of rows of 1.</source>
        <translation>Une seule rangée dépasse 1, donc la finale change&#xa0;: réduisez-la pour laisser un nombre impair de rangées de 1.</translation>
    </message>
    <message>
        <source>No row exceeds 1, so the endgame changes: an even number of rows of 1 wins, an odd number loses, and here it is %1.</source>
        <translation>Aucune rangée ne dépasse 1, donc la finale change&#xa0;: un nombre pair de rangées de 1 gagne, un nombre impair perd, et il y en a %1.</translation>
    </message>
    <message>
        <source>A position loses exactly when that is 0.</source>
        <translation>Une position perd si et seulement si c’est 0.</translation>
    </message>
    <message>
        <source>While two or more rows exceed 1, a position loses exactly when that is 0.</source>
        <translation>Tant que deux rangées au moins dépassent 1, une position perd si et seulement si c’est 0.</translation>
    </message>
    <message>
        <source>No value exceeds 1, so when last loses, the position loses exactly when the XOR is 1 (Ferguson, 1974).</source>
        <translation>Aucune valeur ne dépasse 1&#xa0;: si le dernier perd, la position perd si et seulement si le XOR est 1 (Ferguson, 1974).</translation>
    </message>
    <message>
        <source>Some value exceeds 1, so even when last loses, the position loses exactly when the XOR is 0 (Ferguson, 1974).</source>
        <translation>Une valeur dépasse 1&#xa0;: même si le dernier perd, la position perd si et seulement si le XOR est 0 (Ferguson, 1974).</translation>
    </message>
    <message>
        <source>The piles have the Grundy values %1, whose XOR is %2.</source>
        <translation>Les tas ont les valeurs de Grundy %1, dont le XOR est %2.</translation>
    </message>
    <message>
        <source>When last loses, Grundy values do not decide this rule. Exact search finds a move to a losing position.</source>
        <translation>Si le dernier perd, les valeurs de Grundy ne tranchent pas cette règle. La recherche exacte trouve un coup vers une position perdante.</translation>
    </message>
    <message>
        <source>When last loses, Grundy values do not decide this rule. Exact search finds that every move lets the opponent win.</source>
        <translation>Si le dernier perd, les valeurs de Grundy ne tranchent pas cette règle. La recherche exacte montre que tout coup fait gagner l’adversaire.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 has no match, so the calendar would be empty.</source>
        <translation>%1 n’a aucun match&#xa0;: l’agenda serait vide.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .pdf, .xlsx, .csv, .ics, .svg or .png.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» doit finir par .pdf, .xlsx, .csv, .ics, .svg ou .png.</translation>
    </message>
</context>
<context>
    <name>ExportDialogs</name>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation>Échec de l’export</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>Écriture de «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>FaultPages</name>
    <message numerus="yes">
        <source>The list ends here, without %Ln more.</source>
        <translation>
            <numerusform>La liste s’arrête ici&#xa0;; il en manque %Ln.</numerusform>
            <numerusform>La liste s’arrête ici&#xa0;; il en manque %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s)</source>
        <translation>
            <numerusform>%Ln erreur</numerusform>
            <numerusform>%Ln erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>After this list comes the schedule as given.</source>
        <translation>Le calendrier tel que donné suit cette liste.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>It must be an object.</source>
        <translation>Il faut un objet.</translation>
    </message>
    <message>
        <source>The entry “%1” is wrong. %2</source>
        <translation>L’entrée «&#xa0;%1&#xa0;» est incorrecte. %2</translation>
    </message>
    <message>
        <source>It must be text.</source>
        <translation>Il faut du texte.</translation>
    </message>
    <message>
        <source>It must be a list of texts.</source>
        <translation>Il faut une liste de textes.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Il faut true ou false.</translation>
    </message>
    <message>
        <source>It must be a whole number from %L1 to %L2.</source>
        <translation>Il faut un entier de %L1 à %L2.</translation>
    </message>
    <message>
        <source>The list is too long: the limit is %L1.</source>
        <translation>La liste est trop longue&#xa0;: la limite est %L1.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Il faut une liste.</translation>
    </message>
</context>
<context>
    <name>FigureExports</name>
    <message>
        <source>PNG image</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dessin SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, étape %2</translation>
    </message>
    <message>
        <source>%1, figure %2</source>
        <translation>%1, figure %2</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>La figure est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>There is only one step so far. An animation needs more.</source>
        <translation>Il n’y a encore qu’une étape. Une animation en exige plus.</translation>
    </message>
    <message>
        <source>%1, steps %2 to %3</source>
        <translation>%1, étapes %2 à %3</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animé</translation>
    </message>
    <message>
        <source>%1, with ink</source>
        <translation>%1, annoté</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Polycopié</translation>
    </message>
    <message>
        <source>%1, handout</source>
        <translation>%1, polycopié</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>The name “%1” must end in .png, .svg or .pdf.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» doit finir par .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>La mémoire ne suffit pas pour une image de cette taille.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Il dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Il est vide.</translation>
    </message>
    <message>
        <source>It is damaged near line %L1: %2.</source>
        <translation>Il est endommagé vers la ligne %L1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It is not a file that Matchwork saved.</source>
        <translation>Ce n’est pas un fichier de Matchwork.</translation>
    </message>
    <message>
        <source>A newer Matchwork saved it, in format version %1. This one reads up to version %2. Update Matchwork to open it.</source>
        <translation>Un Matchwork plus récent l’a enregistré, au format %1. Celui-ci lit jusqu’au format %2. Mettez Matchwork à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>It is damaged: its version, its kind or its content is missing.</source>
        <translation>Il est endommagé&#xa0;: il manque sa version, son type ou son contenu.</translation>
    </message>
    <message>
        <source>The file was not saved, because it would not open again. %1</source>
        <translation>Le fichier n’a pas été enregistré, car il ne se rouvrirait pas. %1</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;». %2</translation>
    </message>
</context>
<context>
    <name>FillRowTable</name>
    <message>
        <source>Change the ending</source>
        <translation>Changer la fin</translation>
    </message>
    <message>
        <source>A move may split a row, so both parts count.</source>
        <translation>Si un coup coupe la rangée, les deux parts comptent.</translation>
    </message>
    <message>
        <source>Now the last stone loses. Each cell is a row of that length. **Fill in the table.**</source>
        <translation>La dernière pierre perd. Chaque case est une rangée de cette longueur. **Remplissez la table.**</translation>
    </message>
    <message>
        <source>Now the last stone loses. Each cell is a row of that length, and one stone apart. **Fill in the table.**</source>
        <translation>La dernière pierre perd. Chaque case est une rangée de cette longueur, plus une pierre isolée. **Remplissez la table.**</translation>
    </message>
    <message>
        <source>One move to an N makes a Y, also when it splits the row.</source>
        <translation>Un coup vers un N fait un O, même s’il coupe la rangée.</translation>
    </message>
    <message>
        <source>The stones of cell %1</source>
        <translation>Les pierres de la case %1</translation>
    </message>
    <message>
        <source>Now whoever takes the last stone **loses**. Fill in the table for a single row of each length. A move may split the row in two.</source>
        <translation>Désormais, qui prend la dernière pierre **perd**. Remplissez la table pour une seule rangée de chaque longueur. Un coup peut la couper en deux.</translation>
    </message>
</context>
<context>
    <name>FillTable</name>
    <message>
        <source>Fill in the table</source>
        <translation>Remplir la table</translation>
    </message>
    <message>
        <source>One move to an N makes a Y. Without one, the pile is an N.</source>
        <translation>Un coup vers un N fait un O. Sinon, le tas est un N.</translation>
    </message>
    <message>
        <source>Each cell stands for a pile of that many sticks. **Which piles are a Y, and which an N?**</source>
        <translation>Chaque case représente un tas de cette taille. **Quels tas sont des O, et lesquels des N&#xa0;?**</translation>
    </message>
    <message>
        <source>A Y is a win for whoever moves next, not for whoever started.</source>
        <translation>Un O gagne pour qui doit jouer, pas pour qui a commencé.</translation>
    </message>
    <message>
        <source>Each cell stands for a pile of that many sticks. Work from left to right, and ask where each move leads. The empty pile is done for you.</source>
        <translation>Chaque case représente un tas de cette taille. Allez de gauche à droite, en regardant où mène chaque coup. Le tas vide est déjà fait.</translation>
    </message>
</context>
<context>
    <name>FindBreaks</name>
    <message>
        <source>Find the breaks</source>
        <translation>Trouver les breaks</translation>
    </message>
    <message>
        <source>A break is the same venue twice running, at home or away.</source>
        <translation>Un break&#xa0;: deux fois de suite à domicile, ou à l’extérieur.</translation>
    </message>
    <message>
        <source>Each match is at the home of one of its two teams.</source>
        <translation>Chaque match se joue chez l’une de ses deux équipes.</translation>
    </message>
    <message>
        <source>Here is where one team plays. **In which rounds does it have a break?**</source>
        <translation>Voici où joue une équipe. **À quelles rondes a-t-elle un break&#xa0;?**</translation>
    </message>
    <message>
        <source>Of rounds 1 to %1, it plays at home in %2.</source>
        <translation>Parmi les rondes 1 à %1, elle reçoit en %2.</translation>
    </message>
    <message>
        <source>Click each such round, or type its number. Of two in a row, the later one counts.</source>
        <translation>Cliquez ces rondes, ou tapez leurs numéros. De deux rondes de suite, la seconde compte.</translation>
    </message>
    <message>
        <source>In rounds **%1**, the team plays where it played the round before.</source>
        <translation>Aux rondes **%1**, l’équipe joue au même lieu qu’à la précédente.</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Domicile</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Extérieur</translation>
    </message>
</context>
<context>
    <name>FindMeeting</name>
    <message>
        <source>Find the round</source>
        <translation>Trouver la ronde</translation>
    </message>
    <message>
        <source>Corners a and b meet in round i if n − 1 divides a + b − 2i.</source>
        <translation>Les coins a et b s’affrontent à la ronde i si n − 1 divise a + b − 2i.</translation>
    </message>
    <message>
        <source>In round i of the polygon method, team i meets the team in the center.</source>
        <translation>À la ronde i de la méthode du polygone, l’équipe i affronte celle du centre.</translation>
    </message>
    <message>
        <source>The polygon has %1 corners. **In which round do teams %2 and %3 meet?**</source>
        <translation>Le polygone a %1 coins. **À quelle ronde les équipes %2 et %3 s’affrontent-elles&#xa0;?**</translation>
    </message>
    <message>
        <source>They meet in **round %1**, since %2.</source>
        <translation>Elles s’affrontent à la **ronde %1**, car %2.</translation>
    </message>
    <message>
        <source>Corner %1 is equally far from both, and no other corner is.</source>
        <translation>Le coin %1 est le seul à égale distance des deux.</translation>
    </message>
    <message>
        <source>One match</source>
        <translation>Un match</translation>
    </message>
    <message>
        <source>Its round</source>
        <translation>Sa ronde</translation>
    </message>
    <message>
        <source>Teams %1 and %2 meet in the round i with %1 + %2 = 2i mod %3. Find i. Why is there only one such round?</source>
        <translation>Les équipes %1 et %2 s’affrontent à la ronde i telle que %1 + %2 = 2i mod %3. Trouvez i. Pourquoi est-elle unique&#xa0;?</translation>
    </message>
    <message>
        <source>Round %1, since %2. A second round j would make 2(i − j) a multiple of %3. As %3 is odd, i − j would be one too, so j = i.</source>
        <translation>Ronde %1, car %2. Avec une autre ronde j, 2(i − j) serait multiple de %3. Comme %3 est impair, i − j le serait aussi, donc j = i.</translation>
    </message>
</context>
<context>
    <name>FindMex</name>
    <message>
        <source>Find the Grundy value</source>
        <translation>La valeur de Grundy</translation>
    </message>
    <message>
        <source>The value is the mex: the smallest that no move reaches.</source>
        <translation>La valeur est le mex&#xa0;: la plus petite qu’aucun coup n’atteint.</translation>
    </message>
    <message>
        <source>Each move from a row of %1 leaves a position of known value. **What is the row’s Grundy value?**</source>
        <translation>Tout coup dans une rangée de %1 laisse une position de valeur connue. **Quelle est sa valeur de Grundy&#xa0;?**</translation>
    </message>
    <message>
        <source>The moves reach the values %1.</source>
        <translation>Les coups atteignent les valeurs %1.</translation>
    </message>
    <message>
        <source>The mex is not the largest value plus one, but the first gap.</source>
        <translation>Le mex n’est pas le maximum plus un, mais le premier trou.</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is **%1**.</source>
        <translation>La plus petite valeur qu’aucun coup n’atteint est **%1**.</translation>
    </message>
    <message>
        <source>The rows that a move leaves, and their value</source>
        <translation>Ce que laisse un coup, et sa valeur</translation>
    </message>
    <message>
        <source>%1: value **%2**</source>
        <translation>%1&#xa0;: valeur **%2**</translation>
    </message>
    <message>
        <source>The shorter rows have these Grundy values. Write the value of each position that a move in a row of %1 can leave.</source>
        <translation>Voici les valeurs de Grundy des rangées plus courtes. Écrivez la valeur de chaque position que peut laisser un coup dans une rangée de %1.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Rangée</translation>
    </message>
    <message>
        <source>Rows left</source>
        <translation>Il reste</translation>
    </message>
    <message>
        <source>What is the value of a row of %1?</source>
        <translation>Que vaut une rangée de %1&#xa0;?</translation>
    </message>
    <message>
        <source>And of the rows %1 side by side?</source>
        <translation>Et les rangées %1 côte à côte&#xa0;?</translation>
    </message>
    <message>
        <source>Why is every position of value 0 an N?</source>
        <translation>Pourquoi la valeur 0 donne-t-elle un N&#xa0;?</translation>
    </message>
    <message>
        <source>By the mex, no move leads from 0 to 0, and from any other value some move does. So the opponent can always go back to 0, which is also the value when no stone is left.</source>
        <translation>D’après le mex, aucun coup ne mène de 0 à 0, et de toute autre valeur un coup y mène. L’adversaire peut donc toujours revenir à 0, qui est aussi la valeur quand il n’y a plus de pierre.</translation>
    </message>
</context>
<context>
    <name>FindMistake</name>
    <message>
        <source>Click the number of a move, or type it.</source>
        <translation>Cliquez le numéro d’un coup, ou tapez-le.</translation>
    </message>
    <message>
        <source>Find the mistake</source>
        <translation>Trouver l’erreur</translation>
    </message>
    <message>
        <source>From a Y, only some moves win. The others hand the win over.</source>
        <translation>D’un O, seuls certains coups gagnent. Les autres cèdent le gain.</translation>
    </message>
    <message>
        <source>These are the piles of one game. **Which move threw a win away?**</source>
        <translation>Voici les tas d’une partie. **Quel coup a gâché le gain&#xa0;?**</translation>
    </message>
    <message>
        <source>The pile went %1.</source>
        <translation>Tas successifs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Move %1 is sound: it leaves an N.</source>
        <translation>Le coup %1 est bon&#xa0;: il laisse un N.</translation>
    </message>
    <message>
        <source>Move %1 starts from an N, so there was no win to throw away.</source>
        <translation>Le coup %1 part d’un N&#xa0;: il n’y avait pas de gain à gâcher.</translation>
    </message>
    <message>
        <source>**Move %1** goes from a Y to a Y.</source>
        <translation>**Le coup %1** va d’un O à un O.</translation>
    </message>
    <message>
        <source>#%1</source>
        <comment>The number of a move</comment>
        <translation>n°%1</translation>
    </message>
    <message>
        <source>These are the piles of one game. Exactly one move threw a win away. Circle its arrow, and say what the player should have done.</source>
        <translation>Voici les tas d’une partie. Un seul coup a gâché le gain. Entourez sa flèche, et dites ce qu’il fallait jouer.</translation>
    </message>
    <message>
        <source>%1 → %2; take %3 instead</source>
        <translation>%1 → %2&#xa0;; prendre plutôt %3</translation>
    </message>
    <message>
        <source>Pile %1 is a Y, but the move to %2 hands the opponent a Y too. Taking %3 would have left an N.</source>
        <translation>Le tas %1 est un O, mais le coup vers %2 donne aussi un O à l’adversaire. Prendre %3 laissait un N.</translation>
    </message>
</context>
<context>
    <name>FindOddColumns</name>
    <message>
        <source>Take a step of the proof</source>
        <translation>Faire un pas de la preuve</translation>
    </message>
    <message>
        <source>A move changes one row, so each digit it flips makes a column odd.</source>
        <translation>Un coup change une rangée&#xa0;: tout chiffre inversé rend sa colonne impaire.</translation>
    </message>
    <message>
        <source>All columns are even. Then row %1 is cut from %2 to %3. **Which columns are odd now?**</source>
        <translation>Toutes les colonnes sont paires. La rangée %1 passe de %2 à %3. **Lesquelles sont impaires&#xa0;?**</translation>
    </message>
    <message>
        <source>The rows have %1 sticks.</source>
        <translation>Les rangées ont %1 allumettes.</translation>
    </message>
    <message>
        <source>Click each such column, or type what it is worth: 8, 4, 2 or 1.</source>
        <translation>Cliquez ces colonnes, ou tapez leur poids&#xa0;: 8, 4, 2 ou 1.</translation>
    </message>
    <message>
        <source>The columns in which the row’s digit changed are odd: **%1**.</source>
        <translation>Les colonnes où le chiffre de la rangée a changé sont impaires&#xa0;: **%1**.</translation>
    </message>
    <message>
        <source>Every move changes some digit, so no move keeps all columns even.</source>
        <translation>Tout coup change un chiffre&#xa0;: aucun ne garde toutes les colonnes paires.</translation>
    </message>
    <message>
        <source>Prove that even columns lose</source>
        <translation>Prouver que «&#xa0;tout pair&#xa0;» perd</translation>
    </message>
    <message>
        <source>Rows of %1 have only even columns. Your opponent cuts the row of %2 to %3.</source>
        <translation>Des rangées de %1 n’ont que des colonnes paires. L’adversaire réduit celle de %2 à %3.</translation>
    </message>
    <message>
        <source>What are the odd columns worth now?</source>
        <translation>Que valent les colonnes impaires&#xa0;?</translation>
    </message>
    <message>
        <source>Why does every move from even columns make one odd? Suppose you can always even them again: why do you then get the last stick?</source>
        <translation>Pourquoi tout coup depuis des colonnes paires en rend-il une impaire&#xa0;? Si vous pouvez toujours les rendre paires, pourquoi aurez-vous la dernière allumette&#xa0;?</translation>
    </message>
    <message>
        <source>A move changes just one row, and at least one of its digits. That column gains or loses a single 1, so it becomes odd. With no sticks left all columns are even, so the opponent never takes the last stick. The sticks run out, so you do.</source>
        <translation>Un coup change une seule rangée, et au moins un de ses chiffres. Cette colonne gagne ou perd un seul 1, et devient impaire. Sans allumette, toutes les colonnes sont paires&#xa0;: l’adversaire ne prend donc jamais la dernière. Comme elles s’épuisent, c’est vous.</translation>
    </message>
</context>
<context>
    <name>FindPeriod</name>
    <message>
        <source>Find the pattern</source>
        <translation>Trouver le motif</translation>
    </message>
    <message>
        <source>The table repeats, so one block of it tells all the rest.</source>
        <translation>La table se répète&#xa0;: un seul bloc donne toute la suite.</translation>
    </message>
    <message>
        <source>This table repeats. **How long is the shortest block that repeats?**</source>
        <translation>Cette table se répète. **Quelle est la longueur du plus court bloc répété&#xa0;?**</translation>
    </message>
    <message>
        <source>In rows of **%1**, each column has only one letter. No shorter row does that.</source>
        <translation>En lignes de **%1**, chaque colonne n’a qu’une lettre. Aucune ligne plus courte n’y arrive.</translation>
    </message>
    <message>
        <source>Piles %1 and %2 are %3 apart, yet they differ.</source>
        <translation>Les tas %1 et %2 sont distants de %3, mais diffèrent.</translation>
    </message>
    <message>
        <source>That block repeats, but so does a shorter one.</source>
        <translation>Ce bloc se répète, mais un plus court aussi.</translation>
    </message>
</context>
<context>
    <name>FindXor</name>
    <message>
        <source>Find the XOR</source>
        <translation>Trouver le XOR</translation>
    </message>
    <message>
        <source>The XOR has a 1 in each odd column. Nothing is carried.</source>
        <translation>Le XOR a un 1 dans chaque colonne impaire, sans retenue.</translation>
    </message>
    <message>
        <source>The rows have %1 sticks. **What is their XOR, as an ordinary number?**</source>
        <translation>Les rangées ont %1 allumettes. **Quel est leur XOR, en décimal&#xa0;?**</translation>
    </message>
    <message>
        <source>That is the sum. XOR does not carry: two 1s in a column give 0.</source>
        <translation>C’est la somme. XOR est sans retenue&#xa0;: deux 1 d’une colonne donnent 0.</translation>
    </message>
    <message>
        <source>Those are its binary digits. Add up what their columns are worth.</source>
        <translation>Ce sont ses chiffres binaires. Additionnez les poids de leurs colonnes.</translation>
    </message>
    <message>
        <source>%1 xor %2 is %3 in binary, which is **%4**.</source>
        <translation>%1 xor %2 fait %3 en binaire, soit **%4**.</translation>
    </message>
    <message>
        <source>Write both numbers in binary. Then give their XOR, in binary and as an ordinary number.</source>
        <translation>Écrivez les deux nombres en binaire. Donnez ensuite leur XOR, en binaire et en décimal.</translation>
    </message>
    <message>
        <source>%1 in binary</source>
        <translation>%1 en binaire</translation>
    </message>
</context>
<context>
    <name>FinishSeason</name>
    <message>
        <source>Finish the season</source>
        <translation>Finir la saison</translation>
    </message>
    <message>
        <source>A start without a clash can still be a dead end.</source>
        <translation>Un début sans conflit peut être une impasse.</translation>
    </message>
    <message>
        <source>Three rounds are played, and two more should finish the season. **Build round 4, if you can.**</source>
        <translation>Trois rondes sont jouées, et deux autres doivent finir la saison. **Formez la ronde 4, si possible.**</translation>
    </message>
    <message>
        <source>No round fits</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>Click two teams for each match, or type their numbers. Press N if no round fits.</source>
        <translation>Cliquez deux équipes par match, ou tapez leurs numéros. Tapez N si c’est impossible.</translation>
    </message>
    <message>
        <source>The matches that are left form **two triangles**, and a round holds only one side of each.</source>
        <translation>Les matchs restants forment **deux triangles**, et une ronde ne prend qu’un côté de chacun.</translation>
    </message>
    <message>
        <source>The matches that are left form **a ring of six**. Every second one makes a round.</source>
        <translation>Les matchs restants forment **un cycle de six**. Un sur deux donne une ronde.</translation>
    </message>
    <message>
        <source>Three leagues have played three rounds each. Draw the matches that are still missing. Then split them into rounds 4 and 5, if you can.</source>
        <translation>Trois championnats ont joué trois rondes chacun. Tracez les matchs manquants. Répartissez-les ensuite en rondes 4 et 5, si possible.</translation>
    </message>
    <message>
        <source>Refute a claim</source>
        <translation>Réfuter une conjecture</translation>
    </message>
    <message>
        <source>Use one of the leagues above to show that this claim is false. Explain why that league is stuck.</source>
        <translation>Montrez avec l’un des championnats ci-dessus que cette conjecture est fausse. Expliquez son blocage.</translation>
    </message>
    <message>
        <source>“Six teams need no plan: after any three full rounds, two more will finish the season.”</source>
        <translation>«&#xa0;À six équipes, pas besoin de plan&#xa0;: après trois rondes complètes, deux autres finissent toujours la saison.&#xa0;»</translation>
    </message>
    <message>
        <source>League %1: teams %2, or the other three</source>
        <translation>Championnat %1&#xa0;: équipes %2, ou les trois autres</translation>
    </message>
    <message>
        <source>In league %1, teams %2 have three matches left among themselves. A round holds only one of them, and two rounds are left. The other triangle is as good a reason. In the other leagues, rounds 4 and 5 may change places.</source>
        <translation>Dans le championnat %1, les équipes %2 ont encore trois matchs entre elles. Une ronde n’en prend qu’un, et il reste deux rondes. L’autre triangle convient aussi. Dans les autres championnats, les rondes 4 et 5 sont interchangeables.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>impossible</translation>
    </message>
</context>
<context>
    <name>Framing</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>GameActivity</name>
    <message>
        <source>**It is your move.** Make it, or step again to have the best one made for you.</source>
        <translation>**À vous de jouer.** Jouez, ou avancez pour que le meilleur coup soit joué pour vous.</translation>
    </message>
    <message>
        <source>**%1 is to move.** Make that move, or step again to have the best one made.</source>
        <translation>**%1 a le trait.** Jouez ce coup, ou avancez pour que le meilleur soit joué.</translation>
    </message>
    <message>
        <source>No move is possible, so the game is over before it starts.</source>
        <translation>Aucun coup n’est possible&#xa0;: la partie finit avant de commencer.</translation>
    </message>
    <message>
        <source>**You start.**</source>
        <translation>**Vous commencez.**</translation>
    </message>
    <message>
        <source>**%1 starts.**</source>
        <translation>**%1 commence.**</translation>
    </message>
    <message>
        <source>Go back to move %1</source>
        <translation>Revenir au coup %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Move for me</source>
        <translation>Jouer pour moi</translation>
    </message>
    <message>
        <source>Your move left your opponent a losing position.</source>
        <translation>Votre coup laisse à l’adversaire une position perdante.</translation>
    </message>
    <message>
        <source>**No mistake:** you had no winning move.</source>
        <translation>**Pas d’erreur&#xa0;:** aucun coup ne gagnait.</translation>
    </message>
    <message>
        <source>You left a winning position, **for your opponent**.</source>
        <translation>Vous laissez une position gagnante, **pour l’adversaire**.</translation>
    </message>
    <message>
        <source>Instead of yours, the ringed move would have won. Step on, or back.</source>
        <translation>Le coup entouré aurait gagné, pas le vôtre. Avancez ou reculez.</translation>
    </message>
    <message>
        <source>**You win!** The next step reviews the game.</source>
        <translation>**Vous gagnez&#xa0;!** L’étape suivante revoit la partie.</translation>
    </message>
    <message>
        <source>**%1 wins.** The next step reviews the game.</source>
        <translation>**%1 gagne.** L’étape suivante revoit la partie.</translation>
    </message>
    <message>
        <source>Step forward to see the reply, or back to try another move.</source>
        <translation>Avancez pour voir la réponse, ou reculez pour changer de coup.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>À vous.</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>%1 a le trait.</translation>
    </message>
    <message>
        <source>You **threw the win away in move %2**.</source>
        <translation>Vous **avez gâché le gain au coup %2**.</translation>
    </message>
    <message>
        <source>%1 **threw the win away in move %2**.</source>
        <translation>%1 **a gâché le gain au coup %2**.</translation>
    </message>
    <message>
        <source>Some positions of this game are undecided, so it cannot be said whether a win was thrown away.</source>
        <translation>Certaines positions de cette partie sont indéterminées&#xa0;: on ne peut dire si un gain a été gâché.</translation>
    </message>
    <message>
        <source>You **never had a winning move**.</source>
        <translation>Vous **n’avez eu aucun coup gagnant**.</translation>
    </message>
    <message>
        <source>%1 **never had a winning move**.</source>
        <translation>%1 **n’a eu aucun coup gagnant**.</translation>
    </message>
    <message>
        <source>You left a losing position every time.</source>
        <translation>Vous laissiez toujours une position perdante.</translation>
    </message>
    <message>
        <source>%1 left a losing position every time. Try changing who starts.</source>
        <translation>%1 a toujours laissé une position perdante. Changez donc qui commence.</translation>
    </message>
    <message>
        <source>%1 left a losing position every time.</source>
        <translation>%1 a toujours laissé une position perdante.</translation>
    </message>
</context>
<context>
    <name>GameArguments</name>
    <message>
        <source>Name a game: %1.</source>
        <translation>Indiquez un jeu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nim has no table and no period, since the XOR of its rows decides. Use solve nim, like solve nim 3 4 5.</source>
        <translation>Nim n’a ni table ni période, car le XOR de ses rangées décide. Utilisez solve nim, comme solve nim 3 4 5.</translation>
    </message>
    <message>
        <source>This applies to %1 only, not to %2.</source>
        <translation>Cela ne vaut que pour %1, pas pour %2.</translation>
    </message>
    <message>
        <source>For matchsticks: the moves, like 1,3,4 (default: 1-3)</source>
        <translation>Pour matchsticks&#xa0;: les coups, comme 1,3,4 (défaut&#xa0;: 1-3)</translation>
    </message>
    <message>
        <source>SET</source>
        <translation>COUPS</translation>
    </message>
    <message>
        <source>For stones: an octal code (default: 0.77, Kayles)</source>
        <translation>Pour stones&#xa0;: un code octal (défaut&#xa0;: 0.77, Kayles)</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CODE</translation>
    </message>
    <message>
        <source>The ending (default: wins for stones, otherwise loses)</source>
        <translation>La fin (défaut&#xa0;: wins pour stones, sinon loses)</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Afficher en JSON</translation>
    </message>
</context>
<context>
    <name>GameControls</name>
    <message>
        <source>winner</source>
        <translation>victoire</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>à vous</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>au trait</translation>
    </message>
    <message>
        <source>%1 taken</source>
        <translation>prises&#xa0;: %1</translation>
    </message>
    <message>
        <source>Could win at move</source>
        <translation>Gagnant au coup</translation>
    </message>
    <message>
        <source>You beat the perfect computer</source>
        <translation>Ordinateur parfait battu&#xa0;!</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
</context>
<context>
    <name>GameRules</name>
    <message>
        <source>Take 1 to %1 sticks. Whoever takes the last stick wins.</source>
        <translation>Prenez 1 à %1 allumettes. Qui prend la dernière gagne.</translation>
    </message>
    <message>
        <source>Take 1 to %1 sticks. Whoever takes the last stick loses.</source>
        <translation>Prenez 1 à %1 allumettes. Qui prend la dernière perd.</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Point at one of these words anywhere in the window to see its meaning, or press D for those on the stage.</source>
        <translation>Pointez l’un de ces mots dans la fenêtre pour voir son sens, ou tapez D pour ceux du plateau.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Terme</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>O</translation>
    </message>
    <message>
        <source>Yes: whoever is to move here can force a win.</source>
        <translation>Oui&#xa0;: celui qui doit jouer ici peut forcer le gain.</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>No: whoever is to move here loses against perfect play.</source>
        <translation>Non&#xa0;: celui qui doit jouer ici perd face à un jeu parfait.</translation>
    </message>
    <message>
        <source>GS</source>
        <translation>GS</translation>
    </message>
    <message>
        <source>The winning table, from the German for “winning strategy”: GS[i] says whether the player who faces i sticks can force a win.</source>
        <translation>La table des gains, d’après «&#xa0;stratégie gagnante&#xa0;» en allemand&#xa0;: GS[i] dit si le joueur face à i allumettes peut forcer le gain.</translation>
    </message>
    <message>
        <source>n</source>
        <translation>taille n, n − 1, n − 2, n équipes, n pierres, n pair, n est pair, n directions, n rondes, nombre n</translation>
    </message>
    <message>
        <source>The size of the problem, such as the number of teams or of stones.</source>
        <translation>La taille du problème, comme le nombre d’équipes ou de pierres.</translation>
    </message>
    <message>
        <source>pile, piles</source>
        <translation>tas</translation>
    </message>
    <message>
        <source>The sticks that are still there.</source>
        <translation>Les allumettes qui sont encore là.</translation>
    </message>
    <message>
        <source>position, positions</source>
        <translation>position, positions</translation>
    </message>
    <message>
        <source>All that is left of a game at some point, whoever is to move.</source>
        <translation>Tout ce qui reste d’une partie à un moment donné, qui que soit le joueur au trait.</translation>
    </message>
    <message>
        <source>perfect computer, perfect play</source>
        <translation>ordinateur parfait, jeu parfait, ordi parfait</translation>
    </message>
    <message>
        <source>Play that makes a winning move whenever there is one.</source>
        <translation>Un jeu qui choisit un coup gagnant chaque fois qu’il en existe un.</translation>
    </message>
    <message>
        <source>dynamic programming</source>
        <translation>programmation dynamique</translation>
    </message>
    <message>
        <source>Solving the small cases of a problem first, and keeping their answers in a table to build the larger ones from.</source>
        <translation>Résoudre d’abord les petits cas d’un problème, et garder leurs réponses dans une table pour en déduire les plus grands.</translation>
    </message>
    <message>
        <source>algorithm</source>
        <translation>algorithme, algorithmes</translation>
    </message>
    <message>
        <source>A list of steps that solves every case of a problem, with nothing left to guess.</source>
        <translation>Une suite d’étapes qui résout tous les cas d’un problème, sans rien à deviner.</translation>
    </message>
    <message>
        <source>recursion, recursive</source>
        <translation>récursivité, récursion, récursive, récursif</translation>
    </message>
    <message>
        <source>A function that answers a question by calling itself on smaller ones.</source>
        <translation>Une fonction qui répond à une question en s’appelant elle-même sur de plus petites.</translation>
    </message>
    <message>
        <source>call stack</source>
        <translation>pile d’appels</translation>
    </message>
    <message>
        <source>The calls that have begun and still wait for an answer, with the newest on top.</source>
        <translation>Les appels commencés qui attendent encore une réponse, le plus récent en haut.</translation>
    </message>
    <message>
        <source>base case, base cases</source>
        <translation>cas de base</translation>
    </message>
    <message>
        <source>A case so small that its answer is given outright.</source>
        <translation>Un cas si petit que sa réponse est donnée d’emblée.</translation>
    </message>
    <message>
        <source>memo, memoization</source>
        <translation>mémo, mémoïsation</translation>
    </message>
    <message>
        <source>A record of the answers that a recursion has found, so that none is worked out twice.</source>
        <translation>Un registre des réponses trouvées par une récursion, pour n’en calculer aucune deux fois.</translation>
    </message>
    <message>
        <source>recurrence</source>
        <translation>récurrence</translation>
    </message>
    <message>
        <source>A rule that gives each cell of a table from other cells.</source>
        <translation>Une relation qui donne chaque case d’une table à partir d’autres cases.</translation>
    </message>
    <message>
        <source>greedy</source>
        <translation>glouton</translation>
    </message>
    <message>
        <source>Always making the choice that looks best now, without looking ahead.</source>
        <translation>Qui fait toujours le choix le meilleur sur le moment, sans anticiper.</translation>
    </message>
    <message>
        <source>induction</source>
        <translation>preuve par récurrence, par récurrence, hérédité</translation>
    </message>
    <message>
        <source>A proof that shows the first case, and then that each case passes the claim on to the next.</source>
        <translation>Une preuve qui établit le premier cas, puis que chaque cas transmet la propriété au suivant.</translation>
    </message>
    <message>
        <source>period, periodic</source>
        <translation>période, périodique</translation>
    </message>
    <message>
        <source>The length of the block that a table repeats forever from some point on.</source>
        <translation>La longueur du bloc qu’une table répète sans fin à partir d’un certain point.</translation>
    </message>
    <message>
        <source>mod, remainder, remainders</source>
        <translation>mod, modulo, le reste, un reste, même reste, pour reste, son reste, au reste, restes</translation>
    </message>
    <message>
        <source>What is left over after dividing: 18 mod 4 is 2, because 18 = 4 × 4 + 2.</source>
        <translation>Ce qui reste après une division&#xa0;: 18 mod 4 vaut 2, car 18 = 4 × 4 + 2.</translation>
    </message>
    <message>
        <source>counterexample</source>
        <translation>contre-exemple, contre-exemples</translation>
    </message>
    <message>
        <source>One case in which a claim is false, which is enough to refute it.</source>
        <translation>Un cas où une conjecture est fausse, ce qui suffit à la réfuter.</translation>
    </message>
    <message>
        <source>running time</source>
        <translation>temps de calcul</translation>
    </message>
    <message>
        <source>How the number of an algorithm’s steps grows with the size of its input.</source>
        <translation>La façon dont le nombre d’étapes d’un algorithme croît avec la taille de son entrée.</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linéaire</translation>
    </message>
    <message>
        <source>Growing in proportion: twice the size takes twice the steps.</source>
        <translation>Qui croît en proportion&#xa0;: une taille double demande deux fois plus d’étapes.</translation>
    </message>
    <message>
        <source>exponential</source>
        <translation>exponentiel, exponentielle, exponentiellement</translation>
    </message>
    <message>
        <source>Multiplied by a fixed factor each time the size grows by one.</source>
        <translation>Multiplié par un facteur fixe chaque fois que la taille augmente de un.</translation>
    </message>
    <message>
        <source>polynomial</source>
        <translation>polynomial</translation>
    </message>
    <message>
        <source>Growing no faster than some fixed power of the size, such as its square.</source>
        <translation>Qui ne croît pas plus vite qu’une puissance fixe de la taille, comme son carré.</translation>
    </message>
    <message>
        <source>pseudo-polynomial</source>
        <translation>pseudo-polynomial</translation>
    </message>
    <message>
        <source>Polynomial in the value of a number, but not in the count of its digits.</source>
        <translation>Polynomial en la valeur d’un nombre, mais pas en son nombre de chiffres.</translation>
    </message>
    <message>
        <source>logarithmic scale</source>
        <translation>échelle logarithmique</translation>
    </message>
    <message>
        <source>An axis on which equal distances mean equal factors, such as 1, 10 and 100.</source>
        <translation>Un axe où des distances égales sont des facteurs égaux, comme 1, 10 et 100.</translation>
    </message>
    <message>
        <source>binary, bit, bits</source>
        <translation>binaire, binaires, bit, bits</translation>
    </message>
    <message>
        <source>Writing a number with the digits 0 and 1, called bits, whose places are worth 1, 2, 4, 8 and so on.</source>
        <translation>L’écriture d’un nombre avec les chiffres 0 et 1, appelés bits, dont les rangs valent 1, 2, 4, 8, etc.</translation>
    </message>
    <message>
        <source>XOR, nim-sum</source>
        <translation>XOR, somme de Nim</translation>
    </message>
    <message>
        <source>Adding numbers in binary without carrying: a column gives 1 if it holds an odd number of 1s.</source>
        <translation>L’addition binaire sans retenue&#xa0;: une colonne donne 1 si elle contient un nombre impair de 1.</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>Nim</translation>
    </message>
    <message>
        <source>The game with several rows, in which a move takes any number of sticks from one row.</source>
        <translation>Le jeu à plusieurs rangées, où un coup prend autant d’allumettes qu’on veut dans une seule.</translation>
    </message>
    <message>
        <source>misère quotient</source>
        <translation>quotient misère</translation>
    </message>
    <message>
        <source>The classes of positions when last loses. Two positions are in one class if they win or lose alike, whatever is added to both.</source>
        <translation>Les classes de positions quand le dernier perd. Deux positions sont de même classe si elles ont la même issue, quoi qu’on ajoute aux deux.</translation>
    </message>
    <message>
        <source>Grundy value, Grundy values</source>
        <translation>valeur de Grundy, valeurs de Grundy</translation>
    </message>
    <message>
        <source>The size of the Nim row that a position acts like: the smallest value that none of its moves reaches.</source>
        <translation>La taille de la rangée de Nim qui équivaut à une position&#xa0;: la plus petite valeur qu’aucun de ses coups n’atteint.</translation>
    </message>
    <message>
        <source>mex</source>
        <translation>mex</translation>
    </message>
    <message>
        <source>Minimum excluded: the smallest of 0, 1, 2 and so on that is missing from a list.</source>
        <translation>Minimum exclu&#xa0;: le plus petit de 0, 1, 2, etc. qui manque dans une liste.</translation>
    </message>
    <message>
        <source>Kayles, 0.77</source>
        <translation>Kayles, 0.77</translation>
    </message>
    <message>
        <source>The row of stones in which a move takes one stone or two adjacent ones.</source>
        <translation>La rangée de pierres où un coup prend une pierre ou deux voisines.</translation>
    </message>
    <message>
        <source>Dawson’s Kayles, 0.07</source>
        <translation>Kayles de Dawson, 0.07</translation>
    </message>
    <message>
        <source>The row of stones in which a move takes two adjacent stones.</source>
        <translation>La rangée de pierres où un coup prend deux pierres voisines.</translation>
    </message>
    <message>
        <source>Dawson’s chess, 0.137</source>
        <translation>échecs de Dawson, 0.137</translation>
    </message>
    <message>
        <source>The row of stones in which a move takes a stone and its neighbors.</source>
        <translation>La rangée de pierres où un coup prend une pierre et ses voisines.</translation>
    </message>
    <message>
        <source>octal code</source>
        <translation>code octal</translation>
    </message>
    <message>
        <source>A rule for a row, whose k-th digit says what may remain after k adjacent stones are taken: the sum of 1 for nothing, 2 for one row and 4 for two.</source>
        <translation>Une règle dont le k-ième chiffre dit ce qui peut rester d’une rangée après la prise de k pierres voisines&#xa0;: la somme de 1 pour rien, 2 pour une rangée et 4 pour deux.</translation>
    </message>
    <message>
        <source>mirror strategy, mirror player</source>
        <translation>stratégie du miroir, joueur miroir</translation>
    </message>
    <message>
        <source>Splitting a row into equal halves, and then answering each move with the same move in the other half.</source>
        <translation>Couper une rangée en moitiés égales, puis répondre à chaque coup par le même dans l’autre moitié.</translation>
    </message>
    <message>
        <source>round robin, round-robin</source>
        <translation>toutes rondes</translation>
    </message>
    <message>
        <source>A tournament in which everyone meets everyone else.</source>
        <translation>Un tournoi où chacun rencontre tous les autres.</translation>
    </message>
    <message>
        <source>round, rounds</source>
        <translation>ronde, rondes</translation>
    </message>
    <message>
        <source>Matches that can be played at the same time, because nobody is in two of them.</source>
        <translation>Des matchs qui peuvent se jouer en même temps, car personne n’en dispute deux.</translation>
    </message>
    <message>
        <source>leg, legs</source>
        <translation>phase, phases</translation>
    </message>
    <message>
        <source>A part of a season in which every two teams meet once.</source>
        <translation>Une partie de saison où chaque paire d’équipes se rencontre une fois.</translation>
    </message>
    <message>
        <source>rest, rests</source>
        <translation>repos</translation>
    </message>
    <message>
        <source>A round in which a team has no match.</source>
        <translation>Une ronde où une équipe n’a pas de match.</translation>
    </message>
    <message>
        <source>venue, venues</source>
        <translation>lieu, lieux</translation>
    </message>
    <message>
        <source>Where a team plays a match: at home or away.</source>
        <translation>Là où une équipe joue un match&#xa0;: à domicile ou à l’extérieur.</translation>
    </message>
    <message>
        <source>break, breaks</source>
        <translation>break, breaks</translation>
    </message>
    <message>
        <source>Two home matches in a row for one team, or two away matches.</source>
        <translation>Deux matchs de suite à domicile pour une équipe, ou deux à l’extérieur.</translation>
    </message>
    <message>
        <source>carry-over</source>
        <translation>carry-over</translation>
    </message>
    <message>
        <source>A measure of how often one team gets the opponent that a certain other team has just played; lower is fairer.</source>
        <translation>Mesure la fréquence à laquelle une équipe hérite de l’adversaire qu’une même autre équipe vient d’affronter&#xa0;; plus c’est bas, plus c’est équitable.</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>graphe</translation>
    </message>
    <message>
        <source>Points joined by lines; here a point is a team and a line is a match.</source>
        <translation>Des points reliés par des traits&#xa0;; ici, un point est une équipe et un trait un match.</translation>
    </message>
    <message>
        <source>vertex, vertices</source>
        <translation>sommet, sommets</translation>
    </message>
    <message>
        <source>A point of a graph; here, a team.</source>
        <translation>Un point d’un graphe&#xa0;; ici, une équipe.</translation>
    </message>
    <message>
        <source>complete graph</source>
        <translation>graphe complet</translation>
    </message>
    <message>
        <source>A graph with an edge between every two of its points.</source>
        <translation>Un graphe où deux points sont toujours reliés par une arête.</translation>
    </message>
    <message>
        <source>spoke</source>
        <translation>rayon</translation>
    </message>
    <message>
        <source>The edge from the center of the polygon to one of its corners.</source>
        <translation>L’arête qui va du centre du polygone à l’un de ses coins.</translation>
    </message>
    <message>
        <source>edge, edges</source>
        <translation>arête, arêtes</translation>
    </message>
    <message>
        <source>A line between two points of a graph; here, the match between two teams.</source>
        <translation>Un trait entre deux points d’un graphe&#xa0;; ici, le match entre deux équipes.</translation>
    </message>
    <message>
        <source>edge coloring</source>
        <translation>coloration d’arêtes, coloration</translation>
    </message>
    <message>
        <source>Giving every edge a color so that no two at one point share it; each color is then a round.</source>
        <translation>Colorer chaque arête sans que deux arêtes d’un même point aient la même couleur&#xa0;; chaque couleur est alors une ronde.</translation>
    </message>
    <message>
        <source>polygon method, polygon</source>
        <translation>méthode du polygone, polygone</translation>
    </message>
    <message>
        <source>Making rounds by putting one team in the middle of the others, and turning one pattern of parallel matches around it.</source>
        <translation>Former les rondes en plaçant une équipe au milieu des autres, et en faisant tourner autour d’elle un motif de matchs parallèles.</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>impasse</translation>
    </message>
    <message>
        <source>Rounds that break no rule, but after which the tournament cannot end in the fewest rounds.</source>
        <translation>Des rondes qui respectent les règles, mais après lesquelles le tournoi ne peut finir en un minimum de rondes.</translation>
    </message>
    <message>
        <source>Petersen graph</source>
        <translation>graphe de Petersen</translation>
    </message>
    <message>
        <source>A graph of ten points with three edges each, whose edges still need four colors.</source>
        <translation>Un graphe de dix points à trois arêtes chacun, dont les arêtes exigent pourtant quatre couleurs.</translation>
    </message>
    <message>
        <source>Berger, Berger table, Berger tables</source>
        <translation>Berger, table de Berger, tables de Berger</translation>
    </message>
    <message>
        <source>The standard order of rounds for a chess tournament.</source>
        <translation>L’ordre habituel des rondes d’un tournoi d’échecs.</translation>
    </message>
    <message>
        <source>FIDE swap</source>
        <translation>inversion FIDE</translation>
    </message>
    <message>
        <source>Exchanging the first leg’s last two rounds, so that nobody plays three times in a row at one venue.</source>
        <translation>L’échange des deux dernières rondes de la phase aller, pour que nul ne joue trois fois de suite au même lieu.</translation>
    </message>
    <message>
        <source>cross table</source>
        <translation>grille</translation>
    </message>
    <message>
        <source>A table with a row and a column for each team, and a cell for each match.</source>
        <translation>Un tableau croisé, avec une ligne et une colonne par équipe, et une case par match.</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>graine</translation>
    </message>
    <message>
        <source>A number that fixes what chance would choose: the same seed gives the same draw or the same tasks.</source>
        <translation>Un nombre qui fixe les choix du hasard&#xa0;: la même graine donne le même tirage ou les mêmes exercices.</translation>
    </message>
</context>
<context>
    <name>GraphPages</name>
    <message>
        <source>Each pair of teams has a cell, colored by the round in which they first meet.</source>
        <translation>Chaque paire d’équipes a une case, de la couleur de la ronde de leur premier match.</translation>
    </message>
    <message>
        <source>Each line is a pair of teams, colored by the round in which they first meet.</source>
        <translation>Chaque trait est une paire d’équipes, de la couleur de la ronde de leur premier match.</translation>
    </message>
    <message>
        <source>Each pair of teams has a cell, colored by the round in which they meet.</source>
        <translation>Chaque paire d’équipes a une case, de la couleur de la ronde de leur match.</translation>
    </message>
    <message>
        <source>Each line is a match and each color a round. No team plays twice in one round.</source>
        <translation>Un trait est un match, une couleur une ronde. Aucune équipe ne joue deux fois par ronde.</translation>
    </message>
    <message>
        <source>Each line is a match and each color a round. Teams that never meet have no line.</source>
        <translation>Un trait est un match, une couleur une ronde. Sans rencontre, pas de trait.</translation>
    </message>
    <message>
        <source>All matches in one picture</source>
        <translation>Tous les matchs en une image</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>R%1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>From round %1 on, the lines are pale.</source>
        <translation>Dès la ronde %1, les traits sont pâles.</translation>
    </message>
    <message>
        <source>From round %1 on, these repeat in the same order.</source>
        <translation>Dès la ronde %1, ils reviennent dans le même ordre.</translation>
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
        <translation>repos</translation>
    </message>
</context>
<context>
    <name>GrowSteps</name>
    <message>
        <source>Count the steps</source>
        <translation>Compter les étapes</translation>
    </message>
    <message>
        <source>One more digit means about ten times the steps.</source>
        <translation>Un chiffre de plus, environ dix fois plus d’étapes.</translation>
    </message>
    <message>
        <source>Filling the table takes about 5 steps for each stick.</source>
        <translation>Remplir la table prend environ 5 étapes par allumette.</translation>
    </message>
    <message>
        <source>The number of sticks gets %1 more digits. **About how many times as many steps does the table take?**</source>
        <translation>Le nombre d’allumettes gagne %1 chiffres. **Par combien environ les étapes sont-elles multipliées&#xa0;?**</translation>
    </message>
    <message>
        <source>At first there are %1 sticks.</source>
        <translation>Au départ, il y a %1 allumettes.</translation>
    </message>
    <message>
        <source>Each digit makes the pile ten times as large, so the table takes about **%1 times** the steps.</source>
        <translation>Chaque chiffre décuple le tas&#xa0;: la table prend environ **%1 fois** plus d’étapes.</translation>
    </message>
    <message>
        <source>Linear in the sticks is exponential in the digits.</source>
        <translation>Linéaire en allumettes, c’est exponentiel en chiffres.</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n chiffre</numerusform>
            <numerusform>%n chiffres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sticks</source>
        <translation>tas de %1</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 étapes</translation>
    </message>
    <message>
        <source>For moves of 1 to 3 sticks, filling the table up to x sticks takes 5x − 11 steps.</source>
        <translation>Avec des coups de 1 à 3, remplir la table jusqu’à x allumettes prend 5x − 11 étapes.</translation>
    </message>
    <message>
        <source>How many steps for %1 sticks?</source>
        <translation>Combien d’étapes pour un tas de %1&#xa0;?</translation>
    </message>
    <message>
        <source>The steps are linear in x. Is the table efficient?</source>
        <translation>Le coût est linéaire en x. La table est-elle efficace&#xa0;?</translation>
    </message>
    <message>
        <source>No. The size of the input is the number of digits of x, and each digit more means about ten times the steps.</source>
        <translation>Non. La taille de l’entrée est le nombre de chiffres de x, et chaque chiffre de plus multiplie les étapes par dix environ.</translation>
    </message>
</context>
<context>
    <name>HandoutPlan</name>
    <message>
        <source>%1, handout</source>
        <translation>%1, polycopié</translation>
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
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next cell, round or turn</source>
        <translation>Case, ronde ou tour suivant</translation>
    </message>
    <message>
        <source>First step, last step</source>
        <translation>Première, dernière étape</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Slower, faster</source>
        <translation>Ralentir, accélérer</translation>
    </message>
    <message>
        <source>Take that many</source>
        <translation>En prendre autant</translation>
    </message>
    <message>
        <source>Choose a move, and make it</source>
        <translation>Choisir un coup, et le jouer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>Répondre à une question</translation>
    </message>
    <message>
        <source>Define the words on the stage</source>
        <translation>Définir les mots du plateau</translation>
    </message>
    <message>
        <source>Reach anything on the stage, and press it</source>
        <translation>Atteindre un élément du plateau, et l’activer</translation>
    </message>
    <message>
        <source>In a lesson, try something else</source>
        <translation>En leçon, essayer autre chose</translation>
    </message>
    <message>
        <source>Present from this step</source>
        <translation>Présenter dès cette étape</translation>
    </message>
    <message>
        <source>While presenting, blank the screen</source>
        <translation>En présentation, masquer l’écran</translation>
    </message>
    <message>
        <source>While presenting, a large pointer</source>
        <translation>En présentation, grand pointeur</translation>
    </message>
    <message>
        <source>While presenting: pen, highlighter, eraser</source>
        <translation>En présentation&#xa0;: stylo, surligneur, gomme</translation>
    </message>
    <message>
        <source>Next color, undo a stroke, blank page to draw on</source>
        <translation>Couleur suivante, annuler un trait, page blanche</translation>
    </message>
    <message>
        <source>Stop, clear the selection, or leave full screen</source>
        <translation>Arrêter, désélectionner ou quitter le plein écran</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Annuler, rétablir</translation>
    </message>
    <message>
        <source>New game, lesson or tournament</source>
        <translation>Créer partie, leçon ou tournoi</translation>
    </message>
    <message>
        <source>Open, save, print</source>
        <translation>Ouvrir, enregistrer, imprimer</translation>
    </message>
    <message>
        <source>Export, copy the figure</source>
        <translation>Exporter, copier la figure</translation>
    </message>
    <message>
        <source>Add this step to your lesson</source>
        <translation>Ajouter l’étape à votre leçon</translation>
    </message>
    <message>
        <source>Manual, full screen</source>
        <translation>Manuel, plein écran</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Version %1. Free software under the MIT license, built with Qt %2.</source>
        <translation>Version %1. Logiciel libre sous licence MIT, réalisé avec Qt %2.</translation>
    </message>
    <message>
        <source>The matchstick game and the tournament follow chapters 26 and 27 of “Algorithms Unplugged” (Springer, 2011), by Jochen Könemann and by Sigrid Knust. The row of stones is a puzzle from “The Beauty of Programming”.</source>
        <translation>Le jeu des allumettes et le tournoi suivent les chapitres 26 et 27 d’«&#xa0;Algorithms Unplugged&#xa0;» (Springer, 2011), de Jochen Könemann et de Sigrid Knust. La rangée de pierres est une énigme de «&#xa0;The Beauty of Programming&#xa0;».</translation>
    </message>
    <message>
        <source>Dynamic programming is due to Richard Bellman. Charles Bouton solved Nim, Richard Guy and Cedric Smith the row of stones, and William Sibert and John Conway that game when last loses. The polygon method is attributed to Thomas Kirkman.</source>
        <translation>La programmation dynamique est due à Richard Bellman. Charles Bouton a résolu Nim, Richard Guy et Cedric Smith la rangée de pierres, et William Sibert et John Conway ce jeu quand le dernier perd. La méthode du polygone est attribuée à Thomas Kirkman.</translation>
    </message>
    <message>
        <source>The misère quotient is due to Thane Plambeck and Aaron Siegel.</source>
        <translation>Le quotient misère est dû à Thane Plambeck et Aaron Siegel.</translation>
    </message>
    <message>
        <source>The texts in languages other than English are machine-translated.</source>
        <translation>Hors l’anglais, les textes sont traduits automatiquement.</translation>
    </message>
    <message>
        <source>About Matchwork</source>
        <translation>À propos de Matchwork</translation>
    </message>
</context>
<context>
    <name>Highlights</name>
    <message>
        <source>Cell %1</source>
        <translation>Case %1</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>A match of team %1</source>
        <translation>Un match de l’équipe %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Bouton %1</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>L’indice</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>A schedule needs from %L1 to %L2 teams, and this one has %L3.</source>
        <translation>Un calendrier exige de %L1 à %L2 équipes, et celui-ci en a %L3.</translation>
    </message>
    <message>
        <source>Results that fit no scoring were left out. %1</source>
        <translation>Les résultats hors de tout barème ont été ignorés. %1</translation>
    </message>
    <message>
        <source>“%1” plays in the schedule but is not among the teams, which are %2.</source>
        <translation>«&#xa0;%1&#xa0;» joue dans le calendrier sans figurer parmi les équipes, qui sont %2.</translation>
    </message>
</context>
<context>
    <name>InductionProof</name>
    <message>
        <source>Claim: x loses exactly when x mod %1 = %2.</source>
        <translation>Énoncé&#xa0;: x perd si et seulement si x mod %1 = %2.</translation>
    </message>
    <message>
        <source>Cut the table into **blocks of %1**. We claim that each begins with its only N.</source>
        <translation>Coupons la table en **blocs de %1**. Montrons que chacun débute par son seul N.</translation>
    </message>
    <message>
        <source>No table is long enough to show that for every x. Induction does.</source>
        <translation>Aucune table ne le montre pour tout x. Une preuve par récurrence, si.</translation>
    </message>
    <message>
        <source>Base: the first block begins with its only N.</source>
        <translation>Initialisation&#xa0;: le 1er bloc débute par son seul N.</translation>
    </message>
    <message>
        <source>Pile **%1 loses**, and every other pile of its block can move there.</source>
        <translation>Le tas **%1 perd**, et tout autre tas de son bloc peut y mener.</translation>
    </message>
    <message>
        <source>So the claim is true of the first block.</source>
        <translation>L’énoncé vaut donc pour le premier bloc.</translation>
    </message>
    <message>
        <source>Step: suppose that some block does too.</source>
        <translation>Hérédité&#xa0;: supposons-le pour un bloc.</translation>
    </message>
    <message>
        <source>Suppose that it is true of the block from **%1 to %2**. What follows for the next?</source>
        <translation>Supposons-le vrai pour le bloc de **%1 à %2**. Qu’en déduire pour le suivant&#xa0;?</translation>
    </message>
    <message>
        <source>Click any cell to try the argument on its block.</source>
        <translation>Cliquez une case pour raisonner sur son bloc.</translation>
    </message>
    <message>
        <source>The next cell reaches only its Ys, so it is an N.</source>
        <translation>La case suivante n’atteint que ses O&#xa0;: c’est un N.</translation>
    </message>
    <message>
        <source>From **%1**, even taking %2 falls short of the N at %3.</source>
        <translation>Depuis **%1**, même prendre %2 n’atteint pas le N en %3.</translation>
    </message>
    <message>
        <source>Every move leaves a Y, so %1 is an **N**.</source>
        <translation>Tout coup laisse un O, donc %1 est un **N**.</translation>
    </message>
    <message>
        <source>The rest of its block reaches that N, so it is Y.</source>
        <translation>La suite de son bloc atteint ce N&#xa0;: ce sont des O.</translation>
    </message>
    <message>
        <source>Every other pile up to %1 is at most %2 away from %3, so each is a **Y**.</source>
        <translation>Tout autre tas jusqu’à %1 est à %2 au plus de %3&#xa0;: chacun est un **O**.</translation>
    </message>
    <message>
        <source>The new block looks just like the one before.</source>
        <translation>Le nouveau bloc est identique au précédent.</translation>
    </message>
    <message>
        <source>So each block passes the claim on, forever.</source>
        <translation>Chaque bloc transmet donc l’énoncé, sans fin.</translation>
    </message>
    <message>
        <source>Nothing depended on where the block stood, so **the same arcs slide on**.</source>
        <translation>Rien ne dépendait de la place du bloc&#xa0;: **les mêmes arcs glissent plus loin**.</translation>
    </message>
    <message>
        <source>The first block proves the second, the second the third, and so on.</source>
        <translation>Le premier bloc prouve le deuxième, le deuxième le troisième, etc.</translation>
    </message>
    <message>
        <source>Does the player to move win from %1?</source>
        <translation>Le joueur au trait gagne-t-il à %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>The file “%1” cannot be read (%2).</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» est illisible (%2).</translation>
    </message>
    <message>
        <source>The file “%1” does not exist.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>“%1” is a folder. Choose a file.</source>
        <translation>«&#xa0;%1&#xa0;» est un dossier. Choisissez un fichier.</translation>
    </message>
</context>
<context>
    <name>ItemNames</name>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>Stone %1</source>
        <translation>Pierre %1</translation>
    </message>
    <message>
        <source>Stick %1 in row %2</source>
        <translation>Allumette %1, rangée %2</translation>
    </message>
    <message>
        <source>Stick %1</source>
        <translation>Allumette %1</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stick(s)</source>
        <translation>
            <numerusform>Prend %n allumette</numerusform>
            <numerusform>Prend %n allumettes</numerusform>
        </translation>
    </message>
    <message>
        <source>Cell %1, empty</source>
        <translation>Case %1, vide</translation>
    </message>
    <message>
        <source>Cell %1, being worked out</source>
        <translation>Case %1, en cours de calcul</translation>
    </message>
    <message>
        <source>Cell %1: %2</source>
        <translation>Case %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Could win at move %1: %2</source>
        <translation>Gain possible au coup %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Remove a stick from row %1</source>
        <translation>Ôter une allumette, rangée %1</translation>
    </message>
    <message>
        <source>Add a stick to row %1</source>
        <translation>Ajouter une allumette, rangée %1</translation>
    </message>
    <message>
        <source>Team %1 rests in round %2</source>
        <translation>Équipe %1 au repos, ronde %2</translation>
    </message>
    <message>
        <source>Team %1 against team %2 in round %3</source>
        <translation>Équipe %1 contre équipe %2, ronde %3</translation>
    </message>
    <message>
        <source>Team %1 against team %2</source>
        <translation>Équipe %1 contre équipe %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>More matches</source>
        <translation>Autres matchs</translation>
    </message>
    <message>
        <source>Take fewer</source>
        <translation>Prendre moins</translation>
    </message>
    <message>
        <source>Take more</source>
        <translation>Prendre plus</translation>
    </message>
    <message>
        <source>Scroll back</source>
        <translation>Défiler en arrière</translation>
    </message>
    <message>
        <source>Scroll ahead</source>
        <translation>Défiler en avant</translation>
    </message>
</context>
<context>
    <name>JsonBounds</name>
    <message>
        <source>A text in it is larger than the limit of %1 MB.</source>
        <translation>Un de ses textes dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>It has more entries than the limit of %L1.</source>
        <translation>Il dépasse la limite de %L1 entrées.</translation>
    </message>
</context>
<context>
    <name>JudgeClash</name>
    <message>
        <source>Spot a clash</source>
        <translation>Repérer un conflit</translation>
    </message>
    <message>
        <source>Edges clash when they share a team. Crossing means nothing.</source>
        <translation>Une équipe commune fait un conflit. Un croisement ne compte pas.</translation>
    </message>
    <message>
        <source>Each edge is a match. **Can %1 and %2 be in the same round?**</source>
        <translation>Chaque arête est un match. **%1 et %2 tiennent-ils dans la même ronde&#xa0;?**</translation>
    </message>
    <message>
        <source>**Team %1** is in both matches, and cannot play twice in a round.</source>
        <translation>**L’équipe %1** est dans les deux&#xa0;: elle jouerait deux fois dans la ronde.</translation>
    </message>
    <message>
        <source>These are **four different teams**, so nobody plays twice.</source>
        <translation>Ce sont **quatre équipes distinctes**&#xa0;: nul ne joue deux fois.</translation>
    </message>
    <message>
        <source>A crossing comes only from how the graph is drawn.</source>
        <translation>Un croisement ne tient qu’au dessin du graphe.</translation>
    </message>
    <message>
        <source>One match</source>
        <translation>Un match</translation>
    </message>
    <message>
        <source>Another match</source>
        <translation>Un autre match</translation>
    </message>
</context>
<context>
    <name>JudgeLargePile</name>
    <message>
        <source>Use the pattern</source>
        <translation>Utiliser le motif</translation>
    </message>
    <message>
        <source>A large pile is like the small one with the same remainder.</source>
        <translation>Un grand tas équivaut au petit qui a le même reste.</translation>
    </message>
    <message>
        <source>The table repeats every %1 cells. **How many of %2 sticks do you take to win?**</source>
        <translation>La table se répète toutes les %1 cases. **Combien prendre sur %2 allumettes pour gagner&#xa0;?**</translation>
    </message>
    <message>
        <source>Your pile</source>
        <translation>Votre tas</translation>
    </message>
</context>
<context>
    <name>JudgeNim</name>
    <message>
        <source>Judge the rows</source>
        <translation>Juger les rangées</translation>
    </message>
    <message>
        <source>The player to move loses exactly when all columns are even.</source>
        <translation>Le joueur au trait perd si et seulement si toute colonne est paire.</translation>
    </message>
    <message>
        <source>The rows have %1 sticks, and it is your move. **Can you force a win?**</source>
        <translation>Les rangées ont %1 allumettes, à vous de jouer. **Pouvez-vous forcer le gain&#xa0;?**</translation>
    </message>
    <message>
        <source>**All columns are even.** Any move makes one odd, and your opponent evens them again.</source>
        <translation>**Toutes les colonnes sont paires.** Tout coup en rend une impaire, et l’adversaire les rétablit.</translation>
    </message>
    <message>
        <source>**A column is odd.** Taking %1 makes them all even, and wins.</source>
        <translation>**Une colonne est impaire.** Prendre %1 les rend toutes paires, et gagne.</translation>
    </message>
    <message>
        <source>Write the rows and their XOR in binary. Can you force a win? If you can, give a winning move.</source>
        <translation>Écrivez les rangées et leur XOR en binaire. Pouvez-vous forcer le gain&#xa0;? Si oui, donnez un coup gagnant.</translation>
    </message>
</context>
<context>
    <name>JudgePiles</name>
    <message>
        <source>Find the winning move</source>
        <translation>Trouver le coup gagnant</translation>
    </message>
    <message>
        <source>To win, leave your opponent an N.</source>
        <translation>Pour gagner, laissez un N à l’adversaire.</translation>
    </message>
    <message>
        <source>It is your move, and the pile has %1 sticks. **How many do you take to win?**</source>
        <translation>À vous de jouer, sur un tas de %1 allumettes. **Combien en prendre pour gagner&#xa0;?**</translation>
    </message>
    <message>
        <source>Judge the piles</source>
        <translation>Juger les tas</translation>
    </message>
    <message>
        <source>It is your move. Can you force a win? If you can, say how many sticks you take.</source>
        <translation>À vous de jouer. Pouvez-vous forcer le gain&#xa0;? Si oui, dites combien vous en prenez.</translation>
    </message>
</context>
<context>
    <name>JudgePositions</name>
    <message>
        <source>Avoid the last stone</source>
        <translation>Éviter la dernière pierre</translation>
    </message>
    <message>
        <source>When the last stone loses, mirroring can hand it to you.</source>
        <translation>Si la dernière pierre perd, le miroir peut vous la donner.</translation>
    </message>
    <message>
        <source>You face rows of %1, and the last stone loses. **Which do you take to win?**</source>
        <translation>Voici des rangées de %1, et la dernière pierre perd. **Que prendre pour gagner&#xa0;?**</translation>
    </message>
    <message>
        <source>Judge two rows</source>
        <translation>Juger deux rangées</translation>
    </message>
    <message>
        <source>Judge several rows</source>
        <translation>Juger plusieurs rangées</translation>
    </message>
    <message>
        <source>Two equal rows are an N when the last stone wins.</source>
        <translation>Deux rangées égales sont un N si la dernière pierre gagne.</translation>
    </message>
    <message>
        <source>Rows in equal pairs are an N when the last stone wins.</source>
        <translation>Des rangées égales deux à deux sont un N si la dernière gagne.</translation>
    </message>
    <message>
        <source>You face rows of %1, and the last stone wins. **Which do you take to win?**</source>
        <translation>Voici des rangées de %1, et la dernière pierre gagne. **Que prendre pour gagner&#xa0;?**</translation>
    </message>
    <message>
        <source>It is your move, and the last stone wins. Can you force a win? If you can, circle the stones you take and write down their numbers.</source>
        <translation>À vous de jouer, et la dernière pierre gagne. Pouvez-vous forcer le gain&#xa0;? Si oui, entourez les pierres prises et notez leurs numéros.</translation>
    </message>
    <message>
        <source>It is your move, and the last stone loses. Can you force a win? If you can, circle the stones you take and write down their numbers.</source>
        <translation>À vous de jouer, et la dernière pierre perd. Pouvez-vous forcer le gain&#xa0;? Si oui, entourez les pierres prises et notez leurs numéros.</translation>
    </message>
    <message>
        <source>Judge the positions</source>
        <translation>Juger les positions</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in it. Add that it is machine-translated, if it is.</comment>
        <translation>Français (traduction automatique)</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Matchwork cannot open its window, because no display can be reached.
The command line needs none: try matchwork-cli --help, or ./run cli --help.</source>
        <translation>Matchwork ne peut ouvrir sa fenêtre, car aucun affichage n’est accessible.
La ligne de commande s’en passe&#xa0;: essayez matchwork-cli --help, ou ./run cli --help.</translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation>Démarrer dans %1</translation>
    </message>
    <message>
        <source>ACTIVITY</source>
        <translation>ACTIVITÉ</translation>
    </message>
    <message>
        <source>Start the lesson %1, or one from a file</source>
        <translation>Lancer la leçon %1, ou celle d’un fichier</translation>
    </message>
    <message>
        <source>ID_OR_FILE</source>
        <translation>ID_OU_FICHIER</translation>
    </message>
    <message>
        <source>Start full screen, for a projector</source>
        <translation>Démarrer en plein écran, pour projeter</translation>
    </message>
    <message>
        <source>matchwork [FILE.matchwork] [--open ACTIVITY] [--lesson ID] [--present] [PARAMETERS]</source>
        <translation>matchwork [FICHIER.matchwork] [--open ACTIVITÉ] [--lesson ID] [--present] [PARAMÈTRES]</translation>
    </message>
    <message>
        <source>Opens the Matchwork window. A parameter applies to every activity that has it.</source>
        <translation>Ouvre la fenêtre de Matchwork. Un paramètre s’applique à toute activité qui le possède.</translation>
    </message>
    <message>
        <source>“%1” is not an option. Try --help.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une option. Essayez --help.</translation>
    </message>
    <message>
        <source>Give only one of a file, --open and --lesson.</source>
        <translation>Donnez soit un fichier, soit --open, soit --lesson.</translation>
    </message>
    <message>
        <source>Unsaved work was recovered. It is on the start page.</source>
        <translation>Un travail non enregistré a été récupéré. Il est sur l’accueil.</translation>
    </message>
</context>
<context>
    <name>Leagues</name>
    <message>
        <source>Every team meets every other team once.</source>
        <translation>Chaque équipe affronte chaque autre une fois.</translation>
    </message>
    <message>
        <source>No team plays twice in one round. In a graph, each edge is a match.</source>
        <translation>Nul ne joue deux fois par ronde. Dans un graphe, chaque arête est un match.</translation>
    </message>
    <message>
        <source>Scheduling a league</source>
        <translation>Planifier un championnat</translation>
    </message>
    <message>
        <source>Practice: scheduling a league</source>
        <translation>Exercices&#xa0;: le championnat</translation>
    </message>
    <message>
        <source>Every team meets every other once, and no team plays twice in a round.</source>
        <translation>Chaque équipe affronte chaque autre une fois, et ne joue qu’une fois par ronde.</translation>
    </message>
</context>
<context>
    <name>LessonActivity</name>
    <message>
        <source>My lesson</source>
        <translation>Ma leçon</translation>
    </message>
    <message>
        <source>The answer: **%1**</source>
        <translation>Réponse&#xa0;: **%1**</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Start the practice</source>
        <translation>Passer aux exercices</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Move for me</source>
        <translation>Jouer pour moi</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>It must be text, or an object with a text for each language.</source>
        <translation>Il faut du texte, ou un objet avec un texte par langue.</translation>
    </message>
    <message>
        <source>The limit is %L1 characters.</source>
        <translation>La limite est de %L1 caractères.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One of them must be right.</source>
        <translation>L’une d’elles doit être juste.</translation>
    </message>
    <message>
        <source>The limit is %L1 characters.</source>
        <translation>La limite est de %L1 caractères.</translation>
    </message>
    <message>
        <source>A slide holds %1 lines of up to %2 characters.</source>
        <translation>Une diapo contient %1 lignes d’au plus %2 caractères.</translation>
    </message>
    <message>
        <source>A scene needs either an activity with steps, or points.</source>
        <translation>Une scène exige soit une activité avec des étapes, soit des points.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Elle manque.</translation>
    </message>
    <message>
        <source>A lesson can have %L1 scenes.</source>
        <translation>Une leçon peut avoir %L1 scènes.</translation>
    </message>
    <message>
        <source>The pictures of a lesson can take %1 MB.</source>
        <translation>Les images d’une leçon peuvent occuper %1 Mo.</translation>
    </message>
    <message>
        <source>Scene %1: %2</source>
        <translation>Scène %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>LongWork</name>
    <message>
        <source>The limit of %1 steps of work was reached.</source>
        <translation>La limite de %1 étapes de calcul est atteinte.</translation>
    </message>
    <message>
        <source>No period was proved within the limit of %1 piles.</source>
        <translation>Aucune période prouvée dans la limite de %1 tas.</translation>
    </message>
    <message>
        <source>No period was proved within the limit of %1 rows with Grundy values up to 65,535.</source>
        <translation>Aucune période prouvée dans la limite de %1 rangées aux valeurs de Grundy jusqu’à 65&#xa0;535.</translation>
    </message>
    <message>
        <source>That leaves exact search, whose limit is %1 stones in play.</source>
        <translation>Reste la recherche exacte, limitée à %1 pierres en jeu.</translation>
    </message>
    <message>
        <source>That leaves exact search, which reached its limit of about %1 MB of memory.</source>
        <translation>Reste la recherche exacte, qui a atteint sa limite d’environ %1 Mo de mémoire.</translation>
    </message>
    <message>
        <source>The search for this rule’s misère quotient outgrew its limits, such as %1 classes.</source>
        <translation>La recherche du quotient misère de cette règle a dépassé ses limites, comme %1 classes.</translation>
    </message>
    <message>
        <source>Undecided: %1</source>
        <translation>Indéterminé&#xa0;: %1</translation>
    </message>
    <message>
        <source>To try harder, give --effort %1.</source>
        <translation>Pour chercher plus, donnez --effort %1.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>matchwork-cli COMMAND [ARGUMENTS]</source>
        <translation>matchwork-cli COMMANDE [ARGUMENTS]</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Commandes, chacune avec son --help&#xa0;:</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 the verdict of check or complete is no or a wish is not met, 2 bad input or a failed write, 3 undecided within the limits.</source>
        <translation>Codes de sortie&#xa0;: 0 succès, 1 verdict négatif de check ou complete ou vœu non satisfait, 2 entrée incorrecte ou échec d’écriture, 3 indéterminé dans les limites.</translation>
    </message>
    <message>
        <source>A command must come first. Try --help.</source>
        <translation>Il faut d’abord une commande. Essayez --help.</translation>
    </message>
</context>
<context>
    <name>MakeFirstMove</name>
    <message>
        <source>Make the first move</source>
        <translation>Jouer le premier coup</translation>
    </message>
    <message>
        <source>When the last stone wins, leave two equal halves.</source>
        <translation>Si la dernière pierre gagne, laissez deux moitiés égales.</translation>
    </message>
    <message>
        <source>You start on a row of %1 stones. **Which do you take to win?**</source>
        <translation>Vous commencez sur une rangée de %1 pierres. **Que prendre pour gagner&#xa0;?**</translation>
    </message>
    <message>
        <source>You start, and you can win. Circle the stones of a winning move, and write down their numbers.</source>
        <translation>Vous commencez, et pouvez gagner. Entourez les pierres d’un coup gagnant, et notez leurs numéros.</translation>
    </message>
</context>
<context>
    <name>MatchCards</name>
    <message>
        <source>now</source>
        <translation>en jeu</translation>
    </message>
    <message>
        <source>next</source>
        <translation>après</translation>
    </message>
</context>
<context>
    <name>MatchsticksActivity</name>
    <message>
        <source>Play a friend or the computer. Can you avoid the last stick?</source>
        <translation>Défiez un ami ou l’ordinateur. Éviterez-vous la dernière allumette&#xa0;?</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message numerus="yes">
        <source>You take the last %n stick(s).</source>
        <translation>
            <numerusform>Vous prenez %n allumette, la dernière.</numerusform>
            <numerusform>Vous prenez les %n dernières.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the last %n stick(s).</source>
        <translation>
            <numerusform>%1 prend %n allumette, la dernière.</numerusform>
            <numerusform>%1 prend les %n dernières.</numerusform>
        </translation>
    </message>
    <message>
        <source>You take **%2** and leave **%3**, too few for any move.</source>
        <translation>Vous prenez **%2** et laissez **%3**, trop peu pour jouer.</translation>
    </message>
    <message>
        <source>%1 takes **%2** and leaves **%3**, too few for any move.</source>
        <translation>%1 prend **%2** et laisse **%3**, trop peu pour jouer.</translation>
    </message>
    <message>
        <source>You take **%2** and leave **%3**.</source>
        <translation>Vous prenez **%2** et laissez **%3**.</translation>
    </message>
    <message>
        <source>%1 takes **%2** and leaves **%3**.</source>
        <translation>%1 prend **%2** et laisse **%3**.</translation>
    </message>
    <message>
        <source>From %1, **taking %2** would have won, by leaving %3. Taking %4 gave the other player the win.</source>
        <translation>Depuis %1, **prendre %2** gagnait, en laissant %3. Prendre %4 a offert le gain à l’autre joueur.</translation>
    </message>
    <message>
        <source>You left %1, a Y, and **Y is good for whoever moves next**.</source>
        <translation>Vous laissez %1, un O, et **O est bon pour qui doit jouer**.</translation>
    </message>
    <message>
        <source>Not every move from a Y wins: **take %1**. Step on, or back to retry.</source>
        <translation>Même d’un O, on peut perdre&#xa0;: **prenez %1**. Avancez, ou reculez pour rejouer.</translation>
    </message>
    <message>
        <source>Type the next digit, or press Enter to take **%1**.</source>
        <translation>Tapez le chiffre suivant, ou Entrée pour prendre **%1**.</translation>
    </message>
    <message>
        <source>Press Enter to take **%1**, or Up and Down to change it.</source>
        <translation>Entrée pour prendre **%1**, Haut et Bas pour changer.</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take **%1**: only %n stick(s) remain.</source>
        <translation>
            <numerusform>Impossible de prendre **%1**&#xa0;: il n’en reste que %n.</numerusform>
            <numerusform>Impossible de prendre **%1**&#xa0;: il n’en reste que %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules do not allow taking **%1**.</source>
        <translation>Les règles interdisent de prendre **%1**.</translation>
    </message>
    <message>
        <source>You may take %1.</source>
        <translation>Prises permises&#xa0;: %1.</translation>
    </message>
    <message>
        <source>**Take %1.** That leaves %2, a losing pile for the player to move.</source>
        <translation>**Prenez %1.** Il reste %2, un tas perdant pour le joueur au trait.</translation>
    </message>
    <message>
        <source>In the table, a winning move is one that leads to an N.</source>
        <translation>Dans la table, un coup gagnant mène à un N.</translation>
    </message>
    <message>
        <source>Show the table to see all the losing piles.</source>
        <translation>Affichez la table pour voir les tas perdants.</translation>
    </message>
    <message>
        <source>**No move wins from %1** against perfect play: each one leaves a winning pile.</source>
        <translation>**Aucun coup ne gagne à %1** face à un jeu parfait&#xa0;: tous laissent un tas gagnant.</translation>
    </message>
    <message>
        <source>Taking %1 holds out longest, in the hope of a mistake.</source>
        <translation>Prendre %1 fait durer le plus, en espérant une erreur.</translation>
    </message>
    <message>
        <source>No group is open: whatever **y** is taken now, **%1 − y** completes a group of %1.</source>
        <translation>Aucun groupe entamé&#xa0;: quelle que soit la prise **y**, **%1 − y** complète un groupe de %1.</translation>
    </message>
    <message>
        <source>That was y = %1, so the answer is **%2 − %1 = %3**, which completes the group.</source>
        <translation>Ici y = %1&#xa0;: la réponse est **%2 − %1 = %3**, qui complète le groupe.</translation>
    </message>
    <message>
        <source>The winning plan: **take the %1 left over**, then answer every y with %2 − y.</source>
        <translation>Le plan gagnant&#xa0;: **prendre l’excédent de %1**, puis répondre à tout y par %2 − y.</translation>
    </message>
    <message>
        <source>Click the sticks at the right end, use a button, or type how many to take.</source>
        <translation>Cliquez les allumettes de droite ou un bouton, ou tapez combien en prendre.</translation>
    </message>
    <message>
        <source>Matchsticks</source>
        <translation>Allumettes</translation>
    </message>
</context>
<context>
    <name>MatrixView</name>
    <message>
        <source>One cell for each pair of teams</source>
        <translation>Une case par paire d’équipes</translation>
    </message>
</context>
<context>
    <name>MeetOnceProof</name>
    <message>
        <source>The center plays corner i in round i, so **%1 meets %2 in round %1**, and in no other.</source>
        <translation>Le centre affronte le coin i à la ronde i&#xa0;: **%1 affronte %2 à la ronde %1**, et à nulle autre.</translation>
    </message>
    <message>
        <source>The center is empty here, so **team %1 rests in round %1**, and in no other.</source>
        <translation>Le centre est vide&#xa0;: **l’équipe %1 est au repos à la ronde %1**, et à nulle autre.</translation>
    </message>
    <message>
        <source>Claim: any two teams meet in exactly one round.</source>
        <translation>Énoncé&#xa0;: chaque paire joue à une ronde et une seule.</translation>
    </message>
    <message>
        <source>Take any two teams, such as **%1 and %2**. In which rounds do they meet?</source>
        <translation>Prenons deux équipes, comme **%1 et %2**. À quelles rondes s’affrontent-elles&#xa0;?</translation>
    </message>
    <message>
        <source>Click two teams to try another pair.</source>
        <translation>Cliquez deux équipes pour changer de paire.</translation>
    </message>
    <message>
        <source>The two ways from a to b add up to the odd number m of corners. Just one is even.</source>
        <translation>Les deux chemins de a à b totalisent m, le nombre impair de coins. Un seul est pair.</translation>
    </message>
    <message>
        <source>Count the sides from %1 to %2: **%3** one way around, and **%4** the other.</source>
        <translation>Comptez les côtés de %1 à %2&#xa0;: **%3** dans un sens, et **%4** dans l’autre.</translation>
    </message>
    <message>
        <source>Together they make %1, which is odd. So one way is even and the other is not.</source>
        <translation>Ensemble ils font %1, qui est impair. L’un est donc pair, et l’autre non.</translation>
    </message>
    <message>
        <source>Only the even way has a corner i in its middle. a and b meet in round i.</source>
        <translation>Seul le chemin pair a un coin i en son milieu. a affronte b à la ronde i.</translation>
    </message>
    <message>
        <source>**Corner %1** is halfway: %2 and %3 are equally far from it, so they are mirror images.</source>
        <translation>**Le coin %1** est à mi-chemin&#xa0;: %2 et %3 en sont à égale distance, donc symétriques.</translation>
    </message>
    <message>
        <source>The middle of the odd way is no corner, so no other round joins them.</source>
        <translation>Le milieu du chemin impair n’est pas un coin&#xa0;: nulle autre ronde ne les relie.</translation>
    </message>
    <message>
        <source>So (a + b) mod m = 2i mod m, which has one solution i because m is odd.</source>
        <translation>Donc (a + b) mod m = 2i mod m, qui a une seule solution i, car m est impair.</translation>
    </message>
    <message>
        <source>Round i joins i + k and i − k, which add up to 2i.</source>
        <translation>La ronde i relie i + k et i − k, de somme 2i.</translation>
    </message>
    <message>
        <source>Here %1 + %2 and 2 × **%3** both leave the remainder %4 when divided by %5.</source>
        <translation>Ici %1 + %2 et 2 × **%3** ont tous deux pour reste %4 dans la division par %5.</translation>
    </message>
    <message>
        <source>The center meets a in round a.</source>
        <translation>Le centre affronte a à la ronde a.</translation>
    </message>
    <message>
        <source>Team a rests in round a.</source>
        <translation>Ronde a&#xa0;: repos pour a.</translation>
    </message>
    <message>
        <source>That covers every pair.</source>
        <translation>Toute paire est couverte.</translation>
    </message>
    <message>
        <source>This line is about two corners. Click two of them to follow it.</source>
        <translation>Cette ligne porte sur deux coins. Cliquez-en deux pour la suivre.</translation>
    </message>
    <message>
        <source>Which corner is halfway?</source>
        <translation>Quel coin est à mi-chemin&#xa0;?</translation>
    </message>
</context>
<context>
    <name>MexActivity</name>
    <message>
        <source>Sort a row’s moves by their values. The first gap is the row’s own value.</source>
        <translation>Triez les coups d’une rangée par valeur. Le premier trou est la sienne.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Pierres</translation>
    </message>
    <message>
        <source>That is the largest value plus one.</source>
        <translation>C’est le maximum plus un.</translation>
    </message>
    <message>
        <source>But **%1** is missing already, and the first gap counts.</source>
        <translation>Mais **%1** manque déjà, et c’est le premier trou qui compte.</translation>
    </message>
    <message>
        <source>What is the value of the row?</source>
        <translation>Que vaut la rangée&#xa0;?</translation>
    </message>
    <message>
        <source>Play both at once</source>
        <translation>Jouer les deux</translation>
    </message>
    <message numerus="yes">
        <source>These are the moves in a row of **%n** stone(s), with mirror images counted once.</source>
        <translation>
            <numerusform>Voici les coups dans une rangée de **%n** pierre, les symétriques comptés une fois.</numerusform>
            <numerusform>Voici les coups dans une rangée de **%n** pierres, les symétriques comptés une fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>G(n) is the value of a shorter row of n, and two rows have the XOR of theirs.</source>
        <translation>G(n) est la valeur d’une rangée plus courte de n&#xa0;; deux rangées ont le XOR des leurs.</translation>
    </message>
    <message>
        <source>Put each move on the shelf of **the value that it leaves**.</source>
        <translation>Posez chaque coup sur l’étagère de **la valeur qu’il laisse**.</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is **%1**.</source>
        <translation>La plus petite valeur qu’aucun coup n’atteint est **%1**.</translation>
    </message>
    <message>
        <source>That is the **mex**, for “minimum excluded”, and the row’s Grundy value.</source>
        <translation>C’est le **mex**, pour «&#xa0;minimum exclu&#xa0;», et la valeur de Grundy de la rangée.</translation>
    </message>
    <message>
        <source>A **Nim row of %1** also reaches every value below %1, and never %1 itself.</source>
        <translation>Une **rangée de Nim de %1** atteint aussi toute valeur sous %1, et jamais %1.</translation>
    </message>
    <message>
        <source>So in any game, the stones can do whatever those sticks can.</source>
        <translation>Dans tout jeu, les pierres peuvent donc imiter ces allumettes.</translation>
    </message>
    <message>
        <source>The stones can also move **up**, past the gap, but that gains nothing.</source>
        <translation>Les pierres peuvent aussi **monter** au-delà du trou, mais en vain.</translation>
    </message>
    <message>
        <source>From a higher value every lower one is in reach, so the opponent moves **back to %1**.</source>
        <translation>D’une valeur plus haute, toute valeur plus basse est à portée&#xa0;: l’adversaire **revient à %1**.</translation>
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
        <translation>valeur **%1**</translation>
    </message>
    <message>
        <source>the first gap: the mex</source>
        <translation>premier trou&#xa0;: le mex</translation>
    </message>
</context>
<context>
    <name>MirrorTheMove</name>
    <message>
        <source>Answer the move</source>
        <translation>Répondre au coup</translation>
    </message>
    <message>
        <source>With two equal halves, mirror each move in the other half.</source>
        <translation>Avec deux moitiés égales, reflétez chaque coup dans l’autre.</translation>
    </message>
    <message>
        <source>You left two equal halves. Your opponent moved in the left one, which makes rows of %1. **How do you answer?**</source>
        <translation>Vous avez laissé deux moitiés égales. L’adversaire a joué à gauche, d’où des rangées de %1. **Que répondez-vous&#xa0;?**</translation>
    </message>
    <message>
        <source>Explain the strategy</source>
        <translation>Expliquer la stratégie</translation>
    </message>
    <message>
        <source>Whoever starts can win a single row of any length. Describe the first move and all later ones. Why does this player get the last stone?</source>
        <translation>Qui commence peut gagner une rangée de toute longueur. Décrivez le premier coup et tous les suivants. Pourquoi ce joueur a-t-il la dernière pierre&#xa0;?</translation>
    </message>
    <message>
        <source>Take the middle stone of an odd row, or the middle two of an even one. That leaves two equal rows, or nothing. Then answer each move with its mirror image in the other row. Those stones are always still there, since no move reaches across the gap. So the starter has an answer to every move, and makes the last one.
Any strategy with a sound reason is right.</source>
        <translation>Prendre la pierre du milieu d’une rangée impaire, ou les deux du milieu d’une rangée paire. Il reste deux rangées égales, ou rien. Répondre ensuite à chaque coup par son symétrique dans l’autre rangée. Ces pierres sont toujours là, car aucun coup ne franchit le trou. Le premier joueur a donc réponse à tout, et joue le dernier coup.
Toute stratégie bien justifiée est juste.</translation>
    </message>
</context>
<context>
    <name>MoveCards</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>et %Ln autre</numerusform>
            <numerusform>et %Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>G(%1) xor G(%2)</source>
        <translation>G(%1) xor G(%2)</translation>
    </message>
    <message>
        <source>opponent wins</source>
        <translation>l’autre gagne</translation>
    </message>
    <message>
        <source>**opponent loses**</source>
        <translation>**l’autre perd**</translation>
    </message>
    <message>
        <source>%1 xor %2 = **%3**</source>
        <translation>%1 xor %2 = **%3**</translation>
    </message>
    <message>
        <source>value **%1**</source>
        <translation>valeur **%1**</translation>
    </message>
</context>
<context>
    <name>NameChecks</name>
    <message>
        <source>“%1” appears twice on line %2. Remove one, or add something that tells them apart.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois à la ligne %2. Supprimez-en un, ou ajoutez de quoi les distinguer.</translation>
    </message>
    <message>
        <source>“%1” appears twice, on lines %2 and %3. Remove one, or add something that tells them apart.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois, aux lignes %2 et %3. Supprimez-en un, ou ajoutez de quoi les distinguer.</translation>
    </message>
    <message>
        <source>The name “%1” on line %2 is longer than %3 characters. Shorten it, or put each name on a line of its own.</source>
        <translation>Le nom «&#xa0;%1&#xa0;», ligne %2, dépasse %3 caractères. Raccourcissez-le, ou mettez un nom par ligne.</translation>
    </message>
    <message>
        <source>There are no names. Put each on a line of its own.</source>
        <translation>Il n’y a aucun nom. Mettez-en un par ligne.</translation>
    </message>
    <message>
        <source>There are no names. At least two names are needed, each on a line of its own.</source>
        <translation>Il n’y a aucun nom. Il en faut au moins deux, un par ligne.</translation>
    </message>
    <message>
        <source>“%1” is the only name. At least two names are needed, each on a line of its own.</source>
        <translation>«&#xa0;%1&#xa0;» est le seul nom. Il en faut au moins deux, un par ligne.</translation>
    </message>
    <message>
        <source>There are more than %1 names, which is the limit. Shorten the list, or split it into groups.</source>
        <translation>La limite de %1 noms est dépassée. Raccourcissez la liste, ou divisez-la en poules.</translation>
    </message>
    <message>
        <source>“%1” (line %2)</source>
        <translation>«&#xa0;%1&#xa0;» (ligne %2)</translation>
    </message>
</context>
<context>
    <name>NimActivity</name>
    <message>
        <source>Several rows, any number from one. Binary digits give the game away.</source>
        <translation>Plusieurs rangées, prise libre dans une. Le binaire livre le secret.</translation>
    </message>
    <message>
        <source>The stage holds %1 rows at most. The command line solves more.</source>
        <translation>Le plateau tient %1 rangées au plus. La ligne de commande va plus loin.</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binaire</translation>
    </message>
    <message>
        <source>You take **%2** from row %3.</source>
        <translation>Vous prenez **%2**, rangée %3.</translation>
    </message>
    <message>
        <source>%1 takes **%2** from row %3.</source>
        <translation>%1 prend **%2**, rangée %3.</translation>
    </message>
    <message>
        <source>**Taking %1 from row %2** would have won. Taking %3 from row %4 did not.</source>
        <translation>**Prendre %1 dans la rangée %2** gagnait. Prendre %3 dans la rangée %4, non.</translation>
    </message>
    <message>
        <source>An even number of single sticks remains, so **the player to move wins**.</source>
        <translation>Il reste un nombre pair d’allumettes seules&#xa0;: **le joueur au trait gagne**.</translation>
    </message>
    <message>
        <source>An odd number of single sticks remains, so **the player to move loses**.</source>
        <translation>Il reste un nombre impair d’allumettes seules&#xa0;: **le joueur au trait perd**.</translation>
    </message>
    <message>
        <source>All columns are even, and any move makes one odd: **the player to move loses**.</source>
        <translation>Toute colonne est paire, et tout coup en rend une impaire&#xa0;: **le joueur au trait perd**.</translation>
    </message>
    <message>
        <source>Endgame: only one row is long, so the player to move should **leave an odd number of 1s**.</source>
        <translation>Finale&#xa0;: une seule rangée est longue, le joueur au trait doit **laisser un nombre impair de 1**.</translation>
    </message>
    <message>
        <source>A column is odd. The player to move wins by **making all columns even**, time after time.</source>
        <translation>Une colonne est impaire. Le joueur au trait gagne en **les rendant toutes paires**, à chaque tour.</translation>
    </message>
    <message>
        <source>Endgame: do not even the columns. **Cut row %1 to %3**, to leave an odd number of 1s.</source>
        <translation>Finale&#xa0;: pas de colonnes paires. **Réduisez la rangée %1 à %3**, pour laisser un nombre impair de 1.</translation>
    </message>
    <message>
        <source>**Cutting row %1 from %2 to %3** flips just the odd columns, so all become even.</source>
        <translation>**Réduire la rangée %1 de %2 à %3** inverse juste les colonnes impaires&#xa0;: toutes sont paires.</translation>
    </message>
    <message>
        <source>**Take %1 from row %2.**</source>
        <translation>**Prenez %1 dans la rangée %2.**</translation>
    </message>
    <message>
        <source>**No move wins** against perfect play. Take little, and hope for a mistake.</source>
        <translation>**Aucun coup ne gagne** face à un jeu parfait. Prenez peu, et espérez une erreur.</translation>
    </message>
    <message>
        <source>Binary shows why.</source>
        <translation>Le binaire l’explique.</translation>
    </message>
    <message>
        <source>Press Enter to take **%1 from row %2**, or type another number.</source>
        <translation>Entrée pour prendre **%1 dans la rangée %2**, ou tapez un autre nombre.</translation>
    </message>
    <message>
        <source>Up and Down choose the row.</source>
        <translation>Haut et Bas changent de rangée.</translation>
    </message>
    <message>
        <source>The rules do not allow taking **%1**.</source>
        <translation>Les règles interdisent de prendre **%1**.</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take **%1** from row %2: it has %n stick(s), and a move takes at least 1.</source>
        <translation>
            <numerusform>Impossible de prendre **%1** rangée %2&#xa0;: elle a %n allumette, et un coup en prend au moins 1.</numerusform>
            <numerusform>Impossible de prendre **%1** rangée %2&#xa0;: elle a %n allumettes, et un coup en prend au moins 1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a stick to take it and all to its right. Before the first move, − and + change a row.</source>
        <translation>Cliquez une allumette pour la prendre avec celles de droite. Avant de jouer, − et + règlent une rangée.</translation>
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
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>Pile %1</source>
        <translation>Tas %1</translation>
    </message>
    <message>
        <source>Grundy value in binary:</source>
        <translation>Valeur de Grundy, binaire&#xa0;:</translation>
    </message>
</context>
<context>
    <name>NimLayout</name>
    <message>
        <source>Binary</source>
        <translation>Binaire</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Autre rangée</translation>
    </message>
    <message numerus="yes">
        <source>stick(s) left</source>
        <translation>
            <numerusform>restante</numerusform>
            <numerusform>restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Rang %1</translation>
    </message>
</context>
<context>
    <name>NimRows</name>
    <message>
        <source>Write Y if the player to move can force a win, and N if not.</source>
        <translation>Écrivez O si le joueur au trait peut forcer le gain, N sinon.</translation>
    </message>
    <message>
        <source>Nim and binary numbers</source>
        <translation>Nim et le binaire</translation>
    </message>
    <message>
        <source>Practice: Nim</source>
        <translation>Exercices&#xa0;: Nim</translation>
    </message>
    <message>
        <source>%1 from row %2</source>
        <translation>%1, rangée %2</translation>
    </message>
</context>
<context>
    <name>NoClashProof</name>
    <message>
        <source>Claim: no team plays twice in a round.</source>
        <translation>Énoncé&#xa0;: nul ne joue deux fois par ronde.</translation>
    </message>
    <message>
        <source>This is **round %1**. Edges may cross; only two at one team would clash.</source>
        <translation>Voici la **ronde %1**. Les arêtes peuvent se croiser&#xa0;; seule une équipe commune gêne.</translation>
    </message>
    <message>
        <source>Click a corner to see its round instead.</source>
        <translation>Cliquez un coin pour voir sa ronde.</translation>
    </message>
    <message>
        <source>Round i joins each corner to its mirror image. Parallel edges share no corner.</source>
        <translation>La ronde i relie chaque coin à son symétrique. Des parallèles n’ont aucun coin commun.</translation>
    </message>
    <message>
        <source>Mirror the polygon in the axis through **corner %1**.</source>
        <translation>Reflétez le polygone selon l’axe du **coin %1**.</translation>
    </message>
    <message>
        <source>Each corner has only one mirror image, so it is on at most one of these edges.</source>
        <translation>Chaque coin n’a qu’un symétrique&#xa0;: il est sur au plus une de ces arêtes.</translation>
    </message>
    <message>
        <source>The polygon is odd, so only corner i is its own mirror image. It is still free.</source>
        <translation>Le polygone est impair&#xa0;: seul le coin i est son propre symétrique. Il reste libre.</translation>
    </message>
    <message>
        <source>These edges take %1 of the %2 corners, so **exactly one is left**: corner %3.</source>
        <translation>Ces arêtes prennent %1 des %2 coins&#xa0;: **il en reste un seul**, le coin %3.</translation>
    </message>
    <message>
        <source>The other end of the axis is the middle of a side, not a corner.</source>
        <translation>L’autre bout de l’axe est le milieu d’un côté, pas un coin.</translation>
    </message>
    <message>
        <source>The center is free too. The spoke joins these two, and touches nobody else.</source>
        <translation>Le centre est libre aussi. Le rayon les relie, et ne touche personne d’autre.</translation>
    </message>
    <message>
        <source>Nobody stands in the center, so team i rests.</source>
        <translation>Le centre est vide&#xa0;: l’équipe i est au repos.</translation>
    </message>
    <message>
        <source>The spoke from %1 to %2 is **not one of the parallels**: it runs along the axis.</source>
        <translation>Le rayon de %1 à %2 n’est **pas l’une des parallèles**&#xa0;: il suit l’axe.</translation>
    </message>
    <message>
        <source>With %1 teams the center is empty, and **team %2 rests**.</source>
        <translation>À %1 équipes, le centre est vide, et **l’équipe %2 est au repos**.</translation>
    </message>
    <message>
        <source>So no team has two matches, in this round or in any other.</source>
        <translation>Nulle équipe n’a donc deux matchs, à cette ronde ou à une autre.</translation>
    </message>
    <message>
        <source>How many corners are left?</source>
        <translation>Combien reste-t-il de coins&#xa0;?</translation>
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
        <translation>Il faut un nombre ici.</translation>
    </message>
    <message>
        <source>“%1” is negative, and a count cannot be.</source>
        <translation>«&#xa0;%1&#xa0;» est négatif, ce qu’un compte ne peut être.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un entier.</translation>
    </message>
    <message>
        <source>“%1” is not one number: digits go in groups of three.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un seul nombre&#xa0;: les chiffres vont par trois.</translation>
    </message>
    <message>
        <source>“%1” is not a number written in digits.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre en chiffres.</translation>
    </message>
    <message>
        <source>“%1” could be a fraction or %2. Write it without the point.</source>
        <translation>«&#xa0;%1&#xa0;» peut être un décimal ou %2. Écrivez-le sans le point.</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2.</source>
        <translation>%1 est trop grand&#xa0;: la limite est %2.</translation>
    </message>
    <message>
        <source>%1 is too small: the least is %2.</source>
        <translation>%1 est trop petit&#xa0;: le minimum est %2.</translation>
    </message>
    <message>
        <source>“%1” is too long: the limit is %2 digits.</source>
        <translation>«&#xa0;%1&#xa0;» est trop long&#xa0;: la limite est de %2 chiffres.</translation>
    </message>
    <message numerus="yes">
        <source>%1…%2 (%Ln digit(s))</source>
        <translation>
            <numerusform>%1…%2 (%Ln chiffre)</numerusform>
            <numerusform>%1…%2 (%Ln chiffres)</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not known. Use %2.</source>
        <translation>«&#xa0;%1&#xa0;» est inconnu. Utilisez %2.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
</context>
<context>
    <name>OddPolygonProof</name>
    <message>
        <source>Claim: on an even polygon, the parallels need one round too many.</source>
        <translation>Énoncé&#xa0;: sur un polygone pair, les parallèles font une ronde de trop.</translation>
    </message>
    <message>
        <source>Why the center? Take an even number, and put **all %1 teams** on the polygon.</source>
        <translation>Pourquoi le centre&#xa0;? Prenons un nombre pair, et mettons **les %1 équipes** sur le polygone.</translation>
    </message>
    <message>
        <source>Click a corner to turn the picture’s axis there.</source>
        <translation>Cliquez un coin pour y faire passer l’axe.</translation>
    </message>
    <message>
        <source>An axis through two sides pairs all n teams.</source>
        <translation>Un axe coupant deux côtés apparie les n équipes.</translation>
    </message>
    <message>
        <source>Across this axis every corner has a mirror image: **%1 parallel edges**.</source>
        <translation>Selon cet axe, chaque coin a un symétrique&#xa0;: **%1 arêtes parallèles**.</translation>
    </message>
    <message>
        <source>That is a full round.</source>
        <translation>La ronde est complète.</translation>
    </message>
    <message>
        <source>An axis through a corner meets the opposite corner too. Both are left out.</source>
        <translation>Un axe passant par un coin passe par le coin opposé. Tous deux sont exclus.</translation>
    </message>
    <message>
        <source>Turn the axis a little, and it runs through **both %1 and %2**.</source>
        <translation>Tournez un peu l’axe&#xa0;: il passe **par %1 et par %2**.</translation>
    </message>
    <message>
        <source>Their own edge lies along the axis, so it belongs to another round.</source>
        <translation>Leur propre arête suit l’axe&#xa0;: elle est d’une autre ronde.</translation>
    </message>
    <message>
        <source>There are n directions, so n rounds and not n − 1.</source>
        <translation>Il y a n directions, donc n rondes et non n − 1.</translation>
    </message>
    <message>
        <source>Every second round is one match short, which makes **%1 rounds** instead of %2.</source>
        <translation>Une ronde sur deux a un match de moins&#xa0;: cela fait **%1 rondes** et non %2.</translation>
    </message>
    <message>
        <source>An odd polygon has one corner on each axis. The center is its partner.</source>
        <translation>Un polygone impair a un coin par axe. Le centre est son adversaire.</translation>
    </message>
    <message>
        <source>With team %1 in the center, every round is full, and **%2 rounds** are enough.</source>
        <translation>Avec l’équipe %1 au centre, toute ronde est complète, et **%2 rondes** suffisent.</translation>
    </message>
    <message>
        <source>How many corners lie on an axis through %1?</source>
        <translation>Combien de coins sur l’axe passant par %1&#xa0;?</translation>
    </message>
    <message>
        <source>How many rounds will it take?</source>
        <translation>Combien faut-il de rondes&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>This needs a first day. Give one with --start.</source>
        <translation>Il faut un premier jour. Donnez-le avec --start.</translation>
    </message>
    <message>
        <source>“%1” cannot separate cells. Give a comma, a semicolon or the word tab.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut séparer des cellules. Donnez une virgule, un point-virgule ou le mot tab.</translation>
    </message>
    <message>
        <source>%1 Give a first day with --start.</source>
        <translation>%1 Donnez un premier jour avec --start.</translation>
    </message>
    <message>
        <source>Give either --csv or --json.</source>
        <translation>Donnez soit --csv, soit --json.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .pdf, .xlsx, .csv, .ics, .svg, .png or .matchwork.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» doit finir par .pdf, .xlsx, .csv, .ics, .svg, .png ou .matchwork.</translation>
    </message>
    <message>
        <source>This would replace a file that is being read. Choose another name.</source>
        <translation>Cela remplacerait un fichier en cours de lecture. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>This limits a calendar to one team. Write one with -o FILE.ics.</source>
        <translation>Cela limite un agenda à une équipe. Écrivez-en un avec -o FICHIER.ics.</translation>
    </message>
    <message>
        <source>This needs -o FILE.ics, and no --team.</source>
        <translation>Cela exige -o FICHIER.ics, sans --team.</translation>
    </message>
    <message>
        <source>Name the teams 1 to N, up to %1</source>
        <translation>Nommer les équipes 1 à N, jusqu’à %1</translation>
    </message>
    <message>
        <source>A list as text, CSV or .xlsx; - is standard input</source>
        <translation>Une liste en texte, CSV ou .xlsx&#xa0;; - est l’entrée standard</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Give either --teams N or --names FILE, not both.</source>
        <translation>Donnez --teams N ou --names FICHIER, pas les deux.</translation>
    </message>
    <message>
        <source>The heading of the schedule</source>
        <translation>Le titre du calendrier</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTE</translation>
    </message>
    <message>
        <source>Where it is played, for pages and calendars</source>
        <translation>Où l’on joue, pour les pages et les agendas</translation>
    </message>
    <message>
        <source>Whom to ask, for pages</source>
        <translation>Qui contacter, pour les pages</translation>
    </message>
    <message>
        <source>The day of the first round that has no date, like 2027-01-12</source>
        <translation>Le jour de la première ronde sans date, comme 2027-01-12</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>DATE</translation>
    </message>
    <message>
        <source>The time of day, like 19:00 (default: all day)</source>
        <translation>L’heure, comme 19:00 (défaut&#xa0;: toute la journée)</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>HEURE</translation>
    </message>
    <message>
        <source>The time zone, like Europe/Berlin (default: the system’s)</source>
        <translation>Le fuseau horaire, comme Europe/Paris (défaut&#xa0;: celui du système)</translation>
    </message>
    <message>
        <source>ZONE</source>
        <translation>FUSEAU</translation>
    </message>
    <message>
        <source>The days from round to round (default: 7)</source>
        <translation>Les jours entre deux rondes (défaut&#xa0;: 7)</translation>
    </message>
    <message>
        <source>DAYS</source>
        <translation>JOURS</translation>
    </message>
    <message>
        <source>Days without play; may be given again</source>
        <translation>Jours sans match&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>FROM..TO</source>
        <translation>DÉBUT..FIN</translation>
    </message>
    <message>
        <source>Write .pdf, .xlsx, .csv, .ics, .matchwork, or the graph as .svg or .png</source>
        <translation>Écrire .pdf, .xlsx, .csv, .ics, .matchwork, ou le graphe en .svg ou .png</translation>
    </message>
    <message>
        <source>Between the cells of CSV (default: a comma)</source>
        <translation>Entre les cellules du CSV (défaut&#xa0;: virgule)</translation>
    </message>
    <message>
        <source>Limit a calendar to this team</source>
        <translation>Limiter un agenda à cette équipe</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>Also write a calendar for each team, beside that file</source>
        <translation>Écrire aussi un agenda par équipe, à côté de ce fichier</translation>
    </message>
    <message>
        <source>The length of a match or a time slot (default: 90)</source>
        <translation>La durée d’un match ou d’un créneau (défaut&#xa0;: 90)</translation>
    </message>
    <message>
        <source>MINUTES</source>
        <translation>MINUTES</translation>
    </message>
    <message>
        <source>Print the matches as CSV</source>
        <translation>Afficher les matchs en CSV</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Afficher en JSON</translation>
    </message>
    <message>
        <source>Every round has a date already, so --start, --time, --every and --skip change nothing.</source>
        <translation>Chaque ronde a déjà une date&#xa0;: --start, --time, --every et --skip sont sans effet.</translation>
    </message>
    <message>
        <source>Time slots follow each other, so --every and --skip change nothing.</source>
        <translation>Les créneaux se suivent&#xa0;: --every et --skip sont sans effet.</translation>
    </message>
    <message>
        <source>How often each pair meets, up to %1</source>
        <translation>Le nombre de rencontres par paire, jusqu’à %1</translation>
    </message>
    <message>
        <source>Play on so many courts, in time slots</source>
        <translation>Jouer sur autant de terrains, par créneaux</translation>
    </message>
    <message>
        <source>It holds an activity or a lesson, not a tournament. The command render draws it.</source>
        <translation>Il contient une activité ou une leçon, pas un tournoi. La commande render la dessine.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Note&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>PageFlags</name>
    <message>
        <source>The sections of a PDF: wall, rounds, standings, cross, teams, graph</source>
        <translation>Les sections d’un PDF&#xa0;: wall, rounds, standings, cross, teams, graph</translation>
    </message>
    <message>
        <source>LIST</source>
        <translation>LISTE</translation>
    </message>
    <message>
        <source>The paper (default: as the locale suggests)</source>
        <translation>Le papier (défaut&#xa0;: selon la région)</translation>
    </message>
    <message>
        <source>Turn the pages on their side</source>
        <translation>Mettre les pages en paysage</translation>
    </message>
    <message>
        <source>Keep the pages upright, even the wall sheet</source>
        <translation>Garder les pages en portrait, même l’affiche</translation>
    </message>
    <message>
        <source>Leave out the small graphs beside the rounds</source>
        <translation>Omettre les petits graphes près des rondes</translation>
    </message>
    <message>
        <source>Give either --landscape or --portrait.</source>
        <translation>Donnez soit --landscape, soit --portrait.</translation>
    </message>
</context>
<context>
    <name>PageFrame</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
</context>
<context>
    <name>PagesDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Page %L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>PairingActivity</name>
    <message>
        <source>Build the rounds by hand, and see how a legal start can get stuck.</source>
        <translation>Formez les rondes à la main, et voyez un début correct se bloquer.</translation>
    </message>
    <message>
        <source>Every team meets every other once, and nobody plays twice in a round.</source>
        <translation>Chaque équipe affronte chaque autre une fois, et ne joue qu’une fois par ronde.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Two triangles</source>
        <translation>Deux triangles</translation>
    </message>
    <message>
        <source>Petersen graph</source>
        <translation>Graphe de Petersen</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Finish for me</source>
        <translation>Finir pour moi</translation>
    </message>
    <message>
        <source>Pair them yourself</source>
        <translation>À vous d’apparier</translation>
    </message>
</context>
<context>
    <name>PairingRounds</name>
    <message numerus="yes">
        <source>Took %n round(s), not %1</source>
        <translation>
            <numerusform>Fini en %n ronde, pas %1</numerusform>
            <numerusform>Fini en %n rondes, pas %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Needs %n round(s), not %1</source>
        <translation>
            <numerusform>Exige %n ronde, pas %1</numerusform>
            <numerusform>Exige %n rondes, pas %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n round(s)</source>
        <translation>
            <numerusform>Fini en %n ronde</numerusform>
            <numerusform>Fini en %n rondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) still to place</source>
        <translation>
            <numerusform>%n match à placer</numerusform>
            <numerusform>%n matchs à placer</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>round</comment>
        <translation>R%1</translation>
    </message>
    <message>
        <source>rest: %1</source>
        <translation>repos&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>PairingWords</name>
    <message numerus="yes">
        <source>Can you fit all %1 matches into **%n round(s)**?</source>
        <translation>
            <numerusform>Placerez-vous les %1 matchs en **%n ronde**&#xa0;?</numerusform>
            <numerusform>Placerez-vous les %1 matchs en **%n rondes**&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One team rests in each round. Can you fit all %1 matches into **%n round(s)**?</source>
        <translation>
            <numerusform>Une équipe est au repos à chaque ronde. Placerez-vous les %1 matchs en **%n ronde**&#xa0;?</numerusform>
            <numerusform>Une équipe est au repos à chaque ronde. Placerez-vous les %1 matchs en **%n rondes**&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Click two teams, or type their numbers, to put their match in round 1.</source>
        <translation>Cliquez deux équipes, ou tapez leurs numéros, pour placer leur match en ronde 1.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2** in round %3.</source>
        <translation>**Équipe %1 contre équipe %2** à la ronde %3.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2**, and no further match fits into round %3.</source>
        <translation>**Équipe %1 contre équipe %2**, et plus aucun match ne tient dans la ronde %3.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2**. That fills round %3, in which team %4 rests.</source>
        <translation>**Équipe %1 contre équipe %2**. La ronde %3 est complète, l’équipe %4 au repos.</translation>
    </message>
    <message>
        <source>**Team %1 plays team %2**, and round %3 is full.</source>
        <translation>**Équipe %1 contre équipe %2**&#xa0;: la ronde %3 est complète.</translation>
    </message>
    <message>
        <source>This is a **dead end**. Can you see why?</source>
        <translation>C’est une **impasse**. Voyez-vous pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>However this round goes on, it **leads to a dead end**. Go on to see why, or go back.</source>
        <translation>Quelle qu’en soit la suite, cette ronde **mène à une impasse**. Continuez pour le voir, ou revenez.</translation>
    </message>
    <message>
        <source>That **costs another round**: the shortest way now takes %1.</source>
        <translation>Cela **coûte une ronde de plus**&#xa0;: il en faut désormais %1.</translation>
    </message>
    <message>
        <source>Edges may cross. Two matches clash only if they share a team.</source>
        <translation>Les arêtes peuvent se croiser. Seule une équipe commune fait un conflit.</translation>
    </message>
    <message numerus="yes">
        <source>Round %1 begins, with %n match(es) still to play.</source>
        <translation>
            <numerusform>La ronde %1 débute&#xa0;; il reste %n match à jouer.</numerusform>
            <numerusform>La ronde %1 débute&#xa0;; il reste %n matchs à jouer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams %1 have no match in this round yet.</source>
        <translation>Les équipes %1 sont encore libres à cette ronde.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone has met, in **%n round(s) instead of %1**.</source>
        <translation>
            <numerusform>Tous se sont affrontés, en **%n ronde et non %1**.</numerusform>
            <numerusform>Tous se sont affrontés, en **%n rondes et non %1**.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match broke a rule, so a legal start is not enough. “Edge coloring” shows a method that always ends on time.</source>
        <translation>Aucun match n’a enfreint de règle&#xa0;: un début correct ne suffit pas. «&#xa0;Coloration d’arêtes&#xa0;» montre une méthode qui finit toujours à temps.</translation>
    </message>
    <message numerus="yes">
        <source>**Everyone has met, in %n round(s)**, and no team has a color twice.</source>
        <translation>
            <numerusform>**Tous se sont affrontés, en %n ronde**, et nul n’a deux fois une couleur.</numerusform>
            <numerusform>**Tous se sont affrontés, en %n rondes**, et nul n’a deux fois une couleur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewer cannot do: there are %1 matches, and a round holds only %2.</source>
        <translation>Pas moins&#xa0;: il y a %1 matchs, et une ronde n’en tient que %2.</translation>
    </message>
    <message>
        <source>**Teams %1 have already met**, so round %2 stays short.</source>
        <translation>**Les équipes %1 ont déjà eu leur match**&#xa0;: ronde %2 incomplète.</translation>
    </message>
    <message numerus="yes">
        <source>All matches fit into %n round(s) only if every round is full. The list shows the shortest way to finish.</source>
        <translation>
            <numerusform>Les matchs ne tiennent en %n ronde que si elle est complète. La liste montre la fin la plus courte.</numerusform>
            <numerusform>Les matchs ne tiennent en %n rondes que si toutes sont complètes. La liste montre la fin la plus courte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>**Team %1 has rested twice.** It has %n match(es) to play, which is one more than there are rounds left.</source>
        <translation>
            <numerusform>**L’équipe %1 a eu deux repos.** Elle a %n match à jouer, un de plus qu’il ne reste de rondes.</numerusform>
            <numerusform>**L’équipe %1 a eu deux repos.** Elle a %n matchs à jouer, un de plus qu’il ne reste de rondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list shows the shortest way to finish.</source>
        <translation>La liste montre la fin la plus courte.</translation>
    </message>
    <message numerus="yes">
        <source>What is left is the **Petersen graph**. Its matches seem to fit into %n more round(s).</source>
        <translation>
            <numerusform>Il reste le **graphe de Petersen**. Ses matchs semblent tenir en %n ronde de plus.</numerusform>
            <numerusform>Il reste le **graphe de Petersen**. Ses matchs semblent tenir en %n rondes de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matches that are left seem to fit into %n more round(s).</source>
        <translation>
            <numerusform>Les matchs restants semblent tenir en %n ronde de plus.</numerusform>
            <numerusform>Les matchs restants semblent tenir en %n rondes de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>But **every way was tried**, and each ends in a clash. It takes %1, as in the list.</source>
        <translation>Mais **tout a été essayé**, et tout mène à un conflit. Il en faut %1, comme dans la liste.</translation>
    </message>
    <message>
        <source>What is left is **two triangles**. Of teams %1, only two can meet in a round.</source>
        <translation>Il reste **deux triangles**. Des équipes %1, seules deux s’affrontent par ronde.</translation>
    </message>
    <message>
        <source>Teams %1 form a **triangle**, and only two of them can meet in a round.</source>
        <translation>Les équipes %1 forment un **triangle**&#xa0;: seules deux s’affrontent par ronde.</translation>
    </message>
    <message>
        <source>So their three matches **need three rounds**, and only two are left. The list shows the shortest way.</source>
        <translation>Leurs trois matchs **exigent trois rondes**, et il en reste deux. La liste montre la fin la plus courte.</translation>
    </message>
    <message numerus="yes">
        <source>Teams %1 have **%n match(es) left among themselves**.</source>
        <translation>
            <numerusform>Les équipes %1 ont **encore %n match entre elles**.</numerusform>
            <numerusform>Les équipes %1 ont **encore %n matchs entre elles**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %1 teams one is always left over, so a round holds %2 of these, and **%n round(s) hold only %3**.</source>
        <translation>
            <numerusform>Sur %1 équipes, une reste toujours seule&#xa0;: une ronde en tient %2, et **%n ronde seulement %3**.</numerusform>
            <numerusform>Sur %1 équipes, une reste toujours seule&#xa0;: une ronde en tient %2, et **%n rondes seulement %3**.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press Enter for **team 1**, or type the second digit of a larger number.</source>
        <translation>Entrée pour **l’équipe 1**, ou tapez le second chiffre d’un plus grand numéro.</translation>
    </message>
    <message>
        <source>Press Enter to pick **team %1**.</source>
        <translation>Entrée pour choisir **l’équipe %1**.</translation>
    </message>
    <message>
        <source>Teams %1 and %2 meet in **round %3**.</source>
        <translation>Équipes %1 et %2&#xa0;: match à la **ronde %3**.</translation>
    </message>
    <message numerus="yes">
        <source>**Round %1** has %n match(es), and no team plays twice.</source>
        <translation>
            <numerusform>**La ronde %1** a %n match, et nul ne joue deux fois.</numerusform>
            <numerusform>**La ronde %1** a %n matchs, et nul ne joue deux fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>**Team %1** meets every other team, each in a different round.</source>
        <translation>**L’équipe %1** affronte toutes les autres, chacune à sa ronde.</translation>
    </message>
    <message>
        <source>**Teams %1 and %2 already meet** in round %3.</source>
        <translation>**Les équipes %1 et %2 s’affrontent déjà** ronde %3.</translation>
    </message>
    <message>
        <source>Each pair plays only once, so an edge gets only one color.</source>
        <translation>Chaque paire ne joue qu’une fois&#xa0;: une arête n’a qu’une couleur.</translation>
    </message>
    <message>
        <source>**Team %1 already plays team %2** in round %3.</source>
        <translation>**L’équipe %1 affronte déjà l’équipe %2** ronde %3.</translation>
    </message>
    <message>
        <source>Nobody plays twice in a round, so no team can have one color twice.</source>
        <translation>Nul ne joue deux fois par ronde&#xa0;: une équipe n’a jamais deux fois une couleur.</translation>
    </message>
    <message>
        <source>**Team %1 has no opponent** in round %2.</source>
        <translation>**L’équipe %1 est sans adversaire** ronde %2.</translation>
    </message>
    <message>
        <source>It has already met every team that is still free.</source>
        <translation>Elle a déjà affronté toutes les équipes libres.</translation>
    </message>
    <message>
        <source>Only team %1 is free and has not met it.</source>
        <translation>Seule l’équipe %1, libre, lui reste à affronter.</translation>
    </message>
    <message>
        <source>Teams %1 are free and have not met it.</source>
        <translation>Adversaires libres et inédits&#xa0;: équipes %1.</translation>
    </message>
    <message>
        <source>Whom does **team %1** play in round %2?</source>
        <translation>Contre qui joue **l’équipe %1** ronde %2&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>It is too late to end on time, but **%1 against %2** keeps it to %n round(s).</source>
        <translation>
            <numerusform>Trop tard pour finir à temps, mais **%1 contre %2** s’en tient à %n ronde.</numerusform>
            <numerusform>Trop tard pour finir à temps, mais **%1 contre %2** s’en tient à %n rondes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After **%1 against %2**, the tournament can still end in %n round(s).</source>
        <translation>
            <numerusform>Après **%1 contre %2**, le tournoi peut encore finir en %n ronde.</numerusform>
            <numerusform>Après **%1 contre %2**, le tournoi peut encore finir en %n rondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step again to make that match, or choose your own.</source>
        <translation>Avancez pour placer ce match, ou choisissez le vôtre.</translation>
    </message>
    <message>
        <source>Press Enter to make that match, or choose your own.</source>
        <translation>Entrée pour placer ce match, ou choisissez le vôtre.</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Calls, plain</source>
        <translation>Appels naïfs</translation>
    </message>
    <message>
        <source>Calls, stopping early</source>
        <translation>Appels, arrêt anticipé</translation>
    </message>
    <message>
        <source>Calls with a memo</source>
        <translation>Appels avec mémo</translation>
    </message>
    <message>
        <source>Cells of the table</source>
        <translation>Cases de la table</translation>
    </message>
    <message>
        <source>Call stack: %1 deep</source>
        <translation>Pile d’appels&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>A whole number from %L1 to %L2</source>
        <translation>Un entier de %L1 à %L2</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>Find the pattern</source>
        <translation>Trouver le motif</translation>
    </message>
    <message>
        <source>Your table repeats. Turn that into a rule, and use it on a pile that is far too large for the table.</source>
        <translation>Votre table se répète. Tirez-en une règle, et appliquez-la à un tas bien trop grand pour la table.</translation>
    </message>
    <message>
        <source>How long is the shortest block that repeats?</source>
        <translation>Quelle est la longueur du plus court bloc répété&#xa0;?</translation>
    </message>
    <message>
        <source>Divide the N piles by that. What remainders occur?</source>
        <translation>Divisez les tas N par ce nombre. Quels restes&#xa0;?</translation>
    </message>
    <message>
        <source>Can you force a win from a pile of size **%1**?</source>
        <translation>Pouvez-vous forcer le gain sur un tas de **%1**&#xa0;?</translation>
    </message>
    <message>
        <source>Why must the pattern go on forever?</source>
        <translation>Pourquoi le motif dure-t-il toujours&#xa0;?</translation>
    </message>
    <message>
        <source>No move takes more than %1, so a cell depends only on that many cells before it. The first such run of cells comes again from pile %2 on, so all that followed it follows again.</source>
        <translation>Aucun coup ne prend plus de %1&#xa0;: une case ne dépend que d’autant de cases avant elle. La première suite de cette longueur revient dès le tas %2, donc tout ce qui la suivait revient aussi.</translation>
    </message>
</context>
<context>
    <name>PayFewest</name>
    <message>
        <source>Pay with the fewest coins</source>
        <translation>Payer avec le moins de pièces</translation>
    </message>
    <message>
        <source>Try each last coin: F[i] is 1 plus the smallest cell read.</source>
        <translation>Essayez chaque dernière pièce&#xa0;: F[i] vaut 1 plus le minimum lu.</translation>
    </message>
    <message>
        <source>The smaller amounts are known. **What is F[%1]?**</source>
        <translation>Les montants plus petits sont connus. **Que vaut F[%1]&#xa0;?**</translation>
    </message>
    <message>
        <source>Taking the largest coin first is not always best.</source>
        <translation>Commencer par la plus grosse n’est pas toujours idéal.</translation>
    </message>
    <message>
        <source>Any coin may be the last, and the table knows the best for the rest.</source>
        <translation>Toute pièce peut être la dernière, et la table sait payer au mieux le solde.</translation>
    </message>
    <message>
        <source>The fewest coins for each amount</source>
        <translation>Le minimum de pièces par montant</translation>
    </message>
    <message>
        <source>Write the recurrence, and fill in the table. Greedy always takes the largest coin that fits.</source>
        <translation>Écrivez la récurrence, et remplissez la table. Le glouton prend toujours la plus grosse pièce possible.</translation>
    </message>
    <message>
        <source>Show an amount for which greedy takes too many coins.</source>
        <translation>Donnez un montant où le glouton prend trop de pièces.</translation>
    </message>
    <message>
        <source>Any of: %1</source>
        <translation>Au choix&#xa0;: %1</translation>
    </message>
    <message>
        <source>Any such amount is right. Those in the table: %1.</source>
        <translation>Tout montant de ce type convient. Dans la table&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>The PDF could not be started.</source>
        <translation>Impossible de créer le PDF.</translation>
    </message>
</context>
<context>
    <name>Periods</name>
    <message>
        <source>Proof: the remainder modulo %1 decides, since any move can be answered so that the two together take %1.</source>
        <translation>Preuve&#xa0;: le reste modulo %1 décide, car on peut répondre à tout coup pour que les deux prennent %1.</translation>
    </message>
    <message>
        <source>Proof: a pile depends only on the %1 before it, and a run of %1 has appeared a second time.</source>
        <translation>Preuve&#xa0;: un tas ne dépend que des %1 précédents, et une suite de %1 est apparue une seconde fois.</translation>
    </message>
    <message>
        <source>Proof: the first %1 values repeat like this, which by Guy and Smith’s theorem is enough.</source>
        <translation>Preuve&#xa0;: les %1 premières valeurs se répètent ainsi, ce qui suffit d’après le théorème de Guy et Smith.</translation>
    </message>
    <message>
        <source>The outcomes have period %1 from size %2 on.</source>
        <translation>Les issues sont de période %1 dès la taille %2.</translation>
    </message>
    <message>
        <source>The Grundy values have period %1 from size %2 on.</source>
        <translation>Les valeurs de Grundy sont de période %1 dès la taille %2.</translation>
    </message>
    <message>
        <source>The period is undecided.</source>
        <translation>La période est indéterminée.</translation>
    </message>
    <message>
        <source>The period of the Grundy values is undecided.</source>
        <translation>La période des valeurs de Grundy est indéterminée.</translation>
    </message>
    <message>
        <source>A period belongs to the rules and needs no size. Leave out “%1”.</source>
        <translation>Une période tient aux règles et se passe de taille. Retirez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Prove from which size a game repeats, and how often</source>
        <translation>Prouver dès quelle taille un jeu se répète, et sa période</translation>
    </message>
    <message>
        <source>matchwork-cli period matchsticks|stones [OPTIONS]</source>
        <translation>matchwork-cli period matchsticks|stones [OPTIONS]</translation>
    </message>
    <message>
        <source>Proves the smallest period and the first size from which it holds:
of the Grundy values when last wins, and of the outcomes for matchsticks
and, through the misère quotient, for stones when last loses.</source>
        <translation>Prouve la plus petite période et la première taille où elle vaut&#xa0;:
des valeurs de Grundy si le dernier gagne, et des issues pour les allumettes
et, par le quotient misère, pour les pierres si le dernier perd.</translation>
    </message>
    <message>
        <source>Proof: the misère quotient has %1 classes, and the rows’ classes have period %2 from row %3 on. That was checked for %4 rows, which by Plambeck and Siegel’s theorem is enough.</source>
        <translation>Preuve : le quotient misère a %1 classes, et celles des rangées sont de période %2 dès la rangée %3. C’est vérifié sur %4 rangées, ce qui suffit d’après le théorème de Plambeck et Siegel.</translation>
    </message>
</context>
<context>
    <name>PickCellsRead</name>
    <message>
        <source>Write the recurrence</source>
        <translation>Écrire la récurrence</translation>
    </message>
    <message>
        <source>A cell reads the cells that its moves lead to.</source>
        <translation>Une case lit les cases où mènent ses coups.</translation>
    </message>
    <message>
        <source>GS[i] says whether the player to move wins with i sticks. **Which cells does GS[%1] read?**</source>
        <translation>GS[i] dit si le joueur au trait gagne avec i allumettes. **Quelles cases lit GS[%1]&#xa0;?**</translation>
    </message>
    <message>
        <source>Click each such cell, or type its number.</source>
        <translation>Cliquez ces cases, ou tapez leurs numéros.</translation>
    </message>
    <message>
        <source>Those are the moves. The piles that they leave are **%1**.</source>
        <translation>Ce sont les coups. Les tas qu’ils laissent sont **%1**.</translation>
    </message>
    <message>
        <source>The moves leave the piles **%1**.</source>
        <translation>Les coups laissent les tas **%1**.</translation>
    </message>
    <message>
        <source>In general, %1.</source>
        <translation>En général, %1.</translation>
    </message>
</context>
<context>
    <name>PickNimRow</name>
    <message>
        <source>Choose the row</source>
        <translation>Choisir la rangée</translation>
    </message>
    <message>
        <source>Move in a row that has a 1 in the highest odd column.</source>
        <translation>Jouez une rangée ayant un 1 dans la plus haute colonne impaire.</translation>
    </message>
    <message>
        <source>The rows have %1 sticks. **In which row is there a winning move?**</source>
        <translation>Les rangées ont %1 allumettes. **Laquelle offre un coup gagnant&#xa0;?**</translation>
    </message>
    <message>
        <source>Click a row, or type its number.</source>
        <translation>Cliquez une rangée, ou tapez son numéro.</translation>
    </message>
    <message>
        <source>The longest row is not always the one.</source>
        <translation>Ce n’est pas toujours la plus longue.</translation>
    </message>
    <message>
        <source>Prove that an odd column wins</source>
        <translation>Prouver qu’une colonne impaire gagne</translation>
    </message>
    <message>
        <source>The last stick still wins. Find the winning move. Then explain why, whenever a column is odd, some row can be **shortened** so that all columns are even.</source>
        <translation>La dernière allumette gagne toujours. Trouvez le coup gagnant. Expliquez ensuite pourquoi, si une colonne est impaire, on peut **raccourcir** une rangée pour les rendre toutes paires.</translation>
    </message>
    <message>
        <source>The highest odd column has an odd number of 1s, so some row has a 1 there. Flip that row’s digits in all odd columns, which makes them even. The highest of these goes from 1 to 0, and is worth more than all lower ones together. So the row gets shorter.</source>
        <translation>La plus haute colonne impaire a un nombre impair de 1&#xa0;: une rangée y a donc un 1. On inverse ses chiffres dans toutes les colonnes impaires, qui deviennent paires. Le plus haut passe de 1 à 0, et vaut plus que tous les autres réunis. La rangée raccourcit donc.</translation>
    </message>
    <message>
        <source>The highest odd column is worth %1, and only **row %2** has a 1 there.</source>
        <translation>La plus haute colonne impaire vaut %1, et seule la **rangée %2** y a un 1.</translation>
    </message>
</context>
<context>
    <name>PileQuestions</name>
    <message>
        <source>The pile of %1 is a **Y**.</source>
        <translation>Le tas de %1 est un **O**.</translation>
    </message>
    <message>
        <source>Now prove it: which move wins?</source>
        <translation>Prouvez-le&#xa0;: quel coup gagne&#xa0;?</translation>
    </message>
    <message>
        <source>Does the player to move win from %1?</source>
        <translation>Le joueur au trait gagne-t-il à %1&#xa0;?</translation>
    </message>
    <message>
        <source>Take how many to win?</source>
        <translation>Quelle prise gagne&#xa0;?</translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>Rien ne gagne</translation>
    </message>
    <message>
        <source>**No**: every move from %1 leaves a Y.</source>
        <translation>**Non**&#xa0;: de %1, tout coup laisse un O.</translation>
    </message>
    <message>
        <source>**Yes**: take %1.</source>
        <translation>**Oui**&#xa0;: prendre %1.</translation>
    </message>
    <message>
        <source>Taking **%1** leaves **%2**, an N for your opponent.</source>
        <translation>Prendre **%1** laisse **%2**, un N pour l’adversaire.</translation>
    </message>
    <message>
        <source>One such move is enough, so %1 is a **Y**.</source>
        <translation>Un tel coup suffit&#xa0;: %1 est un **O**.</translation>
    </message>
    <message>
        <source>Every move from %1 leaves a Y, so %1 is an **N**.</source>
        <translation>De %1, tout coup laisse un O&#xa0;: %1 est un **N**.</translation>
    </message>
    <message>
        <source>Y is good for whoever moves next, and that would be your opponent.</source>
        <translation>O est bon pour qui doit jouer, et ce serait votre adversaire.</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, **a Y for your opponent**.</source>
        <translation>Prendre %1 laisse %2, **un O pour l’adversaire**.</translation>
    </message>
    <message>
        <source>No move from %1 reaches an N, so %1 is an **N** itself.</source>
        <translation>De %1, aucun coup n’atteint un N&#xa0;: %1 est donc un **N**.</translation>
    </message>
    <message>
        <source>Not every move from a Y wins. **Take %1**, to leave the N at %2.</source>
        <translation>Même d’un O, on peut perdre. **Prenez %1**, pour laisser le N en %2.</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Write Y if the player to move can force a win, and N if not.</source>
        <translation>Écrivez O si le joueur au trait peut forcer le gain, N sinon.</translation>
    </message>
    <message>
        <source>Winning at matchsticks</source>
        <translation>Gagner aux allumettes</translation>
    </message>
    <message>
        <source>Practice: matchsticks</source>
        <translation>Exercices&#xa0;: allumettes</translation>
    </message>
    <message>
        <source>Up to pile %1, the table has an N at %2.</source>
        <translation>Jusqu’au tas %1, la table a un N en %2.</translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>Rien ne gagne</translation>
    </message>
    <message>
        <source>Click or type how many you take. Press N if no move wins.</source>
        <translation>Cliquez ou tapez votre prise. Tapez N si aucun coup ne gagne.</translation>
    </message>
    <message>
        <source>That leaves %1, a **Y** for your opponent.</source>
        <translation>Il reste %1, un **O** pour l’adversaire.</translation>
    </message>
    <message>
        <source>That leaves %1, an **N**: your opponent has no winning move.</source>
        <translation>Il reste %1, un **N**&#xa0;: l’adversaire n’a aucun coup gagnant.</translation>
    </message>
    <message>
        <source>Pile **%1 is an N**: every move leaves a Y.</source>
        <translation>Le tas **%1 est un N**&#xa0;: tout coup laisse un O.</translation>
    </message>
    <message>
        <source>Pile **%1 is a Y**: taking %2 leaves %3, which is an N.</source>
        <translation>Le tas **%1 est un O**&#xa0;: prendre %2 laisse %3, qui est un N.</translation>
    </message>
</context>
<context>
    <name>PilesActivity</name>
    <message>
        <source>Matchsticks on several piles. Each acts like a Nim row of its value.</source>
        <translation>Plusieurs tas d’allumettes. Chacun équivaut à une rangée de Nim.</translation>
    </message>
    <message>
        <source>Each row is a pile. Take %1 from one of them. The last move wins.</source>
        <translation>Chaque rangée est un tas. Prenez %1 dans l’un d’eux. Le dernier coup gagne.</translation>
    </message>
    <message>
        <source>Each row is a pile. Take %1 from one of them. The last move loses.</source>
        <translation>Chaque rangée est un tas. Prenez %1 dans l’un d’eux. Le dernier coup perd.</translation>
    </message>
    <message>
        <source>Endgame, where the XOR misleads: leave **an odd number of values 1**, and none larger.</source>
        <translation>Finale, où le XOR trompe&#xa0;: laissez **un nombre impair de valeurs 1**, et rien au-dessus.</translation>
    </message>
    <message>
        <source>An odd number of values 1, and none larger: **the player to move loses**.</source>
        <translation>Un nombre impair de valeurs 1, et rien au-dessus&#xa0;: **le joueur au trait perd**.</translation>
    </message>
    <message>
        <source>The piles’ values XOR to 0, and any move changes one: **the player to move loses**.</source>
        <translation>Le XOR des valeurs est 0, et tout coup en change une&#xa0;: **le joueur au trait perd**.</translation>
    </message>
    <message>
        <source>The piles’ values XOR to %1. The player to move wins by **bringing that to 0**.</source>
        <translation>Le XOR des valeurs est %1. Le joueur au trait gagne en **le ramenant à 0**.</translation>
    </message>
    <message>
        <source>That changes the pile’s value **from %1 to %2**, so all columns become even.</source>
        <translation>La valeur du tas passe **de %1 à %2**&#xa0;: toutes les colonnes sont paires.</translation>
    </message>
    <message>
        <source>Several piles</source>
        <translation>Plusieurs tas</translation>
    </message>
</context>
<context>
    <name>PlayEndgame</name>
    <message>
        <source>Change the ending</source>
        <translation>Changer la fin</translation>
    </message>
    <message>
        <source>When the last stick loses, leave an odd number of single sticks.</source>
        <translation>Si la dernière perd, laissez un nombre impair d’allumettes seules.</translation>
    </message>
    <message>
        <source>Now the last stick loses.</source>
        <translation>La dernière allumette perd.</translation>
    </message>
    <message>
        <source>That evens the columns, and here it leaves you the last stick.</source>
        <translation>Les colonnes sont paires, mais ici la dernière allumette vous revient.</translation>
    </message>
    <message>
        <source>Only one row is long, so the endgame has begun.</source>
        <translation>Une seule rangée est longue&#xa0;: c’est la finale.</translation>
    </message>
    <message>
        <source>Taking **%1** leaves an odd number of single sticks, and your opponent gets the last.</source>
        <translation>Prendre **%1** laisse un nombre impair d’allumettes seules&#xa0;: l’adversaire aura la dernière.</translation>
    </message>
    <message>
        <source>Now the last stick **loses**. Find the winning moves. When does the strategy change, and how?</source>
        <translation>La dernière allumette **perd**. Trouvez les coups gagnants. Quand la stratégie change-t-elle, et comment&#xa0;?</translation>
    </message>
    <message>
        <source>Even the columns as before, until only one row has more than one stick. Then cut that row to 0 or 1, so that an odd number of single sticks is left.</source>
        <translation>Rendre les colonnes paires comme avant, jusqu’à ce qu’une seule rangée ait plus d’une allumette. La réduire alors à 0 ou 1, pour laisser un nombre impair d’allumettes seules.</translation>
    </message>
</context>
<context>
    <name>PlayPiles</name>
    <message>
        <source>Play several piles</source>
        <translation>Jouer plusieurs tas</translation>
    </message>
    <message>
        <source>Each pile acts like a Nim row of its Grundy value.</source>
        <translation>Un tas équivaut à une rangée de Nim&#xa0;: sa valeur de Grundy.</translation>
    </message>
    <message>
        <source>Take 1, 2 or 3 sticks from one pile. Whoever takes the last stick wins.</source>
        <translation>Prenez 1, 2 ou 3 allumettes d’un tas. Qui prend la dernière gagne.</translation>
    </message>
    <message>
        <source>The piles have %1 sticks. **How many do you take from pile %2 to win?**</source>
        <translation>Les tas ont %1 allumettes. **Combien en prendre au tas %2 pour gagner&#xa0;?**</translation>
    </message>
    <message>
        <source>A pile’s value is its size mod 4. The values %1 have the XOR %2.</source>
        <translation>Un tas vaut sa taille mod 4. Le XOR des valeurs %1 est %2.</translation>
    </message>
    <message>
        <source>So **no move wins**.</source>
        <translation>Donc **rien ne gagne**.</translation>
    </message>
    <message>
        <source>Taking **%1** leaves the value %2, which makes the XOR 0.</source>
        <translation>Prendre **%1** laisse la valeur %2, ce qui met le XOR à 0.</translation>
    </message>
    <message>
        <source>**%1** Write each pile’s Grundy value in binary. If you can force a win, say how many you take from pile 1.</source>
        <translation>**%1** Écrivez en binaire la valeur de Grundy de chaque tas. Si vous pouvez forcer le gain, dites combien prendre au tas 1.</translation>
    </message>
</context>
<context>
    <name>PlayText</name>
    <message>
        <source>Postponed, with no new date yet.</source>
        <translation>Reporté, sans nouvelle date.</translation>
    </message>
    <message>
        <source>Postponed to %1.</source>
        <translation>Reporté au %1.</translation>
    </message>
    <message>
        <source>%1 has another match then.</source>
        <translation>%1 a alors un autre match.</translation>
    </message>
    <message>
        <source>%1 plays twice in this round.</source>
        <translation>%1 joue deux fois à cette ronde.</translation>
    </message>
    <message>
        <source>The venue should be swapped.</source>
        <translation>Le lieu devrait être inversé.</translation>
    </message>
    <message>
        <source>These two meet once too often.</source>
        <translation>Ces deux-là ont un match de trop.</translation>
    </message>
    <message>
        <source>%1 plays against itself.</source>
        <translation>%1 joue contre soi.</translation>
    </message>
    <message>
        <source>There is no room for it in this time slot.</source>
        <translation>Il n’y a plus de place dans ce créneau.</translation>
    </message>
    <message>
        <source>Play it wherever there is room.</source>
        <translation>À jouer là où il y a de la place.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Perfect computer</source>
        <translation>Ordi parfait</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Ordi facile</translation>
    </message>
    <message>
        <source>Mirror player</source>
        <translation>Joueur miroir</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>Autre personne</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>The mirror player</source>
        <translation>Le joueur miroir</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Débute</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
</context>
<context>
    <name>PointFields</name>
    <message>
        <source>A letter for each cell, from 0: Y, N, ? for open, or _ for empty.</source>
        <translation>Une lettre par case, dès 0&#xa0;: Y pour oui, N pour non,&#xa0;? pour ouvert, _ pour vide.</translation>
    </message>
    <message>
        <source>A line for each round, with its matches.</source>
        <translation>Une ligne par ronde, avec ses matchs.</translation>
    </message>
    <message>
        <source>Each line is shown as you type it.</source>
        <translation>Chaque ligne s’affiche telle quelle.</translation>
    </message>
    <message>
        <source>A line for each row: o is there, ^ is being taken, ! is marked, and a period is gone.</source>
        <translation>Une ligne par rangée&#xa0;: o présente, ^ en cours de prise,&#xa0;! marquée, un point pour un vide.</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>A mirror axis</source>
        <translation>Axe de symétrie</translation>
    </message>
    <message>
        <source>Arcs for these moves</source>
        <translation>Arcs pour ces coups</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>The last team in the center</source>
        <translation>La dernière équipe au centre</translation>
    </message>
    <message>
        <source>Highlight this team</source>
        <translation>Surligner cette équipe</translation>
    </message>
    <message>
        <source>Under the figure</source>
        <translation>Sous la figure</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Highlight these lines of the code</source>
        <translation>Surligner ces lignes du code</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Allumettes</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Pierres</translation>
    </message>
    <message>
        <source>A winning table</source>
        <translation>Table des gains</translation>
    </message>
    <message>
        <source>A graph of teams</source>
        <translation>Graphe d’équipes</translation>
    </message>
    <message>
        <source>Lines of text</source>
        <translation>Lignes de texte</translation>
    </message>
    <message>
        <source>For a student alone</source>
        <translation>Pour un élève seul</translation>
    </message>
    <message>
        <source>What you would say aloud</source>
        <translation>Ce que vous diriez</translation>
    </message>
</context>
<context>
    <name>PolygonCode</name>
    <message>
        <source>m ← n−1; team n is the center</source>
        <translation>m ← n−1&#xa0;; équipe n au centre</translation>
    </message>
    <message>
        <source>give a–b the color i</source>
        <translation>colorer a–b en i</translation>
    </message>
    <message>
        <source>give i–n the color i</source>
        <translation>colorer i–n en i</translation>
    </message>
    <message>
        <source>team i rests</source>
        <translation>i est au repos</translation>
    </message>
</context>
<context>
    <name>PracticeActivity</name>
    <message>
        <source>A few questions, with a reason for every answer.</source>
        <translation>Quelques questions, chaque réponse étant expliquée.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>The same number gives everyone the same questions.</source>
        <translation>Un même numéro donne à tous les mêmes questions.</translation>
    </message>
    <message>
        <source>Your first answer counts. What you miss is asked again.</source>
        <translation>La première réponse compte. Les questions ratées reviennent.</translation>
    </message>
    <message>
        <source>Click a card to see its question again. Report saves your answers as a PDF.</source>
        <translation>Cliquez une carte pour revoir sa question. Bilan enregistre vos réponses en PDF.</translation>
    </message>
    <message>
        <source>Continue leads to a question that is still open.</source>
        <translation>Continuer mène à une question encore ouverte.</translation>
    </message>
    <message>
        <source>A new set asks about the same ideas with other numbers.</source>
        <translation>Une autre série reprend les mêmes idées avec d’autres nombres.</translation>
    </message>
    <message>
        <source>**Your answer is not complete yet.**</source>
        <translation>**Votre réponse est incomplète.**</translation>
    </message>
    <message>
        <source>You have seen this answer before, so it does not count.</source>
        <translation>Vous avez déjà vu cette réponse&#xa0;: elle ne compte pas.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Autre série</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>PracticeSet</name>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sans réponse</translation>
    </message>
    <message>
        <source>Answer shown</source>
        <translation>Réponse vue</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>(postponed)</source>
        <translation>(reporté)</translation>
    </message>
    <message>
        <source>Round by round: H at home, A away, - a rest, * a break.</source>
        <translation>Par ronde&#xa0;: D domicile, E extérieur, - repos, * break.</translation>
    </message>
    <message>
        <source>H</source>
        <comment>home</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>A</source>
        <comment>away</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1. White is named first.</source>
        <translation>%1. Les Blancs sont en premier.</translation>
    </message>
    <message>
        <source>%1. The home team is named first.</source>
        <translation>%1. La première équipe nommée reçoit.</translation>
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
        <translation>L’impression exige le programme lp, du paquet client de CUPS. Vous pouvez aussi exporter un PDF et l’imprimer.</translation>
    </message>
    <message>
        <source>The print queue does not answer. Look there before you print again.</source>
        <translation>La file d’impression ne répond pas. Consultez-la avant de réimprimer.</translation>
    </message>
    <message>
        <source>The print queue refused the job: %1</source>
        <translation>La file d’impression a refusé la tâche&#xa0;: %1</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>Impossible de lancer l’imprimante.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>L’imprimante n’a pas pris les pages.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message numerus="yes">
        <source>The chosen pages are not among the %Ln page(s) of this schedule.</source>
        <translation>
            <numerusform>Les pages choisies sont hors de ce calendrier de %Ln page.</numerusform>
            <numerusform>Les pages choisies sont hors de ce calendrier de %Ln pages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Printing was canceled.</source>
        <translation>Impression annulée.</translation>
    </message>
    <message>
        <source>Printing failed</source>
        <translation>Échec d’impression</translation>
    </message>
    <message>
        <source>The job is in the queue of “%1”.</source>
        <translation>La tâche est dans la file de «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Work up to N times as long, 1 to %L1 (default: 1)</source>
        <translation>Chercher jusqu’à N fois plus, de 1 à %L1 (défaut&#xa0;: 1)</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Working: %1%</source>
        <translation>En cours&#xa0;: %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>ProofActivity</name>
    <message>
        <source>Six arguments that an exam asks for, for any case that you pick.</source>
        <translation>Six raisonnements d’examen, pour le cas de votre choix.</translation>
    </message>
    <message>
        <source>Every team meets every other once, and no team plays twice in a round.</source>
        <translation>Chaque équipe affronte chaque autre une fois, et ne joue qu’une fois par ronde.</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Preuve</translation>
    </message>
    <message>
        <source>The pattern of the table</source>
        <translation>Le motif de la table</translation>
    </message>
    <message>
        <source>Nobody plays twice</source>
        <translation>Nul ne joue deux fois</translation>
    </message>
    <message>
        <source>Every pair meets once</source>
        <translation>Un match par paire</translation>
    </message>
    <message>
        <source>The polygon must be odd</source>
        <translation>Il faut un polygone impair</translation>
    </message>
    <message>
        <source>At least n − 2 breaks</source>
        <translation>Au moins n − 2 breaks</translation>
    </message>
    <message>
        <source>The method is efficient</source>
        <translation>La méthode est efficace</translation>
    </message>
    <message>
        <source>This proof is for the moves 1 to K, with K up to %1. For others, the winning table proves its period.</source>
        <translation>Cette preuve vaut pour les coups 1 à K, avec K jusqu’à %1. Sinon, la table des gains prouve sa période.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Proofs in pictures</source>
        <translation>Preuves en images</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>**Right.**</source>
        <translation>**Juste.**</translation>
    </message>
    <message>
        <source>**Not quite.**</source>
        <translation>**Pas vraiment.**</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prédire</translation>
    </message>
    <message>
        <source>Answer first, then see whether you were right and why</source>
        <translation>Répondez d’abord, puis voyez si c’est juste et pourquoi</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Second try</source>
        <translation>Second essai</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>Réponse juste</translation>
    </message>
    <message>
        <source>Your answer, not counted</source>
        <translation>Votre réponse, non comptée</translation>
    </message>
</context>
<context>
    <name>QuizFields</name>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Oui ou non</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Choix multiple</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Taper un nombre</translation>
    </message>
    <message>
        <source>Click a cell</source>
        <translation>Cliquer une case</translation>
    </message>
    <message>
        <source>Click a team</source>
        <translation>Cliquer une équipe</translation>
    </message>
    <message>
        <source>Click a stone</source>
        <translation>Cliquer une pierre</translation>
    </message>
    <message>
        <source>Make a move</source>
        <translation>Jouer un coup</translation>
    </message>
    <message>
        <source>Write the recurrence</source>
        <translation>Écrire la récurrence</translation>
    </message>
    <message>
        <source>Think, then see the answer</source>
        <translation>Réfléchir, puis voir la réponse</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Réponse %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Un entier</translation>
    </message>
    <message>
        <source>The row and how many, like 2 3</source>
        <translation>La rangée et la prise, comme 2 3</translation>
    </message>
    <message>
        <source>The first stone and how many, like 4 2</source>
        <translation>La première pierre et la prise, comme 4 2</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Steps between it and its answer</source>
        <translation>Étapes entre elle et sa réponse</translation>
    </message>
    <message>
        <source>After a wrong answer, show the activity at step</source>
        <translation>Après une erreur, montrer l’activité à l’étape</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>La même</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Autre réponse</translation>
    </message>
    <message>
        <source>Why any other answer is wrong</source>
        <translation>Pourquoi toute autre est fausse</translation>
    </message>
    <message>
        <source>Hint after a wrong answer</source>
        <translation>Indice après une erreur</translation>
    </message>
    <message>
        <source>Around the question</source>
        <translation>Autour de la question</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>%1 years</source>
        <translation>%1 ans</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 jours</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 heures</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 minutes</translation>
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
        <translation>«&#xa0;gagne&#xa0;», en %1</translation>
    </message>
    <message>
        <source>“loses”, after %1</source>
        <translation>«&#xa0;perd&#xa0;», en %1</translation>
    </message>
    <message>
        <source>%1% after %2</source>
        <translation>%1&#xa0;% en %2</translation>
    </message>
    <message>
        <source>The loop</source>
        <translation>La boucle</translation>
    </message>
    <message>
        <source>The remainder</source>
        <translation>Le reste</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>Lancer la course</translation>
    </message>
    <message>
        <source>This race cannot be run. At a billion steps a second it would last **%1 years** or more.</source>
        <translation>Cette course est impossible. À un milliard d’étapes par seconde, elle durerait **%1 ans** ou plus.</translation>
    </message>
    <message>
        <source>The remainder is already on the screen.</source>
        <translation>Le reste est déjà à l’écran.</translation>
    </message>
    <message>
        <source>Now run both on this computer: the real loop, pass by pass, against the remainder.</source>
        <translation>Lancez les deux sur cet ordinateur&#xa0;: la vraie boucle, tour par tour, contre le reste.</translation>
    </message>
    <message>
        <source>How long will each of them take?</source>
        <translation>Combien de temps pour chacun&#xa0;?</translation>
    </message>
    <message>
        <source>Both give the same answer. The loop counted **%1 steps**.</source>
        <translation>Même réponse des deux côtés. La boucle a compté **%1 étapes**.</translation>
    </message>
    <message>
        <source>For so small an x, both are too quick to compare. Try ten digits.</source>
        <translation>Pour un si petit x, c’est trop rapide pour comparer. Essayez dix chiffres.</translation>
    </message>
    <message>
        <source>It took %1 times as long, and each further digit multiplies that by about ten.</source>
        <translation>Elle a mis %1 fois plus de temps, et chaque chiffre de plus décuple environ cela.</translation>
    </message>
    <message>
        <source>The remainder has answered. The loop is still counting…</source>
        <translation>Le reste a répondu. La boucle compte encore…</translation>
    </message>
    <message>
        <source>Stopped, with no answer from the loop.</source>
        <translation>Arrêt, sans réponse de la boucle.</translation>
    </message>
    <message>
        <source>At this pace it needs **%1** in all.</source>
        <translation>À ce rythme, il lui faut **%1** en tout.</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>**GS[i]** says whether the player to move wins with **i** sticks left.</source>
        <translation>**GS[i]** dit si le joueur au trait gagne avec **i** allumettes.</translation>
    </message>
    <message>
        <source>GS[%1] is a base case</source>
        <translation>GS[%1]&#xa0;: cas de base</translation>
    </message>
    <message>
        <source>i = %1: all are Yes</source>
        <translation>i = %1&#xa0;: toutes à Oui</translation>
    </message>
    <message>
        <source>i = %1: not all are Yes</source>
        <translation>i = %1&#xa0;: pas toutes à Oui</translation>
    </message>
    <message>
        <source>Another table begins with %1, and was left out.</source>
        <translation>Un autre tableau, commençant par %1, a été ignoré.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) looked like a title, a remark or a total, and not like a name. Left out: %1.</source>
        <translation>
            <numerusform>%n ligne semblait un titre, une remarque ou un total, pas un nom. Ignorée&#xa0;: %1.</numerusform>
            <numerusform>%n lignes semblaient des titres, remarques ou totaux, pas des noms. Ignorées&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was taken as the header, not as a name.</source>
        <translation>Lu comme en-tête, et non comme nom&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the names. The columns are %1.</source>
        <translation>La colonne des noms est incertaine. Les colonnes sont %1.</translation>
    </message>
    <message>
        <source>This may be a heading or a remark, but was kept among the names: %1.</source>
        <translation>Peut-être un titre ou une remarque, mais gardé parmi les noms&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Text in quotation marks that spans lines was joined into one name: %1.</source>
        <translation>Un texte entre guillemets sur plusieurs lignes a été réuni en un nom&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Letters seem to have been damaged when the list was saved: %1.</source>
        <translation>Des lettres semblent altérées par l’enregistrement de la liste&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Each line was read as one name, and not split at its punctuation: %1.</source>
        <translation>Chaque ligne est lue comme un seul nom, sans coupure à la ponctuation&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Quotation marks around whole names were removed.</source>
        <translation>Les guillemets autour des noms ont été retirés.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header. If a name contains “%2”, put it in double quotation marks; otherwise give each column a heading.</source>
        <translation>La ligne %1 a plus de cellules que l’en-tête. Si un nom contient «&#xa0;%2&#xa0;», mettez-le entre guillemets droits&#xa0;; sinon, titrez chaque colonne.</translation>
    </message>
    <message>
        <source>The names were taken from column %1.</source>
        <translation>Les noms viennent de la colonne %1.</translation>
    </message>
    <message>
        <source>Each name was joined from columns %1.</source>
        <translation>Chaque nom réunit les colonnes %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) had no name in that column. Left out: %1.</source>
        <translation>
            <numerusform>%n ligne sans nom dans cette colonne. Ignorée&#xa0;: %1.</numerusform>
            <numerusform>%n lignes sans nom dans cette colonne. Ignorées&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 was split into %n name(s).</source>
        <translation>
            <numerusform>La ligne %1 a donné %n nom.</numerusform>
            <numerusform>La ligne %1 a été coupée en %n noms.</numerusform>
        </translation>
    </message>
    <message>
        <source>Numbers or bullets at the start were kept as part of the names, because they do not run through the whole list.</source>
        <translation>Les numéros ou puces du début sont gardés dans les noms, car ils ne couvrent pas toute la liste.</translation>
    </message>
    <message>
        <source>The bullets before the names were removed.</source>
        <translation>Les puces devant les noms ont été retirées.</translation>
    </message>
    <message>
        <source>The numbering before the names was removed.</source>
        <translation>Les numéros devant les noms ont été retirés.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) held no item of the list. Left out: %1.</source>
        <translation>
            <numerusform>%n ligne sans élément de la liste. Ignorée&#xa0;: %1.</numerusform>
            <numerusform>%n lignes sans élément de la liste. Ignorées&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be left out, because it is not in the list.</source>
        <translation>Impossible d’écarter «&#xa0;%1&#xa0;», qui n’est pas dans la liste.</translation>
    </message>
    <message>
        <source>Columns %1 and %2 were taken as the score.</source>
        <translation>Les colonnes %1 et %2 ont été prises pour le score.</translation>
    </message>
    <message>
        <source>The header does not say who is at home, so the teams in column %1 were taken to be.</source>
        <translation>L’en-tête ne dit pas qui reçoit&#xa0;: les équipes de la colonne %1 sont supposées recevoir.</translation>
    </message>
    <message>
        <source>From %1 on, this looks like a list of names, not a schedule. A schedule has a match in each row, under a header such as “round,home,away”.</source>
        <translation>Dès %1, cela ressemble à une liste de noms, pas à un calendrier. Un calendrier a un match par ligne, sous un en-tête comme «&#xa0;ronde,domicile,extérieur&#xa0;».</translation>
    </message>
    <message>
        <source>%1 was taken as the header, not as a match.</source>
        <translation>Lu comme en-tête, et non comme match&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The courts were numbered in this order: %1.</source>
        <translation>Les terrains sont numérotés dans cet ordre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Matches without a date got the one above them, such as %1.</source>
        <translation>Les matchs sans date ont reçu celle du dessus, comme %1.</translation>
    </message>
    <message>
        <source>The year was taken from the date before it for %1.</source>
        <translation>Pour %1, l’année vient de la date précédente.</translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) left out, because the order of day, month and year is not clear: %1. Write dates like 2027-01-31.</source>
        <translation>
            <numerusform>%n date ignorée, car l’ordre du jour, du mois et de l’année est ambigu&#xa0;: %1. Écrivez les dates comme 2027-01-31.</numerusform>
            <numerusform>%n dates ignorées, car l’ordre du jour, du mois et de l’année est ambigu&#xa0;: %1. Écrivez les dates comme 2027-01-31.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) could not be read: %1. Write dates like 2027-01-31.</source>
        <translation>
            <numerusform>%n date illisible&#xa0;: %1. Écrivez les dates comme 2027-01-31.</numerusform>
            <numerusform>%n dates illisibles&#xa0;: %1. Écrivez les dates comme 2027-01-31.</numerusform>
        </translation>
    </message>
    <message>
        <source>Times were taken as they are written, without their time zone.</source>
        <translation>Les heures sont prises telles quelles, sans leur fuseau horaire.</translation>
    </message>
    <message>
        <source>Read as before dawn: %1. For the afternoon, write times like 13:00.</source>
        <translation>Lu comme une heure de la nuit : %1. Pour l’après-midi, écrivez par exemple 13:00.</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) could not be read: %1. Write times like 19:30.</source>
        <translation>
            <numerusform>%n heure illisible&#xa0;: %1. Écrivez les heures comme 19:30.</numerusform>
            <numerusform>%n heures illisibles&#xa0;: %1. Écrivez les heures comme 19:30.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matches have no rounds, so they were taken in order of time, or else as listed, and grouped into %n round(s).</source>
        <translation>
            <numerusform>Faute de rondes, les matchs sont pris par ordre chronologique, ou sinon de la liste, et groupés en %n ronde.</numerusform>
            <numerusform>Faute de rondes, les matchs sont pris par ordre chronologique, ou sinon de la liste, et groupés en %n rondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Results that could not be read were left out. %1</source>
        <translation>Les résultats illisibles ont été ignorés. %1</translation>
    </message>
    <message>
        <source>Taken as not yet played: %1.</source>
        <translation>Lu comme pas encore joué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A column has too many different values. New ones after %1 were left out.</source>
        <translation>Une colonne a trop de valeurs distinctes. Les nouvelles après %1 sont ignorées.</translation>
    </message>
    <message>
        <source>Times without a date were left out: %1.</source>
        <translation>Heures sans date ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>By line %1 more than %L2 rows hold no match, which is the limit.</source>
        <translation>À la ligne %1, la limite de %L2 lignes sans match est dépassée.</translation>
    </message>
    <message>
        <source>No match has the chosen value.</source>
        <translation>Aucun match n’a la valeur choisie.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) looked like a remark or a total, and not like a match. Left out: %1.</source>
        <translation>
            <numerusform>%n ligne semblait une remarque ou un total, pas un match. Ignorée&#xa0;: %1.</numerusform>
            <numerusform>%n lignes semblaient des remarques ou des totaux, pas des matchs. Ignorées&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) of a final or play-off left out: %1.</source>
        <translation>
            <numerusform>%n match de finale ou de barrage ignoré&#xa0;: %1.</numerusform>
            <numerusform>%n matchs de finale ou de barrage ignorés&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows without a round, such as %1, were put in the round above them.</source>
        <translation>Les lignes sans ronde, comme %1, ont été mises dans la ronde du dessus.</translation>
    </message>
    <message>
        <source>Dates were taken from the lines above the matches, such as %1.</source>
        <translation>Les dates viennent des lignes au-dessus des matchs, comme %1.</translation>
    </message>
    <message>
        <source>Numbers beside the teams were read as a result, as in %1.</source>
        <translation>Les nombres près des équipes ont été lus comme un résultat, comme dans %1.</translation>
    </message>
    <message>
        <source>The file counts rounds from 0, so its round 0 is called round 1 here.</source>
        <translation>Le fichier compte les rondes dès 0&#xa0;: sa ronde 0 est ici la ronde 1.</translation>
    </message>
    <message>
        <source>%1 has more cells than the table has columns. If a name contains the separator, put it in quotation marks; otherwise head every column.</source>
        <translation>%1 a plus de cellules que le tableau n’a de colonnes. Si un nom contient le séparateur, mettez-le entre guillemets&#xa0;; sinon, titrez chaque colonne.</translation>
    </message>
    <message>
        <source>Line %1 is in round %2, but the limit is %L3. Number the rounds from 1.</source>
        <translation>La ligne %1 est à la ronde %2, mais la limite est %L3. Numérotez les rondes dès 1.</translation>
    </message>
    <message>
        <source>By line %1 there are more than %L2 matches, which is the limit. Check that the file holds only one schedule.</source>
        <translation>À la ligne %1, la limite de %L2 matchs est dépassée. Vérifiez que le fichier ne contient qu’un calendrier.</translation>
    </message>
    <message>
        <source>%1 has no round number. Write one, such as 3 or “Round 3”, or remove the row.</source>
        <translation>%1 n’a pas de numéro de ronde. Écrivez-en un, comme 3 ou «&#xa0;Ronde 3&#xa0;», ou supprimez la ligne.</translation>
    </message>
    <message>
        <source>%1 does not have two teams. Add what is missing, write “BYE” as the opponent of a team that rests, or remove the row.</source>
        <translation>%1 n’a pas deux équipes. Ajoutez ce qui manque, écrivez «&#xa0;exempt&#xa0;» comme adversaire d’une équipe au repos, ou supprimez la ligne.</translation>
    </message>
    <message>
        <source>%1 is not split into cells like the other rows. Use the same separator throughout.</source>
        <translation>%1 ne se découpe pas en cellules comme les autres lignes. Utilisez partout le même séparateur.</translation>
    </message>
    <message>
        <source>The matches need more than %L1 rounds, which is the limit.</source>
        <translation>Les matchs dépassent la limite de %L1 rondes.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 is in round %2, which leaves %n round(s) without a match. Correct it, or number the rounds from 1.</source>
        <translation>
            <numerusform>La ligne %1 est à la ronde %2, ce qui laisse %n ronde sans match. Corrigez-la, ou numérotez les rondes dès 1.</numerusform>
            <numerusform>La ligne %1 est à la ronde %2, ce qui laisse %n rondes sans match. Corrigez-la, ou numérotez les rondes dès 1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) have no match, starting with round %1.</source>
        <translation>
            <numerusform>%n ronde n’a pas de match&#xa0;: la ronde %1.</numerusform>
            <numerusform>%n rondes n’ont pas de match, à commencer par la ronde %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams play more than once in a round. If that is meant, the matches can be taken in order of time, without rounds.</source>
        <translation>Des équipes jouent plusieurs fois par ronde. Si c’est voulu, les matchs peuvent être pris par ordre chronologique, sans rondes.</translation>
    </message>
    <message>
        <source>Column %1 was given two roles.</source>
        <translation>La colonne %1 a reçu deux rôles.</translation>
    </message>
    <message>
        <source>Column %1 has the score of one side only, and was left out.</source>
        <translation>La colonne %1 ne donne le score que d’un seul côté&#xa0;; elle a été ignorée.</translation>
    </message>
    <message>
        <source>Columns %1 could each be “%2”. A schedule has one match in each row.</source>
        <translation>Les colonnes %1 peuvent chacune être «&#xa0;%2&#xa0;». Un calendrier a un match par ligne.</translation>
    </message>
    <message>
        <source>Columns %1 could each be “%2”. The first of them was taken.</source>
        <translation>Les colonnes %1 peuvent chacune être «&#xa0;%2&#xa0;». La première a été retenue.</translation>
    </message>
    <message>
        <source>A schedule has a match in each row, with a column for each of the two teams. The columns are %1.</source>
        <translation>Un calendrier a un match par ligne, et une colonne pour chacune des deux équipes. Les colonnes sont %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) above the table held no match: %1.</source>
        <translation>
            <numerusform>%n ligne sans match au-dessus du tableau&#xa0;: %1.</numerusform>
            <numerusform>%n lignes sans match au-dessus du tableau&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) left out: %1.</source>
        <translation>
            <numerusform>%n colonne ignorée&#xa0;: %1.</numerusform>
            <numerusform>%n colonnes ignorées&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no matches. A schedule has a match in each row, under a header such as “round,home,away”.</source>
        <translation>Il n’y a aucun match. Un calendrier a un match par ligne, sous un en-tête comme «&#xa0;ronde,domicile,extérieur&#xa0;».</translation>
    </message>
    <message>
        <source>The table has no column for the round or the date of a match. The columns are %1.</source>
        <translation>Le tableau n’a pas de colonne pour la ronde ou la date d’un match. Les colonnes sont %1.</translation>
    </message>
    <message>
        <source>By line %1 the teams are spelled in more than %L2 ways. Write each name the same way throughout.</source>
        <translation>À la ligne %1, les équipes ont plus de %L2 graphies. Écrivez chaque nom partout de la même façon.</translation>
    </message>
    <message>
        <source>With %1 there are more than %2 teams, which is the limit. Check the columns of teams, or split the schedule into groups.</source>
        <translation>Avec %1, la limite de %2 équipes est dépassée. Vérifiez les colonnes des équipes, ou divisez le calendrier en poules.</translation>
    </message>
    <message>
        <source>Taken as a rest, not as a team: %1. If a team is meant, give it a longer name.</source>
        <translation>Lu comme un repos, et non une équipe&#xa0;: %1. Si c’est une équipe, allongez son nom.</translation>
    </message>
    <message numerus="yes">
        <source>%n spelling(s) differed from an earlier name only in case or spacing, and counted as that team: %1.</source>
        <translation>
            <numerusform>%n graphie ne différait d’un nom précédent que par la casse ou les espaces, et compte pour cette équipe&#xa0;: %1.</numerusform>
            <numerusform>%n graphies ne différaient d’un nom précédent que par la casse ou les espaces, et comptent pour cette équipe&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are %2.</source>
        <translation>Pas de colonne «&#xa0;%1&#xa0;». Les colonnes sont %2.</translation>
    </message>
    <message>
        <source>Several columns are headed “%1”: %2. Give a number.</source>
        <translation>Plusieurs colonnes s’intitulent «&#xa0;%1&#xa0;»&#xa0;: %2. Donnez un numéro.</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 («&#xa0;%2&#xa0;»)</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>un PDF</translation>
    </message>
    <message>
        <source>a rich text (RTF) document</source>
        <translation>un document en texte enrichi (RTF)</translation>
    </message>
    <message>
        <source>a calendar</source>
        <translation>un agenda</translation>
    </message>
    <message>
        <source>an XML document</source>
        <translation>un document XML</translation>
    </message>
    <message>
        <source>an OpenDocument spreadsheet</source>
        <translation>un classeur OpenDocument</translation>
    </message>
    <message>
        <source>an HTML page</source>
        <translation>un document HTML</translation>
    </message>
    <message>
        <source>a PGN file of chess games</source>
        <translation>un fichier PGN de parties d’échecs</translation>
    </message>
    <message>
        <source>a FIDE tournament report (TRF)</source>
        <translation>un rapport de tournoi FIDE (TRF)</translation>
    </message>
    <message>
        <source>a JSON document</source>
        <translation>un document JSON</translation>
    </message>
    <message>
        <source>an archive, a document or a damaged workbook</source>
        <translation>un fichier d’archive, un document ou un classeur abîmé</translation>
    </message>
    <message>
        <source>This is %1, which cannot be read. Save or export the table as CSV or .xlsx.</source>
        <comment>a calendar</comment>
        <translation>C’est %1, qui ne peut être lu. Enregistrez ou exportez le tableau en CSV ou .xlsx.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB, which is the limit. Check that it is the right one, or save only the columns that are needed.</source>
        <translation>Le fichier dépasse la limite de %1 Mo. Vérifiez que c’est le bon, ou n’enregistrez que les colonnes utiles.</translation>
    </message>
    <message>
        <source>This file is not a workbook, so it has no sheets.</source>
        <translation>Ce fichier n’est pas un classeur&#xa0;: il n’a pas de feuilles.</translation>
    </message>
    <message>
        <source>The file has more than %L1 lines, which is the limit.</source>
        <translation>Le fichier dépasse la limite de %L1 lignes.</translation>
    </message>
    <message>
        <source>Line %1 has a stray quotation mark. Put the whole cell in quotation marks, and double those within it.</source>
        <translation>La ligne %1 a un guillemet isolé. Mettez toute la cellule entre guillemets, et doublez ceux qu’elle contient.</translation>
    </message>
    <message>
        <source>The sheet’s hidden rows were read too.</source>
        <translation>Les lignes masquées ont aussi été lues.</translation>
    </message>
    <message>
        <source>Some formulas have no saved value, and were read as empty. Open the workbook and save it again.</source>
        <translation>Certaines formules n’ont pas de valeur enregistrée et ont été lues comme vides. Ouvrez le classeur et enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than %1 MB, which is the limit. Save the sheet as CSV.</source>
        <translation>Décompressé, le classeur dépasse la limite de %1 Mo. Enregistrez la feuille en CSV.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it and save it again.</source>
        <translation>Le classeur est endommagé. Ouvrez-le et réenregistrez-le.</translation>
    </message>
    <message>
        <source>The first of these sheets was read: %1.</source>
        <translation>La première de ces feuilles a été lue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are %2.</source>
        <translation>Pas de feuille «&#xa0;%1&#xa0;». Les feuilles sont %2.</translation>
    </message>
    <message>
        <source>Column %1 may be a part of the names too, or be meant instead.</source>
        <translation>La colonne %1 fait peut-être partie des noms, ou est celle qu’il faut.</translation>
    </message>
    <message>
        <source>No known header was found, so each column’s role was guessed from its cells, and the first team in each row was taken to be at home.</source>
        <translation>Aucun en-tête connu&#xa0;: le rôle de chaque colonne a été déduit de ses cellules, et la première équipe de chaque ligne est supposée recevoir.</translation>
    </message>
    <message>
        <source>This has another team’s name in it, but was taken as a team of its own: %1.</source>
        <translation>Ceci contient le nom d’une autre équipe, mais a été pris pour une équipe à part&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Column %1 has several values, such as “%2” and “%3”. All rows were read.</source>
        <translation>La colonne %1 a plusieurs valeurs, comme «&#xa0;%2&#xa0;» et «&#xa0;%3&#xa0;». Toutes les lignes ont été lues.</translation>
    </message>
</context>
<context>
    <name>ReadyLessons</name>
    <message>
        <source>There is no lesson “%1”. Give a .matchwork file, or %2.</source>
        <translation>La leçon «&#xa0;%1&#xa0;» n’existe pas. Donnez un fichier .matchwork, ou %2.</translation>
    </message>
    <message>
        <source>It holds a game or a tournament, not a lesson.</source>
        <translation>Il contient une partie ou un tournoi, pas une leçon.</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>A schedule needs from %L1 to %L2 teams.</source>
        <translation>Un calendrier exige de %L1 à %L2 équipes.</translation>
    </message>
    <message>
        <source>The fair method takes up to %L1 teams, and there are %L2. Choose the polygon or the Berger method.</source>
        <translation>La méthode équitable accepte jusqu’à %L1 équipes, et il y en a %L2. Choisissez celle du polygone ou de Berger.</translation>
    </message>
    <message>
        <source>That would be %L1 matches, and the limit is %L2. Choose fewer legs.</source>
        <translation>Cela ferait %L1 matchs, et la limite est %L2. Choisissez moins de phases.</translation>
    </message>
    <message>
        <source>That would be %L1 time slots, and the limit is %L2. Choose more courts.</source>
        <translation>Cela ferait %L1 créneaux, et la limite est %L2. Choisissez plus de terrains.</translation>
    </message>
</context>
<context>
    <name>RecurrenceActivity</name>
    <message>
        <source>Put the rule for a table together, and see where it first goes wrong.</source>
        <translation>Assemblez la règle d’une table, et voyez où elle commence à se tromper.</translation>
    </message>
    <message>
        <source>Take %1. How few moves empty the pile? With coins, that is making change.</source>
        <translation>Prenez %1. Combien de coups au minimum vident le tas&#xa0;? C’est le rendu de monnaie.</translation>
    </message>
    <message>
        <source>Take %1. How many different games are there?</source>
        <translation>Prenez %1. Combien y a-t-il de parties distinctes&#xa0;?</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Qui gagne&#xa0;?</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Moins de coups</translation>
    </message>
    <message>
        <source>How many games?</source>
        <translation>Nombre de parties</translation>
    </message>
    <message>
        <source>A recurrence has room for %1 moves, of up to %2 sticks.</source>
        <translation>Une récurrence admet %1 coups, d’au plus %2 allumettes.</translation>
    </message>
    <message>
        <source>What will %1[%2] be?</source>
        <translation>Que vaudra %1[%2]&#xa0;?</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>**GS[i]** is to say whether the player to move wins with i sticks.</source>
        <translation>**GS[i]** doit dire si le joueur au trait gagne avec i allumettes.</translation>
    </message>
    <message>
        <source>**F[i]** is to be the fewest moves that take exactly i sticks.</source>
        <translation>**F[i]** doit être le minimum de coups pour prendre juste i allumettes.</translation>
    </message>
    <message>
        <source>**C[i]** is to be the number of different games with i sticks.</source>
        <translation>**C[i]** doit compter les parties distinctes avec i allumettes.</translation>
    </message>
    <message>
        <source>Run it, or step through it cell by cell.</source>
        <translation>Lancez-la, ou avancez case par case.</translation>
    </message>
    <message>
        <source>Choose a piece in every group, and all the cells that it reads.</source>
        <translation>Choisissez une pièce par groupe, et toutes les cases à lire.</translation>
    </message>
    <message>
        <source>Up and Down go through the pieces, and Enter chooses one.</source>
        <translation>Haut et Bas parcourent les pièces, Entrée en choisit une.</translation>
    </message>
    <message>
        <source>Write the recurrence</source>
        <translation>Écrire la récurrence</translation>
    </message>
</context>
<context>
    <name>RecurrenceCode</name>
    <message>
        <source>Choose every part first.</source>
        <translation>Choisissez d’abord tout.</translation>
    </message>
    <message>
        <source>for each cell j read</source>
        <translation>for chaque case j lue</translation>
    </message>
</context>
<context>
    <name>RecurrenceDraft</name>
    <message>
        <source>from small to large</source>
        <translation>croissant</translation>
    </message>
    <message>
        <source>from large to small</source>
        <translation>décroissant</translation>
    </message>
    <message>
        <source>some</source>
        <translation>certaines</translation>
    </message>
    <message>
        <source>all</source>
        <translation>toutes</translation>
    </message>
    <message>
        <source>smallest</source>
        <translation>minimum</translation>
    </message>
    <message>
        <source>largest</source>
        <translation>maximum</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>somme</translation>
    </message>
</context>
<context>
    <name>RecurrenceEditor</name>
    <message>
        <source>%1 if %2 of them are %3</source>
        <comment>Yes or No; some or all; Yes or No</comment>
        <translation>%1 si %2 sont %3</translation>
    </message>
    <message>
        <source>%1 + the %2 of them</source>
        <comment>0 or 1; smallest, largest or sum</comment>
        <translation>%1 + leur %2</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>Cas de base</translation>
    </message>
    <message>
        <source>Cells read</source>
        <translation>Cases lues</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Combiner</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
</context>
<context>
    <name>RecurrenceTables</name>
    <message>
        <source>Yours</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Vrai</translation>
    </message>
</context>
<context>
    <name>RecurrenceWords</name>
    <message>
        <source>%1 reads no cell, and becomes **%2**.</source>
        <translation>%1 ne lit aucune case, et vaut **%2**.</translation>
    </message>
    <message>
        <source>%1 reads %2, and becomes **%3**.</source>
        <translation>%1 lit %2, et vaut **%3**.</translation>
    </message>
    <message>
        <source>The true table agrees. Cells before the start of the table are left out.</source>
        <translation>La vraie table concorde. Les cases avant le début de la table sont omises.</translation>
    </message>
    <message>
        <source>The true table agrees.</source>
        <translation>La vraie table concorde.</translation>
    </message>
    <message>
        <source>%1 reads **%2, which is still empty**.</source>
        <translation>%1 lit **%2, encore vide**.</translation>
    </message>
    <message>
        <source>No move makes a pile larger, so no cell needs one to its right.</source>
        <translation>Aucun coup n’agrandit un tas&#xa0;: nulle case ne dépend d’une case à sa droite.</translation>
    </message>
    <message>
        <source>A cell needs smaller piles, so those have to be filled first.</source>
        <translation>Une case dépend de tas plus petits, qu’il faut remplir d’abord.</translation>
    </message>
    <message>
        <source>Your %1 is **%2**, but the true value is **%3**.</source>
        <translation>Votre %1 vaut **%2**, mais la vraie valeur est **%3**.</translation>
    </message>
    <message>
        <source>Taking %1 is a move too, but you do not read the cell that it leads to.</source>
        <translation>Prendre %1 est aussi un coup, mais vous ne lisez pas la case où il mène.</translation>
    </message>
    <message>
        <source>You read the cell %1 to the left, but no move takes that many.</source>
        <translation>Vous lisez la case à %1 vers la gauche, mais aucun coup ne prend autant.</translation>
    </message>
    <message>
        <source>No moves add up to this pile, and infinity stands for that.</source>
        <translation>Aucune suite de coups ne vide ce tas, ce que note l’infini.</translation>
    </message>
    <message>
        <source>Taking %1 is **one move**, and is best: the pile that it leaves needs %2 more.</source>
        <translation>Prendre %1 fait **un coup**, et c’est le mieux&#xa0;: le tas laissé en demande encore %2.</translation>
    </message>
    <message>
        <source>Each first move goes on in all the games of the pile that it leaves, and **those add up**.</source>
        <translation>Chaque premier coup se prolonge par toutes les parties du tas laissé, et **elles s’additionnent**.</translation>
    </message>
    <message>
        <source>Every move leaves a Y, and **Y is good for whoever moves next**.</source>
        <translation>Tout coup laisse un O, et **O est bon pour qui doit jouer**.</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, an N. You choose your move, so **one such move is enough**.</source>
        <translation>Prendre %1 laisse %2, un N. Vous choisissez votre coup&#xa0;: **un tel coup suffit**.</translation>
    </message>
    <message>
        <source>**Your recurrence is right**: it gives the true table. %1 is **%2**.</source>
        <translation>**Votre récurrence est juste**&#xa0;: elle donne la vraie table. %1 vaut **%2**.</translation>
    </message>
    <message>
        <source>Always taking the most empties %1 as %2. The table finds **%3**.</source>
        <translation>Toujours prendre le maximum vide %1 par %2. La table trouve **%3**.</translation>
    </message>
    <message numerus="yes">
        <source>Each cell is filled once, from at most %n other(s).</source>
        <translation>
            <numerusform>Chaque case est remplie une fois, d’après au plus %n autre.</numerusform>
            <numerusform>Chaque case est remplie une fois, d’après au plus %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty pile needs no move at all.</source>
        <translation>Un tas vide ne demande aucun coup.</translation>
    </message>
    <message>
        <source>With no move left there is exactly one game: the one that is over.</source>
        <translation>Sans coup possible, il y a juste une partie&#xa0;: celle qui est finie.</translation>
    </message>
    <message>
        <source>With no move left, your opponent has moved last, and has lost.</source>
        <translation>Sans coup possible, l’adversaire a joué en dernier, et a perdu.</translation>
    </message>
    <message>
        <source>With no move left, your opponent has moved last, and has won.</source>
        <translation>Sans coup possible, l’adversaire a joué en dernier, et a gagné.</translation>
    </message>
</context>
<context>
    <name>Recurrences</name>
    <message>
        <source>A move takes %1 sticks.</source>
        <translation>Un coup prend %1 allumettes.</translation>
    </message>
    <message>
        <source>To decide a pile of i sticks, wins(i) calls wins(i − t) for every legal move t.</source>
        <translation>Pour juger un tas de i allumettes, wins(i) appelle wins(i − t) pour tout coup permis t.</translation>
    </message>
    <message>
        <source>Dynamic programming</source>
        <translation>Programmation dynamique</translation>
    </message>
    <message>
        <source>Practice: dynamic programming</source>
        <translation>Exercices&#xa0;: programmation dynamique</translation>
    </message>
    <message>
        <source>The table from 0 on: %1.</source>
        <translation>La table à partir de 0&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Base case</source>
        <translation>Cas de base</translation>
    </message>
    <message>
        <source>Recurrence</source>
        <translation>Récurrence</translation>
    </message>
    <message>
        <source>%1, without the terms below 0</source>
        <translation>%1, sans les termes sous 0</translation>
    </message>
</context>
<context>
    <name>RecursionActivity</name>
    <message>
        <source>A tree of calls explodes, a memo prunes it, and a table is what remains.</source>
        <translation>Un arbre d’appels explose, un mémo l’élague, et il reste une table.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Naïf</translation>
    </message>
    <message>
        <source>With a memo</source>
        <translation>Avec mémo</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>En table</translation>
    </message>
    <message>
        <source>What will wins(%1) return?</source>
        <translation>Que renverra wins(%1)&#xa0;?</translation>
    </message>
    <message>
        <source>Now with a memo</source>
        <translation>Avec un mémo</translation>
    </message>
    <message>
        <source>Now as a table</source>
        <translation>En table</translation>
    </message>
    <message>
        <source>Counting the calls…</source>
        <translation>Comptage des appels…</translation>
    </message>
    <message>
        <source>The calls were not counted. Fewer sticks or moves will be quicker.</source>
        <translation>Les appels n’ont pas été comptés. Moins d’allumettes ou de coups ira plus vite.</translation>
    </message>
    <message>
        <source>Recursion, memo, table</source>
        <translation>Récursion, mémo, table</translation>
    </message>
</context>
<context>
    <name>RecursionCode</name>
    <message>
        <source>for each move t ≤ i</source>
        <translation>for chaque coup t ≤ i</translation>
    </message>
</context>
<context>
    <name>RecursionWords</name>
    <message>
        <source>Calls of **wins(%1)** in the whole plain recursion: **%2**.</source>
        <translation>Appels de **wins(%1)** dans toute la récursion naïve&#xa0;: **%2**.</translation>
    </message>
    <message>
        <source>Every one of them gives the same answer.</source>
        <translation>Tous donnent la même réponse.</translation>
    </message>
    <message>
        <source>The equal calls slide together, and **one is left for each pile**.</source>
        <translation>Les appels identiques fusionnent, et **il en reste un par tas**.</translation>
    </message>
    <message>
        <source>Every arrow is a move, and points to a smaller pile.</source>
        <translation>Chaque flèche est un coup, et mène à un tas plus petit.</translation>
    </message>
    <message>
        <source>Lay the piles out by size, and they are **the winning table**.</source>
        <translation>Rangés par taille, les tas forment **la table des gains**.</translation>
    </message>
    <message>
        <source>All arrows point left, so fill it from the left: no call has to wait.</source>
        <translation>Les flèches vont à gauche&#xa0;: en partant de la gauche, aucun appel n’attend.</translation>
    </message>
    <message numerus="yes">
        <source>Does the player to move win from **%n** stick(s)? The function wins(i) answers that.</source>
        <translation>
            <numerusform>Le joueur au trait gagne-t-il avec **%n** allumette&#xa0;? La fonction wins(i) y répond.</numerusform>
            <numerusform>Le joueur au trait gagne-t-il avec **%n** allumettes&#xa0;? La fonction wins(i) y répond.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is recursive: it calls itself for each pile that a move leaves.</source>
        <translation>Elle est récursive&#xa0;: elle s’appelle pour chaque tas que laisse un coup.</translation>
    </message>
    <message>
        <source>The same calls, but each answer is written into a **memo**.</source>
        <translation>Les mêmes appels, mais chaque réponse est notée dans un **mémo**.</translation>
    </message>
    <message>
        <source>It starts with the base case. Which of the pale calls will still be made?</source>
        <translation>Il part du cas de base. Quels appels pâles seront encore faits&#xa0;?</translation>
    </message>
    <message>
        <source>Here is the plain recursion’s tree, with **one color for each pile**.</source>
        <translation>Voici l’arbre de la récursion naïve, avec **une couleur par tas**.</translation>
    </message>
    <message>
        <source>Calls of one color do the same work. What if they were one call?</source>
        <translation>Les appels de même couleur font le même travail. Et s’ils ne faisaient qu’un&#xa0;?</translation>
    </message>
    <message>
        <source>**wins(%1)** has to ask about %2, and waits on the call stack.</source>
        <translation>**wins(%1)** doit s’enquérir de %2, et attend sur la pile d’appels.</translation>
    </message>
    <message>
        <source>This pile was answered before, but the function has forgotten it.</source>
        <translation>Ce tas a déjà été résolu, mais la fonction l’a oublié.</translation>
    </message>
    <message>
        <source>Pile **%1** allows no move. It is a **base case**, and needs no other pile.</source>
        <translation>Le tas **%1** ne permet aucun coup. C’est un **cas de base**, qui se suffit.</translation>
    </message>
    <message>
        <source>The opponent moved last and has lost, so the answer is **Yes**.</source>
        <translation>L’adversaire a joué en dernier et perdu&#xa0;: la réponse est **Oui**.</translation>
    </message>
    <message>
        <source>The opponent moved last and has won, so the answer is **No**.</source>
        <translation>L’adversaire a joué en dernier et gagné&#xa0;: la réponse est **Non**.</translation>
    </message>
    <message>
        <source>**wins(%1)** is in the memo, which gives **%2** at once.</source>
        <translation>**wins(%1)** est dans le mémo, qui donne aussitôt **%2**.</translation>
    </message>
    <message>
        <source>A square is an answer that came from the memo.</source>
        <translation>Un carré est une réponse tirée du mémo.</translation>
    </message>
    <message>
        <source>Calls beneath it that are never made: **%1**.</source>
        <translation>Appels évités en dessous&#xa0;: **%1**.</translation>
    </message>
    <message numerus="yes">
        <source>This triangle stands for the **%n** other move(s).</source>
        <translation>
            <numerusform>Ce triangle représente **%n** autre coup.</numerusform>
            <numerusform>Ce triangle représente les **%n** autres coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>**wins(%1)** returns **%2**. Its tree is too large to draw, so it is a triangle.</source>
        <translation>**wins(%1)** renvoie **%2**. Son arbre, trop grand à dessiner, devient un triangle.</translation>
    </message>
    <message>
        <source>Calls in it: **%1**.</source>
        <translation>Ses appels&#xa0;: **%1**.</translation>
    </message>
    <message>
        <source>Every move from %1 leaves a pile that wins, so the answer is **No**.</source>
        <translation>De %1, tout coup laisse un tas gagnant&#xa0;: la réponse est **Non**.</translation>
    </message>
    <message>
        <source>A move from %1 leaves %2, which loses, so the answer is **Yes**.</source>
        <translation>De %1, un coup laisse %2, qui perd&#xa0;: la réponse est **Oui**.</translation>
    </message>
    <message>
        <source>wins(%1) returns that, and leaves the call stack.</source>
        <translation>wins(%1) la renvoie, et quitte la pile d’appels.</translation>
    </message>
    <message>
        <source>It goes into the memo, and is never worked out again.</source>
        <translation>Elle va dans le mémo, et ne sera plus recalculée.</translation>
    </message>
    <message>
        <source>The cells that it reads are filled already.</source>
        <translation>Les cases qu’elle lit sont déjà remplies.</translation>
    </message>
    <message>
        <source>Plain recursion makes **%1 calls** to answer %2 for pile %3.</source>
        <translation>La récursion naïve fait **%1 appels** pour répondre %2 au tas %3.</translation>
    </message>
    <message>
        <source>Stopping each call at its first winning move would make %1.</source>
        <translation>Arrêter chaque appel à son premier coup gagnant en ferait %1.</translation>
    </message>
    <message>
        <source>With a memo it is **%1 calls** instead of %2.</source>
        <translation>Avec un mémo, il y a **%1 appels** et non %2.</translation>
    </message>
    <message>
        <source>Each pile is worked out once. Calls saved: **%1**.</source>
        <translation>Chaque tas est calculé une fois. Appels évités&#xa0;: **%1**.</translation>
    </message>
    <message>
        <source>The table has **%1 cells**, and needs no call at all.</source>
        <translation>La table a **%1 cases**, et ne fait aucun appel.</translation>
    </message>
    <message>
        <source>A memo takes %1 calls, and plain recursion %2.</source>
        <translation>Un mémo coûte %1 appels, la récursion naïve %2.</translation>
    </message>
</context>
<context>
    <name>RefutePileClaim</name>
    <message>
        <source>Click a cell, or type its number.</source>
        <translation>Cliquez une case, ou tapez son numéro.</translation>
    </message>
    <message>
        <source>Refute a claim</source>
        <translation>Réfuter une conjecture</translation>
    </message>
    <message>
        <source>A few cases do not prove a pattern.</source>
        <translation>Quelques cas ne prouvent pas un motif.</translation>
    </message>
    <message>
        <source>This claim sounds safe. **For which pile is it false?**</source>
        <translation>Cette conjecture semble sûre. **Quel tas la réfute&#xa0;?**</translation>
    </message>
    <message>
        <source>The claim says the opposite.</source>
        <translation>La conjecture dit le contraire.</translation>
    </message>
    <message>
        <source>It holds for pile %1, but a few cases prove nothing:</source>
        <translation>Vrai pour le tas %1, mais quelques cas ne prouvent rien&#xa0;:</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>Conjecture</translation>
    </message>
    <message>
        <source>A new game: **%1**
Find a pile for which this claim is false, and say why.</source>
        <translation>Un nouveau jeu&#xa0;: **%1**
Trouvez un tas qui réfute cette conjecture, et dites pourquoi.</translation>
    </message>
    <message>
        <source>Any of: %1</source>
        <translation>Au choix&#xa0;: %1</translation>
    </message>
    <message>
        <source>The claim calls pile %1 an N, but it is a Y: taking %2 leaves %3, which is an N. A few cases do not prove a pattern.
Any counterexample is right. Those in the table: %4.</source>
        <translation>La conjecture fait du tas %1 un N, or c’est un O&#xa0;: prendre %2 laisse %3, qui est un N. Quelques cas ne prouvent pas un motif.
Tout contre-exemple convient. Dans la table&#xa0;: %4.</translation>
    </message>
    <message>
        <source>“I tried every pile up to %1. The N piles are exactly the multiples of %2.”</source>
        <translation>«&#xa0;J’ai testé tous les tas jusqu’à %1. Les tas N sont exactement les multiples de %2.&#xa0;»</translation>
    </message>
    <message>
        <source>“I tried every pile up to %1. The N piles are exactly those that are 1 more than a multiple of %2.”</source>
        <translation>«&#xa0;J’ai testé tous les tas jusqu’à %1. Les tas N sont exactement les multiples de %2, plus 1.&#xa0;»</translation>
    </message>
</context>
<context>
    <name>RefuteStoneClaim</name>
    <message>
        <source>Refute a claim</source>
        <translation>Réfuter une conjecture</translation>
    </message>
    <message>
        <source>One counterexample is enough to refute a claim.</source>
        <translation>Un contre-exemple suffit à réfuter une conjecture.</translation>
    </message>
    <message>
        <source>This claim is false. **Lay out stones that refute it.**</source>
        <translation>Cette conjecture est fausse. **Posez des pierres qui la réfutent.**</translation>
    </message>
    <message>
        <source>The answer lists the places, of 1 to 9, that hold a stone.</source>
        <translation>La réponse liste les places, de 1 à 9, qui ont une pierre.</translation>
    </message>
    <message>
        <source>Click a place to put a stone there, or type its number.</source>
        <translation>Cliquez une place pour y poser une pierre, ou tapez son numéro.</translation>
    </message>
    <message>
        <source>The claim says nothing about %1.</source>
        <translation>La conjecture ne dit rien pour %1.</translation>
    </message>
    <message>
        <source>For %1 the claim holds.</source>
        <translation>Pour %1, elle est vraie.</translation>
    </message>
    <message>
        <source>The claim says the opposite.</source>
        <translation>La conjecture dit le contraire.</translation>
    </message>
    <message>
        <source>The claim</source>
        <translation>Conjecture</translation>
    </message>
    <message>
        <source>A counterexample</source>
        <translation>Un contre-exemple</translation>
    </message>
    <message>
        <source>Your stones</source>
        <translation>Vos pierres</translation>
    </message>
    <message>
        <source>The last stone still loses. Draw a position for which this claim is false, and say why. You can find one with eight stones or fewer.</source>
        <translation>La dernière pierre perd toujours. Dessinez une position qui réfute cette conjecture, et dites pourquoi. Il en existe à huit pierres ou moins.</translation>
    </message>
    <message>
        <source>Any of: %1</source>
        <translation>Au choix&#xa0;: %1</translation>
    </message>
    <message>
        <source>Any counterexample is right. Those with up to eight stones: %1.</source>
        <translation>Tout contre-exemple convient. Jusqu’à huit pierres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“I tried the rows up to 6: a single row is an N exactly when its length is 1 more than a multiple of 3.”</source>
        <translation>«&#xa0;J’ai testé les rangées jusqu’à 6&#xa0;: une rangée seule est un N si et seulement si sa longueur est un multiple de 3, plus 1.&#xa0;»</translation>
    </message>
    <message>
        <source>“Two rows of the same length are always an N, because the opponent can mirror every move.”</source>
        <translation>«&#xa0;Deux rangées de même longueur sont toujours un N, car l’adversaire peut refléter chaque coup.&#xa0;»</translation>
    </message>
    <message>
        <source>“Every position with a row of exactly three stones is a Y, because that row leaves me so much choice.”</source>
        <translation>«&#xa0;Toute position ayant une rangée d’exactement trois pierres est un O, car elle me laisse tant de choix.&#xa0;»</translation>
    </message>
    <message>
        <source>“With two or more rows, an even number of stones is always a Y, because we take turns and my opponent gets the last one.”</source>
        <translation>«&#xa0;Dès deux rangées, un nombre pair de pierres est toujours un O, car nous alternons et mon adversaire a la dernière.&#xa0;»</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>“%1” is not a size. Write it like 1920x1080.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une taille. Écrivez par exemple 1920x1080.</translation>
    </message>
    <message>
        <source>“%1” is not a range of steps. Write it like 3..7.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une plage d’étapes. Écrivez par exemple 3..7.</translation>
    </message>
    <message>
        <source>The first step must not come after the last.</source>
        <translation>La première étape ne peut suivre la dernière.</translation>
    </message>
    <message>
        <source>It holds a tournament. Use the export command for its pages.</source>
        <translation>Il contient un tournoi. Utilisez la commande export pour ses pages.</translation>
    </message>
    <message>
        <source>Name one activity: %1.</source>
        <translation>Indiquez une activité&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A lesson brings its own activities and parameters.</source>
        <translation>Une leçon apporte ses propres activités et paramètres.</translation>
    </message>
    <message>
        <source>A saved file brings its own parameters.</source>
        <translation>Un fichier enregistré a ses propres paramètres.</translation>
    </message>
    <message>
        <source>A handout needs a lesson, like --lesson dp.</source>
        <translation>Un polycopié exige une leçon, comme --lesson dp.</translation>
    </message>
    <message>
        <source>It does not apply to a handout.</source>
        <translation>Sans objet pour un polycopié.</translation>
    </message>
    <message>
        <source>For a handout, the name must end in .pdf.</source>
        <translation>Pour un polycopié, le nom doit finir par .pdf.</translation>
    </message>
    <message>
        <source>With several steps, the name must end in .pdf or .gif. For one step, use --step.</source>
        <translation>Avec plusieurs étapes, le nom doit finir par .pdf ou .gif. Pour une seule, utilisez --step.</translation>
    </message>
    <message>
        <source>Say where to write the picture, like -o figure.png.</source>
        <translation>Indiquez où écrire l’image, comme -o figure.png.</translation>
    </message>
    <message>
        <source>The name “%1” must end in .png, .svg, .pdf or .gif.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» doit finir par .png, .svg, .pdf ou .gif.</translation>
    </message>
    <message>
        <source>It applies only to a GIF.</source>
        <translation>Ne vaut que pour un GIF.</translation>
    </message>
    <message>
        <source>It applies only to a handout.</source>
        <translation>Ne vaut que pour un polycopié.</translation>
    </message>
    <message>
        <source>Draw a lesson: %1, or a .matchwork file</source>
        <translation>Dessiner une leçon&#xa0;: %1, ou un fichier .matchwork</translation>
    </message>
    <message>
        <source>ID_OR_FILE</source>
        <translation>ID_OU_FICHIER</translation>
    </message>
    <message>
        <source>From 0. Several steps need a PDF or a GIF (default: last, or all for a lesson or a GIF)</source>
        <translation>Dès 0. Plusieurs étapes exigent un PDF ou un GIF (défaut&#xa0;: la dernière, ou toutes pour une leçon ou un GIF)</translation>
    </message>
    <message>
        <source>Only the stage, cropped, on a transparent background</source>
        <translation>Le plateau seul, recadré, sur fond transparent</translation>
    </message>
    <message>
        <source>How long a GIF stays at each step (default: long enough to read it)</source>
        <translation>La durée de chaque étape d’un GIF (défaut&#xa0;: le temps de la lire)</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>SECONDES</translation>
    </message>
    <message>
        <source>Each scene of a lesson with its notes, several to a page</source>
        <translation>Chaque scène d’une leçon avec ses notes, plusieurs par page</translation>
    </message>
    <message>
        <source>The handout’s paper (default: as the locale suggests)</source>
        <translation>Le papier du polycopié (défaut&#xa0;: selon la région)</translation>
    </message>
    <message>
        <source>In pixels (default: 1920x1080)</source>
        <translation>En pixels (défaut&#xa0;: 1920x1080)</translation>
    </message>
    <message>
        <source>WIDTHxHEIGHT</source>
        <translation>LARGEURxHAUTEUR</translation>
    </message>
    <message>
        <source>The file to write: .png, .svg, .pdf or .gif</source>
        <translation>Le fichier à écrire&#xa0;: .png, .svg, .pdf ou .gif</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Draw figures, slides, animations and handouts</source>
        <translation>Dessiner figures, diapos, animations et polycopiés</translation>
    </message>
    <message>
        <source>matchwork-cli render ACTIVITY [PARAMETERS] [--step K] -o FILE</source>
        <translation>matchwork-cli render ACTIVITÉ [PARAMÈTRES] [--step K] -o FICHIER</translation>
    </message>
    <message>
        <source>Draws what the window would present. The activities are %1.
A game is played to its end, with perfect moves in place of a person’s.</source>
        <translation>Dessine ce que la fenêtre présenterait. Les activités sont %1.
Une partie est jouée jusqu’au bout, des coups parfaits remplaçant ceux d’une personne.</translation>
    </message>
    <message>
        <source>In place of an activity, FILE.matchwork draws a saved one at its place, or a lesson.</source>
        <translation>À la place d’une activité, FICHIER.matchwork en dessine une enregistrée, à son étape, ou une leçon.</translation>
    </message>
</context>
<context>
    <name>Replanning</name>
    <message>
        <source>Add a Latecomer</source>
        <translation>Ajouter un retardataire</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>From round</source>
        <translation>Dès la ronde</translation>
    </message>
    <message>
        <source>The plan is made anew from here on: %1. All before stays as it is.</source>
        <translation>Le plan est refait à partir d’ici&#xa0;: %1. Ce qui précède ne change pas.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>They count</source>
        <translation>Ils comptent</translation>
    </message>
    <message>
        <source>They are struck out</source>
        <translation>Ils sont annulés</translation>
    </message>
    <message>
        <source>Plan the rest anew, to close the gaps</source>
        <translation>Replanifier la suite, pour combler les trous</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln match(es) left, which will be dropped.</source>
        <translation>
            <numerusform>%1 a encore %Ln match, qui sera supprimé.</numerusform>
            <numerusform>%1 a encore %Ln matchs, qui seront supprimés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plan Anew</source>
        <translation>Replanifier</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Recherche du plus court…</translation>
    </message>
    <message>
        <source>Change them</source>
        <translation>Les changer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) will change, from here on: %1. Results stay as they are. The new plan has %2.</source>
        <translation>
            <numerusform>%Ln match va changer, à partir d’ici&#xa0;: %1. Les résultats sont conservés. Le nouveau plan compte %2.</numerusform>
            <numerusform>%Ln matchs vont changer, à partir d’ici&#xa0;: %1. Les résultats sont conservés. Le nouveau plan compte %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The matches that will change</source>
        <translation>Les matchs qui vont changer</translation>
    </message>
    <message>
        <source>From slot</source>
        <translation>Dès le créneau</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1: **%2**</source>
        <translation>%1&#xa0;: **%2**</translation>
    </message>
    <message>
        <source>Solution: **%1**</source>
        <translation>Solution&#xa0;: **%1**</translation>
    </message>
    <message>
        <source>Second tries, which do not count</source>
        <translation>Seconds essais, non comptés</translation>
    </message>
    <message>
        <source>Set %1 · %2</source>
        <translation>Série %1 · %2</translation>
    </message>
    <message>
        <source>Matchwork · The score counts first answers that were given before the solution was shown.</source>
        <translation>Matchwork · Le score compte les premières réponses données avant l’affichage de la solution.</translation>
    </message>
    <message>
        <source>%1, set %2</source>
        <translation>%1, série %2</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>threw the win away</source>
        <translation>a gâché le gain</translation>
    </message>
    <message numerus="yes">
        <source>move(s) played</source>
        <translation>
            <numerusform>coup joué</numerusform>
            <numerusform>coups joués</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrows above: %1. Below: %2.</source>
        <translation>Flèches du haut&#xa0;: %1. Du bas&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Gold: from a Y to a Y, a mistake.</source>
        <translation>Doré&#xa0;: d’un O à un O, une erreur.</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>Give one schedule file, or - for standard input.</source>
        <translation>Donnez un fichier de calendrier, ou - pour l’entrée standard.</translation>
    </message>
    <message>
        <source>The schedule and the names cannot both come from standard input.</source>
        <translation>Le calendrier et les noms ne peuvent venir tous deux de l’entrée standard.</translation>
    </message>
    <message>
        <source>%1 The command check lists every fault.</source>
        <translation>%1 La commande check liste toutes les erreurs.</translation>
    </message>
    <message>
        <source>%1 Correct it, or choose another --scoring.</source>
        <translation>%1 Corrigez-le, ou choisissez un autre --scoring.</translation>
    </message>
    <message>
        <source>The standings go into a .pdf, .xlsx, .csv or .matchwork file, and “%1” is none.</source>
        <translation>Le classement va dans un fichier .pdf, .xlsx, .csv ou .matchwork, ce que «&#xa0;%1&#xa0;» n’est pas.</translation>
    </message>
    <message>
        <source>No results were found. A table needs the columns home_score and away_score, or result.</source>
        <translation>Aucun résultat trouvé. Un tableau exige les colonnes home_score et away_score, ou result.</translation>
    </message>
    <message>
        <source>The points and tie-breaks (default: football, or as saved)</source>
        <translation>Les points et départages (défaut&#xa0;: football, ou ceux du fichier)</translation>
    </message>
    <message>
        <source>For a win, a draw and a loss</source>
        <translation>Pour victoire, nul et défaite</translation>
    </message>
    <message>
        <source>Rank the teams by their results</source>
        <translation>Classer les équipes selon leurs résultats</translation>
    </message>
    <message>
        <source>matchwork-cli standings FILE [OPTIONS]</source>
        <translation>matchwork-cli standings FICHIER [OPTIONS]</translation>
    </message>
    <message>
        <source>The file is a saved tournament, or a schedule with the columns home_score and away_score, or one like 2-1.</source>
        <translation>Le fichier est un tournoi enregistré, ou un calendrier avec les colonnes home_score et away_score, ou une seule comme 2-1.</translation>
    </message>
    <message>
        <source>Find the faults and the figures of a schedule</source>
        <translation>Trouver les erreurs et les chiffres d’un calendrier</translation>
    </message>
    <message>
        <source>matchwork-cli check FILE [OPTIONS]</source>
        <translation>matchwork-cli check FICHIER [OPTIONS]</translation>
    </message>
    <message>
        <source>The file is a saved tournament, or CSV or .xlsx with a match in each row: round, home and away. The exit code is 1 if it has faults.</source>
        <translation>Le fichier est un tournoi enregistré, ou un CSV ou .xlsx à un match par ligne&#xa0;: ronde, domicile et extérieur. Le code de sortie est 1 s’il a des erreurs.</translation>
    </message>
    <message>
        <source>Add no match for this team; may be given again</source>
        <translation>Aucun match ajouté pour cette équipe&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>Add the remaining rounds to a started tournament</source>
        <translation>Ajouter les rondes restantes à un tournoi entamé</translation>
    </message>
    <message>
        <source>matchwork-cli complete FILE [--teams N | --names FILE] [OPTIONS]</source>
        <translation>matchwork-cli complete FICHIER [--teams N | --names FICHIER] [OPTIONS]</translation>
    </message>
    <message>
        <source>The given rounds stay as they are, and as few as possible are added. Name all teams if some have not played yet. The exit code is 0 if the tournament ends on time, 1 if it cannot, and 3 if that is undecided.</source>
        <translation>Les rondes données ne changent pas, et le moins possible sont ajoutées. Nommez toutes les équipes si certaines n’ont pas encore joué. Le code de sortie est 0 si le tournoi finit à temps, 1 s’il ne le peut pas, et 3 si c’est indéterminé.</translation>
    </message>
</context>
<context>
    <name>Roles</name>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Domicile</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Extérieur</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Home score</source>
        <translation>Score dom.</translation>
    </message>
    <message>
        <source>Away score</source>
        <translation>Score ext.</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Both teams</source>
        <translation>Deux équipes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>First part</source>
        <translation>Début du nom</translation>
    </message>
    <message>
        <source>Last part</source>
        <translation>Fin du nom</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ignorée</translation>
    </message>
    <message>
        <source>Home/away</source>
        <translation>Dom./ext.</translation>
    </message>
</context>
<context>
    <name>RoundList</name>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>rest: %1</source>
        <translation>repos&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>RoundNotes</name>
    <message numerus="yes">
        <source>%Ln more to be scheduled</source>
        <translation>
            <numerusform>Encore %Ln à planifier</numerusform>
            <numerusform>Encore %Ln à planifier</numerusform>
        </translation>
    </message>
    <message>
        <source>Off on %1</source>
        <comment>a holiday</comment>
        <translation>Trêve le %1</translation>
    </message>
    <message>
        <source>Off from %1 to %2</source>
        <comment>holidays</comment>
        <translation>Trêve du %1 au %2</translation>
    </message>
    <message>
        <source>%1: postponed</source>
        <translation>%1&#xa0;: reporté</translation>
    </message>
    <message>
        <source>%1: no date yet</source>
        <translation>%1&#xa0;: sans date</translation>
    </message>
    <message>
        <source>%1: postponed to %2</source>
        <translation>%1&#xa0;: reporté au %2</translation>
    </message>
    <message>
        <source>%1: on %2</source>
        <comment>a match, its day</comment>
        <translation>%1&#xa0;: le %2</translation>
    </message>
    <message>
        <source>Return leg</source>
        <translation>Phase retour</translation>
    </message>
    <message>
        <source>Leg %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>White is on the left.</source>
        <translation>Les Blancs sont à gauche.</translation>
    </message>
    <message>
        <source>The home team is on the left.</source>
        <translation>L’équipe à gauche reçoit.</translation>
    </message>
    <message>
        <source>Version of %1</source>
        <translation>Version du %1</translation>
    </message>
</context>
<context>
    <name>RoundPages</name>
    <message>
        <source>continued</source>
        <translation>suite</translation>
    </message>
</context>
<context>
    <name>RoundQuestions</name>
    <message>
        <source>The edge **%1** gets this color last.</source>
        <translation>L’arête **%1** est colorée en dernier.</translation>
    </message>
    <message>
        <source>The parallels come first, and leave just that corner for the center.</source>
        <translation>Les parallèles viennent d’abord, et ne laissent que ce coin au centre.</translation>
    </message>
    <message>
        <source>**%1** is parallel to side %2.</source>
        <translation>**%1** est parallèle au côté %2.</translation>
    </message>
    <message>
        <source>Parallels never share a corner, so they all get this color.</source>
        <translation>Sans coin commun, les parallèles ont toutes cette couleur.</translation>
    </message>
    <message>
        <source>Which edge gets this color too?</source>
        <translation>Quelle arête a aussi cette couleur&#xa0;?</translation>
    </message>
    <message>
        <source>This color goes to the edges **parallel to side %1**.</source>
        <translation>Cette couleur va aux arêtes **parallèles au côté %1**.</translation>
    </message>
    <message>
        <source>With %1, **team %2 would play twice** in this round.</source>
        <translation>Avec %1, **l’équipe %2 jouerait deux fois** à cette ronde.</translation>
    </message>
    <message>
        <source>%1 is already played in round %2.</source>
        <translation>%1 se joue déjà à la ronde %2.</translation>
    </message>
    <message>
        <source>%1 would fit now, but round %2 needs it.</source>
        <translation>%1 irait ici, mais la ronde %2 en a besoin.</translation>
    </message>
    <message>
        <source>Only **team %1**, opposite side %2, has no edge of this color.</source>
        <translation>Seule **l’équipe %1**, face au côté %2, n’a pas cette couleur.</translation>
    </message>
    <message>
        <source>Every other corner has its match.</source>
        <translation>Tout autre coin a son match.</translation>
    </message>
    <message>
        <source>Team %1 **already plays team %2** in this round.</source>
        <translation>L’équipe %1 **affronte déjà l’équipe %2** à cette ronde.</translation>
    </message>
    <message>
        <source>Who is left for the center?</source>
        <translation>Qui reste pour le centre&#xa0;?</translation>
    </message>
    <message>
        <source>Who is left to rest?</source>
        <translation>Qui reste au repos&#xa0;?</translation>
    </message>
    <message>
        <source>**Team %1**</source>
        <translation>**Équipe %1**</translation>
    </message>
</context>
<context>
    <name>RoundTask</name>
    <message>
        <source>The rounds so far: %1.</source>
        <translation>Rondes déjà jouées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Teams **%1 and %2** have already met, in round %3.</source>
        <translation>Les équipes **%1 et %2** se sont déjà affrontées, ronde %3.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Your round</source>
        <translation>Votre ronde</translation>
    </message>
    <message>
        <source>A right round</source>
        <translation>Une ronde juste</translation>
    </message>
</context>
<context>
    <name>RowQuestion</name>
    <message>
        <source>Does the player to move win a row of %1?</source>
        <translation>Le joueur au trait gagne-t-il une rangée de %1&#xa0;?</translation>
    </message>
    <message>
        <source>What is G(%1)?</source>
        <translation>Que vaut G(%1)&#xa0;?</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is %2: **G(%1) = %2**.</source>
        <translation>La plus petite valeur qu’aucun coup n’atteint est %2&#xa0;: **G(%1) = %2**.</translation>
    </message>
    <message>
        <source>No move reaches %1.</source>
        <translation>Aucun coup n’atteint %1.</translation>
    </message>
    <message>
        <source>A move reaches %1: it takes %2 and leaves **%3**.</source>
        <translation>Un coup atteint %1&#xa0;: il prend %2 et laisse **%3**.</translation>
    </message>
    <message>
        <source>No move reaches %1, but a smaller value is missing too.</source>
        <translation>Aucun coup n’atteint %1, mais une valeur plus petite manque aussi.</translation>
    </message>
    <message>
        <source>Every move leaves a win, so a row of %1 is an **N**.</source>
        <translation>Tout coup laisse un gain&#xa0;: une rangée de %1 est un **N**.</translation>
    </message>
    <message>
        <source>Those wins go to whoever moves next: your opponent.</source>
        <translation>Ces gains vont à qui doit jouer&#xa0;: votre adversaire.</translation>
    </message>
    <message>
        <source>Take %1 and leave **%2**: your opponent loses.</source>
        <translation>Prenez %1 et laissez **%2**&#xa0;: l’adversaire perd.</translation>
    </message>
    <message>
        <source>One such move is enough, so a row of %1 is a **Y**.</source>
        <translation>Un tel coup suffit&#xa0;: une rangée de %1 est un **O**.</translation>
    </message>
    <message>
        <source>No move is possible in a row of %1.</source>
        <translation>Aucun coup possible dans une rangée de %1.</translation>
    </message>
    <message>
        <source>Your opponent moved last and loses, so it is a **Y**.</source>
        <translation>L’adversaire a joué en dernier et perd&#xa0;: c’est un **O**.</translation>
    </message>
</context>
<context>
    <name>RowsActivity</name>
    <message>
        <source>Give each row a number, from the rows that it can split into.</source>
        <translation>Donnez un nombre à chaque rangée, d’après celles qu’elle peut laisser.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Pierres</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stone(s)</source>
        <translation>
            <numerusform>%Ln pierre</numerusform>
            <numerusform>%Ln pierres</numerusform>
        </translation>
    </message>
    <message>
        <source>Working out the table…</source>
        <translation>Calcul de la table…</translation>
    </message>
    <message>
        <source>Stopped. Fewer stones will be quicker.</source>
        <translation>Arrêté. Moins de pierres ira plus vite.</translation>
    </message>
    <message>
        <source>The search reached its limit after row %1. Longer rows are undecided.</source>
        <translation>La recherche a atteint sa limite après la rangée %1. Au-delà, c’est indéterminé.</translation>
    </message>
    <message>
        <source>Looking for a period…</source>
        <translation>Recherche d’une période…</translation>
    </message>
    <message>
        <source>Table of rows</source>
        <translation>Table des rangées</translation>
    </message>
</context>
<context>
    <name>RowsCode</name>
    <message>
        <source>for all rows a, b left</source>
        <translation>for tous a, b laissés</translation>
    </message>
    <message>
        <source>mark G(a) xor G(b)</source>
        <translation>marquer G(a) xor G(b)</translation>
    </message>
    <message>
        <source>G(n) ← least unmarked</source>
        <translation>G(n) ← min non marqué</translation>
    </message>
    <message>
        <source>solve a and b</source>
        <translation>résoudre a et b</translation>
    </message>
    <message>
        <source>W(n) ← any of them loses</source>
        <translation>W(n) ← l’un d’eux perd</translation>
    </message>
    <message>
        <source>marked: %1</source>
        <translation>marqués&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>RowsLayout</name>
    <message>
        <source>From row %1 on, **G(n + %2) = G(n)**</source>
        <translation>Dès la rangée %1, **G(n + %2) = G(n)**</translation>
    </message>
    <message>
        <source>Values reached</source>
        <translation>Valeurs atteintes</translation>
    </message>
    <message>
        <source>smallest missing: **%1**</source>
        <translation>première absente&#xa0;: **%1**</translation>
    </message>
</context>
<context>
    <name>RowsWords</name>
    <message>
        <source>%1 and %2</source>
        <comment>two rows of stones</comment>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>A move can split a row in two, so Y and N are not enough: each row gets a **value**.</source>
        <translation>Un coup peut couper une rangée&#xa0;: O et N ne suffisent pas, chacune reçoit une **valeur**.</translation>
    </message>
    <message>
        <source>Several rows lose exactly when the XOR of their values is 0.</source>
        <translation>Des rangées perdent si et seulement si le XOR de leurs valeurs est 0.</translation>
    </message>
    <message>
        <source>When last loses, the XOR of values can give the wrong answer.</source>
        <translation>Si le dernier perd, le XOR des valeurs peut se tromper.</translation>
    </message>
    <message>
        <source>This table holds the **true outcome** of each single row.</source>
        <translation>Cette table donne la **vraie issue** de chaque rangée seule.</translation>
    </message>
    <message>
        <source>An empty row allows no move, so it loses: its value G(0) is **0**.</source>
        <translation>Une rangée vide ne permet aucun coup et perd&#xa0;: sa valeur G(0) est **0**.</translation>
    </message>
    <message>
        <source>With no stones left, your opponent took the last one: the empty row **wins**.</source>
        <translation>Plus de pierre&#xa0;: l’adversaire a pris la dernière. La rangée vide **gagne**.</translation>
    </message>
    <message numerus="yes">
        <source>What is the value of a row of **%n** stone(s)?</source>
        <translation>
            <numerusform>Que vaut une rangée de **%n** pierre&#xa0;?</numerusform>
            <numerusform>Que vaut une rangée de **%n** pierres&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Does a row of **%n** stone(s) win?</source>
        <translation>
            <numerusform>Une rangée de **%n** pierre gagne-t-elle&#xa0;?</numerusform>
            <numerusform>Une rangée de **%n** pierres gagne-t-elle&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at everything that one move can leave of it.</source>
        <translation>Regardez tout ce qu’un coup peut en laisser.</translation>
    </message>
    <message>
        <source>G(n) is the value of a row of n stones:
**the smallest value that no move reaches**</source>
        <translation>G(n) est la valeur d’une rangée de n pierres&#xa0;:
**la plus petite qu’aucun coup n’atteint**</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>This rule allows no move in such a row.</source>
        <translation>Cette règle n’y permet aucun coup.</translation>
    </message>
    <message numerus="yes">
        <source>There are **%n different move(s)**, counting mirror images once.</source>
        <translation>
            <numerusform>Il y a **%n coup**, les symétriques comptés une fois.</numerusform>
            <numerusform>Il y a **%n coups distincts**, les symétriques comptés une fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from their classes in the misère quotient.</source>
        <translation>L’issue d’une rangée est dans la table. Pour deux, elle vient de leurs classes du quotient misère.</translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from Sibert and Conway’s theorem.</source>
        <translation>L’issue d’une rangée est dans la table. Pour deux, elle vient du théorème de Sibert et Conway.</translation>
    </message>
    <message>
        <source>One row’s outcome is in the table. For two, it comes from searching every line of play.</source>
        <translation>L’issue d’une rangée est dans la table. Pour deux, on explore toutes les variantes.</translation>
    </message>
    <message>
        <source>Each leaves at most one row, whose value is in the table.</source>
        <translation>Chacun laisse au plus une rangée, dont la table a la valeur.</translation>
    </message>
    <message>
        <source>Two rows count as the XOR of their values. Which value is the smallest that is missing?</source>
        <translation>Deux rangées valent le XOR de leurs valeurs. Quelle est la plus petite valeur absente&#xa0;?</translation>
    </message>
    <message>
        <source>The smallest value that no move reaches is %2, so **G(%1) = %2**.</source>
        <translation>La plus petite valeur qu’aucun coup n’atteint est %2&#xa0;: **G(%1) = %2**.</translation>
    </message>
    <message>
        <source>No move reaches 0, so this row loses.</source>
        <translation>Aucun coup n’atteint 0&#xa0;: la rangée perd.</translation>
    </message>
    <message>
        <source>Some move reaches 0, so this row wins.</source>
        <translation>Un coup atteint 0&#xa0;: la rangée gagne.</translation>
    </message>
    <message>
        <source>Nobody can move, so your opponent made the last move: this row **wins**.</source>
        <translation>Nul ne peut jouer, donc l’adversaire a joué en dernier&#xa0;: cette rangée **gagne**.</translation>
    </message>
    <message>
        <source>Every move leaves a winning position, so a row of %1 **loses**.</source>
        <translation>Tout coup laisse une position gagnante&#xa0;: une rangée de %1 **perd**.</translation>
    </message>
    <message>
        <source>Taking %1 can leave **%2**, and from there your opponent loses. So a row of %3 **wins**.</source>
        <translation>Prendre %1 peut laisser **%2**, où l’adversaire perd. Une rangée de %3 **gagne** donc.</translation>
    </message>
    <message>
        <source>Of the rows from 1 to %1, **every one wins**.</source>
        <translation>Des rangées de 1 à %1, **toutes gagnent**.</translation>
    </message>
    <message>
        <source>Of the rows from 1 to %1, these lose: **%2**.</source>
        <translation>Des rangées de 1 à %1, celles-ci perdent&#xa0;: **%2**.</translation>
    </message>
    <message>
        <source>No period has been proved here, so this says nothing about longer rows.</source>
        <translation>Aucune période n’est prouvée ici&#xa0;: cela ne dit rien des rangées plus longues.</translation>
    </message>
    <message>
        <source>Computed further, the values provably **repeat every %1 from row %2** on.</source>
        <translation>En calculant plus loin, on prouve une **période de %1 dès la rangée %2**.</translation>
    </message>
    <message>
        <source>Computed further, the outcomes provably **repeat every %1 from row %2** on.</source>
        <translation>En calculant plus loin, on prouve des issues de **période %1 dès la rangée %2**.</translation>
    </message>
    <message>
        <source>By Sibert and Conway’s theorem, **every row from %1 on wins**.</source>
        <translation>D’après le théorème de Sibert et Conway, **toute rangée dès %1 gagne**.</translation>
    </message>
    <message>
        <source>These classes are proved only for rows up to %1. Longer ones may need more.</source>
        <translation>Ces classes ne sont prouvées que jusqu’à la rangée %1. Au-delà, il peut en falloir plus.</translation>
    </message>
    <message>
        <source>The classes provably repeat every %1 from row %2 on, which **solves every position**.</source>
        <translation>Les classes ont une période prouvée de %1 dès la rangée %2, ce qui **résout toute position**.</translation>
    </message>
    <message>
        <source>W(n) says whether a row of n stones wins:
**Yes if it has no move, or one to a losing position**</source>
        <translation>W(n) dit si une rangée de n pierres gagne :
**Oui sans coup, ou si l’un laisse une position perdante**</translation>
    </message>
    <message>
        <source>**Each row has a class**; dark ones lose. The misère quotient says how they combine.</source>
        <translation>**Chaque rangée a une classe** ; les sombres perdent. Le quotient misère les combine.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>loses</source>
        <translation>perd</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gagne</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Prise</translation>
    </message>
    <message>
        <source>How many sticks a move may take, like 1-3 or 1,3,4</source>
        <translation>Combien d’allumettes un coup peut prendre, comme 1-3 ou 1,3,4</translation>
    </message>
    <message>
        <source>Last stick</source>
        <translation>La dernière</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Allumettes</translation>
    </message>
    <message>
        <source>Rule code</source>
        <translation>Code octal</translation>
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
        <translation>Échecs de Dawson</translation>
    </message>
    <message>
        <source>An octal code: 0.77 allows 1 stone or 2 adjacent ones anywhere. Digit k says what may remain of a row after taking k stones: add 1 for nothing, 2 for one row and 4 for two rows</source>
        <translation>Un code octal&#xa0;: 0.77 permet 1 pierre ou 2 voisines, partout. Le chiffre k dit ce qui peut rester d’une rangée après la prise de k pierres&#xa0;: ajoutez 1 pour rien, 2 pour une rangée et 4 pour deux</translation>
    </message>
    <message>
        <source>Last stone</source>
        <translation>La dernière</translation>
    </message>
    <message>
        <source>Row lengths</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Give at least one row that is not empty, like 3,4,5.</source>
        <translation>Donnez au moins une rangée non vide, comme 3,4,5.</translation>
    </message>
    <message>
        <source>The length of each row, like 3,4,5</source>
        <translation>La longueur de chaque rangée, comme 3,4,5</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>“%1” is not a set of moves. Write it like 1-3 or 1,3,4.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un ensemble de coups. Écrivez 1-3 ou 1,3,4, par exemple.</translation>
    </message>
    <message>
        <source>A move must take at least 1 stick, so 0 cannot be among the moves.</source>
        <translation>Un coup prend au moins 1 allumette&#xa0;: 0 ne peut en être un.</translation>
    </message>
    <message>
        <source>The range %1-%2 runs backward. Write %2-%1.</source>
        <translation>La plage %1-%2 est à l’envers. Écrivez %2-%1.</translation>
    </message>
    <message>
        <source>The set of moves is empty. Give at least one, like 1-3 or 1,3,4.</source>
        <translation>Il n’y a aucun coup. Donnez-en au moins un, comme 1-3 ou 1,3,4.</translation>
    </message>
    <message>
        <source>“%1” has too large a move: the limit is %2, except for 1 to K on the command line.</source>
        <translation>«&#xa0;%1&#xa0;» a un coup trop grand&#xa0;: la limite est %2, sauf pour 1 à K en ligne de commande.</translation>
    </message>
    <message numerus="yes">
        <source>Take exactly %n stick(s).</source>
        <translation>
            <numerusform>Prenez juste %n allumette.</numerusform>
            <numerusform>Prenez juste %n allumettes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take 1 to %1 sticks.</source>
        <translation>Prenez 1 à %1 allumettes.</translation>
    </message>
    <message>
        <source>Take %1 sticks.</source>
        <translation>Prenez %1 allumettes.</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>Qui joue le dernier coup gagne.</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>Qui joue le dernier coup perd.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick wins.</source>
        <translation>Qui prend la dernière gagne.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses.</source>
        <translation>Qui prend la dernière perd.</translation>
    </message>
    <message>
        <source>“%1” has an 8 or a 9, but an octal code has only the digits 0 to 7.</source>
        <translation>«&#xa0;%1&#xa0;» a un 8 ou un 9, mais un code octal n’a que les chiffres 0 à 7.</translation>
    </message>
    <message>
        <source>“%1” allows no move at all. At least one digit must be above 0.</source>
        <translation>«&#xa0;%1&#xa0;» ne permet aucun coup. Un chiffre au moins doit dépasser 0.</translation>
    </message>
    <message>
        <source>“%1” is too long: the limit is %2 digits.</source>
        <translation>«&#xa0;%1&#xa0;» est trop long&#xa0;: la limite est de %2 chiffres.</translation>
    </message>
    <message>
        <source>“%1” is not an octal code. It starts with “0.”, like 0.77 or 0.137.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un code octal. Il débute par «&#xa0;0.&#xa0;», comme 0.77 ou 0.137.</translation>
    </message>
    <message>
        <source>Take 1 stone or 2 adjacent ones. Whoever takes the last stone wins.</source>
        <translation>Prenez 1 pierre ou 2 voisines. Qui prend la dernière gagne.</translation>
    </message>
    <message>
        <source>Take 1 stone or 2 adjacent ones. Whoever takes the last stone loses.</source>
        <translation>Prenez 1 pierre ou 2 voisines. Qui prend la dernière perd.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Prenez %1.</translation>
    </message>
    <message>
        <source>Take adjacent stones as the code %1 allows.</source>
        <translation>Prenez des pierres voisines selon le code %1.</translation>
    </message>
    <message>
        <source>Dawson’s Kayles: take exactly 2 adjacent stones.</source>
        <translation>Kayles de Dawson&#xa0;: prenez juste 2 pierres voisines.</translation>
    </message>
    <message>
        <source>Dawson’s chess: take a stone with its neighbors.</source>
        <translation>Échecs de Dawson&#xa0;: prenez une pierre et ses voisines.</translation>
    </message>
    <message>
        <source>a whole row of %1</source>
        <translation>toute une rangée de %1</translation>
    </message>
    <message>
        <source>%1 off the end of a longer row</source>
        <translation>%1 au bout d’une rangée plus longue</translation>
    </message>
    <message>
        <source>%1 off the end of a row</source>
        <translation>%1 au bout d’une rangée</translation>
    </message>
    <message>
        <source>%1 from inside a row</source>
        <translation>%1 au sein d’une rangée</translation>
    </message>
    <message>
        <source>%1 from inside a row, or as a whole row</source>
        <translation>%1 au sein d’une rangée, ou en rangée entière</translation>
    </message>
    <message>
        <source>%1 from a longer row</source>
        <translation>%1 d’une rangée plus longue</translation>
    </message>
    <message>
        <source>%1 from anywhere</source>
        <translation>%1 n’importe où</translation>
    </message>
    <message>
        <source>Take any number of sticks from one row. Whoever takes the last stick wins.</source>
        <translation>Prenez des allumettes à volonté dans une rangée. Qui prend la dernière gagne.</translation>
    </message>
    <message>
        <source>Take any number of sticks from one row. Whoever takes the last stick loses.</source>
        <translation>Prenez des allumettes à volonté dans une rangée. Qui prend la dernière perd.</translation>
    </message>
    <message>
        <source>Take %1. Or take %2.</source>
        <translation>Prenez %1. Ou %2.</translation>
    </message>
</context>
<context>
    <name>SafeFile</name>
    <message>
        <source>The file needs a name.</source>
        <translation>Il faut un nom de fichier.</translation>
    </message>
    <message>
        <source>“%1” is a folder. Give the name of a file.</source>
        <translation>«&#xa0;%1&#xa0;» est un dossier. Donnez un nom de fichier.</translation>
    </message>
    <message>
        <source>“%1” is not a regular file. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un fichier ordinaire. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>“%1” is read-only. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» est en lecture seule. Changez de nom.</translation>
    </message>
    <message>
        <source>“%1” was not saved, because the folder “%2” does not exist.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été enregistré&#xa0;: le dossier «&#xa0;%2&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>“%1” was not saved, because the folder “%2” cannot be written to. Choose another folder.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été enregistré&#xa0;: le dossier «&#xa0;%2&#xa0;» est protégé en écriture. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>“%1” could not be created (%2).</source>
        <translation>Impossible de créer «&#xa0;%1&#xa0;» (%2).</translation>
    </message>
    <message>
        <source>“%1” was not saved (%2). The disk may be full, or the file too large for it.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été enregistré (%2). Le disque est peut-être plein, ou le fichier trop gros.</translation>
    </message>
    <message>
        <source>“%1” was not saved (%2). If it is open in another program, close it there.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été enregistré (%2). S’il est ouvert dans un autre programme, fermez-le.</translation>
    </message>
    <message>
        <source>Canceled. Nothing was written.</source>
        <translation>Annulé. Rien n’a été écrit.</translation>
    </message>
</context>
<context>
    <name>Saved</name>
    <message>
        <source>There are too many matches: the limit is %L1.</source>
        <translation>Il y a trop de matchs&#xa0;: la limite est %L1.</translation>
    </message>
    <message>
        <source>“%1” is not a match between two of the teams.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un match entre deux des équipes.</translation>
    </message>
    <message>
        <source>It does not fit the rounds.</source>
        <translation>Cela ne correspond pas aux rondes.</translation>
    </message>
    <message>
        <source>Each team needs one of its own.</source>
        <translation>Il en faut un propre à chaque équipe.</translation>
    </message>
    <message>
        <source>They are not a schedule for these teams.</source>
        <translation>Ce n’est pas un calendrier pour ces équipes.</translation>
    </message>
    <message>
        <source>The limit is %1 characters.</source>
        <translation>La limite est de %1 caractères.</translation>
    </message>
    <message>
        <source>It must be a UUID.</source>
        <translation>Il faut un UUID.</translation>
    </message>
    <message>
        <source>It is damaged: its teams or its rounds are missing.</source>
        <translation>Il est endommagé&#xa0;: il manque ses équipes ou ses rondes.</translation>
    </message>
</context>
<context>
    <name>SavedPlay</name>
    <message>
        <source>“%1” is not one of the teams.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’une des équipes.</translation>
    </message>
    <message>
        <source>It needs fixed rounds, which have no recipe.</source>
        <translation>Il faut des rondes figées, sans recette.</translation>
    </message>
    <message>
        <source>It does not fit the rounds.</source>
        <translation>Cela ne correspond pas aux rondes.</translation>
    </message>
</context>
<context>
    <name>SceneFields</name>
    <message>
        <source>Beside a point that has no figure</source>
        <translation>À côté d’un point sans figure</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>A button to the tournament page</source>
        <translation>Un bouton vers la page du tournoi</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Sous-titre</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>What the picture shows, for screen readers</source>
        <translation>Ce que montre l’image, pour lecteurs d’écran</translation>
    </message>
    <message>
        <source>Another picture…</source>
        <translation>Autre image…</translation>
    </message>
    <message>
        <source>Settings and moves…</source>
        <translation>Réglages et coups…</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>Notes d’orateur</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Chapitre</translation>
    </message>
    <message>
        <source>Only if a chapter begins here</source>
        <translation>Si un chapitre commence ici</translation>
    </message>
    <message>
        <source>Scenes with this name replay one game</source>
        <translation>Les scènes de ce nom rejouent une même partie</translation>
    </message>
    <message>
        <source>The lesson’s title</source>
        <translation>Titre de la leçon</translation>
    </message>
    <message>
        <source>What it is about, in a sentence</source>
        <translation>Son sujet, en une phrase</translation>
    </message>
    <message>
        <source>Practice offered at its end</source>
        <translation>Exercices proposés à la fin</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>ScheduleExports</name>
    <message>
        <source>Excel workbook</source>
        <translation>Classeur Excel</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Agenda</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dessin SVG</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>%1 Choose a first day under When and where.</source>
        <translation>%1 Choisissez un premier jour sous «&#xa0;Où et quand&#xa0;».</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Everyone, in one file</source>
        <translation>Tous, en un fichier</translation>
    </message>
    <message>
        <source>Everyone, and a file for each beside it</source>
        <translation>Tous, plus un fichier pour chacun</translation>
    </message>
    <message>
        <source>Export a workbook</source>
        <translation>Exporter un classeur</translation>
    </message>
    <message>
        <source>Export CSV anyway</source>
        <translation>Garder le CSV</translation>
    </message>
</context>
<context>
    <name>SchedulePages</name>
    <message numerus="yes">
        <source>The wall sheet takes %Ln page(s). On A3 it fits on one.</source>
        <translation>
            <numerusform>L’affiche prend %Ln page. En A3, elle tient sur une.</numerusform>
            <numerusform>L’affiche prend %Ln pages. En A3, elle tient sur une.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The wall sheet takes %Ln page(s).</source>
        <translation>
            <numerusform>L’affiche prend %Ln page.</numerusform>
            <numerusform>L’affiche prend %Ln pages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scheduling</name>
    <message>
        <source>Give either --teams N or --names FILE.</source>
        <translation>Donnez --teams N ou --names FICHIER.</translation>
    </message>
    <message>
        <source>This schedule has no FIDE swap, so --no-swap changes nothing.</source>
        <translation>Ce calendrier n’a pas d’inversion FIDE&#xa0;: --no-swap est sans effet.</translation>
    </message>
    <message>
        <source>Give one .matchwork file.</source>
        <translation>Donnez un fichier .matchwork.</translation>
    </message>
    <message>
        <source>Berger is for chess; fair lowers carry-over, for up to %1 teams (default: polygon)</source>
        <translation>Berger sert aux échecs&#xa0;; fair réduit le carry-over, jusqu’à %1 équipes (défaut&#xa0;: polygon)</translation>
    </message>
    <message>
        <source>Sets the words and the scoring (default: league)</source>
        <translation>Fixe les termes et le barème (défaut&#xa0;: league)</translation>
    </message>
    <message>
        <source>Keep only the first N rounds</source>
        <translation>Ne garder que les N premières rondes</translation>
    </message>
    <message>
        <source>Like ground,Ann,Bo or home,Ann,3 or away,Ann,1 or meet,Ann,Bo,22; may be given again</source>
        <translation>Comme ground,Ann,Bo ou home,Ann,3 ou away,Ann,1 ou meet,Ann,Bo,22&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>WISH</source>
        <translation>VŒU</translation>
    </message>
    <message>
        <source>Mirror a Berger table plainly, without the FIDE swap</source>
        <translation>Refléter une table de Berger sans l’inversion FIDE</translation>
    </message>
    <message>
        <source>Draw lots for the team numbers</source>
        <translation>Tirer au sort les numéros d’équipe</translation>
    </message>
    <message>
        <source>For the draw and the fair method (default: 1)</source>
        <translation>Pour le tirage et la méthode équitable (défaut&#xa0;: 1)</translation>
    </message>
    <message>
        <source>Make a round-robin schedule</source>
        <translation>Créer un calendrier toutes rondes</translation>
    </message>
    <message>
        <source>matchwork-cli schedule --teams N | --names FILE [OPTIONS]</source>
        <translation>matchwork-cli schedule --teams N | --names FICHIER [OPTIONS]</translation>
    </message>
    <message>
        <source>Everyone meets everyone, in the fewest rounds and with the fewest breaks.</source>
        <translation>Chacun affronte tous les autres, avec le minimum de rondes et de breaks.</translation>
    </message>
    <message>
        <source>Print or write a saved tournament</source>
        <translation>Afficher ou écrire un tournoi enregistré</translation>
    </message>
    <message>
        <source>matchwork-cli export FILE.matchwork [OPTIONS]</source>
        <translation>matchwork-cli export FICHIER.matchwork [OPTIONS]</translation>
    </message>
    <message>
        <source>It gives what schedule would. The title, the dates and the pages are those in the file, unless an option changes them.</source>
        <translation>Donne ce que donnerait schedule. Le titre, les dates et les pages sont ceux du fichier, sauf si une option les change.</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>“%1” is not a score. Write it like 2:1 or ½:½, or w for the side that wins by a walkover.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un score. Écrivez par exemple 2:1 ou ½:½, ou w pour le camp qui gagne par forfait.</translation>
    </message>
    <message>
        <source>A game of chess cannot end %1. It ends 1–0, ½–½ or 0–1.</source>
        <translation>Une partie d’échecs ne peut finir %1. Elle finit 1–0, ½–½ ou 0–1.</translation>
    </message>
    <message>
        <source>%1 has half points, which only the scoring of chess takes.</source>
        <translation>%1 a des demi-points, que seul le barème des échecs admet.</translation>
    </message>
    <message>
        <source>A match of table tennis cannot end %1: it needs a winner.</source>
        <translation>Un match de tennis de table ne peut finir %1&#xa0;: il faut un vainqueur.</translation>
    </message>
    <message>
        <source>“%1” is not the points for a win, a draw and a loss. Write them like 3,1,0 or 1,0.5,0.</source>
        <translation>«&#xa0;%1&#xa0;» ne donne pas les points de victoire, nul et défaite. Écrivez par exemple 3,1,0 ou 1,0.5,0.</translation>
    </message>
    <message>
        <source>A win must give more points than a loss, and no fewer than a draw.</source>
        <translation>Une victoire doit valoir plus qu’une défaite, et au moins autant qu’un nul.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Room for your working</source>
        <translation>Place pour vos calculs</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Fiche %1</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Due %1</source>
        <translation>Pour le %1</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Matchwork · set %1 · sheet %2</source>
        <translation>Matchwork · série %1 · fiche %2</translation>
    </message>
    <message>
        <source>In a list with “or”, each choice is right.</source>
        <translation>Dans une liste avec «&#xa0;ou&#xa0;», tout choix est juste.</translation>
    </message>
    <message>
        <source>Y or N?</source>
        <translation>O/N&#xa0;?</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Prise</translation>
    </message>
    <message>
        <source>no move wins</source>
        <translation>rien ne gagne</translation>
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
        <translation>Cette leçon n’a pas de scène.</translation>
    </message>
    <message>
        <source>The lesson has too many steps: the limit is %L1.</source>
        <translation>La leçon a trop d’étapes&#xa0;: la limite est %L1.</translation>
    </message>
</context>
<context>
    <name>SlipPages</name>
    <message>
        <source>Your own score goes in the left box.</source>
        <translation>Votre score va dans la case de gauche.</translation>
    </message>
    <message>
        <source>Postponed</source>
        <translation>Reporté</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, suite</translation>
    </message>
    <message>
        <source>Rests</source>
        <translation>Repos</translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>The setting “%1” is wrong. %2</source>
        <translation>Le réglage «&#xa0;%1&#xa0;» est incorrect. %2</translation>
    </message>
    <message>
        <source>“%1” has no setting “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de réglage «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Move %1 is against the rules.</source>
        <translation>Le coup %1 enfreint les règles.</translation>
    </message>
    <message>
        <source>There is no activity “%1”.</source>
        <translation>L’activité «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>With these settings, “%1” has no place “%2”.</source>
        <translation>Avec ces réglages, «&#xa0;%1&#xa0;» n’a pas d’étape «&#xa0;%2&#xa0;».</translation>
    </message>
</context>
<context>
    <name>SolutionOutput</name>
    <message>
        <source>With rows of %1, the player to move wins.</source>
        <translation>Avec des rangées de %1, le joueur au trait gagne.</translation>
    </message>
    <message>
        <source>With rows of %1, the player to move loses.</source>
        <translation>Avec des rangées de %1, le joueur au trait perd.</translation>
    </message>
    <message>
        <source>With piles of %1, the player to move wins.</source>
        <translation>Avec des tas de %1, le joueur au trait gagne.</translation>
    </message>
    <message>
        <source>With piles of %1, the player to move loses.</source>
        <translation>Avec des tas de %1, le joueur au trait perd.</translation>
    </message>
    <message>
        <source>With a pile of %1, the player to move wins.</source>
        <translation>Avec un tas de %1, le joueur au trait gagne.</translation>
    </message>
    <message>
        <source>With a pile of %1, the player to move loses.</source>
        <translation>Avec un tas de %1, le joueur au trait perd.</translation>
    </message>
    <message>
        <source>With a row of %1, the player to move wins.</source>
        <translation>Avec une rangée de %1, le joueur au trait gagne.</translation>
    </message>
    <message>
        <source>With a row of %1, the player to move loses.</source>
        <translation>Avec une rangée de %1, le joueur au trait perd.</translation>
    </message>
    <message>
        <source>Take %1, leaving nothing.</source>
        <translation>Prendre %1, sans rien laisser.</translation>
    </message>
    <message>
        <source>Take %1, leaving %2.</source>
        <translation>Prendre %1, laisser %2.</translation>
    </message>
    <message>
        <source>Pile %1: take %2 of %3, leaving %4.</source>
        <translation>Tas %1&#xa0;: prendre %2 sur %3, laisser %4.</translation>
    </message>
    <message>
        <source>Row %1: take %2 of %3, which empties the row.</source>
        <translation>Rangée %1&#xa0;: prendre %2 sur %3, ce qui la vide.</translation>
    </message>
    <message>
        <source>Row %1: take %2 of %3, leaving %4.</source>
        <translation>Rangée %1&#xa0;: prendre %2 sur %3, laisser %4.</translation>
    </message>
    <message>
        <source>Winning moves, with mirror images listed once:</source>
        <translation>Coups gagnants, les symétriques listés une fois&#xa0;:</translation>
    </message>
    <message>
        <source>Winning moves:</source>
        <translation>Coups gagnants&#xa0;:</translation>
    </message>
    <message>
        <source>These are the first %1; there are more.</source>
        <translation>Ce sont les %1 premiers&#xa0;; il y en a d’autres.</translation>
    </message>
    <message>
        <source>Long numbers are shortened here; --json gives every digit.</source>
        <translation>Les grands nombres sont abrégés&#xa0;; --json donne tous les chiffres.</translation>
    </message>
</context>
<context>
    <name>Solving</name>
    <message>
        <source>Give the size of each row, like 3 4 5.</source>
        <translation>Donnez la taille de chaque rangée, comme 3 4 5.</translation>
    </message>
    <message>
        <source>There are too many rows: the limit is %1.</source>
        <translation>Il y a trop de rangées&#xa0;: la limite est %1.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: a comma could separate rows or group digits. Write rows with spaces, like 3 4 5, and a long row like 1000 or 1_000.</source>
        <translation>«&#xa0;%1&#xa0;» est ambigu&#xa0;: une virgule peut séparer des rangées ou grouper des chiffres. Séparez les rangées par des espaces, comme 3 4 5, et écrivez une longue rangée comme 1000 ou 1_000.</translation>
    </message>
    <message>
        <source>Give a pile, like 18, or several, like 5 7 2.</source>
        <translation>Donnez un tas, comme 18, ou plusieurs, comme 5 7 2.</translation>
    </message>
    <message>
        <source>The position is undecided.</source>
        <translation>La position est indéterminée.</translation>
    </message>
    <message>
        <source>Say who wins a position, why, and with which moves</source>
        <translation>Dire qui gagne une position, pourquoi, et par quels coups</translation>
    </message>
    <message>
        <source>matchwork-cli solve matchsticks N... | nim N... | stones N... [OPTIONS]</source>
        <translation>matchwork-cli solve matchsticks N... | nim N... | stones N... [OPTIONS]</translation>
    </message>
    <message>
        <source>Says whether the player to move can force a win, and lists up to %1 winning moves.
A pile, a row or the K of --take 1-K may have %2 digits, and a position %3 rows.</source>
        <translation>Dit si le joueur au trait peut forcer le gain, et liste jusqu’à %1 coups gagnants.
Un tas, une rangée ou le K de --take 1-K peut avoir %2 chiffres, et une position %3 rangées.</translation>
    </message>
</context>
<context>
    <name>StandingsPages</name>
    <message>
        <source>Equal points were decided by the tie-breaks of the scoring.</source>
        <translation>Les égalités de points sont tranchées par les départages du barème.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Results so far: %L1 of %L2</source>
        <translation>Résultats&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>There is no result yet.</source>
        <translation>Pas encore de résultat.</translation>
    </message>
</context>
<context>
    <name>StandingsText</name>
    <message>
        <source>Played</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>SB</source>
        <comment>Sonneborn-Berger</comment>
        <translation>SB</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>in table tennis</comment>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Buts</translation>
    </message>
    <message>
        <source>%1 share rank %2.</source>
        <translation>%1 partagent le rang %2.</translation>
    </message>
    <message>
        <source>%1 is ahead of %2: %3.</source>
        <comment>the last is a tie-break</comment>
        <translation>%1 devance %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>difference of games</source>
        <translation>différence de manches</translation>
    </message>
    <message>
        <source>goal difference</source>
        <translation>différence de buts</translation>
    </message>
    <message>
        <source>games won</source>
        <translation>manches gagnées</translation>
    </message>
    <message>
        <source>goals scored</source>
        <translation>buts marqués</translation>
    </message>
    <message>
        <source>number of wins</source>
        <translation>nombre de victoires</translation>
    </message>
    <message>
        <source>Sonneborn-Berger</source>
        <translation>Sonneborn-Berger</translation>
    </message>
    <message>
        <source>direct encounter</source>
        <translation>confrontation directe</translation>
    </message>
    <message>
        <source>points among the tied</source>
        <translation>points entre ex æquo</translation>
    </message>
    <message>
        <source>difference among the tied</source>
        <translation>différence entre ex æquo</translation>
    </message>
    <message>
        <source>games among the tied</source>
        <translation>manches entre ex æquo</translation>
    </message>
    <message>
        <source>goals among the tied</source>
        <translation>buts entre ex æquo</translation>
    </message>
    <message>
        <source>ratio of games among the tied</source>
        <translation>ratio manches ex æquo</translation>
    </message>
    <message>
        <source>ratio of goals among the tied</source>
        <translation>ratio buts ex æquo</translation>
    </message>
    <message>
        <source>ratio of rallies among the tied</source>
        <translation>ratio échanges ex æquo</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Football</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Face-à-face</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>Table tennis</source>
        <translation>Tennis de table</translation>
    </message>
    <message>
        <source>%1 has withdrawn.</source>
        <translation>%1 se retire.</translation>
    </message>
</context>
<context>
    <name>StartTable</name>
    <message>
        <source>Start from the base cases</source>
        <translation>Partir des cas de base</translation>
    </message>
    <message>
        <source>A pile without a move is a base case. The ending decides it.</source>
        <translation>Un tas sans coup est un cas de base. La fin du jeu le décide.</translation>
    </message>
    <message>
        <source>This time no cell is given. **Fill in the table from pile 0 to pile %1.**</source>
        <translation>Cette fois, aucune case n’est donnée. **Remplissez la table du tas 0 au tas %1.**</translation>
    </message>
    <message>
        <source>Below %1 sticks no move is left. The opponent moved last and lost, so these base cases are **Y**.</source>
        <translation>Sous %1 allumettes, plus de coup. L’adversaire a joué en dernier et perdu&#xa0;: ces cas de base sont **O**.</translation>
    </message>
    <message>
        <source>Below %1 sticks no move is left. The opponent moved last and won, so these base cases are **N**.</source>
        <translation>Sous %1 allumettes, plus de coup. L’adversaire a joué en dernier et gagné&#xa0;: ces cas de base sont **N**.</translation>
    </message>
    <message>
        <source>Write the recurrence</source>
        <translation>Écrire la récurrence</translation>
    </message>
    <message>
        <source>**%1** GS[i] is Y if the player to move wins with i sticks, and N if not. Write the recurrence, and fill in the table.</source>
        <translation>**%1** GS[i] vaut O si le joueur au trait gagne avec i allumettes, N sinon. Écrivez la récurrence, et remplissez la table.</translation>
    </message>
    <message>
        <source>GS[i] = %1 for i &lt; %2</source>
        <translation>GS[i] = %1 pour i &lt; %2</translation>
    </message>
    <message>
        <source>In which order, and why?</source>
        <translation>Dans quel ordre, et pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Upward, since a cell reads only smaller piles</source>
        <translation>Croissant&#xa0;: une case ne lit que des tas plus petits</translation>
    </message>
    <message>
        <source>Which cells does GS[%1] read?</source>
        <translation>Quelles cases lit GS[%1]&#xa0;?</translation>
    </message>
</context>
<context>
    <name>StoneMoveTask</name>
    <message>
        <source>Click the stones you take, or type their numbers. Press N if no move wins.</source>
        <translation>Cliquez les pierres à prendre, ou tapez leurs numéros. Tapez N si rien ne gagne.</translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>Rien ne gagne</translation>
    </message>
    <message>
        <source>The stones are numbered from 1 to %1.</source>
        <translation>Les pierres sont numérotées de 1 à %1.</translation>
    </message>
    <message>
        <source>That leaves %1, an **N**: your opponent has no winning move.</source>
        <translation>Cela laisse %1, un **N**&#xa0;: l’adversaire n’a aucun coup gagnant.</translation>
    </message>
    <message>
        <source>That leaves %1, a **Y** for your opponent.</source>
        <translation>Cela laisse %1, un **O** pour l’adversaire.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Votre coup</translation>
    </message>
    <message>
        <source>What you leave</source>
        <translation>Vous laissez</translation>
    </message>
    <message>
        <source>Your opponent’s winning reply</source>
        <translation>La réponse gagnante adverse</translation>
    </message>
    <message>
        <source>A move that wins</source>
        <translation>Un coup gagnant</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Prise</translation>
    </message>
</context>
<context>
    <name>StonePosition</name>
    <message>
        <source>no stones</source>
        <translation>zéro pierre</translation>
    </message>
    <message>
        <source>a row of %1</source>
        <translation>une rangée de %1</translation>
    </message>
    <message>
        <source>rows of %1</source>
        <translation>des rangées de %1</translation>
    </message>
    <message>
        <source>Facing %1 is an N: every move leaves the opponent a Y.</source>
        <translation>Avec %1, c’est un N&#xa0;: tout coup laisse un O à l’adversaire.</translation>
    </message>
    <message>
        <source>Facing %1 is a Y: one move leaves %2, which is an N.</source>
        <translation>Avec %1, c’est un O&#xa0;: un coup laisse %2, soit un N.</translation>
    </message>
</context>
<context>
    <name>StoneTopic</name>
    <message>
        <source>Gaps stay open. Write Y if the player to move can force a win, and N if not.</source>
        <translation>Les trous restent. Écrivez O si le joueur au trait peut forcer le gain, N sinon.</translation>
    </message>
    <message>
        <source>A row of stones</source>
        <translation>Rangée de pierres</translation>
    </message>
    <message>
        <source>Practice: a row of stones</source>
        <translation>Exercices&#xa0;: rangée de pierres</translation>
    </message>
</context>
<context>
    <name>StonesActivity</name>
    <message>
        <source>Take one stone or two neighbors. A mirror wins, until the ending changes.</source>
        <translation>Prenez une pierre ou deux voisines. Le miroir gagne, sauf si la fin change.</translation>
    </message>
    <message>
        <source>The stage holds %1 places, gaps included. The command line solves more.</source>
        <translation>Le plateau tient %1 places, trous compris. La ligne de commande va plus loin.</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>Coups gagnants</translation>
    </message>
    <message>
        <source>Row of stones</source>
        <translation>Rangée de pierres</translation>
    </message>
    <message>
        <source>stone %1</source>
        <translation>la pierre %1</translation>
    </message>
    <message>
        <source>stones %1 and %2</source>
        <translation>les pierres %1 et %2</translation>
    </message>
    <message>
        <source>stones %1 to %2</source>
        <translation>les pierres %1 à %2</translation>
    </message>
    <message>
        <source>The mirror player takes the middle, **%1**, and leaves two equal halves.</source>
        <translation>Le joueur miroir prend le milieu, **%1**, et laisse deux moitiés égales.</translation>
    </message>
    <message>
        <source>The mirror player takes **%1**, the mirror image of your move.</source>
        <translation>Le joueur miroir prend **%1**, le symétrique de votre coup.</translation>
    </message>
    <message>
        <source>The mirror player has no mirror image to play, and takes **%1**.</source>
        <translation>Le joueur miroir n’a pas de symétrique à jouer, et prend **%1**.</translation>
    </message>
    <message>
        <source>The position is undecided, so the computer takes **%1** with no guarantee.</source>
        <translation>La position est indéterminée&#xa0;: l’ordinateur prend **%1** sans garantie.</translation>
    </message>
    <message>
        <source>You take **%2**.</source>
        <translation>Vous prenez **%2**.</translation>
    </message>
    <message>
        <source>%1 takes **%2**.</source>
        <translation>%1 prend **%2**.</translation>
    </message>
    <message>
        <source>**Taking %1** would have won. Taking %2 did not.</source>
        <translation>**Prendre %1** gagnait. Prendre %2, non.</translation>
    </message>
    <message>
        <source>Mirroring gets you the last stone, and **here that loses**.</source>
        <translation>Le miroir vous donne la dernière pierre, et **ici elle perd**.</translation>
    </message>
    <message>
        <source>Instead of yours, the ringed move would have won. Step on, or back.</source>
        <translation>Le coup entouré aurait gagné, pas le vôtre. Avancez ou reculez.</translation>
    </message>
    <message>
        <source>Searching this position…</source>
        <translation>Analyse de la position…</translation>
    </message>
    <message>
        <source>This position is undecided: the search was stopped, or reached its limit.</source>
        <translation>Position indéterminée&#xa0;: la recherche a été arrêtée, ou a atteint sa limite.</translation>
    </message>
    <message>
        <source>The values XOR to **%1**, so the player to move wins, by bringing that to 0.</source>
        <translation>Le XOR des valeurs est **%1**&#xa0;: le joueur au trait gagne, en le ramenant à 0.</translation>
    </message>
    <message>
        <source>The values XOR to **0** and every move changes that, so the player to move loses.</source>
        <translation>Le XOR des valeurs est **0**, et tout coup le change&#xa0;: le joueur au trait perd.</translation>
    </message>
    <message>
        <source>By the rows’ classes in the misère quotient, **the player to move wins**.</source>
        <translation>D’après les classes du quotient misère, **le joueur au trait gagne**.</translation>
    </message>
    <message>
        <source>By the rows’ classes in the misère quotient, **the player to move loses**.</source>
        <translation>D’après les classes du quotient misère, **le joueur au trait perd**.</translation>
    </message>
    <message>
        <source>A search of every line of play shows that **the player to move wins**.</source>
        <translation>L’examen de toutes les variantes montre que **le joueur au trait gagne**.</translation>
    </message>
    <message>
        <source>A search of every line of play shows that **the player to move loses**.</source>
        <translation>L’examen de toutes les variantes montre que **le joueur au trait perd**.</translation>
    </message>
    <message>
        <source>**The player to move wins**: one of the exceptions to the other ending’s outcome.</source>
        <translation>**Le joueur au trait gagne**&#xa0;: une des exceptions à l’issue de l’autre fin.</translation>
    </message>
    <message>
        <source>**The player to move loses**: one of the exceptions to the other ending’s outcome.</source>
        <translation>**Le joueur au trait perd**&#xa0;: une des exceptions à l’issue de l’autre fin.</translation>
    </message>
    <message>
        <source>**The player to move wins**, as under the other ending.</source>
        <translation>**Le joueur au trait gagne**, comme avec l’autre fin.</translation>
    </message>
    <message>
        <source>**The player to move loses**, as under the other ending.</source>
        <translation>**Le joueur au trait perd**, comme avec l’autre fin.</translation>
    </message>
    <message>
        <source>**Take %1.**</source>
        <translation>**Prenez %1.**</translation>
    </message>
    <message>
        <source>**No move wins** against perfect play.</source>
        <translation>**Aucun coup ne gagne** face à un jeu parfait.</translation>
    </message>
    <message>
        <source>Press Enter to take **%1**, or Up and Down for another move.</source>
        <translation>Entrée pour prendre **%1**, Haut et Bas pour un autre coup.</translation>
    </message>
    <message>
        <source>Stones across a gap are not adjacent, so they cannot be taken together.</source>
        <translation>Séparées par un trou, des pierres ne sont pas voisines et ne se prennent pas ensemble.</translation>
    </message>
    <message>
        <source>This rule does not allow taking **%1**.</source>
        <translation>Cette règle interdit de prendre **%1**.</translation>
    </message>
    <message>
        <source>It allows taking %1.</source>
        <translation>Elle permet de prendre %1.</translation>
    </message>
    <message numerus="yes">
        <source>No move here takes %n stone(s).</source>
        <translation>
            <numerusform>Ici, aucun coup ne prend %n pierre.</numerusform>
            <numerusform>Ici, aucun coup ne prend %n pierres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Up and Down go through the moves, and Enter makes one.</source>
        <translation>Haut et Bas parcourent les coups, Entrée en joue un.</translation>
    </message>
    <message>
        <source>Click one stone, or drag over two. Up, Down and Enter work as well.</source>
        <translation>Cliquez une pierre, ou glissez sur deux. Ou bien Haut, Bas et Entrée.</translation>
    </message>
    <message>
        <source>Click a stone, or drag over several. Up, Down and Enter work as well.</source>
        <translation>Cliquez une pierre, ou glissez sur plusieurs. Ou bien Haut, Bas et Entrée.</translation>
    </message>
</context>
<context>
    <name>StonesLayout</name>
    <message>
        <source>Winning moves</source>
        <translation>Coups gagnants</translation>
    </message>
    <message numerus="yes">
        <source>stone(s) left</source>
        <translation>
            <numerusform>restante</numerusform>
            <numerusform>restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation>Rien ne gagne</translation>
    </message>
    <message>
        <source>Each bar is a winning move</source>
        <translation>Chaque barre&#xa0;: un coup gagnant</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>valeur %1</translation>
    </message>
    <message>
        <source>threw the win away</source>
        <translation>a gâché le gain</translation>
    </message>
</context>
<context>
    <name>StoredImage</name>
    <message>
        <source>“%1” is not a picture that Matchwork can read. Save it as PNG, JPEG or SVG.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une image que Matchwork sait lire. Enregistrez-la en PNG, JPEG ou SVG.</translation>
    </message>
    <message>
        <source>“%1” is too large. A picture may have %2 MB and %3 megapixels.</source>
        <translation>«&#xa0;%1&#xa0;» est trop grand. Une image peut faire %2 Mo et %3 mégapixels.</translation>
    </message>
    <message>
        <source>The picture in “%1” is damaged.</source>
        <translation>L’image de «&#xa0;%1&#xa0;» est endommagée.</translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy one first.</source>
        <translation>Aucune image à coller. Copiez-en une d’abord.</translation>
    </message>
    <message>
        <source>It must be a PNG or JPEG picture of at most %L1 pixels a side.</source>
        <translation>Il faut une image PNG ou JPEG d’au plus %L1 pixels de côté.</translation>
    </message>
</context>
<context>
    <name>Strategy</name>
    <message>
        <source>last</source>
        <translation>fin</translation>
    </message>
    <message>
        <source>%1 left over</source>
        <translation>%1 en trop</translation>
    </message>
    <message>
        <source>y, then %1 − y</source>
        <translation>y, puis %1 − y</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, puis %2</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>%L1, the fewest possible</source>
        <translation>%L1, le minimum</translation>
    </message>
    <message>
        <source>%L1; the ideal is %L2</source>
        <translation>%L1&#xa0;; l’idéal est %L2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>%L1 for everyone</source>
        <translation>%L1 pour tous</translation>
    </message>
    <message>
        <source>%L1 or %L2 each</source>
        <translation>%L1 ou %L2 chacun</translation>
    </message>
    <message>
        <source>%L1 to %L2 each</source>
        <translation>%L1 à %L2 chacun</translation>
    </message>
    <message>
        <source>%L1 or %L2, as even as can be</source>
        <translation>%L1 ou %L2, au plus équilibré</translation>
    </message>
    <message>
        <source>%L1 to %L2; at best %L3 each</source>
        <translation>%L1 à %L2&#xa0;; au mieux %L3 chacun</translation>
    </message>
    <message>
        <source>%L1 to %L2; at best %L3 or %L4</source>
        <translation>%L1 à %L2&#xa0;; au mieux %L3 ou %L4</translation>
    </message>
    <message>
        <source>%L1, the fewest if mirrored</source>
        <translation>%L1, le minimum en miroir</translation>
    </message>
    <message>
        <source>%L1; mirrored legs need %L2</source>
        <translation>%L1&#xa0;; en miroir, il en faut %L2</translation>
    </message>
    <message>
        <source>%L1, the least possible</source>
        <translation>%L1, le minimum</translation>
    </message>
    <message>
        <source>%L1, the price of fewest breaks</source>
        <translation>%L1, prix du minimum de breaks</translation>
    </message>
    <message>
        <source>%L1, the worst; ideal is %L2</source>
        <translation>%L1, le pire&#xa0;; idéal %L2</translation>
    </message>
    <message>
        <source>%L1; ideal %L2, worst %L3</source>
        <translation>%L1&#xa0;; idéal %L2, pire %L3</translation>
    </message>
    <message>
        <source>%1 and %2 never meet.</source>
        <translation>%1 – %2 n’est jamais joué.</translation>
    </message>
    <message>
        <source>%1 and %2 do not meet twice.</source>
        <translation>%1 – %2 n’est pas joué deux fois.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 do not meet %n time(s).</source>
        <translation>
            <numerusform>%1 – %2 n’est pas joué %n fois.</numerusform>
            <numerusform>%1 – %2 n’est pas joué %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time slots</source>
        <translation>Créneaux</translation>
    </message>
    <message>
        <source>The matches of a slot are played at the same time.</source>
        <translation>Les matchs d’un créneau se jouent en même temps.</translation>
    </message>
    <message>
        <source>Without a rest</source>
        <translation>Sans repos</translation>
    </message>
    <message>
        <source>How often somebody plays in the slot right after a match.</source>
        <translation>Combien de fois on rejoue dès le créneau qui suit un match.</translation>
    </message>
    <message>
        <source>%1 can use only %2 at a time.</source>
        <comment>13 players can use only 6 tables</comment>
        <translation>%1 n’occupent que %2 à la fois.</translation>
    </message>
    <message>
        <source>Not everybody can play at once, so the order of the matches follows the rests and not the method.</source>
        <translation>Tous ne peuvent jouer à la fois&#xa0;: l’ordre des matchs suit donc les repos, et non la méthode.</translation>
    </message>
    <message>
        <source>Nobody plays twice running.</source>
        <translation>Nul ne joue deux fois de suite.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>15 matches in 5 rounds</comment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 on %2, ending at %3</source>
        <comment>78 matches on 3 tables, ending at 18:20</comment>
        <translation>%1 sur %2, fin à %3</translation>
    </message>
    <message>
        <source>%1 on %2, ending on %3</source>
        <comment>78 matches on 3 tables, ending on a later day</comment>
        <translation>%1 sur %2, fin le %3</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Nobody plays twice in a round.</source>
        <translation>Nul ne joue deux fois par ronde.</translation>
    </message>
    <message>
        <source>Rests</source>
        <translation>Repos</translation>
    </message>
    <message>
        <source>With an odd number of teams, one rests in each round.</source>
        <translation>Avec un nombre impair d’équipes, une est au repos par ronde.</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Avec Blancs</translation>
    </message>
    <message>
        <source>Home matches</source>
        <translation>À domicile</translation>
    </message>
    <message>
        <source>In chess, the home team has White.</source>
        <translation>Aux échecs, qui reçoit a les Blancs.</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Breaks</translation>
    </message>
    <message>
        <source>A break is two home matches running, or two away matches, for one team. Legs are mirrored if the second repeats the first with venues swapped.</source>
        <translation>Un break, c’est deux matchs de suite à domicile, ou à l’extérieur, pour une équipe. Les phases sont en miroir si le retour répète l’aller, lieux inversés.</translation>
    </message>
    <message>
        <source>Same color</source>
        <translation>Même couleur</translation>
    </message>
    <message>
        <source>Same venue</source>
        <translation>Même lieu</translation>
    </message>
    <message>
        <source>never twice running</source>
        <translation>jamais 2 fois de suite</translation>
    </message>
    <message numerus="yes">
        <source>up to %Ln time(s) running</source>
        <translation>
            <numerusform>jusqu’à %Ln fois de suite</numerusform>
            <numerusform>jusqu’à %Ln fois de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>The most matches that a team plays running at home, or running away.</source>
        <translation>La plus longue série de matchs d’une équipe à domicile, ou à l’extérieur.</translation>
    </message>
    <message>
        <source>Carry-over</source>
        <translation>Carry-over</translation>
    </message>
    <message>
        <source>A team may profit from always meeting those that a strong team has just worn out. Carry-over is low when that is spread evenly. The fair method lowers it.</source>
        <translation>Une équipe peut profiter de toujours affronter celles qu’une équipe forte vient d’épuiser. Le carry-over est bas si cet effet est bien réparti. La méthode équitable le réduit.</translation>
    </message>
    <message>
        <source>The search was stopped. This is the best that it had found.</source>
        <translation>Recherche arrêtée. Voici son meilleur résultat.</translation>
    </message>
    <message>
        <source>Everyone has met everyone after %1, so there are no more.</source>
        <comment>after 5 rounds</comment>
        <translation>Tous se sont affrontés après %1&#xa0;: il n’y en a donc pas plus.</translation>
    </message>
    <message>
        <source>With an odd number of teams the fair method can gain nothing: no schedule without breaks is known to have a lower carry-over. This is the polygon schedule.</source>
        <translation>Avec un nombre impair d’équipes, la méthode équitable n’apporte rien&#xa0;: on ne connaît pas de calendrier sans break au carry-over plus bas. Voici celui du polygone.</translation>
    </message>
    <message numerus="yes">
        <source>With %n team(s) the fair method can gain nothing: every schedule has the same carry-over. This is the polygon schedule.</source>
        <translation>
            <numerusform>À %n équipe, la méthode équitable n’apporte rien&#xa0;: tous les calendriers ont le même carry-over. Voici celui du polygone.</numerusform>
            <numerusform>À %n équipes, la méthode équitable n’apporte rien&#xa0;: tous les calendriers ont le même carry-over. Voici celui du polygone.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is taken for a team. Leave it out if it stands for a rest: rests are planned automatically.</source>
        <translation>«&#xa0;%1&#xa0;» compte comme une équipe. Retirez ce nom s’il désigne un repos&#xa0;: les repos sont prévus d’office.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s) found.</source>
        <translation>
            <numerusform>%Ln erreur trouvée.</numerusform>
            <numerusform>%Ln erreurs trouvées.</numerusform>
        </translation>
    </message>
    <message>
        <source>No faults.</source>
        <translation>Aucune erreur.</translation>
    </message>
    <message>
        <source>No faults: everyone meets everyone once.</source>
        <translation>Aucune erreur&#xa0;: tous s’affrontent une fois.</translation>
    </message>
    <message>
        <source>No faults: everyone meets everyone at home and away.</source>
        <translation>Aucune erreur&#xa0;: tous s’affrontent en aller-retour.</translation>
    </message>
    <message numerus="yes">
        <source>No faults: everyone meets everyone %n time(s).</source>
        <translation>
            <numerusform>Aucune erreur&#xa0;: tous s’affrontent %n fois.</numerusform>
            <numerusform>Aucune erreur&#xa0;: tous s’affrontent %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>A tournament needs from %L1 to %L2 teams.</source>
        <translation>Un tournoi exige de %L1 à %L2 équipes.</translation>
    </message>
    <message>
        <source>Round %1: a match names a team that is not in the tournament.</source>
        <translation>Ronde %1&#xa0;: un match cite une équipe absente du tournoi.</translation>
    </message>
    <message>
        <source>Round %1: %2 plays against itself.</source>
        <translation>Ronde %1&#xa0;: %2 joue contre soi.</translation>
    </message>
    <message>
        <source>Round %1: %2 plays more than once.</source>
        <translation>Ronde %1&#xa0;: %2 joue plusieurs fois.</translation>
    </message>
    <message>
        <source>Round %1: %2 and %3 meet again, once too often.</source>
        <translation>Ronde %1&#xa0;: %2 et %3 s’affrontent une fois de trop.</translation>
    </message>
    <message>
        <source>Round %1: %2 hosts %3 again; the venue should be swapped.</source>
        <translation>Ronde %1&#xa0;: %2 reçoit encore %3&#xa0;; le lieu devrait être inversé.</translation>
    </message>
    <message numerus="yes">
        <source>Some play twice running, each up to %n time(s).</source>
        <translation>
            <numerusform>Certains enchaînent deux matchs, %n fois au plus.</numerusform>
            <numerusform>Certains enchaînent deux matchs, %n fois au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing twice running: %1.</source>
        <translation>Enchaînent deux matchs : %1.</translation>
    </message>
</context>
<context>
    <name>SummaryWords</name>
    <message>
        <source>Some questions are still open.</source>
        <translation>Il reste des questions ouvertes.</translation>
    </message>
    <message numerus="yes">
        <source>%n idea(s) to revisit</source>
        <translation>
            <numerusform>%n idée à revoir</numerusform>
            <numerusform>%n idées à revoir</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to revisit. Well done!</source>
        <translation>Rien à revoir. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Revisit</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>2nd try</source>
        <translation>2e essai</translation>
    </message>
</context>
<context>
    <name>Suspicions</name>
    <message>
        <source>Round %1: is “%2” a misspelling of “%3”?</source>
        <translation>Ronde %1&#xa0;: «&#xa0;%2&#xa0;» est-il une coquille pour «&#xa0;%3&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>%1 plays in both round %2 and round %3 on %4.</source>
        <translation>%1 joue à la fois les rondes %2 et %3 le %4.</translation>
    </message>
</context>
<context>
    <name>TableActivity</name>
    <message>
        <source>Work out every pile from the smaller ones, and see the pattern appear.</source>
        <translation>Déduisez chaque tas des plus petits, et voyez le motif apparaître.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stick(s)</source>
        <translation>
            <numerusform>%Ln allumette</numerusform>
            <numerusform>%Ln allumettes</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning table</source>
        <translation>Table des gains</translation>
    </message>
</context>
<context>
    <name>TableCode</name>
    <message>
        <source>if GS[i−t] is Yes for every move t ≤ i</source>
        <translation>if GS[i−t] est Oui pour tout coup t ≤ i</translation>
    </message>
    <message>
        <source>if GS[i−1], GS[i−2], GS[i−3] are all Yes</source>
        <translation>if GS[i−1], GS[i−2], GS[i−3] tous Oui</translation>
    </message>
</context>
<context>
    <name>TableFlags</name>
    <message>
        <source>Use --encoding to name it.</source>
        <translation>Indiquez-le avec --encoding.</translation>
    </message>
    <message>
        <source>Use --sheet with a name or a number.</source>
        <translation>Utilisez --sheet avec un nom ou un numéro.</translation>
    </message>
    <message>
        <source>Use --column with a name or a number, or join several as in 1+2.</source>
        <translation>Utilisez --column avec un nom ou un numéro, ou réunissez-en plusieurs, comme 1+2.</translation>
    </message>
    <message>
        <source>Use --map ROLE=COLUMN to give a column its role.</source>
        <translation>Utilisez --map RÔLE=COLONNE pour donner son rôle à une colonne.</translation>
    </message>
    <message>
        <source>Use --map round=COLUMN, or --map round=none.</source>
        <translation>Utilisez --map round=COLONNE, ou --map round=none.</translation>
    </message>
    <message>
        <source>Use --where COLUMN=VALUE to read only some rows.</source>
        <translation>Utilisez --where COLONNE=VALEUR pour filtrer les lignes.</translation>
    </message>
    <message>
        <source>Use --leave-out NAME to drop one.</source>
        <translation>Utilisez --leave-out NOM pour en écarter un.</translation>
    </message>
    <message>
        <source>With --unique, a repeated name counts once.</source>
        <translation>Avec --unique, un nom répété compte une fois.</translation>
    </message>
    <message>
        <source>Write it like Group=B.</source>
        <translation>Écrivez par exemple Poule=B.</translation>
    </message>
    <message>
        <source>Give each role one column, like round=Week.</source>
        <translation>Donnez une colonne par rôle, comme round=Semaine.</translation>
    </message>
    <message>
        <source>NAME_OR_NUMBER</source>
        <translation>NOM_OU_NUMÉRO</translation>
    </message>
    <message>
        <source>The column that holds the names; 2+3 joins two</source>
        <translation>La colonne des noms&#xa0;; 2+3 en réunit deux</translation>
    </message>
    <message>
        <source>Not this entry of the list of names; may be given again</source>
        <translation>Écarter cette entrée de la liste de noms&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>A repeated name counts once</source>
        <translation>Un nom répété compte une fois</translation>
    </message>
    <message>
        <source>Only these rows; may be given again</source>
        <translation>Ces lignes seulement&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>COLUMN=VALUE</source>
        <translation>COLONNE=VALEUR</translation>
    </message>
    <message>
        <source>The sheet of a workbook (default: the first)</source>
        <translation>La feuille d’un classeur (défaut&#xa0;: la première)</translation>
    </message>
    <message>
        <source>The encoding of what is read, like windows-1251</source>
        <translation>L’encodage de ce qui est lu, comme windows-1251</translation>
    </message>
    <message>
        <source>Give a column one of the roles %1; may be given again</source>
        <translation>Donner à une colonne l’un des rôles %1&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>ROLE=COLUMN</source>
        <translation>RÔLE=COLONNE</translation>
    </message>
    <message>
        <source>Or use --date-order dmy, mdy or ymd.</source>
        <translation>Ou utilisez --date-order dmy, mdy ou ymd.</translation>
    </message>
    <message>
        <source>Whether a date like 4/5/27 has the day, the month or the year first</source>
        <translation>Si une date comme 4/5/27 commence par le jour, le mois ou l’année</translation>
    </message>
</context>
<context>
    <name>TableOutput</name>
    <message>
        <source>No size in this table loses.</source>
        <translation>Aucune taille de cette table ne perd.</translation>
    </message>
    <message>
        <source>Losing sizes in this table: %1.</source>
        <translation>Tailles perdantes de cette table&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Of the sizes in this table, %1 lose. The first are %2.</source>
        <translation>Dans cette table, %1 tailles perdent. Les premières sont %2.</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Tas</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Rangée</translation>
    </message>
    <message>
        <source>Wins?</source>
        <translation>Gagne&#xa0;?</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>Valeurs de Grundy</translation>
    </message>
    <message>
        <source>One letter for each size: Y if the player to move wins, N if not.</source>
        <translation>Une lettre par taille&#xa0;: O si le joueur au trait gagne, N sinon.</translation>
    </message>
</context>
<context>
    <name>TableToFill</name>
    <message>
        <source>Your table</source>
        <translation>Votre table</translation>
    </message>
    <message>
        <source>The right table</source>
        <translation>La bonne table</translation>
    </message>
    <message>
        <source>The cells to fill are 1 to %1.</source>
        <translation>Les cases à remplir vont de 1 à %1.</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message numerus="yes">
        <source>Can you force a win from **%n** stick(s)? That depends on smaller piles, so start with those.</source>
        <translation>
            <numerusform>Pouvez-vous forcer le gain avec **%n** allumette&#xa0;? Cela dépend des tas plus petits&#xa0;: partons d’eux.</numerusform>
            <numerusform>Pouvez-vous forcer le gain avec **%n** allumettes&#xa0;? Cela dépend des tas plus petits&#xa0;: partons d’eux.</numerusform>
        </translation>
    </message>
    <message>
        <source>For each pile i, the cell GS[i] will say whether the player to move wins.</source>
        <translation>Pour chaque tas i, la case GS[i] dira si le joueur au trait gagne.</translation>
    </message>
    <message numerus="yes">
        <source>It is your move with **%n** stick(s) left.</source>
        <translation>
            <numerusform>À vous de jouer, avec **%n** allumette.</numerusform>
            <numerusform>À vous de jouer, avec **%n** allumettes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you force a win? Every smaller pile is already known.</source>
        <translation>Pouvez-vous forcer le gain&#xa0;? Les tas plus petits sont connus.</translation>
    </message>
    <message>
        <source>Fold the table into rows of **%1**, and every column holds one answer.</source>
        <translation>Pliez la table en lignes de **%1**&#xa0;: chaque colonne n’a qu’une réponse.</translation>
    </message>
    <message>
        <source>The pale piles, below %1, come before the pattern settles.</source>
        <translation>Les tas pâles, sous %1, précèdent le début du motif.</translation>
    </message>
    <message>
        <source>A pile’s column is its remainder when divided by %1.</source>
        <translation>La colonne d’un tas est son reste modulo %1.</translation>
    </message>
    <message>
        <source>With **0** sticks left, your opponent has just taken the last one.</source>
        <translation>À **0** allumette, l’adversaire vient de prendre la dernière.</translation>
    </message>
    <message>
        <source>That loses, so you have won: GS[0] is **Yes**.</source>
        <translation>Il perd, donc vous gagnez&#xa0;: GS[0] vaut **Oui**.</translation>
    </message>
    <message>
        <source>That wins, so you have lost: GS[0] is **No**.</source>
        <translation>Il gagne, donc vous perdez&#xa0;: GS[0] vaut **Non**.</translation>
    </message>
    <message>
        <source>With fewer than **%1** sticks nobody can move, so your opponent made the last move.</source>
        <translation>Sous **%1** allumettes, nul ne peut jouer&#xa0;: l’adversaire a joué le dernier coup.</translation>
    </message>
    <message>
        <source>That loses, so you have won: these piles are **Yes**.</source>
        <translation>Il perd, donc vous gagnez&#xa0;: ces tas valent **Oui**.</translation>
    </message>
    <message>
        <source>That wins, so you have lost: these piles are **No**.</source>
        <translation>Il gagne, donc vous perdez&#xa0;: ces tas valent **Non**.</translation>
    </message>
    <message numerus="yes">
        <source>From **%n** stick(s) your only move leaves %1.</source>
        <translation>
            <numerusform>Avec **%n** allumette, votre seul coup laisse %1.</numerusform>
            <numerusform>Avec **%n** allumettes, votre seul coup laisse %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then your opponent is to move. Does that pile lose?</source>
        <translation>C’est alors à l’adversaire. Ce tas perd-il&#xa0;?</translation>
    </message>
    <message>
        <source>From **%1** sticks you can leave %2.</source>
        <translation>Sur **%1**, vous pouvez laisser %2.</translation>
    </message>
    <message>
        <source>Then your opponent is to move. Does any of these piles lose?</source>
        <translation>C’est alors à l’adversaire. L’un de ces tas perd-il&#xa0;?</translation>
    </message>
    <message>
        <source>Taking **%1** leaves **%2**, and from there your opponent loses.</source>
        <translation>Prendre **%1** laisse **%2**, où l’adversaire perd.</translation>
    </message>
    <message>
        <source>One such move is enough: GS[%1] is **Yes**.</source>
        <translation>Un tel coup suffit&#xa0;: GS[%1] vaut **Oui**.</translation>
    </message>
    <message>
        <source>Your only move leaves **%1**, and from there your opponent wins.</source>
        <translation>Votre seul coup laisse **%1**, où l’adversaire gagne.</translation>
    </message>
    <message>
        <source>You must leave **%1**, and from each of them your opponent wins.</source>
        <translation>Vous devez laisser **%1**, et l’adversaire gagne dans chaque cas.</translation>
    </message>
    <message>
        <source>No move helps: GS[%1] is **No**.</source>
        <translation>Rien n’y fait&#xa0;: GS[%1] vaut **Non**.</translation>
    </message>
    <message numerus="yes">
        <source>The table is full. From %n stick(s) the player to move **wins by taking %1**.</source>
        <translation>
            <numerusform>La table est pleine. Avec %n allumette, le joueur au trait **gagne en prenant %1**.</numerusform>
            <numerusform>La table est pleine. Avec %n allumettes, le joueur au trait **gagne en prenant %1**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. With %n stick(s) nobody can move, which **wins**.</source>
        <translation>
            <numerusform>La table est pleine. Avec %n allumette, nul ne peut jouer, ce qui **gagne**.</numerusform>
            <numerusform>La table est pleine. Avec %n allumettes, nul ne peut jouer, ce qui **gagne**.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is full. From %n stick(s) the player to move **loses**.</source>
        <translation>
            <numerusform>La table est pleine. Avec %n allumette, le joueur au trait **perd**.</numerusform>
            <numerusform>La table est pleine. Avec %n allumettes, le joueur au trait **perd**.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do you see a pattern? And can you be sure that it goes on?</source>
        <translation>Voyez-vous un motif&#xa0;? Et est-il sûr qu’il continue&#xa0;?</translation>
    </message>
    <message>
        <source>It is too short to prove a pattern: set Sticks to **%1** or more to see it fold.</source>
        <translation>Trop court pour prouver un motif&#xa0;: réglez Allumettes sur **%1** ou plus pour la plier.</translation>
    </message>
    <message>
        <source>It repeats in the end, but not within the %L1 sticks that can be shown.</source>
        <translation>Elle finit par se répéter, mais au-delà des %L1 allumettes affichables.</translation>
    </message>
    <message numerus="yes">
        <source>A cell depends only on the %n cell(s) before it, and the marked stretches are equal.</source>
        <translation>
            <numerusform>Une case ne dépend que de %n case avant elle, et les segments marqués sont égaux.</numerusform>
            <numerusform>Une case ne dépend que des %n précédentes, et les segments marqués sont égaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>So what followed once must follow again: the table **repeats every %1**, forever.</source>
        <translation>Ce qui a suivi une fois suivra donc encore&#xa0;: la table est **de période %1**, à jamais.</translation>
    </message>
    <message>
        <source>From %2 on, **x + %1 sticks lose exactly when x sticks do**</source>
        <translation>Dès %2, **x + %1 perd si et seulement si x perd**</translation>
    </message>
    <message>
        <source>x sticks lose exactly when **x mod %1 = %2**</source>
        <translation>x perd si et seulement si **x mod %1 = %2**</translation>
    </message>
    <message>
        <source>From %3 on, x sticks lose exactly when **x mod %1 = %2**</source>
        <translation>Dès %3, x perd si et seulement si **x mod %1 = %2**</translation>
    </message>
    <message>
        <source>From %1 sticks on, one remainder answers a pile of any size. Below that, use the table.</source>
        <translation>Dès %1 allumettes, un reste suffit pour tout tas. En dessous, utilisez la table.</translation>
    </message>
    <message>
        <source>To win, **leave a pile marked N**.</source>
        <translation>Pour gagner, **laissez un tas N**.</translation>
    </message>
    <message>
        <source>One remainder now answers a pile of any size, with no table.</source>
        <translation>Un reste suffit désormais pour tout tas, sans table.</translation>
    </message>
    <message>
        <source>To win, leave an N pile. Whenever your opponent then takes y sticks, **take %1 − y**.</source>
        <translation>Pour gagner, laissez un tas N. Puis, quand l’adversaire prend y, **prenez %1 − y**.</translation>
    </message>
    <message>
        <source>To win, always **leave a pile in an N column**.</source>
        <translation>Pour gagner, **laissez toujours un tas d’une colonne N**.</translation>
    </message>
</context>
<context>
    <name>Tabulating</name>
    <message>
        <source>Give one size, the largest in the table, like 18.</source>
        <translation>Donnez une taille, la plus grande de la table, comme 18.</translation>
    </message>
    <message>
        <source>The table up to %1 is undecided. Try a smaller one.</source>
        <translation>La table jusqu’à %1 est indéterminée. Essayez plus petit.</translation>
    </message>
    <message>
        <source>List which piles or rows win, with their Grundy values</source>
        <translation>Lister les tas ou rangées qui gagnent, et leurs valeurs de Grundy</translation>
    </message>
    <message>
        <source>matchwork-cli table matchsticks|stones N [OPTIONS]</source>
        <translation>matchwork-cli table matchsticks|stones N [OPTIONS]</translation>
    </message>
    <message>
        <source>Says for each size from 0 to N whether the player to move wins.
When last wins, it also gives the Grundy values. N may be up to %1.</source>
        <translation>Dit pour chaque taille de 0 à N si le joueur au trait gagne.
Si le dernier gagne, donne aussi les valeurs de Grundy. N va jusqu’à %1.</translation>
    </message>
</context>
<context>
    <name>TextDecoding</name>
    <message>
        <source>This file holds binary data, not text or an .xlsx workbook. Save the content as one of those.</source>
        <translation>Ce fichier contient des données binaires, pas du texte ni un classeur .xlsx. Enregistrez-le dans l’un de ces formats.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8, and the file is not Windows-1252 either. Save it as UTF-8, or choose its encoding.</source>
        <translation>La ligne %1 n’est pas en UTF-8, ni le fichier en Windows-1252. Enregistrez-le en UTF-8, ou choisissez son encodage.</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so Windows-1252 was assumed. If “%1” looks wrong, save the file as UTF-8 or choose its encoding.</source>
        <translation>Le fichier n’est pas en UTF-8&#xa0;: il a été lu en Windows-1252. Si «&#xa0;%1&#xa0;» semble faux, enregistrez-le en UTF-8 ou choisissez son encodage.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Try a name such as UTF-8, UTF-16 or Windows-1252.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu. Essayez un nom comme UTF-8, UTF-16 ou Windows-1252.</translation>
    </message>
    <message>
        <source>The file is marked as %1, so it was read that way and not as “%2”.</source>
        <translation>Le fichier est marqué %1&#xa0;: il a été lu ainsi, et non en «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>libmagic’s database is missing, so the file’s encoding must be chosen.</source>
        <translation>La base de libmagic manque&#xa0;: il faut choisir l’encodage du fichier.</translation>
    </message>
    <message>
        <source>The file has no byte-order mark; UTF-16 was assumed.</source>
        <translation>Le fichier n’a pas de BOM&#xa0;; il a été lu en UTF-16.</translation>
    </message>
    <message>
        <source>The file is not text in the encoding “%1”, or is cut short. Choose another encoding, or save it as UTF-8.</source>
        <translation>Le fichier n’est pas du texte en «&#xa0;%1&#xa0;», ou est tronqué. Choisissez un autre encodage, ou enregistrez-le en UTF-8.</translation>
    </message>
</context>
<context>
    <name>Timetable</name>
    <message>
        <source>The rounds would run past the year 9999. Start earlier, or choose a shorter interval.</source>
        <translation>Les rondes dépasseraient l’an 9999. Commencez plus tôt, ou réduisez l’intervalle.</translation>
    </message>
    <message>
        <source>The new dates begin on %1, before the given round on %2.</source>
        <translation>Les nouvelles dates débutent le %1, avant la ronde donnée du %2.</translation>
    </message>
    <message>
        <source>The new dates begin on %1, but a given round is on %2 too.</source>
        <translation>Les nouvelles dates débutent le %1, mais une ronde donnée est aussi le %2.</translation>
    </message>
    <message>
        <source>On %1 the clocks skip %2, so that round begins at %3.</source>
        <translation>Le %1, le changement d’heure saute %2&#xa0;: cette ronde débute à %3.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>The text is too long: the limit is %1 characters.</source>
        <translation>Le texte est trop long&#xa0;: la limite est de %1 caractères.</translation>
    </message>
    <message>
        <source>The title is too long: the limit is %1 characters.</source>
        <translation>Le titre est trop long&#xa0;: la limite est de %1 caractères.</translation>
    </message>
    <message>
        <source>“%1” is missing from the list, but plays in the given rounds.</source>
        <translation>«&#xa0;%1&#xa0;» manque dans la liste, mais joue dans les rondes données.</translation>
    </message>
    <message>
        <source>That is too much text for a list of names.</source>
        <translation>C’est trop de texte pour une liste de noms.</translation>
    </message>
    <message>
        <source>There are too many wishes: the limit is %L1.</source>
        <translation>Il y a trop de vœux&#xa0;: la limite est %L1.</translation>
    </message>
    <message>
        <source>Round-robin schedule</source>
        <translation>Tournoi toutes rondes</translation>
    </message>
    <message>
        <source>The list of names in “%1” has an error. %2</source>
        <translation>La liste de noms de «&#xa0;%1&#xa0;» a une erreur. %2</translation>
    </message>
    <message>
        <source>The tournament in “%1” has an error. %2</source>
        <translation>Le tournoi de «&#xa0;%1&#xa0;» a une erreur. %2</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <comment>home and away team</comment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <comment>Round 3, Ann – Bo: what is wrong</comment>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>There is no team “%1”. The teams are %2.</source>
        <translation>Pas d’équipe «&#xa0;%1&#xa0;». Les équipes sont %2.</translation>
    </message>
    <message>
        <source>%1 rest</source>
        <comment>20 teams rest</comment>
        <translation>%1 au repos</translation>
    </message>
    <message>
        <source>Teams %1 rest</source>
        <translation>Repos&#xa0;: équipes %1</translation>
    </message>
    <message>
        <source>%1 rest</source>
        <translation>Repos&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 rests</source>
        <translation>Repos&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 has no partner</source>
        <translation>%1 sans partenaire</translation>
    </message>
    <message>
        <source>from %1</source>
        <comment>a day</comment>
        <translation>dès le %1</translation>
    </message>
    <message>
        <source>home is White</source>
        <translation>domicile = Blancs</translation>
    </message>
    <message>
        <source>drawn with seed %1</source>
        <translation>tirage, graine %1</translation>
    </message>
</context>
<context>
    <name>TwinActivity</name>
    <message>
        <source>Play stones and their Nim row at once: whoever moves first loses.</source>
        <translation>Jouez des pierres et leur rangée de Nim à la fois&#xa0;: qui commence perd.</translation>
    </message>
    <message>
        <source>Take 1 stone, 2 adjacent stones, or any number of sticks. The last move wins.</source>
        <translation>Prenez 1 pierre, 2 voisines, ou des allumettes à volonté. Le dernier coup gagne.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Pierres</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>Allumettes</translation>
    </message>
    <message numerus="yes">
        <source>%n stick(s)</source>
        <translation>
            <numerusform>%n allumette</numerusform>
            <numerusform>%n allumettes</numerusform>
        </translation>
    </message>
    <message>
        <source>stone %1</source>
        <translation>la pierre %1</translation>
    </message>
    <message>
        <source>stones %1 and %2</source>
        <translation>les pierres %1 et %2</translation>
    </message>
    <message>
        <source>You take **%2**.</source>
        <translation>Vous prenez **%2**.</translation>
    </message>
    <message>
        <source>%1 takes **%2**.</source>
        <translation>%1 prend **%2**.</translation>
    </message>
    <message>
        <source>You take %2, and the stones’ value goes **up to %3**.</source>
        <translation>Vous prenez %2, et la valeur des pierres **monte à %3**.</translation>
    </message>
    <message>
        <source>%1 takes %2, and the stones’ value goes **up to %3**.</source>
        <translation>%1 prend %2, et la valeur des pierres **monte à %3**.</translation>
    </message>
    <message>
        <source>You take %2, and the stones’ value goes **down to %3**.</source>
        <translation>Vous prenez %2, et la valeur des pierres **descend à %3**.</translation>
    </message>
    <message>
        <source>%1 takes %2, and the stones’ value goes **down to %3**.</source>
        <translation>%1 prend %2, et la valeur des pierres **descend à %3**.</translation>
    </message>
    <message>
        <source>**Taking %1** would have won. Taking %2 did not.</source>
        <translation>**Prendre %1** gagnait. Prendre %2, non.</translation>
    </message>
    <message>
        <source>The two sides differ. The player to move wins by **bringing the larger down to the other**.</source>
        <translation>Les deux côtés diffèrent. Le joueur au trait gagne en **ramenant le plus grand à l’autre**.</translation>
    </message>
    <message>
        <source>Both sides have one value, like two equal Nim rows: **the player to move loses**.</source>
        <translation>Même valeur des deux côtés, comme deux rangées de Nim égales&#xa0;: **le joueur au trait perd**.</translation>
    </message>
    <message>
        <source>**Take %1.**</source>
        <translation>**Prenez %1.**</translation>
    </message>
    <message>
        <source>**No move wins** against perfect play.</source>
        <translation>**Aucun coup ne gagne** face à un jeu parfait.</translation>
    </message>
    <message>
        <source>Press Enter to take **%1**, or Up and Down for another move.</source>
        <translation>Entrée pour prendre **%1**, Haut et Bas pour un autre coup.</translation>
    </message>
    <message>
        <source>That is not a move here.</source>
        <translation>Ce coup n’existe pas ici.</translation>
    </message>
    <message>
        <source>Click a stone or a stick, or drag over two stones. Up, Down and Enter work as well.</source>
        <translation>Cliquez une pierre ou une allumette, ou glissez sur deux pierres. Ou bien Haut, Bas et Entrée.</translation>
    </message>
    <message>
        <source>Stones beside Nim</source>
        <translation>Pierres et Nim</translation>
    </message>
</context>
<context>
    <name>TwinLayout</name>
    <message>
        <source>Stones: value **%1**</source>
        <translation>Pierres&#xa0;: valeur **%1**</translation>
    </message>
    <message>
        <source>Nim row: **%1**</source>
        <translation>Nim&#xa0;: **%1**</translation>
    </message>
    <message>
        <source>No move is left</source>
        <translation>Plus aucun coup</translation>
    </message>
    <message>
        <source>One move can reach</source>
        <translation>Un coup atteint</translation>
    </message>
</context>
<context>
    <name>UsePolygon</name>
    <message>
        <source>Use the polygon method</source>
        <translation>La méthode du polygone</translation>
    </message>
    <message>
        <source>One corner meets the center. The others meet their mirror images.</source>
        <translation>Un coin affronte le centre, les autres leur symétrique.</translation>
    </message>
    <message>
        <source>In round %1 of the polygon method, team %1 meets the team in the center. **Build that round.**</source>
        <translation>À la ronde %1 de la méthode du polygone, l’équipe %1 affronte celle du centre. **Formez cette ronde.**</translation>
    </message>
    <message>
        <source>Team %1 is in the center.</source>
        <translation>L’équipe %1 est au centre.</translation>
    </message>
    <message>
        <source>Mirror the polygon in the edge **%1**: each other team meets its mirror image, so those matches are parallel.</source>
        <translation>Reflétez le polygone selon l’arête **%1**&#xa0;: chaque autre équipe affronte son symétrique, d’où des matchs parallèles.</translation>
    </message>
    <message>
        <source>In round %1, team %1 meets the team in the center. Draw the other matches of that round as the polygon method gives them, and list them.</source>
        <translation>À la ronde %1, l’équipe %1 affronte celle du centre. Tracez les autres matchs de cette ronde selon la méthode du polygone, et listez-les.</translation>
    </message>
</context>
<context>
    <name>VenueChart</name>
    <message>
        <source>H is at home, A is away and a dash is a rest. A ring marks a break: the same venue twice running.</source>
        <translation>D&#xa0;: domicile, E&#xa0;: extérieur, tiret&#xa0;: repos. Un cercle marque un break&#xa0;: deux fois de suite le même lieu.</translation>
    </message>
    <message>
        <source>H</source>
        <comment>home</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>A</source>
        <comment>away</comment>
        <translation>E</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%Ln match(es) still to be played.</source>
        <translation>
            <numerusform>Encore %Ln match à jouer.</numerusform>
            <numerusform>Encore %Ln matchs à jouer.</numerusform>
        </translation>
    </message>
    <message>
        <source>All matches are planned.</source>
        <translation>Tous les matchs sont planifiés.</translation>
    </message>
    <message>
        <source>All matches are planned, with extra rounds.</source>
        <translation>Tous les matchs sont planifiés, avec des rondes en plus.</translation>
    </message>
    <message>
        <source>That takes %1, no more than planning them all at once.</source>
        <comment>5 rounds</comment>
        <translation>Il faut %1, pas plus qu’en les planifiant tous d’un coup.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) not yet planned.</source>
        <translation>
            <numerusform>%Ln match reste à planifier.</numerusform>
            <numerusform>%Ln matchs restent à planifier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) with a clash, marked in the list.</source>
        <translation>
            <numerusform>%Ln match en conflit, marqué dans la liste.</numerusform>
            <numerusform>%Ln matchs en conflit, marqués dans la liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last rounds have no date yet. Set one under “When and where”.</source>
        <translation>Les dernières rondes n’ont pas encore de date. Indiquez-en une sous « Où et quand ».</translation>
    </message>
</context>
<context>
    <name>WaitingDialog</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>WallSheet</name>
    <message>
        <source>%1 to %2</source>
        <comment>times of day</comment>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Sheet %1 of %2</source>
        <translation>Feuille %1 sur %2</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>suite</translation>
    </message>
</context>
<context>
    <name>WinsTask</name>
    <message>
        <source>GS[i] is Y exactly when %1 is N</source>
        <translation>GS[i] vaut O si et seulement si %1 vaut N</translation>
    </message>
</context>
<context>
    <name>WishText</name>
    <message>
        <source>The last round is round %1.</source>
        <translation>La dernière ronde est la %1.</translation>
    </message>
    <message>
        <source>The rounds are fixed, so only a change to its matches can meet it.</source>
        <translation>Les rondes sont figées&#xa0;: seul un changement de ses matchs peut le satisfaire.</translation>
    </message>
    <message>
        <source>The search found no way, though there may be one.</source>
        <translation>La recherche n’a rien trouvé, mais une solution peut exister.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>No schedule can meet it.</source>
        <translation>Aucun calendrier ne le permet.</translation>
    </message>
    <message>
        <source>It contradicts %1.</source>
        <translation>Il contredit %1.</translation>
    </message>
    <message>
        <source>“%1” is not a wish. Write ground,Ann,Bo or home,Ann,3 or away,Ann,1 or meet,Ann,Bo,22, and put a name with a comma in quotation marks.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un vœu. Écrivez ground,Ann,Bo ou home,Ann,3 ou away,Ann,1 ou meet,Ann,Bo,22, et mettez entre guillemets tout nom à virgule.</translation>
    </message>
    <message>
        <source>This wish needs two different names.</source>
        <translation>Ce vœu exige deux noms différents.</translation>
    </message>
    <message>
        <source>%1 has White in round %2</source>
        <translation>%1 a les Blancs à la ronde %2</translation>
    </message>
    <message>
        <source>%1 is at home in round %2</source>
        <translation>%1 reçoit à la ronde %2</translation>
    </message>
    <message>
        <source>%1 has Black in round %2</source>
        <translation>%1 a les Noirs à la ronde %2</translation>
    </message>
    <message>
        <source>%1 is away in round %2</source>
        <translation>%1 se déplace à la ronde %2</translation>
    </message>
    <message>
        <source>%1 and %2 meet in round %3</source>
        <translation>%1 affronte %2 à la ronde %3</translation>
    </message>
    <message>
        <source>%1 and %2 share a ground</source>
        <translation>%1 et %2 partagent un terrain</translation>
    </message>
    <message>
        <source>The wish “%1” is not met. %2</source>
        <translation>Le vœu «&#xa0;%1&#xa0;» n’est pas satisfait. %2</translation>
    </message>
</context>
<context>
    <name>WithdrawTeam</name>
    <message>
        <source>One team fewer</source>
        <translation>Une équipe de moins</translation>
    </message>
    <message>
        <source>In an odd league one team always rests, which costs a round.</source>
        <translation>En nombre impair, une équipe est toujours au repos&#xa0;: une ronde de plus.</translation>
    </message>
    <message>
        <source>One of %1 teams withdraws before the start. **How many rounds do the other %2 need?**</source>
        <translation>Une des %1 équipes se retire avant le début. **Combien de rondes faut-il aux %2 autres&#xa0;?**</translation>
    </message>
    <message>
        <source>n − 1 rounds need an even n. Here a round holds only %1 matches.</source>
        <translation>n − 1 rondes exigent n pair. Ici, une ronde n’a que %1 matchs.</translation>
    </message>
    <message>
        <source>One team always rests, so a round holds only %1 matches.</source>
        <translation>Une équipe est toujours au repos&#xa0;: une ronde n’a que %1 matchs.</translation>
    </message>
    <message>
        <source>All %1 matches then take **%2 rounds**.</source>
        <translation>Les %1 matchs prennent donc **%2 rondes**.</translation>
    </message>
    <message>
        <source>Matches in a round</source>
        <translation>Matchs par ronde</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Team %1 withdraws before the first round. Can the other five finish in four rounds? Give a reason.</source>
        <translation>L’équipe %1 se retire avant la première ronde. Les cinq autres peuvent-elles finir en quatre rondes&#xa0;? Justifiez.</translation>
    </message>
    <message>
        <source>No, they need five rounds.</source>
        <translation>Non, il faut cinq rondes.</translation>
    </message>
    <message>
        <source>No. Five teams have 10 matches, and a round holds only 2, so they still need five rounds. The schedule above will do: whoever would have met team %1 rests.</source>
        <translation>Non. Cinq équipes ont 10 matchs, et une ronde n’en tient que 2&#xa0;: il faut toujours cinq rondes. Le calendrier ci-dessus convient&#xa0;: qui devait affronter l’équipe %1 est au repos.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Domicile</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Extérieur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln équipe</numerusform>
            <numerusform>%Ln équipes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s)</source>
        <translation>
            <numerusform>%Ln personne</numerusform>
            <numerusform>%Ln personnes</numerusform>
        </translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>Numéro %1</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <comment>of chess</comment>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matchs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s)</source>
        <translation>
            <numerusform>%Ln paire</numerusform>
            <numerusform>%Ln paires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time slot(s)</source>
        <translation>
            <numerusform>%Ln créneau</numerusform>
            <numerusform>%Ln créneaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronde</numerusform>
            <numerusform>%Ln rondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>Créneau %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln court(s)</source>
        <translation>
            <numerusform>%Ln terrain</numerusform>
            <numerusform>%Ln terrains</numerusform>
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
            <numerusform>%Ln échiquier</numerusform>
            <numerusform>%Ln échiquiers</numerusform>
        </translation>
    </message>
    <message>
        <source>Court %1</source>
        <translation>Terrain %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <comment>to play at</comment>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Éch. %1</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>to play at</comment>
        <translation>Table</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Éch.</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>Tables</source>
        <comment>to play at</comment>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Échiquiers</translation>
    </message>
</context>
<context>
    <name>Workbooks</name>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>A workbook can hold %L1 matches, and this schedule has more. Export it as CSV.</source>
        <translation>Un classeur peut contenir %L1 matchs, et ce calendrier en a plus. Exportez-le en CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be put together in the folder for temporary files. Its disk may be full.</source>
        <translation>Le classeur n’a pu être assemblé dans le dossier temporaire. Son disque est peut-être plein.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A spreadsheet that opens and saves this CSV may change %1. A workbook (.xlsx) keeps every name.</source>
        <translation>Un tableur qui ouvre et enregistre ce CSV peut modifier %1. Un classeur (.xlsx) préserve tous les noms.</translation>
    </message>
</context>
<context>
    <name>WorksheetCommand</name>
    <message>
        <source>The task “%1” is named twice.</source>
        <translation>L’exercice «&#xa0;%1&#xa0;» est cité deux fois.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet has %n task(s). Give one whole number for each, or one for all.</source>
        <translation>
            <numerusform>La fiche a %n exercice. Donnez un entier pour chacun, ou un pour tous.</numerusform>
            <numerusform>La fiche a %n exercices. Donnez un entier pour chacun, ou un pour tous.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either --copies N or --names FILE, not both.</source>
        <translation>Donnez --copies N ou --names FICHIER, pas les deux.</translation>
    </message>
    <message>
        <source>“%1” was not expected. Name a topic like --topic stones, and the file like -o sheets.pdf.</source>
        <translation>«&#xa0;%1&#xa0;» est inattendu. Indiquez un sujet, comme --topic stones, et le fichier, comme -o fiches.pdf.</translation>
    </message>
    <message>
        <source>Say where to write the worksheets, like -o sheets.pdf.</source>
        <translation>Indiquez où écrire les fiches, comme -o fiches.pdf.</translation>
    </message>
    <message>
        <source>Each copy has a number and tasks of its own. The same seed gives
the same sheets on any machine. These tasks can be chosen:</source>
        <translation>Chaque copie a son numéro et ses exercices. La même graine donne
les mêmes fiches sur toute machine. Exercices au choix&#xa0;:</translation>
    </message>
    <message>
        <source>Make worksheets and their answer key as PDF</source>
        <translation>Créer des fiches et leur corrigé en PDF</translation>
    </message>
    <message>
        <source>matchwork-cli worksheet [OPTIONS] -o FILE.pdf</source>
        <translation>matchwork-cli worksheet [OPTIONS] -o FICHIER.pdf</translation>
    </message>
    <message>
        <source>The lesson (default: matchsticks)</source>
        <translation>La leçon (défaut&#xa0;: matchsticks)</translation>
    </message>
    <message>
        <source>The set number, which picks the tasks (default: 1)</source>
        <translation>Le numéro de série, qui fixe les exercices (défaut&#xa0;: 1)</translation>
    </message>
    <message>
        <source>How many different sheets, up to %1 (default: 1)</source>
        <translation>Le nombre de fiches distinctes, jusqu’à %1 (défaut&#xa0;: 1)</translation>
    </message>
    <message>
        <source>One named sheet for each name in this list; - is standard input</source>
        <translation>Une fiche nominative par nom de cette liste&#xa0;; - est l’entrée standard</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Only these tasks, by name or by their number on the usual sheet</source>
        <translation>Ces exercices seulement, par nom ou par numéro sur la fiche habituelle</translation>
    </message>
    <message>
        <source>LIST</source>
        <translation>LISTE</translation>
    </message>
    <message>
        <source>The points of each task, or one number for all; 0 prints none</source>
        <translation>Les points de chaque exercice, ou un nombre pour tous&#xa0;; 0 les masque</translation>
    </message>
    <message>
        <source>The due date, like 2027-01-15</source>
        <translation>La date de remise, comme 2027-01-15</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>DATE</translation>
    </message>
    <message>
        <source>Write a short list of all answers to this PDF</source>
        <translation>Écrire une courte liste des réponses dans ce PDF</translation>
    </message>
    <message>
        <source>Also write the sheets with their answers to this PDF</source>
        <translation>Écrire aussi les fiches corrigées dans ce PDF</translation>
    </message>
    <message>
        <source>The paper (default: as the locale suggests)</source>
        <translation>Le papier (défaut&#xa0;: selon la région)</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>Le PDF à écrire</translation>
    </message>
</context>
<context>
    <name>WorksheetExport</name>
    <message>
        <source>The worksheets were not finished.</source>
        <translation>Les fiches n’ont pas été terminées.</translation>
    </message>
    <message>
        <source>Worksheets are PDF files, so “%1” must end in .pdf.</source>
        <translation>Les fiches sont des PDF&#xa0;: «&#xa0;%1&#xa0;» doit finir par .pdf.</translation>
    </message>
    <message>
        <source>Two of the files would be written to “%1”. Give each a name of its own.</source>
        <translation>Deux des fichiers seraient écrits dans «&#xa0;%1&#xa0;». Donnez un nom à chacun.</translation>
    </message>
</context>
<context>
    <name>Worksheets</name>
    <message>
        <source>There are %1 names, and the limit is %2. Split the list, and give each part a set number of its own.</source>
        <translation>Il y a %1 noms, et la limite est %2. Divisez la liste, et donnez à chaque partie son numéro de série.</translation>
    </message>
    <message>
        <source>The task “%1” refers to “%2”, so choose that too.</source>
        <translation>L’exercice «&#xa0;%1&#xa0;» renvoie à «&#xa0;%2&#xa0;»&#xa0;: choisissez-le aussi.</translation>
    </message>
    <message>
        <source>Choose at least one task.</source>
        <translation>Choisissez au moins un exercice.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, worksheets, set %2</source>
        <translation>%1, fiches, série %2</translation>
    </message>
    <message>
        <source>%1, answer key, set %2</source>
        <translation>%1, corrigé, série %2</translation>
    </message>
    <message>
        <source>%1, list of answers, set %2</source>
        <translation>%1, liste des réponses, série %2</translation>
    </message>
</context>
<context>
    <name>WriteBinary</name>
    <message>
        <source>Type the digits from left to right, or click them.</source>
        <translation>Tapez les chiffres de gauche à droite, ou cliquez-les.</translation>
    </message>
    <message>
        <source>Write it in binary</source>
        <translation>Écrire en binaire</translation>
    </message>
    <message>
        <source>Each number is a sum of different powers of two, in one way.</source>
        <translation>Tout nombre est une somme unique de puissances de deux distinctes.</translation>
    </message>
    <message>
        <source>A binary digit is 0 or 1. Each column is worth twice the next.</source>
        <translation>Un chiffre binaire est 0 ou 1. Chaque colonne vaut le double de la suivante.</translation>
    </message>
    <message>
        <source>This row has %1 sticks. **How do you write %1 in binary?**</source>
        <translation>Cette rangée a %1 allumettes. **Comment écrire %1 en binaire&#xa0;?**</translation>
    </message>
    <message>
        <source>Take the largest power of two that fits, and go on with the rest.</source>
        <translation>Prenez la plus grande puissance de deux possible, puis continuez.</translation>
    </message>
    <message>
        <source>%1 = %2, which is **%3** in binary.</source>
        <translation>%1 = %2, soit **%3** en binaire.</translation>
    </message>
</context>
<context>
    <name>XorActivity</name>
    <message>
        <source>Bundle the sticks, find the odd columns, and make them all even.</source>
        <translation>Faites des paquets, trouvez les colonnes impaires, et rendez-les paires.</translation>
    </message>
    <message>
        <source>This picture holds %1 rows at most.</source>
        <translation>Cette image tient %1 rangées au plus.</translation>
    </message>
    <message>
        <source>What is the XOR of the rows?</source>
        <translation>Quel est le XOR des rangées&#xa0;?</translation>
    </message>
    <message>
        <source>XOR is not addition: two 1s in a column cancel, and **nothing is carried**.</source>
        <translation>XOR n’est pas l’addition&#xa0;: deux 1 d’une colonne s’annulent, **sans retenue**.</translation>
    </message>
    <message>
        <source>The odd columns make **%1**.</source>
        <translation>Les colonnes impaires font **%1**.</translation>
    </message>
    <message>
        <source>In which row can a move make all columns even?</source>
        <translation>Où jouer pour rendre toutes les colonnes paires&#xa0;?</translation>
    </message>
    <message>
        <source>Row %1 has a 1 in the highest odd column, %2.</source>
        <translation>Rangée %1&#xa0;: un 1 dans la plus haute colonne impaire, %2.</translation>
    </message>
    <message>
        <source>Row %1 has a 0 in the odd column %2, and would have to grow.</source>
        <translation>La rangée %1 a un 0 dans la colonne impaire %2, et devrait grandir.</translation>
    </message>
    <message>
        <source>We go on with row %1.</source>
        <translation>Suivons la rangée %1.</translation>
    </message>
    <message>
        <source>Take how many from row %1?</source>
        <translation>Combien ôter en rangée %1&#xa0;?</translation>
    </message>
    <message>
        <source>The rows have **%1** sticks. Can the player to move win?</source>
        <translation>Les rangées ont **%1** allumettes. Le joueur au trait gagne-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>The answer shows once the sticks are tied into bundles.</source>
        <translation>La réponse apparaît une fois les allumettes en paquets.</translation>
    </message>
    <message>
        <source>Tie each row into bundles of 1, 2, 4, 8 or 16, **the largest first**.</source>
        <translation>Liez chaque rangée en paquets de 1, 2, 4, 8 ou 16, **le plus gros d’abord**.</translation>
    </message>
    <message>
        <source>No size comes twice in a row of sticks: %1 is %2.</source>
        <translation>Aucune taille ne revient dans une rangée&#xa0;: %1 fait %2.</translation>
    </message>
    <message>
        <source>Write 1 for a bundle and 0 for none. That is **binary**: %1 is %2.</source>
        <translation>Notez 1 pour un paquet, 0 sinon. C’est le **binaire**&#xa0;: %1 s’écrit %2.</translation>
    </message>
    <message>
        <source>Now count the 1s in each column.</source>
        <translation>Comptez les 1 de chaque colonne.</translation>
    </message>
    <message>
        <source>The XOR has a 1 in **each column with an odd number of 1s**.</source>
        <translation>Le XOR a un 1 dans **chaque colonne ayant un nombre impair de 1**.</translation>
    </message>
    <message>
        <source>All columns are even here, so it is **0**.</source>
        <translation>Ici toutes sont paires&#xa0;: il vaut **0**.</translation>
    </message>
    <message>
        <source>The highest odd column is %1, so some row has a 1 there: **row %2**.</source>
        <translation>La plus haute colonne impaire est %1&#xa0;; **la rangée %2** y a un 1.</translation>
    </message>
    <message>
        <source>Giving up that bundle frees more sticks than all smaller bundles hold.</source>
        <translation>Ce paquet libère plus d’allumettes que tous les plus petits réunis.</translation>
    </message>
    <message>
        <source>Flip that row’s digits in the odd columns: %1 becomes %2, so **take %3**.</source>
        <translation>Inversez ses chiffres dans les colonnes impaires&#xa0;: %1 devient %2, donc **prenez %3**.</translation>
    </message>
    <message>
        <source>Now all columns are even, and the XOR is 0.</source>
        <translation>Toutes les colonnes sont paires&#xa0;: le XOR est 0.</translation>
    </message>
    <message>
        <source>Taking %1 from row %2 flips a digit in that row alone, so **a column turns odd**.</source>
        <translation>Prendre %1 rangée %2 n’inverse des chiffres que là&#xa0;: **une colonne devient impaire**.</translation>
    </message>
    <message>
        <source>So does every move from even columns. Click a row, or press Up, to try others.</source>
        <translation>Comme tout coup depuis des colonnes paires. Cliquez une rangée, ou Haut, pour en voir d’autres.</translation>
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
        <translation>pair</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Rang %1</translation>
    </message>
</context>
<context>
    <name>dp.matchwork</name>
    <message>
        <source>Dynamic programming</source>
        <translation>Programmation dynamique</translation>
    </message>
    <message>
        <source>From a recursion that explodes to a table that you write yourself.</source>
        <translation>D’une récursion qui explose à votre propre table.</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>Récursivité</translation>
    </message>
    <message>
        <source>A function that calls itself</source>
        <translation>Une fonction qui s’appelle</translation>
    </message>
    <message>
        <source>Recall the game: take 1, 2 or 3, and the last stick loses. Most would program the rule just as it is spoken, so start there.</source>
        <translation>Rappelez le jeu&#xa0;: on prend 1, 2 ou 3, et la dernière allumette perd. La plupart programmeraient la règle telle qu’elle s’énonce&#xa0;: partez de là.</translation>
    </message>
    <message>
        <source>Take 1, 2 or 3 sticks, and the last one loses. A pile **wins** if some move leaves a pile that does not.</source>
        <translation>Prenez 1, 2 ou 3 allumettes&#xa0;; la dernière perd. Un tas **gagne** si un coup laisse un tas qui perd.</translation>
    </message>
    <message>
        <source>Y marks a pile that wins, and N one that loses.</source>
        <translation>O marque un tas qui gagne, N un tas qui perd.</translation>
    </message>
    <message>
        <source>4 wins, because it can leave 1</source>
        <translation>4 gagne, car il peut laisser 1</translation>
    </message>
    <message>
        <source>Write that as a function **wins(i)** that calls itself on smaller piles. This is **recursion**.</source>
        <translation>Écrivons une fonction **wins(i)** qui s’appelle sur des tas plus petits. C’est la **récursivité**.</translation>
    </message>
    <message>
        <source>One call for each move</source>
        <translation>Un appel par coup</translation>
    </message>
    <message>
        <source>It must stop somewhere. A pile whose answer is given outright is a **base case**.</source>
        <translation>Il faut s’arrêter. Un tas dont la réponse est donnée d’emblée est un **cas de base**.</translation>
    </message>
    <message>
        <source>With 0 sticks, your opponent took the last</source>
        <translation>À 0, l’adversaire a pris la dernière</translation>
    </message>
    <message>
        <source>Five sticks, call by call</source>
        <translation>Un tas de cinq, appel par appel</translation>
    </message>
    <message>
        <source>Point at the call stack as it grows and shrinks. Press W to step through every single call.</source>
        <translation>Montrez la pile d’appels qui monte et descend. Tapez W pour suivre chaque appel.</translation>
    </message>
    <message>
        <source>Each circle is one call, and its number is the pile. t is the number of sticks that a move takes.</source>
        <translation>Chaque cercle est un appel, et son nombre est le tas. t est le nombre d’allumettes prises par un coup.</translation>
    </message>
    <message>
        <source>wins(5) calls wins(4), and waits. The **call stack** lists the calls that still wait for an answer, with the newest on top.</source>
        <translation>wins(5) appelle wins(4), et attend. La **pile d’appels** liste les appels en attente de réponse, le plus récent en haut.</translation>
    </message>
    <message>
        <source>The base case wins(0) returns Yes. **Does wins(1) return Yes?**</source>
        <translation>Le cas de base wins(0) renvoie Oui. **wins(1) renvoie-t-il Oui&#xa0;?**</translation>
    </message>
    <message>
        <source>That Yes is your opponent’s, who moves next.</source>
        <translation>Ce Oui est celui de l’adversaire, qui doit jouer.</translation>
    </message>
    <message>
        <source>It needs a call that returns No.</source>
        <translation>Il faut un appel qui renvoie Non.</translation>
    </message>
    <message>
        <source>The tree is complete. **How many times was wins(1) called?**</source>
        <translation>L’arbre est complet. **Combien de fois wins(1) a-t-il été appelé&#xa0;?**</translation>
    </message>
    <message>
        <source>Once would do, but the function keeps no answers.</source>
        <translation>Une fois suffirait, mais la fonction ne retient rien.</translation>
    </message>
    <message>
        <source>Every circle with a 1 is a call of its own.</source>
        <translation>Chaque cercle marqué 1 est un appel.</translation>
    </message>
    <message>
        <source>Count them, level by level.</source>
        <translation>Comptez-les, niveau par niveau.</translation>
    </message>
    <message>
        <source>**Seven times**, with the same answer each time. Six different piles took **28 calls**.</source>
        <translation>**Sept fois**, toujours avec la même réponse. Six tas distincts ont coûté **28 appels**.</translation>
    </message>
    <message>
        <source>This code tries every move. **Stopping early**, at the first move that wins, would still take 22 calls.</source>
        <translation>Ce code essaie tous les coups. **L’arrêt anticipé**, au premier coup gagnant, coûterait encore 22 appels.</translation>
    </message>
    <message>
        <source>It explodes</source>
        <translation>L’explosion</translation>
    </message>
    <message>
        <source>One stick more</source>
        <translation>Une allumette de plus</translation>
    </message>
    <message>
        <source>Let the class add the three trees, and wait for someone to remember the call at the top.</source>
        <translation>Laissez la classe additionner les trois arbres, et attendez que quelqu’un pense à l’appel du haut.</translation>
    </message>
    <message>
        <source>Piles of 5, 4 and 3 take 28, 15 and 8 calls. **How many does 6 take?**</source>
        <translation>Les tas de 5, 4 et 3 coûtent 28, 15 et 8 appels. **Et celui de 6&#xa0;?**</translation>
    </message>
    <message>
        <source>The call wins(6) itself counts too.</source>
        <translation>L’appel wins(6) compte aussi.</translation>
    </message>
    <message>
        <source>wins(6) makes all the calls of three whole trees.</source>
        <translation>wins(6) fait tous les appels de trois arbres entiers.</translation>
    </message>
    <message>
        <source>Add up the trees beneath it, and its own call.</source>
        <translation>Additionnez les arbres du dessous, et son appel.</translation>
    </message>
    <message>
        <source>1 + 28 + 15 + 8 = **52**: its own call, and those of each pile that it can leave. A triangle stands for a whole tree.</source>
        <translation>1 + 28 + 15 + 8 = **52**&#xa0;: son propre appel, et ceux de chaque tas qu’il peut laisser. Un triangle représente tout un arbre.</translation>
    </message>
    <message>
        <source>Under a triangle is its number of calls.</source>
        <translation>Sous un triangle, son nombre d’appels.</translation>
    </message>
    <message>
        <source>Forty sticks</source>
        <translation>Un tas de 40</translation>
    </message>
    <message>
        <source>Stopping at the first winning move is the usual first idea. It helps, but the growth stays exponential.</source>
        <translation>S’arrêter au premier coup gagnant est souvent la première idée. Cela aide, mais la croissance reste exponentielle.</translation>
    </message>
    <message>
        <source>Each stick nearly doubles the calls: that is **exponential**. Forty take **52 billion**.</source>
        <translation>Chaque allumette double presque les appels&#xa0;: c’est **exponentiel**. Pour 40, **52 milliards**.</translation>
    </message>
    <message>
        <source>Stopping early, at the first winning move, still takes 538 million. Yet there are only 41 different piles.</source>
        <translation>L’arrêt anticipé, au premier coup gagnant, en coûte encore 538 millions. Il n’y a pourtant que 41 tas.</translation>
    </message>
    <message>
        <source>A memo</source>
        <translation>Un mémo</translation>
    </message>
    <message>
        <source>Write the answers down</source>
        <translation>Noter les réponses</translation>
    </message>
    <message>
        <source>The code gains two things: look in the memo first, and write into it last. The pale calls are the plain recursion’s.</source>
        <translation>Deux ajouts au code&#xa0;: consulter le mémo d’abord, y écrire à la fin. Les appels pâles sont ceux de la récursion naïve.</translation>
    </message>
    <message>
        <source>Keep each answer in a **memo**, and look there before working it out. This is **memoization**.</source>
        <translation>Gardez chaque réponse dans un **mémo**, à consulter avant de calculer. C’est la **mémoïsation**.</translation>
    </message>
    <message>
        <source>The memo already has this answer, so nothing is called beneath it. Such a call is drawn as a **square**, and counts as one.</source>
        <translation>Le mémo a déjà cette réponse&#xa0;: rien n’est appelé en dessous. Un tel appel est dessiné en **carré**, et compte pour un.</translation>
    </message>
    <message>
        <source>Next, wins(5) asks about 3. **How many calls does that take now?**</source>
        <translation>Puis wins(5) s’enquiert de 3. **Combien d’appels cela coûte-t-il&#xa0;?**</translation>
    </message>
    <message>
        <source>That is the whole pale tree, without the memo.</source>
        <translation>C’est tout l’arbre pâle, sans le mémo.</translation>
    </message>
    <message>
        <source>Looking into the memo is a call too.</source>
        <translation>Consulter le mémo est aussi un appel.</translation>
    </message>
    <message>
        <source>The answer for 3 is known already.</source>
        <translation>La réponse pour 3 est déjà connue.</translation>
    </message>
    <message>
        <source>Look at the memo’s cell for 3.</source>
        <translation>Regardez la case 3 du mémo.</translation>
    </message>
    <message>
        <source>Each pile is worked out **once**, with one call for each of its moves.</source>
        <translation>Chaque tas est calculé **une fois**, avec un appel par coup.</translation>
    </message>
    <message>
        <source>The piles 1 to 5 have 1, 2, 3, 3 and 3 moves. With the first call, that makes 13 calls instead of 28.</source>
        <translation>Les tas 1 à 5 ont 1, 2, 3, 3 et 3 coups. Avec le premier appel, cela fait 13 appels et non 28.</translation>
    </message>
    <message>
        <source>What the memo saves</source>
        <translation>Ce qu’évite le mémo</translation>
    </message>
    <message>
        <source>From two sticks on, x sticks take 3x − 2 calls with a memo. Press W and try 18, 40 or 10,000.</source>
        <translation>Dès deux allumettes, un tas de x coûte 3x − 2 appels avec mémo. Tapez W et essayez 18, 40 ou 10&#xa0;000.</translation>
    </message>
    <message>
        <source>Five sticks took 13 calls with a memo. **How many do ten take?**</source>
        <translation>Avec mémo, cinq allumettes coûtent 13 appels. **Et dix&#xa0;?**</translation>
    </message>
    <message>
        <source>The new piles have three moves each; 1 and 2 had fewer.</source>
        <translation>Les nouveaux tas ont trois coups&#xa0;; 1 et 2 en avaient moins.</translation>
    </message>
    <message>
        <source>That counts the piles, but each calls for all its moves.</source>
        <translation>Cela compte les tas, mais chacun fait un appel par coup.</translation>
    </message>
    <message>
        <source>Each further pile adds one call for each of its moves.</source>
        <translation>Chaque tas de plus ajoute un appel par coup.</translation>
    </message>
    <message>
        <source>Five more piles, with three moves each.</source>
        <translation>Cinq tas de plus, à trois coups chacun.</translation>
    </message>
    <message>
        <source>13 + 5 × 3 = **28** calls instead of 600, so the memo saves **572**.</source>
        <translation>13 + 5 × 3 = **28** appels et non 600&#xa0;: le mémo en évite **572**.</translation>
    </message>
    <message>
        <source>Three more calls for each stick is linear growth. Forty sticks take 118 calls instead of 52 billion.</source>
        <translation>Trois appels de plus par allumette&#xa0;: c’est linéaire. Quarante en coûtent 118, et non 52 milliards.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>From the tree to the table</source>
        <translation>De l’arbre à la table</translation>
    </message>
    <message>
        <source>This motion is the point of the lesson. Page Up and Page Down play it again.</source>
        <translation>Ce mouvement est le cœur de la leçon. Page préc. et Page suiv. le rejouent.</translation>
    </message>
    <message>
        <source>Back to the whole tree for five sticks, with **one color for each pile**.</source>
        <translation>Revoici tout l’arbre pour cinq allumettes, avec **une couleur par tas**.</translation>
    </message>
    <message>
        <source>A pile needs the answers that its arrows point to. **Which can come first?**</source>
        <translation>Un tas attend les réponses que visent ses flèches. **Par lequel commencer&#xa0;?**</translation>
    </message>
    <message>
        <source>The recursion starts there, but 5 has to wait for 4, 3 and 2.</source>
        <translation>La récursion part de là, mais 5 doit attendre 4, 3 et 2.</translation>
    </message>
    <message>
        <source>That pile has an arrow to a smaller one.</source>
        <translation>Ce tas a une flèche vers un plus petit.</translation>
    </message>
    <message>
        <source>Find the pile from which no arrow leaves.</source>
        <translation>Trouvez le tas d’où ne part aucune flèche.</translation>
    </message>
    <message>
        <source>Working out each smaller problem once, and keeping its answer, is **dynamic programming**.</source>
        <translation>Résoudre chaque sous-problème une fois et garder sa réponse, c’est la **programmation dynamique**.</translation>
    </message>
    <message>
        <source>It pays whenever a recursion asks the same few questions again and again.</source>
        <translation>Elle paie dès qu’une récursion repose sans cesse les mêmes questions.</translation>
    </message>
    <message>
        <source>The recipe</source>
        <translation>La recette</translation>
    </message>
    <message>
        <source>Four questions</source>
        <translation>Quatre questions</translation>
    </message>
    <message>
        <source>An exam asks for exactly these four, and for the running time. Leave them on the board.</source>
        <translation>Un examen demande exactement ces quatre-là, et le temps de calcul. Laissez-les au tableau.</translation>
    </message>
    <message>
        <source>The **state**: what does one cell stand for?</source>
        <translation>L’**état**&#xa0;: que représente une case&#xa0;?</translation>
    </message>
    <message>
        <source>GS[i]: whether the player to move wins with i sticks</source>
        <translation>GS[i]&#xa0;: le joueur au trait gagne-t-il avec i allumettes&#xa0;?</translation>
    </message>
    <message>
        <source>The **recurrence**: which cells does it read, and how are they combined?</source>
        <translation>La **récurrence**&#xa0;: quelles cases lit-elle, et comment les combiner&#xa0;?</translation>
    </message>
    <message>
        <source>Think of the first move. Each possible one leads to one smaller cell.</source>
        <translation>Pensez au premier coup. Chacun mène à une case plus petite.</translation>
    </message>
    <message>
        <source>GS[i] is Yes if some of GS[i−1], GS[i−2], GS[i−3] is No</source>
        <translation>GS[i] est Oui si l’un de GS[i−1], GS[i−2], GS[i−3] est Non</translation>
    </message>
    <message>
        <source>The **base case**: which cells need no other?</source>
        <translation>Le **cas de base**&#xa0;: quelles cases se suffisent&#xa0;?</translation>
    </message>
    <message>
        <source>Those are the piles that allow no move.</source>
        <translation>Ce sont les tas qui ne permettent aucun coup.</translation>
    </message>
    <message>
        <source>GS[0] is Yes when the last stick loses</source>
        <translation>GS[0] est Oui si la dernière perd</translation>
    </message>
    <message>
        <source>The **order**: what must be filled first?</source>
        <translation>L’**ordre**&#xa0;: que remplir d’abord&#xa0;?</translation>
    </message>
    <message>
        <source>From small to large, since every move leads left</source>
        <translation>Croissant, car tout coup mène à gauche</translation>
    </message>
    <message>
        <source>Your turn: take 1, 3 or 4</source>
        <translation>À vous&#xa0;: prendre 1, 3 ou 4</translation>
    </message>
    <message>
        <source>Click the pieces that the class calls out, wrong ones too, and press Enter. “No if all are Yes” is just as right.</source>
        <translation>Cliquez les pièces que propose la classe, même fausses, puis Entrée. «&#xa0;Non si toutes sont Oui&#xa0;» est tout aussi juste.</translation>
    </message>
    <message>
        <source>The moves are now 1, 3 and 4. **What is the recurrence for who wins?**</source>
        <translation>Les coups sont 1, 3 et 4. **Quelle récurrence dit qui gagne&#xa0;?**</translation>
    </message>
    <message>
        <source>Read one cell for each move.</source>
        <translation>Lisez une case par coup.</translation>
    </message>
    <message>
        <source>Only **the cells that are read** have changed: one for each move.</source>
        <translation>Seules **les cases lues** ont changé&#xa0;: une par coup.</translation>
    </message>
    <message>
        <source>**A move larger than the pile is left out.** GS[2] reads only GS[1], since 3 and 4 cannot be taken.</source>
        <translation>**Un coup plus grand que le tas est omis.** GS[2] ne lit que GS[1], car on ne peut prendre 3 ni 4.</translation>
    </message>
    <message>
        <source>When taking 1 is forbidden</source>
        <translation>Si prendre 1 est interdit</translation>
    </message>
    <message>
        <source>The usual slip is to keep the single base case. Whoever moved last counts as having taken the last stick.</source>
        <translation>L’erreur courante est de garder un seul cas de base. Qui a joué en dernier est réputé avoir pris la dernière allumette.</translation>
    </message>
    <message>
        <source>With moves of 3 and 4, **the piles 0, 1 and 2** all allow no move. Each is a base case.</source>
        <translation>Avec les coups 3 et 4, **les tas 0, 1 et 2** ne permettent aucun coup. Ce sont des cas de base.</translation>
    </message>
    <message>
        <source>Your opponent made the last move, so they are Yes if that loses, and No if it wins.</source>
        <translation>L’adversaire a joué le dernier coup&#xa0;: ils valent Oui si cela perd, Non si cela gagne.</translation>
    </message>
    <message>
        <source>Other questions</source>
        <translation>Autres questions</translation>
    </message>
    <message>
        <source>Making change</source>
        <translation>Rendre la monnaie</translation>
    </message>
    <message>
        <source>Same row, same arcs, and no game at all. With real coins greedy works, which is why it is so tempting.</source>
        <translation>Même ligne, mêmes arcs, et plus de jeu. Avec de vraies pièces, le glouton marche, d’où la tentation.</translation>
    </message>
    <message>
        <source>Forget who wins. **How few moves** of 1, 3 or 4 take all six sticks?</source>
        <translation>Oubliez qui gagne. **Combien de coups** de 1, 3 ou 4 suffisent à vider six&#xa0;?</translation>
    </message>
    <message>
        <source>4, 1 and 1 is greedy: the most each time. It is not the best.</source>
        <translation>4, 1 et 1 est glouton&#xa0;: le maximum à chaque fois. Il y a mieux.</translation>
    </message>
    <message>
        <source>The moves must add up to exactly 6, in as few as can be.</source>
        <translation>Les coups doivent faire juste 6, en aussi peu que possible.</translation>
    </message>
    <message>
        <source>Try a smaller first move.</source>
        <translation>Prenez moins au premier coup.</translation>
    </message>
    <message>
        <source>**Two**: 3 and 3. Always taking the most, which is called **greedy**, needs three.</source>
        <translation>**Deux**&#xa0;: 3 et 3. Toujours prendre le maximum, le choix dit **glouton**, en demande trois.</translation>
    </message>
    <message>
        <source>It is the same as paying 6 with coins of 1, 3 and 4. To be sure, we must try every first coin.</source>
        <translation>Cela revient à payer 6 en pièces de 1, 3 et 4. Pour être sûr, il faut essayer chaque première pièce.</translation>
    </message>
    <message>
        <source>Your turn: the fewest moves</source>
        <translation>À vous&#xa0;: le moins de coups</translation>
    </message>
    <message>
        <source>The usual slips are the base case 1, and forgetting to count the first move.</source>
        <translation>Les erreurs courantes&#xa0;: un cas de base à 1, et l’oubli du premier coup.</translation>
    </message>
    <message>
        <source>F[i] is the fewest moves that take exactly i sticks. **What is its recurrence?**</source>
        <translation>F[i] est le minimum de coups pour prendre juste i allumettes. **Quelle est sa récurrence&#xa0;?**</translation>
    </message>
    <message>
        <source>Count the first move, and then the best of what is left.</source>
        <translation>Comptez le premier coup, puis le mieux pour la suite.</translation>
    </message>
    <message>
        <source>**One** for the first move, plus **the smallest** of what the moves leave. F[6] is 2.</source>
        <translation>**Un** pour le premier coup, plus **le minimum** de ce que laissent les coups. F[6] vaut 2.</translation>
    </message>
    <message>
        <source>Your turn: count the games</source>
        <translation>À vous&#xa0;: compter les parties</translation>
    </message>
    <message>
        <source>The base case surprises: with no sticks there is one game, not none. With 0, every cell would be 0.</source>
        <translation>Le cas de base surprend&#xa0;: sans allumette, il y a une partie, pas zéro. Avec 0, toute case vaudrait 0.</translation>
    </message>
    <message>
        <source>C[i] is the number of different games with i sticks. **What is its recurrence?**</source>
        <translation>C[i] compte les parties distinctes avec i allumettes. **Quelle est sa récurrence&#xa0;?**</translation>
    </message>
    <message>
        <source>Sort the games by their first move.</source>
        <translation>Triez les parties par leur premier coup.</translation>
    </message>
    <message>
        <source>Every game begins with one of the moves, so their numbers **add up**: 24 + 13 + 7 = 44.</source>
        <translation>Toute partie débute par l’un des coups&#xa0;: leurs nombres **s’additionnent**, 24 + 13 + 7 = 44.</translation>
    </message>
    <message>
        <source>There are 35,890 games with 18 sticks. **About how many cells were read?**</source>
        <translation>Il y a 35&#xa0;890 parties à 18 allumettes. **Combien de cases lues, environ&#xa0;?**</translation>
    </message>
    <message>
        <source>18</source>
        <translation>18</translation>
    </message>
    <message>
        <source>That is how many were filled. Each read several.</source>
        <translation>Ce sont les cases remplies. Chacune en lit plusieurs.</translation>
    </message>
    <message>
        <source>54</source>
        <translation>54</translation>
    </message>
    <message>
        <source>35,890</source>
        <translation>35&#xa0;890</translation>
    </message>
    <message>
        <source>The table counts the games without listing them.</source>
        <translation>La table compte les parties sans les énumérer.</translation>
    </message>
    <message>
        <source>How many does one cell read?</source>
        <translation>Combien une case en lit-elle&#xa0;?</translation>
    </message>
    <message>
        <source>18 cells read at most 3 each. The **running time** is the cells times the work for one.</source>
        <translation>18 cases en lisent au plus 3 chacune. Le **temps de calcul**&#xa0;: les cases fois le travail par case.</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>À retenir</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>Cette leçon a une série d’exercices et une fiche.</translation>
    </message>
    <message>
        <source>Plain recursion answers the same question again and again, and grows **exponentially**.</source>
        <translation>La récursion naïve répond sans cesse à la même question, et croît **exponentiellement**.</translation>
    </message>
    <message>
        <source>Sticks → calls</source>
        <translation>Allumettes → appels</translation>
    </message>
    <message>
        <source>A **memo** or a **table** works out each state once.</source>
        <translation>Un **mémo** ou une **table** calcule chaque état une fois.</translation>
    </message>
    <message>
        <source>Sticks → calls with a memo</source>
        <translation>Allumettes → appels avec mémo</translation>
    </message>
    <message>
        <source>Name the **state, recurrence, base case and order**.</source>
        <translation>Donnez **état, récurrence, cas de base et ordre**.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Place aux exercices&#xa0;: quelques questions sur cette leçon, toutes expliquées.</translation>
    </message>
    <message>
        <source>Three questions, and the same cells read</source>
        <translation>Trois questions, les mêmes cases lues</translation>
    </message>
</context>
<context>
    <name>league.matchwork</name>
    <message>
        <source>Scheduling a league</source>
        <translation>Planifier un championnat</translation>
    </message>
    <message>
        <source>From a dead end to a season, by coloring a polygon.</source>
        <translation>D’une impasse à une saison, en colorant un polygone.</translation>
    </message>
    <message>
        <source>How many rounds?</source>
        <translation>Combien de rondes&#xa0;?</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Le problème</translation>
    </message>
    <message>
        <source>Ask who has ever drawn up such a plan, and how they did it.</source>
        <translation>Demandez qui a déjà établi un tel calendrier, et comment.</translation>
    </message>
    <message>
        <source>**Six teams** hold a tournament. Draw each as a point, called a **vertex**.</source>
        <translation>**Six équipes** font un tournoi. Chacune est un point, appelé **sommet**.</translation>
    </message>
    <message>
        <source>You are the organizer, and have to say who plays whom, and when.</source>
        <translation>Vous l’organisez, et devez dire qui affronte qui, et quand.</translation>
    </message>
    <message>
        <source>A vertex for each team</source>
        <translation>Un sommet par équipe</translation>
    </message>
    <message>
        <source>Every team plays **every other once**. Each match is a line, called an **edge**. Vertices and edges make a **graph**.</source>
        <translation>Chaque équipe affronte **chaque autre une fois**. Un match est un trait, ou **arête**. Sommets et arêtes font un **graphe**.</translation>
    </message>
    <message>
        <source>With every possible edge it is a complete graph. Crossings mean nothing.</source>
        <translation>Avec toutes les arêtes, c’est un graphe complet. Les croisements ne comptent pas.</translation>
    </message>
    <message>
        <source>A complete graph: every pair has an edge</source>
        <translation>Un graphe complet&#xa0;: une arête par paire</translation>
    </message>
    <message>
        <source>Matches are played in **rounds**, and no team plays twice in a round. We want as few rounds as possible.</source>
        <translation>Les matchs se jouent par **rondes**, où nul ne joue deux fois. Nous voulons le moins de rondes possible.</translation>
    </message>
    <message>
        <source>The matches of one round</source>
        <translation>Les matchs d’une ronde</translation>
    </message>
    <message>
        <source>Counting the matches</source>
        <translation>Compter les matchs</translation>
    </message>
    <message>
        <source>Expect the answer 30. The picture is called the complete graph. Lines that cross mean nothing; only the dots at their ends matter.</source>
        <translation>Attendez-vous à 30. La figure s’appelle le graphe complet. Les croisements ne comptent pas&#xa0;; seuls les points aux extrémités importent.</translation>
    </message>
    <message>
        <source>This **complete graph** has five edges at each of six vertices. **How many matches?**</source>
        <translation>Ce **graphe complet** a six sommets de cinq arêtes chacun. **Combien de matchs&#xa0;?**</translation>
    </message>
    <message>
        <source>6 × 5 counts 1 against 2, and then 2 against 1 again.</source>
        <translation>6 × 5 compte 1 contre 2, puis encore 2 contre 1.</translation>
    </message>
    <message>
        <source>No team plays itself, and each match belongs to two teams.</source>
        <translation>Nul ne joue contre soi, et chaque match est à deux équipes.</translation>
    </message>
    <message>
        <source>Each vertex has five edges, and each edge has two ends.</source>
        <translation>Chaque sommet a cinq arêtes, et chaque arête deux bouts.</translation>
    </message>
    <message>
        <source>Count the ends of all edges first.</source>
        <translation>Comptez d’abord les bouts d’arêtes.</translation>
    </message>
    <message>
        <source>Team 1 has five edges, but each of them **also belongs to another team**.</source>
        <translation>L’équipe 1 a cinq arêtes, mais chacune **est aussi à une autre équipe**.</translation>
    </message>
    <message>
        <source>6 × 5 counts every match twice. There are **15**, not 30.</source>
        <translation>6 × 5 compte chaque match deux fois. Il y en a **15**, pas 30.</translation>
    </message>
    <message>
        <source>At most three matches fit into a round. **How many rounds** at least?</source>
        <translation>Une ronde tient au plus trois matchs. **Combien de rondes** au moins&#xa0;?</translation>
    </message>
    <message>
        <source>Six rounds have room for 18 matches. Fewer might do.</source>
        <translation>Six rondes tiennent 18 matchs. Moins suffirait peut-être.</translation>
    </message>
    <message>
        <source>The rounds need room for all 15 matches, and no more than that.</source>
        <translation>Les rondes doivent tenir les 15 matchs, pas davantage.</translation>
    </message>
    <message>
        <source>Share 15 matches out, three at a time.</source>
        <translation>Répartissez 15 matchs, trois par trois.</translation>
    </message>
    <message>
        <source>15 ÷ 3 = **5**, so fewer cannot do. That does not yet show that five are enough.</source>
        <translation>15 ÷ 3 = **5**&#xa0;: moins est impossible. Cela ne montre pas encore que cinq suffisent.</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Une impasse</translation>
    </message>
    <message>
        <source>Three rounds without a plan</source>
        <translation>Trois rondes sans plan</translation>
    </message>
    <message>
        <source>Click two teams for each of the class’s own pairings, or press Page Down for prepared ones. Random full rounds run into this dead end one time in four.</source>
        <translation>Cliquez deux équipes pour chaque match proposé par la classe, ou Page suiv. pour des matchs préparés. Des rondes complètes au hasard mènent à cette impasse une fois sur quatre.</translation>
    </message>
    <message>
        <source>Fill three rounds **as you please**: pick two teams for each match.</source>
        <translation>Remplissez trois rondes **à votre guise**&#xa0;: deux équipes par match.</translation>
    </message>
    <message>
        <source>Nine matches are placed, and no pair has met twice.</source>
        <translation>Neuf matchs sont placés, et aucun n’est répété.</translation>
    </message>
    <message>
        <source>Your rounds **can be finished** in five. That was partly luck, as the next start shows.</source>
        <translation>Vos rondes **peuvent se finir** en cinq. Un peu par chance, comme le montre le début suivant.</translation>
    </message>
    <message>
        <source>In this plan three rounds are full, and six matches are left. **Will two more rounds do?**</source>
        <translation>Ici, trois rondes sont complètes, et il reste six matchs. **Deux rondes de plus suffiront-elles&#xa0;?**</translation>
    </message>
    <message>
        <source>There is room for six matches, but 1, 5 and 6 all still have to meet each other.</source>
        <translation>Il y a place pour six matchs, mais 1, 5 et 6 doivent encore toutes s’affronter.</translation>
    </message>
    <message>
        <source>Follow the thin lines from team 1. Try to fill round 4 with them.</source>
        <translation>Suivez les traits fins depuis l’équipe 1. Essayez d’en remplir la ronde 4.</translation>
    </message>
    <message>
        <source>The matches that are left form **two triangles**, and a round holds only one match of each.</source>
        <translation>Les matchs restants forment **deux triangles**, et une ronde ne prend qu’un match de chacun.</translation>
    </message>
    <message>
        <source>A triangle needs **three** rounds. Every step was legal, and still the plan is a round late.</source>
        <translation>Un triangle exige **trois** rondes. Chaque pas était permis, et le plan a pourtant une ronde de retard.</translation>
    </message>
    <message>
        <source>Full rounds chosen at random run into this dead end one time in four. We need a method.</source>
        <translation>Des rondes complètes au hasard mènent à cette impasse une fois sur quatre. Il faut une méthode.</translation>
    </message>
    <message>
        <source>The polygon</source>
        <translation>Le polygone</translation>
    </message>
    <message>
        <source>Rounds as colors</source>
        <translation>Rondes et couleurs</translation>
    </message>
    <message>
        <source>Nothing has changed but the words. The gain is that we can now use geometry.</source>
        <translation>Seuls les mots ont changé. L’intérêt&#xa0;: nous pouvons utiliser la géométrie.</translation>
    </message>
    <message>
        <source>Give each round a **color**, and color each match by its round.</source>
        <translation>Donnez une **couleur** à chaque ronde, et à chacun de ses matchs.</translation>
    </message>
    <message>
        <source>Only the words change. The gain is that we can now use geometry.</source>
        <translation>Seuls les mots changent. L’intérêt&#xa0;: nous pouvons utiliser la géométrie.</translation>
    </message>
    <message>
        <source>Two rounds, two colors</source>
        <translation>Deux rondes, deux couleurs</translation>
    </message>
    <message>
        <source>No team plays twice in a round: **no color appears twice at a vertex**.</source>
        <translation>Nul ne joue deux fois par ronde&#xa0;: **jamais deux fois une couleur à un sommet**.</translation>
    </message>
    <message>
        <source>The three colors at team 1 all differ</source>
        <translation>Les trois couleurs de l’équipe 1 diffèrent</translation>
    </message>
    <message>
        <source>We need an **edge coloring** with five colors, and an **algorithm** that never gets stuck.</source>
        <translation>Il faut une **coloration d’arêtes** à cinq couleurs, et un **algorithme** qui ne bloque jamais.</translation>
    </message>
    <message>
        <source>An algorithm is a list of steps that works for every case, with nothing left to guess.</source>
        <translation>Un algorithme est une suite d’étapes qui marche dans tous les cas, sans rien à deviner.</translation>
    </message>
    <message>
        <source>Stuck: no color fits 5–6 or 3–4</source>
        <translation>Bloqué&#xa0;: 5–6 et 3–4 sans couleur</translation>
    </message>
    <message>
        <source>The pentagon</source>
        <translation>Le pentagone</translation>
    </message>
    <message>
        <source>Each round is the one before, turned by one corner. The method is attributed to Thomas Kirkman. Let the class name rounds 3 to 5 before you show them.</source>
        <translation>Chaque ronde est la précédente, tournée d’un coin. La méthode est attribuée à Thomas Kirkman. Faites trouver les rondes 3 à 5 avant de les montrer.</translation>
    </message>
    <message>
        <source>The trick is to treat one team differently from the others.</source>
        <translation>L’astuce est de traiter une équipe autrement que les autres.</translation>
    </message>
    <message>
        <source>Round 1 starts with one **side** of the pentagon: 4 plays 3.</source>
        <translation>La ronde 1 part d’un **côté** du pentagone&#xa0;: 4 contre 3.</translation>
    </message>
    <message>
        <source>The edge parallel to the side gets the same color. **Which corner is left** without a match?</source>
        <translation>L’arête parallèle au côté prend la même couleur. **Quel coin reste** sans match&#xa0;?</translation>
    </message>
    <message>
        <source>Team 6 is free too, but it is the center, not a corner.</source>
        <translation>L’équipe 6 est libre aussi, mais c’est le centre, pas un coin.</translation>
    </message>
    <message>
        <source>Teams 2, 3, 4 and 5 already have a line in this color.</source>
        <translation>Les équipes 2, 3, 4 et 5 ont déjà cette couleur.</translation>
    </message>
    <message>
        <source>Look opposite the side that we started with.</source>
        <translation>Regardez en face du côté de départ.</translation>
    </message>
    <message>
        <source>Here is the side for round 2. **Which diagonal** gets the same color?</source>
        <translation>Voici le côté de la ronde 2. **Quelle diagonale** prend la même couleur&#xa0;?</translation>
    </message>
    <message>
        <source>1–2</source>
        <translation>1–2</translation>
    </message>
    <message>
        <source>1–2 is a side, and it is not parallel to 5–4.</source>
        <translation>1–2 est un côté, non parallèle à 5–4.</translation>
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
        <translation>L’équipe 4 affronte déjà la 5 à cette ronde.</translation>
    </message>
    <message>
        <source>Slide the side 5–4 across the pentagon without turning it.</source>
        <translation>Faites glisser le côté 5–4 sur le pentagone, sans le tourner.</translation>
    </message>
    <message>
        <source>**1–3** is parallel to the side 5–4. Parallels share no corner, so no team plays twice.</source>
        <translation>**1–3** est parallèle au côté 5–4. Des parallèles n’ont aucun coin commun&#xa0;: nul ne joue deux fois.</translation>
    </message>
    <message>
        <source>Each round is the one before, turned by one corner.</source>
        <translation>Chaque ronde est la précédente, tournée d’un coin.</translation>
    </message>
    <message>
        <source>The method is attributed to Thomas Kirkman, a mathematician of the 19th century.</source>
        <translation>La méthode est attribuée à Thomas Kirkman, mathématicien du XIXe siècle.</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>L’algorithme</translation>
    </message>
    <message>
        <source>The corners are numbered around the polygon, so mod m wraps around it. A remainder of 0 is corner m.</source>
        <translation>Les coins sont numérotés autour du polygone&#xa0;: mod m en fait le tour. Un reste de 0 désigne le coin m.</translation>
    </message>
    <message>
        <source>The same method for n = 8 teams, as **pseudocode**. The polygon has m = n − 1 corners.</source>
        <translation>La même méthode pour n = 8 équipes, en **pseudo-code**. Le polygone a m = n − 1 coins.</translation>
    </message>
    <message>
        <source>In round i, the corners **k steps to either side of i** meet: i + k and i − k. “mod m” is the remainder, with 0 read as corner m.</source>
        <translation>À la ronde i, les coins **à k pas de part et d’autre de i** s’affrontent&#xa0;: i + k et i − k. «&#xa0;mod m&#xa0;» est le reste, 0 étant le coin m.</translation>
    </message>
    <message>
        <source>Taking the remainder when divided by m wraps around the polygon, like the hours on a clock.</source>
        <translation>Le reste de la division par m fait le tour du polygone, comme les heures d’une horloge.</translation>
    </message>
    <message>
        <source>Corner i itself meets the center. That edge is called the **spoke**.</source>
        <translation>Le coin i, lui, affronte le centre. Cette arête s’appelle le **rayon**.</translation>
    </message>
    <message>
        <source>Why it works</source>
        <translation>Les preuves</translation>
    </message>
    <message>
        <source>Nobody plays twice</source>
        <translation>Nul ne joue deux fois</translation>
    </message>
    <message>
        <source>Two things need proof: no clash, and no gap. Click a corner to run the argument for its round.</source>
        <translation>Deux choses à prouver&#xa0;: ni conflit, ni oubli. Cliquez un coin pour raisonner sur sa ronde.</translation>
    </message>
    <message>
        <source>The polygon has seven corners. **How many do the parallels leave free?**</source>
        <translation>Le polygone a sept coins. **Combien les parallèles en laissent-elles&#xa0;?**</translation>
    </message>
    <message>
        <source>The center is free too, but it is no corner.</source>
        <translation>Le centre est libre aussi, mais n’est pas un coin.</translation>
    </message>
    <message>
        <source>Each parallel takes two corners.</source>
        <translation>Chaque parallèle prend deux coins.</translation>
    </message>
    <message>
        <source>Which corners lie on the axis?</source>
        <translation>Quels coins sont sur l’axe&#xa0;?</translation>
    </message>
    <message>
        <source>Every pair meets once</source>
        <translation>Un match par paire</translation>
    </message>
    <message>
        <source>Let the class name any two teams, and click them. Nothing in the lines depends on the number 8.</source>
        <translation>Faites nommer deux équipes par la classe, et cliquez-les. Aucune ligne ne dépend du nombre 8.</translation>
    </message>
    <message>
        <source>No match may be forgotten or repeated either. **Click any two teams**, which we call a and b.</source>
        <translation>Aucun match ne doit être oublié ni répété. **Cliquez deux équipes**, que nous appelons a et b.</translation>
    </message>
    <message>
        <source>Your turn: ten teams</source>
        <translation>À vous&#xa0;: dix équipes</translation>
    </message>
    <message>
        <source>By the formula: 3 + 8 leaves the remainder 2 when divided by 9, and so does 2 × 1.</source>
        <translation>Par la formule&#xa0;: 3 + 8 a pour reste 2 dans la division par 9, tout comme 2 × 1.</translation>
    </message>
    <message>
        <source>With ten teams, **in which round do 3 and 8 meet?**</source>
        <translation>À dix équipes, **à quelle ronde 3 affronte-t-elle 8&#xa0;?**</translation>
    </message>
    <message>
        <source>That corner is not equally far from both.</source>
        <translation>Ce coin n’est pas à égale distance des deux.</translation>
    </message>
    <message>
        <source>Find the middle of the even way.</source>
        <translation>Trouvez le milieu du chemin pair.</translation>
    </message>
    <message>
        <source>Why the center?</source>
        <translation>Pourquoi le centre&#xa0;?</translation>
    </message>
    <message>
        <source>Both proofs used that the polygon is odd. This shows that it is needed.</source>
        <translation>Les deux preuves supposaient le polygone impair. Voici pourquoi il le faut.</translation>
    </message>
    <message>
        <source>Six teams on a hexagon. Turn the axis onto a corner: **how many teams are left out?**</source>
        <translation>Six équipes sur un hexagone. Tournez l’axe sur un coin&#xa0;: **combien d’équipes sont exclues&#xa0;?**</translation>
    </message>
    <message>
        <source>On an even polygon, the axis ends at a second corner.</source>
        <translation>Sur un polygone pair, l’axe finit à un second coin.</translation>
    </message>
    <message>
        <source>A corner off the axis plays its mirror image.</source>
        <translation>Un coin hors de l’axe affronte son symétrique.</translation>
    </message>
    <message>
        <source>Count the corners on an axis through corner 1.</source>
        <translation>Comptez les coins sur l’axe du coin 1.</translation>
    </message>
    <message>
        <source>Rests and venues</source>
        <translation>Repos et lieux</translation>
    </message>
    <message>
        <source>Seven teams</source>
        <translation>Sept équipes</translation>
    </message>
    <message>
        <source>It is the schedule for eight teams with an invisible eighth. The rest is not waste: with an odd number someone must sit out.</source>
        <translation>C’est le calendrier à huit équipes, dont une invisible. Le repos n’est pas du gâchis&#xa0;: en nombre impair, quelqu’un doit attendre.</translation>
    </message>
    <message>
        <source>Seven teams have six opponents each. **Are six rounds enough?**</source>
        <translation>Sept équipes ont chacune six adversaires. **Six rondes suffisent-elles&#xa0;?**</translation>
    </message>
    <message>
        <source>Then every team would play in every round, but seven teams cannot all pair up.</source>
        <translation>Toutes joueraient alors à chaque ronde, mais sept équipes ne peuvent toutes s’apparier.</translation>
    </message>
    <message>
        <source>There are 21 matches. How many fit into one round?</source>
        <translation>Il y a 21 matchs. Combien par ronde&#xa0;?</translation>
    </message>
    <message>
        <source>Only three matches fit into a round, so the 21 matches need **seven** rounds.</source>
        <translation>Une ronde ne tient que trois matchs&#xa0;: les 21 exigent **sept** rondes.</translation>
    </message>
    <message>
        <source>The center stays empty, and whoever would meet it **rests**. Every team rests once.</source>
        <translation>Le centre reste vide, et qui devait l’affronter est au **repos**. Chaque équipe l’est une fois.</translation>
    </message>
    <message>
        <source>It is the schedule for eight teams, with an invisible eighth.</source>
        <translation>C’est le calendrier à huit équipes, dont une invisible.</translation>
    </message>
    <message>
        <source>Home and away</source>
        <translation>Domicile/extérieur</translation>
    </message>
    <message>
        <source>Let the class write down a strip without a break, and then another. There is no third.</source>
        <translation>Faites écrire à la classe une bande sans break, puis une autre. Il n’y en a pas de troisième.</translation>
    </message>
    <message>
        <source>Teams like to alternate. **How many different strips have no break?**</source>
        <translation>Les équipes aiment alterner. **Combien de bandes sont sans break&#xa0;?**</translation>
    </message>
    <message>
        <source>It may begin at home or away.</source>
        <translation>Elle peut débuter par D ou par E.</translation>
    </message>
    <message>
        <source>After the first letter there is no choice.</source>
        <translation>Après la première lettre, plus de choix.</translation>
    </message>
    <message>
        <source>Write one down, letter by letter.</source>
        <translation>Écrivez-en une, lettre par lettre.</translation>
    </message>
    <message>
        <source>In round i, **i + k** is at home if k is odd, and **i − k** if it is even. Corner i is at home if i is even.</source>
        <translation>À la ronde i, **i + k** reçoit si k est impair, et **i − k** s’il est pair. Le coin i reçoit si i est pair.</translation>
    </message>
    <message>
        <source>A real league</source>
        <translation>Un vrai championnat</translation>
    </message>
    <message>
        <source>A league of 18</source>
        <translation>Un championnat à 18</translation>
    </message>
    <message>
        <source>Press W and type 100 or 1024 teams: the method does not mind. Real leagues add further wishes, such as a low carry-over, which the schedule maker can search for.</source>
        <translation>Tapez W, puis 100 ou 1024 équipes&#xa0;: la méthode suit. Les vrais championnats ont d’autres vœux, comme un faible carry-over, que le générateur de calendriers sait chercher.</translation>
    </message>
    <message>
        <source>A football league has 18 teams. **How many matches** does it take for all to meet once?</source>
        <translation>Un championnat de football a 18 équipes. **Combien de matchs** pour que toutes s’affrontent une fois&#xa0;?</translation>
    </message>
    <message>
        <source>18 × 17 counts every match twice, once for each of its teams.</source>
        <translation>18 × 17 compte chaque match deux fois, une par équipe.</translation>
    </message>
    <message>
        <source>That is the number of rounds. Each of them has nine matches.</source>
        <translation>C’est le nombre de rondes. Chacune a neuf matchs.</translation>
    </message>
    <message>
        <source>Each of the 18 teams has 17 opponents, and a match has two teams.</source>
        <translation>Chacune des 18 équipes a 17 adversaires, et un match a deux équipes.</translation>
    </message>
    <message>
        <source>For six teams it was 6 × 5 ÷ 2.</source>
        <translation>À six équipes, c’était 6 × 5 ÷ 2.</translation>
    </message>
    <message>
        <source>18 × 17 ÷ 2 = **153** matches, in **17** rounds. The polygon finds them with no trial and error.</source>
        <translation>18 × 17 ÷ 2 = **153** matchs, en **17** rondes. Le polygone les trouve sans tâtonner.</translation>
    </message>
    <message>
        <source>The method does not mind the size. Try 100 or 1,024 teams with What if.</source>
        <translation>Peu importe la taille. Essayez 100 ou 1&#xa0;024 équipes avec «&#xa0;Et si&#xa0;».</translation>
    </message>
    <message>
        <source>All meeting once is one **leg**. A second leg repeats it with the venues swapped: **34 rounds** in all.</source>
        <translation>Tous s’affrontent une fois&#xa0;: c’est une **phase**. Le retour la répète, lieux inversés&#xa0;: **34 rondes** en tout.</translation>
    </message>
    <message>
        <source>As fast as can be</source>
        <translation>Au plus vite</translation>
    </message>
    <message>
        <source>Compare the table of the first lesson, whose steps far outnumber the digits that it reads and writes.</source>
        <translation>Comparez à la table de la première leçon, dont les étapes dépassent de loin les chiffres lus et écrits.</translation>
    </message>
    <message>
        <source>Your own tournament</source>
        <translation>Votre tournoi</translation>
    </message>
    <message>
        <source>Click Make a schedule, and paste the class list. To return, choose Back to the Lesson in the Lesson menu.</source>
        <translation>Cliquez «&#xa0;Créer un calendrier&#xa0;», et collez la liste de la classe. Pour revenir&#xa0;: menu Leçon, «&#xa0;Retour à la leçon&#xa0;».</translation>
    </message>
    <message>
        <source>Legal steps can lead to a **dead end**. A method with a proof cannot.</source>
        <translation>Des pas permis peuvent mener à une **impasse**. Une méthode prouvée, jamais.</translation>
    </message>
    <message>
        <source>Three legal rounds that leave two triangles</source>
        <translation>Trois rondes permises qui laissent deux triangles</translation>
    </message>
    <message>
        <source>A number n of teams needs **n − 1** rounds if it is even, and **n** if it is odd.</source>
        <translation>Pour n équipes, il faut **n − 1** rondes si n est pair, et **n** s’il est impair.</translation>
    </message>
    <message>
        <source>Six teams, five rounds</source>
        <translation>Six équipes, cinq rondes</translation>
    </message>
    <message>
        <source>Now you can make a schedule with **your own names**, and print it.</source>
        <translation>Créez maintenant un calendrier avec **vos propres noms**, et imprimez-le.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Place aux exercices&#xa0;: quelques questions sur cette leçon, toutes expliquées.</translation>
    </message>
    <message>
        <source>A first round</source>
        <translation>Une première ronde</translation>
    </message>
</context>
<context>
    <name>matchsticks.matchwork</name>
    <message>
        <source>Winning at matchsticks</source>
        <translation>Gagner aux allumettes</translation>
    </message>
    <message>
        <source>Lose a game, fill a table, and never lose again.</source>
        <translation>Perdez une partie, remplissez une table, ne perdez plus.</translation>
    </message>
    <message>
        <source>A lost game</source>
        <translation>Partie perdue</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>Say that the class plays against the computer, and that the computer will start. Promise that in twenty minutes they will know why that matters.</source>
        <translation>Annoncez que la classe joue contre l’ordinateur, et qu’il commence. Promettez que dans vingt minutes, elle saura pourquoi cela compte.</translation>
    </message>
    <message>
        <source>There are **18 sticks**. Two players take turns.</source>
        <translation>Il y a **18 allumettes**. Deux joueurs alternent.</translation>
    </message>
    <message>
        <source>You will play against the computer. It starts, and by the end of this lesson you will know why that matters.</source>
        <translation>Vous jouerez contre l’ordinateur. Il commence, et à la fin de cette leçon vous saurez pourquoi cela compte.</translation>
    </message>
    <message>
        <source>18 sticks</source>
        <translation>18 allumettes</translation>
    </message>
    <message>
        <source>A move takes **1, 2 or 3** of them.</source>
        <translation>Un coup en prend **1, 2 ou 3**.</translation>
    </message>
    <message>
        <source>You choose how many in each move, but you may not pass.</source>
        <translation>Vous choisissez combien à chaque coup, sans pouvoir passer.</translation>
    </message>
    <message>
        <source>This move takes 3 and leaves 15</source>
        <translation>Ce coup en prend 3 et en laisse 15</translation>
    </message>
    <message>
        <source>Whoever takes the **last stick loses**.</source>
        <translation>Qui prend la **dernière allumette perd**.</translation>
    </message>
    <message>
        <source>So try to leave exactly one stick for your opponent.</source>
        <translation>Essayez donc d’en laisser une seule à l’adversaire.</translation>
    </message>
    <message>
        <source>Whoever must take this one loses</source>
        <translation>Qui doit prendre celle-ci perd</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>Vous contre l’ordinateur</translation>
    </message>
    <message>
        <source>Press 1, 2 or 3 for the class’s move, or Page Down for a prepared one. A later scene replays this game. They lose either way. Do not explain yet: collect guesses.</source>
        <translation>Tapez 1, 2 ou 3 pour le coup de la classe, ou Page suiv. pour un coup préparé. Une autre scène rejouera cette partie. La classe perd de toute façon. Pas encore d’explication&#xa0;: recueillez les hypothèses.</translation>
    </message>
    <message>
        <source>The computer starts. **Watch what it leaves you** each time.</source>
        <translation>L’ordinateur commence. **Observez ce qu’il vous laisse** à chaque fois.</translation>
    </message>
    <message>
        <source>The computer takes 1 and leaves you **17**. Now it is your move.</source>
        <translation>L’ordinateur prend 1 et vous laisse **17**. À vous de jouer.</translation>
    </message>
    <message>
        <source>You had to take the last stick.</source>
        <translation>Vous avez dû prendre la dernière.</translation>
    </message>
    <message>
        <source>Was that bad luck? **Could another move of yours have won?**</source>
        <translation>Malchance&#xa0;? **Un autre coup vous aurait-il fait gagner&#xa0;?**</translation>
    </message>
    <message>
        <source>Whatever you take, the computer makes the two moves add up to 4.</source>
        <translation>Quoi que vous preniez, l’ordinateur complète votre coup à 4.</translation>
    </message>
    <message>
        <source>Go back and play differently. Watch which piles you are left with.</source>
        <translation>Revenez et jouez autrement. Observez les tas qu’on vous laisse.</translation>
    </message>
    <message>
        <source>**No move would have helped.** Whatever you take, you are left 17, 13, 9, 5 and 1.</source>
        <translation>**Aucun coup n’aurait aidé.** Quoi que vous preniez, on vous laisse 17, 13, 9, 5 et 1.</translation>
    </message>
    <message>
        <source>Something is special about these piles. The next chapter finds out what.</source>
        <translation>Ces tas ont quelque chose de spécial. Le chapitre suivant dira quoi.</translation>
    </message>
    <message>
        <source>Small piles</source>
        <translation>Petits tas</translation>
    </message>
    <message>
        <source>Make the problem smaller</source>
        <translation>Réduire le problème</translation>
    </message>
    <message>
        <source>Stress “the player to move”. Y does not mean that whoever started the game wins. It is about whoever faces this pile now.</source>
        <translation>Insistez sur «&#xa0;le joueur au trait&#xa0;», celui qui doit jouer. O ne veut pas dire que celui qui a commencé gagne&#xa0;: il s’agit de qui fait face à ce tas.</translation>
    </message>
    <message>
        <source>18 sticks are too many to think through. **Start with the smallest piles.**</source>
        <translation>18 allumettes, c’est trop pour tout prévoir. **Partez des plus petits tas.**</translation>
    </message>
    <message>
        <source>From 18 sticks there are 35,890 different games. From one stick there is only one.</source>
        <translation>Avec 18 allumettes, il y a 35&#xa0;890 parties distinctes. Avec une, une seule.</translation>
    </message>
    <message>
        <source>Piles of 1, 2 and 3</source>
        <translation>Tas de 1, 2 et 3</translation>
    </message>
    <message>
        <source>For each pile, ask one question: **can the player to move force a win?**</source>
        <translation>Pour chaque tas, une question&#xa0;: **le joueur au trait peut-il forcer le gain&#xa0;?**</translation>
    </message>
    <message>
        <source>It does not matter who started the game. The question is about whoever faces this pile now.</source>
        <translation>Peu importe qui a commencé. Le joueur au trait est celui qui doit jouer face à ce tas.</translation>
    </message>
    <message>
        <source>One question for each pile</source>
        <translation>Une question par tas</translation>
    </message>
    <message>
        <source>Write **Y** for yes and **N** for no, and use old answers for new ones.</source>
        <translation>Notez **O** pour oui, **N** pour non, et réutilisez vos réponses.</translation>
    </message>
    <message>
        <source>The pile of 0 comes first: your opponent has just taken the last stick, so you have won.</source>
        <translation>D’abord le tas de 0&#xa0;: l’adversaire vient de prendre la dernière allumette, donc vous avez gagné.</translation>
    </message>
    <message>
        <source>The answer for 0 will decide 1</source>
        <translation>La réponse pour 0 décidera de 1</translation>
    </message>
    <message>
        <source>One to four sticks</source>
        <translation>Les tas de un à quatre</translation>
    </message>
    <message>
        <source>The cell for 0 looks odd: if no stick is left, the other player has just taken the last one and lost. Each arc is one move, and the pile it leads to is the opponent’s problem.</source>
        <translation>La case 0 surprend&#xa0;: s’il n’y a plus d’allumette, l’autre joueur vient de prendre la dernière et a perdu. Chaque arc est un coup, et le tas où il mène est le problème de l’adversaire.</translation>
    </message>
    <message>
        <source>The table is called **GS**, from the German for “winning strategy”. GS[0] is **Y**: your opponent took the last stick.</source>
        <translation>La table s’appelle **GS**, de l’allemand pour «&#xa0;stratégie gagnante&#xa0;». GS[0] vaut **O**&#xa0;: l’adversaire a pris la dernière.</translation>
    </message>
    <message>
        <source>**One stick**, and it is your move. Can you force a win?</source>
        <translation>**Une allumette**, à vous. Pouvez-vous forcer le gain&#xa0;?</translation>
    </message>
    <message>
        <source>You may not pass, so you have to take that stick.</source>
        <translation>Vous ne pouvez pas passer&#xa0;: il faut la prendre.</translation>
    </message>
    <message>
        <source>What happens to the player who takes the last stick?</source>
        <translation>Qu’arrive-t-il à qui prend la dernière allumette&#xa0;?</translation>
    </message>
    <message>
        <source>Your only move takes the last stick, so one stick is an **N**.</source>
        <translation>Votre seul coup prend la dernière&#xa0;: une allumette est un **N**.</translation>
    </message>
    <message>
        <source>Each arc is one move. The pile that it leads to is your opponent’s problem.</source>
        <translation>Chaque arc est un coup. Le tas où il mène est le problème de l’adversaire.</translation>
    </message>
    <message>
        <source>**Two sticks.** Is there a move that hands your opponent an N?</source>
        <translation>**Deux allumettes.** Un coup laisse-t-il un N à l’adversaire&#xa0;?</translation>
    </message>
    <message>
        <source>Taking both loses, but that is not your only move.</source>
        <translation>Prendre les deux perd, mais il y a un autre coup.</translation>
    </message>
    <message>
        <source>Which pile is an N, and can you leave it?</source>
        <translation>Quel tas est un N, et pouvez-vous le laisser&#xa0;?</translation>
    </message>
    <message>
        <source>**Four sticks.** Which move wins?</source>
        <translation>**Quatre allumettes.** Quel coup gagne&#xa0;?</translation>
    </message>
    <message>
        <source>Take 1</source>
        <translation>Prendre 1</translation>
    </message>
    <message>
        <source>That leaves 3, a Y, and Y is good for whoever moves next.</source>
        <translation>Il reste 3, un O, et O est bon pour qui doit jouer.</translation>
    </message>
    <message>
        <source>Take 2</source>
        <translation>Prendre 2</translation>
    </message>
    <message>
        <source>That leaves 2, a Y: your opponent takes one, and the last is yours.</source>
        <translation>Il reste 2, un O&#xa0;: l’adversaire en prend une, et la dernière est pour vous.</translation>
    </message>
    <message>
        <source>Take 3</source>
        <translation>Prendre 3</translation>
    </message>
    <message>
        <source>Look at the cells that your moves lead to. You need one N.</source>
        <translation>Regardez les cases où mènent vos coups. Il vous faut un N.</translation>
    </message>
    <message>
        <source>Five and six sticks</source>
        <translation>Les tas de cinq et six</translation>
    </message>
    <message>
        <source>Count the hands before you go on. Someone will want to move to a Y because Y is good. Ask whose turn it is after the move.</source>
        <translation>Comptez les mains levées avant de continuer. Quelqu’un voudra aller vers un O, car O est bon. Demandez à qui c’est de jouer ensuite.</translation>
    </message>
    <message>
        <source>**Five sticks.** Can you force a win? Hands up: who says yes, who says no?</source>
        <translation>**Cinq allumettes.** Peut-on forcer le gain&#xa0;? À main levée&#xa0;: qui dit oui, qui dit non&#xa0;?</translation>
    </message>
    <message>
        <source>**Five sticks**, and it is your move. Can you force a win?</source>
        <translation>**Cinq allumettes**, à vous. Pouvez-vous forcer le gain&#xa0;?</translation>
    </message>
    <message>
        <source>You can move to a Y, but then it is your opponent who has that Y.</source>
        <translation>Vous pouvez aller vers un O, mais c’est alors l’adversaire qui l’a.</translation>
    </message>
    <message>
        <source>**N.** You must leave 4, 3 or 2, and all three are Y for your opponent.</source>
        <translation>**N.** Vous devez laisser 4, 3 ou 2, trois O pour l’adversaire.</translation>
    </message>
    <message>
        <source>**Six sticks.** Which move wins?</source>
        <translation>**Six allumettes.** Quel coup gagne&#xa0;?</translation>
    </message>
    <message>
        <source>That leaves 4, a Y: your opponent takes 3 and wins.</source>
        <translation>Il reste 4, un O&#xa0;: l’adversaire prend 3 et gagne.</translation>
    </message>
    <message>
        <source>That leaves 3, a Y: your opponent takes 2 and wins.</source>
        <translation>Il reste 3, un O&#xa0;: l’adversaire prend 2 et gagne.</translation>
    </message>
    <message>
        <source>**Taking 1** leaves 5, an N, so six is a Y. Taking 2 or 3 would throw the win away.</source>
        <translation>**Prendre 1** laisse 5, un N&#xa0;: six est un O. Prendre 2 ou 3 gâcherait le gain.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>Some move, or all moves</source>
        <translation>Un coup, ou tous les coups</translation>
    </message>
    <message>
        <source>This asymmetry is the heart of the lesson. From a Y not every move wins; from an N every move loses. The name of the method is Richard Bellman’s.</source>
        <translation>Cette asymétrie est le cœur de la leçon. D’un O, certains coups peuvent perdre&#xa0;; d’un N, tous perdent. Le nom de la méthode est de Richard Bellman.</translation>
    </message>
    <message>
        <source>A pile is **Y** if **some** move leads to an N. One is enough, but you must find it.</source>
        <translation>Un tas est **O** si **au moins un** coup mène à un N. Un seul suffit, mais il faut le trouver.</translation>
    </message>
    <message>
        <source>From a Y, not every move wins. Of the three moves from 6, two lose.</source>
        <translation>Même d’un O, on peut perdre. Des trois coups depuis 6, deux perdent.</translation>
    </message>
    <message>
        <source>From 6, one move reaches an N</source>
        <translation>De 6, un coup atteint un N</translation>
    </message>
    <message>
        <source>A pile is **N** if **all** moves lead to a Y. There is no way out.</source>
        <translation>Un tas est **N** si **tous** les coups mènent à un O. Pas d’échappatoire.</translation>
    </message>
    <message>
        <source>From an N, every move loses against an opponent who makes no mistake.</source>
        <translation>D’un N, tout coup perd face à un adversaire sans erreur.</translation>
    </message>
    <message>
        <source>From 5, all three reach a Y</source>
        <translation>De 5, les trois mènent à un O</translation>
    </message>
    <message>
        <source>Solving small cases first and keeping the answers is **dynamic programming**.</source>
        <translation>Résoudre d’abord les petits cas et garder les réponses, c’est la **programmation dynamique**.</translation>
    </message>
    <message>
        <source>Richard Bellman chose the name. “Programming” meant planning with tables.</source>
        <translation>Richard Bellman a choisi ce nom. «&#xa0;Programmer&#xa0;», c’était planifier avec des tables.</translation>
    </message>
    <message>
        <source>7 needs only answers that we already have</source>
        <translation>7 n’exige que des réponses déjà connues</translation>
    </message>
    <message>
        <source>Fill the table to 18</source>
        <translation>Remplir la table jusqu’à 18</translation>
    </message>
    <message>
        <source>GS is the table’s name in the textbook. Let the class call out each answer before you press. Point at the highlighted line of the code.</source>
        <translation>GS est le nom de la table dans le livre. Laissez la classe donner chaque réponse avant d’appuyer. Montrez la ligne surlignée du code.</translation>
    </message>
    <message>
        <source>The same rule as a program, for x sticks. It is given the cells 1 to 3, and its loop fills the rest.</source>
        <translation>La même règle en programme, pour x allumettes. Les cases 1 à 3 sont données, la boucle remplit la suite.</translation>
    </message>
    <message>
        <source>The loop always does the same: it looks at three cells. **What is GS[9]?**</source>
        <translation>La boucle fait toujours pareil&#xa0;: elle lit trois cases. **Que vaut GS[9]&#xa0;?**</translation>
    </message>
    <message>
        <source>GS[8], GS[7] and GS[6] are all Y, so no move hands over an N.</source>
        <translation>GS[8], GS[7] et GS[6] sont des O&#xa0;: aucun coup ne laisse un N.</translation>
    </message>
    <message>
        <source>Think ahead: **where will the next N be?**</source>
        <translation>Anticipez&#xa0;: **où sera le prochain N&#xa0;?**</translation>
    </message>
    <message>
        <source>From 14 you can take 1 and leave 13, an N. So 14 is a Y.</source>
        <translation>De 14, prendre 1 laisse 13, un N. Donc 14 est un O.</translation>
    </message>
    <message>
        <source>From 15 you can take 2 and leave 13, an N. So 15 is a Y.</source>
        <translation>De 15, prendre 2 laisse 13, un N. Donc 15 est un O.</translation>
    </message>
    <message>
        <source>From 16 you can take 3 and leave 13, an N. So 16 is a Y.</source>
        <translation>De 16, prendre 3 laisse 13, un N. Donc 16 est un O.</translation>
    </message>
    <message>
        <source>The next N is the first pile after 13 from which no move reaches 13.</source>
        <translation>Le prochain N est le premier tas après 13 d’où aucun coup n’atteint 13.</translation>
    </message>
    <message>
        <source>How far apart are the Ns so far?</source>
        <translation>Quel est l’écart entre les N&#xa0;?</translation>
    </message>
    <message>
        <source>At **17**: every move from there leads to a Y. It is the very pile that the computer left you first.</source>
        <translation>En **17**&#xa0;: de là, tout coup mène à un O. C’est justement le premier tas que l’ordinateur vous a laissé.</translation>
    </message>
    <message>
        <source>The lost game, replayed on the table</source>
        <translation>La partie perdue, rejouée sur la table</translation>
    </message>
    <message>
        <source>Follow the marker under the table. Ask whether anyone sees what each pair of moves adds up to.</source>
        <translation>Suivez le repère sous la table. Demandez si quelqu’un voit le total de chaque paire de coups.</translation>
    </message>
    <message>
        <source>The computer starts at 18, a Y. **Which move** keeps its win?</source>
        <translation>L’ordinateur part de 18, un O. **Quel coup** garde son gain&#xa0;?</translation>
    </message>
    <message>
        <source>That would leave 16, a Y, and the win would be yours.</source>
        <translation>Il resterait 16, un O, et le gain serait pour vous.</translation>
    </message>
    <message>
        <source>That would leave 15, a Y, and the win would be yours.</source>
        <translation>Il resterait 15, un O, et le gain serait pour vous.</translation>
    </message>
    <message>
        <source>Find the nearest N to the left of 18.</source>
        <translation>Trouvez le premier N à gauche de 18.</translation>
    </message>
    <message>
        <source>Only **taking 1**. It leaves 17, an N, and it is your move.</source>
        <translation>Seulement **prendre 1**. Il reste 17, un N, et c’est à vous.</translation>
    </message>
    <message>
        <source>From an N every move leads to a Y. You took {move 2}.</source>
        <translation>D’un N, tout coup mène à un O. Vous avez pris {move 2}.</translation>
    </message>
    <message>
        <source>The computer took {move 3} and stepped to the next **N**, 13.</source>
        <translation>L’ordinateur a pris {move 3} pour aller au **N** suivant, 13.</translation>
    </message>
    <message>
        <source>You took {move 4}, it took {move 5}: **N** again, at 9.</source>
        <translation>Vous avez pris {move 4}, lui {move 5}&#xa0;: encore **N**, en 9.</translation>
    </message>
    <message>
        <source>Notice what each pair of moves adds up to.</source>
        <translation>Notez le total de chaque paire de coups.</translation>
    </message>
    <message>
        <source>You took {move 6}, it took {move 7}: **N** again, at 5.</source>
        <translation>Vous avez pris {move 6}, lui {move 7}&#xa0;: encore **N**, en 5.</translation>
    </message>
    <message>
        <source>You took {move 8}, it took {move 9}, and the last stick was yours. **You never had a winning move.**</source>
        <translation>Vous avez pris {move 8}, lui {move 9}, et la dernière était pour vous. **Vous n’avez eu aucun coup gagnant.**</translation>
    </message>
    <message>
        <source>A rule</source>
        <translation>Une règle</translation>
    </message>
    <message>
        <source>The pattern repeats</source>
        <translation>Le motif se répète</translation>
    </message>
    <message>
        <source>Seeing a pattern four times is no proof. First state it as a formula; the next scene proves it.</source>
        <translation>Voir un motif quatre fois n’est pas une preuve. Énoncez-le d’abord en formule&#xa0;; la scène suivante le prouve.</translation>
    </message>
    <message>
        <source>N Y Y Y comes four times. **Does that alone prove that it never stops?**</source>
        <translation>N O O O revient quatre fois. **Cela prouve-t-il que c’est sans fin&#xa0;?**</translation>
    </message>
    <message>
        <source>A pattern can hold four times and fail the fifth.</source>
        <translation>Un motif peut tenir quatre fois et échouer la cinquième.</translation>
    </message>
    <message>
        <source>What does the table say about 1,000 sticks?</source>
        <translation>Que dit la table de 1&#xa0;000 allumettes&#xa0;?</translation>
    </message>
    <message>
        <source>x is the number of sticks, and “x mod 4” is its remainder when divided by 4.</source>
        <translation>x est le nombre d’allumettes, et «&#xa0;x mod 4&#xa0;» le reste de sa division par 4.</translation>
    </message>
    <message>
        <source>It needs a reason. First **fold the table** into rows of four, to see what is to be proved.</source>
        <translation>Il faut une raison. **Pliez la table** en lignes de quatre, pour voir ce qu’il faut prouver.</translation>
    </message>
    <message>
        <source>Every N has the **remainder 1** when divided by 4, written **x mod 4 = 1**. That is our claim for every x.</source>
        <translation>Tout N a **pour reste 1** dans la division par 4, noté **x mod 4 = 1**. Nous l’affirmons pour tout x.</translation>
    </message>
    <message>
        <source>A proof by induction</source>
        <translation>Une preuve par récurrence</translation>
    </message>
    <message>
        <source>Click a later block to run the step there. The six lines beneath the table are the proof as an exam wants it.</source>
        <translation>Cliquez un bloc plus loin pour y refaire l’hérédité. Les six lignes sous la table sont la preuve attendue à l’examen.</translation>
    </message>
    <message>
        <source>Induction shows the first case, and then that each case passes the claim on to the next.</source>
        <translation>Par récurrence, on montre le premier cas, puis que chaque cas transmet l’énoncé au suivant.</translation>
    </message>
    <message>
        <source>Suppose that a block is N Y Y Y. **Can the next pile move to an N?**</source>
        <translation>Supposons qu’un bloc soit N O O O. **Le tas suivant atteint-il un N&#xa0;?**</translation>
    </message>
    <message>
        <source>The N is four away, and a move takes at most three.</source>
        <translation>Le N est à quatre cases, et un coup prend au plus trois.</translation>
    </message>
    <message>
        <source>Which three cells can it reach?</source>
        <translation>Quelles trois cases atteint-il&#xa0;?</translation>
    </message>
    <message>
        <source>Click any cell to try the argument on its block.</source>
        <translation>Cliquez une case pour raisonner sur son bloc.</translation>
    </message>
    <message>
        <source>Answer y with 4 − y</source>
        <translation>Répondre à y par 4 − y</translation>
    </message>
    <message>
        <source>Now the class starts, and can win. They need no table any more, only the number 4. Let a student call the moves, and press 1, 2 or 3.</source>
        <translation>Cette fois la classe commence, et peut gagner. Plus besoin de table, le nombre 4 suffit. Faites annoncer les coups par un élève, et tapez 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>Now **you** start. Leave an N, then answer each move y so that the two add up to **4**.</source>
        <translation>**Vous** commencez. Laissez un N, puis répondez à chaque coup y pour que les deux fassent **4**.</translation>
    </message>
    <message>
        <source>**You win.** Each group of four went in two moves, and the last stick was left for the computer.</source>
        <translation>**Vous gagnez.** Chaque groupe de quatre est parti en deux coups, et la dernière est restée à l’ordinateur.</translation>
    </message>
    <message>
        <source>**The computer wins:** you left it a Y, and it never gave the win back. Go back and leave 17, 13, 9, 5 and 1.</source>
        <translation>**L’ordinateur gagne&#xa0;:** vous lui avez laissé un O, et il n’a plus lâché le gain. Revenez, et laissez 17, 13, 9, 5 et 1.</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Autres règles</translation>
    </message>
    <message>
        <source>What if the last stick wins?</source>
        <translation>Et si la dernière gagne&#xa0;?</translation>
    </message>
    <message>
        <source>Most will expect the opposite table. Only the first cell changes; the rule that fills the others stays the same.</source>
        <translation>La plupart attendront la table opposée. Seule la première case change&#xa0;; la règle qui remplit les autres est la même.</translation>
    </message>
    <message>
        <source>The ending is reversed. **Do Y and N simply change places?**</source>
        <translation>La fin est inversée. **O et N sont-ils simplement échangés&#xa0;?**</translation>
    </message>
    <message>
        <source>Then three piles in four would lose. But with 1, 2 or 3 you take all and win.</source>
        <translation>Trois tas sur quatre perdraient. Or avec 1, 2 ou 3, vous prenez tout et gagnez.</translation>
    </message>
    <message>
        <source>Two sticks were a Y before. What are they now?</source>
        <translation>Le tas de deux était un O. Et maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>They do not. With 1, 2 or 3 sticks you take them all and win, so 2 and 3 are **still Y**.</source>
        <translation>Non. Avec 1, 2 ou 3 allumettes, vous prenez tout et gagnez&#xa0;: 2 et 3 **restent des O**.</translation>
    </message>
    <message>
        <source>Only the starting value is different. The rule that fills the other cells is the same as before.</source>
        <translation>Seule la valeur de départ diffère. La règle qui remplit les autres cases ne change pas.</translation>
    </message>
    <message>
        <source>Still only one pile in four is an N. The pattern has **shifted** by one.</source>
        <translation>Toujours un seul N pour quatre tas. Le motif s’est **décalé** d’une case.</translation>
    </message>
    <message>
        <source>What if you may take up to five?</source>
        <translation>Et si l’on prend jusqu’à cinq&#xa0;?</translation>
    </message>
    <message>
        <source>Press W and let the class choose K. The larger K is, the rarer the N piles, and the better it is to start.</source>
        <translation>Tapez W et laissez la classe choisir K. Plus K est grand, plus les tas N sont rares, et mieux vaut commencer.</translation>
    </message>
    <message>
        <source>The last stick loses again, and a move takes 1 to 5. One stick is an N. **Which pile is the next?**</source>
        <translation>La dernière perd de nouveau, et un coup prend 1 à 5. Le tas de 1 est un N. **Quel est le suivant&#xa0;?**</translation>
    </message>
    <message>
        <source>That was true before. Now you can take 4 from 5 and leave one stick.</source>
        <translation>C’était vrai avant. Désormais, de 5, vous pouvez prendre 4 et laisser 1.</translation>
    </message>
    <message>
        <source>From 6 you can take 5 and leave one stick.</source>
        <translation>De 6, vous pouvez prendre 5 et laisser 1.</translation>
    </message>
    <message>
        <source>The next N is the first pile from which no move leaves one stick.</source>
        <translation>Le prochain N est le premier tas d’où aucun coup ne laisse 1.</translation>
    </message>
    <message>
        <source>From which piles can one move reach 1?</source>
        <translation>De quels tas un coup atteint-il 1&#xa0;?</translation>
    </message>
    <message>
        <source>With moves from 1 to K, the groups hold **K + 1** sticks: answer y with K + 1 − y.</source>
        <translation>Avec des coups de 1 à K, les groupes ont **K + 1** allumettes&#xa0;: répondez à y par K + 1 − y.</translation>
    </message>
    <message>
        <source>The larger K is, the rarer the Ns, and the better it is to start. Try another K with What if.</source>
        <translation>Plus K est grand, plus les N sont rares, et mieux vaut commencer. Changez K avec «&#xa0;Et si&#xa0;».</translation>
    </message>
    <message>
        <source>What if you may take 1, 3 or 4?</source>
        <translation>Et si l’on prend 1, 3 ou 4&#xa0;?</translation>
    </message>
    <message>
        <source>The trick with groups fails here, and the method does not. That is why the method is worth more than the trick.</source>
        <translation>L’astuce des groupes échoue ici, pas la méthode. Voilà pourquoi la méthode vaut mieux que l’astuce.</translation>
    </message>
    <message>
        <source>Taking 2 is forbidden now. **Three sticks:** can you still force a win?</source>
        <translation>Prendre 2 est interdit. **Trois allumettes&#xa0;:** pouvez-vous encore forcer le gain&#xa0;?</translation>
    </message>
    <message>
        <source>Leaving one stick would mean taking 2, and that is forbidden.</source>
        <translation>Pour en laisser une, il faudrait prendre 2, et c’est interdit.</translation>
    </message>
    <message>
        <source>You can take 1 or 3. Which cells do those moves lead to?</source>
        <translation>Vous pouvez prendre 1 ou 3. À quelles cases cela mène-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Hardly anyone would guess this pattern. But **the table needs no guess**: the same loop fills it.</source>
        <translation>Qui devinerait ce motif&#xa0;? Mais **la table n’a rien à deviner**&#xa0;: la même boucle la remplit.</translation>
    </message>
    <message>
        <source>The trick with groups fails here, and the method does not. That is why the method is worth more.</source>
        <translation>L’astuce des groupes échoue ici, pas la méthode. Voilà pourquoi elle vaut mieux.</translation>
    </message>
    <message>
        <source>How fast is it?</source>
        <translation>Est-ce rapide&#xa0;?</translation>
    </message>
    <message>
        <source>Ten digits</source>
        <translation>Dix chiffres</translation>
    </message>
    <message>
        <source>Let them estimate first. Linear in x sounds fast, but the input is the ten digits, and each further digit costs ten times the work. Press W and step on to race the real loop against the remainder.</source>
        <translation>Faites d’abord estimer. Linéaire en x semble rapide, mais l’entrée, ce sont les dix chiffres, et chaque chiffre de plus décuple le travail. Tapez W et avancez pour opposer la vraie boucle au reste.</translation>
    </message>
    <message>
        <source>Here are x = 9,876,543,210 sticks. **About how many steps** does the table’s loop take?</source>
        <translation>Voici x = 9&#xa0;876&#xa0;543&#xa0;210 allumettes. **Combien d’étapes environ** prend la boucle&#xa0;?</translation>
    </message>
    <message>
        <source>50</source>
        <translation>50</translation>
    </message>
    <message>
        <source>That is five steps for each digit, but the loop visits each pile.</source>
        <translation>Cela fait cinq étapes par chiffre, mais la boucle visite chaque tas.</translation>
    </message>
    <message>
        <source>50,000</source>
        <translation>50&#xa0;000</translation>
    </message>
    <message>
        <source>The loop cannot skip a cell, and there are nearly ten billion.</source>
        <translation>La boucle ne saute aucune case, et il y en a près de dix milliards.</translation>
    </message>
    <message>
        <source>50 billion</source>
        <translation>50 milliards</translation>
    </message>
    <message>
        <source>Each cell takes a few steps. How many cells are there?</source>
        <translation>Chaque case prend quelques étapes. Combien de cases&#xa0;?</translation>
    </message>
    <message>
        <source>The start costs 4 steps, and each of the other x − 3 cells costs 5. That is **5x − 11**: nearly 50 billion.</source>
        <translation>Le début coûte 4 étapes, et les x − 3 autres cases 5 chacune. Soit **5x − 11**&#xa0;: près de 50 milliards.</translation>
    </message>
    <message>
        <source>The steps grow in a straight line with x. If x gets **one more digit**, how does the work grow?</source>
        <translation>Les étapes croissent en ligne droite avec x. Avec **un chiffre de plus**, comment croît le travail&#xa0;?</translation>
    </message>
    <message>
        <source>By a tenth</source>
        <translation>D’un dixième</translation>
    </message>
    <message>
        <source>The input grows by a tenth, but the loop counts up to its value.</source>
        <translation>L’entrée croît d’un dixième, mais la boucle compte jusqu’à sa valeur.</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>Il double</translation>
    </message>
    <message>
        <source>That is true of one more bit, a digit in base 2.</source>
        <translation>C’est vrai d’un bit de plus, un chiffre en base 2.</translation>
    </message>
    <message>
        <source>Ten times</source>
        <translation>Fois dix</translation>
    </message>
    <message>
        <source>Compare 100 sticks with 1,000.</source>
        <translation>Comparez 100 allumettes et 1&#xa0;000.</translation>
    </message>
    <message>
        <source>One more digit makes x ten times as large, and so the work. Against the **length** of x, the same points explode.</source>
        <translation>Un chiffre de plus décuple x, et donc le travail. Selon la **longueur** de x, les mêmes points explosent.</translation>
    </message>
    <message>
        <source>“Linear in x” sounds fast. But what you type is the ten digits, and speed is measured against that.</source>
        <translation>«&#xa0;Linéaire en x&#xa0;» semble rapide. Mais vous tapez dix chiffres, et c’est sur eux que se mesure la vitesse.</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>À retenir</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>Cette leçon a une série d’exercices et une fiche.</translation>
    </message>
    <message>
        <source>**Y** if some move leads to an N; **N** if all moves lead to a Y.</source>
        <translation>**O** si un coup mène à un N&#xa0;; **N** si tous les coups mènent à un O.</translation>
    </message>
    <message>
        <source>6 is a Y, because it reaches the N at 5</source>
        <translation>6 est un O, car il atteint le N en 5</translation>
    </message>
    <message>
        <source>A table of small cases solves the large one, and can **prove a pattern**.</source>
        <translation>Une table de petits cas résout le grand, et peut **prouver un motif**.</translation>
    </message>
    <message>
        <source>Every fourth pile is an N, forever</source>
        <translation>Un tas sur quatre est un N, à jamais</translation>
    </message>
    <message>
        <source>Speed is measured against the **length of the input**, not its value.</source>
        <translation>La vitesse se mesure à la **longueur de l’entrée**, pas à sa valeur.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Place aux exercices&#xa0;: quelques questions sur cette leçon, toutes expliquées.</translation>
    </message>
    <message>
        <source>Sticks → steps: one more digit, ten times the work</source>
        <translation>Tas → étapes&#xa0;: un chiffre de plus, dix fois le travail</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ActivityPage</name>
    <message>
        <source>Y</source>
        <comment>the key that answers yes, as in a table cell</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Présenter</translation>
    </message>
    <message>
        <source>The whole program is on the clipboard.</source>
        <translation>Tout le programme est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>This step as a slide…</source>
        <translation>Cette étape en diapo…</translation>
    </message>
    <message>
        <source>The figure alone…</source>
        <translation>La figure seule…</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>Copier la figure</translation>
    </message>
    <message>
        <source>Some steps as an animation…</source>
        <translation>Des étapes en animation…</translation>
    </message>
    <message>
        <source>All steps as slides…</source>
        <translation>Toutes les étapes en diapos…</translation>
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
        <translation>De l’étape</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>À l’étape</translation>
    </message>
    <message>
        <source>A GIF that loops, for a web page, a message or your own slides.</source>
        <translation>Un GIF en boucle, pour une page web, un message ou vos diapos.</translation>
    </message>
    <message>
        <source>of %1</source>
        <comment>the last step</comment>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>Long enough to read it</source>
        <translation>Le temps de la lire</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>The figure alone, without title and caption</source>
        <translation>La figure seule, sans titre ni légende</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>Taille en pixels</translation>
    </message>
    <message>
        <source>Stay at each step</source>
        <translation>Durée par étape</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>The first step must not come after the last.</source>
        <translation>La première étape ne peut suivre la dernière.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ChartView</name>
    <message>
        <source>Home and away</source>
        <translation>Domicile/extérieur</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ClassList</name>
    <message>
        <source>One on each line, or none for sheets without names</source>
        <translation>Un par ligne, ou aucun (fiches sans nom)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Open a List of Names</source>
        <translation>Ouvrir une liste de noms</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::CrossView</name>
    <message>
        <source>Cross table</source>
        <translation>Grille</translation>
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
        <translation>Dates</translation>
    </message>
    <message>
        <source>All day, or a time like 19:00</source>
        <translation>Journée, ou heure comme 19:00</translation>
    </message>
    <message>
        <source>Skip some days</source>
        <translation>Sauter des jours</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>1er jour</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Fuseau</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>days from round to round</source>
        <translation>jours entre deux rondes</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>minutes from match to match</source>
        <translation>minutes d’un match à l’autre</translation>
    </message>
    <message>
        <source>minutes for a match in a calendar</source>
        <translation>minutes par match dans un agenda</translation>
    </message>
    <message>
        <source>Holidays</source>
        <translation>Trêves</translation>
    </message>
    <message>
        <source>No dates</source>
        <translation>Sans dates</translation>
    </message>
    <message>
        <source>Set dates</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>First skipped day</source>
        <translation>Premier jour sauté</translation>
    </message>
    <message>
        <source>Last skipped day</source>
        <translation>Dernier jour sauté</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>to</source>
        <comment>between two days</comment>
        <translation>au</translation>
    </message>
    <message>
        <source>The last match ends on %1.</source>
        <translation>Le dernier match finit le %1.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <comment>5 rounds, 12 January to 9 February 2027</comment>
        <translation>%1, %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronde</numerusform>
            <numerusform>%Ln rondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DatesField</name>
    <message>
        <source>As in the file</source>
        <translation>Selon le fichier</translation>
    </message>
    <message numerus="yes">
        <source>Add dates for %Ln round(s)…</source>
        <translation>
            <numerusform>Dater %Ln ronde…</numerusform>
            <numerusform>Dater %Ln rondes…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DayField</name>
    <message>
        <source>Pick a day</source>
        <translation>Choisir un jour</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::DetourPage</name>
    <message>
        <source>Back to the lesson</source>
        <translation>Retour à la leçon</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Et si…</translation>
    </message>
    <message>
        <source>Try anything. The lesson waits where it was.</source>
        <translation>Essayez librement. La leçon vous attend.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Play the games, and step through each algorithm.</source>
        <translation>Jouez, et suivez chaque algorithme pas à pas.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FaultList</name>
    <message>
        <source>Faults</source>
        <translation>Erreurs</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FileActions</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Matchwork files, lists and tables (*.matchwork *.xlsx *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Fichiers Matchwork, listes et tableaux (*.matchwork *.xlsx *.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Opening “%1”…</source>
        <translation>Ouverture de «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>Enregistrement de «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>“%1” was changed by another program or window after it was opened here. Overwriting it would lose those changes.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié par un autre programme ou une autre fenêtre depuis son ouverture. L’écraser ferait perdre ces changements.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Écraser</translation>
    </message>
    <message>
        <source>Matchwork file</source>
        <translation>Fichier Matchwork</translation>
    </message>
    <message>
        <source>Saving failed</source>
        <translation>Échec de l’enregistrement</translation>
    </message>
    <message>
        <source>%1 The file was saved as it is, but cannot be exported until that is corrected.</source>
        <translation>%1 Le fichier est enregistré tel quel, mais ne pourra être exporté qu’après correction.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Save them?</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié. Enregistrer les changements&#xa0;?</translation>
    </message>
    <message>
        <source>%1, last changed %2</source>
        <comment>a document&apos;s name, a day and time</comment>
        <translation>%1, modifié le %2</translation>
    </message>
    <message>
        <source>Discard the recovered work on “%1”? This cannot be undone.</source>
        <translation>Abandonner le travail récupéré sur «&#xa0;%1&#xa0;»&#xa0;? C’est irréversible.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::FloatingInkBar</name>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>End the presentation</source>
        <translation>Finir la présentation</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::GivenRoundsPanel</name>
    <message>
        <source>Add the remaining rounds</source>
        <translation>Ajouter les rondes restantes</translation>
    </message>
    <message>
        <source>Plan the open rounds anew…</source>
        <translation>Replanifier les rondes à venir…</translation>
    </message>
    <message>
        <source>First add to the list any team that has not played yet</source>
        <translation>Ajoutez d’abord à la liste les équipes qui n’ont pas joué</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>Oui, corriger</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ImportDialog</name>
    <message>
        <source>Reading the table…</source>
        <translation>Lecture du tableau…</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europe de l’Ouest</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thaï</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>A repeated name counts once</source>
        <translation>Un nom répété compte une fois</translation>
    </message>
    <message>
        <source>No rounds: in order of time</source>
        <translation>Sans rondes&#xa0;: chronologique</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>Importer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>What will be imported</source>
        <translation>Ce qui sera importé</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lire comme</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>The value that a row must have</source>
        <translation>La valeur exigée d’une ligne</translation>
    </message>
    <message>
        <source>Choose a value</source>
        <translation>Choisir une valeur</translation>
    </message>
    <message>
        <source>%1 Choose the roles above the columns.</source>
        <translation>%1 Choisissez les rôles au-dessus des colonnes.</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Toute ligne</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Nothing to import yet</source>
        <translation>Rien à importer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln nom</numerusform>
            <numerusform>%Ln noms</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Order of dates</source>
        <translation>Ordre des dates</translation>
    </message>
    <message>
        <source>Day/month/year</source>
        <translation>Jour/mois/année</translation>
    </message>
    <message>
        <source>Month/day/year</source>
        <translation>Mois/jour/année</translation>
    </message>
    <message>
        <source>Year/month/day</source>
        <translation>Année/mois/jour</translation>
    </message>
    <message>
        <source>%1 Or choose their order above.</source>
        <translation>%1 Ou choisissez leur ordre ci-dessus.</translation>
    </message>
    <message>
        <source>%1 The filter or the ticks keep only some.</source>
        <translation>%1 Le filtre ou les cases permettent de n’en garder que certaines.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::InkBar</name>
    <message>
        <source>Pen (I)</source>
        <translation>Stylo (I)</translation>
    </message>
    <message>
        <source>Highlighter (M)</source>
        <translation>Surligneur (M)</translation>
    </message>
    <message>
        <source>Eraser (E)</source>
        <translation>Gomme (E)</translation>
    </message>
    <message>
        <source>Next color (C)</source>
        <translation>Autre couleur (C)</translation>
    </message>
    <message>
        <source>Undo the last stroke (U)</source>
        <translation>Annuler le dernier trait (U)</translation>
    </message>
    <message>
        <source>Blank page to draw on (S)</source>
        <translation>Page blanche pour dessiner (S)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Inking</name>
    <message>
        <source>There is no ink here yet. While presenting, press I for the pen.</source>
        <translation>Aucune annotation ici. En présentation, tapez I pour le stylo.</translation>
    </message>
    <message>
        <source>Erase All Ink</source>
        <translation>Effacer les annotations</translation>
    </message>
    <message numerus="yes">
        <source>Erase the ink on %n page(s) of “%1”? This cannot be undone.</source>
        <translation>
            <numerusform>Effacer les annotations de %n page de «&#xa0;%1&#xa0;»&#xa0;? C’est irréversible.</numerusform>
            <numerusform>Effacer les annotations de %n pages de «&#xa0;%1&#xa0;»&#xa0;? C’est irréversible.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Inspector</name>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonCard</name>
    <message>
        <source>Practice</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Chapter %1 of %2</source>
        <translation>Chapitre %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Environ %n minute</numerusform>
            <numerusform>Environ %n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score: %1 of %2</source>
        <translation>Record&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonEditor</name>
    <message>
        <source>The lesson was not changed. %1</source>
        <translation>La leçon n’a pas été modifiée. %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Lire d’ici</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add a scene</source>
        <translation>Nouvelle scène</translation>
    </message>
    <message>
        <source>This scene</source>
        <translation>Cette scène</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>+ Étape</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>+ Question</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Retirer l’étape</translation>
    </message>
    <message>
        <source>This lesson has no scenes yet.</source>
        <translation>Cette leçon n’a pas de scène.</translation>
    </message>
    <message>
        <source>Choose “Add a scene”, or drop a picture here. In any activity, %1 adds the step that you see.</source>
        <translation>Choisissez «&#xa0;Nouvelle scène&#xa0;», ou déposez une image ici. Dans toute activité, %1 ajoute l’étape affichée.</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Ma leçon</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonFlow</name>
    <message>
        <source>Opening the lesson…</source>
        <translation>Ouverture de la leçon…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Only a step of an activity can be added to a lesson.</source>
        <translation>Seule une étape d’activité peut être ajoutée à une leçon.</translation>
    </message>
    <message>
        <source>The lesson was not changed. %1</source>
        <translation>La leçon n’a pas été modifiée. %1</translation>
    </message>
    <message numerus="yes">
        <source>Added. Your lesson now has %n scene(s); it is under Teach.</source>
        <translation>
            <numerusform>Ajouté. Votre leçon a %n scène&#xa0;; elle est sous Enseigner.</numerusform>
            <numerusform>Ajouté. Votre leçon a %n scènes&#xa0;; elle est sous Enseigner.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::LessonPage</name>
    <message>
        <source>What if…</source>
        <translation>Et si…</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>Notes d’orateur</translation>
    </message>
    <message>
        <source>Change a rule or play a move. The lesson waits where it is.</source>
        <translation>Changez une règle ou jouez un coup. La leçon vous attend.</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Chapitre</translation>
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
        <translation>Le travail non enregistré ne survivra pas à un plantage. %1</translation>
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
        <translation>Manuel de Matchwork</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Back to the manual</source>
        <translation>Retour au manuel</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::MatchActions</name>
    <message>
        <source>Count the rallies…</source>
        <translation>Compter les échanges…</translation>
    </message>
    <message>
        <source>Take the result back</source>
        <translation>Annuler le résultat</translation>
    </message>
    <message>
        <source>Postpone…</source>
        <translation>Reporter…</translation>
    </message>
    <message>
        <source>Play it as planned</source>
        <translation>Jouer comme prévu</translation>
    </message>
    <message>
        <source>Move to another round…</source>
        <translation>Changer de ronde…</translation>
    </message>
    <message>
        <source>Plan anew from this round on…</source>
        <translation>Replanifier dès cette ronde…</translation>
    </message>
    <message>
        <source>Walkover for %1</source>
        <translation>%1 gagne par forfait</translation>
    </message>
    <message>
        <source>Swap colors</source>
        <translation>Inverser couleurs</translation>
    </message>
    <message>
        <source>Swap home and away</source>
        <translation>Inverser le lieu</translation>
    </message>
    <message>
        <source>Rallies</source>
        <translation>Échanges</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Les garder</translation>
    </message>
    <message>
        <source>The rallies won in all games together. They decide a tie only if all matches among the tied have them.</source>
        <translation>Les échanges gagnés sur toutes les manches. Ils ne départagent que si tous les matchs entre ex æquo les indiquent.</translation>
    </message>
    <message>
        <source>Postpone</source>
        <translation>Reporter</translation>
    </message>
    <message>
        <source>New day</source>
        <translation>Nouveau jour</translation>
    </message>
    <message>
        <source>Not agreed yet, or like %1</source>
        <translation>À convenir, ou comme %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>%1 stays in its round, and no other match changes.</source>
        <translation>%1 reste dans sa ronde, et aucun autre match ne change.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>To round</source>
        <translation>À la ronde</translation>
    </message>
    <message>
        <source>%1 has a match there already.</source>
        <translation>%1 y a déjà un match.</translation>
    </message>
    <message>
        <source>That is a new round after the last.</source>
        <translation>C’est une nouvelle ronde, à la fin.</translation>
    </message>
    <message>
        <source>Swap both</source>
        <translation>Tout inverser</translation>
    </message>
    <message>
        <source>The return match %1 in round %2 is swapped too.</source>
        <translation>Le match retour %1, ronde %2, est inversé aussi.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::MatchList</name>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>Postpone, move or swap this match, or give a walkover</source>
        <translation>Reporter, déplacer ou inverser ce match, ou noter un forfait</translation>
    </message>
    <message>
        <source>%1: the score of %2</source>
        <translation>%1&#xa0;: score pour %2</translation>
    </message>
    <message>
        <source>%1: change it</source>
        <translation>%1&#xa0;: modifier</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>Exporter la &amp;figure…</translation>
    </message>
    <message>
        <source>Export Ani&amp;mation…</source>
        <translation>Exporter l’&amp;animation…</translation>
    </message>
    <message>
        <source>Export S&amp;lides…</source>
        <translation>Exporter les &amp;diapos…</translation>
    </message>
    <message>
        <source>Export Slides with &amp;Ink…</source>
        <translation>Exporter les diapos anno&amp;tées…</translation>
    </message>
    <message>
        <source>Export &amp;Handout…</source>
        <translation>Exporter le &amp;polycopié…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>&amp;Copier la figure</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Tournament</source>
        <translation>&amp;Tournoi</translation>
    </message>
    <message>
        <source>Tournament with These Tea&amp;ms</source>
        <translation>Tournoi avec ces é&amp;quipes</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Leçon</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>&amp;Ready Lessons</source>
        <translation>Leçons &amp;prêtes</translation>
    </message>
    <message>
        <source>&amp;Back to the Lesson</source>
        <translation>&amp;Retour à la leçon</translation>
    </message>
    <message>
        <source>&amp;My Lesson</source>
        <translation>&amp;Ma leçon</translation>
    </message>
    <message>
        <source>&amp;New Lesson</source>
        <translation>&amp;Nouvelle leçon</translation>
    </message>
    <message>
        <source>&amp;Add This Step</source>
        <translation>&amp;Ajouter cette étape</translation>
    </message>
    <message>
        <source>Add All &amp;Steps up to Here</source>
        <translation>Ajouter &amp;tout jusqu’ici</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>É&amp;tape</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Suivante</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Précédente</translation>
    </message>
    <message>
        <source>Skip &amp;Ahead</source>
        <translation>Saut &amp;avant</translation>
    </message>
    <message>
        <source>S&amp;kip Back</source>
        <translation>Saut a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;First</source>
        <translation>&amp;Début</translation>
    </message>
    <message>
        <source>&amp;Last</source>
        <translation>&amp;Fin</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Lecture ou pause</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Rale&amp;ntir</translation>
    </message>
    <message>
        <source>Fas&amp;ter</source>
        <translation>A&amp;ccélérer</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Cours</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Présenter</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pl&amp;ein écran</translation>
    </message>
    <message>
        <source>Spea&amp;ker’s View</source>
        <translation>Mode &amp;orateur</translation>
    </message>
    <message>
        <source>Erase All &amp;Ink…</source>
        <translation>Effacer les &amp;annotations…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Minimiser</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>a Mac’s Window menu</comment>
        <translation>Réduire/agrandir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossaire</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>&amp;About Matchwork</source>
        <translation>À &amp;propos de Matchwork</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>Atte&amp;indre</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::NameDialog</name>
    <message>
        <source>Your report</source>
        <translation>Votre bilan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>One page with your name, the set and your answers, for your teacher.</source>
        <translation>Une page avec votre nom, la série et vos réponses, pour votre professeur.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Navigator</name>
    <message>
        <source>Opening your work from last time…</source>
        <translation>Ouverture de votre dernier travail…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::PagePreview</name>
    <message>
        <source>Preview of the pages</source>
        <translation>Aperçu des pages</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::PracticePage</name>
    <message>
        <source>Report…</source>
        <translation>Bilan…</translation>
    </message>
    <message>
        <source>Save your name and your answers as a PDF of one page</source>
        <translation>Enregistrer votre nom et vos réponses en un PDF d’une page</translation>
    </message>
    <message>
        <source>Undo, or the number %1, brings back your answers to that set.</source>
        <translation>Annuler, ou le numéro %1, ramène vos réponses à cette série.</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Presentation</name>
    <message>
        <source>Your ink is kept. The File menu can export it with the slides.</source>
        <translation>Vos annotations sont gardées. Le menu Fichier les exporte avec les diapos.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::QuestionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ReadingNotes</name>
    <message>
        <source>Adjust the import…</source>
        <translation>Ajuster l’import…</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Rien n’a été collé.</translation>
    </message>
    <message>
        <source>“%1” was not opened.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été ouvert.</translation>
    </message>
    <message>
        <source>Lists and tables (*.xlsx *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Listes et tableaux (*.xlsx *.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RecipeOptions</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>FIDE swap</source>
        <translation>Inversion FIDE</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Tirer au sort</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygone</translation>
    </message>
    <message>
        <source>The fewest breaks, at any size.</source>
        <translation>Le minimum de breaks, à toute taille.</translation>
    </message>
    <message>
        <source>Berger</source>
        <translation>Berger</translation>
    </message>
    <message>
        <source>The tables of chess. Home is White.</source>
        <translation>Les tables des échecs. Domicile = Blancs.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Équitable</translation>
    </message>
    <message>
        <source>The fewest breaks, and a search for low carry-over.</source>
        <translation>Le minimum de breaks, en cherchant un faible carry-over.</translation>
    </message>
    <message>
        <source>The teams get their numbers by chance</source>
        <translation>Les équipes sont numérotées au hasard</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Autre tirage</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>The rounds are fixed: they stay when the list changes.</source>
        <translation>Les rondes sont figées&#xa0;: elles restent si la liste change.</translation>
    </message>
    <message>
        <source>Keep these rounds</source>
        <translation>Figer ces rondes</translation>
    </message>
    <message>
        <source>Make new rounds</source>
        <translation>Refaire les rondes</translation>
    </message>
    <message>
        <source>They then stay when the list changes</source>
        <translation>Elles restent alors si la liste change</translation>
    </message>
    <message>
        <source>Method, draw, breaks</source>
        <translation>Méthode, tirage, breaks</translation>
    </message>
    <message>
        <source>Method, draw, rests</source>
        <translation>Méthode, tirage, repos</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RecoveredWork</name>
    <message>
        <source>Unsaved work was recovered: %1</source>
        <translation>Travail non enregistré récupéré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Abandonner…</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::RoleGrid</name>
    <message>
        <source>The first rows</source>
        <translation>Premières lignes</translation>
    </message>
    <message>
        <source>Role of column %1</source>
        <translation>Rôle de la colonne %1</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SceneSources</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Points with a figure</source>
        <translation>Points avec figure</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Picture from a file…</source>
        <translation>Image d’un fichier…</translation>
    </message>
    <message>
        <source>Picture from the clipboard</source>
        <translation>Image du presse-papiers</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) showed something that these settings do not have. Choose again under Step.</source>
        <translation>
            <numerusform>%n étape montrait un élément absent de ces réglages. Choisissez de nouveau sous Étape.</numerusform>
            <numerusform>%n étapes montraient un élément absent de ces réglages. Choisissez de nouveau sous Étape.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Images (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Lecture de l’image…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SceneStrip</name>
    <message>
        <source>Scenes</source>
        <translation>Scènes</translation>
    </message>
    <message>
        <source>%L1.  %2</source>
        <translation>%L1.  %2</translation>
    </message>
    <message>
        <source>Untitled scene</source>
        <translation>Scène sans titre</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Esc closes</source>
        <translation>Échap ferme</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>to play</comment>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>later</source>
        <translation>reporté</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::ScoringOptions</name>
    <message>
        <source>Scoring</source>
        <translation>Barème</translation>
    </message>
    <message>
        <source>For a win, a draw and a loss</source>
        <translation>Pour victoire, nul et défaite</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>If tied</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>then</source>
        <translation>puis</translation>
    </message>
    <message>
        <source>the rank is shared</source>
        <translation>le rang est partagé</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SectionsButton</name>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>What the PDF holds, and its paper</source>
        <translation>Le contenu du PDF, et son papier</translation>
    </message>
    <message>
        <source>The PDF needs at least one section.</source>
        <translation>Le PDF exige au moins une section.</translation>
    </message>
    <message>
        <source>Wall sheet</source>
        <translation>Affiche</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>A slip for each</source>
        <translation>Un coupon chacun</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graphe</translation>
    </message>
    <message>
        <source>Small graphs beside the rounds</source>
        <translation>Petits graphes près des rondes</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Papier A4</translation>
    </message>
    <message>
        <source>Letter paper</source>
        <translation>Papier Letter</translation>
    </message>
    <message>
        <source>A3 paper</source>
        <translation>Papier A3</translation>
    </message>
    <message>
        <source>Whichever way fits best</source>
        <translation>Orientation automatique</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paysage</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SheetPreview</name>
    <message>
        <source>Page preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Fiches</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>List of answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::Sidebar</name>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Organize</source>
        <translation>Organiser</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Enseigner</translation>
    </message>
    <message>
        <source>Collapse or expand the sidebar</source>
        <translation>Replier ou déplier la barre latérale</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::SpeakerView</name>
    <message>
        <source>Speaker’s view – Matchwork</source>
        <translation>Mode orateur – Matchwork</translation>
    </message>
    <message>
        <source>Speaker’s notes</source>
        <translation>Notes d’orateur</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Reset the clock</source>
        <translation>Chrono à zéro</translation>
    </message>
    <message>
        <source>Swap screens</source>
        <translation>Inverser écrans</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Étape %L1 sur %L2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1:%2 so far · %3</source>
        <comment>minutes:seconds · time of day</comment>
        <translation>Durée %1:%2 · %3</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StandingsView</name>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Ahead of the next by</source>
        <translation>Départagé par</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <translation>%1 (retrait)</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StartPage</name>
    <message>
        <source>Reset progress…</source>
        <translation>Réinitialiser…</translation>
    </message>
    <message>
        <source>See how an algorithm thinks</source>
        <translation>Voyez penser un algorithme</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Présenter</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Play the games, and step through each algorithm.</source>
        <translation>Jouez, et suivez chaque algorithme pas à pas.</translation>
    </message>
    <message>
        <source>Organize a tournament</source>
        <translation>Organiser un tournoi</translation>
    </message>
    <message>
        <source>Type the names, and print the schedule.</source>
        <translation>Tapez les noms, imprimez le calendrier.</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Enseigner</translation>
    </message>
    <message>
        <source>Slides, worksheets and your own lessons.</source>
        <translation>Diapos, fiches et vos propres leçons.</translation>
    </message>
    <message>
        <source>Resume: %1</source>
        <translation>Reprendre&#xa0;: %1</translation>
    </message>
    <message>
        <source>You have finished every lesson</source>
        <translation>Vous avez fini toutes les leçons</translation>
    </message>
    <message>
        <source>Where you left off</source>
        <translation>Là où vous en étiez</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Leçon %1 sur %2</translation>
    </message>
    <message>
        <source>Chapter %1 of %2: %3</source>
        <translation>Chapitre %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Take it again</source>
        <translation>La refaire</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a lesson</comment>
        <translation>Débuter</translation>
    </message>
    <message>
        <source>Reset Progress</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Forget your place in each lesson, and your practice answers and scores? They are kept only on this computer, so this cannot be undone.</source>
        <translation>Oublier votre place dans chaque leçon, vos réponses et vos scores&#xa0;? Ils ne sont gardés que sur cet ordinateur&#xa0;: c’est irréversible.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StepList</name>
    <message>
        <source>%L1.  Question: %2</source>
        <translation>%L1.  Question&#xa0;: %2</translation>
    </message>
    <message>
        <source>%L1.  %2</source>
        <translation>%L1.  %2</translation>
    </message>
    <message>
        <source>No words yet</source>
        <translation>Pas de texte</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>This slide takes one press. Add a step for each sentence that should appear beside it.</source>
        <translation>Cette diapo tient en un clic. Ajoutez une étape par phrase à afficher à côté.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StepPreview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::StyleBar</name>
    <message>
        <source>Bold</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Italique</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>Exposant</translation>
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
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Keep the best that has been found so far (Esc)</source>
        <translation>Garder le meilleur résultat trouvé (Échap)</translation>
    </message>
    <message>
        <source>There is a clash, marked in its row.</source>
        <translation>Il y a un conflit, marqué sur sa ligne.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) in.</source>
        <translation>
            <numerusform>%Ln résultat saisi.</numerusform>
            <numerusform>%Ln résultats saisis.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TaskChoice</name>
    <message>
        <source>Tasks</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>of a task</comment>
        <translation>Points</translation>
    </message>
    <message>
        <source>Points for “%1”</source>
        <translation>Points pour «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TeachPage</name>
    <message>
        <source>Teach</source>
        <translation>Enseigner</translation>
    </message>
    <message>
        <source>Present a ready lesson from a clicker, hand out its worksheets, or make your own.</source>
        <translation>Présentez une leçon prête à la télécommande, distribuez ses fiches, ou créez la vôtre.</translation>
    </message>
    <message>
        <source>My lesson…</source>
        <translation>Ma leçon…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Présenter</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation>Diapos…</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>Polycopié…</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Fiche…</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Éditer</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentForm</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>They are the same: merge them</source>
        <translation>C’est le même&#xa0;: fusionner</translation>
    </message>
    <message>
        <source>Withdraw instead…</source>
        <translation>Plutôt un retrait…</translation>
    </message>
    <message>
        <source>Without names, this many</source>
        <translation>Sans noms, combien</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Championnat</translation>
    </message>
    <message>
        <source>Afternoon at a few tables</source>
        <translation>Après-midi à quelques tables</translation>
    </message>
    <message>
        <source>Chess tournament</source>
        <translation>Tournoi d’échecs</translation>
    </message>
    <message>
        <source>New partners each round</source>
        <translation>Partenaires tournants</translation>
    </message>
    <message>
        <source>Round-robin schedule</source>
        <translation>Tournoi toutes rondes</translation>
    </message>
    <message>
        <source>One name on each line</source>
        <translation>Un nom par ligne</translation>
    </message>
    <message>
        <source>Without names, this many teams are numbered</source>
        <translation>Sans noms, ce nombre d’équipes est numéroté</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Une fois</translation>
    </message>
    <message>
        <source>Home and away</source>
        <comment>each pair meets twice</comment>
        <translation>Aller-retour</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <comment>each pair meets</comment>
        <translation>
            <numerusform>%n fois</numerusform>
            <numerusform>%n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>Latecomer…</source>
        <translation>Retardataire…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Retrait…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Meet</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>Without “%1”, all rounds are paired anew, the first too. If play has begun, a withdrawal keeps them.</source>
        <translation>Sans «&#xa0;%1&#xa0;», toutes les rondes sont refaites, même la première. Si le jeu a commencé, un retrait les conserve.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln withdrawn</source>
        <translation>
            <numerusform>%1, %Ln retrait</numerusform>
            <numerusform>%1, %Ln retraits</numerusform>
        </translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Deux fois</translation>
    </message>
    <message>
        <source>To check a schedule, choose Import, or drop or paste a table with a match in each row. It needs the columns round, home and away.</source>
        <translation>Pour vérifier un calendrier, choisissez Importer, ou déposez ou collez un tableau à un match par ligne. Il faut les colonnes ronde, domicile et extérieur.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentImports</name>
    <message>
        <source>Names from a file…</source>
        <translation>Noms d’un fichier…</translation>
    </message>
    <message>
        <source>Open a List of Names</source>
        <translation>Ouvrir une liste de noms</translation>
    </message>
    <message>
        <source>A schedule from a file…</source>
        <translation>Calendrier d’un fichier…</translation>
    </message>
    <message>
        <source>Open a Schedule</source>
        <translation>Ouvrir un calendrier</translation>
    </message>
    <message>
        <source>A schedule from the clipboard</source>
        <translation>Calendrier du presse-papiers</translation>
    </message>
    <message>
        <source>An example of a started schedule</source>
        <translation>Exemple de calendrier entamé</translation>
    </message>
    <message>
        <source>Six players who paired off freely</source>
        <translation>Six joueurs appariés librement</translation>
    </message>
    <message>
        <source>The given rounds were dropped, since not all of their teams are in this list. Undo brings them back.</source>
        <translation>Les rondes données ont été retirées, car leurs équipes ne sont pas toutes dans la liste. Annuler les rétablit.</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentPage</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Project</source>
        <comment>on a screen</comment>
        <translation>Projeter</translation>
    </message>
    <message>
        <source>The standings, who plays now and who is next, on a whole screen</source>
        <translation>Le classement, les matchs en cours et à suivre, en plein écran</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Export PDF</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Spreadsheet (Excel workbook)…</source>
        <translation>Tableur (classeur Excel)…</translation>
    </message>
    <message>
        <source>Spreadsheet (CSV with commas)…</source>
        <translation>Tableur (CSV à virgules)…</translation>
    </message>
    <message>
        <source>Spreadsheet (CSV with semicolons)…</source>
        <translation>Tableur (CSV à points-virgules)…</translation>
    </message>
    <message>
        <source>Calendar (iCalendar)…</source>
        <translation>Agenda (iCalendar)…</translation>
    </message>
    <message>
        <source>Graph as SVG…</source>
        <translation>Graphe en SVG…</translation>
    </message>
    <message>
        <source>Graph as PNG…</source>
        <translation>Graphe en PNG…</translation>
    </message>
    <message>
        <source>Type the names for a new schedule, or import one to check and finish it.</source>
        <translation>Tapez les noms pour créer un calendrier, ou importez-en un à vérifier et à finir.</translation>
    </message>
    <message>
        <source>Lowering the carry-over…</source>
        <translation>Réduction du carry-over…</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Recherche du plus court…</translation>
    </message>
    <message>
        <source>Making the rounds…</source>
        <translation>Création des rondes…</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Mise en page…</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TournamentViews</name>
    <message>
        <source>Graph</source>
        <translation>Graphe</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Venues</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Colors</source>
        <comment>in chess</comment>
        <translation>Couleurs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>matchwork::ui::TransportBar</name>
    <message>
        <source>Back (Page Up)</source>
        <translation>Retour (Page préc.)</translation>
    </message>
    <message>
        <source>Play or pause (P)</source>
        <translation>Lecture ou pause (P)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Speed ([ and ])</source>
        <translation>Vitesse ([ et ])</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::VenueOptions</name>
    <message>
        <source>When and where</source>
        <translation>Où et quand</translation>
    </message>
    <message>
        <source>Enough for everybody</source>
        <translation>Assez pour tous</translation>
    </message>
    <message>
        <source>With a number here, the matches follow each other in time slots</source>
        <translation>Avec un nombre ici, les matchs se suivent par créneaux</translation>
    </message>
    <message>
        <source>Until all have met</source>
        <translation>Jusqu’au bout</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>No dates</source>
        <translation>Sans dates</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::WishList</name>
    <message>
        <source>Wishes</source>
        <translation>Vœux</translation>
    </message>
    <message>
        <source>Add a wish…</source>
        <translation>Ajouter un vœu…</translation>
    </message>
    <message>
        <source>Add a Wish</source>
        <translation>Ajouter un vœu</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Wish</source>
        <translation>Vœu</translation>
    </message>
    <message>
        <source>Two share a ground, so never both at home</source>
        <translation>Terrain partagé&#xa0;: jamais les deux à domicile</translation>
    </message>
    <message>
        <source>White in a round</source>
        <translation>Blancs à une ronde</translation>
    </message>
    <message>
        <source>At home in a round</source>
        <translation>Domicile à une ronde</translation>
    </message>
    <message>
        <source>Black in a round</source>
        <translation>Noirs à une ronde</translation>
    </message>
    <message>
        <source>Away in a round</source>
        <translation>Extérieur à une ronde</translation>
    </message>
    <message>
        <source>Two meet in a round</source>
        <translation>Rencontre à une ronde</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>The rounds are fixed, so the wish is only checked.</source>
        <translation>Les rondes sont figées&#xa0;: le vœu est seulement vérifié.</translation>
    </message>
    <message>
        <source>All rounds are paired anew to meet it. There are %1.</source>
        <translation>Toutes les rondes sont refaites pour le satisfaire. Il y a %1.</translation>
    </message>
    <message>
        <source>This wish needs two different names.</source>
        <translation>Ce vœu exige deux noms différents.</translation>
    </message>
    <message>
        <source>Drop the wish “%1”</source>
        <translation>Retirer le vœu «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Not met: %1</source>
        <translation>Non satisfait&#xa0;: %1</translation>
    </message>
    <message>
        <source>None</source>
        <comment>wishes</comment>
        <translation>Aucun</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wish(es)</source>
        <translation>
            <numerusform>%Ln vœu</numerusform>
            <numerusform>%Ln vœux</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 met</source>
        <translation>%L1/%L2 satisfaits</translation>
    </message>
</context>
<context>
    <name>matchwork::ui::WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Fiches</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Every sheet has numbers of its own. The same set number and order of names make the same sheets and answers again.</source>
        <translation>Chaque fiche a ses propres nombres. Le même numéro de série et le même ordre des noms redonnent les mêmes fiches et réponses.</translation>
    </message>
    <message>
        <source>No due date</source>
        <translation>Sans échéance</translation>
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
        <source>Copies</source>
        <translation>Copies</translation>
    </message>
    <message>
        <source>Due date</source>
        <translation>Échéance</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Export the worksheets…</source>
        <translation>Exporter les fiches…</translation>
    </message>
    <message>
        <source>Export the list of answers…</source>
        <translation>Exporter les réponses…</translation>
    </message>
    <message>
        <source>Export the answer key…</source>
        <translation>Exporter le corrigé…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) in all</source>
        <translation>
            <numerusform>%n point en tout</numerusform>
            <numerusform>%n points en tout</numerusform>
        </translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
</context>
<context>
    <name>nim.matchwork</name>
    <message>
        <source>Nim and binary numbers</source>
        <translation>Nim et le binaire</translation>
    </message>
    <message>
        <source>Several rows, one XOR, and a proof that it always wins.</source>
        <translation>Plusieurs rangées, un XOR, et la preuve qu’il gagne toujours.</translation>
    </message>
    <message>
        <source>Several rows</source>
        <translation>Plusieurs rangées</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>The last stick wins for most of this lesson, which is the cleaner case. The other ending comes near the end.</source>
        <translation>La dernière allumette gagne dans presque toute la leçon&#xa0;: c’est le cas le plus net. L’autre fin vient plus tard.</translation>
    </message>
    <message>
        <source>In **Nim**, sticks lie in several rows.</source>
        <translation>Le **Nim** se joue sur plusieurs rangées.</translation>
    </message>
    <message>
        <source>Rows of 3, 4 and 5</source>
        <translation>Rangées de 3, 4 et 5</translation>
    </message>
    <message>
        <source>A move takes **any number from one row**, at least one.</source>
        <translation>Un coup en prend **à volonté dans une rangée**, au moins une.</translation>
    </message>
    <message>
        <source>This move takes 4 from the last row</source>
        <translation>Ce coup prend 4 dans la dernière rangée</translation>
    </message>
    <message>
        <source>Whoever takes the **last stick wins**.</source>
        <translation>Qui prend la **dernière allumette gagne**.</translation>
    </message>
    <message>
        <source>A table would need a cell for every combination of rows. We will find something far shorter.</source>
        <translation>Une table exigerait une case par combinaison de rangées. Nous trouverons bien plus court.</translation>
    </message>
    <message>
        <source>Whoever takes this one wins</source>
        <translation>Qui prend celle-ci gagne</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>Vous contre l’ordinateur</translation>
    </message>
    <message>
        <source>Click the stick that the class names, or press Page Down for a prepared move. They lose either way.</source>
        <translation>Cliquez l’allumette que désigne la classe, ou Page suiv. pour un coup préparé. Elle perd de toute façon.</translation>
    </message>
    <message>
        <source>The computer starts, and leaves you **1, 4 and 5**. A click takes a stick and all to its right.</source>
        <translation>L’ordinateur commence, et vous laisse **1, 4 et 5**. Un clic prend une allumette et celles de droite.</translation>
    </message>
    <message>
        <source>The computer takes the last stick. **No move of yours** could have stopped it.</source>
        <translation>L’ordinateur prend la dernière. **Aucun de vos coups** ne pouvait l’en empêcher.</translation>
    </message>
    <message>
        <source>Something is special about 1, 4 and 5. We start with two rows.</source>
        <translation>1, 4 et 5 ont quelque chose de spécial. Partons de deux rangées.</translation>
    </message>
    <message>
        <source>Two rows</source>
        <translation>Deux rangées</translation>
    </message>
    <message>
        <source>Two equal rows lose, by copying. The rest of the lesson finds what “equal” means for three or more.</source>
        <translation>Deux rangées égales perdent, par imitation. La suite cherche ce que «&#xa0;égales&#xa0;» veut dire à trois ou plus.</translation>
    </message>
    <message>
        <source>Rows of 3 and 5, and it is your move. **How many do you take from row 2?**</source>
        <translation>Rangées de 3 et 5, à vous de jouer. **Combien prenez-vous dans la rangée 2&#xa0;?**</translation>
    </message>
    <message>
        <source>Then your opponent takes all of row 1, and wins.</source>
        <translation>L’adversaire prend alors toute la rangée 1, et gagne.</translation>
    </message>
    <message>
        <source>Then your opponent can make the rows equal, and copy you.</source>
        <translation>L’adversaire peut alors égaliser les rangées, et vous imiter.</translation>
    </message>
    <message>
        <source>Leave a position in which you can copy every move.</source>
        <translation>Laissez une position où vous pouvez imiter tout coup.</translation>
    </message>
    <message>
        <source>Take 2, and the rows are **equal**.</source>
        <translation>Prenez 2&#xa0;: les rangées sont **égales**.</translation>
    </message>
    <message>
        <source>Whatever is taken from one, **take the same from the other**. So you always have a move, and make the last.</source>
        <translation>Quoi qu’on prenne dans l’une, **prenez autant dans l’autre**. Vous avez toujours un coup, et jouez le dernier.</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binaire</translation>
    </message>
    <message>
        <source>Bundles</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Binary is only bundling: as large as possible, in sizes that double.</source>
        <translation>Le binaire, ce sont juste des paquets&#xa0;: les plus gros possible, de tailles qui doublent.</translation>
    </message>
    <message>
        <source>Tie 13 sticks into bundles of 1, 2, 4 or 8, no size twice. **Which do you use?**</source>
        <translation>Liez 13 allumettes en paquets de 1, 2, 4 ou 8, tous différents. **Lesquels&#xa0;?**</translation>
    </message>
    <message>
        <source>8, 2, 1</source>
        <translation>8, 2, 1</translation>
    </message>
    <message>
        <source>Those hold only 11.</source>
        <translation>Cela ne fait que 11.</translation>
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
        <translation>Cela fait 14.</translation>
    </message>
    <message>
        <source>Take the largest bundle that fits, and go on with the rest.</source>
        <translation>Prenez le plus gros paquet possible, puis continuez.</translation>
    </message>
    <message>
        <source>13 is **8 + 4 + 1**, and 7 is 4 + 2 + 1. With 16, 32 and so on, every number has exactly one such bundling.</source>
        <translation>13 fait **8 + 4 + 1**, et 7 fait 4 + 2 + 1. Avec 16, 32, etc., tout nombre se met en paquets d’une seule façon.</translation>
    </message>
    <message>
        <source>Write 1 for a bundle and 0 for none. That is **binary**: 13 is 1101, and 7 is 0111.</source>
        <translation>Notez 1 pour un paquet, 0 sinon. C’est le **binaire**&#xa0;: 13 s’écrit 1101, et 7 s’écrit 0111.</translation>
    </message>
    <message>
        <source>XOR stands for “exclusive or”. Read as a binary number, the odd columns 8 and 2 are 10.</source>
        <translation>XOR signifie «&#xa0;ou exclusif&#xa0;». Lues en binaire, les colonnes impaires 8 et 2 font 10.</translation>
    </message>
    <message>
        <source>Which columns are odd?</source>
        <translation>Quelles colonnes impaires&#xa0;?</translation>
    </message>
    <message>
        <source>Expect 8. XOR is addition without the carry.</source>
        <translation>Attendez-vous à 8. XOR est l’addition sans retenue.</translation>
    </message>
    <message>
        <source>**What is the XOR of 3 and 5?**</source>
        <translation>**Quel est le XOR de 3 et 5&#xa0;?**</translation>
    </message>
    <message>
        <source>XOR is not addition: the two 1s cancel, and nothing is carried.</source>
        <translation>XOR n’est pas l’addition&#xa0;: les deux 1 s’annulent, sans retenue.</translation>
    </message>
    <message>
        <source>Those are its binary digits. Give their value.</source>
        <translation>Ce sont ses chiffres binaires. Donnez leur valeur.</translation>
    </message>
    <message>
        <source>Only the columns with an odd number of 1s count.</source>
        <translation>Seules comptent les colonnes au nombre impair de 1.</translation>
    </message>
    <message>
        <source>Add up the headings of the odd columns.</source>
        <translation>Additionnez les poids des colonnes impaires.</translation>
    </message>
    <message>
        <source>The columns 4 and 2 are odd, so it is **6**. Two equal rows would give 0.</source>
        <translation>Les colonnes 4 et 2 sont impaires&#xa0;: c’est **6**. Deux rangées égales donneraient 0.</translation>
    </message>
    <message>
        <source>Bouton’s proof</source>
        <translation>Preuve de Bouton</translation>
    </message>
    <message>
        <source>From even columns</source>
        <translation>Colonnes paires</translation>
    </message>
    <message>
        <source>Charles Bouton published this in 1901. Let the class look for a move that keeps all columns even.</source>
        <translation>Charles Bouton l’a publiée en 1901. Faites chercher un coup qui garde toutes les colonnes paires.</translation>
    </message>
    <message>
        <source>These are the rows that you were left. **All columns are even**, so the XOR is 0.</source>
        <translation>Voici les rangées qu’on vous a laissées. **Toutes les colonnes sont paires**&#xa0;: le XOR est 0.</translation>
    </message>
    <message>
        <source>The claim: a position loses exactly when its XOR is 0. Its proof has two halves.</source>
        <translation>L’énoncé&#xa0;: une position perd si et seulement si son XOR est 0. La preuve a deux volets.</translation>
    </message>
    <message>
        <source>**Is there a move that keeps all columns even?**</source>
        <translation>**Un coup garde-t-il toutes les colonnes paires&#xa0;?**</translation>
    </message>
    <message>
        <source>A flipped digit would need a partner in another row.</source>
        <translation>Un chiffre inversé en exigerait un autre dans une autre rangée.</translation>
    </message>
    <message>
        <source>A move changes just one row.</source>
        <translation>Un coup ne change qu’une rangée.</translation>
    </message>
    <message>
        <source>From odd columns, always a way</source>
        <translation>Colonne impaire&#xa0;: toujours un coup</translation>
    </message>
    <message>
        <source>The row has to get shorter. That is why the highest odd column picks it, and not the longest row.</source>
        <translation>La rangée doit raccourcir. C’est pourquoi on la choisit par la plus haute colonne impaire, et non par sa longueur.</translation>
    </message>
    <message>
        <source>Here the XOR is 5. **In which row** can a move make all columns even?</source>
        <translation>Ici le XOR est 5. **Dans quelle rangée** rendre toutes les colonnes paires&#xa0;?</translation>
    </message>
    <message>
        <source>Row 1</source>
        <translation>Rangée 1</translation>
    </message>
    <message>
        <source>It has a 0 in the column 4, and would have to grow.</source>
        <translation>Elle a un 0 dans la colonne 4, et devrait grandir.</translation>
    </message>
    <message>
        <source>Row 2</source>
        <translation>Rangée 2</translation>
    </message>
    <message>
        <source>Row 3</source>
        <translation>Rangée 3</translation>
    </message>
    <message>
        <source>It is the longest, but has a 0 in the column 4.</source>
        <translation>C’est la plus longue, mais sa colonne 4 a un 0.</translation>
    </message>
    <message>
        <source>Look at the highest odd column.</source>
        <translation>Regardez la plus haute colonne impaire.</translation>
    </message>
    <message>
        <source>Flip its digits in the odd columns, 4 and 1. **How many sticks do you take?**</source>
        <translation>Inversez ses chiffres dans les colonnes impaires, 4 et 1. **Combien prenez-vous&#xa0;?**</translation>
    </message>
    <message>
        <source>That is the XOR. The row loses its 4, but gains a 1.</source>
        <translation>C’est le XOR. La rangée perd son 4, mais gagne un 1.</translation>
    </message>
    <message>
        <source>That evens the column 4, but not the column 1.</source>
        <translation>La colonne 4 devient paire, mais pas la colonne 1.</translation>
    </message>
    <message>
        <source>Work out the row’s new length first.</source>
        <translation>Calculez d’abord sa nouvelle longueur.</translation>
    </message>
    <message>
        <source>0110 has to become 0011.</source>
        <translation>0110 doit devenir 0011.</translation>
    </message>
    <message>
        <source>So you can leave even columns every time, and your opponent never can. No sticks at all is even too, so **the last move is yours**.</source>
        <translation>Vous pouvez donc toujours laisser des colonnes paires, l’adversaire jamais. Zéro allumette est pair aussi&#xa0;: **le dernier coup est à vous**.</translation>
    </message>
    <message>
        <source>Beat the computer</source>
        <translation>Battre l’ordinateur</translation>
    </message>
    <message>
        <source>Let one student call the odd columns, and another the move.</source>
        <translation>Un élève annonce les colonnes impaires, un autre le coup.</translation>
    </message>
    <message>
        <source>Now **you** start. Find the odd columns, and leave them all even, move after move.</source>
        <translation>**Vous** commencez. Trouvez les colonnes impaires, et rendez-les paires, coup après coup.</translation>
    </message>
    <message>
        <source>**You win.** You left even columns every time.</source>
        <translation>**Vous gagnez**, avec des colonnes toujours paires.</translation>
    </message>
    <message>
        <source>**The computer wins:** you left it an odd column, and it never gave the win back.</source>
        <translation>**L’ordinateur gagne&#xa0;:** vous lui avez laissé une colonne impaire, et il n’a plus lâché le gain.</translation>
    </message>
    <message>
        <source>The other ending</source>
        <translation>L’autre fin</translation>
    </message>
    <message>
        <source>Now the last stick loses</source>
        <translation>Si la dernière perd</translation>
    </message>
    <message>
        <source>The winner of ordinary Nim is always the one who meets the single long row, since that position has an odd column.</source>
        <translation>Le gagnant du Nim ordinaire est toujours celui qui tombe sur l’unique rangée longue, car cette position a une colonne impaire.</translation>
    </message>
    <message>
        <source>The last stick **loses** now. **How many do you take from row 3?**</source>
        <translation>La dernière allumette **perd**. **Combien prenez-vous dans la rangée 3&#xa0;?**</translation>
    </message>
    <message>
        <source>That evens the columns, and so gets you the last stick.</source>
        <translation>Les colonnes sont paires&#xa0;: la dernière sera pour vous.</translation>
    </message>
    <message>
        <source>Then your opponent decides how many single sticks remain.</source>
        <translation>L’adversaire décide alors du nombre d’allumettes seules.</translation>
    </message>
    <message>
        <source>Single sticks go one by one. Who gets the last?</source>
        <translation>Les allumettes seules partent une à une. À qui la dernière&#xa0;?</translation>
    </message>
    <message>
        <source>Take 3, and leave **an odd number of single sticks**. The last is your opponent’s.</source>
        <translation>Prenez 3, et laissez **un nombre impair d’allumettes seules**. L’adversaire aura la dernière.</translation>
    </message>
    <message>
        <source>Only the **endgame** changes. While two rows have more than one stick, leave even columns as before.</source>
        <translation>Seule la **finale** change. Tant que deux rangées ont plus d’une allumette, laissez des colonnes paires.</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Autres jeux</translation>
    </message>
    <message>
        <source>A pile that acts like a row</source>
        <translation>Un tas qui vaut une rangée</translation>
    </message>
    <message>
        <source>This prepares the Grundy values of the next lesson. The last stick wins again.</source>
        <translation>Cela prépare les valeurs de Grundy de la leçon suivante. La dernière allumette gagne de nouveau.</translation>
    </message>
    <message>
        <source>Take only **1, 2 or 3**, from one of several piles. The last stick wins.</source>
        <translation>Ne prenez que **1, 2 ou 3**, dans l’un des tas. La dernière allumette gagne.</translation>
    </message>
    <message>
        <source>No move takes more than 3</source>
        <translation>Aucun coup ne prend plus de 3</translation>
    </message>
    <message>
        <source>Four sticks make no difference: **answer y with 4 − y**, and they are gone.</source>
        <translation>Quatre allumettes ne changent rien&#xa0;: **répondez à y par 4 − y**, et les voilà parties.</translation>
    </message>
    <message>
        <source>One taken, and the three that answer it</source>
        <translation>Une prise, et les trois qui y répondent</translation>
    </message>
    <message>
        <source>So a pile acts like a Nim row of its **remainder** when divided by 4. That is its **Grundy value**.</source>
        <translation>Un tas équivaut donc à une rangée de Nim de **son reste** modulo 4. C’est sa **valeur de Grundy**.</translation>
    </message>
    <message>
        <source>A pile of 6 acts like a Nim row of 2</source>
        <translation>Un tas de 6 vaut une rangée de Nim de 2</translation>
    </message>
    <message>
        <source>Four piles</source>
        <translation>Quatre tas</translation>
    </message>
    <message>
        <source>Press W to play it out, or to try other moves and the other ending.</source>
        <translation>Tapez W pour jouer la partie, ou essayer d’autres coups et l’autre fin.</translation>
    </message>
    <message>
        <source>Piles of 5, 7, 2 and 5 have the values 1, 3, 2 and 1. **Can you win?**</source>
        <translation>Les tas de 5, 7, 2 et 5 valent 1, 3, 2 et 1. **Pouvez-vous gagner&#xa0;?**</translation>
    </message>
    <message>
        <source>The column 1 has three 1s, so the XOR is not 0.</source>
        <translation>La colonne 1 a trois 1&#xa0;: le XOR n’est pas 0.</translation>
    </message>
    <message>
        <source>Treat the values as Nim rows.</source>
        <translation>Voyez les valeurs en rangées de Nim.</translation>
    </message>
    <message>
        <source>The values XOR to 1. Taking one from the first pile makes its value 0, and **all columns even**.</source>
        <translation>Le XOR des valeurs est 1. Prendre 1 au premier tas met sa valeur à 0, et rend **toutes les colonnes paires**.</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>À retenir</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>Cette leçon a une série d’exercices et une fiche.</translation>
    </message>
    <message>
        <source>Write the rows in binary. A position **loses exactly when all columns are even**.</source>
        <translation>Écrivez les rangées en binaire. Une position **perd si et seulement si toute colonne est paire**.</translation>
    </message>
    <message>
        <source>The XOR is 0</source>
        <translation>Le XOR est 0</translation>
    </message>
    <message>
        <source>Otherwise take a row with a 1 in the **highest odd column**, and flip its digits in all odd columns.</source>
        <translation>Sinon, prenez une rangée ayant un 1 dans la **plus haute colonne impaire**, et inversez-la dans toute colonne impaire.</translation>
    </message>
    <message>
        <source>The computer’s first move cut 3 to 1</source>
        <translation>L’ordinateur a d’abord réduit 3 à 1</translation>
    </message>
    <message>
        <source>When the last stick loses, only the **endgame** changes.</source>
        <translation>Si la dernière allumette perd, seule la **finale** change.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Place aux exercices&#xa0;: quelques questions sur cette leçon, toutes expliquées.</translation>
    </message>
    <message>
        <source>Leave an odd number of single sticks</source>
        <translation>Un nombre impair d’allumettes seules</translation>
    </message>
</context>
<context>
    <name>stones.matchwork</name>
    <message>
        <source>A row of stones</source>
        <translation>Rangée de pierres</translation>
    </message>
    <message>
        <source>A mirror that always wins, and a pattern that fails.</source>
        <translation>Un miroir qui gagne toujours, et un motif qui échoue.</translation>
    </message>
    <message>
        <source>Short rows</source>
        <translation>Rangées courtes</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>The game is known as Kayles. Unlike a pile of sticks, a row can fall apart, and two stones with a gap between them do not touch.</source>
        <translation>Le jeu est connu sous le nom de Kayles. À la différence d’un tas, une rangée peut se scinder, et deux pierres séparées par un trou ne se touchent pas.</translation>
    </message>
    <message>
        <source>Stones lie in a row and **keep their places**.</source>
        <translation>Des pierres en rangée **gardent leur place**.</translation>
    </message>
    <message>
        <source>The game is known as Kayles. Two players take turns.</source>
        <translation>Ce jeu s’appelle Kayles. Deux joueurs alternent.</translation>
    </message>
    <message>
        <source>A row of seven</source>
        <translation>Une rangée de sept</translation>
    </message>
    <message>
        <source>A move takes **one stone, or two that touch**.</source>
        <translation>Un coup prend **une pierre, ou deux voisines**.</translation>
    </message>
    <message>
        <source>A row can fall apart. Two stones with a gap between them do not touch.</source>
        <translation>Une rangée peut se scinder. Deux pierres séparées par un trou ne se touchent pas.</translation>
    </message>
    <message>
        <source>This move takes two and splits the row</source>
        <translation>Ce coup en prend deux et coupe la rangée</translation>
    </message>
    <message>
        <source>Whoever takes the **last stone wins**.</source>
        <translation>Qui prend la **dernière pierre gagne**.</translation>
    </message>
    <message>
        <source>With the matchsticks it was the other way around.</source>
        <translation>Aux allumettes, c’était l’inverse.</translation>
    </message>
    <message>
        <source>Whoever takes this one wins</source>
        <translation>Qui prend celle-ci gagne</translation>
    </message>
    <message>
        <source>One stone or two</source>
        <translation>Une pierre ou deux</translation>
    </message>
    <message>
        <source>A warm-up that makes sure everyone has the rule. Ask what happens if you take just one.</source>
        <translation>Un échauffement pour vérifier que la règle est comprise. Demandez ce qui arrive si l’on n’en prend qu’une.</translation>
    </message>
    <message>
        <source>**Two stones**, and it is your move. Which move wins?</source>
        <translation>**Deux pierres**, à vous de jouer. Quel coup gagne&#xa0;?</translation>
    </message>
    <message>
        <source>Click a stone to take it, or drag over two. Up, Down and Enter work as well.</source>
        <translation>Cliquez une pierre pour la prendre, ou glissez sur deux. Ou bien Haut, Bas et Entrée.</translation>
    </message>
    <message>
        <source>That leaves the last stone for your opponent.</source>
        <translation>La dernière pierre revient à l’adversaire.</translation>
    </message>
    <message>
        <source>To take two stones, drag from one to the other.</source>
        <translation>Pour en prendre deux, glissez de l’une à l’autre.</translation>
    </message>
    <message>
        <source>**Take both.** They touch, so one move gets the last stone.</source>
        <translation>**Prenez les deux.** Elles se touchent&#xa0;: un coup emporte la dernière.</translation>
    </message>
    <message>
        <source>Three stones</source>
        <translation>Trois pierres</translation>
    </message>
    <message>
        <source>Click the stone that the class suggests. After an end stone, the opponent takes the other two.</source>
        <translation>Cliquez la pierre que propose la classe. Après une pierre du bout, l’adversaire prend les deux autres.</translation>
    </message>
    <message>
        <source>**Three stones.** There are five moves. Which one wins?</source>
        <translation>**Trois pierres.** Il y a cinq coups. Lequel gagne&#xa0;?</translation>
    </message>
    <message>
        <source>Your opponent can take all that is left in one move.</source>
        <translation>L’adversaire peut tout prendre en un coup.</translation>
    </message>
    <message>
        <source>Leave two stones that do not touch.</source>
        <translation>Laissez deux pierres séparées.</translation>
    </message>
    <message>
        <source>Take the **middle** one. The two that remain do not touch, so they cannot go in one move.</source>
        <translation>Prenez celle du **milieu**. Les deux autres ne se touchent pas, et ne peuvent partir en un coup.</translation>
    </message>
    <message>
        <source>Your opponent takes one, and you take the last.</source>
        <translation>L’adversaire en prend une, et vous la dernière.</translation>
    </message>
    <message>
        <source>Four stones</source>
        <translation>Quatre pierres</translation>
    </message>
    <message>
        <source>Ask what the two winning moves have in common before you say it.</source>
        <translation>Demandez le point commun des deux coups gagnants avant de le dire.</translation>
    </message>
    <message>
        <source>**Four stones.** Which move wins?</source>
        <translation>**Quatre pierres.** Quel coup gagne&#xa0;?</translation>
    </message>
    <message>
        <source>That leaves three in a row, and you have just seen how that is won.</source>
        <translation>Il reste une rangée de trois, et vous venez de voir comment la gagner.</translation>
    </message>
    <message>
        <source>Your opponent takes the other two and wins.</source>
        <translation>L’adversaire prend les deux autres et gagne.</translation>
    </message>
    <message>
        <source>Your opponent takes one of the pair, and leaves you two that do not touch.</source>
        <translation>L’adversaire en prend une de la paire, et vous en laisse deux séparées.</translation>
    </message>
    <message>
        <source>Leave the same position as before: two stones that do not touch.</source>
        <translation>Laissez la même position qu’avant&#xa0;: deux pierres séparées.</translation>
    </message>
    <message>
        <source>Take the **middle two**. Again two separate stones are left.</source>
        <translation>Prenez les **deux du milieu**. Il reste encore deux pierres séparées.</translation>
    </message>
    <message>
        <source>You win again. Both times you left **two equal halves**.</source>
        <translation>Encore gagné&#xa0;: chaque fois, **deux moitiés égales**.</translation>
    </message>
    <message>
        <source>The mirror</source>
        <translation>Le miroir</translation>
    </message>
    <message>
        <source>A long row</source>
        <translation>Longue rangée</translation>
    </message>
    <message>
        <source>Let the class try to outwit the mirror: click the stones that they name, or press Page Down for a prepared game.</source>
        <translation>Laissez la classe tenter de déjouer le miroir&#xa0;: cliquez les pierres qu’elle désigne, ou Page suiv. pour une partie préparée.</translation>
    </message>
    <message>
        <source>Eleven stones, and the computer starts. **Which stone** must it take to leave two equal halves?</source>
        <translation>Onze pierres, et l’ordinateur commence. **Quelle pierre** prendre pour laisser deux moitiés égales&#xa0;?</translation>
    </message>
    <message>
        <source>That does not leave as many stones on the left as on the right.</source>
        <translation>Il n’en reste pas autant à gauche qu’à droite.</translation>
    </message>
    <message>
        <source>Ten stones will be left. How many on each side?</source>
        <translation>Il restera dix pierres. Combien de chaque côté&#xa0;?</translation>
    </message>
    <message>
        <source>**Stone 6** leaves five on each side. Now try to beat the computer, and watch how it answers.</source>
        <translation>**La pierre 6** en laisse cinq de chaque côté. Tentez de battre l’ordinateur, et observez ses réponses.</translation>
    </message>
    <message>
        <source>It **mirrored** each of your moves, and took the last stone without ever calculating.</source>
        <translation>Il a **reflété** chacun de vos coups, et pris la dernière pierre sans jamais calculer.</translation>
    </message>
    <message>
        <source>Why the mirror cannot fail</source>
        <translation>Le miroir est infaillible</translation>
    </message>
    <message>
        <source>This is a proof for rows of any length, and it needs no table. What it keeps true is the symmetry after each of its moves.</source>
        <translation>C’est une preuve pour toute longueur, sans table. Son invariant est la symétrie après chaque coup du miroir.</translation>
    </message>
    <message>
        <source>Taking the middle one or two leaves **two equal halves** that do not touch.</source>
        <translation>Prendre une ou deux pierres au milieu laisse **deux moitiés égales** et séparées.</translation>
    </message>
    <message>
        <source>One from an odd row, two from an even one</source>
        <translation>Une si la rangée est impaire, sinon deux</translation>
    </message>
    <message>
        <source>Whatever you take in one half **is still there in the other**.</source>
        <translation>Ce que vous prenez dans une moitié **est encore là dans l’autre**.</translation>
    </message>
    <message>
        <source>No move can reach across the gap, so it cannot spoil its own mirror image.</source>
        <translation>Aucun coup ne franchit le trou&#xa0;: il ne peut gâter son propre symétrique.</translation>
    </message>
    <message>
        <source>Your move, and its mirror image</source>
        <translation>Votre coup, et son symétrique</translation>
    </message>
    <message>
        <source>So the mirror always has a move, and makes the last. **Every row wins.**</source>
        <translation>Le miroir a donc toujours un coup, et joue le dernier. **Toute rangée gagne.**</translation>
    </message>
    <message>
        <source>This proves it for rows of any length, and needs no table.</source>
        <translation>C’est prouvé pour toute longueur, sans aucune table.</translation>
    </message>
    <message>
        <source>The last stone is always the mirror’s</source>
        <translation>La dernière pierre va toujours au miroir</translation>
    </message>
    <message>
        <source>A new ending</source>
        <translation>Une autre fin</translation>
    </message>
    <message>
        <source>Now the last stone loses</source>
        <translation>Si la dernière pierre perd</translation>
    </message>
    <message>
        <source>The proof is still correct. It just proves the wrong thing now. We have to start again from small rows.</source>
        <translation>La preuve reste correcte, mais ne prouve plus ce qu’il faut. Il faut repartir des petites rangées.</translation>
    </message>
    <message>
        <source>One word changes: the last stone **loses**. Is the mirror still a good idea?</source>
        <translation>Un mot change&#xa0;: la dernière pierre **perd**. Le miroir reste-t-il une bonne idée&#xa0;?</translation>
    </message>
    <message>
        <source>The mirror still gets the last stone, and that is no longer a win.</source>
        <translation>Le miroir a toujours la dernière pierre, et cela ne gagne plus.</translation>
    </message>
    <message>
        <source>What exactly did the proof promise the mirror?</source>
        <translation>Que promettait au juste la preuve au miroir&#xa0;?</translation>
    </message>
    <message>
        <source>The mirror makes sure of the last stone, and that is now **the way to lose**. Play on and see.</source>
        <translation>Le miroir s’assure la dernière pierre, et c’est désormais **le moyen de perdre**. Jouez pour voir.</translation>
    </message>
    <message>
        <source>**You win.** The proof is still correct, but it proves the wrong thing now. We start again from short rows.</source>
        <translation>**Vous gagnez.** La preuve reste correcte, mais ne prouve plus ce qu’il faut. Repartons des rangées courtes.</translation>
    </message>
    <message>
        <source>Rows of one to five</source>
        <translation>Rangées de un à cinq</translation>
    </message>
    <message>
        <source>Y means that the player to move can force a win. Let the class state the rule in their own words, and ask how sure they are.</source>
        <translation>O signifie que le joueur au trait peut forcer le gain. Faites énoncer la règle aux élèves avec leurs mots, et demandez s’ils en sont sûrs.</translation>
    </message>
    <message>
        <source>W(n) says whether the player to move wins a row of n stones. **One stone**, and the last one loses: can you win?</source>
        <translation>W(n) dit si le joueur au trait gagne une rangée de n pierres. **Une pierre**, et la dernière perd&#xa0;: pouvez-vous gagner&#xa0;?</translation>
    </message>
    <message>
        <source>You have to take that stone, and it is the last.</source>
        <translation>Vous devez prendre cette pierre, la dernière.</translation>
    </message>
    <message>
        <source>The ending has changed: read the rule above again.</source>
        <translation>La fin a changé&#xa0;: relisez la règle ci-dessus.</translation>
    </message>
    <message>
        <source>Each card is one move, with the position that it leaves for your opponent.</source>
        <translation>Chaque carte est un coup, avec la position qu’il laisse à l’adversaire.</translation>
    </message>
    <message>
        <source>**Four stones.** Can you leave your opponent a position that loses?</source>
        <translation>**Quatre pierres.** Pouvez-vous laisser une position perdante&#xa0;?</translation>
    </message>
    <message>
        <source>Whatever you take, your opponent can leave you a single stone.</source>
        <translation>Quoi que vous preniez, l’adversaire peut vous laisser une seule pierre.</translation>
    </message>
    <message>
        <source>You can leave 3, 2, 1 and 2, or 1 and 1. Try each as your opponent.</source>
        <translation>Vous pouvez laisser 3, 2, 1 et 2, ou 1 et 1. Jouez chaque cas en adversaire.</translation>
    </message>
    <message>
        <source>From each of these four positions your opponent can leave you a single stone. So **four loses**.</source>
        <translation>De ces quatre positions, l’adversaire peut toujours vous laisser une seule pierre. Donc **quatre perd**.</translation>
    </message>
    <message>
        <source>Three wins, four loses, five wins. **Which rows lose**, if we go only by these three?</source>
        <translation>Trois gagne, quatre perd, cinq gagne. À en juger par ces trois, **quelles rangées perdent**&#xa0;?</translation>
    </message>
    <message>
        <source>Odd rows</source>
        <translation>Les impaires</translation>
    </message>
    <message>
        <source>3 and 5 are odd, and both win.</source>
        <translation>3 et 5 sont impairs, et gagnent.</translation>
    </message>
    <message>
        <source>Even rows</source>
        <translation>Les paires</translation>
    </message>
    <message>
        <source>No row</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>The row of four loses.</source>
        <translation>La rangée de quatre perd.</translation>
    </message>
    <message>
        <source>Which of 3, 4 and 5 has the N?</source>
        <translation>Lequel de 3, 4 et 5 a le N&#xa0;?</translation>
    </message>
    <message>
        <source>That suggests a claim: from 3 on, **odd rows win and even rows lose**.</source>
        <translation>D’où une conjecture&#xa0;: dès 3, **les rangées impaires gagnent, les paires perdent**.</translation>
    </message>
    <message>
        <source>A pattern fails</source>
        <translation>Un motif échoue</translation>
    </message>
    <message>
        <source>Test the claim</source>
        <translation>Tester la conjecture</translation>
    </message>
    <message>
        <source>Take a vote first. Press W to let the class repair the claim and test it again.</source>
        <translation>Faites d’abord voter. Tapez W pour que la classe corrige la conjecture et la reteste.</translation>
    </message>
    <message>
        <source>“x mod 2 = 0” says that x is even. The claim fits the rows 3, 4 and 5. **Does that prove it?**</source>
        <translation>«&#xa0;x mod 2 = 0&#xa0;» dit que x est pair. La conjecture vaut pour 3, 4 et 5. **Est-ce une preuve&#xa0;?**</translation>
    </message>
    <message>
        <source>Three rows say nothing certain about the fourth.</source>
        <translation>Trois rangées ne disent rien de sûr de la quatrième.</translation>
    </message>
    <message>
        <source>For the matchsticks we had a reason why the pattern goes on. Do we here?</source>
        <translation>Aux allumettes, nous savions pourquoi le motif continue. Et ici&#xa0;?</translation>
    </message>
    <message>
        <source>A few cases prove nothing. This claim fails at the very next row: **six stones win**.</source>
        <translation>Quelques cas ne prouvent rien. Elle échoue dès la rangée suivante&#xa0;: **six pierres gagnent**.</translation>
    </message>
    <message>
        <source>Six stones</source>
        <translation>Six pierres</translation>
    </message>
    <message>
        <source>The refutation was in our own table: 4 is an N, and 6 is one move away from it.</source>
        <translation>La réfutation était dans notre table&#xa0;: 4 est un N, et 6 en est à un coup.</translation>
    </message>
    <message>
        <source>The claim said that **six** stones lose. Which move wins?</source>
        <translation>Selon la conjecture, **six** pierres perdent. Quel coup gagne&#xa0;?</translation>
    </message>
    <message>
        <source>That leaves a row of five, which your opponent wins.</source>
        <translation>Il reste une rangée de cinq, que l’adversaire gagne.</translation>
    </message>
    <message>
        <source>Your opponent has a winning reply to that.</source>
        <translation>L’adversaire y a une réponse gagnante.</translation>
    </message>
    <message>
        <source>The table had an N at four. Can you leave that row?</source>
        <translation>La table avait un N en quatre. Pouvez-vous le laisser&#xa0;?</translation>
    </message>
    <message>
        <source>**Two from an end** leave a row of four, which loses. The **middle two** leave two pairs, which lose as well.</source>
        <translation>**Deux au bout** laissent une rangée de quatre, qui perd. Les **deux du milieu** laissent deux paires, qui perdent aussi.</translation>
    </message>
    <message>
        <source>**One counterexample** refutes a claim. No number of examples proves one.</source>
        <translation>**Un contre-exemple** réfute une conjecture. Aucun nombre d’exemples ne la prouve.</translation>
    </message>
    <message>
        <source>Three together</source>
        <translation>Trois ensemble</translation>
    </message>
    <message>
        <source>Keep this picture in mind for the next scene.</source>
        <translation>Retenez cette image pour la scène suivante.</translation>
    </message>
    <message>
        <source>Perhaps the **number** of stones decides. Three in a row, and the last one loses: which move wins?</source>
        <translation>Le **nombre** de pierres décide peut-être. Trois à la suite, et la dernière perd&#xa0;: quel coup gagne&#xa0;?</translation>
    </message>
    <message>
        <source>Your opponent takes one of the two, and the last is yours.</source>
        <translation>L’adversaire prend l’une des deux, et vous la dernière.</translation>
    </message>
    <message>
        <source>Leave exactly one stone.</source>
        <translation>Laissez une seule pierre.</translation>
    </message>
    <message>
        <source>**Take two**, and the last one is your opponent’s. So these three stones win.</source>
        <translation>**Prenez-en deux**&#xa0;: la dernière est à l’adversaire. Ces trois pierres gagnent.</translation>
    </message>
    <message>
        <source>Three apart</source>
        <translation>Trois isolées</translation>
    </message>
    <message>
        <source>The same number of stones gives the opposite answer. A position is the whole list of its rows, so a table of single rows needs to look at split positions too.</source>
        <translation>Le même nombre de pierres donne la réponse opposée. Une position est toute la liste de ses rangées&#xa0;: une table de rangées seules doit donc aussi examiner les positions scindées.</translation>
    </message>
    <message>
        <source>Three stones again, but **apart**. Can you win?</source>
        <translation>Trois pierres, mais **isolées**. Pouvez-vous gagner&#xa0;?</translation>
    </message>
    <message>
        <source>No two of them touch, so you cannot take two.</source>
        <translation>Elles sont séparées&#xa0;: pas de prise de deux.</translation>
    </message>
    <message>
        <source>Every move takes one stone. Who takes the third?</source>
        <translation>Chaque coup en prend une. Qui prend la troisième&#xa0;?</translation>
    </message>
    <message>
        <source>They can only go **one by one**, so the third is yours. Try it.</source>
        <translation>Elles ne partent qu’**une à une**&#xa0;: la troisième est pour vous. Essayez.</translation>
    </message>
    <message>
        <source>As many stones as before, and the opposite outcome. **Counting stones is not enough.**</source>
        <translation>Autant de pierres qu’avant, et l’issue opposée. **Compter les pierres ne suffit pas.**</translation>
    </message>
    <message>
        <source>The true table</source>
        <translation>La vraie table</translation>
    </message>
    <message>
        <source>Someone will guess the squares after 1, 4 and 9; let 12 refute that too. That the list ends at 20 is a theorem of William Sibert and John Conway.</source>
        <translation>Après 1, 4 et 9, quelqu’un devinera les carrés&#xa0;; laissez 12 le réfuter aussi. Que la liste s’arrête à 20 est un théorème de William Sibert et John Conway.</translation>
    </message>
    <message>
        <source>Six wins. The computer goes on in the same way, and tries **every move** of every row.</source>
        <translation>Six gagne. L’ordinateur continue de même, et essaie **chaque coup** de chaque rangée.</translation>
    </message>
    <message>
        <source>The rows that lose so far are 1, 4 and 9: the square numbers. **Must 16 be the next?**</source>
        <translation>Jusqu’ici, les rangées perdantes sont 1, 4 et 9&#xa0;: les carrés. **La suivante est-elle forcément 16&#xa0;?**</translation>
    </message>
    <message>
        <source>That is again a pattern from three cases, with no reason behind it.</source>
        <translation>Encore un motif tiré de trois cas, sans raison derrière.</translation>
    </message>
    <message>
        <source>Remember what became of “even rows lose”.</source>
        <translation>Rappelez-vous «&#xa0;les rangées paires perdent&#xa0;».</translation>
    </message>
    <message>
        <source>Three cases prove nothing here either: the next row to lose is **12**.</source>
        <translation>Ici non plus, trois cas ne prouvent rien&#xa0;: la suivante à perdre est **12**.</translation>
    </message>
    <message>
        <source>Rows of **1, 4, 9, 12 and 20** lose. No longer row ever does, but this table cannot show that.</source>
        <translation>Les rangées de **1, 4, 9, 12 et 20** perdent. Aucune plus longue, mais cette table ne peut le montrer.</translation>
    </message>
    <message>
        <source>That the list ends at 20 is a theorem of William Sibert and John Conway.</source>
        <translation>Que la liste s’arrête à 20 est un théorème de William Sibert et John Conway.</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>Valeurs de Grundy</translation>
    </message>
    <message>
        <source>Y and N are not enough</source>
        <translation>O et N ne suffisent pas</translation>
    </message>
    <message>
        <source>Back to the ending in which the last stone wins. This chapter needs XOR from the lesson on Nim.</source>
        <translation>Retour à la fin où la dernière pierre gagne. Ce chapitre utilise le XOR de la leçon sur Nim.</translation>
    </message>
    <message>
        <source>Back to **the last stone wins**. Every single row wins, but two of them may lose.</source>
        <translation>De nouveau, **la dernière pierre gagne**. Toute rangée seule gagne, mais deux peuvent perdre.</translation>
    </message>
    <message>
        <source>2 and 2 lose, but 2 and 1 win</source>
        <translation>2 et 2 perdent, 2 et 1 gagnent</translation>
    </message>
    <message>
        <source>Nim has a rule for several rows. So we ask **which Nim row** a row of stones acts like.</source>
        <translation>Nim a une règle pour plusieurs rangées. À **quelle rangée de Nim** équivaut une rangée de pierres&#xa0;?</translation>
    </message>
    <message>
        <source>From a Nim row of 3 you can move to 2, 1 or 0, but not to 3.</source>
        <translation>D’une rangée de Nim de 3, on va à 2, 1 ou 0, mais pas à 3.</translation>
    </message>
    <message>
        <source>What a Nim row of 3 can become</source>
        <translation>Les suites d’une rangée de Nim de 3</translation>
    </message>
    <message>
        <source>Its size is the row’s **Grundy value** G. Rows side by side have the **XOR** of their values.</source>
        <translation>Sa taille est la **valeur de Grundy** G de la rangée. Des rangées côte à côte ont le **XOR** de leurs valeurs.</translation>
    </message>
    <message>
        <source>An empty row has the value 0. One stone can only become that, just like one stick.</source>
        <translation>Une rangée vide vaut 0. Une pierre ne peut devenir que cela, comme une allumette.</translation>
    </message>
    <message>
        <source>The shortest rows; we will see how to go on</source>
        <translation>Les plus courtes rangées&#xa0;; la suite viendra</translation>
    </message>
    <message>
        <source>The value of four stones</source>
        <translation>La valeur de quatre pierres</translation>
    </message>
    <message>
        <source>Expect 4, the largest value plus one. But from a Nim row of 4 one could move to 1, and these stones cannot.</source>
        <translation>Attendez-vous à 4, le maximum plus un. Mais d’une rangée de Nim de 4 on irait à 1, et ces pierres ne le peuvent pas.</translation>
    </message>
    <message>
        <source>A Nim row reaches all smaller values, never its own. **Which is this row like?**</source>
        <translation>Une rangée de Nim atteint toute valeur inférieure, pas la sienne. **Laquelle équivaut ici&#xa0;?**</translation>
    </message>
    <message>
        <source>That is the largest plus one, but a smaller value is missing.</source>
        <translation>C’est le maximum plus un, mais une valeur plus petite manque.</translation>
    </message>
    <message>
        <source>It must reach every smaller value, and not that one.</source>
        <translation>Elle doit atteindre toute valeur plus petite, et pas celle-là.</translation>
    </message>
    <message>
        <source>Go up from 0 to the first empty shelf.</source>
        <translation>Montez de 0 à la première étagère vide.</translation>
    </message>
    <message>
        <source>Stones beside their Nim row</source>
        <translation>Des pierres et leur rangée de Nim</translation>
    </message>
    <message>
        <source>Let the class try to break the tie. Taking an end stone moves up to 4, and the computer moves back down.</source>
        <translation>Laissez la classe tenter de rompre l’égalité. Prendre une pierre du bout monte à 4, et l’ordinateur redescend.</translation>
    </message>
    <message>
        <source>Six stones have the value 3. If they act like three sticks, **whoever starts here loses**. Try it.</source>
        <translation>Six pierres valent 3. Si elles équivalent à trois allumettes, **qui commence ici perd**. Essayez.</translation>
    </message>
    <message>
        <source>After each of your moves, the computer made **both sides equal** again, as with two Nim rows.</source>
        <translation>Après chacun de vos coups, l’ordinateur a **égalisé les deux côtés**, comme deux rangées de Nim.</translation>
    </message>
    <message>
        <source>A number for each row</source>
        <translation>Un nombre par rangée</translation>
    </message>
    <message>
        <source>The values of two rows are combined by XOR: write them in binary and add without carrying. Two equal rows give 0, which is the mirror in numbers.</source>
        <translation>Les valeurs de deux rangées se combinent par XOR&#xa0;: on les additionne en binaire, sans retenue. Deux rangées égales donnent 0&#xa0;: c’est le miroir, en nombres.</translation>
    </message>
    <message>
        <source>The table of rows does this for one length after another: **dynamic programming** again.</source>
        <translation>La table des rangées le fait longueur après longueur&#xa0;: encore la **programmation dynamique**.</translation>
    </message>
    <message>
        <source>The recurrence: G(n) is the mex of G(a) xor G(b), over all rows a and b that a move leaves.</source>
        <translation>La récurrence&#xa0;: G(n) est le mex des G(a) xor G(b), sur toutes les rangées a et b que laisse un coup.</translation>
    </message>
    <message>
        <source>The rule for every position</source>
        <translation>La règle pour toute position</translation>
    </message>
    <message>
        <source>The six families consist only of rows of 1, 4, 5, 9, 12, 17, 20 and 25 stones. Press W to try any position under either ending.</source>
        <translation>Les six familles n’ont que des rangées de 1, 4, 5, 9, 12, 17, 20 et 25 pierres. Tapez W pour essayer toute position avec l’une ou l’autre fin.</translation>
    </message>
    <message>
        <source>A position loses exactly when its values **XOR to 0**. These rows have the values 3, 1 and 4. Can you win?</source>
        <translation>Une position perd si et seulement si **le XOR de ses valeurs est 0**. Ces rangées valent 3, 1 et 4. Gagnez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>3 + 1 is 4, but XOR is not addition: nothing cancels the 4.</source>
        <translation>3 + 1 fait 4, mais XOR n’est pas l’addition&#xa0;: rien n’annule le 4.</translation>
    </message>
    <message>
        <source>In binary they are 011, 001 and 100. Is every column even?</source>
        <translation>En binaire&#xa0;: 011, 001 et 100. Chaque colonne est-elle paire&#xa0;?</translation>
    </message>
    <message>
        <source>3 XOR 1 XOR 4 is 6, not 0. So **you win**, by any move that makes it 0.</source>
        <translation>3 XOR 1 XOR 4 fait 6, pas 0. **Vous gagnez** donc, par tout coup qui le met à 0.</translation>
    </message>
    <message>
        <source>Each bar turns the row of five into rows of 1 and 3, whose values XOR to 2. And 3 XOR 1 XOR 2 is 0.</source>
        <translation>Chaque barre change la rangée de cinq en rangées de 1 et 3, dont le XOR vaut 2. Et 3 XOR 1 XOR 2 fait 0.</translation>
    </message>
    <message>
        <source>What to take home</source>
        <translation>À retenir</translation>
    </message>
    <message>
        <source>There is a practice set and a worksheet on this lesson.</source>
        <translation>Cette leçon a une série d’exercices et une fiche.</translation>
    </message>
    <message>
        <source>**Symmetry** can prove a win for every size at once.</source>
        <translation>La **symétrie** peut prouver un gain pour toute taille.</translation>
    </message>
    <message>
        <source>The mirror always has a reply</source>
        <translation>Le miroir a toujours une réponse</translation>
    </message>
    <message>
        <source>A small change to the rules can change **everything**.</source>
        <translation>Un petit changement de règle peut **tout** changer.</translation>
    </message>
    <message>
        <source>Four stones win if the last stone wins, and lose if it loses</source>
        <translation>Quatre pierres gagnent si la dernière gagne, et perdent sinon</translation>
    </message>
    <message>
        <source>A few cases only **suggest** a pattern. Test it, then prove it.</source>
        <translation>Quelques cas ne font que **suggérer** un motif. Testez-le, puis prouvez-le.</translation>
    </message>
    <message>
        <source>Next is the practice: a few questions on this lesson, each with its reason.</source>
        <translation>Place aux exercices&#xa0;: quelques questions sur cette leçon, toutes expliquées.</translation>
    </message>
    <message>
        <source>Wins, loses, wins, and then six wins too</source>
        <translation>Gagne, perd, gagne, puis six gagne aussi</translation>
    </message>
</context>
</TS>
