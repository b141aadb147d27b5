<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>app</name>
    <message>
      <source>the bot answered with no move</source>
      <translation>電腦沒有給出走法</translation>
    </message>
    <message>
      <source>{game} has no level {name}; it has {names}</source>
      <translation>{game}沒有{name}這個難度；可用的有{names}</translation>
    </message>
    <message>
      <source>{game} has no value net to train</source>
      <translation>{game}沒有可訓練的價值網路</translation>
    </message>
    <message>
      <source>{file}: it is not a net for this game and version</source>
      <translation>{file}：這不是此遊戲與版本適用的神經網路</translation>
    </message>
    <message>
      <source>{file}: it is a net of generation {found}, but these bots are of generation {needed}</source>
      <translation>{file}：這是第{found}代的神經網路，但目前的電腦是第{needed}代</translation>
    </message>
    <message>
      <source>{file}: it cannot be read as arrays: {cause}</source>
      <translation>{file}：無法讀取為陣列：{cause}</translation>
    </message>
    <message>
      <source>{game} has no bot {name}; it has {names}, or give your own as module:Class</source>
      <translation>{game}沒有叫{name}的電腦；可用的有{names}，自己寫的請用 module:Class 指定</translation>
    </message>
    <message>
      <source>its module cannot be imported: {cause}</source>
      <translation>無法匯入它的模組：{cause}</translation>
    </message>
    <message>
      <source>{module} has no class {name}</source>
      <translation>{module}沒有{name}這個類別</translation>
    </message>
    <message>
      <source>it is not a subclass of santa_maria_burgundy.ai.bot.Bot</source>
      <translation>它不是 santa_maria_burgundy.ai.bot.Bot 的子類別</translation>
    </message>
    <message>
      <source>it defines neither choose nor plan</source>
      <translation>它沒有定義 choose 或 plan</translation>
    </message>
    <message>
      <source>it cannot be created: {cause}</source>
      <translation>無法建立：{cause}</translation>
    </message>
    <message>
      <source>a process died during a game; a bot may have ended it</source>
      <translation>有處理程序在對局中終止，可能是電腦玩家造成的</translation>
    </message>
    <message>
      <source>{word} is not a space: write C, S, A, M, K or B and a die number, such as B4</source>
      <translation>{word}不是有效的格子：請寫 C、S、A、M、K 或 B 再加上骰子點數，例如 B4</translation>
    </message>
    <message>
      <source>a duchy has {needed} {colour} spaces ({letter}), but this one has {found}</source>
      <translation>領地應有{needed}個{colour}格（{letter}），但這裡有{found}個</translation>
    </message>
    <message>
      <source>it needs {needed} spaces, but has {found}</source>
      <translation>應有{needed}格，卻有{found}格</translation>
    </message>
    <message>
      <source>a duchy has 7 rows, not {found}</source>
      <translation>領地應有7列，這裡卻有{found}列</translation>
    </message>
    <message>
      <source>with boards={way} the boards are drawn, so none can be named</source>
      <translation>boards={way} 的圖板是抽的，不能指定</translation>
    </message>
    <message>
      <source>with boards=same every seat needs the same board</source>
      <translation>boards=same 時，每個座位都要用同一張圖板</translation>
    </message>
    <message>
      <source>the first castle must go on the space that was drawn for it</source>
      <translation>第一座城堡要放在抽到的那一格</translation>
    </message>
    <message>
      <source>the sheet that was dealt offers only {boards}</source>
      <translation>發到的圖板只有 {boards} 可選</translation>
    </message>
    <message>
      <source>the board has been chosen</source>
      <translation>圖板已經選好了</translation>
    </message>
    <message>
      <source>a face of the sheet that was dealt must be chosen first</source>
      <translation>請先選圖板要用哪一面</translation>
    </message>
    <message>
      <source>board {name} cannot be filled under the castle link; se-11 to se-18 can</source>
      <translation>圖板 {name} 在城堡連結規則下填不滿；se-11 到 se-18 可以</translation>
    </message>
    <message>
      <source>a tile must touch a castle, or be joined to one by its own colour</source>
      <translation>板塊要緊鄰城堡，或是沿著同色的板塊連到城堡</translation>
    </message>
    <message>
      <source>the castle pile is empty</source>
      <translation>城堡堆是空的</translation>
    </message>
    <message>
      <source>recovering a castle takes both dice</source>
      <translation>從城堡堆拿城堡要用掉兩顆骰子</translation>
    </message>
    <message>
      <source>recovering a castle costs 5 points, with {owned} at hand</source>
      <translation>從城堡堆拿城堡要付5分，你只有{owned}分</translation>
    </message>
    <message>
      <source>the solo game cannot be played with option {name}</source>
      <translation>單人局不能使用選項 {name}</translation>
    </message>
    <message>
      <source>option {name} needs the expansion {needed}</source>
      <translation>選項 {name} 需要擴充 {needed}</translation>
    </message>
    <message>
      <source>option {name} needs boards that are drawn</source>
      <translation>選項 {name} 只能用在抽圖板的對局</translation>
    </message>
    <message>
      <source>option board_groups needs the Special Edition, without the castle link</source>
      <translation>選項 board_groups 只能用在特別版，而且不能搭配城堡連結</translation>
    </message>
    <message>
      <source>buying workers needs knowledge 28</source>
      <translation>買工人需要28號知識</translation>
    </message>
    <message>
      <source>buying workers costs 1 silver</source>
      <translation>買工人要付1枚銀幣</translation>
    </message>
    <message>
      <source>the white castles are not in this game</source>
      <translation>這局沒有使用白色城堡</translation>
    </message>
    <message>
      <source>a building is copied only when the crane is placed</source>
      <translation>放起重機的時候才能複製建築</translation>
    </message>
    <message>
      <source>the crane must copy a building, or be skipped</source>
      <translation>請選起重機要複製的建築，或是略過</translation>
    </message>
    <message>
      <source>that tile cannot go on that space</source>
      <translation>那片板塊不能放在那一格</translation>
    </message>
    <message>
      <source>that region already has an inn</source>
      <translation>那個區域已經有旅店了</translation>
    </message>
    <message>
      <source>{text} is no route tile: write its number from 1 to 12, then three goods types from 1 to 6 with their rewards, such as '4: 1 market, 5 bank, 3 church'</source>
      <translation>{text} 不是路線板塊：請先寫1到12的編號，再寫三組貨物種類（1到6）和獎勵，例如 '4: 1 market, 5 bank, 3 church'</translation>
    </message>
    <message>
      <source>{name} is no reward of a route tile; they are {names}</source>
      <translation>{name} 不是路線板塊的獎勵；可用的有 {names}</translation>
    </message>
    <message>
      <source>route tile {number} is given twice</source>
      <translation>{number}號路線板塊寫了兩次</translation>
    </message>
    <message>
      <source>shield {number} is not held</source>
      <translation>你沒有{number}號盾徽</translation>
    </message>
    <message>
      <source>the hold has no room for another type of goods</source>
      <translation>貨艙放不下另一種貨物了</translation>
    </message>
    <message>
      <source>no depot has goods of type {goods}</source>
      <translation>沒有任何貨棧有{goods}號貨物</translation>
    </message>
    <message>
      <source>that tile is not in storage</source>
      <translation>儲存區裡沒有這片板塊</translation>
    </message>
    <message>
      <source>the tribute is due only at the end of a phase</source>
      <translation>貢金只在階段結束時才付</translation>
    </message>
    <message>
      <source>goods are gathered only with shield 5, after a ship has loaded</source>
      <translation>要有5號盾徽，才能在裝完貨後再裝走一種貨物</translation>
    </message>
    <message>
      <source>shields 14 and 15 work only at the end of a phase</source>
      <translation>14、15號盾徽只能在階段結束時用</translation>
    </message>
    <message>
      <source>the tribute must be paid first, or the shields dropped</source>
      <translation>請先付貢金，或是放棄盾徽</translation>
    </message>
    <message>
      <source>shield 5 must gather one type of goods, or be skipped</source>
      <translation>請用5號盾徽裝走一種貨物，或是略過</translation>
    </message>
    <message>
      <source>the shield must put a tile from a depot into the duchy, or be skipped</source>
      <translation>請用盾徽把一片板塊直接放進領地，或是略過</translation>
    </message>
    <message>
      <source>the storage must first be brought down to three tiles</source>
      <translation>請先把儲存區棄到剩3片板塊</translation>
    </message>
    <message>
      <source>shield 6 must name another player before the final scoring</source>
      <translation>終局計分前，請先用6號盾徽指定一位對手</translation>
    </message>
    <message>
      <source>that needs shield {number}</source>
      <translation>這需要{number}號盾徽</translation>
    </message>
    <message>
      <source>a castle's action can take a shield only with shield 11</source>
      <translation>要有11號盾徽，才能用城堡的行動拿盾徽</translation>
    </message>
    <message>
      <source>taking a shield takes both dice</source>
      <translation>拿盾徽要用掉兩顆骰子</translation>
    </message>
    <message>
      <source>that shield is not at that depot</source>
      <translation>那個貨棧沒有那面盾徽</translation>
    </message>
    <message>
      <source>every castle has a shield, so one must be replaced</source>
      <translation>每座城堡都有盾徽了，要換掉一面才能拿</translation>
    </message>
    <message>
      <source>too few workers to turn both dice: {needed} needed, {owned} at hand</source>
      <translation>工人不夠調整兩顆骰子：需要{needed}個，只有{owned}個</translation>
    </message>
    <message>
      <source>the tribute is only {due}</source>
      <translation>只有{due}面盾徽要付貢金</translation>
    </message>
    <message>
      <source>there are too few workers to pay with</source>
      <translation>工人不夠付</translation>
    </message>
    <message>
      <source>the tribute takes {needed} silver, with {owned} at hand; drop a shield</source>
      <translation>貢金要{needed}枚銀幣，目前只有{owned}枚；請放棄一面盾徽</translation>
    </message>
    <message>
      <source>shield 6 names a player only once</source>
      <translation>6號盾徽只能指定一次玩家</translation>
    </message>
    <message>
      <source>shield 6 must name one of the other players</source>
      <translation>6號盾徽只能指定對手</translation>
    </message>
    <message>
      <source>shield 16 sets only one die in a turn</source>
      <translation>16號盾徽每回合只能改1顆骰子</translation>
    </message>
    <message>
      <source>no unspent die shows {face}</source>
      <translation>你沒有{face}點骰可用</translation>
    </message>
    <message>
      <source>the die already shows that number</source>
      <translation>骰子已經是那個點數了</translation>
    </message>
    <message>
      <source>shield {number} works only once in a phase</source>
      <translation>{number}號盾徽每個階段只能用一次</translation>
    </message>
    <message>
      <source>that tile is not in that depot</source>
      <translation>那個貨棧沒有這片板塊</translation>
    </message>
    <message>
      <source>the whole route has been laid</source>
      <translation>整條路線都已經排好了</translation>
    </message>
    <message>
      <source>one of the route tiles in hand must be laid first</source>
      <translation>請先排上一片路線板塊</translation>
    </message>
    <message>
      <source>the reward must take a tile, without a die, or be skipped</source>
      <translation>請拿一片板塊當獎勵（不用骰子），或是略過</translation>
    </message>
    <message>
      <source>the white castle's action, with the white die, comes first</source>
      <translation>請先用白骰做白色城堡的行動</translation>
    </message>
    <message>
      <source>burgundy has no component sets</source>
      <translation>勃根地城堡沒有配件組</translation>
    </message>
    <message>
      <source>board {name} is for the solo game, not for {seats} players</source>
      <translation>圖板{name}是單人專用，不能用在{seats}人局</translation>
    </message>
    <message>
      <source>board {name} is for 2 to 4 players; the solo boards are {ids}</source>
      <translation>圖板{name}是2到4人用的；單人圖板有{ids}</translation>
    </message>
    <message>
      <source>a duchy has 37 cells, not {found}</source>
      <translation>領地應有37格，這裡卻有{found}格</translation>
    </message>
    <message>
      <source>no way by land or river leads from cell 0 to cell {cell}</source>
      <translation>從第0格走陸路或河流都到不了第{cell}格</translation>
    </message>
    <message>
      <source>its x and y must lie between -{most} and {most}</source>
      <translation>它的 x 與 y 必須介於-{most}與{most}之間</translation>
    </message>
    <message>
      <source>it overlaps cell {other}</source>
      <translation>它與第{other}格重疊</translation>
    </message>
    <message>
      <source>a river joins two different cells from 0 to 36, not {one} and {other}</source>
      <translation>河流必須連接0到36之間兩個不同的格子，而不是{one}與{other}</translation>
    </message>
    <message>
      <source>{text} is not a Burgundy move; one looks like 'take ship depot 1 die 3'</source>
      <translation>{text}不是勃根地城堡的走法；正確寫法如 'take ship depot 1 die 3'</translation>
    </message>
    <message>
      <source>that move belongs to an expansion or a set-up that this game lacks</source>
      <translation>那一步屬於這局沒有使用的擴充或開局設置</translation>
    </message>
    <message>
      <source>nothing can be bought between phases</source>
      <translation>階段之間不能買板塊</translation>
    </message>
    <message>
      <source>both dice must be spent before the turn ends</source>
      <translation>兩顆骰子都用完才能結束回合</translation>
    </message>
    <message>
      <source>loading from two depots needs knowledge 5</source>
      <translation>要有5號知識才能從兩個貨棧裝貨</translation>
    </message>
    <message>
      <source>on a beginner board the first castle must go in the centre</source>
      <translation>用入門圖板時，起始城堡要放在正中央</translation>
    </message>
    <message>
      <source>the first castle must go on a castle space</source>
      <translation>起始城堡要放在城堡格</translation>
    </message>
    <message>
      <source>one of the three older stored tiles must be discarded first</source>
      <translation>請先從原本的三片板塊棄掉一片</translation>
    </message>
    <message>
      <source>the ship must load from a depot first</source>
      <translation>請先選一個貨棧讓船裝貨</translation>
    </message>
    <message>
      <source>one of the goods types that the ship found must be chosen first</source>
      <translation>請先選一種要裝上船的貨物</translation>
    </message>
    <message>
      <source>the castle's extra action, which needs no die, comes first</source>
      <translation>請先做城堡的額外行動（不用骰子）</translation>
    </message>
    <message>
      <source>the warehouse must sell goods, without a die, or be skipped</source>
      <translation>請先用倉庫賣貨（不用骰子），或略過</translation>
    </message>
    <message>
      <source>the workshop must take a building, without a die, or be skipped</source>
      <translation>請先用木匠室拿建築（不用骰子），或略過</translation>
    </message>
    <message>
      <source>the church must take a mine, knowledge or castle tile, without a die, or be skipped</source>
      <translation>請先用教堂拿礦場、知識或城堡（不用骰子），或略過</translation>
    </message>
    <message>
      <source>the market must take a ship or animals, without a die, or be skipped</source>
      <translation>請先用市場拿船舶或動物（不用骰子），或略過</translation>
    </message>
    <message>
      <source>the city hall must place a stored tile, without a die, or be skipped</source>
      <translation>請先用市政廳放置儲存區的板塊（不用骰子），或略過</translation>
    </message>
    <message>
      <source>the extra action for the target, which needs no die, comes first</source>
      <translation>請先做達標的額外行動（不用骰子）</translation>
    </message>
    <message>
      <source>no tile or ship is waiting for that choice</source>
      <translation>現在不用做這個選擇</translation>
    </message>
    <message>
      <source>both dice are spent</source>
      <translation>兩顆骰子都用完了</translation>
    </message>
    <message>
      <source>this action needs a die</source>
      <translation>這個行動要用一顆骰子</translation>
    </message>
    <message>
      <source>the hold has no goods of type {goods}</source>
      <translation>貨艙裡沒有{goods}號貨物</translation>
    </message>
    <message>
      <source>too few workers to turn the {face}: {needed} needed, {owned} at hand</source>
      <translation>工人不夠：調整{face}點骰要{needed}個，你只有{owned}個</translation>
    </message>
    <message>
      <source>that space is already filled</source>
      <translation>這一格已經有板塊了</translation>
    </message>
    <message>
      <source>a tile must go on a space of its own colour</source>
      <translation>板塊要放在同色的格子</translation>
    </message>
    <message>
      <source>a tile must touch one in the duchy, or be joined to one by a river</source>
      <translation>板塊要和領地裡的板塊相鄰，或有河流相連</translation>
    </message>
    <message>
      <source>a tile must touch one that is already in the duchy</source>
      <translation>板塊要和領地裡的板塊相鄰</translation>
    </message>
    <message>
      <source>that city already has a building of this type</source>
      <translation>這座城市已經有同種建築了</translation>
    </message>
    <message>
      <source>fetching needs the Special Edition's knowledge 6</source>
      <translation>要有特別版的6號知識，才能用工人換板塊</translation>
    </message>
    <message>
      <source>only a building can be fetched</source>
      <translation>工人只能換建築</translation>
    </message>
    <message>
      <source>only one building can be fetched in a turn</source>
      <translation>每回合只能用工人換一棟建築</translation>
    </message>
    <message>
      <source>fetching a building takes 2 workers</source>
      <translation>換一棟建築要2個工人</translation>
    </message>
    <message>
      <source>only one tile can be bought in a turn</source>
      <translation>每回合只能買一片板塊</translation>
    </message>
    <message>
      <source>tiles are bought from the black depot only</source>
      <translation>只有黑市的板塊能買</translation>
    </message>
    <message>
      <source>paying with workers needs the 2019 edition's knowledge 6</source>
      <translation>要有2019年版的6號知識才能用工人支付</translation>
    </message>
    <message>
      <source>a tile costs 2 silver, with {owned} at hand</source>
      <translation>買板塊要2枚銀幣，你只有{owned}枚</translation>
    </message>
    <message>
      <source>the {points} points missing to the target must be bought or skipped first</source>
      <translation>離目標分還差{points}分，請先買分或略過</translation>
    </message>
    <message>
      <source>one of the parts that the placement still owes must be chosen first</source>
      <translation>這片板塊還有項目沒結算，請先選一項</translation>
    </message>
    <message>
      <source>goods must be kept back, one at a time, until five are left to give</source>
      <translation>請一份一份選要留的貨物，剩下五份拿來付</translation>
    </message>
    <message>
      <source>five goods must be exchanged for a black-depot tile, or that be skipped</source>
      <translation>請先用五份貨物換黑市板塊，或略過</translation>
    </message>
    <message>
      <source>a further tile from the black depot must be placed, or that be skipped</source>
      <translation>請先再放一片黑市板塊，或略過</translation>
    </message>
    <message>
      <source>a tile from the black depot must be placed first, for the colour filled</source>
      <translation>你填滿了一種顏色，請先放一片黑市板塊</translation>
    </message>
    <message>
      <source>Gap by kind: {shares}</source>
      <translation>各類差距：{shares}</translation>
    </message>
    <message>
      <source>Then: {moves}</source>
      <translation>接著：{moves}</translation>
    </message>
    <message>
      <source>{file}: the game is over; choose an earlier position with --moves</source>
      <translation>{file}：對局已經結束，請用 --moves 選擇較早的局面</translation>
    </message>
    <message>
      <source>--plan can be given at most {count} times</source>
      <translation>--plan 最多只能指定{count}次</translation>
    </message>
    <message>
      <source>it holds no move</source>
      <translation>裡面沒有任何一步</translation>
    </message>
    <message>
      <source>the decision is over after move {number}, as the turn ends or something is revealed</source>
      <translation>第{number}步之後回合就結束或翻出新資訊，這一手到此為止</translation>
    </message>
    <message>
      <source>{name} to move; {level}'s best plans, with how many spaces each falls short</source>
      <translation>輪到{name}；以下是{level}的最佳走法，以及各差幾格</translation>
    </message>
    <message>
      <source>{name} to move; {level} expects a final margin of {value}</source>
      <translation>輪到{name}；{level}預估終局分差為{value}</translation>
    </message>
    <message>
      <source>{name} to move; {level} expects a final score of {value}</source>
      <translation>輪到{name}；{level}預估終局得分為{value}</translation>
    </message>
    <message>
      <source>best</source>
      <translation>最佳</translation>
    </message>
    <message>
      <source>Chance of winning: {chance}</source>
      <translation>勝率：{chance}</translation>
    </message>
    <message>
      <source>Error: {error}</source>
      <translation>誤差：{error}</translation>
    </message>
    <message>
      <source>Your plan</source>
      <translation>你的走法</translation>
    </message>
    <message>
      <source>It breaks a limit: no {medals}</source>
      <translation>違反限制：拿不到{medals}</translation>
    </message>
    <message>
      <source>Played to the end {games} times: {gap}, with {wins} wins</source>
      <translation>模擬到終局{games}次：{gap}，贏{wins}次</translation>
    </message>
    <message>
      <source>A person for {name}</source>
      <translation>真人（代{name}）</translation>
    </message>
    <message>
      <source>{bot} for {name}</source>
      <translation>{bot}（代{name}）</translation>
    </message>
    <message>
      <source>After {count} moves, {name}: {grade}, {loss}</source>
      <translation>第{count}步之後，{name}：{grade}，{loss}</translation>
    </message>
    <message>
      <source>Played: {moves}</source>
      <translation>實戰：{moves}</translation>
    </message>
    <message>
      <source>Better: {moves}</source>
      <translation>推薦：{moves}</translation>
    </message>
    <message>
      <source>Lessons for {name}</source>
      <translation>給{name}的建議</translation>
    </message>
    <message>
      <source>Expected at the start</source>
      <translation>開局時的預估</translation>
    </message>
    <message>
      <source>Luck</source>
      <translation>運氣</translation>
    </message>
    <message>
      <source>Given away</source>
      <translation>失誤損失</translation>
    </message>
    <message>
      <source>Given away by rivals</source>
      <translation>對手送分</translation>
    </message>
    <message>
      <source>Remainder</source>
      <translation>其餘差額</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>大失誤</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>失誤</translation>
    </message>
    <message>
      <source>Inaccuracy</source>
      <translation>小失誤</translation>
    </message>
    <message>
      <source>option {name} cannot be {value}; it is one of {choices}</source>
      <translation>選項{name}不能是{value}；可用的值有{choices}</translation>
    </message>
    <message>
      <source>option {name} cannot hold {value}; it takes any of {choices}</source>
      <translation>選項 {name} 不能包含 {value}；可用的有 {choices}</translation>
    </message>
    <message>
      <source>{game} takes {least} to {most} players, not {seats}</source>
      <translation>{game}是{least}到{most}人的遊戲，不能{seats}人玩</translation>
    </message>
    <message>
      <source>{game} has no rules revision {found}; the newest is {known}</source>
      <translation>{game}沒有規則版本{found}，最新的是版本{known}</translation>
    </message>
    <message>
      <source>{game} has no option {name}; it has {names}</source>
      <translation>{game}沒有{name}這個選項；可用的有{names}</translation>
    </message>
    <message>
      <source>there is no game {name}; the games are {names}</source>
      <translation>沒有{name}這款遊戲；可用的有{names}</translation>
    </message>
    <message>
      <source>the game is over</source>
      <translation>這局已經結束了</translation>
    </message>
    <message>
      <source>a game holds at most {count} moves</source>
      <translation>一局最多{count}步</translation>
    </message>
    <message>
      <source>it needs {slot}, which the deal does not have</source>
      <translation>需要{slot}，但這局的骰子與板塊順序裡沒有</translation>
    </message>
    <message>
      <source>a game with these options has no {key}</source>
      <translation>使用這些選項的對局沒有 {key}</translation>
    </message>
    <message>
      <source>a die showing {face}</source>
      <translation>一顆{face}點骰</translation>
    </message>
    <message>
      <source>more goods lie on the quays and with the players than have arrived by now</source>
      <translation>碼頭和玩家手上的貨物，比到目前為止運來的還多</translation>
    </message>
    <message>
      <source>{tile} cannot have left the depots yet: empty a slot, or go to a later phase</source>
      <translation>{tile}這時還不可能離開貨棧：請空出一格，或改到較晚的階段</translation>
    </message>
    <message>
      <source>a goods tile of type {kind}</source>
      <translation>{kind}號貨物</translation>
    </message>
    <message>
      <source>{key} is missing</source>
      <translation>缺少{key}</translation>
    </message>
    <message>
      <source>board {name}</source>
      <translation>圖板 {name}</translation>
    </message>
    <message>
      <source>each shield needs a castle of its own</source>
      <translation>一座城堡只能放一面盾徽</translation>
    </message>
    <message>
      <source>only the holder of shield 6 names a player</source>
      <translation>只有持有6號盾徽的人才能指定玩家</translation>
    </message>
    <message>
      <source>shield 6 names another player, not its holder</source>
      <translation>6號盾徽要指定其他玩家，不能指定自己</translation>
    </message>
    <message>
      <source>shield {number}</source>
      <translation>{number}號盾徽</translation>
    </message>
    <message>
      <source>the players hold more shields than are missing from the depots</source>
      <translation>玩家持有的盾徽比貨棧少掉的還多</translation>
    </message>
    <message>
      <source>the sold goods cover the route, until it is full</source>
      <translation>賣掉的貨物要依序蓋在貿易路線上，直到蓋滿為止</translation>
    </message>
    <message>
      <source>route tile {number}</source>
      <translation>{number}號路線板塊</translation>
    </message>
    <message>
      <source>the owner of knowledge 27 comes before all with as many ships</source>
      <translation>擁有27號知識的人，要排在船舶數相同的所有人前面</translation>
    </message>
    <message>
      <source>one inn arrives each phase: lower the pile, or go to a later phase</source>
      <translation>每個階段只會多1間旅店：請減少旅店堆，或改到較晚的階段</translation>
    </message>
    <message>
      <source>{tile} stands twice in one region</source>
      <translation>同一個區域裡有兩片{tile}</translation>
    </message>
    <message>
      <source>{tile} has no link to a castle</source>
      <translation>{tile}沒有連結到城堡</translation>
    </message>
    <message>
      <source>the pile has more castles than the earlier phases can have left</source>
      <translation>城堡堆的城堡比之前各階段可能剩下的還多</translation>
    </message>
    <message>
      <source>the border bonuses belong to the first two who join all posts</source>
      <translation>邊境獎勵屬於最先連通所有哨站的兩位玩家</translation>
    </message>
    <message>
      <source>it must list each seat once, counting from 0</source>
      <translation>每個座位必須各列一次，從0算起</translation>
    </message>
    <message>
      <source>the solo game has neither points nor bonus tiles</source>
      <translation>單人局沒有分數，也沒有獎勵板塊</translation>
    </message>
    <message>
      <source>the solo game needs this key, and no other game has it</source>
      <translation>單人局需要這個欄位，其他遊戲則不能有</translation>
    </message>
    <message>
      <source>the storage holds at most three tiles</source>
      <translation>儲存區最多放三片板塊</translation>
    </message>
    <message>
      <source>the hold takes at most three types of goods</source>
      <translation>貨艙最多放三種貨物</translation>
    </message>
    <message>
      <source>whoever has placed more ships comes earlier in the next round</source>
      <translation>船放得多的人，下一輪順位要在前面</translation>
    </message>
    <message>
      <source>the counter must be below the target</source>
      <translation>目前分數必須低於目標分</translation>
    </message>
    <message>
      <source>the board is full, so the game is over</source>
      <translation>圖板已經填滿，遊戲結束了</translation>
    </message>
    <message>
      <source>a duchy starts with a castle</source>
      <translation>領地必須從一座城堡開始</translation>
    </message>
    <message>
      <source>{tile} lies on a space of another colour</source>
      <translation>{tile}放在別種顏色的格子上</translation>
    </message>
    <message>
      <source>{tile} is not joined to the first castle</source>
      <translation>{tile}沒有和起始城堡相連</translation>
    </message>
    <message>
      <source>{tile} stands twice in one city</source>
      <translation>同一座城市裡有兩棟{tile}</translation>
    </message>
    <message>
      <source>the {colour} bonus tiles belong to the first two who fill that colour</source>
      <translation>{colour}的獎勵板塊屬於最先填滿該顏色的兩個人</translation>
    </message>
    <message>
      <source>{piece} is there more often than the box has it</source>
      <translation>{piece}的數量比盒子裡的還多</translation>
    </message>
    <message>
      <source>{place}</source>
      <translation>{place}</translation>
    </message>
    <message>
      <source>the deal cannot have given {piece} by now</source>
      <translation>這時還不可能出現{piece}</translation>
    </message>
    <message>
      <source>the luck of this position has not been entered</source>
      <translation>這個局面的骰子和板塊還沒輸入</translation>
    </message>
    <message>
      <source>this is the middle of a turn, and a position needs the start of one</source>
      <translation>現在是回合中途，局面要從回合開頭擺起</translation>
    </message>
    <message>
      <source>it lists {found}, but needs {needed}</source>
      <translation>列出了{found}個，但應有{needed}個</translation>
    </message>
    <message>
      <source>must be at least {limit}, not {value}</source>
      <translation>至少要{limit}，不能是{value}</translation>
    </message>
    <message>
      <source>must be at most {limit}, not {value}</source>
      <translation>最多{limit}，不能是{value}</translation>
    </message>
    <message>
      <source>{name} is none of {names}</source>
      <translation>沒有{name}；可用的有{names}</translation>
    </message>
    <message>
      <source>the four starting shipments must be on offer or in the docks</source>
      <translation>四艘起始貨船必須在展示區或碼頭上</translation>
    </message>
    <message>
      <source>the colonies hold more tiles than have left the display: take one off it, or go to a later year</source>
      <translation>殖民地上的板塊比離開展示區的還多：請從展示區拿走一片，或改到較晚的年份</translation>
    </message>
    <message>
      <source>a tile sticks out of the colony</source>
      <translation>有板塊超出殖民地</translation>
    </message>
    <message>
      <source>two tiles cover the same space</source>
      <translation>兩片板塊蓋在同一格上</translation>
    </message>
    <message>
      <source>each die and each pile of coins needs a building of its own</source>
      <translation>每顆骰子和每疊錢都要各放在一棟建築上</translation>
    </message>
    <message>
      <source>the advanced set-up gives one town hall tile, with its scholar</source>
      <translation>進階設置會給一片市政廳板塊和搭配的學者</translation>
    </message>
    <message>
      <source>only the advanced set-up has town hall tiles and their scholars</source>
      <translation>只有進階設置才有市政廳板塊和搭配的學者</translation>
    </message>
    <message>
      <source>the religion track has given only {count} of these monks</source>
      <translation>信仰軌到目前只給了{count}位僧侶</translation>
    </message>
    <message>
      <source>each monk needs a space of its own on the main board</source>
      <translation>每位僧侶都要在主圖板上各佔一格</translation>
    </message>
    <message>
      <source>nobody uses more than three white dice in a year</source>
      <translation>每人一年最多用三顆白骰</translation>
    </message>
    <message>
      <source>the blue dice must be those that the religion track has given</source>
      <translation>藍骰的數量必須符合信仰軌的進度</translation>
    </message>
    <message>
      <source>the pool and the colonies must hold {count} white dice</source>
      <translation>骰池加上各殖民地，必須共有{count}顆白骰</translation>
    </message>
    <message>
      <source>two players have retired to the same space</source>
      <translation>兩位玩家退休在同一格</translation>
    </message>
    <message>
      <source>a player who has retired cannot be the one to move</source>
      <translation>不能輪到已經退休的玩家</translation>
    </message>
    <message>
      <source>the conquistadors' order must list all who have advanced, furthest first</source>
      <translation>征服軌的順序必須列出所有前進過的人，走最遠的在前</translation>
    </message>
    <message>
      <source>retiring gives only one road tile a year</source>
      <translation>退休每年只會給出一片道路板塊</translation>
    </message>
    <message>
      <source>each dock has a shipment on offer for as long as the stack lasts</source>
      <translation>只要貨船還沒抽完，每個碼頭都要展示一艘</translation>
    </message>
    <message>
      <source>two players have the same town hall tile or board</source>
      <translation>兩位玩家用了同一片市政廳板塊或同一張圖板</translation>
    </message>
    <message>
      <source>Random bot</source>
      <translation>隨機電腦</translation>
    </message>
    <message>
      <source>Easy bot</source>
      <translation>簡單電腦</translation>
    </message>
    <message>
      <source>Normal bot</source>
      <translation>普通電腦</translation>
    </message>
    <message>
      <source>Hard bot</source>
      <translation>困難電腦</translation>
    </message>
    <message>
      <source>Expert bot</source>
      <translation>專家電腦</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>玩家{number}</translation>
    </message>
    <message>
      <source>Bot {number}</source>
      <translation>電腦{number}</translation>
    </message>
    <message>
      <source>the game is not finished</source>
      <translation>這局還沒結束</translation>
    </message>
    <message>
      <source>a game holds at most {count} variations</source>
      <translation>一局最多只能有{count}個變化</translation>
    </message>
    <message>
      <source>the variations hold more than {count} moves</source>
      <translation>所有變化加起來超過{count}步</translation>
    </message>
    <message>
      <source>a note holds at most {count} characters</source>
      <translation>一則筆記最多{count}個字</translation>
    </message>
    <message>
      <source>a game holds at most {count} notes</source>
      <translation>一局最多只能有{count}則筆記</translation>
    </message>
    <message>
      <source>{boards} boards for {players} players</source>
      <translation>{players}位玩家卻有{boards}張圖板</translation>
    </message>
    <message>
      <source>there is no move to undo</source>
      <translation>沒有步驟可以復原</translation>
    </message>
    <message>
      <source>the move cannot be undone in a strict or a resigned game</source>
      <translation>嚴格模式或已認輸的對局不能復原這一步</translation>
    </message>
    <message>
      <source>there is no position after {moves} moves: the record has {count}</source>
      <translation>沒有第{moves}步之後的局面：紀錄只有{count}步</translation>
    </message>
    <message>
      <source>a strict game allows no help until it is over</source>
      <translation>嚴格模式要等對局結束才能用輔助</translation>
    </message>
    <message>
      <source>it needs 1 to {most} characters</source>
      <translation>長度必須是1到{most}個字元</translation>
    </message>
    <message>
      <source>it leaves no room for a town hall tile</source>
      <translation>沒有空間可以放置市政廳板塊</translation>
    </message>
    <message>
      <source>it must be a road, such as 'road 1'</source>
      <translation>必須是道路，例如 'road 1'</translation>
    </message>
    <message>
      <source>it has {found} town halls, but needs {needed}</source>
      <translation>這裡有{found}座市政廳，但應有{needed}座</translation>
    </message>
    <message>
      <source>two pieces are called {name}</source>
      <translation>有兩個配件都叫做{name}</translation>
    </message>
    <message>
      <source>each space must be higher than the one before</source>
      <translation>每一格的數字都必須比前一格大</translation>
    </message>
    <message>
      <source>they must run from first place down, highest first</source>
      <translation>必須從第一名開始，由高至低排列</translation>
    </message>
    <message>
      <source>'and' is unclear beside a trade: write '+' for goods that belong to the trade, or a comma for goods that are gained anyway</source>
      <translation>'and' 與交易並用時意思不明：屬於交易的資源請用 '+'，必定獲得的資源請用逗號</translation>
    </message>
    <message>
      <source>there can be at most {limit} effects</source>
      <translation>效果最多只能有{limit}個</translation>
    </message>
    <message>
      <source>there can be only one trade; a slash gives it alternatives</source>
      <translation>只能有一項交易；不同的選擇請用斜線分隔</translation>
    </message>
    <message>
      <source>an effect is missing; one looks like '2 wood' or 'shipping'</source>
      <translation>缺少效果；正確寫法如 '2 wood' 或 'shipping'</translation>
    </message>
    <message>
      <source>a slash belongs in a trade, such as 'wood/gem -&gt; 3 coins'</source>
      <translation>斜線只能用於交易，例如 'wood/gem -&gt; 3 coins'</translation>
    </message>
    <message>
      <source>the solo game and the advanced set-up use the B board, not {name}</source>
      <translation>單人局與進階設置使用B面圖板，而不是{name}</translation>
    </message>
    <message>
      <source>the set has no board {name}; it has {names}</source>
      <translation>配件組沒有圖板{name}；可用的有{names}</translation>
    </message>
    <message>
      <source>an amount is missing; one looks like '2 wood'</source>
      <translation>缺少數量；正確寫法如 '2 wood'</translation>
    </message>
    <message>
      <source>{text} is not an amount such as '2 wood'</source>
      <translation>{text}不是有效的數量，正確寫法如 '2 wood'</translation>
    </message>
    <message>
      <source>{word} is none of {names}</source>
      <translation>沒有{word}；可用的有{names}</translation>
    </message>
    <message>
      <source>the amount of {word} cannot be 0</source>
      <translation>{word}的數量不能是0</translation>
    </message>
    <message>
      <source>an amount has at most {most} of one resource</source>
      <translation>同一種資源的數量最多是{most}</translation>
    </message>
    <message>
      <source>points cannot be paid</source>
      <translation>分數不能用來支付</translation>
    </message>
    <message>
      <source>nobody can store enough to pay {cost}</source>
      <translation>{cost}超過儲存上限，沒有人付得起</translation>
    </message>
    <message>
      <source>{text} is not a cell; they run from r1c1 to r6c6</source>
      <translation>{text}不是有效的格子；範圍是 r1c1 至 r6c6</translation>
    </message>
    <message>
      <source>{text} is not a Santa Maria move: {cause}</source>
      <translation>{text}不是聖瑪利亞號的走法：{cause}</translation>
    </message>
    <message>
      <source>{text} is not a Santa Maria move; one looks like 'line column 5 white 3'</source>
      <translation>{text}不是聖瑪利亞號的走法；正確寫法如 'line column 5 white 3'</translation>
    </message>
    <message>
      <source>only the Botanist's one wood, grain or gold is written after a die</source>
      <translation>骰子後面只能寫植物學家支付的1個木頭、1個小麥或1個黃金</translation>
    </message>
    <message>
      <source>the set has no such tile as {name}</source>
      <translation>配件組沒有{name}這片板塊</translation>
    </message>
    <message>
      <source>that costs {cost}, and you are {short} short</source>
      <translation>要付{cost}，你還差{short}</translation>
    </message>
    <message>
      <source>one of the boards that are left must be chosen first</source>
      <translation>請先從剩下的圖板選一張</translation>
    </message>
    <message>
      <source>a town hall tile must be chosen and placed first</source>
      <translation>請先選一片市政廳板塊放好</translation>
    </message>
    <message>
      <source>the extra religion step must be paid with a grain or gold, or skipped</source>
      <translation>請付1個小麥或黃金讓信仰軌多走1格，或略過</translation>
    </message>
    <message>
      <source>the monk must be placed or given up first</source>
      <translation>請先放置僧侶，或略過</translation>
    </message>
    <message>
      <source>the die must be put on a vacant building of its line first</source>
      <translation>請先選骰子要停在哪一棟未佔用的建築</translation>
    </message>
    <message>
      <source>what is on offer now must be used or skipped first</source>
      <translation>請先使用或略過目前的效果</translation>
    </message>
    <message>
      <source>no building, dock or track is offering that now</source>
      <translation>現在沒有這個效果可用</translation>
    </message>
    <message>
      <source>a turn needs a main action: expand, activate, use a die or retire</source>
      <translation>每回合都要做一個主要行動：擴建、啟動建築、用骰子或退休</translation>
    </message>
    <message>
      <source>a turn has only one main action</source>
      <translation>每回合只能做一個主要行動</translation>
    </message>
    <message>
      <source>another player has retired on that space</source>
      <translation>這個退休格已經有人了</translation>
    </message>
    <message>
      <source>that costs {cost}; only gold can stand in for a resource</source>
      <translation>要付{cost}；只有黃金能代替資源</translation>
    </message>
    <message>
      <source>that tile is not on offer</source>
      <translation>展示區沒有這片板塊</translation>
    </message>
    <message>
      <source>the tile would stick out of the colony</source>
      <translation>板塊會超出殖民地</translation>
    </message>
    <message>
      <source>a tile must lie wholly on empty cells</source>
      <translation>板塊的每一格都要放在空地上</translation>
    </message>
    <message>
      <source>there is no building on that cell</source>
      <translation>這一格沒有建築</translation>
    </message>
    <message>
      <source>a die or coins block that building until the year ends</source>
      <translation>這棟建築被骰子或錢佔住了，明年才能再用</translation>
    </message>
    <message>
      <source>you have used your three white dice this year</source>
      <translation>你今年的三顆白骰已經用完了</translation>
    </message>
    <message>
      <source>a white die activates a column, not a row</source>
      <translation>白骰啟動的是直行，不是橫列</translation>
    </message>
    <message>
      <source>you have used all your blue dice this year</source>
      <translation>你今年的藍骰已經用完了</translation>
    </message>
    <message>
      <source>a blue die activates a row; a column needs the Philosopher</source>
      <translation>藍骰啟動的是橫列；要有哲學家才能啟動直行</translation>
    </message>
    <message>
      <source>no unused die of that colour shows {die}</source>
      <translation>這個顏色沒有{die}點骰可用</translation>
    </message>
    <message>
      <source>that line has no vacant building</source>
      <translation>這一行或這一列沒有建築可以啟動</translation>
    </message>
    <message>
      <source>changing a die with a resource needs the Botanist</source>
      <translation>要有植物學家才能用資源改點數</translation>
    </message>
    <message>
      <source>the die shows that value already</source>
      <translation>骰子已經是這個點數了</translation>
    </message>
    <message>
      <source>you have none of that to sell</source>
      <translation>你沒有這種資源可賣</translation>
    </message>
    <message>
      <source>gold cannot be bought</source>
      <translation>黃金買不到</translation>
    </message>
    <message>
      <source>buying sugar or gems needs the Advanced economist</source>
      <translation>要有進階經濟學家才能買糖或寶石</translation>
    </message>
    <message>
      <source>you can store only three of each resource</source>
      <translation>每種資源最多存3個</translation>
    </message>
    <message>
      <source>moving a die needs the Logistician</source>
      <translation>要有物流學者才能移動骰子</translation>
    </message>
    <message>
      <source>a die cannot be moved while a line is being activated</source>
      <translation>整行或整列還在啟動，不能移動骰子</translation>
    </message>
    <message>
      <source>there is no die on that cell</source>
      <translation>這一格沒有骰子</translation>
    </message>
    <message>
      <source>the two buildings must be adjacent or joined by an unbroken road</source>
      <translation>兩棟建築要相鄰，或有道路一路相連</translation>
    </message>
    <message>
      <source>that scholar or bishop is not on the board in this game</source>
      <translation>本局沒有這位學者或主教</translation>
    </message>
    <message>
      <source>you already have a monk there</source>
      <translation>你在那裡已經有僧侶了</translation>
    </message>
    <message>
      <source>the trade on offer is {trade}</source>
      <translation>現在能做的是{trade}</translation>
    </message>
    <message>
      <source>the road tile must go on an empty cell</source>
      <translation>道路板塊要放在空地上</translation>
    </message>
    <message>
      <source>no shipment is left at that dock</source>
      <translation>這個碼頭已經沒有貨船了</translation>
    </message>
    <message>
      <source>a shipment goes to the matching dock; another needs the Astronomer</source>
      <translation>貨船要停在對應的碼頭；有天文學家才能改停別處</translation>
    </message>
    <message>
      <source>a road has 0, 1 or 2 colonists and no effect, as in 'road 1'</source>
      <translation>道路只能有0、1或2位殖民者，且沒有效果，例如 'road 1'</translation>
    </message>
    <message>
      <source>{text} must be a road, or start with forest, mountain, farm, city or town hall and a colon</source>
      <translation>{text}必須是道路，或以 forest、mountain、farm、city、town hall 加上冒號開頭</translation>
    </message>
    <message>
      <source>the board's name is empty</source>
      <translation>圖板的名稱是空的</translation>
    </message>
    <message>
      <source>{place} needs {needed} entries, not {found}</source>
      <translation>{place}應有{needed}個項目，而不是{found}個</translation>
    </message>
    <message>
      <source>there is no tile {name}; did you mean {meant}?</source>
      <translation>沒有{name}這片板塊；你是指{meant}嗎？</translation>
    </message>
    <message>
      <source>there is no tile {name}</source>
      <translation>沒有{name}這片板塊</translation>
    </message>
    <message>
      <source>{tile} is dealt more often than its bag holds it</source>
      <translation>{tile}出現的次數超過袋中的數量</translation>
    </message>
    <message>
      <source>{tile} lies in the last slot, which takes the phase’s inn</source>
      <translation>{tile} 放在最後一格，但那一格要放本階段的旅店</translation>
    </message>
    <message>
      <source>{tile} is not dealt with these expansions and this edition</source>
      <translation>在這些擴充與這個版本下不會發出 {tile}</translation>
    </message>
    <message>
      <source>an inn is dealt only to the last slot of the black depot</source>
      <translation>旅店只會發到黑市的最後一格</translation>
    </message>
    <message>
      <source>{tile} is not among the black tiles</source>
      <translation>{tile}不是黑市的板塊</translation>
    </message>
    <message>
      <source>{tile} comes only from the black depot</source>
      <translation>{tile}只會出現在黑市</translation>
    </message>
    <message>
      <source>{tile} lies in a slot for {colour} tiles</source>
      <translation>{tile}被放在{colour}板塊的位置</translation>
    </message>
    <message>
      <source>in the solo game it takes {needed} tiles, not {found}</source>
      <translation>單人局應有{needed}片板塊，而不是{found}片</translation>
    </message>
    <message>
      <source>with {seats} players it takes {needed} tiles, not {found}</source>
      <translation>{seats}人局應有{needed}片板塊，而不是{found}片</translation>
    </message>
    <message>
      <source>goods of type {kind} are dealt {found} times, but there are only {copies}</source>
      <translation>{kind}號貨物出現了{found}次，但總共只有{copies}份</translation>
    </message>
    <message>
      <source>{key} are not drawn with these options</source>
      <translation>在這些選項下不會抽 {key}</translation>
    </message>
    <message>
      <source>{name} is dealt more often than the box has it</source>
      <translation>{name} 發出的次數比盒中的數量還多</translation>
    </message>
    <message>
      <source>{name} is not a name of up to 30 letters a-z, digits and hyphens</source>
      <translation>{name}不是有效的名稱：只能使用 a-z、數字與連字號，最多30個字元</translation>
    </message>
    <message>
      <source>{file}: cannot be written: it is not a plain file</source>
      <translation>{file}：無法寫入：這不是一般檔案</translation>
    </message>
    <message>
      <source>{file}: cannot be written: {cause}</source>
      <translation>{file}：無法寫入：{cause}</translation>
    </message>
    <message>
      <source>there is no such file</source>
      <translation>找不到這個檔案</translation>
    </message>
    <message>
      <source>cannot be read: {cause}</source>
      <translation>無法讀取：{cause}</translation>
    </message>
    <message>
      <source>line {line}: this is not UTF-8 text; save the file as UTF-8</source>
      <translation>第{line}行：這不是 UTF-8 文字，請以 UTF-8 編碼儲存檔案</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>檔案是空的</translation>
    </message>
    <message>
      <source>a number has too many digits</source>
      <translation>有個數字的位數太多</translation>
    </message>
    <message>
      <source>the file must hold one object with named keys</source>
      <translation>檔案內容必須是一個具有欄位名稱的物件</translation>
    </message>
    <message>
      <source>not valid JSON: remove the comma after the last entry</source>
      <translation>JSON 格式有誤：請移除最後一個項目後面的逗號</translation>
    </message>
    <message>
      <source>not valid JSON: {cause}</source>
      <translation>JSON 格式有誤：{cause}</translation>
    </message>
    <message>
      <source>not valid TOML: {cause}</source>
      <translation>TOML 格式有誤：{cause}</translation>
    </message>
    <message>
      <source>type a plain {meant} instead of {sign}</source>
      <translation>請用半形的{meant}取代{sign}</translation>
    </message>
    <message>
      <source>the key {key} is given twice</source>
      <translation>欄位{key}出現了兩次</translation>
    </message>
    <message>
      <source>the file is larger than {limit} MB</source>
      <translation>檔案超過{limit} MB</translation>
    </message>
    <message>
      <source>brackets are nested more than {limit} deep</source>
      <translation>括號的巢狀結構超過{limit}層</translation>
    </message>
    <message>
      <source>this game has no component sets</source>
      <translation>這款遊戲沒有配件組</translation>
    </message>
    <message>
      <source>this is not a record, a challenge, a board or a component set: it has none of their keys, such as 'seats', 'gold' or 'rows'</source>
      <translation>這不是對局紀錄、挑戰、圖板或配件組：找不到 'seats'、'gold' 或 'rows' 等欄位</translation>
    </message>
    <message>
      <source>'task', 'moves' and 'otherwise' go together</source>
      <translation>'task'、'moves' 與 'otherwise' 必須同時出現</translation>
    </message>
    <message>
      <source>the last step sums up, so it takes no 'task'</source>
      <translation>最後一步是總結，不能有 'task'</translation>
    </message>
    <message>
      <source>a lesson needs a 'seed' or a 'deal'</source>
      <translation>課程必須有 'seed' 或 'deal'</translation>
    </message>
    <message>
      <source>{count} too many</source>
      <translation>多了{count}格</translation>
    </message>
    <message>
      <source>{count} too few</source>
      <translation>少了{count}格</translation>
    </message>
    <message>
      <source>an effect is missing</source>
      <translation>還沒有效果</translation>
    </message>
    <message>
      <source>an effect is unfinished; a trade needs goods on both sides of its arrow</source>
      <translation>效果還沒輸入完；交易的箭頭兩邊都要有物品</translation>
    </message>
    <message>
      <source>a face is neither a building nor a road</source>
      <translation>有一格既不是建築，也不是道路</translation>
    </message>
    <message>
      <source>it must be a road</source>
      <translation>必須是道路</translation>
    </message>
    <message>
      <source>the cost is missing</source>
      <translation>還沒有費用</translation>
    </message>
    <message>
      <source>the track ends at space {last}</source>
      <translation>這條軌道只到第{last}格</translation>
    </message>
    <message>
      <source>a name needs 1 to {most} characters</source>
      <translation>名稱的長度必須是1到{most}個字元</translation>
    </message>
    <message>
      <source>the name {name} is taken</source>
      <translation>{name}這個名稱已經用過了</translation>
    </message>
    <message>
      <source>{file}: it is no board or component set of this game</source>
      <translation>{file}：這不是本遊戲的圖板或配件組</translation>
    </message>
    <message>
      <source>these moves go beyond the set-up</source>
      <translation>這些步驟超出了設置階段</translation>
    </message>
    <message>
      <source>there is already a profile called {name}</source>
      <translation>已經有叫{name}的個人檔案了</translation>
    </message>
    <message>
      <source>the record lacks moves of the starting position</source>
      <translation>紀錄缺少起始局面的走法</translation>
    </message>
    <message>
      <source>format {found} is newer than this program reads ({known}); update the program</source>
      <translation>檔案格式{found}比本程式支援的（{known}）更新，請更新程式</translation>
    </message>
    <message>
      <source>rules revision {found} is newer than this program's ({known}); update the program</source>
      <translation>規則版本{found}比本程式的（{known}）更新，請更新程式</translation>
    </message>
    <message>
      <source>{game} has no component sets</source>
      <translation>{game}沒有配件組</translation>
    </message>
    <message>
      <source>the move numbers must rise</source>
      <translation>步數必須由小到大排列</translation>
    </message>
    <message>
      <source>a record needs a 'deal' or a 'seed'</source>
      <translation>對局紀錄必須有 'deal' 或 'seed'</translation>
    </message>
    <message>
      <source>there is no seat {seat}; they are 0 to {last}</source>
      <translation>沒有{seat}號座位；範圍是0到{last}</translation>
    </message>
    <message>
      <source>{name} is dealt twice</source>
      <translation>{name}出現了兩次</translation>
    </message>
    <message>
      <source>the component set has no board {name} with these cells; a board of your own belongs in a component set</source>
      <translation>配件組中沒有格子與此相符的圖板{name}；自製圖板請放進配件組</translation>
    </message>
    <message>
      <source>expected a whole number, not {value}</source>
      <translation>應為整數，而不是{value}</translation>
    </message>
    <message>
      <source>expected text in quotes, not {value}</source>
      <translation>應為加上引號的文字，而不是{value}</translation>
    </message>
    <message>
      <source>takes at most {limit} characters</source>
      <translation>最多只能有{limit}個字元</translation>
    </message>
    <message>
      <source>expected true or false, not {value}</source>
      <translation>應為 true 或 false，而不是{value}</translation>
    </message>
    <message>
      <source>expected a list, not {value}</source>
      <translation>應為清單，而不是{value}</translation>
    </message>
    <message>
      <source>expected an object with named keys, not {value}</source>
      <translation>應為具有欄位名稱的物件，而不是{value}</translation>
    </message>
    <message>
      <source>expected a date like 2026-01-31T20:15:00Z, not {value}</source>
      <translation>應為 2026-01-31T20:15:00Z 這樣的日期，而不是{value}</translation>
    </message>
    <message>
      <source>expected a date like 2026-01-31, not {value}</source>
      <translation>應為 2026-01-31 這樣的日期，而不是{value}</translation>
    </message>
    <message>
      <source>{value} cannot be used: {cause}</source>
      <translation>無法使用{value}：{cause}</translation>
    </message>
    <message>
      <source>needs at least {limit} entries, not {found}</source>
      <translation>至少要有{limit}個項目，而不是{found}個</translation>
    </message>
    <message>
      <source>takes at most {limit} entries, not {found}</source>
      <translation>最多只能有{limit}個項目，而不是{found}個</translation>
    </message>
    <message>
      <source>unknown key {key}; did you mean {meant}?</source>
      <translation>不明的欄位{key}；你是指{meant}嗎？</translation>
    </message>
    <message>
      <source>unknown key {key}; the keys are {keys}</source>
      <translation>不明的欄位{key}；可用的有{keys}</translation>
    </message>
    <message>
      <source>{name} is not built in; the ids are {ids}</source>
      <translation>沒有內建的{name}；可用的代號有{ids}</translation>
    </message>
    <message>
      <source>{name} is neither a file nor built in; the ids are {ids}</source>
      <translation>{name}既不是檔案，也不是內建項目；可用的代號有{ids}</translation>
    </message>
    <message>
      <source>it is for {other}, not for {game}</source>
      <translation>這是給{other}用的，不適用於{game}</translation>
    </message>
    <message>
      <source>a challenge needs a 'seed' or a 'deal'</source>
      <translation>挑戰必須有 'seed' 或 'deal'</translation>
    </message>
    <message>
      <source>a challenge needs the whole deal</source>
      <translation>挑戰需要整局的骰子與板塊順序</translation>
    </message>
    <message>
      <source>the moves end the game, which leaves nothing to play</source>
      <translation>這些走法已經把整局下完，沒得玩了</translation>
    </message>
    <message>
      <source>the title needs 1 to {most} characters</source>
      <translation>標題的長度必須是1到{most}個字元</translation>
    </message>
    <message>
      <source>the description has over {most} characters</source>
      <translation>說明超過{most}個字元</translation>
    </message>
    <message>
      <source>every seat but one needs a 'bot'; the seat without one is the player's</source>
      <translation>除了玩家的座位，其他座位都必須有 'bot'</translation>
    </message>
    <message>
      <source>a goal needs at least one condition, such as score = 100</source>
      <translation>目標至少要有一個條件，例如 score = 100</translation>
    </message>
    <message>
      <source>{game} has no such condition</source>
      <translation>{game}沒有這種條件</translation>
    </message>
    <message>
      <source>it needs an opponent</source>
      <translation>這個條件需要有對手</translation>
    </message>
    <message>
      <source>only the solo game ends when the board is full</source>
      <translation>只有單人局會在圖板填滿時結束</translation>
    </message>
    <message>
      <source>{name} is unknown; did you mean {meant}?</source>
      <translation>無法辨識{name}；你是指{meant}嗎？</translation>
    </message>
    <message>
      <source>a code has only letters and digits, not {sign}</source>
      <translation>分享碼只有英文字母與數字，不會有{sign}</translation>
    </message>
    <message>
      <source>this is no share code; one has about 13 letters and digits</source>
      <translation>這不是分享碼；分享碼約有13個英文字母與數字</translation>
    </message>
    <message>
      <source>this code is from a newer release; update the program</source>
      <translation>這組分享碼來自較新的版本，請更新程式</translation>
    </message>
    <message>
      <source>this code is mistyped: a character is wrong, missing or out of place</source>
      <translation>分享碼輸入有誤：有字元打錯、遺漏或順序不對</translation>
    </message>
    <message>
      <source>the variation has no move after {moves} moves</source>
      <translation>這個變化在第{moves}步之後沒有走法</translation>
    </message>
    <message>
      <source>two notes are on the same position</source>
      <translation>同一個局面有兩則筆記</translation>
    </message>
    <message>
      <source>{place}: {cause}</source>
      <translation>{place}：{cause}</translation>
    </message>
    <message>
      <source>{clause}.</source>
      <translation>{clause}。</translation>
    </message>
    <message>
      <source>{first} and {last}</source>
      <translation>{first}和{last}</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>{first} or {last}</source>
      <translation>{first}或{last}</translation>
    </message>
    <message>
      <source>{first} and {last}</source>
      <comment>effects</comment>
      <translation>{first}、{last}</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>關閉</translation>
    </message>
    <message>
      <source>{file}: {cause}</source>
      <translation>{file}：{cause}</translation>
    </message>
    <message>
      <source>The file could not be deleted</source>
      <translation>無法刪除檔案</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>所有檔案 (*)</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>棋譜</translation>
    </message>
    <message>
      <source>Promote</source>
      <translation>往前排</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>刪除</translation>
    </message>
    <message>
      <source>Note…</source>
      <translation>筆記…</translation>
    </message>
    <message>
      <source>Roll other dice</source>
      <translation>重新擲骰</translation>
    </message>
    <message>
      <source>Put this variation before the others. The game stays first.</source>
      <translation>把這個變化排到其他變化前面。實戰固定排第一。</translation>
    </message>
    <message>
      <source>Delete this line of the list, and all that follows it.</source>
      <translation>刪除這一步和之後的所有走法。</translation>
    </message>
    <message>
      <source>Write a note on the position on the table.</source>
      <translation>幫目前的局面寫筆記。</translation>
    </message>
    <message>
      <source>Otherwise a variation gets the game’s dice and tiles.</source>
      <translation>不勾選時，變化會沿用實戰的骰子和板塊。</translation>
    </message>
    <message>
      <source>Delete these moves, with all the moves and notes that follow them?</source>
      <translation>要刪除這幾步，連同之後所有的走法和筆記嗎？</translation>
    </message>
    <message>
      <source>Variation</source>
      <translation>變化</translation>
    </message>
    <message>
      <source>Expected line</source>
      <translation>預期的發展</translation>
    </message>
    <message>
      <source>Ends the turn.</source>
      <translation>結束回合。</translation>
    </message>
    <message>
      <source>{name} · {stage}</source>
      <translation>{name}・{stage}</translation>
    </message>
    <message>
      <source>Other dice and tiles follow than in the game.</source>
      <translation>之後的骰子和板塊與實戰不同。</translation>
    </message>
    <message>
      <source>“{note}”</source>
      <translation>「{note}」</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>筆記</translation>
    </message>
    <message>
      <source>Your note on this position</source>
      <translation>這個局面的筆記</translation>
    </message>
    <message>
      <source>Keep the note</source>
      <translation>儲存筆記</translation>
    </message>
    <message>
      <source>{count} of {most} characters</source>
      <translation>{count}/{most}字</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Step on</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>As played</source>
      <translation>回到實戰</translation>
    </message>
    <message>
      <source>Return to where this line leaves the game as played (G).</source>
      <translation>回到這個變化與實戰分歧的地方（G）。</translation>
    </message>
    <message>
      <source>This game is not in your History. “Save as…” keeps it with its variations.</source>
      <translation>這局不在你的戰績裡。要連變化一起留下，請按「另存新檔…」。</translation>
    </message>
    <message>
      <source>The game is over</source>
      <translation>對局結束</translation>
    </message>
    <message>
      <source>Play your plan to its end. It is then ranked with the others.</source>
      <translation>把你的走法走完，就會和其他走法一起排名。</translation>
    </message>
    <message>
      <source>Step on to see what the coach expects.</source>
      <translation>按「下一步」，看教練預期的發展。</translation>
    </message>
    <message>
      <source>Scores over time</source>
      <translation>分數走勢</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <translation>yyyy年M月d日</translation>
    </message>
    <message>
      <source>d MMM, HH:mm</source>
      <translation>M月d日 HH:mm</translation>
    </message>
    <message>
      <source>Clean first try</source>
      <translation>無輔助首戰</translation>
    </message>
    <message>
      <source>Their trend</source>
      <translation>趨勢</translation>
    </message>
    <message>
      <source>Assisted or repeated</source>
      <translation>有輔助或重玩</translation>
    </message>
    <message>
      <source>Challenge: {title}</source>
      <translation>挑戰：{title}</translation>
    </message>
    <message>
      <source>Daily deal, {day}</source>
      <translation>每日一局・{day}</translation>
    </message>
    <message>
      <source>Rival</source>
      <translation>對手</translation>
    </message>
    <message>
      <source>Against {rivals}</source>
      <translation>對戰{rivals}</translation>
    </message>
    <message>
      <source>Shared deal</source>
      <translation>朋友分享的對局</translation>
    </message>
    <message>
      <source>Solo: {board}</source>
      <translation>單人：{board}</translation>
    </message>
    <message>
      <source>Solo</source>
      <translation>單人</translation>
    </message>
    <message>
      <source>Resigned</source>
      <translation>認輸</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>勝</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>負</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>遊戲</translation>
    </message>
    <message>
      <source>Played as</source>
      <translation>模式</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>分數</translation>
    </message>
    <message>
      <source>Attempt</source>
      <translation>首戰／重玩</translation>
    </message>
    <message>
      <source>Finished games</source>
      <translation>玩完的對局</translation>
    </message>
    <message>
      <source>Against others</source>
      <translation>多人對戰</translation>
    </message>
    <message>
      <source>Solo games</source>
      <translation>單人局</translation>
    </message>
    <message>
      <source>Daily deals</source>
      <translation>每日一局</translation>
    </message>
    <message>
      <source>Challenges</source>
      <translation>挑戰</translation>
    </message>
    <message>
      <source>Both games</source>
      <translation>兩款遊戲</translation>
    </message>
    <message>
      <source>All kinds</source>
      <translation>所有模式</translation>
    </message>
    <message>
      <source>Entered by hand</source>
      <translation>手動輸入</translation>
    </message>
    <message>
      <source>Clean first tries</source>
      <translation>無輔助首戰</translation>
    </message>
    <message>
      <source>All attempts</source>
      <translation>所有對局</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜尋</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開啟</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>覆盤</translation>
    </message>
    <message>
      <source>Solve puzzles</source>
      <translation>做習題</translation>
    </message>
    <message>
      <source>What the chart shows</source>
      <translation>圖表顯示的內容</translation>
    </message>
    <message>
      <source>Points lost a game</source>
      <translation>每局失分</translation>
    </message>
    <message>
      <source>Scores to draw</source>
      <translation>要看哪些分數</translation>
    </message>
    <message>
      <source>History</source>
      <translation>戰績</translation>
    </message>
    <message>
      <source>Your past mistakes</source>
      <translation>你以前的失誤</translation>
    </message>
    <message>
      <source>Games won against the bots</source>
      <translation>贏電腦的場數</translation>
    </message>
    <message>
      <source>Games shown: {shown} of {all}</source>
      <translation>共{all}局，顯示{shown}局</translation>
    </message>
    <message>
      <source>No game matches</source>
      <translation>沒有符合的對局</translation>
    </message>
    <message>
      <source>Try other filters, or fewer words.</source>
      <translation>換個篩選條件，或少打幾個字試試。</translation>
    </message>
    <message>
      <source>No finished games yet</source>
      <translation>還沒有玩完的對局</translation>
    </message>
    <message>
      <source>Every game that you play to its end is kept here.</source>
      <translation>玩完的每一局都會留在這裡。</translation>
    </message>
    <message>
      <source>With expansions</source>
      <translation>加入擴充</translation>
    </message>
    <message>
      <source>{game}: {kind}</source>
      <translation>{game}：{kind}</translation>
    </message>
    <message>
      <source>Your scores will be drawn here.</source>
      <translation>你的分數走勢會畫在這裡。</translation>
    </message>
    <message>
      <source>Review a game, and it will be drawn here.</source>
      <translation>覆盤過的對局會畫在這裡。</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>已解{solved}/{count}題</translation>
    </message>
    <message>
      <source>Review a game to get them as puzzles.</source>
      <translation>覆盤之後，失誤就會變成習題。</translation>
    </message>
    <message>
      <source>Delete this game for good? Any medal that it earned goes with it.</source>
      <translation>要永久刪除這局嗎？這局拿到的獎牌也會一起刪掉。</translation>
    </message>
    <message>
      <source>{won} of {games}</source>
      <translation>{won}/{games}</translation>
    </message>
    <message>
      <source>{percent}%</source>
      <translation>{percent}%</translation>
    </message>
    <message>
      <source>{file}
This file cannot be opened. Click to see why.</source>
      <translation>{file}
這個檔案打不開，點一下看原因。</translation>
    </message>
    <message>
      <source>Recorded · {progress}</source>
      <translation>手動記錄・{progress}</translation>
    </message>
    <message>
      <source>{game}: {players}
{progress} · {date}</source>
      <translation>{game}：{players}
{progress}・{date}</translation>
    </message>
    <message>
      <source>No unfinished games. Each game is saved here after every move.</source>
      <translation>沒有玩到一半的對局。每走一步都會自動存在這裡。</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>繼續</translation>
    </message>
    <message>
      <source>Santa Maria &amp; Burgundy</source>
      <translation>聖瑪利亞號與勃根地城堡</translation>
    </message>
    <message>
      <source>Open a game…</source>
      <translation>開啟對局…</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>設定</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>教學</translation>
    </message>
    <message>
      <source>New here? Learn either game in ten minutes</source>
      <translation>第一次玩？十分鐘學會一款遊戲</translation>
    </message>
    <message>
      <source>Today’s deals, challenges and the solo games</source>
      <translation>每日一局、挑戰和單人局</translation>
    </message>
    <message>
      <source>Your games, scores and record against the bots</source>
      <translation>你的對局、分數和對電腦的勝負</translation>
    </message>
    <message>
      <source>An unofficial implementation, with its own art and words.</source>
      <translation>非官方作品，美術與文字皆為原創。</translation>
    </message>
    <message>
      <source>Your own table</source>
      <translation>記錄與擺局</translation>
    </message>
    <message>
      <source>Unfinished games</source>
      <translation>未完成的對局</translation>
    </message>
    <message>
      <source>Click to continue. Right-click to delete.</source>
      <translation>點一下繼續，按右鍵刪除。</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>開新局</translation>
    </message>
    <message>
      <source>New game of {game}</source>
      <translation>開一局{game}</translation>
    </message>
    <message>
      <source>Delete this game…</source>
      <translation>刪除這局…</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>課程</translation>
    </message>
    <message>
      <source>Back</source>
      <comment>to the step before</comment>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>示範給我看</translation>
    </message>
    <message>
      <source>Well played</source>
      <translation>做得好</translation>
    </message>
    <message>
      <source>First your rival plays…</source>
      <translation>先等對手行動…</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Step {number} of {count}</source>
      <translation>第{number}/{count}步</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>{count} steps</source>
      <translation>共{count}步</translation>
    </message>
    <message>
      <source>{number}. {title}</source>
      <translation>{number}. {title}</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>首頁</translation>
    </message>
    <message>
      <source>About ten minutes a game, on the real table. Stop whenever you like.</source>
      <translation>邊玩邊學，每款約十分鐘，隨時可以停。</translation>
    </message>
    <message>
      <source>{done} of {count} lessons done</source>
      <translation>已完成{done}/{count}課</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>規則</translation>
    </message>
    <message>
      <source>Play against Easy</source>
      <translation>和簡單電腦玩一局</translation>
    </message>
    <message>
      <source>Base game</source>
      <translation>基本遊戲</translation>
    </message>
    <message>
      <source>Expansions</source>
      <comment>of a game</comment>
      <translation>擴充</translation>
    </message>
    <message>
      <source>Start learning</source>
      <translation>開始學</translation>
    </message>
    <message>
      <source>Learner</source>
      <translation>新手</translation>
    </message>
    <message>
      <source>All lessons</source>
      <translation>所有課程</translation>
    </message>
    <message>
      <source>Your place in the lesson could not be saved: {cause}</source>
      <translation>無法儲存課程進度：{cause}</translation>
    </message>
    <message>
      <source>That is two moves in one. This step asks only for the first.</source>
      <translation>你一次走了兩步，這裡只要做第一步。</translation>
    </message>
    <message>
      <source>That is allowed in a real game, but not the move of this step. {reason}</source>
      <translation>正式玩可以這樣走，不過現在先練別的。{reason}</translation>
    </message>
    <message>
      <source>Nothing to play yet. Read the card, then press Next.</source>
      <translation>現在還不用動。看完說明，再按「下一步」。</translation>
    </message>
    <message>
      <source>{lesson}: step {number} of {count}</source>
      <translation>{lesson}：第{number}/{count}步</translation>
    </message>
    <message>
      <source>Something else changed this file, so your changes are kept in a copy.</source>
      <translation>這個檔案在別處被改過了，所以你的修改另存成一份副本。</translation>
    </message>
    <message>
      <source>Trade-route tiles</source>
      <translation>貿易路線板塊</translation>
    </message>
    <message>
      <source>Your earlier corrections cannot be read: {cause}. Your first change starts a new file, and keeps that one beside it.</source>
      <translation>無法讀取你先前的更正：{cause}。一有修改就會另存新檔，原本的檔案會留在旁邊。</translation>
    </message>
    <message>
      <source>Spaces for {colour} tiles</source>
      <translation>{colour}格</translation>
    </message>
    <message>
      <source>The board</source>
      <translation>圖板</translation>
    </message>
    <message>
      <source>Die number {face}</source>
      <translation>{face}點</translation>
    </message>
    <message>
      <source>Pick a colour or a die, then click or drag over the spaces. Typing a digit numbers the marked space and goes on to the next.</source>
      <translation>先選顏色或骰子，再點格子或拖曳塗過去。按數字鍵可設定目前這一格的點數，並跳到下一格。</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>顏色</translation>
    </message>
    <message>
      <source>Die numbers</source>
      <translation>骰子點數</translation>
    </message>
    <message>
      <source>{held}/{most}</source>
      <translation>{held}/{most}</translation>
    </message>
    <message>
      <source>Space {number}: {colour}, die {face}</source>
      <translation>第{number}格：{colour}，{face}點</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>復原</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>問題</translation>
    </message>
    <message>
      <source>Not saved</source>
      <translation>尚未儲存</translation>
    </message>
    <message>
      <source>Every change is saved</source>
      <translation>修改都已自動儲存</translation>
    </message>
    <message>
      <source>Problems to mend before it can be played: {count}</source>
      <translation>還有{count}個問題，修好才能玩</translation>
    </message>
    <message>
      <source>No problems. It is ready to play.</source>
      <translation>沒有問題，可以開玩了。</translation>
    </message>
    <message>
      <source>The last changes could not be saved.</source>
      <translation>最後的修改沒能儲存。</translation>
    </message>
    <message>
      <source>Leave anyway</source>
      <translation>仍要離開</translation>
    </message>
    <message>
      <source>Corrected</source>
      <translation>已更正</translation>
    </message>
    <message>
      <source>Our stand-in</source>
      <translation>我們設計的</translation>
    </message>
    <message>
      <source>As printed</source>
      <translation>和實體版一樣</translation>
    </message>
    <message>
      <source>Tile {number}</source>
      <translation>{number}號板塊</translation>
    </message>
    <message>
      <source>Reset this tile</source>
      <translation>還原這片</translation>
    </message>
    <message>
      <source>Reset all</source>
      <translation>全部還原</translation>
    </message>
    <message>
      <source>Click a space, then its goods and its reward. The next space is then marked.</source>
      <translation>先點一格，再點它的貨物和獎勵，接著會跳到下一格。</translation>
    </message>
    <message>
      <source>The tiles’ order does not matter. Games that have begun keep their tiles.</source>
      <translation>板塊的順序不拘。已經開始的對局不受影響。</translation>
    </message>
    <message>
      <source>Goods wanted</source>
      <translation>需要的貨物</translation>
    </message>
    <message>
      <source>Reward</source>
      <translation>獎勵</translation>
    </message>
    <message>
      <source>Tile {number}, space {space}</source>
      <translation>{number}號板塊第{space}格</translation>
    </message>
    <message>
      <source>Built in</source>
      <translation>內建</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>匯入…</translation>
    </message>
    <message>
      <source>Make my own from this</source>
      <translation>以此為底稿</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>編輯</translation>
    </message>
    <message>
      <source>Play with it</source>
      <translation>就用這個玩</translation>
    </message>
    <message>
      <source>Make a copy</source>
      <translation>複製一份</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重新命名…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>匯出…</translation>
    </message>
    <message>
      <source>Unreadable file</source>
      <translation>無法讀取的檔案</translation>
    </message>
    <message>
      <source>Nothing was added</source>
      <translation>無法加入</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>匯入</translation>
    </message>
    <message>
      <source>TOML files (*.toml)</source>
      <translation>TOML 檔案 (*.toml)</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>匯出</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重新命名</translation>
    </message>
    <message>
      <source>Delete “{name}” for good? Games that were played with it stay as they are.</source>
      <translation>要永久刪除「{name}」嗎？用它玩過的對局不受影響。</translation>
    </message>
    <message>
      <source>Pieces</source>
      <translation>配件</translation>
    </message>
    <message>
      <source>The piece</source>
      <translation>目前的配件</translation>
    </message>
    <message>
      <source>Checked</source>
      <translation>已核對</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>略過</translation>
    </message>
    <message>
      <source>As in my box: next</source>
      <translation>和實物一樣，下一個</translation>
    </message>
    <message>
      <source>Checked against the box: {count} of {all}</source>
      <translation>已和實物核對：{count}/{all}</translation>
    </message>
    <message>
      <source>Road {count}</source>
      <translation>{count}人道路</translation>
    </message>
    <message>
      <source>Not checked yet</source>
      <translation>尚未核對</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>還沒完成</translation>
    </message>
    <message>
      <source>Year {year}</source>
      <translation>第{year}年</translation>
    </message>
    <message>
      <source>Doubles</source>
      <translation>兩格板塊</translation>
    </message>
    <message>
      <source>Triples</source>
      <translation>三格板塊</translation>
    </message>
    <message>
      <source>Town halls and the road tile</source>
      <translation>市政廳與道路板塊</translation>
    </message>
    <message>
      <source>Starting shipments</source>
      <translation>起始貨船</translation>
    </message>
    <message>
      <source>Shipments</source>
      <translation>貨船</translation>
    </message>
    <message>
      <source>Boards</source>
      <translation>圖板</translation>
    </message>
    <message>
      <source>Docks</source>
      <translation>碼頭</translation>
    </message>
    <message>
      <source>Mission stations</source>
      <translation>傳教點</translation>
    </message>
    <message>
      <source>Scholars</source>
      <translation>學者</translation>
    </message>
    <message>
      <source>Bishops</source>
      <translation>主教</translation>
    </message>
    <message>
      <source>Tracks</source>
      <translation>軌道</translation>
    </message>
    <message>
      <source>Conquistador points</source>
      <translation>征服軌分數</translation>
    </message>
    <message>
      <source>The road tile</source>
      <translation>道路板塊</translation>
    </message>
    <message>
      <source>Board {name}</source>
      <translation>圖板{name}</translation>
    </message>
    <message>
      <source>Solo game, year {year}</source>
      <translation>單人局第{year}年</translation>
    </message>
    <message>
      <source>{count} players, year {year}</source>
      <translation>{count}人局第{year}年</translation>
    </message>
    <message>
      <source>End of the religion track</source>
      <translation>信仰軌的終點</translation>
    </message>
    <message>
      <source>Gold on the conquistador track</source>
      <translation>征服軌上的黃金</translation>
    </message>
    <message>
      <source>Trees on the conquistador track</source>
      <translation>征服軌上的樹</translation>
    </message>
    <message>
      <source>End of the conquistador track</source>
      <translation>征服軌的終點</translation>
    </message>
    <message>
      <source>Monks on the religion track</source>
      <translation>信仰軌上的僧侶</translation>
    </message>
    <message>
      <source>Double {number}</source>
      <translation>兩格板塊{number}</translation>
    </message>
    <message>
      <source>Triple {number}</source>
      <translation>三格板塊{number}</translation>
    </message>
    <message>
      <source>Town hall tile {number}</source>
      <translation>市政廳板塊{number}</translation>
    </message>
    <message>
      <source>Starting shipment {number}</source>
      <translation>起始貨船{number}</translation>
    </message>
    <message>
      <source>Shipment {number}</source>
      <translation>貨船{number}</translation>
    </message>
    <message>
      <source>Dock {number}</source>
      <translation>{number}號碼頭</translation>
    </message>
    <message>
      <source>Mission station {number}</source>
      <translation>傳教點{number}</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>空地</translation>
    </message>
    <message>
      <source>For each face in turn, click its terrain and then its icons. Click an icon twice for two. To correct one face, click it first.</source>
      <translation>一格一格來：先點地形，再點圖示，點兩次就是兩個。只想改其中一格，就先點那一格。</translation>
    </message>
    <message>
      <source>Click a cell, then its terrain and its icons. What is on board B is on every A board too.</source>
      <translation>先點格子，再點地形和圖示。B面上有的，每張A面也都會有。</translation>
    </message>
    <message>
      <source>Click the goods that it costs, and then its points.</source>
      <translation>先點要付的資源，再點分數。</translation>
    </message>
    <message>
      <source>Click what it gives. Click an icon twice for two.</source>
      <translation>點選獎勵，點兩次就是兩個。</translation>
    </message>
    <message>
      <source>Click the number of the last space. The start is space 0.</source>
      <translation>點選最後一格的編號，起點算第0格。</translation>
    </message>
    <message>
      <source>Switch on each space that shows the symbol.</source>
      <translation>把印有這個圖示的格子都點亮。</translation>
    </message>
    <message>
      <source>Click the road with the right number of colonists.</source>
      <translation>點選殖民者人數相符的道路。</translation>
    </message>
    <message>
      <source>Click the points that it scores.</source>
      <translation>點選它的分數。</translation>
    </message>
    <message>
      <source>Click the most that it can score.</source>
      <translation>點選它的得分上限。</translation>
    </message>
    <message>
      <source>Click the points for each place, from first place down.</source>
      <translation>從第一名開始，依序點選各名次的分數。</translation>
    </message>
    <message>
      <source>Coins</source>
      <translation>錢幣</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>分數</translation>
    </message>
    <message>
      <source>Shipping</source>
      <translation>運輸</translation>
    </message>
    <message>
      <source>Conquistador</source>
      <translation>征服軌</translation>
    </message>
    <message>
      <source>Religion</source>
      <translation>信仰</translation>
    </message>
    <message>
      <source>Trade for</source>
      <translation>換成</translation>
    </message>
    <message>
      <source>Or</source>
      <translation>或</translation>
    </message>
    <message>
      <source>And also</source>
      <translation>另外還有</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>刪一個</translation>
    </message>
    <message>
      <source>One less</source>
      <translation>減1</translation>
    </message>
    <message>
      <source>One more</source>
      <translation>加1</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>沒有上限</translation>
    </message>
    <message>
      <source>To paint a board of your own, start from any of these.</source>
      <translation>挑任何一張當底稿，就能畫出自己的圖板。</translation>
    </message>
    <message>
      <source>The built-in tiles are our own design. If you own the game, start from them and enter the pieces of your box.</source>
      <translation>內建的板塊是我們自己設計的。如果你有實體遊戲，可以拿它當底稿，輸入你那一盒的配件。</translation>
    </message>
    <message>
      <source>My board</source>
      <translation>我的圖板</translation>
    </message>
    <message>
      <source>My box</source>
      <translation>我的配件</translation>
    </message>
    <message>
      <source>For 2 to 4 players</source>
      <translation>2到4人用</translation>
    </message>
    <message>
      <source>For the solo game</source>
      <translation>單人局用</translation>
    </message>
    <message>
      <source>Choose a board</source>
      <translation>選擇圖板</translation>
    </message>
    <message>
      <source>Your boards</source>
      <translation>自訂圖板</translation>
    </message>
    <message>
      <source>The same for all</source>
      <translation>大家都用同一張</translation>
    </message>
    <message>
      <source>Use this for all</source>
      <translation>大家都用這個方式</translation>
    </message>
    <message>
      <source>Use this board</source>
      <translation>就用這張</translation>
    </message>
    <message>
      <source>None chosen</source>
      <translation>不使用</translation>
    </message>
    <message>
      <source>Correct them…</source>
      <translation>更正板塊…</translation>
    </message>
    <message>
      <source>Practice: any distance</source>
      <translation>練習：想退幾步都行</translation>
    </message>
    <message>
      <source>Strict: until something new is seen</source>
      <translation>嚴格：翻出新資訊就不能退</translation>
    </message>
    <message>
      <source>A new deal</source>
      <translation>隨機</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>種子碼</translation>
    </message>
    <message>
      <source>The same seed and number of players give the same deal.</source>
      <translation>種子碼和人數一樣，骰子和板塊的順序就一樣。</translation>
    </message>
    <message>
      <source>Draw the first player by lot</source>
      <translation>抽籤決定起始玩家</translation>
    </message>
    <message>
      <source>What to do</source>
      <translation>要做什麼</translation>
    </message>
    <message>
      <source>Start the game</source>
      <translation>開始遊戲</translation>
    </message>
    <message>
      <source>board {name} does not suit the expansions that are ticked</source>
      <translation>圖板 {name} 不適用於勾選的擴充</translation>
    </message>
    <message>
      <source>Players: {count}</source>
      <translation>人數：{count}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>人數</translation>
    </message>
    <message>
      <source>Components</source>
      <translation>配件</translation>
    </message>
    <message>
      <source>Start recording</source>
      <translation>開始記錄</translation>
    </message>
    <message>
      <source>Set up the pieces</source>
      <translation>開始擺局面</translation>
    </message>
    <message>
      <source>Name of player {number}</source>
      <translation>玩家{number}的名字</translation>
    </message>
    <message>
      <source>Who plays</source>
      <translation>由誰來玩</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>真人</translation>
    </message>
    <message>
      <source>Board of player {number}</source>
      <translation>玩家{number}的圖板</translation>
    </message>
    <message>
      <source>Spaces filled, at least</source>
      <translation>至少填滿格數</translation>
    </message>
    <message>
      <source>Board full by round</source>
      <translation>最晚第幾輪填滿</translation>
    </message>
    <message>
      <source>Points, at least</source>
      <translation>至少得分</translation>
    </message>
    <message>
      <source>A win</source>
      <translation>獲勝</translation>
    </message>
    <message>
      <source>A lead of at least</source>
      <translation>至少領先</translation>
    </message>
    <message>
      <source>Save as a challenge</source>
      <translation>存成挑戰</translation>
    </message>
    <message>
      <source>You play</source>
      <translation>你的座位</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>對手</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>標題</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>說明</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>儲存</translation>
    </message>
    <message>
      <source>Back in the box</source>
      <translation>收回盒子</translation>
    </message>
    <message>
      <source>There is no room for that piece. Put another back in the box first.</source>
      <translation>沒有位置可以放。請先把別的收回盒子。</translation>
    </message>
    <message>
      <source>It cannot go there. Drop it on one of the places that light up.</source>
      <translation>不能放在那裡。請放到亮起的位置。</translation>
    </message>
    <message>
      <source>Drop a piece here to take it off the table.</source>
      <translation>把配件拖到這裡，就能從桌上拿走。</translation>
    </message>
    <message>
      <source>Set up a position</source>
      <translation>擺局面</translation>
    </message>
    <message>
      <source>Set the round first. Then drag pieces onto the boards.</source>
      <translation>先設定進度，再把配件拖到圖板上。</translation>
    </message>
    <message>
      <source>The board to set up</source>
      <translation>要擺誰的圖板</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>繼續玩</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>分析</translation>
    </message>
    <message>
      <source>Save as a challenge…</source>
      <translation>存成挑戰…</translation>
    </message>
    <message>
      <source>What is impossible</source>
      <translation>不合規則的地方</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>數值</translation>
    </message>
    <message>
      <source>Leave this position? It has not been kept anywhere.</source>
      <translation>要離開嗎？這個局面還沒有存下來。</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>離開</translation>
    </message>
    <message>
      <source>The review could not be saved: {cause}</source>
      <translation>無法儲存覆盤：{cause}</translation>
    </message>
    <message>
      <source>The review stopped unexpectedly. “Resume” goes on from what it has found.</source>
      <translation>覆盤意外中斷了。按「繼續」可以接著分析。</translation>
    </message>
    <message>
      <source>Not judged yet</source>
      <translation>尚未評估</translation>
    </message>
    <message>
      <source>In doubt</source>
      <translation>還不確定</translation>
    </message>
    <message>
      <source>It waits for a closer look</source>
      <translation>還要再細算</translation>
    </message>
    <message>
      <source>Nothing clearly better</source>
      <translation>沒有明顯更好的走法</translation>
    </message>
    <message>
      <source>{amount} lost</source>
      <translation>損失{amount}</translation>
    </message>
    <message>
      <source>Good enough</source>
      <translation>走得不錯</translation>
    </message>
    <message>
      <source>Play a better turn on the table, up to its end.</source>
      <translation>請在桌上走一個更好的回合，要走到回合結束。</translation>
    </message>
    <message>
      <source>There was a better move. Can you find it?</source>
      <translation>這裡有更好的走法，你找得到嗎？</translation>
    </message>
    <message>
      <source>Judging your try…</source>
      <translation>正在評估你的走法…</translation>
    </message>
    <message>
      <source>You found it</source>
      <translation>找到了！</translation>
    </message>
    <message>
      <source>your try</source>
      <translation>你的走法</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>還差一點</translation>
    </message>
    <message>
      <source>The latest roll or draw was worth {amount} to {name}, against an average one.</source>
      <translation>和平均相比，剛才的骰運或抽到的板塊對{name}的影響是{amount}。</translation>
    </message>
    <message>
      <source>Nobody has made a decision in this game yet.</source>
      <translation>這局還沒有人走過。</translation>
    </message>
    <message>
      <source>Nothing to review</source>
      <translation>還沒有東西可以覆盤</translation>
    </message>
    <message>
      <source>{name} gave away {lost} against the best plans. Luck brought {luck}.</source>
      <translation>和最佳走法相比，{name}損失了{lost}。運氣的影響是{luck}。</translation>
    </message>
    <message>
      <source>The first decisions are being judged.</source>
      <translation>正在評估開頭幾手。</translation>
    </message>
    <message>
      <source>The costliest decision lost {lost} ({stage}).</source>
      <translation>最虧的一手損失了{lost}（{stage}）。</translation>
    </message>
    <message>
      <source>The coach found no mistake of {name}’s.</source>
      <translation>教練沒找到{name}的失誤。</translation>
    </message>
    <message>
      <source>Decisions judged: {count}</source>
      <translation>已評估{count}手</translation>
    </message>
    <message>
      <source>The review</source>
      <translation>覆盤結果</translation>
    </message>
    <message>
      <source>The review so far</source>
      <translation>目前的覆盤結果</translation>
    </message>
    <message>
      <source>These are early figures. You can look around while the rest come in.</source>
      <translation>這只是初步結果。其他的還在算，你可以先看看。</translation>
    </message>
    <message>
      <source>Expected final score, by decision</source>
      <translation>每一手的預估終局分數</translation>
    </message>
    <message>
      <source>List {name}’s mistakes</source>
      <translation>列出{name}的失誤</translation>
    </message>
    <message>
      <source>Luck: {amount}</source>
      <translation>運氣：{amount}</translation>
    </message>
    <message>
      <source>Given away: {amount}</source>
      <translation>損失：{amount}</translation>
    </message>
    <message>
      <source>{grade}: {count}</source>
      <translation>{grade}：{count}</translation>
    </message>
    <message>
      <source>Progress of the review</source>
      <translation>覆盤進度</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>繼續</translation>
    </message>
    <message>
      <source>Review again</source>
      <translation>重新覆盤</translation>
    </message>
    <message>
      <source>What the graph shows</source>
      <translation>圖表顯示的內容</translation>
    </message>
    <message>
      <source>Expected final score</source>
      <translation>預估終局分數</translation>
    </message>
    <message>
      <source>Chance of winning</source>
      <translation>勝率</translation>
    </message>
    <message>
      <source>Judged by older bots (generation {number})</source>
      <translation>由舊版電腦評估（第{number}代）</translation>
    </message>
    <message>
      <source>Click or drag to move through the game</source>
      <translation>點一下或拖曳，跳到對局的任何一手</translation>
    </message>
    <message>
      <source>Stopped: the figures are not complete</source>
      <translation>已停止，還沒算完</translation>
    </message>
    <message>
      <source>Taking a closer look: {count} to go</source>
      <translation>深入分析中：還剩{count}手</translation>
    </message>
    <message>
      <source>Screening decisions: {done} of {count}</source>
      <translation>初步檢查中：{done}/{count}手</translation>
    </message>
    <message>
      <source>In spaces</source>
      <translation>單位：格</translation>
    </message>
    <message>
      <source>In points</source>
      <translation>單位：分</translation>
    </message>
    <message>
      <source>What follows</source>
      <translation>後續發展</translation>
    </message>
    <message>
      <source>Your try</source>
      <translation>你的走法</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>實戰</translation>
    </message>
    <message>
      <source>Better</source>
      <translation>推薦走法</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>How the result came about</source>
      <translation>分數怎麼來的</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>本局心得</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>看答案</translation>
    </message>
    <message>
      <source>The coach’s findings</source>
      <translation>教練的分析</translation>
    </message>
    <message>
      <source>Go to the first mistake</source>
      <translation>跳到第一個失誤</translation>
    </message>
    <message>
      <source>Show as played</source>
      <translation>看實戰</translation>
    </message>
    <message>
      <source>Draw what was played, in place of the better plan.</source>
      <translation>桌上改標實戰的走法，不標推薦走法。</translation>
    </message>
    <message>
      <source>Play on from here</source>
      <translation>從這裡接著玩</translation>
    </message>
    <message>
      <source>Start a new, assisted game from here. This one stays as it is.</source>
      <translation>從這裡另開一局（算有輔助），原本的對局不受影響。</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>下一題</translation>
    </message>
    <message>
      <source>Let me find the better move first</source>
      <translation>先讓我自己想想看</translation>
    </message>
    <message>
      <source>Find the better move</source>
      <translation>找出更好的走法</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再試一次</translation>
    </message>
    <message>
      <source>Your move could not be judged. Please try it again.</source>
      <translation>無法評估你的走法，請再試一次。</translation>
    </message>
    <message>
      <source>Mistakes</source>
      <translation>失誤</translation>
    </message>
    <message>
      <source>No mistakes to list.</source>
      <translation>沒有失誤。</translation>
    </message>
    <message>
      <source>Previous mistake</source>
      <translation>上一個失誤</translation>
    </message>
    <message>
      <source>Previous decision</source>
      <translation>上一手</translation>
    </message>
    <message>
      <source>Next decision</source>
      <translation>下一手</translation>
    </message>
    <message>
      <source>Next mistake</source>
      <translation>下一個失誤</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>講評</translation>
    </message>
    <message>
      <source>Plans</source>
      <translation>候選走法</translation>
    </message>
    <message>
      <source>{action} ({keys})</source>
      <translation>{action}（{keys}）</translation>
    </message>
    <message>
      <source>{name}: {grade}, {amount}
{stage} · no. {number}</source>
      <translation>{name}：{grade}，{amount}
{stage}・第{number}手</translation>
    </message>
    <message>
      <source>Step through the game, or jump from mistake to mistake.</source>
      <translation>可以一手一手看，也可以直接跳到失誤。</translation>
    </message>
    <message>
      <source>{name}’s decision, {number} of {count}</source>
      <translation>{name}的第{number}手（共{count}手）</translation>
    </message>
    <message>
      <source>This is {name}’s board.</source>
      <translation>這是{name}的圖板。</translation>
    </message>
    <message>
      <source>The table shows your try.</source>
      <translation>桌上是你試的走法。</translation>
    </message>
    <message>
      <source>The table is as it stood before the decision.</source>
      <translation>桌上是走這一手之前的局面。</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Your own challenges</source>
      <translation>自訂挑戰</translation>
    </message>
    <message>
      <source>Load a challenge file, and it stays on this ladder.</source>
      <translation>載入過的挑戰都會留在這裡。</translation>
    </message>
    <message>
      <source>Against: {bots}</source>
      <translation>對手：{bots}</translation>
    </message>
    <message>
      <source>From a given position</source>
      <translation>從指定局面開始</translation>
    </message>
    <message>
      <source>Load a challenge</source>
      <translation>載入挑戰</translation>
    </message>
    <message>
      <source>Challenge files (*.toml)</source>
      <translation>挑戰檔案 (*.toml)</translation>
    </message>
    <message>
      <source>This challenge cannot be loaded</source>
      <translation>無法載入這項挑戰</translation>
    </message>
    <message>
      <source>Take “{title}” off the ladder? Your file and the games you played stay.</source>
      <translation>要把「{title}」從清單移除嗎？檔案和玩過的對局都會保留。</translation>
    </message>
    <message>
      <source>The same deal for everyone.
Can you beat the expert?</source>
      <translation>今天大家都玩同一局。
你贏得過專家嗎？</translation>
    </message>
    <message>
      <source>You: {score}</source>
      <translation>你：{score}</translation>
    </message>
    <message>
      <source>Expert: {score}</source>
      <translation>專家：{score}</translation>
    </message>
    <message>
      <source>Today’s deal</source>
      <translation>每日一局</translation>
    </message>
    <message>
      <source>{count} days in a row</source>
      <translation>連續{count}天</translation>
    </message>
    <message>
      <source>Load your own…</source>
      <translation>載入自訂挑戰…</translation>
    </message>
    <message>
      <source>New deal</source>
      <translation>隨機開一局</translation>
    </message>
    <message>
      <source>The solo game</source>
      <translation>單人局</translation>
    </message>
    <message>
      <source>This file cannot be used</source>
      <translation>無法使用這個檔案</translation>
    </message>
    <message>
      <source>Achievements</source>
      <translation>成就</translation>
    </message>
    <message>
      <source>{count} of {all} earned</source>
      <translation>已達成{count}/{all}</translation>
    </message>
    <message>
      <source>A friend’s share code</source>
      <translation>朋友的分享碼</translation>
    </message>
    <message>
      <source>Share code</source>
      <translation>分享碼</translation>
    </message>
    <message>
      <source>Play it</source>
      <translation>開始玩</translation>
    </message>
    <message>
      <source>This code cannot be used</source>
      <translation>無法使用這組分享碼</translation>
    </message>
    <message>
      <source>The parts of this figure</source>
      <translation>這項分數的明細</translation>
    </message>
    <message>
      <source>Point at a part to see it on the board.</source>
      <translation>游標移到明細上，圖板就會標出位置。</translation>
    </message>
    <message>
      <source>Nothing scored here</source>
      <translation>這一項沒有得分</translation>
    </message>
    <message>
      <source>Skip the count</source>
      <translation>略過結算</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>計分</translation>
    </message>
    <message>
      <source>Point at a figure</source>
      <translation>游標移到分數上看明細</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Show the best plan (H). This marks your seat as assisted.</source>
      <translation>看最佳走法（H）。這局會算你有輔助。</translation>
    </message>
    <message>
      <source>The tutor is looking at your turn…</source>
      <translation>陪練正在看你這回合…</translation>
    </message>
    <message>
      <source>Working out a hint…</source>
      <translation>正在想提示…</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Draw the rest for me</source>
      <translation>剩下的幫我抽</translation>
    </message>
    <message>
      <source>…for the whole game</source>
      <translation>整局都幫我抽</translation>
    </message>
    <message>
      <source>The luck to correct</source>
      <translation>要更正哪一次</translation>
    </message>
    <message>
      <source>Click one, or type its number:</source>
      <translation>點選一個，或按數字鍵：</translation>
    </message>
    <message>
      <source>Click the one that came:</source>
      <translation>點選抽到的那一個：</translation>
    </message>
    <message>
      <source>Goals</source>
      <translation>目標</translation>
    </message>
    <message>
      <source>Medals are for whole games that are dealt here, with the built-in pieces.</source>
      <translation>只有使用內建配件、由程式開局並從頭玩起的對局才有獎牌。</translation>
    </message>
    <message>
      <source>Achievements earned</source>
      <translation>達成的成就</translation>
    </message>
    <message>
      <source>The expert’s progress</source>
      <translation>專家的進度</translation>
    </message>
    <message>
      <source>Beside the expert</source>
      <translation>和專家比一比</translation>
    </message>
    <message>
      <source>Watch its game</source>
      <translation>看專家怎麼玩</translation>
    </message>
    <message>
      <source>Try once more</source>
      <translation>再試一次</translation>
    </message>
    <message>
      <source>The expert’s game could not be worked out.</source>
      <translation>無法算出專家的對局。</translation>
    </message>
    <message>
      <source>It is playing this deal now…</source>
      <translation>專家正在玩這一局…</translation>
    </message>
    <message>
      <source>The same deal, without seeing ahead.</source>
      <translation>專家玩的是同一局，也不能偷看後面。</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>專家</translation>
    </message>
    <message>
      <source>{name}, in {count} rounds</source>
      <translation>{name}（{count}輪）</translation>
    </message>
    <message>
      <source>Click the move to correct in the log</source>
      <translation>在紀錄裡點選要更正的那一步</translation>
    </message>
    <message>
      <source>Esc leaves all as it is.</source>
      <translation>按 Esc 取消。</translation>
    </message>
    <message>
      <source>Correct the luck</source>
      <translation>更正骰子或板塊</translation>
    </message>
    <message>
      <source>Click what is wrong, and then what really came.</source>
      <translation>先點輸入錯的那一格，再點正確的。</translation>
    </message>
    <message>
      <source>Enter what was drawn or rolled</source>
      <translation>請輸入抽到和擲出的結果</translation>
    </message>
    <message>
      <source>Each entry is saved at once.</source>
      <translation>每輸入一項就會馬上存檔。</translation>
    </message>
    <message>
      <source>Dice or tiles…</source>
      <translation>骰子或板塊…</translation>
    </message>
    <message>
      <source>A move…</source>
      <translation>某一步…</translation>
    </message>
    <message>
      <source>Correct</source>
      <comment>verb</comment>
      <translation>更正</translation>
    </message>
    <message>
      <source>Leave it as it was</source>
      <translation>維持原樣</translation>
    </message>
    <message>
      <source>Drop the later moves…</source>
      <translation>捨棄後面的步驟…</translation>
    </message>
    <message>
      <source>Set-up</source>
      <translation>開局設置</translation>
    </message>
    <message>
      <source>{progress}, move {number}</source>
      <translation>{progress}・第{number}步</translation>
    </message>
    <message>
      <source>Nothing has been drawn or rolled yet.</source>
      <translation>還沒有抽過板塊或擲過骰子。</translation>
    </message>
    <message>
      <source>Move {number} ({deed})</source>
      <translation>第{number}步（{deed}）</translation>
    </message>
    <message>
      <source>{move} is no longer legal: {cause}.</source>
      <translation>{move}已經不合規則：{cause}。</translation>
    </message>
    <message>
      <source>{move} is being corrected.</source>
      <translation>正在更正{move}。</translation>
    </message>
    <message>
      <source>Play the rest of this turn as it really went. Moves kept to follow it: {count}.</source>
      <translation>請照實際情況走完這個回合。後面保留的{count}步會自動接上。</translation>
    </message>
    <message>
      <source>Forget the moves that are waiting? You would then enter them anew.</source>
      <translation>要捨棄保留中的步驟嗎？之後得重新輸入。</translation>
    </message>
    <message>
      <source>Drop them</source>
      <translation>捨棄</translation>
    </message>
    <message>
      <source>To the start</source>
      <translation>跳到開頭</translation>
    </message>
    <message>
      <source>To the end</source>
      <translation>跳到結尾</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>播放或暫停</translation>
    </message>
    <message>
      <source>{name}’s game: move {number} of {count}</source>
      <translation>{name}的對局：第{number}/{count}步</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存新檔…</translation>
    </message>
    <message>
      <source>Final scoring</source>
      <translation>終局計分</translation>
    </message>
    <message>
      <source>Click or press any key to skip the count.</source>
      <translation>點一下或按任意鍵，直接看結果。</translation>
    </message>
    <message>
      <source>Look at the table</source>
      <translation>看看桌面</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>再戰一局</translation>
    </message>
    <message>
      <source>The same deal again</source>
      <translation>同一局再玩一次</translation>
    </message>
    <message>
      <source>Next challenge</source>
      <translation>下一個挑戰</translation>
    </message>
    <message>
      <source>{name} resigns</source>
      <translation>{name}認輸</translation>
    </message>
    <message>
      <source>The game is given up, with {name} ahead</source>
      <translation>對局中止，{name}領先</translation>
    </message>
    <message>
      <source>{name} wins by resignation</source>
      <translation>對手認輸，{name}獲勝</translation>
    </message>
    <message>
      <source>{name} fills the whole board</source>
      <translation>{name}填滿整張圖板</translation>
    </message>
    <message>
      <source>{name} ends with {score}</source>
      <translation>{name}的最終成績：{score}</translation>
    </message>
    <message>
      <source>{score}: not enough to win</source>
      <translation>{score}，還沒達到獲勝門檻</translation>
    </message>
    <message>
      <source>{name} wins with {points} points</source>
      <translation>{name}以{points}分獲勝</translation>
    </message>
    <message>
      <source>The tie-break decided the winner.</source>
      <translation>同分，依平手規則分出勝負。</translation>
    </message>
    <message>
      <source>Resigned: {names}</source>
      <translation>已認輸：{names}</translation>
    </message>
    <message>
      <source>Assisted by undo, a hint, a bot or a known deal: {names}</source>
      <translation>有輔助（復原、提示、電腦代打，或事先看過這一局）：{names}</translation>
    </message>
    <message>
      <source>Seed {seed}</source>
      <translation>種子碼：{seed}</translation>
    </message>
    <message>
      <source>Hand to: {bot}</source>
      <translation>交給{bot}</translation>
    </message>
    <message>
      <source>Play this seat</source>
      <translation>自己來玩</translation>
    </message>
    <message>
      <source>Resign…</source>
      <translation>認輸…</translation>
    </message>
    <message>
      <source>Resign for {name}? This cannot be undone.</source>
      <translation>{name}要認輸嗎？認輸後不能反悔。</translation>
    </message>
    <message>
      <source>Resign</source>
      <translation>認輸</translation>
    </message>
    <message>
      <source>Who plays?</source>
      <translation>由誰來玩？</translation>
    </message>
    <message>
      <source>A person</source>
      <translation>真人</translation>
    </message>
    <message>
      <source>The record gives {name}’s seat to a bot called “{bot}”, which the window does not have.</source>
      <translation>這局把{name}的座位交給叫「{bot}」的電腦，但程式裡沒有這個電腦。</translation>
    </message>
    <message>
      <source>Did you mean: {player}?</source>
      <translation>你是指「{player}」嗎？</translation>
    </message>
    <message>
      <source>Played by</source>
      <translation>交給</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>開始</translation>
    </message>
    <message>
      <source>{grade}: this turn loses about {amount} against the best plan. Nothing has been revealed yet.</source>
      <translation>{grade}：這回合比最佳走法少了約{amount}。現在還沒翻出新資訊，還來得及改。</translation>
    </message>
    <message>
      <source>Tutor</source>
      <translation>陪練</translation>
    </message>
    <message>
      <source>Think again</source>
      <translation>再想想</translation>
    </message>
    <message>
      <source>The tutor could not judge that turn.</source>
      <translation>陪練無法評估這個回合。</translation>
    </message>
    <message>
      <source>Target reached</source>
      <translation>達到目標分</translation>
    </message>
    <message>
      <source>Phase {phase}</source>
      <translation>{phase}階段</translation>
    </message>
    <message>
      <source>{name} starts phase {phase}.</source>
      <translation>{phase}階段由{name}先手。</translation>
    </message>
    <message>
      <source>A finished region now earns {points} extra.</source>
      <translation>接下來每完成一個區域，另得{points}。</translation>
    </message>
    <message>
      <source>Phase {phase} is over</source>
      <translation>{phase}階段結束</translation>
    </message>
    <message>
      <source>Tribute</source>
      <translation>貢金</translation>
    </message>
    <message>
      <source>Mines paid</source>
      <translation>礦場收入</translation>
    </message>
    <message>
      <source>This phase</source>
      <translation>本階段得分</translation>
    </message>
    <message>
      <source>Spaces filled</source>
      <translation>已填格數</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>總分</translation>
    </message>
    <message>
      <source>Castles</source>
      <translation>城堡</translation>
    </message>
    <message>
      <source>Ships</source>
      <translation>船舶</translation>
    </message>
    <message>
      <source>Animals</source>
      <translation>動物</translation>
    </message>
    <message>
      <source>Mines</source>
      <translation>礦場</translation>
    </message>
    <message>
      <source>Knowledge</source>
      <translation>知識</translation>
    </message>
    <message>
      <source>Buildings</source>
      <translation>建築</translation>
    </message>
    <message>
      <source>Finished in phase {phase}</source>
      <translation>{phase}階段完成</translation>
    </message>
    <message>
      <source>First to fill them</source>
      <translation>第一個填滿</translation>
    </message>
    <message>
      <source>Second to fill them</source>
      <translation>第二個填滿</translation>
    </message>
    <message>
      <source>A herd of {count}</source>
      <translation>同種共{count}隻</translation>
    </message>
    <message>
      <source>A herd of {count}, +{extra} by knowledge 7</source>
      <translation>同種共{count}隻，7號知識加{extra}分</translation>
    </message>
    <message>
      <source>{spaces} still empty</source>
      <translation>還空著{spaces}</translation>
    </message>
    <message>
      <source>All filled</source>
      <translation>全部填滿</translation>
    </message>
    <message>
      <source>At the end of this phase</source>
      <translation>本階段結束時的收入</translation>
    </message>
    <message>
      <source>{count} silver</source>
      <translation>{count}枚銀幣</translation>
    </message>
    <message>
      <source>A full region scores by its size: 1, 3, 6, 10, 15, 21, 28 or 36.</source>
      <translation>完成區域時，依格數得1、3、6、10、15、21、28或36分。</translation>
    </message>
    <message>
      <source>A full region adds 10, 8, 6, 4 or 2 in phases A to E.</source>
      <translation>在A到E階段完成區域，分別再加10、8、6、4、2分。</translation>
    </message>
    <message>
      <source>The first to fill a colour scores {large}, the second {small}.</source>
      <translation>最先填滿一種顏色得{large}分，第二個得{small}分。</translation>
    </message>
    <message>
      <source>A tile scores every animal of its species in that pasture.</source>
      <translation>放上動物時，同牧場的同種動物每隻1分。</translation>
    </message>
    <message>
      <source>Each watchtower scores 4.</source>
      <translation>每座瞭望塔4分。</translation>
    </message>
    <message>
      <source>Each goods tile sold scores {points}.</source>
      <translation>每賣出一份貨物得{points}分。</translation>
    </message>
    <message>
      <source>Knowledge tiles 15 to 26 score at the end.</source>
      <translation>15到26號知識在終局計分。</translation>
    </message>
    <message>
      <source>Each unsold goods tile scores 1.</source>
      <translation>沒賣掉的貨物每份1分。</translation>
    </message>
    <message>
      <source>Each silver scores 1.</source>
      <translation>每枚銀幣1分。</translation>
    </message>
    <message>
      <source>Every two workers score 1.</source>
      <translation>每2個工人1分。</translation>
    </message>
    <message>
      <source>Alone, the score is the number of spaces filled.</source>
      <translation>單人局的成績就是填滿的格數。</translation>
    </message>
    <message>
      <source>Types of goods sold</source>
      <translation>賣過的貨物種類</translation>
    </message>
    <message>
      <source>Animal species</source>
      <translation>動物種類</translation>
    </message>
    <message>
      <source>Goods sold</source>
      <translation>賣出貨物</translation>
    </message>
    <message>
      <source>Bonus tiles</source>
      <translation>獎勵板塊</translation>
    </message>
    <message>
      <source>Sold</source>
      <translation>已賣出</translation>
    </message>
    <message>
      <source>Goods</source>
      <translation>貨物</translation>
    </message>
    <message>
      <source>Hire workers</source>
      <translation>雇用工人</translation>
    </message>
    <message>
      <source>Overboard</source>
      <translation>丟掉貨物</translation>
    </message>
    <message>
      <source>Give up</source>
      <translation>放棄</translation>
    </message>
    <message>
      <source>Sell goods</source>
      <translation>賣貨</translation>
    </message>
    <message>
      <source>Storage</source>
      <translation>儲存區</translation>
    </message>
    <message>
      <source>Skip the effect</source>
      <translation>略過效果</translation>
    </message>
    <message>
      <source>End turn</source>
      <translation>結束回合</translation>
    </message>
    <message>
      <source>No dice left</source>
      <translation>骰子用完了</translation>
    </message>
    <message>
      <source>One die left</source>
      <translation>還剩一顆骰子</translation>
    </message>
    <message>
      <source>Two dice to spend</source>
      <translation>還有兩顆骰子</translation>
    </message>
    <message>
      <source>No dice rolled yet</source>
      <translation>還沒擲骰</translation>
    </message>
    <message>
      <source>Name a player</source>
      <translation>指定玩家</translation>
    </message>
    <message>
      <source>Pay tribute</source>
      <translation>付貢金</translation>
    </message>
    <message>
      <source>Not enough silver</source>
      <translation>銀幣不足</translation>
    </message>
    <message>
      <source>Your own knowledge scores again</source>
      <translation>自己的知識再算一次</translation>
    </message>
    <message>
      <source>One more building for a charter</source>
      <translation>幫特許狀多算一棟建築</translation>
    </message>
    <message>
      <source>Connection {number}</source>
      <translation>第{number}條連線</translation>
    </message>
    <message>
      <source>First to join them all</source>
      <translation>最先全部連通</translation>
    </message>
    <message>
      <source>Second to join them all</source>
      <translation>第二個全部連通</translation>
    </message>
    <message>
      <source>Border posts</source>
      <translation>邊境哨站</translation>
    </message>
    <message>
      <source>Route space {number}</source>
      <translation>路線第{number}格</translation>
    </message>
    <message>
      <source>A castle from the pile</source>
      <translation>從城堡堆拿城堡</translation>
    </message>
    <message>
      <source>doubled by shield {number}</source>
      <translation>{number}號盾徽加倍</translation>
    </message>
    <message>
      <source>scores as {size} spaces</source>
      <translation>算{size}格</translation>
    </message>
    <message>
      <source>borrowed</source>
      <translation>借來的</translation>
    </message>
    <message>
      <source>Each castle taken from the pile costs 5.</source>
      <translation>每從城堡堆拿一座城堡扣5分。</translation>
    </message>
    <message>
      <source>The first to join all posts scores {large}, the second {small}.</source>
      <translation>最先連通所有哨站得{large}分，第二個得{small}分。</translation>
    </message>
    <message>
      <source>Each shield kept to the end scores 12, 8 or 4.</source>
      <translation>留到終局的盾徽，每面12、8或4分。</translation>
    </message>
    <message>
      <source>Some spaces of the route give 4 for matching goods.</source>
      <translation>路線上有些格子，賣對貨物就得4分。</translation>
    </message>
    <message>
      <source>Some knowledge tiles score at the end.</source>
      <translation>有些知識板塊在終局計分。</translation>
    </message>
    <message>
      <source>chooses {board}</source>
      <translation>選了{board}</translation>
    </message>
    <message>
      <source>lays route tile {number}</source>
      <translation>排上{number}號路線板塊</translation>
    </message>
    <message>
      <source>has the crane copy {building}</source>
      <translation>讓起重機複製{building}</translation>
    </message>
    <message>
      <source>buys workers</source>
      <translation>買工人</translation>
    </message>
    <message>
      <source>takes {tile} from the castle pile</source>
      <translation>從城堡堆拿走{tile}</translation>
    </message>
    <message>
      <source>gives up {shield}</source>
      <translation>放棄{shield}</translation>
    </message>
    <message>
      <source>pays the tribute for {shields}</source>
      <translation>付貢金，留下{shields}</translation>
    </message>
    <message>
      <source>takes {tile} from {depot}</source>
      <translation>從{depot}拿走{tile}</translation>
    </message>
    <message>
      <source>swaps {old} for {shield} from {depot}</source>
      <translation>把{old}換成{depot}的{shield}</translation>
    </message>
    <message>
      <source>uses {shield} to load from all depots</source>
      <translation>靠「{shield}」從所有貨棧裝貨</translation>
    </message>
    <message>
      <source>uses {shield} to borrow {name}’s knowledge</source>
      <translation>靠「{shield}」借用 {name} 的知識</translation>
    </message>
    <message>
      <source>uses {shield} to turn a {old} into a {new}</source>
      <translation>靠「{shield}」把{old}點骰改成{new}點</translation>
    </message>
    <message>
      <source>uses {shield} to place {tile} from {depot} on a {number}</source>
      <translation>靠「{shield}」把{depot}的{tile}放在{number}點格</translation>
    </message>
    <message>
      <source>leaves {shield} unused</source>
      <translation>略過「{shield}」的效果</translation>
    </message>
    <message>
      <source>the white {face}</source>
      <translation>白骰的{face}點</translation>
    </message>
    <message>
      <source>a {face}</source>
      <translation>{face}點骰</translation>
    </message>
    <message>
      <source>Route tile {number}</source>
      <translation>{number}號路線板塊</translation>
    </message>
    <message>
      <source>Castle space {number}, counted from the top</source>
      <translation>由上往下數第{number}個城堡格</translation>
    </message>
    <message>
      <source>{shield} is given up</source>
      <translation>放棄「{shield}」</translation>
    </message>
    <message>
      <source>Posts joined</source>
      <translation>哨站連通</translation>
    </message>
    <message>
      <source>{name} gave up {shields}.</source>
      <translation>{name} 放棄了盾徽：{shields}。</translation>
    </message>
    <message>
      <source>The castle link needs boards 11 to 18, or one of your own that it can fill. Only those are now on offer.</source>
      <translation>城堡連結要用11到18號圖板，或是照這條規則填得滿的自訂圖板，所以現在只列出這些。</translation>
    </message>
    <message>
      <source>{ours} of the {all} route tiles are our own design, not the printed ones.</source>
      <translation>{all}片路線板塊中有{ours}片是我們自己設計的，和實體版不同。</translation>
    </message>
    <message>
      <source>One random board for all</source>
      <translation>隨機一張，大家都一樣</translation>
    </message>
    <message>
      <source>One of the edition’s boards is drawn, and everyone plays on it.</source>
      <translation>從這個版本的圖板中抽1張，大家都用它。</translation>
    </message>
    <message>
      <source>Dealt: pick one of two faces</source>
      <translation>每人發一張，兩面選一面</translation>
    </message>
    <message>
      <source>Everyone is dealt a two-sided board, and picks a face after seeing their goods.</source>
      <translation>每人發1張雙面圖板，看過自己的貨物後再選一面。</translation>
    </message>
    <message>
      <source>Random boards and castles</source>
      <translation>隨機圖板與城堡</translation>
    </message>
    <message>
      <source>Everyone gets a different board, and the first castle’s space is drawn too.</source>
      <translation>每人拿到不同的圖板，第一座城堡的位置也用抽的。</translation>
    </message>
    <message>
      <source>{name}’s {shield} brings 1 worker.</source>
      <translation>{name} 靠「{shield}」拿到1個工人。</translation>
    </message>
    <message>
      <source>{name}’s marker goes on top of its stack.</source>
      <translation>{name} 的順位標記移到最上面。</translation>
    </message>
    <message>
      <source>{name}’s {shield} finds no tile that fits.</source>
      <translation>{name} 的「{shield}」找不到能放的板塊。</translation>
    </message>
    <message>
      <source>Inns on the pile: {count}</source>
      <translation>旅店堆現在有{count}間</translation>
    </message>
    <message>
      <source>Castles added to the pile: {count}</source>
      <translation>{count}座城堡移到城堡堆</translation>
    </message>
    <message>
      <source>Route space {number} is wasted.</source>
      <translation>路線第{number}格浪費掉了。</translation>
    </message>
    <message>
      <source>Route</source>
      <translation>路線</translation>
    </message>
    <message>
      <source>no match</source>
      <translation>不符</translation>
    </message>
    <message>
      <source>Route space {number} gives: {reward}.</source>
      <translation>路線第{number}格的獎勵：{reward}。</translation>
    </message>
    <message>
      <source>The two faces of your sheet</source>
      <translation>你的圖板正反兩面</translation>
    </message>
    <message>
      <source>Your route tiles</source>
      <translation>你的路線板塊</translation>
    </message>
    <message>
      <source>The crane works as…</source>
      <translation>起重機要複製……</translation>
    </message>
    <message>
      <source>That takes both dice. Drag the piece itself to your board instead.</source>
      <translation>這要花兩顆骰子，請直接把它拖到你的圖板上。</translation>
    </message>
    <message>
      <source>A shield goes on one of your castles, or on a shield that it replaces.</source>
      <translation>盾徽要放在你的城堡上，或放到要換掉的盾徽上。</translation>
    </message>
    <message>
      <source>Your shield puts a tile straight into the duchy, on a space that it fits.</source>
      <translation>盾徽拿的板塊要直接放進領地，放在合適的格子上。</translation>
    </message>
    <message>
      <source>Leaves too little for the tribute.</source>
      <translation>這樣會付不出貢金。</translation>
    </message>
    <message>
      <source>Gives up {shield}.</source>
      <translation>放棄{shield}。</translation>
    </message>
    <message>
      <source>Sets a die to any number.</source>
      <translation>把1顆骰子改成任意點數。</translation>
    </message>
    <message>
      <source>Spends both dice and {points}.</source>
      <translation>花掉兩顆骰子和{points}。</translation>
    </message>
    <message>
      <source>Nothing can be done with it now.</source>
      <translation>現在用不上。</translation>
    </message>
    <message>
      <source>An action with the white die</source>
      <translation>用白骰做一個行動</translation>
    </message>
    <message>
      <source>{name}: {effect}</source>
      <translation>{name}：{effect}</translation>
    </message>
    <message>
      <source>both dice</source>
      <translation>兩顆骰子</translation>
    </message>
    <message>
      <source>Spends {cost}.</source>
      <translation>花費{cost}。</translation>
    </message>
    <message>
      <source>Kept to the end, it scores {points}.</source>
      <translation>留到終局可得{points}。</translation>
    </message>
    <message>
      <source>{name} has no knowledge to lend yet.</source>
      <translation>{name}還沒有知識可借。</translation>
    </message>
    <message>
      <source>{name} would lend {tiles}.</source>
      <translation>可向{name}借用{tiles}。</translation>
    </message>
    <message>
      <source>Uses the white {face}.</source>
      <translation>使用白骰的{face}點。</translation>
    </message>
    <message>
      <source>Joins two border posts.</source>
      <translation>連通兩座邊境哨站。</translation>
    </message>
    <message>
      <source>Wins a border bonus.</source>
      <translation>拿到邊境獎勵。</translation>
    </message>
    <message>
      <source>Route: {reward}.</source>
      <translation>貿易路線：{reward}。</translation>
    </message>
    <message>
      <source>Take, place, sell or hire, or drag any shield to one of your castles.</source>
      <translation>可以拿板塊、放板塊、賣貨、雇工人，或把任一面盾徽拖到你的城堡上。</translation>
    </message>
    <message>
      <source>Drag tiles, goods or dice as usual, or a shield to a castle for both dice.</source>
      <translation>照常拖曳板塊、貨物或骰子；也可以花兩顆骰子，把盾徽拖到城堡上。</translation>
    </message>
    <message>
      <source>Play as usual, or drag a castle from its pile for both dice and 5 points.</source>
      <translation>照常行動；也可以花兩顆骰子和5分，從城堡堆拖1座城堡。</translation>
    </message>
    <message>
      <source>end your turn</source>
      <translation>請結束回合</translation>
    </message>
    <message>
      <source>Until you do, Undo is free.</source>
      <translation>結束前都還能復原。</translation>
    </message>
    <message>
      <source>You can still buy workers, 2 for 1 silver.</source>
      <translation>你還可以花1枚銀幣買2個工人。</translation>
    </message>
    <message>
      <source>You can still name the player whose knowledge you borrow.</source>
      <translation>你還可以指定要借用誰的知識。</translation>
    </message>
    <message>
      <source>{task}, as your trade route’s reward</source>
      <translation>貿易路線有獎勵，{task}</translation>
    </message>
    <message>
      <source>you may sell one type of goods</source>
      <translation>可以賣一種貨物</translation>
    </message>
    <message>
      <source>you may take a building</source>
      <translation>可以拿1棟建築</translation>
    </message>
    <message>
      <source>you may take a mine, knowledge or castle tile</source>
      <translation>可以拿1片礦場、知識或城堡板塊</translation>
    </message>
    <message>
      <source>you may take a ship or animals</source>
      <translation>可以拿1片船舶或動物板塊</translation>
    </message>
    <message>
      <source>you may place a stored tile</source>
      <translation>可以放1片儲存區的板塊</translation>
    </message>
    <message>
      <source>click the board that you want to play</source>
      <translation>請點選你要用的那一面圖板</translation>
    </message>
    <message>
      <source>Your first castle comes next.</source>
      <translation>接著放第一座城堡。</translation>
    </message>
    <message>
      <source>click the next tile of your trade route</source>
      <translation>請點選貿易路線的下一片板塊</translation>
    </message>
    <message>
      <source>Sold goods cover it from the left. Matching goods earn the reward.</source>
      <translation>賣掉的貨物會從左邊依序蓋上去，種類相符就能拿獎勵。</translation>
    </message>
    <message>
      <source>click the building whose effect your crane uses</source>
      <translation>請點選起重機要複製的建築</translation>
    </message>
    <message>
      <source>You need not own one.</source>
      <translation>自己沒有的建築也能複製。</translation>
    </message>
    <message>
      <source>take an extra action with the white {face}</source>
      <translation>請用白骰的{face}點多做一個行動</translation>
    </message>
    <message>
      <source>Take, place, sell or hire. Workers can turn its number as usual.</source>
      <translation>拿板塊、放板塊、賣貨或雇工人。可以照常用工人調整點數。</translation>
    </message>
    <message>
      <source>your trade route lets you take any tile</source>
      <translation>貿易路線的獎勵：可以任選一片板塊</translation>
    </message>
    <message>
      <source>Drag it from any numbered depot to your storage. It needs no die.</source>
      <translation>從1到6號貨棧挑一片拖到儲存區，不用骰子。</translation>
    </message>
    <message>
      <source>your shield may gather one type of goods</source>
      <translation>可以用盾徽再裝走一種貨物</translation>
    </message>
    <message>
      <source>Click it on any quay, and it comes aboard from all six.</source>
      <translation>在任一碼頭點選它，六個碼頭的這種貨物都會上船。</translation>
    </message>
    <message>
      <source>Drag it straight into your duchy, to a space of any number.</source>
      <translation>直接拖進領地，不限點數。</translation>
    </message>
    <message>
      <source>click a stored tile to discard</source>
      <translation>請點選儲存區裡要棄掉的板塊</translation>
    </message>
    <message>
      <source>Without shield 4, your storage holds three tiles.</source>
      <translation>沒有4號盾徽，儲存區只能放3片板塊。</translation>
    </message>
    <message>
      <source>name the player whose knowledge you borrow</source>
      <translation>請指定要借用誰的知識</translation>
    </message>
    <message>
      <source>Click the sign beside your name. Their scoring tiles will count for you.</source>
      <translation>點選你名字旁的牌子。對方的計分知識也會替你計分。</translation>
    </message>
    <message>
      <source>the phase ends, and you may place a tile from any depot</source>
      <translation>階段結束，可以從任一貨棧或黑市放1片板塊</translation>
    </message>
    <message>
      <source>the phase ends, and you may place a tile from the black depot</source>
      <translation>階段結束，可以從黑市放1片板塊</translation>
    </message>
    <message>
      <source>the phase ends, and you may place a tile from a numbered depot</source>
      <translation>階段結束，可以從1到6號貨棧放1片板塊</translation>
    </message>
    <message>
      <source>you cannot pay for all your shields, so give one up</source>
      <translation>貢金不夠，請放棄1面盾徽</translation>
    </message>
    <message>
      <source>Drag it to “Give up”. The mines pay only after the tribute.</source>
      <translation>把盾徽拖到「放棄」。付完貢金，礦場才會產出。</translation>
    </message>
    <message>
      <source>you have no shield left to pay for</source>
      <translation>沒有盾徽了，不用付貢金</translation>
    </message>
    <message>
      <source>Until you continue, Undo is free.</source>
      <translation>按下繼續之前，都可以隨意復原。</translation>
    </message>
    <message>
      <source>the phase ends, so pay {count} silver in tribute</source>
      <translation>階段結束，請付{count}枚銀幣的貢金</translation>
    </message>
    <message>
      <source>Or first drag a shield to “Give up”, and pay 1 less.</source>
      <translation>也可以先把盾徽拖到「放棄」，少付1枚。</translation>
    </message>
    <message>
      <source>The better plan takes {shield}, which scores {points} at the end for {silver} silver in tribute.</source>
      <translation>推薦走法拿{shield}，終局可得{points}，貢金一共{silver}枚銀幣。</translation>
    </message>
    <message>
      <source>The better plan keeps {shield}, which scores {points} at the end for {silver} silver in tribute.</source>
      <translation>推薦走法留下{shield}，終局可得{points}，貢金一共{silver}枚銀幣。</translation>
    </message>
    <message>
      <source>The better plan has the use of {shield}. {rule}</source>
      <translation>推薦走法能用{shield}。{rule}</translation>
    </message>
    <message>
      <source>{Played} keeps {shield}, whose {points} cost {silver} silver in tribute from here on.</source>
      <translation>{Played}留下{shield}，為了這{points}還得付{silver}枚銀幣的貢金。</translation>
    </message>
    <message>
      <source>{Played} spends both dice on {shield}, which scores {points} and costs {silver} silver in tribute.</source>
      <translation>{Played}用兩顆骰子換{shield}，只得{points}，還要付{silver}枚銀幣的貢金。</translation>
    </message>
    <message>
      <source>{Played} ends the phase able to pay only {less} of the {count} silver in tribute; the mines pay afterwards.</source>
      <translation>{Played}到階段結束時，{count}枚銀幣的貢金只付得起{less}枚；礦場要之後才給錢。</translation>
    </message>
    <message>
      <source>The better plan names {name}, and so borrows the knowledge of {tiles}, worth {points} at the end so far.</source>
      <translation>推薦走法指定{name}，借用{tiles}的知識，目前終局值{points}。</translation>
    </message>
    <message>
      <source>The better plan joins border posts for {points}.</source>
      <translation>推薦走法連通邊境哨站，得到{points}。</translation>
    </message>
    <message>
      <source>The better plan comes within {tiles} of joining border posts, which scores {points} in this phase.</source>
      <translation>推薦走法再放{tiles}就能連通邊境哨站，這個階段值{points}。</translation>
    </message>
    <message>
      <source>The better plan sells what the trade route asks for, and is rewarded: {rewards}.</source>
      <translation>推薦走法賣出貿易路線要的貨，獎勵是：{rewards}。</translation>
    </message>
    <message>
      <source>{Played} covers {spaces} of the trade route with the wrong goods, for no reward.</source>
      <translation>{Played}用不對的貨物蓋掉貿易路線{spaces}，沒有獎勵。</translation>
    </message>
    <message>
      <source>The better plan places an inn in the {region}, which then scores {more} more when finished.</source>
      <translation>推薦走法把旅店放進{region}，完成時多得{more}分。</translation>
    </message>
    <message>
      <source>The better plan has the crane copy {tile} rather than {other}.</source>
      <translation>推薦走法讓起重機複製{tile}，而不是{other}。</translation>
    </message>
    <message>
      <source>The better plan spends both dice and {points} on a castle from the pile, to link more of the duchy.</source>
      <translation>推薦走法花兩顆骰子和{points}從城堡堆拿回城堡，好連結更多領地。</translation>
    </message>
    <message>
      <source>{Played} spends both dice and {points} on a castle from the pile.</source>
      <translation>{Played}為了城堡堆的城堡，花掉兩顆骰子和{points}。</translation>
    </message>
    <message>
      <source>takes {shield}</source>
      <translation>拿{shield}</translation>
    </message>
    <message>
      <source>joins border posts</source>
      <translation>連通邊境哨站</translation>
    </message>
    <message>
      <source>Expansion: {name}</source>
      <translation>擴充：{name}</translation>
    </message>
    <message>
      <source>Nine tiles are ours</source>
      <translation>有九片是我們設計的</translation>
    </message>
    <message>
      <source>Route tile {number}, as you corrected it</source>
      <translation>{number}號路線板塊（你更正過）</translation>
    </message>
    <message>
      <source>Route tile {number}, our own design</source>
      <translation>{number}號路線板塊（我們設計的）</translation>
    </message>
    <message>
      <source>Where they come from</source>
      <translation>從哪裡來</translation>
    </message>
    <message>
      <source>The crane and the geese are shuffled among the black tiles, and knowledge 27 and 28 among the other knowledge.</source>
      <translation>起重機和鵝混在黑市的板塊裡，27、28號知識混在其他知識裡。</translation>
    </message>
    <message>
      <source>The crane in a city</source>
      <translation>城市裡的起重機</translation>
    </message>
    <message>
      <source>It is a type of its own, whatever it copies. At the end it adds 4 points, once, if you have knowledge that scores a type of building.</source>
      <translation>不管複製什麼，起重機都自成一種建築。終局時，只要你有替某種建築計分的知識，就多得4分，只算一次。</translation>
    </message>
    <message>
      <source>Geese in a herd</source>
      <translation>鵝怎麼計分</translation>
    </message>
    <message>
      <source>Geese placed with 4 sheep and 5 pigs score 2 + 5. Two more sheep then score 2 + 4 + 2. For knowledge 24 the geese are a fifth species.</source>
      <translation>牧場有4隻羊和5隻豬，放鵝得2 + 5分。之後再放2隻羊，得2 + 4 + 2分。24號知識計分時，鵝算第五種動物。</translation>
    </message>
    <message>
      <source>A building, not a castle</source>
      <translation>是建築，不是城堡</translation>
    </message>
    <message>
      <source>Six are shuffled among the buildings and two among the black tiles. All that applies to buildings applies to them, and nothing that applies to castles.</source>
      <translation>六片混在建築裡，兩片混在黑市的板塊裡。建築的規則都適用，城堡的規則都不適用。</translation>
    </message>
    <message>
      <source>The white die’s action</source>
      <translation>白骰的行動</translation>
    </message>
    <message>
      <source>It comes at once, and cannot be declined. Workers and knowledge change its number as usual, but the white die itself never changes.</source>
      <translation>要馬上執行，不能放棄。可以照常用工人和知識調整點數，但白骰本身不會變。</translation>
    </message>
    <message>
      <source>In each phase, one of the black depot’s tiles is an inn. It is bought like the others, and leaves the game with them.</source>
      <translation>每個階段，黑市都有一片是旅店。買法和其他板塊一樣，沒人買就一起移出遊戲。</translation>
    </message>
    <message>
      <source>Each phase puts an inn on a pile beside the black depot, where it stays until it is bought. It costs the same as a black tile, and is your one purchase of the turn.</source>
      <translation>每個階段，黑市旁的旅店堆多一間旅店，沒人買就一直留著。價錢和黑市的板塊一樣，也會用掉這回合唯一的購買機會。</translation>
    </message>
    <message>
      <source>Buying an inn</source>
      <translation>買旅店</translation>
    </message>
    <message>
      <source>Placing an inn</source>
      <translation>放旅店</translation>
    </message>
    <message>
      <source>It needs the usual die and a filled neighbour. It counts towards filling its region and its colour, but has no effect, type or species.</source>
      <translation>點數照樣要對，旁邊也要有板塊。旅店可以用來填滿區域和顏色，但沒有效果，也不算任何建築或動物。</translation>
    </message>
    <message>
      <source>An inn’s points</source>
      <translation>旅店的分數</translation>
    </message>
    <message>
      <source>A full region of 5 spaces with an inn scores as 6 spaces: 21 points instead of 15. The phase bonus stays the same.</source>
      <translation>5格的區域裡有旅店，填滿時就算6格，從15分變成21分。階段獎勵不變。</translation>
    </message>
    <message>
      <source>The link</source>
      <translation>連結規則</translation>
    </message>
    <message>
      <source>A tile must touch one of your castles, or be joined to one by a chain of filled spaces of its own colour. A castle needs only a filled neighbour.</source>
      <translation>板塊要緊鄰你的城堡，或是沿著同色的板塊一路連到城堡。城堡本身只要旁邊有板塊就能放。</translation>
    </message>
    <message>
      <source>Castle pile</source>
      <translation>城堡堆</translation>
    </message>
    <message>
      <source>Castles left in any depot after a phase go on a pile. In your turn you may spend both dice and 5 points, which you must have, to move one into your storage.</source>
      <translation>階段結束後，貨棧和黑市剩下的城堡移到城堡堆。輪到你時，可以用掉兩顆骰子再付5分，拿一座到儲存區。不滿5分就不能拿。</translation>
    </message>
    <message>
      <source>Boards for the link</source>
      <translation>適用的圖板</translation>
    </message>
    <message>
      <source>Everyone needs a board that can be filled under this rule, such as 11 to 18 of the Special Edition.</source>
      <translation>每個人的圖板都要能照這條規則填滿，例如特別版的11到18號。</translation>
    </message>
    <message>
      <source>Joining posts</source>
      <translation>連起哨站</translation>
    </message>
    <message>
      <source>Three posts stand outside your duchy. Any unbroken chain of tiles joins them, whatever its colours. The first two posts are one connection, and the third another.</source>
      <translation>領地外有三座哨站，只要板塊一路相連就算連通，不限顏色。連起前兩座算一條連線，接上第三座再算一條。</translation>
    </message>
    <message>
      <source>Three posts stand outside your duchy, with a straight line of five spaces between each two. Each line that you fill is one connection, whatever its colours.</source>
      <translation>領地外有三座哨站，每兩座之間有一條5格的直線。填滿一條直線就是一條連線，不限顏色。</translation>
    </message>
    <message>
      <source>A connection’s points</source>
      <translation>連線的分數</translation>
    </message>
    <message>
      <source>Border bonus</source>
      <translation>邊境獎勵</translation>
    </message>
    <message>
      <source>The first to make all connections scores 5, 6 or 7 points with 2, 3 or 4 players, and the second 2, 3 or 4. Only in the Special Edition does it count as a bonus tile.</source>
      <translation>最先完成所有連線的人，2、3、4人局分別得5、6、7分，第二個得2、3、4分。只有特別版把它算成獎勵板塊。</translation>
    </message>
    <message>
      <source>Each connection scores {points} points.</source>
      <translation>每條連線{points}分。</translation>
    </message>
    <message>
      <source>A connection scores 10, 8, 6, 4 or 2 in phases A to E.</source>
      <translation>每條連線在A到E階段分別得10、8、6、4、2分。</translation>
    </message>
    <message>
      <source>Taking a shield</source>
      <translation>拿盾徽</translation>
    </message>
    <message>
      <source>Shields lie by the numbered depots, and no new ones arrive. Spend both dice, each showing the depot’s number, to take one. Workers can turn either die. You may still buy a tile in that turn.</source>
      <translation>盾徽放在1到6號貨棧旁，拿走就不再補。拿一面要用掉兩顆骰子，點數都要和貨棧一樣，可以用工人調整。這回合還是可以買板塊。</translation>
    </message>
    <message>
      <source>One to a castle</source>
      <translation>一座城堡一面</translation>
    </message>
    <message>
      <source>The shield goes on one of your placed castles, and works at once. It may replace another, which then leaves the game.</source>
      <translation>盾徽放在領地裡的城堡上，馬上生效。也可以換掉原有的盾徽，舊的移出遊戲。</translation>
    </message>
    <message>
      <source>After each phase, and before the mines pay, each shield that you keep costs 1 silver. The others leave the game. Shields 14 and 15 are used before that.</source>
      <translation>每階段結束、礦場產出之前，每留一面盾徽要付1枚銀幣，沒付的移出遊戲。14、15號盾徽在付貢金之前使用。</translation>
    </message>
    <message>
      <source>Shields at the end</source>
      <translation>盾徽的終局分數</translation>
    </message>
    <message>
      <source>After the last tribute, shields 1 to 6 score 12 points each, 7 to 12 score 8, and 13 to 18 score 4.</source>
      <translation>付完最後一次貢金，1到6號盾徽每面12分，7到12號8分，13到18號4分。</translation>
    </message>
    <message>
      <source>Your route</source>
      <translation>你的路線</translation>
    </message>
    <message>
      <source>You get 5, 4 or 3 route tiles with 2, 3 or 4 players, and they form one row. Each space shows a type of goods and a reward.</source>
      <translation>2、3、4人局每人分別拿5、4、3片路線板塊，接成一條路線。每一格都有一種貨物和一項獎勵。</translation>
    </message>
    <message>
      <source>Selling along the route</source>
      <translation>沿著路線賣貨</translation>
    </message>
    <message>
      <source>A sale pays as usual. Then each tile sold covers the next free space. If it is of the type shown, you get the reward at once; if not, the space is wasted.</source>
      <translation>賣貨照常拿銀幣和分數，接著每份貨物依序蓋住下一個空格。種類相符就馬上拿獎勵，不符的話那一格就浪費了。</translation>
    </message>
    <message>
      <source>Rewards</source>
      <translation>獎勵</translation>
    </message>
    <message>
      <source>Tiles come from the numbered depots, without a die, and may be declined. Once your route is full, sales bring no more rewards.</source>
      <translation>獎勵的板塊從1到6號貨棧拿，不用骰子，也可以不拿。路線蓋滿以後，賣貨就沒有獎勵了。</translation>
    </message>
    <message>
      <source>It takes both dice, each showing {number}.</source>
      <translation>要花兩顆骰子，都得是{number}點。</translation>
    </message>
    <message>
      <source>Turning yours costs {workers}.</source>
      <translation>調整你的骰子要花{workers}。</translation>
    </message>
    <message>
      <source>At the end of each phase, before the mines pay, each shield costs 1 silver. One that is not paid for is lost.</source>
      <translation>每階段結束、礦場產出之前，每面盾徽要付1枚銀幣，不付就會失去。</translation>
    </message>
    <message>
      <source>Silver still missing: {count}.</source>
      <translation>還差{count}枚銀幣。</translation>
    </message>
    <message>
      <source>Drop a shield here to lose it instead of paying for it.</source>
      <translation>把盾徽拖到這裡就是放棄它，不必付貢金。</translation>
    </message>
    <message>
      <source>At the end: {points}. Tribute until then: {count} silver.</source>
      <translation>終局可得{points}，在那之前還要付{count}枚銀幣的貢金。</translation>
    </message>
    <message>
      <source>As things stand, its power adds {points} more.</source>
      <translation>以目前的局面，它的能力可以再加{points}。</translation>
    </message>
    <message>
      <source>Nobody has been named yet. The choice is final.</source>
      <translation>還沒指定玩家，指定後不能更改。</translation>
    </message>
    <message>
      <source>It borrows from {name}.</source>
      <translation>正在借用{name}的知識。</translation>
    </message>
    <message>
      <source>Click it, or drop a die on it.</source>
      <translation>點選它，或把骰子拖到它上面。</translation>
    </message>
    <message>
      <source>It has been used this turn.</source>
      <translation>這回合已經用過了。</translation>
    </message>
    <message>
      <source>Bought like a tile of the black depot. One more arrives each phase.</source>
      <translation>買法和黑市的板塊一樣。每個階段會多1間。</translation>
    </message>
    <message>
      <source>The pile is empty.</source>
      <translation>目前沒有了。</translation>
    </message>
    <message>
      <source>Castles left in the depots at the end of a phase come here. Both dice and 5 points move one to your storage.</source>
      <translation>階段結束時留在貨棧的城堡會移到這裡。花兩顆骰子和5分，可以拿1座到儲存區。</translation>
    </message>
    <message>
      <source>Castles here: {count}.</source>
      <translation>目前有{count}座城堡。</translation>
    </message>
    <message>
      <source>Borrowed with shield 6.</source>
      <translation>用6號盾徽借來的。</translation>
    </message>
    <message>
      <source>Its largest regions: {regions}.</source>
      <translation>最大的區域：{regions}。</translation>
    </message>
    <message>
      <source>Join two posts by any chain of filled spaces to score, and then the third.</source>
      <translation>板塊一路連通兩座哨站就能得分，接上第三座再得一次。</translation>
    </message>
    <message>
      <source>Each of the three roads scores once all its spaces are filled.</source>
      <translation>三條直線，每填滿一條就得分。</translation>
    </message>
    <message>
      <source>Border post</source>
      <translation>邊境哨站</translation>
    </message>
    <message>
      <source>The first player to join all three posts scores {large}, the second {small}.</source>
      <translation>最先連通三座哨站的玩家得{large}分，第二位得{small}分。</translation>
    </message>
    <message>
      <source>That takes all three roads.</source>
      <translation>三條直線都要填滿。</translation>
    </message>
    <message>
      <source>Both are taken.</source>
      <translation>兩片都被拿走了。</translation>
    </message>
    <message>
      <source>Connections: {count} of {goal}.</source>
      <translation>連線：{count}/{goal}條。</translation>
    </message>
    <message>
      <source>The next needs {spaces}, and scores {points} in this phase.</source>
      <translation>下一條還差{spaces}，這個階段完成可得{points}。</translation>
    </message>
    <message>
      <source>Each goods tile that you sell covers the next space. If it matches, you get the reward.</source>
      <translation>每賣1份貨物就蓋住下一格，種類相符就能拿獎勵。</translation>
    </message>
    <message>
      <source>Its reward was earned.</source>
      <translation>已拿到這格的獎勵。</translation>
    </message>
    <message>
      <source>Other goods have covered it.</source>
      <translation>已被別種貨物蓋掉。</translation>
    </message>
    <message>
      <source>Spaces to cover before it: {count}.</source>
      <translation>前面還有{count}格要蓋。</translation>
    </message>
    <message>
      <source>This is the next space.</source>
      <translation>下一份貨物會蓋在這格。</translation>
    </message>
    <message>
      <source>Trade route</source>
      <translation>貿易路線</translation>
    </message>
    <message>
      <source>The white castle’s action uses this number. Workers can turn it.</source>
      <translation>白色城堡的行動用這個點數，可以用工人調整。</translation>
    </message>
    <message>
      <source>White die</source>
      <translation>白骰</translation>
    </message>
    <message>
      <source>Sold now: {points}</source>
      <translation>現在賣掉：{points}</translation>
    </message>
    <message>
      <source>It scores as a region of {spaces}.</source>
      <translation>計分時算{spaces}。</translation>
    </message>
    <message>
      <source>A {number} places a tile of this kind here.</source>
      <translation>用{number}點骰可以把這種板塊放在這裡。</translation>
    </message>
    <message>
      <source>It must touch a castle, or be joined to one by tiles of its own colour.</source>
      <translation>板塊要緊鄰城堡，或是沿著同色的板塊連到城堡。</translation>
    </message>
    <message>
      <source>Extra tiles</source>
      <translation>追加板塊</translation>
    </message>
    <message>
      <source>White castles</source>
      <translation>白色城堡</translation>
    </message>
    <message>
      <source>Inns</source>
      <translation>旅店</translation>
    </message>
    <message>
      <source>Castle link</source>
      <translation>城堡連結</translation>
    </message>
    <message>
      <source>Shields</source>
      <translation>盾徽</translation>
    </message>
    <message>
      <source>Trade routes</source>
      <translation>貿易路線</translation>
    </message>
    <message>
      <source>A crane, geese and two more knowledge tiles.</source>
      <translation>多了起重機、鵝和兩片知識板塊。</translation>
    </message>
    <message>
      <source>A new building gives an extra action with the white die.</source>
      <translation>新的建築，放下去就能用白骰多做一個行動。</translation>
    </message>
    <message>
      <source>An inn fits any colour, and its region scores as a larger one.</source>
      <translation>旅店什麼顏色都能放，區域計分還多算1格。</translation>
    </message>
    <message>
      <source>Every tile must be linked to a castle. A harder puzzle.</source>
      <translation>每片板塊都要連到城堡，更燒腦。</translation>
    </message>
    <message>
      <source>Race to join the three posts around your duchy.</source>
      <translation>比誰先連起領地外的三座哨站。</translation>
    </message>
    <message>
      <source>Both dice take a strong power, which costs silver each phase.</source>
      <translation>用兩顆骰子換強力效果，但每階段要付銀幣。</translation>
    </message>
    <message>
      <source>Sell goods in the right order to earn rewards.</source>
      <translation>照順序賣貨，就有獎勵可拿。</translation>
    </message>
    <message>
      <source>They can be mixed freely, with 2 to 4 players.</source>
      <translation>可以任意搭配，適用2到4人。</translation>
    </message>
    <message>
      <source>Posts are joined</source>
      <translation>哨站連法</translation>
    </message>
    <message>
      <source>As the edition says</source>
      <translation>依版本規則</translation>
    </message>
    <message>
      <source>By the three straight lines</source>
      <translation>沿三條直線</translation>
    </message>
    <message>
      <source>By any chain of tiles</source>
      <translation>板塊相連就算</translation>
    </message>
    <message>
      <source>The 2019 edition allows any chain. The others use the straight lines.</source>
      <translation>2019年版只要板塊相連就算，其他版本要沿直線。</translation>
    </message>
    <message>
      <source>Route tiles lie</source>
      <translation>路線板塊順序</translation>
    </message>
    <message>
      <source>In the order dealt</source>
      <translation>照發到的順序</translation>
    </message>
    <message>
      <source>In the order you choose</source>
      <translation>自己排</translation>
    </message>
    <message>
      <source>The Special Edition lets each player arrange their tiles before the game.</source>
      <translation>特別版可以讓玩家在開局前自己排路線。</translation>
    </message>
    <message>
      <source>Also draw from</source>
      <translation>一起抽的圖板</translation>
    </message>
    <message>
      <source>Boards 11 to 18</source>
      <translation>11到18號圖板</translation>
    </message>
    <message>
      <source>Boards 19 to 22</source>
      <translation>19到22號圖板</translation>
    </message>
    <message>
      <source>In the Special Edition, boards 1 to 10 are always in the draw.</source>
      <translation>特別版一定會從1到10號圖板裡抽。</translation>
    </message>
    <message>
      <source>Leave out board 8</source>
      <translation>不用8號圖板</translation>
    </message>
    <message>
      <source>Board 8 of 2011 is then never drawn.</source>
      <translation>不會抽到2011年版的8號圖板。</translation>
    </message>
    <message>
      <source>Route tiles {first} to {last} are our own design, and differ from the printed ones. If you own the game, you can correct them.</source>
      <translation>{first}到{last}號路線板塊是我們自己設計的，和實體版不同。有實體遊戲的話，可以照著更正。</translation>
    </message>
    <message>
      <source>Precedence</source>
      <translation>優先權</translation>
    </message>
    <message>
      <source>Day labourers</source>
      <translation>臨時工</translation>
    </message>
    <message>
      <source>{building} charter</source>
      <translation>{building}特許狀</translation>
    </message>
    <message>
      <source>White castle</source>
      <translation>白色城堡</translation>
    </message>
    <message>
      <source>Your marker is always on top of its stack on the turn-order track.</source>
      <translation>你的標記在順位軌上永遠疊在最上面。</translation>
    </message>
    <message>
      <source>Pay 1 silver for 2 workers, as often as you like and without a die.</source>
      <translation>可以付1枚銀幣拿2個工人，不限次數，不用骰子。</translation>
    </message>
    <message>
      <source>At the end: 4 points for each {building} in your duchy.</source>
      <translation>終局：領地裡每有一棟{building}得4分。</translation>
    </message>
    <message>
      <source>When placed: use the effect of any other building. At the end it counts as one building for one of your charters.</source>
      <translation>放置時：任選另一種建築，使用它的效果。終局時可以當成一棟建築，讓你的一片特許狀計分。</translation>
    </message>
    <message>
      <source>When placed: 2 points, and the best other species in that pasture scores again. All later animals there score the geese too.</source>
      <translation>放置時：得2分，同牧場分數最高的另一種動物再算一次。之後在這裡放任何動物，鵝都再算一次。</translation>
    </message>
    <message>
      <source>When placed: take an extra action with the white die’s number.</source>
      <translation>放置時：用白骰的點數多做一個行動。</translation>
    </message>
    <message>
      <source>Fills a space of any colour. Its region scores as one space larger, up to 8.</source>
      <translation>可以放在任何顏色的格子。所在區域計分時多算1格，最多算到8格。</translation>
    </message>
    <message>
      <source>Fills a space of any colour. Its region scores as one space larger.</source>
      <translation>可以放在任何顏色的格子。所在區域計分時多算1格。</translation>
    </message>
    <message>
      <source>A region holds one inn.</source>
      <translation>每個區域只能有一間旅店。</translation>
    </message>
    <message>
      <source>Open range</source>
      <translation>放牧</translation>
    </message>
    <message>
      <source>Retinue</source>
      <translation>隨從</translation>
    </message>
    <message>
      <source>Service</source>
      <translation>勞役</translation>
    </message>
    <message>
      <source>Great store</source>
      <translation>大庫房</translation>
    </message>
    <message>
      <source>Monopoly</source>
      <translation>壟斷</translation>
    </message>
    <message>
      <source>Apprentice</source>
      <translation>學徒</translation>
    </message>
    <message>
      <source>Glory</source>
      <translation>榮耀</translation>
    </message>
    <message>
      <source>Rich seams</source>
      <translation>富礦</translation>
    </message>
    <message>
      <source>Fair price</source>
      <translation>好價錢</translation>
    </message>
    <message>
      <source>Library</source>
      <comment>shield</comment>
      <translation>藏書閣</translation>
    </message>
    <message>
      <source>Herald</source>
      <translation>紋章官</translation>
    </message>
    <message>
      <source>Fine wares</source>
      <translation>精品</translation>
    </message>
    <message>
      <source>Lineage</source>
      <translation>名門</translation>
    </message>
    <message>
      <source>First refusal</source>
      <translation>徵收</translation>
    </message>
    <message>
      <source>Smuggler</source>
      <translation>走私</translation>
    </message>
    <message>
      <source>Fortune</source>
      <translation>好運</translation>
    </message>
    <message>
      <source>Wide lands</source>
      <translation>沃野</translation>
    </message>
    <message>
      <source>Pioneer</source>
      <translation>拓荒</translation>
    </message>
    <message>
      <source>{name} (shield {number})</source>
      <translation>{name}（{number}號盾徽）</translation>
    </message>
    <message>
      <source>When your animals score, all your pastures count as one.</source>
      <translation>動物計分時，你所有的牧場算同一座。</translation>
    </message>
    <message>
      <source>Whenever another player gains workers, you gain 1.</source>
      <translation>每當別人拿到工人，你也拿1個。</translation>
    </message>
    <message>
      <source>You may pay the tribute with workers, one for each silver.</source>
      <translation>貢金可以用工人付，1個工人抵1枚銀幣。</translation>
    </message>
    <message>
      <source>Your storage holds any number of tiles.</source>
      <translation>你的儲存區沒有上限。</translation>
    </message>
    <message>
      <source>With each ship, you may also take one type of goods from all six depots.</source>
      <translation>每次放船，可以再選一種貨物，從六個貨棧全部裝走。</translation>
    </message>
    <message>
      <source>Name one other player. All their knowledge, except #27, also works for you.</source>
      <translation>指定一位對手，對方的知識你也都能用（27號除外）。</translation>
    </message>
    <message>
      <source>Bonus tiles that you win from now on score double.</source>
      <translation>之後拿到的獎勵板塊分數加倍。</translation>
    </message>
    <message>
      <source>Your mines pay double silver.</source>
      <translation>礦場的銀幣收入加倍。</translation>
    </message>
    <message>
      <source>A sale pays 1 silver for each goods tile, instead of 1 in all.</source>
      <translation>賣貨時每份貨物拿1枚銀幣（原本總共1枚）。</translation>
    </message>
    <message>
      <source>At the end: your own knowledge tiles score double.</source>
      <translation>終局：你自己的知識板塊分數加倍。</translation>
    </message>
    <message>
      <source>When you place a castle, its action may take a shield from any depot.</source>
      <translation>放城堡多出的行動，可以用來拿任一貨棧的盾徽。</translation>
    </message>
    <message>
      <source>The goods that you sell score double.</source>
      <translation>賣貨的分數加倍。</translation>
    </message>
    <message>
      <source>At the end: all your shields score double, this one too.</source>
      <translation>終局：你所有的盾徽分數加倍，這面也算。</translation>
    </message>
    <message>
      <source>After each phase, you may put a tile from a numbered depot straight into your duchy.</source>
      <translation>每階段結束時，可以從1到6號貨棧拿一片板塊，直接放進領地。</translation>
    </message>
    <message>
      <source>After each phase, you may put a tile from the black depot straight into your duchy.</source>
      <translation>每階段結束時，可以從黑市拿一片板塊，直接放進領地。</translation>
    </message>
    <message>
      <source>Once a turn, set one of your dice to any number.</source>
      <translation>每回合一次，可以把一顆骰子改成任意點數。</translation>
    </message>
    <message>
      <source>Regions that you fill score as one space larger, up to 8.</source>
      <translation>填滿的區域計分時多算1格，最多算到8格。</translation>
    </message>
    <message>
      <source>Regions that you fill score as one space larger.</source>
      <translation>填滿的區域計分時多算1格。</translation>
    </message>
    <message>
      <source>Your tiles need not touch a filled space.</source>
      <translation>放板塊不必和已有的板塊相鄰。</translation>
    </message>
    <message>
      <source>A sale</source>
      <translation>賣貨一次</translation>
    </message>
    <message>
      <source>{count} points</source>
      <translation>{count}分</translation>
    </message>
    <message>
      <source>A building</source>
      <translation>一棟建築</translation>
    </message>
    <message>
      <source>A mine, knowledge or castle tile</source>
      <translation>一片礦場、知識或城堡板塊</translation>
    </message>
    <message>
      <source>A ship or animal tile</source>
      <translation>一片船舶或動物板塊</translation>
    </message>
    <message>
      <source>{count} workers</source>
      <translation>{count}個工人</translation>
    </message>
    <message>
      <source>Placing a stored tile</source>
      <translation>放一片儲存區的板塊</translation>
    </message>
    <message>
      <source>Any tile of a numbered depot</source>
      <translation>1到6號貨棧的任一片板塊</translation>
    </message>
    <message>
      <source>Route tiles</source>
      <translation>路線板塊</translation>
    </message>
    <message>
      <source>Nobody</source>
      <translation>沒有人</translation>
    </message>
    <message>
      <source>Shield 6 names</source>
      <translation>6號盾徽指定</translation>
    </message>
    <message>
      <source>None</source>
      <comment>bonus</comment>
      <translation>沒有</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>大</translation>
    </message>
    <message>
      <source>Small</source>
      <translation>小</translation>
    </message>
    <message>
      <source>The Castles of Burgundy</source>
      <translation>勃根地城堡</translation>
    </message>
    <message>
      <source>Two dice a turn build a duchy. 1 to 4 players.</source>
      <translation>每回合兩顆骰子，打造你的領地。1到4人。</translation>
    </message>
    <message>
      <source>A game by Stefan Feld</source>
      <translation>遊戲設計：Stefan Feld</translation>
    </message>
    <message>
      <source>Edition</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>They differ in knowledge 6, 15 and 26, and in when a tile may be bought.</source>
      <translation>差在6、15、26號知識，還有什麼時候能買板塊。</translation>
    </message>
    <message>
      <source>A tie goes to</source>
      <translation>平手時誰贏</translation>
    </message>
    <message>
      <source>Fewest empty spaces</source>
      <translation>空格少的贏</translation>
    </message>
    <message>
      <source>Most empty spaces</source>
      <translation>空格多的贏</translation>
    </message>
    <message>
      <source>The German original has “most”; the English rulebooks have “fewest”.</source>
      <translation>德文原版是「最多」，英文規則書則是「最少」。</translation>
    </message>
    <message>
      <source>House rule: goods may go overboard</source>
      <translation>村規：可以丟掉貨物</translation>
    </message>
    <message>
      <source>With a full hold, throw goods away to make room before a ship loads.</source>
      <translation>貨艙滿了，可以在裝貨前丟掉貨物，空出位置。</translation>
    </message>
    <message>
      <source>First target</source>
      <translation>起始目標分</translation>
    </message>
    <message>
      <source>For one player: the points that earn the first extra action. Lower is easier.</source>
      <translation>單人局：拿到第一個額外行動要幾分，越低越簡單。</translation>
    </message>
    <message>
      <source>First castle</source>
      <translation>起始城堡</translation>
    </message>
    <message>
      <source>As the rulebook says</source>
      <translation>照規則書</translation>
    </message>
    <message>
      <source>On any castle space</source>
      <translation>任選城堡格</translation>
    </message>
    <message>
      <source>In 2011 and 2019 it goes in the centre if everyone has the same beginner board. Otherwise you choose.</source>
      <translation>2011和2019年版：大家都用同一張入門圖板時，要放正中央；其他情況可以自己選。</translation>
    </message>
    <message>
      <source>Tiles taken</source>
      <translation>拿板塊</translation>
    </message>
    <message>
      <source>Tiles placed</source>
      <translation>放板塊</translation>
    </message>
    <message>
      <source>Sales</source>
      <translation>賣出</translation>
    </message>
    <message>
      <source>Hiring workers</source>
      <translation>雇用工人</translation>
    </message>
    <message>
      <source>Purchases</source>
      <translation>購買</translation>
    </message>
    <message>
      <source>Discards</source>
      <translation>棄掉板塊</translation>
    </message>
    <message>
      <source>Blank tiles</source>
      <translation>空白板塊</translation>
    </message>
    <message>
      <source>Buying points</source>
      <translation>買分</translation>
    </message>
    <message>
      <source>Board A, for beginners</source>
      <translation>圖板A（入門）</translation>
    </message>
    <message>
      <source>Board B, advanced</source>
      <translation>圖板B（進階）</translation>
    </message>
    <message>
      <source>{board}, for beginners</source>
      <translation>{board}（入門）</translation>
    </message>
    <message>
      <source>Islands A, for beginners</source>
      <translation>群島A（入門）</translation>
    </message>
    <message>
      <source>Islands B, advanced</source>
      <translation>群島B（進階）</translation>
    </message>
    <message>
      <source>A random board</source>
      <translation>隨機圖板</translation>
    </message>
    <message>
      <source>Win</source>
      <translation>獲勝</translation>
    </message>
    <message>
      <source>Have the most points after 25 rounds. Full regions score, early ones most.</source>
      <translation>25輪後分數最高的人獲勝。填滿區域就得分，越早越多。</translation>
    </message>
    <message>
      <source>Each turn</source>
      <translation>每回合</translation>
    </message>
    <message>
      <source>Spend two dice on two actions. Workers turn a die for you.</source>
      <translation>兩顆骰子各做一個行動。點數不對，工人會幫你調。</translation>
    </message>
    <message>
      <source>Take a tile</source>
      <translation>拿板塊</translation>
    </message>
    <message>
      <source>Drag it from the depot with your die’s number to your storage.</source>
      <translation>骰子幾點，就從幾號貨棧把板塊拖到儲存區。</translation>
    </message>
    <message>
      <source>Place a tile</source>
      <translation>放板塊</translation>
    </message>
    <message>
      <source>Drag it to a space of its colour and your die’s number.</source>
      <translation>把板塊拖到同色、點數和骰子一樣的格子。</translation>
    </message>
    <message>
      <source>Drag the goods with your die’s number to the stall.</source>
      <translation>把點數和骰子一樣的貨物拖到攤位。</translation>
    </message>
    <message>
      <source>Drag any die to them.</source>
      <translation>把任一顆骰子拖到工人上。</translation>
    </message>
    <message>
      <source>Buy</source>
      <translation>購買</translation>
    </message>
    <message>
      <source>Once a turn, drag a tile from the black depot, for 2 silver and no die.</source>
      <translation>每回合一次，花2枚銀幣從黑市拖走一片板塊，不用骰子。</translation>
    </message>
    <message>
      <source>Insist on a die</source>
      <translation>指定骰子</translation>
    </message>
    <message>
      <source>Click it first. Otherwise the cheaper one is used.</source>
      <translation>先點那顆骰子，不然會自動用比較省的那顆。</translation>
    </message>
    <message>
      <source>Alone</source>
      <translation>單人局</translation>
    </message>
    <message>
      <source>Fill all 37 spaces in 25 rounds. Points earn an extra action at each target.</source>
      <translation>在25輪內填滿37格。每次達到目標分，就多一個行動。</translation>
    </message>
    <message>
      <source>First castles</source>
      <translation>起始城堡</translation>
    </message>
    <message>
      <source>{points}, the easiest</source>
      <translation>{points}（最簡單）</translation>
    </message>
    <message>
      <source>{points}, the hardest</source>
      <translation>{points}（最難）</translation>
    </message>
    <message>
      <source>{points}, the standard</source>
      <translation>{points}（標準）</translation>
    </message>
    <message>
      <source>Boards, in turn order</source>
      <translation>圖板（依順位）</translation>
    </message>
    <message>
      <source>{name}’s route</source>
      <translation>{name}的貿易路線</translation>
    </message>
    <message>
      <source>{name}’s goods</source>
      <translation>{name}的貨物</translation>
    </message>
    <message>
      <source>Black depot</source>
      <translation>黑市</translation>
    </message>
    <message>
      <source>Goods of rounds 1 to 5</source>
      <translation>第1到5輪的貨物</translation>
    </message>
    <message>
      <source>Some of these tiles are our own design. If one of yours is missing, correct them on the new-game screen and start again.</source>
      <translation>其中有些板塊是我們自己設計的。如果找不到你的板塊，請到新對局畫面更正後重新開始。</translation>
    </message>
    <message>
      <source>Phase {phase}, round {round}</source>
      <translation>{phase}階段第{round}輪</translation>
    </message>
    <message>
      <source>a {size}-space {colour} region</source>
      <translation>{size}格{colour}區域</translation>
    </message>
    <message>
      <source>{region} that scores as {size}</source>
      <translation>{region}（算{size}格）</translation>
    </message>
    <message>
      <source>border connection {number}</source>
      <translation>第{number}條哨站連線</translation>
    </message>
    <message>
      <source>the whole border</source>
      <translation>所有哨站連線</translation>
    </message>
    <message>
      <source>all {colour} spaces</source>
      <translation>所有{colour}格</translation>
    </message>
    <message>
      <source>{name} {deed}</source>
      <translation>{name} {deed}</translation>
    </message>
    <message>
      <source>completes {what}</source>
      <translation>完成{what}</translation>
    </message>
    <message>
      <source>{deed} with {cost}</source>
      <translation>用{cost}{deed}</translation>
    </message>
    <message>
      <source>{deed}, completing {what}</source>
      <translation>{deed}，完成{what}</translation>
    </message>
    <message>
      <source>{deed}: {gain}</source>
      <translation>{deed}，得到{gain}</translation>
    </message>
    <message>
      <source>{name} {deed}.</source>
      <translation>{name} {deed}。</translation>
    </message>
    <message>
      <source>the quays are empty</source>
      <translation>碼頭上都沒有貨</translation>
    </message>
    <message>
      <source>no goods on the quays fit the hold</source>
      <translation>碼頭上的貨都裝不進貨艙</translation>
    </message>
    <message>
      <source>the effect cannot be used</source>
      <translation>這個效果用不了</translation>
    </message>
    <message>
      <source>the building’s effect cannot be used</source>
      <translation>建築的效果用不上</translation>
    </message>
    <message>
      <source>gets nothing: {reason}</source>
      <translation>什麼都沒拿到：{reason}</translation>
    </message>
    <message>
      <source>buys {tile} from {depot}</source>
      <translation>從{depot}買下{tile}</translation>
    </message>
    <message>
      <source>places the first castle</source>
      <translation>放下第一座城堡</translation>
    </message>
    <message>
      <source>places {tile} on a {number}</source>
      <translation>把{tile}放在{number}點格</translation>
    </message>
    <message>
      <source>hires</source>
      <translation>雇用工人</translation>
    </message>
    <message>
      <source>discards {tile}</source>
      <translation>棄掉{tile}</translation>
    </message>
    <message>
      <source>sails to {depots}</source>
      <translation>把船開到{depots}</translation>
    </message>
    <message>
      <source>chooses cargo</source>
      <translation>挑選貨物</translation>
    </message>
    <message>
      <source>sells {goods}</source>
      <translation>賣出{goods}</translation>
    </message>
    <message>
      <source>throws {goods} overboard</source>
      <translation>丟掉{goods}</translation>
    </message>
    <message>
      <source>leaves the effect unused</source>
      <translation>略過效果</translation>
    </message>
    <message>
      <source>leaves the building’s effect unused</source>
      <translation>略過建築的效果</translation>
    </message>
    <message>
      <source>{name}’s mines pay {income}.</source>
      <translation>{name} 的礦場產出{income}。</translation>
    </message>
    <message>
      <source>{name}’s mines pay</source>
      <translation>{name}的礦場收入</translation>
    </message>
    <message>
      <source>{round}: {goods} to depot {depot}</source>
      <translation>{round}：{goods}送到{depot}號貨棧</translation>
    </message>
    <message>
      <source>Discards {tile}.</source>
      <translation>棄掉{tile}。</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>棄掉</translation>
    </message>
    <message>
      <source>No space can take that tile just now. Drag it to one to see why.</source>
      <translation>現在沒有格子能放這片板塊。拖到格子上可以看原因。</translation>
    </message>
    <message>
      <source>Completes {what}.</source>
      <translation>完成{what}。</translation>
    </message>
    <message>
      <source>Gains {gain}.</source>
      <translation>得到{gain}。</translation>
    </message>
    <message>
      <source>Your duchy grows outwards from it.</source>
      <translation>你的領地從這裡向外擴展。</translation>
    </message>
    <message>
      <source>Your duchy grows outwards from it, and along the rivers.</source>
      <translation>你的領地從這裡向外擴展，也能沿著河流過去。</translation>
    </message>
    <message>
      <source>click a castle space for your first castle</source>
      <translation>請點一個城堡格，放起始城堡</translation>
    </message>
    <message>
      <source>click two neighbouring quays for your ship to load from</source>
      <translation>請點兩個相鄰的碼頭裝貨</translation>
    </message>
    <message>
      <source>To load from only one, click it and then your goods.</source>
      <translation>只想裝一個碼頭的貨，就先點那個碼頭，再點你的貨物。</translation>
    </message>
    <message>
      <source>The goods on all other quays will be lost.</source>
      <translation>其他碼頭的貨物都會消失。</translation>
    </message>
    <message>
      <source>buy a tile, or end your turn</source>
      <translation>買一片板塊，或結束回合</translation>
    </message>
    <message>
      <source>Drag a marked tile to your storage to buy it.</source>
      <translation>把有標記的板塊拖到儲存區就能買。</translation>
    </message>
    <message>
      <source>spend your two dice</source>
      <translation>每顆骰子可做一個行動</translation>
    </message>
    <message>
      <source>spend your other die</source>
      <translation>還有一顆骰子可用</translation>
    </message>
    <message>
      <source>Drag a tile to your storage or duchy, goods to the stall, or a die to the workers.</source>
      <translation>板塊拖到儲存區或領地，貨物拖到攤位，或把骰子拖到工人上。</translation>
    </message>
    <message>
      <source>Take, place, sell or hire, as if with a die of any number.</source>
      <translation>等於多一顆任意點數的骰子：拿板塊、放板塊、賣貨、雇用工人都行。</translation>
    </message>
    <message>
      <source>click a quay for your ship to load from</source>
      <translation>請點一個碼頭裝貨</translation>
    </message>
    <message>
      <source>your storage is full, so click a tile to discard</source>
      <translation>儲存區滿了，請點一片板塊棄掉</translation>
    </message>
    <message>
      <source>The tile that you have just taken must stay.</source>
      <translation>剛拿的那片不能棄。</translation>
    </message>
    <message>
      <source>Each quay shows what would come aboard. You can hold three types.</source>
      <translation>碼頭上會標出裝得了哪些貨。貨艙最多放三種。</translation>
    </message>
    <message>
      <source>To make room, first drag goods overboard.</source>
      <translation>想空出位置，先把貨物拖去丟掉。</translation>
    </message>
    <message>
      <source>click the goods to take aboard</source>
      <translation>請點要裝上船的貨物</translation>
    </message>
    <message>
      <source>Not all the new types fit: you can hold three at most.</source>
      <translation>貨艙最多放三種貨物，沒辦法全裝。</translation>
    </message>
    <message>
      <source>your castle gives you an extra action</source>
      <translation>城堡：多一個行動</translation>
    </message>
    <message>
      <source>your warehouse may sell one type of goods</source>
      <translation>倉庫：可以賣一種貨物</translation>
    </message>
    <message>
      <source>Drag the goods to the stall. It needs no die.</source>
      <translation>把貨物拖到攤位，不用骰子。</translation>
    </message>
    <message>
      <source>your workshop may take a building</source>
      <translation>木匠室：可以拿一棟建築</translation>
    </message>
    <message>
      <source>your church may take a mine, knowledge or castle tile</source>
      <translation>教堂：可以拿一片礦場、知識或城堡</translation>
    </message>
    <message>
      <source>your market may take a ship or animals</source>
      <translation>市場：可以拿一片船舶或動物</translation>
    </message>
    <message>
      <source>your city hall may place another tile</source>
      <translation>市政廳：可以再放一片板塊</translation>
    </message>
    <message>
      <source>Drag it from your storage to a space of any number.</source>
      <translation>從儲存區拖到格子上，不限點數。</translation>
    </message>
    <message>
      <source>the target gives you an extra action</source>
      <translation>達到目標分：多一個行動</translation>
    </message>
    <message>
      <source>buy the points missing to the target, or keep your silver</source>
      <translation>要花銀幣補到目標分嗎？</translation>
    </message>
    <message>
      <source>Each costs 1 silver. Reaching the target gives an extra action at once.</source>
      <translation>1分1枚銀幣。補到目標分，馬上多一個行動。</translation>
    </message>
    <message>
      <source>choose what comes next</source>
      <translation>請選接下來先結算哪一項</translation>
    </message>
    <message>
      <source>The rest follows. Points beyond the target are lost, so the order can matter.</source>
      <translation>其他的之後再算。超過目標分的分數會作廢，所以順序有差。</translation>
    </message>
    <message>
      <source>you may give 5 goods for a blank</source>
      <translation>可以用5份貨物換一片空白板塊</translation>
    </message>
    <message>
      <source>Click a tile in the black depot. Face down, it fills a space of any colour.</source>
      <translation>點一片黑市板塊，翻到背面就能放在任何顏色的格子。</translation>
    </message>
    <message>
      <source>click the goods to keep, one at a time</source>
      <translation>請一份一份點要留的貨物</translation>
    </message>
    <message>
      <source>The last five pay for the blank.</source>
      <translation>最後剩下的五份用來換空白板塊。</translation>
    </message>
    <message>
      <source>a full colour earns a tile from the black depot</source>
      <translation>填滿一種顏色：送一片黑市板塊</translation>
    </message>
    <message>
      <source>another full colour: you may place one more black tile</source>
      <translation>又填滿一種顏色：可以再放一片黑市板塊</translation>
    </message>
    <message>
      <source>; </source>
      <translation>；</translation>
    </message>
    <message>
      <source>The better castle touches {colours} spaces, which the other does not.</source>
      <translation>推薦的城堡位置旁邊有{colours}格，另一個位置沒有。</translation>
    </message>
    <message>
      <source>{Played} uses up a 1-space castle region, and the first castle scores nothing. A castle placed there later would score up to {points}.</source>
      <translation>{Played}佔掉了只有1格的城堡區域，可是起始城堡不計分。留到之後再放城堡，最多能拿{points}。</translation>
    </message>
    <message>
      <source>After the better plan, {count} empty spaces are within reach; after {played}, {fewer}.</source>
      <translation>照推薦走法，接下來有{count}個空格能放；{played}只有{fewer}個。</translation>
    </message>
    <message>
      <source>The better plan brings the {region} within {tiles} of completion, which scores {points} plus the phase bonus.</source>
      <translation>推薦走法讓{region}只差{tiles}，完成時可得{points}，外加階段獎勵。</translation>
    </message>
    <message>
      <source>The better plan finishes the {region} for {points}.</source>
      <translation>推薦走法完成{region}，得到{points}。</translation>
    </message>
    <message>
      <source>The better plan finishes the {region} for {points} in the last round of phase {phase}; next round it is worth 2 less.</source>
      <translation>推薦走法趕在{phase}階段最後一輪完成{region}，得到{points}；拖到下一輪就少2分。</translation>
    </message>
    <message>
      <source>The better plan finishes the {region} in phase {phase} for {points}: {more} more than in phase E.</source>
      <translation>推薦走法在{phase}階段完成{region}，得到{points}，比拖到E階段多{more}分。</translation>
    </message>
    <message>
      <source>The better plan fills the last {colour} space and wins the bonus of {points} before {name}, who is {spaces} from it.</source>
      <translation>推薦走法填上最後一個{colour}格，搶先拿到{points}的獎勵；{name}只差{spaces}。</translation>
    </message>
    <message>
      <source>The better plan fills the last {colour} space and wins the bonus of {points}.</source>
      <translation>推薦走法填上最後一個{colour}格，拿到{points}的獎勵。</translation>
    </message>
    <message>
      <source>The better plan gets within 1 space of the {colour} bonus of {points}; {name} is {spaces} from it.</source>
      <translation>推薦走法離{colour}獎勵（{points}）只差1格；{name}還差{spaces}。</translation>
    </message>
    <message>
      <source>The better plan scores {points} with {tiles}, as the {count} already in that pasture score again.</source>
      <translation>推薦走法靠{tiles}拿到{points}，因為牧場裡原有的{count}隻會再算一次。</translation>
    </message>
    <message>
      <source>The better plan keeps {tile} until the herd has grown: that tile then scores {points} instead of {less}.</source>
      <translation>推薦走法先留著{tile}，等動物多了再放，就能從{less}分變成{points}。</translation>
    </message>
    <message>
      <source>The better plan scores {points} with {tiles}.</source>
      <translation>推薦走法靠{tiles}拿到{points}。</translation>
    </message>
    <message>
      <source>The better plan places a mine just before this phase’s payout: {count} silver by the end of the game.</source>
      <translation>推薦走法趕在這階段結算前放礦場，到終局共可領{count}枚銀幣。</translation>
    </message>
    <message>
      <source>The better plan places a mine, which pays {count} silver by the end of the game.</source>
      <translation>推薦走法放礦場，到終局共可領{count}枚銀幣。</translation>
    </message>
    <message>
      <source>The better plan places {tile}, already worth {points} at the end.</source>
      <translation>推薦走法放{tile}，照目前的局面，終局已經值{points}。</translation>
    </message>
    <message>
      <source>The better plan places {tile} for {points}.</source>
      <translation>推薦走法放{tile}，得到{points}。</translation>
    </message>
    <message>
      <source>The better plan puts {tile} to work with {rounds} to come. {rule}</source>
      <translation>推薦走法讓{tile}開始生效，還能用{rounds}。{rule}</translation>
    </message>
    <message>
      <source>The better plan places {tile}, which scores {points} with {charter}.</source>
      <translation>推薦走法放{tile}，搭配{charter}可得{points}。</translation>
    </message>
    <message>
      <source>The better plan places a watchtower for {points}.</source>
      <translation>推薦走法放瞭望塔，得到{points}。</translation>
    </message>
    <message>
      <source>The better plan takes {tile} from {depot}, which can finish the {region} next round for {points}.</source>
      <translation>推薦走法從{depot}拿{tile}，下一輪可以完成{region}，得到{points}。</translation>
    </message>
    <message>
      <source>The better plan takes {tile} from {depot}, which would score {points} with the herd already in the pasture.</source>
      <translation>推薦走法從{depot}拿{tile}，加上牧場裡的同種動物可得{points}。</translation>
    </message>
    <message>
      <source>The better plan takes a mine from {depot}: placed next round, it pays {count} silver by the end.</source>
      <translation>推薦走法從{depot}拿礦場：下一輪放下去，到終局共可領{count}枚銀幣。</translation>
    </message>
    <message>
      <source>The better plan takes {tile} from {depot}, which would already score {points}.</source>
      <translation>推薦走法從{depot}拿{tile}，照目前的局面已經值{points}。</translation>
    </message>
    <message>
      <source>The better plan takes a castle from {depot}, which gives its action back when placed; the duchy has {spaces} for it.</source>
      <translation>推薦走法從{depot}拿城堡，放下去就能賺回一個行動；領地還有{spaces}能放。</translation>
    </message>
    <message>
      <source>The better plan takes {tile} from {depot}, worth at least {points} when placed.</source>
      <translation>推薦走法從{depot}拿{tile}，放下去至少有{points}。</translation>
    </message>
    <message>
      <source>The better plan takes {tile} from {depot}. {rule}</source>
      <translation>推薦走法從{depot}拿{tile}。{rule}</translation>
    </message>
    <message>
      <source>The better plan takes a ship from {depot}, which can overtake {names} in turn order.</source>
      <translation>推薦走法從{depot}拿船，放下去順位就能超過{names}。</translation>
    </message>
    <message>
      <source>The better plan takes a ship from {depot}, with {spaces} for ships still empty.</source>
      <translation>推薦走法從{depot}拿船，領地還有{spaces}能放船。</translation>
    </message>
    <message>
      <source>{Played} leaves {tile} in {depot} to {name}, who could score {points} with that tile.</source>
      <translation>{Played}把{depot}的{tile}留給{name}，對方可以靠它拿{points}。</translation>
    </message>
    <message>
      <source>{Played} takes {tile} in the last round, and stored tiles score nothing.</source>
      <translation>{Played}最後一輪還拿{tile}，可是留在儲存區的板塊不計分。</translation>
    </message>
    <message>
      <source>{Played} takes {tile}, which no empty space can take.</source>
      <translation>{Played}拿了{tile}，卻沒有空格能放。</translation>
    </message>
    <message>
      <source>{Played} takes {tile}, for which no space is within reach.</source>
      <translation>{Played}拿了{tile}，可是領地還沒連到能放的格子。</translation>
    </message>
    <message>
      <source>{Played} leaves {count} {colour} tiles in storage for only {spaces}.</source>
      <translation>{Played}在儲存區囤了{count}片{colour}板塊，卻只有{spaces}能放。</translation>
    </message>
    <message>
      <source>The better plan also buys {tile}, at no cost in dice; {played} leaves {silver} silver unspent.</source>
      <translation>推薦走法還多買了{tile}，不花骰子；{played}留著{silver}枚銀幣沒用。</translation>
    </message>
    <message>
      <source>{Played} overfills the storage and has to discard {tile}.</source>
      <translation>{Played}把儲存區塞爆，只好棄掉{tile}。</translation>
    </message>
    <message>
      <source>{Played} discards {tile}; the better plan gives up {other} instead.</source>
      <translation>{Played}棄掉{tile}；推薦走法改棄{other}。</translation>
    </message>
    <message>
      <source>{Played} leaves the storage full; the better plan keeps room for {tiles}.</source>
      <translation>{Played}把儲存區放滿了；推薦走法還放得下{tiles}。</translation>
    </message>
    <message>
      <source>The better plan sells {goods} for {points}; {played} gets only {fewer}.</source>
      <translation>推薦走法賣出{goods}，得到{points}；{played}只得到{fewer}分。</translation>
    </message>
    <message>
      <source>The better plan sells {goods} for {points}, and earns silver by it.</source>
      <translation>推薦走法賣出{goods}，得到{points}，還能賺到銀幣。</translation>
    </message>
    <message>
      <source>The better plan sells {goods} for {points}; unsold, they score 1 each.</source>
      <translation>推薦走法賣出{goods}，得到{points}；沒賣掉的話每份只值1分。</translation>
    </message>
    <message>
      <source>{Played} spends a die on selling a single goods tile, for {points}.</source>
      <translation>{Played}花一顆骰子只賣一份貨物，才拿{points}。</translation>
    </message>
    <message>
      <source>The better plan loads {goods} at {depots}, worth {points} when sold; {played} loads only {fewer}.</source>
      <translation>推薦走法在{depots}裝了{goods}，賣掉值{points}；{played}只裝了{fewer}。</translation>
    </message>
    <message>
      <source>The better plan loads {goods} at {depots}, worth {points} when sold.</source>
      <translation>推薦走法在{depots}裝了{goods}，賣掉值{points}。</translation>
    </message>
    <message>
      <source>The better plan moves ahead of {names} in turn order, just before the depots are refilled.</source>
      <translation>推薦走法趕在貨棧補貨前，把順位搶到{names}前面。</translation>
    </message>
    <message>
      <source>The better plan moves ahead of {names} in turn order.</source>
      <translation>推薦走法把順位搶到{names}前面。</translation>
    </message>
    <message>
      <source>{Played} spends {workers} and has {left} left; the better plan ends the turn with {kept}.</source>
      <translation>{Played}用掉{workers}，只剩{left}個；推薦走法還留著{kept}個。</translation>
    </message>
    <message>
      <source>The better plan ends the turn with {workers} for turning dice; {played}, with {left}.</source>
      <translation>推薦走法留下{workers}可以調骰子；{played}剩{left}個。</translation>
    </message>
    <message>
      <source>{Played} spends an action on hiring, with {workers} already in hand.</source>
      <translation>{Played}手上已經有{workers}，還花一個行動雇用工人。</translation>
    </message>
    <message>
      <source>The better plan ends the turn with {silver} silver, enough for a purchase; {played}, with {less}.</source>
      <translation>推薦走法留下{silver}枚銀幣，夠買一片板塊；{played}只剩{less}枚。</translation>
    </message>
    <message>
      <source>The better plan ends the turn with {silver} silver against {less}; each is worth at least a point.</source>
      <translation>推薦走法留下{silver}枚銀幣，另一種走法是{less}枚；每枚至少值1分。</translation>
    </message>
    <message>
      <source>The better plan fills {spaces} and {played} {fewer}, with {empty} to fill and {rounds} to come.</source>
      <translation>推薦走法填了{spaces}，{played}只填{fewer}格；還有{empty}格要填，只剩{rounds}。</translation>
    </message>
    <message>
      <source>The better plan gets {tiles} into the duchy this turn; {played}, {fewer}.</source>
      <translation>推薦走法這回合放了{tiles}；{played}只放{fewer}片。</translation>
    </message>
    <message>
      <source>The better plan places a castle and so gets {count} actions out of the turn, against {fewer}.</source>
      <translation>推薦走法放了城堡，這回合能做{count}個行動，另一種走法只有{fewer}個。</translation>
    </message>
    <message>
      <source>Counting those that need no die, the better plan gets {count} actions out of the turn, against {fewer}.</source>
      <translation>算上不用骰子的，推薦走法這回合能做{count}個行動，另一種走法只有{fewer}個。</translation>
    </message>
    <message>
      <source>{Played} places {tile} and gets nothing from its effect.</source>
      <translation>{Played}放了{tile}，效果卻白白浪費。</translation>
    </message>
    <message>
      <source>The better plan reaches the target of {target} and earns an extra action; {played} stops {missing} short.</source>
      <translation>推薦走法達到目標分{target}，多一個行動；{played}還差{missing}分。</translation>
    </message>
    <message>
      <source>The better plan ends {points} from the next extra action; {played}, {missing}.</source>
      <translation>推薦走法離下一個額外行動差{points}；{played}差{missing}分。</translation>
    </message>
    <message>
      <source>The better plan fills a colour, and so places {tile} from the black depot for free.</source>
      <translation>推薦走法填滿一種顏色，可以免費放黑市的{tile}。</translation>
    </message>
    <message>
      <source>finishes the {region}</source>
      <translation>完成{region}</translation>
    </message>
    <message>
      <source>wins the {colour} bonus</source>
      <translation>搶到{colour}獎勵板塊</translation>
    </message>
    <message>
      <source>places {tile}</source>
      <translation>放置{tile}</translation>
    </message>
    <message>
      <source>Work towards finishing regions, since they pay more the earlier they close</source>
      <translation>盡早完成區域，越早完成分數越高</translation>
    </message>
    <message>
      <source>Watch the races to fill a colour</source>
      <translation>留意誰快填滿同一種顏色</translation>
    </message>
    <message>
      <source>Collect animals of one kind in one pasture</source>
      <translation>同一座牧場集中養同一種動物</translation>
    </message>
    <message>
      <source>Get mines and knowledge while they still have time to pay</source>
      <translation>礦場和知識要早拿，才來得及回本</translation>
    </message>
    <message>
      <source>Load full quays, and sell goods in large lots</source>
      <translation>挑貨多的碼頭裝，湊多一點再賣</translation>
    </message>
    <message>
      <source>Use ships to move ahead in turn order</source>
      <translation>用船搶順位</translation>
    </message>
    <message>
      <source>Take the tiles that your duchy can use soon</source>
      <translation>拿馬上用得到的板塊</translation>
    </message>
    <message>
      <source>Look for the turn that gets the most actions and placements</source>
      <translation>想辦法一回合多做幾個行動、多放幾片板塊</translation>
    </message>
    <message>
      <source>Spend workers and silver only where they gain the most</source>
      <translation>工人和銀幣要花在刀口上</translation>
    </message>
    <message>
      <source>Weigh a shield against two dice and its tribute</source>
      <translation>拿盾徽前，先算算兩顆骰子和貢金值不值得</translation>
    </message>
    <message>
      <source>Build along the way between the border posts</source>
      <translation>沿著哨站之間的連線放板塊</translation>
    </message>
    <message>
      <source>Sell goods in the order that your trade route asks for</source>
      <translation>照貿易路線要的順序賣貨</translation>
    </message>
    <message>
      <source>The game in brief</source>
      <translation>遊戲概要</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>你的回合</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>計分</translation>
    </message>
    <message>
      <source>The table</source>
      <translation>桌面</translation>
    </message>
    <message>
      <source>Castles, ships and mines</source>
      <translation>城堡、船舶與礦場</translation>
    </message>
    <message>
      <source>Editions</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Often taught differently</source>
      <translation>常被教錯的規則</translation>
    </message>
    <message>
      <source>A {number} sells all your goods of this type.</source>
      <translation>用{number}點骰可以把這種貨物一次賣光。</translation>
    </message>
    <message>
      <source>{tile}: {edition}</source>
      <translation>{tile}：{edition}</translation>
    </message>
    <message>
      <source>How to win</source>
      <translation>怎麼贏</translation>
    </message>
    <message>
      <source>Have the most points after 5 phases of 5 rounds. Most come from filling regions of your duchy with tiles, and the earlier you fill one, the more it scores.</source>
      <translation>整局有5個階段，每階段5輪，最後分數最高的人獲勝。分數主要靠放板塊填滿領地裡的區域，越早填滿，分數越高。</translation>
    </message>
    <message>
      <source>Your duchy</source>
      <translation>你的領地</translation>
    </message>
    <message>
      <source>It has 37 spaces, each with a colour and a die number. Touching spaces of one colour form a region. A region of buildings is a city, and one of animals is a pasture.</source>
      <translation>領地有37格，每格都有顏色和點數。同色又相連的格子算一個區域。建築的區域叫城市，動物的區域叫牧場。</translation>
    </message>
    <message>
      <source>Everyone has 1 silver and 3 random goods. The first player has 1 worker, and each later player 1 more. In turn, everyone puts a castle on a castle space; it gives no action and no points.</source>
      <translation>每人拿1枚銀幣和3份隨機貨物。起始玩家拿1個工人，後面的人依序多拿1個。接著輪流在城堡格放一座起始城堡，這座城堡不給行動，也不計分。</translation>
    </message>
    <message>
      <source>In the 2011 and 2019 editions, if everyone has the same beginner board, it must go in the centre. A new game can be set up to allow any castle space.</source>
      <translation>2011和2019年版：大家都用同一張入門圖板時，起始城堡要放正中央。開新局時也可以改成任選城堡格。</translation>
    </message>
    <message>
      <source>A phase</source>
      <translation>階段流程</translation>
    </message>
    <message>
      <source>The phases are A to E. As each begins, the tiles left in the depots leave the game, but goods stay. Each numbered depot then gets a tile for each player, and the black depot two. As each phase ends, the mines pay.</source>
      <translation>階段從A到E。每個階段開始時，貨棧剩下的板塊移出遊戲，貨物留著。接著1到6號貨棧補板塊，幾人玩就各補幾片，黑市補兩倍。階段結束時，礦場產出銀幣。</translation>
    </message>
    <message>
      <source>A round</source>
      <translation>每輪流程</translation>
    </message>
    <message>
      <source>Everyone rolls two dice at once, openly. Then each player takes one turn: two actions, one for each die, and perhaps a purchase.</source>
      <translation>大家同時公開擲兩顆骰子，再依順位各走一個回合：一顆骰子做一個行動，另外還可以買一片板塊。</translation>
    </message>
    <message>
      <source>Move a tile from the depot with your die’s number into your storage. If that was full, one of the three older tiles leaves the game.</source>
      <translation>骰子幾點，就從幾號貨棧拿一片板塊放進儲存區。儲存區滿了，就從原本的三片棄掉一片。</translation>
    </message>
    <message>
      <source>Move a stored tile to an empty space that has its colour and your die’s number, and touches a filled space. Its effect happens at once, and can set off others. An effect with a choice may be declined, except a castle’s or a ship’s.</source>
      <translation>把儲存區的一片板塊放到空格上。格子要同色、點數和骰子一樣，而且旁邊已經有板塊。效果馬上發動，也可能連鎖。要做選擇的效果可以放棄，但城堡和船舶不行。</translation>
    </message>
    <message>
      <source>Sell one type of goods</source>
      <translation>賣一種貨物</translation>
    </message>
    <message>
      <source>Sell all your goods of the type with your die’s number, at least one. You get 1 silver for the sale, and for each tile 2, 3 or 4 points with 2, 3 or 4 players.</source>
      <translation>把點數和骰子一樣的那種貨物全部賣掉，至少要有一份。每賣一次拿1枚銀幣；每份貨物在2、3、4人局分別得2、3、4分。</translation>
    </message>
    <message>
      <source>Hire</source>
      <translation>雇用工人</translation>
    </message>
    <message>
      <source>A die of any number gives 2 workers. Both dice may be spent on the same kind of action.</source>
      <translation>不管幾點，一顆骰子都能換2個工人。兩顆骰子可以做同一種行動。</translation>
    </message>
    <message>
      <source>Load a ship</source>
      <translation>船舶裝貨</translation>
    </message>
    <message>
      <source>Choose any numbered depot. Goods of types that you hold always come aboard. New types fill the free places of your hold, and you choose if there are too many. The rest stay in the depot.</source>
      <translation>從1到6號貨棧選一個。你已經有的那幾種貨物一定要裝；新的種類放進貨艙的空位，裝不下就自己挑，剩下的留在原地。</translation>
    </message>
    <message>
      <source>Completing a region</source>
      <translation>完成區域</translation>
    </message>
    <message>
      <source>Filling a region of 1 to 8 spaces scores 1, 3, 6, 10, 15, 21, 28 or 36 points at once.</source>
      <translation>填滿1到8格的區域，馬上分別得1、3、6、10、15、21、28、36分。</translation>
    </message>
    <message>
      <source>Phase bonus</source>
      <translation>階段獎勵</translation>
    </message>
    <message>
      <source>A completed region of any size also scores 10, 8, 6, 4 or 2 points in phase A, B, C, D or E.</source>
      <translation>不管區域大小，在A、B、C、D、E階段完成，分別再加10、8、6、4、2分。</translation>
    </message>
    <message>
      <source>The first to fill all spaces of a colour scores 5, 6 or 7 points with 2, 3 or 4 players. The second scores 2, 3 or 4, and the others nothing.</source>
      <translation>最先填滿一種顏色的人，在2、3、4人局分別得5、6、7分；第二個得2、3、4分，之後就沒有了。</translation>
    </message>
    <message>
      <source>Herds</source>
      <translation>動物成群</translation>
    </message>
    <message>
      <source>New animals score, and so do all others of that species in the pasture, touching or not. 2 sheep placed in a pasture with 4 sheep score 6.</source>
      <translation>新放的動物會計分，同牧場的同種動物也再算一次，不必相鄰。例如牧場已有4隻羊，再放2隻就得6分。</translation>
    </message>
    <message>
      <source>After the mines of phase E have paid, score 1 point for each unsold goods tile, each silver and every two workers, and your placed knowledge 15 to 26. Stored tiles are worth nothing.</source>
      <translation>E階段的礦場產出後，沒賣掉的貨物每份1分，銀幣每枚1分，工人每2個1分，再算領地裡的15到26號知識。儲存區的板塊不計分。</translation>
    </message>
    <message>
      <source>Ties</source>
      <translation>平手</translation>
    </message>
    <message>
      <source>A tie goes to the player with the fewest empty spaces (or the most, if the game was set up so), and then to whoever is later in turn order.</source>
      <translation>同分時，空格少的人贏（開局時也可以改成空格多的贏）；還是一樣，就由順位在後的人贏。</translation>
    </message>
    <message>
      <source>When you may buy</source>
      <translation>什麼時候能買板塊</translation>
    </message>
    <message>
      <source>In the 2011 edition: before, between or after your actions. In the 2019 and the Special Edition also just after placing a castle or a city hall, so that its effect can place the tile you bought.</source>
      <translation>2011年版：行動前、兩個行動之間、行動後都能買。2019年版和特別版：剛放下城堡或市政廳時也能買，所以可以用它的效果放剛買的板塊。</translation>
    </message>
    <message>
      <source>If it is switched on and you hold three types of goods, you may throw whole types away before a ship loads.</source>
      <translation>用這條村規時，如果貨艙已有三種貨物，可以在裝貨前把某幾種整批丟掉。</translation>
    </message>
    <message>
      <source>Often taught: {taught}
The rulebooks: {rule}</source>
      <translation>常見教法：{taught}
規則書：{rule}</translation>
    </message>
    <message>
      <source>Silver from knowledge 3</source>
      <translation>3號知識的銀幣</translation>
    </message>
    <message>
      <source>2 silver for each goods tile sold.</source>
      <translation>每賣出一份貨物就得2枚銀幣。</translation>
    </message>
    <message>
      <source>2 silver for the whole sale, however many tiles it has.</source>
      <translation>不論賣出幾份，整筆只得2枚銀幣。</translation>
    </message>
    <message>
      <source>Workers from knowledge 4</source>
      <translation>4號知識的工人</translation>
    </message>
    <message>
      <source>1 worker for each goods tile sold.</source>
      <translation>每賣出一份貨物就得1個工人。</translation>
    </message>
    <message>
      <source>1 worker for the whole sale, however many tiles it has.</source>
      <translation>不論賣出幾份，整筆只得1個工人。</translation>
    </message>
    <message>
      <source>A full hold</source>
      <translation>貨艙滿了</translation>
    </message>
    <message>
      <source>Goods may be thrown away to make room for a new type.</source>
      <translation>可以丟掉貨物，騰出位置裝新的種類。</translation>
    </message>
    <message>
      <source>Held goods stay, and what does not fit is left on the quay. The other way is a house rule, which a new game can switch on.</source>
      <translation>手上的貨物不能丟，裝不下的留在碼頭。能丟貨是村規，開新局時可以勾選。</translation>
    </message>
    <message>
      <source>Points for a sale</source>
      <translation>賣貨的分數</translation>
    </message>
    <message>
      <source>A sale pays only silver.</source>
      <translation>賣貨只會得到銀幣。</translation>
    </message>
    <message>
      <source>Each tile sold also scores 2, 3 or 4 points with 2, 3 or 4 players.</source>
      <translation>每賣出一份貨物還會得分：2、3、4人局分別是2、3、4分。</translation>
    </message>
    <message>
      <source>The earlier solo rules</source>
      <translation>舊版單人規則</translation>
    </message>
    <message>
      <source>This game keeps the rules that it was made with: a region’s size and phase bonus are one scoring, and no tile for a full colour may be declined.</source>
      <translation>這局沿用開局當時的規則：區域大小和階段獎勵合在一起算，填滿顏色送的板塊也不能放棄。</translation>
    </message>
    <message>
      <source>A region is two scorings</source>
      <translation>區域分兩次計分</translation>
    </message>
    <message>
      <source>Its size and the phase bonus are counted one after the other, in the order that you like. Each can reach the target, and each lets you buy points.</source>
      <translation>區域大小與階段獎勵分開結算，順序由你決定。每一次都可能達到目標分，也都可以買分。</translation>
    </message>
    <message>
      <source>A second colour</source>
      <translation>連續填滿顏色</translation>
    </message>
    <message>
      <source>The tile for a full colour must be placed if one fits. If that tile itself fills another colour, you may place a further one, or decline it.</source>
      <translation>填滿顏色送的板塊，放得下就一定要放。如果這片又填滿另一種顏色，可以再放一片，也可以放棄。</translation>
    </message>
    <message>
      <source>Islands</source>
      <translation>群島</translation>
    </message>
    <message>
      <source>The solo board is made of islands. The two ends of a river count as neighbours for placing, but do not join regions.</source>
      <translation>單人圖板是好幾座島。放板塊時，河流兩端算相鄰，但不算同一個區域。</translation>
    </message>
    <message>
      <source>Solo set-up</source>
      <translation>單人設置</translation>
    </message>
    <message>
      <source>You begin with 1 silver, 2 workers, 3 goods and a target of 50 points, or another from 45 to 55. Depots and sales are as for two players. There are no bonus tiles.</source>
      <translation>開局有1枚銀幣、2個工人、3份貨物，目標分是50分（也可以在45到55分之間自選）。貨棧和賣貨都比照2人局，沒有獎勵板塊。</translation>
    </message>
    <message>
      <source>The order of scoring</source>
      <translation>計分順序</translation>
    </message>
    <message>
      <source>Points beyond the target are lost. When a tile has several results, such as its animals and its region, you choose their order.</source>
      <translation>超過目標分的分數會作廢。一片板塊有好幾項要算時（例如動物和區域），順序由你決定。</translation>
    </message>
    <message>
      <source>Knowledge in the solo game</source>
      <translation>單人局的知識</translation>
    </message>
    <message>
      <source>Knowledge 15 to 26 scores once, when placed, for what you have at that moment. Knowledge 26 counts the colours that you have filled.</source>
      <translation>15到26號知識只在放下時算一次分，看你當時有什麼。26號知識改算你填滿了幾種顏色。</translation>
    </message>
    <message>
      <source>Filling a colour</source>
      <translation>填滿一種顏色</translation>
    </message>
    <message>
      <source>It scores nothing. Instead you put a tile from the black depot straight into your duchy, on any die number, and its effect happens.</source>
      <translation>不得分，改成從黑市拿一片板塊直接放進領地，不限點數，效果照常發動。</translation>
    </message>
    <message>
      <source>{counter} of {target}</source>
      <translation>{counter}/{target}</translation>
    </message>
    <message>
      <source>{points} more for an extra action</source>
      <translation>再得{points}分就多一個行動</translation>
    </message>
    <message>
      <source>Targets</source>
      <translation>目標分</translation>
    </message>
    <message>
      <source>{filled} of {spaces}</source>
      <translation>{filled}/{spaces}</translation>
    </message>
    <message>
      <source>{count} more for {medal}</source>
      <translation>再填{count}格拿{medal}</translation>
    </message>
    <message>
      <source>The board is full</source>
      <translation>圖板已填滿</translation>
    </message>
    <message>
      <source>Rounds left</source>
      <translation>剩餘輪數</translation>
    </message>
    <message>
      <source>places {tile} from the black depot on a {number}</source>
      <translation>把黑市的{tile}放在{number}點格</translation>
    </message>
    <message>
      <source>takes {tile} face down, as a blank</source>
      <translation>把{tile}翻面，當成空白板塊</translation>
    </message>
    <message>
      <source>keeps {goods}</source>
      <translation>保留{goods}</translation>
    </message>
    <message>
      <source>buys points</source>
      <translation>買分</translation>
    </message>
    <message>
      <source>buys no points</source>
      <translation>不買分</translation>
    </message>
    <message>
      <source>takes no blank</source>
      <translation>不換空白板塊</translation>
    </message>
    <message>
      <source>declines the further tile</source>
      <translation>不再多放板塊</translation>
    </message>
    <message>
      <source>the region</source>
      <translation>區域</translation>
    </message>
    <message>
      <source>the phase bonus</source>
      <translation>階段獎勵</translation>
    </message>
    <message>
      <source>the animals</source>
      <translation>動物</translation>
    </message>
    <message>
      <source>the watchtower</source>
      <translation>瞭望塔</translation>
    </message>
    <message>
      <source>the knowledge tile</source>
      <translation>知識板塊</translation>
    </message>
    <message>
      <source>{name} now scores {source}: {gain}.</source>
      <translation>{name} 結算{source}：{gain}。</translation>
    </message>
    <message>
      <source>The white die removes {tile} from depot {depot}.</source>
      <translation>白骰移除了{depot}號貨棧的{tile}。</translation>
    </message>
    <message>
      <source>The other quays lose {goods}.</source>
      <translation>其他碼頭的{goods}消失了。</translation>
    </message>
    <message>
      <source>{name} gives up {goods}.</source>
      <translation>{name} 交出{goods}。</translation>
    </message>
    <message>
      <source>{name} reaches {target} and earns an extra action. The next target is {lowered}.</source>
      <translation>{name} 達到目標分{target}，多一個行動。下一個目標分是{lowered}。</translation>
    </message>
    <message>
      <source>No tile of the black depot fits, so the full colour earns nothing.</source>
      <translation>黑市的板塊都放不下，這次填滿顏色沒有獎勵。</translation>
    </message>
    <message>
      <source>All {spaces} spaces filled in {rounds} rounds</source>
      <translation>{rounds}輪就填滿全部{spaces}格</translation>
    </message>
    <message>
      <source>{filled} of {spaces} spaces filled</source>
      <translation>{spaces}格中填了{filled}格</translation>
    </message>
    <message>
      <source>Wins the game.</source>
      <translation>這一步就獲勝。</translation>
    </message>
    <message>
      <source>Spends {count} silver.</source>
      <translation>花費{count}枚銀幣。</translation>
    </message>
    <message>
      <source>Keeps {goods}.</source>
      <translation>保留{goods}。</translation>
    </message>
    <message>
      <source>Turns {tile} into a blank.</source>
      <translation>把{tile}變成空白板塊。</translation>
    </message>
    <message>
      <source>Click the goods that you want to keep, until five are left.</source>
      <translation>請點要留的貨物，點到剩五份為止。</translation>
    </message>
    <message>
      <source>Reaches the target.</source>
      <translation>達到目標分。</translation>
    </message>
    <message>
      <source>Reaches the target, wasting {points}.</source>
      <translation>達到目標分，浪費{points}。</translation>
    </message>
    <message>
      <source>Gives up {goods}.</source>
      <translation>交出{goods}。</translation>
    </message>
    <message>
      <source>No tile of the black depot would fit.</source>
      <translation>黑市沒有放得下的板塊。</translation>
    </message>
    <message>
      <source>Empty spaces. A full colour earns a black tile.</source>
      <translation>各色剩餘格數。填滿一色送黑市板塊。</translation>
    </message>
    <message>
      <source>Click a black tile:</source>
      <translation>點一片黑市板塊：</translation>
    </message>
    <message>
      <source>Reach the target:</source>
      <translation>補到目標分：</translation>
    </message>
    <message>
      <source>Use: {tile}</source>
      <translation>使用：{tile}</translation>
    </message>
    <message>
      <source>Region size</source>
      <translation>區域大小</translation>
    </message>
    <message>
      <source>Score the region</source>
      <translation>結算區域</translation>
    </message>
    <message>
      <source>Place a black tile</source>
      <translation>放置黑市板塊</translation>
    </message>
    <message>
      <source>Keep the silver</source>
      <translation>不買分</translation>
    </message>
    <message>
      <source>Keep the goods</source>
      <translation>不換</translation>
    </message>
    <message>
      <source>No more black tiles</source>
      <translation>不再放黑市板塊</translation>
    </message>
    <message>
      <source>Goods: {count} ({price} buy a blank tile)</source>
      <translation>貨物：{count}份（{price}份可換空白板塊）</translation>
    </message>
    <message>
      <source>Keep {count} more</source>
      <translation>再保留{count}份</translation>
    </message>
    <message>
      <source>Goods: enough for a blank tile</source>
      <translation>貨物：夠換空白板塊了</translation>
    </message>
    <message>
      <source>Nothing sold yet</source>
      <translation>還沒賣過貨</translation>
    </message>
    <message>
      <source>Removed: {tile}</source>
      <translation>已移除：{tile}</translation>
    </message>
    <message>
      <source>Each round, the white die sends a goods tile to its depot and removes the left tile there. If there is none, the next depot loses one.</source>
      <translation>每一輪，白骰擲出幾點，就送一份貨物到幾號貨棧，並移除那裡左邊的板塊。那裡沒有板塊，就改移除下一個貨棧的。</translation>
    </message>
    <message>
      <source>A white {number} would remove it.</source>
      <translation>白骰擲出{number}點，這片就會被移除。</translation>
    </message>
    <message>
      <source>{colour} {number}</source>
      <translation>{number}點{colour}格</translation>
    </message>
    <message>
      <source>By river, it is next to: {spaces}.</source>
      <translation>隔著河流相鄰：{spaces}。</translation>
    </message>
    <message>
      <source>A {number} sells all your goods of this type, for 1 silver and {points} a tile. After a ship loads, any 5 goods buy a blank.</source>
      <translation>用{number}點骰可以把這種貨物一次賣光，拿1枚銀幣，每份得{points}。裝貨後，任意5份貨物可以換一片空白板塊。</translation>
    </message>
    <message>
      <source>All {colour} spaces</source>
      <translation>所有{colour}格</translation>
    </message>
    <message>
      <source>Fill them all to put a tile from the black depot straight into your duchy, for free.</source>
      <translation>全部填滿，就能免費把黑市的一片板塊直接放進領地。</translation>
    </message>
    <message>
      <source>Spaces still to fill: {count}</source>
      <translation>還差{count}格</translation>
    </message>
    <message>
      <source>They are all filled.</source>
      <translation>已全部填滿。</translation>
    </message>
    <message>
      <source>Fill all {spaces} spaces within {rounds} rounds to win.</source>
      <translation>{rounds}輪內填滿全部{spaces}格就獲勝。</translation>
    </message>
    <message>
      <source>Points and target</source>
      <translation>分數與目標分</translation>
    </message>
    <message>
      <source>When your points reach the target, you take an extra action with a die of any number. The points return to 0, and the target falls by 5, but never below 5.</source>
      <translation>分數達到目標分，就多一個任意點數的行動。接著分數歸零，目標分降5分，最低降到5分。</translation>
    </message>
    <message>
      <source>Missing: {points}. Whenever you score, your silver can make up {silver}.</source>
      <translation>還差{points}。每次得分時，你的銀幣最多能補{silver}分。</translation>
    </message>
    <message>
      <source>This round counts too. The depots are refilled after every five.</source>
      <translation>這一輪也算在內。貨棧每五輪補貨一次。</translation>
    </message>
    <message>
      <source>The rounds of this phase</source>
      <translation>本階段的五輪</translation>
    </message>
    <message>
      <source>Quay</source>
      <translation>碼頭</translation>
    </message>
    <message>
      <source>A ship loads all goods of one quay. Those on the others are then lost.</source>
      <translation>船會裝走一個碼頭的所有貨物，其他碼頭的就消失了。</translation>
    </message>
    <message>
      <source>Silver</source>
      <translation>銀幣</translation>
    </message>
    <message>
      <source>Once a turn, 2 silver buy a tile from the black depot. Whenever you score, silver can buy the points missing to the target, at 1 each.</source>
      <translation>每回合一次，可以花2枚銀幣買一片黑市板塊。每次得分時，也可以花銀幣補到目標分，1分1枚。</translation>
    </message>
    <message>
      <source>Workers</source>
      <translation>工人</translation>
    </message>
    <message>
      <source>Each worker turns a die by 1; 6 and 1 are neighbours. They are spent for you when needed.</source>
      <translation>1個工人可以把骰子加減1點，6和1相通。需要時會自動幫你用。</translation>
    </message>
    <message>
      <source>You can hold all six types. After a ship loads, any 5 goods buy a blank.</source>
      <translation>六種貨物都能放。裝貨後，任意5份貨物可以換一片空白板塊。</translation>
    </message>
    <message>
      <source>Place a tile from the black depot now, or decline it.</source>
      <translation>現在放一片黑市板塊，也可以放棄。</translation>
    </message>
    <message>
      <source>Place a tile from the black depot now.</source>
      <translation>現在放一片黑市板塊。</translation>
    </message>
    <message>
      <source>Use the tile’s effect now.</source>
      <translation>現在使用板塊的效果。</translation>
    </message>
    <message>
      <source>Sold: {goods}</source>
      <translation>已賣出：{goods}</translation>
    </message>
    <message>
      <source>Two knowledge tiles score goods sold.</source>
      <translation>有兩片知識會算你賣出的貨物。</translation>
    </message>
    <message>
      <source>A region completed in this phase scores {points} extra. After its five rounds the mines pay, and all tiles in the depots are replaced.</source>
      <translation>在這個階段完成區域，另得{points}。五輪後礦場產出銀幣，貨棧的板塊全部換新。</translation>
    </message>
    <message>
      <source>Place a ship to load the goods that lie on any one quay.</source>
      <translation>放一艘船，就能裝走任一個碼頭的貨物。</translation>
    </message>
    <message>
      <source>Each round, the white die sends the next goods tile to the depot of its number.</source>
      <translation>每一輪，白骰擲出幾點，下一份貨物就送到幾號貨棧。</translation>
    </message>
    <message>
      <source>Turn order</source>
      <translation>順位</translation>
    </message>
    <message>
      <source>Each ship moves you one space along. Whoever is furthest, or on top, plays first from the next round.</source>
      <translation>每放一艘船就前進1格。下一輪起，最前面的人先走；同一格則是疊在上面的先。</translation>
    </message>
    <message>
      <source>Die</source>
      <translation>骰子</translation>
    </message>
    <message>
      <source>Each die is one action: take a tile, place a tile, sell goods or hire workers. Pick a die first to insist on it.</source>
      <translation>一顆骰子做一個行動：拿板塊、放板塊、賣貨或雇用工人。想指定用哪顆，就先點它。</translation>
    </message>
    <message>
      <source>Once a turn, 2 silver buy a tile from the black depot. At the end, 1 point each.</source>
      <translation>每回合一次，可以花2枚銀幣買一片黑市板塊。終局每枚1分。</translation>
    </message>
    <message>
      <source>Each worker turns a die by 1; 6 and 1 are neighbours. They are spent for you when needed. At the end, 1 point for every two.</source>
      <translation>1個工人可以把骰子加減1點，6和1相通。需要時會自動幫你用。終局每2個1分。</translation>
    </message>
    <message>
      <source>Up to three tiles wait here. To take a fourth, discard one of them.</source>
      <translation>最多放三片板塊。要拿第四片，就得棄掉一片。</translation>
    </message>
    <message>
      <source>You can hold three types, and any number of each.</source>
      <translation>最多放三種貨物，每種數量不限。</translation>
    </message>
    <message>
      <source>Drop any die here for 2 workers.</source>
      <translation>把任一顆骰子拖到這裡，換2個工人。</translation>
    </message>
    <message>
      <source>Drop goods here to sell all of that type, for a die of its number.</source>
      <translation>把貨物拖到這裡，用同點數的骰子把這種貨物一次賣光。</translation>
    </message>
    <message>
      <source>Drop goods here to throw them away before the ship loads.</source>
      <translation>把貨物拖到這裡，在裝貨前丟掉。</translation>
    </message>
    <message>
      <source>Once a turn, buy a tile here for 2 silver and no die.</source>
      <translation>每回合一次，可以花2枚銀幣買一片，不用骰子。</translation>
    </message>
    <message>
      <source>Depot {number}</source>
      <translation>{number}號貨棧</translation>
    </message>
    <message>
      <source>A {number} takes one of its tiles. It is refilled each phase.</source>
      <translation>用{number}點骰可以拿一片。每個階段補貨一次。</translation>
    </message>
    <message>
      <source>A {number} sells all your goods of this type, for 1 silver and {points} a tile. Unsold goods score 1 each at the end.</source>
      <translation>用{number}點骰可以把這種貨物一次賣光，拿1枚銀幣，每份得{points}。沒賣掉的終局每份1分。</translation>
    </message>
    <message>
      <source>Bonus: all {colour} spaces</source>
      <translation>獎勵：所有{colour}格</translation>
    </message>
    <message>
      <source>The first player to fill all spaces of this kind scores {large}, the second {small}.</source>
      <translation>最先填滿這種顏色的人得{large}分，第二個得{small}分。</translation>
    </message>
    <message>
      <source>{name} (knowledge {number})</source>
      <translation>{name}（{number}號知識）</translation>
    </message>
    <message>
      <source>Silver still to come: {count}.</source>
      <translation>之後還會產出{count}枚銀幣。</translation>
    </message>
    <message>
      <source>As things stand: {points}.</source>
      <translation>目前值{points}。</translation>
    </message>
    <message>
      <source>The first castle gives no action and no points.</source>
      <translation>起始城堡不給行動，也不計分。</translation>
    </message>
    <message>
      <source>No space is ready for it now.</source>
      <translation>現在沒有格子能放。</translation>
    </message>
    <message>
      <source>It fits spaces numbered {numbers}.</source>
      <translation>可以放的點數：{numbers}。</translation>
    </message>
    <message>
      <source>Placed now: up to {points}.</source>
      <translation>現在放，最多得{points}。</translation>
    </message>
    <message>
      <source>Empty {colour} space</source>
      <translation>空的{colour}格</translation>
    </message>
    <message>
      <source>A {number} places a tile of this kind here, once a neighbouring space is filled.</source>
      <translation>旁邊有板塊之後，就能用{number}點骰在這裡放同色的板塊。</translation>
    </message>
    <message>
      <source>Its region is complete.</source>
      <translation>這個區域已完成。</translation>
    </message>
    <message>
      <source>Its region has {filled} of {size} filled. Completed in this phase: {points}.</source>
      <translation>這個區域共{size}格，已填{filled}格。本階段完成可得{points}。</translation>
    </message>
    <message>
      <source>Dice still needed: {numbers}.</source>
      <translation>還缺的點數：{numbers}。</translation>
    </message>
    <message>
      <source>Black tiles</source>
      <translation>黑市板塊</translation>
    </message>
    <message>
      <source>The spaces that each player has still to fill</source>
      <translation>每位玩家還差幾格</translation>
    </message>
    <message>
      <source>Full colours</source>
      <translation>填滿顏色</translation>
    </message>
    <message>
      <source>Both border bonuses have been won.</source>
      <translation>兩個邊境獎勵都被拿走了。</translation>
    </message>
    <message>
      <source>The next to join all three posts scores {points}.</source>
      <translation>下一個連通三座哨站的人得{points}分。</translation>
    </message>
    <message>
      <source>Filling a colour earns a tile from the black depot.</source>
      <translation>填滿一種顏色，可以從黑市拿一片板塊。</translation>
    </message>
    <message>
      <source>Both bonus tiles of this colour have been won.</source>
      <translation>這個顏色的兩片獎勵板塊都被拿走了。</translation>
    </message>
    <message>
      <source>The next to fill this colour scores {points}.</source>
      <translation>下一個填滿這個顏色的人得{points}分。</translation>
    </message>
    <message>
      <source>a purchase</source>
      <translation>買板塊</translation>
    </message>
    <message>
      <source>You could still place a black tile for free. Skip it anyway?</source>
      <translation>你還可以免費放一片黑市板塊，確定要略過嗎？</translation>
    </message>
    <message>
      <source>a free black tile</source>
      <translation>免費的黑市板塊</translation>
    </message>
    <message>
      <source>You could still use your shield’s power. Skip it anyway?</source>
      <translation>你還可以使用盾徽的效果，確定要略過嗎？</translation>
    </message>
    <message>
      <source>a shield’s power</source>
      <translation>盾徽的效果</translation>
    </message>
    <message>
      <source>You could still take this free action. Skip it anyway?</source>
      <translation>你還可以做這次免費行動，確定要略過嗎？</translation>
    </message>
    <message>
      <source>a free action</source>
      <translation>免費行動</translation>
    </message>
    <message>
      <source>You could still use the building’s effect. Skip it anyway?</source>
      <translation>建築的效果還沒用，確定要略過嗎？</translation>
    </message>
    <message>
      <source>a building’s effect</source>
      <translation>建築效果</translation>
    </message>
    <message>
      <source>2011</source>
      <translation>2011年版</translation>
    </message>
    <message>
      <source>2019</source>
      <translation>2019年版</translation>
    </message>
    <message>
      <source>Special Edition</source>
      <translation>特別版</translation>
    </message>
    <message>
      <source>castle</source>
      <translation>城堡</translation>
    </message>
    <message>
      <source>ship</source>
      <translation>船舶</translation>
    </message>
    <message>
      <source>animal</source>
      <translation>動物</translation>
    </message>
    <message>
      <source>mine</source>
      <translation>礦場</translation>
    </message>
    <message>
      <source>knowledge</source>
      <translation>知識</translation>
    </message>
    <message>
      <source>building</source>
      <translation>建築</translation>
    </message>
    <message>
      <source>wine</source>
      <translation>葡萄酒</translation>
    </message>
    <message>
      <source>cheese</source>
      <translation>起司</translation>
    </message>
    <message>
      <source>cloth</source>
      <translation>布料</translation>
    </message>
    <message>
      <source>grain</source>
      <translation>穀物</translation>
    </message>
    <message>
      <source>honey</source>
      <translation>蜂蜜</translation>
    </message>
    <message>
      <source>pottery</source>
      <translation>陶器</translation>
    </message>
    <message>
      <source>{count} {goods}</source>
      <translation>{count}份{goods}</translation>
    </message>
    <message>
      <source>1 point</source>
      <translation>1分</translation>
    </message>
    <message>
      <source>the black depot</source>
      <translation>黑市</translation>
    </message>
    <message>
      <source>depot {number}</source>
      <translation>{number}號貨棧</translation>
    </message>
    <message>
      <source>depots {numbers}</source>
      <translation>{numbers}號貨棧</translation>
    </message>
    <message>
      <source>Regions</source>
      <translation>區域</translation>
    </message>
    <message>
      <source>Phase bonuses</source>
      <translation>階段獎勵</translation>
    </message>
    <message>
      <source>Watchtowers</source>
      <translation>瞭望塔</translation>
    </message>
    <message>
      <source>Goods left</source>
      <translation>剩餘貨物</translation>
    </message>
    <message>
      <source>Silver left</source>
      <translation>剩餘銀幣</translation>
    </message>
    <message>
      <source>Workers left</source>
      <translation>剩餘工人</translation>
    </message>
    <message>
      <source>Warehouse</source>
      <translation>倉庫</translation>
    </message>
    <message>
      <source>Watchtower</source>
      <translation>瞭望塔</translation>
    </message>
    <message>
      <source>Carpenter’s workshop</source>
      <translation>木匠室</translation>
    </message>
    <message>
      <source>Church</source>
      <translation>教堂</translation>
    </message>
    <message>
      <source>Market</source>
      <translation>市場</translation>
    </message>
    <message>
      <source>Boarding house</source>
      <translation>宿舍</translation>
    </message>
    <message>
      <source>Bank</source>
      <translation>銀行</translation>
    </message>
    <message>
      <source>City hall</source>
      <translation>市政廳</translation>
    </message>
    <message>
      <source>Crane</source>
      <translation>起重機</translation>
    </message>
    <message>
      <source>Town planning</source>
      <translation>城市規劃</translation>
    </message>
    <message>
      <source>Miners’ guild</source>
      <translation>礦工行會</translation>
    </message>
    <message>
      <source>Haggling</source>
      <translation>議價</translation>
    </message>
    <message>
      <source>Porters</source>
      <translation>搬運工</translation>
    </message>
    <message>
      <source>River pilots</source>
      <translation>領航員</translation>
    </message>
    <message>
      <source>Open trade</source>
      <translation>自由貿易</translation>
    </message>
    <message>
      <source>Husbandry</source>
      <translation>畜牧</translation>
    </message>
    <message>
      <source>Skilled labour</source>
      <translation>熟練工</translation>
    </message>
    <message>
      <source>Masonry</source>
      <translation>石匠工藝</translation>
    </message>
    <message>
      <source>Droving</source>
      <translation>趕牧</translation>
    </message>
    <message>
      <source>Surveying</source>
      <translation>測量</translation>
    </message>
    <message>
      <source>Carting</source>
      <translation>貨運</translation>
    </message>
    <message>
      <source>Hiring fees</source>
      <translation>仲介費</translation>
    </message>
    <message>
      <source>Hiring fair</source>
      <translation>招工市集</translation>
    </message>
    <message>
      <source>Wide trade</source>
      <translation>多元貿易</translation>
    </message>
    <message>
      <source>Menagerie</source>
      <translation>動物園</translation>
    </message>
    <message>
      <source>Bulk trade</source>
      <translation>大宗貿易</translation>
    </message>
    <message>
      <source>Renown</source>
      <translation>聲望</translation>
    </message>
    <message>
      <source>Blank</source>
      <translation>空白板塊</translation>
    </message>
    <message>
      <source>Inn</source>
      <translation>旅店</translation>
    </message>
    <message>
      <source>{name} (#{number})</source>
      <translation>{name}（{number}號）</translation>
    </message>
    <message>
      <source>{count} cows</source>
      <translation>{count}頭牛</translation>
    </message>
    <message>
      <source>{count} sheep</source>
      <translation>{count}隻羊</translation>
    </message>
    <message>
      <source>{count} pigs</source>
      <translation>{count}頭豬</translation>
    </message>
    <message>
      <source>{count} chickens</source>
      <translation>{count}隻雞</translation>
    </message>
    <message>
      <source>{count} geese</source>
      <translation>{count}隻鵝</translation>
    </message>
    <message>
      <source>Castle</source>
      <translation>城堡</translation>
    </message>
    <message>
      <source>Ship</source>
      <translation>船舶</translation>
    </message>
    <message>
      <source>Mine</source>
      <translation>礦場</translation>
    </message>
    <message>
      <source>{effect} A city holds one of each building.</source>
      <translation>{effect}同一座城市不能有兩棟一樣的建築。</translation>
    </message>
    <message>
      <source>When placed: take an extra action, as if with a die of any number.</source>
      <translation>放置時：多一個行動，點數任選。</translation>
    </message>
    <message>
      <source>When placed: load the goods of any one depot, and move up the turn-order track.</source>
      <translation>放置時：裝走任一個貨棧的貨物，順位軌前進1格。</translation>
    </message>
    <message>
      <source>Pays 1 silver at the end of every phase.</source>
      <translation>每個階段結束時產出1枚銀幣。</translation>
    </message>
    <message>
      <source>When placed: 1 point for each animal on it, and for each of the same species already in that pasture.</source>
      <translation>放置時：板塊上的動物每隻1分，牧場裡原有的同種動物也每隻1分。</translation>
    </message>
    <message>
      <source>Fills a space of any colour, with the usual die. It has no effect of its own.</source>
      <translation>可以放在任何顏色的格子，點數還是要對。本身沒有效果。</translation>
    </message>
    <message>
      <source>When placed: load the goods of any one depot; those of the others are lost. Then you may give 5 goods for a blank.</source>
      <translation>放置時：裝走任一貨棧的貨物，其他貨棧的貨物消失。接著可以用5份貨物換一片空白板塊。</translation>
    </message>
    <message>
      <source>When placed: 4 points for each {building} already in your duchy.</source>
      <translation>放置時：領地裡每有一棟{building}得4分。</translation>
    </message>
    <message>
      <source>When placed: {count} points for each type of goods that you have sold.</source>
      <translation>放置時：每賣過一種貨物得{count}分。</translation>
    </message>
    <message>
      <source>When placed: 4 points for each animal species in your duchy.</source>
      <translation>放置時：領地裡每有一種動物得4分。</translation>
    </message>
    <message>
      <source>When placed: 1 point for each goods tile that you have sold.</source>
      <translation>放置時：每賣過一份貨物得1分。</translation>
    </message>
    <message>
      <source>When placed: {count} points for each colour that you have filled.</source>
      <translation>放置時：每填滿一種顏色得{count}分。</translation>
    </message>
    <message>
      <source>When placed: sell one type of your goods, without a die.</source>
      <translation>放置時：賣一種貨物，不用骰子。</translation>
    </message>
    <message>
      <source>When placed: 4 points.</source>
      <translation>放置時：得4分。</translation>
    </message>
    <message>
      <source>When placed: take a building from any numbered depot.</source>
      <translation>放置時：從1到6號貨棧拿一棟建築。</translation>
    </message>
    <message>
      <source>When placed: take a mine, knowledge or castle tile from any numbered depot.</source>
      <translation>放置時：從1到6號貨棧拿一片礦場、知識或城堡板塊。</translation>
    </message>
    <message>
      <source>When placed: take a ship or animal tile from any numbered depot.</source>
      <translation>放置時：從1到6號貨棧拿一片船舶或動物板塊。</translation>
    </message>
    <message>
      <source>When placed: 4 workers.</source>
      <translation>放置時：拿4個工人。</translation>
    </message>
    <message>
      <source>When placed: 2 silver.</source>
      <translation>放置時：拿2枚銀幣。</translation>
    </message>
    <message>
      <source>When placed: place another stored tile, whatever the space’s number.</source>
      <translation>放置時：再放一片儲存區的板塊，不限點數。</translation>
    </message>
    <message>
      <source>Once a turn, 2 workers fetch a building from any numbered depot.</source>
      <translation>每回合一次，可以用2個工人換1到6號貨棧的一棟建築。</translation>
    </message>
    <message>
      <source>Your purchase may come from any depot, and workers may stand in for silver.</source>
      <translation>任何貨棧的板塊都能買，還能用工人代替銀幣。</translation>
    </message>
    <message>
      <source>Your one purchase a turn may come from any depot.</source>
      <translation>任何貨棧的板塊都能買，每回合還是限一次。</translation>
    </message>
    <message>
      <source>Your cities may hold several buildings of one type.</source>
      <translation>同一座城市可以蓋好幾棟一樣的建築。</translation>
    </message>
    <message>
      <source>At the end of each phase, each of your mines also gives 1 worker.</source>
      <translation>每個階段結束時，每座礦場多給1個工人。</translation>
    </message>
    <message>
      <source>Each sale gives you 2 silver instead of 1.</source>
      <translation>每次賣貨改拿2枚銀幣（原本1枚）。</translation>
    </message>
    <message>
      <source>Each sale also gives you 1 worker.</source>
      <translation>每次賣貨多拿1個工人。</translation>
    </message>
    <message>
      <source>Your ships may load from two neighbouring depots. 6 and 1 are neighbours.</source>
      <translation>船可以一次裝兩個相鄰貨棧的貨，6號和1號也算相鄰。</translation>
    </message>
    <message>
      <source>When you place animals, each tile that scores gives 1 point more.</source>
      <translation>放動物時，每片計分的板塊多得1分。</translation>
    </message>
    <message>
      <source>Each of your workers turns a die by 1 or 2.</source>
      <translation>1個工人可以把骰子加減1或2點。</translation>
    </message>
    <message>
      <source>When you place a building, turn the die by 1 for free.</source>
      <translation>放建築時，骰子可以免費加減1點。</translation>
    </message>
    <message>
      <source>When you place a ship or animals, turn the die by 1 for free.</source>
      <translation>放船舶或動物時，骰子可以免費加減1點。</translation>
    </message>
    <message>
      <source>When you place a castle, mine or knowledge tile, turn the die by 1 for free.</source>
      <translation>放城堡、礦場或知識時，骰子可以免費加減1點。</translation>
    </message>
    <message>
      <source>When you take a tile from a numbered depot, turn the die by 1 for free.</source>
      <translation>從1到6號貨棧拿板塊時，骰子可以免費加減1點。</translation>
    </message>
    <message>
      <source>Hiring workers also gives you 1 silver.</source>
      <translation>雇用工人時多拿1枚銀幣。</translation>
    </message>
    <message>
      <source>Hiring gives you 4 workers instead of 2.</source>
      <translation>雇用工人時改拿4個（原本2個）。</translation>
    </message>
    <message>
      <source>At the end: {count} points for each type of goods that you have sold.</source>
      <translation>終局：每賣過一種貨物得{count}分。</translation>
    </message>
    <message>
      <source>At the end: 4 points for each animal species in your duchy.</source>
      <translation>終局：領地裡每有一種動物得4分。</translation>
    </message>
    <message>
      <source>At the end: 1 point for each goods tile that you have sold.</source>
      <translation>終局：每賣過一份貨物得1分。</translation>
    </message>
    <message>
      <source>At the end: {count} points for each of your bonus tiles.</source>
      <translation>終局：每有一片獎勵板塊得{count}分。</translation>
    </message>
    <message>
      <source>“{name}” (#{number})</source>
      <translation>「{name}」（{number}號）</translation>
    </message>
    <message>
      <source>the {tile}</source>
      <translation>{tile}</translation>
    </message>
    <message>
      <source>{region} (scoring as {size})</source>
      <translation>{region}（算{size}格）</translation>
    </message>
    <message>
      <source>{size}-space city</source>
      <translation>{size}格城市</translation>
    </message>
    <message>
      <source>{size}-space pasture</source>
      <translation>{size}格牧場</translation>
    </message>
    <message>
      <source>{size}-space {colour} region</source>
      <translation>{size}格{colour}區域</translation>
    </message>
    <message>
      <source>1 worker</source>
      <translation>1個工人</translation>
    </message>
    <message>
      <source>1 round</source>
      <translation>1輪</translation>
    </message>
    <message>
      <source>{count} rounds</source>
      <translation>{count}輪</translation>
    </message>
    <message>
      <source>1 tile</source>
      <translation>1片板塊</translation>
    </message>
    <message>
      <source>{count} tiles</source>
      <translation>{count}片板塊</translation>
    </message>
    <message>
      <source>1 space</source>
      <translation>1格</translation>
    </message>
    <message>
      <source>{count} spaces</source>
      <translation>{count}格</translation>
    </message>
    <message>
      <source>Board {number} of {edition}</source>
      <translation>{number}號圖板・{edition}</translation>
    </message>
    <message>
      <source>Drop it on a player’s die or on the white one, to set that.</source>
      <translation>拖到玩家的骰子或白骰上，就能設定點數。</translation>
    </message>
    <message>
      <source>A die showing {face}</source>
      <translation>{face}點骰</translation>
    </message>
    <message>
      <source>Phase</source>
      <translation>階段</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>輪次</translation>
    </message>
    <message>
      <source>To move</source>
      <translation>輪到</translation>
    </message>
    <message>
      <source>Counter</source>
      <translation>目前分數</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>目標分</translation>
    </message>
    <message>
      <source>Place in this round</source>
      <translation>本輪順位</translation>
    </message>
    <message>
      <source>Place in the next</source>
      <translation>下一輪順位</translation>
    </message>
    <message>
      <source>Drag yours to retire</source>
      <translation>把標記拖到退休區</translation>
    </message>
    <message>
      <source>No room:</source>
      <translation>放不下：</translation>
    </message>
    <message>
      <source>Full line: {points} at the end</source>
      <translation>填滿：終局得{points}</translation>
    </message>
    <message>
      <source>The conquistador missed the tree on space {space}, and so wins no award.</source>
      <translation>征服者沒走到第{space}格的樹，今年沒有征服軌獎勵。</translation>
    </message>
    <message>
      <source>{name} starts year {year}.</source>
      <translation>第{year}年由{name}先手。</translation>
    </message>
    <message>
      <source>Award</source>
      <translation>名次獎勵</translation>
    </message>
    <message>
      <source>This year</source>
      <translation>今年得分</translation>
    </message>
    <message>
      <source>Year {year} is over</source>
      <translation>第{year}年結束</translation>
    </message>
    <message>
      <source>Trade</source>
      <translation>交易</translation>
    </message>
    <message>
      <source>Take</source>
      <translation>拿取</translation>
    </message>
    <message>
      <source>Advance</source>
      <translation>前進</translation>
    </message>
    <message>
      <source>First place</source>
      <translation>第一名</translation>
    </message>
    <message>
      <source>Second place</source>
      <translation>第二名</translation>
    </message>
    <message>
      <source>Third place</source>
      <translation>第三名</translation>
    </message>
    <message>
      <source>Fourth place</source>
      <translation>第四名</translation>
    </message>
    <message>
      <source>Once</source>
      <translation>1次</translation>
    </message>
    <message>
      <source>{count} times</source>
      <translation>{count}次</translation>
    </message>
    <message>
      <source>At a dock or a mission station</source>
      <translation>在碼頭或傳教點</translation>
    </message>
    <message>
      <source>Steps past the end</source>
      <translation>走到底後多走的格數</translation>
    </message>
    <message>
      <source>{place}, on space {space}</source>
      <translation>{place}，走到第{space}格</translation>
    </message>
    <message>
      <source>Colonists: {count}</source>
      <translation>{count}位殖民者</translation>
    </message>
    <message>
      <source>Set {number}</source>
      <translation>第{number}套</translation>
    </message>
    <message>
      <source>One at every dock</source>
      <translation>每個碼頭各一艘</translation>
    </message>
    <message>
      <source>Some buildings give points each time they are activated.</source>
      <translation>有些建築每次啟動都會給分。</translation>
    </message>
    <message>
      <source>Some trades turn resources or coins into points.</source>
      <translation>有些交易能把資源或錢換成分數。</translation>
    </message>
    <message>
      <source>On retiring, each shipment pays its dock’s income.</source>
      <translation>退休時，每艘貨船都領一次所在碼頭的收入。</translation>
    </message>
    <message>
      <source>A monk at a mission station brings its reward at once.</source>
      <translation>僧侶放上傳教點，馬上拿到獎勵。</translation>
    </message>
    <message>
      <source>Each step past the end of the religion track scores 1.</source>
      <translation>信仰軌走到底後，每多走1格得1分。</translation>
    </message>
    <message>
      <source>Each year rewards those furthest along the track.</source>
      <translation>每年結束時，征服軌領先的人得分。</translation>
    </message>
    <message>
      <source>All resources are sold, and every 3 coins score 1.</source>
      <translation>資源全部賣掉，每3元得1分。</translation>
    </message>
    <message>
      <source>Each colonist in a full row or column scores 1 for that line.</source>
      <translation>整行或整列填滿，上面每位殖民者得1分。</translation>
    </message>
    <message>
      <source>Each scholar scores the points on its tile.</source>
      <translation>每位學者得板塊上標示的分數。</translation>
    </message>
    <message>
      <source>Each bishop scores its own condition, most of them up to a cap.</source>
      <translation>每位主教依各自的條件計分，大多有上限。</translation>
    </message>
    <message>
      <source>Each bishop costs 2 points.</source>
      <translation>每位主教扣2分。</translation>
    </message>
    <message>
      <source>Each set of one shipment at every dock scores 3.</source>
      <translation>四個碼頭各一艘貨船算一套，每套3分。</translation>
    </message>
    <message>
      <source>Each shipment scores the points on its tile.</source>
      <translation>每艘貨船得板塊上標示的分數。</translation>
    </message>
    <message>
      <source>A square of {side} × {side}</source>
      <translation>{side} × {side}的正方形</translation>
    </message>
    <message>
      <source>No square</source>
      <translation>沒有正方形</translation>
    </message>
    <message>
      <source>Shipments: {count} × 2</source>
      <translation>{count}艘貨船 × 2</translation>
    </message>
    <message>
      <source>Cities: {count} × 2</source>
      <translation>{count}座城市 × 2</translation>
    </message>
    <message>
      <source>Cells: {count} × 2</source>
      <translation>{count}格 × 2</translation>
    </message>
    <message>
      <source>Lines: {count} × 3</source>
      <translation>{count}條 × 3</translation>
    </message>
    <message>
      <source>{counted}, at most {cap}</source>
      <translation>{counted}，上限{cap}分</translation>
    </message>
    <message>
      <source>Santa Maria</source>
      <translation>聖瑪利亞號</translation>
    </message>
    <message>
      <source>One die fires a whole line of your colony. 1 to 4 players.</source>
      <translation>一顆骰子，啟動殖民地的整行或整列。1到4人。</translation>
    </message>
    <message>
      <source>A game by Eilif Svensson and Kristian Amundsen Østby</source>
      <translation>遊戲設計：Eilif Svensson、Kristian Amundsen Østby</translation>
    </message>
    <message>
      <source>The built-in tiles (standard-1) are our own design, not those in the box. If you own the game, enter yours under “Your sets”.</source>
      <translation>內建板塊（standard-1）是我們自己設計的，和實體版不同。有實體遊戲的話，可以到「自訂配件」輸入。</translation>
    </message>
    <message>
      <source>A boards, dealt</source>
      <translation>A面圖板，隨機分配</translation>
    </message>
    <message>
      <source>A boards, chosen in turn</source>
      <translation>A面圖板，輪流挑選</translation>
    </message>
    <message>
      <source>Advanced: town hall draft</source>
      <translation>進階：輪選市政廳</translation>
    </message>
    <message>
      <source>The solo game always uses the advanced set-up.</source>
      <translation>單人局一律使用進階設置。</translation>
    </message>
    <message>
      <source>Blue dice</source>
      <translation>藍骰</translation>
    </message>
    <message>
      <source>Each player’s own</source>
      <translation>各用各的</translation>
    </message>
    <message>
      <source>Shared in a pool</source>
      <translation>放進骰池共用</translation>
    </message>
    <message>
      <source>Hide other players’ points until the end</source>
      <translation>終局前隱藏其他玩家的分數</translation>
    </message>
    <message>
      <source>Expansions</source>
      <translation>擴建</translation>
    </message>
    <message>
      <source>Lines activated</source>
      <translation>啟動整行或整列</translation>
    </message>
    <message>
      <source>Single buildings</source>
      <translation>啟動單棟建築</translation>
    </message>
    <message>
      <source>Trades</source>
      <translation>交易</translation>
    </message>
    <message>
      <source>Monks placed</source>
      <translation>放置僧侶</translation>
    </message>
    <message>
      <source>Any board</source>
      <translation>不指定</translation>
    </message>
    <message>
      <source>Have the most points after 3 years: from ships, full lines and monks.</source>
      <translation>3年後分數最高的人獲勝。分數來自貨船、填滿的行列和僧侶。</translation>
    </message>
    <message>
      <source>Do one of the next four things. Buy and sell whenever you like.</source>
      <translation>下面四種行動選一個做。買賣隨時都可以。</translation>
    </message>
    <message>
      <source>Expand</source>
      <translation>擴建</translation>
    </message>
    <message>
      <source>Drag a tile to your colony. The wheel, a right click or R turns it.</source>
      <translation>把板塊拖到殖民地。滾輪、右鍵或 R 鍵可以旋轉。</translation>
    </message>
    <message>
      <source>Activate a line</source>
      <translation>啟動整行或整列</translation>
    </message>
    <message>
      <source>Drag a white die to a column, or a blue one to a row.</source>
      <translation>把白骰拖到直行，或把藍骰拖到橫列。</translation>
    </message>
    <message>
      <source>Activate a building</source>
      <translation>啟動單棟建築</translation>
    </message>
    <message>
      <source>Drag your coins to it. Each one in a year costs 1 more.</source>
      <translation>把錢拖到建築上。同一年裡，每次都比上次貴1元。</translation>
    </message>
    <message>
      <source>Retire</source>
      <translation>退休</translation>
    </message>
    <message>
      <source>Drag your shield to a retirement space, and collect your docks’ income.</source>
      <translation>把標記拖到退休區，領碼頭收入。</translation>
    </message>
    <message>
      <source>Buy or sell</source>
      <translation>買賣</translation>
    </message>
    <message>
      <source>Drag a resource to the market, or your coins to a resource.</source>
      <translation>把資源拖到市場就是賣，把錢拖到資源上就是買。</translation>
    </message>
    <message>
      <source>Insist on gold</source>
      <translation>指定用黃金</translation>
    </message>
    <message>
      <source>Click it first. Otherwise it is offered when you are short.</source>
      <translation>先點黃金，不然只有資源不夠時才會問你。</translation>
    </message>
    <message>
      <source>Year {year} of 3</source>
      <translation>第{year}年（共3年）</translation>
    </message>
    <message>
      <source>A solo win takes {points} points.</source>
      <translation>單人局要拿到{points}分才算贏。</translation>
    </message>
    <message>
      <source>End with {goal} points or more.</source>
      <translation>終局拿到{goal}分以上。</translation>
    </message>
    <message>
      <source>Victory</source>
      <translation>勝利</translation>
    </message>
    <message>
      <source>Communism</source>
      <translation>共產主義</translation>
    </message>
    <message>
      <source>Score {goal} from colonists in full rows and columns.</source>
      <translation>靠填滿的行列，從殖民者拿到{goal}分。</translation>
    </message>
    <message>
      <source>Capitalism</source>
      <translation>資本主義</translation>
    </message>
    <message>
      <source>Have {goal} shipments at every one of your docks.</source>
      <translation>每個碼頭都停{goal}艘貨船。</translation>
    </message>
    <message>
      <source>Theocracy</source>
      <translation>神權政治</translation>
    </message>
    <message>
      <source>Score {goal} from your bishops, before their cost.</source>
      <translation>從主教拿到{goal}分（不算主教扣分）。</translation>
    </message>
    <message>
      <source>Capracracy</source>
      <translation>山羊政治</translation>
    </message>
    <message>
      <source>Join two opposite edges of your colony with buildings of one kind.</source>
      <translation>用同一種建築，從殖民地的一邊連到對面。</translation>
    </message>
    <message>
      <source>Democracy</source>
      <translation>民主主義</translation>
    </message>
    <message>
      <source>Utopia</source>
      <translation>烏托邦</translation>
    </message>
    <message>
      <source>unlocks</source>
      <translation>解鎖</translation>
    </message>
    <message>
      <source>With town hall {number}</source>
      <translation>搭配市政廳{number}</translation>
    </message>
    <message>
      <source>Shipments, from the first dock</source>
      <translation>貨船（從第一個碼頭起）</translation>
    </message>
    <message>
      <source>The new shipment</source>
      <translation>新翻出的貨船</translation>
    </message>
    <message>
      <source>White dice</source>
      <translation>白骰</translation>
    </message>
    <message>
      <source>Station</source>
      <translation>傳教點</translation>
    </message>
    <message>
      <source>Adv. economist</source>
      <translation>進階經濟學家</translation>
    </message>
    <message>
      <source>Square</source>
      <comment>bishop</comment>
      <translation>方陣主教</translation>
    </message>
    <message>
      <source>One dock</source>
      <comment>bishop</comment>
      <translation>碼頭主教</translation>
    </message>
    <message>
      <source>Cities</source>
      <comment>bishop</comment>
      <translation>城市主教</translation>
    </message>
    <message>
      <source>Colonists</source>
      <comment>bishop</comment>
      <translation>殖民者主教</translation>
    </message>
    <message>
      <source>Largest area</source>
      <comment>bishop</comment>
      <translation>最大區域主教</translation>
    </message>
    <message>
      <source>Varied lines</source>
      <comment>bishop</comment>
      <translation>多樣行列主教</translation>
    </message>
    <message>
      <source>{deed} for {price}</source>
      <translation>{deed}（{price}）</translation>
    </message>
    <message>
      <source>{deed}, paying {cost}</source>
      <translation>{deed}，付{cost}</translation>
    </message>
    <message>
      <source>trades {cost} for {gain}</source>
      <translation>用{cost}換{gain}</translation>
    </message>
    <message>
      <source>pays {cost} for a religion step</source>
      <translation>付{cost}，信仰軌前進1格</translation>
    </message>
    <message>
      <source>conquistador +{steps}</source>
      <translation>征服軌前進{steps}格</translation>
    </message>
    <message>
      <source>religion +{steps}</source>
      <translation>信仰軌前進{steps}格</translation>
    </message>
    <message>
      <source>chooses board {board}</source>
      <translation>選了圖板{board}</translation>
    </message>
    <message>
      <source>places a town hall</source>
      <translation>放置市政廳</translation>
    </message>
    <message>
      <source>builds a {tile} tile at {place}</source>
      <translation>在{place}放置{tile}板塊</translation>
    </message>
    <message>
      <source>activates the {building} in {place}</source>
      <translation>啟動{place}的{building}</translation>
    </message>
    <message>
      <source>activates {line} with {die}</source>
      <translation>用{die}啟動{line}</translation>
    </message>
    <message>
      <source>retires for {reward}</source>
      <translation>退休，獎勵是{reward}</translation>
    </message>
    <message>
      <source>sells {resource}</source>
      <translation>賣出{resource}</translation>
    </message>
    <message>
      <source>buys {resource}</source>
      <translation>買進{resource}</translation>
    </message>
    <message>
      <source>moves a die from the {source} to the {target}</source>
      <translation>把骰子從{source}移到{target}</translation>
    </message>
    <message>
      <source>{building} in {place}</source>
      <translation>{place}的{building}</translation>
    </message>
    <message>
      <source>unlocks a blue die</source>
      <translation>解鎖一顆藍骰</translation>
    </message>
    <message>
      <source>pays {coins} to {name}</source>
      <translation>付{coins}給{name}</translation>
    </message>
    <message>
      <source>places a monk: {space}</source>
      <translation>放置僧侶：{space}</translation>
    </message>
    <message>
      <source>takes the {scholar}</source>
      <translation>取得{scholar}</translation>
    </message>
    <message>
      <source>takes a shipment worth {points} at the end</source>
      <translation>拿一艘終局值{points}的貨船</translation>
    </message>
    <message>
      <source>no room for {spare}, sold for {coins}</source>
      <translation>{spare}放不下，賣了{coins}</translation>
    </message>
    <message>
      <source>lays a road</source>
      <translation>放置道路</translation>
    </message>
    <message>
      <source>Year {year} ends</source>
      <translation>第{year}年結束</translation>
    </message>
    <message>
      <source>{name} scores {points} for the conquistador on space {space}</source>
      <translation>{name} 的征服者走到第{space}格，得到{points}</translation>
    </message>
    <message>
      <source>Year {year}: {name} starts</source>
      <translation>第{year}年：{name}先手</translation>
    </message>
    <message>
      <source>{reason} The wheel, a right click or R turns it.</source>
      <translation>{reason}滾輪、右鍵或 R 鍵可以旋轉。</translation>
    </message>
    <message>
      <source>Gold cannot pay for that. Click an empty place to put the gold down.</source>
      <translation>這不能用黃金付。點空白處可以把黃金放回去。</translation>
    </message>
    <message>
      <source>Costs {cost}.</source>
      <translation>花費{cost}。</translation>
    </message>
    <message>
      <source>The wheel, a right click or R turns it.</source>
      <translation>滾輪、右鍵或 R 鍵可以旋轉。</translation>
    </message>
    <message>
      <source>Adds {points} to your final score.</source>
      <translation>終局多得{points}。</translation>
    </message>
    <message>
      <source>What has no room in your stock is sold.</source>
      <translation>放不下的資源會自動賣掉。</translation>
    </message>
    <message>
      <source>a trade</source>
      <translation>交易</translation>
    </message>
    <message>
      <source>{action} (×{count})</source>
      <translation>{action}（×{count}）</translation>
    </message>
    <message>
      <source>Gives {gain}.</source>
      <translation>效果：{gain}。</translation>
    </message>
    <message>
      <source>The Mathematician returns {coins}.</source>
      <translation>數學家退還{coins}。</translation>
    </message>
    <message>
      <source>Your docks pay {income}.</source>
      <translation>碼頭收入：{income}。</translation>
    </message>
    <message>
      <source>buys {resource} for {cost}</source>
      <translation>花{cost}買{resource}</translation>
    </message>
    <message>
      <source>first {steps}</source>
      <translation>先{steps}</translation>
    </message>
    <message>
      <source>Sell</source>
      <translation>賣出</translation>
    </message>
    <message>
      <source>for</source>
      <translation>花費</translation>
    </message>
    <message>
      <source>Pay</source>
      <translation>支付</translation>
    </message>
    <message>
      <source>You may still use the market first.</source>
      <translation>結束前還可以到市場買賣。</translation>
    </message>
    <message>
      <source>click the board that you want</source>
      <translation>請選一張圖板</translation>
    </message>
    <message>
      <source>They differ in their town hall.</source>
      <translation>每張的市政廳不一樣。</translation>
    </message>
    <message>
      <source>drag a town hall into your colony</source>
      <translation>請把一片市政廳拖進殖民地</translation>
    </message>
    <message>
      <source>Its scholar comes with it. The wheel, a right click or R turns the tile.</source>
      <translation>搭配的學者也歸你。滾輪、右鍵或 R 鍵可以旋轉板塊。</translation>
    </message>
    <message>
      <source>pay a grain for a second religion step?</source>
      <translation>要付1個小麥，讓信仰軌多走1格嗎？</translation>
    </message>
    <message>
      <source>Choose below your colony.</source>
      <translation>請在殖民地下方選擇。</translation>
    </message>
    <message>
      <source>place a monk on a scholar, a bishop or a mission station</source>
      <translation>請把僧侶放到學者、主教或傳教點上</translation>
    </message>
    <message>
      <source>Drag the monk, or click a card. A monk that you skip is lost.</source>
      <translation>拖曳僧侶，或直接點板塊。略過的話，這位僧侶就沒了。</translation>
    </message>
    <message>
      <source>click the building where the die will rest</source>
      <translation>請點骰子要停的建築</translation>
    </message>
    <message>
      <source>That one is blocked for the rest of the year.</source>
      <translation>那棟建築今年就不能再啟動。</translation>
    </message>
    <message>
      <source>use a die</source>
      <translation>用骰子</translation>
    </message>
    <message>
      <source>a die to a line</source>
      <translation>骰子拖到直行或橫列</translation>
    </message>
    <message>
      <source>expand</source>
      <translation>擴建</translation>
    </message>
    <message>
      <source>a tile to your colony</source>
      <translation>板塊拖到殖民地</translation>
    </message>
    <message>
      <source>activate a building</source>
      <translation>啟動建築</translation>
    </message>
    <message>
      <source>your coins to one building</source>
      <translation>錢拖到一棟建築上</translation>
    </message>
    <message>
      <source>move a used die</source>
      <translation>移動用過的骰子</translation>
    </message>
    <message>
      <source>a used die to another building</source>
      <translation>用過的骰子拖到別棟建築</translation>
    </message>
    <message>
      <source>retire</source>
      <translation>退休</translation>
    </message>
    <message>
      <source>your shield to a hut</source>
      <translation>標記拖到退休區</translation>
    </message>
    <message>
      <source>{actions}</source>
      <comment>what a player can do</comment>
      <translation>可以{actions}</translation>
    </message>
    <message>
      <source>Drag {piece}.</source>
      <translation>把{piece}。</translation>
    </message>
    <message>
      <source>Drag {pieces}, or {piece}.</source>
      <translation>{pieces}，或把{piece}。</translation>
    </message>
    <message>
      <source>you may take a shipment</source>
      <translation>可以拿一艘貨船</translation>
    </message>
    <message>
      <source>Drag a ship to your dock with the same symbol.</source>
      <translation>把貨船拖到圖示相同的碼頭。</translation>
    </message>
    <message>
      <source>you may trade once more</source>
      <translation>可以再交易一次</translation>
    </message>
    <message>
      <source>you may trade</source>
      <translation>可以交易</translation>
    </message>
    <message>
      <source>Choose below your colony, or drag the resource to the building.</source>
      <translation>請在殖民地下方選擇，或把資源拖到建築上。</translation>
    </message>
    <message>
      <source>lay a road</source>
      <translation>請放置道路</translation>
    </message>
    <message>
      <source>Click any empty cell of your colony.</source>
      <translation>點殖民地的任一格空地。</translation>
    </message>
    <message>
      <source>Choose below your colony. Skip gives up all that is left.</source>
      <translation>請在殖民地下方選擇。「略過」會放棄剩下的所有效果。</translation>
    </message>
    <message>
      <source>Drag a ship, or choose below your colony. Skip gives up all that is left.</source>
      <translation>拖一艘貨船，或在殖民地下方選擇。「略過」會放棄剩下的所有效果。</translation>
    </message>
    <message>
      <source>choose which effect comes next</source>
      <translation>請選接下來先用哪個效果</translation>
    </message>
    <message>
      <source>The better plan takes the shipment worth {points} at dock {dock}, which completes a set, for 3 more.</source>
      <translation>推薦走法拿{dock}號碼頭{points}的貨船，湊成一套，再加3分。</translation>
    </message>
    <message>
      <source>The better plan takes the shipment worth {points} at dock {dock}; {played} ships only {less}.</source>
      <translation>推薦走法拿{dock}號碼頭{points}的貨船；{played}拿的只值{less}分。</translation>
    </message>
    <message>
      <source>The better plan’s shipment pays {income} at each retirement; that of {played} pays {other}.</source>
      <translation>推薦走法的貨船，每次退休的收入是{income}；{played}的是{other}。</translation>
    </message>
    <message>
      <source>The better plan takes the shipment worth {points} at dock {dock}, which also pays {income} by the end.</source>
      <translation>推薦走法拿{dock}號碼頭{points}的貨船，到終局還有碼頭收入：{income}。</translation>
    </message>
    <message>
      <source>The better plan takes the shipment worth {points} at dock {dock}.</source>
      <translation>推薦走法拿{dock}號碼頭{points}的貨船。</translation>
    </message>
    <message>
      <source>The better plan sends a monk to the station with {reward}.</source>
      <translation>推薦走法把僧侶派到傳教點，獎勵是{reward}。</translation>
    </message>
    <message>
      <source>The better plan gains the {scholar}, worth {points} at the end. {ability}</source>
      <translation>推薦走法拿到{scholar}，終局值{points}。{ability}</translation>
    </message>
    <message>
      <source>The better plan gains the {bishop}, who costs 2 points and so far scores {more}.</source>
      <translation>推薦走法拿到{bishop}，要扣2分，目前可得{more}分。</translation>
    </message>
    <message>
      <source>{Played} takes the {bishop}, who costs 2 points and so far scores {less}.</source>
      <translation>{Played}拿了{bishop}，要扣2分，目前只能得{less}分。</translation>
    </message>
    <message>
      <source>With the better plan the {bishop} scores {points}, against {less}.</source>
      <translation>照推薦走法，{bishop}可得{points}，另一種走法只有{less}分。</translation>
    </message>
    <message>
      <source>The better plan fills {line}, whose colonists then score {points}.</source>
      <translation>推薦走法填滿{line}，上面的殖民者可得{points}。</translation>
    </message>
    <message>
      <source>The better plan leaves {line} one cell from full, with {count} colonists in it.</source>
      <translation>推薦走法讓{line}只差一格就填滿，上面有{count}位殖民者。</translation>
    </message>
    <message>
      <source>The better plan builds a tile ({tile}) at {place}, which gives {yields} when activated; the tile of {played} gives {other}.</source>
      <translation>推薦走法在{place}放板塊（{tile}），效果是{yields}；{played}那片是{other}。</translation>
    </message>
    <message>
      <source>The better plan builds a tile ({tile}) at {place}, which gives {yields} when activated.</source>
      <translation>推薦走法在{place}放板塊（{tile}），效果是{yields}。</translation>
    </message>
    <message>
      <source>The better plan’s tile brings more colonists: {count} against {fewer}.</source>
      <translation>推薦走法的板塊有{count}位殖民者，另一種走法只有{fewer}位。</translation>
    </message>
    <message>
      <source>The better plan builds in {line} while a die for it is still there: {count} buildings would fire instead of {fewer}.</source>
      <translation>推薦走法趁骰子還在，先擴建{line}，能啟動的建築從{fewer}棟變成{count}棟。</translation>
    </message>
    <message>
      <source>After the better plan, one die fires {count} buildings in {line} instead of {fewer}.</source>
      <translation>照推薦走法，{line}一顆骰子能啟動{count}棟建築，另一種走法只有{fewer}棟。</translation>
    </message>
    <message>
      <source>The better plan fires {count} buildings in {line}, for {yields}; {played} fires {fewer} in {other}.</source>
      <translation>推薦走法啟動{line}的{count}棟建築（{yields}）；{played}只啟動{other}的{fewer}棟。</translation>
    </message>
    <message>
      <source>The better plan activates {line}, for {yields}.</source>
      <translation>推薦走法啟動{line}（{yields}）。</translation>
    </message>
    <message>
      <source>The better plan takes the only white {face} before a rival can.</source>
      <translation>推薦走法搶先拿走唯一一顆{face}點白骰。</translation>
    </message>
    <message>
      <source>{Played} pays {coins} to change its die.</source>
      <translation>{Played}花了{coins}改點數。</translation>
    </message>
    <message>
      <source>{Played} pays {coins} for a single building, which is then blocked for the year.</source>
      <translation>{Played}花{coins}只啟動一棟建築，而且這棟今年就不能再用了。</translation>
    </message>
    <message>
      <source>{Played} pays rivals {coins} for its monk.</source>
      <translation>{Played}為了放僧侶，付給對手{coins}。</translation>
    </message>
    <message>
      <source>{Played} retires with a die still unused.</source>
      <translation>{Played}退休時還有一顆骰子沒用。</translation>
    </message>
    <message>
      <source>{Played} retires with {count} dice still unused.</source>
      <translation>{Played}退休時還有{count}顆骰子沒用。</translation>
    </message>
    <message>
      <source>{Played} retires with {goods} in hand; the better plan gets one more action out of the year first.</source>
      <translation>{Played}退休時手上還有{goods}；推薦走法先在今年多做一個行動。</translation>
    </message>
    <message>
      <source>The better plan retires for {reward} instead of {other}.</source>
      <translation>推薦走法的退休獎勵選「{reward}」，不選「{other}」。</translation>
    </message>
    <message>
      <source>The better plan retires now, for {reward}.</source>
      <translation>推薦走法現在就退休，獎勵是{reward}。</translation>
    </message>
    <message>
      <source>{Played} gains {goods} beyond the limit of 3, sold off for {coins}.</source>
      <translation>{Played}有{goods}超過3個的上限，只賣了{coins}。</translation>
    </message>
    <message>
      <source>The better plan moves the conquistador to space {space}, which as things stand wins {points} this year instead of {less}.</source>
      <translation>推薦走法讓征服者走到第{space}格，照目前的名次，今年的獎勵從{less}分變成{points}。</translation>
    </message>
    <message>
      <source>The better plan moves the conquistador to space {space}, against {less}.</source>
      <translation>推薦走法讓征服者走到第{space}格，另一種走法只到第{less}格。</translation>
    </message>
    <message>
      <source>The better plan reaches space {space} of the religion track and unlocks a blue die: one more line in each year that is left.</source>
      <translation>推薦走法走到信仰軌第{space}格，解鎖一顆藍骰，之後每年都能多啟動一列。</translation>
    </message>
    <message>
      <source>The better plan reaches space {space} of the religion track, against {less}; the next monk is on {monk}.</source>
      <translation>推薦走法走到信仰軌第{space}格，另一種走法只到第{less}格；下一位僧侶在第{monk}格。</translation>
    </message>
    <message>
      <source>The better plan scores {points} at once in “{reason}”, against {less}.</source>
      <translation>推薦走法馬上靠「{reason}」拿到{points}，另一種走法只有{less}分。</translation>
    </message>
    <message>
      <source>{Played} leaves {effects} unused.</source>
      <translation>{Played}沒用到：{effects}。</translation>
    </message>
    <message>
      <source>Against {played}, the better plan gains {more} and gives up {less}.</source>
      <translation>和{played}比，推薦走法多了{more}，少了{less}。</translation>
    </message>
    <message>
      <source>The better plan ends with {more} more in hand.</source>
      <translation>照推薦走法，手上會多出{more}。</translation>
    </message>
    <message>
      <source>{Played} pays the market {coins} for {goods}.</source>
      <translation>{Played}花了{coins}到市場買{goods}。</translation>
    </message>
    <message>
      <source>Only the better plan leaves the goods to pay {cost} for the shipment worth {points} at dock {dock}.</source>
      <translation>只有推薦走法留得下{cost}，付得起{dock}號碼頭{points}的貨船。</translation>
    </message>
    <message>
      <source>Only the better plan leaves the goods to pay {cost} for an expansion.</source>
      <translation>只有推薦走法留得下{cost}來擴建。</translation>
    </message>
    <message>
      <source>{Played} passes over a ship, although it could pay for the shipment worth {points} at dock {dock}.</source>
      <translation>{Played}明明付得起{dock}號碼頭{points}的貨船，卻略過了運輸。</translation>
    </message>
    <message>
      <source>By the end of the year the {bishop} is worth about {points} after the better plan, against {less}.</source>
      <translation>照推薦走法，{bishop}到年底約值{points}，另一種走法只有{less}分。</translation>
    </message>
    <message>
      <source>takes the shipment worth {points} at dock {dock}</source>
      <translation>拿到{dock}號碼頭{points}的貨船</translation>
    </message>
    <message>
      <source>takes a shipment this year</source>
      <translation>在今年拿到貨船</translation>
    </message>
    <message>
      <source>takes at least {count} shipments this year</source>
      <translation>在今年拿到至少{count}艘貨船</translation>
    </message>
    <message>
      <source>builds an expansion this year</source>
      <translation>在今年擴建</translation>
    </message>
    <message>
      <source>builds at least {count} expansions this year</source>
      <translation>在今年擴建至少{count}次</translation>
    </message>
    <message>
      <source>fires {count} buildings in {line}</source>
      <translation>啟動{line}的{count}棟建築</translation>
    </message>
    <message>
      <source>unlocks a blue die this year</source>
      <translation>在今年解鎖一顆藍骰</translation>
    </message>
    <message>
      <source>fills {line} this year</source>
      <translation>在今年填滿{line}</translation>
    </message>
    <message>
      <source>leads on the conquistador track</source>
      <translation>在征服軌上領先</translation>
    </message>
    <message>
      <source>sends a monk to the station with {reward}</source>
      <translation>派僧侶到「{reward}」的傳教點</translation>
    </message>
    <message>
      <source>gains the {scholar}</source>
      <translation>拿到{scholar}</translation>
    </message>
    <message>
      <source>Plan your goods so that each ship can take a shipment</source>
      <translation>先備好資源，每次運輸都要拿得到貨船</translation>
    </message>
    <message>
      <source>Climb the religion track for blue dice and well-placed monks</source>
      <translation>多走信仰軌，拿藍骰，也幫僧侶卡好位置</translation>
    </message>
    <message>
      <source>Choose the bishops that suit your colony, and build for them</source>
      <translation>挑適合自己殖民地的主教，再照條件蓋</translation>
    </message>
    <message>
      <source>Fill the rows and columns that hold colonists</source>
      <translation>填滿有殖民者的橫列和直行</translation>
    </message>
    <message>
      <source>Expand first where your dice will activate the new buildings</source>
      <translation>先擴建骰子啟動得到的地方</translation>
    </message>
    <message>
      <source>Use each die on the line that gives the most</source>
      <translation>每顆骰子都用在最賺的那一行或那一列</translation>
    </message>
    <message>
      <source>Keep coins and goods for the actions that pay best</source>
      <translation>錢和資源要花在刀口上</translation>
    </message>
    <message>
      <source>Time your retirement, and choose its reward for the next year</source>
      <translation>抓準退休的時機，挑明年用得上的獎勵</translation>
    </message>
    <message>
      <source>Keep up on the conquistador track</source>
      <translation>征服軌別落後</translation>
    </message>
    <message>
      <source>Resources and coins</source>
      <translation>資源與錢幣</translation>
    </message>
    <message>
      <source>Tracks and monks</source>
      <translation>軌道與僧侶</translation>
    </message>
    <message>
      <source>Retiring and docks</source>
      <translation>退休與碼頭</translation>
    </message>
    <message>
      <source>Bishops and stations</source>
      <translation>主教與傳教點</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>板塊</translation>
    </message>
    <message>
      <source>Variants</source>
      <translation>變體規則</translation>
    </message>
    <message>
      <source>Tile {name}: {faces}</source>
      <translation>板塊{name}：{faces}</translation>
    </message>
    <message>
      <source>Shipment {name}</source>
      <translation>貨船{name}</translation>
    </message>
    <message>
      <source>Retired</source>
      <translation>已退休</translation>
    </message>
    <message>
      <source>Have the most points after 3 years. Build up your colony, fire its buildings with dice, and turn what they give into shipments, monks and full lines of colonists.</source>
      <translation>3年後快樂分數最高的人獲勝。擴建殖民地，用骰子啟動建築，再把收穫換成貨船、僧侶，還有住滿殖民者的行列。</translation>
    </message>
    <message>
      <source>Your colony</source>
      <translation>你的殖民地</translation>
    </message>
    <message>
      <source>It has 6 rows and 6 columns. A cell is empty, a road or a building. A building is vacant while no die and no coins lie on it, and only vacant ones can be activated.</source>
      <translation>殖民地有6個橫列、6個直行，每一格是空地、道路或建築。建築上有骰子或錢就算被佔用，不能啟動。</translation>
    </message>
    <message>
      <source>Everyone has 2 wood and a blue die. The first player has 3 coins, and each later player 1 more. Three white dice for each player are rolled into a pool. Three scholars, three bishops, four shipments, five doubles and five triples are laid out.</source>
      <translation>每人拿2個木頭和一顆藍骰。起始玩家拿3元，後面的人依序多拿1元。每有一位玩家，就擲三顆白骰放進骰池。再擺出三位學者、三位主教、四艘貨船，以及兩格和三格板塊各五片。</translation>
    </message>
    <message>
      <source>A year</source>
      <translation>每年流程</translation>
    </message>
    <message>
      <source>In turn, each player takes one main action: expand, activate a line, activate a building or retire. Those who have retired are skipped, and the year ends when all have.</source>
      <translation>大家輪流做一個主要行動：擴建、啟動整行或整列、啟動單棟建築，或退休。退休的人就跳過；全部退休，這一年就結束。</translation>
    </message>
    <message>
      <source>The end of a year</source>
      <translation>年底結算</translation>
    </message>
    <message>
      <source>The conquistadors score and return to the start. Dice and coins come off the buildings. After years 1 and 2, new tiles replace the display and all dice are rolled again. Shipments on offer stay.</source>
      <translation>征服軌計分，大家回到起點，建築上的骰子和錢全部拿掉。第1、2年結束後，展示區換上新的擴建板塊，骰子全部重擲；展示區的貨船不換。</translation>
    </message>
    <message>
      <source>Pay 2 wood for a double, or 2 wood and 1 grain for a triple, and place it on any empty cells. It may be turned but not flipped, and need not touch anything. The display is not refilled during the year.</source>
      <translation>兩格板塊要2個木頭，三格板塊要2個木頭加1個小麥。任何空地都能放，不必相鄰；可以旋轉，不能翻面。展示區要到明年才補。</translation>
    </message>
    <message>
      <source>Take a white die for a column or a blue die for a row. Changing it costs 1 coin a pip; 6 and 1 are not neighbours. The line’s vacant buildings fire from the top or from the left, and it needs at least one. The die then blocks the last of them for the year.</source>
      <translation>白骰啟動直行，藍骰啟動橫列。改點數每1點付1元，6和1不相通。未佔用的建築由上往下或由左往右依序啟動，至少要有一棟。骰子會停在最後一棟上，那棟今年就不能再啟動。</translation>
    </message>
    <message>
      <source>Pay 1 coin for the first of the year, 2 for the second, and so on. The building fires, and the coins block it for the year.</source>
      <translation>每年第一次付1元，第二次2元，依此類推。錢會留在建築上，那棟今年就不能再啟動。</translation>
    </message>
    <message>
      <source>Take a free retirement space and its reward. Then each of your shipments pays its dock’s income, dock by dock. You take no more turns this year.</source>
      <translation>選一個沒人的退休格，領取獎勵。接著一個個碼頭結算，每艘貨船都領一次所在碼頭的收入。今年就不會再輪到你。</translation>
    </message>
    <message>
      <source>Buy and sell</source>
      <translation>買賣</translation>
    </message>
    <message>
      <source>At any point of your turn, sell wood or grain for 1 coin, or sugar, gems or gold for 2. Wood and grain cost 3 coins; the others cannot be bought.</source>
      <translation>自己的回合隨時可以買賣。木頭、小麥一個賣1元，糖、寶石、黃金一個賣2元。只有木頭和小麥買得到，一個3元。</translation>
    </message>
    <message>
      <source>Production</source>
      <translation>生產</translation>
    </message>
    <message>
      <source>Gain the resources, coins or points shown. A building with several effects gives them all, in the order you choose, and any effect may be declined.</source>
      <translation>拿圖上畫的資源、錢或分數。有好幾個效果的建築，每個都能用，順序自己決定，也都可以放棄。</translation>
    </message>
    <message>
      <source>Pay what is shown above to gain what is shown below, once each time it is activated. A slash is a choice.</source>
      <translation>付上面畫的，換下面畫的，每次啟動限換一次。斜線代表擇一。</translation>
    </message>
    <message>
      <source>Pay for one of the four shipments on offer, and put it at your matching dock. A new one takes its place at once.</source>
      <translation>從展示區的四艘貨船挑一艘，付資源，停到自己對應的碼頭。展示區馬上補一艘新的。</translation>
    </message>
    <message>
      <source>Connected</source>
      <translation>相連</translation>
    </message>
    <message>
      <source>Two buildings are connected if they share an edge, or if an unbroken chain of roads touches both. A route never passes through a third building, and the town hall is no city.</source>
      <translation>兩棟建築邊靠著邊，或有道路一路連到，就算相連。中間不能穿過別的建築；市政廳不算城市。</translation>
    </message>
    <message>
      <source>Conquistador steps</source>
      <translation>征服軌前進</translation>
    </message>
    <message>
      <source>A step moves you 1 space, up to space {last}. Spaces {gold} each give 1 gold.</source>
      <translation>一次前進1格，最遠到第{last}格。走到第{gold}格各拿1個黃金。</translation>
    </message>
    <message>
      <source>Conquistador awards</source>
      <translation>征服軌獎勵</translation>
    </message>
    <message>
      <source>By place, in years 1, 2 and 3: with two players {two}; with three, {three}; with four, {four}. The last player, and anyone who has not moved, gets nothing.</source>
      <translation>第1、2、3年依名次得分：2人局是{two}；3人局是{three}；4人局是{four}。最後一名和沒前進的人不得分。</translation>
    </message>
    <message>
      <source>Monks</source>
      <translation>僧侶</translation>
    </message>
    <message>
      <source>Spaces {monks} of the religion track each let you place a monk, now or never; the first and the third also give a blue die for the rest of the game. A monk goes to a scholar, a bishop or a mission station where you have none, and stays. Pay 2 coins to each rival already there.</source>
      <translation>信仰軌走到第{monks}格，各可以放一位僧侶，當下不放就沒了；其中第一格和第三格還會多給一顆藍骰，用到終局。僧侶可以放在學者、主教或傳教點上，每處限放自己的一位，放了就不能移動。那裡已經有對手的話，要付給每人2元。</translation>
    </message>
    <message>
      <source>During the game</source>
      <translation>遊戲進行中</translation>
    </message>
    <message>
      <source>Points come from buildings, trades, dock income, mission stations, steps past the end of the religion track, and each year’s conquistador awards. The rest are added after year 3.</source>
      <translation>遊戲中的分數來自建築、交易、碼頭收入、傳教點、信仰軌走到底後多走的格數，還有每年的征服軌獎勵。其他的等第3年結束再算。</translation>
    </message>
    <message>
      <source>Coins and resources</source>
      <translation>錢幣與資源</translation>
    </message>
    <message>
      <source>Sell all your resources, and score 1 point for every 3 coins.</source>
      <translation>賣掉所有資源，每3元得1分。</translation>
    </message>
    <message>
      <source>Colonists</source>
      <translation>殖民者</translation>
    </message>
    <message>
      <source>Each full row and each full column scores 1 point for each colonist in it, so one colonist can score twice.</source>
      <translation>整行或整列填滿，上面每位殖民者得1分，所以同一位最多可以算兩次。</translation>
    </message>
    <message>
      <source>Scholars and bishops</source>
      <translation>學者與主教</translation>
    </message>
    <message>
      <source>Each of your scholars scores its printed points. Each bishop scores its condition less 2, which can be a loss.</source>
      <translation>每位學者得板塊上的分數。每位主教依條件計分再扣2分，所以可能倒扣。</translation>
    </message>
    <message>
      <source>Shipments and sets</source>
      <translation>貨船與成套獎勵</translation>
    </message>
    <message>
      <source>Each shipment scores its printed points. Each set, with one shipment at each of your four docks, scores 3 more.</source>
      <translation>每艘貨船得板塊上的分數。四個碼頭各一艘算一套，每套再加3分。</translation>
    </message>
    <message>
      <source>A tie goes to the player who retired furthest left in year 3.</source>
      <translation>同分時，第3年退休位置最左邊的人贏。</translation>
    </message>
    <message>
      <source>Choosing boards</source>
      <translation>挑選圖板</translation>
    </message>
    <message>
      <source>The A boards are dealt at random, or chosen in reverse turn order.</source>
      <translation>A面圖板可以隨機發，也可以從尾家開始輪流挑。</translation>
    </message>
    <message>
      <source>Advanced set-up</source>
      <translation>進階設置</translation>
    </message>
    <message>
      <source>Everyone has the B board. In reverse turn order, each player takes a town hall tile with its scholar, and places it on any two empty cells. The scholar works from the first turn, needs no monk, and scores at the end.</source>
      <translation>大家都用B面圖板。從尾家開始，每人挑一片市政廳板塊和搭配的學者，把板塊放在任兩格空地上。這位學者不用僧侶，第一回合就生效，終局也會計分。</translation>
    </message>
    <message>
      <source>Shared blue dice</source>
      <translation>藍骰共用</translation>
    </message>
    <message>
      <source>All blue dice lie in a pool, which every unlocked die joins. In a year you may take as many as you have unlocked, counting the first.</source>
      <translation>藍骰全部放在骰池，新解鎖的也放進去。自己有幾顆藍骰（含開局那顆），每年就能拿幾顆。</translation>
    </message>
    <message>
      <source>Hidden points</source>
      <translation>隱藏分數</translation>
    </message>
    <message>
      <source>Other players’ points can be hidden until the end. It changes no rule.</source>
      <translation>其他玩家的分數可以到終局才公開，其餘規則不變。</translation>
    </message>
    <message>
      <source>Playing alone</source>
      <translation>單人局</translation>
    </message>
    <message>
      <source>Use the advanced set-up, with 3 white dice and 3 coins. {points} points win. The achievements below can be earned whether you win or not.</source>
      <translation>用進階設置，3顆白骰，開局3元。拿到{points}分就獲勝。不管輸贏，都能達成下面的成就。</translation>
    </message>
    <message>
      <source>The trees</source>
      <translation>征服軌上的樹</translation>
    </message>
    <message>
      <source>In years 1, 2 and 3 your conquistador must reach spaces {trees}, to score {points} points.</source>
      <translation>第1、2、3年，征服者要分別走到第{trees}格，才能得到{points}分。</translation>
    </message>
    <message>
      <source>A triple costs</source>
      <translation>三格板塊</translation>
    </message>
    <message>
      <source>A double costs</source>
      <translation>兩格板塊</translation>
    </message>
    <message>
      <source>No tiles left this year</source>
      <translation>今年的板塊已經拿完</translation>
    </message>
    <message>
      <source>That costs {cost}, and you are {short} short.</source>
      <translation>要付{cost}，你還差{short}。</translation>
    </message>
    <message>
      <source>You place this monk on reaching space {space} of the religion track.</source>
      <translation>信仰軌走到第{space}格，就能放這位僧侶。</translation>
    </message>
    <message>
      <source>Monk</source>
      <translation>僧侶</translation>
    </message>
    <message>
      <source>Still to take this year: {count}.</source>
      <translation>今年還能拿{count}顆。</translation>
    </message>
    <message>
      <source>Click to take this board.</source>
      <translation>點一下就選這張圖板。</translation>
    </message>
    <message>
      <source>Each pip that you change it by costs 1 coin.</source>
      <translation>改點數每1點付1元。</translation>
    </message>
    <message>
      <source>It activates the column of its number. You may take three a year.</source>
      <translation>幾點就啟動第幾直行。每年最多拿三顆。</translation>
    </message>
    <message>
      <source>Blue die</source>
      <translation>藍骰</translation>
    </message>
    <message>
      <source>It activates the row of its number.</source>
      <translation>幾點就啟動第幾橫列。</translation>
    </message>
    <message>
      <source>Religion track</source>
      <translation>信仰軌</translation>
    </message>
    <message>
      <source>A religion action moves you 1 step, or 2 if you pay a grain. Each monk symbol lets you place a monk, and two of them give a blue die. Past the end, a step is 1 point.</source>
      <translation>每次信仰行動前進1格，付1個小麥可以多走1格。走到僧侶圖示就能放一位僧侶，其中兩格還會給藍骰。走到底後，每多走1格得1分。</translation>
    </message>
    <message>
      <source>Retirement marker</source>
      <translation>退休標記</translation>
    </message>
    <message>
      <source>Drag yours to a free space to end your year and collect your docks’ income.</source>
      <translation>把自己的標記拖到沒人的退休格，結束今年的行動，領碼頭收入。</translation>
    </message>
    <message>
      <source>Click to buy or sell at any point of your turn, or drop a resource here.</source>
      <translation>自己的回合隨時可以點這裡買賣，也可以把資源拖過來賣。</translation>
    </message>
    <message>
      <source>Town hall tile</source>
      <translation>市政廳板塊</translation>
    </message>
    <message>
      <source>It comes with the {scholar}.</source>
      <translation>搭配的學者是{scholar}。</translation>
    </message>
    <message>
      <source>Expansion</source>
      <translation>擴建板塊</translation>
    </message>
    <message>
      <source>Open land</source>
      <translation>空地</translation>
    </message>
    <message>
      <source>Expansions go on any empty cells; they need not touch.</source>
      <translation>擴建板塊可以放在任何空地，不必相鄰。</translation>
    </message>
    <message>
      <source>Blocked for the rest of the year.</source>
      <translation>已被佔用，今年不能再啟動。</translation>
    </message>
    <message>
      <source>To activate it alone, drag {coins} here.</source>
      <translation>把{coins}拖到這裡，可以單獨啟動這一棟。</translation>
    </message>
    <message>
      <source>At the end, each colonist scores 1 if its row is full, and 1 if its column is.</source>
      <translation>終局時，所在的橫列填滿，每位殖民者得1分；直行填滿再得1分。</translation>
    </message>
    <message>
      <source>When activated: {effects}.</source>
      <translation>啟動時：{effects}。</translation>
    </message>
    <message>
      <source>A die here gives {effects}.</source>
      <translation>骰子放這裡：{effects}。</translation>
    </message>
    <message>
      <source>No building is vacant.</source>
      <translation>沒有建築可以啟動。</translation>
    </message>
    <message>
      <source>Empty cells: {empty}. Once it is full, each colonist in it scores 1 (now {count}).</source>
      <translation>還差{empty}格。填滿後每位殖民者得1分（目前{count}位）。</translation>
    </message>
    <message>
      <source>Shipment</source>
      <translation>貨船</translation>
    </message>
    <message>
      <source>{rule} It gives {income} each time you retire.</source>
      <translation>{rule}每次退休的收入：{income}。</translation>
    </message>
    <message>
      <source>It would complete a set: 3 more points.</source>
      <translation>可以湊成一套，再加3分。</translation>
    </message>
    <message>
      <source>Each shipment here gives {income} when you retire. At the end, a set with one shipment at every dock scores 3.</source>
      <translation>退休時，這裡每艘貨船的收入：{income}。終局時，四個碼頭各一艘算一套，每套3分。</translation>
    </message>
    <message>
      <source>Shipments here: {count}, worth {points}.</source>
      <translation>這裡有{count}艘貨船，共{points}。</translation>
    </message>
    <message>
      <source>Joining costs 2 coins to each player already here.</source>
      <translation>要放僧侶，得付給先來的玩家每人2元。</translation>
    </message>
    <message>
      <source>You can hold 3; more is sold at once. It sells for {coins}.</source>
      <translation>最多存3個，多的會馬上賣掉。一個賣{coins}。</translation>
    </message>
    <message>
      <source>{rule} It stands in for any resource.</source>
      <translation>{rule}可以代替任何資源。</translation>
    </message>
    <message>
      <source>Click it first to insist on paying with it.</source>
      <translation>想指定用黃金付，就先點它。</translation>
    </message>
    <message>
      <source>To buy one for {coins}, drag your coins here.</source>
      <translation>把錢拖到這裡可以買，一個{coins}。</translation>
    </message>
    <message>
      <source>They change dice, buy resources and activate single buildings: 1 coin for the first of a year, 2 for the second, and so on. At the end, 3 coins are 1 point.</source>
      <translation>可以改骰子點數、買資源，或啟動單棟建築（每年第一次1元，第二次2元，依此類推）。終局每3元1分。</translation>
    </message>
    <message>
      <source>Your next single building costs {coins}.</source>
      <translation>下次啟動單棟建築要{coins}。</translation>
    </message>
    <message>
      <source>{count} × {income}</source>
      <translation>{income}×{count}</translation>
    </message>
    <message>
      <source>Retirement space {number}</source>
      <translation>{number}號退休格</translation>
    </message>
    <message>
      <source>Retiring here ends your year and gives {reward}. Whoever is furthest left starts the next year, and wins a final tie.</source>
      <translation>在這裡退休，結束今年的行動。獎勵：{reward}。最左邊的人明年先手，終局同分也算他贏。</translation>
    </message>
    <message>
      <source>Reach this year’s tree to score at the end of the year.</source>
      <translation>走到今年的那棵樹，年底就能得分。</translation>
    </message>
    <message>
      <source>The furthest markers score at the end of the year, the earlier arrival first.</source>
      <translation>年底時，走最遠的幾位得分；同一格算先到的贏。</translation>
    </message>
    <message>
      <source>Conquistador track</source>
      <translation>征服軌</translation>
    </message>
    <message>
      <source>{rule} Each gold symbol gives 1 gold. It starts afresh each year.</source>
      <translation>{rule}每走到一個黃金圖示拿1個黃金。每年都從起點重來。</translation>
    </message>
    <message>
      <source>Monks and blue dice</source>
      <translation>僧侶與藍骰</translation>
    </message>
    <message>
      <source>Steps to go</source>
      <translation>還差幾格</translation>
    </message>
    <message>
      <source>This year’s awards</source>
      <translation>今年的征服軌獎勵</translation>
    </message>
    <message>
      <source>It brings a monk.</source>
      <translation>走到這格可放一位僧侶。</translation>
    </message>
    <message>
      <source>It brings a monk and a blue die.</source>
      <translation>走到這格可放一位僧侶，並多一顆藍骰。</translation>
    </message>
    <message>
      <source>Religion track, space {space}</source>
      <translation>信仰軌第{space}格</translation>
    </message>
    <message>
      <source>It scores {points} when the year ends.</source>
      <translation>年底得{points}分。</translation>
    </message>
    <message>
      <source>This year’s tree</source>
      <translation>今年的樹</translation>
    </message>
    <message>
      <source>1 step</source>
      <translation>1格</translation>
    </message>
    <message>
      <source>{count} steps</source>
      <comment>on a track</comment>
      <translation>{count}格</translation>
    </message>
    <message>
      <source>{count} from the pool</source>
      <translation>可從骰池拿{count}顆</translation>
    </message>
    <message>
      <source>Place your monk</source>
      <translation>請放置僧侶</translation>
    </message>
    <message>
      <source>Lay your road</source>
      <translation>請放置道路</translation>
    </message>
    <message>
      <source>Retired for this year</source>
      <translation>今年已退休</translation>
    </message>
    <message>
      <source>White dice left this year: {count}</source>
      <translation>今年白骰還剩{count}次</translation>
    </message>
    <message>
      <source>A single building costs</source>
      <translation>啟動單棟建築要付</translation>
    </message>
    <message>
      <source>a die</source>
      <translation>骰子</translation>
    </message>
    <message>
      <source>You could still use a die this year. Retire anyway?</source>
      <translation>你今年還有骰子沒用，確定要退休嗎？</translation>
    </message>
    <message>
      <source>a shipment</source>
      <translation>運輸</translation>
    </message>
    <message>
      <source>You could still pay for a shipment. Skip it anyway?</source>
      <translation>你還付得起一艘貨船，確定要略過嗎？</translation>
    </message>
    <message>
      <source>You could still place this monk, who is otherwise lost. Skip anyway?</source>
      <translation>這位僧侶還有位置可放，略過就沒了。確定要略過嗎？</translation>
    </message>
    <message>
      <source>a monk</source>
      <translation>僧侶</translation>
    </message>
    <message>
      <source>You could still use an effect that costs nothing. Skip it anyway?</source>
      <translation>還有免費的效果沒用，確定要略過嗎？</translation>
    </message>
    <message>
      <source>a free effect</source>
      <translation>免費效果</translation>
    </message>
    <message>
      <source>You could still make this trade. Skip it anyway?</source>
      <translation>這筆交易還能做，確定要略過嗎？</translation>
    </message>
    <message>
      <source>Wood</source>
      <translation>木頭</translation>
    </message>
    <message>
      <source>Grain</source>
      <translation>小麥</translation>
    </message>
    <message>
      <source>Sugar</source>
      <translation>糖</translation>
    </message>
    <message>
      <source>Gems</source>
      <translation>寶石</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>黃金</translation>
    </message>
    <message>
      <source>1 gem</source>
      <translation>1個寶石</translation>
    </message>
    <message>
      <source>1 coin</source>
      <translation>1元</translation>
    </message>
    <message>
      <source>{count} wood</source>
      <translation>{count}個木頭</translation>
    </message>
    <message>
      <source>{count} grain</source>
      <translation>{count}個小麥</translation>
    </message>
    <message>
      <source>{count} sugar</source>
      <translation>{count}個糖</translation>
    </message>
    <message>
      <source>{count} gems</source>
      <translation>{count}個寶石</translation>
    </message>
    <message>
      <source>{count} gold</source>
      <translation>{count}個黃金</translation>
    </message>
    <message>
      <source>{count} coins</source>
      <translation>{count}元</translation>
    </message>
    <message>
      <source>a blue {face}</source>
      <translation>{face}點藍骰</translation>
    </message>
    <message>
      <source>a white {face}</source>
      <translation>{face}點白骰</translation>
    </message>
    <message>
      <source>column {value}</source>
      <translation>第{value}直行</translation>
    </message>
    <message>
      <source>row {value}</source>
      <translation>第{value}橫列</translation>
    </message>
    <message>
      <source>row {row}, column {column}</source>
      <translation>第{row}橫列第{column}直行</translation>
    </message>
    <message>
      <source> or </source>
      <translation>或</translation>
    </message>
    <message>
      <source>a trade of {pay} for {gain}</source>
      <translation>用{pay}換{gain}</translation>
    </message>
    <message>
      <source>a shipping action</source>
      <translation>運輸行動1次</translation>
    </message>
    <message>
      <source>a conquistador step</source>
      <translation>征服軌前進1格</translation>
    </message>
    <message>
      <source>a religion action</source>
      <translation>信仰行動1次</translation>
    </message>
    <message>
      <source>a road tile</source>
      <translation>1片道路板塊</translation>
    </message>
    <message>
      <source>{count} shipping actions</source>
      <translation>運輸行動{count}次</translation>
    </message>
    <message>
      <source>{count} conquistador steps</source>
      <translation>征服軌前進{count}格</translation>
    </message>
    <message>
      <source>{count} religion actions</source>
      <translation>信仰行動{count}次</translation>
    </message>
    <message>
      <source>Forest</source>
      <translation>森林</translation>
    </message>
    <message>
      <source>Mountain</source>
      <translation>山脈</translation>
    </message>
    <message>
      <source>Farm</source>
      <translation>農場</translation>
    </message>
    <message>
      <source>City</source>
      <translation>城市</translation>
    </message>
    <message>
      <source>Town hall</source>
      <translation>市政廳</translation>
    </message>
    <message>
      <source>Road</source>
      <translation>道路</translation>
    </message>
    <message>
      <source>{name}: {effects}.</source>
      <translation>{name}：{effects}。</translation>
    </message>
    <message>
      <source>Road.</source>
      <translation>道路。</translation>
    </message>
    <message>
      <source>Road with 1 colonist.</source>
      <translation>道路，有1位殖民者。</translation>
    </message>
    <message>
      <source>Road with 2 colonists.</source>
      <translation>道路，有2位殖民者。</translation>
    </message>
    <message>
      <source>roads</source>
      <translation>道路</translation>
    </message>
    <message>
      <source>With a shipping action, pay {cost} to dock it. It scores {points} at the end.</source>
      <translation>運輸時付{cost}，就能停進碼頭。終局得{points}。</translation>
    </message>
    <message>
      <source>Mission station</source>
      <translation>傳教點</translation>
    </message>
    <message>
      <source>Astronomer</source>
      <translation>天文學家</translation>
    </message>
    <message>
      <source>Tax collector</source>
      <translation>徵稅員</translation>
    </message>
    <message>
      <source>Botanist</source>
      <translation>植物學家</translation>
    </message>
    <message>
      <source>Philosopher</source>
      <translation>哲學家</translation>
    </message>
    <message>
      <source>Mathematician</source>
      <translation>數學家</translation>
    </message>
    <message>
      <source>Architect</source>
      <translation>建築師</translation>
    </message>
    <message>
      <source>Industrialist</source>
      <translation>工業學者</translation>
    </message>
    <message>
      <source>Basic economist</source>
      <translation>基礎經濟學家</translation>
    </message>
    <message>
      <source>Advanced economist</source>
      <translation>進階經濟學家</translation>
    </message>
    <message>
      <source>Logistician</source>
      <translation>物流學者</translation>
    </message>
    <message>
      <source>Bishop of the square</source>
      <translation>方陣主教</translation>
    </message>
    <message>
      <source>Bishop of one dock</source>
      <translation>碼頭主教</translation>
    </message>
    <message>
      <source>Bishop of connected cities</source>
      <translation>城市主教</translation>
    </message>
    <message>
      <source>Bishop of connected colonists</source>
      <translation>殖民者主教</translation>
    </message>
    <message>
      <source>Bishop of the largest area</source>
      <translation>最大區域主教</translation>
    </message>
    <message>
      <source>Bishop of varied lines</source>
      <translation>多樣行列主教</translation>
    </message>
    <message>
      <source>A new shipment may go to another of your docks, for 1 coin a dock moved.</source>
      <translation>新的貨船可以改停別的碼頭，每移一個碼頭付1元。</translation>
    </message>
    <message>
      <source>A line that you activate with a die pays 1 coin for every 2 colonists in it.</source>
      <translation>用骰子啟動整行或整列時，上面每2位殖民者給你1元。</translation>
    </message>
    <message>
      <source>Pay 1 wood or 1 grain to give a die any value.</source>
      <translation>付1個木頭或小麥，把骰子改成任意點數。</translation>
    </message>
    <message>
      <source>Your blue dice may activate columns as well as rows.</source>
      <translation>藍骰除了橫列，也能啟動直行。</translation>
    </message>
    <message>
      <source>When you retire, take back the largest pile of coins on your buildings.</source>
      <translation>退休時，拿回建築上最多的那一疊錢。</translation>
    </message>
    <message>
      <source>After a line, its die may rest on any of its vacant buildings.</source>
      <translation>啟動整行或整列後，骰子可以停在其中任一棟未佔用的建築。</translation>
    </message>
    <message>
      <source>Each of your trade buildings may trade twice when activated.</source>
      <translation>交易建築每次啟動可以換兩次。</translation>
    </message>
    <message>
      <source>Wood and grain cost you 2 coins.</source>
      <translation>買木頭和小麥，一個只要2元。</translation>
    </message>
    <message>
      <source>You may buy sugar and gems, for 3 coins each.</source>
      <translation>可以買糖和寶石，一個3元。</translation>
    </message>
    <message>
      <source>For 1 coin, drag a die in your colony to a connected vacant building.</source>
      <translation>付1元，把殖民地裡的一顆骰子拖到相連、未佔用的建築上。</translation>
    </message>
    <message>
      <source>Your largest developed square scores 4 if 3×3, 7 if 4×4 and 10 if 5×5 or more.</source>
      <translation>看填滿的最大正方形：3×3得4分，4×4得7分，5×5以上得10分。</translation>
    </message>
    <message>
      <source>2 points for each shipment at your fullest dock.</source>
      <translation>貨船最多的那個碼頭，每艘得2分。</translation>
    </message>
    <message>
      <source>2 points for each city next to your town hall, or joined to it by road.</source>
      <translation>和市政廳相鄰或有道路相連的城市，每座得2分。</translation>
    </message>
    <message>
      <source>1 point for each colonist on the roads that reach your town hall.</source>
      <translation>連到市政廳的道路上，每位殖民者得1分。</translation>
    </message>
    <message>
      <source>2 points for each cell of your largest group of farms, forests or mountains.</source>
      <translation>連在一起最大片的農場、森林或山脈，每格得2分。</translation>
    </message>
    <message>
      <source>3 points for each row or column with a farm, a forest, a mountain and a city.</source>
      <translation>農場、森林、山脈、城市都有的直行或橫列，每條得3分。</translation>
    </message>
    <message>
      <source>A monk placed here brings {reward} at once.</source>
      <translation>僧侶放上來，馬上領獎勵：{reward}。</translation>
    </message>
    <message>
      <source>{ability} Scores {points} at the end.</source>
      <translation>{ability}終局得{points}。</translation>
    </message>
    <message>
      <source>{rule} At most {cap}.</source>
      <translation>{rule}最多{cap}分。</translation>
    </message>
    <message>
      <source>At the end: {rule} The bishop then costs 2 points.</source>
      <translation>終局：{rule}主教本身扣2分。</translation>
    </message>
    <message>
      <source>Dock income</source>
      <translation>碼頭收入</translation>
    </message>
    <message>
      <source>Missions</source>
      <translation>傳教點</translation>
    </message>
    <message>
      <source>Conquistadors</source>
      <translation>征服軌</translation>
    </message>
    <message>
      <source>Bishops’ cost</source>
      <translation>主教扣分</translation>
    </message>
    <message>
      <source>Shipment sets</source>
      <translation>貨船成套</translation>
    </message>
    <message>
      <source>Ships</source>
      <comment>shipments</comment>
      <translation>貨船</translation>
    </message>
    <message>
      <source>Others</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>Drop it on a building that it has activated, or on a die to set that.</source>
      <translation>拖到它啟動過的建築上，或拖到骰子上設定點數。</translation>
    </message>
    <message>
      <source>Drop them on a building that was activated singly this year.</source>
      <translation>拖到今年單獨啟動過的建築上。</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>年份</translation>
    </message>
    <message>
      <source>First player</source>
      <translation>起始玩家</translation>
    </message>
    <message>
      <source>Place on that track</source>
      <translation>征服軌名次</translation>
    </message>
    <message>
      <source>Not yet</source>
      <comment>retired</comment>
      <translation>還沒</translation>
    </message>
    <message>
      <source>Own scholar</source>
      <translation>專屬學者</translation>
    </message>
    <message>
      <source>All else</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>If it ended now</source>
      <translation>如果現在結束</translation>
    </message>
    <message>
      <source>Click a board to put it on the table. Esc returns to the game.</source>
      <translation>點一張圖板放到桌面中央，按 Esc 回到對局。</translation>
    </message>
    <message>
      <source>Click here or press Esc to close</source>
      <translation>點這裡或按 Esc 關閉</translation>
    </message>
    <message>
      <source>Click to keep it open</source>
      <translation>點一下固定</translation>
    </message>
    <message>
      <source>All boards</source>
      <translation>所有圖板</translation>
    </message>
    <message>
      <source>{name}’s board</source>
      <translation>{name}的圖板</translation>
    </message>
    <message>
      <source>Left unused: {what}</source>
      <translation>還沒用到：{what}</translation>
    </message>
    <message>
      <source>{total} if it ended now</source>
      <translation>（若現在結束：{total}分）</translation>
    </message>
    <message>
      <source>{total} at end</source>
      <translation>預估{total}分</translation>
    </message>
    <message>
      <source>{name} (resigned)</source>
      <translation>{name}（已認輸）</translation>
    </message>
    <message>
      <source>Nothing can be played on this board just now.</source>
      <translation>這張圖板現在不能操作。</translation>
    </message>
    <message>
      <source>You are short. This would cover it:</source>
      <translation>不夠付，可以這樣湊：</translation>
    </message>
    <message>
      <source>Choose one:</source>
      <translation>請選一個：</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>確定</translation>
    </message>
    <message>
      <source>Yes, and never ask this</source>
      <translation>確定，以後不用問</translation>
    </message>
    <message>
      <source>No, go back</source>
      <translation>先不要</translation>
    </message>
    <message>
      <source>{unseen} of {total} unseen</source>
      <translation>未出現{unseen}/{total}</translation>
    </message>
    <message>
      <source>{count} will come</source>
      <translation>還會出{count}個</translation>
    </message>
    <message>
      <source>{total} in all: {unseen} unseen, {offered} on offer, {gone} gone</source>
      <translation>共{total}個：未出現{unseen}個，場上{offered}個，已離場{gone}個</translation>
    </message>
    <message>
      <source>out of the race</source>
      <translation>拿不到</translation>
    </message>
    <message>
      <source>has it</source>
      <translation>已達成</translation>
    </message>
    <message>
      <source>Click or press any key to go on.</source>
      <translation>點一下或按任意鍵繼續</translation>
    </message>
    <message>
      <source>Game table</source>
      <translation>遊戲桌面</translation>
    </message>
    <message>
      <source>Game table: {spot}</source>
      <translation>遊戲桌面：{spot}</translation>
    </message>
    <message>
      <source>{name} stopped answering and was restarted.</source>
      <translation>{name}沒有回應，已重新啟動。</translation>
    </message>
    <message>
      <source>{name} keeps failing. Play the seat, or give it to a bot again.</source>
      <translation>{name}一直出錯。請自己接手，或再交給電腦試試。</translation>
    </message>
    <message>
      <source>This game has also been played on in another window. From here on, this one is saved as a game of its own.</source>
      <translation>這局也在另一個視窗裡繼續玩了，所以這邊的進度會另存成一局。</translation>
    </message>
    <message>
      <source>The game could not be saved: {cause}. You can play on, and it is saved as soon as that is possible.</source>
      <translation>無法存檔：{cause}。你可以繼續玩，等到能存就會自動存。</translation>
    </message>
    <message>
      <source>The plans could not be worked out. Please ask again.</source>
      <translation>無法算出候選走法，請再試一次。</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>最佳</translation>
    </message>
    <message>
      <source>About {amount} less</source>
      <translation>約少{amount}</translation>
    </message>
    <message>
      <source>As good</source>
      <translation>一樣好</translation>
    </message>
    <message>
      <source>{amount} less</source>
      <translation>少{amount}</translation>
    </message>
    <message>
      <source>{gap} · wins {chance}</source>
      <translation>{gap}・勝率{chance}</translation>
    </message>
    <message>
      <source>(As played)</source>
      <translation>（實戰）</translation>
    </message>
    <message>
      <source>(Your plan)</source>
      <translation>（你的走法）</translation>
    </message>
    <message>
      <source>wins {chance}</source>
      <translation>勝率{chance}</translation>
    </message>
    <message>
      <source>Played to the end {games} times: {figures}</source>
      <translation>模擬到終局{games}次：{figures}</translation>
    </message>
    <message>
      <source>{points} points</source>
      <translation>{points}分</translation>
    </message>
    <message>
      <source>That is what was played in the game. There is something better.</source>
      <translation>這就是實戰的走法，還有更好的。</translation>
    </message>
    <message>
      <source>As good as the best plan, and {gain} better than in the game.</source>
      <translation>和最佳走法一樣好，比實戰多{gain}。</translation>
    </message>
    <message>
      <source>Only {short} short of the best plan. The game lost {then}.</source>
      <translation>只比最佳走法少{short}。實戰損失了{then}。</translation>
    </message>
    <message>
      <source>Better than in the game, which lost {then}, but still {short} short of the best plan.</source>
      <translation>比實戰好（實戰損失{then}），但還是比最佳走法少{short}。</translation>
    </message>
    <message>
      <source>No better than in the game, which lost {then}: this is {short} short of the best plan.</source>
      <translation>沒有比實戰好（實戰損失{then}），比最佳走法少{short}。</translation>
    </message>
    <message>
      <source>{title} ({detail})</source>
      <translation>{title}（{detail}）</translation>
    </message>
    <message>
      <source>{reason} {points}</source>
      <translation>{reason} {points}</translation>
    </message>
    <message>
      <source>Before this position</source>
      <translation>這個局面之前的得分</translation>
    </message>
    <message>
      <source>{Played} fills {count} more spaces at once, but falls behind later.</source>
      <translation>{Played}當下多填了{count}格，之後卻會落後。</translation>
    </message>
    <message>
      <source>{Played} scores {count} more points at once, but falls behind later.</source>
      <translation>{Played}當下多得{count}分，之後卻會落後。</translation>
    </message>
    <message>
      <source>{Played} allows a reply that the better plan spoils: {steps}</source>
      <translation>{Played}給了對手這個機會，推薦走法可以擋掉：{steps}</translation>
    </message>
    <message>
      <source>After the better plan, {name} then {deed} in {often} of the playouts; after {played}, in {seldom}.</source>
      <translation>模擬中，照推薦走法，{name}有{often}的機會{deed}；{played}只有{seldom}。</translation>
    </message>
    <message>
      <source>The better plan {deed} at once; after {played}, that follows in {seldom} of the playouts.</source>
      <translation>推薦走法馬上就能{deed}；模擬中，{played}只有{seldom}的機會做到。</translation>
    </message>
    <message>
      <source>The better plan {deed}, which never follows {played} in the playouts.</source>
      <translation>推薦走法能{deed}；模擬中，{played}一次也沒做到。</translation>
    </message>
    <message>
      <source>After {played}, {name} {deed} in {often} of the playouts; after the better plan, in {seldom}.</source>
      <translation>模擬中，照{played}走，{name}有{often}的機會{deed}；推薦走法只有{seldom}。</translation>
    </message>
    <message>
      <source>After the better plan, the game might go on like this: {steps}</source>
      <translation>照推薦走法，接下來可能是：{steps}</translation>
    </message>
    <message>
      <source>The better plan can expect about {points} more in “{category}”.</source>
      <translation>推薦走法預估在「{category}」多拿約{points}。</translation>
    </message>
    <message>
      <source>Do nothing more here.</source>
      <translation>到此為止，不再行動。</translation>
    </message>
    <message>
      <source>the move played</source>
      <translation>實戰</translation>
    </message>
    <message>
      <source>this plan</source>
      <translation>這個走法</translation>
    </message>
    <message>
      <source>the other plan</source>
      <translation>另一種走法</translation>
    </message>
    <message>
      <source>the runner-up</source>
      <translation>次佳走法</translation>
    </message>
    <message>
      <source>Look at what your move leaves to the others</source>
      <translation>想想自己會留什麼給對手</translation>
    </message>
    <message>
      <source>{advice}: decision {number} lost {lost} that way.</source>
      <translation>{advice}。第{number}手就因此虧了{lost}。</translation>
    </message>
    <message>
      <source>{advice}: {count} decisions lost {lost} that way, above all no. {number}.</source>
      <translation>{advice}。有{count}手因此共虧了{lost}，第{number}手最多。</translation>
    </message>
    <message>
      <source>The better plan</source>
      <translation>推薦走法</translation>
    </message>
    <message>
      <source>The better plan’s</source>
      <translation>推薦走法的</translation>
    </message>
    <message>
      <source>The better plan:</source>
      <translation>推薦走法：</translation>
    </message>
    <message>
      <source>Red lily</source>
      <translation>紅色百合</translation>
    </message>
    <message>
      <source>Blue tower</source>
      <translation>藍色高塔</translation>
    </message>
    <message>
      <source>Yellow sun</source>
      <translation>黃色太陽</translation>
    </message>
    <message>
      <source>Green moon</source>
      <translation>綠色月亮</translation>
    </message>
    <message>
      <source>Your sets</source>
      <translation>自訂配件</translation>
    </message>
    <message>
      <source>Click to keep this board beside yours.</source>
      <translation>點一下，把這張圖板固定在你的旁邊。</translation>
    </message>
    <message>
      <source>Other players’ points stay hidden until the end.</source>
      <translation>其他玩家的分數到終局才公開。</translation>
    </message>
    <message>
      <source>{name}, in the lead</source>
      <translation>{name}（領先）</translation>
    </message>
    <message>
      <source>Points so far: {points}. The Scores tab has the details.</source>
      <translation>目前分數：{points}。明細在「計分」分頁。</translation>
    </message>
    <message>
      <source>If the game ended now: {points}</source>
      <translation>如果現在結束：{points}</translation>
    </message>
    <message>
      <source>That cannot be played just now.</source>
      <translation>現在不能這樣走。</translation>
    </message>
    <message>
      <source>Score now</source>
      <translation>目前分數</translation>
    </message>
    <message>
      <source>Bronze</source>
      <translation>銅牌</translation>
    </message>
    <message>
      <source>Silver</source>
      <comment>medal</comment>
      <translation>銀牌</translation>
    </message>
    <message>
      <source>Gold</source>
      <comment>medal</comment>
      <translation>金牌</translation>
    </message>
    <message>
      <source>No medal</source>
      <translation>沒有獎牌</translation>
    </message>
    <message>
      <source>Player 1</source>
      <translation>玩家1</translation>
    </message>
    <message>
      <source>dddd d MMMM</source>
      <translation>M月d日 dddd</translation>
    </message>
    <message>
      <source>d MMM yyyy, HH:mm</source>
      <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
      <source>The deal of {day}</source>
      <translation>{day}的每日一局</translation>
    </message>
    <message>
      <source>{score} in {count} rounds</source>
      <translation>{score}（{count}輪）</translation>
    </message>
    <message>
      <source>Unofficial</source>
      <translation>不計獎牌</translation>
    </message>
    <message>
      <source>Recorded</source>
      <translation>手動記錄</translation>
    </message>
    <message>
      <source>From a position</source>
      <translation>自訂局面</translation>
    </message>
    <message>
      <source>Repeated, assisted</source>
      <translation>重玩、有輔助</translation>
    </message>
    <message>
      <source>Assisted</source>
      <translation>有輔助</translation>
    </message>
    <message>
      <source>Repeated</source>
      <translation>重玩</translation>
    </message>
    <message>
      <source>Score {points}</source>
      <translation>拿到{points}分</translation>
    </message>
    <message>
      <source>{reason}: {points} points</source>
      <translation>{reason}：{points}分</translation>
    </message>
    <message>
      <source>Win by {points}</source>
      <translation>贏{points}分以上</translation>
    </message>
    <message>
      <source>Trail by {points} at most</source>
      <translation>最多落後{points}分</translation>
    </message>
    <message>
      <source>End level or ahead</source>
      <translation>終局時不落後</translation>
    </message>
    <message>
      <source>Fill {count} spaces</source>
      <translation>填滿{count}格</translation>
    </message>
    <message>
      <source>Board full by round {round}</source>
      <translation>{round}輪內填滿圖板</translation>
    </message>
    <message>
      <source>{moves}: at most {count}</source>
      <translation>{moves}：最多{count}次</translation>
    </message>
    <message>
      <source>{moves}: none</source>
      <translation>{moves}：禁止</translation>
    </message>
    <message>
      <source>{name}: {task}</source>
      <translation>{name}：{task}</translation>
    </message>
    <message>
      <source>This breaks a limit ({limits}), and puts {medals} out of reach.</source>
      <translation>這樣會違反限制（{limits}），就拿不到{medals}了。</translation>
    </message>
    <message>
      <source>broken</source>
      <translation>已違反</translation>
    </message>
    <message>
      <source>kept</source>
      <translation>未違反</translation>
    </message>
    <message>
      <source>Play a new game</source>
      <translation>開新局</translation>
    </message>
    <message>
      <source>Record a game from another table</source>
      <translation>記錄實體或線上對局</translation>
    </message>
    <message>
      <source>the seed must be a whole number of at most {digits} digits, or left empty</source>
      <translation>種子碼必須是最多{digits}位數的整數，或留空</translation>
    </message>
    <message>
      <source>Demonstration</source>
      <translation>示範</translation>
    </message>
    <message>
      <source>Demonstration: step {number} of {count}</source>
      <translation>示範：第{number}/{count}步</translation>
    </message>
    <message>
      <source>Demonstration: the result</source>
      <translation>示範：結果</translation>
    </message>
    <message>
      <source>It stops here, because the last step would reveal something new.</source>
      <translation>最後一步會翻出新的資訊，所以示範到此為止。</translation>
    </message>
    <message>
      <source>This is how the table would stand. Your game has not changed.</source>
      <translation>照這樣走，盤面就會是這樣。你的對局不受影響。</translation>
    </message>
    <message>
      <source>Where the gap comes from</source>
      <translation>差距從哪裡來</translation>
    </message>
    <message>
      <source>Rivals: {kind}</source>
      <translation>對手：{kind}</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>選單</translation>
    </message>
    <message>
      <source>What to do now</source>
      <translation>現在該做什麼</translation>
    </message>
    <message>
      <source>Start afresh</source>
      <translation>重新開始</translation>
    </message>
    <message>
      <source>Give up the attempt under way? The new one will be marked as repeated.</source>
      <translation>要放棄玩到一半的這局嗎？重開的會算重玩。</translation>
    </message>
    <message>
      <source>A game is under way</source>
      <translation>還有一局沒玩完</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>還沒玩過</translation>
    </message>
    <message>
      <source>{attempt}: {medal}, {score}</source>
      <translation>{attempt}：{medal}，{score}</translation>
    </message>
    <message>
      <source>Demonstrate</source>
      <translation>示範走法</translation>
    </message>
    <message>
      <source>Watch the marked plan being played (D).</source>
      <translation>看桌上標示的走法一步步走完（D）。</translation>
    </message>
    <message>
      <source>Add my plan</source>
      <translation>加入我的走法</translation>
    </message>
    <message>
      <source>Step through the moves that are expected after this plan.</source>
      <translation>一步步看這個走法之後預期的發展。</translation>
    </message>
    <message>
      <source>Play this plan and the best one to the end, many times.</source>
      <translation>把這個走法和最佳走法反覆模擬到終局。</translation>
    </message>
    <message>
      <source>Play a plan on the table, to have it ranked with these.</source>
      <translation>在桌上走走看，再和這些走法一起排名。</translation>
    </message>
    <message>
      <source>Stop looking</source>
      <translation>停止模擬</translation>
    </message>
    <message>
      <source>Look deeper</source>
      <translation>深入分析</translation>
    </message>
    <message>
      <source>Playing the plans to the end…</source>
      <translation>正在把走法模擬到終局…</translation>
    </message>
    <message>
      <source>Choose a plan to see why.</source>
      <translation>選一個走法看理由。</translation>
    </message>
    <message>
      <source>Looking for plans…</source>
      <translation>正在想走法…</translation>
    </message>
    <message>
      <source>Refining: {done} of {count} plans</source>
      <translation>正在細算：{done}/{count}個走法</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名稱</translation>
    </message>
    <message>
      <source>The profile that your games count for</source>
      <translation>對局會記在這份個人檔案</translation>
    </message>
    <message>
      <source>New profile…</source>
      <translation>新增個人檔案…</translation>
    </message>
    <message>
      <source>The profile could not be changed</source>
      <translation>無法變更個人檔案</translation>
    </message>
    <message>
      <source>New profile</source>
      <translation>新增個人檔案</translation>
    </message>
    <message>
      <source>Rename the profile</source>
      <translation>重新命名個人檔案</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>知道了</translation>
    </message>
    <message>
      <source>Reading your games: {done} of {count}</source>
      <translation>正在讀取你的對局：{done}/{count}</translation>
    </message>
    <message>
      <source>The history’s database could not be used, and was set aside as {file}. A new one is built from your saved games, so nothing is lost.</source>
      <translation>戰績資料庫無法使用，已另行保留為{file}。程式會依你儲存的對局重建，不會遺失任何資料。</translation>
    </message>
    <message>
      <source>Files left out of the history: {count}. {cause}</source>
      <translation>有{count}個檔案未列入戰績。{cause}</translation>
    </message>
    <message>
      <source>Learn a rule</source>
      <translation>查規則</translation>
    </message>
    <message>
      <source>Rest the pointer on anything.</source>
      <translation>把游標停在想查的東西上。</translation>
    </message>
    <message>
      <source>Play a piece</source>
      <translation>移動配件</translation>
    </message>
    <message>
      <source>Drag it, or click it and then its place.</source>
      <translation>直接拖曳，或先點配件再點目的地。</translation>
    </message>
    <message>
      <source>Use the keyboard</source>
      <translation>用鍵盤</translation>
    </message>
    <message>
      <source>Arrows choose, Enter plays, Esc puts down, H asks for a hint. Ctrl and an arrow reads any place, 1 to 4 show a board, and F10 opens the menu.</source>
      <translation>方向鍵選擇，Enter 確定，Esc 放回，H 看提示。Ctrl 加方向鍵可以查看任何位置，1到4切換圖板，F10 開啟選單。</translation>
    </message>
    <message>
      <source>See a rival’s board</source>
      <translation>看對手的圖板</translation>
    </message>
    <message>
      <source>Rest the pointer on it, or click it.</source>
      <translation>把游標停在上面，或點一下。</translation>
    </message>
    <message>
      <source>Look back</source>
      <translation>回頭看</translation>
    </message>
    <message>
      <source>Click a line of the log.</source>
      <translation>點紀錄裡的任一行。</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>玩法說明</translation>
    </message>
    <message>
      <source>Rules and pieces</source>
      <translation>規則與配件</translation>
    </message>
    <message>
      <source>Search the rules and pieces</source>
      <translation>搜尋規則與配件</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>主題</translation>
    </message>
    <message>
      <source>Search results</source>
      <translation>搜尋結果</translation>
    </message>
    <message>
      <source>Found: {count}</source>
      <translation>找到{count}筆</translation>
    </message>
    <message>
      <source>Nothing in {game} matches “{query}”.
Try fewer words, or the other game.</source>
      <translation>{game}裡找不到「{query}」。
少打幾個字，或改查另一款遊戲試試。</translation>
    </message>
    <message>
      <source>Only a game dealt from a seed, on built-in boards and tiles, has a code. Use “Save as…” and send the file instead.</source>
      <translation>用種子碼開局、而且只用內建圖板和板塊的對局才有分享碼。請改用「另存新檔…」，把檔案傳給朋友。</translation>
    </message>
    <message>
      <source>Copied. Whoever enters it on the Solo screen gets this set-up and this deal.</source>
      <translation>已複製。朋友在「單人」畫面輸入這組分享碼，就能玩到一模一樣的這一局。</translation>
    </message>
    <message>
      <source>It starts at the first move, without this challenge’s goals.</source>
      <translation>遊戲會從第一步開始，不含這項挑戰的目標。</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>紀錄</translation>
    </message>
    <message>
      <source>Every move will be listed here.</source>
      <translation>每一步都會記在這裡。</translation>
    </message>
    <message>
      <source>Beside the table</source>
      <translation>側邊欄</translation>
    </message>
    <message>
      <source>Taller panel (L)</source>
      <translation>加高面板（L）</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>靜音</translation>
    </message>
    <message>
      <source>Show all boards side by side (B).</source>
      <translation>並排顯示所有人的圖板（B）。</translation>
    </message>
    <message>
      <source>Share code…</source>
      <translation>分享碼…</translation>
    </message>
    <message>
      <source>A limit of this challenge</source>
      <translation>這項挑戰的限制</translation>
    </message>
    <message>
      <source>Play it anyway</source>
      <translation>仍要這樣走</translation>
    </message>
    <message>
      <source>Daily deal · {progress}</source>
      <translation>每日一局・{progress}</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>回到對局</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>計分表</translation>
    </message>
    <message>
      <source>Looking back at move {number}</source>
      <translation>正在回顧第{number}步</translation>
    </message>
    <message>
      <source>What is left</source>
      <translation>還剩什麼</translation>
    </message>
    <message>
      <source>It is {name}’s turn</source>
      <translation>輪到{name}</translation>
    </message>
    <message>
      <source>{name} is playing…</source>
      <translation>{name}行動中…</translation>
    </message>
    <message>
      <source>What is left: pieces and bonuses (T)</source>
      <translation>還剩什麼：板塊與獎勵（T）</translation>
    </message>
    <message>
      <source>unseen</source>
      <translation>未出現</translation>
    </message>
    <message>
      <source>on offer</source>
      <translation>場上</translation>
    </message>
    <message>
      <source>gone</source>
      <translation>已離場</translation>
    </message>
    <message>
      <source>Each mark is one piece. Point at anything for more.</source>
      <translation>一個記號代表一片。游標移上去可以看詳情。</translation>
    </message>
    <message>
      <source>Your settings could not be read, so the defaults apply.</source>
      <translation>讀不到你的設定，先改用預設值。</translation>
    </message>
    <message>
      <source>The list of profiles could not be read. No game or medal is lost, but check the name and choice of your profile at the top right of Solo or History.</source>
      <translation>無法讀取個人檔案清單。對局與獎牌都沒有遺失，但請到「單人」或「戰績」畫面的右上角，確認個人檔案的名稱與選擇。</translation>
    </message>
    <message>
      <source>The file is kept as {file}.</source>
      <translation>原檔案已保留為{file}。</translation>
    </message>
    <message>
      <source>there is no display to open the window on</source>
      <translation>沒有可以開啟視窗的顯示器</translation>
    </message>
    <message>
      <source>The lessons cannot be opened</source>
      <translation>無法開啟課程</translation>
    </message>
    <message>
      <source>Your place in the lessons could not be read, so they start afresh. The file is kept as {file}.
{cause}</source>
      <translation>無法讀取課程進度，因此將從頭開始。原檔案已保留為{file}。
{cause}</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>下一課</translation>
    </message>
    <message>
      <source>Play a game</source>
      <translation>玩一局</translation>
    </message>
    <message>
      <source>Position editor</source>
      <translation>局面編輯器</translation>
    </message>
    <message>
      <source>Set up from this position</source>
      <translation>從這個局面開始擺</translation>
    </message>
    <message>
      <source>Review (once this strict game is over)</source>
      <translation>覆盤（嚴格模式須等對局結束）</translation>
    </message>
    <message>
      <source>Analysis board</source>
      <translation>分析桌</translation>
    </message>
    <message>
      <source>The game is not over. A review now counts as help: every person’s seat will be marked as assisted.</source>
      <translation>這局還沒結束。現在覆盤，所有真人玩家都會算有輔助。</translation>
    </message>
    <message>
      <source>The game is not over. Analysing it now counts as help: every person’s seat will be marked as assisted.</source>
      <translation>這局還沒結束。現在分析，所有真人玩家都會算有輔助。</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>習題</translation>
    </message>
    <message>
      <source>That was the last one. Review more games for more.</source>
      <translation>這是最後一題。多覆盤幾局就會有新的習題。</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>語言</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>跟隨系統</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>文字大小</translation>
    </message>
    <message>
      <source>Normal</source>
      <comment>text size</comment>
      <translation>標準</translation>
    </message>
    <message>
      <source>Largest</source>
      <translation>特大</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>動畫</translation>
    </message>
    <message>
      <source>None</source>
      <translation>關閉</translation>
    </message>
    <message>
      <source>Quick</source>
      <translation>快</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>標準</translation>
    </message>
    <message>
      <source>Leisurely</source>
      <translation>慢</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>音量</translation>
    </message>
    <message>
      <source>Very quiet</source>
      <translation>很小聲</translation>
    </message>
    <message>
      <source>Quiet</source>
      <translation>小聲</translation>
    </message>
    <message>
      <source>Medium</source>
      <comment>volume</comment>
      <translation>適中</translation>
    </message>
    <message>
      <source>Loud</source>
      <translation>大聲</translation>
    </message>
    <message>
      <source>Confirm each turn</source>
      <translation>結束回合前確認</translation>
    </message>
    <message>
      <source>In strict and hot-seat games</source>
      <translation>嚴格模式與多人同機時</translation>
    </message>
    <message>
      <source>Always</source>
      <translation>一律確認</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>不確認</translation>
    </message>
    <message>
      <source>Ask before I leave something unused</source>
      <translation>還有行動沒用就略過時，先問我</translation>
    </message>
    <message>
      <source>Tutor: stop me at a costly turn (counts as help)</source>
      <translation>陪練：這回合太虧就提醒我（算有輔助）</translation>
    </message>
    <message>
      <source>Your settings apply, but could not be saved. They will be as soon as that is possible.
{cause}</source>
      <translation>設定已套用，但還存不了，等到能存就會自動存。
{cause}</translation>
    </message>
    <message>
      <source>Something went wrong in the program, and your last moves could not be saved. Use “Save as…” to keep them.</source>
      <translation>程式發生錯誤，最後幾步無法儲存。請用「另存新檔…」保留它們。</translation>
    </message>
    <message>
      <source>Something went wrong in the program. Your games are saved, and you can carry on. If anything looks wrong, close the program and start it again.</source>
      <translation>程式發生錯誤。你的對局都已儲存，可以繼續玩。若有任何異常，請關閉程式後重新啟動。</translation>
    </message>
    <message>
      <source>The program could not start. Your saved games are untouched.</source>
      <translation>程式無法啟動。你儲存的對局不受影響。</translation>
    </message>
    <message>
      <source>The details could not be written to a file.</source>
      <translation>無法把詳細資訊寫入檔案。</translation>
    </message>
    <message>
      <source>The details are in this file, which helps if you report it:
{file}</source>
      <translation>詳細資訊記錄在這個檔案中，回報問題時請一併提供：
{file}</translation>
    </message>
    <message>
      <source>Unexpected error</source>
      <translation>發生未預期的錯誤</translation>
    </message>
    <message>
      <source>Show the folder</source>
      <translation>開啟資料夾</translation>
    </message>
    <message>
      <source>Settings…</source>
      <translation>設定…</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>全螢幕</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>結束</translation>
    </message>
    <message>
      <source>This game cannot be opened</source>
      <translation>無法開啟這局</translation>
    </message>
    <message>
      <source>The last moves could not be saved. Use “Save as…” to keep them.</source>
      <translation>最後幾步無法儲存。請用「另存新檔…」保留它們。</translation>
    </message>
    <message>
      <source>Unsaved game</source>
      <translation>尚未儲存的對局</translation>
    </message>
    <message>
      <source>Open a game</source>
      <translation>開啟對局</translation>
    </message>
    <message>
      <source>Game records (*.json)</source>
      <translation>對局紀錄 (*.json)</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>另存新檔</translation>
    </message>
    <message>
      <source>The game could not be saved</source>
      <translation>無法存檔</translation>
    </message>
    <message>
      <source>Delete this unfinished game for good?</source>
      <translation>這局還沒玩完，要永久刪除嗎？</translation>
    </message>
    <message>
      <source>bot {name}</source>
      <translation>電腦{name}</translation>
    </message>
    <message>
      <source>row {number}</source>
      <translation>第{number}列</translation>
    </message>
    <message>
      <source>cell {number}</source>
      <translation>第{number}格</translation>
    </message>
    <message>
      <source>--plan {text}</source>
      <translation>--plan {text}</translation>
    </message>
    <message>
      <source>{text} is not shipping, conquistador, religion, a trade or goods</source>
      <translation>{text}不是 shipping、conquistador、religion、交易或資源</translation>
    </message>
    <message>
      <source>black depot</source>
      <translation>黑市</translation>
    </message>
    <message>
      <source>phase {letter}</source>
      <translation>{letter}階段</translation>
    </message>
    <message>
      <source>{file}</source>
      <translation>{file}</translation>
    </message>
    <message>
      <source>line {line}, column {column}, near {text}</source>
      <translation>第{line}行第{column}個字元，{text}附近</translation>
    </message>
    <message>
      <source>move {number} ({text})</source>
      <translation>第{number}步（{text}）</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>權限不足</translation>
    </message>
    <message>
      <source>Access is denied</source>
      <translation>存取被拒</translation>
    </message>
    <message>
      <source>Operation not permitted</source>
      <translation>不允許這項操作</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>磁碟空間不足</translation>
    </message>
    <message>
      <source>Disk quota exceeded</source>
      <translation>超過磁碟配額</translation>
    </message>
    <message>
      <source>Read-only file system</source>
      <translation>磁碟是唯讀的</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>找不到檔案或資料夾</translation>
    </message>
    <message>
      <source>Is a directory</source>
      <translation>這是資料夾</translation>
    </message>
    <message>
      <source>Not a directory</source>
      <translation>路徑中有一段不是資料夾</translation>
    </message>
    <message>
      <source>File exists</source>
      <translation>檔案已經存在</translation>
    </message>
    <message>
      <source>File name too long</source>
      <translation>檔名太長</translation>
    </message>
    <message>
      <source>File too large</source>
      <translation>檔案太大</translation>
    </message>
    <message>
      <source>Input/output error</source>
      <translation>磁碟讀寫錯誤</translation>
    </message>
    <message>
      <source>Expecting value</source>
      <translation>這裡應該有一個值</translation>
    </message>
    <message>
      <source>Expecting property name enclosed in double quotes</source>
      <translation>這裡應該有以雙引號括住的欄位名稱</translation>
    </message>
    <message>
      <source>Expecting ',' delimiter</source>
      <translation>這裡應該有逗號</translation>
    </message>
    <message>
      <source>Expecting ':' delimiter</source>
      <translation>這裡應該有冒號</translation>
    </message>
    <message>
      <source>Unterminated string</source>
      <translation>文字缺少結尾的引號</translation>
    </message>
    <message>
      <source>Invalid control character</source>
      <translation>有無效的控制字元</translation>
    </message>
    <message>
      <source>Invalid \escape</source>
      <translation>反斜線的用法不正確</translation>
    </message>
    <message>
      <source>Extra data</source>
      <translation>結尾有多餘的內容</translation>
    </message>
    <message>
      <source>Invalid statement</source>
      <translation>這一行無法解讀</translation>
    </message>
    <message>
      <source>Invalid value</source>
      <translation>值無效</translation>
    </message>
    <message>
      <source>Unclosed array</source>
      <translation>清單缺少結尾的方括號</translation>
    </message>
    <message>
      <source>Unclosed inline table</source>
      <translation>表缺少結尾的大括號</translation>
    </message>
    <message>
      <source>Cannot overwrite a value</source>
      <translation>同一個欄位不能設定兩次</translation>
    </message>
    <message>
      <source>Illegal character '\n'</source>
      <translation>文字缺少結尾的引號</translation>
    </message>
    <message>
      <source>Expected '=' after a key in a key/value pair</source>
      <translation>欄位名稱後面應該有等號</translation>
    </message>
    <message>
      <source>Expected ']' at the end of a table declaration</source>
      <translation>表的名稱後面缺少方括號</translation>
    </message>
    <message>
      <source>Expected newline or end of document after a statement</source>
      <translation>這裡應該換行</translation>
    </message>
  </context>
  <context>
    <name>lessons</name>
    <message>
      <source>Your first turn</source>
      <translation>你的第一回合</translation>
    </message>
    <message>
      <source>How to win, and how to take and place a tile</source>
      <translation>怎麼贏，怎麼拿板塊、放板塊</translation>
    </message>
    <message>
      <source>How to win</source>
      <translation>怎麼贏</translation>
    </message>
    <message>
      <source>Have the most points after 25 rounds. You earn them by filling this board, your duchy, with tiles. Your points stand at its top right.</source>
      <translation>25輪後分數最高的人獲勝。這張圖板是你的領地，把板塊放上去就能得分。你的分數在右上角。</translation>
    </message>
    <message>
      <source>Fill whole regions</source>
      <translation>填滿整個區域</translation>
    </message>
    <message>
      <source>Touching spaces of one colour form a region, like these five green ones. A region scores when its last space is filled. The bigger it is and the earlier you fill it, the more it scores.</source>
      <translation>同色又相連的格子算一個區域，像這五格綠色。填上最後一格就得分，區域越大、越早填滿，分數越高。</translation>
    </message>
    <message>
      <source>Your first castle</source>
      <translation>你的起始城堡</translation>
    </message>
    <message>
      <source>Every duchy grows outwards from a castle. On this beginner board, the rules put it in the centre. On other boards you choose a castle space.</source>
      <translation>領地都是從一座城堡往外蓋。這張是入門圖板，城堡規定要放正中央；其他圖板可以任選城堡格。</translation>
    </message>
    <message>
      <source>Drag your castle to the space in the centre.</source>
      <translation>把城堡拖到中央的格子。</translation>
    </message>
    <message>
      <source>On the beginner board, the first castle must go in the centre.</source>
      <translation>用入門圖板時，起始城堡要放在正中央。</translation>
    </message>
    <message>
      <source>Two dice, two actions</source>
      <translation>兩顆骰子，兩個行動</translation>
    </message>
    <message>
      <source>Each round you roll two dice, and each die pays for one action. You have rolled a 5 and a 4.

There are only four actions:</source>
      <translation>每一輪擲兩顆骰子，一顆做一個行動。你擲出了5和4。

行動只有四種：</translation>
    </message>
    <message>
      <source>Take a tile</source>
      <translation>拿板塊</translation>
    </message>
    <message>
      <source>Place a tile</source>
      <translation>放板塊</translation>
    </message>
    <message>
      <source>Sell goods</source>
      <translation>賣貨</translation>
    </message>
    <message>
      <source>Hire workers</source>
      <translation>雇用工人</translation>
    </message>
    <message>
      <source>Tiles wait in six numbered depots. A die takes one tile from the depot with its number, so your 5 opens depot 5.

Instead of dragging a piece, you can click it and then its place.</source>
      <translation>板塊放在1到6號貨棧。骰子幾點，就能從幾號貨棧拿一片，所以5點骰可以拿5號貨棧的板塊。

不想拖曳的話，也可以先點配件，再點目的地。</translation>
    </message>
    <message>
      <source>Drag the grey mine from depot 5 to your storage.</source>
      <translation>把5號貨棧的灰色礦場拖到儲存區。</translation>
    </message>
    <message>
      <source>Use your 5 on the grey mine: it will fit next to your castle.</source>
      <translation>用5點骰拿灰色的礦場吧，剛好能放在城堡旁邊。</translation>
    </message>
    <message>
      <source>The 5 is spent, and the mine waits in your storage. A stored tile does nothing until you place it.</source>
      <translation>5點骰用掉了，礦場進了儲存區。板塊要放進領地才有效果。</translation>
    </message>
    <message>
      <source>A tile needs a space that has its colour, shows your die’s number and touches a tile already in your duchy.</source>
      <translation>放板塊有三個條件：格子同色、點數和骰子一樣，而且旁邊已經有板塊。</translation>
    </message>
    <message>
      <source>Drag the mine to the grey 4 beside your castle.</source>
      <translation>把礦場拖到城堡旁灰色的4點格。</translation>
    </message>
    <message>
      <source>Your mine is waiting, and your 4 is just the die for it.</source>
      <translation>礦場還沒放，4點骰正好派上用場。</translation>
    </message>
    <message>
      <source>Your duchy has grown! This mine will earn silver for the rest of the game. Both dice are spent, so your turn is over.</source>
      <translation>領地變大了！這座礦場會一直幫你賺銀幣。兩顆骰子都用完，這回合就結束了。</translation>
    </message>
    <message>
      <source>Your rival</source>
      <translation>你的對手</translation>
    </message>
    <message>
      <source>Your rival plays the same way, and takes from the same depots: a tile that you leave may be gone next turn. Rest the pointer on the small board to see it large.

Take, then place: that is the heart of the game.</source>
      <translation>對手的玩法和你一樣，貨棧也是共用的：你沒拿的板塊，下回合可能就沒了。把游標停在小圖板上可以放大看。

先拿再放，整個遊戲就是這樣。</translation>
    </message>
    <message>
      <source>Goods, silver and workers</source>
      <translation>貨物、銀幣與工人</translation>
    </message>
    <message>
      <source>Sell, hire, buy, and score your first region</source>
      <translation>賣貨、雇用工人、買板塊，完成第一個區域</translation>
    </message>
    <message>
      <source>Each type of goods shows a number. A die with that number sells all that you hold of the type. You have two pots, and a 6.</source>
      <translation>每種貨物都有點數。用同點數的骰子，就能把這種貨物一次賣光。你有兩份陶器，剛好也有6點骰。</translation>
    </message>
    <message>
      <source>Drag the pottery to the stall.</source>
      <translation>把陶器拖到攤位。</translation>
    </message>
    <message>
      <source>To try a sale, use the pottery: your 6 matches it.</source>
      <translation>先拿陶器來練習賣貨，你的6點骰剛好對得上。</translation>
    </message>
    <message>
      <source>You scored 4 points: each tile sold gives as many points as there are players. Every sale also pays 1 silver, however many tiles it has.</source>
      <translation>得到4分！幾個人玩，每份貨物就值幾分。另外不管賣幾份，每賣一次都拿1枚銀幣。</translation>
    </message>
    <message>
      <source>No roll is ever wasted. A die of any number can hire workers, who will help with later rolls.</source>
      <translation>骰子不會白擲。不管幾點都能雇用工人，之後可以靠他們調點數。</translation>
    </message>
    <message>
      <source>Drag your other die to the workers.</source>
      <translation>把另一顆骰子拖到工人上。</translation>
    </message>
    <message>
      <source>To try hiring, spend this die on workers.</source>
      <translation>用這顆骰子練習雇用工人。</translation>
    </message>
    <message>
      <source>You gained 2 workers. They stay until you use them.</source>
      <translation>拿到2個工人。沒用掉就會一直留著。</translation>
    </message>
    <message>
      <source>Buy a tile</source>
      <translation>買板塊</translation>
    </message>
    <message>
      <source>Once a turn you may buy a tile from the black depot for 2 silver. It needs no die, so it is like a third action.</source>
      <translation>每回合一次，可以花2枚銀幣買一片黑市板塊。不用骰子，等於多了第三個行動。</translation>
    </message>
    <message>
      <source>Drag the cows from the black depot to your storage.</source>
      <translation>把黑市的牛拖到儲存區。</translation>
    </message>
    <message>
      <source>To try a purchase, buy the cows: the next lesson uses them.</source>
      <translation>把牛買下來吧，下一課會用到。</translation>
    </message>
    <message>
      <source>The cows cost 2 silver, and wait in your storage.</source>
      <translation>花了2枚銀幣，牛進了儲存區。</translation>
    </message>
    <message>
      <source>Workers turn dice</source>
      <translation>用工人調點數</translation>
    </message>
    <message>
      <source>You want the watchtower in depot 6, but have rolled 5 and 3. Each worker that you spend turns a die up or down by 1, and 6 and 1 are neighbours.

The table spends them for you. The red tag shows the cost.</source>
      <translation>你想要6號貨棧的瞭望塔，卻擲出5和3。花1個工人就能把骰子加減1點，6和1相通。

工人會自動幫你用，紅色標籤寫著要花幾個。</translation>
    </message>
    <message>
      <source>Drag the watchtower from depot 6 to your storage.</source>
      <translation>把6號貨棧的瞭望塔拖到儲存區。</translation>
    </message>
    <message>
      <source>Take the watchtower with your 5, and keep the 3 to place it.</source>
      <translation>用5點骰拿瞭望塔，3點骰留著等一下放。</translation>
    </message>
    <message>
      <source>It took 1 worker to turn your 5 into the number you needed.</source>
      <translation>你花了1個工人，把5點調成需要的點數。</translation>
    </message>
    <message>
      <source>Complete a region</source>
      <translation>完成區域</translation>
    </message>
    <message>
      <source>This brown space touches no other brown one, so it is a whole region by itself. One building completes it.</source>
      <translation>這格棕色旁邊沒有別的棕色，自己就是一個區域，放一棟建築就完成了。</translation>
    </message>
    <message>
      <source>Drag the watchtower to the brown 3 above your castle.</source>
      <translation>把瞭望塔拖到城堡上方棕色的3點格。</translation>
    </message>
    <message>
      <source>Only the lone brown space above your castle completes a region at once.</source>
      <translation>只有城堡上方那一格棕色，放了就能完成區域。</translation>
    </message>
    <message>
      <source>15 points! The region gave 1 for its size, and 10 for being filled so early. A watchtower adds 4 of its own.</source>
      <translation>15分！區域大小得1分，這麼早完成再得10分，瞭望塔本身又加了4分。</translation>
    </message>
    <message>
      <source>Small early, big late</source>
      <translation>先小後大</translation>
    </message>
    <message>
      <source>Regions of 1 to 8 spaces score 1, 3, 6, 10, 15, 21, 28 or 36 points.

Each also gets the bonus of the current phase, which falls from 10 in phase A to 2 in phase E. So finish small regions early, and work on a big one for later.</source>
      <translation>1到8格的區域分別值1、3、6、10、15、21、28、36分。

完成時還有階段獎勵，從A階段的10分一路降到E階段的2分。所以小區域要早點完成，大區域慢慢經營。</translation>
    </message>
    <message>
      <source>Animals, castles and ships</source>
      <translation>動物、城堡與船舶</translation>
    </message>
    <message>
      <source>What the tiles do, and how the phases pass</source>
      <translation>板塊的效果，還有階段怎麼進行</translation>
    </message>
    <message>
      <source>Animals</source>
      <translation>動物</translation>
    </message>
    <message>
      <source>Every tile does something when you place it. Animals go on green spaces, and score a point for each animal shown.</source>
      <translation>每片板塊放下去都有效果。動物放在綠色格子，上面有幾隻就得幾分。</translation>
    </message>
    <message>
      <source>Drag the cows to the green 4.</source>
      <translation>把牛拖到綠色的4點格。</translation>
    </message>
    <message>
      <source>Place your cows first, with the 4.</source>
      <translation>先用4點骰把牛放下去。</translation>
    </message>
    <message>
      <source>4 cows, 4 points. More cows in the same region will be worth even more.</source>
      <translation>4頭牛，4分。同一區再放牛，分數會更高。</translation>
    </message>
    <message>
      <source>Plan ahead</source>
      <translation>先存起來</translation>
    </message>
    <message>
      <source>A tile may wait in storage for as long as you like. Stock up now, and you will have a use for more of your next rolls.</source>
      <translation>板塊在儲存區放多久都可以。先存幾片，之後擲出什麼點數都比較好用。</translation>
    </message>
    <message>
      <source>Take the castle from depot 2 into your storage.</source>
      <translation>把2號貨棧的城堡拿到儲存區。</translation>
    </message>
    <message>
      <source>Take the castle with your 2: you will place it soon.</source>
      <translation>用2點骰拿城堡，等一下就會用到。</translation>
    </message>
    <message>
      <source>Grow the herd</source>
      <translation>越養越多</translation>
    </message>
    <message>
      <source>New animals also score again all those of their kind in the same region.

A shortcut: drag a tile from its depot straight into your duchy, to take and place it with both dice.</source>
      <translation>放新的動物時，同一區的同種動物會再算一次分。

小技巧：把板塊從貨棧直接拖進領地，就能一次用掉兩顆骰子，連拿帶放。</translation>
    </message>
    <message>
      <source>Take the cows of depot 3, and place them by the others.</source>
      <translation>拿3號貨棧的牛，放到其他牛的旁邊。</translation>
    </message>
    <message>
      <source>Take the cows with your 3, and place them near your other cows.</source>
      <translation>請用3點骰拿牛，再放到原有的牛附近。</translation>
    </message>
    <message>
      <source>7 points: the new cows scored, and so did the old ones once more.</source>
      <translation>7分！新的牛得分，原本的牛也再算一次。</translation>
    </message>
    <message>
      <source>A new phase</source>
      <translation>新的階段</translation>
    </message>
    <message>
      <source>Five rounds make a phase, and five phases make the game. When a phase ends, each of your mines pays 1 silver. Then the depots are cleared and get fresh tiles. Nothing is refilled in between.</source>
      <translation>五輪是一個階段，整局有五個階段。階段結束時，每座礦場產出1枚銀幣，貨棧的板塊全部換新。階段中途不補貨。</translation>
    </message>
    <message>
      <source>Castles</source>
      <translation>城堡</translation>
    </message>
    <message>
      <source>A castle gives you an extra action at once, as if with a die of any number.</source>
      <translation>放下城堡，馬上多一個行動，點數任選。</translation>
    </message>
    <message>
      <source>Drag the castle to the dark red 6.</source>
      <translation>把城堡拖到深紅色的6點格。</translation>
    </message>
    <message>
      <source>Place your castle first, with the 6.</source>
      <translation>先用6點骰把城堡放下去。</translation>
    </message>
    <message>
      <source>The extra action</source>
      <translation>額外行動</translation>
    </message>
    <message>
      <source>The starred die is your castle’s action. It can take, place, sell or hire, with whatever number you need.</source>
      <translation>有星星的骰子就是城堡給的行動，當幾點都可以。拿板塊、放板塊、賣貨、雇用工人都行。</translation>
    </message>
    <message>
      <source>Take a ship from depot 1 or depot 4.</source>
      <translation>從1號或4號貨棧拿一艘船。</translation>
    </message>
    <message>
      <source>Take one of the blue ships, to see what it does.</source>
      <translation>拿一艘藍色的船，看看有什麼效果。</translation>
    </message>
    <message>
      <source>Ships</source>
      <translation>船舶</translation>
    </message>
    <message>
      <source>Each round, the white die sends a goods tile to the quay of one depot. A ship fetches all the goods of one quay, whatever its number.</source>
      <translation>每一輪，白骰會送一份貨物到某個貨棧的碼頭。放一艘船，就能任選一個碼頭，把貨全部裝走。</translation>
    </message>
    <message>
      <source>Drag the ship to the blue 5.</source>
      <translation>把船拖到藍色的5點格。</translation>
    </message>
    <message>
      <source>Your 5 launches the ship, right beside your first castle.</source>
      <translation>用5點骰讓船下水，位置就在起始城堡旁邊。</translation>
    </message>
    <message>
      <source>Load the goods</source>
      <translation>裝貨</translation>
    </message>
    <message>
      <source>You can hold three types of goods, in any amount. You have cloth, so only two of the three types on quay 4 will fit.</source>
      <translation>貨艙最多放三種貨物，數量不限。你已經有布料，所以4號碼頭的三種只裝得下兩種。</translation>
    </message>
    <message>
      <source>Click quay 4, then the two types that you want.</source>
      <translation>點4號碼頭，再點你要的兩種貨物。</translation>
    </message>
    <message>
      <source>Quay 4 has the most goods.</source>
      <translation>4號碼頭的貨物最多。</translation>
    </message>
    <message>
      <source>The goods are yours to sell. Each ship also moves you along this bridge. Whoever is furthest, or on top, plays first in a round: that is you again.</source>
      <translation>這些貨之後可以拿去賣。每放一艘船，你在這座橋上也會前進1格。最前面的人每輪先走，同一格則是疊在上面的先，所以現在又是你先。</translation>
    </message>
    <message>
      <source>Four colours learnt</source>
      <translation>學會四種顏色了</translation>
    </message>
    <message>
      <source>You know what four of the six colours give. Brown and yellow come next.</source>
      <translation>六種顏色你已經會四種了，接下來是棕色和黃色。</translation>
    </message>
    <message>
      <source>Mines pay silver after each phase</source>
      <translation>礦場：每個階段產出銀幣</translation>
    </message>
    <message>
      <source>Animals score, more so in herds</source>
      <translation>動物：得分，成群更高分</translation>
    </message>
    <message>
      <source>Castles give an extra action</source>
      <translation>城堡：多一個行動</translation>
    </message>
    <message>
      <source>Ships bring goods and an earlier turn</source>
      <translation>船舶：裝貨、搶順位</translation>
    </message>
    <message>
      <source>Buildings and knowledge</source>
      <translation>建築與知識</translation>
    </message>
    <message>
      <source>Brown and yellow tiles, and a full storage</source>
      <translation>棕色和黃色板塊，儲存區滿了怎麼辦</translation>
    </message>
    <message>
      <source>A full storage</source>
      <translation>儲存區滿了</translation>
    </message>
    <message>
      <source>Two rounds later, your storage is full: it holds three tiles. You may still take a fourth, but then one of the older ones is lost.</source>
      <translation>過了兩輪，儲存區的三格都滿了。第四片還是可以拿，但要棄掉原本的一片。</translation>
    </message>
    <message>
      <source>Take the yellow tile from depot 5, then click the chickens to discard them.</source>
      <translation>拿5號貨棧的黃色板塊，再點雞，把雞棄掉。</translation>
    </message>
    <message>
      <source>To try a full storage, take the yellow tile with your 5 and discard the chickens.</source>
      <translation>試試看：用5點骰拿黃色板塊，再把雞棄掉。</translation>
    </message>
    <message>
      <source>Buildings</source>
      <translation>建築</translation>
    </message>
    <message>
      <source>Each of the eight kinds of building does one thing, once, when you place it. A brown region is a city, and takes each kind only once.</source>
      <translation>建築有八種，效果都只在放下時發動一次。棕色區域叫城市，同一座城市不能有兩棟一樣的建築。</translation>
    </message>
    <message>
      <source>Drag the market to the brown 3 below your castle.</source>
      <translation>把市場拖到城堡下方棕色的3點格。</translation>
    </message>
    <message>
      <source>Your 3 places the market, the brown tile in your storage.</source>
      <translation>用3點骰放市場，就是儲存區那片棕色的。</translation>
    </message>
    <message>
      <source>The market’s gift</source>
      <translation>市場的效果</translation>
    </message>
    <message>
      <source>A market lets you take a ship or animals from any numbered depot, without a die.</source>
      <translation>市場讓你從1到6號貨棧拿船舶或動物，不用骰子。</translation>
    </message>
    <message>
      <source>Drag the pigs from depot 3 to your storage.</source>
      <translation>把3號貨棧的豬拖到儲存區。</translation>
    </message>
    <message>
      <source>A free tile is too good to pass up.</source>
      <translation>免費的板塊，不拿太可惜了。</translation>
    </message>
    <message>
      <source>Eight buildings</source>
      <translation>八種建築</translation>
    </message>
    <message>
      <source>No need to learn these by heart: rest the pointer on any tile for its rule.</source>
      <translation>不用背，把游標停在板塊上就能看規則。</translation>
    </message>
    <message>
      <source>Market: take a ship or animals</source>
      <translation>市場：拿船舶或動物</translation>
    </message>
    <message>
      <source>Workshop: take a building</source>
      <translation>木匠室：拿建築</translation>
    </message>
    <message>
      <source>Church: take a mine, castle or knowledge</source>
      <translation>教堂：拿礦場、城堡或知識</translation>
    </message>
    <message>
      <source>City hall: place another tile</source>
      <translation>市政廳：再放一片板塊</translation>
    </message>
    <message>
      <source>Warehouse: sell one type of goods</source>
      <translation>倉庫：賣一種貨物</translation>
    </message>
    <message>
      <source>Bank: 2 silver</source>
      <translation>銀行：2枚銀幣</translation>
    </message>
    <message>
      <source>Boarding house: 4 workers</source>
      <translation>宿舍：4個工人</translation>
    </message>
    <message>
      <source>Watchtower: 4 points</source>
      <translation>瞭望塔：4分</translation>
    </message>
    <message>
      <source>End your turn</source>
      <translation>結束回合</translation>
    </message>
    <message>
      <source>Your dice are spent, but you could still buy a tile, so the table waits until you buy one or end your turn.</source>
      <translation>骰子用完了，但你還能買板塊，所以遊戲會等你決定要買，還是結束回合。</translation>
    </message>
    <message>
      <source>Click “End turn”.</source>
      <translation>按「結束回合」。</translation>
    </message>
    <message>
      <source>You have tried buying already. This time, try the button.</source>
      <translation>買板塊已經練過了，這次按按鈕試試。</translation>
    </message>
    <message>
      <source>Knowledge</source>
      <translation>知識</translation>
    </message>
    <message>
      <source>Yellow tiles are knowledge, and no two are alike. Once placed, some bend a rule for you for the rest of the game. The others score at its end.

Rest the pointer on your two, and read what they do.</source>
      <translation>黃色板塊是知識，每片都不一樣。有些放下後會一直給你特殊能力，其他的在終局計分。

把游標停在你的兩片知識上，看看效果。</translation>
    </message>
    <message>
      <source>Drag either yellow tile to the yellow 1.</source>
      <translation>把任一片黃色板塊拖到黃色的1點格。</translation>
    </message>
    <message>
      <source>Your 1 places a yellow tile just above your first castle.</source>
      <translation>請用1點骰，把黃色板塊放在起始城堡的正上方。</translation>
    </message>
    <message>
      <source>It works from now on. The table applies it for you, so there is nothing to remember.</source>
      <translation>從現在起就生效了。遊戲會自動幫你算，不用特別記。</translation>
    </message>
    <message>
      <source>All six colours</source>
      <translation>六種顏色到齊</translation>
    </message>
    <message>
      <source>Brown buildings give a gift once. Yellow knowledge helps for good, or scores at the end.

You now know every action and every colour. One thing is left: how the game ends.</source>
      <translation>棕色的建築給一次好處；黃色的知識一直有效，或在終局計分。

行動和顏色你都會了，只剩最後一件事：遊戲怎麼結束。</translation>
    </message>
    <message>
      <source>The last round</source>
      <translation>最後一輪</translation>
    </message>
    <message>
      <source>Bonus tiles and the final score</source>
      <translation>獎勵板塊與終局計分</translation>
    </message>
    <message>
      <source>Fill a whole colour</source>
      <translation>填滿一種顏色</translation>
    </message>
    <message>
      <source>Here is the last round of another game, and your last die. Filling every space of one colour wins a bonus tile, and only one green space is still empty.</source>
      <translation>這是另一局的最後一輪，你只剩一顆骰子。把一種顏色全部填滿，就能拿獎勵板塊，而綠色只差一格了。</translation>
    </message>
    <message>
      <source>Drag the chickens to the last green space.</source>
      <translation>把雞拖到最後一個綠色格子。</translation>
    </message>
    <message>
      <source>The chickens fill your last green space. Workers will turn the die.</source>
      <translation>雞可以填上最後一格綠色，點數交給工人調。</translation>
    </message>
    <message>
      <source>The bonus tile is worth 5 points, as you were first; the second player to fill a colour gets less. The chickens added 3, their region 1 and the last phase 2.</source>
      <translation>你最先填滿，所以獎勵板塊值5分，第二個人就比較少。另外雞3分、區域1分、階段獎勵2分。</translation>
    </message>
    <message>
      <source>Leftovers score</source>
      <translation>剩下的也算分</translation>
    </message>
    <message>
      <source>After the last round the mines pay once more. Then each unsold goods tile, each silver and each pair of workers is worth a point. You get 4, 3 and 3.

Tiles left in storage are worth nothing.</source>
      <translation>最後一輪結束，礦場再產出一次。接著沒賣掉的貨物每份1分，銀幣每枚1分，工人每2個1分。你分別拿到4、3、3分。

留在儲存區的板塊不計分。</translation>
    </message>
    <message>
      <source>Knowledge scores</source>
      <translation>知識計分</translation>
    </message>
    <message>
      <source>Now the scoring kind of knowledge pays. One of these rewards your markets, and the other your bonus tiles: 16 points together.

Such tiles are a plan for a whole game: take one early, and collect what it asks for.</source>
      <translation>接著算計分型的知識。這兩片一片算市場，一片算獎勵板塊，共16分。

這類板塊可以決定整局的路線：早點拿一片，再照條件收集。</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>你贏了！</translation>
    </message>
    <message>
      <source>188 points to 166. The Scores tab shows where they all came from.

You are ready for a real game. Finish small regions early, take mines while they can still pay, and keep a worker or two. If you are stuck, press Hint.</source>
      <translation>188比166。分數怎麼來的，「計分」分頁都有。

可以正式上場了！小區域早點完成，礦場趁早拿，手上留一兩個工人。不知道怎麼走，就按「提示」。</translation>
    </message>
    <message>
      <source>Extra tiles</source>
      <translation>追加板塊</translation>
    </message>
    <message>
      <source>The geese, the crane and two knowledge tiles</source>
      <translation>鵝、起重機和兩片知識板塊</translation>
    </message>
    <message>
      <source>Geese</source>
      <translation>鵝</translation>
    </message>
    <message>
      <source>You have bought two new tiles from the black depot. The geese get on with any animals: they join the best herd of their pasture.</source>
      <translation>你從黑市買了兩片新板塊。鵝和什麼動物都合得來，會跟牧場裡分數最高的那一群一起計分。</translation>
    </message>
    <message>
      <source>Drag the geese to the green 4, by your sheep.</source>
      <translation>把鵝拖到羊旁邊綠色的4點格。</translation>
    </message>
    <message>
      <source>Your 4 places the geese in the pasture with your sheep.</source>
      <translation>請用4點骰，把鵝放進有羊的牧場。</translation>
    </message>
    <message>
      <source>9 points: 2 geese and 7 sheep. Any animals that you place here later will score the geese again.</source>
      <translation>2隻鵝加7隻羊，9分。之後在這裡放任何動物，鵝都會再算一次。</translation>
    </message>
    <message>
      <source>The crane</source>
      <translation>起重機</translation>
    </message>
    <message>
      <source>The crane is a building that can do what any other building does. You choose once it is placed.</source>
      <translation>起重機是一種建築，其他建築會的它都會。放好以後再選效果。</translation>
    </message>
    <message>
      <source>Drag the crane to the brown 3 below your castle.</source>
      <translation>把起重機拖到城堡下方棕色的3點格。</translation>
    </message>
    <message>
      <source>The lone brown space completes a region at once.</source>
      <translation>放在單獨的那個棕色格，馬上就完成一個區域。</translation>
    </message>
    <message>
      <source>Copy a building</source>
      <translation>複製建築</translation>
    </message>
    <message>
      <source>You need not own the building that you copy. You have run out of workers, so a boarding house is just the thing.</source>
      <translation>自己沒有的建築也能複製。你的工人用完了，選宿舍正好。</translation>
    </message>
    <message>
      <source>Choose the boarding house.</source>
      <translation>請選宿舍。</translation>
    </message>
    <message>
      <source>With no workers left, the boarding house helps most.</source>
      <translation>工人用完了，現在宿舍最有用。</translation>
    </message>
    <message>
      <source>You gained 4 workers. At the end, the crane also counts as one more building for a knowledge tile that scores buildings.</source>
      <translation>拿到4個工人。終局時，如果你有替建築計分的知識，起重機還能多算一棟。</translation>
    </message>
    <message>
      <source>Two more knowledge tiles</source>
      <translation>兩片新知識</translation>
    </message>
    <message>
      <source>They come to the numbered depots like any other knowledge. One lies in depot 5 now.</source>
      <translation>它們和其他知識一樣，會出現在1到6號貨棧。5號貨棧現在就有一片。</translation>
    </message>
    <message>
      <source>27: always on top in turn order</source>
      <translation>27號：順位標記永遠在最上面</translation>
    </message>
    <message>
      <source>28: silver buys workers</source>
      <translation>28號：用銀幣買工人</translation>
    </message>
    <message>
      <source>White castles</source>
      <translation>白色城堡</translation>
    </message>
    <message>
      <source>An extra action with the white die</source>
      <translation>用白骰多做一個行動</translation>
    </message>
    <message>
      <source>A ninth building</source>
      <translation>第九種建築</translation>
    </message>
    <message>
      <source>Despite its name, a white castle is a building. It goes on a brown space, and a city holds only one.</source>
      <translation>白色城堡雖然叫城堡，其實是建築。它放在棕色格，一座城市只能有一棟。</translation>
    </message>
    <message>
      <source>Drag the white castle from depot 3 to the brown 3 above your castle.</source>
      <translation>把3號貨棧的白色城堡，拖到城堡上方棕色的3點格。</translation>
    </message>
    <message>
      <source>One 3 takes the white castle, and the other places it on the lone brown space.</source>
      <translation>請用一顆3點骰拿白色城堡，另一顆把它放到單獨的棕色格。</translation>
    </message>
    <message>
      <source>Use the white die</source>
      <translation>使用白骰</translation>
    </message>
    <message>
      <source>A white castle gives you an action at once, with the number of this round’s white die. That is a 5. Workers can change the number, as with your own dice.</source>
      <translation>放下白色城堡，馬上能用這一輪白骰的點數做一個行動。現在是5點。和自己的骰子一樣，可以用工人調整。</translation>
    </message>
    <message>
      <source>Drag the mine from depot 5 to your storage.</source>
      <translation>把5號貨棧的礦場拖到儲存區。</translation>
    </message>
    <message>
      <source>The white 5 opens depot 5, and an early mine pays all game long.</source>
      <translation>白骰的5點可以拿5號貨棧的板塊，而礦場越早放賺越久。</translation>
    </message>
    <message>
      <source>Three actions in one turn! The white die stays as it is, for everyone.</source>
      <translation>一回合做了三個行動！白骰不會被用掉，點數也不變。</translation>
    </message>
    <message>
      <source>Pick your moment</source>
      <translation>看準時機</translation>
    </message>
    <message>
      <source>Look at the white die before you place a white castle. If its number is of no use, the tile can wait in storage for a better round.</source>
      <translation>放白色城堡之前，先看看白骰。點數用不上的話，就先留在儲存區，等下一輪再說。</translation>
    </message>
    <message>
      <source>Knowledge 29 scores white castles</source>
      <translation>29號知識：白色城堡計分</translation>
    </message>
    <message>
      <source>Inns</source>
      <translation>旅店</translation>
    </message>
    <message>
      <source>A tile for any colour, and a larger region</source>
      <translation>什麼顏色都能放，區域還變大</translation>
    </message>
    <message>
      <source>Buy an inn</source>
      <translation>買旅店</translation>
    </message>
    <message>
      <source>Your grey region lacks one mine, and none is left. An inn can stand in. Each phase brings one, and you buy it like any black tile.</source>
      <translation>你的灰色區域還差一座礦場，可是礦場都被拿光了。這時可以用旅店頂替。每個階段會來一間，買法和黑市的板塊一樣。</translation>
    </message>
    <message>
      <source>Drag the inn from the black depot to your storage.</source>
      <translation>把黑市的旅店拖到儲存區。</translation>
    </message>
    <message>
      <source>Only the inn can finish your grey region in this phase.</source>
      <translation>這個階段只有旅店能幫你完成灰色區域。</translation>
    </message>
    <message>
      <source>Any colour will do</source>
      <translation>不限顏色</translation>
    </message>
    <message>
      <source>An inn goes on a space of any colour. It still needs the die’s number and a tile beside it.</source>
      <translation>旅店可以放在任何顏色的格子，不過點數還是要對，旁邊也要有板塊。</translation>
    </message>
    <message>
      <source>Drag the inn to the grey 3.</source>
      <translation>把旅店拖到灰色的3點格。</translation>
    </message>
    <message>
      <source>Your 3 puts the inn on the last grey space.</source>
      <translation>請用3點骰，把旅店放到最後一個灰色格。</translation>
    </message>
    <message>
      <source>25 points! With the inn, three spaces score as four: 10 instead of 6. Phase A adds 10, and being first to fill the colour adds 5.</source>
      <translation>25分！有了旅店，三格算四格，從6分變成10分。A階段再加10分，最先填滿這個顏色又加5分。</translation>
    </message>
    <message>
      <source>Only an inn</source>
      <translation>旅店只是旅店</translation>
    </message>
    <message>
      <source>An inn has no other effect: this one is no mine, and pays no silver.

In the 2019 and the Special Edition, unsold inns pile up from phase to phase, and a region holds only one.</source>
      <translation>旅店沒有其他效果。這一間不算礦場，也不會產出銀幣。

在2019年版和特別版，沒人買的旅店會留到後面的階段，而且每個區域只能放一間。</translation>
    </message>
    <message>
      <source>Castle link</source>
      <translation>城堡連結</translation>
    </message>
    <message>
      <source>Keep every tile joined to a castle</source>
      <translation>每片板塊都要連到城堡</translation>
    </message>
    <message>
      <source>Touching is not enough</source>
      <translation>光是相鄰還不夠</translation>
    </message>
    <message>
      <source>With this rule, a tile must touch a castle, or be joined to one through tiles of its own colour.

These two brown spaces touch your ship, but no castle is near their city. They are closed for now.</source>
      <translation>用這條規則時，板塊要緊鄰城堡，或是沿著同色的板塊連到城堡。

這兩個棕色格雖然在你的船旁邊，但那座城市還沒碰到城堡，所以暫時不能放。</translation>
    </message>
    <message>
      <source>A chain of one colour</source>
      <translation>同色一路相連</translation>
    </message>
    <message>
      <source>The green 4 does not touch your castle. But it touches your cows, and they do.</source>
      <translation>綠色的4點格不在城堡旁邊，但它隔壁的牛緊鄰城堡。</translation>
    </message>
    <message>
      <source>Drag the cows from depot 6 to the green 4.</source>
      <translation>把6號貨棧的牛拖到綠色的4點格。</translation>
    </message>
    <message>
      <source>Your 6 takes the cows, and your 4 places them.</source>
      <translation>請用6點骰拿牛，再用4點骰放下去。</translation>
    </message>
    <message>
      <source>The chain can go on to the castle space at the right edge. A castle needs no link, and opens all the regions around it.</source>
      <translation>再連下去，就能到最右邊的城堡格。城堡不需要連結，放好以後，周圍的區域就都能放了。</translation>
    </message>
    <message>
      <source>The castle pile</source>
      <translation>城堡堆</translation>
    </message>
    <message>
      <source>Castles matter so much that unclaimed ones are kept: after each phase they go on a pile.

Taking one from there costs both your dice and 5 points, so it is a last resort.</source>
      <translation>城堡太重要了，所以沒人拿的不會丟掉，階段結束後會移到城堡堆。

從那裡拿一座要用掉兩顆骰子，還要扣5分，不得已再用。</translation>
    </message>
    <message>
      <source>Border posts</source>
      <translation>邊境哨站</translation>
    </message>
    <message>
      <source>Points for building across your duchy</source>
      <translation>貫穿領地就能得分</translation>
    </message>
    <message>
      <source>Three posts</source>
      <translation>三座哨站</translation>
    </message>
    <message>
      <source>Three border posts stand around your duchy. A straight line of five spaces runs between each two of them. Any tiles can fill it, whatever their colours.</source>
      <translation>領地周圍有三座邊境哨站，每兩座之間有一條5格的直線。填滿就算連通，不管上面是什麼顏色。</translation>
    </message>
    <message>
      <source>Join two posts</source>
      <translation>連起兩座哨站</translation>
    </message>
    <message>
      <source>Your upper line lacks only its last space.</source>
      <translation>上面那條線只差最後一格。</translation>
    </message>
    <message>
      <source>Drag the watchtower from depot 6 to the brown 4.</source>
      <translation>把6號貨棧的瞭望塔拖到棕色的4點格。</translation>
    </message>
    <message>
      <source>Your 6 takes the watchtower, and your 4 places it at the end of the line.</source>
      <translation>請用6點骰拿瞭望塔，再用4點骰放到那條線的盡頭。</translation>
    </message>
    <message>
      <source>The line scores 5 points, on top of the watchtower’s 4. In the later editions a line scores the phase bonus instead, so it pays to be early.</source>
      <translation>連線得5分，再加上瞭望塔的4分。後來的版本改成照階段獎勵給分，越早連通越划算。</translation>
    </message>
    <message>
      <source>The race</source>
      <translation>比誰快</translation>
    </message>
    <message>
      <source>The first two players to fill all three lines win a border bonus, worth as much as the bonus tiles of a colour.

In the 2019 edition the way need not be straight: any chain of tiles joins two posts.</source>
      <translation>最先填滿三條線的兩位玩家可以拿邊境獎勵，分數和填滿顏色的獎勵板塊一樣。

2019年版不必走直線，板塊一路相連就算連通。</translation>
    </message>
    <message>
      <source>Shields</source>
      <translation>盾徽</translation>
    </message>
    <message>
      <source>Strong powers, at a price</source>
      <translation>效果很強，但有代價</translation>
    </message>
    <message>
      <source>Take a shield</source>
      <translation>拿盾徽</translation>
    </message>
    <message>
      <source>Shields lie by the depots. Taking one costs both dice, and each must show the depot’s number; workers can help. Each of your castles can hold one shield.</source>
      <translation>盾徽放在貨棧旁。拿一面要用掉兩顆骰子，點數都要和貨棧一樣，可以用工人調整。你的每座城堡可以放一面。</translation>
    </message>
    <message>
      <source>Drag the shield of depot 4 to your castle.</source>
      <translation>把4號貨棧的盾徽拖到你的城堡上。</translation>
    </message>
    <message>
      <source>Your two 4s are just what the shield of depot 4 needs.</source>
      <translation>你的兩顆4點骰，正好可以拿4號貨棧的盾徽。</translation>
    </message>
    <message>
      <source>It works at once, and for as long as you keep it. Rest the pointer on any shield to read its power.</source>
      <translation>盾徽馬上生效，留著就一直有效。把游標停在盾徽上，就能看它的效果。</translation>
    </message>
    <message>
      <source>Use its power</source>
      <translation>使用效果</translation>
    </message>
    <message>
      <source>The phase is over. This shield now lets you put a tile from a numbered depot straight into your duchy, without a die.</source>
      <translation>階段結束了。這面盾徽現在讓你從1到6號貨棧拿一片板塊，直接放進領地，不用骰子。</translation>
    </message>
    <message>
      <source>Drag the cows from depot 6 to your other cows.</source>
      <translation>把6號貨棧的牛拖到原有的牛旁邊。</translation>
    </message>
    <message>
      <source>The cows of depot 6 would join your herd.</source>
      <translation>6號貨棧的牛可以加入你的牛群。</translation>
    </message>
    <message>
      <source>7 points for no die at all, and you get such a tile after every phase.</source>
      <translation>不花骰子就拿到7分，而且每個階段結束都能放一片。</translation>
    </message>
    <message>
      <source>Pay the tribute</source>
      <translation>付貢金</translation>
    </message>
    <message>
      <source>After each phase, every shield costs 1 silver, or you lose it. This comes before your mines pay, so keep the silver ready.</source>
      <translation>每階段結束，每面盾徽要付1枚銀幣，不付就會失去。貢金比礦場收入早結算，記得先留好銀幣。</translation>
    </message>
    <message>
      <source>Click “Pay tribute”.</source>
      <translation>點選「付貢金」。</translation>
    </message>
    <message>
      <source>This shield is well worth its tribute.</source>
      <translation>這面盾徽很值得付貢金留下來。</translation>
    </message>
    <message>
      <source>Points at the end</source>
      <translation>終局分數</translation>
    </message>
    <message>
      <source>Each shield that you still hold at the end scores 4, 8 or 12 points: the weaker its power, the more.

No new shields arrive, so the best ones go early.</source>
      <translation>留到終局的盾徽，每面4、8或12分。效果越弱，分數越高。

盾徽拿走就不再補，好的很快就會被搶走。</translation>
    </message>
    <message>
      <source>Trade routes</source>
      <translation>貿易路線</translation>
    </message>
    <message>
      <source>Rewards for selling in the right order</source>
      <translation>照順序賣貨拿獎勵</translation>
    </message>
    <message>
      <source>Your route</source>
      <translation>你的路線</translation>
    </message>
    <message>
      <source>Each space of your trade route shows a type of goods and a reward. Every tile that you sell covers the next free space. If the type matches, you get the reward.</source>
      <translation>貿易路線的每一格都有一種貨物和一項獎勵。每賣一份貨物，就蓋住下一個空格。種類相符就能拿獎勵。</translation>
    </message>
    <message>
      <source>Sell what it asks for</source>
      <translation>要什麼就賣什麼</translation>
    </message>
    <message>
      <source>Your first space asks for cheese, and offers a building from any numbered depot.</source>
      <translation>第一格要的是起司，獎勵是從1到6號貨棧拿一棟建築。</translation>
    </message>
    <message>
      <source>Drag the cheese to the stall, then take the watchtower.</source>
      <translation>把起司拖到攤位，再拿瞭望塔。</translation>
    </message>
    <message>
      <source>Sell the cheese with your 2, and take the watchtower as your reward.</source>
      <translation>請用2點骰賣起司，獎勵選瞭望塔。</translation>
    </message>
    <message>
      <source>The sale paid as usual, and the building came on top.</source>
      <translation>賣貨的銀幣和分數照拿，還多了一棟建築。</translation>
    </message>
    <message>
      <source>Use the reward</source>
      <translation>用掉獎勵</translation>
    </message>
    <message>
      <source>Your other die can place it at once.</source>
      <translation>另一顆骰子馬上就能把它放下去。</translation>
    </message>
    <message>
      <source>Look ahead</source>
      <translation>往後看幾格</translation>
    </message>
    <message>
      <source>A tile of the wrong type uses up a space for nothing. Your route now asks for grain and then wine, so selling your two honey would waste both spaces. A ship could fetch the right goods first.</source>
      <translation>種類不符的貨物會白白蓋掉一格。接下來兩格要的是穀物和葡萄酒，現在賣掉兩份蜂蜜，兩格就都浪費了。可以先放船，把對的貨物裝回來。</translation>
    </message>
    <message>
      <source>Build and produce</source>
      <translation>建造與生產</translation>
    </message>
    <message>
      <source>How to win, lay a tile and use a die</source>
      <translation>怎麼贏，怎麼放板塊、用骰子</translation>
    </message>
    <message>
      <source>Have the most happiness points after three years. Most come at the very end, from these three:</source>
      <translation>三年後快樂分數最高的人獲勝。分數大多在終局才算，主要有三項：</translation>
    </message>
    <message>
      <source>Shipments</source>
      <translation>貨船</translation>
    </message>
    <message>
      <source>Colonists</source>
      <translation>殖民者</translation>
    </message>
    <message>
      <source>Monks</source>
      <translation>僧侶</translation>
    </message>
    <message>
      <source>Your colony</source>
      <translation>你的殖民地</translation>
    </message>
    <message>
      <source>Each building shows what it gives when it is activated.

Players take turns, one action each: expand the colony, activate a line with a die, activate one building, or retire for the year.</source>
      <translation>每棟建築上都畫著啟動後能拿什麼。

大家輪流做一個行動：擴建殖民地、用骰子啟動整行或整列、啟動單棟建築，或是退休，結束今年的行動。</translation>
    </message>
    <message>
      <source>Expand</source>
      <translation>擴建</translation>
    </message>
    <message>
      <source>A tile of two cells costs 2 wood, and goes on any empty cells. Buildings in one line work together.

Drag a piece, or click it and then its place.</source>
      <translation>兩格板塊要2個木頭，任何空地都能放。同一行或同一列的建築可以一起啟動。

配件可以直接拖，也可以先點配件，再點目的地。</translation>
    </message>
    <message>
      <source>Drag the lit tile, a sugar farm, to row 2 of column 5.</source>
      <translation>把亮起的糖農場拖到第5直行、第2橫列。</translation>
    </message>
    <message>
      <source>Put the sugar farm in row 2 of column 5: both lines already have buildings.</source>
      <translation>把糖農場放在第5直行、第2橫列，這一行和這一列都已經有建築了。</translation>
    </message>
    <message>
      <source>You paid 2 wood, and column 5 has three buildings now. That was your turn: your rival is next.</source>
      <translation>付了2個木頭，第5直行現在有三棟建築。這回合就結束了，換對手。</translation>
    </message>
    <message>
      <source>Activate a column</source>
      <translation>啟動直行</translation>
    </message>
    <message>
      <source>A white die activates every building in the column with its number, from the top down. These dice are shared, and you may take three a year.</source>
      <translation>白骰幾點，就由上往下啟動第幾直行的每棟建築。白骰是大家共用的，每人一年最多拿三顆。</translation>
    </message>
    <message>
      <source>Drag the white 5 to column 5.</source>
      <translation>把5點白骰拖到第5直行。</translation>
    </message>
    <message>
      <source>Column 5 has the most buildings, and the white 5 activates it for free.</source>
      <translation>第5直行的建築最多，用5點白骰還不用花錢。</translation>
    </message>
    <message>
      <source>One die gave you 1 sugar, 1 grain, 1 wood and a step in the conquistador race (the helmet).

The die stays on the last building, and blocks it: nothing can activate that one again this year.</source>
      <translation>一顆骰子就拿到糖、小麥、木頭各1個，征服軌（頭盔圖示）還前進1格。

骰子會停在最後一棟建築上，那棟今年就不能再啟動了。</translation>
    </message>
    <message>
      <source>Activate a row</source>
      <translation>啟動橫列</translation>
    </message>
    <message>
      <source>A blue die does the same for a row, from left to right. Blue dice are yours alone. You begin with one a year.</source>
      <translation>藍骰也一樣，只是改成由左往右啟動橫列。藍骰是你自己的，一開始每年有一顆。</translation>
    </message>
    <message>
      <source>Drag your blue 2 to row 2.</source>
      <translation>把你的2點藍骰拖到第2橫列。</translation>
    </message>
    <message>
      <source>Your blue 2 activates both buildings in row 2 for free.</source>
      <translation>用2點藍骰啟動第2橫列的兩棟建築，不用花錢。</translation>
    </message>
    <message>
      <source>The forest gave 2 wood, and your new farm gave 1 sugar again. Now the blue die blocks the farm.</source>
      <translation>森林給了2個木頭，新的農場又給了1個糖。現在農場被藍骰佔住了。</translation>
    </message>
    <message>
      <source>Build, then use</source>
      <translation>先蓋再啟動</translation>
    </message>
    <message>
      <source>That is the heart of the game: add buildings to a line, then activate them all with one die.

Your rival does the same here. Rest the pointer on that board to see it large, or on anything else for its rule.</source>
      <translation>整個遊戲就是這樣：把建築蓋在同一行或同一列，再用一顆骰子全部啟動。

對手也一樣。把游標停在對手的圖板上可以放大看，停在其他東西上可以看規則。</translation>
    </message>
    <message>
      <source>Coins and colonists</source>
      <translation>錢幣與殖民者</translation>
    </message>
    <message>
      <source>Your stock, single buildings and full lines</source>
      <translation>庫存、單棟建築和填滿行列</translation>
    </message>
    <message>
      <source>Your stock</source>
      <translation>你的庫存</translation>
    </message>
    <message>
      <source>Resources pay for tiles and shipments, and gold stands in for any other. You can store 3 of each: any more is sold at once. Coins have no limit.</source>
      <translation>擴建和拿貨船都要付資源，黃金可以代替任何一種。每種最多存3個，多的會馬上賣掉。錢沒有上限。</translation>
    </message>
    <message>
      <source>Wood</source>
      <translation>木頭</translation>
    </message>
    <message>
      <source>Grain</source>
      <translation>小麥</translation>
    </message>
    <message>
      <source>Sugar</source>
      <translation>糖</translation>
    </message>
    <message>
      <source>Gem</source>
      <translation>寶石</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>黃金</translation>
    </message>
    <message>
      <source>Coin</source>
      <translation>錢幣</translation>
    </message>
    <message>
      <source>One building</source>
      <translation>單棟建築</translation>
    </message>
    <message>
      <source>Coins activate a single building, without a die. It costs 1 coin the first time in a year, 2 the second time, and so on.</source>
      <translation>花錢可以啟動單棟建築，不用骰子。每年第一次1元，第二次2元，依此類推。</translation>
    </message>
    <message>
      <source>Drag your coins to the forest in row 2.</source>
      <translation>把錢拖到第2橫列的森林。</translation>
    </message>
    <message>
      <source>Activate the forest in row 2: the next step uses its wood.</source>
      <translation>請啟動第2橫列的森林，下一步會用到它的木頭。</translation>
    </message>
    <message>
      <source>For 1 coin you got 2 wood. The coin blocks the forest for this year, just as a die would.</source>
      <translation>花1元拿到2個木頭。錢和骰子一樣會佔住建築，這座森林今年不能再用了。</translation>
    </message>
    <message>
      <source>Turn a tile</source>
      <translation>旋轉板塊</translation>
    </message>
    <message>
      <source>A tile of three cells costs 2 wood and 1 grain. While you hold a tile, the mouse wheel, a right click or R turns it.</source>
      <translation>三格板塊要2個木頭加1個小麥。拿著板塊時，滾輪、右鍵或 R 鍵可以旋轉。</translation>
    </message>
    <message>
      <source>Click the lit tile, turn it until its cross is on top, and lay it on the lit cells.</source>
      <translation>點選亮起的板塊，轉到十字架朝上，再放到亮起的格子。</translation>
    </message>
    <message>
      <source>The lit tile fills column 5. The wheel, a right click or R turns it.</source>
      <translation>亮起的板塊剛好能填滿第5直行。滾輪、右鍵或 R 鍵可以旋轉。</translation>
    </message>
    <message>
      <source>That cost 2 wood and 1 grain. It added a building to column 6, and filled the last gap in column 5.</source>
      <translation>花了2個木頭和1個小麥，第6直行多了一棟建築，第5直行也填滿了。</translation>
    </message>
    <message>
      <source>Roads do nothing when activated, but many carry colonists. At the end, every full row and every full column scores a point for each colonist in it.

This column is full, so it will score 2.</source>
      <translation>道路沒有效果，但上面常有殖民者。終局時，整行或整列填滿，上面每位殖民者得1分。

這一行已經填滿，可以拿2分。</translation>
    </message>
    <message>
      <source>Religion and monks</source>
      <translation>信仰與僧侶</translation>
    </message>
    <message>
      <source>More blue dice, scholars, bishops and missions</source>
      <translation>更多藍骰、學者、主教與傳教點</translation>
    </message>
    <message>
      <source>Religion</source>
      <translation>信仰</translation>
    </message>
    <message>
      <source>Each cross moves you one step along the religion track. Column 6 has a mountain with a gem, and two crosses.</source>
      <translation>每個十字架讓信仰軌前進1格。第6直行有一座產寶石的山脈，還有兩個十字架。</translation>
    </message>
    <message>
      <source>Drag the white 6 to column 6.</source>
      <translation>把6點白骰拖到第6直行。</translation>
    </message>
    <message>
      <source>The white 6 activates both of your crosses.</source>
      <translation>6點白骰可以同時啟動你的兩個十字架。</translation>
    </message>
    <message>
      <source>A second step</source>
      <translation>多走1格</translation>
    </message>
    <message>
      <source>After each step from a cross, you may pay 1 grain for one more. The die waits while you choose.</source>
      <translation>每次靠十字架前進，都可以付1個小麥多走1格。骰子會等你選好再繼續。</translation>
    </message>
    <message>
      <source>Click the button that pays a grain for a step.</source>
      <translation>按下付小麥多走1格的按鈕。</translation>
    </message>
    <message>
      <source>With this step, the next cross takes you to a monk.</source>
      <translation>多走這1格，下一個十字架就能走到僧侶格。</translation>
    </message>
    <message>
      <source>You paid 1 grain, and the second cross took you on to a space with a monk. You may place that monk now, for good.</source>
      <translation>你付了1個小麥，第二個十字架讓你走到僧侶格。現在可以放一位僧侶，放了就不能移動。</translation>
    </message>
    <message>
      <source>Where monks go</source>
      <translation>僧侶放哪裡</translation>
    </message>
    <message>
      <source>A scholar, upstairs, gives you an ability, and points at the end.
A bishop, downstairs, costs 2 points but scores for a goal.
A mission station, in a tower, pays once, right away.

Point at a card to read it.</source>
      <translation>樓上的學者給你一項能力，終局還有分數。
樓下的主教要扣2分，但會依目標計分。
兩側鐘樓裡的傳教點，馬上給一次獎勵。

把游標移到板塊上就能看說明。</translation>
    </message>
    <message>
      <source>Place your monk</source>
      <translation>請放置僧侶</translation>
    </message>
    <message>
      <source>You can have one monk on each card. If rivals are there before you, you pay each of them 2 coins.</source>
      <translation>每片板塊只能放一位自己的僧侶。對手先到的話，要付給每人2元。</translation>
    </message>
    <message>
      <source>Click any of the ten cards.</source>
      <translation>十片板塊任選一片點下去。</translation>
    </message>
    <message>
      <source>A monk that you do not place is lost.</source>
      <translation>僧侶現在不放就沒了。</translation>
    </message>
    <message>
      <source>You may say no</source>
      <translation>不想用可以略過</translation>
    </message>
    <message>
      <source>The second cross offers a paid step too, but your grain is gone. Whatever a building offers, you may always decline it.</source>
      <translation>第二個十字架也能付小麥多走1格，可是你的小麥用完了。建築的效果不想用，都可以略過。</translation>
    </message>
    <message>
      <source>Click “Skip”.</source>
      <translation>按「略過」。</translation>
    </message>
    <message>
      <source>Keep your coins and resources for the next lesson.</source>
      <translation>錢和資源先留著，下一課要用。</translation>
    </message>
    <message>
      <source>A new blue die</source>
      <translation>新的藍骰</translation>
    </message>
    <message>
      <source>The first and the third monk space each give you one more blue die, for this year and every later one.</source>
      <translation>第一和第三個僧侶格各多給一顆藍骰，今年就能用，之後每年都有。</translation>
    </message>
    <message>
      <source>Drag your new blue 4 to row 4.</source>
      <translation>把新的4點藍骰拖到第4橫列。</translation>
    </message>
    <message>
      <source>Your new die activates the sugar farm in row 4 for free.</source>
      <translation>用新的骰子啟動第4橫列的糖農場，不用花錢。</translation>
    </message>
    <message>
      <source>The farm has made its sugar. An extra die is an extra line in every year, so early religion pays well.</source>
      <translation>農場產出糖了。多一顆藍骰，每年就能多啟動一列，所以信仰越早衝越划算。</translation>
    </message>
    <message>
      <source>Six monks</source>
      <translation>六位僧侶</translation>
    </message>
    <message>
      <source>The track has six monk spaces. At its very end, each further step is a point.

Take scholars early, while their abilities have time to help. Take bishops once you know that you can meet their goals.</source>
      <translation>信仰軌上有六個僧侶格。走到底後，每多走1格得1分。

學者要早拿，能力才用得久；主教等有把握達成條件再拿。</translation>
    </message>
    <message>
      <source>Ships and the year’s end</source>
      <translation>貨船與年底結算</translation>
    </message>
    <message>
      <source>Shipping, trade, the market and retiring</source>
      <translation>運輸、交易、市場與退休</translation>
    </message>
    <message>
      <source>Change a die</source>
      <translation>改點數</translation>
    </message>
    <message>
      <source>You want column 1, but only a 2 is left. You can change any die as you take it, for 1 coin a pip. There is no jump from 6 to 1.</source>
      <translation>你想啟動第1直行，卻只剩2點骰。拿骰子時可以改點數，每1點付1元，但6和1不相通。</translation>
    </message>
    <message>
      <source>Drag the white 2 to column 1.</source>
      <translation>把2點白骰拖到第1直行。</translation>
    </message>
    <message>
      <source>Column 1 has your ship and a trade, and the white 2 is only a pip away.</source>
      <translation>第1直行有運輸和交易建築，2點白骰只差1點。</translation>
    </message>
    <message>
      <source>Ship goods</source>
      <translation>運輸</translation>
    </message>
    <message>
      <source>A building with a ship lets you take one of these four shipments. Pay what it shows, and it will score its points at the end.</source>
      <translation>啟動畫著船的建築，就能從這四艘貨船挑一艘。付上面畫的資源，終局就能拿它的分數。</translation>
    </message>
    <message>
      <source>Drag the first shipment to the dock with the same symbol.</source>
      <translation>把第一艘貨船拖到圖示相同的碼頭。</translation>
    </message>
    <message>
      <source>You have the wood and the sugar that the first shipment asks for.</source>
      <translation>第一艘貨船要木頭和糖，你剛好都有。</translation>
    </message>
    <message>
      <source>It cost 1 wood and 1 sugar, and will score 2 points. It also earns what its dock shows, each time that you retire.</source>
      <translation>花了1個木頭和1個糖，終局可得2分。每次退休，這艘貨船還能領碼頭收入。</translation>
    </message>
    <message>
      <source>Trade</source>
      <translation>交易</translation>
    </message>
    <message>
      <source>The die has moved on to a building with an arrow: a trade. This one takes a wood or a gem, once, and pays 3 coins.</source>
      <translation>骰子走到畫著箭頭的建築，這是交易。這一棟可以用1個木頭或寶石換3元，限換一次。</translation>
    </message>
    <message>
      <source>Click the button that trades your gem.</source>
      <translation>按下用寶石交易的按鈕。</translation>
    </message>
    <message>
      <source>This trade pays more for your gem than the market does.</source>
      <translation>寶石在這裡換，比拿去市場賣划算。</translation>
    </message>
    <message>
      <source>Sell</source>
      <translation>賣出</translation>
    </message>
    <message>
      <source>The market is open all through your turn, and uses no action. Wood and grain sell for 1 coin; sugar, gems and gold for 2.</source>
      <translation>自己的回合隨時可以到市場買賣，不算行動。木頭、小麥一個賣1元；糖、寶石、黃金一個賣2元。</translation>
    </message>
    <message>
      <source>Drag your sugar to the market.</source>
      <translation>把糖拖到市場。</translation>
    </message>
    <message>
      <source>To try the market, sell the sugar.</source>
      <translation>把糖賣掉，試試市場怎麼用。</translation>
    </message>
    <message>
      <source>Buy</source>
      <translation>購買</translation>
    </message>
    <message>
      <source>Wood and grain can be bought, for 3 coins each. When you are short of a payment, the table offers such sales and purchases by itself.</source>
      <translation>木頭和小麥買得到，一個3元。不夠付的時候，遊戲會主動告訴你可以怎麼湊。</translation>
    </message>
    <message>
      <source>Drag your coins to the wood or the grain.</source>
      <translation>把錢拖到木頭或小麥上。</translation>
    </message>
    <message>
      <source>To try buying, take a wood or a grain.</source>
      <translation>買一個木頭或小麥試試。</translation>
    </message>
    <message>
      <source>Retire</source>
      <translation>退休</translation>
    </message>
    <message>
      <source>When you want no more actions, you retire for the year, as your rival has. You get the reward of a free space, then the income of your docks.</source>
      <translation>今年不想再行動，就像對手一樣退休。先選一個沒人的退休格拿獎勵，再領碼頭收入。</translation>
    </message>
    <message>
      <source>Drag your shield to the space with the helmet.</source>
      <translation>把你的標記拖到畫著頭盔的退休格。</translation>
    </message>
    <message>
      <source>The helmet is a conquistador step, and one more step finds gold.</source>
      <translation>頭盔能讓征服軌前進1格，你再走1格就有黃金。</translation>
    </message>
    <message>
      <source>The conquistador step took you to a space that gives 1 gold. Your shipment paid 2 coins.

Everyone has retired, so the year is over.</source>
      <translation>征服軌前進1格，拿到1個黃金。貨船也幫你賺了2元。

大家都退休了，這一年結束。</translation>
    </message>
    <message>
      <source>Conquistadors</source>
      <translation>征服軌</translation>
    </message>
    <message>
      <source>At each year’s end, whoever is furthest on this track scores. That was you, for 4 points. Then everyone goes back to the start, and the prize grows.</source>
      <translation>每年年底，征服軌走最遠的人得分。這次是你，拿到4分。接著大家回到起點，獎勵一年比一年高。</translation>
    </message>
    <message>
      <source>A new year</source>
      <translation>新的一年</translation>
    </message>
    <message>
      <source>Your buildings are free again, all dice are rolled anew, and there are ten new tiles, which must last the year.

Whoever retired furthest to the left plays first.</source>
      <translation>建築又都能用了，骰子全部重擲，還有十片新板塊，一整年就這十片。

退休位置最左邊的人先手。</translation>
    </message>
    <message>
      <source>The last turns</source>
      <translation>最後幾回合</translation>
    </message>
    <message>
      <source>Gold, roads and the final score</source>
      <translation>黃金、道路與終局計分</translation>
    </message>
    <message>
      <source>The last year</source>
      <translation>最後一年</translation>
    </message>
    <message>
      <source>Here is the end of another game. Your dice are used and your rival has retired, but coins can still activate a building.</source>
      <translation>這是另一局的尾聲。你的骰子用完了，對手也退休了，不過你還能花錢啟動建築。</translation>
    </message>
    <message>
      <source>Drag your coins to the ship in the top left corner.</source>
      <translation>把錢拖到左上角的船。</translation>
    </message>
    <message>
      <source>Use the ship in the corner, for one last shipment.</source>
      <translation>用角落的船，再運輸最後一次。</translation>
    </message>
    <message>
      <source>Pay with gold</source>
      <translation>用黃金付</translation>
    </message>
    <message>
      <source>The second shipment needs a sugar, and you have none. Gold stands in for any resource, and the table offers it when you are short.</source>
      <translation>第二艘貨船要糖，可是你沒有。黃金可以代替任何資源，不夠時遊戲會主動問你。</translation>
    </message>
    <message>
      <source>Drag the second shipment to its dock, and accept the offer.</source>
      <translation>把第二艘貨船拖到對應的碼頭，再同意用黃金付。</translation>
    </message>
    <message>
      <source>The second shipment is the most valuable one that you can pay for.</source>
      <translation>你付得起的貨船裡，第二艘分數最高。</translation>
    </message>
    <message>
      <source>For 1 grain, 1 gem and 1 gold, you have a shipment worth 5 points.</source>
      <translation>小麥、寶石、黃金各1個，換到一艘5分的貨船。</translation>
    </message>
    <message>
      <source>A last road</source>
      <translation>最後一條路</translation>
    </message>
    <message>
      <source>The last retirement space gives a road with a colonist. It is just the thing to close a gap: this one fills a row and a column.</source>
      <translation>最後一個退休格會給一片有殖民者的道路，正好拿來補洞：補上這一格，一行一列同時填滿。</translation>
    </message>
    <message>
      <source>Drag your shield to the road, then click the gap in row 6.</source>
      <translation>把你的標記拖到畫著道路的退休格，再點第6橫列的空地。</translation>
    </message>
    <message>
      <source>Retire on the road, and lay it in row 6, where more colonists wait.</source>
      <translation>在道路那一格退休，把道路放在殖民者比較多的第6橫列。</translation>
    </message>
    <message>
      <source>The last income</source>
      <translation>最後的收入</translation>
    </message>
    <message>
      <source>Your docks pay in the last year too, and two of your shipments give religion. At the end of the track, each step is a point.</source>
      <translation>最後一年一樣有碼頭收入，你有兩艘貨船給信仰行動。信仰軌走到底後，每多走1格得1分。</translation>
    </message>
    <message>
      <source>Pay your grain for a step, then skip the second offer.</source>
      <translation>付小麥多走1格，第二次就略過。</translation>
    </message>
    <message>
      <source>Your one grain buys a point. A second would cost as much as it brings.</source>
      <translation>手上這個小麥可以換1分。再買一個來換就不划算了，剛好打平。</translation>
    </message>
    <message>
      <source>Colonists score</source>
      <translation>殖民者計分</translation>
    </message>
    <message>
      <source>The game is over. Each full row and each full column scores its colonists, so one colonist can count twice. You get 21 points.

The one gap that is left spoils both its row and its column.</source>
      <translation>遊戲結束。填滿的每一行、每一列都算上面的殖民者，所以同一位可以算兩次。你拿到21分。

剩下那一格沒補，害那一行和那一列都沒分。</translation>
    </message>
    <message>
      <source>Shipments score</source>
      <translation>貨船計分</translation>
    </message>
    <message>
      <source>Your shipments score what they show: 28 points.

Each set of one shipment at every dock adds 3 more. You have one such set.</source>
      <translation>貨船上寫幾分就得幾分，共28分。

四個碼頭各一艘算一套，每套再加3分。你有一套。</translation>
    </message>
    <message>
      <source>Monks and coins</source>
      <translation>僧侶與錢幣</translation>
    </message>
    <message>
      <source>Your scholars score 5 points. Your three bishops cost 6, but their goals bring 25.

Last, your stock is sold, and every three coins are a point: 3 for you.</source>
      <translation>學者得5分。三位主教扣6分，但靠條件拿回25分。

最後把資源賣掉，每3元換1分，你拿到3分。</translation>
    </message>
    <message>
      <source>101 points to 54. The Scores tab has the details.

You are ready for a real game. Build a line before you use it, earn your blue dice early, and ship often. If you are stuck, press Hint.</source>
      <translation>101比54。明細在「計分」分頁。

可以正式上場了！先蓋好再啟動，藍骰趁早拿，有機會就運輸。不知道怎麼走，就按「提示」。</translation>
    </message>
  </context>
  <context>
    <name>challenges</name>
    <message>
      <source>Across the rivers</source>
      <translation>跨河而過</translation>
    </message>
    <message>
      <source>The gentlest solo game. Each target that you reach is a free action, so keep scoring as you build.</source>
      <translation>最輕鬆的單人局。每次達到目標分都多一個行動，記得邊蓋邊得分。</translation>
    </message>
    <message>
      <source>The last stones</source>
      <translation>最後幾塊磚</translation>
    </message>
    <message>
      <source>Three rounds remain. The board can still be filled, if one move sets off the next.</source>
      <translation>只剩三輪。只要一步帶一步，還是填得滿。</translation>
    </message>
    <message>
      <source>The last word</source>
      <translation>一錘定音</translation>
    </message>
    <message>
      <source>One turn each is left, and all the dice are on the table. Mind what you leave to your rival.</source>
      <translation>雙方各剩一個回合，骰子都擲好了。小心你留給對手的東西。</translation>
    </message>
    <message>
      <source>No blanks</source>
      <translation>不留空白</translation>
    </message>
    <message>
      <source>Fill the islands without ever giving goods for a blank.</source>
      <translation>填滿群島，但不能用貨物換空白板塊。</translation>
    </message>
    <message>
      <source>A good estate</source>
      <translation>美好莊園</translation>
    </message>
    <message>
      <source>A whole game against a gentle rival. Finish small regions early, while the phase bonus is high.</source>
      <translation>和不太強的對手玩完整的一局。趁階段獎勵還高，早點完成小區域。</translation>
    </message>
    <message>
      <source>The great herd</source>
      <translation>牛羊成群</translation>
    </message>
    <message>
      <source>Animals of one kind score again each time their herd grows. Make the pasture pay, and still win.</source>
      <translation>同種動物每多放一次，就再算一次分。靠牧場大賺一筆，而且要贏。</translation>
    </message>
    <message>
      <source>Far shores</source>
      <translation>遙遠的彼岸</translation>
    </message>
    <message>
      <source>The harder island board, where every river matters. Fill it with a round to spare.</source>
      <translation>比較難的群島圖板，每條河都很重要。提早一輪填滿吧。</translation>
    </message>
    <message>
      <source>Shuttered market</source>
      <translation>市集休市</translation>
    </message>
    <message>
      <source>You may never sell goods, so silver must come from mines and banks. Win all the same.</source>
      <translation>不能賣貨，銀幣只能靠礦場和銀行。這樣也要贏。</translation>
    </message>
    <message>
      <source>The neglected duchy</source>
      <translation>荒廢的領地</translation>
    </message>
    <message>
      <source>A careless steward ran your duchy for two phases, and a hard rival leads by 17. Put it right.</source>
      <translation>糊塗管家代管了兩個階段，困難電腦已經領先17分。換你來逆轉。</translation>
    </message>
    <message>
      <source>Before the frost</source>
      <translation>霜降之前</translation>
    </message>
    <message>
      <source>Filling the islands is not enough. Do it in 21 rounds.</source>
      <translation>光是填滿群島還不夠，要在21輪內完成。</translation>
    </message>
    <message>
      <source>The tournament table</source>
      <translation>錦標賽</translation>
    </message>
    <message>
      <source>Three hard rivals, and you sit last. Tournament players average 222 at such a table.</source>
      <translation>對上三個困難電腦，你還是尾家。錦標賽選手在這種局平均拿222分。</translation>
    </message>
    <message>
      <source>A high bar</source>
      <translation>高標準</translation>
    </message>
    <message>
      <source>The harder board and the highest target, and you may take workers only twice. Fill it in 21 rounds.</source>
      <translation>比較難的圖板、最高的目標分，還只能雇用兩次工人。要在21輪內填滿。</translation>
    </message>
    <message>
      <source>The duke</source>
      <translation>公爵</translation>
    </message>
    <message>
      <source>The last phase begins, and the expert leads by 30. Take the title from it.</source>
      <translation>最後一個階段開始，專家領先30分。把爵位奪過來吧。</translation>
    </message>
    <message>
      <source>A room at the inn</source>
      <translation>旅店還有空房</translation>
    </message>
    <message>
      <source>Extra tiles, white castles and inns are in play. An inn fills a space of any colour, and its region scores as a larger one.</source>
      <translation>這局加入追加板塊、白色城堡和旅店。旅店可以放在任何顏色的格子，所在區域計分時多算一格。</translation>
    </message>
    <message>
      <source>The border roads</source>
      <translation>邊境大道</translation>
    </message>
    <message>
      <source>Join the border posts with a chain of tiles. The earlier a road is finished, the more it scores.</source>
      <translation>用相連的板塊連通邊境哨站。越早連通，分數越高。</translation>
    </message>
    <message>
      <source>Coats of arms</source>
      <translation>家族盾徽</translation>
    </message>
    <message>
      <source>A shield costs both dice, and a tribute after every phase. Keep enough of them to the end, and still win.</source>
      <translation>拿一面盾徽要用掉兩顆骰子，每個階段結束還得付貢金。把夠多的盾徽留到終局，而且要贏。</translation>
    </message>
    <message>
      <source>The whole box</source>
      <translation>整盒都上桌</translation>
    </message>
    <message>
      <source>All seven expansions at once, against a hard rival.</source>
      <translation>七個擴充全部加入，對上困難電腦。</translation>
    </message>
    <message>
      <source>First landing</source>
      <translation>初次登陸</translation>
    </message>
    <message>
      <source>A kind deal for a first colony. Build early, line your buildings up, and let each die work several of them.</source>
      <translation>新手開局，適合你的第一座殖民地。早點擴建，把建築連成一線，一顆骰子就能啟動好幾棟。</translation>
    </message>
    <message>
      <source>Last light</source>
      <translation>最後的餘暉</translation>
    </message>
    <message>
      <source>Two dice are left in the last year. Find the best finish.</source>
      <translation>最後一年只剩兩顆骰子。找出最好的收尾。</translation>
    </message>
    <message>
      <source>Full streets</source>
      <translation>熙來攘往</translation>
    </message>
    <message>
      <source>Colonists score only in full rows and columns, and twice where two cross. Earn Communism.</source>
      <translation>整行或整列填滿，殖民者才算分，交叉的地方算兩次。達成「共產主義」。</translation>
    </message>
    <message>
      <source>Dice alone</source>
      <translation>只靠骰子</translation>
    </message>
    <message>
      <source>You may never pay to activate a single building. Everything must come from the lines.</source>
      <translation>不能花錢啟動單棟建築，全靠骰子啟動整行或整列。</translation>
    </message>
    <message>
      <source>The third year</source>
      <translation>第三年</translation>
    </message>
    <message>
      <source>Two years of building are done. Plan the whole last year before you take the first die.</source>
      <translation>前兩年都蓋好了。拿第一顆骰子之前，先想好最後一整年怎麼走。</translation>
    </message>
    <message>
      <source>A happy people</source>
      <translation>安居樂業</translation>
    </message>
    <message>
      <source>No tricks, only a well-run colony. Earn Democracy with 120 points.</source>
      <translation>沒有花招，好好經營殖民地就對了。拿120分，達成「民主主義」。</translation>
    </message>
    <message>
      <source>Coast to coast</source>
      <translation>橫貫兩岸</translation>
    </message>
    <message>
      <source>Join two opposite edges with buildings of one kind. Earn Capracracy, and still win.</source>
      <translation>用同一種建築從一邊連到對面。達成「山羊政治」，而且要贏。</translation>
    </message>
    <message>
      <source>Closed harbour</source>
      <translation>封港</translation>
    </message>
    <message>
      <source>No ship will call here. Find your points in colonists, bishops and trade.</source>
      <translation>這裡沒有船會靠岸，分數得靠殖民者、主教和交易。</translation>
    </message>
    <message>
      <source>Three mitres</source>
      <translation>三頂主教冠</translation>
    </message>
    <message>
      <source>Seat your monks with the bishops, and build the colony that each asks for. Earn Theocracy.</source>
      <translation>把僧侶派到主教身邊，照他們的條件蓋殖民地。達成「神權政治」。</translation>
    </message>
    <message>
      <source>A late start</source>
      <translation>起步落後</translation>
    </message>
    <message>
      <source>The first year went badly, and a hard rival is ahead. Two years remain to catch up.</source>
      <translation>第一年諸事不順，困難電腦已經領先。你還有兩年可以追。</translation>
    </message>
    <message>
      <source>Merchant fleet</source>
      <translation>商船隊</translation>
    </message>
    <message>
      <source>Bring four shipments to each of the four docks. Earn Capitalism.</source>
      <translation>讓四個碼頭各停四艘貨船。達成「資本主義」。</translation>
    </message>
    <message>
      <source>The governor</source>
      <translation>總督</translation>
    </message>
    <message>
      <source>The last year begins, and the expert leads by 8. Outplay it.</source>
      <translation>最後一年開始，專家領先8分。想辦法逆轉吧。</translation>
    </message>
    <message>
      <source>Utopia</source>
      <translation>烏托邦</translation>
    </message>
    <message>
      <source>The highest honour: 150 points. The deal allows it, but hardly a die can be wasted.</source>
      <translation>最高榮譽：150分。這一局辦得到，但幾乎一顆骰子都不能浪費。</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>位置(&amp;L)：</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>檔案類型(&amp;T)：</translation>
    </message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>Folder</source>
      <translation>資料夾</translation>
    </message>
  </context>
</TS>
