<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>app</name>
    <message>
      <source>{boards} boards for {players} players</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the bot answered with no move</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{game} has no level {name}; it has {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file}: it is not a net for this game and version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file}: it cannot be read as arrays: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{game} has no value net to train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{game} has no bot {name}; it has {names}, or give your own as module:Class</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>its module cannot be imported: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{module} has no class {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is not a subclass of santa_maria_burgundy.ai.bot.Bot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it defines neither choose nor plan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it cannot be created: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a process died during a game; a bot may have ended it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{word} is not a space: write C, S, A, M, K or B and a die number, such as B4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a duchy has {needed} {colour} spaces ({letter}), but this one has {found}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it has {found} spaces, but needs {needed}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a duchy has 7 rows, not {found}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>burgundy has no component sets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>board {name} is for the solo game, not for {seats} players</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>board {name} is for 2 to 4 players; the solo boards are {ids}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a duchy has 37 cells, not {found}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no way by land or river leads from cell 0 to cell {cell}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>its x and y must lie between -{most} and {most}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it overlaps cell {other}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a river joins two different cells from 0 to 36, not {one} and {other}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is not a Burgundy move; one looks like 'take ship depot 1 die 3'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>both dice must be spent before the turn ends</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>loading from two depots needs knowledge 5</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the first castle must go on a castle space</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>one of the three older stored tiles must be discarded first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the ship must load from a depot first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>one of the goods types that the ship found must be chosen first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the castle's extra action, which needs no die, comes first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the warehouse must sell goods, without a die, or be skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the workshop must take a building, without a die, or be skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the church must take a mine, knowledge or castle tile, without a die, or be skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the market must take a ship or animals, without a die, or be skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the city hall must place a stored tile, without a die, or be skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the extra action for the target, which needs no die, comes first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no tile or ship is waiting for that choice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>both dice are spent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>this action needs a die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no unspent die shows {face}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>that tile is not in that depot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the hold has no goods of type {goods}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>that tile is not in storage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>too few workers to turn the {face}: {needed} needed, {owned} at hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>that space is already filled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a tile must go on a space of its own colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a tile must touch one in the duchy, or be joined to one by a river</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a tile must touch one that is already in the duchy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>that city already has a building of this type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>fetching needs the Special Edition's knowledge 6</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>only a building can be fetched</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>only one building can be fetched in a turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>fetching a building takes 2 workers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>only one tile can be bought in a turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>tiles are bought from the black depot only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>paying with workers needs the 2019 edition's knowledge 6</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there are too few workers to pay with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a tile costs 2 silver, with {owned} at hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the {points} points missing to the target must be bought or skipped first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>one of the parts that the placement still owes must be chosen first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>goods must be kept back, one at a time, until five are left to give</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>five goods must be exchanged for a black-depot tile, or that be skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a tile from the black depot must be placed first, for the colour filled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>option {name} cannot be {value}; it is one of {choices}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{game} takes {least} to {most} players, not {seats}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{game} has no option {name}; it has {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no game {name}; the games are {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the game is over</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it leaves no room for a town hall tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it needs 1 to {most} characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it must be a road, such as 'road 1'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it has {found} town halls, but needs {needed}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>two pieces are called {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it has no cells</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>each space must be higher than the one before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>they must run from first place down, highest first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'and' is unclear beside a trade: write '+' for goods that belong to the trade, or a comma for goods that are gained anyway</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there can be only one trade; a slash gives it alternatives</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>an effect is missing; one looks like '2 wood' or 'shipping'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a slash belongs in a trade, such as 'wood/gem -&gt; 3 coins'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it must be a table of names and values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is not a name of up to 30 letters a-z, digits and hyphens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is there twice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is none of {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it has {found} entries, but needs {needed}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value} must be text in quotes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value} is not a whole number from {least} to {most}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it must be a list in square brackets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it lists {found}, but needs {needed}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the solo game and the advanced set-up use the B board, not {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the set has no board {name}; it has {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>an amount is missing; one looks like '2 wood'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is not an amount such as '2 wood'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{word} is none of {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the amount of {word} cannot be 0</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>an amount has at most {most} of one resource</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>points cannot be paid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>nobody can store enough to pay {cost}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is not a cell; they run from r1c1 to r6c6</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is not a Santa Maria move: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is not a Santa Maria move; one looks like 'line column 5 white 3'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>only the Botanist's one wood, grain or gold is written after a die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the set has no such tile as {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>that costs {cost}, and you are {short} short</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>one of the boards that are left must be chosen first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a town hall tile must be chosen and placed first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the extra religion step must be paid with a grain or gold, or skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the monk must be placed or given up first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the die must be put on a vacant building of its line first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>what is on offer now must be used or skipped first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no building, dock or track is offering that now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a turn needs a main action: expand, activate, use a die or retire</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a turn has only one main action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>another player has retired on that space</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>that costs {cost}; only gold can stand in for a resource</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>that tile is not on offer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the tile would stick out of the colony</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a tile must lie wholly on empty cells</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no building on that cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a die or coins block that building until the year ends</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>you have used your three white dice this year</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a white die activates a column, not a row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>you have used all your blue dice this year</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a blue die activates a row; a column needs the Philosopher</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no unused die of that colour shows {die}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>that line has no vacant building</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>changing a die with a resource needs the Botanist</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the die shows that value already</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>you have none of that to sell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>gold cannot be bought</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>buying sugar or gems needs the Advanced economist</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>you can store only three of each resource</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>moving a die needs the Logistician</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a die cannot be moved while a line is being activated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no die on that cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the two buildings must be adjacent or joined by an unbroken road</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>that scholar or bishop is not on the board in this game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>you already have a monk there</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the trade on offer is {trade}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the road tile must go on an empty cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no shipment is left at that dock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a shipment goes to the matching dock; another needs the Astronomer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a road has 0, 1 or 2 colonists and no effect, as in 'road 1'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} must be a road, or start with forest, mountain, farm, city or town hall and a colon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{place} needs {needed} entries, not {found}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no tile {name}; did you mean {meant}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no tile {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{tile} is dealt more often than its bag holds it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{tile} is not among the black tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{tile} comes only from the black depot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{tile} lies in a slot for {colour} tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in the solo game it takes {needed} tiles, not {found}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>with {seats} players it takes {needed} tiles, not {found}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>goods of type {kind} are dealt {found} times, but there are only {copies}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the board's name is empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file}: cannot be written: it is not a plain file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file}: cannot be written: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no such file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cannot be read: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the file is larger than {limit} MB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>line {line}: this is not UTF-8 text; save the file as UTF-8</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the file is empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a number has too many digits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the file must hold one object with named keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not valid JSON: remove the comma after the last entry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not valid JSON: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not valid TOML: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the key {key} is given twice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>brackets are nested more than {limit} deep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>this game has no component sets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the game is not finished</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>this is not a record, a challenge, a board or a component set: it has none of their keys, such as 'seats', 'gold' or 'rows'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>'task', 'moves' and 'otherwise' go together</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the last step sums up, so it takes no 'task'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a lesson needs a 'seed' or a 'deal'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a name needs 1 to {most} characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is already a profile called {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no position after {moves} moves: the record has {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the record lacks moves of the starting position</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>format {found} is newer than this program reads ({known}); update the program</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>rules revision {found} is newer than this program's ({known}); update the program</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{game} has no component sets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a record needs a 'deal' or a 'seed'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no seat {seat}; they are 0 to {last}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{place}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is dealt twice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the component set has no board {name} with these cells; a board of your own belongs in a component set</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{key} is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>expected a whole number, not {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>expected text in quotes, not {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>expected true or false, not {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>expected a list, not {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>expected an object with named keys, not {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>expected a date like 2026-01-31T20:15:00Z, not {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>expected a date like 2026-01-31, not {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>must be at least {limit}, not {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>must be at most {limit}, not {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{value} cannot be used: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>needs at least {limit} entries, not {found}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>takes at most {limit} entries, not {found}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unknown key {key}; did you mean {meant}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unknown key {key}; the keys are {keys}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is not built in; the ids are {ids}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is neither a file nor built in; the ids are {ids}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is for {other}, not for {game}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a challenge needs a 'seed' or a 'deal'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the moves end the game, which leaves nothing to play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the title needs 1 to {most} characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the description has over {most} characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>every seat but one needs a 'bot'; the seat without one is the player's</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a goal needs at least one condition, such as score = 100</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{game} has no such condition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it needs an opponent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>only the solo game ends when the board is full</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is unknown; did you mean {meant}?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>this code is from a newer release; update the program</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a code has only letters and digits, not {sign}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>this is no share code; one has about 13 letters and digits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>this code is mistyped: a character is wrong, missing or out of place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A file was set aside</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no display to open the window on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan sells {goods} for {points}; the move played gets only {fewer}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan sells {goods} for {points}, and earns silver by it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan sells {goods} for {points}; unsold, they score 1 each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played spends a die on selling a single goods tile, for {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan loads {goods}, worth {points} when sold; the move played loads only {fewer}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan loads {goods}, worth {points} when sold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan moves ahead of {names} in turn order, just before the depots are refilled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan moves ahead of {names} in turn order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played spends {workers} and has {left} left; the better plan ends the turn with {kept}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan ends the turn with {workers} for turning dice; the move played, with {left}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played spends an action on hiring, with {workers} already in hand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan ends the turn with {silver} silver, enough for a purchase; the move played, with {less}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan ends the turn with {silver} silver against {less}; each is worth at least a point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan fills {spaces} and the move played {fewer}, with {empty} to fill and {rounds} to come.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan gets {tiles} into the duchy this turn; the move played, {fewer}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan places a castle and so gets {count} actions out of the turn, against {fewer}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counting those that need no die, the better plan gets {count} actions out of the turn, against {fewer}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played places {tile} and gets nothing from its effect.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better castle touches {colours} spaces, which the one played does not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After the better plan, {count} empty spaces are within reach; after the move played, {fewer}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan brings the {region} within {tiles} of completion, which scores {points} plus the phase bonus.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan finishes the {region} for {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan finishes the {region} for {points} in the last round of phase {phase}; next round it is worth 2 less.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan finishes the {region} in phase {phase} for {points}: {more} more than in phase E.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan fills the last {colour} space and wins the bonus of {points} before {name}, who is {spaces} from it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan fills the last {colour} space and wins the bonus of {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan gets within 1 space of the {colour} bonus of {points}; {name} is {spaces} from it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan scores {points} with {tiles}, as the {count} already in that pasture score again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan scores {points} with {tiles}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan places a mine just before this phase’s payout: {count} silver by the end of the game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan places a mine, which pays {count} silver by the end of the game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan places {tile}, already worth {points} at the end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan places {tile} for {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan puts {tile} to work with {rounds} to come. {rule}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan places {tile}, which scores {points} with {charter}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan places a watchtower for {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Goods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hire workers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sell goods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Storage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skip the effect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No dice left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One die left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two dice to spend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Castles of Burgundy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two dice a turn build a duchy. 1 to 4 players.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A game by Stefan Feld</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Edition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They differ in knowledge 6, 15 and 26, and in when a tile may be bought.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A tie goes to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fewest empty spaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most empty spaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The German original has “most”; the English rulebooks have “fewest”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>House rule: goods may go overboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With a full hold, throw goods away to make room before a ship loads.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First target</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For one player: the points that earn the first extra action. Lower is easier.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{board}, for beginners</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Islands A, for beginners</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Islands B, advanced</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A random board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Have the most points after 25 rounds. Full regions score, early ones most.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spend two dice on two actions. Workers turn a die for you.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take a tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag it from the depot with your die’s number to your storage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place a tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag it to a space of its colour and your die’s number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the goods with your die’s number to the stall.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag any die to them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Once a turn, drag a tile from the black depot, for 2 silver and no die.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Insist on a die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click it first. Otherwise the cheaper one is used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fill all 37 spaces in 25 rounds. Points earn an extra action at each target.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First castles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{points}, the easiest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{points}, the hardest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{points}, the standard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Special Edition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Board {number} of {edition}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Phase {phase}, round {round}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a {face}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a {size}-space {colour} region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>all {colour} spaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{deed} with {cost}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{deed}, completing {what}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{deed}: {gain}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} {deed}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the quays are empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no goods on the quays fit the hold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the building’s effect cannot be used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>gets nothing: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>buys {tile} from {depot}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>takes {tile} from {depot}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>places the first castle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>places {tile} on a {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>hires</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>discards {tile}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sails to {depots}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>chooses cargo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sells {goods}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>throws {goods} overboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>leaves the building’s effect unused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}’s mines pay {income}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{round}: {goods} to depot {depot}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You could still buy a tile. End your turn anyway?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Discards {tile}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Discard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No space can take that tile just now. Drag it to one to see why.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Phase {phase}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spends {cost}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Completes {what}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gains {gain}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your duchy grows outwards from it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your duchy grows outwards from it, and along the rivers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your duchy grows outwards from it. On this board the centre is advised.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>click a castle space for your first castle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>click two neighbouring quays for your ship to load from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To load from only one, click it and then your goods.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The goods on all other quays will be lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>buy a tile, or end your turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a marked tile to your storage to buy it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>spend your two dice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>spend your other die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a tile to your storage or duchy, goods to the stall, or a die to the workers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag it from any numbered depot to your storage. It needs no die.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take, place, sell or hire, as if with a die of any number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>click a quay for your ship to load from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>your storage is full, so click a tile to discard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tile that you have just taken must stay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each quay shows what would come aboard. You hold three types.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To make room, first drag goods overboard.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>click the goods to take aboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not all the new types fit: you hold three at most.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>your castle gives you an extra action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>your warehouse may sell one type of goods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the goods to the stall. It needs no die.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>your workshop may take a building</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>your church may take a mine, knowledge or castle tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>your market may take a ship or animals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>your city hall may place another tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag it from your storage to a space of any number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the target gives you an extra action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>buy the points missing to the target, or keep your silver</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each costs 1 silver. Reaching the target gives an extra action at once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>choose what comes next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rest follows. Points beyond the target are lost, so the order can matter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>you may give 5 goods for a blank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click a tile in the black depot. Face down, it fills a space of any colour.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>click the goods to keep, one at a time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last five pay for the blank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a full colour earns a tile from the black depot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag it straight into your duchy, to a space of any number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The game in brief</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scoring</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Castles, ships and mines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Animals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Knowledge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Editions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The solo game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A {number} sells all your goods of this type.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{tile}: {edition}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How to win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Have the most points after 5 phases of 5 rounds. Most come from filling regions of your duchy with tiles, and the earlier you fill one, the more it scores.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your duchy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It has 37 spaces, each with a colour and a die number. Touching spaces of one colour form a region. A region of buildings is a city, and one of animals is a pasture.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everyone has 1 silver and 3 random goods. The first player has 1 worker, and each later player 1 more. In turn, everyone puts a castle on a castle space; it gives no action and no points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A phase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The phases are A to E. As each begins, the tiles left in the depots leave the game, but goods stay. Each numbered depot then gets a tile for each player, and the black depot two. As each phase ends, the mines pay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everyone rolls two dice at once, openly. Then each player takes one turn: two actions, one for each die, and perhaps a purchase.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move a tile from the depot with your die’s number into your storage. If that was full, one of the three older tiles leaves the game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move a stored tile to an empty space that has its colour and your die’s number, and touches a filled space. Its effect happens at once, and can set off others. An effect with a choice may be declined, except a castle’s or a ship’s.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sell one type of goods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sell all your goods of the type with your die’s number, at least one. You get 1 silver for the sale, and for each tile 2, 3 or 4 points with 2, 3 or 4 players.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hire</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A die of any number gives 2 workers. Both dice may be spent on the same kind of action.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Load a ship</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose any numbered depot. Goods of types that you hold always come aboard. New types fill the free places of your hold, and you choose if there are too many. The rest stay in the depot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Completing a region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filling a region of 1 to 8 spaces scores 1, 3, 6, 10, 15, 21, 28 or 36 points at once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Phase bonus</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A completed region of any size also scores 10, 8, 6, 4 or 2 points in phase A, B, C, D or E.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bonus tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first to fill all spaces of a colour scores 5, 6 or 7 points with 2, 3 or 4 players. The second scores 2, 3 or 4, and the others nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Herds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New animals score, and so do all others of that species in the pasture, touching or not. 2 sheep placed in a pasture with 4 sheep score 6.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Final scoring</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After the mines of phase E have paid, score 1 point for each unsold goods tile, each silver and every two workers, and your placed knowledge 15 to 26. Stored tiles are worth nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ties</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A tie goes to the player with the fewest empty spaces (or the most, if the game was set up so), and then to whoever is later in turn order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When you may buy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the 2011 edition: before, between or after your actions. In the 2019 and the Special Edition also just after placing a castle or a city hall, so that its effect can place the tile you bought.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If it is switched on and you hold three types of goods, you may throw whole types away before a ship loads.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Islands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The solo board is made of islands. The two ends of a river count as neighbours for placing, but do not join regions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Solo set-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You begin with 1 silver, 2 workers, 3 goods and a target of 50 points, or another from 45 to 55. Depots and sales are as for two players. There are no bonus tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The order of scoring</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points beyond the target are lost. When a tile has several results, such as its animals and its region, you choose their order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Knowledge in the solo game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Knowledge 15 to 26 scores once, when placed, for what you have at that moment. Knowledge 26 counts the colours that you have filled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Filling a colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It scores nothing. Instead you put a tile from the black depot straight into your duchy, on any die number, and its effect happens.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan reaches the target of {target} and earns an extra action; the move played stops {missing} short.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan ends {points} from the next extra action; the move played, {missing}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan fills a colour, and so places {tile} from the black depot for free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{counter} of {target}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{points} more for an extra action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Targets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{filled} of {spaces}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spaces filled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} more for {medal}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The board is full</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rounds left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>places {tile} from the black depot on a {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>takes {tile} face down, as a blank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>keeps {goods}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>buys points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>buys no points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>takes no blank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the animals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the watchtower</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the knowledge tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} now scores {source}: {gain}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The white die removes {tile} from depot {depot}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The other quays lose {goods}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} gives up {goods}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} reaches {target} and earns an extra action. The next target is {lowered}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No tile of the black depot fits, so the full colour earns nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All {spaces} spaces filled in {rounds} rounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{filled} of {spaces} spaces filled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wins the game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spends {count} silver.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keeps {goods}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turns {tile} into a blank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click the goods that you want to keep, until five are left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Target reached</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reaches the target.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reaches the target, wasting {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives up {goods}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No tile of the black depot would fit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spaces to go. A full colour earns a black tile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click a black tile:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reach the target:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep the silver</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep the goods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use: {tile}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score the region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place a black tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Goods: {count} of {price} for a blank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep {count} more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Goods: enough for a blank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing sold yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Removed: {tile}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each round, the white die sends a goods tile to its depot and removes the left tile there. If there is none, the next depot loses one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A white {number} would remove it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{colour} {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By river, it is next to: {spaces}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A {number} sells all your goods of this type, for 1 silver and {points} a tile. After a ship loads, any 5 goods buy a blank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sold now: {points}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All {colour} spaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fill them all to put a tile from the black depot straight into your duchy, for free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spaces still to fill: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They are all filled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fill all {spaces} spaces within {rounds} rounds to win.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points and target</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When your points reach the target, you take an extra action with a die of any number. The points return to 0, and the target falls by 5, but never below 5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Missing: {points}. Whenever you score, your silver can make up {silver}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This round counts too. The depots are refilled after every five.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rounds of this phase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A ship loads all goods of one quay. Those on the others are then lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Silver</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Once a turn, 2 silver buy a tile from the black depot. Whenever you score, silver can buy the points missing to the target, at 1 each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Workers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each worker turns a die by 1; 6 and 1 are neighbours. They are spent for you when needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You can hold all six types. After a ship loads, any 5 goods buy a blank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place a tile from the black depot now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use the tile’s effect now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes {tile}, which can finish the {region} next round for {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes {tile}, which would score {points} with the herd already in the pasture.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes a mine: placed next round, it pays {count} silver by the end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes {tile}, which would already score {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes a castle, which gives its action back when placed; the duchy has {spaces} for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes {tile}, worth at least {points} when placed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes {tile}, with {rounds} to come. {rule}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes a ship, which can overtake {names} in turn order; the fullest quay holds {tiles}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes a ship, with {spaces} for ships still empty; the fullest quay holds {tiles}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played leaves {tile} to {name}, who could score {points} with that tile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played takes {tile} in the last round, and stored tiles score nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played takes {tile}, which no empty space can take.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played takes {tile}, for which no space is within reach.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played leaves {count} {colour} tiles in storage for only {spaces}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan also buys {tile}, at no cost in dice; the move played leaves {silver} silver unspent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played overfills the storage and has to discard {tile}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played discards {tile}; the better plan gives up {other} instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played leaves the storage full; the better plan keeps room for {tiles}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sold: {goods}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two knowledge tiles score goods sold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A region completed in this phase scores {points} extra. After its five rounds the mines pay, and all tiles in the depots are replaced.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place a ship to load the goods that lie on any one quay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each round, the white die sends the next goods tile to the depot of its number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turn order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each ship moves you one space along. Whoever is furthest, or on top, plays first from the next round.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each die is one action: take a tile, place a tile, sell goods or hire workers. Pick a die first to insist on it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Once a turn, 2 silver buy a tile from the black depot. At the end, 1 point each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each worker turns a die by 1; 6 and 1 are neighbours. They are spent for you when needed. At the end, 1 point for every two.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Up to three tiles wait here. To take a fourth, discard one of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You can hold three types, and any number of each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drop any die here for 2 workers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drop goods here to sell all of that type, for a die of its number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drop goods here to throw them away before the ship loads.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Black depot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Once a turn, buy a tile here for 2 silver and no die.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Depot {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A {number} takes one of its tiles. It is refilled each phase.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A {number} sells all your goods of this type, for 1 silver and {points} a tile. Unsold goods score 1 each at the end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both are taken.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bonus: all {colour} spaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first player to fill all spaces of this kind scores {large}, the second {small}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} (knowledge {number})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Silver still to come: {count}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As things stand: {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first castle gives no action and no points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No space is ready for it now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It fits spaces numbered {numbers}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Placed now: up to {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Empty {colour} space</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A {number} places a tile of this kind here, once a neighbouring space is filled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its region has {filled} of {size} filled. Completed in this phase: {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>2011</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>2019</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>castle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ship</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>animal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>mine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>knowledge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>building</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>wine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cheese</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cloth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>grain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>honey</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>pottery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} {goods}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} silver</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the black depot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>depot {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>depots {numbers}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Regions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Phase bonuses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Watchtowers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Goods sold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Goods left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Silver left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Workers left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warehouse</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Watchtower</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Carpenter’s workshop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Church</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Market</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Boarding house</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>City hall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{building} charter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Town planning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Miners’ guild</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Haggling</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Porters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>River pilots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open trade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Husbandry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skilled labour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Masonry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Droving</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Surveying</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Carting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hiring fees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hiring fair</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wide trade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Menagerie</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bulk trade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Renown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} cows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} sheep</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} pigs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} chickens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Castle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ship</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{effect} A city holds one of each building.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: take an extra action, as if with a die of any number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: load the goods of any one depot, and move up the turn-order track.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pays 1 silver at the end of every phase.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: 1 point for each animal on it, and for each of the same species already in that pasture.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fills a space of any colour, with the usual die. It has no effect of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: load the goods of any one depot; those of the others are lost. Then you may give 5 goods for a blank.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: 4 points for each {building} already in your duchy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: {count} points for each type of goods that you have sold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: 4 points for each animal species in your duchy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: 1 point for each goods tile that you have sold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: {count} points for each colour that you have filled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: sell one type of your goods, without a die.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: 4 points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: take a building from any numbered depot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: take a mine, knowledge or castle tile from any numbered depot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: take a ship or animal tile from any numbered depot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: 4 workers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: 2 silver.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When placed: place another stored tile, whatever the space’s number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Once a turn, 2 workers fetch a building from any numbered depot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your purchase may come from any depot, and workers may stand in for silver.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your one purchase a turn may come from any depot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At the end: 4 points for each {building} in your duchy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your cities may hold several buildings of one type.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At the end of each phase, each of your mines also gives 1 worker.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each sale gives you 2 silver instead of 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each sale also gives you 1 worker.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your ships may load from two neighbouring depots. 6 and 1 are neighbours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When you place animals, each tile that scores gives 1 point more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each of your workers turns a die by 1 or 2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When you place a building, turn the die by 1 for free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When you place a ship or animals, turn the die by 1 for free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When you place a castle, mine or knowledge tile, turn the die by 1 for free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When you take a tile from a numbered depot, turn the die by 1 for free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hiring workers also gives you 1 silver.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hiring gives you 4 workers instead of 2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At the end: {count} points for each type of goods that you have sold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At the end: 4 points for each animal species in your duchy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At the end: 1 point for each goods tile that you have sold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At the end: {count} points for each of your bonus tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{knowledge}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the {tile}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{size}-space city</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{size}-space pasture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{size}-space {colour} region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 worker</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} workers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} rounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 space</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} spaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The hint could not be worked out. Please ask again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The game could not be saved: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} stopped answering and was restarted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} keeps failing. Play the seat, or give it to a bot again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{reason} {points}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores over time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>d MMM, HH:mm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clean first try</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Their trend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assisted or repeated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finished games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Against others</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Solo games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily deals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Challenges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Played as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All kinds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clean first tries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attempt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All attempts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Solve puzzles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the chart shows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points lost a game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores to draw</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>History</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your past mistakes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Games won against the bots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Games shown: {shown} of {all}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No game matches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try other filters, or fewer words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No finished games yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every game that you play to its end is kept here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{game}: {kind}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your scores will be drawn here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review a game, and it will be drawn here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review a game to get them as puzzles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete this game for good? Any medal that it earned goes with it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{won} of {games}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{percent}%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{place}: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{clause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{first} and {last}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>, </source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{total} if it ended now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} (resigned)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing can be played on this board just now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You are short. This would cover it:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose one:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes, and never ask this</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No, go back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click to see this board large.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other players’ points stay hidden until the end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points so far: {points}. The Scores tab has the details.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If the game ended now: {points}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It cannot go there. Drop it on one of the places that light up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That cannot be played just now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Game table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show me</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Well played</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First your rival plays…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your place in the lesson could not be saved: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{number}. {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Home</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About ten minutes a game, on the real table. Stop whenever you like.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{done} of {count} lessons done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play against Easy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Continue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start learning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lessons cannot be opened</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your place in the lessons could not be read, so they start afresh. The file is kept as {file}.
{cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play a game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rival</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lesson</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All lessons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is two moves in one. This step asks only for the first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is allowed in a real game, but not the move of this step. {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing to play yet. Read the card, then press Next.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{lesson}: step {number} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Do nothing more here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As good</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{spaces} spaces fewer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{points} points less</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Challenge: {title}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily deal, {day}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Against {rivals}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shared deal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Solo: {board}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Solo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resigned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Won</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file}
This file cannot be opened. Click to see why.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{game}: {players}
{progress} · {date}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Total</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If it ended now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the seed must be a whole number of at most {digits} digits, or left empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Player {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bot {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learn a rule</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rest the pointer on anything.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play a piece</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag it, or click it and then its place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use the keyboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Arrows choose, Enter plays, Esc puts down, H asks for a hint.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>See a rival’s board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rest the pointer on it, or click it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click a line of the log.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How to play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rules and pieces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search the rules and pieces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Found: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing in {game} matches “{query}”.
Try fewer words, or the other game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The review could not be saved: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The review stopped unexpectedly. “Resume” goes on from what it has found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your move could not be judged. Please try it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not judged yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In doubt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It waits for a closer look</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing clearly better</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{amount} lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Good enough</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play a better turn on the table, up to its end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There was a better move. Can you find it?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Judging your try…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You found it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The latest roll or draw was worth {amount} to {name}, against an average one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nobody has made a decision in this game yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing to review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} gave away {lost} against the best plans. Luck brought {luck}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The costliest decision lost {lost} ({stage}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The coach found no mistake of {name}’s.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Decisions judged: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The review so far</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These are early figures. You can look around while the rest come in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expected final score, by decision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review (once this strict game is over)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score sheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The game is not over. A review now counts as help: every person’s seat will be marked as assisted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back to the game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This game cannot be opened</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Puzzles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That was the last one. Review more games for more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List {name}’s mistakes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Luck: {amount}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Given away: {amount}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{grade}: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Progress of the review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resume</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expected final score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click or drag to move through the game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stopped: the figures are not complete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Taking a closer look: {count} to go</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Screening decisions: {done} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In spaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Luck</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Given away</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your try</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Played</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Better</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Why</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go to the first mistake</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show as played</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw what was played, in place of the better plan.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play on from here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start a new, assisted game from here. This one stays as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next puzzle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Let me find the better move first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The coach’s findings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find the better move</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played fills {count} more spaces at once, but loses by it later.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played scores {count} more points at once, but some turns on the better plan is ahead by about {gains}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played scores {count} more points at once, but with what follows it comes out about {points} worse.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Much of the difference lies in what follows: the move played lets {name} gain about {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Much of the difference lies in what follows: the move played lets the rivals gain about {points} each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Some turns on, the better plan is ahead by about {gains}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The difference lies in what follows: on average, the result is {loss} lower after the move played.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The difference of about {points} lies in what follows, and in no one kind of scoring.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{points} in “{reason}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mistakes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Previous mistake</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Previous decision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next decision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next mistake</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{action} ({keys})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}: {grade}, {amount}
{stage} · no. {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step through the game, or jump from mistake to mistake.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}’s decision, {number} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is {name}’s board.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table shows your try.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The table is as it stood before the decision.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inaccuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mistake</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blunder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{points} points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is what was played in the game. There is something better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As good as the best plan, and {gain} better than in the game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only {short} short of the best plan. The game lost {then}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Better than in the game, which lost {then}, but still {short} short of the best plan.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No better than in the game, which lost {then}: this is {short} short of the best plan.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Advance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skip</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan fires {count} buildings in {line}, for {yields}; the move played fires {fewer} in {other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan activates {line}, for {yields}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes the only white {face} before a rival can.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played pays {coins} to change its die.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played pays {coins} for a single building, which is then blocked for the year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played pays rivals {coins} for its monk.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played retires with a die still unused.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played retires with {count} dice still unused.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played retires with {goods} in hand; the better plan gets one more action out of the year first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan retires for {reward} instead of {other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan retires now, for {reward}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played gains {goods} beyond the limit of 3, sold off for {coins}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan moves the conquistador to space {space}, which as things stand wins {points} this year instead of {less}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan moves the conquistador to space {space}, against {less}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan reaches space {space} of the religion track and unlocks a blue die: one more line every year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan reaches space {space} of the religion track, against {less}; the next monk is on {monk}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan scores {points} at once in “{reason}”, against {less}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played leaves {effects} unused.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Santa Maria</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One die fires a whole line of your colony. 1 to 4 players.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A game by Eilif Svensson and Kristian Amundsen Østby</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The built-in tiles (standard-1) are our own design, not those in the box. If you own the game, the gallery helps you to enter yours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A boards, dealt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A boards, chosen in turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Advanced: town hall draft</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The solo game always uses the advanced set-up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blue dice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each player’s own</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shared in a pool</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hide other players’ points until the end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Board {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Any board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Have the most points after 3 years: from ships, full lines and monks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Do one of the next four things. Buy and sell whenever you like.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a tile to your colony. The wheel, a right click or R turns it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Activate a line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a white die to a column, or a blue one to a row.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Activate a building</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag your coins to it. Each one in a year costs 1 more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Retire</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag your shield to a retirement space, and collect your docks’ income.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buy or sell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a resource to the market, or your coins to a resource.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Insist on gold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click it first. Otherwise it is offered when you are short.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Year {year} of {years}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A solo win takes {points} points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Boards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Printed on the boards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Doubles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Triples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Town halls and the road tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Starting shipments</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shipments</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Docks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scholars</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bishops</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mission stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tracks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End with {goal} points or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Victory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Communism</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score {goal} from colonists in full rows and columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Capitalism</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Have {goal} shipments at every one of your docks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Theocracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score {goal} from your bishops, before their cost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Capracracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Join two opposite edges of your colony with buildings of one kind.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Democracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Utopia</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{held}/{most}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes a shipment worth {points} that completes a set, for 3 more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan’s shipment is worth {points}; the one played, {less}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan’s shipment pays {income} at each retirement; the one played, {other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes a shipment worth {points}, whose dock also pays {income} by the end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan takes a shipment worth {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan sends a monk to the station with {reward}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan gains the {scholar}, worth {points} at the end. {ability}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan gains the {bishop}, who costs 2 points and so far scores {more}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played takes the {bishop}, who costs 2 points and so far scores {less}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With the better plan the {bishop} scores {points}, against {less}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan fills {line}, whose colonists then score {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan leaves {line} one cell from full, with {count} colonists in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan’s tile gives {yields} when activated; the one played, {other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan builds a tile that gives {yields} when activated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan’s tile brings more colonists: {count} against {fewer}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan builds in {line} while a die for it is still there: {count} buildings would fire instead of {fewer}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After the better plan, one die fires {count} buildings in {line} instead of {fewer}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} {deed}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>row {row}, column {column}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>conquistador +{steps}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>religion +{steps}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>what has no room is sold for {coins}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>chooses board {board}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>places a town hall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>builds {tile} at {place}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>activates the {building} in {place}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>activates {line} with {die}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>retires for {reward}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>sells {resource}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>buys {resource}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>moves a die to another building</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unlocks a blue die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>pays {coins} to {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>places a monk: {space}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>takes the {scholar}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>takes a shipment worth {points} at the end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>lays a road</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Year {year} ends</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} scores {points} for the conquistador on space {space}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Year {year}: {name} starts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} from the pool</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yours to place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Retired for this year</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>White dice left this year: {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A single building costs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{reason} The wheel, a right click or R turns it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gold cannot pay for that. Click an empty place to put the gold down.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No room:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Year {year}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Costs {cost}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The wheel, a right click or R turns it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Adds {points} to your final score.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What has no room in your stock is sold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a trade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{action} (×{count})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gives {gain}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Mathematician returns {coins}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your docks pay {income}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You could still use a die this year. Retire anyway?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>buys {resource} for {cost}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>first {steps}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>for</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>use a die, expand, activate a building or retire</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a die to a line, a tile to your colony, or your coins to one building.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>click the board that you want</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They differ in their town hall.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>drag a town hall into your colony</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its scholar comes with it. The wheel, a right click or R turns the tile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>pay a grain for a second religion step?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose below your colony.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>place a monk on a scholar, a bishop or a mission station</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the monk, or click a card. A monk that you skip is lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>click the building where the die will rest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That one is blocked for the rest of the year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>you may take a shipment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a ship to your dock with the same symbol.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>you may trade once more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>you may trade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose below your colony, or drag the resource to the building.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>lay a road</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click any empty cell of your colony.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose below your colony. Skip gives up all that is left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a ship, or choose below your colony. Skip gives up all that is left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>choose which effect comes next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resources and coins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tracks and monks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Retiring and docks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bishops and stations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variants</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tile {name}: {faces}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shipment {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Have the most points after 3 years. Build up your colony, fire its buildings with dice, and turn what they give into shipments, monks and full lines of colonists.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your colony</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It has 6 rows and 6 columns. A cell is empty, a road or a building. A building is vacant while no die and no coins lie on it, and only vacant ones can be activated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everyone has 2 wood and a blue die. The first player has 3 coins, and each later player 1 more. Three white dice for each player are rolled into a pool. Three scholars, three bishops, four shipments, five doubles and five triples are laid out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A year</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In turn, each player takes one main action: expand, activate a line, activate a building or retire. Those who have retired are skipped, and the year ends when all have.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The end of a year</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The conquistadors score and return to the start. Dice and coins come off the buildings. After years 1 and 2, new tiles replace the display and all dice are rolled again. Shipments on offer stay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pay 2 wood for a double, or 2 wood and 1 grain for a triple, and place it on any empty cells. It may be turned but not flipped, and need not touch anything. The display is not refilled during the year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take a white die for a column or a blue die for a row. Changing it costs 1 coin a pip; 6 and 1 are not neighbours. The line’s vacant buildings fire from the top or from the left, and it needs at least one. The die then blocks the last of them for the year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pay 1 coin for the first of the year, 2 for the second, and so on. The building fires, and the coins block it for the year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take a free retirement space and its reward. Then each of your shipments pays its dock’s income, dock by dock. You take no more turns this year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buy and sell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At any point of your turn, sell wood or grain for 1 coin, or sugar, gems or gold for 2. Wood and grain cost 3 coins; the others cannot be bought.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Production</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gain the resources, coins or points shown. A building with several effects gives them all, in the order you choose, and any effect may be declined.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pay what is shown above to gain what is shown below, once each time it is activated. A slash is a choice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shipping</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pay for one of the four shipments on offer, and put it at your matching dock. A new one takes its place at once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Connected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two buildings are connected if they share an edge, or if an unbroken chain of roads touches both. A route never passes through a third building, and the town hall is no city.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Conquistador steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A step moves you 1 space, up to space {last}. Spaces {gold} each give 1 gold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Conquistador awards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>By place, in years 1, 2 and 3: with two players {two}; with three, {three}; with four, {four}. The last player, and anyone who has not moved, gets nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Monks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spaces {monks} of the religion track each let you place a monk, now or never; the first and the third also give a blue die for the rest of the game. A monk goes to a scholar, a bishop or a mission station where you have none, and stays. Pay 2 coins to each rival already there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>During the game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Points come from buildings, trades, dock income, mission stations, steps past the end of the religion track, and each year’s conquistador awards. The rest are added after year 3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coins and resources</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sell all your resources, and score 1 point for every 3 coins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Colonists</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each full row and each full column scores 1 point for each colonist in it, so one colonist can score twice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scholars and bishops</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each of your scholars scores its printed points. Each bishop scores its condition less 2, which can be a loss.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shipments and sets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each shipment scores its printed points. Each set, with one shipment at each of your four docks, scores 3 more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A tie goes to the player who retired furthest left in year 3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choosing boards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The A boards are dealt at random, or chosen in reverse turn order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Advanced set-up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everyone has the B board. In reverse turn order, each player takes a town hall tile with its scholar, and places it on any two empty cells. The scholar works from the first turn, needs no monk, and scores at the end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shared blue dice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All blue dice lie in a pool, which every unlocked die joins. In a year you may take as many as you have unlocked, counting the first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hidden points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other players’ points can be hidden until the end. It changes no rule.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Playing alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use the advanced set-up, with 3 white dice and 3 coins. {points} points win. The achievements below can be earned whether you win or not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The trees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In years 1, 2 and 3 your conquistador must reach spaces {trees}, to score {points} points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A triple costs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A double costs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag yours to retire</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That costs {cost}, and you are {short} short.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Against the move played, the better plan gains {more} and gives up {less}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The better plan ends with {more} more in hand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The move played pays the market {coins} for {goods}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the better plan leaves the goods to pay {cost} for a shipment worth {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the better plan leaves the goods to pay {cost} for an expansion.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click to take this board.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each pip that you change it by costs 1 coin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>White die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It activates the column of its number. You may take three a year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blue die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It activates the row of its number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Religion track</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A religion action moves you 1 step, or 2 if you pay a grain. Each monk symbol lets you place a monk, and two of them give a blue die. Past the end, a step is 1 point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Retirement marker</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag yours to a free space to end your year and collect your docks’ income.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click to buy or sell at any point of your turn, or drop a resource here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Town hall tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It comes with the {scholar}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expansion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open land</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expansions go on any empty cells; they need not touch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blocked for the rest of the year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To activate it alone, drag {coins} here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At the end, each colonist scores 1 if its row is full, and 1 if its column is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When activated: {effects}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A die here gives {effects}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No building is vacant.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Empty cells: {empty}. Once it is full, each colonist in it scores 1 (now {count}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shipment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{rule} It gives {income} each time you retire.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It would complete a set: 3 more points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dock {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each shipment here gives {income} when you retire. At the end, a set with one shipment at every dock scores 3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shipments here: {count}, worth {points}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Joining costs 2 coins to each player already here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You can hold 3; more is sold at once. It sells for {coins}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{rule} It stands in for any resource.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click it first to insist on paying with it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To buy one for {coins}, drag your coins here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>They change dice, buy resources and activate single buildings: 1 coin for the first of a year, 2 for the second, and so on. At the end, 3 coins are 1 point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your next single building costs {coins}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} × {income}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Retirement space {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Retiring here ends your year and gives {reward}. Whoever is furthest left starts the next year, and wins a final tie.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reach this year’s tree to score at the end of the year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The furthest markers score at the end of the year, the earlier arrival first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Conquistador track</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{rule} Each gold symbol gives 1 gold. It starts afresh each year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wood</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sugar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 gem</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 coin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} wood</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} grain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} sugar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} gems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} gold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} coins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a blue {face}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a white {face}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>column {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>row {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source> or </source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a trade of {pay} for {gain}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a shipping action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a conquistador step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a religion action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a road tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} shipping actions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} conquistador steps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} religion actions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Forest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mountain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Farm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>City</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Town hall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Road</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}: {effects}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Road.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Road with 1 colonist.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Road with 2 colonists.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>roads</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With a shipping action, pay {cost} to dock it. It scores {points} at the end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mission station</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Astronomer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tax collector</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Botanist</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Philosopher</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mathematician</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Architect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Industrialist</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Basic economist</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Advanced economist</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Logistician</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bishop of the square</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bishop of one dock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bishop of connected cities</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bishop of connected colonists</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bishop of the largest area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bishop of varied lines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A new shipment may go to another of your docks, for 1 coin a dock moved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line that you activate with a die pays 1 coin for every 2 colonists in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pay 1 wood or 1 grain to give a die any value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your blue dice may activate columns as well as rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When you retire, take back the largest pile of coins on your buildings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After a line, its die may rest on any of its vacant buildings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each of your trade buildings may trade twice when activated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wood and grain cost you 2 coins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You may buy sugar and gems, for 3 coins each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For 1 coin, drag a die in your colony to a connected vacant building.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your largest developed square scores 4 if 3×3, 7 if 4×4 and 10 if 5×5 or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>2 points for each shipment at your fullest dock.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>2 points for each city next to your town hall, or joined to it by road.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1 point for each colonist on the roads that reach your town hall.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>2 points for each cell of your largest group of farms, forests or mountains.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>3 points for each row or column with a farm, a forest, a mountain and a city.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A monk placed here brings {reward} at once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{ability} Scores {points} at the end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{rule} At most {cap}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At the end: {rule} The bishop then costs 2 points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trades</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dock income</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Missions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Conquistadors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bishops’ cost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shipment sets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Random bot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Easy bot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Normal bot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hard bot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expert bot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From a file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This file cannot be used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TOML files (*.toml)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Component gallery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save a copy to edit…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Showing {file}. Save it, and this page follows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>published</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>probable</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>our design</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save a copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Menu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No unfinished games. Each game is saved here after every move.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Santa Maria &amp; Burgundy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a game…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New here? Learn either game in ten minutes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Today’s deals, challenges and the solo games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your games, scores and record against the bots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An unofficial implementation, with its own art and words.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unfinished games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click to continue. Right-click to delete.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New game of {game}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete this game…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name of player {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Who plays</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Person</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Practice: any distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strict: until something new is seen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A new deal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same seed and number of players give the same deal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw the first player by lot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start the game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Players</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Components</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gallery</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile that your games count for</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New profile…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The profile could not be changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New profile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename the profile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading your games: {done} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The history’s database could not be used, and was set aside as {file}. A new one is built from your saved games, so nothing is lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files left out of the history: {count}. {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To the start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To the end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play or pause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}’s game: move {number} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look at the table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rematch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New deal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same deal again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next challenge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} resigns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The game is given up, with {name} ahead</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} wins by resignation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} fills the whole board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} ends with {score}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{score}: not enough to win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} wins with {points} points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tie-break decided the winner.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resigned: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assisted by undo, a hint, a bot or a known deal: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seed {seed}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play this seat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hand to: {bot}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resign…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resign for {name}? This cannot be undone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resign</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Animation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Normal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leisurely</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask before I leave something unused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Log</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Goals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the best plan (H). This marks your seat as assisted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share code…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A limit of this challenge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play it anyway</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily deal · {progress}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Looking back at move {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The game is over</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Working out a hint…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}: {task}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is {name}’s turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is playing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start afresh</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give up the attempt under way? The new one will be marked as repeated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A game is under way</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not played yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{attempt}: {medal}, {score}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your own challenges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Load a challenge file, and it stays on this ladder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Against: {bots}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From a given position</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Load a challenge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Challenge files (*.toml)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This challenge cannot be loaded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take “{title}” off the ladder? Your file and the games you played stay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same deal for everyone.
Can you beat the expert?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You: {score}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expert: {score}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Today’s deal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} days in a row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unreadable file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Load your own…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Achievements</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} of {all} earned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Achievements earned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The expert’s progress</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Beside the expert</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Watch its game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try once more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The expert’s game could not be worked out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is playing this deal now…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same deal, without seeing ahead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expert</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}, in {count} rounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A friend’s share code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This code cannot be used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only a game dealt from a seed, on built-in boards and tiles, has a code. Use “Save as…” and send the file instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copied. Whoever enters it on the Solo screen gets this set-up and this deal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It starts at the first move, without this challenge’s goals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bronze</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No medal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Player 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>dddd d MMMM</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>d MMM yyyy, HH:mm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The deal of {day}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{score} in {count} rounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Repeated, assisted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Assisted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Repeated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiles taken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiles placed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sales</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hiring workers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Purchases</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Discards</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blank tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buying points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expansions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lines activated</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Single buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Monks placed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score {points}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{reason}: {points} points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Win by {points}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trail by {points} at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End level or ahead</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fill {count} spaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Board full by round {round}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{moves}: at most {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{moves}: none</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This breaks a limit ({limits}), and puts {medals} out of reach.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>broken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Board A, for beginners</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Board B, advanced</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your settings could not be read, so the defaults apply.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The list of profiles could not be read. No game or medal is lost, but check the name and choice of your profile at the top right of Solo or History.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is kept as {file}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file could not be deleted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save as…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Full screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last moves could not be saved. Use “Save as…” to keep them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unsaved game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave anyway</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Game records (*.json)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The game could not be saved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete this unfinished game for good?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>bot {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>row {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cell {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is not shipping, conquistador, religion, a trade or goods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{entry}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>black depot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>phase {letter}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>line {line}, column {column}, near {text}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>move {number} ({text})</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>lessons</name>
    <message>
      <source>Your first turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How to win, and how to take and place a tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How to win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Have the most points after 25 rounds. You earn them by filling this board, your duchy, with tiles. Your points stand at its top right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fill whole regions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Touching spaces of one colour form a region, like these five green ones. A region scores when its last space is filled. The bigger it is and the earlier you fill it, the more it scores.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your first castle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every duchy grows outwards from a castle. The centre is the best place to begin.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag your castle to the space in the centre.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From the centre you reach every part of the duchy soonest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two dice, two actions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each round you roll two dice, and each die pays for one action. You have rolled a 5 and a 4.

There are only four actions:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take a tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place a tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sell goods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hire workers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiles wait in six numbered depots. A die takes one tile from the depot with its number, so your 5 opens depot 5.

Instead of dragging a piece, you can click it and then its place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the grey mine from depot 5 to your storage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use your 5 on the grey mine: it will fit next to your castle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The 5 is spent, and the mine waits in your storage. A stored tile does nothing until you place it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A tile needs a space that has its colour, shows your die’s number and touches a tile already in your duchy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the mine to the grey 4 beside your castle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your mine is waiting, and your 4 is just the die for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your duchy has grown! This mine will earn silver for the rest of the game. Both dice are spent, so your turn is over.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your rival</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your rival plays the same way, and takes from the same depots: a tile that you leave may be gone next turn. Rest the pointer on the small board to see it large.

Take, then place: that is the heart of the game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Goods, silver and workers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sell, hire, buy, and score your first region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each type of goods shows a number. A die with that number sells all that you hold of the type. You have two pots, and a 6.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the pottery to the stall.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sell the pottery first: your 6 matches it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You scored 4 points: each tile sold gives as many points as there are players. Every sale also pays 1 silver, however many tiles it has.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No roll is ever wasted. A die of any number can hire workers, who will help with later rolls.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag your other die to the workers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spend this die on workers: you will need one next round.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You gained 2 workers. They stay until you use them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buy a tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Once a turn you may buy a tile from the black depot for 2 silver. It needs no die, so it is like a third action.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the cows from the black depot to your storage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buy the cows: they will score in the next lesson.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The cows cost 2 silver, and wait in your storage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Workers turn dice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You want the watchtower in depot 6, but have rolled 5 and 3. Each worker that you spend turns a die up or down by 1, and 6 and 1 are neighbours.

The table spends them for you. The red tag shows the cost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the watchtower from depot 6 to your storage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take the watchtower with your 5, and keep the 3 to place it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It took 1 worker to turn your 5 into the number you needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Complete a region</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This brown space touches no other brown one, so it is a whole region by itself. One building completes it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the watchtower to the brown 3 above your castle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the lone brown space above your castle completes a region at once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>15 points! The region gave 1 for its size, and 10 for being filled so early. A watchtower adds 4 of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Small early, big late</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Regions of 1 to 8 spaces score 1, 3, 6, 10, 15, 21, 28 or 36 points.

Each also gets the bonus of the current phase, which falls from 10 in phase A to 2 in phase E. So finish small regions early, and work on a big one for later.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Animals, castles and ships</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the tiles do, and how the phases pass</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Animals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every tile does something when you place it. Animals go on green spaces, and score a point for each animal shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the cows to the green 4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place your cows first, with the 4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>4 cows, 4 points. More cows in the same region will be worth even more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plan ahead</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A tile may wait in storage for as long as you like. Stock up now, and you will have a use for more of your next rolls.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take the castle from depot 2 into your storage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take the castle with your 2: you will place it soon.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grow the herd</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New animals also score again all those of their kind in the same region.

A shortcut: drag a tile from its depot straight into your duchy, to take and place it with both dice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take the cows of depot 3, and place them by the others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take the cows with your 3, and place them near your other cows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>7 points: the new cows scored, and so did the old ones once more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A new phase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Five rounds make a phase, and five phases make the game. When a phase ends, each of your mines pays 1 silver. Then the depots are cleared and get fresh tiles. Nothing is refilled in between.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Castles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A castle gives you an extra action at once, as if with a die of any number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the castle to the dark red 6.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place your castle first, with the 6.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The extra action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The starred die is your castle’s action. It can take, place, sell or hire, with whatever number you need.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take a ship from depot 1 or depot 4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take one of the blue ships, to see what it does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ships</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each round, the white die sends a goods tile to the quay of one depot. A ship fetches all the goods of one quay, whatever its number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the ship to the blue 5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your 5 launches the ship, right beside your first castle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Load the goods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You can hold three types of goods, in any amount. You have cloth, so only two of the three types on quay 4 will fit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click quay 4, then the two types that you want.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quay 4 has the most goods.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The goods are yours to sell. Each ship also moves you along this river. Whoever is furthest, or on top, plays first in a round: that is you again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Four colours learnt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You know what four of the six colours give. Brown and yellow come next.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mines pay silver after each phase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Animals score, more so in herds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Castles give an extra action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ships bring goods and an earlier turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buildings and knowledge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Brown and yellow tiles, and a full storage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A full storage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two rounds later, your storage is full: it holds three tiles. You may still take a fourth, but then one of the older ones is lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take the yellow tile from depot 5, then click the chickens to discard them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Take the yellow tile with your 5. The chickens can go: your herd is of cows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each of the eight kinds of building does one thing, once, when you place it. A brown region is a city, and takes each kind only once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the market to the brown 3 below your castle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your 3 places the market, the brown tile in your storage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The market’s gift</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A market lets you take a ship or animals from any numbered depot, without a die.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the ship or the pigs to your storage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A free tile is too good to pass up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Eight buildings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No need to learn these by heart: rest the pointer on any tile for its rule.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Market: take a ship or animals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Workshop: take a building</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Church: take a mine, castle or knowledge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>City hall: place another tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warehouse: sell one type of goods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bank: 2 silver</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Boarding house: 4 workers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Watchtower: 4 points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End your turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your dice are spent, but you could still buy a tile, so the table waits. This time, save your silver.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click “End turn”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your storage is full, so a purchase would cost you a tile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Knowledge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yellow tiles are knowledge, and no two are alike. Once placed, some bend a rule for you for the rest of the game. The others score at its end.

Rest the pointer on your two, and read what they do.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag either yellow tile to the yellow 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your 1 places a yellow tile just above your first castle.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It works from now on. The table applies it for you, so there is nothing to remember.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All six colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Brown buildings give a gift once. Yellow knowledge helps for good, or scores at the end.

You now know every action and every colour. One thing is left: how the game ends.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bonus tiles and the final score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fill a whole colour</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Here is the last round of another game, and your last die. Filling every space of one colour wins a bonus tile, and only one green space is still empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the chickens to the last green space.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chickens fill your last green space. Workers will turn the die.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The bonus tile is worth 5 points, as you were first; the second player to fill a colour gets less. The chickens added 3, their region 1 and the last phase 2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leftovers score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After the last round the mines pay once more. Then each unsold goods tile, each silver and each pair of workers is worth a point. You get 4, 3 and 3.

Tiles left in storage are worth nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Knowledge scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Now the scoring kind of knowledge pays. One of these rewards your markets, and the other your bonus tiles: 16 points together.

Such tiles are a plan for a whole game: take one early, and collect what it asks for.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You win!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>188 points to 166. The Scores tab shows where they all came from.

You are ready for a real game. Finish small regions early, take mines while they can still pay, and keep a worker or two. If you are stuck, press Hint.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Build and produce</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How to win, lay a tile and use a die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Have the most happiness points after three years. Most come at the very end, from these three:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shipments</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Colonists</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Monks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your colony</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each building shows what it gives when it is activated.

Players take turns, one action each: expand the colony, activate a line with a die, activate one building, or retire for the year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A tile of two cells costs 2 wood, and goes on any empty cells. Buildings in one line work together.

Drag a piece, or click it and then its place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the lit tile, a sugar farm, into column 5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Put the sugar farm in column 5, where two buildings already stand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You paid 2 wood, and column 5 has three buildings now. That was your turn: your rival is next.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Activate a column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A white die activates every building in the column with its number, from the top down. These dice are shared, and you may take three a year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the white 5 to column 5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column 5 has the most buildings, and the white 5 activates it for free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One die gave you 1 sugar, 1 grain, 1 wood and a step in the conquistador race (the helmet).

The die stays on the last building, and blocks it: nothing can activate that one again this year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Activate a row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A blue die does the same for a row, from left to right. Blue dice are yours alone. You begin with one a year.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag your blue 2 to row 2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your blue 2 activates the forest in row 2 for free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The forest gave 2 wood, and now the blue die blocks it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Build, then use</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is the heart of the game: add buildings to a line, then activate them all with one die.

Your rival does the same here. Rest the pointer on that board to see it large, or on anything else for its rule.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coins and colonists</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your stock, single buildings and full lines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your stock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resources pay for tiles and shipments, and gold stands in for any other. You can store 3 of each: any more is sold at once. Coins have no limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wood</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Grain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sugar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gem</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One building</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coins activate a single building, without a die. It costs 1 coin the first time in a year, 2 the second time, and so on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag your coins to the grain farm.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You will need grain, and the farm in row 3 grows it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For 1 coin you got 1 grain and another conquistador step. The coin blocks the farm for this year, just as a die would.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turn a tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A tile of three cells costs 2 wood and 1 grain. While you hold a tile, the mouse wheel, a right click or R turns it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click the lit tile, turn it until its cross is on top, and lay it on the lit cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lit tile fills column 5. The wheel, a right click or R turns it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That cost 2 wood and 1 grain. It added a building to column 6, and filled the last gap in column 5.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Roads do nothing when activated, but many carry colonists. At the end, every full row and every full column scores a point for each colonist in it.

This column is full, so it will score 2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Religion and monks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More blue dice, scholars, bishops and missions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Religion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each cross moves you one step along the religion track. Column 6 has a mountain with a gem, and two crosses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the white 6 to column 6.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The white 6 activates both of your crosses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A second step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After each step from a cross, you may pay 1 grain for one more. The die waits while you choose.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click the button that pays a grain for a step.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With this step, the next cross takes you to a monk.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You paid 1 grain, and the second cross took you on to a space with a monk. You may place that monk now, for good.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where monks go</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A scholar, top left, gives you an ability, and points at the end.
A bishop, below, costs 2 points but scores for a goal.
A mission station, on the right, pays once, right away.

Point at a card to read it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place your monk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You can have one monk on each card. If rivals are there before you, you pay each of them 2 coins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click any of the ten cards.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A monk that you do not place is lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You may say no</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The second cross offers a paid step too, but your grain is gone. Whatever a building offers, you may always decline it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click “Skip”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep your coins and resources for the next lesson.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A new blue die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first and the third monk space each give you one more blue die, for this year and every later one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag your new blue 4 to row 4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your new die activates the sugar farm in row 4 for free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The farm has made its sugar. An extra die is an extra line in every year, so early religion pays well.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Six monks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The track has six monk spaces. At its very end, each further step is a point.

Take scholars early, while their abilities have time to help. Take bishops once you know that you can meet their goals.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ships and the year’s end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shipping, trade, the market and retiring</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change a die</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You want column 1, but only a 2 is left. You can change any die as you take it, for 1 coin a pip. There is no jump from 6 to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the white 2 to column 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Column 1 has your ship and a trade, and the white 2 is only a pip away.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ship goods</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A building with a ship lets you take one of these four shipments. Pay what it shows, and it will score its points at the end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the first shipment to the dock with the same symbol.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You have the wood and the sugar that the first shipment asks for.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It cost 1 wood and 1 sugar, and will score 2 points. It also earns what its dock shows, each time that you retire.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The die has moved on to a building with an arrow: a trade. This one takes a wood or a gem, once, and pays 3 coins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click the button that trades your gem.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This trade pays more for your gem than the market does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The market is open all through your turn, and uses no action. Wood and grain sell for 1 coin; sugar, gems and gold for 2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag your sugar to the market.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try the market first: you can spare the sugar.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wood and grain can be bought, for 3 coins each. When you are short of a payment, the table offers such sales and purchases by itself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag your coins to the wood or the grain.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Buy a wood or a grain, towards next year’s tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Retire</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With nothing useful left to do, retire for the year, as your rival has. You get the reward of a free space, then the income of your docks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag your shield to the space with the helmet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The helmet is a conquistador step, and one more step finds gold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The conquistador step took you to a space that gives 1 gold. Your shipment paid 2 coins.

Everyone has retired, so the year is over.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Conquistadors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At each year’s end, whoever is furthest on this track scores. That was you, for 4 points. Then everyone goes back to the start, and the prize grows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A new year</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your buildings are free again, all dice are rolled anew, and there are ten new tiles, which must last the year.

Whoever retired furthest to the left plays first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last turns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gold, roads and the final score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last year</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Here is the end of another game. Your dice are used and your rival has retired, but coins can still activate a building.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag your coins to the ship in the top left corner.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use the ship in the corner, for one last shipment.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pay with gold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The second shipment needs a sugar, and you have none. Gold stands in for any resource, and the table offers it when you are short.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the second shipment to its dock, and accept the offer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The second shipment is the most valuable one that you can pay for.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For 1 grain, 1 gem and 1 gold, you have a shipment worth 5 points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A last road</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last retirement space gives a road with a colonist. It is just the thing to close a gap: this one fills a row and a column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag your shield to the road, then click the gap in row 6.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Retire on the road, and lay it in row 6, where more colonists wait.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last income</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your docks pay in the last year too, and two of your shipments give religion. At the end of the track, each step is a point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pay your grain for a step, then skip the second offer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your one grain buys a point. A second would cost as much as it brings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Colonists score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The game is over. Each full row and each full column scores its colonists, so one colonist can count twice. You get 21 points.

The one gap that is left spoils both its row and its column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shipments score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your shipments score what they show: 28 points.

Each set of one shipment at every dock adds 3 more. You have one such set.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Monks and coins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your scholars score 5 points. Your three bishops cost 6, but their goals bring 25.

Last, your stock is sold, and every three coins are a point: 3 for you.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>101 points to 54. The Scores tab has the details.

You are ready for a real game. Build a line before you use it, earn your blue dice early, and ship often. If you are stuck, press Hint.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>challenges</name>
    <message>
      <source>First landing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A kind deal for a first colony. Build early, line your buildings up, and let each die work several of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Last light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two dice are left in the last year. Find the best finish.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Full streets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Colonists score only in full rows and columns, and twice where two cross. Earn Communism.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dice alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You may never pay to activate a single building. Everything must come from the lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A happy people</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No tricks, only a well-run colony. Earn Democracy with 120 points.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Coast to coast</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Join two opposite edges with buildings of one kind. Earn Capracracy, and still win.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
